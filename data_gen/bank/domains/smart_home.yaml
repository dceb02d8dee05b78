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
    clauses:
      room: ["in the {room}", "for the {room}"]
      state: ["switched {state}", "turned {state}"]
    vague: ["(turn|switch) the lights {state}", "(change|do something about) the {room} light switch"]
    ask:
      room: ["Which room's lights?", "In which room?"]
      state: ["Should the lights be on or off?"]
    near_misses: ["order (new|replacement) bulbs for the {~room_name}", "pair my new lamp with the hub", "update the firmware on the {~room_name} light switch"]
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
    clauses:
      room: ["in the {room}"]
      brightness: ["at {brightness}% brightness", "with the brightness at {brightness} percent"]
      color: ["in {color}", "with the color set to {color}"]
      fade_seconds: ["over {fade_seconds} seconds", "with a fade of {fade_seconds} seconds"]
    vague: ["(dim|brighten) the {room} lights", "set the lights to {brightness}%"]
    ask:
      room: ["Which room should I adjust?"]
      brightness: ["How bright, in percent?", "What brightness would you like?"]
    near_misses: ["sync the {~room_name} lights to the beat of the music", "rename the {~room_name} lamp", "how many hours of life are left in my smart bulbs?"]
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
    clauses:
      temperature: ["to {temperature} degrees", "at {temperature}°"]
      zone: ["in the {zone}", "for the {zone}"]
      mode: ["in {mode} mode", "on the {mode} setting"]
      hold_until: ["until {hold_until}", "and hold it till {hold_until}"]
    vague: ["(change|adjust) the thermostat", "set a new temperature for the {zone}"]
    ask:
      temperature: ["What temperature would you like?", "To how many degrees?"]
    near_misses: ["book someone to service the boiler on {~weekday}", "when is the furnace filter due for a change?", "what's the forecast outside in {~city}?"]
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
    clauses:
      sensorType: ["for {sensorType}", "from the {sensorType} sensor"]
      location: ["in the {location}", "for the {location}"]
      forceRefresh: ["with a forced refresh{forceRefresh=true}", "using the cached value{forceRefresh=false}"]
    vague: ["(read|check) the sensor in the {location}", "give me a reading from one of my sensors"]
    ask:
      sensorType: ["Which reading: temperature, humidity, air quality, motion or leaks?"]
    near_misses: ["recalibrate the sensor in the {~room_name}", "silence the smoke detector, it's only toast", "what's the pollen count in {~city}?"]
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
    clauses:
      door: ["on the {door}", "at the {door}"]
      action: ["and {action} it"]
      notify-household: ["and let the household know{notify-household=true}", "without notifying anyone{notify-household=false}"]
    vague: ["{action} it[ for me]", "(operate|work) the smart lock on the {door}"]
    ask:
      door: ["Which door?"]
      action: ["Should I lock or unlock it?"]
    near_misses: ["make a guest keypad code for {~first_name}", "who came through the front door on {~weekday}?", "find me an emergency locksmith"]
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
    clauses:
      rooms: ["in the {rooms}", "just for the {rooms}"]
      suction: ["on {suction} suction", "in {suction} mode"]
      mop: ["and mop too{mop=true}", "without mopping{mop=false}"]
      passes: ["with {passes} passes", "in a single pass{passes=1}"]
    near_misses: ["send the vacuum back to its dock", "is the robot's dust bin full?", "book a cleaner for {~weekday}"]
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
    clauses:
      room: ["in the {room}"]
      percent_open: ["to {percent_open}% open", "so they're {percent_open} percent open"]
      slow: ["nice and slowly{slow=true}", "at normal speed{slow=false}"]
    vague: ["adjust the {room} blinds", "(close|shut) the curtains{percent_open=0}"]
    ask:
      room: ["Which room's blinds?"]
      percent_open: ["How far open should they be?"]
    near_misses: ["get me a quote for new blinds in the {~room_name}", "reset the travel limits on the blind motor", "book a window cleaner"]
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
    clauses:
      appliance: ["for the {appliance}"]
      powerOn: ["and switch it on{powerOn=true}", "and switch it off{powerOn=false}"]
      delayMinutes: ["in {delayMinutes} minutes", "after {delayMinutes} min", "an hour from now{delayMinutes=60}"]
    vague: ["turn that plug off{powerOn=false}", "switch on{powerOn=true} one of the smart plugs"]
    ask:
      appliance: ["Which appliance?"]
      powerOn: ["On or off?"]
    near_misses: ["connect a new smart plug to the hub", "is my {~appliance} still under warranty?", "find the manual for the {~appliance}"]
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
    clauses:
      mode: ["in {mode} mode", "on the {mode} setting"]
      bypass_zones: ["except for the {bypass_zones}", "bypassing the {bypass_zones}"]
      options: ["with an exit delay of {options.exit_delay} seconds", "without the beeps{options.silent=true}", "with {options.exit_delay} seconds to leave and no beeping{options.silent=true}"]
    vague: ["arm the security system", "arm the alarm but skip the {bypass_zones}"]
    ask:
      mode: ["Which mode: away, stay, night or vacation?"]
    near_misses: ["show me the doorbell camera", "change my alarm PIN", "download the driveway footage from {~weekday}"]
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
    clauses:
      start_date: ["since {start_date}", "from {start_date} onwards"]
      appliance: ["for the {appliance}", "counting only the {appliance}"]
      group_by: ["by {group_by}", "split per {group_by}"]
      include_cost: ["with the cost{include_cost=true}", "leaving out the cost{include_cost=false}"]
    near_misses: ["pay my electricity bill", "is there a power cut in {~neighborhood}?", "switch me to a cheaper energy tariff"]
    result: {total_kwh: 84.6, peak_time: "6 pm"}
    answers: ["Usage comes to {total_kwh} kWh.", "It was {total_kwh} kWh, peaking around {peak_time}."]
    errors: ["The meter has no data for that period."]
