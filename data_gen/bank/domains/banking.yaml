phrasebooks:
  - tool:
      name: get_bank_balance
      description: Show the balance of one of the user's bank accounts, or of all of them.
      parameters:
        type: object
        properties:
          account_type: {type: string, enum: [checking, savings, credit_card, joint], description: Account to show. All accounts if omitted.}
          include_pending: {type: boolean, description: Count transactions that have not cleared yet.}
    values:
      account_type: [{value: checking, say: [checking, checking account, current account]}, {value: savings, say: [savings, savings account]}, {value: credit_card, say: [credit card, credit card account]}, {value: joint, say: [joint account, shared account]}]
    requests:
      - "[{account_type} ]balance[ please]"
      - "(what's|what is) my (bank|account) balance{...}?"
      - "(check|show me|pull up|tell me) the balance (on|of) my {account_type}{...}"
      - "how much [money ]do I have (in the bank|left|right now){...}"
      - "Am I (broke|overdrawn|in the red)[ yet]?"
      - "{account_type}: where (do I stand|am I at)[ once the pending stuff clears{include_pending=true}]?"
      - "I'm (at the till|about to pay|in line at the store) and need to know my {account_type} balance[, quick]"
      - "(Rent|The mortgage) goes out (soon|this week), so (can|could) you look at my balances{...}?"
      - "Leaving out anything pending{include_pending=false}, what does my {account_type} (stand at|come to)?"
      - "I'm (scared|afraid) to look after (that weekend|the holidays). What's the {account_type} sitting at?"
      - "(give me|I'd like) (a rundown|an overview) of what's in (all my accounts|each account)"
      - "balance (incl|with) pending{include_pending=true}[, {account_type}]"
      - "read out my {account_type} (total|balance){...}"
      - "(any idea|do you know) how much is on the {account_type}?"
      - "Before I (go shopping|book anything) I should see how much money I've got{...}."
      - "how's my {account_type} looking[ today]"
      - "(check|show|get|see|view) [my ](balance|balances|bank balance|funds){...}"
      - "how much (is|is there|have I got|money is) in [my ]{account_type}[ now| today| at the moment]?"
      - "(what's|whats|what is) (in|left in|sitting in) (my|the) {account_type}{...}"
      - "my {account_type} (balance|total|amount)[ please| now]"
      - "(I need|I want|I'd like) to (know|see|check) (my balance|how much I have|what I've got in the bank){...}"
      - "(how much money i have|what is balance|how many money is) in [my ]{account_type}"
      - "(do I have|have I got|is there) (any money|anything|any cash|funds) (in|left in) (my|the) {account_type}?"
      - "(balance|funds) (check|inquiry|enquiry)[ {account_type}]"
      - "(can|could|would) you (tell|give|show) me my [{account_type} ]balance[ please]?"
      - "(what|how much) do I owe on (my|the) credit card{account_type=credit_card}[ (with|counting) pending{include_pending=true}]?"
      - "(how much|what) have I (got|saved|put away) in savings{account_type=savings}?"
      - "(all|list all|show all) [my ](balances|account balances|account totals){...}"
      - "(look up|look at|bring up|display) my {account_type}'s balance{...}"
      - "(cleared|posted|settled){include_pending=false} balance[ only][ (for|on|of) [my ]{account_type}]"
      - "(tell me|let me know|say) (how much|what) (I have|I've got|there is) in the bank{...}"
      - "is my {account_type} (empty|down to zero|at zero)[ yet]?"
      - "(money|cash|amount) (in|left in) {account_type}[ (with|incl) pending{include_pending=true}]"
      - "(what are|where are) my (accounts|balances|finances) (at|standing at)[ today| right now]?"
      - "(after|once you count|with) (pending|uncleared) (charges|payments|items){include_pending=true}, (what's|how much is) (left|there)[ in my {account_type}]?"
      - "(I wonder|not sure|I forget) (how much is|what's) in (my|the) {account_type}[, (check|can you look)]"
      - "(latest|today's|up-to-date) (balance|account total){...}"
      - "(payday was|rent went out) yesterday, (what's|where's) my balance[ now]{...}"
      - "{account_type}[,] how much[ is there| left]?"
      - "Please (provide|state|report) the present balance of my {account_type}[, excluding transactions that have not yet cleared{include_pending=false}]."
      - "I am (preparing a household budget|completing a rental application) and require the balances of my bank accounts{...}."
    clauses:
      account_type: ["for my {account_type}", "on the {account_type}", "in [my ]{account_type}", "just the {account_type}"]
      include_pending: ["(including|counting) pending (charges|transactions){include_pending=true}", "(without|ignoring) pending items{include_pending=false}"]
    near_misses: ["what's my credit score (now|these days)", "(close|shut down) my savings account", "raise the overdraft limit on my checking account", "(what's|tell me) my (routing|IBAN|sort code) number", "(rename|hide) my checking account in the app"]
    result: {balance: "{~money_amount}", currency: USD}
    answers: ["The balance is {balance} {currency}.", "It stands at {balance} {currency} right now."]
    errors: ["The banking session has expired. Sign in again."]

  - tool:
      name: search_bank_transactions
      description: List past transactions on the user's accounts, with optional filters.
      parameters:
        type: object
        properties:
          merchant: {type: string, description: Name of the shop or company.}
          period: {type: string, description: Time span in the user's words.}
          min_amount: {type: number, minimum: 0, description: Only transactions above this amount.}
          limit: {type: integer, minimum: 1, maximum: 100, default: 20, description: Most transactions to return.}
    values:
      merchant: store_name
      period: [last month, this week, the past 30 days, this year, last weekend, March, the last two weeks, yesterday, October, last quarter, the past six months]
      min_amount: {range: [25, 900], step: 25}
      limit: {range: [3, 40]}
    requests:
      - "(recent|latest) transactions{...}"
      - "(show|list|pull up) my last {limit} (transactions|bank transactions){...}"
      - "what have I (spent|been charged) at {merchant}[ (lately|recently)]?"
      - "{merchant} charges[, {period}]"
      - "Where did all my money (vanish|disappear) to? Show me the transactions{...}."
      - "did anything over ${min_amount} (hit|go through) my account?"
      - "I'm doing my budget and need my (account|bank) activity for {period}{...}"
      - "Has a payment to {merchant} (shown up|appeared) on my account?"
      - "(find|look up|search for) transactions (above|bigger than) {min_amount} dollars{...}"
      - "I think {merchant} billed me twice, (can|could) you bring up their charges?"
      - "for {period}, what went in and out of my account"
      - "(let me see|I want to go through) my transaction history{...}"
      - "{limit} most recent {merchant} (payments|transactions)"
      - "My (wife|husband|partner) swears we barely shop at {merchant}. Get me the charges for {period}."
      - "what's been (happening|going on) on my bank account{...}"
      - "bank activity {period}[ over {min_amount}]"
      - "(show|list|get|display|view) [me ][my ](transactions|purchases|charges|payments|spending){...}"
      - "(what|how much) did I (spend|pay) at {merchant}[ (in|during|over) {period}]?"
      - "{period} (transactions|charges|purchases|spending)[ {merchant}]"
      - "(my|the) (last|latest|most recent){limit=1} (transaction|purchase|charge)[ (at|from) {merchant}]"
      - "(any|were there any|are there any) (charges|payments|debits) (from|to|at) {merchant}{...}?"
      - "(I need|I want|I'd like) to (see|check|review) (my purchases|what I've spent|my account history){...}"
      - "(last|latest|past) {limit} (charges|purchases|debits|payments)[ (over|above) ${min_amount}]"
      - "(what i spent|where i spend money|show what i buy) (in|on|for) {period}"
      - "did I (pay|get charged by) {merchant}[ (in|during) {period}]?"
      - "(big|large) (purchases|charges|transactions)[,] (over|more than|above) {min_amount}[ dollars| bucks]{...}"
      - "(transactions|charges|payments) {merchant} {period}[ over {min_amount}]"
      - "(can|could) you (read|go through|bring up|find) my (recent|bank|card) (activity|charges|history){...}?"
      - "when did I last (pay|shop at|spend money at){limit=1} {merchant}?"
      - "(what|which) (came out of|went through|was taken from) my (account|bank)[ (in|during) {period}]?"
      - "(search|filter|check) my (transactions|statement|history) for {merchant}{...}"
      - "{merchant}'s (charges|debits) on my (account|card)[, (last|latest) {limit}]"
      - "(everything|anything|whatever) (I paid|I bought|charged) (over|above|beyond) ${min_amount}[ at {merchant}][ in {period}]"
      - "(mini statement|account activity|spending history|purchase history){...}"
      - "(what's|what has) my card been (used|charged) for[ (in|during|over) {period}]?"
      - "(give|read|tell) me {limit} (transactions|entries|charges) (from|for) {period}"
      - "(how often|how many times) (did I pay|was I charged by|did I buy from) {merchant}[ in {period}]?"
      - "my balance (looks|seems) (low|wrong|off), (list|show) (the|my) (charges|transactions){...}"
      - "(at|from) {merchant}[,] (what|which) (purchases|charges) (were|are) (over|above) {min_amount} dollars?"
      - "Please (retrieve|compile) all transactions with {merchant} during {period} that exceed ${min_amount}[, up to a maximum of {limit} entries]."
      - "For (my tax records|an expense claim), I require an itemised list of my account activity{...}."
    clauses:
      merchant: ["(at|from) {merchant}", "(with|paid to) {merchant}", "only the {merchant} ones"]
      period: ["for {period}", "covering {period}", "(during|from) {period}", "dated {period}"]
      min_amount: ["(over|above) ${min_amount}", "larger than {min_amount} dollars", "of more than {min_amount} bucks", "exceeding ${min_amount}"]
      limit: ["capped at {limit} results", "and show only {limit}", "{limit} at most", "just the latest {limit}"]
    near_misses: ["recategorize my {~store_name} purchases as business spending", "text me whenever a big charge hits my account", "how many reward points have I earned", "(switch|move) me to paperless statements", "(hide|delete) the {~store_name} charge from my history"]
    result: {count: "{~small_count}", latest_transaction_id: "{~opaque_id}", latest_amount: "{~price}"}
    answers: ["Matching transactions: {count}. The latest was for {latest_amount}.", "The most recent match is {latest_transaction_id}, for {latest_amount}, out of {count} in all."]
    errors: ["Transaction history is temporarily unavailable."]

  - tool:
      name: transfer_between_own_accounts
      description: Move money from one of the user's accounts to another of their accounts.
      parameters:
        type: object
        required: [amount, to_account]
        properties:
          amount: {type: number, minimum: 1, description: Amount in dollars.}
          to_account: {type: string, enum: [savings, brokerage, joint, emergency_fund], description: Account to credit.}
          from_account: {type: string, enum: [checking, business, money_market], default: checking, description: Account to debit.}
          repeat: {type: string, enum: [weekly, biweekly, monthly], description: How often to repeat the transfer.}
    values:
      amount: {range: [25, 4000], step: 25}
      to_account: [{value: savings, say: [savings, my savings account]}, {value: brokerage, say: [my brokerage account, my investment account]}, {value: joint, say: [our joint account, the shared account]}, {value: emergency_fund, say: [my emergency fund, the rainy day fund]}]
      from_account: [{value: checking, say: [checking, my checking account, my current account]}, {value: business, say: [my business account, the company account]}, {value: money_market, say: [my money market account, the money market]}]
      repeat: [{value: weekly, say: [weekly, every week]}, {value: biweekly, say: [every two weeks, every other week, fortnightly]}, {value: monthly, say: [monthly, once a month, each month]}]
    requests:
      - "(move|transfer|shift) ${amount} (to|into) {to_account}{...}"
      - "{amount} from {from_account} to {to_account}"
      - "(top up|fund) {to_account} with {amount} (dollars|bucks){...}"
      - "Just got paid! (Stash|Tuck away|Put) ${amount} in {to_account}[ before I spend it]."
      - "(can|could) you take {amount} out of {from_account} and (stick|drop) it in {to_account}?"
      - "I (want|need) to move money between my accounts{...}"
      - "{to_account} is running low, (add|send over) ${amount}{...}"
      - "{repeat}, (sweep|move) {amount} dollars into {to_account}"
      - "(make|do) an internal transfer{...}"
      - "There's a spare ${amount} in {from_account} that (belongs|would do better) in {to_account}."
      - "xfer {amount} > {to_account}"
      - "I'd like ${amount} to go into {to_account}[ {repeat}]"
      - "from {from_account}, (please move|transfer) ${amount} over to {to_account}"
      - "Trying to be (sensible|good) for once: set aside {amount} in {to_account}{...}"
      - "would you mind (putting|moving) {amount} dollars into {to_account}{...}?"
      - "let's (boost|bump up) {to_account} by ${amount}"
      - "(transfer|move|send|put) {amount} (to|in|into) {to_account}[ please| now]"
      - "${amount} (to|into) {to_account}{...}"
      - "{from_account} to {to_account}[,] {amount}[ dollars][ {repeat}]"
      - "(move|transfer|switch|swap) {amount} (dollars|bucks) from {from_account} (to|into|over to) {to_account}"
      - "(I need|I want|I'd like) to (move|transfer|put|shift) ${amount}{...}"
      - "(deposit|add|pay|drop) ${amount} (into|to) {to_account}[ (from|out of) {from_account}]"
      - "(please transfer|i want move|you send) {amount} dollar (in|to|for) {to_account}[ from {from_account}]"
      - "(can|could|may) I (move|transfer|put) {amount} (to|into) {to_account}{...}?"
      - "(set up|start|create|schedule) a (transfer|standing order) of ${amount} to {to_account}[,] {repeat}"
      - "(take|pull|withdraw|draw) ${amount} (from|out of) {from_account} (for|and put it in|and add it to) {to_account}"
      - "(to|into) {to_account}[,] (move|transfer|put) {amount}[ dollars]{...}"
      - "(save|park|squirrel away|bank) {amount} (bucks|dollars) in {to_account}[ {repeat}]"
      - "{to_account} (needs|should get|gets) [another ]${amount}{...}"
      - "(transfer|move) (money|funds|cash) (to|into) {to_account}[,] {amount} dollars"
      - "(make|do|run) a ${amount} transfer{...}"
      - "(give|credit|feed) {to_account} ${amount}[ (using|from) {from_account}][ {repeat}]"
      - "(my bonus|my refund|my paycheck) (came in|landed|cleared), (move|put|send) {amount} (to|in) {to_account}"
      - "(account|internal|own account) transfer[:] {amount}[,] {from_account} to {to_account}"
      - "(get|have) ${amount} (moved|transferred|shifted) (to|into) {to_account}{...}"
      - "(automatically|auto) (move|transfer|save) {amount} {repeat} (to|into) {to_account}[ from {from_account}]"
      - "(using|from) {from_account}[,] (top up|refill|replenish) {to_account} (with|by) {amount}"
      - "(is it|would it be) possible to (put|move) {amount} dollars (in|into) {to_account}[ {repeat}]?"
      - "(transfer|move) to {to_account} {amount}[ {repeat}]"
      - "Please (transfer|move) the sum of ${amount} from {from_account} to {to_account}[, and repeat this instruction {repeat}]."
      - "I wish to (allocate|contribute) {amount} dollars of my own funds to {to_account}{...}."
    clauses:
      amount: ["for ${amount}", "in the amount of {amount} dollars", "(totalling|worth) ${amount}", "and make it {amount} bucks"]
      to_account: ["(to|into) {to_account}", "over to {to_account}", "with {to_account} as the destination"]
      from_account: ["(from|out of) {from_account}", "using {from_account}", "(drawn|taken) from {from_account}"]
      repeat: ["repeating {repeat}", "and do that {repeat}", "{repeat}", "and keep it going {repeat}"]
    vague: ["(move|put) some money into {to_account}", "shift ${amount} to one of my other accounts"]
    ask:
      amount: ["How much should I move?"]
      to_account: ["Which account should the money go into?"]
    near_misses: ["open a second savings account for me", "(stop|cancel) my automatic savings transfer", "what interest rate is my savings account paying now", "(reverse|undo) the transfer I made on {~weekday}", "(link|connect) my account at another bank"]
    result: {transfer_id: "{~opaque_id}", status: completed}
    answers: ["I moved {amount} dollars. The reference is {transfer_id}.", "The transfer of {amount} dollars is {status}."]
    errors: ["Insufficient funds in the source account."]
    after:
      - tool: get_bank_balance
        feeds: {amount: balance}
        requests: ["see what's in checking{first.account_type=checking} and move all of it from there{from_account=checking} to {to_account}", "empty my checking account{first.account_type=checking}{from_account=checking} into {to_account}, whatever the balance is"]

  - tool:
      name: sendMoneyToPerson
      description: Pay another person from the user's bank account.
      parameters:
        type: object
        required: [recipient, amount]
        properties:
          recipient: {type: string, description: Name of the person to pay.}
          amount: {type: number, minimum: 1, description: Amount to send.}
          currency: {type: string, description: ISO 4217 currency code.}
          memo: {type: string, description: Note shown to the recipient.}
          instant: {type: boolean, default: false, description: Pay a fee for instant delivery.}
    values:
      recipient: person_name
      amount: {range: [5, 900], values: [12.5, 18.75, 42.8, 63.25, 1200]}
      currency: currency_code
      memo: [pizza night, my half of the rent, concert tickets, happy birthday, thanks for the ride, babysitting, cabin deposit, guitar lessons, groceries, team gift]
    requests:
      - "(send|pay) {recipient} {amount}[ {currency}]"
      - "(transfer|wire|send) {amount} {currency} to {recipient}{...}"
      - "I owe {recipient} {amount}, (can you settle that|please pay it){...}"
      - "{recipient} covered for me (again|last time). Pay back the {amount}[ with the note \"{memo}\"]."
      - "{amount} to {recipient}[, memo {memo}]"
      - "(could|would) you get {amount} {currency} over to {recipient}{...}?"
      - "I (need|have) to pay someone{...}"
      - "{recipient} needs {amount} from me, and it has to arrive instantly{instant=true}"
      - "(reimburse|repay) {recipient}{...}"
      - "With \"{memo}\" as the reference, send {recipient} {amount}."
      - "My share (comes|works out) to {amount} {currency} and {recipient} is collecting. Send it."
      - "(make|put through) a payment to {recipient}{...}"
      - "shoot {recipient} {amount}[, standard speed is fine{instant=false}]"
      - "time I paid {recipient} that {amount} {currency}{...}"
      - "instant{instant=true} payment, {recipient}, {amount}"
      - "I promised {recipient} {amount} and keep forgetting. (Handle it|Send it) for me{...}?"
      - "(send|pay|give|transfer) {amount} to {recipient}[ please| now]"
      - "(pay|send|wire|zap) {recipient} {amount} {currency}{...}"
      - "{recipient} {amount}[ {currency}][,] (send|pay|send it|transfer)"
      - "(I need|I want|I'd like|I have) to (send|pay|transfer) {recipient} {amount}{...}"
      - "(can|could|will) you (pay|send|transfer) {recipient} {amount}[ for me][ with the note \"{memo}\"]?"
      - "(please send|i want send|you transfer) money (to|for) {recipient}[,] {amount}[ {currency}]"
      - "(put|deposit|move|drop) {amount}[ {currency}] (in|into) {recipient}'s (account|bank account)"
      - "(pay|send) my (friend|cousin|landlord|roommate|neighbour) {recipient} {amount}{...}"
      - "(to|for) {recipient}[,] (send|transfer|pay) {amount}[, (note|memo|reference) {memo}]"
      - "(pay back|refund|settle up with|square up with) {recipient}[,] {amount}{...}"
      - "(send|make) a {amount} {currency} (payment|transfer) to {recipient}"
      - "(instantly|by instant transfer){instant=true} (send|pay|transfer) {recipient} {amount}[ {currency}]"
      - "(money|payment|transfer) (to|for) {recipient}[:] {amount}{...}"
      - "{recipient} (should get|is owed|is waiting for|asked me for) {amount}[ {currency}], (send|pay) it"
      - "(lend|gift|give|spot) {recipient} {amount}[ {currency}] from my (account|bank)"
      - "(send|transfer) {amount} to (someone|a person|the payee) (called|named) {recipient}{...}"
      - "(send|pay) {recipient} {amount} (marked|labelled|with the message) \"{memo}\"[, no instant fee{instant=false}]"
      - "(can|could|may) I (send|wire) {amount} {currency} to {recipient}[ instantly{instant=true}]?"
      - "(get|have) {amount} (sent|paid|transferred|wired) to {recipient}{...}"
      - "(send|transfer|wire) (money|cash|funds|some money) to {recipient}{...}"
      - "{amount} {currency} for {recipient}[, \"{memo}\"][ please]"
      - "(I lost a bet|we split the bill|I forgot my wallet), (so send|pay|so transfer) {recipient} {amount}"
      - "in {currency}[,] (send|pay) {amount} to {recipient}{...}"
      - "Please (remit|transfer) the sum of {amount} {currency} to {recipient}, quoting \"{memo}\" as the reference[ and using instant delivery{instant=true}]."
      - "I would like to (authorise|initiate) a payment of {amount} from my bank account to {recipient}{...}."
    clauses:
      recipient: ["to {recipient}", "(payable|going) to {recipient}", "with {recipient} as the payee"]
      amount: ["in the amount of {amount}", "for {amount}", "totalling {amount}", "and make it {amount}"]
      currency: ["in {currency}", "paid in {currency}", "with the currency as {currency}"]
      memo: ["with the (note|memo) \"{memo}\"", "and label it '{memo}'", "(marked|referenced) \"{memo}\"", "and write {memo} in the note"]
      instant: ["as an instant payment{instant=true}", "at standard speed{instant=false}"]
    vague: ["(pay|reimburse) {recipient}[ for me]", "I need to send {amount} {currency} to somebody"]
    ask:
      recipient: ["Who should get the money?"]
      amount: ["How much would you like to send?"]
    near_misses: ["request the money {~first_name} owes me", "remove {~person_name} from my saved payees", "deposit this check from {~first_name}", "(cancel|recall) the payment I sent {~first_name}", "(block|stop) {~person_name} from sending me money requests"]
    result: {paymentId: "{~opaque_id}", status: sent}
    answers: ["I sent {amount} to {recipient}.", "The payment to {recipient} is on its way, reference {paymentId}."]
    errors: ["This payment would exceed the daily sending limit."]

  - tool:
      name: billpay.pay_biller
      description: Pay a bill from a utility or other company, now or on a chosen day.
      parameters:
        type: object
        required: [biller]
        properties:
          biller: {type: string, description: Company that sent the bill.}
          amount: {type: number, minimum: 1, description: Dollars to pay. The full amount due if omitted.}
          pay_on: {type: string, format: date, description: Day to send the payment.}
          autopay: {type: boolean, description: Pay future bills automatically.}
    values:
      biller: [Verizon, Con Edison, Comcast, State Farm, City Water, Duke Energy, T-Mobile, Geico, National Grid, Spectrum, Lakeside Gas, Progressive]
      amount: {range: [25, 480], values: [64.99, 112.45, 89.17]}
      pay_on: iso_date
    requests:
      - "(pay|settle) (my|the) {biller} bill{...}"
      - "{biller} bill, pay[ ${amount}]"
      - "(can|could) you take care of what I owe {biller}{...}?"
      - "{biller} sent (another|a second) reminder. Get it paid[ on {pay_on}]."
      - "(schedule|line up) a bill payment for {pay_on}{...}"
      - "put ${amount} towards my {biller} (bill|invoice){...}"
      - "I don't want {biller} cutting me off, so (pay them|clear the bill)[ please]"
      - "On {pay_on}, send {biller} {amount} dollars for the bill."
      - "pay {biller} and (turn on|switch on) autopay{autopay=true}"
      - "(I'd like|I need) to pay a bill{...}"
      - "The bill from {biller} just (landed|came in), go ahead and pay it[, but no autopay{autopay=false}]"
      - "${amount} to {biller} through bill pay"
      - "let's get the {biller} bill (out of the way|off my plate){...}"
      - "pay {biller}[ please| now| in full]"
      - "(pay|send) {biller} ${amount}{...}"
      - "(pay off|clear|cover|handle) (my|the|our) {biller} (bill|balance|invoice|statement){...}"
      - "(I need|I want|I have|I'd like) to pay [my ]{biller}[ bill]{...}"
      - "{biller} (payment|bill payment|bill pay)[ {amount}][ {pay_on}]"
      - "(can|could|will) you pay (the|my) bill (from|for|with) {biller}[ on {pay_on}]?"
      - "(please pay|i want pay|you pay) bill of {biller}[ {amount} dollar]"
      - "(make|send|submit|put through) a [${amount} ]payment to {biller}{...}"
      - "(pay|settle) {biller}'s (bill|invoice|latest bill)[ (on|for) {pay_on}]"
      - "(my|the) {biller} bill is (due|overdue|late|waiting)[,] (pay it|take care of it|settle it){...}"
      - "(schedule|set|book|queue) [the ]{biller} (payment|bill) for {pay_on}[, {amount} dollars]"
      - "(pay|put) {amount} (dollars|bucks) (on|toward|against) (my|the) {biller} (account|bill|balance)"
      - "(pay|settle) {biller} (and|then) (put|set) (it|them) on (autopay|automatic payments){autopay=true}"
      - "(bill|pay bill|bill pay)[:] {biller}{...}"
      - "{pay_on}[,] pay {biller}[ ${amount}]"
      - "(get|have) (my|the) {biller} bill (paid|settled|cleared){...}"
      - "(one-time|one-off|single){autopay=false} payment[ of ${amount}] to {biller}"
      - "(time to|gotta|let's|better) pay {biller}[ before (they add a late fee|I forget)]"
      - "(pay|send) (whatever I owe|the full amount|everything due|what's owed) to {biller}[ on {pay_on}]"
      - "(can|could|may) I pay {biller} (from here|through the bank|with you){...}?"
      - "(pay|settle) (the company|the provider|the biller) [called ]{biller}{...}"
      - "I owe {biller} ${amount}[,] (pay it|send it|settle that)[ on {pay_on}]"
      - "{biller}[,] {amount} dollars[,] pay[ it][, autopay (on{autopay=true}|off{autopay=false})]"
      - "Please (arrange|schedule) a payment of ${amount} to {biller} on {pay_on}[, and have future bills paid automatically{autopay=true}]."
      - "I have received a statement from {biller} and would like it to be (paid|settled) from my account{...}."
    clauses:
      biller: ["to {biller}", "(for|from) {biller}", "and the biller is {biller}"]
      amount: ["with a payment of ${amount}", "for {amount} dollars", "paying ${amount}", "but only {amount} dollars"]
      pay_on: ["on {pay_on}", "dated {pay_on}", "scheduled for {pay_on}", "to go out on {pay_on}"]
      autopay: ["and pay it automatically from now on{autopay=true}", "without autopay{autopay=false}"]
    vague: ["I have a bill to pay", "make a ${amount} bill payment[ on {pay_on}]"]
    ask:
      biller: ["Which company is the bill from?"]
    near_misses: ["which of my bills are due (next|soon)", "negotiate my internet bill down", "switch my electricity to a cheaper supplier", "(get|download) me a copy of my {~month} phone bill", "(ask|apply) for a payment plan on my gas bill"]
    result: {confirmation: "{~booking_code}", status: accepted}
    answers: ["Your payment to {biller} is set up, confirmation {confirmation}.", "The {biller} payment was {status}."]
    errors: ["That biller is not linked to this account."]

  - tool:
      name: set_bank_card_lock
      description: Temporarily freeze or unfreeze a bank card. The card is not cancelled.
      parameters:
        type: object
        required: [last_four, locked]
        properties:
          last_four: {type: string, description: Last four digits of the card.}
          locked: {type: boolean, description: True to freeze and false to unfreeze.}
    values:
      last_four: {regex: "[0-9]{4}"}
    requests:
      - "(freeze|lock){locked=true} (my|the) card{...}"
      - "(unfreeze|unlock){locked=false} (my|the) card{...}"
      - "card {last_four} (lock|freeze){locked=true}"
      - "I can't find my card ending {last_four}. (Pause|Freeze) it{locked=true} while I look."
      - "Found it (in the sofa|in my coat)! Turn {last_four} back on{locked=false}."
      - "(can|could) you put a temporary (hold|block){locked=true} on my card{...}?"
      - "{last_four} is the card I left at {~restaurant_name}, suspend it{locked=true} for now"
      - "(lift|remove) the freeze{locked=false} on my debit card{...}"
      - "I need to stop spending for a while, so put the {last_four} card on ice{locked=true}"
      - "My card ending in {last_four} is still frozen and I want to use it again{locked=false}"
      - "(temporarily disable|switch off){locked=true} card number ending {last_four}[ please]"
      - "would you (reactivate|re-enable){locked=false} the card I paused{...}?"
      - "make sure nobody can use card {last_four}{locked=true} until I get it back"
      - "(lock|freeze|pause|suspend){locked=true} [card ]{last_four}[ please| now]"
      - "(unlock|unfreeze|unblock|unpause){locked=false} [my ][card ]{last_four}"
      - "(I need|I want|I'd like) (my|the) {last_four} card (frozen{locked=true}|locked{locked=true}|unlocked{locked=false}|unfrozen{locked=false})"
      - "(turn|switch) (my|the) (debit|credit|bank) card (off for now{locked=true}|back on{locked=false}){...}"
      - "{last_four}[ card][,] (block for now{locked=true}|unblock{locked=false}|freeze{locked=true}|unfreeze{locked=false})"
      - "(please block|i want stop){locked=true} my card (for some time|for few days|temporary){...}"
      - "(can|could|will) you take the (lock|hold|block) off{locked=false} (my|the) (card|Visa|Mastercard){...}?"
      - "(stop|block|halt){locked=true} (purchases|payments|spending) on (card|my card ending) {last_four} (for now|for a bit|until I say)"
      - "(how about|let's try) (locking{locked=true}|unlocking{locked=false}) the (Visa|debit card|one) (that ends|ending) in {last_four}"
      - "(false alarm|never mind|got it back), (unlock|re-enable|unfreeze){locked=false} (it|my card){...}"
      - "(last four|last digits) {last_four}[,] (put it on hold|lock that card){locked=true}"
      - "Please (place a temporary freeze on{locked=true}|remove the temporary freeze from{locked=false}) the card whose number ends in {last_four}."
    clauses:
      last_four: ["ending [in ]{last_four}", "with last four digits {last_four}", "that ends in {last_four}", "the {last_four} one"]
      locked: ["and make it frozen{locked=true}", "and make it unlocked{locked=false}"]
    vague: ["(freeze|lock){locked=true} one of my cards", "unlock{locked=false} my card[ please]"]
    ask:
      last_four: ["What are the last four digits of the card?"]
      locked: ["Should I freeze the card or unfreeze it?"]
    near_misses: ["(change|reset) the PIN on my debit card", "tell the bank I'm travelling to {~country}", "raise my card's daily spending limit", "(add|put) my card (to|in) my phone's wallet", "(turn off|disable) only contactless payments on my card"]
    result: {status: updated, reference: "{~opaque_id}"}
    answers: ["The lock setting on the card ending {last_four} is {status}.", "Done for card {last_four}, reference {reference}."]
    errors: ["No card with those last four digits was found."]

  - tool:
      name: replace-bank-card
      description: Cancel a bank card for good and mail a new one.
      parameters:
        type: object
        required: [last_four, reason]
        properties:
          last_four: {type: string, description: Last four digits of the old card.}
          reason: {type: string, enum: [lost, stolen, damaged, expired], description: Why it is being replaced.}
          ship_to:
            type: object
            description: Delivery address if not the one on file.
            required: [street, city]
            properties:
              street: {type: string, description: Street and number.}
              city: {type: string, description: City.}
          expedite: {type: boolean, description: Send by overnight courier.}
    values:
      last_four: {regex: "[0-9]{4}"}
      reason: [{value: lost, say: [is lost, has gone missing]}, {value: stolen, say: [was stolen, got pickpocketed]}, {value: damaged, say: [is damaged, snapped in half, has a broken chip]}, {value: expired, say: [has expired, is out of date]}]
      ship_to.street: street_address
      ship_to.city: city
    requests:
      - "(replace|reissue) my card{...}"
      - "My card ending {last_four} {reason}. (Send|Order) a new one{...}."
      - "replacement card, {last_four}, (lost{reason=lost}|stolen{reason=stolen}|damaged{reason=damaged})"
      - "(can|could) I get a new card in place of {last_four}{...}?"
      - "Someone took my wallet{reason=stolen}! Cancel the card ending in {last_four} and issue another."
      - "{last_four} {reason}, I need a replacement[ overnight{expedite=true}]"
      - "mail a new card to {ship_to.street}, {ship_to.city}, since my {last_four} one {reason}"
      - "The dog chewed up{reason=damaged} card {last_four}, so I guess I need another{...}"
      - "(kill|cancel) card {last_four} for good and send a fresh one{...}"
      - "I've looked everywhere and card {last_four} is lost{reason=lost}. Time for a new one."
      - "(rush|expedite){expedite=true} me a replacement debit card{...}"
      - "would the bank reissue the card ending {last_four}? It {reason}."
      - "order a replacement for my expired{reason=expired} card{...}"
      - "(new|replacement) card (for|to replace) {last_four}[,] (it|mine|the old one) {reason}"
      - "I (lost{reason=lost}|broke{reason=damaged}|cracked{reason=damaged}) my (card|debit card|Visa)[,] (send|order|I need) (a new one|another){...}"
      - "(report|mark) card {last_four} (lost{reason=lost}|stolen{reason=stolen}|damaged{reason=damaged}) and (replace|reissue) it{...}"
      - "(I need|I want|I'd like) (another|a new|a fresh) (bank|debit|credit) card{...}"
      - "my card {last_four} {reason} (please send|i want|give me) new one"
      - "(send|post|ship|courier) a replacement for {last_four} to {ship_to.street} {ship_to.city}{...}"
      - "(stolen{reason=stolen}|lost{reason=lost}|expired{reason=expired}|broken{reason=damaged}) card {last_four}[,] (reissue|replace|new one)[ (overnight|express){expedite=true}]"
      - "(can|could|will) you (swap|replace|renew) (my|the) {last_four} card? It {reason}[, and normal post is fine{expedite=false}]."
      - "(overnight|express){expedite=true} a new card to me, (the one ending|my) {last_four} {reason}"
      - "card {last_four} (went through the wash and is ruined{reason=damaged}|got nicked{reason=stolen}|is past its expiry date{reason=expired}), (get|order) me a new one{...}"
      - "(issue|print|order) (me a|a) (new|replacement) card{...}"
      - "Please cancel my card ending in {last_four}, which {reason}, and deliver a replacement to {ship_to.street}, {ship_to.city}[ by overnight courier{expedite=true}]."
    clauses:
      last_four: ["for the number ending {last_four}", "with last four {last_four}", "for card {last_four}", "replacing the one that ends in {last_four}"]
      reason: ["(because|since) the old one {reason}", "as mine {reason}", "given that it {reason}"]
      ship_to: ["and (ship|mail) it to {ship_to.street} in {ship_to.city}", "delivered to {ship_to.street}, {ship_to.city}"]
      expedite: ["by overnight courier{expedite=true}", "by regular mail{expedite=false}"]
    vague: ["I need a replacement for card {last_four}", "my card {reason}, send me another"]
    ask:
      last_four: ["What are the last four digits of the old card?"]
      reason: ["Was the card lost, stolen or damaged, or has it expired?"]
    near_misses: ["track the new card you mailed on {~weekday}", "order me a new checkbook", "add {~person_name} as an authorized user on my card", "(activate|register) the new card I got on {~weekday}", "(upgrade|switch) me to a (rewards|travel|metal) card"]
    result: {order_id: "{~order_id}", tracking: "{~tracking_number}"}
    answers: ["Card {last_four} is cancelled and a new one is coming, tracking {tracking}.", "The replacement is ordered under {order_id}."]
    errors: ["A replacement for this card is already in progress."]

  - tool:
      name: dispute_card_charge
      description: Open a dispute with the bank about a card transaction.
      parameters:
        type: object
        required: [transaction_id, reason]
        properties:
          transaction_id: {type: string, description: Reference of the transaction.}
          reason: {type: string, enum: [unauthorized, duplicate, not_received, wrong_amount], description: Grounds for the dispute.}
          contacted_merchant: {type: boolean, description: Whether the user has already tried the merchant.}
    values:
      transaction_id: {regex: "(TXN|TX-|T)[0-9]{7}"}
      reason: [{value: unauthorized, say: [I never authorized it, it wasn't me who made it]}, {value: duplicate, say: [I was charged twice, it's a duplicate]}, {value: not_received, say: [the goods never arrived, I never got the item]}, {value: wrong_amount, say: [the amount is wrong, they overcharged me]}]
    requests:
      - "(dispute|contest|challenge) (charge|transaction) {transaction_id}{...}"
      - "chargeback {transaction_id}, {reason}"
      - "I want my money back on {transaction_id} because {reason}"
      - "{transaction_id} is fraud, I didn't make that purchase{reason=unauthorized}"
      - "(can|could) you (open|file) a dispute{...}?"
      - "The shop ignored my emails{contacted_merchant=true} about {transaction_id} and {reason}. Take it up with the bank."
      - "I got billed twice{reason=duplicate}, please (fight|reverse) {transaction_id}"
      - "Something's off with card payment {transaction_id}: {reason}. Can the bank step in?"
      - "(start|raise) a chargeback on {transaction_id}{...}"
      - "Paid weeks ago and nothing turned up{reason=not_received}. The transaction is {transaction_id}, dispute it."
      - "I refuse to pay for {transaction_id}{...}"
      - "haven't spoken to the seller{contacted_merchant=false}, but {reason}, so contest {transaction_id}"
      - "(report|flag) a bad charge on my card{...}"
      - "(dispute|contest|appeal) {transaction_id}[,] {reason}{...}"
      - "{transaction_id} (duplicate{reason=duplicate}|unauthorized{reason=unauthorized}|wrong amount{reason=wrong_amount}|not received{reason=not_received})[,] (dispute|chargeback|open a case)"
      - "(I need|I want|I'd like) to (dispute|challenge|contest) (a|this) (charge|payment|purchase){...}"
      - "(I don't recognize|I never approved|someone else made){reason=unauthorized} (charge|payment|transaction) {transaction_id}, (dispute|report|contest) it"
      - "(please make|i want) (complaint|dispute|chargeback) for (payment|transaction) {transaction_id} because {reason}"
      - "(can|could) the bank (reverse|claw back|refund) {transaction_id}? {reason}[, and the store won't help{contacted_merchant=true}]"
      - "(file|lodge|submit|open) a (claim|case|chargeback) (against|on|over) {transaction_id}{...}"
      - "{reason}[,] (so|please) (dispute|charge back|challenge) {transaction_id}"
      - "I (already called|already wrote to|went back to) the (shop|seller|merchant){contacted_merchant=true}, now (dispute|contest) {transaction_id}{...}"
      - "{transaction_id}'s (total is too high{reason=wrong_amount}|order never came{reason=not_received}|on there twice{reason=duplicate}), (start|open) a dispute"
      - "(get|win) my money back (for|on) (card charge|the transaction) {transaction_id}{...}"
      - "I wish to formally dispute transaction {transaction_id} on the grounds that {reason}.[ I have not yet approached the merchant{contacted_merchant=false}.]"
    clauses:
      transaction_id: ["(for|regarding) transaction {transaction_id}", "(on|over) {transaction_id}", "with reference {transaction_id}"]
      reason: ["(because|since) {reason}", "as {reason}", "on the grounds that {reason}"]
      contacted_merchant: ["and note that I already tried the merchant{contacted_merchant=true}", "though I haven't contacted the merchant{contacted_merchant=false}"]
    vague: ["dispute {transaction_id}[ for me]", "I want to contest a charge, {reason}"]
    ask:
      transaction_id: ["What is the transaction's reference?"]
      reason: ["What is wrong with the charge?"]
    near_misses: ["any news on the dispute I filed in {~month}", "withdraw my chargeback, the shop refunded me", "stop the check I wrote to {~person_name}", "(upload|attach) a receipt to my open dispute", "(cancel|end) my subscription with {~company_name}"]
    result: {case_id: "{~ticket_id}", review_days: 10}
    answers: ["I opened case {case_id} for {transaction_id}.", "The dispute is filed, and the bank will review it within {review_days} days."]
    errors: ["This transaction is too old to dispute."]
    after:
      - tool: search_bank_transactions
        feeds: {transaction_id: latest_transaction_id}
        requests: ["find my latest {first.merchant} charge and dispute it, {reason}", "contest the most recent transaction over ${first.min_amount} because {reason}"]

  - tool:
      name: findBankLocations
      description: Find the bank's ATMs and branches near a place, or near the user.
      parameters:
        type: object
        properties:
          near: {type: string, description: Place to search around. The current position if omitted.}
          kind: {type: string, enum: [atm, branch], description: Kind of location.}
          features: {type: array, items: {type: string, enum: [drive_through, wheelchair_access, cash_deposit, parking]}, description: Features it must have.}
          radiusMiles: {type: integer, minimum: 1, maximum: 50, description: Search radius in miles.}
          openNow: {type: boolean, description: Only locations that are open now.}
    values:
      near: neighborhood
      kind: [{value: atm, say: [ATMs, cash machines, cashpoints]}, {value: branch, say: [branches, bank branches]}]
      features: [{value: drive_through, say: [a drive-through, a drive-up lane]}, {value: wheelchair_access, say: [wheelchair access, step-free entry]}, {value: cash_deposit, say: [cash deposits]}, {value: parking, say: [parking, a car park]}]
      radiusMiles: {range: [2, 25]}
    requests:
      - "{kind} (near me|nearby){...}"
      - "where's the (nearest|closest) (ATM{kind=atm}|branch{kind=branch}){...}?"
      - "(find|list|show me) {kind} (in|around) {near}{...}"
      - "This place is cash only, point me to a machine{kind=atm}"
      - "I need to see a teller in person{kind=branch}. Where can I go[ in {near}]?"
      - "does my bank have any locations{...}?"
      - "{near} {kind}[ open now{openNow=true}]"
      - "(are there|know of) any {kind} with {features}?"
      - "I'm staying in {near} and (wondered|want to know) where the bank's {kind} are"
      - "within {radiusMiles} miles, what {kind} (are there|can I use)"
      - "which {kind} are (still open|open right now){openNow=true}{...}"
      - "(locate|look up) bank locations{...}"
      - "I'm taking my (dad|gran) to the bank, so it has to be a branch{kind=branch} with {features}. Where?"
      - "(ATM{kind=atm}|cash machine{kind=atm}|branch{kind=branch}|bank branch{kind=branch}) [in |near ]{near}"
      - "where (can|do) I (get cash from a machine{kind=atm}|talk to a teller{kind=branch}){...}?"
      - "(I need|I want|I'm looking for|find me) (an ATM{kind=atm}|a cashpoint{kind=atm}|a branch{kind=branch}){...}"
      - "(is there|do you have|have you got) (a bank|a location|one of your banks) (in|near|by|around) {near}[ that's open now{openNow=true}]?"
      - "(closest|nearest|nearby|local) {kind}[ with {features}][ open now{openNow=true}]"
      - "(where is|where i find|how i find) (bank|my bank) (near|close to) (me|here|{near})"
      - "{kind} {radiusMiles} (miles|mi)[ (of|from) {near}]"
      - "(any|which) (open|currently open){openNow=true} {kind} (within|inside|under) {radiusMiles} miles{...}?"
      - "(search for|map|show|point me to) (the bank's|your|my bank's) {kind}{...}"
      - "{near}'s {kind}[, (open or not|closed ones too){openNow=false}]"
      - "(somewhere|a place) to do my banking (with|that has) {features}[ (near|in) {near}]"
      - "Please (list|identify) all of the bank's {kind} within {radiusMiles} miles of {near} that offer {features}."
    clauses:
      near: ["(around|close to) {near}", "(in|near) {near}", "not far from {near}"]
      kind: ["limited to {kind}", "{kind} only", "and I just want {kind}"]
      features: ["(with|offering) {features}"]
      radiusMiles: ["within {radiusMiles} miles", "no more than {radiusMiles} miles away", "in a {radiusMiles} mile radius"]
      openNow: ["open right now{openNow=true}", "whether open or closed{openNow=false}"]
    near_misses: ["book me in with a mortgage adviser on {~weekday}", "reserve a safe deposit box", "order foreign cash for my trip to {~country}", "(report|complain about) the ATM that swallowed my card", "(call|ring|phone) my branch manager"]
    result: {nearestAddress: "{~street_address}", miles: 1.4}
    answers: ["The closest is at {nearestAddress}.", "There is one {miles} miles away, at {nearestAddress}."]
    errors: ["No locations match that search."]

  - tool:
      name: get_loan_quote
      description: Get the bank's current rate and monthly payment for a new loan.
      parameters:
        type: object
        required: [loan_type, principal]
        properties:
          loan_type: {type: string, enum: [personal, auto, mortgage, student], description: Kind of loan.}
          principal: {type: integer, minimum: 500, description: Dollars to borrow.}
          term_years: {type: integer, minimum: 1, maximum: 30, description: Repayment term in years.}
          fixed_rate: {type: boolean, description: True for a fixed rate and false for variable.}
    values:
      loan_type: [{value: personal, say: [a personal loan]}, {value: auto, say: [an auto loan, a car loan, vehicle finance]}, {value: mortgage, say: [a mortgage, a home loan]}, {value: student, say: [a student loan, a college loan]}]
      principal: {range: [5000, 120000], step: 500, values: [{value: 20000, say: [20k, "20,000"]}, {value: 75000, say: [75k, "75,000"]}]}
      term_years: {range: [2, 30]}
    requests:
      - "(quote me|price up) {loan_type}{...}"
      - "what would {loan_type} of ${principal} cost me (a|per) month{...}?"
      - "loan quote: {loan_type}, {principal}[, {term_years} yrs]"
      - "I'm eyeing a (used car|new pickup){loan_type=auto} and would need to borrow ${principal}. What rate can I get?"
      - "${principal} over {term_years} years as {loan_type}, what are the payments"
      - "(how much|what) would the bank charge me to borrow{...}?"
      - "We found a house{loan_type=mortgage}! Run the numbers on borrowing {principal} dollars{...}."
      - "(get|fetch) me today's rate for {loan_type}{...}"
      - "If I took out {loan_type} for {principal}, what am I looking at[ on a fixed rate{fixed_rate=true}]?"
      - "I'm ${principal} short on tuition{loan_type=student}, what loan terms could I get"
      - "(estimate|work out) repayments on ${principal}{...}"
      - "variable{fixed_rate=false} rate offer for {loan_type} of {principal} dollars please"
      - "(curious|wondering) what kind of deal I'd get on {loan_type}{...}"
      - "(rate|rates|APR|monthly payment) (for|on) {loan_type}[,] {principal}[ dollars][ {term_years} years]"
      - "(how much|what) (would|will) I pay (monthly|a month|each month) (on|for) {loan_type}{...}?"
      - "(I need|I want|I'd like) a (quote|rate|price) (on|for) (a|a new) ${principal} loan{...}"
      - "{principal} (mortgage{loan_type=mortgage}|car loan{loan_type=auto}|personal loan{loan_type=personal}|student loan{loan_type=student})[ {term_years} year][ fixed{fixed_rate=true}] (quote|rate|payments)"
      - "(i want borrow|i need take) {principal} dollar (as|like) {loan_type}[,] how much (interest|per month)"
      - "(what's|what is) your (rate|interest|offer) (on|for) a {term_years}[-| ]year loan{...}?"
      - "(can|could) you (quote|price|calculate) ${principal} for (a house{loan_type=mortgage}|a car{loan_type=auto}|college fees{loan_type=student}){...}?"
      - "(fixed{fixed_rate=true}|variable{fixed_rate=false}|adjustable{fixed_rate=false}) rate[,] {loan_type}[,] ${principal}[,] what's the (payment|APR|cost)"
      - "(check|show|look up) (your|the bank's|current) (loan|lending|borrowing) rates{...}"
      - "(say|suppose|imagine) I (borrow|finance) {principal} (with|through) {loan_type}[ for {term_years} years], what are the (instalments|repayments)?"
      - "(cost|price) of (borrowing|financing) ${principal}{...}"
      - "Please provide a quotation for {loan_type} in the amount of ${principal}, repayable over {term_years} years[ at a fixed rate of interest{fixed_rate=true}]."
    clauses:
      loan_type: ["(as|with) {loan_type}", "(through|using) {loan_type}", "if it's {loan_type}"]
      principal: ["for ${principal}", "on a sum of {principal} dollars", "borrowing ${principal}", "with a principal of {principal}"]
      term_years: ["over {term_years} years", "paid back in {term_years} years", "on a {term_years} year term", "spread across {term_years} years"]
      fixed_rate: ["at a fixed rate{fixed_rate=true}", "on a (variable|floating) rate{fixed_rate=false}"]
    vague: ["what would {loan_type} cost me", "get me a quote for borrowing ${principal}"]
    ask:
      loan_type: ["Is it a personal, auto, mortgage or student loan?"]
      principal: ["How much do you want to borrow?"]
    near_misses: ["has my loan application been approved", "pause my mortgage payments until {~month}", "add {~person_name} as a cosigner on my loan", "(submit|sign|send in) my mortgage application", "(change|move) the due date on my car loan"]
    result: {apr: "{~interest_rate}", monthly_payment: "{~money_amount}"}
    answers: ["You would pay about {monthly_payment} a month at {apr}% APR.", "The rate on {principal} dollars is {apr}%, or {monthly_payment} a month."]
    errors: ["No loan product covers that amount and term."]
