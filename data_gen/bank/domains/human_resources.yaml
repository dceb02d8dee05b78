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
    clauses:
      leave_type: ["(as|counted as) {leave_type}"]
      start_date: ["(starting|from|beginning) {start_date}"]
      days: ["for {days} [working ]days"]
      cover: ["with {cover} covering"]
    vague: ["I want to book {leave_type}", "I need time off starting {start_date}"]
    ask:
      leave_type: ["What kind of leave is it?"]
      start_date: ["What is your first day off?"]
    near_misses: ["who on my team is out on {~weekday}", "is the office closed for {~holiday}", "upload my doctor's note"]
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
    clauses:
      leaveType: ["for {leaveType}", "counting only {leaveType}"]
      employeeId: ["for employee {employeeId}"]
      asOf: ["as of {asOf}"]
    near_misses: ["cash out my unused vacation", "donate some of my leave to {~person_name}", "carry my leftover days into next year"]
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
    clauses:
      request_id: ["(numbered|with ID) {request_id}"]
      decision: ["and mark it (approved{decision=approve}|rejected{decision=reject})"]
      comment: ["with the (note|comment) \"{comment}\""]
    vague: ["{decision} that leave request", "I need to respond to leave request {request_id}"]
    ask:
      request_id: ["What is the request's ID?"]
      decision: ["Do you want to approve or reject it?"]
    near_misses: ["delegate my approvals to {~person_name}", "block out {~month} so nobody can book leave", "list the leave requests waiting for me"]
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
    clauses:
      name: ["under the name {name}"]
      department: ["(in|within) {department}"]
      office: ["(at|based in) the {office} office"]
      include_former: ["including former staff{include_former=true}", "among current staff only{include_former=false}"]
    near_misses: ["change my directory photo", "order a new badge for {~person_name}", "has {~first_name} swiped into the building today"]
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
    clauses:
      month: ["for {month}"]
      year: ["(in|from) {year}"]
      format: ["in {format} format", "as a {format} file"]
    near_misses: ["change my tax withholding", "get me an advance on my salary", "switch my direct deposit to another bank"]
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
    clauses:
      full_name: ["under the name {full_name}"]
      job_title: ["in the role of {job_title}", "with the title {job_title}"]
      start_date: ["starting [on ]{start_date}"]
      department: ["in {department}"]
      contract: ["on a {contract} contract"]
      equipment: ["and have {equipment} ready"]
      remote: ["working remotely{remote=true}", "working on site{remote=false}"]
    vague: ["onboard {full_name}", "we have a new {job_title} starting {start_date}, set them up"]
    ask:
      full_name: ["What is the new hire's name?"]
      job_title: ["What is their job title?"]
      start_date: ["When do they start?"]
    near_misses: ["run a background check on {~person_name}", "start visa sponsorship for {~person_name}", "offboard {~person_name} and revoke their access"]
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
    clauses:
      employee_id: ["for employee {employee_id}"]
      annual_salary: ["with a new salary of {annual_salary}", "at ${annual_salary} a year"]
      effective: ["(effective|as of) {effective}"]
      reason: ["recorded as {reason}"]
    vague: ["give {employee_id} a raise", "change a salary to {annual_salary}"]
    ask:
      employee_id: ["What is the employee's ID?"]
      annual_salary: ["What is the new annual salary?"]
    near_misses: ["grant stock options to {~person_name}", "what are rivals in {~city} paying right now", "pay {~person_name} a one-off bonus"]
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
    clauses:
      employeeId: ["under employee ID {employeeId}"]
      plans: ["(choosing|selecting) {plans}"]
      coverage: ["with {coverage} coverage"]
    vague: ["enroll {employeeId} in benefits", "I want to sign up for {plans}"]
    ask:
      employeeId: ["What is the employee ID?"]
      plans: ["Which plans should I enroll in?"]
    near_misses: ["find an in-network dentist in {~city}", "has my health claim been paid", "send me a new insurance card"]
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
    clauses:
      title: ["(titled|for the role of) {title}"]
      location: ["based in {location}"]
      skills: ["(requiring|asking for) {skills}"]
      salary_range: ["paying ${salary_range.min} to ${salary_range.max}"]
      internal_only: ["for internal candidates only{internal_only=true}", "open to outside applicants{internal_only=false}"]
    vague: ["post a job[ in {location}]", "advertise an opening that needs {skills}"]
    ask:
      title: ["What is the job title?"]
    near_misses: ["take down the {~job_title} ad", "how many people have applied so far", "book us a stand at the {~city} career fair"]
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
    clauses:
      candidate: ["for candidate {candidate}"]
      when: ["(for|set for) {when}"]
      interviewers: ["with {interviewers} interviewing"]
      mode: ["held {mode}"]
      length_minutes: ["lasting {length_minutes} minutes"]
    vague: ["set up an interview with {candidate}", "book a candidate interview for {when}"]
    ask:
      candidate: ["Who is the candidate?"]
      when: ["When should the interview be?"]
    near_misses: ["send {~person_name} a rejection letter", "check {~person_name}'s references", "pull up the interview scorecards for {~person_name}"]
    result: {interview_id: "{~opaque_id}", status: invitations sent}
    answers: ["The interview with {candidate} is booked for {when}.", "Interview {interview_id} is set, with {status}."]
    errors: ["An interviewer is busy at that time."]
