verbs:
  read: [get, list, find, search, show, look, fetch, retrieve, read, view, check, query, display, describe, return,
         lookup, browse, see, tell, give, locate, inspect, pull, bring, provide, report, identify, suggest, recommend]
  create: [add, create, make, new, save, put, insert, register, record, log, store, write, append, post, submit, file,
           generate, note, include, stick, jot, draft]
  book: [book, reserve, schedule, order, buy, purchase, place, arrange, rent, request, hire]
  change: [update, set, change, edit, modify, adjust, patch, configure, switch, turn, toggle, enable, mark, assign]
  remove: [delete, remove, cancel, clear, drop, erase, dismiss, unsubscribe, revoke, disable, stop]
  send: [send, email, text, message, share, forward, notify, reply]
  play: [play, start, stream, listen, watch, tune, shuffle]
  run: [run, launch, open, trigger, execute]
  compute: [calculate, compute, convert, solve, estimate, evaluate, work, count, compare, translate, summarize]
  move: [move, rename, transfer]
  copy: [copy, duplicate, clone, fork]
  rate: [rate, review, score]
  other: [download, upload, merge, approve, reject, close, call, pay, track, validate, verify, analyze, exchange, push,
          retry, unblock, wait, star, unstar, manage, resolve, remind, deploy, restart, install, export, import, print,
          lock, unlock, take, help, let, use, test, sync, load, pause, follow, invite, archive, apply, think,
          summarise, analyse, investigate, triage, ensure, rerun, refund, confirm, extract, parse, scan, publish, restore,
          reset, resume, complete, sign, compress, encrypt, decrypt, attach, connect, disconnect, subscribe, ping,
          overwrite, replace]
synonyms:
  - [find, find me, look for, search for, look up, locate, help me find, try to find, track down, search, seek out, hunt down,
     where can I find, I'm looking for, I'm trying to find, go find, dig out]
  - [show, show me, display, pull up, bring up, let me see, I want to see, can I see, give me]
  - [get, get me, give me, fetch, tell me, check, let me know, find out, look up, I need, show me]
  - [add, put, include, save, stick, insert, throw, place, pop]
  - [create, make, set up]
  - [book, reserve, book me, get me a booking for, make a reservation for, arrange, book us, get us, sort out]
  - [play, play me, put on, start playing, let me hear, I want to hear, listen to, stream, throw on, queue up]
  - [delete, remove, get rid of, erase, scrap]
  - [cancel, call off, scrap]
  - [update, change, modify, edit, alter]
  - [calculate, compute, work out, figure out, determine]
  - [rate, score, grade, give, mark]
  - [record, log, note down, enter, register]
  - [i want to, i'd like to, i would like to, i need to, i wanna, i wish to, i'm looking to, we want to, i'd love to,
     need to, want to, i have to, we'd like to, i'm hoping to]
  - [i want, i'd like, i would like, i need, we need, i'm after, need, i could use]
  - [can you, could you, would you, will you, can you please, could you please, please, can u]
  - [can i, could i, may i, can we]
  - [what's, what is, whats, tell me, i want to know, can you tell me, do you know, i wonder about]
like_words:
  - [movie, film]
  - [movies, films]
  - [cinema, movie theater, theatre, movie theatre, multiplex]
  - [song, track, tune]
  - [songs, tracks, tunes]
  - [album, record, LP]
  - [artist, singer, band, musician]
  - [book, novel, paperback, textbook, story]
  - [picture, photo, image, photograph]
  - [pictures, photos, images]
  - [game, video game]
  - [show, series, TV show, programme]
  - [restaurant, place to eat, eatery, diner, bistro]
  - [cafe, coffee shop]
  - [bar, pub]
  - [reservation, booking]
  - [guests, people, persons]
  - [taxi, cab]
  - [ride, lift]
  - [car, vehicle]
  - [flight, plane]
  - [trip, journey]
  - [shop, store]
  - [price, cost]
  - [meeting, appointment]
  - [calendar, diary, agenda]
  - [task, to-do]
  - [note, memo]
  - [folder, directory]
  - [customer, client]
  - [employee, staff member]
  - [doctor, physician]
  - [lights, lamps, lighting]
  - [house, home]
  - [details, info, information]
  - [rating, score]
  - [called, named, titled]
  - [near, close to, not far from]
  - [nearest, closest]
  - [nearby, around here, close by, in the area]
  - [newest, latest, most recent]
  - [good, nice, decent, great]
wishes:
  read:
    - "(what's|what is|what about|I need|I'd like|show me|tell me|give me|check|look up|pull up) {thing}"
    - "(I'm looking for|I'm after|where can I (find|get|see)|do you have|have you got|is there any way to (get|see)) {thing}"
    - "(can|could) I (see|get|have) {thing}"
    - "(I want|I need|I'd like) to (see|know|check|find) {thing}"
  create: ["(I need|I want|I'd like|make|put in|set up|save|note down) {thing}"]
  book: ["(I need|I want|I'd like|we need|we'd like|get me|get us|can I (get|have)|sort out|arrange|find me) {thing}"]
  play: ["(I want|I'd like|I feel like|I'm in the mood for|how about|give me|let's have|start|put on) {thing}"]
  compute: ["(what's|what is|what would be|I need|tell me|work out|determine|find|give me) {thing}"]
  remove: ["(get rid of|drop|scrap|I don't need|I no longer want|forget) {thing}"]
small_words: [a, an, the, of, to, in, "on", at, by, for, from, with, and, or, as, is, are, be, it, its, this, that, these, which, what, how, who, where, when, whether, if, only, also, such, each, one, any, all, given, into, should, will, can, must, may, has, have, their]
openers:
  - "(I'm|I am|we're) (bored|in a hurry|running around|on the train|at work|at home|driving|not at my desk|so tired|back)"
  - "(I|we) (almost|nearly|totally|completely) forgot"
  - "(I|we) (just|finally) (got in|woke up|finished|sat down|landed|decided)"
  - "my (wife|husband|partner|boss|friend|neighbour|kid|brother|sister|roommate|mother|dad) (asked|is asking|keeps nagging|reminded me|insists|is waiting)"
  - "(it's been|what) a (long|crazy|slow|rough|busy|lovely) (day|week|shift)"
  - "(change of plan|new idea|small favour|before it slips my mind|just curious|out of interest|while I remember|on second thought)"
  - "(good news|bad news|guess what|ugh|wow|oh no|oops|yay|great|alright then|listen|look|by the way|anyway|actually)"
  - "(not sure|no idea) (if this works|how this works|whether you can do this)"
  - "I('ve| have) (been meaning to ask|been putting this off|made up my mind|got my hands full)"
  - "I (was|got) (busy with|distracted by|thinking about) the {~noun}"
  - "the {~noun} (can wait|is sorted|is done)"
  - "(feeling|it's all a bit) {~adjective} (here|over here)"
  - "(good morning|good evening|morning|hiya|dear assistant|excuse me)"
closers:
  - "(pls|plz|thx|cheers|ty|thanks a lot|many thanks|will you|would you|ok|okay|mate|buddy)"
  - "if (you can|possible|you don't mind|that's ok|it's no trouble|you could)"
  - "(I'd|I would) (appreciate it|be grateful)"
  - "(I|we) (keep forgetting|can't do it myself|just wondered|really need this|have been waiting ages|can't wait|promised)"
  - "(it's|this is) (important|a surprise|overdue|no big deal|for a {~adjective} reason)"
  - "(my|our) (wife|husband|partner|boss|friend|kid|sister|brother|grandma|colleague) (asked|wants it|would like that|suggested it|is waiting)"
  - "(since|because|as|cause) (I'm busy|my hands are full|I can't reach the phone|nobody else will|I was asked to)"
  - "(so|so that) (I can relax|it's done|I don't forget|we can move on|I can plan ahead)"
  - "(that's all|that would be great|that'd help|you know what I mean|you're the best|no joke|lol|haha|honestly)"
  - "(and|then) (that's it|we're done|I'll deal with the {~noun})"
command_frames:
  - "please {request}"
  - "{request}[,] (please|for me)"
  - "(can|could|would|will) you [please ]{request}[?]"
  - "(I want|I need|I'd like|I would like) [you ]to {request}"
  - "(let's|go ahead and|just|try to|help me|kindly|time to|go|now|quickly|pls) {request}"
  - "(is it possible to|how can I|can I|can we|I'm trying to|any chance you could|are you able to|why don't you) {request}[?]"
  - "(I was hoping you could|it would be nice if you could|do me a favour and|be sure to|you should|I'm going to need you to) {request}"
frames:
  - "(hey|hi|hello|ok|okay|so|um|well|right|yo|hmm)[,] {request}"
  - "(hey|ok|hi) (assistant|there|computer)[,] {request}"
  - "{request}(, thanks|. Thanks!|, thank you| please|, please)"
  - "(quick one|one more thing|when you get a sec|if you can|sorry to bother you)(,|:) {request}"
hints:
  to: email address or phone number of the recipient
  cc: email address
  bcc: email address
  q: search query
  query: search query
  source: source path or place
  destination: destination path or place
  path: file path or directory path
  title: title of the item
  description: description text
  location: name of a city, town or place
  place: name of a city, town or place
  area: name of a neighborhood or city
asked_by:
  where: [city, landmark, street_address, venue_name, neighborhood, train_station, airport_code, room_name, country, url,
          directory_path, file_path, channel_name, cloud_region, email, store_name, restaurant_name, natural_place]
labels:
  from: ["from {value}"]
  source: ["from {value}"]
  src: ["from {value}"]
  origin: ["from {value}"]
  departure: ["from {value}"]
  to: ["to {value}"]
  destination: ["to {value}"]
  dest: ["to {value}"]
  target: ["to {value}"]
  arrival: ["to {value}"]
  path: ["(at|at|for) {value}"]
  url: ["at {value}"]
  page: ["(on|at|from) page {value}"]
  per page: ["(at|with|showing) {value} [results ]per page"]
  page size: ["(at|with|showing) {value} [results ]per page"]
  limit: ["(limited to|with a limit of) {value}"]
  max results: ["with (at most|no more than|up to) {value} results"]
  offset: ["(from|at) offset {value}"]
  sort: ["sorted by {value}"]
  sort by: ["(sorted|ordered) by {value}"]
  order by: ["(sorted|ordered) by {value}"]
  pattern: ["(matching|that match) {value}"]
  exclude: ["(excluding|leaving out|except) {value}"]
  exclude patterns: ["(excluding|leaving out|ignoring) {value}"]
  owner: ["(owned by|under the owner) {value}"]
  assignee: ["assigned to {value}"]
  labels: ["(labeled|with the labels) {value}"]
  tags: ["tagged {value}"]
  pickup: ["(from|starting at|picking up at) {value}"]
  recipient: ["(to|to|for) {value}"]
  sender: ["(from|sent by) {value}"]
  label: ["(called|named|labelled|for) {value}"]
  location: ["(in|at|near|for) {value}"]
  rating: ["[a |with |at ]{value}[ stars| points]", "(a|with a) rating of {value}"]
  score: ["[a |with |at ]{value}[ points]", "(a|with a) score of {value}"]
families:
  - [city, us_state, us_state_code, country, region, neighborhood, landmark, natural_place]
  - [spoken_when, spoken_date, spoken_time, time_period, weekday, holiday]
  - [song_title, album_title, artist_name]
  - [creative_title, song_title, album_title, movie_title, tv_show, book_title, game_title]
  - [person_name, first_name, contact_name]
  - [file_path, file_name, directory_path]
  - [email, phone_number]
  - [year, decade]
modifiers: [cuisine, dish, music_genre, film_genre, decade, year, artist_name, author_name, color, brand, airline, language,
            sport, room_name, city, news_topic, news_source]
followers:
  city: {us_state: "[,] ", us_state_code: "[,] ", country: "[,] ", region: ", "}
  landmark: {city: "(,| in) ", us_state: "(,| in) ", country: "(,| in) "}
  natural_place: {us_state: "(,| in) ", country: "(,| in) "}
  neighborhood: {city: "[,] "}
  street_address: {city: ", "}
  restaurant_name: {city: " in "}
  hotel_name: {city: " in "}
  song_title: {artist_name: " (by|by|from) "}
  album_title: {artist_name: " by "}
  book_title: {author_name: " by "}
  artist_name: {song_title: "'s ", album_title: "'s "}
  author_name: {book_title: "'s "}
clauses:
  city: ["(in|in|in|near|around|for) {value}"]
  us_state: ["(in|in|in|for|within) {value}"]
  us_state_code: ["(in|in|in|for) {value}"]
  country: ["(in|in|in|for|within) {value}"]
  region: ["(in|across) {value}"]
  neighborhood: ["(in|near|around) {value}"]
  landmark: ["(at|near|in|by|close to) {value}"]
  natural_place: ["(at|near|in|around) {value}"]
  street_address: ["at {value}"]
  venue_name: ["at [the ]{value}"]
  cinema_name: ["(at|at|in) [the ]{value}"]
  stadium_name: ["at {value}"]
  concert_hall: ["at [the ]{value}"]
  hotel_name: ["at {value}"]
  restaurant_name: ["(at|at|for) {value}"]
  store_name: ["(at|from) {value}"]
  room_name: ["in the {value}"]
  timezone: ["in {value}"]
  language: ["in {value}"]
  iso_date: ["(on|for) {value}"]
  iso_time: ["(at|for) {value}"]
  iso_datetime: ["(on|for) {value}"]
  spoken_when: ["{value}", "(for|by) {value}"]
  spoken_date: ["(on|for) {value}"]
  spoken_time: ["(at|for|around) {value}"]
  spoken_duration: ["for {value}"]
  time_period: ["(for|from) {value}"]
  recurrence: ["{value}"]
  weekday: ["on {value}"]
  month: ["(in|for) {value}"]
  year: ["(from|in) {value}"]
  decade: ["from the {value}"]
  minutes: ["for {value} (minutes|mins)"]
  hours: ["for {value} hours"]
  days: ["for {value} days"]
  artist_name: ["(by|by|from) {value}"]
  author_name: ["(by|written by) {value}"]
  album_title: ["(from|off) [the album |the album ]{value}"]
  playlist_name: ["(on|in) (my|the) {value} playlist"]
  streaming_service: ["(on|on|using|via|with|from|through) {value}"]
  music_service: ["(on|on|using|via|with|from|through) {value}"]
  video_service: ["(on|on|using|via|from) {value}"]
  movie_title: ["(for|of) [the (movie|film) ]{value}"]
  app_name: ["(in|with|using) {value}"]
  news_source: ["from {value}"]
  news_topic: ["(about|on) {value}"]
  social_network: ["on {value}"]
  cuisine: ["(with|serving|that serves|for) {value} (food|cuisine)"]
  dish: ["(with|for|serving|that serves|that has) {value}"]
  color: ["in {value}"]
  brand: ["(by|from) {value}"]
  airline: ["(on|with) {value}"]
  currency_code: ["in {value}"]
  search_query: ["(for|about|matching) {value}"]
  message_text: ["(saying|that says) {value}"]
  reason_text: ["because {value}"]
  project_name: ["(in|for) (the {value} project|project {value})"]
  repo_name: ["in (the {value} repo|repo {value}|the {value} repository)"]
  branch_name: ["on (branch {value}|the {value} branch)"]
  directory_path: ["(in|under) {value}"]
  channel_name: ["in {value}"]
  cloud_region: ["in {value}"]
