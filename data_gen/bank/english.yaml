verbs:
  read: [get, list, find, search, show, look, fetch, retrieve, read, view, check, query, display, describe, return,
         lookup, browse, see, tell, give, locate, inspect, pull, bring, provide, report, identify, suggest, recommend]
  create: [add, create, make, new, save, put, insert, register, record, log, store, write, append, post, submit, file,
           generate, note, include, stick, jot, draft]
  book: [book, reserve, schedule, order, buy, purchase, place, arrange, rent, request, hire]
  change: [update, set, change, edit, modify, adjust, patch, configure, switch, turn, toggle, enable, mark, assign]
  remove: [delete, remove, cancel, clear, drop, erase, dismiss, unsubscribe, revoke, disable, stop]
  send: [send, email, text, message, share, forward, notify, reply]
  play: [play, start, stream, listen, watch, launch, open, run, trigger, execute, tune, shuffle]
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
  - [find, find me, look for, search for, look up, locate, help me find, try to find, track down]
  - [show, show me, display, pull up, bring up, let me see]
  - [get, get me, give me, fetch, tell me, check, let me know]
  - [add, put, include, save]
  - [create, make, set up]
  - [book, reserve, book me, get me a booking for, make a reservation for]
  - [play, play me, put on, start playing, let me hear]
  - [delete, remove, get rid of]
  - [update, change, modify, edit]
  - [calculate, compute, work out, figure out]
  - [rate, score, grade]
  - [i want to, i'd like to, i would like to, i need to, i wanna, i wish to, i'm looking to, we want to, i'd love to]
  - [i want, i'd like, i would like, i need, we need, i'm after]
  - [can you, could you, would you, will you, can you please, could you please, please]
  - [can i, could i, may i]
  - [what's, what is, whats, tell me, i want to know, can you tell me]
command_frames:
  - "please {request}"
  - "{request}[,] (please|for me)"
  - "(can|could|would|will) you [please ]{request}[?]"
  - "(I want|I need|I'd like|I would like) [you ]to {request}"
  - "(let's|go ahead and|just|try to|help me|kindly|time to) {request}"
  - "(is it possible to|how can I|can I|can we|I'm trying to) {request}[?]"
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
families:
  - [city, us_state, us_state_code, country, region, neighborhood, landmark, natural_place]
  - [spoken_when, spoken_date, spoken_time, time_period, weekday, holiday]
  - [song_title, album_title, artist_name]
  - [creative_title, song_title, album_title, movie_title, tv_show, book_title, game_title]
  - [person_name, first_name, contact_name]
  - [file_path, file_name, directory_path]
  - [email, phone_number]
  - [year, decade]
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
  album_title: ["(from|off) the album {value}"]
  playlist_name: ["(on|in) (my|the) {value} playlist"]
  streaming_service: ["(on|on|using|via|with|from|through) {value}"]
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
