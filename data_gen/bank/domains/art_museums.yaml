phrasebooks:
  - tool:
      name: collection.search_works
      description: Search the museum's collection for works by a given artist.
      parameters:
        type: object
        required: [artist]
        properties:
          artist: {type: string, description: Name of the artist to look for.}
          medium: {type: string, enum: [painting, drawing, print, sculpture], description: Limit results to one kind of object.}
          made_after: {type: integer, description: Keep only works made after this year.}
          on_view: {type: boolean, description: Return only works currently shown in the galleries.}
    values:
      artist: [Degas, Käthe Kollwitz, Picasso, Matisse, Henry Moore, Louise Bourgeois, Joan Miró, Giacometti, Barbara Hepworth, Elizabeth Catlett, Max Ernst, Isamu Noguchi]
      medium: [{value: painting, say: [paintings]}, {value: drawing, say: [drawings, sketches]}, {value: print, say: [prints]}, {value: sculpture, say: [sculptures]}]
      made_after: {range: [1880, 1955]}
    requests:
      - "Which works by {artist} does the museum own?"
      - "Please list the {medium} by {artist} in your collection[ that date from after {made_after}]."
      - "I have only 2 hours in the building. What by {artist} is on display right now{on_view=true}?"
      - "Search the collection for '{artist}'{...}."
      - "My thesis covers the years after {made_after}. Do you hold anything by {artist} from that period?"
      - "Does the permanent collection include any pieces{...}?"
      - "Show me your {artist} holdings, including what is in storage{on_view=false}."
      - "{artist} {medium} in the collection"
      - "got any {artist} in this museum?"
      - "(browse|search) museum holdings{...}"
      - "{~first_name} adores {artist}, so I'm wondering what you have"
      - "collection objects{...}, please"
    clauses:
      artist: ["by {artist}"]
      medium: ["limited to {medium}"]
      made_after: ["made after {made_after}"]
      on_view: ["currently on view{on_view=true}"]
    vague: ["Find me that artist's {medium} in the collection."]
    ask: {artist: ["Which artist are you interested in?"]}
    near_misses: ["Why did Van Gogh move to Arles?", "How many visitors did the museum have in {~year}?", "Explain the difference between Cubism and Futurism.", "Is the gallery cafe open on {~weekday}?"]
    result: {matches: "{~small_count}", first_title: "{~creative_title}"}
    answers: ["I found {matches} by {artist}, starting with {first_title}."]
    errors: ["The collection index is being rebuilt."]

  - tool:
      name: collection.get_provenance
      description: Returns the recorded chain of ownership for one object in the collection.
      parameters:
        type: object
        required: [accession_number]
        properties:
          accession_number: {type: string, description: "The object's accession number, e.g. 1974.12.3."}
          flag_gaps: {type: boolean, description: Mark periods for which no owner is documented.}
          since_year: {type: integer, description: Omit transfers before this year.}
    values:
      accession_number: {regex: '19[5-9][0-9]\.[1-9][0-9]\.[1-9]'}
      since_year: {range: [1750, 1945]}
    requests:
      - "Who owned object {accession_number} before the museum did?"
      - "Retrieve the provenance of {accession_number}{...}."
      - "We received a restitution claim on {~weekday}. Could you trace the owners of {accession_number} and mark any undocumented periods{flag_gaps=true}?"
      - "From {since_year} onward, whose hands did {accession_number} pass through?"
      - "I am writing catalogue entry 14 and need the ownership history{...}."
      - "How did accession number {accession_number} (reach|end up in) the collection?"
      - "Please give me the chain of title for \"{accession_number}\"[, starting in {since_year}]."
      - "provenance {accession_number}"
      - "any holes{flag_gaps=true} in the ownership record of {accession_number}?"
      - "(former|previous) owners{...}"
      - "curious which collectors had {accession_number} over the years"
      - "pull the provenance file{...}"
    clauses:
      accession_number: ["for object {accession_number}"]
      flag_gaps: ["with gaps flagged{flag_gaps=true}", "without marking gaps{flag_gaps=false}"]
      since_year: ["from {since_year} on"]
    vague: ["Who has owned this painting since {since_year}?"]
    ask: {accession_number: ["What is the accession number?"]}
    near_misses: ["What does provenance mean in the art trade?", "Draft a letter to the heirs of {~person_name}.", "Run an X-ray analysis on the panel in room 12.", "Is my grandmother's painting a forgery?"]
    result: {last_owner: "{~person_name}", transfers: 4}
    answers: ["{accession_number} changed hands {transfers} times; its last private owner was {last_owner}."]
    errors: ["No object has that accession number."]

  - tool:
      name: buy_museum_admission
      description: Buy timed-entry tickets for a self-guided visit to a museum.
      parameters:
        type: object
        required: [museum, date, adults]
        properties:
          museum: {type: string, description: Name of the museum.}
          date: {type: string, format: date, description: Day of the visit as YYYY-MM-DD.}
          adults: {type: integer, description: Number of adult tickets.}
          children: {type: integer, description: Number of child tickets. Defaults to 0.}
    values:
      museum: [Prado, Rijksmuseum, Uffizi, Louvre, Whitney, Frick, Guggenheim, Belvedere, Mauritshuis, Alte Pinakothek, Mori Art Museum, Reina Sofía]
      date: iso_date
      adults: {range: [2, 8]}
      children: {range: [2, 5]}
    requests:
      - "Buy {adults} adult tickets to the {museum} for {date}."
      - "We will be in town for 3 days. Can you get admission to the {museum} on {date} for {adults} adults[ and {children} children]?"
      - "I would like to purchase museum entry{...}."
      - "On {date}, I am taking {children} kids to the {museum}. Please buy their tickets and {adults} adult ones."
      - "Could you reserve timed entry at the {museum}{...}?"
      - "My wife and I{adults=2} want to wander the {museum} on {date}. Please get our tickets."
      - "Get one adult ticket{adults=1} for the {museum}, valid on {date}."
      - "{museum} tix {date}, {adults} adults"
      - "need admission for {adults} grown-ups{...}"
      - "don't want to queue at the {museum} on {date}, grab {adults} adult passes"
      - "entry tickets{...}"
      - "{adults} adults[ + {children} kids], {museum}, general admission {date}"
    clauses:
      museum: ["at the {museum}"]
      date: ["on {date}"]
      adults: ["for {adults} adults"]
      children: ["with {children} child tickets"]
    vague: ["Get me tickets to the {museum}."]
    ask: {museum: ["Which museum?"], date: ["What day are you going?"], adults: ["How many adults?"]}
    near_misses: ["Refund the 2 museum tickets I bought last week.", "Can I bring a backpack into the Louvre?", "Renew my museum membership for 12 months.", "How long is the queue at the Uffizi right now?"]
    result: {reference: "{~booking_code}", total: "{~price}"}
    answers: ["Your {museum} tickets cost {total}. The reference is {reference}."]
    errors: ["That day is sold out."]

  - tool:
      name: bookDocentTour
      description: Arranges a private gallery tour led by one of the museum's docents.
      parameters:
        type: object
        required: [theme, group_size, day]
        properties:
          theme: {type: string, description: Subject that the tour should cover.}
          group_size: {type: integer, description: How many people will attend.}
          day: {type: string, description: The day in the visitor's own words.}
          language: {type: string, description: Two-letter code of the tour language. Defaults to en.}
    values:
      theme: [Dutch still life, Impressionism, Islamic ceramics, women artists, Baroque portraiture, Japanese prints, Greek vases, Surrealism, medieval tapestries, African masks, Pop art, Egyptian sculpture]
      group_size: {range: [3, 30]}
      day: spoken_date
      language: [{value: fr, say: [French]}, {value: de, say: [German]}, {value: es, say: [Spanish]}, {value: it, say: [Italian]}, {value: ja, say: [Japanese]}, {value: ko, say: [Korean]}, {value: pt, say: [Portuguese]}, {value: nl, say: [Dutch]}, {value: pl, say: [Polish]}, {value: ar, say: [Arabic]}, {value: tr, say: [Turkish]}, {value: sv, say: [Swedish]}]
    requests:
      - "Book a guided tour on {theme} for {group_size} people for {day}."
      - "My Year 9 class is studying {theme}. Could you schedule a docent for {day}? There will be {group_size} of us."
      - "Please arrange a private gallery tour{...}."
      - "We are a party of {group_size} and would like a tour in {language} about {theme}. The day would be {day}."
      - "Can you reserve a museum guide for {day}{...}?"
      - "For {day}, set up a docent-led visit titled \"{theme}\" for {group_size} guests."
      - "Our club would like someone to talk us through {theme} in the galleries. Can you book that{...}?"
      - "docent, {day}, {group_size} ppl, {theme}[, in {language}]"
      - "{group_size} of us want to be shown round the museum{...}"
      - "labels aren't enough, we want a real guide for {theme}. {group_size} people, {day}"
      - "{theme} tour for {group_size}, {day} if possible"
      - "line up a gallery guide for {day} pls, topic {theme}, headcount {group_size}"
    clauses:
      theme: ["focused on {theme}"]
      group_size: ["for a group of {group_size}"]
      day: ["for {day}"]
      language: ["conducted in {language}"]
    vague: ["We'd like a guided tour about {theme}."]
    ask: {theme: ["What should the tour cover?"], group_size: ["How large is the group?"], day: ["Which day suits you?"]}
    near_misses: ["How do I become a volunteer docent?", "Cancel our gallery tour on {~weekday}.", "Play stop 23 on the audio guide.", "Leave a 10 euro tip for our guide."]
    result: {docent: "{~person_name}", reference: "{~booking_code}"}
    answers: ["{docent} will lead your tour on {theme}, reference {reference}."]
    errors: ["No docent is free that day."]

  - tool:
      name: quote_custom_frame
      description: Price a made-to-measure frame for a picture of the given size.
      parameters:
        type: object
        required: [size, moulding]
        properties:
          size:
            type: object
            description: Dimensions of the unframed picture.
            required: [width_cm, height_cm]
            properties:
              width_cm: {type: number, description: Picture width in centimetres.}
              height_cm: {type: number, description: Picture height in centimetres.}
          moulding: {type: string, enum: [oak, walnut, gilt, aluminium], description: Finish of the frame moulding.}
          uv_glass: {type: boolean, description: Use glazing that blocks ultraviolet light.}
    values:
      size.width_cm: {range: [15, 120], step: 0.5}
      size.height_cm: {range: [15, 140]}
      moulding: [oak, walnut, {value: gilt, say: [gilt, gold leaf]}, {value: aluminium, say: [aluminium, aluminum]}]
    requests:
      - "How much would it cost to frame a print {size.width_cm} cm wide and {size.height_cm} cm high in {moulding}?"
      - "I inherited a watercolour from 1931. It is {size.height_cm} cm tall and {size.width_cm} cm across; what would framing in {moulding} cost?"
      - "Please quote a custom frame{...}."
      - "Price a frame in {moulding} with UV-blocking glass{uv_glass=true}: height {size.height_cm} cm, width {size.width_cm} cm."
      - "What do you charge for {moulding} framing{...}?"
      - "My etching has a width of {size.width_cm} cm and a height of {size.height_cm} cm. Give me a framing estimate in {moulding}[, with ordinary glass{uv_glass=false}]."
      - "Could the frame shop tell me its price{...}?"
      - "frame quote {moulding} W{size.width_cm} H{size.height_cm} cm"
      - "thinking {moulding} for my poster, {size.width_cm} wide by {size.height_cm} high in cm. damage?"
      - "framing cost{...}"
      - "{size.height_cm}cm high, {size.width_cm}cm wide, {moulding} moulding, how much"
      - "finally getting {~first_name}'s drawing framed, need a price{...}"
    clauses:
      size: ["for a picture {size.width_cm} cm wide and {size.height_cm} cm high"]
      moulding: ["in {moulding}"]
      uv_glass: ["with UV glass{uv_glass=true}", "without UV protection{uv_glass=false}"]
    vague: ["What does a frame in {moulding} cost?"]
    ask: {size: ["How wide and high is the picture?"], moulding: ["Oak, walnut, gilt or aluminium?"]}
    near_misses: ["How do I clean a gilded frame?", "Is my framing order ready for collection?", "Which wall anchors hold a 14 kg mirror?", "Who invented the passe-partout?"]
    result: {price: "{~price}", days: "{~days}"}
    answers: ["Framing costs {price} and takes {days} days."]
    errors: ["That moulding is out of stock."]

  - tool:
      name: auction.leave_absentee_bid
      description: Leave a maximum bid that the auctioneer will execute on your behalf.
      parameters:
        type: object
        required: [lot, max_bid]
        properties:
          lot: {type: integer, description: Lot number in the current art sale.}
          max_bid: {type: integer, description: "Highest hammer price in whole dollars, e.g. 25000."}
          plus_one: {type: boolean, description: Allow one extra increment to break a tie.}
    values:
      lot: {range: [1, 480]}
      max_bid: {range: [400, 9500], step: 100, values: [{value: 12000, say: [12 thousand, 12k]}, {value: 45000, say: [45 thousand]}, {value: 1200000, say: [1.2 million]}, {value: 500000, say: [half a million]}]}
    requests:
      - "Leave an absentee bid of {max_bid} dollars on lot {lot}."
      - "I cannot attend the sale on {~weekday}. Please bid for me on lot {lot}, up to {max_bid} dollars."
      - "Would you register a commission bid{...}?"
      - "My ceiling is {max_bid} dollars for lot {lot}, though you may go one increment higher in a tie{plus_one=true}."
      - "Lot {lot} is the 1962 lithograph I have been after. Enter a maximum of {max_bid} dollars."
      - "Have the auctioneer bid on my behalf{...}."
      - "Can you put me down for as much as {max_bid} dollars on lot number {lot}?"
      - "lot {lot} max {max_bid}"
      - "I'd go to {max_bid} bucks for lot {lot}, put that in"
      - "absentee bid{...}"
      - "bid {max_bid} on lot {lot}[, no extra increment{plus_one=false}]"
      - "gotta have that bronze, leave a bid{...}"
    clauses:
      lot: ["on lot {lot}"]
      max_bid: ["up to {max_bid} dollars"]
      plus_one: ["with one extra increment if tied{plus_one=true}"]
    vague: ["Leave a bid on lot {lot} for me."]
    ask: {lot: ["Which lot?"], max_bid: ["What is your maximum?"]}
    near_misses: ["Withdraw my bid on lot 88.", "What is a buyer's premium?", "Send me a condition report for lot 210.", "I want to consign 3 paintings to the spring sale."]
    result: {bid_id: "{~opaque_id}"}
    answers: ["Your bid on lot {lot} is registered as {bid_id}."]
    errors: ["Bidding on that lot has closed."]

  - tool:
      name: auction.past_results
      description: Look up hammer prices that an artist's works achieved in past sales.
      parameters:
        type: object
        required: [artist]
        properties:
          artist: {type: string, description: Whose works were sold.}
          houses: {type: array, items: {type: string}, description: Auction houses to include.}
          limit: {type: integer, description: Number of sales returned. Defaults to 10.}
    values:
      artist: {pools: [person_name], values: [Basquiat, Yayoi Kusama, Hockney, Zao Wou-Ki, Agnes Martin, Chagall]}
      houses: ["Christie's", "Sotheby's", Phillips, Bonhams, Dorotheum, Artcurial, Heritage, Lempertz, Bukowskis, Ketterer, Tajan, Swann]
      limit: {range: [3, 40]}
    requests:
      - "What have works by {artist} sold for at auction?"
      - "Show the last {limit} hammer prices for {artist}."
      - "A dealer is asking 8,000 dollars for a piece by {artist}. What have others fetched under the hammer?"
      - "Please pull past auction results{...}."
      - "At {houses}, what prices has {artist} achieved?"
      - "I am preparing an appraisal and need comparable art sales{...}."
      - "List {limit} completed sales of works by {artist} at {houses}."
      - "{artist} auction records"
      - "what does {artist} go for in the saleroom these days"
      - "realised art prices{...}"
      - "is {artist} selling well? check old auction results"
      - "hammer history for {artist}{...}"
    clauses:
      artist: ["for {artist}"]
      houses: ["at {houses}"]
      limit: ["capped at {limit} results"]
    vague: ["What did that painter's work fetch at {houses}?"]
    ask: {artist: ["For which artist?"]}
    near_misses: ["When was Sotheby's founded?", "Stream tonight's evening sale.", "Ship the 2 canvases I won to {~city}.", "How does a Dutch auction work?"]
    result: {top_price: "{~money_amount}", sales: 9}
    answers: ["I found {sales} sales for {artist}; the highest was {top_price}."]
    errors: ["No sales are recorded for that artist."]

  - tool:
      name: light_exposure_budget
      description: Calculates the cumulative lux-hours that a displayed object will receive during an exhibition.
      parameters:
        type: object
        required: [lux, hours_per_day, days]
        properties:
          lux: {type: integer, description: Illuminance at the object's surface.}
          hours_per_day: {type: number, description: Hours the lights are on daily.}
          days: {type: integer, description: Length of the display in days.}
    values:
      lux: {range: [30, 300], step: 5}
      hours_per_day: {range: [4, 13], step: 0.5}
      days: {range: [20, 240], values: [{value: 42, say: [forty-two]}]}
    requests:
      - "How many lux-hours will a drawing receive at {lux} lux, {hours_per_day} hours a day, over {days} days?"
      - "The show in Gallery 7 runs for {days} days. With {hours_per_day} hours of light daily at {lux} lux, what is the total exposure?"
      - "Calculate the cumulative light dose for the textile{...}."
      - "Our lights are on for {hours_per_day} hours each day and measure {lux} lux. What does that add up to in {days} days?"
      - "The lender wants a total exposure figure. Please work it out{...}."
      - "Assuming {lux} lux, what light dose does a {days}-day display give with {hours_per_day}-hour days?"
      - "Determine the lux-hours for a manuscript shown for two weeks{days=14} at {lux} lux for {hours_per_day} hours daily."
      - "lux hours: {lux} lx, {hours_per_day} h/day, {days} d"
      - "worried the pastel will fade, total up its light{...}"
      - "{days} days x {hours_per_day} hrs at {lux} lux, exposure?"
      - "display light budget{...}"
      - "meter says {lux} lux on the silk. {days} day run, {hours_per_day} hours a day. dose?"
    clauses:
      lux: ["at {lux} lux"]
      hours_per_day: ["lit {hours_per_day} hours a day"]
      days: ["over {days} days"]
    vague: ["What's the total exposure at {lux} lux?"]
    ask: {lux: ["How many lux?"], hours_per_day: ["How many hours a day?"], days: ["For how many days?"]}
    near_misses: ["Dim Gallery 4 to 50 lux.", "Why do red pigments fade first?", "How much silica gel does a 2 cubic metre case need?", "Order 30 new spotlights."]
    result: {lux_hours: "{~large_count}"}
    answers: ["The object receives {lux_hours} lux-hours."]
    errors: ["A day has at most 24 hours."]

  - tool:
      name: request_object_loan
      description: Submit a request to lend a collection object to another institution.
      parameters:
        type: object
        required: [work_title, borrower]
        properties:
          work_title: {type: string, description: Title of the work to be lent.}
          borrower: {type: string, description: Institution that will show the work.}
          weeks: {type: integer, description: Loan length in weeks. Defaults to 12.}
          courier: {type: boolean, description: Whether a staff courier travels with it.}
    values:
      work_title: [Harbour at Dusk, Woman with a Pear, Study in Grey, Three Bathers, Red Interior, Winter Orchard, Seated Acrobat, Composition No. 8, Lemons and Jug, Night Ferry, Portrait of a Notary, Salt Marsh]
      borrower: {patterns: ["{~city} Art Gallery", "{~last_name} Foundation", "Kunsthalle {~city}"]}
      weeks: {range: [4, 40]}
    requests:
      - "Open a loan request to send \"{work_title}\" to {borrower}."
      - "{borrower} would like to borrow {work_title} for {weeks} weeks. Please file the request."
      - "Could you start the paperwork for an outgoing loan{...}?"
      - "Our director, {~person_name}, supports lending '{work_title}' to {borrower}. Submit it to the registrar."
      - "Request that {work_title} go on loan to {borrower}, accompanied by a courier{courier=true}."
      - "Please log a {weeks}-week loan application from {borrower} for {work_title}."
      - "We hope to lend {work_title} for a retrospective. Can you put in the request{...}?"
      - "loan out {work_title} to {borrower}"
      - "{borrower} is after {work_title} again, get a loan going"
      - "new artwork loan{...}"
      - "lend request: {work_title}, borrower {borrower}[, unescorted{courier=false}]"
      - "file an object loan to {borrower}{...}"
    clauses:
      work_title: ["for \"{work_title}\""]
      borrower: ["going to {borrower}"]
      weeks: ["lasting {weeks} weeks"]
      courier: ["with a courier{courier=true}", "without a courier{courier=false}"]
    vague: ["We need to lend out {work_title}."]
    ask: {work_title: ["Which work?"], borrower: ["Who is borrowing it?"]}
    near_misses: ["Build a crate for a 180 cm canvas.", "What is nail-to-nail insurance?", "Recall the 3 drawings we lent last year.", "Where is the art truck now?"]
    result: {request_id: "{~ticket_id}"}
    answers: ["Loan request {request_id} for {work_title} is with the registrar."]
    errors: ["That work is too fragile to travel."]

  - tool:
      name: exhibitions.whats_on
      description: Lists the temporary art exhibitions that are running in a city.
      parameters:
        type: object
        required: [city]
        properties:
          city: {type: string, description: City whose galleries to check.}
          topics: {type: array, items: {type: string}, description: Art forms or movements of interest.}
          free_only: {type: boolean, description: Keep only shows without an entry fee.}
    values:
      city: city
      topics: [photography, ceramics, video art, Bauhaus, street art, textiles, minimalism, folk art, printmaking, glass, illustration, calligraphy]
    requests:
      - "Which art exhibitions are on in {city}?"
      - "I have a 6-hour layover in {city}. Are any galleries showing {topics}?"
      - "Please list current gallery shows{...}."
      - "Are there any exhibitions in {city} that cost nothing to enter{free_only=true}?"
      - "I live in {~city}, but today I am in {city}. What are the museums showing here?"
      - "Find exhibitions of {topics} running in {city}."
      - "What temporary art shows could I see{...}?"
      - "{city} exhibitions now"
      - "rainy day in {city}, fancy looking at some art"
      - "gallery listings{...}"
      - "into {topics} lately, any shows around {city}?"
      - "what's hanging in the {city} galleries[, free or paid{free_only=false}]"
    clauses:
      city: ["in {city}"]
      topics: ["featuring {topics}"]
      free_only: ["with free entry only{free_only=true}"]
    vague: ["Any exhibitions of {topics} on?"]
    ask: {city: ["In which city?"]}
    near_misses: ["Submit my 5 paintings to the open call.", "Who curated the first Documenta?", "Write a review of the show I saw on {~weekday}.", "Rent a gallery space for 2 weeks."]
    result: {shows: "{~small_count}", highlight: "{~creative_title}"}
    answers: ["{city} has {shows} on, including {highlight}."]
    errors: ["No listings cover that city."]
