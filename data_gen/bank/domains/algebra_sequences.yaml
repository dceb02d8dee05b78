phrasebooks:
  - tool:
      name: progression.arithmetic_term
      description: Returns the term at a given position of an arithmetic progression.
      parameters:
        type: object
        required: [first_term, difference, position]
        properties:
          first_term: {type: number, description: The value that opens the progression.}
          difference: {type: number, description: "Amount added at each step, negative when the terms fall."}
          position: {type: integer, minimum: 1, description: "Which term to return, counting from 1."}
    values:
      first_term: {range: [2, 90], values: [2.5, 10.5]}
      difference: {range: [2, 25], values: [1.5, 0.25]}
      position: {range: [6, 120], values: [{value: 100, say: ["100", one hundred]}]}
    requests:
      - "An arithmetic sequence begins at {first_term} and has a common difference of {difference}. What is term number {position}?"
      - "(Find|Determine) term {position} of the arithmetic progression whose first term is {first_term} and whose difference is {difference}."
      - "Each row of a theatre has {difference} more seats than the one before. If the front row has {first_term}, how many seats are in row {position}?"
      - "Could you give me the nth term of an arithmetic sequence{...}?"
      - "{~first_name} runs {first_term} minutes on the first day and adds {difference} minutes daily. How long is the run on day {position}?"
      - "Exercise 14 asks for entry {position} of a list that climbs by {difference} from {first_term}. What should I get?"
      - "Please evaluate a single term of the arithmetic progression{...}."
      - "AP a1={first_term} d={difference} n={position}, nth term"
      - "start on {first_term}, keep adding {difference}, what's number {position} in the list"
      - "linear sequence term{...}"
      - "stuck on this one, I need the nth term of an AP{...}"
      - "term {position}[ please], step +{difference}, opens with {first_term}"
    clauses:
      first_term: ["starting from {first_term}", "with a first term of {first_term}"]
      difference: ["with a common difference of {difference}", "going up by {difference} each time"]
      position: ["at position {position}", "for n = {position}"]
    vague: ["What is term {position} of the arithmetic sequence that starts at {first_term}?"]
    ask:
      first_term: ["What is the first term?"]
      difference: ["What is the common difference?"]
      position: ["Which term do you need?"]
    near_misses: ["Who first proved that some arithmetic progressions contain infinitely many primes?", "Plot the sequence 4, 9, 14, 19 on a chart.", "Make a worksheet on linear sequences for my class on {~weekday}.", "What is the harmonic mean of 6 and 18?"]
    result: {term: "{~integer}"}
    answers: ["Term {position} is {term}."]
    errors: ["Position must be at least 1."]
  - tool:
      name: progression.geometric_sum
      description: Adds up the opening terms of a geometric progression with a fixed ratio.
      parameters:
        type: object
        required: [start, ratio, term_count]
        properties:
          start: {type: number, description: First term of the series.}
          ratio: {type: number, description: "Multiplier between neighbouring terms, as a decimal such as 0.5."}
          term_count: {type: integer, description: How many terms go into the total.}
          exact: {type: boolean, description: Give a fraction instead of a decimal. Defaults to false.}
    values:
      start: {range: [1, 200]}
      ratio: {values: [2, 3, 4, 5, 6, -2, -3, 1.5, 1.2, 0.8, {value: 0.5, say: ["0.5", one half]}, {value: 0.25, say: ["0.25", one quarter]}]}
      term_count: {range: [4, 30]}
    requests:
      - "What is the sum of the first {term_count} terms of a geometric series with first term {start} and ratio {ratio}?"
      - "A series opens with {start}, and every term is the previous one multiplied by {ratio}. Add up {term_count} terms[ and leave the answer as a fraction{exact=true}]."
      - "Calculate the partial sum of a geometric progression{...}."
      - "Given r = {ratio} and a = {start}, what do {term_count} terms of the geometric series come to?"
      - "I am checking question 6 for {~first_name}. What is the total of the geometric series{...}?"
      - "Total {term_count} terms of the geometric sequence that has a common ratio of {ratio} and begins at {start}."
      - "The common ratio is {ratio}, there are {term_count} terms, and the first is {start}. Could you find their sum[ as a decimal{exact=false}]?"
      - "GP sum a={start} r={ratio} n={term_count}"
      - "take {start}, keep multiplying by {ratio} till you have {term_count} numbers, add them all"
      - "geometric series total{...}"
      - "can't face adding this GP by hand, do it for me{...}"
      - "S_n, geometric, n {term_count}, first {start}, ratio {ratio}[, exact fraction{exact=true}]"
    clauses:
      start: ["beginning with {start}"]
      ratio: ["with a common ratio of {ratio}"]
      term_count: ["over {term_count} terms", "stopping after {term_count} terms"]
      exact: ["as an exact fraction{exact=true}", "in decimal form{exact=false}"]
    vague: ["Sum {term_count} terms of a geometric series starting at {start}."]
    ask:
      start: ["Which number does the series start with?"]
      ratio: ["What is the common ratio?"]
      term_count: ["How many terms should I add?"]
    near_misses: ["Why is a geometric series given that name?", "Does the series of 1/n^2 converge?", "Expand the sine function as a Taylor series to order 7.", "Draw a picture proof of the geometric sum formula."]
    result: {total: "{~positive_decimal}"}
    answers: ["The {term_count} terms add up to {total}."]
    errors: ["The sum is too large to represent."]
  - tool:
      name: list_special_sequence
      description: Lists consecutive members of a well-known integer sequence, such as the Lucas numbers.
      parameters:
        type: object
        required: [family, how_many]
        properties:
          family: {type: string, enum: [fibonacci, lucas, catalan, triangular, pell], description: The sequence to draw members from.}
          how_many: {type: integer, description: Number of members to list.}
          from_index: {type: integer, description: Index of the first member listed. Defaults to 0.}
    values:
      family: [{value: fibonacci, say: [Fibonacci, fibonacci]}, {value: lucas, say: [Lucas]}, {value: catalan, say: [Catalan]}, {value: triangular, say: [triangular, triangle]}, {value: pell, say: [Pell]}]
      how_many: {range: [3, 40], values: [{value: 12, say: [a dozen]}]}
      from_index: {range: [2, 60]}
    requests:
      - "List {how_many} {family} numbers[, beginning at index {from_index}]."
      - "Could you write out the {family} numbers{...}?"
      - "I am making a poster for room 12. Please give me {how_many} members of the {family} sequence."
      - "Starting at index {from_index}, what are the next {how_many} {family} numbers?"
      - "My unit test needs reference values for the {family} sequence. Generate {how_many} of them."
      - "Show the members of a famous integer sequence{...}."
      - "How does the {family} sequence go? I would like to see {how_many} terms."
      - "{family} numbers, {how_many} terms[, offset {from_index}]"
      - "gimme {how_many} {family} numbers"
      - "print the {family} series{...}"
      - "{~first_name} bet I couldn't recite {how_many} {family} numbers, help me out"
      - "need a run of {family} numbers{...}"
    clauses:
      family: ["using the {family} numbers"]
      how_many: ["with {how_many} terms in all"]
      from_index: ["from index {from_index} onward"]
    vague: ["Write out some {family} numbers."]
    ask:
      family: ["Which sequence do you want?"]
      how_many: ["How many members should I list?"]
    near_misses: ["Where was Fibonacci born?", "List the first 20 perfect numbers.", "Draw a golden spiral 800 pixels wide.", "What comes next in 3, 7, 16, 35?"]
    result: {members: [1, 2, 5, 14], last: 14}
    answers: ["I listed {how_many} members, ending with {last}."]
    errors: ["The index is beyond the stored table."]
  - tool:
      name: poly_long_divide
      description: Divide one polynomial by another and report the quotient with its remainder.
      parameters:
        type: object
        required: [dividend, divisor]
        properties:
          dividend: {type: string, description: "The polynomial being divided, e.g. x^3 - 4x + 1."}
          divisor: {type: string, description: The polynomial to divide by.}
          show_steps: {type: boolean, description: Whether to include each line of working.}
    values:
      dividend: {regex: '[2-6]?x\^[345] [+-] [2-9]x\^2 [+-] [1-9]'}
      divisor: {regex: '[23]?x [+-] [1-9]'}
    requests:
      - "Divide {dividend} by {divisor}[ and show the working{show_steps=true}]."
      - "What is the remainder when {dividend} is divided by {divisor}?"
      - "How many times does {divisor} go into {dividend}, and what is left over?"
      - "Please carry out polynomial long division{...}."
      - "The divisor is '{divisor}' and the dividend is '{dividend}'. Find the quotient."
      - "My tutor says that {divisor} is a factor of {dividend}. Could you check by dividing?"
      - "For problem 9, I need a polynomial quotient and remainder{...}."
      - "\\({dividend}\\) / \\({divisor}\\)"
      - "long division {dividend} over {divisor}[, answer only{show_steps=false}]"
      - "synthetic division pls{...}"
      - "I always mess up the signs dividing {dividend}{...}"
      - "{divisor} into {dividend}[, step by step{show_steps=true}]"
    clauses:
      dividend: ["with {dividend} as the dividend"]
      divisor: ["with {divisor} as the divisor"]
      show_steps: ["showing every step{show_steps=true}", "without the working{show_steps=false}"]
    vague: ["Do long division on {dividend}."]
    ask:
      dividend: ["Which polynomial is being divided?"]
      divisor: ["What should I divide it by?"]
    near_misses: ["Graph x^3 - 2x + 5 between -4 and 4.", "Who was Paolo Ruffini?", "Find the turning points of x^4 - 8x^2.", "Typeset my polynomial homework as a PDF."]
    result: {quotient: "x^2 + 3x - 2", remainder: "{~integer}"}
    answers: ["The quotient is {quotient}, with remainder {remainder}."]
    errors: ["The divisor cannot be zero."]
  - tool:
      name: poly_from_roots
      description: Builds the expanded polynomial that has exactly the supplied numbers as its zeros.
      parameters:
        type: object
        required: [roots]
        properties:
          roots: {type: array, items: {type: integer}, minItems: 2, maxItems: 5, description: Zeros that the polynomial must have.}
          leading_coefficient: {type: integer, description: Coefficient of the highest power. Defaults to 1.}
          variable: {type: string, description: "A single lower-case letter, x if omitted."}
    values:
      roots: {range: [-9, 14]}
      leading_coefficient: {range: [2, 12]}
      variable: {regex: '[kmnpstuwyz]'}
    requests:
      - "Which polynomial has the roots {roots}?"
      - "Construct a polynomial with leading coefficient {leading_coefficient} and zeros at {roots}."
      - "I am writing a quiz for Year 11, and the solutions should be {roots}. What polynomial gives them?"
      - "Please build a polynomial from its zeros{...}."
      - "A curve meets the horizontal axis at {roots}. Write its polynomial in expanded form[, using the letter {variable}]."
      - "Find the monic{leading_coefficient=1} polynomial that vanishes at {roots}."
      - "Can you write a polynomial in {variable} whose zeros are {roots}?"
      - "roots {roots} -> polynomial"
      - "work backwards from the roots to the polynomial{...}"
      - "want something that hits zero at {roots}, multiplied out"
      - "make me a polynomial{...}"
      - "zeros: {roots}[; lead coeff {leading_coefficient}]; expanded form?"
    clauses:
      roots: ["with zeros at {roots}"]
      leading_coefficient: ["with a leading coefficient of {leading_coefficient}"]
      variable: ["in the variable {variable}"]
    vague: ["Build a polynomial in {variable} from my roots."]
    ask:
      roots: ["Which roots should it have?"]
    near_misses: ["Find the roots of x^3 - 6x^2 + 11x - 6.", "Why is there no general formula for the quintic?", "Fit a spline through 9 measured points.", "Factor x^4 - 81 completely."]
    result: {polynomial: "x^2 - 5x + 6"}
    answers: ["The polynomial is {polynomial}."]
    errors: ["At least two roots are needed."]
  - tool:
      name: matrix2.analyze
      description: "Given the four entries of a 2 by 2 matrix, computes one of its properties."
      parameters:
        type: object
        required: [matrix, quantity]
        properties:
          matrix:
            type: object
            description: The entries of the matrix.
            required: [a, b, c, d]
            properties:
              a: {type: integer, description: Entry at the top left.}
              b: {type: integer, description: Entry at the top right.}
              c: {type: integer, description: Entry at the bottom left.}
              d: {type: integer, description: Entry at the bottom right.}
          quantity: {type: string, enum: [determinant, inverse, eigenvalues, rank, trace], description: The property to compute.}
    values:
      matrix.a: {range: [-9, 20]}
      matrix.b: {range: [-9, 20]}
      matrix.c: {range: [-9, 20]}
      matrix.d: {range: [-9, 20]}
      quantity: [{value: determinant, say: [determinant, det]}, {value: inverse, say: [inverse]}, {value: eigenvalues, say: [eigenvalues, characteristic roots]}, {value: rank, say: [rank]}, {value: trace, say: [trace, diagonal sum]}]
    requests:
      - "Find the {quantity} of the matrix with top row {matrix.a}, {matrix.b} and bottom row {matrix.c}, {matrix.d}."
      - "A matrix has first column {matrix.a}, {matrix.c} and second column {matrix.b}, {matrix.d}. Compute its {quantity}."
      - "Could you work out the {quantity} of a 2 by 2 matrix{...}?"
      - "The diagonal entries are {matrix.a} and {matrix.d}, with {matrix.b} at top right and {matrix.c} at bottom left. Give me the {quantity}."
      - "Let M = \\[\\[{matrix.a}, {matrix.b}\\], \\[{matrix.c}, {matrix.d}\\]\\]. Determine the {quantity} of M."
      - "Invert{quantity=inverse} the matrix whose rows are \\({matrix.a}, {matrix.b}\\) and \\({matrix.c}, {matrix.d}\\)."
      - "Sheet 3 of my linear algebra course asks for the {quantity} of a matrix{...}."
      - "{quantity} \\[{matrix.a}, {matrix.b}; {matrix.c}, {matrix.d}\\]"
      - "2x2 a={matrix.a} b={matrix.b} c={matrix.c} d={matrix.d}, {quantity}?"
      - "matrix {quantity}{...}"
      - "bottom row is {matrix.c}, {matrix.d}, top is {matrix.a}, {matrix.b}, just need the {quantity}"
      - "help with a little 2x2 matrix{...}"
    clauses:
      matrix: ["with rows {matrix.a}, {matrix.b} and {matrix.c}, {matrix.d}"]
      quantity: ["giving the {quantity}"]
    vague: ["Work out the {quantity} of my matrix."]
    ask:
      matrix: ["What are the four entries, row by row?"]
      quantity: ["Which property do you need?"]
    near_misses: ["Multiply two 4 by 4 matrices for me.", "Who coined the word matrix?", "Give the LU decomposition of a 5 by 5 Hilbert matrix.", "Animate a shear transformation of the unit square."]
    result: {value: "{~integer}"}
    answers: ["For that matrix, the {quantity} came out as {value}."]
    errors: ["The matrix is singular."]
  - tool:
      name: modularPower
      description: Raises an integer to a power and reduces the result by a modulus.
      parameters:
        type: object
        required: [base, exponent, modulus]
        properties:
          base: {type: integer, description: The integer to be raised.}
          exponent: {type: integer, description: "The power, written out in full digits."}
          modulus: {type: integer, description: The number to reduce by.}
    values:
      base: {range: [2, 99]}
      exponent: {range: [5, 900], values: [{value: 1000000, say: [1 million, one million]}, {value: 2000000, say: [2 million]}, 65537]}
      modulus: {range: [7, 997]}
    requests:
      - "What is {base} to the power of {exponent}, modulo {modulus}?"
      - "Working modulo {modulus}, raise {base} to the power {exponent}."
      - "Find the remainder when {base} raised to {exponent} is divided by {modulus}."
      - "Please perform a modular exponentiation{...}."
      - "In our classroom RSA example, the exponent is {exponent} and the modulus is {modulus}. What does the message {base} become?"
      - "Which residue do I get from a modular power{...}?"
      - "Round 2 of the olympiad had a power with exponent {exponent} and base {base}. Reduce it mod {modulus}."
      - "{base}^{exponent} mod {modulus}"
      - "pow\\({base}, {exponent}, {modulus}\\)"
      - "modexp{...}"
      - "my calculator overflows on {base} to the {exponent}, only need it mod {modulus}"
      - "square and multiply for me{...}"
    clauses:
      base: ["with base {base}"]
      exponent: ["with an exponent of {exponent}"]
      modulus: ["modulo {modulus}"]
    vague: ["Reduce a power of {base} modulo {modulus}."]
    ask:
      base: ["What is the base?"]
      exponent: ["What is the exponent?"]
      modulus: ["Which modulus should I use?"]
    near_misses: ["State Fermat's little theorem.", "Is 7919 a prime number?", "Generate a 2048-bit RSA key pair.", "Compute Euler's totient of 360."]
    result: {residue: 4}
    answers: ["Modulo {modulus}, the result is {residue}."]
    errors: ["The modulus must be positive."]
  - tool:
      name: modularInverse
      description: Finds the multiplicative inverse of an integer with respect to a modulus.
      parameters:
        type: object
        required: [number, modulus]
        properties:
          number: {type: integer, description: The integer whose inverse is sought.}
          modulus: {type: integer, description: Size of the ring of residues.}
          bezout: {type: boolean, description: Also return the Bezout coefficients.}
    values:
      number: {range: [2, 120]}
      modulus: {range: [11, 499]}
    requests:
      - "Find the multiplicative inverse of {number} modulo {modulus}[, along with the Bezout coefficients{bezout=true}]."
      - "Which integer, multiplied by {number}, leaves remainder 1 on division by {modulus}?"
      - "In the integers mod {modulus}, what is the reciprocal of {number}?"
      - "Could you compute a modular inverse{...}?"
      - "My affine cipher has an alphabet of {modulus} symbols and a multiplier of {number}. Which multiplier undoes it?"
      - "Determine whether {number} is invertible modulo {modulus}, and give the inverse if so."
      - "Chapter 4 leaves a modular inverse as an exercise. Please find it{...}."
      - "inv {number} mod {modulus}"
      - "modinv{...}"
      - "mod {modulus}, what undoes multiplying by {number}"
      - "{number}*x ≡ 1 mod {modulus}, x?[ skip the Bezout stuff{bezout=false}]"
      - "need to invert {number} in modular arithmetic{...}"
    clauses:
      number: ["for the number {number}"]
      modulus: ["with modulus {modulus}", "working mod {modulus}"]
      bezout: ["including the Bezout coefficients{bezout=true}", "without Bezout coefficients{bezout=false}"]
    vague: ["What is the modular inverse of {number}?"]
    ask:
      number: ["Which number should I invert?"]
      modulus: ["What is the modulus?"]
    near_misses: ["What is the inverse function of 3x + 8?", "Where does the Chinese remainder theorem come from?", "Find a primitive root modulo 23.", "Print the multiplication table of the integers mod 12."]
    result: {inverse: 7}
    answers: ["The inverse of {number} modulo {modulus} is {inverse}."]
    errors: ["No inverse exists because the numbers share a factor."]
  - tool:
      name: rewrite_in_radix
      description: Use this to rewrite a whole number from one numeral base in another.
      parameters:
        type: object
        required: [digits, source_base, target_base]
        properties:
          digits: {type: string, description: The numeral exactly as it is written.}
          source_base: {type: integer, description: "Base of the given numeral, from 2 to 36."}
          target_base: {type: integer, description: "Base of the answer, such as 16 for hexadecimal."}
          pad_to: {type: integer, description: Minimum width reached by adding leading zeros.}
    values:
      digits: {regex: '[1-4][0-4]{2,5}'}
      source_base: [{value: 10, say: [decimal, base 10]}, {value: 8, say: [octal, base 8]}, {value: 5, say: [base 5, base five]}, {value: 12, say: [duodecimal, base 12]}, {value: 7, say: [base 7]}, {value: 6, say: [base 6]}]
      target_base: [{value: 2, say: [binary, base 2]}, {value: 16, say: [hexadecimal, hex, base 16]}, {value: 3, say: [ternary, base 3]}, {value: 36, say: [base 36]}, {value: 4, say: [base 4]}, {value: 20, say: [base 20]}]
      pad_to: {range: [8, 32], step: 4}
    requests:
      - "Convert {digits} from {source_base} to {target_base}[, padded to {pad_to} digits]."
      - "What is the {target_base} form of the {source_base} numeral {digits}?"
      - "The display shows '{digits}', which is in {source_base}. How would that read in {target_base}?"
      - "Please change the base of a numeral{...}."
      - "Using {target_base}, write the number that appears as {digits} in {source_base}."
      - "Puzzle 18 gives the clue {digits}. Could you convert its base{...}?"
      - "I need a {target_base} value {pad_to} digits wide. The original is {digits} in {source_base}."
      - "{digits} {source_base} -> {target_base}"
      - "radix conversion{...}"
      - "{source_base} to {target_base}: {digits}"
      - "put {digits} into {target_base}{...}"
      - "this old manual uses {source_base} and I think in {target_base}, what's {digits}"
    clauses:
      digits: ["for the numeral {digits}"]
      source_base: ["reading it as {source_base}"]
      target_base: ["with the answer in {target_base}"]
      pad_to: ["zero-padded to {pad_to} places"]
    vague: ["Convert {digits} out of {source_base}."]
    ask:
      digits: ["Which numeral should I convert?"]
      source_base: ["Which base is it written in?"]
      target_base: ["Which base do you want?"]
    near_misses: ["Why did the Babylonians count in sixties?", "Write 1987 in Roman numerals.", "Show the IEEE 754 bit layout of 0.1.", "Turn 0.375 into a fraction."]
    result: {numeral: "110101"}
    answers: ["In base {target_base}, it is {numeral}."]
    errors: ["A digit is not valid in the source base."]
  - tool:
      name: binomial_expansion_coefficient
      description: "Extracts the coefficient of one power of x in the expansion of (ax + b)^n."
      parameters:
        type: object
        required: [constant, outer_power, wanted_power]
        properties:
          constant: {type: integer, description: The constant b inside the bracket.}
          outer_power: {type: integer, description: The power n to which the bracket is raised.}
          wanted_power: {type: integer, description: Power of x whose coefficient is wanted.}
          x_multiplier: {type: integer, description: The factor a in front of x. Defaults to 1.}
    values:
      constant: {range: [1, 12]}
      outer_power: {range: [7, 20]}
      wanted_power: {range: [2, 7]}
      x_multiplier: {range: [2, 9]}
    requests:
      - "Find the coefficient of x^{wanted_power} in \\(x + {constant}\\)^{outer_power}."
      - "When \\({x_multiplier}*x + {constant}\\)^{outer_power} is expanded, what multiplies x^{wanted_power}?"
      - "Use the binomial theorem to find a single coefficient{...}."
      - "The bracket x + {constant} is raised to the power {outer_power}. What is the coefficient of the term of degree {wanted_power}?"
      - "A 5-mark question wants the x^{wanted_power} term of \\({constant} + x\\)^{outer_power}. What is its coefficient?"
      - "Could you pick out a coefficient from a binomial expansion{...}?"
      - "With n = {outer_power}, a = {x_multiplier} and b = {constant}, give the coefficient of x^{wanted_power} in \\(ax + b\\)^n."
      - "coeff x^{wanted_power}, \\(x+{constant}\\)^{outer_power}"
      - "binomial coefficient of x^{wanted_power}{...}"
      - "not multiplying out {outer_power} copies of x + {constant}, just tell me the number on x^{wanted_power}"
      - "one term of a binomial expansion pls{...}"
      - "degree {wanted_power} coefficient, x plus {constant} all to the {outer_power}"
    clauses:
      constant: ["with a constant of {constant} in the bracket"]
      outer_power: ["with the bracket raised to {outer_power}"]
      wanted_power: ["for the x^{wanted_power} term"]
      x_multiplier: ["where x is multiplied by {x_multiplier}"]
    vague: ["I need one coefficient from \\(x + {constant}\\)^{outer_power}."]
    ask:
      constant: ["What is the constant in the bracket?"]
      outer_power: ["To what power is the bracket raised?"]
      wanted_power: ["Which power of x do you want?"]
    near_misses: ["Who studied Pascal's triangle before Pascal?", "Prove the binomial theorem by induction.", "Split 1/\\(x^2 - 9\\) into partial fractions.", "Complete the square for x^2 + 10x + 3."]
    result: {coefficient: "{~large_count}"}
    answers: ["The coefficient of x^{wanted_power} is {coefficient}."]
    errors: ["The wanted power exceeds the outer power."]
