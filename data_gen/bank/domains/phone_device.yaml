phrasebooks:
  - tool:
      name: toggle_phone_feature
      description: Turn one of the phone's quick settings on or off.
      parameters:
        type: object
        required: [feature, enabled]
        properties:
          feature: {type: string, enum: [wifi, bluetooth, airplane_mode, mobile_data, hotspot, location, flashlight, battery_saver], description: Setting to change.}
          enabled: {type: boolean, description: True for on and false for off.}
    values:
      feature:
        - {value: wifi, say: [wifi, Wi-Fi, the wifi]}
        - {value: bluetooth, say: [Bluetooth, bluetooth]}
        - {value: airplane_mode, say: [airplane mode, flight mode]}
        - {value: mobile_data, say: [mobile data, cellular data]}
        - {value: hotspot, say: [the hotspot, my hotspot, tethering]}
        - {value: location, say: [location, GPS, location services]}
        - {value: flashlight, say: [the flashlight, the torch]}
        - {value: battery_saver, say: [battery saver, low power mode]}
    requests:
      - "(turn|switch) on{enabled=true} {feature}"
      - "(turn|switch|shut) {feature} off{enabled=false}[ please]"
      - "{feature} (on{enabled=true}|off{enabled=false})"
      - "(enable|activate){enabled=true} {feature}[ on my phone]"
      - "(can|could|would) you (disable|deactivate){enabled=false} {feature}?"
      - "We're about to take off, put the phone in flight mode{feature=airplane_mode}{enabled=true}"
      - "I dropped my keys and it's pitch dark, give me some light{feature=flashlight}{enabled=true}"
      - "I (need|want) {feature} (on{enabled=true}|off{enabled=false})[ for a bit]"
      - "(kill|cut){enabled=false} {feature}"
      - "My laptop needs internet, so share my phone's connection{feature=hotspot}{enabled=true}"
      - "(set|toggle|flip) {feature}{...}"
      - "I'm (done|finished) with {feature}, it can go off{enabled=false}"
      - "why is {feature} off? Put it back on{enabled=true}"
      - "make sure {feature} is (enabled{enabled=true}|disabled{enabled=false})"
      - "the battery has to last all night, start saving power{feature=battery_saver}{enabled=true}"
      - "go into settings and (change|switch) {feature}{...}"
    clauses:
      feature: ["for {feature}"]
      enabled: ["to on{enabled=true}", "to off{enabled=false}"]
    vague: ["turn that setting (on{enabled=true}|off{enabled=false})", "change the setting for {feature}"]
    ask:
      feature: ["Which setting?"]
      enabled: ["On or off?"]
    near_misses: ["run an internet speed test", "buy a roaming pass for {~country}", "change my hotspot password"]
    result: {feature: "{feature}", status: applied}
    answers: ["I changed the setting for {feature}.", "The change to {feature} is {status}."]
    errors: ["A device policy prevents changing this setting."]

  - tool:
      name: display.set_brightness
      description: Set the brightness of the phone's screen.
      parameters:
        type: object
        required: [percent]
        properties:
          percent: {type: integer, minimum: 0, maximum: 100, description: Brightness level.}
          adaptive: {type: boolean, description: Keep adjusting to the surrounding light.}
          night_filter: {type: boolean, description: Apply the blue light filter.}
    values:
      percent: level_percent
    requests:
      - "(set|put|change) [the ]screen brightness to {percent}[%]{...}"
      - "brightness {percent}"
      - "(dim|brighten) (my|the) (screen|display) to {percent} percent{...}"
      - "I can't see my phone in this sun, max out the brightness{percent=100}"
      - "This screen is (blinding|hurting my eyes). (Try|Go down to) {percent}%"
      - "(can|could) you (make|get) the display {percent}% bright{...}?"
      - "{percent}% screen brightness{...}"
      - "screen at half brightness{percent=50}{...}"
      - "reading in bed, so blue light filter on{night_filter=true} and the screen at {percent}"
      - "(adjust|change) my phone's brightness{...}"
      - "stop auto-adjusting{adaptive=false} and hold the display at {percent} percent"
      - "I (like|prefer|want) the backlight at {percent}{...}"
      - "slide the brightness (up|down) to {percent}"
    clauses:
      percent: ["to {percent}%", "to {percent} percent"]
      adaptive: ["with auto-brightness on{adaptive=true}", "with adaptive brightness off{adaptive=false}"]
      night_filter: ["with the night filter{night_filter=true}", "without the blue light filter{night_filter=false}"]
    vague: ["(change|adjust) the screen brightness", "my display needs a different brightness"]
    ask:
      percent: ["What brightness, from 0 to 100?"]
    near_misses: ["make the text on my phone bigger", "change my wallpaper to something {~color}", "book a repair for my cracked screen"]
    result: {percent: "{percent}", previous: 62}
    answers: ["The screen is at {percent}%.", "Brightness went from {previous}% to {percent}%."]
    errors: ["Brightness is limited while the phone is hot."]

  - tool:
      name: setPhoneVolume
      description: Set one of the phone's volume levels.
      parameters:
        type: object
        required: [stream, level]
        properties:
          stream: {type: string, enum: [ringer, media, alarm, call], description: Which volume to change.}
          level: {type: integer, minimum: 0, maximum: 10, description: Level from 0 to 10.}
          vibrate: {type: boolean, description: Also vibrate.}
    values:
      stream: [{value: ringer, say: [ringer, ringtone, ring]}, {value: media, say: [media, video]}, {value: alarm, say: [alarm]}, {value: call, say: [in-call, earpiece]}]
      level: {range: [0, 10]}
    requests:
      - "(set|put|change) (my|the) {stream} volume to {level}{...}"
      - "{stream} volume {level}"
      - "turn the {stream} (sound|volume) (up|down) to {level}"
      - "I keep not hearing the phone ring{stream=ringer}, put it on max{level=10}"
      - "(mute|zero){level=0} the {stream} (volume|sound){...}"
      - "(can|could) you (raise|lower) my phone's {stream} volume{...}?"
      - "I slept through my alarm{stream=alarm} again. Make it volume {level}"
      - "{level} out of 10 for the {stream} volume{...}"
      - "I can barely hear people during calls{stream=call}, go to level {level}"
      - "phone volume to {level}{...}"
      - "I'd like the {stream} (slider|level) at {level}{...}"
      - "Videos on my phone{stream=media} are at the wrong volume, (try|make it) {level}"
      - "vibration on{vibrate=true} and {stream} volume at {level}"
    clauses:
      stream: ["for the {stream} sound", "on the {stream} slider"]
      level: ["to {level}", "to level {level}"]
      vibrate: ["with vibration{vibrate=true}", "with no vibration{vibrate=false}"]
    vague: ["change the {stream} volume", "set one of my phone's volumes to {level}"]
    ask:
      stream: ["Which volume: ringer, media, alarm or call?"]
      level: ["What level, from 0 to 10?"]
    near_misses: ["make {~song_title} my ringtone", "turn off the keyboard clicks", "test whether my microphone works"]
    result: {level: "{level}", previousLevel: 6}
    answers: ["The {stream} volume is at {level}.", "I moved the {stream} volume from {previousLevel} to {level}."]
    errors: ["A connected accessory controls the volume."]

  - tool:
      name: start_do_not_disturb
      description: Silence calls and notifications for a while.
      parameters:
        type: object
        properties:
          until: {type: string, description: End time in the user's words.}
          exceptions:
            type: object
            description: What may still get through.
            properties:
              contacts: {type: array, items: {type: string}, description: People who can still ring.}
              repeat_callers: {type: boolean, description: Let a second call through.}
          auto_reply: {type: string, description: Text sent to anyone who gets in touch.}
    values:
      until: spoken_time
      exceptions.contacts: contact_name
      auto_reply: [In a meeting, "Driving, talk later", Back soon, Asleep right now, I'll call you back, At the cinema, Busy until this evening, Phone is on silent]
    requests:
      - "(turn on|enable|start) do not disturb{...}"
      - "DND[ until {until}]"
      - "I don't want to be (disturbed|bothered|interrupted){...}"
      - "(silence|hold|mute) (all|my) notifications{...}"
      - "(Going into a meeting|Heading into an exam), keep my phone quiet[ till {until}]"
      - "(can|could) you stop my phone (buzzing|pinging){...}?"
      - "no interruptions except from {exceptions.contacts}"
      - "Until {until}, I need some peace from this phone"
      - "go on do not disturb and answer people with \"{auto_reply}\""
      - "I'm taking a nap. Hush everything[ unless someone calls twice{exceptions.repeat_callers=true}]"
      - "quiet mode{...}"
      - "only {exceptions.contacts} should be able to reach me until {until}"
      - "I have to focus, so (pause|block) calls and alerts{...}"
      - "put (me|the phone) on DND{...}"
    clauses:
      until: ["(until|till) {until}"]
      exceptions: ["but let {exceptions.contacts} through", "but allow repeat callers{exceptions.repeat_callers=true}", "except for {exceptions.contacts} and anyone who rings twice{exceptions.repeat_callers=true}"]
      auto_reply: ["with the auto-reply \"{auto_reply}\"", "and tell people \"{auto_reply}\""]
    near_misses: ["read me the notifications I missed", "change the notification sound for {~app_name}", "clear all the badges on my apps"]
    result: {status: active, mode: Do Not Disturb}
    answers: ["{mode} is {status}.", "I've switched on {mode}."]
    errors: ["Notification access has not been granted."]

  - tool:
      name: launch_phone_app
      description: Open an installed app.
      parameters:
        type: object
        required: [app]
        properties:
          app: {type: string, description: Name of the app.}
          split_screen: {type: boolean, description: Open beside the current app.}
          profile: {type: string, enum: [personal, work], description: Device profile to use.}
    values:
      app: app_name
      profile: [{value: personal, say: [personal, private]}, {value: work, say: [work, business]}]
    requests:
      - "(open|launch|start) {app}{...}"
      - "{app} app"
      - "(go|switch|take me) to {app}{...}"
      - "(can|could|would) you (bring|pull) up {app}{...}?"
      - "I (need|want) to (use|check|get into) {app}"
      - "I can never find the {app} icon, just open it"
      - "(fire|load|boot) up {app}{...}"
      - "put {app} side by side with this{split_screen=true}"
      - "In my {profile} profile, (run|open) {app}"
      - "let me (see|have a look at) {app}[ for a sec]"
      - "{app}, open it[ please]"
      - "get {app} on (screen|my screen){...}"
      - "{~first_name} sent me something on {app}, open the app"
      - "jump (into|over to) {app}{...}"
      - "mind opening {app}{...}?"
      - "open {app}"
    clauses:
      app: ["called {app}"]
      split_screen: ["in split screen{split_screen=true}", "without splitting the screen{split_screen=false}"]
      profile: ["in my {profile} profile", "under the {profile} profile"]
    vague: ["open (an|that) app", "launch something in split screen{split_screen=true}"]
    ask:
      app: ["Which app?"]
    near_misses: ["update {~app_name} to the newest version", "install {~app_name} from the store", "stop {~app_name} using my microphone"]
    result: {app: "{app}", status: opened}
    answers: ["Opening {app}.", "I've {status} {app}."]
    errors: ["That app is not installed."]
    after:
      - tool: screen-time-summary
        feeds: {app: top_app}
        requests: ["open whichever app I used most {first.period}", "check my screen time and launch my most used app"]

  - tool:
      name: apps.uninstall
      description: Remove an app from the phone.
      parameters:
        type: object
        required: [app_name]
        properties:
          app_name: {type: string, description: App to remove.}
          keep_data: {type: boolean, default: false, description: Keep its documents and settings.}
    values:
      app_name: app_name
    requests:
      - "(uninstall|delete|remove) {app_name}{...}"
      - "(get|take) {app_name} off my phone{...}"
      - "I never use {app_name}, (get rid of it|it can go)"
      - "(can|could) you (uninstall|delete) the {app_name} app{...}?"
      - "{app_name}: uninstall"
      - "I need the space, so (ditch|drop|bin) {app_name}{...}"
      - "remove {app_name} and wipe its data{keep_data=false}"
      - "{app_name} keeps crashing and I've had enough. (Delete|Remove) it"
      - "I don't want {app_name} installed any (more|longer)"
      - "Save my settings{keep_data=true}, but uninstall {app_name}"
      - "time to say goodbye to the {app_name} app{...}"
      - "who put {app_name} on here? Take it off"
      - "I'd like {app_name} (removed|uninstalled){...}"
    clauses:
      app_name: ["called {app_name}"]
      keep_data: ["but keep its data{keep_data=true}", "along with all its data{keep_data=false}"]
    vague: ["(uninstall|delete) an app", "remove one of my apps but keep its data{keep_data=true}"]
    ask:
      app_name: ["Which app should I remove?"]
    near_misses: ["cancel my {~app_name} subscription", "factory reset my phone", "move {~app_name} into a folder"]
    result: {status: removed, freed_mb: 412}
    answers: ["{app_name} is {status}.", "I uninstalled {app_name}, which freed {freed_mb} MB."]
    errors: ["System apps cannot be removed."]
    after:
      - tool: screen-time-summary
        feeds: {app_name: top_app}
        requests: ["find the app I spent the most time on {first.period} and uninstall it", "delete my most used app[ but keep its data{keep_data=true}]"]

  - tool:
      name: getBatteryStatus
      description: Report the phone's battery level and charging state.
      parameters: {type: object, properties: {}}
    requests:
      - "how much (battery|charge|juice) (do I have|have I got|is) left?"
      - "battery[ level| status| percentage]"
      - "is (my|the) phone (charging|fully charged)[ yet]?"
      - "(check|show|tell me) (my|the) battery[ level]"
      - "will my phone last (the evening|until I get home|another few hours)?"
      - "what's (my|the) (battery|phone's charge) (at|on)?"
      - "(do I need to|should I) (plug in|charge) my phone[ before I leave]?"
      - "I forgot my charger. How's the battery (doing|holding up)?"
      - "how long (until|before) my phone dies?"
      - "(can|could) you (see|check) how full the battery is?"
      - "I'm (worried|not sure whether) my phone's about to run out of power"
      - "this cable is dodgy, is the battery (actually|even) charging?"
      - "what percent am I (on|at)?"
    near_misses: ["order a replacement battery for my phone", "find a phone charging point near {~landmark}", "cap my charging at 80 percent"]
    result: {percent: 58, charging: false, hoursLeft: 7}
    answers: ["The battery is at {percent}% and isn't charging.", "You have {percent}%, or about {hoursLeft} hours."]
    errors: ["The battery sensor did not respond."]

  - tool:
      name: camera.capture_photo
      description: Take a photo with the phone's camera.
      parameters:
        type: object
        properties:
          lens: {type: string, enum: [front, rear, ultrawide], default: rear, description: Camera to use.}
          delay_seconds: {type: integer, minimum: 0, maximum: 30, description: Self-timer.}
          flash: {type: boolean, description: Fire the flash.}
          shots: {type: integer, minimum: 1, maximum: 20, default: 1, description: Number of photos.}
          zoom: {type: number, minimum: 1, maximum: 10, description: Zoom factor.}
    values:
      lens: [{value: front, say: [front, selfie, front-facing]}, {value: rear, say: [rear, back]}, {value: ultrawide, say: [ultrawide, wide-angle]}]
      delay_seconds: [2, 3, 4, 5, 8, 10, 15, 20]
      shots: {range: [2, 12]}
      zoom: [1.5, 2, 2.5, 3, 4, 5, 8, 10]
    requests:
      - "(take|snap|shoot) a (photo|picture|pic){...}"
      - "(take|grab) a selfie{lens=front}{...}"
      - "photo[, {lens} camera][, {zoom}x]"
      - "(can|could) you get a shot of this{...}?"
      - "Everyone squeeze in! Take the picture in {delay_seconds} seconds"
      - "(take|fire off) {shots} (photos|shots){...}"
      - "(Look at that sunset|The cat is being adorable), quick, photograph it"
      - "zoom to {zoom}x and (take|snap) (it|a photo)"
      - "With the flash (on{flash=true}|off{flash=false}), take a picture"
      - "I (want|need) a photo of this (receipt|view|sign){...}"
      - "use the {lens} (camera|lens) to (capture|photograph) this"
      - "say cheese! (click|hit) the shutter{...}"
      - "{shots} pics in a row[ please]"
    clauses:
      lens: ["with the {lens} camera", "on the {lens} lens"]
      delay_seconds: ["after {delay_seconds} seconds", "with the timer at {delay_seconds} seconds"]
      flash: ["with flash{flash=true}", "without the flash{flash=false}"]
      shots: ["and make it a burst of {shots}"]
      zoom: ["at {zoom}x zoom"]
    near_misses: ["record a slow-motion video", "show my photos from {~city}", "remove the background from my last picture"]
    result: {saved_as: IMG_4821.jpg, album: Camera Roll}
    answers: ["Got it. It's in {album}.", "Saved as {saved_as}."]
    errors: ["Another app is using the camera."]

  - tool:
      name: locate_lost_device
      description: Find one of the user's devices and optionally ring or lock it.
      parameters:
        type: object
        required: [device]
        properties:
          device: {type: string, enum: [phone, tablet, watch, earbuds, laptop], description: Device to find.}
          play_sound: {type: boolean, description: Make it ring.}
          lock: {type: boolean, description: Lock it remotely.}
          callback_number: {type: string, description: Number to show to whoever finds it.}
    values:
      device: [{value: phone, say: [phone, mobile, cell phone]}, {value: tablet, say: [tablet]}, {value: watch, say: [watch, smartwatch]}, {value: earbuds, say: [earbuds, earphones]}, {value: laptop, say: [laptop]}]
      callback_number: phone_number
    requests:
      - "(find|locate|track down) my {device}{...}"
      - "where did I (leave|put) my {device}?"
      - "I('ve| have) (lost|misplaced) my {device}[ again]"
      - "make my {device} (ring|beep){play_sound=true}, I've looked under every cushion"
      - "(can|could) you (help me find|look for) my {device}{...}?"
      - "{device} location"
      - "I think someone took my {device}. Locate and lock{lock=true} the thing"
      - "show my {device} on a map{...}"
      - "Left my {device} on the train! Find the location and display {callback_number} for the finder"
      - "(any idea|do you know) where my {device} (went|ended up)?"
      - "get the last known position of my {device}{...}"
      - "without making a sound{play_sound=false}, (trace|locate) my {device}"
      - "my {device} vanished, (search|run a search){...}"
    clauses:
      device: ["for my {device}"]
      play_sound: ["and play a sound{play_sound=true}", "without ringing{play_sound=false}"]
      lock: ["and apply a remote lock{lock=true}", "with no remote lock{lock=false}"]
      callback_number: ["and show {callback_number} to whoever finds it"]
    vague: ["I've lost one of my devices", "find my missing gadget[ and make it ring{play_sound=true}]"]
    ask:
      device: ["Which device: phone, tablet, watch, earbuds or laptop?"]
    near_misses: ["file an insurance claim for my stolen phone", "order a replacement SIM", "where did I park the car?"]
    result: {address: "{~street_address}", minutes_ago: 3}
    answers: ["I traced your {device} to {address}.", "The last signal came from {address}, {minutes_ago} minutes ago."]
    errors: ["The device has been offline for more than a day."]

  - tool:
      name: screen-time-summary
      description: Report how long the phone and its apps have been used.
      parameters:
        type: object
        properties:
          period: {type: string, enum: [today, yesterday, this_week, last_week], default: today, description: Period to cover.}
          category: {type: string, enum: [social, games, video, productivity], description: Only apps of this kind.}
          top: {type: integer, minimum: 1, maximum: 20, description: Number of apps to list.}
    values:
      period: [{value: today, say: [today, so far today]}, {value: yesterday, say: [yesterday]}, {value: this_week, say: [this week]}, {value: last_week, say: [last week]}]
      category: [{value: social, say: [social, social media]}, {value: games, say: [gaming, game]}, {value: video, say: [video]}, {value: productivity, say: [productivity]}]
      top: {range: [2, 12]}
    requests:
      - "(what's|show me|check) my screen time{...}"
      - "how (long|many hours) was I on my phone {period}?"
      - "screen time[ {period}]"
      - "which apps (eat|take) up most of my time{...}?"
      - "(list|give me) my top {top} apps by usage{...}"
      - "I feel like I'm glued to this thing. How bad are my usage numbers{...}?"
      - "how much time went on {category} apps[ {period}]?"
      - "(can|could) I (see|get) a phone usage report{...}?"
      - "{period}, how much did I use my phone?"
      - "am I overdoing it with {category} apps? Show me the hours"
      - "break down my app usage{...}"
      - "{~first_name} says I'm always on my phone, pull up the stats[ for {period}]"
      - "{category} app usage {period}"
    clauses:
      period: ["for {period}"]
      category: ["for {category} apps", "counting only {category} apps"]
      top: ["with the top {top} apps", "listing {top} apps"]
    near_misses: ["limit {~app_name} to an hour a day", "how much mobile data have I used in {~month}?", "how much storage is free on my phone?"]
    result: {total_hours: 4.5, top_app: "{~app_name}", pickups: 63}
    answers: ["That comes to {total_hours} hours, mostly on {top_app}.", "You logged {total_hours} hours and picked the phone up {pickups} times."]
    errors: ["Usage tracking is turned off."]
