phrasebooks:
  - tool:
      name: sudoku.new_grid
      description: Generates fresh sudoku puzzles that each have exactly one solution.
      parameters:
        type: object
        required: [difficulty]
        properties:
          difficulty: {type: string, enum: [easy, medium, hard, expert], description: How demanding the puzzles should be.}
          count: {type: integer, minimum: 1, description: Number of puzzles. Defaults to 1.}
          include_solutions: {type: boolean, description: Append the solved grids.}
    values:
      difficulty: [{value: easy, say: [easy, gentle, beginner]}, {value: medium, say: [medium, intermediate]}, {value: hard, say: [hard, difficult]}, {value: expert, say: [expert, expert-grade]}]
      count: {range: [2, 30]}
    requests:
      - "(Generate|Create) {count} {difficulty} sudoku puzzles[ with their solutions{include_solutions=true}]."
      - "Could I have a new sudoku{...}?"
      - "My grandmother is 88 and has finished her puzzle book. Please make her some {difficulty} sudokus."
      - "I would like some sudoku grids rated '{difficulty}', and please leave out the answers{include_solutions=false}."
      - "For the school newsletter, we need {count} sudokus{...}."
      - "Would you set me a sudoku at the {difficulty} level?"
      - "The train ride takes 3 hours. Can you prepare {difficulty} sudokus for it, {count} in all?"
      - "sudoku {difficulty}[ x{count}]"
      - "bored. sudoku me{...}"
      - "gimme the very hardest sudoku level you've got{difficulty=expert}"
      - "never tried sudoku, start me on something simple{difficulty=easy}"
      - "fresh sudoku grids please{...}"
    clauses:
      difficulty: ["at the {difficulty} level"]
      count: ["as a set of {count}"]
      include_solutions: ["with an answer key{include_solutions=true}", "without solutions{include_solutions=false}"]
    vague: ["Make me {count} sudokus."]
    ask:
      difficulty: ["How difficult should they be?"]
    near_misses: ["Explain the X-wing technique in sudoku.", "Which digit goes in row 4, column 7 of my newspaper sudoku?", "Who invented sudoku?", "Make me a 10 by 10 nonogram."]
    result: {link: "{~url}"}
    answers: ["Your sudoku is ready at {link}."]
    errors: ["Puzzle generation timed out."]
  - tool:
      name: crossword.match_pattern
      description: Finds crossword entries that fit a pattern of known and unknown letters.
      parameters:
        type: object
        required: [pattern]
        properties:
          pattern: {type: string, description: "Letters with an underscore for each blank, like C_T__."}
          clue: {type: string, description: "Text of the clue, used to rank the candidates."}
          limit: {type: integer, description: Most candidates to return. Defaults to 20.}
    values:
      pattern: {regex: "[BCDFGMPRST]_[AEILNOR]_{1,3}[ENRST]_?"}
      clue: [river mammal, kitchen utensil, out of practice, sailor's greeting, part of a flower, without delay, Roman garment, make amends, desert wanderer, old coin, church official, type of cloud, full of energy]
      limit: {range: [3, 40]}
    requests:
      - "Which words fit the pattern {pattern}?"
      - "I am stuck on 14 across. The clue is '{clue}' and I have {pattern}. What could it be?"
      - "(List|Suggest) up to {limit} crossword answers that match '{pattern}'."
      - "Could you find an entry that fills {pattern}{...}?"
      - "The crossing letters give me {pattern}[ for the clue '{clue}']. Please suggest some possibilities."
      - "Please help me finish my crossword{...}."
      - "For the clue '{clue}', what are the best {limit} fits for {pattern}?"
      - "{pattern} crossword[, top {limit}]"
      - "3 down is killing me, got {pattern} so far"
      - "fill in the blanks {pattern}{...}"
      - "clue: {clue}. grid: {pattern}"
      - "any word go {pattern}??"
    clauses:
      pattern: ["where the grid shows {pattern}"]
      clue: ["for the clue '{clue}'"]
      limit: ["with at most {limit} suggestions"]
    vague: ["What fits my grid for the clue '{clue}'?"]
    ask:
      pattern: ["Which letters and blanks do you have?"]
    near_misses: ["How do cryptic clues signal a hidden word?", "Renew my crossword subscription for 12 months.", "Who set last {~weekday}'s crossword?", "What is my average solving time this month?"]
    result: {matches: 7, link: "{~url}"}
    answers: ["{matches} entries fit {pattern}; they are listed at {link}."]
    errors: ["Nothing fits that pattern."]
  - tool:
      name: build_word_search
      description: Hide a list of words in a printable grid of letters.
      parameters:
        type: object
        required: [words]
        properties:
          words: {type: array, items: {type: string}, minItems: 2, description: The words to hide.}
          grid:
            type: object
            description: Size of the letter grid.
            required: [rows, columns]
            properties:
              rows: {type: integer, description: Height of the grid in letters.}
              columns: {type: integer, description: Width of the grid in letters.}
          allow_backwards: {type: boolean, description: Whether words may be written in reverse.}
    values:
      words: {pools: [animal, noun]}
      grid.rows: {range: [12, 24]}
      grid.columns: {range: [12, 24]}
    requests:
      - "(Make|Create) a word search containing {words}{...}."
      - "I teach a class of 26. Could you hide this week's spellings, {words}, in a letter grid?"
      - "Using {grid.rows} rows and {grid.columns} columns, build a word search for {words}."
      - "Please design a word search puzzle{...}."
      - "Can you put {words} into a word search that is {grid.columns} letters wide and {grid.rows} tall?"
      - "The words are {words}. I would like them in a word search[, with none written backwards{allow_backwards=false}]."
      - "Would you produce a find-the-word sheet for {words}, with reversed words allowed{allow_backwards=true}?"
      - "wordsearch: {words}"
      - "rainy day, kids want one of those circle-the-word grids{...}"
      - "{words} in a word search[, backwards ok{allow_backwards=true}]"
      - "word find {grid.rows} rows {grid.columns} cols w/ {words}"
      - "whip up a word hunt for {~first_name}'s party{...}"
    clauses:
      words: ["with the words {words}"]
      grid: ["on a grid of {grid.rows} rows and {grid.columns} columns"]
      allow_backwards: ["with reversed words allowed{allow_backwards=true}", "with nothing spelled backwards{allow_backwards=false}"]
    vague: ["Make a word search with {grid.rows} rows and {grid.columns} columns."]
    ask:
      words: ["Which words should I hide?"]
    near_misses: ["Find the last 2 words in this photo of my word search.", "Do word searches improve spelling?", "Make 30 bingo cards for my class.", "Laminate the puzzle sheets before {~weekday}."]
    result: {link: "{~url}"}
    answers: ["The word search is at {link}."]
    errors: ["A word is too long for the grid."]
  - tool:
      name: drawMaze
      description: Draws a random rectangular maze with one entrance and one exit.
      parameters:
        type: object
        required: [width, height]
        properties:
          width: {type: integer, description: Number of cells across.}
          height: {type: integer, description: Number of cells from top to bottom.}
          seed: {type: integer, description: Random seed that makes the layout repeatable.}
          file_type: {type: string, enum: [svg, png, pdf], description: Format of the drawing.}
    values:
      width: {range: [6, 80]}
      height: {range: [6, 60]}
      seed: {range: [100, 9999]}
      file_type: [{value: svg, say: [SVG, svg]}, {value: png, say: [PNG, png]}, {value: pdf, say: [PDF, pdf]}]
    requests:
      - "(Draw|Generate) a maze that is {width} cells wide and {height} cells high{...}."
      - "My son is 7 and loves mazes. Could you make one {height} cells tall and {width} across?"
      - "Using seed {seed}, create a maze with {width} columns and {height} rows."
      - "I need a labyrinth for an activity book{...}."
      - "Can you give me a maze in {file_type} format, with a height of {height} and a width of {width}?"
      - "Please lay out a random maze{...}."
      - "Our placemats have room for {height} rows of {width} cells. Would you design a maze to fill that space?"
      - "maze w={width} h={height}[ seed={seed}]"
      - "something to get lost in pls, a maze{...}"
      - "{height} high {width} wide maze[, {file_type}]"
      - "new maze, {width} across, {height} down"
      - "solved the last maze in 2 minutes, do another{...}"
    clauses:
      width: ["with {width} cells across"]
      height: ["with a height of {height} cells"]
      seed: ["from seed {seed}"]
      file_type: ["in {file_type} format"]
    vague: ["Draw a maze {width} cells wide."]
    ask:
      width: ["How many cells wide?"]
      height: ["How many cells high?"]
    near_misses: ["Is there a hedge maze near {~city}?", "Does keeping one hand on the wall solve every maze?", "Trace the way out of the maze on page 12.", "Book a corn maze visit for 4 people."]
    result: {link: "{~url}"}
    answers: ["Your {width} by {height} maze is at {link}."]
    errors: ["That maze is too large to draw."]
  - tool:
      name: solve_numbers_round
      description: Combines the given number tiles with basic arithmetic to reach a target.
      parameters:
        type: object
        required: [tiles, target]
        properties:
          tiles: {type: array, items: {type: integer}, minItems: 3, description: The numbers that may be used once each.}
          target: {type: integer, description: The total to be reached.}
          use_all: {type: boolean, description: If true every tile has to be used.}
    values:
      tiles: {range: [2, 10], values: [25, 50, 75, 100]}
      target: {range: [24, 640]}
    requests:
      - "How can I make {target} from the numbers {tiles}?"
      - "Combine {tiles} to reach exactly {target}[, using every tile{use_all=true}]."
      - "The contestants had 30 seconds and both failed. Is there a way to get {target} out of {tiles}?"
      - "Please solve this numbers round{...}."
      - "My tiles are {tiles}, and the target is {target}. What is the working?"
      - "Find an arithmetic expression equal to {target}{...}."
      - "Given {tiles}, can you arrive at {target} if some tiles may be left unused{use_all=false}?"
      - "target {target}, tiles {tiles}"
      - "no way {tiles} can make {target}... can they?"
      - "numbers game help{...}"
      - "{tiles} -> {target}, find the operations[, must use all{use_all=true}]"
      - "stumped by the tiles {tiles}, solve it{...}"
    clauses:
      tiles: ["from the tiles {tiles}"]
      target: ["with a target of {target}"]
      use_all: ["using every tile{use_all=true}", "with leftovers allowed{use_all=false}"]
    vague: ["Solve the numbers round with {tiles}."]
    ask:
      tiles: ["Which numbers do you have?"]
      target: ["What is the target?"]
    near_misses: ["What comes next in the sequence 2, 6, 12, 20?", "How do I apply to be on a quiz show?", "Build a magic square of order 5.", "How can I get quicker at mental arithmetic?"]
    result: {solutions: 2, link: "{~url}"}
    answers: ["There are {solutions} ways to reach {target}, with the working at {link}."]
    errors: ["The target cannot be reached with those tiles."]
  - tool:
      name: rpg.rate_encounter
      description: Rates how dangerous a planned fight will be for an adventuring party.
      parameters:
        type: object
        required: [monster, monster_count, party_level]
        properties:
          monster: {type: string, description: "Creature name in the lower-case singular, e.g. goblin."}
          monster_count: {type: integer, description: How many of the creatures appear.}
          party_level: {type: integer, maximum: 20, description: Average level of the characters.}
          party_size: {type: integer, description: Number of characters. Defaults to 4.}
    values:
      monster: [{value: goblin, say: [goblins]}, {value: wolf, say: [wolves]}, {value: ogre, say: [ogres, Ogres]}, {value: harpy, say: [harpies]}, {value: skeleton, say: [skeletons]}, {value: mummy, say: [mummies]}, {value: troll, say: [trolls, Trolls]}, {value: giant spider, say: [giant spiders]}, {value: wyvern, say: [wyverns]}, {value: bandit, say: [bandits]}, {value: ghoul, say: [ghouls]}, {value: werewolf, say: [werewolves]}]
      monster_count: {range: [2, 14]}
      party_level: {range: [1, 20]}
      party_size: {range: [2, 8]}
    requests:
      - "How dangerous are {monster_count} {monster} for a level {party_level} party[ of {party_size}]?"
      - "My {party_size} players are level {party_level}. Would an ambush by {monster_count} {monster} be a fair fight?"
      - "(Rate|Assess) an encounter with {monster_count} {monster}{...}."
      - "In session 11, I plan to send {monster_count} {monster} against level {party_level} characters. How hard will that be?"
      - "Could you check the balance of a fight against {monster}{...}?"
      - "At level {party_level}, can a party survive {monster} if there are {monster_count} of them?"
      - "Please grade the difficulty of my next combat{...}."
      - "{monster_count} {monster} vs lvl {party_level}[, {party_size} PCs]"
      - "am I about to wipe my level {party_level} group with {monster_count} {monster}"
      - "encounter check{...}"
      - "crypt has {monster_count} {monster} in it, heroes are level {party_level}. too much?"
      - "party level {party_level}, enemies {monster} x{monster_count}, rate it"
    clauses:
      monster: ["where the enemies are {monster}"]
      monster_count: ["with {monster_count} creatures attacking"]
      party_level: ["for level {party_level} characters"]
      party_size: ["with {party_size} in the party"]
    vague: ["Are {monster_count} {monster} too much for my group?"]
    ask:
      monster: ["Which creature are they fighting?"]
      monster_count: ["How many creatures are there?"]
      party_level: ["What level is the party?"]
    near_misses: ["How does grappling work in combat?", "Find a game master in {~city}.", "Level my wizard up to 6.", "Which paints suit goblin miniatures?"]
    result: {rating: hard}
    answers: ["That fight rates as {rating} at level {party_level}."]
    errors: ["That creature is not in the bestiary."]
  - tool:
      name: rpg.generate_treasure
      description: Produce a random hoard of loot suited to the characters who find it.
      parameters:
        type: object
        required: [party_level, location]
        properties:
          party_level: {type: integer, maximum: 20, description: Level of the adventurers.}
          location: {type: string, description: "Where the hoard lies, which flavours its contents."}
          max_gold: {type: integer, description: Cap on the total worth in gold pieces.}
          magic_items: {type: boolean, description: Whether enchanted objects can turn up.}
    values:
      party_level: {range: [1, 20]}
      location: [sunken temple, dragon's lair, bandit camp, wizard's tower, dwarven mine, pirate cove, royal tomb, haunted manor, frozen keep, sewer hideout, desert ruin, witch's hut]
      max_gold: {range: [200, 9000], step: 50}
    requests:
      - "Generate treasure for a level {party_level} party in the {location}{...}."
      - "My players have just cleared the {location} after 3 sessions. What loot should level {party_level} characters find?"
      - "Keeping it within {max_gold} gold pieces, stock the {location} with rewards for level {party_level}."
      - "Could you put together a random hoard{...}?"
      - "What is in the chest in the '{location}'? The adventurers are level {party_level}[, and I want no magic items{magic_items=false}]."
      - "Please fill the {location} with loot, enchanted items included{magic_items=true}, for heroes of level {party_level}."
      - "I need rewards for my level {party_level} group{...}."
      - "loot lvl {party_level} {location}[ max {max_gold} gp]"
      - "help, they're searching the {location} and I prepped zero treasure. level {party_level}"
      - "shiny stuff for my players to find{...}"
      - "{location} hoard, level {party_level}[, mundane only{magic_items=false}]"
      - "what do the level {party_level} lot get for ransacking the {location}"
    clauses:
      party_level: ["for level {party_level} characters"]
      location: ["in the {location}"]
      max_gold: ["worth at most {max_gold} gold"]
      magic_items: ["with magic items{magic_items=true}", "with nothing magical{magic_items=false}"]
    vague: ["Generate some loot for the {location}."]
    ask:
      party_level: ["What level is the party?"]
      location: ["Where is the hoard found?"]
    near_misses: ["Remove 50 gold from my character sheet.", "How much weight can a halfling carry?", "Order a set of metal prop coins.", "How do I stop my players arguing over loot?"]
    result: {gold: 180, highlight: a jade chalice}
    answers: ["The {location} holds {gold} gold pieces and {highlight}."]
    errors: ["No treasure table matches those limits."]
  - tool:
      name: score_bridge_contract
      description: Works out the duplicate bridge score for one played contract.
      parameters:
        type: object
        required: [level, strain, tricks_won]
        properties:
          level: {type: integer, minimum: 1, maximum: 7, description: Level of the final bid.}
          strain: {type: string, enum: [C, D, H, S, NT], description: "Initial of the trump suit, or NT for no trumps."}
          tricks_won: {type: integer, maximum: 13, description: Total tricks taken by declarer.}
          vulnerable: {type: boolean, description: Whether the declaring side was vulnerable.}
          doubled: {type: boolean, description: Whether the contract was doubled.}
    values:
      level: {range: [2, 7]}
      strain: [{value: C, say: [clubs]}, {value: D, say: [diamonds]}, {value: H, say: [hearts]}, {value: S, say: [spades]}, {value: NT, say: [no trumps, notrump]}]
      tricks_won: {range: [5, 13]}
    requests:
      - "What is the score for {level} {strain}[ doubled{doubled=true}] with {tricks_won} tricks taken?"
      - "On board 17, we bid {level} {strain} and won {tricks_won} tricks. Please score it{...}."
      - "Declarer took {tricks_won} tricks in a contract of {level} {strain}[ while vulnerable{vulnerable=true}]. How many points is that?"
      - "(Calculate|Work out) the bridge score{...}."
      - "We bid a small slam{level=6} in {strain} and came home with {tricks_won} tricks. What do we write down?"
      - "Not vulnerable{vulnerable=false}, what does {level} {strain} score when declarer wins {tricks_won} tricks?"
      - "Could you score a contract of {level} {strain}{...}?"
      - "{level} {strain}, {tricks_won} tricks[, vul{vulnerable=true}], score?"
      - "partner put me in {level} {strain} and I got {tricks_won} tricks, what's that come to"
      - "bridge points for {tricks_won} tricks{...}"
      - "took all thirteen{tricks_won=13} in {level} {strain}!! points?"
      - "they doubled{doubled=true} our {level} {strain}, we scraped {tricks_won} tricks. tot it up"
    clauses:
      level: ["at the {level} level"]
      strain: ["played in {strain}"]
      tricks_won: ["with {tricks_won} tricks won"]
      vulnerable: ["when vulnerable{vulnerable=true}", "when not vulnerable{vulnerable=false}"]
      doubled: ["after a double{doubled=true}", "with no double{doubled=false}"]
    vague: ["What do we score for {level} {strain}?"]
    ask:
      level: ["At what level was the contract?"]
      strain: ["Which suit was trumps, if any?"]
      tricks_won: ["How many tricks did declarer win?"]
    near_misses: ["What should I open with 16 points and 5 hearts?", "Explain the Stayman convention.", "Find me a bridge partner for {~weekday}.", "Score my cribbage hand of three fives and a jack."]
    result: {points: 420}
    answers: ["That contract scores {points}."]
    errors: ["That is not a legal contract."]
  - tool:
      name: darts_checkout_route
      description: Suggests which beds to throw at to finish a leg of darts.
      parameters:
        type: object
        required: [remaining, darts_in_hand]
        properties:
          remaining: {type: integer, maximum: 170, description: Points the player still needs.}
          darts_in_hand: {type: integer, minimum: 1, maximum: 3, description: Darts left in this visit.}
          preferred_double: {type: integer, description: Number of the double on which to finish.}
    values:
      remaining: {range: [41, 158]}
      darts_in_hand: [2, 3]
      preferred_double: {range: [4, 20], step: 2}
    requests:
      - "How do I check out {remaining} with {darts_in_hand} darts?"
      - "I have {darts_in_hand} darts in hand and {remaining} points left. What should I aim for[ to finish on double {preferred_double}]?"
      - "We are playing 501, and I am down to {remaining} with a full visit of three darts{darts_in_hand=3}. What is the route?"
      - "Please suggest a darts finish{...}."
      - "My best double is {preferred_double}. How can I take out {remaining} in {darts_in_hand} darts?"
      - "What is the recommended out-shot from {remaining}{...}?"
      - "With {darts_in_hand} throws to go, which beds would clear {remaining}?"
      - "{remaining} left {darts_in_hand} darts[ D{preferred_double} pref]"
      - "quick, I'm at the oche, what do I throw{...}"
      - "{~first_name}'s on 32 so I need {remaining} gone in {darts_in_hand} darts. how"
      - "checkout{...}"
      - "couple of arrows left{darts_in_hand=2}, need {remaining}, talk me through it"
    clauses:
      remaining: ["with {remaining} points to go"]
      darts_in_hand: ["with {darts_in_hand} darts in hand"]
      preferred_double: ["ending on double {preferred_double}", "finishing on double top{preferred_double=20}"]
    vague: ["What's my checkout with {darts_in_hand} darts?"]
    ask:
      remaining: ["How many points do you need?"]
      darts_in_hand: ["How many darts do you have left?"]
    near_misses: ["How high should a dartboard hang?", "Are 22 gram darts right for a beginner?", "What is my three-dart average this season?", "Find a pub with a dartboard in {~city}."]
    result: {first_target: treble 20}
    answers: ["From {remaining}, start with {first_target}."]
    errors: ["No finish exists with that many darts."]
  - tool:
      name: jigsaw_library_borrow
      description: Reserves a jigsaw from the community puzzle library for a member.
      parameters:
        type: object
        required: [picture, pieces]
        properties:
          picture: {type: string, description: What the finished image shows.}
          pieces: {type: integer, description: Piece count printed on the box.}
          loan_days: {type: integer, description: Length of the loan in days. Defaults to 21.}
    values:
      picture: [lighthouses, hot air balloons, steam trains, kittens, old maps, coral reefs, Venice, cottage gardens, northern lights, dinosaurs, sailing ships, autumn woods, butterflies]
      pieces: {values: [100, 150, 200, 250, 300, 500, 750, 1500, 3000, 5000, {value: 1000, say: ["1,000", "1000"]}, {value: 2000, say: ["2,000", two thousand]}]}
      loan_days: {range: [5, 45], values: [{value: 14, say: [fourteen]}]}
    requests:
      - "I would like to borrow a {pieces}-piece jigsaw of {picture}[ for {loan_days} days]."
      - "Please reserve a jigsaw from the puzzle library{...}."
      - "My mother arrives on the 19th and adores {picture}. Could you take out a jigsaw of that with {pieces} pieces?"
      - "May I have a puzzle showing '{picture}' on loan{...}?"
      - "For two weeks{loan_days=14}, lend me a jigsaw with {pieces} pieces and a picture of {picture}."
      - "Our table only fits {pieces} pieces. Can you hold a jigsaw of {picture} in that size for me?"
      - "Would the library lend me a {pieces}-piece puzzle{...}?"
      - "borrow jigsaw {picture} {pieces}pc[ {loan_days} days]"
      - "snowed in, grab me a library jigsaw{...}"
      - "{picture}, {pieces} pieces, put that puzzle on my card"
      - "fancy doing the {pieces} piece one with {picture}, can I have it for a week{loan_days=7}"
      - "next jigsaw loan: {pieces} pcs of {picture}"
    clauses:
      picture: ["with a picture of {picture}"]
      pieces: ["in {pieces} pieces"]
      loan_days: ["for {loan_days} days"]
    vague: ["Borrow me a jigsaw of {picture}."]
    ask:
      picture: ["What picture would you like?"]
      pieces: ["How many pieces?"]
    near_misses: ["Report 2 missing pieces in the jigsaw I returned.", "How do I glue and frame a finished puzzle?", "Turn my wedding photo into a 500-piece jigsaw.", "I want to donate 6 old puzzles."]
    result: {hold_code: "{~booking_code}"}
    answers: ["Your jigsaw of {picture} is held under {hold_code}."]
    errors: ["Every matching jigsaw is out on loan."]
