phrasebooks:
  - tool:
      name: salon.book_treatment
      description: Reserves a chair at the salon for one hair or beauty treatment.
      parameters:
        type: object
        required: [treatment, date, time]
        properties:
          treatment: {type: string, description: "The treatment wanted, e.g. beard trim."}
          date: {type: string, description: Day of the visit as YYYY-MM-DD.}
          time: {type: string, description: "Start time, 24-hour HH:MM."}
          stylist: {type: string, description: First name of the preferred stylist.}
    values:
      treatment: [beard trim, haircut, blow-dry, root touch-up, gel manicure, pedicure, keratin treatment, perm, skin fade, lash lift, brow wax, facial]
      date: iso_date
      time: iso_time
      stylist: first_name
    requests:
      - "Please (book|reserve) a {treatment} for me on {date} at {time}[ with {stylist}]."
      - "My last visit was 9 weeks ago. Could the salon fit me in for a {treatment} at {time} on {date}?"
      - "I would like {stylist} to do my {treatment}. Please put me down for {date} at {time}."
      - "On {date}, I am free at {time}. Can you (schedule|arrange) a {treatment} then?"
      - "Make a salon appointment for \"{treatment}\" on {date}, starting at {time}."
      - "My friend {~first_name} recommended this salon. May I have a {treatment} on {date} at {time}?"
      - "Could you reserve a chair at the salon{...}?"
      - "{treatment} {date} {time}[ w/ {stylist}]"
      - "(get|squeeze) me into the salon{...}"
      - "badly overdue for a {treatment}, book one{...}"
      - "salon appt[ please]{...}"
      - "{time} on {date} works for my {treatment}, lock it in"
    clauses:
      treatment: ["for a {treatment}"]
      date: ["on {date}"]
      time: ["at {time}", "starting at {time}"]
      stylist: ["with {stylist}", "with {stylist} as my stylist"]
    vague: ["Book me a {treatment} on {date}."]
    ask:
      treatment: ["Which treatment would you like?"]
      date: ["Which day suits you?"]
      time: ["What time should it start?"]
    near_misses: ["Cancel my haircut on {~weekday}.", "How long does a perm usually last?", "Add a 15 dollar tip to yesterday's manicure.", "Which hairstyles suit a round face?"]
    result: {reference: "{~booking_code}", length_minutes: 45}
    answers: ["Your {treatment} is booked for {date} at {time}, reference {reference}."]
    errors: ["That slot has just been taken."]
  - tool:
      name: salon.list_openings
      description: Show a stylist's unbooked slots on a given day without reserving any of them.
      parameters:
        type: object
        required: [stylist, date]
        properties:
          stylist: {type: string, description: Whose diary to look at.}
          date: {type: string, description: "The day to check, in ISO format."}
          min_minutes: {type: integer, default: 30, description: Shortest useful gap in minutes. Defaults to 30.}
    values:
      stylist: first_name
      date: iso_date
      min_minutes: {range: [15, 120], step: 5}
    requests:
      - "What openings does {stylist} have at the salon on {date}?"
      - "Before I commit to anything, please show me the free slots of my stylist, {stylist}, on {date}."
      - "Colouring my hair takes {min_minutes} minutes. Does {stylist} have a gap that long on {date}?"
      - "Is my (barber|hairdresser) {stylist} fully booked on {date}?"
      - "List the unbooked salon slots{...}."
      - "I will be back in town on {date}. When could {stylist} see me at the salon?"
      - "For {date}, which times are still open with the stylist {stylist}?"
      - "salon availability {stylist} {date}[ min {min_minutes} mins]"
      - "any (gaps|openings) at the barber's{...}?"
      - "just browsing, what's free at the salon{...}"
      - "has {stylist} got a chair free at all on {date}"
      - "(peek at|check) the salon diary{...}"
    clauses:
      stylist: ["with {stylist}"]
      date: ["on {date}"]
      min_minutes: ["lasting at least {min_minutes} minutes"]
    vague: ["When is my hairdresser free on {date}?"]
    ask:
      stylist: ["Which stylist should I check?"]
      date: ["For which day?"]
    near_misses: ["How many years has {~first_name} been cutting hair?", "Does the salon sell gift cards?", "Leave a 5-star review for my barber.", "Is it bad to bleach hair twice in 3 weeks?"]
    result: {open_slots: 3, earliest: "10:15"}
    answers: ["{stylist} has {open_slots} openings, the first at {earliest}."]
    errors: ["No stylist by that name works here."]
  - tool:
      name: quote_home_cleaning
      description: Prices a one-off domestic clean from the size of the home.
      parameters:
        type: object
        required: [bedrooms, bathrooms]
        properties:
          bedrooms: {type: integer, description: How many bedrooms the home has.}
          bathrooms: {type: integer, description: How many bathrooms the home has.}
          level: {type: string, enum: [standard, deep, move_out], description: How thorough the clean is.}
          has_pets: {type: boolean, description: Whether animals live in the home.}
    values:
      bedrooms: {range: [2, 7]}
      bathrooms: {range: [2, 5]}
      level: [{value: standard, say: [standard, basic]}, {value: deep, say: [deep, top-to-bottom]}, {value: move_out, say: [move-out, vacate]}]
    requests:
      - "How much would it cost to clean a house with {bedrooms} bedrooms and {bathrooms} bathrooms?"
      - "Please quote a {level} clean for {bathrooms} bathrooms and {bedrooms} bedrooms."
      - "We live on floor 12, in a flat with {bedrooms} bedrooms and {bathrooms} baths. What would cleaners charge?"
      - "Our home has {bathrooms} bathrooms, {bedrooms} bedrooms and a very hairy dog{has_pets=true}. What is the price of a clean?"
      - "Could you estimate the cost of cleaning my home{...}?"
      - "I need a price for a {level} cleaning. Bedrooms: {bedrooms}. Bathrooms: {bathrooms}."
      - "What do you charge to clean a [pet-free{has_pets=false} ]townhouse with {bedrooms} bedrooms and {bathrooms} bathrooms?"
      - "cleaning quote {bedrooms} bed {bathrooms} bath"
      - "ballpark for getting the house cleaned{...}?"
      - "the place is a tip. {bathrooms} baths, {bedrooms} beds, what would a cleaner cost"
      - "price a house clean{...}"
      - "wondering if I can afford to have my place cleaned{...}"
    clauses:
      bedrooms: ["with {bedrooms} bedrooms"]
      bathrooms: ["including {bathrooms} bathrooms"]
      level: ["as a {level} clean"]
      has_pets: ["given that we have cats{has_pets=true}", "with no pets around{has_pets=false}"]
    vague: ["What does a clean cost for {bedrooms} bedrooms?"]
    ask:
      bedrooms: ["How many bedrooms are there?"]
      bathrooms: ["How many bathrooms?"]
    near_misses: ["How do I get red wine out of a carpet?", "Quote me for washing 14 exterior windows.", "What would it cost to valet my {~car_make}?", "Is it safe to use vinegar on marble?"]
    result: {total: 168, crew_hours: 4}
    answers: ["It would cost about {total} for {crew_hours} hours of work."]
    errors: ["The pricing service is unavailable."]
  - tool:
      name: start_recurring_cleaning
      description: Signs a household up for regular visits from the same cleaner.
      parameters:
        type: object
        required: [address, weekday, frequency]
        properties:
          address: {type: string, description: Street address of the home.}
          weekday: {type: string, description: Day of the week for each visit.}
          frequency: {type: string, enum: [weekly, biweekly, monthly], description: How often the cleaner comes.}
          extras: {type: array, items: {type: string}, description: Additional chores for every visit.}
    values:
      address: street_address
      weekday: weekday
      frequency: [{value: weekly, say: [weekly, every week]}, {value: biweekly, say: [every two weeks, fortnightly]}, {value: monthly, say: [monthly, once a month]}]
      extras: [ironing, oven cleaning, laundry, bed changing, dishwashing, fridge cleaning, silver polishing, plant watering, balcony sweeping, blind dusting, floor waxing, grout scrubbing]
    requests:
      - "Please send a cleaner to {address} {frequency}, on a {weekday}."
      - "We have just had our second baby. Can someone clean {address} {frequency} on {weekday}[, with {extras} included]?"
      - "I would like to start a regular cleaning plan{...}."
      - "{weekday} is the best day for us. Could you arrange for {address} to be cleaned {frequency}?"
      - "Set up housekeeping {frequency} at {address}. The day should be {weekday}, and please add {extras}."
      - "Can you sign my father up for a cleaner {frequency}? He lives at {address} and is home on {weekday}."
      - "Our cleaner of 6 years has retired. Please arrange ongoing visits from a new one{...}."
      - "cleaner {frequency}, {weekday}, {address}"
      - "I give up on housework, get me a regular cleaner{...}"
      - "(subscribe me to|put me on) the maid service{...}"
      - "{address} needs cleaning {frequency}, {weekday} pls"
      - "can a housekeeper come {frequency} on {weekday}? we're at {address}"
    clauses:
      address: ["at {address}"]
      weekday: ["on a {weekday}"]
      frequency: ["with visits {frequency}"]
      extras: ["with {extras} added"]
    vague: ["I want a cleaner {frequency} at {address}."]
    ask:
      address: ["What is the address?"]
      weekday: ["Which day of the week?"]
      frequency: ["How often should they come?"]
    near_misses: ["Pause my cleaner for the next 3 weeks.", "Is my housekeeper insured for breakages?", "How often should a mattress be vacuumed?", "Tell the cleaner that the key is with {~first_name}."]
    result: {plan_id: "{~opaque_id}", cleaner: "{~first_name}"}
    answers: ["{cleaner} will clean {address}. Your plan is {plan_id}."]
    errors: ["No cleaner covers that address."]
  - tool:
      name: findPrivateTutor
      description: Search vetted tutors by subject and by the age of the learner.
      parameters:
        type: object
        required: [subject, learner_age]
        properties:
          subject: {type: string, description: The subject to be taught.}
          learner_age: {type: integer, description: Age of the student in years.}
          max_hourly_rate: {type: number, description: "Highest acceptable fee per hour, in dollars."}
          online: {type: boolean, description: "True for video lessons, false for lessons in person."}
    values:
      subject: school_subject
      learner_age: {range: [7, 19]}
      max_hourly_rate: {range: [20, 90], step: 2.5}
    requests:
      - "Find a tutor in {subject} for my {learner_age}-year-old[, at no more than ${max_hourly_rate} an hour]."
      - "My daughter is {learner_age} and scored 41 on her last {subject} test. Who could tutor her?"
      - "Are there any [online{online=true} ]tutors who teach {subject} to students aged {learner_age}?"
      - "We can pay up to {max_hourly_rate} dollars per hour. Which {subject} tutors would take a pupil of {learner_age}?"
      - "Please search for a private tutor{...}."
      - "I am {learner_age} years old and would like face-to-face{online=false} help with {subject}. Can you suggest a tutor?"
      - "My nephew {~first_name}, aged {learner_age}, needs private lessons in {subject}. Who is available?"
      - "{subject} tutor age {learner_age}[ max ${max_hourly_rate}/hr]"
      - "homework is a nightly battle, we need a tutor{...}"
      - "who gives private lessons{...}?"
      - "kid's {learner_age}, hopeless at {subject}, any tutors?"
      - "(show|list) tutors{...}"
    clauses:
      subject: ["in {subject}"]
      learner_age: ["for a student aged {learner_age}"]
      max_hourly_rate: ["for at most ${max_hourly_rate} an hour"]
      online: ["over video{online=true}", "in person{online=false}"]
    vague: ["I need a tutor for {subject}."]
    ask:
      subject: ["Which subject?"]
      learner_age: ["How old is the student?"]
    near_misses: ["How do I register to work as a tutor?", "Move tonight's lesson back by 30 minutes.", "Does tutoring really improve exam results?", "Send me the receipts for our {~school_subject} lessons."]
    result: {matches: 7, top_tutor: "{~person_name}"}
    answers: ["I found {matches} tutors for {subject}. {top_tutor} is the best rated."]
    errors: ["No tutors match those filters."]
  - tool:
      name: trades.dispatch_emergency
      description: Sends the nearest on-call tradesperson to a property right away.
      parameters:
        type: object
        required: [trade, address]
        properties:
          trade: {type: string, enum: [plumber, electrician, locksmith, glazier, roofer], description: The kind of tradesperson needed.}
          address: {type: string, description: Where the tradesperson should go.}
          callback_phone: {type: string, description: Number to ring on arrival.}
    values:
      trade: [{value: plumber, say: [plumber, plumbing engineer]}, {value: electrician, say: [electrician, electrical contractor]}, {value: locksmith, say: [locksmith, lock specialist]}, {value: glazier, say: [glazier, glass repairer]}, {value: roofer, say: [roofer, roofing contractor]}]
      address: street_address
      callback_phone: phone_number
    requests:
      - "Please send an emergency {trade} to {address}."
      - "A pipe has burst{trade=plumber} at {address}. Can you get someone here immediately?"
      - "I have been locked out{trade=locksmith} of {address} for 40 minutes. Please send help[ and have them ring {callback_phone}]."
      - "My tenant at {address} needs the on-call {trade} at once. Could you dispatch one?"
      - "This cannot wait until morning. Dispatch the nearest {trade}{...}."
      - "The fuse box{trade=electrician} at {address} has failed. Can someone come out now?"
      - "You can reach me on {callback_phone}. I need an emergency {trade} at {address}."
      - "urgent {trade} {address}"
      - "ball went through the window{trade=glazier}, need someone right now{...}"
      - "emergency call-out{...}"
      - "storm took the tiles off the roof{trade=roofer} at {address}, send somebody fast"
      - "get the duty {trade} out asap{...}"
    clauses:
      trade: ["for the on-call {trade}"]
      address: ["at {address}"]
      callback_phone: ["with {callback_phone} as the contact number"]
    vague: ["I need an emergency {trade} now."]
    ask:
      trade: ["Which trade do you need?"]
      address: ["Where should they go?"]
    near_misses: ["Where is the stopcock usually found in a house?", "How far away is the plumber you sent 20 minutes ago?", "Why do circuit breakers trip?", "Dispute the 180 dollar call-out fee."]
    result: {technician: "{~first_name}", eta_minutes: 35}
    answers: ["{technician} should reach {address} in {eta_minutes} minutes."]
    errors: ["Nobody is on call in that area."]
  - tool:
      name: trades.request_bids
      description: Post a planned home improvement job so that local contractors can bid for it.
      parameters:
        type: object
        required: [job, postcode]
        properties:
          job: {type: string, description: Short name of the work to be done.}
          postcode: {type: string, description: Postal code of the property.}
          budget: {type: integer, description: "Budget in whole dollars, such as 12000."}
          max_bids: {type: integer, default: 3, description: Close the posting after this many bids.}
    values:
      job: [loft conversion, kitchen refit, fence replacement, driveway resurfacing, bathroom retiling, chimney repointing, deck staining, gutter replacement, basement waterproofing, floor sanding, house rewiring, patio laying]
      postcode: postal_code
      budget: [{value: 2000, say: [2k, "$2,000"]}, {value: 3500, say: ["$3,500", 3.5k]}, {value: 5000, say: [five grand, 5k]}, {value: 800, say: [$800]}, {value: 1200, say: [1200 dollars]}, {value: 7500, say: ["$7,500"]}, {value: 9000, say: [9 thousand dollars]}, {value: 12000, say: [12k]}, {value: 15000, say: [fifteen thousand dollars]}, {value: 22000, say: ["$22,000"]}, {value: 30000, say: [30 grand]}, {value: 45000, say: [$45k]}]
      max_bids: {range: [2, 9]}
    requests:
      - "Please invite contractors near {postcode} to bid on my {job}."
      - "We have set aside {budget} for our {job}. Can you collect bids in {postcode}?"
      - "Post a job titled \"{job}\" for postcode {postcode}[, and close it after {max_bids} bids]."
      - "Our house in {postcode} was built in 1962. Could you get competing quotes for the {job}?"
      - "I would like up to {max_bids} bids for the {job} at my property in {postcode}."
      - "Can you put some work out to tender{...}?"
      - "There is no hurry, but I want builders to price the {job}. The postal code is {postcode}."
      - "bids {job} {postcode}[ budget {budget}]"
      - "let the contractors fight over my {job}{...}"
      - "get me contractor quotes{...}"
      - "who around {postcode} wants our {job} job? put it up for bids"
      - "list a job for local builders{...}"
    clauses:
      job: ["for the {job}"]
      postcode: ["in postcode {postcode}"]
      budget: ["on a budget of {budget}"]
      max_bids: ["with a limit of {max_bids} bids"]
    vague: ["Get some bids for my {job}."]
    ask:
      job: ["What work needs doing?"]
      postcode: ["What is the property's postcode?"]
    near_misses: ["Accept the second bid on my kitchen.", "Is a 50 percent deposit normal for a builder?", "Check whether {~company_name} holds a contractor licence.", "How long does plaster take to dry?"]
    result: {posting_id: "{~opaque_id}", notified: 14}
    answers: ["The {job} is posted, and {notified} contractors have been told."]
    errors: ["That postcode is not recognised."]
  - tool:
      name: schedule_dry_cleaning_pickup
      description: A driver collects garments for dry cleaning and returns them pressed.
      parameters:
        type: object
        required: [garments, pickup]
        properties:
          garments: {type: array, items: {type: string}, description: The items to be cleaned.}
          pickup:
            type: object
            description: Where and when to collect.
            required: [address, date]
            properties:
              address: {type: string, description: Street address for the collection.}
              date: {type: string, description: Collection day as YYYY-MM-DD.}
          express: {type: boolean, description: Return the items the next day.}
    values:
      garments: [tuxedo, wool coat, silk blouse, wedding dress, linen suit, cashmere sweater, sari, blazer, suede jacket, evening gown, kilt, duvet]
      pickup.address: street_address
      pickup.date: iso_date
    requests:
      - "Please collect my {garments} for dry cleaning from {pickup.address} on {pickup.date}."
      - "Can the dry cleaner come to {pickup.address} on {pickup.date}? I will hand over my {garments}."
      - "On {pickup.date}, have my {garments} picked up at {pickup.address} and dry-cleaned[ for next-day return{express=true}]."
      - "I spilled coffee on my {garments}. Could you arrange a dry cleaning pickup at {pickup.address} on {pickup.date}?"
      - "Schedule an express{express=true} dry cleaning collection from {pickup.address} on {pickup.date} for my {garments}."
      - "After 2 years in storage, my {garments} could do with dry cleaning. Please send a driver to {pickup.address} on {pickup.date}."
      - "I would like a dry cleaning pickup at {pickup.address} on {pickup.date}{...}."
      - "dry clean pickup {pickup.date}, {pickup.address}: {garments}"
      - "can't get to the cleaners, send the van to {pickup.address} on {pickup.date}{...}"
      - "{garments} to the dry cleaner pls, grab from {pickup.address} {pickup.date}"
      - "laundry van {pickup.address} on {pickup.date}{...}"
      - "no rush on the return{express=false}, but fetch my {garments} for cleaning on {pickup.date} from {pickup.address}"
    clauses:
      garments: ["for my {garments}"]
      pickup: ["from {pickup.address} on {pickup.date}"]
      express: ["with next-day return{express=true}", "without the express service{express=false}"]
    vague: ["I need my {garments} dry-cleaned."]
    ask:
      garments: ["Which items need cleaning?"]
      pickup: ["Where and on what day should we collect?"]
    near_misses: ["Is dry cleaning ticket 4471 ready yet?", "Can silk be washed at 30 degrees?", "The cleaner lost a button and I want compensation.", "Have these trousers shortened by 2 inches."]
    result: {ticket: "{~order_id}", window: 8 to 10 am}
    answers: ["The driver will come from {window}. Your ticket is {ticket}."]
    errors: ["No collections run on that day."]
  - tool:
      name: estimate_lawn_mowing
      description: Returns the price of a single cut for a rectangular lawn.
      parameters:
        type: object
        required: [length_m, width_m]
        properties:
          length_m: {type: number, description: Length of the lawn in metres.}
          width_m: {type: number, description: Width of the lawn in metres.}
          grass_height_cm: {type: number, description: Present height of the grass in centimetres.}
    values:
      length_m: {range: [12, 60], step: 0.5}
      width_m: {range: [3, 11.5], step: 0.5}
      grass_height_cm: {range: [6, 45]}
    requests:
      - "What would it cost to mow a lawn {length_m} metres long and {width_m} metres wide?"
      - "Our garden is {width_m} m wide and {length_m} m long. How much is one cut?"
      - "We were away for 5 weeks and the grass is {grass_height_cm} cm tall. Please price mowing {length_m} m by {width_m} m."
      - "Estimate the mowing fee for a width of {width_m} m and a length of {length_m} m."
      - "Could you tell me the price of having a lawn cut{...}?"
      - "My mower has broken. What would a gardener charge for {length_m} by {width_m} metres of grass?"
      - "Give me a mowing estimate. Length: {length_m} m. Width: {width_m} m.[ Grass height: {grass_height_cm} cm.]"
      - "mow price {length_m}m x {width_m}m"
      - "how much to get the grass done{...}"
      - "lawn cut quote{...}"
      - "strip of grass {width_m} m across, runs {length_m} m back, cost to mow?"
      - "I'd rather pay than mow, what's the damage for a lawn{...}?"
    clauses:
      length_m: ["at {length_m} metres long"]
      width_m: ["with a width of {width_m} m"]
      grass_height_cm: ["with grass {grass_height_cm} cm high"]
    vague: ["How much to mow a lawn {length_m} metres long?"]
    ask:
      length_m: ["How long is the lawn?"]
      width_m: ["How wide is it?"]
    near_misses: ["How much grass seed do I need for 80 square metres?", "Why is my lawn turning yellow?", "Rent me a ride-on mower for {~weekday}.", "Should clippings be left on the grass?"]
    result: {price: 42, minutes: 50}
    answers: ["One cut costs {price} and takes about {minutes} minutes."]
    errors: ["That lawn exceeds the size we serve."]
  - tool:
      name: bookDogGroomer
      description: Book the mobile grooming van to wash and clip a dog at home.
      parameters:
        type: object
        required: [dog_name, breed, date]
        properties:
          dog_name: {type: string, description: What the dog is called.}
          breed: {type: string, description: "The breed, which sets the slot length."}
          date: {type: string, description: Visit date in YYYY-MM-DD form.}
          weight_kg: {type: number, description: Weight of the dog in kilograms.}
          nail_trim: {type: boolean, description: Also clip the nails.}
    values:
      dog_name: pet_name
      breed: dog_breed
      date: iso_date
      weight_kg: {range: [4, 40], step: 0.5}
    requests:
      - "Please book a groomer for {dog_name}, my {breed}, on {date}."
      - "Our {breed} is 3 years old and answers to {dog_name}. Can the grooming van come on {date}?"
      - "On {date}, I would like {dog_name} the {breed} washed and clipped[, nails included{nail_trim=true}]."
      - "{dog_name} weighs {weight_kg} kg, and the breed is {breed}. Could you arrange grooming for {date}?"
      - "Can you send the mobile dog groomer{...}?"
      - "Schedule a grooming visit on {date} for my {breed}, \"{dog_name}\"."
      - "My {breed} {dog_name} needs a groom on {date}. Please leave the nails alone{nail_trim=false}."
      - "groomer {date} {dog_name} \\({breed}\\)"
      - "{dog_name} rolled in something awful, book the dog wash van{...}"
      - "dog grooming[ appt]{...}"
      - "my {breed} looks like a mop, get the groomer round{...}"
      - "bath and clip for {dog_name} on {date}? breed's {breed}"
    clauses:
      dog_name: ["under the name {dog_name}"]
      breed: ["for my {breed}"]
      date: ["on {date}"]
      weight_kg: ["with the weight noted as {weight_kg} kg"]
      nail_trim: ["with a nail trim{nail_trim=true}", "without a nail trim{nail_trim=false}"]
    vague: ["Book a groomer for my dog {dog_name}."]
    ask:
      dog_name: ["What is the dog's name?"]
      breed: ["Which breed?"]
      date: ["On which day?"]
    near_misses: ["How often should my {~dog_breed} be bathed?", "Find someone to walk {~pet_name} for 30 minutes.", "Book a kennel for 4 nights.", "Can dogs use baby shampoo?"]
    result: {reference: "{~booking_code}", groomer: "{~first_name}"}
    answers: ["{groomer} will groom {dog_name} on {date}."]
    errors: ["The van is fully booked that day."]
