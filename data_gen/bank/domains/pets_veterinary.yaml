phrasebooks:
  - tool:
      name: pet_daily_ration
      description: Works out how many grams of a food a dog or cat needs each day.
      parameters:
        type: object
        required: [species, weight_kg, kcal_per_100g]
        properties:
          species: {type: string, enum: [dog, cat], description: Which animal is being fed.}
          weight_kg: {type: number, description: Body weight in kilograms.}
          kcal_per_100g: {type: integer, description: Energy of the food per 100 grams.}
          neutered: {type: boolean, description: Whether the animal is spayed or neutered.}
    values:
      species: [{value: dog, say: [dog, terrier, dachshund]}, {value: cat, say: [cat, tabby, Maine Coon]}]
      weight_kg: {range: [3, 11], step: 0.1}
      kcal_per_100g: {range: [80, 440], step: 5}
    requests:
      - "How much should a [neutered{neutered=true} ]{species} of {weight_kg} kg eat if the food has {kcal_per_100g} kcal per 100 g?"
      - "The new food provides {kcal_per_100g} kcal per 100 grams. My {species} weighs {weight_kg} kg. What is the daily portion?"
      - "Calculate a daily food ration{...}."
      - "Our {species} is 5 years old. How many grams should we serve each day{...}?"
      - "Please work out the feeding amount for a Labrador{species=dog}{...}."
      - "At {weight_kg} kilograms, how much of a {kcal_per_100g} kcal/100 g diet does an unneutered{neutered=false} {species} require?"
      - "I do not trust the chart on the bag. It lists {kcal_per_100g} kcal per 100 g; what should my {weight_kg} kg {species} get?"
      - "{species} {weight_kg}kg food {kcal_per_100g}kcal/100g grams per day"
      - "how much do I feed my {species}{...}"
      - "{~pet_name} is a {species}, {weight_kg} kilos, food's {kcal_per_100g} cal per 100g. portion?"
      - "grams a day of a {kcal_per_100g} kcal/100g food{...}"
      - "kitty{species=cat} weighs {weight_kg} kg, how much of the {kcal_per_100g} kcal/100g stuff goes in the bowl daily"
    clauses:
      species: ["for a {species}"]
      weight_kg: ["at a weight of {weight_kg} kg"]
      kcal_per_100g: ["with food of {kcal_per_100g} kcal per 100 g"]
      neutered: ["given that she is spayed{neutered=true}", "given that he is not neutered{neutered=false}"]
    vague: ["How much food does my {weight_kg} kg {species} need?"]
    ask: {species: ["Is it a dog or a cat?"], weight_kg: ["How much does your pet weigh?"], kcal_per_100g: ["How many kcal are in 100 g of the food?"]}
    near_misses: ["How much hay does a 500 kg horse need?", "Order a 12 kg sack of kibble.", "Is a grain-free diet better for dogs?", "why does my cat eat grass"]
    result: {grams_per_day: 135}
    answers: ["Feed about {grams_per_day} g a day."]
    errors: ["The weight is implausible for that species."]

  - tool:
      name: petcare.reserve_boarding
      description: Reserve an overnight stay for one or more pets at the kennels.
      parameters:
        type: object
        required: [pets, check_in, nights]
        properties:
          pets: {type: array, items: {type: string}, description: Names of the pets that will stay.}
          check_in: {type: string, format: date, description: Drop-off day as YYYY-MM-DD.}
          nights: {type: integer, description: Length of the stay in nights.}
          private_suite: {type: boolean, description: Book a private suite instead of a standard run.}
    values:
      pets: pet_name
      check_in: iso_date
      nights: {range: [2, 21]}
    requests:
      - "Please board {pets} for {nights} nights from {check_in}."
      - "We fly to {~city} on {check_in}. Can the kennels take {pets} that day for {nights} nights?"
      - "I would like to reserve pet boarding{...}."
      - "Book a private suite{private_suite=true} for {pets}, arriving on {check_in} and staying {nights} nights."
      - "Could {pets} stay at the kennels while I am away{...}?"
      - "A week's{nights=7} boarding is needed for {pets}, with drop-off on {check_in}."
      - "Starting on {check_in}, hold {nights} nights at the pet hotel for {pets}."
      - "kennel {pets} {check_in} {nights} nights"
      - "nobody can take {pets}, so kennels it is{...}"
      - "{nights} nights boarding{...}"
      - "dropping {pets} off {check_in} for just one night{nights=1}[, standard run is fine{private_suite=false}]"
      - "sort a {nights} night kennel stay for {pets}, in on {check_in}"
    clauses:
      pets: ["for {pets}"]
      check_in: ["from {check_in}"]
      nights: ["for {nights} nights"]
      private_suite: ["in a private suite{private_suite=true}", "in a standard run{private_suite=false}"]
    vague: ["Book {pets} into the kennels."]
    ask: {pets: ["Which pets are staying?"], check_in: ["What day is the drop-off?"], nights: ["For how many nights?"]}
    near_misses: ["Cancel kennel booking {~booking_code}.", "Show me the kennel webcam.", "Can a 7 kg dog fly in the cabin?", "is kennel cough serious"]
    result: {booking: "{~booking_code}"}
    answers: ["The stay is reserved under {booking}."]
    errors: ["The kennels are full on those nights."]

  - tool:
      name: petcare.book_walk
      description: Sends a walker to your home to take a dog out.
      parameters:
        type: object
        required: [dog, day, start_time]
        properties:
          dog: {type: string, description: Name of the dog.}
          day: {type: string, description: "Day of the week, such as Monday."}
          start_time: {type: string, description: Pick-up time in 24-hour HH:MM format.}
          minutes: {type: integer, default: 30, description: Length of the walk. Defaults to 30 minutes.}
          walker: {type: string, description: First name of a preferred walker.}
    values:
      dog: pet_name
      day: weekday
      start_time: iso_time
      minutes: {range: [15, 90], step: 5}
      walker: first_name
    requests:
      - "Book a walk for {dog} on {day} at {start_time}."
      - "Could {walker} take my dog {dog} out at {start_time} on {day}?"
      - "I have a 12-hour shift on {day}. Please send someone that day to walk {dog} at {start_time}[ for {minutes} minutes]."
      - "Arrange a dog walker{...}."
      - "{dog} needs an hour's{minutes=60} walk on {day}, starting at {start_time}."
      - "Would you find somebody to exercise {dog}{...}?"
      - "At {start_time} on {day}, I would like a walker to collect {dog}."
      - "walker {day} {start_time} for {dog}"
      - "{dog} needs walkies{...}"
      - "twisted my ankle, can someone do {dog}'s walk {day} at {start_time}"
      - "{minutes} min dog walk{...}"
      - "{day}, {start_time}, walk {dog}[, ask for {walker}]"
    clauses:
      dog: ["for {dog}"]
      day: ["on {day}"]
      start_time: ["at {start_time}"]
      minutes: ["lasting {minutes} minutes"]
      walker: ["with {walker} as the walker"]
    vague: ["Get someone to walk {dog} on {day}."]
    ask: {dog: ["Which dog?"], day: ["On which day?"], start_time: ["At what time?"]}
    near_misses: ["Tip my dog walker 10 dollars.", "How far can a {~dog_breed} walk in a day?", "Book a bath and nail trim for {~pet_name}.", "stop my dog pulling on the lead"]
    result: {assigned_to: "{~first_name}"}
    answers: ["{assigned_to} will walk {dog} on {day}."]
    errors: ["No walker is free at that time."]

  - tool:
      name: add_pet_vaccination
      description: Enter a vaccine that was given into an animal's health record.
      parameters:
        type: object
        required: [pet, vaccine, given_on]
        properties:
          pet: {type: string, description: Name of the animal.}
          vaccine: {type: string, description: Vaccine or the disease that it prevents.}
          given_on: {type: string, format: date, description: Date of the injection.}
          valid_months: {type: integer, description: Months until a booster is due.}
    values:
      pet: pet_name
      vaccine: [rabies, distemper, parvovirus, leptospirosis, Bordetella, FVRCP, FeLV, DHPP, Lyme, myxomatosis, canine influenza, calicivirus]
      given_on: iso_date
      valid_months: [{value: 12, say: [a year, 12 months]}, {value: 36, say: [three years, 36 months]}, {value: 6, say: [6 months]}, {value: 24, say: [2 years]}, {value: 18, say: [18 months]}, {value: 9, say: [nine months]}]
    requests:
      - "Record that {pet} received the {vaccine} vaccine on {given_on}."
      - "On {given_on}, Dr. {~last_name} vaccinated {pet} with the {vaccine} shot. Please add it to the record.[ It is valid for {valid_months}.]"
      - "Enter a new pet vaccination{...}."
      - "The certificate for {pet} shows \"{vaccine}\", dated {given_on}. Could you save that?"
      - "We just paid 45 dollars for a {vaccine} booster. Put it on file{...}."
      - "Update {pet}'s health record with the {vaccine} injection of {given_on}."
      - "A {vaccine} dose, good for {valid_months}, was given to {pet} on {given_on} and should be logged."
      - "{pet} {vaccine} jab done {given_on}"
      - "log {pet}'s shot{...}"
      - "forgot to note it, {pet} had the {vaccine} one on {given_on}"
      - "add {vaccine} to the vax card{...}"
      - "vax entry {given_on}: {vaccine}, {pet}[, lasts {valid_months}]"
    clauses:
      pet: ["for {pet}"]
      vaccine: ["with {vaccine} as the vaccine"]
      given_on: ["given on {given_on}"]
      valid_months: ["valid for {valid_months}"]
    vague: ["Log a {vaccine} shot for {pet}."]
    ask: {pet: ["Which pet?"], vaccine: ["Which vaccine was given?"], given_on: ["On what date?"]}
    near_misses: ["Book a vet appointment for {~pet_name}.", "Is a lump normal 2 days after an injection?", "What does a rabies shot cost?", "how do vaccines work in kittens"]
    result: {entry_id: "{~numeric_id}"}
    answers: ["The {vaccine} vaccination is in {pet}'s record."]
    errors: ["No pet of that name is on the account."]

  - tool:
      name: list_pet_boosters_due
      description: Lists the vaccinations that an animal will need soon according to its health record.
      parameters:
        type: object
        required: [pet]
        properties:
          pet: {type: string, description: Name of the animal.}
          within_days: {type: integer, default: 90, description: How far ahead to look. Defaults to 90 days.}
          core_only: {type: boolean, description: Leave out the non-core lifestyle vaccines.}
    values:
      pet: pet_name
      within_days: {range: [10, 180], step: 5}
    requests:
      - "Which vaccinations is {pet} due for[ in the next {within_days} days]?"
      - "Check for upcoming boosters{...}."
      - "{pet} turned 4 last week. Are any shots coming due?"
      - "Please list only the core{core_only=true} vaccines that {pet} will need soon."
      - "The daycare asked about {pet}'s vaccines. What needs renewing{...}?"
      - "Looking {within_days} days ahead, will any of {pet}'s immunisations lapse?"
      - "Could you tell me when {pet} next has to be vaccinated?"
      - "{pet} boosters due"
      - "any jabs coming up{...}?"
      - "lost track of {pet}'s shots, what's next[, non-core ones too{core_only=false}]"
      - "vaccine due dates{...}"
      - "{pet} need any needles in the next two weeks{within_days=14}?"
    clauses:
      pet: ["for {pet}"]
      within_days: ["within {within_days} days"]
      core_only: ["counting core vaccines only{core_only=true}", "including the non-core ones{core_only=false}"]
    vague: ["Which pet vaccines fall due within {within_days} days?"]
    ask: {pet: ["For which pet?"]}
    near_misses: ["When is my own tetanus booster due?", "Issue a pet passport for travel to {~country}.", "Reorder 3 months of flea treatment.", "do goldfish get vaccinated"]
    result: {next_vaccine: rabies, due: "{~iso_date}"}
    answers: ["{pet} needs the {next_vaccine} booster by {due}."]
    errors: ["The record holds no vaccinations."]

  - tool:
      name: toxicology.assessIngestion
      description: Rates the poisoning risk when a pet has swallowed a food or household substance.
      parameters:
        type: object
        required: [substance, pet]
        properties:
          substance: {type: string, description: What the animal swallowed.}
          pet:
            type: object
            description: The animal at risk.
            required: [species, weight_kg]
            properties:
              species: {type: string, enum: [dog, cat, rabbit], description: Kind of animal affected.}
              weight_kg: {type: number, description: Its weight in kilograms.}
          grams: {type: number, description: "Amount swallowed in grams, if known."}
    values:
      substance: [dark chocolate, raisins, grapes, onion, garlic, xylitol gum, macadamia nuts, coffee grounds, lily petals, raw dough, avocado, tulip bulbs]
      pet.species: [{value: dog, say: [dog, puppy, pug]}, {value: cat, say: [cat, Siamese]}, {value: rabbit, say: [rabbit, bunny]}]
      pet.weight_kg: {range: [2, 9], step: 0.1}
      grams: {range: [5, 200], step: 5}
    requests:
      - "My {pet.weight_kg} kg {pet.species} has eaten [{grams} g of ]{substance}. Is that dangerous?"
      - "Assess the poisoning risk{...}."
      - "How toxic would {grams} grams of {substance} be to a {pet.species} weighing {pet.weight_kg} kg?"
      - "We left the kitchen for 10 minutes, and our {pet.species} got into the {substance}. She weighs {pet.weight_kg} kg. Should we worry?"
      - "A client reports that a pet swallowed {substance}. How serious is it{...}?"
      - "Please rate the danger of {substance} for a {pet.species} of {pet.weight_kg} kilograms."
      - "The {substance} disappeared, and I suspect the {pet.species}, who weighs {pet.weight_kg} kg. Is this an emergency?"
      - "{pet.species} ate {substance}, {pet.weight_kg}kg, toxic?"
      - "help, he just wolfed down {substance}, is it poisonous{...}"
      - "tox check {substance}[ {grams}g] {pet.species} {pet.weight_kg} kg"
      - "{~pet_name} ate something bad, what's the risk{...}"
      - "{pet.weight_kg} kilo {pet.species} + {substance} = vet trip?"
    clauses:
      substance: ["after eating {substance}"]
      pet: ["for a {pet.species} of {pet.weight_kg} kg"]
      grams: ["if it was about {grams} g"]
    vague: ["My pet ate {substance}. Is that dangerous?"]
    ask: {substance: ["What was swallowed?"], pet: ["What kind of animal is it, and what does it weigh?"]}
    near_misses: ["Where is the nearest 24-hour vet?", "My dog has been limping for 3 days. Why?", "Give me a recipe for dog biscuits.", "train my puppy not to steal food"]
    result: {risk: moderate, advice: Call a vet now.}
    answers: ["The risk is {risk}. {advice}"]
    errors: ["The substance is not listed. Call a vet."]

  - tool:
      name: microchip_lookup
      description: Find the registry that holds a scanned pet microchip and optionally alert the keeper.
      parameters:
        type: object
        required: [chip_number]
        properties:
          chip_number: {type: string, description: The 15 digits shown by the scanner.}
          notify_keeper: {type: boolean, description: Tell the keeper that the pet has been found.}
    values:
      chip_number: {regex: "9(00|56|81|85)[0-9]{12}"}
    requests:
      - "Which registry holds microchip {chip_number}?"
      - "A stray was brought in at 9 this morning, and the scanner shows {chip_number}. Please trace it[ and alert the keeper{notify_keeper=true}]."
      - "Look up a pet's microchip{...}."
      - "Is the chip \"{chip_number}\" registered anywhere?"
      - "Check {chip_number} in the chip database, but do not contact the owner yet{notify_keeper=false}."
      - "We scanned a cat that keeps visiting our garden. Could you trace the chip{...}?"
      - "The breeder's papers list chip {chip_number}, and I would like to confirm its registration."
      - "chip {chip_number}"
      - "found a dog, vet read {chip_number} off him, let his people know{notify_keeper=true}"
      - "run this microchip{...}"
      - "{chip_number} - any match in the pet registries?"
      - "does this stray's chip lead anywhere{...}"
    clauses:
      chip_number: ["with the number {chip_number}"]
      notify_keeper: ["and notify the keeper{notify_keeper=true}", "without alerting anyone{notify_keeper=false}"]
    vague: ["Can you trace the microchip of a dog I found?"]
    ask: {chip_number: ["What is the chip number?"]}
    near_misses: ["Change the address on {~pet_name}'s microchip.", "Does chipping hurt an 8-week-old puppy?", "Show my cat's live GPS position.", "make a lost dog poster"]
    result: {registry: HomeTag, pet_name: "{~pet_name}"}
    answers: ["The chip belongs to {pet_name} and is registered with {registry}."]
    errors: ["The chip is not registered."]

  - tool:
      name: shelter.search_adoptable
      description: Browse animals that are waiting for adoption in shelters near a postal code.
      parameters:
        type: object
        required: [kind, postal_code]
        properties:
          kind: {type: string, enum: [dog, cat, rabbit, bird, guinea_pig], description: Kind of animal wanted.}
          postal_code: {type: string, description: Postal code to search around.}
          max_age_years: {type: integer, description: "Oldest acceptable age, in years."}
          traits: {type: array, items: {type: string}, description: "Qualities wanted, such as calm or house-trained."}
    values:
      kind: [{value: dog, say: [dogs]}, {value: cat, say: [cats]}, {value: rabbit, say: [rabbits, bunnies]}, {value: bird, say: [birds]}, {value: guinea_pig, say: [guinea pigs, cavies]}]
      postal_code: postal_code
      max_age_years: {range: [2, 10]}
      traits: [calm, playful, house-trained, quiet, affectionate, good with children, independent, gentle, sociable, used to handling, confident, curious]
    requests:
      - "Show me {kind} available for adoption near {postal_code}."
      - "We are a family of 4 in {postal_code}. Which shelters have {kind}[ that are {traits}]?"
      - "I would like to adopt a pet. Please search the shelters{...}."
      - "Are there any rescue {kind} aged {max_age_years} or younger around {postal_code}?"
      - "Find {kind} that need a home{...}."
      - "My postal code is {postal_code}, and I hope to rehome a cat{kind=cat}. Who is waiting nearby?"
      - "The ideal companion would be {traits}. Could you list adoptable {kind} close to {postal_code}?"
      - "adopt {kind} {postal_code}"
      - "landlord finally said yes! any shelter {kind}{...}?"
      - "rescue dog{kind=dog} wanted, {postal_code}[, {max_age_years} years old at most]"
      - "what's up for adoption round {postal_code}{...}"
      - "just browsing... homeless {kind} near {postal_code}"
    clauses:
      kind: ["among the {kind}"]
      postal_code: ["near {postal_code}"]
      max_age_years: ["no older than {max_age_years}"]
      traits: ["described as {traits}"]
    vague: ["Are there any {kind} up for adoption?"]
    ask: {kind: ["What kind of animal would you like?"], postal_code: ["What is your postal code?"]}
    near_misses: ["Sign me up for 2 volunteer shifts at the shelter.", "I need to surrender my {~dog_breed}.", "How long do guinea pigs live?", "suggest names for a ginger kitten"]
    result: {matches: "{~count}", first_match: "{~pet_name}"}
    answers: ["I found {matches} animals, starting with {first_match}."]
    errors: ["No shelter serves that postal code."]

  - tool:
      name: predictPuppyAdultWeight
      description: Projects how heavy a puppy will be when it is fully grown.
      parameters:
        type: object
        required: [age_weeks, weight_lb]
        properties:
          age_weeks: {type: integer, description: Present age in weeks.}
          weight_lb: {type: number, description: Present weight in pounds.}
          breed: {type: string, description: "Breed, which selects the growth curve."}
    values:
      age_weeks: {range: [7, 36]}
      weight_lb: {range: [3, 48], step: 0.5}
      breed: dog_breed
    requests:
      - "My puppy weighs {weight_lb} pounds at {age_weeks} weeks. How big will she get?"
      - "Predict the adult weight of a puppy{...}."
      - "What will our {breed} weigh when grown, given {weight_lb} lb at {age_weeks} weeks of age?"
      - "Our lease allows dogs up to 40 pounds. The pup is {age_weeks} weeks old and {weight_lb} pounds; how heavy will he end up?"
      - "I am choosing a crate. What full-grown weight should I plan for{...}?"
      - "At the {age_weeks}-week checkup, the scale read {weight_lb} lb. Please project the final weight[ on the {breed} curve]."
      - "Could you estimate the mature size of my {breed} puppy{...}?"
      - "pup {age_weeks} wks {weight_lb} lbs adult size"
      - "those paws are huge, how big is this puppy gonna be{...}"
      - "{weight_lb} lb already and only {age_weeks} weeks!! grown dog weight?"
      - "puppy growth forecast{...}"
      - "{breed}, {weight_lb} pounds, {age_weeks} weeks, where does she top out"
    clauses:
      age_weeks: ["at {age_weeks} weeks old"]
      weight_lb: ["with a current weight of {weight_lb} lb"]
      breed: ["going by the {breed} growth curve"]
    vague: ["My puppy weighs {weight_lb} pounds. How big will he get?"]
    ask: {age_weeks: ["How many weeks old is the puppy?"], weight_lb: ["What does it weigh now?"]}
    near_misses: ["How old is a 9-year-old dog in human years?", "When do puppies lose their teeth?", "Tell me my dog's breed from this photo.", "due date for a dog mated 20 days ago"]
    result: {adult_weight_lb: 54}
    answers: ["Expect about {adult_weight_lb} lb when fully grown."]
    errors: ["The puppy is too young for a projection."]

  - tool:
      name: feeder_dispense
      description: Makes a connected pet feeder release a portion of food right now.
      parameters:
        type: object
        required: [feeder, grams]
        properties:
          feeder: {type: string, description: Room in which the feeder stands.}
          grams: {type: integer, description: Size of the portion in grams.}
          play_call: {type: boolean, description: Play the recorded mealtime call as well.}
    values:
      feeder: [kitchen, hallway, utility room, porch, garage, pantry, mudroom, basement, laundry room, conservatory, landing, office]
      grams: {range: [10, 150], step: 5}
    requests:
      - "Dispense {grams} grams from the {feeder} feeder."
      - "I will be 2 hours late. Please release {grams} g of kibble in the {feeder}[ and play the mealtime call{play_call=true}]."
      - "Run the pet feeder now{...}."
      - "Could the feeder in the {feeder} serve {~pet_name} a portion of {grams} grams?"
      - "The baby is asleep, so skip the recorded call{play_call=false}, but drop {grams} g from the {feeder} feeder."
      - "Give the cat a {grams} gram snack{...}."
      - "The bowl in the {feeder} looks empty on camera. Would you add {grams} grams?"
      - "{feeder} feeder {grams}g"
      - "he's begging again, feed him{...}"
      - "{grams} g of biscuits, {feeder}, now[ pls]"
      - "fire the {feeder} feeder{...}"
      - "forgot the dog's breakfast! {grams} grams out of the {feeder} one"
    clauses:
      feeder: ["using the {feeder} feeder"]
      grams: ["with a {grams} g portion"]
      play_call: ["and play the call{play_call=true}", "silently{play_call=false}"]
    vague: ["Dispense some food from the {feeder} feeder."]
    ask: {feeder: ["Which feeder?"], grams: ["How many grams?"]}
    near_misses: ["How much food is left in the hopper?", "Lock the cat flap at 10 pm.", "Run a cleaning cycle on the litter box.", "best automatic feeder under 80 dollars"]
    result: {status: dispensed}
    answers: ["The {feeder} feeder released {grams} g."]
    errors: ["The chute is jammed."]
