phrasebooks:
  - tool:
      name: tracker_create_issue
      description: Create an issue in a project.
      parameters:
        type: object
        required: [project, title]
        properties:
          project: {type: string, description: Project name.}
          title: {type: string, description: One-line summary.}
          kind: {type: string, enum: [bug, story, epic, chore], description: Issue type.}
          priority: {type: string, enum: [low, medium, high, critical], description: How urgent it is.}
          assignee: {type: string, description: Who will work on it.}
          labels: {type: array, items: {type: string}, description: Labels to attach.}
          due_date: {type: string, format: date, description: Deadline.}
    values:
      project: project_name
      title: issue_title
      kind: [{value: bug, say: [bug, defect]}, {value: story, say: [story, user story]}, {value: epic, say: [epic]}, {value: chore, say: [chore]}]
      priority: [{value: low, say: [low, minor]}, {value: medium, say: [medium, normal]}, {value: high, say: [high]}, {value: critical, say: [critical, top]}]
      assignee: person_name
      labels: [frontend, backend, regression, tech-debt, ux, customer-reported, ios, android, security, docs]
      due_date: iso_date
    requests:
      - "(create|open|file|raise) (an issue|a ticket){...}"
      - "new {kind} in {project}: {title}"
      - "(file|report|log) a bug{kind=bug} (called|titled) \"{title}\"{...}"
      - "add \"{title}\" to the {project} (board|backlog){...}"
      - "\"{title}\" - we should track that in {project}"
      - "(Can|Could) you write up a ticket for {assignee}{...}?"
      - "{project} needs a {priority} priority issue: {title}"
      - "This came up in standup and has no ticket yet: '{title}'. It belongs in {project}"
      - "ticket: {title} / project: {project}[ / owner: {assignee}]"
      - "Before I forget, put '{title}' in the tracker{...}"
      - "In {project}, make a new {kind} named \"{title}\"[ due {due_date}]"
      - "I'd like a card on the {project} board that says \"{title}\""
      - "let's capture \"{title}\" as an issue{...}"
      - "{assignee} should get a new {project} ticket, summary \"{title}\""
      - "start a new {kind} under {project}{...}"
      - "Would you mind entering '{title}' into {project}, tagged {labels}?"
      - "(make|add|log|submit) a [new ](ticket|issue|work item|card){...}"
      - "{project}(:|,|) [new ](ticket|issue) \"{title}\"[, {priority} priority][, {assignee}]"
      - "(I need|I want|I'd like) to (open|raise|create) a {kind}{...}"
      - "[please ](create|make) (ticket|issue) \"{title}\" (project|in project|for project) {project}[ assign {assignee}]"
      - "(new|create|open) {priority} priority {kind}[,] \"{title}\"[,] {project}[ project]"
      - "(put|enter|record) \"{title}\" (on|in) {project}'s (backlog|board|issue list)[ with (labels|tags) {labels}][, due {due_date}]"
      - "(can|could) (we|I) (get|have) a (ticket|new issue) (for|called) '{title}'{...}?"
      - "(due|deadline) {due_date}[,] [for {assignee}, ]new (issue|ticket) in the {project} project: {title}"
      - "Please (register|create) a new {kind} in the project (called|named) {project} with the (title|summary) \"{title}\"[, assign it to {assignee}][ and set the deadline to {due_date}]."
      - "\"{title}\"[,] (file|raise|open) (it|that|this) (under|in|against) {project}[ as a {kind}][ and tag it {labels}]"
      - "(spin up|cut|draft) a (ticket|card) (in|for) project {project}{...}"
      - "(a customer just called|QA just pinged me|from the retro)[,] (open|file) a {project} (ticket|issue) (saying|named) \"{title}\"[ at {priority} priority]"
    clauses:
      project: ["in {project}", "under the {project} project", "on the {project} board", "for project {project}"]
      title: ["titled \"{title}\"", "with the summary '{title}'", "called \"{title}\"", "with '{title}' as the title"]
      kind: ["of type {kind}", "as a {kind}", "and make it a {kind}"]
      priority: ["(at|with) {priority} priority", "marked {priority} priority", "with the priority set to {priority}"]
      assignee: ["assigned to {assignee}", "for {assignee} to work on", "owned by {assignee}"]
      labels: ["(labelled|tagged) {labels}"]
      due_date: ["due [on ]{due_date}", "with a deadline of {due_date}", "to be done by {due_date}"]
    vague: ["create a ticket in {project}", "open an issue called \"{title}\""]
    ask:
      project: ["Which project does it belong to?"]
      title: ["What should the issue be called?"]
    near_misses: ["archive the {~project_name} project", "import our old Trello board", "add a custom field to the {~project_name} issue form", "(create|set up) a new project called {~project_name}", "(make|design) an issue template for {~project_name}"]
    result: {issue_key: "{~ticket_id}", url: "{~url}"}
    answers: ["Created {issue_key} in {project}.", "\"{title}\" is filed as {issue_key}."]
    errors: ["You cannot create issues in this project."]

  - tool:
      name: tracker_search_issues
      description: List issues that match filters.
      parameters:
        type: object
        properties:
          text: {type: string, description: Words in the title or description.}
          project: {type: string, description: Project name.}
          assignee: {type: string, description: Person they are assigned to.}
          status: {type: string, enum: [todo, in_progress, in_review, blocked, done], description: Workflow state.}
          overdue: {type: boolean, description: Only issues past their due date.}
    values:
      text: [login, dark mode, checkout, memory leak, password reset, CSV export, onboarding, push notifications, rate limit, accessibility]
      project: project_name
      assignee: person_name
      status: [{value: todo, say: [to do, not started]}, {value: in_progress, say: [in progress, underway]}, {value: in_review, say: [in review, awaiting review]}, {value: blocked, say: [blocked, stuck]}, {value: done, say: [done, finished]}]
    requests:
      - "(list|show me|find) (issues|tickets){...}"
      - "What's on {assignee}'s plate[ in {project}]?"
      - "(Is there [already ]|Do we [already ]have )a ticket about {text}?"
      - "which {project} (issues|tickets) are {status}?"
      - "overdue{overdue=true} tickets{...}"
      - "search the tracker for \"{text}\"{...}"
      - "{project} issues[ for {assignee}]"
      - "I have a one-on-one with {assignee} shortly. Pull up their tickets"
      - "Has anything slipped past its deadline{overdue=true} in {project}?"
      - "{assignee} is out sick, what do they have in progress{status=in_progress}?"
      - "how many issues are there{...}?"
      - "I'm sure somebody reported the {text} thing before. Can you find the issue?"
      - "anything {status} on the board[ mentioning {text}]?"
      - "(can|could) you filter the board to cards about {text}{...}"
      - "{text} tickets in {project}"
      - "For the status meeting I need everything that's {status}{...}"
      - "{assignee}'s (tickets|issues|cards)[ in {project}][ that are {status}]"
      - "(get|pull up|display|fetch) [all ][the ](tickets|work items|cards){...}"
      - "(what|which) (tickets|issues|cards) (does {assignee} have|are assigned to {assignee})[ (in|on) {project}]?"
      - "(I need|I want|I'd like) (a list of|to see) [the ](issues|tickets){...}"
      - "{status} (tickets|issues)[ {project}][ {assignee}]"
      - "(what's|anything|what is) (overdue|past due|late){overdue=true}[ for {assignee}][ (on|in) the {project} board]?"
      - "(search|look for|look up) (issues|tickets) (with|containing|matching) [the (word|text) ]\"{text}\"[ in project {project}]"
      - "(are there|do we have|got) any [overdue{overdue=true} ](tickets|issues){...}?"
      - "(issues|tickets)(:|,|) project {project}[, status {status}][, keyword {text}]"
      - "(show|give) me (ticket|issue) which (is|are) {status}[ and about {text}]"
      - "Please (retrieve|list) all issues in the {project} project that are assigned to {assignee}[ and are currently {status}][, limited to those past their due date{overdue=true}]."
      - "(has anyone|has somebody|have we) (filed|logged|opened) (anything|a ticket) (on|regarding) {text}[ for {project}]?"
    clauses:
      text: ["(mentioning|about) {text}", "that talk about {text}", "with \"{text}\" in them"]
      project: ["in {project}", "on the {project} board", "from project {project}"]
      assignee: ["assigned to {assignee}", "owned by {assignee}", "that {assignee} has"]
      status: ["that are {status}", "with the status {status}", "currently {status}"]
      overdue: ["that are past due{overdue=true}", "whether overdue or not{overdue=false}"]
    near_misses: ["save this board filter as my default view", "who are the admins of {~project_name}?", "export the {~project_name} roadmap as a Gantt chart", "(merge|dedupe) the duplicate tickets in {~project_name}", "(email|send) me a daily digest of {~project_name} activity"]
    result: {total: "{~small_count}", top_issue: "{~ticket_id}", top_title: "{~issue_title}"}
    answers: ["Matching issues: {total}. The first is {top_issue}, {top_title}", "The best match is {top_issue}: {top_title}"]
    errors: ["The search timed out."]

  - tool:
      name: tracker_get_issue
      description: Get the details of one issue by its key.
      parameters:
        type: object
        required: [issue_key]
        properties:
          issue_key: {type: string, description: Key of the issue.}
          include: {type: array, items: {type: string, enum: [comments, attachments, subtasks, history]}, description: Extra sections to return.}
    values:
      issue_key: ticket_id
      include: [{value: comments, say: [comments, discussion]}, {value: attachments, say: [attachments, attached files]}, {value: subtasks, say: [subtasks, child issues]}, {value: history, say: [history, change log]}]
    requests:
      - "(show|pull up|look up) [(issue|ticket) ]{issue_key}{...}"
      - "What's {issue_key} about?"
      - "{issue_key} details{...}"
      - "Who's (working on|assigned to) {issue_key}?"
      - "where are we (with|on) {issue_key}"
      - "{~first_name} keeps mentioning {issue_key} and I have no idea what it is"
      - "(can|could) I see the {include} (on|of) {issue_key}?"
      - "is {issue_key} (done|finished) yet?"
      - "(fetch|get) me the full ticket {issue_key}{...}"
      - "When is {issue_key} due?"
      - "brief me on {issue_key}{...}"
      - "I'm picking up context on {issue_key}, bring it up{...}"
      - "{issue_key} plus its {include}[ please]"
      - "(open|view|display|read) [(ticket|issue|card) ]{issue_key}{...}"
      - "{issue_key} (info|status|summary|description)[ please|?]"
      - "(what's|what is) the (status|priority|state|deadline) (of|on|for) [ticket ]{issue_key}?"
      - "(I need|I want|I'd like) (the details of|to see|to read) [issue ]{issue_key}{...}"
      - "{issue_key}'s {include}[ please]"
      - "(who owns|who has|who reported) [ticket |issue ]{issue_key}[ at the moment]?"
      - "(tell me|remind me) (about|what's in) [the ]{issue_key}[ ticket]{...}"
      - "has (anyone|somebody) (started|picked up|touched) {issue_key}[ yet]?"
      - "(check|inspect|retrieve) (issue|ticket) [number |key ]{issue_key}[ with {include}]"
      - "{include}[ for| on] {issue_key}[, show me]"
      - "Please (retrieve|provide) the (complete|full) record of the issue with the key {issue_key}[, including its {include}]."
      - "what (say|is written in) [the ](ticket|issue) {issue_key}"
    clauses:
      issue_key: ["for {issue_key}", "on ticket {issue_key}", "with the key {issue_key}"]
      include: ["with its {include}", "including the {include}"]
    vague: ["look up a ticket for me", "show me the {include} on an issue"]
    ask:
      issue_key: ["What is the issue key?"]
    near_misses: ["stop watching {~ticket_id}", "delete {~ticket_id} completely", "attach my screenshot to {~ticket_id}", "(clone|duplicate) {~ticket_id}[ for me]", "(rename|retitle) {~ticket_id}[, the summary is wrong]"]
    result: {title: "{~issue_title}", assignee: "{~person_name}", status: in progress}
    answers: ["{issue_key} is \"{title}\", {status} with {assignee}.", "{assignee} has {issue_key}, and it is {status}."]
    errors: ["No issue has that key."]

  - tool:
      name: issues.transition
      description: Move an issue to another workflow state.
      parameters:
        type: object
        required: [issueKey, status]
        properties:
          issueKey: {type: string, description: Key of the issue.}
          status: {type: string, enum: [todo, in_progress, in_review, blocked, done], description: New state.}
          reason: {type: string, description: Why the state changed.}
    values:
      issueKey: ticket_id
      status: [{value: todo, say: [to do, To Do, not started]}, {value: in_progress, say: [in progress, In Progress, doing]}, {value: in_review, say: [in review, ready for review]}, {value: blocked, say: [blocked, Blocked]}, {value: done, say: [done, complete, resolved]}]
      reason: [agreed in standup, the board was out of date, requested by the client, per the QA report, scope changed, decided at triage, vendor replied, moved by mistake earlier]
    requests:
      - "(move|set|switch) {issueKey} to {status}{...}"
      - "mark {issueKey} [as ]{status}{...}"
      - "(close|resolve){status=done} {issueKey}{...}"
      - "{issueKey} -> {status}"
      - "I've (finished|wrapped up){status=done} {issueKey}, update the board"
      - "I'm starting work{status=in_progress} on {issueKey}. Change its status"
      - "{issueKey} can't go anywhere for now, flag it as blocked{status=blocked}"
      - "(can|could) you drag {issueKey} into the {status} column?"
      - "The status of {issueKey} is wrong, it should be {status}"
      - "put {issueKey} back in the to-do column{status=todo}{...}"
      - "send {issueKey} to review{status=in_review}{...}"
      - "{status} is the right state for {issueKey}[, reason: {reason}]"
      - "transition {issueKey}{...}"
      - "update the state of ticket {issueKey}{...}"
      - "One more off the list: {issueKey} is done{status=done}"
      - "make {issueKey} show as {status} on the board"
      - "(change|update|flip|shift) [(ticket|issue) ]{issueKey} to {status}{...}"
      - "{issueKey}[ status][:] {status}[ now| please]"
      - "(I need|I want|I'd like) {issueKey} (moved to|marked as|set to) {status}{...}"
      - "(set|change|make) {issueKey}'s (status|state|column) [to ]{status}[, reason \"{reason}\"]"
      - "(complete|finish|close out|tick off){status=done} [(ticket|issue) ]{issueKey}[ please][, reason: {reason}]"
      - "(block{status=blocked}|start{status=in_progress}) (ticket|issue|card) {issueKey}{...}"
      - "[please ](put|make) (ticket|issue) {issueKey} (as|in status) {status}"
      - "(can|could) {issueKey} (go|be moved) to {status}[ now]?"
      - "status {status}[,] (ticket|issue|card) {issueKey}[, reason '{reason}']"
      - "(the PR is up|code's pushed|tests pass)[,] [so ](move|advance|bump) {issueKey} to (review|code review){status=in_review}"
      - "Please (transition|move) issue {issueKey} to the workflow state \"{status}\"[ and record the reason as \"{reason}\"]."
      - "(slide|push|bump) the {issueKey} (card|ticket) (over|along){...}"
    clauses:
      issueKey: ["on {issueKey}", "for ticket {issueKey}", "for issue {issueKey}"]
      status: ["to {status}", "so it shows as {status}", "into the {status} column"]
      reason: ["with the reason \"{reason}\"", "giving '{reason}' as the reason", "and note \"{reason}\" as why", "citing '{reason}'"]
    vague: ["change the status of {issueKey}", "mark a ticket as {status}"]
    ask:
      issueKey: ["Which issue?"]
      status: ["Which status should it move to?"]
    near_misses: ["add a QA column to the {~project_name} board", "set a WIP limit of {~small_count} on our board", "split {~ticket_id} into two tickets", "(raise|bump) the priority of {~ticket_id}", "(rename|reorder) the workflow states in {~project_name}"]
    result: {updated: true, updated_by: "{~username}"}
    answers: ["{issueKey} is now {status}.", "Moved {issueKey} to {status}."]
    errors: ["The workflow does not allow that transition."]
    after:
      - tool: tracker_search_issues
        feeds: {issueKey: top_issue}
        requests: ["find the ticket about {first.text} and mark it {status}", "move the {first.text} issue in {first.project} to {status}, I don't know its key"]

  - tool:
      name: issues.assign
      description: Change who is responsible for an existing issue.
      parameters:
        type: object
        required: [issueKey, assignee]
        properties:
          issueKey: {type: string, description: Key of the issue.}
          assignee: {type: string, description: The new owner.}
          notify: {type: boolean, default: true, description: Tell the new owner.}
    values:
      issueKey: ticket_id
      assignee: person_name
    requests:
      - "(assign|reassign|give) {issueKey} to {assignee}{...}"
      - "{assignee} (will take|is taking over) {issueKey}"
      - "hand {issueKey} (over|off){...}"
      - "(Can|Could) you put {assignee} on {issueKey}{...}?"
      - "{issueKey} owner: {assignee}"
      - "I'm away next week, so {issueKey} should go to {assignee}"
      - "make {assignee} (responsible for|the owner of) {issueKey}{...}"
      - "Nobody's on {issueKey} and {assignee} has volunteered"
      - "change the assignee of {issueKey}{...}"
      - "{assignee} knows that code best. Pass them {issueKey}"
      - "quietly, with no notification{notify=false}, move {issueKey} to {assignee}'s queue"
      - "let's have {assignee} handle {issueKey}{...}"
      - "delegate ticket {issueKey} to {assignee}[ and let them know{notify=true}]"
      - "(transfer|pass|allocate|hand) [(ticket|issue) ]{issueKey} to {assignee}{...}"
      - "{issueKey}[,] (assign|assignee|owner) {assignee}[ please]"
      - "(I need|I want|I'd like) {assignee} (to take|to own|working on) {issueKey}{...}"
      - "(set|change|switch) {issueKey}'s (owner|assignee) to {assignee}[ (silently{notify=false}|and tell them{notify=true})]"
      - "(give|assign|hand) {assignee} [(ticket|issue|the card) ]{issueKey}[ please]"
      - "(can|could) {assignee} (have|get|be assigned) {issueKey}[ instead]?"
      - "{issueKey} (is|becomes) {assignee}'s (now|from today|from here)[, update the ticket]"
      - "[please ]make (assign|responsible) {assignee} (for|to) (ticket|issue) {issueKey}"
      - "(reassign|reallocate|re-route) (a|the) (ticket|issue){...}"
      - "(notify{notify=true}|don't notify{notify=false}) {assignee} and (assign|give) them {issueKey}"
      - "Please (designate|record) {assignee} as the (assignee|person responsible) for issue {issueKey}[, (sending a notification{notify=true}|without sending a notification{notify=false})]."
      - "(stick|put) {assignee}'s name on {issueKey}[ as owner]{...}"
    clauses:
      issueKey: ["on {issueKey}", "for ticket {issueKey}", "with the key {issueKey}"]
      assignee: ["to {assignee}", "over to {assignee}", "with {assignee} as the new owner"]
      notify: ["and notify them{notify=true}", "without pinging them{notify=false}"]
    vague: ["reassign {issueKey}", "give {assignee} a ticket"]
    ask:
      issueKey: ["Which issue should I assign?"]
      assignee: ["Who should take it?"]
    near_misses: ["invite {~email} to our tracker workspace", "turn on round-robin assignment for {~project_name}", "deactivate {~person_name}'s tracker account", "add {~person_name} as a watcher on {~ticket_id}", "(give|grant) {~person_name} admin rights in {~project_name}"]
    result: {previous_assignee: "{~person_name}", assigned: true}
    answers: ["{issueKey} is assigned to {assignee}.", "{assignee} takes over {issueKey} from {previous_assignee}."]
    errors: ["That person is not a member of the project."]
    after:
      - tool: tracker_search_issues
        feeds: {issueKey: top_issue}
        requests: ["look for the issue about {first.text} and give it to {assignee}", "{assignee} should own whichever ticket mentions {first.text}"]

  - tool:
      name: add-issue-comment
      description: Post a comment on an issue.
      parameters:
        type: object
        required: [issue_key, body]
        properties:
          issue_key: {type: string, description: Key of the issue.}
          body: {type: string, description: Text of the comment.}
          mentions: {type: array, items: {type: string}, description: Users to mention.}
          internal: {type: boolean, description: Hide the comment from guests.}
    values:
      issue_key: ticket_id
      body: [I can reproduce this on Safari, waiting for the final designs, "Any update on this?", the fix is on staging, this only happens for new accounts, Let's discuss at planning, logs are in the shared folder, "Do we still need this?", customer confirmed it works now, we need sign-off from legal first, I'll look at it after lunch, the workaround is to clear the cache]
      mentions: username
    requests:
      - "comment on {issue_key}: {body}"
      - "(add|leave|post) a (comment|note) on {issue_key}{...}"
      - "(write|put) \"{body}\" under {issue_key}{...}"
      - "\"{body}\" - add that to the thread on {issue_key}"
      - "(Can|Could) you reply on {issue_key} with '{body}'{...}?"
      - "Let everyone following {issue_key} know: {body}"
      - "internal{internal=true} note for {issue_key}: {body}"
      - "tag {mentions} on {issue_key} and say \"{body}\""
      - "{issue_key} could use an update from me. Say: {body}"
      - "For the record, I want '{body}' in the comments of {issue_key}"
      - "chime in on ticket {issue_key}{...}"
      - "drop the comment \"{body}\"{...}"
      - "{issue_key} comment \"{body}\"[ cc {mentions}]"
      - "(comment|note|remark) \"{body}\" (on|in|to) [(ticket|issue) ]{issue_key}{...}"
      - "{issue_key}[,] (add comment|new comment|post)[:] \"{body}\""
      - "(I need|I want|I'd like) to (comment|leave a message|add a remark){...}"
      - "(say|type|post) '{body}' (in|on) {issue_key}'s (thread|comments|discussion)[ and mention {mentions}]"
      - "(respond|answer|reply) (on|in|under) (ticket|issue) {issue_key}{...}"
      - "[please ](write|make) comment (in|for) {issue_key} \"{body}\""
      - "(private{internal=true}|team-only{internal=true}|public{internal=false}) (comment|reply) on {issue_key}[, tagging {mentions}]: {body}"
      - "(ping|mention|loop in) {mentions} (in a comment on|under) {issue_key}(:| with) \"{body}\""
      - "(can|could) (I|we) (get|have) a comment on {issue_key} that says \"{body}\"?"
      - "(append|attach|submit) (a|this) (comment|note) to the {issue_key} ticket: {body}"
      - "Please (publish|add) the following comment on issue {issue_key}[, mentioning {mentions}][, hidden from guests{internal=true}]: \"{body}\""
      - "\"{body}\" (goes|should go) on {issue_key} as a (comment|note){...}"
    clauses:
      issue_key: ["on {issue_key}", "under ticket {issue_key}", "in the {issue_key} thread"]
      body: ["saying \"{body}\"", "that reads '{body}'", "with the text \"{body}\"", "and say '{body}'"]
      mentions: ["and (mention|tag) {mentions}"]
      internal: ["for the team's eyes only{internal=true}", "visible to guests too{internal=false}"]
    vague: ["add a comment to {issue_key}", "comment \"{body}\" on the ticket"]
    ask:
      issue_key: ["Which issue is the comment for?"]
      body: ["What should the comment say?"]
    near_misses: ["delete my last comment on {~ticket_id}", "lock the discussion on {~ticket_id}", "upvote {~ticket_id}", "(edit|reword) the comment I left on {~ticket_id}", "(react to|put a thumbs up on) the last comment in {~ticket_id}"]
    result: {comment_id: "{~numeric_id}", posted: true}
    answers: ["Your comment is on {issue_key}.", "Posted comment {comment_id} to {issue_key}."]
    errors: ["Comments are locked on this issue."]

  - tool:
      name: log_issue_work
      description: Record time spent on an issue.
      parameters:
        type: object
        required: [issue_key, hours]
        properties:
          issue_key: {type: string, description: Key of the issue.}
          hours: {type: number, minimum: 0.25, description: Time spent in hours.}
          day: {type: string, description: Day of the work in the user's words.}
          note: {type: string, description: What was done.}
          billable: {type: boolean, description: Charge the time to the client.}
    values:
      issue_key: ticket_id
      hours: [{value: 0.5, say: [half an hour, 30 minutes]}, {value: 0.75, say: [45 minutes]}, {value: 1, say: [an hour, 1h, one hour]}, {value: 1.5, say: [an hour and a half, 1.5 hours, 90 minutes]}, {value: 2, say: [two hours, 2h]}, {value: 2.5, say: [2.5 hours, two and a half hours]}, {value: 3, say: [3 hours, three hours]}, {value: 4, say: [4 hrs, four hours]}, {value: 6, say: [6 hours, 6h]}, {value: 7.5, say: [7.5 hours]}]
      day: [today, yesterday, last Friday, last Monday, this Tuesday, last Thursday, this Wednesday, the day before yesterday]
      note: [code review, debugging, writing tests, pair programming, client call, research, updating the docs, design tweaks, manual QA]
    requests:
      - "(log|record|book) {hours} (on|against) {issue_key}{...}"
      - "I spent {hours} on {issue_key}[ {day}]"
      - "{issue_key} worklog {hours}[, {note}]"
      - "(add|enter) my time for {issue_key}{...}"
      - "{issue_key} ate {hours} of my day, put that on the ticket"
      - "(can|could) you track {hours} of {note} on {issue_key}?"
      - "{hours}, billable{billable=true}, {issue_key}"
      - "Forgot to log my time {day}: {hours} on {issue_key}"
      - "charge the client{billable=true} for {hours} on {issue_key}{...}"
      - "put down {hours} of work{...}"
      - "Time spent on {issue_key} should go up by {hours}"
      - "I need a worklog entry{...}"
      - "just did {hours} of {note} for {issue_key}, please note the time"
      - "(add|enter|clock|register) {hours} (to|on|for) [(ticket|issue) ]{issue_key}{...}"
      - "{issue_key}[,] {hours}[, {day}][, (billable{billable=true}|non-billable{billable=false})]"
      - "(I worked|I put in|I did) {hours} on {issue_key}[ {day}][, log it| so record that]"
      - "(I need|I want|I'd like) to (log|book|report) (time|my hours|some work){...}"
      - "(time entry|timesheet|time log)(:|,|) {hours} {issue_key}[ \"{note}\"]"
      - "{day} I (work|was working) {hours} (in|at) (ticket|issue) {issue_key}[, please write it]"
      - "(bill|invoice the client for){billable=true} {hours} [of {note} ](on|against|to) {issue_key}"
      - "{note}[,] {hours}[,] (on|ticket) {issue_key}[, not billable{billable=false}]"
      - "(update|top up) {issue_key}'s (worklog|time spent) (with|by) {hours}{...}"
      - "(can|could) (I|we) (get|have) {hours} (logged|recorded|booked) (on|to) {issue_key}[ for {day}]?"
      - "Please (record|enter) {hours} of work against issue {issue_key}[ for {day}], with the description \"{note}\"[, and mark it as billable{billable=true}]."
      - "{issue_key} took [me ]{hours}[ {day}][,] (track it|note that down|put it in)"
    clauses:
      issue_key: ["(on|against) {issue_key}", "for ticket {issue_key}", "under {issue_key}"]
      hours: ["coming to {hours}", "totalling {hours}", "amounting to {hours}", "with a duration of {hours}"]
      day: ["for {day}", "dated {day}", "as work done {day}"]
      note: ["with the note \"{note}\"", "described as {note}", "and describe it as \"{note}\"", "with {note} as the description"]
      billable: ["as billable{billable=true}", "as non-billable{billable=false}"]
    vague: ["log my time on {issue_key}", "record {hours} of work"]
    ask:
      issue_key: ["Which issue did you work on?"]
      hours: ["How long did you spend?"]
    near_misses: ["start a timer on {~ticket_id}", "approve {~person_name}'s timesheet", "change my hourly rate on {~project_name}", "(delete|undo) the time I logged on {~ticket_id}", "how many hours (did I log|has {~first_name} logged) this month?"]
    result: {worklog_id: "{~numeric_id}", logged: true}
    answers: ["Your time is logged on {issue_key}.", "Added worklog {worklog_id} to {issue_key}."]
    errors: ["That timesheet period is closed."]

  - tool:
      name: createSprint
      description: Set up a new sprint for a project.
      parameters:
        type: object
        required: [project, startDate]
        properties:
          project: {type: string, description: Project name.}
          startDate: {type: string, format: date, description: First day.}
          lengthDays: {type: integer, minimum: 1, maximum: 30, default: 14, description: Length in days.}
          goal: {type: string, description: Sprint goal.}
    values:
      project: project_name
      startDate: iso_date
      lengthDays: {range: [5, 28]}
      goal: [ship the beta, cut page load time in half, clear the bug backlog, finish the billing migration, get through the audit, launch self-serve signup, stabilize the Android app, retire the old API]
    requests:
      - "(create|set up|plan) a [new ]sprint{...}"
      - "{project} needs a new sprint starting {startDate}{...}"
      - "new sprint {project} {startDate}[, {lengthDays} days]"
      - "schedule a two-week{lengthDays=14} sprint for {project}{...}"
      - "Our next iteration on {project} begins {startDate}. Can you add it?"
      - "On {startDate} we kick off another {project} sprint, so put it in the tracker"
      - "(could|can) you open a {lengthDays}-day cycle for {project}{...}?"
      - "The goal is \"{goal}\". Make a sprint for it{...}"
      - "I'd like a one-week{lengthDays=7} iteration from {startDate} in {project}"
      - "Planning's done, let's get the next sprint on the board{...}"
      - "add a sprint to {project} that opens on {startDate}[ with the goal '{goal}']"
      - "line up the next {project} sprint{...}"
      - "{startDate} is day one of the new {project} sprint. Create it"
      - "(make|add|open|prepare) (a new|another|the next) (sprint|iteration){...}"
      - "{project} sprint[,] (start|from|starts) {startDate}[, {lengthDays} days][, goal \"{goal}\"]"
      - "(I need|I want|We need) a [{lengthDays}-day ]sprint (for|in|on) {project}{...}"
      - "(set up|create|schedule) {project}'s next (sprint|iteration|cycle) (for|from|beginning) {startDate}"
      - "[please ](make|create) sprint (project|for project) {project} (begin|start date) {startDate}"
      - "{startDate}[,] new (sprint|iteration)[,] {project}[, {lengthDays} days long]"
      - "(can|could) (we|I) (get|have) a (fresh|new) sprint[ on the board]{...}?"
      - "a (fortnight-long{lengthDays=14}|week-long{lengthDays=7}|four-week{lengthDays=28}) sprint (in|for) {project} from {startDate}[ please]"
      - "Please (establish|create) a new sprint in the {project} project, commencing on {startDate}[ and lasting {lengthDays} days][, with the stated goal \"{goal}\"]."
      - "sprint goal[:] \"{goal}\"[,] project {project}[,] (kickoff|first day) {startDate}[, set it up]"
      - "(let's|time to) (spin up|define|put together) (a|the next) (sprint|iteration){...}"
      - "the {project} (team|squad|crew) (starts|begins) (a sprint|a new iteration) on {startDate}[,] (add it|enter it|get it created)"
    clauses:
      project: ["(for|in) {project}", "on the {project} board", "under project {project}"]
      startDate: ["(starting|beginning) [on ]{startDate}", "from {startDate}", "with {startDate} as the first day"]
      lengthDays: ["lasting {lengthDays} days", "running for three weeks{lengthDays=21}", "{lengthDays} days long", "with a length of {lengthDays} days"]
      goal: ["with the goal \"{goal}\"", "aiming to \"{goal}\"", "and set its goal to '{goal}'"]
    vague: ["create a sprint for {project}", "set up a sprint that starts {startDate}"]
    ask:
      project: ["Which project is the sprint for?"]
      startDate: ["When does it start?"]
    near_misses: ["end the current {~project_name} sprint early", "start a planning poker session", "book a room for the retro on {~weekday}", "(extend|lengthen) the current {~project_name} sprint by {~small_count} days", "(delete|scrap) sprint {~count}"]
    result: {sprint_id: "{~count}", state: planned}
    answers: ["Sprint {sprint_id} is {state} for {project}.", "The new {project} sprint starts on {startDate}."]
    errors: ["The dates overlap an existing sprint."]

  - tool:
      name: addIssuesToSprint
      description: Put existing issues into a sprint.
      parameters:
        type: object
        required: [issueKeys, sprintId]
        properties:
          issueKeys: {type: array, items: {type: string}, description: Keys of the issues.}
          sprintId: {type: integer, description: Sprint number.}
          position: {type: string, enum: [top, bottom], description: Where they go in the ranking.}
    values:
      issueKeys: ticket_id
      sprintId: count
      position: [{value: top, say: [top, front]}, {value: bottom, say: [bottom, end]}]
    requests:
      - "(add|move) {issueKeys} to sprint {sprintId}{...}"
      - "pull {issueKeys} out of the backlog{...}"
      - "sprint {sprintId} += {issueKeys}"
      - "We have room in sprint {sprintId}, so bring in {issueKeys}"
      - "(can|could) you (slot|schedule) {issueKeys} into a sprint{...}?"
      - "{issueKeys} didn't get finished. Carry over to sprint {sprintId}"
      - "Sprint {sprintId} should also include {issueKeys}{...}"
      - "put {issueKeys} at the {position} of sprint {sprintId}"
      - "The team committed to {issueKeys} for iteration {sprintId}"
      - "let's tackle {issueKeys} in sprint {sprintId}{...}"
      - "For sprint {sprintId}, queue up {issueKeys}"
      - "I want {issueKeys} planned into sprint #{sprintId}{...}"
      - "any chance of squeezing {issueKeys} into sprint {sprintId}? If so do it"
      - "(put|place|drop|include) {issueKeys} (in|into) (sprint|iteration) {sprintId}{...}"
      - "{issueKeys}[,] sprint {sprintId}[, {position}]"
      - "(I need|I want|I'd like) {issueKeys} (added to|moved into|scheduled for) sprint [number ]{sprintId}"
      - "sprint {sprintId}(:|,|) (add|include|take in) {issueKeys}[ at the {position}]"
      - "(drag|push|shift|bring) {issueKeys} (over|across){...}"
      - "[please ](make|put) (ticket|tickets) {issueKeys} inside [the ]sprint {sprintId}"
      - "(can|could) {issueKeys} (go in|join|be part of) sprint {sprintId}?"
      - "(fill|load|top up) sprint {sprintId} with {issueKeys}{...}"
      - "{position} of sprint {sprintId}[,] (add|insert|slot in) {issueKeys}"
      - "(add|append) {issueKeys} to sprint {sprintId}'s (scope|backlog|work)[ please]"
      - "Please (allocate|add) the following existing work to sprint number {sprintId}[, ranked at the {position}]: {issueKeys}."
      - "(we agreed|planning decided|the PO says) {issueKeys} (must|should) (land|be done) in sprint {sprintId}[, update the board]"
    clauses:
      issueKeys: ["namely {issueKeys}"]
      sprintId: ["(into|for) sprint {sprintId}", "to sprint number {sprintId}", "into iteration {sprintId}"]
      position: ["at the {position} of the list", "ranked at the {position}", "right at the {position}", "placed at the {position} of the ranking"]
    vague: ["add {issueKeys} to a sprint", "move some tickets into sprint {sprintId}"]
    ask:
      issueKeys: ["Which issues should I add?"]
      sprintId: ["Which sprint number?"]
    near_misses: ["rename sprint {~count}", "estimate {~ticket_id} at five story points", "link {~ticket_id} to its pull request", "(take|kick) {~ticket_id} out of the sprint altogether", "(what's|calculate) our team capacity for sprint {~count}"]
    result: {sprint_points: "{~count}", added: true}
    answers: ["Added {issueKeys} to sprint {sprintId}.", "Done. Sprint {sprintId} now holds {sprint_points} points."]
    errors: ["That sprint is already closed."]
    after:
      - tool: createSprint
        feeds: {sprintId: sprint_id}
        requests: ["create a {first.project} sprint starting {first.startDate} and put {issueKeys} in it", "I want {issueKeys} in a new sprint for {first.project} that begins {first.startDate}"]

  - tool:
      name: get_agile_report
      description: Produce a progress report for a project.
      parameters:
        type: object
        required: [project, report]
        properties:
          project: {type: string, description: Project name.}
          report: {type: string, enum: [burndown, velocity, cycle_time, cumulative_flow], description: Kind of report.}
          sprint: {type: integer, description: Sprint number.}
          unit: {type: string, enum: [points, issues], description: What to count.}
    values:
      project: project_name
      report: [{value: burndown, say: [burndown, burn-down]}, {value: velocity, say: [velocity]}, {value: cycle_time, say: [cycle time]}, {value: cumulative_flow, say: [cumulative flow, CFD]}]
      sprint: count
      unit: [{value: points, say: [story points, points]}, {value: issues, say: [issue count, number of tickets]}]
    requests:
      - "(show|get|generate) the {report} (chart|report) for {project}{...}"
      - "{project} {report}[ sprint {sprint}]"
      - "How's the {report} looking on {project}?"
      - "I need {report} numbers for the retro{...}"
      - "How long do {project} tickets take from start to finish{report=cycle_time}?"
      - "Is {project} burning down{report=burndown} on schedule[ in sprint {sprint}]?"
      - "(can|could) you chart {report}{...}?"
      - "what's the {project} team's {report}{...}"
      - "For sprint {sprint} of {project}, pull the {report} data"
      - "My manager wants a {report} graph of {project} by {~weekday}"
      - "{report} by {unit}, project {project}"
      - "run an agile report on {project}{...}"
      - "let me see {project}'s {report} diagram{...}"
      - "(pull up|display|build|produce) [a |the ]{report} (graph|report|chart){...}"
      - "{report}[ report| chart] {project}[ in {unit}]"
      - "(I need|I want|I'd like) (to see|a look at) {project}'s {report}{...}"
      - "(what's|what is|how is) (the|our) {report} (for|in) [project ]{project}[ in sprint {sprint}]?"
      - "sprint {sprint} {report}[,] {project}[ project][, by {unit}]"
      - "[please ](give|make) [me ]report {report} (of|for) (project|the project) {project}"
      - "(plot|graph|draw|visualise) {report} (for|across) the {project} (project|team|board){...}"
      - "how much (work|scope) is (left|remaining) (day by day|over time){report=burndown} (in|on) {project}[ for sprint {sprint}]?"
      - "(can|could) (I|we) (get|see|have) (the|a) {report} (view|breakdown|summary){...}?"
      - "in {unit}[,] (show|chart) the {project} {report}[ for sprint {sprint}]"
      - "Please (generate|prepare) the {report} report for the project (named|called) {project}[, covering sprint {sprint}][, measured in {unit}]."
      - "(stakeholder review is|the demo is|steering meeting's) on {~weekday}[,] (grab|get me) {project} {report} (figures|metrics|stats)"
    clauses:
      project: ["for {project}", "on project {project}", "for the {project} team"]
      report: ["showing {report}", "of the {report} kind", "that shows {report}"]
      sprint: ["in sprint {sprint}", "for sprint number {sprint}", "covering sprint {sprint}"]
      unit: ["(measured in|by) {unit}", "counted in {unit}", "using {unit}"]
    vague: ["get me a report on {project}", "show the {report} chart"]
    ask:
      project: ["Which project?"]
      report: ["Which report: burndown, velocity, cycle time or cumulative flow?"]
    near_misses: ["how much budget is left on {~project_name}?", "who on the team is on leave next sprint?", "pin a chart to my tracker home page", "(write|draft) the release notes for {~project_name}", "(build|make) a slide deck for the {~project_name} sprint review"]
    result: {url: "{~url}", trend: improving}
    answers: ["The {report} report for {project} is at {url}.", "The trend for {project} is {trend}. See {url} for the chart."]
    errors: ["There is not enough data for this report yet."]
