phrasebooks:
  - tool:
      name: start_navigation
      description: Start turn-by-turn directions to a place.
      parameters:
        type: object
        required: [destination]
        properties:
          destination: {type: string, description: Place or address to go to.}
          mode: {type: string, description: Way of travelling., enum: [driving, walking, cycling, transit]}
          avoid: {type: array, description: Route features to avoid., items: {type: string, enum: [tolls, highways, ferries]}}
          via: {type: string, description: A stop on the way.}
    values:
      destination: {patterns: ["{~landmark}", "{~street_address}", "{~venue_name}", "{~restaurant_name}"]}
      mode: [{value: driving, say: [by car, in the car]}, {value: walking, say: [on foot, as a pedestrian]}, {value: cycling, say: [by bike, on my bicycle]}, {value: transit, say: [by public transport, on public transit]}]
      avoid: [{value: tolls, say: [tolls, toll roads]}, {value: highways, say: [highways, motorways, freeways]}, {value: ferries, say: [ferries, ferry crossings]}]
      via: store_name
    requests:
      - "(navigate|guide me|direct me) to {destination}{...}"
      - "directions [to ]{destination}"
      - "How do I get to {destination}{...}?"
      - "I'm (lost|going in circles) and I'm supposed to be at {destination}"
      - "(start|begin|fire up) (navigation|turn-by-turn){...}"
      - "{destination}, {mode}. (Lead the way|Show me the route)"
      - "(Which way is|What's the way to) {destination}[ from here]?"
      - "(walking{mode=walking}|driving{mode=driving}|cycling{mode=cycling}) (directions|route) to {destination}[ via {via}]"
      - "(Put|Punch|Enter) {destination} into the (GPS|sat nav){...}"
      - "I'm meeting {~first_name} at {destination} and have no idea how to get there"
      - "(Can|Could) you (route me|plot a course) to {destination}{...}?"
      - "Stay off {avoid} and (steer|guide) me to {destination}"
      - "I have to swing by {via} first, then on to {destination}. (Map it out|Give me directions)."
      - "let's head to {destination}, (talk|take) me through the turns"
      - "(I need|Get me|Bring up) (directions|a route) to {destination}{...}"
      - "set {destination} as my destination and (go|start the route){...}"
    clauses:
      destination: ["to {destination}"]
      mode: ["{mode}", "going {mode}"]
      avoid: ["avoiding {avoid}", "with no {avoid}"]
      via: ["via {via}", "with a stop at {via}"]
    vague: ["(start navigation|give me directions)", "I need a route that avoids {avoid}"]
    ask:
      destination: ["Where do you want to go?"]
    near_misses: ["download the offline map of {~city}", "share my live location with {~contact_name}", "change the navigation voice to {~language}"]
    result: {minutes: 18, first_step: Head north and turn left at the lights}
    answers: ["You'll reach {destination} in about {minutes} minutes. {first_step}.", "Route started. {first_step}."]
    errors: ["No route could be found."]
    after:
      - tool: places.search_nearby
        feeds: {destination: address}
        requests: ["find the nearest {first.category} and navigate there[ {mode}]", "look for the closest {first.category}, then give me directions to it"]

  - tool:
      name: estimate_travel_time
      description: Give the distance and journey time between two places without starting navigation.
      parameters:
        type: object
        required: [to]
        properties:
          to: {type: string, description: End of the journey.}
          from: {type: string, description: Start of the journey. Defaults to the current location.}
          mode: {type: string, description: Way of travelling., enum: [car, foot, bike]}
          depart_at: {type: string, description: Departure time in the user's words.}
    values:
      to: {patterns: ["{~landmark}", "{~street_address}", "{~neighborhood}", "{~venue_name}"]}
      from: {patterns: ["{~street_address}", "{~neighborhood}", "{~hotel_name}"]}
      mode: [{value: car, say: [by car, in the car]}, {value: foot, say: [on foot]}, {value: bike, say: [by bike, on a bicycle]}]
      depart_at: spoken_time
    requests:
      - "How long (does it take|will it take me) to get to {to}{...}?"
      - "how far (is|away is) {to}{...}"
      - "{from} to {to} (travel time|distance|how many minutes)"
      - "(What's|Tell me) the (distance|journey time) between {from} and {to}[ {mode}]"
      - "If I leave at {depart_at}, when would I (reach|get to) {to}[ {mode}]?"
      - "Is {to} (close enough to walk{mode=foot}|a long drive{mode=car}|a long bike ride{mode=bike})[ from {from}]?"
      - "(estimate|work out|calculate) my (commute|trip time) to {to}{...}"
      - "I have an interview at {to}. How much time should I (allow|budget) for getting there{...}?"
      - "ETA (to|for) {to}{...}"
      - "No directions needed, I only want to know how (long it takes|far it is) to {to}"
      - "We're looking at a flat near {from}, and I wonder how long I'd spend getting to {to}"
      - "{to}: how many minutes away[ {mode}]?"
      - "how long is the (drive{mode=car}|walk{mode=foot}) to {to}{...}"
    clauses:
      to: ["to {to}"]
      from: ["from {from}", "starting at {from}"]
      mode: ["{mode}", "if I go {mode}"]
      depart_at: ["(leaving|setting off) at {depart_at}"]
    vague: ["how long will the journey take {mode}", "how far is it from {from}"]
    ask:
      to: ["Where does the journey end?"]
    near_misses: ["how many miles have I driven this month", "log my commute to {~neighborhood} as business mileage", "pay the toll I missed on {~weekday}"]
    result: {minutes: 27, distance_km: 4.2}
    answers: ["It's about {minutes} minutes to {to}.", "{to} is {distance_km} km away, roughly {minutes} minutes."]
    errors: ["That place could not be located."]
    after:
      - tool: places.search_nearby
        feeds: {to: address}
        requests: ["find the closest {first.category} and tell me how long it takes to get there[ {mode}]", "where's the nearest {first.category}, and how many minutes away is it {mode}?"]

  - tool:
      name: places.search_nearby
      description: Find the closest places of a given kind on the map.
      parameters:
        type: object
        required: [category]
        properties:
          category: {type: string, description: Kind of place.}
          near: {type: string, description: Area to search. Defaults to the current location.}
          radius_km: {type: number, description: Search radius in kilometres.}
          open_now: {type: boolean, description: Only places that are open now.}
    values:
      category: [pharmacy, gas station, ATM, post office, supermarket, car wash, public toilet, laundromat, hardware store, library, bakery, playground, EV charger, petrol station, hospital, bank, florist, dry cleaner, coffee shop, locksmith]
      near: {patterns: ["{~neighborhood}", "{~landmark}", "{~train_station}"]}
      radius_km: {range: [2, 25], values: [{value: 0.5, say: ["0.5"]}, 1.5]}
    requests:
      - "(where's|where is) the (nearest|closest) {category}{...}"
      - "{category} (near me|nearby|close by)[ open now{open_now=true}]"
      - "(find|locate|show me) the closest {category}{...}"
      - "Is there any {category} (around here|near {near})?"
      - "I (badly|urgently|really) need to find the local {category}{...}"
      - "I just moved to {near} and don't know where the {category} is"
      - "(search|check) the map for any {category}{...}"
      - "{category} within {radius_km} (km|kilometres)[ of {near}]"
      - "It's late. Which {category} is still open{open_now=true}[ around {near}]?"
      - "(Do you know|Can you tell me) where I'd find the nearest {category}{...}?"
      - "My usual {category} shut down, (what other ones are|is there another one) (nearby|in the area)?"
      - "(look for|pull up) {category} locations{...}"
      - "standing outside {near}, closest {category}?"
      - "someone's asking me where the {category} is, (can you look|any idea)"
    clauses:
      category: ["and I mean the nearest {category}"]
      near: ["(near|around|close to) {near}"]
      radius_km: ["within {radius_km} (km|kilometres)"]
      open_now: ["and only if it's open now{open_now=true}", "whether it's open or not{open_now=false}"]
    vague: ["find the nearest one for me", "I'm looking for a certain kind of place near {near}"]
    ask:
      category: ["What kind of place are you looking for?"]
    near_misses: ["add my business to the map", "show me street view of {~street_address}", "save {~restaurant_name} to my starred places"]
    result: {address: "{~street_address}", distance_m: 450}
    answers: ["The closest {category} is at {address}, {distance_m} m away.", "Try {address}. It's {distance_m} metres off."]
    errors: ["Location access is turned off."]

  - tool:
      name: request_taxi
      description: Book a taxi to pick the user up.
      parameters:
        type: object
        required: [pickup, dropoff]
        properties:
          pickup: {type: string, description: Where to collect the rider.}
          dropoff: {type: string, description: Where the rider is going.}
          pickup_time: {type: string, description: Time in the user's words. Immediate if omitted.}
          vehicle: {type: string, description: Class of vehicle., enum: [standard, xl, luxury, accessible], default: standard}
          riders: {type: integer, description: Number of passengers., minimum: 1, maximum: 8}
          child_seat: {type: boolean, description: Bring a child seat.}
    values:
      pickup: {patterns: ["{~street_address}", "{~hotel_name}", "{~restaurant_name}"]}
      dropoff: {patterns: ["{~street_address}", "{~train_station}", "{~venue_name}", "{~landmark}"]}
      pickup_time: spoken_time
      vehicle: [{value: standard, say: [a standard car, a regular car]}, {value: xl, say: [an XL, an extra large car]}, {value: luxury, say: [a luxury car, a high-end car]}, {value: accessible, say: [a wheelchair accessible car, an accessible vehicle]}]
      riders: {range: [2, 6]}
    requests:
      - "(get|call|book|order) me a (taxi|cab|ride) to {dropoff}{...}"
      - "(taxi|cab) {pickup} to {dropoff}[ {pickup_time}]"
      - "I'm at {pickup} and need a (lift|ride|cab) to {dropoff}"
      - "(Can|Could) you send (a taxi|{vehicle}) to {pickup} to collect me{...}?"
      - "I've had a few drinks and shouldn't drive. (Get|Order) a cab{...}"
      - "pick me up (at|outside) {pickup}[ at {pickup_time}] and (take me to|drop me at) {dropoff}"
      - "{riders} of us are going to {dropoff}, please (arrange|book) a taxi{...}"
      - "It's pouring and I'm not walking to {dropoff}. Taxi from {pickup}, please."
      - "(schedule|pre-book|line up) a (cab|minicab) for {pickup_time}{...}"
      - "{dropoff} is where I'm headed, have a driver (meet|collect) me at {pickup}"
      - "My (grandmother|dad|guest) needs (collecting|a taxi) from {pickup}{...}"
      - "(hail|request) a ride{...}"
      - "We have a toddler who needs a car seat{child_seat=true}. Can a cab take us from {pickup} to {dropoff}?"
      - "missed the last bus, (I need|get me) a taxi from {pickup}{...}"
      - "(I'd like|We'll need) {vehicle} to take us to {dropoff}{...}"
      - "Have a cab waiting at {pickup} at {pickup_time}, going to {dropoff}."
    clauses:
      pickup: ["from {pickup}", "picking up at {pickup}"]
      dropoff: ["going to {dropoff}", "with drop-off at {dropoff}"]
      pickup_time: ["(at|for) {pickup_time}"]
      vehicle: ["in {vehicle}", "and make it {vehicle}"]
      riders: ["for {riders} (people|passengers)"]
      child_seat: ["with a child seat{child_seat=true}", "with no child seat{child_seat=false}"]
    vague: ["(call|get) me a taxi", "send a cab to pick me up at {pickup}"]
    ask:
      pickup: ["Where should the driver pick you up?"]
      dropoff: ["Where are you going?"]
    near_misses: ["I left my phone in the cab, contact the driver", "give my last driver five stars and a tip", "email me the receipt for my taxi on {~weekday}"]
    result: {ride_id: "{~order_id}", driver: "{~first_name}", plate: "{~license_plate}"}
    answers: ["{driver} will collect you at {pickup}. Look for plate {plate}.", "Your taxi to {dropoff} is booked as ride {ride_id}."]
    errors: ["No drivers are available nearby."]

  - tool:
      name: getTaxiFareQuote
      description: Estimate the price of a taxi ride without booking it.
      parameters:
        type: object
        required: [startPlace, endPlace]
        properties:
          startPlace: {type: string, description: Start of the ride.}
          endPlace: {type: string, description: End of the ride.}
          shared: {type: boolean, description: Price a ride shared with other passengers.}
    values:
      startPlace: {patterns: ["{~neighborhood}", "{~hotel_name}", "{~street_address}"]}
      endPlace: {patterns: ["{~train_station}", "{~landmark}", "{~venue_name}"]}
    requests:
      - "How much (is|would it be for) a (taxi|cab) to {endPlace}{...}?"
      - "(taxi|cab) fare {startPlace} to {endPlace}"
      - "(quote me|price up|estimate the cost of) a ride from {startPlace}{...}"
      - "Don't book anything yet, but what would a cab cost{...}?"
      - "I don't want to get ripped off. What's a (fair|normal) taxi price between {startPlace} and {endPlace}?"
      - "{startPlace} to {endPlace} by taxi, (what's the damage|how much roughly)?"
      - "What (will|would) I pay for a [shared{shared=true} ]ride to {endPlace} from {startPlace}?"
      - "(Give me|I need|Can I get) a fare estimate{...}"
      - "Trying to decide between the bus and a cab to {endPlace}. What's the cab fare{...}?"
      - "how much cash should I (bring|carry) for the taxi from {startPlace} to {endPlace}"
      - "Are rides to {endPlace} (expensive|pricey){...}?"
      - "For my budget I need the (going rate|likely meter price) for a cab{...}"
      - "I'm staying at {startPlace}. What do taxis charge to (go to|reach) {endPlace}?"
    clauses:
      startPlace: ["from {startPlace}", "starting at {startPlace}"]
      endPlace: ["to {endPlace}"]
      shared: ["if I share the ride{shared=true}", "with the car to myself{shared=false}"]
    vague: ["how much would a taxi cost", "what's the cab fare from {startPlace}"]
    ask:
      startPlace: ["Where would the ride start?"]
      endPlace: ["Where would it end?"]
    near_misses: ["I was overcharged for my last cab, dispute it", "split my taxi bill with {~first_name}", "add promo code {~coupon_code} to my ride account"]
    result: {low: 18, high: 24}
    answers: ["Expect {low} to {high} for the ride to {endPlace}.", "From {startPlace} it should cost between {low} and {high}."]
    errors: ["That route is outside the service area."]

  - tool:
      name: cancel-taxi-ride
      description: Cancel a booked taxi. Cancels the current ride when no id is given.
      parameters:
        type: object
        properties:
          ride_id: {type: string, description: The ride to cancel.}
          reason: {type: string, description: Why it is cancelled., enum: [long_wait, plans_changed, wrong_address, other_ride]}
    values:
      ride_id: {regex: "(RD|TX)-[0-9]{5}"}
      reason: [{value: long_wait, say: [the wait is too long, the driver is taking forever]}, {value: plans_changed, say: [my plans changed, I've had a change of plans]}, {value: wrong_address, say: [I gave the wrong address, the pickup address is wrong]}, {value: other_ride, say: [I found another ride, a friend is driving me instead]}]
    requests:
      - "(cancel|call off) (my|the) (taxi|cab|ride){...}"
      - "cancel {ride_id}"
      - "I (don't need|no longer want) the (cab|taxi){...}"
      - "{reason}, so (scrap|drop|cancel) the taxi"
      - "(Tell|Can you tell) the driver not to come{...}"
      - "(Forget|Never mind) the cab I (ordered|booked){...}"
      - "ride {ride_id} (needs cancelling|can be cancelled){...}"
      - "(Could|Would) you withdraw my ride request{...}?"
      - "Sorry, {reason}. Please (stop|cancel) pickup {ride_id}."
      - "taxi (cancellation|cancel)[ {ride_id}]"
      - "There's a cab on its way to me and I (want|need) to call it off"
      - "(get rid of|delete) that taxi booking{...}"
      - "I won't be taking (the taxi|ride {ride_id}) after all"
    clauses:
      ride_id: ["with (id|booking number) {ride_id}"]
      reason: ["(because|since) {reason}"]
    near_misses: ["where is my driver right now", "tell the driver I'm by the side entrance", "ask the cab to wait five more minutes"]
    result: {status: cancelled, fee: 2.5}
    answers: ["The ride is {status}. There's a fee of {fee}.", "Your taxi is cancelled, with a {fee} charge."]
    errors: ["There is no active ride."]

  - tool:
      name: transit_next_departures
      description: Live departure board for a bus, tram or train stop.
      parameters:
        type: object
        required: [stop]
        properties:
          stop: {type: string, description: Name of the stop or station.}
          vehicle_type: {type: string, description: Only this kind of service., enum: [bus, tram, metro, train]}
          line: {type: string, description: Line or route number.}
          limit: {type: integer, description: How many departures to list., minimum: 1, maximum: 20}
    values:
      stop: {patterns: ["{~train_station}"], values: [Market Square, Elm Street, City Hall, Riverside Drive, University Gate, Mill Lane, Harbour Road, 5th and Main]}
      vehicle_type: [{value: bus, say: [bus]}, {value: tram, say: [tram, streetcar]}, {value: metro, say: [metro, subway, tube]}, {value: train, say: [train]}]
      line: {regex: "[NXM]?[1-9][0-9]?"}
      limit: {range: [2, 10]}
    requests:
      - "When's the next {vehicle_type} (from|at|out of) {stop}?"
      - "{stop} departures[ line {line}]"
      - "(show|bring up|read me) the departure board{...}"
      - "I'm (waiting|freezing|standing) at {stop}, (where's|how long until) the {line}?"
      - "What's (leaving|due at|departing) {stop}{...}?"
      - "next {limit} departures (from|at) {stop}"
      - "Do I (need|have) to run for the {vehicle_type} at {stop}?"
      - "(check|get|look up) live [{vehicle_type} ]times for {stop}{...}"
      - "Is the {line} {vehicle_type} (coming|due) soon at {stop}?"
      - "The screen at {stop} is broken. (What's coming|What's due){...}?"
      - "just missed one at {stop}, how long (till|before) the next"
      - "(Can|Could) you tell me the upcoming departures{...}?"
      - "{line} from {stop}, what time?"
      - "I get on at {stop}. (Anything|Is there anything) arriving shortly{...}?"
    clauses:
      stop: ["(at|from) {stop}"]
      vehicle_type: ["for the {vehicle_type}", "on the {vehicle_type} only"]
      line: ["on (line|route) {line}"]
      limit: ["and list the next {limit}", "limited to {limit} results"]
    vague: ["when's the next {vehicle_type}", "how long until the {line} comes"]
    ask:
      stop: ["Which stop or station?"]
    near_misses: ["is the lift working at {~train_station}", "I lost my umbrella on the bus, file a report", "what's the balance on my transit card"]
    result: {next_in_minutes: 4, following_in_minutes: 16}
    answers: ["The next one leaves {stop} in {next_in_minutes} minutes.", "There's one in {next_in_minutes} minutes and another in {following_in_minutes}."]
    errors: ["Live data is unavailable for that stop."]

  - tool:
      name: buy_transit_tickets
      description: Buy mobile tickets for city public transport.
      parameters:
        type: object
        required: [ticket_type]
        properties:
          ticket_type: {type: string, description: Kind of ticket., enum: [single, return, day, week, month]}
          quantity: {type: integer, description: Number of tickets., minimum: 1, default: 1}
          fare: {type: string, description: Fare category., enum: [adult, child, student, senior]}
          valid_from: {type: string, format: date, description: First day of validity.}
    values:
      ticket_type: [{value: single, say: [single, one-way]}, {value: return, say: [return, round-trip]}, {value: day, say: [day, 24-hour]}, {value: week, say: [weekly, seven-day]}, {value: month, say: [monthly, month-long]}]
      quantity: {range: [2, 8]}
      fare: [{value: adult, say: [adult]}, {value: child, say: [child, "kids'"]}, {value: student, say: [student]}, {value: senior, say: [senior, pensioner]}]
      valid_from: iso_date
    requests:
      - "(buy|get me|purchase) a {ticket_type} (bus|tram|metro) ticket{...}"
      - "{quantity} [{fare} ]{ticket_type} tickets for the (bus|subway)[ please]"
      - "I need a {ticket_type} (ticket|pass) for public transport{...}"
      - "The (machine|ticket machine) is out of order. Can I get a {ticket_type} tram ticket on my phone?"
      - "{ticket_type} transit ticket[, {fare}][, from {valid_from}]"
      - "(Can|Could) you (sort out|pay for) {quantity} {ticket_type} metro tickets{...}?"
      - "My bus pass ran out, (get|buy) me a {ticket_type} one{...}"
      - "(load|put) a {ticket_type} travel ticket (on|onto) my phone{...}"
      - "We're sightseeing and there are {quantity} of us. {ticket_type} transit tickets for everyone, please."
      - "I start commuting on {valid_from}, so I'll (want|need) a {ticket_type} ticket from then"
      - "about to board and I haven't paid! {ticket_type} ticket, quick"
      - "(I'd like|I want) to pay my (bus|metro) fare{...}"
      - "I qualify for the {fare} rate. (Buy|Get) my {ticket_type} bus ticket{...}"
    clauses:
      ticket_type: ["with the {ticket_type} ticket"]
      quantity: ["and make it {quantity} of them", "for {quantity} people"]
      fare: ["at the {fare} (rate|fare)"]
      valid_from: ["(valid from|starting) {valid_from}"]
    vague: ["buy me a bus ticket", "I need {quantity} metro tickets"]
    ask:
      ticket_type: ["Single, return, day, week or month?"]
    near_misses: ["refund the bus pass I never used", "appeal the fare fine I got on {~weekday}", "unlock a rental scooter near {~landmark}"]
    result: {ticket_code: "{~booking_code}", total: 9.6}
    answers: ["That came to {total}. Show code {ticket_code} when you board.", "Purchased, code {ticket_code}."]
    errors: ["The payment was declined."]

  - tool:
      name: traffic.get_incidents
      description: Current congestion, crashes and roadworks on a road.
      parameters:
        type: object
        required: [road]
        properties:
          road: {type: string, description: Road name or number.}
          direction: {type: string, description: Direction of travel., enum: [N, S, E, W]}
          major_only: {type: boolean, description: Leave out minor incidents.}
    values:
      road: [I-95, I-405, M25, A1, Highway 101, Route 66, M6, A40, I-80, Pacific Highway, Lake Shore Drive, Ring Road, Highway 401, Sunset Boulevard]
      direction: [{value: "N", say: [northbound, heading north]}, {value: S, say: [southbound, going south]}, {value: E, say: [eastbound, heading east]}, {value: W, say: [westbound, going west]}]
    requests:
      - "(How's|How bad is) (the traffic|traffic) on {road}{...}?"
      - "{road} [{direction} ]traffic"
      - "(any|are there) (accidents|hold-ups|roadworks) on {road}{...}"
      - "We haven't moved in ages on {road}. What's (going on|the hold-up)?"
      - "Is {road} (clear|backed up|moving|closed){...}?"
      - "(check|get me|read out) the traffic report{...}"
      - "Should I (avoid|stay off) {road}[ {direction}]?"
      - "I heard there was a crash on {road}, (is that true|can you check)"
      - "Before I (set off|leave work), (see|tell me) if {road} is jammed{...}"
      - "{road}: (congestion|lane closures|delays)?"
      - "Only the serious stuff{major_only=true}, what's happened on {road}?"
      - "why are there so many (brake lights|sirens) on {road}[ {direction}]"
      - "I (take|use) {road} to get home. (What am I in for|How's it looking){...}?"
    clauses:
      road: ["(on|for) {road}"]
      direction: ["{direction}"]
      major_only: ["counting only major incidents{major_only=true}", "including minor incidents{major_only=false}"]
    vague: ["is that road still jammed", "any accidents {direction}"]
    ask:
      road: ["Which road should I check?"]
    near_misses: ["report a pothole outside {~street_address}", "did I get caught by a speed camera on {~weekday}", "top up my toll tag"]
    result: {incident: lane closure, delay_minutes: 22}
    answers: ["There's a {incident} on {road}, adding {delay_minutes} minutes.", "Allow an extra {delay_minutes} minutes for a {incident}."]
    errors: ["The traffic feed is not responding."]

  - tool:
      name: pay_street_parking
      description: Pay for a parking session in a numbered zone.
      parameters:
        type: object
        required: [zone, minutes]
        properties:
          zone: {type: string, description: Zone code on the sign.}
          minutes: {type: integer, description: Length of the session in minutes., minimum: 5}
          plate: {type: string, description: Licence plate. Defaults to the saved car.}
          remind: {type: boolean, description: Send a reminder before it runs out.}
    values:
      zone: {regex: "[A-H]?[1-9][0-9]{3}"}
      minutes: {range: [10, 180], step: 5}
      plate: license_plate
    requests:
      - "pay for parking in zone {zone}{...}"
      - "(parking|meter) {zone} {minutes} (min|minutes)[ {plate}]"
      - "I've (just parked|left the car) in zone {zone} and I'll be {minutes} minutes"
      - "(start|open|begin) a parking session{...}"
      - "(Can|Could) you put {minutes} minutes on the meter{...}?"
      - "No coins on me. The sign says zone {zone}, (pay|cover me) for (an hour{minutes=60}|half an hour{minutes=30}|two hours{minutes=120})"
      - "{plate} is in zone {zone}, (pay for|buy) {minutes} minutes"
      - "There's a warden coming, (quick, |)feed the meter{...}"
      - "{minutes} minutes of parking, zone {zone}[, and warn me before it expires{remind=true}]"
      - "I'm popping into {~store_name} and (need|have) to pay for my parking spot{...}"
      - "(buy|get me) parking time for {plate}{...}"
      - "don't want a parking ticket, so (pay for|cover) zone {zone}{...}"
      - "Zone {zone} is where I parked. Would you pay for (an hour and a half{minutes=90}|{minutes} minutes)?"
    clauses:
      zone: ["in zone {zone}"]
      minutes: ["for {minutes} minutes", "for an hour{minutes=60}"]
      plate: ["for plate {plate}", "on registration {plate}"]
      remind: ["and remind me before it runs out{remind=true}", "without a reminder{remind=false}"]
    vague: ["pay for my parking", "start parking in zone {zone}"]
    ask:
      zone: ["What zone code is on the sign?"]
      minutes: ["How long will you park for?"]
    near_misses: ["contest the parking fine for {~license_plate}", "apply for a resident parking permit in {~neighborhood}", "has my car been towed"]
    result: {cost: 3.4, expires: "15:45"}
    answers: ["You're paid up in zone {zone} until {expires}.", "{minutes} minutes cost {cost}. It runs out at {expires}."]
    errors: ["That zone code was not recognised."]
