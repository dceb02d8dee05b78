phrasebooks:
  - tool:
      name: population.mark_recapture
      description: Estimates the size of a closed animal population from two trapping sessions.
      parameters:
        type: object
        required: [marked, caught, recaptured]
        properties:
          marked: {type: integer, description: Animals marked and released in the first session.}
          caught: {type: integer, description: "All animals caught in the second session, marked or not."}
          recaptured: {type: integer, description: Animals in the second catch that already carried a mark.}
          chapman: {type: boolean, default: false, description: Apply the Chapman correction for small samples.}
    values:
      marked: {range: [40, 400]}
      caught: {range: [40, 320]}
      recaptured: {range: [3, 38]}
    requests:
      - "We tagged {marked} trout in May. In June we netted {caught}, of which {recaptured} had tags. How many trout live in the lake?"
      - "Estimate the population size by mark and recapture{...}."
      - "Of the {caught} voles in the second catch, {recaptured} were marked. Given that {marked} were marked originally, what is the total population?"
      - "Please compute a Chapman-corrected{chapman=true} abundance estimate for {marked} marked, {recaptured} recaptured and {caught} caught on the second visit."
      - "Only {recaptured} of our {marked} painted snails turned up in a later sample of {caught}. How large is the colony?"
      - "My class of 28 students ran a capture-recapture study. What population do we get{...}?"
      - "A biologist rings {marked} finches and later traps {caught}. If {recaptured} wear rings, (estimate|calculate) the size of the flock."
      - "lincoln petersen marked={marked} second catch={caught} recaps={recaptured}[ with chapman{chapman=true}]"
      - "(so|ok) how many newts are in that pond{...}"
      - "{recaptured} recaps out of {caught}, {marked} tagged first time round. population?"
      - "need N from my beetle recapture data{...}"
      - "dabbed {marked} crabs with paint, went back and got {caught}, {recaptured} painted. how many are out there"
    clauses:
      marked: ["with {marked} marked at first", "if we first tagged {marked}"]
      caught: ["with {caught} in the second catch"]
      recaptured: ["with {recaptured} recaptures"]
      chapman: ["using the Chapman correction{chapman=true}", "without Chapman's correction{chapman=false}"]
    vague: ["We marked {marked} turtles and later caught {caught}. How big is the population?"]
    ask: {marked: ["How many did you mark in the first session?"], caught: ["How large was the second catch?"], recaptured: ["How many of the second catch were marked?"]}
    near_misses: ["Who invented the mark and recapture method?", "Order 200 numbered fish tags for the field station.", "What is the annual survival rate if 31 of 80 tagged deer died?", "which bait works best for voles"]
    result: {population: "{~large_count}"}
    answers: ["The population is about {population} animals."]
    errors: ["Recaptures cannot exceed the second catch."]

  - tool:
      name: community_diversity_index
      description: Compute a diversity index for one site from the number of individuals of each species.
      parameters:
        type: object
        required: [counts, index]
        properties:
          counts: {type: array, items: {type: integer}, minItems: 3, description: Individuals counted for each species.}
          index: {type: string, enum: [shannon, simpson, pielou], description: Which index to report.}
    values:
      counts: {range: [1, 140]}
      index: [{value: shannon, say: [Shannon, Shannon-Wiener]}, {value: simpson, say: [Simpson, Gini-Simpson]}, {value: pielou, say: [Pielou, Pielou evenness]}]
    requests:
      - "Calculate the {index} index for a meadow with species counts of {counts}."
      - "Our pitfall traps at plot 7 yielded {counts} individuals per species. What is the {index} index?"
      - "How diverse is this stream community{...}?"
      - "Given the abundances {counts}, (report|determine) the {index} value."
      - "I am writing up a moth survey. Please score its diversity{...}."
      - "What does the {index} measure come to when the species number {counts} individuals?"
      - "The reviewer asked for the {index} index. The tallies by species were {counts}."
      - "{index} for {counts}"
      - "biodiversity score for my rock pool{...}"
      - "got {counts} of each kind of bee, run {index} on that[ pls]"
      - "species tallies {counts}, need a diversity number{...}"
      - "can't remember the {index} formula, just do it for {counts}"
    clauses:
      counts: ["with counts of {counts}"]
      index: ["using the {index} index", "by the {index} measure"]
    vague: ["Work out the {index} index for my woodland plot."]
    ask: {counts: ["How many individuals of each species were there?"], index: ["Shannon, Simpson or Pielou?"]}
    near_misses: ["Why are the tropics so rich in species?", "Draw a rarefaction curve for 500 individuals.", "How many quadrats should I lay in a 3 hectare field?", "rank the world's biodiversity hotspots"]
    result: {value: "{~probability}"}
    answers: ["The index is {value}."]
    errors: ["Counts must not be negative."]

  - tool:
      name: community_similarity
      description: Measures how far the species lists of two sites overlap.
      parameters:
        type: object
        required: [richness_a, richness_b, shared]
        properties:
          richness_a: {type: integer, description: Number of species at the first site.}
          richness_b: {type: integer, description: Number of species at the second site.}
          shared: {type: integer, description: Number of species found at both.}
          coefficient: {type: string, enum: [jaccard, sorensen], default: jaccard, description: Similarity coefficient. Defaults to jaccard.}
    values:
      richness_a: {range: [25, 160]}
      richness_b: {range: [25, 160]}
      shared: {range: [3, 24]}
      coefficient: [{value: jaccard, say: [Jaccard]}, {value: sorensen, say: [Sorensen, Sørensen, Sorensen-Dice]}]
    requests:
      - "One marsh holds {richness_a} species and another holds {richness_b}, with {shared} in common. How similar are they?"
      - "Compute the {coefficient} coefficient for two forests{...}."
      - "Two islands share {shared} bird species. The first has {richness_a} in all and the second {richness_b}. What is their [{coefficient} ]similarity?"
      - "How alike are the floras of my two plots{...}?"
      - "Site B has {richness_b} species, site A has {richness_a}, and {shared} occur at both. Please quantify the overlap."
      - "We sampled two reefs 12 km apart. Compare their species composition{...}."
      - "With {shared} species common to ponds of {richness_a} and {richness_b} species, what is the similarity score?"
      - "{coefficient}: A {richness_a} spp, B {richness_b} spp, {shared} shared"
      - "species overlap between sites{...}"
      - "first field {richness_a} species, second {richness_b}, {shared} in both... are they basically the same community?"
      - "{shared} shared taxa, lists of {richness_a} and {richness_b}, similarity"
      - "wondering how much two hedgerows resemble each other{...}"
    clauses:
      richness_a: ["with {richness_a} species at the first site"]
      richness_b: ["with {richness_b} species at the second site"]
      shared: ["if they share {shared}", "with {shared} in common"]
      coefficient: ["using {coefficient}"]
    vague: ["How similar are two bogs with {richness_a} and {richness_b} species?"]
    ask: {richness_a: ["How many species does the first site have?"], richness_b: ["How many does the second site have?"], shared: ["How many species do they share?"]}
    near_misses: ["Run an NMDS ordination on my 24 plots.", "What separates a bog from a fen?", "Merge these two species spreadsheets.", "explain island biogeography"]
    result: {similarity: "{~probability}"}
    answers: ["Their similarity is {similarity}."]
    errors: ["Shared species exceed the richness of a site."]

  - tool:
      name: sightings.submit
      description: Adds one wildlife observation to the signed-in recorder's field log.
      parameters:
        type: object
        required: [species, site]
        properties:
          species: {type: string, description: "Common name of the animal, e.g. barn owl."}
          site: {type: string, description: Place where it was observed.}
          observed_on: {type: string, format: date, description: Day of the observation as YYYY-MM-DD. Defaults to today.}
          obscure_location: {type: boolean, description: Hide the exact spot from the public.}
    values:
      species: [barn owl, pine marten, bobcat, kingfisher, red kite, grass snake, beaver, snow bunting, harbor seal, water vole, sandhill crane, badger, gray fox, hoopoe]
      site: natural_place
      observed_on: iso_date
    requests:
      - "Please record a {species} sighting at {site}[ on {observed_on}]."
      - "I saw a {species} while walking at {site}. Could you add it to my field log?"
      - "Submit a wildlife observation{...}."
      - "On {observed_on}, I photographed a {species} at {site}. Enter that as a record."
      - "Log \"{species}\" for {site}, and keep the exact spot hidden{obscure_location=true}."
      - "After 3 hours in the hide I finally saw a {species}. Would you report it{...}?"
      - "My visit to {site} turned up a {species}, which I would like to put on record."
      - "new sighting: {species}, {site}"
      - "omg a {species}!! log it{...}"
      - "put a {species} down for {site}[, don't show people where exactly{obscure_location=true}]"
      - "one for my nature log from {site}{...}"
      - "just spotted a {species} at {site}, that should go in the records"
    clauses:
      species: ["for a {species}"]
      site: ["at {site}"]
      observed_on: ["dated {observed_on}"]
      obscure_location: ["with the location obscured{obscure_location=true}", "with the exact spot public{obscure_location=false}"]
    vague: ["Add a {species} to my sightings."]
    ask: {species: ["Which animal did you see?"], site: ["Where did you see it?"]}
    near_misses: ["Delete the observation I logged on {~weekday}.", "Identify the bird in this recording.", "Are 8x42 binoculars good for birding?", "print my life list as a poster"]
    result: {record_id: "{~numeric_id}"}
    answers: ["Your {species} is saved as record {record_id}."]
    errors: ["That site is not in the gazetteer."]

  - tool:
      name: sightings.search
      description: Find what other recorders have lately reported around a town.
      parameters:
        type: object
        required: [species, near]
        properties:
          species: {type: array, items: {type: string}, description: "Animals to look for, by common name."}
          near: {type: string, description: Town at the centre of the search.}
          radius_km: {type: integer, default: 25, description: Search radius in kilometres.}
          days_back: {type: integer, default: 14, description: How many past days to cover.}
    values:
      species: [otters, ospreys, waxwings, moose, puffins, coyotes, nightjars, wild boar, spoonbills, lynx, porpoises, cuckoos, black bears]
      near: city
      radius_km: {range: [5, 100], step: 5}
      days_back: {range: [2, 60]}
    requests:
      - "Has anyone reported {species} near {near}[ in the last {days_back} days]?"
      - "Show me recent sightings of {species}{...}."
      - "I will be in {near} for 4 nights. Where have {species} been seen around there?"
      - "List the records of {species} within {radius_km} km of {near}."
      - "Search other people's wildlife reports{...}."
      - "Over the past {days_back} days, which observations of {species} came from the {near} area?"
      - "My daughter hopes to see {species}. Could you check the latest reports around {near}?"
      - "{species} sightings {near}"
      - "any {species} about lately{...}?"
      - "{near}, {radius_km} km, last {days_back} days, reports of {species}"
      - "what are spotters turning up around {near}{...}"
      - "heard a rumour of {species} near {near}, anyone logged them?"
    clauses:
      species: ["for {species}"]
      near: ["around {near}", "near {near}"]
      radius_km: ["within {radius_km} km"]
      days_back: ["going back {days_back} days"]
    vague: ["Where have {species} been reported lately?"]
    ask: {species: ["Which animals are you looking for?"], near: ["Around which town?"]}
    near_misses: ["Book a whale watching trip for 2 in {~city}.", "How long do otters live?", "When does the zoo in {~city} open?", "message the person who found the rare gull"]
    result: {reports: "{~count}", latest_site: "{~natural_place}"}
    answers: ["There are {reports} reports, the latest from {latest_site}."]
    errors: ["The records service timed out."]

  - tool:
      name: getCollarTrack
      description: Returns the GPS fixes that a telemetry collar sent between two dates.
      parameters:
        type: object
        required: [collar_id, since]
        properties:
          collar_id: {type: string, description: "Collar code, such as WF-204."}
          since: {type: string, format: date, description: First day of the track.}
          until: {type: string, format: date, description: Last day of the track. Defaults to today.}
    values:
      collar_id: {regex: "(WF|EK|BR|LX)-[0-9]{3}"}
      since: {values: [{value: "2024-03-01", say: ["March 1, 2024", "2024-03-01"]}, {value: "2024-10-15", say: ["15 October 2024"]}], regex: "202[34]-0[1-9]-[12][0-8]"}
      until: {values: [{value: "2025-06-30", say: ["June 30, 2025"]}, {value: "2025-01-09", say: ["9 January 2025"]}], regex: "202[56]-0[1-9]-[12][0-8]"}
    requests:
      - "Retrieve the GPS fixes of collar {collar_id} since {since}."
      - "Where has the animal wearing {collar_id} travelled between {since} and {until}?"
      - "I need a collar's movement track{...}."
      - "The pack left the valley on {since}. Please pull the positions of {collar_id} from that day onward."
      - "Could you download the telemetry for \"{collar_id}\"{...}?"
      - "Up to {until}, and beginning on {since}, what route did {collar_id} take?"
      - "Our 6-year-old female carries collar {collar_id}. Show her locations from {since} on."
      - "{collar_id} fixes from {since}[ to {until}]"
      - "where's {collar_id} been wandering{...}"
      - "collar positions since {since}{...}"
      - "rancher says {collar_id} was on his land, get me the track starting {since}"
      - "telemetry dump[ please]{...}"
    clauses:
      collar_id: ["for collar {collar_id}"]
      since: ["starting {since}"]
      until: ["ending {until}", "up to {until}"]
    vague: ["Show me the track of collar {collar_id}."]
    ask: {collar_id: ["Which collar?"], since: ["From which date?"]}
    near_misses: ["Trigger the drop-off on collar WF-118.", "How heavy may a collar be for a 30 kg wolf?", "Replace the battery in our VHF receiver.", "why do caribou migrate"]
    result: {fixes: "{~large_count}", distance_km: "{~distance}"}
    answers: ["{collar_id} sent {fixes} fixes over {distance_km} km."]
    errors: ["The collar sent nothing in that period."]

  - tool:
      name: configure_camera_trap
      description: Push new trigger settings to a networked trail camera in the field.
      parameters:
        type: object
        required: [camera, trigger]
        properties:
          camera: {type: string, description: Station code of the camera.}
          trigger:
            type: object
            description: How the camera reacts to motion.
            required: [sensitivity]
            properties:
              sensitivity: {type: string, enum: [low, medium, high], description: Sensitivity of the motion sensor.}
              burst: {type: integer, description: Photos taken for each trigger.}
              quiet_seconds: {type: integer, description: "Pause before the next trigger, in seconds."}
    values:
      camera: {regex: "(CT|CAM|TC)[0-9]{2,3}"}
      trigger.sensitivity: [{value: low, say: [low, minimum]}, {value: medium, say: [medium, moderate]}, {value: high, say: [high, maximum]}]
      trigger.burst: {range: [2, 10]}
      trigger.quiet_seconds: {range: [5, 90], step: 5, values: [{value: 120, say: ["120"]}]}
    requests:
      - "Set trail camera {camera} to {trigger.sensitivity} sensitivity[ with bursts of {trigger.burst} photos]."
      - "Station {camera} gave us 900 useless frames. Please change its sensitivity to {trigger.sensitivity}."
      - "Update the settings of a camera trap{...}."
      - "Could {camera} wait {trigger.quiet_seconds} seconds between triggers and run at {trigger.sensitivity} sensitivity?"
      - "I would like {trigger.sensitivity} motion sensitivity on the camera at station \"{camera}\"."
      - "Before the marten survey begins, reconfigure {camera}{...}."
      - "Program {camera} for {trigger.burst} shots per trigger, a {trigger.quiet_seconds} second pause and {trigger.sensitivity} sensitivity."
      - "{camera} sensitivity {trigger.sensitivity}"
      - "tweak the trail cam{...}"
      - "{trigger.sensitivity} sensor setting on {camera}[, {trigger.burst} pics a go]"
      - "the trigger on {camera} is all wrong, redo it{...}"
      - "let's try {camera} on {trigger.sensitivity} and see what walks past"
    clauses:
      camera: ["at station {camera}"]
      trigger: ["with {trigger.sensitivity} sensitivity", "with {trigger.sensitivity} sensitivity and {trigger.burst} photos per trigger"]
    vague: ["Change the trigger settings on {camera}."]
    ask: {camera: ["Which camera station?"], trigger: ["Should the sensitivity be low, medium or high?"]}
    near_misses: ["Download last night's photos from CT14.", "How high should a trail camera be mounted for deer?", "Sort 4,000 trap images by species.", "someone stole one of our cameras"]
    result: {status: queued}
    answers: ["The new settings are {status} for {camera}."]
    errors: ["The camera has no signal."]

  - tool:
      name: sustainable_harvest_quota
      description: Gives the yearly take that a game or fish stock can bear under logistic growth.
      parameters:
        type: object
        required: [carrying_capacity, growth_rate]
        properties:
          carrying_capacity: {type: integer, description: "Most animals the habitat supports, as a plain count."}
          growth_rate: {type: number, description: Intrinsic yearly growth as a fraction from 0 to 1.}
          current_stock: {type: integer, description: "Animals present now, if known."}
    values:
      carrying_capacity: {range: [3000, 40000], step: 500, values: [{value: 2000000, say: [2 million]}, {value: 1500000, say: [1.5 million]}, {value: 80000, say: [80 thousand, 80k]}]}
      growth_rate: [{value: 0.05, say: ["5%"]}, {value: 0.08, say: ["8%", "0.08"]}, {value: 0.1, say: [10 percent]}, {value: 0.12, say: ["12%"]}, {value: 0.15, say: ["15%", "0.15"]}, {value: 0.18, say: [18 percent]}, {value: 0.2, say: ["20%"]}, {value: 0.25, say: ["25%"]}, {value: 0.3, say: ["30%"]}, 0.35, 0.42, 0.6]
      current_stock: {range: [400, 2900], step: 50}
    requests:
      - "What is the maximum sustainable yield of a fishery with a carrying capacity of {carrying_capacity} and a growth rate of {growth_rate}?"
      - "The range can support {carrying_capacity} elk, and the herd's intrinsic growth is {growth_rate} a year. How many may be taken annually?"
      - "Work out a sustainable harvest{...}."
      - "We count {current_stock} deer on land that could hold {carrying_capacity}. With intrinsic growth of {growth_rate}, what cull keeps numbers steady?"
      - "The board meets in 10 days. What quota should I propose{...}?"
      - "Assuming r is {growth_rate} and K is {carrying_capacity}, calculate the safe annual catch."
      - "How many geese can be harvested each year without a decline{...}?"
      - "MSY K={carrying_capacity} r={growth_rate}[ N={current_stock}]"
      - "safe yearly take of perch{...}"
      - "lake tops out at {carrying_capacity} fish, growth rate {growth_rate}, how many can we keep pulling out"
      - "don't want to overhunt. growth {growth_rate}, capacity {carrying_capacity}, quota?"
      - "logistic harvest for r {growth_rate}{...}"
    clauses:
      carrying_capacity: ["if the habitat supports {carrying_capacity}"]
      growth_rate: ["with intrinsic growth of {growth_rate}"]
      current_stock: ["given {current_stock} animals today"]
    vague: ["What harvest is sustainable at a carrying capacity of {carrying_capacity}?"]
    ask: {carrying_capacity: ["What is the carrying capacity?"], growth_rate: ["What is the intrinsic growth rate?"]}
    near_misses: ["Buy a 3-day fishing licence for {~us_state}.", "When does deer season open?", "Why did the Grand Banks cod collapse?", "simulate 50 years of lynx and hare cycles"]
    result: {annual_quota: "{~integer}"}
    answers: ["About {annual_quota} animals a year can be taken."]
    errors: ["The growth rate must lie between 0 and 1."]

  - tool:
      name: request_wildlife_rescue
      description: Asks the nearest licensed rehabilitator to collect a wild animal in trouble.
      parameters:
        type: object
        required: [animal, address]
        properties:
          animal: {type: string, description: "Kind of animal, in the caller's words."}
          address: {type: string, description: Street address where the animal is.}
          contained: {type: boolean, description: Whether it is already in a box or carrier.}
          callback_phone: {type: string, description: Number that the volunteer should ring.}
    values:
      animal: [hedgehog, fox cub, swan, baby squirrel, bat, fawn, pigeon, snapping turtle, raccoon, heron, tawny owl, duckling]
      address: street_address
      callback_phone: phone_number
    requests:
      - "There is an injured {animal} at {address}. Please send a rescuer."
      - "Could a rehabilitator collect a {animal} from {address}?[ I have it in a box{contained=true}.]"
      - "I would like to request a wildlife rescue{...}."
      - "A {animal} has not moved for 2 hours and looks ill. Can somebody come out{...}?"
      - "Please dispatch a volunteer to {address} for a {animal} tangled in netting. My number is {callback_phone}."
      - "We are at {address} with a wounded {animal} that is still loose{contained=false}. Who can fetch it?"
      - "My neighbour found a stranded {animal} outside {address}, and it needs to be picked up."
      - "hurt {animal}, {address}, send help"
      - "poor {animal} got clipped by a car, get the rescue people{...}"
      - "wildlife pickup at {address}{...}"
      - "cat dragged in a {animal}, still alive!! we're at {address}[, ring {callback_phone}]"
      - "need a rehabber out here{...}"
    clauses:
      animal: ["for a {animal}"]
      address: ["at {address}"]
      contained: ["as it's already boxed up{contained=true}", "though I couldn't catch it{contained=false}"]
      callback_phone: ["with {callback_phone} as the contact number"]
    vague: ["I found an injured {animal}. Can someone collect it?"]
    ask: {animal: ["What kind of animal is it?"], address: ["What is the address?"]}
    near_misses: ["Donate 50 dollars to the hedgehog hospital.", "How do I become a licensed rehabilitator?", "What do ducklings eat?", "keep raccoons out of my bins"]
    result: {volunteer: "{~first_name}", eta_minutes: "{~minutes}"}
    answers: ["{volunteer} should reach you in {eta_minutes} minutes."]
    errors: ["No rehabilitator covers that address."]

  - tool:
      name: estimate_tree_carbon
      description: Estimate the carbon stored in a standing tree from its trunk diameter and height.
      parameters:
        type: object
        required: [diameter_cm, height_m]
        properties:
          diameter_cm: {type: number, description: "Trunk diameter at breast height, in centimetres."}
          height_m: {type: number, description: Total height in metres.}
          wood_density: {type: number, default: 0.6, description: Dry wood density in g/cm3. Defaults to 0.6.}
    values:
      diameter_cm: {range: [12, 140], step: 0.5}
      height_m: {range: [6, 48], step: 0.5}
      wood_density: {range: [0.35, 0.9], step: 0.05}
    requests:
      - "How much carbon is stored in a tree {height_m} m tall with a trunk diameter of {diameter_cm} cm?"
      - "Tree 114 in our plot has a DBH of {diameter_cm} cm and stands {height_m} metres high. Estimate its carbon stock."
      - "Calculate the carbon held in one tree{...}."
      - "For wood of density {wood_density} g/cm3, what carbon mass does a {height_m} m tree of {diameter_cm} cm diameter contain?"
      - "The council plans to fell a beech. How much carbon does it hold{...}?"
      - "Please convert a stem diameter of {diameter_cm} cm and a height of {height_m} m into stored carbon."
      - "Our oak is 90 years old, {height_m} metres tall and {diameter_cm} centimetres across. What has it locked away in carbon?"
      - "tree carbon dbh {diameter_cm} cm h {height_m} m[ density {wood_density}]"
      - "carbon in a {height_m} m pine{...}"
      - "{diameter_cm} cm thick, {height_m} m high, how many kilos of carbon is that tree"
      - "curious what my maple stores, carbon-wise{...}"
      - "allometric carbon for a {diameter_cm} cm stem{...}"
    clauses:
      diameter_cm: ["with a trunk {diameter_cm} cm across"]
      height_m: ["at {height_m} m tall"]
      wood_density: ["assuming a wood density of {wood_density}"]
    vague: ["How much carbon is in a tree {height_m} m tall?"]
    ask: {diameter_cm: ["What is the trunk diameter?"], height_m: ["How tall is the tree?"]}
    near_misses: ["How old is an oak with a girth of 300 cm?", "Buy 5 tonnes of carbon offsets.", "What is the timber in my woodlot worth?", "which tree has leaves like a hand"]
    result: {carbon_kg: "{~integer}"}
    answers: ["It stores roughly {carbon_kg} kg of carbon."]
    errors: ["The diameter is outside the model's range."]
