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
      - "(add|put|enter|save) {title} {date}[ {time}][ to my calendar| in calendar]"
      - "(create|make|add) (an event|an appointment|a calendar entry|a meeting) (for|on) {date} (called|named|titled) {title}{...}"
      - "{date} {time} {title}[, (add it|calendar|put it in)]"
      - "(mark|note|jot|write) [down ]{title} (on|in) (my|the) (calendar|planner|diary|schedule){...}"
      - "(I have|I've got|there's) {title} {date}[ at {location}][,] (add|save|schedule) (it|that)"
      - "(schedule|book|arrange|plan|organize) {title} with {attendees} {date}[ at {time}]"
      - "(calendar|event|appointment|appt)[:] {title}[,] {date}{...}"
      - "(i want|please to|i need) (add|put|make) event {title} (in|on|for) {date}[ {time}]"
      - "(can|could|would) you (put|add|get) {title} (on|onto|into) (my|the) (calendar|agenda|planner) for {date}{...}?"
      - "(mark|block|reserve|save) {date} (as|for) {title}[ from {time}][ for {duration_minutes}]"
      - "(set|make|add) a {title} (event|appointment|entry|meeting){...}"
      - "(at|for) {time} {date}[,] (add|schedule|put in|book) {title}[ at {location}]"
      - "(I need|I want|I'd like) {title} (scheduled|added|put in my calendar|on my calendar){...}"
      - "{title} at {location}[,] {date}[ at {time}][,] (new event|add to calendar|save it)"
      - "(put|write) me down for {title} {date}[, {duration_minutes}]"
      - "(set aside|carve out|allow|keep) {duration_minutes} for {title} {date}[ (starting|from) {time}]"
      - "(send|shoot) {attendees} (an invite|a calendar invite|an invitation) (for|to) {title}{...}"
      - "(add|schedule|log) {title} {date} (privately|as private|hidden from others){private=true}[, {location}]"
      - "(add|put) (to|in|on) (my|the) (calendar|diary|schedule) {title} {date}{...}"
      - "(new|another) (meeting|appointment|entry)[,] {date}[,] (name it|call it|title) {title}[, (guests|invite) {attendees}]"
      - "(let's|we should) (do|have|hold) {title} {date}[ at {location}], (put it in|book it|add that)[ before I forget]"
      - "(update|fill in) my (calendar|planner) with (a new event|a new entry)[,] {title}{...}"
      - "{date}'s (calendar|schedule|agenda) needs {title} (added|put in)[ at {time}][, visible to everyone{private=false}]"
      - "Please (create|enter) a calendar event entitled \"{title}\" for {date} at {time}, to be held at {location}[ and lasting {duration_minutes}]."
      - "I would like to (arrange|schedule) {title} for {date}, with invitations sent to {attendees}[ and the details kept private{private=true}]."
    clauses:
      title: ["called {title}", "titled \"{title}\"", "named {title}", "with the (name|subject) {title}"]
      date: ["for {date}", "{date}", "(dated|happening) {date}", "and put it down for {date}"]
      time: ["at {time}", "starting at {time}", "(from|beginning at) {time}", "kicking off at {time}"]
      duration_minutes: ["for {duration_minutes}", "lasting {duration_minutes}", "running {duration_minutes}", "and allow {duration_minutes}"]
      location: ["at {location}", "with {location} as the venue", "(held|hosted) at {location}", "location {location}"]
      attendees: ["with {attendees}", "and invite {attendees}"]
      private: ["marked private{private=true}", "with the details visible to others{private=false}"]
    vague: ["add {title} to my calendar", "(create|schedule) an event for {date}[ at {time}]"]
    ask:
      title: ["What should I call the event?"]
      date: ["Which day is it?", "What date should it go on?"]
    near_misses: ["share my calendar with {~first_name}", "subscribe to the school holidays calendar", "get me the recording of {~meeting_title}", "(print|print out) my calendar for {~month}", "(order|arrange) catering for {~meeting_title}"]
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
      - "(what's|what is|whats) (happening|on|planned|scheduled|booked) [for me ]{day}"
      - "{day}'s (schedule|agenda|events|appointments|meetings|plans)[ please]"
      - "(my|show my|see my|open my) (calendar|schedule|diary|planner|agenda){...}"
      - "(am I|will I be) (busy|booked|doing anything|tied up) {day}?"
      - "(any|got any|are there any) (events|meetings|appointments|plans){...}?"
      - "(tell me|read out|go over|display|list) (what I have|what's coming up|my plans|my day){...}"
      - "(what|which) (meetings|appointments|events) (do I have|have I got|are there) with {with_person}[ {day}]?"
      - "{calendar} (calendar|schedule|events)[ {day}][ {with_person}]"
      - "(next|upcoming|first) {limit} (events|meetings|entries|things)[ (on|in) my {calendar} calendar]"
      - "what does (my day|my schedule|the calendar) look like {day}?"
      - "(what i have|what is my program|which meeting i have) {day}[ in {calendar} calendar]"
      - "(check|look at|look in|go through) (my|the) (calendar|diary|planner) for {day}{...}"
      - "(I need|I want|I'd like) to (see|know|check|hear) my (appointments|commitments|engagements|schedule){...}"
      - "(what time|when) (is|do I have) my (meeting|appointment|catch-up) with {with_person}[ {day}]?"
      - "(what's|what is|when's) my (next|first upcoming){limit=1} (meeting|event|thing)[ with {with_person}]"
      - "(do I|am I going to) (see|meet) {with_person} {day}?"
      - "how many (meetings|events|appointments) (do I have|are there|have I got){...}?"
      - "(is|was) (there anything|anything|something) (in|on) (my|the) {calendar} (calendar|diary)[ for {day}]?"
      - "(events|meetings|appointments|plans) {day}[ with {with_person}][, (top|max) {limit}]"
      - "(brief me on|catch me up on|fill me in on|walk me through) my (schedule|calendar|upcoming events){...}"
      - "(remind me|tell me again) what (I've got|I have|is booked) {day}"
      - "(for|on) {day}[,] (show|list|give me|read) [the first {limit} ][{calendar} ](events|entries|appointments)"
      - "what am I (booked for|scheduled for|down for) {day}?"
      - "Please (provide|prepare) a list of the (events|engagements) in my {calendar} calendar for {day}[, limited to those attended by {with_person}]."
      - "(Kindly|Could you please) retrieve my next {limit} scheduled appointments (so that I can plan my travel|for my assistant){...}."
    clauses:
      day: ["for {day}", "{day}", "(falling|scheduled) on {day}"]
      calendar: ["from the {calendar} calendar", "in my {calendar} diary", "on the {calendar} calendar", "{calendar} ones only"]
      with_person: ["with {with_person}", "involving {with_person}", "that include {with_person}", "where {with_person} is attending"]
      limit: ["limited to {limit} entries", "up to {limit} events", "just the first {limit}", "no more than {limit} of them"]
    near_misses: ["export my calendar as a PDF", "change the colour of my work calendar", "how's the traffic on the way to {~venue_name}?", "(sync|link) my calendar with {~first_name}'s", "(switch|change) my calendar to the {~timezone} time zone"]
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
      - "(change|switch|update|reset) {event_title} to {new_start}{...}"
      - "{event_title} (now|is now|moved to|changed to) {new_start}[, (update it|fix that|please update)]"
      - "(postpone|delay|defer|put off) {event_title} (until|till|to) {new_start}{...}"
      - "(make|have) {event_title} {new_start} instead[ please]"
      - "(I need|I want|I'd like) {event_title} (moved|rescheduled|shifted|pushed){...}"
      - "(move|change|shift) (my|the|our) {event_title} (event|meeting|appointment|entry) to {new_start}"
      - "(new|different|updated) (time|slot|start) for {event_title}[:] {new_start}"
      - "(can|could|would) you (reschedule|move|rearrange|re-book) {event_title} (for|to) {new_start}[ for me]?"
      - "(please change|i want change|need move) (time|date) of {event_title} to {new_start}"
      - "(reschedule|move|rebook) {event_title} {new_start}[, (notify|tell) (everyone|the guests){notify_attendees=true}]"
      - "(edit|amend|correct|adjust) the (event|meeting|entry) (called|named) {event_title} so it (starts|begins|is) {new_start}"
      - "(set|change) {event_title}'s (start|time|slot) to {new_start}{...}"
      - "(running late|something came up|I'm stuck in traffic|I have a clash), (push|slide|move) {event_title} to {new_start}"
      - "{new_start} is (the new time|when we're now meeting) for {event_title}{...}"
      - "(is it|would it be) (ok|possible|too late) to (move|shift) {event_title} to {new_start}?"
      - "(drag|slide|bump|kick) {event_title} (over|along|out) to {new_start}[, (don't tell anyone|no notifications){notify_attendees=false}]"
      - "(let's|we'll|better) (hold|do|have) {event_title} {new_start} (instead|rather than as planned){...}"
      - "{event_title} (has to|needs to|must|should) (move|shift|be moved){...}"
      - "(to|for) {new_start}[,] (move|reschedule) {event_title}[ please]"
      - "(I put|I entered|I saved) {event_title} (at the wrong time|wrong|in the wrong slot), it (should be|is really|is actually) {new_start}"
      - "(pull|move) {event_title} (up|earlier|ahead) to {new_start}{...}"
      - "let the (guests|attendees|others) know{notify_attendees=true} and (move|shift) {event_title} to {new_start}"
      - "(reschedule|move|postpone) (the|my) (appointment|meeting|event) {event_title}{...}"
      - "Please (reschedule|move) the event entitled \"{event_title}\" to {new_start}[ and ensure that all attendees receive an update{notify_attendees=true}]."
      - "Owing to (a scheduling conflict|unexpected travel), I would like {event_title} to take place {new_start} instead{...}."
    clauses:
      event_title: ["for {event_title}", "and the event is {event_title}", "for the one called {event_title}"]
      new_start: ["to {new_start}", "so it starts {new_start}", "over to {new_start}"]
      notify_attendees: ["and tell the attendees{notify_attendees=true}", "without emailing anyone{notify_attendees=false}"]
    vague: ["(move|reschedule) {event_title}", "push one of my meetings to {new_start}"]
    ask:
      event_title: ["Which event should I move?"]
      new_start: ["When should it move to?"]
    near_misses: ["who has accepted the invite for {~meeting_title}?", "attach the slides to {~meeting_title}", "change my flight to {~weekday}", "(change|switch) the venue of {~meeting_title} to {~venue_name}", "make {~first_name} the organizer of {~meeting_title}"]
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
      - "(delete|remove|erase|clear) {title}[ from (my|the) (calendar|schedule|diary|planner)]"
      - "(cancel|delete|remove) (my|the|our) (event|meeting|appointment|entry) (called|named|titled) {title}{...}"
      - "{title}[ {date}][,] (cancel|delete|remove it|cancelled)"
      - "(I can't make|I won't make|I'm not going to|I'm skipping) {title}[ on {date}], (delete|remove|cancel) it"
      - "(wipe|scratch|strike|cross) {title} (off|from) (my|the) (calendar|agenda|schedule){...}"
      - "(i want|please to|i need) (delete|cancel|remove) event {title}[ of {date}]"
      - "(can|could|will) you (delete|remove|drop|clear) {title}[ for me]{...}?"
      - "(no more|stop all future|end all){whole_series=true} {title} (events|meetings|entries), (delete|remove) the series"
      - "{date}[,] (cancel|delete|remove) {title}{...}"
      - "(I need|I want|I'd like) {title} (cancelled|canceled|deleted|removed|gone){...}"
      - "(cancel|remove|delete) {date}'s {title}[, only that one{whole_series=false}]"
      - "(ditch|axe|kill|nix|trash) (the|my) {title} (meeting|appointment|entry)[ on {date}]"
      - "{title} (got|was|has been) (cancelled|canceled|called off)[,] (take it off|remove it|update my calendar)"
      - "(cancel|call off) {title} and (say|write|tell them) \"{note}\""
      - "(from|in) my (calendar|diary|planner)[,] (delete|remove|erase) {title}{...}"
      - "(delete|cancel|clear) (all|every one of|the whole series of){whole_series=true} [my ]{title}[ events][, (note|message): {note}]"
      - "(forget|never mind|forget about) {title}[ on {date}], (take it out|delete the event|it's off)"
      - "(remove|delete|cancel) (event|appointment|meeting) {title}[ {date}]"
      - "I (added|entered|created) {title} by (mistake|accident)[,] (delete|remove|get rid of) it{...}"
      - "(is it|would it be) (possible|ok) to (cancel|call off|delete) {title}[ on {date}]?"
      - "(free up|clear) (the slot|the time) (taken by|held for|booked for) {title}{...}"
      - "(message|note|reason) \"{note}\"[,] (cancel|delete) {title}[ {date}]"
      - "(keep the series but|leave the other dates and){whole_series=false} (cancel|drop|remove) {title} on {date}"
      - "Please (cancel|withdraw) the event entitled \"{title}\" scheduled for {date}, and send the attendees the following message: \"{note}\"."
      - "(Regrettably|Unfortunately), {title} will no longer take place; kindly remove it from my calendar{...}."
    clauses:
      title: ["called {title}", "(named|titled) {title}", "and it's {title}"]
      date: ["on {date}", "scheduled for {date}", "dated {date}", "the one on {date}"]
      whole_series: ["including all its repeats{whole_series=true}", "for that one occurrence only{whole_series=false}"]
      note: ["with the note \"{note}\"", "and tell the attendees \"{note}\"", "saying \"{note}\"", "with the message '{note}'"]
    vague: ["cancel (a|one) meeting[ on {date}]", "I need to delete something from my calendar"]
    ask:
      title: ["Which event should I cancel?"]
    near_misses: ["restore the event I deleted on {~weekday}", "cancel my table at {~restaurant_name}", "stop strangers from sending me calendar invites", "(get|request) a refund for my {~event_name} ticket", "(who|which guest) declined {~meeting_title}"]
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
      - "(when's|when is|where's) my (next|first|earliest) (free|open|spare) {lengthMinutes} (minutes|mins){...}"
      - "{lengthMinutes} (min|minute) (gap|opening|window|slot)[ {partOfDay}][ with {participants}]"
      - "(I need|I want|I'd like) to find {lengthMinutes} (free|clear|quiet) minutes{...}"
      - "(do I have|have I got|is there) a {lengthMinutes} minute (break|gap|hole) (anywhere|somewhere|coming up)[ before {window.notAfter}]?"
      - "(when|what time) (i am|i'm|i have) free {lengthMinutes} minutes[ in {partOfDay}]"
      - "(check|compare|scan) my calendar (and|against) {participants}'s for a (common|shared|mutual) {lengthMinutes} minutes"
      - "(soonest|earliest|next) (free|available|open) (hour{lengthMinutes=60}|half hour{lengthMinutes=30}|quarter of an hour{lengthMinutes=15}){...}"
      - "(from|starting) {window.notBefore}[,] (when|where) (can I fit|is there room for) {lengthMinutes} minutes[ in the {partOfDay}]?"
      - "(propose|suggest|pick|recommend) a (time|slot) (I'm free|that's open){...}"
      - "{partOfDay} (availability|openings)[,] {lengthMinutes} (min|mins|minutes)[, {participants} too]"
      - "(where|when) could I (fit|slot|work) in (a run|a haircut|a quick chat|some reading) of {lengthMinutes} minutes{...}?"
      - "Please (identify|determine) the earliest {lengthMinutes}-minute period between {window.notBefore} and {window.notAfter} during which {participants} and I are available."
    clauses:
      lengthMinutes: ["for {lengthMinutes} minutes", "lasting {lengthMinutes} min", "of {lengthMinutes} minutes", "{lengthMinutes} mins long"]
      participants: ["with {participants}", "that also works for {participants}"]
      partOfDay: ["in the {partOfDay}", "during the {partOfDay}", "(ideally|preferably) {partOfDay}"]
      window: ["between {window.notBefore} and {window.notAfter}", "no later than {window.notAfter}", "on or after {window.notBefore}"]
    vague: ["find a time to meet with {participants}", "find me a gap in the {partOfDay}"]
    ask:
      lengthMinutes: ["How long do you need?"]
    near_misses: ["is the big conference room free on {~weekday}?", "set my working hours to end at {~spoken_time}", "send {~first_name} a scheduling poll", "(publish|create) a public booking page for me", "(set|turn on) my out-of-office until {~weekday}"]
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
      - "(remind|reminder) {text} {when}"
      - "{when} remind me to {text}[ please]{...}"
      - "(set|put|schedule|save) a (reminder|notification|nudge) {when} to {text}{...}"
      - "(I need|I want|I'd like) (a reminder|to be reminded|reminding) to {text} {when}"
      - "(alert|notify|buzz|text|warn) me {when} (to|that I have to|that I need to|that I should) {text}"
      - "(please|pls|kindly) (remind|remember) me {text} {when}"
      - "(new|add|create) reminder[:] {text}[,] {when}{...}"
      - "{text} {when}[,] (set a reminder|remind me|reminder please|make that a reminder)"
      - "(help me|I have to|I must|I've got to) remember to {text} {when}[, so remind me]"
      - "(can|could|may) I (get|have) a (reminder|heads-up|nudge) to {text}{...}?"
      - "(remind|tell|prompt) me {repeat} to {text}[,] (starting|beginning|first one) {when}"
      - "(make|set|add) a {text} reminder {when}"
      - "(important|urgent|critical){urgent=true}[:] remind me to {text} {when}[, {repeat}]"
      - "(give|send|drop) me a (reminder|shout|ping|note) to {text} {when}{...}"
      - "(set|create|make) a reminder (called|named|titled|labelled) {text}{...}"
      - "(i want|i need) you remind me {when} (for|about|to) {text}"
      - "(let me know|tell me|say something) {when} (that it's time|when it's time) to {text}"
      - "(put|add|stick) {text} (in|on|to) my reminders[,] {when}{...}"
      - "(be sure|make sure|don't forget) to remind me {when} (to|that I need to) {text}"
      - "(would|will) you (remind|nudge|poke) me {when} to {text}[, even if my phone's on silent{urgent=true}]?"
      - "(recurring|repeating) reminder[,] {repeat}[,] {text}[,] (starts|first) {when}"
      - "(nothing urgent|not urgent|no emergency){urgent=false}, [but ]remind me to {text} {when}"
      - "I (always forget|keep forgetting|tend to forget) (things|stuff), (so|please) (jog my memory|remind me) to {text}{...}"
      - "Please (create|schedule) a reminder with the text \"{text}\", to be delivered {when}[ and repeated {repeat} thereafter]."
      - "I would (appreciate|be grateful for) a notification {when} reminding me to {text}{...}."
    clauses:
      text: ["to {text}", "saying \"{text}\"", "that I need to {text}", "with the text '{text}'"]
      when: ["{when}", "to go off {when}", "and send it {when}"]
      repeat: ["and repeat it {repeat}", "recurring {repeat}", "and then {repeat}", "(repeating|coming back) {repeat}"]
      urgent: ["and mark it urgent{urgent=true}", "as a non-urgent one{urgent=false}"]
    vague: ["remind me to {text}", "set a reminder for {when}"]
    ask:
      text: ["What should I remind you about?"]
      when: ["When should I remind you?"]
    near_misses: ["delete all my old reminders", "which reminders did I miss on {~weekday}?", "share my reminders with {~first_name}", "(mark|tick) my reminder to {~reminder_text} as done", "(change|pick) the sound my reminders make"]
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
      - "(once I am at|once inside) {place}{trigger=arrive} remind me (to|I need to) {text}"
      - "(remind|alert|notify|ping) me (when|once|whenever|the minute) I {trigger} {place} to {text}{...}"
      - "{text} when I {trigger} {place}[,] (reminder|remind me|set that)"
      - "(I need|I want|I'd like) a (reminder|nudge|alert) to {text} (as|when) I {trigger} {place}{...}"
      - "(leaving{trigger=leave}|arriving at{trigger=arrive}|entering{trigger=arrive}|exiting{trigger=leave}) {place}[:] {text}[, {radius_m} m radius]"
      - "(when|if) i (come to{trigger=arrive}|go out from{trigger=leave}) {place} (please remind|remember me) {text}"
      - "(can|could|will) you (tell|remind) me to {text} (after|right after) I {trigger} {place}{...}?"
      - "(set|make|add) a {place} (arrival{trigger=arrive}|departure{trigger=leave}) (reminder|alert) to {text}"
      - "(GPS|location|place) (alert|reminder) to {text}{...}"
      - "(as|when) I (pull into{trigger=arrive}|drive away from{trigger=leave}|walk into{trigger=arrive}) {place}[,] (prompt|nudge) me to {text}"
      - "(once|when) I'm {radius_m} (meters|metres) away after leaving{trigger=leave} {place}, (remind|tell) me to {text}"
      - "Please (create|configure) a reminder reading \"{text}\" that is triggered when I {trigger} {place}[, within a radius of {radius_m} metres]."
    clauses:
      text: ["saying \"{text}\"", "to {text}", "that says '{text}'"]
      place: ["for {place}", "at {place}", "tied to {place}"]
      trigger: ["triggered on arrival{trigger=arrive}", "triggered on leaving{trigger=leave}", "for when I arrive{trigger=arrive}", "for when I head out{trigger=leave}"]
      radius_m: ["with a radius of {radius_m} m", "using a range of {radius_m} meters", "within {radius_m} metres", "with a {radius_m} meter zone"]
    vague: ["remind me to {text} when I get there{trigger=arrive}", "set a reminder for when I {trigger} {place}"]
    ask:
      text: ["What should the reminder say?"]
      place: ["At which place?"]
      trigger: ["When you arrive, or when you leave?"]
    near_misses: ["what time does {~store_name} close?", "tell me when {~first_name} gets home", "clear my location history", "(share|send) my live location (with|to) {~first_name}", "(get|give me) directions to {~store_name}"]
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
      - "(set|put|make|create) [my |the ]alarm (at|to|for) {time}[ please]"
      - "(wake|get|knock) me up (by|around|for) {time}[ on {repeat_days}]"
      - "(I need|I want|gimme|give me) a {time} (alarm|wake-up|wake up call){...}"
      - "(wake up|wakeup|up) {time}[ {repeat_days}][ please]"
      - "(new|add|another) alarm[ for| at] {time}{...}"
      - "(ring|buzz|beep|sound the alarm) at {time}[ to wake me]{...}"
      - "(please make|i want|you put) alarm (on|in|at) {time}[ for {repeat_days}]"
      - "{label} alarm {time}[ {repeat_days}]"
      - "(can|could|would) you (set|schedule|program|put on) an alarm (for|at) {time}[ for me]{...}?"
      - "(at|for) {time}[,] (wake me|set an alarm|alarm please|get me up)"
      - "(make sure|see that|be sure) I'm (up|awake|out of bed) (at|by) {time}{...}"
      - "(set|add|make) an alarm (called|named|labeled) {label} (for|at) {time}"
      - "(silent|vibration only|no sound,){vibrate_only=true} alarm (at|for) {time}[ on {repeat_days}]"
      - "{repeat_days}[,] (alarm|wake me|wake-up) {time}[, (label|name) {label}]"
      - "(I have|I've got) (a flight|an exam|an interview|a long drive)[,] (wake me|set the alarm|alarm) (at|for) {time}"
      - "(schedule|program|arm|turn on) (an|my|the) alarm[ clock] for {time}{...}"
      - "(I want|I'd like|I plan) to (wake up|get up|be woken) at {time}[ on {repeat_days}]"
      - "(alarm clock|clock alarm|wake-up alarm)[:] {time}[, (with sound|ringer on|out loud){vibrate_only=false}]"
      - "(is it|would it be) possible to (have|get) an alarm (at|for) {time}?"
      - "(let me|I'll) sleep (until|till) {time}[,] then (wake me|ring|get me up)"
      - "(repeating|recurring|regular) alarm (for|on) {repeat_days} at {time}{...}"
      - "(set|make) a {time} alarm[ (named|called|titled) {label}][ that only vibrates{vibrate_only=true}]"
      - "(off to bed|goodnight|I'm turning in), (alarm|wake me|get me up) (at|for) {time}"
      - "Please (configure|set) an alarm to sound at {time} on {repeat_days}[, and give it the label \"{label}\"]."
      - "I would like to be (woken|awakened) at {time}, as I have (an appointment|a train to catch){...}."
    clauses:
      time: ["for {time}", "at {time}", "to ring at {time}", "set to {time}"]
      repeat_days: ["on {repeat_days}", "repeating {repeat_days}"]
      label: ["labelled {label}", "and call it {label}", "named {label}", "with the label {label}"]
      vibrate_only: ["on vibrate only{vibrate_only=true}", "with the sound on{vibrate_only=false}"]
    vague: ["set an alarm[ on {repeat_days}]", "wake me up (early|later on)"]
    ask:
      time: ["For what time?", "What time should it ring?"]
    near_misses: ["which alarms do I have set?", "delete my {~spoken_time} alarm", "how well did I sleep last night?", "(turn off|disable|cancel) my alarm for {~weekday}", "(use|set) {~song_title} as my alarm tone"]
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
      - "{amount} {unit}[ on the] (timer|countdown)[ please]"
      - "(set|start|make|create|begin) [a |the ](timer|countdown) {amount} {unit}{...}"
      - "(set|start|run|put on) a {amount} (second{unit=seconds}|minute{unit=minutes}|hour{unit=hours}) (timer|countdown){...}"
      - "(time|clock) me for {amount} {unit}[ please]"
      - "(I need|I want|I'd like|gimme) {amount} {unit} on (the|a|my) timer{...}"
      - "(ring|beep|ding|chime) (in|after) {amount} {unit}[ for the {name}]"
      - "{name} {amount} {unit}[ timer| go]"
      - "(please make|i want|you put) timer (of|on|to) {amount} {unit}"
      - "(can|could|will) you (set|start|run) (a|the) (kitchen timer|timer|countdown) for {amount} {unit}{...}?"
      - "(start|set|add) a timer (called|named|labelled) {name} for {amount} {unit}"
      - "(new|another|one more) timer[,] {amount} {unit}{...}"
      - "(half an hour{amount=30}{unit=minutes}|quarter of an hour{amount=15}{unit=minutes}|one minute{amount=1}{unit=minutes}) (timer|countdown|on the timer)[ for the {name}]"
      - "(count|count back|tick down) from {amount} {unit}[ to zero]"
      - "for {amount} {unit}[,] (set|start|run) (a|the) [{name} ]timer"
      - "the {name} (needs|takes|gets) {amount} {unit}[,] (time it|start a timer|set that)"
      - "(set|turn|wind) (the|my) timer to {amount} {unit}{...}"
      - "(shout|holler|alert me|signal) (once|when) {amount} {unit} (are over|have gone by|run out)"
      - "(countdown|timer)[:] {name}[,] {amount} {unit}"
      - "(start|begin) (timing|counting|counting down) {amount} {unit}[ now| from now]{...}"
      - "(keep track of|measure out|watch the clock for) {amount} {unit}[ for me][ and (beep|ring) at the end]"
      - "(can|could|may) I (get|have) a [{name} ](timer|countdown) for {amount} {unit}?"
      - "(I'm taking a break|it's in the oven|the kids are starting), (timer|countdown) for {amount} {unit}[ please]"
      - "(let's do|let's go with|make it) a {amount} (min{unit=minutes}|sec{unit=seconds}|hr{unit=hours}) timer{...}"
      - "Please (start|initiate) a countdown of {amount} {unit}[ under the name \"{name}\"] and notify me when it has elapsed."
      - "I would like a timer to (run|count down) for exactly {amount} {unit}, beginning immediately{...}."
    clauses:
      amount: ["for {amount} {unit}", "lasting {amount} {unit}", "set to {amount} {unit}"]
      unit: ["counted in {unit}", "measured in {unit}", "with {unit} as the unit"]
      name: ["called {name}", "for the {name}", "and name it {name}", "(labelled|named) {name}", "and it's for the {name}"]
    vague: ["(start|set) a timer[ for the {name}]", "I need a countdown"]
    ask:
      amount: ["For how long?"]
      unit: ["Is that seconds, minutes or hours?"]
    near_misses: ["how long is left on my timer?", "start a stopwatch", "pause the countdown", "(cancel|stop|delete) (my|all my|the running) (timer|timers)", "(show|list) my (active|running) timers"]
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
      - "snooze (it|alarm|the alarm|this|that)[ please]{...}"
      - "{minutes} more (minutes|mins)[ please| of sleep]"
      - "(wake me|ring|try|come back) again in {minutes} (minutes|mins)[, (louder|but louder){louder=true}]"
      - "(I need|I want|I'd like) (more sleep|to snooze|a snooze|a little longer in bed){...}"
      - "(shh|quiet|go away)[,] (snooze|I'm still sleeping, snooze)[ {minutes}[ minutes]]"
      - "(please make|i want|put) snooze (for|of) {minutes} (minute|minutes)"
      - "(can|could|may) I (sleep|lie in|stay in bed) (another|an extra) {minutes} minutes?"
      - "(put|set) (it|the alarm|this alarm) on snooze{...}"
      - "(push|hold|bump) (this|the ringing) alarm (back|off) (by|for) ({minutes} minutes|a quarter of an hour{minutes=15})"
      - "(snooze|snooze button)[ {minutes} min], (same volume|no louder) next time{louder=false}"
      - "(tap|smack|use) the snooze[ button][ for me]{...}"
      - "Please (snooze|defer) the alarm that is currently sounding for {minutes} minutes[, and increase its volume when it resumes{louder=true}]."
    clauses:
      minutes: ["for {minutes} minutes", "for another {minutes} mins", "by {minutes} minutes", "for {minutes} more mins"]
      louder: ["and come back louder{louder=true}", "and keep the same volume{louder=false}"]
    near_misses: ["change my alarm sound to birdsong", "how many times did I hit snooze this week?", "switch off all my alarms for {~holiday}", "(disable|remove) the snooze button on all my alarms", "make me solve a puzzle to (dismiss|stop) my alarm"]
    result: {status: snoozed, snoozes_left: 2}
    answers: ["The alarm is {status}.", "Snoozed. You have {snoozes_left} snoozes left."]
    errors: ["No alarm is ringing."]
