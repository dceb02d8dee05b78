phrasebooks:
  - tool:
      name: find_restaurants
      description: Search for places to eat out.
      parameters:
        type: object
        properties:
          cuisine: {type: string, description: Style of food.}
          area: {type: string, description: Neighbourhood or city. Defaults to nearby.}
          price: {type: string, description: Price level., enum: [low, medium, high]}
          min_rating: {type: number, description: Lowest average rating., minimum: 1, maximum: 5}
          outdoor_seating: {type: boolean, description: Must have tables outside.}
    values:
      cuisine: cuisine
      area: {patterns: ["{~neighborhood}", "{~city}"]}
      price: [{value: low, say: [cheap, inexpensive, budget]}, {value: medium, say: [mid-range, moderately priced]}, {value: high, say: [upscale, fancy, high-end]}]
      min_rating: [3, 3.5, 3.8, 4, 4.2, 4.3, 4.5, 4.7]
    requests:
      - "(find|show me|list|search for) [{price} ][{cuisine} ]restaurants{...}"
      - "{cuisine} (food|restaurants) {area}"
      - "Where (should|can|could) we (eat|go for dinner|get lunch){...}?"
      - "I'm (craving|in the mood for) {cuisine} and want to (eat out|go out)[ in {area}]"
      - "(Any|Know any) {cuisine} (places|spots|joints){...}?"
      - "My parents are visiting and I want to take them somewhere {price} (to eat|for a meal)[ in {area}]"
      - "(recommend|suggest) (a restaurant|somewhere to eat){...}"
      - "It's lovely out. Which restaurants have (a terrace|tables outside){outdoor_seating=true}[ in {area}]?"
      - "{area} has to have some {cuisine} restaurants, right?"
      - "(starving|so hungry), what (restaurants|eateries) are (around|nearby)"
      - "We just got to {area}. (What's|Where's) the place to go for {cuisine}?"
      - "places to eat rated {min_rating} (or more|and up)[ in {area}]"
      - "Nobody wants to cook, so (look up|pick out) a few restaurants{...}"
      - "(Help me choose|I need) a spot for (date night dinner|a team lunch|a birthday meal){...}"
      - "{price} {cuisine} restaurants near me"
      - "what are my options for (dining|eating) out{...}"
      - "(find|locate|get me|look for) (a|some|any) {cuisine} (restaurant|place|eatery|diner){...}"
      - "(restaurants|places to eat|eateries|dining) [in ]{area}[ {price}]"
      - "(where|where's good|where is best) to (eat|dine|have a meal)[ (in|around) {area}]"
      - "(I want|I'd like|I need|we want) to (eat out|go out for food|dine out){...}"
      - "(is there|are there|do you know) (a|any) {price} (restaurant|bistro|eatery)[ (in|near) {area}]?"
      - "{area} {cuisine}[ {price}] (restaurant|places|dining)"
      - "(please|pls) (search|find) for me restaurant (with|of) {cuisine} (food|kitchen|cuisine)[ in {area}]"
      - "(what|which) (restaurants|places to eat|food spots) (have|got|score) (at least {min_rating} stars|{min_rating} stars or better){...}"
      - "{area}'s [{price} ]{cuisine} (restaurants|spots|places)"
      - "(where can I|where do I|where could we) (get|find|have|try) {cuisine} (food|cooking|cuisine){...}"
      - "(patio|terrace|al fresco|open air){outdoor_seating=true} (dining|restaurants|lunch spots)[ {area}][, {cuisine}]"
      - "(name|give me|tell me) (a few|some|a couple of) (restaurants|dinner spots|places to grab a bite){...}"
      - "(hungry|I'm peckish|time to eat), (anything|any restaurants|what's) (close by|around here|near me)"
      - "{min_rating}+ stars [{price} ]{cuisine} (restaurant|food)[ (in|near) {area}]"
      - "(we're|I'm) (after|looking for|searching for) (somewhere|a place) {price} (for dinner|to eat|for lunch){...}"
      - "who (does|serves|makes) [good ]{cuisine}[ food] (in|around) {area}"
      - "(can|could) (we|I) (eat|dine) (outside|outdoors|in a garden){outdoor_seating=true} (anywhere|somewhere)[ in {area}][, something {price}]?"
      - "(restaurant|dinner|lunch) (ideas|suggestions|recommendations|tips){...}"
      - "{cuisine}[ food] (sounds good|would be nice|it is), (where do we go|find a restaurant|which place)"
      - "(anniversary|catching up with {~first_name}|after the show), need a [{cuisine} ]restaurant[ rated {min_rating} or higher][ in {area}]"
      - "(browse|check|see) (what restaurants there are|the local restaurants|the dining scene){...}"
      - "in {area}, (what|which) {price} (places|restaurants) (can I eat at|are there)[ with a patio{outdoor_seating=true}]"
      - "(nothing|no restaurant) (below|under) {min_rating} stars, (find|show) (me|us) (food|somewhere to eat)[, {cuisine}]"
      - "(Identify|List) {price} restaurants in {area} that serve {cuisine} cuisine[ and have an average rating of at least {min_rating}]."
      - "I am (organising|planning) a (dinner|meal) for (colleagues|relatives) and would (appreciate|welcome) a list of suitable restaurants{...}."
    clauses:
      cuisine: ["(serving|doing) {cuisine} food", "(with|for) {cuisine} (cooking|cuisine)", "(ideally|preferably) {cuisine}"]
      area: ["(in|around|near) {area}", "(close to|somewhere in) {area}", "in the {area} area"]
      price: ["at the {price} end", "and keep it {price}", "(something|somewhere) {price}", "in the {price} range"]
      min_rating: ["rated at least {min_rating}", "with {min_rating} stars or more", "{min_rating} stars and up", "with a rating of {min_rating} or (better|higher)"]
      outdoor_seating: ["with outdoor seating{outdoor_seating=true}", "with no need for outdoor seating{outdoor_seating=false}"]
    near_misses: ["leave a review for {~restaurant_name}", "what did {~restaurant_name} score on its last hygiene inspection", "buy a gift voucher for {~restaurant_name}", "(apply for|get me) a waiter job at {~restaurant_name}", "(report|flag) {~restaurant_name} as permanently closed"]
    result: {name: "{~restaurant_name}", rating: 4.8, address: "{~street_address}"}
    answers: ["Try {name} at {address}. It's rated {rating}.", "The best match is {name}, with {rating} stars."]
    errors: ["No restaurants match that search."]

  - tool:
      name: book_restaurant_table
      description: Reserve a table at a restaurant.
      parameters:
        type: object
        required: [restaurant, party_size, time]
        properties:
          restaurant: {type: string, description: Name of the restaurant.}
          party_size: {type: integer, description: Number of diners., minimum: 1, maximum: 20}
          time: {type: string, description: Time in the user's words.}
          date: {type: string, description: Day in the user's words. Defaults to today.}
          name: {type: string, description: Name for the reservation.}
          seating: {type: string, description: Where to sit., enum: [indoor, outdoor, bar, private_room]}
    values:
      restaurant: restaurant_name
      party_size: {range: [2, 14]}
      time: [7 pm, "7:30", 8pm, noon, "6:45 pm", half past seven, "19:00", "12:30", 1 pm, eight o'clock, "20:15", 6pm, "5:30 pm", 9 pm]
      date: spoken_date
      name: {patterns: ["{~last_name}", "{~person_name}"]}
      seating: [{value: indoor, say: [inside, indoors]}, {value: outdoor, say: [outside, on the patio, on the terrace]}, {value: bar, say: [at the bar]}, {value: private_room, say: [in a private room]}]
    requests:
      - "(book|reserve|get us) a table at {restaurant}{...}"
      - "table for {party_size}, {restaurant}, [{date} ]{time}"
      - "(Can|Could) you get {party_size} of us into {restaurant} at {time}{...}?"
      - "(make|I'd like to make|I need) a restaurant reservation{...}"
      - "It's {~first_name}'s birthday and we want to (eat|celebrate) at {restaurant}. Book it{...}"
      - "{restaurant} at {time} for {party_size}[, under {name}][ please]"
      - "me and my (wife|husband|partner){party_size=2} would like a table at {restaurant} at {time}"
      - "Put (us|me) down for {time} at {restaurant}{...}"
      - "We'll be {party_size} people and we'd like to sit {seating}. Reserve {restaurant} for {time}."
      - "I'm taking clients to {restaurant}, (sort out|arrange) the table{...}"
      - "{restaurant} fills up fast, so (grab|hold|lock in) a table{...}"
      - "eating alone{party_size=1} at {restaurant}, (save|reserve) me a seat for {time}"
      - "reservation (for|under) {name}: {party_size} guests, {time}, {restaurant}"
      - "Let's do {restaurant} {date}. {time}, party of {party_size}."
      - "(Would you|Please) set up a booking for {party_size} at {restaurant}{...}"
      - "{time} suits everyone, so go ahead and reserve {restaurant}{...}"
      - "(reserve|book|hold|secure) (seats|a spot|places|a table) for {party_size}{...}"
      - "{restaurant} {party_size} people {time}[ {date}] (reservation|booking|book)"
      - "(I need|I want|I'd like|we need) (a table|a reservation|a booking) (at|in) {restaurant}{...}"
      - "(can|could|may) (I|we) (have|get|book) a table for {party_size} at {time}{...}?"
      - "(please|pls) (make|do) (reserve|booking|reservation) in {restaurant}, we are {party_size} (persons|people), (time|hour) {time}[, name {name}]"
      - "{time} {restaurant}, (party|group|table) of {party_size}[, {seating}]"
      - "(book|reserve) {restaurant}[ {date}]{...}"
      - "{date} at {time}, (book|reserve|get) {restaurant} for {party_size}[ under {name}]"
      - "(put in|make|enter) {name}'s (reservation|booking) at {restaurant}{...}"
      - "(book|reserve) a table for (me and {~first_name}{party_size=2}|me and two friends{party_size=3}|my parents and me{party_size=3}|just me{party_size=1}){...}"
      - "(dinner|meal|restaurant) (booking|reservation)[ please]{...}"
      - "(get|find) (me|us) a {time} (table|reservation|booking) at the restaurant (called|named) {restaurant}{...}"
      - "{party_size} (of us|people|diners|adults) (want|would like|plan) to (eat|dine) at {restaurant}[ {date}], (book|reserve) {time}"
      - "(will|can|would) {restaurant} (seat|take|fit) {party_size}[ {seating}] at {time}? (Book it|Reserve it|Grab it) if so"
      - "a table {seating} at {restaurant}[ please]{...}"
      - "(name is|the name's|this is) {name}, (table|seats) for {party_size} at {restaurant}[ {date}], {time}"
      - "(schedule|arrange|organise|fix) (a meal|a sit-down meal|a table) at {restaurant} for {party_size}{...}"
      - "(we're|I'm) (coming|going) to {restaurant} at {time}, (save|keep|hold) {party_size} (seats|places)[ {seating}]"
      - "{restaurant} (reservation|booking|table){...}"
      - "(it's our anniversary|team celebration|my sister's in town), (reserve|book) the {restaurant} restaurant for {date}{...}"
      - "(call|contact|ask) {restaurant} (and book|to reserve|for) a {party_size} (person|seat) table at {time}[ under {name}]"
      - "(want|need|wanna get) (table|reservation) {restaurant} {time} for {party_size}[ {date}]"
      - "for {date} (I'd like|we want|please make) a restaurant (booking|reservation){...}"
      - "(Kindly|Please) reserve a table at {restaurant} for a party of {party_size} at {time}[ for {date}], in the name of {name}."
      - "I (wish|would like) to (request|place) a reservation for {party_size} guests, to be seated {seating}{...}."
    clauses:
      restaurant: ["at {restaurant}", "(in|over at) {restaurant}", "at the place (called|named) {restaurant}"]
      party_size: ["for {party_size} (people|guests)", "for a party of {party_size}", "for {party_size}", "(seating|to seat) {party_size}"]
      time: ["at {time}", "(for|starting at) {time}", "arriving at {time}"]
      date: ["for {date}", "{date}", "with the date as {date}"]
      name: ["under {name}", "in the name of {name}", "(name|booked as) {name}", "and put it under {name}"]
      seating: ["seated {seating}", "preferably {seating}", "{seating}", "with a table {seating}"]
    vague: ["book a table at {restaurant}", "I need a table for {party_size} at {time}"]
    ask:
      restaurant: ["Which restaurant?"]
      party_size: ["How many people?"]
      time: ["What time would you like?"]
    near_misses: ["cancel my table at {~restaurant_name}", "tell {~restaurant_name} we're running late", "how long is the walk-in wait at {~restaurant_name}", "(move|push) my {~restaurant_name} booking back an hour", "(did I leave|has anyone found) my coat at {~restaurant_name}"]
    result: {confirmation: "{~booking_code}", status: confirmed}
    answers: ["Your table for {party_size} at {restaurant} is {status} for {time}.", "Booked for {time}, reference {confirmation}."]
    errors: ["No tables are free at that time."]
    after:
      - tool: find_restaurants
        feeds: {restaurant: name}
        requests: ["find the best {first.cuisine} place in {first.area} and book it for {party_size} at {time}", "pick a restaurant in {first.area}, then reserve a table there at {time} for {party_size} people"]

  - tool:
      name: getRestaurantMenu
      description: Show a restaurant's dishes and prices.
      parameters:
        type: object
        required: [restaurantName]
        properties:
          restaurantName: {type: string, description: The restaurant.}
          section: {type: string, description: Part of the menu., enum: [starters, mains, desserts, drinks, kids]}
          diet: {type: string, description: Only dishes that suit this diet.}
    values:
      restaurantName: restaurant_name
      section: [{value: starters, say: [starters, appetizers]}, {value: mains, say: [mains, main courses]}, {value: desserts, say: [desserts, puddings]}, {value: drinks, say: [drinks, beverages]}, {value: kids, say: ["kids' meals", "children's dishes"]}]
      diet: diet
    requests:
      - "(show me|pull up|open) the menu (for|at) {restaurantName}{...}"
      - "{restaurantName} (menu|{section})"
      - "What (do they serve|can you eat|is there to eat) at {restaurantName}{...}?"
      - "Does {restaurantName} have (any {diet} dishes|anything {diet})?"
      - "(What|Which) {section} does {restaurantName} (do|offer)?"
      - "I like to decide before I (arrive|sit down). What's on the menu{...}?"
      - "How much are the (dishes|{section}) at {restaurantName}?"
      - "{~first_name} only eats {diet} food, is there something for them at {restaurantName}"
      - "(Can|Could) I (see|have a look at) what {restaurantName} offers{...}?"
      - "never been to {restaurantName}, (read me|list) their dishes{...}"
      - "{diet} {section} at {restaurantName}"
      - "(browse|check|fetch) {restaurantName}'s menu{...}"
      - "we're going to {restaurantName} and I'm curious about the {section}"
      - "(get|display|send me|load) [the ]{restaurantName} (menu|food list|price list){...}"
      - "(menu|dishes|prices) {restaurantName}[ {section}][ {diet}]"
      - "(I want|I'd like|I need) to (see|read|check) (a|the) (menu|restaurant's menu){...}"
      - "(what's|what is) (on|in) {restaurantName}'s [{diet} ]menu"
      - "(please|pls) (show|tell) me what (food|dishes) (have|there is) in {restaurantName}"
      - "(are there|is there|any) [{diet} ]{section} (at|on the menu at) {restaurantName}?"
      - "(what|which) (can|could) (a|someone) {diet} (eater|diner) (order|have|pick) at {restaurantName}"
      - "(list|name|go through) {restaurantName}'s {section}[, {diet} (only|ones)]"
      - "(what do things|how much does food|what does a meal) cost at {restaurantName}{...}"
      - "{section} (list|menu|selection) (for|from) the (place|restaurant) (called|named) {restaurantName}"
      - "(what|which) (food|dishes|options) does {restaurantName} (sell|make|have){...}?"
      - "(Retrieve|Provide) the {section} listed on the menu of {restaurantName}[, limited to {diet} items], with their prices."
    clauses:
      restaurantName: ["at {restaurantName}", "(from|for) {restaurantName}", "at the restaurant {restaurantName}"]
      section: ["in the way of {section}", "for just the {section}", "{section} only", "under {section}"]
      diet: ["with only {diet} options", "{diet} dishes only", "for someone who eats {diet}"]
    vague: ["show me the menu", "what {section} do they have"]
    ask:
      restaurantName: ["Which restaurant's menu?"]
    near_misses: ["pay my bill at {~restaurant_name}", "how many loyalty stamps do I have at {~restaurant_name}", "call the waiter over", "(sign me up for|join) the {~restaurant_name} newsletter", "(send|pass) my compliments to the chef at {~restaurant_name}"]
    result: {item_count: 14, lowest_price: 6.5, highest_price: 24}
    answers: ["{restaurantName} lists {item_count} items, from {lowest_price} to {highest_price}.", "I found {item_count} items, starting at {lowest_price}."]
    errors: ["That restaurant has not published a menu."]
    after:
      - tool: find_restaurants
        feeds: {restaurantName: name}
        requests: ["find a restaurant in {first.area} and show me its (menu|{section})", "look up the top {first.cuisine} restaurant, then tell me what's on their menu"]

  - tool:
      name: place_takeout_order
      description: Order dishes from a restaurant for delivery or pickup.
      parameters:
        type: object
        required: [restaurant, items]
        properties:
          restaurant: {type: string, description: Where to order from.}
          items:
            type: array
            description: Dishes to order.
            items:
              type: object
              required: [dish]
              properties:
                dish: {type: string, description: Name of the dish.}
                quantity: {type: integer, description: Number of portions., minimum: 1}
          fulfilment: {type: string, description: How to get the food., enum: [delivery, pickup]}
          tip: {type: number, description: Tip amount.}
          cutlery: {type: boolean, description: Include disposable cutlery.}
    values:
      restaurant: restaurant_name
      items.dish: dish
      items.quantity: {range: [2, 6]}
      fulfilment: [{value: delivery, say: [for delivery, to be delivered]}, {value: pickup, say: [for pickup, for collection]}]
      tip: [2, 3, 4, 5, 6, 8, 10, 2.5]
    requests:
      - "(order|get me) [some ]{items.0.dish} from {restaurant}{...}"
      - "{restaurant}: {items.0.quantity} x {items.0.dish}[, {items.1.quantity} x {items.1.dish}][, {fulfilment}]"
      - "I'll have the {items.0.dish} and the {items.1.dish} from {restaurant}{...}"
      - "(Can|Could) you have {restaurant} (send over|deliver){fulfilment=delivery} {items.0.quantity} portions of {items.0.dish}?"
      - "Too tired to cook. (Order|Get) {items.0.dish}{...}"
      - "(place|put in) (a takeout|a takeaway|a food) order{...}"
      - "{items.0.dish} from {restaurant} please, I'll (pick it up|collect it) myself{fulfilment=pickup}"
      - "The kids want {items.0.dish} and I want {items.1.dish}. Order from {restaurant}{...}"
      - "We're working late and need {items.0.quantity} orders of {items.0.dish}{...}"
      - "I could (murder|really go for) some {items.0.dish} from {restaurant}, (make it happen|order it)"
      - "let's get (takeout|a takeaway) from {restaurant}{...}"
      - "From {restaurant} I'd like {items.0.dish}, {items.1.dish} and {items.2.dish}{...}"
      - "order {items.0.dish} {restaurant}[ tip {tip}]"
      - "Movie night! (Ask|Tell) {restaurant} to make us {items.0.quantity} servings of {items.0.dish}{...}"
      - "(order|buy|grab|get) (me|us) {items.0.quantity} {items.0.dish}{...}"
      - "{items.0.dish} {restaurant} (order|takeout|takeaway)[ {fulfilment}]"
      - "(I want|I'd like|I need) to order (food|dinner|lunch|something to eat){...}"
      - "(can|could|may) I (get|have|order) {items.0.dish} and {items.1.dish} from {restaurant}{...}?"
      - "(please|pls) (make|do) order (in|from) {restaurant}, {items.0.dish} {items.0.quantity} (portions|pieces|plates)[, {fulfilment}]"
      - "(order|get|buy) {restaurant}'s {items.0.dish}{...}"
      - "(deliver|bring|send round){fulfilment=delivery} {items.0.dish} from {restaurant}[ to (my place|the office|me)][, tip {tip}]"
      - "(carryout|collection|pickup){fulfilment=pickup} (order|please), {restaurant}, [{items.0.quantity} ]{items.0.dish}[, no (cutlery|utensils){cutlery=false}]"
      - "{items.0.quantity} {items.0.dish} (and|plus) {items.1.quantity} {items.1.dish} from {restaurant}[ {fulfilment}][ please]"
      - "(order in|order up|send for|call in) [some ]{items.0.dish}{...}"
      - "(order|buy|get food) from {restaurant}{...}"
      - "(does|will|can) {restaurant} (deliver|bring){fulfilment=delivery} {items.0.dish}? (Order it|Get me some|Put it through)[ with utensils{cutlery=true}]"
      - "(I'm|we're) (hungry|starving|staying in), {items.0.dish} from {restaurant}[ {fulfilment}][, (add|include) a {tip} tip]"
      - "(start|make|submit|send) a {restaurant} order (for|of|with) {items.0.dish}{...}"
      - "(one|a single){items.0.quantity=1} {items.0.dish} from {restaurant}[, (forks|utensils) (included|please){cutlery=true}]"
      - "(takeout|takeaway|food order): {items.0.dish}, {items.1.dish}{...}"
      - "(want|need|gimme) {items.0.dish} from the (place|restaurant) (called|named) {restaurant}[ {fulfilment}]"
      - "{restaurant} (tonight|again|for lunch), (order|get) [the ]{items.0.dish}{...}"
      - "(have|get) {items.0.dish} (ready|waiting|packed) at {restaurant} for me to (collect|pick up|fetch){fulfilment=pickup}[, tip {tip}]"
      - "(tip|gratuity) {tip}[, (skip|no) (forks|plastic cutlery){cutlery=false}], order {items.0.dish} from {restaurant}"
      - "(how about|let's have|let's order) {items.0.dish} for me and {items.1.dish} for {~first_name} from {restaurant}"
      - "{fulfilment}, (I'll take|I'd like|give me) {items.0.quantity} (plates|boxes|helpings) of {items.0.dish} from {restaurant}"
      - "(game's on|fridge is empty|guests are coming), (phone in|put through) an order (with|at) {restaurant}{...}"
      - "(Place|Submit) an order with {restaurant} for {items.0.quantity} portions of {items.0.dish}, {fulfilment}[, including a gratuity of {tip}]."
      - "I would like to (purchase|order) {items.0.dish} together with {items.1.dish} for (this evening's meeting|my household){...}."
    clauses:
      restaurant: ["from {restaurant}", "(at|through) {restaurant}", "from the restaurant {restaurant}"]
      items: ["for {items.0.quantity} portions of {items.0.dish}", "and get the {items.0.dish}"]
      fulfilment: ["{fulfilment}", "and make it {fulfilment}", "{fulfilment} please"]
      tip: ["with a tip of {tip}", "and tip {tip}", "(plus|adding) a {tip} tip", "with {tip} (as a tip|for the tip)"]
      cutlery: ["with cutlery{cutlery=true}", "(without|and skip the) cutlery{cutlery=false}"]
    vague: ["order something from {restaurant}", "get me some {items.0.dish} {fulfilment}"]
    ask:
      restaurant: ["Which restaurant should I order from?"]
      items: ["What would you like to order?"]
    near_misses: ["my {~dish} arrived cold, get me a refund", "cancel my takeaway order {~order_id}", "pause my meal kit subscription", "(add|save) a new card to my food delivery account", "(remove|take) the {~dish} off the order I already placed"]
    result: {order_id: "{~order_id}", total: 31.4, ready_in_minutes: 35}
    answers: ["{restaurant} has your order {order_id}. It should take {ready_in_minutes} minutes.", "Ordered. The total is {total}."]
    errors: ["The restaurant is not taking orders right now."]

  - tool:
      name: courier.track_meal
      description: See where a food delivery is. Uses the latest order by default.
      parameters:
        type: object
        properties:
          order_id: {type: string, description: Order number.}
          restaurant: {type: string, description: Restaurant the order came from.}
    values:
      order_id: order_id
      restaurant: restaurant_name
    requests:
      - "(where's|where is) my (food|dinner|lunch|takeaway){...}"
      - "track (meal|food order) {order_id}"
      - "How (much longer|long) until my (food|meal) (gets here|arrives){...}?"
      - "Has the (courier|rider|driver) left {restaurant} yet?"
      - "I ordered from {restaurant} ages ago and (I'm starving|nothing has come)"
      - "{restaurant} delivery (ETA|status)"
      - "(check on|get an update on|follow) my takeout order{...}"
      - "Do I have time for a shower before the food (shows up|comes){...}?"
      - "{order_id}, is that meal (on its way|out for delivery)?"
      - "The guests are here but the food isn't. (Find it|See where it is){...}"
      - "is the kitchen still (preparing|working on) my order{...}"
      - "(show|tell) me how far away the food courier is{...}"
      - "should I (head down|go to the door) for my {restaurant} order yet"
      - "(track|trace|locate|find) my (food|takeout|takeaway|meal|food delivery){...}"
      - "(order|food|delivery) (status|tracking|update)[ {restaurant}][ {order_id}]"
      - "when (will|does|should) (my|the|our) [{restaurant} ](food|order|meal) (arrive|come|get here|turn up)"
      - "is (my|the|our) (dinner|lunch|takeout) (out of the kitchen|on the road|with the rider|close)[ yet]{...}?"
      - "(I want|I'd like|I need) (to know where my food is|an ETA on my meal|news of my takeaway){...}"
      - "(please|pls) (where|when) my (food|order) is (coming|arriving)[, number {order_id}]"
      - "{restaurant} order {order_id}[ (where|status|ETA)]"
      - "(what's|what is) (happening|going on) with (my|the) {restaurant} (order|delivery|food)"
      - "(where's|how close is|how far is) the (delivery guy|delivery driver|rider|courier){...}"
      - "(what time|how soon) (is|will) {restaurant}'s (driver|courier|rider) (due|be here|at my door)"
      - "(why is|how come) (my|the) (food|meal|takeaway) (so late|not here|taking so long){...}"
      - "(check|look up|see) (food|takeout|meal) order (number|no.|id) {order_id}[ from {restaurant}]"
      - "did {restaurant} (send|dispatch|ship) (my|our) (food|order|meal)[ (yet|already)]"
      - "how many (minutes|more minutes) (till|until|before) (my|the) (food|delivery|dinner){...}"
      - "(still|been) waiting (on|for) (order|meal) {order_id}[, (any news|where is it)]"
      - "(give me|I need) (a progress report|the latest|a status) on (the|my) (takeout|food order){...}"
      - "{order_id} (food|meal|takeaway) (arrival time|eta|location)"
      - "(is|will) (dinner|lunch|the food) (nearly here|arriving soon|on time)[ from {restaurant}]"
      - "(map|show|display) (my|the) (rider's|courier's|food's) (position|location|progress){...}"
      - "(kids are hungry|my break ends soon|it's been an hour), (where is|when's) the [{restaurant} ](delivery|food)"
      - "(what|which) (stage|step) is (my|the) (meal|takeout order) at[, (ref|reference) {order_id}]"
      - "(any sign of|any word on|what about) (the|my) (takeaway|food|meal)[ I (ordered|got) from {restaurant}]"
      - "(ready|cooked|dispatched) yet? (my|the) {restaurant} order[ {order_id}]"
      - "(Report|Provide) the current (whereabouts|status) of food order {order_id}[, which was placed with {restaurant}]."
      - "I (placed|submitted) an order with {restaurant} (earlier|some time ago) and would like to (know|confirm) its expected time of arrival."
    clauses:
      order_id: ["for order {order_id}", "under order number {order_id}", "(with|for) (reference|id) {order_id}", "order {order_id}"]
      restaurant: ["from {restaurant}", "(ordered|coming) from {restaurant}", "on the {restaurant} order"]
    near_misses: ["give the courier my gate code", "rate my last food delivery", "change the address on my dinner order to {~street_address}", "(tell|ask) the rider to leave it at the door", "(raise|change) the tip on order {~order_id}"]
    result: {courier: "{~first_name}", eta_minutes: 12, stage: on the way}
    answers: ["Your food is {stage}, about {eta_minutes} minutes out.", "{courier} should be with you in {eta_minutes} minutes."]
    errors: ["There is no food order in progress."]

  - tool:
      name: get_recipe
      description: Fetch the recipe for a named dish.
      parameters:
        type: object
        required: [dish]
        properties:
          dish: {type: string, description: The dish to cook.}
          servings: {type: integer, description: Portions to scale to., minimum: 1}
          diet: {type: string, description: Diet the recipe must suit.}
          units: {type: string, description: Measuring system., enum: [metric, us]}
    values:
      dish: dish
      servings: {range: [2, 12]}
      diet: diet
      units: [{value: metric, say: [metric, grams and millilitres]}, {value: us, say: [US measures, cups and ounces]}]
    requests:
      - "How do (I|you) (make|cook|prepare) {dish}{...}?"
      - "[{diet} ]{dish} recipe"
      - "(find|get me|look up|pull up) a recipe for {dish}{...}"
      - "I (want|promised) to make {dish} and have no idea where to start"
      - "(Walk|Talk) me through (making|cooking) {dish}{...}"
      - "What goes into {dish}, and what are the steps?"
      - "{dish} for {servings}, how's it (done|made)?"
      - "I've got {servings} people to feed. (Teach me|Show me how) to cook {dish}{...}"
      - "Is there a {diet} way to make {dish}?"
      - "Had {dish} on holiday and I'd love to (recreate|try making) it at home{...}"
      - "(I need|Give me) (cooking instructions|the method) for {dish}{...}"
      - "ingredients and steps, {dish}[, in {units}]"
      - "My grandma never wrote down how she made {dish}. (Can|Could) you find a recipe{...}?"
      - "let's (cook|make) {dish}{...}"
      - "{dish} from scratch[ for {servings} people]"
      - "(Got|Do you have) a (recipe|go-to recipe) for {dish}{...}?"
      - "(recipe|instructions|directions|method) [for ]{dish}[ {servings} servings][ {units}]"
      - "how (to|I can|can I|should I) (cook|make|prepare|fix) {dish}{...}"
      - "(I want|I'd like|I need) to (learn|know) how to (make|cook) {dish}{...}"
      - "(what's|what is) (the best|a good|an easy|the usual) (way to make|recipe for) {dish}{...}?"
      - "(search|show|read|fetch|bring up) [me ](a|the) [{diet} ]{dish} recipe[ for {servings}]"
      - "(please|pls) (tell|explain|teach) me how (is made|to do|cooking) {dish}"
      - "(what|which) (ingredients|things) (do I need|are needed|should I buy) (for|to make) {dish}{...}"
      - "{dish} (how to make|preparation|cooking steps|step by step)"
      - "(help|guide) me (cook|make|prepare|whip up) {dish}{...}"
      - "{servings} (people|portions|servings) {dish} recipe[, {diet}]"
      - "(can|could) (I|you) (make|do) {dish} {diet}? (How|Recipe please|Show me)"
      - "(homemade|easy|traditional|simple) {dish}[ recipe]{...}"
      - "(how is|how's) {dish} (made|cooked|prepared)[ for {servings}][ (in|using) {units}]"
      - "(in|using) {units}, (the recipe|instructions|quantities and steps) for [{diet} ]{dish}"
      - "(I'm|we're) (making|cooking|attempting) {dish} (tonight|on {~weekday}|for a potluck), (what do I do|need the steps|recipe please)"
      - "(list|tell me|explain) the (steps|process|procedure) (for|of) (making|cooking) {dish}{...}"
      - "(do you know|know|have you) (how to cook|a recipe for) the dish (called|named) {dish}"
      - "(scale|size|adjust) a {dish} recipe (to|for) {servings}[ (people|portions)][, in {units}]"
      - "(I need|need|looking for) a (recipe|cooking guide){...}"
      - "{dish}'s (recipe|ingredients and method)[, {diet} (style|version)]"
      - "(my guest|{~first_name}|my son) (eats|is eating) {diet}, how (would|do) I (do|cook) {dish}[ for {servings}]"
      - "(what's|what is) the (first step|trick|technique) (in|to) (making|cooking) {dish}"
      - "(start|begin|open) (a|the) (recipe|cooking instructions) for {dish}{...}"
      - "(Provide|Supply) a {diet} recipe for {dish} that serves {servings}[, with all quantities given in {units}]."
      - "I am (preparing|hosting) a (family|holiday) meal and (require|would appreciate) complete instructions for {dish}{...}."
    clauses:
      dish: ["for {dish}", "to (make|cook) {dish}", "for homemade {dish}"]
      servings: ["for {servings} (people|servings)", "to serve {servings}", "(enough|scaled) for {servings}", "(making|yielding) {servings} portions"]
      diet: ["in a {diet} version", "and keep it {diet}", "(suitable for|to fit) a {diet} diet", "but {diet}"]
      units: ["in {units}", "with amounts in {units}", "(using|measured in) {units}", "with {units} quantities"]
    vague: ["find me the recipe for that dish", "how do I cook it for {servings} people"]
    ask:
      dish: ["Which dish do you want to make?"]
    near_misses: ["preheat the oven for the {~dish}", "sign me up for a {~cuisine} cooking class", "print my saved recipes", "(upload|publish) my own {~dish} recipe to the site", "(start|switch on) the slow cooker for the {~dish}"]
    result: {total_minutes: 45, ingredient_count: 9, url: "{~url}"}
    answers: ["This {dish} recipe takes {total_minutes} minutes and {ingredient_count} ingredients: {url}", "You'll find the steps at {url}. Allow {total_minutes} minutes."]
    errors: ["No recipe was found for that dish."]
    after:
      - tool: suggest_meals_from_ingredients
        feeds: {dish: dish}
        requests: ["work out what I can cook with {first.ingredients}, then get the full recipe[ for {servings}]", "I have {first.ingredients}. Pick a dish and then fetch its recipe in {units}"]

  - tool:
      name: suggest_meals_from_ingredients
      description: Suggest dishes that use the ingredients on hand.
      parameters:
        type: object
        required: [ingredients]
        properties:
          ingredients: {type: array, description: What the user has., items: {type: string}}
          max_minutes: {type: integer, description: Longest cooking time in minutes.}
          meal: {type: string, description: Which meal., enum: [breakfast, lunch, dinner, snack]}
    values:
      ingredients: ingredient
      max_minutes: {range: [10, 90], step: 5}
      meal: [{value: breakfast, say: [breakfast]}, {value: lunch, say: [lunch, a midday meal]}, {value: dinner, say: [dinner, supper]}, {value: snack, say: [a snack, a nibble between meals]}]
    requests:
      - "What can I (make|cook|do) with {ingredients}{...}?"
      - "{ingredients} (meal ideas|dish ideas)"
      - "All I have (left|in the kitchen) is {ingredients}. (Help|Ideas)?"
      - "(suggest|come up with|think of) something (using|that uses) {ingredients}{...}"
      - "I need to use up {ingredients} before (I go away|the weekend)"
      - "Can I get {meal} out of {ingredients}?"
      - "I've got {max_minutes} minutes and {ingredients}, what (do I cook|are my options)"
      - "(give me|I need) (cooking inspiration|ideas for what to cook){...}"
      - "Bought way too much {ingredients} at the market. (Which|What) dishes would use it{...}?"
      - "fridge contents: {ingredients}. (go|what's possible)"
      - "I don't want to go to the shop, so (turn|make) {ingredients} into something edible{...}"
      - "(Which|What) (dishes|meals) (call for|feature) {ingredients}{...}?"
      - "leftover {ingredients}, what now"
      - "(I have|I've got|we have|there's) {ingredients}, what (to cook|can we eat|should I make){...}"
      - "(dishes|meals|ideas) (with|from|using) {ingredients}[ {max_minutes} min]"
      - "(I need|I want|I'd like) (an idea|a suggestion|something) for {meal} (with|from|using) {ingredients}"
      - "(please|pls) (tell|say) me what (food|dish) I can (do|cook) from {ingredients}"
      - "(is there|is) (anything|something|a dish) (I could cook|to make|worth making) (with|out of) {ingredients}{...}?"
      - "{ingredients}[, {meal}][, (max|under) {max_minutes} minutes], (what to make|suggestions|ideas please)"
      - "(invent|propose|pick|recommend) a (dish|meal) (around|based on|built on) {ingredients}{...}"
      - "(how|what's a way) (can I|to) (use|finish|use up) (my|the) {ingredients}{...}"
      - "{max_minutes} minute (ideas|dishes|meals) (with|using) {ingredients}[ for {meal}]"
      - "(what should|what could|what shall) (I|we) (cook|throw together|rustle up) from (what's here|the pantry|my leftovers){...}"
      - "(payday's far off|just got home|cupboard's nearly bare), only {ingredients} (here|left|in the house). (Options|What now)?"
      - "(Suggest|Propose) dishes suitable for {meal} that can be prepared from {ingredients}[ in no more than {max_minutes} minutes]."
    clauses:
      ingredients: ["(using|with) {ingredients}"]
      max_minutes: ["in {max_minutes} minutes or less", "within half an hour{max_minutes=30}", "(ready|done) (in|within) {max_minutes} minutes", "taking {max_minutes} min at most"]
      meal: ["for {meal}", "(to have|to serve) as {meal}", "that works for {meal}"]
    vague: ["what can I make with what's in my fridge", "I need to use up my leftovers for {meal}"]
    ask:
      ingredients: ["Which ingredients do you have?"]
    near_misses: ["what's about to expire in my smart fridge", "add {~ingredient} to my pantry inventory", "has there been a recall on {~ingredient}", "(order|restock) {~ingredient} from the supermarket", "(turn down|lower) the fridge temperature"]
    result: {dish: "{~dish}", missing_ingredients: 2}
    answers: ["You could make {dish}. You're only {missing_ingredients} ingredients short.", "How about {dish}?"]
    errors: ["Nothing matches those ingredients."]

  - tool:
      name: lookup-nutrition-facts
      description: Calories and nutrients in a food.
      parameters:
        type: object
        required: [food]
        properties:
          food: {type: string, description: Food or dish.}
          portion:
            type: object
            description: Amount of the food.
            required: [amount, unit]
            properties:
              amount: {type: number, description: Size of the portion.}
              unit: {type: string, description: Unit of the amount., enum: [g, oz, ml]}
          nutrient: {type: string, description: Report only this nutrient., enum: [calories, protein, fat, carbs, sugar, sodium]}
    values:
      food: {patterns: ["{~dish}", "{~ingredient}"]}
      portion.amount: [4, 6, 8, 12, 30, 50, 75, 100, 150, 200, 250]
      portion.unit: [{value: g, say: [g, grams]}, {value: oz, say: [oz, ounces]}, {value: ml, say: [ml, millilitres]}]
      nutrient: [{value: calories, say: [calorie, kcal]}, {value: protein, say: [protein]}, {value: fat, say: [fat]}, {value: carbs, say: [carb, carbohydrate]}, {value: sugar, say: [sugar]}, {value: sodium, say: [sodium]}]
    requests:
      - "How many (calories{nutrient=calories}|carbs{nutrient=carbs}) (are|are there) in {food}{...}?"
      - "{food} (nutrition|macros|nutrition facts)"
      - "(What's|Tell me) the {nutrient} content of {food}{...}"
      - "(look up|get|show) the nutritional (values|breakdown|info) for {food}{...}"
      - "{portion.amount} {portion.unit} {food}, {nutrient} count"
      - "Is {food} high in (protein{nutrient=protein}|fat{nutrient=fat}|sugar{nutrient=sugar}|sodium{nutrient=sodium})?"
      - "My doctor told me to watch my {nutrient} intake. How does {food} (do|measure up)?"
      - "What am I getting nutritionally from {portion.amount} {portion.unit} of {food}?"
      - "I eat a lot of {food} and (wonder|want to know) what nutrients it has{...}"
      - "how much (protein{nutrient=protein}|sugar{nutrient=sugar}|fat{nutrient=fat}) does {food} (have|contain){...}"
      - "there's no label on this {food}, (can you find|I need) the nutrition numbers{...}"
      - "(break down|analyse) the nutrients in {food}{...}"
      - "{food}: what would the nutrition label say{...}?"
      - "{nutrient} (count|amount|level) [(in|of) ]{food}[ {portion.amount} {portion.unit}]"
      - "(calories|kcal|cals){nutrient=calories} [in ]{food}"
      - "(is|would) {food} (healthy|nutritious|good for me)[ going by (the numbers|its nutrients)]?"
      - "(I want|I'd like|I need) (nutrition|nutritional|dietary) (info|data|details|facts){...}"
      - "(please|pls) (tell|say) me how (much|many) (calorie{nutrient=calories}|protein{nutrient=protein}|carb{nutrient=carbs}) (has|have) {food}"
      - "{food}'s (nutrients|macros|nutritional value|{nutrient} content)"
      - "{food} {portion.amount} {portion.unit} (nutrition|macros|nutrients)"
      - "(does|do) {food} (have|contain) (a lot of|much|any) (sugar{nutrient=sugar}|sodium{nutrient=sodium}|fat{nutrient=fat}|protein{nutrient=protein})?"
      - "(check|find|calculate|count|work out) the {nutrient} (total|figure|amount) (in|for) {food}{...}"
      - "(what|which) (nutrients|macros) (are in|do I get from|come with) {food}{...}"
      - "I (ate|had|just finished) {portion.amount} {portion.unit} of {food}, (how many calories{nutrient=calories}|how much protein{nutrient=protein}|how many carbs{nutrient=carbs}) (is|was) that"
      - "how (calorific{nutrient=calories}|sugary{nutrient=sugar}|fatty{nutrient=fat}) is {food}{...}"
      - "(nutrition|macros|food facts|nutrient table) (for|of|on) {food}[ please]"
      - "per {portion.amount} {portion.unit}, (what's|what is) (in|the nutrition of) {food}"
      - "(give|read|send) me {food}'s (nutrition label|nutrient profile|macro split){...}"
      - "(counting|tracking|cutting) (carbs{nutrient=carbs}|calories{nutrient=calories}|sodium{nutrient=sodium}), what's the (number|figure|count) for {food}"
      - "(is|are) {food} (low|light) (in|on) (carbs{nutrient=carbs}|fat{nutrient=fat}|calories{nutrient=calories}|sugar{nutrient=sugar})"
      - "(search|query) the (food|nutrition) (database|tables) for {food}{...}"
      - "{food} {nutrient} (info|value|content)[ per {portion.amount} {portion.unit}]"
      - "(do you know|any idea of|can I get) the (nutritional makeup|nutrition stats|macro numbers) of {food}{...}?"
      - "how much energy{nutrient=calories} (is in|do you get from) [{portion.amount} {portion.unit} of ]{food}"
      - "(before I order it|for my meal plan|my coach asked), (nutrition|the macros) (on|for) {food}{...}"
      - "(what about|and|look up) {food}, (nutrition-wise|in terms of nutrients|macro-wise)"
      - "(State|Determine) the {nutrient} content of a {portion.amount} {portion.unit} serving of {food}."
      - "(Provide|Compile) a (complete|detailed) nutritional analysis of {food}[, based on a portion of {portion.amount} {portion.unit}]."
    clauses:
      food: ["(in|for) {food}", "(of|on) {food}", "for the food {food}"]
      portion: ["per {portion.amount} {portion.unit}", "for a portion of {portion.amount} {portion.unit}", "in {portion.amount} {portion.unit}", "for a {portion.amount} {portion.unit} serving"]
      nutrient: ["and just give the {nutrient} figure", "{nutrient} (figure|count) only", "looking only at the {nutrient} (number|value)"]
    vague: ["how many calories is that", "look up the nutrition facts for what I just ate"]
    ask:
      food: ["Which food should I look up?"]
    near_misses: ["log {~dish} in my food diary", "how many calories have I eaten today", "book me a session with a dietitian", "(set|change) my daily calorie goal", "(sync|connect) my kitchen scale to the app"]
    result: {calories: 215, protein_g: 9, fat_g: 7, carbs_g: 28, sugar_g: 4, sodium_mg: 310}
    answers: ["For {food}: {calories} kcal, {protein_g} g protein, {fat_g} g fat, {carbs_g} g carbs, {sugar_g} g sugar and {sodium_mg} mg sodium.", "That has {calories} calories, with {protein_g} g of protein, {fat_g} g of fat, {carbs_g} g of carbs including {sugar_g} g of sugar, and {sodium_mg} mg of sodium."]
    errors: ["That food is not in the database."]

  - tool:
      name: find_ingredient_substitute
      description: Find what to use in place of an ingredient.
      parameters:
        type: object
        required: [ingredient]
        properties:
          ingredient: {type: string, description: The ingredient to replace.}
          used_in: {type: string, description: The dish being made.}
          free_from: {type: array, description: Allergens the substitute must not contain., items: {type: string, enum: [dairy, gluten, nuts, egg, soy]}}
    values:
      ingredient: ingredient
      used_in: dish
      free_from: [{value: dairy, say: [dairy, milk products]}, {value: gluten, say: [gluten]}, {value: nuts, say: [nuts]}, {value: egg, say: [egg, eggs]}, {value: soy, say: [soy, soya]}]
    requests:
      - "What can I use (instead of|in place of) {ingredient}{...}?"
      - "{ingredient} (substitute|alternative|replacement)"
      - "I'm (out of|all out of) {ingredient}, what else (works|would do){...}"
      - "(find|suggest|give me) a (swap|stand-in|substitute) for {ingredient}{...}"
      - "Halfway through making {used_in} and there's no {ingredient}!"
      - "The recipe (calls for|wants) {ingredient} but the shop had none. Alternatives?"
      - "Is there (anything|something) (similar to|that cooks like) {ingredient}{...}?"
      - "how (do|would) I replace {ingredient}{...}"
      - "{~first_name} (hates|won't touch) {ingredient}. What could I put in the {used_in} instead?"
      - "{used_in} without {ingredient}, what do I swap in"
      - "I can't have {free_from}, so what's a safe (substitute|replacement) for {ingredient}?"
      - "(sub|swap) out {ingredient} for what{...}"
      - "can't get hold of {ingredient} where I live, (what's closest|what's the next best thing){...}"
      - "(substitute|alternative|replacement|sub) [for ]{ingredient}[ in {used_in}][ no {free_from}]"
      - "(no|ran out of|don't have|forgot to buy) {ingredient}, what (instead|else can go in|can replace it){...}"
      - "(I need|I want|I'd like) (to replace|to swap|an alternative to) (an ingredient|something in a recipe){...}"
      - "(please|pls) what I (can|should) (put|use) (instead|in place) {ingredient}[ for {used_in}]"
      - "(what|which ingredient) (replaces|stands in for|does the job of|is equivalent to) {ingredient}{...}?"
      - "(can|could) {used_in} be made with something (other than|besides) {ingredient}[ and no {free_from}]?"
      - "{ingredient}'s (best|closest|usual) (substitute|stand-in|equivalent){...}"
      - "(allergic to|avoiding|can't eat) {free_from}, (replace|swap) {ingredient}[ in {used_in}] with what"
      - "(name|list|recommend) (some|a few) (alternatives|substitutions|swaps) (to|for) {ingredient}{...}"
      - "{used_in} {ingredient} (swap|substitution|replacement)"
      - "(if|when) (there's no|you can't find|I skip) {ingredient}, what (do you use|takes its place)[ (in|for) {used_in}]"
      - "(Recommend|Identify) a suitable replacement for {ingredient} in the preparation of {used_in}[ that contains no {free_from}]."
    clauses:
      ingredient: ["for {ingredient}", "(instead of|in place of) {ingredient}", "to replace {ingredient}"]
      used_in: ["in {used_in}", "when making {used_in}", "for my {used_in}", "in a {used_in} recipe"]
      free_from: ["(without|with no) {free_from}"]
    vague: ["I'm missing an ingredient for {used_in}, what can I use instead", "I need a substitute with no {free_from}"]
    ask:
      ingredient: ["Which ingredient do you need to replace?"]
    near_misses: ["which supermarket has {~ingredient} on offer", "set a timer for the {~dish}", "what does the meat thermometer read", "(put|add) {~ingredient} on my shopping list", "(return|exchange) the {~ingredient} I bought on {~weekday}"]
    result: {substitute: "{~ingredient}", ratio: one to one}
    answers: ["Use {substitute} in place of {ingredient}, {ratio}.", "The suggested swap is {substitute}, {ratio}."]
    errors: ["No substitute is listed for that ingredient."]

  - tool:
      name: sommelier.pair_drink
      description: Recommend a drink to go with a dish.
      parameters:
        type: object
        required: [dish]
        properties:
          dish: {type: string, description: The food being served.}
          kind: {type: string, description: Kind of drink., enum: [wine, beer, cocktail, soft]}
          budget: {type: number, description: Most to spend.}
    values:
      dish: dish
      kind: [{value: wine, say: [wine, bottle of wine]}, {value: beer, say: [beer, craft beer]}, {value: cocktail, say: [cocktail]}, {value: soft, say: [soft drink, non-alcoholic drink]}]
      budget: {range: [10, 80], step: 5}
    requests:
      - "(What|Which) (drink|{kind}) goes (with|well with) {dish}{...}?"
      - "{dish} (drink|{kind}) pairing"
      - "(pair|match) a (drink|{kind}) with {dish}{...}"
      - "I'm serving {dish}. What should (I pour|we drink){...}?"
      - "My (host|friend) is making {dish} and I said I'd bring the {kind}. Which one?"
      - "(recommend|suggest|pick) something to drink with {dish}{...}"
      - "red or white{kind=wine} with {dish}?"
      - "I have {budget} to spend on a {kind} (for|to go with) {dish}"
      - "Be my (sommelier|wine waiter){kind=wine}: we're having {dish}"
      - "{dish} is in the works and the glasses are empty, (any suggestions|what would suit it){...}"
      - "I don't drink alcohol{kind=soft}. What (complements|is nice with) {dish}?"
      - "(need|looking for) the right (beverage|{kind}) to serve{...}"
      - "what would you wash {dish} down with{...}"
      - "(drink|{kind}|beverage) (for|with) {dish}[ (under|max) {budget}]"
      - "(I need|I want|I'd like) a (pairing|drink pairing|drink suggestion){...}"
      - "(please|pls) (what|which) {kind} is (good|best|correct) (for|with) {dish}"
      - "(what|which drink) (do you|should I|would one) (drink|serve|open|sip) (with|alongside) {dish}{...}?"
      - "(choose|find|name|propose) a {kind} (to match|that suits|to accompany) {dish}{...}"
      - "{dish}, {kind}[, (budget|up to) {budget}], (which one|what's best|suggestions)"
      - "(is there|know) a (good|nice|decent) (drink|{kind}) (for|to have with) {dish}[ (below|for less than) {budget}]?"
      - "{dish}'s (ideal|perfect|classic) (drink|{kind}) (match|partner|pairing)"
      - "(under|no more than|at most) {budget}, what (drink|{kind}) (works|pairs|fits) with {dish}"
      - "(in-laws are coming|date night|dinner party on {~weekday}) and (it's|I made) {dish}, (drinks|what to pour){...}?"
      - "(best|right) (ale or lager{kind=beer}|mixed drink{kind=cocktail}|alcohol-free option{kind=soft}|vino{kind=wine}) (next to|to go with) {dish}"
      - "(Recommend|Select) a {kind} that would complement {dish}[, at a cost not exceeding {budget}]."
    clauses:
      dish: ["(with|alongside) {dish}", "to (go with|accompany) {dish}", "for a meal of {dish}"]
      kind: ["and make it a {kind}", "ideally a {kind}", "(preferably|maybe) a {kind}", "as long as it's a {kind}"]
      budget: ["for under {budget}", "on a budget of {budget}", "(costing|spending) {budget} at most", "up to {budget}"]
    vague: ["what {kind} should I serve with the meal", "suggest a drink pairing"]
    ask:
      dish: ["What food is it going with?"]
    near_misses: ["book a wine tasting in {~region}", "how many bottles are left in my cellar", "hire a bartender for {~weekday}", "(ship|send) a case of wine to {~first_name}", "(cancel|skip) my beer club box for {~month}"]
    result: {style: light and dry, serve_at_c: 8}
    answers: ["With {dish}, go for something {style}.", "Pick something {style} and serve it at {serve_at_c} degrees."]
    errors: ["No pairing fits that request."]
