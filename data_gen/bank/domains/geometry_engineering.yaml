phrasebooks:
  - tool:
      name: trapezoid_area
      description: "Area of a trapezoid from its parallel sides and height."
      parameters:
        type: object
        required: [top, bottom, height]
        properties:
          top: {type: number, description: "Length of the upper parallel side."}
          bottom: {type: number, description: "Length of the lower parallel side."}
          height: {type: number, description: "Distance between the parallel sides."}
          unit: {type: string, enum: ["cm", "m", "in", "ft"], description: "Unit of the lengths."}
    values:
      top: {range: [2, 18], step: 0.5}
      bottom: {range: [5, 40], step: 0.5}
      height: {range: [1.5, 25], step: 0.1}
      unit: [{value: "cm", say: ["cm", "centimeters"]}, {value: "m", say: ["meters", "metres"]}, {value: "in", say: ["inches"]}, {value: "ft", say: ["feet"]}]
    requests:
      - "area of a (trapezoid|trapezium){...}"
      - "A trapezoid is {height} high, and its upper and lower edges measure {top} and {bottom}. Find its area."
      - "trapezoid bottom {bottom} top {top} h {height}"
      - "My flower bed narrows from {bottom} {unit} at the bottom to {top} at the top, over a depth of {height}. How much ground does it cover?"
      - "how big is a trapezium {top} across the top{...}"
      - "(calculate|work out) the trapezoid's area{...}"
      - "{height} tall, {top} on top, {bottom} at the base: trapezoid area?"
      - "The cross-section of a ramp is a trapezoid with a base of {bottom} and a top of {top}. What is its area if the two are {height} apart?"
      - "I'm cutting a trapezoid panel and need the area{...}"
      - "space inside a trapezoid of altitude {height}{...}"
      - "Working in {unit}, give the area of a trapezium{...}."
      - "Homework says lower base {bottom}, altitude {height}, upper base {top}. Trapezoid area?"
      - "What area does a trapezoid resting on a side of {bottom} enclose{...}?"
    clauses:
      top: ["with a top of {top}", "measuring {top} along the top"]
      bottom: ["with a bottom of {bottom}"]
      height: ["with height {height}", "standing {height} high"]
      unit: ["all in {unit}"]
    vague: ["area of a trapezoid {height} high", "trapezoid with top {top} and bottom {bottom}, area?"]
    ask:
      top: ["How long is the top side?"]
      bottom: ["How long is the bottom side?"]
      height: ["What's the height?"]
    near_misses: ["draw a trapezoid in my CAD file", "measure this shape from a photo", "order a glass panel cut to size"]
    result: {area: "{~positive_decimal}"}
    answers: ["The area is {area}.", "That trapezoid covers {area} square units."]
    errors: ["Lengths must be positive."]

  - tool:
      name: geometry.pointDistance
      description: "Straight-line distance between two points in the plane."
      parameters:
        type: object
        required: [start, end]
        properties:
          start: {type: object, required: [x, y], properties: {x: {type: number, description: "Horizontal coordinate."}, y: {type: number, description: "Vertical coordinate."}}, description: "First point."}
          end: {type: object, required: [x, y], properties: {x: {type: number, description: "Horizontal coordinate."}, y: {type: number, description: "Vertical coordinate."}}, description: "Second point."}
    values:
      start.x: {range: [-20, 30], step: 0.5}
      start.y: {range: [-20, 30]}
      end.x: {range: [-25, 60]}
      end.y: {range: [-25, 60], step: 0.5}
    requests:
      - "distance between \\({start.x}, {start.y}\\) and \\({end.x}, {end.y}\\)"
      - "how (far|long) is the line{...}"
      - "A robot starts at \\({start.x}, {start.y}\\) and drives straight to \\({end.x}, {end.y}\\). How far does it travel?"
      - "x1={start.x} x2={end.x} y1={start.y} y2={end.y} distance"
      - "(find|compute) the length of the segment{...}"
      - "The drill must arrive at \\({end.x}, {end.y}\\), and it is now at \\({start.x}, {start.y}\\). What distance is that?"
      - "Euclidean distance{...}"
      - "\\({start.x}, {start.y}\\) to \\({end.x}, {end.y}\\), how far?"
      - "Use the distance formula{...}."
      - "As x goes from {start.x} to {end.x}, y goes from {start.y} to {end.y}. Give the straight-line displacement."
      - "measure from the origin{start.x=0}{start.y=0} to \\({end.x}, {end.y}\\)"
      - "Point A has x {start.x} and y {start.y}, while B has x {end.x} and y {end.y}. How long is AB?"
      - "what's the gap on the grid{...}?"
    clauses:
      start: ["from \\({start.x}, {start.y}\\)", "starting at x {start.x}, y {start.y}"]
      end: ["to \\({end.x}, {end.y}\\)", "ending at x {end.x}, y {end.y}"]
    vague: ["how far is it from \\({start.x}, {start.y}\\)", "distance between two points please"]
    ask:
      start: ["What's the first point?"]
      end: ["What's the second point?"]
    near_misses: ["plot these points on a chart", "how long is the drive to {~city}", "import the survey coordinates"]
    result: {distance: "{~positive_decimal}"}
    answers: ["The points are {distance} apart.", "The distance is {distance}."]
    errors: ["A coordinate is not a finite number."]

  - tool:
      name: solve_third_side
      description: "Third side of a triangle from two sides and the angle between them."
      parameters:
        type: object
        required: [side_a, side_b, angle]
        properties:
          side_a: {type: number, description: "First known side."}
          side_b: {type: number, description: "Second known side."}
          angle: {type: number, description: "Included angle in degrees.", exclusiveMaximum: 180}
    values:
      side_a: {range: [2, 45], step: 0.5}
      side_b: {range: [3, 60], step: 0.1}
      angle: {range: [15, 160]}
    requests:
      - "law of cosines{...}"
      - "Two sides of a triangle measure {side_a} and {side_b}, and they meet at {angle} degrees. How long is the third?"
      - "a={side_a}, C={angle} deg, b={side_b}, find c"
      - "(find|get) the (missing|third) side of a triangle{...}"
      - "hypotenuse{angle=90} for legs {side_a} and {side_b}"
      - "Two boats leave a harbour on courses {angle} degrees apart. The first sails {side_a} miles and the second {side_b}; how far apart are they?"
      - "side opposite a {angle} degree angle{...}"
      - "SAS triangle {side_a}, {angle} degrees, {side_b}"
      - "My fences run {side_a} and {side_b} meters from a square corner{angle=90}. What length closes the triangle?"
      - "Can you apply the cosine rule{...}?"
      - "{angle} degree corner, arms of {side_a} and {side_b}, distance tip to tip?"
      - "I know two sides and the included angle but not the last side{...}"
      - "A hinge opens to {angle} degrees between struts of {side_a} and {side_b}. Find the length of the brace joining their ends."
    clauses:
      side_a: ["with side a {side_a}"]
      side_b: ["with side b {side_b}"]
      angle: ["with {angle} degrees between the sides"]
    vague: ["third side if the others are {side_a} and {side_b}", "use the cosine rule with {angle} degrees"]
    ask:
      side_a: ["How long is the first side?"]
      side_b: ["How long is the second side?"]
      angle: ["What's the angle between them?"]
    near_misses: ["sketch this triangle to scale", "where can I buy a protractor", "calibrate my laser measure"]
    result: {side_c: "{~positive_decimal}"}
    answers: ["The third side is {side_c}.", "Side c comes to {side_c}."]
    errors: ["The angle must be below 180 degrees."]

  - tool:
      name: tube-wall-volume
      description: "Volume of material in a hollow cylinder."
      parameters:
        type: object
        required: [outer_diameter, inner_diameter, length]
        properties:
          outer_diameter: {type: number, description: "Outside diameter in cm."}
          inner_diameter: {type: number, description: "Inside diameter in cm."}
          length: {type: number, description: "Length in cm."}
    values:
      outer_diameter: {range: [10, 30], step: 0.2}
      inner_diameter: {range: [2, 9.8], step: 0.1}
      length: {range: [8, 400]}
    requests:
      - "how much material is in a (tube|pipe){...}"
      - "OD {outer_diameter} ID {inner_diameter} L {length} cm, wall volume"
      - "A sleeve {length} cm long has a {inner_diameter} cm hole through it and is {outer_diameter} cm across. What volume of metal does it contain?"
      - "volume of a hollow cylinder{...}"
      - "I am casting a bushing with inner and outer diameters of {inner_diameter} and {outer_diameter} cm. How much resin will a {length} cm piece take?"
      - "{length} cm of pipe, volume of the wall itself{...}"
      - "(calculate|find) the solid volume of a cylindrical shell{...}"
      - "What remains of a {outer_diameter} cm diameter rod, {length} cm long, once it is bored out to {inner_diameter} cm?"
      - "cubic cm of plastic in a spacer tube{...}"
      - "The drawing gives {inner_diameter} cm inside, {outer_diameter} cm outside and {length} cm end to end. I need the material volume."
      - "pipe wall volume for a {inner_diameter} cm bore{...}"
      - "Could you tell me how much foam makes up a pipe jacket{...}?"
      - "{outer_diameter} cm outside, {length} long, {inner_diameter} inside. Volume of the tube material?"
    clauses:
      outer_diameter: ["with an outside diameter of {outer_diameter} cm"]
      inner_diameter: ["with a bore of {inner_diameter} cm", "{inner_diameter} cm across inside"]
      length: ["over a length of {length} cm"]
    vague: ["material volume of a {length} cm tube", "hollow cylinder with {outer_diameter} cm outside diameter, volume?"]
    ask:
      outer_diameter: ["What's the outside diameter?"]
      inner_diameter: ["What's the inside diameter?"]
      length: ["How long is it?"]
    near_misses: ["price of copper pipe today", "find a machine shop in {~city}", "send a plumber to fix my pipe"]
    result: {volume_cm3: "{~large_count}"}
    answers: ["The wall holds {volume_cm3} cubic centimeters.", "That's {volume_cm3} cm3 of material."]
    errors: ["The bore must be smaller than the outside diameter."]

  - tool:
      name: estimatePartMass
      description: "Mass of a batch of parts from volume and density."
      parameters:
        type: object
        required: [volumeCm3, density]
        properties:
          volumeCm3: {type: number, description: "Volume of one part in cubic centimeters."}
          density: {type: number, description: "Density in grams per cubic centimeter."}
          quantity: {type: integer, description: "Number of parts.", default: 1}
    values:
      volumeCm3: {range: [5, 900], step: 0.5}
      density: [0.92, 1.04, 1.24, 1.4, 2.7, 4.43, 7.2, 7.85, 8.5, 8.96, 11.34]
      quantity: {range: [2, 250]}
    requests:
      - "(how heavy is|what's the mass of) a part{...}"
      - "{volumeCm3} cc at {density} g/cc, mass?"
      - "The alloy has a density of {density}, and the model shows {volumeCm3} cubic centimeters. What will the casting weigh?"
      - "weight of {quantity} brackets, each {volumeCm3} cm3{...}"
      - "(estimate|compute) component mass{...}"
      - "We are shipping {quantity} housings made from {density} g/cm3 stock. Each has a volume of {volumeCm3} cm3, so what is the total mass?"
      - "density {density} volume {volumeCm3} grams please"
      - "turn {volumeCm3} cubic centimeters into grams{...}"
      - "My print comes to {volumeCm3} cc, and I want to know what it will weigh{...}."
      - "what would it weigh in something of density {density}{...}"
      - "The weight budget is tight; check the mass of this block{...}."
      - "qty {quantity}, rho {density}, {volumeCm3} cc each, total weight"
      - "Find the mass of a solid that occupies {volumeCm3} cm3 and has a density of {density} g/cm3."
    clauses:
      volumeCm3: ["with a volume of {volumeCm3} cc"]
      density: ["at a density of {density}", "in a material of {density} g/cc"]
      quantity: ["for a batch of {quantity}"]
    vague: ["how much does a {volumeCm3} cc part weigh", "part mass at density {density}"]
    ask:
      volumeCm3: ["What's the volume of a part?"]
      density: ["What's the density?"]
    near_misses: ["start the 3D printer", "get a quote for aluminium stock", "read the workshop scale"]
    result: {mass_g: "{~large_count}"}
    answers: ["The mass is {mass_g} grams.", "It comes to {mass_g} g."]
    errors: ["Density must be positive."]
    after:
      - tool: tube-wall-volume
        feeds: {volumeCm3: volume_cm3}
        requests:
          - "get the wall volume of a tube, OD {first.outer_diameter} ID {first.inner_diameter} length {first.length} cm, then its mass at density {density}"
          - "A pipe of {density} g/cc metal is {first.length} cm long, {first.inner_diameter} cm inside and {first.outer_diameter} outside. Find its material volume and then its weight."

  - tool:
      name: beam.max_deflection
      description: "Largest deflection of a beam under a point load."
      parameters:
        type: object
        required: [load_kn, span_m, modulus_gpa, inertia_cm4]
        properties:
          load_kn: {type: number, description: "Point load in kilonewtons."}
          span_m: {type: number, description: "Span in meters."}
          modulus_gpa: {type: number, description: "Young's modulus in GPa."}
          inertia_cm4: {type: number, description: "Second moment of area in cm^4."}
          support: {type: string, enum: ["simple", "cantilever", "fixed"], description: "How the beam is held.", default: simple}
    values:
      load_kn: {range: [0.5, 60], step: 0.5}
      span_m: {range: [1.2, 12], step: 0.1}
      modulus_gpa: [9.5, 11, 13.1, 25, 30, 69, 70, 110, 193, 200, 205, 210]
      inertia_cm4: {range: [170, 24000], step: 10}
      support: [{value: "simple", say: ["simply supported", "pinned at both ends"]}, {value: "cantilever", say: ["cantilevered", "held at one end only"]}, {value: "fixed", say: ["fixed at both ends", "clamped at both ends"]}]
    requests:
      - "beam deflection{...}"
      - "A {span_m} m beam carries a point load of {load_kn} kN. If E is {modulus_gpa} GPa and I is {inertia_cm4} cm4, how far does it deflect?"
      - "P={load_kn} kN L={span_m} m I={inertia_cm4} cm4 E={modulus_gpa} GPa sag"
      - "how much will (my|the) joist (sag|bend){...}"
      - "tip deflection of a cantilever{support=cantilever}{...}"
      - "The section has a second moment of {inertia_cm4} cm4 and a modulus of {modulus_gpa} GPa. It is {support}, spans {span_m} m and takes {load_kn} kN; check the deflection."
      - "{load_kn} kN hanging from a girder, what's the droop{...}"
      - "(calculate|check) the maximum deflection of a {span_m} meter lintel{...}"
      - "We plan to hang a {load_kn} kN hoist from a {span_m} m rail, and I am worried about bending. Work out the sag{...}."
      - "displacement of a beam that's {support}{...}"
      - "Taking {modulus_gpa} GPa for stiffness, how far does the member bow{...}?"
      - "sag check: {inertia_cm4} cm4, {modulus_gpa} GPa, {span_m} m, {load_kn} kN"
      - "Could you run a point load deflection for me{...}?"
    clauses:
      load_kn: ["under {load_kn} kN"]
      span_m: ["over a {span_m} m span"]
      modulus_gpa: ["with E of {modulus_gpa} GPa"]
      inertia_cm4: ["with I of {inertia_cm4} cm4"]
      support: ["when it is {support}"]
    vague: ["deflection of a {span_m} m beam", "how far does it bend under {load_kn} kN"]
    ask:
      load_kn: ["What's the load?"]
      span_m: ["What's the span?"]
      modulus_gpa: ["What's the elastic modulus?"]
      inertia_cm4: ["What's the second moment of area?"]
    near_misses: ["get an engineer to sign off my drawings", "order a steel beam for {~weekday}", "run a finite element mesh on my model"]
    result: {deflection_mm: 7.4, span_ratio: 540}
    answers: ["It deflects {deflection_mm} mm.", "The sag is {deflection_mm} mm, or span over {span_ratio}."]
    errors: ["The deflection is too large for linear theory."]

  - tool:
      name: gear_output_speed
      description: "Speed of a driven gear."
      parameters:
        type: object
        required: [driver_teeth, driven_teeth, input_rpm]
        properties:
          driver_teeth: {type: integer, description: "Teeth on the driving gear."}
          driven_teeth: {type: integer, description: "Teeth on the driven gear."}
          input_rpm: {type: number, description: "Speed of the driving gear."}
          efficiency: {type: number, description: "Mesh efficiency as a fraction, for the torque gain.", maximum: 1}
    values:
      driver_teeth: {range: [9, 54]}
      driven_teeth: {range: [12, 120]}
      input_rpm: {range: [60, 3600], step: 10}
      efficiency: [{value: 0.8, say: ["80%", "80 percent"]}, {value: 0.85, say: ["85%", "85 percent"]}, {value: 0.88, say: ["88%", "88 percent"]}, {value: 0.9, say: ["90%", "90 percent"]}, {value: 0.92, say: ["92%", "92 percent"]}, {value: 0.94, say: ["94%", "94 percent"]}, {value: 0.95, say: ["95%", "95 percent"]}, {value: 0.96, say: ["96%", "96 percent"]}, {value: 0.97, say: ["97%", "97 percent"]}, {value: 0.98, say: ["98%", "98 percent"]}]
    requests:
      - "output (rpm|speed) of a gear pair{...}"
      - "A gear with {driver_teeth} teeth turns at {input_rpm} rpm and drives one with {driven_teeth}. How fast does the second turn?"
      - "{driven_teeth}T driven by {driver_teeth}T at {input_rpm} rpm"
      - "how fast will the output shaft spin{...}?"
      - "My motor runs at {input_rpm} rpm. The wheel has {driven_teeth} teeth and the motor's pinion has {driver_teeth}, so what speed do I get?"
      - "(work out|find) the geared speed from {input_rpm} rpm{...}"
      - "{driver_teeth} teeth driving {driven_teeth}, resulting rpm{...}"
      - "The mesh is {efficiency} efficient, with {driver_teeth} teeth on the input and {driven_teeth} on the output. Give the output speed for {input_rpm} rpm."
      - "gearbox calc{...}"
      - "If I swap to a {driven_teeth} tooth driven sprocket, how fast does it turn{...}?"
      - "rpm in {input_rpm}, driver {driver_teeth}, follower {driven_teeth}"
      - "building a winch, need the drum gear's speed{...}"
      - "Tell me what a {driver_teeth} tooth drive gear does to the next gear's rpm{...}."
    clauses:
      driver_teeth: ["with {driver_teeth} teeth on the driver"]
      driven_teeth: ["with {driven_teeth} teeth on the driven gear"]
      input_rpm: ["at {input_rpm} rpm in"]
      efficiency: ["assuming {efficiency} efficiency"]
    vague: ["output speed from {input_rpm} rpm", "{driver_teeth} teeth driving {driven_teeth}, how fast?"]
    ask:
      driver_teeth: ["How many teeth does the driving gear have?"]
      driven_teeth: ["How many teeth does the driven gear have?"]
      input_rpm: ["What's the input speed?"]
    near_misses: ["order a replacement sprocket", "why is my gearbox grinding, can you listen", "export a gear as an STL"]
    result: {output_rpm: 412.5}
    answers: ["The driven gear turns at {output_rpm} rpm.", "You get {output_rpm} rpm out of {input_rpm} in."]
    errors: ["Tooth counts must be positive."]

  - tool:
      name: concrete_slab_quantity
      description: "Concrete needed for a rectangular slab."
      parameters:
        type: object
        required: [length_m, width_m, thickness_mm]
        properties:
          length_m: {type: number, description: "Length in meters."}
          width_m: {type: number, description: "Width in meters."}
          thickness_mm: {type: number, description: "Thickness in millimeters."}
          waste: {type: number, description: "Extra allowance as a fraction (0.1 for 10%).", maximum: 1}
    values:
      length_m: {range: [3, 18], step: 0.1}
      width_m: {range: [1, 8], step: 0.25}
      thickness_mm: {range: [75, 300], step: 5}
      waste: [{value: 0.03, say: ["3%", "3 percent"]}, {value: 0.04, say: ["4%", "4 percent"]}, {value: 0.05, say: ["5%", "5 percent"]}, {value: 0.06, say: ["6%", "6 percent"]}, {value: 0.075, say: ["7.5%", "7.5 percent"]}, {value: 0.08, say: ["8%", "8 percent"]}, {value: 0.1, say: ["10%", "10 percent"]}, {value: 0.12, say: ["12%", "12 percent"]}, {value: 0.15, say: ["15%", "15 percent"]}, {value: 0.2, say: ["20%", "20 percent"]}]
    requests:
      - "how much concrete for a (slab|patio|pad){...}"
      - "{length_m} x {width_m} m slab, {thickness_mm} mm[, {waste} waste]"
      - "I am pouring a garage floor {width_m} meters wide and {length_m} long. How many cubic meters do I need at {thickness_mm} mm deep?"
      - "(estimate|calculate) the pour for a driveway{...}"
      - "{thickness_mm} mm of concrete over {length_m} by {width_m} meters, volume?"
      - "The builder suggests adding {waste} for spillage. What quantity does that mean for a base{...}?"
      - "concrete takeoff for a footing pad{...}"
      - "Our shed needs a base {thickness_mm} mm thick, with a length of {length_m} m and a width of {width_m} m. Work out the concrete."
      - "cubic meters of mix for a {width_m} m wide path{...}"
      - "don't want to run short on concrete, the slab is{...}"
      - "width {width_m} m depth {thickness_mm} mm length {length_m} m concrete"
      - "Before I ring the plant, can you size the load for a floor{...}?"
      - "A terrace measures {length_m} m by {width_m} m. Find the concrete volume for a {thickness_mm} mm layer, with a {waste} margin."
    clauses:
      length_m: ["{length_m} m long"]
      width_m: ["{width_m} m wide"]
      thickness_mm: ["{thickness_mm} mm thick"]
      waste: ["allowing {waste} for waste", "plus {waste} extra"]
    vague: ["how much concrete for a slab {length_m} m long", "concrete for a {thickness_mm} mm patio"]
    ask:
      length_m: ["How long is the slab?"]
      width_m: ["How wide is it?"]
      thickness_mm: ["How thick should it be?"]
    near_misses: ["rent a cement mixer", "will it be dry enough to pour on {~weekday}", "find a concrete contractor in {~city}"]
    result: {cubic_meters: 4.6}
    answers: ["You need {cubic_meters} cubic meters.", "Plan on {cubic_meters} m3 of concrete."]
    errors: ["The slab is too thin."]

  - tool:
      name: readymix.order
      description: "Order a delivery of ready-mixed concrete."
      parameters:
        type: object
        required: [cubic_meters, strength_mpa, date]
        properties:
          cubic_meters: {type: number, description: "Volume to deliver."}
          strength_mpa: {type: integer, description: "Compressive strength in MPa."}
          date: {type: string, description: "Delivery date.", format: date}
          slump_mm: {type: integer, description: "Slump in millimeters."}
          pump: {type: boolean, description: "Send a pump truck."}
    values:
      cubic_meters: {range: [1, 24], step: 0.25}
      strength_mpa: [15, 20, 25, 28, 30, 32, 35, 40, 45, 50]
      date: iso_date
      slump_mm: {range: [50, 180], step: 10}
    requests:
      - "(order|book) ready-mix{...}"
      - "{cubic_meters} m3 of {strength_mpa} MPa for {date}, order it"
      - "The formwork will be ready on {date}. Please have {cubic_meters} cubic meters of {strength_mpa} MPa concrete delivered that day."
      - "get a concrete truck out here{...}"
      - "Our engineer specified {strength_mpa} MPa with a slump of {slump_mm} mm. Order {cubic_meters} cubes for {date}."
      - "{date} pour, send {cubic_meters} cubic meters{...}"
      - "Can the plant deliver {strength_mpa} MPa mix{...}?"
      - "The site is behind the house, so we will need a pump{pump=true}. Book the concrete{...}."
      - "(schedule|arrange) a mixer load of {cubic_meters} m3{...}"
      - "ready-mix: slump {slump_mm}, strength {strength_mpa}, volume {cubic_meters}, {date}"
      - "put in a concrete order{...}"
      - "I would like to buy {cubic_meters} cubic meters of concrete for the foundations{...}."
      - "we pour on {date} and nobody's called the batching plant, sort it{...}"
    clauses:
      cubic_meters: ["for {cubic_meters} cubic meters"]
      strength_mpa: ["at {strength_mpa} MPa"]
      date: ["arriving {date}", "to come on {date}"]
      slump_mm: ["with a {slump_mm} mm slump"]
      pump: ["with a pump truck{pump=true}", "with no pump{pump=false}"]
    vague: ["order concrete for {date}", "send {cubic_meters} m3 of ready-mix"]
    ask:
      cubic_meters: ["How many cubic meters?"]
      strength_mpa: ["What strength?"]
      date: ["Which day should it come?"]
    near_misses: ["where's my concrete truck", "cancel the pour on {~weekday}", "get the cube test results"]
    result: {order_id: "{~order_id}"}
    answers: ["Order {order_id} is booked for {date}.", "{cubic_meters} cubic meters are ordered, reference {order_id}."]
    errors: ["No trucks are free that day."]
    after:
      - tool: concrete_slab_quantity
        feeds: {cubic_meters: cubic_meters}
        requests:
          - "work out the concrete for a {first.length_m} by {first.width_m} m slab, {first.thickness_mm} mm thick, and order that much at {strength_mpa} MPa for {date}"
          - "My patio is {first.width_m} m wide, {first.length_m} m long and {first.thickness_mm} mm deep. Calculate the volume, then book it in {strength_mpa} MPa mix for {date}."

  - tool:
      name: thermalGrowth
      description: "Change in length of a bar between two temperatures."
      parameters:
        type: object
        required: [length, startTemp, endTemp, material]
        properties:
          length: {type: number, description: "Original length in meters."}
          startTemp: {type: number, description: "Initial temperature in Celsius."}
          endTemp: {type: number, description: "Final temperature in Celsius."}
          material: {type: string, enum: ["steel", "aluminum", "copper", "brass", "pvc", "glass"], description: "What it is made of."}
    values:
      length: {range: [0.5, 120], step: 0.5}
      startTemp: {range: [-25, 60]}
      endTemp: {range: [-10, 220]}
      material: [{value: "steel", say: ["steel"]}, {value: "aluminum", say: ["aluminum", "aluminium"]}, {value: "copper", say: ["copper"]}, {value: "brass", say: ["brass"]}, {value: "pvc", say: ["PVC"]}, {value: "glass", say: ["glass"]}]
    requests:
      - "thermal expansion{...}"
      - "A {material} rod is {length} m long at {startTemp} C. By how much does its length change at {endTemp} C?"
      - "{material} {length} m {startTemp} to {endTemp} C length change"
      - "how much will a {material} pipe (move|change length){...}"
      - "The line runs at {endTemp} C, but we installed it at {startTemp}. What movement should I allow on {length} meters of {material}?"
      - "delta L from {startTemp} to {endTemp} degrees C{...}"
      - "I'm sizing an expansion gap, give me the thermal movement{...}"
      - "{length} meters of {material}, temperature goes to {endTemp} C from {startTemp}: growth?"
      - "(compute|estimate) linear expansion{...}"
      - "Suppose a strip of {material} is brought to {endTemp} C. Find its change in length{...}."
      - "what does temperature do to the length of a {length} m rail{...}"
      - "T1 {startTemp} C, T2 {endTemp} C, L0 {length} m, {material}"
      - "Our frame is made of {material}, and I need its thermal change in size{...}."
    clauses:
      length: ["on a length of {length} m"]
      startTemp: ["starting at {startTemp} C"]
      endTemp: ["ending at {endTemp} C"]
      material: ["for {material}"]
    vague: ["how much does {material} expand", "expansion from {startTemp} to {endTemp} C"]
    ask:
      length: ["How long is it to begin with?"]
      startTemp: ["What's the starting temperature?"]
      endTemp: ["What's the final temperature?"]
      material: ["What's it made of?"]
    near_misses: ["read the boiler's temperature", "buy expansion joints", "get the mill certificate for this batch"]
    result: {change_mm: 5.8}
    answers: ["The length changes by {change_mm} mm.", "Allow {change_mm} mm for the {material}."]
    errors: ["That temperature is outside the material's range."]
