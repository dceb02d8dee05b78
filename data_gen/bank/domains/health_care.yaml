phrasebooks:
  - tool:
      name: find_clinician
      description: Search for doctors by specialty and place.
      parameters:
        type: object
        required: [specialty, city]
        properties:
          specialty: {type: string, description: Kind of doctor.}
          city: {type: string, description: Where to search.}
          insurer: {type: string, description: Insurance they must accept.}
          language: {type: string, description: Language they must speak.}
          accepting_new_patients: {type: boolean, description: Only those taking new patients.}
          gender: {type: string, enum: [female, male], description: Preferred gender.}
    values:
      specialty: [dermatologist, cardiologist, pediatrician, dentist, GP, neurologist, psychiatrist, gynecologist, physiotherapist, podiatrist, urologist, family doctor]
      city: city
      insurer: [Aetna, Cigna, Blue Cross, Medicare, Medicaid, Bupa, Humana, Kaiser, AXA]
      language: language
      gender: [female, male]
    requests:
      - "{specialty} {city}"
      - "(find|look for|search for) a [{gender} ]{specialty}{...}"
      - "I (just|recently) moved to {city} and need a {specialty}{...}"
      - "Who's a good {specialty}{...}?"
      - "Is there a {specialty} in {city} (who takes|that accepts) {insurer}?"
      - "My (mother|grandfather) only speaks {language} and has to see a {specialty} in {city}"
      - "{city}: any {specialty} taking new patients{accepting_new_patients=true}?"
      - "(Can|Could) you (recommend|suggest) a {specialty}{...}?"
      - "I've been told to see a {specialty} but don't know any{...}"
      - "{insurer} in-network {specialty} near {city}"
      - "Where in {city} can I see a {specialty}{...}?"
      - "my {specialty} retired, (help me find|I need) another{...}"
      - "I'd feel better seeing a woman{gender=female}. Look for a {specialty} around {city}."
      - "(list|show me) {specialty} options{...}"
      - "Asking for a friend in {city} who's after a {specialty}"
      - "{language}-speaking {specialty} wanted{...}"
      - "(locate|get me|look up|show) (a|any) {specialty} (in|near|around) {city}{...}"
      - "{city} [{gender} ]{specialty}[ {insurer}]"
      - "(I need|I want|I'm looking for|I'd like) a {specialty}{...}"
      - "(where|how) (can|do) I find a [{language} speaking ]{specialty} in {city}"
      - "(please|pls) (search|find) (for me|me) {specialty} doctor, I (live|stay|am) in {city}[, my insurance {insurer}]"
      - "(which|what) {specialty} (practises|works|has an office) in {city}{...}?"
      - "{city}'s (best|top|nearest) {specialty}{...}"
      - "(does|do) any {specialty} (in|around) {city} (take|accept|work with) {insurer}[ and speak {language}]?"
      - "{gender} {specialty}[ who speaks {language}], {city}"
      - "(name|give me|send me) (a|one) {specialty} (I could see|I can go to|to contact){...}"
      - "(doctor|physician|specialist|provider) (search|lookup|finder){...}"
      - "(my son|my wife|my dad|a coworker) (needs|has to see|should visit) a {specialty}{...}"
      - "(who|anyone) in {city} is a {specialty} (with room for|accepting|signing up) new patients{accepting_new_patients=true}"
      - "(I have|I'm on|we're insured with) {insurer}, (which|what) {specialty} can I (see|use|go to) in {city}"
      - "(do you know|know of|is there) a (decent|reliable|local) {specialty}{...}?"
      - "{specialty} (clinics|practices|offices|listings) {city}[ {language} spoken]"
      - "(male{gender=male}|lady{gender=female}|female{gender=female}) {specialty} (needed|please|wanted){...}"
      - "(in|around) {city}, (search|check|hunt) for a {specialty}[ (on|under) {insurer}][ open to new patients{accepting_new_patients=true}]"
      - "(refer|point|direct) me to a {specialty}{...}"
      - "(visiting|staying in|working in) {city} (this month|for a while|until {~weekday}), need {specialty}[ with {language}]"
      - "(full list or not|waiting list is fine|closed lists too){accepting_new_patients=false}, (every|any) {specialty} in {city}"
      - "(phone number|address|contact details) (of|for) a [{gender} ]{specialty} in {city}[ (taking|accepting) {insurer}]"
      - "(specialty|type) {specialty} (city|location) {city}[ (language|speaks) {language}][ gender {gender}]"
      - "(Identify|Find) a {specialty} practising in {city} who accepts {insurer}[ and is currently taking new patients{accepting_new_patients=true}]."
      - "I (would be grateful for|am seeking) the details of a {gender} {specialty} (located|based) in {city}[ who is fluent in {language}]."
    clauses:
      specialty: ["working as a {specialty}", "for a {specialty}", "(specifically|namely) a {specialty}"]
      city: ["(in|near|around) {city}", "(based|located) in {city}", "in the {city} area"]
      insurer: ["who (takes|accepts) {insurer}", "covered by {insurer}", "in the {insurer} network", "(taking|accepting) {insurer} insurance"]
      language: ["who speaks {language}", "fluent in {language}", "who can (talk|consult) in {language}"]
      accepting_new_patients: ["open to new patients{accepting_new_patients=true}", "even if their list is closed{accepting_new_patients=false}"]
      gender: ["preferably {gender}", "(ideally|if possible) {gender}", "who is {gender}"]
    vague: ["I need a {specialty}", "find me a specialist in {city}"]
    ask:
      specialty: ["What kind of doctor do you need?"]
      city: ["Which city should I search?"]
    near_misses: ["leave a review for my doctor", "how long is the ER wait in {~city}", "transfer my records to the new practice", "(file|make) a complaint about Dr. {~last_name}", "(register|sign me up) as a blood donor in {~city}"]
    result: {doctor_name: "{~person_name}", address: "{~street_address}", phone: "{~phone_number}"}
    answers: ["{doctor_name} practises at {address}; the number is {phone}.", "The best match in {city} is {doctor_name}, at {address}."]
    errors: ["No clinicians match those filters."]

  - tool:
      name: clinic.book_visit
      description: Book a new appointment with a doctor.
      parameters:
        type: object
        required: [doctor, date]
        properties:
          doctor: {type: string, description: The doctor's name without a title.}
          date: {type: string, format: date, description: Day of the visit.}
          time: {type: string, format: time, description: Preferred start time.}
          mode: {type: string, enum: [in_person, video, phone], description: How the visit takes place.}
          reason: {type: string, description: What the visit is about.}
    values:
      doctor: last_name
      date: iso_date
      time: iso_time
      mode: [{value: in_person, say: [in person, face to face, at the clinic]}, {value: video, say: [by video, over video call]}, {value: phone, say: [by phone, over the phone]}]
      reason: [back pain, migraines, knee pain, blood pressure, asthma, eczema, trouble sleeping, heartburn, hay fever, travel vaccines]
    requests:
      - "(book|make|schedule) an appointment with (Dr.|Dr|Doctor) {doctor}{...}"
      - "Dr {doctor} {date}[ {time}], book it"
      - "I need to see Dr. {doctor}[ about {reason}] on {date}"
      - "(Can|Could) you get me in with Dr. {doctor}{...}?"
      - "{date} is my day off, so put me down to see Dr {doctor}{...}"
      - "set up a (video|telehealth video) visit{mode=video} with Dr. {doctor}{...}"
      - "It's time I talked to someone about {reason}. Book Dr {doctor}{...}."
      - "I'd like a doctor's appointment{...}"
      - "Reserve the {time} slot on {date} with Doctor {doctor}."
      - "Have Dr. {doctor} ring me{mode=phone} for a consultation on {date}[ at {time}]"
      - "new appt, Dr {doctor}, {date}[, {reason}]"
      - "Could Dr. {doctor} see me {mode} on {date}? If so, book it."
      - "My (wife|partner) keeps nagging me to go to Dr {doctor}, so arrange a visit{...}"
      - "On {date} I want a consultation with Dr. {doctor}{...}"
      - "(grab|get) me a slot at the doctor's{...}"
      - "Dr. {doctor} asked me to come in{mode=in_person} on {date}. Please put that through."
      - "(reserve|arrange|set up|fix) a (checkup|consultation|visit|session) with (Dr|Dr.|doctor) {doctor}{...}"
      - "(appointment|appt|visit) (Dr|doctor) {doctor} {date}[ {time}][ {mode}]"
      - "(I want|I'd like|I have) to (see|visit|consult) (Dr.|Dr|doctor) {doctor}{...}"
      - "(can|could|may) I (get|have|book) (an appointment|a slot|a consultation) on {date}{...}?"
      - "(please|pls) (make|give|take) (for me|me) appointment (to|with) doctor {doctor}, (date|day) {date}[, (problem|for) {reason}]"
      - "{date}[ {time}] Dr. {doctor} (appointment|booking|checkup)[ please]"
      - "(put|add|get) me (on|in) Dr. {doctor}'s (schedule|calendar|diary){...}"
      - "(book|schedule) (Dr|Dr.|doctor) {doctor}{...}"
      - "(schedule|book|request) a (medical|clinic|doctor) (visit|appointment) (for|about) {reason}{...}"
      - "(sign|pencil|slot) me in (with|for) Dr {doctor} on {date}[ at {time}][, {mode}]"
      - "{reason} (appointment|consultation|visit) with Dr. {doctor}[ {mode}] on {date}"
      - "(is|would) Dr. {doctor} (free|available) on {date}[ at {time}]? (I'll take it|Book me|Reserve it)"
      - "(phone{mode=phone}|video{mode=video}|in-office{mode=in_person}) (appointment|consult|visit)[ please]{...}"
      - "(need|want) (see|to meet|meet) doctor {doctor} {date}[ for {reason}]"
      - "(at|for) {time} on {date}, (book|get) me (in with|to see) Dr {doctor}"
      - "(my doctor is|I'm a patient of|I usually see) Dr. {doctor}, (book|make|schedule) (a visit|an appointment){...}"
      - "(the|my) {reason} (is back|isn't improving|needs looking into), (appointment|visit) with Dr {doctor}[ please]{...}"
      - "(let's|go ahead and|just) (book|schedule|lock in) {date} with (Dr.|Doctor) {doctor}{...}"
      - "(create|add|enter) a new (patient|clinic|doctor's) (booking|appointment){...}"
      - "(I'd like|I want) to (talk to|speak with|meet) Dr. {doctor} {mode} on {date}[ (about|regarding) {reason}]"
      - "(doctor|physician) {doctor}, (day|date) {date}[, time {time}][, reason {reason}], (book|schedule it)"
      - "(ask|call|get) Dr. {doctor}'s (office|practice|receptionist) (for a slot|to book me|to fit me in){...}"
      - "(how about|try for|I'll take) {time} with the doctor (named|called) {doctor} on {date}"
      - "(Schedule|Arrange) a consultation with Dr. {doctor} on {date} at {time}, to be held {mode}[, concerning {reason}]."
      - "I am writing to (request|ask for) an appointment with Dr. {doctor}{...}."
    clauses:
      doctor: ["with (Dr.|Dr|Doctor) {doctor}", "to see (Dr|Dr.|Doctor) {doctor}", "at Dr. {doctor}'s practice"]
      date: ["(on|for) {date}", "{date}", "(dated|set for) {date}"]
      time: ["at {time}", "(starting|beginning) at {time}", "in the {time} slot"]
      mode: ["{mode}", "held {mode}", "(ideally|preferably) {mode}"]
      reason: ["(about|regarding) {reason}", "to (discuss|talk about) {reason}", "(for|because of) {reason}"]
    vague: ["book me in with Dr. {doctor}", "I need a doctor's appointment on {date}"]
    ask:
      doctor: ["Which doctor would you like to see?"]
      date: ["What day suits you?"]
    near_misses: ["get me a sick note for {~weekday}", "arrange a ride to the clinic", "pay my hospital bill", "(cancel|call off) my appointment with Dr. {~last_name} for good", "(fill in|complete) the new patient forms for me"]
    result: {appointment_id: "{~booking_code}", status: booked}
    answers: ["You're booked with Dr. {doctor} on {date}, reference {appointment_id}.", "Done. Your appointment reference is {appointment_id}."]
    errors: ["The doctor has no openings that day."]
    after:
      - tool: find_clinician
        feeds: {doctor: doctor_name}
        requests: ["find a {first.specialty} in {first.city} and book me in for {date}", "I need to see a {first.specialty} on {date}. Look one up near {first.city} and make the appointment.", "search {first.city} for a {first.specialty} who takes {first.insurer}, then schedule a visit on {date} at {time}"]

  - tool:
      name: clinic.move_visit
      description: Move an existing medical appointment to another day.
      parameters:
        type: object
        required: [appointment_id, new_day]
        properties:
          appointment_id: {type: string, description: Reference of the appointment.}
          new_day: {type: string, description: The new day in the user's words.}
          part_of_day: {type: string, enum: [morning, afternoon, evening], description: Preferred part of the day.}
          same_doctor: {type: boolean, default: true, description: Keep the same doctor.}
    values:
      appointment_id: booking_code
      new_day: spoken_date
      part_of_day: [morning, afternoon, evening]
    requests:
      - "(reschedule|move|shift) (my doctor's|clinic) appointment {appointment_id}{...}"
      - "clinic visit {appointment_id} -> {new_day}"
      - "I can't make my checkup, reference {appointment_id}. Could we do {new_day} instead?"
      - "{new_day} works better for my doctor's visit {appointment_id}{...}"
      - "(Can|Could) you (change|switch) the date of medical appointment {appointment_id}{...}?"
      - "Work's sending me to {~city}, so clinic booking {appointment_id} has to move{...}"
      - "rebook {appointment_id} at the surgery for {new_day}[, in the {part_of_day}]"
      - "Any doctor will do{same_doctor=false}, just get {appointment_id} moved to {new_day}"
      - "{appointment_id} is my consultation, and it clashes with school pickup. Make it {new_day}{...}."
      - "I need to rearrange my visit to the doctor{...}"
      - "Is it possible to see the doctor {new_day} rather than when {appointment_id} is booked?"
      - "Put hospital appointment {appointment_id} on a different day{...}"
      - "I'd prefer the {part_of_day}, {new_day}, for my existing clinic slot {appointment_id}"
      - "(postpone|push|bump|reset) [(doctor|medical) ](appointment|visit|checkup) {appointment_id} to {new_day}{...}"
      - "{appointment_id} (reschedule|new date|change to) {new_day}[ {part_of_day}]"
      - "(I need|I want|I'd like) (another|a different|a new) (day|date) for my (checkup|consultation|doctor's appointment){...}"
      - "(can|could) (appointment|visit|booking) {appointment_id} (be|happen|take place) {new_day} instead{...}?"
      - "(please|pls) (change|move) my doctor (meeting|appointment) (number|code) {appointment_id} for {new_day}[ {part_of_day} time]"
      - "(change|update|switch) {appointment_id}'s (day|date) to {new_day}[, (same|keep the) doctor{same_doctor=true}]"
      - "{new_day}[ {part_of_day}] (instead|rather) for the {appointment_id} (appointment|checkup|visit)"
      - "(car broke down|something came up|I'm double-booked), (rebook|rearrange|reschedule) {appointment_id} (at the clinic|with the surgery){...}"
      - "(swap|trade) my (clinic|hospital) slot {appointment_id} for (one|something) {new_day}[, (any|a different) doctor is fine{same_doctor=false}]"
      - "(keeping|with) (my usual|the same) doctor{same_doctor=true}, (move|shift) {appointment_id} to {new_day}[ in the {part_of_day}]"
      - "(won't|can't|cannot) (make|attend) the (visit|appointment) (with reference|numbered) {appointment_id}, (move it|pick another day){...}"
      - "(Reschedule|Transfer) the medical appointment bearing the reference {appointment_id} to {new_day}[, preferably in the {part_of_day}]."
    clauses:
      appointment_id: ["under reference {appointment_id}", "(with|booking) (code|reference) {appointment_id}", "numbered {appointment_id}"]
      new_day: ["to {new_day}", "(over|across) to {new_day}", "and make it {new_day}"]
      part_of_day: ["in the {part_of_day}", "(ideally|sometime) in the {part_of_day}", "for a {part_of_day} slot"]
      same_doctor: ["with the same doctor{same_doctor=true}", "with whichever doctor is free{same_doctor=false}"]
    vague: ["move my doctor's appointment to {new_day}", "I have to reschedule clinic visit {appointment_id}"]
    ask:
      appointment_id: ["What's the appointment reference?"]
      new_day: ["Which day should I move it to?"]
    near_misses: ["tell the clinic I'm running late", "dispute my no-show fee", "check me in at reception", "(put|add) me on the clinic's cancellation waitlist", "(request|arrange) a {~language} interpreter for my visit"]
    result: {status: moved, start_time: "{~iso_time}"}
    answers: ["{appointment_id} is now {new_day} at {start_time}.", "It's moved, starting at {start_time}."]
    errors: ["The appointment is too soon to be changed."]

  - tool:
      name: triageSymptoms
      description: Suggest possible causes of symptoms and how urgently to seek care.
      parameters:
        type: object
        required: [symptoms]
        properties:
          symptoms: {type: array, items: {type: string}, description: What the patient feels.}
          days: {type: integer, minimum: 1, description: Days since it began.}
          severity: {type: string, enum: [mild, moderate, severe], description: How bad it is.}
          age: {type: integer, description: Patient's age in years.}
    values:
      symptoms: symptom
      days: {range: [2, 21]}
      severity: [{value: mild, say: [mild, slight]}, {value: moderate, say: [moderate]}, {value: severe, say: [severe, really bad]}]
      age: {range: [4, 88]}
    requests:
      - "symptom check: {symptoms}"
      - "What could (cause|be behind) {symptoms}{...}?"
      - "I've had {symptoms} for {days} days. Should I (see someone|be worried)?"
      - "{symptoms}[, {severity}], what might it be"
      - "(check|assess) these symptoms: {symptoms}{...}"
      - "My (relative|neighbour) is {age} and complaining of {symptoms}. How urgent is that?"
      - "Is it worth going to urgent care for {symptoms}{...}?"
      - "Woke up with {symptoms} and I don't know what's going on"
      - "It's been a week{days=7} of {symptoms}. Any ideas?"
      - "I feel (awful|off), mostly {symptoms}{...}"
      - "(possible causes of|triage for) {symptoms}{...}"
      - "Patient aged {age}, presenting with {symptoms}{...}"
      - "It's only mild{severity=mild}, but I'm dealing with {symptoms}. Can it wait?"
      - "(Can|Could) you help me make sense of {symptoms}{...}?"
      - "Ever since I got back from {~country} it's been {symptoms}. What should I do?"
      - "how serious is having {symptoms}{...}"
      - "(I have|I've got|I'm having|I am getting) {symptoms}{...}"
      - "{symptoms} (causes|meaning|diagnosis|what is it)"
      - "(why|how come) (do I have|am I getting|do I keep having) {symptoms}{...}?"
      - "(should|must) I (go to|call|see) (a doctor|the ER|the hospital) (for|about|with) {symptoms}{...}"
      - "(please|pls) help, (me|I) (is having|feel|have) {symptoms}[ since {days} days][, age {age}]"
      - "{age} (years old|yo|y/o), {symptoms}[, {days} days][, {severity}]"
      - "(what|which) (illness|condition|disease|sickness) (gives you|comes with|causes) {symptoms}?"
      - "(is|are) [{severity} ]{symptoms} (dangerous|an emergency|something to worry about|normal)[ at {age}]"
      - "(diagnose|evaluate|analyse|look into) {symptoms}{...}"
      - "(I need|I want|I'd like) (advice|an opinion|guidance) (on|about) (my symptoms|how I'm feeling){...}"
      - "day {days} of {symptoms}[, (fairly|pretty) {severity}], (what now|what is this|do I need a doctor)"
      - "(what's|what is) wrong with me, {symptoms}{...}"
      - "(my cousin's|my friend's|{~first_name}'s) symptoms are {symptoms}[, (aged|age) {age}]"
      - "(suffering from|struggling with|down with) {severity} {symptoms}[ for {days} days]"
      - "what (does|could) it mean (if|when) (you have|someone has|there's) {symptoms}{...}"
      - "(can|could) {symptoms} (be|mean|signal) something (serious|bad|urgent){...}?"
      - "(unbearable|terrible|extreme){severity=severe} {symptoms}, (what do I do|how urgent|hospital or not)"
      - "(run|use|open) the symptom (checker|tool|assessment){...}"
      - "{symptoms} (started|began|came on) {days} days ago[ and I'm {age}], (ideas|what could it be|is it bad)"
      - "(how soon|when|how quickly) (should|must) {symptoms} be (seen|checked|looked at){...}"
      - "(after the gym|out of nowhere|on and off), {symptoms}. (Why|What's causing it|Should I worry)?"
      - "(do I|should I) (wait|ride) it out or (get help|see someone) (with|for) {symptoms}[ after {days} days]"
      - "(tell me|explain|list) (the likely reasons for|what's behind|possible explanations for) {symptoms} in a {age} year old"
      - "A patient aged {age} (reports|describes) {severity} {symptoms}[ of {days} days' duration]. (Assess|Advise on) the urgency."
      - "(Outline|Suggest) the probable causes of {symptoms}{...}, and indicate whether medical attention is required."
    clauses:
      symptoms: ["with {symptoms}"]
      days: ["for the past {days} days", "lasting two weeks{days=14}", "(going on|lasting) {days} days", "that started {days} days ago"]
      severity: ["which I'd call {severity}", "and it's {severity}", "of the {severity} kind"]
      age: ["at age {age}", "in a {age} year old", "(aged|age) {age}"]
    vague: ["I don't feel well, what could it be", "I've been ill for {days} days, should I worry"]
    ask:
      symptoms: ["What symptoms are you having?"]
    near_misses: ["how many flu cases are there in {~city} this week", "tell my boss I'm off sick", "deliver a thermometer to my house", "(send|dispatch) a nurse to my house on {~weekday}", "(write|issue) me a fit-to-fly certificate"]
    result: {likely_cause: a viral infection, advice: see a doctor within two days}
    answers: ["It may be {likely_cause}; the advice is to {advice}.", "The checker suggests {likely_cause}, and that you {advice}."]
    errors: ["The symptoms were not recognised."]

  - tool:
      name: medicine_leaflet
      description: Read the patient information for one medicine.
      parameters:
        type: object
        required: [medicine]
        properties:
          medicine: {type: string, description: Brand or generic name.}
          section: {type: string, enum: [uses, dosage, side_effects, warnings, storage], description: One section of the leaflet.}
          for_child: {type: boolean, description: Use the children's leaflet.}
    values:
      medicine: medication
      section: [{value: uses, say: [uses, indications]}, {value: dosage, say: [dosage, dosing instructions]}, {value: side_effects, say: [side effects, adverse effects]}, {value: warnings, say: [warnings, precautions]}, {value: storage, say: [storage instructions]}]
    requests:
      - "{medicine} {section}"
      - "(look up|show me|read me) the {section} for {medicine}{...}"
      - "What is {medicine} (for|used to treat){section=uses}?"
      - "How much {medicine} (do you|is it usual to) take{section=dosage}?"
      - "I threw away the leaflet for my {medicine}. Can you get it{...}?"
      - "Does {medicine} need to be kept in the fridge{section=storage}?"
      - "My toddler{for_child=true} was prescribed {medicine} and I want to check the {section}"
      - "{medicine} is new to me, what should I know{...}"
      - "Could {medicine} be what's making me (drowsy|queasy){section=side_effects}?"
      - "(drug|patient) information on {medicine}{...}"
      - "Who shouldn't take{section=warnings} {medicine}?"
      - "Before I start {medicine} I'd like to go over the {section}"
      - "pediatric{for_child=true} {section}, {medicine}"
      - "(pull up|open) the package insert{...}"
      - "(tell me|info|facts|details) (about|on) {medicine}{...}"
      - "{section} (of|for) {medicine}[ (for kids|for children){for_child=true}]"
      - "(I need|I want|I'd like) to (read|see|check) (the leaflet|the drug label|the medicine information){...}"
      - "(please|pls) (explain|tell) me how (to take|much take|often take){section=dosage} {medicine}[ for adult{for_child=false}]"
      - "(what are|list|give me) {medicine}'s {section}{...}"
      - "(does|can|will) {medicine} (cause|give you|have) (side effects|headaches|weight gain|any reactions){section=side_effects}?"
      - "(how|where) (should|do) I (store|keep){section=storage} {medicine}"
      - "(why|when) (is|do people get) {medicine} (prescribed|given){section=uses}[ (to|for) (kids|a child){for_child=true}]"
      - "(anything|what) to (watch out for|be careful of){section=warnings} (with|on|when taking) {medicine}"
      - "{medicine} (leaflet|label|insert|fact sheet){...}"
      - "(what is|what's|describe) the (drug|medicine|tablet) (called|named) {medicine}"
      - "(Retrieve|Summarise) the {section} stated in the [adult{for_child=false} ]patient leaflet for {medicine}."
    clauses:
      medicine: ["for {medicine}", "(on|about) {medicine}", "that comes with {medicine}"]
      section: ["with just the {section}", "focusing on the {section}", "only the {section}", "(especially|mainly) the {section} part"]
      for_child: ["for a child{for_child=true}", "for an adult{for_child=false}"]
    vague: ["look up the {section} for my pills", "tell me about my new medicine"]
    ask:
      medicine: ["Which medicine?"]
    near_misses: ["who sells {~medication} cheapest", "remind me to take {~medication} at night", "identify the pill in this photo", "(report|submit) a bad reaction to {~medication} to the regulator", "(log|mark) my {~medication} dose as taken"]
    result: {excerpt: "Follow the label and do not exceed the stated dose.", revised: "{~iso_date}"}
    answers: ["The {medicine} leaflet says: {excerpt}", "From the leaflet revised {revised}: {excerpt}"]
    errors: ["No leaflet was found for that name."]

  - tool:
      name: check-drug-interactions
      description: Check whether several medicines are safe to take together.
      parameters:
        type: object
        required: [drugs]
        properties:
          drugs: {type: array, items: {type: string}, minItems: 2, maxItems: 4, description: The medicines.}
          with_alcohol: {type: boolean, description: Also check against alcohol.}
          min_severity: {type: string, enum: [minor, moderate, major], description: Lowest severity to report.}
    values:
      drugs: medication
      min_severity: [minor, moderate, {value: major, say: [major, serious]}]
    requests:
      - "interactions {drugs}"
      - "(Can I|Is it safe to|Is it OK to) take {drugs} together?"
      - "(check|screen) {drugs} for interactions{...}"
      - "{drugs}: do they clash?"
      - "I'm on {drugs} and there'll be wine{with_alcohol=true} at dinner. Any problem?"
      - "Two different doctors have me on {drugs} and I doubt they've talked to each other"
      - "Do {drugs} (interact|interfere with each other){...}?"
      - "only major{min_severity=major} conflicts between {drugs}"
      - "(run|do) a drug interaction check{...}"
      - "Dad's pillbox has {drugs} in it. Is that combination risky{...}?"
      - "what happens if you (mix|combine) {drugs}"
      - "Flag anything {min_severity} or worse in a regimen of {drugs}."
      - "Before I swallow these, make sure {drugs} go together{...}"
      - "{drugs} (together|combined|at the same time)[ (ok|safe|allowed)]?"
      - "(I need|I want|I'd like) to (know|check|find out) if my (meds|pills|tablets) (clash|interact|conflict){...}"
      - "(please|pls) (tell|say) me is (danger|problem|bad) to (use|take) {drugs} same time"
      - "(are|is) {drugs} (compatible|a bad mix|safe as a combination){...}?"
      - "(any|known|list) [{min_severity} or worse ](interactions|conflicts|contraindications) (between|among|for) {drugs}"
      - "(cross-check|compare|verify|test) {drugs} (against each other|for clashes|as a combination){...}"
      - "{drugs} (plus|with|and also) (alcohol|beer|a few drinks){with_alcohol=true}, (safe|risky|any issue)?"
      - "(I take|I'm taking|I was given) {drugs}, (do they mix|is that a problem|any conflict){...}"
      - "(my mum's|{~first_name}'s|the patient's) (meds|medicines|prescriptions) are {drugs}, (check|screen) the (mix|combination){...}"
      - "(I don't drink|no alcohol involved|ignore alcohol){with_alcohol=false}, (can|may) {drugs} be (combined|taken together)"
      - "(drug|medication) (interaction|clash|combo) {drugs}[ {min_severity} and up]"
      - "(Assess|Review) the concurrent use of {drugs} and report interactions of at least {min_severity} severity[, taking alcohol into account{with_alcohol=true}]."
    clauses:
      drugs: ["(for|on) {drugs}"]
      with_alcohol: ["including alcohol{with_alcohol=true}", "leaving alcohol out of it{with_alcohol=false}"]
      min_severity: ["reporting anything {min_severity} or above", "from {min_severity} upward", "ignoring anything below {min_severity}"]
    vague: ["can I take my medicines together", "check my pills for {min_severity} interactions"]
    ask:
      drugs: ["Which medicines are you taking?"]
    near_misses: ["put me through to a pharmacist", "where can I drop off expired {~medication}", "has {~medication} been recalled this month", "add {~medication} to my allergy record", "(sort|pack) my pills into a weekly dispenser"]
    result: {found: 2, worst: moderate}
    answers: ["I found {found} interactions; the worst is {worst}.", "For {drugs}, the most serious interaction is {worst}. Ask a pharmacist before combining them."]
    errors: ["One of the medicines was not recognised."]

  - tool:
      name: pharmacy.requestRefill
      description: Ask for a repeat of an existing prescription.
      parameters:
        type: object
        required: [medication]
        properties:
          medication: {type: string, description: The prescribed medicine.}
          supplyDays: {type: integer, minimum: 1, maximum: 180, description: Days of supply.}
          pharmacy: {type: string, description: Pharmacy that fills it.}
          fulfilment: {type: string, enum: [pickup, delivery], description: How to receive it.}
          genericOk: {type: boolean, description: A generic may be substituted.}
    values:
      medication: medication
      supplyDays: [7, 10, 14, 21, 28, 30, 56, 60, 90]
      pharmacy: [CVS, Walgreens, Boots, Rite Aid, Superdrug, Costco, Shoppers Drug Mart, Elm Street Pharmacy]
      fulfilment: [{value: pickup, say: [pickup, collection]}, {value: delivery, say: [delivery, home delivery]}]
    requests:
      - "(refill|renew|reorder) [my ]{medication}{...}"
      - "I'm (almost|nearly) out of {medication}"
      - "{medication} refill[, {supplyDays} days][, {fulfilment}]"
      - "(Can|Could) you get {pharmacy} to refill my {medication}{...}?"
      - "Down to my last dose of {medication}. Order more{...}."
      - "I need a repeat prescription{...}"
      - "Have more {medication} sent to my door{fulfilment=delivery}{...}"
      - "{supplyDays} more days of {medication} please"
      - "I leave for {~country} soon and my {medication} won't last, so request a refill{...}"
      - "put in for another lot of {medication}[, generic is fine{genericOk=true}]"
      - "My {medication} prescription is due again. I'll collect it{fulfilment=pickup} from {pharmacy}."
      - "time to top up the {medication}{...}"
      - "Ask the pharmacy for my usual {medication}, brand name only{genericOk=false}"
      - "At {pharmacy}, request my next {medication}{...}"
      - "Would you sort out a repeat of {medication}{...}?"
      - "the {medication} bottle is empty, get it filled again"
      - "(replenish|restock|repeat|resupply) my {medication}[ (prescription|script|rx)]{...}"
      - "(refill|rx refill|repeat) {medication}[ {pharmacy}][ {supplyDays} days]"
      - "(I need|I want|I'd like) (more|another pack of|a new box of|a refill of) {medication}{...}"
      - "(please|pls) (order|prepare) again my (medicine|tablets) {medication}[ in {pharmacy}][ for {fulfilment}]"
      - "(can|could|may) I (get|have) a {supplyDays} day (supply|refill) of {medication}{...}?"
      - "{pharmacy} {medication} (renewal|refill|reorder)[, {fulfilment}][, no generics{genericOk=false}]"
      - "(get|have) (my|the) {medication} (refilled|renewed|reordered){...}"
      - "(ran out of|running low on|two pills left of) {medication}, (send for|request|order) (more|a repeat)[ (from|at) {pharmacy}]"
      - "(generic or brand|any brand|the generic) is (ok|fine){genericOk=true}, (refill|renew) {medication}[ for {supplyDays} days]"
      - "(mail|ship|deliver){fulfilment=delivery} my next (lot|batch|refill) of {medication}[ from {pharmacy}]"
      - "(submit|send|start) a (refill|renewal|repeat) request{...}"
      - "(Request|Submit) a {supplyDays}-day refill of my {medication} prescription through {pharmacy}[, for {fulfilment}]."
    clauses:
      medication: ["for my {medication}", "(of|on) {medication}", "for the {medication} prescription"]
      supplyDays: ["for {supplyDays} days", "with {supplyDays} days' supply", "(to last|covering) {supplyDays} days", "as a {supplyDays}-day supply"]
      pharmacy: ["(at|through) {pharmacy}", "from {pharmacy}", "(filled|dispensed) by {pharmacy}"]
      fulfilment: ["for {fulfilment}", "(by|via) {fulfilment}", "and mark it for {fulfilment}"]
      genericOk: ["allowing a generic{genericOk=true}", "with no generic substitutes{genericOk=false}"]
    vague: ["refill my prescription[ at {pharmacy}]", "I need another {supplyDays} days of my tablets"]
    ask:
      medication: ["Which medication do you need refilled?"]
    near_misses: ["what time does the pharmacy close", "where is my prescription delivery", "stop my automatic refills", "(find|get) me a discount coupon for {~medication}", "(print|send) my pharmacy receipts for {~month}"]
    result: {refillId: "{~order_id}", readyOn: "{~weekday}"}
    answers: ["Your {medication} should be ready on {readyOn}.", "Refill {refillId} is in, due {readyOn}."]
    errors: ["No refills remain on this prescription."]

  - tool:
      name: portal_lab_results
      description: Show the user's lab results from the patient portal.
      parameters:
        type: object
        properties:
          test: {type: string, description: Name of one test.}
          since: {type: string, format: date, description: Earliest date.}
          abnormal_only: {type: boolean, description: Only results outside the normal range.}
    values:
      test: [cholesterol, HbA1c, thyroid, vitamin D, ferritin, CBC, liver function, PSA, B12, glucose]
      since: iso_date
    requests:
      - "[{test} ]lab results"
      - "(show|get|pull up) my (lab|test) results{...}"
      - "Are my labs back[ yet]?"
      - "How did my {test} test (come out|go)?"
      - "Was anything (flagged|out of range){abnormal_only=true} in my labs[ since {since}]?"
      - "I had samples taken and the wait is killing me. Check the portal{...}."
      - "{test} numbers since {since}[ please]"
      - "(Can|Could) I see what the lab found{...}?"
      - "What was my {test} result?"
      - "From {since} onward, list my lab work{...}"
      - "The nurse said my {test} report is online, open it"
      - "I want to go over my labs before the appointment{...}"
      - "every lab value, normal ones too{abnormal_only=false}"
      - "(view|display|fetch|read|open) my (labs|lab report|lab findings|test reports){...}"
      - "{test} (result|level|reading|value)[ (since|from) {since}][ please]"
      - "(I need|I want|I'd like) (to see|to check|a look at) my [{test} ](labs|results|lab values)"
      - "(please|pls) (tell|show) me (result|answer) of my {test} (analysis|test|exam)"
      - "(what is|what's|what was|how's) my {test} (level|number|reading)[ (according to|on) the portal]?"
      - "did (the|my) [{test} ](results|labs|tests) (come in|arrive|get posted)[ yet]"
      - "(abnormal|flagged|out-of-range){abnormal_only=true} (labs|results|values)[ for {test}][ since {since}]"
      - "(is|was) there any (news|word|report) from the (lab|laboratory){...}"
      - "(list|get) (all|each of) my {test} (tests|results) (from|starting) {since}[, normal or not{abnormal_only=false}]"
      - "(gave a sample on {~weekday}|got a text from the clinic|feeling nervous), what (do|did) my (labs|tests) (say|show){...}"
      - "(results|report) (of|for) the test (called|named) {test}{...}"
      - "(Retrieve|List) my laboratory results dated {since} or later[ for {test}][, limited to values outside the reference range{abnormal_only=true}]."
    clauses:
      test: ["for {test}", "for the {test} test", "(on|about) {test}", "{test} only"]
      since: ["since {since}", "from {since} on", "(starting|beginning) {since}", "dated {since} or later"]
      abnormal_only: ["showing only abnormal ones{abnormal_only=true}", "including the normal ones{abnormal_only=false}"]
    near_misses: ["forward my X-ray to {~person_name}", "reset my patient portal password", "order a home test kit", "(correct|fix) my date of birth in the patient portal", "(give|grant) {~first_name} proxy access to my chart"]
    result: {collected: "{~iso_date}", flagged: 2, total: 14}
    answers: ["Your results from {collected} are in: {flagged} of {total} values are flagged.", "{flagged} values from {collected} are outside the normal range."]
    errors: ["The results have not been released yet."]

  - tool:
      name: vitals.record_blood_pressure
      description: Save a blood pressure reading.
      parameters:
        type: object
        required: [reading]
        properties:
          reading:
            type: object
            description: The pressure in mmHg.
            required: [systolic, diastolic]
            properties:
              systolic: {type: integer, description: Upper number.}
              diastolic: {type: integer, description: Lower number.}
          pulse: {type: integer, minimum: 30, maximum: 220, description: Beats per minute.}
          arm: {type: string, enum: [left, right], description: Arm used.}
          taken_at: {type: string, description: Time of the reading in the user's words.}
    values:
      reading.systolic: {range: [102, 175]}
      reading.diastolic: {range: [58, 99]}
      pulse: {range: [48, 115]}
      arm: [left, right]
      taken_at: spoken_time
    requests:
      - "(bp|BP) {reading.systolic}/{reading.diastolic}[ pulse {pulse}]"
      - "(log|record|save) my blood pressure{...}"
      - "The cuff says {reading.systolic} over {reading.diastolic}, note it down{...}"
      - "{reading.systolic}/{reading.diastolic}[ on the {arm} arm], add it to my pressure log"
      - "Diastolic {reading.diastolic}, systolic {reading.systolic}. Save that{...}."
      - "(Can|Could) you enter a blood pressure reading{...}?"
      - "At {taken_at} my pressure was {reading.systolic} over {reading.diastolic}; keep a record"
      - "My doctor wants a BP diary. Today's entry is {reading.systolic}/{reading.diastolic}{...}"
      - "top number {reading.systolic}, bottom number {reading.diastolic}[, heart rate {pulse}], log it"
      - "Just used the machine at the pharmacy and got {reading.systolic}/{reading.diastolic}. Put it in my chart."
      - "new BP entry{...}"
      - "Pulse {pulse} and pressure {reading.systolic} over {reading.diastolic}, for the record"
      - "before I forget, (jot down|track) a BP of {reading.systolic}/{reading.diastolic}{...}"
      - "(add|store|note|write down|register) (blood pressure|BP|pressure) {reading.systolic} (over|on|by) {reading.diastolic}{...}"
      - "{reading.systolic} {reading.diastolic} (bp|blood pressure)[ {arm} arm][ {taken_at}]"
      - "(I need|I want|I'd like) to (log|record|enter) (a|my) (BP|pressure|blood pressure) (reading|measurement){...}"
      - "(please|pls) (keep|save|write) my (pressure|tension), is {reading.systolic} (and|with) {reading.diastolic}[, pulse {pulse}]"
      - "my (BP|blood pressure) (is|was|came out|reads) {reading.systolic}/{reading.diastolic}{...}"
      - "(sys|SYS|upper) {reading.systolic} (dia|DIA|lower) {reading.diastolic}[ (pulse|HR|bpm) {pulse}]"
      - "{arm} arm[ at {taken_at}]: {reading.systolic}/{reading.diastolic}, (save|log|record)[ it]"
      - "(update|fill in) my (BP|pressure) (chart|diary|tracker) with {reading.systolic}/{reading.diastolic}{...}"
      - "(can|could) {reading.systolic} over {reading.diastolic} (go|be added|be saved) in my (health log|vitals|record){...}?"
      - "(measured|checked|took) (it|my pressure) at {taken_at}, {reading.systolic} over {reading.diastolic}[, (heartbeat|heart rate) {pulse}]"
      - "(after my walk|sitting down|new monitor), {reading.systolic}/{reading.diastolic} mmHg[ with {pulse} bpm][, {arm} side]"
      - "(Record|Document) a systolic pressure of {reading.systolic} and a diastolic pressure of {reading.diastolic}[, measured on the {arm} arm][ at {taken_at}]."
    clauses:
      reading: ["as {reading.systolic} over {reading.diastolic}", "at {reading.systolic}/{reading.diastolic}"]
      pulse: ["with a pulse of {pulse}", "(pulse|heart rate) {pulse}", "(at|with) {pulse} (bpm|beats a minute)"]
      arm: ["on the {arm} arm", "(using|from) my {arm} arm", "{arm} arm"]
      taken_at: ["taken at {taken_at}", "measured at {taken_at}", "from {taken_at}"]
    vague: ["log my blood pressure[ from {taken_at}]", "save a BP reading for my {arm} arm"]
    ask:
      reading: ["What were the two numbers?"]
    near_misses: ["graph my blood pressure for {~month}", "pair my new cuff over Bluetooth", "delete yesterday's BP entry", "(remind|nudge) me to measure my pressure every {~weekday}", "(what's|work out) my average blood pressure for {~month}"]
    result: {entry_id: "{~numeric_id}", saved: true}
    answers: ["Saved as entry {entry_id}.", "That reading is in your log."]
    errors: ["The health record is unavailable."]

  - tool:
      name: health_plan_coverage
      description: Check whether the user's health insurance covers a service and what it would cost.
      parameters:
        type: object
        required: [service]
        properties:
          service: {type: string, description: Treatment or procedure.}
          provider: {type: string, description: Name of the clinician without a title.}
          in_network: {type: boolean, description: Quote in-network benefits.}
          member_id: {type: string, description: Number on the insurance card.}
    values:
      service: [physical therapy, acupuncture, cataract surgery, hearing aids, IVF, counselling, allergy testing, knee replacement, MRI scans, braces, chiropractic care]
      provider: person_name
      member_id: {regex: "[A-Z]{3}[0-9]{8}"}
    requests:
      - "{service} covered?"
      - "Does my (insurance|health plan) (cover|pay for) {service}{...}?"
      - "What's my (copay|out-of-pocket cost) for {service}{...}?"
      - "(check|verify) my benefits for {service}{...}"
      - "The doctor recommends {service} and I'm scared of the bill. What will insurance pay?"
      - "If I go out of network{in_network=false} for {service}, what do I owe?"
      - "Member {member_id}, eligibility for {service}"
      - "Dr. {provider} offers {service}. Is that included in my plan?"
      - "Am I insured for {service}{...}?"
      - "I can't make sense of my policy, just tell me about {service}{...}"
      - "in-network{in_network=true} coverage {service}"
      - "Before I commit to {service}, find out what my insurer contributes{...}."
      - "Can I claim for {service}{...}?"
      - "(is|would) {service} [be ](covered|reimbursed|included|paid for)[ (by|under) my (plan|policy|insurance)]{...}?"
      - "(insurance|coverage|benefits|copay) {service}[ {member_id}]"
      - "(I need|I want|I'd like) to (check|know|confirm) (my coverage|what my plan pays|my benefits){...}"
      - "(please|pls) (tell|say) me insurance (pay|is paying|give money) for {service} or (no|not)"
      - "how much (will|would|does) {service} (cost me|run me|set me back) (with|after) insurance{...}"
      - "(what's|what is) my (plan's|policy's|insurer's) (share|cover|contribution) (for|on) {service}[ with Dr. {provider}]"
      - "{service} (with|from|by) Dr {provider}[, (in network{in_network=true}|out of network{in_network=false})], (covered|what do I pay)?"
      - "(my ID is|card number|policy) {member_id}, (do I get|am I eligible for) {service}[ in network{in_network=true}]"
      - "(do I|will I) (have to pay|owe anything|get billed) for {service}{...}"
      - "(look up|find|estimate|quote) the (insured|patient|out-of-pocket) (price|cost|portion) (of|for) {service}{...}"
      - "(out-of-network|non-network){in_network=false} {service} (benefit|cover|rate)[ for member {member_id}]"
      - "(Determine|Confirm) whether {service} provided by Dr. {provider} is covered[ under member number {member_id}], and state the expected cost."
    clauses:
      service: ["for {service}", "(regarding|on) {service}", "when it comes to {service}"]
      provider: ["with Dr. {provider}", "(done|provided) by Dr. {provider}", "if I see Dr {provider}"]
      in_network: ["in network{in_network=true}", "out of network{in_network=false}"]
      member_id: ["under member ID {member_id}", "for member {member_id}", "(on|with) card number {member_id}"]
    vague: ["will my insurance cover the treatment", "check a benefit for member {member_id}"]
    ask:
      service: ["Which treatment or service?"]
    near_misses: ["appeal my denied claim", "add {~first_name} to my health plan", "send me a replacement insurance card", "(pay|settle) my health premium for {~month}", "(switch|move) me to a cheaper health plan"]
    result: {covered: true, your_cost: "{~money_amount}"}
    answers: ["Your plan covers {service}; you'd pay about {your_cost}.", "It's covered, with {your_cost} out of pocket."]
    errors: ["The policy is not active."]
    after:
      - tool: find_clinician
        feeds: {provider: doctor_name}
        requests: ["find a {first.specialty} in {first.city} and check whether my plan covers {service} with them", "Would {service} be covered with a {first.specialty} near {first.city}? Find one first."]
