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
      - "(whats|what's|wats|how much) {expression}"
      - "{expression} (is|is how much|is what|gives what)[?]"
      - "(solve|do|figure out|answer|simplify) {expression}{...}"
      - "(calc|calculator|math|compute:) {expression}[ {decimal_places} dp]"
      - "(i need|I want|I'd like) the (answer|result|total) (to|of|for) {expression}{...}"
      - "(do you know|can you tell me|any idea) what {expression} (is|equals|works out to)[?]"
      - "(answer|result|total|value) [(of|for) ]{expression}[ please]"
      - "how (many|much) (makes|does it make|will be|comes) {expression}"
      - "(help me|help|give me a hand) with (this sum|this problem|some math|a calculation): {expression}"
      - "(Please|Kindly) (determine|compute) the (numerical|exact) value of the (following |)expression {expression}[, reporting the result to {decimal_places} decimal places]."
      - "{decimal_places} (decimals|decimal places|dp)[,] {expression}"
      - "(open|use|get out) the calculator and (do|enter|type in) {expression}{...}"
      - "what (do|would) (you|I|we) get (for|from|with) {expression}{...}"
      - "(round|round off) {expression} to ({decimal_places} (places|decimals)|a whole number{decimal_places=0}|the nearest tenth{decimal_places=1})"
      - "(tell|say) me {expression}[ (quickly|please|real quick)]"
      - "(I'm|we're) (splitting the bill|doing my taxes|at the checkout|measuring the kitchen), (what's|work out) {expression}{...}"
      - "{expression} (equals|equal to|=)"
      - "(check|double check|verify) my (math|maths|arithmetic), what (is|should I get for) {expression}"
      - "(would|will) you (please |)(calculate|total|tot up|reckon) {expression}{...}"
      - "(make|do) (calculation|the math|the maths|this sum) {expression}[ with {decimal_places} digits after the (point|decimal)]"
      - "(math|maths|arithmetic|homework) (question|problem|time)[,] {expression}"
      - "what number is {expression}[ (exactly|to {decimal_places} places)]"
      - "(here's|I've got|got) (a sum|one|a tricky one) for you[,] {expression}{...}"
      - "{expression}, (can you|could you|please) (work that out|calculate it|do that one)[ without decimals{decimal_places=0}]"
      - "(let's see|I wonder|remind me) (what|how much) {expression} (is|comes to|makes){...}"
    clauses:
      expression: ["for {expression}", "using the expression {expression}", "on {expression}", "namely {expression}"]
      decimal_places: ["to {decimal_places} (decimal places|dp)", "rounded to a whole number{decimal_places=0}", "keeping {decimal_places} digits after the point", "with {decimal_places} decimals"]
    vague: ["can you (work out|do) a sum for me", "I need something calculated to {decimal_places} decimals"]
    ask:
      expression: ["What should I calculate?", "What's the expression?"]
    near_misses: ["show my calculator history from {~weekday}", "find me an arithmetic tutor in {~city}", "print a times tables worksheet", "switch my calculator app to scientific mode", "paste my last calculator result into an email to {~first_name}"]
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
      - "(find|get|work out|determine) the (unknown|variable|missing value) (in|from|for) {equation}{...}"
      - "{equation} (solve|solution|answer|roots)[ (with steps|show work){show_steps=true}]"
      - "how (do I|do you|to|can I) solve{show_steps=true} {equation}, (show me each step|explain the steps|with the working)"
      - "(I need|i want|I'd like) {equation} solved[ (over|in) {domain}][, answer only{show_steps=false}]"
      - "if {equation}[,] (then |)what (is|must be) the (variable|unknown|letter)[?]"
      - "(Please|Kindly) (determine|find) every solution of the equation {equation}[ that lies in {domain}][, setting out each stage of the working{show_steps=true}]."
      - "(equation|algebra|solver)[:] {equation}{...}"
      - "(which|what) (number|numbers|values) (fit|fits|work in|solve) {equation}[ among {domain}]"
      - "please (resolve|make solution for|give answer of) [this ]equation {equation}"
      - "(is there|can you find|do you see) (a solution|an answer) (to|for) {equation}{...}?"
      - "{domain} only, (solve|work out|do) {equation}[ line by line{show_steps=true}]"
      - "(question|problem|exercise) (3|7|12b) (says|is|reads) {equation}, (what's the answer|solve it|find the solution){...}"
    clauses:
      equation: ["for the equation {equation}", "where {equation}", "given {equation}", "namely {equation}"]
      domain: ["(over|within) {domain}", "looking only in {domain}", "with solutions from {domain}"]
      show_steps: ["(with the working shown|step by step){show_steps=true}", "without the steps{show_steps=false}"]
    vague: ["I have an equation I can't solve", "solve my equation over {domain}"]
    ask:
      equation: ["What's the equation?", "Which equation should I solve?"]
    near_misses: ["scan the equation in this photo", "submit my algebra homework to {~person_name}", "find a video lesson on simultaneous equations", "(print|make) a worksheet of practice equations for {~first_name}", "book me an algebra tutor for {~weekday}"]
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
      - "(roots|zeros|solutions) [for ]a {a} b {b} c {c}[ (complex ok|complex allowed){allow_complex=true}]"
      - "(solve|work out|do) (a|the|my) (quadratic|second degree equation|quadratic equation){...}"
      - "quadratic [with ](coefficients|coeffs|terms) {a}[,] {b} and {c}, (roots|solve|find x)[ please]"
      - "what (are|is) (x|the two roots|the solutions) (if|when|for) a={a}, b={b}, c={c}[, (real ones only|no imaginary numbers){allow_complex=false}]"
      - "(Please|Kindly) (determine|calculate) the roots of the quadratic equation whose coefficients are a = {a}, b = {b} and c = {c}[, including any that are complex{allow_complex=true}]."
      - "(I need|I'd like|i want) the (roots|zeros) of a quadratic (where|whose) b is {b}{...}"
      - "c {c}, b {b}, a {a}, (quadratic formula|solve the quadratic|quadratic roots)"
      - "x squared (coefficient|term) {a}, x (coefficient|term) {b}, (constant|free term|last number) {c}. (Solve|Roots|Find x){...}"
      - "(does|will) the quadratic with a of {a}, b of {b} and c of {c} have roots? (Find|Give|List) them"
      - "(help|please help) (me |)find root of quadratic, a is {a} b is {b} c is {c}"
      - "(quadratic|abc formula|second-order polynomial) (solver|roots|calculation){...}"
      - "(my teacher gave us|the textbook has|we were set) a quadratic with constant {c}, (solve it|what are its roots){...}"
    clauses:
      a: ["with a = {a}", "with a leading coefficient of {a}", "where a is {a}", "with {a} in front of x squared"]
      b: ["with b = {b}", "taking b as {b}", "where b is {b}", "with a linear coefficient of {b}"]
      c: ["with c = {c}", "using {c} as the constant", "where c is {c}", "with a constant term of {c}"]
      allow_complex: ["including complex roots{allow_complex=true}", "ignoring complex roots{allow_complex=false}"]
    vague: ["roots of a quadratic with a = {a} and b = {b}", "run the quadratic formula, the constant is {c}"]
    ask:
      a: ["What's the coefficient of the squared term?"]
      b: ["What is b, the linear coefficient?"]
      c: ["What's the constant term?"]
    near_misses: ["draw my parabola and save it as an image", "make flashcards on quadratics", "when is my algebra test", "play a video on completing the square", "(load|install) a quadratic program onto my graphing calculator"]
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
      - "(derivative|derive|diff|deriv) {function}[ at {at}]"
      - "{order} (derivative|deriv) [of ]{function}[ (at|for) x={at}]"
      - "(I need|I'd like|i want) {function} differentiated{...}"
      - "(get|give me|compute|show) (dy/dx|y prime|the derivative) (for|when|if) y = {function}[ at x = {at}]"
      - "(how fast|at what rate) does {function} (change|vary) (at|around) {at}[?]"
      - "(Please|Kindly) (determine|compute) the {order} derivative of the function {function} with respect to x[, and evaluate it at the point {at}]."
      - "what (is|will be) derivation of [function ]{function}[ in point {at}]"
      - "(f double prime|the double derivative|f''){order=2} (of|for|when f is) {function}{...}"
      - "(tangent slope|gradient|slope of the tangent) (of|for|on) {function} (at|where x equals) {at}"
      - "(do|run|take|calculate) (a derivative|some differentiation|a differentiation){...}"
      - "x = {at}, {function}, [{order} ]derivative[?]"
      - "(do you know|can you tell me|remind me) {function}'s [{order} ]derivative[ for my (homework|physics lab)]"
    clauses:
      function: ["for the function {function}", "of {function}", "on {function}", "where the function is {function}"]
      order: ["taking the {order} derivative", "to {order} order", "and make it the {order} derivative", "going to the {order} derivative"]
      at: ["at the point {at}", "evaluated at {at}", "when x is {at}", "and plug in {at}"]
    vague: ["I need a derivative[ worked out]", "find the {order} derivative at {at}"]
    ask:
      function: ["Which function should I differentiate?"]
    near_misses: ["sign me up for a calculus course", "export a graph of my function as a PDF", "download last year's calculus exam", "quiz me with my saved chain rule flashcards", "when are {~person_name}'s calculus office hours"]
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
      - "(integral|integration|primitive) [of ]{function}{...}"
      - "{function} (dx|integral) {bounds.lower} to {bounds.upper}[ {method}]"
      - "(I need|I'd like|i want) {function} integrated[ (by|with) {method}][ between {bounds.lower} and {bounds.upper}]"
      - "(get|give me|work out|calculate|solve) the (antiderivative|integral) (of|for) [the function ]{function}[ dx]"
      - "(Please|Kindly) (evaluate|compute) the definite integral of {function} on the interval from {bounds.lower} to {bounds.upper}[, employing {method}]."
      - "how much is (area|the area|surface) (under|beneath) [graph ]{function}, x from {bounds.lower} (to|until) {bounds.upper}"
      - "(from|x from) {bounds.lower} to {bounds.upper}[,] (integrate|sum up the area under) {function}{...}"
      - "(do|run|take|perform) (an integral|an integration|some integration){...}"
      - "(can|could|would) you (antidifferentiate|integrate|find a primitive of) {function}[ for (me|my homework|my physics class)]?"
      - "{method}[,] {function}[,] (limits|bounds|range) {bounds.lower} (to|and) {bounds.upper}"
      - "what (does|would) {function} integrate to[ (using|under) {method}][?]"
      - "(symbolically|analytically){method=symbolic} (integrate|find the integral of) {function}{...}"
    clauses:
      function: ["for {function}", "with {function} as the integrand", "of {function}", "on the function {function}"]
      bounds: ["from {bounds.lower} to {bounds.upper}", "with limits {bounds.lower} and {bounds.upper}"]
      method: ["(using|with) {method}", "by {method}", "and apply {method}"]
    vague: ["do an integral for me", "integrate it from {bounds.lower} to {bounds.upper}"]
    ask:
      function: ["What function should I integrate?"]
    near_misses: ["order a calculus textbook", "render my integral as a LaTeX image", "has my analysis homework been graded", "scan the integral off my whiteboard photo", "(share|send) my integration notes to {~first_name}"]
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
      - "(compute|give me|tell me|show|determine) [the ]{operation} (for|of|between) {numbers}"
      - "{numbers} {operation}[ please][?]"
      - "(I need|I'd like|i want) (the|a|to know the) {operation}{...}"
      - "(what|which) is the (first|lowest|smallest) (multiple|number in the times tables) (shared by|common to){operation=lcm} {numbers}"
      - "(biggest|largest|highest) (shared|common|mutual) (factor|divider|divisor){operation=gcd} [(of|for) ]{numbers}"
      - "(Please|Kindly) (determine|calculate) the {operation} of the (following integers:|whole numbers) {numbers}."
      - "how much (is|will be) {operation} (from|for|of) [numbers ]{numbers}"
      - "(do you know|can you find|any idea of) the {operation} (of|for) {numbers}[ for my (son|daughter|class)]?"
      - "(numbers|values|integers) {numbers}, (find|want|need) {operation}"
      - "(what's|find) the (most|largest number) I can divide {numbers} by (evenly|with no remainder|exactly){operation=gcd}"
      - "{operation} (calculator|problem|question){...}"
      - "(help me|I'm stuck) (with|on) (finding|getting) (a|the) {operation}{...}"
    clauses:
      numbers: ["(of|for) {numbers}", "(between|across) {numbers}", "using the numbers {numbers}"]
      operation: ["giving the {operation}", "as the {operation}", "and find the {operation}", "to get the {operation}"]
    vague: ["(find|I need) the {operation} of some numbers", "what's the {operation}"]
    ask:
      numbers: ["Which numbers?"]
      operation: ["The greatest common divisor or the least common multiple?"]
    near_misses: ["set my class a quiz on common factors", "install a fractions game for {~first_name}", "email the multiples worksheet to {~person_name}", "play the times tables song for {~first_name}", "(mark|grade) my class's worksheets on multiples"]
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
      - "(factor|prime factor|factorize into primes) [the number ]{number}{...}"
      - "{number} (prime factors|factorization|prime decomposition|in primes)[ as {format}]"
      - "(what|which) (are|is) {number}'s prime (factors|divisors)[?]"
      - "(I need|I'd like|i want) {number} (factored|broken into primes|factorised){...}"
      - "(express|write|rewrite) {number} (as|in) (a product of|terms of) [its ]primes[, using {format}]"
      - "(Please|Kindly) (determine|provide) the complete prime factorization of the integer {number}[, presented as {format}]."
      - "(from|of) (which|what) prime numbers is {number} (made|built|composed)"
      - "(give|tell|get|find) me the primes (in|behind|that make up) {number}{...}"
      - "(prime|integer) (factorization|factorisation|breakdown) (please|needed|problem){...}"
      - "(can|could) {number} be (split|divided|broken) into (smaller |)primes? (Show me|Which ones)"
      - "{format} for {number}, prime (factors|factorization)"
      - "(my kid's|tonight's|the) (homework|worksheet|quiz) (wants|asks for) the prime factors of {number}[ (in index form|with exponents){format=exponents}]"
    clauses:
      number: ["for {number}", "for the number {number}", "of {number}", "on the integer {number}"]
      format: ["(as|shown as) {format}", "written with {format}", "in the form of {format}"]
    vague: ["factorize a number for me", "show the prime factors as {format}"]
    ask:
      number: ["Which number should I factorize?"]
    near_misses: ["any news on a new record prime this week", "generate an RSA key for me", "reserve a number theory book at the library", "sign my computer up for the hunt for big primes", "order a prime numbers poster for {~first_name}"]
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
      - "(area|size|surface) [of ]triangle {base} (base|wide) {height} (high|tall)[ {unit}]"
      - "(what's|what is|how much is) a triangle's area (with|given|for) base {base}[ {unit}] and height {height}"
      - "(compute|get|give me|tell me) the (triangle's|triangular|triangle) area{...}"
      - "height {height}[ {unit}] base {base} triangle[, (area|how big|what area)]"
      - "(Please|Kindly) (determine|calculate) the area of a triangle whose base measures {base} {unit} and whose perpendicular height is {height}."
      - "i have triangle, (bottom|base) is {base}, (high|height) is {height}[, in {unit}], (how much area|what is area|need area)"
      - "(I need|I'd like|i want) the area (of|for) a triangular (flag|sign|patio|window|tile){...}"
      - "how many square {unit} (is|in|does it take for) a triangle {base} (across the base|at the base|wide) and {height} (tall|high)"
      - "half base times height (for|on) a triangle, base {base}[ {unit}], height {height}"
      - "(can|could) you (do|solve|figure out) (this|a|my) triangle area (problem|question){...}?"
      - "{base} {unit} base, {height} (altitude|height), triangle (area|surface)[ please]"
      - "(how large|how big|what size) is a (three-sided|triangle-shaped|triangular) (plot|panel|shelf){...}"
    clauses:
      base: ["with a base of {base}", "on a base of {base}", "whose base is {base}", "{base} wide at the bottom"]
      height: ["with a height of {height}", "standing {height} high", "whose height is {height}", "with an altitude of {height}"]
      unit: ["(measured|all) in {unit}", "with lengths in {unit}", "using {unit}"]
    vague: ["area of a triangle with base {base}", "how big is a triangle that's {height} {unit} tall"]
    ask:
      base: ["How long is the base?"]
      height: ["What's the height?"]
    near_misses: ["measure this triangle with my camera", "order a protractor and a set square", "draw a triangle on my slide", "(cut|order) a triangular glass shelf for me in {~city}", "open my geometry notes from {~weekday}"]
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
      - "(compute|get|give me|tell me|determine) the {quantity} (with|of|having) radius {radius}[ {unit}]"
      - "radius {radius}[ {unit}] {quantity}"
      - "(I need|I'd like|i want) (the|to know the) {quantity}{...}"
      - "how (big|much|large) is the {quantity} (if|when) (r|the radius) is {radius}[ {unit}][?]"
      - "(Please|Kindly) (calculate|determine) the {quantity}, given that its radius measures {radius}[ {unit}]."
      - "(circle|disc) (area{quantity=circle_area}|circumference{quantity=circumference}|perimeter{quantity=circumference}) [(for|with) ]{radius}[ {unit}] radius"
      - "(sphere|ball|globe) (volume{quantity=sphere_volume}|surface area{quantity=sphere_surface}){...}"
      - "i have (circle|round table|round rug), radius {radius}[ {unit}], (what is|how much) [the ](area{quantity=circle_area}|length around{quantity=circumference})"
      - "a {radius} {unit} radius (ball|sphere|balloon) (holds how much{quantity=sphere_volume}|has what volume{quantity=sphere_volume}|has how much surface{quantity=sphere_surface})[?]"
      - "(do you know|can you figure out|help me with) the {quantity}{...}[?]"
      - "(two pi r{quantity=circumference}|four thirds pi r cubed{quantity=sphere_volume}|four pi r squared{quantity=sphere_surface}) (for|where r is|with radius) {radius}[ {unit}]"
      - "(it's|it measures|I measured) {radius}[ {unit}] from (the centre|the center|the middle) to the edge, (what's|find) the {quantity}"
    clauses:
      radius: ["with a radius of {radius}", "for radius {radius}", "where r is {radius}", "if the radius is {radius}"]
      quantity: ["giving the {quantity}", "and find the {quantity}", "to get the {quantity}"]
      unit: ["(measured|working) in {unit}", "in {unit}", "with {unit} as the unit"]
    vague: ["what's the {quantity}", "I have a radius of {radius} {unit}, can you do the calculation"]
    ask:
      radius: ["What's the radius?"]
      quantity: ["Do you want a circle's area or circumference, or a sphere's volume or surface?"]
    near_misses: ["crop my picture into a circle", "where can I buy a drawing compass in {~city}", "3D print a sphere for me", "find a round tablecloth at {~store_name}", "measure this ball's radius with my phone camera"]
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
      - "(combinations|number of combinations|combos){ordered=false} [of ]{k} (from|out of|among) {n}"
      - "(calculate|compute|what's|what is) {n} (choose|C) {k}[?]"
      - "how many (teams|groups|committees|subsets) of {k} (can be formed|can I make|are possible) (from|out of|with) {n} (people|students|players)[?]"
      - "(nPr|permutation count|ordered arrangements){ordered=true} n {n} (r|k) {k}[, repeats allowed{withRepetition=true}]"
      - "(Please|Kindly) (determine|calculate) the number of distinct ways in which {k} objects may be selected from a collection of {n}{...}."
      - "(I need|I'd like|i want) the number of (ways to choose|possible picks|possible choices){...}"
      - "i have {n} (thing|item|card) and take {k}, how many (possibility|way|variant)[, same one can come again{withRepetition=true}]"
      - "(pick|draw|select|take) {k} (of|from) {n}, how many (ways|outcomes|possibilities){...}"
      - "in how many (ways|orders) can (I|we|you) (line up|arrange|rank){ordered=true} {k} (of|out of) {n} (books|photos|guests)"
      - "{n} (flavors|flavours|kinds), {k} scoops, (doubles are fine|I can repeat one){withRepetition=true}. How many (different |)(cups|choices)[ if order doesn't count{ordered=false}]?"
      - "(can|could) you (count|tell me|work out) how many ways to (pick|choose) {k}{...}?"
      - "(without replacement|no item twice|each used once){withRepetition=false}, {k} (chosen|taken|picked) from {n}, (count the ways|how many ways)"
    clauses:
      n: ["out of {n} items", "from a pool of {n}", "(from|among) {n} options", "when there are {n} in all"]
      k: ["taking {k} at a time", "with {k} picked", "choosing {k}", "when {k} are selected"]
      ordered: ["where order matters{ordered=true}", "ignoring order{ordered=false}"]
      withRepetition: ["with repeats allowed{withRepetition=true}", "with no repeats{withRepetition=false}"]
    vague: ["how many ways can I pick {k} of them", "count the selections from {n} items"]
    ask:
      n: ["How many items are there in all?"]
      k: ["How many are picked?"]
    near_misses: ["what were the lottery numbers on {~weekday}", "shuffle my class list into teams", "buy me a raffle ticket", "(draw|pick) a random winner from my raffle spreadsheet", "enter me in {~weekday}'s lottery"]
    result: {ways: "{~large_count}"}
    answers: ["There are {ways} ways.", "Picking {k} from {n} can be done in {ways} ways."]
    errors: ["The count is too large to represent."]
