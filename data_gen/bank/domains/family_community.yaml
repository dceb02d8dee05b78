phrasebooks:
  - tool:
      name: chores.assign_to_child
      description: Puts a chore on a child's chart in the family app.
      parameters:
        type: object
        required: [child, chore]
        properties:
          child: {type: string, description: First name of the child.}
          chore: {type: string, description: "What has to be done, starting with a verb."}
          stars: {type: integer, description: Reward stars earned on completion.}
          photo_proof: {type: boolean, description: Require a photo before it counts as done.}
    values:
      child: first_name
      chore: [empty the dishwasher, feed the rabbit, fold the laundry, take out the bins, set the table, rake the leaves, water the plants, vacuum the stairs, sort the recycling, sweep the porch, tidy the playroom, wash the car]
      stars: {range: [2, 20]}
    requests:
      - "Assign \"{chore}\" to {child} on the chore chart."
      - "{child} is 9 now and old enough to {chore}. Please add that to the chart."
      - "Offer {child} {stars} stars to {chore}."
      - "Could you make it {child}'s job to {chore}[, with a photo as proof{photo_proof=true}]?"
      - "Please add an entry to the children's chore chart{...}."
      - "Somebody has to {chore}, and it is {child}'s turn. Can you record that?"
      - "For a reward of {stars} stars, I would like {child} to {chore}."
      - "chore {child}: {chore}[, {stars} stars]"
      - "{child} has been on the sofa all day, hand out a chore{...}"
      - "new chore{...}"
      - "put {child} down to {chore}"
      - "one of the kids should {chore}, chart it{...}"
    clauses:
      child: ["for {child}"]
      chore: ["saying {chore}"]
      stars: ["worth {stars} stars"]
      photo_proof: ["with photo proof{photo_proof=true}", "with no photo needed{photo_proof=false}"]
    vague: ["Give {child} a chore."]
    ask:
      child: ["Which child is it for?"]
      chore: ["What is the chore?"]
    near_misses: ["How many stars has {~first_name} earned?", "Which chores suit a 4-year-old?", "Print the chore chart.", "Turn off the children's tablets."]
    result: {open_chores: 4}
    answers: ["{child} now has {open_chores} open chores."]
    errors: ["That child is not in your family group."]
  - tool:
      name: set_pocket_money
      description: Configure the weekly allowance that is paid to a child's card.
      parameters:
        type: object
        required: [child, weekly_amount]
        properties:
          child: {type: string, description: Child who receives the allowance.}
          weekly_amount: {type: number, description: Dollars paid each week.}
          split:
            type: object
            description: Shares held back from spending.
            properties:
              save_percent: {type: integer, description: Percentage moved to savings.}
              give_percent: {type: integer, description: Percentage set aside for charity.}
    values:
      child: first_name
      weekly_amount: {range: [2, 30]}
      split.save_percent: {range: [10, 60], step: 5}
      split.give_percent: {range: [2, 20]}
    requests:
      - "Set {child}'s allowance to ${weekly_amount} a week."
      - "{child} has just turned 12. Could you change the pocket money to {weekly_amount} dollars weekly?"
      - "Pay {child} ${weekly_amount} each week, with {split.save_percent}% saved and {split.give_percent}% going to charity."
      - "We have agreed on ${weekly_amount} per week for {child}. Please make it automatic."
      - "I would like to set up pocket money{...}."
      - "Reserve {split.give_percent} percent for giving and {split.save_percent} percent for savings from a new weekly allowance of ${weekly_amount} for {child}."
      - "Can my child {child} receive {weekly_amount} dollars every week from now on?"
      - "allowance {child} ${weekly_amount}/wk"
      - "{child} negotiated a raise, update the allowance{...}"
      - "change the pocket money{...}"
      - "{weekly_amount} bucks a week for {child} going forward"
      - "kid's allowance needs setting{...}"
    clauses:
      child: ["for {child}"]
      weekly_amount: ["at ${weekly_amount} a week"]
      split: ["with {split.save_percent}% to savings and {split.give_percent}% to charity"]
    vague: ["Raise {child}'s allowance."]
    ask:
      child: ["For which child?"]
      weekly_amount: ["How much each week?"]
    near_misses: ["What did {~first_name} buy with last week's allowance?", "How much pocket money do 10-year-olds usually get?", "Open a college fund for my daughter.", "Order a new card for my son."]
    result: {next_payment: "{~weekday}"}
    answers: ["{child} will get {weekly_amount} dollars a week from {next_payment}."]
    errors: ["No funding account is linked."]
  - tool:
      name: school.report_absence
      description: Notifies the school office that a pupil will miss whole days of class.
      parameters:
        type: object
        required: [pupil, date, reason]
        properties:
          pupil: {type: string, description: Full name of the pupil.}
          date: {type: string, description: "First day missed, in YYYY-MM-DD format."}
          reason: {type: string, enum: [illness, appointment, bereavement, religious, travel], description: Category for the register.}
          days: {type: integer, default: 1, description: School days missed. Defaults to 1.}
    values:
      pupil: person_name
      date: iso_date
      reason: [{value: illness, say: [illness, a fever, chickenpox]}, {value: appointment, say: [a hospital appointment, a dental appointment]}, {value: bereavement, say: [a funeral, a bereavement]}, {value: religious, say: [a religious holiday]}, {value: travel, say: [a family trip, travel]}]
      days: {range: [2, 8]}
    requests:
      - "Please tell the school that {pupil} will be absent on {date} because of {reason}."
      - "{pupil} is unwell{reason=illness} and cannot attend class on {date}. Could you notify the office?"
      - "Owing to {reason}, {pupil} will miss {days} days of school from {date}."
      - "My child {pupil} is in grade 5. Can you record an absence for {reason} on {date}?"
      - "I need to report a school absence{...}."
      - "On {date}, we are keeping {pupil} out of school for {reason}. Please mark the register."
      - "Would you excuse {pupil} from lessons on {date}? The reason is {reason}."
      - "absent: {pupil}, {date}, {reason}[, {days} days]"
      - "call {pupil} in sick{reason=illness} at school{...}"
      - "no school for {pupil}, let them know{...}"
      - "absence note{...}"
      - "{reason} means {pupil} is off school {date}, tell the office"
    clauses:
      pupil: ["for {pupil}"]
      date: ["starting {date}"]
      reason: ["due to {reason}"]
      days: ["lasting {days} days"]
    vague: ["{pupil} will miss school on {date}."]
    ask:
      pupil: ["What is the pupil's name?"]
      date: ["What is the first day of absence?"]
      reason: ["What is the reason?"]
    near_misses: ["How many days has {~first_name} missed this term?", "Is the school closed for snow?", "Send me the homework from the last 3 days.", "How long is chickenpox contagious?"]
    result: {status: authorised}
    answers: ["The absence of {pupil} is recorded as {status}."]
    errors: ["You are not listed as this pupil's guardian."]
  - tool:
      name: school.authorize_pickup
      description: Permits another adult to collect a pupil from school on one day.
      parameters:
        type: object
        required: [pupil, adult, date]
        properties:
          pupil: {type: string, description: The child being collected.}
          adult: {type: string, description: The person who will collect.}
          date: {type: string, description: ISO date of the collection.}
          adult_phone: {type: string, description: Phone number of the collecting adult.}
    values:
      pupil: first_name
      adult: person_name
      date: iso_date
      adult_phone: phone_number
    requests:
      - "Please allow {adult} to collect {pupil} from school on {date}."
      - "{pupil} will be picked up by {adult} on {date}. Could you tell the school?"
      - "I am working until 7 on {date}. Can the school release {pupil} to {adult}?"
      - "Our neighbour {adult}, reachable on {adult_phone}, has my permission to fetch {pupil} from class on {date}."
      - "I would like to authorise a school pickup{...}."
      - "For {date} only, add \"{adult}\" to the collection list for {pupil}."
      - "May {pupil} leave school with {adult} on {date}? I give my consent."
      - "school pickup {date}: {adult} for {pupil}"
      - "can't make the school run, clear someone else{...}"
      - "{adult} is getting {pupil} from school, ok it{...}"
      - "pickup permission at school{...}"
      - "teacher needs to know {pupil} goes home with {adult} on {date}"
    clauses:
      pupil: ["for my child {pupil}"]
      adult: ["with {adult} collecting"]
      date: ["on {date}"]
      adult_phone: ["with {adult_phone} as their number"]
    vague: ["Someone else is collecting {pupil} from school on {date}."]
    ask:
      pupil: ["Which child is being collected?"]
      adult: ["Who will collect?"]
      date: ["On which day?"]
    near_misses: ["Where is school bus 14 right now?", "At what age can children walk home alone?", "Sign {~first_name} up for chess club.", "Top up the lunch account with 20 dollars."]
    result: {password: "{~noun}"}
    answers: ["{adult} may collect {pupil} and should give the password {password}."]
    errors: ["The school needs a signed form first."]
  - tool:
      name: bookBabysitter
      description: Requests a background-checked sitter to mind children at your home.
      parameters:
        type: object
        required: [date, start_time, hours]
        properties:
          date: {type: string, description: "Day of the sitting, YYYY-MM-DD."}
          start_time: {type: string, description: "Arrival time as 24-hour HH:MM."}
          hours: {type: number, description: Length of the sitting in hours.}
          child_ages: {type: array, items: {type: integer}, description: Age of each child in years.}
          first_aid: {type: boolean, description: Only sitters with a first aid certificate.}
    values:
      date: iso_date
      start_time: iso_time
      hours: {range: [2, 8], step: 0.5}
      child_ages: {range: [1, 12]}
    requests:
      - "Book a babysitter for {hours} hours on {date}, starting at {start_time}."
      - "It is our 10th anniversary on {date}. Could someone mind the children from {start_time} for {hours} hours?"
      - "We need childcare for ages {child_ages}. Please send a sitter at {start_time} on {date} for {hours} hours."
      - "Can a sitter trained in first aid{first_aid=true} come on {date} at {start_time} and stay {hours} hours?"
      - "Please arrange a babysitter{...}."
      - "I leave at {start_time} on {date} and will be gone {hours} hours. Would you get a sitter for that time?"
      - "Our nanny is away on {date}. Reserve {hours} hours of cover beginning at {start_time}."
      - "sitter {date} {start_time} {hours}h[ ages {child_ages}]"
      - "someone needs to watch the kids{...}"
      - "grandma cancelled, get a sitter{...}"
      - "{hours} hrs babysitting from {start_time}, {date}"
      - "line up childcare at home{...}"
    clauses:
      date: ["on {date}"]
      start_time: ["from {start_time}"]
      hours: ["for {hours} hours"]
      child_ages: ["for ages {child_ages}"]
      first_aid: ["with a first aid certificate required{first_aid=true}", "with no first aid certificate required{first_aid=false}"]
    vague: ["I need a babysitter on {date}."]
    ask:
      date: ["On which date?"]
      start_time: ["When should the sitter arrive?"]
      hours: ["For how many hours?"]
    near_misses: ["Pay last night's sitter 55 dollars.", "Is 13 old enough to babysit?", "Show me the nursery camera.", "Put us on a daycare waiting list in {~city}."]
    result: {sitter: "{~first_name}"}
    answers: ["{sitter} will arrive at {start_time} on {date}."]
    errors: ["No sitter is free then."]
  - tool:
      name: familytree.add_relative
      description: Add a new person to the family tree and link them to someone already in it.
      parameters:
        type: object
        required: [new_person, relation, existing_person]
        properties:
          new_person: {type: string, description: Name of the person being added.}
          relation: {type: string, enum: [parent, child, sibling, spouse], description: What the new person is to the existing one.}
          existing_person: {type: string, description: Name already in the tree.}
          birth_year: {type: integer, description: Year the new person was born.}
    values:
      new_person: person_name
      relation: [{value: parent, say: [parent, mother, father]}, {value: child, say: [child, son, daughter]}, {value: sibling, say: [sibling, brother, sister]}, {value: spouse, say: [spouse, wife, husband]}]
      existing_person: person_name
      birth_year: {range: [1840, 2020]}
    requests:
      - "Add {new_person} to the family tree as the {relation} of {existing_person}."
      - "I have learned that {existing_person} had a {relation} named {new_person}[, born in {birth_year}]. Please add this relative."
      - "{existing_person}, who is already in our tree, married{relation=spouse} {new_person}. Could you enter that?"
      - "Page 32 of the parish register shows {new_person} as {existing_person}'s {relation}. Can you add the former?"
      - "Please extend our family tree{...}."
      - "Under {existing_person}, create a {relation} record for \"{new_person}\"."
      - "Our tree is missing {new_person}, born in {birth_year}, the {relation} of {existing_person}."
      - "tree: add {new_person}, {relation} of {existing_person}"
      - "found a new relative, put {new_person} in the tree{...}"
      - "{existing_person}'s {relation} isn't on the tree yet, name's {new_person}"
      - "new genealogy entry{...}"
      - "we left {new_person} off the family tree, fix that{...}"
    clauses:
      new_person: ["adding {new_person}"]
      relation: ["as a {relation}"]
      existing_person: ["linked to {existing_person}"]
      birth_year: ["with birth year {birth_year}"]
    vague: ["Add {new_person} to the family tree."]
    ask:
      new_person: ["Who should be added?"]
      relation: ["Are they a parent, child, sibling or spouse?"]
      existing_person: ["Whose relative are they?"]
    near_misses: ["Search the 1911 census for the {~last_name} family.", "Order a DNA kit.", "Merge the 2 duplicate records for my grandfather.", "What does the surname {~last_name} mean?"]
    result: {people: 128}
    answers: ["{new_person} is added. The tree now holds {people} people."]
    errors: ["The existing person was not found."]
  - tool:
      name: familytree.find_kinship
      description: Names the relationship between two people who are both in the family tree.
      parameters:
        type: object
        required: [person_a, person_b]
        properties:
          person_a: {type: string, description: The first person named.}
          person_b: {type: string, description: The second person named.}
          blood_only: {type: boolean, description: Ignore links made by marriage.}
    values:
      person_a: person_name
      person_b: person_name
    requests:
      - "How is {person_a} related to {person_b}?"
      - "Both {person_a} and {person_b} appear in our family tree. What is their relationship?"
      - "Are {person_a} and {person_b} related by blood{blood_only=true}, according to our tree?"
      - "We expect 60 relatives at the reunion. What kin is {person_a} to {person_b}?"
      - "Trace the family connection from \"{person_a}\" to \"{person_b}\"."
      - "Counting marriages too{blood_only=false}, what links {person_a} with {person_b} in the tree?"
      - "Could you work out the kinship between {person_a} and {person_b}{...}?"
      - "kinship {person_a} / {person_b}"
      - "is {person_a} some kind of cousin of {person_b} or what"
      - "check the tree, what's {person_a} to {person_b}{...}?"
      - "family link for {person_a}{...}"
      - "gran insists {person_a} and {person_b} are family, how exactly"
    clauses:
      person_a: ["starting from {person_a}"]
      person_b: ["in relation to {person_b}"]
      blood_only: ["by blood only{blood_only=true}", "including in-laws{blood_only=false}"]
    vague: ["How is {person_a} related to that other person in the tree?"]
    ask:
      person_a: ["Who is the first person?"]
      person_b: ["Who is the other person?"]
    near_misses: ["How much DNA do second cousins share?", "Print 5 generations of our tree as a poster.", "Where is {~person_name} buried?", "Invite my aunt to edit the tree."]
    result: {kinship: second cousins}
    answers: ["{person_a} and {person_b} are {kinship}."]
    errors: ["No path connects those two people."]
  - tool:
      name: volunteer_shift_signup
      description: Registers the user for a volunteer shift with a local community project.
      parameters:
        type: object
        required: [project, date]
        properties:
          project: {type: string, description: "The project to help, e.g. food bank."}
          date: {type: string, description: Date of the shift in ISO 8601 form.}
          extra_helpers: {type: integer, default: 0, description: People coming in addition to the user.}
    values:
      project: [food bank, soup kitchen, beach cleanup, community garden, animal shelter, repair cafe, blood drive, homework club, night shelter, toy drive, charity shop, river cleanup]
      date: iso_date
      extra_helpers: {range: [2, 9]}
    requests:
      - "Sign me up to volunteer at the {project} on {date}."
      - "I am free on {date} and would like to help the {project}. Could you put me on the rota?"
      - "Please register me and {extra_helpers} friends for the {project} shift on {date}."
      - "I gave 20 hours to the {project} last year. May I take another shift on {date}?"
      - "Can you book me a volunteer shift{...}?"
      - "The {project} is short of hands on {date}. Add my name[ and my wife's{extra_helpers=1}], please."
      - "For {date}, enrol me as a helper with the \"{project}\" project."
      - "volunteer {project} {date}[ plus {extra_helpers} others]"
      - "count me in to help out{...}"
      - "time I gave something back, put me down for the {project}{...}"
      - "I'll cover {date} at the {project}"
      - "add me to the volunteer rota{...}"
    clauses:
      project: ["at the {project}"]
      date: ["on {date}"]
      extra_helpers: ["along with {extra_helpers} other people"]
    vague: ["I want to volunteer at the {project}."]
    ask:
      project: ["Which project would you like to help?"]
      date: ["On which date?"]
    near_misses: ["Donate 40 dollars to the food bank.", "Issue a certificate for my volunteer hours.", "Are volunteers' travel costs tax deductible?", "Drop my shift on {~weekday}."]
    result: {coordinator: "{~first_name}"}
    answers: ["You are on the {project} rota. Ask for {coordinator} when you arrive."]
    errors: ["That shift is full."]
  - tool:
      name: borrow_from_neighbors
      description: Posts a request on the neighbourhood board to borrow a household item.
      parameters:
        type: object
        required: [item, days]
        properties:
          item: {type: string, description: The thing to be borrowed.}
          days: {type: integer, description: Length of the loan in days.}
          radius_m: {type: integer, default: 500, description: "How far the post reaches, in metres."}
    values:
      item: [ladder, pressure washer, travel cot, wheelbarrow, sewing machine, hedge trimmer, projector, gazebo, roof box, tile cutter, folding table, dehumidifier]
      days: {range: [2, 14]}
      radius_m: [{value: 100, say: [100 metres]}, {value: 200, say: [200 m]}, {value: 250, say: [250 meters]}, {value: 300, say: [300 m]}, {value: 400, say: [400 metres]}, {value: 500, say: [half a kilometre]}, {value: 750, say: [750 m]}, {value: 800, say: [0.8 km]}, {value: 1000, say: [1 km, a kilometre]}, {value: 1500, say: [1.5 km]}, {value: 2000, say: [2 km]}, {value: 3000, say: [three kilometres]}]
    requests:
      - "Ask the neighbours whether I can borrow a {item} for {days} days."
      - "A new {item} costs 120 dollars, and I need one for only {days} days. Could a neighbour lend me theirs?"
      - "Does anyone within {radius_m} have a {item} that I could use for {days} days?"
      - "Please post a borrowing request on the neighbourhood board{...}."
      - "For one week{days=7}, we will need a {item}. Can you ask around the street?"
      - "Put \"{item}\" on the local lending board. I would return it after {days} days."
      - "I would like a {days}-day loan of a {item} from someone nearby."
      - "borrow {item} {days} days[ within {radius_m}]"
      - "somebody round here must own a {item}, ask to borrow it{...}"
      - "need a neighbour's {item} just for a day{days=1}"
      - "neighbour loan request{...}"
      - "see who'll lend me a {item}{...}"
    clauses:
      item: ["for a {item}"]
      days: ["for {days} days"]
      radius_m: ["within {radius_m} of me"]
    vague: ["Can I borrow a {item} from a neighbour?"]
    ask:
      item: ["What would you like to borrow?"]
      days: ["For how many days?"]
    near_misses: ["Give away my old {~furniture} on the neighbourhood board.", "Who has had my drill for the last 3 weeks?", "Complain about the noise from number 27.", "Am I liable if I break a borrowed tool?"]
    result: {households: 86}
    answers: ["Your request for a {item} reached {households} households."]
    errors: ["Your address has not been verified."]
  - tool:
      name: drawSecretSanta
      description: Randomly pairs up a group for a gift exchange and tells each giver privately.
      parameters:
        type: object
        required: [participants, spending_cap]
        properties:
          participants: {type: array, minItems: 3, items: {type: string}, description: Names of everyone taking part.}
          spending_cap: {type: integer, description: "Most that a gift may cost, in dollars."}
          exchange_date: {type: string, description: "When gifts are swapped, as YYYY-MM-DD."}
    values:
      participants: first_name
      spending_cap: {range: [10, 100], step: 5}
      exchange_date: iso_date
    requests:
      - "Draw Secret Santa names for {participants}, with a limit of ${spending_cap}."
      - "Last year's limit of $120 was too high. Please pair up {participants} and cap gifts at ${spending_cap}."
      - "We swap presents on {exchange_date}. Could you run the draw for {participants} at {spending_cap} dollars each?"
      - "Can you organise our family gift exchange{...}?"
      - "Nobody may spend more than ${spending_cap}. Who buys for whom among {participants}?"
      - "This year, {participants} are taking part. Assign each a secret recipient with a {spending_cap} dollar budget."
      - "Set up a ${spending_cap} gift swap between {participants}[, to be held on {exchange_date}]."
      - "secret santa {participants}, max ${spending_cap}"
      - "pull the gift names out of a hat{...}"
      - "{spending_cap} bucks tops, {participants}, do the santa draw"
      - "kris kringle draw{...}"
      - "cousins want a present swap, match everyone up{...}"
    clauses:
      participants: ["among {participants}"]
      spending_cap: ["with a ${spending_cap} limit"]
      exchange_date: ["for a swap on {exchange_date}"]
    vague: ["Run a Secret Santa for {participants}."]
    ask:
      participants: ["Who is taking part?"]
      spending_cap: ["What is the spending limit?"]
    near_misses: ["Suggest a present under 25 dollars for my uncle.", "Where did Secret Santa originate?", "Show me {~first_name}'s wish list.", "Order 3 rolls of wrapping paper."]
    result: {status: notified}
    answers: ["The names are drawn, and everyone has been {status}."]
    errors: ["One participant has no contact details."]
