phrasebooks:
  - tool:
      name: takeoff.wall_paint
      description: Estimates the liters of paint needed to cover a set of walls.
      parameters:
        type: object
        required: [wall_lengths, height]
        properties:
          wall_lengths: {type: array, items: {type: number}, minItems: 2, description: Length of each wall in meters.}
          height: {type: number, description: Floor-to-ceiling height in meters.}
          coats: {type: integer, default: 2, description: Number of coats. Defaults to 2.}
          bare_plaster: {type: boolean, description: True if the surface has never been painted.}
    values:
      wall_lengths: {range: [1.5, 9], step: 0.1}
      height: {range: [2.1, 3.8], step: 0.05}
      coats: {range: [2, 4]}
    requests:
      - "How much paint do I need for walls that are {wall_lengths} meters long and {height} meters high?"
      - "The ceiling in the {~room_name} is {height} m up, and the walls run {wall_lengths} m. How many liters should I buy[ for {coats} coats]?"
      - "Please estimate the paint for my room{...}."
      - "We are painting fresh, bare plaster{bare_plaster=true}. Work out the quantity for wall lengths of {wall_lengths} m at a height of {height} m."
      - "I have chosen {~color} for the hall. How much emulsion will it take{...}?"
      - "Calculate the paint for {coats} coats on walls of {wall_lengths} meters, each {height} meters tall."
      - "Would 10 liters of paint be enough{...}?"
      - "paint qty: walls {wall_lengths} m, height {height}"
      - "at the paint counter, quick, how many liters{...}"
      - "{height}m high, lengths {wall_lengths}[, already painted{bare_plaster=false}], how much paint"
      - "don't want leftover paint again. walls are {wall_lengths} m long, {height} tall"
      - "liters for {coats} coats{...}"
    clauses:
      wall_lengths: ["for walls {wall_lengths} m long"]
      height: ["with a ceiling height of {height} m"]
      coats: ["applying {coats} coats"]
      bare_plaster: ["on bare plaster{bare_plaster=true}", "over old paint{bare_plaster=false}"]
    vague: ["how much paint for a room {height} m high"]
    ask: {wall_lengths: ["How long is each wall?"], height: ["How high are the walls?"]}
    near_misses: ["Which trim color goes with {~color}?", "How long does gloss take to dry at 12 degrees?", "How many rolls of wallpaper cover 30 square meters?", "Where can I dispose of old paint?"]
    result: {liters: 8.5}
    answers: ["You need about {liters} liters."]
    errors: ["Wall lengths must be positive."]
  - tool:
      name: takeoff.floor_tiles
      description: "Counts the square tiles required for a rectangular floor, with an allowance for cuts."
      parameters:
        type: object
        required: [floor, tile_mm]
        properties:
          floor:
            type: object
            description: Dimensions of the floor.
            required: [length, width]
            properties:
              length: {type: number, description: Length of the floor in meters.}
              width: {type: number, description: Width of the floor in meters.}
          tile_mm: {type: integer, description: Side of one tile in millimeters.}
          layout: {type: string, enum: [grid, diagonal, offset], default: grid, description: Pattern in which tiles are laid.}
          waste_percent: {type: integer, default: 10, description: Extra for breakage. Defaults to 10.}
    values:
      floor.length: {range: [3, 11], step: 0.1}
      floor.width: {range: [1.2, 3], step: 0.1}
      tile_mm: [{value: 100, say: [100 mm, 10 cm]}, {value: 150, say: [150 mm, 15 cm]}, {value: 200, say: [20 cm]}, {value: 250, say: [250 mm]}, {value: 300, say: [300 mm, 30 cm]}, {value: 330, say: [330mm]}, {value: 400, say: [40 cm]}, {value: 450, say: [450 mm, 45 cm]}, {value: 500, say: [500 mm]}, {value: 600, say: [600mm, 60 cm]}, {value: 750, say: [75 cm]}, {value: 900, say: [900 mm]}]
      layout: [{value: grid, say: [a straight grid, a grid]}, {value: diagonal, say: [a diagonal pattern, a diamond pattern]}, {value: offset, say: [an offset pattern, staggered rows]}]
      waste_percent: {range: [4, 20]}
    requests:
      - "How many {tile_mm} tiles will cover a floor {floor.length} m long and {floor.width} m wide?"
      - "My kitchen measures {floor.length} by {floor.width} meters. Count the {tile_mm} tiles needed[ for {layout}]."
      - "Please work out the number of floor tiles{...}."
      - "The tiles that I like are {tile_mm} square and cost ${~price} a box. How many tiles do I need{...}?"
      - "Allowing {waste_percent}% for breakage, how many tiles of {tile_mm} go into a hallway with a width of {floor.width} m and a length of {floor.length} m?"
      - "We are laying {tile_mm} porcelain in {layout}. What is the tile count for {floor.length} m by {floor.width} m?"
      - "Could you do a tile takeoff for the bathroom{...}?"
      - "tiles {floor.length}x{floor.width}m, {tile_mm}"
      - "retiling the porch, how many do I order{...}"
      - "{floor.width} m wide, {floor.length} long, {tile_mm} squares[, {waste_percent}% spare]. how many?"
      - "tiler wants a tile count by {~weekday}: {tile_mm} tiles, room {floor.length} x {floor.width} m"
      - "floor tile count{...}"
    clauses:
      floor: ["for a floor of {floor.length} by {floor.width} m"]
      tile_mm: ["using {tile_mm} tiles"]
      layout: ["laid in {layout}"]
      waste_percent: ["with {waste_percent}% spare"]
    vague: ["how many {tile_mm} tiles do I need"]
    ask: {floor: ["How long and wide is the floor?"], tile_mm: ["What size are the tiles?"]}
    near_misses: ["How do I get stains out of grout?", "Is porcelain tougher than ceramic?", "Return 3 unopened boxes to {~store_name}.", "How much adhesive goes under 18 square meters?"]
    result: {tiles: 164}
    answers: ["Buy {tiles} tiles."]
    errors: ["The tile is larger than the floor."]
  - tool:
      name: design_staircase
      description: Divide a floor-to-floor height into even steps and give the stringer length.
      parameters:
        type: object
        required: [total_rise]
        properties:
          total_rise: {type: number, description: Vertical distance to climb in inches.}
          max_riser: {type: number, default: 7.75, description: Tallest step allowed in inches.}
          tread_depth: {type: number, default: 10, description: Front-to-back size of a step in inches.}
    values:
      total_rise: {range: [28, 140], step: 0.5}
      max_riser: {range: [6, 8.25], step: 0.25}
      tread_depth: {range: [9, 14], step: 0.25}
    requests:
      - "How many steps do I need to climb {total_rise} inches?"
      - "My deck is 12 feet wide and stands {total_rise} inches above the lawn. Lay out the stairs[ with {tread_depth}-inch treads]."
      - "Local code limits risers to {max_riser} inches. What does that mean for a flight that rises {total_rise} inches?"
      - "Please design a straight staircase{...}."
      - "With treads {tread_depth} inches deep and steps no taller than {max_riser} inches, how long is the stringer for a rise of {total_rise} inches?"
      - "The loft floor is {total_rise} inches above the one below. Could you divide that into even steps?"
      - "What riser height should I cut for the basement stairs{...}?"
      - "stair calc rise {total_rise} in[, tread {tread_depth}]"
      - "cutting stringers tomorrow, give me the layout{...}"
      - "{total_rise} inch drop from the back door, how many stairs is that"
      - "step count and stringer length{...}"
      - "grandpa can't manage steps over {max_riser} in, porch is {total_rise} in up, plan the stairs"
    clauses:
      total_rise: ["for a total rise of {total_rise} inches"]
      max_riser: ["with risers of at most {max_riser} inches"]
      tread_depth: ["using {tread_depth}-inch treads"]
    vague: ["lay out stairs with {tread_depth}-inch treads"]
    ask: {total_rise: ["What is the total height in inches?"]}
    near_misses: ["How do I stop my stairs from creaking?", "What does a stairlift cost for 13 steps?", "Is oak or ash better for a handrail?", "How many calories do 20 flights burn?"]
    result: {steps: 13, riser: 7.4}
    answers: ["Build {steps} steps of {riser} inches each."]
    errors: ["The tread is too shallow for code."]
  - tool:
      name: repairs.book_tradesperson
      description: Books a tradesperson to come to a property and fix a problem.
      parameters:
        type: object
        required: [trade, problem, address]
        properties:
          trade: {type: string, enum: [plumber, electrician, roofer, carpenter, handyman], description: Kind of worker to send.}
          problem: {type: string, description: The fault in the customer's words.}
          address: {type: string, description: Street address of the property.}
          emergency: {type: boolean, description: Attend within two hours at a higher rate.}
    values:
      trade: [{value: plumber, say: [a plumber]}, {value: electrician, say: [an electrician, a sparky]}, {value: roofer, say: [a roofer, a roofing contractor]}, {value: carpenter, say: [a carpenter, a joiner]}, {value: handyman, say: [a handyman, an odd-job person]}]
      problem: [storm damage, water damage, ceiling leak, damp patch, attic leak, rodent damage, botched installation, loose fittings, fire damage, rattling noise, frost damage, broken fixture]
      address: street_address
    requests:
      - "Please send {trade} to {address} to deal with the {problem}."
      - "My tenant at {address} has reported the {problem} twice. Could you book {trade}?"
      - "This is an emergency{emergency=true}. We need {trade} for the {problem} at {address}."
      - "I would like to arrange a repair visit{...}."
      - "Can {trade} come and fix the {problem}? The house is {address}[, and it is not urgent{emergency=false}]."
      - "Book {trade} for {address}, with the job described as \"{problem}\"."
      - "We came home from {~city} and discovered the {problem}. Please get someone out{...}."
      - "need {trade}, {problem}, {address}"
      - "get {trade} round{...}"
      - "I give up on fixing the {problem} myself, send {trade} to {address}"
      - "callout to {address}{...}"
      - "{address} - {problem} - book {trade}[ within two hours{emergency=true}]"
    clauses:
      trade: ["with {trade}"]
      problem: ["about the {problem}"]
      address: ["at {address}"]
      emergency: ["as an emergency{emergency=true}", "as a routine job{emergency=false}"]
    vague: ["send {trade} for the {problem}"]
    ask: {trade: ["Which trade do you need?"], problem: ["What is wrong?"], address: ["What is the address?"]}
    near_misses: ["How do I bleed a radiator myself?", "Cancel the plumber booked for {~weekday}.", "Leave the roofer a 5-star review.", "How do I become an electrician?"]
    result: {booking: "{~booking_code}"}
    answers: ["The visit to {address} is booked under {booking}."]
    errors: ["Nobody covers that area."]
  - tool:
      name: repairs.typical_cost
      description: Gives the usual local price range for a home repair without booking anyone.
      parameters:
        type: object
        required: [job, postal_code]
        properties:
          job: {type: string, description: "The work to price, such as gutter replacement."}
          postal_code: {type: string, description: Postal code of the home.}
          labor_only: {type: boolean, description: Leave materials out of the price.}
    values:
      job: [chimney repointing, water heater replacement, drywall patching, sewer relining, rewiring, deck staining, foundation crack repair, window reglazing, mold removal, driveway resurfacing, garage door repair, floor sanding, septic pumping]
      postal_code: postal_code
    requests:
      - "What does {job} usually cost in {postal_code}?"
      - "A contractor quoted me ${~money_amount} for {job}. Is that normal for postal code {postal_code}?"
      - "Please give me a typical price range{...}."
      - "I will supply the materials myself{labor_only=true}. How much should {job} come to around {postal_code}?"
      - "We are buying a house in {postal_code}, and the survey recommends {job}. What should we budget?"
      - "Look up the going rate for \"{job}\" near {postal_code}[, materials included{labor_only=false}]."
      - "How much do contractors charge{...}?"
      - "{job} cost {postal_code}"
      - "ballpark for {job}{...}"
      - "not hiring yet, just curious what {job} runs in {postal_code}"
      - "{postal_code} avg price {job}[, labor only{labor_only=true}]"
      - "is {job} going to bankrupt me{...}"
    clauses:
      job: ["for {job}"]
      postal_code: ["in the {postal_code} area"]
      labor_only: ["counting labor only{labor_only=true}", "with materials included{labor_only=false}"]
    vague: ["how much is {job}"]
    ask: {job: ["Which job should I price?"], postal_code: ["What is your postal code?"]}
    near_misses: ["Does my insurance cover a burst pipe?", "Pay the builder's $2400 invoice.", "Apply for a home improvement loan.", "How many years does a slate roof last?"]
    result: {low: 650, high: 1400}
    answers: ["Expect ${low} to ${high} for {job}."]
    errors: ["There is too little price data for that area."]
  - tool:
      name: hireSiteEquipment
      description: Reserve a piece of construction machinery from the rental yard for some days.
      parameters:
        type: object
        required: [equipment, start_date, days]
        properties:
          equipment: {type: string, description: Machine or tool to hire.}
          start_date: {type: string, description: "First day of hire, formatted YYYY-MM-DD."}
          days: {type: integer, description: Length of the hire in days.}
          with_operator: {type: boolean, description: Supply a trained operator too.}
          deliver_to: {type: string, description: Site address. Omit to collect from the yard.}
    values:
      equipment: [mini excavator, scissor lift, plate compactor, skid steer, cement mixer, telehandler, trencher, cherry picker, jackhammer, road roller, backhoe, stump grinder]
      start_date: iso_date
      days: [{value: 1, say: [one day, a single day]}, {value: 2, say: [2 days, two days]}, {value: 3, say: [3 days]}, {value: 4, say: [four days]}, {value: 5, say: [5 days]}, {value: 6, say: [6 days]}, {value: 7, say: [a week]}, {value: 9, say: [9 days]}, {value: 10, say: [ten days]}, {value: 14, say: [two weeks, a fortnight]}, {value: 21, say: [three weeks]}, {value: 30, say: [30 days]}]
      deliver_to: street_address
    requests:
      - "Reserve a {equipment} for {days}, starting on {start_date}."
      - "Groundwork begins on {start_date}. Can we have a {equipment} at {deliver_to} for {days}?"
      - "I would like to hire a {equipment}{...}."
      - "None of our 4 laborers is trained on a {equipment}, so include an operator{with_operator=true}. Book it from {start_date} for {days}."
      - "For {days} from {start_date}, the crew needs a {equipment}. Please arrange the rental."
      - "Could you place a plant hire order{...}?"
      - "Our own {equipment} has broken down. Please rent a replacement{...}."
      - "hire {equipment} {start_date}, {days}"
      - "grab me a {equipment} from the rental yard{...}"
      - "{days} with a {equipment} should do it, book from {start_date}[, I'll run it myself{with_operator=false}]"
      - "rental: {equipment}, out {start_date}, keep {days}[, drop at {deliver_to}]"
      - "not doing this by hand, rent a {equipment} on {start_date} for {days}"
    clauses:
      equipment: ["for a {equipment}"]
      start_date: ["starting {start_date}"]
      days: ["for {days}"]
      with_operator: ["with an operator{with_operator=true}", "without an operator{with_operator=false}"]
      deliver_to: ["delivered to {deliver_to}"]
    vague: ["I need to rent a {equipment}"]
    ask: {equipment: ["Which machine?"], start_date: ["From what date?"], days: ["For how long?"]}
    near_misses: ["Sell my 2015 backhoe.", "How deep can a 3-ton excavator dig?", "Are there buried cables at {~street_address}?", "Do I need a license for a cherry picker?"]
    result: {contract: "{~order_id}"}
    answers: ["The {equipment} is reserved under {contract}."]
    errors: ["None is free on those dates."]
  - tool:
      name: site.add_punch_item
      description: Adds a defect to the punch list that the builder must clear before handover.
      parameters:
        type: object
        required: [defect, room]
        properties:
          defect: {type: string, description: What needs to be put right.}
          room: {type: string, description: Room in which it was found.}
          unit_number: {type: integer, description: Apartment or plot number.}
          subcontractor: {type: string, description: Firm responsible for the fix.}
    values:
      defect: [chipped tile, paint run, sticking door, loose socket, cracked pane, missing sealant, uneven skirting, scratched floor, crooked switch plate, nail pop, dented frame, squeaky hinge]
      room: room_name
      unit_number: {range: [2, 420]}
      subcontractor: [Hale Interiors, Brightline Finishes, Ortega Brothers, TrueSet, Kwan Contracting, Redwood Fitout, Apex Trades, Novak & Sons, Millbrook Builders, Fairway Joinery, Osei Construction, Stonegate]
    requests:
      - "Add the {defect} in the {room} to the punch list."
      - "During the walkthrough of unit {unit_number}, we noticed the {defect} in the {room}. Please log it."
      - "{subcontractor} must fix the {defect} before handover. Record it against the {room}."
      - "Could you create a snag item{...}?"
      - "The {room} is finished except for the {defect}. Put that on the builder's list[ for {subcontractor}]."
      - "Enter \"{defect}\" as a handover defect, located in the {room}[ of apartment {unit_number}]."
      - "The architect, {~person_name}, will not accept the {defect}. Add it to the snag list{...}."
      - "punch: {room}, {defect}"
      - "one more for the snag list{...}"
      - "ugh, {defect} in the {room}. builder's list please"
      - "snag[ unit {unit_number}] {defect} / {room}"
      - "flag the {defect} for closeout{...}"
    clauses:
      defect: ["about the {defect}"]
      room: ["in the {room}"]
      unit_number: ["under unit {unit_number}"]
      subcontractor: ["assigned to {subcontractor}"]
    vague: ["add the {defect} to the punch list"]
    ask: {defect: ["What is the defect?"], room: ["Which room is it in?"]}
    near_misses: ["Mark punch item 27 as done.", "Why is it called a punch list?", "When do we get the keys to unit 14?", "Release the 5% retention to the builder."]
    result: {item_number: 58}
    answers: ["The {defect} is item {item_number} on the punch list."]
    errors: ["The punch list has been closed."]
  - tool:
      name: site.raise_change_order
      description: "Proposes extra work under a building contract, with its effect on price and schedule."
      parameters:
        type: object
        required: [contract_id, scope, added_cost]
        properties:
          contract_id: {type: string, description: "Contract reference, e.g. CT-2041."}
          scope: {type: string, description: The additional work in a few words.}
          added_cost: {type: number, description: Increase in the contract price in dollars.}
          added_days: {type: integer, default: 0, description: Working days added to the schedule.}
    values:
      contract_id: {regex: "CT-[0-9]{4}"}
      scope: [underfloor heating, asbestos removal, triple glazing, deeper footings, extra skylights, oak flooring, rock excavation, soundproofing, French drains, recessed lighting, solar conduit, granite countertops]
      added_cost: {range: [600, 48000], step: 50}
      added_days: {range: [2, 30]}
    requests:
      - "Raise a change order on {contract_id} for {scope} at ${added_cost}."
      - "The client now wants {scope}, which adds ${added_cost}[ and {added_days} working days]. Please amend contract {contract_id}."
      - "Could you submit a contract variation{...}?"
      - "Contract {contract_id} was signed at $310,000. Propose a further ${added_cost} to cover {scope}."
      - "We need {added_days} more days and ${added_cost} for \"{scope}\". Write that up against {contract_id}."
      - "The drawings never included {scope}. Please issue a change order{...}."
      - "Would you send the owner a ${added_cost} variation for {scope} under {contract_id}?"
      - "CO {contract_id}: {scope} +{added_cost}[, +{added_days}d]"
      - "scope creep again, write up a change order{...}"
      - "we're not doing {scope} for free, add {added_cost} to {contract_id}"
      - "extra work on {contract_id}{...}"
      - "{~first_name} priced the {scope} at {added_cost}, get it onto job {contract_id} as an extra"
    clauses:
      contract_id: ["under contract {contract_id}"]
      scope: ["covering {scope}"]
      added_cost: ["at an extra ${added_cost}"]
      added_days: ["adding {added_days} working days"]
    vague: ["raise a change order for {scope}"]
    ask: {contract_id: ["Which contract?"], scope: ["What is the extra work?"], added_cost: ["How much does it add?"]}
    near_misses: ["Terminate our contract with {~company_name}.", "How does cost-plus differ from fixed price?", "File a lien for the unpaid $18,000.", "Show the Gantt chart for phase 2."]
    result: {change_order: 7}
    answers: ["Change order {change_order} on {contract_id} awaits the owner's signature."]
    errors: ["The contract is already closed out."]
  - tool:
      name: select_cable_size
      description: Recommends the smallest conductor that carries a load over a run within the voltage-drop limit.
      parameters:
        type: object
        required: [amps, run_feet]
        properties:
          amps: {type: integer, description: Load current in amperes.}
          run_feet: {type: integer, description: One-way length of the run in feet.}
          volts: {type: integer, default: 120, description: Supply voltage. Defaults to 120.}
          metal: {type: string, enum: [cu, al], description: "Conductor: cu for copper, al for aluminum."}
    values:
      amps: {range: [10, 125], step: 5}
      run_feet: {range: [15, 400], step: 5}
      volts: [12, 24, 48, 110, 115, 120, 208, 220, 230, 240, 277, 480]
      metal: [{value: cu, say: [copper]}, {value: al, say: [aluminum, aluminium]}]
    requests:
      - "What wire gauge do I need for {amps} amps over {run_feet} feet?"
      - "My workshop is {run_feet} feet from the panel and will draw {amps} A[ at {volts} V]. Which cable should I bury?"
      - "Please size the conductors for a new circuit{...}."
      - "If I use {metal}, how thick must a {run_feet}-foot feeder be to carry {amps} amperes?"
      - "The house was built in {~year}, and I am adding a load of {amps} amps. What size of wire is right{...}?"
      - "Select a cable for a {volts}-volt supply, a load of {amps} amps and a run of {run_feet} feet."
      - "Which gauge keeps the voltage drop acceptable{...}?"
      - "awg {amps}A {run_feet}ft[ {metal}]"
      - "wiring up the shed, what gauge{...}"
      - "{run_feet} ft out to the pump, it pulls {amps} amps, wire size?"
      - "don't want to melt anything, how fat a cable for {amps} amps at {run_feet} feet"
      - "{metal} feeder size{...}"
    clauses:
      amps: ["for a load of {amps} amps"]
      run_feet: ["over a run of {run_feet} feet"]
      volts: ["at {volts} volts"]
      metal: ["in {metal}"]
    vague: ["what gauge of wire for {amps} amps"]
    ask: {amps: ["How many amps?"], run_feet: ["How long is the run?"]}
    near_misses: ["Which wire color is neutral in {~country}?", "Explain how a ground fault breaker works.", "Order 250 feet of conduit.", "What is scrap copper worth per pound?"]
    result: {gauge: 6 AWG}
    answers: ["Use {gauge} for {amps} amps over {run_feet} feet."]
    errors: ["No single conductor meets the limit."]
  - tool:
      name: order_dumpster
      description: Has a roll-off container dropped at a site to take away building waste.
      parameters:
        type: object
        required: [cubic_yards, address]
        properties:
          cubic_yards: {type: integer, description: Capacity of the container in cubic yards.}
          address: {type: string, description: Where to leave the container.}
          debris: {type: array, items: {type: string}, description: Kinds of waste that will go in.}
          drop_day: {type: string, description: "Delivery day, as the customer says it."}
    values:
      cubic_yards: {range: [4, 40], step: 2}
      address: street_address
      debris: [drywall, bricks, shingles, lumber, soil, carpet, broken concrete, old cabinets, plaster, scrap metal, insulation, siding]
      drop_day: spoken_date
    requests:
      - "Please deliver a dumpster of {cubic_yards} cubic yards to {address}."
      - "We are gutting {address} and will be throwing out {debris}. Order a roll-off that holds {cubic_yards} yards."
      - "Could you arrange a skip for the renovation{...}?"
      - "Demolition will take about 3 days. Have a container of {cubic_yards} cubic yards left at {address}[, with delivery set for {drop_day}]."
      - "Can I get the {cubic_yards}-yard bin at {address}[ for {debris}]?"
      - "The rubble is piling up at {address}. Please order a waste container{...}."
      - "I need a roll-off for {debris}{...}."
      - "dumpster {cubic_yards}yd {address}"
      - "book a skip{...}"
      - "last one was too small, send the {cubic_yards} yard dumpster to {address}"
      - "{address}, roll-off, {cubic_yards} yards[, drop {drop_day}]"
      - "nowhere to put all this demo junk, get us a dumpster{...}"
    clauses:
      cubic_yards: ["holding {cubic_yards} cubic yards"]
      address: ["at {address}"]
      debris: ["to take {debris}"]
      drop_day: ["with delivery set for {drop_day}"]
    vague: ["send a dumpster to {address}"]
    ask: {cubic_yards: ["What size, in cubic yards?"], address: ["Where should it go?"]}
    near_misses: ["Which day is household recycling collected in {~city}?", "Can drywall be recycled?", "Report illegal dumping behind {~street_address}.", "Send 2 portable toilets to the site."]
    result: {order_id: "{~order_id}"}
    answers: ["The container for {address} is ordered, reference {order_id}."]
    errors: ["That size is out of stock."]
