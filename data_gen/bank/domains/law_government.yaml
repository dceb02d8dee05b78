phrasebooks:
  - tool:
      name: caselaw.search
      description: "Search court decisions by issue and years."
      parameters:
        type: object
        required: [issue, state]
        properties:
          issue: {type: string, description: "Legal issue."}
          state: {type: string, description: "US state."}
          decided_from: {type: integer, description: "Earliest year."}
          decided_until: {type: integer, description: "Latest year."}
          court: {type: string, enum: ["trial", "appellate", "supreme"], description: "Level of court."}
    values:
      issue: ["adverse possession", "wrongful dismissal", "fair use", "medical negligence", "breach of warranty", "non-compete clauses", "eminent domain", "defamation", "trade secrets", "qualified immunity", "easements", "age discrimination"]
      state: us_state
      decided_from: {range: [1960, 2008]}
      decided_until: {range: [2009, 2026]}
      court: [{value: "trial", say: ["trial"]}, {value: "appellate", say: ["appellate", "appeals"]}, {value: "supreme", say: ["supreme"]}]
    requests:
      - "(find|search for) (cases|rulings|precedents){...}"
      - "{issue} case law {state}[ {decided_from}-{decided_until}]"
      - "I am drafting a brief on {issue} and need {state} decisions from between {decided_from} and {decided_until}."
      - "how have {state} courts ruled on {issue}{...}?"
      - "Our client's matter turns on {issue}. Is there any {court} court authority in {state}?"
      - "{state} opinions{...}"
      - "(pull|dig up) judgments about {issue}{...}"
      - "Ignore anything after {decided_until} or before {decided_from}; I want {issue} cases from {state}."
      - "any precedent for {issue}{...}"
      - "The partner wants to know what judges in {state} have said about {issue} since {decided_from}."
      - "legal research request{...}"
      - "Has anyone litigated {issue} in {state}?"
      - "For a seminar paper, I would like a list of reported decisions{...}."
    clauses:
      issue: ["on {issue}", "dealing with {issue}"]
      state: ["in {state}"]
      decided_from: ["from {decided_from} onward"]
      decided_until: ["no later than {decided_until}"]
      court: ["from {court} courts"]
    vague: ["find cases on {issue}", "search {state} case law"]
    ask:
      issue: ["What legal issue?"]
      state: ["In which state?"]
    near_misses: ["hire a lawyer in {~city}", "draft my will", "listen to today's oral arguments"]
    result: {top_docket: 21-CV-4410, hits: "{~count}"}
    answers: ["I found {hits} decisions; the best match is {top_docket}.", "On {issue}, start with {top_docket}."]
    errors: ["The search timed out."]

  - tool:
      name: court.getDocket
      description: "Get the filings of one court case."
      parameters:
        type: object
        required: [docket_number]
        properties:
          docket_number: {type: string, description: "Case number."}
          filed_since: {type: string, description: "Only filings from this date on.", format: date}
          max_entries: {type: integer, description: "Most entries to return."}
    values:
      docket_number: {regex: "(1[5-9]|2[0-6])-(CV|CR|FA|cv)-[0-9]{4,5}"}
      filed_since: iso_date
      max_entries: {range: [3, 50]}
    requests:
      - "(pull|get|open) docket {docket_number}{...}"
      - "{docket_number} filings"
      - "I am a party in case {docket_number}, and I would like to see what has been filed."
      - "anything new in {docket_number} since {filed_since}?"
      - "show the court record{...}"
      - "Opposing counsel says they lodged a motion in {docket_number}. Can you check the docket?"
      - "last {max_entries} entries on {docket_number}"
      - "where does case {docket_number} stand"
      - "I was away from {filed_since} and lost track of {docket_number}. Bring me the filings from then on."
      - "(list|fetch) the pleadings{...}"
      - "what's the clerk got under {docket_number}{...}"
      - "My editor wants the paper trail for lawsuit {docket_number}, though no more than {max_entries} items."
      - "procedural history please{...}"
    clauses:
      docket_number: ["for case {docket_number}"]
      filed_since: ["filed since {filed_since}"]
      max_entries: ["limited to {max_entries} entries"]
    vague: ["pull the docket for my case", "show court filings since {filed_since}"]
    ask:
      docket_number: ["What's the case number?"]
    near_misses: ["file a motion to dismiss", "postpone my hearing to {~weekday}", "get me out of jury duty"]
    result: {entries: "{~count}", status: open}
    answers: ["Case {docket_number} is {status}, with {entries} entries.", "There are {entries} filings."]
    errors: ["That case is sealed."]
    after:
      - tool: caselaw.search
        feeds: {docket_number: top_docket}
        requests:
          - "find the leading {first.state} case on {first.issue} and pull its docket"
          - "Search for {first.issue} rulings in {first.state}, then show {max_entries} filings from the top one."

  - tool:
      name: judgment_interest_due
      description: "Simple interest accrued on a court award."
      parameters:
        type: object
        required: [award, annual_rate, days_unpaid]
        properties:
          award: {type: number, description: "Amount awarded."}
          annual_rate: {type: number, description: "Statutory yearly rate as a fraction (0.08 for 8%)."}
          days_unpaid: {type: integer, description: "Days since the judgment."}
          costs: {type: number, description: "Court costs to add."}
    values:
      award: {range: [2500, 240000], step: 250}
      annual_rate: [{value: 0.02, say: ["2%", "2 percent"]}, {value: 0.0325, say: ["3.25%", "3.25 percent"]}, {value: 0.04, say: ["4%", "4 percent"]}, {value: 0.0475, say: ["4.75%", "4.75 percent"]}, {value: 0.05, say: ["5%", "5 percent"]}, {value: 0.055, say: ["5.5%", "5.5 percent"]}, {value: 0.06, say: ["6%", "6 percent"]}, {value: 0.07, say: ["7%", "7 percent"]}, {value: 0.075, say: ["7.5%", "7.5 percent"]}, {value: 0.08, say: ["8%", "8 percent"]}, {value: 0.09, say: ["9%", "9 percent"]}, {value: 0.1, say: ["10%", "10 percent"]}, {value: 0.12, say: ["12%", "12 percent"]}]
      days_unpaid: {range: [20, 900]}
      costs: {range: [75, 2400], step: 5}
    requests:
      - "post-judgment interest{...}"
      - "The court awarded me {award} dollars {days_unpaid} days ago, and nothing has been paid. What interest has built up at {annual_rate}?"
      - "{award} judgment, {annual_rate}, {days_unpaid} days[, costs {costs}]"
      - "how much interest does the defendant owe{...}"
      - "With costs of {costs} and damages of {award}, what is due after {days_unpaid} days? The statutory rate is {annual_rate}."
      - "{days_unpaid} days late paying the judgment, tally the interest{...}"
      - "(calculate|total) statutory interest at {annual_rate}{...}"
      - "I lost in small claims and owe {award}. How much has it grown{...}?"
      - "payoff figure for a money judgment{...}"
      - "Interest runs at {annual_rate} in our state, and the debtor has stalled for {days_unpaid} days on a verdict of {award}. Please work out the accrual."
      - "they still haven't paid what the judge ordered, what's accrued{...}"
      - "accrual on {award} in damages{...}"
      - "For the demand letter, I need the post-judgment interest figure{...}."
    clauses:
      award: ["on an award of {award}"]
      annual_rate: ["at {annual_rate} a year"]
      days_unpaid: ["after {days_unpaid} days"]
      costs: ["adding {costs} in costs"]
    vague: ["interest on a {award} judgment", "what's accrued at {annual_rate} since the verdict"]
    ask:
      award: ["How much was awarded?"]
      annual_rate: ["What's the statutory rate?"]
      days_unpaid: ["How many days has it gone unpaid?"]
    near_misses: ["garnish the debtor's wages", "put a lien on their house", "send bailiffs round on {~weekday}"]
    result: {interest: 1284.5}
    answers: ["Interest so far is {interest}.", "After {days_unpaid} days, {interest} has accrued."]
    errors: ["The rate exceeds the legal maximum."]

  - tool:
      name: splitSettlement
      description: "Work out a client's share of a settlement under a contingency fee."
      parameters:
        type: object
        required: [gross, feeShare, expenses]
        properties:
          gross: {type: number, description: "Settlement amount."}
          feeShare: {type: number, description: "Attorney's fee as a fraction of the gross.", maximum: 1}
          expenses: {type: number, description: "Case expenses to repay."}
          liens: {type: array, items: {type: number}, description: "Each lien to pay off.", maxItems: 3}
    values:
      gross: {range: [20000, 600000], step: 500}
      feeShare: [{value: 0.15, say: ["15%", "15 percent"]}, {value: 0.2, say: ["20%", "20 percent"]}, {value: 0.225, say: ["22.5%", "22.5 percent"]}, {value: 0.25, say: ["25%", "25 percent"]}, {value: 0.28, say: ["28%", "28 percent"]}, {value: 0.3, say: ["30%", "30 percent"]}, {value: 0.33, say: ["33%", "33 percent"]}, {value: 0.333, say: ["33.3%", "33.3 percent"]}, {value: 0.35, say: ["35%", "35 percent"]}, {value: 0.4, say: ["40%", "40 percent"]}, {value: 0.45, say: ["45%", "45 percent"]}]
      expenses: {range: [300, 7000], step: 25}
      liens: {range: [200, 2500], step: 10}
    requests:
      - "what do I (take home|actually get){...}"
      - "We settled for {gross}. My attorney keeps {feeShare} and spent {expenses} on the case, so what is left for me?"
      - "gross {gross} fee {feeShare} expenses {expenses}[ liens {liens}]"
      - "(net|client) share of the settlement{...}"
      - "The firm advanced {expenses} and works on a {feeShare} contingency. If I accept the offer of {gross}, what do I receive?"
      - "{gross} offer on the table, my cut{...}?"
      - "(prepare|run) the disbursement numbers{...}"
      - "There are medical liens of {liens} against my {gross} recovery. Subtract those, {expenses} of expenses and the {feeShare} fee."
      - "after a {feeShare} contingency what's mine{...}"
      - "break down my injury payout{...}"
      - "Expenses came to {expenses}, and the client is asking what she clears{...}."
      - "{feeShare} to counsel, {expenses} costs, out of {gross}. Remainder?"
      - "Before I sign the release, show me my net{...}."
    clauses:
      gross: ["on a settlement of {gross}"]
      feeShare: ["with the lawyer taking {feeShare}"]
      expenses: ["after {expenses} in case expenses"]
      liens: ["less liens of {liens}"]
    vague: ["what's my share of {gross}", "my lawyer takes {feeShare}, what do I get"]
    ask:
      gross: ["How much is the settlement?"]
      feeShare: ["What's the attorney's percentage?"]
      expenses: ["What were the case expenses?"]
    near_misses: ["when will my settlement check arrive", "fire my attorney", "send the other side a counteroffer"]
    result: {net: 41250, fee: 22000}
    answers: ["You keep {net} after a fee of {fee}.", "Your share of {gross} is {net}."]
    errors: ["The deductions exceed the settlement."]

  - tool:
      name: estimate_child_support
      description: "Estimate monthly child support under state guidelines."
      parameters:
        type: object
        required: [payer_income, recipient_income, children, state]
        properties:
          payer_income: {type: number, description: "Monthly income of the paying parent."}
          recipient_income: {type: number, description: "Monthly income of the receiving parent."}
          children: {type: integer, description: "Number of children.", minimum: 1}
          state: {type: string, description: "US state."}
          payer_overnights: {type: integer, description: "Nights a year with the paying parent.", maximum: 365}
    values:
      payer_income: {range: [2200, 12000], step: 50}
      recipient_income: {range: [900, 8000], step: 50}
      children: {range: [2, 5]}
      state: us_state
      payer_overnights: {range: [26, 180]}
    requests:
      - "(estimate|calculate) child support{...}"
      - "I make {payer_income} a month and my ex makes {recipient_income}. What would I pay for our {children} kids in {state}?"
      - "I earn {recipient_income} monthly and am raising our {children} children in {state}. Their father earns {payer_income}; what should he pay me?"
      - "{state} support, {children} kids, payer {payer_income}/mo, recipient {recipient_income}/mo"
      - "guideline support for one child{children=1}{...}"
      - "how much child support would a {state} court order{...}"
      - "The children, {children} in all, stay with me {payer_overnights} nights a year. Work out what I owe in support{...}."
      - "{children} kids and a divorce coming, ballpark the support{...}"
      - "In {state}, a parent on {recipient_income} a month seeks support for an only child{children=1} from one on {payer_income}. What is the guideline amount?"
      - "run the support worksheet{...}"
      - "what child maintenance comes out of a {payer_income} monthly salary{...}"
      - "Mediation is on {~weekday}, and I want a child support figure first{...}."
      - "monthly incomes: custodial {recipient_income}, paying {payer_income}. Child support{...}?"
    clauses:
      payer_income: ["with the payer earning {payer_income} a month"]
      recipient_income: ["with the receiving parent on {recipient_income} a month"]
      children: ["for {children} children"]
      state: ["under {state} rules"]
      payer_overnights: ["with {payer_overnights} overnights a year for the payer"]
    vague: ["how much is child support in {state}", "support for {children} kids if the payer earns {payer_income}"]
    ask:
      payer_income: ["What does the paying parent earn monthly?"]
      recipient_income: ["What does the receiving parent earn monthly?"]
      children: ["How many children?"]
      state: ["Which state?"]
    near_misses: ["report a missed support payment", "file for divorce", "change our custody schedule"]
    result: {monthly_support: 865}
    answers: ["The guideline is about {monthly_support} a month.", "In {state}, expect roughly {monthly_support} monthly."]
    errors: ["The incomes are above the guideline table."]

  - tool:
      name: filing-deadline
      description: "Count forward from the date of service to a filing deadline."
      parameters:
        type: object
        required: [served_on, days_allowed]
        properties:
          served_on: {type: string, description: "Date of service.", format: date}
          days_allowed: {type: integer, description: "Days allowed to respond."}
          extension_days: {type: integer, description: "Extra days granted."}
          court_days_only: {type: boolean, description: "Skip weekends and holidays."}
    values:
      served_on: iso_date
      days_allowed: [7, 10, 14, 15, 20, 21, 28, 30, 35, 45, 60, 90]
      extension_days: {range: [2, 21]}
    requests:
      - "when is my (answer|response|reply) due{...}"
      - "I was served on {served_on}, and the summons gives me {days_allowed} days. What is the last day to file?"
      - "served {served_on} + {days_allowed} days[ + {extension_days} extension]"
      - "(compute|work out) the filing deadline{...}"
      - "The judge granted {extension_days} extra days on top of the usual {days_allowed}. Service was on {served_on}, so when must we respond?"
      - "{days_allowed} court days{court_days_only=true} from {served_on}"
      - "last day to appeal an order served {served_on}{...}"
      - "We have {days_allowed} days to object to the notice. Tell me the cutoff date{...}."
      - "don't let me default, what's the due date{...}"
      - "{served_on} is when the complaint reached us, deadline{...}?"
      - "Discovery requests arrived on {served_on} with a {days_allowed} day limit. When does that run out?"
      - "when does a {days_allowed} day response window close{...}"
      - "Could you count out the time to plead{...}?"
    clauses:
      served_on: ["counting from service on {served_on}"]
      days_allowed: ["with {days_allowed} days to respond"]
      extension_days: ["plus a {extension_days} day extension"]
      court_days_only: ["skipping weekends and holidays{court_days_only=true}", "counting every calendar day{court_days_only=false}"]
    vague: ["when's my answer due, I was served {served_on}", "deadline with {days_allowed} days to reply"]
    ask:
      served_on: ["When were the papers served?"]
      days_allowed: ["How many days are allowed?"]
    near_misses: ["hire a process server", "ask the judge for more time", "e-file my answer"]
    result: {deadline: "{~iso_date}"}
    answers: ["The deadline is {deadline}.", "File by {deadline}."]
    errors: ["No court calendar exists for that year."]

  - tool:
      name: property_tax_bill
      description: "Yearly property tax from assessed value and rate."
      parameters:
        type: object
        required: [assessed_value, tax_rate]
        properties:
          assessed_value: {type: number, description: "Assessed value."}
          tax_rate: {type: number, description: "Rate as a fraction (0.012 for 1.2%)."}
          exemption: {type: number, description: "Value exempt from tax."}
          flat_fees: {type: number, description: "Fixed local charges."}
    values:
      assessed_value: {range: [90000, 950000], step: 1000}
      tax_rate: [{value: 0.0045, say: ["0.45%", "0.45 percent"]}, {value: 0.006, say: ["0.6%", "0.6 percent"]}, {value: 0.0075, say: ["0.75%", "0.75 percent"]}, {value: 0.009, say: ["0.9%", "0.9 percent"]}, {value: 0.01, say: ["1%", "1 percent"]}, {value: 0.011, say: ["1.1%", "1.1 percent"]}, {value: 0.0125, say: ["1.25%", "1.25 percent"]}, {value: 0.014, say: ["1.4%", "1.4 percent"]}, {value: 0.0165, say: ["1.65%", "1.65 percent"]}, {value: 0.018, say: ["1.8%", "1.8 percent"]}, {value: 0.021, say: ["2.1%", "2.1 percent"]}, {value: 0.0235, say: ["2.35%", "2.35 percent"]}]
      exemption: {range: [5000, 75000], step: 2500}
      flat_fees: {range: [40, 600], step: 5}
    requests:
      - "(calculate|estimate) my property tax{...}"
      - "The county values our house at {assessed_value} and levies {tax_rate}. What will the yearly bill be?"
      - "{tax_rate} property tax on {assessed_value}[, exemption {exemption}]"
      - "I qualify for a homestead exemption of {exemption}. How much tax is due on a {assessed_value} home at {tax_rate}?"
      - "what will the town charge on my house{...}"
      - "assessed {assessed_value}, rate {tax_rate}, fees {flat_fees}, total?"
      - "The council just raised the levy to {tax_rate}, so what do I owe on my home{...}?"
      - "annual real estate tax{...}"
      - "{assessed_value} is the new assessment, ouch. Tax bill{...}?"
      - "After {exemption} is exempted from a valuation of {assessed_value}, the rest is taxed at {tax_rate}. Add {flat_fees} for refuse collection and give the total."
      - "how much should I set aside for property taxes{...}"
      - "Check the assessor's arithmetic for me{...}."
      - "tax on a lot valued at {assessed_value}{...}"
    clauses:
      assessed_value: ["on an assessment of {assessed_value}"]
      tax_rate: ["at a rate of {tax_rate}"]
      exemption: ["with a {exemption} exemption"]
      flat_fees: ["plus {flat_fees} in fixed charges"]
    vague: ["property tax on {assessed_value}", "what's my house tax at {tax_rate}"]
    ask:
      assessed_value: ["What's the assessed value?"]
      tax_rate: ["What's the tax rate?"]
    near_misses: ["appeal my assessment", "file my income tax return", "when is my tax refund coming"]
    result: {annual_tax: 4310}
    answers: ["The bill is {annual_tax} a year.", "On {assessed_value} you'd owe {annual_tax}."]
    errors: ["The exemption exceeds the value."]
    after:
      - tool: assessor.lookupParcel
        feeds: {assessed_value: assessed_value}
        requests:
          - "get the assessment for {first.address} in {first.city} and work out the tax at {tax_rate}"
          - "The rate in {first.city} is {tax_rate}. Look up the parcel at {first.address}, then tell me its property tax."

  - tool:
      name: assessor.lookupParcel
      description: "Public land record for an address."
      parameters:
        type: object
        required: [address, city]
        properties:
          address: {type: string, description: "Street address."}
          city: {type: string, description: "City."}
          roll_year: {type: integer, description: "Year of the tax roll."}
    values:
      address: street_address
      city: city
      roll_year: {range: [2005, 2026]}
    requests:
      - "who owns {address}{...}"
      - "(parcel|land) record{...}"
      - "{address}, {city} assessed value[ {roll_year}]"
      - "We are thinking of bidding on {address} in {city}. What does the assessor have on file?"
      - "(look up|pull) the assessment{...}"
      - "The lot at {address} has been empty for years, and I would like to know whose it is. It's in {city}."
      - "what did {city} assess {address} at in {roll_year}"
      - "{city} property roll search{...}"
      - "I need the parcel number of {address} for a form{...}"
      - "My late aunt lived in {city}, at {address}. Can you find the public record of the property?"
      - "check the registered owner{...}"
      - "How is {address} in {city} listed with the county?"
      - "For a boundary dispute, I need the official entry{...}."
    clauses:
      address: ["for {address}"]
      city: ["in {city}"]
      roll_year: ["from the {roll_year} roll"]
    vague: ["who owns {address}", "look up a parcel in {city}"]
    ask:
      address: ["What's the street address?"]
      city: ["Which city?"]
    near_misses: ["transfer the deed to {~person_name}", "order a land survey", "report a pothole on my street"]
    result: {parcel: 114-22-087, owner: "{~person_name}", assessed_value: 318000}
    answers: ["{address} belongs to {owner} and is assessed at {assessed_value}.", "Parcel {parcel} is assessed at {assessed_value}."]
    errors: ["No parcel matches that address."]

  - tool:
      name: applyBuildingPermit
      description: "Apply for a residential building permit."
      parameters:
        type: object
        required: [address, project, areaSqFt, estimatedCost]
        properties:
          address: {type: string, description: "Site address."}
          project: {type: string, enum: ["deck", "garage", "extension", "pool", "shed"], description: "What is being built."}
          areaSqFt: {type: number, description: "Area in square feet."}
          estimatedCost: {type: number, description: "Cost of the work."}
          ownerBuilder: {type: boolean, description: "The owner does the work."}
    values:
      address: street_address
      project: [{value: "deck", say: ["deck"]}, {value: "garage", say: ["garage"]}, {value: "extension", say: ["extension", "addition"]}, {value: "pool", say: ["pool", "swimming pool"]}, {value: "shed", say: ["shed", "garden shed"]}]
      areaSqFt: {range: [100, 1200], step: 10}
      estimatedCost: {range: [1500, 90000], step: 250}
    requests:
      - "(apply|file) for a building permit{...}"
      - "We want to put a {project} of {areaSqFt} square feet at {address}. The budget is {estimatedCost}, so please start the permit."
      - "permit: {project}, {address}, {estimatedCost} dollars, {areaSqFt} sq ft"
      - "I need the city's approval for a {project}{...}"
      - "My contractor{ownerBuilder=false} quoted {estimatedCost} for the {project}. Submit the permit application{...}."
      - "{address} needs a construction permit{...}"
      - "pull a permit for {areaSqFt} sq ft of {project}{...}"
      - "I will be building the {project} myself{ownerBuilder=true} at {address}. It comes to {areaSqFt} square feet and {estimatedCost} dollars; can you get it permitted?"
      - "get the planning paperwork in{...}"
      - "Could you lodge a permit request for a {estimatedCost} dollar job{...}?"
      - "The inspector says our planned {project} requires a permit. Apply for one{...}."
      - "{areaSqFt} square foot {project} going up at {address}, make it legal{...}"
      - "send my application to the building department{...}"
    clauses:
      address: ["at {address}"]
      project: ["for a new {project}"]
      areaSqFt: ["covering {areaSqFt} square feet"]
      estimatedCost: ["costing about {estimatedCost}"]
      ownerBuilder: ["as an owner-builder{ownerBuilder=true}", "with a contractor doing the work{ownerBuilder=false}"]
    vague: ["I need a permit for a {project}", "apply for a building permit at {address}"]
    ask:
      address: ["What's the address?"]
      project: ["What are you building?"]
      areaSqFt: ["How many square feet?"]
      estimatedCost: ["What will the work cost?"]
    near_misses: ["schedule the final inspection", "complain about my neighbour's fence", "renew my passport"]
    result: {application: BP-20931, fee: "{~price}"}
    answers: ["Application {application} is in; the fee is {fee}.", "I applied for the {project} permit, number {application}."]
    errors: ["A site plan is required."]

  - tool:
      name: allocate_council_seats
      description: "Share seats among parties in proportion to their votes."
      parameters:
        type: object
        required: [votes, seats]
        properties:
          votes: {type: array, items: {type: integer}, description: "Votes for each party, in order.", minItems: 3}
          seats: {type: integer, description: "Seats to fill."}
          method: {type: string, enum: ["dhondt", "sainte_lague", "largest_remainder"], description: "Allocation rule.", default: dhondt}
          threshold: {type: number, description: "Least vote share for a seat, as a fraction.", maximum: 1}
    values:
      votes: {range: [800, 9900]}
      seats: {range: [5, 60]}
      method: [{value: "dhondt", say: ["D'Hondt", "Jefferson"]}, {value: "sainte_lague", say: ["Sainte-Laguë", "Webster"]}, {value: "largest_remainder", say: ["largest remainder", "Hamilton"]}]
      threshold: [{value: 0.015, say: ["1.5%", "1.5 percent"]}, {value: 0.02, say: ["2%", "2 percent"]}, {value: 0.025, say: ["2.5%", "2.5 percent"]}, {value: 0.03, say: ["3%", "3 percent"]}, {value: 0.0325, say: ["3.25%", "3.25 percent"]}, {value: 0.04, say: ["4%", "4 percent"]}, {value: 0.05, say: ["5%", "5 percent"]}, {value: 0.07, say: ["7%", "7 percent"]}, {value: 0.08, say: ["8%", "8 percent"]}, {value: 0.1, say: ["10%", "10 percent"]}]
    requests:
      - "(allocate|apportion) {seats} seats{...}"
      - "The parties received {votes} votes. How are the {seats} council seats divided?"
      - "{method}, {seats} seats, votes {votes}"
      - "who gets how many seats{...}"
      - "Our assembly has {seats} members, and a list needs {threshold} to get in. Work out the result for tallies of {votes}."
      - "{votes}: turn these votes into seats{...}"
      - "proportional representation calc{...}"
      - "I want to see what {method} would make of the count{...}."
      - "threshold {threshold}, ballots {votes}, mandates {seats}"
      - "The student union election ended with {votes} ballots for the slates. Share {seats} places among them using {method}."
      - "(divide|distribute) the chamber among the lists{...}"
      - "What would a {seats} member parliament look like{...}?"
      - "Now that counting has finished, please compute the seat split{...}."
    clauses:
      votes: ["for vote totals of {votes}"]
      seats: ["with {seats} seats to fill"]
      method: ["by the {method} method"]
      threshold: ["with a {threshold} threshold"]
    vague: ["allocate {seats} seats", "seats for vote counts of {votes}"]
    ask:
      votes: ["How many votes did each party get?"]
      seats: ["How many seats are there?"]
    near_misses: ["register me to vote", "where's my polling station", "live election results for {~us_state}"]
    result: {largest_party_seats: 9, majority: false}
    answers: ["The largest party takes {largest_party_seats} of {seats} seats.", "The leading list wins {largest_party_seats} seats."]
    errors: ["No party passes the threshold."]
