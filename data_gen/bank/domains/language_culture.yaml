phrasebooks:
  - tool:
      name: grammar.conjugate_verb
      description: Returns the forms of a Spanish verb in the requested tense.
      parameters:
        type: object
        required: [infinitive, tense]
        properties:
          infinitive: {type: string, description: "The verb's dictionary form, e.g. hablar."}
          tense: {type: string, enum: [present, preterite, imperfect, future, conditional], description: Tense to conjugate in.}
          include_vosotros: {type: boolean, description: Include the informal plural used in Spain.}
    values:
      infinitive: [tener, hacer, dormir, poder, saber, venir, decir, caber, conducir, jugar, pedir, traer, oír, querer]
      tense: [present, {value: preterite, say: [preterite, simple past]}, imperfect, future, conditional]
    requests:
      - "Conjugate \"{infinitive}\" in the {tense}."
      - "Exercise 4 asks for the {tense} of {infinitive}. What are the forms?"
      - "Could you show me a Spanish verb table{...}?"
      - "I am moving to Madrid, so include vosotros{include_vosotros=true} when you give the {tense} of {infinitive}."
      - "How does the verb '{infinitive}' change in the {tense} tense?"
      - "Please write out every person of {infinitive}{...}."
      - "In the {tense}, is {infinitive} irregular? Show me its forms."
      - "{infinitive} {tense}"
      - "always mess up {infinitive} in the {tense}, help"
      - "spanish conjugation{...}"
      - "{tense} endings for {infinitive}[, skip vosotros{include_vosotros=false}]"
      - "drill sheet needs the {tense} forms{...}"
    clauses:
      infinitive: ["for {infinitive}"]
      tense: ["in the {tense}"]
      include_vosotros: ["with vosotros{include_vosotros=true}"]
    vague: ["Conjugate {infinitive}."]
    ask: {infinitive: ["Which verb?"], tense: ["In which tense?"]}
    near_misses: ["Proofread my 200-word Spanish essay.", "How long does it take to learn Spanish?", "Register me for the B2 exam.", "Why does Spanish use inverted question marks?"]
    result: {table_url: "{~url}"}
    answers: ["The table for {infinitive} is at {table_url}."]
    errors: ["That verb is not in the database."]

  - tool:
      name: grammar.decline_noun
      description: Returns a German noun with its article in the requested case.
      parameters:
        type: object
        required: [noun, case]
        properties:
          noun: {type: string, description: The noun without an article.}
          case: {type: string, enum: [nom, acc, dat, gen], description: Abbreviation of the grammatical case.}
          plural: {type: boolean, description: Give the plural instead of the singular.}
    values:
      noun: [Haus, Student, Herz, Stadt, Kind, Name, Buch, Nachbar, Hand, Baum, Mädchen, Museum]
      case: [{value: nom, say: [nominative]}, {value: acc, say: [accusative]}, {value: dat, say: [dative]}, {value: gen, say: [genitive]}]
    requests:
      - "What is the {case} of \"{noun}\"?"
      - "I lost 2 marks on this. How does {noun} look in the {case} plural{plural=true}?"
      - "Please decline a German noun{...}."
      - "Which article and ending does {noun} take in the {case}?"
      - "My sentence needs the {case} case. Put '{noun}' into it, please."
      - "Could you inflect {noun}{...}?"
      - "Give the {case} singular{plural=false} form of the German word {noun}."
      - "{noun} {case}"
      - "der die das is ruining me. {case} of {noun}?"
      - "german case form{...}"
      - "{case} for {noun} pls"
      - "need the {case} with its article{...}"
    clauses:
      noun: ["for the word {noun}"]
      case: ["in the {case}"]
      plural: ["in the plural{plural=true}"]
    vague: ["Put {noun} in the right case."]
    ask: {noun: ["Which noun?"], case: ["Which case?"]}
    near_misses: ["Why does German capitalise nouns?", "What changed in the 1996 spelling reform?", "Switch my keyboard to German.", "Grade my German accent."]
    result: {form_url: "{~url}"}
    answers: ["The forms of {noun} are at {form_url}."]
    errors: ["The noun was not recognised."]

  - tool:
      name: find_proverbs
      description: Find traditional sayings on a theme from one language's folklore.
      parameters:
        type: object
        required: [theme, language]
        properties:
          theme: {type: string, description: What the proverb should be about.}
          language: {type: string, description: "Two-letter ISO 639-1 code, such as sw or ga."}
          count: {type: integer, description: How many sayings to return. Defaults to 3.}
    values:
      theme: [patience, friendship, hard work, greed, old age, hospitality, luck, gossip, marriage, courage, debt, rain]
      language: [{value: sw, say: [Swahili]}, {value: ga, say: [Irish]}, {value: yo, say: [Yoruba]}, {value: ru, say: [Russian]}, {value: ja, say: [Japanese]}, {value: tr, say: [Turkish]}, {value: it, say: [Italian]}, {value: fi, say: [Finnish]}, {value: ko, say: [Korean]}, {value: fa, say: [Persian]}, {value: pl, say: [Polish]}, {value: ta, say: [Tamil]}]
      count: {range: [2, 10]}
    requests:
      - "Is there a proverb about {theme} in {language}?"
      - "My grandfather turns 90 soon. Please find {count} {language} sayings on {theme} for my speech."
      - "Could you look up some traditional proverbs{...}?"
      - "On the subject of {theme}, what does {language} folk wisdom say?"
      - "I am collecting {language} adages. Which ones deal with \"{theme}\"?"
      - "Chapter 2 needs an old saying as its epigraph. Suggest some{...}."
      - "What maxims do {language} speakers quote when they talk about {theme}?"
      - "{language} proverbs {theme}"
      - "gran had a saying for everything, what's there in {language} for {theme}"
      - "folk sayings{...}"
      - "{theme} adages, {language}[, {count} of them]"
      - "hit me with some {language} proverbs{...}"
    clauses:
      theme: ["about {theme}"]
      language: ["in {language}"]
      count: ["limited to {count} sayings"]
    vague: ["Give me some {language} proverbs."]
    ask: {theme: ["On what theme?"], language: ["From which language?"]}
    near_misses: ["Who collected the Grimm fairy tales?", "Print my motto on 20 mugs.", "Teach me 10 kanji a day.", "How does a proverb differ from an idiom?"]
    result: {gloss: "Little by little fills the measure."}
    answers: ["One saying on {theme} runs: {gloss}"]
    errors: ["No sayings are indexed under that theme."]

  - tool:
      name: trace_word_origin
      description: Trace an English word back through the languages that it came from.
      parameters:
        type: object
        required: [word]
        properties:
          word: {type: string, description: The word to trace.}
          cognates_in: {type: array, items: {type: string}, description: Languages in which to list related words.}
          depth: {type: integer, description: Most ancestral stages to follow.}
    values:
      word: {pools: [noun], values: [salary, quarantine, ketchup, robot, algebra, window, shampoo, muscle]}
      cognates_in: [Dutch, German, French, Latin, Sanskrit, Icelandic, Persian, Welsh, Italian, Russian, Swedish, Greek]
      depth: {range: [2, 7]}
    requests:
      - "Where does the word \"{word}\" come from?"
      - "My 8-year-old asked how we got the word {word}. What is its history?"
      - "Please look up the etymology{...}."
      - "Follow '{word}' back through {depth} earlier stages."
      - "Does the word {word} have relatives in {cognates_in}?"
      - "Could you trace the roots of \"{word}\"{...}?"
      - "From which language did English take {word}?"
      - "etymology {word}"
      - "{word} is such an odd word, how'd we end up with it"
      - "word ancestry{...}"
      - "origin of the term {word}[ plus cognates in {cognates_in}]"
      - "settle a bet with {~first_name}: is \"{word}\" from Latin originally"
    clauses:
      word: ["for \"{word}\""]
      cognates_in: ["with cognates in {cognates_in}"]
      depth: ["going back {depth} stages"]
    vague: ["Trace that word back {depth} stages."]
    ask: {word: ["Which word?"]}
    near_misses: ["What rhymes with {~noun}?", "How many words does English have?", "Invent 5 new slang terms.", "What caused the Great Vowel Shift?"]
    result: {first_recorded: 1380}
    answers: ["{word} is first recorded in English in {first_recorded}."]
    errors: ["The origin of that word is unknown."]

  - tool:
      name: customs.gift_advice
      description: Advises on which gifts are welcome or taboo in a given country.
      parameters:
        type: object
        required: [country, occasion]
        properties:
          country: {type: string, description: Country whose customs apply.}
          occasion: {type: string, enum: [wedding, home_visit, business, birth, funeral], description: Why the gift is given.}
          ideas: {type: array, items: {type: string}, description: Gifts under consideration to be checked.}
    values:
      country: country
      occasion: [{value: wedding, say: [a wedding]}, {value: home_visit, say: ["a visit to someone's home", a home visit]}, {value: business, say: [a business meeting, a client meeting]}, {value: birth, say: [a new baby, a birth]}, {value: funeral, say: [a funeral]}]
      ideas: [wine, cash, lilies, knives, chocolates, perfume, tea, handkerchiefs, fruit, whisky, candles, leather goods]
    requests:
      - "What is a suitable gift for {occasion} in {country}?"
      - "I fly to {country} in 3 weeks for {occasion}. Would it be rude to give {ideas}?"
      - "Please explain the gift-giving customs{...}."
      - "For {occasion}, which presents are taboo in {country}?"
      - "I am considering {ideas} as a present. Is that acceptable{...}?"
      - "In {country}, what do people traditionally give for {occasion}?"
      - "My colleague {~first_name} is from {country}. Advise me on what to bring for {occasion} there."
      - "gift etiquette {country}, {occasion}"
      - "don't wanna turn up empty-handed for {occasion} in {country}"
      - "present dos and don'ts{...}"
      - "{ideas} ok to give in {country}? it's for {occasion}"
      - "what not to give in {country}{...}"
    clauses:
      country: ["in {country}"]
      occasion: ["for {occasion}"]
      ideas: ["if I bring {ideas}"]
    vague: ["What gift should I take to {country}?"]
    ask: {country: ["In which country?"], occasion: ["What's the occasion?"]}
    near_misses: ["Gift-wrap my order.", "How much duty is due on 4 bottles of wine?", "Write a wedding toast for {~first_name}.", "Send a hamper to {~city}."]
    result: {advice: "Wrap it neatly and offer it with both hands."}
    answers: ["For {country}: {advice}"]
    errors: ["No guidance covers that country."]

  - tool:
      name: customs.form_of_address
      description: Advises on how to greet and address a person politely in a given country.
      parameters:
        type: object
        required: [country, person]
        properties:
          country: {type: string, description: Country where the exchange takes place.}
          person:
            type: object
            description: Who is being addressed.
            required: [role]
            properties:
              role: {type: string, description: Their job or relation to the speaker.}
              surname: {type: string, description: "Their family name, if known."}
          in_writing: {type: boolean, description: True for letters and false for speech.}
    values:
      country: country
      person.role: [professor, landlord, mother-in-law, doctor, manager, teacher, client, neighbour, lawyer, host, supervisor, father-in-law]
      person.surname: last_name
    requests:
      - "How should I address my {person.role} in {country}?"
      - "I am writing a letter{in_writing=true} to my {person.role} in {country}[, whose surname is {person.surname}]. What salutation is proper?"
      - "Please tell me the polite form of address{...}."
      - "In {country}, which honorific do I use for my {person.role}, family name {person.surname}?"
      - "After 2 months in {country}, I will meet my {person.role} face to face{in_writing=false}. What is the respectful greeting?"
      - "May I use first names with my {person.role}{...}?"
      - "What title does etiquette in {country} require for one's {person.role}?"
      - "greeting for {person.role}, {country}"
      - "no idea what to call my {person.role} here in {country}"
      - "correct honorific{...}"
      - "{country}: formal or informal with my {person.role}?"
      - "how do I say hello without offending in {country}{...}"
    clauses:
      country: ["in {country}"]
      person: ["for my {person.role}"]
      in_writing: ["in a letter{in_writing=true}", "when speaking{in_writing=false}"]
    vague: ["What should I call my {person.role}?"]
    ask: {country: ["In which country?"], person: ["Whom are you addressing?"]}
    near_misses: ["How much should I tip on a 60 euro bill?", "Where did the handshake originate?", "What is the dress code for the opera?", "Format a postal address for {~country}."]
    result: {advice: "Use their title and family name until invited to stop."}
    answers: ["{advice}"]
    errors: ["Usage varies too much by region to advise."]

  - tool:
      name: convertToTraditionalCalendar
      description: Convert a Gregorian date into its equivalent in a traditional calendar.
      parameters:
        type: object
        required: [date, calendar]
        properties:
          date: {type: string, format: date, description: Gregorian date as YYYY-MM-DD.}
          calendar: {type: string, enum: [hebrew, hijri, persian, chinese, ethiopian], description: Calendar to convert into.}
          after_sunset: {type: boolean, description: Whether the moment falls after sunset.}
    values:
      date: iso_date
      calendar: [{value: hebrew, say: [Hebrew, Jewish]}, {value: hijri, say: [Hijri, Islamic]}, {value: persian, say: [Persian, Jalali]}, {value: chinese, say: [Chinese, Chinese lunar]}, {value: ethiopian, say: [Ethiopian]}]
    requests:
      - "What is {date} in the {calendar} calendar?"
      - "We are printing 120 invitations for {date}. Could you give me the {calendar} date as well?"
      - "Please convert a Gregorian date{...}."
      - "The ceremony is after sunset{after_sunset=true} on {date}. Which {calendar} date is that?"
      - "By {calendar} reckoning, on what day and month does {date} fall?"
      - "My grandmother only uses the {calendar} calendar. Can you find the equivalent day{...}?"
      - "Express {date} as a traditional {calendar} date."
      - "{date} to {calendar}"
      - "{calendar} date for {date}[, before sundown{after_sunset=false}]"
      - "calendar conversion{...}"
      - "baby's due {date}, what's that the {calendar} way"
      - "switch {date} over{...}"
    clauses:
      date: ["for {date}"]
      calendar: ["to the {calendar} calendar"]
      after_sunset: ["counting it as after sunset{after_sunset=true}"]
    vague: ["What's the {calendar} date of the wedding?"]
    ask: {date: ["Which date?"], calendar: ["Into which calendar?"]}
    near_misses: ["Why does the Ethiopian year have 13 months?", "What do people eat on {~holiday}?", "Read my horoscope for {~month}.", "Print a wall calendar."]
    result: {day: 14, month_number: 7}
    answers: ["That is day {day} of month {month_number}."]
    errors: ["The date is outside the supported range."]

  - tool:
      name: book_interpreter
      description: Book a human interpreter to work between two spoken languages.
      parameters:
        type: object
        required: [client_language, date, hours]
        properties:
          client_language: {type: string, description: Language spoken by the person who needs help.}
          host_language: {type: string, description: Language of the other party. Defaults to English.}
          date: {type: string, format: date, description: Day of the assignment.}
          hours: {type: number, description: Length of the assignment in hours.}
          sworn: {type: boolean, description: Require a court-certified interpreter.}
    values:
      client_language: [Tigrinya, Pashto, Vietnamese, Somali, Ukrainian, Cantonese, Tamil, Kurdish, Nepali, Amharic, Tagalog, Romanian]
      host_language: [German, French, Dutch, Swedish, Spanish, Italian, Danish, Finnish, Norwegian, Portuguese, Czech, Greek]
      date: iso_date
      hours: {range: [1.5, 8], step: 0.5}
    requests:
      - "Book an interpreter for a client who speaks {client_language}, for {hours} hours on {date}."
      - "My father, who is 74, speaks only {client_language}, and the clinic uses {host_language}. Can someone interpret for {hours} hours on {date}?"
      - "Please arrange an interpreter{...}."
      - "The hearing on {date} will last {hours} hours. We need a sworn{sworn=true} interpreter for a witness who speaks {client_language}."
      - "Our staff speak {host_language}, but the visitor speaks {client_language}. Could you hire an interpreter{...}?"
      - "For {date}, reserve {hours} hours of {client_language} interpreting."
      - "Is it possible to get {client_language} interpretation for ninety minutes{hours=1.5} on {date}? Please book it."
      - "{client_language} interpreter {date}, {hours}h"
      - "new tenant only has {client_language}, need someone to interpret{...}"
      - "interpreting booking{...}"
      - "{hours} hrs on {date}, parent speaks {client_language}, send an interpreter[, needn't be certified{sworn=false}]"
      - "get a live {client_language} interpreter in on {date} for {hours} hours"
    clauses:
      client_language: ["for a speaker of {client_language}"]
      host_language: ["with the other side speaking {host_language}"]
      date: ["on {date}"]
      hours: ["for {hours} hours"]
      sworn: ["with court certification{sworn=true}"]
    vague: ["We need an interpreter for {client_language}."]
    ask: {client_language: ["Which language does the client speak?"], date: ["On what date?"], hours: ["For how many hours?"]}
    near_misses: ["Certify a translation of my 3-page diploma.", "How do I train as an interpreter?", "Cancel the interpreter for {~weekday}.", "Subtitle my video in {~language}."]
    result: {interpreter: "{~person_name}"}
    answers: ["{interpreter} will interpret {client_language} on {date}."]
    errors: ["No interpreter is available for that pair."]

  - tool:
      name: tandem.find_partner
      description: Match the learner with a conversation partner for a language exchange.
      parameters:
        type: object
        required: [learning, offering]
        properties:
          learning: {type: string, description: Language the user wants to practise.}
          offering: {type: string, description: Language the user can teach in return.}
          level: {type: string, enum: [beginner, intermediate, advanced], description: The user's level in the practised language.}
          interests: {type: array, items: {type: string}, description: Hobbies to talk about.}
    values:
      learning: [Japanese, Italian, Korean, Swahili, Turkish, Mandarin, Hungarian, Welsh, Thai, Catalan, Hebrew, Finnish]
      offering: [English, Spanish, Hindi, German, Polish, French, Arabic, Portuguese, Dutch, Urdu, Russian, Indonesian]
      level: [{value: beginner, say: [beginner, novice]}, intermediate, advanced]
      interests: hobby
    requests:
      - "Find me a partner to practise {learning} with; I can offer {offering}."
      - "I am a native {offering} speaker with 6 months of {learning} behind me. Who could I do an exchange with?"
      - "Please match me for a language exchange{...}."
      - "My {learning} is at the {level} level. Is there anyone who would trade conversation for {offering}?"
      - "I enjoy {interests}. Could you pair me with someone who wants my {offering} and will help with my {learning}?"
      - "Would you look for a tandem partner to improve my {learning}{...}?"
      - "In return for {offering} lessons, I would like to chat in {learning}. Suggest a match."
      - "tandem: have {offering}, want {learning}"
      - "my {learning} is rusty, anyone up for swapping with {offering}?"
      - "conversation buddy wanted{...}"
      - "learn {learning} / teach {offering}[, {level}], match me"
      - "can help with {offering}, looking for a language swap{...}"
    clauses:
      learning: ["to practise {learning}"]
      offering: ["offering {offering} in return"]
      level: ["at {level} level"]
      interests: ["to talk about {interests}"]
    vague: ["Find me someone to practise {learning} with."]
    ask: {learning: ["Which language are you learning?"], offering: ["Which language can you offer?"]}
    near_misses: ["Restore my 90-day streak.", "Make flashcards for {~language}.", "Which language is hardest to learn?", "Block my last exchange partner."]
    result: {partner: "{~first_name}", city: "{~city}"}
    answers: ["{partner} in {city} would like to trade {learning} for {offering}."]
    errors: ["Nobody matches that pair yet."]

  - tool:
      name: atlas_of_languages.filter
      description: List the languages of a country that have fewer speakers than a threshold.
      parameters:
        type: object
        required: [country, max_speakers]
        properties:
          country: {type: string, description: Country to list languages for.}
          max_speakers: {type: integer, description: "Upper bound on speakers, in individuals."}
          min_speakers: {type: integer, description: Lower bound on speakers. Defaults to 0.}
          include_sign: {type: boolean, description: Count sign languages as well.}
    values:
      country: country
      max_speakers: {range: [1000, 90000], step: 1000, values: [{value: 2000000, say: [2 million]}, {value: 500000, say: [half a million]}, {value: 10000, say: [ten thousand, 10k]}, {value: 1000000, say: [a million]}]}
      min_speakers: {range: [10, 900], step: 10}
    requests:
      - "Which languages of {country} have fewer than {max_speakers} speakers?"
      - "I have a 2-year fieldwork grant for {country}. List its languages with between {min_speakers} and {max_speakers} speakers."
      - "Please list the minority languages{...}."
      - "Counting sign languages{include_sign=true}, what is used by under {max_speakers} people in {country}?"
      - "With {max_speakers} speakers as the ceiling, which tongues does {country} have?"
      - "Could you show me the smaller languages of {country}{...}?"
      - "Our archive records any language below {max_speakers} speakers. Which ones qualify in {country}?"
      - "{country} languages under {max_speakers} speakers"
      - "curious what little languages {country} has, like below {max_speakers} people"
      - "small language list{...}"
      - "speakers < {max_speakers}, {country}[, spoken languages only{include_sign=false}]"
      - "which languages are hanging on with under {max_speakers} speakers{...}"
    clauses:
      country: ["in {country}"]
      max_speakers: ["with fewer than {max_speakers} speakers"]
      min_speakers: ["with at least {min_speakers} speakers"]
      include_sign: ["including sign languages{include_sign=true}"]
    vague: ["Which small languages does {country} have?"]
    ask: {country: ["Which country?"], max_speakers: ["Below how many speakers?"]}
    near_misses: ["How was Cornish revived?", "Upload my 12 hours of field recordings.", "What separates a dialect from a language?", "Identify the language in this voice note."]
    result: {languages: "{~count}"}
    answers: ["{country} has {languages} such languages."]
    errors: ["No speaker counts exist for that country."]
