phrasebooks:
  - tool:
      name: mes.release_work_order
      description: Releases an order to the shop floor to manufacture a quantity of one part.
      parameters:
        type: object
        required: [part_number, quantity, due_date]
        properties:
          part_number: {type: string, description: Code of the part to make.}
          quantity: {type: integer, description: Number of pieces to produce.}
          due_date: {type: string, description: Completion date in YYYY-MM-DD form.}
          line: {type: integer, description: Number of the production line.}
          rush: {type: boolean, description: Put the job ahead of the queue.}
    values:
      part_number: sku
      quantity: {range: [50, 9000], step: 25, values: [{value: 144, say: [twelve dozen]}, {value: 12000, say: [12k]}]}
      due_date: iso_date
      line: {range: [1, 14]}
    requests:
      - "Release a work order for {quantity} pieces of {part_number}, due on {due_date}."
      - "{~company_name} needs {part_number} by {due_date}. Please put {quantity} units into production[ on line {line}]."
      - "Could you open a manufacturing job{...}?"
      - "Have line {line} build {quantity} of part {part_number} no later than {due_date}."
      - "We have only 15 of {part_number} left. Start a run of {quantity} for {due_date}[, ahead of everything else{rush=true}]."
      - "By {due_date}, the factory must finish {quantity} units of \"{part_number}\". Issue the order."
      - "I would like to send {part_number} to the shop floor{...}."
      - "WO {part_number} x{quantity} due {due_date}"
      - "rush{rush=true} production job{...}"
      - "crank out {quantity} more {part_number} by {due_date}"
      - "kick off a batch of {part_number}{...}"
      - "due {due_date}, qty {quantity}, make {part_number}[, line {line}]"
    clauses:
      part_number: ["for part {part_number}"]
      quantity: ["with a quantity of {quantity}"]
      due_date: ["due {due_date}"]
      line: ["on line {line}"]
      rush: ["as a rush job{rush=true}", "without jumping the queue{rush=false}"]
    vague: ["make {quantity} of {part_number}"]
    ask: {part_number: ["Which part?"], quantity: ["How many pieces?"], due_date: ["When is it due?"]}
    near_misses: ["Cancel work order 88213.", "Who is supervising line 4 tonight?", "How does a kanban system work?", "Show the drawing for {~sku}."]
    result: {work_order: "{~numeric_id}"}
    answers: ["Work order {work_order} for {quantity} of {part_number} is released."]
    errors: ["The part has no approved routing."]
  - tool:
      name: bom.explode
      description: List every component and raw material needed to build a given assembly.
      parameters:
        type: object
        required: [assembly]
        properties:
          assembly: {type: string, description: Code of the finished product.}
          build_quantity: {type: integer, default: 1, description: Units to scale the list for. Defaults to 1.}
          depth: {type: integer, description: How many levels of subassemblies to open.}
    values:
      assembly: {regex: "(ASM|FG|KIT)-[0-9]{4}"}
      build_quantity: {range: [5, 800], step: 5}
      depth: {range: [2, 6]}
    requests:
      - "Which components go into {assembly}?"
      - "We intend to build {build_quantity} units of {assembly} in {~month}. What materials will that take?"
      - "Expand the bill of materials for {assembly}[ to a depth of {depth} levels]."
      - "Please show me a parts breakdown{...}."
      - "Purchasing has asked what \"{assembly}\" is made of. Could you list its parts?"
      - "Going {depth} levels down, what do {build_quantity} of {assembly} consume?"
      - "I need the full component list{...}."
      - "BOM {assembly}[ x{build_quantity}]"
      - "what's inside {assembly}"
      - "explode the bom{...}"
      - "new here, no idea which bits make up {assembly}"
      - "material requirements for {assembly}{...}"
    clauses:
      assembly: ["for assembly {assembly}"]
      build_quantity: ["scaled to {build_quantity} units"]
      depth: ["{depth} levels deep"]
    vague: ["what parts do we need to build {build_quantity} units"]
    ask: {assembly: ["Which assembly?"]}
    near_misses: ["Replace the M6 bolts with M8 in the design.", "What is a phantom assembly?", "Get 3 supplier quotes for {~sku}.", "Export the CAD model as a STEP file."]
    result: {component_count: 42}
    answers: ["{assembly} takes {component_count} different components."]
    errors: ["No released bill of materials exists."]
  - tool:
      name: bom.where_used
      description: Lists the parent products whose bills of materials contain a given component.
      parameters:
        type: object
        required: [component]
        properties:
          component: {type: string, description: Code of the purchased part or material.}
          include_obsolete: {type: boolean, description: Also list products no longer made.}
          plants: {type: array, items: {type: string}, description: Cities of the plants to search.}
    values:
      component: {regex: "(CMP|RM|PCB)-[0-9]{5}"}
      plants: city
    requests:
      - "Which of our products contain {component}?"
      - "The supplier is discontinuing {component} in 90 days. What assemblies will be affected?"
      - "Run a where-used report{...}."
      - "In {plants}, what do we build with component {component}?"
      - "Please list every parent of \"{component}\"[, including discontinued ones{include_obsolete=true}]."
      - "{~person_name} wants to redesign {component}. Which current{include_obsolete=false} products depend on it?"
      - "Could you find the assemblies that call for a certain part{...}?"
      - "where used {component}"
      - "what does {component} go into{...}"
      - "found a crate of {component}, what on earth do we put these in"
      - "parents of {component}[, plants: {plants}]"
      - "reverse BOM lookup{...}"
    clauses:
      component: ["for component {component}"]
      include_obsolete: ["counting obsolete products too{include_obsolete=true}", "leaving out obsolete products{include_obsolete=false}"]
      plants: ["at our operations in {plants}"]
    vague: ["which products use this part"]
    ask: {component: ["What is the component's code?"]}
    near_misses: ["Is {~sku} RoHS compliant?", "Find a cheaper substitute for our 10k resistors.", "Who approved engineering change 512?", "How should we number new parts?"]
    result: {parent_count: 9}
    answers: ["{component} is used in {parent_count} products."]
    errors: ["Unknown component code."]
  - tool:
      name: economic_order_quantity
      description: Finds the order size that minimizes the combined cost of ordering and holding stock.
      parameters:
        type: object
        required: [annual_demand, order_cost, holding_cost]
        properties:
          annual_demand: {type: integer, description: Units consumed per year.}
          order_cost: {type: number, description: Fixed dollar cost of placing one order.}
          holding_cost: {type: number, description: Dollars to store one unit for a year.}
    values:
      annual_demand: {range: [1200, 90000], step: 200, values: [{value: 2000000, say: [2 million]}, {value: 250000, say: [a quarter of a million, 250k]}]}
      order_cost: {range: [15, 450], step: 5}
      holding_cost: {range: [0.5, 24], step: 0.25}
    requests:
      - "We use {annual_demand} bearings a year. Each order costs ${order_cost} to place, and storage costs ${holding_cost} per unit annually. What is the best order size?"
      - "Calculate the economic order quantity{...}."
      - "If carrying a unit costs ${holding_cost} a year and every purchase order costs ${order_cost}, what lot size suits a yearly demand of {annual_demand}?"
      - "Our supplier in {~city} charges a flat ${order_cost} per delivery. How many units should we buy at a time{...}?"
      - "Apply the Wilson formula to an ordering cost of ${order_cost}, annual usage of {annual_demand} units and a holding cost of ${holding_cost}."
      - "Which batch size keeps our inventory costs lowest{...}?"
      - "Warehouse rent has pushed the yearly cost per unit to ${holding_cost}. Recompute the EOQ for {annual_demand} units a year at ${order_cost} an order."
      - "EOQ demand {annual_demand}, ordering {order_cost}, holding {holding_cost}"
      - "optimal lot size{...}"
      - "we get through {annual_demand} caps a year, what's the sweet spot per order{...}"
      - "${order_cost}/order, ${holding_cost}/unit/yr, {annual_demand}/yr. how many per order?"
      - "boss thinks we order too often. eoq with carrying cost {holding_cost}, yearly volume {annual_demand}, PO cost {order_cost}"
    clauses:
      annual_demand: ["for a demand of {annual_demand} units a year"]
      order_cost: ["at ${order_cost} per order"]
      holding_cost: ["with storage at ${holding_cost} per unit per year"]
    vague: ["what's the EOQ for {annual_demand} units a year"]
    ask: {annual_demand: ["What is the yearly demand?"], order_cost: ["What does one order cost to place?"], holding_cost: ["What does holding a unit cost per year?"]}
    near_misses: ["Forecast next year's demand for {~sku}.", "Negotiate 8% off with {~company_name}.", "Who invented just-in-time production?", "Find 4000 square feet of warehouse space."]
    result: {units_per_order: 860}
    answers: ["Order {units_per_order} units at a time."]
    errors: ["Holding cost must be above zero."]
  - tool:
      name: wms.move_stock
      description: Record that goods were moved from one warehouse bin to another.
      parameters:
        type: object
        required: [sku, source_bin, target_bin]
        properties:
          sku: {type: string, description: Code of the item being moved.}
          source_bin: {type: string, description: Bin that the goods leave.}
          target_bin: {type: string, description: Bin that the goods enter.}
          units: {type: integer, description: Units moved. Everything in the bin if omitted.}
    values:
      sku: sku
      source_bin: {regex: "[A-H]-[0-2][1-9]-[1-5]"}
      target_bin: {regex: "[A-M]-[0-3][1-9]-[1-5]"}
      units: {range: [2, 480]}
    requests:
      - "Move [{units} units of ]{sku} from bin {source_bin} to bin {target_bin}."
      - "Pick face {target_bin} is empty. Please replenish it with {sku} out of {source_bin}."
      - "The rack at {source_bin} is being repaired on {~weekday}. Relocate its {sku} to {target_bin}."
      - "Could you post a bin transfer{...}?"
      - "I have put {units} of {sku} in {target_bin}, having taken them from {source_bin}. Update the system."
      - "Item {sku} belongs in {target_bin} rather than {source_bin}. Would you transfer it?"
      - "Please record an internal move of {sku}{...}."
      - "{sku} {source_bin} -> {target_bin}[ qty {units}]"
      - "shift some stock between bins{...}"
      - "forklift 3 just took the {sku} to {target_bin}, was in {source_bin}"
      - "rebin {sku}{...}"
      - "into {target_bin} from {source_bin}, item {sku}"
    clauses:
      sku: ["for item {sku}"]
      source_bin: ["out of {source_bin}"]
      target_bin: ["into {target_bin}"]
      units: ["for {units} units"]
    vague: ["move {sku} to {target_bin}"]
    ask: {sku: ["Which item?"], source_bin: ["From which bin?"], target_bin: ["To which bin?"]}
    near_misses: ["Print 30 bin labels.", "What weight can the top rack take?", "Ship {~order_id} to the customer.", "Book forklift training for {~first_name}."]
    result: {status: posted}
    answers: ["{sku} is now recorded in {target_bin}."]
    errors: ["The target bin is full."]
  - tool:
      name: wms.submit_count
      description: Submits the result of a physical stock count so that the books can be corrected.
      parameters:
        type: object
        required: [sku, counted]
        properties:
          sku: {type: string, description: Code of the counted item.}
          counted: {type: integer, description: Quantity actually found on the shelf.}
          unit: {type: string, enum: [each, case, pallet], default: each, description: Packaging level that was counted.}
          location:
            type: object
            description: Where the count took place.
            properties:
              aisle: {type: integer, description: Number of the warehouse aisle.}
              shelf: {type: string, description: Letter of the shelf.}
    values:
      sku: sku
      counted: {range: [2, 640]}
      unit: [{value: each, say: [pieces, individual items]}, {value: case, say: [cases, cartons]}, {value: pallet, say: [pallets, skids]}]
      location.aisle: {range: [1, 48]}
      location.shelf: {regex: "[B-H]"}
    requests:
      - "Record a physical count of {counted}[ {unit}] for {sku}."
      - "The system shows 700 of {sku}, but I found {counted}. Please submit my count."
      - "In aisle {location.aisle}, shelf {location.shelf}, there are {counted} {unit} of {sku}. Enter that for the stocktake."
      - "Could you log today's cycle count{...}?"
      - "We recounted {sku} twice and got {counted} both times. Correct the inventory accordingly."
      - "Please enter {counted} as the counted quantity of item \"{sku}\"[ in aisle {location.aisle}]."
      - "The annual stocktake of {sku} is finished. Post the result{...}."
      - "count {sku} = {counted}"
      - "only {counted} of {sku} actually on the shelf, fix the books"
      - "stocktake entry{...}"
      - "{~first_name} tallied {counted} {unit} of {sku}, put it in"
      - "done counting {sku}{...}"
    clauses:
      sku: ["for item {sku}"]
      counted: ["with {counted} found"]
      unit: ["counted in {unit}"]
      location: ["at aisle {location.aisle}, shelf {location.shelf}"]
    vague: ["submit my count for {sku}"]
    ask: {sku: ["Which item did you count?"], counted: ["How many did you find?"]}
    near_misses: ["Should we value stock by FIFO or LIFO?", "Pull the camera footage for aisle 12.", "Roster 6 people for the stocktake.", "My barcode scanner will not pair."]
    result: {variance: -4}
    answers: ["The count for {sku} is saved, with a variance of {variance}."]
    errors: ["A count for that item awaits approval."]
  - tool:
      name: calculateOee
      description: "Scores overall equipment effectiveness from a shift's downtime, output and rejects."
      parameters:
        type: object
        required: [downtime_minutes, units_made, ideal_cycle_seconds]
        properties:
          downtime_minutes: {type: integer, description: Minutes that the machine stood still.}
          units_made: {type: integer, description: "Total output, good and bad."}
          ideal_cycle_seconds: {type: number, description: Fastest possible time per piece.}
          rejects: {type: integer, description: Pieces that failed inspection.}
          shift_hours: {type: integer, default: 8, description: Planned running time. Defaults to 8.}
    values:
      downtime_minutes: {range: [5, 110]}
      units_made: {range: [400, 1500]}
      ideal_cycle_seconds: {range: [6, 14], step: 0.5}
      rejects: {range: [3, 90]}
      shift_hours: {range: [8, 12]}
    requests:
      - "The press made {units_made} parts and was down for {downtime_minutes} minutes. With an ideal cycle of {ideal_cycle_seconds} seconds, what was its OEE?"
      - "Calculate overall equipment effectiveness for the night shift{...}."
      - "Line 2 is rated at {ideal_cycle_seconds} seconds a piece. It lost {downtime_minutes} minutes and produced {units_made} units[, {rejects} of them scrap]. How effective was it?"
      - "Over a shift of {shift_hours} hours, we rejected {rejects} of {units_made} bottles. Stoppages took {downtime_minutes} minutes and the ideal cycle is {ideal_cycle_seconds} s; what is the OEE?"
      - "What OEE did the molding machine achieve{...}?"
      - "Please score the shift's OEE from {downtime_minutes} idle minutes, a best cycle time of {ideal_cycle_seconds} seconds and an output of {units_made}."
      - "Our target is 85%. Did the filler's OEE reach it{...}?"
      - "oee: made {units_made}, down {downtime_minutes} min, cycle {ideal_cycle_seconds}s[, bad {rejects}]"
      - "rough day, {downtime_minutes} min of jams. give me the oee{...}"
      - "need the OEE number for the morning huddle{...}"
      - "{ideal_cycle_seconds}s ideal, {units_made} pcs, {downtime_minutes}m stopped, equipment effectiveness?"
      - "got {units_made} off the machine with {downtime_minutes} minutes lost, should do one every {ideal_cycle_seconds} sec. how's our oee"
    clauses:
      downtime_minutes: ["with {downtime_minutes} minutes of downtime"]
      units_made: ["on an output of {units_made} units"]
      ideal_cycle_seconds: ["at an ideal cycle of {ideal_cycle_seconds} seconds"]
      rejects: ["allowing for {rejects} rejects"]
      shift_hours: ["over a shift of {shift_hours} hours"]
    vague: ["what's our OEE if we made {units_made} units"]
    ask: {downtime_minutes: ["How many minutes were lost?"], units_made: ["How many units were made?"], ideal_cycle_seconds: ["What is the ideal cycle time?"]}
    near_misses: ["What are the six big losses?", "Speed the conveyor up by 10%.", "How much electricity did line 5 use?", "Swap my shift with {~first_name}."]
    result: {oee_percent: 71.3}
    answers: ["OEE for the shift was {oee_percent}%."]
    errors: ["Output exceeds what the cycle time allows."]
  - tool:
      name: quality.process_capability
      description: Computes Cp and Cpk for sample measurements against the limits of a specification.
      parameters:
        type: object
        required: [measurements, lower_limit, upper_limit]
        properties:
          measurements: {type: array, items: {type: number}, minItems: 3, description: Measured sizes in millimeters.}
          lower_limit: {type: number, description: Smallest acceptable size in millimeters.}
          upper_limit: {type: number, description: Largest acceptable size in millimeters.}
    values:
      measurements: {range: [24.7, 25.3], step: 0.01}
      lower_limit: {range: [24, 24.75], step: 0.05}
      upper_limit: {range: [25.25, 26], step: 0.05}
    requests:
      - "The shafts measured {measurements} mm. What is the Cpk for a specification of {lower_limit} to {upper_limit} mm?"
      - "Run a process capability study{...}."
      - "Drawing 4410 allows at most {upper_limit} mm and at least {lower_limit} mm. Is the process capable, given samples of {measurements}?"
      - "Calculate Cp and Cpk with an LSL of {lower_limit} and a USL of {upper_limit} for these readings: {measurements}."
      - "The customer demands a Cpk of 1.33. Do we meet it{...}?"
      - "Our bores must lie between {lower_limit} and {upper_limit} mm, and the gauge read {measurements}. How capable is the machine?"
      - "Could you derive capability indices from the values {measurements}{...}?"
      - "cpk {measurements}; lsl {lower_limit} usl {upper_limit}"
      - "can the lathe hold tolerance{...}"
      - "max {upper_limit} min {lower_limit}, parts came out {measurements}, capability?"
      - "{~first_name} miked a few at {measurements}, spec's {lower_limit}-{upper_limit}, what cpk is that"
      - "cp/cpk for the audit{...}"
    clauses:
      measurements: ["using readings of {measurements} mm"]
      lower_limit: ["with a lower limit of {lower_limit} mm"]
      upper_limit: ["with an upper limit of {upper_limit} mm"]
    vague: ["what's the Cpk of {measurements}"]
    ask: {measurements: ["What were the measurements?"], lower_limit: ["What is the lower limit?"], upper_limit: ["What is the upper limit?"]}
    near_misses: ["When is micrometer 17 due for calibration?", "Where does the name Six Sigma come from?", "Book our ISO 9001 audit.", "Convert 25.4 mm to inches."]
    result: {cp: 1.52, cpk: 1.31}
    answers: ["Cp is {cp} and Cpk is {cpk}."]
    errors: ["The measurements have no variation."]
  - tool:
      name: quarantine_lot
      description: Place a production lot on quality hold so that nobody can use or ship it.
      parameters:
        type: object
        required: [lot, defect]
        properties:
          lot: {type: string, description: Lot number printed on the label.}
          defect: {type: string, description: What is wrong with the goods.}
          severity: {type: string, enum: [minor, major, critical], description: Grade of the nonconformance.}
          notify_supplier: {type: boolean, description: Send the supplier a copy of the hold.}
    values:
      lot: {regex: "L[0-9]{4}-[A-F][0-9]"}
      defect: [hairline cracks, rust spots, peeling paint, stripped threads, wrong labels, porous welds, leaking seals, warped housings, metal shavings, bent pins, cold solder joints, moisture damage, sharp burrs]
      severity: [{value: minor, say: [minor, low-severity]}, {value: major, say: [major]}, {value: critical, say: [critical, safety-critical]}]
    requests:
      - "Place lot {lot} on hold because of {defect}."
      - "Inspection found {defect} in 6 of 50 samples from {lot}. Please quarantine the batch[ and inform the supplier{notify_supplier=true}]."
      - "Could you raise a quality hold{...}?"
      - "Nothing from {lot} may ship. Record \"{defect}\" as a {severity} nonconformance."
      - "{~company_name} has complained about {defect}. Block the rest of lot {lot}."
      - "We have a {severity} problem with batch {lot}, namely {defect}. Can you lock it down?"
      - "Please prevent anyone from using lot {lot}{...}."
      - "hold {lot}, {defect}[, {severity}]"
      - "red-tag a batch{...}"
      - "yikes, {defect} all over {lot}, don't let it leave the building"
      - "quarantine {lot}{...}"
      - "seeing {defect} on {lot}. freeze it[ but don't tell the vendor yet{notify_supplier=false}]"
    clauses:
      lot: ["on lot {lot}"]
      defect: ["owing to {defect}"]
      severity: ["graded {severity}"]
      notify_supplier: ["with a copy to the supplier{notify_supplier=true}"]
    vague: ["put {lot} on hold"]
    ask: {lot: ["Which lot?"], defect: ["What is the defect?"]}
    near_misses: ["Lift the hold on lot 7731.", "What causes porosity in welds?", "Which customers received last week's batches?", "Write an 8D report for {~company_name}."]
    result: {hold_id: "{~ticket_id}"}
    answers: ["Lot {lot} is quarantined under {hold_id}."]
    errors: ["The lot has already shipped."]
  - tool:
      name: plan_machine_maintenance
      description: Sets a recurring preventive task for a machine based on its running hours.
      parameters:
        type: object
        required: [machine, task, interval_hours]
        properties:
          machine: {type: string, description: Name of the machine on the floor.}
          task: {type: string, description: "Work to be done, such as oil change."}
          interval_hours: {type: integer, description: Running hours between services.}
          technician: {type: string, description: Person who will do the work.}
    values:
      machine: [hydraulic press, laser cutter, CNC mill, palletizer, air compressor, extruder, shrink wrapper, surface grinder, welding robot, bottle filler, band saw, curing oven]
      task: [filter change, belt inspection, lubrication, coolant flush, bearing check, sensor calibration, seal replacement, vibration test, deep clean, bolt retorque, safety check, chain adjustment]
      interval_hours: {range: [50, 4000], step: 50}
      technician: person_name
    requests:
      - "Schedule a {task} for the {machine} every {interval_hours} running hours."
      - "The manual for the {machine} calls for a {task} at intervals of {interval_hours} hours. Please set that up[ and assign it to {technician}]."
      - "Could you create a preventive maintenance routine{...}?"
      - "Each time the {machine} logs {interval_hours} hours, {technician} should carry out a {task}. Add it to the plan."
      - "The {machine} broke down 3 times in {~month}. Put it on a regular {task}{...}."
      - "After every {interval_hours} hours of operation, I want a \"{task}\" job raised for the {machine}."
      - "Please add a recurring {task} to the service plan{...}."
      - "PM {machine}: {task} / {interval_hours}h"
      - "keep the {machine} serviced{...}"
      - "we always forget the {task} on the {machine}, make it automatic every {interval_hours} hrs"
      - "new PM task{...}"
      - "{task}, {machine}, repeat each {interval_hours} run hours[, tech {technician}]"
    clauses:
      machine: ["on the {machine}"]
      task: ["with a {task} as the job"]
      interval_hours: ["every {interval_hours} running hours"]
      technician: ["assigned to {technician}"]
    vague: ["the {machine} needs a regular {task}"]
    ask: {machine: ["Which machine?"], task: ["What work should be done?"], interval_hours: ["After how many running hours?"]}
    near_misses: ["What does alarm 1042 on the mill mean?", "Shut down the extruder now.", "Buy 2 spare drive belts.", "Is the press still under warranty?"]
    result: {plan_id: "{~opaque_id}"}
    answers: ["The {machine} will get a {task} every {interval_hours} hours."]
    errors: ["That machine has no hour meter."]
