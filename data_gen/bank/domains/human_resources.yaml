phrasebooks:
  - tool:
      name: request_time_off
      description: Submit a leave request for the user.
      parameters:
        type: object
        required: [leave_type, start_date]
        properties:
          leave_type: {type: string, enum: [vacation, sick, parental, bereavement, unpaid], description: Kind of leave.}
          start_date: {type: string, description: First day off in the user's words.}
          days: {type: integer, minimum: 1, default: 1, description: Working days off.}
          cover: {type: string, description: Colleague who covers the work.}
    values:
      leave_type: [{value: vacation, say: [vacation, annual leave, PTO]}, {value: sick, say: [sick leave, medical leave]}, {value: parental, say: [parental leave, paternity leave, maternity leave]}, {value: bereavement, say: [bereavement leave, compassionate leave]}, {value: unpaid, say: [unpaid leave, leave without pay]}]
      start_date: spoken_date
      days: {range: [2, 20]}
      cover: person_name
    requests:
      - "(book|request|put in for) {leave_type}{...}"
      - "{leave_type} {start_date}[, {days} days]"
      - "I (need|want|would like) {days} days of {leave_type} (from|starting) {start_date}{...}"
      - "I've got the flu{leave_type=sick}, mark me out from {start_date}"
      - "(can|could) I (take|have) some time off{...}?"
      - "Flights are booked! Put me down for vacation{leave_type=vacation} starting {start_date}[ for {days} days]."
      - "Starting {start_date} I'll be on {leave_type}. Please (file|submit) the request."
      - "Our baby is nearly here{leave_type=parental}, so I need to arrange my leave{...}"
      - "There's been a death in my family{leave_type=bereavement} and I have to be away{...}."
      - "{cover} agreed to cover for me, so go ahead and request {leave_type} from {start_date}"
      - "(submit|send in) a leave request{...}"
      - "I'm burnt out. Get me {days} days of {leave_type}{...}."
      - "ask my manager for {leave_type} beginning {start_date}"
      - "ooo from {start_date}, {days} days, {leave_type}"
      - "I don't mind not being paid{leave_type=unpaid}, I just need {days} days off from {start_date}"
      - "would you enter {leave_type} for me in the HR system{...}"
      - "(log|file|add|schedule|apply for) [my ]{leave_type} (from|starting|beginning) {start_date}{...}"
      - "{days} days {leave_type} {start_date}[ (please|thanks)]"
      - "(i|I) (want|need|like) (take|apply|make) {leave_type}, first day [is ]{start_date}[, {cover} will do my work]"
      - "{leave_type} (request|application|form|booking){...}"
      - "(is it ok|would it be possible|is there any way) to (take|get|have) {leave_type} from {start_date}[ for {days} days]? (Send it in|Put it through|Ask for me)"
      - "(mark|put|sign) me (off|out|down as away) on {leave_type}{...}"
      - "(cover|backup|stand-in) {cover}, (start|first day off) {start_date}, (type|reason) {leave_type}[, {days} days]"
      - "(tell|notify|inform) (HR|work|personnel) I'm (taking|going on) [{days} days of ]{leave_type} as of {start_date}"
      - "(Please|Kindly) (prepare and submit|lodge) a (formal|written) application for {leave_type} commencing {start_date}[, for a period of {days} working days][, naming {cover} as my deputy]."
      - "(calling in|I'm off|going to be out) sick{leave_type=sick} {start_date}[ and {cover} has my (shifts|clients|desk)], (log it|file it|put it in the system)"
      - "{cover}'s (covering|filling in|standing in), I('m| am) (taking|requesting) [{days} days ]{leave_type} {start_date}"
      - "(time off|absence|days off) (needed|wanted|request) for (family reasons|something at home|a private matter){...}"
    clauses:
      leave_type: ["(as|counted as) {leave_type}", "under {leave_type}", "and the type is {leave_type}"]
      start_date: ["(starting|from|beginning) {start_date}", "as of {start_date}", "with {start_date} as my first day off"]
      days: ["for {days} [working ]days", "lasting {days} days", "{days} days in (all|total)"]
      cover: ["with {cover} covering", "while {cover} (fills in|stands in)", "and {cover} is my backup"]
    vague: ["I want to book {leave_type}", "I need time off starting {start_date}"]
    ask:
      leave_type: ["What kind of leave is it?"]
      start_date: ["What is your first day off?"]
    near_misses: ["who on my team is out on {~weekday}", "is the office closed for {~holiday}", "upload my doctor's note", "(withdraw|cancel|take back) the leave I booked for {~month}", "swap my {~weekday} shift with {~first_name}"]
    result: {request_id: "{~opaque_id}", approver: "{~person_name}"}
    answers: ["Your request is with {approver} for approval.", "I submitted leave starting {start_date}, reference {request_id}."]
    errors: ["Those dates overlap an existing request."]

  - tool:
      name: getLeaveBalance
      description: Show how much leave an employee has left.
      parameters:
        type: object
        properties:
          leaveType: {type: string, enum: [vacation, sick, personal], description: Kind of leave. All kinds if omitted.}
          employeeId: {type: string, description: Employee to check. The user if omitted.}
          asOf: {type: string, format: date, description: Day to project the balance to.}
    values:
      leaveType: [{value: vacation, say: [vacation, annual leave, holiday]}, {value: sick, say: [sick leave, sick time]}, {value: personal, say: [personal leave, personal time]}]
      employeeId: employee_id
      asOf: iso_date
    requests:
      - "(leave|time off|{leaveType}) balance{...}"
      - "how much {leaveType} do I have (left|remaining)[ as of {asOf}]?"
      - "how many days off (have I got|can I still take)"
      - "Have I used up all my {leaveType}?"
      - "(check|show|look up) the remaining leave{...}"
      - "{employeeId} is leaving and we need to know their unused {leaveType}"
      - "By {asOf}, how much {leaveType} will I have (accrued|built up)?"
      - "I'm dreaming of a long trip but don't know if I have the vacation{leaveType=vacation} days"
      - "what's (left|still) in the {leaveType} allowance{...}"
      - "days left, employee {employeeId}"
      - "(can|could) you tell me the accrued time off{...}?"
      - "I've been ill a lot lately. Any sick days{leaveType=sick} remaining?"
      - "I'd hate to lose unused leave, so tell me where mine stands"
      - "does {employeeId} have any {leaveType} available[ on {asOf}]"
      - "how many {leaveType} days (do I have|have I got|are|I have) (left|remaining|to use)[?]"
      - "(my|current|remaining) (leave|time off) (allowance|entitlement|balance|total){...}"
      - "{employeeId} {leaveType} (balance|left|remaining)[ {asOf}]"
      - "(what's|what is|tell me|pull up) {employeeId}'s (leave balance|unused leave|time off total){...}"
      - "(do|will) I [still ]have (any|enough) (days off|leave|time off) (on|by) {asOf}[?]"
      - "(I'd like|I need|i want) to (know|see|check) how much (leave|time off) is (left|unused|banked){...}"
      - "{leaveType}, how (many days|much) (left|remain|still there)[ for {employeeId}]"
      - "(count|total|add) up my (unused|untaken|leftover) {leaveType}[ through {asOf}]"
      - "(Please|Kindly) (report|provide|determine) the (outstanding|accrued) [{leaveType} ]entitlement of staff member {employeeId}[ projected to {asOf}]."
      - "am I (out of|running low on|nearly out of) {leaveType}[ (yet|already)]"
      - "(before I book flights|for the wedding|planning the summer), (what's|check|see) my (leave|time off) balance{...}"
      - "{asOf} (projected|expected|forecast) (leave|{leaveType}) balance[, staff (ID|number) {employeeId}]"
    clauses:
      leaveType: ["for {leaveType}", "counting only {leaveType}", "just {leaveType}", "on the {leaveType} side"]
      employeeId: ["for employee {employeeId}", "under staff (number|ID) {employeeId}", "on {employeeId}'s record"]
      asOf: ["as of {asOf}", "projected to {asOf}", "as it will stand on {asOf}"]
    near_misses: ["cash out my unused vacation", "donate some of my leave to {~person_name}", "carry my leftover days into next year", "(buy|purchase) five extra vacation days through payroll", "dispute the sick day HR logged for {~weekday}"]
    result: {daysRemaining: 11.5, daysBooked: 3}
    answers: ["There are {daysRemaining} days left.", "{daysRemaining} days remain, with {daysBooked} already booked."]
    errors: ["No leave policy is assigned to this employee."]

  - tool:
      name: decide_leave_request
      description: Approve or reject a team member's leave request.
      parameters:
        type: object
        required: [request_id, decision]
        properties:
          request_id: {type: string, description: ID of the leave request.}
          decision: {type: string, enum: [approve, reject], description: The manager's decision.}
          comment: {type: string, description: Message to the employee.}
    values:
      request_id: {regex: "(LR-|LV|REQ-)[0-9]{4,5}"}
      decision: [{value: approve, say: [approve, okay, sign off on, grant]}, {value: reject, say: [reject, deny, decline, turn down]}]
      comment: [let's talk on Monday, please update the team calendar, thanks for the early notice, see my email for details, check with me about the handover, ping me with any questions, I have told HR, we can discuss at our one-on-one]
    requests:
      - "{decision} [leave request ]{request_id}{...}"
      - "{request_id} (approved{decision=approve}|denied{decision=reject})"
      - "(can|could) you {decision} a time off request{...}?"
      - "Those dates are fine by me{decision=approve}, so process {request_id}"
      - "We're too short-staffed that week. It's a no{decision=reject} on {request_id}."
      - "I've looked at {request_id} and I'm going to {decision} it{...}"
      - "with the comment \"{comment}\", {decision} {request_id}"
      - "give leave request {request_id} the green light{decision=approve}{...}"
      - "{request_id} clashes with the launch, I can't allow it{decision=reject}"
      - "(record|enter) my decision on a leave request{...}"
      - "HR keeps nagging me about {request_id}. Just {decision} it."
      - "let them have the days{decision=approve} in {request_id}[ and say \"{comment}\"]"
      - "as their manager I'd like to {decision} the absence{...}"
      - "(please|pls|go ahead and|just) {decision} (absence|PTO|holiday|vacation) (request|application) {request_id}{...}"
      - "{request_id}[,] {decision}[, (note|comment|message): {comment}]"
      - "(say|answer|it's a) (yes{decision=approve}|no{decision=reject}) (to|for) [leave ]{request_id}{...}"
      - "(mark|set|flag) [request ]{request_id} [as ](accepted{decision=approve}|granted{decision=approve}|refused{decision=reject}|declined{decision=reject})"
      - "(I need|I have|i want|I'm ready) to {decision} (the|my report's|{~first_name}'s) (leave|time off){...}"
      - "(would|will|can) you {decision} {request_id} and (tell them|write|add) {comment}"
      - "(accept{decision=approve}|refuse{decision=reject}|authorize{decision=approve}) the {request_id} (request|application|leave)[ for me]"
      - "{~first_name} (asked for|wants|put in for) (days off|a week away|leave), (that's|number|ref) {request_id}. {decision}[ please]"
      - "(Having reviewed the team rota|After checking our staffing levels), I (wish|have decided) to {decision} leave application {request_id}[, with the following remark to the employee: {comment}]."
      - "(no objection|no problem|all good){decision=approve} (with|on) {request_id}, (pass it|put it through|let it go ahead)"
      - "(leave|time off|absence) (decision|response|verdict) for {request_id}{...}"
      - "(tell them|note for the employee:) \"{comment}\" and {decision} [number ]{request_id}"
    clauses:
      request_id: ["(numbered|with ID) {request_id}", "under reference {request_id}", "(request|application) number {request_id}"]
      decision: ["and mark it (approved{decision=approve}|rejected{decision=reject})", "and {decision} it", "where my answer is (yes{decision=approve}|no{decision=reject})"]
      comment: ["with the (note|comment) \"{comment}\"", "and tell them \"{comment}\"", "adding the (remark|message) {comment}"]
    vague: ["{decision} that leave request", "I need to respond to leave request {request_id}"]
    ask:
      request_id: ["What is the request's ID?"]
      decision: ["Do you want to approve or reject it?"]
    near_misses: ["delegate my approvals to {~person_name}", "block out {~month} so nobody can book leave", "list the leave requests waiting for me", "ask {~first_name} to move their leave to {~month}", "how many leave requests did I turn down last year"]
    result: {employee: "{~person_name}", status: recorded}
    answers: ["Your decision on {request_id} is {status}.", "Done. {employee} has been told."]
    errors: ["You are not the approver for this request."]

  - tool:
      name: hr.directory.find_employee
      description: Search the staff directory.
      parameters:
        type: object
        properties:
          name: {type: string, description: Employee's name.}
          department: {type: string, description: Department.}
          office: {type: string, description: City of their office.}
          include_former: {type: boolean, default: false, description: Include people who have left.}
    values:
      name: person_name
      department: department
      office: city
    requests:
      - "(look up|find) {name} in the (staff|company) directory{...}"
      - "who works in {department}{...}?"
      - "{name} (employee ID|work email|extension)"
      - "I'm visiting the {office} office. Who's (there|based there)?"
      - "what team is {name} on"
      - "Did someone called {name} ever work here, even if they've left{include_former=true}?"
      - "(list|show) (employees|our staff){...}"
      - "{department} people, {office}"
      - "I keep getting cc'd with {name} and have no idea what they do here"
      - "(can|could) you search the employee directory{...}?"
      - "I'm new and need a contact in {department}{...}"
      - "who does {name} report to?"
      - "is there a {name} on staff{...}"
      - "(search|check|scan) (staff|employees|personnel|the people finder) for {name}{...}"
      - "{office} {department} (staff|employees|team|colleagues)"
      - "(what's|what is|get me|I need) {name}'s (job title|work email|manager|staff number)[ in {department}]"
      - "(does|is) {name} (work|working) (here|for us|at our company)[ in {office}]"
      - "who (do we have|have we got|is on the team) in {office}[ for {department}]"
      - "(colleague|coworker|employee) (named|called) {name}{...}"
      - "(everyone|all the people|names of those) in the {department} (department|team|group){...}"
      - "(i am|I'm) (looking|searching) [for ]one (colleague|worker), {name}[, {department}][, {office} office]"
      - "(past and present|current and former|current and ex){include_former=true} (staff|employees) (in|of) {department}[ at {office}]"
      - "(Please|Kindly) (retrieve|compile) the directory (entries|records) of (personnel|employees) assigned to our {office} (site|location)[ within {department}][, omitting those who have left{include_former=false}]."
      - "{name}, (which|what) (office|department|role)[ are they in][?]"
      - "(org|staff|people) (lookup|search|listing) for the (offsite|seating plan|audit){...}"
    clauses:
      name: ["under the name {name}", "(named|called) {name}", "matching {name}"]
      department: ["(in|within) {department}", "on the {department} team", "from the {department} department"]
      office: ["(at|based in) the {office} office", "working out of {office}", "at our {office} site"]
      include_former: ["including former staff{include_former=true}", "among current staff only{include_former=false}", "ex-employees too{include_former=true}", "leaving out anyone who has left{include_former=false}"]
    near_misses: ["change my directory photo", "order a new badge for {~person_name}", "has {~first_name} swiped into the building today", "(update|correct) my home address in the staff system", "transfer {~person_name} to the {~city} office"]
    result: {employee_id: "{~employee_id}", title: "{~job_title}", manager: "{~person_name}", email: "{~email}"}
    answers: ["The top match is employee {employee_id}, {title}, who reports to {manager}.", "I found employee {employee_id}, reachable at {email}."]
    errors: ["Nobody in the directory matches."]

  - tool:
      name: fetch-payslip
      description: Get one of the user's payslips.
      parameters:
        type: object
        properties:
          month: {type: integer, minimum: 1, maximum: 12, description: Month number. The latest payslip if omitted.}
          year: {type: integer, description: Year of the payslip.}
          format: {type: string, enum: [pdf, csv], description: File format.}
    values:
      month: [{value: 1, say: [January, Jan]}, {value: 2, say: [February, Feb]}, {value: 3, say: [March]}, {value: 4, say: [April]}, {value: 5, say: [May]}, {value: 6, say: [June]}, {value: 7, say: [July]}, {value: 8, say: [August, Aug]}, {value: 9, say: [September, Sept]}, {value: 10, say: [October, Oct]}, {value: 11, say: [November, Nov]}, {value: 12, say: [December, Dec]}]
      year: {range: [2018, 2026]}
      format: [{value: pdf, say: [PDF, pdf]}, {value: csv, say: [CSV, comma-separated]}]
    requests:
      - "(payslip|pay stub) {month}[ {year}]"
      - "(get|download|show) my (payslip|pay stub|wage slip){...}"
      - "what was my take-home pay in {month}[ {year}]?"
      - "My landlord wants proof of income, (grab|fetch) my latest pay stub[ in {format} format]"
      - "how much tax came out of my {month} (pay|paycheck)"
      - "{month} {year} pay looked (low|wrong). Let me see the slip."
      - "(can|could) I have a copy of my pay statement{...}?"
      - "latest payslip[ {format}]"
      - "I'm applying for a mortgage and they asked for my {month} payslip{...}"
      - "where's my earnings statement{...}"
      - "did my overtime make it onto the last paycheck?"
      - "{format} version of my salary slip{...}"
      - "I want to go over the deductions on my pay{...}"
      - "{month}['s] (paystub|pay slip|salary slip|wage statement)[ {format}][ please]"
      - "(open|view|pull up|bring up|export) [(my|the) ](paystub|pay advice|salary statement|paycheck stub){...}"
      - "how much (was I|did I get|I was) paid (in|for) {month}[ {year}][?]"
      - "(i need|I'd like|i want|need) [a ]{format} [copy ]of [my ]{month}[ {year}] (payslip|pay stub)"
      - "is (my|the) [{month} ](payslip|pay stub|wage slip) (ready|out|available|up)[ yet]"
      - "{year} {month} (salary|pay|wage) (slip|statement|details)[ as {format}]"
      - "what (did|does) my (last|latest|most recent) (paycheck|payslip|pay stub) (say|show|come to)"
      - "(the bank|my accountant|the visa office) (needs|wants|asked for) my (payslip|pay stub){...}"
      - "(Please|Kindly) (retrieve|provide) my (itemised|official) statement of earnings for the month of {month} {year}[ in {format} format]."
      - "(give|show) me please (paper|slip|document) of my salary[ month {month}][ year {year}]"
      - "(gross and net|deductions|pension contribution) on my {month} (pay|payslip|paycheck){...}"
      - "(let me|can I|I want to) (see|look at|check) what (payroll|work|the company) paid me{...}"
    clauses:
      month: ["for {month}", "from {month}", "covering {month}"]
      year: ["(in|from) {year}", "for the year {year}", "dated {year}"]
      format: ["in {format} format", "as a {format} file", "as {format}", "saved in {format}"]
    near_misses: ["change my tax withholding", "get me an advance on my salary", "switch my direct deposit to another bank", "(report|flag) a mistake in my {~month} pay to payroll", "(claim|submit) my travel expenses from {~city}"]
    result: {net_pay: 3184.62, download_url: "{~url}"}
    answers: ["Net pay was {net_pay}. The payslip is at {download_url}.", "You can download it from {download_url}."]
    errors: ["No payslip exists for that month."]

  - tool:
      name: onboard_new_hire
      description: Create the employee record for someone who is joining the company.
      parameters:
        type: object
        required: [full_name, job_title, start_date]
        properties:
          full_name: {type: string, description: Name of the new hire.}
          job_title: {type: string, description: Their role.}
          start_date: {type: string, format: date, description: First day of work.}
          department: {type: string, description: Department they join.}
          contract: {type: string, enum: [full_time, part_time, temporary], description: Kind of contract.}
          equipment: {type: array, items: {type: string, enum: [laptop, monitor, phone, headset]}, description: Equipment to prepare.}
          remote: {type: boolean, description: Whether they work remotely.}
    values:
      full_name: person_name
      job_title: job_title
      start_date: iso_date
      department: department
      contract: [{value: full_time, say: [full-time, full time]}, {value: part_time, say: [part-time, part time]}, {value: temporary, say: [temporary, fixed-term]}]
      equipment: [{value: laptop, say: [a laptop]}, {value: monitor, say: [a monitor, an external screen]}, {value: phone, say: [a work phone, a mobile]}, {value: headset, say: [a headset]}]
    requests:
      - "(onboard|set up) {full_name} as our new {job_title}{...}"
      - "new hire: {full_name}, {job_title}, {start_date}[, {contract}]"
      - "{full_name} (accepted|signed) the offer! Start onboarding{...}."
      - "We have a new {job_title} joining on {start_date}. The name is {full_name}[ and they'll need {equipment}]."
      - "(can|could) you add a new employee{...}?"
      - "On {start_date}, {full_name} starts in {department} as {job_title}. Create their record."
      - "get the paperwork going for our incoming {job_title}{...}"
      - "{full_name} isn't in the HR system yet and begins {start_date}{...}"
      - "I just hired {full_name} for the remote{remote=true} {job_title} role, first day {start_date}"
      - "(register|enroll) a {contract} starter{...}"
      - "Have {equipment} ready and onboard {full_name}, {job_title}, for {start_date}."
      - "finally filled the {job_title} job, so please bring {full_name} on board{...}"
      - "joiner form for {full_name}{...}"
      - "(add|enter|register|create) (employee|new starter|new joiner|recruit) {full_name}{...}"
      - "{full_name} {job_title} (starts|joins|begins|first day) {start_date}[ {department}], (onboard|add to HR|set up)"
      - "(we|I) (hired|took on|signed) {full_name} as {job_title}[, {contract}], (starting|from|day one is) {start_date}"
      - "(I need|we need|I'd like) (a personnel file|an HR record|a staff profile) (for|opened for) {full_name}{...}"
      - "{full_name}'s (first day|start date|joining date) is {start_date}, (role|position|title) {job_title}[, needs {equipment}]. (Onboard them|Get them in the system|Set it up)"
      - "(Please|Kindly) (establish|open) a personnel record for {full_name}, who has been appointed {job_title}[ in {department}] with effect from {start_date}[ on a {contract} basis]."
      - "new (worker|person|colleague) (coming|is come|joining) {start_date}, name {full_name}, job {job_title}[, works from home{remote=true}]"
      - "(kick off|begin|run|do) (onboarding|the new hire setup|preboarding){...}"
      - "{department} (has|is getting|gains) a new {job_title}, {full_name}, (put them in the system|make the record){...}"
      - "(can|could|would) (you|we) get {full_name} (on the books|into the HR system|set up) as [{contract} ]{job_title} starting {start_date}[ with {equipment}]?"
      - "onboarding {start_date} {full_name} {job_title}[, (office-based|on site){remote=false}][, {equipment}]"
      - "(welcome aboard|say hello to|meet) {full_name}, our (new|next) {job_title}[ in {department}]. (Create|Make|Open) the employee (file|record){...}"
    clauses:
      full_name: ["under the name {full_name}", "(named|called) {full_name}", "for {full_name}"]
      job_title: ["in the role of {job_title}", "with the title {job_title}", "(hired|joining) as {job_title}", "in the {job_title} position"]
      start_date: ["starting [on ]{start_date}", "with a start date of {start_date}", "whose first day is {start_date}"]
      department: ["in {department}", "on the {department} team", "attached to {department}"]
      contract: ["on a {contract} contract", "on {contract} terms", "as {contract} staff"]
      equipment: ["and have {equipment} ready"]
      remote: ["working remotely{remote=true}", "working on site{remote=false}"]
    vague: ["onboard {full_name}", "we have a new {job_title} starting {start_date}, set them up"]
    ask:
      full_name: ["What is the new hire's name?"]
      job_title: ["What is their job title?"]
      start_date: ["When do they start?"]
    near_misses: ["run a background check on {~person_name}", "start visa sponsorship for {~person_name}", "offboard {~person_name} and revoke their access", "(push back|postpone) {~person_name}'s start date by a week", "(draft|generate) an offer letter for {~person_name}"]
    result: {employee_id: "{~employee_id}", status: preboarding}
    answers: ["{full_name} is set up as employee {employee_id}.", "Onboarding has started for {full_name}, joining as {job_title}."]
    errors: ["There is no approved headcount for this role."]

  - tool:
      name: change_employee_salary
      description: Set a new annual salary for an existing employee.
      parameters:
        type: object
        required: [employee_id, annual_salary]
        properties:
          employee_id: {type: string, description: Employee's ID.}
          annual_salary: {type: integer, minimum: 0, description: New yearly pay.}
          effective: {type: string, format: date, description: Day the change takes effect.}
          reason: {type: string, enum: [promotion, merit, market_adjustment], description: Why pay is changing.}
    values:
      employee_id: employee_id
      annual_salary: {range: [32000, 190000], step: 500, values: [{value: 85000, say: [85k, "85,000"]}, {value: 120000, say: [120k]}, {value: 64500, say: ["64,500"]}]}
      effective: iso_date
      reason: [{value: promotion, say: [a promotion]}, {value: merit, say: [a merit increase, a performance raise]}, {value: market_adjustment, say: [a market adjustment, a market correction]}]
    requests:
      - "(raise|bump|set) {employee_id}'s salary to {annual_salary}{...}"
      - "{employee_id} new salary {annual_salary}[ eff {effective}]"
      - "(can|could) you (process|enter) a pay change{...}?"
      - "{employee_id} got promoted{reason=promotion} and now makes ${annual_salary} a year. Update payroll."
      - "From {effective}, we pay employee {employee_id} {annual_salary} annually."
      - "Finance signed off on the raise for {employee_id}, so put it through{...}"
      - "${annual_salary} is the agreed base for {employee_id}{...}"
      - "(adjust|revise) the compensation of {employee_id}{...}"
      - "we'll lose {employee_id} unless we match market rates{reason=market_adjustment}, so take them to {annual_salary}"
      - "record {reason} for {employee_id}{...}"
      - "The system has the wrong pay for {employee_id}. It should be {annual_salary} per year."
      - "I'd like to move someone's base pay to ${annual_salary}{...}"
      - "put {employee_id} on {annual_salary} a year[ as {reason}]"
      - "(update|change|increase|move|correct) (the pay|the salary|base pay|yearly pay) (of|for) {employee_id} to {annual_salary}{...}"
      - "{employee_id} {annual_salary} (per year|a year|annual|p.a.)[ from {effective}]"
      - "(pay|start paying) (employee|staff member|worker) {employee_id} {annual_salary} (a year|per annum|yearly)[ because of {reason}]"
      - "(salary|pay|comp) (change|update|revision){...}"
      - "{annual_salary} (should be|is to be|will be) {employee_id}'s (new|revised) (salary|base|annual pay)[ as of {effective}]"
      - "(I need|I want|we'd like) {employee_id}'s (wage|salary|base) (changed|raised|reset) to ${annual_salary}[ a year][, it's {reason}]"
      - "(Please|Kindly) amend the annual (remuneration|base salary) of employee {employee_id} to {annual_salary}[ with effect from {effective}][, citing {reason} as the grounds]."
      - "make [the ]salary {annual_salary} for (ID|number|employee) {employee_id}[, (start|starting) {effective}]"
      - "(can|could) {employee_id} (go up|be moved|be bumped) to {annual_salary}[ on {effective}]? (Enter it|Do it|Make it so)"
      - "(give|award) {employee_id} {reason}, (new total|new base|ending at) {annual_salary}{...}"
      - "(reviews are done|the budget passed|the board agreed), (key in|apply|load) the new (salary|pay) for {employee_id}{...}"
      - "(effective|starting) {effective}[, for {reason}]: {employee_id}, (salary|annual pay|base) {annual_salary}"
    clauses:
      employee_id: ["for employee {employee_id}", "on {employee_id}'s record", "for staff (ID|number) {employee_id}"]
      annual_salary: ["with a new salary of {annual_salary}", "at ${annual_salary} a year", "making it {annual_salary} (per year|annually)", "with base pay set at {annual_salary}"]
      effective: ["(effective|as of) {effective}", "starting [on ]{effective}", "to kick in on {effective}"]
      reason: ["recorded as {reason}", "because of {reason}", "and the reason is {reason}"]
    vague: ["give {employee_id} a raise", "change a salary to {annual_salary}"]
    ask:
      employee_id: ["What is the employee's ID?"]
      annual_salary: ["What is the new annual salary?"]
    near_misses: ["grant stock options to {~person_name}", "what are rivals in {~city} paying right now", "pay {~person_name} a one-off bonus", "show the salary bands for {~job_title}", "run payroll early for {~month}"]
    result: {change_id: "{~opaque_id}", status: saved}
    answers: ["The salary for {employee_id} is set to {annual_salary}.", "The pay change is {status} as {change_id}."]
    errors: ["That salary is outside the band for the role."]
    after:
      - tool: hr.directory.find_employee
        feeds: {employee_id: employee_id}
        requests: ["look up {first.name} and set their salary to {annual_salary}", "{first.name} in {first.department} goes up to ${annual_salary} a year. Find their ID and make the change."]

  - tool:
      name: enrollInBenefits
      description: Sign an employee up for benefit plans.
      parameters:
        type: object
        required: [employeeId, plans]
        properties:
          employeeId: {type: string, description: Employee's ID.}
          plans: {type: array, items: {type: string, enum: [medical, dental, vision, life, retirement]}, description: Plans to join.}
          coverage: {type: string, enum: [self, self_and_spouse, family], default: self, description: Who is covered.}
    values:
      employeeId: employee_id
      plans: [{value: medical, say: [medical, health insurance]}, {value: dental, say: [dental, the dental plan]}, {value: vision, say: [vision, eye care]}, {value: life, say: [life insurance, life cover]}, {value: retirement, say: [the retirement plan, the pension]}]
      coverage: [{value: self, say: [individual, employee-only]}, {value: self_and_spouse, say: [employee plus spouse, couple]}, {value: family, say: [family, whole-family]}]
    requests:
      - "(enroll|register) {employeeId} (in|for) {plans}{...}"
      - "sign me up for {plans}, my ID is {employeeId}"
      - "benefits {employeeId}: add {plans}"
      - "Open enrollment ends soon and I still need {plans}{...}"
      - "(can|could) you (submit|put in) a benefits election{...}?"
      - "{employeeId} passed probation and has picked {plans}[ at the {coverage} level]"
      - "Just got married, so I want {plans} for the two of us{coverage=self_and_spouse}. I'm {employeeId}."
      - "{plans} with {coverage} coverage for {employeeId}, please"
      - "(opt|get) employee {employeeId} into {plans}{...}"
      - "I'd like to join {plans} through work{...}"
      - "This is {employeeId}. My partner, the kids and I{coverage=family} all need to be on {plans}."
      - "(start|activate) benefits for {employeeId}{...}"
      - "somehow {employeeId} was never put on {plans}, fix that"
      - "(add|put|sign up) {employeeId} (for|on) {plans}[, {coverage} (coverage|tier|level)]"
      - "{employeeId} {plans} (enrollment|signup|election)[ {coverage}]"
      - "(I want|I'd like|i need|I'll take) {plans}[ with {coverage} cover], (employee|staff) (number|ID) {employeeId}"
      - "(benefit|benefits|insurance) (signup|registration|enrolment){...}"
      - "(can|could|may) {employeeId} (get|be added to|be put on) {plans}[ please]?"
      - "{employeeId}'s (choices|picks|elections) are {plans}, (submit them|enroll them|put that through){...}"
      - "(Please|Kindly) (process|complete) the enrollment of employee {employeeId} in the following benefits: {plans}[, at the {coverage} level of coverage]."
      - "my (id|number) {employeeId}, i (want|like) (join|register|have) {plans}[ only for myself{coverage=self}]"
      - "(subscribe|admit|enter) (worker|staff member|our colleague) {employeeId} to {plans}{...}"
      - "{coverage} (cover|coverage|tier), {plans}, (for|employee) {employeeId}"
      - "(count me in for|get me on|set me up with) {plans} (at work|before the deadline|this year){...}"
      - "(turn on|switch on|set up) {plans} (for|under) {employeeId}[ and their (husband|wife|spouse){coverage=self_and_spouse}]"
    clauses:
      employeeId: ["under employee ID {employeeId}", "for (employee|staff number) {employeeId}", "using ID {employeeId}"]
      plans: ["(choosing|selecting) {plans}", "to get {plans}", "for {plans}"]
      coverage: ["with {coverage} coverage", "at the {coverage} (tier|level)", "and make it {coverage} cover"]
    vague: ["enroll {employeeId} in benefits", "I want to sign up for {plans}"]
    ask:
      employeeId: ["What is the employee ID?"]
      plans: ["Which plans should I enroll in?"]
    near_misses: ["find an in-network dentist in {~city}", "has my health claim been paid", "send me a new insurance card", "(drop|cancel) my dental plan from {~month}", "what's the deductible on our health plan this year"]
    result: {confirmation: "{~booking_code}", monthlyCost: "{~price}"}
    answers: ["{employeeId} is enrolled, confirmation {confirmation}.", "Enrollment is done, at {monthlyCost} a month."]
    errors: ["The enrollment window is closed."]
    after:
      - tool: onboard_new_hire
        feeds: {employeeId: employee_id}
        requests: ["onboard {first.full_name} as {first.job_title} from {first.start_date}, then enroll them in {plans}", "{first.full_name} joins on {first.start_date} as {first.job_title}. Create the record and sign them up for {plans}."]
      - tool: hr.directory.find_employee
        feeds: {employeeId: employee_id}
        requests: ["find {first.name}'s employee ID and enroll them in {plans}", "{first.name} wants {plans}, look them up and add it"]

  - tool:
      name: recruiting.post_job
      description: Publish a job opening.
      parameters:
        type: object
        required: [title]
        properties:
          title: {type: string, description: Job title.}
          location: {type: string, description: City where the job is based.}
          skills: {type: array, items: {type: string}, description: Required skills.}
          salary_range:
            type: object
            description: Advertised yearly pay.
            required: [min, max]
            properties:
              min: {type: integer, description: Bottom of the range.}
              max: {type: integer, description: Top of the range.}
          internal_only: {type: boolean, description: Show only to current staff.}
    values:
      title: job_title
      location: city
      skills: skill
      salary_range.min: {range: [35000, 80000], step: 1000}
      salary_range.max: {range: [85000, 160000], step: 1000}
    requests:
      - "(post|publish|advertise) (an opening|a vacancy) for the {title} role{...}"
      - "hiring: {title}[, {location}]"
      - "Our {title} (quit|is retiring), so we need an ad up for a replacement{...}"
      - "(can|could) you (put up|create) a job listing{...}?"
      - "{title} wanted in {location}, must know {skills}. Post it."
      - "Headcount approved! Open the {title} position[ at {salary_range.min} to {salary_range.max}]."
      - "let current staff alone{internal_only=true} apply for a new {title} job"
      - "get the {title} job onto our careers page{...}"
      - "The {location} team is stretched thin. Start recruiting for one more {title}."
      - "I want applications coming in for {title}{...}"
      - "paying between {salary_range.min} and {salary_range.max}, list a job for {title}"
      - "new job ad{...}"
      - "we need somebody with {skills}, so advertise for the post of {title}"
      - "(list|open|launch|put out) a {title} (job|vacancy|position|req){...}"
      - "{title} {location} (job ad|job posting|vacancy notice)[, {salary_range.min}-{salary_range.max}]"
      - "we('re| are) (hiring|recruiting|looking for) a {title}[ in {location}][ who knows {skills}], (post it|advertise it|get the ad out)"
      - "(I need|I'd like|i want) (an ad|a listing|a posting) (up|online|published) for {title}{...}"
      - "(internal|staff-only|in-house){internal_only=true} (posting|vacancy|ad)[ for] {title}[, {location}]"
      - "(Please|Kindly) publish a vacancy announcement for the position of {title}[, located in {location}][, with an annual salary from {salary_range.min} to {salary_range.max}][, requiring {skills}]."
      - "(make|put) (advertisement|announce|post) for job {title}[, need skill {skills}]"
      - "(can|could) (we|you) (get|put) the (role|job|opening) (called|titled) {title} on the (job board|careers site){...}?"
      - "(skills|must-haves|requirements) {skills}, (role|title|position) {title}, (publish|post|go live)"
      - "{location}'s (office|branch|team) (needs|wants|is short) a {title}, (advertise|post the job|list it)[ publicly{internal_only=false}]"
      - "(announce|share|release) (a vacancy|an open role|a job opportunity) (for applicants|on the site){...}"
      - "{salary_range.min} to {salary_range.max} a year, {title}[, {skills}]. (Post|Advertise|Publish) (that|the job)"
    clauses:
      title: ["(titled|for the role of) {title}", "for a {title}", "with the job title {title}"]
      location: ["based in {location}", "(located|working) in {location}", "at our {location} office"]
      skills: ["(requiring|asking for) {skills}"]
      salary_range: ["paying ${salary_range.min} to ${salary_range.max}"]
      internal_only: ["for internal candidates only{internal_only=true}", "open to outside applicants{internal_only=false}"]
    vague: ["post a job[ in {location}]", "advertise an opening that needs {skills}"]
    ask:
      title: ["What is the job title?"]
    near_misses: ["take down the {~job_title} ad", "how many people have applied so far", "book us a stand at the {~city} career fair", "(sponsor|boost) our {~job_title} ad so more people see it", "(screen|rank) the CVs that came in on {~weekday}"]
    result: {posting_id: "{~opaque_id}", url: "{~url}"}
    answers: ["The {title} opening is live at {url}.", "I published posting {posting_id}."]
    errors: ["All job posting slots are in use."]

  - tool:
      name: schedule_candidate_interview
      description: Book an interview with a job applicant.
      parameters:
        type: object
        required: [candidate, when]
        properties:
          candidate: {type: string, description: Applicant's name.}
          when: {type: string, description: Date and time in the user's words.}
          interviewers: {type: array, items: {type: string}, description: Staff on the panel.}
          mode: {type: string, enum: [phone, video, onsite], description: How it is held.}
          length_minutes: {type: integer, minimum: 15, maximum: 180, default: 45, description: Length in minutes.}
    values:
      candidate: person_name
      when: [tomorrow at 10, next Tuesday at 2pm, Friday morning, "Monday at 9:30", June 12 at 11am, Thursday afternoon, next Wednesday at noon, the 18th at 4, today at 3pm, March 3rd at 1pm]
      interviewers: first_name
      mode: [{value: phone, say: [by phone, over the phone]}, {value: video, say: [by video, over Zoom, on a video call]}, {value: onsite, say: [in person, at our office, on site]}]
      length_minutes: {range: [15, 120], step: 15}
    requests:
      - "(schedule|book|arrange) an interview with {candidate}{...}"
      - "interview {candidate} {when}[ {mode}]"
      - "{candidate}'s CV looks (great|strong). Let's talk to them {when}{...}."
      - "(can|could) {interviewers} interview {candidate} {when}? Book it."
      - "bring applicant {candidate} into the office{mode=onsite}{...}"
      - "{when} works for {candidate}, so lock in the interview{...}"
      - "I need a {length_minutes}-minute interview slot{...}"
      - "phone screen{mode=phone}, {candidate}, {when}"
      - "We should meet {candidate} before someone else hires them. Set it up for {when}."
      - "(line up|organize) the next hiring round for {candidate}{...}"
      - "send {candidate} an interview invite for {when}[, {length_minutes} minutes]"
      - "I'd like to interview a candidate {mode}{...}"
      - "have {interviewers} on the panel for {candidate}{...}"
      - "(set up|fix|plan|put in|slot in) {candidate}'s interview for {when}{...}"
      - "{candidate} {when} (job interview|interview|screening)[ {length_minutes} (min|mins|minutes)][ with {interviewers}]"
      - "(I need|I want|we'd like) to interview (applicant|candidate|the applicant) {candidate} {when}[ {mode}]"
      - "(invite|get|call) {candidate} (to|for) (an interview|a first round|a final round){...}"
      - "(job|hiring|applicant) interview (booking|request|to add){...}"
      - "{interviewers} will (interview|assess|screen) {candidate} {when}[ {mode}], (book it|send invites|schedule that)"
      - "(Please|Kindly) arrange for the applicant {candidate} to be interviewed {when}[ {mode}][ by a panel consisting of {interviewers}][, allowing {length_minutes} minutes]."
      - "(make|do) interview (appointment|meeting) {when}, candidate [name ]is {candidate}[, {mode}]"
      - "(can|could) (we|you) (fit|squeeze|pencil) {candidate} in for a [{length_minutes} minute ]interview {when}?"
      - "{when}, (video|Zoom){mode=video} interview, {candidate}[, panel {interviewers}]"
      - "(block|reserve|hold) {length_minutes} minutes {when} to interview {candidate}{...}"
      - "{candidate} (applied for|is shortlisted for|is up for) the {~job_title} (job|role), (book|schedule) the interview{...}"
    clauses:
      candidate: ["for candidate {candidate}", "with applicant {candidate}", "where the candidate is {candidate}"]
      when: ["(for|set for) {when}", "happening {when}", "and make it {when}"]
      interviewers: ["with {interviewers} interviewing"]
      mode: ["held {mode}"]
      length_minutes: ["lasting {length_minutes} minutes", "for {length_minutes} (minutes|mins)", "in a {length_minutes}-minute slot"]
    vague: ["set up an interview with {candidate}", "book a candidate interview for {when}"]
    ask:
      candidate: ["Who is the candidate?"]
      when: ["When should the interview be?"]
    near_misses: ["send {~person_name} a rejection letter", "check {~person_name}'s references", "pull up the interview scorecards for {~person_name}", "(cancel|call off) {~person_name}'s interview", "reimburse {~person_name} for travelling to the interview"]
    result: {interview_id: "{~opaque_id}", status: invitations sent}
    answers: ["The interview with {candidate} is booked for {when}.", "Interview {interview_id} is set, with {status}."]
    errors: ["An interviewer is busy at that time."]
