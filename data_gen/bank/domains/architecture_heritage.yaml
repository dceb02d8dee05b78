phrasebooks:
  - tool:
      name: heritage.listing_status
      description: Check whether the building at an address is on the protected register.
      parameters:
        type: object
        required: [address, town]
        properties:
          address: {type: string, description: House number and street.}
          town: {type: string, description: Town in which the building stands.}
          full_entry: {type: boolean, description: Include the full text of the register entry.}
    values:
      address: street_address
      town: city
    requests:
      - "Is {address} in {town} a listed building?"
      - "We may buy an 1860s cottage in {town}. Does {address} have heritage protection?"
      - "Please check the historic register{...}."
      - "Show the complete register entry{full_entry=true} for the building at {address}, {town}."
      - "What listing grade, if any, applies to \"{address}\" in {town}?"
      - "Before I call the builder, can you tell me whether {address} is protected{...}?"
      - "My client, {~person_name}, owns {address} in {town}. Confirm its heritage designation."
      - "listed? {address}, {town}"
      - "heritage status{...}"
      - "neighbour reckons {address} in {town} is landmarked, true?"
      - "{town}, {address}: listing grade[, skip the full text{full_entry=false}]"
      - "is our place in {town} on the protected list{...}"
    clauses:
      address: ["for {address}"]
      town: ["in {town}"]
      full_entry: ["with the full entry text{full_entry=true}"]
    vague: ["Is that old house in {town} listed?"]
    ask: {address: ["What's the address?"], town: ["In which town?"]}
    near_misses: ["When did Britain start listing buildings?", "Remove my house from the heritage register.", "Insure a 300-year-old thatched cottage.", "Is the old manor haunted?"]
    result: {grade: "II", listed_in: 1974}
    answers: ["{address} has been Grade {grade} since {listed_in}."]
    errors: ["The address could not be matched."]

  - tool:
      name: heritage.request_consent
      description: Apply for consent to alter a building that is already protected.
      parameters:
        type: object
        required: [list_entry, works]
        properties:
          list_entry: {type: integer, description: Seven-digit register entry number.}
          works: {type: string, description: Short statement of the proposed change.}
          reversible: {type: boolean, description: Whether the change can later be undone.}
    values:
      list_entry: {range: [1000100, 1499999]}
      works: [replace the sash windows, add a rooflight, remove a partition, install solar panels, rethatch the roof, widen the back door, fit a stairlift, line the chimney, repaint the shopfront, insulate the attic, add secondary glazing, rebuild the porch]
    requests:
      - "Apply for listed building consent to {works} at entry {list_entry}."
      - "Our house, entry {list_entry}, dates from 1720. We would like permission to {works}."
      - "Please submit a heritage consent application{...}."
      - "We propose to {works}, which is fully reversible{reversible=true}. File this under list entry {list_entry}."
      - "Could you ask the conservation officer to let us {works}{...}?"
      - "For register number {list_entry}, lodge a proposal reading \"{works}\"."
      - "The trustees voted to {works}. Seek consent for listing {list_entry}, please."
      - "consent request {list_entry}: {works}"
      - "can't {works} without heritage sign-off, so apply. entry's {list_entry}"
      - "listed building application{...}"
      - "entry {list_entry}, want to {works}[, it can't be undone{reversible=false}], send the form"
      - "get alteration consent for entry {list_entry}{...}"
    clauses:
      list_entry: ["for list entry {list_entry}"]
      works: ["to {works}"]
      reversible: ["marked as reversible{reversible=true}"]
    vague: ["We need heritage consent to {works}."]
    ask: {list_entry: ["What is the list entry number?"], works: ["What do you plan to change?"]}
    near_misses: ["Appeal the refusal we got 6 weeks ago.", "Object to my neighbour's extension.", "What is the penalty for unauthorised works?", "Find a thatcher near {~city}."]
    result: {reference: "{~ticket_id}"}
    answers: ["Your application to {works} is lodged as {reference}."]
    errors: ["That entry number does not exist."]

  - tool:
      name: report_monument_damage
      description: Tell the conservation authority about damage seen at a historic site.
      parameters:
        type: object
        required: [site, damage]
        properties:
          site: {type: string, description: Name of the monument or ruin.}
          damage: {type: string, enum: [graffiti, cracking, flooding, theft, fire], description: Category of the damage.}
          public_danger: {type: boolean, description: True if visitors could be hurt.}
    values:
      site: {patterns: ["{~last_name} Priory", "{~city} Castle", "{~last_name} Mill", "Fort {~last_name}"]}
      damage: [{value: graffiti, say: [graffiti, spray paint]}, {value: cracking, say: [cracking, cracked masonry]}, {value: flooding, say: [flooding, flood water]}, {value: theft, say: [theft, stolen lead]}, {value: fire, say: [fire damage]}]
    requests:
      - "I would like to report {damage} at {site}."
      - "On my 7 a.m. walk I noticed {damage} at {site}. Could you tell the conservation authority?"
      - "Please file a heritage damage report{...}."
      - "There is {damage} at {site}, and visitors could get hurt{public_danger=true}. Alert whoever looks after it."
      - "Can you notify the wardens of {site}{...}?"
      - "Log a case of {damage} for the monument \"{site}\"."
      - "Nobody is at risk{public_danger=false}, but the inspectors should know about the {damage} at {site}."
      - "{site} {damage} report"
      - "so sad, {damage} at {site}. flag it"
      - "monument's been damaged, send a report{...}"
      - "someone official needs to hear about the {damage} at {site}"
      - "raise a conservation alert over {damage}{...}"
    clauses:
      site: ["at {site}"]
      damage: ["about {damage}"]
      public_danger: ["marked as a danger to visitors{public_danger=true}"]
    vague: ["Report the damage at {site}."]
    ask: {site: ["Which site?"], damage: ["What kind of damage is it?"]}
    near_misses: ["How does acid rain affect limestone?", "Donate 50 pounds to the abbey roof fund.", "Can I fly a drone over the ruins?", "Sign me up for the dig in {~month}."]
    result: {case: "{~ticket_id}"}
    answers: ["Case {case} is open for {site}."]
    errors: ["That site is not in our care."]

  - tool:
      name: design.stair_layout
      description: Works out the number and size of steps for a straight flight.
      parameters:
        type: object
        required: [total_rise_mm, max_riser_mm]
        properties:
          total_rise_mm: {type: integer, description: Floor-to-floor height in millimetres.}
          max_riser_mm: {type: integer, description: Tallest permitted step in millimetres.}
          tread_mm: {type: integer, description: Depth of each tread. Defaults to 250.}
    values:
      total_rise_mm: {range: [900, 4200], step: 10}
      max_riser_mm: {range: [150, 220], step: 5}
      tread_mm: {range: [220, 320], step: 5}
    requests:
      - "How many steps do I need to climb {total_rise_mm} mm if no riser may exceed {max_riser_mm} mm?"
      - "The code caps risers at {max_riser_mm} mm. Lay out a stair for a floor-to-floor height of {total_rise_mm} mm."
      - "Please design a straight flight{...}."
      - "With {tread_mm} mm treads and risers of at most {max_riser_mm} mm, what stair fits a {total_rise_mm} mm rise?"
      - "The loft in Unit 4 is {total_rise_mm} mm above the floor. Can you work out the steps{...}?"
      - "Divide a rise of {total_rise_mm} mm into equal steps no taller than {max_riser_mm} mm."
      - "Our mezzanine is 3 metres up{total_rise_mm=3000}. What staircase results from a {max_riser_mm} mm riser limit?"
      - "stair calc rise {total_rise_mm} max riser {max_riser_mm}[ tread {tread_mm}]"
      - "step count{...}"
      - "gran can't do steps over {max_riser_mm}mm and the deck's {total_rise_mm}mm up, how many"
      - "{total_rise_mm} mm floor to floor, {max_riser_mm} riser max, stairs?"
      - "set out my staircase{...}"
    clauses:
      total_rise_mm: ["for a total rise of {total_rise_mm} mm"]
      max_riser_mm: ["with risers up to {max_riser_mm} mm"]
      tread_mm: ["with {tread_mm} mm treads"]
    vague: ["Lay out a stair with {tread_mm} mm treads."]
    ask: {total_rise_mm: ["What's the total rise?"], max_riser_mm: ["How tall may a step be?"]}
    near_misses: ["How much carpet covers 14 stairs?", "Why do castle stairs wind clockwise?", "Fix a creaking tread.", "Size a lift for 8 passengers."]
    result: {risers: 15, riser_mm: 180}
    answers: ["Use {risers} risers of {riser_mm} mm."]
    errors: ["A flight that tall needs a landing."]

  - tool:
      name: design.ramp_layout
      description: Works out the length and landings of a step-free access ramp.
      parameters:
        type: object
        required: [rise_mm, gradient]
        properties:
          rise_mm: {type: integer, description: Height to overcome in millimetres.}
          gradient: {type: integer, description: "Run per unit of rise, so 12 means 1:12."}
          switchback: {type: boolean, description: Fold the ramp back on itself.}
    values:
      rise_mm: {range: [120, 1500], step: 10}
      gradient: {range: [10, 24]}
    requests:
      - "How long must a ramp be to rise {rise_mm} mm at 1:{gradient}?"
      - "The chapel, built in 1888, has a threshold {rise_mm} mm above the path. Design a 1 in {gradient} ramp."
      - "Please lay out a wheelchair ramp{...}."
      - "At a slope of 1 in {gradient}, what run and landings does a {rise_mm} mm level change need?"
      - "Space is tight, so plan a switchback{switchback=true} ramp for {rise_mm} mm at 1:{gradient}."
      - "We want step-free access to the hall. Can you size the ramp{...}?"
      - "Calculate a 1:{gradient} access ramp for a porch half a metre high{rise_mm=500}."
      - "ramp {rise_mm}mm 1:{gradient}"
      - "ramp length{...}"
      - "dad's wheelchair has to get up {rise_mm} mm, going for 1 in {gradient}, how long"
      - "1:{gradient}, rise {rise_mm}[, one straight run{switchback=false}], ramp size?"
      - "figure out an entrance ramp at 1:{gradient}{...}"
    clauses:
      rise_mm: ["for a {rise_mm} mm rise"]
      gradient: ["at 1 in {gradient}"]
      switchback: ["as a switchback{switchback=true}"]
    vague: ["I need a ramp for {rise_mm} mm."]
    ask: {rise_mm: ["How high is the rise?"], gradient: ["At what gradient?"]}
    near_misses: ["Rent a portable ramp for 3 days.", "What is universal design?", "Which paint is least slippery outdoors?", "Book an accessibility audit."]
    result: {length_m: 7.2, landings: 2}
    answers: ["The ramp runs {length_m} m with {landings} landings."]
    errors: ["That gradient is too steep for the rise."]

  - tool:
      name: floorAreaRatio
      description: Compute a scheme's floor area ratio from its storey areas and plot size.
      parameters:
        type: object
        required: [storey_areas, plot_area]
        properties:
          storey_areas: {type: array, items: {type: number}, description: Gross area of each storey in square metres.}
          plot_area: {type: number, description: Area of the site in square metres.}
          allowed_ratio: {type: number, description: Zoning limit to compare against.}
    values:
      storey_areas: {range: [60, 480], step: 5}
      plot_area: {range: [500, 2400], step: 10}
      allowed_ratio: {range: [0.5, 4], step: 0.25}
    requests:
      - "What is the floor area ratio for storey areas of {storey_areas} square metres on a {plot_area} square metre plot?"
      - "Lot 17 measures {plot_area} m². With floor plates of {storey_areas} m², what plot ratio do we reach?"
      - "Calculate the FAR{...}."
      - "Zoning allows a ratio of {allowed_ratio}. Does floor space of {storey_areas} m² on {plot_area} m² of land comply?"
      - "Floor by floor, my design has {storey_areas} square metres. Please find its plot ratio{...}."
      - "On a site of {plot_area} m², what floor space index results from levels measuring {storey_areas} m²?"
      - "Could you check the built density of our scheme{...}?"
      - "FAR floors {storey_areas} site {plot_area}"
      - "plot ratio{...}"
      - "planner wants our FAR. land's {plot_area} sqm, storeys {storey_areas}"
      - "{storey_areas} sqm built, {plot_area} sqm lot[, cap {allowed_ratio}], ratio?"
      - "are we overbuilding? run the FSI{...}"
    clauses:
      storey_areas: ["with storey areas of {storey_areas} m²"]
      plot_area: ["on a {plot_area} m² plot"]
      allowed_ratio: ["against a limit of {allowed_ratio}"]
    vague: ["What's the FAR on my {plot_area} m² plot?"]
    ask: {storey_areas: ["What is the area of each storey?"], plot_area: ["How large is the plot?"]}
    near_misses: ["How many parking bays do 40 flats need?", "Rezone my lot as commercial.", "Why did New York adopt setbacks in 1916?", "Draw a floor plan with 3 bedrooms."]
    result: {ratio: 1.35}
    answers: ["The floor area ratio is {ratio}."]
    errors: ["Plot area must be positive."]

  - tool:
      name: lime_mortar_batch
      description: Get the quantities of lime and sand for repointing historic masonry.
      parameters:
        type: object
        required: [wall, masonry]
        properties:
          wall:
            type: object
            description: The area to be repointed.
            required: [area_m2, joint_depth_mm]
            properties:
              area_m2: {type: number, description: Face area in square metres.}
              joint_depth_mm: {type: integer, description: Depth of the raked joints in millimetres.}
          masonry: {type: string, enum: [brick, ashlar, rubble, flint], description: What the wall is built of.}
          waste: {type: number, description: Extra allowance as a fraction from 0 to 1.}
    values:
      wall.area_m2: {range: [3, 90], step: 0.5}
      wall.joint_depth_mm: {range: [12, 45]}
      masonry: [{value: brick, say: [brick, brickwork]}, {value: ashlar, say: [ashlar, dressed stone]}, {value: rubble, say: [rubble, rubble stone]}, flint]
      waste: [{value: 0.05, say: ["5%", five percent]}, {value: 0.08, say: ["8%"]}, {value: 0.1, say: ["10%", ten percent]}, {value: 0.12, say: ["12%"]}, {value: 0.15, say: ["15%"]}, {value: 0.2, say: [20 percent]}, {value: 0.25, say: ["25%"]}]
    requests:
      - "How much lime mortar will repoint {wall.area_m2} square metres of {masonry} to a depth of {wall.joint_depth_mm} mm?"
      - "Our 1790 barn is {masonry}. The joints are raked to {wall.joint_depth_mm} mm over {wall.area_m2} m²; how much lime and sand do we need?"
      - "Please work out repointing quantities{...}."
      - "Allowing {waste} for waste, estimate the lime mix for {wall.area_m2} m² of {masonry} with {wall.joint_depth_mm} mm deep joints."
      - "I am restoring a wall of {masonry}. What lime batch should I prepare{...}?"
      - "At {wall.joint_depth_mm} mm deep, what do {wall.area_m2} square metres of {masonry} pointing take in materials?"
      - "Could you tell the mason how much lime to bring{...}?"
      - "repoint {masonry} {wall.area_m2}m2 {wall.joint_depth_mm}mm deep, quantities"
      - "lime and sand amounts{...}"
      - "finally hacked the cement out, {wall.joint_depth_mm} mm deep across {wall.area_m2} sqm of {masonry}. how much lime"
      - "{wall.area_m2} m2 {masonry}, joints {wall.joint_depth_mm} mm deep[, {waste} extra], mortar?"
      - "pointing mix for {masonry}{...}"
    clauses:
      wall: ["for {wall.area_m2} m² raked {wall.joint_depth_mm} mm deep"]
      masonry: ["in {masonry}"]
      waste: ["with {waste} for waste"]
    vague: ["How much lime for repointing {masonry}?"]
    ask: {wall: ["What are the wall area and joint depth?"], masonry: ["What is the wall built of?"]}
    near_misses: ["Why does cement harm old brick?", "Deliver 12 bags of lime on {~weekday}.", "How many slates cover 60 square metres?", "Date my wall from its brick bond."]
    result: {lime_kg: 75, sand_kg: 340}
    answers: ["You need {lime_kg} kg of lime and {sand_kg} kg of sand."]
    errors: ["Joints that deep need rebuilding."]

  - tool:
      name: buildings_by_architect
      description: Lists the completed buildings that are attributed to an architect.
      parameters:
        type: object
        required: [architect]
        properties:
          architect: {type: string, description: Name of the architect.}
          country: {type: string, description: Keep only buildings in this country.}
          include_demolished: {type: boolean, description: Also list buildings that no longer stand.}
    values:
      architect: [Zaha Hadid, Alvar Aalto, Lina Bo Bardi, Le Corbusier, Tadao Ando, Oscar Niemeyer, Louis Kahn, Eileen Gray, Geoffrey Bawa, Victor Horta, Francis Kéré, Renzo Piano]
      country: country
    requests:
      - "Which buildings did {architect} design?"
      - "I will spend 10 days in {country}. Is there anything by {architect} there?"
      - "Please list the built works{...}."
      - "Compile everything {architect} built, including what has been torn down{include_demolished=true}."
      - "My seminar is on {architect}. Could you give me a list of completed projects{...}?"
      - "What is still standing{include_demolished=false} of the work of {architect}?"
      - "Show me the structures attributed to \"{architect}\"[ in {country}]."
      - "{architect} buildings"
      - "just discovered {architect}, what else did they build"
      - "architectural oeuvre{...}"
      - "{country} projects by {architect}?"
      - "catalogue of finished buildings{...}"
    clauses:
      architect: ["by {architect}"]
      country: ["in {country}"]
      include_demolished: ["counting demolished ones{include_demolished=true}"]
    vague: ["What did that architect build in {country}?"]
    ask: {architect: ["Which architect?"]}
    near_misses: ["Who won the Pritzker Prize in 2004?", "How long does it take to qualify as an architect?", "Hire an architect for my kitchen.", "How tall is {~landmark}?"]
    result: {total: "{~count}"}
    answers: ["I found {total} buildings by {architect}."]
    errors: ["That architect is not in the index."]

  - tool:
      name: plan_architecture_walk
      description: Build a self-guided walking route past notable buildings of chosen styles.
      parameters:
        type: object
        required: [city, styles]
        properties:
          city: {type: string, description: City in which to walk.}
          styles: {type: array, items: {type: string}, description: Architectural styles to feature.}
          max_km: {type: number, description: Longest acceptable route in kilometres.}
          stops: {type: integer, description: Number of buildings. Defaults to 8.}
    values:
      city: city
      styles: [Art Deco, Brutalist, Gothic, Baroque, Art Nouveau, Romanesque, Georgian, Bauhaus, Neoclassical, Postmodern, Moorish, Victorian]
      max_km: {range: [2, 12], step: 0.5}
      stops: {range: [4, 16]}
    requests:
      - "Plan a walk past the {styles} buildings of {city}."
      - "I arrive in {city} on {~weekday}. Could you map {stops} stops of {styles} architecture on foot?"
      - "Please put together an architecture trail{...}."
      - "Keeping it under {max_km} km, what route shows off {styles} design in {city}?"
      - "My students are sketching {styles} facades. Can you devise a walking route{...}?"
      - "In {city}, which way should I stroll to see {styles} landmarks?"
      - "Create a self-guided {styles} tour of {city}[ with {stops} buildings]."
      - "{city} {styles} walk"
      - "sucker for {styles} stuff, give me a wander round {city}"
      - "building-spotting route{...}"
      - "{styles} trail, {city}[, {max_km} km tops]"
      - "got a camera and a free morning in {city}, make me an architecture loop{...}"
    clauses:
      city: ["in {city}"]
      styles: ["featuring {styles} buildings"]
      max_km: ["no longer than {max_km} km"]
      stops: ["with {stops} stops"]
    vague: ["Plan an architecture walk in {city}."]
    ask: {city: ["Which city?"], styles: ["Which styles interest you?"]}
    near_misses: ["What is a flying buttress?", "Identify the style of the house in my photo.", "Get 2 tickets to climb the cathedral dome.", "How many steps did I walk today?"]
    result: {route_url: "{~url}"}
    answers: ["Your {city} route is at {route_url}."]
    errors: ["Too few matching buildings are within walking distance."]

  - tool:
      name: grants.restoration_estimate
      description: Estimate the public grant available toward repairing a historic building.
      parameters:
        type: object
        required: [repair_cost, owner_type]
        properties:
          repair_cost: {type: integer, description: Total cost of repairs in whole pounds.}
          owner_type: {type: string, enum: [private, charity, council, church], description: Who owns the building.}
          funds_raised: {type: integer, description: Money already secured in whole pounds.}
          open_days: {type: integer, description: Days a year open to the public.}
    values:
      repair_cost: {range: [30000, 400000], step: 5000, values: [{value: 2000000, say: [2 million]}, {value: 1400000, say: [1.4 million]}, {value: 85000, say: [85 thousand, 85k]}]}
      owner_type: [{value: private, say: [a private owner, a private individual]}, {value: charity, say: [a charity, a charitable trust]}, {value: council, say: [a council, a local authority]}, {value: church, say: [a church, a congregation]}]
      funds_raised: {range: [1000, 25000], step: 500}
      open_days: {range: [10, 300]}
    requests:
      - "What heritage grant could {owner_type} get toward repairs of {repair_cost} pounds?"
      - "Restoring the 1840 tower will cost {repair_cost} pounds. It belongs to {owner_type}; how much aid is likely?"
      - "Please estimate our restoration grant{...}."
      - "We have raised {funds_raised} pounds of the {repair_cost} needed. As {owner_type}, what repair grant might we receive?"
      - "If {owner_type} opens a historic house {open_days} days a year, what support is there for a {repair_cost} pound repair?"
      - "How much conservation funding can {owner_type} expect{...}?"
      - "Work out the heritage subsidy on a bill of {repair_cost} pounds, where the applicant is {owner_type}."
      - "repair grant, {repair_cost} quid job, owned by {owner_type}"
      - "old roof's quoted at {repair_cost} pounds, yikes. heritage money for {owner_type}?"
      - "historic building aid{...}"
      - "applicant {owner_type}, restoration {repair_cost} GBP, likely grant"
      - "ballpark the heritage funding on {repair_cost} pounds of repairs{...}"
    clauses:
      repair_cost: ["for repairs costing {repair_cost} pounds"]
      owner_type: ["with {owner_type} as applicant"]
      funds_raised: ["with {funds_raised} pounds already raised"]
      open_days: ["if it opens {open_days} days a year"]
    vague: ["What restoration grant can {owner_type} get?"]
    ask: {repair_cost: ["What will the repairs cost?"], owner_type: ["Who owns the building?"]}
    near_misses: ["Start a crowdfunder for 20,000 pounds.", "When will our approved grant be paid?", "Who funds UNESCO?", "Get 3 quotes from stonemasons."]
    result: {grant: "{~money_amount}"}
    answers: ["You could receive about {grant} pounds."]
    errors: ["This year's rates are not published yet."]
