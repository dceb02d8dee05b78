phrasebooks:
  - tool:
      name: questionnaire.add_rating_item
      description: Appends a statement to a survey for respondents to rate on a numbered scale.
      parameters:
        type: object
        required: [survey, statement]
        properties:
          survey: {type: string, description: Name of the survey being edited.}
          statement: {type: string, description: The wording that respondents rate.}
          scale:
            type: object
            description: Shape of the rating scale.
            properties:
              points: {type: integer, description: Number of steps. Defaults to 5.}
              low_label: {type: string, description: Caption at the bottom end.}
              high_label: {type: string, description: Caption at the top end.}
    values:
      survey: [Staff Pulse, Campus Life, Exit Survey, Sleep Habits, Parent Voice, Wellbeing 2027, Remote Work, Patient Experience, Alumni Check, Volunteer Views, Spring Climate, Course Feedback]
      statement: [I feel valued at work, My workload is manageable, I sleep well most nights, I trust my colleagues, I find it easy to relax, My opinions are heard, I enjoy meeting new people, I know where to get help, I worry about small things, My goals are clear, I feel safe here, I finish what I start]
      scale.points: {range: [3, 11]}
      scale.low_label: [never, not at all, strongly disagree, rarely, untrue, very unlike me, hardly ever, disagree, not really, no way, seldom, not true of me]
      scale.high_label: [always, completely, strongly agree, very often, very true, just like me, nearly always, agree, definitely, absolutely, constantly, very much]
    requests:
      - "Add the rating item '{statement}' to the {survey} survey."
      - "In {survey}, ask people to rate '{statement}' on a {scale.points}-point scale."
      - "Could you add a Likert item{...}?"
      - "Put '{statement}' in {survey}, rated from '{scale.low_label}' to '{scale.high_label}'."
      - "{survey} has 18 questions so far. Please append a statement for people to rate{...}."
      - "We want to know how far people agree with '{statement}'. Include it in '{survey}'."
      - "With '{scale.high_label}' at the top of the scale and '{scale.low_label}' at the bottom, add '{statement}' to {survey}."
      - "likert '{statement}' -> {survey}[, {scale.points} pts]"
      - "new rating question{...}"
      - "{~first_name} wants '{statement}' as a scale item in {survey}"
      - "{survey}: add agree scale item '{statement}'"
      - "have them rate '{statement}' too{...}"
    clauses:
      survey: ["in the {survey} survey"]
      statement: ["worded '{statement}'"]
      scale: ["on a scale of {scale.points} points"]
    vague: ["Add a rating item to {survey}."]
    ask:
      survey: ["Which survey is it for?"]
      statement: ["What statement should people rate?"]
    near_misses: ["Who was Rensis Likert?", "Delete question 7 from my survey.", "Change the survey theme to {~color}.", "Translate the questionnaire into {~language}."]
    result: {position: "{~count}"}
    answers: ["It is now question {position} of {survey}."]
    errors: ["The survey is live and cannot be edited."]
  - tool:
      name: questionnaire.add_choice_item
      description: Appends a multiple-choice question with a fixed list of answers to a survey.
      parameters:
        type: object
        required: [survey, prompt, options]
        properties:
          survey: {type: string, description: The survey that gets the question.}
          prompt: {type: string, description: The question shown to respondents.}
          options: {type: array, items: {type: string}, minItems: 2, maxItems: 5, description: Answers in the order displayed.}
          multi_select: {type: boolean, description: Let respondents tick more than one answer.}
    values:
      survey: [Commuter Study, Town Travel, Student Census, Green Office, Visitor Poll, Mobility Panel, Daily Routines, School Run, Weekend Habits, Member Poll, Access Audit, Autumn Intake]
      prompt: [How do you get to work, How did you travel today, Which do you use most, Which feels safest, What would you rather use, How do you reach campus, Which is least stressful, What did you use last week, Which costs you most, How will you get home, Which do you avoid, What do your children use]
      options: [bus, train, car, bicycle, tram, walking, taxi, scooter, ferry, subway, motorbike, carpool]
    requests:
      - "Add the question '{prompt}' to {survey}, with the choices {options}."
      - "In the {survey} survey, offer {options} as answers to '{prompt}'[, and let people tick several{multi_select=true}]."
      - "Please create a multiple-choice question{...}."
      - "The options are {options}, and the question is '{prompt}'. Could you put that in {survey}?"
      - "{survey} goes out to 400 people. First add the choice question '{prompt}'{...}."
      - "Respondents to {survey} should pick exactly one{multi_select=false} of {options} when asked '{prompt}'. Set that up."
      - "Can '{survey}' also ask '{prompt}'? The answers would be {options}."
      - "mcq for {survey}: '{prompt}' / {options}"
      - "checkbox question{multi_select=true}{...}"
      - "stick '{prompt}' in {survey} with {options} to pick from"
      - "choice item in {survey}{...}"
      - "answers {options}; question '{prompt}'; survey {survey}"
    clauses:
      survey: ["for the {survey} survey"]
      prompt: ["asking '{prompt}'"]
      options: ["with the options {options}"]
      multi_select: ["allowing several answers{multi_select=true}", "allowing a single answer{multi_select=false}"]
    vague: ["Add the multiple-choice question '{prompt}' to {survey}."]
    ask:
      survey: ["Which survey should I add it to?"]
      prompt: ["What is the question?"]
      options: ["Which answers should it offer?"]
    near_misses: ["What makes a question leading?", "Skip to page 3 when someone answers no.", "Print 150 paper copies of the questionnaire.", "Add a file upload field to my form."]
    result: {item_id: "{~opaque_id}"}
    answers: ["Question {item_id} was added to {survey}."]
    errors: ["Two of the options are identical."]
  - tool:
      name: net_promoter_from_counts
      description: Turns the tallies of a would-you-recommend question into a Net Promoter Score.
      parameters:
        type: object
        required: [promoters, passives, detractors]
        properties:
          promoters: {type: integer, description: People who answered 9 or 10.}
          passives: {type: integer, description: People who answered 7 or 8.}
          detractors: {type: integer, description: People who answered 6 or lower.}
    values:
      promoters: {range: [20, 900]}
      passives: {range: [12, 400]}
      detractors: {range: [11, 300]}
    requests:
      - "What is our NPS with {promoters} promoters, {passives} passives and {detractors} detractors?"
      - "In {~month}, {detractors} people scored us 6 or lower, {passives} gave 7 or 8, and {promoters} gave 9 or 10. Calculate the Net Promoter Score."
      - "Please work out the Net Promoter Score{...}."
      - "We counted {passives} passives, {detractors} detractors and {promoters} promoters. What score does that give?"
      - "Last year our NPS was 31. What is it now{...}?"
      - "Set {promoters} promoters against {detractors} detractors, with {passives} neutral, and report the NPS."
      - "The recommendation poll found {detractors} critics, {promoters} enthusiasts and {passives} in between. Could you compute the NPS?"
      - "nps pro {promoters} pas {passives} det {detractors}"
      - "net promoter{...}"
      - "{promoters} love us, {passives} are meh, {detractors} can't stand us. NPS?"
      - "ouch, {detractors} detractors. what's the nps{...}"
      - "detractors {detractors}, promoters {promoters}, passives {passives}, score pls"
    clauses:
      promoters: ["with {promoters} promoters"]
      passives: ["counting {passives} passives"]
      detractors: ["given {detractors} detractors"]
    vague: ["What is our NPS with {promoters} promoters?"]
    ask:
      promoters: ["How many promoters were there?"]
      passives: ["How many passives?"]
      detractors: ["How many detractors?"]
    near_misses: ["What is a typical NPS for airlines?", "Phone the 12 unhappiest customers.", "Calculate our churn rate for {~month}.", "Who devised the Net Promoter Score?"]
    result: {nps: 28}
    answers: ["The Net Promoter Score is {nps}."]
    errors: ["There are no responses to score."]
  - tool:
      name: psychometrics.cronbach_alpha
      description: Estimates the internal consistency of a scale from its length and mean inter-item correlation.
      parameters:
        type: object
        required: [item_count, mean_correlation]
        properties:
          item_count: {type: integer, description: Number of items in the scale.}
          mean_correlation: {type: number, description: "Average correlation between items, from 0 to 1."}
          respondents: {type: integer, description: Sample size used for a confidence interval.}
    values:
      item_count: {range: [3, 40]}
      mean_correlation: {range: [0.15, 0.7], step: 0.01}
      respondents: {range: [45, 1200]}
    requests:
      - "What is Cronbach's alpha for {item_count} items with a mean inter-item correlation of {mean_correlation}?"
      - "The items correlate at {mean_correlation} on average, and there are {item_count} of them. How consistent is the scale?"
      - "Estimate the internal consistency of my questionnaire{...}."
      - "We gave a {item_count}-item scale to {respondents} people and found an average r of {mean_correlation}. Report alpha."
      - "Reviewer 2 asks for coefficient alpha. Could you compute it{...}?"
      - "Given an average item correlation of {mean_correlation}, how reliable is a {item_count}-question measure?"
      - "Calculate standardised alpha, where k is {item_count} and the mean r is {mean_correlation}[, for a sample of {respondents}]."
      - "alpha k={item_count} rbar={mean_correlation}[ n={respondents}]"
      - "cronbach{...}"
      - "do my {item_count} items hang together? avg correlation {mean_correlation}"
      - "need alpha for my {item_count} item scale{...}"
      - "mean r {mean_correlation}, {item_count} items, internal consistency?"
    clauses:
      item_count: ["for {item_count} items"]
      mean_correlation: ["with a mean correlation of {mean_correlation}"]
      respondents: ["based on {respondents} respondents"]
    vague: ["What is alpha for my {item_count} items?"]
    ask:
      item_count: ["How many items are in the scale?"]
      mean_correlation: ["What is the mean inter-item correlation?"]
    near_misses: ["Run a factor analysis with 3 factors.", "How does validity differ from reliability?", "Compute Cohen's kappa for 2 raters.", "Find a published scale that measures loneliness."]
    result: {alpha: 0.84}
    answers: ["Alpha is {alpha} for the {item_count} items."]
    errors: ["A scale needs at least two items."]
  - tool:
      name: psychometrics.reliable_change
      description: Tests whether the change in one person's score is larger than measurement error.
      parameters:
        type: object
        required: [score_before, score_after, sd, reliability]
        properties:
          score_before: {type: number, description: Score at the first assessment.}
          score_after: {type: number, description: Score at the later assessment.}
          sd: {type: number, description: Standard deviation of the norm group.}
          reliability: {type: number, description: "Test-retest reliability, between 0 and 1."}
    values:
      score_before: {range: [15, 70]}
      score_after: {range: [8, 75]}
      sd: {range: [3, 15], step: 0.5}
      reliability: {range: [0.7, 0.96], step: 0.01}
    requests:
      - "A client went from {score_before} to {score_after}. With an SD of {sd} and reliability of {reliability}, is the change reliable?"
      - "Calculate the reliable change index{...}."
      - "After 12 sessions, the score is {score_after}, compared with {score_before} at intake. The manual gives reliability {reliability} and SD {sd}. Is that more than measurement error?"
      - "The test has a reliability of {reliability} and a standard deviation of {sd}. Does moving to {score_after} from {score_before} count as real change?"
      - "Could you check whether a participant has reliably changed{...}?"
      - "Apply the Jacobson-Truax method to a pretest of {score_before} and a posttest of {score_after}, taking SD as {sd} and reliability as {reliability}."
      - "The follow-up score was {score_after}. Please test it for reliable change{...}."
      - "RCI pre {score_before} post {score_after} sd {sd} rxx {reliability}"
      - "now {score_after}, was {score_before}, sd {sd}, reliability {reliability}. real or noise?"
      - "reliable change{...}"
      - "sd {sd}, retest r {reliability}, {score_before} -> {score_after}, RCI?"
      - "is {score_before} then {score_after} just test wobble{...}"
    clauses:
      score_before: ["from a baseline of {score_before}"]
      score_after: ["with a later score of {score_after}"]
      sd: ["given an SD of {sd}"]
      reliability: ["at a reliability of {reliability}"]
    vague: ["Is a change from {score_before} to {score_after} reliable?"]
    ask:
      score_before: ["What was the first score?"]
      score_after: ["What was the later score?"]
      sd: ["What is the standard deviation of the test?"]
      reliability: ["What is the reliability of the test?"]
    near_misses: ["What is regression to the mean?", "Book 6 therapy sessions for my client.", "Convert an IQ of 118 to a percentile.", "Write up my case notes from {~weekday}."]
    result: {index: 2.1}
    answers: ["The reliable change index is {index}."]
    errors: ["Reliability must be below 1."]
  - tool:
      name: scoreWellbeingInventory
      description: Totals the item responses of a standard self-report inventory and names the score band.
      parameters:
        type: object
        required: [inventory, responses]
        properties:
          inventory: {type: string, enum: [who5, swls, brief_resilience, perceived_stress], description: The inventory that was completed.}
          responses: {type: array, items: {type: integer}, minItems: 4, maxItems: 6, description: Answers in the order of the items.}
          respondent_age: {type: integer, description: Age in years for choosing norms.}
    values:
      inventory: [{value: who5, say: [WHO-5, WHO well-being index]}, {value: swls, say: [SWLS, Satisfaction With Life Scale]}, {value: brief_resilience, say: [Brief Resilience Scale, BRS]}, {value: perceived_stress, say: [Perceived Stress Scale, PSS]}]
      responses: {range: [0, 5]}
      respondent_age: {range: [16, 85]}
    requests:
      - "Score the {inventory} for the responses {responses}."
      - "I answered {responses} on the {inventory}. What does that come to?"
      - "Please score a self-report inventory{...}."
      - "A participant aged {respondent_age} completed the {inventory} with {responses}. Which band is that?"
      - "Form 27 shows the ticks {responses}. Could you total it as the {inventory}?"
      - "How should this {inventory} be scored{...}?"
      - "Using the key for the {inventory}, interpret {responses}[ for someone aged {respondent_age}]."
      - "{inventory}: {responses}"
      - "just did the {inventory}, put {responses}, how'd I do"
      - "tally the {inventory}{...}"
      - "answers {responses}, test was the {inventory}[, age {respondent_age}]"
      - "inventory score{...}"
    clauses:
      inventory: ["using the {inventory}"]
      responses: ["with the answers {responses}"]
      respondent_age: ["for a respondent aged {respondent_age}"]
    vague: ["Score my {inventory}."]
    ask:
      inventory: ["Which inventory was it?"]
      responses: ["What were the answers, in order?"]
    near_misses: ["What are the Big Five personality traits?", "Guide me through a 10-minute meditation.", "Find a counsellor in {~city}.", "Buy a licence for 50 copies of a personality test."]
    result: {total: 16, band: moderate}
    answers: ["The total is {total}, in the {band} band."]
    errors: ["The number of answers does not fit this inventory."]
  - tool:
      name: randomize_participants
      description: Randomly allocates the participants of an experiment to its named conditions.
      parameters:
        type: object
        required: [participants, conditions]
        properties:
          participants: {type: integer, description: How many people take part.}
          conditions: {type: array, items: {type: string}, minItems: 2, maxItems: 4, description: Names of the experimental arms.}
          block_size: {type: integer, description: Length of each balanced block.}
          seed: {type: integer, description: Makes the allocation repeatable.}
    values:
      participants: {range: [24, 480], step: 4}
      conditions: [control, placebo, mindfulness, waitlist, priming, reward, silence, music, journaling, exercise, feedback, distraction]
      block_size: {range: [4, 24], step: 2}
      seed: {range: [1, 9999]}
    requests:
      - "Randomly assign {participants} participants to {conditions}."
      - "Our conditions are {conditions}. Could you allocate {participants} volunteers among them[ in blocks of {block_size}]?"
      - "Please generate a randomisation list{...}."
      - "Study 2 has enrolled {participants} students. Decide by chance who goes into {conditions}."
      - "With seed {seed}, distribute {participants} subjects across the arms {conditions}."
      - "I need a random allocation for {participants} people{...}."
      - "Who should get which of {conditions}? There are {participants} participants, and it must be random."
      - "randomize n={participants}: {conditions}[, seed {seed}]"
      - "deal {participants} folks into {conditions} at random"
      - "allocation sequence{...}"
      - "arms {conditions}, N {participants}[, block {block_size}]"
      - "shuffle my subjects into {conditions}{...}"
    clauses:
      participants: ["for {participants} participants"]
      conditions: ["across the conditions {conditions}"]
      block_size: ["in blocks of {block_size}"]
      seed: ["seeded with {seed}"]
    vague: ["Randomise {participants} participants."]
    ask:
      participants: ["How many participants are there?"]
      conditions: ["What are the conditions called?"]
    near_misses: ["How many subjects do I need for 80% power?", "What does double-blind mean?", "Submit my ethics application by {~weekday}.", "Reserve the eye-tracking lab for 3 hours."]
    result: {list_id: "{~opaque_id}"}
    answers: ["List {list_id} allocates all {participants} participants."]
    errors: ["The block size must be a multiple of the number of conditions."]
  - tool:
      name: recruit_panel_respondents
      description: Orders completed responses for a survey from a paid online research panel.
      parameters:
        type: object
        required: [survey_id, completes, country]
        properties:
          survey_id: {type: string, description: Identifier of the survey to field.}
          completes: {type: integer, description: Finished responses to collect.}
          country: {type: string, description: Two-letter ISO code of the country of residence.}
          min_age: {type: integer, description: Youngest eligible age in years.}
          max_age: {type: integer, description: Oldest eligible age in years.}
          reward_cents: {type: integer, description: "Pay for each response in US cents, so $2 is 200."}
    values:
      survey_id: {regex: 'SV-[0-9]{4}'}
      completes: {range: [50, 950], step: 25, values: [{value: 2000, say: [two thousand, 2k]}, {value: 1000, say: [a thousand]}]}
      country: [{value: CA, say: [Canada]}, {value: DE, say: [Germany]}, {value: GB, say: [the UK, Britain]}, {value: US, say: [the United States]}, {value: IN, say: [India]}, {value: BR, say: [Brazil]}, {value: JP, say: [Japan]}, {value: KE, say: [Kenya]}, {value: ES, say: [Spain]}, {value: MX, say: [Mexico]}]
      min_age: {range: [18, 35]}
      max_age: {range: [40, 80]}
      reward_cents: [{value: 150, say: ["$1.50"]}, {value: 200, say: ["$2", two dollars]}, {value: 75, say: [75 cents]}, {value: 300, say: ["$3"]}, {value: 425, say: ["$4.25"]}, {value: 90, say: [90 cents]}]
    requests:
      - "Recruit {completes} respondents in {country} for survey {survey_id}."
      - "We need people aged {min_age} to {max_age} who live in {country}. Order {completes} completes for {survey_id}."
      - "Could you buy panel responses{...}?"
      - "Survey {survey_id} takes 9 minutes. Field it to {completes} panellists in {country}[, paying {reward_cents} each]."
      - "At {reward_cents} per person, get {completes} residents of {country} to fill in {survey_id}."
      - "Please launch {survey_id} on the research panel{...}."
      - "Can the panel supply {completes} people from {country}[, none older than {max_age},] for {survey_id}? Place the order."
      - "{survey_id} n={completes} {country}"
      - "need {completes} paid respondents{...}"
      - "nobody's answering {survey_id}, buy me {completes} responses from {country}"
      - "panel order: {country}, {completes} completes, {survey_id}[, {min_age} and up]"
      - "source a sample in {country}{...}"
    clauses:
      survey_id: ["for survey {survey_id}"]
      completes: ["with a target of {completes} completes"]
      country: ["from people living in {country}"]
      min_age: ["with a minimum age of {min_age}"]
      max_age: ["with nobody older than {max_age}"]
      reward_cents: ["paying {reward_cents} each"]
    vague: ["Recruit respondents for {survey_id}."]
    ask:
      survey_id: ["Which survey should they take?"]
      completes: ["How many responses do you need?"]
      country: ["Which country should they live in?"]
    near_misses: ["How can I earn money by taking surveys?", "Refund the 14 responses that failed the attention check.", "Rent a focus group room in {~city}.", "What is quota sampling?"]
    result: {order: "{~order_id}"}
    answers: ["Order {order} will collect {completes} responses."]
    errors: ["The panel has too few eligible members."]
  - tool:
      name: remind_nonrespondents
      description: Nudges the invited people who have not yet finished a survey.
      parameters:
        type: object
        required: [survey_id, channel]
        properties:
          survey_id: {type: string, description: The survey that is awaiting answers.}
          channel: {type: string, enum: [email, sms, push], description: How the reminder is delivered.}
          idle_days: {type: integer, description: Only those last contacted at least this many days ago.}
          include_partials: {type: boolean, description: Also nudge people who started but stopped.}
    values:
      survey_id: {regex: 'SV-[0-9]{4}'}
      channel: [{value: email, say: [email, e-mail]}, {value: sms, say: [SMS, text message]}, {value: push, say: [push notification, app notification]}]
      idle_days: {range: [2, 21]}
    requests:
      - "Remind everyone who has not answered {survey_id}, by {channel}."
      - "Only 38% have replied to {survey_id}. Could you chase the rest[ of them] via {channel}?"
      - "Please send a survey reminder{...}."
      - "Use {channel} to nudge the nonrespondents of {survey_id} whom we have not contacted for {idle_days} days."
      - "Survey {survey_id} closes on {~weekday}. Prompt those who have not replied{...}."
      - "Text{channel=sms} the people who still owe us a response to {survey_id}[, including those who stopped halfway{include_partials=true}]."
      - "Would you follow up by {channel} with the silent invitees of {survey_id}?"
      - "nudge {survey_id} {channel}"
      - "poke the survey stragglers{...}"
      - "{channel} reminder for {survey_id}[, skip anyone who's started{include_partials=false}]"
      - "people keep ignoring {survey_id}, remind them{...}"
      - "chase missing answers on {survey_id} over {channel}"
    clauses:
      survey_id: ["for {survey_id}"]
      channel: ["by {channel}"]
      idle_days: ["if they were last contacted at least {idle_days} days ago"]
      include_partials: ["including partial responders{include_partials=true}", "leaving out partial responders{include_partials=false}"]
    vague: ["Remind the people who have not answered {survey_id}."]
    ask:
      survey_id: ["Which survey is it?"]
      channel: ["Should I use email, SMS or a push notification?"]
    near_misses: ["Extend the survey deadline by 5 days.", "What is nonresponse bias?", "Export all the answers to SPSS.", "Draw a prize winner from the 260 respondents."]
    result: {reminded: "{~count}"}
    answers: ["I reminded {reminded} people about {survey_id}."]
    errors: ["The survey has already closed."]
  - tool:
      name: build_reaction_task
      description: Sets up a browser-based reaction time task for a cognitive psychology experiment.
      parameters:
        type: object
        required: [paradigm, trials]
        properties:
          paradigm: {type: string, enum: [stroop, flanker, n_back, go_no_go], description: The classic task to build.}
          trials: {type: integer, description: Number of scored trials.}
          practice_trials: {type: integer, description: Unscored trials given beforehand.}
          stimulus_ms: {type: integer, description: Time each stimulus is shown in milliseconds.}
          gap_ms: {type: integer, description: Blank time between trials in milliseconds.}
    values:
      paradigm: [{value: stroop, say: [Stroop, colour-word interference]}, {value: flanker, say: [flanker, Eriksen flanker]}, {value: n_back, say: [n-back]}, {value: go_no_go, say: [go/no-go, go no-go]}]
      trials: {range: [40, 400], step: 8}
      practice_trials: {range: [4, 24]}
      stimulus_ms: [{value: 150, say: [150 ms]}, {value: 200, say: [200 milliseconds]}, {value: 250, say: [250 ms]}, {value: 500, say: [500 ms, half a second]}, {value: 800, say: [800 ms]}, {value: 2000, say: [2 seconds]}]
      gap_ms: [{value: 300, say: [300 ms]}, {value: 400, say: [400 milliseconds]}, {value: 750, say: [750 ms]}, {value: 1000, say: [one second, 1000 ms]}, {value: 1500, say: [1.5 seconds]}]
    requests:
      - "Build the {paradigm} task with {trials} trials."
      - "After {practice_trials} practice trials, participants should do {trials} scored ones. Please set this up as the {paradigm} task."
      - "Could you create a reaction time experiment{...}?"
      - "I am testing 35 undergraduates on {~weekday}. Prepare {trials} trials of the {paradigm} paradigm."
      - "Make a {trials}-trial {paradigm} test that shows each stimulus for {stimulus_ms}, with {gap_ms} between trials."
      - "Our attention study needs the {paradigm} task. Please program it{...}."
      - "Can I have an online {paradigm} experiment lasting {trials} trials[, with pauses of {gap_ms}]?"
      - "{paradigm}, {trials} trials[, {practice_trials} practice]"
      - "whip up the {paradigm} thing for my lab class{...}"
      - "RT task{...}"
      - "{trials} trials of {paradigm} pls[, stimuli up for {stimulus_ms}]"
      - "supervisor wants {paradigm} running in the browser, {trials} trials"
    clauses:
      paradigm: ["using the {paradigm} paradigm"]
      trials: ["with {trials} scored trials"]
      practice_trials: ["after {practice_trials} practice trials"]
      stimulus_ms: ["showing each stimulus for {stimulus_ms}"]
      gap_ms: ["leaving {gap_ms} between trials"]
    vague: ["Set up the {paradigm} task."]
    ask:
      paradigm: ["Which task do you want?"]
      trials: ["How many scored trials?"]
    near_misses: ["Why does the Stroop effect happen?", "Trim reaction times over 2000 ms from my data.", "Order a 64-channel EEG cap.", "Does brain training improve memory?"]
    result: {link: "{~url}"}
    answers: ["The task with {trials} trials is ready at {link}."]
    errors: ["The stimulus time is shorter than one screen frame."]
