phrasebooks:
  - tool:
      name: periodic_table_entry
      description: Look up a chemical element.
      parameters:
        type: object
        required: [element]
        properties:
          element: {type: string, description: Name of the element.}
          property: {type: string, enum: [atomic_number, atomic_mass, melting_point, boiling_point, density, electronegativity, electron_configuration], description: One property. All when omitted.}
    values:
      element: chemical_element
      property: [{value: atomic_number, say: [atomic number, proton number]}, {value: atomic_mass, say: [atomic mass, atomic weight]}, {value: melting_point, say: [melting point]}, {value: boiling_point, say: [boiling point]}, density, electronegativity, {value: electron_configuration, say: [electron configuration, electron config]}]
    requests:
      - "{element} {property}"
      - "(What's|Give me|Find) the {property}{...}"
      - "(look up|find) {element} (in|on) the periodic table{...}"
      - "How many protons{property=atomic_number} (does {element} have|are in {element})?"
      - "At what temperature does {element} (melt{property=melting_point}|boil{property=boiling_point})?"
      - "I've been assigned {element} for my element project and need its details{...}"
      - "how dense{property=density} is {element}"
      - "{element}: (all the element data|full entry)[ please]"
      - "I always forget the {property} of {element}"
      - "(Can|Could) you check the {property}{...}?"
      - "How are the electrons arranged{property=electron_configuration} in {element}?"
      - "The crossword wants the {property} of {element}. Any idea?"
      - "(pull up|show) the element card for {element}{...}"
      - "For {element}, what's the listed {property}?"
      - "{element}'s {property}[ please]"
      - "(tell me about|info on|facts about|details for) [the element ]{element}{...}"
      - "(what is|whats|what's) {element} {property}"
      - "(I need|I want|I'd like) (the|to know the) {property} (of|for) [the element ]{element}"
      - "(element|periodic table) {element}[ {property}]"
      - "how (much is|many is) {property} (of|for) {element}"
      - "(which|what) number is {element} (on|in) the (periodic table|table){property=atomic_number}?"
      - "how (heavy|massive) is (an atom|one atom) of {element}{property=atomic_mass}?"
      - "(do you know|can you find|could you get) (anything about|the data for|the properties of) {element}{...}?"
      - "how (electronegative{property=electronegativity}|dense{property=density}) is the element (called|named) {element}"
      - "(search|check|open) the periodic table{...}"
      - "Please (state|provide) the {property} of the chemical element {element}, as (required for my lab report|listed in the periodic table)."
    clauses:
      element: ["(of|for) {element}", "for the element {element}", "in the case of {element}"]
      property: ["with just the {property}", "showing its {property}", "and only its {property}", "(especially|specifically) the {property}"]
    vague: ["what's the {property} of that element", "look up an element for me"]
    ask:
      element: ["Which element?"]
    near_misses: ["what's {~chemical_element} trading at today", "order a periodic table poster", "find a supplier of {~chemical_element}", "(quiz|test) me on the periodic table", "(where can I|how do I) (buy|order) a sample of {~chemical_element}"]
    result: {atomic_number: "{~count}", atomic_mass: "{~positive_decimal}"}
    answers: ["{element} has atomic number {atomic_number} and atomic mass {atomic_mass}.", "It's element {atomic_number}, with a mass of {atomic_mass}."]
    errors: ["Unknown element."]

  - tool:
      name: chem.molar_mass
      description: Molar mass of a compound from its formula.
      parameters:
        type: object
        required: [formula]
        properties:
          formula: {type: string, description: Chemical formula.}
          breakdown: {type: boolean, description: Include each element's share of the mass.}
          decimals: {type: integer, minimum: 0, maximum: 6, description: Decimal places.}
    values:
      formula: chemical_formula
      decimals: {range: [2, 6]}
    requests:
      - "(molar mass|MW|formula weight) {formula}"
      - "(What's|Calculate|Find) the (molar mass|molecular weight) of {formula}{...}"
      - "How much does (a|one) mole of {formula} weigh{...}?"
      - "{formula} in (g/mol|grams per mole){...}"
      - "The label's rubbed off my {formula} and I need its formula mass{...}"
      - "percent composition by mass{breakdown=true} of {formula}"
      - "(add up|total) the atomic masses in {formula}{...}"
      - "(Can|Could) you get me the Mr of {formula}{...}?"
      - "To {decimals} decimals, how heavy is {formula} per mole?"
      - "Doing stoichiometry with {formula}, what molar mass should I use?"
      - "{formula} - molecular weight, and what each element contributes{breakdown=true}"
      - "My pre-lab has a blank for the molar mass{...}"
      - "relative formula mass for {formula}[, nearest whole number{decimals=0}]"
      - "{formula} (molar mass|molecular weight|MW|molecular mass)[ {decimals} dp]"
      - "{formula}'s (molar mass|formula weight|mass per mole){...}"
      - "(I need|I want|I'd like) the (molar|molecular|formula) (mass|weight){...}"
      - "how many grams (is|are in|make) (a mole|one mole|1 mol) of {formula}?"
      - "(how much is|what is) (mol mass|mass molar|weight molecular) (of|for) {formula}"
      - "(compute|work out|get|look up) (g/mol|the gram formula mass|the molar weight) for (the compound|the formula) {formula}{...}"
      - "(mass|weight) (share|percentage|fraction) of each element{breakdown=true} in {formula}[ to {decimals} places]"
      - "(just|only) the total{breakdown=false} (molar mass|MW) (of|for) {formula}[, {decimals} decimals]"
      - "(compound|formula|molecule) {formula}[,] (molar mass|grams per mole)[ please]?"
      - "(do you know|can you tell me) what {formula} weighs per mole{...}?"
      - "(round|give) {formula}'s (molecular weight|molar mass) to ({decimals} decimal places|one decimal{decimals=1})"
      - "Please (determine|calculate) the molar mass of {formula} to {decimals} decimal places[, including the contribution of each element{breakdown=true}]."
    clauses:
      formula: ["(of|for) {formula}", "for the compound {formula}", "where the formula is {formula}"]
      breakdown: ["broken down by element{breakdown=true}", "without the breakdown{breakdown=false}"]
      decimals: ["to {decimals} decimal places", "rounded to {decimals} decimals", "with {decimals} digits after the point"]
    vague: ["what's the molar mass of my compound", "molecular weight to {decimals} places"]
    ask:
      formula: ["What's the formula?"]
    near_misses: ["get the safety data sheet for {~chemical_formula}", "how much {~chemical_formula} is left in the stockroom", "draw {~chemical_formula} in 3D", "(order|buy) 500 g of {~chemical_formula} for the lab", "(show|get) the NMR spectrum of {~chemical_formula}"]
    result: {grams_per_mole: "{~positive_decimal}"}
    answers: ["{formula} is {grams_per_mole} g/mol.", "One mole weighs {grams_per_mole} g."]
    errors: ["The formula contains an unknown symbol."]

  - tool:
      name: chem.balance_reaction
      description: Balance a chemical equation.
      parameters:
        type: object
        required: [reactants, products]
        properties:
          reactants: {type: array, items: {type: string}, minItems: 1, maxItems: 3, description: Formulas on the left.}
          products: {type: array, items: {type: string}, minItems: 1, maxItems: 3, description: Formulas on the right.}
          show_states: {type: boolean, description: Add state symbols.}
    values:
      reactants: [CH4, O2, C3H8, Fe, HCl, NaOH, H2SO4, Al, C2H5OH, CaCO3, Zn, N2]
      products: [CO2, H2O, Fe2O3, NaCl, H2, Na2SO4, Al2O3, CaCl2, NH3, ZnCl2]
    requests:
      - "balance {reactants} (->|to|=) {products}"
      - "(balance|help me balance) (a|the) reaction{...}"
      - "{reactants} (giving|forming) {products}: what are the coefficients?"
      - "I can't get the atoms to match with {reactants} on the left and {products} on the right"
      - "Write a balanced equation for making {products} from {reactants}{...}."
      - "reactants {reactants}; products {products}; balance it[ with state symbols{show_states=true}]"
      - "What's the balanced equation{...}?"
      - "In what mole ratio does the reaction of {reactants} yield {products}?"
      - "Chem homework again. I need the stoichiometric coefficients{...}"
      - "We ended up with {products} after starting from {reactants}. How does that balance?"
      - "(Could|Can) you even out the equation for {reactants} turning into {products}{...}?"
      - "fix the coefficients in a reaction of {reactants}{...}"
      - "Products are {products}. Balance the equation{...}."
      - "{reactants} (yields|gives|makes|→) {products}[,] balance[ it| this| please]"
      - "(balance|equalize|solve) (this|my|the) (equation|chemical equation)[:] {reactants} (to|->|into) {products}{...}"
      - "(I need|I want|I'd like) (a|this) (reaction|chemical equation) balanced{...}"
      - "how (to|do I|do you|can I) balance {reactants} (becoming|producing|going to) {products}?"
      - "(please make|i want) balance (of|for) reaction[,] left {reactants}[,] right {products}"
      - "(coefficients|stoichiometry|balanced form) (for|of) {reactants} (->|=|to) {products}[ with states{show_states=true}]"
      - "{products} from {reactants}[,] (balanced|balanced equation)[, no state symbols{show_states=false}]"
      - "(what|which) numbers go in front (when|if) {reactants} (form|produce|give) {products}?"
      - "(find|get|work out) the (balancing numbers|whole-number coefficients){...}"
      - "(inputs|reagents) {reactants}[,] (outputs|products) {products}[,] (balance|make it balance){...}"
      - "(with|including) (phases|physical states){show_states=true}, (write|show) {reactants} to {products} balanced"
      - "Please write the balanced chemical equation for the conversion of {reactants} into {products}[, indicating the state of each species{show_states=true}]."
    clauses:
      reactants: ["starting from {reactants}", "with {reactants} on the left", "where the reactants are {reactants}", "using up {reactants}"]
      products: ["producing {products}", "with {products} on the right", "that (yields|forms) {products}", "ending in {products}"]
      show_states: ["with state symbols{show_states=true}", "leaving out the states{show_states=false}"]
    vague: ["balance the reaction of {reactants}", "balanced equation that makes {products}"]
    ask:
      reactants: ["What are the reactants?"]
      products: ["What are the products?"]
    near_misses: ["reserve the fume hood for {~weekday}", "log this reaction in my lab notebook", "arrange a chemical waste pickup", "(find|play) a video of this reaction", "(file|write up) a risk assessment for {~weekday}'s experiment"]
    result: {coefficients: "2, 3, 1, 2"}
    answers: ["The coefficients, in order, are {coefficients}.", "It balances with {coefficients}."]
    errors: ["The two sides do not contain the same elements."]

  - tool:
      name: weighOutForSolution
      description: Grams of solid needed to make a solution of a given strength.
      parameters:
        type: object
        required: [molarMass, molarity, volumeMl]
        properties:
          molarMass: {type: number, description: Molar mass of the solute in g/mol.}
          molarity: {type: number, description: Target concentration in mol/L.}
          volumeMl: {type: number, description: Final volume in millilitres.}
          purityPercent: {type: number, maximum: 100, description: Purity of the solid.}
    values:
      molarMass: [58.44, 40, 74.55, 180.16, 121.14, 84.01, 342.3, 110.98, 159.61, 292.24]
      molarity: [0.01, 0.05, 0.1, 0.15, 0.2, 0.25, 0.5, 1, 1.5, 2]
      volumeMl: [10, 25, 50, 100, 150, 200, 250, 500, 750, 1000]
      purityPercent: {range: [90, 99.5], step: 0.5}
    requests:
      - "grams for {volumeMl} mL of {molarity} M, MW {molarMass}"
      - "How (much|many grams) do I weigh out{...}?"
      - "I'm making {volumeMl} ml of buffer from powder. What mass goes in{...}?"
      - "{molarMass} g/mol solid, {molarity} molar, {volumeMl} mL. Mass?"
      - "(calculate|work out) the mass of solute{...}"
      - "The jar says {molarMass} g/mol[ and {purityPercent}% pure]. How much makes {volumeMl} mL at {molarity} M?"
      - "Standing at the balance and I need the grams for a {molarity} M solution{...}"
      - "What mass dissolves into a litre{volumeMl=1000} of solution{...}?"
      - "recipe for a stock solution from solid{...}"
      - "To hit {molarity} mol/L in a {volumeMl} mL flask, how much of a compound with formula weight {molarMass} is needed?"
      - "(Can|Could) you tell me how much salt to dissolve{...}?"
      - "The protocol calls for {molarity} M but I only have the dry reagent, MW {molarMass}. Grams{...}?"
      - "half a litre{volumeMl=500}, {molarity} M, molar mass {molarMass}, how much powder"
      - "{volumeMl} (mL|ml) {molarity} M (MW|FW) {molarMass}[ {purityPercent}% pure] (grams|how many grams|mass)"
      - "(how many grams|what weight|how much solid) (for|to make|to prepare) {volumeMl} mL of {molarity} (M|molar){...}?"
      - "(I need|I want|I'd like) to (make|prepare|mix) a solution from (powder|solid|crystals), (what mass|how many grams){...}"
      - "how much gram i (put|need|must weigh) for {molarity} M in {volumeMl} ml[,] molar mass [is ]{molarMass}"
      - "(MW|molar mass|formula weight) {molarMass}[,] (want|target) {molarity} M[,] {volumeMl} mL[,] what do I weigh"
      - "(can|could) you (get|figure out|compute) the (grams|weight) of (reagent|solute|powder){...}?"
      - "my (reagent|powder|salt) is [only ]{purityPercent}% pure, (how much|what mass) do I (weigh|use){...}?"
      - "(mass|grams) to (weigh|dissolve|add)[:] {molarity} mol/L[,] {molarMass} g/mol[,] {volumeMl} mL"
      - "(molarity|solution prep) (calculator|calculation) for (grams|mass needed){...}"
      - "the solid's molar mass is {molarMass}, (how much|what amount) (goes into|do I add for) {volumeMl} mL{...}?"
      - "(for|to get) a (one molar{molarity=1}|half molar{molarity=0.5}) solution[,] (what|how much) should the (scale|balance) read{...}?"
      - "Please (calculate|determine) the mass of a solute of molar mass {molarMass} g/mol required to prepare {volumeMl} mL of a {molarity} M solution[, given a purity of {purityPercent} percent]."
    clauses:
      molarMass: ["with a molar mass of {molarMass}", "given MW {molarMass}", "at {molarMass} g/mol", "if the formula weight is {molarMass}"]
      molarity: ["at {molarity} (M|molar)", "for a concentration of {molarity} mol/L", "to end up {molarity} molar"]
      volumeMl: ["for {volumeMl} mL", "in a final volume of {volumeMl} ml", "to fill {volumeMl} millilitres", "made up to {volumeMl} mL"]
      purityPercent: ["allowing for {purityPercent}% purity", "if it's {purityPercent} percent pure", "at a purity of {purityPercent}%"]
    vague: ["how much powder for a {molarity} M solution", "grams to weigh for {volumeMl} mL"]
    ask:
      molarMass: ["What's the solute's molar mass?"]
      molarity: ["What concentration do you want?"]
      volumeMl: ["What volume are you making?"]
    near_misses: ["tare the lab balance", "print a label for my buffer", "reorder weighing boats", "(book|schedule) a service for the analytical balance", "(check|look up) the expiry date on our {~chemical_formula}"]
    result: {grams: "{~positive_decimal}"}
    answers: ["Weigh out {grams} g.", "Dissolve {grams} g and make up to {volumeMl} mL."]
    errors: ["The volume must be positive."]
    after:
      - tool: chem.molar_mass
        feeds: {molarMass: grams_per_mole}
        requests: ["How many grams of {first.formula} make {volumeMl} mL at {molarity} M?", "get the molar mass of {first.formula}, then what to weigh for a {molarity} molar solution of {volumeMl} ml"]

  - tool:
      name: diluteFromStock
      description: Volume of a liquid stock needed to make a weaker solution.
      parameters:
        type: object
        required: [stock, target, finalVolumeMl]
        properties:
          stock: {type: number, description: Stock concentration.}
          target: {type: number, description: Wanted concentration in the same unit.}
          finalVolumeMl: {type: number, description: Final volume in millilitres.}
          unit: {type: string, enum: [M, mM, percent, mg_per_ml], description: Unit of both concentrations.}
    values:
      stock: [5, 6, 10, 12, 15, 18, 20, 25, 37, 50]
      target: [0.1, 0.2, 0.25, 0.5, 1, 1.5, 2, 3, 4]
      finalVolumeMl: {range: [10, 900], step: 10}
      unit: [{value: M, say: [M, molar]}, {value: mM, say: [mM, millimolar]}, {value: percent, say: [percent]}, {value: mg_per_ml, say: [mg/mL, mg per ml]}]
    requests:
      - "dilute {stock} to {target}[ {unit}], {finalVolumeMl} mL final"
      - "How much stock (do I need|should I pipette){...}?"
      - "C1 {stock}, C2 {target}, V2 {finalVolumeMl} mL. V1?"
      - "My stock is {stock} {unit} and I want {finalVolumeMl} ml at {target}. How much do I take?"
      - "(work out|calculate|plan) a dilution{...}"
      - "{finalVolumeMl} mL of {target} {unit} working solution, please, from a stock at {stock}"
      - "This concentrate is too strong at {stock} {unit}. Tell me how to water it down{...}"
      - "What volume of concentrate gets me to {target} {unit}{...}?"
      - "(Can|Could) you do the C1V1 sum{...}?"
      - "Going from {stock} down to {target} {unit} for tomorrow's practical, and the class needs {finalVolumeMl} mL"
      - "I need a litre{finalVolumeMl=1000} of diluted solution. How much stock goes in{...}?"
      - "stock and water amounts{...}"
      - "If the flask holds {finalVolumeMl} mL, how much {stock} {unit} stock brings it to {target}?"
      - "(stock|have) {stock}[ {unit}] (target|want|need) {target} (volume|total) {finalVolumeMl} (mL|ml)"
      - "how (do I|to|can I|should I) dilute {stock} {unit} (to|down to) {target}{...}?"
      - "(I need|I want|I'd like) {finalVolumeMl} mL (at|of) {target} {unit}[,] (made|diluted) from {stock}"
      - "how (many ml|much ml) of stock {stock} i (take|need) for (make|get) {finalVolumeMl} ml of {target}"
      - "(dilution|dilution calc|dilution maths)[:] {stock} (to|->) {target}[ {unit}][,] {finalVolumeMl} mL"
      - "(what|which) (volume|amount) (do I|should I) (draw|take|measure) from the {stock} {unit} (bottle|stock){...}?"
      - "(can|could) you (help me|tell me how to) (thin|weaken|dilute) (my|a) (stock|concentrate){...}?"
      - "{target} {unit} from {stock}[,] {finalVolumeMl} ml (total|in all|final)[,] how much (stock|concentrate)"
      - "(find|solve for|get) (V1|the stock volume|the aliquot){...}"
      - "the stock's concentration is {stock}, (bring|cut|take) it to {target}{...}"
      - "(make|prepare) {finalVolumeMl} mL of working solution by dilution{...}"
      - "Please (calculate|determine) the volume of a {stock} {unit} stock solution required to prepare {finalVolumeMl} mL at a concentration of {target}."
    clauses:
      stock: ["from a stock concentration of {stock}", "starting from a strength of {stock}", "if the stock is at {stock}"]
      target: ["for a final concentration of {target}", "down to a strength of {target}", "to reach a concentration of {target}", "aiming for a strength of {target}"]
      finalVolumeMl: ["to make {finalVolumeMl} mL", "in {finalVolumeMl} ml total", "ending with {finalVolumeMl} millilitres"]
      unit: ["with concentrations in {unit}", "working in {unit}", "both strengths being {unit}"]
    vague: ["dilute my {stock} {unit} stock", "how much stock for {finalVolumeMl} mL"]
    ask:
      stock: ["How concentrated is the stock?"]
      target: ["What concentration do you need?"]
      finalVolumeMl: ["What final volume do you want?"]
    near_misses: ["which freezer is the antibiotic stock in", "schedule a pipette calibration", "start the liquid handler", "(reorder|restock) our pipette tips", "(log|record) in the inventory that I finished the stock bottle"]
    result: {stockMl: "{~positive_decimal}"}
    answers: ["Take {stockMl} mL of stock and top up to {finalVolumeMl} mL.", "You need {stockMl} mL of stock."]
    errors: ["The stock volume is too small to pipette."]

  - tool:
      name: solution-ph
      description: pH of an acid or base at a given concentration.
      parameters:
        type: object
        required: [solute, molarity]
        properties:
          solute: {type: string, description: The acid or base.}
          molarity: {type: number, description: Concentration in mol/L.}
          temperature_c: {type: number, default: 25, description: Temperature in Celsius.}
    values:
      solute: [HCl, NaOH, acetic acid, ammonia, nitric acid, KOH, citric acid, formic acid, sodium bicarbonate, sulfuric acid]
      molarity: [0.001, 0.005, 0.01, 0.02, 0.05, 0.1, 0.25, 0.35, 0.5, 1.2]
      temperature_c: {range: [4, 60]}
    requests:
      - "pH {molarity} M {solute}"
      - "(What's|Calculate|Find) the pH of {solute}{...}"
      - "How acidic or basic is {molarity} molar {solute}{...}?"
      - "{solute} at {molarity} mol/L, pH?"
      - "What should my pH meter read in {solute}{...}?"
      - "I made up {molarity} M {solute} but we're out of pH strips. Work it out for me{...}."
      - "At {temperature_c} °C, where does {molarity} M {solute} sit on the pH scale?"
      - "(predict|estimate) the pH of a solution{...}"
      - "I need the starting pH for my titration of {solute}{...}"
      - "{molarity} moles of {solute} per litre gives what pH"
      - "(Can|Could) you get the pH for {molarity} M {solute}{...}?"
      - "The exam question gives {solute} and asks for the pH{...}"
      - "Concentration {molarity} M, solute {solute}[, {temperature_c} C]. Tell me the pH."
      - "{solute} {molarity} (M|molar|mol/L) pH[ {temperature_c} C]"
      - "(what|which) pH (is|has) {molarity} M {solute}{...}?"
      - "(I need|I want|I'd like) (the|to know the) pH{...}"
      - "how much is pH (of|for) {solute} (with|at) concentration {molarity}[ M]"
      - "{solute}'s pH (at|when it's) {molarity} (M|molar)[ and {temperature_c} degrees C]"
      - "would {molarity} M {solute} (be above|be below|come near) neutral pH{...}?"
      - "(compute|work out|get|solve for) [the ]pH[ value] (of|for) (aqueous|a solution of) {solute}{...}"
      - "(acidity|pH value|pH level)[:] {solute}[,] {molarity} M[, {temperature_c} °C]"
      - "if I (dissolve|mix|make up) {solute} to {molarity} mol/L[,] what pH (do I get|comes out|results)?"
      - "my (bath|sample|beaker) is at {temperature_c} (°C|Celsius), (what's|find) its pH{...}"
      - "(do you know|can you tell me) the pH of a {molarity} molar (solution|sample){...}?"
      - "Please (calculate|determine) the pH of a {molarity} mol/L aqueous solution of {solute} at a temperature of {temperature_c} degrees Celsius."
    clauses:
      solute: ["(of|containing) {solute}", "for {solute}", "where the solute is {solute}"]
      molarity: ["at {molarity} M", "at a concentration of {molarity} mol/L", "if it's {molarity} molar", "with a molarity of {molarity}"]
      temperature_c: ["at {temperature_c} (°C|degrees Celsius)", "when it's {temperature_c} C", "held at {temperature_c} Celsius"]
    vague: ["what's the pH of my {solute}", "pH of a {molarity} M solution"]
    ask:
      solute: ["Which acid or base is it?"]
      molarity: ["What's the concentration?"]
    near_misses: ["read the pH probe in my aquarium", "buy litmus paper", "get the tap water report for {~city}", "(calibrate|reset) the pH meter on bench two", "(book|arrange) a soil test for my garden"]
    result: {ph: 3.4}
    answers: ["The pH is about {ph}.", "{molarity} M {solute} has a pH of {ph}."]
    errors: ["No dissociation constant is on file for that solute."]

  - tool:
      name: dna.transform_sequence
      description: Transcribe, translate or complement a DNA sequence.
      parameters:
        type: object
        required: [sequence, output]
        properties:
          sequence: {type: string, description: The DNA bases.}
          output: {type: string, enum: [mrna, protein, complement, reverse_complement], description: What to produce.}
          frame: {type: integer, minimum: 1, maximum: 3, description: Position of the first base to read.}
    values:
      sequence: dna_sequence
      output: [{value: mrna, say: [mRNA, RNA transcript]}, {value: protein, say: [protein, amino acid sequence, peptide]}, {value: complement, say: [complement, complementary strand]}, {value: reverse_complement, say: [reverse complement, revcomp]}]
      frame: {range: [1, 3]}
    requests:
      - "{output} {sequence}"
      - "(What's|Give me|Get) the {output}{...}"
      - "transcribe{output=mrna} {sequence}{...}"
      - "translate{output=protein} {sequence}[ in frame {frame}]"
      - "{sequence} (to|into) {output}[ please]"
      - "Which amino acids{output=protein} does {sequence} code for{...}?"
      - "I'm designing a primer and need {sequence} reversed and complemented{output=reverse_complement}"
      - "What bases pair with{output=complement} {sequence}?"
      - "(Can|Could) you (turn|convert) {sequence} into its {output}{...}?"
      - "The sequencing came back as {sequence}. I'd like the {output}{...}."
      - "Bio worksheet asks for the {output}{...}"
      - "Starting at base {frame}, write out the {output} of {sequence}."
      - "here's my strand: {sequence}. {output}?"
      - "{sequence} {output}[ frame {frame}]"
      - "{sequence}'s {output}[ please]"
      - "(I need|I want|I'd like) the {output} (of|for|from) (this DNA|this strand|the sequence)[:] {sequence}{...}"
      - "(please change|i want convert|make) [DNA ]{sequence} (in|to|into) {output}"
      - "(what|which) (protein{output=protein}|peptide{output=protein}|mRNA{output=mrna}) (does|would) {sequence} (make|give|produce){...}?"
      - "(reverse complement{output=reverse_complement}|complement{output=complement}|revcomp{output=reverse_complement}) (this|the sequence|the oligo) {sequence}"
      - "(DNA|sequence|bases) {sequence}[,] (output|result as|return) {output}[, from base {frame}]"
      - "(find|generate|derive|write) (a|the) {output} (from|for) (some DNA|my sequence){...}"
      - "(in|using) frame {frame}[,] (read|decode) {sequence} (as|into) amino acids{output=protein}"
      - "(do|run) (transcription{output=mrna}|translation{output=protein}) (on|of) {sequence}{...}"
      - "how (does|would) {sequence} (look|read) as (a|the) {output}?"
      - "Please (determine|provide) the {output} corresponding to the DNA sequence {sequence}[, beginning at position {frame}]."
    clauses:
      sequence: ["(of|for) {sequence}", "from the strand {sequence}", "where the DNA is {sequence}"]
      output: ["as the {output}", "and return the {output}", "converted to its {output}"]
      frame: ["in reading frame {frame}", "starting from base {frame}", "using frame {frame}", "reading from position {frame}"]
    vague: ["get the {output} of my sequence", "convert {sequence} for me"]
    ask:
      sequence: ["What's the DNA sequence?"]
      output: ["Do you want the mRNA, the protein, the complement or the reverse complement?"]
    near_misses: ["BLAST {~dna_sequence} against the database", "order {~dna_sequence} as an oligo", "has my ancestry kit been processed", "(send|submit) my sample for sequencing", "(align|map) {~dna_sequence} to the reference genome"]
    result: {converted: "{~dna_sequence}"}
    answers: ["The {output} is {converted}.", "That gives {converted}."]
    errors: ["The sequence contains characters that are not bases."]
    after:
      - tool: genome.getGene
        feeds: {sequence: opening_bases}
        requests: ["look up {first.symbol} and give me the {output} of its opening bases", "Fetch the {first.organism} gene {first.symbol}, then convert the start of its sequence to the {output}."]

  - tool:
      name: genome.getGene
      description: Fetch a gene's record with its location and opening bases.
      parameters:
        type: object
        required: [symbol]
        properties:
          symbol: {type: string, description: Gene symbol.}
          organism: {type: string, enum: [human, mouse, zebrafish, fly, yeast], default: human, description: Whose genome.}
          includeVariants: {type: boolean, description: List known variants.}
    values:
      symbol: gene_name
      organism: [{value: human, say: [human, Homo sapiens]}, {value: mouse, say: [mouse, murine]}, zebrafish, {value: fly, say: [fruit fly, Drosophila]}, yeast]
    requests:
      - "[{organism} ]{symbol} gene"
      - "(look up|fetch|pull) the gene {symbol}{...}"
      - "Which chromosome is {symbol} on{...}?"
      - "{symbol} keeps showing up in my RNA-seq hits. Get me its record{...}."
      - "What (mutations|variants) are known{includeVariants=true} in [{organism} ]{symbol}?"
      - "where in the {organism} genome is {symbol}"
      - "(Can|Could) I see the annotation for {symbol}{...}?"
      - "My test report mentions {symbol} and I'd like to read the gene entry"
      - "{symbol} locus{...}"
      - "I'm presenting on {symbol} at journal club, so I need the basics{...}"
      - "Skip the variants{includeVariants=false}, just show the {symbol} record"
      - "Is there an entry for {symbol} in the {organism} database?"
      - "genomic coordinates (of|for) {symbol}{...}"
      - "gene {symbol}[ {organism}][ (variants|with mutations){includeVariants=true}]"
      - "(tell me about|info on|details of|what is) the {symbol} gene{...}"
      - "(I need|I want|I'd like) {symbol}'s (record|location|entry|position){...}"
      - "where (is|is located|i can find) gene {symbol}[ (in|of) {organism}]"
      - "(search for|find|open|retrieve) (a|the) gene (called|named|with symbol) {symbol}{...}"
      - "{organism} {symbol}[ record| location| info]"
      - "(list|show|get) (known|reported) (variants|alleles|mutations){includeVariants=true} (of|for) {symbol}[ in {organism}]"
      - "(what|which) bases does [{organism} ]{symbol} (start|begin|open) with?"
      - "(do you have|is there|can you get) (data|a record|anything) (on|for) {symbol}{...}?"
      - "in {organism}[,] (locate|map|look up) {symbol}[, no variant list{includeVariants=false}]"
      - "(gene lookup|gene search|gene database)[ please]{...}"
      - "Please retrieve the record for the {organism} gene {symbol}, including its chromosomal location[ and all known variants{includeVariants=true}]."
    clauses:
      symbol: ["for {symbol}", "on the gene {symbol}", "with the symbol {symbol}"]
      organism: ["in the {organism} genome", "in {organism}", "the {organism} version"]
      includeVariants: ["with known variants{includeVariants=true}", "without variants{includeVariants=false}"]
    vague: ["look up a gene in the {organism} genome", "which chromosome is that gene on"]
    ask:
      symbol: ["What's the gene symbol?"]
    near_misses: ["find this month's papers on {~gene_name}", "order an antibody against {~gene_name}", "book me a genetic counsellor", "(design|order) CRISPR guides for {~gene_name}", "(plot|chart) {~gene_name} expression in my samples"]
    result: {chromosome: "{~small_count}", opening_bases: "{~dna_sequence}"}
    answers: ["{symbol} is on chromosome {chromosome}.", "It sits on chromosome {chromosome} and begins {opening_bases}."]
    errors: ["No gene has that symbol."]

  - tool:
      name: punnett_cross
      description: Offspring ratios from crossing two genotypes.
      parameters:
        type: object
        required: [parent_1, parent_2]
        properties:
          parent_1: {type: string, description: Genotype of the first parent.}
          parent_2: {type: string, description: Genotype of the second parent.}
          dominance: {type: string, enum: [complete, incomplete, codominant], description: How the alleles interact.}
          offspring: {type: integer, minimum: 1, description: Give expected counts for this many offspring.}
    values:
      parent_1: [Aa, AA, aa, AaBb, AABb, Aabb, aaBb, AaBB]
      parent_2: [Aa, aa, AA, AaBb, aabb, AAbb, aaBB, Aabb]
      dominance: [{value: complete, say: [complete dominance, full dominance]}, {value: incomplete, say: [incomplete dominance, partial dominance]}, {value: codominant, say: [codominance]}]
      offspring: {range: [8, 400], step: 8}
    requests:
      - "punnett {parent_1} x {parent_2}"
      - "cross {parent_1} with {parent_2}{...}"
      - "(Make|Draw|Fill in) a Punnett square{...}."
      - "One parent is {parent_1}, the other {parent_2}. What could the (kids|pups) be{...}?"
      - "{parent_1} by {parent_2}, (phenotype|genotype) ratio?"
      - "If I breed {parent_1} peas with {parent_2} peas, what do I get{...}?"
      - "Out of {offspring} seedlings from {parent_1} and {parent_2} parents, how many of each type?"
      - "Under {dominance}, what comes from {parent_1} crossed with {parent_2}?"
      - "(predict|work out) the offspring ratios{...}"
      - "My doe is {parent_1} and the buck is {parent_2}; I'm wondering how the litter will turn out"
      - "Genetics quiz on {~weekday}. Show me the cross {parent_1} x {parent_2}{...}"
      - "What fraction is homozygous when {parent_1} mates with {parent_2}?"
      - "run a Mendelian cross{...}"
      - "{parent_1} (x|×|and) {parent_2} (punnett square|offspring|cross|ratios){...}"
      - "what (happens|do you get|comes out) (when|if) (you cross|I cross) {parent_1} (and|with) {parent_2}?"
      - "(I need|I want|I'd like) (a Punnett square|the genotype ratios|a genetic cross){...}"
      - "(mother|mom|female) {parent_1}[,] (father|dad|male) {parent_2}[,] (what children|which offspring|odds for the babies)"
      - "(please make|i want) cross (of|between) genotype {parent_1} and genotype {parent_2}[ with {dominance}]"
      - "(chances|odds|probability) of each (genotype|phenotype) (from|for) {parent_1} x {parent_2}{...}"
      - "(mate|breed|pair) {parent_1} (with|to|and) {parent_2}[,] {offspring} (offspring|progeny|young)[, {dominance}]"
      - "(can|could) you (solve|do|complete) the {parent_1} by {parent_2} (cross|square)[ assuming {dominance}]?"
      - "(parents|genotypes)[:] {parent_1}[,] {parent_2}[, (expected counts|numbers) (in|out of) {offspring}]"
      - "(with|given) {dominance}[,] (show|give|list) the (inheritance|offspring) (pattern|outcomes){...}"
      - "(first|one) parent's genotype is {parent_1}, (work out|show) the cross{...}"
      - "Please (determine|calculate) the expected distribution among {offspring} offspring of a cross between {parent_1} and {parent_2} individuals[, assuming {dominance}]."
    clauses:
      parent_1: ["with {parent_1} as the first parent", "where parent one is {parent_1}", "with a first genotype of {parent_1}"]
      parent_2: ["with {parent_2} as the second parent", "where parent two is {parent_2}", "with a second genotype of {parent_2}"]
      dominance: ["assuming {dominance}", "under {dominance}", "if the alleles show {dominance}"]
      offspring: ["for {offspring} offspring", "out of {offspring} progeny", "with counts for {offspring} young"]
    vague: ["do a Punnett square where the first parent is {parent_1}", "offspring ratios under {dominance}"]
    ask:
      parent_1: ["What's the first parent's genotype?"]
      parent_2: ["What's the second parent's genotype?"]
    near_misses: ["order a paternity test", "register my {~dog_breed} litter", "find a breeder near {~city}", "(draw|build) my family tree", "(order|buy) fruit flies for the genetics class"]
    result: {ratio: "3:1"}
    answers: ["The expected ratio is {ratio}.", "{parent_1} x {parent_2} gives {ratio}."]
    errors: ["The genotypes cover different genes."]

  - tool:
      name: species_profile
      description: Look up the classification, habitat or conservation status of a species.
      parameters:
        type: object
        required: [species]
        properties:
          species: {type: string, description: Common or scientific name.}
          section: {type: string, enum: [taxonomy, habitat, diet, lifespan, conservation], description: One part of the profile.}
          language: {type: string, description: Language of the profile as a code.}
    values:
      species: species_name
      section: [{value: taxonomy, say: [taxonomy, classification]}, {value: habitat, say: [habitat, native range]}, {value: diet, say: [diet, feeding habits]}, {value: lifespan, say: [lifespan, life expectancy]}, {value: conservation, say: [conservation status, Red List status]}]
      language: language_code
    requests:
      - "{species} {section}"
      - "(look up|pull up) the species {species}{...}"
      - "Is {species} (endangered|threatened){section=conservation}?"
      - "Where does {species} live{section=habitat} in the wild?"
      - "(What's|Tell me) the {section} of {species}{...}"
      - "I'm writing a field guide entry on {species} and need its profile{...}"
      - "what (family|order) does {species} belong to{section=taxonomy}"
      - "{species}, how long does it live{section=lifespan}?"
      - "Saw {species} on a documentary and want to know more{...}"
      - "(Can|Could) you find the {section}{...}?"
      - "What does {species} feed on{section=diet}?"
      - "species fact file: {species}"
      - "Our museum label for {species} is missing the {section}. Fetch it{...}."
      - "(tell me about|facts on|info about|describe) [the species ]{species}{...}"
      - "{species}'s {section}[ in {language}]"
      - "(I need|I want|I'd like) (a profile|a fact sheet|some information) (of|on) {species}{...}"
      - "(what eat{section=diet}|where live{section=habitat}|how many years live{section=lifespan}) [the ]{species}"
      - "(is|are) {species} (at risk|protected|dying out|close to extinction){section=conservation}?"
      - "(search for|find|open|look into) the (organism|species|creature) (called|named|known as) {species}{...}"
      - "{section} {species}[ {language}]"
      - "(which|what) (genus|class|kingdom){section=taxonomy} is {species} (in|part of|placed in)?"
      - "(in|written in) {language}[,] (give|show|get) me (the profile|the entry|a summary) (of|for) {species}"
      - "(how old|what age) (can|does) {species} (get|reach){section=lifespan}?"
      - "(my kid|my class|a visitor) (asked|wants to know) about the {section} of {species}{...}"
      - "Please provide an account of the {section} of {species}[, written in {language}], for (a school report|an exhibition catalogue)."
    clauses:
      species: ["for {species}", "(of|on) {species}", "about the species {species}"]
      section: ["focusing on {section}", "with only the {section}", "just the {section} part", "covering its {section}"]
      language: ["in {language}", "written in {language}", "translated into {language}"]
    vague: ["what's the {section} of that species", "look up a species for me"]
    ask:
      species: ["Which species?"]
    near_misses: ["identify the bird in this recording", "log a sighting of {~species_name}", "donate to a wildlife charity", "(adopt|sponsor) a {~animal} at the zoo", "(book|find) a wildlife tour in {~country}"]
    result: {status: least concern, native_to: "{~country}"}
    answers: ["{species} is native to {native_to} and listed as {status}.", "It's found in {native_to}; its status is {status}."]
    errors: ["No species matches that name."]
