phrasebooks:
  - tool:
      name: tabletop.rollDice
      description: "Roll dice and add them up."
      parameters:
        type: object
        required: [count, sides]
        properties:
          count: {type: integer, description: "Number of dice.", minimum: 1}
          sides: {type: integer, description: "Faces on each die.", minimum: 2}
          modifier: {type: integer, description: "Added to the total."}
          drop_lowest: {type: boolean, description: "Ignore the lowest die."}
    values:
      count: {range: [2, 12]}
      sides: [4, 6, 8, 10, 12, 20, 30, 100]
      modifier: {range: [1, 11]}
    requests:
      - "(roll|throw|toss) {count} {sides}-sided dice{...}"
      - "roll for me{...}"
      - "My spell deals {count} dice of damage, each with {sides} faces, plus {modifier}. Roll it."
      - "a single{count=1} d20{sides=20}[ plus {modifier}]"
      - "We have lost the dice from the box. Could you throw {count} ordinary six-sided{sides=6} ones?"
      - "{sides} sides, {count} dice, go"
      - "(give me|make) a damage roll{...}"
      - "I am creating a character, so roll {count} dice with {sides} sides and discard the lowest{drop_lowest=true}."
      - "bonus {modifier}, dice {count}, faces {sides}"
      - "my turn! chuck {count} dice{...}"
      - "Add {modifier} to whatever comes up on one{count=1} {sides}-sided die."
      - "let's see what the {sides}-sided dice say{...}"
      - "The game master has asked for a roll, and I need you to make it{...}."
    clauses:
      count: ["using {count} dice"]
      sides: ["with {sides} sides each"]
      modifier: ["and add {modifier}", "with a bonus of {modifier}"]
      drop_lowest: ["dropping the lowest{drop_lowest=true}", "keeping every die{drop_lowest=false}"]
    vague: ["roll {count} of my odd dice", "throw some {sides}-sided dice"]
    ask:
      count: ["How many dice?"]
      sides: ["How many sides?"]
    near_misses: ["order a set of metal dice", "find a D&D group in {~city}", "save my character sheet"]
    result: {total: "{~count}"}
    answers: ["You rolled {total}.", "The dice total {total}."]
    errors: ["Too many dice."]

  - tool:
      name: card_draw_odds
      description: "Chance of drawing wanted cards from a deck."
      parameters:
        type: object
        required: [deck_size, copies, draws]
        properties:
          deck_size: {type: integer, description: "Cards in the deck."}
          copies: {type: integer, description: "Wanted cards in the deck."}
          draws: {type: integer, description: "Cards drawn."}
          at_least: {type: integer, description: "Fewest hits that count.", default: 1}
    values:
      deck_size: [30, 32, 36, 40, 45, 48, 52, 53, 60, 78, 99]
      copies: {range: [3, 24]}
      draws: {range: [4, 15]}
      at_least: {range: [2, 3]}
    requests:
      - "(odds|chance) of hitting my card{...}"
      - "I run {copies} copies in a {deck_size} card deck. How likely am I to see one in my first {draws} cards?"
      - "deck {deck_size} outs {copies} draws {draws}[ need {at_least}]"
      - "A hand of {draws} is dealt from {deck_size} cards, of which {copies} are trumps. What is the chance of holding at least {at_least}?"
      - "how often will I open with a land{...}"
      - "{copies} outs, what are my chances{...}?"
      - "My combo needs {at_least} or more of the {copies} pieces. Give me the probability in {draws} draws from {deck_size}."
      - "(calculate|check) draw probability{...}"
      - "looking at the top {draws} of {deck_size}, do I find it{...}"
      - "If {copies} of the {deck_size} cards win me the game and I get to draw {draws}, what are the odds?"
      - "is my {deck_size} card list consistent enough{...}"
      - "{draws} card hand, hit rate{...}"
      - "I keep missing my key card and want to know whether it is bad luck. Work out the chance{...}."
    clauses:
      deck_size: ["from a deck of {deck_size}"]
      copies: ["with {copies} copies in the deck"]
      draws: ["drawing {draws} cards"]
      at_least: ["needing at least {at_least}"]
    vague: ["odds of drawing one of my {copies} copies", "chance to hit in {draws} cards"]
    ask:
      deck_size: ["How many cards are in the deck?"]
      copies: ["How many copies are in it?"]
      draws: ["How many cards do you draw?"]
    near_misses: ["what's my rare card selling for", "import my decklist", "enter me in the tournament on {~weekday}"]
    result: {probability: "{~probability}"}
    answers: ["The probability is {probability}.", "In {draws} cards, your chance is {probability}."]
    errors: ["More draws than cards."]

  - tool:
      name: elo_after_game
      description: "New Elo rating after one game."
      parameters:
        type: object
        required: [player_rating, opponent_rating, outcome]
        properties:
          player_rating: {type: integer, description: "The player's rating before."}
          opponent_rating: {type: integer, description: "The opponent's rating."}
          outcome: {type: string, enum: ["win", "draw", "loss"], description: "Result for the player."}
          k_factor: {type: integer, description: "Development coefficient.", default: 20}
    values:
      player_rating: {range: [800, 2400]}
      opponent_rating: {range: [800, 2500]}
      outcome: [{value: "win", say: ["win", "victory"]}, {value: "draw", say: ["draw", "tie"]}, {value: "loss", say: ["loss", "defeat"]}]
      k_factor: [10, 12, 15, 16, 24, 25, 32, 40]
    requests:
      - "(new|updated) Elo{...}"
      - "I am rated {player_rating} and have just beaten{outcome=win} someone rated {opponent_rating}. What is my rating now?"
      - "me {player_rating} opp {opponent_rating} {outcome}[ k {k_factor}]"
      - "A {opponent_rating} player crushed me{outcome=loss} last night. How far do I fall from {player_rating}?"
      - "how many rating points change hands{...}"
      - "drew{outcome=draw} with a {opponent_rating}, where's that put me{...}"
      - "Our club uses a K-factor of {k_factor}. Update a {player_rating} member after a {outcome} against a {opponent_rating}."
      - "(recalculate|adjust) my {player_rating} rating{...}"
      - "{opponent_rating} opponent next round, what would a {outcome} do to my {player_rating}?"
      - "just lost{outcome=loss}, rating damage{...}?"
      - "If my opponent is {opponent_rating} and I am {player_rating}, what rating does a {outcome} leave me with?"
      - "Elo change for a {outcome}{...}"
      - "The game is over, and I would like to know my new rating{...}."
    clauses:
      player_rating: ["from my rating of {player_rating}"]
      opponent_rating: ["against a {opponent_rating}"]
      outcome: ["after a {outcome}"]
      k_factor: ["with K of {k_factor}"]
    vague: ["new Elo after a {outcome}", "I'm {player_rating} and played a {opponent_rating}, new rating?"]
    ask:
      player_rating: ["What's your rating?"]
      opponent_rating: ["What's the opponent's rating?"]
      outcome: ["Did you win, draw or lose?"]
    near_misses: ["analyse my last chess game", "challenge {~first_name} to a match", "find a chess coach"]
    result: {new_rating: 1612, change: 12}
    answers: ["Your new rating is {new_rating}.", "It moves by {change}, to {new_rating}."]
    errors: ["A rating is out of range."]
    after:
      - tool: chess.getProfile
        feeds: {opponent_rating: rating}
        requests:
          - "look up the {first.time_control} rating of {first.username}, then tell me what a {outcome} against them does to my {player_rating}"
          - "I am {player_rating} and just beat{outcome=win} {first.username} at {first.time_control}. Get their rating and work out my new one."

  - tool:
      name: chess.getProfile
      description: "Look up a player's online chess rating."
      parameters:
        type: object
        required: [username, time_control]
        properties:
          username: {type: string, description: "Account name."}
          time_control: {type: string, enum: ["bullet", "blitz", "rapid", "classical", "correspondence"], description: "Speed of play."}
          recent_games: {type: integer, description: "Recent games to list."}
    values:
      username: username
      time_control: [{value: "bullet", say: ["bullet"]}, {value: "blitz", say: ["blitz"]}, {value: "rapid", say: ["rapid"]}, {value: "classical", say: ["classical"]}, {value: "correspondence", say: ["correspondence"]}]
      recent_games: {range: [3, 30]}
    requests:
      - "{username} {time_control} rating"
      - "how (good|strong) is {username}{...}"
      - "I am paired with {username} in a {time_control} event. What are they rated?"
      - "(show|get) the chess profile{...}"
      - "my {time_control} stats, account {username}{...}"
      - "My nephew plays as {username} and boasts about his {time_control} chess. Can you check?"
      - "scout {username}{...}"
      - "last {recent_games} {time_control} games and rating of {username}"
      - "What's the current {time_control} Elo{...}?"
      - "Before I accept a challenge from {username}, I want to see their {time_control} record."
      - "chess rating lookup{...}"
      - "is {username} any good at {time_control}"
      - "To seed the club ladder, we need the {time_control} number for {username}."
    clauses:
      username: ["for {username}"]
      time_control: ["in {time_control}"]
      recent_games: ["with the last {recent_games} games"]
    vague: ["what's {username} rated", "look up a {time_control} rating"]
    ask:
      username: ["What's the username?"]
      time_control: ["Which time control?"]
    near_misses: ["report a player for cheating", "give me today's chess puzzle", "change my chess username"]
    result: {rating: 1740, games: "{~large_count}"}
    answers: ["{username} is rated {rating}.", "The rating is {rating}, over {games} games."]
    errors: ["No such player."]

  - tool:
      name: findBoardGames
      description: "Recommend board games for a group."
      parameters:
        type: object
        required: [players, maxMinutes]
        properties:
          players: {type: integer, description: "Number of players."}
          maxMinutes: {type: integer, description: "Longest playing time."}
          youngestAge: {type: integer, description: "Age of the youngest player."}
          mechanics: {type: array, items: {type: string, enum: ["cooperative", "deck_building", "bluffing", "worker_placement", "drafting", "trivia"]}, description: "Kinds of play wanted."}
    values:
      players: {range: [2, 10]}
      maxMinutes: {range: [15, 180], step: 5}
      youngestAge: {range: [5, 16]}
      mechanics: [{value: "cooperative", say: ["co-op", "cooperative play"]}, {value: "deck_building", say: ["deck building"]}, {value: "bluffing", say: ["bluffing"]}, {value: "worker_placement", say: ["worker placement"]}, {value: "drafting", say: ["drafting"]}, {value: "trivia", say: ["trivia"]}]
    requests:
      - "(suggest|recommend) a board game{...}"
      - "There will be {players} of us, and the youngest is {youngestAge}. What can we finish in {maxMinutes} minutes?"
      - "board games {players} players {maxMinutes} min"
      - "game night ideas{...}"
      - "We have {maxMinutes} minutes before dinner and {players} people at the table. Which game would fit?"
      - "something with {mechanics} to play{...}"
      - "{players} bored adults, need a tabletop game{...}"
      - "My group loves {mechanics}, but nobody will sit longer than {maxMinutes} minutes. Find something for {players}."
      - "solo{players=1} board games{...}"
      - "what can we play in an hour{maxMinutes=60} with {players} people"
      - "age {youngestAge} and up, {maxMinutes} minutes tops, {players} playing"
      - "It is raining at the cabin, so please pick us a game{...}."
      - "Any good tabletop picks under {maxMinutes} minutes{...}?"
    clauses:
      players: ["for {players} players"]
      maxMinutes: ["lasting up to {maxMinutes} minutes"]
      youngestAge: ["suitable from age {youngestAge}"]
      mechanics: ["featuring {mechanics}"]
    vague: ["recommend a board game for {players}", "a game that takes {maxMinutes} minutes"]
    ask:
      players: ["How many players?"]
      maxMinutes: ["How long do you have?"]
    near_misses: ["book a table at a board game cafe", "get a replacement for a lost piece", "invite {~first_name} to game night"]
    result: {title: Carcassonne, matches: "{~count}"}
    answers: ["Try {title}.", "{matches} games fit, and {title} is the best rated."]
    errors: ["Nothing matches those filters."]

  - tool:
      name: log-board-game-play
      description: "Record a finished board game and its scores."
      parameters:
        type: object
        required: [game, results]
        properties:
          game: {type: string, description: "Name of the game."}
          results: {type: array, items: {type: object, required: [player, score], properties: {player: {type: string, description: "Player's name."}, score: {type: integer, description: "Points."}}}, description: "Each player's score."}
          minutes: {type: integer, description: "Length of the game."}
    values:
      game: ["Catan", "Wingspan", "Azul", "Scrabble", "Ticket to Ride", "Carcassonne", "7 Wonders", "Dominion", "Terraforming Mars", "Cascadia", "Yahtzee", "Everdell"]
      results.player: first_name
      results.score: {range: [8, 190]}
      minutes: {range: [20, 180], step: 5}
    requests:
      - "(log|record) a (game|play){...}"
      - "{game}: {results.0.player} {results.0.score}, {results.1.player} {results.1.score}"
      - "We played {game} for {minutes} minutes. {results.0.player} finished on {results.0.score} and {results.1.player} on {results.1.score}, so please save that."
      - "add tonight's {game} to my plays{...}"
      - "{results.0.score} for {results.0.player}, {results.1.score} for {results.1.player}, {results.2.score} for {results.2.player} in {game}, note it"
      - "{results.0.player} played {game} alone and scored {results.0.score}. Put it in the log."
      - "keep the result of our round{...}"
      - "In {game}, {results.0.player} and {results.1.player} got {results.0.score} and {results.1.score} respectively. Could you record it?"
      - "just finished {game}, save the scores{...}"
      - "play log {game} {minutes} min {results.0.player} {results.0.score} {results.1.player} {results.1.score}"
      - "For the family records, write down a session{...}."
      - "score sheet for {game} reads {results.0.player} {results.0.score}, {results.1.player} {results.1.score}, {results.2.player} {results.2.score}; store it"
      - "(track|enter) a {minutes} minute match{...}"
    clauses:
      game: ["of {game}"]
      results: ["where {results.0.player} scored {results.0.score} and {results.1.player} {results.1.score}"]
      minutes: ["lasting {minutes} minutes"]
    vague: ["log a game of {game}", "record that {results.0.player} scored {results.0.score}"]
    ask:
      game: ["Which game?"]
      results: ["Who played, and what did they score?"]
    near_misses: ["who has the most wins this year", "delete yesterday's play", "sell my board game collection"]
    result: {play_id: "{~numeric_id}"}
    answers: ["Your game of {game} is logged.", "Saved as play {play_id}."]
    errors: ["That game is not in the database."]

  - tool:
      name: knitting_cast_on
      description: "Stitches to cast on, from a gauge swatch."
      parameters:
        type: object
        required: [swatch_stitches, swatch_cm, target_cm]
        properties:
          swatch_stitches: {type: integer, description: "Stitches counted in the swatch."}
          swatch_cm: {type: number, description: "Width of the swatch in cm."}
          target_cm: {type: number, description: "Width of the finished piece in cm."}
          repeat: {type: integer, description: "Round to a multiple of this many stitches."}
    values:
      swatch_stitches: {range: [12, 36]}
      swatch_cm: {range: [5, 15], step: 0.5}
      target_cm: {range: [18, 130], step: 0.5}
      repeat: {range: [2, 12]}
    requests:
      - "how many stitches (do I|to) cast on{...}"
      - "My swatch has {swatch_stitches} stitches across {swatch_cm} cm. How many do I need for a {target_cm} cm scarf?"
      - "gauge {swatch_stitches} sts/{swatch_cm} cm, want {target_cm} cm[, repeat {repeat}]"
      - "The blanket should be {target_cm} cm wide, and {swatch_cm} cm of my knitting takes {swatch_stitches} stitches. What is the cast-on?"
      - "cast-on count{...}"
      - "{target_cm} cm sweater back, stitch count{...}?"
      - "The lace repeats every {repeat} stitches, so round to that. I get {swatch_stitches} to {swatch_cm} cm and want {target_cm} cm."
      - "I swapped yarns, redo my starting stitches{...}"
      - "(work out|figure out) the first row at {swatch_stitches} stitches per {swatch_cm} cm{...}"
      - "To reach {target_cm} cm at a tension of {swatch_stitches} stitches in {swatch_cm} cm, how many should go on the needle?"
      - "knitting maths please{...}"
      - "{swatch_cm} cm sample, {target_cm} cm goal, {swatch_stitches} sts in the sample"
      - "I am starting a cowl without a pattern and need the number to cast on{...}."
    clauses:
      swatch_stitches: ["with {swatch_stitches} stitches in my swatch"]
      swatch_cm: ["from a swatch {swatch_cm} cm wide"]
      target_cm: ["for a finished width of {target_cm} cm"]
      repeat: ["in multiples of {repeat}"]
    vague: ["cast on for {target_cm} cm", "my gauge is {swatch_stitches} stitches per {swatch_cm} cm, how many do I need"]
    ask:
      swatch_stitches: ["How many stitches are in the swatch?"]
      swatch_cm: ["How wide is the swatch?"]
      target_cm: ["How wide should the piece be?"]
    near_misses: ["buy {~color} merino yarn", "find a free sock pattern", "join a knitting circle in {~city}"]
    result: {stitches: 112}
    answers: ["Cast on {stitches} stitches.", "{stitches} stitches gives {target_cm} cm."]
    errors: ["The swatch is too small."]

  - tool:
      name: aquarium.volume
      description: "Water held by a rectangular fish tank."
      parameters:
        type: object
        required: [length_cm, depth_cm, height_cm]
        properties:
          length_cm: {type: number, description: "Side to side."}
          depth_cm: {type: number, description: "Front to back."}
          height_cm: {type: number, description: "Bottom to rim."}
          fill: {type: number, description: "How full it is, as a fraction.", maximum: 1}
    values:
      length_cm: {range: [40, 180], step: 5}
      depth_cm: {range: [20, 60], step: 0.5}
      height_cm: {range: [25, 70]}
      fill: [{value: 0.5, say: ["50%", "50 percent"]}, {value: 0.6, say: ["60%", "60 percent"]}, {value: 0.7, say: ["70%", "70 percent"]}, {value: 0.75, say: ["75%", "75 percent"]}, {value: 0.8, say: ["80%", "80 percent"]}, {value: 0.85, say: ["85%", "85 percent"]}, {value: 0.88, say: ["88%", "88 percent"]}, {value: 0.9, say: ["90%", "90 percent"]}, {value: 0.92, say: ["92%", "92 percent"]}, {value: 0.95, say: ["95%", "95 percent"]}]
    requests:
      - "how many liters in a (tank|aquarium){...}"
      - "I bought a used tank that is {height_cm} cm tall, {length_cm} long and {depth_cm} from front to back. What does it hold?"
      - "tank LxDxH {length_cm} x {depth_cm} x {height_cm} cm[, {fill} full]"
      - "water volume of my fish tank{...}"
      - "My turtle's tank is only {fill} full. With a footprint {length_cm} cm long by {depth_cm} and walls {height_cm} high, how much water is that?"
      - "{length_cm} cm aquarium, capacity{...}?"
      - "(calculate|get) the litreage of a reef tank{...}"
      - "The glass stands {height_cm} cm high on a base {depth_cm} cm front to back and {length_cm} cm long. Find the capacity."
      - "no label on this aquarium, what size is it if it's{...}"
      - "height {height_cm} length {length_cm} depth {depth_cm} cm aquarium litres"
      - "Before choosing fish, I need the volume of a tank{...}."
      - "what's a {height_cm} cm high shrimp tank hold{...}"
      - "Could you tell me how much water goes into an aquarium{...}?"
    clauses:
      length_cm: ["{length_cm} cm long"]
      depth_cm: ["{depth_cm} cm front to back"]
      height_cm: ["{height_cm} cm tall"]
      fill: ["filled to {fill}"]
    vague: ["how many liters is a {length_cm} cm tank", "volume of my aquarium"]
    ask:
      length_cm: ["How long is the tank?"]
      depth_cm: ["How far is it front to back?"]
      height_cm: ["How tall is it?"]
    near_misses: ["turn on the aquarium light", "where can I buy neon tetras", "read my tank's pH probe"]
    result: {liters: 182}
    answers: ["It holds {liters} liters.", "That's {liters} L of water."]
    errors: ["Dimensions must be positive."]

  - tool:
      name: aquarium.dose
      description: "Amount of a water treatment to add to a tank."
      parameters:
        type: object
        required: [tank_liters, label_ml, label_liters]
        properties:
          tank_liters: {type: number, description: "Water in the tank."}
          label_ml: {type: number, description: "Dose on the label in ml."}
          label_liters: {type: number, description: "Liters that the label's dose treats."}
          strength: {type: number, description: "Fraction of the full dose.", maximum: 1}
    values:
      tank_liters: {range: [20, 450], step: 5}
      label_ml: [0.5, 1, 2, 2.5, 4, 5, 7.5, 10, 15]
      label_liters: [10, 20, 25, 38, 40, 50, 75, 100, 200]
      strength: [{value: 0.2, say: ["20%", "20 percent"]}, {value: 0.25, say: ["25%", "25 percent"]}, {value: 0.3, say: ["30%", "30 percent"]}, {value: 0.4, say: ["40%", "40 percent"]}, {value: 0.5, say: ["50%", "50 percent"]}, {value: 0.6, say: ["60%", "60 percent"]}, {value: 0.75, say: ["75%", "75 percent"]}, {value: 0.8, say: ["80%", "80 percent"]}]
    requests:
      - "how much (conditioner|dechlorinator) do I add{...}"
      - "The bottle says {label_ml} ml per {label_liters} liters, and my tank holds {tank_liters}. How much should go in?"
      - "{tank_liters} L tank, {label_ml} ml/{label_liters} L, dose?"
      - "(scale|work out) the fertiliser dose{...}"
      - "Loaches are sensitive, so I want {strength} of the usual amount. For {tank_liters} liters, what is that if {label_liters} liters take {label_ml} ml?"
      - "{label_ml} ml treats {label_liters} liters, what about mine{...}"
      - "ml of ich treatment{...}"
      - "I have {tank_liters} liters to treat with a product rated for {label_liters} liters per {label_ml} ml. Give me the amount."
      - "don't want to overdose my fish, measure it out{...}"
      - "dosing {tank_liters} litres of aquarium water{...}"
      - "For every {label_liters} liters the instructions call for {label_ml} ml; convert that to my {tank_liters} liter setup."
      - "What goes in the syringe for the algae remover{...}?"
      - "tank additive amount{...}"
    clauses:
      tank_liters: ["for a {tank_liters} liter tank"]
      label_ml: ["with a label dose of {label_ml} ml"]
      label_liters: ["where one dose treats {label_liters} liters"]
      strength: ["at {strength} strength"]
    vague: ["how much conditioner for {tank_liters} liters", "the label says {label_ml} ml, what do I add"]
    ask:
      tank_liters: ["How many liters is the tank?"]
      label_ml: ["What dose does the label give?"]
      label_liters: ["How many liters does that dose treat?"]
    near_misses: ["reorder fish food", "find a vet who sees fish", "identify this algae from a photo"]
    result: {dose_ml: 12.5}
    answers: ["Add {dose_ml} ml.", "Your tank needs {dose_ml} ml."]
    errors: ["The dose is too small to measure."]
    after:
      - tool: aquarium.volume
        feeds: {tank_liters: liters}
        requests:
          - "my tank is {first.length_cm} long, {first.depth_cm} front to back and {first.height_cm} cm tall, get the volume and then the dose at {label_ml} ml per {label_liters} L"
          - "The label says {label_ml} ml for {label_liters} liters. Find what a tank {first.height_cm} cm high, {first.length_cm} long and {first.depth_cm} front to back holds, and dose it."

  - tool:
      name: find_playable_words
      description: "Find words that can be made from letter tiles."
      parameters:
        type: object
        required: [letters]
        properties:
          letters: {type: string, description: "Tiles available."}
          min_length: {type: integer, description: "Shortest word."}
          max_length: {type: integer, description: "Longest word."}
          word_list: {type: string, enum: ["collins", "nwl", "enable"], description: "Dictionary."}
    values:
      letters: {regex: "[BCDGLMP][AEIO][RSTN]{2}[AEU][DHKWY][EIO]"}
      min_length: {range: [2, 4]}
      max_length: {range: [5, 7]}
      word_list: [{value: "collins", say: ["Collins", "SOWPODS"]}, {value: "nwl", say: ["NWL", "North American"]}, {value: "enable", say: ["ENABLE"]}]
    requests:
      - "(what|which) words can I make{...}"
      - "unscramble {letters}{...}"
      - "My rack is {letters}, and I am forty points behind. What can I play?"
      - "{letters} anagrams[, {min_length} to {max_length} letters]"
      - "The gap on the board takes {max_length} letters at most. Which words come out of {letters}?"
      - "scrabble help{...}"
      - "stuck with {letters}, any ideas"
      - "We play by the {word_list} dictionary, so list the legal words in {letters}."
      - "max {max_length} min {min_length} tiles {letters}"
      - "(rearrange|jumble) {letters} into real words{...}"
      - "The puzzle only accepts words of {min_length} letters or more, and today's letters are {letters}."
      - "best word hiding in {letters}?"
      - "Can you spot something playable{...}?"
    clauses:
      letters: ["from {letters}", "using the tiles {letters}"]
      min_length: ["at least {min_length} letters long"]
      max_length: ["no longer than {max_length} letters"]
      word_list: ["in the {word_list} list"]
    vague: ["what can I spell with my tiles", "find words of at least {min_length} letters"]
    ask:
      letters: ["Which letters do you have?"]
    near_misses: ["start a Scrabble game with {~first_name}", "show my Wordle streak", "print today's crossword"]
    result: {best: "{~word}", found: "{~count}"}
    answers: ["The best play is {best}.", "I found {found} words, led by {best}."]
    errors: ["No words can be made."]
