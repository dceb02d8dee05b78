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
    clauses:
      project: ["in {project}", "under the {project} project"]
      title: ["titled \"{title}\"", "with the summary '{title}'"]
      kind: ["of type {kind}"]
      priority: ["(at|with) {priority} priority"]
      assignee: ["assigned to {assignee}"]
      labels: ["(labelled|tagged) {labels}"]
      due_date: ["due [on ]{due_date}"]
    vague: ["create a ticket in {project}", "open an issue called \"{title}\""]
    ask:
      project: ["Which project does it belong to?"]
      title: ["What should the issue be called?"]
    near_misses: ["archive the {~project_name} project", "import our old Trello board", "add a custom field to the {~project_name} issue form"]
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
    clauses:
      text: ["(mentioning|about) {text}"]
      project: ["in {project}"]
      assignee: ["assigned to {assignee}"]
      status: ["that are {status}"]
      overdue: ["that are past due{overdue=true}", "whether overdue or not{overdue=false}"]
    near_misses: ["save this board filter as my default view", "who are the admins of {~project_name}?", "export the {~project_name} roadmap as a Gantt chart"]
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
    clauses:
      issue_key: ["for {issue_key}"]
      include: ["with its {include}", "including the {include}"]
    vague: ["look up a ticket for me", "show me the {include} on an issue"]
    ask:
      issue_key: ["What is the issue key?"]
    near_misses: ["stop watching {~ticket_id}", "delete {~ticket_id} completely", "attach my screenshot to {~ticket_id}"]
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
    clauses:
      issueKey: ["on {issueKey}"]
      status: ["to {status}"]
      reason: ["with the reason \"{reason}\"", "giving '{reason}' as the reason"]
    vague: ["change the status of {issueKey}", "mark a ticket as {status}"]
    ask:
      issueKey: ["Which issue?"]
      status: ["Which status should it move to?"]
    near_misses: ["add a QA column to the {~project_name} board", "set a WIP limit of {~small_count} on our board", "split {~ticket_id} into two tickets"]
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
    clauses:
      issueKey: ["on {issueKey}"]
      assignee: ["to {assignee}"]
      notify: ["and notify them{notify=true}", "without pinging them{notify=false}"]
    vague: ["reassign {issueKey}", "give {assignee} a ticket"]
    ask:
      issueKey: ["Which issue should I assign?"]
      assignee: ["Who should take it?"]
    near_misses: ["invite {~email} to our tracker workspace", "turn on round-robin assignment for {~project_name}", "deactivate {~person_name}'s tracker account"]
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
    clauses:
      issue_key: ["on {issue_key}"]
      body: ["saying \"{body}\"", "that reads '{body}'"]
      mentions: ["and (mention|tag) {mentions}"]
      internal: ["for the team's eyes only{internal=true}", "visible to guests too{internal=false}"]
    vague: ["add a comment to {issue_key}", "comment \"{body}\" on the ticket"]
    ask:
      issue_key: ["Which issue is the comment for?"]
      body: ["What should the comment say?"]
    near_misses: ["delete my last comment on {~ticket_id}", "lock the discussion on {~ticket_id}", "upvote {~ticket_id}"]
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
    clauses:
      issue_key: ["(on|against) {issue_key}"]
      hours: ["coming to {hours}", "totalling {hours}"]
      day: ["for {day}"]
      note: ["with the note \"{note}\"", "described as {note}"]
      billable: ["as billable{billable=true}", "as non-billable{billable=false}"]
    vague: ["log my time on {issue_key}", "record {hours} of work"]
    ask:
      issue_key: ["Which issue did you work on?"]
      hours: ["How long did you spend?"]
    near_misses: ["start a timer on {~ticket_id}", "approve {~person_name}'s timesheet", "change my hourly rate on {~project_name}"]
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
    clauses:
      project: ["(for|in) {project}"]
      startDate: ["(starting|beginning) [on ]{startDate}"]
      lengthDays: ["lasting {lengthDays} days", "running for three weeks{lengthDays=21}"]
      goal: ["with the goal \"{goal}\""]
    vague: ["create a sprint for {project}", "set up a sprint that starts {startDate}"]
    ask:
      project: ["Which project is the sprint for?"]
      startDate: ["When does it start?"]
    near_misses: ["end the current {~project_name} sprint early", "start a planning poker session", "book a room for the retro on {~weekday}"]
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
    clauses:
      issueKeys: ["namely {issueKeys}"]
      sprintId: ["(into|for) sprint {sprintId}"]
      position: ["at the {position} of the list", "ranked at the {position}"]
    vague: ["add {issueKeys} to a sprint", "move some tickets into sprint {sprintId}"]
    ask:
      issueKeys: ["Which issues should I add?"]
      sprintId: ["Which sprint number?"]
    near_misses: ["rename sprint {~count}", "estimate {~ticket_id} at five story points", "link {~ticket_id} to its pull request"]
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
    clauses:
      project: ["for {project}"]
      report: ["showing {report}"]
      sprint: ["in sprint {sprint}"]
      unit: ["(measured in|by) {unit}"]
    vague: ["get me a report on {project}", "show the {report} chart"]
    ask:
      project: ["Which project?"]
      report: ["Which report: burndown, velocity, cycle time or cumulative flow?"]
    near_misses: ["how much budget is left on {~project_name}?", "who on the team is on leave next sprint?", "pin a chart to my tracker home page"]
    result: {url: "{~url}", trend: improving}
    answers: ["The {report} report for {project} is at {url}.", "The trend for {project} is {trend}. See {url} for the chart."]
    errors: ["There is not enough data for this report yet."]
