phrasebooks:
  - tool:
      name: freight.quote
      description: "Price a pallet shipment between two cities."
      parameters:
        type: object
        required: [origin, destination, pallets, total_kg]
        properties:
          origin: {type: string, description: "Pickup city."}
          destination: {type: string, description: "Delivery city."}
          pallets: {type: integer, description: "Number of pallets."}
          total_kg: {type: number, description: "Total weight in kilograms."}
          mode: {type: string, enum: ["road", "rail", "sea", "air"], description: "Means of transport."}
    values:
      origin: city
      destination: city
      pallets: {range: [2, 26]}
      total_kg: {range: [150, 9000], step: 10}
      mode: [{value: "road", say: ["road", "truck"]}, {value: "rail", say: ["rail", "train"]}, {value: "sea", say: ["sea", "ship"]}, {value: "air", say: ["air", "plane"]}]
    requests:
      - "(freight|shipping) (quote|rate){...}"
      - "{origin} to {destination}, {pallets} pallets, {total_kg} kg, price?"
      - "A customer in {destination} has ordered {pallets} pallets, {total_kg} kg altogether. What would it cost to send them from {origin}?"
      - "how much to (move|haul) {pallets} pallets{...}"
      - "We have {total_kg} kg on {pallets} pallets waiting in {origin}. Please price delivery to {destination} by {mode}."
      - "{total_kg} kg of cargo, what's the rate{...}"
      - "price a load into {destination} out of {origin}{...}"
      - "Our usual carrier has put its rates up, so get me another quote{...}."
      - "one pallet{pallets=1}, {total_kg} kilos, cost to ship{...}"
      - "What do hauliers charge from {origin}{...}?"
      - "RFQ {mode} dest {destination} orig {origin} {total_kg} kg {pallets} plts"
      - "Before I confirm the sale, I need the freight cost to {destination}{...}."
      - "(estimate|cost up) the transport{...}"
    clauses:
      origin: ["from {origin}", "leaving {origin}"]
      destination: ["to {destination}", "bound for {destination}"]
      pallets: ["for {pallets} pallets"]
      total_kg: ["weighing {total_kg} kg in all"]
      mode: ["by {mode}"]
    vague: ["freight quote to {destination}", "how much to ship {pallets} pallets from {origin}"]
    ask:
      origin: ["Where is it collected?"]
      destination: ["Where is it going?"]
      pallets: ["How many pallets?"]
      total_kg: ["What's the total weight?"]
    near_misses: ["hire a forklift for {~weekday}", "find warehouse space in {~city}", "is the port on strike"]
    result: {quote_id: FQ-58213, price: "{~money_amount}"}
    answers: ["Quote {quote_id} comes to {price}.", "It's {price} from {origin} to {destination}."]
    errors: ["No carrier serves that lane."]

  - tool:
      name: freight.bookPickup
      description: "Accept a freight quote and arrange collection."
      parameters:
        type: object
        required: [quote_id, date]
        properties:
          quote_id: {type: string, description: "Quote reference."}
          date: {type: string, description: "Collection date.", format: date}
          dock: {type: integer, description: "Loading dock number."}
          liftgate: {type: boolean, description: "The truck needs a tail lift."}
    values:
      quote_id: {regex: "(FQ-[0-9]{5}|Q[0-9]{6})"}
      date: iso_date
      dock: {range: [1, 24]}
    requests:
      - "(book|schedule|arrange) the (pickup|collection){...}"
      - "accept {quote_id}{...}"
      - "We are happy with quote {quote_id}. Please have the goods collected on {date}."
      - "{quote_id} pickup {date}[ dock {dock}]"
      - "The pallets will be wrapped by {date}, so send the truck that day against {quote_id}."
      - "go ahead with the freight{...}"
      - "We have no forklift, so the driver needs a tail lift{liftgate=true}. Confirm {quote_id} for {date}."
      - "{date} works, lock in the carrier{...}"
      - "Can a truck come to dock {dock}{...}?"
      - "turn {quote_id} into a booking{...}"
      - "My manager has signed off {quote_id}, and the load can leave on {date} from dock {dock}."
      - "get the haulier in{...}"
      - "dispatch a lorry for {quote_id}, collecting {date}"
    clauses:
      quote_id: ["under quote {quote_id}"]
      date: ["on {date}"]
      dock: ["at dock {dock}"]
      liftgate: ["with a liftgate{liftgate=true}", "with no tail lift{liftgate=false}"]
    vague: ["book quote {quote_id}", "arrange a freight pickup on {date}"]
    ask:
      quote_id: ["What's the quote reference?"]
      date: ["Which day?"]
    near_misses: ["cancel the truck for {~weekday}", "give me the driver's phone number", "dispute a freight invoice"]
    result: {consignment: "{~tracking_number}"}
    answers: ["Collection is booked for {date}, consignment {consignment}.", "Booked. Your number is {consignment}."]
    errors: ["The quote has expired."]
    after:
      - tool: freight.quote
        feeds: {quote_id: quote_id}
        requests:
          - "quote {first.pallets} pallets, {first.total_kg} kg, {first.origin} to {first.destination}, and book it for {date}"
          - "We must send {first.total_kg} kg on {first.pallets} pallets to {first.destination} from {first.origin}. Get a price, then arrange collection on {date}."

  - tool:
      name: chargeable_parcel_weight
      description: "Billable weight of a parcel, from its size and actual weight."
      parameters:
        type: object
        required: [dimensions_cm, actual_kg]
        properties:
          dimensions_cm: {type: object, required: [length, width, height], properties: {length: {type: number, description: "Length."}, width: {type: number, description: "Width."}, height: {type: number, description: "Height."}}, description: "Outer size of the box."}
          actual_kg: {type: number, description: "Weight on the scale."}
          divisor: {type: integer, description: "Carrier's volumetric divisor.", default: 5000}
    values:
      dimensions_cm.length: {range: [30, 120]}
      dimensions_cm.width: {range: [15, 60], step: 0.5}
      dimensions_cm.height: {range: [5, 70]}
      actual_kg: {range: [0.4, 30], step: 0.1}
      divisor: {values: [3000, 3500, 4000, 4500, 5000, 6000, 7000, 8000]}
    requests:
      - "(billable|chargeable) weight of a box{...}"
      - "My parcel weighs {actual_kg} kg but is {dimensions_cm.length} cm long, {dimensions_cm.width} wide and {dimensions_cm.height} high. What weight will I be billed for?"
      - "{dimensions_cm.length} x {dimensions_cm.width} x {dimensions_cm.height} cm, {actual_kg} kg, dim weight[ divisor {divisor}]"
      - "will the courier charge by size or weight for a carton{...}"
      - "The carrier divides by {divisor}. Work out the chargeable kilos for a package{...}."
      - "{actual_kg} kg on the scale, volumetric comparison{...}"
      - "A lampshade ships in a box {dimensions_cm.height} cm tall, with a base {dimensions_cm.length} long and {dimensions_cm.width} wide. It is only {actual_kg} kg, so what counts for postage?"
      - "(check|calculate) dimensional weight for a parcel{...}"
      - "H {dimensions_cm.height} W {dimensions_cm.width} L {dimensions_cm.length} cm actual {actual_kg} kg billed?"
      - "I think we were overcharged. What should the rated weight be for a case{...}?"
      - "how heavy does a {actual_kg} kg package count as{...}"
      - "Given a width of {dimensions_cm.width} cm, a length of {dimensions_cm.length} and a height of {dimensions_cm.height}, find the billing weight of a {actual_kg} kg crate."
      - "bulky box, what kilos do I pay for on a parcel{...}"
    clauses:
      dimensions_cm: ["measuring {dimensions_cm.length} x {dimensions_cm.width} x {dimensions_cm.height} cm"]
      actual_kg: ["weighing {actual_kg} kg"]
      divisor: ["with a divisor of {divisor}"]
    vague: ["billable weight of a {actual_kg} kg box", "dim weight for {dimensions_cm.length} x {dimensions_cm.width} x {dimensions_cm.height} cm"]
    ask:
      dimensions_cm: ["What are the box's dimensions?"]
      actual_kg: ["What does it weigh?"]
    near_misses: ["print a shipping label", "order more cardboard boxes", "where's the nearest parcel locker"]
    result: {chargeable_kg: 14.5}
    answers: ["You'll be billed for {chargeable_kg} kg.", "The chargeable weight is {chargeable_kg} kg."]
    errors: ["The parcel is oversize."]

  - tool:
      name: traceContainer
      description: "Locate a shipping container."
      parameters:
        type: object
        required: [containerNumber, line]
        properties:
          containerNumber: {type: string, description: "Container number."}
          line: {type: string, enum: ["maersk", "msc", "cma_cgm", "hapag_lloyd", "cosco", "evergreen"], description: "Shipping line."}
          fullHistory: {type: boolean, description: "List every movement."}
    values:
      containerNumber: {regex: "(MSKU|TGHU|CMAU|HLXU|OOLU|TCNU)[0-9]{7}"}
      line: [{value: "maersk", say: ["Maersk"]}, {value: "msc", say: ["MSC"]}, {value: "cma_cgm", say: ["CMA CGM", "CMA"]}, {value: "hapag_lloyd", say: ["Hapag-Lloyd", "Hapag"]}, {value: "cosco", say: ["COSCO"]}, {value: "evergreen", say: ["Evergreen"]}]
    requests:
      - "(track|trace|locate) container {containerNumber}{...}"
      - "{line} {containerNumber}"
      - "Our stock is in {containerNumber}, sailing with {line}. When will it reach port?"
      - "where's my container{...}"
      - "The customer keeps asking about {containerNumber}. Please check its position with {line}."
      - "ETA on the {line} box{...}"
      - "has {containerNumber} been unloaded yet? carrier is {line}"
      - "For the audit, I need every port call{fullHistory=true} that {containerNumber} made with {line}."
      - "ocean shipment status{...}"
      - "{containerNumber} still at sea{...}?"
      - "Everything we own is on a {line} ship in container {containerNumber}, and I would love an update."
      - "ask {line} where {containerNumber} got to"
      - "Any news of our sea freight{...}?"
    clauses:
      containerNumber: ["for {containerNumber}"]
      line: ["with {line}"]
      fullHistory: ["showing every movement{fullHistory=true}", "latest event only{fullHistory=false}"]
    vague: ["track {containerNumber}", "where's my {line} container"]
    ask:
      containerNumber: ["What's the container number?"]
      line: ["Which shipping line?"]
    near_misses: ["reroute my container to {~city}", "pay the demurrage charges", "buy a used shipping container"]
    result: {location: "{~city}", eta: "{~iso_date}"}
    answers: ["{containerNumber} was last at {location} and is due {eta}.", "It should arrive on {eta}."]
    errors: ["The line has no record of that container."]

  - tool:
      name: stock_reorder_point
      description: "Stock level at which to reorder an item."
      parameters:
        type: object
        required: [daily_demand, lead_days, safety_stock]
        properties:
          daily_demand: {type: number, description: "Units used per day."}
          lead_days: {type: number, description: "Days from order to delivery."}
          safety_stock: {type: integer, description: "Units kept as a buffer."}
    values:
      daily_demand: {range: [4, 320], step: 0.5}
      lead_days: {range: [2, 60]}
      safety_stock: {range: [10, 900], step: 10}
    requests:
      - "(reorder point|ROP){...}"
      - "We sell {daily_demand} units a day, and the supplier takes {lead_days} days. At what level should we reorder if we keep {safety_stock} spare?"
      - "lead {lead_days} d, buffer {safety_stock}, demand {daily_demand}/day, reorder at?"
      - "how low can stock get before I order{...}"
      - "I never want fewer than {safety_stock} on the shelf. Deliveries need {lead_days} days and daily usage is {daily_demand}, so when do I buy more?"
      - "{lead_days} days to restock, what's the trigger level{...}"
      - "(calculate|find) the replenishment threshold{...}"
      - "A clinic goes through {daily_demand} packs daily and holds a buffer of {safety_stock}. Find its reorder point for a {lead_days} day wait."
      - "no buffer{safety_stock=0}, {daily_demand} per day, {lead_days} days lead: reorder level"
      - "we keep running out, at what count should we rebuy{...}"
      - "{safety_stock} safety stock, order trigger{...}?"
      - "Our vendor now ships in two weeks{lead_days=14}. Recalculate the reorder level{...}."
      - "minimum on hand before raising a PO{...}"
    clauses:
      daily_demand: ["using {daily_demand} a day"]
      lead_days: ["with a lead time of {lead_days} days"]
      safety_stock: ["keeping {safety_stock} in reserve"]
    vague: ["reorder point at {daily_demand} a day", "when do I reorder with a {lead_days} day lead time"]
    ask:
      daily_demand: ["How many do you use a day?"]
      lead_days: ["What's the lead time?"]
      safety_stock: ["How much safety stock?"]
    near_misses: ["how many {~sku} are in the warehouse", "raise a purchase order", "schedule a stock count"]
    result: {reorder_at: "{~large_count}"}
    answers: ["Reorder at {reorder_at} units.", "Place the order when {reorder_at} are left."]
    errors: ["Demand must be positive."]

  - tool:
      name: landed-cost
      description: "Total cost of imported goods after duty and VAT."
      parameters:
        type: object
        required: [goods_value, shipping, duty_rate, vat_rate]
        properties:
          goods_value: {type: number, description: "Price of the goods."}
          shipping: {type: number, description: "Freight cost."}
          duty_rate: {type: number, description: "Customs duty as a fraction."}
          vat_rate: {type: number, description: "Import VAT as a fraction."}
          broker_fee: {type: number, description: "Customs broker's fee."}
    values:
      goods_value: {range: [400, 48000], step: 50}
      shipping: {range: [35, 2800], step: 5}
      duty_rate: [{value: 0.017, say: ["1.7%", "1.7 percent"]}, {value: 0.02, say: ["2%", "2 percent"]}, {value: 0.025, say: ["2.5%", "2.5 percent"]}, {value: 0.037, say: ["3.7%", "3.7 percent"]}, {value: 0.04, say: ["4%", "4 percent"]}, {value: 0.045, say: ["4.5%", "4.5 percent"]}, {value: 0.06, say: ["6%", "6 percent"]}, {value: 0.065, say: ["6.5%", "6.5 percent"]}, {value: 0.08, say: ["8%", "8 percent"]}, {value: 0.12, say: ["12%", "12 percent"]}, {value: 0.14, say: ["14%", "14 percent"]}]
      vat_rate: [{value: 0.05, say: ["5%", "5 percent"]}, {value: 0.077, say: ["7.7%", "7.7 percent"]}, {value: 0.1, say: ["10%", "10 percent"]}, {value: 0.13, say: ["13%", "13 percent"]}, {value: 0.15, say: ["15%", "15 percent"]}, {value: 0.19, say: ["19%", "19 percent"]}, {value: 0.2, say: ["20%", "20 percent"]}, {value: 0.21, say: ["21%", "21 percent"]}, {value: 0.22, say: ["22%", "22 percent"]}, {value: 0.23, say: ["23%", "23 percent"]}, {value: 0.25, say: ["25%", "25 percent"]}]
      broker_fee: {range: [15, 250], step: 5}
    requests:
      - "(landed|total import) cost{...}"
      - "I am importing {goods_value} worth of tiles, and freight is {shipping}. With {duty_rate} duty and {vat_rate} VAT, what is the total?"
      - "vat {vat_rate} duty {duty_rate} goods {goods_value} freight {shipping}"
      - "what will it really cost after customs{...}"
      - "Customs charges {duty_rate}, and then {vat_rate} VAT goes on top. What do I pay in all for a {goods_value} order that costs {shipping} to ship?"
      - "{goods_value} invoice from {~country}, all-in price{...}?"
      - "duty-free{duty_rate=0} goods, but add up the import total{...}"
      - "The broker takes {broker_fee}, the carrier {shipping} and the supplier {goods_value}. Add VAT at {vat_rate} and a tariff of {duty_rate}."
      - "(add|include) a {duty_rate} tariff and give me the delivered cost{...}"
      - "To set my retail price, I need the full cost of importing{...}."
      - "{shipping} shipping on a {goods_value} purchase, total with border taxes{...}"
      - "Could you tot up an overseas order{...}?"
      - "A retailer pays {shipping} to bring in stock valued at {goods_value}. Find the landed cost when VAT is {vat_rate} and duty {duty_rate}."
    clauses:
      goods_value: ["on goods worth {goods_value}"]
      shipping: ["with {shipping} for shipping"]
      duty_rate: ["at {duty_rate} duty"]
      vat_rate: ["with VAT of {vat_rate}"]
      broker_fee: ["plus a broker's fee of {broker_fee}"]
    vague: ["landed cost of {goods_value} in goods", "import total at {duty_rate} duty and {vat_rate} VAT"]
    ask:
      goods_value: ["What are the goods worth?"]
      shipping: ["What's the shipping cost?"]
      duty_rate: ["What's the duty rate?"]
      vat_rate: ["What's the VAT rate?"]
    near_misses: ["find the tariff code for {~product_name}", "file my customs declaration", "why is my parcel held at customs"]
    result: {total: 9412.8, taxes: 1870.3}
    answers: ["The landed cost is {total}.", "You pay {total}, of which {taxes} is tax."]
    errors: ["A rate is above 100%."]

  - tool:
      name: quote_term_life
      description: "Quote a term life insurance premium."
      parameters:
        type: object
        required: [age, coverage, term_years]
        properties:
          age: {type: integer, description: "Age of the insured."}
          coverage: {type: integer, description: "Sum insured."}
          term_years: {type: integer, description: "Length of the policy."}
          smoker: {type: boolean, description: "The insured smokes."}
          riders: {type: array, items: {type: string, enum: ["critical_illness", "accidental_death", "premium_waiver"]}, description: "Extras."}
    values:
      age: {range: [21, 65]}
      coverage: {range: [50000, 1500000], step: 25000}
      term_years: [5, 10, 12, 15, 18, 20, 25, 30, 35, 40]
      riders: [{value: "critical_illness", say: ["critical illness"]}, {value: "accidental_death", say: ["accidental death"]}, {value: "premium_waiver", say: ["waiver of premium"]}]
    requests:
      - "(term life|life insurance) quote{...}"
      - "I am {age} and have never smoked{smoker=false}. What would {coverage} of life cover cost for {term_years} years?"
      - "{term_years} year term, {coverage}, age {age}"
      - "how much is life cover at {age}{...}"
      - "Our mortgage has {term_years} years left, and I want {coverage} paid out if I die in that time. I turned {age} in {~month}."
      - "{coverage} death benefit, premium{...}?"
      - "We have just had a baby, so please price a life policy{...}."
      - "smoker{smoker=true}, {age}, what's term life going to run me{...}"
      - "(price|quote) a {term_years} year life policy{...}"
      - "My husband is {age} and would like {riders} added to a {coverage} policy. Quote it over {term_years} years."
      - "monthly cost to insure my life{...}"
      - "life cover {coverage} for a {age} year old{...}"
      - "What premium should I expect on level term{...}?"
    clauses:
      age: ["for someone aged {age}"]
      coverage: ["with {coverage} of cover"]
      term_years: ["running {term_years} years"]
      smoker: ["as a smoker{smoker=true}", "as a non-smoker{smoker=false}"]
      riders: ["including {riders}"]
    vague: ["life insurance quote for a {age} year old", "price {coverage} of life cover"]
    ask:
      age: ["How old is the person?"]
      coverage: ["How much cover?"]
      term_years: ["For how many years?"]
    near_misses: ["change my beneficiary to {~person_name}", "book my insurance medical", "cancel my life policy"]
    result: {monthly_premium: "{~price}"}
    answers: ["It's about {monthly_premium} a month.", "{coverage} of cover costs {monthly_premium} monthly."]
    errors: ["That term is not offered at that age."]

  - tool:
      name: claims.file
      description: "Open an insurance claim."
      parameters:
        type: object
        required: [policy_number, cause, loss_date, amount]
        properties:
          policy_number: {type: string, description: "Policy number."}
          cause: {type: string, enum: ["theft", "fire", "water", "storm", "collision"], description: "What caused the loss."}
          loss_date: {type: string, description: "When it happened.", format: date}
          amount: {type: number, description: "Estimated loss."}
          police_report: {type: string, description: "Police reference."}
    values:
      policy_number: {regex: "(POL-[0-9]{6}|HM[0-9]{7}|AU-[0-9]{4}-[0-9]{2})"}
      cause: [{value: "theft", say: ["theft", "burglary"]}, {value: "fire", say: ["fire"]}, {value: "water", say: ["water damage", "flooding"]}, {value: "storm", say: ["storm damage", "hail"]}, {value: "collision", say: ["collision damage"]}]
      loss_date: iso_date
      amount: {range: [300, 28000], step: 50}
      police_report: {regex: "(PR|CR)-[0-9]{6}"}
    requests:
      - "(file|open|start) a claim{...}"
      - "A pipe burst{cause=water} on {loss_date} and ruined about {amount} worth of flooring. Please claim on {policy_number}."
      - "claim {policy_number} {cause} {loss_date} {amount}"
      - "my bike was stolen{cause=theft}, put in a claim{...}"
      - "I hold policy {policy_number} and need to report {cause} on {loss_date}. The loss is around {amount}."
      - "{amount} lost to {cause}, tell my insurer{...}"
      - "Someone drove into my car{cause=collision} on {loss_date}. The police reference is {police_report}, the garage quotes {amount}, and my policy is {policy_number}."
      - "(report|register) a loss under {policy_number}{...}"
      - "The wind took part of our roof off{cause=storm}, and I want to claim{...}."
      - "{loss_date}, kitchen fire{cause=fire}, need to claim{...}"
      - "Can I claim {amount} from the insurance{...}?"
      - "first notice of loss{...}"
      - "get the claim paperwork going for {cause}{...}"
    clauses:
      policy_number: ["on policy {policy_number}"]
      cause: ["for {cause}"]
      loss_date: ["dated {loss_date}", "with a loss date of {loss_date}"]
      amount: ["estimated at {amount}"]
      police_report: ["citing police report {police_report}"]
    vague: ["I need to claim for {cause}", "open a claim on {policy_number}"]
    ask:
      policy_number: ["What's the policy number?"]
      cause: ["What caused the loss?"]
      loss_date: ["When did it happen?"]
      amount: ["About how much is the loss?"]
    near_misses: ["when is the adjuster coming", "send a tow truck", "withdraw my claim"]
    result: {claim_id: CLM-77140}
    answers: ["Claim {claim_id} is open.", "I filed it on {policy_number} as {claim_id}."]
    errors: ["The policy was not active on that date."]

  - tool:
      name: claims.estimatePayout
      description: "Estimate what an insurer pays on a loss."
      parameters:
        type: object
        required: [loss, deductible, covered_share]
        properties:
          loss: {type: number, description: "Size of the loss."}
          deductible: {type: number, description: "Amount the insured bears first."}
          covered_share: {type: number, description: "Fraction of the rest that the insurer pays.", maximum: 1}
          limit: {type: number, description: "Most the policy pays."}
    values:
      loss: {range: [2600, 45000], step: 50}
      deductible: [100, 200, 250, 350, 500, 750, 1000, 1500, 2000, 2500]
      covered_share: [{value: 0.5, say: ["50%", "50 percent"]}, {value: 0.6, say: ["60%", "60 percent"]}, {value: 0.65, say: ["65%", "65 percent"]}, {value: 0.7, say: ["70%", "70 percent"]}, {value: 0.75, say: ["75%", "75 percent"]}, {value: 0.8, say: ["80%", "80 percent"]}, {value: 0.85, say: ["85%", "85 percent"]}, {value: 0.9, say: ["90%", "90 percent"]}, {value: 0.95, say: ["95%", "95 percent"]}, {value: 1, say: ["100%", "100 percent"]}]
      limit: {range: [5000, 100000], step: 2500}
    requests:
      - "how much will insurance pay{...}"
      - "The repair costs {loss}. My policy pays {covered_share} after a {deductible} deductible, so what do I get back?"
      - "loss {loss} excess {deductible} cover {covered_share}[ cap {limit}]"
      - "(estimate|work out) my payout{...}"
      - "With a ceiling of {limit} and a deductible of {deductible}, what does {covered_share} coverage return on {loss} of damage?"
      - "{loss} vet bill, reimbursement{...}?"
      - "I am not sure a claim is worth making. Show me what the insurer would owe{...}."
      - "I pay the first {deductible}, they pay {covered_share} of the rest, bill is {loss}. Their part?"
      - "expected settlement at {covered_share} cover{...}"
      - "A shop suffers {loss} in damage and is insured for {covered_share} of anything above {deductible}. Calculate the indemnity."
      - "what's left for me once the {deductible} excess comes off{...}"
      - "Check the adjuster's figure{...}."
      - "everything past my {deductible} deductible is fully covered{covered_share=1}, payout on {loss}?"
    clauses:
      loss: ["on a loss of {loss}"]
      deductible: ["with a {deductible} deductible", "after an excess of {deductible}"]
      covered_share: ["when the insurer covers {covered_share}"]
      limit: ["up to a limit of {limit}"]
    vague: ["what will insurance pay on {loss}", "payout with a {deductible} deductible"]
    ask:
      loss: ["How large is the loss?"]
      deductible: ["What's the deductible?"]
      covered_share: ["What share does the insurer cover?"]
    near_misses: ["has my claim been paid", "appeal the rejected claim", "find an approved repairer in {~city}"]
    result: {payout: 5840}
    answers: ["The insurer would pay {payout}.", "Expect about {payout} on a loss of {loss}."]
    errors: ["The loss is below the deductible."]
    after:
      - tool: getPolicyTerms
        feeds: {deductible: deductible}
        requests:
          - "look up the deductible on {first.policyNumber}, then estimate the payout on {loss} at {covered_share} cover"
          - "I have {loss} of damage and {covered_share} coverage. Get my excess from policy {first.policyNumber} and tell me what I'd receive."

  - tool:
      name: getPolicyTerms
      description: "Read the terms of an insurance policy."
      parameters:
        type: object
        required: [policyNumber]
        properties:
          policyNumber: {type: string, description: "Policy number."}
          asOf: {type: string, description: "Show the terms in force on this date.", format: date}
          includeEndorsements: {type: boolean, description: "Include later amendments."}
    values:
      policyNumber: {regex: "(POL-[0-9]{6}|TR[0-9]{7}|BZ-[0-9]{5})"}
      asOf: iso_date
    requests:
      - "(show|get|open) my insurance terms{...}"
      - "what's the (deductible|excess) on {policyNumber}"
      - "I have mislaid the paperwork for {policyNumber}. Could you tell me what it covers?"
      - "{policyNumber} details[ as of {asOf}]"
      - "when does {policyNumber} (expire|run out)?"
      - "The accident happened on {asOf}, so I need the terms that {policyNumber} had that day."
      - "coverage limits{...}"
      - "My landlord wants to know how much cover I carry. The policy is {policyNumber}."
      - "read me the small print{...}"
      - "Is there anything {policyNumber} excludes?"
      - "We amended {policyNumber} twice, and I would like to see it with every endorsement{includeEndorsements=true}."
      - "declarations page {policyNumber}"
      - "remind me what I signed up for on {policyNumber}"
    clauses:
      policyNumber: ["for policy {policyNumber}"]
      asOf: ["as they stood on {asOf}"]
      includeEndorsements: ["with the endorsements{includeEndorsements=true}", "leaving out endorsements{includeEndorsements=false}"]
    vague: ["what's my deductible", "show my policy as of {asOf}"]
    ask:
      policyNumber: ["What's the policy number?"]
    near_misses: ["renew my home insurance", "add {~first_name} as a driver", "update the card for my premiums"]
    result: {deductible: 500, limit: 50000, expires: "{~iso_date}"}
    answers: ["{policyNumber} has a {deductible} deductible and a {limit} limit.", "It runs until {expires}, with a deductible of {deductible}."]
    errors: ["No policy has that number."]
