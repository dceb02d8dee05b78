phrasebooks:
  - tool:
      name: add_calendar_event
      description: Put a new event in the user's calendar.
      parameters:
        type: object
        required: [title, date]
        properties:
          title: {type: string, description: Name of the event.}
          date: {type: string, description: The day as the user said it.}
          time: {type: string, description: Start time as the user said it.}
          duration_minutes: {type: integer, minimum: 5, description: Length in minutes.}
          location: {type: string, description: Where it takes place.}
          attendees: {type: array, items: {type: string}, description: People to invite.}
          private: {type: boolean, description: Hide the details from others.}
    values:
      title: meeting_title
      date: spoken_date
      time: spoken_time
      duration_minutes: [{value: 15, say: [15 minutes, a quarter of an hour]}, {value: 20, say: [20 minutes]}, {value: 25, say: [25 mins]}, {value: 30, say: [half an hour, 30 minutes]}, {value: 45, say: [45 minutes]}, {value: 60, say: [an hour, 60 minutes]}, {value: 90, say: [90 minutes, an hour and a half]}, {value: 120, say: [two hours]}]
      location: venue_name
      attendees: first_name
    requests:
      - "(add|put) {title} (in|to) my (calendar|diary) for {date}{...}"
      - "(schedule|book|set up) {title}{...}"
      - "new event {title} {date}[ {time}]"
      - "{title} is happening {date}[ at {time}], (stick|pop) it in the calendar"
      - "(can|could) you (create|make) an event called {title}{...}?"
      - "block out {duration_minutes} {date} for {title}"
      - "{date} at {time} I have {title}. (Add it|Get that on my schedule)"
      - "pencil in {title}{...}"
      - "invite {attendees} to a new event, {title}, {date}[ at {time}]"
      - "Just got off the phone, we agreed on {date} for {title}. Calendar it[ please]"
      - "I (need|want) a calendar entry for {title}{...}"
      - "save the date: {title}, {date}[, {location}]"
      - "make a private{private=true} appointment named \"{title}\"{...}"
      - "My calendar is missing {title}, it should be down for {date}{...}"
      - "we're meeting at {location} {date} for {title}, please add it to my agenda"
      - "would you (reserve|hold) some time for {title}{...}?"
    clauses:
      title: ["called {title}", "titled \"{title}\""]
      date: ["for {date}", "{date}"]
      time: ["at {time}", "starting at {time}"]
      duration_minutes: ["for {duration_minutes}", "lasting {duration_minutes}"]
      location: ["at {location}", "with {location} as the venue"]
      attendees: ["with {attendees}", "and invite {attendees}"]
      private: ["marked private{private=true}", "with the details visible to others{private=false}"]
    vague: ["add {title} to my calendar", "(create|schedule) an event for {date}[ at {time}]"]
    ask:
      title: ["What should I call the event?"]
      date: ["Which day is it?", "What date should it go on?"]
    near_misses: ["share my calendar with {~first_name}", "subscribe to the school holidays calendar", "get me the recording of {~meeting_title}"]
    result: {event_id: "{~opaque_id}", calendar: Personal}
    answers: ["I've added {title} for {date}.", "{title} is in your {calendar} calendar."]
    errors: ["That calendar is read-only."]
    after:
      - tool: findFreeSlot
        feeds: {date: date, time: time}
        requests: ["find a free {first.lengthMinutes} minutes and book {title} in it", "whenever I next have {first.lengthMinutes} minutes open, schedule {title}"]

  - tool:
      name: calendar.list_agenda
      description: List upcoming calendar events with optional filters.
      parameters:
        type: object
        properties:
          day: {type: string, description: Day to show in the user's words.}
          calendar: {type: string, enum: [work, personal, family], description: Calendar to read.}
          with_person: {type: string, description: Only events with this attendee.}
          limit: {type: integer, minimum: 1, description: Most events to return.}
    values:
      day: spoken_date
      calendar: [{value: work, say: [work, office]}, {value: personal, say: [personal]}, {value: family, say: [family]}]
      with_person: person_name
      limit: {range: [2, 15]}
    requests:
      - "what's on my (calendar|schedule|agenda){...}?"
      - "agenda[ {day}]"
      - "(do I have|have I got) (anything|any plans|any meetings) {day}?"
      - "(show|read|give) me my (appointments|events|meetings){...}"
      - "when am I (meeting|seeing) {with_person}?"
      - "what are my next {limit} (events|appointments)?"
      - "how (busy|packed) is {day}[ on the {calendar} calendar]?"
      - "(open|pull up|check) my {calendar} calendar{...}"
      - "{day}, what have I got on?"
      - "I've lost track of what's coming up. Run me through my diary{...}"
      - "what's my very next appointment{limit=1}?"
      - "(anything|is there anything) booked with {with_person}{...}?"
      - "list upcoming events{...}"
      - "Before I say yes to {~first_name}, what's already planned for {day}?"
      - "I'd like a rundown of my schedule{...}"
      - "where do I need to be {day}?"
    clauses:
      day: ["for {day}"]
      calendar: ["from the {calendar} calendar", "in my {calendar} diary"]
      with_person: ["with {with_person}", "involving {with_person}"]
      limit: ["limited to {limit} entries", "up to {limit} events"]
    near_misses: ["export my calendar as a PDF", "change the colour of my work calendar", "how's the traffic on the way to {~venue_name}?"]
    result: {count: 2, next_title: "{~meeting_title}", next_start: "{~spoken_time}", next_event_id: "{~opaque_id}"}
    answers: ["I found {count} events, starting with {next_title} at {next_start}.", "First up is {next_title}, at {next_start}."]
    errors: ["The calendar could not be synced."]

  - tool:
      name: reschedule_calendar_event
      description: Move an existing event to another date or time.
      parameters:
        type: object
        required: [event_title, new_start]
        properties:
          event_title: {type: string, description: Title of the event to move.}
          new_start: {type: string, description: New date or time in the user's words.}
          notify_attendees: {type: boolean, default: true, description: Send attendees an update.}
    values:
      event_title: meeting_title
      new_start: {patterns: ["{~spoken_time}", "{~weekday}", "{~weekday} at {~spoken_time}", "tomorrow at {~spoken_time}", "next {~weekday}", "(tomorrow|{~weekday}) (morning|afternoon|evening)"]}
    requests:
      - "(move|shift|reschedule) {event_title} to {new_start}{...}"
      - "(push|put) {event_title} back to {new_start}"
      - "{event_title} has been moved to {new_start}, (update|fix) my calendar"
      - "(can|could) we do {event_title} {new_start} instead?"
      - "I'm double-booked, so (bump|postpone) {event_title}{...}"
      - "bring {event_title} forward to {new_start}{...}"
      - "{new_start} (works|suits me) better for {event_title}[, please change it]"
      - "resched {event_title} -> {new_start}"
      - "change the (start|slot) (of|for) {event_title}{...}"
      - "{~first_name} can't make the original slot. Let's switch {event_title} to {new_start}"
      - "I (need|have) to rearrange {event_title}{...}"
      - "Quietly, with no updates sent{notify_attendees=false}, move {event_title} to {new_start}"
      - "would it be possible to (delay|rebook) {event_title}{...}?"
    clauses:
      event_title: ["for {event_title}"]
      new_start: ["to {new_start}"]
      notify_attendees: ["and tell the attendees{notify_attendees=true}", "without emailing anyone{notify_attendees=false}"]
    vague: ["(move|reschedule) {event_title}", "push one of my meetings to {new_start}"]
    ask:
      event_title: ["Which event should I move?"]
      new_start: ["When should it move to?"]
    near_misses: ["who has accepted the invite for {~meeting_title}?", "attach the slides to {~meeting_title}", "change my flight to {~weekday}"]
    result: {status: moved, conflicts: 0}
    answers: ["I moved {event_title} to {new_start}.", "{event_title} is {status}, with {conflicts} conflicts."]
    errors: ["Only the organizer can move this event."]
    after:
      - tool: calendar.list_agenda
        feeds: {event_title: next_title}
        requests: ["see what I have first {first.day} and move it to {new_start}", "look up my meeting with {first.with_person} and push it to {new_start}"]

  - tool:
      name: cancel-calendar-event
      description: Remove an event from the calendar.
      parameters:
        type: object
        required: [title]
        properties:
          title: {type: string, description: Title of the event.}
          date: {type: string, format: date, description: Date of the event.}
          whole_series: {type: boolean, description: Remove every occurrence of a repeating event.}
          note: {type: string, description: Message for the attendees.}
    values:
      title: meeting_title
      date: iso_date
      note: [sorry for the short notice, I'm off sick, we'll rebook soon, no longer needed, something urgent came up, my train was cancelled, let's do this by email, too many people are away]
    requests:
      - "(cancel|delete|remove) the {title} event{...}"
      - "take {title} (off|out of) my (calendar|schedule){...}"
      - "{title} (is off|isn't happening|fell through), (clear|delete) it"
      - "(can|could) you call off {title}{...}?"
      - "cancel {title}[ {date}]"
      - "(scrap|drop) {title} on {date}"
      - "get rid of every occurrence{whole_series=true} of {title}"
      - "Tell everyone \"{note}\" and cancel {title}"
      - "I don't (need|want) {title} in my diary any more"
      - "On {date} there's an entry called {title}. (Erase|Bin) it"
      - "we've decided not to go ahead with {title}, so please cancel it{...}"
      - "just this once{whole_series=false}, cancel {title}[ on {date}]"
      - "I'd like to (cancel|unschedule) {title}{...}"
    clauses:
      title: ["called {title}"]
      date: ["on {date}", "scheduled for {date}"]
      whole_series: ["including all its repeats{whole_series=true}", "for that one occurrence only{whole_series=false}"]
      note: ["with the note \"{note}\"", "and tell the attendees \"{note}\""]
    vague: ["cancel (a|one) meeting[ on {date}]", "I need to delete something from my calendar"]
    ask:
      title: ["Which event should I cancel?"]
    near_misses: ["restore the event I deleted on {~weekday}", "cancel my table at {~restaurant_name}", "stop strangers from sending me calendar invites"]
    result: {status: cancelled, attendees_notified: 4}
    answers: ["{title} is {status}.", "I removed {title} and {attendees_notified} attendees were told."]
    errors: ["No event has that title."]
    after:
      - tool: calendar.list_agenda
        feeds: {title: next_title}
        requests: ["check what's first on my schedule {first.day} and cancel it", "find whatever I have booked with {first.with_person} and call it off"]

  - tool:
      name: findFreeSlot
      description: Find the earliest gap of a given length in the calendar.
      parameters:
        type: object
        required: [lengthMinutes]
        properties:
          lengthMinutes: {type: integer, minimum: 5, maximum: 480, description: Length of the gap in minutes.}
          participants: {type: array, items: {type: string}, description: Others who must also be free.}
          partOfDay: {type: string, enum: [morning, afternoon, evening], description: Preferred part of the day.}
          window:
            type: object
            description: Dates to search within.
            properties:
              notBefore: {type: string, format: date, description: Earliest date.}
              notAfter: {type: string, format: date, description: Latest date.}
    values:
      lengthMinutes: [10, 15, 20, 25, 30, 40, 45, 50, 60, 75, 90]
      participants: first_name
      partOfDay: [morning, afternoon, evening]
      window.notBefore: {values: [{value: "2026-03-02", say: ["March 2, 2026", "2026-03-02"]}, {value: "2026-03-16", say: ["16 March 2026"]}], regex: "2026-0[1-4]-(0[1-9]|1[0-9]|2[0-8])"}
      window.notAfter: {values: [{value: "2026-05-08", say: ["May 8, 2026", "8 May 2026"]}, {value: "2026-06-12", say: ["June 12th 2026"]}], regex: "2026-0[5-8]-(0[1-9]|1[0-9]|2[0-8])"}
    requests:
      - "when am I (next free|free) for {lengthMinutes} minutes{...}?"
      - "find [me ](a gap|an opening|a free slot){...}"
      - "free slot {lengthMinutes} min[ {partOfDay}]"
      - "when can {participants} and I get {lengthMinutes} minutes together?"
      - "I need an uninterrupted hour{lengthMinutes=60}{...}. Where does it fit?"
      - "is there a spare half hour{lengthMinutes=30} in my diary{...}?"
      - "{lengthMinutes} minutes with {participants}, what's the earliest we can do?"
      - "(look|check) for {lengthMinutes} (open|unbooked) minutes{...}"
      - "My calendar is a mess. Where could I squeeze in {lengthMinutes} minutes[ in the {partOfDay}]?"
      - "suggest a time for a two-hour{lengthMinutes=120} (session|workshop){...}"
      - "By {window.notAfter} at the latest I have to find {lengthMinutes} minutes. When's free?"
      - "what's my (first|earliest) availability{...}?"
      - "which {partOfDay} has room for {lengthMinutes} mins?"
    clauses:
      lengthMinutes: ["for {lengthMinutes} minutes", "lasting {lengthMinutes} min"]
      participants: ["with {participants}", "that also works for {participants}"]
      partOfDay: ["in the {partOfDay}"]
      window: ["between {window.notBefore} and {window.notAfter}", "no later than {window.notAfter}", "on or after {window.notBefore}"]
    vague: ["find a time to meet with {participants}", "find me a gap in the {partOfDay}"]
    ask:
      lengthMinutes: ["How long do you need?"]
    near_misses: ["is the big conference room free on {~weekday}?", "set my working hours to end at {~spoken_time}", "send {~first_name} a scheduling poll"]
    result: {date: "{~spoken_date}", time: "{~spoken_time}"}
    answers: ["The first gap is {date} at {time}.", "You have {lengthMinutes} minutes free {date}, from {time}."]
    errors: ["A participant has not shared their calendar."]

  - tool:
      name: create_timed_reminder
      description: Remind the user to do something at a certain time.
      parameters:
        type: object
        required: [text, when]
        properties:
          text: {type: string, description: What to be reminded of.}
          when: {type: string, description: Date or time in the user's words.}
          repeat: {type: string, enum: [daily, weekly, monthly, yearly], description: How often it recurs.}
          urgent: {type: boolean, description: Break through silent mode.}
    values:
      text: reminder_text
      when: spoken_when
      repeat: [{value: daily, say: [daily, every day]}, {value: weekly, say: [weekly, every week]}, {value: monthly, say: [monthly, once a month]}, {value: yearly, say: [yearly, annually, every year]}]
    requests:
      - "remind me to {text} {when}{...}"
      - "remind me {when} to {text}"
      - "(set|add|create|make) a reminder to {text}{...}"
      - "reminder {when}: {text}"
      - "don't let me forget to {text} {when}"
      - "{when}, (nudge|ping|prompt) me to {text}{...}"
      - "I (have|need) to {text} {when} and I know I'll forget"
      - "(can|could|will) you remind me to {text}{...}?"
      - "{text} - remind me {when}"
      - "I'd like a reminder for {when} (that says|saying) \"{text}\"{...}"
      - "My memory is (hopeless|like a sieve). Tell me to {text} {when}"
      - "urgent{urgent=true} reminder for {when}, {text}"
      - "make sure I remember to {text}{...}"
      - "Starting {when}, remind me {repeat} to {text}"
      - "I promised {~first_name} I'd {text}, so give me a heads-up {when}"
      - "send me a notification {when} so I {text}"
    clauses:
      text: ["to {text}", "saying \"{text}\""]
      when: ["{when}"]
      repeat: ["and repeat it {repeat}", "recurring {repeat}"]
      urgent: ["and mark it urgent{urgent=true}", "as a non-urgent one{urgent=false}"]
    vague: ["remind me to {text}", "set a reminder for {when}"]
    ask:
      text: ["What should I remind you about?"]
      when: ["When should I remind you?"]
    near_misses: ["delete all my old reminders", "which reminders did I miss on {~weekday}?", "share my reminders with {~first_name}"]
    result: {reminder_id: "{~opaque_id}", status: scheduled}
    answers: ["I'll remind you {when}: {text}.", "Your reminder is {status} for {when}."]
    errors: ["That time is in the past."]

  - tool:
      name: reminders.add_geofenced
      description: Remind the user on arriving at or leaving a place.
      parameters:
        type: object
        required: [text, place, trigger]
        properties:
          text: {type: string, description: What to be reminded of.}
          place: {type: string, description: The place that sets it off.}
          trigger: {type: string, enum: [arrive, leave], description: Fire on arrival or on departure.}
          radius_m: {type: integer, minimum: 50, maximum: 1000, description: Size of the area in meters.}
    values:
      text: reminder_text
      place: store_name
      trigger: [{value: arrive, say: [get to, arrive at, reach]}, {value: leave, say: [leave, head out of, walk out of]}]
      radius_m: {range: [50, 1000], step: 50}
    requests:
      - "remind me to {text} when I {trigger} {place}{...}"
      - "(when|as soon as|once) I {trigger} {place}, (remind|tell) me to {text}"
      - "next time I'm at {place}{trigger=arrive}, nudge me to {text}"
      - "location reminder: {text},{...}"
      - "On my way out of {place}{trigger=leave} I need to {text}. Ping me then"
      - "(can|could) you set a place-based reminder to {text}{...}?"
      - "don't let me leave{trigger=leave} {place} without a reminder to {text}"
      - "{text}: alert me on arrival{trigger=arrive} at {place}"
      - "I always forget to {text}, so buzz me the moment I {trigger} {place}{...}"
      - "when I come within {radius_m} (meters|metres) of {place}{trigger=arrive}, remind me to {text}"
      - "(add|create) a geofence reminder{...}"
      - "{place}, on leaving{trigger=leave}, remind me: {text}"
      - "have my phone say \"{text}\" when I {trigger} {place}{...}"
    clauses:
      text: ["saying \"{text}\""]
      place: ["for {place}"]
      trigger: ["triggered on arrival{trigger=arrive}", "triggered on leaving{trigger=leave}"]
      radius_m: ["with a radius of {radius_m} m", "using a range of {radius_m} meters"]
    vague: ["remind me to {text} when I get there{trigger=arrive}", "set a reminder for when I {trigger} {place}"]
    ask:
      text: ["What should the reminder say?"]
      place: ["At which place?"]
      trigger: ["When you arrive, or when you leave?"]
    near_misses: ["what time does {~store_name} close?", "tell me when {~first_name} gets home", "clear my location history"]
    result: {reminder_id: "{~opaque_id}", status: active}
    answers: ["Your reminder at {place} is {status}.", "Saved for {place}: {text}."]
    errors: ["Location access is turned off."]

  - tool:
      name: set_wake_alarm
      description: Set an alarm to ring at a time of day.
      parameters:
        type: object
        required: [time]
        properties:
          time: {type: string, description: Time of day as the user said it.}
          repeat_days: {type: array, items: {type: string, enum: [mon, tue, wed, thu, fri, sat, sun]}, description: Days on which it repeats.}
          label: {type: string, description: Name of the alarm.}
          vibrate_only: {type: boolean, default: false, description: Vibrate without sound.}
    values:
      time: spoken_time
      repeat_days: [{value: mon, say: [Mondays]}, {value: tue, say: [Tuesdays]}, {value: wed, say: [Wednesdays]}, {value: thu, say: [Thursdays]}, {value: fri, say: [Fridays]}, {value: sat, say: [Saturdays]}, {value: sun, say: [Sundays]}]
      label: [gym, school run, early shift, airport, meds, yoga, bin day, swim practice, commute, dog walk]
    requests:
      - "(set|make|add) an alarm for {time}{...}"
      - "wake me [up ]at {time}{...}"
      - "alarm {time}"
      - "I (need|have) to be (up|awake|out of bed) (by|at) {time}"
      - "(can|could|will) you get me up at {time}{...}?"
      - "{time} alarm[ please]{...}"
      - "On {repeat_days} I want to wake up at {time}"
      - "(create|put on) (a|my) new {label} alarm for {time}"
      - "Big day ahead, don't let me sleep past {time}"
      - "My partner's asleep, so use a vibrate-only{vibrate_only=true} alarm at {time}"
      - "I'd like (an alarm|a wake-up call){...}"
      - "have the alarm (go off|ring) at {time}{...}"
      - "going for a nap, (rouse|wake) me at {time}"
      - "new alarm, {time}, {repeat_days}"
      - "how about an alarm at {time}[ called {label}]?"
      - "make my phone ring at {time} so I don't oversleep"
    clauses:
      time: ["for {time}", "at {time}"]
      repeat_days: ["on {repeat_days}", "repeating {repeat_days}"]
      label: ["labelled {label}", "and call it {label}"]
      vibrate_only: ["on vibrate only{vibrate_only=true}", "with the sound on{vibrate_only=false}"]
    vague: ["set an alarm[ on {repeat_days}]", "wake me up (early|later on)"]
    ask:
      time: ["For what time?", "What time should it ring?"]
    near_misses: ["which alarms do I have set?", "delete my {~spoken_time} alarm", "how well did I sleep last night?"]
    result: {alarm_id: "{~opaque_id}", time: "{time}"}
    answers: ["Your alarm is set for {time}.", "It'll go off at {time}."]
    errors: ["An identical alarm already exists."]

  - tool:
      name: startCountdownTimer
      description: Start a timer that rings after a length of time.
      parameters:
        type: object
        required: [amount, unit]
        properties:
          amount: {type: integer, minimum: 1, description: How many units to count down.}
          unit: {type: string, enum: [seconds, minutes, hours], description: Unit of the amount.}
          name: {type: string, description: Name of the timer.}
    values:
      amount: {range: [2, 20], values: [25, 30, 35, 40, 45, 50, 90]}
      unit: [{value: seconds, say: [seconds, secs]}, {value: minutes, say: [minutes, mins]}, {value: hours, say: [hours, hrs]}]
      name: [pasta, eggs, laundry, tea, pizza, rice, plank, homework, parking, bread, face mask, screen time]
    requests:
      - "(set|start) a timer for {amount} {unit}{...}"
      - "timer {amount} {unit}"
      - "{amount} minute{unit=minutes} timer{...}"
      - "count down {amount} {unit}{...}"
      - "(tell me|let me know|beep) when {amount} {unit} (are up|have passed)"
      - "{name} timer, {amount} {unit}[ please]"
      - "(can|could) you time {amount} {unit} for me?"
      - "put {amount} {unit} on the clock{...}"
      - "The recipe says {amount} minutes{unit=minutes}, start (timing|the countdown)"
      - "give me a timer for one hour{amount=1}{unit=hours}{...}"
      - "I (need|want) a countdown of {amount} {unit}{...}"
      - "time the {name} for {amount} {unit}"
      - "{amount} {unit} starting now, (go|ring when it's over)"
      - "Hands are covered in flour, get a timer going for {amount} {unit}"
      - "buzz me after {amount} {unit}"
      - "(kick off|run) a {name} countdown for {amount} {unit}"
    clauses:
      amount: ["for {amount} {unit}"]
      unit: ["counted in {unit}"]
      name: ["called {name}", "for the {name}", "and name it {name}"]
    vague: ["(start|set) a timer[ for the {name}]", "I need a countdown"]
    ask:
      amount: ["For how long?"]
      unit: ["Is that seconds, minutes or hours?"]
    near_misses: ["how long is left on my timer?", "start a stopwatch", "pause the countdown"]
    result: {timer_id: "{~opaque_id}", status: running}
    answers: ["{amount} {unit}, starting now.", "Your timer is {status} for {amount} {unit}."]
    errors: ["Too many timers are running."]

  - tool:
      name: snooze_ringing_alarm
      description: Snooze the alarm that is ringing now.
      parameters:
        type: object
        properties:
          minutes: {type: integer, minimum: 1, maximum: 60, default: 9, description: Length of the snooze.}
          louder: {type: boolean, description: Ring louder next time.}
    values:
      minutes: [2, 3, 5, 7, 8, 10, 12, 15, 20, 25, 30]
    requests:
      - "snooze{...}"
      - "(just |)(give me|let me have) {minutes} more minutes in bed"
      - "(hit|press) snooze{...}"
      - "(ugh|no), not yet, let me sleep a bit longer"
      - "(can|could) you snooze (that|the alarm|it){...}?"
      - "{minutes} min snooze"
      - "hush, ring again in {minutes} minutes"
      - "I'm not (ready to get up|getting up yet). Snooze it{...}"
      - "put (this|that) alarm off for another half hour{minutes=30}"
      - "try waking me again (shortly|in a bit)[, and be louder about it{louder=true}]"
      - "(delay|postpone) the alarm that's ringing{...}"
      - "too early!! snooze {minutes}"
      - "I'd like to doze for {minutes} more minutes, so hold that alarm"
    clauses:
      minutes: ["for {minutes} minutes", "for another {minutes} mins"]
      louder: ["and come back louder{louder=true}", "and keep the same volume{louder=false}"]
    near_misses: ["change my alarm sound to birdsong", "how many times did I hit snooze this week?", "switch off all my alarms for {~holiday}"]
    result: {status: snoozed, snoozes_left: 2}
    answers: ["The alarm is {status}.", "Snoozed. You have {snoozes_left} snoozes left."]
    errors: ["No alarm is ringing."]
