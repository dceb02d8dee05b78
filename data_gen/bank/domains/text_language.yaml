phrasebooks:
  - tool:
      name: grammar.conjugate
      description: Gives the conjugated forms of a verb in a chosen language and tense.
      parameters:
        type: object
        required: [infinitive, language, tense]
        properties:
          infinitive: {type: string, description: The verb in its dictionary form.}
          language: {type: string, description: "Two-letter ISO 639-1 code, such as es."}
          tense: {type: string, enum: [present, preterite, imperfect, future, conditional], description: Tense of the forms returned.}
    values:
      infinitive: [partir, dormir, sentir, servir, mentir, abrir, vender, comer, correr, aprender, cantar, subir]
      language: [{value: es, say: [Spanish, Castilian]}, {value: pt, say: [Portuguese]}, {value: gl, say: [Galician]}]
      tense: [{value: present, say: [present]}, {value: preterite, say: [preterite, simple past]}, {value: imperfect, say: [imperfect]}, {value: future, say: [future]}, {value: conditional, say: [conditional]}]
    requests:
      - "Conjugate the {language} verb '{infinitive}' in the {tense} tense."
      - "What are the {tense} forms of {infinitive} in {language}?"
      - "I have a {language} test on {~weekday}. Could you show me '{infinitive}' in the {tense}?"
      - "Please give me a conjugation table{...}."
      - "In {language}, how does {infinitive} change for each person in the {tense}?"
      - "Lesson 8 covers the {tense}. Conjugate '{infinitive}' for me{...}."
      - "Write out all the {tense} endings for '{infinitive}', which is {language}."
      - "{infinitive} {tense} {language}"
      - "conjugate {infinitive}{...}"
      - "blanking on the {language} {tense} of {infinitive}"
      - "verb forms pls{...}"
      - "{language} drill: {infinitive}, {tense} tense"
    clauses:
      infinitive: ["for the verb '{infinitive}'"]
      language: ["in {language}"]
      tense: ["in the {tense} tense"]
    vague: ["Conjugate '{infinitive}' in {language}."]
    ask:
      infinitive: ["Which verb?"]
      language: ["Which language is it in?"]
      tense: ["Which tense do you need?"]
    near_misses: ["Find me a {~language} tutor for 2 hours a week.", "Why are common verbs so often irregular?", "Translate my cover letter into {~language}.", "How many people speak {~language}?"]
    result: {forms_found: 6}
    answers: ["I found {forms_found} {tense} forms of {infinitive}."]
    errors: ["That verb is not in the lexicon."]
  - tool:
      name: grammar.proofread
      description: "Checks a passage for mistakes in spelling, grammar and punctuation, and suggests corrections."
      parameters:
        type: object
        required: [passage]
        properties:
          passage: {type: string, description: The text to be checked.}
          locale: {type: string, description: "Spelling convention as a tag, e.g. en-GB."}
          explain: {type: boolean, description: Give the rule behind each correction.}
    values:
      passage: {pools: [sentence], values: [Their going to the libary tomorow, She has less books then me, We should of left earlier, Him and me goes there often, Its been a wierd week, Each of them have a ticket]}
      locale: [{value: en-GB, say: [British, UK]}, {value: en-US, say: [American, US]}, {value: en-AU, say: [Australian]}, {value: en-CA, say: [Canadian]}]
    requests:
      - "Proofread this sentence: '{passage}'."
      - "Are there any mistakes in '{passage}'[ by {locale} standards]?"
      - "This goes out to 300 customers. Please check the grammar of '{passage}'{...}."
      - "Correct '{passage}' and tell me the rule behind each change{explain=true}."
      - "Using {locale} spelling, look for errors in the line '{passage}'."
      - "English is my third language. Is '{passage}' written correctly?"
      - "Could you run a spelling and grammar check{...}?"
      - "typos? '{passage}'"
      - "fix the grammar[, no explanations{explain=false}]: {passage}"
      - "'{passage}' looks off to me, any errors"
      - "proofread{...}"
      - "spellcheck '{passage}'{...}"
    clauses:
      passage: ["on the text '{passage}'"]
      locale: ["following {locale} spelling"]
      explain: ["explaining each correction{explain=true}", "without explanations{explain=false}"]
    vague: ["Proofread something for me in {locale} English."]
    ask:
      passage: ["Which text should I check?"]
    near_misses: ["Check my 3000-word essay for plagiarism.", "Where did the Oxford comma get its name?", "Turn off autocorrect on my phone.", "What do freelance editors charge per page?"]
    result: {issues: "{~small_count}"}
    answers: ["The check found {issues} possible issues."]
    errors: ["The language of the passage is not supported."]
  - tool:
      name: find_rhyming_words
      description: Suggests words that rhyme with a given word, for poems and lyrics.
      parameters:
        type: object
        required: [word]
        properties:
          word: {type: string, description: The word to rhyme with.}
          syllables: {type: integer, description: Only return words with this many syllables.}
          max_results: {type: integer, description: Length of the list. Defaults to 10.}
          allow_slant: {type: boolean, description: Accept near rhymes as well as perfect ones.}
    values:
      word: word
      syllables: {range: [2, 5]}
      max_results: {range: [3, 40]}
    requests:
      - "What rhymes with '{word}'?"
      - "Give me {max_results} words that rhyme with {word}[, each of {syllables} syllables]."
      - "Line 3 of my sonnet ends in '{word}'. Could you suggest some rhymes{...}?"
      - "I need a {syllables}-syllable rhyme for {word}."
      - "Please search the rhyming dictionary{...}."
      - "Which words rhyme with '{word}'? Near rhymes are welcome{allow_slant=true}."
      - "I am writing a birthday verse for {~first_name}. List [{max_results} ]rhymes for '{word}'."
      - "rhymes {word}[, perfect only{allow_slant=false}]"
      - "chorus is stuck on {word}, need a rhyme"
      - "rhyme ideas{...}"
      - "anything rhyme with {word}{...}?"
      - "{word} rhymes[, top {max_results}]"
    clauses:
      word: ["for the word '{word}'"]
      syllables: ["with {syllables} syllables each"]
      max_results: ["up to {max_results} of them"]
      allow_slant: ["including slant rhymes{allow_slant=true}", "keeping to perfect rhymes{allow_slant=false}"]
    vague: ["Give me {max_results} rhymes."]
    ask:
      word: ["Which word should they rhyme with?"]
    near_misses: ["What is the rhyme scheme of a villanelle?", "Find antonyms of '{~adjective}'.", "Set my 4 verses to music.", "Which poetry contests close in {~month}?"]
    result: {matches: "{~count}"}
    answers: ["I found {matches} rhymes for {word}."]
    errors: ["No pronunciation is on file for that word."]
  - tool:
      name: transcribePhonetically
      description: Writes the pronunciation of an English word in a phonetic notation.
      parameters:
        type: object
        required: [word, notation]
        properties:
          word: {type: string, description: Word in its ordinary spelling.}
          notation: {type: string, enum: [ipa, arpabet, x_sampa, respelling], description: The phonetic alphabet to write in.}
          accent: {type: string, description: "Accent as a lower-case word, like scottish."}
    values:
      word: {pools: [word], values: [colonel, quinoa, schedule, epitome, thorough, anemone]}
      notation: [{value: ipa, say: [IPA, the International Phonetic Alphabet]}, {value: arpabet, say: [ARPAbet]}, {value: x_sampa, say: [X-SAMPA]}, {value: respelling, say: [plain respelling, simple respelling]}]
      accent: [{value: scottish, say: [Scottish]}, {value: irish, say: [Irish]}, {value: american, say: [American]}, {value: british, say: [British]}, {value: australian, say: [Australian]}, {value: welsh, say: [Welsh]}]
    requests:
      - "Transcribe '{word}' into {notation}."
      - "How is the word {word} written in {notation}[, as {accent} speakers say it]?"
      - "Please give a phonetic transcription{...}."
      - "Our speech engine reads {notation}. What entry should I add for '{word}'?"
      - "Using {notation}, show how {accent} speakers pronounce '{word}'."
      - "I keep stumbling over '{word}' on slide 6. Could you write out its pronunciation{...}?"
      - "What are the phonemes of '{word}' in {notation}?"
      - "{word} in {notation}"
      - "phonetics for {word}{...}"
      - "never heard {word} said aloud, put it in {notation} for me"
      - "{notation} pls: {word}[, {accent} accent]"
      - "pronunciation lookup{...}"
    clauses:
      word: ["of the word '{word}'"]
      notation: ["written in {notation}"]
      accent: ["as {accent} speakers say it"]
    vague: ["Transcribe a word into {notation}."]
    ask:
      word: ["Which word should I transcribe?"]
      notation: ["Which notation do you want?"]
    near_misses: ["Listen to me and grade my accent.", "What was the Great Vowel Shift?", "Transcribe this 40-minute interview recording.", "Install an IPA keyboard on my laptop."]
    result: {syllables: 2, status: transcribed}
    answers: ["I transcribed {word}, which has {syllables} syllables."]
    errors: ["That accent is not available."]
  - tool:
      name: nlp.sentiment_of
      description: "Judges whether a piece of feedback is positive, negative or neutral."
      parameters:
        type: object
        required: [text]
        properties:
          text: {type: string, description: The feedback to be judged.}
          aspects: {type: array, items: {type: string}, minItems: 1, maxItems: 3, description: Topics that each get their own score.}
          min_confidence: {type: number, description: "Confidence from 0 to 1 below which the verdict is withheld."}
    values:
      text: review_text
      aspects: [price, delivery, staff, taste, packaging, comfort, cleanliness, speed, durability, design, noise, support]
      min_confidence: [{value: 0.6, say: ["0.6", "60%"]}, {value: 0.7, say: ["70%"]}, {value: 0.75, say: ["0.75", "75%"]}, {value: 0.8, say: [80 percent, "0.8"]}, {value: 0.9, say: ["90%"]}, {value: 0.95, say: ["95%"]}]
    requests:
      - "Is the comment '{text}' positive or negative?"
      - "Analyse the sentiment of '{text}'[, with separate scores for {aspects}]."
      - "A customer in {~city} wrote, '{text}'. How do they feel?"
      - "Please run sentiment analysis{...}."
      - "Regarding {aspects}, how favourable is the review '{text}'?"
      - "Classify the polarity of '{text}', but only if the confidence reaches {min_confidence}."
      - "Review 212 reads '{text}'. Could you rate its sentiment{...}?"
      - "sentiment: {text}"
      - "'{text}' - happy or annoyed?"
      - "polarity check{...}"
      - "can't tell if '{text}' is praise or a complaint"
      - "score the mood of '{text}'{...}"
    clauses:
      text: ["on '{text}'"]
      aspects: ["broken down by {aspects}"]
      min_confidence: ["requiring a confidence of {min_confidence}"]
    vague: ["Check the sentiment about {aspects} in a review."]
    ask:
      text: ["What does the feedback say?"]
    near_misses: ["Remove the 1-star review from our page.", "Why is sarcasm hard for computers?", "Send a voucher to every unhappy customer.", "How many reviews did we get in {~month}?"]
    result: {label: positive, confidence: 0.96}
    answers: ["It reads as {label}, with confidence {confidence}."]
    errors: ["The text is too short to judge."]
  - tool:
      name: nlp.extract_keyphrases
      description: Pulls the most characteristic key phrases out of a stored document.
      parameters:
        type: object
        required: [document, count]
        properties:
          document: {type: string, description: Title of the stored document.}
          count: {type: integer, description: How many phrases to extract.}
          phrase_length:
            type: object
            description: Bounds on the length of a phrase.
            properties:
              min_words: {type: integer, description: Fewest words in a phrase.}
              max_words: {type: integer, description: Most words in a phrase.}
    values:
      document: document_title
      count: {range: [3, 30]}
      phrase_length.min_words: {range: [2, 3]}
      phrase_length.max_words: {range: [4, 7]}
    requests:
      - "Extract {count} key phrases from '{document}'."
      - "Which {count} terms best characterise the document '{document}'?"
      - "I am building an index for '{document}'. Pull out {count} key phrases of {phrase_length.min_words} to {phrase_length.max_words} words."
      - "Could you run keyword extraction{...}?"
      - "'{document}' runs to 60 pages. Please find its key phrases{...}."
      - "Keeping each to {phrase_length.max_words} words at most, list the {count} main phrases in '{document}'."
      - "The journal asks for {count} keywords. Take them from '{document}'."
      - "keyphrases '{document}' top {count}"
      - "need {count} tags out of '{document}'[, at least {phrase_length.min_words} words each]"
      - "key terms{...}"
      - "what phrases stand out in '{document}'{...}"
      - "{count} keywords, doc is '{document}'"
    clauses:
      document: ["from '{document}'"]
      count: ["returning {count} phrases"]
      phrase_length: ["with no phrase over {phrase_length.max_words} words", "with at least {phrase_length.min_words} words per phrase"]
    vague: ["Extract key phrases from '{document}'."]
    ask:
      document: ["Which document should I read?"]
      count: ["How many phrases do you want?"]
    near_misses: ["What is the monthly search volume for '{~product_name}'?", "Explain how TF-IDF is weighted.", "Draw a word cloud 900 pixels wide.", "Share my draft with {~first_name}."]
    result: {top_phrase: quarterly budget}
    answers: ["The leading phrase in {document} is {top_phrase}."]
    errors: ["The document has no extractable text."]
  - tool:
      name: nlp.summarize_document
      description: Condenses a stored document into a summary that stays within a word limit.
      parameters:
        type: object
        required: [document, word_limit]
        properties:
          document: {type: string, description: Title of the document to condense.}
          word_limit: {type: integer, description: Longest acceptable summary in words.}
          audience: {type: string, description: Who the summary is written for.}
          bullets: {type: boolean, description: Use bullet points rather than prose.}
    values:
      document: document_title
      word_limit: {range: [30, 500], step: 10}
      audience: [executives, new hires, investors, children, engineers, parents, journalists, volunteers, lawyers, students, patients, board members]
    requests:
      - "Summarise '{document}' in no more than {word_limit} words[ for {audience}]."
      - "Could you condense a document{...}?"
      - "I have 5 minutes before the meeting. Give me a {word_limit}-word summary of '{document}'."
      - "Our readers are {audience}. Boil '{document}' down to {word_limit} words for them."
      - "What does '{document}' say, in {word_limit} words or fewer[ and as bullet points{bullets=true}]?"
      - "Please write an abstract of '{document}'{...}."
      - "The limit is {word_limit} words. Produce a digest of the document titled '{document}'."
      - "tldr '{document}' {word_limit} words"
      - "no way I'm reading all of '{document}', sum it up{...}"
      - "{word_limit} word recap of '{document}'[, prose not bullets{bullets=false}]"
      - "summary pls{...}"
      - "gist of '{document}', {word_limit} words tops"
    clauses:
      document: ["working from '{document}'"]
      word_limit: ["in at most {word_limit} words"]
      audience: ["aimed at {audience}"]
      bullets: ["as bullet points{bullets=true}", "in continuous prose{bullets=false}"]
    vague: ["Summarise '{document}' for {audience}."]
    ask:
      document: ["Which document should I summarise?"]
      word_limit: ["How many words may the summary have?"]
    near_misses: ["Pad my essay out to 2500 words.", "Who last edited the handbook?", "Read the report aloud to me.", "Turn the proposal into 10 slides."]
    result: {summary: "{~sentence}"}
    answers: ["Here is the summary: {summary}"]
    errors: ["No document has that title."]
  - tool:
      name: flesch_grade_from_counts
      description: "Computes the Flesch-Kincaid reading grade of a text from its word, sentence and syllable totals."
      parameters:
        type: object
        required: [words, sentences, syllables]
        properties:
          words: {type: integer, description: Total words in the text.}
          sentences: {type: integer, description: Total sentences in the text.}
          syllables: {type: integer, description: Total syllables across all words.}
    values:
      words: {range: [200, 520]}
      sentences: {range: [10, 48]}
      syllables: {range: [540, 900]}
    requests:
      - "What is the reading grade of a text with {words} words, {sentences} sentences and {syllables} syllables?"
      - "My leaflet has {sentences} sentences. They contain {syllables} syllables in {words} words. How hard is it to read?"
      - "Calculate the Flesch-Kincaid grade{...}."
      - "We aim for grade 8. Where does a draft of {words} words land, with {syllables} syllables over {sentences} sentences?"
      - "Could you estimate the readability of my article{...}?"
      - "I counted {syllables} syllables, {sentences} sentences and {words} words. Which school year could follow the text?"
      - "Score the readability of a {words}-word passage made of {sentences} sentences and {syllables} syllables."
      - "FK grade words={words} sents={sentences} syll={syllables}"
      - "reading level{...}"
      - "{sentences} sentences / {words} words / {syllables} syllables, too dense? what grade"
      - "editor wants a grade level for my {words} word piece{...}"
      - "flesch kincaid: {syllables} syllables, {words} words, {sentences} sentences"
    clauses:
      words: ["for {words} words"]
      sentences: ["across {sentences} sentences"]
      syllables: ["with {syllables} syllables"]
    vague: ["What reading grade is a {words}-word text?"]
    ask:
      words: ["How many words are there?"]
      sentences: ["How many sentences?"]
      syllables: ["How many syllables in total?"]
    near_misses: ["Who was Rudolf Flesch?", "How long does it take to read 1800 words aloud?", "Which font is easiest for dyslexic readers?", "Test my typing speed for 60 seconds."]
    result: {grade: 9.4}
    answers: ["The text reads at grade {grade}."]
    errors: ["There cannot be fewer syllables than words."]
  - tool:
      name: transliterate_name
      description: Spells a name from the Latin alphabet in another script without translating it.
      parameters:
        type: object
        required: [name, script]
        properties:
          name: {type: string, description: The name in Latin letters.}
          script: {type: string, description: "Four-letter ISO 15924 code, for example Cyrl or Grek."}
          variants: {type: integer, description: Alternative spellings to offer. Defaults to 1.}
    values:
      name: {pools: [person_name, first_name, last_name]}
      script: [{value: Cyrl, say: [Cyrillic]}, {value: Grek, say: [Greek letters, the Greek alphabet]}, {value: Kana, say: [katakana]}, {value: Hang, say: [Hangul]}, {value: Arab, say: [Arabic script]}, {value: Hebr, say: [Hebrew letters]}, {value: Deva, say: [Devanagari]}, {value: Thai, say: [Thai script]}]
      variants: {range: [2, 6]}
    requests:
      - "How is the name {name} written in {script}?"
      - "Transliterate '{name}' into {script}[, with {variants} possible spellings]."
      - "I am ordering 200 business cards. Please render {name} in {script}."
      - "Could you spell a name in another alphabet{...}?"
      - "The form must be filled out in {script}. What should I put for {name}?"
      - "Show me {variants} ways of writing '{name}' in {script}."
      - "We are engraving a gift for {name}. Transliterate the name{...}."
      - "{name} -> {script}"
      - "what would {name} look like in {script}"
      - "transliteration{...}"
      - "same sounds, different letters: {name}, {script}"
      - "put a name into {script}{...}"
    clauses:
      name: ["for the name {name}"]
      script: ["using {script}"]
      variants: ["offering {variants} spellings"]
    vague: ["Write {name} in another script."]
    ask:
      name: ["Which name should I write?"]
      script: ["Which script do you want?"]
    near_misses: ["What does the name {~first_name} mean?", "Who created Hangul?", "Teach me the stroke order of 10 kanji.", "Suggest baby names that work in {~country}."]
    result: {status: done, scheme: phonetic}
    answers: ["I wrote {name} in that script, using the {scheme} scheme."]
    errors: ["The script code is not recognised."]
  - tool:
      name: corpus_concordance
      description: Shows real examples of a word in context from a linguistic corpus.
      parameters:
        type: object
        required: [term, corpus]
        properties:
          term: {type: string, description: The word to find examples of.}
          corpus: {type: string, description: Name of the corpus to search.}
          window: {type: integer, description: Words of context on either side.}
          lines: {type: integer, description: Examples to show. Defaults to 20.}
          from_year: {type: integer, description: Earliest year of publication.}
          to_year: {type: integer, description: Latest year of publication.}
    values:
      term: word
      corpus: [fiction, newspaper, spoken, academic, parliament, subtitles, legal, blog, learner, sermons, magazine, letters]
      window: {range: [3, 12]}
      lines: {range: [5, 100], step: 5}
      from_year: {range: [1800, 1950], step: 5}
      to_year: {range: [1955, 2025], step: 5}
    requests:
      - "Show how '{term}' is used in the {corpus} corpus."
      - "Find {lines} concordance lines for '{term}' in the {corpus} corpus[, with {window} words on each side]."
      - "In the {corpus} corpus, what contexts does '{term}' appear in between {from_year} and {to_year}?"
      - "Please build a concordance{...}."
      - "Chapter 2 of my thesis is about '{term}'. Could you fetch corpus examples{...}?"
      - "Search the {corpus} corpus for sentences that contain '{term}'[, up to {to_year}]."
      - "I would like attested uses of the word {term}, drawn from the {corpus} corpus."
      - "kwic {term}, {corpus} corpus"
      - "keyword in context{...}"
      - "do people really say {term}? check the {corpus} corpus[ since {from_year}]"
      - "{corpus} corpus hits for '{term}'"
      - "usage examples from the {corpus} corpus{...}"
    clauses:
      term: ["for '{term}'"]
      corpus: ["in the {corpus} corpus"]
      window: ["with {window} words of context either side"]
      lines: ["showing {lines} lines"]
      from_year: ["from {from_year} onward"]
      to_year: ["no later than {to_year}"]
    vague: ["Find corpus examples of '{term}'."]
    ask:
      term: ["Which word should I look for?"]
      corpus: ["Which corpus should I search?"]
    near_misses: ["What is the etymology of '{~noun}'?", "Upload my 45 interviews as a new corpus.", "State Zipf's law.", "Draw a syntax tree for my sentence."]
    result: {hits: "{~large_count}"}
    answers: ["The {corpus} corpus has {hits} hits for {term}."]
    errors: ["That corpus needs a subscription."]
