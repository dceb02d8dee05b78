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
      - "[please ](put|get|flick|pop) {feature} (on{enabled=true}|off{enabled=false})[ now| for me| real quick]"
      - "(start{enabled=true}|stop{enabled=false}) [using ]{feature}[ now| please| on this phone]"
      - "(off{enabled=false}|on{enabled=true}) {feature}[ pls| please| now]"
      - "{feature}[,] (enable{enabled=true}|disable{enabled=false}|activate{enabled=true}|deactivate{enabled=false})[ it][ please]"
      - "(I'd like|I would like|I'll need) {feature} (turned|switched) (on{enabled=true}|off{enabled=false})[ while I'm out| for the drive| before I go]"
      - "(no more|enough with|I don't need){enabled=false} {feature}[ for now| today][, thanks]"
      - "(is it possible to|any way you can|are you able to) (turn|switch) (on{enabled=true}|off{enabled=false}) {feature}[ for me]?"
      - "[please ]make {feature} (active{enabled=true}|not active{enabled=false}|to be on{enabled=true}|to be off{enabled=false})[ in my phone| in my mobile]"
      - "(shut down|power off|close|turn off){enabled=false} {feature}[ on my (phone|cell|handset)][ please]"
      - "(re-enable|restore|bring back|reactivate){enabled=true} {feature}[ now| please][, I'm home| for me]"
      - "(I left|Looks like I left|Somebody left) {feature} (running|on)[ all night| again]. (Switch it off|Shut it off|Disable it){enabled=false}"
      - "(the|my) phone (should|needs to|has to) have {feature} (on{enabled=true}|off{enabled=false})[ now| from here on]"
      - "(change|update|switch) the (setting|toggle|switch) for {feature}{...}"
      - "(quick settings|phone settings|settings)(:|,|) {feature} (on{enabled=true}|off{enabled=false})"
      - "(we've landed|just landed|flight's over)[,] [so ](exit|leave|take me out of){enabled=false} (airplane|flight|plane) mode{feature=airplane_mode}"
      - "(go into|enter|switch to|put my phone in){enabled=true} (low power mode{feature=battery_saver}|power saving mode{feature=battery_saver}|aeroplane mode{feature=airplane_mode})[ now| please]"
      - "(flashlight|torch|phone light){feature=flashlight} (on{enabled=true}|off{enabled=false})[ now| please| quick]"
      - "(mind|would you mind|how about) (turning|switching) {feature} (on{enabled=true}|off{enabled=false})[ for me]?"
      - "(I want|I need|I have) to (activate{enabled=true}|deactivate{enabled=false}|turn off{enabled=false}|turn on{enabled=true}) {feature}[ on this device| right away]"
      - "(can|could|will) you (flip|toggle|change) {feature}{...}[ for me]?"
      - "Please (update|amend) the (settings|configuration) of my (handset|mobile phone) so that {feature} is (enabled{enabled=true}|disabled{enabled=false})[, and confirm once this is done]."
      - "(have|keep|leave) {feature} (switched|turned) (on{enabled=true}|off{enabled=false})[ please| from now]"
      - "(help me|I'm trying to|I can't find where to) (enable{enabled=true}|disable{enabled=false}) {feature}[, do it for me| on here]"
      - "(let's|time to|go ahead and) (switch|flip|set) {feature}{...}"
      - "(stop|end|quit){enabled=false} (sharing my connection|the personal hotspot|tethering){feature=hotspot}[ now| please][, {~first_name} is done with it]"
    clauses:
      feature: ["for {feature}", "regarding {feature}", "when it comes to {feature}"]
      enabled: ["to on{enabled=true}", "to off{enabled=false}"]
    vague: ["turn that setting (on{enabled=true}|off{enabled=false})", "change the setting for {feature}"]
    ask:
      feature: ["Which setting?"]
      enabled: ["On or off?"]
    near_misses: ["run an internet speed test", "buy a roaming pass for {~country}", "change my hotspot password", "(forget|remove) the saved network from the hotel in {~city}", "(pair|connect) my new (headphones|speaker) (with|to) this phone"]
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
      - "[please ](lower|reduce|drop|decrease) [the |my ](brightness|screen brightness|backlight) to {percent}[%| percent]{...}"
      - "[please ](raise|increase|bump|boost) [the |my ](brightness|display brightness|screen light) to {percent}[%| percent]{...}"
      - "{percent}[%| percent] (brightness|backlight)[ please| now| on the phone]"
      - "(screen|display|phone screen) [at |to ]{percent}(%| percent)[, night filter on{night_filter=true}]"
      - "(full|max|maximum){percent=100} [screen ]brightness[ please| now]"
      - "make (the|my) (screen|display) (darker|dimmer|brighter|lighter), (like|say|about) {percent}[%| percent]"
      - "(I need|I'd like|I want) (my|the) (screen|display) (at|on) {percent}(%| percent)[ brightness]{...}"
      - "(is it possible to|any way to|can I) (get|have) the brightness (at|on) {percent}[%]?"
      - "brightness (level|setting|value)[:| =| is to be] {percent}[, adaptive (on{adaptive=true}|off{adaptive=false})]"
      - "(too|way too|it's too) (bright|dim|dark), (put|set|take) the (screen|display) to {percent}[%]"
      - "[please ]make [the ]light of (screen|my phone screen|display) {percent}[ percent|%]"
      - "(turn|crank|push) the (screen|display) brightness (all the way up|to the top|up to the max){percent=100}[ please]"
      - "(turn|take|bring) the [screen ]brightness (down to zero|down to nothing){percent=0}[ please| for me]"
      - "(auto|adaptive|automatic) brightness (on{adaptive=true}|off{adaptive=false})[,] [and ](level|screen at|brightness) {percent}"
      - "(night|blue light|warm) filter (on{night_filter=true}|off{night_filter=false})[,] [and ]brightness {percent}[%][, auto-adjust (on{adaptive=true}|off{adaptive=false})]"
      - "(my|the) (screen's|display's|phone's) brightness (should|needs to|ought to) be {percent}[%]{...}"
      - "(dim|darken) (it|the phone|the screen) [down ]to {percent}[%][, the baby's asleep|, I'm on a night bus]"
      - "(could|would|will) you (turn|bring|knock) the brightness (down|up){...}?"
      - "(let's|go ahead and) (try|use|go with) {percent}(%| percent) (for|on) the (display|backlight|screen){...}"
      - "(put|set|get) the (display|screen) (at|to) (a quarter{percent=25}|three quarters{percent=75}|half{percent=50}) [of full ]brightness"
      - "Please (configure|adjust) the display of my (phone|device) to a brightness level of {percent} percent{...}."
      - "(fix|tweak|alter|reset) [the ](screen brightness|display brightness|backlight){...}"
      - "how about {percent}[%] (brightness|on the backlight)[, and let it adapt to the room{adaptive=true}]?"
      - "I'm (outside|on the beach|in the car) and can't (read|see) (a thing|my messages)[,] (screen|brightness) [up ]to {percent}[ please]"
      - "(light up|brighten) (the|my) (phone|screen|display){...}[ please]"
    clauses:
      percent: ["to {percent}%", "to {percent} percent", "at level {percent}", "so it sits at {percent}%"]
      adaptive: ["with auto-brightness on{adaptive=true}", "with adaptive brightness off{adaptive=false}"]
      night_filter: ["with the night filter{night_filter=true}", "without the blue light filter{night_filter=false}"]
    vague: ["(change|adjust) the screen brightness", "my display needs a different brightness"]
    ask:
      percent: ["What brightness, from 0 to 100?"]
    near_misses: ["make the text on my phone bigger", "change my wallpaper to something {~color}", "book a repair for my cracked screen", "(lock|turn off) screen rotation[ on my phone]", "(keep|make) the screen (stay awake|stay on) for {~small_count} minutes before it locks"]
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
      - "[please ](lower|reduce|drop|decrease) [the |my ]{stream} (volume|sound|loudness) to {level}{...}"
      - "[please ](raise|increase|bump up|boost) [the |my ]{stream} (volume|sound|level){...}"
      - "(volume|sound|loudness) {level}[,] {stream}[ please]"
      - "{stream} [sound ](at|on|to) {level}[ please][, vibrate (on{vibrate=true}|off{vibrate=false})]"
      - "(max|full|maximum){level=10} {stream} (volume|sound)[ please| now]"
      - "make (the|my) {stream} (sound|volume) (louder|quieter|softer), (like|say|level) {level}"
      - "(I need|I want|I'd like) [the |my ]{stream} (volume|sound) (set to|at|on) {level}{...}"
      - "(silence|kill|turn off){level=0} (the|my) {stream} (sound|volume|audio)[ but let it vibrate{vibrate=true}]"
      - "(the|my) {stream} (sound|volume) is [way |a bit ]too (loud|quiet|low)[,] (put|set|take) it to {level}"
      - "(is it possible to|can I|could I) (get|have) [the ]{stream} (volume|audio) (at|on) {level}?"
      - "[please ]make [the ](sound|volume) of {stream} [to be ]{level}[ in my phone]"
      - "(crank|turn|push) the {stream} (volume|sound) (all the way up|right up to max){level=10}{...}"
      - "(half|fifty percent){level=5} volume (for|on) the {stream} (sound|slider)[ please]"
      - "level {level} (for|on) (my|the) {stream} (volume|audio){...}"
      - "(my phone's|the phone's) {stream} (volume|loudness) (should|needs to) be {level}[ out of (10|ten)]"
      - "(music and videos|songs and games|music on my phone){stream=media} (at|to) (volume|level) {level}[ please]"
      - "(have|make|let) (the|my) phone ring{stream=ringer} at (volume|level) {level}[ and buzz too{vibrate=true}]"
      - "(adjust|change|fix|alter) (the|my) [phone ](volume|sound level){...}"
      - "(no vibration{vibrate=false}|vibrate too{vibrate=true}), {stream} (volume|sound) {level}"
      - "(would|will|could) you (put|bring|nudge) the {stream} (sound|volume) (up|down) to {level}[ for me]?"
      - "(I'm in the library|The kids are asleep|I'm at work)[,] [so ]{stream} (sound|volume) [down ]to {level}"
      - "Please (configure|set) the {stream} volume of my (handset|mobile phone) to level {level} on the ten-point scale{...}."
      - "(let's|go ahead and) (try|use) {level} (for|as) the {stream} (volume|level)"
      - "(wake-up|morning) alarm{stream=alarm} (volume|loudness) [to |at ]{level}[, with buzzing{vibrate=true}]"
      - "(I can't hear|I can hardly hear) (the other person|whoever I'm talking to){stream=call}[,] (volume|sound) [up ]to {level}[ please]"
    clauses:
      stream: ["for the {stream} sound", "on the {stream} slider", "for {stream} audio", "on the {stream} volume"]
      level: ["to {level}", "to level {level}", "to {level} out of 10", "so it's at {level}"]
      vibrate: ["with vibration{vibrate=true}", "with no vibration{vibrate=false}"]
    vague: ["change the {stream} volume", "set one of my phone's volumes to {level}"]
    ask:
      stream: ["Which volume: ringer, media, alarm or call?"]
      level: ["What level, from 0 to 10?"]
    near_misses: ["make {~song_title} my ringtone", "turn off the keyboard clicks", "test whether my microphone works", "(boost the bass|change the equalizer) on my phone", "(give|assign) {~first_name} a (different|special) ringtone"]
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
      - "(activate|switch on|put on|set) (do not disturb|DND|do-not-disturb)[ mode]{...}"
      - "(do not disturb|DND|dnd)[ mode] (on|please|now)"
      - "(don't|do not) (disturb|bother|interrupt) me[ (until|till|before) {until}]"
      - "no (calls or notifications|pings or calls|alerts)[ (until|till) {until}][ please]"
      - "(snooze|suspend|stop|shush) [all ][my ](notifications|alerts|calls and pings){...}"
      - "(I need|I'd like|I want) (some quiet|no distractions|a break from notifications){...}"
      - "(till|until) {until}[,] (DND|do not disturb|no notifications)[ please]"
      - "(going to bed|off to sleep|starting a shift)[,] [so ](mute|block|hold) (notifications|all alerts|calls and alerts)[ (until|till) {until}]"
      - "(block|mute|silence) (everyone|everybody|all callers) (but|except|apart from) {exceptions.contacts}[ (until|till) {until}]"
      - "(DND|do not disturb)[,] (allow|exceptions:|let through) {exceptions.contacts}[, auto-reply \"{auto_reply}\"]"
      - "(can|could|may) I (get|have) (do not disturb|DND|quiet mode)[ on]{...}?"
      - "[please ]make [my ]phone not (disturb|bother) me[ until {until}]"
      - "(focus|quiet|silent) (time|hours)[ on my phone] (until|till|up to) {until}"
      - "(reply|respond|text back) \"{auto_reply}\" to (anyone|everyone) and (mute my notifications|keep the phone quiet)[ (until|till) {until}]"
      - "(keep|hold) (all|my) (notifications|alerts) (off|quiet|muted){...}"
      - "(DND|do not disturb) [on ](with|and) repeat callers (allowed{exceptions.repeat_callers=true}|blocked{exceptions.repeat_callers=false})[, ending at {until}]"
      - "(I'm|I'll be) (unavailable|busy|tied up) (until|till) {until}[,] [so ](silence|mute|hush) (my phone|everything)"
      - "(nobody|no one) (gets to|should) (ring|buzz|ping) me[ before {until}][ other than {exceptions.contacts}]"
      - "(switch|set|change) (my phone|the phone|me) to (do not disturb|DND|no interruptions){...}"
      - "(would you mind|how about) (muting|pausing|silencing) my (notifications|alerts){...}?"
      - "(these|all these) (notifications|pings|alerts) are driving me (mad|crazy|nuts)[,] (make them stop|shut them up)[ (until|till) {until}]"
      - "Please (place|put) my (device|phone) in Do Not Disturb mode until {until}[, permit calls from {exceptions.contacts}] and send the automatic reply \"{auto_reply}\"."
      - "auto[-| ]reply '{auto_reply}'[,] (DND|do not disturb) on"
      - "(leave me alone|give me some peace|let me work in peace)[ (until|till) {until}], (no calls, no alerts|nothing should buzz)"
      - "(start|begin) a (no-notifications|do not disturb|quiet) (period|session)[ ending at {until}][ and let {exceptions.contacts} ring]"
    clauses:
      until: ["(until|till) {until}", "ending at {until}", "up to {until}"]
      exceptions: ["but let {exceptions.contacts} through", "but allow repeat callers{exceptions.repeat_callers=true}", "except for {exceptions.contacts} and anyone who rings twice{exceptions.repeat_callers=true}"]
      auto_reply: ["with the auto-reply \"{auto_reply}\"", "and tell people \"{auto_reply}\"", "and text back \"{auto_reply}\"", "with '{auto_reply}' as the automatic response"]
    near_misses: ["read me the notifications I missed", "change the notification sound for {~app_name}", "clear all the badges on my apps", "(permanently block|report as spam) the number {~phone_number}", "(play|check) my (voicemail|voice messages) from {~weekday}"]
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
      - "(run|load|start up|open up) [the ]{app}[ app| application]{...}"
      - "[please ](open|launch|start) (app|application|the app) {app}[ please| now]"
      - "(open|launch|run) the (app|application|program) (called|named) {app}{...}"
      - "(go|get) (into|on|onto) {app}[ for me| please| real quick]"
      - "{app} (open|launch|start)[ please| now]"
      - "(I'd like to|I would like to|I wanna|I gotta) (open|use|run) {app}[ now| on my phone]"
      - "(I need|I want|give me|gimme) {app} (open|opened|up|running){...}"
      - "(show|display) [me ](the|my) {app} (app|application){...}"
      - "(can|could|may) I (get into|go on|have) {app}[ please| for a minute]?"
      - "(switch|flip|swap|hop) over to {app}{...}"
      - "[please ]make (open|start) [the ]{app}[ in my phone| in mobile]"
      - "{app}[,] {profile} profile[, split screen{split_screen=true}]"
      - "(split screen|split view|half screen){split_screen=true} {app}[ please][, {profile} profile]"
      - "(open|launch|start) (my|the) {profile} (copy|version) of {app}[ next to this app{split_screen=true}]"
      - "(back|return|head back) to {app}[ please| now]"
      - "(tap|click|hit|press) [on ]the {app} icon[ for me]{...}"
      - "(let's|time to) (open|use|go on|start) {app}[ now| for a while]"
      - "(access|enter|activate) {app}[ on my (phone|mobile|cell)]{...}"
      - "(my hands are full|I'm cooking|I've got gloves on)[,] (open|pull up|start) {app}[ for me]"
      - "(will you|are you able to|is it possible to) (open|run|load) {app}{...}?"
      - "Please (launch|open) the application {app} on my (device|handset)[ under the {profile} profile][ and display it alongside the current application{split_screen=true}]."
      - "(open|bring up|start) {app} (full screen|on the whole screen){split_screen=false}[ as my {profile} user]"
      - "(where's|find) {app} on (here|this phone)(? Open it| and open it| and launch it)"
      - "(pop|get) {app} open[ for me][, I have to check something]"
      - "(call up|navigate to|go to) (my|the) {app} (app|application)[ please]"
    clauses:
      app: ["called {app}", "named {app}", "and I mean {app}"]
      split_screen: ["in split screen{split_screen=true}", "without splitting the screen{split_screen=false}"]
      profile: ["in my {profile} profile", "under the {profile} profile"]
    vague: ["open (an|that) app", "launch something in split screen{split_screen=true}"]
    ask:
      app: ["Which app?"]
    near_misses: ["update {~app_name} to the newest version", "install {~app_name} from the store", "stop {~app_name} using my microphone", "(clear|wipe) the cache (of|for) {~app_name}", "(force quit|force stop) {~app_name}[, it's frozen]"]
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
      - "[please ](erase|trash|dump|scrap) the {app_name} (app|application){...}"
      - "(uninstall|delete|remove) (app|application|the app called) {app_name}[ from my (phone|device|mobile)]"
      - "{app_name} (delete|remove|uninstall)[ it][ please][, keep data{keep_data=true}]"
      - "(I want|I need|I'd like) to (get rid of|uninstall|delete) {app_name}{...}"
      - "(get rid of|throw out|clear out) {app_name}[ for me| now][, I never open it]"
      - "(is it possible to|can I|could we) (take|get) {app_name} off (this|my) (phone|device)[ without losing its data{keep_data=true}]?"
      - "[please ]make {app_name} (go away from|not be in|deleted from) my (phone|mobile)"
      - "(no more|bye bye|done with) {app_name}[,] (uninstall|remove) it{...}"
      - "(keep{keep_data=true}|erase{keep_data=false}) {app_name}'s (files|data|documents) and (remove|uninstall) the app[ itself]"
      - "(storage is full|phone's out of space|I'm decluttering)[,] (lose|delete|uninstall) {app_name}[ please]"
      - "Please (remove|uninstall) the application {app_name} from this (device|handset)[, retaining its documents and settings{keep_data=true}]."
      - "(would you mind|how about) (deleting|uninstalling|removing) {app_name}{...}?"
    clauses:
      app_name: ["called {app_name}", "named {app_name}", "and I mean {app_name}"]
      keep_data: ["but keep its data{keep_data=true}", "along with all its data{keep_data=false}"]
    vague: ["(uninstall|delete) an app", "remove one of my apps but keep its data{keep_data=true}"]
    ask:
      app_name: ["Which app should I remove?"]
    near_misses: ["cancel my {~app_name} subscription", "factory reset my phone", "move {~app_name} into a folder", "(hide|unpin) the {~app_name} icon[ from my home screen]", "(close|delete) my {~app_name} account for good"]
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
      - "[phone ](battery|charge) (check|left|remaining|life)[ please|?]"
      - "how('s| is) (my|the) [phone's ](battery|charge)[ looking| now| today]?"
      - "(what's|what is) (my|the) [current ](battery|charge) (level|percentage|percent|status)[ right now]?"
      - "am I (charging|plugged in|low on battery|almost out of charge)[ right now]?"
      - "is (my|the) [phone ]battery (low|full|okay|nearly dead|running out)[ already]?"
      - "(give me|read me|get|report) (the|my) (battery|charge) (percentage|reading|status|level)[ please]"
      - "how (much|many) percent (battery|charge) (I have|is there|remain)"
      - "(I need|I want|I'd like) to (know|see) how much (battery|power|charge) (is left|I have|my phone has)"
      - "(do I have|have I got|is there) enough (battery|charge|power) (for|to get through) (a long call|the trip|the afternoon)?"
      - "how (charged|full|low|empty) is (my|the|this) (phone|battery|mobile)[ now]?"
      - "did (my|the) phone (finish charging|charge overnight|get to full)?"
      - "(remaining|current) (battery|charge|battery life)[ on my phone| on this device][ please]"
      - "(battery|charge) how much[ left| now| is it][?]"
      - "(let me know|tell me|find out) (if|whether) (my|the) phone (is charging|needs charging|is charged up)"
      - "what does (my|the) battery (say|show|read)[ now| at the moment]?"
      - "how many (hours|hours of use|more hours) (are left|have I got|do I get) (on|from) (this charge|the battery)?"
      - "(my phone's|this phone's|the handset's) (power|charge|battery) (level|state)[ please|?]"
      - "(can|could|should) I (unplug|take it off the charger) (yet|now)? (Check|What's) the (battery|charge)"
      - "(charging|plugged in) or not[?|, check my phone]"
      - "(I'm heading out|Leaving for {~city} soon|About to board)[,] (what's my charge|how's my battery|check the battery)[?]"
      - "Please (report|state) the (current|present) battery level of my (device|phone)[ and indicate whether it is being charged]."
      - "(any|much) (juice|battery|power) left[ in this thing| in my phone]?"
      - "(look at|see|display|view) [my |the ]battery (info|indicator|meter|stats)"
      - "(my phone|my mobile) (have|has) how much (battery|charge)[ now]?"
      - "where's my (battery|charge) (at|sitting)[ these days| right now]?"
    near_misses: ["order a replacement battery for my phone", "find a phone charging point near {~landmark}", "cap my charging at 80 percent", "which (apps|app) (drained|used up) my battery (overnight|on {~weekday})", "(find|order) me a (power bank|fast charger) for this phone"]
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
      - "(capture|grab|click|get) (an image|a snapshot|a still|a snap){...}"
      - "(picture|photo|pic|snapshot)[ please| now| time]"
      - "selfie{lens=front}[ time| please][, {delay_seconds} second timer][, (flash{flash=true}|no flash{flash=false})]"
      - "(I want|I'd like|I need) to (take|snap|shoot) a (picture|photo|pic){...}"
      - "[please ](make|do) (a|one) (photo|picture|foto)[ of this| for me| now]"
      - "(photograph|snap|shoot) (this|that|the whiteboard|my plate){...}"
      - "{delay_seconds}[ ](s|sec|second) timer (photo|picture|shot)[, {lens} camera]"
      - "{lens} (camera|lens)[,] {shots} (shots|photos|pictures)[, {zoom}x zoom]"
      - "(flash{flash=true}|no-flash{flash=false}) (photo|picture|shot)[ please][ at {zoom}x]"
      - "{zoom}x (zoom|close-up) (photo|pic|shot)[ of that (bird|tower|poster)][ (with{flash=true}|without{flash=false}) flash]"
      - "(burst|series|sequence) of {shots} (photos|pictures|frames){...}"
      - "(wait|count down|give me) {delay_seconds} seconds[,] (then|and) (take|snap) (a photo|{shots} photos)"
      - "(would|will|can) you (take|snap) a (pic|picture|photo) (for me|of us|of the dog){...}?"
      - "(let's|time to) (get|take|have) a [group |quick ](photo|picture|shot){...}"
      - "(get|snap|take) {shots} selfies{lens=front}[ after {delay_seconds} seconds]"
      - "camera[,] (shoot|snap it|take one|take the shot)[ now][, flash (on{flash=true}|off{flash=false})]"
      - "(switch|flip) to the {lens} (camera|lens) and (take|snap|grab) (a pic|a photo|{shots} pics)"
      - "(it's dark in here|bad light here)[,] [so ](use|fire) the flash{flash=true} and (take|get) a (picture|photo)"
      - "(how about|can I get|could I have) a [quick ](photo|snap|picture) of (this|the view|the cake){...}?"
      - "zoom in {zoom} times[,] (and|then) (shoot|take a picture|capture it)[ in {delay_seconds} seconds]"
      - "Please (capture|take) {shots} photographs using the {lens} camera[, following a delay of {delay_seconds} seconds][, with the flash (enabled{flash=true}|disabled{flash=false})]."
      - "(self-timer|timer|countdown) [on |at ]{delay_seconds}[ seconds][,] [and ](take|shoot) {shots} (pictures|shots)"
      - "(quick|hurry)[,] (get|take|snap) a (pic|shot|photo) before (it flies off|they leave|the light goes)"
      - "(take|get) (a wide-angle|an ultrawide){lens=ultrawide} (shot|photo|picture) of (the room|the valley|all of us){...}"
      - "(use|have) (my|the) (phone|camera) to take (a picture|an image)[ zoomed to {zoom}x][, no flash{flash=false}]"
    clauses:
      lens: ["with the {lens} camera", "on the {lens} lens", "using the {lens} lens", "from the {lens} camera"]
      delay_seconds: ["after {delay_seconds} seconds", "with the timer at {delay_seconds} seconds", "on a {delay_seconds} second countdown", "{delay_seconds} seconds from now"]
      flash: ["with flash{flash=true}", "without the flash{flash=false}"]
      shots: ["and make it a burst of {shots}", "{shots} times", "and do {shots} of them"]
      zoom: ["at {zoom}x zoom", "zoomed in {zoom}x", "with the zoom on {zoom}"]
    near_misses: ["record a slow-motion video", "show my photos from {~city}", "remove the background from my last picture", "(send|share) my (last|latest) (photo|selfie) (to|with) {~first_name}", "(scan|read) this QR code[ for me]"]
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
      - "where('s| is) my {device}[ at| right now| gone]?"
      - "(ping|ring|beep){play_sound=true} my {device}[ please| for me][, I can't see it anywhere]"
      - "(I can't|cannot|I can not) find my {device}[ anywhere| again][, help]"
      - "(lost|missing|misplaced) {device}[, find it| help| please locate]"
      - "(track|trace|pinpoint|hunt down) (my|the missing) {device}{...}"
      - "(help|help me|I need help)[,] (my {device} is missing|I lost my {device})"
      - "(I need|I want|I'd like) to (know where I left|find|locate) my {device}{...}"
      - "my {device} where (is|it is)[ now][?]"
      - "(have you seen|did you see|can you see) my {device}[ anywhere| around]?"
      - "(what's|get|tell me|check) my {device}'s (location|whereabouts|position){...}"
      - "(play|sound) (a sound|a tone|a chime){play_sound=true} on my [lost ]{device}[ so I can find it]"
      - "(lock|remotely lock|lock down){lock=true} my (lost|stolen|missing) {device}[ and put {callback_number} on the screen]"
      - "(search|look|scan) for my {device}{...}"
      - "is my {device} (at home|still at the office|in the car)[ or somewhere else]?"
      - "{device} (finder|tracker|search)[, sound (on{play_sound=true}|off{play_sound=false})][, lock it{lock=true}]"
      - "(somebody|someone) (stole|walked off with|took) my {device}[,] (where is it|track it|find it)[?]"
      - "(silently|quietly){play_sound=false} (find|track|locate) my {device}[ and lock it{lock=true}]"
      - "(whoever|anyone who) finds my {device} should (call|see) {callback_number}[,] (locate it|track it down|see where it is)"
      - "(I must have|I may have|I think I) dropped my {device} (at the gym|in the taxi|in the park)[,] (check where it is|can you trace it)"
      - "where was my {device} last (seen|detected|online)[?]"
      - "Please (determine|establish) the (current|present) location of my {device}[, lock it remotely{lock=true}][ and display the number {callback_number} to the finder]."
      - "(could|would|will) you (track|trace|pinpoint) my {device}[ for me]{...}?"
      - "(don't|no need to) lock{lock=false} (it|anything)[,] just (find|locate) my {device}[ and make it beep{play_sound=true}]"
      - "(no idea|I forgot|can't remember) where (I put|I left) (my|the) {device}"
      - "(run|use|start) (device finder|the locator|a location check) (on|for) my {device}{...}"
    clauses:
      device: ["for my {device}", "to find my {device}", "on my {device}"]
      play_sound: ["and play a sound{play_sound=true}", "without ringing{play_sound=false}"]
      lock: ["and apply a remote lock{lock=true}", "with no remote lock{lock=false}"]
      callback_number: ["and show {callback_number} to whoever finds it", "with {callback_number} as the callback number", "and tell the finder to call {callback_number}"]
    vague: ["I've lost one of my devices", "find my missing gadget[ and make it ring{play_sound=true}]"]
    ask:
      device: ["Which device: phone, tablet, watch, earbuds or laptop?"]
    near_misses: ["file an insurance claim for my stolen phone", "order a replacement SIM", "where did I park the car?", "(erase|wipe) everything on my (stolen|old) (phone|tablet)", "(suspend|freeze) my (phone line|mobile plan) with the carrier"]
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
      - "(phone|app|device) usage[ stats| report| summary][ {period}]"
      - "how (much|long) (have I been|am I) (on|using|staring at) (my|this) phone[ {period}]?"
      - "(get|give me|display|open) [my ](usage|screen time) (stats|numbers|totals|summary){...}"
      - "top {top} [{category} ]apps[ by time| by hours][ {period}]"
      - "(I want|I'd like|I need) to (see|know) my (screen time|time on the phone|app hours){...}"
      - "what (app|apps) (did I use|was I on) [the ]most[ {period}]?"
      - "{period} (screen time|phone hours|usage)[, {category} apps][, top {top}]"
      - "how many (hours|minutes) I (use|spend on) {category} apps[ {period}]"
      - "(rank|sort|list) my [{category} ]apps by (time spent|hours|use)[, top {top} only]"
      - "(total|add up|sum up) (my|the) (hours|time) (on this phone|on screen){...}"
      - "Please (prepare|produce) a (summary|breakdown) of my phone usage for {period}[, restricted to {category} apps][, listing the {top} most used]."
      - "(did I|do you think I) (spend|waste) (a lot of|too much) time on (my phone|{category} apps) {period}?"
    clauses:
      period: ["for {period}", "covering {period}", "from {period}"]
      category: ["for {category} apps", "counting only {category} apps", "just in {category} apps", "in the {category} category"]
      top: ["with the top {top} apps", "listing {top} apps", "and name the {top} most used apps", "cut to {top} apps"]
    near_misses: ["limit {~app_name} to an hour a day", "how much mobile data have I used in {~month}?", "how much storage is free on my phone?", "(lock|block) my (games|social apps) after {~spoken_time}", "(reset|erase) my usage (history|statistics)"]
    result: {total_hours: 4.5, top_app: "{~app_name}", pickups: 63}
    answers: ["That comes to {total_hours} hours, mostly on {top_app}.", "You logged {total_hours} hours and picked the phone up {pickups} times."]
    errors: ["Usage tracking is turned off."]
