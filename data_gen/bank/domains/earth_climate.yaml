phrasebooks:
  - tool:
      name: seismic.search_catalog
      description: Lists the earthquakes recorded near a place during a recent span of days.
      parameters:
        type: object
        required: [near, past_days]
        properties:
          near: {type: string, description: City at the centre of the search.}
          past_days: {type: integer, description: How many days to look back.}
          min_magnitude: {type: number, description: Smallest magnitude to include.}
          radius_km: {type: integer, default: 200, description: Search radius in kilometres. Defaults to 200.}
    values:
      near: city
      past_days: {range: [2, 120]}
      min_magnitude: {range: [2, 6.5], step: 0.5}
      radius_km: {range: [25, 600], step: 25}
    requests:
      - "Which earthquakes have occurred near {near} in the past {past_days} days?"
      - "Search the earthquake catalogue{...}."
      - "List all tremors of magnitude {min_magnitude} or more within {radius_km} km of {near} over the last {past_days} days."
      - "My sister moved to {near} in {~month}. Has the area had any earthquakes in the last {past_days} days?"
      - "For the past two weeks{past_days=14}, please show the seismic events around {near}[ from magnitude {min_magnitude} upwards]."
      - "Have any earthquakes been recorded{...}?"
      - "I am writing a risk bulletin that covers the last {past_days} days. What seismic activity was there around {near}?"
      - "quakes {near} last {past_days}d[ M{min_magnitude}+]"
      - "pretty sure the floor moved, any quakes{...}?"
      - "has {near} been shaking this past week{past_days=7}"
      - "recent tremors{...}"
      - "{past_days} days of earthquake history for {near}[, {radius_km} km around] please"
    clauses:
      near: ["near {near}"]
      past_days: ["in the last {past_days} days"]
      min_magnitude: ["of at least magnitude {min_magnitude}"]
      radius_km: ["within {radius_km} km"]
    vague: ["List the earthquakes of the past {past_days} days near my town."]
    ask:
      near: ["Near which place?"]
      past_days: ["How many days back should I look?"]
    near_misses: ["Predict the date of the next earthquake in {~city}.", "What belongs in an earthquake kit?", "How much more energy does magnitude 7 release than magnitude 5?", "Get me a quote for a seismic retrofit."]
    result: {count: 6, largest: 4.4}
    answers: ["There were {count} near {near}; the largest was magnitude {largest}."]
    errors: ["The catalogue is being updated."]
  - tool:
      name: seismic.report_felt
      description: Submits a resident's account of an earthquake that they felt to the geological survey.
      parameters:
        type: object
        required: [town, shaking]
        properties:
          town: {type: string, description: Where the shaking was felt.}
          shaking: {type: string, enum: [weak, moderate, strong, violent], description: How intense the shaking felt.}
          seconds: {type: integer, description: How long it lasted in seconds.}
          damage: {type: boolean, description: Whether anything was damaged.}
    values:
      town: city
      shaking: [{value: weak, say: [weak, faint, very slight]}, {value: moderate, say: [moderate, middling]}, {value: strong, say: [strong]}, {value: violent, say: [violent]}]
      seconds: {range: [3, 50]}
    requests:
      - "Please report that I felt {shaking} shaking in {town}[ for {seconds} seconds]."
      - "Submit an earthquake felt report{...}."
      - "We have just had a tremor in {town}. It was {shaking}, and nothing was damaged{damage=false}. Could you tell the survey?"
      - "I was on the 6th floor when the {shaking} shaking began. Please log my observation for {town}."
      - "Record a {shaking} tremor at {town} that lasted {seconds} seconds and cracked our wall{damage=true}."
      - "I would like to tell the seismologists about the earthquake I felt{...}."
      - "Would you add my account to the intensity map? I live in {town}, and the motion was {shaking}."
      - "felt report: {town}, {shaking}[, {seconds}s]"
      - "whoa, that was a quake, send in a report{...}"
      - "{shaking} jolt here in {town}, let the earthquake people know"
      - "put me down as having felt the tremor{...}"
      - "{town} rattled for {seconds} secs, {shaking} I'd say, file it"
    clauses:
      town: ["in {town}"]
      shaking: ["with the shaking marked as {shaking}"]
      seconds: ["lasting {seconds} seconds"]
      damage: ["with some damage{damage=true}", "with no damage{damage=false}"]
    vague: ["Report that I felt an earthquake in {town}."]
    ask:
      town: ["Where were you?"]
      shaking: ["How strong was the shaking?"]
    near_misses: ["Withdraw the felt report I sent on {~weekday}.", "Can animals sense earthquakes?", "Where is the nearest emergency shelter in {~city}?", "How does the Mercalli scale differ from Richter's?"]
    result: {reference: "{~opaque_id}"}
    answers: ["Your report for {town} is filed as {reference}."]
    errors: ["No recent event matches that place."]
  - tool:
      name: getVolcanoAlertLevel
      description: Fetch the current alert level of a volcano from the observatory that monitors it.
      parameters:
        type: object
        required: [volcano]
        properties:
          volcano: {type: string, description: "Name of the volcano, for example Etna."}
          ashAdvisory: {type: boolean, description: Attach the latest ash advisory for aviation.}
    values:
      volcano: [Etna, Kilauea, Popocatépetl, Merapi, Sakurajima, Katla, Stromboli, Cotopaxi, Mount Rainier, Taal, Ruapehu, Villarrica, Nyiragongo, Mauna Loa, Mayon, Fuego]
    requests:
      - "What is the current alert level at {volcano}?"
      - "Check the volcanic alert status{...}."
      - "Our party of {~small_count} hopes to visit {volcano} on {~weekday}. Is it showing signs of unrest?"
      - "Please give me the status of {volcano}, together with the ash advisory{ashAdvisory=true}."
      - "Has the observatory issued a warning{...}?"
      - "I saw footage of {volcano} this morning. Is it erupting now?"
      - "How active is {volcano} at present?[ You can skip the ash advisory{ashAdvisory=false}.]"
      - "{volcano} alert level"
      - "is {volcano} acting up again"
      - "volcano status{...}"
      - "flying past {volcano} later, what's the alert and is there an ash notice{ashAdvisory=true}?"
      - "mum lives under {volcano} and I'm fretting, how are things up there"
    clauses:
      volcano: ["for {volcano}"]
      ashAdvisory: ["with the ash advisory{ashAdvisory=true}", "without the aviation notice{ashAdvisory=false}"]
    vague: ["What is the volcano's alert level?"]
    ask:
      volcano: ["Which volcano?"]
    near_misses: ["How does a caldera form?", "Book a crater tour for {~small_count} people.", "How many people died at Pompeii in 79 AD?", "How hot is basaltic lava?"]
    result: {level: yellow, note: minor steam emissions}
    answers: ["{volcano} is at {level}, with {note}."]
    errors: ["That volcano is not monitored."]
  - tool:
      name: identify_mineral
      description: Suggest which minerals match the properties that were observed in a hand specimen.
      parameters:
        type: object
        required: [hardness, color]
        properties:
          hardness: {type: number, minimum: 1, maximum: 10, description: Hardness on the Mohs scale.}
          color: {type: string, description: Colour of the specimen itself.}
          streak: {type: string, description: Colour of its powder on a streak plate.}
          luster: {type: string, enum: [metallic, vitreous, pearly, earthy], description: How the surface reflects light.}
    values:
      hardness: {range: [1, 9], step: 0.5}
      color: [brassy yellow, pale green, black, pink, deep blue, purple, milky white, dark red, silver, brown, grey, golden]
      streak: [white, reddish brown, greenish black, grey, yellow, pale blue, black, light green, brown, scarlet, cream, dark grey]
      luster: [{value: metallic, say: [metallic]}, {value: vitreous, say: [vitreous, glassy]}, {value: pearly, say: [pearly]}, {value: earthy, say: [dull, earthy]}]
    requests:
      - "Which mineral is {color} and has a Mohs hardness of {hardness}?"
      - "Help me identify a mineral specimen{...}."
      - "Specimen 17 leaves a {streak} streak, although it looks {color}. Its hardness is {hardness}. What could it be?"
      - "I found a {color} crystal near {~city}. It tests at {hardness} on the Mohs scale[ and looks {luster}]; what is it likely to be?"
      - "What are the likely minerals{...}?"
      - "Please list candidates with a hardness of {hardness}, a {color} body and a lustre that is {luster}."
      - "My scratch kit gives a hardness of {hardness} for this {color} stone. Can you name the mineral?"
      - "mineral id {color} H{hardness}[ streak {streak}]"
      - "kid dragged home another rock, what mineral is it{...}"
      - "mohs {hardness}, {color}[, {luster}], any guesses?"
      - "key out this crystal{...}"
      - "{color} lump, hardness about {hardness}, have I struck it rich or what"
    clauses:
      hardness: ["with a hardness of {hardness}"]
      color: ["given that it is {color}"]
      streak: ["with a {streak} streak"]
      luster: ["with a lustre that is {luster}"]
    vague: ["What is this {color} mineral?"]
    ask:
      hardness: ["What is its Mohs hardness?"]
      color: ["What colour is it?"]
    near_misses: ["What is a 3 kg amethyst geode worth?", "Where may I dig for fossils near {~city}?", "How long should stones stay in a tumbler?", "Who devised the Mohs scale?"]
    result: {best_match: pyrite, runner_up: marcasite}
    answers: ["It is most likely {best_match}, or possibly {runner_up}."]
    errors: ["No mineral matches those properties."]
  - tool:
      name: radiometric_age
      description: Dates a sample from the fraction of a radioactive parent isotope that is left in it.
      parameters:
        type: object
        required: [isotope, fraction_left]
        properties:
          isotope: {type: string, description: "Parent isotope as symbol and mass number, like C-14."}
          fraction_left: {type: number, minimum: 0, maximum: 1, description: "Share of the parent remaining, from 0 to 1."}
          sample_id: {type: string, description: Laboratory code to store the result under.}
    values:
      isotope: [{value: C-14, say: [carbon-14, carbon 14, C-14]}, {value: K-40, say: [potassium-40, K-40]}, {value: U-238, say: [uranium-238, U-238]}, {value: U-235, say: [uranium-235]}, {value: Rb-87, say: [rubidium-87, Rb-87]}, {value: Th-232, say: [thorium-232]}, {value: Be-10, say: [beryllium-10]}, {value: Pb-210, say: [lead-210, Pb-210]}, {value: Cl-36, say: [chlorine-36]}, {value: Sm-147, say: [Sm-147]}]
      fraction_left: [{value: 0.5, say: [half, "50%"]}, {value: 0.25, say: [a quarter, "25%"]}, {value: 0.125, say: [one eighth, "12.5%"]}, {value: 0.75, say: [three quarters]}, {value: 0.62, say: ["62%"]}, {value: 0.9, say: [90 percent]}, {value: 0.08, say: ["8%"]}, {value: 0.33, say: ["33%"]}, {value: 0.97, say: ["97%"]}, {value: 0.41, say: ["0.41"]}, {value: 0.86, say: ["0.86"]}, {value: 0.18, say: [18 percent]}]
      sample_id: {regex: "[A-Z]{2}-[0-9]{3,4}"}
    requests:
      - "How old is a sample that retains {fraction_left} of its {isotope}?"
      - "Calculate the radiometric age{...}."
      - "The {isotope} in sample {sample_id} has fallen to {fraction_left} of its original amount. What is its age?"
      - "We collected this material at a depth of 4 m. If {fraction_left} of the {isotope} remains, when did it form?"
      - "Please date the specimen by its {isotope}{...}."
      - "How many years does {isotope} take to decay to {fraction_left} of the starting quantity?"
      - "The laboratory reports that {fraction_left} of the parent survives. The parent is {isotope}. Could you turn that into an age?"
      - "age {isotope} {fraction_left} left[ id {sample_id}]"
      - "just how ancient is this thing, going by decay{...}"
      - "only {fraction_left} of the {isotope} still there, so how old?"
      - "isotope dating{...}"
      - "{sample_id} came back: {isotope}, {fraction_left} remaining. date it"
    clauses:
      isotope: ["using {isotope}"]
      fraction_left: ["with {fraction_left} of the parent left"]
      sample_id: ["filed under {sample_id}"]
    vague: ["Date my sample with {isotope}."]
    ask:
      isotope: ["Which isotope was measured?"]
      fraction_left: ["How much of it remains?"]
    near_misses: ["What does a laboratory charge for dating {~small_count} samples?", "Which animals lived in the Devonian?", "Is the radon in my cellar dangerous?", "Count the tree rings in this photo."]
    result: {years: 11460}
    answers: ["It is about {years} years old."]
    errors: ["That isotope is not supported."]
  - tool:
      name: climate_model.warming
      description: Returns the projected rise in mean temperature for a country by a future year.
      parameters:
        type: object
        required: [country, year]
        properties:
          country: {type: string, description: Name of the country.}
          year: {type: integer, description: Target year of the projection.}
          emissions: {type: string, enum: [low, medium, high], default: medium, description: Emissions pathway to assume.}
          baseline_year: {type: integer, description: Past year to compare against.}
    values:
      country: country
      year: {range: [2035, 2100], step: 5}
      emissions: [{value: low, say: [low]}, {value: medium, say: [medium, intermediate, mid-range]}, {value: high, say: [high, worst-case]}]
      baseline_year: {range: [1850, 2020], step: 10}
    requests:
      - "How much warmer will {country} be by {year}[ under {emissions} emissions]?"
      - "Project the rise in average temperature{...}."
      - "Relative to {baseline_year}, what warming do the models expect in {country} in {year}?"
      - "Our vineyard of 40 hectares is in {country}. How far will mean temperatures have risen by {year}?"
      - "Assuming {emissions} emissions, give the {year} temperature anomaly for {country}."
      - "What do climate models say about future warming{...}?"
      - "I am preparing a lecture on the world in {year}. Please find the projected warming for {country}."
      - "warming {country} {year}[ vs {baseline_year}]"
      - "how much hotter is it going to get for my grandkids{...}"
      - "{year}, {country}, how many degrees up?"
      - "temp projection{...}"
      - "thinking of retiring to {country}, how much will it have heated up by {year}"
    clauses:
      country: ["in {country}"]
      year: ["by {year}"]
      emissions: ["under {emissions} emissions"]
      baseline_year: ["compared with {baseline_year}"]
    vague: ["How much will {country} warm?"]
    ask:
      country: ["For which country?"]
      year: ["By which year?"]
    near_misses: ["Will it be hot in {~city} on {~weekday}?", "How does the greenhouse effect work?", "Summarize the Paris Agreement.", "How much rain fell on {~country} in 1998?"]
    result: {warming_c: 2.3}
    answers: ["{country} is projected to warm by {warming_c} °C by {year}."]
    errors: ["Projections end in 2100."]
  - tool:
      name: climate_model.sea_level
      description: Returns the projected rise of the sea at a coastal city by a future year.
      parameters:
        type: object
        required: [port, year]
        properties:
          port: {type: string, description: Name of the coastal city.}
          year: {type: integer, description: Target year of the projection.}
          subsidence: {type: boolean, description: Account for the sinking of the land.}
    values:
      port: [Miami, Jakarta, Venice, Rotterdam, Lagos, Mumbai, Shanghai, New Orleans, Alexandria, Hull, Chittagong, Auckland, Charleston, Da Nang, Recife, Hamburg]
      year: {range: [2035, 2150], step: 5}
    requests:
      - "How far will the sea rise at {port} by {year}?"
      - "Give me the sea level projection{...}."
      - "We are designing a quay in {port} that must last until {year}. What rise should we allow for[, including land subsidence{subsidence=true}]?"
      - "By {year}, how much higher will mean sea level be in {port}?"
      - "The sea wall at {port} was built in 1962. How much rise will it face{...}?"
      - "Please estimate the {year} sea level for {port}, leaving out the sinking of the land{subsidence=false}."
      - "How many centimetres of sea level rise are expected{...}?"
      - "SLR {port} {year}"
      - "eyeing a beach flat in {port}, how much higher's the water by {year}"
      - "rising seas{...}, how bad?"
      - "{year} ocean rise, {port}[, with subsidence{subsidence=true}]"
      - "they say the sea's creeping up, got a number{...}?"
    clauses:
      port: ["for {port}"]
      year: ["by {year}"]
      subsidence: ["counting subsidence{subsidence=true}", "ignoring subsidence{subsidence=false}"]
    vague: ["How much will the sea rise at {port}?"]
    ask:
      port: ["Which coastal city?"]
      year: ["By which year?"]
    near_misses: ["When is high tide on {~weekday}?", "Why is the ocean becoming more acidic?", "Price flood insurance for {~street_address}.", "How large was the Arctic ice cap in 2012?"]
    result: {rise_cm: 47}
    answers: ["The sea at {port} is projected to rise {rise_cm} cm by {year}."]
    errors: ["No tide gauge is close enough."]
  - tool:
      name: national_ghg_inventory
      description: "Retrieve a country's reported greenhouse gas emissions for one year, optionally by gas or sector."
      parameters:
        type: object
        required: [country, year]
        properties:
          country: {type: string, description: The reporting country.}
          year: {type: integer, description: The inventory year.}
          gases: {type: array, minItems: 1, maxItems: 3, items: {type: string, enum: [CO2, CH4, N2O, SF6]}, description: Gases as formulas. Omit for all gases.}
          sector: {type: string, description: "One economic sector, such as transport."}
          per_capita: {type: boolean, description: Divide the total by the population.}
    values:
      country: country
      year: {range: [1990, 2024]}
      gases: [{value: CO2, say: [carbon dioxide, CO2]}, {value: CH4, say: [methane]}, {value: N2O, say: [nitrous oxide, N2O]}, {value: SF6, say: [sulphur hexafluoride, SF6]}]
      sector: [transport, agriculture, cement, aviation, electricity, waste, forestry, shipping, buildings, mining, manufacturing, steelmaking]
    requests:
      - "How much {gases} did {country} emit in {year}?"
      - "Retrieve the greenhouse gas inventory{...}."
      - "What were the greenhouse emissions of {country} in {year}[, per person{per_capita=true}]?"
      - "Chapter 4 of my thesis covers {sector}. Please find that sector's {year} emissions in {country}."
      - "For {year}, give me the official emissions figure that {country} reported[ for {gases}]."
      - "Could you look up the reported emissions{...}?"
      - "A columnist claims that {country} cut its greenhouse gases. What did it actually emit in {year}?"
      - "ghg {country} {year}[ {sector}]"
      - "settle a bet on how much greenhouse gas got pumped out{...}"
      - "{year} {gases} per head{per_capita=true}, {country}"
      - "national emissions{...}"
      - "how big was the carbon footprint of {country} back in {year}"
    clauses:
      country: ["for {country}"]
      year: ["in {year}"]
      gases: ["counting only {gases}"]
      sector: ["from {sector}"]
      per_capita: ["per capita{per_capita=true}", "as a total rather than per head{per_capita=false}"]
    vague: ["What did {country} emit in that year?"]
    ask:
      country: ["Which country?"]
      year: ["Which year?"]
    near_misses: ["Buy {~small_count} tonnes of carbon offsets.", "What is the footprint of my flight to {~city}?", "How long does methane stay in the air?", "What is today's EU carbon price?"]
    result: {amount: 61.8, unit: Mt CO2e}
    answers: ["{country} reported {amount} {unit} for {year}."]
    errors: ["No inventory was submitted for that year."]
  - tool:
      name: bedrock_at_point
      description: Queries the geological map for the rock formation beneath a pair of coordinates.
      parameters:
        type: object
        required: [point]
        properties:
          point:
            type: object
            description: The location to query.
            required: [lat, lon]
            properties:
              lat: {type: number, description: Latitude in decimal degrees.}
              lon: {type: number, description: Longitude in decimal degrees.}
          depth_m: {type: integer, default: 0, description: Depth below ground in metres. Defaults to the surface.}
    values:
      point.lat: latitude
      point.lon: longitude
      depth_m: {range: [10, 900], step: 10}
    requests:
      - "What bedrock lies at latitude {point.lat}, longitude {point.lon}?"
      - "Look up the geological formation{...}."
      - "We intend to drill borehole 7 at longitude {point.lon} and latitude {point.lat}. Which rock will we meet {depth_m} metres down?"
      - "My GPS shows {point.lat}, {point.lon}. Which formation am I standing on?"
      - "Which rock unit does the geological map show{...}?"
      - "Please identify the strata at a depth of {depth_m} m beneath the coordinates {point.lat}, {point.lon}."
      - "The outcrop in my field notes is at {point.lat} latitude and {point.lon} longitude. What is its mapped lithology?"
      - "geology {point.lat} {point.lon}[ {depth_m}m deep]"
      - "curious what kind of rock is under our land{...}"
      - "lon {point.lon} lat {point.lat} bedrock?"
      - "mapped rock type{...}"
      - "granite or limestone or what at {point.lat}, {point.lon}"
    clauses:
      point: ["at {point.lat}, {point.lon}", "at longitude {point.lon} and latitude {point.lat}"]
      depth_m: ["at {depth_m} m below ground"]
    vague: ["What rock lies {depth_m} metres under my site?"]
    ask:
      point: ["What are the latitude and longitude?"]
    near_misses: ["Who owns the mineral rights at {~street_address}?", "How fast do tectonic plates move?", "What would a 90 m borehole cost?", "How does limestone turn into marble?"]
    result: {rock: sandstone, period: Triassic}
    answers: ["The map shows {period} {rock}."]
    errors: ["That point is outside the mapped area."]
  - tool:
      name: hydro.river_gauge
      description: Reads the latest measurement from a gauging station on a river.
      parameters:
        type: object
        required: [station, reading]
        properties:
          station: {type: string, description: Eight-digit station number with any leading zeros.}
          reading: {type: string, enum: [stage, discharge, water_temp, turbidity], description: The quantity to read.}
          trend_hours: {type: integer, description: Also show the change over this many hours.}
    values:
      station: {regex: "[01][0-9]{7}"}
      reading: [{value: stage, say: [stage, water level, river height]}, {value: discharge, say: [discharge, flow rate]}, {value: water_temp, say: [water temperature]}, {value: turbidity, say: [turbidity, water cloudiness]}]
      trend_hours: {range: [3, 72], step: 3}
    requests:
      - "What is the current {reading} at river gauge {station}?"
      - "Read the river gauge{...}."
      - "Station {station} is 3 km upstream of our farm. Could you check its {reading}[ and the trend over {trend_hours} hours]?"
      - "How high{reading=stage} is the river at gauging station \"{station}\"?"
      - "Please fetch the latest {reading} from the stream gauge{...}."
      - "Over the past {trend_hours} hours, how has the {reading} changed at station {station}?"
      - "We are sampling the river this afternoon. I need the {reading} from gauge {station} before we leave."
      - "gauge {station} {reading}[ {trend_hours}h trend]"
      - "been raining all night, what's the river gauge saying{...}"
      - "how cold{reading=water_temp} is the water at gauge {station}"
      - "latest from river station {station}{...}"
      - "kayaking later, {reading} at {station}?"
    clauses:
      station: ["at station {station}"]
      reading: ["for the {reading}"]
      trend_hours: ["with the trend over {trend_hours} hours"]
    vague: ["What is the river's {reading} now?"]
    ask:
      station: ["What is the station number?"]
      reading: ["Do you want the stage, discharge, water temperature or turbidity?"]
    near_misses: ["Which is the longest river in {~country}?", "Open sluice gate {~small_count} at the dam.", "How do oxbow lakes form?", "Have 40 sandbags delivered to my house."]
    result: {value: 2.14, trend: rising}
    answers: ["Station {station} reads {value} and is {trend}."]
    errors: ["The station is offline."]
