phrasebooks:
  - tool:
      name: boxoffice.buy_admission
      description: Purchases tickets for a named live event with the card on file.
      parameters:
        type: object
        required: [event, quantity]
        properties:
          event: {type: string, description: Name of the event as billed.}
          quantity: {type: integer, description: How many tickets to buy.}
          tier: {type: string, enum: [general, reserved, vip], description: Which class of ticket.}
          promo_code: {type: string, description: A presale or discount code.}
    values:
      event: event_name
      quantity: {range: [2, 10]}
      tier: [{value: general, say: [general admission, GA]}, {value: reserved, say: [reserved seating, assigned seating]}, {value: vip, say: [VIP]}]
      promo_code: coupon_code
    requests:
      - "Please buy {quantity} [{tier} ]tickets for {event}."
      - "My sister turns 30 soon and wants to go to {event}. Could you purchase {quantity} tickets?"
      - "Using the code {promo_code}, order {quantity} tickets to \"{event}\"."
      - "There are {quantity} of us, and we would all like to attend {event}. Can you get the tickets?"
      - "I would like to purchase admission{...}."
      - "For {event}, charge my card for {quantity} tickets in the {tier} tier."
      - "Sales for {event} have just opened. Would you secure {quantity} places?"
      - "{event} x{quantity}[ {tier}], buy"
      - "(grab|snag) tickets{...}"
      - "ok we're going to {event}, pay for entry{...}"
      - "{quantity} tix {event}[ code {promo_code}]"
      - "can't miss {event}!! get us in{...}"
    clauses:
      event: ["to {event}"]
      quantity: ["for {quantity} people"]
      tier: ["in the {tier} tier"]
      promo_code: ["with code {promo_code}"]
    vague: ["Buy tickets for {event}."]
    ask:
      event: ["For which event?"]
      quantity: ["How many tickets?"]
    near_misses: ["Refund the 2 tickets I bought on {~weekday}.", "Who is the support act at {~event_name}?", "Why are booking fees so high?", "Order a tour T-shirt in size L."]
    result: {order: "{~order_id}", total: 214.5}
    answers: ["You have {quantity} tickets for {event}, order {order}."]
    errors: ["The event is sold out."]
  - tool:
      name: boxoffice.join_waitlist
      description: Joins the queue for returned tickets to a sold-out event. Nothing is charged.
      parameters:
        type: object
        required: [event, email]
        properties:
          event: {type: string, description: The event that has sold out.}
          email: {type: string, description: Address to notify when tickets come back.}
          seats: {type: integer, default: 1, description: Seats wanted. Defaults to 1.}
    values:
      event: event_name
      email: email
      seats: {range: [2, 8]}
    requests:
      - "Please add {email} to the waiting list for {event}."
      - "{event} sold out in 4 minutes. Could you write to {email} if any tickets are returned?"
      - "I would like to queue for {seats} returned seats at {event}. My address is {email}."
      - "Can you put me on the ticket waitlist{...}?"
      - "If places free up for \"{event}\", notify me at {email}."
      - "My email is {email}. May I join the returns queue for {event}[ for {seats} seats]?"
      - "Register {email} as waiting for a cancellation at {event}."
      - "waitlist {event} {email}[ {seats} seats]"
      - "missed out on {event}, stick me in the queue{...}"
      - "returns list please{...}"
      - "ping {email} when somebody drops out of {event}"
      - "ugh, all gone. waitlist me{...}"
    clauses:
      event: ["for {event}"]
      email: ["under {email}"]
      seats: ["for {seats} seats"]
    vague: ["Put me on the waitlist for {event}."]
    ask:
      event: ["Which event is it?"]
      email: ["Which email address should be notified?"]
    near_misses: ["Take me off the waitlist for {~event_name}.", "I was number 212 in the queue. Where am I now?", "Will the organisers add a second date?", "How do ticket ballots work?"]
    result: {position: 58}
    answers: ["You are number {position} in the queue for {event}."]
    errors: ["The waiting list is closed."]
  - tool:
      name: transfer_event_ticket
      description: Hand a ticket you own to another person at no charge.
      parameters:
        type: object
        required: [ticket_code, recipient_email]
        properties:
          ticket_code: {type: string, description: Code printed under the barcode.}
          recipient_email: {type: string, description: Email of the new holder.}
          holder_name: {type: string, description: Name to print on the reissued ticket.}
    values:
      ticket_code: {regex: "TK-[A-Z]{2}[0-9]{5}"}
      recipient_email: email
      holder_name: person_name
    requests:
      - "Please transfer ticket {ticket_code} to {recipient_email}."
      - "I can no longer go on {~weekday}. Could you give ticket {ticket_code} to {recipient_email}?"
      - "Reissue {ticket_code} in the name of {holder_name} and send it to {recipient_email}."
      - "My colleague at {recipient_email} is taking my seat. The ticket code is {ticket_code}."
      - "Can you sign over one of my concert tickets{...}?"
      - "I paid 85 dollars for ticket {ticket_code}, but it is a gift. Please move it to {recipient_email}."
      - "Make {recipient_email} the owner of ticket \"{ticket_code}\"[, printed for {holder_name}]."
      - "transfer {ticket_code} > {recipient_email}"
      - "giving my spare ticket away{...}"
      - "{recipient_email} can have {ticket_code}, pass it on"
      - "hand over ticket {ticket_code}{...}"
      - "gift my gig ticket{...}"
    clauses:
      ticket_code: ["using code {ticket_code}"]
      recipient_email: ["to {recipient_email}"]
      holder_name: ["in the name of {holder_name}"]
    vague: ["Transfer ticket {ticket_code} to my friend."]
    ask:
      ticket_code: ["What is the ticket code?"]
      recipient_email: ["What is the recipient's email?"]
    near_misses: ["Add my ticket to my phone's wallet.", "Has {~first_name} accepted the ticket I sent?", "Swap my seat for one in row 3.", "Do venues check ID against the ticket?"]
    result: {status: pending acceptance}
    answers: ["Ticket {ticket_code} was sent to {recipient_email} and is {status}."]
    errors: ["The promoter has disabled transfers."]
  - tool:
      name: list_ticket_for_resale
      description: Offers a ticket you own for sale on the official fan exchange.
      parameters:
        type: object
        required: [ticket_code, asking_price]
        properties:
          ticket_code: {type: string, description: Identifier of the ticket to sell.}
          asking_price: {type: number, description: "Advertised price, in dollars."}
          lowest_price: {type: number, description: Offers below this many dollars are declined.}
    values:
      ticket_code: {regex: "TK-[A-Z]{2}[0-9]{5}"}
      asking_price: {range: [70, 320], step: 5}
      lowest_price: {range: [20, 65]}
    requests:
      - "List ticket {ticket_code} for resale at ${asking_price}."
      - "I would accept as little as ${lowest_price}, but please advertise ticket {ticket_code} at ${asking_price}."
      - "Ticket {ticket_code} originally cost me $110. Could you sell it for ${asking_price}?"
      - "Please put my spare ticket on the fan exchange{...}."
      - "Can you ask {asking_price} dollars for ticket {ticket_code}[ and refuse anything under {lowest_price}]?"
      - "The show clashes with a wedding. Offer \"{ticket_code}\" to other fans for {asking_price} dollars."
      - "At a price of ${asking_price}, I would like to resell {ticket_code}."
      - "sell {ticket_code} ${asking_price}[ floor ${lowest_price}]"
      - "can't go, resell my ticket{...}"
      - "{asking_price} bucks and {ticket_code} is anyone's, post it"
      - "find a buyer for ticket {ticket_code}{...}"
      - "new ticket resale listing{...}"
    clauses:
      ticket_code: ["under code {ticket_code}"]
      asking_price: ["at ${asking_price}"]
      lowest_price: ["taking no less than ${lowest_price}"]
    vague: ["Sell ticket {ticket_code} for me."]
    ask:
      ticket_code: ["Which ticket? I need its code."]
      asking_price: ["What price are you asking?"]
    near_misses: ["When will I be paid for the 2 tickets I sold?", "Is ticket resale legal in {~country}?", "Withdraw my resale listing.", "What are tickets to {~event_name} reselling for?"]
    result: {listing: "{~opaque_id}"}
    answers: ["Ticket {ticket_code} is on sale as listing {listing}."]
    errors: ["That price exceeds the resale cap."]
  - tool:
      name: venue.check_entry_rules
      description: Tells you whether particular belongings may be brought into a venue.
      parameters:
        type: object
        required: [venue, items]
        properties:
          venue: {type: string, description: "The arena, hall or theatre."}
          items: {type: array, items: {type: string}, description: Belongings to check against the policy.}
    values:
      venue: venue_name
      items: [umbrellas, backpacks, water bottles, cameras, folding chairs, banners, power banks, snacks, strollers, selfie sticks, binoculars, blankets, glow sticks]
    requests:
      - "Are {items} allowed inside {venue}?"
      - "We are going to {venue} on {~weekday}. May we bring {items}?"
      - "Please check the policy on {items} at {venue}."
      - "Will security at {venue} turn us away for carrying {items}?"
      - "Our group of 6 has packed {items}. Does {venue} permit them?"
      - "Could you look up the entry rules{...}?"
      - "Tell me whether \"{venue}\" prohibits {items}."
      - "{venue} {items} ok?"
      - "what's the door policy{...}"
      - "don't want our {items} confiscated at {venue}, check pls"
      - "bag check rules at {venue}{...}"
      - "{items} - banned at {venue} or not"
    clauses:
      venue: ["at {venue}"]
      items: ["regarding {items}"]
    vague: ["Can we bring {items} to the show?"]
    ask:
      venue: ["Which venue?"]
      items: ["What would you like to bring?"]
    near_misses: ["I left my scarf at {~venue_name}. Has it been found?", "How many people does {~stadium_name} hold?", "Reserve a locker for 3 hours.", "Do earplugs spoil the sound at concerts?"]
    result: {verdict: allowed after inspection}
    answers: ["At {venue}, those are {verdict}."]
    errors: ["That venue has published no policy."]
  - tool:
      name: createTicketedEvent
      description: Publish a new event page on which the public can buy tickets.
      parameters:
        type: object
        required: [title, date, capacity]
        properties:
          title: {type: string, description: Heading of the event page.}
          date: {type: string, description: "Date of the event, YYYY-MM-DD."}
          capacity: {type: integer, description: Total number of tickets on sale.}
          pricing:
            type: object
            description: Ticket prices in dollars.
            properties:
              advance: {type: number, description: Price when bought ahead.}
              door: {type: number, description: Price on the day.}
          adults_only: {type: boolean, description: Restrict entry to adults.}
    values:
      title: event_name
      date: iso_date
      capacity: {range: [40, 900], step: 10}
      pricing.advance: {range: [5, 24]}
      pricing.door: {range: [25, 50]}
    requests:
      - "Create a ticketed event called \"{title}\" on {date} with room for {capacity} people."
      - "Our hall holds {capacity}. Please open ticket sales for {title}, which takes place on {date}."
      - "Publish {title} for {date}: {capacity} tickets, ${pricing.advance} in advance and ${pricing.door} at the door."
      - "We drew 75 guests last year. Can you set up {title} for {date} with {capacity} places?"
      - "I am organising an adults-only{adults_only=true} night on {date}. Put {capacity} tickets on sale under the title {title}."
      - "Could you build a ticket page for my event{...}?"
      - "Entry is ${pricing.door} on the day or ${pricing.advance} ahead. Please list {title} on {date}, capped at {capacity}."
      - "new ticketed event {title}, {date}, cap {capacity}"
      - "I'm hosting {title}, start selling tickets{...}"
      - "launch a ticket page{...}"
      - "{capacity} spots, {date}, call it {title}, put it on sale"
      - "need people to be able to buy tickets to my show{...}"
    clauses:
      title: ["titled {title}"]
      date: ["for {date}"]
      capacity: ["with a capacity of {capacity}"]
      pricing: ["at ${pricing.advance} in advance and ${pricing.door} on the door"]
      adults_only: ["for adults only{adults_only=true}", "open to all ages{adults_only=false}"]
    vague: ["Set up ticket sales for my event {title}."]
    ask:
      title: ["What is the event called?"]
      date: ["On what date is it?"]
      capacity: ["How many tickets are there?"]
    near_misses: ["Postpone my event by 2 weeks.", "Design a poster for {~event_name}.", "Do I need a licence to serve wine at a recital?", "Hire a sound engineer for {~weekday}."]
    result: {event_id: "{~opaque_id}"}
    answers: ["{title} is on sale with the ID {event_id}."]
    errors: ["Add payout details before publishing."]
  - tool:
      name: gate.admit_attendee
      description: Marks a ticket as used at an entrance and reports whether it was valid.
      parameters:
        type: object
        required: [barcode, gate]
        properties:
          barcode: {type: string, description: The digits of the barcode.}
          gate: {type: string, description: "Entrance label, such as B4."}
          reentry: {type: boolean, description: The guest is returning after stepping out.}
    values:
      barcode: {regex: "[1-9][0-9]{9}"}
      gate: {regex: "[A-H][1-9]"}
    requests:
      - "Please admit the guest with barcode {barcode} at gate {gate}."
      - "The scanner at gate {gate} has failed. Can you check in {barcode} manually?"
      - "This guest stepped out and is coming back in{reentry=true}. The barcode is {barcode} and we are at gate {gate}."
      - "Record ticket {barcode} as having entered through {gate}."
      - "About 50 people are queuing at entrance {gate}. Would you validate {barcode} and let the holder through?"
      - "Could you check in an attendee{...}?"
      - "Mark barcode \"{barcode}\" as used at entrance {gate}."
      - "scan {barcode} gate {gate}[ re-entry{reentry=true}]"
      - "let this ticket holder in{...}"
      - "{gate} here, cracked phone screen, number reads {barcode}, admit"
      - "punch ticket {barcode}{...}"
      - "door check-in{...}"
    clauses:
      barcode: ["with barcode {barcode}"]
      gate: ["at gate {gate}"]
      reentry: ["as a re-entry{reentry=true}", "as a first entry{reentry=false}"]
    vague: ["Check in barcode {barcode}."]
    ask:
      barcode: ["What is the barcode number?"]
      gate: ["At which gate?"]
    near_misses: ["Send 2 more stewards to the north entrance.", "Which gate has the shortest queue?", "How do rotating barcodes work?", "Print a staff pass for {~person_name}."]
    result: {status: admitted}
    answers: ["Ticket {barcode} is {status} at gate {gate}."]
    errors: ["That ticket has already been scanned."]
  - tool:
      name: ticket_sales_breakdown
      description: Summarises an organiser's ticket sales for one event along a chosen dimension.
      parameters:
        type: object
        required: [event_id, group_by]
        properties:
          event_id: {type: integer, description: Number of the event in the dashboard.}
          group_by: {type: string, enum: [day, tier, channel, buyer_city], description: How rows are grouped.}
          include_comps: {type: boolean, description: Count complimentary tickets too.}
    values:
      event_id: numeric_id
      group_by: [{value: day, say: [day, date of purchase]}, {value: tier, say: [tier, ticket type]}, {value: channel, say: [channel, sales outlet]}, {value: buyer_city, say: [buyer city, purchaser's town]}]
    requests:
      - "Break down ticket sales for event {event_id} by {group_by}."
      - "Which cities{group_by=buyer_city} do the ticket buyers for event {event_id} come from?"
      - "Our target was 500 tickets. How has event {event_id} sold by {group_by}?"
      - "Grouped by {group_by}, what are the sales for event {event_id}[, counting free tickets{include_comps=true}]?"
      - "Please prepare a ticket sales summary{...}."
      - "How many tickets did event {event_id} sell each day{group_by=day}?"
      - "The promoter wants figures per {group_by} for event {event_id}. Leave out the complimentary tickets{include_comps=false}."
      - "sales event {event_id} by {group_by}"
      - "how are our tickets moving{...}?"
      - "box office numbers{...}"
      - "split event {event_id} takings by {group_by} for me"
      - "dying to see how event {event_id} is selling{...}"
    clauses:
      event_id: ["for event {event_id}"]
      group_by: ["by {group_by}"]
      include_comps: ["including comps{include_comps=true}", "excluding comps{include_comps=false}"]
    vague: ["Show ticket sales by {group_by}."]
    ask:
      event_id: ["What is the event ID?"]
      group_by: ["Should I group by day, tier, channel or buyer city?"]
    near_misses: ["Email all 300 attendees about the delay.", "What is a typical no-show rate for free events?", "How much did the bar take last night?", "Raise the door price by 5 dollars."]
    result: {sold: 412, gross: 9880}
    answers: ["Event {event_id} has sold {sold} tickets for {gross} in all."]
    errors: ["You do not manage that event."]
  - tool:
      name: request_accessible_seating
      description: Ask the venue to move an existing booking into its wheelchair area.
      parameters:
        type: object
        required: [booking_ref, wheelchair_spaces]
        properties:
          booking_ref: {type: string, description: Reference from the confirmation email.}
          wheelchair_spaces: {type: integer, description: Wheelchair positions needed by the party.}
          companion_seats: {type: integer, description: Ordinary seats needed beside them.}
    values:
      booking_ref: booking_code
      wheelchair_spaces: {range: [2, 6]}
      companion_seats: {range: [2, 8]}
    requests:
      - "Please arrange {wheelchair_spaces} wheelchair spaces for booking {booking_ref}."
      - "My mother, who is 82, now uses a wheelchair. Can booking {booking_ref} have a space for her{wheelchair_spaces=1}?"
      - "We need {companion_seats} companion seats beside {wheelchair_spaces} wheelchair bays. Our reference is {booking_ref}."
      - "Could you move our theatre booking to the accessible area{...}?"
      - "Under reference {booking_ref}, {wheelchair_spaces} guests use wheelchairs. Would you tell the venue to reseat us?"
      - "Change \"{booking_ref}\" to {wheelchair_spaces} wheelchair positions[ and {companion_seats} seats for carers]."
      - "I need a single wheelchair space{wheelchair_spaces=1} on concert booking {booking_ref}, please."
      - "{booking_ref} wheelchair x{wheelchair_spaces}[ companions x{companion_seats}]"
      - "our seats are up a flight of stairs, request accessible ones{...}"
      - "accessible seating{...}"
      - "{wheelchair_spaces} of us are in wheelchairs, can you fix {booking_ref}"
      - "shift {booking_ref} to the viewing platform{...}"
    clauses:
      booking_ref: ["under reference {booking_ref}"]
      wheelchair_spaces: ["with {wheelchair_spaces} wheelchair spaces"]
      companion_seats: ["plus {companion_seats} companion seats"]
    vague: ["We need {wheelchair_spaces} wheelchair spaces at the show."]
    ask:
      booking_ref: ["What is your booking reference?"]
      wheelchair_spaces: ["How many wheelchair spaces do you need?"]
    near_misses: ["Which performances have a sign language interpreter?", "Rent a wheelchair for 2 days.", "Does {~concert_hall} have a hearing loop?", "Reserve a disabled parking bay at the arena."]
    result: {section: Platform C}
    answers: ["Booking {booking_ref} has been moved to {section}."]
    errors: ["The wheelchair area is full."]
  - tool:
      name: topUpFestivalWristband
      description: Loads spending credit onto a cashless festival wristband from the saved card.
      parameters:
        type: object
        required: [band_id, amount]
        properties:
          band_id: {type: string, description: Serial on the back of the chip.}
          amount: {type: number, description: "Credit to add now, in euros."}
          auto_reload_below: {type: number, description: Repeat the top-up when the balance falls under this.}
    values:
      band_id: {regex: "WB[0-9]{6}"}
      amount: {range: [25, 200], step: 5}
      auto_reload_below: {range: [3, 20]}
    requests:
      - "Add {amount} euros to wristband {band_id}."
      - "I have only 2 euros left on {band_id}. Could you load another {amount}?"
      - "Please top up band {band_id} with €{amount}, and do so again whenever it drops below €{auto_reload_below}."
      - "My son is at the festival with wristband {band_id}. Can you put {amount} euros on it?"
      - "I would like to load my festival wristband{...}."
      - "Credit €{amount} to the cashless chip \"{band_id}\"."
      - "With an auto-reload threshold of {auto_reload_below} euros, charge up {band_id} by {amount} euros."
      - "topup {band_id} {amount}"
      - "the food stall declined my band, refill it{...}"
      - "{amount} eur onto {band_id} pls"
      - "more credit on the wristband{...}"
      - "{band_id} is empty and I'm thirsty, load it{...}"
    clauses:
      band_id: ["using serial {band_id}"]
      amount: ["with {amount} euros"]
      auto_reload_below: ["with auto-reload under €{auto_reload_below}"]
    vague: ["Top up wristband {band_id}."]
    ask:
      band_id: ["What is the wristband's serial?"]
      amount: ["How much should I add?"]
    near_misses: ["Refund the 18 euros left on my wristband.", "What did I spend at the festival on {~weekday}?", "My wristband snapped. Order a replacement.", "Are festival wristbands waterproof?"]
    result: {status: loaded}
    answers: ["{amount} euros have been {status} onto {band_id}."]
    errors: ["The wristband is not activated."]
