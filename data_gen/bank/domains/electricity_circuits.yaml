phrasebooks:
  - tool:
      name: divider.output_voltage
      description: Returns the unloaded voltage at the tap between two resistors in a divider.
      parameters:
        type: object
        required: [supply, r_top, r_bottom]
        properties:
          supply: {type: number, description: Voltage across the whole divider in volts.}
          r_top: {type: integer, description: "Resistor between supply and tap, in ohms (4.7k is 4700)."}
          r_bottom: {type: integer, description: "Resistor between tap and ground, in ohms."}
    values:
      supply: {range: [3, 48], values: [3.3, 3.7, 4.2, 13.8]}
      r_top: {range: [100, 990], step: 10, values: [{value: 4700, say: [4.7k, 4.7 thousand]}, {value: 10000, say: [10k]}, {value: 33000, say: [33k]}, {value: 1000000, say: [1 million]}]}
      r_bottom: {range: [50, 900], step: 10, values: [{value: 2200, say: [2.2k]}, {value: 6800, say: [6.8k]}, {value: 15000, say: [15k, 15 thousand]}]}
    requests:
      - "A voltage divider has {r_top} ohms on top and {r_bottom} ohms to ground. What is its output with a supply of {supply} V?"
      - "(Calculate|Determine) the output of a resistive divider{...}."
      - "I am feeding {supply} volts into a divider ahead of pin 14. The lower resistor is {r_bottom} ohms and the upper is {r_top} ohms. What will the pin see?"
      - "What voltage appears at the (tap|junction) of a divider{...}?"
      - "Please find the voltage across {r_bottom} ohms to ground when it is fed from {supply} V through {r_top} ohms."
      - "Given an input of {supply} V, an upper leg of {r_top} ohms and a lower leg of {r_bottom} ohms, what is Vout?"
      - "Our sensor board scales down a rail of {supply} V. With {r_bottom} ohms on the ground side and {r_top} ohms on the rail side, what comes out?"
      - "vout? vin {supply}, rtop {r_top}, rbot {r_bottom}"
      - "divider output[ pls]{...}"
      - "I'd hate to fry the ADC, so what does my divider put out{...}?"
      - "{r_top} ohms over {r_bottom} ohms on {supply}V, tap voltage"
      - "got {r_bottom} ohms at the bottom of a potential divider, what should my meter read across it{...}"
    clauses:
      supply: ["with {supply} V going in", "on a supply of {supply} volts"]
      r_top: ["with {r_top} ohms as the upper resistor"]
      r_bottom: ["with {r_bottom} ohms down to ground"]
    vague: ["What does a divider give from {supply} V with {r_top} ohms on top?"]
    ask:
      supply: ["What is the input voltage?"]
      r_top: ["What is the upper resistor?"]
      r_bottom: ["Which resistor goes to ground?"]
    near_misses: ["Why does a voltage divider sag under load?", "What is the gain of an inverting op-amp with 47k of feedback and a 10k input resistor?", "Draw me a schematic of a Wheatstone bridge.", "Order {~count} trimmer potentiometers for the lab."]
    result: {vout: 2.87}
    answers: ["The tap sits at {vout} V."]
    errors: ["Both resistances must be positive."]
  - tool:
      name: led_series_resistor
      description: Pick the current-limiting resistor for one LED or a string of them.
      parameters:
        type: object
        required: [supply_v, forward_v]
        properties:
          supply_v: {type: number, description: Voltage of the power source.}
          forward_v: {type: number, description: Forward voltage of a single LED.}
          current_ma: {type: integer, default: 20, description: Target current in milliamps. Defaults to 20.}
          round_to_stock: {type: boolean, description: Round up to a standard resistor value.}
    values:
      supply_v: {range: [5, 36], values: [4.5, 7.4, 13.8]}
      forward_v: {range: [1.6, 3.6], step: 0.1}
      current_ma: {range: [2, 60]}
    requests:
      - "Which resistor do I need for an LED with a forward voltage of {forward_v} V on a supply of {supply_v} V?"
      - "Size the series resistor for an indicator LED{...}."
      - "The datasheet lists {forward_v} volts across the LED. I want to drive it at {current_ma} mA from {supply_v} volts. What resistor should I use?"
      - "My model railway runs on {supply_v} V, and the signal LED drops {forward_v} V. Please choose a resistor[ and round it to a standard value{round_to_stock=true}]."
      - "What is the exact, unrounded{round_to_stock=false} resistance that protects an LED{...}?"
      - "Calculate a current-limiting resistor for a 5 mm LED, given a source of {supply_v} V and a forward drop of {forward_v} V."
      - "To hold an LED of {forward_v} V at {current_ma} milliamps, how much resistance belongs between it and a battery of {supply_v} V?"
      - "led resistor vs={supply_v} vf={forward_v}[ {current_ma}mA]"
      - "just popped my third LED, what resistor should it have had{...}"
      - "Vf {forward_v}, {supply_v}V rail, LED dropper value?"
      - "what goes in series with the LED in my (costume|dashboard){...}?"
      - "nearest stock{round_to_stock=true} resistor for a {forward_v}V LED off {supply_v}V"
    clauses:
      supply_v: ["when powered from {supply_v} V"]
      forward_v: ["if the LED drops {forward_v} V", "with a forward voltage of {forward_v} volts"]
      current_ma: ["at {current_ma} mA"]
      round_to_stock: ["rounded to a value I can buy{round_to_stock=true}", "without rounding{round_to_stock=false}"]
    vague: ["I need a resistor for an LED on {supply_v} volts."]
    ask:
      supply_v: ["What voltage powers it?"]
      forward_v: ["What is the LED's forward voltage?"]
    near_misses: ["Which leg of an LED is the anode?", "How many lumens does a 9 W LED bulb give?", "Write an Arduino sketch that blinks an LED {~small_count} times.", "Who invented the blue LED?"]
    result: {ohms: 330, rating_w: 0.25}
    answers: ["Use {ohms} ohms, rated for {rating_w} W."]
    errors: ["The supply must exceed the forward voltage."]
  - tool:
      name: filter.rc_cutoff
      description: Computes the corner frequency of a first-order filter made from a resistor and a capacitor.
      parameters:
        type: object
        required: [resistance_kohm, capacitance_nf]
        properties:
          resistance_kohm: {type: number, description: The resistance in kilohms.}
          capacitance_nf: {type: number, description: The capacitance in nanofarads.}
          topology: {type: string, enum: [lowpass, highpass], description: "Filter arrangement, if known."}
    values:
      resistance_kohm: {range: [1, 220], values: [2.2, 4.7, 6.8]}
      capacitance_nf: {range: [2, 680], values: [1.5, 3.3]}
      topology: [{value: lowpass, say: [low-pass, low pass, treble-cut]}, {value: highpass, say: [high-pass, high pass, bass-cut]}]
    requests:
      - "What is the cutoff frequency of a [{topology} ]filter built from {resistance_kohm} kΩ and {capacitance_nf} nF?"
      - "(Find|Compute) the corner frequency of an RC network{...}."
      - "A capacitor of {capacitance_nf} nF is paired with a resistor of {resistance_kohm} kilohms. Where is the -3 dB point?"
      - "I am modifying a guitar pedal. Its {topology} stage uses {capacitance_nf} nanofarads and {resistance_kohm} kΩ; at what frequency does it roll off?"
      - "Could you tell me the half-power frequency of my filter{...}?"
      - "In exercise 7, R is {resistance_kohm} kΩ and C is {capacitance_nf} nF. Determine the break frequency."
      - "Please check where a passive {topology} filter begins to attenuate{...}."
      - "fc {resistance_kohm}k {capacitance_nf}nF[ {topology}]"
      - "rc corner{...}"
      - "swapped the cap to {capacitance_nf} nF and kept the {resistance_kohm}k, where's the knee now?"
      - "my preamp sounds odd, wondering where its filter cuts off{...}"
      - "{capacitance_nf}n with {resistance_kohm}k rolls off at how many Hz"
    clauses:
      resistance_kohm: ["with a resistor of {resistance_kohm} kΩ"]
      capacitance_nf: ["with a capacitor of {capacitance_nf} nF"]
      topology: ["wired as a {topology}"]
    vague: ["What is the RC cutoff with {capacitance_nf} nF?"]
    ask:
      resistance_kohm: ["What is the resistance in kilohms?"]
      capacitance_nf: ["What is the capacitance in nanofarads?"]
    near_misses: ["Design a sixth-order Chebyshev filter with 1 dB of ripple.", "How much energy does a 470 µF capacitor store at 35 V?", "Why do electrolytic capacitors bulge?", "Remove the hum from {~file_name}."]
    result: {cutoff_hz: 723.4}
    answers: ["The corner is at {cutoff_hz} Hz."]
    errors: ["Capacitance must be greater than zero."]
  - tool:
      name: filter.lc_resonance
      description: Computes the frequency at which an inductor and a capacitor resonate together.
      parameters:
        type: object
        required: [inductance_uh, capacitance_pf]
        properties:
          inductance_uh: {type: number, description: The inductance in microhenries.}
          capacitance_pf: {type: number, description: The capacitance in picofarads.}
          loss_ohms: {type: number, description: "Series loss resistance, used to report the Q factor."}
    values:
      inductance_uh: {range: [2, 470], values: [0.33, 2.2, 6.8]}
      capacitance_pf: {range: [10, 820], step: 5}
      loss_ohms: {range: [0.5, 20], step: 0.5}
    requests:
      - "At what frequency does a coil of {inductance_uh} µH resonate with {capacitance_pf} pF?"
      - "Calculate the resonant frequency of a tank circuit{...}."
      - "My crystal radio's tuning capacitor is set to {capacitance_pf} picofarads, and the coil measures {inductance_uh} microhenries. What frequency is it tuned to?"
      - "A series circuit contains {loss_ohms} ohms, {inductance_uh} µH and {capacitance_pf} pF. Find its resonance and Q."
      - "Where will an antenna trap resonate{...}?"
      - "I wound 35 turns and measured {inductance_uh} µH. With {capacitance_pf} pF across the winding, what is the natural frequency?"
      - "Determine the frequency at which the reactances of {capacitance_pf} pF and {inductance_uh} µH cancel."
      - "f0 L={inductance_uh}uH C={capacitance_pf}pF[ R={loss_ohms}]"
      - "LC resonance{...}"
      - "no idea what my oscillator's going to ring at{...}"
      - "{capacitance_pf} pF + {inductance_uh} uH, tuned to what?"
      - "can you work out where this tuned circuit peaks{...}"
    clauses:
      inductance_uh: ["with an inductor of {inductance_uh} µH"]
      capacitance_pf: ["using {capacitance_pf} pF of capacitance"]
      loss_ohms: ["allowing for {loss_ohms} ohms of loss"]
    vague: ["Where does my coil of {inductance_uh} µH resonate?"]
    ask:
      inductance_uh: ["What is the inductance?"]
      capacitance_pf: ["How many picofarads is the capacitor?"]
    near_misses: ["How many turns on a T50-2 toroid give 4 µH?", "Explain how a Colpitts oscillator starts up.", "Which amateur bands are open on {~weekday} night?", "What is the skin depth of copper at 14 MHz?"]
    result: {frequency_mhz: 3.56}
    answers: ["It resonates at {frequency_mhz} MHz."]
    errors: ["Inductance must be positive."]
  - tool:
      name: decodeResistorBands
      description: Reads the colour bands painted on a resistor and gives its value and tolerance.
      parameters:
        type: object
        required: [bands]
        properties:
          bands: {type: array, items: {type: string}, minItems: 3, maxItems: 5, description: Lower-case band colours in reading order.}
    values:
      bands: [black, brown, red, orange, yellow, green, blue, violet, grey, white, gold, silver]
    requests:
      - "What is the value of a resistor whose bands are {bands}?"
      - "Please decode this resistor colour code: {bands}."
      - "R12 on my amplifier is scorched, but I can still see {bands}. What should replace it?"
      - "From left to right, the stripes read {bands}. How many ohms is that?"
      - "Identify the resistor{...}."
      - "I found {~count} loose resistors marked {bands}. Could you tell me their value?"
      - "Which resistance and tolerance do the colours {bands} stand for?"
      - "resistor {bands}"
      - "never could remember the colour code, what's this one{...}"
      - "{bands} = how many ohms"
      - "meter's dead so I need to read a resistor by eye{...}"
      - "tiny beige thing with {bands} rings, what resistance is it?"
    clauses:
      bands: ["with the bands {bands}", "striped {bands}"]
    vague: ["Can you read the stripes on this resistor for me?"]
    ask:
      bands: ["Which colours are the bands, in order?"]
    near_misses: ["What does the marking 104 mean on a ceramic capacitor?", "Which wire colour is neutral in {~country}?", "Give me the pinout of a 555 timer.", "How are wirewound resistors manufactured?"]
    result: {ohms: 4700, tolerance: "5%"}
    answers: ["That is {ohms} ohms, with a tolerance of {tolerance}."]
    errors: ["Those colours do not form a valid code."]
  - tool:
      name: cable_voltage_drop
      description: Estimate how many volts are lost along a cable of a known cross-section.
      parameters:
        type: object
        required: [length_m, amps, area_mm2]
        properties:
          length_m: {type: number, description: One-way length of the run in metres.}
          amps: {type: number, description: Load current in amperes.}
          area_mm2: {type: number, description: Conductor cross-section in square millimetres.}
          metal: {type: string, enum: [Cu, Al], default: Cu, description: Conductor metal as a chemical symbol.}
    values:
      length_m: {range: [3, 180]}
      amps: {range: [2, 80]}
      area_mm2: [0.75, 1, 1.5, 2.5, 4, 6, 10, 16, 25, 35, 50, 70]
      metal: [{value: Cu, say: [copper]}, {value: Al, say: [aluminium, aluminum]}]
    requests:
      - "How much voltage is lost over {length_m} metres of {area_mm2} mm² [{metal} ]cable carrying {amps} A?"
      - "Calculate the voltage drop on a feeder{...}."
      - "The workshop draws {amps} amps and stands {length_m} m from the house. The buried cable is {area_mm2} mm². What is the drop?"
      - "We have already installed {area_mm2} mm² conductors on circuit 4. How many volts will they lose{...}?"
      - "For a current of {amps} A in {metal} wire of {area_mm2} square millimetres, find the drop over a run of {length_m} m."
      - "Could you estimate the volts lost in an extension lead{...}?"
      - "An inspector queried our run of {length_m} metres. Please work out its voltage drop at {amps} A on {area_mm2} mm² cable."
      - "vdrop {area_mm2}mm2 {length_m}m {amps}A[ {metal}]"
      - "lights go dim at the far end, how much is the wire eating{...}"
      - "{amps} amps down {length_m} m of {area_mm2} sq mm, what sag do I get"
      - "volt drop check{...}"
      - "the van's fridge lead is {area_mm2} mm² and {length_m} m long, losing how many volts at {amps} A?"
    clauses:
      length_m: ["over {length_m} metres"]
      amps: ["at a load of {amps} A"]
      area_mm2: ["with a cross-section of {area_mm2} mm²"]
      metal: ["with {metal} conductors"]
    vague: ["What is the voltage drop over {length_m} m of cable?"]
    ask:
      length_m: ["How long is the run?"]
      amps: ["How much current does it carry?"]
      area_mm2: ["What is the cable's cross-section?"]
    near_misses: ["How deep must armoured cable be buried?", "What does a 100 m drum of cable weigh?", "Find me an electrician in {~city}.", "Locate the break in my garden cable."]
    result: {drop_v: 4.3}
    answers: ["The run of {length_m} m loses about {drop_v} V."]
    errors: ["That current exceeds the cable's rating."]
  - tool:
      name: recommend_cable_size
      description: "Selects the smallest conductor that can carry a load safely, given the run and its installation."
      parameters:
        type: object
        required: [circuit]
        properties:
          circuit:
            type: object
            description: The circuit to be wired.
            required: [amps, volts, length_m]
            properties:
              amps: {type: number, description: Design current in amperes.}
              volts: {type: integer, description: "Nominal system voltage, such as 230."}
              length_m: {type: number, description: Distance to the load in metres.}
          max_drop: {type: number, description: Allowed voltage drop as a fraction from 0 to 1.}
          buried: {type: boolean, description: Whether the cable runs underground.}
    values:
      circuit.amps: {range: [6, 100], step: 2}
      circuit.volts: [12, 24, 36, 48, 110, 120, 208, 220, 230, 240, 400, 480]
      circuit.length_m: {range: [4, 150]}
      max_drop: [{value: 0.01, say: ["1%"]}, {value: 0.02, say: ["2%", two percent]}, {value: 0.025, say: ["2.5%"]}, {value: 0.03, say: ["3%", 3 percent]}, {value: 0.04, say: ["4%"]}, {value: 0.05, say: ["5%", five percent]}]
    requests:
      - "What size of cable do I need for {circuit.amps} A at {circuit.volts} V over {circuit.length_m} metres?"
      - "Recommend a conductor size for a new circuit{...}."
      - "The pump is {circuit.length_m} m from the panel and takes {circuit.amps} amps at {circuit.volts} volts. Which wire should I buy[ to keep the drop under {max_drop}]?"
      - "I am trenching a cable underground{buried=true} to the barn. How thick must it be for {circuit.volts} V, {circuit.amps} A and {circuit.length_m} m?"
      - "Our specification allows a drop of {max_drop}. Please size a feeder of {circuit.length_m} metres for {circuit.amps} A on a system of {circuit.volts} V."
      - "Which is the thinnest cable that is safe{...}?"
      - "Unit 9 needs a supply of {circuit.volts} V rated at {circuit.amps} A. Select the cross-section for a route of {circuit.length_m} m."
      - "wire size {circuit.volts}V {circuit.amps}A {circuit.length_m}m[ max drop {max_drop}]"
      - "standing in the cable aisle, which thickness do I grab{...}"
      - "{circuit.length_m} m above ground{buried=false}, {circuit.amps} amps, {circuit.volts} volts, what gauge?"
      - "size my cable{...}"
      - "don't want the wiring to melt. {circuit.amps} A on {circuit.volts} V, {circuit.length_m} m away, how fat should it be"
    clauses:
      circuit: ["for {circuit.amps} A at {circuit.volts} V over {circuit.length_m} m", "for a run of {circuit.length_m} metres at {circuit.volts} volts and {circuit.amps} amps"]
      max_drop: ["with no more than {max_drop} lost"]
      buried: ["laid underground{buried=true}", "run above ground{buried=false}"]
    vague: ["What size of cable should go to my shed?"]
    ask:
      circuit: ["What are the current, the voltage and the length of the run?"]
    near_misses: ["How many cables fit in a 25 mm conduit?", "Why does my breaker trip when it rains?", "How do I wire a two-way switch?", "What is scrap copper fetching in {~city}?"]
    result: {area_mm2: 10, awg: 7}
    answers: ["Use at least {area_mm2} mm²."]
    errors: ["No listed conductor meets that limit."]
  - tool:
      name: transformer_secondary_turns
      description: Work out the secondary winding that an ideal transformer needs for a desired output voltage.
      parameters:
        type: object
        required: [primary_turns, v_in, v_out]
        properties:
          primary_turns: {type: integer, description: Number of turns on the primary.}
          v_in: {type: number, description: RMS volts applied to the primary.}
          v_out: {type: number, description: RMS volts wanted from the secondary.}
          center_tap: {type: boolean, description: Also report where to place a centre tap.}
    values:
      primary_turns: {range: [80, 2400], step: 20}
      v_in: {range: [100, 480], step: 5}
      v_out: {range: [5, 60], values: [6.3, 12.6, 600, 900, 2000]}
    requests:
      - "A transformer has {primary_turns} primary turns. How many secondary turns convert {v_in} V to {v_out} V?"
      - "Find the number of turns for the secondary winding{...}."
      - "I need {v_out} volts from a supply of {v_in} volts, and the primary has {primary_turns} turns. How many turns should I wind?"
      - "The mains here is {v_in} V at 50 Hz. With {primary_turns} turns on the input side, what winding gives {v_out} V?"
      - "How many turns does the output coil of an ideal transformer need{...}?"
      - "Please calculate a centre-tapped{center_tap=true} secondary of {v_out} V for a primary of {primary_turns} turns on {v_in} V."
      - "If {primary_turns} turns correspond to {v_in} V on this core, how many correspond to {v_out} V?"
      - "Ns? Np={primary_turns} Vp={v_in} Vs={v_out}"
      - "rewinding an old toroid, how many wraps go on the secondary{...}"
      - "{v_in}V in {v_out}V out, primary {primary_turns}t, secondary?"
      - "secondary turn count[ please]{...}"
      - "want {v_out} V out of this transformer but lost my winding notes, how many turns{...}"
    clauses:
      primary_turns: ["with {primary_turns} turns on the primary"]
      v_in: ["from an input of {v_in} V"]
      v_out: ["for an output of {v_out} V"]
      center_tap: ["with a centre tap{center_tap=true}", "with no tap{center_tap=false}"]
    vague: ["How many secondary turns take {v_in} V to {v_out} V?"]
    ask:
      primary_turns: ["How many turns are on the primary?"]
      v_in: ["What is the input voltage?"]
      v_out: ["What output voltage do you want?"]
    near_misses: ["Why do transformers hum?", "Estimate the core loss of a 50 kVA transformer.", "Report a sparking transformer at {~street_address}.", "Do I need a plug adapter in {~country}?"]
    result: {secondary_turns: 96}
    answers: ["Wind {secondary_turns} turns for {v_out} V."]
    errors: ["The winding would be less than one turn."]
  - tool:
      name: power_factor_correction
      description: This endpoint sizes the capacitor bank in kVAR that raises a site's power factor.
      parameters:
        type: object
        required: [load_kw, present_pf]
        properties:
          load_kw: {type: number, description: Real power of the load in kilowatts.}
          present_pf: {type: number, description: "Existing power factor, from 0 to 1."}
          target_pf: {type: number, default: 0.95, description: "Desired power factor, from 0 to 1. Defaults to 0.95."}
    values:
      load_kw: {range: [10, 900], step: 5}
      present_pf: {range: [0.55, 0.87], step: 0.01, values: [{value: 0.7, say: ["70%"]}, {value: 0.82, say: [82 percent]}]}
      target_pf: {range: [0.9, 0.99], step: 0.01, values: [{value: 1, say: [unity]}]}
    requests:
      - "How many kVAR will raise a load of {load_kw} kW from a power factor of {present_pf} to {target_pf}?"
      - "Size a power factor correction bank{...}."
      - "Our plant draws {load_kw} kilowatts at a power factor of {present_pf}. How large a capacitor bank do we need?"
      - "The utility fined us {~money_amount} dollars for a power factor of {present_pf}. What correction does a load of {load_kw} kW require?"
      - "We must reach a power factor of {target_pf}, and we are at {present_pf} today. Calculate the compensation for {load_kw} kW."
      - "What reactive compensation should the (mill|bakery) install{...}?"
      - "Please specify correction capacitors for a motor that takes {load_kw} kW at {present_pf} lagging."
      - "pfc {load_kw}kW pf {present_pf}[ -> {target_pf}]"
      - "kvar needed{...}"
      - "our cos phi is a sorry {present_pf} on {load_kw} kW, how much capacitance fixes that?"
      - "boss wants the reactive charges gone, what bank do I order{...}"
      - "get me to {target_pf} pf from {present_pf}, {load_kw} kW site"
    clauses:
      load_kw: ["for a load of {load_kw} kW"]
      present_pf: ["with the power factor now at {present_pf}"]
      target_pf: ["aiming for {target_pf}"]
    vague: ["Size the correction capacitors for our load of {load_kw} kW."]
    ask:
      load_kw: ["What is the load in kilowatts?"]
      present_pf: ["What is the power factor now?"]
    near_misses: ["Who coined the term reactive power?", "Measure the harmonic distortion on panel {~small_count}.", "What is the slip of a four-pole motor at 1440 rpm?", "Switch our factory to a cheaper tariff."]
    result: {kvar: 62.5}
    answers: ["You need about {kvar} kVAR."]
    errors: ["The target must exceed the present power factor."]
  - tool:
      name: bench.psu.set_output
      description: Program the voltage and current limit on one channel of the laboratory power supply.
      parameters:
        type: object
        required: [channel, volts]
        properties:
          channel: {type: integer, minimum: 1, maximum: 4, description: Output channel from 1 to 4.}
          volts: {type: number, description: Voltage setpoint in volts.}
          limit_amps: {type: number, description: Current limit in amperes.}
          label: {type: string, description: Text to show beside the channel on the display.}
    values:
      channel: {range: [1, 4]}
      volts: {range: [1.5, 30], step: 0.5, values: [1.8, 3.3]}
      limit_amps: {range: [0.1, 3], step: 0.1}
      label: [logic rail, motor driver, VCC, fan test, heater, bias, sensor board, AVDD, relay coil, prototype B, backlight, DUT]
    requests:
      - "Set channel {channel} of the bench supply to {volts} V[ with a limit of {limit_amps} A]."
      - "Please program the laboratory power supply{...}."
      - "Revision 3 of the board is connected to output {channel}. Could you give it {volts} volts?"
      - "Apply {volts} V on channel {channel}, and label it \"{label}\"."
      - "The prototype must not draw more than {limit_amps} amps. Configure {volts} volts on supply channel {channel} with that limit."
      - "Would you change the output of the PSU{...}?"
      - "For the next measurement, I need {volts} V from channel {channel}. Please set that up."
      - "psu ch{channel} {volts}V[ {limit_amps}A]"
      - "hands are full of probes, dial in the supply for me{...}"
      - "{volts} volts on number {channel} of the bench unit[, call it {label}]"
      - "bench supply, channel {channel}, set it{...}"
      - "let's try {volts} V on output {channel} and see if it boots"
    clauses:
      channel: ["on channel {channel}"]
      volts: ["to {volts} V"]
      limit_amps: ["limited to {limit_amps} A"]
      label: ["labelled '{label}'"]
    vague: ["Set the bench supply to {volts} volts."]
    ask:
      channel: ["Which channel?"]
      volts: ["What voltage should I set?"]
    near_misses: ["Capture the waveform on oscilloscope channel 2.", "When is the bench supply due for calibration?", "Set the signal generator to a 10 kHz square wave.", "Are linear supplies quieter than switching ones?"]
    result: {mode: constant voltage}
    answers: ["Channel {channel} is at {volts} V in {mode} mode."]
    errors: ["The supply's front panel is locked."]
