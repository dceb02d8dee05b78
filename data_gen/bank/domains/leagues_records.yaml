phrasebooks:
  - tool:
      name: rivalry.head_to_head
      description: "Returns the all-time tally of wins, draws and losses between two clubs."
      parameters:
        type: object
        required: [club, opponent]
        properties:
          club: {type: string, description: The club from whose side the tally is told.}
          opponent: {type: string, description: The club that it played against.}
          since_year: {type: integer, description: Ignore meetings before this four-digit year.}
          count_friendlies: {type: boolean, description: Whether friendly matches are counted. Defaults to false.}
    values:
      club: sports_team
      opponent: sports_team
      since_year: {range: [1950, 2022]}
    requests:
      - "What is the head-to-head record of {club} against {opponent}[ since {since_year}]?"
      - "(Show|Give) me the historical win-loss tally for {club} versus {opponent}{...}."
      - "My uncle has had a season ticket for 30 years and swears that {club} usually beat {opponent}. What does the record say?"
      - "Against {opponent}, how many wins and losses have {club} had[, counting friendlies{count_friendlies=true}]?"
      - "Please tally every meeting between '{club}' and '{opponent}' from {since_year} onward."
      - "I am writing a derby preview. Could you pull up the head-to-head numbers{...}?"
      - "Leaving friendlies aside{count_friendlies=false}, how have {club} fared against {opponent} over the years?"
      - "h2h {club} (v|vs) {opponent}[ since {since_year}]"
      - "are {opponent} really a bogey team for {club}? check the past meetings"
      - "(rivalry|head to head) record{...}"
      - "{club} or {opponent}, who's won more of their games against each other"
      - "need the series history for {club}{...}"
    clauses:
      club: ["for {club}"]
      opponent: ["against {opponent}", "with {opponent} as the opponent"]
      since_year: ["since {since_year}", "from {since_year} on"]
      count_friendlies: ["including friendlies{count_friendlies=true}", "in competitive games only{count_friendlies=false}"]
    vague: ["What's the head-to-head record of {club} against that other lot?"]
    ask:
      club: ["Which club's record do you want?"]
      opponent: ["Against which opponent?"]
    near_misses: ["Why do local derbies get so heated?", "Get me 2 away tickets for the {~sports_team} game.", "Who will referee the next {~sports_team} match?", "What are the betting odds on {~sports_team} this {~weekday}?"]
    result: {wins: 41, draws: 22, losses: 37}
    answers: ["{club} have {wins} wins, {draws} draws and {losses} losses against {opponent}."]
    errors: ["These clubs have never met."]
  - tool:
      name: get_season_champion
      description: Look up which team won a competition in one particular year.
      parameters:
        type: object
        required: [competition, year]
        properties:
          competition: {type: string, description: "Name of the league or cup, e.g. FA Cup."}
          year: {type: integer, description: The year in which the title was decided.}
          with_runner_up: {type: boolean, description: Also return the team that finished second.}
    values:
      competition: league_name
      year: {range: [1965, 2025]}
    requests:
      - "Who won the {competition} in {year}?"
      - "(Name|Identify) the {year} {competition} champions[ and the runners-up{with_runner_up=true}]."
      - "Question 7 in our pub quiz caused an argument. Which team took the {competition} title in {year}?"
      - "Could you (look up|tell me) the title winners{...}?"
      - "I was born in {year}. Who were the {competition} champions that year?"
      - "For the year {year}, please give me both the winner and the second-placed side{with_runner_up=true} in the '{competition}'."
      - "Which side lifted the trophy{...}?"
      - "{competition} {year} (winner|champs)"
      - "totally blanking on who won the {competition}{...}"
      - "{year}, {competition}, who took it[ and who came second{with_runner_up=true}]"
      - "champion lookup{...}"
      - "{~first_name} reckons it was {~sports_team}, but who actually won the {year} {competition}"
    clauses:
      competition: ["in the {competition}"]
      year: ["in {year}", "for {year}"]
      with_runner_up: ["along with the runner-up{with_runner_up=true}", "without the runner-up{with_runner_up=false}"]
    vague: ["Who won the {competition} the year I got married?"]
    ask:
      competition: ["Which competition?"]
      year: ["For which year?"]
    near_misses: ["How much does the {~league_name} trophy weigh?", "Predict who will win the {~league_name} next season.", "Find me a video of the 1999 victory parade.", "How is prize money shared out in the {~league_name}?"]
    result: {champion: "{~sports_team}"}
    answers: ["{champion} won the {competition} in {year}."]
    errors: ["The competition was not held that year."]
  - tool:
      name: get_club_honours
      description: Lists the trophies that one club has won throughout its history.
      parameters:
        type: object
        required: [team]
        properties:
          team: {type: string, description: Club whose honours are wanted.}
          scope: {type: string, enum: [domestic, continental, regional], description: Restricts the list to one kind of trophy.}
          from_year: {type: integer, description: First year of the period.}
          to_year: {type: integer, description: Last year of the period.}
    values:
      team: sports_team
      scope: [{value: domestic, say: [domestic, national]}, {value: continental, say: [continental, continent-wide]}, {value: regional, say: [regional, county-level]}]
      from_year: {range: [1920, 1994]}
      to_year: {range: [1995, 2025]}
    requests:
      - "(Which|What) [{scope} ]trophies have {team} won?"
      - "List the honours of {team} between {from_year} and {to_year}."
      - "I am making a poster for my father's 70th birthday. Could you list the titles won by {team}{...}?"
      - "Up to and including {to_year}, what silverware had {team} collected?"
      - "Please compile a club's roll of honour{...}."
      - "How many {scope} titles have {team} claimed[ since {from_year}]?"
      - "Starting from {from_year}, give me every trophy credited to '{team}'."
      - "{team} trophy cabinet[, {scope} only]"
      - "have {team} ever actually won anything lol"
      - "honours list {team} {from_year}-{to_year}"
      - "show me the cups {team} picked up{...}"
      - "new {team} fan here, what titles can I brag about"
    clauses:
      team: ["for {team}"]
      scope: ["at {scope} level", "counting only {scope} competitions"]
      from_year: ["from {from_year} onward"]
      to_year: ["up to {to_year}"]
    vague: ["List my club's {scope} trophies."]
    ask:
      team: ["Which club?"]
    near_misses: ["Book 3 places on the {~sports_team} museum tour.", "Who owns {~sports_team}?", "What does it mean to win a treble?", "Order a replica {~sports_team} shirt with number 9."]
    result: {trophy_count: 14, latest_year: 1994}
    answers: ["{team} won {trophy_count} trophies, the last in {latest_year}."]
    errors: ["No honours are on file for that club."]
  - tool:
      name: athletics.record_mark
      description: Fetch the standing record for a track or field event and its holder.
      parameters:
        type: object
        required: [event, division]
        properties:
          event: {type: string, description: "Event code, such as 100m, 400mH, LJ, HJ, TJ, PV, SP, JT or DT."}
          division: {type: string, enum: [men, women], description: Which division's record to fetch.}
          level: {type: string, enum: [world, olympic, european, african], default: world, description: Kind of record. Defaults to world.}
    values:
      event: [{value: 100m, say: [100 metres, 100m]}, {value: 200m, say: [200 meters, 200m]}, {value: 800m, say: [800 metres, 800m]}, {value: 1500m, say: [1500 metres, 1500m]}, {value: 400mH, say: [400 metre hurdles, 400m hurdles]}, {value: LJ, say: [long jump]}, {value: HJ, say: [high jump]}, {value: TJ, say: [triple jump]}, {value: PV, say: [pole vault]}, {value: SP, say: [shot put]}, {value: JT, say: [javelin throw, javelin]}, {value: DT, say: [discus throw, discus]}]
      division: [{value: men, say: ["men's"]}, {value: women, say: ["women's", "ladies'"]}]
      level: [{value: world, say: [world]}, {value: olympic, say: [Olympic]}, {value: european, say: [European]}, {value: african, say: [African]}]
    requests:
      - "What is the {division} [{level} ]record in the {event}?"
      - "Who holds the {level} record for the {division} {event}?"
      - "My daughter is doing a project for year 6. What is the women's{division=women} record for the {event}?"
      - "Please (retrieve|look up) the standing athletics record{...}."
      - "In the {event}, what is the best mark ever ratified for a man{division=men}?"
      - "When was the current {division} {event} record set{...}?"
      - "I would like to know the best {division} {event} performance ever recorded at the Olympic Games{level=olympic}."
      - "{event} record, {division}[, {level}]"
      - "{division} {event} WR{level=world}?"
      - "who's the record holder{...}"
      - "watching the {division} {event} rn, what's the record they're chasing"
      - "track and field record check{...}"
    clauses:
      event: ["in the {event}"]
      division: ["in the {division} division", "for women{division=women}"]
      level: ["at {level} level"]
    vague: ["What's the {division} record in that event?"]
    ask:
      event: ["Which event?"]
      division: ["Men's or women's?"]
    near_misses: ["How can I take 2 seconds off my 400m time?", "Why are wind-assisted sprint times not ratified?", "Enter me in the county championships on {~weekday}.", "What is the 200m butterfly swimming record?"]
    result: {holder: "{~person_name}", set_in: 2009}
    answers: ["That record was set by {holder} in {set_in}."]
    errors: ["No ratified record was found."]
  - tool:
      name: generateRoundRobin
      description: Builds a fixture list in which every team plays every other team.
      parameters:
        type: object
        required: [teams]
        properties:
          teams: {type: array, items: {type: string}, minItems: 3, description: Names of the participating teams.}
          legs: {type: integer, minimum: 1, description: How many times each pair meets. Defaults to 1.}
          first_round: {type: string, description: Date of the opening round as YYYY-MM-DD.}
          pitches: {type: integer, description: Number of pitches available at once.}
    values:
      teams: sports_team
      legs: {range: [2, 4]}
      first_round: iso_date
      pitches: {range: [2, 8]}
    requests:
      - "(Create|Generate) a round-robin schedule for {teams}{...}."
      - "Our league has been running for 12 years, and this season's sides are {teams}. Could you draw up fixtures so that everyone plays everyone?"
      - "Please schedule {teams} so that each pair meets {legs} times[, beginning on {first_round}]."
      - "We have {pitches} pitches. How should an all-play-all between {teams} be arranged?"
      - "Beginning on {first_round}, I need a league calendar in which {teams} all face one another."
      - "Would you prepare a double round robin{legs=2} for {teams}?"
      - "I organise the office league and need an all-play-all fixture list{...}."
      - "round robin: {teams}[; {legs} legs]"
      - "{teams}. everyone plays everyone once{legs=1}, sort it out"
      - "make league fixtures{...}"
      - "nobody wants knockouts, so give {teams} games against each other{...}"
      - "all-play-all for {teams}[ on {pitches} pitches] pls"
    clauses:
      teams: ["for {teams}"]
      legs: ["with each pair meeting {legs} times", "with home and away legs{legs=2}"]
      first_round: ["starting on {first_round}"]
      pitches: ["using {pitches} pitches"]
    vague: ["Make a round robin starting on {first_round}."]
    ask:
      teams: ["Which teams are taking part?"]
    near_misses: ["Hire 2 pitches for {~weekday} evening.", "Where does the term round robin come from?", "Collect the 40 dollar entry fee from each captain.", "Find a qualified referee in {~city}."]
    result: {schedule_id: "{~opaque_id}"}
    answers: ["The fixtures are saved as schedule {schedule_id}."]
    errors: ["A team appears twice in the list."]
  - tool:
      name: generateKnockoutBracket
      description: "Creates an empty elimination bracket for a named tournament, adding byes where needed."
      parameters:
        type: object
        required: [tournament, entrants]
        properties:
          tournament: {type: string, description: Title printed above the bracket.}
          entrants: {type: integer, minimum: 2, description: Total number of sides in the draw.}
          seeds: {type: integer, description: How many of them are seeded.}
          third_place_match: {type: boolean, description: Add a play-off between the losing semi-finalists.}
    values:
      tournament: {patterns: ["{~last_name} Cup", "{~city} Open", "{~last_name} Memorial Shield", "{~month} Invitational"]}
      entrants: {range: [9, 64]}
      seeds: [2, 4, 6, 8]
    requests:
      - "Create a knockout bracket for the {tournament} with {entrants} (entrants|teams)[, {seeds} of them seeded]."
      - "We have {entrants} players signed up for the {tournament}. Could you build the elimination draw?"
      - "Please set up an elimination bracket{...}."
      - "With {seeds} seeds among {entrants} sides, what would the knockout tree for the '{tournament}' look like?"
      - "The {tournament} is in its 25th year. Prepare a bracket for {entrants} teams[ and include a bronze-medal match{third_place_match=true}]."
      - "Can you lay out the knockout rounds of the {tournament}{...}?"
      - "I need a bracket titled '{tournament}' that holds {entrants} competitors, with no third-place play-off{third_place_match=false}."
      - "{entrants} team bracket, {tournament}[, {seeds} seeds]"
      - "lose and you're out, {entrants} of us, call it {tournament}. draw it up"
      - "new (KO|knockout) draw{...}"
      - "{tournament} needs a bracket{...}"
      - "ugh byes confuse me, just make the {tournament} bracket for {entrants} pairs"
    clauses:
      tournament: ["for the {tournament}"]
      entrants: ["with {entrants} entrants"]
      seeds: ["with the top {seeds} seeded"]
      third_place_match: ["with a third-place match{third_place_match=true}", "without a bronze match{third_place_match=false}"]
    vague: ["Build a bracket for the {tournament}."]
    ask:
      tournament: ["What is the tournament called?"]
      entrants: ["How many entrants are there?"]
    near_misses: ["Order 16 engraved medals.", "What are the odds of predicting a perfect bracket?", "Withdraw {~person_name} from the tournament.", "Explain how Swiss pairings work."]
    result: {bracket_id: "{~opaque_id}"}
    answers: ["Bracket {bracket_id} is ready for the {tournament}."]
    errors: ["A bracket with that title already exists."]
  - tool:
      name: league_admin.submit_result
      description: Files the final score of an amateur fixture with the league secretary.
      parameters:
        type: object
        required: [fixture_id, score]
        properties:
          fixture_id: {type: string, description: "Fixture reference, for example FX-2041."}
          score:
            type: object
            description: Goals scored by each side.
            required: [home, away]
            properties:
              home: {type: integer, minimum: 0, description: Goals for the home side.}
              away: {type: integer, minimum: 0, description: Goals for the visiting side.}
          referee: {type: string, description: Full name of the match official.}
    values:
      fixture_id: {regex: "FX-[0-9]{4}"}
      score.home: {range: [0, 9]}
      score.away: {range: [0, 7]}
      referee: person_name
    requests:
      - "Submit the result of fixture {fixture_id}: home side {score.home}, away side {score.away}."
      - "The visitors scored {score.away} and the hosts scored {score.home} in {fixture_id}. Please report it to the league."
      - "Could you file the final score{...}?"
      - "{referee} refereed {fixture_id}, which ended {score.home} to {score.away} with the home score first. Please enter that."
      - "We played {fixture_id} away in front of about 60 people, scoring {score.away} and conceding {score.home}. Can you send in the result?"
      - "Record {score.home} for the home team and {score.away} for the visitors{...}."
      - "Match '{fixture_id}' finished goalless{score.home=0}{score.away=0}. Would you let the league secretary know?"
      - "{fixture_id} FT home {score.home} away {score.away}[ ref {referee}]"
      - "we hosted {fixture_id}, let in {score.away}, scored {score.home}. log it"
      - "send in the result for {fixture_id}{...}"
      - "result to file: A {score.away}, H {score.home}, fixture {fixture_id}"
      - "we get fined if the score isn't in tonight so put it through{...}"
    clauses:
      fixture_id: ["for fixture {fixture_id}"]
      score: ["with the hosts on {score.home} and the visitors on {score.away}"]
      referee: ["with {referee} as referee"]
    vague: ["Submit the result of {fixture_id}."]
    ask:
      fixture_id: ["What is the fixture reference?"]
      score: ["How many did the home and away sides score?"]
    near_misses: ["Postpone our match until {~weekday}.", "Appeal the red card shown to {~person_name}.", "Pay our 25 pound late-result fine.", "When does an abandoned match have to be replayed?"]
    result: {status: awaiting confirmation}
    answers: ["The result of {fixture_id} is filed and {status}."]
    errors: ["A result has already been filed for that fixture."]
  - tool:
      name: cricket_net_run_rate
      description: Calculate a cricket side's net run rate from its batting and bowling totals.
      parameters:
        type: object
        required: [runs_scored, overs_faced, runs_conceded, overs_bowled]
        properties:
          runs_scored: {type: integer, description: Runs the side made while batting.}
          overs_faced: {type: integer, description: Completed overs for which it batted.}
          runs_conceded: {type: integer, description: Runs its opponents made.}
          overs_bowled: {type: integer, description: Completed overs for which it bowled.}
    values:
      runs_scored: {range: [180, 950]}
      overs_faced: {range: [38, 150]}
      runs_conceded: {range: [180, 950]}
      overs_bowled: {range: [38, 150]}
    requests:
      - "We scored {runs_scored} runs in {overs_faced} overs and conceded {runs_conceded} in {overs_bowled} overs. What is our net run rate?"
      - "(Calculate|Work out) the net run rate{...}."
      - "Our bowlers gave away {runs_conceded} in {overs_bowled} overs, while our batters made {runs_scored} in {overs_faced}. Please compute the NRR."
      - "Two teams are level on 8 points. What is the net run rate of the one that made {runs_scored} off {overs_faced} overs and allowed {runs_conceded} off {overs_bowled}?"
      - "A side batted for {overs_faced} overs and bowled {overs_bowled}. Given {runs_scored} runs for and {runs_conceded} against, find its net run rate."
      - "What NRR does a team have after making {runs_scored} in {overs_faced} overs{...}?"
      - "Could you give me our net run rate for the group table{...}?"
      - "nrr for {runs_scored} in {overs_faced} ov, against {runs_conceded} in {overs_bowled} ov"
      - "leaked {runs_conceded} in {overs_bowled} overs, only got {runs_scored} in {overs_faced}. how's the nrr looking"
      - "cricket NRR pls{...}"
      - "runs for {runs_scored}, runs against {runs_conceded}, overs bowled {overs_bowled}, overs faced {overs_faced}, net rate?"
      - "it's all coming down to net run rate, so what's ours{...}"
    clauses:
      runs_scored: ["with {runs_scored} runs scored"]
      overs_faced: ["having batted {overs_faced} overs"]
      runs_conceded: ["with {runs_conceded} runs conceded"]
      overs_bowled: ["having bowled {overs_bowled} overs"]
    vague: ["What's our net run rate if we made {runs_scored} in {overs_faced} overs?"]
    ask:
      runs_scored: ["How many runs did the side score?"]
      overs_faced: ["How many overs did it face?"]
      runs_conceded: ["How many runs did it concede?"]
      overs_bowled: ["How many overs did it bowl?"]
    near_misses: ["What is the revised rain target if we lose 12 overs chasing 240?", "Explain the leg before wicket law.", "What is my batting average with 412 runs and 11 dismissals?", "Which cricket bat size suits a 10-year-old?"]
    result: {net_run_rate: 0.412}
    answers: ["The net run rate is {net_run_rate}."]
    errors: ["The overs must be greater than zero."]
  - tool:
      name: search_player_transfers
      description: "Search the archive of completed player transfers by club, fee and year."
      parameters:
        type: object
        required: [buying_club, min_fee]
        properties:
          buying_club: {type: string, description: The club that signed the player.}
          min_fee: {type: integer, description: "Lowest fee in whole euros, e.g. 5000000."}
          selling_club: {type: string, description: The club that the player left.}
          year: {type: integer, description: Calendar year of the deal.}
    values:
      buying_club: sports_team
      selling_club: sports_team
      min_fee: [{value: 500000, say: [half a million, 500k]}, {value: 750000, say: ["750,000", 750k]}, {value: 1000000, say: [a million, 1 million]}, {value: 2000000, say: [2 million, two million]}, {value: 3500000, say: [3.5 million]}, {value: 8000000, say: [8 million]}, {value: 12000000, say: [12 million, 12m]}, {value: 20000000, say: [20 million, twenty million]}, {value: 35000000, say: [35 million]}, {value: 50000000, say: [50 million, 50m]}, {value: 250000, say: [a quarter of a million, 250k]}, {value: 100000000, say: [100 million]}]
      year: {range: [1998, 2026]}
    requests:
      - "Which players have {buying_club} signed for at least {min_fee} euros?"
      - "List the transfers from {selling_club} to {buying_club} worth {min_fee} euros or more."
      - "I am researching club spending for a 2,000-word article. Please find past signings{...}."
      - "In {year}, whom did {buying_club} buy for a fee of {min_fee} euros or above?"
      - "Have {buying_club} ever paid {selling_club} {min_fee} euros or more for a player?"
      - "With a minimum fee of {min_fee} euros, show the arrivals at '{buying_club}'[ in {year}]."
      - "Could you search the transfer archive{...}?"
      - "{buying_club} signings {min_fee} euros and up[ {year}]"
      - "who did {buying_club} splash out on{...}"
      - "transfers into {buying_club}[, out of {selling_club}], min fee {min_fee} EUR"
      - "dig up completed player deals{...}"
      - "bet {buying_club} have never spent {min_fee} euros on anyone, prove me wrong"
    clauses:
      buying_club: ["with {buying_club} as the buyer"]
      min_fee: ["for at least {min_fee} euros"]
      selling_club: ["with {selling_club} as the seller"]
      year: ["in {year}"]
    vague: ["Show me the signings that cost at least {min_fee} euros at that club."]
    ask:
      buying_club: ["Which club made the signings?"]
      min_fee: ["What is the lowest fee to include?"]
    near_misses: ["What is the weekly wage of {~athlete_name}?", "How does a release clause work?", "Swap 2 players in my fantasy team.", "Are there any rumours about where {~athlete_name} goes next?"]
    result: {deals: 3, costliest_player: "{~person_name}"}
    answers: ["I found {deals} such signings by {buying_club}; the costliest was {costliest_player}."]
    errors: ["The transfer archive is unavailable."]
  - tool:
      name: draft.lookup_pick
      description: Tells you which player was selected at a given position in a past draft.
      parameters:
        type: object
        required: [league, draft_year, overall_pick]
        properties:
          league: {type: string, enum: [nba, nfl, nhl, mlb, wnba], description: League that held the draft.}
          draft_year: {type: integer, description: Four-digit year of the draft.}
          overall_pick: {type: integer, minimum: 1, description: Position counted across all rounds.}
    values:
      league: [{value: nba, say: [NBA]}, {value: nfl, say: [NFL, National Football League]}, {value: nhl, say: [NHL, National Hockey League]}, {value: mlb, say: [MLB, Major League Baseball]}, {value: wnba, say: [WNBA]}]
      draft_year: {range: [1997, 2025]}
      overall_pick: {range: [1, 48]}
    requests:
      - "Who was taken with overall pick {overall_pick} in the {draft_year} {league} draft?"
      - "Name the first overall{overall_pick=1} selection of the {league} draft in {draft_year}."
      - "I have a rookie card with the name worn off. It says {league}, drafted {draft_year}, pick {overall_pick}. Who is it?"
      - "Which player was drafted{...}?"
      - "In {draft_year}, whose name was called at number {overall_pick} on {league} draft night?"
      - "Please look up a past draft selection{...}."
      - "My crossword has 8 letters for the {league}'s number {overall_pick} pick of {draft_year}. Could you find the player?"
      - "{league} draft {draft_year} #{overall_pick}"
      - "who went second overall{overall_pick=2}{...}"
      - "pick {overall_pick}, class of {draft_year}, {league}. who?"
      - "remind me who got picked in the {league} draft{...}"
      - "can't remember the {draft_year} number {overall_pick} draft pick in the {league} and it's bugging me"
    clauses:
      league: ["in the {league}"]
      draft_year: ["in {draft_year}"]
      overall_pick: ["at number {overall_pick} overall"]
    vague: ["Who went number {overall_pick} in the {league} draft that year?"]
    ask:
      league: ["Which league's draft?"]
      draft_year: ["Which year?"]
      overall_pick: ["Which overall pick?"]
    near_misses: ["How does a draft lottery work?", "Run a mock draft for my 12-team fantasy league.", "What is my 2003 rookie card worth?", "What is the minimum age to declare for a draft?"]
    result: {player: "{~person_name}", team: "{~sports_team}"}
    answers: ["Pick {overall_pick} in {draft_year} was {player}, chosen by {team}."]
    errors: ["That pick was forfeited."]
