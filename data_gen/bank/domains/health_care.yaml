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
    clauses:
      specialty: ["working as a {specialty}"]
      city: ["(in|near|around) {city}"]
      insurer: ["who (takes|accepts) {insurer}", "covered by {insurer}"]
      language: ["who speaks {language}"]
      accepting_new_patients: ["open to new patients{accepting_new_patients=true}", "even if their list is closed{accepting_new_patients=false}"]
      gender: ["preferably {gender}"]
    vague: ["I need a {specialty}", "find me a specialist in {city}"]
    ask:
      specialty: ["What kind of doctor do you need?"]
      city: ["Which city should I search?"]
    near_misses: ["leave a review for my doctor", "how long is the ER wait in {~city}", "transfer my records to the new practice"]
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
    clauses:
      doctor: ["with (Dr.|Dr|Doctor) {doctor}"]
      date: ["(on|for) {date}"]
      time: ["at {time}"]
      mode: ["{mode}"]
      reason: ["(about|regarding) {reason}"]
    vague: ["book me in with Dr. {doctor}", "I need a doctor's appointment on {date}"]
    ask:
      doctor: ["Which doctor would you like to see?"]
      date: ["What day suits you?"]
    near_misses: ["get me a sick note for {~weekday}", "arrange a ride to the clinic", "pay my hospital bill"]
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
    clauses:
      appointment_id: ["under reference {appointment_id}"]
      new_day: ["to {new_day}"]
      part_of_day: ["in the {part_of_day}"]
      same_doctor: ["with the same doctor{same_doctor=true}", "with whichever doctor is free{same_doctor=false}"]
    vague: ["move my doctor's appointment to {new_day}", "I have to reschedule clinic visit {appointment_id}"]
    ask:
      appointment_id: ["What's the appointment reference?"]
      new_day: ["Which day should I move it to?"]
    near_misses: ["tell the clinic I'm running late", "dispute my no-show fee", "check me in at reception"]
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
    clauses:
      symptoms: ["with {symptoms}"]
      days: ["for the past {days} days", "lasting two weeks{days=14}"]
      severity: ["which I'd call {severity}"]
      age: ["at age {age}"]
    vague: ["I don't feel well, what could it be", "I've been ill for {days} days, should I worry"]
    ask:
      symptoms: ["What symptoms are you having?"]
    near_misses: ["how many flu cases are there in {~city} this week", "tell my boss I'm off sick", "deliver a thermometer to my house"]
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
    clauses:
      medicine: ["for {medicine}"]
      section: ["with just the {section}", "focusing on the {section}"]
      for_child: ["for a child{for_child=true}", "for an adult{for_child=false}"]
    vague: ["look up the {section} for my pills", "tell me about my new medicine"]
    ask:
      medicine: ["Which medicine?"]
    near_misses: ["who sells {~medication} cheapest", "remind me to take {~medication} at night", "identify the pill in this photo"]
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
    clauses:
      drugs: ["(for|on) {drugs}"]
      with_alcohol: ["including alcohol{with_alcohol=true}", "leaving alcohol out of it{with_alcohol=false}"]
      min_severity: ["reporting anything {min_severity} or above"]
    vague: ["can I take my medicines together", "check my pills for {min_severity} interactions"]
    ask:
      drugs: ["Which medicines are you taking?"]
    near_misses: ["put me through to a pharmacist", "where can I drop off expired {~medication}", "has {~medication} been recalled this month"]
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
    clauses:
      medication: ["for my {medication}"]
      supplyDays: ["for {supplyDays} days", "with {supplyDays} days' supply"]
      pharmacy: ["(at|through) {pharmacy}"]
      fulfilment: ["for {fulfilment}"]
      genericOk: ["allowing a generic{genericOk=true}", "with no generic substitutes{genericOk=false}"]
    vague: ["refill my prescription[ at {pharmacy}]", "I need another {supplyDays} days of my tablets"]
    ask:
      medication: ["Which medication do you need refilled?"]
    near_misses: ["what time does the pharmacy close", "where is my prescription delivery", "stop my automatic refills"]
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
    clauses:
      test: ["for {test}", "for the {test} test"]
      since: ["since {since}", "from {since} on"]
      abnormal_only: ["showing only abnormal ones{abnormal_only=true}", "including the normal ones{abnormal_only=false}"]
    near_misses: ["forward my X-ray to {~person_name}", "reset my patient portal password", "order a home test kit"]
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
    clauses:
      reading: ["as {reading.systolic} over {reading.diastolic}", "at {reading.systolic}/{reading.diastolic}"]
      pulse: ["with a pulse of {pulse}"]
      arm: ["on the {arm} arm"]
      taken_at: ["taken at {taken_at}"]
    vague: ["log my blood pressure[ from {taken_at}]", "save a BP reading for my {arm} arm"]
    ask:
      reading: ["What were the two numbers?"]
    near_misses: ["graph my blood pressure for {~month}", "pair my new cuff over Bluetooth", "delete yesterday's BP entry"]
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
    clauses:
      service: ["for {service}"]
      provider: ["with Dr. {provider}"]
      in_network: ["in network{in_network=true}", "out of network{in_network=false}"]
      member_id: ["under member ID {member_id}"]
    vague: ["will my insurance cover the treatment", "check a benefit for member {member_id}"]
    ask:
      service: ["Which treatment or service?"]
    near_misses: ["appeal my denied claim", "add {~first_name} to my health plan", "send me a replacement insurance card"]
    result: {covered: true, your_cost: "{~money_amount}"}
    answers: ["Your plan covers {service}; you'd pay about {your_cost}.", "It's covered, with {your_cost} out of pocket."]
    errors: ["The policy is not active."]
    after:
      - tool: find_clinician
        feeds: {provider: doctor_name}
        requests: ["find a {first.specialty} in {first.city} and check whether my plan covers {service} with them", "Would {service} be covered with a {first.specialty} near {first.city}? Find one first."]
