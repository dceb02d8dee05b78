# A pool without `about` is a helper: only patterns draw from it.
# These hold digits as strings, so that a pattern never says them in words.
digits_1: {regex: "[2-9]"}
digits_2: {regex: "[1-9][0-9]"}
digits_3: {regex: "[2-9][0-9]{2}"}
digits_4: {regex: "[1-9][0-9]{3}"}
digits_any: {regex: "[1-9][0-9]{0,2}"}

small_count: {about: "A small number of people or items.", range: [1, 12]}
count: {about: Number of items or results., range: [1, 100], values: [3, 5, 10, 15, 20, 25, 50, 100]}
large_count: {about: "A large number of items, in the hundreds or more.", range: [100, 50000], values: [100, 200, 250, 500, 750, 1000, 1500, 2000, 5000, 10000, 25000, 100000, 1000000]}
page_number: {about: Page number., range: [1, 40], values: [1, 2, 2, 3, 4, 5]}
rating: {about: Rating from 1 to 5., range: [1, 5]}
age: {about: Age in years., range: [2, 90]}
level_percent: {about: "Level from 0 to 100, such as volume or brightness.", range: [0, 100], values: [10, 20, 25, 30, 40, 50, 60, 70, 75, 80, 90, 100]}
integer: {about: A whole number., range: [-200, 999], values: [-40, -12, -7, -3, -1, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 12, 17, 24, 36, 42, 64, 97, 144, 1024, 3571, 86400]}
decimal: {about: "A number, which may be negative or have decimals.", range: [-100.0, 500.0], step: 0.01, values: [-9.8, -2.5, -0.75, 0.001, 0.5, 1.5, 2.718, 3.14159, 4.2, 7.25, 12.5, 99.9, 1234.56]}
positive_decimal: {about: A positive number., range: [0.1, 200.0], step: 0.1, values: [0.05, 0.25, 0.5, 0.75, 1.2, 1.5, 2.5, 3.75, 6.02, 9.81, 12.5, 18.75]}
probability: {about: Probability between 0 and 1., range: [0.01, 0.99], step: 0.01, values: [0.001, 0.05, 0.1, 0.25, 0.5, 0.75, 0.9, 0.95, 0.975]}
temperature: {about: Temperature in degrees., range: [-20.0, 105.0], step: 0.5, values: [18.0, 19.5, 20.0, 21.0, 22.0, 25.0, 36.6, 68.0, 70.0, 72.0, 98.6]}
distance: {about: Distance or length., range: [1.0, 500.0], step: 0.5, values: [0.8, 1.5, 2.0, 3.1, 5.0, 10.0, 13.1, 21.1, 25.0, 26.2, 42.2, 50.0]}
weight: {about: Weight or mass., range: [1.0, 220.0], step: 0.5, values: [0.5, 1.2, 2.5, 5.0, 10.0, 23.0, 58.3, 65.0, 70.0, 80.0, 82.4, 150.0]}
height_cm: {about: Height of a person in centimeters., range: [140, 205]}
speed: {about: Speed or velocity., range: [5.0, 200.0], step: 0.5, values: [2.5, 10.0, 15.0, 20.0, 30.0, 50.0, 60.0, 65.0, 100.0, 120.0, 343.0]}
angle_degrees: {about: Angle in degrees., range: [1.0, 360.0], step: 0.5, values: [15.0, 22.5, 30.0, 45.0, 60.0, 90.0, 120.0, 135.0, 180.0, 270.0]}
length_unit:
  about: Unit of length or distance.
  values: [meters, metres, kilometers, centimeters, millimeters, micrometers, nanometers, miles, yards, feet, inches, nautical miles, light years, furlongs, fathoms, km, cm, mm, m, ft, mi, yd]
mass_unit:
  about: Unit of mass or weight.
  values: [grams, kilograms, milligrams, micrograms, kilos, tonnes, metric tons, short tons, pounds, ounces, troy ounces, stone, carats, grains, kg, g, mg, lb, lbs, oz]
volume_unit:
  about: Unit of volume.
  values: [liters, litres, milliliters, centiliters, deciliters, gallons, imperial gallons, quarts, pints, cups, fluid ounces, tablespoons, teaspoons, cubic meters, cubic feet, cubic inches, barrels, ml, L, fl oz, tbsp, tsp, cc]
math_expression:
  about: Mathematical expression to evaluate.
  values: ["2 + 2", "2^10", "sqrt(144)", "15% of 80", "3/4 + 1/8", "10!", "sin(pi/4)", "log(1000)", "17 mod 5", "1.07**12", "abs(-7) * 3", "pi * 5^2", "1e6 / 365"]
  patterns: ["{~digits_any} (+|-|*|/) {~digits_any}", "{~digits_4}(+|-|*|/){~digits_2}", '\({~digits_any} (+|-) {~digits_2}\) (*|/) {~digits_1}', "{~digits_2} * {~digits_1} (+|-) {~digits_any}", "{~digits_2}^{~digits_1}", 'sqrt\({~digits_4}\)[ + {~digits_1}]', "{~digits_any}.{~digits_2} (*|/) {~digits_1}.{~digits_1}", '{~digits_3} / \({~digits_1} + {~digits_2}\)']
equation:
  about: Equation to solve.
  values: ["2x + 3 = 7", "x^2 - 4 = 0", "x^2 + 5x + 6 = 0", "e^x = 10", "sin(x) = 0.5", "log(x) = 2", "3(y - 2) = 12", "x^3 = 27", "1/x + 1/2 = 1", "2^n = 64"]
  patterns: ["{~digits_1}(x|y|t) (+|-) {~digits_2} = {~digits_any}", "[{~digits_1}]x^2 (+|-) {~digits_1}x (+|-) {~digits_2} = 0", "{~digits_1}x + {~digits_1} = {~digits_2}x - {~digits_2}", "x/{~digits_1} (+|-) {~digits_1} = {~digits_2}", "{~digits_1}a(+|-){~digits_1}={~digits_2}"]
math_function:
  about: Mathematical function of a variable, such as x^2 + 1.
  values: ["x^2", "x**3", "sin(x)", "cos(2x)", "tan(x)", "e^x", "ln(x)", "1/x", "sqrt(x)", "x*sin(x)", "exp(-x^2)", "1/(1 + x^2)", "x*ln(x)", "sin(x)/x", "(x + 1)/(x - 1)"]
  patterns: ["{~digits_1}x^{~digits_1} (+|-) {~digits_1}x[ (+|-) {~digits_2}]", "{~digits_1}*x**2 (+|-) {~digits_2}", '(sin|cos|exp|ln)\({~digits_1}x\)[ + x]', "x^{~digits_1} (+|-) {~digits_2}", "{~digits_2}x (+|-) {~digits_1}"]
chemical_element:
  about: Name of a chemical element.
  values: [hydrogen, helium, lithium, beryllium, boron, carbon, nitrogen, oxygen, fluorine, neon, sodium, magnesium, aluminum, silicon, phosphorus, sulfur, chlorine, argon, potassium, calcium, scandium, titanium, vanadium, chromium, manganese, iron, cobalt, nickel, copper, zinc, gallium, germanium, arsenic, selenium, bromine, krypton, rubidium, strontium, yttrium, zirconium, niobium, molybdenum, technetium, ruthenium, rhodium, palladium, silver, cadmium, indium, tin, antimony, tellurium, iodine, xenon, cesium, barium, lanthanum, cerium, praseodymium, neodymium, promethium, samarium, europium, gadolinium, terbium, dysprosium, holmium, erbium, thulium, ytterbium, lutetium, hafnium, tantalum, tungsten, rhenium, osmium, iridium, platinum, gold, mercury, thallium, lead, bismuth, polonium, astatine, radon, francium, radium, actinium, thorium, protactinium, uranium, neptunium, plutonium, americium, curium, berkelium, californium, einsteinium, fermium, mendelevium, nobelium, lawrencium, rutherfordium, dubnium, seaborgium, bohrium, hassium, meitnerium, darmstadtium, roentgenium, copernicium, nihonium, flerovium, moscovium, livermorium, tennessine, oganesson]
chemical_formula:
  about: Chemical formula of a compound.
  values: [H2O, CO2, O2, N2, NaCl, HCl, NaOH, H2SO4, HNO3, H3PO4, NH3, CH4, C2H6, C3H8, C6H6, C2H5OH, CH3COOH, C6H12O6, C12H22O11, C8H10N4O2, C9H8O4, CaCO3, NaHCO3, KMnO4, Fe2O3, Al2O3, SiO2, TiO2, CuSO4, AgNO3, MgCl2, H2O2, SO2, "Ca(OH)2", "(NH4)2SO4"]
dna_sequence: {about: DNA sequence of nucleotide bases., regex: "(ATG)?[ACGT]{6,20}"}
gene_name:
  about: Name or symbol of a gene.
  values: [BRCA1, BRCA2, TP53, EGFR, KRAS, BRAF, MYC, PTEN, APOE, CFTR, HBB, INS, TNF, IL6, VEGFA, MTHFR, FOXP2, ACE2, CYP2D6, HLA-B, SOX2, NOTCH1, PIK3CA, ERBB2, DMD, HTT, FMR1, GAPDH, MC1R, SLC6A4, lacZ, Pax6]
species_name:
  about: Scientific name of a species.
  values: [Homo sapiens, Mus musculus, Escherichia coli, E. coli, Drosophila melanogaster, Caenorhabditis elegans, Danio rerio, Arabidopsis thaliana, Saccharomyces cerevisiae, Canis lupus, Felis catus, Panthera leo, Panthera tigris, Ursus arctos, Loxodonta africana, Balaenoptera musculus, Orcinus orca, Apis mellifera, Danaus plexippus, Corvus corax, Falco peregrinus, Chelonia mydas, Salmo salar, Octopus vulgaris, Quercus robur, Ginkgo biloba, Oryza sativa, Zea mays, Coffea arabica, Tyrannosaurus rex, Gorilla gorilla gorilla]
