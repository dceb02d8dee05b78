phrasebooks:
  - tool:
      name: cinema_showtimes
      description: List the screenings of a film at cinemas in a city.
      parameters:
        type: object
        required: [film, city]
        properties:
          film: {type: string, description: Title of the film.}
          city: {type: string, description: City to search.}
          day: {type: string, description: Day in the user's words.}
          format: {type: string, enum: [2D, 3D, IMAX], description: Screening format.}
    values:
      film: movie_title
      city: city
      day: spoken_date
      format: [{value: 2D, say: [2D, regular 2D]}, {value: 3D, say: [3D, 3-D]}, {value: IMAX, say: [IMAX, imax]}]
    requests:
      - "(when|what time) is {film} (showing|playing|on) in {city}{...}?"
      - "{film} showtimes {city}[ {day}]"
      - "(find|list|get) (screenings|showings) of {film}{...}"
      - "which (cinemas|theaters) in {city} (have|are showing) {film}?"
      - "I'm in {city} {day} and (fancy|feel like) seeing {film} on the big screen"
      - "is {film} still in (cinemas|theaters){...}?"
      - "{city} cinema times for {film}{...}"
      - "any {format} showings of {film}{...}?"
      - "Date night! Where can we catch {film} at the movies{...}?"
      - "(can|could) you (check|look up) the movie times{...}?"
      - "the kids want to go and see {film}, what are the times around {city}?"
      - "{day}: what are my options for seeing {film} at a cinema in {city}?"
      - "I'd like the cinema listings for {film}{...}"
      - "(movie|film|cinema) (times|schedule|sessions) {film} {city}[ {day}]"
      - "{city}[,] {film}[,] [{format} ](showtimes|screenings|times)[ please]"
      - "(I want to|I'd like to|We want to|I wanna) (see|catch|watch) {film} (at the cinema|in a theater|at the movies){...}"
      - "(where|what theater|which cinema) is {film} (playing|screening|showing){...}?"
      - "(show|give|tell|get) me [the ](showtimes|show times|session times|start times){...}"
      - "is {film} (playing|showing|screening) [anywhere ](in|near|around) {city}[ {day}]?"
      - "{film}'s (showtimes|screening times|cinema schedule) (in|for) {city}[ in {format}]"
      - "what time (start|begins|is starting) [the ](movie|film) {film} in [cinema ]{city}"
      - "(search|look for|check) (times|screenings|showings) for the (movie|film) (called|named) {film}{...}"
      - "{format} {film} [in ]{city}[ {day}][ times| showings]"
      - "(when's|when is) the (next|first|last) (showing|screening|session) of {film}{...}?"
      - "(are there|do you have|got) any (showings|screenings|sessions) of {film} {day} (in|around) {city}?"
      - "(I need|need|looking for) [the ](movie|cinema|theater) (schedule|listings|timetable) for {film}{...}"
      - "(can|could) (I|we) [still ]see {film} (in theaters|at a cinema|at the pictures) in {city}[ in {format}]?"
      - "(in|around|near) {city}[,] (when|what times) (do they|does the cinema) (show|play|run) {film}[ {day}]?"
      - "(find|locate) (a|the) (theater|cinema|movie house) (showing|playing|that has) {film}{...}"
      - "(the|that) {film} (movie|film)[,] (what time|when) is it on in {city}[ {day}]?"
      - "[please ]I want know (time|hours|schedule) of {film} in {city} (cinemas|cinema|theaters)"
      - "Please (provide|list) all scheduled [{format} ]screenings of the film {film} at cinemas in {city}[ for {day}]."
      - "(taking|bringing) {~first_name} to [see ]{film} {day}[,] (times|screenings) (in|for) {city}[ please]?"
      - "(what are|what're) the (times|showtimes|hours) for {film} at {city} (cinemas|theaters|movie theaters){...}?"
      - "(pull up|bring up|display) {film} (showings|screenings|cinema times){...}"
      - "does any (cinema|theater|multiplex) in {city} (have|run|screen) {film}[ in {format}][ {day}]?"
      - "{day}[,] {film} (at the movies|at the cinema|in theaters)[,] {city}"
      - "(let me know|find out|see) (when|what time) {film} (starts|plays|runs) (at the cinema|in theaters){...}"
    clauses:
      film: ["for {film}", "of the movie {film}", "to see {film}"]
      city: ["in {city}", "around {city}", "near {city}", "at cinemas in {city}"]
      day: ["for {day}", "{day}", "on {day}", "if we go {day}"]
      format: ["in {format}", "on {format} screens", "in the {format} version", "{format} only"]
    vague: ["showtimes for {film}", "when is that film showing in {city}?"]
    ask:
      film: ["Which film?"]
      city: ["Which city should I look in?"]
    near_misses: ["is there parking at the cinema in {~city}?", "top up my cinema gift card", "hire a private screen for a birthday party", "does the cinema in {~city} (serve|sell) (beer|hot food)?", "(sign me up for|join) the cinema's (membership|unlimited pass)"]
    result: {screening_id: "SCR-20417", cinema: Regent Picturehouse, next_time: "7:40 pm", screenings: 5}
    answers: ["{film} is on at {cinema} at {next_time}.", "There are {screenings} screenings in {city}. The next is at {next_time}, at {cinema}."]
    errors: ["No listings are available for that city."]

  - tool:
      name: bookCinemaSeats
      description: Buy tickets for a cinema screening.
      parameters:
        type: object
        required: [screeningId, tickets]
        properties:
          screeningId: {type: string, description: ID of the screening.}
          tickets:
            type: object
            description: Tickets by age group.
            required: [adults]
            properties:
              adults: {type: integer, minimum: 1, description: Adult tickets.}
              children: {type: integer, minimum: 0, description: Child tickets.}
          seatArea: {type: string, enum: [front, middle, back], description: Part of the auditorium.}
          wheelchairSpace: {type: boolean, description: Reserve a wheelchair space.}
    values:
      screeningId: {regex: "SCR-[0-9]{5}"}
      tickets.adults: {range: [2, 8]}
      tickets.children: {range: [2, 5]}
      seatArea: [{value: front, say: [front]}, {value: middle, say: [middle, centre]}, {value: back, say: [back, rear]}]
    requests:
      - "(book|buy|get) {tickets.adults} adult tickets for {screeningId}{...}"
      - "{screeningId}, {tickets.adults} adults[, {tickets.children} kids]"
      - "(can|could) you (reserve|grab) seats for screening {screeningId}{...}?"
      - "We're {tickets.adults} grown-ups and {tickets.children} children, and we want showing {screeningId}"
      - "just one adult{tickets.adults=1} for {screeningId}{...}"
      - "I'll take {tickets.adults} adult seats (in|near) the {seatArea} for {screeningId}"
      - "{screeningId} looks good, book it{...}"
      - "(purchase|order) (cinema|movie) tickets{...}"
      - "Before it sells out, get {tickets.adults} adults into {screeningId}{...}"
      - "a pair of adult tickets{tickets.adults=2} to {screeningId}[, please]"
      - "I'd like to take one child{tickets.children=1} and {tickets.adults} adults to screening {screeningId}"
      - "we need a wheelchair space{wheelchairSpace=true} at {screeningId}, {tickets.adults} adults in total"
      - "any chance of booking the {seatArea} rows for {tickets.adults} adults at {screeningId}?"
      - "{tickets.adults} (adult|grown-up) (tickets|seats)[,] {screeningId}[, {seatArea}]"
      - "(I need|I want|I'd like) (tickets|seats|to book) for (screening|showing|session) {screeningId}{...}"
      - "(reserve|purchase|order|secure) {tickets.adults} adult (and|plus) {tickets.children} (child|kids') (tickets|seats) (for|to) {screeningId}{...}"
      - "(screening|session|showing) {screeningId}(:|,|) adults {tickets.adults}[, children {tickets.children}][, wheelchair space{wheelchairSpace=true}]"
      - "[please ](make|do) (booking|reservation) [for ]cinema {screeningId} {tickets.adults} (adult|adults)"
      - "(can|could|may) (I|we) (get|have) {tickets.adults} adult (seats|tickets) (at|for) {screeningId}[ towards the {seatArea}]?"
      - "(a|one) (single adult|adult){tickets.adults=1} (ticket|seat) (for|to) {screeningId}{...}"
      - "{seatArea} (seats|rows|section) (for|at) {screeningId}[,] {tickets.adults} adults[ and {tickets.children} kids]"
      - "(get|book|sort) us (into|seats at|tickets to) the (movie|film|screening){...}"
      - "{tickets.children} (kids|children) (and|with) {tickets.adults} adults (going to|for) {screeningId}[,] (book it|buy the tickets)"
      - "Please (purchase|reserve) admission to screening {screeningId} for {tickets.adults} adults[ and {tickets.children} children][, seated in the {seatArea} of the auditorium][, including one wheelchair space{wheelchairSpace=true}]."
      - "(let's|go ahead and) (book|take|lock in) {screeningId}{...}"
    clauses:
      screeningId: ["for screening {screeningId}", "at showing {screeningId}", "for session ID {screeningId}"]
      tickets: ["for {tickets.adults} adults", "for {tickets.adults} adults and {tickets.children} children"]
      seatArea: ["in the {seatArea} rows", "near the {seatArea}", "sitting at the {seatArea}", "in the {seatArea} section"]
      wheelchairSpace: ["with a wheelchair space{wheelchairSpace=true}", "with no wheelchair space needed{wheelchairSpace=false}"]
    vague: ["book seats for {screeningId}", "get cinema tickets for {tickets.adults} adults"]
    ask:
      screeningId: ["Which screening? I need its ID."]
      tickets: ["How many adults and children?"]
    near_misses: ["refund my tickets for {~movie_title}", "pre-order popcorn for tonight", "how many cinema loyalty points do I have?", "(swap|exchange) my cinema tickets for {~weekday}", "(resend|email me) my tickets for {~movie_title}"]
    result: {bookingCode: "{~booking_code}", row: G}
    answers: ["You're booked in row {row}, reference {bookingCode}.", "Your seats for {screeningId} are confirmed. The code is {bookingCode}."]
    errors: ["That screening is sold out."]
    after:
      - tool: cinema_showtimes
        feeds: {screeningId: screening_id}
        requests: ["find the next showing of {first.film} in {first.city} and book {tickets.adults} adult tickets", "get {tickets.adults} adults and {tickets.children} kids into {first.film} in {first.city} {first.day}, whichever screening comes first"]

  - tool:
      name: tv.stream_title
      description: Start a film or series on the television.
      parameters:
        type: object
        required: [title]
        properties:
          title: {type: string, description: Film or series to play.}
          service: {type: string, description: Streaming service to use.}
          season: {type: integer, minimum: 1, description: Season number.}
          episode: {type: integer, minimum: 1, description: Episode number.}
          subtitles: {type: string, description: Subtitle language.}
    values:
      title: tv_show
      service: streaming_service
      season: {range: [1, 9]}
      episode: {range: [1, 22]}
      subtitles: language
    requests:
      - "(play|put|stream) {title} on the (TV|telly|television){...}"
      - "I (want|would like) to watch {title}{...}"
      - "{title} s{season} e{episode}"
      - "(start|play) season {season}[ episode {episode}] of {title}"
      - "(can|could) we watch {title}[ on {service}]?"
      - "open {service} and (play|start) {title}{...}"
      - "Dinner's done and the sofa awaits. Put on {title}{...}"
      - "let's (binge|watch some) {title}{...}"
      - "{title} with {subtitles} subtitles[, please]"
      - "I fell asleep during episode {episode} of {title}, play that one again"
      - "(cast|throw) {title} (to|onto) the big screen{...}"
      - "watch {title}"
      - "show me the very first episode{season=1}{episode=1} of {title}"
      - "it's {title} time, get it up on the TV{...}"
      - "how about (an evening|a night) of {title}? Roll it"
      - "On {service}, (fire up|load) {title}"
      - "(play|start|stream|put on) {title}[ on {service}][ please| now]"
      - "(turn on|switch on|throw on|stick on) {title}[ for me| for the kids]{...}"
      - "{title}[,] season {season}[[,] episode {episode}][ on {service}]"
      - "{service}[,] {title}[ please| play]"
      - "(I wanna|I'd like to|I need to) (watch|see|stream) (the show|the series) {title}{...}"
      - "(play|start|run) the (show|series|programme) (called|named) {title}{...}"
      - "(episode|ep) {episode} (of|from) {title}[ season {season}][ please]"
      - "(play|stream|start) {title}'s (season|series) {season}[ with {subtitles} (subs|captions)]"
      - "(can|could|will) you (put|get) {title} on[ the TV| the screen]{...}?"
      - "[please ](make play|open|give) {title} (in|on) [the ](TV|television)[ subtitle {subtitles}]"
      - "(show me|let me watch|let us see) {title} on {service}[, episode {episode}]"
      - "(go to|jump to|skip to) (season {season} episode {episode}|episode {episode}) (of|in) {title}"
      - "{subtitles} (subs|subtitles|captions) on[,] [and ](play|start) {title}[ from {service}]"
      - "(queue up|cue up|load up|bring up) {title} (on the TV|on the telly|to watch now){...}"
      - "(use|launch|go into) {service} (to play|and put on|and stream) {title}[ season {season}]"
      - "(TV|television|telly)[,] (play|show|start) {title}{...}"
      - "(time for|I'm in the mood for|I fancy) [some ]{title}[,] (put it on|play it|start it)[ on {service}]"
      - "(begin|kick off|start watching) {title}{...}"
      - "(may|can) I (watch|see) {title} [season {season} ]on the (TV|big telly|television)[ now]?"
      - "{title} (play|start|stream)[ it][ now][, {subtitles} subtitles]"
      - "Please (begin|start) playback of {title}[, season {season}, episode {episode},] on the television[ using {service}][, with subtitles in {subtitles}]."
      - "(we're|everyone's) (ready|on the couch|sat down)[,] (hit play on|start|roll) {title}{...}"
      - "(play|stream|put on) the (second{season=2}|third{season=3}|first{season=1}) season of {title}[ on {service}]"
      - "(switch|change|flip) the (TV|telly) [over ]to {title}[ on {service}]"
      - "(give me|get me|I want) {title} on (the TV|the television|my TV)[, s{season} ep {episode}]"
    clauses:
      title: ["with {title}", "and make it {title}", "showing {title}"]
      service: ["on {service}", "(via|through) {service}", "from {service}", "using my {service} account"]
      season: ["from season {season}", "season {season}", "in series {season}"]
      episode: ["starting at episode {episode}", "episode {episode}", "beginning with episode number {episode}"]
      subtitles: ["with {subtitles} subtitles", "subtitled in {subtitles}", "with captions in {subtitles}", "and turn on {subtitles} subs"]
    vague: ["play a show on {service}", "put on season {season} episode {episode}"]
    ask:
      title: ["What would you like to watch?"]
    near_misses: ["cancel my {~streaming_service} subscription", "switch the TV to HDMI 2", "set up parental controls on the TV", "(turn|bring) the TV volume (down|up)[ a bit]", "(add|save) {~tv_show} to my watchlist"]
    result: {title: "{title}", status: playing, resolution: 4K}
    answers: ["{title} is {status} on the TV.", "Starting {title} in {resolution}."]
    errors: ["The TV is not signed in to that service."]
    after:
      - tool: suggest_something_to_watch
        feeds: {title: top_pick}
        requests: ["pick a good {first.genres} title and put it on the TV", "choose something rated at least {first.min_rating} and start playing it[ with {subtitles} subtitles]"]

  - tool:
      name: where-to-stream
      description: Find out which services offer a film or series.
      parameters:
        type: object
        required: [title]
        properties:
          title: {type: string, description: Film or series.}
          country: {type: string, description: Two-letter country code.}
          offer: {type: string, enum: [subscription, rent, buy, free], description: Kind of offer.}
    values:
      title: {patterns: ["{~movie_title}", "{~tv_show}"]}
      country: country_code
      offer: [{value: subscription, say: [with a subscription]}, {value: rent, say: [to rent, as a rental]}, {value: buy, say: [to buy, for purchase]}, {value: free, say: [for free, at no cost]}]
    requests:
      - "where can I (watch|stream) {title}[ in {country}]?"
      - "(which|what) (service|platform|app) (has|carries) {title}{...}?"
      - "{title} streaming where"
      - "is {title} available (anywhere|online){...}?"
      - "I can't find {title} on any of my apps. Who has it{...}?"
      - "(check|look up) streaming availability for {title}{...}"
      - "where could I rent{offer=rent} {title}?"
      - "I'm travelling in {country}, who streams {title} there?"
      - "{title}: any way to see it without paying{offer=free}?"
      - "(tell me|find out) who's offering {title}{...}"
      - "{~first_name} keeps recommending {title} but I don't know what it's on"
      - "list the platforms with {title}{...}"
      - "I'd like to own{offer=buy} a digital copy of {title}, who sells it?"
      - "where to (watch|stream|find) {title}[ online][ {country}][ {offer}]"
      - "(what's|what is) {title} (streaming|available) on{...}?"
      - "(who|which streamer|what site) (has|streams|offers) {title}{...}?"
      - "(I need|I want|I'd like) to know (where|on which service) {title} (streams|is available){...}"
      - "{title} (availability|streaming options|which platform)[ in {country}][?]"
      - "(is|can I get) {title} (on any service|on a streaming site|anywhere online) {offer}[ in {country}]?"
      - "in which (app|platform|site) I can (see|find|watch) {title}[ in {country}]"
      - "(search|scan|check) the (streaming services|platforms|streamers) for {title}{...}"
      - "how (can|do) (I|people) (watch|stream|get) {title} (in|from) {country}?"
      - "does any (service|streamer|platform) (include|carry) {title} in (its|the) (plan|subscription){offer=subscription}?"
      - "Please (identify|list) the services on which {title} is (currently|presently) available[ {offer}][ to viewers in {country}]."
      - "(places|sites|services) to (rent{offer=rent}|buy{offer=buy}) {title}[ online| digitally][ in {country}]"
    clauses:
      title: ["for {title}", "that have {title}", "to watch {title}"]
      country: ["in {country}", "for viewers in {country}", "if I live in {country}", "within {country}"]
      offer: ["{offer}", "ideally {offer}", "where it's offered {offer}"]
    vague: ["where can I stream that film?", "check whether a show is available in {country}"]
    ask:
      title: ["Which film or series?"]
    near_misses: ["reset my {~streaming_service} password", "is {~streaming_service} down right now?", "who else is logged in to my {~streaming_service} account?", "(upgrade|downgrade) my {~streaming_service} plan", "(how much|what) does {~streaming_service} charge a month?"]
    result: {service: "{~streaming_service}", other_offers: 2}
    answers: ["{title} is on {service}.", "You can get {title} from {service}, and there are {other_offers} other offers."]
    errors: ["That title is not in the catalogue."]

  - tool:
      name: suggest_something_to_watch
      description: Recommend films or series.
      parameters:
        type: object
        properties:
          genres: {type: array, items: {type: string}, description: Genres wanted.}
          kind: {type: string, enum: [movie, series], description: Film or series.}
          similar_to: {type: string, description: A title the user liked.}
          min_rating: {type: number, minimum: 0, maximum: 10, description: Lowest viewer score out of 10.}
          max_runtime: {type: integer, description: Longest running time in minutes.}
          family_friendly: {type: boolean, description: Only titles suitable for children.}
    values:
      genres: film_genre
      kind: [{value: movie, say: [movie, film]}, {value: series, say: [series, TV show]}]
      similar_to: movie_title
      min_rating: [6, 6.5, 7, 7.2, 7.5, 7.8, 8, 8.5, 9]
      max_runtime: {range: [80, 150], step: 5}
    requests:
      - "what should (I|we) watch{...}?"
      - "(recommend|suggest|pick) a {kind}{...}"
      - "{genres} (recommendations|recs)"
      - "I (loved|really enjoyed) {similar_to}. What else would I like?"
      - "We've been scrolling for an hour, (find|choose) us something to watch{...}"
      - "any good {genres} (movies{kind=movie}|series{kind=series})?"
      - "I've only got {max_runtime} minutes, what's worth watching?"
      - "(need|looking for) a {kind} the kids can watch too{family_friendly=true}"
      - "I'm in the mood to watch some {genres}, (any ideas|what do you suggest)?"
      - "give me some viewing (ideas|suggestions){...}"
      - "{similar_to} but different, got anything like it?"
      - "Nothing below {min_rating} out of 10, please: which {kind} should I try?"
      - "help me choose a film{kind=movie} of two hours at most{max_runtime=120}"
      - "I need a new show{kind=series} to binge{...}"
      - "(recommend|suggest|find) [me ]something (good |fun |new |)to watch{...}"
      - "(movie{kind=movie}|film{kind=movie}|series{kind=series}|TV show{kind=series}) (suggestions|ideas|recommendations)[ please][, {genres}]"
      - "(what's|what is) a (good|great|decent) {kind}[ to watch]{...}?"
      - "(movies{kind=movie}|films{kind=movie}|shows{kind=series}) (like|similar to|in the vein of) {similar_to}[ rated {min_rating} or higher]"
      - "(I need|I want|I'd like) a {kind} (recommendation|suggestion|tip){...}"
      - "(good|best|top) {genres} (films{kind=movie}|shows{kind=series}|titles)[ under {max_runtime} minutes]"
      - "(got|know|have you got) any (good|decent) (films{kind=movie}|series{kind=series}|stuff to watch){...}?"
      - "(I don't know what|no idea what|can't decide what) to watch[ tonight][,] (help|you pick|any ideas)"
      - "[please ](advise|propose|tell) me (some|one|a good) {kind} (for watch|to see)[, I like {genres}]"
      - "(family|kid-friendly|child-safe){family_friendly=true} {kind} (ideas|picks)[, {max_runtime} minutes max]"
      - "(if|since) I (liked|enjoyed) {similar_to}, what (should I see|do I watch) next{...}?"
      - "(name|give me|list) (some|a few) {genres} (titles|things to watch)[ (above|scoring at least) {min_rating}]"
      - "(rated|score|rating) {min_rating}(+| and up| or better)[,] {genres}[,] (what to watch|recommend something)"
      - "(which|what) {kind} (do you recommend|would you suggest|is worth my time){...}?"
      - "surprise me with a {kind} (pick|suggestion|idea){...}"
      - "(it's|tonight is) (movie|film) night{kind=movie}[,] (what do we watch|give us options|pick for us){...}"
      - "(something|anything) to watch (in|under|within) {max_runtime} (min|mins|minutes)[ that's OK for children{family_friendly=true}]"
      - "(more|other) (titles|stuff|things) (like|close to) {similar_to}[ please][, {genres} ideally]"
      - "(help me|can you help us) (decide|settle) (what to watch|on a {kind}){...}"
      - "(I'm into|I love|big fan of) {genres}[,] (recommend|suggest) a {kind}[ like {similar_to}]"
      - "Please (recommend|propose) a {kind} in the {genres} category[ with a viewer rating of at least {min_rating}][ and a running time of no more than {max_runtime} minutes]."
      - "what (can|could) I watch with my (kids|little ones|six-year-old){family_friendly=true}{...}?"
      - "(stuck in bed|rainy day|long flight ahead)[,] (need|looking for) (viewing tips|things to watch|a watch list idea){...}"
      - "(is there|can you think of) a {kind} (that feels like|as good as) {similar_to}[ but under {max_runtime} minutes]?"
      - "{genres} {kind}[,] (recommend one|any suggestion|your pick)[, doesn't have to suit kids{family_friendly=false}]"
    clauses:
      genres: ["in the {genres} category", "along the lines of {genres}"]
      kind: ["and make it a {kind}", "preferably a {kind}", "as long as it's a {kind}"]
      similar_to: ["like {similar_to}", "similar to {similar_to}", "in the style of {similar_to}", "for a fan of {similar_to}"]
      min_rating: ["rated at least {min_rating}", "with a score of {min_rating} or more", "scoring {min_rating} or above", "and nothing under {min_rating} out of 10"]
      max_runtime: ["no longer than {max_runtime} minutes", "that runs {max_runtime} minutes at most", "within {max_runtime} minutes"]
      family_friendly: ["suitable for kids{family_friendly=true}", "with no need to be child-friendly{family_friendly=false}"]
    near_misses: ["clear my viewing history", "give {~movie_title} five stars on my profile", "start a watch party with {~first_name}", "(remove|drop) {~tv_show} from my continue watching row", "(write|post) my review of {~movie_title}"]
    result: {top_pick: "{~creative_title}", runner_up: "{~creative_title}", score: 9.1}
    answers: ["Try {top_pick}, which scores {score}.", "My pick is {top_pick}, with {runner_up} as a backup."]
    errors: ["Nothing matches all of those filters."]

  - tool:
      name: getFilmFacts
      description: Look up the cast and other details of a film.
      parameters:
        type: object
        required: [title]
        properties:
          title: {type: string, description: Title of the film.}
          releaseYear: {type: integer, description: Year of release to tell remakes apart.}
          detail: {type: string, enum: [cast, director, plot, runtime, rating], description: One detail to focus on.}
    values:
      title: movie_title
      releaseYear: {range: [1960, 2025]}
      detail: [{value: cast, say: [cast, cast list]}, {value: director, say: [director]}, {value: plot, say: [plot, synopsis, storyline]}, {value: runtime, say: [runtime, running time]}, {value: rating, say: [rating, review score]}]
    requests:
      - "tell me about the (film|movie) {title}{...}"
      - "who (is in|stars in|acts in){detail=cast} {title}?"
      - "{title}[ {releaseYear}] {detail}"
      - "who directed{detail=director} [the {releaseYear} version of ]{title}?"
      - "how long is{detail=runtime} the (movie|film) {title}?"
      - "what (happens in|is the story of){detail=plot} {title}?"
      - "did {title} get good (reviews|scores){detail=rating}?"
      - "(look up|pull up) the movie {title}{...}"
      - "Settle an argument and (check|find) the {detail} of {title}"
      - "I'd like (some info|the details) on the film {title}{...}"
      - "(can|could) you get me the {detail} for {title}{...}?"
      - "{title} came up at the pub quiz and I know nothing about that film"
      - "film facts {title}{...}"
      - "{title} (movie|film) (info|details|facts)[ please]"
      - "(what's|what is) the (movie|film) {title} about{detail=plot}?"
      - "(who's|who is|who was) the director{detail=director} (of|behind) {title}[ from {releaseYear}]?"
      - "(actors|actresses and actors|stars){detail=cast} (in|of) [the (movie|film) ]{title}[ {releaseYear}]"
      - "(I need|I want|I'd like) to know (about|more about) the (movie|film|picture) {title}{...}"
      - "{title}'s {detail}[ please][, the {releaseYear} one]"
      - "(what's|what is|show me) the {detail} (of|for) [the (movie|film) ]{title}?"
      - "(summarize|sum up|outline){detail=plot} the (movie|film) {title}[ for me]"
      - "how many (minutes|hours){detail=runtime} (is|does it take to watch) {title}[ \\({releaseYear}\\)]?"
      - "(how is|how well is|how highly is) {title} (rated|scored|reviewed){detail=rating}?"
      - "(search|find|get|fetch) (info|information|details) (on|about) the (movie|film) (called|named) {title}{...}"
      - "who (play|act|is playing){detail=cast} in (movie|film) {title}"
      - "{releaseYear} (movie|film) {title}[,] ({detail}|details|tell me more)"
      - "(is|was) the (movie|film) {title} (any good|well reviewed|highly rated){detail=rating}?"
      - "{detail}[ of] {title}[ movie| film][ {releaseYear}]"
      - "(what do you know|what can you tell me|got anything) (about|on) the (film|movie) {title}{...}?"
      - "(which|what) (actors|people|stars) (appear|were|feature){detail=cast} in [the {releaseYear} ]{title}?"
      - "{title} (was directed|is directed){detail=director} by (who|whom)[?]"
      - "(give me|read me|show) (an overview of|the lowdown on|background on) the (movie|film) {title}{...}"
      - "(describe|explain) the (story|plot|premise){detail=plot} of {title}[ released in {releaseYear}]"
      - "Please (retrieve|provide) the {detail} of the (motion picture|feature film) (entitled|titled) {title}[, released in {releaseYear}]."
      - "(just watched|about to watch|{~first_name} mentioned) {title}[,] (what's its|remind me of the|look up the) {detail}"
      - "(is {title} a long film|how long does {title} run){detail=runtime}[?]"
      - "(check|look up|research) (a|this) (movie|film)[ for me]{...}"
      - "(do you know|any idea|can you find) who (made|helmed|directed){detail=director} the (film|movie) {title}?"
    clauses:
      title: ["for {title}", "called {title}", "by the name of {title}"]
      releaseYear: ["from {releaseYear}", "released in {releaseYear}", "that came out in {releaseYear}", "the {releaseYear} version"]
      detail: ["and focus on the {detail}", "but only the {detail}", "just the {detail}", "especially the {detail}"]
    vague: ["look up a film[ from {releaseYear}]", "what's the {detail} of that movie?"]
    ask:
      title: ["Which film do you mean?"]
    near_misses: ["order a poster of {~movie_title}", "download the screenplay for {~movie_title}", "book a tour of the {~movie_title} filming locations", "(play|show me) the trailer for {~movie_title}", "(buy|order) the {~movie_title} soundtrack on vinyl"]
    result: {director: "{~person_name}", lead: "{~person_name}", minutes: 118, score: 7.6, plot: Two strangers are drawn into an old feud}
    answers: ["{title} stars {lead}, is directed by {director}, runs {minutes} minutes and scores {score}. {plot}.", "{plot}. {director} directs, {lead} leads, and its {minutes} minutes are rated {score}."]
    errors: ["Several films share that title."]

  - tool:
      name: dvr.schedule_recording
      description: Record a television programme when it is broadcast.
      parameters:
        type: object
        required: [programme]
        properties:
          programme: {type: string, description: Name of the programme.}
          channel: {type: integer, minimum: 1, description: Channel number.}
          air_date: {type: string, format: date, description: Date of the broadcast.}
          series_link: {type: boolean, description: Record every episode.}
          padding_minutes: {type: integer, minimum: 0, maximum: 60, description: Extra minutes at the end.}
    values:
      programme: tv_show
      channel: {range: [1, 250]}
      air_date: iso_date
      padding_minutes: [2, 3, 5, 10, 15, 20, 30, 45]
    requests:
      - "(record|tape|DVR) {programme}{...}"
      - "I'll be out when {programme} is on, (can you record it?|so record it)"
      - "set the (box|DVR|recorder) for {programme}{...}"
      - "{programme}, channel {channel}, record"
      - "(series link|record every episode of){series_link=true} {programme}"
      - "(can|could) you (schedule|set up) a recording of {programme}{...}?"
      - "{programme} airs on {air_date} and I want it (taped|recorded)"
      - "make sure {programme} gets recorded{...}"
      - "It always overruns, so record {programme} with {padding_minutes} extra minutes"
      - "On channel {channel}, (capture|record) {programme}{...}"
      - "just the one episode{series_link=false} of {programme} on the DVR, please"
      - "{~first_name} wants {programme} saved on the recorder{...}"
      - "rec {programme} {air_date}"
      - "[please ](record|tape) the (show|programme|program) (called|named) {programme}{...}"
      - "(I need|I want|I'd like) {programme} (recorded|taped|on the DVR){...}"
      - "channel {channel} {programme} (record|rec|tape it)[ {air_date}]"
      - "(add|put) {programme} (to|on) (my recordings|the recording schedule|the planner){...}"
      - "(don't|do not) (forget|fail) to (record|tape) {programme}[ on {air_date}][ on channel {channel}]"
      - "[please ]make (record|recording) of {programme}[ in channel {channel}][ for me]"
      - "(record|tape|DVR) (all episodes{series_link=true}|the whole season{series_link=true}|only one episode{series_link=false}) of {programme}[ plus {padding_minutes} minutes at the end]"
      - "{air_date}[,] (record|tape) {programme}[, {padding_minutes} (min|minutes) extra]"
      - "(can|will) the (box|DVR|recorder) (catch|grab|save) {programme} for me{...}?"
      - "(I'm working late|We're away|I'll miss it)[,] [so ](record|tape) {programme}'s (broadcast|airing){...}"
      - "Please (program|set) the recorder to capture {programme}[ on channel {channel}][ on {air_date}][, allowing an additional {padding_minutes} minutes at the end]."
      - "(new|create a|book a) (recording|DVR timer){...}"
    clauses:
      programme: ["of {programme}", "for {programme}", "to catch {programme}"]
      channel: ["on channel {channel}", "from channel {channel}", "off channel number {channel}"]
      air_date: ["on {air_date}", "when it airs on {air_date}", "for the {air_date} broadcast", "showing on {air_date}"]
      series_link: ["for the whole series{series_link=true}", "as a one-off{series_link=false}"]
      padding_minutes: ["with {padding_minutes} minutes of padding", "and let it run {padding_minutes} minutes over", "plus {padding_minutes} extra minutes", "with a {padding_minutes} minute buffer at the end"]
    vague: ["record a programme on channel {channel}", "set up a recording[ for {air_date}]"]
    ask:
      programme: ["Which programme should I record?"]
    near_misses: ["delete my old recordings of {~tv_show}", "how full is the DVR?", "add the sports package to my cable plan", "(cancel|stop) the series recording of {~tv_show}", "(rescan|retune) the TV channels"]
    result: {status: scheduled, disk_free_percent: 42}
    answers: ["The recording of {programme} is {status}.", "I'll record {programme}. The disk is {disk_free_percent}% free."]
    errors: ["Both tuners are busy at that time."]

  - tool:
      name: compare_game_prices
      description: Find current store prices for a video game.
      parameters:
        type: object
        required: [game]
        properties:
          game: {type: string, description: Title of the game.}
          platform: {type: string, enum: [pc, playstation, xbox, switch], description: Gaming platform.}
          currency: {type: string, description: Three-letter currency code.}
          include_used: {type: boolean, description: Include second-hand copies.}
    values:
      game: game_title
      platform: [{value: pc, say: [PC, Windows]}, {value: playstation, say: [PlayStation, PS5]}, {value: xbox, say: [Xbox]}, {value: switch, say: [Switch, Nintendo Switch]}]
      currency: currency_code
    requests:
      - "how much (is|are shops asking for) {game}{...}?"
      - "{game}[ {platform}] price"
      - "is {game} on sale (anywhere|right now){...}?"
      - "(find|get) me the (best|cheapest) deal on {game}{...}"
      - "My nephew wants {game} for {platform}. What will that set me back?"
      - "(compare|check) prices for {game}{...}"
      - "where's {game} cheapest[ on {platform}]?"
      - "I refuse to pay full price for {game}, any discounts{...}?"
      - "In {currency}, what does {game} cost?"
      - "second-hand is fine{include_used=true}, what's {game} going for?"
      - "{platform} deals on {game}"
      - "(can|could) you shop around for {game}{...}?"
      - "thinking of picking up {game} and wondering what it costs{...}"
      - "(price|cost|prices) (of|for) [the game ]{game}[ {platform}][ in {currency}]"
      - "(what's|what is) {game}'s (price|lowest price|best price){...}?"
      - "(I need|I want|I'd like) to (know|see) what {game} (costs|sells for){...}"
      - "(cheapest|lowest price|best offer) {game}[ for {platform}][, (used ok{include_used=true}|new only{include_used=false})]"
      - "(which|what) (store|shop|site) (sells|has) {game} (cheapest|for the least){...}?"
      - "how much (cost|it costs|is costing) [the ](game|video game) {game}[ in {platform}]"
      - "{platform} {game} (cost|how much|deals)[ in {currency}][?]"
      - "(look up|search|pull up|list) (store prices|offers|current prices) (on|for) the (game|video game) {game}{...}"
      - "(can|could) I (get|buy|find) {game} (cheap|at a discount|for less)[ on {platform}][, pre-owned included{include_used=true}]?"
      - "(any|are there) (sales|bargains|price cuts) on {game}[ right now]{...}?"
      - "Please (compare|list) current retail prices for the video game {game}[ on {platform}][, quoted in {currency}][, (including{include_used=true}|excluding{include_used=false}) second-hand copies]."
      - "(price check|price up) (a|this) (game|video game){...}"
    clauses:
      game: ["for {game}", "called {game}", "on the game {game}"]
      platform: ["(on|for) {platform}", "in the {platform} version", "to play on {platform}"]
      currency: ["in {currency}", "priced in {currency}", "quoted in {currency}", "with amounts in {currency}"]
      include_used: ["including used copies{include_used=true}", "for new copies only{include_used=false}"]
    vague: ["how much is that game[ on {platform}]?", "compare prices on a video game"]
    ask:
      game: ["Which game?"]
    near_misses: ["get me a refund on {~game_title}", "trade in my old console", "redeem a gift code in the game store", "(will|can) my (PC|laptop) run {~game_title}?", "(gift|send) a copy of {~game_title} to {~first_name}"]
    result: {best_store: Pixel Depot, discount_percent: 35, best_price: 32.49}
    answers: ["{game} is cheapest at {best_store}, for {best_price}.", "{best_store} has {game} at {best_price}, which is {discount_percent}% off."]
    errors: ["No store lists that game."]

  - tool:
      name: console_install_game
      description: Download and install a game the user owns on their console.
      parameters:
        type: object
        required: [game]
        properties:
          game: {type: string, description: Title of the game.}
          drive: {type: string, enum: [internal, external], default: internal, description: Where to install it.}
          with_dlc: {type: boolean, description: Also install owned add-ons.}
          start_time: {type: string, description: When to begin downloading in the user's words.}
    values:
      game: game_title
      drive: [{value: internal, say: [internal, built-in]}, {value: external, say: [external, USB]}]
      start_time: spoken_time
    requests:
      - "(install|download) {game} on (my|the) console{...}"
      - "install {game}{...}"
      - "I want {game} (installed|downloaded) and ready to play{...}"
      - "(can|could) you (queue up|kick off) the {game} download{...}?"
      - "{game} to the {drive} drive[, please]"
      - "I deleted {game} ages ago and miss it. Put it back on the console"
      - "At {start_time}, (start|begin) downloading {game}"
      - "(reinstall|redownload) {game}[ with all its DLC{with_dlc=true}]"
      - "Just bought {game}! Get it onto the console{...}"
      - "base game only{with_dlc=false}, install {game}"
      - "{~first_name} is coming over to play {game} and it isn't installed yet"
      - "have the console (fetch|pull down) {game}{...}"
      - "remote install {game}"
      - "[please ](download|install|load) the (game|title) (called|named) {game}{...}"
      - "{game} (install|download)[ please| now][, {drive} drive]"
      - "(I need|I'd like|I want) to (install|download|reinstall) {game}{...}"
      - "(put|add|get) {game} (on|onto) (my|the) console['s {drive} drive][ with the expansions{with_dlc=true}]"
      - "(start|begin|schedule) {game}'s (download|installation)[ at {start_time}][, no DLC{with_dlc=false}]"
      - "[please ]make (install|download) [game ]{game} in my console"
      - "{drive} (storage|drive)[,] (install|download) {game}[ at {start_time}]"
      - "(can|could|will) (my|the) console (download|install|grab) {game}{...}?"
      - "{game} (and|plus|with) [all ](its add-ons|the DLC|my expansions){with_dlc=true}[,] (install|download) (it all|them)[ at {start_time}]"
      - "(queue|set up|push) {game} (for download|to install|from my library){...}"
      - "Please (download and install|install) {game} from my library[ to the {drive} drive][, beginning at {start_time}][, (together with{with_dlc=true}|omitting{with_dlc=false}) the add-ons I own]."
      - "(I'm still at work|On my way home|It's game night)[,] (get|have) {game} (downloading|installing)[ for me]"
    clauses:
      game: ["for {game}", "of {game}", "namely {game}"]
      drive: ["using the {drive} drive", "on {drive} storage", "onto the {drive} drive", "saved to the {drive} disk"]
      with_dlc: ["with the add-ons{with_dlc=true}", "without any DLC{with_dlc=false}"]
      start_time: ["starting at {start_time}", "at {start_time}", "but wait until {start_time} to begin"]
    vague: ["install a game[ on the {drive} drive]", "start a game download at {start_time}"]
    ask:
      game: ["Which game should I install?"]
    near_misses: ["which of my friends are playing {~game_title}?", "show my achievements in {~game_title}", "change my gamertag to {~username}", "(uninstall|delete) {~game_title} from the console", "(back up|restore) my {~game_title} saves"]
    result: {status: queued, size_gb: 62}
    answers: ["{game} is {status} for download.", "{game} is in the queue. It needs {size_gb} GB."]
    errors: ["There is not enough free space."]

  - tool:
      name: events.find_live
      description: Search for concerts and other live events in a city.
      parameters:
        type: object
        required: [city]
        properties:
          city: {type: string, description: City to search.}
          category: {type: string, enum: [concert, comedy, theatre, festival, exhibition], description: Kind of event.}
          performer: {type: string, description: Artist or act.}
          date: {type: string, description: Day in the user's words.}
          max_price: {type: number, minimum: 0, description: Highest ticket price in local currency.}
    values:
      city: city
      category: [{value: concert, say: [concerts, gigs]}, {value: comedy, say: [comedy nights, stand-up shows]}, {value: theatre, say: [plays, theatre shows]}, {value: festival, say: [festivals]}, {value: exhibition, say: [exhibitions]}]
      performer: artist_name
      date: spoken_date
      max_price: {range: [15, 200], step: 5}
    requests:
      - "what's (on|happening|going on) in {city}{...}?"
      - "{category} {city}[ {date}]"
      - "(find|show me|search for) {category}{...}"
      - "is {performer} (coming to|playing|appearing in) {city}?"
      - "I'm visiting {city} {date} and want to go out. Any {category}?"
      - "(any|are there) live events{...}?"
      - "{city} events[ under {max_price}]"
      - "I'd (love|kill) to see {performer} live{...}"
      - "We can spend {max_price} a ticket. What could we go to in {city}?"
      - "(can|could) you (check|look up) the event listings for {city}{...}?"
      - "I could do with a laugh, who's doing stand-up{category=comedy} in {city}?"
      - "{performer} tour dates in {city}"
      - "bored in {city}, (find|get) me an event to go to{...}"
      - "(events|live events|live shows|things going on) (in|near|around) {city}[ {date}]"
      - "(I want|I'd like|I need|We want) to (go to|find|attend) (an event|something live|some {category}){...}"
      - "(any|are there any|got any) {category} (in|near|around) {city}[ {date}][ under {max_price}]?"
      - "{performer} {city}[ {date}][ live| dates| show]"
      - "(when|where) is {performer} (live|on stage|performing) in {city}?"
      - "(list|look for|get me|pull up) [upcoming |local ](events|{category}){...}"
      - "(what|which) {category} (are on|are happening|can I see){...}?"
      - "{city}'s (event calendar|what's on guide|live listings)[ for {date}]"
      - "(is there|anything|something) (fun|good|interesting) (on|happening|going on) in {city}[ {date}]?"
      - "{date}[,] {city}[,] (what's on|any events|{category})[?]"
      - "[please ]I (search|look|want) (event|some event|{category}) in [the city ]{city}[ for {date}]"
      - "(live music|a gig|a concert){category=concert} in {city}[ {date}][, {max_price} (max|tops) a ticket]"
      - "does {performer} have (a date|any dates|an appearance) (in|near) {city}{...}?"
      - "(tickets|entry) (under|below|up to) {max_price}[,] (events|{category}) in {city}"
      - "(tell me|let me know|find out) what (events|live events) are (coming up|scheduled){...}"
      - "where (can|could) (I|we) (see|catch) (a play{category=theatre}|an exhibition{category=exhibition}|some stand-up{category=comedy}|a festival{category=festival}) in {city}[ {date}]?"
      - "(recommend|suggest) (an event|a night out at an event|some {category}){...}"
      - "{performer}'s (upcoming|next|scheduled) (dates|appearances|events) (in|around) {city}[ for {max_price} or less]"
      - "(who's|who is) (performing|on stage|appearing) in {city}[ {date}]?"
      - "(my parents are visiting|friends are in town|it's our anniversary) {date}[,] what (events|{category}) (does {city} have|are there in {city})?"
      - "Please (compile|provide) a list of {category} taking place in {city}[ {date}][, with ticket prices not exceeding {max_price}]."
      - "(check|see) (if|whether) {performer} (is on|has anything on|is booked){...}"
      - "(upcoming|local|nearby) {category}[,] {city}[ area][ max {max_price}]"
      - "(help me|can you help me) find (an event|a live show|somewhere to see {performer}){...}"
      - "(what's|what is) (scheduled|lined up|coming up) (at venues in|on stages in|around) {city}{...}?"
    clauses:
      city: ["in {city}", "around {city}", "near {city}", "in the {city} area"]
      category: ["in the way of {category}", "limited to {category}", "just {category}", "especially {category}"]
      performer: ["featuring {performer}", "with {performer} on the bill", "by {performer}"]
      date: ["for {date}", "{date}", "on {date}", "happening {date}"]
      max_price: ["with tickets up to {max_price}", "for no more than {max_price} a ticket", "under {max_price} a ticket", "costing {max_price} at most"]
    vague: ["find some {category}[ for {date}]", "I want to see {performer} live"]
    ask:
      city: ["In which city?"]
    near_misses: ["resell my {~artist_name} tickets", "I left my coat at {~venue_name}, report it lost", "transfer my ticket to {~first_name}", "(get|claim) a refund for the cancelled {~artist_name} show", "(reserve|book) parking at {~venue_name}"]
    result: {matches: 6, venue: "{~venue_name}", doors_open: "7 pm"}
    answers: ["I found {matches} events in {city}. The top one is at {venue}.", "The best match is at {venue}, with doors at {doors_open}."]
    errors: ["The listings service timed out."]
