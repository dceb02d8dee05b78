phrasebooks:
  - tool:
      name: get_live_share_quote
      description: Get the current market price of a stock.
      parameters:
        type: object
        required: [ticker]
        properties:
          ticker: {type: string, description: Ticker symbol.}
          extended_hours: {type: boolean, default: false, description: Include pre-market and after-hours trading.}
    values:
      ticker: stock_ticker
    requests:
      - "{ticker} (price|quote|stock)"
      - "what's {ticker} (trading|going) (at|for)[ right now]?"
      - "(get|give|grab) me a quote on {ticker}{...}"
      - "how's {ticker} doing[ today]"
      - "Is {ticker} up or down (today|at the moment)?"
      - "how much (is|for) one share of {ticker}{...}"
      - "Earnings just came out. Where's {ticker} after hours{extended_hours=true}?"
      - "My (brother|barber|neighbor) won't stop talking about {ticker}, what does it cost"
      - "(check|look up) the (current|latest) stock price{...}"
      - "premarket{extended_hours=true} {ticker}"
      - "I'm (curious|nervous) about where {ticker} is now{...}"
      - "(could|can) you tell me the share price of {ticker}{...}?"
      - "{ticker}, last trade[ in the regular session{extended_hours=false}]"
      - "heard {ticker} (tanked|spiked) a minute ago, is that true?"
      - "I need a live stock quote{...}"
      - "what does the market (say|think) a {ticker} share is worth right now"
      - "(stock|share) (price|value|quote) {ticker}"
      - "(what is|what's|whats) {ticker}'s (stock price|share price|price|quote)[ (today|now|currently)]"
      - "how much (is|are|cost) {ticker} (stock|shares)[ (today|now)][?]"
      - "(show|tell|read|fetch) me [the ]{ticker} (price|stock price|share value){...}"
      - "{ticker} (now|today|right now|live)[?]"
      - "(current|latest|live|today's) (price|rate|value) (of|for|on) {ticker}{...}"
      - "did {ticker} (rise|fall|drop|jump|move) today[?]"
      - "(i want|I need|I'd like) [to ](know|see|check) {ticker} (share|stock) price{...}"
      - "(quote|price|check|look up) [(ticker|symbol|stock) ]{ticker}[ please]"
      - "what (would|does|will) (a|one|a single) {ticker} share (cost|run) me[ (today|right now)]"
      - "(where|how) is {ticker} (sitting|standing|trading) on the (market|exchange|board){...}"
      - "is {ticker} (green|red|in the green|in the red)[ (today|this morning|so far)]"
      - "{ticker} (after hours|after the bell|before the open|overnight session){extended_hours=true}[ (price|quote)]"
      - "(Please|Kindly) (retrieve|provide|obtain) the (current|most recent) market price of the (security|stock) (trading|listed) under the symbol {ticker}{...}."
      - "(any|give me an|quick) update on {ticker} (stock|shares|share price)"
      - "(tell|say) me please how much [is ]{ticker} (stock|share) [costs ]now"
      - "the {ticker} (stock|ticker|share), what's it (at|worth|selling for)[ now]"
      - "(pull|bring|call) up [the ](ticker|quote|price) for {ticker}{...}"
      - "(do you know|any idea|can you find out) what {ticker} (is at|costs|goes for)[ (today|at the moment)]"
      - "what's (happening|going on|the deal) with {ticker}'s price[ in (premarket|late trading){extended_hours=true}]"
      - "(stock|market|share price) (check|lookup|update){...}"
      - "(before I buy|on my lunch break|just curious), (what's|how much is|price of) {ticker}"
      - "(ignoring|skip|without) (after-hours|pre-market and after-hours|extended hours){extended_hours=false}, (what's|where is|quote) {ticker}"
      - "how (expensive|cheap|high|low) is {ticker}[ stock] (now|today|currently)"
      - "(find|get|see) [the ]going (rate|price) for (shares|stock) (in|of) {ticker}{...}"
    clauses:
      ticker: ["for {ticker}", "(on|of) {ticker}", "for the symbol {ticker}"]
      extended_hours: ["including (after-hours|extended) trading{extended_hours=true}", "from regular hours only{extended_hours=false}"]
    vague: ["(get|check) a stock price for me", "what's that stock trading at"]
    ask:
      ticker: ["Which ticker?", "Which stock do you want a quote for?"]
    near_misses: ["latest analyst upgrades on {~stock_ticker}", "have any insiders at {~stock_ticker} been selling", "which IPOs are coming up this week", "why was trading in {~stock_ticker} halted", "put a {~stock_ticker} widget on my lock screen"]
    result: {price: "{~price}", change_percent: -0.8}
    answers: ["{ticker} is trading at {price}.", "{ticker} is at {price}, a change of {change_percent}% today."]
    errors: ["Unknown ticker symbol."]

  - tool:
      name: marketdata.price_history
      description: Get past prices of a stock from a start date.
      parameters:
        type: object
        required: [symbol, start]
        properties:
          symbol: {type: string, description: Ticker symbol.}
          start: {type: string, format: date, description: First day of the series.}
          interval: {type: string, enum: [1d, 1wk, 1mo], default: 1d, description: Spacing of the data points.}
          adjusted: {type: boolean, description: Adjust for splits and dividends.}
    values:
      symbol: stock_ticker
      start:
        values: [{value: "2020-03-16", say: ["March 16, 2020", "2020-03-16"]}, {value: "2021-01-04", say: [January 4th 2021, 4 Jan 2021]}, {value: "2022-06-01", say: ["June 1, 2022", "2022-06-01"]}, {value: "2023-09-15", say: [15 September 2023, Sept 15 2023]}, {value: "2019-12-31", say: ["December 31, 2019", "2019-12-31"]}, {value: "2024-02-20", say: [Feb 20 2024, the 20th of February 2024]}, {value: "2018-07-09", say: [9 July 2018, "2018-07-09"]}, {value: "2024-11-05", say: ["November 5, 2024", 5 Nov 2024]}, {value: "2015-04-27", say: [April 27th 2015]}]
      interval: [{value: 1d, say: [daily, day-by-day]}, {value: 1wk, say: [weekly, week-by-week]}, {value: 1mo, say: [monthly, month-by-month]}]
    requests:
      - "{symbol} (history|historical prices) (from|since) {start}"
      - "(pull|download|fetch) {interval} prices for {symbol}{...}"
      - "how has {symbol} (moved|traded|performed) since {start}?"
      - "I bought {symbol} on {start} and want to see its price path since then{...}"
      - "(I need|get me) historical stock data{...}"
      - "Starting {start}, list the {interval} closes of {symbol}."
      - "I'm backtesting an idea. (Can|Could) you get past prices of {symbol}{...}?"
      - "split-adjusted{adjusted=true} series for {symbol}, {start} onward"
      - "what did {symbol} do between {start} and now{...}"
      - "{interval} candles {symbol} since {start}"
      - "(show|trace) the ups and downs of {symbol}{...}"
      - "for my spreadsheet I'd like raw, unadjusted{adjusted=false} {symbol} closes going back to {start}"
      - "do you have {symbol} prices as far back as {start}? (Send|Show) them[ {interval}]."
      - "(past|old|previous|historic) {symbol} (prices|quotes|closes|rates){...}"
      - "{symbol} {start} (to now|to today|onwards|until today)[ {interval}]"
      - "(what|how) (were|was) {symbol}'s (prices|closing prices) (from|since) {start}[, {interval}]"
      - "(export|load|retrieve|list|give me) {symbol}'s [{interval} ](price history|price series|track record) (from|beginning) {start}"
      - "(I'd like|i want|I need) (chart data|a time series|the price record) (of|for) {symbol}{...}"
      - "has {symbol} (gone up|gone down|grown|fallen) since {start}[? Show the {interval} prices]"
      - "(Please|Kindly) (compile|obtain) the [{interval} ]closing prices of {symbol} for the period beginning {start}[, adjusted for splits and dividends{adjusted=true}]."
      - "(since|from) {start} how (was|is|go) [the ]price of [stock ]{symbol}"
      - "(stock|share) (price history|performance over time|trend data){...}"
      - "{interval} {symbol} (data|numbers|quotes), (start|first day|begin) {start}[, (no adjustments|as traded){adjusted=false}]"
      - "(go|look|reach) back to {start} and (show|get|list) how {symbol} (traded|did|was priced){...}"
      - "(for my thesis|for a class project|for the club), [the ](ticker|stock) {symbol} (since|starting) {start}[, adjusted{adjusted=true}]"
    clauses:
      symbol: ["(for|on) {symbol}", "of {symbol}", "for the ticker {symbol}"]
      start: ["(since|starting) {start}", "going back to {start}", "from {start} (on|to today)", "with {start} as the first day"]
      interval: ["in {interval} bars", "at {interval} resolution", "on a {interval} basis", "with {interval} points"]
      adjusted: ["adjusted for splits and dividends{adjusted=true}", "unadjusted{adjusted=false}"]
    vague: ["historical prices for {symbol}", "get {interval} stock prices since {start}"]
    ask:
      symbol: ["Which ticker do you want history for?"]
      start: ["From what date?"]
    near_misses: ["show today's options chain for {~stock_ticker}", "get me the transcript of the last {~stock_ticker} earnings call", "what's the short interest in {~stock_ticker} right now", "(forecast|predict) where {~stock_ticker} will be in {~month}", "draw a trendline on my saved {~stock_ticker} chart"]
    result: {points: "{~large_count}", first_close: "{~price}", last_close: "{~price}"}
    answers: ["{symbol} went from {first_close} to {last_close} over that span.", "I got {points} data points for {symbol}, ending at {last_close}."]
    errors: ["No price data exists before the listing date."]

  - tool:
      name: place_equity_order
      description: Buy or sell shares in the user's brokerage account.
      parameters:
        type: object
        required: [side, symbol, quantity]
        properties:
          side: {type: string, enum: [buy, sell], description: Direction of the trade.}
          symbol: {type: string, description: Ticker symbol.}
          quantity: {type: integer, minimum: 1, description: Number of shares.}
          limit_price: {type: number, description: Limit price per share. A market order if omitted.}
          time_in_force: {type: string, enum: [day, gtc, ioc], default: day, description: How long the order stays open.}
    values:
      side: [{value: buy, say: [buy, purchase, pick up]}, {value: sell, say: [sell, unload, sell off]}]
      symbol: stock_ticker
      quantity: {range: [2, 250], values: [{value: 100, say: [a hundred]}, 500]}
      limit_price: {range: [25, 600], values: [41.5, 187.25, 92.1, 310.75]}
      time_in_force: [{value: day, say: [good for the day, valid today only]}, {value: gtc, say: [good till cancelled, GTC, open until I cancel]}, {value: ioc, say: [immediate or cancel, IOC]}]
    requests:
      - "{side} {quantity} {symbol}[ @ {limit_price}]"
      - "{side} {quantity} shares of {symbol}{...}"
      - "(can|could) you {side} some {symbol} for me{...}?"
      - "I've lost faith in {symbol}. (Dump|Get rid of){side=sell} {quantity} shares."
      - "{symbol} looks cheap, (grab|get){side=buy} me {quantity} shares{...}"
      - "(place|put in|submit) an order to {side} {symbol}{...}"
      - "At a limit of ${limit_price}, {side} {quantity} {symbol}."
      - "I (want|would like) to add{side=buy} {quantity} shares to my {symbol} position{...}"
      - "time to take profits{side=sell} on {quantity} of my {symbol} shares{...}"
      - "{quantity} shares, {symbol}, {side}[, {time_in_force}]"
      - "My bonus came through, so let's buy{side=buy} stock{...}"
      - "bid{side=buy} ${limit_price} for {quantity} shares of {symbol}"
      - "I need cash for (the roof|taxes), please sell{side=sell} {quantity} {symbol}"
      - "(trim|reduce){side=sell} my {symbol} holding by {quantity} shares[, no lower than {limit_price} each]"
      - "would you go ahead and {side} {quantity} shares{...}"
      - "I've decided to {side} {symbol}. Make it {quantity} shares{...}."
      - "{symbol} {side} {quantity}[ limit {limit_price}][ {time_in_force}]"
      - "(order|acquire|get me){side=buy} {quantity} {symbol} (shares|stocks|units){...}"
      - "(liquidate|offload|cash out|cash in){side=sell} {quantity} [of my ]{symbol}[ shares][ at ${limit_price} or better]"
      - "(i want|I need|I'd like) {quantity} (shares|units) of {symbol} (bought{side=buy}|sold{side=sell}){...}"
      - "(execute|enter|make|send) a (trade|stock trade|stock order){...}"
      - "(Please|Kindly) (submit|transmit) an order to {side} {quantity} shares of {symbol} through my brokerage account[ at a limit price of {limit_price} per share][, {time_in_force}]."
      - "please i (want|like) {side} stock {symbol}, {quantity} (pieces|shares)[, price limit {limit_price}]"
      - "(invest in|go long|load up on){side=buy} {symbol}, {quantity} shares[, (max|no more than) {limit_price} (each|a share)]"
      - "(will|can|could) you {side} {quantity} {symbol} (at market|at the market price|at whatever it's going for)[?]"
      - "{time_in_force}[ order]: {side} {quantity} {symbol}[ at {limit_price}]"
      - "(tell|have|instruct) my broker to {side} {symbol}{...}"
      - "{quantity} {symbol} (to buy{side=buy}|to sell{side=sell}|for sale{side=sell}), (put it through|go ahead|place it){...}"
    clauses:
      side: ["as a (buy{side=buy}|sell{side=sell}) order", "on the (buy{side=buy}|sell{side=sell}) side", "as a (purchase{side=buy}|sale{side=sell})"]
      symbol: ["in {symbol}", "under ticker {symbol}", "for the stock {symbol}", "on {symbol}"]
      quantity: ["for {quantity} shares", "with a size of {quantity} shares", "{quantity} shares in (all|total)", "in a lot of {quantity}"]
      limit_price: ["with a limit of ${limit_price}", "at a {limit_price} limit", "limit price {limit_price}", "at ${limit_price} or better"]
      time_in_force: ["and make it {time_in_force}", "marked {time_in_force}", "with the order {time_in_force}"]
    vague: ["{side} some {symbol}", "I want to {side} {quantity} shares"]
    ask:
      side: ["Do you want to buy or sell?"]
      symbol: ["Which stock?"]
      quantity: ["How many shares?"]
    near_misses: ["enable margin on my brokerage account", "transfer my shares to another broker", "cast my proxy vote for the {~stock_ticker} annual meeting", "(deposit|move) money from checking into my brokerage account", "turn on dividend reinvestment for {~stock_ticker}"]
    result: {order_id: "{~order_id}", status: submitted}
    answers: ["Your order for {quantity} shares of {symbol} is {status}.", "The {symbol} order is in, number {order_id}."]
    errors: ["Not enough buying power or shares for this order."]

  - tool:
      name: cancel_brokerage_order
      description: Cancel a trade order that has not been filled.
      parameters:
        type: object
        required: [order_id]
        properties:
          order_id: {type: string, description: ID of the open order.}
    values:
      order_id: order_id
    requests:
      - "(cancel|kill|pull) (trade|order) {order_id}"
      - "{order_id} was a (mistake|fat finger), stop it before it fills"
      - "(can|could) you withdraw my open stock order{...}?"
      - "I've changed my mind about trade {order_id}"
      - "take {order_id} off the (book|market)[ please]"
      - "The price ran away from me, so (scrap|drop) the limit order{...}."
      - "don't let {order_id} execute"
      - "cxl {order_id}"
      - "Is it too late to (call off|back out of) {order_id}? If not, do it."
      - "(revoke|void) my pending trade{...}"
      - "I typed the wrong ticker on {order_id}! Cancel[ it now]!"
      - "I no longer want that unfilled order{...}"
      - "with the Fed speaking later I'd rather not have {order_id} sitting open"
      - "(stop|abort|delete|remove|retract) [the ](stock|share|limit|buy|sell) order {order_id}"
      - "{order_id}[,] (cancel|withdraw|kill)[ (it|that trade)][ please]"
      - "(I need|I want|I'd like) (trade|stock order|my order) {order_id} (cancelled|stopped|withdrawn|pulled)"
      - "(undo|scratch|nix|rescind) (the|my|that) (open|working|queued) (trade|order){...}"
      - "(Please|Kindly) (withdraw|cancel) the (outstanding|unexecuted) brokerage order (bearing|with) the reference {order_id}[ at your earliest convenience]."
      - "i (no want|don't want|not need) (the trade|this stock order) {order_id} (anymore|now), (cancel|remove)[ please]"
      - "(tell|ask|get) (the|my) broker to (drop|cancel|disregard) {order_id}"
      - "(can|could) (I|we) [still ](cancel|stop|take back) the {order_id} (trade|order)[?]"
      - "(trade|stock order) cancellation{...}"
      - "(never mind|forget|hold on, drop) (the|my) {~stock_ticker} (order|trade|bid), (it's|number|ID) {order_id}"
      - "(make sure|see that) [order ]{order_id} (doesn't|does not|won't) (fill|go through|get executed)"
      - "(oops|sorry|wait), (wrong price|too many shares|wrong account), (cancel|pull|void) the trade{...}"
    clauses:
      order_id: ["with ID {order_id}", "numbered {order_id}", "under reference {order_id}", "order number {order_id}"]
    vague: ["cancel (my|that) trade", "I need to pull one of my open orders"]
    ask:
      order_id: ["What is the order ID?"]
    near_misses: ["email me the trade confirmation for {~order_id}", "close my brokerage account", "switch my cost basis method to FIFO", "at what price did order {~order_id} fill", "(dispute|refund) the commission on my last trade"]
    result: {status: cancelled, filled_shares: 0}
    answers: ["Order {order_id} is {status}.", "I cancelled {order_id}, with {filled_shares} shares filled."]
    errors: ["The order has already been filled."]

  - tool:
      name: getPortfolioHoldings
      description: Show the user's investments with their value and gains.
      parameters:
        type: object
        properties:
          account: {type: string, enum: [taxable, roth_ira, 401k], description: Account to show. All if omitted.}
          assetClass: {type: string, enum: [stocks, bonds, etfs, crypto], description: Only this kind of asset.}
          sortBy: {type: string, enum: [value, gain, name], description: Sort order.}
    values:
      account: [{value: taxable, say: [taxable account, regular brokerage account]}, {value: roth_ira, say: [Roth IRA, Roth]}, {value: 401k, say: [401k, "401(k)"]}]
      assetClass: [{value: stocks, say: [stocks, equities]}, {value: bonds, say: [bonds, fixed income holdings]}, {value: etfs, say: [ETFs, exchange-traded funds]}, {value: crypto, say: [cryptocurrencies, crypto coins]}]
      sortBy: [{value: value, say: [value, position size]}, {value: gain, say: [gain, profit]}, {value: name, say: [name]}]
    requests:
      - "[my ]portfolio"
      - "(show|open|display) my (holdings|positions){...}"
      - "how are my investments (doing|holding up){...}?"
      - "what {assetClass} do I (own|hold){...}"
      - "Rough day on the market. How (bad|ugly) is my {account}?"
      - "{account} positions[ by {sortBy}]"
      - "Am I (making or losing money|up or down) on my {assetClass}?"
      - "I'm meeting my adviser and need a list of what I'm invested in{...}"
      - "(rank|order) everything I hold by {sortBy}"
      - "what's my {account} worth (now|these days)?"
      - "(remind me|I forget) what's in my portfolio{...}"
      - "in my {account}, how much have I got in {assetClass}"
      - "(can|could) I get a breakdown of my portfolio{...}?"
      - "let's see how the nest egg is (growing|coming along)"
      - "(check|view|list|pull up|read out) my (investments|portfolio|assets|brokerage holdings){...}"
      - "my {assetClass}[ {account}][ by {sortBy}]"
      - "how much (is|have I got|do I have) (in|invested in) my {account}[?]"
      - "(what|which) {assetClass} (are|is|do I have) in my {account}[, by {sortBy}]"
      - "{account} (balance|value|summary|overview|performance){...}"
      - "have my (investments|{assetClass}) (made|earned|lost) [me ](anything|money|much)"
      - "(I want|I'd like|i need) to (see|review|know) (what I own|where my money is invested|my gains and losses){...}"
      - "(Please|Kindly) (produce|prepare) a statement of (the {assetClass}|all positions) held in my {account}[, arranged by {sortBy}], (showing|including) current values and gains."
      - "how (is|go|doing) my (invest|investment|portfolio)[ of {assetClass}][ today]"
      - "(sort|arrange|line up) my (positions|{assetClass}|holdings) (by|according to) {sortBy}"
      - "(portfolio|investment|holdings) (snapshot|report|rundown|status){...}"
      - "what('s| is) the (total|overall|combined) (worth|amount) of (my {assetClass}|everything I've invested)[ in the {account}]"
    clauses:
      account: ["in my {account}", "(inside|from) the {account}", "for my {account} only"]
      assetClass: ["limited to {assetClass}", "counting only {assetClass}", "just the {assetClass}", "and only show {assetClass}"]
      sortBy: ["(sorted|ordered) by {sortBy}", "ranked by {sortBy}", "in order of {sortBy}"]
    near_misses: ["download my 1099 for last year", "change the beneficiary on my IRA to {~person_name}", "roll my old 401k over", "open a new retirement account for {~first_name}", "(raise|change) my monthly 401k contribution"]
    result: {totalValue: "{~money_amount}", positions: "{~small_count}", topSymbol: "{~stock_ticker}"}
    answers: ["The holdings are worth {totalValue}, with {topSymbol} at the top.", "Positions: {positions}. Total value: {totalValue}."]
    errors: ["The brokerage link needs to be refreshed."]

  - tool:
      name: get-crypto-spot-price
      description: Get the current price of a cryptocurrency.
      parameters:
        type: object
        required: [coin]
        properties:
          coin: {type: string, description: Name or symbol of the coin.}
          vs_currency: {type: string, default: USD, description: ISO code of the currency to quote in.}
          exchange: {type: string, description: Exchange to take the price from.}
    values:
      coin: crypto_coin
      vs_currency: currency_code
      exchange: [Coinbase, Kraken, Binance, Gemini, Bitstamp, OKX, KuCoin, Bitfinex]
    requests:
      - "{coin} price[ {vs_currency}]"
      - "how much is {coin} (worth|going for){...}?"
      - "what's one {coin} in {vs_currency}"
      - "(check|get) the {coin} spot (rate|price){...}"
      - "Is {coin} (crashing|pumping) again?"
      - "On {exchange}, where's {coin} trading?"
      - "Found an old wallet with some {coin} in it. What does it (fetch|sell for) now{...}?"
      - "(I need|give me) a crypto quote{...}"
      - "{coin} on {exchange}[ right now]"
      - "everyone in the group chat is yelling about {coin}, what's it at"
      - "(can|could) you price {coin} for me{...}?"
      - "tell me what {exchange} is quoting for {coin}[ in {vs_currency}]"
      - "wonder how {coin} is holding up{...}"
      - "(price|rate|value|cost) [of ]{coin}[ (today|now)][ on {exchange}]"
      - "{coin} (to|in|vs) {vs_currency}[ {exchange}]"
      - "(what's|what is|whats) {coin}'s (price|value|current rate){...}"
      - "how many {vs_currency} (is|for|to buy) (one|1|a) {coin}[ (on|at) {exchange}]"
      - "(show|tell|give|fetch) me [the ](live|latest|current) {coin} (price|rate|quote){...}"
      - "is {coin} (up|down|rising|falling|higher) (today|right now|this morning)[ on {exchange}]"
      - "{exchange} {coin} (price|quote|rate)[ in {vs_currency}]"
      - "(Please|Kindly) (retrieve|report) the (prevailing|current) spot price of the cryptocurrency {coin}[, denominated in {vs_currency}][, as listed on {exchange}]."
      - "how much (cost|costs|is it) [the ](coin|token|crypto) {coin} (now|today)[ in {vs_currency}]"
      - "(I need|I'd like|i want) to (know|see|check) (where|what) {coin} (is at|stands at|trades at){...}"
      - "(coin|crypto|token) (price|rate) (check|lookup){...}"
      - "in {vs_currency}, what (does|would) (one|a single) {coin} (cost|go for|sell for)[ at {exchange}]"
    clauses:
      coin: ["for {coin}", "(on|of) {coin}", "for the coin {coin}"]
      vs_currency: ["(in|quoted in) {vs_currency}", "against {vs_currency}", "priced in {vs_currency}"]
      exchange: ["(on|according to) {exchange}", "(from|at) {exchange}", "using {exchange}'s rate"]
    vague: ["check a coin price for me", "what's that token worth in {vs_currency}"]
    ask:
      coin: ["Which coin?"]
    near_misses: ["stake my {~crypto_coin}", "send my {~crypto_coin} to my hardware wallet", "what are gas fees like right now", "(swap|convert) half my wallet into {~crypto_coin}", "recover the password to my {~crypto_coin} wallet"]
    result: {price: "{~price}", change_24h: 2.3}
    answers: ["{coin} is at {price}.", "{coin} trades at {price}, up {change_24h}% in 24 hours."]
    errors: ["That trading pair is not listed."]

  - tool:
      name: create_stock_price_alert
      description: Notify the user when a stock crosses a price. Does not trade.
      parameters:
        type: object
        required: [ticker, trigger]
        properties:
          ticker: {type: string, description: Ticker symbol.}
          trigger:
            type: object
            description: Condition that fires the alert.
            required: [direction, price]
            properties:
              direction: {type: string, enum: [above, below], description: Side of the threshold.}
              price: {type: number, description: Threshold in dollars.}
          notify_by: {type: string, enum: [push, email, sms], default: push, description: How to notify.}
    values:
      ticker: stock_ticker
      trigger.direction: [{value: above, say: [goes above, rises past, climbs over, tops]}, {value: below, say: [drops below, falls under, dips below]}]
      trigger.price: {range: [25, 900], step: 5, values: [72.5, 149.99]}
      notify_by: [{value: push, say: [push notification, app notification]}, {value: email, say: [email]}, {value: sms, say: [text, SMS]}]
    requests:
      - "(alert|notify|ping) me (if|when) {ticker} {trigger.direction} ${trigger.price}{...}"
      - "{ticker} alert (over{trigger.direction=above}|under{trigger.direction=below}) {trigger.price}"
      - "(set|create|add) a price alert{...}"
      - "If {ticker} {trigger.direction} {trigger.price}, I want to (know|hear about it)[ by {notify_by}]."
      - "text me{notify_by=sms} the moment {ticker} {trigger.direction} {trigger.price} dollars"
      - "I can't stare at charts all day. Put an alert on {ticker}{...}."
      - "(can|could) you warn me about {ticker}{...}?"
      - "I'm waiting for {ticker} to get cheaper than{trigger.direction=below} ${trigger.price}, tell me when it does"
      - "${trigger.price} is my target for {ticker}. Let me know once it's higher{trigger.direction=above}."
      - "shoot me an email{notify_by=email} should {ticker} sink under{trigger.direction=below} {trigger.price}"
      - "don't trade anything, just give me a heads-up on {ticker}{...}"
      - "I'd hate to miss it when {ticker} {trigger.direction} {trigger.price}{...}"
      - "new stock alarm for {ticker}{...}"
      - "(tell me|let me know) (when|once|as soon as) {ticker} {trigger.direction} {trigger.price}{...}"
      - "{ticker} (above{trigger.direction=above}|below{trigger.direction=below}) {trigger.price} (alert|alarm|notification)[ {notify_by}]"
      - "(I need|I want|I'd like) (an alert|a warning|a notice) (on|for) {ticker}{...}"
      - "(send|give) me a {notify_by} (if|when) {ticker}'s price {trigger.direction} ${trigger.price}"
      - "(make|put|place|arm) a {ticker} (price alarm|price alert|price trigger){...}"
      - "(Please|Kindly) (configure|establish) a notification that (fires|is issued) whenever the share price of {ticker} {trigger.direction} {trigger.price} dollars[, delivered by {notify_by}]."
      - "when {ticker} is (more than{trigger.direction=above}|less than{trigger.direction=below}) {trigger.price} (say|inform|notify) me[ with {notify_by}]"
      - "(would|will|can) you (buzz|nudge|alert) me[ by {notify_by}] (if|in case) [the stock ]{ticker} {trigger.direction} ${trigger.price}?"
      - "(stock|share|ticker) (alert|alarm|notification) (setup|please){...}"
      - "(threshold|level|trigger) {trigger.price}, (upward{trigger.direction=above}|downward{trigger.direction=below}), (alert|alarm) (on|for) {ticker}[, via {notify_by}]"
      - "(flag it|shout|holler|wake me) (if|when) {ticker} (breaks above{trigger.direction=above}|slips under{trigger.direction=below}) [$]{trigger.price}"
      - "I'm (in meetings|travelling|away) all (day|week), so (remind|warn|notify) me (if|when) {ticker} {trigger.direction} {trigger.price}{...}"
    clauses:
      ticker: ["(on|for) {ticker}", "watching {ticker}", "tied to the stock {ticker}"]
      trigger: ["(when|if) the price {trigger.direction} ${trigger.price}"]
      notify_by: ["(by|via) {notify_by}", "sent as {notify_by}", "and reach me through {notify_by}"]
    vague: ["set a price alert on {ticker}", "tell me when the stock {trigger.direction} ${trigger.price}"]
    ask:
      ticker: ["Which stock is the alert for?"]
      trigger: ["At what price, and above or below it?"]
    near_misses: ["delete all my price alerts", "which of my alerts went off on {~weekday}", "subscribe me to the morning market newsletter", "(pause|mute) my stock alerts until {~weekday}", "list the price alerts I have running"]
    result: {alert_id: "{~opaque_id}", status: active}
    answers: ["The alert on {ticker} is {status}.", "I set alert {alert_id} for {ticker}."]
    errors: ["You have reached the limit of 50 alerts."]

  - tool:
      name: watchlist.add_symbols
      description: Add stocks to a watchlist.
      parameters:
        type: object
        required: [symbols]
        properties:
          symbols: {type: array, items: {type: string}, description: Ticker symbols.}
          watchlist: {type: string, description: Name of the watchlist. The main one if omitted.}
    values:
      symbols: stock_ticker
      watchlist: [Tech, Dividend Picks, Long Term, Moonshots, Earnings Week, Blue Chips, Maybe Later, Green Energy, Swing Trades]
    requests:
      - "(add|save) {symbols} to my watchlist"
      - "(watch|follow|track) {symbols}{...}"
      - "put {symbols} on the {watchlist} list"
      - "I'd like to keep an eye on {symbols}{...}"
      - "{symbols} came up on a podcast. Onto the watchlist[ called {watchlist}], please."
      - "watchlist + {symbols}"
      - "(can|could) you (bookmark|star) {symbols}{...}?"
      - "My {watchlist} watchlist is missing {symbols}"
      - "Not ready to buy {symbols} yet, just start following for now{...}"
      - "(expand|update) my stock watchlist{...}"
      - "under {watchlist}, (file|include) {symbols}"
      - "I want {symbols} showing up with the stocks I monitor"
      - "(pin|stick) {symbols} where I can track the price{...}"
      - "(put|throw|enter|insert|append) {symbols} (on|in|into) [(my|the) ][{watchlist} ](watchlist|watch list)"
      - "{symbols} {watchlist} watchlist[ add]"
      - "(monitor|favorite|start tracking|keep tabs on) [the ](stocks|tickers|shares) {symbols}{...}"
      - "(I want|I'd like|I need) {symbols} (added to|saved in|included in) (watchlist {watchlist}|the list called {watchlist}|my followed stocks)"
      - "(Please|Kindly) (include|register) the following ticker symbols in my watchlist[ entitled {watchlist}]: {symbols}."
      - "(can|could|would) you (make|have) {symbols} (appear|show) (on|in) my (watch list|stock tracker|{watchlist} list)?"
      - "please i (want|like) follow {symbols}[ in list {watchlist}]"
      - "(watchlist|list) {watchlist}[,] (add|plus|gets) {symbols}"
      - "(more|new|extra) (tickers|stocks|symbols) (for|to go on) the watchlist{...}"
      - "(my cousin|{~first_name}|a newsletter) (mentioned|likes|tipped) {symbols}, (watchlist|track|follow) that{...}"
      - "(also|and|oh and) {symbols} (to|on|for) (my|the) (watchlist|watch list|stocks to watch)[ too]"
      - "(shortlist|earmark|note down) {symbols} as (stocks|shares|names) to (watch|follow){...}"
    clauses:
      symbols: ["by adding {symbols}", "with {symbols}", "namely {symbols}", "to include {symbols}"]
      watchlist: ["(in|on) my {watchlist} list", "using the list named {watchlist}", "under {watchlist}", "in the watchlist called {watchlist}"]
    vague: ["add a few stocks to my watchlist", "put something new on my {watchlist} list"]
    ask:
      symbols: ["Which tickers should I add?"]
    near_misses: ["remove {~stock_ticker} from my watchlist", "share my watchlist with {~first_name}", "delete my oldest watchlist", "rename my watchlist to {~noun}", "(export|download) my watchlist as a spreadsheet"]
    result: {status: added, list_size: "{~count}"}
    answers: ["I added {symbols} to the watchlist.", "Added. The list's size is now {list_size}."]
    errors: ["That watchlist is full."]
    after:
      - tool: screen_equities
        feeds: {symbols: tickers}
        requests: ["screen for {first.sector} stocks and add the results to my watchlist", "find stocks with a P/E under {first.max_pe} and put them on my {watchlist} list"]

  - tool:
      name: screen_equities
      description: Find stocks that meet given criteria.
      parameters:
        type: object
        properties:
          sector: {type: string, enum: [technology, healthcare, energy, financials, utilities, real_estate], description: Industry sector.}
          market_cap: {type: string, enum: [small, mid, large], description: Company size.}
          max_pe: {type: number, description: Highest price-to-earnings ratio.}
          min_yield_pct: {type: number, description: Lowest dividend yield in percent.}
          profitable_only: {type: boolean, description: Leave out loss-making companies.}
          max_results: {type: integer, minimum: 1, maximum: 50, description: Most stocks to return.}
    values:
      sector: [{value: technology, say: [tech, technology]}, {value: healthcare, say: [healthcare, medical]}, {value: energy, say: [energy, oil and gas]}, {value: financials, say: [financial, banking]}, {value: utilities, say: [utility]}, {value: real_estate, say: [real estate, property]}]
      market_cap: [{value: small, say: [small-cap, small cap]}, {value: mid, say: [mid-cap, midsize]}, {value: large, say: [large-cap, big cap]}]
      max_pe: {range: [8, 40]}
      min_yield_pct: {range: [1.5, 8], step: 0.5}
      max_results: {range: [3, 30]}
    requests:
      - "(screen|scan) for stocks{...}"
      - "{market_cap} {sector} stocks[, PE < {max_pe}]"
      - "(find|show) me {max_results} {sector} (stocks|companies){...}"
      - "which stocks (yield|pay) at least {min_yield_pct}%?"
      - "I'm retiring soon and want income. Look for shares yielding {min_yield_pct} percent or more{...}."
      - "any {sector} names trading under {max_pe} times earnings?"
      - "run the stock screener{...}"
      - "I'm tired of cash burners, list {market_cap} companies that actually turn a profit{profitable_only=true}"
      - "P/E no higher than {max_pe}, yield {min_yield_pct}% and up: what (qualifies|comes up)?"
      - "(help me|I'm trying to) (find|discover) {market_cap} stocks{...}"
      - "my portfolio has no {sector} exposure, get me some candidates"
      - "(filter|narrow) the market down to {sector} shares{...}"
      - "what's out there in {market_cap} equities{...}?"
      - "(list|suggest|search|get|name) [some ]{sector} (shares|stocks|tickers){...}"
      - "top {max_results} {market_cap} (stocks|companies|names)[ in {sector}]"
      - "(stocks|shares) (dividend|yield) (over|at least|min) {min_yield_pct}[%][ (PE|P/E) (under|max) {max_pe}]"
      - "(are there|do you know|got) any [profitable{profitable_only=true} ]{market_cap} (stocks|companies|shares)[ with a P/E below {max_pe}]?"
      - "(what|which) {sector} (companies|stocks|firms) (pay|yield|give) {min_yield_pct} percent or (more|better){...}"
      - "(I need|I'm after|I'd like|looking for) (stock ideas|stocks to research|investment candidates){...}"
      - "(Please|Kindly) identify (up to|no more than) {max_results} listed companies[ in the {sector} sector] whose price-to-earnings ratio does not exceed {max_pe}[, excluding those that make a loss{profitable_only=true}]."
      - "i (search|look for|want find) {market_cap} (stock|company)[, sector {sector}][, only {max_results} results]"
      - "(screener|stock filter|equity screen): {sector}[, {market_cap}][, yield {min_yield_pct}%+][, max PE {max_pe}]"
      - "(cheap|value|bargain) (stocks|shares), (meaning|I mean|say) {max_pe} times earnings (or less|at most){...}"
      - "(profitable or not|even if they lose money|losses are fine){profitable_only=false}, (show|find|list) [{max_results} ]{sector} (stocks|companies)"
      - "(pick out|dig up|hunt down|surface) {max_results} (stocks|tickers|equities){...}"
    clauses:
      sector: ["in the {sector} sector", "from the {sector} industry", "{sector} only"]
      market_cap: ["among {market_cap} companies", "that are {market_cap}", "sticking to {market_cap} names"]
      max_pe: ["with a P/E (under|below) {max_pe}", "at no more than {max_pe} times earnings", "max P/E {max_pe}"]
      min_yield_pct: ["yielding at least {min_yield_pct}%", "paying a dividend of {min_yield_pct}% or more", "minimum yield {min_yield_pct} percent"]
      profitable_only: ["keeping only profitable ones{profitable_only=true}", "with loss-makers included{profitable_only=false}"]
      max_results: ["and stop at {max_results} results", "{max_results} at most", "and list only {max_results}"]
    near_misses: ["what are treasury auctions yielding this week", "show what members of Congress have been buying", "is the stock exchange in {~country} open right now", "rerun the custom screen I saved on {~weekday} and email it to me", "compare the fees on mutual funds sold in {~country}"]
    result: {tickers: [KO, PFE, XOM], top_ticker: KO}
    answers: ["These match: {tickers}.", "The screen found {tickers}, with {top_ticker} first."]
    errors: ["The screener timed out."]

  - tool:
      name: getCompanyFundamentals
      description: Look up financial figures of a listed company.
      parameters:
        type: object
        required: [ticker, metrics]
        properties:
          ticker: {type: string, description: Ticker symbol.}
          metrics: {type: array, items: {type: string, enum: [revenue, eps, pe_ratio, dividend_yield, market_cap, total_debt]}, description: Figures to return.}
          fiscalYear: {type: integer, description: Fiscal year. The latest if omitted.}
    values:
      ticker: stock_ticker
      metrics: [{value: revenue, say: [revenue, total sales]}, {value: eps, say: [EPS, earnings per share]}, {value: pe_ratio, say: [P/E, price-to-earnings ratio]}, {value: dividend_yield, say: [dividend yield]}, {value: market_cap, say: [market cap, market value]}, {value: total_debt, say: [total debt, debt load]}]
      fiscalYear: {range: [2012, 2025]}
    requests:
      - "{ticker} {metrics}[ FY{fiscalYear}]"
      - "what's the {metrics} (of|for) {ticker}?"
      - "(pull|get|look up) the fundamentals{...}"
      - "Before I invest in {ticker} I'd like to see its {metrics}{...}."
      - "In {fiscalYear}, what did {ticker} have for {metrics}?"
      - "(can|could) you dig up {ticker}'s {metrics}{...}?"
      - "I'm building a valuation model and (need|am missing) {metrics}{...}"
      - "{metrics} please, ticker {ticker}"
      - "how does {ticker} look on {metrics}"
      - "(fetch|show) key financials on {ticker}{...}"
      - "My investment club meets tonight and I'm presenting {ticker}. Give me the {metrics}."
      - "do you have {fiscalYear} numbers on {ticker}? Just {metrics}."
      - "never mind the share price, tell me {metrics} at {ticker}{...}"
      - "{ticker}'s {metrics}[ (for|in) {fiscalYear}][ please]"
      - "(tell me|find|check|give me|list) [the ]{metrics} (of|for|at) [(company|stock|ticker) ]{ticker}{...}"
      - "how (much|big|high) (is|was) {ticker}'s {metrics}[ in {fiscalYear}][?]"
      - "{fiscalYear} {ticker} {metrics}"
      - "what did {ticker} (report|post|disclose) (as|for) {metrics}[ in fiscal {fiscalYear}]"
      - "(I need|I'd like|i want) (company|financial|annual report) (figures|data|stats){...}"
      - "(Please|Kindly) (retrieve|extract) the following financial indicators for the company listed as {ticker}[ for the fiscal year {fiscalYear}]: {metrics}."
      - "{metrics} of {ticker} (is how much|what is it|how many)[, year {fiscalYear}]"
      - "(do you know|can you find|could you read me) {ticker}'s [FY{fiscalYear} ]{metrics}?"
      - "(go|look|dig) (through|into) {ticker}'s (books|filings|accounts) (for|and get) {metrics}{...}"
      - "(financials|fundamentals|key stats) {ticker}{...}"
      - "(for my finance class|for a stock pitch|quick question), {metrics}[ {fiscalYear}], (company|ticker) {ticker}"
    clauses:
      ticker: ["for {ticker}", "(on|of) {ticker}", "for the company {ticker}"]
      metrics: ["(covering|specifically) {metrics}", "showing {metrics}", "just {metrics}"]
      fiscalYear: ["for fiscal {fiscalYear}", "as of FY{fiscalYear}", "in {fiscalYear}", "from the {fiscalYear} financial year"]
    vague: ["get me some financials on {ticker}", "what's the company's {metrics}"]
    ask:
      ticker: ["Which company's ticker?"]
      metrics: ["Which figures do you need?"]
    near_misses: ["when does {~stock_ticker} next report earnings", "who sits on the board of {~stock_ticker} now", "register me for the {~stock_ticker} investor day", "(mail|post) me a printed annual report from {~stock_ticker}", "is {~stock_ticker} facing any lawsuits at the moment"]
    result: {figuresFound: true, source: annual report, url: "{~url}"}
    answers: ["The {ticker} figures from the {source} are at {url}.", "I found {metrics} for {ticker}: {url}"]
    errors: ["No filing exists for that fiscal year."]
    after:
      - tool: getPortfolioHoldings
        feeds: {ticker: topSymbol}
        requests: ["sort my holdings by {first.sortBy} and get the {metrics} of the top one", "what's the {metrics} of whatever is listed first in my {first.account}?"]
