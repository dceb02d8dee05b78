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
    clauses:
      query: ["and I'm after {query}"]
      brand: ["(by|from|made by) {brand}"]
      color: ["in {color}"]
      max_price: ["(under|for no more than) {max_price}"]
      sort: ["sorted {sort}", "with the {sort}"]
      free_shipping: ["with free (shipping|delivery){free_shipping=true}", "even if shipping isn't free{free_shipping=false}"]
    vague: ["I want to look for a product", "help me find something to buy under {max_price}"]
    ask:
      query: ["What are you shopping for?"]
    near_misses: ["sell my old {~furniture} on the marketplace", "what's left on my gift card", "cancel my shop membership"]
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
    clauses:
      sku: ["with product code {sku}"]
      quantity: ["and make it {quantity}", "with a quantity of {quantity}"]
      size: ["in size {size}"]
      gift_wrap: ["gift wrapped{gift_wrap=true}", "without gift wrap{gift_wrap=false}"]
    vague: ["add it to my cart", "put {quantity} of those in my basket"]
    ask:
      sku: ["What is the product code?"]
    near_misses: ["take {~sku} out of my cart", "empty my basket", "save {~sku} to my wish list"]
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
    clauses:
      shipping: ["with {shipping} (shipping|delivery)"]
      payment: ["(using|paying with) {payment}"]
      coupon: ["with (coupon|promo code) {coupon}"]
      ship_to: ["shipping to {ship_to.street}, {ship_to.city}", "and deliver to {ship_to.street} in {ship_to.city}, postcode {ship_to.postcode}"]
    near_misses: ["what's in my cart right now", "delete my saved card", "are there any promo codes for {~store_name}"]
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
    clauses:
      order_number: ["for order {order_number}", "with order number {order_number}"]
      full_history: ["with the full tracking history{full_history=true}", "with only the latest scan{full_history=false}"]
    vague: ["where's my (order|package)", "has my stuff shipped yet"]
    ask:
      order_number: ["What is the order number?"]
    near_misses: ["redirect {~order_id} to a parcel locker", "cancel order {~order_id} before it ships", "send me a VAT invoice for {~order_id}"]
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
    clauses:
      product: ["(containing|that included) the {product}"]
      period: ["(from|for) {period}"]
      limit: ["limited to {limit} orders", "and show at most {limit}"]
    near_misses: ["wipe my browsing history in the shop", "register the warranty on my {~appliance}", "pause my monthly {~grocery_item} subscription"]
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
    clauses:
      orderId: ["(on|under) order {orderId}"]
      reason: ["(because|since) {reason}"]
      item: ["for just the {item}"]
      resolution: ["and give me {resolution}", "for {resolution}"]
    vague: ["I want to return {orderId}", "I need to send back the {item} because {reason}"]
    ask:
      orderId: ["Which order was it?"]
      reason: ["Why are you returning it?"]
    near_misses: ["has my refund for {~order_id} reached my bank", "book a repair for my {~appliance}", "connect me to a person in customer service"]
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
    clauses:
      product: ["(for|on) the {product}"]
      retailers: ["(at|checking) {retailers}"]
      condition: ["if I buy it {condition}", "in {condition} condition"]
    vague: ["who sells it cheapest", "compare prices at {retailers}"]
    ask:
      product: ["Which product should I compare?"]
    near_misses: ["file a price match claim with {~store_name}", "bid on the {~product_name} auction", "when does the sale at {~store_name} start"]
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
    clauses:
      product: ["(on|for) the {product}"]
      target_price: ["with a target of {target_price}", "for when it reaches {target_price}"]
      channel: ["and notify me by {channel}"]
      until: ["until {until}"]
    vague: ["tell me when the {product} gets cheaper", "set a price alert at {target_price}"]
    ask:
      product: ["Which product should I watch?"]
      target_price: ["At what price should I alert you?"]
    near_misses: ["delete all my price alerts", "chart the price of the {~product_name} over the past year", "unsubscribe me from {~store_name} emails"]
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
    clauses:
      product: ["for the {product}"]
      store: ["at {store}"]
      near: ["near {near}", "at the {near} branch"]
      quantity: ["if I need {quantity} of them"]
    vague: ["is the {product} in stock at the store", "does {store} have it on the shelf"]
    ask:
      product: ["Which product?"]
      store: ["Which store should I check?"]
    near_misses: ["what time does {~store_name} close today", "how busy is {~store_name} right now", "book a fitting appointment at {~store_name}"]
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
    clauses:
      product: ["(on|for) the {product}"]
      stars: ["in the {stars} star reviews only"]
      mentioning: ["(regarding|on the subject of) {mentioning}"]
      verified_only: ["from verified buyers only{verified_only=true}", "including unverified reviews{verified_only=false}"]
    vague: ["show me the reviews", "what do buyers say about its {mentioning}"]
    ask:
      product: ["Reviews of which product?"]
    near_misses: ["post my review of the {~product_name}", "report that review as fake", "message the seller of the {~product_name}"]
    result: {overall_rating: 4.3, review_count: 212}
    answers: ["The {product} averages {overall_rating} overall. I found {review_count} reviews.", "There are {review_count} matching reviews, and the overall rating is {overall_rating}."]
    errors: ["That product has no reviews yet."]
