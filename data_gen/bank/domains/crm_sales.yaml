phrasebooks:
  - tool:
      name: create_sales_lead
      description: Add a new prospect to the CRM.
      parameters:
        type: object
        required: [full_name, company]
        properties:
          full_name: {type: string, description: Name of the prospect.}
          company: {type: string, description: Where they work.}
          title: {type: string, description: Their job title.}
          email: {type: string, description: Their email address.}
          source: {type: string, enum: [website, referral, trade_show, cold_call, webinar], description: Where the lead came from.}
    values:
      full_name: person_name
      company: company_name
      title: job_title
      email: email
      source: [{value: website, say: [our website, the web form]}, {value: referral, say: [a referral, a customer recommendation]}, {value: trade_show, say: [the trade show, our expo booth]}, {value: cold_call, say: [a cold call, cold calling]}, {value: webinar, say: [the webinar, our online seminar]}]
    requests:
      - "new lead: {full_name}, {company}[, {email}]"
      - "(add|enter|save) {full_name} as a (lead|prospect){...}"
      - "Just got talking to {full_name} from {company} and they're keen. Get them into the CRM{...}."
      - "{full_name} ({title} at|of) {company} wants to hear more, make a lead"
      - "(can|could) you (create|set up) a lead{...}?"
      - "We picked up {full_name} of {company} through {source}. Record the lead."
      - "business card says {full_name} / {title} / {company}, please add"
      - "there's a new prospect at {company}{...}"
      - "{company} might be a fit. My way in is {full_name}, so start a lead[ with {email}]."
      - "before I forget, put {full_name} at {company} in as a prospect{...}"
      - "lead from {source} - {full_name} - {company}"
      - "I've got a fresh lead to (register|capture){...}"
      - "{email} is {full_name}, a potential buyer at {company} who isn't in our system yet"
      - "would you open a lead record for {full_name}{...}"
      - "Met someone promising on the plane: {full_name}, works for {company}. Add the lead!"
      - "let's start tracking {full_name} as a prospect{...}"
      - "(add|create|new) (lead|prospect) {full_name} {company}[ {email}]"
      - "(I need|I want|I'd like) to (add|enter|register) (a prospect|a potential customer|a new lead){...}"
      - "{company}'s {full_name} is (interested|a possible buyer|asking about us), (add|save|log) (them|the lead){...}"
      - "(please make|i want add) new lead[,] name {full_name}[,] company {company}[, (job|position) {title}]"
      - "(can|could|will) you (put|enter|add) {full_name} (from|of|with) {company} (in|into) (the CRM|our leads|the lead list){...}?"
      - "{full_name}[,] {title}[,] {company}[,] {email}[,] (new lead|add as prospect)"
      - "(make|start|open) a {company} (lead|prospect record) (called|named|for) {full_name}[, (via|from) {source}]"
      - "(via|from|thanks to) {source} we (got|have|found) {full_name} at {company}, (create|add) the lead[ with {email}]"
      - "(capture|register|file|key in) (prospect|lead) {full_name}{...}"
      - "{full_name} works (at|for) {company}[ as {title}] and (should be|needs to be|can go in as) a (lead|prospect)"
      - "(another|one more|fresh) (name|prospect) for the (funnel|lead list){...}"
      - "Please create a lead record for {full_name}, {title} at {company}, who may be contacted at {email}[ and came to us through {source}]."
    clauses:
      full_name: ["(named|under the name) {full_name}", "called {full_name}", "and the person is {full_name}"]
      company: ["(at|working for) {company}", "(from|of) {company}", "employed by {company}"]
      title: ["with the title {title}", "whose role is {title}", "working as {title}"]
      email: ["reachable at {email}", "with email {email}", "email {email}", "whose address is {email}"]
      source: ["sourced from {source}", "and note it came from {source}", "via {source}", "who found us through {source}"]
    vague: ["add {full_name} as a lead", "create a lead for someone at {company}"]
    ask:
      full_name: ["What is the prospect's name?"]
      company: ["Which company are they with?"]
    near_misses: ["import my spreadsheet of leads", "buy a list of prospects in {~city}", "merge the duplicate leads for {~person_name}", "(score|rank) all my leads by likelihood to buy", "(enroll|put) {~person_name} in the drip campaign"]
    result: {lead_id: "{~opaque_id}", status: new}
    answers: ["{full_name} of {company} is now a lead.", "I created lead {lead_id} for {full_name}."]
    errors: ["A lead with these details already exists."]

  - tool:
      name: crm.contacts.search
      description: Look up people already in the CRM.
      parameters:
        type: object
        properties:
          name: {type: string, description: Name of the person.}
          company: {type: string, description: Their employer.}
          city: {type: string, description: Where they are based.}
          decision_makers_only: {type: boolean, description: Only contacts flagged as decision makers.}
    values:
      name: person_name
      company: company_name
      city: city
    requests:
      - "(find|look up|pull up) {name} in the CRM{...}"
      - "who do we know at {company}?"
      - "{company} contacts{...}"
      - "what's the (number|email) we have (on file|in the CRM) for {name}"
      - "I'm in {city} next week. Which of our contacts are (there|based there)?"
      - "is {name} (already in|anywhere in) our system{...}?"
      - "(list|show) CRM contacts{...}"
      - "Who actually signs the checks{decision_makers_only=true} at {company}?"
      - "{name} just (rang|left a voicemail) and I can't place them. Check our records."
      - "crm {name}[ {company}]"
      - "I need (someone|a person) to talk to at {company}{...}"
      - "(get|give) me the decision makers{decision_makers_only=true} we have{...}"
      - "do we have a contact card for {name} (of|from) {company}"
      - "(search|dig through) our customer contacts{...}"
      - "(find|search|lookup|get) contact {name}[ {company}][ {city}]"
      - "{name}'s (contact details|phone number|email|record|info)[ (from|in) the CRM]"
      - "(I need|I want|I'd like) (to find|to see|a list of) (our|my) (contacts|people|customer contacts){...}"
      - "(who is|who's|who are) (our|my) (contact|person|people) (at|in|with) {company}[ in {city}]?"
      - "(we have|there is) (contact|somebody) with name {name}[ from {company}]?"
      - "(contacts|people|customers) (in|from|around) {city}[ at {company}][, decision makers only{decision_makers_only=true}]"
      - "(can|could) you (look for|check for|locate) (someone|a contact|a person) (called|named) {name}{...}?"
      - "{company}'s (decision makers|people with sign-off){decision_makers_only=true}[ in {city}]"
      - "(everyone|all contacts) at {company}, (not just|not only) decision makers{decision_makers_only=false}"
      - "how (do|can) I (reach|contact|get hold of) {name}[ (at|from) {company}]?"
      - "(open|browse|query|check) the (CRM directory|contact database|customer list){...}"
      - "Please search the CRM for contacts employed by {company} and based in {city}[, restricting the results to decision makers{decision_makers_only=true}]."
    clauses:
      name: ["(named|called) {name}", "by the name of {name}", "matching {name}"]
      company: ["(at|working at) {company}", "from {company}", "who work for {company}"]
      city: ["based in {city}", "(in|located in) {city}", "out of {city}"]
      decision_makers_only: ["limited to decision makers{decision_makers_only=true}", "decision makers or not{decision_makers_only=false}"]
    near_misses: ["delete {~person_name} from the CRM", "send {~person_name} a LinkedIn invite", "sync my phone's address book with the CRM", "(update|change) {~person_name}'s phone number in the CRM", "(unsubscribe|remove) {~email} from our newsletter"]
    result: {contact_name: "{~person_name}", email: "{~email}", phone: "{~phone_number}"}
    answers: ["The best match can be reached at {email} or {phone}.", "I found a contact with the phone number {phone}."]
    errors: ["No contacts match."]

  - tool:
      name: createOpportunity
      description: Open a new deal in the sales pipeline.
      parameters:
        type: object
        required: [accountName, amount]
        properties:
          accountName: {type: string, description: Customer company.}
          amount: {type: integer, minimum: 0, description: Expected value in dollars.}
          closeDate: {type: string, format: date, description: Expected close date.}
          dealType: {type: string, enum: [new_business, renewal, upsell], description: Kind of deal.}
          probability: {type: integer, minimum: 0, maximum: 100, description: Chance of winning in percent.}
    values:
      accountName: company_name
      amount: {range: [2000, 250000], step: 500, values: [{value: 40000, say: [40k, "40,000"]}, {value: 125000, say: [125k]}, {value: 8500, say: ["8,500", 8.5k]}]}
      closeDate: iso_date
      dealType: [{value: new_business, say: [new business, a new logo]}, {value: renewal, say: [a renewal, a contract renewal]}, {value: upsell, say: [an upsell, an expansion]}]
      probability: {range: [10, 95], step: 5}
    requests:
      - "(open|create|start) (a deal|an opportunity) with {accountName}{...}"
      - "new opp {accountName} ${amount}[ close {closeDate}]"
      - "{accountName} has budget approved, around ${amount}. Add it to the pipeline{...}."
      - "(can|could) you put a new deal worth {amount} dollars in the CRM{...}?"
      - "Great meeting! Looks like {dealType} at {accountName} for ${amount}, set up the opportunity."
      - "${amount} potential at {accountName}, please track it as a new deal"
      - "I need a new opportunity (entered|created){...}"
      - "My pipeline doesn't show the {accountName} deal yet. It's ${amount}[, {probability}% likely]."
      - "Closing {closeDate} if all goes well: {accountName}, {amount} dollars. Create the deal."
      - "(register|book) {dealType} in the pipeline{...}"
      - "we're going after a ${amount} contract from {accountName}, so add an opp"
      - "I'd give us {probability} percent on a fresh ${amount} deal with {accountName}. Enter it."
      - "let's get {accountName} onto the deal board{...}"
      - "(add|create|new) (deal|opportunity|opp) {accountName} {amount}[ {probability}%]"
      - "(I need|I want|I'd like) to (open|add|log) (a deal|a sales opportunity|a potential sale){...}"
      - "{accountName} (might|could|may) (buy|spend|sign for) ${amount}[ by {closeDate}], (add|create|open) (a deal|an opportunity)"
      - "(please make|i want open) opportunity for (client|company) {accountName}[,] value {amount}"
      - "(can|could|will) you (set up|enter|start) a ${amount} {accountName} (deal|opportunity){...}?"
      - "${amount}[,] {accountName}[,] {dealType}[,] (new opp|add to pipeline)[, closes {closeDate}]"
      - "(put|add|enter) {accountName} (in|into|to) (the|my) (pipeline|funnel) (at|for) {amount} dollars{...}"
      - "{accountName}'s (renewal{dealType=renewal}|upsell{dealType=upsell}) is worth {amount}[ at {probability} percent], (create|make) the (opp|deal)"
      - "(start|begin) tracking a new (sale|deal|contract) with {accountName}{...}"
      - "(target close|close date|expected close) {closeDate}[,] (open|add) a deal[ at {probability}% odds]{...}"
      - "(another|one more|fresh) (opportunity|deal)[:] {amount} (from|with) {accountName}"
      - "Please create an opportunity for {accountName} valued at ${amount}, classified as {dealType}, with an expected close date of {closeDate}[ and a win probability of {probability} percent]."
    clauses:
      accountName: ["for {accountName}", "with {accountName}", "on the {accountName} account"]
      amount: ["(worth|valued at) ${amount}", "for {amount} dollars", "with a value of {amount}"]
      closeDate: ["(closing|expected to close) on {closeDate}", "due to close {closeDate}", "with a close date of {closeDate}"]
      dealType: ["(marked|classed) as {dealType}", "as {dealType}", "and it's {dealType}"]
      probability: ["at {probability}% probability", "with a {probability} percent chance", "{probability}% likely to close"]
    vague: ["open a deal for {accountName}", "add a ${amount} opportunity"]
    ask:
      accountName: ["Which account is the deal with?"]
      amount: ["What is the deal worth?"]
    near_misses: ["run a credit check on {~company_name}", "send the contract to {~company_name} for e-signature", "book a demo room for {~weekday}", "(draft|write) an NDA for {~company_name}", "(split|share) the commission with {~first_name}"]
    result: {dealId: "{~opaque_id}", stage: prospecting}
    answers: ["The {accountName} deal is open at the {stage} stage.", "I created deal {dealId} for {amount} dollars."]
    errors: ["That account is owned by another territory."]

  - tool:
      name: move_deal_stage
      description: Change the pipeline stage of an existing deal.
      parameters:
        type: object
        required: [deal_id, stage]
        properties:
          deal_id: {type: string, description: ID of the deal.}
          stage: {type: string, enum: [qualified, proposal, negotiation, closed_won, closed_lost], description: New stage.}
          notify_team: {type: boolean, description: Announce the change to the sales team.}
    values:
      deal_id: {regex: "(OPP-|DEAL-|D)[0-9]{4,5}"}
      stage: [qualified, {value: proposal, say: [proposal, proposal sent]}, {value: negotiation, say: [negotiation, negotiating]}, {value: closed_won, say: [closed won, won]}, {value: closed_lost, say: [closed lost, lost]}]
    requests:
      - "(move|push|switch) {deal_id} to {stage}{...}"
      - "{deal_id} -> {stage}"
      - "They signed{stage=closed_won}! Update {deal_id}[ and tell everyone{notify_team=true}]."
      - "{deal_id} went to a competitor{stage=closed_lost}, (sadly|ugh). Close it out."
      - "(can|could) you mark deal {deal_id} as {stage}{...}?"
      - "(change|update) the stage{...}"
      - "We're haggling over terms{stage=negotiation} on {deal_id} now, so the CRM should say so"
      - "{deal_id} is in the wrong column, it belongs in {stage}"
      - "quietly{notify_team=false} set {deal_id} to {stage}"
      - "Before the pipeline review, I need {deal_id} showing as {stage}{...}"
      - "{stage} is the new status for opportunity {deal_id}"
      - "drag my deal over to {stage}{...}"
      - "The proposal went out{stage=proposal} this morning. Advance {deal_id}{...}."
      - "{deal_id} {stage}[ please| now]"
      - "(set|put|mark|flip|bump) (deal|opp|opportunity) {deal_id} (to|as) {stage}{...}"
      - "(I need|I want|I'd like) {deal_id} (moved|changed|updated|switched){...}"
      - "we (won{stage=closed_won}|lost{stage=closed_lost}|qualified{stage=qualified}) {deal_id}[, (tell|notify) the team{notify_team=true}]"
      - "(please change|i want put) (stage|status) of deal {deal_id} (to|in) {stage}"
      - "{deal_id}'s (stage|status|phase) (is now|should be|becomes) {stage}{...}"
      - "(can|could|will) you (advance|progress|shift) {deal_id} (to|into) the {stage} (stage|column|phase)?"
      - "(stage|status) {stage} (for|on) {deal_id}[, no announcement{notify_team=false}]"
      - "close {deal_id} as (won{stage=closed_won}|a win{stage=closed_won}|lost{stage=closed_lost}|a loss{stage=closed_lost}){...}"
      - "(announce it|let sales know){notify_team=true} and (move|take) {deal_id} to {stage}"
      - "(move|update) (a|one) (deal|opportunity) (along|in the pipeline){...}"
      - "Please update the pipeline stage of opportunity {deal_id} to {stage}[ and inform the sales team of the change{notify_team=true}]."
    clauses:
      deal_id: ["(on|for) {deal_id}", "on opportunity {deal_id}", "with ID {deal_id}"]
      stage: ["to {stage}", "so it shows as {stage}", "into the {stage} stage"]
      notify_team: ["and let the team know{notify_team=true}", "without announcing it{notify_team=false}"]
    vague: ["change the stage of {deal_id}", "mark my deal as {stage}"]
    ask:
      deal_id: ["What is the deal's ID?"]
      stage: ["Which stage should it move to?"]
    near_misses: ["add a custom stage to our pipeline", "get legal to review the {~company_name} contract", "restore the deal I deleted on {~weekday}", "(attach|upload) the signed contract to the {~company_name} deal", "(rename|reorder) the columns on our deal board"]
    result: {status: updated, account: "{~company_name}"}
    answers: ["Deal {deal_id} has been {status}.", "I changed the stage of the {account} deal."]
    errors: ["Closed deals cannot be edited."]
    after:
      - tool: list_pipeline_deals
        feeds: {deal_id: top_deal_id}
        requests: ["find our deal with {first.account} and mark it {stage}", "look up {first.owner}'s deal with {first.account}, then move it to {stage}"]

  - tool:
      name: list_pipeline_deals
      description: List individual open deals, with optional filters.
      parameters:
        type: object
        properties:
          owner: {type: string, description: Sales rep who owns the deals.}
          account: {type: string, description: Customer company.}
          min_value: {type: integer, description: Smallest deal value in dollars.}
          idle_days: {type: integer, minimum: 1, description: Only deals with no activity for this many days.}
    values:
      owner: person_name
      account: company_name
      min_value: {range: [5000, 200000], step: 5000, values: [{value: 50000, say: [50k]}, {value: 100000, say: [100k, "100,000"]}]}
      idle_days: {range: [5, 90], values: [{value: 14, say: [fourteen]}]}
    requests:
      - "open (deals|opps){...}"
      - "(show|list|bring up) the pipeline{...}"
      - "what (deals|opportunities) is {owner} working[ on]?"
      - "anything in play with {account}?"
      - "Which deals have gone quiet for {idle_days} days{...}?"
      - "I've got a one-on-one with {owner} shortly and want their deals in front of me"
      - "opps > ${min_value}[, {owner}]"
      - "{account} is visiting (today|tomorrow). What are we currently trying to sell them?"
      - "(can|could) I see the opportunities we have going{...}?"
      - "I only care about the big fish, deals from ${min_value} up. List them."
      - "(find|surface) stale opportunities, nothing logged in {idle_days} days"
      - "walk me through the active deals{...}"
      - "does {owner} have any open deal at {account}"
      - "{owner}'s (deals|pipeline|opportunities|opps){...}"
      - "(deals|opportunities|pipeline) {account}[ {owner}][ over {min_value}]"
      - "(I need|I want|I'd like) (to see|a list of|to review) (the|our|all) (open|live|current) (deals|opportunities){...}"
      - "(what|which) (deals|opps) (are|do we have) (above|over|worth at least) ${min_value}[ with {account}]?"
      - "(show|give) me (deal|opportunity) (what|which) is open (for|with) (client|company) {account}"
      - "(any|are there any) (stalled|cold|neglected) deals[,] {idle_days} days (idle|without activity|untouched)[, owned by {owner}]?"
      - "(what's|what is) (in|sitting in|on) (the|our) (pipeline|funnel|deal board){...}?"
      - "(get|fetch|display|pull) {account}'s (open|pending|active) (deals|opportunities){...}"
      - "(deals|opps) (nobody touched|with no updates|left alone) for ({idle_days} days|a week{idle_days=7}|two weeks{idle_days=14})[, {min_value} and up]"
      - "how many (deals|opportunities) does {owner} have (open|going|in progress)[ (at|with) {account}]?"
      - "(rep|owner) {owner}[,] (min|minimum) {min_value}[,] (list|show) deals"
      - "Please list all open opportunities owned by {owner} with a value of at least ${min_value}[ that have seen no activity for {idle_days} days]."
    clauses:
      owner: ["(owned by|belonging to) {owner}", "(run|handled) by {owner}", "under {owner}'s name"]
      account: ["with {account}", "for the {account} account", "involving {account}"]
      min_value: ["worth at least ${min_value}", "from {min_value} dollars up", "no smaller than ${min_value}"]
      idle_days: ["untouched for {idle_days} days", "idle for {idle_days} days", "with no activity in {idle_days} days"]
    near_misses: ["how much commission have I earned so far", "redraw our sales territories", "play the recording of my last call with {~company_name}", "(email|send) me the pipeline automatically every {~weekday}", "(delete|purge) every deal from {~year}"]
    result: {count: "{~small_count}", top_deal_id: OPP-48213, top_deal_value: "{~money_amount}"}
    answers: ["Open deals found: {count}. The largest is {top_deal_id}.", "The top match is {top_deal_id}, worth {top_deal_value}."]
    errors: ["You do not have access to that pipeline."]

  - tool:
      name: log-sales-activity
      description: Record a call, meeting or other contact that has already happened.
      parameters:
        type: object
        required: [contact, activity_type]
        properties:
          contact: {type: string, description: Who it was with.}
          activity_type: {type: string, enum: [call, meeting, email, demo], description: Kind of contact.}
          duration_minutes: {type: integer, minimum: 1, description: Length in minutes.}
          notes: {type: string, description: What came of it.}
    values:
      contact: person_name
      activity_type: [{value: call, say: [a call, a phone call]}, {value: meeting, say: [a meeting, a sit-down]}, {value: email, say: [an email exchange, an email]}, {value: demo, say: [a demo, a product walkthrough]}]
      duration_minutes: {range: [5, 90], step: 5}
      notes: [wants revised pricing, budget frozen until spring, loved the reporting features, needs sign-off from legal, comparing us with two vendors, asked for references, worried about migration, ready to start a pilot, not interested for now]
    requests:
      - "(log|record) {activity_type} with {contact}{...}"
      - "Just got off the phone{activity_type=call} with {contact}. (Log it|Put it in the CRM){...}."
      - "{contact}, {activity_type}, {duration_minutes} min, done"
      - "I had {activity_type} with {contact} earlier[, note: {notes}]"
      - "(can|could) you add {activity_type} to {contact}'s history{...}?"
      - "Spent {duration_minutes} minutes demoing{activity_type=demo} for {contact}, make sure it's on the record"
      - "my manager checks activity counts, so enter {activity_type} I just finished{...}"
      - "\"{notes}\" is the takeaway from {activity_type} with {contact}. Save that."
      - "(forgot|I never got round) to log {activity_type} with {contact}"
      - "I emailed{activity_type=email} {contact} already, please note it in the CRM{...}"
      - "(capture|write up) a completed touchpoint{...}"
      - "met{activity_type=meeting} {contact} at their office - {notes}"
      - "the timeline for {contact} should show we had {activity_type}{...}"
      - "log (call{activity_type=call}|meeting{activity_type=meeting}|email{activity_type=email}|demo{activity_type=demo}) {contact}[ {duration_minutes} min][ - {notes}]"
      - "(I need|I want|I'd like) to (log|record|note) {activity_type} (I had|we did|that took place){...}"
      - "I (called{activity_type=call}|rang{activity_type=call}|met with{activity_type=meeting}|wrote an email to{activity_type=email}) {contact}[ earlier| this morning], (log|save|record) (it|that){...}"
      - "(please write|i want save) in CRM i (had|made) {activity_type} with {contact}"
      - "(can|could|will) you (note|enter|track) that {contact} and I had {activity_type}[ for {duration_minutes} minutes]?"
      - "{duration_minutes} (minute|min) (call{activity_type=call}|demo{activity_type=demo}|meeting{activity_type=meeting}) with {contact} (done|finished|completed)[, (notes|outcome): {notes}]"
      - "(update|add to) {contact}'s (record|timeline|activity log) with {activity_type}{...}"
      - "(notes|outcome|summary) \"{notes}\"[,] (from|after) {activity_type} with {contact}"
      - "(finished|wrapped up|just had|done with) {activity_type}[,] (put|get) it (in|into) the CRM{...}"
      - "(activity|touchpoint|interaction)[:] {activity_type}[,] {contact}[, {duration_minutes} minutes]"
      - "(spoke|talked) (to|with) {contact} (by phone|on the phone){activity_type=call} for (half an hour{duration_minutes=30}|{duration_minutes} minutes)[, {notes}]"
      - "Please record that I completed {activity_type} with {contact}, lasting {duration_minutes} minutes, with the following outcome: \"{notes}\"."
    clauses:
      contact: ["with {contact}", "(for|under) {contact}", "on {contact}'s record"]
      activity_type: ["as {activity_type}", "and it was {activity_type}", "logged as {activity_type}"]
      duration_minutes: ["lasting {duration_minutes} minutes", "that took {duration_minutes} minutes", "{duration_minutes} mins long"]
      notes: ["with the note \"{notes}\"", "and jot down '{notes}'", "noting \"{notes}\"", "with the outcome: {notes}"]
    vague: ["log {activity_type}[ for me]", "record an activity with {contact}"]
    ask:
      contact: ["Who was it with?"]
      activity_type: ["Was it a call, a meeting, an email or a demo?"]
    near_misses: ["dial {~person_name} for me", "transcribe my last sales call", "did {~person_name} open my email", "(delete|remove) the call I logged with {~person_name}", "(coach me|give me feedback) on my last demo recording"]
    result: {activity_id: "{~opaque_id}", status: logged}
    answers: ["It is on {contact}'s timeline now.", "The activity is {status} as {activity_id}."]
    errors: ["That contact is not in the CRM."]

  - tool:
      name: schedule_sales_followup
      description: Create a CRM task to get back to a contact in the future.
      parameters:
        type: object
        required: [contact, due]
        properties:
          contact: {type: string, description: Who to follow up with.}
          due: {type: string, description: When it is due in the user's words.}
          topic: {type: string, description: What to follow up about.}
          high_priority: {type: boolean, description: Flag the task as high priority.}
    values:
      contact: person_name
      due: [tomorrow, next Tuesday, next week, in three days, this Friday, in two weeks, next month, Monday morning, tomorrow at 2pm, after the holidays, early next quarter]
      topic: [the renewal, pricing, the pilot results, contract redlines, extra seats, the security questionnaire, our proposal, onboarding dates]
    requests:
      - "follow up with {contact} {due}{...}"
      - "(create|add|set) a follow-up task{...}"
      - "{contact} asked me to circle back {due}[ about {topic}]"
      - "f/u {contact} {due}"
      - "don't let me forget to (chase|nudge) {contact}{...}"
      - "(can|could) you queue a check-in with {contact} {due}?"
      - "{due} I need to get back to {contact} on {topic}, add the task"
      - "No answer from {contact}. I'll try again {due}, so put that in my CRM tasks."
      - "We can't lose this one: top priority{high_priority=true} follow-up with {contact}{...}"
      - "I owe {contact} an update on {topic}. Make it a task{...}."
      - "(remind|prompt) me to touch base with {contact} {due}{...}"
      - "next step for {contact}: reach out {due}"
      - "I'd like a sales to-do about {topic}{...}"
      - "(followup|follow-up|callback) {contact} {due}[ re {topic}]"
      - "(I need|I want|I have) to (get back to|check in with|reconnect with) {contact} {due}{...}"
      - "(schedule|plan|book|set up) a (follow-up|check-in|callback) (with|for) {contact}{...}"
      - "(please make|i want) task for contact again {contact} {due}[ about {topic}]"
      - "{due}[,] (chase|ping|follow up with) {contact}[ (on|about) {topic}][,] (add a task|make it a task)"
      - "(can|could|will) you (add|create|put in) a (CRM|sales) (task|to-do) due {due}{...}?"
      - "{contact}'s (follow-up|next touch|check-in) (is|should be|goes in for) {due}[, (urgent|high priority){high_priority=true}]"
      - "(urgent|important|high priority){high_priority=true} (task|follow-up)[:] {contact}[,] {topic}[,] {due}"
      - "(put|add) {contact} (on|to) my (follow-up|callback|chase) list{...}"
      - "(about|regarding|re) {topic}[,] (follow up|circle back|check back) with {contact} {due}"
      - "(normal|regular) priority{high_priority=false} (follow-up|task) (for|with) {contact}[,] {due}"
      - "Please create a task for me to follow up with {contact} {due} regarding {topic}[, and flag it as high priority{high_priority=true}]."
    clauses:
      contact: ["(for|with) {contact}", "to reach {contact}", "and the contact is {contact}"]
      due: ["due {due}", "to be done {due}", "and make it due {due}"]
      topic: ["(about|regarding) {topic}", "(on|concerning) {topic}", "to discuss {topic}"]
      high_priority: ["flagged high priority{high_priority=true}", "without the priority flag{high_priority=false}"]
    vague: ["set a follow-up with {contact}", "add a follow-up task due {due}"]
    ask:
      contact: ["Who is the follow-up with?"]
      due: ["When is it due?"]
    near_misses: ["which of my follow-ups are overdue", "clear all my finished CRM tasks", "send a gift basket to {~person_name}", "(mark|tick) my follow-up with {~person_name} as done", "(write|draft) a follow-up email to {~person_name}"]
    result: {task_id: "{~opaque_id}", status: open}
    answers: ["The follow-up with {contact} is due {due}.", "I created task {task_id} for {contact}."]
    errors: ["The due date could not be understood."]

  - tool:
      name: assignLeadOwner
      description: Hand a lead to a sales rep.
      parameters:
        type: object
        required: [leadId, rep]
        properties:
          leadId: {type: string, description: ID of the lead.}
          rep: {type: string, description: Rep who takes it over.}
          transferTasks: {type: boolean, description: Move the lead's open tasks too.}
    values:
      leadId: {regex: "(LD-|L|LEAD-)[0-9]{4,6}"}
      rep: person_name
    requests:
      - "(assign|give|route) lead {leadId} to {rep}{...}"
      - "{leadId} owner = {rep}"
      - "{rep} should (take|handle|work) {leadId}[ from now on]"
      - "I'm swamped. (Can|Could) you pass {leadId} to someone else, say {rep}?"
      - "(reassign|hand off) a lead{...}"
      - "{leadId} is in {rep}'s territory, so move it over{...}"
      - "make {rep} the owner of {leadId}[, open tasks and all{transferTasks=true}]"
      - "Nobody has picked up {leadId}. Put {rep} on it."
      - "would you change who owns lead {leadId}{...}"
      - "{rep} is new and needs something to work on, let them have {leadId}"
      - "transfer {leadId} to {rep} but leave the tasks where they are{transferTasks=false}"
      - "I want {rep} looking after a lead{...}"
      - "Since they already know the buyer, {rep} gets {leadId}{...}."
      - "{leadId} (to|goes to|->) {rep}[ please]"
      - "(give|hand|send|pass) {rep} (lead|the lead|prospect) {leadId}{...}"
      - "(I need|I want|I'd like) {leadId} (assigned|reassigned|handed over|transferred){...}"
      - "(please put|i want change) (owner|responsible person) of lead {leadId} (to|as) {rep}"
      - "{leadId}'s (new owner|rep|new rep) (is|will be|should be) {rep}{...}"
      - "(can|could) {rep} (take over|own|pick up|have) (lead|the lead) {leadId}[, tasks included{transferTasks=true}]?"
      - "(assign|reassign|allocate) {leadId} {rep}[ (with|plus) (tasks|open tasks){transferTasks=true}]"
      - "(move|switch|shift) (ownership of|responsibility for) {leadId} to {rep}[, (not|without) the tasks{transferTasks=false}]"
      - "(put|add) (lead|prospect) {leadId} (in|into|on) {rep}'s (queue|name|book|list)"
      - "(delegate|route|hand) (a|one) (lead|prospect) to (rep|salesperson|our rep) {rep}{...}"
      - "(I'm going on leave|I'm changing teams|it's not my patch), (so give|give|hand) {leadId} to {rep}"
      - "Please transfer ownership of lead {leadId} to {rep}[, together with all of its open tasks{transferTasks=true}]."
    clauses:
      leadId: ["with ID {leadId}", "and the lead is {leadId}", "namely {leadId}"]
      rep: ["with {rep} as the new owner", "so it goes to {rep}", "to {rep}", "and let {rep} own it"]
      transferTasks: ["along with its open tasks{transferTasks=true}", "without moving the tasks{transferTasks=false}"]
    vague: ["reassign {leadId}", "give {rep} one of the leads"]
    ask:
      leadId: ["Which lead? I need its ID."]
      rep: ["Which rep should get it?"]
    near_misses: ["set up round-robin rules for inbound leads", "create a CRM login for {~person_name}", "raise {~first_name}'s quota", "(deactivate|remove) {~person_name}'s CRM account", "(move|transfer) {~first_name} to the enterprise sales team"]
    result: {status: assigned, previousOwner: "{~person_name}"}
    answers: ["{rep} now owns {leadId}.", "Lead {leadId} moved from {previousOwner} to {rep}."]
    errors: ["That rep's account is inactive."]
    after:
      - tool: create_sales_lead
        feeds: {leadId: lead_id}
        requests: ["add {first.full_name} from {first.company} as a lead and assign it to {rep}", "{rep} should own a new lead: {first.full_name} at {first.company}. Create it and hand it over."]

  - tool:
      name: cpq.create_quote
      description: Prepare a price quote for a customer.
      parameters:
        type: object
        required: [customer, lines]
        properties:
          customer: {type: string, description: Company the quote is for.}
          lines:
            type: array
            description: Products quoted.
            items:
              type: object
              required: [sku, quantity]
              properties:
                sku: {type: string, description: Product code.}
                quantity: {type: integer, minimum: 1, description: Units.}
          discount_pct: {type: number, minimum: 0, maximum: 40, description: Discount in percent.}
          valid_days: {type: integer, default: 30, description: Days before the quote expires.}
    values:
      customer: company_name
      lines.sku: sku
      lines.quantity: {range: [2, 400]}
      discount_pct: {range: [2.5, 35], step: 2.5}
      valid_days: [7, 10, 14, 15, 21, 45, 60, 90]
    requests:
      - "quote {customer} {lines.0.quantity} x {lines.0.sku}{...}"
      - "(draw up|prepare|build) a quote{...}"
      - "{customer} wants pricing on {lines.0.quantity} units of {lines.0.sku}"
      - "(can|could) you put together a quotation for {customer}{...}?"
      - "{lines.0.quantity} of {lines.0.sku} and {lines.1.quantity} of {lines.1.sku}, quoted to {customer}[ at {discount_pct}% off]"
      - "Procurement at {customer} needs numbers in writing{...}"
      - "With {discount_pct} percent knocked off, quote {lines.0.quantity} {lines.0.sku} for {customer}."
      - "RFQ from {customer}: {lines.0.sku} qty {lines.0.quantity}"
      - "I promised {customer} a formal price offer{...}"
      - "(generate|draft) a {valid_days}-day quote for {customer}{...}"
      - "price out {lines.0.sku} times {lines.0.quantity} as a quote{...}"
      - "The demo went well and {customer} asked what {lines.0.quantity} {lines.0.sku} would run them. Make the quote."
      - "need a quote for {customer}, {lines.0.sku} x{lines.0.quantity} plus {lines.1.sku} x{lines.1.quantity}"
      - "(quote|quotation|estimate) {customer} {lines.0.sku} {lines.0.quantity}[ units| pcs][ {discount_pct}% off]"
      - "(I need|I want|I'd like) (a|a new) (quote|price quote|quotation|sales estimate){...}"
      - "(make|create|write up|do) {customer}'s quote[:] {lines.0.quantity} (of|x) {lines.0.sku}{...}"
      - "(please make|i want) (offer|price offer) for (customer|company) {customer}[,] (product|item) {lines.0.sku}[,] quantity {lines.0.quantity}"
      - "(can|could|will) you (quote|price up) {lines.0.quantity} (pieces|units) of (item|SKU|part) {lines.0.sku}{...}?"
      - "{customer}[,] {lines.0.quantity} {lines.0.sku}[,] {lines.1.quantity} {lines.1.sku}[,] (quote it|new quote)[, good for {valid_days} days]"
      - "(give|offer) {customer} a {discount_pct}% discount (in|on) a quote{...}"
      - "(expiring|expires) in {valid_days} days[,] quote {customer} for {lines.0.sku}[,] qty {lines.0.quantity}"
      - "(how much|what) (for|would we charge for) {lines.0.quantity} {lines.0.sku}? (Put|Write) it in a quote for {customer}"
      - "(issue|produce|work up|start) (a proposal with prices|written pricing|an estimate) for {customer}{...}"
      - "(two-week{valid_days=14}|one-week{valid_days=7}) quote (for|to) {customer}[,] {lines.0.quantity} x {lines.0.sku}[, less {discount_pct} percent]"
      - "Please prepare a quotation for {customer} covering {lines.0.quantity} units of {lines.0.sku}, with a discount of {discount_pct} percent[ and a validity of {valid_days} days]."
    clauses:
      customer: ["(for|addressed to) {customer}", "made out to {customer}", "with {customer} as the buyer"]
      lines: ["(covering|for) {lines.0.quantity} units of {lines.0.sku}", "on {lines.0.quantity} x {lines.0.sku}"]
      discount_pct: ["with {discount_pct}% off", "discounted by {discount_pct} percent", "less {discount_pct}%"]
      valid_days: ["valid for {valid_days} days", "good for {valid_days} days", "expiring after {valid_days} days"]
    vague: ["make a quote for {customer}", "quote {lines.0.quantity} units of {lines.0.sku}"]
    ask:
      customer: ["Who is the quote for?"]
      lines: ["Which products, and how many of each?"]
    near_misses: ["how many {~sku} are in stock", "update the list price of {~sku}", "what is our competitor charging these days", "(turn|convert) {~company_name}'s quote into an order", "(add|list) {~sku} (to|in) our product catalogue"]
    result: {quote_id: "{~opaque_id}", total: "{~money_amount}"}
    answers: ["The quote for {customer} comes to {total}.", "Quote {quote_id} is ready, with a total of {total}."]
    errors: ["That discount needs a manager's approval."]

  - tool:
      name: get_sales_forecast
      description: Get total forecast sales against quota for a period.
      parameters:
        type: object
        required: [period]
        properties:
          period: {type: string, description: Period in the user's words.}
          territory: {type: string, enum: [AMER, EMEA, APAC, LATAM], description: Sales territory.}
          group_by: {type: string, enum: [rep, product, channel], description: How to break the total down.}
          weighted: {type: boolean, description: Weight each deal by its probability.}
    values:
      period: [this quarter, next quarter, Q3, Q4, this month, next month, the second half, this fiscal year, December, next year]
      territory: [{value: AMER, say: [AMER, North America]}, {value: EMEA, say: [EMEA, Europe and the Middle East]}, {value: APAC, say: [APAC, Asia-Pacific]}, {value: LATAM, say: [LATAM, Latin America]}]
      group_by: [{value: rep, say: [rep, salesperson]}, {value: product, say: [product, product line]}, {value: channel, say: [channel, sales channel]}]
    requests:
      - "forecast {period}[ {territory}]"
      - "(what's|show me) the sales forecast{...}"
      - "Are we going to (hit|make) (quota|our number) for {period}{...}?"
      - "how is {territory} tracking against target for {period}"
      - "The board wants projected bookings for {period}{...}."
      - "{period}: where do you expect sales to land?"
      - "(run|pull) a weighted{weighted=true} forecast{...}"
      - "(can|could) I get expected sales for {period} by {group_by}?"
      - "I'm worried {period} is looking thin. What are we projected to close?"
      - "quota gap for {period}{...}"
      - "per {group_by}, roll up the {territory} forecast for {period}"
      - "if every deal closed at full value{weighted=false}, what would {period} total"
      - "my VP is about to ask for the revenue outlook{...}"
      - "{period} (forecast|sales outlook|projection)[ {territory}][ by {group_by}]"
      - "(I need|I want|I'd like) (the|our|to see the) (sales|revenue|bookings) (forecast|projection){...}"
      - "how much (will we|are we going to|do we expect to) (sell|close|book) (in|for) {period}[ in {territory}]?"
      - "(how much we will sell|what is prediction of sales) (for|in) {period}"
      - "{territory}'s (forecast|projected sales|outlook){...}"
      - "(will|can) {territory} (reach|meet|beat) (quota|target|plan) (for|in) {period}?"
      - "(weighted{weighted=true}|unweighted{weighted=false}|probability-adjusted{weighted=true}) (forecast|sales projection) (for|of) {period}[ per {group_by}]"
      - "(get|give me|fetch|calculate) {period}'s (expected|projected|forecast) (revenue|sales){...}"
      - "(are we|is the team) (on track|on pace|behind|ahead) (for|in) {period}[ in {territory}]?"
      - "(forecast|projection) (vs|against|versus) (quota|target)[,] {period}{...}"
      - "(by|for each) {group_by}[,] (what's|show) the {period} (forecast|outlook)"
      - "Please provide the sales forecast against quota for {period} in the {territory} territory, broken down by {group_by}[ and weighted by probability{weighted=true}]."
    clauses:
      period: ["for {period}", "covering {period}", "looking at {period}"]
      territory: ["in {territory}", "for the {territory} (region|territory)", "{territory} only"]
      group_by: ["(split|broken down) by {group_by}", "per {group_by}", "grouped by {group_by}"]
      weighted: ["weighted by probability{weighted=true}", "unweighted{weighted=false}"]
    vague: ["get me the sales forecast", "forecast for {territory}[ by {group_by}]"]
    ask:
      period: ["For which period?"]
    near_misses: ["lower the team's quota for {~month}", "set up a sales contest with prizes", "turn the forecast into a slide deck and mail it to {~first_name}", "(lock|submit) my forecast for {~month}", "(change|redesign) the commission plan for next year"]
    result: {forecast: 842000, percent_of_quota: "{~level_percent}"}
    answers: ["The forecast for {period} is {forecast}.", "Sales for {period} are tracking to {percent_of_quota}% of quota."]
    errors: ["No quota is set for that period."]
