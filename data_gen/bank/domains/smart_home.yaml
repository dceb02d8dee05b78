phrasebooks:
  - tool:
      name: switch_room_lights
      description: Turn the lights in a room on or off.
      parameters:
        type: object
        required: [room, state]
        properties:
          room: {type: string, description: Room whose lights to switch.}
          state: {type: string, enum: ["on", "off"], description: Power state to set.}
    values:
      room: room_name
      state: [{value: "on", say: ["on"]}, {value: "off", say: ["off"]}]
    requests:
      - "(turn|switch|flip) {state} the {room} (light|lights|lamps)"
      - "{room} lights {state}[ please]"
      - "(can|could|would) you (turn|put|switch) the lights {state} in the {room}?"
      - "(kill|cut|shut off) the {room} lights{state=off}"
      - "It's (pitch black|way too dark) in the {room}{state=on}[, I can't see a thing]"
      - "(I|Someone|The kids) left the lights burning in the {room} again{state=off}. (Sort it out|Can you deal with it?)"
      - "lights {state}{...}"
      - "I (want|need|would like) the lights {state}{...}"
      - "light up the {room}{state=on}[ for me]"
      - "Lights out{state=off}{...}"
      - "(My hands are full|I'm already in bed|I can't reach the switch), so (hit|flick) the {room} lights {state}"
      - "let's (have|get) some light{state=on}{...}"
      - "Nobody's using the {room}, (no point lighting it|so it can go dark){state=off}"
      - "make sure the lights in the {room} (are|get switched) {state}"
      - "would you mind (turning|switching) the lights {state}{...}?"
      - "{state} with the {room} lights"
      - "[please ](turn|switch|put) {state} [the |my ](light|lights|lamp|lighting) (in|of|for) [the |my ]{room}"
      - "(turn|switch|put) [the |my |our ]{room} (light|lights|lamp|bulbs) {state}[ now| for me| right away]"
      - "{state} {room} (light|lights|lamps)[ pls| now]"
      - "{room}[,] (light|lamp|lighting|all lights) {state}"
      - "(no|no more|I don't need) (light|lights|lighting){state=off} in [the |my ]{room}[ please| anymore]"
      - "(make|keep) [the |my ]{room} (dark|completely dark|pitch dark){state=off}[ please]"
      - "(deactivate|disable|power down|shut down|extinguish){state=off} [the |all the |my ](lights|lamps|lighting){...}"
      - "(activate|enable|power up|start){state=on} [the |all the |my ](lights|lamps|lighting|bulbs){...}"
      - "(illuminate|light){state=on} [the |my ]{room}[ please| so I can find my glasses]"
      - "[please ](open{state=on}|close{state=off}) [the ](light|lights) (of|in) {room}"
      - "(is it possible to|are you able to|any way you can) (have|get|turn) the (overhead|ceiling|main) (light|lights) {state}{...}"
      - "in [the |my ]{room} (turn|switch|put) (the light|the lights|every lamp) {state}"
      - "(I'm going to sleep|good night|time for bed|we're leaving)[,] (lights|lamps|all lights) {state=off}off{...}"
      - "(I'd like|I want|I need) [the |my ]{room}'s (light|lights|lamps) [turned |switched ]{state}"
      - "(why are|how come) the {room} lights [still ]on, (turn|switch|shut) them off{state=off}"
      - "(hey|ok|hi)[,] [can you |could you ](turn|switch) {state} [the |my |a ](light|lamp){...}"
      - "(put out|douse|black out|turn out){state=off} the (lights|light|lamps){...}"
      - "(give me|I need|we could use) [some ]light{state=on} in [the ]{room}[, I'm looking for the remote]"
      - "(set|change|toggle) [the ]{room} (lights|light switch|lighting) to {state}"
      - "{room} (is|is too|has got) dark[,] (turn|switch|put) (it|the light|the lights) on{state=on}"
      - "I (want|am wanting) that [the ]{room} (light|lamp) (is|be|goes) {state}"
      - "(get|have) (all|both|those) (lights|lamps) {state}{...}[ thanks]"
      - "(lights|light|lighting) {room} {state}"
      - "Please (ensure|see to it) that (all|the) (light fixtures|lamps|lights) in the room (named|labelled|called) {room} are (switched|powered|turned) {state}."
      - "(Using|Through) the home automation system, (set|change) the power state of the {room} (lighting|lights) to \"{state}\"."
    clauses:
      room: ["in the {room}", "for the {room}", "(over|down|up) in the {room}", "in (my|our) {room}"]
      state: ["switched {state}", "turned {state}", "and (turn|put) them {state}", "set to {state}"]
    vague: ["(turn|switch) the lights {state}", "(change|do something about) the {room} light switch"]
    ask:
      room: ["Which room's lights?", "In which room?"]
      state: ["Should the lights be on or off?"]
    near_misses: ["order (new|replacement) bulbs for the {~room_name}", "pair my new lamp with the hub", "update the firmware on the {~room_name} light switch", "(how long|how many hours) have the {~room_name} lights been on", "(remove|unpair|delete) the {~room_name} bulb from the app"]
    result: {room: "{room}", state: "{state}", bulbs: 3}
    answers: ["The {room} lights are {state}.", "I switched {bulbs} bulbs {state} in the {room}."]
    errors: ["The lights in that room are not responding."]
    after:
      - tool: readHomeSensor
        feeds: {room: location}
        requests: ["find out which room the {first.sensorType} sensor is reporting from and turn the lights {state} there", "check the {first.sensorType} sensor, then switch the lights {state} in whichever room it's in"]

  - tool:
      name: lights.set_appearance
      description: Change the brightness and optionally the color of a room's lights.
      parameters:
        type: object
        required: [room, brightness]
        properties:
          room: {type: string, description: Room to adjust.}
          brightness: {type: integer, minimum: 1, maximum: 100, description: Brightness in percent.}
          color: {type: string, description: Name of the light color.}
          fade_seconds: {type: integer, minimum: 0, default: 0, description: Length of the transition in seconds.}
    values:
      room: room_name
      brightness: {range: [5, 100], step: 5}
      color: [warm white, cool white, daylight, red, amber, blue, purple, pink, green, soft yellow, teal, orange]
      fade_seconds: [2, 3, 5, 10, 15, 20, 30, 45, {value: 60, say: ["60", sixty]}]
    requests:
      - "(dim|brighten|set) the {room} lights to {brightness}(%| percent)"
      - "{room} brightness {brightness}[, {color}]"
      - "(make|turn) the {room} lights {color}{...}"
      - "(bring|take) the lights (up|down) to {brightness} percent{...}"
      - "The glare in the {room} is giving me a headache. (Try|Drop it to|How about) {brightness}%"
      - "full brightness{brightness=100}{...}"
      - "(can|could) I (get|have) the {room} lights at half brightness{brightness=50}?"
      - "{brightness}% on the {room} (lamps|lights|dimmer)[ please]"
      - "fade the lights to {brightness} percent over {fade_seconds} seconds{...}"
      - "We're having people over, so I'd (like|love) {color} lighting{...}"
      - "I can barely read in the {room}, crank the lights to the max{brightness=100}"
      - "(adjust|change) the (lighting|dimmer){...}"
      - "{color} light in the {room}, {brightness} percent"
      - "would you (lower|raise) the brightness in the {room} to {brightness}{...}?"
      - "(set|put|change|adjust) [the |my ]{room} (light|lamp|lighting|bulbs) (to|at) {brightness}[%| percent][ and {color}]"
      - "(dim|lower|reduce|soften|turn down) [the |my ](light|lights|lamp) to {brightness}[%| percent]{...}"
      - "(raise|increase|boost|turn up) [the ](brightness|light level|lighting) to {brightness}[%| percent]{...}"
      - "{room} {color} {brightness}(%| percent)"
      - "{color} (lights|lighting|lamps)[ please]{...}"
      - "(change|switch|set) the (color|colour|shade|hue) of the (lights|lamp|bulbs) to {color}{...}"
      - "(I want|I'd like|give me) [the ]{room} (lit|glowing) {color} at {brightness}(%| percent)"
      - "(lights|dimmer|brightness) {brightness}[%] [in ]{room}[ fade {fade_seconds} seconds]"
      - "(over|across|taking) {fade_seconds} seconds, (ease|bring|ramp) the {room} (lights|lamps) to {brightness}%[ and {color}]"
      - "(too bright|too dim|too harsh) in [the ]{room}[,] (make it|go to|do) {brightness}[ percent]"
      - "(max|maximum|highest) (brightness|light level){brightness=100} (in|for) [the |my ]{room}[, {color}]"
      - "(can|could) the {room} (lights|lamps|bulbs) (go|be|turn) {color}{...}"
      - "{room}'s (light|brightness|dimmer) (to|at) {brightness}(%| percent)[ over {fade_seconds} seconds]"
      - "(please make|make) light {brightness} percent in {room}[ with color {color}]"
      - "(movie night|dinner's ready|story time)[,] (dim|set|drop) the (lights|lamps){...}"
      - "(turn|make|paint) [the |my ](lights|lamp|bulbs) {color}{...}"
      - "{fade_seconds} second (fade|transition) to [{color} at ]{brightness}% in the {room}"
      - "in [the |my ]{room} (I need|I want|let's have) {brightness}(%| percent) (light|brightness)"
      - "(how about|what about|let's try) {color} (for|on) the {room} (lamp|lights), (at|on) {brightness}(%| percent)"
      - "(bring|put|knock) the {room} (lights|lighting) to half{brightness=50}[ and make them {color}]"
      - "(gradually|slowly) (dim|brighten|shift) the (lights|lighting) (over|during) {fade_seconds} (seconds|secs){...}"
      - "{brightness}(%| percent) (brightness|intensity|light){...}"
      - "(is it possible to|are you able to) (have|get) the {room} (lamp|lights) [{color} and ]at {brightness}(%| percent)"
      - "Please (configure|adjust) the (smart bulbs|lighting) in the {room} to a brightness of {brightness} percent[ and the colour {color}][, with a transition lasting {fade_seconds} seconds]."
      - "(Apply|Use) the (colour|color) \"{color}\" (on|for) the (lamps|fixtures) of the {room}, (and set their output to|at an intensity of) {brightness}%."
    clauses:
      room: ["in the {room}", "for (the|my|our) {room}", "(over|up) in the {room}"]
      brightness: ["at {brightness}% brightness", "with the brightness at {brightness} percent", "at {brightness} percent", "(dimmed|set) to {brightness}%"]
      color: ["in {color}", "with the color set to {color}", "and (make|turn) them {color}", "(coloured|colored|tinted) {color}"]
      fade_seconds: ["over {fade_seconds} seconds", "with a fade of {fade_seconds} seconds", "(taking|across) {fade_seconds} (seconds|secs)", "with a {fade_seconds} second transition"]
    vague: ["(dim|brighten) the {room} lights", "set the lights to {brightness}%"]
    ask:
      room: ["Which room should I adjust?"]
      brightness: ["How bright, in percent?", "What brightness would you like?"]
    near_misses: ["sync the {~room_name} lights to the beat of the music", "rename the {~room_name} lamp", "how many hours of life are left in my smart bulbs?", "(which|what) bulbs (fit|work with) the {~room_name} lamp", "(add|move) the new light strip to the {~room_name} group"]
    result: {brightness: "{brightness}", bulbs_updated: 2}
    answers: ["The {room} lights are at {brightness}%.", "I set {bulbs_updated} bulbs in the {room} to {brightness} percent."]
    errors: ["Those bulbs are not dimmable."]

  - tool:
      name: set_thermostat_target
      description: Set the temperature that the thermostat should hold.
      parameters:
        type: object
        required: [temperature]
        properties:
          temperature: {type: number, description: Target temperature in the thermostat's own scale.}
          zone: {type: string, description: Room or zone to control.}
          mode: {type: string, enum: [heat, cool, auto, eco], description: Operating mode.}
          hold_until: {type: string, description: Time at which the schedule resumes as the user said it.}
    values:
      temperature: {range: [62, 78], values: [16, 17, 18, 18.5, 19, 19.5, 20, 20.5, 21, 21.5, 22, 23, 24]}
      zone: room_name
      mode: [{value: heat, say: [heat, heating]}, {value: cool, say: [cool, cooling]}, {value: auto, say: [auto, automatic]}, {value: eco, say: [eco, energy saving]}]
      hold_until: spoken_time
    requests:
      - "(set|put|change) the thermostat to {temperature}[ degrees]{...}"
      - "thermostat {temperature}"
      - "I'm freezing[ in here], (put|turn) the heat{mode=heat} up to {temperature}"
      - "(It's boiling|I'm melting). AC{mode=cool} to {temperature}[ please]"
      - "make it {temperature} degrees{...}"
      - "(can|could) you (keep|hold) the {zone} at {temperature}[ until {hold_until}]?"
      - "{temperature} degrees in the {zone}[, thanks]"
      - "(bump|nudge|turn) the (temperature|thermostat) (up|down) to {temperature}{...}"
      - "switch the thermostat to {mode} mode at {temperature}"
      - "The baby sleeps best at {temperature} degrees, so (go with|set) that{...}"
      - "cool{mode=cool} the {zone} [down ]to {temperature}"
      - "I'd (like|prefer) an indoor temperature of {temperature}{...}"
      - "heat{mode=heat} the (house|place|flat) to {temperature}°"
      - "Until {hold_until}, I want the thermostat (on|at) {temperature}"
      - "any chance of getting it to {temperature} degrees{...}?"
      - "who keeps messing with the thermostat? Put it back to {temperature}"
      - "(set|put|turn|adjust) [the |my ](temp|temperature|thermostat) (to|at|on) {temperature}{...}"
      - "{temperature} (degrees|deg)[ on the thermostat| inside] please"
      - "{zone} (thermostat|target|setpoint) {temperature}[ {mode}]"
      - "(heating|heater|furnace){mode=heat} (to|on|at) {temperature}[ degrees]{...}"
      - "(air con|AC|air conditioner|a/c){mode=cool} (to|at|on) {temperature}[ degrees]{...}"
      - "(make|get|keep) [the |my ]{zone} {temperature} degrees[ till {hold_until}]"
      - "(raise|lower|increase|decrease|drop) [the ](temperature|temp) to {temperature}{...}"
      - "{mode} [mode ]{temperature}[ degrees][ until {hold_until}]"
      - "I (want|need|would like) (it|the house|the apartment) at {temperature}[ degrees]{...}"
      - "(warm|heat){mode=heat} [up ]the {zone} to {temperature}[ degrees][ until {hold_until}]"
      - "(can|could) we (have|get) {temperature} degrees (in here|indoors|at home)[ until {hold_until}]"
      - "(hold|maintain|stay at) {temperature}[ degrees] (until|till) {hold_until}[ on {mode}]"
      - "{zone}'s (temperature|thermostat) (should|must|needs to) be {temperature}"
      - "please (make|put) temperature {temperature}{...}"
      - "(climate control|hvac|thermostat)[:] {mode}, {temperature}[, {zone}]"
      - "(my mother|the babysitter|{~first_name}) is (coming|staying) over and likes it at {temperature}, (set that|change it){...}"
      - "(change|move|reset) the (setpoint|target temperature|dial) to {temperature}{...}"
      - "(on|using) {mode}, (take|bring) [the ]{zone} to {temperature}[°]"
      - "(would you mind|how about) (setting|putting) the thermostat (at|on) {temperature}{...}"
      - "(till|until) {hold_until} (keep|leave) the {zone} (on|at) {temperature}[ in {mode} mode]"
      - "(not comfortable|this isn't working|still not right), (try|go to) {temperature} degrees{...}"
      - "(new|desired|target) (temp|temperature) {temperature}[ for {zone}]"
      - "(let's|lets) (do|go with|have) {temperature} on the thermostat{...}"
      - "Please (program|configure) the thermostat to (maintain|hold) {temperature} degrees[ in the zone named {zone}][, operating in {mode} mode][, and resume the schedule at {hold_until}]."
      - "(Select|Choose) the {mode} (mode|setting) on the (climate system|thermostat) and (enter|specify) a target of {temperature} degrees."
    clauses:
      temperature: ["to {temperature} degrees", "at {temperature}°", "with a target of {temperature}", "set (at|to) {temperature} degrees"]
      zone: ["in the {zone}", "for the {zone}", "(only|just) in the {zone}", "in the {zone} zone"]
      mode: ["in {mode} mode", "on the {mode} setting", "(using|on) {mode}", "with the mode set to {mode}"]
      hold_until: ["until {hold_until}", "and hold it till {hold_until}", "(till|up until) {hold_until}", "then back to the schedule at {hold_until}"]
    vague: ["(change|adjust) the thermostat", "set a new temperature for the {zone}"]
    ask:
      temperature: ["What temperature would you like?", "To how many degrees?"]
    near_misses: ["book someone to service the boiler on {~weekday}", "when is the furnace filter due for a change?", "what's the forecast outside in {~city}?", "(put|set) a child lock on the thermostat", "(order|get me) more heating oil for {~weekday}"]
    result: {target: "{temperature}", minutes_to_target: 18}
    answers: ["The thermostat is set to {temperature}.", "It should reach {temperature} degrees in about {minutes_to_target} minutes."]
    errors: ["The thermostat is offline."]

  - tool:
      name: readHomeSensor
      description: Get the latest reading from a sensor in the home.
      parameters:
        type: object
        required: [sensorType]
        properties:
          sensorType: {type: string, enum: [temperature, humidity, air_quality, motion, water_leak], description: What to measure.}
          location: {type: string, description: Room the sensor is in.}
          forceRefresh: {type: boolean, default: false, description: Poll the sensor instead of using its cached value.}
    values:
      sensorType: [{value: temperature, say: [temperature, temp]}, {value: humidity, say: [humidity]}, {value: air_quality, say: [air quality]}, {value: motion, say: [motion, movement]}, {value: water_leak, say: [leak, water leak]}]
      location: room_name
    requests:
      - "what (does|did) the {sensorType} sensor (say|report){...}?"
      - "how (warm|cold|hot) is it{sensorType=temperature} in the {location}?"
      - "{location} {sensorType}[ reading]"
      - "(check|read) the {sensorType} sensor{...}"
      - "(Is anyone|Is something) moving around{sensorType=motion} in the {location}?"
      - "It feels (damp|muggy) in the {location}. How humid is it{sensorType=humidity}?"
      - "I (can hear|keep hearing) dripping, has a leak been detected{sensorType=water_leak}{...}?"
      - "(give|get|show) me the indoor {sensorType} reading{...}"
      - "how (clean|polluted) is the air{sensorType=air_quality} (inside|in the house|in the {location})?"
      - "{sensorType} sensor status{...}"
      - "Don't use the cached value{forceRefresh=true}, poll the {sensorType} sensor[ in the {location}]"
      - "I'm away and (curious|a bit worried) about the {sensorType} readings{...}"
      - "what's the temperature{sensorType=temperature} (indoors|at home|inside)?"
      - "(what's|what is|tell me) the {sensorType} (reading|level|status) (in|of) [the |my ]{location}"
      - "{sensorType} [in ]{location}[ now| please]"
      - "(any|is there) (movement|motion|activity){sensorType=motion} (in the {location}|at home|in the house)[ right now]"
      - "how many degrees{sensorType=temperature} (is it in|is|are there in) (my|the|our) {location}"
      - "{location}'s {sensorType} (sensor|reading|detector)[, fresh reading{forceRefresh=true}]"
      - "(query|look at|get|fetch) [my |our |the ]{sensorType} (sensor|monitor|detector){...}"
      - "is (there water on the floor|anything leaking|something leaking){sensorType=water_leak} in the {location}"
      - "(I need|I'd like|let me have) the (latest|last) {sensorType} (value|measurement) from (home|the house){...}"
      - "(re-poll|force a refresh of|take a brand new reading from){forceRefresh=true} the [{location} ]{sensorType} sensor"
      - "how (dry|humid|damp){sensorType=humidity} is (it in the {location}|the air in my house|the {location})"
      - "(cached is fine|no need to refresh){forceRefresh=false}, what (does|did) my {sensorType} sensor (show|say)[ in the {location}]"
      - "Please (retrieve|report) the (most recent|current) {sensorType} measurement from the (household|home) sensor[ (installed|located) in the {location}]."
    clauses:
      sensorType: ["for {sensorType}", "from the {sensorType} sensor", "on the {sensorType} sensor", "for the {sensorType} reading"]
      location: ["in the {location}", "for the {location}", "(up|down|over) in the {location}", "from the one in the {location}"]
      forceRefresh: ["with a forced refresh{forceRefresh=true}", "using the cached value{forceRefresh=false}"]
    vague: ["(read|check) the sensor in the {location}", "give me a reading from one of my sensors"]
    ask:
      sensorType: ["Which reading: temperature, humidity, air quality, motion or leaks?"]
    near_misses: ["recalibrate the sensor in the {~room_name}", "silence the smoke detector, it's only toast", "what's the pollen count in {~city}?", "(mount|install) a new sensor in the {~room_name}", "(text|email) me whenever the {~room_name} gets damp"]
    result: {location: "{~room_name}", status: normal, updated_seconds_ago: 40}
    answers: ["The {sensorType} reading is {status}.", "As of {updated_seconds_ago} seconds ago, the {sensorType} sensor shows {status} levels."]
    errors: ["That sensor has not reported since its battery ran out."]

  - tool:
      name: operate-door-lock
      description: Lock or unlock a smart door lock.
      parameters:
        type: object
        required: [door, action]
        properties:
          door: {type: string, description: Name of the door.}
          action: {type: string, enum: [lock, unlock], description: What to do.}
          notify-household: {type: boolean, description: Tell the other household members.}
    values:
      door: [front door, back door, side door, patio door, garage door, garden gate, shed, basement door, main entrance, kitchen door]
      action: [{value: lock, say: [lock]}, {value: unlock, say: [unlock]}]
    requests:
      - "{action} the {door}{...}"
      - "(can|could|will) you {action} the {door}[ for me]?"
      - "{door}: {action}"
      - "I (forgot|lost) my keys and I'm stuck outside the {door}, let me in{action=unlock}"
      - "(secure|bolt|lock up) the {door}{action=lock}{...}"
      - "{~first_name} is waiting at the {door}. (Buzz them in|Let them in){action=unlock}"
      - "I (want|need) the {door} (locked{action=lock}|unlocked{action=unlock}){...}"
      - "(We're off to bed|I left in a hurry), please {action} the {door}{...}"
      - "release the (lock|deadbolt|latch) on the {door}{action=unlock}{...}"
      - "Without alerting the family{notify-household=false}, {action} the {door}"
      - "(go ahead and|time to) {action} the {door}{...}"
      - "engage the deadbolt{action=lock}{...}"
      - "the plumber has (gone|finished), so the {door} can be locked again{action=lock}"
      - "[please ]{action} [my |our ]{door}[ now| right away| thanks]"
      - "{door} {action}[ please]"
      - "(get|have|make) the {door} (locked{action=lock}|unlocked{action=unlock}){...}"
      - "(the courier|the dog walker|my neighbour) is (here|outside), {action} [the ]{door}{...}"
      - "{action} the (door|lock) (called|named|labelled) {door}{...}"
      - "(tell everyone at home|notify the family|message the household){notify-household=true} and {action} the {door}"
      - "(unbolt|unlatch){action=unlock} [the |my ]{door}{...}"
      - "(I'd like|I need|I want) you to {action} (my|our|the) {door}[, no notifications{notify-household=false}]"
      - "{door}'s (lock|deadbolt|smart lock), {action} it"
      - "(I forgot|we forgot|nobody remembered) to lock{action=lock} the {door}, (can you|do it please|please do)"
      - "(is it possible to|are you able to) {action} [the ]{door} (remotely|from here){...}"
      - "Please send the \"{action}\" (command|instruction) to the smart lock (fitted to|installed on) the {door}[ and inform the other residents{notify-household=true}]."
    clauses:
      door: ["on the {door}", "at the {door}", "for the {door}", "on (my|our) {door}"]
      action: ["and {action} it", "and make it {action}", "with the {action} command"]
      notify-household: ["and let the household know{notify-household=true}", "without notifying anyone{notify-household=false}"]
    vague: ["{action} it[ for me]", "(operate|work) the smart lock on the {door}"]
    ask:
      door: ["Which door?"]
      action: ["Should I lock or unlock it?"]
    near_misses: ["make a guest keypad code for {~first_name}", "who came through the front door on {~weekday}?", "find me an emergency locksmith", "(change|reset) the keypad code for the back door", "(cut|order) a spare key for {~first_name}"]
    result: {door: "{door}", success: true, battery_percent: 71}
    answers: ["Done, the {door} accepted the {action} command.", "That's the {door} done. The lock's battery is at {battery_percent}%."]
    errors: ["The bolt is jammed."]

  - tool:
      name: start_robot_vacuum
      description: Start the robot vacuum. Cleans the whole home unless rooms are given.
      parameters:
        type: object
        properties:
          rooms: {type: array, items: {type: string}, description: Rooms to clean.}
          suction: {type: string, enum: [quiet, standard, turbo], default: standard, description: Suction power.}
          mop: {type: boolean, default: false, description: Mop as well.}
          passes: {type: integer, minimum: 1, maximum: 4, description: Passes over each area.}
    values:
      rooms: room_name
      suction: [{value: quiet, say: [quiet, silent]}, {value: standard, say: [standard, normal]}, {value: turbo, say: [turbo, max]}]
      passes: {range: [2, 4]}
    requests:
      - "(start|run) the (vacuum|robot vacuum|robovac){...}"
      - "(vacuum|hoover) the {rooms}{...}"
      - "There are crumbs all over the {rooms}[, send the robot]"
      - "(can|could) you get the floors (cleaned|vacuumed){...}?"
      - "vacuum and mop{mop=true} the {rooms}"
      - "robot vac, {suction} mode"
      - "The dog has shed everywhere. (Unleash|Send out) the robot{...}"
      - "{rooms}: floor clean please"
      - "go over the {rooms} twice{passes=2} with the vacuum"
      - "(Guests are on their way|The place is a mess), so get the vacuum going{...}"
      - "have the robot do the {rooms}[ on {suction}]"
      - "time to (vacuum|hoover){...}"
      - "sweep the floors but skip the mopping{mop=false}"
      - "[please ](vacuum|hoover|clean) [the |my ](floor|floors|carpet|carpets){...}"
      - "(turn on|switch on|activate|launch|wake up) [the |my ](roomba|robot cleaner|vacuum cleaner|hoover|cleaning robot){...}"
      - "(roomba|vacuum|robot cleaner|robovac) (on|start|go)[ please| now]"
      - "(clean|sweep|vacuum) [my ]{rooms}[ {suction} mode][ {passes} times]"
      - "{rooms} (could use|could do with) (a vacuum|vacuuming|a hoover|a sweep)"
      - "(start|begin|commence) (cleaning|vacuuming|a cleaning cycle|hoovering){...}"
      - "(tell|get|ask) the (robot|roomba|vacuum) to (clean|do|go over) the {rooms}{...}"
      - "(the floor is|my carpet is|the house is) (dirty|filthy|dusty)[,] (run|start|send) the (robot|vacuum|roomba)"
      - "(mop|wash|wet clean){mop=true} [the ](floors|floor){...}"
      - "{suction} (clean|vacuum|suction)[,] {rooms}"
      - "(I want|I need|I'd like) (the whole house|everywhere|the entire apartment) (vacuumed|hoovered|swept)[ on {suction}]"
      - "{passes} passes (of|over|in) the {rooms}[, {suction} suction][, no mop{mop=false}]"
      - "(make|let) the (vacuum|robot|cleaner) (work|run|do its thing){...}"
      - "I (spilled|dropped|knocked over) (rice|cereal|a plant pot) in the {rooms}, (vacuum it up|send the roomba)"
      - "(send|dispatch|drive) the (robot|vacuum|roomba) (to|into) the {rooms}{...}"
      - "(is the robot free to|can the roomba|could the vacuum) (clean|sweep) now{...}"
      - "please (do|make) (vacuum|cleaning with robot){...}"
      - "(vacuum only|dry clean only|no water){mop=false}[,] {rooms}[, {passes} passes]"
      - "(on|in) {suction} mode (run|start) the (vacuum|robot)[ and have it mop{mop=true}]"
      - "(give|do) the {rooms} a (vacuum|hoover|sweep)[ and a mop{mop=true}]"
      - "(let's|lets) (get|have) the (dust|pet hair|crumbs) (picked|sucked) up{...}"
      - "(run|send) the (vacuum|robot) (round|around) {passes} times[ on {suction}]"
      - "(hey|ok) (vacuum|robot|roomba)[,] (get to work|start cleaning|off you go){...}"
      - "Please (initiate|begin) a cleaning (run|cycle) with the robotic vacuum[ covering the {rooms}][, using the {suction} suction setting][, with {passes} passes over each area]."
      - "Before the (viewing|party|inspection), the robot (should|must) (vacuum|clean) the (following rooms|areas listed here): {rooms}."
    clauses:
      rooms: ["in the {rooms}", "just for the {rooms}"]
      suction: ["on {suction} suction", "in {suction} mode", "with the power on {suction}", "at {suction} (strength|power)"]
      mop: ["and mop too{mop=true}", "without mopping{mop=false}"]
      passes: ["with {passes} passes", "in a single pass{passes=1}", "{passes} times over", "(doing|making) {passes} passes"]
    near_misses: ["send the vacuum back to its dock", "is the robot's dust bin full?", "book a cleaner for {~weekday}", "(redraw|reset) the roomba's floor map", "(order|buy) new brushes for the robot vacuum"]
    result: {status: cleaning, estimated_minutes: 35}
    answers: ["The vacuum has started and needs about {estimated_minutes} minutes.", "It's {status} now."]
    errors: ["The vacuum is stuck and needs help."]

  - tool:
      name: move_window_blinds
      description: Move a room's blinds or curtains to a position.
      parameters:
        type: object
        required: [room, percent_open]
        properties:
          room: {type: string, description: Room with the blinds.}
          percent_open: {type: integer, minimum: 0, maximum: 100, description: 0 is closed and 100 is fully open.}
          slow: {type: boolean, description: Run the motor slowly.}
    values:
      room: room_name
      percent_open: {range: [10, 90], step: 5}
    requests:
      - "(close|shut) the {room} (blinds|curtains|shades){percent_open=0}"
      - "open the (blinds|curtains) all the way{percent_open=100}{...}"
      - "{room} blinds {percent_open}% open"
      - "(set|move|put) the shades to {percent_open} percent open{...}"
      - "The neighbours can see straight into the {room}, pull the blinds right down{percent_open=0}"
      - "(can|could) you open the {room} (shutters|blinds) halfway{percent_open=50}?"
      - "let all the daylight into the {room}{percent_open=100}"
      - "I'd like the curtains a quarter open{percent_open=25}{...}"
      - "(slowly|gently){slow=true} (raise|open) the {room} blinds to {percent_open}%"
      - "{percent_open} percent open is about right for the blinds{...}"
      - "blinds (fully down|closed){percent_open=0}{...}"
      - "The plants in the {room} need some sun. Open the shades to {percent_open}%{...}"
      - "(adjust|reposition) the (blinds|shades){...}"
      - "(open|raise|lift) [the |my ]{room} (blinds|shades|curtains|drapes) (to|until they're at) {percent_open}(%| percent)"
      - "(close|lower|shut|pull down){percent_open=0} [the |my ](blinds|shades|drapes|shutters){...}"
      - "{room} (curtains|shades|drapes) (shut{percent_open=0}|fully open{percent_open=100}|half open{percent_open=50})[ please]"
      - "{percent_open}% open[,] {room} (blinds|shutters|window shades)"
      - "(I want|I'd like|I need) {room}'s (curtains|blinds) {percent_open} percent open{...}"
      - "(roll|pull|wind) the (blinds|shades) (right up|all the way up){percent_open=100}{...}"
      - "in the {room}, (slowly|gradually){slow=true} (close|shut) the (curtains|drapes){percent_open=0}"
      - "(sun's|the light is) (on my screen|in my eyes), (leave|put) the (blinds|shades) {percent_open}% open{...}"
      - "(can|could) the {room} (window coverings|curtains|shades) go to {percent_open}% open[, regular speed{slow=false}]"
      - "please make (curtain|blind) (of|in) {room} open {percent_open} percent"
      - "(blinds|shades|curtains) three quarters open{percent_open=75}{...}"
      - "Please (position|adjust) the motorised (blinds|curtains) of the {room} so that they are {percent_open} percent open[, running the motor slowly{slow=true}]."
    clauses:
      room: ["in the {room}", "for (the|my) {room}", "on the {room} windows"]
      percent_open: ["to {percent_open}% open", "so they're {percent_open} percent open", "at {percent_open} percent open", "to an opening of {percent_open}%"]
      slow: ["nice and slowly{slow=true}", "at normal speed{slow=false}"]
    vague: ["adjust the {room} blinds", "(close|shut) the curtains{percent_open=0}"]
    ask:
      room: ["Which room's blinds?"]
      percent_open: ["How far open should they be?"]
    near_misses: ["get me a quote for new blinds in the {~room_name}", "reset the travel limits on the blind motor", "book a window cleaner", "(open|crack) the {~room_name} window for some air", "(have|get) the {~room_name} curtains dry cleaned"]
    result: {position: "{percent_open}", status: moving}
    answers: ["The {room} blinds are moving to {percent_open}% open.", "Setting the blinds in the {room} to {position}%."]
    errors: ["Something is obstructing the blinds."]
    after:
      - tool: readHomeSensor
        feeds: {room: location}
        requests: ["see where the {first.sensorType} sensor is and close the blinds{percent_open=0} in that room", "read the {first.sensorType} sensor and set the shades in its room to {percent_open}% open"]

  - tool:
      name: smartPlugPower
      description: Switch an appliance on a smart plug on or off.
      parameters:
        type: object
        required: [appliance, powerOn]
        properties:
          appliance: {type: string, description: Name of the plugged-in appliance.}
          powerOn: {type: boolean, description: True for on and false for off.}
          delayMinutes: {type: integer, minimum: 1, description: Minutes to wait before switching.}
    values:
      appliance: [kettle, coffee maker, desk fan, space heater, iron, dehumidifier, electric blanket, slow cooker, fish tank pump, printer, air purifier, hair straightener, pool pump, towel rail]
      delayMinutes: {range: [5, 90], step: 5}
    requests:
      - "(turn|switch) on{powerOn=true} the {appliance}{...}"
      - "(turn|switch|shut) the {appliance} off{powerOn=false}{...}"
      - "{appliance} (on{powerOn=true}|off{powerOn=false})"
      - "Oh no, I left the {appliance} running! (Cut the power|Kill it){powerOn=false}"
      - "(fire up|start|power up) the {appliance}{powerOn=true}{...}"
      - "In {delayMinutes} minutes, (power down|stop) the {appliance}{powerOn=false}"
      - "(could|can) you get the {appliance} going{powerOn=true}{...}?"
      - "I'm (done|finished) with the {appliance}, it can go off{powerOn=false}"
      - "cut the power to the {appliance}{powerOn=false}{...}"
      - "give the {appliance} another half hour{delayMinutes=30} and then switch it off{powerOn=false}"
      - "I'm nearly home and (want|need) the {appliance} on{powerOn=true}"
      - "(enable{powerOn=true}|disable{powerOn=false}) the (smart plug|outlet|socket){...}"
      - "the plug for the {appliance} should (come on{powerOn=true}|go off{powerOn=false}){...}"
      - "[please ](turn|switch|put) (on{powerOn=true}|off{powerOn=false}) [my |our ]{appliance}{...}"
      - "(on{powerOn=true}|off{powerOn=false}) {appliance}[ please| now]"
      - "{appliance} (plug|socket|outlet) (on{powerOn=true}|off{powerOn=false})[ in {delayMinutes} min]"
      - "(activate{powerOn=true}|deactivate{powerOn=false}) [the |my ]{appliance}[ plug| socket]{...}"
      - "(shut down|shut off|power off|kill){powerOn=false} [the |my ]{appliance}{...}"
      - "(I need|I want|I'd like) [the |my ]{appliance} (running{powerOn=true}|stopped{powerOn=false}|switched on{powerOn=true}|switched off{powerOn=false}){...}"
      - "(turn|switch) (on{powerOn=true}|off{powerOn=false}) [the |my ](smart plug|smart socket|wall plug|wifi outlet){...}"
      - "(after|in) {delayMinutes} (minutes|mins) [turn |switch ][the ]{appliance} (on{powerOn=true}|off{powerOn=false})"
      - "(power|electricity|juice) (on{powerOn=true}|off{powerOn=false}) (for|to) the {appliance}"
      - "(the plug|the socket|the outlet) (called|named|labelled) {appliance}, (turn|switch) it (on{powerOn=true}|off{powerOn=false})"
      - "{appliance}'s (plug|power|socket) (off{powerOn=false}|on{powerOn=true}){...}"
      - "please (make|put) {appliance} (on{powerOn=true}|off{powerOn=false}){...}"
      - "(can|could|will) you (stop|turn off|cut){powerOn=false} (my|the|that) {appliance}{...}"
      - "(run|start|start up|boot up){powerOn=true} [my |our ]{appliance}{...}"
      - "(wait|give it) {delayMinutes} minutes[ and] then (start{powerOn=true}|stop{powerOn=false}) the {appliance}"
      - "(no more|that's enough of the){powerOn=false} {appliance}, (turn|switch) it off"
      - "(restore|give|send) power{powerOn=true} to [the |my ]{appliance}[ after {delayMinutes} minutes]"
      - "(disconnect|unpower|de-energize){powerOn=false} the {appliance}[ at the (plug|socket)]"
      - "(good morning|I'm home|I'm up)[,] (put|get|switch) the {appliance} on{powerOn=true}"
      - "(leaving now|off to work|going to bed)[,] make sure the {appliance} (is|gets turned) off{powerOn=false}"
      - "(would you mind|how about) (turning|switching) the {appliance} (on{powerOn=true}|off{powerOn=false}){...}"
      - "(set|toggle|flip) [plug |socket ]{appliance} to (on{powerOn=true}|off{powerOn=false})"
      - "{delayMinutes} minutes from now I want the {appliance} to (come on{powerOn=true}|shut off{powerOn=false})"
      - "Please (switch on{powerOn=true}|switch off{powerOn=false}) the smart plug (that supplies|connected to) the {appliance}[ after a delay of {delayMinutes} minutes]."
      - "(For safety reasons|To save electricity), the {appliance} (should|must) be (powered down|turned off){powerOn=false}[ once {delayMinutes} minutes have passed]."
    clauses:
      appliance: ["for the {appliance}", "(on|powering) the {appliance}", "that the {appliance} is plugged into"]
      powerOn: ["and switch it on{powerOn=true}", "and switch it off{powerOn=false}"]
      delayMinutes: ["in {delayMinutes} minutes", "after {delayMinutes} min", "an hour from now{delayMinutes=60}", "{delayMinutes} (minutes|mins) from now", "with a {delayMinutes} minute delay"]
    vague: ["turn that plug off{powerOn=false}", "switch on{powerOn=true} one of the smart plugs"]
    ask:
      appliance: ["Which appliance?"]
      powerOn: ["On or off?"]
    near_misses: ["connect a new smart plug to the hub", "is my {~appliance} still under warranty?", "find the manual for the {~appliance}", "(book|arrange) a repair for the {~appliance}", "(factory reset|rename) the plug in the {~room_name}"]
    result: {plug: "{appliance}", status: accepted}
    answers: ["The plug for the {appliance} {status} the command.", "That's the {appliance} taken care of."]
    errors: ["No plug has that name."]

  - tool:
      name: security.arm_system
      description: Arm the home security system.
      parameters:
        type: object
        required: [mode]
        properties:
          mode: {type: string, enum: [away, stay, night, vacation], description: Arming mode.}
          bypass_zones: {type: array, items: {type: string}, description: Zones left unmonitored.}
          options:
            type: object
            description: How arming begins.
            properties:
              exit_delay: {type: integer, minimum: 0, maximum: 180, description: Seconds allowed for leaving.}
              silent: {type: boolean, description: Suppress the countdown beeps.}
    values:
      mode: [{value: away, say: [away]}, {value: stay, say: [stay, home]}, {value: night, say: [night, nighttime]}, {value: vacation, say: [vacation, holiday]}]
      bypass_zones: room_name
      options.exit_delay: {range: [15, 180], step: 15}
    requests:
      - "arm the (alarm|security system|house) in {mode} mode{...}"
      - "security: {mode}"
      - "(set|switch) the burglar alarm to {mode}{...}"
      - "We're all heading out, arm it as away{mode=away}{...}"
      - "(Bedtime|I'm turning in). Arm the house for the night{mode=night}"
      - "(can|could) you (activate|turn on) the security system{...}?"
      - "{mode} mode on the alarm panel[, please]"
      - "The cat is in the {bypass_zones}, so bypass that and arm in {mode} mode"
      - "give me {options.exit_delay} seconds to get out, then arm to {mode}"
      - "off on vacation{mode=vacation} for two weeks, set the alarm system accordingly"
      - "silently{options.silent=true} arm {mode} mode"
      - "I'd feel safer with the house armed{...}"
      - "arm {mode}[ but leave out the {bypass_zones}]"
      - "(set|put) [the |my ](security alarm|house alarm|security) (on|to|in) {mode}[ mode]{...}"
      - "{mode} arm[ please][, bypass {bypass_zones}]"
      - "(enable|engage|switch on) [the |our ](home security|intruder alarm|burglar alarm){...}"
      - "(I need|I want|I'd like) the (security system|house|alarm panel) armed{...}"
      - "(skip|ignore|exclude) the {bypass_zones} and arm (for|to|as) {mode}"
      - "(security|alarm system) {mode} mode[, {options.exit_delay} second exit delay]"
      - "(baby's asleep|people are sleeping), (no beeps|mute the countdown){options.silent=true}, arm {mode}"
      - "(is it possible to|can we) (arm|secure) the (place|house|apartment) in {mode} mode{...}"
      - "please make (security|house alarm) active{...}"
      - "(with|allowing) {options.exit_delay} seconds to leave, (activate|start) {mode} (protection|security)[ minus the {bypass_zones}]"
      - "(start|begin) (guarding|monitoring) the (house|property), {mode} (mode|setting){...}"
      - "Please arm the (residential|home) security system using the \"{mode}\" (profile|mode)[, leaving the {bypass_zones} unmonitored][, with an exit delay of {options.exit_delay} seconds]."
    clauses:
      mode: ["in {mode} mode", "on the {mode} setting", "(set|switched) to {mode}", "using the {mode} profile"]
      bypass_zones: ["except for the {bypass_zones}", "bypassing the {bypass_zones}"]
      options: ["with an exit delay of {options.exit_delay} seconds", "without the beeps{options.silent=true}", "with {options.exit_delay} seconds to leave and no beeping{options.silent=true}"]
    vague: ["arm the security system", "arm the alarm but skip the {bypass_zones}"]
    ask:
      mode: ["Which mode: away, stay, night or vacation?"]
    near_misses: ["show me the doorbell camera", "change my alarm PIN", "download the driveway footage from {~weekday}", "(disarm|switch off) the security system", "(why|when) did the burglar alarm go off on {~weekday}"]
    result: {status: armed, sensors_active: 11}
    answers: ["The system is {status} in {mode} mode.", "Armed, with {sensors_active} sensors active."]
    errors: ["Cannot arm while a window is open."]

  - tool:
      name: home_energy_report
      description: Report how much electricity the home or one appliance used.
      parameters:
        type: object
        properties:
          start_date: {type: string, format: date, description: First day to include.}
          appliance: {type: string, description: Limit the report to one appliance.}
          group_by: {type: string, enum: [hour, day, week], description: Size of each interval.}
          include_cost: {type: boolean, description: Add the estimated cost.}
    values:
      start_date: iso_date
      appliance: appliance
      group_by: [hour, day, week]
    requests:
      - "how much (electricity|power|energy) have we used{...}?"
      - "(energy|power) (report|usage){...}"
      - "how many kWh has the {appliance} (used|gone through)[ since {start_date}]?"
      - "what is the {appliance} costing me{include_cost=true} in electricity?"
      - "(show|pull up|give me) our electricity consumption{...}"
      - "The last bill was a shock. Break our usage down by {group_by}"
      - "{appliance} power consumption"
      - "Starting from {start_date}, (total|add) up the electricity we've used"
      - "I suspect the {appliance} is (a power hog|eating electricity), can you check?"
      - "(hourly{group_by=hour}|daily{group_by=day}|weekly{group_by=week}) energy figures[ for the {appliance}]"
      - "I'm trying to cut back and want to see the household's power use{...}"
      - "just the kilowatt hours we used, no prices{include_cost=false}"
      - "what do the energy monitor's numbers look like{...}?"
      - "(what's|what is|tell me) (my|our|the home's) (electricity|energy|power) (use|usage|consumption){...}"
      - "(kwh|kilowatt hours|electricity) used[ {appliance}][ since {start_date}]"
      - "{appliance}'s (energy|electricity|power) (use|usage|draw)[ per {group_by}]"
      - "how much (did we|have we|have I) (spent|run up){include_cost=true} on (electricity|power)[ since {start_date}]"
      - "(does|did) (my|the|our) {appliance} use (a lot of|much) (power|electricity){...}"
      - "(per|by) {group_by}, (list|show|chart) (our|my) (power|energy) (use|consumption)[ with costs{include_cost=true}]"
      - "(I need|I'd like|get me) (a summary|a breakdown|an overview) of (our|household) (electricity|energy) use{...}"
      - "since {start_date} how much (current|electric|energy) (my house|the flat|our home) (use|is using)"
      - "(check|read|open) [my |the ](energy|electricity) (stats|history|consumption log){...}"
      - "(usage|consumption) and (cost|price){include_cost=true}[,] {appliance}[, from {start_date}]"
      - "are we (using|burning) (a lot of|loads of) (power|electricity){...}"
      - "Please (prepare|produce) a report of the household's electricity consumption[ beginning on {start_date}][, grouped by {group_by}][, together with the estimated cost{include_cost=true}]."
    clauses:
      start_date: ["since {start_date}", "from {start_date} onwards", "(starting|beginning) {start_date}", "going back to {start_date}"]
      appliance: ["for the {appliance}", "counting only the {appliance}", "(just|only) for (my|our) {appliance}", "on the {appliance} alone"]
      group_by: ["by {group_by}", "split per {group_by}", "(grouped|totalled) by {group_by}", "with one figure per {group_by}"]
      include_cost: ["with the cost{include_cost=true}", "leaving out the cost{include_cost=false}"]
    near_misses: ["pay my electricity bill", "is there a power cut in {~neighborhood}?", "switch me to a cheaper energy tariff", "(submit|send) my meter reading to the supplier", "get me a quote for solar panels in {~city}"]
    result: {total_kwh: 84.6, peak_time: "6 pm"}
    answers: ["Usage comes to {total_kwh} kWh.", "It was {total_kwh} kWh, peaking around {peak_time}."]
    errors: ["The meter has no data for that period."]
