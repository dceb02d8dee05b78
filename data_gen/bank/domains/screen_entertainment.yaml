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
    clauses:
      film: ["for {film}"]
      city: ["in {city}", "around {city}"]
      day: ["for {day}", "{day}"]
      format: ["in {format}", "on {format} screens"]
    vague: ["showtimes for {film}", "when is that film showing in {city}?"]
    ask:
      film: ["Which film?"]
      city: ["Which city should I look in?"]
    near_misses: ["is there parking at the cinema in {~city}?", "top up my cinema gift card", "hire a private screen for a birthday party"]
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
    clauses:
      screeningId: ["for screening {screeningId}"]
      tickets: ["for {tickets.adults} adults", "for {tickets.adults} adults and {tickets.children} children"]
      seatArea: ["in the {seatArea} rows", "near the {seatArea}"]
      wheelchairSpace: ["with a wheelchair space{wheelchairSpace=true}", "with no wheelchair space needed{wheelchairSpace=false}"]
    vague: ["book seats for {screeningId}", "get cinema tickets for {tickets.adults} adults"]
    ask:
      screeningId: ["Which screening? I need its ID."]
      tickets: ["How many adults and children?"]
    near_misses: ["refund my tickets for {~movie_title}", "pre-order popcorn for tonight", "how many cinema loyalty points do I have?"]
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
    clauses:
      title: ["with {title}"]
      service: ["on {service}", "(via|through) {service}"]
      season: ["from season {season}"]
      episode: ["starting at episode {episode}"]
      subtitles: ["with {subtitles} subtitles", "subtitled in {subtitles}"]
    vague: ["play a show on {service}", "put on season {season} episode {episode}"]
    ask:
      title: ["What would you like to watch?"]
    near_misses: ["cancel my {~streaming_service} subscription", "switch the TV to HDMI 2", "set up parental controls on the TV"]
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
    clauses:
      title: ["for {title}"]
      country: ["in {country}", "for viewers in {country}"]
      offer: ["{offer}"]
    vague: ["where can I stream that film?", "check whether a show is available in {country}"]
    ask:
      title: ["Which film or series?"]
    near_misses: ["reset my {~streaming_service} password", "is {~streaming_service} down right now?", "who else is logged in to my {~streaming_service} account?"]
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
    clauses:
      genres: ["in the {genres} category", "along the lines of {genres}"]
      kind: ["and make it a {kind}"]
      similar_to: ["like {similar_to}", "similar to {similar_to}"]
      min_rating: ["rated at least {min_rating}", "with a score of {min_rating} or more"]
      max_runtime: ["no longer than {max_runtime} minutes"]
      family_friendly: ["suitable for kids{family_friendly=true}", "with no need to be child-friendly{family_friendly=false}"]
    near_misses: ["clear my viewing history", "give {~movie_title} five stars on my profile", "start a watch party with {~first_name}"]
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
    clauses:
      title: ["for {title}"]
      releaseYear: ["from {releaseYear}", "released in {releaseYear}"]
      detail: ["and focus on the {detail}", "but only the {detail}"]
    vague: ["look up a film[ from {releaseYear}]", "what's the {detail} of that movie?"]
    ask:
      title: ["Which film do you mean?"]
    near_misses: ["order a poster of {~movie_title}", "download the screenplay for {~movie_title}", "book a tour of the {~movie_title} filming locations"]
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
    clauses:
      programme: ["of {programme}"]
      channel: ["on channel {channel}"]
      air_date: ["on {air_date}", "when it airs on {air_date}"]
      series_link: ["for the whole series{series_link=true}", "as a one-off{series_link=false}"]
      padding_minutes: ["with {padding_minutes} minutes of padding", "and let it run {padding_minutes} minutes over"]
    vague: ["record a programme on channel {channel}", "set up a recording[ for {air_date}]"]
    ask:
      programme: ["Which programme should I record?"]
    near_misses: ["delete my old recordings of {~tv_show}", "how full is the DVR?", "add the sports package to my cable plan"]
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
    clauses:
      game: ["for {game}"]
      platform: ["(on|for) {platform}"]
      currency: ["in {currency}", "priced in {currency}"]
      include_used: ["including used copies{include_used=true}", "for new copies only{include_used=false}"]
    vague: ["how much is that game[ on {platform}]?", "compare prices on a video game"]
    ask:
      game: ["Which game?"]
    near_misses: ["get me a refund on {~game_title}", "trade in my old console", "redeem a gift code in the game store"]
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
    clauses:
      game: ["for {game}"]
      drive: ["using the {drive} drive", "on {drive} storage"]
      with_dlc: ["with the add-ons{with_dlc=true}", "without any DLC{with_dlc=false}"]
      start_time: ["starting at {start_time}"]
    vague: ["install a game[ on the {drive} drive]", "start a game download at {start_time}"]
    ask:
      game: ["Which game should I install?"]
    near_misses: ["which of my friends are playing {~game_title}?", "show my achievements in {~game_title}", "change my gamertag to {~username}"]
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
    clauses:
      city: ["in {city}", "around {city}"]
      category: ["in the way of {category}", "limited to {category}"]
      performer: ["featuring {performer}"]
      date: ["for {date}", "{date}"]
      max_price: ["with tickets up to {max_price}", "for no more than {max_price} a ticket"]
    vague: ["find some {category}[ for {date}]", "I want to see {performer} live"]
    ask:
      city: ["In which city?"]
    near_misses: ["resell my {~artist_name} tickets", "I left my coat at {~venue_name}, report it lost", "transfer my ticket to {~first_name}"]
    result: {matches: 6, venue: "{~venue_name}", doors_open: "7 pm"}
    answers: ["I found {matches} events in {city}. The top one is at {venue}.", "The best match is at {venue}, with doors at {doors_open}."]
    errors: ["The listings service timed out."]
