phrasebooks:
  - tool:
      name: final_exam_score_needed
      description: "Find the score needed on a final exam to reach a target course grade."
      parameters:
        type: object
        required: [current_grade, target_grade, exam_weight]
        properties:
          current_grade: {type: number, description: "Course grade so far, out of 100.", minimum: 0, maximum: 100}
          target_grade: {type: number, description: "Overall grade wanted, out of 100.", minimum: 0, maximum: 100}
          exam_weight: {type: number, description: "Share of the grade that the final carries, as a fraction (0.3 for 30%).", minimum: 0, maximum: 1}
    values:
      current_grade: {range: [58, 92], step: 0.5}
      target_grade: {range: [65, 93]}
      exam_weight: [{value: 0.1, say: ["10%", "10 percent"]}, {value: 0.15, say: ["15%", "15 percent"]}, {value: 0.2, say: ["20%", "20 percent"]}, {value: 0.25, say: ["25%", "25 percent"]}, {value: 0.3, say: ["30%", "30 percent"]}, {value: 0.33, say: ["33%", "33 percent"]}, {value: 0.35, say: ["35%", "35 percent"]}, {value: 0.4, say: ["40%", "40 percent"]}, {value: 0.45, say: ["45%", "45 percent"]}, {value: 0.5, say: ["50%", "50 percent"]}, {value: 0.55, say: ["55%", "55 percent"]}, {value: 0.6, say: ["60%", "60 percent"]}]
    requests:
      - "what do I need on (the|my) final{...}"
      - "(required|minimum) final exam score{...}"
      - "I'm sitting at {current_grade} and the final is worth {exam_weight}. What must I score to end up with {target_grade}?"
      - "My scholarship requires an overall {target_grade} in {~school_subject}. The exam makes up {exam_weight} of the grade, and I have {current_grade} going in, so what mark do I need?"
      - "have {current_grade}, want {target_grade}, final is {exam_weight}"
      - "{exam_weight} of my grade rides on the final. (What|Which) score do I have to get{...}?"
      - "(Work out|Calculate) the exam mark that would take me to {target_grade} from {current_grade}{...}."
      - "how well do I have to do in the last exam{...}?"
      - "Can I still (reach|get) {target_grade} overall with a {exam_weight} final to go and {current_grade} so far?"
      - "A student whose coursework averages {current_grade} faces an exam weighted at {exam_weight}. Determine the score required for a course grade of {target_grade}."
      - "(panicking|stressing) about finals, tell me the lowest score I can get away with{...}"
      - "final weight {exam_weight} target {target_grade} current {current_grade}"
      - "{target_grade} is the goal for the course, so what's my number for the final{...}"
    clauses:
      current_grade: ["with {current_grade} in the class so far", "from a current grade of {current_grade}"]
      target_grade: ["to finish on {target_grade}", "aiming for {target_grade} overall"]
      exam_weight: ["when the exam counts for {exam_weight}", "with the final weighted {exam_weight}"]
    vague: ["what do I need on the final to get {target_grade}", "I have {current_grade} and the final is {exam_weight}, what should I score?"]
    ask:
      current_grade: ["What's your grade so far?"]
      target_grade: ["What overall grade are you after?"]
      exam_weight: ["How much of the grade is the final worth?"]
    near_misses: ["which room is my {~school_subject} final in", "move my exam to {~weekday}", "appeal my midterm mark"]
    result: {score_needed: 84.5, achievable: true}
    answers: ["You need {score_needed} on the final.", "Score {score_needed} and you finish on {target_grade}."]
    errors: ["The target cannot be reached even with full marks."]
    after:
      - tool: gradebook.getStanding
        feeds: {current_grade: grade}
        requests:
          - "look up the grade of student {first.student_id} in {first.course_code}, then find what they need on a {exam_weight} final to get {target_grade}"
          - "I'm student {first.student_id}. Given my current mark in {first.course_code}, what gets me to {target_grade} if the final counts for {exam_weight}?"

  - tool:
      name: gradebook.getStanding
      description: "Look up a student's current grade in a course."
      parameters:
        type: object
        required: [student_id, course_code]
        properties:
          student_id: {type: string, description: "Student number."}
          course_code: {type: string, description: "Catalog code of the course."}
          itemized: {type: boolean, description: "List every assignment's score."}
    values:
      student_id: {regex: "(S[0-9]{6}|STU-[0-9]{4}|u[0-9]{7})"}
      course_code: {regex: "(MATH|BIO|CS|HIST|ECON|PSY|ENG|CHEM)[ -]?[1-4][0-4][0-9]"}
    requests:
      - "(show|get|pull up) the current grade{...}"
      - "how is {student_id} doing in {course_code}[?]"
      - "{course_code} grade {student_id}"
      - "My student number is {student_id}, and I would like to know where I stand in {course_code}."
      - "A parent is coming in on {~weekday} to discuss {student_id}. Please bring up the mark{...}."
      - "(am I|is it true I'm) failing {course_code}? ID {student_id}"
      - "check the gradebook{...}"
      - "{student_id}, every assignment score{itemized=true} in {course_code} please"
      - "What (mark|average) does {student_id} have right now{...}?"
      - "Before I write this reference, I need to see how {student_id} has performed in {course_code}."
      - "(open|view) my {course_code} marks{...}"
      - "just the overall number{itemized=false} for {student_id} in {course_code}"
      - "The drop deadline is close, so could you tell me my grade so far{...}?"
    clauses:
      student_id: ["for student {student_id}"]
      course_code: ["in {course_code}", "for the course {course_code}"]
      itemized: ["broken down by assignment{itemized=true}", "without the breakdown{itemized=false}"]
    vague: ["what's my grade in {course_code}", "look up a mark for {student_id}"]
    ask:
      student_id: ["What's the student ID?"]
      course_code: ["Which course?"]
    near_misses: ["send my transcript to {~company_name}", "how many classes have I missed", "reset my student portal password"]
    result: {grade: 78.5, letter: C+}
    answers: ["The grade in {course_code} is {grade}, a {letter}.", "{student_id} has a {letter}, at {grade}."]
    errors: ["That student is not enrolled in the course."]

  - tool:
      name: gradebook.recordScore
      description: "Enter a student's score for an assignment."
      parameters:
        type: object
        required: [student, assignment, points_earned, points_possible]
        properties:
          student: {type: string, description: "Name of the student."}
          assignment: {type: string, description: "Name of the assignment."}
          points_earned: {type: number, description: "Points the student got.", minimum: 0}
          points_possible: {type: number, description: "Most points available.", minimum: 1}
          late: {type: boolean, description: "Flag the work as late."}
    values:
      student: person_name
      assignment: ["Quiz 3", "Lab 2", "Essay 1", "Problem Set 5", "Midterm", "Unit 4 Test", "Book Report", "Homework 7", "Oral Exam", "Poetry Portfolio", "Fractions Worksheet", "Capstone Draft"]
      points_earned: {range: [6, 40], step: 0.5}
      points_possible: [40, 42, 45, 48, 50, 55, 60, 64, 75, 80]
    requests:
      - "(record|enter|log) {points_earned} out of {points_possible}{...}"
      - "{student} got {points_earned}/{points_possible} on {assignment}"
      - "{assignment}: {student}, {points_earned} of {points_possible}"
      - "I have finished marking {assignment}, which was out of {points_possible}. Please give {student} {points_earned}."
      - "(add|put) a score in the gradebook{...}"
      - "{student} handed in {assignment} after the deadline{late=true} and earned {points_earned} of the {points_possible} points. Can you note that?"
      - "give {student} {points_earned} points{...}"
      - "Out of a possible {points_possible}, {student} managed {points_earned}. File that under {assignment}."
      - "forgot to (enter|save) one mark for {assignment}{...}"
      - "{points_earned} points to {student} for {assignment}, max {points_possible}"
      - "Could you post a result for {student}{...}?"
      - "grade entry {assignment} max {points_possible} scored {points_earned} student {student}"
      - "The paper from {student} has finally turned up, and it deserves {points_earned} out of {points_possible}. It belongs to {assignment}."
    clauses:
      student: ["for {student}"]
      assignment: ["on {assignment}", "under {assignment}"]
      points_earned: ["with {points_earned} points earned"]
      points_possible: ["marked out of {points_possible}"]
      late: ["and flag it late{late=true}", "marked as on time{late=false}"]
    vague: ["enter a grade for {student}", "put down {points_earned} for {assignment}"]
    ask:
      student: ["Whose score is it?"]
      assignment: ["Which assignment?"]
      points_earned: ["How many points did they get?"]
      points_possible: ["What was it out of?"]
    near_misses: ["mark {~person_name} absent today", "check this essay for plagiarism", "print the report cards"]
    result: {percentage: 82.5, saved: true}
    answers: ["Saved: {student} has {percentage}% on {assignment}.", "I entered {points_earned} out of {points_possible} for {student}."]
    errors: ["The grading period is locked."]

  - tool:
      name: project_cumulative_gpa
      description: "Combine an existing GPA with one more term's results."
      parameters:
        type: object
        required: [prior_gpa, prior_credits, term_gpa, term_credits]
        properties:
          prior_gpa: {type: number, description: "Cumulative GPA before this term.", minimum: 0, maximum: 4}
          prior_credits: {type: integer, description: "Credits completed before this term."}
          term_gpa: {type: number, description: "GPA for this term.", minimum: 0, maximum: 4}
          term_credits: {type: integer, description: "Credits taken this term."}
    values:
      prior_gpa: {range: [2, 3.95], step: 0.01}
      prior_credits: {range: [24, 110]}
      term_gpa: {range: [2, 4], step: 0.05}
      term_credits: {range: [6, 21]}
    requests:
      - "what will my (overall|cumulative) GPA be{...}"
      - "I have a {prior_gpa} over {prior_credits} credits. If I earn {term_gpa} across this semester's {term_credits}, where does that leave me?"
      - "new gpa: old {prior_gpa} on {prior_credits} cr, term {term_gpa} on {term_credits} cr"
      - "This term I took {term_credits} credits and averaged {term_gpa}. Before that, my {prior_credits} credits stood at {prior_gpa}, so what is the combined figure?"
      - "(project|recalculate|update) my GPA{...}"
      - "how far does a {term_gpa} semester move my GPA{...}?"
      - "{prior_credits} credits at {prior_gpa} plus {term_credits} new ones at {term_gpa}, overall GPA?"
      - "Grad schools will see my GPA after this term. Could you estimate it{...}?"
      - "(fold|merge) a {term_gpa} term into my {prior_gpa} cumulative{...}"
      - "A sophomore with a {prior_gpa} average earns {term_gpa} in the spring. She had {prior_credits} credits and added {term_credits}; find her new GPA."
      - "cumulative GPA forecast{...}"
      - "Where's my {prior_gpa} going to land after {term_credits} more credits{...}?"
      - "{term_gpa} this semester! what's that make my GPA{...}"
    clauses:
      prior_gpa: ["starting from a cumulative {prior_gpa}"]
      prior_credits: ["with {prior_credits} credits already done"]
      term_gpa: ["if I get {term_gpa} this term"]
      term_credits: ["on a {term_credits} credit semester"]
    vague: ["what's my GPA after a {term_gpa} semester", "I have {prior_gpa} over {prior_credits} credits, project my GPA"]
    ask:
      prior_gpa: ["What's your GPA before this term?"]
      prior_credits: ["How many credits have you completed?"]
      term_gpa: ["What's this term's GPA?"]
      term_credits: ["How many credits are you taking this term?"]
    near_misses: ["did I make the dean's list", "what GPA did last year's admitted class have", "book a meeting with my academic adviser"]
    result: {cumulative_gpa: 3.27, total_credits: 78}
    answers: ["Your cumulative GPA would be {cumulative_gpa}.", "That makes {cumulative_gpa} over {total_credits} credits."]
    errors: ["GPA values must be on the four-point scale."]

  - tool:
      name: curve-class-scores
      description: "Shift a set of test scores so that they have a chosen mean."
      parameters:
        type: object
        required: [scores, target_mean]
        properties:
          scores: {type: array, items: {type: number}, description: "Raw scores.", minItems: 4}
          target_mean: {type: number, description: "Mean after curving."}
          cap: {type: number, description: "Highest score allowed after curving."}
    values:
      scores: {range: [31, 88]}
      target_mean: {range: [70, 85], step: 0.5}
      cap: [90, 92, 95, 97, 98, 99, 100, 105, 110]
    requests:
      - "curve {scores}{...}"
      - "The test was harder than I intended, and my students scored {scores}. Please adjust the marks so the average becomes {target_mean}."
      - "(apply|put) a curve{...}"
      - "{scores}: bump these to average {target_mean}[, max {cap}]"
      - "My department expects a class mean of {target_mean}. What would {scores} turn into?"
      - "Can you (scale|shift) my quiz results{...}?"
      - "ceiling {cap}, target mean {target_mean}, raw {scores}"
      - "everyone bombed the midterm, curve it{...}"
      - "Without letting anyone exceed {cap}, raise the marks {scores} until their mean is {target_mean}."
      - "what do the grades look like curved to a {target_mean} average{...}"
      - "(moderate|adjust) the exam marks {scores}{...}"
      - "I'd like the seminar group centred on {target_mean}; at the moment they have {scores}."
      - "grading curve needed{...}"
    clauses:
      scores: ["for the scores {scores}", "where the raw marks are {scores}"]
      target_mean: ["to a mean of {target_mean}", "so they average {target_mean}"]
      cap: ["capped at {cap}", "with nobody above {cap}"]
    vague: ["curve {scores}", "get my class average up to {target_mean}"]
    ask:
      scores: ["What are the raw scores?"]
      target_mean: ["What should the new average be?"]
    near_misses: ["schedule a resit for {~weekday}", "which question did most of my class get wrong", "email the marks to the parents"]
    result: {points_added: 11.5, top_score: 96}
    answers: ["Everyone gains {points_added} points.", "Adding {points_added} points gives a mean of {target_mean}; the top score is {top_score}."]
    errors: ["The cap makes that mean impossible."]

  - tool:
      name: searchCourseCatalog
      description: "Search the college catalog for courses."
      parameters:
        type: object
        required: [subject]
        properties:
          subject: {type: string, description: "Subject to study."}
          level: {type: string, enum: ["introductory", "intermediate", "advanced"], description: "Difficulty."}
          minCredits: {type: integer, description: "Fewest credits."}
          maxFee: {type: number, description: "Highest tuition fee."}
          online: {type: boolean, description: "Taught remotely."}
    values:
      subject: school_subject
      level: [{value: "introductory", say: ["introductory", "beginner", "entry-level"]}, {value: "intermediate", say: ["intermediate", "mid-level"]}, {value: "advanced", say: ["advanced", "upper-level"]}]
      minCredits: {range: [2, 4]}
      maxFee: {range: [150, 2500], step: 50}
    requests:
      - "(find|list|show) [{level} ]{subject} courses{...}"
      - "{subject} classes[ under {maxFee} dollars]"
      - "I work during the day, so I need a {subject} course that I can take remotely{online=true}."
      - "what's on offer in {subject}{...}?"
      - "I am short of {minCredits} credits for graduation. Is there a {subject} class worth at least that many?"
      - "(search|browse) the catalog{...}"
      - "Does the college teach {level} {subject}?"
      - "My employer will pay up to {maxFee} for training, and I would like to study {subject}."
      - "thinking of taking up {subject}, any courses{...}"
      - "{maxFee} max, {minCredits} credits minimum, {subject}"
      - "(I need|Find me) an elective{...}"
      - "Which in-person{online=false} {subject} modules could I choose from?"
      - "Having enjoyed {subject} at school, I want to see what the university runs{...}."
    clauses:
      subject: ["in {subject}"]
      level: ["at {level} standard", "limited to {level} classes"]
      minCredits: ["worth at least {minCredits} credits"]
      maxFee: ["costing no more than {maxFee}", "with fees under {maxFee}"]
      online: ["taught online{online=true}", "held on campus{online=false}"]
    vague: ["what courses are there", "find me a class under {maxFee}"]
    ask:
      subject: ["Which subject?"]
    near_misses: ["find a private {~school_subject} tutor", "when does the semester start", "order the textbook for my class"]
    result: {top_course: HIST 210, matches: 6}
    answers: ["I found {matches} courses; the closest is {top_course}.", "For {subject}, try {top_course}."]
    errors: ["The catalog is being updated."]

  - tool:
      name: registrar.enroll
      description: "Enroll the signed-in student in a course section."
      parameters:
        type: object
        required: [course_code, section, term]
        properties:
          course_code: {type: string, description: "Catalog code."}
          section: {type: integer, description: "Section number.", minimum: 1}
          term: {type: string, enum: ["fall", "spring", "summer", "winter"], description: "Academic term."}
          waitlist: {type: boolean, description: "Join the waiting list if full."}
    values:
      course_code: {regex: "(ART|PHYS|CS|SOC|STAT|PHIL|GEO|MUS)[ -]?[1-4][0-4][0-9]"}
      section: {range: [1, 14]}
      term: [{value: "fall", say: ["fall", "autumn"]}, {value: "spring", say: ["spring"]}, {value: "summer", say: ["summer"]}, {value: "winter", say: ["winter"]}]
    requests:
      - "(enroll|register) me{...}"
      - "sign me up for {course_code}{...}"
      - "{course_code} sec {section} {term}, add it"
      - "My adviser has approved {course_code} for the {term}. Please put me in section {section}."
      - "Section {section} is the only one that fits around my job, so get me a seat{...}."
      - "add {course_code} to my {term} (schedule|timetable){...}"
      - "Can I (join|take) section {section} of {course_code}{...}?"
      - "registration just opened, grab {course_code}{...}"
      - "I would like to take {course_code} in the {term}, section {section}. If there is no room, I am happy to wait in line{waitlist=true}."
      - "{term} enrollment: section {section}, {course_code}"
      - "{~first_name} is in section {section} of {course_code} and I want in too{...}"
      - "(reserve|save) me a place in class{...}"
      - "Since I have passed the prerequisite, could you register me for {course_code}{...}?"
    clauses:
      course_code: ["for {course_code}"]
      section: ["in section {section}"]
      term: ["for the {term} term", "this {term}"]
      waitlist: ["and waitlist me if it's full{waitlist=true}", "but skip the waitlist{waitlist=false}"]
    vague: ["enroll me in {course_code}", "sign me up for a {term} class"]
    ask:
      course_code: ["Which course?"]
      section: ["Which section?"]
      term: ["For which term?"]
    near_misses: ["drop my {~school_subject} class", "pay my tuition bill", "apply for a dorm room"]
    result: {status: enrolled, seats_left: "{~small_count}"}
    answers: ["You're {status} in {course_code}.", "Done. Section {section} has {seats_left} seats left."]
    errors: ["A prerequisite is missing."]
    after:
      - tool: searchCourseCatalog
        feeds: {course_code: top_course}
        requests:
          - "find a {first.subject} course and enroll me in section {section} for {term}"
          - "Search for {first.level} {first.subject}, then register me for the best match, {term} term, section {section}."

  - tool:
      name: build_practice_quiz
      description: "Create a practice quiz on a topic."
      parameters:
        type: object
        required: [topic, question_count, grade_level]
        properties:
          topic: {type: string, description: "What to test."}
          question_count: {type: integer, description: "Number of questions.", minimum: 1}
          grade_level: {type: integer, description: "School grade of the learners.", minimum: 1, maximum: 12}
          formats: {type: array, items: {type: string, enum: ["multiple_choice", "true_false", "short_answer", "matching"]}, description: "Question types."}
          time_limit: {type: integer, description: "Time limit in minutes."}
    values:
      topic: ["photosynthesis", "long division", "the French Revolution", "irregular verbs", "plate tectonics", "cell division", "supply and demand", "Macbeth", "Roman numerals", "covalent bonds", "the water cycle", "trigonometry"]
      question_count: {range: [5, 40]}
      grade_level: {range: [3, 12]}
      formats: [{value: "multiple_choice", say: ["multiple choice"]}, {value: "true_false", say: ["true or false"]}, {value: "short_answer", say: ["short answer"]}, {value: "matching", say: ["matching"]}]
      time_limit: minutes
    requests:
      - "(make|create|build) a (quiz|practice test){...}"
      - "{question_count} questions on {topic}, grade {grade_level}"
      - "My grade {grade_level} class has just finished {topic}. Could you prepare {question_count} questions for them?"
      - "quiz me on {topic}{...}"
      - "I need a {time_limit} minute test of {question_count} questions{...}"
      - "{topic} quiz[, {formats}]{...}"
      - "Our son is in grade {grade_level} and keeps struggling with {topic}, so I want a {question_count} question quiz for practice."
      - "put together {question_count} {formats} questions{...}"
      - "The substitute has {time_limit} minutes to fill with grade {grade_level}. Set a quiz of that length on {topic}, {question_count} questions."
      - "(got|have you got) a revision test for grade {grade_level}{...}?"
      - "help me check what the kids remember about {topic} with a quiz{...}"
      - "pop quiz time! grade {grade_level}, {topic}, {question_count} items"
      - "Would you generate some practice questions{...}?"
    clauses:
      topic: ["on {topic}", "about {topic}"]
      question_count: ["with {question_count} questions"]
      grade_level: ["for grade {grade_level}", "pitched at grade {grade_level}"]
      formats: ["using {formats} items"]
      time_limit: ["timed at {time_limit} minutes"]
    vague: ["make a quiz on {topic}", "I need {question_count} practice questions"]
    ask:
      topic: ["What topic?"]
      question_count: ["How many questions?"]
      grade_level: ["Which grade is it for?"]
    near_misses: ["find a video explaining fractions", "who hasn't submitted the quiz yet", "book the computer lab for {~weekday}"]
    result: {quiz_id: QZ-4821, link: "{~url}"}
    answers: ["Your quiz on {topic} is at {link}.", "Quiz {quiz_id} is ready, with {question_count} questions."]
    errors: ["The question bank has too few items on that topic."]

  - tool:
      name: plan_reading_schedule
      description: "Spread a range of textbook pages over study days."
      parameters:
        type: object
        required: [first_page, last_page, days]
        properties:
          first_page: {type: integer, description: "Page to begin on."}
          last_page: {type: integer, description: "Last page to read."}
          days: {type: integer, description: "Days available.", minimum: 1}
          minutes_per_page: {type: number, description: "Reading pace."}
    values:
      first_page: {range: [1, 140]}
      last_page: {range: [160, 780]}
      days: days
      minutes_per_page: {range: [1.5, 6], step: 0.5}
    requests:
      - "(split|spread|divide) pages {first_page} to {last_page}{...}"
      - "The exam is in {days} days and covers everything through page {last_page}. I am on page {first_page}, so how much should I read daily?"
      - "(make|draw up) a reading plan{...}"
      - "pp. {first_page}-{last_page} in {days} days"
      - "{days} days to get through the textbook, pace me{...}"
      - "how many pages a day{...}?"
      - "I read a page in about {minutes_per_page} minutes. Schedule pages {first_page} through {last_page} across {days} days."
      - "need to reach page {last_page} from {first_page}, daily targets please{...}"
      - "Our professor assigned pages {first_page} to {last_page}, and we were given only {days} days. Can you break that down?"
      - "I'm behind on my {~school_subject} reading, chunk it up{...}"
      - "study schedule, {days} days, end page {last_page}, start page {first_page}"
      - "If I open the book at page {first_page} tonight, what is my daily quota{...}?"
      - "(ration|portion) out the set text{...}"
    clauses:
      first_page: ["starting at page {first_page}"]
      last_page: ["up to page {last_page}"]
      days: ["over {days} days"]
      minutes_per_page: ["at {minutes_per_page} minutes a page"]
    vague: ["plan my reading over {days} days", "I have to get to page {last_page}, make a schedule"]
    ask:
      first_page: ["Which page do you start on?"]
      last_page: ["What's the last page?"]
      days: ["How many days do you have?"]
    near_misses: ["summarise chapter four of my textbook", "is the library open on {~weekday}", "sell my used textbooks"]
    result: {pages_per_day: "{~count}"}
    answers: ["Read {pages_per_day} pages a day.", "At {pages_per_day} pages daily you'll reach page {last_page} in time."]
    errors: ["The page range is empty."]

  - tool:
      name: citation.formatBook
      description: "Format a reference to a book."
      parameters:
        type: object
        required: [title, authors, year, style]
        properties:
          title: {type: string, description: "Book title."}
          authors: {type: array, items: {type: string}, description: "Authors, in order."}
          year: {type: integer, description: "Year of publication."}
          style: {type: string, enum: ["apa", "mla", "chicago", "harvard", "ieee"], description: "Citation style."}
          edition: {type: integer, description: "Edition number."}
    values:
      title: book_title
      authors: person_name
      year: {range: [1950, 2025]}
      style: [{value: "apa", say: ["APA"]}, {value: "mla", say: ["MLA"]}, {value: "chicago", say: ["Chicago"]}, {value: "harvard", say: ["Harvard"]}, {value: "ieee", say: ["IEEE"]}]
      edition: {range: [2, 11]}
    requests:
      - "cite {title}{...}"
      - "{style} (citation|reference) for a book{...}"
      - "My supervisor insists on {style}. How should I list {title}, which {authors} published in {year}?"
      - "{authors}, {year}, {title}, {style} please"
      - "(format|write) a bibliography entry{...}"
      - "I quoted {title} by {authors} in my essay and need the {style} reference. My copy is from {year}."
      - "how do I reference a {year} book by {authors}{...}?"
      - "Put edition {edition} of {title} into {style} form{...}."
      - "works cited line for {title} \\({year}\\){...}"
      - "One source is still missing from my thesis: {title}, {year}, by {authors}. The journal uses {style}."
      - "can you do the {style} thing for {title}{...}"
      - "Turn this into a proper reference, {style} format: {title} / {authors} / {year}"
      - "I always get the punctuation wrong in citations, so please do one for a book{...}."
    clauses:
      title: ["titled {title}"]
      authors: ["by {authors}", "written by {authors}"]
      year: ["published in {year}"]
      style: ["in {style} style", "following {style}"]
      edition: ["using edition {edition}"]
    vague: ["cite {title}", "I need a book reference in {style}"]
    ask:
      title: ["What's the title?"]
      authors: ["Who wrote it?"]
      year: ["What year was it published?"]
      style: ["Which citation style?"]
    near_misses: ["find peer-reviewed papers on {~school_subject}", "export my Zotero library", "how many times has my paper been cited"]
    result: {reference_id: ref-118, added: true}
    answers: ["The {style} reference for {title} is saved as {reference_id}.", "I formatted {title}; it's entry {reference_id}."]
    errors: ["An author's name could not be parsed."]
