phrasebooks:
  - tool:
      name: evaluate_arithmetic
      description: Work out the value of an arithmetic expression.
      parameters:
        type: object
        required: [expression]
        properties:
          expression: {type: string, description: The expression as written.}
          decimal_places: {type: integer, description: Digits to keep after the point., minimum: 0, maximum: 12}
    values:
      expression: math_expression
      decimal_places: {range: [2, 10]}
    requests:
      - "(what's|what is|how much is) {expression}{...}[?]"
      - "(calculate|compute|evaluate|work out) {expression}{...}"
      - "{expression}[ = ?]"
      - "{expression}, (rounded|correct) to {decimal_places} (decimals|places)"
      - "(Can|Could) you (do|crunch) {expression} for me{...}?"
      - "My calculator (died|is at home) and I need {expression}{...}"
      - "quick (sum|maths|calc): {expression}"
      - "To {decimal_places} decimal places, what does {expression} (come to|equal)?"
      - "{~first_name} and I keep getting different answers for {expression}. (Settle it|What do you get)?"
      - "I can't do {expression} in my head"
      - "give me {expression} to the nearest whole number{decimal_places=0}"
      - "[please ](find|tell me) the (value|result) of {expression}{...}"
      - "{expression} (equals|makes|comes out as) what?"
      - "The last line on the worksheet says {expression}. I just need the answer{...}."
      - "run the numbers on {expression}[ and keep one decimal{decimal_places=1}]"
      - "If I typed {expression} into a calculator, what would (it show|I get)?"
    clauses:
      expression: ["for {expression}", "using the expression {expression}"]
      decimal_places: ["to {decimal_places} (decimal places|dp)", "rounded to a whole number{decimal_places=0}"]
    vague: ["can you (work out|do) a sum for me", "I need something calculated to {decimal_places} decimals"]
    ask:
      expression: ["What should I calculate?", "What's the expression?"]
    near_misses: ["show my calculator history from {~weekday}", "find me an arithmetic tutor in {~city}", "print a times tables worksheet"]
    result: {value: "{~positive_decimal}"}
    answers: ["{expression} comes to {value}.", "That's {value}."]
    errors: ["Division by zero."]

  - tool:
      name: algebra.solve_equation
      description: Solve an equation given as text for its unknown.
      parameters:
        type: object
        required: [equation]
        properties:
          equation: {type: string, description: The equation including its equals sign.}
          domain: {type: string, description: Number set to search., enum: [real, complex, integer], default: real}
          show_steps: {type: boolean, description: Include the working., default: false}
    values:
      equation: equation
      domain: [{value: real, say: [the reals, the real numbers]}, {value: complex, say: [the complex numbers, the complex plane]}, {value: integer, say: [the integers, the whole numbers]}]
    requests:
      - "solve {equation}{...}"
      - "{equation}, (solve it|find the unknown)[ please]"
      - "What (value satisfies|are the solutions of) {equation}{...}?"
      - "I've been (stuck on|staring at) {equation} for ages[, walk me through it{show_steps=true}]"
      - "(Does|Would) {equation} have a solution in {domain}?"
      - "step by step{show_steps=true} solution (for|to) {equation}"
      - "(Can|Could) you (solve|crack) {equation}{...}?"
      - "My (son|daughter|niece) has {equation} for homework and I need the solution{...}"
      - "Working over {domain}, find (all|the) solutions to {equation}."
      - "no working{show_steps=false}, just the answer to {equation}"
      - "Given that {equation}, what's the unknown?"
      - "(isolate|get) the variable in {equation}{...}"
      - "what makes {equation} true"
      - "help me (solve|figure out) the equation {equation}{...}"
    clauses:
      equation: ["for the equation {equation}", "where {equation}"]
      domain: ["(over|within) {domain}"]
      show_steps: ["(with the working shown|step by step){show_steps=true}", "without the steps{show_steps=false}"]
    vague: ["I have an equation I can't solve", "solve my equation over {domain}"]
    ask:
      equation: ["What's the equation?", "Which equation should I solve?"]
    near_misses: ["scan the equation in this photo", "submit my algebra homework to {~person_name}", "find a video lesson on simultaneous equations"]
    result: {solution: "{~integer}", exact: true}
    answers: ["{equation} is solved by {solution}.", "The unknown is {solution}."]
    errors: ["The equation could not be parsed."]

  - tool:
      name: quadratic_from_coefficients
      description: Find the roots of a quadratic from its three coefficients.
      parameters:
        type: object
        required: [a, b, c]
        properties:
          a: {type: number, description: Coefficient of the squared term.}
          b: {type: number, description: Coefficient of the linear term.}
          c: {type: number, description: Constant term.}
          allow_complex: {type: boolean, description: Also return complex roots.}
    values:
      a: {range: [1, 12], values: [-1, -2, -4.9, 0.5, 2.5]}
      b: {range: [-30, 30]}
      c: {range: [-60, 60]}
    requests:
      - "quadratic a={a} b={b} c={c}"
      - "(find|get|compute) the roots of (a|the) quadratic{...}"
      - "(Use|Apply) the quadratic formula{...}."
      - "My a, b and c are {a}, {b} and {c}. What are the (roots|zeros)?"
      - "Where does a parabola cross the x axis if its coefficients, highest power first, are {a}, {b}, {c}?"
      - "The constant is {c}, the linear coefficient {b} and the leading one {a}. Solve the quadratic[, imaginary roots too{allow_complex=true}]."
      - "{a} for a, {b} for b, {c} for c: roots[ please]"
      - "I always (mess up|fumble) the quadratic formula, (can|could) you run it{...}?"
      - "real roots only{allow_complex=false} for a quadratic{...}"
      - "(zeros|roots) of a second-degree polynomial with leading coefficient {a}{...}"
      - "What do I get from the quadratic formula when b is {b}, a is {a} and c is {c}?"
      - "Checking question (four|nine) before I hand it in: a quadratic, a = {a}, b = {b}, c = {c}. What should the solutions be?"
      - "(plug|put) c = {c} into the quadratic formula{...}"
    clauses:
      a: ["with a = {a}", "with a leading coefficient of {a}"]
      b: ["with b = {b}", "taking b as {b}"]
      c: ["with c = {c}", "using {c} as the constant"]
      allow_complex: ["including complex roots{allow_complex=true}", "ignoring complex roots{allow_complex=false}"]
    vague: ["roots of a quadratic with a = {a} and b = {b}", "run the quadratic formula, the constant is {c}"]
    ask:
      a: ["What's the coefficient of the squared term?"]
      b: ["What is b, the linear coefficient?"]
      c: ["What's the constant term?"]
    near_misses: ["draw my parabola and save it as an image", "make flashcards on quadratics", "when is my algebra test"]
    result: {root_1: "{~decimal}", root_2: "{~decimal}"}
    answers: ["The roots are {root_1} and {root_2}.", "x = {root_1} or x = {root_2}."]
    errors: ["The discriminant is negative and complex roots are off."]

  - tool:
      name: calculus.differentiate
      description: Differentiate a function of one variable.
      parameters:
        type: object
        required: [function]
        properties:
          function: {type: string, description: The function to differentiate.}
          order: {type: integer, description: Which derivative to take., minimum: 1, maximum: 5, default: 1}
          at: {type: number, description: Point at which to evaluate it.}
    values:
      function: math_function
      order: [{value: 1, say: [first, 1st]}, {value: 2, say: [second, 2nd]}, {value: 3, say: [third, 3rd]}, {value: 4, say: [fourth, 4th]}, {value: 5, say: [fifth, 5th]}]
      at: {range: [-10, 20], values: [0.5, 1.5, 0.25, 3.14]}
    requests:
      - "(differentiate|take the derivative of) {function}{...}"
      - "What's the [{order} ]derivative of {function}[ at {at}]?"
      - "d/dx {function}"
      - "{function}, {order} derivative[ please]"
      - "How steep is {function} (at|when x is) {at}?"
      - "differentiate {function} (twice|two times){order=2}{...}"
      - "I've forgotten all my calculus. What does {function} differentiate to?"
      - "(Can|Could) you (find|work out) the derivative of {function}{...}?"
      - "At the point {at}, what is the (slope|instantaneous rate of change) of {function}?"
      - "If f is {function}, (what's|give me) f prime{...}"
      - "I need the {order} derivative of {function} for (a Taylor series|my problem set){...}"
      - "(slope|gradient) function for {function}"
      - "Before the exam on {~weekday} I want to check my derivative of {function}, so work it out{...}"
    clauses:
      function: ["for the function {function}", "of {function}"]
      order: ["taking the {order} derivative", "to {order} order"]
      at: ["at the point {at}", "evaluated at {at}"]
    vague: ["I need a derivative[ worked out]", "find the {order} derivative at {at}"]
    ask:
      function: ["Which function should I differentiate?"]
    near_misses: ["sign me up for a calculus course", "export a graph of my function as a PDF", "download last year's calculus exam"]
    result: {status: done, steps_used: "{~small_count}", derivative: "{~math_function}"}
    answers: ["Differentiating {function} gives {derivative}.", "The derivative is {derivative}."]
    errors: ["The function is not differentiable there."]

  - tool:
      name: calculus.integrate
      description: Integrate a function. Without bounds it returns the antiderivative.
      parameters:
        type: object
        required: [function]
        properties:
          function: {type: string, description: The integrand.}
          bounds:
            type: object
            description: Limits of a definite integral.
            required: [lower, upper]
            properties:
              lower: {type: number, description: Lower limit.}
              upper: {type: number, description: Upper limit.}
          method: {type: string, description: How to integrate., enum: [symbolic, simpson, trapezoid]}
    values:
      function: math_function
      bounds.lower: {range: [-6, 2], values: [0, 0.5, 1.5]}
      bounds.upper: {range: [3, 25], values: [3.14, 6.28, 100]}
      method: [{value: symbolic, say: [symbolic integration, the symbolic method]}, {value: simpson, say: ["Simpson's rule", simpsons method]}, {value: trapezoid, say: [the trapezoid rule, the trapezium rule, trapezoids]}]
    requests:
      - "integrate {function}{...}"
      - "(What's|Find) the integral of {function}{...}"
      - "area under {function} (from {bounds.lower} to|between {bounds.lower} and) {bounds.upper}{...}"
      - "(antiderivative|indefinite integral) of {function}[ please]"
      - "{function}, integrated from {bounds.lower} to {bounds.upper}"
      - "(Use|Apply) {method} to integrate {function} from {bounds.lower} up to {bounds.upper}."
      - "Which function has {function} as its derivative?"
      - "I (can't|don't see how to) integrate {function}, (can|could) you do it{...}?"
      - "Upper limit {bounds.upper}, lower limit {bounds.lower}, integrand {function}."
      - "Between {bounds.lower} and {bounds.upper}, how much area lies below the curve {function}?"
      - "My lab report needs the integral of {function}{...}"
      - "(evaluate|compute) the definite integral of {function} over {bounds.lower} to {bounds.upper}{...}"
      - "What do you get when you integrate {function}{...}?"
    clauses:
      function: ["for {function}", "with {function} as the integrand"]
      bounds: ["from {bounds.lower} to {bounds.upper}", "with limits {bounds.lower} and {bounds.upper}"]
      method: ["(using|with) {method}"]
    vague: ["do an integral for me", "integrate it from {bounds.lower} to {bounds.upper}"]
    ask:
      function: ["What function should I integrate?"]
    near_misses: ["order a calculus textbook", "render my integral as a LaTeX image", "has my analysis homework been graded"]
    result: {integral: "{~math_function}"}
    answers: ["The integral of {function} is {integral}.", "It integrates to {integral}."]
    errors: ["The integral does not converge."]

  - tool:
      name: gcdOrLcm
      description: Greatest common divisor or least common multiple of whole numbers.
      parameters:
        type: object
        required: [numbers, operation]
        properties:
          numbers: {type: array, items: {type: integer}, minItems: 2, maxItems: 4, description: The whole numbers.}
          operation: {type: string, enum: [gcd, lcm], description: Which quantity to find.}
    values:
      numbers: {range: [4, 480], step: 2, values: [9, 15, 21, 35, 45, 63, 75, 105]}
      operation: [{value: gcd, say: [GCD, gcd, greatest common divisor, highest common factor, HCF, greatest common factor]}, {value: lcm, say: [LCM, lcm, least common multiple, lowest common multiple]}]
    requests:
      - "{operation} {numbers}"
      - "(find|calculate|get) the {operation}{...}"
      - "What's the {operation} of {numbers}?"
      - "(What is|I want) the (biggest|largest) number that divides{operation=gcd} {numbers}"
      - "smallest number divisible by{operation=lcm} {numbers}"
      - "{numbers}: what's their {operation}?"
      - "I'm adding fractions with denominators {numbers} and need the lowest common denominator{operation=lcm}"
      - "(Can|Could) you work out the {operation}{...}?"
      - "Buses leave every {numbers} minutes. If they start together, how long until they (coincide|all leave together) again{operation=lcm}?"
      - "I have ribbons of {numbers} cm. What's the longest equal piece I can cut with no waste{operation=gcd}?"
      - "Homework check, I need the {operation}{...}"
      - "Take {numbers} and (give|tell) me the {operation}."
      - "Do {numbers} share a factor, and what's the greatest one{operation=gcd}?"
    clauses:
      numbers: ["(of|for) {numbers}"]
      operation: ["giving the {operation}", "as the {operation}"]
    vague: ["(find|I need) the {operation} of some numbers", "what's the {operation}"]
    ask:
      numbers: ["Which numbers?"]
      operation: ["The greatest common divisor or the least common multiple?"]
    near_misses: ["set my class a quiz on common factors", "install a fractions game for {~first_name}", "email the multiples worksheet to {~person_name}"]
    result: {answer: "{~large_count}"}
    answers: ["For {numbers} it's {answer}.", "The {operation} is {answer}."]
    errors: ["At least two non-zero numbers are needed."]

  - tool:
      name: prime-factorize
      description: Break a whole number into its prime factors.
      parameters:
        type: object
        required: [number]
        properties:
          number: {type: integer, minimum: 1, description: The number to factorize.}
          format: {type: string, enum: [list, exponents, tree], description: How to present the factors.}
    values:
      number: {range: [12, 99999], values: [60, 84, 97, 360, 561, 1001, 1024, {value: 1000000, say: [a million]}]}
      format: [{value: list, say: [a plain list, a list]}, {value: exponents, say: [exponents, powers, prime powers]}, {value: tree, say: [a factor tree, a tree]}]
    requests:
      - "(factorize|factorise|prime factorize) {number}{...}"
      - "prime factors [of ]{number}"
      - "Which primes multiply (together to give|to make) {number}?"
      - "(break|split) {number} (down |)into primes{...}"
      - "{number} as a product of primes[ please]"
      - "Is {number} prime, or does it have factors?"
      - "(Draw|Make) a factor tree{format=tree} for {number}."
      - "What's the prime (factorization|decomposition) of {number}{...}?"
      - "My (locker|raffle ticket) is number {number} and I'm curious what its prime factors are"
      - "Using {format}, (show|write out) the prime factors of {number}"
      - "I got lost doing the prime factors of {number} by hand. Could you do them{...}?"
      - "decompose {number} into prime factors{...}"
      - "what primes go into {number}"
    clauses:
      number: ["for {number}", "for the number {number}"]
      format: ["(as|shown as) {format}"]
    vague: ["factorize a number for me", "show the prime factors as {format}"]
    ask:
      number: ["Which number should I factorize?"]
    near_misses: ["any news on a new record prime this week", "generate an RSA key for me", "reserve a number theory book at the library"]
    result: {largest_prime: 37, factor_count: 3}
    answers: ["{number} has {factor_count} prime factors, the largest being {largest_prime}.", "It splits into {factor_count} primes; the biggest is {largest_prime}."]
    errors: ["The number is too large to factorize."]
    after:
      - tool: gcdOrLcm
        feeds: {number: answer}
        requests: ["find the {first.operation} of {first.numbers}, then break it into primes", "What are the prime factors of the {first.operation} of {first.numbers}?", "take {first.numbers}, get their {first.operation} and factorize that as {format}"]

  - tool:
      name: triangle_area_base_height
      description: Area of a triangle from its base and perpendicular height.
      parameters:
        type: object
        required: [base, height]
        properties:
          base: {type: number, description: Length of the base.}
          height: {type: number, description: Perpendicular height.}
          unit: {type: string, enum: [mm, cm, m, in, ft], description: Unit of both lengths.}
    values:
      base: {range: [2, 60], step: 0.5}
      height: {range: [2, 45]}
      unit: [{value: mm, say: [mm, millimetres]}, {value: cm, say: [cm, centimeters]}, {value: m, say: [metres, meters]}, {value: in, say: [inches]}, {value: ft, say: [feet, ft]}]
    requests:
      - "triangle area base {base} height {height}[ {unit}]"
      - "(find|calculate|work out) the area of a triangle{...}"
      - "A triangle is {height} {unit} tall and {base} along the bottom. What's its area?"
      - "How much (fabric|canvas) is in a triangular sail{...}?"
      - "{base} by {height} {unit}, base and height of a triangle. Area?"
      - "I'm painting a triangular gable, {base} {unit} wide and {height} high, and need the area"
      - "What area does a triangle cover{...}?"
      - "h = {height}, b = {base}, area of the triangle[ please]"
      - "If the altitude is {height} and the side it meets is {base}, how big is the triangle?"
      - "(Can|Could) you get me the area of a triangle with base {base}{...}?"
      - "Our flower bed is a triangle. I need its area{...}"
      - "Everything's in {unit}: base {base}, height {height}. Give me the triangle's area."
      - "size up a triangle of height {height}{...}"
    clauses:
      base: ["with a base of {base}", "on a base of {base}"]
      height: ["with a height of {height}", "standing {height} high"]
      unit: ["(measured|all) in {unit}"]
    vague: ["area of a triangle with base {base}", "how big is a triangle that's {height} {unit} tall"]
    ask:
      base: ["How long is the base?"]
      height: ["What's the height?"]
    near_misses: ["measure this triangle with my camera", "order a protractor and a set square", "draw a triangle on my slide"]
    result: {area: "{~positive_decimal}"}
    answers: ["The area is {area}.", "With base {base} and height {height}, the area is {area}."]
    errors: ["Lengths must be positive."]

  - tool:
      name: measure_round_shape
      description: Compute a measurement of a circle or sphere from its radius.
      parameters:
        type: object
        required: [radius, quantity]
        properties:
          radius: {type: number, description: The radius.}
          quantity: {type: string, enum: [circle_area, circumference, sphere_volume, sphere_surface], description: What to compute.}
          unit: {type: string, description: Length unit as the user gave it.}
    values:
      radius: {range: [1.5, 50], step: 0.5}
      quantity: [{value: circle_area, say: [area of a circle, area of a disc]}, {value: circumference, say: [circumference of a circle, perimeter of a circle]}, {value: sphere_volume, say: [volume of a sphere, volume of a ball]}, {value: sphere_surface, say: [surface area of a sphere, surface area of a ball]}]
      unit: [cm, mm, meters, metres, inches, feet, yards, km]
    requests:
      - "{quantity}, r={radius}[ {unit}]"
      - "(What's|Find|Calculate) the {quantity}{...}"
      - "How far is it around{quantity=circumference} a circle of radius {radius}[ {unit}]?"
      - "{radius} {unit} is the radius; I (need|want) the {quantity}"
      - "My sprinkler reaches {radius} {unit} in every direction. How much lawn does it cover{quantity=circle_area}?"
      - "how much does a spherical tank hold{quantity=sphere_volume}{...}"
      - "(Could|Can) you work out the {quantity}{...}?"
      - "I'm putting edging around{quantity=circumference} a round pond with a radius of {radius} {unit}. What length do I need?"
      - "Given radius {radius}, (give me|compute) the {quantity}{...}."
      - "pi r squared{quantity=circle_area} with r = {radius}"
      - "Geometry homework is asking for the {quantity}{...}"
      - "How much surface is there to paint on a globe{quantity=sphere_surface} of radius {radius}[ {unit}]?"
      - "I never remember the formula. Just tell me the {quantity} whose radius is {radius}[ {unit}]"
    clauses:
      radius: ["with a radius of {radius}", "for radius {radius}"]
      quantity: ["giving the {quantity}"]
      unit: ["(measured|working) in {unit}"]
    vague: ["what's the {quantity}", "I have a radius of {radius} {unit}, can you do the calculation"]
    ask:
      radius: ["What's the radius?"]
      quantity: ["Do you want a circle's area or circumference, or a sphere's volume or surface?"]
    near_misses: ["crop my picture into a circle", "where can I buy a drawing compass in {~city}", "3D print a sphere for me"]
    result: {measurement: "{~positive_decimal}"}
    answers: ["The {quantity} of radius {radius} is {measurement}.", "It works out to {measurement}."]
    errors: ["The radius must be greater than zero."]
    after:
      - tool: evaluate_arithmetic
        feeds: {radius: value}
        requests: ["work out {first.expression} and use it as the radius to get the {quantity}", "First evaluate {first.expression}. Then I want the {quantity} with that radius."]

  - tool:
      name: combinatorics.countSelections
      description: Count the ways to pick k items out of n.
      parameters:
        type: object
        required: [n, k]
        properties:
          n: {type: integer, minimum: 1, description: Items to pick from.}
          k: {type: integer, minimum: 0, description: Items picked.}
          ordered: {type: boolean, default: false, description: True when order matters.}
          withRepetition: {type: boolean, default: false, description: An item may be picked again.}
    values:
      n: {range: [10, 70]}
      k: {range: [2, 9]}
    requests:
      - "{n} choose {k}"
      - "How many ways (can I|are there to) (pick|choose|select) {k} (things|items) from {n}{...}?"
      - "permutations{ordered=true} of {k} out of {n}"
      - "We have {n} volunteers and need {k}. How many different selections are there{...}?"
      - "(count|work out) the possible selections{...}"
      - "binomial coefficient for n={n}, k={k}"
      - "{k} balls are drawn from {n}. How many possible draws is that{...}?"
      - "With {n} runners, how many finishing orders{ordered=true} are possible for the top {k}?"
      - "The (pizzeria|sandwich bar) has {n} toppings and I get {k}. How many options do I have{...}?"
      - "How many codes of length {k} can be made from {n} symbols if order matters{ordered=true} and symbols can repeat{withRepetition=true}?"
      - "nCr with r = {k} and n = {n}"
      - "I'm curious how many ways there are of choosing from a set of {n}{...}"
      - "Order is irrelevant{ordered=false}: number of ways to take {k} (cards|books) out of {n}{...}"
    clauses:
      n: ["out of {n} items", "from a pool of {n}"]
      k: ["taking {k} at a time", "with {k} picked"]
      ordered: ["where order matters{ordered=true}", "ignoring order{ordered=false}"]
      withRepetition: ["with repeats allowed{withRepetition=true}", "with no repeats{withRepetition=false}"]
    vague: ["how many ways can I pick {k} of them", "count the selections from {n} items"]
    ask:
      n: ["How many items are there in all?"]
      k: ["How many are picked?"]
    near_misses: ["what were the lottery numbers on {~weekday}", "shuffle my class list into teams", "buy me a raffle ticket"]
    result: {ways: "{~large_count}"}
    answers: ["There are {ways} ways.", "Picking {k} from {n} can be done in {ways} ways."]
    errors: ["The count is too large to represent."]
