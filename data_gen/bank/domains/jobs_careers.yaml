phrasebooks:
  - tool:
      name: jobboard.search_vacancies
      description: Searches the vacancies that are open today by role and location.
      parameters:
        type: object
        required: [role, city]
        properties:
          role: {type: string, description: Job title to look for.}
          city: {type: string, description: Where the job is based.}
          contract: {type: string, enum: [full_time, part_time, temporary, internship], description: The type of employment.}
          min_salary_k: {type: integer, description: "Lowest annual pay in thousands, so 60 means 60,000."}
    values:
      role: job_title
      city: city
      contract: [{value: full_time, say: [full-time]}, {value: part_time, say: [part-time]}, {value: temporary, say: [temporary, temp]}, {value: internship, say: [internship]}]
      min_salary_k: [{value: 35, say: ["$35,000"]}, {value: 40, say: [40k]}, {value: 45, say: ["$45,000"]}, {value: 50, say: [fifty thousand]}, {value: 58, say: [$58k]}, {value: 65, say: ["65,000 dollars"]}, {value: 72, say: ["$72,000"]}, {value: 80, say: [80 grand]}, {value: 95, say: [95k]}, {value: 100, say: ["$100,000"]}, {value: 120, say: [120 thousand]}, {value: 150, say: ["$150,000"]}]
    requests:
      - "Find [{contract} ]{role} vacancies in {city}."
      - "I am moving to {city} in 2 months. Is anyone there hiring for {role} positions?"
      - "Which {role} jobs in {city} pay at least {min_salary_k} a year?"
      - "Please show me the current job openings{...}."
      - "My partner wants {contract} work in {city}. Could you search for \"{role}\"?"
      - "After years at {~company_name}, I am ready for a change. What {role} posts are open in {city}?"
      - "In {city}, are there any advertised roles under the title {role}?"
      - "{role} jobs {city}[ {min_salary_k} and up]"
      - "who's hiring{...}?"
      - "just got laid off, show me what's out there{...}"
      - "job search{...}"
      - "anything going in {city}, {role} wise"
    clauses:
      role: ["for {role} roles"]
      city: ["in {city}"]
      contract: ["limited to {contract} posts"]
      min_salary_k: ["paying {min_salary_k} or more"]
    vague: ["Find me a job in {city}."]
    ask:
      role: ["What kind of role?"]
      city: ["In which city?"]
    near_misses: ["What is the unemployment rate in {~city}?", "How do I explain a 2-year gap in an interview?", "File my unemployment claim.", "What is the culture like at {~company_name}?"]
    result: {openings: 23, top_employer: "{~company_name}"}
    answers: ["There are {openings} openings in {city}, including one at {top_employer}."]
    errors: ["The job index is being rebuilt."]
  - tool:
      name: jobboard.subscribe_alert
      description: Email the user whenever new vacancies that match some keywords are posted.
      parameters:
        type: object
        required: [keywords, email]
        properties:
          keywords: {type: array, items: {type: string}, description: Skills that a posting must mention.}
          email: {type: string, description: Where the alerts are sent.}
          remote_only: {type: boolean, description: Leave out jobs that require office attendance.}
    values:
      keywords: skill
      email: email
    requests:
      - "Email {email} whenever a new job mentions {keywords}."
      - "I am happy where I am for another 6 months. Still, could you send future {keywords} postings to {email}?"
      - "Please create a job alert{...}."
      - "My address is {email}. Notify me of new remote-only{remote_only=true} vacancies involving {keywords}."
      - "Can you watch the job board for {keywords} and write to {email} when something appears?"
      - "Subscribe {email} to vacancy alerts with the keywords {keywords}."
      - "As roles that need {keywords} are posted, I would like to hear of them at {email}."
      - "job alert {keywords} to {email}"
      - "tired of refreshing the job board, alert me instead{...}"
      - "keep {email} posted on new {keywords} gigs[, remote only{remote_only=true}]"
      - "vacancy notifications on{...}"
      - "tip me off about future openings{...}"
    clauses:
      keywords: ["for {keywords}"]
      email: ["at {email}"]
      remote_only: ["for remote jobs only{remote_only=true}", "office jobs included{remote_only=false}"]
    vague: ["Set up a job alert for {keywords}."]
    ask:
      keywords: ["Which keywords should it watch?"]
      email: ["Which email address should it use?"]
    near_misses: ["Turn off all 3 of my job alerts.", "In which month do companies hire most?", "Hide my profile from {~company_name}.", "Which recruiters viewed my profile?"]
    result: {alert_id: "{~opaque_id}"}
    answers: ["Alert {alert_id} will write to {email}."]
    errors: ["You have reached the limit of alerts."]
  - tool:
      name: submit_job_application
      description: Applies to a posted vacancy with a resume from the user's files.
      parameters:
        type: object
        required: [posting_id, resume_file]
        properties:
          posting_id: {type: string, description: Reference number of the vacancy.}
          resume_file: {type: string, description: File name of the resume to attach.}
          referrer: {type: string, description: Employee who referred the applicant.}
          needs_sponsorship: {type: boolean, description: Whether a work visa must be sponsored.}
    values:
      posting_id: {regex: "(REQ|JOB|VAC)-[0-9]{5}"}
      resume_file: {regex: "(cv|resume)_(final|short|tech|new|v[2-9])\\.(pdf|docx)"}
      referrer: person_name
    requests:
      - "Please apply to {posting_id} with {resume_file}."
      - "{referrer} referred me for vacancy {posting_id}. Could you submit \"{resume_file}\"?"
      - "The posting closes in 2 hours. Send {resume_file} as my application for {posting_id}."
      - "I would like to be considered for {posting_id}, and I will need visa sponsorship{needs_sponsorship=true}. My CV is {resume_file}."
      - "Can you submit my job application{...}?"
      - "Using {resume_file}, put me forward for job {posting_id}."
      - "{~company_name} is advertising {posting_id}. Would you enter my application with {resume_file} attached?"
      - "apply {posting_id} {resume_file}[ referred by {referrer}]"
      - "throw my hat in the ring{...}"
      - "{posting_id} is my dream job, apply{...}"
      - "fire {resume_file} off to {posting_id}"
      - "send in the application{...}"
    clauses:
      posting_id: ["for vacancy {posting_id}"]
      resume_file: ["with {resume_file} attached"]
      referrer: ["naming {referrer} as my referrer"]
      needs_sponsorship: ["noting that I need visa sponsorship{needs_sponsorship=true}", "noting that I need no sponsorship{needs_sponsorship=false}"]
    vague: ["Apply to {posting_id} for me."]
    ask:
      posting_id: ["What is the vacancy reference?"]
      resume_file: ["Which resume file should I attach?"]
    near_misses: ["Has {~company_name} read my application yet?", "Are cover letters still expected?", "Reschedule my interview to 3 pm.", "Renew my work visa."]
    result: {application_id: "{~numeric_id}"}
    answers: ["You have applied to {posting_id}. The application number is {application_id}."]
    errors: ["The vacancy has closed."]
  - tool:
      name: scoreResumeAgainstPosting
      description: Rates how well a resume fits a vacancy. The employer sees nothing.
      parameters:
        type: object
        required: [resume_file, posting_id]
        properties:
          resume_file: {type: string, description: The resume document to assess.}
          posting_id: {type: string, description: The vacancy to compare it with.}
          max_tips: {type: integer, default: 5, description: Most suggestions to return. Defaults to 5.}
    values:
      resume_file: {regex: "(cv|resume)_(final|short|tech|new|v[2-9])\\.(pdf|docx)"}
      posting_id: {regex: "(REQ|JOB|VAC)-[0-9]{5}"}
      max_tips: {range: [2, 12]}
    requests:
      - "How well does {resume_file} match vacancy {posting_id}?"
      - "Do not apply yet. First score \"{resume_file}\" against {posting_id}."
      - "I have had 11 rejections. Would {resume_file} pass the screening for {posting_id}?"
      - "Compare the requirements of {posting_id} with {resume_file}[ and give me up to {max_tips} tips]."
      - "Please rate the fit of my resume{...}."
      - "Which keywords from {posting_id} are missing in {resume_file}?"
      - "In at most {max_tips} suggestions, how could {resume_file} suit job {posting_id} better?"
      - "match score {resume_file} vs {posting_id}"
      - "does my CV stand a chance{...}?"
      - "ATS check{...}"
      - "be honest, is {posting_id} a stretch going by {resume_file}"
      - "grade my resume{...}"
    clauses:
      resume_file: ["using {resume_file}"]
      posting_id: ["against {posting_id}"]
      max_tips: ["with no more than {max_tips} tips"]
    vague: ["Is {resume_file} a good match for the job?"]
    ask:
      resume_file: ["Which resume should I assess?"]
      posting_id: ["Against which vacancy?"]
    near_misses: ["Translate my CV into {~language}.", "Should a resume ever run to 3 pages?", "How many people applied for the same job?", "Retouch my profile photo."]
    result: {score: 74, missing: "{~skill}"}
    answers: ["{resume_file} scores {score} out of 100. It lacks any mention of {missing}."]
    errors: ["The resume could not be parsed."]
  - tool:
      name: salary.market_benchmark
      description: Returns market pay for an occupation in a city from survey data.
      parameters:
        type: object
        required: [occupation, city]
        properties:
          occupation: {type: string, description: The job title to benchmark.}
          city: {type: string, description: City of the labour market.}
          years_experience: {type: integer, description: Years spent in the occupation.}
          quantile: {type: number, default: 0.5, description: "Point in the pay distribution, as a fraction from 0 to 1."}
    values:
      occupation: job_title
      city: city
      years_experience: {range: [2, 25]}
      quantile: [{value: 0.1, say: [10th percentile]}, {value: 0.2, say: [20th percentile]}, {value: 0.25, say: [25th percentile, lower quartile]}, {value: 0.3, say: [30th percentile]}, {value: 0.4, say: [40th percentile]}, {value: 0.5, say: [median]}, {value: 0.6, say: [60th percentile]}, {value: 0.7, say: [70th percentile]}, {value: 0.75, say: [75th percentile, upper quartile]}, {value: 0.8, say: [80th percentile]}, {value: 0.9, say: [90th percentile]}, {value: 0.95, say: [95th percentile]}]
    requests:
      - "What is the going salary for {occupation} roles in {city}?"
      - "I am 44 and have {years_experience} years of experience in {occupation} work. What does that pay in {city}?"
      - "Give me the {quantile} of pay for the title \"{occupation}\" in {city}."
      - "My review is on {~weekday}. What do employers in {city} pay for {occupation} positions?"
      - "Please look up market pay{...}."
      - "For {city}, benchmark {occupation} salaries[ at {years_experience} years of experience]."
      - "How much can someone earn in {city} with the title {occupation}?"
      - "{occupation} salary {city}[ {quantile}]"
      - "I suspect I'm underpaid, what's the market rate{...}?"
      - "pay benchmark{...}"
      - "{city}, {occupation}, {years_experience} yrs in, what should I be making"
      - "what do people earn{...}"
    clauses:
      occupation: ["in {occupation} roles"]
      city: ["in {city}"]
      years_experience: ["with {years_experience} years of experience"]
      quantile: ["at the {quantile}"]
    vague: ["What do {occupation} roles pay?"]
    ask:
      occupation: ["For which occupation?"]
      city: ["In which city?"]
    near_misses: ["How much income tax is due on 64,000?", "How should I open a conversation about a raise?", "What does my colleague {~first_name} earn?", "What is the cost of living in {~city}?"]
    result: {annual_pay: 71500, sample_size: 340}
    answers: ["The benchmark in {city} is {annual_pay} a year, from {sample_size} reports."]
    errors: ["Too few salaries were reported."]
  - tool:
      name: value_job_offer
      description: Adds up the first-year worth of an offer from its pay components.
      parameters:
        type: object
        required: [base_salary, bonus_percent]
        properties:
          base_salary: {type: integer, description: Annual base pay in dollars.}
          bonus_percent: {type: number, description: Target bonus as a percentage of base.}
          signing_bonus: {type: integer, description: One-time payment on joining.}
          equity:
            type: object
            description: "The stock grant, if any."
            properties:
              grant_value: {type: integer, description: Dollar value of the whole grant.}
              vesting_years: {type: integer, description: Years over which it vests.}
    values:
      base_salary: {range: [48000, 210000], step: 1000}
      bonus_percent: {range: [2.5, 30], step: 2.5}
      signing_bonus: {range: [2000, 30000], step: 1000}
      equity.grant_value: {range: [20000, 300000], step: 10000}
      equity.vesting_years: {range: [2, 5]}
    requests:
      - "What is an offer of ${base_salary} with a {bonus_percent}% bonus worth in the first year?"
      - "They will pay ${signing_bonus} on signing, a base of ${base_salary} and a {bonus_percent} percent bonus. What is the total?"
      - "My offer includes ${equity.grant_value} in stock over {equity.vesting_years} years, ${base_salary} in salary and a {bonus_percent}% bonus. Please value it."
      - "I have 5 days to answer {~company_name}. The bonus is {bonus_percent}% on a ${base_salary} base. What does the package come to?"
      - "Calculate the total compensation of my job offer{...}."
      - "The role pays {base_salary} dollars with no annual bonus{bonus_percent=0}, plus {signing_bonus} for joining. What is year one worth?"
      - "Could you total an offer with a target bonus of {bonus_percent}% and a salary of ${base_salary}?"
      - "TC: base {base_salary}, bonus {bonus_percent}%[, sign-on {signing_bonus}]"
      - "got an offer! what's it really worth{...}?"
      - "first-year comp{...}"
      - "{base_salary} plus {bonus_percent}% bonus, all in that's what"
      - "add up this pay package{...}"
    clauses:
      base_salary: ["on a base of ${base_salary}"]
      bonus_percent: ["with a {bonus_percent}% bonus"]
      signing_bonus: ["plus ${signing_bonus} at signing"]
      equity: ["with ${equity.grant_value} of stock vesting over {equity.vesting_years} years"]
    vague: ["Value my offer, which has a {bonus_percent}% bonus."]
    ask:
      base_salary: ["What is the base salary?"]
      bonus_percent: ["What is the bonus percentage?"]
    near_misses: ["What does a 1-year vesting cliff mean?", "Accept the offer from {~company_name}.", "Is my non-compete clause enforceable?", "Exercise 500 of my stock options."]
    result: {first_year_total: 142300}
    answers: ["The offer is worth {first_year_total} in the first year."]
    errors: ["The calculator is unavailable."]
  - tool:
      name: profile.add_position
      description: Add a job to the work history on the user's career profile.
      parameters:
        type: object
        required: [title, employer, start_year]
        properties:
          title: {type: string, description: Title held in the job.}
          employer: {type: string, description: Name of the organisation.}
          start_year: {type: integer, description: Year in which the job began.}
          end_year: {type: integer, description: Year it ended. Omit for a current job.}
          skills: {type: array, items: {type: string}, description: Skills used in the role.}
    values:
      title: job_title
      employer: company_name
      start_year: {range: [2001, 2018]}
      end_year: {range: [2019, 2026]}
      skills: skill
    requests:
      - "Add {title} at {employer} to my profile, starting in {start_year}."
      - "From {start_year} to {end_year}, I worked for {employer} as {title}. Please put that in my work history."
      - "I left {employer} in {end_year}, having joined in {start_year}. Could you record the role \"{title}\"?"
      - "My profile omits my job as {title} with {employer}, which began in {start_year}. Please add it[ and tag {skills}]."
      - "I would like a new entry in my work history{...}."
      - "Since {start_year}, I have led 8 people at {employer} as {title}. Can you list that on my career page?"
      - "Record a position. Employer: {employer}. Title: {title}. First year: {start_year}."
      - "add job {title}, {employer}, {start_year}[-{end_year}]"
      - "forgot to put {employer} on my profile, add it{...}"
      - "update my experience section{...}"
      - "joined {employer} in {start_year} as {title}, stick it on my profile"
      - "log a role on my career profile{...}"
    clauses:
      title: ["as {title}"]
      employer: ["at {employer}"]
      start_year: ["starting in {start_year}"]
      end_year: ["ending in {end_year}"]
      skills: ["tagged with {skills}"]
    vague: ["Add my time at {employer} to my profile."]
    ask:
      title: ["What was your title?"]
      employer: ["Who was the employer?"]
      start_year: ["In which year did you start?"]
    near_misses: ["Add my 2014 degree to my profile.", "Delete the oldest job from my work history.", "Should I list a job that lasted 3 months?", "Export my profile as a PDF."]
    result: {completeness: 85}
    answers: ["The role at {employer} is added. Your profile is {completeness}% complete."]
    errors: ["That position is already listed."]
  - tool:
      name: request_reference_letter
      description: Sends a former colleague a secure link for writing a professional reference.
      parameters:
        type: object
        required: [referee_email, target_employer]
        properties:
          referee_email: {type: string, description: Email of the person who will write it.}
          target_employer: {type: string, description: Company that will receive the letter.}
          shared_employer: {type: string, description: Company where you worked together.}
          due_date: {type: string, description: Deadline formatted as YYYY-MM-DD.}
    values:
      referee_email: email
      target_employer: company_name
      shared_employer: company_name
      due_date: iso_date
    requests:
      - "Ask {referee_email} to write me a reference for {target_employer}."
      - "My old manager from {shared_employer} is at {referee_email}. Could you request a letter for my application to {target_employer}?"
      - "{target_employer} wants a reference by {due_date}. Please invite {referee_email} to provide it."
      - "I have 1 of my 2 references for {target_employer}. Can you request the other from {referee_email}?"
      - "Please send a reference request{...}."
      - "I am applying to {target_employer} and worked with {referee_email} at {shared_employer}. Would you ask for a recommendation?"
      - "Have \"{referee_email}\" submit a letter of recommendation to {target_employer}[ by {due_date}]."
      - "ref request {referee_email}, applying to {target_employer}"
      - "need someone to vouch for me, send the reference link{...}"
      - "{referee_email} agreed to be my referee for {target_employer}, send the form"
      - "get a recommendation letter going{...}"
      - "reference invite{...}"
    clauses:
      referee_email: ["with {referee_email} as referee"]
      target_employer: ["for my application to {target_employer}"]
      shared_employer: ["mentioning our time together at {shared_employer}"]
      due_date: ["due by {due_date}"]
    vague: ["I need a reference for {target_employer}."]
    ask:
      referee_email: ["What is your referee's email?"]
      target_employer: ["Which company is the letter for?"]
    near_misses: ["Show me what {~first_name} wrote in my reference.", "Can an employer refuse to give a reference?", "Order a background check on myself.", "Is a 10-year-old reference still useful?"]
    result: {status: sent}
    answers: ["The request was {status} to {referee_email}."]
    errors: ["The invitation bounced."]
  - tool:
      name: startMockInterview
      description: Begins a practice interview with questions tailored to a target role.
      parameters:
        type: object
        required: [role, format]
        properties:
          role: {type: string, description: The job being prepared for.}
          format: {type: string, enum: [behavioral, technical, case_study, phone_screen], description: Which interview round to simulate.}
          questions: {type: integer, default: 6, description: How many questions to ask.}
          seconds_per_answer: {type: integer, description: "Time allowed for each answer, in seconds."}
    values:
      role: job_title
      format: [{value: behavioral, say: [behavioral, competency]}, {value: technical, say: [technical]}, {value: case_study, say: [case study, business case]}, {value: phone_screen, say: [phone screen, screening call]}]
      questions: {range: [3, 15]}
      seconds_per_answer: [{value: 30, say: [30 seconds, half a minute]}, {value: 40, say: [40 seconds]}, {value: 45, say: [45 seconds]}, {value: 60, say: [one minute]}, {value: 75, say: [75 seconds]}, {value: 90, say: [90 seconds, a minute and a half]}, {value: 100, say: [100 seconds]}, {value: 120, say: [two minutes]}, {value: 180, say: [3 minutes]}, {value: 240, say: [four minutes]}, {value: 300, say: [5 minutes]}, {value: 600, say: [ten minutes]}]
    requests:
      - "Start a mock {format} interview for the {role} position."
      - "I meet {~company_name} in 3 days about the {role} job. Can we rehearse the {format} round?"
      - "Give me {questions} {format} practice questions for the role of {role}[, allowing {seconds_per_answer} each]."
      - "Could you run a practice interview{...}?"
      - "The title is \"{role}\" and the round is {format}. Please simulate it."
      - "With {seconds_per_answer} per answer, put me through a {format} interview for the {role} opening."
      - "I tend to freeze in {format} interviews. May I practise one for the {role} vacancy?"
      - "mock interview {role}, {format}[, {questions} qs]"
      - "grill me like a hiring manager{...}"
      - "interview dry run{...}"
      - "so nervous about the {role} interview, let's practise{...}"
      - "{format} round rehearsal, going for {role}"
    clauses:
      role: ["for the {role} job"]
      format: ["in {format} format"]
      questions: ["with {questions} questions"]
      seconds_per_answer: ["allowing {seconds_per_answer} per answer"]
    vague: ["Let's do a {format} mock interview."]
    ask:
      role: ["Which role are you preparing for?"]
      format: ["Behavioral, technical, case study or phone screen?"]
    near_misses: ["What should I wear to an interview at a bank?", "Replay my last 2 practice sessions.", "Book a session with a human career coach.", "Who is on my interview panel on {~weekday}?"]
    result: {session: "{~url}"}
    answers: ["Your practice interview is ready at {session}."]
    errors: ["You have no practice sessions left this month."]
  - tool:
      name: last_working_day
      description: Works out the final day of employment from a resignation date and notice period.
      parameters:
        type: object
        required: [resignation_date, notice_weeks]
        properties:
          resignation_date: {type: string, description: "Day notice is given, as YYYY-MM-DD."}
          notice_weeks: {type: integer, description: Contractual notice in weeks.}
          unused_leave_days: {type: integer, default: 0, description: Leave days taken at the end of notice.}
    values:
      resignation_date: iso_date
      notice_weeks: {range: [2, 13]}
      unused_leave_days: {range: [2, 9]}
    requests:
      - "If I resign on {resignation_date} with {notice_weeks} weeks of notice, when is my last day?"
      - "My contract requires {notice_weeks} weeks. I hand in my letter on {resignation_date}. When can I leave?"
      - "I will use {unused_leave_days} days of leave at the end. What is my final day if {notice_weeks} weeks of notice start on {resignation_date}?"
      - "After 7 years here, I am quitting on {resignation_date}. When does a notice period of {notice_weeks} weeks end?"
      - "Please calculate my last working day{...}."
      - "I must give a fortnight's notice{notice_weeks=2} and will do so on {resignation_date}. On what date do I finish?"
      - "Work out the leaving date for someone on {notice_weeks} weeks of notice who resigns on {resignation_date}."
      - "last day? notice {resignation_date}, {notice_weeks} wks[, {unused_leave_days} days leave left]"
      - "when am I finally free of this job{...}?"
      - "notice end date{...}"
      - "quitting {resignation_date}, owe them {notice_weeks} weeks, when do I clear my desk"
      - "new boss is asking when I finish here, work it out{...}"
    clauses:
      resignation_date: ["if I resign on {resignation_date}"]
      notice_weeks: ["given {notice_weeks} weeks of notice"]
      unused_leave_days: ["using up {unused_leave_days} days of leave"]
    vague: ["When is my last day if I resign on {resignation_date}?"]
    ask:
      resignation_date: ["On what date will you resign?"]
      notice_weeks: ["How many weeks is your notice period?"]
    near_misses: ["How much severance is owed after 9 years?", "Send my resignation to HR.", "What does garden leave mean?", "Transfer my pension to {~company_name}."]
    result: {last_day: "{~iso_date}"}
    answers: ["Your last working day is {last_day}."]
    errors: ["The working calendar could not be loaded."]
