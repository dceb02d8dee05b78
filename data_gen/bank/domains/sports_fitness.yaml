phrasebooks:
  - tool:
      name: get_match_score
      description: Score of a team's live or most recent game.
      parameters:
        type: object
        required: [team]
        properties:
          team: {type: string, description: Team name.}
          opponent: {type: string, description: The other team.}
          day: {type: string, description: Day of the game in the user's words.}
          box_score: {type: boolean, description: Include detailed match statistics.}
    values:
      team: sports_team
      opponent: sports_team
      day: [yesterday, last night, today, last Saturday, last weekend, this afternoon, last Sunday, tonight, last Tuesday]
    requests:
      - "(What's|What was) the {team} score{...}?"
      - "{team} (score|result)[ {day}]"
      - "Did {team} (win|lose)[ {day}]?"
      - "How did {team} (do|get on){...}?"
      - "{team} (vs|v|against) {opponent} (score|final score)"
      - "I fell asleep during the {team} game. How did it end?"
      - "(check|get me|tell me) the (score|result) (of|in) the {team} (game|match){...}"
      - "stuck at (a wedding|work), are {team} (winning|ahead)"
      - "Did {team} beat {opponent}[ {day}]?"
      - "(score update|live score) for {team}{...}"
      - "My dad supports {team} and he's gone very quiet. What happened in the match{...}?"
      - "full box score{box_score=true}, {team}[, {day}]"
      - "Who (won|came out on top in) the {team} game{...}?"
      - "(Can|Could) you see how many {team} scored{...}?"
      - "please tell me {team} didn't lose (again|{day})"
      - "the neighbours are cheering, have {team} scored"
      - "(score|result|final score|latest score) [of |for ]{team}[ game| match][ {day}]"
      - "(what's|what is|whats) the score (in|of|for) the {team} (game|match){...}"
      - "{team} {opponent} (score|result|who won)[ {day}]"
      - "who (won|is winning|is ahead)[,] {team} or {opponent}"
      - "(did|have) {team} (get a win|pull it off|get the result){...}"
      - "(tell|give|show|read) me {team}'s (score|result|last result|scoreline){...}"
      - "how (is|was|did it go in) the {team} (game|match){...}"
      - "{day}'s {team} (score|result|final)"
      - "(I need|I want|I'd like) to know (the score|who won|the result){...}"
      - "(what|how much|how many) (is|was) score (of|for) {team}[ with {opponent}]"
      - "(are|were) {team} (losing|leading|up|down|behind)[ against {opponent}]"
      - "(find|look up|fetch|pull up) [the ](scoreline|outcome|final result){...}"
      - "{team} (game|match) {day}[,] (how did it end|what happened|won or lost)"
      - "(score|result) and (stats|match statistics|box score){box_score=true} (for|of) {team}[ vs {opponent}][ {day}]"
      - "(by how much|by how many) did {team} (win|lose){...}"
      - "(was it|did it end in) (a draw|a tie|a win) for {team}{...}"
      - "(just|only) the (score|result), no stats{box_score=false}, (for|of) {team}[ {day}]"
      - "(I missed|couldn't watch|didn't see) {team} (play|playing) {opponent}[ {day}], (what was the result|who took it|score please)"
      - "(how did|how'd) {team} (fare|play|make out) (against|versus|vs) {opponent}{...}"
      - "(update me on|catch me up on|fill me in on) the {team} (score|result){...}"
      - "{team} (win|won|lost)[ {day}]?"
      - "(do you know|any idea|can you tell me) (what|how) the {team} (game|match) (finished|ended){...}"
      - "(last|latest|most recent) {team} (result|score|game result)[ with box score{box_score=true}]"
      - "Please (report|provide) the (final score|result) of the (match|game) between {team} and {opponent}[ played {day}][, together with detailed statistics{box_score=true}]."
      - "I would (like|be grateful) to (know|learn) the outcome of the (latest|most recent) (fixture|contest) involving the team {team}."
    clauses:
      team: ["for {team}", "in the {team} (game|match)", "for the team {team}"]
      opponent: ["against {opponent}", "(versus|vs) {opponent}", "in the game with {opponent}"]
      day: ["from {day}", "for {day}", "in {day}'s game"]
      box_score: ["with the (box score|full match stats){box_score=true}", "without the detailed stats{box_score=false}"]
    vague: ["what's the score", "who won the game {day}"]
    ask:
      team: ["Which team?"]
    near_misses: ["play the highlights of the {~sports_team} game", "put a bet on {~sports_team}", "notify me whenever {~sports_team} score", "(where can I|how do I) stream the {~sports_team} game", "(read|get) me the coach's comments after the {~sports_team} match"]
    result: {scored: 3, conceded: 1, state: final}
    answers: ["{team} won {scored} to {conceded}.", "The {state} score was {scored}-{conceded} to {team}."]
    errors: ["No game was found for that team."]
    after:
      - tool: league.standings
        feeds: {team: leader}
        requests: ["see who's top of {first.league} and get the score of their last game", "find the leaders of {first.league}, then tell me how they did {day}"]

  - tool:
      name: list_team_fixtures
      description: A team's upcoming games.
      parameters:
        type: object
        required: [team]
        properties:
          team: {type: string, description: Team name.}
          venue: {type: string, description: Only home or only away games., enum: [home, away]}
          month: {type: string, description: Only games in this month.}
          timezone: {type: string, description: IANA zone for start times.}
    values:
      team: sports_team
      venue: [{value: home, say: [at home, on home turf]}, {value: away, say: [away, on the road]}]
      month: month
      timezone: timezone
    requests:
      - "When (do|will) {team} play[ next]{...}?"
      - "{team} (schedule|fixtures)[ {month}]"
      - "Who are {team} (playing|facing|up against) next?"
      - "(show|list|get me) upcoming {team} (games|matches){...}"
      - "I don't want to plan anything on a {team} game day. What's coming up{...}?"
      - "next {team} [home{venue=home} ]game"
      - "Do {team} have any games {venue} in {month}?"
      - "What time (does|will) the next {team} match (start|begin){...}?"
      - "I'm visiting in {month} and would love to catch {team}. Which dates do they play?"
      - "(pull up|check) the (fixture list|game calendar){...}"
      - "{team}, who have they got left to play{...}"
      - "how long (till|until) {team} are back in action"
      - "The pub wants to know when {team} are on, (can you look|get the dates){...}"
      - "(when's|when is|what day is) {team}'s next (game|match|fixture){...}"
      - "{team} (next game|next match|upcoming games|calendar)[ {venue}]"
      - "(who|which team) (do|will) {team} (play|face|meet|take on) next{...}"
      - "(upcoming|future|remaining) (games|matches|fixtures){...}"
      - "(are|is) {team} playing (soon|any time soon|in {month})"
      - "(give|tell|send|read) me [the ]{team} (schedule|fixtures|game dates|match list){...}"
      - "{month} (games|matches|fixtures|schedule) [for ]{team}[ {venue}]"
      - "(I need|I want|I'd like) (the dates of|a list of|to see) (the|all) (coming|upcoming) (games|matches){...}"
      - "when (is|will be) (next|the next) (play|match) of {team}"
      - "(what's|what is) (next|coming up|on the schedule) for {team}{...}"
      - "(home{venue=home}|away{venue=away}|road{venue=away}) (games|fixtures|matches) (for|of) {team}[ in {month}]"
      - "(kickoff|start|game) times (for|of) {team}[ in {timezone} time]"
      - "how many (games|matches) (do|will) {team} (have|play) (in {month}|from now on)"
      - "(in|for) {timezone}, when (do|will) {team} (play|start|kick off) next[ {venue}]"
      - "where (do|will) {team} play (next|for their next game)"
      - "(find|look up|fetch|search) (the|a) (match schedule|list of fixtures|season schedule){...}"
      - "(is there|do we have) a {team} (game|match) (coming up|soon|ahead){...}"
      - "(when can I|when do I get to) (see|watch) {team} (play|again){...}"
      - "{team}[,] {month}[,] (schedule|fixtures|match dates)[, {timezone}]"
      - "(I'm|my son is|my wife is) a {team} fan, (when's the next one|what games are coming){...}"
      - "(next|coming) (opponent|opponents|rivals) (of|for) {team}{...}"
      - "(do you know|any idea|remind me) when {team} (play|are playing|are on) (next|again){...}"
      - "(which|what) (days|dates) are {team} playing {venue}[ during {month}]"
      - "Please (list|provide) the forthcoming fixtures of {team}[ scheduled for {month}][ that will be played {venue}][, with start times in the {timezone} time zone]."
      - "I am (planning|organising) (a club outing|my diary) and (require|would like) the schedule of (upcoming|future) matches for the team (called|named) {team}."
    clauses:
      team: ["for {team}", "(involving|featuring) {team}", "for the team {team}"]
      venue: ["{venue}", "when they're playing {venue}", "(only|just) the games {venue}", "played {venue}"]
      month: ["(in|during) {month}", "for the month of {month}", "(only|just) in {month}"]
      timezone: ["with times shown for {timezone}", "in {timezone} time", "converted to {timezone}"]
    vague: ["when's the next game", "show me the fixtures for {month}"]
    ask:
      team: ["Which team's schedule?"]
    near_misses: ["buy two tickets to see {~sports_team}", "record the next {~sports_team} game", "who is on the injury list for {~sports_team}", "(renew|cancel) my {~sports_team} season ticket", "(find|book) parking near the {~sports_team} stadium"]
    result: {next_opponent: "{~sports_team}", start_time: "19:45", day: "{~weekday}"}
    answers: ["{team} play {next_opponent} on {day} at {start_time}.", "Next up is {next_opponent}, {day} at {start_time}."]
    errors: ["The schedule has not been published yet."]
    after:
      - tool: getPlayerStats
        feeds: {team: team}
        requests: ["look up which team {first.playerName} plays for and show their upcoming games", "get the stats for {first.playerName}, then find when that team next plays {venue}"]

  - tool:
      name: league.standings
      description: The table of a sports league.
      parameters:
        type: object
        required: [league]
        properties:
          league: {type: string, description: League name.}
          season: {type: integer, description: Year of the season. Current if omitted.}
          top: {type: integer, description: Show only this many teams., minimum: 1}
    values:
      league: league_name
      season: {range: [1995, 2024]}
      top: {range: [3, 10]}
    requests:
      - "(show|give) me the {league} (table|standings){...}"
      - "{league} (standings|table|rankings)[ {season}]"
      - "Who's (top of|leading|bottom of) {league}?"
      - "top {top} teams in {league}[ in {season}]"
      - "How did the {league} table (finish|end up) in {season}?"
      - "I haven't followed {league} for a while. Where does everyone (stand|rank){...}?"
      - "(What are the standings|How do the standings look){...}?"
      - "how (tight|close) is the race for first in {league}"
      - "(pull up|check|fetch) team (positions|rankings) (for|in) {league}{...}"
      - "{season} {league}, final positions"
      - "We're arguing about who has the best record in {league}. (Settle it|Look it up){...}"
      - "(Can|Could) I see the points table{...}?"
      - "which teams are (struggling|in playoff places) in the {league} standings"
      - "(standings|table|ladder|leaderboard) {league}[ {season}][ top {top}]"
      - "(who's|who is|which team is|which club is) (first|last|number one|second) in {league}{...}"
      - "(what's|how's|how is) the {league} (table|ranking|ladder) (looking|like){...}"
      - "{league}'s (top|best|first) {top}[ teams| clubs][ for {season}]"
      - "(I need|I want|I'd like) (the|a) (league table|team ranking|classification){...}"
      - "(list|rank|order) the (teams|clubs|sides) (in|of) {league}[ by points]{...}"
      - "who (finished|came|ended) (first|top|last) in {league} in {season}"
      - "how many points (has|have) (each|every) team (in|of) {league}"
      - "{season} [season ](standings|table){...}"
      - "(first|leading|highest) {top} (places|positions|spots){...}"
      - "(tell|read|get) me (who's where|the positions|the order) in {league}{...}"
      - "Please (provide|display) the (standings|league table) of {league}[ for the {season} season][, restricted to the top {top} teams]."
    clauses:
      league: ["(in|for) {league}", "of {league}", "across {league}"]
      season: ["for the {season} season", "(in|from) {season}", "for season {season}"]
      top: ["with just the top {top}", "down to position {top}", "(only|just) the first {top}", "limited to {top} teams"]
    vague: ["show me the league table", "who were the top {top} in {season}"]
    ask:
      league: ["Which league?"]
    near_misses: ["set my fantasy lineup for {~league_name}", "any transfer rumours in {~league_name}", "what are the betting odds on {~sports_team} for the title", "(buy|get me) a streaming pass for {~league_name}", "(which|what) referees are assigned in {~league_name} on {~weekday}"]
    result: {leader: "{~sports_team}", points: 64, lead: 4}
    answers: ["{leader} top the table with {points} points.", "In {league}, {leader} lead by {lead}."]
    errors: ["That league is not covered."]

  - tool:
      name: getPlayerStats
      description: Performance statistics and team of a professional athlete.
      parameters:
        type: object
        required: [playerName]
        properties:
          playerName: {type: string, description: The athlete.}
          season: {type: integer, description: Year of the season.}
          stage: {type: string, description: Part of the season., enum: [regular, playoffs, preseason]}
          perGame: {type: boolean, description: Averages per game instead of totals.}
    values:
      playerName: athlete_name
      season: {range: [2005, 2025]}
      stage: [{value: regular, say: [the regular season]}, {value: playoffs, say: [the playoffs, the postseason]}, {value: preseason, say: [preseason, the preseason games]}]
    requests:
      - "(show|get|pull up) {playerName}'s (stats|numbers){...}"
      - "{playerName} stats[ {season}]"
      - "How (is {playerName} performing|has {playerName} performed){...}?"
      - "What (does|did) {playerName} average per game{perGame=true}[ in {stage}]?"
      - "Thinking of drafting {playerName} for my fantasy team. What do the numbers say{...}?"
      - "How good was {playerName} in {season}, statistically?"
      - "(I need|Give me) the (stat line|record) for {playerName}{...}"
      - "My friend says {playerName} is overrated, (find|get) me the figures{...}"
      - "{playerName} in {stage}, how (do the stats look|many appearances)?"
      - "(look up|check) player statistics{...}"
      - "how many (games|matches) has {playerName} played{...}"
      - "Is {playerName} in form? Check the stats."
      - "{season} totals{perGame=false} for {playerName}"
      - "(stats|statistics|numbers|figures) (for|of|on) [player ]{playerName}{...}"
      - "{playerName} {season} (stats|season numbers|record)[ per game{perGame=true}]"
      - "(what|which) (team|club|side) (does|did) {playerName} play for[ in {season}]"
      - "how many (points|goals|assists) (did|does) {playerName} (have|get){...}"
      - "(is|was) {playerName} (any good|playing well|productive){...}"
      - "{playerName}'s (playoff{stage=playoffs}|regular season{stage=regular}|preseason{stage=preseason}) (stats|record|output)[ {season}]"
      - "(I need|I want|I'd like) (an athlete's|a player's) (stats|performance data){...}"
      - "(tell|show) me how {playerName} (did|played|performed){...}"
      - "(averages|per-game numbers){perGame=true} (of|for) {playerName}{...}"
      - "please (give|find) statistic of the player {playerName}{...}"
      - "(in|during) {stage}[ of {season}], what did {playerName} (put up|produce)[ in total{perGame=false}]"
      - "Please (retrieve|compile) the performance statistics of the athlete {playerName}[ for the {season} season][, limited to {stage}][, expressed as per-game averages{perGame=true}]."
    clauses:
      playerName: ["for {playerName}", "(on|about) {playerName}", "for the player {playerName}"]
      season: ["(in|for) {season}", "(during|from) the {season} season", "for the year {season}"]
      stage: ["(in|during) {stage}", "(only|just) for {stage}", "counting only {stage}"]
      perGame: ["as per-game averages{perGame=true}", "as totals{perGame=false}"]
    vague: ["show me his stats", "how did that player do in {season}"]
    ask:
      playerName: ["Which player?"]
    near_misses: ["order a {~athlete_name} jersey", "vote for {~athlete_name} as player of the month", "play the post-match interview with {~athlete_name}", "(trade|drop) {~athlete_name} from my fantasy team", "(get|find) me an autograph of {~athlete_name}"]
    result: {team: "{~sports_team}", appearances: 31, rating: 7.6}
    answers: ["{playerName} has {appearances} appearances for {team}, with a rating of {rating}.", "The record shows {appearances} games and a {rating} rating."]
    errors: ["No player has that name."]

  - tool:
      name: log_cardio_session
      description: Record a finished run, ride, swim or other cardio workout.
      parameters:
        type: object
        required: [activity, duration_min]
        properties:
          activity: {type: string, description: Kind of workout., enum: [run, ride, swim, walk, row]}
          duration_min: {type: integer, description: Length in minutes., minimum: 1}
          distance:
            type: object
            description: Distance covered.
            required: [value, unit]
            properties:
              value: {type: number, description: How far.}
              unit: {type: string, description: Unit of distance., enum: [km, mi]}
          effort: {type: string, description: How hard it felt., enum: [easy, moderate, hard]}
          when: {type: string, description: When it took place in the user's words.}
    values:
      activity: [{value: run, say: [run, jog]}, {value: ride, say: [bike ride, cycle]}, {value: swim, say: [swim]}, {value: walk, say: [walk, stroll]}, {value: row, say: [row, rowing session]}]
      duration_min: {range: [12, 120]}
      distance.value: [1.5, 2, 2.4, 3, 3.1, 4, 5, 6.5, 8, 10, 12, 15]
      distance.unit: [{value: km, say: [km, kilometres, kilometers]}, {value: mi, say: [miles, mi]}]
      effort: [{value: easy, say: [easy, relaxed]}, {value: moderate, say: [moderate, moderately hard]}, {value: hard, say: [hard, brutal, really tough]}]
      when: [this morning, yesterday, last night, earlier today, yesterday evening, last Sunday, this afternoon, two days ago]
    requests:
      - "(log|record|add) my {duration_min} minute {activity}{...}"
      - "{activity} {duration_min} min[ {distance.value} {distance.unit}]"
      - "I (ran{activity=run}|swam{activity=swim}|cycled{activity=ride}|walked{activity=walk}|rowed{activity=row}) for {duration_min} minutes[ {when}], (log it|put it in my tracker)"
      - "Just got back from a {activity}. (Save|Record) it{...}"
      - "My watch died, so (enter|add) my {activity} by hand{...}"
      - "{distance.value} {distance.unit} in {duration_min} minutes on my {activity}! Get that in the log"
      - "(Can|Could) you (note|put) down (half an hour{duration_min=30}|an hour{duration_min=60}) of (running{activity=run}|swimming{activity=swim}|cycling{activity=ride}){...}?"
      - "forgot to track my {activity} {when}, it was {duration_min} minutes"
      - "That {activity} felt {effort}. {duration_min} minutes, add it to my training diary."
      - "(log|save) a cardio (workout|session){...}"
      - "Give me credit for the {activity} I did{...}"
      - "{when} I went for a {activity} with {~first_name}, {duration_min} minutes in all. Please record it."
      - "new workout entry: {activity}, {duration_min} minutes[, {effort}]"
      - "I want my {activity} to count, so (write it down|track it){...}"
      - "(add|enter|track|save|register) (a|my) {activity}{...}"
      - "{duration_min} (min|minute|mins) {activity}[ {when}][, {effort}], (log|save) it"
      - "I (did|finished|completed) a {activity}[ {when}], (note|record|log) (it|that){...}"
      - "(log|record) (running{activity=run}|jogging{activity=run}|biking{activity=ride}|swimming{activity=swim}|walking{activity=walk}|rowing{activity=row}) {duration_min} (minutes|min)[ {distance.value} {distance.unit}]"
      - "{when}'s {activity} (was|took|lasted) {duration_min} minutes[ and felt {effort}], (add|put) it (in|to) my (log|diary)"
      - "(I need|I want|I'd like) to (log|record|enter) (some cardio|my exercise|a finished workout){...}"
      - "please (write|save) that I (do|did) {activity} {duration_min} minutes{...}"
      - "(put|stick|get) a {distance.value} {distance.unit} {activity} (in|into) my (history|log|journal){...}"
      - "(can|could) you (count|add|record) {duration_min} minutes of cardio{...}"
      - "(done|finished)[!] {activity}, {duration_min} (min|minutes)[, {distance.value} {distance.unit}][, {effort}]"
      - "(update|fill in) my (training|exercise|cardio) (log|diary) with a {activity}{...}"
      - "Please record in my training log a {activity} of {duration_min} minutes[ completed {when}][, covering {distance.value} {distance.unit}][, with the effort rated {effort}]."
    clauses:
      activity: ["as a {activity}", "which was a {activity}", "and file it as a {activity}"]
      duration_min: ["lasting {duration_min} minutes", "with a time of {duration_min} minutes", "of {duration_min} (minutes|min)", "that took {duration_min} minutes"]
      distance: ["covering {distance.value} {distance.unit}"]
      effort: ["and note that it felt {effort}", "with the effort (marked|rated) {effort}", "which felt {effort}"]
      when: ["from {when}", "done {when}", "that I did {when}"]
    vague: ["log my {activity}", "record {duration_min} minutes of cardio"]
    ask:
      activity: ["What kind of workout was it?"]
      duration_min: ["How many minutes did it take?"]
    near_misses: ["delete the run I logged on {~weekday}", "sign me up for the {~city} marathon", "share my last ride with {~first_name}", "(start|begin) GPS tracking for my run", "(map|plot) a running route around {~neighborhood}"]
    result: {calories: 340, weekly_sessions: 4}
    answers: ["Logged {duration_min} minutes, about {calories} calories.", "Saved. That's {weekly_sessions} sessions this week."]
    errors: ["That overlaps a workout already in the log."]

  - tool:
      name: log_strength_sets
      description: Record sets and reps of a strength exercise.
      parameters:
        type: object
        required: [exercise, sets, reps]
        properties:
          exercise: {type: string, description: Name of the exercise.}
          sets: {type: integer, description: Number of sets., minimum: 1}
          reps: {type: integer, description: Repetitions per set., minimum: 1}
          load:
            type: object
            description: Weight lifted.
            required: [amount, unit]
            properties:
              amount: {type: number, description: How heavy.}
              unit: {type: string, description: Unit of weight., enum: [kg, lb]}
          warmup: {type: boolean, description: These were warm-up sets.}
    values:
      exercise: [bench press, squats, deadlifts, overhead press, barbell rows, lunges, bicep curls, leg press, lat pulldowns, hip thrusts, calf raises, kettlebell swings, dips, pull-ups]
      sets: {range: [2, 6]}
      reps: {range: [3, 20]}
      load.amount: {range: [10, 180], step: 5, values: [12.5, 22.5, 62.5]}
      load.unit: [{value: kg, say: [kg, kilos]}, {value: lb, say: [lb, pounds, lbs]}]
    requests:
      - "(log|record|add) {sets} sets of {reps} {exercise}{...}"
      - "{exercise} {sets} x {reps}[ @ {load.amount} {load.unit}]"
      - "Just did {exercise}, {reps} reps for {sets} sets[ at {load.amount} {load.unit}]"
      - "(put|write) {exercise} in my lifting log{...}"
      - "New best! {load.amount} {load.unit} on {exercise}, one set{sets=1} of {reps}. Save that."
      - "(Can|Could) you (track|note) my {exercise}{...}?"
      - "warmed up{warmup=true} with {sets} sets of {exercise}, {reps} each, log those"
      - "{reps} reps, {sets} rounds, {exercise}. Mark it down"
      - "My hands are chalky so you type it: {exercise}{...}"
      - "(enter|save) a (strength|weights) exercise{...}"
      - "My trainer had me do {sets} sets of {exercise} and I need them recorded{...}"
      - "before I forget, I managed {reps} reps a set on {exercise}, add it{...}"
      - "gym log: {exercise}, sets {sets}, reps {reps}"
      - "(log|save|enter|note) {exercise} {sets}x{reps}[ {load.amount} {load.unit}]"
      - "{sets} sets {reps} reps {exercise}[ {load.amount} {load.unit}][ warmup{warmup=true}]"
      - "I (did|finished|completed|got through) {sets} sets of {exercise}, (log|record|save) (it|them){...}"
      - "(add|append|register) {exercise} (to|in) (today's workout|my gym diary|my training log){...}"
      - "(I need|I want|I'd like) to (log|record|write down) (my lifts|some sets|a lift){...}"
      - "{load.amount} {load.unit} {exercise}, (log|track|record) it{...}"
      - "please (write|save) I (make|do) {exercise} {reps} times, {sets} (series|sets)"
      - "(working sets|work sets){warmup=false}[:] {exercise}, {sets} (of|by) {reps}[ with {load.amount} {load.unit}]"
      - "(can|could) you (put|jot|take) down {sets} sets of {reps}{...}"
      - "(done with|finished|that was) {exercise}, {reps} (reps|repetitions) (each set|a set), (save|log) that{...}"
      - "(count|mark|credit me) {sets} (sets|rounds) (of|on) {exercise}{...}"
      - "Please (record|enter) in my strength log {sets} sets of {reps} repetitions of the exercise \"{exercise}\"[, performed with {load.amount} {load.unit}]."
    clauses:
      exercise: ["(for|doing) {exercise}", "(of|on) {exercise}", "with {exercise} as the exercise"]
      sets: ["for {sets} sets", "(over|across) {sets} sets", "{sets} sets in (all|total)"]
      reps: ["with {reps} reps (each|per set)", "at {reps} (reps|repetitions) a set", "{reps} reps each"]
      load: ["at {load.amount} {load.unit}"]
      warmup: ["as warm-up sets{warmup=true}", "as working sets{warmup=false}"]
    vague: ["log my {exercise}", "record {sets} sets of {reps}"]
    ask:
      exercise: ["Which exercise?"]
      sets: ["How many sets?"]
      reps: ["How many reps per set?"]
    near_misses: ["check my squat form from this video", "start a rest timer", "is the squat rack free at my gym", "(delete|undo) the last set I logged", "(order|buy) me a pair of lifting straps"]
    result: {entry_id: "{~opaque_id}", exercises_today: 4}
    answers: ["Logged {sets} sets of {reps} for {exercise}.", "Saved. That's {exercises_today} exercises today."]
    errors: ["The training log could not be saved."]

  - tool:
      name: tracker.activity_totals
      description: Read a total from the user's fitness tracker.
      parameters:
        type: object
        required: [metric]
        properties:
          metric: {type: string, description: What to total., enum: [steps, distance, calories_burned, active_minutes, floors]}
          period: {type: string, description: Time span., enum: [today, yesterday, this_week, last_week, this_month], default: today}
          compare_previous: {type: boolean, description: Compare with the period before.}
    values:
      metric: [{value: steps, say: [steps, step count]}, {value: distance, say: [distance, mileage]}, {value: calories_burned, say: [calories burned, calorie burn]}, {value: active_minutes, say: [active minutes, exercise minutes]}, {value: floors, say: [floors climbed, flights of stairs]}]
      period: [{value: today, say: [today]}, {value: yesterday, say: [yesterday]}, {value: this_week, say: [this week, the current week]}, {value: last_week, say: [last week]}, {value: this_month, say: [this month, the current month]}]
    requests:
      - "How many steps{metric=steps} (have I got|am I on|do I have){...}?"
      - "{metric} {period}"
      - "(show|tell|give) me my {metric}{...}"
      - "How far{metric=distance} did I (go|travel on foot) (yesterday{period=yesterday}|last week{period=last_week})?"
      - "What does my (watch|tracker|fitness band) say for {metric}{...}?"
      - "My legs are killing me. (Check|Look at) my {metric}{...}"
      - "how many calories (did I burn|have I burned){metric=calories_burned}{...}"
      - "{period}, what's my total for {metric}?"
      - "Am I up or down{compare_previous=true} on {metric} {period}?"
      - "{~first_name} is bragging about {metric}, so what's my number{...}"
      - "(add up|total|tally) my {metric}{...}"
      - "I feel like I barely moved {period}. How's my {metric} figure?"
      - "(Can|Could) you read my activity tracker{...}?"
      - "my {metric}[ so far]"
      - "(what's|what is|whats) my {metric}{...}"
      - "(how many|number of) (steps{metric=steps}|floors{metric=floors}|active minutes{metric=active_minutes}) (did I do|did I get|have I done){...}"
      - "{period}'s {metric}[ please]"
      - "(check|get|read|look up|pull) [my ]{metric} (from|on|in) (my|the) (tracker|watch|band){...}"
      - "(I need|I want|I'd like) to (see|know) my {metric}{...}"
      - "how (much|many) (step|steps){metric=steps} I (walk|walked|made) {period}"
      - "(compare|contrast){compare_previous=true} my {metric} {period} (with|to|against) the (period|one) before"
      - "(pedometer|step counter){metric=steps} (reading|total|count){...}"
      - "(total|overall) {metric}[ for {period}][, no comparison{compare_previous=false}]"
      - "(did I burn|have I burned) (many|a lot of) calories{metric=calories_burned}{...}"
      - "how (many miles|many km|much ground){metric=distance} (did I cover|have I covered){...}"
      - "Please (report|retrieve) the {metric} recorded by my fitness tracker[ for {period}][, alongside the figure for the preceding period{compare_previous=true}]."
    clauses:
      metric: ["and give me my {metric}", "for {metric}", "(showing|looking at) my {metric}"]
      period: ["for {period}", "(covering|counting) {period}", "(just|only) for {period}"]
      compare_previous: ["compared with the period before{compare_previous=true}", "with no comparison{compare_previous=false}"]
    vague: ["check one of my tracker totals", "what's my total for {period}"]
    ask:
      metric: ["Steps, distance, calories, active minutes or floors?"]
    near_misses: ["how did I sleep last night", "pair my new fitness watch", "what's my heart rate right now", "(change|switch) the face on my fitness watch", "(find|ring) my lost tracker"]
    result: {total: 412, percent_of_goal: 82}
    answers: ["Your total is {total}, {percent_of_goal}% of your goal.", "The tracker shows {total}."]
    errors: ["The tracker has not synced recently."]

  - tool:
      name: set-fitness-goal
      description: Set an activity target.
      parameters:
        type: object
        required: [target, measure, per]
        properties:
          target: {type: integer, description: Amount to reach., minimum: 1}
          measure: {type: string, description: What is counted., enum: [km, miles, active_minutes, floors]}
          per: {type: string, description: How often the goal resets., enum: [day, week, month]}
          nudges: {type: boolean, description: Send reminders when falling behind.}
    values:
      target: {range: [5, 120], step: 5}
      measure: [{value: km, say: [km, kilometres]}, {value: miles, say: [miles]}, {value: active_minutes, say: [active minutes, minutes of exercise]}, {value: floors, say: [floors, flights of stairs]}]
      per: [{value: day, say: [a day, per day, daily, every day]}, {value: week, say: [a week, per week, weekly]}, {value: month, say: [a month, each month, monthly]}]
    requests:
      - "(set|change|update) my (goal|fitness goal|target) to {target} {measure}{...}"
      - "goal {target} {measure} {per}"
      - "I want to (aim for|hit|reach) {target} {measure} {per}{...}"
      - "My doctor wants me doing {target} {measure} {per}. Make that my target."
      - "(Can|Could) you (raise|lower) my (daily{per=day}|weekly{per=week}|monthly{per=month}) goal to {target} {measure}?"
      - "{target} {measure} {per}, that's the new plan. (Hold me to it with reminders{nudges=true}|Save it)"
      - "New year, new me: put in a target of {target} {measure}{...}"
      - "(challenge me|give me a goal) to do {target} {measure}{...}"
      - "My current goal is too easy, (bump it|move it up) to {target} {measure} {per}"
      - "from now on my tracker should expect {target} {measure} {per}"
      - "(create|add) an activity goal{...}"
      - "Is it possible to make {target} {measure} my (objective|benchmark){...}?"
      - "I'm committing to {target} {measure} {per}[, and no nagging please{nudges=false}]"
      - "(new|set|my new) (goal|target|aim)[:] {target} {measure}{...}"
      - "(make|put) my (activity|exercise|fitness) (goal|target) {target} {measure} {per}{...}"
      - "{per}[,] {target} {measure}[,] (set|save) (that|it) as (my|the) (goal|target)"
      - "(I need|I want|I'd like) (a|a new) (daily{per=day}|weekly{per=week}|monthly{per=month}) (goal|target){...}"
      - "(adjust|edit|reset|revise) (my|the) {measure} (goal|target) to {target}{...}"
      - "please (put|make) goal for me, {target} {measure} {per}"
      - "(remind me when I'm behind|send me nudges){nudges=true} and (set|fix) (the|my) goal at {target} {measure}{...}"
      - "(can|could) my (tracker|watch) (goal|target) be {target} {measure}{...}"
      - "(let's|lets) (aim|shoot|go) for {target} {measure} {per}{...}"
      - "(training for a race|getting back in shape|doctor's orders), (set|enter) {target} {measure} as (my|the) (goal|quota){...}"
      - "(increase|decrease|cut) my (target|goal) to {target} {measure} {per}[, reminders off{nudges=false}]"
      - "Please (establish|define) an activity target of {target} {measure} {per}[, with reminders whenever I fall behind{nudges=true}]."
    clauses:
      target: ["with a target of {target}", "set at {target}", "aiming for {target}"]
      measure: ["counted in {measure}", "measured in {measure}", "with {measure} as the unit"]
      per: ["on a (daily{per=day}|weekly{per=week}|monthly{per=month}) basis", "for each (day{per=day}|week{per=week}|month{per=month})", "to be reached {per}", "resetting (daily{per=day}|weekly{per=week}|monthly{per=month})"]
      nudges: ["and nudge me if I fall behind{nudges=true}", "without reminders{nudges=false}"]
    vague: ["set a new fitness goal", "make my goal {target} {measure}"]
    ask:
      target: ["What number are you aiming for?"]
      measure: ["Should it count kilometres, miles, active minutes or floors?"]
      per: ["Per day, week or month?"]
    near_misses: ["invite {~first_name} to a step challenge", "show the badges I've earned", "log my body weight", "(delete|remove) my fitness goal altogether", "(post|share) my goal streak on {~social_network}"]
    result: {status: active, previous_target: 18}
    answers: ["Your goal of {target} is now {status}.", "Changed from {previous_target} to {target}."]
    errors: ["That target is outside the allowed range."]

  - tool:
      name: book_gym_class
      description: Reserve a place in a group class at the user's gym.
      parameters:
        type: object
        required: [class_name, day]
        properties:
          class_name: {type: string, description: Kind of class.}
          day: {type: string, description: Day in the user's words.}
          start_time: {type: string, format: time, description: When the class starts.}
          instructor: {type: string, description: Preferred teacher.}
          waitlist: {type: boolean, description: Join the waiting list if it is full.}
    values:
      class_name: [yoga, spin, Pilates, HIIT, Zumba, boxing, barre, aqua aerobics, circuits, kickboxing, hot yoga, bootcamp, tai chi]
      day: spoken_date
      start_time: iso_time
      instructor: first_name
    requests:
      - "(book me into|sign me up for|put me down for) {class_name}{...}"
      - "book {class_name} {day}[ {start_time}]"
      - "I'd like a (spot|place) in [the {start_time} ]{class_name}{...}"
      - "(Can|Could) you get me into {instructor}'s {class_name} class{...}?"
      - "{day} I'm finally going back to {class_name}. Reserve my place."
      - "{class_name} always fills up, so (grab|save) me a space{...}"
      - "count me in for {class_name} {day}[, waitlist is fine{waitlist=true}]"
      - "(register|enrol) me for a gym class{...}"
      - "{~first_name} talked me into trying {class_name}, (add me to the class|book it){...}"
      - "I want to (do|join|attend) {class_name} at the gym {day}[ at {start_time}]"
      - "gym booking: {class_name}, {day}[, with {instructor}]"
      - "I need to get moving again. (Reserve|Book) a {class_name} session{...}"
      - "is there room in {class_name} {day}? if so book me in"
      - "(book|reserve|schedule) (a|the|my) {class_name} (class|session|lesson){...}"
      - "{class_name} {day}[ {start_time}][ with {instructor}], (book it|sign me up)"
      - "(add me to|get me into|enroll me in|put my name down for) (class|the class called) {class_name}{...}"
      - "(I need|I want|I'd like) to (take|go to|book) {instructor}'s {class_name}[ class]{...}"
      - "(can|could|may) I (join|get into|come to) (the {start_time} {class_name}|{class_name}){...}"
      - "please (make|do) (reservation|booking) for {class_name} in gym{...}"
      - "(for|on) {day}, (save|hold|keep) me a (spot|place|slot) in {class_name}[ at {start_time}]"
      - "(waitlist me if needed|if it's full put me on the waiting list){waitlist=true}, {class_name} {day}"
      - "(one|a) (spot|place|space) (in|for) {class_name}[ please]{...}"
      - "(class booking|group class reservation|fitness class signup){...}"
      - "{instructor} (teaches|is taking|runs) {class_name} {day}, (book me in|get me a place)[, no waitlist{waitlist=false}]"
      - "Please (reserve|secure) a place for me in the {class_name} class for {day}[, starting at {start_time}][, led by {instructor}]."
    clauses:
      class_name: ["in {class_name}", "for {class_name}", "in the {class_name} (class|session)"]
      day: ["for {day}", "(happening|taking place) {day}", "with the date set to {day}"]
      start_time: ["at {start_time}", "(starting|beginning) at {start_time}", "in the {start_time} slot"]
      instructor: ["(with|taught by) {instructor}", "(led|run) by {instructor}", "if {instructor} is teaching"]
      waitlist: ["and waitlist me if it's full{waitlist=true}", "but skip the waiting list{waitlist=false}"]
    vague: ["sign me up for {class_name}", "book me a gym class for {day}"]
    ask:
      class_name: ["Which class?"]
      day: ["For which day?"]
    near_misses: ["freeze my gym membership", "cancel my class on {~weekday}", "book a tennis court for {~weekday}", "(rent|reserve) a locker at the gym", "(rate|review) {~first_name}'s spin class"]
    result: {status: booked, studio: Studio 2, spots_left: 5}
    answers: ["You're {status} for {class_name} in {studio}.", "Your place is reserved, with {spots_left} spots still free."]
    errors: ["Booking for that class has not opened yet."]

  - tool:
      name: build_workout_routine
      description: Put together a workout from the exercise library.
      parameters:
        type: object
        properties:
          focus: {type: array, description: Body areas to train., items: {type: string, enum: [legs, core, arms, back, chest, shoulders]}}
          minutes: {type: integer, description: Length of the workout., minimum: 5, maximum: 120}
          level: {type: string, description: Experience level., enum: [beginner, intermediate, advanced]}
          equipment: {type: string, description: What is available., enum: [none, dumbbells, bands, full_gym]}
          low_impact: {type: boolean, description: Leave out jumping.}
    values:
      focus: [{value: legs, say: [legs]}, {value: core, say: [core, abs]}, {value: arms, say: [arms]}, {value: back, say: [back]}, {value: chest, say: [chest, pecs]}, {value: shoulders, say: [shoulders, delts]}]
      minutes: {range: [10, 90], step: 5}
      level: [{value: beginner, say: [beginner, novice]}, {value: intermediate, say: [intermediate]}, {value: advanced, say: [advanced, expert]}]
      equipment: [{value: none, say: [no equipment, just my body weight]}, {value: dumbbells, say: [dumbbells, a pair of dumbbells]}, {value: bands, say: [resistance bands]}, {value: full_gym, say: [a full gym, a fully equipped gym]}]
    requests:
      - "(give me|build me|put together|make me) a [{minutes} minute ]workout{...}"
      - "{focus} workout[ {minutes} min][ {level}]"
      - "What (exercises|routine) should I do{...}?"
      - "I've got {minutes} minutes and {equipment}. (Make me sweat|Plan a session)."
      - "I want to (work on|strengthen|tone) my {focus}{...}"
      - "I've never exercised before{level=beginner}, (set me up with|design) a routine{...}"
      - "My knees can't take jumping{low_impact=true}. (Can|Could) you plan a workout{...}?"
      - "stuck in a hotel room with {equipment}, need a routine"
      - "Bored of my usual training, (come up with|generate) something new{...}"
      - "{level} routine for {focus}"
      - "Be my personal trainer and (plan|program) a session{...}"
      - "How (can|should) I train {focus} with {equipment}?"
      - "(I need|I'm after) an exercise plan{...}"
      - "(create|design|write|suggest|generate) (a|an easy to follow|a new) (workout|training routine|exercise session){...}"
      - "{minutes} (min|minute) [{level} ][{focus} ](workout|routine|circuit)"
      - "(exercises|moves|a routine) for [my ]{focus}[ with {equipment}]"
      - "what (can|should) I do (for exercise|to train|as a workout) in {minutes} minutes{...}"
      - "(I need|I want|I'd like) a [{level} ](training session|workout plan|exercise routine){...}"
      - "(leg{focus=legs}|chest{focus=chest}|arm{focus=arms}|back{focus=back}) day[,] (what do I do|plan it|give me a routine){...}"
      - "(low impact|no jumping|jump-free){low_impact=true} (workout|routine|exercises){...}"
      - "(I only have|all I've got is|I can use) {equipment}, (make|plan|give me) a (workout|session){...}"
      - "please (make|give) for me (training|exercise program){...}"
      - "(got|do you have|is there) a [good ](routine|workout) (to hit|that works|that trains) {focus}{...}"
      - "(I'm|I train) at {level} level, (how should I|help me) (work out|train)[ for {minutes} minutes][, jumps are fine{low_impact=false}]"
      - "Please (assemble|compose) an exercise routine[ of {minutes} minutes][ concentrating on {focus}][, suitable for the {level} level][, to be performed with {equipment}]."
    clauses:
      focus: ["(for|targeting) {focus}"]
      minutes: ["lasting {minutes} minutes", "for half an hour{minutes=30}", "that takes {minutes} (minutes|min)", "{minutes} minutes long"]
      level: ["at {level} level", "for someone at {level} level", "with the difficulty on {level}"]
      equipment: ["(with|using) {equipment}", "that I can do with {equipment}", "assuming {equipment}"]
      low_impact: ["and keep it low impact{low_impact=true}", "with jumping allowed{low_impact=false}"]
    near_misses: ["hire a personal trainer in {~city}", "play my workout playlist", "speed up the treadmill", "(order|buy) me a yoga mat", "(cast|put) my workout video on the {~room_name} TV"]
    result: {exercise_count: 7, rounds: 3, link: "{~url}"}
    answers: ["Your routine has {exercise_count} exercises over {rounds} rounds: {link}", "I've built {rounds} rounds of {exercise_count} moves. Open it at {link}"]
    errors: ["No exercises fit those settings."]
