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
      - "(take|lead|bring|walk{mode=walking}) me to {destination}[ (via|by way of) {via}][, (show|give me) the way]"
      - "(route|navigation|way|GPS) [to ]{destination}[ {mode}][ no {avoid}]"
      - "(I need|I want|I'd like) (directions|the way|a route|guidance){...}"
      - "(how|which way) (can|do|should) (I|we) (reach|go to|find|make it to) {destination}{...}?"
      - "(please|pls) (show|tell) me (road|way|how go) (to|for) {destination}[ {mode}]"
      - "{destination} (directions|route|navigate|navigation)[ via {via}]"
      - "(map|plan|find|chart|calculate) (a|the|my) (route|path|way) to {destination}{...}"
      - "(what's|what is) the (best|quickest|easiest) (way|route) to {destination}{...}"
      - "(I'm|we're) (driving{mode=driving}|walking{mode=walking}|biking{mode=cycling}) to {destination}, (guide|direct|navigate) (me|us)[ around any {avoid}]"
      - "(no|without|skip|avoid) {avoid}, (directions|navigate|route me) to {destination}[ {mode}]"
      - "(open|launch|turn on) (maps|the GPS|the satnav|voice guidance) (for|to) {destination}{...}"
      - "(which|what) (roads|streets|turns) (do I take|lead|get me) to {destination}[ if I avoid {avoid}]"
      - "(go|head|navigate) to the place (called|named) {destination}{...}"
      - "(transit|public transport){mode=transit} (directions|route|navigation) (to|for) {destination}"
      - "(through|via|past) {via} to {destination}[ {mode}], (start|navigate|directions)"
      - "(help|assist) me (get|find my way|navigate) to {destination}{...}"
      - "(can|could) I (get|have) (step by step|turn by turn|spoken) (directions|instructions) to {destination}{...}?"
      - "(point|aim|send) me (toward|in the direction of) {destination}"
      - "(running late|first time in town|took a wrong turn), (how do I get|directions|get me a route) to {destination}{...}"
      - "(destination|next stop|going to) {destination}[, (stop|waypoint) {via}][, (avoid|no) {avoid}], (navigate|start guidance)"
      - "{mode}, how (does one|do you|would I) (get|travel) to {destination}"
      - "(reroute|redirect) (me|us) to {destination}{...}"
      - "(toll-free{avoid=tolls}|no-highway{avoid=highways}|ferry-free{avoid=ferries}) (route|way|directions) to {destination}[ (stopping|calling) at {via}]"
      - "(Provide|Begin) turn-by-turn directions to {destination} {mode}[, avoiding {avoid}][, with an intermediate stop at {via}]."
      - "I (am expected|have an engagement) at {destination} and would (like|prefer) to be guided there{...}."
    clauses:
      destination: ["to {destination}", "(toward|heading for) {destination}", "(ending at|to get to) {destination}"]
      mode: ["{mode}", "going {mode}", "(travelling|getting there) {mode}", "for a trip {mode}"]
      avoid: ["avoiding {avoid}", "with no {avoid}"]
      via: ["via {via}", "with a stop at {via}", "(passing|stopping at) {via} on the way", "by way of {via}"]
    vague: ["(start navigation|give me directions)", "I need a route that avoids {avoid}"]
    ask:
      destination: ["Where do you want to go?"]
    near_misses: ["download the offline map of {~city}", "share my live location with {~contact_name}", "change the navigation voice to {~language}", "(mute|turn off) the navigation voice", "(save|set) {~street_address} as my home address"]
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
      - "(distance|travel time|journey time|minutes) [to ]{to}[ from {from}][ {mode}]"
      - "how (many|much) (miles|kilometres|minutes|time) (to|until|from here to) {to}{...}"
      - "(I need|I want|I'd like) to know (how long the trip takes|the travel time|the distance){...}"
      - "(please|pls) (tell|say) me how (long|much time) (it take|need|is) from {from} (to|until) {to}[ {mode}]"
      - "(is|would) {to} [be ](far|near|a long way)[ from {from}]?"
      - "(driving{mode=car}|walking{mode=foot}|cycling{mode=bike}) (time|distance) [{from} ]to {to}[ at {depart_at}]"
      - "(what time|when) (will|would|do) (I|we) (arrive at|be at|make it to) {to}{...}"
      - "{from} {to} (how far|how long|duration)[ {mode}]"
      - "(check|measure|get|figure out) the (distance|trip length|time it takes) to {to}{...}"
      - "(can|could) I (reach|make|get to) {to} (before the show|in time for dinner|quickly)[ {mode}][ leaving at {depart_at}]? How long is it"
      - "how (long|far) (from|is it from) {from} to {to}{...}"
      - "(leaving|starting from|setting out from) {from} at {depart_at}, how long (to|till) {to}"
      - "(what's|what is) {to}'s distance from (here|me|{from})"
      - "how (close|near) (am I|are we) to {to}{...}"
      - "(time|duration|length) of (a|the) (trip|journey|commute) to {to}[ at {depart_at}][ {mode}]"
      - "{mode}, (how many minutes|how long|what's the ETA) to {to}[ from {from}]"
      - "how far apart are {from} and {to}[ {mode}]"
      - "(roughly|about|approximately) how long (would I|will we) (be|spend) (travelling|on the way|en route) to {to}{...}"
      - "(does it|will it|would it) take (long|ages|over an hour) to (drive{mode=car}|walk{mode=foot}|cycle{mode=bike}) to {to}[ from {from}]?"
      - "({~first_name} is waiting|planning my day|need to tell the sitter), how long (to|for me to reach) {to}{...}"
      - "(origin|start) {from} (destination|end) {to}[ (depart|leave) {depart_at}], (time|distance)?"
      - "{depart_at} departure, (trip time|arrival time|ETA) (to|for) {to}[ {mode}]"
      - "(give me|I'd like) (an estimate|a rough idea|a guess) of the (journey|trip|travel) time to {to}{...}"
      - "(Calculate|Estimate) the distance and duration of a journey from {from} to {to} {mode}[, departing at {depart_at}]."
      - "(Kindly|Please) (advise|indicate) how much time is (required|needed) to reach {to}{...}."
    clauses:
      to: ["to {to}", "(as far as|over to) {to}", "to (reach|get to) {to}"]
      from: ["from {from}", "starting at {from}", "(coming|leaving) from {from}", "if I start at {from}"]
      mode: ["{mode}", "if I go {mode}", "(going|travelling) {mode}", "when done {mode}"]
      depart_at: ["(leaving|setting off) at {depart_at}", "if I (leave|go) at {depart_at}", "with a {depart_at} (start|departure)"]
    vague: ["how long will the journey take {mode}", "how far is it from {from}"]
    ask:
      to: ["Where does the journey end?"]
    near_misses: ["how many miles have I driven this month", "log my commute to {~neighborhood} as business mileage", "pay the toll I missed on {~weekday}", "(text|send) my arrival time to {~contact_name}", "(reset|zero) the car's trip meter"]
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
      - "(nearest|closest|local) {category}{...}"
      - "(I need|I want|I'm looking for|I've got to find) a {category}{...}"
      - "(where|whereabouts) (can I find|is there|do they have) a {category}[ (near|by|around) {near}]"
      - "(please|pls) (where|where is) {category} (near|close) (to me|from here|this place)"
      - "{near} {category}[ {radius_km} km][ open now{open_now=true}]"
      - "(any|is a|got a) {category} (open|still open|open at the moment){open_now=true}[ within {radius_km} km]?"
      - "(list|map|display|search) (every|each|any) {category} (in the area|in the vicinity|around){...}"
      - "(what's|which is|name) the (closest|nearest|handiest) {category} to {near}"
      - "{near}'s (nearest|closest|local) {category}"
      - "(within|inside|less than) {radius_km} km[ (of|from) {near}], (is there|do I have|find) a {category}"
      - "(help me|can you|try to) (spot|find|track down) a {category}{...}"
      - "(does {near} have|has {near} got) a {category}[ that's open now{open_now=true}]?"
      - "(address|location) of (a|the) (nearby|nearest) {category}{...}"
      - "(what|which) {category} is (next to|close to|by) (me|us|{near})"
      - "(open or closed|doesn't matter if it's shut|opening hours aside){open_now=false}, (nearest|closest) {category}[ to {near}]"
      - "(I'm|we're) (at|near|by) {near}, (need|find|where's) a {category}[ (under|within) {radius_km} km]"
      - "(new here|on a road trip|just passing through), {category} (anywhere|somewhere) (close|near)?"
      - "(scan|explore|check) (the neighbourhood|the surroundings|this area|what's around){...}"
      - "(got|have we got|is there) a {category} (round here|in these parts|close at hand){...}"
      - "{category} (search|finder|locations)[, (radius|range) {radius_km} km][, (near|around) {near}]"
      - "(suggest|recommend|give me) a (nearby|neighbourhood|convenient) {category}{...}"
      - "(open|currently open){open_now=true} {category} (near|around|by) (here|{near})"
      - "(where do|where would) (people|locals|I) go for a {category}[ (in|around) {near}]"
      - "(Locate|Identify) the nearest {category} within a radius of {radius_km} kilometres of {near}[ that is currently open{open_now=true}]."
      - "I would (be grateful|like) to know where the (closest|nearest) {category} is (situated|located){...}."
    clauses:
      category: ["and I mean the nearest {category}", "for a {category}", "looking for a {category}"]
      near: ["(near|around|close to) {near}", "(by|next to) {near}", "in the (area|vicinity) of {near}"]
      radius_km: ["within {radius_km} (km|kilometres)", "no (more|further) than {radius_km} km away", "in a {radius_km} km radius"]
      open_now: ["and only if it's open now{open_now=true}", "whether it's open or not{open_now=false}"]
    vague: ["find the nearest one for me", "I'm looking for a certain kind of place near {near}"]
    ask:
      category: ["What kind of place are you looking for?"]
    near_misses: ["add my business to the map", "show me street view of {~street_address}", "save {~restaurant_name} to my starred places", "(fix|correct) the map pin for {~store_name}", "(check me in|post a photo) at {~landmark}"]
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
      - "(book|order|call|grab|fetch) (a|one) (taxi|cab|car|minicab){...}"
      - "(ride|cab|taxi|car) (from|at) {pickup} (to|for) {dropoff}[ {riders} people][ please]"
      - "(I need|I want|I'd like|we need) (a ride|a cab|a taxi|a driver){...}"
      - "(can|could|may) (I|we) (get|have) (a taxi|a cab|{vehicle}) from {pickup} to {dropoff}[ at {pickup_time}]?"
      - "(please|pls) (send|call) taxi, I (am|stay|wait) (in|at) {pickup}, (go|want go|going) to {dropoff}[, {riders} persons]"
      - "{pickup} {dropoff} (book taxi|order cab|get a ride)[ {pickup_time}]"
      - "(get|find|reserve) (me|us) (an Uber|a Lyft|a rideshare|a private hire car) to {dropoff}{...}"
      - "(collect|fetch|get) (me|us) from {pickup} (by|in a) (cab|taxi){...}"
      - "{pickup_time} (taxi|cab|pickup) (at|from) {pickup}{...}"
      - "(send|dispatch|summon) {vehicle} (for|to carry) {riders} (passengers|people|riders){...}"
      - "(have|get) (someone|a driver|a cabbie) (to drive|driving) me from {pickup} to {dropoff}{...}"
      - "to {dropoff} from {pickup}, (one cab|a taxi|{vehicle})[ with a (baby|child|booster) seat{child_seat=true}][ please]"
      - "(arrange|organise|set up|sort out) (my|our|{~first_name}'s) (ride|taxi|transfer) to {dropoff}{...}"
      - "(is there|any) (a cab|a driver|a taxi) (that can|to) (pick me up|come) at {pickup}[ at {pickup_time}]? (Book it|Send it), I'm going to {dropoff}"
      - "(taxi|cab|ride) for {riders}[ please]{...}"
      - "(pickup|from) {pickup} (dropoff|drop|destination) {dropoff}[ time {pickup_time}], (send a cab|book the ride)"
      - "(wheelchair{vehicle=accessible}|luxury{vehicle=luxury}|XL{vehicle=xl}) (taxi|cab|ride) to {dropoff}{...}"
      - "(lots of bags|car won't start|feet are killing me), (taxi|cab) to {dropoff}[ please]{...}"
      - "(we're|we are) {riders} (at|outside) {pickup}, (need|want) (a cab|{vehicle}) to {dropoff}[, no (child|car) seat needed{child_seat=false}]"
      - "(ring|phone|contact) (a|the) (taxi firm|cab company|car service) (and book me|for a pickup){...}"
      - "at {pickup_time} (I have|I need|we want) to (leave|be collected from) {pickup} for {dropoff}, (reserve|order) (a cab|{vehicle})"
      - "(let's|I'll|we'll) (take|catch) a (cab|taxi) to {dropoff}, (order|call) (it|one){...}"
      - "(make|create|put in) a (taxi|cab|ride) (booking|reservation|request) from {pickup}{...}"
      - "(Reserve|Arrange) {vehicle} to collect {riders} passengers from {pickup} at {pickup_time} and convey them to {dropoff}."
      - "I (require|would like to book) a taxi from {pickup} to {dropoff}[ at {pickup_time}][, fitted with a child seat{child_seat=true}]."
    clauses:
      pickup: ["from {pickup}", "picking up at {pickup}", "(leaving|starting) from {pickup}", "with pickup (at|outside) {pickup}"]
      dropoff: ["going to {dropoff}", "with drop-off at {dropoff}", "(to|heading to) {dropoff}", "(bound for|ending at) {dropoff}"]
      pickup_time: ["(at|for) {pickup_time}", "(leaving|to come) at {pickup_time}", "with a {pickup_time} pickup time"]
      vehicle: ["in {vehicle}", "and make it {vehicle}", "(using|with) {vehicle}", "(ideally|preferably) {vehicle}"]
      riders: ["for {riders} (people|passengers)", "for {riders} of us", "with (room|seats) for {riders}"]
      child_seat: ["with a child seat{child_seat=true}", "with no child seat{child_seat=false}"]
    vague: ["(call|get) me a taxi", "send a cab to pick me up at {pickup}"]
    ask:
      pickup: ["Where should the driver pick you up?"]
      dropoff: ["Where are you going?"]
    near_misses: ["I left my phone in the cab, contact the driver", "give my last driver five stars and a tip", "email me the receipt for my taxi on {~weekday}", "(sign me up|register me) as a rideshare driver", "(change|switch) the card on my taxi account"]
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
      - "(price|cost|fare|rate) [of ](taxi|cab|ride) {startPlace} (to|-) {endPlace}[ (shared|pooled){shared=true}]"
      - "(I need|I want|I'd like) to know (the cab fare|what a taxi costs|the ride price){...}"
      - "(please|pls) (tell|say) me how much (money|cost) taxi from {startPlace} (to|until) {endPlace}"
      - "how much (does|would|will) (an Uber|a Lyft|a minicab|a ride) (cost|be|run){...}?"
      - "{startPlace} {endPlace} (taxi price|cab estimate|ride quote)"
      - "(check|calculate|work out|look up) the (fare|taxi charge|cab price) to {endPlace}{...}"
      - "(is|would) a (cab|taxi) from {startPlace} to {endPlace} [be ](cheap|affordable|a lot)[ if I (share|pool){shared=true}]?"
      - "(private|solo|unshared){shared=false} (ride|cab) (price|quote|cost) from {startPlace}{...}"
      - "(what's|what is) (the ride's|a taxi's|the trip's) (price|fare) (between|for) {startPlace} and {endPlace}"
      - "to {endPlace} from {startPlace}, (what does|what would) (a driver|the meter|a cabbie) (charge|come to)"
      - "(just a quote|only checking|for my expenses), (taxi|cab) to {endPlace} (how much|costs what){...}"
      - "(Estimate|Provide) the fare for a [shared{shared=true} ]taxi journey originating at {startPlace} and ending at {endPlace}."
    clauses:
      startPlace: ["from {startPlace}", "starting at {startPlace}", "(leaving|departing) from {startPlace}", "with pickup at {startPlace}"]
      endPlace: ["to {endPlace}", "(going|over) to {endPlace}", "(ending|with drop-off) at {endPlace}"]
      shared: ["if I share the ride{shared=true}", "with the car to myself{shared=false}"]
    vague: ["how much would a taxi cost", "what's the cab fare from {startPlace}"]
    ask:
      startPlace: ["Where would the ride start?"]
      endPlace: ["Where would it end?"]
    near_misses: ["I was overcharged for my last cab, dispute it", "split my taxi bill with {~first_name}", "add promo code {~coupon_code} to my ride account", "(top up|add credit to) my ride wallet", "(how much|what) did I spend on cabs in {~month}"]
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
      - "(abort|stop|scratch|kill|undo) (my|the|that) (pickup|cab booking|Uber|taxi order){...}"
      - "{ride_id} (cancel|cancellation|call it off)[, {reason}]"
      - "(I need|I want|I'd like) to (cancel|drop|call off) (my|a|the) (ride|car|cab){...}"
      - "(please|pls) (no|not) (need|want) taxi (more|now|anymore)[, number {ride_id}]"
      - "(can|may|could) I (still|just) (cancel|back out of) (the|my) (taxi|ride|pickup){...}?"
      - "(send|turn) the (driver|cab|car) (away|back)[, {reason}]"
      - "(no|don't send the) (taxi|cab|car) (after all|anymore|thanks)[, (booking|ref) {ride_id}]"
      - "(cancel|void|remove) the {ride_id} (ride|trip|booking)[ (as|because) {reason}]"
      - "(tired of waiting{reason=long_wait}|got a lift elsewhere{reason=other_ride}|typed the wrong street{reason=wrong_address}), (cancel|drop) (the cab|my ride|{ride_id})"
      - "(take back|retract|revoke) my (cab|taxi|ride) (order|reservation){...}"
      - "(is it too late to|how do I) (cancel|stop) (my cab|the taxi|ride {ride_id})"
      - "(Kindly|Please) cancel the taxi reservation (numbered|with reference) {ride_id}[, as {reason}]."
    clauses:
      ride_id: ["with (id|booking number) {ride_id}", "(numbered|reference) {ride_id}", "under {ride_id}"]
      reason: ["(because|since) {reason}", "as {reason}", "and tell them {reason}"]
    near_misses: ["where is my driver right now", "tell the driver I'm by the side entrance", "ask the cab to wait five more minutes", "(waive|refund) the cancellation fee from {~weekday}", "(message|call) my driver about the luggage"]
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
      - "(next|upcoming) {vehicle_type} [at ]{stop}[ (line|route) {line}]"
      - "{stop} (timetable|schedule|times|live board){...}"
      - "(what time|when) (does|will) the [{line} ]{vehicle_type} (leave|depart|go) from {stop}"
      - "(I need|I want|I'd like) (the|to see) (departure times|next departures|live departures){...}"
      - "(please|pls) (when|what time) (come|is coming) {vehicle_type} (in|at|to) {stop}[, number {line}]"
      - "(is there|any|will there be) a {vehicle_type} (leaving|from|out of) {stop} (soon|shortly|any time now)?"
      - "{stop}'s (next|coming) [{limit} ](departures|services)[ on (line|route) {line}]"
      - "(line|route|number) {line} {stop}[ next {limit}]"
      - "how (long|many minutes) (until|till|before) (a|the) {vehicle_type} (gets to|reaches|stops at) {stop}{...}"
      - "(list|display|give me|tell me) {limit} [{vehicle_type} ](departures|departure times) (from|for) {stop}"
      - "(what|which) {vehicle_type} (leaves|goes|pulls out) (first|next|soonest) from {stop}"
      - "has the {line} (left|gone|been)[ (yet|already)] at {stop}? When's the next"
      - "{vehicle_type} (times|schedule|departures|timings){...}"
      - "(when|how soon) can I (catch|get|board) (a|the) ({vehicle_type}|{line}) at {stop}"
      - "(is|are) (the {line}|the {vehicle_type}|services) (on time|running|delayed) (at|from) {stop}?"
      - "(departures|times|what's next) (at|for) the (stop|station) (called|named) {stop}{...}"
      - "(how long's|what's) the wait (at|on the platform at) {stop}{...}"
      - "(heading|walking) to {stop}[ for the {line}], when (does it|does something|will one) (leave|go)"
      - "(find|fetch|pull up) (the next|the following|the soonest) (service|departure|connection) (from|out of) {stop}{...}"
      - "(stop|station) {stop}[, {vehicle_type}][, (line|route) {line}][, {limit} results], (times|departures)"
      - "(do you know|any idea|can you see) when (route|line|the number) {line} is (due|expected|next) at {stop}"
      - "(from|at) {stop}, (what are|read out) the (first|next) {limit} {vehicle_type} (times|departures)"
      - "(late for work|it's raining|finishing my coffee), next one (from|out of) {stop}{...}?"
      - "(List|Provide) the next {limit} scheduled {vehicle_type} departures from {stop}[ on line {line}]."
      - "(Kindly|Please) (inform me of|confirm) the time at which the next service (departs|leaves) from {stop}{...}."
    clauses:
      stop: ["(at|from) {stop}", "(leaving|out of) {stop}", "for the {stop} stop"]
      vehicle_type: ["for the {vehicle_type}", "on the {vehicle_type} only", "by {vehicle_type}", "{vehicle_type} services only"]
      line: ["on (line|route) {line}", "for (number|the) {line}", "(line|route) {line} only"]
      limit: ["and list the next {limit}", "limited to {limit} results", "just the (first|next) {limit}", "up to {limit} of them"]
    vague: ["when's the next {vehicle_type}", "how long until the {line} comes"]
    ask:
      stop: ["Which stop or station?"]
    near_misses: ["is the lift working at {~train_station}", "I lost my umbrella on the bus, file a report", "what's the balance on my transit card", "(complain|send feedback) about my bus driver on {~weekday}", "(rent|reserve) a luggage locker at {~train_station}"]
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
      - "(order|book|grab|issue) [me ]a [{fare} ]{ticket_type} (pass|ticket|fare) for the (bus|tram|subway|underground)"
      - "{ticket_type} (bus|metro|tram) (pass|ticket)[ x{quantity}][ {fare}][ {valid_from}]"
      - "(I want|I'd like|I need) to (buy|purchase|get) (a transit ticket|a bus pass|a travelcard){...}"
      - "(please|pls) (give|sell) me {quantity} ticket {ticket_type} for (bus|metro|city transport)[, {fare} price]"
      - "(can|could|may) I (have|buy|get) a {ticket_type} (travelcard|mobile ticket|e-ticket){...}?"
      - "{quantity} {fare} (tickets|passes|fares), {ticket_type}[, (starting|valid from) {valid_from}]"
      - "(renew|get|buy) my {ticket_type} (commuter|transit|subway) pass{...}"
      - "(starting|from|beginning) {valid_from}, (a|one{quantity=1}) {ticket_type} (bus|metro) (ticket|pass)[ at the {fare} rate]"
      - "(there and back{ticket_type=return}|one way only{ticket_type=single}|all-day travel{ticket_type=day}) on the (tram|bus|metro), (buy|get) the ticket{...}"
      - "(pay|check out) for {quantity} (bus|tram|subway) (tickets|passes){...}"
      - "(inspector's coming|no cash on me|going into town), {ticket_type} (ticket|fare) (now|please){...}"
      - "(Purchase|Obtain) {quantity} {ticket_type} public transport tickets at the {fare} fare[, valid from {valid_from}]."
    clauses:
      ticket_type: ["with the {ticket_type} ticket", "as a {ticket_type} ticket", "of the {ticket_type} kind"]
      quantity: ["and make it {quantity} of them", "for {quantity} people", "{quantity} (of them|in total)", "times {quantity}"]
      fare: ["at the {fare} (rate|fare)", "on the {fare} tariff", "at {fare} price"]
      valid_from: ["(valid from|starting) {valid_from}", "(beginning|effective) {valid_from}", "to use from {valid_from}"]
    vague: ["buy me a bus ticket", "I need {quantity} metro tickets"]
    ask:
      ticket_type: ["Single, return, day, week or month?"]
    near_misses: ["refund the bus pass I never used", "appeal the fare fine I got on {~weekday}", "unlock a rental scooter near {~landmark}", "(block|replace) my lost travel card", "(send|email) me my journey history for {~month}"]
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
      - "(traffic|congestion|road conditions|incidents) [on ]{road}[ {direction}]"
      - "(is there|any|have we got) (traffic|a jam|a tailback|gridlock|a slowdown) on {road}{...}?"
      - "(I need|I want|I'd like) (a traffic update|the road report|traffic info){...}"
      - "(please|pls) (tell|say) me (how is|have or no) (traffic|jam) (in|on) {road}"
      - "(what's|what is) {road} (like|looking like|doing)[ (right now|at the moment)]{...}"
      - "{road}'s (traffic|delays|road works|conditions)[ {direction}]"
      - "(show|list|report|give me) (crashes|closures|construction|wrecks|incidents) (on|along) {road}{...}"
      - "how (busy|slow|congested|heavy|packed) is {road}{...}"
      - "{direction} {road}, (any delays|all clear|how is it|flowing)?"
      - "(big|major|serious){major_only=true} (incidents|accidents|problems) [only ]on {road}[ {direction}]"
      - "(will|would|could) I (hit|run into|get stuck in) (traffic|queues|delays) on {road}{...}"
      - "has (something|anything|an accident) (happened|occurred) on {road}[ {direction}]"
      - "why is {road} (so slow|blocked|jammed){...}"
      - "(are|is) (cars|traffic|things) (moving|flowing|crawling) (on|along) {road}{...}?"
      - "(everything|all incidents|every hold-up), (small ones|minor stuff) (too|included){major_only=false}, (on|for) {road}"
      - "(update|brief) me on (the situation|the queues|the state of things) on {road}{...}"
      - "(are|is) (any lanes|part|a stretch) of {road} (shut|blocked|coned off)[ {direction}]"
      - "(look up|see|scan for) (jams|bottlenecks|slowdowns) on the (road|highway|route) (called|named) {road}"
      - "(about to|going to|have to) (get on|join|drive) {road}[ {direction}], (anything I should know|any trouble|is it bad)"
      - "(current|live|latest) {road} (traffic|road) (status|news|alerts){...}"
      - "(has|is) the (jam|backup|queue) on {road} (cleared|gone|easing)[ yet]"
      - "(school run|airport run|commute) time, (check|how's) {road}{...}"
      - "(where|whereabouts) (are|is) the (roadworks|delays|trouble) on {road}[, (big|serious) ones only{major_only=true}]"
      - "(Report|Summarise) all [major{major_only=true} ]incidents currently affecting {road}[ {direction}]."
      - "I (intend|plan) to travel along {road} shortly and would like to be (informed|advised) of any disruption{...}."
    clauses:
      road: ["(on|for) {road}", "along {road}", "(affecting|around) {road}"]
      direction: ["{direction}", "for traffic {direction}", "{direction} only"]
      major_only: ["counting only major incidents{major_only=true}", "including minor incidents{major_only=false}"]
    vague: ["is that road still jammed", "any accidents {direction}"]
    ask:
      road: ["Which road should I check?"]
    near_misses: ["report a pothole outside {~street_address}", "did I get caught by a speed camera on {~weekday}", "top up my toll tag", "(renew|pay) my road tax for {~license_plate}", "(send|call) a tow truck to {~street_address}"]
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
      - "(park|register|check in) (my car|the car|{plate}) in zone {zone}{...}"
      - "zone {zone} (parking|pay|meter)[ {plate}] {minutes} (mins|min|minutes)"
      - "(I need|I want|I'd like) to pay (for parking|the meter|the parking fee){...}"
      - "(please|pls) pay (parking|park) {minutes} minutes, zone (is|number) {zone}[, car (number|plate) {plate}]"
      - "(can|could|may) I (get|buy|have) {minutes} minutes in (zone|parking area|bay code) {zone}{...}?"
      - "(cover|pay|settle) {plate}'s parking{...}"
      - "{minutes} (min|minute) (parking|session|stay) (at|in) the {zone} zone[, (alert|text|ping) me before it ends{remind=true}]"
      - "(activate|purchase|book) (street|kerbside|curbside) parking for {minutes} minutes{...}"
      - "(no|skip the) (reminder|alert){remind=false}, (just pay|pay for) {minutes} minutes (in|at) zone {zone}"
      - "(location|zone|area) code {zone}, (three hours{minutes=180}|quarter of an hour{minutes=15}|one hour{minutes=60})[, (reg|plate) {plate}], pay the parking"
      - "(dentist visit|quick errand|meeting {~first_name}), (parked|stopped) in {zone}, (pay|start the meter){...}"
      - "(Initiate|Purchase) a parking session of {minutes} minutes in zone {zone} for the vehicle registered {plate}[, with a reminder before expiry{remind=true}]."
    clauses:
      zone: ["in zone {zone}", "(at|for) zone (number|code) {zone}", "in the {zone} zone"]
      minutes: ["for {minutes} minutes", "for an hour{minutes=60}", "(lasting|good for) {minutes} minutes", "for {minutes} min"]
      plate: ["for plate {plate}", "on registration {plate}", "for the car {plate}", "with (licence|number) plate {plate}"]
      remind: ["and remind me before it runs out{remind=true}", "without a reminder{remind=false}"]
    vague: ["pay for my parking", "start parking in zone {zone}"]
    ask:
      zone: ["What zone code is on the sign?"]
      minutes: ["How long will you park for?"]
    near_misses: ["contest the parking fine for {~license_plate}", "apply for a resident parking permit in {~neighborhood}", "has my car been towed", "where did I (leave|park) my car", "(get|print) my parking receipts for {~month}"]
    result: {cost: 3.4, expires: "15:45"}
    answers: ["You're paid up in zone {zone} until {expires}.", "{minutes} minutes cost {cost}. It runs out at {expires}."]
    errors: ["That zone code was not recognised."]
