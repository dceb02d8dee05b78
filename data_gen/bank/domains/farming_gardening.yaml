phrasebooks:
  - tool:
      name: agronomy.seed_needed
      description: Calculates the weight of seed to buy for drilling a field at a target plant population.
      parameters:
        type: object
        required: [crop, hectares, plants_per_ha]
        properties:
          crop: {type: string, description: The crop to be sown.}
          hectares: {type: number, description: Area of the field in hectares.}
          plants_per_ha: {type: integer, description: "Target plants per hectare as a full number, e.g. 2500000."}
          germination: {type: number, description: Germination rate as a fraction from 0 to 1.}
    values:
      crop: [winter wheat, spring barley, oats, maize, soybeans, canola, sorghum, rye, lentils, field peas, linseed, triticale]
      hectares: {range: [2.5, 160], step: 2.5}
      plants_per_ha: {range: [60000, 450000], step: 10000, values: [{value: 2000000, say: [2 million]}, {value: 2500000, say: [2.5 million]}, {value: 3200000, say: [3.2 million]}, {value: 85000, say: [85 thousand, 85k]}, {value: 500000, say: [half a million]}]}
      germination: [{value: 0.75, say: ["75%"]}, {value: 0.8, say: [80 percent]}, {value: 0.85, say: ["85%"]}, {value: 0.88, say: ["88%"]}, {value: 0.9, say: ["90%", ninety percent]}, {value: 0.93, say: ["93%"]}, {value: 0.96, say: [96 percent]}]
    requests:
      - "How much seed do I need to sow {hectares} hectares of {crop} at {plants_per_ha} plants per hectare?"
      - "Calculate the seed requirement{...}."
      - "Our agronomist recommends {plants_per_ha} plants per hectare for {crop}. The lot germinates at {germination}. How many kilograms will cover {hectares} ha?"
      - "Field 6 measures {hectares} ha and is going into {crop}. What weight of seed gives {plants_per_ha} plants per hectare?"
      - "What quantity of seed should I buy{...}?"
      - "To establish {plants_per_ha} plants a hectare across {hectares} hectares, how much seed of {crop} must be drilled?"
      - "Please work out the seed tonnage for {crop}{...}."
      - "seed kg {crop} {hectares}ha {plants_per_ha}/ha[ germ {germination}]"
      - "merchant's on the phone, how much seed am I after{...}"
      - "drilling {crop} {~weekday}, {hectares} ha, want {plants_per_ha} plants/ha, how much seed"
      - "seed to load in the drill{...}"
      - "{hectares} ha to sow and no clue how much seed that takes{...}"
    clauses:
      crop: ["for {crop}"]
      hectares: ["on {hectares} hectares"]
      plants_per_ha: ["aiming at {plants_per_ha} plants per hectare"]
      germination: ["with germination at {germination}"]
    vague: ["How much seed do I need for {crop}?"]
    ask:
      crop: ["Which crop?"]
      hectares: ["How many hectares?"]
      plants_per_ha: ["What plant population do you want per hectare?"]
    near_misses: ["What is wheat trading at today?", "Hire a seed drill for {~weekday}.", "What yield can I expect from 30 hectares of barley?", "Is it legal to save seed in {~country}?"]
    result: {seed_kg: 4320}
    answers: ["You need about {seed_kg} kg of seed for {hectares} ha."]
    errors: ["No seed weight is on file for that crop."]
  - tool:
      name: bed_plant_count
      description: Count how many plants fit into a rectangular garden bed at a given spacing.
      parameters:
        type: object
        required: [bed, spacing_cm]
        properties:
          bed:
            type: object
            description: Size of the bed.
            required: [length_m, width_m]
            properties:
              length_m: {type: number, description: Length of the bed in metres.}
              width_m: {type: number, description: Width of the bed in metres.}
          spacing_cm: {type: integer, description: Distance between plants in centimetres.}
          staggered: {type: boolean, description: Offset alternate rows instead of using a square grid.}
    values:
      bed.length_m: {range: [2.5, 14], step: 0.5}
      bed.width_m: {range: [0.6, 2.4], step: 0.2}
      spacing_cm: {range: [10, 60], step: 5}
    requests:
      - "How many plants fit in a bed of {bed.length_m} by {bed.width_m} metres at a spacing of {spacing_cm} cm?"
      - "Work out the number of plants for my border{...}."
      - "The label says to plant {spacing_cm} cm apart. My bed is {bed.width_m} m wide and {bed.length_m} m long. How many should I buy?"
      - "Using staggered rows{staggered=true}, how many seedlings go into {bed.length_m} m by {bed.width_m} m at {spacing_cm} centimetres?"
      - "On plot 23, I have a bed {bed.length_m} metres long and {bed.width_m} metres across. How many lettuces will it hold{...}?"
      - "Please count the planting positions {spacing_cm} cm apart[ on a square grid{staggered=false}] in a bed of {bed.length_m} × {bed.width_m} m."
      - "How many strawberry plants will I have room for{...}?"
      - "{bed.length_m}x{bed.width_m}m bed {spacing_cm}cm spacing how many"
      - "at the nursery and I always overbuy, how many plugs fit{...}"
      - "plant count{...}"
      - "leeks every {spacing_cm} cm, bed's {bed.width_m} m wide by {bed.length_m} m long, room for how many?"
      - "wanna fill a raised bed, {spacing_cm} cm between plants, how many is that{...}"
    clauses:
      bed: ["in a bed {bed.length_m} m long and {bed.width_m} m wide"]
      spacing_cm: ["at {spacing_cm} cm apart"]
      staggered: ["in offset rows{staggered=true}", "on a square grid{staggered=false}"]
    vague: ["How many plants fit at {spacing_cm} cm apart?"]
    ask:
      bed: ["How long and how wide is the bed?"]
      spacing_cm: ["How far apart will the plants be?"]
    near_misses: ["How much mulch covers 12 square metres?", "Which timber lasts longest in a raised bed?", "What grows well beside {~plant}?", "Draw a planting plan for a cottage garden."]
    result: {plants: 48}
    answers: ["The bed holds {plants} plants."]
    errors: ["The spacing is wider than the bed."]
  - tool:
      name: agronomy.fertilizer_rate
      description: Converts a nitrogen target into the amount of a fertilizer grade to spread.
      parameters:
        type: object
        required: [grade, nitrogen_kg_ha]
        properties:
          grade: {type: string, description: "N-P-K analysis joined by hyphens, such as 20-10-10."}
          nitrogen_kg_ha: {type: number, description: Nitrogen wanted in kilograms per hectare.}
          hectares: {type: number, default: 1, description: Area to be spread. Defaults to 1 hectare.}
          passes: {type: integer, description: Number of applications to split it into.}
    values:
      grade: ["46-0-0", "20-10-10", "34-0-0", "18-46-0", "25-5-5", "21-0-0", "27-0-0", "12-24-12", "16-16-16", "11-52-0", {value: "15-15-15", say: [triple 15, "15-15-15"]}, {value: "10-10-10", say: [triple ten, "10-10-10"]}]
      nitrogen_kg_ha: {range: [20, 220], step: 5}
      hectares: {range: [2, 90]}
      passes: {range: [2, 4]}
    requests:
      - "How much {grade} supplies {nitrogen_kg_ha} kg of nitrogen per hectare?"
      - "Calculate the fertilizer spreading rate{...}."
      - "The soil report calls for {nitrogen_kg_ha} kg N/ha on {hectares} hectares. How much product is that if I use {grade}?"
      - "We have 14 bags of {grade} in the shed. At what rate should it go on to deliver {nitrogen_kg_ha} kilograms of nitrogen a hectare?"
      - "Split {nitrogen_kg_ha} kg/ha of nitrogen into {passes} dressings of {grade}, and tell me the weight of each."
      - "What weight of fertilizer does the pasture need{...}?"
      - "Please convert a target of {nitrogen_kg_ha} kg N per hectare into kilograms of \"{grade}\"."
      - "{grade} rate for {nitrogen_kg_ha} kgN/ha[, {hectares} ha]"
      - "spreader's hitched up, how much fert goes on{...}"
      - "top dressing with {grade}, how heavy do I go{...}"
      - "need {nitrogen_kg_ha} kg N a hectare, all I've got is {grade}, how much?"
      - "fert product rate{...}"
    clauses:
      grade: ["using {grade}"]
      nitrogen_kg_ha: ["to supply {nitrogen_kg_ha} kg N/ha"]
      hectares: ["over {hectares} hectares"]
      passes: ["split into {passes} applications"]
    vague: ["How much {grade} should I spread?"]
    ask:
      grade: ["What is the fertilizer's N-P-K grade?"]
      nitrogen_kg_ha: ["How much nitrogen do you want per hectare?"]
    near_misses: ["What does a tonne of urea cost in {~country}?", "How do legumes fix nitrogen?", "Send me a soil sampling kit.", "How much herbicide goes into a 600-litre sprayer?"]
    result: {product_kg_ha: 260}
    answers: ["Spread {product_kg_ha} kg of {grade} per hectare."]
    errors: ["That grade contains no nitrogen."]
  - tool:
      name: agronomy.lime_requirement
      description: Estimates the ground limestone needed to lift an acid soil to a chosen pH.
      parameters:
        type: object
        required: [current_ph, texture]
        properties:
          current_ph: {type: number, description: The pH shown by the soil test.}
          texture: {type: string, enum: [sand, loam, clay, peat], description: The texture class of the soil.}
          target_ph: {type: number, default: 6.5, description: The pH to reach. Defaults to 6.5.}
    values:
      current_ph: {range: [4.2, 6], step: 0.1}
      texture: [{value: sand, say: [sandy]}, {value: loam, say: [loam, loamy]}, {value: clay, say: [clay, heavy clay]}, {value: peat, say: [peat, peaty]}]
      target_ph: {range: [6.2, 7.2], step: 0.1}
    requests:
      - "How much lime will raise {texture} soil from pH {current_ph} to {target_ph}?"
      - "Estimate the lime requirement{...}."
      - "My {texture} soil tested at pH {current_ph}. How much limestone should I apply?"
      - "Brassicas do best for us at pH {target_ph}, but the ground reads {current_ph}. What liming rate suits {texture} soil?"
      - "The meadow was last limed in 2016, and its pH is now {current_ph}. Please recommend a rate for {texture} land."
      - "What dressing of limestone would correct the acidity{...}?"
      - "On {texture} ground, how many tonnes of lime per hectare are needed{...}?"
      - "lime rate {texture} pH {current_ph}[ to {target_ph}]"
      - "soil's gone sour, how much lime{...}"
      - "pH {current_ph}, yikes. it's {texture} ground, what do I put on to sweeten it?"
      - "liming t/ha{...}"
      - "want {target_ph}, got {current_ph}, {texture} soil, lime?"
    clauses:
      current_ph: ["with the pH now at {current_ph}"]
      texture: ["on {texture} soil"]
      target_ph: ["to reach pH {target_ph}"]
    vague: ["How much lime does {texture} soil need?"]
    ask:
      current_ph: ["What is the soil's pH now?"]
      texture: ["Is the soil sand, loam, clay or peat?"]
    near_misses: ["How much sulphur lowers soil from pH 7.5 to 5?", "How is agricultural lime quarried?", "When should I prune a lime tree?", "Calibrate my pH meter."]
    result: {tonnes_per_ha: 4.5}
    answers: ["Apply about {tonnes_per_ha} tonnes per hectare."]
    errors: ["The soil is already above the target pH."]
  - tool:
      name: startIrrigationZone
      description: Opens the valve of one irrigation zone right now for a set number of minutes.
      parameters:
        type: object
        required: [zone, minutes]
        properties:
          zone: {type: string, description: Name of the zone on the controller.}
          minutes: {type: integer, description: Run time in minutes.}
    values:
      zone: [front lawn, orchard, herb bed, polytunnel, rose border, vegetable patch, north paddock, greenhouse, berry rows, back lawn, hedge line, nursery beds]
      minutes: {range: [5, 55]}
    requests:
      - "Water the {zone} for {minutes} minutes now."
      - "Please start the irrigation right away{...}."
      - "It reached 34 degrees today, and the {zone} looks parched. Could you run the water there for {minutes} minutes?"
      - "Open the valve for the zone called \"{zone}\", and close it after {minutes} minutes."
      - "Would you give the {zone} half an hour{minutes=30} of water straight away?"
      - "I have just finished planting. Can you switch on the sprinklers{...}?"
      - "Begin a single watering of {minutes} minutes in the {zone}."
      - "water {zone} {minutes} min"
      - "everything's wilting, get the water going{...}"
      - "{zone} could use a drink, {minutes} mins should do"
      - "sprinklers on now{...}"
      - "soak the {zone} for an hour{minutes=60} would you"
    clauses:
      zone: ["in the {zone}"]
      minutes: ["for {minutes} minutes"]
    vague: ["Water the {zone} now."]
    ask:
      zone: ["Which zone?"]
      minutes: ["For how many minutes?"]
    near_misses: ["How much water did the sprinklers use in {~month}?", "Find the leak in my drip line.", "Is there a hosepipe ban in {~city}?", "What is the soil moisture at probe 3?"]
    result: {status: running}
    answers: ["Watering the {zone} for {minutes} minutes."]
    errors: ["The water pressure is too low."]
  - tool:
      name: saveIrrigationProgram
      description: Stores a weekly program that waters a zone automatically on the chosen days.
      parameters:
        type: object
        required: [zone, days, start]
        properties:
          zone: {type: string, description: Name of the zone on the controller.}
          days: {type: array, minItems: 1, maxItems: 3, items: {type: string, enum: [mon, tue, wed, thu, fri, sat, sun]}, description: Days as three-letter lower-case codes.}
          start: {type: string, description: Start time in 24-hour HH:MM format.}
          minutes: {type: integer, default: 15, description: Length of each run. Defaults to 15 minutes.}
          rainSkip: {type: boolean, description: Skip a run after rain.}
    values:
      zone: [front lawn, orchard, herb bed, polytunnel, rose border, vegetable patch, south terrace, greenhouse, vineyard, back lawn, fern bank, cutting garden]
      days: [{value: mon, say: [Monday]}, {value: tue, say: [Tuesday]}, {value: wed, say: [Wednesday]}, {value: thu, say: [Thursday]}, {value: fri, say: [Friday]}, {value: sat, say: [Saturday]}, {value: sun, say: [Sunday]}]
      start: iso_time
      minutes: {range: [5, 60], step: 5}
    requests:
      - "Water the {zone} every {days} at {start}[ for {minutes} minutes]."
      - "Set up a weekly watering program{...}."
      - "We will be away for 3 weeks. Please have the {zone} watered at {start} each {days}."
      - "Every {days}, the {zone} should get {minutes} minutes of irrigation, starting at {start}."
      - "Could you put the {zone} on an automatic watering schedule{...}?"
      - "Program the controller to start the \"{zone}\" zone at {start} every {days}[, unless it has rained{rainSkip=true}]."
      - "Our water allocation is every {days}. Schedule the {zone} for {start} accordingly."
      - "irrigation weekly: {zone}, {days}, {start}"
      - "I keep forgetting to water, automate it{...}"
      - "{start} every {days}, sprinklers on the {zone}, rain or shine{rainSkip=false}"
      - "recurring watering{...}"
      - "can the {zone} just water itself each {days} at {start}"
    clauses:
      zone: ["for the {zone}"]
      days: ["every {days}"]
      start: ["starting at {start}"]
      minutes: ["running {minutes} minutes each time"]
      rainSkip: ["skipping runs after rain{rainSkip=true}", "even after rain{rainSkip=false}"]
    vague: ["Water the {zone} every {days}."]
    ask:
      zone: ["Which zone is it for?"]
      days: ["On which days?"]
      start: ["At what time should it start?"]
    near_misses: ["Update the firmware on my sprinkler controller.", "Is drip irrigation better than sprinklers?", "Have the robot mower cut the lawn every {~weekday}.", "Order 50 m of soaker hose."]
    result: {program: B}
    answers: ["Program {program} is saved for the {zone}."]
    errors: ["That time overlaps another program."]
  - tool:
      name: sowing_calendar
      description: Tells a gardener when to sow each vegetable in a given hardiness zone.
      parameters:
        type: object
        required: [vegetables, hardiness_zone]
        properties:
          vegetables: {type: array, items: {type: string}, minItems: 1, maxItems: 4, description: The vegetables to be grown.}
          hardiness_zone: {type: string, description: "USDA zone with its letter, like 7b."}
          indoors: {type: boolean, description: True to start seed indoors and false to sow outside.}
    values:
      vegetables: [tomatoes, carrots, kale, peas, runner beans, pumpkins, spinach, leeks, radishes, sweetcorn, okra, beets, chillies, cucumbers]
      hardiness_zone: {regex: "[3-9][ab]"}
    requests:
      - "When should I sow {vegetables} in zone {hardiness_zone}?"
      - "Give me the sowing dates{...}."
      - "We moved to a zone {hardiness_zone} garden 2 years ago. When is the right time to start {vegetables} indoors{indoors=true}?"
      - "I have seed packets for {vegetables}. In which weeks do they go in, given hardiness zone {hardiness_zone}?"
      - "What is the best planting window{...}?"
      - "Please prepare a zone {hardiness_zone} calendar for sowing {vegetables}[ directly outside{indoors=false}]."
      - "Our school garden will grow {vegetables} this year. When should the children sow{...}?"
      - "sow dates {vegetables} zone {hardiness_zone}"
      - "itching to get seeds going, when can I{...}"
      - "zone {hardiness_zone} here, too early for {vegetables}?"
      - "seed starting times{...}"
      - "{vegetables} in {hardiness_zone}, which month do I plant"
    clauses:
      vegetables: ["for {vegetables}"]
      hardiness_zone: ["in zone {hardiness_zone}"]
      indoors: ["starting indoors{indoors=true}", "sowing straight outside{indoors=false}"]
    vague: ["When do I sow {vegetables}?"]
    ask:
      vegetables: ["What do you want to grow?"]
      hardiness_zone: ["What is your hardiness zone?"]
    near_misses: ["How do I pickle 5 kg of cucumbers?", "Put me on the allotment waiting list in {~city}.", "How long do old seeds stay viable?", "When should I prune my {~plant}?"]
    result: {earliest: mid-March, latest: early May}
    answers: ["Sow between {earliest} and {latest} in zone {hardiness_zone}."]
    errors: ["That crop is not in the calendar."]
  - tool:
      name: diagnose_plant_problem
      description: Matches the signs seen on a plant to likely pests or diseases and suggests treatment.
      parameters:
        type: object
        required: [plant, sign]
        properties:
          plant: {type: string, description: The plant that is affected.}
          sign: {type: string, description: "What is visible, in the grower's words."}
          organic_only: {type: boolean, description: Limit the advice to organic treatments.}
    values:
      plant: plant
      sign: [yellow leaves, white powder, black spots, curled leaves, sticky residue, fine webbing, ragged holes, orange pustules, wilting shoots, brown leaf tips, grey mould, silvery trails]
    requests:
      - "What is causing the {sign} on my {plant}?"
      - "Please diagnose a sick plant{...}."
      - "I bought the {plant} 6 weeks ago, and it now has {sign}. What is wrong with it?"
      - "We are certified organic{organic_only=true}. How should we treat {sign} on {plant}?"
      - "Which pest or disease should I suspect{...}?"
      - "A customer describes \"{sign}\" on her {plant}. Could you identify the problem?"
      - "Since {~weekday}, I have noticed {sign} all over the {plant}. What is the cause, and what is the cure?"
      - "{plant} {sign} why"
      - "my poor {plant} looks awful, what's got it{...}"
      - "ugh, {sign} on the {plant} again[, chemicals are fine{organic_only=false}], what do I do"
      - "plant doctor needed{...}"
      - "should I worry about {sign} on {plant}?"
    clauses:
      plant: ["if the plant is {plant}"]
      sign: ["given the {sign}"]
      organic_only: ["with organic remedies only{organic_only=true}", "with chemical options included{organic_only=false}"]
    vague: ["Something is wrong with my {plant}."]
    ask:
      plant: ["Which plant is it?"]
      sign: ["What can you see on it?"]
    near_misses: ["Is {~plant} poisonous to cats?", "Name the flower in this photo.", "How do I take cuttings from {~plant}?", "Book a tree surgeon to fell a 15 m ash."]
    result: {cause: a fungal infection, treatment: remove the affected leaves}
    answers: ["It is probably {cause}; {treatment}."]
    errors: ["Nothing matches that description."]
  - tool:
      name: herd.move_stock
      description: Record in the grazing diary that livestock have moved from one paddock to another.
      parameters:
        type: object
        required: [head, from_paddock, to_paddock]
        properties:
          head: {type: integer, description: Number of animals moved.}
          from_paddock: {type: string, description: The paddock that they left.}
          to_paddock: {type: string, description: The paddock that they entered.}
          rest_days: {type: integer, description: Days to rest the emptied paddock.}
    values:
      head: {range: [6, 340]}
      from_paddock: [Long Acre, Top Field, Creek Flat, Windmill, Stony Rise, Home Paddock, East Bank, Oak Meadow, P4, Bottom Moor, Church Piece, Ridge Two]
      to_paddock: [River Meadow, Back Forty, Quarry, Dam Paddock, West Slope, Clover Ley, P11, Far Common, Mill Close, Gum Gully, High Intake, Barn Field]
      rest_days: {range: [14, 70]}
    requests:
      - "Record that {head} (ewes|heifers) moved from {from_paddock} to {to_paddock}."
      - "Log a stock movement{...}."
      - "{to_paddock} now holds the {head} steers that were in {from_paddock}. Please update the grazing diary."
      - "We shifted {head} head into \"{to_paddock}\" out of \"{from_paddock}\", which should rest for {rest_days} days. Could you enter that?"
      - "The grass in {from_paddock} was down to 4 cm, so we took {head} cows to {to_paddock}. Please make a record of the move."
      - "Would you add a paddock change to the grazing diary{...}?"
      - "Enter a transfer of {head} animals to {to_paddock} from {from_paddock}."
      - "moved {head} {from_paddock} -> {to_paddock}[ rest {rest_days}d]"
      - "just shut the gate behind the mob, note the move{...}"
      - "{from_paddock} is empty, all {head} are in {to_paddock} now, write it down"
      - "rotation entry{...}"
      - "me and {~first_name} ran {head} sheep over to {to_paddock}, log that{...}"
    clauses:
      head: ["for {head} head"]
      from_paddock: ["out of {from_paddock}"]
      to_paddock: ["into {to_paddock}"]
      rest_days: ["resting the old paddock for {rest_days} days"]
    vague: ["Log that the cattle went into {to_paddock}."]
    ask:
      head: ["How many animals moved?"]
      from_paddock: ["Which paddock did they leave?"]
      to_paddock: ["Which paddock are they in now?"]
    near_misses: ["Book a lorry to take 40 lambs to market.", "Is the electric fence still live?", "How much hay will {~count} cows eat this winter?", "Which sheep breed suits wet hills?"]
    result: {entry: "{~numeric_id}"}
    answers: ["Entry {entry} shows {head} head in {to_paddock}."]
    errors: ["That paddock holds fewer animals than that."]
  - tool:
      name: livestock_due_date
      description: Predicts when a farm animal will give birth from the date on which she was bred.
      parameters:
        type: object
        required: [species, bred_on]
        properties:
          species: {type: string, enum: [cattle, sheep, goat, pig, horse], description: The species of the mother.}
          bred_on: {type: string, format: date, description: Date of service in YYYY-MM-DD format.}
          tag: {type: string, description: Her identification tag number.}
    values:
      species: [{value: cattle, say: [cow, heifer]}, {value: sheep, say: [ewe, sheep]}, {value: goat, say: [goat, nanny goat]}, {value: pig, say: [sow, pig, gilt]}, {value: horse, say: [mare]}]
      bred_on: iso_date
      tag: {regex: "[A-Z][0-9]{3,4}"}
    requests:
      - "My {species} was bred on {bred_on}. When is she due?"
      - "Calculate the expected birth date{...}."
      - "The {species} with tag {tag} was served on {bred_on}. On what date should she give birth?"
      - "When will calving{species=cattle} fall after an insemination on {bred_on}?"
      - "On {bred_on}, we mated our 4-year-old {species}. Please work out her due date."
      - "When does the pregnancy reach full term{...}?"
      - "The ram{species=sheep} went in on {bred_on}. When should we be ready for lambing?"
      - "due date {species} {bred_on}[ tag {tag}]"
      - "need to know when to clear out the birthing pen{...}"
      - "served {bred_on}, when's she farrowing{species=pig}?"
      - "gestation calc{...}"
      - "our {species} is expecting! when's the big day{...}"
    clauses:
      species: ["for our {species}"]
      bred_on: ["if she was bred on {bred_on}"]
      tag: ["under tag {tag}"]
    vague: ["When is my {species} due?"]
    ask:
      species: ["What kind of animal is she?"]
      bred_on: ["On what date was she bred?"]
    near_misses: ["Call the vet out for a difficult calving.", "How much colostrum does a 4 kg lamb need?", "Order {~count} ear tags.", "What temperature should an egg incubator be?"]
    result: {gestation_days: 147, due: "{~iso_date}"}
    answers: ["She is due around {due}."]
    errors: ["The breeding date is not valid."]
