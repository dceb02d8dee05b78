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
      - "(news|the news|today's news|latest news|top news){...}"
      - "(tell|read|play|get|bring) me (the|today's|some) [{section} ]news[ from {source}]"
      - "what('s| is) (happening|going on|new) in {country}[ (today|right now)]"
      - "{source} [{section} ](news|top stories|front page)[ (today|now|please)]"
      - "(what are|what're|list) (today's|the current|this morning's) (headlines|main stories|top stories){...}"
      - "(i want|I need|I'd like) to (hear|read|see|know) (the news|current events|what's in the headlines){...}"
      - "{count} [{section} ](headlines|top stories|news items)[ {source}]"
      - "did anything (big|important|newsworthy) (come up|hit the news) today[ in {country}]"
      - "(open|check|pull up|put on|go to) {source}'s (headlines|lead stories|latest){...}"
      - "(Please|Kindly) (compile|retrieve) the {count} leading [{section} ]news stories[ for {country}][ as reported by {source}]."
      - "what (news|is news|are the news) [have ]today[ in {country}][ about {section}]"
      - "(morning|evening|daily|quick) (news|briefing|bulletin|digest){...}"
      - "(update|brief|inform) me on (current affairs|today's events|the {section} headlines)[ in {country}]"
      - "{country} [{section} ](news|headlines)[ top {count}]"
      - "what's (trending|hot|big|on top) in [the ][{section} ]news[ (on|at) {source}]"
      - "(is there|got|have you) (any|some) news[ (for me|today)]{...}"
      - "what does {source} (report|say|have) (today|this morning|right now)[ in {section}]"
      - "the (main|lead|number one|top){count=1} [{section} ](headline|story)[ in {country}][ please]"
      - "(let me|can I|may I) (hear|see|have) {count} (headlines|stories){...}"
      - "(latest|newest|fresh|current) (in|from) {section}[ news][, {count} stories]"
      - "(skim|scan|summarize|recap) the (front pages|day's news|headlines) for me{...}"
      - "(from|on|according to) {source}, what are the [{count} ](biggest|major|top) stories[ in {country}]"
      - "(good morning|hi|hey), (what's|give me|how about) the (news|latest news)[ (from|out of) {country}]"
      - "(on my commute|over breakfast|before bed) I (like|want) the [{section} ]headlines, (go ahead|read them|start){...}"
      - "(start|run|launch|begin) (my|the) (news|headline) (feed|update|report){...}"
    clauses:
      section: ["in the {section} section", "sticking to {section} stories", "on {section} topics", "{section} only"]
      country: ["(in|for) {country}", "out of {country}", "covering {country}"]
      source: ["(from|according to) {source}", "as {source} has it", "using {source}"]
      count: ["and keep it to {count} stories", "limited to {count} items", "just the top {count}", "{count} stories at most"]
    near_misses: ["cancel my subscription to {~news_source}", "turn off breaking news notifications", "send a letter to the editor of {~news_source}", "(pause|stop) my newspaper delivery while I'm in {~city}", "make {~news_source} my default news app"]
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
      - "(news|latest|articles|coverage|reports) (on|about|regarding) {topic}[ please]"
      - "what's the (latest|news|word|story) (on|with|about) {topic}{...}"
      - "(show|read|give|tell|bring) me (news|stories|the coverage|press reports) (about|of|on) {topic}{...}"
      - "{sources} {topic} (articles|stories|coverage)"
      - "has {topic} been in the (news|papers|press)[ since {since}][?]"
      - "what (does|did|do) {sources} (say|report|write|publish) (about|on) {topic}[ since {since}]"
      - "(I need|I want|I'd like|looking for) (an article|news|recent reporting) (about|covering|concerning) {topic}{...}"
      - "(Please|Kindly) (locate|compile) news articles concerning {topic}[ published by {sources}][ on or after {since}][, listed {order}]."
      - "(have|there is|is there) some (news|article) (about|for|of) {topic}[ in {sources}]"
      - "(update me|brief me|catch me up) on {topic}[ news][, {order}]"
      - "(look up|google|check|scan) the news (for|on) {topic}{...}"
      - "{topic}[,] (any news|what's new|any updates|anything in the press)[?]"
      - "(news|article|press) search{...}"
      - "(trending|most read|most popular){order=popularity} (articles|stories|pieces) (about|on) {topic}[ from {sources}]"
      - "(newest|most recent|freshest){order=newest} (articles|reports|pieces) (on|about) {topic} first[, since {since}]"
      - "did {sources} (cover|run anything on|do a piece on) {topic}[?]"
      - "{topic} (stories|articles|coverage) {since} (onwards|to now|and later)[ {order}]"
      - "what are (journalists|the papers|the media|reporters) (saying about|reporting on) {topic}{...}"
      - "(dig up|collect|gather|round up) (clippings|news items|write-ups) (on|that mention|dealing with) {topic}{...}"
      - "(keyword|topic|subject) {topic}[, (source|outlet) {sources}][, from {since}], (find|search) (news|articles)"
      - "(let me|can I|could I) (read|see|hear) (something|a story|the reporting) (about|on) {topic}[ (in|from) {sources}]"
      - "(for my debate|for class|for a client meeting), (find|get|pull) (news|reports|articles) on {topic}{...}"
      - "(tell me|I wonder|find out) what's (going on|happening|changed) with {topic}[ since {since}]"
      - "{order}, (news|articles|stories) (mentioning|about|on) {topic}[ by {sources}]"
      - "(who|which outlets|which papers) (reported|wrote|has written) (on|about) {topic}{...}"
    clauses:
      topic: ["(about|on) {topic}", "(covering|concerning) {topic}", "that mention {topic}"]
      sources: ["(from|in) {sources}"]
      since: ["[published ]since {since}", "from {since} onwards", "going back to {since}"]
      order: ["with the {order}", "sorted {order}", "{order}", "and list them {order}"]
    vague: ["find me articles on that story", "search {sources} for a topic I'm following"]
    ask:
      topic: ["What topic should I search for?"]
    near_misses: ["alert me whenever {~news_topic} is in the news", "block stories about {~news_topic} from my feed", "post a comment under that {~news_source} piece", "(report|flag) a fake story about {~news_topic} to the moderators", "reset my {~news_source} account password"]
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
      - "(bookmark|pocket|archive|store|queue) [(article|link|page) ]{url}{...}"
      - "{url} (for later|read later|to reading list|save)[ {tags}]"
      - "(I want|I'd like|I need) to read {url} (later|tonight|another time|at the weekend)[, (tag|label) it {tags}]"
      - "(download|cache|keep an offline copy of){offline=true} {url} (for|in|to) my (reading list|saved articles)"
      - "(Please|Kindly) add the article (located|published) at {url} to my reading list[, filed under {tags}][, and retain a copy for offline use{offline=true}]."
      - "please (keep|remember|hold) this (link|article) {url}, i read (it |)(after|later)"
      - "(would|will|can) you (park|stick|drop) {url} in my (read-later list|saved stories|article queue){...}?"
      - "(tags|labels) {tags}, (link|url|article) {url}, (save|keep) it"
      - "(save|add|keep) (an article|a story|a long read|a blog post) (for later|to my list){...}"
      - "(set|put) {url} aside (for me|to read|for my commute)[, (link only|no download){offline=false}]"
      - "(new|another) (bookmark|saved article|read-later item)[:] {url}{...}"
      - "(make sure|see that) {url} (ends up|goes|is) (in|on) my (reading list|to-read articles)[ with the (tag|label) {tags}]"
    clauses:
      url: ["at {url}", "using the link {url}", "from {url}", "the address is {url}"]
      tags: ["tagged {tags}", "and label it {tags}"]
      offline: ["with an offline copy{offline=true}", "without downloading it{offline=false}"]
    vague: ["save that article for later", "add a link to my reading list tagged {tags}"]
    ask:
      url: ["What is the link?"]
    near_misses: ["clear out my reading list", "read {~url} aloud to me", "how many saved articles have I not read yet", "remove {~url} from my saved articles", "send my reading list to my e-reader"]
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
      - "(say|write|tell me) {text} in {target_lang}[ please]"
      - "(what is|what's|whats|how is) \"{text}\" in {target_lang}{...}"
      - "{target_lang} (for|word for|phrase for|translation of) {text}"
      - "how (to say|you say|can I say|do they say|should I say) {text} in [{formality} ]{target_lang}[ language]"
      - "\"{text}\" {target_lang}[ {formality}]"
      - "(i need|I want|I'd like) \"{text}\" (in|translated to|put into) {target_lang}{...}"
      - "(translate|change|switch|turn) (to|into) {target_lang}[:] {text}"
      - "(Please|Kindly) (translate|render) the following (sentence|text) into {target_lang}[, using the {formality} register][, and add a transliteration in the Latin alphabet{romanize=true}]: \"{text}\""
      - "(teach|show|tell) me how to (say|write|express) '{text}' in {target_lang}{...}"
      - "in {target_lang}[,] how (do I say|would I put|does one say) {text}"
      - "(do you know|can you tell me|any idea) (the {target_lang} for|what {target_lang} speakers say for) \"{text}\"[?]"
      - "(make|do|give) (translate|translation) {text} (to|in|on) {target_lang}"
      - "(translator|translation|interpreter)[:] \"{text}\"{...}"
      - "(politely|formally|respectfully){formality=formal}, how do (I|you) say \"{text}\" in {target_lang}"
      - "(the phrase|the sentence|the words) \"{text}\", (translate|translated|put it) (to|into) {target_lang}{...}"
      - "what would \"{text}\" (be|sound like|look like) in {target_lang}[ (romanized|in English letters){romanize=true}]"
      - "(help me|I'm trying to|I have to) (say|write|tell someone) \"{text}\" in {target_lang}{...}"
      - "(could|would|will) you (interpret|translate|reword) '{text}' (in|into|to) {target_lang}[ for (me|my guest|the waiter)]?"
      - "{target_lang}[ please]: {text}"
      - "(get|find|look up) the {target_lang} (equivalent|version|wording) (of|for) \"{text}\"{...}"
      - "(casual|informal|friendly){formality=informal} way to say {text} in {target_lang}"
      - "(target language|language|output) {target_lang}, (text|phrase) \"{text}\"[, (tone|style) {formality}]"
      - "(my mother-in-law|our host|a customer) speaks {target_lang}, how do I (say|tell them) {text}"
      - "(is there|what's) a way to say \"{text}\" in {target_lang}[, native script only{romanize=false}]"
      - "(run|do|I need) a (quick |)translation (into|to) {target_lang}{...}"
    clauses:
      text: ["for the phrase \"{text}\"", "of \"{text}\"", "for the words '{text}'"]
      target_lang: ["(into|to) {target_lang}", "in {target_lang}", "with {target_lang} as the target language"]
      formality: ["in the {formality} register", "and keep it {formality}", "in a {formality} tone", "the {formality} way"]
      romanize: ["with it spelled out in Latin letters{romanize=true}", "without romanization{romanize=false}"]
    vague: ["translate \"{text}\"", "I need something translated into {target_lang}"]
    ask:
      text: ["What should I translate?"]
      target_lang: ["Into which language?"]
    near_misses: ["book a {~language} interpreter for {~weekday}", "download the offline {~language} pack", "how long is my {~language} lesson streak", "(switch|change) my phone's keyboard to {~language}", "find me a {~language} conversation class in {~city}"]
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
      - "(what is|what's|whats) the (meaning|definition|sense) of [the word ]{word}{...}"
      - "what (means|mean|is meaning of|is mean) {word}"
      - "(explain|define|describe) [the (word|term) ]{word}[ (for me|please|to me)]"
      - "(dictionary|dict|def) {word}[ {dialect}]"
      - "(tell|give|show|read) me (what {word} means|{word}'s meaning|{word}'s definition){...}"
      - "(i need|I want|I'd like) (a|the) (definition|meaning) (of|for) \"{word}\"{...}"
      - "(do you know|can you tell me|any idea) what {word} (means|stands for|refers to)[ in {dialect}][?]"
      - "how (do you|would you|does one|to) define the word {word}"
      - "(how do you|how to|how do I) (pronounce|say){include=pronunciation} {word}[ in {dialect}], and what does it mean"
      - "(where does|from where does) the word {word} (come from|originate){include=etymology}[?]"
      - "use {word} in a sentence{include=examples}[ and (define it|tell me what it means)]"
      - "(Please|Kindly) (provide|supply) the dictionary definition of the (word|term) \"{word}\"[ as used in {dialect}][, together with {include}]."
      - "{word}[,] (define it|what does it mean|means what|what is that word)[?]"
      - "(I don't|i dont|I do not) (know|understand|get) the word {word}{...}"
      - "is {word} a (real |)word[ in {dialect}]? (What does it mean|Define it|Look it up)"
      - "(word|vocabulary|definition) (lookup|check|help){...}"
      - "(search|check|open|consult) (the|a|your) dictionary (for|on|under) {word}{...}"
      - "what does (it|someone|a person) mean (by|when they say|when they write) {word}"
      - "{dialect} (meaning|definition|sense) of {word}[ (with|plus) {include}]"
      - "(meaning|definition) (and|plus|with) {include} (of|for) {word}"
      - "(my kid|my daughter|a student) (asked|wants to know) what {word} means{...}"
      - "what does the dictionary (say|give|list) (for|about|under) \"{word}\"{...}"
      - "(find|get|fetch) [the ](meanings|senses|definitions) (of|for) {word}[ and {include}]"
      - "the word {word}[ in {dialect}], (meaning|definition|explain)[ please]"
      - "(remind me|I forget|I keep forgetting) what (the term|the word) '{word}' (means|signifies|denotes)"
    clauses:
      word: ["for the word {word}", "of \"{word}\"", "for the term {word}"]
      include: ["(with|including) {include}", "and add {include}"]
      dialect: ["in {dialect}", "as used in {dialect}", "from a {dialect} dictionary"]
    vague: ["what does that word mean", "I need a definition with {include}"]
    ask:
      word: ["Which word?"]
    near_misses: ["add {~word} to my flashcards", "what's today's word of the day", "show the words I looked up last week", "download the dictionary so it works offline", "submit {~word} to the dictionary editors as a new entry"]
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
      - "(synonym{relation=synonym}|antonym{relation=antonym}|opposite{relation=antonym}) [(of|for) ]{word}"
      - "(what are|name|tell me|show|suggest) (some|{max_results}) {relation} (of|for) [the word ]{word}"
      - "(I need|I want|I'd like) (a different|a better|an alternative|a fancier) word (for|than){relation=synonym} {word}{...}"
      - "{word}'s {relation}[, (top|max|just) {max_results}]"
      - "(how else|what other way) (can|could|do) I (say|write|put){relation=synonym} \"{word}\"[?]"
      - "(Please|Kindly) (provide|list) (up to|no more than) {max_results} {relation} for the (term|word) \"{word}\"[ for use in a report]."
      - "(what|which) word is (contrary|opposite|the reverse) (to|of|from){relation=antonym} {word}"
      - "thesaurus {word}{...}"
      - "(is there|do you have|got) a word (that means|meaning) the same (as|like){relation=synonym} {word}[?]"
      - "(find|get|fetch|think of) {relation} (for my poem|for this email|for me){...}"
      - "(one|a single|just one){max_results=1} (synonym{relation=synonym}|antonym{relation=antonym}) (for|of) {word}[ please]"
      - "(swap|replace|substitute) \"{word}\" with (something|a word) (equivalent{relation=synonym}|that means the opposite{relation=antonym}){...}"
    clauses:
      word: ["for the word {word}", "of \"{word}\"", "to go with {word}"]
      relation: ["and show {relation}", "looking for {relation}", "{relation} only"]
      max_results: ["and stop at {max_results}", "with up to {max_results} results", "just {max_results} of them", "{max_results} at most"]
    vague: ["I need some {relation}", "what's another word for it"]
    ask:
      word: ["For which word?"]
      relation: ["Synonyms or antonyms?"]
    near_misses: ["run a plagiarism check on my essay", "add {~word} to my spell checker", "open today's crossword", "(what|which) words rhyme with {~word}, check the rhyming dictionary", "count how often I used {~word} in my thesis file"]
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
      - "(wikipedia|wiki page|wiki entry|encyclopedia entry) [(for|on) ]{subject}{...}"
      - "{subject} (wiki|wikipedia|facts|summary|overview)[ {edition} edition]"
      - "(what|who or what) (is|was) {subject}, (according to|going by) (Wikipedia|the encyclopedia)"
      - "(i want|I'd like|I need) to (learn|know|read) (about|more about|the basics of) {subject}{...}"
      - "(explain|describe|summarize|introduce) {subject}[ (in|using) {sentences} sentences]"
      - "(information|info|details|background) (about|on) {subject}[ please]"
      - "what (can you tell me|do you know|should I know) about {subject}{...}"
      - "(Please|Kindly) (retrieve|provide) a [{sentences}-sentence ]summary of the encyclopedia article (on|concerning) {subject}[ from the {edition} edition]."
      - "(search|check|open|ask) [{edition} ](Wikipedia|the wiki|an encyclopedia) (for|about) {subject}"
      - "(say|give) me please some (information|fact|knowledge) (of|about) {subject}"
      - "{sentences} sentences (on|about|covering) {subject}[, {edition} (wiki|Wikipedia)]"
      - "(is there|have you got|do you have) (an article|an entry|a page) (on|about) {subject} in the encyclopedia{...}?"
      - "(read|recite|get) {subject}'s (Wikipedia|encyclopedia|wiki) (page|article|intro){...}"
      - "(what's|tell me) the (story|history|background) (of|behind) {subject}[, {sentences} sentences (max|is enough)]"
      - "the (article|entry|page) (called|titled|named) {subject}{...}"
      - "(I'm curious|I'm wondering|educate me) about {subject}[, use the {edition} (Wikipedia|edition)]"
      - "(brief|short|simple) (rundown|intro|explainer|write-up) (on|of) {subject}{...}"
      - "(help me|I'm trying to) (understand|research|study) {subject}[ for (an exam|a presentation|pub trivia)]"
      - "(look|read) up {subject}[ for me][ in the {edition} encyclopedia]"
      - "what is {subject} (known|famous|notable) for[?]"
      - "(encyclopedia|wiki|reference) (search|lookup|summary){...}"
      - "{subject}, (tell me more|what's that all about|give me the basics|fill me in)"
      - "(could|would|can) you (outline|sum up|go over) {subject}[ in about {sentences} sentences]?"
      - "in the {edition} (Wikipedia|encyclopedia), what('s| is) (written|said) (about|on) {subject}[, {sentences} sentences]"
      - "(a one-liner|a single sentence|just one line){sentences=1} (about|on|explaining) {subject}{...}"
    clauses:
      subject: ["(on|about) {subject}", "for {subject}", "covering {subject}"]
      sentences: ["in {sentences} sentences", "{sentences} sentences long", "and keep it to {sentences} sentences"]
      edition: ["from the {edition} edition", "using the {edition} version", "on {edition} Wikipedia"]
    vague: ["look something up in the encyclopedia", "give me a {sentences} sentence summary of the article"]
    ask:
      subject: ["What should I look up?"]
    near_misses: ["fix a typo in the wiki page on {~landmark}", "who last edited the article about {~country}", "donate to the encyclopedia", "create a wiki account for {~first_name}", "upload my photo of {~landmark} to its wiki page"]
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
      - "{author} (books|novels|titles|works)[ after {publishedAfter}]"
      - "(show|list|get|give|name) [me ][some ]{genre} (titles|reads|books){...}"
      - "(any|are there|do you know) (good |)(books|novels|reads) (similar to|like|in the vein of) {similarTo}[ under {maxPages} pages][?]"
      - "(I need|I want|I'm looking for|I'm after) (a good book|something to read|a new read|reading ideas){...}"
      - "(which|what) (books|titles) did {author} (write|publish|put out)[ after {publishedAfter}]"
      - "(Please|Kindly) (identify|recommend) {genre} books[ written by {author}] published after {publishedAfter}[ that do not exceed {maxPages} pages]."
      - "i (like|love|enjoy) (book|the book) {similarTo}, (what|which) other (book|one) (is same|is similar|I can read)"
      - "(book|reading) (recommendations|suggestions|ideas|search){...}"
      - "{author}'s [{genre} ](books|writing|bibliography)[, (max|up to) {maxPages} pages]"
      - "(under|less than|at most) {maxPages} pages[,] {genre}[, (newer than|after) {publishedAfter}], (what's good|any books|suggest one)"
      - "(help me|can you) (pick|choose|discover) a (book|novel|paperback) for (the flight|my holiday|bedtime){...}"
      - "(more|other) (books|stuff to read) (like|resembling) {similarTo}[ (but|only) {genre}][ from after {publishedAfter}]"
    clauses:
      author: ["[written ]by {author}", "from the author {author}", "that {author} wrote"]
      genre: ["in the {genre} genre", "shelved under {genre}", "preferably {genre}"]
      similarTo: ["(similar to|along the lines of) {similarTo}", "for a fan of {similarTo}", "in the style of {similarTo}"]
      maxPages: ["(under|no longer than) {maxPages} pages", "with at most {maxPages} pages", "{maxPages} pages max"]
      publishedAfter: ["published after {publishedAfter}", "newer than {publishedAfter}", "that came out after {publishedAfter}"]
    near_misses: ["when is {~author_name} doing a signing near me", "play the audiobook of {~book_title}", "sell my copy of {~book_title}", "(preorder|buy) {~author_name}'s next hardback for me", "gift wrap {~book_title} and ship it to {~first_name}"]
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
      - "(hold|reserve|book|order) [the book ]{title} (at|through|with) (my|the|our) (library|local library|public library){...}"
      - "{title} [{format} ]library (hold|reservation|request)[ {branch}]"
      - "(I want|I need|i like) to (borrow|check out|take out|loan) {title} from the [{branch} ]library"
      - "(can|could|may) I (get|have|reserve) a library copy of {title}[ in {format}][ on card {card_number}]?"
      - "(Please|Kindly) (place|register) a reservation for the [{format} edition of the ]title {title}[ at the {branch} branch][ against library card number {card_number}]."
      - "please library (keep|save|hold) for me (book|the book) {title}[, my card is {card_number}]"
      - "(library|book) (hold|reservation) (please|request|needed){...}"
      - "(sign me up|get me in line|queue me) for {title} at the library{...}"
      - "(my card's|library card|member number) {card_number}, (reserve|request|I'd like to borrow) {title}[ (at|from) {branch}]"
      - "{branch} library, (hold|request|put aside) {title}[, {format} (version|copy)]"
      - "(have|tell|ask) the library to (save|reserve|put by) the (book|novel) (called|titled) {title}{...}"
      - "(borrow|reserve|request) {title} (as|in) {format}[ format] (from|at) the library[ in {branch}]"
    clauses:
      title: ["for {title}", "on {title}", "for the book called {title}"]
      format: ["in the {format} edition", "as {format}", "the {format} version"]
      branch: ["(at|through) the {branch} branch", "for pickup in {branch}", "from the {branch} library"]
      card_number: ["on (card|library card) {card_number}", "under card number {card_number}", "my card is {card_number}"]
    vague: ["reserve a book at the library", "put a hold on the {format} edition"]
    ask:
      title: ["Which book?"]
    near_misses: ["renew my loan of {~book_title}", "how much do I owe in library fines", "book a study room at the library on {~weekday}", "(replace|report) my lost library card", "what time does the {~neighborhood} library close on {~weekday}"]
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
      - "(set|put|list|tag|file) [the book ]{book} (as|under) {shelf}{...}"
      - "{book} {shelf} (shelf|status)[, started {started_on}][, private{private=true}]"
      - "(I've|I have|I) (read all of|completed|finally finished){shelf=finished} {book}[, began it {started_on}], (record it|track it|mark that)"
      - "(I'm|I am) (now reading|currently on|working through){shelf=reading} {book}[, started {started_on}], (update|put it in) my (reading log|book tracker|shelves)"
      - "(I want|I need|I'd like) to (update|change|log) my (reading status|book shelf|reading progress){...}"
      - "(Please|Kindly) (record|register) the book {book} with the status \"{shelf}\"[, noting that I began it {started_on}][, and conceal the update from my friends{private=true}]."
      - "i (stop|quit|dropped){shelf=abandoned} (reading |)book {book}, (too boring|not for me|too long), (write|save|note) this in my (shelf|tracker)"
      - "(can|could|would) you (switch|shift|bump) {book} (to|over to|into) {shelf}{...}?"
      - "(save|remember|add) {book} as (one to read|a future read|a book I plan to read){shelf=to_read}[, (visible to friends|publicly){private=false}]"
      - "{book}'s (status|shelf) (is now|should be|changes to) {shelf}{...}"
      - "(shelf|status) {shelf}, (book|title) {book}[, (begun|picked up) {started_on}]"
      - "(quietly|secretly|just for my eyes){private=true}[,] (log|mark|shelve) {book} {shelf}"
    clauses:
      book: ["for {book}", "on {book}", "for the book called {book}"]
      shelf: ["and mark it {shelf}", "with the status {shelf}", "on the {shelf} shelf"]
      started_on: ["and note that I started it {started_on}", "begun {started_on}", "I picked it up {started_on}"]
      private: ["privately{private=true}", "and let my friends see it{private=false}"]
    vague: ["update my status for {book}", "mark my book as {shelf}"]
    ask:
      book: ["Which book?"]
      shelf: ["Is it to read, in progress, finished or abandoned?"]
    near_misses: ["export my highlights from {~book_title}", "what is {~first_name} reading at the moment", "make the font bigger on my e-reader", "post my five-star review of {~book_title}", "set my reading goal for the year to fifty books"]
    result: {books_on_shelf: 17}
    answers: ["{book} is updated. That shelf now holds {books_on_shelf} books.", "Done, that makes {books_on_shelf} on the shelf."]
    errors: ["That title could not be matched to a book."]
    after:
      - tool: findBooks
        feeds: {book: title}
        requests: ["find me a {first.genre} book and add it to my to-read shelf{shelf=to_read}", "look for something similar to {first.similarTo}, then mark it as want to read{shelf=to_read}"]
