phrasebooks:
  - tool:
      name: search_shop_catalog
      description: Search the online shop for products.
      parameters:
        type: object
        required: [query]
        properties:
          query: {type: string, description: The kind of product wanted.}
          brand: {type: string, description: Only this brand.}
          color: {type: string, description: Only this colour.}
          max_price: {type: number, description: Highest price.}
          sort: {type: string, description: Order of results., enum: [price_asc, price_desc, rating, newest]}
          free_shipping: {type: boolean, description: Only items that ship free.}
    values:
      query: [running shoes, wireless earbuds, desk lamps, rain jackets, yoga mats, backpacks, phone cases, office chairs, bath towels, coffee grinders, winter boots, water bottles, curtains, bike helmets, frying pans, suitcases, throw pillows, keyboards, dog beds, sunglasses, air fryers, picture frames]
      brand: brand
      color: color
      max_price: {range: [15, 400], step: 5}
      sort: [{value: price_asc, say: [cheapest first, lowest price first]}, {value: price_desc, say: [most expensive first, highest price first]}, {value: rating, say: [best rated first, top reviewed first]}, {value: newest, say: [newest first, latest arrivals first]}]
    requests:
      - "(find|show me|search for|look for) [{color} ]{query}{...}"
      - "[{brand} ]{query} under {max_price}"
      - "I'm (shopping|in the market|hunting) for {query}{...}"
      - "Do you (sell|carry|have) {query}{...}?"
      - "(What|Which) {query} can I get for {max_price} or less?"
      - "{~first_name}'s birthday is coming and I thought of {query}. What's (available|for sale){...}?"
      - "shop {query}[, {color}][, {sort}]"
      - "(I need|We could use|I want) new {query}{...}"
      - "Does {brand} make {query}? Show me what's for sale."
      - "(browse|let me see) your (range|selection) of {query}{...}"
      - "I refuse to pay for delivery{free_shipping=true}. What {query} are there?"
      - "what are the (cheapest{sort=price_asc}|best rated{sort=rating}|newest{sort=newest}) {query} in the shop"
      - "{query} in {color}, (got any|any of those for sale)?"
      - "Moving house and we have no {query}. (Pull up|List) some options{...}"
      - "My budget is {max_price} and I'm after {query}[ by {brand}]"
      - "(Can|Could) you help me (pick out|shop for) {query}{...}?"
      - "{query} (for sale|to buy|online)[ under {max_price}][ {sort}]"
      - "(I want|I'd like|I need|I'm looking) to (buy|get|order) [some ][{color} ]{query}{...}"
      - "(search|browse|check) the (shop|store|catalog|site) for {query}{...}"
      - "{color} {brand} {query}[ please][ max {max_price}]"
      - "(got|have you got|are there) any [{color} ]{query}[ (from|by) {brand}][ for sale]?"
      - "(list|display|bring up|get me) [all ][the ][{brand} ]{query}{...}"
      - "(looking|searching|shopping) for {query}[ in {color}][, (nothing over|up to) {max_price}]"
      - "where (can|do) I (find|get|see) {query} (in the shop|on your site|in this store){...}?"
      - "(what|which) [kinds of ]{query} (do you have|are for sale|do you offer){...}?"
      - "I (want buy|search|am need) {query}[ color {color}][ price maximum {max_price}]"
      - "{brand}'s {query}[, {sort}][, free shipping{free_shipping=true}]"
      - "(under|below|up to) {max_price}[,] {query}[ (with|and) free delivery{free_shipping=true}]"
      - "(cheapest{sort=price_asc}|top rated{sort=rating}|latest{sort=newest}|priciest{sort=price_desc}) [{color} ]{query}[ (from|by) {brand}]"
      - "(can|could|may) I (see|look at|browse) [some |your ]{query}{...}?"
      - "(product search|search|shop search)[:] \"{query}\"[ brand {brand}][ colour {color}]"
      - "(my|our) [old ]{query} (are worn out|have had it|need replacing)[,] (show|find) me (new ones|some more){...}"
      - "{query} that (ship|deliver) (free|for free|at no charge){free_shipping=true}[ and cost (under|less than) {max_price}]"
      - "(anything|something|what's there) in {query}[ by {brand}] for (under|less than|at most) {max_price}?"
      - "(dig up|hunt for|scout out|look up) [some ]{query}[ for me| for my sister]{...}"
      - "(is it possible to|can I) (buy|order|get) {color} {query} (here|from you|in this shop)?"
      - "Please search the (online catalogue|store's catalog) for {query}[ manufactured by {brand}][, priced at no more than {max_price}][, and order the results {sort}]."
      - "{sort}[,] (show|list) [me ]{query}[ in {color}]"
      - "(time to|I've got to|gotta) (buy|shop for|pick up) {query}[ for the trip| for the new flat]{...}"
      - "(options|choices|results) for {query}[ please]{...}"
      - "(take me to|go to|open) the {query} (section|listings|category)[, only {brand}][, only {color}]"
    clauses:
      query: ["and I'm after {query}", "namely {query}", "in the way of {query}"]
      brand: ["(by|from|made by) {brand}", "of the {brand} brand", "{brand} only"]
      color: ["in {color}", "in the colour {color}", "but only {color} ones"]
      max_price: ["(under|for no more than) {max_price}", "costing up to {max_price}", "within a budget of {max_price}"]
      sort: ["sorted {sort}", "with the {sort}", "listed {sort}", "and show them {sort}"]
      free_shipping: ["with free (shipping|delivery){free_shipping=true}", "even if shipping isn't free{free_shipping=false}"]
    vague: ["I want to look for a product", "help me find something to buy under {max_price}"]
    ask:
      query: ["What are you shopping for?"]
    near_misses: ["sell my old {~furniture} on the marketplace", "what's left on my gift card", "cancel my shop membership", "(create|start) a (wedding|baby) registry at {~store_name}", "(change|update) the email on my {~store_name} account"]
    result: {sku: "{~sku}", matches: 38, top_price: 14.99}
    answers: ["I found {matches} results for {query}. The top one is {sku} at {top_price}.", "The first of {matches} matches is item {sku}, priced {top_price}."]
    errors: ["No products match that search."]

  - tool:
      name: cart.add_item
      description: Put a product in the shopping cart.
      parameters:
        type: object
        required: [sku]
        properties:
          sku: {type: string, description: Product code.}
          quantity: {type: integer, description: How many., minimum: 1, default: 1}
          size: {type: string, description: Clothing size., enum: [XS, S, M, L, XL]}
          gift_wrap: {type: boolean, description: Wrap it as a present.}
    values:
      sku: sku
      quantity: {range: [2, 12], values: [{value: 2, say: [two]}]}
      size: [{value: XS, say: [XS, extra small]}, {value: S, say: [small, S]}, {value: M, say: [medium, M]}, {value: L, say: [large, L]}, {value: XL, say: [XL, extra large]}]
    requests:
      - "add [item ]{sku} to (my|the) (cart|basket|bag){...}"
      - "cart {sku} x{quantity}"
      - "I'll take {quantity} of {sku}{...}"
      - "(put|pop|throw|stick) {sku} in (my|the) (cart|basket){...}"
      - "{sku} is the one I want, (into the cart it goes|add it){...}"
      - "(Can|Could) you add {quantity} units of {sku} to my basket?"
      - "Before I check out I also (want|need) {sku}{...}"
      - "size {size}, item {sku}, add to bag"
      - "It's a present, so add {sku} to the cart gift wrapped{gift_wrap=true}"
      - "My basket is missing {sku}, (fix that|put it in){...}"
      - "(I've decided on|I'm going with) {sku}[ in {size}]. Add it."
      - "we're running low on {sku}, get {quantity} in the cart"
      - "(I'd like|I want) product {sku} in my shopping cart{...}"
      - "a dozen{quantity=12} of {sku} in the basket please"
      - "(add|put) {quantity} [x |of ]{sku} (to|in) [my ](cart|basket|trolley)[ size {size}]"
      - "{sku}[,] (add to cart|into basket|to my bag)[ please]"
      - "(I need|I want|I'd like) to add (item|product|SKU|article) {sku}{...}"
      - "(drop|toss|place|chuck) [item ]{sku} (into|in) (my|the) (shopping bag|trolley|cart){...}"
      - "{sku} {size} (qty|quantity|x) {quantity}[ to cart| add]"
      - "(can|could|may) I (get|have) {sku} (in|added to) my (cart|basket){...}?"
      - "[please ](put|make add) (product|code) {sku} inside [my ](cart|basket)[ {quantity} pieces]"
      - "(gift wrap{gift_wrap=true}|no gift wrap{gift_wrap=false}) (on|for) {sku}[,] (add it|put it in the cart)[ in size {size}]"
      - "(a|one){quantity=1} [more ]{sku} (for|in) the (cart|basket)[ please]{...}"
      - "(cart|basket|bag)(:|,|) (add|plus) {sku}[, size {size}][, wrapped as a gift{gift_wrap=true}]"
      - "Please add {quantity} units of the product with code {sku} to my shopping (cart|basket)[, in size {size}][, and have them gift wrapped{gift_wrap=true}]."
      - "(oh and|also|one more thing,) (add|include|throw in) (an item|a product){...}"
    clauses:
      sku: ["with product code {sku}", "with SKU {sku}", "under item number {sku}"]
      quantity: ["and make it {quantity}", "with a quantity of {quantity}", "{quantity} of them", "times {quantity}"]
      size: ["in size {size}", "sized {size}", "and pick size {size}"]
      gift_wrap: ["gift wrapped{gift_wrap=true}", "without gift wrap{gift_wrap=false}"]
    vague: ["add it to my cart", "put {quantity} of those in my basket"]
    ask:
      sku: ["What is the product code?"]
    near_misses: ["take {~sku} out of my cart", "empty my basket", "save {~sku} to my wish list", "(share|send) my cart (with|to) {~first_name}", "(show|open) the size chart for {~sku}"]
    result: {cart_items: 13, subtotal: 167.5}
    answers: ["{sku} is in your cart. The subtotal is {subtotal}.", "Added. You now have {cart_items} items."]
    errors: ["That item is out of stock."]
    after:
      - tool: search_shop_catalog
        feeds: {sku: sku}
        requests: ["find {first.query} under {first.max_price} and add the top result to my cart", "search for {first.query}, then put {quantity} of the first match in my basket"]

  - tool:
      name: cart.checkout
      description: Pay for everything in the cart. Saved details fill anything omitted.
      parameters:
        type: object
        properties:
          shipping: {type: string, description: Delivery speed., enum: [standard, express, overnight]}
          payment: {type: string, description: How to pay., enum: [card, paypal, gift_card]}
          coupon: {type: string, description: Discount code.}
          ship_to:
            type: object
            description: Delivery address.
            required: [street, city]
            properties:
              street: {type: string, description: Number and street.}
              city: {type: string, description: Town or city.}
              postcode: {type: string, description: Postal code.}
    values:
      shipping: [{value: standard, say: [standard, regular]}, {value: express, say: [express, expedited]}, {value: overnight, say: [overnight, next-day]}]
      payment: [{value: card, say: [my credit card, my debit card]}, {value: paypal, say: [PayPal]}, {value: gift_card, say: [my gift card]}]
      coupon: coupon_code
      ship_to.street: street_address
      ship_to.city: city
      ship_to.postcode: postal_code
    requests:
      - "(check out|go to checkout and pay){...}"
      - "(buy|order|pay for) everything in my (cart|basket){...}"
      - "(That's everything|I'm done shopping), (place|submit) the order{...}"
      - "checkout[ {shipping} shipping][ code {coupon}]"
      - "(Ship|Send) my cart to {ship_to.street}, {ship_to.city}[ {ship_to.postcode}] and charge (me|{payment})"
      - "(Can|Could) you (complete|finish|finalise) my purchase{...}?"
      - "I have a code, {coupon}. Use it and (check out|place my order){...}"
      - "Put the whole basket on {payment}"
      - "ring me up{...}"
      - "My cart's been sitting there for days, (just|let's) buy it all{...}"
      - "{shipping} delivery please, and (confirm|put through) the order"
      - "(ready|I'm ready) to pay for my basket{...}"
      - "Before I change my mind, (go ahead with|put through) what's in the cart{...}"
      - "(place|submit|confirm|finalize) (my|the) order[ now| please]{...}"
      - "(I want|I'd like|I need) to (check out|pay now|pay for my cart){...}"
      - "(pay|checkout|check out) (with|using|by) {payment}[, {shipping} (shipping|delivery)]"
      - "(proceed to|go through|finish) (checkout|payment){...}"
      - "(apply|use|enter) [(code|coupon|voucher) ]{coupon} and (pay|buy my cart|order it all)[ with {payment}]"
      - "[please ]make (payment|order) (for|of) my (cart|basket)[ send to {ship_to.street}, {ship_to.city}]"
      - "(can|could|may) I (pay|check out|settle up)[ now]{...}?"
      - "(purchase|buy|order) (what's in|the contents of|the items in) my (bag|basket|trolley){...}"
      - "{shipping} (shipping|delivery)[,] {payment}[,] (place order|check out|buy now)"
      - "(deliver|send) (it all|my basket|the order) to {ship_to.street} in {ship_to.city}[ {ship_to.postcode}] and (check out|take the payment)[, promo {coupon}]"
      - "Please (complete|process) the purchase of all items in my cart[ using {payment}][, apply the discount code {coupon}], and deliver to {ship_to.street}, {ship_to.city}[, by {shipping} shipping]."
      - "(all set|that's the lot|nothing else)[,] (check me out|take my money|put the order in){...}"
    clauses:
      shipping: ["with {shipping} (shipping|delivery)", "sent by {shipping} delivery", "and choose {shipping} shipping"]
      payment: ["(using|paying with) {payment}", "charged to {payment}", "and pay by {payment}"]
      coupon: ["with (coupon|promo code) {coupon}", "using the discount code {coupon}", "and apply {coupon}"]
      ship_to: ["shipping to {ship_to.street}, {ship_to.city}", "and deliver to {ship_to.street} in {ship_to.city}, postcode {ship_to.postcode}"]
    near_misses: ["what's in my cart right now", "delete my saved card", "are there any promo codes for {~store_name}", "(add|save) a new (card|payment method) to my account", "(split|spread) my last order into monthly instalments"]
    result: {order_id: "{~order_id}", total: 84.2}
    answers: ["Order {order_id} is placed, for {total}.", "You paid {total}. The order number is {order_id}."]
    errors: ["Your cart is empty."]

  - tool:
      name: where_is_my_purchase
      description: Shipping status and delivery estimate for a shop order.
      parameters:
        type: object
        required: [order_number]
        properties:
          order_number: {type: string, description: The order to track.}
          full_history: {type: boolean, description: List every scan instead of only the latest.}
    values:
      order_number: order_id
    requests:
      - "(where's|where is|track) [my ]order {order_number}{...}"
      - "{order_number} (status|tracking|delivery date)"
      - "Has {order_number} (shipped|been dispatched|left the warehouse)[ yet]?"
      - "When (will|should|does) my (order|package|parcel) (arrive|get here){...}?"
      - "I ordered on {~weekday} and still nothing. The number is {order_number}."
      - "(check on|look up|chase up) (purchase|order) {order_number}{...}"
      - "Do I need to (stay|be) home for {order_number}? When's it coming?"
      - "{order_number} is a birthday present and I'm getting nervous, how far along is it"
      - "(any|is there) (news|movement|progress) on {order_number}{...}"
      - "Show me every (scan|stop){full_history=true} for order {order_number}"
      - "(Could|Can) you (tell me|find out) what's happened to my delivery{...}?"
      - "is {order_number} out for delivery"
      - "I've been watching the door all day for {order_number}"
      - "(I'd like|Give me) a shipping update{...}"
      - "(track|trace|locate|find) [my ](package|parcel|shipment|delivery) {order_number}{...}"
      - "(order|package|parcel) {order_number}[,] (where is it|status|any update|ETA)[?]"
      - "(what's|what is) the (status|shipping status|ETA|delivery estimate) (of|on|for) [order ]{order_number}?"
      - "(I need|I want|I'd like) to (track|check on|know about) (my|an) (order|package|shipment){...}"
      - "when will [order ]{order_number} (be here|turn up|get delivered)?"
      - "did [my order ]{order_number} (ship|go out|get sent|arrive)[ yet| already]?"
      - "{order_number}'s (delivery date|tracking|whereabouts|shipping status)[ please]"
      - "my (order|parcel) {order_number} (not come|didn't arrive|is not here) [yet ]where (is|it is)"
      - "(tracking|delivery status|order status|shipment status)[ for|:] [#]{order_number}"
      - "how (long|many days|much longer) (until|till|before) {order_number} (arrives|gets here|shows up)?"
      - "is [order ]{order_number} (on its way|in transit|delayed|coming today)?"
      - "(still waiting|I'm waiting) (on|for) [order ]{order_number}[,] (what's going on|where is it|check it)[?]"
      - "(check|get|show|give me) [the ](tracking|shipping|delivery) (info|details|progress){...}"
      - "(full|complete|entire) (tracking history|scan log|journey){full_history=true} (of|for) [order ]{order_number}"
      - "(just|only) the (latest|last|most recent) (scan|update){full_history=false} (on|for) {order_number}[ please]"
      - "where (has|did) [package ]{order_number} (got to|end up|get stuck)?"
      - "(can|could) (I|you) (see|check) where my (stuff|package|purchase) is{...}?"
      - "(what day|what date|when) (should|can) I expect [order ]{order_number}?"
      - "(order|confirmation) (number|no.|ID) [is ]{order_number}[,] (track it|when does it come|has it shipped)"
      - "(will {order_number}|is {order_number} going to) (make it|arrive|come) (by|before) {~weekday}?"
      - "Please (provide|report) the current shipping status and estimated delivery date of order {order_number}[, together with every recorded scan{full_history=true}]."
      - "(follow|follow up on|look into) (the|my) (delivery|shipment|parcel){...}"
      - "(bought|ordered) (a gift|some shoes|a few things) (last week|days ago|online)[,] order {order_number}[,] (where is it|when's it due)?"
      - "(who|which depot) has [my (parcel|package) ]{order_number} (right now|at the moment)?"
      - "(update me|fill me in|keep it short and tell me) (on|about) (order|delivery) {order_number}{...}"
    clauses:
      order_number: ["for order {order_number}", "with order number {order_number}", "on order {order_number}", "under the number {order_number}"]
      full_history: ["with the full tracking history{full_history=true}", "with only the latest scan{full_history=false}"]
    vague: ["where's my (order|package)", "has my stuff shipped yet"]
    ask:
      order_number: ["What is the order number?"]
    near_misses: ["redirect {~order_id} to a parcel locker", "cancel order {~order_id} before it ships", "send me a VAT invoice for {~order_id}", "(change|fix) the delivery address on {~order_id}", "(tell|ask) the courier to leave {~order_id} with a neighbour"]
    result: {status: in transit, expected: "{~weekday}", last_seen: "{~city}"}
    answers: ["{order_number} is {status} and due on {expected}.", "It was last scanned in {last_seen} and should arrive {expected}."]
    errors: ["No order has that number."]
    after:
      - tool: list_my_purchases
        feeds: {order_number: latest_order}
        requests: ["find my order for the {first.product} and tell me where it is", "look up when I bought the {first.product}, then track that order"]

  - tool:
      name: list_my_purchases
      description: Look through the user's past orders.
      parameters:
        type: object
        properties:
          product: {type: string, description: Only orders containing this product.}
          period: {type: string, description: Time span in the user's words.}
          limit: {type: integer, description: Most orders to return., minimum: 1, maximum: 50}
    values:
      product: product_name
      period: [last month, this year, last week, the past 30 days, last December, the last six months, this month, last summer, the past year]
      limit: {range: [2, 20]}
    requests:
      - "(show|list|open) my (past orders|order history|purchases){...}"
      - "(orders|purchases) {period}"
      - "What (have I bought|did I order){...}?"
      - "When did I (buy|order) the {product}?"
      - "my last {limit} orders"
      - "I need the order number for the {product} I bought"
      - "There's a shop charge I don't recognise. (Pull up|Go through) what I've ordered{...}"
      - "(Did I already buy|Have I already paid for) the {product}? Check my orders."
      - "(Can|Could) I see everything I've purchased{...}?"
      - "Doing my budget, so I want my shopping history from {period}"
      - "{product}, how much did I pay for that"
      - "(remind me|tell me) what I've been buying{...}"
      - "(dig up|search) my previous orders{...}"
      - "(my|past|previous|recent) (orders|purchases)[ {period}][ please]"
      - "(I need|I want|I'd like) (to see|a list of) (my orders|what I bought|my past purchases){...}"
      - "(get|display|view|bring up) [my ](order|purchase|buying) history{...}"
      - "(last|latest|most recent) {limit} (purchases|orders)[ from {period}][ with the {product}]"
      - "(which|what) order (had|included|was) the {product}[ in it]?"
      - "(have I ever ordered|did I ever buy|did I get) the {product} (from you|here|in this shop)?"
      - "what I (buy|bought|have order) [in ]{period}[ show me]"
      - "{product} (orders|purchases|in my order history)[ {period}][ max {limit}]"
      - "how many (orders|purchases) (did I make|have I placed){...}?"
      - "(find|look up|search) (my|the) (order|purchase) (of|for|with) the {product}[ from {period}]"
      - "Please (list|retrieve) [up to {limit} of ]the orders I placed during {period}[ that contain the {product}]."
      - "(go back through|check|review) (everything|the things|the stuff) I('ve| have) (ordered|bought){...}"
    clauses:
      product: ["(containing|that included) the {product}", "with the {product} in them", "where I bought the {product}"]
      period: ["(from|for) {period}", "covering {period}", "dating from {period}"]
      limit: ["limited to {limit} orders", "and show at most {limit}", "{limit} at most", "capped at {limit} results"]
    near_misses: ["wipe my browsing history in the shop", "register the warranty on my {~appliance}", "pause my monthly {~grocery_item} subscription", "(hide|delete) an order from my history", "check my (loyalty|reward) points at {~store_name}"]
    result: {latest_order: "{~order_id}", placed: "{~iso_date}", total: "{~price}"}
    answers: ["The latest match is {latest_order}, placed on {placed}.", "Order {latest_order} from {placed} came to {total}."]
    errors: ["Sign in to see your orders."]

  - tool:
      name: startItemReturn
      description: Send back something that was bought.
      parameters:
        type: object
        required: [orderId, reason]
        properties:
          orderId: {type: string, description: Order the item came in.}
          reason: {type: string, description: Why it is going back., enum: [damaged, wrong_size, wrong_item, unwanted]}
          item: {type: string, description: Which item. The whole order if omitted.}
          resolution: {type: string, description: What the customer wants., enum: [refund, exchange, store_credit]}
    values:
      orderId: order_id
      reason: [{value: damaged, say: [it arrived broken, it came damaged]}, {value: wrong_size, say: ["it doesn't fit", the size is wrong]}, {value: wrong_item, say: [they sent the wrong thing, "it's not the item I ordered"]}, {value: unwanted, say: [I changed my mind, "I don't need it any more"]}]
      item: {patterns: ["{~clothing_item}", "{~product_name}"]}
      resolution: [{value: refund, say: [a refund, my money back]}, {value: exchange, say: [an exchange, a replacement]}, {value: store_credit, say: [store credit, a credit note]}]
    requests:
      - "(I want to|I need to|I'd like to) (return|send back) order {orderId}{...}"
      - "return {orderId}, {reason}"
      - "{reason}, so the {item} from {orderId} is going back"
      - "(start|open|set up) a return{...}"
      - "Can I get {resolution} for {orderId}? The thing is, {reason}."
      - "Order {orderId} turned up (smashed|cracked|in pieces){reason=damaged}. (Take it back|I'm returning it)[ for {resolution}]."
      - "(Get|Email|Make) me a return label for the {item}{...}"
      - "{orderId} is way too (small|big|tight){reason=wrong_size}, I'm sending it back"
      - "I won't be keeping the {item}{...}"
      - "(Could|Would) you arrange to return {orderId}{...}?"
      - "Just opened {orderId} and {reason}. I'd like {resolution}."
      - "RMA (for|on) {orderId}{...}"
      - "Sorry to be a pain, but {reason}. Please process a return{...}"
      - "(return|send back|take back) [the {item} from ]order {orderId}[,] (because|as|since) {reason}"
      - "{orderId} return[,] {reason}[, (want|I'd like) {resolution}]"
      - "(I need|I want|I'd like) to (make|do|file) a return{...}"
      - "(refund{resolution=refund}|exchange{resolution=exchange}) [order ]{orderId}[ please][,] {reason}"
      - "(how do I|can I|may I) (return|send back) the {item}{...}?"
      - "the {item} (in|from) {orderId} (is broken{reason=damaged}|is the wrong size{reason=wrong_size}|isn't what I ordered{reason=wrong_item})[,] (I want to return it|take it back)[ for {resolution}]"
      - "[please ]I want (give back|make return) order {orderId} (because|reason) {reason}"
      - "(damaged{reason=damaged}|wrong size{reason=wrong_size}|wrong item{reason=wrong_item}|no longer wanted{reason=unwanted})[,] order {orderId}[,] (return|start a return)[ for {resolution}]"
      - "(begin|initiate|request|create) a (return|return request) (for|on) {orderId}{...}"
      - "{resolution} (for|on) the {item} (in|from) order {orderId}[ please][,] {reason}"
      - "I wish to return [the {item} from ]order {orderId} on the grounds that {reason}[, and I request {resolution}]."
      - "(this|my order|the parcel) (has to|needs to|must) go back{...}"
    clauses:
      orderId: ["(on|under) order {orderId}", "from order {orderId}", "with order number {orderId}"]
      reason: ["(because|since) {reason}", "as {reason}", "the reason being {reason}"]
      item: ["for just the {item}", "only the {item}", "and it's the {item} that's going back"]
      resolution: ["and give me {resolution}", "for {resolution}", "in return for {resolution}", "and I'd prefer {resolution}"]
    vague: ["I want to return {orderId}", "I need to send back the {item} because {reason}"]
    ask:
      orderId: ["Which order was it?"]
      reason: ["Why are you returning it?"]
    near_misses: ["has my refund for {~order_id} reached my bank", "book a repair for my {~appliance}", "connect me to a person in customer service", "(what's|explain) the returns policy at {~store_name}", "(cancel|withdraw) the return I opened for {~order_id}"]
    result: {return_id: "{~ticket_id}", send_within_days: 14}
    answers: ["Return {return_id} is open. Post it within {send_within_days} days.", "I've started the return for {orderId}, reference {return_id}."]
    errors: ["The return window for that order has closed."]
    after:
      - tool: list_my_purchases
        feeds: {orderId: latest_order}
        requests: ["find the order with the {first.product} and return the whole order, {reason}", "look up my latest order from {first.period} and send it back for {resolution} because {reason}"]

  - tool:
      name: compare_retailer_prices
      description: Compare what different retailers charge for a product.
      parameters:
        type: object
        required: [product]
        properties:
          product: {type: string, description: Product name.}
          retailers: {type: array, description: Only these shops., items: {type: string}}
          condition: {type: string, description: State of the item., enum: [new, used, refurbished]}
    values:
      product: product_name
      retailers: store_name
      condition: [{value: new, say: [brand new, factory new]}, {value: used, say: [used, second-hand]}, {value: refurbished, say: [refurbished, reconditioned]}]
    requests:
      - "(Who has|Which shop has|Where's) the (best|lowest) price on the {product}{...}?"
      - "{product} price comparison"
      - "compare prices (for|on) the [{condition} ]{product}{...}"
      - "What does the {product} (cost|go for) at {retailers}?"
      - "I don't want to overpay for the {product}. (Shop around|Check other sellers) for me{...}"
      - "Can I get the {product} cheaper (elsewhere|somewhere else){...}?"
      - "cheapest seller, {product}[, {condition}]"
      - "(Find|Hunt down) the best deal across stores on the {product}{...}"
      - "I'm holding the {product} and wondering what other shops charge"
      - "{retailers}: what are they asking for the {product}?"
      - "(run|do) a price check across retailers{...}"
      - "how much do prices for the {product} (vary|differ) between shops{...}"
      - "I don't mind {condition}. Who sells the {product} for the least?"
      - "(best|lowest|cheapest) price [for |on ]{product}[ {condition}][ at {retailers}]"
      - "(I need|I want|I'd like) to (compare|see) what (stores|shops|retailers) charge{...}"
      - "how much is [the |a ]{product} (at|in|from) {retailers}?"
      - "where (is|can I buy|do I get) the {product} (cheapest|for the least|at the best price){...}?"
      - "{product} (prices|cost|offers) (across stores|by retailer|everywhere)[, {condition}]"
      - "(which|what) (shop|store|seller) (have|sell|give) {product} more cheap"
      - "(check|look up|list|line up) the {product}'s (price|prices) (at different shops|across sellers){...}"
      - "{condition} {product}[,] (who's cheapest|best deal|compare prices)[ among {retailers}][?]"
      - "(is the {product}|would the {product} be) (cheaper|less|a better deal) (at another store|from someone else){...}?"
      - "(price match research|comparison shop|price compare)[:] [the ]{product}[ at {retailers}]"
      - "Please (compare|survey) the prices (charged|asked) for the {product}[ by {retailers}][, considering only {condition} units]."
      - "(what are|show me) (stores|sellers|shops) (asking|charging) for the {product}{...}"
    clauses:
      product: ["(for|on) the {product}", "to buy the {product}", "when it comes to the {product}"]
      retailers: ["(at|checking) {retailers}"]
      condition: ["if I buy it {condition}", "in {condition} condition", "{condition} only", "for a {condition} one"]
    vague: ["who sells it cheapest", "compare prices at {retailers}"]
    ask:
      product: ["Which product should I compare?"]
    near_misses: ["file a price match claim with {~store_name}", "bid on the {~product_name} auction", "when does the sale at {~store_name} start", "does {~store_name} (offer|give) a student discount?", "(find|get) me cashback on the {~product_name}"]
    result: {lowest_price: 79.99, highest_price: 112, offers: 6}
    answers: ["The {product} runs from {lowest_price} to {highest_price}.", "The best of {offers} offers is {lowest_price}."]
    errors: ["No retailer lists that product."]

  - tool:
      name: watch-price-drop
      description: Get notified when a product falls to a target price.
      parameters:
        type: object
        required: [product, target_price]
        properties:
          product: {type: string, description: Product to watch.}
          target_price: {type: number, description: Price that triggers the alert.}
          channel: {type: string, description: How to notify., enum: [email, sms, push]}
          until: {type: string, format: date, description: Last day to watch.}
    values:
      product: product_name
      target_price: {range: [20, 600], step: 5, values: [49.99, 99.99, 19.5]}
      channel: [{value: email, say: [email]}, {value: sms, say: [text, SMS]}, {value: push, say: [push notification, app notification]}]
      until: iso_date
    requests:
      - "(tell me|let me know|alert me) (when|if) the {product} (drops|falls) (to|below) {target_price}{...}"
      - "price alert {product} {target_price}"
      - "(watch|keep an eye on|monitor) the price of the {product}{...}"
      - "I'd buy the {product} at {target_price}. (Ping|Notify) me if it gets there{...}"
      - "(set|create|add) a price drop alert{...}"
      - "{target_price} is my limit for the {product}, so (watch it|shout when it's that low)"
      - "(Text me{channel=sms}|Email me{channel=email}) as soon as the {product} is {target_price} or less"
      - "The {product} is too expensive for now. (Can|Could) you track it{...}?"
      - "If the {product} hits {target_price} by {until}, I want to hear about it"
      - "waiting for a sale on the {product}, (flag it|give me a heads-up) at {target_price}"
      - "put the {product} on price watch{...}"
      - "I keep refreshing the {product} page hoping for {target_price}. Do that for me{...}"
      - "don't let me miss the {product} going under {target_price}"
      - "(notify|ping|message|warn) me (once|when|if) [the ]{product} (is|goes|gets) (under|down to) {target_price}{...}"
      - "{product}[,] {target_price}[,] (price alert|alert me|watch it)[ by {channel}][ until {until}]"
      - "(I need|I want|I'd like) (an alert|a notification|a price watch){...}"
      - "(track|follow|watch) the {product}'s price[,] (target|goal|trigger at) {target_price}{...}"
      - "when {product} (become|will be|cost) {target_price} [please ](tell|inform) me[ by {channel}]"
      - "(at|below) {target_price}[,] (alert|tell|notify) me about the {product}[ via {channel}]"
      - "(can|could) I (get|have) (an alert|a heads-up|a notice) (if|when) the {product} (reaches|sinks to|comes down to) {target_price}{...}?"
      - "{channel} (alert|heads-up) (for|on) the {product} at {target_price}[, through {until}]"
      - "(until|up to|through) {until}[,] (watch|monitor|track) the {product} for a (drop|fall|dip) to {target_price}"
      - "(start|turn on|make) (price tracking|a deal alert|a price tracker){...}"
      - "Please monitor the price of the {product}[ until {until}] and (inform|notify) me[ by {channel}] should it fall to {target_price} or below."
      - "(not paying|won't pay|can't spend) more than {target_price} for the {product}[,] (tell me when it drops|let me know when it's there)"
    clauses:
      product: ["(on|for) the {product}", "covering the {product}", "about the {product}"]
      target_price: ["with a target of {target_price}", "for when it reaches {target_price}", "at {target_price}", "triggering at {target_price} or less"]
      channel: ["and notify me by {channel}", "via {channel}", "delivered by {channel}"]
      until: ["until {until}", "up to {until}", "and stop watching after {until}"]
    vague: ["tell me when the {product} gets cheaper", "set a price alert at {target_price}"]
    ask:
      product: ["Which product should I watch?"]
      target_price: ["At what price should I alert you?"]
    near_misses: ["delete all my price alerts", "chart the price of the {~product_name} over the past year", "unsubscribe me from {~store_name} emails", "(list|show) the price alerts I (have|already set)", "(buy|order) the {~product_name} automatically when it goes on sale"]
    result: {alert_id: "{~opaque_id}", current_price: 649}
    answers: ["I'll tell you when the {product} reaches {target_price}. It's {current_price} now.", "The alert is set. Today's price is {current_price}."]
    errors: ["You have reached the limit on price alerts."]

  - tool:
      name: check_branch_stock
      description: See whether a physical store has a product on its shelves.
      parameters:
        type: object
        required: [product, store]
        properties:
          product: {type: string, description: Product name.}
          store: {type: string, description: Retail chain.}
          near: {type: string, description: Town or postal code of the branch.}
          quantity: {type: integer, description: Units needed., minimum: 1}
    values:
      product: product_name
      store: store_name
      near: {patterns: ["{~city}", "{~postal_code}"]}
      quantity: {range: [2, 10]}
    requests:
      - "Does {store} have the {product} in stock{...}?"
      - "{product} (stock|availability) {store}[ {near}]"
      - "Before I (drive|walk) over to {store}, is the {product} on the shelf?"
      - "(check|see about) in-store (stock|availability) of the {product}{...}"
      - "Can I walk into {store} and (get|pick up) the {product}{...}?"
      - "Is the {product} sold out at {store}[ in {near}]?"
      - "I need {quantity} of the {product}. Has {store} got that many?"
      - "{store} in {near}, any {product} left?"
      - "I can't wait for shipping, so (find out|check) if the {product} is in store{...}"
      - "how many of the {product} are left at {store}{...}"
      - "Has {store} restocked the {product}{...}?"
      - "(Could|Would) you look at the shelf inventory at {store}{...}?"
      - "last time {store} was out of the {product}, is it back"
      - "{store} {product} (in stock|available|on shelves)[ {near}][?]"
      - "(is|are) [the |there any ]{product} (available|in stock|on hand) at {store}{...}?"
      - "(I need|I want|I'd like) to (know|check) (if|whether) {store} (has|stocks|carries) the {product} in store{...}"
      - "(stock|inventory|shelf) check(:|,|) {product}[,] {store}[, {near}][, {quantity} units]"
      - "{store} (have|has) {product} in (shop|store|the branch) [now ]or (no|not)"
      - "does the {near} {store} (have|carry|still have) [{quantity} of ]the {product}?"
      - "(can|could) I (pick up|grab|collect) {quantity} of the {product} (at|from) {store} (today|right now)[ near {near}]?"
      - "(look up|see|verify|confirm) {store}'s (stock|inventory|supply) of the {product}{...}"
      - "(any|got any) {product} (at|in) (my local|the nearest) {store}[ (around|near) {near}]?"
      - "(find out|ask|check) (if|whether) (a store|a branch|the shop) has (it|stock) on the (shelf|floor){...}"
      - "Please (confirm|verify) whether the {store} branch[ in {near}] currently holds [{quantity} units of ]the {product} in stock."
      - "(heading|on my way|popping over) to {store}[ in {near}][,] (do they have|will they have|have they got) the {product}?"
    clauses:
      product: ["for the {product}", "of the {product}", "and I'm after the {product}"]
      store: ["at {store}", "in a {store} store", "over at {store}"]
      near: ["near {near}", "at the {near} branch", "close to {near}", "in the {near} area"]
      quantity: ["if I need {quantity} of them", "for {quantity} units", "as I want {quantity}"]
    vague: ["is the {product} in stock at the store", "does {store} have it on the shelf"]
    ask:
      product: ["Which product?"]
      store: ["Which store should I check?"]
    near_misses: ["what time does {~store_name} close today", "how busy is {~store_name} right now", "book a fitting appointment at {~store_name}", "(put|keep) the {~product_name} on hold for me at {~store_name}", "(get|give me) directions to the nearest {~store_name}"]
    result: {units: 12, aisle: 7}
    answers: ["{store} has {units} in stock, in aisle {aisle}.", "Yes, there are {units} of the {product} on the shelf."]
    errors: ["That store does not share stock levels."]

  - tool:
      name: reviews.read_for_product
      description: Read customer reviews of a product.
      parameters:
        type: object
        required: [product]
        properties:
          product: {type: string, description: Product name.}
          stars: {type: integer, description: Only reviews with this rating., minimum: 1, maximum: 5}
          mentioning: {type: string, description: Only reviews that mention this.}
          verified_only: {type: boolean, description: Only confirmed buyers.}
    values:
      product: product_name
      stars: rating
      mentioning: [battery life, durability, noise, comfort, sizing, build quality, cleaning, setup, weight, value for money, packaging]
    requests:
      - "(show|read|get) me [the ][{stars} star ]reviews (of|for) the {product}{...}"
      - "{product} reviews[ {mentioning}]"
      - "Is the {product} any good(, going by reviews|)?"
      - "What do (people|buyers|customers) (say about|think of) the {product}{...}?"
      - "I'm on the fence about the {product}. How is it rated{...}?"
      - "Has anyone (commented on|complained about) {mentioning} with the {product}?"
      - "Skip the fakes, I want verified buyers' opinions{verified_only=true} of the {product}"
      - "(pull up|look at|check) customer feedback{...}"
      - "{product}: do owners (like|recommend) it?"
      - "I always read the {stars} star reviews first. Bring them up for the {product}."
      - "{~first_name} swears by the {product}, do other shoppers agree{...}"
      - "(how many stars|what rating) does the {product} get"
      - "(Can|Could) I see comments from shoppers on the {product}{...}?"
      - "(reviews|ratings|customer reviews|feedback) [for |on |of ]{product}[ {stars} star][ please]"
      - "(I need|I want|I'd like) to (read|see|hear) [some |the ](reviews|opinions|buyer comments){...}"
      - "(what are|how are) the {product}'s (reviews|ratings){...}?"
      - "{stars}[-| ]star (reviews|ratings|comments)[,] {product}[, about {mentioning}]"
      - "(are|were) (people|buyers|owners) (happy|satisfied|pleased) with the {product}{...}?"
      - "what (people|customers) (say|is saying|think) [about ]{product}[ for {mentioning}]"
      - "(find|search|list|fetch) [verified{verified_only=true} ](reviews|comments) (of|on) the {product} (that mention|about|discussing) {mentioning}"
      - "is the {product} worth (it|buying|the money)[,] (according to|going by) (reviewers|customers|buyers)?"
      - "{mentioning} (reviews|feedback|comments)[ for| on] the {product}[, confirmed buyers only{verified_only=true}]"
      - "(read out|display|bring up|load) (user|owner|shopper) (reviews|opinions|experiences){...}"
      - "Please (retrieve|provide) the [{stars}-star ]customer reviews of the {product}[ that refer to {mentioning}][, restricted to verified purchasers{verified_only=true}]."
      - "(before I buy|before ordering|thinking of getting) the {product}[,] (what do reviewers say|check the reviews){...}"
    clauses:
      product: ["(on|for) the {product}", "about the {product}", "written about the {product}"]
      stars: ["in the {stars} star reviews only", "only those rated {stars} out of 5", "from people who gave it a {stars}"]
      mentioning: ["(regarding|on the subject of) {mentioning}", "that mention {mentioning}", "where {mentioning} comes up"]
      verified_only: ["from verified buyers only{verified_only=true}", "including unverified reviews{verified_only=false}"]
    vague: ["show me the reviews", "what do buyers say about its {mentioning}"]
    ask:
      product: ["Reviews of which product?"]
    near_misses: ["post my review of the {~product_name}", "report that review as fake", "message the seller of the {~product_name}", "(edit|delete) the review I wrote for the {~product_name}", "(download|get) the user manual for the {~product_name}"]
    result: {overall_rating: 4.3, review_count: 212}
    answers: ["The {product} averages {overall_rating} overall. I found {review_count} reviews.", "There are {review_count} matching reviews, and the overall rating is {overall_rating}."]
    errors: ["That product has no reviews yet."]
