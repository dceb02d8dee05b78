phrasebooks:
  - tool:
      name: cabin.set_climate
      description: Changes the air temperature for one zone of the car while it is occupied.
      parameters:
        type: object
        required: [zone, celsius]
        properties:
          zone: {type: string, enum: [driver, passenger, rear, all], description: Part of the cabin to adjust.}
          celsius: {type: number, description: Target temperature in half-degree steps.}
          fan_speed: {type: integer, minimum: 1, maximum: 7, description: Blower setting from 1 to 7.}
          recirculate: {type: boolean, description: True reuses cabin air and false draws outside air.}
    values:
      zone: [{value: driver, say: ["driver's side", driver zone]}, {value: passenger, say: [passenger side, front passenger zone]}, {value: rear, say: [back row, rear of the car]}, {value: all, say: [whole car, entire cabin]}]
      celsius: {range: [16, 28], step: 0.5}
      fan_speed: {range: [1, 7]}
    requests:
      - "Set the {zone} to {celsius} degrees[ with the fan on {fan_speed}]."
      - "It is 34 degrees outside. Could you keep the {zone} at {celsius} °C?"
      - "Please adjust the car's air conditioning{...}."
      - "The children in the back seats{zone=rear} are complaining. Make it {celsius} degrees for them."
      - "Would you put the blower on {fan_speed} and the temperature at {celsius} for the {zone}?"
      - "I would like {celsius} degrees in the {zone}[, with the air recirculating{recirculate=true}]."
      - "Can you change the temperature for the {zone}{...}?"
      - "{zone} {celsius}C[ fan {fan_speed}]"
      - "I'm driving and uncomfortable, {celsius} degrees on just my side{zone=driver}"
      - "car temp to {celsius}{...}"
      - "stuffy in here, fresh air{recirculate=false} and {celsius} degrees for the {zone}"
      - "ac {celsius}, every zone{zone=all}"
    clauses:
      zone: ["for the {zone}"]
      celsius: ["to {celsius} degrees"]
      fan_speed: ["with the fan at {fan_speed}"]
      recirculate: ["on recirculation{recirculate=true}", "with outside air{recirculate=false}"]
    vague: ["Change the temperature for the {zone}."]
    ask:
      zone: ["Which part of the cabin?"]
      celsius: ["What temperature?"]
    near_misses: ["Why does my car's air conditioning smell musty?", "Order a new cabin filter.", "How much fuel does air conditioning use over 100 km?", "Book a refrigerant top-up for {~weekday}."]
    result: {status: adjusting}
    answers: ["That zone is set to {celsius} degrees."]
    errors: ["The climate system is off."]
  - tool:
      name: cabin.schedule_preconditioning
      description: Warms or cools the parked car so that it is comfortable by a departure time.
      parameters:
        type: object
        required: [departure]
        properties:
          departure: {type: string, description: Time of leaving as 24-hour HH:MM.}
          celsius: {type: number, description: Cabin temperature to reach. Defaults to 21.}
          repeat_on: {type: array, items: {type: string}, description: "Days on which to repeat, as three-letter lower-case codes like mon."}
          defrost: {type: boolean, description: Also clear ice from the glass.}
    values:
      departure: iso_time
      celsius: {range: [17, 25], step: 0.5}
      repeat_on: [{value: mon, say: [Mondays]}, {value: tue, say: [Tuesdays]}, {value: wed, say: [Wednesdays]}, {value: thu, say: [Thursdays]}, {value: fri, say: [Fridays]}, {value: sat, say: [Saturdays]}, {value: sun, say: [Sundays]}]
    requests:
      - "Have the car (warmed up|cooled down) by {departure}{...}."
      - "I leave at {departure} on {repeat_on}. Could you precondition the cabin for then?"
      - "The forecast says minus 6. Please have the car heated and the windscreen de-iced{defrost=true} for {departure}."
      - "Can the parked car be at {celsius} degrees when I set off at {departure}?"
      - "Schedule cabin preconditioning{...}."
      - "My shift ends at {departure}, and I drive straight home. Would you make the car comfortable beforehand?"
      - "On {repeat_on}, bring the car to {celsius} °C in time for a departure at {departure}."
      - "preheat car for {departure}[, {celsius}C]"
      - "hate getting into a cold car, fix that{...}"
      - "leaving {departure}, get the cabin ready[, skip the defrost{defrost=false}]"
      - "precool the car{...}"
      - "school run's at {departure}, want the car toasty by then"
    clauses:
      departure: ["for a departure at {departure}"]
      celsius: ["at {celsius} degrees"]
      repeat_on: ["repeating on {repeat_on}"]
      defrost: ["with the glass defrosted{defrost=true}", "without defrosting{defrost=false}"]
    vague: ["Have the car at {celsius} degrees before I leave."]
    ask:
      departure: ["What time are you leaving?"]
    near_misses: ["Is idling on a cold morning bad for the engine?", "Find a windscreen cover for under 20 dollars.", "Where did I park the car?", "How much range does preheating use?"]
    result: {status: scheduled}
    answers: ["The car will be ready at {departure}."]
    errors: ["The battery is too low for preconditioning."]
  - tool:
      name: move_car_windows
      description: Raise or lower the car's side windows to a given opening.
      parameters:
        type: object
        required: [windows, opening]
        properties:
          windows: {type: array, items: {type: string, enum: [front_left, front_right, rear_left, rear_right]}, description: Which panes to move.}
          opening: {type: number, minimum: 0, maximum: 1, description: Fraction from 0 for shut to 1 for fully open.}
    values:
      windows: [{value: front_left, say: [front left, left front]}, {value: front_right, say: [front right, right front]}, {value: rear_left, say: [rear left, back left]}, {value: rear_right, say: [rear right, back right]}]
      opening: [{value: 0.1, say: ["10%", a tenth]}, {value: 0.15, say: ["15%"]}, {value: 0.2, say: [20 percent, a fifth]}, {value: 0.25, say: [a quarter, "25%"]}, {value: 0.3, say: ["30%"]}, {value: 0.4, say: [40 percent]}, {value: 0.5, say: [half, "50%"]}, {value: 0.6, say: ["60%"]}, {value: 0.7, say: ["70%"]}, {value: 0.75, say: [three quarters, "75%"]}, {value: 0.8, say: [80 percent]}, {value: 0.9, say: ["90%"]}]
    requests:
      - "Set the window glass at the {windows} to {opening} open."
      - "It has started to rain. Please close{opening=0} the car's window glass at the {windows}."
      - "Could you roll the {windows} all the way down{opening=1}?"
      - "Please move the car windows{...}."
      - "We are only doing 30, and I would like some air. Put the {windows} at {opening} open."
      - "Would you leave the glass {opening} open at the {windows} of the car?"
      - "Can you adjust the side glass at the {windows}{...}?"
      - "windows: {windows}, {opening} open"
      - "too noisy, roll up the {windows} completely{opening=0}"
      - "dog wants a sniff, {windows} halfway down{opening=0.5}"
      - "window control{...}"
      - "car window {opening} open{...}"
    clauses:
      windows: ["at the {windows}"]
      opening: ["to {opening} open", "to fully closed{opening=0}"]
    vague: ["Set a car window to {opening} open."]
    ask:
      windows: ["Which windows?"]
      opening: ["How far open?"]
    near_misses: ["Is a 35% window tint legal in {~us_state}?", "Get the chip in my windscreen repaired.", "Why does my window squeak?", "Put the wipers on speed 2."]
    result: {status: moved}
    answers: ["The glass has been {status}."]
    errors: ["An obstruction stopped the window."]
  - tool:
      name: setSeatHeater
      description: Sets how strongly one of the car's seats is heated.
      parameters:
        type: object
        required: [seat, level]
        properties:
          seat: {type: string, enum: [driver, passenger, rear_left, rear_right], description: The seat to heat.}
          level: {type: integer, minimum: 0, maximum: 5, description: Heat from 0 for off to 5 for maximum.}
          auto_off_minutes: {type: integer, description: Switch off after this many minutes.}
    values:
      seat: [{value: driver, say: ["driver's", driver]}, {value: passenger, say: [front passenger, passenger]}, {value: rear_left, say: [rear left, back left]}, {value: rear_right, say: [rear right, back right]}]
      level: {range: [1, 5]}
      auto_off_minutes: {range: [5, 60], step: 5}
    requests:
      - "Set the {seat} seat heater to level {level}[ for {auto_off_minutes} minutes]."
      - "Could you warm the {seat} seat{...}?"
      - "We have been outside for 2 hours. Please put the {seat} seat on maximum heat{level=5}."
      - "Turn off{level=0} the heating in the {seat} seat."
      - "For the next {auto_off_minutes} minutes, I would like heat level {level} on the {seat} seat."
      - "Please switch on a heated seat{...}."
      - "{~first_name} is in the {seat} seat and feels cold. Would you heat it at setting {level}?"
      - "{seat} seat heat {level}"
      - "I'm at the wheel{seat=driver} and my back's frozen, seat warmer to {level}"
      - "seat warmer on {level}{...}"
      - "the {seat} seat is roasting, kill the heat{level=0}"
      - "heat {level}, {seat} seat[, off after {auto_off_minutes} min]"
    clauses:
      seat: ["for the {seat} seat"]
      level: ["at level {level}"]
      auto_off_minutes: ["for {auto_off_minutes} minutes"]
    vague: ["Put a seat heater on level {level}."]
    ask:
      seat: ["Which seat?"]
      level: ["Which heat level, from 0 to 5?"]
    near_misses: ["Can heated seats be retrofitted to a 2014 hatchback?", "How do I get coffee out of a car seat?", "Start the seat massage.", "Which fuse protects the seat heaters?"]
    result: {status: applied}
    answers: ["The seat heater is at level {level}."]
    errors: ["That seat is unoccupied."]
  - tool:
      name: saveSeatPosition
      description: Stores a driving seat position under a person's profile for later recall.
      parameters:
        type: object
        required: [profile, position]
        properties:
          profile: {type: string, description: First name on the driver profile.}
          position:
            type: object
            description: The seat geometry to store.
            required: [slide_cm, recline_deg]
            properties:
              slide_cm: {type: integer, description: Centimetres back from the foremost stop.}
              recline_deg: {type: integer, description: Backrest angle from upright in degrees.}
          memory_button: {type: integer, description: Door button to assign it to.}
    values:
      profile: first_name
      position.slide_cm: {range: [2, 26]}
      position.recline_deg: {range: [8, 38]}
      memory_button: {range: [1, 4]}
    requests:
      - "Save a seat position for {profile}: {position.slide_cm} cm back and reclined {position.recline_deg} degrees."
      - "{profile} likes the backrest at {position.recline_deg}° and the seat {position.slide_cm} cm back. Could you store that[ on button {memory_button}]?"
      - "Please memorise a driving position{...}."
      - "On memory button {memory_button}, keep {position.slide_cm} centimetres of slide and {position.recline_deg} degrees of recline for '{profile}'."
      - "{profile} is 188 cm tall and needs a seat preset. Use {position.recline_deg} degrees of recline, {position.slide_cm} cm back."
      - "Would you update the seat memory for {profile}{...}?"
      - "Can the car remember a seat that is {position.slide_cm} cm back with a tilt of {position.recline_deg} degrees{...}?"
      - "seat preset {profile} slide {position.slide_cm} recline {position.recline_deg}[ btn {memory_button}]"
      - "tired of readjusting the seat, save it{...}"
      - "recline {position.recline_deg}, back {position.slide_cm} cm, store as {profile}"
      - "new seat memory{...}"
      - "it's {profile}, remember my seat as {position.slide_cm} cm back, {position.recline_deg} deg"
    clauses:
      profile: ["under the profile {profile}"]
      position: ["at {position.slide_cm} cm back and {position.recline_deg} degrees of recline"]
      memory_button: ["on button {memory_button}"]
    vague: ["Set up a seat preset for {profile}."]
    ask:
      profile: ["Whose profile is it for?"]
      position: ["How far back, and at what recline?"]
    near_misses: ["Which driving posture is best for back pain?", "Delete {~first_name}'s driver profile.", "How do I fit a child seat for a 3-year-old?", "Fold the back seats flat."]
    result: {status: stored}
    answers: ["The seat position for {profile} is {status}."]
    errors: ["Seat memory cannot be changed while moving."]
  - tool:
      name: drive.set_cruise
      description: Engages adaptive cruise control so that the car holds a chosen speed.
      parameters:
        type: object
        required: [speed, unit]
        properties:
          speed: {type: integer, description: The speed to hold.}
          unit: {type: string, enum: [mph, kph], description: Unit of the speed.}
          gap_seconds: {type: number, description: Time gap to the vehicle ahead. Defaults to 2.}
    values:
      speed: {range: [35, 85]}
      unit: [{value: mph, say: [mph, miles per hour, miles an hour]}, {value: kph, say: [km/h, kilometres per hour, kph]}]
      gap_seconds: {range: [1.5, 4], step: 0.5}
    requests:
      - "Set the cruise control to {speed} {unit}{...}."
      - "We have 140 to go on this road. Could you hold {speed} {unit} for me?"
      - "Staying {gap_seconds} seconds behind the car in front, cruise at {speed} {unit}."
      - "Please engage adaptive cruise at {speed} {unit}[ with a gap of {gap_seconds} seconds]."
      - "Would you take over the throttle and maintain {speed} {unit}?"
      - "The roadworks have ended. Bring the cruise setting to {speed} {unit}."
      - "I would like the car to keep a steady {speed} {unit}{...}."
      - "cruise {speed} {unit}[ gap {gap_seconds}s]"
      - "my foot's cramping, just sit at {speed} {unit}"
      - "ACC on{...}"
      - "{speed} {unit} and hold it there{...}"
      - "follow that lorry at {gap_seconds} secs, cruise on {speed} {unit}"
    clauses:
      speed: ["at a set speed of {speed}"]
      unit: ["measured in {unit}"]
      gap_seconds: ["keeping {gap_seconds} seconds behind traffic"]
    vague: ["Turn on cruise control with a gap of {gap_seconds} seconds."]
    ask:
      speed: ["What speed should I hold?"]
      unit: ["Is that in mph or km/h?"]
    near_misses: ["Does cruise control save fuel?", "What is the speed limit on this road?", "Change lanes and overtake those 2 trucks.", "Why is my radar sensor reported as blocked?"]
    result: {status: engaged}
    answers: ["Cruise control is {status} at {speed}."]
    errors: ["Cruise control is unavailable because the radar is blocked."]
  - tool:
      name: drive.cap_key_speed
      description: Limits the top speed that the car can reach with a particular driver's key.
      parameters:
        type: object
        required: [key_holder, max_mph]
        properties:
          key_holder: {type: string, description: Name to which the key is assigned.}
          max_mph: {type: integer, description: Hard limit in miles per hour.}
          warn_mph: {type: integer, description: Speed at which a warning chime sounds.}
          notify_owner: {type: boolean, description: Send the owner an alert when the limit is reached.}
    values:
      key_holder: first_name
      max_mph: {range: [60, 90]}
      warn_mph: {range: [35, 58]}
    requests:
      - "Limit {key_holder}'s key to {max_mph} mph{...}."
      - "{key_holder} is 17 and has just passed the driving test. Please stop the car from exceeding {max_mph} mph with that key."
      - "Could you sound a chime at {warn_mph} mph and cap the speed at {max_mph} mph whenever {key_holder} drives?"
      - "I would like to put a speed restriction on a key{...}."
      - "Make {max_mph} miles per hour the maximum for the key labelled '{key_holder}'[, and alert me when it is reached{notify_owner=true}]."
      - "{key_holder} is borrowing the car. Can you restrict the top speed{...}?"
      - "Set a ceiling of {max_mph} mph for {key_holder}, with a warning at {warn_mph}."
      - "key {key_holder} max {max_mph}[ warn {warn_mph}]"
      - "{key_holder} has a lead foot, nothing over {max_mph} mph from now on"
      - "speed cap{...}"
      - "govern {key_holder}'s fob at {max_mph} mph[, no need to tell me about it{notify_owner=false}]"
      - "{max_mph} mph tops when {key_holder} has the car"
    clauses:
      key_holder: ["for {key_holder}'s key"]
      max_mph: ["with a maximum of {max_mph} mph"]
      warn_mph: ["with a chime at {warn_mph} mph"]
      notify_owner: ["with alerts sent to me{notify_owner=true}", "without notifying me{notify_owner=false}"]
    vague: ["Restrict the speed on {key_holder}'s key."]
    ask:
      key_holder: ["Whose key is it?"]
      max_mph: ["What should the top speed be?"]
    near_misses: ["Order a spare key fob.", "Pay my 90 dollar speeding ticket.", "Add {~first_name} to my car insurance.", "Which battery does the key fob take?"]
    result: {status: active}
    answers: ["{key_holder}'s key is limited to {max_mph} mph."]
    errors: ["No key is assigned to that name."]
  - tool:
      name: ev_start_charging
      description: Charges the plugged-in electric car up to a chosen battery level.
      parameters:
        type: object
        required: [target_percent]
        properties:
          target_percent: {type: integer, maximum: 100, description: Battery level at which to stop.}
          max_amps: {type: integer, description: Highest current to draw in amperes.}
          begin_at: {type: string, description: Start time as HH:MM. Omit to start now.}
    values:
      target_percent: {range: [50, 100], step: 5}
      max_amps: {range: [6, 48], step: 2}
      begin_at: iso_time
    requests:
      - "Charge the car to {target_percent}%{...}."
      - "The car's battery is down to 18%. Could you bring it up to {target_percent} percent?"
      - "My cheap tariff starts at {begin_at}. Please charge the car from then until it reaches {target_percent}%."
      - "Drawing no more than {max_amps} amps, top the car up to {target_percent}%."
      - "We have a long drive ahead. Would you charge the car completely{target_percent=100}[, starting at {begin_at}]?"
      - "Please begin a charging session for the car{...}."
      - "Can you fill the EV and stop at {target_percent} percent[, limited to {max_amps} A]?"
      - "ev to {target_percent}%[ {max_amps}A]"
      - "car's plugged in, juice it{...}"
      - "breaker keeps tripping so {max_amps} amps max, car to {target_percent}%"
      - "{begin_at} start, {target_percent}% stop, charge the car"
      - "want the car full{target_percent=100}, plug's in{...}"
    clauses:
      target_percent: ["up to {target_percent}%"]
      max_amps: ["at no more than {max_amps} amps"]
      begin_at: ["starting at {begin_at}"]
    vague: ["Charge the car at {max_amps} amps."]
    ask:
      target_percent: ["To what battery level?"]
    near_misses: ["Find a 150 kW charger near {~city}.", "Does rapid charging wear out the battery?", "How much did I spend on charging in {~month}?", "Get a quote for installing a wall box."]
    result: {minutes_needed: 190}
    answers: ["Reaching {target_percent}% will take about {minutes_needed} minutes."]
    errors: ["The charging cable is not connected."]
  - tool:
      name: read_tyre_pressures
      description: Reads the current pressure from the sensors in the car's tyres.
      parameters:
        type: object
        properties:
          axle: {type: string, enum: [front, rear], description: Limit the reading to one axle.}
          unit: {type: string, enum: [psi, bar, kpa], description: Unit for the readings. Defaults to psi.}
    values:
      axle: [{value: front, say: [front]}, {value: rear, say: [rear, back]}]
      unit: [{value: psi, say: [psi, pounds per square inch]}, {value: bar, say: [bar]}, {value: kpa, say: [kPa, kilopascals]}]
    requests:
      - "What are my [{axle} ](tyre|tire) pressures?"
      - "Please read the tyre sensors{...}."
      - "We are about to drive 600 km. Could you check the air in the tyres?"
      - "The pump here is marked in {unit}. What are my tires at in that unit?"
      - "I hit a pothole a moment ago. Have the {axle} tyres lost any pressure?"
      - "In {unit}, how much air is in the {axle} tires?"
      - "Can you show me the current tyre inflation{...}?"
      - "tpms[ {unit}]"
      - "{axle} end feels squishy, are the tyres low"
      - "tire pressure check{...}"
      - "that flat tyre light came on, what are the readings"
      - "{axle} tyres in {unit} pls"
    clauses:
      axle: ["on the {axle} axle"]
      unit: ["in {unit}"]
    near_misses: ["Order 4 winter tyres.", "What is the legal minimum tread depth?", "What does 205/55 R16 mean?", "Send someone to change my wheel."]
    result: {status: within the normal range}
    answers: ["The pressures are {status}."]
    errors: ["A tyre sensor is not responding."]
  - tool:
      name: dashcam.save_clip
      description: Protects the most recent dashcam footage from being overwritten.
      parameters:
        type: object
        required: [seconds_back, camera]
        properties:
          seconds_back: {type: integer, description: "How much footage to keep, in seconds."}
          camera: {type: string, enum: [front, rear, cabin], description: Camera whose footage is kept.}
          label: {type: string, description: Short name for the saved clip.}
          keep_audio: {type: boolean, description: Whether the sound is saved as well.}
    values:
      seconds_back: [{value: 15, say: [15 seconds]}, {value: 20, say: [twenty seconds, 20 secs]}, {value: 30, say: [30 seconds, half minute]}, {value: 45, say: [45 seconds]}, {value: 60, say: [60 seconds, one minute]}, {value: 90, say: [90 seconds]}, {value: 120, say: [two minutes, 2 minutes]}, {value: 180, say: [3 minutes]}, {value: 240, say: [four minutes]}, {value: 300, say: [5 minutes, five minutes]}, {value: 600, say: [10 minutes]}, {value: 40, say: [40 seconds]}]
      camera: [{value: front, say: [front, forward-facing]}, {value: rear, say: [rear, back]}, {value: cabin, say: [cabin, interior]}]
      label: [near miss, deer crossing, red van, car park scrape, roundabout incident, coast road, for insurance, meteor, tailgater, fallen tree, hailstorm, double rainbow]
    requests:
      - "Save the last {seconds_back} from the {camera} dashcam[ as '{label}']."
      - "Someone cut across us at junction 12. Could you keep the past {seconds_back} of {camera} camera footage?"
      - "Please lock a dashcam clip{...}."
      - "Under the name '{label}', store what the {camera} camera recorded in the last {seconds_back}."
      - "Would you protect the {camera} dashcam recording{...}?"
      - "I may need evidence of what happened behind the car{camera=rear}. Preserve the previous {seconds_back} of video[, without sound{keep_audio=false}]."
      - "Can you stop the last {seconds_back} of dashcam video from being overwritten{...}?"
      - "clip {camera} cam {seconds_back}[ label {label}]"
      - "whoa did you see that! keep the last {seconds_back}, {camera} cam"
      - "dashcam save{...}"
      - "{camera} footage, last {seconds_back}, with sound{keep_audio=true}, don't lose it"
      - "grab that last minute{seconds_back=60} off the {camera} camera"
    clauses:
      seconds_back: ["covering the last {seconds_back}"]
      camera: ["from the {camera} camera"]
      label: ["labelled '{label}'"]
      keep_audio: ["with audio{keep_audio=true}", "with the sound removed{keep_audio=false}"]
    vague: ["Save some footage from the {camera} dashcam."]
    ask:
      seconds_back: ["How much footage should I keep?"]
      camera: ["From which camera?"]
    near_misses: ["Are dashcams legal in {~country}?", "Format the dashcam's memory card.", "How many hours of video fit on 128 GB?", "Email yesterday's clip to my insurer."]
    result: {clip_id: "{~opaque_id}"}
    answers: ["The footage is saved as clip {clip_id}."]
    errors: ["The memory card is full."]
