phrasebooks:
  - tool:
      name: stats.central_value
      description: Compute the mean, median or mode of a list of numbers.
      parameters:
        type: object
        required: [data, measure]
        properties:
          data: {type: array, items: {type: number}, minItems: 3, maxItems: 7, description: The observations.}
          measure: {type: string, enum: [mean, median, mode, geometric_mean], description: Which central value.}
          drop_outliers: {type: boolean, description: Remove outliers first.}
    values:
      data: {range: [1, 100], values: [2.5, 7.25, 13.8, 41.6, 66.1, 88.5]}
      measure: [{value: mean, say: [mean, average, arithmetic mean]}, {value: median, say: [median, middle value]}, {value: mode, say: [mode, most frequent value]}, {value: geometric_mean, say: [geometric mean, geomean]}]
    requests:
      - "{measure} [of ]{data}"
      - "(what's|find|calculate) the {measure}{...}"
      - "I scored {data} on my (tests|quizzes). What's my {measure}?"
      - "{data} - (give me|I need) the {measure}{...}"
      - "average{measure=mean} (these|the following)[ for me]: {data}"
      - "Which number (comes up|appears) most often{measure=mode} in {data}?"
      - "(Can|Could) you (get|work out) the {measure}{...}?"
      - "Throw out any outliers{drop_outliers=true} from {data} and take the {measure}."
      - "My (boss|supervisor) wants the {measure}{...}"
      - "If you sort {data}, what lands in the middle{measure=median}?"
      - "Daily (sales|tips) were {data}. I'd like the {measure}{...}."
      - "what do {data} average out to{measure=mean}"
      - "For the readings {data}, report the {measure}{...}"
      - "too tired to add these up, {measure} of {data} (pls|thanks)"
      - "How about the {measure} for the set {data}?"
      - "(sum up|summarise) {data} with their {measure}{...}"
      - "(what is|whats|tell me|show) the {measure} (of|for|between) [the numbers |these: ]{data}"
      - "{data} {measure}[ please|?]"
      - "(compute|determine|figure out|take|return) (a|the) {measure}{...}"
      - "(I need|I want|I'd like) to (know|get) the {measure}{...}"
      - "how much is [the ]{measure} (of|from) {data}"
      - "(here's|this is) my (list|data|dataset): {data}. (What's|Give me) (its|the) {measure}{...}"
      - "(ignoring|excluding|without) outliers{drop_outliers=true}[,] {measure} (of|for) {data}"
      - "(my|our) (bills|commutes|step counts) (were|came to) {data}, what's that on average{measure=mean}"
      - "(list|numbers|values) {data}[,] (find|need|get) {measure}[, keep the outliers{drop_outliers=false}]"
      - "(help me|can you help me) (find|calculate|with) the {measure}{...}"
      - "(do|run|apply) {measure} on {data}{...}"
      - "Given the (data set|observations|sample) {data}, (calculate|determine) the {measure}[ after discarding any outliers{drop_outliers=true}]."
    clauses:
      data: ["(of|for) {data}", "for the values {data}"]
      measure: ["using the {measure}", "(by|via) the {measure}", "and (give|report) the {measure}"]
      drop_outliers: ["with outliers removed{drop_outliers=true}", "keeping any outliers{drop_outliers=false}"]
    vague: ["what's the {measure} of my numbers", "I need the {measure}[ worked out]"]
    ask:
      data: ["What are the numbers?"]
      measure: ["Mean, median, mode or geometric mean?"]
    near_misses: ["look up the latest median salary in {~city}", "turn my scores into a bar chart", "import my grades from the school portal", "(save|export) these numbers to {~file_name}", "(what's|look up) the average rent in {~city}"]
    result: {value: "{~positive_decimal}"}
    answers: ["The {measure} is {value}.", "For {data} I get {value}."]
    errors: ["No single value could be determined."]

  - tool:
      name: stats.dispersion
      description: Measure how spread out a list of numbers is.
      parameters:
        type: object
        required: [data, measure]
        properties:
          data: {type: array, items: {type: number}, minItems: 3, maxItems: 7, description: The observations.}
          measure: {type: string, enum: [std, variance, range, iqr], description: Measure of spread.}
          population: {type: boolean, default: false, description: Treat the data as a whole population rather than a sample.}
    values:
      data: {range: [1, 150], values: [3.2, 9.81, 10.4, 27.5, 55.9]}
      measure: [{value: std, say: [standard deviation, std dev, SD]}, {value: variance, say: [variance]}, {value: range, say: [range, max minus min]}, {value: iqr, say: [IQR, interquartile range]}]
    requests:
      - "{measure}: {data}"
      - "(compute|find|get me) the {measure}{...}"
      - "How (spread out|scattered) are {data}? Use the {measure}."
      - "population{population=true} (standard deviation{measure=std}|variance{measure=variance}) of {data}"
      - "What's the sample{population=false} (standard deviation{measure=std}|variance{measure=variance}) of {data}?"
      - "{data} are my (lap times|measurements), and I need their {measure}{...}"
      - "How far apart are the highest and lowest{measure=range} of {data}?"
      - "For my error bars I need the {measure}{...}"
      - "(Would|Could) you calculate the {measure}{...}?"
      - "The parts came off the line weighing {data} grams. QA wants the {measure}."
      - "width of the middle half{measure=iqr} of {data}"
      - "Take {data} and tell me the {measure}{...}."
      - "I doubt my spreadsheet got the {measure} right, redo it{...}"
      - "(what's|what is|tell me) the {measure} (of|for|in) [the numbers |the list ]{data}{...}"
      - "{data}[,] {measure}[ please|?]"
      - "(work out|determine|figure out|show) (a|the) {measure}{...}"
      - "(I need|I want|I'd like) the [sample{population=false} ]{measure} (of|from) {data}"
      - "how much is {measure} for (this|these) (numbers|values) {data}"
      - "how (much do|widely do) {data} (vary|differ), (by|going by|in terms of) {measure}"
      - "(that's|this is) the (whole|entire) population{population=true}: {data}. {measure}[ please]"
      - "(spread|variability|dispersion) (of|in) {data} as (a|the) {measure}{...}"
      - "(heights|prices|waiting times) (are|were) {data}, (what's|find) their {measure}{...}"
      - "(help me|can you help) (get|with|calculate) the {measure}{...}"
      - "(run|do|apply) {measure} (on|over) {data}[, it's only a sample{population=false}]"
      - "For the (observations|data set|measurements) {data}, (compute|report) the {measure}[, treating the values as a complete population{population=true}]."
    clauses:
      data: ["(of|for) {data}", "on the data {data}"]
      measure: ["using the {measure}", "(measured|expressed) as the {measure}", "and (give|report) the {measure}"]
      population: ["as a full population{population=true}", "treated as a sample{population=false}"]
    vague: ["work out the {measure} for me", "put a number on the spread of {data}"]
    ask:
      data: ["Which values should I use?"]
      measure: ["Standard deviation, variance, range or IQR?"]
    near_misses: ["draw a box plot of my results", "how volatile is {~stock_ticker} today", "delete the duplicate rows in {~file_name}", "(make|draw) a histogram from {~file_name}", "(highlight|colour) the outliers in my spreadsheet"]
    result: {spread: "{~positive_decimal}"}
    answers: ["The {measure} is {spread}.", "Those values give {spread}."]
    errors: ["Too few distinct observations."]

  - tool:
      name: binomial_chance
      description: Probability of a number of successes in repeated independent trials.
      parameters:
        type: object
        required: [trials, successes, p]
        properties:
          trials: {type: integer, minimum: 1, description: Number of trials.}
          successes: {type: integer, minimum: 0, description: Number of successes.}
          p: {type: number, minimum: 0, maximum: 1, description: Chance of success in one trial.}
          comparison: {type: string, enum: [exactly, at_least, at_most], default: exactly, description: How to count the successes.}
    values:
      trials: {range: [12, 100]}
      successes: {range: [2, 12]}
      p: {values: [0.05, 0.15, 0.35, 0.45, 0.65, 0.9, {value: 0.1, say: ["0.1", "10%"]}, {value: 0.25, say: ["0.25", "25%", one in four]}, {value: 0.3, say: ["0.3", "30%"]}, {value: 0.6, say: ["0.6", 60 percent]}, {value: 0.75, say: ["0.75", "75%"]}]}
      comparison: [{value: exactly, say: [exactly, precisely]}, {value: at_least, say: [at least, no fewer than]}, {value: at_most, say: [at most, no more than]}]
    requests:
      - "binomial n={trials} k={successes} p={p}"
      - "What are the (odds|chances) of [{comparison} ]{successes} successes{...}?"
      - "If I (flip|toss) a fair coin{p=0.5} {trials} times, how likely is it I get [{comparison} ]{successes} heads?"
      - "(calculate|find) a binomial probability{...}"
      - "{trials} free throws, each with a chance of {p}. Probability of sinking {comparison} {successes}?"
      - "Our defect rate is {p}. In a batch of {trials}, what's the chance that {comparison} {successes} are bad?"
      - "chance of {successes} or more{comparison=at_least} wins{...}"
      - "I'm guessing on {trials} questions with a chance of {p} on each. Will I get {comparison} {successes} right? Give me the probability."
      - "How (probable|likely) are {successes} or fewer{comparison=at_most} hits{...}?"
      - "The (drop|spawn) rate is {p} and I'm doing {trials} runs, odds of {comparison} {successes} drops"
      - "Stats homework wants the probability of {comparison} {successes} successes{...}"
      - "Out of {trials} seeds, how likely is it that {comparison} {successes} sprout when the germination rate is {p}?"
      - "run the binomial formula for {trials} trials{...}"
      - "(probability|chance|odds|likelihood) of [{comparison} ]{successes} (out of|in) {trials}{...}"
      - "{trials} (trials|tries|attempts)[,] {successes} successes[,] p {p}[, {comparison}]"
      - "(how likely|how probable) is it to (win|succeed|score) [{comparison} ]{successes} times{...}"
      - "(I need|I want|I'd like) (the|a) binomial (probability|chance|result){...}"
      - "(each|every) (shot|call|attempt) (works|succeeds) with probability {p}, (chance|odds) of {comparison} {successes} (successes|working){...}"
      - "{successes} (heads|tails) in {trials} fair{p=0.5} (coin flips|tosses), (how likely|what's the probability|odds)"
      - "what is (possibility|probability) to (get|have) {successes} success from {trials} (try|trial) if p is {p}"
      - "(p|success rate) {p}, (n|trials) {trials}, (chance|probability) of (up to{comparison=at_most}|a minimum of{comparison=at_least}) {successes}"
      - "(work out|compute|give me) P of {comparison} {successes} (hits|successes){...}"
      - "(we|I) (send|mail) {trials} (invites|offers|pitches) and each has a {p} chance of a yes. (Odds|Probability) of [{comparison} ]{successes} yeses?"
      - "(bernoulli|repeated independent) (trials|experiments), {trials} of them, (find|get) the (chance|probability){...}"
      - "An experiment is repeated {trials} times independently with a success probability of {p}. (Determine|Calculate) the probability of (observing|obtaining) {comparison} {successes} successes."
    clauses:
      trials: ["(in|over) {trials} (trials|attempts)", "out of {trials} (tries|goes)", "with n = {trials}"]
      successes: ["for {successes} successes", "with k = {successes}", "where {successes} is the number of successes"]
      p: ["with a success chance of {p} each time", "at p = {p}", "when each has a {p} chance", "given a success rate of {p}"]
      comparison: ["counting {comparison} that many", "for {comparison} that number", "taking it as {comparison} that count"]
    vague: ["odds of {successes} successes in {trials} tries", "binomial probability with p = {p}"]
    ask:
      trials: ["How many trials are there?"]
      successes: ["How many successes?"]
      p: ["What's the chance of success on each trial?"]
    near_misses: ["flip a coin for me", "what odds are the bookies giving {~sports_team}", "roll two dice", "(buy|get) me a lottery ticket for {~weekday}", "(pick|draw) a random winner from my list"]
    result: {probability: "{~probability}"}
    answers: ["The probability is {probability}.", "Over {trials} trials, that has a probability of {probability}."]
    errors: ["The calculation underflowed."]

  - tool:
      name: normalTailProbability
      description: Probability that a normally distributed value falls below or above a threshold.
      parameters:
        type: object
        required: [threshold, mean, stdDev, side]
        properties:
          threshold: {type: number, description: The cut-off value.}
          mean: {type: number, description: Mean of the distribution.}
          stdDev: {type: number, description: Standard deviation.}
          side: {type: string, enum: [below, above], description: Which tail.}
    values:
      threshold: {range: [40, 160]}
      mean: {range: [60, 130]}
      stdDev: {range: [2, 25], step: 0.5}
      side: [{value: below, say: [below, under, less than]}, {value: above, say: [above, over, greater than]}]
    requests:
      - "normal dist mean {mean} sd {stdDev}, P {side} {threshold}"
      - "What's the probability of a normal variable being {side} {threshold}{...}?"
      - "Scores are bell-shaped around {mean} with a standard deviation of {stdDev}. What (share|fraction) is {side} {threshold}?"
      - "area to the (left{side=below}|right{side=above}) of {threshold} on a normal curve{...}"
      - "{threshold} is the cutoff. How likely is a normal draw to exceed{side=above} it{...}?"
      - "normal CDF{side=below} at {threshold}{...}"
      - "Bags average {mean} g, sigma {stdDev}, normally distributed. How often will one be {side} {threshold} g?"
      - "(find|compute) a normal tail probability{...}"
      - "With sigma {stdDev} and mu {mean}, how much of the Gaussian lies {side} {threshold}?"
      - "I've lost my normal table and need the chance of a value {side} {threshold}{...}"
      - "Assuming normality, what proportion falls short of{side=below} {threshold}{...}?"
      - "X is normal with mean {mean}. (Give|Tell) me the chance it's {side} {threshold}{...}"
      - "upper tail{side=above} past {threshold}, Gaussian, mean {mean}, std {stdDev}"
      - "(probability|chance|proportion) {side} {threshold}[,] normal[,] mean {mean} (sd|std|sigma) {stdDev}"
      - "(how likely|how probable) is a [normally distributed ](value|result|reading) {side} {threshold} on a bell curve{...}"
      - "(what|which) (percent|percentage|portion) of a normal (population|distribution) (is|falls|lies) {side} {threshold}{...}"
      - "(mu|mean) {mean}, (sigma|stdev) {stdDev}, P\\(X (<{side=below}|>{side=above}) {threshold}\\)"
      - "(I need|I want|I'd like) the (left{side=below}|right{side=above}|lower{side=below}|upper{side=above}) tail of a (normal|Gaussian){...}"
      - "(weights|scores|speeds) are normal, (average|mean) {mean}, (odds|chance) of one (being|coming in) {side} {threshold}{...}"
      - "what is probability that normal (variable|value) (is|be) {side} {threshold} (if|when) mean is {mean} and deviation is {stdDev}"
      - "(work out|get|give me) the (area|probability mass) {side} {threshold} (for|in) a (normal|bell) curve{...}"
      - "(normal survival function|one minus the normal CDF){side=above} (at|for) {threshold}{...}"
      - "(cumulative normal|cumulative Gaussian){side=below} (probability|value) up to {threshold}{...}"
      - "(SD|standard deviation) is {stdDev} and it's Gaussian, how (often|frequently) do we (land|end up) {side} {threshold}{...}"
      - "A random variable (follows|has) a normal distribution with mean {mean} and standard deviation {stdDev}. (Determine|Find) the probability that it takes a value {side} {threshold}."
    clauses:
      threshold: ["with a cutoff of {threshold}", "(at|for) a threshold of {threshold}", "with the limit at {threshold}"]
      mean: ["with a mean of {mean}", "centred on {mean}", "(when|if) the (mean|average) is {mean}", "with mu = {mean}"]
      stdDev: ["with a standard deviation of {stdDev}", "given an SD of {stdDev}", "(when|if) sigma is {stdDev}", "with std dev {stdDev}"]
      side: ["for the lower tail{side=below}", "for the upper tail{side=above}", "on the side {side} the cutoff", "counting values {side} the threshold"]
    vague: ["chance of a normal value {side} {threshold}", "tail probability for a bell curve with mean {mean} and SD {stdDev}"]
    ask:
      threshold: ["What's the cut-off value?"]
      mean: ["What's the mean?"]
      stdDev: ["What's the standard deviation?"]
      side: ["Below the cut-off or above it?"]
    near_misses: ["plot a bell curve for my slides", "generate a file of Gaussian noise", "post the curved grades to my class", "(test|check) whether the data in {~file_name} is normally distributed", "(shade|colour) the tail on my chart"]
    result: {probability: "{~probability}"}
    answers: ["The chance of being {side} {threshold} is {probability}.", "That tail holds {probability} of the distribution."]
    errors: ["The standard deviation must be positive."]

  - tool:
      name: z-score
      description: Standardize a value as its distance from the mean in standard deviations.
      parameters:
        type: object
        required: [x, mu, sigma]
        properties:
          x: {type: number, description: The observed value.}
          mu: {type: number, description: The mean.}
          sigma: {type: number, description: The standard deviation.}
    values:
      x: {range: [20, 140]}
      mu: {range: [45, 110], step: 0.5}
      sigma: {range: [1.5, 20], step: 0.5}
    requests:
      - "z score x={x} mean={mu} sd={sigma}"
      - "(What's|Find|Calculate) the z-score (of|for) {x}{...}"
      - "How many standard deviations from the mean is {x}{...}?"
      - "I got {x} and the class averaged {mu} with an SD of {sigma}. What's my z?"
      - "(standardize|standardise) {x}{...}"
      - "{x} as a standard score{...}"
      - "Mean {mu}, sigma {sigma}. (Convert|Turn) {x} (to|into) a z value."
      - "The sensor read {x} when it usually reads {mu}. How many sigmas out is that{...}?"
      - "(Can|Could) you get me a z-score{...}?"
      - "Given a standard deviation of {sigma}, how many SDs separate {x} from a mean of {mu}?"
      - "reviewer wants z values instead of raw ones, start with {x}{...}"
      - "Put {x} on the z scale{...}."
      - "Is {x} unusual for a mean of {mu} and std dev {sigma}? I'd like the z-score."
      - "(z|z value|zscore|z-score) (of|for) {x}[,] (mean|average) {mu}[,] (sd|std|deviation) {sigma}"
      - "(compute|work out|determine|give me) (the|a) (z value|standard score|z){...}"
      - "{x} (to|into|as) [a ]z[-score]{...}"
      - "(I need|I want|I'd like) {x} (standardized|z-scored|in standard units){...}"
      - "how many (SDs|sigmas|standard deviations) (above or below|away from|off) {mu} is {x}{...}"
      - "(mu|average) {mu} (sigma|stdev) {sigma} (value|score|observation) {x}, (z|z score|standard score)[?| please]"
      - "what is z score (if|when) my (value|mark|result) is {x}{...}"
      - "(my|his|her) (pulse|weight|result) is {x}, (typical|the mean) is {mu}, what z(-score| value) is that{...}"
      - "(help me|can you help me) (find|get|calculate) z{...}"
      - "(normalize|rescale|transform) {x} to (a z-score|standard deviations from the mean){...}"
      - "(with|at) (SD|a std dev of) {sigma}, what's {x}'s z[ score]{...}"
      - "(Calculate|Determine) the standard score of the (observation|value) {x}, given a population mean of {mu} and a standard deviation of {sigma}."
    clauses:
      x: ["for a value of {x}", "for an observation of {x}", "(when|where) x is {x}", "for a (raw score|reading) of {x}"]
      mu: ["(with|against) a mean of {mu}", "(when|if) the (mean|average) is {mu}", "with mu = {mu}"]
      sigma: ["with a standard deviation of {sigma}", "using sigma {sigma}", "(when|if) the SD is {sigma}", "given a std dev of {sigma}"]
    vague: ["what's the z-score for {x}", "standard score with mean {mu} and SD {sigma}"]
    ask:
      x: ["Which value should I standardize?"]
      mu: ["What's the mean?"]
      sigma: ["And the standard deviation?"]
    near_misses: ["fetch my exam score", "alert me when the sensor reading is unusual", "print a z table", "(upload|submit) my stats homework by {~weekday}", "(look up|find) the class average on the school portal"]
    result: {z: 1.42}
    answers: ["The z-score is {z}.", "{x} lies {z} standard deviations from the mean."]
    errors: ["Sigma cannot be zero."]
    after:
      - tool: stats.central_value
        feeds: {mu: value}
        requests: ["average{first.measure=mean} {first.data}, then give the z-score of {x} against that with sigma {sigma}", "What's the z-score of {x} if the SD is {sigma} and the centre is the {first.measure} of {first.data}?"]

  - tool:
      name: compare_groups_ttest
      description: Test whether two groups of measurements have different means.
      parameters:
        type: object
        required: [group_a, group_b]
        properties:
          group_a: {type: array, items: {type: number}, minItems: 4, maxItems: 4, description: First group.}
          group_b: {type: array, items: {type: number}, minItems: 4, maxItems: 4, description: Second group.}
          paired: {type: boolean, description: The observations are matched pairs.}
          alpha: {type: number, default: 0.05, description: Significance level.}
          tails: {type: integer, minimum: 1, maximum: 2, description: One-sided or two-sided.}
    values:
      group_a: {range: [10, 80], step: 0.5}
      group_b: {range: [12, 95]}
      alpha: [0.05, 0.01, 0.1, 0.001, 0.025, 0.005, 0.02, 0.2]
      tails: [{value: 1, say: [one-tailed, one-sided]}, {value: 2, say: [two-tailed, two-sided]}]
    requests:
      - "t-test {group_a} (vs|versus) {group_b}"
      - "(run|do|perform) a [{tails} ]t-test{...}"
      - "Is {group_a} significantly different from {group_b}{...}?"
      - "Control: {group_a}. Treatment: {group_b}. Is the difference real{...}?"
      - "Same people before and after{paired=true}: first {group_a}, then {group_b}. Did the mean change significantly?"
      - "{group_a} for group A, {group_b} for group B, p-value please"
      - "(compare|test) the means of {group_a} against {group_b}{...}"
      - "At alpha {alpha}, do the samples {group_a} versus {group_b} differ?"
      - "My (advisor|supervisor) asked for a t-test{...}"
      - "Group B scored {group_b} while group A scored {group_a}. Could that gap be chance?"
      - "independent samples{paired=false} t test{...}"
      - "I need a t statistic for {group_a} compared with {group_b}{...}"
      - "The old fertiliser yielded {group_a}; the new one {group_b}. Check for significance{...}."
      - "(t test|ttest|student's t)[:] (A|first) {group_a}; (B|second) {group_b}[; {tails}][; alpha {alpha}]"
      - "(are|is) the (means|averages) of {group_a} (versus|vs) {group_b} (significantly|statistically) different{...}"
      - "(I need|I want|I'd like) a [{tails} ](t-test|two-sample test of means){...}"
      - "(paired|matched pairs|dependent){paired=true} (t-test|t test){...}"
      - "(what's|give me|find) the p[- ]value for {group_a} (against|versus) {group_b}{...}"
      - "(check|test|see) (if|whether) two groups (differ|have different means){...}"
      - "please (make|do) t test, first (group|sample) is {group_a}, second (group|sample) is {group_b}"
      - "(morning|day) shift {group_a}; (evening|night) shift {group_b}. (Significant|A real difference)[ at {alpha}]?"
      - "(alpha|significance level) {alpha}[, {tails}], (compare|t-test) {group_a} (with|to) {group_b}"
      - "(unrelated|unpaired|independent){paired=false} (groups|samples), {group_a} (vs|against) {group_b}, do (they|the means) differ"
      - "(can|could) you (tell|check) if {group_a} (differs|is different) on average from {group_b}{...}"
      - "(Conduct|Perform) a [{tails} ]t-test to determine whether the mean of the sample {group_a} differs from that of the sample {group_b}[ at a significance level of {alpha}]."
    clauses:
      group_a: ["with {group_a} as (group A|the first group)"]
      group_b: ["with {group_b} as (group B|the second group)"]
      paired: ["as paired data{paired=true}", "as unpaired samples{paired=false}"]
      alpha: ["at the {alpha} level", "with alpha {alpha}", "(using|at) a significance level of {alpha}", "with the p threshold at {alpha}"]
      tails: ["as a {tails} test", "and make it {tails}", "using the {tails} version"]
    vague: ["run a t-test on my two groups", "is {group_a} significantly different from the second group"]
    ask:
      group_a: ["What are the values in the first group?"]
      group_b: ["What are the values in the second group?"]
    near_misses: ["launch an A/B test on our homepage", "run a three-way ANOVA on {~file_name}", "recruit more participants for my study", "(run|do) a chi-square test on {~file_name}", "(randomly assign|split) my participants into two arms"]
    result: {t_statistic: 2.17, p_value: "{~probability}"}
    answers: ["t = {t_statistic}, p = {p_value}.", "The test gives a p-value of {p_value}."]
    errors: ["The groups have zero variance."]

  - tool:
      name: correlate_series
      description: Strength of association between two series of numbers.
      parameters:
        type: object
        required: [x, y]
        properties:
          x: {type: array, items: {type: number}, minItems: 4, maxItems: 4, description: First series.}
          y: {type: array, items: {type: number}, minItems: 4, maxItems: 4, description: Second series.}
          method: {type: string, enum: [pearson, spearman, kendall], default: pearson, description: Coefficient to use.}
    values:
      x: {range: [1, 35]}
      y: {range: [10, 120]}
      method: [{value: pearson, say: [Pearson, pearson]}, {value: spearman, say: [Spearman, Spearman rank]}, {value: kendall, say: [Kendall, Kendall tau]}]
    requests:
      - "correlate {x} with {y}{...}"
      - "(What's|Find) the [{method} ]correlation{...}"
      - "Do {x} move together with {y}?"
      - "{method} coefficient, x: {x}; y: {y}"
      - "Hours studied were {x}, and marks were {y}. How strongly are they (related|linked){...}?"
      - "{x} against {y}, how correlated?"
      - "(Can|Could) you measure the association{...}?"
      - "My y values are {y} and my x values {x}. I need a correlation coefficient{...}."
      - "I suspect temperature drives sales. Temperatures: {x}. Sales: {y}. Check the correlation."
      - "Is there (a|any) correlation between the series {x} and the series {y}?"
      - "get Spearman's rho{method=spearman}{...}"
      - "The paper needs Pearson's r{method=pearson} for {x} versus {y}"
      - "see how closely {x} (tracks|correlates with) {y}{...}"
      - "(correlation|corr|correlation coefficient)[ of] {x} (vs|versus|against) {y}[ {method}]"
      - "(compute|calculate|work out|get) [the ]{method} correlation{...}"
      - "(are|is) {x} (correlated|associated|related) (with|to) {y}{...}"
      - "(I need|I want|I'd like) to know how (correlated|closely related) two (lists|series|columns) are{...}"
      - "x {x}; y {y}; (correlation|how correlated|correlate)[ {method}]"
      - "how (strong|weak|big) is the (link|relationship|association) (of|from) {x} (to|with) {y}{...}"
      - "how much is correlation (if|when) first list is {x} and second list is {y}"
      - "(ad spend|age|rainfall) {x}, (revenue|score|yield) {y}, (do they correlate|any correlation){...}"
      - "(using|by|with) {method}, (correlate|relate) (series|list) {x} (to|with) (series|list) {y}"
      - "(check|test|measure) (for|the) correlation{...}"
      - "(when|as) x (goes|runs) {x}, y (goes|runs) {y}. (Correlation|How correlated is that)?"
      - "(Determine|Calculate) the [{method} ]correlation coefficient between the (variable|series) X, with values {x}, and the (variable|series) Y, with values {y}."
    clauses:
      x: ["with x values {x}", "taking {x} as the first series"]
      y: ["with y values {y}", "taking {y} as the second series"]
      method: ["using the {method} (method|coefficient)", "(by|with) {method}", "and (use|go with) {method}"]
    vague: ["are my two columns correlated", "{method} correlation where x is {x}"]
    ask:
      x: ["What's the first series?"]
      y: ["What's the second series?"]
    near_misses: ["make a heatmap of all my variables", "pull monthly rainfall for {~city}", "share the scatter plot with {~first_name}", "(draw|make) a scatter plot from {~file_name}", "(join|merge) my two spreadsheets on the date column"]
    result: {coefficient: "{~probability}"}
    answers: ["The correlation is {coefficient}.", "The two series have a coefficient of {coefficient}."]
    errors: ["One series is constant."]

  - tool:
      name: regression.fitCurve
      description: Fit a trend to data points and optionally predict a new value.
      parameters:
        type: object
        required: [xValues, yValues]
        properties:
          xValues: {type: array, items: {type: number}, minItems: 3, maxItems: 3, description: Predictor values.}
          yValues: {type: array, items: {type: number}, minItems: 3, maxItems: 3, description: Response values.}
          model: {type: string, enum: [linear, quadratic, exponential, logarithmic], description: Shape of the curve.}
          predictAt: {type: number, description: An x at which to predict y.}
    values:
      xValues: {range: [1, 30]}
      yValues: {range: [5, 400]}
      model: [{value: linear, say: [linear, straight-line]}, {value: quadratic, say: [quadratic, parabolic]}, {value: exponential, say: [exponential]}, {value: logarithmic, say: [logarithmic, log]}]
      predictAt: {range: [8, 60]}
    requests:
      - "[{model} ]regression x {xValues}; y {yValues}"
      - "(fit|find) (a|the best) curve{...}"
      - "What's the straight line{model=linear} of best fit{...}?"
      - "In weeks {xValues} we sold {yValues}. (Project|Extrapolate) that to week {predictAt}."
      - "regress {yValues} on {xValues}{...}"
      - "{xValues} are the inputs and {yValues} the outputs. Fit a trend{...}."
      - "I need the slope and intercept of a line{model=linear}{...}"
      - "(Can|Could) you run a regression{...}?"
      - "Predict y at x = {predictAt}, given y was {yValues} when x was {xValues}"
      - "The colony counts were {yValues} at hours {xValues}. Try the {model} model on them."
      - "least squares fit{...}"
      - "What equation best describes y values {yValues} for x values {xValues}?"
      - "My lab partner left me the trendline to do{...}"
      - "({model} fit|curve fit|trendline)[:] x {xValues}; y {yValues}[; predict {predictAt}]"
      - "(fit|estimate|build) (a|the) {model} (model|trend|regression){...}"
      - "(what's|what is|find) the (trend|best fit|regression equation){...}"
      - "(I need|I want|I'd like) a (trendline|regression|fitted curve) (through|for) my (points|data){...}"
      - "(forecast|estimate|extrapolate) y (at|for) x = {predictAt} from a [{model} ]fit{...}"
      - "(days|months|years) {xValues}, (visitors|orders|signups) {yValues}, what (will it be|do you predict) at {predictAt}"
      - "please (make|do) [{model} ]regression, x is {xValues}, y is {yValues}"
      - "(model|explain|describe) {yValues} as a [{model} ]function of {xValues}"
      - "(can|could) you (put|pass) a {model} curve through (these|my) points{...}"
      - "(dependent|response) {yValues}; (independent|predictor) {xValues}; (fit it|regress|best fit){...}"
      - "(OLS line|simple linear regression){model=linear}[ please]{...}"
      - "Fit a [{model} ]regression model to the predictor values {xValues} and the (response|observed) values {yValues}[, and use it to predict the response at {predictAt}]."
    clauses:
      xValues: ["for x values {xValues}", "with predictors {xValues}"]
      yValues: ["with y values {yValues}", "with responses {yValues}"]
      model: ["using the {model} model", "(as|with) a {model} (fit|curve)", "assuming a {model} trend"]
      predictAt: ["with a prediction at x = {predictAt}", "extrapolating to x = {predictAt}", "and (predict|estimate) y at {predictAt}", "then evaluate it at x = {predictAt}"]
    vague: ["fit the {model} model to my data", "run a regression with x values {xValues}"]
    ask:
      xValues: ["What are the x values?"]
      yValues: ["What are the y values?"]
    near_misses: ["train a neural network on {~file_name}", "deploy my forecasting model", "change the colour of the trendline in my chart", "(paste|insert) the regression table into {~file_name}", "(cluster|segment) my customers into groups"]
    result: {rSquared: "{~probability}", rmse: "{~positive_decimal}"}
    answers: ["The fit has an R squared of {rSquared}.", "Fitted: R squared {rSquared}, RMSE {rmse}."]
    errors: ["The fit did not converge."]

  - tool:
      name: mean_confidence_interval
      description: Confidence interval for a mean from summary statistics.
      parameters:
        type: object
        required: [sample_mean, sample_sd, n]
        properties:
          sample_mean: {type: number, description: Mean of the sample.}
          sample_sd: {type: number, description: Standard deviation of the sample.}
          n: {type: integer, minimum: 2, description: Sample size.}
          level: {type: number, minimum: 0, maximum: 1, default: 0.95, description: Confidence level as a fraction.}
    values:
      sample_mean: {range: [15, 250], step: 0.5}
      sample_sd: {range: [1, 14], step: 0.25}
      n: {range: [10, 500]}
      level: [{value: 0.95, say: ["95%", 95 percent]}, {value: 0.99, say: ["99%", "0.99"]}, {value: 0.9, say: ["90%", 90 percent]}, {value: 0.8, say: ["80%"]}, {value: 0.98, say: ["98%"]}, {value: 0.85, say: ["85%"]}, {value: 0.999, say: ["99.9%"]}, {value: 0.975, say: ["97.5%"]}]
    requests:
      - "[{level} ]CI mean {sample_mean} sd {sample_sd} n {n}"
      - "(build|compute|give me) a confidence interval{...}"
      - "We measured {n} (plants|patients) and got a mean of {sample_mean}, SD {sample_sd}. Where is the true mean likely to lie?"
      - "What's the {level} confidence interval{...}?"
      - "{sample_mean} is my sample mean. Put confidence limits on it{...}."
      - "I want to be {level} sure of the range for the population mean{...}"
      - "With a standard deviation of {sample_sd} across {n} readings, how far can I trust an average of {sample_mean}?"
      - "The journal wants an interval estimate for the mean{...}"
      - "upper and lower confidence bounds{...}"
      - "(Could|Can) you get the CI for a sample of {n}{...}?"
      - "n={n}, xbar={sample_mean}, s={sample_sd}. Interval[ at {level}]?"
      - "Deliveries averaged {sample_mean} minutes over {n} orders; I need a confidence interval{...}"
      - "How wide is the confidence interval{...}?"
      - "(confidence interval|conf int|CI)[ {level}][:] n {n}, (mean|average) {sample_mean}, (sd|std) {sample_sd}"
      - "(calculate|find|work out|construct) (a|the) [{level} ](CI|confidence interval)[ for the mean]{...}"
      - "(I need|I want|I'd like) [{level} ]confidence (limits|bounds) (for|on) (my|a|the) (mean|average){...}"
      - "(between what|within which) (values|limits) (is|does) the (true|population) mean (likely to be|probably fall){...}"
      - "{n} (samples|responses|measurements), (average|mean) {sample_mean}, (what's the|give me the) (CI|confidence interval){...}"
      - "what is interval of confidence (if|when) mean is {sample_mean}, deviation is {sample_sd} and size is {n}"
      - "{level} (interval|CI)[ please]{...}"
      - "(SD|standard deviation) (is|came out at) {sample_sd}, (estimate|get) (a|the) confidence (range|interval){...}"
      - "(help me|can you help me) (with|build|compute) a confidence interval (around|for a mean of) {sample_mean}{...}"
      - "(batteries|candles|bulbs) lasted {sample_mean} hours on average, (s|SD) {sample_sd}, {n} tested. [{level} ](CI|Confidence interval)?"
      - "(at|with) {level} confidence, (bound|bracket) the (real|true) (mean|average){...}"
      - "A random sample of {n} (items|individuals) has a mean of {sample_mean} and a standard deviation of {sample_sd}. (Construct|Determine) a [{level} ]confidence interval for the population mean."
    clauses:
      sample_mean: ["around a mean of {sample_mean}", "(when|given that) the sample mean is {sample_mean}", "with an average of {sample_mean}"]
      sample_sd: ["with a standard deviation of {sample_sd}", "with SD {sample_sd}", "(when|given that) s is {sample_sd}", "with a std dev of {sample_sd}"]
      n: ["from {n} observations", "with n = {n}", "for a sample (of|size of) {n}", "based on {n} (data points|measurements)"]
      level: ["at {level} confidence", "at the {level} level", "with {level} (confidence|coverage)"]
    vague: ["{level} confidence interval for a mean of {sample_mean}", "I have {n} observations and need a CI"]
    ask:
      sample_mean: ["What's the sample mean?"]
      sample_sd: ["What's the standard deviation?"]
      n: ["How large is the sample?"]
    near_misses: ["add error bars to figure two", "get the latest consumer confidence figure", "send my results section to {~person_name}", "(format|typeset) my results table for the journal", "(collect|gather) more measurements from the lab sensor"]
    result: {lower: 47.3, upper: 54.9}
    answers: ["The interval runs from {lower} to {upper}.", "The true mean likely lies between {lower} and {upper}."]
    errors: ["The sample is too small for this level."]
    after:
      - tool: stats.dispersion
        feeds: {sample_sd: spread}
        requests: ["get the standard deviation{first.measure=std} of {first.data} and use it in a CI for mean {sample_mean}, n {n}", "I need a confidence interval around {sample_mean} for {n} observations. Estimate the SD{first.measure=std} from my pilot data, {first.data}."]

  - tool:
      name: survey_sample_size
      description: How many respondents a survey needs. Every setting has a usual default.
      parameters:
        type: object
        properties:
          margin_percent: {type: number, default: 5, description: Margin of error in percent.}
          confidence_percent: {type: integer, minimum: 50, maximum: 99, default: 95, description: Confidence level in percent.}
          population: {type: integer, description: Size of the population.}
    values:
      margin_percent: {range: [1, 10], step: 0.5}
      confidence_percent: [80, 85, 90, 92, 95, 97, 98, 99]
      population: {range: [500, 90000], step: 250}
    requests:
      - "How many people (do|should) I (survey|poll){...}?"
      - "sample size[, margin {margin_percent}%][, confidence {confidence_percent}%]"
      - "(work out|calculate) the sample size for my survey{...}"
      - "We have {population} (customers|members). How many responses would be enough{...}?"
      - "I want my poll accurate to within {margin_percent} (percent|points). How many respondents?"
      - "{population} students, what's a big enough sample?"
      - "To be {confidence_percent}% confident, how many questionnaires need to come back?"
      - "What n does a survey need{...}?"
      - "I don't want to pay for more panelists than I need. Give me the minimum{...}"
      - "minimum respondents for plus or minus {margin_percent}%"
      - "(size|help me size) a poll{...}"
      - "Our town has {population} residents and the council wants a representative survey. How big must it be?"
      - "how many replies make a survey statistically sound"
      - "(what|which) sample size (do I need|is enough|should I use){...}"
      - "(survey|poll) (size|sample)[ population {population}][ {confidence_percent}% confidence][ {margin_percent}% margin]"
      - "(I need|I want|I'd like) to know how many (respondents|people to ask|answers to collect){...}"
      - "(number of|required|minimum) (respondents|survey participants|completed surveys){...}"
      - "how (many|much) (person|people) I must (ask|interview) for (survey|questionnaire){...}"
      - "(out of|from|among) {population} (employees|voters|users), how many (should|must) (answer|be surveyed){...}"
      - "{margin_percent}% (error|margin of error)[ and {confidence_percent}% confidence], how many (responses|interviews)"
      - "(estimate|compute|determine|figure out) (the|a) (sample size|respondent count){...}"
      - "{confidence_percent}(%| percent) (confidence|confidence level)[, {population} people in total], (sample size|what n)[ please]"
      - "how (big|large) (does|will) my (survey|poll|questionnaire) sample (have to|need to) be{...}"
      - "(doing|planning|running) a (survey|poll) for (my thesis|work|a client), how many (replies|responses) (are enough|do I need){...}"
      - "(Determine|Calculate) the number of respondents required for a survey[ of a population of {population}][ at a confidence level of {confidence_percent}%][ with a margin of error of {margin_percent}%]."
    clauses:
      margin_percent: ["for a margin of error of {margin_percent}%", "to be within {margin_percent} percent", "(allowing|with) {margin_percent}% error", "to plus or minus {margin_percent} percent"]
      confidence_percent: ["at {confidence_percent}% confidence", "with a confidence level of {confidence_percent} percent", "to be {confidence_percent}% sure"]
      population: ["from a population of {population}", "out of {population} people", "(when|if) there are {population} in total", "for a group of {population}"]
    near_misses: ["send the survey to our mailing list", "how many people have answered my poll so far", "close the questionnaire on {~weekday}", "(remind|chase) the people who haven't answered my survey", "(pay|send) gift cards to my respondents"]
    result: {respondents: "{~large_count}"}
    answers: ["You need about {respondents} respondents.", "Aim for {respondents} completed responses."]
    errors: ["That margin cannot be reached with this population."]
