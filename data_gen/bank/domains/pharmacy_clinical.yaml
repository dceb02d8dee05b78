phrasebooks:
  - tool:
      name: dosing.by_weight
      description: Turns a prescribed daily mg/kg rate into milligrams for each dose.
      parameters:
        type: object
        required: [weight_kg, mg_per_kg_day]
        properties:
          weight_kg: {type: number, description: Patient weight in kilograms.}
          mg_per_kg_day: {type: number, description: Prescribed milligrams per kilogram per day.}
          doses_per_day: {type: integer, default: 1, description: Doses that share the daily amount. Defaults to 1.}
    values:
      weight_kg: {range: [6, 70], step: 0.5}
      mg_per_kg_day: {range: [2, 60]}
      doses_per_day: {range: [2, 4]}
    requests:
      - "A child weighs {weight_kg} kg and is prescribed {mg_per_kg_day} mg/kg/day[ in {doses_per_day} divided doses]. How many milligrams is each dose?"
      - "Calculate a weight-based dose{...}."
      - "What does {mg_per_kg_day} mg/kg/day come to for a patient of {weight_kg} kilograms?"
      - "The order for bed 12 reads {mg_per_kg_day} mg/kg daily, given twice a day{doses_per_day=2} in equal parts. The weight is {weight_kg} kg. What is one dose?"
      - "Please check the milligrams on this paediatric prescription{...}."
      - "Split {mg_per_kg_day} mg/kg/day into {doses_per_day} doses for someone who weighs {weight_kg} kg."
      - "My patient weighs {weight_kg} kg. How large should the dose be{...}?"
      - "{weight_kg} kg x {mg_per_kg_day} mg/kg/day[ divided TID{doses_per_day=3}]"
      - "mg per dose at {mg_per_kg_day} mg/kg/day{...}"
      - "doc wrote {mg_per_kg_day} per kilo per day, kid's {weight_kg} kilos, what's that in mg"
      - "peds dose math{...}"
      - "{doses_per_day} doses a day, {weight_kg} kg, {mg_per_kg_day} mg/kg/d, each one is?"
    clauses:
      weight_kg: ["for a {weight_kg} kg patient"]
      mg_per_kg_day: ["at {mg_per_kg_day} mg/kg/day"]
      doses_per_day: ["divided into {doses_per_day} doses"]
    vague: ["Work out the dose for a child of {weight_kg} kg."]
    ask: {weight_kg: ["What does the patient weigh?"], mg_per_kg_day: ["How many mg/kg/day were prescribed?"]}
    near_misses: ["Which growth percentile is a 14 kg toddler in?", "How do I get a child to swallow tablets?", "What are the side effects of {~medication}?", "convert 44 lb to kilos"]
    result: {dose_mg: "{~integer}"}
    answers: ["Each dose is {dose_mg} mg."]
    errors: ["The weight must be positive."]

  - tool:
      name: dosing.by_surface_area
      description: Scales a mg/m2 dose to the patient's body surface area.
      parameters:
        type: object
        required: [mg_per_m2, height_cm, weight_kg]
        properties:
          mg_per_m2: {type: number, description: Protocol dose in milligrams per square metre.}
          height_cm: {type: number, description: Patient height in centimetres.}
          weight_kg: {type: number, description: Patient weight in kilograms.}
          formula: {type: string, enum: [mosteller, dubois, haycock], description: Equation for the surface area.}
    values:
      mg_per_m2: {range: [20, 400], step: 5}
      height_cm: height_cm
      weight_kg: {range: [45, 120]}
      formula: [{value: mosteller, say: [Mosteller]}, {value: dubois, say: [Du Bois, DuBois]}, {value: haycock, say: [Haycock]}]
    requests:
      - "The protocol calls for {mg_per_m2} mg/m². What is the dose for a patient of {height_cm} cm and {weight_kg} kg?"
      - "Compute a dose by body surface area{...}."
      - "She weighs {weight_kg} kg and is {height_cm} cm tall. Please scale {mg_per_m2} mg/m2 for her[ with the {formula} formula]."
      - "Cycle 3 starts on {~weekday}. How many milligrams should we prepare{...}?"
      - "Using {formula}, convert {mg_per_m2} mg per square metre to a total dose at {weight_kg} kg and {height_cm} cm."
      - "Could you verify the BSA-based amount on this order{...}?"
      - "At a height of {height_cm} cm, a rate of {mg_per_m2} mg/m² and a weight of {weight_kg} kg, what should be dispensed?"
      - "{mg_per_m2} mg/m2, {height_cm}cm, {weight_kg}kg"
      - "bsa dose for {mg_per_m2} mg/m2{...}"
      - "he's down to {weight_kg} kg, still {height_cm} cm, redo the {mg_per_m2} mg/m2 dose"
      - "chemo dose from surface area[ pls]{...}"
      - "wt {weight_kg} ht {height_cm} protocol {mg_per_m2}/m2 total mg?"
    clauses:
      mg_per_m2: ["at {mg_per_m2} mg/m²"]
      height_cm: ["for a height of {height_cm} cm"]
      weight_kg: ["with a weight of {weight_kg} kg"]
      formula: ["by the {formula} equation"]
    vague: ["What is {mg_per_m2} mg/m² for a patient of {weight_kg} kg?"]
    ask: {mg_per_m2: ["What is the dose per square metre?"], height_cm: ["How tall is the patient?"], weight_kg: ["What is the patient's weight?"]}
    near_misses: ["What is the BMI at 172 cm and 80 kg?", "Why is chemotherapy dosed by surface area?", "Reserve an infusion chair for {~weekday}.", "burn percentage for one whole arm"]
    result: {bsa_m2: 1.82, dose_mg: "{~integer}"}
    answers: ["At {bsa_m2} m², the dose is {dose_mg} mg."]
    errors: ["The height is outside the valid range."]

  - tool:
      name: creatinineClearance
      description: Estimate kidney function for drug dosing with the Cockcroft-Gault equation.
      parameters:
        type: object
        required: [patient, serum_creatinine]
        properties:
          patient:
            type: object
            description: The person whose clearance is estimated.
            required: [age, weight_kg, sex]
            properties:
              age: {type: integer, description: Age in whole years.}
              weight_kg: {type: number, description: Body weight in kilograms.}
              sex: {type: string, enum: [female, male], description: Sex used by the equation.}
          serum_creatinine: {type: number, description: Serum creatinine in mg/dL.}
    values:
      patient.age: {range: [22, 94]}
      patient.weight_kg: {range: [44, 125]}
      patient.sex: [{value: female, say: [woman, female, lady]}, {value: male, say: [man, male, gentleman]}]
      serum_creatinine: {range: [0.6, 4.5], step: 0.1}
    requests:
      - "Estimate the creatinine clearance of a {patient.sex} aged {patient.age} who weighs {patient.weight_kg} kg, with a serum creatinine of {serum_creatinine} mg/dL."
      - "Serum creatinine came back at {serum_creatinine} mg/dL. What is the clearance{...}?"
      - "Apply the Cockcroft-Gault equation{...}."
      - "The {patient.sex} in room 31 weighs {patient.weight_kg} kg and is {patient.age}. With creatinine at {serum_creatinine}, what is the CrCl?"
      - "My mother{patient.sex=female} is {patient.age} years old and weighs {patient.weight_kg} kg. Her creatinine is {serum_creatinine} mg/dL. How well are her kidneys clearing?"
      - "Before I verify this order, I need the renal clearance{...}."
      - "What clearance does a creatinine of {serum_creatinine} mg/dL imply in a {patient.sex} of {patient.weight_kg} kg and {patient.age} years?"
      - "CrCl {patient.age}yo {patient.sex} {patient.weight_kg}kg SCr {serum_creatinine}"
      - "kidney function for dosing{...}"
      - "scr {serum_creatinine}, he's{patient.sex=male} {patient.age} and {patient.weight_kg} kilos, clearance?"
      - "cockcroft gault: wt {patient.weight_kg}, age {patient.age}, cr {serum_creatinine}, {patient.sex}"
      - "creat jumped to {serum_creatinine}, rerun the crcl. {patient.sex}, {patient.age} y, {patient.weight_kg} kg"
    clauses:
      patient: ["for a {patient.sex} aged {patient.age} weighing {patient.weight_kg} kg"]
      serum_creatinine: ["with a creatinine of {serum_creatinine} mg/dL"]
    vague: ["What is the clearance with a creatinine of {serum_creatinine}?"]
    ask: {patient: ["What are the patient's age, weight and sex?"], serum_creatinine: ["What is the serum creatinine?"]}
    near_misses: ["Calculate the anion gap for sodium 140, chloride 101 and bicarbonate 22.", "Does creatine powder harm the kidneys?", "Order a renal panel for the morning.", "how does dialysis work"]
    result: {ml_per_min: "{~count}"}
    answers: ["The estimated clearance is {ml_per_min} mL/min."]
    errors: ["The equation applies to adults only."]

  - tool:
      name: iv_drip_rate
      description: Returns the pump rate for an infusion and the drops per minute for gravity tubing.
      parameters:
        type: object
        required: [volume_ml, duration_min]
        properties:
          volume_ml: {type: integer, description: "Volume to infuse, in millilitres."}
          duration_min: {type: integer, description: "Infusion time in minutes, so 2 hours is 120."}
          drop_factor: {type: integer, description: Drops per millilitre of the tubing.}
    values:
      volume_ml: [{value: 1000, say: [1 litre, 1000 mL, one liter]}, {value: 500, say: [500 mL, half a litre]}, {value: 250, say: [250 mL]}, {value: 100, say: [100 ml]}, {value: 50, say: [50 mL]}, {value: 1500, say: [1.5 L]}, {value: 2000, say: [2 litres]}, {value: 750, say: [750 mL]}, {value: 300, say: [300 ml]}, {value: 125, say: [125 mL]}, {value: 200, say: [200 millilitres]}, {value: 600, say: [600 mL]}]
      duration_min: [{value: 30, say: [30 minutes, half an hour]}, {value: 60, say: [an hour, 60 min]}, {value: 90, say: [90 minutes]}, {value: 120, say: [2 hours]}, {value: 240, say: [4 hours]}, {value: 360, say: [6 hours]}, {value: 480, say: [8 hours]}, {value: 720, say: [12 hours]}, {value: 45, say: [45 min]}, {value: 20, say: [20 minutes]}, {value: 180, say: [3 hours]}, {value: 75, say: [75 minutes]}]
      drop_factor: [10, 15, 20, 60]
    requests:
      - "At what rate should I infuse {volume_ml} over {duration_min}?"
      - "The tubing delivers {drop_factor} drops per mL. How many drops a minute will give {volume_ml} in {duration_min}?"
      - "Calculate the infusion rate{...}."
      - "The order is for {volume_ml} of 0.9% saline, to run for {duration_min}. What do I set the pump to?"
      - "If a bag must finish in {duration_min} and holds {volume_ml}, how fast should it run?"
      - "Could you work out the drip speed for {volume_ml}{...}?"
      - "I am practising for my nursing exam. Find the IV flow rate{...}."
      - "{volume_ml} over {duration_min}[, {drop_factor} gtt set], rate"
      - "ml/hr{...}"
      - "no pumps left, {drop_factor} gtt/mL line, {duration_min} for {volume_ml}, drops per min?"
      - "how fast do I run this bag{...}"
      - "got {duration_min} to get {volume_ml} in, what's the IV rate"
    clauses:
      volume_ml: ["for {volume_ml}"]
      duration_min: ["over {duration_min}"]
      drop_factor: ["with a drop factor of {drop_factor}"]
    vague: ["What is the drip rate for {volume_ml}?"]
    ask: {volume_ml: ["What volume is to be infused?"], duration_min: ["Over how long?"]}
    near_misses: ["Silence the pump alarm in bay 4.", "Is a 22 gauge cannula large enough for blood?", "What is in Ringer's lactate?", "signs that an IV has infiltrated"]
    result: {ml_per_hour: "{~integer}"}
    answers: ["Run it at {ml_per_hour} mL an hour."]
    errors: ["The duration cannot be zero."]

  - tool:
      name: rx.transfer
      description: Moves an active prescription from one pharmacy to another.
      parameters:
        type: object
        required: [rx_number, to_pharmacy]
        properties:
          rx_number: {type: string, description: Prescription number from the label.}
          to_pharmacy: {type: string, description: Pharmacy that will fill it from now on.}
          from_pharmacy: {type: string, description: Pharmacy that holds it at present.}
          fill_now: {type: boolean, description: Fill it as soon as it arrives.}
    values:
      rx_number: {regex: "RX-?[0-9]{6,7}"}
      to_pharmacy: {values: [Walgreens, Boots, Costco Pharmacy], patterns: ["{~last_name} (Pharmacy|Drugs)"]}
      from_pharmacy: {values: [CVS, Superdrug, Kroger Pharmacy], patterns: ["{~last_name} (Chemist|Apothecary)"]}
    requests:
      - "Please transfer prescription {rx_number}[ from {from_pharmacy}] to {to_pharmacy}."
      - "I have moved 20 miles away. Could {to_pharmacy} take over {rx_number}?"
      - "I would like to switch pharmacies{...}."
      - "Send {rx_number} over to {to_pharmacy}, and have them fill it right away{fill_now=true}."
      - "{from_pharmacy} is closing down, so my prescription {rx_number} needs to go to {to_pharmacy}."
      - "Can you move my prescription to \"{to_pharmacy}\"{...}?"
      - "From now on I want to use {to_pharmacy} rather than {from_pharmacy} for {rx_number}."
      - "{rx_number} to {to_pharmacy}[, just keep it on file there{fill_now=false}]"
      - "get my script away from {from_pharmacy}{...}"
      - "{to_pharmacy} is way closer, shift {rx_number} there"
      - "rx transfer{...}"
      - "sick of the queues, {rx_number} can go to {to_pharmacy} instead"
    clauses:
      rx_number: ["for prescription {rx_number}"]
      to_pharmacy: ["over to {to_pharmacy}"]
      from_pharmacy: ["away from {from_pharmacy}"]
      fill_now: ["and have it filled on arrival{fill_now=true}", "without filling it yet{fill_now=false}"]
    vague: ["Transfer my prescription to {to_pharmacy}."]
    ask: {rx_number: ["What is the prescription number?"], to_pharmacy: ["Which pharmacy should receive it?"]}
    near_misses: ["Is any pharmacy in {~city} open after 11 pm?", "Send my medical records to a new doctor.", "How long is a prescription valid?", "cancel prescription RX448120"]
    result: {transfer_id: "{~opaque_id}"}
    answers: ["{rx_number} is on its way to {to_pharmacy}."]
    errors: ["The prescription has no fills left to transfer."]

  - tool:
      name: compute_days_supply
      description: How many days a dispensed quantity of tablets lasts under the given directions.
      parameters:
        type: object
        required: [quantity, times_daily]
        properties:
          quantity: {type: integer, description: Tablets or capsules dispensed.}
          times_daily: {type: integer, description: Doses taken each day.}
          units_per_dose: {type: number, default: 1, description: Tablets taken at a time. Defaults to 1.}
    values:
      quantity: {range: [14, 360], step: 2}
      times_daily: {range: [2, 6]}
      units_per_dose: [2, 3, 4, 1.5, 2.5, 0.5]
    requests:
      - "How long will {quantity} tablets last if they are taken {times_daily} times a day?"
      - "The label says to take {units_per_dose} tablets {times_daily} times daily, and the bottle holds {quantity}. What is the days' supply?"
      - "Calculate the days' supply for this claim{...}."
      - "I take my 500 mg capsules twice a day{times_daily=2}. For how many days will {quantity} be enough?"
      - "We dispensed {quantity} tablets. How many days does that cover{...}?"
      - "At {times_daily} doses per day[ of {units_per_dose} tablets each], when does a pack of {quantity} run out?"
      - "Please work out the duration of a once-daily{times_daily=1} prescription for {quantity} pills."
      - "qty {quantity}, {units_per_dose} tabs TID{times_daily=3}, days supply"
      - "how long till my pills run out{...}"
      - "{quantity} left, {times_daily} doses a day, how many days is that"
      - "insurer wants a day count{...}"
      - "#{quantity} QID{times_daily=4} lasts?"
    clauses:
      quantity: ["with {quantity} tablets dispensed"]
      times_daily: ["at {times_daily} doses a day"]
      units_per_dose: ["taking {units_per_dose} tablets each time"]
    vague: ["How long will {quantity} tablets last?"]
    ask: {quantity: ["How many tablets were dispensed?"], times_daily: ["How many doses a day?"]}
    near_misses: ["What does a 90-day supply of {~medication} cost?", "Remind me to take my pills at 8.", "Can I crush extended-release tablets?", "where do I drop off expired pills"]
    result: {days: "{~days}"}
    answers: ["That is a supply for {days} days."]
    errors: ["The quantity must be positive."]

  - tool:
      name: safety.report_adverse_event
      description: File a report of a suspected drug side effect with the medicines regulator.
      parameters:
        type: object
        required: [drug, reactions]
        properties:
          drug: {type: string, description: Medicine suspected of causing the reaction.}
          reactions: {type: array, items: {type: string}, description: What the patient experienced.}
          onset_days: {type: integer, description: Days from the first dose to the reaction.}
          hospitalised: {type: boolean, description: True if the patient was admitted to hospital.}
    values:
      drug: medication
      reactions: [hives, dizziness, muscle pain, jaundice, palpitations, nosebleeds, blurred vision, vomiting, hair loss, confusion, ankle swelling, insomnia, wheezing]
      onset_days: {range: [2, 45]}
    requests:
      - "Please report {reactions} as a suspected reaction to {drug}."
      - "A patient developed {reactions} {onset_days} days after starting {drug}. File an adverse event report."
      - "I need to submit a side effect report{...}."
      - "My 74-year-old father had {reactions} on {drug}[ and was admitted to hospital{hospitalised=true}]. Can you notify the regulator?"
      - "Record a pharmacovigilance case for \"{drug}\"{...}."
      - "We suspect that {drug} caused {reactions}, although no admission was needed{hospitalised=false}. Please send in a report."
      - "Would you tell the medicines agency that I experienced {reactions} while taking {drug}?"
      - "ADR report: {drug}, {reactions}"
      - "yellow card for {drug}{...}"
      - "{drug} gave me {reactions}, want that officially reported"
      - "report a case of {reactions}{...}"
      - "{reactions} on {drug}[, began {onset_days} days in], the regulator should know"
    clauses:
      drug: ["with {drug} as the suspect drug"]
      reactions: ["describing {reactions}"]
      onset_days: ["with onset after {onset_days} days"]
      hospitalised: ["noting a hospital admission{hospitalised=true}", "noting that nobody was admitted{hospitalised=false}"]
    vague: ["I want to report a side effect of {drug}."]
    ask: {drug: ["Which medicine do you suspect?"], reactions: ["What reaction occurred?"]}
    near_misses: ["Can I drink wine while taking {~medication}?", "Withdraw the report I filed 2 weeks ago.", "How do allergies differ from intolerances?", "find me a lawyer for a drug injury"]
    result: {case_id: "{~ticket_id}"}
    answers: ["The report on {drug} is filed as {case_id}."]
    errors: ["A matching report already exists."]

  - tool:
      name: safety.check_recall
      description: Check whether a medicine or one of its lots has been recalled.
      parameters:
        type: object
        required: [drug]
        properties:
          drug: {type: string, description: Name of the medicine.}
          lot: {type: string, description: Lot number printed on the pack.}
          market: {type: string, description: "Two-letter country code, for example DE."}
    values:
      drug: medication
      lot: {regex: "[A-Z]{1,2}[0-9]{4,5}[A-C]?"}
      market: [{value: US, say: [the US, the United States]}, {value: GB, say: [Britain, the UK]}, {value: DE, say: [Germany]}, {value: CA, say: [Canada]}, {value: AU, say: [Australia]}, {value: FR, say: [France]}, {value: IN, say: [India]}, {value: JP, say: [Japan]}, {value: ES, say: [Spain]}, {value: IE, say: [Ireland]}, {value: BR, say: [Brazil]}, {value: IT, say: [Italy]}]
    requests:
      - "Has {drug} been recalled[ in {market}]?"
      - "Is lot {lot} of {drug} subject to a recall?"
      - "Search the medicine recall notices{...}."
      - "We have 16 packs of {drug} on the shelf. Are there any recalls that I should know about?"
      - "I bought {drug} in {market}, and the box is stamped \"{lot}\". Was that batch withdrawn?"
      - "Could you see whether the manufacturer has called back {drug}{...}?"
      - "A customer heard about contaminated {drug}. Please check for a recall notice."
      - "{drug} recall[ lot {lot}]"
      - "did they pull {drug} off the shelves{...}"
      - "batch {lot}, {drug}, recalled or fine?"
      - "any drug recalls{...}?"
      - "saw something on the news about {drug} being taken off sale, true?"
    clauses:
      drug: ["for {drug}"]
      lot: ["under lot number {lot}"]
      market: ["in {market}"]
    vague: ["Has my medicine been recalled in {market}?"]
    ask: {drug: ["Which medicine?"]}
    near_misses: ["When will the shortage of {~medication} end?", "Return 12 damaged cartons to the wholesaler.", "Who first made aspirin?", "is my car seat recalled"]
    result: {open_recalls: 0}
    answers: ["There are {open_recalls} open recalls for {drug}."]
    errors: ["That market is not covered."]

  - tool:
      name: identify_pill
      description: Names an unknown tablet from the characters stamped on it and its appearance.
      parameters:
        type: object
        required: [imprint, color]
        properties:
          imprint: {type: string, description: Letters and digits on the pill.}
          color: {type: string, description: Main colour as a lower-case word.}
          shape: {type: string, enum: [round, oval, capsule, diamond], description: Outline of the pill.}
          scored: {type: boolean, description: Whether it has a line for splitting.}
    values:
      imprint: {regex: "[A-Z]{1,2} ?[0-9]{2,3}"}
      color: [white, pink, blue, yellow, green, peach, brown, red, purple, gray, tan, beige]
      shape: [{value: round, say: [round, circular]}, {value: oval, say: [oval, egg-shaped]}, {value: capsule, say: [capsule-shaped]}, {value: diamond, say: [diamond-shaped]}]
    requests:
      - "What is a {color}[, {shape}] tablet stamped {imprint}?"
      - "I found 3 loose pills in my grandmother's bag. They are {color} and marked \"{imprint}\". What are they?"
      - "Identify an unknown tablet{...}."
      - "The imprint reads {imprint}, and the pill is {color} with a score line{scored=true}. Which medicine is it?"
      - "A patient brought in an unlabelled {color} pill. Can you name it{...}?"
      - "Which drug comes as a {shape} tablet in {color} with the code {imprint}?"
      - "My refill looks different this month. Please tell me what a {color} pill with {imprint} on it contains."
      - "pill id {imprint} {color}[ {shape}]"
      - "mystery pill says {imprint}, what is it{...}"
      - "{color} tab, {imprint} on one side, no idea what it is"
      - "what's this tablet off the floor{...}"
      - "{imprint}, {color}, no split line{scored=false}. which med"
    clauses:
      imprint: ["with the imprint {imprint}"]
      color: ["if it is {color}"]
      shape: ["given that it's {shape}"]
      scored: ["with a score line{scored=true}", "with no score line{scored=false}"]
    vague: ["What is this little {color} pill?"]
    ask: {imprint: ["What is stamped on it?"], color: ["What colour is it?"]}
    near_misses: ["Why are tablets coloured?", "Where can I buy a 7-day pill organiser?", "Is there a liquid form of {~medication}?", "identify this mushroom"]
    result: {drug: "{~medication}"}
    answers: ["The pill marked {imprint} matches {drug}."]
    errors: ["No pill matches that imprint."]

  - tool:
      name: find_clinical_trials
      description: Searches the trial registry for studies of a condition that are taking participants.
      parameters:
        type: object
        required: [condition, city]
        properties:
          condition: {type: string, description: Disease or disorder under study.}
          city: {type: string, description: City where a study site should be.}
          phase: {type: integer, minimum: 1, maximum: 4, description: Trial phase from 1 to 4.}
          participant_age: {type: integer, description: Age of the person who would enrol.}
          limit: {type: integer, default: 10, description: Most studies to return. Defaults to 10.}
    values:
      condition: [psoriasis, migraine, "Crohn's disease", asthma, lupus, melanoma, heart failure, epilepsy, endometriosis, glaucoma, multiple sclerosis, sickle cell disease]
      city: city
      phase: [{value: 1, say: [I, "1"]}, {value: 2, say: [II, "2"]}, {value: 3, say: [III, "3"]}, {value: 4, say: [IV, "4"]}]
      participant_age: {range: [18, 85]}
      limit: {range: [3, 25]}
    requests:
      - "Which clinical trials for {condition} are recruiting in {city}?"
      - "Find phase {phase} studies of {condition}{...}."
      - "My brother is {participant_age} and has {condition}. Is there a trial he could join in {city}?"
      - "I live in {city} and have had {condition} for 9 years. Please look for research studies that I could enter."
      - "List up to {limit} open trials in {city} on \"{condition}\"."
      - "Search the trial registry{...}."
      - "Are any hospitals in {city} enrolling patients to test treatments for {condition}?"
      - "{condition} trials {city}[ phase {phase}]"
      - "nothing's working for my {condition}, any studies going{...}"
      - "who's recruiting in {city}{...}"
      - "top {limit} {condition} studies, {city}, age {participant_age}"
      - "I'd volunteer for {condition} research if there's some in {city}"
    clauses:
      condition: ["for {condition}"]
      city: ["with a site in {city}"]
      phase: ["in phase {phase}"]
      participant_age: ["open to someone aged {participant_age}"]
      limit: ["showing at most {limit}"]
    vague: ["Find me a trial for {condition}."]
    ask: {condition: ["For which condition?"], city: ["In which city?"]}
    near_misses: ["Randomise 120 participants into two arms.", "What does double-blind mean?", "Withdraw me from the study I joined in {~month}.", "draft a consent form"]
    result: {studies: "{~small_count}"}
    answers: ["{studies} studies of {condition} are recruiting in {city}."]
    errors: ["The registry is unavailable."]
