phrasebooks:
  - tool:
      name: open_support_ticket
      description: Create a support ticket for a customer's problem.
      parameters:
        type: object
        required: [subject]
        properties:
          subject: {type: string, description: Short statement of the problem.}
          requester_email: {type: string, description: Email of the affected customer.}
          priority: {type: string, enum: [low, normal, high, urgent], default: normal, description: Ticket priority.}
          tags: {type: array, items: {type: string}, description: Labels for the ticket.}
    values:
      subject: [password reset link never arrives, app crashes on launch, charged after cancelling, parcel arrived crushed, checkout page freezes, promo code is rejected, export produces an empty file, account is locked, wrong size delivered, verification code keeps expiring, device won't pair, invoice shows the wrong address, videos keep buffering, gift card shows zero balance]
      requester_email: email
      priority: [{value: low, say: [low, minor]}, {value: normal, say: [normal, standard]}, high, {value: urgent, say: [urgent, critical]}]
      tags: [vip, mobile, billing, regression, trial, android, shipping, enterprise, repeat-contact]
    requests:
      - "(open|create|raise|file) a [support ]ticket{...}"
      - "new ticket: {subject}"
      - "{subject}. (Can|Could) you report that to support{...}?"
      - "{requester_email} wrote in with \"{subject}\", (make|start) a case"
      - "I've tried everything and need support to look at this: {subject}"
      - "{priority} priority ticket - {subject}[ - {requester_email}]"
      - "(log|submit) \"{subject}\" with the help desk{...}"
      - "Got a customer on the line, {subject}. Write it up{...}."
      - "I'd like to (report a problem|lodge a complaint){...}"
      - "on behalf of {requester_email}, open a case{...}"
      - "Would someone in support look into \"{subject}\"? It's urgent{priority=urgent}."
      - "we don't have a ticket for '{subject}' yet, so add one{...}"
      - "Low priority{priority=low}, but please put in a ticket: {subject}"
      - "tag it {tags}: new case, {subject}"
      - "help! {subject}. I want a ticket number for this"
      - "let's get a help desk request going{...}"
      - "(report|flag|register|record) (an issue|a fault|a problem|an incident)[ with support]{...}"
      - "(I need|I want|need) [a ](ticket|case|support request) (opened|raised|made|logged)[ for {requester_email}], (problem is|issue is|it's about) {subject}"
      - "{subject} (ticket|support case|complaint)[ {priority} priority][ please]"
      - "(complaint|issue|problem|fault): {subject}[, (tags|labels) {tags}][, (customer|contact|email) {requester_email}]"
      - "(how do I|where can I|can I) (complain|file a report|get a case number)? {subject}"
      - "(please|pls|kindly) (to open|make|do) (one|new) ticket, my problem {subject}[, my mail {requester_email}]"
      - "(start|enter|put in|send in) a [{priority} priority ](case|ticket|request) (called|named|titled) {subject}[ with (the labels|tags) {tags}]"
      - "{requester_email} {subject} (new ticket|open case|log it)"
      - "(tell|notify|alert) (customer service|the help desk|tech support): {subject}{...}"
      - "(second|third) time (today|this week|since the update), {subject}. (Raise|File|Log) it{...}"
      - "Please (create|register) a new (support case|help desk record) with the subject '{subject}', (labelled|tagged) {tags}[, and set its priority to {priority}]."
      - "(log|write up|file) {requester_email}'s (complaint|issue|problem)[ under {tags}]: {subject}"
    clauses:
      subject: ["(titled|saying|with the subject) \"{subject}\"", "(about|regarding) \"{subject}\"", "where the (issue|problem) is {subject}"]
      requester_email: ["for {requester_email}", "on behalf of {requester_email}", "with {requester_email} as the (requester|contact)"]
      priority: ["at {priority} priority", "(marked|flagged) {priority}", "with priority {priority}"]
      tags: ["tagged {tags}"]
    vague: ["I need to open a support ticket", "create a {priority} priority case for {requester_email}"]
    ask:
      subject: ["What is the problem, in a few words?"]
    near_misses: ["is there an outage right now", "start a screen share with the customer", "how long is the phone queue at the moment", "(book|schedule) a repair slot at the store for {~weekday}", "(update|change) the email on my support account to {~email}"]
    result: {ticket_id: "{~ticket_id}", status: new}
    answers: ["I opened ticket {ticket_id}.", "Ticket {ticket_id} is filed for \"{subject}\"."]
    errors: ["The help desk is not accepting new tickets right now."]

  - tool:
      name: getSupportCaseStatus
      description: Get the current state of one support ticket.
      parameters:
        type: object
        required: [ticketId]
        properties:
          ticketId: {type: string, description: Ticket number.}
          includeThread: {type: boolean, description: Also return the full conversation.}
    values:
      ticketId: ticket_id
    requests:
      - "{ticketId} status"
      - "any (news|update|progress) on (ticket|case) {ticketId}?"
      - "(check on|look up|pull up) my support ticket{...}"
      - "It's been (days|over a week) and I've heard nothing about {ticketId}"
      - "has anyone (looked at|picked up) {ticketId}[ yet]"
      - "where (are we|do things stand) with {ticketId}{...}?"
      - "I'm taking over {ticketId}, show me the whole conversation{includeThread=true}"
      - "Is {ticketId} still open?"
      - "(can|could) you tell me what's happening with my case{...}?"
      - "The confirmation email gave me the reference {ticketId}. What's the latest?"
      - "just the status{includeThread=false} of {ticketId}[ please]"
      - "who's (handling|working on) ticket {ticketId}"
      - "(view|display) case {ticketId}{...}"
      - "{ticketId} - did that ever get (fixed|sorted)?"
      - "a customer is chasing {ticketId} and I need to know its state{...}"
      - "catch me up on {ticketId}[, every message{includeThread=true}]"
      - "(track|trace|follow up on|check) (complaint|request|issue|case) {ticketId}{...}"
      - "(what|how) is (status|progress|situation) [of ]my (ticket|complaint|request) {ticketId}"
      - "(ticket|case|ref) [(number|no.|id) ]{ticketId}[ (update|details|info)][ please]"
      - "(is|was|has) {ticketId} (resolved|answered|closed|assigned)[ (yet|already|by now)]?"
      - "(I'd like|I want|I need) (an update|the latest|some news) on (a|my) (complaint|support request|case){...}"
      - "(what's|tell me|get) {ticketId}'s (state|status|current stage){...}"
      - "(read|show|fetch) [me ]all the (messages|replies|back and forth){includeThread=true} (in|on|from) {ticketId}"
      - "(I|we) (wrote in|complained|emailed you) (on {~weekday}|a while ago|twice), (ref|case) {ticketId}, (what now|anything yet|where is it at)"
      - "(how's|how is) the {ticketId} (ticket|case|issue) (going|coming along|progressing)"
      - "(open|bring up|find) the (case|ticket) (numbered|with id|labelled) {ticketId}{...}"
      - "(no need for|skip|leave out) the (thread|messages){includeThread=false}, where does {ticketId} stand"
      - "(Retrieve|Report) the (current|present) state of support ticket {ticketId}[, together with its complete correspondence{includeThread=true}]."
    clauses:
      ticketId: ["(numbered|with reference) {ticketId}", "under (number|reference) {ticketId}", "with the (id|case number) {ticketId}"]
      includeThread: ["with the full (thread|message history){includeThread=true}", "without the messages{includeThread=false}"]
    vague: ["what's happening with my ticket", "any update on my support case?"]
    ask:
      ticketId: ["What is the ticket number?"]
    near_misses: ["subscribe me to text updates on {~ticket_id}", "permanently delete ticket {~ticket_id}", "attach this screenshot to {~ticket_id}", "(translate|convert) ticket {~ticket_id} into {~language}", "(merge|link) {~ticket_id} with my other ticket"]
    result: {status: waiting on support, agent: "{~person_name}", orderId: "{~order_id}"}
    answers: ["Ticket {ticketId} is {status}.", "{agent} has {ticketId}, and it is {status}."]
    errors: ["Ticket not found."]

  - tool:
      name: helpdesk.tickets.list
      description: List support tickets that match filters.
      parameters:
        type: object
        properties:
          status: {type: string, enum: [open, pending, solved], description: Ticket status.}
          agent: {type: string, description: Assigned agent.}
          customer_email: {type: string, description: Email of the requester.}
          sla_breached: {type: boolean, description: Whether the response deadline was missed.}
          limit: {type: integer, minimum: 1, maximum: 100, description: Most tickets to return.}
    values:
      status: [{value: open, say: [open, active]}, {value: pending, say: [pending, on-hold]}, {value: solved, say: [solved, resolved]}]
      agent: person_name
      customer_email: email
      limit: {range: [3, 50]}
    requests:
      - "{status} tickets{...}"
      - "(show|list|load) the support queue{...}"
      - "what's on {agent}'s plate in the help desk?"
      - "has {customer_email} (contacted us|written in) before"
      - "Which cases have blown their SLA{sla_breached=true}{...}?"
      - "{agent} is out sick, so I need to see their {status} tickets"
      - "(give|get) me {limit} [{status} ]tickets"
      - "Starting my shift. What tickets (are there|have we got){...}?"
      - "{customer_email} ticket history"
      - "are there any {status} cases{...}"
      - "(find|search for) support requests{...}"
      - "I'm auditing tickets we answered within SLA{sla_breached=false}, pull {limit} of them"
      - "(could|can) I see everything {agent} has for {customer_email}?"
      - "(list|display|fetch|pull) [all ][the ](cases|tickets|complaints|support requests){...}"
      - "{agent} [{status} ](tickets|cases|queue)[ (top|max|first) {limit}]"
      - "(which|what) (cases|tickets|issues) did {customer_email} (send|file|submit)[ that are {status}]"
      - "(overdue|SLA-breached|past deadline){sla_breached=true} (tickets|cases)[ for {agent}][, {limit} max]"
      - "(I need|I'd like|I want) (a list|an overview|a rundown) of [the ][{status} ](tickets|cases){...}"
      - "(do we have|is there|got) anything {status} (from|by) {customer_email}[ in the (queue|help desk)]?"
      - "(first|top|only) {limit} (cases|tickets) (in the queue|on the board|in the inbox){...}"
      - "(show|see|view) {customer_email}'s [{status} ](complaints|cases|requests)[ (handled by|with) {agent}]"
      - "(what|which) tickets {agent} (is having|has|works on)[ still inside SLA{sla_breached=false}]"
      - "(filter|narrow) the (help desk|ticket list|backlog) (to|by) {status}[, (agent|owner) {agent}][, (customer|requester) {customer_email}]"
      - "(before standup|for the handover|quick one), (what's|what is) in the (ticket backlog|support inbox){...}"
      - "(Produce|Return) a list of (no more than|at most) {limit} support tickets[ submitted by {customer_email}][ whose response deadline was missed{sla_breached=true}]."
    clauses:
      status: ["with status {status}", "that are {status}", "(marked|currently) {status}", "in the {status} state"]
      agent: ["assigned to {agent}", "(handled|owned) by {agent}", "in {agent}'s queue"]
      customer_email: ["(from|raised by) {customer_email}", "(sent in|submitted) by {customer_email}", "for the customer {customer_email}"]
      sla_breached: ["past the SLA deadline{sla_breached=true}", "still within SLA{sla_breached=false}"]
      limit: ["limited to {limit}", "up to {limit} results", "{limit} at most", "(capped at|no more than) {limit}"]
    near_misses: ["which agents are online right now", "change our SLA policy for enterprise customers", "swap my support shift with {~first_name}", "(give|issue) {~person_name} a help desk login", "(set|mark) me as away in the support tool"]
    result: {count: "{~count}", oldest_ticket_id: "{~ticket_id}"}
    answers: ["Matching tickets: {count}. The oldest is {oldest_ticket_id}.", "The oldest match is {oldest_ticket_id}, out of {count}."]
    errors: ["The ticket index is rebuilding. Try again shortly."]

  - tool:
      name: comment_on_support_ticket
      description: Add a reply to the customer, or an internal note, to a ticket.
      parameters:
        type: object
        required: [ticket_id, body, internal]
        properties:
          ticket_id: {type: string, description: Ticket number.}
          body: {type: string, description: Text to add.}
          internal: {type: boolean, description: True for a staff-only note and false for a reply that the customer sees.}
    values:
      ticket_id: ticket_id
      body: [A replacement ships tomorrow, We have reproduced the problem, The fix is in the next release, Waiting to hear from the courier, We need the serial number to continue, Clearing the cache should help, The warehouse is checking stock, The account has been unlocked, Still looking into this, Logs show a timeout on our side]
    requests:
      - "(reply to|answer) the customer{internal=false} on {ticket_id}: {body}"
      - "(add|leave) an internal note{internal=true}{...}"
      - "{ticket_id} private note{internal=true}: {body}"
      - "tell the customer{internal=false} in {ticket_id} \"{body}\""
      - "(can|could) you (comment on|post to) {ticket_id}{...}?"
      - "For the team's eyes only{internal=true}, put \"{body}\" on {ticket_id}."
      - "\"{body}\" - send that to the requester{internal=false} of {ticket_id}"
      - "They've been waiting ages. Write back to the customer{internal=false}{...}."
      - "I want the next agent, but not the customer{internal=true}, to see this on {ticket_id}: {body}"
      - "public reply{internal=false} {ticket_id} '{body}'"
      - "(append|write) \"{body}\" to the ticket thread{...}"
      - "Handing off for the night, so jot a staff note{internal=true} on {ticket_id}{...}"
      - "would you respond to the person who opened{internal=false} {ticket_id} with \"{body}\""
      - "(message|email|update|notify) the (client|customer|user){internal=false} (on|via|through) {ticket_id} (with|saying) \"{body}\""
      - "(note|memo|comment) for (staff|agents|the team) only{internal=true}, {ticket_id}, {body}"
      - "{ticket_id} (customer reply|public comment|reply to client){internal=false}: {body}"
      - "(I need|I want|I'd like) to (leave|add|write|post) a (comment|message|remark) on a (ticket|case){...}"
      - "(privately|internally){internal=true} (note|record|mention|log) \"{body}\" (in|on) (case|ticket) {ticket_id}"
      - "(let the customer know|get back to the client|inform the requester){internal=false}{...}"
      - "'{body}' (goes|should go) on {ticket_id}, (customer must not see{internal=true}|customer can see it{internal=false})"
      - "(put|add|drop) (in|on) {ticket_id}'s (thread|history|log) \"{body}\"{...}"
      - "(please|pls) (send|write|give) (answer|response) to customer{internal=false} ticket {ticket_id} text {body}"
      - "(can|may) I (get|have) a (hidden|staff-only|back-office){internal=true} (note|comment) (on|added to) the {ticket_id} case{...}"
      - "(spoke to {~first_name}|checked with the team|just got off a call), (annotate|update) {ticket_id} with \"{body}\"{...}"
      - "(Append|Add) the following text to ticket {ticket_id} as (a reply that is visible to the customer{internal=false}|a note restricted to staff{internal=true}): \"{body}\""
    clauses:
      ticket_id: ["(on|under) {ticket_id}", "(in|to) (case|ticket) {ticket_id}", "on the {ticket_id} thread"]
      body: ["(saying|that reads) \"{body}\"", "with the (text|words) \"{body}\"", "(worded|reading) '{body}'"]
      internal: ["hidden from the customer{internal=true}", "visible to the customer{internal=false}"]
    vague: ["reply to the customer{internal=false} on {ticket_id}", "add an internal note{internal=true} saying \"{body}\""]
    ask:
      ticket_id: ["Which ticket?"]
      body: ["What should it say?"]
      internal: ["Is this an internal note or a reply to the customer?"]
    near_misses: ["unsend my last reply on {~ticket_id}", "save my last answer as a macro", "change my help desk email signature", "(redact|scrub) the card number from {~ticket_id}", "(pin|edit) my earlier comment on {~ticket_id}"]
    result: {comment_id: "{~numeric_id}", status: posted}
    answers: ["It is {status} on {ticket_id}.", "I added comment {comment_id} to {ticket_id}."]
    errors: ["Comments cannot be added to an archived ticket."]

  - tool:
      name: escalate-support-case
      description: Pass a ticket up to a specialist team.
      parameters:
        type: object
        required: [ticket_id, team]
        properties:
          ticket_id: {type: string, description: Ticket number.}
          team: {type: string, enum: [tier_2, engineering, billing, management], description: Team that takes it over.}
          reason: {type: string, description: Why it is escalated.}
          respond_within_hours: {type: integer, minimum: 1, maximum: 72, description: Hours the team has to respond.}
    values:
      ticket_id: ticket_id
      team: [{value: tier_2, say: [tier 2, second-line support, L2]}, {value: engineering, say: [engineering, the developers]}, {value: billing, say: [billing, the billing team]}, {value: management, say: [management, a supervisor, a manager]}]
      reason: [the customer is threatening to leave, the workaround failed, it affects several accounts, data may have been lost, this is their third complaint, it needs database access, the deadline was missed, they mentioned a lawyer]
      respond_within_hours: [2, 3, 4, 6, 8, 12, 24, 48]
    requests:
      - "(escalate|bump) {ticket_id} to {team}{...}"
      - "{ticket_id} is (beyond me|over my head), it needs {team}"
      - "I want {team} to take over my case{...}"
      - "esc {ticket_id} {team}"
      - "Since {reason}, (send|kick) {ticket_id} up to {team}."
      - "(can|could) we get {team} involved in {ticket_id}{...}?"
      - "This is ridiculous. Put a manager{team=management} on {ticket_id}."
      - "please escalate a ticket{...}"
      - "{team} must see {ticket_id} within {respond_within_hours} hours, escalate it"
      - "I've run out of things to try on {ticket_id}. Pass it up{...}."
      - "(hand|refer) case {ticket_id} to {team}[ because {reason}]"
      - "{ticket_id} turned out to be a real bug, so it's one for the devs{team=engineering}"
      - "time to take {ticket_id} to the next level{...}"
      - "(forward|transfer|push|route|raise) (case|ticket|issue) {ticket_id} [up ]to {team}{...}"
      - "{team} {ticket_id} (escalate|escalation)[ {respond_within_hours} (hours|hrs)]"
      - "(I need|I want|I'd like) {ticket_id} (escalated|moved up|taken higher){...}"
      - "(can|could|will) {team} (pick up|take|own|handle) {ticket_id}[ and (answer|respond) (in|within) {respond_within_hours} hours]?"
      - "(escalation|handoff) for {ticket_id}, (to|team) {team}[, (reason|why): {reason}]"
      - "{reason}, (give|move|assign) the {ticket_id} (case|ticket) to {team}[ with a {respond_within_hours} hour deadline]"
      - "(please|pls) (escalate|send higher) my (complaint|problem|issue), (number is|ref) {ticket_id}{...}"
      - "(loop in|pull in|bring in) {team} to take over {ticket_id}[ (as|since|because) {reason}]"
      - "(nobody|no one) (here|on my shift|at level one) can (solve|fix|crack) {ticket_id}, (escalate|bump it up){...}"
      - "(give|allow) {team} {respond_within_hours} hours to (respond|reply) and (hand them|pass them) {ticket_id}"
      - "(how about|why don't we|shall we) (escalate|push up) the (case|ticket) (numbered|with id) {ticket_id}{...}"
      - "(Refer|Escalate) support case {ticket_id} to {team} on the grounds that {reason}[, and require a response within {respond_within_hours} hours]."
    clauses:
      ticket_id: ["with reference {ticket_id}", "(numbered|with id) {ticket_id}", "under case number {ticket_id}"]
      team: ["so it goes to {team}", "and route it to {team}", "over to {team}", "for {team} to handle"]
      reason: ["because {reason}", "(since|given that) {reason}", "and note that {reason}"]
      respond_within_hours: ["with a response due in {respond_within_hours} hours", "to be answered within {respond_within_hours} hours", "on a {respond_within_hours} hour deadline"]
    vague: ["escalate {ticket_id}", "send my ticket up to {team}"]
    ask:
      ticket_id: ["Which ticket should be escalated?"]
      team: ["Should it go to tier 2, engineering, billing or management?"]
    near_misses: ["who is the on-call support lead tonight", "post an incident banner on our status page", "block {~email} from contacting support", "(withdraw|undo) the escalation on {~ticket_id}", "add {~person_name} to the on-call rotation"]
    result: {status: escalated, owner: "{~person_name}"}
    answers: ["{ticket_id} is {status}.", "{owner} now has {ticket_id}."]
    errors: ["The ticket is already escalated."]
    after:
      - tool: open_support_ticket
        feeds: {ticket_id: ticket_id}
        requests: ["open a ticket for \"{first.subject}\" and escalate it straight to {team}", "{first.requester_email} reports \"{first.subject}\". File a case, then pass it to {team}."]
      - tool: helpdesk.tickets.list
        feeds: {ticket_id: oldest_ticket_id}
        requests: ["escalate the oldest {first.status} ticket to {team}", "find {first.agent}'s oldest ticket and send it up to {team}"]

  - tool:
      name: close_support_ticket
      description: Close a ticket and record how it ended.
      parameters:
        type: object
        required: [ticket_id]
        properties:
          ticket_id: {type: string, description: Ticket number.}
          resolution: {type: string, enum: [fixed, duplicate, no_response, spam], description: How it ended.}
          send_survey: {type: boolean, description: Send a satisfaction survey.}
    values:
      ticket_id: ticket_id
      resolution: [{value: fixed, say: [fixed, repaired]}, {value: duplicate, say: [a duplicate, a dupe]}, {value: no_response, say: [no response, unanswered by the customer]}, {value: spam, say: [spam, junk]}]
    requests:
      - "(close|close out) {ticket_id}{...}"
      - "{ticket_id} done, close"
      - "It's fixed{resolution=fixed}, thanks! You can close {ticket_id}."
      - "(can|could) you wrap up (ticket|case) {ticket_id}{...}?"
      - "The customer never wrote back{resolution=no_response} on {ticket_id}, so shut it"
      - "mark {ticket_id} closed[ as {resolution}]"
      - "I don't need help with {ticket_id} any more"
      - "{ticket_id} is just spam{resolution=spam}. Close it[, no survey{send_survey=false}]."
      - "(end|finish off) my support case{...}"
      - "no reason to keep {ticket_id} open{...}"
      - "Send the satisfaction survey{send_survey=true} and close {ticket_id}."
      - "Oops, I filed the same thing twice{resolution=duplicate}. Please close {ticket_id}."
      - "let's close that ticket{...}"
      - "(shut|resolve|complete|finish) (ticket|case|request|issue) {ticket_id}{...}"
      - "{ticket_id} (close|closed|can be closed)[ (as|reason) {resolution}][ (thanks|please)]"
      - "(I want|I'd like|I need) to (close|withdraw|end) (my|a) (complaint|support request|ticket){...}"
      - "(set|switch|change) {ticket_id}'s status to closed{...}"
      - "(problem solved|all working now|the fix worked){resolution=fixed}, (close|wrap up|shut) {ticket_id}[ and (send|include) the survey{send_survey=true}]"
      - "(please|pls) make (closed|finish) the ticket {ticket_id}"
      - "(without a|no|skip the) (survey|feedback form){send_survey=false}, (close|end) the {ticket_id} (case|ticket)[ as {resolution}]"
      - "(can|may|could) {ticket_id} be (closed|closed off|wrapped up)[ now]{...}?"
      - "(we're|I'm) (done|finished|through) with (case|ticket) {ticket_id}[, (log|record) it as {resolution}]"
      - "{ticket_id} (repeats|duplicates|is a copy of) (another|an older) (ticket|case){resolution=duplicate}, (close|shut) it"
      - "(close|sign off) {ticket_id} and (ask|survey) the customer (how we did|for a rating){send_survey=true}"
      - "(Close|Conclude) the support case (numbered|identified as) {ticket_id}, recording the outcome as {resolution}[, and do not issue a satisfaction survey{send_survey=false}]."
    clauses:
      ticket_id: ["numbered {ticket_id}", "with (reference|id) {ticket_id}", "under number {ticket_id}"]
      resolution: ["and record it as {resolution}", "marked as {resolution}", "with the outcome {resolution}", "and (log|file) it as {resolution}"]
      send_survey: ["and send the survey{send_survey=true}", "and skip the survey{send_survey=false}"]
    vague: ["close my ticket", "close that case as {resolution}"]
    ask:
      ticket_id: ["Which ticket should I close?"]
    near_misses: ["reopen {~ticket_id}", "split {~ticket_id} into two tickets", "edit the questions in our satisfaction survey", "(snooze|hide) {~ticket_id} until {~weekday}", "(print|export) {~ticket_id} as a PDF"]
    result: {status: closed, hours_open: "{~count}"}
    answers: ["Ticket {ticket_id} is {status}.", "I closed {ticket_id}. Hours open: {hours_open}."]
    errors: ["The ticket has unfinished subtasks."]

  - tool:
      name: search_help_center
      description: Search the company's help articles.
      parameters:
        type: object
        required: [query]
        properties:
          query: {type: string, description: What to search for.}
          language: {type: string, description: ISO 639-1 code of the articles' language.}
          max_articles: {type: integer, minimum: 1, maximum: 20, default: 5, description: Most articles to return.}
    values:
      query: [two-factor setup, return policy, changing my billing address, warranty coverage, factory reset, international shipping, exporting data, cancelling a subscription, error 403, adding team members, firmware updates, gift receipts, single sign-on]
      language: language_code
      max_articles: {range: [2, 12]}
    requests:
      - "(search|check) the (help center|knowledge base){...}"
      - "kb {query}"
      - "is there (an article|a guide|an FAQ) (on|about) {query}{...}?"
      - "A customer is asking about {query}. What do our help docs say?"
      - "{query} help article[ in {language}]"
      - "(find|get) me {max_articles} support articles on {query}"
      - "I'd rather sort it out myself, point me to the instructions for {query}{...}"
      - "where's the support page (for|covering) {query}"
      - "I need something in {language} to send a customer about {query}"
      - "(look up|look for) \"{query}\" in the FAQs{...}"
      - "Before I open a ticket, has {query} been documented anywhere?"
      - "(link me to|show) the how-to on {query}{...}"
      - "what self-service content do we have{...}"
      - "(help|FAQ|docs|support articles) {query}[ {language}][ (top|max) {max_articles}]"
      - "(I need|I want|looking for) (a guide|instructions|documentation|a tutorial) (on|for|about) {query}{...}"
      - "(what|which) (articles|help pages|guides) (cover|explain|mention) {query}[ in {language}]?"
      - "where (can I|do I|to) (read|learn|find info) about {query}[ on (your|the) (help|support) site]"
      - "(do you have|have you got|got) any (FAQ|help page|manual|walkthrough){...}"
      - "{query} (guide|FAQ|how-to|documentation)[, {max_articles} (results|articles)][ please]"
      - "(browse|query|scan|go through) (the support docs|the help pages|your FAQ){...}"
      - "(top|best|first) {max_articles} [{language} ](help|kb|support) (articles|pages|entries) (for|on) {query}"
      - "(please|pls) (give|send|show) me (article|help page) for {query}[, I (read|understand) only {language}]"
      - "(open|pull up|get) the (article|guide|help page) (called|titled|named) {query}"
      - "(I'm stuck|I'm confused|no idea where to start), (anything|is there something) in the (help section|knowledge base) (on|about) {query}{...}"
      - "(Search|Consult) the help center for material concerning {query}[ written in {language}] and return (at most|up to) {max_articles} articles."
    clauses:
      query: ["(for|about) {query}", "(on|covering) {query}", "(matching|with the words) \"{query}\""]
      language: ["(in|written in) {language}", "in the {language} version", "{language} articles only"]
      max_articles: ["and list up to {max_articles} articles", "{max_articles} (results|articles) at most", "limited to {max_articles}"]
    vague: ["find me a help article", "search the knowledge base in {language}"]
    ask:
      query: ["What topic should I search for?"]
    near_misses: ["publish my draft help article", "which help pages got the most views in {~month}", "take down the outdated returns guide", "(rate|mark) that help article as unhelpful", "(post|put) my question on the community forum"]
    result: {top_url: "{~url}", matches: "{~small_count}"}
    answers: ["The best article on {query} is at {top_url}.", "Articles found: {matches}. Start with {top_url}."]
    errors: ["No articles match that search."]

  - tool:
      name: issueCustomerRefund
      description: Give a customer money back for an order.
      parameters:
        type: object
        required: [orderId]
        properties:
          orderId: {type: string, description: Order to refund.}
          amount: {type: number, minimum: 0, description: Dollars to refund. The whole order if omitted.}
          method: {type: string, enum: [original_payment, store_credit], default: original_payment, description: Where the money goes.}
          reason: {type: string, enum: [damaged, late, wrong_item, changed_mind], description: Why it is refunded.}
    values:
      orderId: order_id
      amount: {range: [25, 300], values: [7.99, 14.5, 32.95, 59.99]}
      method: [{value: original_payment, say: [to the original payment method, back to the card they used]}, {value: store_credit, say: [as store credit, in shop credit]}]
      reason: [{value: damaged, say: [it arrived broken, the item was damaged]}, {value: late, say: [it came late, delivery was delayed]}, {value: wrong_item, say: [we sent the wrong item, they got the wrong product]}, {value: changed_mind, say: [they changed their mind, they no longer want it]}]
    requests:
      - "refund [order ]{orderId}{...}"
      - "give the customer ${amount} back on {orderId}{...}"
      - "{orderId}: {reason}, so refund it"
      - "(can|could) you (process|issue|put through) a refund{...}?"
      - "partial refund {amount} {orderId}"
      - "The buyer of {orderId} is furious because {reason}. Return their money."
      - "${amount} should go {method} for order {orderId}"
      - "I (approved|agreed to) a refund on {orderId}, please send it{...}"
      - "(reimburse|pay back) whoever placed {orderId}[ {method}]"
      - "The photos show it smashed{reason=damaged}. Money back on {orderId}, please."
      - "we owe a customer a refund{...}"
      - "reverse the payment for order {orderId}[ since {reason}]"
      - "To make up for the delay{reason=late}, refund {amount} dollars of {orderId}."
      - "(refund|repay|reimburse|credit back) (${amount}|{amount} dollars|{amount} bucks) (on|for|from) [order ]{orderId}{...}"
      - "{orderId} (refund|money back|reimbursement)[ ${amount}][ {method}]"
      - "(I need|I want|I'd like) to (refund|pay back|reimburse) (an order|a purchase|a buyer){...}"
      - "(customer|client|buyer) (wants|is asking|asks) [for ](money back|a refund), (order|purchase) {orderId}[, {reason}]"
      - "(send|return|give) the money (for|from) the {orderId} (order|purchase) {method}[ (as|since) {reason}]"
      - "(can|could) (order|purchase) {orderId} (be|get) refunded{...}?"
      - "(please|pls) (make|do) refund for order (number|no) {orderId}[ amount {amount}]"
      - "{reason}. (Authorize|Start|Trigger|Send) a [${amount} ]refund (on|against) {orderId}"
      - "(refund|return) {orderId}'s (payment|charge|total)[ {method}]"
      - "(store credit|shop credit){method=store_credit} (for|on) {orderId}[, ${amount}][, {reason}]"
      - "({~first_name} okayed it|my lead signed off|as promised on the phone), (run|push through|release) the refund{...}"
      - "(Issue|Process) a refund in the amount of ${amount} for order {orderId}, to be returned {method}[, noting that {reason}]."
    clauses:
      orderId: ["(on|for) order {orderId}", "against (purchase|order number) {orderId}", "on the {orderId} order"]
      amount: ["for ${amount}", "of {amount} dollars", "in the amount of ${amount}"]
      method: ["and send it {method}", "paid {method}", "with the money going {method}"]
      reason: ["because {reason}", "(since|as) {reason}", "and note that {reason}"]
    vague: ["refund this customer", "issue a ${amount} refund[ {method}]"]
    ask:
      orderId: ["Which order is the refund for?"]
    near_misses: ["print a return label for {~order_id}", "ship a replacement for {~order_id}", "change the delivery address on {~order_id}", "(where is|track) the parcel for {~order_id}", "(resend|email) the invoice for {~order_id}"]
    result: {refundId: "{~opaque_id}", businessDays: 5}
    answers: ["The refund on {orderId} should arrive within {businessDays} business days.", "Refund {refundId} is issued."]
    errors: ["This order has already been refunded."]
    after:
      - tool: getSupportCaseStatus
        feeds: {orderId: orderId}
        requests: ["refund the order that ticket {first.ticketId} is about", "see which order {first.ticketId} concerns and refund ${amount} of it"]

  - tool:
      name: request_support_callback
      description: Have a support agent phone the customer.
      parameters:
        type: object
        required: [contact]
        properties:
          contact:
            type: object
            description: Who to call.
            required: [phone]
            properties:
              phone: {type: string, description: Phone number.}
              name: {type: string, description: Person to ask for.}
          when: {type: string, description: Preferred time in the user's words.}
          language: {type: string, description: Language the agent should speak.}
    values:
      contact.phone: phone_number
      contact.name: person_name
      when: [tomorrow morning, after 5pm, this afternoon, around noon, on Monday, in an hour, before 10 am, Friday at 3, tonight]
      language: language
    requests:
      - "have (someone|an agent) (call|phone) me at {contact.phone}{...}"
      - "callback {contact.phone}[ {when}]"
      - "I'm sick of (being on hold|the hold music). Ring me on {contact.phone}."
      - "(can|could) support call me{...}?"
      - "{contact.name} wants a call from us {when}, number {contact.phone}"
      - "(request|book|arrange) a callback{...}"
      - "I'd rather talk to a human. My number is {contact.phone}[ and I'm free {when}]."
      - "{contact.phone} is the best line for an agent to reach me{...}"
      - "My mother needs an agent who speaks {language} to phone her on {contact.phone}"
      - "this is too complicated for chat, please phone me{...}"
      - "put {contact.name} on the callback list with {contact.phone}{...}"
      - "{when} would suit me for a support call, use {contact.phone}"
      - "We got cut off. Would an agent try {contact.phone} again and ask for {contact.name}?"
      - "(call|ring|phone) me back[ please]{...}"
      - "(I need|I want|I'd like) to (speak|talk) (to|with) (a person|an agent|customer service|a rep) (by phone|on the phone){...}"
      - "{contact.name} {contact.phone} (callback|call back|needs a call)[ {when}][ in {language}]"
      - "(can|could|will) (somebody|a rep|customer care|your team) (ring|dial|phone) {contact.phone}[ {when}][ and ask for {contact.name}]?"
      - "(please|pls) (you call|to call|make call to) me, (my number|my phone|mobile) {contact.phone}[, I speak {language}]"
      - "(schedule|set up|queue|line up) a (return call|support call|call from an agent){...}"
      - "{contact.name}'s (number|phone|mobile) is {contact.phone}, (have|get) (support|an agent) (on the phone to them|calling them)[ {when}]"
      - "{language} (agent|support|speaker) (callback|call back) [to ]{contact.phone}"
      - "(my name is|this is|I'm) {contact.name}, (reach|contact|ring) me (on|at) {contact.phone}[ {when}]"
      - "(can't|cannot|don't want to) (wait|stay) (in the queue|on the line|on hold), (get back to me by phone|call me instead){...}"
      - "{when}, (have|let) (the help desk|support|a rep) (call|try) {contact.phone}"
      - "(Arrange|Request) for a [{language}-speaking ]representative to telephone {contact.name} on {contact.phone}[, preferably {when}]."
    clauses:
      contact: ["(at|on) {contact.phone}", "on {contact.phone}, asking for {contact.name}", "using the number {contact.phone}", "for {contact.name} at {contact.phone}"]
      when: ["ideally {when}", "{when}", "(preferably|if possible) {when}", "{when} if you can"]
      language: ["in {language}", "with an agent who speaks {language}", "with a {language} speaker", "and do it in {language}"]
    vague: ["have support call me[ {when}]", "I'd like a callback in {language}"]
    ask:
      contact: ["What number should we call?"]
    near_misses: ["send a technician to my house on {~weekday}", "get me the recording of my last support call", "take my number off your marketing list", "(cancel|drop) the callback I booked for {~weekday}", "(who|which agent) phoned me on {~weekday}"]
    result: {callback_id: "{~booking_code}", queue_position: "{~small_count}"}
    answers: ["The callback is booked, reference {callback_id}.", "An agent will call. The request is number {queue_position} in line."]
    errors: ["No callback slots are free at that time."]

  - tool:
      name: support_analytics.get_metric
      description: Report a performance figure for the support team.
      parameters:
        type: object
        required: [metric]
        properties:
          metric: {type: string, enum: [csat, first_response_time, resolution_time, ticket_volume], description: Figure to report.}
          period: {type: string, description: Time span in the user's words.}
          channel: {type: string, enum: [email, chat, phone, social], description: Support channel.}
          agent: {type: string, description: Limit to one agent.}
    values:
      metric: [{value: csat, say: [CSAT, customer satisfaction score]}, {value: first_response_time, say: [first response time, time to first reply]}, {value: resolution_time, say: [resolution time, time to resolve]}, {value: ticket_volume, say: [ticket volume, ticket count]}]
      period: time_period
      channel: [email, {value: chat, say: [chat, live chat]}, {value: phone, say: [phone, voice]}, {value: social, say: [social, social media]}]
      agent: person_name
    requests:
      - "{metric}[ {channel}] {period}"
      - "what's our {metric}{...}?"
      - "How happy are customers{metric=csat} with our support{...}?"
      - "how long do people wait for a first answer{metric=first_response_time}{...}"
      - "(report|pull|calculate) {agent}'s {metric}{...}"
      - "I'm writing the ops review and need the {metric} for {period}"
      - "how many tickets came in{metric=ticket_volume}{...}"
      - "For {channel} support, how does {metric} look?"
      - "(get|show) me a support KPI{...}"
      - "{agent} is up for a bonus. (Check|Look at) their {metric}."
      - "It feels like cases drag on forever. How long do we take to solve one{metric=resolution_time}?"
      - "(can|could) you give me the team's {metric}{...}?"
      - "numbers on {metric} please[, {period}]"
      - "(show|display|fetch|compute|check) [the ][{channel} ]{metric}{...}"
      - "{agent} {metric}[ {channel}][ {period}]"
      - "(what was|what is|how was|how's) (the|our|the team's) {metric} (on|for|over) {channel}[ for {period}]?"
      - "(I need|I want|I'd like) (the figure|the number|stats|a reading) (for|on) {metric}{...}"
      - "how (fast|quickly|soon) (do we|do agents|does the team) (first reply|send a first response){metric=first_response_time}{...}"
      - "how (many|much) (cases|tickets|requests) (did we get|were received|arrived){metric=ticket_volume}[ (by|via|through) {channel}][ for {period}]"
      - "are (customers|people|clients) (satisfied|happy|pleased){metric=csat} with {agent}[ on {channel}]?"
      - "{period}: {metric}[, (agent|rep) {agent}][, {channel} only]"
      - "(please|pls) (tell|give) me how is {metric} of {agent}[ for {period}]"
      - "(average|typical|mean) time to (close|solve|resolve) a (case|ticket){metric=resolution_time}{...}"
      - "(for the slides|boss is asking|for my one-on-one), {channel} {metric} (stats|figures|report)[ for {period}]"
      - "(Calculate|Report) the {metric} (achieved|recorded) by {agent} for {period}[, restricted to the {channel} channel]."
    clauses:
      metric: ["(namely|specifically) {metric}", "(meaning|in particular) {metric}", "on {metric}"]
      period: ["for {period}", "covering {period}", "with the period set to {period}"]
      channel: ["on the {channel} channel", "(via|over) {channel}", "for {channel} only"]
      agent: ["just for {agent}", "for (agent|rep) {agent}", "counting only {agent}'s tickets"]
    vague: ["show me a support stat for {period}", "get one of {agent}'s support metrics"]
    ask:
      metric: ["Do you want satisfaction, first response time, resolution time or ticket volume?"]
    near_misses: ["build next week's support rota", "email me the support dashboard every {~weekday}", "what are people saying about us on {~social_network}", "(set|raise) our satisfaction target for {~month}", "(alert|ping) me when the chat queue gets long"]
    result: {value: "{~count}", trend: steady}
    answers: ["The figure is {value}, and the trend is {trend}.", "It comes to {value}."]
    errors: ["There is not enough data for that period."]
