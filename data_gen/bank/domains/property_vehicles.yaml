phrasebooks:
  - tool:
      name: search_homes_for_sale
      description: Search property listed for sale.
      parameters:
        type: object
        required: [city]
        properties:
          city: {type: string, description: Where to search.}
          home_type: {type: string, enum: [house, condo, townhouse, land], description: Kind of property.}
          min_bedrooms: {type: integer, minimum: 1, description: Fewest bedrooms.}
          max_price: {type: integer, description: Highest asking price.}
          features: {type: array, items: {type: string}, description: Features it must have.}
          sort: {type: string, enum: [newest, price_low, largest], description: Order of results.}
    values:
      city: city
      home_type: [{value: house, say: [houses, detached houses]}, {value: condo, say: [condos, condominiums]}, {value: townhouse, say: [townhouses, townhomes]}, {value: land, say: [building plots, vacant lots]}]
      min_bedrooms: {range: [2, 6]}
      max_price: {range: [150000, 950000], step: 25000, values: [{value: 300000, say: [300k]}, {value: 450000, say: [450k]}, {value: 500000, say: [half a million, 500k]}, {value: 1200000, say: [1.2 million]}]}
      features: [parking, garden, pool, garage, fireplace, basement, solar panels, sea view, central air]
      sort: [{value: newest, say: [newest, most recent]}, {value: price_low, say: [cheapest, lowest priced]}, {value: largest, say: [largest, biggest]}]
    requests:
      - "{home_type} for sale {city}"
      - "(find|show me|search for) ({home_type}|properties) for sale{...}"
      - "What's on the market in {city}{...}?"
      - "We're (hoping|ready) to buy in {city}[ and need at least {min_bedrooms} bedrooms]"
      - "What can I buy in {city} for {max_price} or less?"
      - "{city} real estate listings for buyers{...}"
      - "The bank approved us up to {max_price}, so let's see {home_type}{...}"
      - "Are there any {home_type} to buy{...}?"
      - "I'm done with renting. Help me find a place to (buy|own){...}"
      - "{min_bedrooms}+ bed, {city}, to buy[, max {max_price}]"
      - "(list|pull up) the {sort} properties for sale{...}"
      - "Must-haves are {features}. Anything like that being sold in {city}?"
      - "My parents want to purchase a condo{home_type=condo}{...}"
      - "Is anyone selling {home_type} around {city}{...}?"
      - "browse for-sale listings{...}"
      - "With another baby coming we need to buy a house{home_type=house} with {min_bedrooms} bedrooms or more{...}"
      - "(homes|property|real estate) (for sale|to buy) [in ]{city}[ under {max_price}][ with {features}]"
      - "(I want|I'd like|I'm looking|We want) to (buy|purchase) (a home|a property|a place){...}"
      - "{city} {home_type} (for sale|to buy|on the market)[, {min_bedrooms}+ bedrooms][, {sort} first]"
      - "(look for|get me|list|look up) [the {sort} ]{home_type} (on sale|for sale|to purchase){...}"
      - "(which|what) (homes|properties) are (for sale|listed for sale|up for sale) (in|around) {city}[ with {min_bedrooms} or more bedrooms]?"
      - "I (search|want buy|am searching) (home|property) for (buy|buying) in {city}[ maximum {max_price}]"
      - "(budget|max|up to) {max_price}[,] (buying|purchase) in {city}[, needs {features}]"
      - "(do you have|is there|got) anything for sale (in|near) {city} with (at least|a minimum of) {min_bedrooms} (beds|bedrooms){...}?"
      - "(home|property) (hunting|shopping) in {city}[,] (we're buying|to buy)[, {home_type} only][, {sort} first]"
      - "Please (identify|search for) {home_type} offered for sale in {city}[ with no fewer than {min_bedrooms} bedrooms][ at an asking price not exceeding {max_price}]."
      - "(help me|can you help us) (buy|find and buy|shop for) (a first home|a family home|some property){...}"
      - "{city}'s {sort} (homes|properties|listings) for sale[ that have {features}]"
    clauses:
      city: ["(in|around) {city}", "located in {city}", "in the {city} area"]
      home_type: ["limited to {home_type}", "just {home_type}", "among {home_type}"]
      min_bedrooms: ["with at least {min_bedrooms} bedrooms", "with {min_bedrooms} bedrooms or more", "{min_bedrooms} beds minimum"]
      max_price: ["(under|for up to) {max_price}", "priced below {max_price}", "on a budget of {max_price}"]
      features: ["featuring {features}"]
      sort: ["with the {sort} first", "sorted by {sort}", "starting from the {sort}"]
    vague: ["show me {home_type} for sale", "I want to buy a place under {max_price}"]
    ask:
      city: ["Where do you want to buy?"]
    near_misses: ["put my house on the market", "what are mortgage rates today", "how good are the schools in {~neighborhood}", "(find|recommend) me (an estate agent|a conveyancer) in {~city}", "(get|order) a (home inspection|survey) for {~street_address}"]
    result: {matches: "{~count}", top_listing_id: "{~opaque_id}", top_address: "{~street_address}"}
    answers: ["There are {matches} listings in {city}; the top one is {top_address}.", "I found {matches}. Start with {top_address}."]
    errors: ["No listings match those filters."]

  - tool:
      name: search_rental_listings
      description: Search homes available for long-term rent.
      parameters:
        type: object
        required: [area]
        properties:
          area: {type: string, description: Town or district.}
          bedrooms: {type: integer, minimum: 0, description: Number of bedrooms. 0 is a studio.}
          max_rent: {type: integer, description: Highest monthly rent.}
          pets_allowed: {type: boolean, description: Must allow pets.}
          furnished: {type: boolean, description: Furnished or unfurnished.}
          move_in: {type: string, format: date, description: Move-in date.}
    values:
      area: city
      bedrooms: {range: [1, 5]}
      max_rent: {range: [600, 4500], step: 50}
      move_in: iso_date
    requests:
      - "[{bedrooms} bed ]rentals {area}[ under {max_rent}]"
      - "(find|look for) (an apartment|a flat|a place) to rent{...}"
      - "What's (for rent|to let) in {area}{...}?"
      - "My lease is ending and I need a new rental by {move_in}{...}"
      - "studio{bedrooms=0} for rent{...}"
      - "{area}, renting, {max_rent} a month tops. What's out there?"
      - "Me and my {~dog_breed}{pets_allowed=true} need somewhere to rent{...}"
      - "(Are there|Got) any (furnished{furnished=true}|unfurnished{furnished=false}) rentals{...}?"
      - "I start a job in {area} and have to lease a place{...}"
      - "(show|list) {bedrooms}-bedroom apartments for rent{...}"
      - "Can I rent anything in {area} for {max_rent} a month or less?"
      - "apartment hunting, long-term rental{...}"
      - "Our landlord is selling up. See what we could rent{...}."
      - "From {move_in} I'll need a rented home in {area}"
      - "pet friendly{pets_allowed=true} lets near {area}"
      - "Not looking to buy, only to rent{...}"
      - "(apartments|flats|homes|places) (for rent|to rent|to let) [in ]{area}[ max {max_rent}][ {bedrooms} bed]"
      - "(I want|I'd like|I need|I'm looking) to (rent|lease) (an apartment|a flat|a home|somewhere){...}"
      - "{area} (rentals|apartments to rent|lettings)[, (furnished{furnished=true}|unfurnished{furnished=false})][, pets ok{pets_allowed=true}]"
      - "(search|get me|look up|pull up) (rental listings|places for lease|long-term rentals){...}"
      - "{bedrooms}[ ](br|bed|bedroom) (for rent|to rent|rental) {area}[ from {move_in}]"
      - "I (search|am searching|need) (flat|apartment|house) for rent in {area}[ not more than {max_rent}]"
      - "(is there|do you have|can you find) (anything|a flat|an apartment) (for rent|to lease) (in|around) {area} that (takes|allows) (cats|dogs|pets){pets_allowed=true}{...}?"
      - "(moving|relocating) to {area} on {move_in}[,] (need|looking for) a [furnished{furnished=true} ](rental|place to rent)"
      - "where (can|could) I rent (in|near) {area}[ for (under|less than) {max_rent}[ a month| monthly]]?"
      - "{max_rent} (per month|a month|monthly) (max|at most)[,] [{bedrooms} bedroom ](rental|flat to rent|apartment) in {area}"
      - "Please (find|identify) [{bedrooms}-bedroom ]properties available for long-term rent in {area}[, with a monthly rent of no more than {max_rent}][, for occupancy from {move_in}]."
      - "(any|show|list) (studios|studio flats|studio apartments){bedrooms=0} (to rent|for lease|to let){...}"
    clauses:
      area: ["(in|near) {area}", "around {area}", "somewhere in {area}"]
      bedrooms: ["with {bedrooms} bed", "that's a {bedrooms} bedroom", "in a {bedrooms}-bed size"]
      max_rent: ["for under {max_rent} a month", "with rent up to {max_rent}", "at {max_rent} a month or less", "costing no more than {max_rent} monthly"]
      pets_allowed: ["where pets are allowed{pets_allowed=true}"]
      furnished: ["fully furnished{furnished=true}", "unfurnished{furnished=false}"]
      move_in: ["available from {move_in}", "to move into on {move_in}", "starting {move_in}"]
    vague: ["find me an apartment to rent[ under {max_rent}]", "I need a {bedrooms} bed rental"]
    ask:
      area: ["Where would you like to rent?"]
    near_misses: ["pay this month's rent", "tell my landlord the boiler is broken", "find me a roommate in {~city}", "(renew|extend) my lease[ for another year]", "(get|ask for) my (security deposit|deposit) back from the landlord"]
    result: {matches: "{~count}", listing_id: "{~opaque_id}", address: "{~street_address}"}
    answers: ["{matches} rentals match in {area}, led by {address}.", "The best of {matches} matches is at {address}."]
    errors: ["Nothing is available in that area."]

  - tool:
      name: realty.scheduleViewing
      description: Arrange to view a listed property.
      parameters:
        type: object
        required: [address, day]
        properties:
          address: {type: string, description: Address of the property.}
          day: {type: string, description: Day in the user's words.}
          time: {type: string, description: Time in the user's words.}
          virtual: {type: boolean, description: View by video.}
          contact:
            type: object
            description: Whom the agent should contact.
            required: [name, phone]
            properties:
              name: {type: string, description: Contact name.}
              phone: {type: string, description: Contact number.}
    values:
      address: street_address
      day: spoken_date
      time: spoken_time
      contact.name: person_name
      contact.phone: phone_number
    requests:
      - "(book|arrange|schedule) a (viewing|showing){...}"
      - "viewing {address} {day}[ {time}]"
      - "(Can|Could) we (look around|tour) {address}{...}?"
      - "{address} looks perfect. I want to see it{...}."
      - "I'm free {day}, so set up a walkthrough of {address}{...}"
      - "I'm abroad, so it'll have to be a video tour{virtual=true} of {address}, {day}"
      - "(ask|get) the agent to show me {address}{...}"
      - "This is {contact.name}, {contact.phone}. I'd like to view {address} {day}."
      - "{day} at {time}, property tour, {address}"
      - "The photos of {address} aren't enough, I need to visit in person{virtual=false}{...}"
      - "Any chance of getting inside the listing at {address}{...}?"
      - "put us down to see the place{...}"
      - "Before we make an offer on {address} we want another look{...}"
      - "(set up|organise|request|reserve) a (property visit|home tour|walk-through){...}"
      - "(I want|I'd like|We'd love) to (see|visit|view|tour) (the house|the flat|the property) at {address}{...}"
      - "{address}[,] (showing|viewing|tour)[,] {day}[ at {time}]"
      - "is {day}[ at {time}] (okay|possible|fine) to (view|tour|visit) {address}?"
      - "(virtual{virtual=true}|video{virtual=true}|in-person{virtual=false}|on-site{virtual=false}) (viewing|showing) (of|for) {address}{...}"
      - "[please ]make (appointment|booking) for (see|look) (house|apartment) {address} {day}"
      - "(get|book) (me|us) in to (see|look at) {address} {day}[, name {contact.name}, phone {contact.phone}]"
      - "{day}[,] {time}[,] (I'll|we'll|I can) come (see|view) {address}[, book it]"
      - "(pencil|put) in a (visit to|tour of|look at) {address}{...}"
      - "(can|could) (someone|the realtor|an agent) (show us|walk us through|open up) {address}{...}?"
      - "Please (arrange|schedule) an appointment to view the property at {address} {day}[ at {time}]; the agent may contact {contact.name} on {contact.phone}."
      - "(saw|found) {address} (online|in the listings|in your window)[,] (want|need) a (viewing|showing) {day}[ over video{virtual=true}]"
    clauses:
      address: ["at {address}", "of {address}", "for the listing at {address}"]
      day: ["for {day}", "{day}", "on {day}", "and make it {day}"]
      time: ["at {time}", "starting at {time}", "for {time}"]
      virtual: ["by video call{virtual=true}", "in person{virtual=false}"]
      contact: ["with {contact.name} on {contact.phone} as the contact"]
    vague: ["I'd like to view {address}", "book a house viewing for {day}"]
    ask:
      address: ["Which property?"]
      day: ["What day would you like to see it?"]
    near_misses: ["make an offer on {~street_address}", "cancel my viewing on {~weekday}", "download the floor plan for {~street_address}", "(move|reschedule) my viewing of {~street_address}", "(tell|let) the agent [know ](we didn't like|we're passing on) {~street_address}"]
    result: {viewingId: "{~booking_code}", agent: "{~person_name}"}
    answers: ["{agent} will show you {address} {day}.", "The viewing is booked with {agent}, reference {viewingId}."]
    errors: ["The property is no longer listed."]
    after:
      - tool: search_homes_for_sale
        feeds: {address: top_address}
        requests: ["find {first.home_type} for sale in {first.city} and book a viewing of the top one for {day}", "See what I can buy in {first.city} under {first.max_price}, then arrange to tour the best match {day}."]
      - tool: search_rental_listings
        feeds: {address: address}
        requests: ["look for a rental in {first.area} and get me a showing {day}", "I want to view a {first.bedrooms} bed rental in {first.area} {day} at {time}. Pick the first you find."]

  - tool:
      name: estimate_home_value
      description: Estimate the market value of a home.
      parameters:
        type: object
        required: [address]
        properties:
          address: {type: string, description: Street address.}
          postal_code: {type: string, description: Postal code.}
          floor_area_sqft: {type: integer, description: Living area in square feet.}
          renovated: {type: boolean, description: Recently renovated.}
          comparables: {type: integer, minimum: 0, maximum: 10, description: Similar sales to include.}
    values:
      address: street_address
      postal_code: postal_code
      floor_area_sqft: {range: [500, 4500], step: 50}
      comparables: {range: [2, 10]}
    requests:
      - "home value {address}[ {postal_code}]"
      - "(What's|How much is) {address} worth{...}?"
      - "(value|appraise|estimate) the property at {address}{...}"
      - "We're thinking of selling {address}. What could we get for it{...}?"
      - "{address}, {floor_area_sqft} sq ft. Ballpark price?"
      - "I inherited {address} and have no idea of its value"
      - "We just remodelled{renovated=true} {address}; what would it fetch now?"
      - "(Can|Could) I get a house valuation{...}?"
      - "Being nosy: what would the neighbours' place at {address} go for?"
      - "Give me {comparables} comps and an estimate for {address}"
      - "The refinance form asks for the market value of {address}{...}"
      - "what's a fair offer for {address}{...}"
      - "In postcode {postal_code}, put a price on {address}."
      - "{address} (value|worth|valuation|price estimate)[ please|?]"
      - "(I need|I want|I'd like) (an estimate|a valuation|the market value) (of|for) (my house|our home|the property) at {address}{...}"
      - "(check|get|find|look up) {address}'s (market value|estimated value|worth){...}"
      - "how much (would|could|might) {address} sell for[ today| these days]{...}?"
      - "(my|our) (house|home|flat) {address} how much (it cost|is value|worth) now"
      - "{floor_area_sqft} (sq ft|square feet|sqft)[,] {address}[,] [zip {postal_code}, ](what's it worth|estimate please)"
      - "(recently renovated{renovated=true}|never renovated{renovated=false}|freshly refurbished{renovated=true}) (home|house) at {address}[,] (value it|what's the value)[ with {comparables} comps]"
      - "(price|assess|evaluate) (a|my|this) (house|home|property){...}"
      - "(what is|what's) the (going|current|likely) (price|value) (of|for) {address}[, {postal_code}]?"
      - "(valuation|appraisal) (for|of) {address} (plus|with|and) {comparables} (similar|comparable|nearby) sales"
      - "Please (provide|prepare) an estimate of the market value of the (residence|dwelling) at {address}[, postal code {postal_code}][, which has {floor_area_sqft} square feet of living space]."
      - "(do you know|any idea) what {address} (is valued at|would be worth|might bring){...}?"
    clauses:
      address: ["for {address}", "located at {address}", "on the home at {address}"]
      postal_code: ["in (postcode|zip) {postal_code}", "with postal code {postal_code}", "in the {postal_code} area"]
      floor_area_sqft: ["at {floor_area_sqft} square feet", "with {floor_area_sqft} sq ft of space", "given a floor area of {floor_area_sqft} square feet"]
      renovated: ["given it's newly renovated{renovated=true}", "in unrenovated condition{renovated=false}"]
      comparables: ["with {comparables} comparable sales", "and list {comparables} comps", "backed by {comparables} similar sales"]
    vague: ["what's my house worth", "value my {floor_area_sqft} sq ft home"]
    ask:
      address: ["What's the address?"]
    near_misses: ["who owns {~street_address}", "pay my property tax", "is {~street_address} in a flood zone", "(appeal|dispute) the tax assessment on {~street_address}", "(get|find) me a home insurance quote for {~street_address}"]
    result: {estimate: 412000, confidence: medium}
    answers: ["{address} is worth about {estimate}.", "The estimate is {estimate}, with {confidence} confidence."]
    errors: ["There are too few nearby sales for an estimate."]

  - tool:
      name: home-loan-repayment
      description: Monthly mortgage payment for a property.
      parameters:
        type: object
        required: [price, rate_percent]
        properties:
          price: {type: number, description: Purchase price.}
          rate_percent: {type: number, description: Yearly interest rate.}
          years: {type: integer, minimum: 5, maximum: 40, default: 30, description: Length of the loan.}
          down_payment: {type: number, description: Amount paid up front.}
          include_tax: {type: boolean, description: Add estimated property tax.}
    values:
      price: {range: [140000, 900000], step: 5000, values: [{value: 250000, say: [250k]}, {value: 625000, say: [625k]}]}
      rate_percent: {range: [2.5, 8.5], step: 0.25}
      years: [10, 12, 15, 20, 25, 30, 35, 40]
      down_payment: {range: [10000, 120000], step: 5000}
    requests:
      - "mortgage on a {price} home, {rate_percent}%[, {years} years]"
      - "(What would|What will) my monthly mortgage payment be{...}?"
      - "(calculate|work out|estimate) the mortgage repayments{...}"
      - "The house costs {price} and we've saved {down_payment} to put down. What's the monthly bill{...}?"
      - "{rate_percent}% is what the lender offered. How much a month for a {price} property{...}?"
      - "I'm not sure we can afford a {price} house. Show me the payments{...}."
      - "{years}-year home loan, monthly cost{...}"
      - "With {down_payment} down on a {price} flat at {rate_percent} percent, what do I pay each month?"
      - "(Can|Could) you run the mortgage numbers{...}?"
      - "house payment including property tax{include_tax=true}{...}"
      - "Nothing down{down_payment=0}, price {price}, rate {rate_percent}%. Monthly mortgage?"
      - "To compare with my rent I need the mortgage instalment{...}"
      - "If I buy at {price} and pay it off over {years} years at {rate_percent}%, what's that per month?"
      - "(mortgage|home loan) (payment|calculator|repayment)[:] {price} [at ]{rate_percent}%[ {years} years][ {down_payment} down]"
      - "(compute|figure out|get|tell me) (the|my) monthly (mortgage|house payment|home loan instalment){...}"
      - "{price} (house|home|condo)[,] {rate_percent} percent[ interest][,] (monthly payment|how much monthly|per month)[?]"
      - "(I need|I want|I'd like) to know (what a mortgage would cost|the mortgage per month){...}"
      - "how much (is|would be) the mortgage (each|per|every) month{...}?"
      - "(house|flat) price {price} (interest|bank rate) {rate_percent}%[ for {years} years] how much I pay (each|every|in one) month"
      - "{rate_percent}% (rate|interest)[,] {years} year (term|mortgage)[,] {price} (purchase|home)[, (tax included{include_tax=true}|no tax{include_tax=false})]"
      - "(deposit|down payment) {down_payment}[,] (price|asking price) {price}[,] (rate|APR) {rate_percent}[%][,] (mortgage|monthly repayment)?"
      - "A buyer purchases a property for {price}[, paying {down_payment} up front], with a [{years}-year ]mortgage at an annual rate of {rate_percent} percent. (Calculate|Determine) the monthly payment."
      - "(what's|what is) a {price} (home's|property's|house's) monthly (mortgage|payment){...}?"
      - "(with{include_tax=true}|without{include_tax=false}) property (tax|taxes)[,] what('s| would be) (my|our) (mortgage|house payment){...}?"
      - "(we're eyeing|we found|I'm bidding on) a place (at|for) {price}[ in {~city}][,] (payments|monthly cost) at {rate_percent}%[ over {years} years]?"
    clauses:
      price: ["on a {price} home", "for a purchase price of {price}", "if the house costs {price}", "for a property priced at {price}"]
      rate_percent: ["at {rate_percent}%[ interest]", "with a rate of {rate_percent} percent", "if interest is {rate_percent}% a year"]
      years: ["over {years} years", "on a {years}-year term", "paid back in {years} years"]
      down_payment: ["with {down_payment} down", "after a deposit of {down_payment}", "putting {down_payment} down", "with a down payment of {down_payment}"]
      include_tax: ["including property tax{include_tax=true}", "before property tax{include_tax=false}"]
    vague: ["what's the mortgage on a {price} house", "monthly home loan payment at {rate_percent}%"]
    ask:
      price: ["What's the purchase price?"]
      rate_percent: ["What interest rate should I use?"]
    near_misses: ["apply for mortgage pre-approval", "how much do I still owe on my mortgage", "lock in my rate with the lender", "(make|send) an extra payment on my mortgage", "(which|what) (bank|lender) has the best mortgage deal in {~city}?"]
    result: {monthly_payment: "{~money_amount}"}
    answers: ["You'd pay about {monthly_payment} a month.", "At {rate_percent}%, the monthly payment is {monthly_payment}."]
    errors: ["The down payment exceeds the price."]
    after:
      - tool: estimate_home_value
        feeds: {price: estimate}
        requests: ["value {first.address} and tell me the mortgage on it at {rate_percent}%", "If I paid what {first.address} is worth, what would it cost monthly at {rate_percent}% over {years} years?"]

  - tool:
      name: autos.search_inventory
      description: Search cars for sale at dealers.
      parameters:
        type: object
        properties:
          make: {type: string, description: Manufacturer.}
          body: {type: string, enum: [sedan, suv, hatchback, pickup, minivan], description: Body style.}
          fuel: {type: string, enum: [petrol, diesel, hybrid, electric], description: Fuel type.}
          max_price: {type: integer, description: Highest price.}
          min_year: {type: integer, description: Oldest model year.}
          near: {type: string, description: City to search around.}
          used: {type: boolean, description: Used cars if true and new cars if false.}
    values:
      make: car_make
      body: [{value: sedan, say: [sedans, saloons]}, {value: suv, say: [SUVs]}, {value: hatchback, say: [hatchbacks]}, {value: pickup, say: [pickups, pickup trucks]}, {value: minivan, say: [minivans, people carriers]}]
      fuel: [{value: petrol, say: [petrol, gasoline]}, diesel, hybrid, {value: electric, say: [electric, all-electric]}]
      max_price: {range: [4000, 70000], step: 500, values: [{value: 15000, say: [15k, fifteen grand]}, {value: 30000, say: [30k]}]}
      min_year: {range: [2010, 2025]}
      near: city
    requests:
      - "[used{used=true} ]{make} {body}[ {near}]"
      - "(find|show me|search for) [{fuel} ](cars|{body}) for sale{...}"
      - "I'm (in the market|shopping) for a car{...}"
      - "What can I get at a car dealer for {max_price} or less{...}?"
      - "My old car finally died. See what's for sale{...}."
      - "Does anyone near {near} have {make} {body} in stock?"
      - "{make} for sale, {min_year} or newer"
      - "We've outgrown our car and want to buy a minivan{body=minivan}{...}"
      - "(second-hand|pre-owned){used=true} {body}{...}"
      - "I'd like to buy an EV{fuel=electric}{...}"
      - "Any brand new{used=false} {make} models on the lots{...}?"
      - "My (daughter|son) just passed the driving test and we can spend up to {max_price} on a car"
      - "(browse|check) dealer inventory{...}"
      - "{near} car listings[, {fuel} only]"
      - "Who's selling {fuel} {body}{...}?"
      - "I've always liked {make}, what could I buy{...}?"
      - "(cars|vehicles|autos) for sale[ (in|near) {near}][ under {max_price}]"
      - "(I want|I need|I'd like|I'm looking) to (buy|purchase|get) a (car|vehicle){...}"
      - "[{fuel} ]{make} {body} (for sale|in stock|at dealers)[ {min_year} and up]"
      - "(list|get me|look for|pull up) (used{used=true}|new{used=false}) (cars|vehicles|{body}){...}"
      - "(what|which) {body} (can I buy|are available|are on sale)[ (around|near) {near}][ for (under|less than) {max_price}]?"
      - "I (search|want buy|am searching) {make} car[ in {near}][ not older than {min_year}]"
      - "(max|budget|up to) {max_price}[,] {fuel} (car|vehicle)[, {min_year} or later][, (used{used=true}|new{used=false})]"
      - "does any (dealer|dealership|car lot) (have|stock|sell) {fuel} (cars|vehicles){...}?"
      - "{near} {make} (dealers' stock|inventory|cars to buy)[ below {max_price}]"
      - "(help me|can you help me) (shop for|find|pick out) (my next car|a car to buy|a set of wheels){...}"
      - "Please search dealer inventories[ in the vicinity of {near}] for {body} manufactured by {make}[, model year {min_year} or later][, priced at no more than {max_price}]."
      - "(need|want|after) (an SUV{body=suv}|a pickup{body=pickup}|a hatchback{body=hatchback}|a sedan{body=sedan})[ for work| for the school run], what's (for sale|out there to buy){...}?"
    clauses:
      make: ["(made by|from) {make}", "by {make}", "{make} only"]
      body: ["limited to {body}", "just {body}", "among {body}"]
      fuel: ["with {fuel} power", "{fuel} only", "with a {fuel} drivetrain"]
      max_price: ["(under|for at most) {max_price}", "costing up to {max_price}", "within a budget of {max_price}"]
      min_year: ["from {min_year} or later", "no older than {min_year}", "{min_year} or newer", "built no earlier than {min_year}"]
      near: ["(near|in) {near}", "around {near}", "at dealers close to {near}"]
      used: ["used only{used=true}", "brand new{used=false}"]
    near_misses: ["rent a car in {~city} for the weekend", "book a test drive at {~car_make}", "get me a car insurance quote", "(apply for|arrange) (financing|a loan) on a {~car_make}", "(negotiate|haggle) with the {~car_make} dealer for me"]
    result: {matches: "{~count}", top_vin: 1HGCV1F34LA028417, dealer: "{~company_name}"}
    answers: ["I found {matches} cars; the best match is at {dealer}.", "{matches} match. The top one, VIN {top_vin}, is at {dealer}."]
    errors: ["No cars match those filters."]

  - tool:
      name: getTradeInValue
      description: Estimate what a used car is worth.
      parameters:
        type: object
        required: [vehicle, year]
        properties:
          vehicle: {type: string, description: Make and model.}
          year: {type: integer, description: Model year.}
          mileage: {type: integer, description: Miles on the odometer.}
          condition: {type: string, enum: [excellent, good, fair, poor], description: Overall state.}
          saleType: {type: string, enum: [trade_in, private], description: How it would be sold.}
    values:
      vehicle: [Honda Civic, Toyota Corolla, Ford Focus, VW Golf, Subaru Outback, Mazda CX-5, Nissan Leaf, Kia Sportage, Jeep Wrangler, Ford F-150, Volvo XC60, Hyundai Elantra]
      year: {range: [2008, 2025]}
      mileage: {range: [8000, 190000], step: 1000, values: [{value: 60000, say: [60k]}, {value: 120000, say: [120k]}]}
      condition: [{value: excellent, say: [excellent, mint]}, good, fair, {value: poor, say: [poor, rough]}]
      saleType: [{value: trade_in, say: [a trade-in, a part exchange]}, {value: private, say: [a private sale]}]
    requests:
      - "{year} {vehicle} value[ {mileage} miles]"
      - "(What's|How much is) my {year} {vehicle} worth{...}?"
      - "(value|price|appraise) (my|a) {vehicle}{...}"
      - "What would a dealer give me in part exchange{saleType=trade_in} for a {year} {vehicle}{...}?"
      - "I'm selling my {vehicle} privately{saleType=private}. What should I ask{...}?"
      - "{vehicle}, {year}, {condition} condition. What's it go for?"
      - "It's done {mileage} miles, but is my {year} {vehicle} still worth anything?"
      - "(Can|Could) you (look up|get) the book value of a {vehicle}{...}?"
      - "{~first_name} wants to buy my {year} {vehicle} and I need a fair figure{...}"
      - "resale estimate for a {vehicle}{...}"
      - "As {saleType}, how much would a {vehicle} from {year} bring?"
      - "I think the garage is lowballing me on my {vehicle}. Check its value{...}."
      - "The car's a {year} {vehicle} in {condition} shape; put a number on it"
      - "{vehicle} {year} (worth|resale value|valuation)[ {mileage} miles][ {condition} condition]"
      - "(I need|I want|I'd like) (a valuation|an estimate|a price) (on|for) my {vehicle}{...}"
      - "how much (can|could|would) I (get|ask) for (my|a) {year} {vehicle}{...}?"
      - "(check|estimate|find|tell me) (my|a) {year} {vehicle}'s (value|worth|market price){...}"
      - "trade-in{saleType=trade_in} (value|price|estimate)[ for| of] {year} {vehicle}[ with {mileage} miles]"
      - "my car [is ]{vehicle} year {year}[ mileage {mileage}] how much (it worth|is value|I can get)"
      - "{mileage} miles[,] {year} {vehicle}[,] [{condition} shape, ](what's it worth|value please)"
      - "(private party|private sale|sell-it-myself){saleType=private} (value|price) (of|for) (a|my) {vehicle}{...}"
      - "(what do|what would) used {year} {vehicle} cars (go for|fetch|bring)[ in {condition} condition][ as {saleType}]?"
      - "(evaluate|assess|put a value on) my (car|vehicle|ride){...}"
      - "Please (estimate|determine) the (current|present) value of a {year} {vehicle}[ with {mileage} miles on the odometer][, in {condition} condition][, to be sold as {saleType}]."
      - "has my {year} {vehicle} (dropped|fallen) in value? (What's it worth|Price it) (now|today){...}"
    clauses:
      vehicle: ["for a {vehicle}", "which is a {vehicle}", "on a {vehicle}"]
      year: ["from {year}", "built in {year}", "model year {year}", "made in {year}"]
      mileage: ["with {mileage} miles[ on it]", "at {mileage} miles", "with {mileage} on the odometer"]
      condition: ["in {condition} (condition|shape)", "if its condition is {condition}", "given it's in {condition} shape"]
      saleType: ["as {saleType}", "if it goes as {saleType}", "assuming {saleType}"]
    vague: ["what's my {vehicle} worth", "value my {year} car"]
    ask:
      vehicle: ["What make and model is it?"]
      year: ["What year is it?"]
    near_misses: ["post an ad for my {~car_make}", "transfer my car's title to {~person_name}", "have my old car towed for scrap", "(what's|get) the payoff amount on my car loan", "(book|get) my {~car_make} detailed before I sell it"]
    result: {low: 8200, high: 9650}
    answers: ["A {year} {vehicle} should fetch {low} to {high}.", "Expect between {low} and {high}."]
    errors: ["There is no pricing data for that model year."]

  - tool:
      name: vin_history_report
      description: Look up a vehicle's past by its VIN.
      parameters:
        type: object
        required: [vin]
        properties:
          vin: {type: string, description: Vehicle identification number.}
          checks: {type: array, items: {type: string, enum: [accidents, recalls, theft, owners, odometer]}, description: Records to include. All when omitted.}
          send_to: {type: string, description: Email address for a copy.}
    values:
      vin: {regex: "[1-5JW][A-HJ-NP]{4}[0-9]{2}[A-HJ-NP][0-9][A-HJ-NP]{2}[0-9]{6}"}
      checks: [{value: accidents, say: [accidents, crashes]}, {value: recalls, say: [recalls, safety recalls]}, {value: theft, say: [theft reports, theft]}, {value: owners, say: [previous owners, past owners]}, {value: odometer, say: [odometer readings, mileage records]}]
      send_to: email
    requests:
      - "VIN (check|lookup) {vin}"
      - "(run|pull|get) (a|the) history report on {vin}{...}"
      - "check {vin} for {checks}"
      - "The seller swears the car is clean. The VIN is {vin}, see what comes up{...}"
      - "{vin} - anything in this car's past I should know about?"
      - "What's on record about {checks} for vehicle {vin}?"
      - "(Can|Could) you look into a car's background{...}?"
      - "Email {send_to} the vehicle history for {vin}."
      - "I'm about to hand over a deposit on {vin} and I'm worried about {checks}"
      - "{checks}, VIN {vin}"
      - "This (truck|van) seems too cheap. Dig up its history{...}."
      - "The plate on the dashboard reads {vin}. What's this car been through?"
      - "(trace|research) chassis number {vin}{...}"
      - "(vehicle|car) (history|report|record)[ for] {vin}[ please]"
      - "(I need|I want|I'd like) (a VIN report|the car's history|a background check on a vehicle){...}"
      - "has {vin} ever been (in a crash|in an accident|wrecked){checks=accidents}?"
      - "(any|are there) [open ](recalls|recall notices){checks=recalls} (on|for) [VIN ]{vin}?"
      - "(look up|search|verify|run) [the ]VIN [number ]{vin}{...}"
      - "{vin}'s {checks}[, (send|email) to {send_to}]"
      - "how many (owners|people){checks=owners} have (had|owned) [the car ]{vin}?"
      - "is (car|vehicle|VIN) {vin} (stolen|reported stolen){checks=theft}[ or not]?"
      - "[please ](check|see) (history|past) of (car|this car) (number|with VIN) {vin}"
      - "(send|mail|forward) (a|the) (history|VIN) report (on|for) {vin} to {send_to}[, just {checks}]"
      - "Please (obtain|retrieve) the history of the vehicle bearing identification number {vin}[, with particular regard to {checks}][, and forward a copy to {send_to}]."
      - "(buying|test drove|looking at) a used (car|SUV) [in {~city} ](tomorrow|today)[,] (vet|screen|check out) (its|the) (past|record){...}"
    clauses:
      vin: ["for VIN {vin}", "on {vin}", "using the VIN {vin}"]
      checks: ["covering {checks}", "looking at {checks}"]
      send_to: ["with a copy to {send_to}", "and email it to {send_to}", "sent to {send_to}"]
    vague: ["check this car for {checks}", "I want a vehicle history report"]
    ask:
      vin: ["What's the VIN?"]
    near_misses: ["report my car stolen", "renew the registration for {~license_plate}", "does {~license_plate} have unpaid parking tickets", "(order|get) replacement plates for {~license_plate}", "(pay|settle) the road toll for {~license_plate}"]
    result: {owners: 2, open_recalls: 0, title: clean}
    answers: ["{vin} has a {title} title, {owners} owners and {open_recalls} open recalls.", "The title is {title}, with {owners} owners on record."]
    errors: ["The VIN's check digit is invalid."]
    after:
      - tool: autos.search_inventory
        feeds: {vin: top_vin}
        requests: ["find a used{first.used=true} {first.make} near {first.near} and run a history report on the top one", "Search for {first.body} under {first.max_price}, then check the best match for {checks}."]

  - tool:
      name: garage.book_service
      description: Book a car in for maintenance or repair.
      parameters:
        type: object
        required: [jobs, date]
        properties:
          jobs: {type: array, items: {type: string, enum: [oil_change, tyre_rotation, brakes, inspection, alignment, battery]}, description: Work to be done.}
          date: {type: string, format: date, description: Drop-off day.}
          plate: {type: string, description: Licence plate.}
          courtesy_car: {type: boolean, description: Reserve a loan car.}
    values:
      jobs: [{value: oil_change, say: [an oil change, fresh oil]}, {value: tyre_rotation, say: [a tire rotation, a tyre rotation]}, {value: brakes, say: [new brakes, a brake job]}, {value: inspection, say: [an inspection, a safety inspection]}, {value: alignment, say: [a wheel alignment, an alignment]}, {value: battery, say: [a new battery, a battery replacement]}]
      date: iso_date
      plate: license_plate
    requests:
      - "(book|schedule|arrange) {jobs} for my car{...}"
      - "garage {date}: {jobs}"
      - "My car (needs|is due for) {jobs}. Get it booked in{...}."
      - "Can the (shop|mechanic) fit me in on {date} for {jobs}?"
      - "{plate} needs {jobs} on {date}"
      - "I'll drop the car off on {date} for {jobs}[ and I'll need a loaner{courtesy_car=true}]"
      - "(make|set up) a service appointment for the car{...}"
      - "Before we drive to {~city} the car should have {jobs}. Book it{...}"
      - "{date} suits me for taking the car to the garage{...}"
      - "(Could|Would) you call in {jobs} at the workshop{...}?"
      - "I've put off {jobs} for months, time to book the mechanic{...}"
      - "No courtesy car needed{courtesy_car=false}, just {jobs} on {date}"
      - "get {plate} into the garage{...}"
      - "The dealer's reminder says the car wants {jobs}; reserve a slot{...}"
      - "(I need|I want|I'd like) {jobs} (for|on) (my|the) (car|vehicle|van){...}"
      - "(car service|auto shop|mechanic)[ appointment][,] {jobs}[,] {date}[, plate {plate}]"
      - "(reserve|get|fix up) (a slot|an appointment|a time) (at the garage|with the mechanic|at the auto shop){...}"
      - "{date}[,] {jobs}[ for {plate}][, (loan car please{courtesy_car=true}|no loan car{courtesy_car=false})]"
      - "(can|could) I bring (my car|the car|{plate}) in on {date} for {jobs}?"
      - "[please ]make (booking|appointment) (in|at) garage {date} my car need {jobs}"
      - "(put|sign|book) (my car|the car|me) (down|in) for {jobs}{...}"
      - "(is there|do you have) (an opening|a free bay|room) on {date} for {jobs}? (Book it|I'll take it)[, reg {plate}]"
      - "{plate}'s due (for|to get) {jobs}[,] (schedule it|book it in){...}"
      - "(loaner|courtesy car|loan car){courtesy_car=true} and {jobs} (on|for) {date}[ please]"
      - "Please (schedule|book) my vehicle[, registration {plate},] for {jobs} on {date}[, and reserve a courtesy car for the day{courtesy_car=true}]."
      - "(time to|gotta|I have to) (get|have) the car (serviced|seen to|worked on){...}"
    clauses:
      jobs: ["for {jobs}"]
      date: ["on {date}", "dropping it off on {date}", "for {date}"]
      plate: ["under plate {plate}", "for registration {plate}", "with licence plate {plate}", "and the plate is {plate}"]
      courtesy_car: ["with a (courtesy car|loaner){courtesy_car=true}", "without a loaner{courtesy_car=false}"]
    vague: ["book my car in for {jobs}", "I want to take the car to the garage on {date}"]
    ask:
      jobs: ["What work does the car need?"]
      date: ["Which day will you bring it in?"]
    near_misses: ["is my car ready to collect", "send a tow truck to {~street_address}", "order wiper blades for my {~car_make}", "(cancel|call off) my garage appointment on {~weekday}", "(show|get) me the invoice from my last (service|repair)"]
    result: {booking_ref: "{~booking_code}", estimate: "{~price}"}
    answers: ["The car's booked in on {date}, reference {booking_ref}.", "Booked for {jobs}; the estimate is {estimate}."]
    errors: ["The garage is full that day."]

  - tool:
      name: obd.explainFaultCode
      description: Explain a car's diagnostic trouble code.
      parameters:
        type: object
        required: [code]
        properties:
          code: {type: string, description: The OBD-II code.}
          make: {type: string, description: Manufacturer of the car.}
          includeRepairCost: {type: boolean, description: Add a typical repair cost.}
    values:
      code: {regex: "[PPPBCU][01][0-9]{3}"}
      make: car_make
    requests:
      - "{code}[ {make}] (code|fault)"
      - "What does (fault|engine|trouble) code {code} mean{...}?"
      - "The check engine light is on and the scanner shows {code}{...}"
      - "(look up|decode|explain) OBD code {code}{...}"
      - "My {make} is throwing {code}. Is it safe to drive?"
      - "How much does fixing{includeRepairCost=true} a {code} fault usually run?"
      - "{code} came up on the car's diagnostic, no idea what that is"
      - "The mechanic mentioned {code} and I just nodded. Translate it{...}?"
      - "DTC {code}{...}"
      - "What's wrong with my car if it reports {code}{...}?"
      - "On my {make}, what triggers {code}?"
      - "Failed the emissions test with {code} on the printout. Tell me the cause[ and the likely bill{includeRepairCost=true}]"
      - "(Can|Could) you interpret a car error code{...}?"
      - "(what is|what's|define) [error |code |fault ]{code}[ on a {make}]?"
      - "{make} {code}[ meaning| error| engine light][ and repair cost{includeRepairCost=true}]"
      - "(I need|I want|I'd like) (to understand|the meaning of|an explanation of) (a|my|this) (trouble|diagnostic|OBD) code{...}"
      - "(got|getting|I have) [a |code ]{code} (on|from) (my dash|the reader|my {make})[,] (what is it|is that bad|meaning)?"
      - "my car (show|give|is showing) (error|code) {code} what (it means|is problem|mean)"
      - "(OBD2|OBD-II|engine code)[ lookup][:] {code}[, {make}]"
      - "(describe|identify|diagnose|break down) (fault|error|code) {code}{...}"
      - "{code} (meaning|explanation|cause)[ only, skip the prices{includeRepairCost=false}]"
      - "why is (my car|the engine|my {make}) (giving|setting|showing) {code}?"
      - "(cost|price) to (fix|repair){includeRepairCost=true} [code ]{code}[ (on|for) a {make}][?]"
      - "Please explain the diagnostic trouble code {code}[ as it applies to a {make} vehicle][, including a typical cost of repair{includeRepairCost=true}]."
      - "(should I worry about|how serious is|how bad is) [a |code ]{code}{...}?"
    clauses:
      code: ["reading {code}", "which is {code}", "that says {code}"]
      make: ["on my {make}", "for a {make}", "in a {make} vehicle"]
      includeRepairCost: ["with the repair cost{includeRepairCost=true}", "without cost estimates{includeRepairCost=false}"]
    vague: ["what does the fault code on my {make} mean", "my scanner gave an engine code, can you explain it"]
    ask:
      code: ["What's the code?"]
    near_misses: ["clear the check engine light", "what's my tyre pressure right now", "unlock my {~car_make} remotely", "(run|start) a diagnostic scan on my {~car_make}", "(buy|order) me an OBD (reader|scanner)"]
    result: {meaning: a sensor reading out of range, urgency: moderate}
    answers: ["{code} indicates {meaning}; urgency is {urgency}.", "It points to {meaning}."]
    errors: ["That code is not in the database."]
