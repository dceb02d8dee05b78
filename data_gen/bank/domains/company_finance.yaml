phrasebooks:
  - tool:
      name: treasury.cash_runway
      description: Estimates how many months a company can operate before its cash runs out.
      parameters:
        type: object
        required: [cash_on_hand, monthly_spend]
        properties:
          cash_on_hand: {type: integer, description: "Cash in the bank, in whole dollars."}
          monthly_spend: {type: integer, description: Total dollars going out each month.}
          monthly_receipts: {type: integer, default: 0, description: Dollars collected each month. Defaults to 0.}
    values:
      cash_on_hand: {range: [200000, 990000], step: 5000, values: [{value: 1200000, say: [1.2 million, 1.2M]}, {value: 3000000, say: [3 million]}, {value: 750000, say: [750k]}]}
      monthly_spend: {range: [40000, 190000], step: 1000, values: [{value: 85000, say: [85k]}]}
      monthly_receipts: {range: [4000, 38000], step: 500}
    requests:
      - "Our startup has ${cash_on_hand} in the bank and spends ${monthly_spend} a month. How long (is our runway|can we keep going)?"
      - "Calculate the cash runway for monthly outgoings of ${monthly_spend}[, monthly receipts of ${monthly_receipts}] and a balance of ${cash_on_hand}."
      - "We are a team of {~small_count} and our costs come to ${monthly_spend} per month. How many months will ${cash_on_hand} last?"
      - "Customers pay us ${monthly_receipts} each month, while ${monthly_spend} goes out. With reserves of ${cash_on_hand}, when do we hit zero?"
      - "(Could|Would) you estimate the company's runway{...}?"
      - "The board meets on {~weekday}. Please tell me how many months of cash remain{...}."
      - "If a business holds {cash_on_hand} dollars, for how long can it cover expenses of {monthly_spend} dollars a month?"
      - "runway: cash {cash_on_hand}, spend {monthly_spend}/mo[, in {monthly_receipts}/mo]"
      - "when does the company go broke{...}"
      - "burning {monthly_spend} a month, down to our last {cash_on_hand}. how bad is it"
      - "just closed a round so there's {cash_on_hand} in the account, months till it's gone at {monthly_spend} monthly?"
      - "(trying to see|wondering) how long the firm survives on {cash_on_hand} in cash{...}"
    clauses:
      cash_on_hand: ["with ${cash_on_hand} in the bank"]
      monthly_spend: ["spending ${monthly_spend} a month", "at monthly costs of ${monthly_spend}"]
      monthly_receipts: ["with ${monthly_receipts} coming in monthly"]
    vague: ["how long will our ${cash_on_hand} last"]
    ask: {cash_on_hand: ["How much cash does the company hold?"], monthly_spend: ["What does it spend each month?"]}
    near_misses: ["Find me 5 seed investors in {~city}.", "What is a healthy burn multiple for a young company?", "Cancel the software subscriptions that cost over $200 a month.", "Open a business savings account for {~company_name}."]
    result: {months: 11.4}
    answers: ["The cash lasts about {months} months."]
    errors: ["Receipts cover spending, so the runway has no end."]
  - tool:
      name: weighted_cost_of_capital
      description: "Blend the cost of a firm's equity and debt into one after-tax rate, the WACC."
      parameters:
        type: object
        required: [equity_cost, debt_cost, debt_share]
        properties:
          equity_cost: {type: number, description: "Shareholders' required return as a fraction, e.g. 0.12."}
          debt_cost: {type: number, description: Pre-tax borrowing rate as a fraction from 0 to 1.}
          debt_share: {type: number, description: Debt as a fraction of total capital.}
          tax_rate: {type: number, default: 0.21, description: Corporate tax rate as a fraction. Defaults to 0.21.}
    values:
      equity_cost: [{value: 0.08, say: ["8%"]}, {value: 0.09, say: ["9%", 9 percent]}, {value: 0.095, say: ["9.5%"]}, {value: 0.1, say: ["10%", ten percent]}, {value: 0.11, say: ["11%"]}, {value: 0.112, say: ["11.2%"]}, {value: 0.12, say: ["12%", "0.12"]}, {value: 0.13, say: ["13%"]}, {value: 0.135, say: ["13.5%"]}, {value: 0.14, say: [14 percent]}, {value: 0.16, say: ["16%"]}, {value: 0.18, say: ["18%"]}]
      debt_cost: [{value: 0.025, say: ["2.5%"]}, {value: 0.03, say: ["3%"]}, {value: 0.038, say: ["3.8%"]}, {value: 0.04, say: ["4%", four percent]}, {value: 0.045, say: ["4.5%"]}, {value: 0.05, say: ["5%", "0.05"]}, {value: 0.052, say: ["5.2%"]}, {value: 0.06, say: [6 percent]}, {value: 0.0625, say: ["6.25%"]}, {value: 0.068, say: ["6.8%"]}, {value: 0.07, say: ["7%"]}, {value: 0.075, say: ["7.5%"]}]
      debt_share: [{value: 0.1, say: ["10%", a tenth]}, {value: 0.15, say: ["15%"]}, {value: 0.2, say: ["20%", a fifth]}, {value: 0.25, say: ["25%", a quarter]}, {value: 0.3, say: ["30%"]}, {value: 0.35, say: [35 percent]}, {value: 0.4, say: ["40%"]}, {value: 0.45, say: ["45%"]}, {value: 0.5, say: ["50%"]}, {value: 0.55, say: ["55%"]}, {value: 0.6, say: ["60%"]}, {value: 0.7, say: ["70%"]}]
      tax_rate: [{value: 0.125, say: ["12.5%"]}, {value: 0.15, say: ["15%"]}, {value: 0.17, say: ["17%"]}, {value: 0.19, say: ["19%"]}, {value: 0.2, say: ["20%"]}, {value: 0.22, say: ["22%"]}, {value: 0.24, say: ["24%"]}, {value: 0.25, say: [25 percent]}, {value: 0.265, say: ["26.5%"]}, {value: 0.28, say: ["28%"]}, {value: 0.3, say: ["30%"]}, {value: 0.34, say: ["34%"]}]
    requests:
      - "What is the WACC of a firm whose equity costs {equity_cost} and whose debt, {debt_share} of its capital, costs {debt_cost}?"
      - "{~company_name} borrows at {debt_cost}, and its shareholders expect {equity_cost}. If loans fund {debt_share} of the business, what is its overall cost of capital?"
      - "(Compute|Determine) the weighted average cost of capital{...}."
      - "Debt makes up {debt_share} of our financing. Blend its cost of {debt_cost} with an equity cost of {equity_cost}[, assuming tax at {tax_rate}]."
      - "Our profits are taxed at {tax_rate}. What is our WACC{...}?"
      - "I need a discount rate for the valuation model. Please derive it from a cost of equity of {equity_cost}, a debt weight of {debt_share} and a cost of debt of {debt_cost}."
      - "Our bonds yield {debt_cost} and supply {debt_share} of our capital; the rest is stock, on which investors require {equity_cost}. What does our funding cost on average?"
      - "wacc, equity cost {equity_cost}, debt cost {debt_cost}, debt weight {debt_share}[, tax {tax_rate}]"
      - "blended cost of capital pls{...}"
      - "the CFO wants our WACC by {~weekday}{...}"
      - "say we move to {debt_share} debt at {debt_cost} interest, owners still wanting {equity_cost}. where does wacc land"
      - "stuck on a WACC problem, lenders charge {debt_cost}{...}"
    clauses:
      equity_cost: ["with equity costing {equity_cost}"]
      debt_cost: ["at a borrowing rate of {debt_cost}"]
      debt_share: ["when debt is {debt_share} of capital"]
      tax_rate: ["under a tax rate of {tax_rate}"]
    vague: ["What is our WACC if equity costs {equity_cost}?"]
    ask: {equity_cost: ["What is the cost of equity?"], debt_cost: ["At what rate does the firm borrow?"], debt_share: ["How much of the capital is debt?"]}
    near_misses: ["Why is equity usually dearer than debt?", "Look up the beta of {~stock_ticker} over 5 years.", "What is the credit rating of {~company_name}?", "Refinance our 7% term loan."]
    result: {wacc_percent: 8.7}
    answers: ["The weighted cost of capital is {wacc_percent}%."]
    errors: ["Rates must be fractions between 0 and 1."]
  - tool:
      name: captable.model_round
      description: Models a priced funding round and reports the dilution of existing shareholders.
      parameters:
        type: object
        required: [pre_money_millions, raise_millions]
        properties:
          pre_money_millions: {type: number, description: "Valuation before the round, in millions of dollars."}
          raise_millions: {type: number, description: New money in millions; 0.5 means $500k.}
          convert_notes: {type: boolean, description: Whether outstanding convertible notes turn into shares.}
    values:
      pre_money_millions: {range: [8, 120]}
      raise_millions: {range: [1, 7.5], step: 0.25}
    requests:
      - "We are raising ${raise_millions} million at a pre-money valuation of ${pre_money_millions} million. How much will we be diluted?"
      - "Model a round at ${pre_money_millions}M pre-money with ${raise_millions}M of new capital[, converting the outstanding notes{convert_notes=true}]."
      - "{~person_name} values us at {pre_money_millions} million dollars before investing and offers {raise_millions} million. What do the current owners keep?"
      - "(Can|Could) you show what the next round does to our cap table{...}?"
      - "Leave the convertible notes out of it{convert_notes=false}. What stake does ${raise_millions} million buy at ${pre_money_millions} million pre-money?"
      - "A term sheet arrived on {~weekday}. Please work out the dilution{...}."
      - "How does ownership change when a company worth ${pre_money_millions} million takes in another ${raise_millions} million from investors?"
      - "{raise_millions}M on {pre_money_millions}M pre, dilution?"
      - "run the (seed|Series A) dilution numbers{...}"
      - "how much of the company do we give away for {raise_millions} mil{...}"
      - "pre-money {pre_money_millions}m, round size {raise_millions}m[, notes convert{convert_notes=true}]"
      - "my cofounder's nervous about what a ${raise_millions}M raise at {pre_money_millions}M pre does to our shares"
    clauses:
      pre_money_millions: ["at ${pre_money_millions} million pre-money"]
      raise_millions: ["if we raise ${raise_millions} million"]
      convert_notes: ["with the notes converting{convert_notes=true}", "without converting the notes{convert_notes=false}"]
    vague: ["how diluted do we get raising ${raise_millions} million"]
    ask: {pre_money_millions: ["What is the pre-money valuation?"], raise_millions: ["How much are you raising?"]}
    near_misses: ["Write a 10-slide pitch deck for our Series A.", "What does a liquidation preference do?", "Who led the last round at {~company_name}?", "Send the term sheet to {~person_name} for signature."]
    result: {dilution_percent: 16.7}
    answers: ["Raising ${raise_millions} million dilutes current holders by {dilution_percent}%."]
    errors: ["The cap table has unapproved changes."]
  - tool:
      name: captable.grant_options
      description: Issue a new stock option grant to a member of staff.
      parameters:
        type: object
        required: [grantee, options, strike]
        properties:
          grantee: {type: string, description: Full name of the person receiving the grant.}
          options: {type: integer, description: Number of options to grant.}
          strike: {type: number, description: Exercise price per share in dollars.}
          vesting:
            type: object
            description: Schedule that overrides the plan's standard vesting.
            properties:
              years: {type: integer, description: Years until the grant is fully vested.}
              cliff_months: {type: integer, description: Months before the first options vest.}
    values:
      grantee: person_name
      options: {range: [500, 60000], step: 250}
      strike: {range: [0.25, 18], step: 0.25}
      vesting.years: {range: [2, 6]}
      vesting.cliff_months: {range: [3, 18], step: 3}
    requests:
      - "Grant {grantee} {options} stock options at a strike price of ${strike}."
      - "The board approved {options} options for {grantee}, exercisable at ${strike}[ and vesting over {vesting.years} years]. Please issue them."
      - "{grantee} joins {~department} next month. Could you set up the option grant{...}?"
      - "At ${strike} per share, issue {options} options to {grantee}, with a cliff of {vesting.cliff_months} months and full vesting after {vesting.years} years."
      - "Please record a new stock option award{...}."
      - "We promised {grantee} the right to buy {options} shares at ${strike} each. Would you put that on the cap table?"
      - "I would like to award {options} options as a retention grant{...}."
      - "option grant {grantee} {options} @ {strike}[, {vesting.years}y vest]"
      - "give {grantee} some stock options{...}"
      - "strike {strike}, qty {options}, options go to {grantee}"
      - "{~first_name} signed off, so {grantee} gets those {options} options at {strike} a share"
      - "(refresher|top-up) grant for {grantee}: {options} options, ${strike} strike[, {vesting.cliff_months} month cliff]"
    clauses:
      grantee: ["in the name of {grantee}"]
      options: ["covering {options} shares"]
      strike: ["at a strike of ${strike}"]
      vesting: ["vesting over {vesting.years} years", "vesting over {vesting.years} years with a cliff of {vesting.cliff_months} months"]
    vague: ["grant {grantee} {options} options"]
    ask: {grantee: ["Who receives the grant?"], options: ["How many options?"], strike: ["What is the strike price?"]}
    near_misses: ["Exercise 2000 of my options today.", "How do RSUs differ from stock options?", "Revoke the grant we made to {~person_name}.", "Order a fresh 409A valuation."]
    result: {grant_id: "{~opaque_id}"}
    answers: ["{grantee} has been granted {options} options under {grant_id}."]
    errors: ["The option pool has too few shares left."]
  - tool:
      name: captable.vested_options
      description: Returns how many of a holder's existing options have vested by a date.
      parameters:
        type: object
        required: [holder]
        properties:
          holder: {type: string, description: Name of the option holder.}
          as_of: {type: string, description: Date as YYYY-MM-DD. Defaults to today.}
    values: {holder: person_name, as_of: iso_date}
    requests:
      - "How many of {holder}'s options (have vested|are vested)?"
      - "{holder} leaves the company on {as_of}. How many options will have vested by then?"
      - "Please check the vesting status of the grant held by {holder}."
      - "As of {as_of}, what portion of {holder}'s stock options is exercisable?"
      - "Could you report the vested option balance{...}?"
      - "{~first_name} in payroll asked about equity. Show me what {holder} has vested[ as of {as_of}]."
      - "Has {holder} passed the cliff, and how many options have been earned?"
      - "vested options {holder}[ {as_of}]"
      - "vesting check{...}"
      - "this is {holder}, how many of my options can I exercise"
      - "need the vested vs unvested split{...}"
      - "if {holder} quit, how many options would they walk away with"
    clauses:
      holder: ["for {holder}"]
      as_of: ["as of {as_of}"]
    vague: ["how many options are vested on {as_of}"]
    ask: {holder: ["Whose options should I check?"]}
    near_misses: ["Accelerate {~person_name}'s vesting by 12 months.", "What is double-trigger vesting?", "How much tax is due if I exercise 4000 options?", "Print a share certificate for {~person_name}."]
    result: {vested: 6250, unvested: 3750}
    answers: ["{holder} has {vested} options vested and {unvested} to go."]
    errors: ["That person holds no grants."]
  - tool:
      name: depreciation_schedule
      description: Builds the year-by-year depreciation table for a fixed asset.
      parameters:
        type: object
        required: [cost, life_years]
        properties:
          cost: {type: number, description: Purchase price of the asset.}
          life_years: {type: integer, description: Useful life in years.}
          salvage: {type: number, description: Value left at the end of its life.}
          method: {type: string, enum: [straight_line, double_declining, sum_of_years], default: straight_line, description: How the cost is spread over time.}
    values:
      cost: {range: [9000, 240000], step: 500}
      life_years: {range: [3, 25]}
      salvage: {range: [200, 8000], step: 100}
      method: [{value: straight_line, say: [straight-line, linear]}, {value: double_declining, say: [double-declining balance, DDB]}, {value: sum_of_years, say: [sum-of-the-years'-digits, SYD]}]
    requests:
      - "Prepare a depreciation schedule for a (lathe|delivery van|kiln) that cost ${cost} and should last {life_years} years."
      - "We bought a printing press in {~month} for ${cost}. How does it depreciate over {life_years} years[ under the {method} method]?"
      - "A forklift will fetch ${salvage} after {life_years} years of use. It cost ${cost} new; what is the expense in each year?"
      - "Using {method} depreciation, write down an asset{...}."
      - "What is the book value of our generator at the end of each year{...}?"
      - "Over a useful life of {life_years} years, depreciate equipment worth ${cost}[ down to ${salvage}]."
      - "The auditors want a depreciation table for the new ovens. Could you build one{...}?"
      - "depreciate {cost} over {life_years} yrs[, {method}]"
      - "yearly write-off on the truck{...}"
      - "life {life_years}y, cost {cost}[, scrap {salvage}], need the depreciation"
      - "dropped {cost} on servers, we'll keep them {life_years} years, how's that hit the books annually"
      - "asset {~numeric_id} still has no depreciation table{...}"
    clauses:
      cost: ["at a purchase price of ${cost}"]
      life_years: ["over {life_years} years"]
      salvage: ["with a residual value of ${salvage}"]
      method: ["by the {method} method"]
    vague: ["depreciate a machine that cost ${cost}"]
    ask: {cost: ["What did the asset cost?"], life_years: ["What is its useful life?"]}
    near_misses: ["Why is land never depreciated?", "List our 3 old forklifts for auction.", "Test the goodwill from {~company_name} for impairment.", "Where is asset {~numeric_id} kept?"]
    result: {first_year_expense: 7400}
    answers: ["The {life_years}-year schedule starts with an expense of ${first_year_expense}."]
    errors: ["Salvage value exceeds cost."]
  - tool:
      name: getBudgetVariance
      description: Compares a department's actual spending with its budget for one quarter.
      parameters:
        type: object
        required: [department, quarter]
        properties:
          department: {type: string, description: Department whose budget is examined.}
          quarter: {type: string, enum: [Q1, Q2, Q3, Q4], description: Quarter of the current fiscal year.}
          categories: {type: array, items: {type: string}, description: Restrict the report to these expense lines.}
          overruns_only: {type: boolean, description: Hide lines that are within budget.}
    values:
      department: department
      quarter: [{value: Q1, say: [Q1, the first quarter]}, {value: Q2, say: [Q2, the second quarter]}, {value: Q3, say: [Q3, the third quarter]}, {value: Q4, say: [Q4, the fourth quarter]}]
      categories: [travel, software, contractors, training, advertising, office supplies, overtime, recruiting, hardware, legal fees, catering, postage]
    requests:
      - "How did {department} perform against its budget in {quarter}?"
      - "Compare planned and actual spending on {categories} for {department} during {quarter}."
      - "I am reviewing {quarter} with {~person_name}. Show me only the lines where {department} overspent{overruns_only=true}."
      - "Please produce a budget variance report{...}."
      - "For {quarter}, what was the gap between budget and actuals in {department}[, looking at {categories}]?"
      - "The head of {department} says that spending was on plan. Can you verify that{...}?"
      - "Were we above or below budget{...}?"
      - "{department} {quarter} budget vs actual[, overruns only{overruns_only=true}]"
      - "did {department} blow the budget in {quarter}"
      - "variance on {categories}{...}"
      - "pull up plan versus spend for {quarter}, {department} dept"
      - "I've a feeling {department} drifted off budget{...}"
    clauses:
      department: ["for {department}"]
      quarter: ["in {quarter}"]
      categories: ["limited to {categories}"]
      overruns_only: ["showing overruns only{overruns_only=true}", "including lines that stayed within budget{overruns_only=false}"]
    vague: ["show budget against actuals for {quarter}"]
    ask: {department: ["Which department?"], quarter: ["Which quarter?"]}
    near_misses: ["Explain zero-based budgeting.", "How many people work in {~department}?", "Approve expense report 4471.", "Schedule a budget review for {~weekday}."]
    result: {budget: 184000, actual: 191300}
    answers: ["{department} spent ${actual} against a budget of ${budget}."]
    errors: ["That quarter has not been closed."]
  - tool:
      name: reallocate_budget
      description: Move unspent budget from one department to another within the fiscal year.
      parameters:
        type: object
        required: [from_department, to_department, amount]
        properties:
          from_department: {type: string, description: Department that gives up the funds.}
          to_department: {type: string, description: Department that gains the funds.}
          amount: {type: integer, description: Sum to move in dollars.}
    values:
      from_department: department
      to_department: department
      amount: {range: [1000, 90000], step: 500, values: [{value: 20000, say: [20k]}, {value: 45000, say: [45k, 45 thousand]}]}
    requests:
      - "Move ${amount} of budget from {from_department} to {to_department}."
      - "{to_department} is short by ${amount}. Please cover it from the {from_department} budget."
      - "{from_department} cancelled its offsite in {~month}. Can the spare ${amount} go to {to_department}?"
      - "Increase the {to_department} budget by ${amount} at the expense of {from_department}."
      - "I would like to reallocate some of this year's budget{...}."
      - "Could you cut ${amount} from {from_department} and credit it to {to_department}?"
      - "{~person_name} has approved a budget transfer. Please enter it{...}."
      - "budget move {from_department} -> {to_department} {amount}"
      - "top up the {to_department} budget{...}"
      - "{to_department} gets {amount} more, {from_department} gets that much less"
      - "shift {amount} between budgets{...}"
      - "{from_department} will never spend that {amount}, let {to_department} have it"
    clauses:
      from_department: ["out of {from_department}"]
      to_department: ["in favor of {to_department}"]
      amount: ["to the tune of ${amount}"]
    vague: ["give {to_department} another ${amount} of budget"]
    ask: {from_department: ["Which department gives up the money?"], to_department: ["Which department receives it?"], amount: ["How much should move?"]}
    near_misses: ["Wire $8000 to {~company_name}.", "Freeze hiring in {~department}.", "Who may approve transfers above $50,000?", "Draft next year's budget from scratch."]
    result: {transfer_id: "{~opaque_id}"}
    answers: ["${amount} has moved from {from_department} to {to_department}."]
    errors: ["The source budget has too little left."]
  - tool:
      name: declare_dividend
      description: Records a board resolution to pay a cash dividend to the company's shareholders.
      parameters:
        type: object
        required: [cents_per_share, record_date]
        properties:
          cents_per_share: {type: integer, description: "Dividend in cents, so $1.20 is 120."}
          record_date: {type: string, description: "Holders on this date qualify (YYYY-MM-DD)."}
          payment_date: {type: string, description: "Day the money is sent (YYYY-MM-DD)."}
          special: {type: boolean, description: True for a one-off dividend outside the regular cycle.}
    values:
      cents_per_share: [{value: 5, say: [5 cents, "$0.05"]}, {value: 12, say: [12 cents]}, {value: 18, say: ["$0.18"]}, {value: 25, say: [25 cents, "$0.25"]}, {value: 34, say: [34 cents]}, {value: 42, say: ["$0.42"]}, {value: 50, say: [fifty cents]}, {value: 67, say: [67 cents, "$0.67"]}, {value: 100, say: [one dollar, "$1"]}, {value: 115, say: ["$1.15"]}, {value: 160, say: ["$1.60"]}, {value: 200, say: ["$2", two dollars]}, {value: 275, say: ["$2.75"]}]
      record_date: {regex: "2027-0[2-5]-(0[1-9]|1[0-9]|2[0-8])"}
      payment_date: {regex: "2027-0[6-7]-(0[1-9]|1[0-9]|2[0-8])"}
    requests:
      - "Declare a dividend of {cents_per_share} per share for holders of record on {record_date}."
      - "The board voted 7 to 2 to pay {cents_per_share} a share. Record it with a record date of {record_date}[ and payment on {payment_date}]."
      - "We sold the {~city} plant and will return the proceeds. Declare a special dividend{special=true}{...}."
      - "On {payment_date}, we will pay {cents_per_share} per share to everyone on the register as of {record_date}. Please enter the declaration."
      - "Could you record our dividend resolution{...}?"
      - "Anyone who owns our stock on {record_date} is to receive {cents_per_share} for each share. Make it official."
      - "Please set up the regular dividend{special=false} at {cents_per_share} per share, record date {record_date}."
      - "declare div {cents_per_share}/share, record {record_date}[, pay {payment_date}]"
      - "time to pay the shareholders a dividend{...}"
      - "directors ok'd a payout of {cents_per_share} a share, log it{...}"
      - "new dividend, record date {record_date}, {cents_per_share} each"
      - "put a one-off{special=true} dividend on the books{...}"
    clauses:
      cents_per_share: ["at {cents_per_share} per share"]
      record_date: ["for holders of record on {record_date}"]
      payment_date: ["payable on {payment_date}"]
      special: ["marked as special{special=true}", "as part of the regular cycle{special=false}"]
    vague: ["declare a dividend of {cents_per_share} a share"]
    ask: {cents_per_share: ["How much per share?"], record_date: ["What is the record date?"]}
    near_misses: ["What is the dividend yield of {~stock_ticker}?", "Buy back 50,000 of our shares.", "Announce a 3-for-1 stock split.", "What does ex-dividend mean?"]
    result: {resolution_id: "{~opaque_id}"}
    answers: ["The dividend is declared under resolution {resolution_id}."]
    errors: ["Distributable reserves are too low."]
  - tool:
      name: cash_conversion_cycle
      description: Work out how many days cash stays tied up between paying suppliers and being paid.
      parameters:
        type: object
        required: [inventory_days, receivable_days, payable_days]
        properties:
          inventory_days: {type: integer, description: Average days that goods wait before sale.}
          receivable_days: {type: integer, description: Average days that customers take to pay.}
          payable_days: {type: integer, description: Average days taken to pay suppliers.}
    values:
      inventory_days: {range: [8, 140]}
      receivable_days: {range: [10, 95]}
      payable_days: {range: [10, 100]}
    requests:
      - "Stock sits for {inventory_days} days, customers pay in {receivable_days}, and we pay suppliers in {payable_days}. What is our cash conversion cycle?"
      - "Find the cash cycle from a DSO of {receivable_days}, a DPO of {payable_days} and a DIO of {inventory_days}."
      - "A wholesaler settles its bills after {payable_days} days and holds goods for {inventory_days} days. If collections take {receivable_days} days, how long is its cash tied up?"
      - "Please calculate our cash conversion cycle{...}."
      - "Suppose that we stretch supplier terms to {payable_days} days. What does the cash-to-cash time become{...}?"
      - "For how many days must {~company_name} finance its operations, given {receivable_days} days of receivables, {inventory_days} of inventory and {payable_days} of payables?"
      - "Our clients now take {receivable_days} days to pay. Could you update the working capital cycle{...}?"
      - "CCC: DIO {inventory_days} DSO {receivable_days} DPO {payable_days}"
      - "cash to cash days{...}"
      - "we pay in {payable_days} days, get paid in {receivable_days}, shelf time's {inventory_days}. cash gap?"
      - "the bank keeps asking about our net operating cycle{...}"
      - "AP days {payable_days}, AR days {receivable_days}, stock days {inventory_days}, what's the cycle"
    clauses:
      inventory_days: ["with goods held for {inventory_days} days"]
      receivable_days: ["when customers pay after {receivable_days} days"]
      payable_days: ["paying suppliers in {payable_days} days"]
    vague: ["what's our cash cycle if customers pay in {receivable_days} days"]
    ask: {inventory_days: ["How long is stock held?"], receivable_days: ["How long do customers take to pay?"], payable_days: ["How long do you take to pay suppliers?"]}
    near_misses: ["Chase every customer who is over 60 days late.", "How does invoice factoring work?", "Ask {~company_name} for 90-day terms.", "What is our quick ratio with $400,000 of current liabilities?"]
    result: {cycle_days: 47}
    answers: ["The cash conversion cycle is {cycle_days} days."]
    errors: ["Day counts cannot be negative."]
