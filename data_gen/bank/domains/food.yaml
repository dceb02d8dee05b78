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
    clauses:
      cuisine: ["(serving|doing) {cuisine} food"]
      area: ["(in|around|near) {area}"]
      price: ["at the {price} end", "and keep it {price}"]
      min_rating: ["rated at least {min_rating}", "with {min_rating} stars or more"]
      outdoor_seating: ["with outdoor seating{outdoor_seating=true}", "with no need for outdoor seating{outdoor_seating=false}"]
    near_misses: ["leave a review for {~restaurant_name}", "what did {~restaurant_name} score on its last hygiene inspection", "buy a gift voucher for {~restaurant_name}"]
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
    clauses:
      restaurant: ["at {restaurant}"]
      party_size: ["for {party_size} (people|guests)", "for a party of {party_size}"]
      time: ["at {time}"]
      date: ["for {date}"]
      name: ["under {name}", "in the name of {name}"]
      seating: ["seated {seating}", "preferably {seating}"]
    vague: ["book a table at {restaurant}", "I need a table for {party_size} at {time}"]
    ask:
      restaurant: ["Which restaurant?"]
      party_size: ["How many people?"]
      time: ["What time would you like?"]
    near_misses: ["cancel my table at {~restaurant_name}", "tell {~restaurant_name} we're running late", "how long is the walk-in wait at {~restaurant_name}"]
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
    clauses:
      restaurantName: ["at {restaurantName}"]
      section: ["in the way of {section}", "for just the {section}"]
      diet: ["with only {diet} options"]
    vague: ["show me the menu", "what {section} do they have"]
    ask:
      restaurantName: ["Which restaurant's menu?"]
    near_misses: ["pay my bill at {~restaurant_name}", "how many loyalty stamps do I have at {~restaurant_name}", "call the waiter over"]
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
    clauses:
      restaurant: ["from {restaurant}"]
      items: ["for {items.0.quantity} portions of {items.0.dish}", "and get the {items.0.dish}"]
      fulfilment: ["{fulfilment}"]
      tip: ["with a tip of {tip}", "and tip {tip}"]
      cutlery: ["with cutlery{cutlery=true}", "(without|and skip the) cutlery{cutlery=false}"]
    vague: ["order something from {restaurant}", "get me some {items.0.dish} {fulfilment}"]
    ask:
      restaurant: ["Which restaurant should I order from?"]
      items: ["What would you like to order?"]
    near_misses: ["my {~dish} arrived cold, get me a refund", "cancel my takeaway order {~order_id}", "pause my meal kit subscription"]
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
    clauses:
      order_id: ["for order {order_id}", "under order number {order_id}"]
      restaurant: ["from {restaurant}"]
    near_misses: ["give the courier my gate code", "rate my last food delivery", "change the address on my dinner order to {~street_address}"]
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
    clauses:
      dish: ["for {dish}"]
      servings: ["for {servings} (people|servings)", "to serve {servings}"]
      diet: ["in a {diet} version", "and keep it {diet}"]
      units: ["in {units}", "with amounts in {units}"]
    vague: ["find me the recipe for that dish", "how do I cook it for {servings} people"]
    ask:
      dish: ["Which dish do you want to make?"]
    near_misses: ["preheat the oven for the {~dish}", "sign me up for a {~cuisine} cooking class", "print my saved recipes"]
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
    clauses:
      ingredients: ["(using|with) {ingredients}"]
      max_minutes: ["in {max_minutes} minutes or less", "within half an hour{max_minutes=30}"]
      meal: ["for {meal}"]
    vague: ["what can I make with what's in my fridge", "I need to use up my leftovers for {meal}"]
    ask:
      ingredients: ["Which ingredients do you have?"]
    near_misses: ["what's about to expire in my smart fridge", "add {~ingredient} to my pantry inventory", "has there been a recall on {~ingredient}"]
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
    clauses:
      food: ["(in|for) {food}"]
      portion: ["per {portion.amount} {portion.unit}", "for a portion of {portion.amount} {portion.unit}"]
      nutrient: ["and just give the {nutrient} figure"]
    vague: ["how many calories is that", "look up the nutrition facts for what I just ate"]
    ask:
      food: ["Which food should I look up?"]
    near_misses: ["log {~dish} in my food diary", "how many calories have I eaten today", "book me a session with a dietitian"]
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
    clauses:
      ingredient: ["for {ingredient}"]
      used_in: ["in {used_in}", "when making {used_in}"]
      free_from: ["(without|with no) {free_from}"]
    vague: ["I'm missing an ingredient for {used_in}, what can I use instead", "I need a substitute with no {free_from}"]
    ask:
      ingredient: ["Which ingredient do you need to replace?"]
    near_misses: ["which supermarket has {~ingredient} on offer", "set a timer for the {~dish}", "what does the meat thermometer read"]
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
    clauses:
      dish: ["(with|alongside) {dish}"]
      kind: ["and make it a {kind}", "ideally a {kind}"]
      budget: ["for under {budget}", "on a budget of {budget}"]
    vague: ["what {kind} should I serve with the meal", "suggest a drink pairing"]
    ask:
      dish: ["What food is it going with?"]
    near_misses: ["book a wine tasting in {~region}", "how many bottles are left in my cellar", "hire a bartender for {~weekday}"]
    result: {style: light and dry, serve_at_c: 8}
    answers: ["With {dish}, go for something {style}.", "Pick something {style} and serve it at {serve_at_c} degrees."]
    errors: ["No pairing fits that request."]
