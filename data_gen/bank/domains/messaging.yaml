phrasebooks:
  - tool:
      name: send_text_message
      description: Send a text or chat message to a contact.
      parameters:
        type: object
        required: [recipient, body]
        properties:
          recipient: {type: string, description: Contact name or phone number.}
          body: {type: string, description: Text of the message.}
          app: {type: string, enum: [sms, whatsapp, signal, telegram], default: sms, description: Service to send it with.}
          send_at: {type: string, description: Later time to send it in the user's words.}
    values:
      recipient: contact_name
      body: message_text
      app: [{value: sms, say: [SMS]}, {value: whatsapp, say: [WhatsApp, whatsapp]}, {value: signal, say: [Signal]}, {value: telegram, say: [Telegram]}]
      send_at: spoken_time
    requests:
      - "(text|message) {recipient} {body}"
      - "send {recipient} a (text|message){...}"
      - "(tell|text) {recipient} \"{body}\"{...}"
      - "(can|could|would) you (message|text) {recipient} and say {body}"
      - "{app} {recipient}: {body}"
      - "\"{body}\" - (send|text) that to {recipient}{...}"
      - "I'm driving, (shoot|send) {recipient} a quick text saying {body}"
      - "msg to {recipient}: {body}"
      - "At {send_at}, text {recipient} \"{body}\""
      - "drop {recipient} a (line|message) on {app} that says {body}"
      - "{recipient} is waiting to hear from me. Text back \"{body}\""
      - "I (want|need) to get a text to {recipient}{...}"
      - "let {recipient} know by text: {body}"
      - "(fire off|write and send) a message{...}"
      - "send \"{body}\" to {recipient}{...}"
      - "No time to call, just ping {recipient} with '{body}'"
    clauses:
      recipient: ["to {recipient}"]
      body: ["saying \"{body}\"", "that reads \"{body}\""]
      app: ["(on|via|over) {app}", "using {app}"]
      send_at: ["scheduled for {send_at}", "and hold it until {send_at}"]
    vague: ["(text|message) {recipient}[ on {app}]", "send a text saying {body}"]
    ask:
      recipient: ["Who should I send it to?"]
      body: ["What should the message say?", "What would you like to say?"]
    near_misses: ["unsend my last text to {~contact_name}", "make a group chat with {~first_name} and me", "share my live location with {~contact_name}"]
    result: {message_id: "{~opaque_id}", status: accepted}
    answers: ["Your message to {recipient} is all set.", "The message for {recipient} was {status} for delivery."]
    errors: ["The message could not be delivered."]
    after:
      - tool: voicemail.list
        feeds: {recipient: latest_caller}
        requests: ["text whoever left the latest voicemail \"{body}\"", "check my voicemail and message the last caller: {body}"]

  - tool:
      name: readIncomingTexts
      description: Read text and chat messages that the user has received.
      parameters:
        type: object
        properties:
          sender: {type: string, description: Only messages from this contact.}
          unreadOnly: {type: boolean, description: Skip messages already read.}
          maxCount: {type: integer, minimum: 1, description: Most messages to return.}
    values:
      sender: contact_name
      maxCount: {range: [2, 20]}
    requests:
      - "(read|show|check) my (texts|messages){...}"
      - "any unread{unreadOnly=true} (texts|messages)[ from {sender}]?"
      - "(did|didn't) {sender} text me[ back]?"
      - "what did {sender} (text|message) me?"
      - "texts[ from {sender}]"
      - "read out the (last|latest) {maxCount} (texts|messages){...}"
      - "My phone keeps buzzing. What are people texting me?"
      - "{sender} sent me a message, what does it say?"
      - "(catch me up on|go through) my chats{...}"
      - "what's the single most recent text{maxCount=1}[ from {sender}]?"
      - "I (can't look at the screen|haven't got my glasses), read me the texts{...}"
      - "(could|can) I (hear|see) the messages I haven't opened yet{unreadOnly=true}?"
      - "(bring|pull) up incoming texts{...}"
      - "I'm waiting on a text from {sender}, has it come?"
    clauses:
      sender: ["from {sender}", "sent by {sender}"]
      unreadOnly: ["that are still unread{unreadOnly=true}", "including ones I've already read{unreadOnly=false}"]
      maxCount: ["up to {maxCount} of them", "and stop after {maxCount}"]
    near_misses: ["delete my whole chat with {~contact_name}", "back up my messages", "mute the family group chat"]
    result: {count: 1, latest_text: "{~message_text}"}
    answers: ["The latest one says: {latest_text}", "I found {count} message. It reads \"{latest_text}\""]
    errors: ["Permission to read messages was denied."]

  - tool:
      name: place_phone_call
      description: Call a contact or a number.
      parameters:
        type: object
        required: [callee]
        properties:
          callee: {type: string, description: Contact name or phone number.}
          line: {type: string, enum: [mobile, home, work], description: Which of the contact's numbers to ring.}
          video: {type: boolean, default: false, description: Make it a video call.}
          speakerphone: {type: boolean, description: Use the loudspeaker.}
    values:
      callee: {patterns: ["{~contact_name}", "{~contact_name}", "{~first_name}", "{~phone_number}"]}
      line: [{value: mobile, say: [mobile, cell]}, {value: home, say: [home]}, {value: work, say: [work, office]}]
    requests:
      - "(call|ring|phone|dial) {callee}{...}"
      - "give {callee} a (call|ring|bell){...}"
      - "get {callee} on the (phone|line)[ for me]"
      - "I (need|want|have) to (speak|talk) to {callee}[ right now]"
      - "(can|could|would) you (call|ring) {callee}{...}?"
      - "video (call|chat){video=true} {callee}"
      - "{callee}, {line} number, call now"
      - "put me through to {callee}{...}"
      - "(start|make|place) a call to {callee}{...}"
      - "I'm cooking, so call {callee} on speaker{speakerphone=true}"
      - "try {callee} on the {line} (line|number)"
      - "This is too long for a text. (Connect me with|Ring) {callee}"
      - "{callee} rang earlier, call back[ please]"
      - "let's (phone|call up) {callee}{...}"
      - "voice only{video=false}, call {callee}"
      - "call {callee}"
    clauses:
      callee: ["to {callee}"]
      line: ["on the {line} number", "using their {line} line"]
      video: ["with video{video=true}", "without video{video=false}"]
      speakerphone: ["on speaker{speakerphone=true}", "with the loudspeaker off{speakerphone=false}"]
    vague: ["(make|place) a [phone ]call", "I want to video call{video=true} someone"]
    ask:
      callee: ["Who would you like to call?"]
    near_misses: ["record this call", "forward all my calls to {~phone_number}", "how many minutes are left on my plan?"]
    result: {call_id: "{~opaque_id}", state: ringing}
    answers: ["Calling {callee}.", "It's {state} for {callee} now."]
    errors: ["The line is busy."]
    after:
      - tool: voicemail.list
        feeds: {callee: latest_caller}
        requests: ["call back whoever left my most recent voicemail", "see who left the last voicemail and ring them[ on speaker{speakerphone=true}]"]

  - tool:
      name: mail.compose_and_send
      description: Send a new email.
      parameters:
        type: object
        required: [to, subject]
        properties:
          to: {type: array, items: {type: string}, description: Recipient addresses.}
          subject: {type: string, description: Subject line.}
          body: {type: string, description: Text of the email.}
          cc: {type: array, items: {type: string}, description: Addresses to copy.}
          attachment: {type: string, description: Name of a file to attach.}
          importance: {type: string, enum: [low, normal, high], default: normal, description: Importance flag.}
    values:
      to: email
      subject: email_subject
      body: message_text
      cc: email
      attachment: file_name
      importance: [{value: low, say: [low]}, {value: normal, say: [normal, regular]}, {value: high, say: [high, top]}]
    requests:
      - "(email|mail) {to}{...}"
      - "send an email to {to} with the subject {subject}{...}"
      - "to: {to} subject: {subject}[ body: {body}]"
      - "(can|could) you (email|mail) {attachment} to {to}{...}?"
      - "write to {to}, subject line \"{subject}\", and say {body}"
      - "\"{subject}\" is the subject, and it goes to {to}{...}"
      - "I (owe|promised) {to} an email. Title it {subject}[ and cc {cc}]"
      - "(shoot|fire off|get) an email (over|out) to {to}{...}"
      - "{to} should get an email headed \"{subject}\"{...}"
      - "new email {subject} to {to}"
      - "Before I log off, send a {importance} priority email titled \"{subject}\" to {to}"
      - "copying {cc}, email {to} under the subject {subject}"
      - "I'd like to send an email{...}"
      - "put \"{body}\" in an email to {to}, subject {subject}"
      - "please (compose and send|send) a mail called '{subject}'{...}"
      - "would you mind emailing {to}{...}?"
    clauses:
      to: ["to {to}", "addressed to {to}"]
      subject: ["with the subject \"{subject}\"", "under the heading \"{subject}\""]
      body: ["saying \"{body}\"", "with the text \"{body}\""]
      cc: ["and cc {cc}", "with {cc} in copy"]
      attachment: ["with {attachment} attached", "and attach {attachment}"]
      importance: ["marked {importance} (priority|importance)"]
    vague: ["send an email to {to}", "send an email with the subject {subject}"]
    ask:
      to: ["Which address should it go to?"]
      subject: ["What should the subject be?"]
    near_misses: ["change my email signature", "set up an out-of-office reply until {~weekday}", "recall the email I just sent to {~email}"]
    result: {message_id: "{~opaque_id}", status: sent}
    answers: ["Your email \"{subject}\" was {status}.", "I sent it to {to}."]
    errors: ["The mail server rejected a recipient address."]

  - tool:
      name: mail.search_inbox
      description: Find emails in the user's mailbox.
      parameters:
        type: object
        properties:
          keywords: {type: string, description: Words to search for.}
          sender: {type: string, description: Name of the sender.}
          received_after: {type: string, format: date, description: Only mail received after this date.}
          folder: {type: string, enum: [inbox, archive, spam, trash], description: Folder to search.}
          has_attachment: {type: boolean, description: Filter by whether a file is attached.}
    values:
      keywords: [boarding pass, lease renewal, tax return, school trip, quarterly budget, refund, job offer, insurance quote, wedding photos, parking permit, test results, invoice]
      sender: person_name
      received_after: iso_date
      folder: [{value: inbox, say: [inbox]}, {value: archive, say: [archive]}, {value: spam, say: [spam, junk]}, {value: trash, say: [trash, deleted items]}]
    requests:
      - "(find|show|get) [me ]emails{...}"
      - "(did I get|have I had) any email from {sender}?"
      - "search my (mail|email) for {keywords}{...}"
      - "where's that email about the {keywords}?"
      - "emails from {sender}[ {keywords}]"
      - "check my (email|mail)"
      - "{sender} swears they emailed me. Look in my {folder} folder"
      - "(dig up|track down) the {keywords} email{...}"
      - "what mail has come in after {received_after}?"
      - "is there anything in the {folder} folder mentioning {keywords}?"
      - "I need the email where {sender} attached a file{has_attachment=true}"
      - "{keywords} - any emails on that{...}?"
      - "(can|could) you look through my mailbox for messages{...}?"
      - "I'm sure I had an email about the {keywords} from {sender}, (pull it up|can you find it?)"
    clauses:
      keywords: ["mentioning {keywords}", "containing \"{keywords}\""]
      sender: ["from {sender}", "sent by {sender}"]
      received_after: ["received after {received_after}", "newer than {received_after}"]
      folder: ["in the {folder} folder"]
      has_attachment: ["with an attachment{has_attachment=true}", "with nothing attached{has_attachment=false}"]
    near_misses: ["unsubscribe me from the {~brand} newsletter", "empty my spam folder", "make a rule that files mail from {~person_name}"]
    result: {matches: 3, email_id: "MSG-48213", top_subject: "{~email_subject}"}
    answers: ["I found {matches} emails. The newest is \"{top_subject}\".", "The best match is \"{top_subject}\" with the ID {email_id}."]
    errors: ["The mailbox session has expired."]

  - tool:
      name: mail.reply_to_message
      description: Reply to an email that the user received.
      parameters:
        type: object
        required: [email_id, text]
        properties:
          email_id: {type: string, description: ID of the email to answer.}
          text: {type: string, description: The reply.}
          reply_all: {type: boolean, default: false, description: Include all original recipients.}
    values:
      email_id: {regex: "MSG-[0-9]{5}"}
      text: message_text
    requests:
      - "(reply|respond) to {email_id} with \"{text}\"{...}"
      - "answer email {email_id}{...}"
      - "re {email_id}: {text}"
      - "reply all{reply_all=true} on {email_id}, {text}"
      - "{email_id} needs an answer. (Say|Write|Put) \"{text}\""
      - "(can|could) you write back to {email_id}{...}?"
      - "\"{text}\" is my reply to {email_id}"
      - "I never got back to them on {email_id}, so send this: {text}"
      - "send a (response|reply){...}"
      - "To the sender only{reply_all=false}, answer {email_id} with {text}"
      - "in the thread for email {email_id}, say \"{text}\"{...}"
      - "I'd like to respond to {email_id}{...}"
      - "let everyone on{reply_all=true} {email_id} know: {text}"
    clauses:
      email_id: ["to email {email_id}"]
      text: ["saying \"{text}\"", "with the words \"{text}\""]
      reply_all: ["and keep everyone on the thread{reply_all=true}", "just to the sender{reply_all=false}"]
    vague: ["reply to {email_id}", "answer an email with \"{text}\""]
    ask:
      email_id: ["Which email should I reply to? I need its ID."]
      text: ["What should the reply say?"]
    near_misses: ["print that email from {~person_name}", "snooze this thread until {~weekday}", "report the last email as phishing"]
    result: {status: sent, thread_length: 4}
    answers: ["Your reply to {email_id} was {status}.", "Replied. The thread now has {thread_length} messages."]
    errors: ["That address does not accept replies."]
    after:
      - tool: mail.search_inbox
        feeds: {email_id: email_id}
        requests: ["find the email from {first.sender} and reply \"{text}\"", "answer the email about the {first.keywords} with \"{text}\"", "look for the {first.keywords} email and reply all{reply_all=true}: {text}"]

  - tool:
      name: lookup_address_book
      description: Get the saved details of a contact.
      parameters:
        type: object
        required: [name]
        properties:
          name: {type: string, description: Name of the contact.}
          field: {type: string, enum: [phone, email, address, birthday], description: One detail to return.}
    values:
      name: person_name
      field: [{value: phone, say: [phone number, number]}, {value: email, say: [email, email address]}, {value: address, say: [street address, postal address]}, {value: birthday, say: [birthday, date of birth]}]
    requests:
      - "what's {name}'s {field}?"
      - "(look up|find|search for) {name} in my (contacts|address book){...}"
      - "{name} {field}"
      - "(do I have|have I got) {name} (saved|in my phone)?"
      - "(show|open|pull up) the contact card for {name}{...}"
      - "where does {name} live{field=address}? It should be in my contacts"
      - "I (need|can't remember) the {field} for {name}"
      - "how (can|do) I (reach|get hold of) {name}?"
      - "when is {name}'s birthday{field=birthday}[ again]?"
      - "contact (info|details) {name}"
      - "I'm filling in a form and it wants {name}'s {field}"
      - "(can|could) you check my contacts for {name}{...}?"
      - "which {field} did I save for {name}?"
    clauses:
      name: ["for {name}"]
      field: ["and give me the {field}", "and read out just the {field}"]
    vague: ["look up a contact", "I need someone's {field}"]
    ask:
      name: ["Whose details do you need?"]
    near_misses: ["merge my duplicate contacts", "delete {~person_name} from my contacts", "export my address book"]
    result: {name: "{name}", phone: "{~phone_number}", email: "{~email}", address: "{~street_address}", birthday: "14 May"}
    answers: ["For {name} I have {phone}, {email}, {address} and a birthday on {birthday}.", "{name}: phone {phone}, email {email}, address {address}, birthday {birthday}."]
    errors: ["No contact has that name."]

  - tool:
      name: saveNewContact
      description: Add a person to the address book.
      parameters:
        type: object
        required: [name, phoneNumber]
        properties:
          name:
            type: object
            description: The person's name.
            required: [given]
            properties:
              given: {type: string, description: First name.}
              family: {type: string, description: Last name.}
          phoneNumber: {type: string, description: Their phone number.}
          emailAddress: {type: string, description: Their email address.}
          company: {type: string, description: Where they work.}
          favorite: {type: boolean, description: Add to favorites.}
    values:
      name.given: first_name
      name.family: last_name
      phoneNumber: phone_number
      emailAddress: email
      company: company_name
    requests:
      - "(add|save) {name.given}[ {name.family}] (to|in) my contacts{...}"
      - "new contact {name.given} {name.family} {phoneNumber}[ {emailAddress}]"
      - "(save|store) {phoneNumber} (as|under) {name.given}[ {name.family}]{...}"
      - "{phoneNumber} is {name.given}'s number, (keep|save) it"
      - "I just met {name.given} {name.family} from {company}. The number is {phoneNumber}, add them"
      - "(can|could) you (create|make) a contact{...}?"
      - "put {name.given} in my phone[book]: {phoneNumber}"
      - "first name {name.given}, last name {name.family}, phone {phoneNumber}. Save that"
      - "{name.given} isn't in my address book yet, add an entry{...}"
      - "add a new favourite{favorite=true}, {name.given}, on {phoneNumber}"
      - "Got a business card here to save: {name.given} {name.family}, {company}, {emailAddress}, {phoneNumber}"
      - "I'd like a contact card for {name.given} {name.family}{...}"
      - "our new neighbour is {name.given}, reachable on {phoneNumber}, please save that"
    clauses:
      name: ["under the name {name.given} {name.family}", "for {name.given}"]
      phoneNumber: ["with the number {phoneNumber}", "with phone {phoneNumber}"]
      emailAddress: ["with the email {emailAddress}"]
      company: ["with {company} as the company", "and note they work at {company}"]
      favorite: ["as a favorite{favorite=true}", "but not as a favorite{favorite=false}"]
    vague: ["add {name.given} {name.family} to my contacts", "save {phoneNumber} as a contact"]
    ask:
      name: ["What name should I save it under?"]
      phoneNumber: ["What's their phone number?"]
    near_misses: ["change the photo on {~first_name}'s contact", "import the contacts from my SIM", "sync my contacts to my laptop"]
    result: {contact_id: "{~opaque_id}", status: saved}
    answers: ["The contact is {status} with the number {phoneNumber}.", "I've added {phoneNumber} to your contacts."]
    errors: ["A contact with that number already exists."]

  - tool:
      name: block-caller
      description: Block a phone number from contacting the user.
      parameters:
        type: object
        required: [number]
        properties:
          number: {type: string, description: Phone number to block.}
          scope: {type: string, enum: [calls, texts, both], default: both, description: What to block.}
          report-spam: {type: boolean, description: Also report it to the carrier.}
    values:
      number: phone_number
      scope: [{value: calls, say: [calls only, just calls]}, {value: texts, say: [texts only, just texts]}, {value: both, say: [calls and texts, both texts and calls]}]
    requests:
      - "block {number}{...}"
      - "{number} (keeps pestering me|won't leave me alone), (block it|make it stop)"
      - "(add|put) {number} (to|on) my (block list|blocked numbers){...}"
      - "I never want to hear from {number} again"
      - "(can|could) you (bar|ban|block) the number {number}{...}?"
      - "block {scope} from {number}"
      - "report{report-spam=true} and block {number}"
      - "stop {number} from (reaching|contacting) me{...}"
      - "Another scam from {number}. Block it[ and report it{report-spam=true}]"
      - "blocklist {number}"
      - "{number} can still text, but no more calls{scope=calls}"
      - "I'd like {number} blocked{...}"
      - "is there a way to shut out {number}? If so, do it"
    clauses:
      number: ["for {number}"]
      scope: ["for {scope}"]
      report-spam: ["and report it as spam{report-spam=true}", "without reporting it{report-spam=false}"]
    vague: ["block a number[ for {scope}]", "I want to block someone"]
    ask:
      number: ["Which number should I block?"]
    near_misses: ["unblock {~phone_number}", "which company owns {~phone_number}?", "hide my caller ID"]
    result: {status: blocked, total_blocked: 14}
    answers: ["{number} is {status}.", "Done. You now have {total_blocked} blocked numbers."]
    errors: ["Emergency numbers cannot be blocked."]
    after:
      - tool: lookup_address_book
        feeds: {number: phone}
        requests: ["look up {first.name} in my contacts and block their number", "pull up {first.name}'s contact card and block {scope} from them"]

  - tool:
      name: voicemail.list
      description: Get the user's voicemails.
      parameters:
        type: object
        properties:
          since: {type: string, description: Earliest day in the user's words.}
          unheard_only: {type: boolean, description: Leave out those already played.}
          transcribe: {type: boolean, description: Include a written transcript.}
    values:
      since: [yesterday, this morning, last night, Monday, Friday, last week, lunchtime, the weekend, Tuesday afternoon]
    requests:
      - "(check|get|play) my voicemail{...}"
      - "(any|do I have) voicemails{...}?"
      - "voicemail[ since {since}]"
      - "did anyone leave a voice message[ since {since}]?"
      - "My phone's been off since {since}. What's on the answering machine?"
      - "(transcribe|write out){transcribe=true} my voicemails"
      - "(let me hear|go through) the voicemails I haven't listened to{unheard_only=true}"
      - "who's left me (voicemail|a voicemail){...}?"
      - "(open|show) my voice mailbox{...}"
      - "I can't listen right now, give me my voicemails as text{transcribe=true}"
      - "there's a little voicemail icon showing, what's that about?"
      - "(could|can) you (fetch|list) the voicemails{...}?"
      - "unheard{unheard_only=true} voicemails[ please]"
    clauses:
      since: ["since {since}", "going back to {since}"]
      unheard_only: ["and skip any I've heard{unheard_only=true}", "including ones I've played{unheard_only=false}"]
      transcribe: ["with transcripts{transcribe=true}", "without transcripts{transcribe=false}"]
    near_misses: ["record a new voicemail greeting", "reset my voicemail PIN", "erase all my voicemails"]
    result: {count: 2, latest_caller: "{~person_name}", latest_seconds: 34}
    answers: ["You have {count} voicemails, the latest from {latest_caller}.", "{latest_caller} left the most recent one, {latest_seconds} seconds long."]
    errors: ["Voicemail is not set up on this line."]
