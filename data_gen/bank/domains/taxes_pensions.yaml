phrasebooks:
  - tool:
      name: estimate_income_tax
      description: Estimates a household's federal income tax for the year from its earnings.
      parameters:
        type: object
        required: [income, filing_status]
        properties:
          income: {type: integer, description: Gross yearly income in dollars.}
          filing_status: {type: string, enum: [single, joint, separate, head_of_household], description: Status under which the return is filed.}
          dependents: {type: integer, default: 0, description: Number of dependents claimed. Defaults to 0.}
          deductions: {type: array, items: {type: number}, description: "Itemized deduction amounts, one entry each."}
    values:
      income: {range: [24000, 320000], step: 500, values: [{value: 72000, say: [72k]}, {value: 140000, say: [140k]}]}
      filing_status: [{value: single, say: [single, a single person]}, {value: joint, say: [married filing jointly, a couple on one return]}, {value: separate, say: [married filing separately]}, {value: head_of_household, say: [head of household]}]
      dependents: {range: [2, 5]}
      deductions: {range: [400, 14000], step: 50}
    requests:
      - "How much federal income tax is due on ${income} when filing as {filing_status}?"
      - "I work as a {~job_title} and earn ${income} a year. Estimate my income tax as {filing_status}[ with {dependents} dependents]."
      - "Our status is {filing_status}, and gross pay was ${income}. What is the tax after itemizing {deductions} dollars?"
      - "Please estimate this year's federal income tax{...}."
      - "With {dependents} children to claim, what would my income tax be{...}?"
      - "I have been offered a salary of ${income}. How much of it goes to federal tax{...}?"
      - "Filing as {filing_status}, what should I expect to owe on annual earnings of {income} dollars?"
      - "income tax {income}, {filing_status}"
      - "ballpark my federal tax bill{...}"
      - "made {income} last year, filing as {filing_status}, what's the damage"
      - "fed tax est: {filing_status}, gross {income}[, itemized {deductions}]"
      - "dreading April, what's the IRS's cut of my pay{...}"
    clauses:
      income: ["on earnings of ${income}"]
      filing_status: ["filing as {filing_status}"]
      dependents: ["claiming {dependents} dependents"]
      deductions: ["itemizing {deductions} dollars"]
    vague: ["how much income tax on ${income}"]
    ask: {income: ["What is your yearly income?"], filing_status: ["What is your filing status?"]}
    near_misses: ["Which states have no income tax?", "Find a tax preparer within 10 miles of {~city}.", "Amend my 2024 return.", "Download my W-2 from {~company_name}."]
    result: {tax: 11240, marginal_percent: 22}
    answers: ["Expect about ${tax}, with a marginal rate of {marginal_percent}%."]
    errors: ["This year's brackets are not loaded."]
  - tool:
      name: tax.capital_gains
      description: Calculate the tax owed on the profit from selling an investment or property.
      parameters:
        type: object
        required: [bought_for, sold_for, months_held]
        properties:
          bought_for: {type: number, description: Original cost of the asset in dollars.}
          sold_for: {type: number, description: Proceeds of the sale in dollars.}
          months_held: {type: integer, description: "Length of ownership, counted in months."}
          main_home: {type: boolean, description: Whether the asset was the seller's primary residence.}
    values:
      bought_for: {range: [20000, 150000], step: 500}
      sold_for: {range: [155000, 620000], step: 1000}
      months_held: [{value: 4, say: [4 months]}, {value: 6, say: [half a year, six months]}, {value: 9, say: [9 months]}, {value: 11, say: [11 months]}, {value: 12, say: [one year]}, {value: 14, say: [14 months]}, {value: 18, say: [a year and a half, 18 months]}, {value: 24, say: [two years]}, {value: 31, say: [31 months]}, {value: 36, say: [3 years]}, {value: 60, say: [five years]}, {value: 120, say: [a decade, 10 years]}]
    requests:
      - "I bought shares for ${bought_for} and sold them {months_held} later for ${sold_for}. What tax do I owe on the gain?"
      - "We sold the house we live in{main_home=true} for ${sold_for} after {months_held}. It cost us ${bought_for}; is any tax due?"
      - "Calculate the capital gains tax on a sale{...}."
      - "After owning a painting for {months_held}, I have an offer of ${sold_for}. I paid ${bought_for}. How much would the tax be?"
      - "My rental flat in {~city}, which was never my home{main_home=false}, has sold. What is the tax on the profit{...}?"
      - "What is the capital gains liability on proceeds of ${sold_for}, a basis of ${bought_for} and a holding period of {months_held}?"
      - "Could you tell me how my gain will be taxed{...}?"
      - "cgt: in {bought_for}, out {sold_for}, held {months_held}"
      - "cashed out for {sold_for}, what's the gains tax{...}"
      - "turned {bought_for} into {sold_for} in {months_held}!! how much does the taxman want"
      - "sold {sold_for} bought {bought_for} owned {months_held}[, primary residence{main_home=true}], tax?"
      - "tax hit for selling after {months_held}{...}"
    clauses:
      bought_for: ["with an original cost of ${bought_for}"]
      sold_for: ["at a sale price of ${sold_for}"]
      months_held: ["after holding it for {months_held}"]
      main_home: ["given that it was my main home{main_home=true}"]
    vague: ["I sold stock for ${sold_for}, what's the tax"]
    ask: {bought_for: ["What did you pay for it?"], sold_for: ["What did it sell for?"], months_held: ["How long did you own it?"]}
    near_misses: ["What is the wash-sale rule?", "Sell 40 shares of {~stock_ticker}.", "How much inheritance tax is due on $900,000?", "What is my house in {~city} worth?"]
    result: {tax_due: 18450}
    answers: ["The tax on that gain is about ${tax_due}."]
    errors: ["The holding period must be positive."]
  - tool:
      name: revenue.refund_status
      description: Tells a taxpayer where the refund for a filed return currently stands.
      parameters:
        type: object
        required: [submission_id, tax_year]
        properties:
          submission_id: {type: string, description: "Reference on the filing receipt, such as EF-20481937."}
          tax_year: {type: integer, description: Year that the return covers.}
    values:
      submission_id: {regex: "EF-[0-9]{8}"}
      tax_year: {range: [2018, 2026]}
    requests:
      - "Where is my {tax_year} tax refund? The submission ID is {submission_id}."
      - "I filed return {submission_id} {~days} days ago, for tax year {tax_year}. Has the refund been approved?"
      - "Please check the progress of my tax refund{...}."
      - "When will the refund on my {tax_year} return, reference \"{submission_id}\", be paid?"
      - "My receipt reads {submission_id}. Could you see whether the money for {tax_year} is on its way?"
      - "I am expecting ${~money_amount} back from the tax office. Has it been sent{...}?"
      - "Track the refund for submission {submission_id}, which covers {tax_year}."
      - "refund status {submission_id} {tax_year}"
      - "still no tax refund, what's going on{...}"
      - "{tax_year} refund eta? ref {submission_id}"
      - "any news on my {tax_year} tax rebate{...}"
      - "everyone else got their {tax_year} tax money back already, mine's {submission_id}"
    clauses:
      submission_id: ["under reference {submission_id}"]
      tax_year: ["for tax year {tax_year}"]
    vague: ["where's my {tax_year} tax refund"]
    ask: {submission_id: ["What is the submission ID?"], tax_year: ["Which tax year?"]}
    near_misses: ["Change the bank account for my refund to {~account_number}.", "Why do tax refunds get delayed?", "Send me a copy of my 2022 return.", "Appeal the $340 penalty on my account."]
    result: {stage: approved, expected: "{~iso_date}"}
    answers: ["Your {tax_year} refund is {stage} and expected on {expected}."]
    errors: ["No return matches that reference."]
  - tool:
      name: revenue.request_instalments
      description: Apply to pay an outstanding tax balance in monthly instalments.
      parameters:
        type: object
        required: [balance, months]
        properties:
          balance: {type: number, description: Unpaid tax in dollars.}
          months: {type: integer, description: Number of monthly payments.}
          debit:
            type: object
            description: Direct debit details for automatic collection.
            properties:
              account: {type: string, description: Bank account to collect from.}
              day: {type: integer, description: "Day of the month, from 1 to 28."}
    values:
      balance: {range: [800, 42000], step: 20}
      months: {range: [3, 72], step: 3}
      debit.account: account_number
      debit.day: [{value: 1, say: [1st, first]}, {value: 2, say: [2nd]}, {value: 3, say: [3rd]}, {value: 5, say: [5th]}, {value: 7, say: [7th]}, {value: 10, say: [10th, tenth]}, {value: 12, say: [12th]}, {value: 15, say: [15th]}, {value: 20, say: [20th]}, {value: 22, say: [22nd]}, {value: 25, say: [25th]}, {value: 28, say: [28th]}]
    requests:
      - "I owe ${balance} in tax and cannot pay it at once. Please apply for a plan over {months} months."
      - "Set up {months} monthly instalments for my tax debt of ${balance}[, debiting account {debit.account} on the {debit.day}]."
      - "May I spread my tax bill{...}?"
      - "The notice I received in {~month} shows ${balance} of unpaid tax. I would like to clear it in {months} payments."
      - "Collect from account {debit.account} on the {debit.day} of each month, so that my ${balance} of back taxes is paid off in {months} months."
      - "Submit an instalment agreement to the tax office{...}."
      - "Could you ask the revenue service to give me {months} months to pay ${balance}?"
      - "tax payment plan {balance} over {months} mo"
      - "no way I can hand over {balance} in tax right now, get me on a plan{...}"
      - "chop my {balance} tax bill into {months} bits"
      - "back taxes, want to pay monthly{...}"
      - "{months} instalments pls, tax owed is {balance}[, acct {debit.account}]"
    clauses:
      balance: ["for a balance of ${balance}"]
      months: ["across {months} months"]
      debit: ["debiting account {debit.account} on the {debit.day}", "collected from account {debit.account}"]
    vague: ["I need a payment plan for ${balance} of tax"]
    ask: {balance: ["How much tax is outstanding?"], months: ["Over how many months?"]}
    near_misses: ["Can tax debt be discharged in bankruptcy?", "Remove the tax lien from {~street_address}.", "Give me 6 more months to file my return.", "How much is left on my existing tax plan?"]
    result: {agreement_id: "{~opaque_id}"}
    answers: ["Your {months}-month plan is filed as {agreement_id}."]
    errors: ["An agreement is already in force."]
  - tool:
      name: claimMileageDeduction
      description: Adds deductible driving to the user's draft tax return at the standard rate.
      parameters:
        type: object
        required: [miles, purpose]
        properties:
          miles: {type: integer, description: Distance driven in miles.}
          purpose: {type: string, enum: [business, medical, charity], description: Reason that the driving is deductible.}
          vehicle: {type: string, description: Model of the car used.}
          tolls: {type: number, description: "Tolls and parking paid, in dollars."}
    values:
      miles: {range: [30, 9000], step: 5}
      purpose: [{value: business, say: [business, client visits, my freelance work]}, {value: medical, say: [medical care, hospital appointments]}, {value: charity, say: [charity, volunteer work]}]
      vehicle: car_model
      tolls: {range: [6, 380]}
    requests:
      - "Add {miles} miles driven for {purpose} to my tax return."
      - "I used the {vehicle} for {purpose} and covered {miles} miles. Please claim the deduction."
      - "Could you enter a mileage deduction{...}?"
      - "My trips to {~city} for {purpose} came to {miles} miles[, plus ${tolls} in tolls]. Can you deduct them?"
      - "Claim the standard rate on {miles} miles, all of which were for {purpose}."
      - "I forgot the driving that I did for {purpose}. Please put it on my return{...}."
      - "Along with ${tolls} for parking, deduct the {miles} miles that I drove for {purpose}."
      - "deduct {miles} mi, {purpose}[, {vehicle}]"
      - "write off my driving{...}"
      - "logbook says {miles} miles for {purpose}, stick that on my taxes"
      - "mileage claim for the return{...}"
      - "all that driving for {purpose} should count on my taxes, it's {miles} miles"
    clauses:
      miles: ["totalling {miles} miles"]
      purpose: ["for {purpose}"]
      vehicle: ["in the {vehicle}"]
      tolls: ["with ${tolls} of tolls"]
    vague: ["deduct {miles} miles on my return"]
    ask: {miles: ["How many miles?"], purpose: ["Was it for business, medical care or charity?"]}
    near_misses: ["Is commuting ever deductible?", "Deduct my 120 square foot home office.", "How far is it from here to {~city}?", "Pay the road tax on {~license_plate}."]
    result: {deduction: 612}
    answers: ["I added {miles} miles, worth ${deduction}."]
    errors: ["The return has already been filed."]
  - tool:
      name: pension.final_salary_benefit
      description: Computes the yearly pension that a defined-benefit workplace scheme will pay a member.
      parameters:
        type: object
        required: [final_salary, service_years]
        properties:
          final_salary: {type: integer, description: Annual pensionable pay on leaving.}
          service_years: {type: number, description: Years of membership in the scheme.}
          accrual_divisor: {type: integer, default: 60, description: "Denominator of the accrual rate; 80 means 1/80."}
    values:
      final_salary: {range: [26000, 130000], step: 500}
      service_years: {range: [5, 42], step: 0.5}
      accrual_divisor: [{value: 40, say: [1/40]}, {value: 43, say: [1/43]}, {value: 45, say: [1/45]}, {value: 49, say: [1/49]}, {value: 50, say: [1/50, one fiftieth]}, {value: 54, say: [1/54]}, {value: 57, say: [1/57]}, {value: 60, say: [1/60, one sixtieth]}, {value: 70, say: [1/70]}, {value: 75, say: [1/75]}, {value: 80, say: [1/80, one eightieth]}, {value: 100, say: [1/100]}]
    requests:
      - "I taught for {service_years} years and finished on £{final_salary}. What will my defined-benefit pension be?"
      - "The scheme accrues {accrual_divisor} of pay a year. What does a salary of £{final_salary} give after {service_years} years?"
      - "Work out my final-salary pension{...}."
      - "My father is leaving {~company_name} after {service_years} years in its defined-benefit plan. His pay is £{final_salary}; what will he draw annually?"
      - "How large is the guaranteed workplace pension{...}?"
      - "Given pensionable pay of £{final_salary} and {service_years} years of service[ at {accrual_divisor} accrual], calculate the yearly benefit."
      - "If I stay until I have {service_years} years of membership, what will the DB scheme pay{...}?"
      - "DB pension {final_salary} salary {service_years} yrs[ {accrual_divisor}]"
      - "what's my old final salary scheme worth per year{...}"
      - "{service_years} years in the fire service scheme, last wage {final_salary}, pension?"
      - "retiring on {final_salary} with {service_years} years' service, what does the company scheme owe me each year"
      - "defined benefit estimate{...}"
    clauses:
      final_salary: ["on leaving pay of £{final_salary}"]
      service_years: ["after {service_years} years of service"]
      accrual_divisor: ["accruing at {accrual_divisor}"]
    vague: ["what's my final-salary pension after {service_years} years"]
    ask: {final_salary: ["What is the final salary?"], service_years: ["How many years of service?"]}
    near_misses: ["What happens to my pension if {~company_name} goes bust?", "Trace a pension I lost in 1998.", "Who are my scheme's trustees?", "How are pensions split in a divorce after 20 years?"]
    result: {yearly_pension: 21300}
    answers: ["The scheme would pay £{yearly_pension} a year."]
    errors: ["Service exceeds the scheme's maximum."]
  - tool:
      name: pension.state_forecast
      description: Forecast the weekly state pension from a person's birth year and contribution record.
      parameters:
        type: object
        required: [birth_year, qualifying_years]
        properties:
          birth_year: {type: integer, description: Four-digit year of birth.}
          qualifying_years: {type: integer, description: Full years of national insurance contributions.}
          defer_years: {type: integer, description: Years by which the claim is postponed.}
    values:
      birth_year: {range: [1955, 1985]}
      qualifying_years: {range: [10, 40]}
      defer_years: {range: [2, 7]}
    requests:
      - "I was born in {birth_year} and have {qualifying_years} qualifying years. What state pension will I receive?"
      - "With {qualifying_years} years of contributions, how much will the government pay each week to someone born in {birth_year}?"
      - "Please give me a state pension forecast{...}."
      - "My wife, born in {birth_year}, plans to delay her state pension by {defer_years} years. She has paid in for {qualifying_years}. What will she get?"
      - "I lived in {~country} for a while, so my national insurance record shows only {qualifying_years} years. Forecast my pension{...}."
      - "Will a birth year of {birth_year} and {qualifying_years} years of national insurance earn the full state pension?"
      - "What can I expect from the state in retirement{...}?"
      - "state pension b. {birth_year}, {qualifying_years} NI yrs[, defer {defer_years}]"
      - "how much old age pension do I get{...}"
      - "{birth_year} baby here, {qualifying_years} years of stamps, what's my weekly pension"
      - "paid NI for {qualifying_years} years, born {birth_year}. hope the pension's worth it?"
      - "state pension if I put it off {defer_years} years{...}"
    clauses:
      birth_year: ["with a birth year of {birth_year}"]
      qualifying_years: ["on {qualifying_years} qualifying years"]
      defer_years: ["deferring for {defer_years} years"]
    vague: ["I was born in {birth_year}, how much state pension will I get"]
    ask: {birth_year: ["In which year were you born?"], qualifying_years: ["How many qualifying years do you have?"]}
    near_misses: ["Buy 3 missing national insurance years.", "What is the triple lock?", "Have my state pension paid to a bank in {~country}.", "Order a senior bus pass."]
    result: {weekly: 203.85}
    answers: ["The forecast is £{weekly} a week."]
    errors: ["The forecast service is closed for maintenance."]
  - tool:
      name: quote_lifetime_annuity
      description: Get the guaranteed income for life that a pension pot would buy today.
      parameters:
        type: object
        required: [pot, age]
        properties:
          pot: {type: integer, description: "Savings used for the purchase, in whole pounds."}
          age: {type: integer, description: Age of the buyer.}
          spouse_age: {type: integer, description: "Partner's age, for a joint-life annuity."}
          inflation_linked: {type: boolean, description: Income rises with prices when true.}
          conditions: {type: array, items: {type: string}, description: Health conditions that may improve the rate.}
    values:
      pot: {range: [30000, 800000], step: 5000, values: [{value: 500000, say: [500k]}, {value: 1100000, say: [1.1 million]}]}
      age: {range: [55, 84]}
      spouse_age: {range: [50, 85]}
      conditions: [diabetes, asthma, angina, high blood pressure, COPD, kidney disease, high cholesterol, arthritis, atrial fibrillation, epilepsy, heart failure, sleep apnea]
    requests:
      - "What annuity would £{pot} buy me at the age of {age}?"
      - "I am {age} and my husband is {spouse_age}. Quote a joint annuity for my pot of £{pot}."
      - "Please obtain a lifetime annuity quote{...}."
      - "My mother is {age} and has {conditions}. What income for life could she get for £{pot}?"
      - "After 30 years of work, I have saved £{pot}. What guaranteed[, inflation-linked{inflation_linked=true}] income can I buy at {age}?"
      - "How much does a level annuity{inflation_linked=false} pay{...}?"
      - "Price an annuity for a client aged {age} with a fund of £{pot}."
      - "annuity {pot} age {age}"
      - "don't trust the markets, what's a lifelong income look like{...}"
      - "just turned {age}, sitting on {pot}, annuity rates?"
      - "swap my {pot} pot for a cheque for life, how much would I get{...}"
      - "{age} y/o, {pot} to annuitise[, has {conditions}], quote pls"
    clauses:
      pot: ["for a pot of £{pot}"]
      age: ["at age {age}"]
      spouse_age: ["also covering a partner aged {spouse_age}"]
      inflation_linked: ["rising with inflation{inflation_linked=true}", "with flat payments{inflation_linked=false}"]
      conditions: ["allowing for {conditions}"]
    vague: ["what annuity can I get for £{pot}"]
    ask: {pot: ["How large is the pot?"], age: ["How old is the buyer?"]}
    near_misses: ["Cancel the annuity I bought 12 days ago.", "Is drawdown riskier than an annuity?", "Withdraw £5000 from my pension.", "Find retirement homes near {~city}."]
    result: {yearly_income: 9840}
    answers: ["£{pot} buys about £{yearly_income} a year for life."]
    errors: ["No insurer returned a quote."]
  - tool:
      name: set_retirement_contribution
      description: Changes the share of each paycheck that goes into the employee's retirement plan.
      parameters:
        type: object
        required: [percent]
        properties:
          percent: {type: number, description: "Percentage of pay, e.g. 6 for 6%."}
          tax_treatment: {type: string, enum: [pre_tax, roth], description: Whether contributions are taxed later or now.}
          start_date: {type: string, description: "First day of the new rate, in ISO format."}
    values:
      percent: {range: [2, 22], step: 0.5}
      tax_treatment: [{value: pre_tax, say: [pre-tax, traditional]}, {value: roth, say: [Roth]}]
      start_date: iso_date
    requests:
      - "Set my 401k contribution to {percent}% of my pay."
      - "I currently save 1% for retirement. Please raise that to {percent}%[ from {start_date}]."
      - "Beginning on {start_date}, put {percent} percent of each paycheck into my {tax_treatment} plan."
      - "Could you change my retirement deferral{...}?"
      - "My adviser, {~person_name}, recommends {percent}% in {tax_treatment} contributions. Make that my election."
      - "Money is tight at the moment. Can you lower my pension deduction to {percent}%?"
      - "I would like to update what I pay into the workplace plan{...}."
      - "401k to {percent}%[ {tax_treatment}]"
      - "bump my retirement savings rate{...}"
      - "got a raise so let's do {percent} percent into the pension"
      - "new deferral rate {percent}%{...}"
      - "future me deserves {percent}% of my salary, sort out the retirement plan"
    clauses:
      percent: ["to {percent}% of pay"]
      tax_treatment: ["as {tax_treatment} contributions"]
      start_date: ["effective {start_date}"]
    vague: ["change my 401k contribution from {start_date}"]
    ask: {percent: ["What percentage of your pay?"]}
    near_misses: ["Borrow $10,000 from my 401k.", "What is the contribution limit for people over 50?", "Put 30% of my retirement balance in bond funds.", "Make {~person_name} my plan's beneficiary."]
    result: {status: saved}
    answers: ["You will contribute {percent}% of your pay."]
    errors: ["Elections are locked during payroll processing."]
  - tool:
      name: pension.consolidate
      description: Starts the transfer of a retirement account from one provider to another.
      parameters:
        type: object
        required: [old_provider, new_provider]
        properties:
          old_provider: {type: string, description: Firm that holds the savings now.}
          new_provider: {type: string, description: Firm that will receive the savings.}
          policy_number: {type: string, description: Policy number at the old provider.}
          amount: {type: integer, description: Sum to transfer. Omit to move everything.}
    values:
      old_provider: [Aviva, Prudential, Scottish Widows, Empower, Aegon, Nest, Voya, Principal, Zurich, Royal London, Transamerica, Phoenix Life]
      new_provider: [Vanguard, Fidelity, Schwab, AJ Bell, PensionBee, Standard Life, TIAA, Betterment, Hargreaves Lansdown, Merrill, Penfold, Wealthfront]
      policy_number: {regex: "P[A-Z][0-9]{7}"}
      amount: {range: [2000, 95000], step: 1000}
    requests:
      - "Transfer my pension from {old_provider} to {new_provider}."
      - "I have opened an account with {new_provider}. Please bring over the retirement savings that I hold at {old_provider}[ under policy {policy_number}]."
      - "{old_provider} charges 1.5% a year, which is too much. Can you move my pension to {new_provider}?"
      - "Roll {amount} of my {old_provider} retirement balance into {new_provider}."
      - "I would like to begin a pension transfer{...}."
      - "Pension policy \"{policy_number}\" is with {old_provider}, but I want {new_provider} to manage it. Start the paperwork."
      - "Since leaving {~company_name}, I have had a stray retirement account. Could you move it{...}?"
      - "rollover {old_provider} > {new_provider}"
      - "get my pension out of {old_provider}{...}"
      - "{new_provider} should have my pension, not {old_provider}"
      - "move the old 401k{...}"
      - "pension switch: to {new_provider}, from {old_provider}[, just {amount} of it]"
    clauses:
      old_provider: ["away from {old_provider}"]
      new_provider: ["over to {new_provider}"]
      policy_number: ["quoting policy {policy_number}"]
      amount: ["moving only {amount}"]
    vague: ["move my pension to {new_provider}"]
    ask: {old_provider: ["Who holds it now?"], new_provider: ["Where should it go?"]}
    near_misses: ["Which pension provider has the lowest fees?", "What is the balance of my 2 pensions?", "Update my address on the pension to {~street_address}.", "How do I recognize a pension scam?"]
    result: {case_id: "{~opaque_id}"}
    answers: ["The transfer to {new_provider} has begun as case {case_id}."]
    errors: ["The old provider requires a signed form."]
