phrasebooks:
  - tool:
      name: circulation.renew_items
      description: Extend the due date of items that the patron has checked out.
      parameters:
        type: object
        required: [barcodes]
        properties:
          barcodes: {type: array, items: {type: string}, description: Barcodes printed on the borrowed items.}
          extra_days: {type: integer, description: Days to add. Defaults to 21.}
    values:
      barcodes: {regex: 'B[0-9]{7}'}
      extra_days: {range: [3, 28]}
    requests:
      - "Please renew {barcodes} on my library card."
      - "I am only on page 140. Could I keep {barcodes} for another {extra_days} days?"
      - "Can you extend my library loan{...}?"
      - "Push the due date of {barcodes} back by two weeks{extra_days=14}."
      - "I will be in {~city} when my loan ends. Would you renew {barcodes}?"
      - "Add {extra_days} days to the borrowing period for {barcodes}."
      - "I would like a renewal at the library{...}."
      - "renew {barcodes}"
      - "not done with {barcodes}, need more time"
      - "later due date{...}"
      - "{barcodes} +{extra_days} days on loan pls"
      - "can I hang on to {barcodes} a bit longer"
    clauses:
      barcodes: ["for {barcodes}"]
      extra_days: ["with {extra_days} more days"]
    vague: ["Renew that book for {extra_days} days."]
    ask: {barcodes: ["What are the barcodes?"]}
    near_misses: ["I lost my library card and need a new one.", "Which 5 books did I borrow last summer?", "Is the returns slot open on {~holiday}?", "Change my library PIN."]
    result: {due: "{~iso_date}"}
    answers: ["Renewed until {due}."]
    errors: ["Another reader is waiting for that item."]

  - tool:
      name: circulation.pay_fines
      description: Pays some or all of the overdue charges on a library account.
      parameters:
        type: object
        required: [card_number, amount]
        properties:
          card_number: {type: string, description: The patron's library card number.}
          amount: {type: number, description: Sum to pay in dollars.}
          email_receipt: {type: boolean, description: Send a receipt by email.}
    values:
      card_number: {regex: 'LC-[0-9]{6}'}
      amount: {range: [1.5, 45], step: 0.25}
    requests:
      - "Pay ${amount} toward the fines on library card {card_number}."
      - "I returned 4 books late. Please settle ${amount} on account {card_number}."
      - "I would like to pay my overdue charges{...}."
      - "My card, {card_number}, is blocked over late fees. Can you pay {amount} dollars and email me a receipt{email_receipt=true}?"
      - "Could you clear some library fines{...}?"
      - "Apply a payment of {amount} dollars to my son's library account, {card_number}."
      - "The library says that {card_number} owes ${amount}. Please pay it."
      - "pay fine {card_number} ${amount}"
      - "ugh, late fees again. put {amount} bucks on {card_number}"
      - "settle up with the library{...}"
      - "${amount} overdue payment, card {card_number}[, no receipt{email_receipt=false}]"
      - "knock ${amount} off my library debt{...}"
    clauses:
      card_number: ["on card {card_number}"]
      amount: ["in the amount of ${amount}"]
      email_receipt: ["with an emailed receipt{email_receipt=true}"]
    vague: ["Pay the fines on {card_number}."]
    ask: {card_number: ["What's the card number?"], amount: ["How much would you like to pay?"]}
    near_misses: ["Appeal the $12 damage charge on my account.", "Why are libraries abolishing fines?", "Donate 20 paperbacks to the branch.", "What is the daily late fee for DVDs?"]
    result: {balance: 0, receipt: "{~order_id}"}
    answers: ["Paid {amount}. The remaining balance is {balance}."]
    errors: ["The payment exceeds what is owed."]

  - tool:
      name: interlibrary_borrow_volume
      description: Ask a partner library to send a physical book that is not held locally.
      parameters:
        type: object
        required: [title, pickup_branch]
        properties:
          title: {type: string, description: Title of the book wanted.}
          pickup_branch: {type: string, description: Branch where it will be collected.}
          author: {type: string, description: "The author, if known."}
          max_fee: {type: number, description: Highest lending fee accepted in dollars.}
    values:
      title: book_title
      pickup_branch: neighborhood
      author: author_name
      max_fee: {range: [3, 30]}
    requests:
      - "Request \"{title}\" through interlibrary loan for pickup at {pickup_branch}."
      - "None of our 9 branches owns {title}[ by {author}]. Could another library send it to {pickup_branch}?"
      - "Please place an interlibrary loan{...}."
      - "I will pay up to ${max_fee} to borrow '{title}' from a partner library. My branch is {pickup_branch}."
      - "Can the {pickup_branch} branch bring in {title} from outside the system?"
      - "I need a print copy of {title} from another library{...}."
      - "{author} wrote a book called \"{title}\". Have a partner library ship it to {pickup_branch}, please."
      - "ILL {title}, pickup {pickup_branch}"
      - "borrow a book from another library{...}"
      - "only the university has {title}, can they lend it via {pickup_branch}"
      - "interloan to {pickup_branch}: {title}"
      - "out-of-system book request{...}"
    clauses:
      title: ["for \"{title}\""]
      pickup_branch: ["to collect at {pickup_branch}"]
      author: ["written by {author}"]
      max_fee: ["with fees capped at ${max_fee}"]
    vague: ["Get {title} by interlibrary loan."]
    ask: {title: ["Which book?"], pickup_branch: ["Where will you collect it?"]}
    near_misses: ["Has the interlibrary loan I placed 10 days ago arrived?", "Summarise {~book_title} for me.", "Which library is the oldest in the world?", "Suggest that the library buy more manga."]
    result: {request: "{~ticket_id}", days: "{~days}"}
    answers: ["{title} should reach {pickup_branch} in {days} days."]
    errors: ["No partner will lend that title."]

  - tool:
      name: interlibrary_scan_article
      description: Ask a partner library to scan a page range from a journal volume.
      parameters:
        type: object
        required: [journal, volume, first_page, last_page]
        properties:
          journal: {type: string, description: Title of the periodical.}
          volume: {type: integer, description: Volume number of the periodical.}
          first_page: {type: integer, description: Page on which the article starts.}
          last_page: {type: integer, description: Page on which the article ends.}
          rush: {type: boolean, description: Deliver within one working day.}
    values:
      journal: [Antiquity, Speculum, Past and Present, Mind, Isis, Folklore, Notes and Queries, Economica, Oryx, Ethnohistory, Music and Letters, Imago Mundi]
      volume: {range: [2, 98]}
      first_page: {range: [101, 135]}
      last_page: {range: [136, 170]}
    requests:
      - "Please have pages {first_page} to {last_page} of {journal}, volume {volume}, scanned for me."
      - "Footnote 31 cites {journal} {volume}, pp. {first_page}-{last_page}. Can document delivery get me a copy?"
      - "Order an article scan of pages {first_page} to {last_page}{...}."
      - "The article ends on page {last_page} and begins on page {first_page} of volume {volume} of \"{journal}\". Could a partner library scan it?"
      - "My deadline is close, so rush{rush=true} a scan of {journal}, volume {volume}, pages {first_page} through {last_page}."
      - "We do not subscribe to {journal}. Would you request a scanned article{...}?"
      - "From volume {volume} of {journal}, I need a PDF of pages {first_page} to {last_page}."
      - "scan {journal} v{volume} pp {first_page}-{last_page}"
      - "doc delivery request{...}"
      - "vol {volume} of {journal} is missing from our shelves, get {first_page}-{last_page} scanned somewhere"
      - "pp. {first_page}-{last_page}, {journal} vol. {volume}, copy please[, no hurry{rush=false}]"
      - "need a paper scanned out of {journal} volume {volume}{...}"
    clauses:
      journal: ["from {journal}"]
      volume: ["in volume {volume}"]
      first_page: ["starting at page {first_page}"]
      last_page: ["ending at page {last_page}"]
      rush: ["as a rush job{rush=true}"]
    vague: ["Scan that article in {journal} for me."]
    ask: {journal: ["Which journal?"], volume: ["Which volume?"], first_page: ["On what page does it start?"], last_page: ["On what page does it end?"]}
    near_misses: ["What is the impact factor of Antiquity?", "Subscribe me to Speculum for 2 years.", "Submit my 30-page manuscript for peer review.", "How does open access work?"]
    result: {request: "{~ticket_id}"}
    answers: ["The scan from {journal} is ordered as {request}."]
    errors: ["The range exceeds the copying limit."]

  - tool:
      name: archives.pageBoxes
      description: Have boxes from a manuscript collection brought to the reading room.
      parameters:
        type: object
        required: [collection_code, boxes, visit_date]
        properties:
          collection_code: {type: string, description: "Reference code of the collection, such as MS-204."}
          boxes: {type: array, items: {type: integer}, description: Box numbers to retrieve.}
          visit_date: {type: string, format: date, description: Date of the research visit.}
    values:
      collection_code: {regex: '(MS|RG|ACC)-[1-9][0-9]{2}'}
      boxes: {range: [1, 90]}
      visit_date: iso_date
    requests:
      - "Please pull box numbers {boxes} of {collection_code} for my visit on {visit_date}."
      - "I am travelling from {~city} on {visit_date}. Could you have {collection_code} ready, box nos. {boxes}?"
      - "Request archival boxes from the stacks{...}."
      - "From collection {collection_code}, I would like to consult box no. {boxes} on {visit_date}."
      - "Can the archivist retrieve material from {collection_code}{...}?"
      - "For {visit_date}, bring the following boxes of \"{collection_code}\" to the reading room: {boxes}."
      - "The letters I want are in box {boxes}. Please page that material{...}."
      - "page {collection_code} box {boxes} for {visit_date}"
      - "coming in {visit_date} to dig through {collection_code}, box {boxes}"
      - "reading room retrieval{...}"
      - "box {boxes} / {collection_code} / {visit_date}, have it waiting"
      - "call up box {boxes} of {collection_code}, I'm in on {visit_date}"
    clauses:
      collection_code: ["from collection {collection_code}"]
      boxes: ["covering box {boxes}"]
      visit_date: ["for {visit_date}"]
    vague: ["Pull some boxes from {collection_code}."]
    ask: {collection_code: ["Which collection?"], boxes: ["Which boxes?"], visit_date: ["When are you visiting?"]}
    near_misses: ["Do I need gloves for parchment?", "I want to deposit 6 boxes of family papers.", "Transcribe this letter from 1794.", "May I use a pen in the reading room?"]
    result: {slip: "{~opaque_id}"}
    answers: ["The material from {collection_code} will be waiting, slip {slip}."]
    errors: ["That collection is closed to researchers."]

  - tool:
      name: archives.search_parish_registers
      description: Search transcribed parish registers for baptisms, marriages or burials under a surname.
      parameters:
        type: object
        required: [surname, event]
        properties:
          surname: {type: string, description: Family name to look for.}
          event: {type: string, enum: [baptism, marriage, burial], description: Which register to search.}
          given_name: {type: string, description: First name of the person.}
          around_year: {type: integer, description: Approximate year of the event.}
          parish: {type: string, description: Town or parish name.}
    values:
      surname: last_name
      event: [{value: baptism, say: [baptism, christening]}, {value: marriage, say: [marriage, wedding]}, {value: burial, say: [burial, interment]}]
      given_name: first_name
      around_year: {range: [1600, 1900]}
      parish: city
    requests:
      - "Find {event} entries for the surname {surname}[ in {parish}]."
      - "I have traced 5 generations so far. Is there a record of the {event} of {given_name} {surname} around {around_year}?"
      - "Search the parish registers{...}."
      - "Does the {parish} {event} register mention anyone named {surname}?"
      - "My mother's family name was {surname}. What {event} records do you have for it?"
      - "Could you look through the old church books for the {surname} family{...}?"
      - "In about {around_year}, there should be an entry for a {surname} {event}. Please locate it."
      - "{surname} {event} records"
      - "{event}, {surname}, {given_name}[, c. {around_year}]"
      - "doing the family tree, check {event} registers{...}"
      - "any {surname} in the {event} books?"
      - "ancestor lookup in parish records{...}"
    clauses:
      surname: ["under the surname {surname}"]
      event: ["among {event} entries"]
      given_name: ["with the first name {given_name}"]
      around_year: ["around {around_year}"]
      parish: ["in the parish of {parish}"]
    vague: ["Look for {surname} in the parish registers."]
    ask: {surname: ["Which surname?"], event: ["Baptism, marriage or burial?"]}
    near_misses: ["Draw my family tree for 4 generations.", "Order a DNA ancestry kit.", "What is a second cousin once removed?", "Find the passenger list of a ship that sailed in 1907."]
    result: {entries: "{~count}"}
    answers: ["The registers hold {entries} entries for {surname}."]
    errors: ["Those registers have not been transcribed."]

  - tool:
      name: archives.search_old_newspapers
      description: Run a full-text search over digitised newspapers printed before 1960.
      parameters:
        type: object
        required: [phrase, from_year, to_year]
        properties:
          phrase: {type: string, description: Words to find in the page text.}
          from_year: {type: integer, description: Earliest year of publication.}
          to_year: {type: integer, description: Latest year of publication.}
          min_ocr_confidence: {type: number, description: "Lowest text recognition confidence, as a fraction from 0 to 1."}
    values:
      phrase: {pools: [person_name], values: [mill fire, dock strike, cholera, balloon ascent, runaway horse, suffrage meeting, colliery disaster, electric tramway]}
      from_year: {range: [1800, 1889]}
      to_year: {range: [1890, 1959]}
      min_ocr_confidence: [{value: 0.5, say: ["50%"]}, {value: 0.55, say: ["55%"]}, {value: 0.6, say: [60 percent]}, {value: 0.65, say: ["65%"]}, {value: 0.7, say: ["70%"]}, {value: 0.75, say: [75 percent]}, {value: 0.8, say: ["80%"]}, {value: 0.85, say: ["85%"]}, {value: 0.9, say: [90 percent]}, {value: 0.92, say: ["92%"]}, {value: 0.95, say: ["95%"]}, {value: 0.98, say: ["98%"]}]
    requests:
      - "Search historical newspapers from {from_year} to {to_year} for \"{phrase}\"."
      - "Did the press mention '{phrase}' between {from_year} and {to_year}?"
      - "For chapter 3, I need old newspaper clippings{...}."
      - "Look for {phrase} in papers printed no later than {to_year} and no earlier than {from_year}."
      - "Using only pages with at least {min_ocr_confidence} OCR confidence, find \"{phrase}\" in the {from_year}-{to_year} newspapers."
      - "Could you check the digitised press for the years {from_year} to {to_year}{...}?"
      - "I am researching the period {from_year} to {to_year}. Which newspaper pages contain the words \"{phrase}\"?"
      - "old papers {phrase} {from_year}-{to_year}"
      - "trawl the newspaper archive for {phrase}{...}"
      - "wonder if {phrase} ever made the papers, say {from_year} thru {to_year}"
      - "{from_year} to {to_year} clippings: {phrase}"
      - "historic press search{...}"
    clauses:
      phrase: ["mentioning \"{phrase}\""]
      from_year: ["starting in {from_year}"]
      to_year: ["up to {to_year}"]
      min_ocr_confidence: ["with OCR confidence of at least {min_ocr_confidence}"]
    vague: ["Find {phrase} in the old papers."]
    ask: {phrase: ["What should I search for?"], from_year: ["From which year?"], to_year: ["Up to which year?"]}
    near_misses: ["What is on today's front page?", "How do I thread the microfilm reader?", "Why does newsprint turn yellow?", "Place a 40-word notice in the local paper."]
    result: {pages: "{~count}"}
    answers: ["{pages} pages mention {phrase}."]
    errors: ["The search timed out."]

  - tool:
      name: suggest_call_number
      description: Proposes a shelf classification number for a book on a given subject.
      parameters:
        type: object
        required: [subject, scheme]
        properties:
          subject: {type: string, description: What the book is about.}
          scheme: {type: string, enum: [ddc, lcc, udc], description: "Dewey, Library of Congress or Universal Decimal Classification."}
          author_surname: {type: string, description: Surname from which the Cutter mark is built.}
    values:
      subject: {pools: [hobby, school_subject], values: [volcanoes, Byzantine coins, maritime law]}
      scheme: [{value: ddc, say: [Dewey, Dewey Decimal, DDC]}, {value: lcc, say: [Library of Congress, LCC]}, {value: udc, say: [UDC, Universal Decimal]}]
      author_surname: last_name
    requests:
      - "What is the {scheme} number for a book about {subject}?"
      - "I have 12 donations to catalogue. The first is on {subject}[, by {author_surname}]; where does it go in {scheme}?"
      - "Please assign a call number{...}."
      - "Under the {scheme} system, how should a work on {subject} be classified?"
      - "Build the {scheme} shelfmark for {author_surname}'s book on {subject}."
      - "Our school library uses {scheme}. Which class covers \"{subject}\"?"
      - "Could you classify a new title about {subject}{...}?"
      - "{scheme} for {subject}"
      - "spine label number{...}"
      - "no clue where to shelve {subject}, we're on {scheme}"
      - "classmark: {subject}, {scheme}[, cutter for {author_surname}]"
      - "gimme the {scheme} class{...}"
    clauses:
      subject: ["for a book on {subject}"]
      scheme: ["using {scheme}"]
      author_surname: ["with a Cutter mark for {author_surname}"]
    vague: ["What call number does {subject} get?"]
    ask: {subject: ["What is the book about?"], scheme: ["Dewey, Library of Congress or UDC?"]}
    near_misses: ["Who was Melvil Dewey?", "Print 60 spine labels.", "Register an ISBN for my novel.", "Delete the duplicate catalogue record."]
    result: {call_number: "638.1"}
    answers: ["I suggest {call_number} for {subject}."]
    errors: ["The subject is too broad to classify."]

  - tool:
      name: shelving_metres_needed
      description: Estimate how many linear metres of shelving a book collection requires.
      parameters:
        type: object
        required: [volumes, spine_mm]
        properties:
          volumes: {type: integer, description: Total count of volumes as a plain integer.}
          spine_mm: {type: number, description: Average spine thickness in millimetres.}
          growth_percent: {type: integer, description: "Spare room to allow, in percent. Defaults to 0."}
    values:
      volumes: {range: [300, 9000], step: 50, values: [{value: 40000, say: [40 thousand, 40k]}, {value: 1500000, say: [1.5 million]}, {value: 250000, say: [a quarter of a million]}]}
      spine_mm: {range: [8, 55], step: 0.5}
      growth_percent: {range: [5, 40], step: 5}
    requests:
      - "How much shelving do {volumes} books need if their spines average {spine_mm} mm?"
      - "We move to floor 3 in {~month}. With {volumes} volumes at {spine_mm} mm each, how many metres of shelf should we plan?"
      - "Estimate the linear shelf space{...}."
      - "Allowing {growth_percent}% for growth, what shelf run will hold {volumes} volumes of {spine_mm} mm?"
      - "The typical book here is {spine_mm} millimetres thick, and we own {volumes} of them. What length of shelving is that?"
      - "Could you size the stacks for {volumes} books{...}?"
      - "Convert {volumes} bound journals, {spine_mm} mm apiece, into shelf metres."
      - "shelf metres {volumes} vols {spine_mm}mm"
      - "how long a run of shelves{...}?"
      - "inherited {volumes} books, about {spine_mm} mm each, help, how much shelf"
      - "{spine_mm} mm spines x {volumes}[, {growth_percent}% spare], shelving?"
      - "stack length estimate{...}"
    clauses:
      volumes: ["for {volumes} volumes"]
      spine_mm: ["at {spine_mm} mm per spine"]
      growth_percent: ["with {growth_percent}% room to grow"]
    vague: ["How much shelving for {volumes} books?"]
    ask: {volumes: ["How many volumes?"], spine_mm: ["How thick is the average spine?"]}
    near_misses: ["Can the floor carry 6 tonnes of books?", "Buy 8 steel bookcases.", "How do I get mould off a leather binding?", "Which books should we weed first?"]
    result: {metres: "{~distance}"}
    answers: ["Plan for {metres} metres of shelving."]
    errors: ["Spine thickness must be positive."]

  - tool:
      name: reserveStudyRoom
      description: Reserves a group study room in the library for a time slot today.
      parameters:
        type: object
        required: [slot, people]
        properties:
          slot:
            type: object
            description: When the room is needed.
            required: [start, minutes]
            properties:
              start: {type: string, description: Start time in 24-hour HH:MM form.}
              minutes: {type: integer, description: Length of the booking in minutes.}
          people: {type: integer, description: Number of people using the room.}
          equipment: {type: string, enum: [whiteboard, display, microfilm_reader], description: Equipment that the room must have.}
    values:
      slot.start: iso_time
      slot.minutes: {range: [30, 180], step: 15}
      people: {range: [2, 12]}
      equipment: [{value: whiteboard, say: [a whiteboard]}, {value: display, say: [a screen, a display]}, {value: microfilm_reader, say: [a microfilm reader]}]
    requests:
      - "Reserve a study room for {people} people at {slot.start} for {slot.minutes} minutes."
      - "Our Chemistry 201 group has {people} members. Can we have a library room for {slot.minutes} minutes from {slot.start}?"
      - "Please book a group room in the library{...}."
      - "We need {equipment} and seats for {people}. Hold a study room at {slot.start} for two hours{slot.minutes=120}."
      - "Starting at {slot.start}, could {people} of us use a study room for an hour{slot.minutes=60}?"
      - "Would you get us a study room that seats {people}{...}?"
      - "I would like a {slot.minutes}-minute study room booking at {slot.start} for a party of {people}."
      - "study room {slot.start}, {slot.minutes} min, {people} ppl"
      - "main floor's too loud, grab us a room{...}"
      - "{people} of us cramming at {slot.start}, need a room for {slot.minutes} mins[ with {equipment}]"
      - "library room booking{...}"
      - "half an hour{slot.minutes=30} in a study room at {slot.start}, we're {people}"
    clauses:
      slot: ["at {slot.start} for {slot.minutes} minutes"]
      people: ["for {people} people"]
      equipment: ["with {equipment}"]
    vague: ["Book a study room for {people}."]
    ask: {slot: ["From when, and for how long?"], people: ["How many people?"]}
    near_misses: ["Cancel my booking of study room 6.", "What's the library wifi password?", "Report the noise on floor 2.", "Did anyone hand in a {~color} umbrella?"]
    result: {room: "3B"}
    answers: ["Room {room} is reserved for {people}."]
    errors: ["Every room is taken at that time."]
