phrasebooks:
  - tool:
      name: create_client_invoice
      description: Draft an invoice to a client for work or goods.
      parameters:
        type: object
        required: [client, lines]
        properties:
          client: {type: string, description: Who is billed.}
          lines:
            type: array
            description: What is billed.
            items:
              type: object
              required: [description, amount]
              properties:
                description: {type: string, description: The work or goods.}
                amount: {type: number, description: Price of the line.}
          terms: {type: string, enum: [on_receipt, net_15, net_30, net_60], default: net_30, description: Payment terms.}
          tax_rate: {type: number, minimum: 0, maximum: 30, description: Tax to add in percent.}
    values:
      client: company_name
      lines.description: [logo design, consulting, website maintenance, catering, translation work, roof repairs, product photography, staff training, hosting, copywriting, materials, installation, bookkeeping]
      lines.amount: {range: [50, 9000], step: 25, values: [349.99, 1287.5]}
      terms: [{value: on_receipt, say: [due on receipt, payable immediately]}, {value: net_15, say: [net 15, due in 15 days]}, {value: net_30, say: [net 30, due in 30 days]}, {value: net_60, say: [net 60, due in 60 days]}]
      tax_rate: [5, 6.25, 7, 8.5, 10, 13, 19, 20, 21]
    requests:
      - "(invoice|bill|charge) {client} ${lines.0.amount} for {lines.0.description}{...}"
      - "(create|raise|draft) an invoice{...}"
      - "new invoice {client}, {lines.0.description} {lines.0.amount}[, {terms}]"
      - "I finished the {lines.0.description} for {client}. Time to bill the ${lines.0.amount}."
      - "(can|could) you (make|write) up an invoice for {client}{...}?"
      - "{client} needs an invoice: {lines.0.description} at {lines.0.amount} and {lines.1.description} at {lines.1.amount}"
      - "${lines.0.amount} of {lines.0.description} hasn't been billed yet{...}"
      - "I'd like to get paid by {client}, so prepare their invoice{...}"
      - "With {tax_rate}% tax on top, bill {client} {lines.0.amount} for {lines.0.description}."
      - "put {lines.0.description} for ${lines.0.amount} on a new invoice{...}"
      - "We agreed {lines.0.amount} with {client} for {lines.0.description}, {terms}. Invoice it."
      - "it's month end and I still haven't invoiced {client}{...}"
      - "two lines for {client}'s invoice, ${lines.0.amount} {lines.0.description} plus ${lines.1.amount} {lines.1.description}{...}"
      - "(generate|issue) a sales invoice{...}"
      - "Job's done! {client}, {lines.0.description}, {lines.0.amount} dollars. Do the invoice."
      - "would you bill a client {lines.0.amount} for {lines.0.description}{...}"
      - "(invoice|bill) {client} {lines.0.description} {lines.0.amount}[ {terms}]"
      - "(make|do|write|prepare|start) (a bill|an invoice|a new invoice) (for|to) {client}{...}"
      - "(I need|I want|I'd like) to (invoice|bill|charge) (a customer|a client|someone){...}"
      - "{client} owes (us|me) ${lines.0.amount} for {lines.0.description}, (invoice|bill) them{...}"
      - "(please make|i want create) invoice (for|to) (company|customer) {client}[,] {lines.0.description} (price|cost) {lines.0.amount}"
      - "{lines.0.description} ${lines.0.amount}[,] {lines.1.description} ${lines.1.amount}[,] (invoice|bill) to {client}[, tax {tax_rate}%]"
      - "(can|could) I (get|have) a ${lines.0.amount} {lines.0.description} invoice{...}?"
      - "(draft|set up|put together) {client}'s (invoice|bill)[:] {lines.0.amount} for {lines.0.description}[, {tax_rate} percent VAT][, {terms}]"
      - "(terms|payment) {terms}, (bill|invoice) (the client|the customer) {client} for {lines.0.description} at {lines.0.amount}"
      - "(cut|knock up|whip up|open) an invoice[ for the work we wrapped up]{...}"
      - "(for|to) {client}[,] (one|a new) invoice[,] {lines.0.amount} (dollars|bucks)[,] {lines.0.description}"
      - "Please prepare an invoice addressed to {client} for {lines.0.description} in the amount of ${lines.0.amount}, {terms}[, with tax applied at {tax_rate} percent]."
    clauses:
      client: ["(made out|addressed) to {client}", "(for|billed to) {client}", "with {client} as the customer"]
      lines: ["for {lines.0.description} at ${lines.0.amount}", "charging {lines.0.amount} for {lines.0.description}", "covering {lines.0.description}, ${lines.0.amount}"]
      terms: ["and make it {terms}", "marked {terms}", "with payment {terms}", "on terms of {terms}"]
      tax_rate: ["plus {tax_rate}% (tax|VAT)", "with {tax_rate} percent tax", "taxed at {tax_rate}%"]
    vague: ["invoice {client}", "bill ${lines.0.amount} for {lines.0.description}"]
    ask:
      client: ["Who is the invoice for?"]
      lines: ["What are you billing for, and how much?"]
    near_misses: ["put our new logo on the invoice template", "void invoice {~invoice_id}", "change how our invoices are numbered", "(translate|convert) our invoice template into {~language}", "(issue|raise) a credit note for {~invoice_id}"]
    result: {invoice_id: "{~invoice_id}", status: draft}
    answers: ["Invoice {invoice_id} for {client} is ready.", "I saved {invoice_id} as a {status}."]
    errors: ["That client has no billing address."]

  - tool:
      name: ledger.invoices.list
      description: List invoices issued to clients.
      parameters:
        type: object
        properties:
          status: {type: string, enum: [draft, unpaid, overdue, paid], description: Invoice status.}
          client: {type: string, description: Client billed.}
          period: {type: string, description: When they were issued in the user's words.}
          min_total: {type: number, description: Smallest invoice total.}
    values:
      status: [{value: draft, say: [draft, unsent]}, {value: unpaid, say: [unpaid, outstanding]}, {value: overdue, say: [overdue, past-due, late]}, {value: paid, say: [paid, settled]}]
      client: company_name
      period: time_period
      min_total: {range: [100, 10000], step: 100}
    requests:
      - "{status} invoices{...}"
      - "(list|show|pull up) (our|the) invoices{...}"
      - "who still owes us money{status=unpaid}?"
      - "what have we billed {client}[ for {period}]"
      - "Does {client} have any {status} invoices?"
      - "Cash is tight. Which clients are late paying{status=overdue}?"
      - "{client} invoices[ {period}]"
      - "the auditor wants every invoice over ${min_total}{...}"
      - "(can|could) I see what's been invoiced{...}?"
      - "I'm calling {client} in a minute and want their billing history handy"
      - "for {period}, which invoices are {status}"
      - "did I leave any invoices sitting in drafts{status=draft}{...}"
      - "(find|search for) {status} client invoices{...}"
      - "(invoices|customer invoices|sales invoices)[ {status}][ {client}][ {period}]"
      - "(which|what) invoices (are|are still|show as) {status}{...}?"
      - "(I need|I want|I'd like) (a list of|to see|to review) [all ][{status} ]invoices{...}"
      - "{client}'s [{status} ](invoices|bills from us)[ (over|above) {min_total}]"
      - "(any|are there any|do we have) invoices (above|over|bigger than) {min_total}[ dollars][ (from|in) {period}]?"
      - "(show|give) me invoice[s] (what|which) we (make|send) (for|to) {client}"
      - "(who|which customers|which clients) (hasn't paid|haven't paid|still has to pay){status=unpaid}[ (for|from) {period}]"
      - "how many [{status} ]invoices (did we issue|do we have|are there){...}?"
      - "(get|fetch|display|bring up) {period}'s (invoices|billings){...}"
      - "(what|how much) did we (invoice|bill) (in|during) {period}[ to {client}]?"
      - "(filter|narrow) (the invoice list|receivables) to {status}[ ones][, ${min_total} and up]"
      - "Please (compile|produce) a list of all {status} invoices issued to {client} during {period}[ with a total of at least ${min_total}]."
    clauses:
      status: ["that are {status}", "marked {status}", "only the {status} ones"]
      client: ["(for|billed to) {client}", "(issued|made out) to {client}", "for the customer {client}"]
      period: ["from {period}", "(issued|raised) in {period}", "dated {period}"]
      min_total: ["(over|above) ${min_total}", "of at least {min_total} dollars", "worth ${min_total} or more"]
    near_misses: ["hand {~company_name} over to a collections agency", "sell our receivables to a factoring firm", "raise the credit limit for {~company_name}", "(archive|purge) all invoices older than {~year}", "(write off|forgive) what {~company_name} owes us"]
    result: {count: "{~small_count}", total: "{~money_amount}", oldest_invoice_id: "{~invoice_id}"}
    answers: ["Matching invoices: {count}, totalling {total}.", "They add up to {total}, and the oldest is {oldest_invoice_id}."]
    errors: ["The ledger is locked for a backup."]

  - tool:
      name: emailInvoiceToClient
      description: Email an existing invoice, or a reminder to pay it.
      parameters:
        type: object
        required: [invoiceId]
        properties:
          invoiceId: {type: string, description: Invoice number.}
          to: {type: string, description: Address to use instead of the one on file.}
          asReminder: {type: boolean, default: false, description: Word it as a payment reminder.}
          cc: {type: array, items: {type: string}, description: Addresses to copy.}
    values:
      invoiceId: invoice_id
      to: email
      cc: email
    requests:
      - "(send|email) [invoice ]{invoiceId}{...}"
      - "(chase|nudge them about){asReminder=true} {invoiceId}{...}"
      - "The client says they never got {invoiceId}. (Resend it|Send it again)[ to {to}]."
      - "{invoiceId} to {to}"
      - "(can|could) you get an invoice out to the customer{...}?"
      - "Still no money for {invoiceId}, time for a reminder{asReminder=true}"
      - "{to} handles their payables now, so forward {invoiceId} there"
      - "payment reminder{asReminder=true} {invoiceId}[ cc {cc}]"
      - "{invoiceId} looks right, go ahead and (mail|deliver) it{...}"
      - "copying {cc}, send the client {invoiceId}"
      - "I'd like the customer to have {invoiceId} in their inbox{...}"
      - "politely remind{asReminder=true} the client to pay{...}"
      - "fire off {invoiceId} as a plain copy, not a reminder{asReminder=false}"
      - "(mail|e-mail|resend|forward) {invoiceId}[ to the (client|customer)][ please]"
      - "(send|email) {to} (invoice|bill|a copy of) {invoiceId}[ cc {cc}]"
      - "(I need|I want|I'd like) (invoice|the bill) {invoiceId} (sent|emailed|sent out){...}"
      - "(remind|prod|chase up){asReminder=true} the (client|customer|buyer) (about|to pay) {invoiceId}{...}"
      - "(please send|i want send) by (mail|email) the invoice (number|no.) {invoiceId}[ to {to}]"
      - "{invoiceId}[,] (email it|send it out|send)[, (copy|cc) {cc}]"
      - "(can|could|will) you (shoot|get|pass) {invoiceId} (over|across) to {to}[ as a reminder{asReminder=true}]?"
      - "(to|recipient) {to}[,] cc {cc}[,] invoice {invoiceId}"
      - "(send|issue|email) (an overdue notice|a dunning email|a friendly reminder){asReminder=true}{...}"
      - "(they|their accounts team) (lost|misplaced|can't find) {invoiceId}, (email|send) (another|a fresh) copy{...}"
      - "(just|simply) (send|email) the {invoiceId} invoice, no (chasing|reminder text){asReminder=false}"
      - "Please (transmit|email) invoice {invoiceId} to {to}, with a copy to {cc}[, worded as a reminder that payment is due{asReminder=true}]."
    clauses:
      invoiceId: ["(for|using) invoice {invoiceId}", "number {invoiceId}", "and the invoice is {invoiceId}"]
      to: ["(addressed to|using the address) {to}", "to {to}", "at their new address {to}"]
      asReminder: ["as a payment reminder{asReminder=true}", "without any reminder wording{asReminder=false}"]
      cc: ["and (copy|cc) {cc}"]
    vague: ["email the invoice to {to}", "send a payment reminder{asReminder=true}"]
    ask:
      invoiceId: ["Which invoice number?"]
    near_misses: ["has the client opened {~invoice_id} yet", "print {~invoice_id} and send it by post", "add a late fee to {~invoice_id}", "(fax|text) {~invoice_id} to the client", "(edit|reword) our standard reminder email"]
    result: {status: sent, messageId: "{~opaque_id}"}
    answers: ["The email for {invoiceId} was {status}.", "{invoiceId} has gone out, message {messageId}."]
    errors: ["The email bounced."]
    after:
      - tool: create_client_invoice
        feeds: {invoiceId: invoice_id}
        requests: ["invoice {first.client} ${first.lines.0.amount} for {first.lines.0.description} and email it to them", "bill {first.client} for {first.lines.0.description}, {first.lines.0.amount} dollars, then send the invoice to {to}"]
      - tool: ledger.invoices.list
        feeds: {invoiceId: oldest_invoice_id}
        requests: ["send a reminder{asReminder=true} for our oldest overdue{first.status=overdue} invoice", "find the oldest invoice for {first.client} and email it to {to}"]

  - tool:
      name: record_invoice_payment
      description: Record money received from a client against an invoice.
      parameters:
        type: object
        required: [invoice_id]
        properties:
          invoice_id: {type: string, description: Invoice number.}
          amount: {type: number, description: Amount received. The full balance if omitted.}
          method: {type: string, enum: [bank_transfer, check, card, cash], description: How it was paid.}
          received_on: {type: string, format: date, description: Day the money arrived.}
    values:
      invoice_id: invoice_id
      amount: {range: [50, 8000], step: 10, values: [412.75, 1999.99]}
      method: [{value: bank_transfer, say: [bank transfer, wire, ACH]}, {value: check, say: [check, cheque]}, {value: card, say: [card, credit card]}, cash]
      received_on: iso_date
    requests:
      - "mark {invoice_id} [as ]paid{...}"
      - "{invoice_id} paid[ by {method}]"
      - "(We got|Received) ${amount} toward {invoice_id}{...}"
      - "They finally paid! (Settle|Clear) {invoice_id} in the books."
      - "(can|could) you (record|enter|post) a customer payment{...}?"
      - "A check{method=check} for {amount} dollars came in the mail for {invoice_id}"
      - "(apply|allocate) {amount} to invoice {invoice_id}{...}"
      - "On {received_on} the client paid {invoice_id}, please update it."
      - "{invoice_id} still shows as owing but the money's here{...}"
      - "part payment {amount}, {invoice_id}, {method}"
      - "I need to book a client's {method} payment{...}"
      - "the customer handed me cash{method=cash} for {invoice_id}[, ${amount}]"
      - "note in receivables that {invoice_id} has been paid{...}"
      - "{invoice_id} (is|was|got|has been) (paid|settled|cleared){...}"
      - "(record|log|enter|add) [a ]payment {invoice_id}[ {amount}][ {method}]"
      - "(I need|I want|I'd like) to (mark|set|flag) (an invoice|a customer invoice) as paid{...}"
      - "${amount} (came in|arrived|landed|received) (for|on|against) {invoice_id}[ on {received_on}]"
      - "(customer|client) (pay|is pay|did pay) {invoice_id}[ (with|by) {method}], please (write|put) in system"
      - "(close out|tick off|receipt) invoice {invoice_id}[, (paid|money in) {received_on}]"
      - "(can|could) you (credit|put|post) {amount} dollars (to|on|against) {invoice_id}{...}?"
      - "{method} {amount} {invoice_id}[ {received_on}] (received|came in)"
      - "{invoice_id}'s (money|payment|balance) (arrived|is in|cleared)[ by {method}], (record|book|note) it"
      - "(they|the client) (wired{method=bank_transfer}|wrote a check for{method=check}) (the lot|the whole amount|${amount}) (for|on) {invoice_id}"
      - "(register|capture) (an incoming|a received) payment{...}"
      - "Please record that a payment of ${amount} was received by {method} on {received_on} (against|in respect of) invoice {invoice_id}."
    clauses:
      invoice_id: ["against {invoice_id}", "(for|on) invoice {invoice_id}", "applied to {invoice_id}"]
      amount: ["in the amount of ${amount}", "for {amount} dollars", "with ${amount} received"]
      method: ["(by|via) {method}", "paid by {method}", "with {method} as the method"]
      received_on: ["(dated|received on) {received_on}", "on {received_on}", "as of {received_on}"]
    vague: ["mark that invoice as paid", "a client paid ${amount}, record it"]
    ask:
      invoice_id: ["Which invoice was paid?"]
    near_misses: ["let clients pay us with {~crypto_coin}", "set up a direct debit mandate for {~company_name}", "order a new card reader", "(refund|return) the client's payment on {~invoice_id}", "(create|generate) a payment link for {~company_name}"]
    result: {payment_id: "{~opaque_id}", status: applied}
    answers: ["The payment is {status} to {invoice_id}.", "I recorded payment {payment_id} on {invoice_id}."]
    errors: ["The payment is larger than the balance due."]
    after:
      - tool: ledger.invoices.list
        feeds: {invoice_id: oldest_invoice_id}
        requests: ["{first.client} sent ${amount}, apply it to their oldest unpaid{first.status=unpaid} invoice", "find the oldest {first.status} invoice and record a {method} payment on it"]

  - tool:
      name: log_business_expense
      description: Record a business cost that has already been paid.
      parameters:
        type: object
        required: [amount, category]
        properties:
          amount: {type: number, description: Amount spent.}
          category: {type: string, description: Expense category.}
          merchant: {type: string, description: Where it was spent.}
          currency: {type: string, description: ISO 4217 currency code.}
          date: {type: string, description: When it was spent in the user's words.}
          billable: {type: boolean, description: Whether it can be charged on to a client.}
    values:
      amount: price
      category: expense_category
      merchant: store_name
      currency: currency_code
      date: [yesterday, today, this morning, last Friday, last night, two days ago, last week, Monday, March 4]
    requests:
      - "(log|record|add) an expense{...}"
      - "expense {amount}[ {currency}] {category}"
      - "I spent {amount} on {category} for the business{...}"
      - "Found a receipt from {merchant} for {amount}. It goes under {category}."
      - "(can|could) you (book|enter) {amount} {currency} as {category}{...}?"
      - "{category}: {amount}, paid {date}"
      - "just put {amount} on the company card at {merchant}, call it {category}"
      - "Before I lose the receipt, (save|capture) a cost of {amount}{...}"
      - "The client is covering this one{billable=true}: {amount} for {category}."
      - "{amount} {currency} went on {category} {date}, get it in the books"
      - "I have a {merchant} purchase to write off{...}"
      - "(file|put) {amount} under {category}{...}"
      - "my accountant says to track everything, so here's {amount} in {category}"
      - "non-billable{billable=false} {category} cost, {amount}{...}"
      - "already paid {merchant} {amount}, please expense it{...}"
      - "would you note down some {category} spending{...}"
      - "(add|log|enter|track) {amount} (for|on|to) {category}[ {date}][ as an expense]"
      - "{category} (expense|cost|receipt) {amount}[ {currency}][ {merchant}]"
      - "(I paid|we paid|paid|spent) {amount}[ {currency}] at {merchant} (for|on) {category}{...}"
      - "(I need|I want|I'd like) to (expense|claim|record) (a purchase|a receipt|something I bought){...}"
      - "(please write|i want add) expense {amount} {currency} category {category}"
      - "{merchant} {amount} {date}[,] (category|file as|under) {category}"
      - "(can|could|will) you (expense|log|save) (my|this|a) {amount} {category} (receipt|charge|purchase){...}?"
      - "{date}'s {category} (came to|cost|was) {amount}[ {currency}], (log|note|record) (it|that)"
      - "(rebillable|billable|chargeable){billable=true} (expense|cost)[:] {category}[,] {amount}[ at {merchant}]"
      - "(new|another|one more) (business|work|company) (expense|cost){...}"
      - "(charge|book|code) {amount} to (the|our) {category} (category|account|line)[, we can't pass it on to the client{billable=false}]"
      - "Please record a business expense of {amount} {currency}, paid to {merchant} {date}, under the category {category}."
    clauses:
      amount: ["(for|totalling) {amount}", "costing {amount}", "in the amount of {amount}"]
      category: ["under {category}", "categorized as {category}", "(filed|booked) as {category}", "in the {category} category"]
      merchant: ["(at|from) {merchant}", "paid to {merchant}", "bought at {merchant}"]
      currency: ["in {currency}", "(paid|charged) in {currency}", "with the currency as {currency}"]
      date: ["dated {date}", "from {date}", "spent {date}"]
      billable: ["billable to the client{billable=true}", "marked non-billable{billable=false}"]
    vague: ["log an expense of {amount}", "record a {merchant} receipt under {category}"]
    ask:
      amount: ["How much was it?"]
      category: ["Which category does it belong in?"]
    near_misses: ["scan this pile of receipts", "approve {~first_name}'s expense report", "issue a company card to {~person_name}", "(reimburse|pay back) {~first_name} through payroll", "(set|change) the spending limit for {~expense_category}"]
    result: {expense_id: "{~opaque_id}", status: recorded}
    answers: ["I logged {amount} under {category}.", "The expense is {status} as {expense_id}."]
    errors: ["That accounting period is closed."]

  - tool:
      name: enter-supplier-bill
      description: Add a supplier's bill that is still to be paid to accounts payable.
      parameters:
        type: object
        required: [supplier, total, due_date]
        properties:
          supplier: {type: string, description: Who sent the bill.}
          total: {type: number, description: Amount owed.}
          due_date: {type: string, format: date, description: Day payment is due.}
          po_number: {type: string, description: Related purchase order.}
          needs_approval: {type: boolean, description: Hold it for a manager's approval.}
    values:
      supplier: company_name
      total: {range: [40, 15000], step: 5, values: [286.4, 1043.18, 77.95]}
      due_date: iso_date
      po_number: {regex: "PO-?[0-9]{4,5}"}
    requests:
      - "(enter|add|record) a (supplier|vendor) bill{...}"
      - "AP: {supplier}, {total}, due {due_date}[, {po_number}]"
      - "{supplier} (billed|invoiced) us ${total}{...}"
      - "We owe {supplier} {total} by {due_date}. Put it in payables."
      - "(can|could) you book the bill that came from {supplier}{...}?"
      - "Don't pay it yet, just enter ${total} owed to {supplier}{...}"
      - "Due {due_date}: a bill of {total} from {supplier}."
      - "the invoice for {po_number} arrived from {supplier}, key it in{...}"
      - "${total} payable to {supplier} on {due_date}[, and my boss must approve it first{needs_approval=true}]"
      - "I found an unpaid {supplier} bill in my inbox that isn't in the books{...}"
      - "(set up|create) a payable of {total} dollars{...}"
      - "Our supplier {supplier} wants ${total} no later than {due_date}, please log that"
      - "another one for accounts payable{...}"
      - "(bill|vendor bill|payable) {supplier} {total} due {due_date}[ {po_number}]"
      - "(log|add|book|key in) {supplier}'s (bill|invoice){...}"
      - "(I need|I want|I'd like) to (enter|record|add) (a bill we received|an unpaid bill|a purchase invoice){...}"
      - "(got|received|we have) a ${total} (bill|invoice) from {supplier}[,] due {due_date}"
      - "(please put|i want add) bill from (supplier|vendor) {supplier}[,] amount {total}[,] must pay {due_date}"
      - "(can|could|will) you (add|put) {total} dollars (to|in) (payables|AP|bills to pay){...}?"
      - "{po_number}[:] {supplier} (charged|is asking|wants) {total}, (pay by|deadline) {due_date}, (enter|log) it"
      - "(pending|subject to|awaiting) (approval|sign-off){needs_approval=true}[,] (enter|add) (a|the) {supplier} bill{...}"
      - "{supplier}[,] ${total}[,] {due_date}[,] (new|unpaid|incoming) bill[, no sign-off needed{needs_approval=false}]"
      - "(note|record) that we (have to|must|need to) pay {supplier} ${total} (by|on|before) {due_date}"
      - "(incoming|new) (vendor|supplier) invoice[ on {po_number}]{...}"
      - "Please enter into accounts payable a bill from {supplier} for ${total}, falling due on {due_date}[ and relating to purchase order {po_number}]."
    clauses:
      supplier: ["from {supplier}", "(sent|issued) by {supplier}", "owed to {supplier}"]
      total: ["for ${total}", "totalling {total}", "in the amount of {total} dollars", "coming to ${total}"]
      due_date: ["due [on ]{due_date}", "payable by {due_date}", "with a due date of {due_date}", "to be paid by {due_date}"]
      po_number: ["(against|matched to) {po_number}", "under {po_number}", "referencing purchase order {po_number}"]
      needs_approval: ["and hold it for approval{needs_approval=true}", "with no approval needed{needs_approval=false}"]
    vague: ["enter a bill from {supplier}", "add a ${total} vendor bill due {due_date}"]
    ask:
      supplier: ["Which supplier is it from?"]
      total: ["What is the total?"]
      due_date: ["When is it due?"]
    near_misses: ["request a W-9 from {~company_name}", "raise a purchase order with {~company_name}", "update the bank details we hold for {~company_name}", "(ask|push) {~company_name} for an early payment discount", "(remove|deactivate) {~company_name} as a vendor"]
    result: {bill_id: "{~opaque_id}", status: entered}
    answers: ["The {supplier} bill for {total} is {status}.", "I added bill {bill_id}, due {due_date}."]
    errors: ["This looks like a duplicate of an existing bill."]

  - tool:
      name: run_financial_statement
      description: Produce a financial statement from the company's books.
      parameters:
        type: object
        required: [statement, period]
        properties:
          statement: {type: string, enum: [profit_and_loss, balance_sheet, cash_flow, trial_balance], description: Which statement.}
          period: {type: string, description: Period in the user's words.}
          basis: {type: string, enum: [accrual, cash], default: accrual, description: Accounting basis.}
          compare_prior_year: {type: boolean, description: Show the year before alongside.}
          format: {type: string, enum: [pdf, xlsx], description: Export format.}
    values:
      statement: [{value: profit_and_loss, say: [P&L, profit and loss, income statement]}, {value: balance_sheet, say: [balance sheet, statement of financial position]}, {value: cash_flow, say: [cash flow statement, cash flow report]}, {value: trial_balance, say: [trial balance]}]
      period: time_period
      basis: [{value: accrual, say: [an accrual basis, the accrual method]}, {value: cash, say: [a cash basis, the cash method]}]
      format: [{value: pdf, say: [a PDF]}, {value: xlsx, say: [an Excel file, a spreadsheet]}]
    requests:
      - "{statement} {period}"
      - "(run|generate|produce) the {statement}{...}"
      - "Did we make a profit{statement=profit_and_loss}? Look at {period}."
      - "The bank wants our {statement} for {period}{...}."
      - "(can|could) I get a financial statement{...}?"
      - "for {period}, show our assets and liabilities{statement=balance_sheet}"
      - "(export|save) the {statement} as {format}{...}"
      - "I can't tell where our cash came from or went{statement=cash_flow} over {period}"
      - "how does the {statement} for {period} compare with a year earlier{compare_prior_year=true}?"
      - "Board meeting coming up, so I need the {statement}{...}"
      - "using {basis}, (prepare|draw up) the {statement} for {period}"
      - "what does our {statement} look like{...}"
      - "my accountant is asking for {format} of the {statement} covering {period}"
      - "let's see income against expenses{statement=profit_and_loss}{...}"
      - "{period} {statement}[ please][ as {format}]"
      - "(show|get|give|pull|print) me (the|our|my) {statement}{...}"
      - "(I need|I want|I'd like) (a|the) {statement} (for|covering|from) {period}{...}"
      - "(how much|what) (profit|net income){statement=profit_and_loss} did we (make|earn|have) (in|for|over) {period}?"
      - "(please make|i want see) report {statement} (of|for) {period}"
      - "{period}'s {statement}[,] (versus|against|vs) (the year before|prior year){compare_prior_year=true}[, as {format}]"
      - "(can|could|will) you (build|create|compile|put together) the {statement}[ using {basis}]{...}?"
      - "(download|output|export) {format} (of|with) (our|the) {period} {statement}"
      - "(on|under) {basis}[,] (what's|what is) (the|our) {statement} for {period}?"
      - "(financials|report|the books)[:] {statement}[,] {period}[, no comparison column{compare_prior_year=false}]"
      - "(investors|the lender|my partner) (asked for|wants to see) (a|our) {statement}{...}"
      - "Please prepare the company's {statement} for {period} using {basis}, and supply it as {format}[ with the prior year shown for comparison{compare_prior_year=true}]."
    clauses:
      statement: ["(namely|specifically) the {statement}", "and make it the {statement}", "in the form of the {statement}"]
      period: ["(for|covering) {period}", "over {period}", "with the period set to {period}"]
      basis: ["using {basis}", "(on|under) {basis}", "prepared with {basis}"]
      compare_prior_year: ["next to the prior year{compare_prior_year=true}", "with no prior-year column{compare_prior_year=false}"]
      format: ["as {format}", "exported as {format}", "saved to {format}"]
    vague: ["run the {statement}", "I need a financial report for {period}"]
    ask:
      statement: ["Which statement do you need?"]
      period: ["For what period?"]
    near_misses: ["give our auditor access to the books", "set next year's budget for {~department}", "change our fiscal year end to {~month}", "(file|submit) our annual accounts with the registry", "(hire|find) us an auditor in {~city}"]
    result: {report_url: "{~url}", pages: 3}
    answers: ["The statement for {period} is at {report_url}.", "It runs to {pages} pages: {report_url}"]
    errors: ["There are no postings in that period."]

  - tool:
      name: gl.post_journal_entry
      description: Post a manual debit and credit to the general ledger.
      parameters:
        type: object
        required: [debit_account, credit_account, amount]
        properties:
          debit_account: {type: string, description: Account to debit.}
          credit_account: {type: string, description: Account to credit.}
          amount: {type: number, description: Amount of the entry.}
          memo: {type: string, description: Explanation of the entry.}
          auto_reverse: {type: boolean, description: Reverse it at the start of the next period.}
    values:
      debit_account: [Rent Expense, Depreciation Expense, Wages Expense, Prepaid Insurance, Bad Debt Expense, Inventory, Interest Expense, Office Equipment, "6100", "5020"]
      credit_account: [Accrued Liabilities, Accumulated Depreciation, Cash, Accounts Payable, Deferred Revenue, Owner's Equity, Loans Payable, Suspense, "2100", "1010"]
      amount: {range: [50, 20000], step: 50, values: [833.33, 1416.67]}
      memo: [month-end accrual, correct a misposting, audit adjustment, year-end true-up, reclass per controller, opening balance, quarterly allocation, see workpaper 4]
    requests:
      - "debit {debit_account} and credit {credit_account}{...}"
      - "Dr {debit_account} Cr {credit_account} {amount}"
      - "(post|make|book) a journal entry{...}"
      - "${amount} needs journaling, credit side {credit_account}, debit side {debit_account}"
      - "(can|could) you put through a manual adjustment of {amount}{...}?"
      - "Last thing before close: credit {credit_account} {amount} with the debit to {debit_account}."
      - "JE \"{memo}\", {amount}, debit {debit_account}, credit {credit_account}"
      - "I need a reversing{auto_reverse=true} entry in the ledger{...}"
      - "The auditors want {debit_account} debited by ${amount}{...}"
      - "{credit_account} gets a credit of {amount} and {debit_account} takes the debit[, memo {memo}]"
      - "(record|enter) a GL posting for ${amount}{...}"
      - "we missed an entry crediting {credit_account}, please add it{...}"
      - "would you debit {amount} to {debit_account} against {credit_account}"
      - "(journal|JE|GL entry) {amount} (dr|debit) {debit_account} (cr|credit) {credit_account}"
      - "(credit|cr) {credit_account}[,] (debit|dr) {debit_account}[,] ${amount}{...}"
      - "(I need|I want|I'd like) to (post|book|record) (an adjusting entry|a manual journal|a ledger entry){...}"
      - "(please make|i want put) entry in ledger[,] debit is {debit_account}[,] credit is {credit_account}[,] {amount}"
      - "(can|could|will) you journal ${amount}{...}?"
      - "{debit_account} (debit|Dr) {amount}[,] {credit_account} (credit|Cr)[, (memo|narration|description) {memo}]"
      - "(book|post|enter) {amount} as a debit (to|on) {debit_account} and a credit (to|on) {credit_account}[, auto-reversing{auto_reverse=true}]"
      - "(permanent|non-reversing){auto_reverse=false} (entry|journal|posting) for {amount}{...}"
      - "(memo|note|narration) \"{memo}\"[:] (debit|charge) {debit_account} ${amount}, (offset|credit) {credit_account}"
      - "(debit|dr) (account|GL account) {debit_account} (with|by|for) {amount}{...}"
      - "(new|one more|add a) (double entry|general ledger entry|manual posting)[ for the close]{...}"
      - "Please post a journal entry of ${amount}, debiting {debit_account} and crediting {credit_account}, with the explanation \"{memo}\"[, to be reversed at the start of next period{auto_reverse=true}]."
    clauses:
      debit_account: ["debiting {debit_account}", "with the debit to {debit_account}", "Dr {debit_account}"]
      credit_account: ["crediting {credit_account}", "with the credit to {credit_account}", "Cr {credit_account}"]
      amount: ["for ${amount}", "in the amount of {amount}", "worth {amount} dollars"]
      memo: ["with the memo \"{memo}\"", "described as \"{memo}\"", "and note it as {memo}"]
      auto_reverse: ["and reverse it next period{auto_reverse=true}", "with no automatic reversal{auto_reverse=false}"]
    vague: ["post a journal entry for ${amount}", "debit {debit_account} and credit {credit_account}"]
    ask:
      debit_account: ["Which account is debited?"]
      credit_account: ["Which account is credited?"]
      amount: ["For what amount?"]
    near_misses: ["add a new account to the chart of accounts", "lock the books for {~month}", "who edited the ledger on {~weekday}", "(merge|renumber) two accounts in the chart of accounts", "(give|grant) {~first_name} permission to post journals"]
    result: {entry_number: "{~numeric_id}", status: posted}
    answers: ["Entry {entry_number} is {status}.", "I debited {debit_account} and credited {credit_account} for {amount}."]
    errors: ["That account does not accept manual postings."]

  - tool:
      name: reconcileBankStatement
      description: Match the books against a bank statement's closing balance.
      parameters:
        type: object
        required: [account, closingBalance]
        properties:
          account: {type: string, description: Name of the bank account in the books.}
          closingBalance: {type: number, description: Balance on the statement.}
          statementDate: {type: string, format: date, description: Last day of the statement.}
          autoMatch: {type: boolean, description: Accept likely matches without review.}
    values:
      account: [Operating, Payroll, Business Checking, Tax Reserve, Chase Main, Merchant Clearing, Client Trust, Wells Fargo Savings]
      closingBalance: {range: [500, 90000], values: [12408.55, 3271.09, 48990.12, 760.3]}
      statementDate: iso_date
    requests:
      - "reconcile the {account} account{...}"
      - "bank rec {account} {closingBalance}[ {statementDate}]"
      - "The statement for {account} ends at ${closingBalance}. Do our books agree?"
      - "(can|could) you (run|start) a bank reconciliation{...}?"
      - "(tie|match) {account} to a statement balance of {closingBalance}{...}"
      - "On {statementDate} the bank had {closingBalance} in {account}, check that against the ledger"
      - "I've been putting off reconciling {account}. Let's do it{...}."
      - "${closingBalance} is the closing figure, square up {account} with it"
      - "auto-match{autoMatch=true} the {account} statement{...}"
      - "something's off between our records and the bank, which shows {closingBalance} for {account}"
      - "I need the books balanced to the bank statement{...}"
      - "Reconcile {account} to {closingBalance}, but I'll review each match myself{autoMatch=false}."
      - "new statement in for {account}, tick it off against the books{...}"
      - "(reconcile|rec|balance) {account} (to|at|against) {closingBalance}[ {statementDate}]"
      - "{account} (reconciliation|bank rec|rec){...}"
      - "(I need|I want|I'd like) to reconcile (a|our|the) (bank account|statement){...}"
      - "(does the ledger|do our records|do the books) (match|agree with) the {account} statement[ balance] of ${closingBalance}?"
      - "(please make|i want do) reconciliation (of|for) account {account}[,] (end|final) balance {closingBalance}"
      - "{account}'s (closing|ending|statement) balance (is|was) {closingBalance}[ on {statementDate}], (reconcile|match it up|tie it out)"
      - "(can|could|will) you (compare|check|cross-check) {account} (with|against) the bank statement{...}?"
      - "(ending|closing) {closingBalance}[,] {account}[,] reconcile[, (auto-accept|accept likely) matches{autoMatch=true}]"
      - "(do|run|finish) the {statementDate} (rec|reconciliation) (for|on) {account}{...}"
      - "(manually|with me approving each match,){autoMatch=false} reconcile the account (called|named) {account} to ${closingBalance}"
      - "(bank|statement) says {closingBalance}[,] (tie out|reconcile|true up) {account}{...}"
      - "Please reconcile the {account} account to the bank statement dated {statementDate}, which shows a closing balance of ${closingBalance}."
    clauses:
      account: ["for the {account} account", "on {account}", "for the account named {account}"]
      closingBalance: ["with a closing balance of {closingBalance}", "ending at ${closingBalance}", "to a final balance of ${closingBalance}", "where the bank shows {closingBalance}"]
      statementDate: ["as of {statementDate}", "for the statement dated {statementDate}", "through {statementDate}"]
      autoMatch: ["accepting matches automatically{autoMatch=true}", "without auto-matching{autoMatch=false}"]
    vague: ["reconcile {account}", "do a bank rec to {closingBalance}"]
    ask:
      account: ["Which account should I reconcile?"]
      closingBalance: ["What is the statement's closing balance?"]
    near_misses: ["connect a new bank feed", "undo the reconciliation for {~month}", "ask the bank for paper copies of our statements", "(open|apply for) a second business bank account", "(add|create) a bank rule for {~store_name} charges"]
    result: {matched: "{~count}", difference: "{~price}"}
    answers: ["{account} is off by {difference}. Matched items: {matched}.", "A difference of {difference} remains on {account}."]
    errors: ["The bank feed is disconnected."]

  - tool:
      name: get_sales_tax_liability
      description: Work out from the books how much sales tax the business owes for a quarter.
      parameters:
        type: object
        required: [quarter]
        properties:
          quarter: {type: integer, minimum: 1, maximum: 4, description: Calendar quarter.}
          year: {type: integer, description: Year. The current one if omitted.}
          state: {type: string, description: Limit to one US state.}
    values:
      quarter: [{value: 1, say: [Q1, the first quarter, January to March]}, {value: 2, say: [Q2, the second quarter, April to June]}, {value: 3, say: [Q3, the third quarter, July to September]}, {value: 4, say: [Q4, the fourth quarter, October to December]}]
      year: {range: [2020, 2026]}
      state: us_state
    requests:
      - "sales tax (owed|due) {quarter}[ {year}]"
      - "how much sales tax do we owe{...}?"
      - "(calculate|work out|total up) our sales tax liability{...}"
      - "{state} wants its sales tax for {quarter}. What's the damage?"
      - "The filing deadline is close and I need the sales tax figure{...}"
      - "For {quarter}, what do we have to remit in sales tax[ to {state}]?"
      - "what should I set aside for the sales tax on {quarter}"
      - "{quarter} {year} sales tax, {state}"
      - "(can|could) you check the books for sales tax payable{...}?"
      - "I'm dreading this, but tell me our sales tax bill for {quarter}"
      - "our bookkeeper asked what we're liable for in {state} sales tax{...}"
      - "is any sales tax outstanding from {quarter} of {year}"
      - "(give|get) me the amount for the quarterly sales tax return{...}"
      - "{quarter} sales tax[ {state}][ {year}]"
      - "(what's|what is|how big is) (our|my|the) sales tax (bill|liability|balance){...}?"
      - "(I need|I want|I'd like) (to know|to see) (the|our) sales tax (due|owed|payable){...}"
      - "how much (we must pay|i have to pay|is to pay) sales tax (for|in) {quarter}[ {year}]"
      - "{state} sales tax (for|in) {quarter}[ of {year}][ please]"
      - "(do|did) (we|I) owe (any sales tax|anything in sales tax) for {quarter}[ in {state}]?"
      - "(add up|compute|figure out|tally) {quarter}'s sales tax{...}"
      - "(for|in) {year}[,] (what was|how much was|show) (the|our) {quarter} sales tax[ liability]"
      - "(show|pull|run|get) the sales tax (total|numbers|report){...}"
      - "what (do|will) we owe {state} in sales tax for {quarter}[ {year}]?"
      - "(sales tax|sales tax to remit|sales tax payable)[:] {year}[,] {quarter}"
      - "Please (determine|calculate) from our books the sales tax owed to the state of {state} for {quarter} of {year}."
    clauses:
      quarter: ["for {quarter}", "covering {quarter}", "on sales in {quarter}"]
      year: ["in {year}", "for the year {year}", "for tax year {year}"]
      state: ["in {state}", "just for {state}", "owed to {state}", "for the state of {state}"]
    vague: ["how much sales tax do we owe", "get our sales tax liability in {state}"]
    ask:
      quarter: ["For which quarter?"]
    near_misses: ["e-file our sales tax return", "register us to collect tax in {~us_state}", "apply for an extension on our corporate taxes", "(pay|remit) our sales tax to {~us_state} now", "(upload|store) {~company_name}'s tax exemption certificate"]
    result: {tax_due: "{~money_amount}", currency: USD}
    answers: ["The sales tax due is {tax_due} {currency}.", "You owe {tax_due} {currency} for that quarter."]
    errors: ["Some sales in that quarter have no tax code."]
