phrasebooks:
  - tool:
      name: heat.sensible_energy
      description: Gives the heat needed to take a mass from one temperature to another without changing phase.
      parameters:
        type: object
        required: [substance, mass_kg, from_c, to_c]
        properties:
          substance: {type: string, description: "What is being heated, e.g. olive oil."}
          mass_kg: {type: number, description: Mass of the sample in kilograms.}
          from_c: {type: number, description: Starting temperature in Celsius.}
          to_c: {type: number, description: Final temperature in Celsius.}
    values:
      substance: [water, olive oil, copper, granite, milk, dry sand, cast iron, glycerol, aluminium, brass, seawater, glass, honey]
      mass_kg: {range: [0.5, 80], step: 0.5}
      from_c: {range: [2, 30]}
      to_c: {range: [35, 98]}
    requests:
      - "How much energy does it take to heat {mass_kg} kg of {substance} from {from_c} °C to {to_c} °C?"
      - "Calculate the heat absorbed in warming a sample{...}."
      - "A batch of {substance} must reach {to_c} °C. It weighs {mass_kg} kilograms and is now at {from_c} °C. How many kilojoules are required?"
      - "In trial 3, we warmed {substance} to {to_c} degrees Celsius from {from_c}. Given a mass of {mass_kg} kg, what was the heat input?"
      - "What heat input will warm up some {substance}{...}?"
      - "Starting at {from_c} °C, {mass_kg} kg of {substance} is brought to {to_c} °C. Find Q."
      - "Please use the specific heat of {substance} to find the energy that raises {mass_kg} kg to {to_c} °C from {from_c} °C."
      - "Q for {substance} {mass_kg}kg {from_c}C to {to_c}C"
      - "do the m c delta T thing for me{...}"
      - "got {mass_kg} kilos of {substance} sitting at {from_c} C, want it at {to_c}, how many joules is that"
      - "warm-up energy{...}"
      - "{from_c} -> {to_c} C, {substance}, {mass_kg} kg, kJ?"
    clauses:
      substance: ["if the material is {substance}"]
      mass_kg: ["with a mass of {mass_kg} kg"]
      from_c: ["starting from {from_c} °C"]
      to_c: ["ending at {to_c} °C"]
    vague: ["How much energy heats {substance} to {to_c} °C?"]
    ask:
      substance: ["What is being heated?"]
      mass_kg: ["What is its mass?"]
      from_c: ["What temperature does it start at?"]
      to_c: ["What temperature should it reach?"]
    near_misses: ["Why does metal feel colder than wood?", "Convert {~temperature} degrees Celsius to Rankine.", "Switch the kettle on.", "How much heat is released by burning 3 kg of propane?"]
    result: {kilojoules: 1254}
    answers: ["Warming the {substance} takes {kilojoules} kJ."]
    errors: ["No specific heat is listed for that substance."]
  - tool:
      name: heat.latent_energy
      description: Gives the heat exchanged when a mass changes phase at constant temperature.
      parameters:
        type: object
        required: [substance, grams, transition]
        properties:
          substance: {type: string, description: Name of the pure substance.}
          grams: {type: number, description: Mass of the sample in grams.}
          transition: {type: string, enum: [melt, freeze, vaporize, condense], description: The change of phase.}
    values:
      substance: [water, ethanol, lead, paraffin wax, ammonia, nitrogen, mercury, tin, acetone, silver, zinc, methanol]
      grams: {range: [10, 950], step: 5}
      transition: [{value: melt, say: [melting]}, {value: freeze, say: [freezing, solidifying]}, {value: vaporize, say: [vaporizing, boiling off, evaporating]}, {value: condense, say: [condensing]}]
    requests:
      - "How much heat is involved in {transition} {grams} g of {substance}?"
      - "Determine the latent heat exchanged{...}."
      - "A crucible holds {grams} grams of {substance} at its melting point. How much energy will melt{transition=melt} it all?"
      - "What quantity of heat is released when {grams} g of {substance} vapour turns to liquid{transition=condense}?"
      - "Question 12 concerns {transition} {substance}. The sample weighs {grams} g; what is the energy change?"
      - "Please find the phase-change energy of {substance}{...}."
      - "How many joules must be removed to turn {grams} grams of liquid {substance} solid{transition=freeze} at constant temperature?"
      - "latent heat {substance} {grams}g {transition}"
      - "Q = mL{...}"
      - "my {substance} is already at the boil, how much more energy until all {grams} g is vapour{transition=vaporize}?"
      - "stuck on the flat bit of the heating curve, need the energy{...}"
      - "{transition} {substance}, {grams} grams of it, kJ?"
    clauses:
      substance: ["for {substance}"]
      grams: ["with a sample of {grams} g"]
      transition: ["on {transition}"]
    vague: ["How much energy goes into {transition} {substance}?"]
    ask:
      substance: ["Which substance is it?"]
      grams: ["How many grams are there?"]
      transition: ["Is it melting, freezing, vaporizing or condensing?"]
    near_misses: ["Draw the phase diagram of carbon dioxide.", "At what temperature does water boil 3000 m above sea level?", "Why does salt melt ice on roads?", "Who discovered latent heat?"]
    result: {kilojoules: 83.5}
    answers: ["The change involves {kilojoules} kJ for {grams} g of {substance}."]
    errors: ["No data exist for that transition."]
  - tool:
      name: carnotEfficiency
      description: Find the highest efficiency that any engine can reach between two thermal reservoirs.
      parameters:
        type: object
        required: [hot, cold]
        properties:
          hot: {type: number, description: Temperature of the heat source.}
          cold: {type: number, description: Temperature of the heat sink.}
          scale: {type: string, enum: [K, C, F], default: K, description: Scale of both temperatures. Defaults to K.}
    values:
      hot: {range: [350, 1400], step: 10}
      cold: {range: [20, 320], step: 5}
      scale: [{value: K, say: [kelvin]}, {value: C, say: [degrees Celsius, degrees centigrade]}, {value: F, say: [degrees Fahrenheit]}]
    requests:
      - "What is the Carnot efficiency of an engine working between {hot} and {cold} {scale}?"
      - "Compute the ideal efficiency of a heat engine{...}."
      - "A turbine rejects heat at {cold} and receives it at {hot}, both in {scale}. What is the best efficiency it could have?"
      - "An inventor claims 70% efficiency from a source at {hot} and a sink at {cold}. What is the theoretical limit?"
      - "What fraction of its heat could a reversible engine turn into work{...}?"
      - "The cold reservoir is at {cold}, and the hot one is at {hot}. Please give the Carnot limit."
      - "With a boiler at {hot} °C{scale=C} and a condenser at {cold} °C, how efficient can the cycle be?"
      - "carnot Th={hot} Tc={cold}[ {scale}]"
      - "how good could my Stirling engine possibly get{...}"
      - "sink {cold}, source {hot}, max efficiency?"
      - "second-law ceiling on efficiency{...}"
      - "hot side's {hot}, cold side's {cold}, what would Carnot say"
    clauses:
      hot: ["with the hot side at {hot}"]
      cold: ["with the cold side at {cold}"]
      scale: ["with temperatures in {scale}"]
    vague: ["What is the Carnot efficiency with a source at {hot}?"]
    ask:
      hot: ["How hot is the source?"]
      cold: ["How cold is the sink?"]
    near_misses: ["When did Sadi Carnot die?", "What is the efficiency of an Otto cycle with a compression ratio of 9?", "Explain entropy to a child aged {~small_count}.", "Sketch a Rankine cycle on a T-s chart."]
    result: {efficiency_percent: 58.2}
    answers: ["The limit is {efficiency_percent}%."]
    errors: ["The source must be hotter than the sink."]
  - tool:
      name: ideal_gas_pressure
      description: Apply the ideal gas law to get the pressure inside a closed vessel.
      parameters:
        type: object
        required: [moles, litres, kelvin]
        properties:
          moles: {type: number, description: Amount of gas in moles.}
          litres: {type: number, description: Volume of the vessel in litres.}
          kelvin: {type: number, description: Absolute temperature of the gas.}
          gauge: {type: boolean, description: Report gauge pressure instead of absolute pressure.}
    values:
      moles: {range: [0.25, 15], step: 0.25}
      litres: {range: [2, 120]}
      kelvin: {range: [200, 650]}
    requests:
      - "What pressure do {moles} moles of gas exert in {litres} litres at {kelvin} K?"
      - "Use the ideal gas law to find the pressure{...}."
      - "A rigid tank of {litres} L is kept at {kelvin} kelvin. If it holds {moles} mol of (argon|helium), what is the pressure?"
      - "At {kelvin} K, what gauge{gauge=true} pressure would {moles} mol produce in a cylinder of {litres} litres?"
      - "We sealed {moles} mol of nitrogen in flask 6. What is the pressure inside{...}?"
      - "Please calculate the absolute{gauge=false} pressure for a volume of {litres} L, an amount of {moles} mol and a temperature of {kelvin} K."
      - "How high will the pressure be in a sealed gas vessel{...}?"
      - "pv=nrt n={moles} V={litres}L T={kelvin}K find p"
      - "gas pressure{...}"
      - "{kelvin} K, {litres} L, {moles} mol, how many kPa"
      - "chem homework's got me beat, I need P for an ideal gas{...}"
      - "if I cram {moles} moles into {litres} litres at {kelvin} K how hard does it push on the walls?"
    clauses:
      moles: ["with {moles} mol of gas"]
      litres: ["in a volume of {litres} L"]
      kelvin: ["at {kelvin} K"]
      gauge: ["as a gauge reading{gauge=true}", "as absolute pressure{gauge=false}"]
    vague: ["What is the pressure of {moles} mol of gas at {kelvin} K?"]
    ask:
      moles: ["How many moles are there?"]
      litres: ["What is the volume?"]
      kelvin: ["What is the temperature in kelvin?"]
    near_misses: ["What is the mean molecular speed of helium at 300 K?", "Which tyre pressure suits a {~car_make}?", "Why do real gases deviate from ideal behaviour?", "Book a refill of our argon cylinder for {~weekday}."]
    result: {kilopascals: 412.7}
    answers: ["The pressure is {kilopascals} kPa."]
    errors: ["Volume must be positive."]
  - tool:
      name: pipeflow.reynolds
      description: Classifies flow in a round pipe as laminar or turbulent by its Reynolds number.
      parameters:
        type: object
        required: [fluid, velocity, bore_mm]
        properties:
          fluid: {type: string, description: Name of the flowing liquid or gas.}
          velocity: {type: number, description: Mean flow speed in metres per second.}
          bore_mm: {type: number, description: Inside diameter in millimetres.}
          temp_c: {type: number, default: 20, description: Fluid temperature in Celsius. Defaults to 20.}
    values:
      fluid: [water, air, diesel, kerosene, glycerol, crude oil, milk, ethylene glycol, brine, hydraulic oil, ethanol, natural gas]
      velocity: {range: [0.1, 9], step: 0.1}
      bore_mm: {range: [6, 300], step: 2}
      temp_c: {range: [4, 75]}
    requests:
      - "What is the Reynolds number of {fluid} moving at {velocity} m/s through a pipe {bore_mm} mm across?"
      - "Determine whether the pipe flow is laminar or turbulent{...}."
      - "A tube with a bore of {bore_mm} mm carries {fluid}[ at {temp_c} °C]. If the mean speed is {velocity} m/s, which regime is the flow in?"
      - "Our test section is 12 m long and {bore_mm} mm in diameter. Calculate Re for {fluid} at {velocity} metres per second."
      - "Could you give me the Reynolds number{...}?"
      - "At {velocity} m/s and {temp_c} °C, will {fluid} stay laminar in a line of {bore_mm} mm?"
      - "Please classify the flow regime of {fluid} in our transfer line{...}."
      - "Re {fluid} {bore_mm}mm {velocity}m/s[ {temp_c}C]"
      - "smooth or churning in there? {fluid}, {velocity} m/s, {bore_mm} mm pipe"
      - "reynolds no.{...}"
      - "my supervisor swears the flow's turbulent, check that{...}"
      - "pushing {fluid} down {bore_mm} mm tubing at {velocity} m/s, am I past transition?"
    clauses:
      fluid: ["for {fluid}"]
      velocity: ["at a speed of {velocity} m/s"]
      bore_mm: ["in a bore of {bore_mm} mm"]
      temp_c: ["at {temp_c} °C"]
    vague: ["Is {fluid} turbulent at {velocity} m/s in my pipe?"]
    ask:
      fluid: ["Which fluid is flowing?"]
      velocity: ["How fast does it flow?"]
      bore_mm: ["What is the inside diameter?"]
    near_misses: ["What is the drag force on a sphere at 15 m/s?", "Run a CFD simulation of my wing.", "Who was Osborne Reynolds?", "What Mach number is 400 m/s at sea level?"]
    result: {reynolds: 48200, regime: turbulent}
    answers: ["Re is {reynolds}, so the flow is {regime}."]
    errors: ["The viscosity of that fluid is unknown."]
  - tool:
      name: pipeflow.friction_loss
      description: Estimates the pressure that water loses to friction along a pipe and its bends.
      parameters:
        type: object
        required: [pipe, flow_lpm]
        properties:
          pipe:
            type: object
            description: Dimensions of the pipe.
            required: [length_m, bore_mm]
            properties:
              length_m: {type: number, description: Total length in metres.}
              bore_mm: {type: number, description: Inside diameter in millimetres.}
          flow_lpm: {type: number, description: Flow rate in litres per minute.}
          elbows: {type: integer, description: Number of right-angle bends.}
    values:
      pipe.length_m: {range: [5, 400], step: 5}
      pipe.bore_mm: {range: [12, 110]}
      flow_lpm: {range: [6, 300], step: 2}
      elbows: {range: [2, 16]}
    requests:
      - "How much pressure is lost when {flow_lpm} L/min of water flows through {pipe.length_m} m of pipe with a bore of {pipe.bore_mm} mm?"
      - "Estimate the friction loss in a water line{...}."
      - "The main to cabin 5 is {pipe.bore_mm} mm inside and {pipe.length_m} metres long[, with {elbows} elbows]. What is the head loss at {flow_lpm} litres per minute?"
      - "We plan to deliver {flow_lpm} litres of water a minute. What pressure drop should we expect{...}?"
      - "Including {elbows} bends, calculate the loss along {pipe.length_m} m of {pipe.bore_mm} mm water pipe at {flow_lpm} L/min."
      - "What does the Darcy-Weisbach equation give for water{...}?"
      - "A fire hose is {pipe.length_m} m long and carries {flow_lpm} L/min. With a diameter of {pipe.bore_mm} mm, how much pressure does friction take?"
      - "head loss {flow_lpm}lpm {pipe.bore_mm}mm x {pipe.length_m}m[ {elbows} elbows]"
      - "the far tap barely dribbles, how much pressure is the pipe costing me{...}"
      - "water pipe dP{...}"
      - "{pipe.length_m} m of {pipe.bore_mm} mm hose, {flow_lpm} l/min, how many bar do I lose?"
      - "before I pick a pump I'd better know the friction loss{...}"
    clauses:
      pipe: ["over {pipe.length_m} m of {pipe.bore_mm} mm pipe", "in a pipe {pipe.bore_mm} mm wide and {pipe.length_m} m long"]
      flow_lpm: ["at {flow_lpm} L/min"]
      elbows: ["counting {elbows} elbows"]
    vague: ["What is the pipe friction loss at {flow_lpm} L/min?"]
    ask:
      pipe: ["What are the pipe's length and bore?"]
      flow_lpm: ["What is the flow rate?"]
    near_misses: ["How do I stop water hammer?", "At what pressure does 22 mm copper pipe burst?", "Send a plumber to {~street_address}.", "How long does a 900-litre tank take to drain?"]
    result: {loss_bar: 0.74, head_m: 7.5}
    answers: ["Friction takes {loss_bar} bar, or {head_m} m of head."]
    errors: ["The velocity is outside the model's range."]
  - tool:
      name: pressure_at_depths
      description: Tabulate the hydrostatic pressure at one or more depths below the surface of a liquid.
      parameters:
        type: object
        required: [depths_m, liquid]
        properties:
          depths_m: {type: array, items: {type: number}, minItems: 1, maxItems: 4, description: Depths below the surface in metres.}
          liquid: {type: string, description: "The liquid, such as seawater."}
          add_atmosphere: {type: boolean, description: Add the pressure of the air above.}
    values:
      depths_m: {range: [2, 90], values: [0.5, 1.5, 200, 1000]}
      liquid: [seawater, fresh water, brine, diesel, mercury, drilling mud, molasses, petrol, crude oil, wine, milk, liquid concrete]
    requests:
      - "What is the pressure at {depths_m} metres below the surface of {liquid}?"
      - "Tabulate the hydrostatic pressure{...}."
      - "Our probes will hang in {liquid} at {depths_m} m. What pressure must they withstand[, including the atmosphere{add_atmosphere=true}]?"
      - "Ignoring the air above{add_atmosphere=false}, calculate the pressure under {depths_m} m of {liquid}."
      - "Tank 2 is full of {liquid}. How great is the static pressure{...}?"
      - "Please work out the fluid pressure for a dive housing taken to {depths_m} metres in {liquid}."
      - "How much pressure does a column of {liquid} exert {depths_m} m down?"
      - "rho g h {liquid} {depths_m} m"
      - "how bad's the squeeze down there{...}"
      - "{depths_m} m deep, {liquid}, kPa?"
      - "static pressure under the surface{...}"
      - "sinking a camera {depths_m} m into {liquid}, wondering what pressure it'll feel"
    clauses:
      depths_m: ["at {depths_m} m down"]
      liquid: ["in {liquid}"]
      add_atmosphere: ["with atmospheric pressure added{add_atmosphere=true}", "leaving out the atmosphere{add_atmosphere=false}"]
    vague: ["What is the pressure deep down in {liquid}?"]
    ask:
      depths_m: ["At which depths?"]
      liquid: ["Which liquid is it?"]
    near_misses: ["Plan my decompression stops for a dive to 40 m.", "How deep is the Java Trench?", "Will a 12 kg oak block float?", "What is the barometer reading in {~city}?"]
    result: {max_kpa: 301.6}
    answers: ["The pressure reaches {max_kpa} kPa at the deepest point."]
    errors: ["No density is listed for that liquid."]
  - tool:
      name: slab_heat_conduction
      description: "Applies Fourier's law to a flat layer and returns the watts that pass through it."
      parameters:
        type: object
        required: [material, thickness_cm, delta_t]
        properties:
          material: {type: string, description: What the layer is made of.}
          thickness_cm: {type: number, description: Thickness of the layer in centimetres.}
          delta_t: {type: number, description: Temperature difference between its faces in kelvin.}
          area_m2: {type: number, default: 1, description: Face area in square metres. Defaults to 1.}
    values:
      material: [brick, cork, glass, mineral wool, concrete, pine, polystyrene, stainless steel, plywood, firebrick, rammed earth, aerogel]
      thickness_cm: {range: [1.5, 40], step: 0.5}
      delta_t: {range: [5, 140]}
      area_m2: {range: [2, 60]}
    requests:
      - "How much heat passes through {thickness_cm} cm of {material} with a difference of {delta_t} K across it?"
      - "Calculate the rate of conduction through a slab{...}."
      - "A wall of {material} covers {area_m2} m² and is {thickness_cm} cm thick. One face is {delta_t} K warmer than the other. What is the heat flow?"
      - "With {delta_t} kelvin between the faces, how many watts leak through {material} that is {thickness_cm} centimetres thick?"
      - "The lid of our test chamber is made of {material}. What is its conductive loss{...}?"
      - "Apply Fourier's law to a layer of {material}: the thickness is {thickness_cm} cm, and the temperature difference is {delta_t} K."
      - "We built the cold store in 1998 from {thickness_cm} cm of {material}. Please find the heat gain[ over {area_m2} square metres] at a difference of {delta_t} K."
      - "conduction {material} {thickness_cm}cm dT {delta_t}[ area {area_m2}m2]"
      - "how leaky is this panel, in watts{...}"
      - "dT {delta_t} K over {thickness_cm} cm {material}, heat flow?"
      - "watts through a flat wall{...}"
      - "thinking of lining the box with {material}, curious how much heat still gets through{...}"
    clauses:
      material: ["made of {material}"]
      thickness_cm: ["at a thickness of {thickness_cm} cm"]
      delta_t: ["with {delta_t} K between the faces"]
      area_m2: ["over {area_m2} m²"]
    vague: ["How much heat is conducted through {material}?"]
    ask:
      material: ["What is the layer made of?"]
      thickness_cm: ["How thick is it?"]
      delta_t: ["What is the temperature difference?"]
    near_misses: ["How much power does a black body radiate at 800 K?", "Get me a quote for loft insulation in {~city}.", "Is mineral wool safe to handle?", "How does a heat pipe work?"]
    result: {watts: 186}
    answers: ["About {watts} W pass through the {material}."]
    errors: ["No conductivity is listed for that material."]
  - tool:
      name: newton_cooling_time
      description: Predicts how many minutes a hot object takes to cool to a chosen temperature.
      parameters:
        type: object
        required: [start_c, target_c, ambient_c]
        properties:
          start_c: {type: number, description: Temperature of the object now in Celsius.}
          target_c: {type: number, description: Temperature to wait for in Celsius.}
          ambient_c: {type: number, description: Temperature of the surroundings in Celsius.}
          k: {type: number, default: 0.05, description: Cooling constant per minute. Defaults to 0.05.}
    values:
      start_c: {range: [70, 100]}
      target_c: {range: [32, 65]}
      ambient_c: {range: [2, 28]}
      k: {range: [0.01, 0.2], step: 0.01}
    requests:
      - "How long does coffee take to cool from {start_c} °C to {target_c} °C in a room at {ambient_c} °C?"
      - "Use Newton's law of cooling to find the waiting time{...}."
      - "The air is at {ambient_c} °C, and a casting is at {start_c} °C. When will it be down to {target_c} °C[, if k is {k} per minute]?"
      - "I can handle the mould at {target_c} degrees Celsius. It came out at {start_c}, and the workshop is at {ambient_c}. How long must I wait?"
      - "Given a cooling constant of {k} per minute and surroundings at {ambient_c} °C, find the time to fall from {start_c} °C to {target_c} °C."
      - "How many minutes will a pot of (stock|soup) need to cool{...}?"
      - "Sample 8 should drop to {target_c} °C from {start_c} °C. Please estimate the time at an ambient temperature of {ambient_c} °C."
      - "cooling time {start_c} to {target_c}, ambient {ambient_c}[, k={k}]"
      - "tea's scalding at {start_c} C, how long till it cools{...}"
      - "room {ambient_c}C, wax {start_c}C, pour at {target_c}C, how long?"
      - "minutes to cool down{...}"
      - "sick of staring at the thermometer, when's it going to hit {target_c} C{...}"
    clauses:
      start_c: ["from {start_c} °C"]
      target_c: ["down to {target_c} °C"]
      ambient_c: ["in air at {ambient_c} °C"]
      k: ["with a cooling constant of {k} per minute"]
    vague: ["How long until it cools to {target_c} °C?"]
    ask:
      start_c: ["How hot is it now?"]
      target_c: ["What temperature are you waiting for?"]
      ambient_c: ["How warm are the surroundings?"]
    near_misses: ["Does hot water really freeze faster than cold?", "Set the fridge to 4 degrees.", "Which CPU cooler is quietest?", "How long do leftovers of {~dish} keep?"]
    result: {minutes: 14}
    answers: ["It reaches {target_c} °C in about {minutes} minutes."]
    errors: ["The target is below the ambient temperature."]
  - tool:
      name: steamTables.saturation
      description: Look up properties of saturated water and steam at a given absolute pressure.
      parameters:
        type: object
        required: [pressure_bar, properties]
        properties:
          pressure_bar: {type: number, description: Absolute pressure in bar.}
          properties: {type: array, minItems: 1, maxItems: 3, items: {type: string, enum: [temperature, enthalpy, entropy, specific_volume, internal_energy]}, description: Columns of the table to return.}
    values:
      pressure_bar: {range: [0.5, 90], step: 0.5}
      properties: [{value: temperature, say: [temperature]}, {value: enthalpy, say: [enthalpy, specific enthalpy]}, {value: entropy, say: [entropy, specific entropy]}, {value: specific_volume, say: [specific volume, volume per kilogram]}, {value: internal_energy, say: [internal energy]}]
    requests:
      - "Look up the {properties} of saturated steam at {pressure_bar} bar."
      - "Please consult the saturated steam tables{...}."
      - "Boiler 3 operates at {pressure_bar} bar absolute. Could you give me the saturation {properties}?"
      - "What do the steam tables list for {properties} at {pressure_bar} bar?"
      - "I am checking a plant balance. For dry saturated steam, I need the {properties}; the pressure is {pressure_bar} bar."
      - "At a pressure of {pressure_bar} bar, report the {properties} of water on the saturation line."
      - "Would you read the saturation table for water{...}?"
      - "sat steam {pressure_bar} bar {properties}"
      - "left my steam tables at home, look something up for me{...}"
      - "{properties} @ {pressure_bar} bara, saturated steam"
      - "steam table row{...}"
      - "drum's sitting at {pressure_bar} bar, remind me of the steam's {properties}?"
    clauses:
      pressure_bar: ["at {pressure_bar} bar"]
      properties: ["for the {properties}"]
    vague: ["I need the {properties} of saturated steam."]
    ask:
      pressure_bar: ["At what pressure?"]
      properties: ["Which properties do you need?"]
    near_misses: ["What is the saturation pressure of R-134a at 5 °C?", "Schedule the boiler inspection for {~weekday}.", "How does a steam trap work?", "Who built the first steam turbine?"]
    result: {summary: "The saturated row was found.", standard: IAPWS-IF97}
    answers: ["I found the row for {pressure_bar} bar in {standard}."]
    errors: ["The pressure is above the critical point."]
