phrasebooks:
  - tool:
      name: search_flights
      description: Find available flights and fares between two cities.
      parameters:
        type: object
        required: [origin, destination, departure_date]
        properties:
          origin: {type: string, description: City of departure.}
          destination: {type: string, description: City of arrival.}
          departure_date: {type: string, format: date, description: Day of the outbound flight.}
          passengers: {type: integer, description: Number of travellers., minimum: 1, maximum: 9, default: 1}
          cabin: {type: string, description: Cabin class., enum: [economy, premium_economy, business, first]}
          nonstop: {type: boolean, description: Show only flights without stops.}
    values:
      origin: city
      destination: city
      departure_date: iso_date
      passengers: {range: [2, 9]}
      cabin: [{value: economy, say: [economy, coach, economy class]}, {value: premium_economy, say: [premium economy]}, {value: business, say: [business class, business]}, {value: first, say: [first class]}]
    requests:
      - "(find|show me|look up|search for) [nonstop{nonstop=true} ]flights from {origin} to {destination}{...}"
      - "{origin} to {destination} (flights|airfare|plane tickets) {departure_date}[ {cabin}]"
      - "I (need|have|want) to fly to {destination}{...}"
      - "(How much is it|What would it cost) to fly [{cabin} ]from {origin} to {destination} on {departure_date}?"
      - "(Is there anything|Are there any planes) flying out of {origin} on {departure_date} (to|bound for) {destination}?"
      - "My (sister|best friend|cousin) is getting married in {destination}. (See what flights there are|Check airfares){...}"
      - "{departure_date} is when we leave. What flights (go|are there) to {destination} from {origin}[ for {passengers} people]?"
      - "(there's|there are) {passengers} of us in {origin} and we'd like to fly to {destination}{...}"
      - "get me (on a plane|some flight options) out of {origin}{...}"
      - "Which airlines (can take me|have seats) from {origin} to {destination}{...}?"
      - "I (hate|can't face) layovers{nonstop=true}. What flies {origin} to {destination} on {departure_date}?"
      - "(compare|price up|check) [{cabin} ]air fares{...}"
      - "Work wants me in {destination} and I'm based in {origin}, (could|can) you (pull up|dig out) flights{...}?"
      - "flights {departure_date}, from {origin}, to {destination}[, {passengers} (passengers|seats)]"
      - "Thinking about (a getaway|a break|visiting friends) in {destination}. What are flights like{...}?"
      - "just me{passengers=1}, flying from {origin} to {destination} on {departure_date}. (options|what have you got)?"
      - "(flight|flights|plane|airfare) {origin} to {destination} {departure_date}[ {passengers} people][ {cabin}]"
      - "(I need|I want|I'm looking for|I'd like) a (flight|plane ticket|one way flight) (to|into|going to) {destination}{...}"
      - "(what|which) (flights|planes) (leave|depart|are leaving) {origin}{...}"
      - "(any|are there any|is there a) (direct|non-stop){nonstop=true} (flight|flights){...}"
      - "(search|check|browse|list|get) [me ](flights|air tickets|airline tickets|plane fares){...}"
      - "{departure_date}[,] {origin} - {destination}[,] (flights|by plane|by air)[, {cabin}]"
      - "(cheap|cheapest|best) (flights|airfare|fares by air) (to|for) {destination}{...}"
      - "(can|could) (I|we) fly (from|out of) {origin} to {destination}{...}"
      - "(to|destination) {destination} (from|origin) {origin}, (what flights|flight options|show flights){...}"
      - "I (want|am wanting to|like to) go {destination} (by plane|with airplane|by flight){...}"
      - "{passengers} (seats|adults|plane tickets)[,] {origin} to {destination}, (what flights are there|search flights){...}"
      - "{cabin} (flights|fares|seats on a plane) (to|for) {destination}{...}"
      - "how (much|expensive) (are|would be) (flights|plane tickets|air fares){...}"
      - "(help me|please help to) (find|look for|choose) a flight{...}"
      - "(flying|heading|travelling by air) to {destination} (on|for) {departure_date}, (what's available|what are the options|any seats){...}"
      - "(what times|when) (do|are there) (planes|flights) (going|leaving) (to|for) {destination} from {origin} on {departure_date}"
      - "(who|what airline) flies {origin}[ to |-]{destination}{...}"
      - "(leaving|starting from|departing) {origin} {departure_date}[,] (need|find|want) [nonstop{nonstop=true} ]flights (to|for) {destination}"
      - "(stops are fine|I don't mind a layover|connections ok){nonstop=false}, (find|show) flights{...}"
      - "(see|find out|tell me) (if|whether) there's a (flight|plane) to {destination}{...}"
      - "{departure_date}'s (flights|departures by air) from {origin} to {destination}[ in {cabin}][ for {passengers}]"
      - "(visiting my parents|job interview|going to a concert) in {destination}, (need|show me|look up) (flights|airfares){...}"
      - "(party|family|group) of {passengers}[, {cabin},] (looking|hoping) to fly{...}"
      - "Please (search for|identify) (all |)available flights departing {origin} for {destination} on {departure_date}[ for {passengers} passengers][ in {cabin}][, without any stopovers{nonstop=true}]."
      - "I (intend|plan) to travel by air on {departure_date} and would (appreciate|like) a list of (fares|flights) with {origin} as the (origin|point of departure) and {destination} as the destination."
    clauses:
      origin: ["(from|out of) {origin}", "(leaving|departing) from {origin}", "starting (in|from) {origin}", "taking off from {origin}"]
      destination: ["to {destination}", "landing in {destination}", "(bound for|going to) {destination}", "arriving in {destination}"]
      departure_date: ["on {departure_date}", "(leaving|departing) {departure_date}", "for {departure_date}", "(flying|going) out on {departure_date}"]
      passengers: ["for {passengers} (people|passengers|travellers)", "for just one person{passengers=1}", "for {passengers} (adults|of us)", "with {passengers} seats"]
      cabin: ["in {cabin}", "flying {cabin}", "with seats in {cabin}", "(travelling|seated) in {cabin}"]
      nonstop: ["(nonstop only|with no layovers|direct only){nonstop=true}", "with connections allowed{nonstop=false}"]
    vague: ["(find|look for) flights to {destination}", "I need to fly from {origin} to {destination}"]
    ask:
      origin: ["Where are you flying from?"]
      destination: ["Where would you like to fly to?"]
      departure_date: ["What day do you want to leave?"]
    near_misses: ["how many frequent flyer miles do I have with {~airline}", "alert me when fares to {~city} drop", "use my points to upgrade my seat", "(find|get) me a (train|coach) ticket to {~city}", "(what's|check) the baggage allowance on {~airline}"]
    result: {flight_number: "{~flight_number}", airline: "{~airline}", fare: 284.5, departs: "08:35"}
    answers: ["The best option to {destination} is {airline} {flight_number} at {departs}, for {fare}.", "Flight {flight_number} leaves {origin} at {departs} and costs {fare}."]
    errors: ["No flights were found on that route for that date."]

  - tool:
      name: book_flight_ticket
      description: Buy a ticket on a specific flight for a passenger.
      parameters:
        type: object
        required: [flight_number, date, passenger_name]
        properties:
          flight_number: {type: string, description: The flight to book.}
          date: {type: string, format: date, description: Day of travel.}
          passenger_name: {type: string, description: Full name as on the passport.}
          checked_bags: {type: integer, description: Bags for the hold., minimum: 0, maximum: 5}
          refundable: {type: boolean, description: Buy a refundable fare.}
    values:
      flight_number: flight_number
      date: iso_date
      passenger_name: person_name
      checked_bags: {range: [2, 5]}
    requests:
      - "(book|put) {passenger_name} on [flight ]{flight_number}{...}"
      - "(buy|purchase|get me) a [refundable{refundable=true} ]ticket (on|for) {flight_number}{...}"
      - "{flight_number} (works|looks good|is the one). (Book it|Go ahead and buy it){...}"
      - "book {flight_number} {date} {passenger_name}"
      - "{passenger_name} needs a (seat|ticket) on {flight_number} on {date}[, with {checked_bags} checked bags]"
      - "(Can|Could) you (reserve|secure) a seat on flight {flight_number}{...}?"
      - "I'll take the {date} departure of {flight_number}. (My name is|The passport says) {passenger_name}."
      - "My (boss|colleague) {passenger_name} has settled on {flight_number}, please (ticket it|make the booking){...}"
      - "issue a plane ticket: passenger {passenger_name}, flight {flight_number}, date {date}"
      - "Before it sells out, (grab|book) {flight_number} on {date} for {passenger_name}[, hand luggage only{checked_bags=0}]"
      - "(I'm ready|I'd like) to (pay for|buy) my plane ticket{...}"
      - "On {date} I want to be on {flight_number}. Book it under {passenger_name}[ and make sure I can get my money back{refundable=true}]."
      - "hi, this is {passenger_name}, I want to (book|buy a seat on) {flight_number}{...}"
      - "(book|reserve|buy|purchase) (flight|flight number|the flight) {flight_number}{...}"
      - "{passenger_name}[,] {flight_number}[,] {date}[,] (book it|buy the ticket|one ticket)[, {checked_bags} bags]"
      - "(I need|I want|I'd like) (a ticket|a seat|to be booked) on (the {flight_number} flight|{flight_number}){...}"
      - "(get|order|pay for) {passenger_name}'s (ticket|seat) (on|for) {flight_number}{...}"
      - "(can|could|may) I (book|buy|purchase) {flight_number} for {date}{...}"
      - "please (make|do) (booking|reservation) (of|in) flight {flight_number}, (name|passenger) is {passenger_name}{...}"
      - "(one|a) (refundable{refundable=true}|non-refundable{refundable=false}) (ticket|fare|seat)[,] {flight_number}{...}"
      - "(with|checking) {checked_bags} (suitcases|hold bags), (book|ticket) {passenger_name} on {flight_number}{...}"
      - "(go ahead and|yes,|ok) (book|buy|confirm) (the|that) {date} (flight|departure), {flight_number}{...}"
      - "(ticket|seat) for {passenger_name}[ please], flight {flight_number}{...}"
      - "(I've decided on|we picked|I'll go with) {flight_number}, (complete|finish) the (purchase|booking){...}"
      - "Please (purchase|issue) a ticket on flight {flight_number} departing {date} for the passenger {passenger_name}[, including {checked_bags} checked bags][, at a refundable fare{refundable=true}]."
    clauses:
      flight_number: ["on flight {flight_number}", "(for|aboard) {flight_number}", "with flight number {flight_number}"]
      date: ["on {date}", "travelling {date}", "(for|departing) {date}", "flying on {date}"]
      passenger_name: ["for {passenger_name}", "in the name of {passenger_name}", "under the name {passenger_name}", "with {passenger_name} as the passenger"]
      checked_bags: ["with {checked_bags} (checked|hold) bags", "with one checked bag{checked_bags=1}", "with carry-on only{checked_bags=0}", "plus {checked_bags} (suitcases|bags) in the hold", "and add {checked_bags} checked bags"]
      refundable: ["on a refundable fare{refundable=true}", "on the non-refundable fare{refundable=false}"]
    vague: ["book me a seat on {flight_number}", "buy a ticket on {flight_number} for {passenger_name}"]
    ask:
      flight_number: ["Which flight should I book?"]
      date: ["What is the date of travel?"]
      passenger_name: ["What is the passenger's full name?"]
    near_misses: ["request a {~diet} meal on {~flight_number}", "fix the spelling of my surname on ticket {~booking_code}", "arrange wheelchair assistance at the airport for {~person_name}", "(move|change) my ticket {~booking_code} to {~weekday}", "(add|register) my dog to travel on {~flight_number}"]
    result: {booking_code: "{~booking_code}", total: 412.8, status: ticketed}
    answers: ["{passenger_name} is booked on {flight_number}. The reference is {booking_code}.", "The ticket came to {total}, with confirmation code {booking_code}."]
    errors: ["That flight is sold out."]

  - tool:
      name: getFlightStatus
      description: Live departure and arrival times, delays and gate for one flight.
      parameters:
        type: object
        required: [flightNumber]
        properties:
          flightNumber: {type: string, description: Airline code and number.}
          day: {type: string, description: Day of the flight in the user's words.}
    values:
      flightNumber: flight_number
      day: spoken_date
    requests:
      - "(is {flightNumber}|check if {flightNumber} is) [still ](on schedule|delayed|running late)"
      - "{flightNumber} [flight ]status[ {day}]"
      - "(track|check on|look up) flight {flightNumber}{...}"
      - "(When|What time) does {flightNumber} (land|get in|take off|depart){...}?"
      - "(Which|What) gate (is|do I need for) {flightNumber}?"
      - "I'm (picking up|meeting) {~first_name} off {flightNumber}. (Has it landed|How late is it)?"
      - "(any|are there) delays (on|to) {flightNumber}{...}"
      - "With all this (fog|snow|strike business), has {flightNumber} been cancelled{...}?"
      - "where's (flight|the plane for) {flightNumber} (got to|at)"
      - "(Give me|I need|Can I get) (the latest|an update) on flight {flightNumber}{...}"
      - "{flightNumber} is my flight and I'm stuck (at security|in a queue), (has boarding started|has it left yet)?"
      - "(ETA|arrival time|departure gate) [for ]{flightNumber}"
      - "My (son|mother|partner) flies on {flightNumber}, (tell me|let me see) how it's looking{...}"
      - "the departures board says nothing about {flightNumber}, what's (going on|happening) with it"
      - "(status|status of|info on|update on) [flight ]{flightNumber}{...}"
      - "(is|will) [flight |my flight ]{flightNumber} (arriving|leaving|departing) on time{...}"
      - "{flightNumber} (delayed|on time|cancelled|landed|gate)[?]"
      - "{flightNumber}'s (status|gate|arrival time|departure time){...}"
      - "(has|did) (flight|plane) {flightNumber} (left|taken off|arrived|touched down)[ yet]"
      - "(I need|I want|I'd like) to know (if my flight is late|my flight's status|my gate){...}"
      - "what time (come|arrive|leave) the (flight|plane) {flightNumber}[ {day}]"
      - "how (late|delayed|far behind) is (the {flightNumber} flight|{flightNumber}){...}"
      - "{day}[,] flight {flightNumber}[,] (any changes|still on schedule|what's the status)"
      - "(flight tracker|flight status|live flight info)[ please]{...}"
      - "(where do I|which gate do we) board {flightNumber}{...}"
      - "Please (provide|report) the (current|latest) status of flight number {flightNumber}[ for {day}], including (any delay|the departure gate|the expected arrival time)."
    clauses:
      flightNumber: ["for flight {flightNumber}", "(on|of) {flightNumber}", "for flight number {flightNumber}"]
      day: ["for {day}", "for the departure dated {day}", "(leaving|departing) {day}", "for the one flying {day}"]
    vague: ["is my flight (delayed|on time)", "what gate does my plane leave from"]
    ask:
      flightNumber: ["What is the flight number?"]
    near_misses: ["my suitcase never came off {~flight_number}, report it missing", "how long is the security line at {~city} airport", "claim compensation for the delay on {~flight_number}", "(rebook|move) me, I missed {~flight_number}", "(what|which) films are showing on {~flight_number}"]
    result: {status: delayed, delay_minutes: 35, gate: B14}
    answers: ["{flightNumber} is {status} by {delay_minutes} minutes and leaves from gate {gate}.", "Expect {delay_minutes} minutes of delay. The gate is {gate}."]
    errors: ["No flight with that number is scheduled."]
    after:
      - tool: trips.get_next
        feeds: {flightNumber: flight_number}
        requests: ["look up my trip to {first.destination} and check whether that flight is on time", "find which flight I'm on to {first.destination}, then get its gate"]

  - tool:
      name: airline.check_in
      description: Check a passenger in for a booked flight and issue the boarding pass.
      parameters:
        type: object
        required: [confirmation_code, last_name]
        properties:
          confirmation_code: {type: string, description: Booking reference.}
          last_name: {type: string, description: Passenger's surname.}
          seat: {type: string, description: Seat preference., enum: [window, aisle, exit_row]}
          pass_email: {type: string, description: Address to send the boarding pass to.}
    values:
      confirmation_code: booking_code
      last_name: last_name
      seat: [{value: window, say: [a window seat, a seat by the window]}, {value: aisle, say: [an aisle seat, a seat on the aisle]}, {value: exit_row, say: [an exit row seat, a seat in the exit row]}]
      pass_email: email
    requests:
      - "check me in for my flight{...}"
      - "(online|flight) check-in {confirmation_code} {last_name}"
      - "(I need|Get me|Can I have) my boarding pass{...}"
      - "{confirmation_code} is the reference and {last_name} is the surname. Check me in[ and get me {seat}]."
      - "Check-in (just opened|is open) for booking {confirmation_code}, (do it for me|please take care of it){...}"
      - "(Could|Would) you check in passenger {last_name}{...}?"
      - "I'd rather (skip|avoid) the airline desk, so check in {confirmation_code}{...}"
      - "last name {last_name}, (PNR|record locator) {confirmation_code}, boarding pass please"
      - "(Send|Email) the boarding pass to {pass_email} once you've checked me in. It's {confirmation_code} under {last_name}."
      - "I (want|would love) {seat}, so check me in before they go{...}"
      - "Oops, (forgot to|still haven't managed to) check in for the flight! Name's {last_name}, code {confirmation_code}"
      - "(issue|generate) a boarding card for {confirmation_code}{...}"
      - "we're off to the airport (soon|in a bit) and {last_name} on booking {confirmation_code} isn't checked in yet"
      - "(check in|checkin|check-in) [booking |reservation ]{confirmation_code}{...}"
      - "{last_name} {confirmation_code} (check in|check me in|web check-in)[, {seat}]"
      - "(I need|I want|I'd like) to check in (for my flight|online|for the plane){...}"
      - "(get|print|download|fetch) {last_name}'s boarding (pass|card){...}"
      - "(can|could|may) I check in (now|already|here) (with|using) (code|reference) {confirmation_code}{...}"
      - "please (make|do) [the ]check[- ]in (of|for) my flight, (surname|family name) {last_name}, (number|code) {confirmation_code}"
      - "boarding pass to {pass_email}[ please]{...}"
      - "(complete|finish|handle) (the|my) (airline|flight) check-in[ with {seat}]{...}"
      - "(flying|leaving) (soon|shortly), check (me|us) in, (ref|booking) {confirmation_code}{...}"
      - "(passenger|traveller|Mr|Ms) {last_name} (needs|wants) (checking in|a boarding pass){...}"
      - "(give me|pick|choose) {seat} and check in {confirmation_code} (for|under) {last_name}[, pass to {pass_email}]"
      - "Please complete the online check-in for the booking {confirmation_code} under the surname {last_name}[, selecting {seat}][, and forward the boarding pass to {pass_email}]."
    clauses:
      confirmation_code: ["(on|with) (booking|confirmation code) {confirmation_code}", "for (reservation|reference) {confirmation_code}", "using the code {confirmation_code}"]
      last_name: ["under the (surname|last name) {last_name}", "for (passenger|traveller) {last_name}", "with {last_name} as the family name"]
      seat: ["with {seat}", "and pick {seat}", "and (I'd like|try for) {seat}", "(choosing|in) {seat}"]
      pass_email: ["and (send|email) the pass to {pass_email}", "with the pass (sent|going) to {pass_email}", "and mail it to {pass_email}"]
    vague: ["check me in for my flight", "get the boarding pass for {confirmation_code}"]
    ask:
      confirmation_code: ["What is the booking reference?"]
      last_name: ["What is the passenger's last name?"]
    near_misses: ["buy lounge access for booking {~booking_code}", "add my loyalty number to reservation {~booking_code}", "get me fast track through security on {~weekday}", "(pay for|add) an overweight bag on {~booking_code}", "(update|correct) the passport number on booking {~booking_code}"]
    result: {seat_number: 17C, boarding_group: 3, boarding_time: "14:10"}
    answers: ["You're checked in, seat {seat_number}. Boarding starts at {boarding_time}.", "Check-in for {confirmation_code} is done: seat {seat_number}, group {boarding_group}."]
    errors: ["Check-in opens 24 hours before departure."]

  - tool:
      name: search_hotels
      description: List hotels with rooms available in a city.
      parameters:
        type: object
        required: [city]
        properties:
          city: {type: string, description: Where to stay.}
          check_in: {type: string, description: Arrival day in the user's words.}
          nights: {type: integer, description: Length of stay., minimum: 1}
          max_nightly_price: {type: number, description: Highest price per night.}
          min_stars: {type: integer, description: Lowest star class., minimum: 1, maximum: 5}
          amenities: {type: array, description: Facilities the hotel must have., items: {type: string, enum: [pool, gym, parking, breakfast, wifi, spa]}}
    values:
      city: city
      check_in: spoken_date
      nights: {range: [2, 14]}
      max_nightly_price: {range: [60, 450], step: 10}
      min_stars: {range: [2, 5]}
      amenities: [{value: pool, say: [a pool, a swimming pool]}, {value: gym, say: [a gym, a fitness room]}, {value: parking, say: [parking, a car park]}, {value: breakfast, say: [breakfast, free breakfast]}, {value: wifi, say: [wifi, Wi-Fi]}, {value: spa, say: [a spa]}]
    requests:
      - "(find|show me|look for|list) hotels in {city}{...}"
      - "{city} hotels[ {check_in}][ under {max_nightly_price}]"
      - "Where (can|could|should) (I|we) stay in {city}{...}?"
      - "I need (a bed|somewhere to sleep|accommodation) in {city}{...}"
      - "(Any|Are there) hotels with {amenities} in {city}?"
      - "We're spending {nights} nights in {city} and haven't got (a hotel|anywhere to stay) yet"
      - "(What's|Is anything) available for under {max_nightly_price} a night in {city}?"
      - "It's our anniversary, so nothing below {min_stars} stars. What hotels does {city} have{...}?"
      - "missed my connection and I'm stranded in {city}, (need|find) a room for one night{nights=1}"
      - "{city} is the next stop on our trip. (Suggest|Recommend) (some lodging|a few hotels){...}"
      - "(How much are|What do they charge for) hotel rooms in {city}{...}?"
      - "arriving {check_in} in {city}, (what are my|show me some) hotel options"
      - "(compare|browse) places to stay{...}"
      - "I've got a conference in {city}. (Could you|Can you) see who has vacancies{...}?"
      - "The hotel (must have|needs) {amenities}. (Search|Look in) {city}[, {max_nightly_price} per night at most]."
      - "help me (pick|choose) a hotel for my {city} trip{...}"
      - "(hotel|hotels|accommodation|lodging|rooms) [in ]{city}[ {check_in}][ {nights} nights]"
      - "(I need|I want|I'm looking for|I'd like) (a hotel|a hotel room|a place to stay|an inn) (in|at) {city}{...}"
      - "(search|check|get|pull up|look up) [some |me ](hotels|accommodation|hotel availability){...}"
      - "(what|which) hotels (are there|have rooms|are free|are available) in {city}{...}"
      - "{min_stars} (star|stars) (and up|or better|minimum) (hotels|places to stay){...}"
      - "(is there|do you know|got) (a|any) (good|nice|decent) hotel in {city}{...}"
      - "{city}'s (hotels|available hotels|best hotels)[ with {amenities}][ up to {max_nightly_price} a night]"
      - "(budget|max|limit) {max_nightly_price} (per night|a night|nightly), (hotels|find a hotel|where to stay){...}"
      - "I (want|am wanting to) sleep in {city} {nights} nights, which hotel (is|have) (free|room)"
      - "(somewhere|a place|a room) to (stay|sleep|crash) with {amenities}{...}"
      - "{check_in}[,] {nights} nights[,] {city}[,] (hotels|hotel options|find hotels)"
      - "(help me|please help to) (find|look for|search) (a hotel|lodging|accommodation){...}"
      - "(going|travelling|heading) to {city} {check_in}, (need|find me|show me) (a hotel|hotels|somewhere to stay){...}"
      - "(are|any) (rooms|hotel rooms|vacancies) (left|open|available) in {city}{...}"
      - "(recommend|suggest|name) (a|some) {city} (hotel|hotels){...}"
      - "(can|could) (I|we) (get|find) a (hotel|room) in {city} for (less than|under|no more than) {max_nightly_price} a night{...}"
      - "(where's|where is) (good|best|nice) to (stay|spend the night) in {city}[ for {nights} nights]"
      - "(hotel search|find accommodation)[:] {city}[, {min_stars}+ stars][, {amenities}][, max {max_nightly_price}]"
      - "(in|for) {city}, (what are|list|give me) the (hotels|hotel choices)[ of at least {min_stars} stars][ from {check_in}]"
      - "(my parents|a client|some friends) (will be|will be staying) in {city}, (find|look for) them a hotel{...}"
      - "(for|over) {nights} nights (from|starting) {check_in} (I need|we need|find) (a hotel|lodging){...}"
      - "(does|do) (any hotel|the hotels) in {city} (have|offer) {amenities}{...}"
      - "(hotel prices|room rates|hotel deals) (in|for) {city}{...}"
      - "Please (list|identify) hotels in {city} with availability[ for {nights} nights][ beginning {check_in}][, rated no lower than {min_stars} stars][, at no more than {max_nightly_price} per night]."
      - "I am (arranging|planning) a (business trip|visit) to {city} and (require|would like) a selection of hotels[ that provide {amenities}][, with a minimum of {min_stars} stars]."
    clauses:
      city: ["in {city}", "around {city}", "(somewhere|anywhere) in {city}", "for my stay in {city}"]
      check_in: ["(arriving|checking in) {check_in}", "(from|starting) {check_in}", "with check-in {check_in}"]
      nights: ["for {nights} nights", "for a single night{nights=1}", "staying {nights} nights", "for a {nights} night stay"]
      max_nightly_price: ["(under|for at most) {max_nightly_price} (a|per) night", "(up to|no more than) {max_nightly_price} a night", "on a nightly budget of {max_nightly_price}"]
      min_stars: ["with at least {min_stars} stars", "rated {min_stars} stars or better", "{min_stars} stars (and up|minimum)", "no lower than {min_stars} stars"]
      amenities: ["with {amenities}", "offering {amenities}"]
    vague: ["(find me|I need) a hotel", "look for somewhere to stay with {amenities}"]
    ask:
      city: ["Which city are you staying in?"]
    near_misses: ["find me a house swap in {~city}", "list my spare room for tourists to rent", "post a review of my stay at {~hotel_name}", "(find|get) me a long-term flat to rent in {~city}", "(where can I|find somewhere to) store my luggage in {~city}"]
    result: {hotel_name: "{~hotel_name}", nightly_price: 58, guest_score: 8.7}
    answers: ["My top match in {city} is {hotel_name}, at {nightly_price} a night.", "{hotel_name} has rooms from {nightly_price}, and guests rate it {guest_score}."]
    errors: ["No hotels match those filters."]

  - tool:
      name: reserve_hotel_room
      description: Book a room at a named hotel.
      parameters:
        type: object
        required: [hotel, stay]
        properties:
          hotel: {type: string, description: Name of the hotel.}
          stay:
            type: object
            description: When and how long.
            required: [arrival, nights]
            properties:
              arrival: {type: string, format: date, description: Check-in date.}
              nights: {type: integer, description: Number of nights., minimum: 1}
          room_type: {type: string, description: Kind of room., enum: [single, double, twin, suite]}
          with_breakfast: {type: boolean, description: Include breakfast.}
    values:
      hotel: hotel_name
      stay.arrival: iso_date
      stay.nights: {range: [2, 14], values: [{value: 7, say: [seven]}]}
      room_type: [{value: single, say: [a single room, a single]}, {value: double, say: [a double room, a double]}, {value: twin, say: [a twin room, a room with two separate beds]}, {value: suite, say: [a suite]}]
    requests:
      - "(book|reserve|get me) (a room|{room_type}) at {hotel}{...}"
      - "{hotel}, {stay.arrival}, {stay.nights} nights[, {room_type}]. Book it"
      - "(I'd like|We want) to stay at {hotel}{...}"
      - "(Can|Could) you (book|put) us into {hotel} for {stay.nights} nights (from|starting) {stay.arrival}?"
      - "We (loved|really enjoyed) {hotel} last time, so reserve it again{...}"
      - "I land on {stay.arrival} and need {stay.nights} nights at {hotel}[, breakfast included{with_breakfast=true}]"
      - "make a hotel (reservation|booking){...}"
      - "one night{stay.nights=1} at {hotel} on {stay.arrival} please"
      - "Let's go with {hotel}. (Lock in|Confirm) (the room|{room_type}){...}"
      - "The wedding party is all at {hotel}, (sort me out|set me up) with a room there{...}"
      - "(hold|secure) {room_type} for me{...}"
      - "{stay.nights} nights, checking in {stay.arrival}, at {hotel}. Can you (reserve|arrange) that?"
      - "book a week{stay.nights=7} at {hotel} (beginning|from) {stay.arrival}"
      - "(book|reserve) [me |us ]{hotel}{...}"
      - "{room_type} (at|in) {hotel}[ please]{...}"
      - "(I need|I want|I'd like) (a reservation|a booking|a room) (at|in|with) (the hotel called {hotel}|{hotel}){...}"
      - "(booking|reservation) {hotel} {stay.nights} nights {stay.arrival}[ {room_type}][ with breakfast{with_breakfast=true}]"
      - "(can|could|may) (I|we) (have|get|book) {room_type} at {hotel}{...}"
      - "please (make|do) reservation in {hotel}, I (come|arrive) {stay.arrival} and stay {stay.nights} nights"
      - "from {stay.arrival}, {stay.nights} nights, (book|reserve) (the hotel|my room|{room_type}){...}"
      - "(room only|no breakfast){with_breakfast=false} at {hotel}, (book|reserve) it{...}"
      - "(bed and breakfast|a room with breakfast){with_breakfast=true} at {hotel}{...}"
      - "(get|put) (me|my boss|the two of us) (down|booked) (at|for) {hotel}{...}"
      - "{hotel} (it is|looks good|will do), (take|book|grab) (a room|{room_type}) for {stay.nights} nights (from|as of) {stay.arrival}"
      - "Please reserve (accommodation|{room_type}) at {hotel} for {stay.nights} nights, with arrival on {stay.arrival}[ and breakfast included{with_breakfast=true}]."
    clauses:
      hotel: ["at {hotel}", "(in|with) {hotel}", "staying at {hotel}"]
      stay: ["for {stay.nights} nights from {stay.arrival}", "arriving {stay.arrival} for {stay.nights} nights"]
      room_type: ["and make it {room_type}", "in {room_type}", "(ideally|preferably) {room_type}", "and we'd like {room_type}"]
      with_breakfast: ["with breakfast{with_breakfast=true}", "(without|with no) breakfast{with_breakfast=false}"]
    vague: ["book a room at {hotel}", "I want to reserve {room_type} at {hotel}"]
    ask:
      hotel: ["Which hotel should I book?"]
      stay: ["When do you arrive, and for how many nights?"]
    near_misses: ["ask {~hotel_name} for a late checkout", "send more towels up to my room", "I left my charger at {~hotel_name}, see if they found it", "(order|get) room service at {~hotel_name}", "(arrange|book) the airport shuttle from {~hotel_name}"]
    result: {booking_code: "{~booking_code}", total: 536}
    answers: ["Your room at {hotel} is reserved under {booking_code}.", "Booked. The stay comes to {total}, reference {booking_code}."]
    errors: ["The hotel is fully booked on those dates."]
    after:
      - tool: search_hotels
        feeds: {hotel: hotel_name}
        requests: ["find a hotel in {first.city} and book the top one for {stay.nights} nights from {stay.arrival}", "search {first.city} for hotels with {first.amenities}, then reserve the best match, arriving {stay.arrival} for {stay.nights} nights"]

  - tool:
      name: cancel-travel-booking
      description: Cancel a flight, hotel or rental car booking by its reference.
      parameters:
        type: object
        required: [reference]
        properties:
          reference: {type: string, description: Booking reference.}
          refund_as: {type: string, description: How to receive any refund., enum: [original_payment, voucher, points]}
    values:
      reference: booking_code
      refund_as: [{value: original_payment, say: [money back on my card, a refund to my original payment method]}, {value: voucher, say: [a voucher, a travel voucher]}, {value: points, say: [points, loyalty points]}]
    requests:
      - "(cancel|call off|scrap) (booking|reservation|my trip) {reference}{...}"
      - "{reference} (cancel|cancellation) please"
      - "(I can't|We won't be able to) travel after all. The (reference|booking) is {reference}."
      - "(Can|Could) you cancel my (flight|hotel|rental car), ref {reference}{...}?"
      - "The trip to {~city} is off, so (drop|cancel) {reference}{...}"
      - "I'll take {refund_as} for {reference}, just cancel it"
      - "I booked the same (room|flight) twice by mistake, (get rid of|void) {reference}{...}"
      - "we (no longer need|don't want) the (hire car|hotel room) booked under {reference}"
      - "{reference} needs (cancelling|to be cancelled){...}"
      - "(Kids have|I've got) the flu and we're staying home. Please release reservation {reference}."
      - "I (want|need) to (back|pull) out of my travel booking{...}"
      - "undo the (holiday|vacation) booking with confirmation {reference}{...}"
      - "Is it too late to cancel {reference}? If not, (do it|go ahead)[ and give me {refund_as}]."
      - "[please ](cancel|annul|revoke|withdraw) {reference}{...}"
      - "(cancel|delete|remove) (my|the|our) {reference} (booking|reservation|trip){...}"
      - "(I need|I want|I'd like) to cancel (a|my|our) (flight|hotel reservation|car rental|trip){...}"
      - "(booking|reservation|confirmation) [number |code ]{reference}[,] cancel[ it][, {refund_as} please]"
      - "(can|could|may) I (still cancel|cancel|get out of) (booking|reservation) {reference}{...}"
      - "I (not go|no travel|can not come), please (make cancel|cancel) (for|of) {reference}"
      - "(give me|I'd prefer|I want) {refund_as} (and|when you) cancel (the flight|the room|my reservation){...}"
      - "(plans changed|meeting moved|something came up), (kill|ditch|scratch|nix) (booking|reservation) {reference}{...}"
      - "(not going|not flying|not travelling) (anymore|after all), (ref|code) {reference}, (cancel|call it off)"
      - "(cancellation|cancellation request) (for|of) (flight booking|hotel booking|car hire) {reference}{...}"
      - "(get|have) {reference} (cancelled|canceled|voided)[ for {refund_as}]"
      - "I (hereby request|wish to request) the cancellation of the (travel |)reservation (bearing|with) the reference {reference}[, and would like to receive {refund_as}]."
    clauses:
      reference: ["with reference {reference}", "under confirmation {reference}", "(booked as|filed under) {reference}", "with (code|booking number) {reference}"]
      refund_as: ["and give me {refund_as}", "in exchange for {refund_as}", "and I'll take {refund_as}", "with {refund_as} in return"]
    vague: ["cancel my (trip|hotel booking)", "I can't fly any more, cancel and give me {refund_as}"]
    ask:
      reference: ["What is the booking reference?"]
    near_misses: ["resend the receipt for booking {~booking_code}", "has the refund for {~booking_code} been paid yet", "add travel insurance to {~booking_code}", "(extend|shorten) booking {~booking_code} by a night", "(transfer|sign over) reservation {~booking_code} to {~person_name}"]
    result: {status: cancelled, refund_amount: 189.2}
    answers: ["Booking {reference} is {status}. You get {refund_amount} back.", "That's cancelled, with a refund worth {refund_amount}."]
    errors: ["This booking can no longer be cancelled."]
    after:
      - tool: trips.get_next
        feeds: {reference: booking_code}
        requests: ["find my trip to {first.destination} and cancel it[ for {refund_as}]", "I'm not going to {first.destination} after all. Look up the booking reference and call it off"]

  - tool:
      name: find_rental_cars
      description: Search hire cars at an airport.
      parameters:
        type: object
        required: [airport, pickup_date]
        properties:
          airport: {type: string, description: IATA code of the pick-up airport.}
          pickup_date: {type: string, format: date, description: First day of the rental.}
          days: {type: integer, description: Length of the rental in days., minimum: 1}
          size: {type: string, description: Vehicle class., enum: [compact, sedan, suv, minivan, convertible]}
          automatic: {type: boolean, description: True for automatic and false for manual transmission.}
    values:
      airport: airport_code
      pickup_date: iso_date
      days: {range: [2, 21]}
      size: [{value: compact, say: [a compact, a small car]}, {value: sedan, say: [a sedan, a saloon]}, {value: suv, say: [an SUV, a 4x4]}, {value: minivan, say: [a minivan, a people carrier]}, {value: convertible, say: [a convertible, a soft-top]}]
    requests:
      - "(find|show me|search) (rental|hire) cars at {airport}{...}"
      - "car (rental|hire) {airport} {pickup_date}[ {days} days]"
      - "I (want|need|would like) to (rent|hire) (a car|{size}){...}"
      - "We land at {airport} on {pickup_date} and (will need|want to rent) (wheels|a car|{size})"
      - "(How much is it|What does it cost) to rent (a car|{size}) from {airport}{...}?"
      - "{airport}, {pickup_date}: (any|are there) cars left to hire?"
      - "Planning a {days} day road trip. What can I rent{...}?"
      - "I can't drive (stick|a manual){automatic=true}. What rentals does {airport} have on {pickup_date}?"
      - "(compare|get me) rent-a-car (quotes|prices){...}"
      - "Do the rental desks at {airport} have (anything|{size}) for {pickup_date}?"
      - "There's no bus to where we're staying, so look (into|for) a hire car{...}"
      - "starting {pickup_date} I need a rental for {days} days, collecting at {airport}"
      - "(Could|Can) you check rental availability for {size}{...}?"
      - "(rental car|hire car|car hire|rent a car) {airport}{...}"
      - "(I need|I want|I'm looking for) (a rental|a hire car|a vehicle to rent) (at|from) {airport}[ airport]{...}"
      - "(what|which) (cars|vehicles) (can I|could we) (rent|hire){...}"
      - "{pickup_date}[,] {airport}[,] (rent|hire) (a car|{size})[, {days} days][, automatic{automatic=true}]"
      - "(is there|are there|any) (rentals|hire cars|rental vehicles) (available|left|free){...}"
      - "(look for|get me|list|browse) {size} (to rent|for hire|as a rental){...}"
      - "I want (take|to take) car (for|in) rent (in|at) {airport}{...}"
      - "(manual|stick shift){automatic=false} (rentals|hire cars){...}"
      - "{days} (day|days) (car rental|car hire|vehicle rental){...}"
      - "{airport}'s (rental cars|car hire rates|rental options) (for|on) {pickup_date}{...}"
      - "(can|could) (I|we) (pick up|collect) (a rental|a hire car) at {airport} on {pickup_date}[ and keep it {days} days][, ideally {size}]"
      - "Please (search for|list) rental vehicles (available|for collection) at {airport} on {pickup_date}[ for a period of {days} days][, preferably {size}][, with automatic transmission{automatic=true}]."
    clauses:
      airport: ["(at|from) {airport}", "picking up at {airport}", "at {airport} airport", "(collected|collecting it) from {airport}"]
      pickup_date: ["(on|starting) {pickup_date}", "(from|for) {pickup_date}", "with pick-up on {pickup_date}"]
      days: ["for {days} days", "for a week{days=7}", "keeping it {days} days", "on a {days} day (rental|hire)"]
      size: ["ideally {size}", "and it should be {size}", "preferably {size}", "and make it {size}"]
      automatic: ["with automatic transmission{automatic=true}", "with a manual gearbox{automatic=false}"]
    vague: ["I need a rental car at {airport}", "find me {size} to hire for {days} days"]
    ask:
      airport: ["At which airport will you collect the car?"]
      pickup_date: ["What day do you need it from?"]
    near_misses: ["my rental has a flat tyre, send someone", "add {~person_name} as a second driver on my hire car", "has my rental deposit been released", "(extend|keep) my rental car until {~weekday}", "(dispute|contest) the fuel charge on my hire car"]
    result: {model: "{~car_model}", daily_rate: 43, offers: 11}
    answers: ["There are {offers} offers at {airport}. The cheapest is the {model} at {daily_rate} a day.", "You can get the {model} for {daily_rate} a day."]
    errors: ["No cars are available on that date."]

  - tool:
      name: check_visa_requirements
      description: Look up the entry rules of a country for a given nationality.
      parameters:
        type: object
        required: [nationality, destination_country]
        properties:
          nationality: {type: string, description: The traveller's nationality.}
          destination_country: {type: string, description: Country to enter.}
          purpose: {type: string, description: Reason for the visit., enum: [tourism, business, study, transit]}
          stay_days: {type: integer, description: Planned length of stay in days.}
    values:
      nationality: nationality
      destination_country: country
      purpose: [{value: tourism, say: [a holiday, tourism, a vacation]}, {value: business, say: [business, business meetings]}, {value: study, say: [study, a university course]}, {value: transit, say: [a layover, transit]}]
      stay_days: {range: [2, 120]}
    requests:
      - "Do {nationality} (citizens|nationals|passport holders) need a visa for {destination_country}{...}?"
      - "{destination_country} visa (rules|requirements) {nationality} passport"
      - "I'm {nationality}. (Can I|Am I allowed to) (enter|visit) {destination_country} without a visa{...}?"
      - "(check|look up|tell me) the entry (rules|requirements) for {destination_country}{...}"
      - "What (paperwork|documents) will I need (to get into|at the border of) {destination_country}{...}?"
      - "My (wife|husband|friend) is {nationality} and we're going to {destination_country}[ for {purpose}]. Is a visa needed?"
      - "Is {destination_country} visa-free{...}?"
      - "{nationality} passport, {stay_days} days in {destination_country}. Visa or no visa?"
      - "I don't want to be turned away when I land in {destination_country}, what are the visa rules{...}"
      - "(can|do) {nationality} travellers get a visa on arrival in {destination_country}"
      - "going to {destination_country} for {purpose}, (find out|see) whether I need (an e-visa|an entry permit){...}"
      - "How long (can|may) {nationality} visitors stay in {destination_country}?"
      - "(Which|What kind of) visa (do I need|applies){...}?"
      - "(visa|visa rules|entry requirements) {destination_country} (for|as) {nationality}[ citizen][ {stay_days} days]"
      - "(do I|will I|would I) (need|require|have to get) a visa (for|to visit|to go to) {destination_country}{...}"
      - "{destination_country}'s (visa policy|entry rules|immigration requirements){...}"
      - "(as|being) a {nationality} (citizen|national), (is a visa required|what do I need to enter){...}"
      - "I am {nationality}, (I need visa|is visa necessary|must I have visa) for {destination_country}[?]"
      - "(I need|I want|I'd like) (visa information|to check visa rules|the entry conditions){...}"
      - "(is|are) (a visa|visas) (needed|required|mandatory) for {purpose} in {destination_country}{...}"
      - "{stay_days} (days|day stay) in {destination_country}[ for {purpose}], (visa needed|do I need a visa|what visa){...}"
      - "(can|may) (someone|a person|people) with a {nationality} passport (go to|travel to|get into) {destination_country}{...}"
      - "(find out|see|verify) (if|whether) {destination_country} (wants|demands|asks for) a visa{...}"
      - "(passport|nationality) {nationality}, (destination|going to) {destination_country}[, for {purpose}], (visa|entry rules)[?| please]"
      - "Please (advise on|outline) the entry requirements that apply to {nationality} nationals travelling to {destination_country}[ for {purpose}][ for a period of {stay_days} days]."
    clauses:
      nationality: ["on my {nationality} passport", "given that I'm {nationality}", "as a {nationality} (citizen|national)", "for {nationality} passport holders"]
      destination_country: ["for {destination_country}", "to enter {destination_country}", "(going|travelling) to {destination_country}", "to get into {destination_country}"]
      purpose: ["when the trip is for {purpose}", "if it's for {purpose}", "going for {purpose}", "with {purpose} as the reason"]
      stay_days: ["for a stay of {stay_days} days", "staying {stay_days} days", "(if|when) I stay {stay_days} days", "on a {stay_days} day visit"]
    vague: ["do I need a visa for {destination_country}", "I'm {nationality}, will I need a visa for my trip"]
    ask:
      nationality: ["What is your nationality?"]
      destination_country: ["Which country are you going to?"]
    near_misses: ["renew my passport", "book me an appointment at the embassy of {~country}", "has my visa application for {~country} been approved yet", "(submit|file) my visa application for {~country}", "(pay|settle) the visa fee for {~country}"]
    result: {rule: e-visa required, max_stay_days: 90, fee: 50}
    answers: ["For {destination_country} the rule is: {rule}, for stays up to {max_stay_days} days.", "{nationality} travellers can stay {max_stay_days} days, {rule}. The fee is {fee}."]
    errors: ["Entry rules for that country are unavailable."]

  - tool:
      name: trips.get_next
      description: Show the user's next booked trip with its flight and booking reference.
      parameters:
        type: object
        properties:
          destination: {type: string, description: Only trips to this city.}
          include_shared: {type: boolean, description: Also consider trips that others shared with the user.}
    values:
      destination: city
    requests:
      - "(show|pull up|open) my next trip{...}"
      - "my [{destination} ]itinerary"
      - "(When|What day) am I (next travelling|flying next){...}?"
      - "What (have I got|do I have) booked for {destination}?"
      - "I've (lost|forgotten) the booking reference for my [{destination} ]trip"
      - "{destination} trip details[ please]"
      - "(Remind me|Tell me again) which flight I'm on{...}"
      - "Do I have any (travel|trips) coming up{...}?"
      - "{~first_name} is asking about my travel plans, (bring up|find) my upcoming booking{...}"
      - "Where am I (off to|headed|going away to) next?"
      - "I can't remember if I ever booked {destination}. (Check|Look in) my trips."
      - "(let me see|I'd like to review) my upcoming travel arrangements{...}"
      - "counting the ones shared with me{include_shared=true}, what's my (next|soonest) trip"
      - "(what's|when's|where's) my (next|upcoming|nearest) (trip|journey|flight){...}"
      - "(next|upcoming) (trip|travel|booking)[ {destination}][ please]"
      - "(I need|I want|I'd like) (my|the) (itinerary|travel details|trip info){...}"
      - "(find|get|look up|read) my {destination} (trip|booking|travel plans){...}"
      - "(am I|are we) (booked|due|scheduled) to (go|fly|travel) (anywhere|to {destination})[ soon]"
      - "what (is|was) (my|the) (confirmation code|flight number|booking ref) for (my next trip|the {destination} trip)"
      - "when I (go|fly|travel) to {destination}[, check my bookings]"
      - "(only|just) my own (bookings|trips){include_shared=false}, (what's|which is) (next|first)"
      - "(how soon|how long until) do I (leave|fly|travel){...}"
      - "(display|list|tell me about) (the|my) (coming|next) (journey|vacation|business trip) I (booked|have booked){...}"
      - "(shared|family-shared) (trips|itineraries) (too|included){include_shared=true}, (what's coming up|anything booked)[ for {destination}]"
      - "Please (retrieve|display) the details of my next booked (journey|trip)[ to {destination}], (including|with) the flight and the booking reference."
    clauses:
      destination: ["to {destination}", "(for|involving) {destination}", "where I'm going to {destination}"]
      include_shared: ["including trips shared with me{include_shared=true}", "leaving out shared trips{include_shared=false}"]
    near_misses: ["share my itinerary with {~first_name}", "buy an eSIM for {~country}", "get tickets for a guided tour of {~landmark}", "(print|post) my itinerary to {~street_address}", "(download|save) an offline map of {~city}"]
    result: {booking_code: "{~booking_code}", flight_number: "{~flight_number}", departs: "{~iso_date}"}
    answers: ["Your next trip leaves on {departs}, on flight {flight_number}.", "You're on {flight_number} on {departs}. The reference is {booking_code}."]
    errors: ["You have no upcoming trips."]
