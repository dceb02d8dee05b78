phrasebooks:
  - tool:
      name: amortized_installment
      description: "Monthly payment on a fixed-rate loan."
      parameters:
        type: object
        required: [principal, annual_rate, months]
        properties:
          principal: {type: number, description: "Amount borrowed."}
          annual_rate: {type: number, description: "Yearly interest as a fraction (0.065 for 6.5%)."}
          months: {type: integer, description: "Term in months."}
          balloon: {type: number, description: "Lump sum left for the end."}
    values:
      principal: {range: [2000, 80000], step: 250}
      annual_rate: [{value: 0.029, say: ["2.9%", "2.9 percent"]}, {value: 0.035, say: ["3.5%", "3.5 percent"]}, {value: 0.0399, say: ["3.99%", "3.99 percent"]}, {value: 0.0425, say: ["4.25%", "4.25 percent"]}, {value: 0.048, say: ["4.8%", "4.8 percent"]}, {value: 0.05, say: ["5%", "5 percent"]}, {value: 0.0575, say: ["5.75%", "5.75 percent"]}, {value: 0.06, say: ["6%", "6 percent"]}, {value: 0.065, say: ["6.5%", "6.5 percent"]}, {value: 0.072, say: ["7.2%", "7.2 percent"]}, {value: 0.08, say: ["8%", "8 percent"]}, {value: 0.089, say: ["8.9%", "8.9 percent"]}, {value: 0.095, say: ["9.5%", "9.5 percent"]}, {value: 0.11, say: ["11%", "11 percent"]}, {value: 0.124, say: ["12.4%", "12.4 percent"]}, {value: 0.14, say: ["14%", "14 percent"]}]
      months: {range: [12, 96], step: 6}
      balloon: {range: [300, 1900], step: 100}
    requests:
      - "monthly (payment|installment|repayment){...}"
      - "{principal} at {annual_rate} for {months} months[, balloon {balloon}]"
      - "The dealer offered {months} months at {annual_rate}. If I finance {principal}, what will I pay each month?"
      - "what would a {principal} loan cost me per month{...}"
      - "A bakery borrows {principal} to buy an oven and repays it in {months} equal monthly installments. Find the installment when interest is {annual_rate} a year."
      - "{annual_rate} APR, what's the monthly{...}"
      - "(amortize|spread) {principal}{...}"
      - "I want to be sure I can afford the repayments. Could you work them out{...}?"
      - "EMI for a {months} month loan{...}"
      - "With {balloon} left to pay at the end, what is the installment on {principal} over {months} months at {annual_rate}?"
      - "term {months} mo, rate {annual_rate}, amount {principal}, payment?"
      - "how big are the loan payments{...}"
      - "three-year{months=36} loan of {principal}, monthly cost{...}"
      - "My credit union will lend at {annual_rate} for five years{months=60}. What is the payment on {principal}?"
    clauses:
      principal: ["on a loan of {principal}", "borrowing {principal}"]
      annual_rate: ["at {annual_rate} a year", "with {annual_rate} interest"]
      months: ["over {months} months"]
      balloon: ["with a final balloon of {balloon}"]
    vague: ["monthly payment on {principal}", "what's the installment at {annual_rate} over {months} months"]
    ask:
      principal: ["How much are you borrowing?"]
      annual_rate: ["What's the interest rate?"]
      months: ["Over how many months?"]
    near_misses: ["apply for a car loan", "what's my credit score", "defer this month's loan payment"]
    result: {payment: 412.37, total_interest: 2874.1}
    answers: ["The payment is {payment} a month.", "You'd pay {payment} monthly and {total_interest} in interest overall."]
    errors: ["The term must be at least one month."]
    after:
      - tool: macro.getIndicator
        feeds: {annual_rate: value_as_fraction}
        requests:
          - "get the {first.year} lending rate{first.indicator=lending_rate} for {first.country} and use it for the payment on {principal} over {months} months"
          - "What would {principal} over {months} months have cost monthly at the lending rate{first.indicator=lending_rate} of {first.country} in {first.year}?"

  - tool:
      name: debt.monthsToClear
      description: "Time to pay off a balance with a fixed monthly payment."
      parameters:
        type: object
        required: [balance, apr_percent, payment]
        properties:
          balance: {type: number, description: "Amount owed."}
          apr_percent: {type: number, description: "Yearly rate in percent (19.9 for 19.9%)."}
          payment: {type: number, description: "Paid each month."}
          lump_sum: {type: number, description: "One-off payment made now."}
    values:
      balance: {range: [900, 9000], step: 10}
      apr_percent: {range: [6, 29.9], step: 0.1}
      payment: {range: [240, 850], step: 5}
      lump_sum: {range: [100, 800], step: 50}
    requests:
      - "how long (to|until I) (clear|pay off) my card{...}"
      - "I owe {balance} at {apr_percent} percent and can spare {payment} a month. When will I be free of it?"
      - "payoff time: {payment}/mo, balance {balance}, APR {apr_percent}"
      - "{payment} a month against {balance}, how many months{...}"
      - "My bonus lets me put {lump_sum} down now, followed by {payment} monthly. How long will a {balance} debt last at {apr_percent} percent?"
      - "debt-free date{...}"
      - "The store card charges {apr_percent} percent, which worries me. Count the months to zero{...}."
      - "will I ever get rid of this {balance} debt{...}?"
      - "(count|estimate) the payments left{...}"
      - "If a borrower sends {payment} every month toward {balance}, and the rate is {apr_percent} percent, how many payments are needed?"
      - "{apr_percent} apr {balance} owed {payment} monthly how long"
      - "sick of this overdraft, when's it gone{...}"
      - "Tell me how many months of repayments remain{...}."
    clauses:
      balance: ["on a balance of {balance}"]
      apr_percent: ["at {apr_percent} percent APR"]
      payment: ["paying {payment} a month"]
      lump_sum: ["after a one-off {lump_sum} today"]
    vague: ["how long to pay off {balance}", "when am I debt-free paying {payment} a month"]
    ask:
      balance: ["How much do you owe?"]
      apr_percent: ["What's the APR?"]
      payment: ["How much do you pay monthly?"]
    near_misses: ["transfer my balance to a new card", "negotiate with my creditors", "raise my credit limit"]
    result: {months: "{~count}", interest_paid: "{~money_amount}"}
    answers: ["It takes {months} months.", "You'll clear {balance} in {months} months, paying {interest_paid} in interest."]
    errors: ["The payment does not cover the interest."]

  - tool:
      name: refinanceBreakEven
      description: "Months until refinancing a loan repays its costs."
      parameters:
        type: object
        required: [balance, oldRate, newRate, closingCosts]
        properties:
          balance: {type: number, description: "Amount still owed."}
          oldRate: {type: number, description: "Present rate as a fraction."}
          newRate: {type: number, description: "Offered rate as a fraction."}
          closingCosts: {type: number, description: "Cost of refinancing."}
          yearsLeft: {type: integer, description: "Years left on the loan."}
    values:
      balance: {range: [60000, 550000], step: 1000}
      oldRate: [{value: 0.059, say: ["5.9%", "5.9 percent"]}, {value: 0.06125, say: ["6.125%", "6.125 percent"]}, {value: 0.0625, say: ["6.25%", "6.25 percent"]}, {value: 0.065, say: ["6.5%", "6.5 percent"]}, {value: 0.0675, say: ["6.75%", "6.75 percent"]}, {value: 0.069, say: ["6.9%", "6.9 percent"]}, {value: 0.07, say: ["7%", "7 percent"]}, {value: 0.0725, say: ["7.25%", "7.25 percent"]}, {value: 0.075, say: ["7.5%", "7.5 percent"]}, {value: 0.078, say: ["7.8%", "7.8 percent"]}, {value: 0.081, say: ["8.1%", "8.1 percent"]}]
      newRate: [{value: 0.035, say: ["3.5%", "3.5 percent"]}, {value: 0.03875, say: ["3.875%", "3.875 percent"]}, {value: 0.04, say: ["4%", "4 percent"]}, {value: 0.042, say: ["4.2%", "4.2 percent"]}, {value: 0.045, say: ["4.5%", "4.5 percent"]}, {value: 0.0475, say: ["4.75%", "4.75 percent"]}, {value: 0.0499, say: ["4.99%", "4.99 percent"]}, {value: 0.051, say: ["5.1%", "5.1 percent"]}, {value: 0.0525, say: ["5.25%", "5.25 percent"]}, {value: 0.055, say: ["5.5%", "5.5 percent"]}]
      closingCosts: {range: [1200, 9500], step: 50}
      yearsLeft: {range: [8, 29]}
    requests:
      - "refi break-even{...}"
      - "I have been offered {newRate} in place of my {oldRate}. With fees of {closingCosts} and {balance} still owed, when does it pay off?"
      - "{oldRate} to {newRate}, balance {balance}, costs {closingCosts}"
      - "is refinancing worth it{...}?"
      - "Switching lenders would cost {closingCosts}. How soon do I earn that back if my {balance} mortgage drops from {oldRate} to {newRate}?"
      - "{newRate} is on offer, how long to recoup the fees{...}"
      - "We still owe {balance} with {yearsLeft} years left, and we may move soon. Find the month a refinance starts saving money{...}."
      - "(check|run) the remortgage payback{...}"
      - "stuck at {oldRate}, when would a new loan come out ahead{...}"
      - "new {newRate} old {oldRate} fees {closingCosts} owed {balance} breakeven"
      - "The broker wants {closingCosts} to get us down to {newRate}. We pay {oldRate} on {balance} now, so how many months until we are even?"
      - "months to recover the cost of refinancing{...}"
      - "Should I swap my {balance} loan for a cheaper one{...}?"
    clauses:
      balance: ["on {balance} outstanding"]
      oldRate: ["coming from {oldRate}"]
      newRate: ["moving to {newRate}"]
      closingCosts: ["with {closingCosts} in closing costs"]
      yearsLeft: ["with {yearsLeft} years to go"]
    vague: ["should I refinance at {newRate}", "break-even going from {oldRate} to {newRate}"]
    ask:
      balance: ["How much is still owed?"]
      oldRate: ["What's your current rate?"]
      newRate: ["What's the new rate?"]
      closingCosts: ["What are the closing costs?"]
    near_misses: ["lock in today's mortgage rate", "find a broker in {~city}", "upload my pay stubs to the lender"]
    result: {months: 27, monthly_saving: 186}
    answers: ["You break even after {months} months.", "Saving {monthly_saving} a month, it takes {months} months."]
    errors: ["The new rate saves nothing."]

  - tool:
      name: grow_savings_balance
      description: "Future value of savings with compound interest."
      parameters:
        type: object
        required: [initial, rate, years]
        properties:
          initial: {type: number, description: "Opening deposit."}
          rate: {type: number, description: "Yearly return as a fraction (0.04 for 4%)."}
          years: {type: number, description: "Years invested."}
          monthly_deposit: {type: number, description: "Added each month."}
          compounding: {type: string, enum: ["daily", "monthly", "quarterly", "annually"], description: "How often interest is added."}
    values:
      initial: {range: [500, 50000], step: 100}
      rate: [{value: 0.015, say: ["1.5%", "1.5 percent"]}, {value: 0.02, say: ["2%", "2 percent"]}, {value: 0.0225, say: ["2.25%", "2.25 percent"]}, {value: 0.028, say: ["2.8%", "2.8 percent"]}, {value: 0.03, say: ["3%", "3 percent"]}, {value: 0.036, say: ["3.6%", "3.6 percent"]}, {value: 0.04, say: ["4%", "4 percent"]}, {value: 0.0435, say: ["4.35%", "4.35 percent"]}, {value: 0.045, say: ["4.5%", "4.5 percent"]}, {value: 0.05, say: ["5%", "5 percent"]}, {value: 0.055, say: ["5.5%", "5.5 percent"]}, {value: 0.06, say: ["6%", "6 percent"]}, {value: 0.07, say: ["7%", "7 percent"]}, {value: 0.08, say: ["8%", "8 percent"]}]
      years: {range: [2, 40]}
      monthly_deposit: {range: [25, 900], step: 25}
      compounding: [{value: "daily", say: ["daily", "every day"]}, {value: "monthly", say: ["monthly", "every month"]}, {value: "quarterly", say: ["quarterly", "every quarter"]}, {value: "annually", say: ["annually", "once a year"]}]
    requests:
      - "(future value|compound growth) of my savings{...}"
      - "what will {initial} (grow to|be worth){...}"
      - "We put {initial} aside when our daughter was born. At {rate} a year, how much will be there after {years} years?"
      - "{years} yrs, {rate}, {initial} start[, {monthly_deposit} monthly]"
      - "Suppose I save {monthly_deposit} a month on top of an opening {initial}. What do I have in {years} years if the account pays {rate}?"
      - "{rate} account, how much do I end up with{...}"
      - "An investor deposits {initial} at {rate}, compounded {compounding}. Calculate the balance at the end of {years} years."
      - "(project|grow) my nest egg{...}"
      - "if I leave {initial} alone for {years} years what's it become{...}"
      - "Retirement is {years} years away, and I would like to see my pot by then{...}."
      - "compound {initial} {compounding}{...}"
      - "{initial} inherited, going into savings. End balance{...}?"
      - "Show me what compound interest does for a decade{years=10} on {initial} at {rate}."
    clauses:
      initial: ["starting with {initial}"]
      rate: ["earning {rate} a year"]
      years: ["after {years} years"]
      monthly_deposit: ["adding {monthly_deposit} a month"]
      compounding: ["compounded {compounding}"]
    vague: ["what will {initial} grow to", "savings after {years} years at {rate}"]
    ask:
      initial: ["How much do you start with?"]
      rate: ["What's the yearly rate?"]
      years: ["For how many years?"]
    near_misses: ["open a savings account", "which bank pays the best rate today", "move money into my pension"]
    result: {future_value: 28419.6}
    answers: ["It grows to {future_value}.", "After {years} years you'd have {future_value}."]
    errors: ["The rate is out of range."]

  - tool:
      name: capital.npv
      description: "Net present value of a project."
      parameters:
        type: object
        required: [outlay, cash_flows, discount_rate]
        properties:
          outlay: {type: number, description: "Upfront cost, as a positive number."}
          cash_flows: {type: array, items: {type: number}, description: "Inflow in each year, in order.", minItems: 2}
          discount_rate: {type: number, description: "Discount rate as a fraction."}
          salvage: {type: number, description: "Resale value at the end."}
    values:
      outlay: {range: [5000, 60000], step: 500}
      cash_flows: {range: [1000, 9900], step: 100}
      discount_rate: [{value: 0.04, say: ["4%", "4 percent"]}, {value: 0.05, say: ["5%", "5 percent"]}, {value: 0.06, say: ["6%", "6 percent"]}, {value: 0.065, say: ["6.5%", "6.5 percent"]}, {value: 0.07, say: ["7%", "7 percent"]}, {value: 0.075, say: ["7.5%", "7.5 percent"]}, {value: 0.08, say: ["8%", "8 percent"]}, {value: 0.09, say: ["9%", "9 percent"]}, {value: 0.0925, say: ["9.25%", "9.25 percent"]}, {value: 0.1, say: ["10%", "10 percent"]}, {value: 0.11, say: ["11%", "11 percent"]}, {value: 0.12, say: ["12%", "12 percent"]}, {value: 0.135, say: ["13.5%", "13.5 percent"]}, {value: 0.15, say: ["15%", "15 percent"]}]
      salvage: {range: [250, 4000], step: 250}
    requests:
      - "(NPV|net present value){...}"
      - "A machine costs {outlay} and brings in {cash_flows} in successive years. What is its NPV at {discount_rate}?"
      - "npv {discount_rate}, invest {outlay}, returns {cash_flows}"
      - "Our cost of capital is {discount_rate}. Does a project paying {cash_flows} year by year justify spending {outlay}?"
      - "discount the flows {cash_flows} and net off the investment{...}"
      - "is this {outlay} investment worth it in today's money{...}"
      - "The van can be sold for {salvage} afterwards. We would pay {outlay} for it and earn {cash_flows} over the years; appraise that at {discount_rate}."
      - "(run|do) a DCF on the project{...}"
      - "{cash_flows} coming back annually on {outlay} down. NPV{...}?"
      - "The board meets on {~weekday} and wants the net present value{...}."
      - "hurdle rate {discount_rate}, value the proposal{...}"
      - "What value does the expansion add, net and discounted{...}?"
      - "After paying {outlay} today, a farmer expects annual returns of {cash_flows}. Evaluate the purchase using a {discount_rate} discount rate."
    clauses:
      outlay: ["for an upfront cost of {outlay}"]
      cash_flows: ["with yearly inflows of {cash_flows}"]
      discount_rate: ["discounted at {discount_rate}"]
      salvage: ["with a salvage value of {salvage}"]
    vague: ["NPV of {cash_flows}", "net present value of a {outlay} project at {discount_rate}"]
    ask:
      outlay: ["What's the upfront cost?"]
      cash_flows: ["What are the yearly cash flows?"]
      discount_rate: ["What discount rate?"]
    near_misses: ["find investors for my project", "get the budget approved", "import the forecast spreadsheet"]
    result: {npv: 3186.4}
    answers: ["The NPV is {npv}.", "Net of the {outlay} outlay, it's worth {npv}."]
    errors: ["At least one cash flow is required."]

  - tool:
      name: demand-elasticity
      description: "Price elasticity of demand from two observations."
      parameters:
        type: object
        required: [old_price, new_price, old_quantity, new_quantity]
        properties:
          old_price: {type: number, description: "Price before."}
          new_price: {type: number, description: "Price after."}
          old_quantity: {type: number, description: "Units sold before."}
          new_quantity: {type: number, description: "Units sold after."}
          midpoint: {type: boolean, description: "Use the midpoint formula."}
    values:
      old_price: {range: [2, 30], step: 0.25}
      new_price: {range: [2.5, 36], step: 0.1}
      old_quantity: {range: [120, 4000], step: 10}
      new_quantity: {range: [100, 4000], step: 5}
    requests:
      - "price elasticity{...}"
      - "When the price went from {old_price} to {new_price}, sales went from {old_quantity} to {new_quantity}. How elastic is demand?"
      - "P1 {old_price} Q1 {old_quantity} P2 {new_price} Q2 {new_quantity} elasticity"
      - "We now sell {new_quantity} tickets at {new_price}, whereas we used to sell {old_quantity} at {old_price}. Compute the elasticity."
      - "how price-sensitive are my customers{...}"
      - "arc{midpoint=true} elasticity of demand{...}"
      - "{old_quantity} units at {old_price}, then {new_quantity} at {new_price}. Elastic or not?"
      - "After repricing to {new_price} from {old_price}, I want to measure how demand responded{...}."
      - "(find|calculate) PED{...}"
      - "A cafe served {old_quantity} lunches before changing its price and {new_quantity} after. If the price is {new_price} now and was {old_price}, what is the elasticity?"
      - "volume moved to {new_quantity} from {old_quantity}, elasticity please{...}"
      - "Is demand inelastic here{...}?"
      - "econ homework on elasticity{...}"
    clauses:
      old_price: ["from an old price of {old_price}"]
      new_price: ["to a new price of {new_price}"]
      old_quantity: ["with {old_quantity} sold before"]
      new_quantity: ["with {new_quantity} sold afterwards"]
      midpoint: ["by the midpoint method{midpoint=true}", "without the midpoint formula{midpoint=false}"]
    vague: ["elasticity when price goes from {old_price} to {new_price}", "we sold {new_quantity} after the change, is demand elastic"]
    ask:
      old_price: ["What was the price before?"]
      new_price: ["What's the new price?"]
      old_quantity: ["How many sold before?"]
      new_quantity: ["How many sold afterwards?"]
    near_misses: ["what are my competitors charging", "change the prices in my shop", "survey my customers"]
    result: {elasticity: -1.34, kind: elastic}
    answers: ["The elasticity is {elasticity}.", "Demand is {kind}, at {elasticity}."]
    errors: ["The two prices are equal."]

  - tool:
      name: break_even_volume
      description: "Units that must be sold to cover costs."
      parameters:
        type: object
        required: [fixed_costs, unit_price, unit_cost]
        properties:
          fixed_costs: {type: number, description: "Total fixed costs."}
          unit_price: {type: number, description: "Selling price of one unit."}
          unit_cost: {type: number, description: "Variable cost of one unit."}
          target_profit: {type: number, description: "Profit wanted on top."}
    values:
      fixed_costs: {range: [800, 60000], step: 100}
      unit_price: {range: [15, 95], step: 0.5}
      unit_cost: {range: [1.2, 14], step: 0.05}
      target_profit: {range: [500, 20000], step: 500}
    requests:
      - "how many do I (need|have) to sell to break even{...}"
      - "Each candle costs me {unit_cost} and sells for {unit_price}. With overheads of {fixed_costs}, when do I break even?"
      - "fixed {fixed_costs} variable {unit_cost} price {unit_price} BEP"
      - "(find|calculate) the units needed to cover costs{...}"
      - "The hall costs {fixed_costs} to hire, tickets are {unit_price}, and catering is {unit_cost} a head. How many guests cover it?"
      - "{unit_price} retail, {unit_cost} to produce, break-even quantity{...}"
      - "I would like to make {target_profit} after covering {fixed_costs} of fixed costs. What volume does that take at a price of {unit_price} and a unit cost of {unit_cost}?"
      - "at what volume do we stop losing money{...}"
      - "sales needed to earn back {fixed_costs} of overhead{...}"
      - "A firm charges {unit_price} per unit against a variable cost of {unit_cost}. Determine the break-even output if fixed costs total {fixed_costs}."
      - "For my business plan, tell me how many sales it takes to break even{...}."
      - "{unit_cost} per shirt from the printer, how many to get out of the red{...}"
      - "tell me what I must shift to cover everything{...}"
    clauses:
      fixed_costs: ["with fixed costs of {fixed_costs}"]
      unit_price: ["selling at {unit_price} each"]
      unit_cost: ["when each costs {unit_cost} to make"]
      target_profit: ["and clear {target_profit} in profit"]
    vague: ["break-even at a price of {unit_price}", "how many sales cover {fixed_costs}"]
    ask:
      fixed_costs: ["What are the fixed costs?"]
      unit_price: ["What's the selling price?"]
      unit_cost: ["What does each unit cost to make?"]
    near_misses: ["find a cheaper supplier", "how many did we sell on {~weekday}", "register my business"]
    result: {units: "{~large_count}"}
    answers: ["You need to sell {units} units.", "At {unit_price} each, it takes {units}."]
    errors: ["The price does not exceed the unit cost."]

  - tool:
      name: inflation.restate
      description: "Express an amount from one year in another year's money."
      parameters:
        type: object
        required: [amount, from_year, to_year]
        properties:
          amount: {type: number, description: "Sum of money."}
          from_year: {type: integer, description: "Year the amount is from."}
          to_year: {type: integer, description: "Year whose money to express it in."}
          country: {type: string, description: "Whose price index to use."}
    values:
      amount: money_amount
      from_year: {range: [1930, 2022]}
      to_year: {range: [1960, 2026]}
      country: country
    requests:
      - "what's {amount} from {from_year} worth in {to_year}{...}"
      - "adjust {amount} for inflation{...}"
      - "My father earned {amount} a month in {from_year}. What would that be in {to_year} terms?"
      - "{amount}, {from_year} -> {to_year}, CPI adjusted"
      - "In {to_year}, how much would match the buying power that {amount} had in {from_year}?"
      - "(convert|restate) a {from_year} price{...}"
      - "The report uses constant {to_year} prices, but this figure of {amount} dates from {from_year}. Please convert it."
      - "inflation calculator{...}"
      - "{from_year} rent was {amount}, real equivalent{...}?"
      - "A house repair in {country} cost {amount} in {from_year}, and I want the {to_year} equivalent."
      - "purchasing power of {amount}{...}"
      - "{to_year} value of a {from_year} salary of {amount}"
      - "Could you strip out the effect of inflation{...}?"
    clauses:
      amount: ["for the sum of {amount}"]
      from_year: ["originally from {from_year}"]
      to_year: ["in {to_year} money"]
      country: ["using prices in {country}"]
    vague: ["what's {amount} worth after inflation", "convert from {from_year} money to {to_year}"]
    ask:
      amount: ["What amount?"]
      from_year: ["Which year is the amount from?"]
      to_year: ["In which year's money?"]
    near_misses: ["what will the central bank decide on {~weekday}", "buy inflation-linked bonds", "track grocery prices near me"]
    result: {adjusted: 1873.2}
    answers: ["{amount} in {from_year} equals {adjusted} in {to_year}.", "That's about {adjusted}."]
    errors: ["The price index does not cover that year."]

  - tool:
      name: macro.getIndicator
      description: "Look up a country's economic indicator for a year."
      parameters:
        type: object
        required: [indicator, country, year]
        properties:
          indicator: {type: string, enum: ["gdp_growth", "inflation", "unemployment", "lending_rate", "debt_to_gdp"], description: "Statistic wanted."}
          country: {type: string, description: "Country."}
          year: {type: integer, description: "Year."}
    values:
      indicator: [{value: "gdp_growth", say: ["GDP growth", "economic growth"]}, {value: "inflation", say: ["inflation", "consumer price inflation"]}, {value: "unemployment", say: ["unemployment", "joblessness"]}, {value: "lending_rate", say: ["bank lending rate"]}, {value: "debt_to_gdp", say: ["debt to GDP"]}]
      country: country
      year: {range: [1980, 2025]}
    requests:
      - "{country} {indicator} {year}"
      - "what was {indicator} (like|running at) in {country}{...}"
      - "I am writing about {country} in {year} and need the official figure for {indicator}."
      - "(get|fetch) the economic data{...}"
      - "how fast did the economy grow{indicator=gdp_growth} in {country} in {year}"
      - "Our lecturer claimed that {indicator} was unusually high in {country} in {year}. What was the number?"
      - "{year} {indicator} figure{...}"
      - "What share of workers were out of a job{indicator=unemployment}{...}?"
      - "One cell in my table is empty: {indicator}, {year}, for {country}."
      - "national statistics{...}"
      - "look up {indicator}{...}"
      - "When we moved to {country} in {year}, prices seemed to climb weekly. What was the inflation rate{indicator=inflation}?"
      - "Do you have macro numbers from {country}{...}?"
    clauses:
      indicator: ["on {indicator}"]
      country: ["for {country}"]
      year: ["in {year}"]
    vague: ["what's the {indicator} figure", "economic data for {country} in {year}"]
    ask:
      indicator: ["Which indicator?"]
      country: ["Which country?"]
      year: ["Which year?"]
    near_misses: ["alert me when the jobs report comes out", "how are the markets doing now", "subscribe me to an economics newsletter"]
    result: {percent: 4.2, value_as_fraction: 0.042}
    answers: ["It was {percent}% in {year}.", "For {country}, the figure is {percent}%."]
    errors: ["No data for that year."]

  - tool:
      name: debtToIncomeRatio
      description: "Share of monthly income that goes on debt payments."
      parameters:
        type: object
        required: [monthlyIncome, existingPayments]
        properties:
          monthlyIncome: {type: number, description: "Gross income per month."}
          existingPayments: {type: array, items: {type: number}, description: "Each current monthly debt payment.", minItems: 2, maxItems: 5}
          newPayment: {type: number, description: "Monthly payment of a loan being considered."}
    values:
      monthlyIncome: {range: [2800, 14000], step: 50}
      existingPayments: {range: [35, 750], step: 5}
      newPayment: {range: [120, 1900], step: 10}
    requests:
      - "(what's|calculate) my (DTI|debt-to-income ratio){...}"
      - "I gross {monthlyIncome} a month and pay {existingPayments} toward my debts. What ratio will a lender see?"
      - "payments {existingPayments}, income {monthlyIncome}, dti"
      - "The new car would add {newPayment} to my payments of {existingPayments}. How much of my {monthlyIncome} monthly salary is that altogether?"
      - "how much of my pay goes on debt{...}"
      - "{monthlyIncome} coming in monthly, am I overextended{...}?"
      - "Before applying for a mortgage, I want to check my debt ratio{...}."
      - "debt burden with bills of {existingPayments} each month{...}"
      - "An applicant has monthly obligations of {existingPayments} and earns {monthlyIncome}. Find the debt-to-income ratio."
      - "back-end ratio{...}"
      - "income {monthlyIncome} proposed {newPayment} existing {existingPayments} ratio?"
      - "Underwriting asked for our DTI, so could you compute it{...}?"
      - "my loans take {existingPayments} a month, what percentage is that{...}"
    clauses:
      monthlyIncome: ["on an income of {monthlyIncome} a month"]
      existingPayments: ["with current payments of {existingPayments}"]
      newPayment: ["adding a new payment of {newPayment}"]
    vague: ["what's my DTI on {monthlyIncome}", "debt ratio with payments of {existingPayments}"]
    ask:
      monthlyIncome: ["What's your gross monthly income?"]
      existingPayments: ["What are your monthly debt payments?"]
    near_misses: ["pull my credit report", "get me preapproved", "consolidate my student loans"]
    result: {ratio_percent: 34.5}
    answers: ["Your ratio is {ratio_percent}%.", "Debt takes {ratio_percent}% of your {monthlyIncome}."]
    errors: ["Income must be above zero."]
    after:
      - tool: amortized_installment
        feeds: {newPayment: payment}
        requests:
          - "work out the payment on {first.principal} at {first.annual_rate} over {first.months} months, then my DTI with it, given income {monthlyIncome} and payments of {existingPayments}"
          - "I earn {monthlyIncome} a month and already pay {existingPayments}. Find the installment for a {first.months} month loan of {first.principal} at {first.annual_rate}, and add it to my debt ratio."
