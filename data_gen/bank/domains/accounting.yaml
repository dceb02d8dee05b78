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
    clauses:
      client: ["(made out|addressed) to {client}"]
      lines: ["for {lines.0.description} at ${lines.0.amount}", "charging {lines.0.amount} for {lines.0.description}"]
      terms: ["and make it {terms}", "marked {terms}"]
      tax_rate: ["plus {tax_rate}% (tax|VAT)"]
    vague: ["invoice {client}", "bill ${lines.0.amount} for {lines.0.description}"]
    ask:
      client: ["Who is the invoice for?"]
      lines: ["What are you billing for, and how much?"]
    near_misses: ["put our new logo on the invoice template", "void invoice {~invoice_id}", "change how our invoices are numbered"]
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
    clauses:
      status: ["that are {status}"]
      client: ["(for|billed to) {client}"]
      period: ["from {period}"]
      min_total: ["(over|above) ${min_total}"]
    near_misses: ["hand {~company_name} over to a collections agency", "sell our receivables to a factoring firm", "raise the credit limit for {~company_name}"]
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
    clauses:
      invoiceId: ["(for|using) invoice {invoiceId}"]
      to: ["(addressed to|using the address) {to}"]
      asReminder: ["as a payment reminder{asReminder=true}", "without any reminder wording{asReminder=false}"]
      cc: ["and (copy|cc) {cc}"]
    vague: ["email the invoice to {to}", "send a payment reminder{asReminder=true}"]
    ask:
      invoiceId: ["Which invoice number?"]
    near_misses: ["has the client opened {~invoice_id} yet", "print {~invoice_id} and send it by post", "add a late fee to {~invoice_id}"]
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
    clauses:
      invoice_id: ["against {invoice_id}"]
      amount: ["in the amount of ${amount}"]
      method: ["(by|via) {method}"]
      received_on: ["(dated|received on) {received_on}"]
    vague: ["mark that invoice as paid", "a client paid ${amount}, record it"]
    ask:
      invoice_id: ["Which invoice was paid?"]
    near_misses: ["let clients pay us with {~crypto_coin}", "set up a direct debit mandate for {~company_name}", "order a new card reader"]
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
    clauses:
      amount: ["(for|totalling) {amount}"]
      category: ["under {category}", "categorized as {category}"]
      merchant: ["(at|from) {merchant}"]
      currency: ["in {currency}"]
      date: ["dated {date}"]
      billable: ["billable to the client{billable=true}", "marked non-billable{billable=false}"]
    vague: ["log an expense of {amount}", "record a {merchant} receipt under {category}"]
    ask:
      amount: ["How much was it?"]
      category: ["Which category does it belong in?"]
    near_misses: ["scan this pile of receipts", "approve {~first_name}'s expense report", "issue a company card to {~person_name}"]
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
    clauses:
      supplier: ["from {supplier}"]
      total: ["for ${total}", "totalling {total}"]
      due_date: ["due [on ]{due_date}", "payable by {due_date}"]
      po_number: ["(against|matched to) {po_number}"]
      needs_approval: ["and hold it for approval{needs_approval=true}", "with no approval needed{needs_approval=false}"]
    vague: ["enter a bill from {supplier}", "add a ${total} vendor bill due {due_date}"]
    ask:
      supplier: ["Which supplier is it from?"]
      total: ["What is the total?"]
      due_date: ["When is it due?"]
    near_misses: ["request a W-9 from {~company_name}", "raise a purchase order with {~company_name}", "update the bank details we hold for {~company_name}"]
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
    clauses:
      statement: ["(namely|specifically) the {statement}"]
      period: ["(for|covering) {period}"]
      basis: ["using {basis}"]
      compare_prior_year: ["next to the prior year{compare_prior_year=true}", "with no prior-year column{compare_prior_year=false}"]
      format: ["as {format}"]
    vague: ["run the {statement}", "I need a financial report for {period}"]
    ask:
      statement: ["Which statement do you need?"]
      period: ["For what period?"]
    near_misses: ["give our auditor access to the books", "set next year's budget for {~department}", "change our fiscal year end to {~month}"]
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
    clauses:
      debit_account: ["debiting {debit_account}"]
      credit_account: ["crediting {credit_account}"]
      amount: ["for ${amount}"]
      memo: ["with the memo \"{memo}\""]
      auto_reverse: ["and reverse it next period{auto_reverse=true}", "with no automatic reversal{auto_reverse=false}"]
    vague: ["post a journal entry for ${amount}", "debit {debit_account} and credit {credit_account}"]
    ask:
      debit_account: ["Which account is debited?"]
      credit_account: ["Which account is credited?"]
      amount: ["For what amount?"]
    near_misses: ["add a new account to the chart of accounts", "lock the books for {~month}", "who edited the ledger on {~weekday}"]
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
    clauses:
      account: ["for the {account} account"]
      closingBalance: ["with a closing balance of {closingBalance}", "ending at ${closingBalance}"]
      statementDate: ["as of {statementDate}"]
      autoMatch: ["accepting matches automatically{autoMatch=true}", "without auto-matching{autoMatch=false}"]
    vague: ["reconcile {account}", "do a bank rec to {closingBalance}"]
    ask:
      account: ["Which account should I reconcile?"]
      closingBalance: ["What is the statement's closing balance?"]
    near_misses: ["connect a new bank feed", "undo the reconciliation for {~month}", "ask the bank for paper copies of our statements"]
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
    clauses:
      quarter: ["for {quarter}"]
      year: ["in {year}"]
      state: ["in {state}", "just for {state}"]
    vague: ["how much sales tax do we owe", "get our sales tax liability in {state}"]
    ask:
      quarter: ["For which quarter?"]
    near_misses: ["e-file our sales tax return", "register us to collect tax in {~us_state}", "apply for an extension on our corporate taxes"]
    result: {tax_due: "{~money_amount}", currency: USD}
    answers: ["The sales tax due is {tax_due} {currency}.", "You owe {tax_due} {currency} for that quarter."]
    errors: ["Some sales in that quarter have no tax code."]
