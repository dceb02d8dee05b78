phrasebooks:
  - tool:
      name: rescale_for_servings
      description: Scales an ingredient amount when a recipe must feed a different number of people.
      parameters:
        type: object
        required: [grams, original_servings, wanted_servings]
        properties:
          grams: {type: number, description: Amount in the written recipe in grams.}
          original_servings: {type: integer, description: How many the recipe serves as written.}
          wanted_servings: {type: integer, description: How many you intend to serve.}
    values:
      grams: {range: [25, 900], step: 5, values: [7.5, 12.5]}
      original_servings: {range: [2, 12]}
      wanted_servings: {range: [2, 40]}
    requests:
      - "A recipe for {original_servings} calls for {grams} g of {~ingredient}. How much do I need for {wanted_servings}?"
      - "I am cooking for {wanted_servings} people, but the recipe serves {original_servings}. What should {grams} grams become?"
      - "(Scale|Adjust) {grams} g from {original_servings} servings to {wanted_servings} servings."
      - "Could you rescale an ingredient for me{...}?"
      - "Page 84 lists {grams} grams of rice for {original_servings} portions. Please convert that to {wanted_servings} portions."
      - "To feed {wanted_servings}, how should I change the {grams} g that is meant for {original_servings}?"
      - "What does {grams} g of butter turn into{...}?"
      - "{grams}g serves {original_servings}, need {wanted_servings}"
      - "headcount changed, redo the amount{...}"
      - "just me tonight{wanted_servings=1} and the recipe for {original_servings} says {grams} g pasta, how much"
      - "recipe maths{...}"
      - "now {wanted_servings} guests instead of {original_servings}, had {grams} grams down, new amount?"
    clauses:
      grams: ["when the recipe says {grams} g"]
      original_servings: ["if it was written for {original_servings}"]
      wanted_servings: ["to feed {wanted_servings}"]
    vague: ["Scale {grams} g up for {wanted_servings} people."]
    ask:
      grams: ["How many grams does the recipe call for?"]
      original_servings: ["How many does the recipe serve?"]
      wanted_servings: ["How many are you serving?"]
    near_misses: ["How many grams are in 3 cups of oats?", "Why do spices not scale evenly in big batches?", "Hire a caterer for 45 guests.", "How do I calibrate my kitchen scale?"]
    result: {scaled_grams: 375}
    answers: ["Use {scaled_grams} g for {wanted_servings}."]
    errors: ["Servings must be positive."]
  - tool:
      name: rescale_for_tin
      description: Gives the factor by which to multiply a cake recipe for a different size of tin.
      parameters:
        type: object
        required: [recipe_tin_cm, my_tin_cm]
        properties:
          recipe_tin_cm: {type: number, description: Width of the round tin that the recipe specifies.}
          my_tin_cm: {type: number, description: Width of the tin you will use in centimetres.}
          my_tin_shape: {type: string, enum: [round, square, ring], description: Shape of your tin. Defaults to round.}
    values:
      recipe_tin_cm: {range: [15, 30]}
      my_tin_cm: {range: [12, 34], values: [17.5, 22.5]}
      my_tin_shape: [{value: round, say: [round, circular]}, {value: square, say: [square]}, {value: ring, say: [ring, bundt]}]
    requests:
      - "The recipe is for a tin of {recipe_tin_cm} cm, but mine is {my_tin_cm} cm[ and {my_tin_shape}]. By how much should I scale it?"
      - "I only own a {my_tin_shape} pan measuring {my_tin_cm} cm. How do I adapt a cake written for {recipe_tin_cm} cm?"
      - "Convert a sponge recipe from {recipe_tin_cm} cm to {my_tin_cm} cm."
      - "What multiplier does my cake batter need{...}?"
      - "This 4-egg cheesecake is meant to be {recipe_tin_cm} cm across. What factor would make it {my_tin_cm} cm?"
      - "Please adjust the quantities for a different baking tin{...}."
      - "If I bake in {my_tin_cm} centimetres rather than the stated {recipe_tin_cm}, how much more or less batter is required?"
      - "tin swap {recipe_tin_cm}cm to {my_tin_cm}cm[ {my_tin_shape}]"
      - "wrong size pan again, fix the recipe{...}"
      - "have {my_tin_cm} cm tin, book wants {recipe_tin_cm}, times what?"
      - "cake pan scaling{...}"
      - "borrowed {~first_name}'s {my_tin_cm} cm tin for a {recipe_tin_cm} cm recipe, what do I multiply by"
    clauses:
      recipe_tin_cm: ["if the recipe's tin is {recipe_tin_cm} cm"]
      my_tin_cm: ["when my own tin measures {my_tin_cm} cm"]
      my_tin_shape: ["given that my tin is {my_tin_shape}"]
    vague: ["Adapt this cake for my {my_tin_cm} cm tin."]
    ask:
      recipe_tin_cm: ["What size of tin does the recipe use?"]
      my_tin_cm: ["How wide is your tin?"]
    near_misses: ["Why did my cake sink in the middle?", "Order a 23 cm springform tin.", "How do I line a loaf tin?", "How should I change a cake recipe at 2,000 metres altitude?"]
    result: {factor: 1.32}
    answers: ["Multiply the quantities by {factor}."]
    errors: ["That tin size is out of range."]
  - tool:
      name: bakery.dough_formula
      description: "Turns baker's percentages into weights of water, salt and starter for a bread dough."
      parameters:
        type: object
        required: [flour_g, hydration]
        properties:
          flour_g: {type: integer, description: Total flour in grams.}
          hydration: {type: number, description: "Water as a fraction of the flour, so 70% is 0.7."}
          salt_g: {type: number, description: Fixed weight of salt in grams.}
          sourdough: {type: boolean, description: True for a starter and false for commercial yeast.}
    values:
      flour_g: {values: [{value: 1000, say: [1 kg, a kilo]}, {value: 500, say: [500 g, half a kilo]}, {value: 1500, say: [1.5 kg]}, {value: 2000, say: [2 kg, two kilos]}, {value: 350, say: [350 g]}, {value: 400, say: [400 grams]}, {value: 450, say: [450g]}, {value: 600, say: [600 grams]}, {value: 750, say: [750 g]}, {value: 800, say: [800g]}, {value: 1200, say: [1.2 kg]}, {value: 900, say: [900 grams]}]}
      hydration: [{value: 0.55, say: ["55%"]}, {value: 0.58, say: ["58%"]}, {value: 0.6, say: ["60%", sixty percent]}, {value: 0.62, say: ["62%"]}, {value: 0.65, say: [65 percent]}, {value: 0.68, say: ["68%"]}, {value: 0.7, say: ["70%"]}, {value: 0.72, say: [72 percent]}, {value: 0.75, say: ["75%"]}, {value: 0.78, say: ["78%"]}, {value: 0.8, say: ["80%"]}, {value: 0.85, say: ["85%"]}]
      salt_g: {range: [7, 24], step: 0.5}
    requests:
      - "How much water do I need for {flour_g} of flour at {hydration} hydration?"
      - "Work out a sourdough{sourdough=true} formula at {hydration} hydration with {flour_g} of flour."
      - "I am baking for 6 on {~weekday}. Could you give me the dough weights{...}?"
      - "With {salt_g} g of salt and {flour_g} of flour, what else goes into a dough of {hydration} hydration?"
      - "Please calculate the baker's formula{...}."
      - "My focaccia should be {hydration} water relative to flour. What do I weigh out for {flour_g} of flour[, using instant yeast{sourdough=false}]?"
      - "There is {flour_g} of bread flour left in the bag. What quantities would make a loaf{...}?"
      - "dough {flour_g} flour {hydration} hydration[ salt {salt_g}g]"
      - "wanna try {hydration} hydration, got {flour_g} flour, give me numbers"
      - "pizza dough weights{...}"
      - "bread math pls: flour {flour_g}, water {hydration}"
      - "starter's finally alive{sourdough=true}! what do I mix{...}"
    clauses:
      flour_g: ["for {flour_g} of flour"]
      hydration: ["at {hydration} hydration"]
      salt_g: ["with {salt_g} g of salt"]
      sourdough: ["raised with a starter{sourdough=true}", "using dried yeast{sourdough=false}"]
    vague: ["Give me dough weights at {hydration} hydration."]
    ask:
      flour_g: ["How much flour are you using?"]
      hydration: ["What hydration do you want?"]
    near_misses: ["Why does my starter smell of acetone?", "How long should dough prove at 19 degrees?", "Where can I buy rye flour in {~city}?", "Show me how to shape a baguette."]
    result: {water_g: 420}
    answers: ["Mix in {water_g} g of water."]
    errors: ["The hydration is outside the workable range."]
  - tool:
      name: getRoastingTime
      description: Estimates the oven time for a joint of meat from its weight.
      parameters:
        type: object
        required: [cut, weight_kg]
        properties:
          cut: {type: string, description: "The joint or bird, such as leg of lamb."}
          weight_kg: {type: number, description: Raw weight in kilograms.}
          oven_c: {type: integer, description: Oven temperature in Celsius. Defaults to 180.}
          bone_in: {type: boolean, description: Whether the meat is still on the bone.}
    values:
      cut: [leg of lamb, pork shoulder, turkey crown, rib of beef, chicken, duck, gammon, pork loin, venison haunch, goose, lamb shoulder, sirloin]
      weight_kg: {range: [1.0, 5.5], step: 0.1}
      oven_c: {range: [150, 230], step: 5}
    requests:
      - "How long should I roast {weight_kg} kg of {cut}[ at {oven_c} °C]?"
      - "We have 9 people coming, and the {cut} weighs {weight_kg} kilograms. How long does it need in the oven?"
      - "(Estimate|Calculate) the roasting time{...}."
      - "At {oven_c} degrees Celsius, what is the cooking time for a boneless{bone_in=false} {cut} of {weight_kg} kg?"
      - "The butcher's label reads '{cut}', {weight_kg} kg[, bone in{bone_in=true}]. How many minutes should it roast?"
      - "Could you tell me the oven time for my {cut}{...}?"
      - "Please time a roast weighing {weight_kg} kilos{...}."
      - "{cut} {weight_kg}kg roast time[ {oven_c}C]"
      - "first ever roast, don't let me ruin this {cut}. it's {weight_kg} kilos, how long"
      - "how long in the oven{...}"
      - "oven's at {oven_c}, {weight_kg} kg {cut} going in, minutes?"
      - "{weight_kg} kilo {cut}[ on the bone{bone_in=true}], roast for how long"
    clauses:
      cut: ["for the {cut}"]
      weight_kg: ["at a weight of {weight_kg} kg"]
      oven_c: ["at {oven_c} °C"]
      bone_in: ["with the bone in{bone_in=true}", "with the bone removed{bone_in=false}"]
    vague: ["How long do I roast the {cut}?"]
    ask:
      cut: ["What are you roasting?"]
      weight_kg: ["How much does it weigh?"]
    near_misses: ["How long does a 5 kg turkey take to defrost?", "What is the secret of good crackling?", "Preheat my oven to 200 degrees.", "How do I carve a duck?"]
    result: {minutes: 105}
    answers: ["Roast the {cut} for about {minutes} minutes, then check it with a thermometer."]
    errors: ["That cut is not recognised."]
  - tool:
      name: nutrition.daily_energy_need
      description: Estimate how many calories an adult burns in a day from body measurements.
      parameters:
        type: object
        required: [weight_kg, height_cm, age]
        properties:
          weight_kg: {type: number, description: Body weight in kilograms.}
          height_cm: {type: integer, description: Standing height in centimetres.}
          age: {type: integer, description: Age in whole years.}
          activity: {type: string, enum: [sedentary, light, moderate, high], description: Usual level of physical activity.}
    values:
      weight_kg: {range: [50, 120], step: 0.5}
      height_cm: {range: [150, 200]}
      age: {range: [19, 80]}
      activity: [{value: sedentary, say: [sedentary, mostly desk-bound]}, {value: light, say: [lightly active]}, {value: moderate, say: [moderately active, fairly active]}, {value: high, say: [very active, highly active]}]
    requests:
      - "I am {age} years old, {height_cm} cm tall and {weight_kg} kg. How many calories do I need each day?"
      - "(Estimate|Calculate) my maintenance calories{...}."
      - "What is the daily energy requirement of a [{activity} ]person who weighs {weight_kg} kg, stands {height_cm} cm and is {age}?"
      - "An app told me to eat 1,600 kcal, which seems off. What do I really burn at {height_cm} cm, {weight_kg} kg and {age} years of age?"
      - "My client is {activity} and aged {age}. Please work out the daily energy expenditure{...}."
      - "How much should someone of {weight_kg} kilograms eat to hold a steady weight{...}?"
      - "Given a height of {height_cm} cm, an age of {age} and a mass of {weight_kg} kg, determine the total calories used per day."
      - "tdee {weight_kg}kg {height_cm}cm {age}y[ {activity}]"
      - "just turned {age}, {weight_kg} kilos, {height_cm} tall, what's my maintenance"
      - "daily calorie needs{...}"
      - "I sit all day{activity=sedentary}, how many cals do I burn? {height_cm} cm, {age} yrs, {weight_kg} kg"
      - "no clue how much fuel my body uses a day, work it out{...}"
    clauses:
      weight_kg: ["at {weight_kg} kg"]
      height_cm: ["with a height of {height_cm} cm"]
      age: ["at age {age}"]
      activity: ["for a {activity} lifestyle"]
    vague: ["How many calories a day do I need at {weight_kg} kg?"]
    ask:
      weight_kg: ["What is the body weight?"]
      height_cm: ["What is the height?"]
      age: ["What is the age?"]
    near_misses: ["What is my body fat percentage with an 86 cm waist?", "Does metabolism really slow after 40?", "Book me a dietitian in {~city}.", "How much vitamin D does an adult need?"]
    result: {kcal_per_day: 2280}
    answers: ["That comes to about {kcal_per_day} kcal a day."]
    errors: ["The measurements are outside the formula's range."]
  - tool:
      name: nutrition.split_macros
      description: "Divides a daily calorie budget into grams of protein, fat and carbohydrate."
      parameters:
        type: object
        required: [calories, protein_pct, fat_pct]
        properties:
          calories: {type: integer, description: Daily energy budget in kcal.}
          protein_pct: {type: integer, description: "Percentage of energy from protein, e.g. 30."}
          fat_pct: {type: integer, description: Percentage of energy from fat. Carbohydrate takes the rest.}
          meals: {type: integer, description: Number of meals over which to spread the totals.}
    values:
      calories: {range: [1500, 3600], step: 50}
      protein_pct: {range: [15, 40]}
      fat_pct: {range: [20, 50]}
      meals: {range: [2, 6]}
    requests:
      - "Split {calories} calories into macros with {protein_pct}% protein and {fat_pct}% fat[ over {meals} meals]."
      - "My coach wants {fat_pct} percent fat and {protein_pct} percent protein. What is that in grams on {calories} kcal?"
      - "Could you convert my macro targets to grams{...}?"
      - "This is week 5 of my plan. How many grams of carbohydrate remain from {calories} kcal after {protein_pct}% protein and {fat_pct}% fat?"
      - "I eat {meals} times a day. Please give me the macros for each meal{...}."
      - "With protein at {protein_pct}% and fat at {fat_pct}%, how does a budget of {calories} calories break down?"
      - "What are the gram targets for a diet of {calories} kcal{...}?"
      - "macros {calories} kcal P{protein_pct} F{fat_pct}"
      - "fat {fat_pct}%, protein {protein_pct}%, rest carbs, {calories} cals. grams?"
      - "do my macros{...}"
      - "percentages mean nothing to me, what's {protein_pct}% protein {fat_pct}% fat of {calories} cal in grams"
      - "{calories} a day[, {meals} meals], {fat_pct} pct fat, {protein_pct} pct protein, break it down"
    clauses:
      calories: ["on {calories} kcal a day"]
      protein_pct: ["with {protein_pct}% from protein"]
      fat_pct: ["with fat at {fat_pct}%"]
      meals: ["across {meals} meals"]
    vague: ["Split {calories} calories into macros."]
    ask:
      calories: ["What is the daily calorie budget?"]
      protein_pct: ["What percentage should be protein?"]
      fat_pct: ["What percentage should be fat?"]
    near_misses: ["Is whey better than pea protein?", "How much fibre is in 100 g of lentils?", "What makes a fat saturated?", "Reorder 2 tubs of protein powder."]
    result: {protein_g: 150, fat_g: 70, carbs_g: 230}
    answers: ["Aim for {protein_g} g of protein, {fat_g} g of fat and {carbs_g} g of carbohydrate."]
    errors: ["The percentages add up to more than 100."]
  - tool:
      name: food_diary_add
      description: Adds something the user has eaten to today's food diary.
      parameters:
        type: object
        required: [food, meal]
        properties:
          food: {type: string, description: Name of the dish or food.}
          meal: {type: string, enum: [breakfast, lunch, dinner, snack], description: Diary section for the entry.}
          portion:
            type: object
            description: How much was eaten.
            required: [amount, unit]
            properties:
              amount: {type: number, description: Size of the portion.}
              unit: {type: string, enum: [g, oz], description: Unit in which the amount is given.}
    values:
      food: dish
      meal: [{value: breakfast, say: [breakfast, my morning meal]}, {value: lunch, say: [lunch, my midday meal]}, {value: dinner, say: [dinner, supper]}, {value: snack, say: [a snack]}]
      portion.amount: {range: [6, 60], step: 2}
      portion.unit: [{value: g, say: [grams, g]}, {value: oz, say: [ounces, oz]}]
    requests:
      - "(Log|Record) {food} for {meal} in my food diary."
      - "I ate {portion.amount} {portion.unit} of {food} for {meal}. Please add it to my diary."
      - "Could you enter '{food}' in today's food log{...}?"
      - "For {meal}, I had {food} with 2 colleagues. Would you track that?"
      - "Please add an entry to my eating record{...}."
      - "My dietitian wants everything written down. Put {food} down as {meal}[, {portion.amount} {portion.unit}]."
      - "Can you note that I nibbled on {food} between meals{meal=snack}?"
      - "{meal}: {food}[ {portion.amount} {portion.unit}], log it"
      - "confession time, had {food} for {meal}. in the diary it goes"
      - "track {food}{...}"
      - "keep my 40 day logging streak alive, {food} for {meal}"
      - "food diary += {food}{...}"
    clauses:
      food: ["showing that I ate {food}"]
      meal: ["as {meal}"]
      portion: ["with a portion of {portion.amount} {portion.unit}"]
    vague: ["Log {meal} in my food diary."]
    ask:
      food: ["What did you eat?"]
      meal: ["Which meal was it?"]
    near_misses: ["Delete yesterday's lunch from my diary.", "Export my last 30 days of meals.", "Is skipping breakfast bad for me?", "What did I eat on {~weekday}?"]
    result: {kcal_today: 1340}
    answers: ["I logged {food}. You are at {kcal_today} kcal today."]
    errors: ["Today's diary is locked."]
  - tool:
      name: screen_product_allergens
      description: Checks a packaged food's label for the allergens that you specify.
      parameters:
        type: object
        required: [barcode, allergens]
        properties:
          barcode: {type: string, description: The 13 digits under the barcode.}
          allergens: {type: array, items: {type: string}, description: Allergens to look for.}
          include_traces: {type: boolean, description: Also flag may-contain warnings.}
    values:
      barcode: {regex: "[3-8][0-9]{12}"}
      allergens: [peanuts, sesame, gluten, milk, eggs, soy, mustard, celery, shellfish, lupin, tree nuts, sulphites, fish]
    requests:
      - "Does the product with barcode {barcode} contain {allergens}?"
      - "My 5-year-old reacts to {allergens}. Please check item {barcode}[, including trace warnings{include_traces=true}]."
      - "Screen '{barcode}' for {allergens}."
      - "Could you check this packet's label for allergens{...}?"
      - "A guest has to avoid {allergens}. Is this sauce suitable{...}?"
      - "Ignoring may-contain notices{include_traces=false}, does the label of {barcode} list {allergens}?"
      - "The print on these biscuits is too small to read. Would you look up {barcode}{...}?"
      - "{barcode} any {allergens}?"
      - "in the shop, can't have {allergens}, is {barcode} ok"
      - "allergen scan{...}"
      - "even a trace{include_traces=true} of {allergens} is a problem, check {barcode}"
      - "is EAN {barcode} free of {allergens}"
    clauses:
      barcode: ["using barcode {barcode}"]
      allergens: ["looking for {allergens}"]
      include_traces: ["counting traces too{include_traces=true}", "ignoring trace warnings{include_traces=false}"]
    vague: ["Does this cereal contain {allergens}?"]
    ask:
      barcode: ["What is the barcode?"]
      allergens: ["Which allergens should I look for?"]
    near_misses: ["How does an intolerance differ from an allergy?", "Book a skin prick test for {~weekday}.", "Has batch 4471 of my hummus been recalled?", "Do children outgrow egg allergies?"]
    result: {flagged: 0, label_date: "{~iso_date}"}
    answers: ["The label on file from {label_date} shows {flagged} of those allergens. Check the packet in case it has changed."]
    errors: ["That barcode is not in the database."]
  - tool:
      name: pantry.keeps_for
      description: Says how long a food stays good in a given kind of storage.
      parameters:
        type: object
        required: [food, storage]
        properties:
          food: {type: string, description: The food being stored.}
          storage: {type: string, enum: [fridge, freezer, cupboard], description: Where it is kept.}
          opened: {type: boolean, description: Whether the packaging has been opened.}
    values:
      food: [pesto, cooked rice, smoked salmon, hummus, tofu, coconut milk, tomato paste, bacon, puff pastry, miso, chicken stock, maple syrup, feta, tahini]
      storage: [{value: fridge, say: [fridge, refrigerator]}, {value: freezer, say: [freezer, deep freeze]}, {value: cupboard, say: [cupboard, pantry]}]
    requests:
      - "How long does [opened{opened=true} ]{food} keep in the {storage}?"
      - "I bought 4 packs of {food} on offer. How long will they last in the {storage}[ if they stay sealed{opened=false}]?"
      - "What is the shelf life of {food}{...}?"
      - "If I freeze{storage=freezer} {food} today, how soon must I use it?"
      - "Please look up the safe storage time{...}."
      - "I am clearing out the {storage}. For how long is '{food}' supposed to stay good there?"
      - "Could you tell me how many days {food} lasts when refrigerated{storage=fridge}?"
      - "{food} {storage} how long[, unopened{opened=false}]"
      - "found {food} at the back of the {storage}, how long's it meant to last"
      - "when does {food} go off{...}"
      - "already broke the seal{opened=true} on the {food}, how long have I got{...}"
      - "{storage} life for {food}?"
    clauses:
      food: ["for {food}"]
      storage: ["in the {storage}"]
      opened: ["once opened{opened=true}", "while still sealed{opened=false}"]
    vague: ["How long will this keep in the {storage}?"]
    ask:
      food: ["Which food is it?"]
      storage: ["Where are you storing it?"]
    near_misses: ["Set my fridge to 3 degrees.", "What causes freezer burn?", "How many tins of beans do I have left?", "How do I sterilise jam jars?"]
    result: {days: 5}
    answers: ["Stored that way, {food} keeps for about {days} days."]
    errors: ["There is no guidance for that food."]
  - tool:
      name: mix_pickling_brine
      description: Calculates the salt needed for a fermenting brine of a chosen strength.
      parameters:
        type: object
        required: [water_litres, salinity_percent]
        properties:
          water_litres: {type: number, description: Volume of water in litres.}
          salinity_percent: {type: number, description: "Strength of the brine as a percentage, such as 3.5."}
          vegetable_g: {type: integer, description: Grams of vegetables to count in the total weight.}
    values:
      water_litres: {range: [0.5, 8], step: 0.25}
      salinity_percent: {range: [2, 10], step: 0.5}
      vegetable_g: {range: [200, 2500], step: 50}
    requests:
      - "How much salt makes a brine of {salinity_percent}% from {water_litres} litres of water?"
      - "I have {vegetable_g} g of cucumbers and {water_litres} L of water. How much salt brings it all to {salinity_percent} percent?"
      - "(Calculate|Work out) the salt for my pickles{...}."
      - "These will ferment for 10 days in {water_litres} liters of water. What weight of salt gives {salinity_percent}% salinity?"
      - "To reach a strength of {salinity_percent}%, how many grams of salt should I dissolve{...}?"
      - "My crock takes {water_litres} litres of water. Could you give me the brine quantities{...}?"
      - "Please prepare the figures for a brine at {salinity_percent} percent, using {water_litres} litres[ and {vegetable_g} grams of carrots]."
      - "brine {salinity_percent}% {water_litres}L[ veg {vegetable_g}g]"
      - "last batch went mushy, want {salinity_percent}% this time in {water_litres} litres. salt?"
      - "salt for a ferment{...}"
      - "half a litre{water_litres=0.5} of water, {salinity_percent} percent brine, how much salt"
      - "{water_litres} l water to {salinity_percent} pct salty for pickling"
    clauses:
      water_litres: ["in {water_litres} litres of water"]
      salinity_percent: ["at {salinity_percent}% salinity"]
      vegetable_g: ["counting {vegetable_g} g of vegetables"]
    vague: ["How much salt for a brine of {salinity_percent}%?"]
    ask:
      water_litres: ["How much water are you using?"]
      salinity_percent: ["How strong should the brine be?"]
    near_misses: ["What is the white film on my sauerkraut?", "How much sugar do I need for 2 kg of jam?", "Why did my pickled garlic turn blue?", "Order 6 preserving jars."]
    result: {salt_g: 70}
    answers: ["Dissolve {salt_g} g of salt."]
    errors: ["That much salt will not dissolve."]
