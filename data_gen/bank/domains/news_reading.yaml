phrasebooks:
  - tool:
      name: get_top_headlines
      description: The leading news stories of the moment.
      parameters:
        type: object
        properties:
          section: {type: string, description: News section., enum: [world, politics, business, technology, science, entertainment]}
          country: {type: string, description: Two-letter country code.}
          source: {type: string, description: Only this outlet.}
          count: {type: integer, description: Number of stories., minimum: 1, maximum: 20}
    values:
      section: [{value: world, say: [world, international]}, {value: politics, say: [politics, political]}, {value: business, say: [business]}, {value: technology, say: [tech, technology]}, {value: science, say: [science]}, {value: entertainment, say: [entertainment, showbiz]}]
      country: country_code
      source: news_source
      count: {range: [2, 15]}
    requests:
      - "(What's|What is) (in the news|making headlines){...}?"
      - "[{section} ](headlines|news)[ please]"
      - "(read|give|show) me the [top {count} ][{section} ]headlines{...}"
      - "(Catch me up on|Fill me in on) the (news|day's events){...}"
      - "What's {source} (leading with|got on its front page)?"
      - "I've been offline all week. What big stories (did I miss|are running){...}?"
      - "(any|is there any) breaking [{section} ]news{...}"
      - "top stories {country}"
      - "While I (make coffee|get dressed), (run through|go over) the main stories{...}"
      - "{source} headlines[, top {count}]"
      - "(I'd like|Time for|Let's have) my news briefing{...}"
      - "anything (major|important) happen in {section} news"
      - "Just the single biggest story{count=1}[ from {source}], please"
      - "(Can|Could) I get a news roundup{...}?"
      - "I need something to talk about at lunch, what's the latest news{...}"
      - "what are the papers in {country} (saying|leading on)"
    clauses:
      section: ["in the {section} section", "sticking to {section} stories"]
      country: ["(in|for) {country}"]
      source: ["(from|according to) {source}"]
      count: ["and keep it to {count} stories", "limited to {count} items"]
    near_misses: ["cancel my subscription to {~news_source}", "turn off breaking news notifications", "send a letter to the editor of {~news_source}"]
    result: {top_headline: Talks resume after week-long pause, url: "{~url}"}
    answers: ["The top story is: {top_headline}.", "Leading the news: {top_headline}. More at {url}"]
    errors: ["The news feed is unavailable."]

  - tool:
      name: search_news_articles
      description: Find news coverage of a specific topic.
      parameters:
        type: object
        required: [topic]
        properties:
          topic: {type: string, description: Subject to search for.}
          sources: {type: array, description: Only these outlets., items: {type: string}}
          since: {type: string, format: date, description: Earliest publication date.}
          order: {type: string, description: Order of results., enum: [newest, relevance, popularity]}
    values:
      topic: news_topic
      sources: news_source
      since: iso_date
      order: [{value: newest, say: [newest first, most recent first]}, {value: relevance, say: [most relevant first, best match first]}, {value: popularity, say: [most read first, most popular first]}]
    requests:
      - "(find|search for|get me) (news|articles|stories) (about|on) {topic}{...}"
      - "{topic} news[ since {since}]"
      - "What's being (reported|written) about {topic}{...}?"
      - "Has anything [new ]happened with {topic}{...}?"
      - "I'm writing a (paper|report) on {topic} and need press coverage{...}"
      - "Anything from {sources} on {topic}?"
      - "Everyone at work is talking about {topic} and I'm clueless. (Pull up|Find) some articles."
      - "(any|are there) (updates|developments|reports) on {topic}{...}"
      - "articles: {topic}[, {order}]"
      - "How (has the press covered|is the press covering) {topic}{...}?"
      - "I (follow|care about) {topic}, so see what's been published{...}"
      - "(search|comb|look through) {sources} for {topic}"
      - "Since {since}, what has come out about {topic}?"
      - "(I'd like|I want) to read news pieces{...}"
    clauses:
      topic: ["(about|on) {topic}"]
      sources: ["(from|in) {sources}"]
      since: ["[published ]since {since}"]
      order: ["with the {order}", "sorted {order}"]
    vague: ["find me articles on that story", "search {sources} for a topic I'm following"]
    ask:
      topic: ["What topic should I search for?"]
    near_misses: ["alert me whenever {~news_topic} is in the news", "block stories about {~news_topic} from my feed", "post a comment under that {~news_source} piece"]
    result: {matches: 27, url: "{~url}"}
    answers: ["I found {matches} articles on {topic}. The first is at {url}", "There are {matches} results. Start with {url}"]
    errors: ["No articles matched."]

  - tool:
      name: readlater.save
      description: Save a web article to the reading list.
      parameters:
        type: object
        required: [url]
        properties:
          url: {type: string, description: Address of the article.}
          tags: {type: array, description: Labels to file it under., items: {type: string}}
          offline: {type: boolean, description: Download a copy for offline reading.}
    values:
      url: url
      tags: tag
    requests:
      - "(save|keep|stash) {url} for later{...}"
      - "read later {url}"
      - "(add {url} to|put {url} on) my reading list{...}"
      - "{url} looks (interesting|good) but I have no time to read it now"
      - "(Can|Could) you (bookmark|clip) this article{...}?"
      - "I want to read {url} on the plane with no signal{offline=true}, save it"
      - "{~first_name} sent me {url} and I'll get to it eventually, (queue it up|hang on to it){...}"
      - "file {url} under {tags} in my saved articles"
      - "Don't let me lose this piece: {url}"
      - "one more for the to-read pile, {url}{...}"
      - "I'm halfway through {url} and have to run. Save it{...}"
      - "reading list: {url}[ tags {tags}]"
      - "(send|push) {url} to my (reading queue|read-later app){...}"
    clauses:
      url: ["at {url}", "using the link {url}"]
      tags: ["tagged {tags}", "and label it {tags}"]
      offline: ["with an offline copy{offline=true}", "without downloading it{offline=false}"]
    vague: ["save that article for later", "add a link to my reading list tagged {tags}"]
    ask:
      url: ["What is the link?"]
    near_misses: ["clear out my reading list", "read {~url} aloud to me", "how many saved articles have I not read yet"]
    result: {reading_minutes: 9, list_size: 41}
    answers: ["Saved. It's about a {reading_minutes} minute read.", "That's on your list, which now has {list_size} articles."]
    errors: ["That page could not be fetched."]
    after:
      - tool: search_news_articles
        feeds: {url: url}
        requests: ["find an article about {first.topic} and save it for later", "search the news for {first.topic}, then add the first hit to my reading list tagged {tags}"]
      - tool: get_top_headlines
        feeds: {url: url}
        requests: ["get the {first.section} headlines and save the lead story to read later", "see what {first.source} is leading with and put it on my reading list"]

  - tool:
      name: translate_phrase
      description: Translate text into another language.
      parameters:
        type: object
        required: [text, target_lang]
        properties:
          text: {type: string, description: The words to translate.}
          target_lang: {type: string, description: ISO code of the language to translate into.}
          formality: {type: string, description: Register of the translation., enum: [formal, informal]}
          romanize: {type: boolean, description: Also give the result in Latin letters.}
    values:
      text: {patterns: ["{~sentence}"], values: [good morning, where is the train station, thank you for your help, I am allergic to peanuts, how much does this cost, happy birthday, the bill please, I would like a glass of water, see you next week, my phone is broken, nice to meet you, can you speak more slowly, we have a reservation, I miss you]}
      target_lang: language_code
      formality: [{value: formal, say: [formal, polite]}, {value: informal, say: [informal, casual]}]
    requests:
      - "translate \"{text}\" (to|into) {target_lang}{...}"
      - "How (do|would) (I|you) say {text} in {target_lang}?"
      - "{text} in {target_lang}"
      - "What's the {target_lang} for '{text}'{...}?"
      - "(Put|Turn) this into {target_lang}: {text}"
      - "My neighbour only speaks {target_lang} and I want to tell her \"{text}\""
      - "\"{text}\" (needs translating|is what I need translated){...}"
      - "to {target_lang}[, {formality}]: {text}"
      - "(Can|Could) you give me \"{text}\" in [{formality} ]{target_lang}?"
      - "I'm writing a card and need the {target_lang} version of \"{text}\"{...}"
      - "(I need|Get me) a translation of '{text}'{...}"
      - "The driver doesn't understand me. Say \"{text}\" in {target_lang}{...}"
      - "how would a {target_lang} speaker (put|phrase|write) \"{text}\"{...}"
      - "(convert|render) \"{text}\" into {target_lang}{...}"
      - "{target_lang} translation please, the text is: {text}"
      - "translate {text} to {target_lang}"
    clauses:
      text: ["for the phrase \"{text}\""]
      target_lang: ["(into|to) {target_lang}"]
      formality: ["in the {formality} register", "and keep it {formality}"]
      romanize: ["with it spelled out in Latin letters{romanize=true}", "without romanization{romanize=false}"]
    vague: ["translate \"{text}\"", "I need something translated into {target_lang}"]
    ask:
      text: ["What should I translate?"]
      target_lang: ["Into which language?"]
    near_misses: ["book a {~language} interpreter for {~weekday}", "download the offline {~language} pack", "how long is my {~language} lesson streak"]
    result: {status: translated, link: "{~url}"}
    answers: ["The translation is ready at {link}", "I've {status} it. You can view it here: {link}"]
    errors: ["That language pair is not supported."]

  - tool:
      name: dictionary.define
      description: Look up what a word means.
      parameters:
        type: object
        required: [word]
        properties:
          word: {type: string, description: The word to define.}
          include: {type: array, description: Extra sections., items: {type: string, enum: [pronunciation, etymology, examples]}}
          dialect: {type: string, description: Variety of English., enum: [en-US, en-GB]}
    values:
      word: word
      include: [{value: pronunciation, say: [the pronunciation, how to pronounce it]}, {value: etymology, say: [the etymology, the origin]}, {value: examples, say: [examples, example sentences]}]
      dialect: [{value: en-US, say: [American English, US English]}, {value: en-GB, say: [British English, UK English]}]
    requests:
      - "What does [the word ]{word} mean{...}?"
      - "(define|definition of|meaning of) {word}"
      - "look up {word} in the dictionary{...}"
      - "{word} (meaning|definition)"
      - "I just came across \"{word}\" in a book and I've never seen it before"
      - "(Can|Could) you (define|explain the word) '{word}'{...}?"
      - "My (boss|teacher) keeps saying {word}. What's the definition{...}?"
      - "Give me {include} along with the meaning of {word}"
      - "In {dialect}, what is meant by {word}?"
      - "am I using {word} right? check the dictionary{...}"
      - "(I need|Pull up|Read me) the dictionary entry for {word}{...}"
      - "\"{word}\", what's that mean"
      - "We're playing a word game and nobody knows what {word} (is|means)"
      - "help me understand the (term|word) {word}{...}"
    clauses:
      word: ["for the word {word}"]
      include: ["(with|including) {include}", "and add {include}"]
      dialect: ["in {dialect}"]
    vague: ["what does that word mean", "I need a definition with {include}"]
    ask:
      word: ["Which word?"]
    near_misses: ["add {~word} to my flashcards", "what's today's word of the day", "show the words I looked up last week"]
    result: {senses: 3, entry_url: "{~url}"}
    answers: ["The dictionary gives {senses} senses of {word}: {entry_url}", "The entry for {word} is at {entry_url}"]
    errors: ["That word is not in the dictionary."]

  - tool:
      name: thesaurus.lookup
      description: Find synonyms or antonyms of a word.
      parameters:
        type: object
        required: [word, relation]
        properties:
          word: {type: string, description: The starting word.}
          relation: {type: string, description: Kind of related word., enum: [synonym, antonym]}
          max_results: {type: integer, description: Most words to return., minimum: 1}
    values:
      word: {patterns: ["{~adjective}", "{~word}"]}
      relation: [{value: synonym, say: [synonyms, words with the same meaning]}, {value: antonym, say: [antonyms, opposites]}]
      max_results: {range: [2, 15]}
    requests:
      - "(give me|list|find) [{max_results} ]{relation} for {word}"
      - "{word} {relation}"
      - "What's another (word for|way to say){relation=synonym} {word}{...}?"
      - "What's the opposite{relation=antonym} of {word}?"
      - "I've used \"{word}\" too often in this essay. What could replace it{relation=synonym}{...}?"
      - "(check|open|search) the thesaurus for {word}{...}"
      - "Crossword help: it means the same as{relation=synonym} {word}"
      - "(Are there|Do you know) any {relation} for '{word}'{...}?"
      - "{word} isn't quite right, I need something similar{relation=synonym}{...}"
      - "My homework asks for {max_results} {relation} for {word}"
      - "words (like|close to){relation=synonym} {word}"
      - "I want a word that means the reverse{relation=antonym} of \"{word}\""
      - "(Could|Can) you look up {relation}{...}?"
    clauses:
      word: ["for the word {word}"]
      relation: ["and show {relation}"]
      max_results: ["and stop at {max_results}", "with up to {max_results} results"]
    vague: ["I need some {relation}", "what's another word for it"]
    ask:
      word: ["For which word?"]
      relation: ["Synonyms or antonyms?"]
    near_misses: ["run a plagiarism check on my essay", "add {~word} to my spell checker", "open today's crossword"]
    result: {found: 2, list_url: "{~url}"}
    answers: ["I found {found} for {word}, listed at {list_url}", "The thesaurus has {found} matches: {list_url}"]
    errors: ["The thesaurus has no entry for that word."]

  - tool:
      name: encyclopedia-summary
      description: Get the encyclopedia article on a person, place or thing.
      parameters:
        type: object
        required: [subject]
        properties:
          subject: {type: string, description: Title of the article.}
          sentences: {type: integer, description: Length of the summary in sentences., minimum: 1, maximum: 10}
          edition: {type: string, description: Language edition by name.}
    values:
      subject: {patterns: ["{~landmark}", "{~author_name}", "{~country}"], values: [photosynthesis, Marie Curie, the Silk Road, plate tectonics, Ada Lovelace, the Ottoman Empire, black holes, Mansa Musa, the printing press, Stoicism, the Bronze Age, jazz]}
      sentences: {range: [2, 8]}
      edition: language
    requests:
      - "(look up|find) {subject} (in the encyclopedia|on Wikipedia){...}"
      - "(wiki|encyclopedia) {subject}"
      - "(Tell|Teach) me about {subject}{...}"
      - "What does the encyclopedia (say|have) (about|on) {subject}{...}?"
      - "{subject} in {sentences} sentences"
      - "My (daughter|son) has a school project on {subject} and we need the basic facts"
      - "(Give me|I need|Fetch) (an overview of|some background on) {subject}{...}"
      - "{subject} came up in a quiz and I (knew nothing|drew a blank). Look it up{...}"
      - "(read|show) me the {edition} edition's article on {subject}"
      - "I (keep hearing|saw a documentary) about {subject} and want to read up{...}"
      - "(Can|Could) you (summarise|pull up) the reference entry{...}?"
      - "one sentence{sentences=1} on {subject}, please"
      - "quick (facts|primer) on {subject}{...}"
    clauses:
      subject: ["(on|about) {subject}"]
      sentences: ["in {sentences} sentences"]
      edition: ["from the {edition} edition"]
    vague: ["look something up in the encyclopedia", "give me a {sentences} sentence summary of the article"]
    ask:
      subject: ["What should I look up?"]
    near_misses: ["fix a typo in the wiki page on {~landmark}", "who last edited the article about {~country}", "donate to the encyclopedia"]
    result: {article_url: "{~url}", references: 84}
    answers: ["Here is the article on {subject}: {article_url}", "The entry cites {references} sources and is at {article_url}"]
    errors: ["No article has that title."]

  - tool:
      name: findBooks
      description: Search for books to read by author, genre or similarity.
      parameters:
        type: object
        properties:
          author: {type: string, description: Written by this person.}
          genre: {type: string, description: Kind of book.}
          similarTo: {type: string, description: Title of a book the reader liked.}
          maxPages: {type: integer, description: Longest acceptable length.}
          publishedAfter: {type: integer, description: Only books from after this year.}
    values:
      author: author_name
      genre: [mystery, science fiction, fantasy, romance, historical fiction, horror, poetry, true crime, popular science, young adult, self-help, travel]
      similarTo: book_title
      maxPages: {range: [150, 600], step: 50}
      publishedAfter: {range: [1970, 2023]}
    requests:
      - "(recommend|suggest|find me) (a book|some {genre} books){...}"
      - "books (by {author}|like {similarTo})"
      - "What should I read next{...}?"
      - "I just finished {similarTo} and (want more of the same|need something like it){...}"
      - "What (else has|has) {author} (written|published){...}?"
      - "{genre} books[ after {publishedAfter}][ under {maxPages} pages]"
      - "Our book club needs a {genre} pick{...}"
      - "I can't get through anything over {maxPages} pages. (Any|Got any) reading suggestions?"
      - "{author} is my favourite, (list|show me) their books{...}"
      - "(I've got nothing|I need something) to read on the (train|beach). Find some titles{...}"
      - "If I (loved|enjoyed) {similarTo}, which books would I like?"
      - "(search|browse) the book catalogue{...}"
      - "my (aunt|nephew) is into {genre}, what book could I give them"
    clauses:
      author: ["[written ]by {author}"]
      genre: ["in the {genre} genre"]
      similarTo: ["(similar to|along the lines of) {similarTo}"]
      maxPages: ["(under|no longer than) {maxPages} pages"]
      publishedAfter: ["published after {publishedAfter}"]
    near_misses: ["when is {~author_name} doing a signing near me", "play the audiobook of {~book_title}", "sell my copy of {~book_title}"]
    result: {title: "{~book_title}", reader_rating: 4.2}
    answers: ["Try {title}. Readers give it {reader_rating}.", "My top match is {title}."]
    errors: ["No books match that search."]

  - tool:
      name: place_library_hold
      description: Reserve a book at the public library.
      parameters:
        type: object
        required: [title]
        properties:
          title: {type: string, description: Title of the book.}
          format: {type: string, description: Edition wanted., enum: [print, large_print, ebook, audiobook]}
          branch: {type: string, description: The user's library branch.}
          card_number: {type: string, description: Library card number.}
    values:
      title: book_title
      format: [{value: print, say: [print, paper]}, {value: large_print, say: [large print, large type]}, {value: ebook, say: [ebook, e-reader]}, {value: audiobook, say: [audiobook, audio]}]
      branch: neighborhood
      card_number: {regex: "2[0-9]{9}"}
    requests:
      - "(reserve|request) {title} (at|from) the library{...}"
      - "library hold {title}[ {format}]"
      - "(put|place) a hold on {title}{...}"
      - "I'd like to borrow {title}{...}"
      - "(Can|Could) the [{branch} ]library set aside {title} for me?"
      - "{title} is our next book club read and I'm not buying it. Get me in the library queue{...}"
      - "(Add me to|Put me on) the library waiting list for {title}{...}"
      - "card {card_number}, hold {title}"
      - "I want the {format} edition of {title} on loan"
      - "When a library copy of {title} frees up, I want it{...}"
      - "My (son|daughter) needs {title} for school, please (reserve|request) a library copy{...}"
      - "{title}, {branch} branch, reserve it"
      - "(ask|get) the librarian to keep {title} for me{...}"
    clauses:
      title: ["for {title}"]
      format: ["in the {format} edition"]
      branch: ["(at|through) the {branch} branch"]
      card_number: ["on (card|library card) {card_number}"]
    vague: ["reserve a book at the library", "put a hold on the {format} edition"]
    ask:
      title: ["Which book?"]
    near_misses: ["renew my loan of {~book_title}", "how much do I owe in library fines", "book a study room at the library on {~weekday}"]
    result: {queue_position: 3, wait_days: 12}
    answers: ["You're number {queue_position} in line for {title}.", "The hold is placed. Expect to wait about {wait_days} days."]
    errors: ["The library does not own that title."]
    after:
      - tool: findBooks
        feeds: {title: title}
        requests: ["find a book like {first.similarTo} and reserve it at the library", "pick something by {first.author}, then put a library hold on the {format} edition"]

  - tool:
      name: update_reading_progress
      description: Record where the user is with a book on their shelves.
      parameters:
        type: object
        required: [book, shelf]
        properties:
          book: {type: string, description: Title of the book.}
          shelf: {type: string, description: Reading status., enum: [to_read, reading, finished, abandoned]}
          started_on: {type: string, description: Day the user began it in their words.}
          private: {type: boolean, description: Hide the update from friends.}
    values:
      book: book_title
      shelf: [{value: to_read, say: [want to read, to-read]}, {value: reading, say: [currently reading, in progress]}, {value: finished, say: [finished, completed]}, {value: abandoned, say: [abandoned, did not finish]}]
      started_on: [yesterday, last Monday, last week, March 3rd, two weeks ago, last night, June 12, Sunday, this morning]
    requests:
      - "(mark|log|shelve) {book} as {shelf}{...}"
      - "{book}: {shelf}"
      - "I (just finished|got to the end of){shelf=finished} {book}, (log it|update my shelves){...}"
      - "(move|add) {book} to my {shelf} shelf{...}"
      - "I'm giving up on{shelf=abandoned} {book}. Note that in my book tracker."
      - "Started {book} {started_on} and I'm still on it{shelf=reading}, record that"
      - "{~first_name} says I have to read {book}, so stick it on my books-to-read shelf{shelf=to_read}"
      - "(Can|Could) you update the status of {book} in my reading log{...}?"
      - "{book} should (show|be listed) as {shelf}{...}"
      - "Don't let my friends see{private=true}, but set {book} to {shelf}"
      - "another one done{shelf=finished} for my reading challenge: {book}"
      - "(track|record) that I'm (partway through|in the middle of){shelf=reading} {book}{...}"
      - "reading log, {shelf}, {book}"
    clauses:
      book: ["for {book}"]
      shelf: ["and mark it {shelf}"]
      started_on: ["and note that I started it {started_on}"]
      private: ["privately{private=true}", "and let my friends see it{private=false}"]
    vague: ["update my status for {book}", "mark my book as {shelf}"]
    ask:
      book: ["Which book?"]
      shelf: ["Is it to read, in progress, finished or abandoned?"]
    near_misses: ["export my highlights from {~book_title}", "what is {~first_name} reading at the moment", "make the font bigger on my e-reader"]
    result: {books_on_shelf: 17}
    answers: ["{book} is updated. That shelf now holds {books_on_shelf} books.", "Done, that makes {books_on_shelf} on the shelf."]
    errors: ["That title could not be matched to a book."]
    after:
      - tool: findBooks
        feeds: {book: title}
        requests: ["find me a {first.genre} book and add it to my to-read shelf{shelf=to_read}", "look for something similar to {first.similarTo}, then mark it as want to read{shelf=to_read}"]
