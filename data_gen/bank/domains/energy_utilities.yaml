phrasebooks:
  - tool:
      name: submit_meter_reading
      description: Sends a customer's own meter reading to the supplier for the next bill.
      parameters:
        type: object
        required: [utility, reading]
        properties:
          utility: {type: string, enum: [electricity, gas, water], description: Which meter was read.}
          reading: {type: integer, description: "Figure on the display, without decimals."}
          read_on: {type: string, format: date, description: Day of the reading. Defaults to today.}
          final: {type: boolean, description: Marks the closing reading before a move.}
    values:
      utility: [{value: electricity, say: [electricity, electric, power]}, {value: gas, say: [gas, natural gas]}, {value: water, say: [water]}]
      reading: {range: [1200, 98000]}
      read_on: iso_date
    requests:
      - "Please submit a reading of {reading} for my {utility} meter."
      - "On {read_on}, the {utility} meter showed {reading}. Could you send that to the supplier?"
      - "I would like to give a meter reading{...}."
      - "My last bill was 80 dollars too high because it was estimated. The actual {utility} reading is {reading}."
      - "We are moving out, so record {reading} as the closing{final=true} {utility} reading."
      - "The display says \"{reading}\". Can you pass it on to the utility{...}?"
      - "Update my {utility} account with the meter figure {reading}[, taken on {read_on}]."
      - "{utility} meter {reading}"
      - "they keep nagging me for a {utility} reading, send one{...}"
      - "crawled under the stairs, {utility} says {reading}, put it in"
      - "meter read to submit{...}"
      - "{reading} on the {utility} dial[, that's the final read{final=true}]"
    clauses:
      utility: ["for the {utility} meter"]
      reading: ["with a figure of {reading}"]
      read_on: ["taken on {read_on}"]
      final: ["as my closing reading{final=true}", "as a regular reading rather than a final one{final=false}"]
    vague: ["Submit my {utility} reading."]
    ask: {utility: ["Is it for electricity, gas or water?"], reading: ["What does the meter show?"]}
    near_misses: ["Book a smart meter installation for {~weekday}.", "How do I read a meter with 5 dials?", "Pay 120 dollars toward my gas bill.", "why is my meter blinking red"]
    result: {status: accepted}
    answers: ["Your reading of {reading} was {status}."]
    errors: ["The reading is lower than the previous one."]

  - tool:
      name: outages.report
      description: Tell the network operator about a new loss of power at an address.
      parameters:
        type: object
        required: [address]
        properties:
          address: {type: string, description: Street address that has lost power.}
          began_at: {type: string, description: "When it went off, as 24-hour HH:MM."}
          neighbours_affected: {type: boolean, description: Whether nearby homes are also without power.}
          hazards: {type: array, items: {type: string}, description: Dangers seen near the lines.}
    values:
      address: street_address
      began_at: iso_time
      hazards: [sparks, smoke, fallen wires, flooding, broken poles, hanging cables, burning smell, fallen branches, exposed wiring, ice on the lines, flames, leaning trees]
    requests:
      - "I want to report a power cut at {address}."
      - "The electricity at {address} went off at {began_at}. Please notify the operator."
      - "Log a new outage{...}."
      - "Our whole street is dark{neighbours_affected=true}. Could you report it for {address}?"
      - "There is no power at {address}, and I noticed {hazards} outside. Please let the utility know."
      - "I have checked all 12 breakers, and we still have no supply. File a fault report{...}."
      - "Please tell the electricity company that {address} is without power[, although the neighbours still have theirs{neighbours_affected=false}]."
      - "report blackout {address}[ since {began_at}]"
      - "lights just died, call it in{...}"
      - "big bang then nothing, {address}, someone should tell the power company"
      - "raise a no-power ticket{...}"
      - "{hazards} by the pole and no electric at {address}, flag it"
    clauses:
      address: ["at {address}"]
      began_at: ["starting at {began_at}"]
      neighbours_affected: ["with the neighbours out too{neighbours_affected=true}", "affecting only our house{neighbours_affected=false}"]
      hazards: ["mentioning {hazards}"]
    vague: ["Report that our power went out at {began_at}."]
    ask: {address: ["Which address has lost power?"]}
    near_misses: ["Report a burst water main on {~street_address}.", "Will frozen food survive 6 hours without power?", "Find an electrician to rewire my kitchen.", "my broadband is down"]
    result: {ticket: "{~ticket_id}"}
    answers: ["The outage at {address} is reported as {ticket}."]
    errors: ["The address is outside our network."]

  - tool:
      name: outages.get_status
      description: Returns known power cuts in a postal area with their estimated restoration times.
      parameters:
        type: object
        required: [postal_code]
        properties:
          postal_code: {type: string, description: Postal code of the area.}
          include_planned: {type: boolean, default: false, description: Also list scheduled maintenance shutdowns.}
    values:
      postal_code: postal_code
    requests:
      - "When will power be restored in {postal_code}?"
      - "Are there any known outages in {postal_code}[, including planned ones{include_planned=true}]?"
      - "Check the status of the power cut{...}."
      - "We have been without electricity for 5 hours and have already reported it. What is the latest estimate for {postal_code}?"
      - "My parents live in {postal_code}. Did the storm knock out their power?"
      - "Could you tell me how the grid repairs are going{...}?"
      - "Please list both current and scheduled{include_planned=true} supply interruptions for \"{postal_code}\"."
      - "outage map {postal_code}"
      - "is the electric back yet{...}"
      - "{postal_code} blackout eta[, unplanned only{include_planned=false}]"
      - "how much longer in the dark{...}?"
      - "no point driving home if {postal_code} still has no power, does it?"
    clauses:
      postal_code: ["in {postal_code}"]
      include_planned: ["with planned shutdowns included{include_planned=true}", "leaving out planned work{include_planned=false}"]
    vague: ["When is the power coming back?"]
    ask: {postal_code: ["What is the postal code?"]}
    near_misses: ["Claim compensation for a 14-hour power cut.", "What caused the 2003 blackout?", "Rent me a generator for the weekend.", "is there a boil water notice in {~city}"]
    result: {homes_affected: "{~large_count}", restored_by: "{~iso_time}"}
    answers: ["{homes_affected} homes are off, and power should be back by {restored_by}."]
    errors: ["The outage feed is unavailable."]

  - tool:
      name: solar.annual_yield
      description: Estimate the electricity that a rooftop solar array generates in a year.
      parameters:
        type: object
        required: [city, capacity_kw]
        properties:
          city: {type: string, description: Where the array is installed.}
          capacity_kw: {type: number, description: Peak rating of the array in kilowatts.}
          roof:
            type: object
            description: How the panels are oriented.
            properties:
              tilt: {type: integer, description: Slope in degrees from the horizontal.}
              facing: {type: string, enum: [N, E, S, W], description: Compass direction that the panels face.}
    values:
      city: city
      capacity_kw: {range: [2, 20], step: 0.2}
      roof.tilt: {range: [10, 55]}
      roof.facing: [{value: "N", say: [north]}, {value: E, say: [east]}, {value: S, say: [south, due south]}, {value: W, say: [west]}]
    requests:
      - "How much electricity would a {capacity_kw} kW solar array produce each year in {city}?"
      - "Our roof in {city} faces {roof.facing} and slopes at {roof.tilt} degrees. What would {capacity_kw} kW of panels generate annually?"
      - "Estimate the yearly output of a PV system{...}."
      - "The installer proposed 14 panels totalling {capacity_kw} kW. How many kilowatt-hours a year is that in {city}?"
      - "I live in {city} and am considering solar. What generation can I expect{...}?"
      - "Please model the annual yield of {capacity_kw} kWp in {city}[, tilted at {roof.tilt}°]."
      - "With panels pointing {roof.facing}, what does a {capacity_kw} kilowatt installation in {city} deliver over a year?"
      - "pv yield {city} {capacity_kw}kWp"
      - "kwh per year off {capacity_kw} kw of solar{...}"
      - "{city} isn't exactly the Sahara, what would {capacity_kw} kW of panels even make"
      - "rooftop solar production{...}"
      - "{capacity_kw} kW array, {city}[, facing {roof.facing}], yearly output?"
    clauses:
      city: ["in {city}"]
      capacity_kw: ["with {capacity_kw} kW installed"]
      roof: ["on a roof facing {roof.facing}", "at a tilt of {roof.tilt} degrees"]
    vague: ["How much would solar panels generate in {city}?"]
    ask: {city: ["Where is the array?"], capacity_kw: ["What is its rating in kW?"]}
    near_misses: ["How do photovoltaic cells work?", "Schedule a cleaning for my 18 panels.", "Why does my inverter show error 205?", "find solar installers in {~city}"]
    result: {kwh_per_year: "{~large_count}"}
    answers: ["It should generate about {kwh_per_year} kWh a year."]
    errors: ["No irradiance data exists for that place."]

  - tool:
      name: solar.payback_years
      description: Calculates how many years a solar installation takes to repay its cost.
      parameters:
        type: object
        required: [installed_cost, annual_kwh, price_per_kwh]
        properties:
          installed_cost: {type: number, description: Price of the system in dollars before incentives.}
          annual_kwh: {type: integer, description: Electricity generated each year in kWh.}
          price_per_kwh: {type: number, description: "Electricity price in dollars, so 15 cents is 0.15."}
          rebate: {type: number, default: 0, description: Grants and credits in dollars.}
    values:
      installed_cost: {range: [7000, 32000], step: 250}
      annual_kwh: {range: [2800, 15000], step: 100}
      price_per_kwh: [{value: 0.11, say: [11 cents]}, {value: 0.12, say: [12 cents, "$0.12"]}, {value: 0.14, say: [14 cents]}, {value: 0.16, say: ["$0.16"]}, {value: 0.17, say: [17 cents]}, {value: 0.19, say: [19c]}, {value: 0.21, say: ["$0.21"]}, {value: 0.24, say: [24 cents]}, {value: 0.28, say: [28 cents, "$0.28"]}, {value: 0.32, say: [32 cents]}, {value: 0.09, say: [9 cents]}, {value: 0.38, say: ["$0.38"]}]
      rebate: {range: [500, 6000], step: 250}
    requests:
      - "A solar system costs ${installed_cost} and generates {annual_kwh} kWh a year. At {price_per_kwh} per kWh, when does it pay for itself?"
      - "Work out the payback period of my panels{...}."
      - "I pay {price_per_kwh} per kWh. How long would it take to recover {installed_cost} dollars[, less a ${rebate} rebate,] on an array that yields {annual_kwh} kWh annually?"
      - "The panels carry a 25-year warranty. How soon will they have repaid their price{...}?"
      - "With a grant of ${rebate} off a ${installed_cost} quote, {annual_kwh} kWh of yearly output and power at {price_per_kwh}, what is the solar payback time?"
      - "We were quoted {installed_cost} dollars for solar. In how many years do we get that back{...}?"
      - "Our roof should make {annual_kwh} kWh per year, each worth {price_per_kwh}. Please find the payback on an outlay of ${installed_cost}."
      - "solar payback ${installed_cost}, {annual_kwh} kwh/yr, {price_per_kwh}/kwh"
      - "years till the panels are paid off{...}"
      - "{annual_kwh} kWh a year at {price_per_kwh} vs ${installed_cost} up front, how long to earn it back"
      - "pv break-even time[ pls]{...}"
      - "power's {price_per_kwh} a unit, panels ran me {installed_cost} bucks, they do {annual_kwh} kWh yearly. when am I ahead"
    clauses:
      installed_cost: ["at an installed cost of ${installed_cost}"]
      annual_kwh: ["with {annual_kwh} kWh generated a year"]
      price_per_kwh: ["with electricity at {price_per_kwh} per kWh"]
      rebate: ["counting a ${rebate} rebate"]
    vague: ["When will a ${installed_cost} solar system pay for itself?"]
    ask: {installed_cost: ["What does the system cost?"], annual_kwh: ["How many kWh does it generate a year?"], price_per_kwh: ["What do you pay per kWh?"]}
    near_misses: ["Apply for the solar rebate in {~us_state}.", "What is the monthly payment on a 15,000 dollar loan?", "Can old panels be recycled?", "explain net metering"]
    result: {years: 8.6}
    answers: ["It pays for itself in about {years} years."]
    errors: ["The rebate exceeds the cost."]

  - tool:
      name: scheduleEvCharge
      description: Plans a home charging session so that the car reaches a target level in time.
      parameters:
        type: object
        required: [target_percent, ready_by]
        properties:
          target_percent: {type: integer, minimum: 1, maximum: 100, description: "Battery level to reach, from 1 to 100."}
          ready_by: {type: string, description: Deadline in 24-hour HH:MM format.}
          max_amps: {type: integer, description: Upper limit on the charging current.}
          off_peak_only: {type: boolean, description: Draw power only in the cheap hours.}
    values:
      target_percent: {range: [50, 100], step: 5}
      ready_by: iso_time
      max_amps: {range: [6, 48], step: 2}
    requests:
      - "Charge the car to {target_percent}% by {ready_by}."
      - "I have a 180-mile drive ahead and leave at {ready_by}. Please have the battery at {target_percent} percent[, using off-peak power only{off_peak_only=true}]."
      - "Schedule a charging session for my EV{...}."
      - "Could the car be fully charged{target_percent=100} by {ready_by}?"
      - "Without exceeding {max_amps} amps, bring the EV up to {target_percent}% before {ready_by}."
      - "The car is plugged in and shows 22%. Plan its charge{...}."
      - "By {ready_by}, I need the van's battery to read {target_percent} percent."
      - "ev {target_percent}% by {ready_by}[ max {max_amps}A]"
      - "top the car up to {target_percent}%{...}"
      - "heading out at {ready_by}, want {target_percent}% in the car[, peak rates are fine{off_peak_only=false}]"
      - "set up the wallbox{...}"
      - "half a battery{target_percent=50} will do, just have the car there by {ready_by}"
    clauses:
      target_percent: ["up to {target_percent}%"]
      ready_by: ["finishing by {ready_by}"]
      max_amps: ["at no more than {max_amps} amps"]
      off_peak_only: ["in off-peak hours only{off_peak_only=true}", "even at peak rates{off_peak_only=false}"]
    vague: ["Schedule the car to charge to {target_percent}%."]
    ask: {target_percent: ["To what battery level?"], ready_by: ["By what time?"]}
    near_misses: ["Find a 150 kW charger near {~city}.", "Does fast charging wear out a battery?", "Warm the car's cabin to 21 degrees.", "what's my car's range right now"]
    result: {status: scheduled}
    answers: ["The car will be at {target_percent}% by {ready_by}."]
    errors: ["The car is not plugged in."]

  - tool:
      name: backup_battery_runtime
      description: How long a storage battery can supply a set of loads before it reaches its reserve.
      parameters:
        type: object
        required: [capacity_kwh, loads_w]
        properties:
          capacity_kwh: {type: number, description: Battery capacity in kilowatt-hours.}
          loads_w: {type: array, items: {type: integer}, description: Power drawn by each appliance in watts.}
          reserve: {type: number, default: 0, description: "Share left unused, as a fraction from 0 to 1."}
    values:
      capacity_kwh: {range: [1.5, 27], step: 0.5}
      loads_w: {range: [20, 1500], step: 10}
      reserve: [{value: 0.05, say: ["5%"]}, {value: 0.1, say: ["10%", a tenth]}, {value: 0.15, say: [15 percent]}, {value: 0.2, say: ["20%", a fifth]}, {value: 0.25, say: ["25%", a quarter]}, {value: 0.3, say: ["30%"]}, {value: 0.12, say: ["12%"]}, {value: 0.08, say: [8 percent]}, {value: 0.35, say: ["35%"]}, {value: 0.4, say: [40 percent]}, {value: 0.5, say: [half]}, {value: 0.18, say: ["18%"]}]
    requests:
      - "How long will a {capacity_kwh} kWh battery last with a draw of {loads_w} watts?"
      - "During a blackout we would be running {loads_w} W. Our battery stores {capacity_kwh} kWh. How many hours do we get?"
      - "Calculate the runtime of my home battery{...}."
      - "Keeping {reserve} in reserve, for how long can {capacity_kwh} kWh of storage supply {loads_w} watts?"
      - "The cabin has a 48 V bank rated at {capacity_kwh} kWh. When will it run flat{...}?"
      - "Please estimate the backup time for {loads_w} W on a {capacity_kwh} kilowatt-hour unit[ with {reserve} held back]."
      - "My equipment uses {loads_w} watts. How long can the battery carry it{...}?"
      - "{capacity_kwh} kWh, load {loads_w} W, hours?"
      - "storm's coming, how long does the battery hold out{...}"
      - "pulling {loads_w} watts off a {capacity_kwh} kwh power station, when does it die"
      - "ups runtime{...}"
      - "{loads_w} W on {capacity_kwh} kWh[, reserve {reserve}], backup duration"
    clauses:
      capacity_kwh: ["with {capacity_kwh} kWh of storage"]
      loads_w: ["while supplying {loads_w} watts"]
      reserve: ["keeping {reserve} in reserve"]
    vague: ["How long will my {capacity_kwh} kWh battery last?"]
    ask: {capacity_kwh: ["What is the battery's capacity?"], loads_w: ["How many watts does each load draw?"]}
    near_misses: ["What cable size does a 3000 W inverter need?", "Is LFP safer than NMC?", "Switch my home battery to storm mode.", "where to recycle a lead-acid battery"]
    result: {hours: "{~hours}"}
    answers: ["It lasts about {hours} hours."]
    errors: ["The load exceeds the inverter's limit."]

  - tool:
      name: market.day_ahead_prices
      description: Fetch the hourly wholesale electricity prices of a European bidding zone for one day.
      parameters:
        type: object
        required: [zone, delivery_date]
        properties:
          zone: {type: string, description: "Two-letter code of the country's zone, e.g. FR."}
          delivery_date: {type: string, format: date, description: Day on which the power is delivered.}
          cheapest_hours: {type: integer, description: Return only this many of the cheapest hours.}
    values:
      zone: [{value: FR, say: [France]}, {value: NL, say: [the Netherlands, NL]}, {value: BE, say: [Belgium]}, {value: ES, say: [Spain, ES]}, {value: PT, say: [Portugal]}, {value: FI, say: [Finland, FI]}, {value: PL, say: [Poland]}, {value: AT, say: [Austria]}, {value: CH, say: [Switzerland]}, {value: EE, say: [Estonia]}, {value: CZ, say: [Czechia]}, {value: HU, say: [Hungary]}]
      delivery_date: iso_date
      cheapest_hours: {range: [2, 8]}
    requests:
      - "What are the day-ahead electricity prices in {zone} for {delivery_date}?"
      - "Retrieve the hourly wholesale power prices{...}."
      - "Our plant in {zone} runs a 2 MW furnace. Which {cheapest_hours} hours are cheapest on {delivery_date}?"
      - "For delivery on {delivery_date}, how did the power auction clear in {zone}?"
      - "I am on a dynamic tariff in {zone}. Could you show me the spot prices{...}?"
      - "Please give me the electricity price curve of {delivery_date} for {zone}[, limited to the {cheapest_hours} cheapest hours]."
      - "Does wholesale power in {zone} go negative at any hour on {delivery_date}?"
      - "power spot {zone} {delivery_date}"
      - "what's a megawatt-hour going for{...}"
      - "{delivery_date} day ahead, {zone}[, best {cheapest_hours} hours only]"
      - "hourly electricity market prices on {delivery_date}{...}"
      - "single cheapest hour{cheapest_hours=1} for power in {zone} on {delivery_date}?"
    clauses:
      zone: ["in {zone}"]
      delivery_date: ["for {delivery_date}"]
      cheapest_hours: ["showing just the {cheapest_hours} cheapest hours"]
    vague: ["Get the day-ahead power prices for {zone}."]
    ask: {zone: ["For which country?"], delivery_date: ["For which delivery day?"]}
    near_misses: ["Bid 40 MW into tomorrow's auction.", "What is Brent crude trading at?", "How much of the power in {~country} comes from coal?", "explain the merit order"]
    result: {average_eur_mwh: "{~price}"}
    answers: ["Prices average {average_eur_mwh} euros per MWh."]
    errors: ["The auction results are not yet published."]

  - tool:
      name: wind_turbine_output
      description: Computes the power that a wind turbine extracts at a steady wind speed.
      parameters:
        type: object
        required: [rotor_diameter, wind_speed]
        properties:
          rotor_diameter: {type: number, description: Diameter of the rotor in metres.}
          wind_speed: {type: number, description: Wind speed at the hub in m/s.}
          power_coefficient: {type: number, default: 0.4, description: Fraction of the wind's power captured. Defaults to 0.4.}
          air_density: {type: number, default: 1.225, description: Air density in kg/m3.}
    values:
      rotor_diameter: {range: [2, 180]}
      wind_speed: {range: [3, 18], step: 0.5}
      power_coefficient: {range: [0.25, 0.5], step: 0.01, values: [{value: 0.35, say: ["35%"]}, {value: 0.45, say: [45 percent]}, {value: 0.3, say: ["30%"]}]}
      air_density: {range: [1.02, 1.3], step: 0.01}
    requests:
      - "How much power does a turbine with a rotor diameter of {rotor_diameter} m produce in a wind of {wind_speed} m/s?"
      - "The wind at turbine 17 is blowing at {wind_speed} m/s, and the rotor spans {rotor_diameter} metres. What output should we see?"
      - "Calculate a wind turbine's power{...}."
      - "Assuming a power coefficient of {power_coefficient}, find the output of a rotor {rotor_diameter} m across at {wind_speed} m/s."
      - "Our mountain site has an air density of {air_density} kg/m³. What would a turbine generate there{...}?"
      - "At {wind_speed} metres per second, how many kilowatts come from blades that sweep a circle {rotor_diameter} m wide?"
      - "Please estimate the generation of a turbine {rotor_diameter} m in diameter{...}."
      - "turbine kW D={rotor_diameter}m v={wind_speed}m/s[ Cp={power_coefficient}]"
      - "what would a windmill put out{...}"
      - "steady {wind_speed} m/s up on the ridge, rotor's {rotor_diameter} m across, how much juice"
      - "wind power at {wind_speed} m/s{...}"
      - "rho {air_density}, wind {wind_speed}, rotor dia {rotor_diameter}, power?"
    clauses:
      rotor_diameter: ["with a rotor {rotor_diameter} m across"]
      wind_speed: ["in a wind of {wind_speed} m/s"]
      power_coefficient: ["with a Cp of {power_coefficient}"]
      air_density: ["in air of {air_density} kg/m³"]
    vague: ["How much power does a turbine make at {wind_speed} m/s?"]
    ask: {rotor_diameter: ["What is the rotor's diameter?"], wind_speed: ["What is the wind speed?"]}
    near_misses: ["How loud is a turbine from 400 metres away?", "What power does a dam with a 30 m head produce?", "Why do turbines have three blades?", "how windy is {~city} today"]
    result: {power_kw: "{~integer}"}
    answers: ["It produces about {power_kw} kW."]
    errors: ["The coefficient exceeds the Betz limit."]

  - tool:
      name: open_utility_service
      description: Start supply in a new customer's name at the address that they are moving into.
      parameters:
        type: object
        required: [account_holder, address, start_date]
        properties:
          account_holder: {type: string, description: Full name for the bills.}
          address: {type: string, description: Street address to be supplied.}
          start_date: {type: string, format: date, description: First day of supply.}
          tariff: {type: string, enum: [fixed, variable, time_of_use, prepaid], description: Pricing plan for the account.}
          paperless: {type: boolean, description: Send bills by email only.}
    values:
      account_holder: person_name
      address: street_address
      start_date: iso_date
      tariff: [{value: fixed, say: [fixed, locked-in]}, {value: variable, say: [variable, floating]}, {value: time_of_use, say: [time-of-use, peak and off-peak]}, {value: prepaid, say: [prepaid, pay-as-you-go]}]
    requests:
      - "Please start utility service at {address} on {start_date} in the name of {account_holder}."
      - "My name is {account_holder}, and I move into {address} on {start_date}. Could you set up the electricity[ on the {tariff} plan]?"
      - "Open a new energy account{...}."
      - "Our tenant {account_holder} has signed a 12-month lease. Begin the supply in that name{...}."
      - "From {start_date}, {address} needs power, billed to {account_holder} by email only{paperless=true}."
      - "I would like the {tariff} tariff for a new supply at {address}. The holder is {account_holder}, and it should begin on {start_date}."
      - "Can you have the utilities connected at {address}{...}?"
      - "new service: {account_holder}, {address}, {start_date}"
      - "moving house, get the power put on{...}"
      - "keys to {address} on {start_date}! put the energy under {account_holder}"
      - "sign {account_holder} up for electric{...}"
      - "{start_date} move-in, {address}, utility bills to {account_holder}[, on paper please{paperless=false}]"
    clauses:
      account_holder: ["in the name of {account_holder}"]
      address: ["at {address}"]
      start_date: ["from {start_date}"]
      tariff: ["on the {tariff} tariff"]
      paperless: ["with paperless billing{paperless=true}", "with bills by post{paperless=false}"]
    vague: ["Set up the electricity at {address}."]
    ask: {account_holder: ["Whose name should be on the account?"], address: ["What is the address?"], start_date: ["When should the supply start?"]}
    near_misses: ["Disconnect the gas at my old flat.", "Which supplier is cheapest for 3,200 kWh a year?", "What is a standing charge?", "forward my post to {~street_address}"]
    result: {account: "{~account_number}"}
    answers: ["Supply at {address} starts on {start_date}, under account {account}."]
    errors: ["The address already has an active account."]
