phrasebooks:
  - tool:
      name: archives.census_household
      description: Searches digitized historical census returns for the household of a named person.
      parameters:
        type: object
        required: [person, census_year]
        properties:
          person: {type: string, description: Name as the enumerator would have written it.}
          census_year: {type: integer, description: Year in which the census was taken.}
          town: {type: string, description: Town where the person lived.}
          born_about: {type: integer, description: Approximate year of birth.}
          similar_spellings: {type: boolean, description: Also match names that sound alike.}
    values:
      person: person_name
      census_year: {range: [1880, 1950], step: 10}
      town: city
      born_about: {range: [1835, 1879]}
    requests:
      - "Find {person} in the {census_year} census."
      - "My ancestor {person} was born around {born_about}. Who shared the household at the {census_year} census?"
      - "Does the {census_year} census for {town} list anyone named \"{person}\"?"
      - "I am researching the family tree with my cousin {~first_name}. Please search the old census returns{...}."
      - "Show the {census_year} enumeration sheet on which {person} appears[, allowing for spelling variants{similar_spellings=true}]."
      - "Where was {person} living when the census takers called in {census_year}?"
      - "Could you locate a household entry in the census archive{...}?"
      - "{census_year} census {person}[ {town}]"
      - "dig up the old census record{...}"
      - "{person}, b. {born_about}, census of {census_year}"
      - "gran always said {person} was a lodger, see what the {census_year} census says"
      - "census lookup for {person}{...}"
    clauses:
      person: ["under the name {person}"]
      census_year: ["in the {census_year} returns"]
      town: ["around {town}"]
      born_about: ["with a birth year near {born_about}"]
      similar_spellings: ["including similar spellings{similar_spellings=true}", "with that exact spelling only{similar_spellings=false}"]
    vague: ["find {person} in the old censuses"]
    ask: {person: ["Whom are you looking for?"], census_year: ["Which census year?"]}
    near_misses: ["Why was the 1890 census lost?", "Find the 1907 passenger list that names {~person_name}.", "Fill in my census form for me.", "What does the surname {~last_name} mean?"]
    result: {household_size: 7, sheet: 14B}
    answers: ["{person} appears on sheet {sheet}, in a household of {household_size}."]
    errors: ["That district has not been indexed."]
  - tool:
      name: order_vital_certificate
      description: "Order certified copies of a birth, marriage or death record from the registrar."
      parameters:
        type: object
        required: [record_type, subject_name, event_year]
        properties:
          record_type: {type: string, enum: [birth, marriage, death], description: Event that the certificate records.}
          subject_name: {type: string, description: Person named on the record.}
          event_year: {type: integer, description: Year in which the event happened.}
          copies: {type: integer, default: 1, description: Number of copies. Defaults to 1.}
          mail_to:
            type: object
            description: "Delivery address, if different from the one on file."
            properties:
              street: {type: string, description: House number and street.}
              postcode: {type: string, description: Postal or ZIP code.}
    values:
      record_type: [{value: birth, say: [birth]}, {value: marriage, say: [marriage, wedding]}, {value: death, say: [death]}]
      subject_name: person_name
      event_year: {range: [1935, 2025]}
      copies: {range: [2, 8]}
      mail_to.street: street_address
      mail_to.postcode: postal_code
    requests:
      - "Please order the {event_year} {record_type} certificate of {subject_name}."
      - "{subject_name} was born{record_type=birth} in {event_year}. Could you order the certificate for me?"
      - "The bank needs proof that {subject_name} died{record_type=death} in {event_year}. Request {copies} certified copies."
      - "I would like an official {record_type} certificate{...}."
      - "Send the {record_type} record of {subject_name}, registered in {event_year}, to {mail_to.street}, {mail_to.postcode}."
      - "My name is {subject_name}, and I married{record_type=marriage} in {event_year}. Can I get a replacement certificate?"
      - "The consulate of {~country} wants a certified {record_type} record. Could you order it{...}?"
      - "{record_type} cert {subject_name} {event_year}[ x{copies}]"
      - "lost the {record_type} certificate in the move, need another{...}"
      - "registrar order: {subject_name}, {record_type}, {event_year}"
      - "get me a stamped copy of {subject_name}'s {record_type} record{...}"
      - "can't finish the paperwork without {subject_name}'s {record_type} certificate from {event_year}"
    clauses:
      record_type: ["for the {record_type} record"]
      subject_name: ["in the name of {subject_name}"]
      event_year: ["from {event_year}"]
      copies: ["in {copies} copies"]
      mail_to: ["mailed to {mail_to.street}, {mail_to.postcode}"]
    vague: ["order a {record_type} certificate for {subject_name}"]
    ask: {record_type: ["Birth, marriage or death?"], subject_name: ["Whose record is it?"], event_year: ["In which year was the event?"]}
    near_misses: ["Register my daughter, who was born 9 days ago.", "Renew my passport.", "Correct the spelling of {~last_name} on my certificate.", "What is an apostille?"]
    result: {order_id: "{~order_id}"}
    answers: ["The certificate for {subject_name} is ordered, reference {order_id}."]
    errors: ["That record is restricted to close relatives."]
  - tool:
      name: elections.certified_results
      description: Returns the certified vote totals of a past statewide race.
      parameters:
        type: object
        required: [office, state, year]
        properties:
          office: {type: string, enum: [president, governor, senate, attorney_general], description: Office that was on the ballot.}
          state: {type: string, description: "Two-letter state code, e.g. OH."}
          year: {type: integer, description: Year of the election.}
          by_county: {type: boolean, description: Break the totals down by county.}
    values:
      office: [{value: president, say: [president, the White House]}, {value: governor, say: [governor, the governorship]}, {value: senate, say: [the Senate, senator]}, {value: attorney_general, say: [attorney general]}]
      state: [{value: OH, say: [Ohio]}, {value: NC, say: [North Carolina, NC]}, {value: WA, say: [Washington]}, {value: MT, say: [Montana]}, {value: IN, say: [Indiana]}, {value: MO, say: [Missouri]}, {value: UT, say: [Utah, UT]}, {value: VT, say: [Vermont]}, {value: WV, say: [West Virginia, WV]}, {value: DE, say: [Delaware]}, {value: ND, say: [North Dakota]}, {value: PA, say: [Pennsylvania, PA]}, {value: TX, say: [Texas]}]
      year: {range: [1960, 2024], step: 4}
    requests:
      - "What were the certified results for {office} in {state} in {year}?"
      - "Show how each county{by_county=true} in {state} voted for {office} in {year}."
      - "I am writing 800 words on the {year} election. How many votes did each candidate for {office} receive in {state}?"
      - "Please retrieve the official vote totals{...}."
      - "By what margin did the winner carry {state} in the {year} race for {office}?"
      - "In {year}, whom did the voters of {state} choose for {office}?"
      - "How close was the contest for {office}{...}?"
      - "{state} {year} results for {office}[ by county{by_county=true}]"
      - "who won in {state}{...}"
      - "settle a bet, was the {year} vote for {office} in {state} a landslide"
      - "final election tally{...}"
      - "vote counts for {office}, {year}, {state}[, statewide total only{by_county=false}]"
    clauses:
      office: ["in the race for {office}"]
      state: ["in {state}"]
      year: ["in {year}"]
      by_county: ["county by county{by_county=true}"]
    vague: ["who won the race for {office} in {state}"]
    ask: {office: ["Which office?"], state: ["Which state?"], year: ["Which election year?"]}
    near_misses: ["Who will win {~us_state} in 2032?", "How does ranked-choice voting work?", "Show the latest opinion polls.", "Donate $50 to {~person_name}'s campaign."]
    result: {winner: "{~person_name}", share: 52.6}
    answers: ["{winner} won with {share}% of the vote."]
    errors: ["That office was not on the ballot that year."]
  - tool:
      name: elections.polling_place
      description: Find where the residents of an address go to cast their ballots.
      parameters:
        type: object
        required: [street, city]
        properties:
          street: {type: string, description: The voter's home street address.}
          city: {type: string, description: City of the voter's home.}
          early_voting: {type: boolean, description: List sites open before election day instead.}
    values: {street: street_address, city: city}
    requests:
      - "I live at {street} in {city}. Where do I vote?"
      - "Which polling station serves {street}, {city}?"
      - "I will be in {~country} on election day. Where can a resident of {street}, {city} vote early{early_voting=true}?"
      - "Please look up my polling place{...}."
      - "We have just moved to {city}, and our address is {street}. Where should we go to cast our ballots?"
      - "Find the [early{early_voting=true} ]voting site assigned to \"{street}\" in {city}."
      - "My neighbor is 88 and needs a lift to the polls. Which site is hers{...}?"
      - "polling place {street} {city}"
      - "where do I go to vote{...}"
      - "lost my poll card, I'm at {street}, {city}"
      - "{city} voter here, which precinct site is mine{...}"
      - "is it still the school gym where {street} votes? that's in {city}"
    clauses:
      street: ["for the address {street}"]
      city: ["in {city}"]
      early_voting: ["for early voting{early_voting=true}", "on election day itself{early_voting=false}"]
    vague: ["where do I vote in {city}"]
    ask: {street: ["What is your street address?"], city: ["Which city do you live in?"]}
    near_misses: ["Register me to vote in {~us_state}.", "Has my mail ballot been counted?", "Can a 17-year-old vote in a primary?", "Sign me up as a poll worker."]
    result: {site: Maple Grove Library, hours: 7 am to 8 pm}
    answers: ["Vote at {site}, open {hours}."]
    errors: ["That address matches no precinct."]
  - tool:
      name: patents.search
      description: Full-text search across granted patents and published applications by subject.
      parameters:
        type: object
        required: [invention]
        properties:
          invention: {type: string, description: Words that describe the technology.}
          assignee: {type: string, description: Company that owns the patents.}
          filed_after: {type: integer, description: Keep only filings later than this year.}
          offices: {type: array, items: {type: string}, description: "Patent office codes, such as US, EP or JP."}
          limit: {type: integer, default: 10, description: Maximum number of hits. Defaults to 10.}
    values:
      invention: [folding bicycle helmets, solid-state batteries, self-sealing tires, drip irrigation valves, haptic gloves, seaweed packaging, heat pump dryers, bone conduction speakers, tidal turbines, magnetic zippers, insulin patches, retractable dog leashes, anti-fog coatings, robotic fruit picking]
      assignee: company_name
      filed_after: {range: [1990, 2024]}
      offices: [{value: US, say: [the United States, the US]}, {value: EP, say: [Europe]}, {value: JP, say: [Japan]}, {value: CN, say: [China]}, {value: KR, say: [South Korea]}, {value: DE, say: [Germany]}, {value: CA, say: [Canada]}, {value: AU, say: [Australia]}, {value: IN, say: [India]}, {value: BR, say: [Brazil]}, {value: FR, say: [France]}, {value: MX, say: [Mexico]}]
      limit: {range: [3, 50]}
    requests:
      - "Search for patents on {invention}[ filed after {filed_after}]."
      - "Does {assignee} hold any patents related to {invention}?"
      - "I have spent 3 years on a prototype. Before I file, is there prior art for \"{invention}\"?"
      - "List {limit} patents that concern {invention}."
      - "What has been patented in {offices} in the field of {invention}?"
      - "Could you run a prior art search{...}?"
      - "Our engineers are moving into {invention}. Please find the relevant patent filings{...}."
      - "patents {invention}[ owner {assignee}]"
      - "has anybody patented {invention} yet"
      - "{invention} prior art{...}"
      - "trawl the patent database{...}"
      - "shower thought: {invention}. bet there's a patent already"
    clauses:
      invention: ["on {invention}"]
      assignee: ["among filings owned by {assignee}"]
      filed_after: ["for filings after {filed_after}"]
      offices: ["covering {offices}"]
      limit: ["capped at {limit} results"]
    vague: ["run a patent search for me"]
    ask: {invention: ["Which technology should I search for?"]}
    near_misses: ["Draft 12 claims for my invention.", "Can a recipe be patented?", "Find a patent attorney in {~city}.", "Register the copyright in my novel."]
    result: {hits: 38}
    answers: ["I found {hits} filings on {invention}."]
    errors: ["The search is too broad."]
  - tool:
      name: patents.legal_status
      description: "Given one patent number, reports whether it is in force and when it expires."
      parameters:
        type: object
        required: [patent_number]
        properties:
          patent_number: {type: string, description: "Number with its office prefix, like US9876543."}
          include_owners: {type: boolean, description: Add the history of ownership transfers.}
    values:
      patent_number: {regex: "(US[6-9]|EP[1-3]|JP[4-6])[0-9]{6}"}
    requests:
      - "Is patent {patent_number} still in force?"
      - "When does {patent_number} expire[, and who has owned it over the years{include_owners=true}]?"
      - "{~company_name} sent us a letter that cites {patent_number}. Please check whether that patent has lapsed."
      - "Report the legal status of a patent{...}."
      - "We hope to launch a generic version in 2029. How long does protection under \"{patent_number}\" run?"
      - "Show the status and chain of title{include_owners=true} of {patent_number}."
      - "Could you confirm that the patent remains active{...}?"
      - "{patent_number} status"
      - "patent expiry{...}"
      - "there's {patent_number} stamped on this gadget, is that patent dead yet"
      - "{patent_number} live or lapsed?[ skip the ownership history{include_owners=false}]"
      - "did they let {patent_number} run out"
    clauses:
      patent_number: ["for number {patent_number}"]
      include_owners: ["with its ownership history{include_owners=true}"]
    vague: ["has that patent expired yet"]
    ask: {patent_number: ["What is the patent number?"]}
    near_misses: ["Pay the 7.5-year maintenance fee on my patent.", "What does patent pending mean?", "Sue {~company_name} for infringement.", "What royalty is fair on 20,000 units?"]
    result: {status: in force, expires: "2034-05-18"}
    answers: ["{patent_number} is {status} until {expires}."]
    errors: ["No patent has that number."]
  - tool:
      name: checkTrademarkConflicts
      description: Checks a proposed brand name against the register of live trademarks.
      parameters:
        type: object
        required: [mark, nice_classes]
        properties:
          mark: {type: string, description: The name or slogan to clear.}
          nice_classes: {type: array, items: {type: integer}, description: Goods and services classes from 1 to 45.}
          country: {type: string, description: Country whose register is searched.}
    values:
      mark: [Brightloaf, Otter & Oak, ZipNest, Velvet Anvil, Kelpie Cola, Northwick, Snugbug, Ferrofox, Daily Ember, Plumora, Tin Lantern, GlideWell, Moss Boss, Quillo]
      nice_classes: {range: [1, 45]}
      country: country
    requests:
      - "Is \"{mark}\" available as a trademark in class {nice_classes}?"
      - "We plan to trade as {mark}[ in {country}]. Please look for conflicting marks under class {nice_classes}."
      - "Run a trademark clearance search{...}."
      - "Within Nice class {nice_classes}, has anyone registered something like '{mark}'?"
      - "My partner {~first_name} wants to call the brand {mark}. Would that clash with an existing trademark{...}?"
      - "Search the register of {country} for {mark}, class {nice_classes}."
      - "Before we print 5000 labels, could you check for trademark conflicts{...}?"
      - "TM check {mark} cl. {nice_classes}"
      - "is {mark} trademarked{...}"
      - "class {nice_classes}, name {mark}, any trademark trouble?"
      - "really hoping nobody owns the mark {mark} in class {nice_classes}"
      - "knockout search on the mark {mark}{...}"
    clauses:
      mark: ["for the name {mark}"]
      nice_classes: ["in class {nice_classes}"]
      country: ["on the register of {country}"]
    vague: ["can I trademark {mark}"]
    ask: {mark: ["Which name should I check?"], nice_classes: ["Which Nice classes apply?"]}
    near_misses: ["Is the domain {~domain_name} free?", "Suggest 10 names for my bakery.", "Renew our trademark for another decade.", "When may I use the registered symbol?"]
    result: {conflicts: 2}
    answers: ["{mark} has {conflicts} possible conflicts."]
    errors: ["The register is offline."]
  - tool:
      name: apply_street_closure_permit
      description: Submit an application to close a public street to traffic for an event.
      parameters:
        type: object
        required: [street_name, date, event]
        properties:
          street_name: {type: string, description: Street to be closed.}
          date: {type: string, description: Day of the closure as YYYY-MM-DD.}
          event: {type: string, description: "Kind of event, for example block party."}
          attendance: {type: integer, description: Number of people expected.}
          hours: {type: integer, description: Length of the closure in hours.}
          amplified_sound: {type: boolean, description: Whether loudspeakers will be used.}
          organizer: {type: string, description: Person responsible on the day.}
    values:
      street_name: [Alder Street, Mill Lane, Harbor Road, 9th Avenue, Juniper Court, Canal Street, Foundry Row, West Pine Street, Orchard Way, Beacon Terrace, Station Road, Larkspur Drive]
      date: iso_date
      event: [block party, fun run, craft fair, parade, film shoot, night market, chili cook-off, soapbox derby, wedding procession, harvest festival, car show, lantern walk]
      attendance: {range: [30, 2500], step: 10}
      hours: {range: [2, 14]}
      organizer: person_name
    requests:
      - "Apply for a permit to close {street_name} on {date} for a {event}."
      - "We are holding a {event} on {date}[ and expect {attendance} people]. Please ask the city to shut {street_name} to traffic."
      - "Could you file a street closure application{...}?"
      - "{organizer} is organizing a {event} on {street_name}. Request a closure of {hours} hours on {date}."
      - "On {date}, our {event} will take over {street_name}[, with a PA system{amplified_sound=true}]. Can you obtain the permit?"
      - "The residents voted 24 to 3 in favor of a {event}. Submit the road closure request{...}."
      - "I need official permission to keep cars off {street_name}{...}."
      - "closure permit {street_name} {date} {event}"
      - "let's get {street_name} blocked off{...}"
      - "{event}, {date}, {street_name}[, no speakers{amplified_sound=false}]. do the permit"
      - "can't have traffic running through our {event}, get {street_name} closed for {date}"
      - "road closure form pls{...}"
    clauses:
      street_name: ["on {street_name}"]
      date: ["dated {date}", "for {date}"]
      event: ["for a {event}"]
      attendance: ["with {attendance} people expected"]
      hours: ["lasting {hours} hours"]
      amplified_sound: ["with amplified music{amplified_sound=true}", "without loudspeakers{amplified_sound=false}"]
      organizer: ["naming {organizer} as organizer"]
    vague: ["we want to close {street_name} for a {event}"]
    ask: {street_name: ["Which street?"], date: ["On what date?"], event: ["What is the event?"]}
    near_misses: ["Which roads are closed in {~city} today?", "Rent 20 traffic barriers.", "Renew my resident parking permit.", "Report a pothole outside {~street_address}."]
    result: {application_id: "{~opaque_id}"}
    answers: ["Application {application_id} to close {street_name} is under review."]
    errors: ["Bus routes cannot be closed."]
  - tool:
      name: file_records_request
      description: Sends a freedom of information request for documents held by a public body.
      parameters:
        type: object
        required: [agency, records]
        properties:
          agency: {type: string, description: Public body that holds the documents.}
          records: {type: string, description: Short description of the documents sought.}
          since_year: {type: integer, description: Earliest year to cover.}
          fee_cap: {type: integer, description: Most the requester will pay in dollars.}
    values:
      agency: [Department of Transportation, county sheriff, school board, EPA, water authority, city clerk, Forest Service, housing authority, FAA, parks department, port commission, state auditor]
      records: [bridge inspection reports, overtime logs, consultant contracts, meeting minutes, lead testing results, travel expenses, noise complaints, grant applications, visitor logs, procurement emails, fleet maintenance records, audit findings]
      since_year: {range: [2005, 2025]}
      fee_cap: {range: [20, 300], step: 5}
    requests:
      - "File a freedom of information request with the {agency} for its {records}."
      - "I am a reporter at {~news_source}. Please formally request the {records} held by the {agency}[ from {since_year} onward]."
      - "Could you submit a public records request{...}?"
      - "The {agency} has not published its {records}. Demand them under the open records law[, with fees limited to ${fee_cap}]."
      - "Request \"{records}\" from the {agency}, going back to {since_year}."
      - "I will pay up to ${fee_cap} for copies. Would you ask the {agency} to release the {records}?"
      - "As a taxpayer, I want to see the {records}. Send the disclosure request{...}."
      - "FOIA {agency}: {records}"
      - "pry the {records} out of the {agency} with an FOI"
      - "new foia{...}"
      - "called the {agency} 4 times about the {records}, time for a formal records request"
      - "sunshine law request to the {agency}{...}"
    clauses:
      agency: ["addressed to the {agency}"]
      records: ["asking for {records}"]
      since_year: ["going back to {since_year}"]
      fee_cap: ["with fees capped at ${fee_cap}"]
    vague: ["file a FOIA request for {records}"]
    ask: {agency: ["Which agency holds them?"], records: ["Which records do you want?"]}
    near_misses: ["Appeal the denial of request 2291.", "What is exempt from freedom of information laws?", "Summarize these 300 released pages.", "When does the {~city} council next meet?"]
    result: {tracking_id: "{~opaque_id}"}
    answers: ["Your request to the {agency} is filed as {tracking_id}."]
    errors: ["That agency accepts requests only by post."]
  - tool:
      name: verify_trade_license
      description: Confirms with the state board that a person's occupational license is valid.
      parameters:
        type: object
        required: [licensee, occupation, state]
        properties:
          licensee: {type: string, description: Full name of the license holder.}
          occupation: {type: string, description: "Licensed occupation, in lower case and singular."}
          state: {type: string, description: Full name of the issuing state.}
    values:
      licensee: person_name
      occupation: [plumber, barber, land surveyor, pharmacist, notary, locksmith, {value: veterinarian, say: [vet, veterinarian]}, home inspector, roofer, {value: nurse, say: [nurse, Nurse]}, funeral director, massage therapist, dental hygienist]
      state: us_state
    requests:
      - "Is {licensee} a licensed {occupation} in {state}?"
      - "I am about to pay a {occupation} named {licensee} ${~money_amount}. Please confirm that the {state} license is valid."
      - "Verify a professional license{...}."
      - "According to the {state} board, may {licensee} practice as a {occupation}?"
      - "{licensee} has applied to work for us as a {occupation}. Could you check the license{...}?"
      - "Has the {occupation} license that {state} issued to {licensee} expired or been suspended?"
      - "Please search the {state} licensing register{...}."
      - "license check {licensee}, {occupation}, {state}"
      - "is my {occupation} actually licensed{...}"
      - "{~first_name} recommended {licensee}, some {occupation} in {state}. licensed or not?"
      - "{state} {occupation} credentials for {licensee}"
      - "not sure {licensee} really has a license{...}"
    clauses:
      licensee: ["under the name {licensee}"]
      occupation: ["for work as a {occupation}"]
      state: ["in {state}"]
    vague: ["is {licensee} licensed"]
    ask: {licensee: ["What is the person's name?"], occupation: ["Which occupation?"], state: ["Which state?"]}
    near_misses: ["How many training hours does a barber need in {~us_state}?", "Renew my own license for 2 years.", "Show customer reviews of {~person_name}.", "Book my driving test."]
    result: {status: active}
    answers: ["The license of {licensee} is {status}."]
    errors: ["Several licensees share that name."]
