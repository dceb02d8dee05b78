phrasebooks:
  - tool:
      name: kinematics.speed_after
      description: Final speed of a body under constant acceleration.
      parameters:
        type: object
        required: [acceleration, time]
        properties:
          acceleration: {type: number, description: Acceleration in m/s^2.}
          time: {type: number, description: Duration in seconds.}
          initial_speed: {type: number, default: 0, description: Starting speed in m/s.}
    values:
      acceleration: {range: [0.5, 14], step: 0.5, values: [9.8, 9.81, 1.62]}
      time: {range: [2, 60]}
      initial_speed: {range: [2, 45]}
    requests:
      - "final velocity a={acceleration} t={time}[ u={initial_speed}]"
      - "How fast is a (car|train|cart) going{...}?"
      - "A (bike|sled) starts from rest{initial_speed=0} and accelerates at {acceleration} m/s^2 for {time} seconds. What speed does it reach?"
      - "(find|calculate) the final (speed|velocity){...}"
      - "{time} seconds at {acceleration} m/s² gets you to what speed?"
      - "I'm doing {initial_speed} m/s and floor it for {time} s. What's my speed afterwards{...}?"
      - "use v = u + at{...}"
      - "After {time} seconds, what velocity does a rocket have{...}?"
      - "Something gains {acceleration} m/s every second. How quick is it after {time} seconds?"
      - "My physics worksheet wants the end speed of a trolley{...}"
      - "Initial speed {initial_speed} m/s, time {time} s, acceleration {acceleration} m/s2. Solve for v."
      - "(Can|Could) you tell me the speed a plane reaches on the runway{...}?"
      - "speed reached when accelerating at {acceleration} metres per second squared{...}"
      - "(speed|velocity) after {time}[ ]s[,] {acceleration} m/s2[, initial {initial_speed} m/s]"
      - "(what's|what is|what will be) the (final|end|resulting) (speed|velocity) of (an object|a bus|a skier){...}?"
      - "(compute|determine|work out|get) the (velocity|speed) (a car|a particle|a runner) (ends up with|reaches){...}"
      - "{acceleration} m/s^2[,] {time} (s|sec|seconds)[,] (final speed|how fast|end velocity)[?]"
      - "A (motorcycle|tram|boat) (travelling|moving) at {initial_speed} m/s accelerates uniformly at {acceleration} m/s² for {time} seconds. (Calculate|Determine) its final (velocity|speed)."
      - "(I need|I want|I'd like) [to know ]the final (velocity|speed)[ for my homework]{...}"
      - "(object|body|car) (accelerate|is accelerating) {acceleration} m/s2 (during|for) {time} seconds[,] (what|how much) is [the ]speed"
      - "(from rest|starting still|from a dead stop){initial_speed=0}, how fast (am I|is it|are you) (going|moving){...}?"
      - "(dropped|released){initial_speed=0} (ball|stone|coin)[,] (gravity|g =) {acceleration} m/s^2[,] (speed|velocity) after {time} (s|seconds)?"
      - "(solve for|find|give me) (v|vf|v final) (given|with|when) [v0 = {initial_speed}, ]a = {acceleration}(,| and) t = {time}"
      - "(Given|Assuming) a constant acceleration of {acceleration} meters per second squared (lasting|sustained for) {time} seconds, what (velocity|speed) is (attained|reached)[ from an initial {initial_speed} m/s]?"
      - "how (fast|quickly) (will|would) (a scooter|an elevator|a drone) be (moving|travelling)[ at the end]{...}?"
    clauses:
      acceleration: ["with an acceleration of {acceleration} m/s^2", "accelerating at {acceleration} m/s²", "if it accelerates at {acceleration} m/s2", "when a is {acceleration} m/s^2"]
      time: ["after {time} (seconds|s)", "once {time} seconds have passed", "over {time} s"]
      initial_speed: ["starting at {initial_speed} m/s", "from a standstill{initial_speed=0}", "with an initial velocity of {initial_speed} m/s", "if it was already doing {initial_speed} m/s"]
    vague: ["how fast is it going after {time} seconds", "final speed at {acceleration} m/s^2"]
    ask:
      acceleration: ["What's the acceleration?"]
      time: ["For how many seconds does it accelerate?"]
    near_misses: ["read my phone's accelerometer", "how fast am I driving right now", "track the trolley in my lab video", "(work out|find) the braking distance of a (car|truck) on a wet road", "(plot|draw) a velocity-time graph for my (report|lab write-up)"]
    result: {final_speed: "{~speed}"}
    answers: ["It reaches {final_speed} m/s.", "After {time} seconds the speed is {final_speed} m/s."]
    errors: ["Time must be positive."]

  - tool:
      name: projectile_flight
      description: Range and flight time of a launched object without air resistance.
      parameters:
        type: object
        required: [speed_mps, angle_deg]
        properties:
          speed_mps: {type: number, description: Launch speed in m/s.}
          angle_deg: {type: number, minimum: 0, maximum: 90, description: Angle above the horizontal.}
          height_m: {type: number, description: Launch height in metres.}
          world: {type: string, enum: [earth, moon, mars], default: earth, description: Whose gravity applies.}
    values:
      speed_mps: {range: [5, 120]}
      angle_deg: {range: [5, 85]}
      height_m: {range: [1.5, 60], step: 0.5}
      world: [{value: earth, say: [Earth]}, {value: moon, say: [the Moon, the lunar surface]}, {value: mars, say: [Mars, the red planet]}]
    requests:
      - "projectile {speed_mps} m/s {angle_deg} (deg|degrees)"
      - "How far (does|will) a (ball|cannonball|stone) fly{...}?"
      - "I kick a football at {angle_deg} degrees and {speed_mps} m/s. Where does it land?"
      - "(calculate|find) the range of a projectile{...}"
      - "A rock is thrown horizontally{angle_deg=0} off a {height_m} m cliff at {speed_mps} m/s. How far out does it hit?"
      - "On {world}, how far would a golf ball go{...}?"
      - "{speed_mps} m/s launch, how long is it in the air{...}?"
      - "We built a (catapult|trebuchet) for the science fair and want to predict its range{...}"
      - "hang time for something fired straight up{angle_deg=90} at {speed_mps} metres per second"
      - "(simulate|model) a throw{...}"
      - "With the barrel raised {angle_deg}° and a muzzle speed of {speed_mps} m/s, what distance do I get[ on {world}]?"
      - "What's the flight time of an arrow{...}?"
      - "From {height_m} metres up I launch a water balloon. Tell me where it comes down{...}."
      - "(range|distance|flight time)[ for] {angle_deg}(°| deg| degrees)[,] {speed_mps} m/s[, height {height_m} m][, {world}]"
      - "(where|how far away) (does|will|would) (a javelin|a baseball|a shell) (land|come down){...}?"
      - "(compute|determine|work out|get) the (horizontal distance|time of flight|range) (of|for) (a thrown ball|a launched object|a cannon shot){...}"
      - "A (projectile|ball|stone) is (launched|fired) at {speed_mps} m/s, {angle_deg} degrees above the horizontal[, from a platform {height_m} m high]. Neglecting air resistance, (calculate|determine) its (range|time of flight)."
      - "(I need|I want|I'd like) [to know ]how (far|long) (my rocket|a tennis ball|the dart) (flies|travels){...}"
      - "(throw|shoot|launch) (ball|stone) {speed_mps} m/s (angle|with angle) {angle_deg}[,] how (far|much distance) it (go|goes)"
      - "(projectile motion|trajectory problem|ballistics)(:|,|) (v0|speed) {speed_mps} m/s, (theta|angle) {angle_deg}[, h {height_m} m]"
      - "(if|suppose|say) an astronaut on {world} (throws|tosses|hurls) a (rock|wrench) at {speed_mps} m/s and {angle_deg} degrees, how far does it (go|get)?"
      - "how many (seconds|secs) (until|before) (a ball|a flare|a pebble) (hits the ground|lands){...}?"
      - "{height_m} (m|metre|meter) (tower|roof|ledge), {speed_mps} m/s, {angle_deg} degrees[ up]. (Range|Landing distance|Air time)?"
      - "(what's|what is) (a shot put's|a stone's|the projectile's) (range|flight time) at {angle_deg}° and {speed_mps} (m/s|meters per second)[ on {world}]?"
      - "(a marble|a puck|a toy car) (rolls|slides|shoots) (horizontally|dead level){angle_deg=0} off a {height_m} m (wall|ledge|platform) at {speed_mps} m/s[ on {world}], (where does it land|how long does it fall)?"
    clauses:
      speed_mps: ["launched at {speed_mps} m/s", "at a speed of {speed_mps} m/s", "with an initial velocity of {speed_mps} m/s", "leaving at {speed_mps} meters per second"]
      angle_deg: ["at {angle_deg} degrees", "angled {angle_deg}° upward", "with a launch angle of {angle_deg} degrees", "aimed {angle_deg} degrees above horizontal"]
      height_m: ["from a height of {height_m} m", "starting {height_m} metres above the ground", "off a {height_m} m platform"]
      world: ["on {world}", "under the gravity of {world}", "if this happens on {world}"]
    vague: ["how far does a ball thrown at {speed_mps} m/s go", "projectile range at {angle_deg} degrees"]
    ask:
      speed_mps: ["What's the launch speed?"]
      angle_deg: ["At what angle is it launched?"]
    near_misses: ["what's the wind doing at the launch field", "order a model rocket kit", "when is the next rocket launch", "(find|work out) the drag coefficient of a (golf ball|shuttlecock)", "(make|render) an animation of a (cannonball|thrown ball) for my class"]
    result: {range_m: "{~distance}", flight_s: 4.3}
    answers: ["It lands {range_m} m away after {flight_s} s.", "Launched at {angle_deg} degrees, it travels {range_m} m."]
    errors: ["The launch speed must be positive."]

  - tool:
      name: kineticEnergyOf
      description: Kinetic energy of a moving mass.
      parameters:
        type: object
        required: [massKg, speed]
        properties:
          massKg: {type: number, description: Mass in kilograms.}
          speed: {type: number, description: Speed in m/s.}
          outputUnit: {type: string, enum: [J, kJ, cal], default: J, description: Unit of the result.}
    values:
      massKg: {range: [2, 1800], values: [0.145, 0.5, 1.2, 7.5, 70]}
      speed: {range: [2, 90]}
      outputUnit: [{value: J, say: [joules]}, {value: kJ, say: [kilojoules, kJ]}, {value: cal, say: [calories]}]
    requests:
      - "KE {massKg} kg {speed} m/s"
      - "(What's|Find|Calculate) the kinetic energy of an object{...}"
      - "How much energy does {massKg} kg carry at {speed} m/s{...}?"
      - "half m v squared{...}"
      - "{massKg} kilos moving at {speed} metres a second, how many {outputUnit} is that?"
      - "The brakes have to stop {massKg} kg from {speed} m/s. How much energy must they absorb?"
      - "At {speed} m/s, what's the energy of motion{...}?"
      - "I need the impact energy for my crash barrier project{...}"
      - "Give me, in {outputUnit}, the kinetic energy of a body{...}."
      - "v={speed} m/s, m={massKg} kg, Ek=?"
      - "(Could|Can) you check my kinetic energy answer by working it out{...}?"
      - "A {massKg} kg lump is hurtling along at {speed} m/s. How much of a wallop is that in energy terms?"
      - "work needed to get {massKg} kg up to {speed} m/s from rest{...}"
      - "kinetic energy[ of| for] {massKg}[ ]kg[,] [at ]{speed}[ ]m/s[ in {outputUnit}]"
      - "(compute|determine|work out|get) the (KE|kinetic energy) of (a moving body|a cart|a projectile){...}"
      - "{speed} m/s[,] {massKg} (kg|kilos|kilograms)[,] (KE|kinetic energy|energy)[ in {outputUnit}][?]"
      - "An object (of mass|weighing) {massKg} kilograms (travels|moves) at a (constant|steady) {speed} meters per second. (Calculate|Determine) its kinetic energy[, giving the answer in {outputUnit}]."
      - "(I need|I want|I'd like) [to know ]the (kinetic energy|KE|energy of motion){...}"
      - "(mass|weight is) {massKg} kg( and|,) (velocity|speed) {speed} m/s how much [is ](kinetic energy|the KE)"
      - "how many {outputUnit} (of kinetic energy|of KE) (does|would) (it|a body|something) have{...}?"
      - "(what's|what is) a {massKg} kg (object's|body's|mass's) (kinetic energy|KE){...}?"
      - "(plug|put) m = {massKg}[ kg] and v = {speed}[ m/s] into the (kinetic energy|KE) (formula|equation)"
      - "in {outputUnit}[ please], (KE|kinetic energy) (of|for) {massKg} kg (going|doing|moving) {speed} m/s"
      - "(help me|can you help) (with|on) a kinetic energy (problem|question)(:|,|) {massKg} kg, {speed} m/s"
      - "(tell me|show me|give me) how much (kinetic|motion) energy (is stored in|there is in) (a sled|a moving block|a rolling load){...}"
    clauses:
      massKg: ["(with|for) a mass of {massKg} kg", "if it weighs {massKg} kilograms", "when m is {massKg} kg"]
      speed: ["at {speed} m/s", "with a speed of {speed} m/s", "moving at {speed} meters per second", "when its velocity is {speed} m/s"]
      outputUnit: ["in {outputUnit}", "expressed in {outputUnit}", "with the answer in {outputUnit}"]
    vague: ["kinetic energy of {massKg} kg", "how much energy does it have at {speed} m/s"]
    ask:
      massKg: ["What's the mass in kilograms?"]
      speed: ["How fast is it moving?"]
    near_misses: ["how much energy did my house use on {~weekday}", "book the physics lab for {~spoken_date}", "play a video about momentum", "(find|calculate) the potential energy stored in a (stretched spring|raised weight)", "(what's|work out) the momentum after two (carts|balls) collide"]
    result: {energy: "{~large_count}", unit: J}
    answers: ["The kinetic energy is {energy} {unit}.", "{massKg} kg at that speed carries {energy} {unit}."]
    errors: ["Mass must be positive."]
    after:
      - tool: kinematics.speed_after
        feeds: {speed: final_speed}
        requests: ["A {massKg} kg cart accelerates at {first.acceleration} m/s^2 for {first.time} s. Find its speed and then its kinetic energy.", "get the speed after {first.time} seconds at {first.acceleration} m/s², then the KE for {massKg} kg"]

  - tool:
      name: circuit.ohms_law_current
      description: Current drawn by a resistance at a given voltage.
      parameters:
        type: object
        required: [volts, ohms]
        properties:
          volts: {type: number, description: Voltage across the load.}
          ohms: {type: number, description: Resistance of the load.}
          include_power: {type: boolean, description: Also give the power dissipated.}
    values:
      volts: [1.5, 3.3, 3.7, 5, 6, 9, 12, 18, 24, 48, 110, 120, 230, 240]
      ohms: {range: [4, 680], step: 2, values: [{value: 1000, say: [1k, "1000"]}, {value: 4700, say: [4.7k, "4700"]}, {value: 10000, say: [10k]}]}
    requests:
      - "current {volts}V {ohms} ohm"
      - "How many amps (flow|will I draw){...}?"
      - "(find|calculate|work out) the current{...}"
      - "I'm putting {volts} volts across {ohms} ohms. What's the current[ and the wattage{include_power=true}]?"
      - "{ohms} ohms on a {volts} V supply draws what?"
      - "(use|apply) Ohm's law to get the current{...}"
      - "Before I pick a fuse I need the amperage{...}"
      - "My heating element measures {ohms} ohms. How much current does it pull{...}?"
      - "V={volts}, R={ohms}, I=?"
      - "amps and watts{include_power=true}{...}"
      - "If a {volts} volt battery is hooked to a resistor of {ohms} ohms, how much flows?"
      - "Don't want to fry my board. What current goes through the resistor{...}?"
      - "With {volts} V applied, tell me the current{...}."
      - "{volts}[ ](V|volts)[,] {ohms} (ohm|ohms)[,] (amps|current|how many amps)[?]"
      - "(what's|what is) the (current|amperage|current draw) (in|of) (the circuit|my load|a resistor){...}?"
      - "(compute|determine|get|solve for) (the current|the amps|I){...}"
      - "A (resistor|load) of {ohms} ohms is connected (across|to) a {volts} volt (source|supply). (Calculate|Determine) the current[ and the power dissipated{include_power=true}]."
      - "(I need|I want|I'd like) [to know ]the (amp draw|current|amperes){...}"
      - "(resistance|resistor) {ohms}[ ohm] (voltage|battery) {volts}[ volt] how much [is ](current|ampere)"
      - "ohm's law(:|,|) {volts} (V|volts) (over|across|into) {ohms}[ ohms][, (power too{include_power=true}|no power{include_power=false})]"
      - "how much (current|amperage) (does|will|would) (a coil|my lamp|the motor winding) (take|draw|pull){...}?"
      - "(current and power|amps plus wattage|current and heat dissipated){include_power=true} (for|in) {ohms} ohms (at|on) {volts}[ ](V|volts)"
      - "(just|only){include_power=false} the (current|amps)[ please]: {ohms} ohms, {volts} (V|volts)"
      - "(what's|tell me) a {ohms} ohm (resistor's|load's|heater's) (current|draw) (on|at) {volts} (V|volts)"
      - "(if|when|say) I (connect|wire|hook up) {volts} (V|volts) to {ohms} ohms, (what|how many) amps (do I get|will flow)?"
    clauses:
      volts: ["at {volts} (volts|V)", "from a {volts} V supply", "with {volts} volts applied", "when the voltage is {volts}"]
      ohms: ["through {ohms} ohms", "with a resistance of {ohms} ohms", "across a {ohms} ohm load", "when R is {ohms} ohms"]
      include_power: ["along with the power{include_power=true}", "without the power figure{include_power=false}"]
    vague: ["how much current at {volts} volts", "amps through {ohms} ohms"]
    ask:
      volts: ["What's the voltage?"]
      ohms: ["What's the resistance?"]
    near_misses: ["switch off the bench power supply", "find an electrician in {~city}", "download the datasheet for my regulator", "(what|which) wire gauge (do I need|is legal) for my (shed|oven circuit)", "(work out|find) the charge time of a capacitor"]
    result: {amps: 0.26}
    answers: ["The current is {amps} A.", "{volts} V across {ohms} ohms drives {amps} A."]
    errors: ["Zero resistance is a short circuit."]
    after:
      - tool: circuit.combine_resistors
        feeds: {ohms: total_ohms}
        requests: ["combine {first.resistors} ohms in {first.wiring} and tell me the current at {volts} V", "How many amps does {volts} volts push through resistors of {first.resistors} ohms wired in {first.wiring}?"]

  - tool:
      name: circuit.combine_resistors
      description: Equivalent resistance of several resistors.
      parameters:
        type: object
        required: [resistors, wiring]
        properties:
          resistors: {type: array, items: {type: number}, minItems: 2, maxItems: 4, description: Resistances in ohms.}
          wiring: {type: string, enum: [series, parallel], description: How they are connected.}
    values:
      resistors: [4, 8, 10, 15, 22, 33, 47, 68, 100, 150, 220, 330, 470, 560, 680, 1000, 2200]
      wiring: [series, parallel]
    requests:
      - "{resistors} ohms in {wiring}"
      - "(What's|Find) the (equivalent|total|combined) resistance{...}"
      - "I only have {resistors} ohm resistors in the drawer. What do I get wiring them in {wiring}?"
      - "{wiring} resistance {resistors}"
      - "(combine|add up) my resistors{...}"
      - "If I chain {resistors} ohms end to end{wiring=series}, what's the total?"
      - "Loads of {resistors} ohms all sit across the same two terminals{wiring=parallel}. What does the source see?"
      - "Which single resistor could replace {resistors} ohms{...}?"
      - "(Can|Could) you reduce a {wiring} network to one resistance{...}?"
      - "R total for {resistors}{...}"
      - "The circuit in my homework has {resistors} ohms in {wiring} and I need the effective value"
      - "what should my multimeter read across {resistors} ohms{...}"
      - "In {wiring}, how many ohms do {resistors} make?"
      - "(total|equivalent|net|overall) (resistance|ohms)[ of] {resistors}[ ohms][,] {wiring}"
      - "(compute|determine|work out|calculate) the (effective|overall|net) (resistance|ohms){...}"
      - "{wiring}(:|,|) {resistors} (ohms|ohm resistors)[, total?]"
      - "(Resistors|Loads) of {resistors} ohms are (connected|arranged) in {wiring}. (Calculate|Determine) the equivalent resistance of the (network|combination)."
      - "(I need|I want|I'd like) [to know ]the (combined|total) (resistance|value of my resistors){...}"
      - "(resistor|resistances) {resistors} (connect|are) {wiring}[,] how much [is ](total|together|all resistance)"
      - "what do {resistors} ohms (come to|make|equal) (in|when wired in|hooked up in) {wiring}?"
      - "(put|wire|connect|solder) {resistors} ohms in {wiring}[,] (what do I get|what's the result|how many ohms)?"
      - "(Req|Rtotal|R eq)[ =| for| of] {resistors}( in|,) {wiring}"
      - "(what's|what is) (the|my) {wiring} (combination's|network's|circuit's) (resistance|total ohms){...}?"
      - "(simplify|collapse|merge) (these|some|a few) resistors into one[ value]{...}"
      - "how many ohms (altogether|in total|overall){...}?"
    clauses:
      resistors: ["for {resistors} ohms", "with values of {resistors} ohms"]
      wiring: ["(wired|connected) in {wiring}", "in {wiring}", "all in {wiring}", "as a {wiring} circuit"]
    vague: ["total resistance of {resistors} ohms", "combine my resistors in {wiring}"]
    ask:
      resistors: ["What are the resistor values?"]
      wiring: ["Are they in series or in parallel?"]
    near_misses: ["order a resistor assortment", "lay out a PCB for this circuit", "read the colour bands in my photo", "(what's|find) the total capacitance of my capacitors", "(which|what) shop in {~city} sells precision resistors"]
    result: {total_ohms: "{~count}"}
    answers: ["Together they make {total_ohms} ohms.", "In {wiring}, the total is {total_ohms} ohms."]
    errors: ["Each resistance must be positive."]

  - tool:
      name: photon-energy
      description: Energy of one photon of a given wavelength.
      parameters:
        type: object
        required: [wavelength]
        properties:
          wavelength:
            type: object
            description: Wavelength of the light.
            required: [value, unit]
            properties:
              value: {type: number, description: The magnitude.}
              unit: {type: string, enum: [nm, um, angstrom], description: Its unit.}
          energy_unit: {type: string, enum: [eV, J], description: Unit of the result.}
    values:
      wavelength.value: {range: [10, 1100], values: [532, 632.8, 1.55, 10.6]}
      wavelength.unit: [{value: nm, say: [nm, nanometres, nanometers]}, {value: um, say: [microns, micrometres]}, {value: angstrom, say: [angstroms]}]
      energy_unit: [{value: eV, say: [eV, electronvolts, electron volts]}, {value: J, say: [joules]}]
    requests:
      - "photon energy {wavelength.value} {wavelength.unit}"
      - "How much energy (is in|does it take to make) one photon{...}?"
      - "{wavelength.value} {wavelength.unit} in {energy_unit}[ please]"
      - "(calculate|find|get) the energy of a photon{...}"
      - "My laser runs at {wavelength.value} {wavelength.unit}. What's the energy per photon{...}?"
      - "E = hc over lambda{...}"
      - "How many {energy_unit} does light of {wavelength.value} {wavelength.unit} carry per quantum?"
      - "We saw a spectral line at {wavelength.value} {wavelength.unit}; what energy gap does that correspond to?"
      - "(convert|turn) a wavelength of {wavelength.value} {wavelength.unit} into photon energy{...}"
      - "For a photoelectric effect problem I need the photon's energy{...}"
      - "How energetic is radiation{...}?"
      - "lambda is {wavelength.value} {wavelength.unit}, what's E"
      - "(Would|Could) you apply the Planck relation{...}?"
      - "(energy|E) (of|for) [a ]{wavelength.value} {wavelength.unit} (photon|light quantum)[ in {energy_unit}]"
      - "(what's|what is) (a single|one|each) photon's energy{...}?"
      - "(compute|determine|work out|give me) the (photon|quantum) energy{...}"
      - "{wavelength.value} {wavelength.unit} (light|radiation|beam)[,] (photon energy|energy per photon)[ in {energy_unit}][?]"
      - "(Monochromatic light|Electromagnetic radiation) has a wavelength of {wavelength.value} {wavelength.unit}. (Calculate|Determine) the energy of a single photon[, expressed in {energy_unit}]."
      - "(I need|I want|I'd like) [to know ]the energy (per photon|of one quantum of light){...}"
      - "photon (have|with) wavelength {wavelength.value} {wavelength.unit} how much [is ](energy|its energy)"
      - "wavelength to (energy|photon energy)(:|,|) {wavelength.value} {wavelength.unit}[ to {energy_unit}]"
      - "in {energy_unit}, (what does|how much does) a {wavelength.value} {wavelength.unit} photon (carry|have|deliver)?"
      - "(my|the|our) (LED|diode|source) (emits|peaks) at {wavelength.value} {wavelength.unit}[,] (photon energy|what's that in photon energy)?"
      - "how many {energy_unit} (is|are in) (a|one) photon{...}?"
      - "(help me|can you help me) (find|get|figure out) the energy of (emitted|absorbed|incoming) photons{...}"
    clauses:
      wavelength: ["at {wavelength.value} {wavelength.unit}", "for a wavelength of {wavelength.value} {wavelength.unit}"]
      energy_unit: ["in {energy_unit}", "expressed in {energy_unit}", "with the result in {energy_unit}"]
    vague: ["what's the photon energy of my laser", "give me the photon energy in {energy_unit}"]
    ask:
      wavelength: ["What's the wavelength, and in which unit?"]
    near_misses: ["turn on the lab laser", "what's the UV index in {~city}", "calibrate the spectrometer", "(work out|find) the angle of refraction (in|through) a glass prism", "(order|price up) (safety goggles|a filter) for our laser"]
    result: {energy: 2.33, unit: eV}
    answers: ["Each photon carries {energy} {unit}.", "That's {energy} {unit} per photon."]
    errors: ["The wavelength is out of range."]

  - tool:
      name: solar_system_body_facts
      description: Look up physical data for a planet or moon.
      parameters:
        type: object
        required: [body]
        properties:
          body: {type: string, description: Name of the planet or moon.}
          fields: {type: array, items: {type: string, enum: [mass, radius, gravity, day_length, orbital_period, temperature]}, description: Facts wanted. All when omitted.}
          relative_to_earth: {type: boolean, description: Express figures as multiples of Earth's.}
    values:
      body: [Mercury, Venus, Mars, Jupiter, Saturn, Uranus, Neptune, Pluto, Titan, Europa, Ganymede, Ceres, Io, Triton]
      fields: [mass, radius, {value: gravity, say: [gravity, surface gravity]}, {value: day_length, say: [day length, rotation period]}, {value: orbital_period, say: [orbital period, orbit time]}, {value: temperature, say: [temperature, average temperature]}]
    requests:
      - "{body} {fields}"
      - "(look up|get|pull up) the (facts|data) (on|for) {body}{...}"
      - "Tell me the {fields} of {body}{...}."
      - "How does {body} compare with Earth{relative_to_earth=true}[ in {fields}]?"
      - "My kid's poster is on {body} and we need (some numbers|the key figures){...}"
      - "{body} fact sheet[ please]"
      - "What do we know about the {fields} of {body}?"
      - "I'm setting a story on {body}, so I'd better get the {fields} right"
      - "(Can|Could) I (see|have) the physical stats of {body}{...}?"
      - "{fields} for {body}, in Earth units{relative_to_earth=true}"
      - "what's {body} like, by the numbers"
      - "Quiz night prep: give me the rundown on {body}{...}"
      - "For {body}, list the {fields}{...}."
      - "(what's|what is|tell me) {body}'s {fields}{...}?"
      - "{fields}[ of] {body}[ please][ vs Earth{relative_to_earth=true}]"
      - "(facts|info|stats|numbers) (about|on) {body}[ please| for school]"
      - "how (heavy|massive){fields=mass} is {body}[ compared (to|with) Earth{relative_to_earth=true}]?"
      - "how (hot|cold|warm){fields=temperature} is [it on ]{body}[ on average]?"
      - "how long (is|lasts) (a day{fields=day_length}|one orbit{fields=orbital_period}) (on|for) {body}?"
      - "(I need|I want|I'd like) [to know ]the {fields} (of|for) {body}{...}"
      - "(find|fetch|check|search) [the ](physical data|properties|measurements) (of|for) {body}{...}"
      - "how strong is (gravity|the pull of gravity){fields=gravity} on {body}[ relative to ours{relative_to_earth=true}]?"
      - "{body} how much [is ][the ]{fields}"
      - "Please (provide|report) the {fields} of the solar system body {body}[, expressed as (multiples of Earth's values{relative_to_earth=true}|absolute values{relative_to_earth=false})]."
      - "(tell me|teach me) about {body}[, my son keeps asking| for a quiz]{...}"
    clauses:
      body: ["for {body}", "about {body}", "in the case of {body}"]
      fields: ["covering {fields}", "with just the {fields}"]
      relative_to_earth: ["relative to Earth{relative_to_earth=true}", "in absolute figures{relative_to_earth=false}"]
    vague: ["look up the {fields} of that planet", "I need some planet data"]
    ask:
      body: ["Which planet or moon?"]
    near_misses: ["show me the newest rover photos", "get planetarium tickets for {~weekday}", "any new exoplanets announced this week", "(list|name) the space probes (heading for|that have visited) (Jupiter|Mars)", "(buy|order) a model of the solar system for {~first_name}"]
    result: {radius_km: "{~large_count}", gravity_ms2: 3.7}
    answers: ["{body} has a radius of {radius_km} km and surface gravity of {gravity_ms2} m/s².", "Radius {radius_km} km, gravity {gravity_ms2} m/s²."]
    errors: ["No body by that name is in the catalogue."]

  - tool:
      name: sky.locateObject
      description: Where a star, planet or other object appears in the sky from a place.
      parameters:
        type: object
        required: [target, city]
        properties:
          target: {type: string, description: The celestial object.}
          city: {type: string, description: Where the observer is.}
          when: {type: string, description: Date or time in the user's words.}
    values:
      target: [Jupiter, Saturn, Venus, Mars, Sirius, Betelgeuse, Vega, Polaris, Andromeda, Orion, M13, M42, Cassiopeia, Antares]
      city: city
      when: spoken_when
    requests:
      - "where (is|do I look for) {target} in the sky{...}"
      - "{target} position {city}[ {when}]"
      - "Can I see {target} from {city}[ {when}]?"
      - "I'm in {city} with a new telescope. Which way do I point it for {target}?"
      - "(find|locate) {target} in the sky{...}"
      - "altitude and azimuth of {target}{...}"
      - "Will {target} be above the horizon{...}?"
      - "From {city}, how high up is {target}{...}?"
      - "I promised the kids I'd show them {target}. What direction should we face{...}?"
      - "{target} keeps eluding me, help me spot it{...}"
      - "We're camping near {city} {when} and hoping to photograph {target}. Where will it be?"
      - "(give me|I need) a bearing on {target}{...}"
      - "Is {target} up over {city}?"
      - "where's {target} (from|over|above) {city}[ {when}]?"
      - "(which|what) (direction|way|part of the sky) is {target}[ in]{...}?"
      - "{city}[,] {target} (sky position|azimuth|elevation)[ {when}]"
      - "(help me find|point me to|show me where to find|guide me to) {target}{...}"
      - "(I want|I'd like|I need) to (see|observe|spot) {target} {when}[,] (I'm in|I live in|location) {city}"
      - "is {target} (visible|observable|out) (in|from) {city}[ {when}]?"
      - "{when}[,] where (will|would) {target} be (in the sky over|seen from) {city}?"
      - "(get|compute|check|look up) {target}'s (position in the sky|altitude|compass bearing){...}"
      - "I am in {city}[,] where [I ]can (see|look) {target}[ in sky]"
      - "how (far above the horizon|many degrees up) is {target}{...}?"
      - "Please (determine|calculate) the apparent position of {target} for an observer (located|situated) in {city}[ {when}]."
      - "(aim|line up) (my|the) (binoculars|scope|camera) (at|on) {target} from {city}[ {when}], (which way|where to)?"
    clauses:
      target: ["for {target}", "to spot {target}", "with {target} as the target"]
      city: ["from {city}", "as seen from {city}", "for someone in {city}", "if I'm standing in {city}"]
      when: ["{when}", "if I look {when}", "when I go out {when}"]
    vague: ["where do I look for {target}", "I'm in {city}, where in the sky is that star"]
    ask:
      target: ["Which object are you looking for?"]
      city: ["Where are you observing from?"]
    near_misses: ["will it be cloudy for stargazing in {~city}", "how strong is the aurora tonight", "sell my old telescope", "(find|recommend) a dark-sky campsite near {~city}", "(name|register) a star after {~first_name}"]
    result: {altitude_deg: 41, direction: south-east}
    answers: ["From {city}, look {direction}, about {altitude_deg} degrees up.", "{target} is {altitude_deg} degrees above the {direction} horizon."]
    errors: ["The observing location was not recognised."]

  - tool:
      name: lunar_phase
      description: Phase of the moon on a date. Uses today when no date is given.
      parameters:
        type: object
        properties:
          date: {type: string, format: date, description: The day to check.}
          hemisphere: {type: string, enum: [north, south], description: Observer's hemisphere.}
    values:
      date: iso_date
      hemisphere: [{value: north, say: [the northern hemisphere, north of the equator]}, {value: south, say: [the southern hemisphere, south of the equator]}]
    requests:
      - "moon phase[ {date}]"
      - "(What's|Check|Show me) the phase of the moon{...}"
      - "Is the moon waxing or waning{...}?"
      - "is it a full moon[ on {date}]"
      - "{date} is our (wedding|night hike). What will the moon look like?"
      - "How much of the moon is lit{...}?"
      - "I want dark skies on {date}. Is it near a new moon?"
      - "Seen from {hemisphere}, what shape is the moon[ on {date}]?"
      - "(look up|get) the lunar phase{...}"
      - "Everyone's acting strange, I bet it's a full moon. Check?"
      - "I plant by the moon, so tell me its phase{...}"
      - "crescent or gibbous on {date}?"
      - "Where are we in the lunar cycle{...}?"
      - "lunar illumination{...}"
      - "(what|which) (phase|stage) is the moon[ in]{...}?"
      - "(moon|lunar phase|moon cycle)[ on] {date}[, {hemisphere}]"
      - "(what's|how's) the moon (doing|looking like|like)[ on {date}]?"
      - "(is there|will it be|is it) a (new|full|half) moon on {date}?"
      - "(I need|I want|I'd like) to know the (moon's phase|moon phase|state of the moon){...}"
      - "(tell me|give me|find) the moon's (shape|phase|illumination){...}"
      - "how (full|bright|big) (is|will be) the moon[ on {date}][ from {hemisphere}]?"
      - "{date} (moon|moon phase|what moon)[ please|?]"
      - "(what kind of|which|what type of) moon (is it|do we have|is out)[ on {date}]?"
      - "moon is (full|growing|small) or (no|not)[ on {date}]"
      - "Please (state|determine) the phase of the Moon on {date}[ as it appears to an observer in (the northern hemisphere{hemisphere=north}|the southern hemisphere{hemisphere=south})]."
      - "(what percent|what fraction|how much) of the moon is (illuminated|showing|visible){...}?"
    clauses:
      date: ["(on|for) {date}", "as of {date}", "on the night of {date}"]
      hemisphere: ["as seen from {hemisphere}", "viewed from {hemisphere}", "for someone watching from {hemisphere}"]
    near_misses: ["when is high tide in {~city}", "set a moon photo as my wallpaper", "read me today's horoscope", "(what time|when) is (moonrise|moonset) in {~city}", "(print|order) a lunar wall calendar[ for next year]"]
    result: {phase: waxing gibbous, lit_percent: 78}
    answers: ["It's a {phase} moon, {lit_percent}% lit.", "The phase is {phase}."]
    errors: ["The date is outside the ephemeris."]

  - tool:
      name: upcoming_sky_events
      description: List coming eclipses, meteor showers and similar events.
      parameters:
        type: object
        required: [kind]
        properties:
          kind: {type: string, enum: [solar_eclipse, lunar_eclipse, meteor_shower, conjunction, iss_pass], description: Type of event.}
          location: {type: string, description: Only events visible from here.}
          after: {type: string, format: date, description: Earliest date.}
          limit: {type: integer, minimum: 1, maximum: 20, description: Most events to list.}
    values:
      kind: [{value: solar_eclipse, say: [solar eclipse]}, {value: lunar_eclipse, say: [lunar eclipse, blood moon]}, {value: meteor_shower, say: [meteor shower]}, {value: conjunction, say: [planetary conjunction, conjunction]}, {value: iss_pass, say: [space station flyover, ISS flyby]}]
      location: city
      after: iso_date
      limit: {range: [2, 12]}
    requests:
      - "upcoming {kind}s[ {location}]"
      - "When (is there|can I catch) another {kind}{...}?"
      - "(list|show me) the next {limit} {kind}s{...}"
      - "I slept through the last {kind}. When's my next chance{...}?"
      - "Any {kind}s coming up{...}?"
      - "{location} {kind} dates[ please]"
      - "I'd love to see shooting stars{kind=meteor_shower}. Which nights are good{...}?"
      - "After {after}, when does {location} get any {kind}s?"
      - "when does the ISS go over{kind=iss_pass} {location}"
      - "Our astronomy club is planning outings and needs the {kind} calendar{...}"
      - "When will the moon cover the sun{kind=solar_eclipse} again{...}?"
      - "(find|look up) future {kind}s{...}"
      - "I'm moving to {location} on {after}. What {kind}s can I see there from then on?"
      - "when('s| is) the next {kind}[ (in|over|for) {location}]?"
      - "(next|coming|future) {kind}[ date| dates][ {location}][ after {after}]"
      - "(I want|I'd like|I need) to (see|watch|photograph) a {kind}[,] (when can I|what are the dates){...}?"
      - "(give me|get|check|pull up) the {kind} (schedule|dates|forecast){...}"
      - "(will there be|is there going to be|are we getting) a {kind} (in|over|near) {location}[ after {after}]?"
      - "{limit} (upcoming|coming|future) {kind}s[ for {location}][ starting {after}]"
      - "{location}'s next {kind}[, when is it|?]"
      - "when (come|is coming|happen) [the ]{kind} [again ]in {location}"
      - "how (long|many days) (until|till|before) the next {kind}{...}?"
      - "(from|starting) {after}[,] (list|name|show) {limit} {kind}s[ visible in {location}]"
      - "Please (compile|provide) a list of [up to {limit} ]forthcoming {kind}s observable from {location}[, beginning on {after}]."
      - "(what|which) (dates|days|nights) (have|bring) a {kind}{...}?"
    clauses:
      kind: ["for {kind}s", "for a {kind}", "just {kind}s"]
      location: ["visible from {location}", "over {location}", "that I can see in {location}", "for viewers in {location}"]
      after: ["after {after}", "from {after} onward", "no earlier than {after}", "starting from {after}"]
      limit: ["limited to {limit} results", "showing {limit} at most", "{limit} of them at most", "and stop at {limit}"]
    vague: ["when's that sky event over {location}", "look up the dates of one type of astronomical event for me"]
    ask:
      kind: ["Which kind: a solar or lunar eclipse, a meteor shower, a conjunction or an ISS pass?"]
    near_misses: ["buy eclipse glasses", "book a cabin for the meteor shower", "stream the space station camera", "(set|make) a reminder for the (eclipse|meteor shower)[ on {~weekday}]", "(show|find) (photos|footage) of the last eclipse in {~country}"]
    result: {next_date: "{~iso_date}", duration_minutes: "{~minutes}"}
    answers: ["The next {kind} is on {next_date}.", "Mark {next_date}; it's best for about {duration_minutes} minutes."]
    errors: ["No such event falls in the searchable period."]
