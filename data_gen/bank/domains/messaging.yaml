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
      - "(txt|msg|dm|ping|write) {recipient} (saying|that|with) {body}"
      - "(send|write|compose|shoot) [a ](text|message|msg) to {recipient} (saying|that says|and say|to say) {body}"
      - "{recipient}[,] (text|message)[,] {body}"
      - "(i want|I need|I'd like) to (text|message|write to) {recipient}{...}"
      - "(say|write|send) {body} to {recipient}[ (on|by|in) {app}]"
      - "(reply|respond|write back|answer) to {recipient}['s (text|message)] (with|saying) {body}"
      - "(new|quick|outgoing) (text|message|chat message){...}"
      - "(send|make) a {app} [message ]to {recipient} (saying|that says) {body}"
      - "(schedule|queue|set up) a (text|message) for {send_at} to {recipient}{...}"
      - "please (send|write) message (for|to) {recipient}, (text is|message is|it say) {body}"
      - "(Please|Kindly) (deliver|transmit) the following message to {recipient}[ by way of {app}][ at {send_at}]: \"{body}\""
      - "(open|use|go to|launch) {app} and (tell|message|write) {recipient} {body}"
      - "(will|would|can) you (tell {recipient}|let {recipient} know) {body}"
      - "{body}, (text|send|message) (it|this|that) to {recipient}[ at {send_at}]"
      - "(get|pass|relay|forward) (this|a message|word) to {recipient}[ (over|through) {app}]: {body}"
      - "(text|message) for {recipient}[ {send_at}] \"{body}\""
      - "{recipient} (needs|should get|is expecting) a (text|message) (from me|back){...}"
      - "(my hands are full|I'm on the bus|I'm in a meeting), (text|message|tell) {recipient} {body}"
      - "(when it's|once it's|wait until) {send_at}[,] (send|text|message) {recipient} {body}[ (on|via) {app}]"
      - "(dictate|type|type out|draft and send) a (text|message) (to|for) {recipient}{...}"
      - "to {recipient}[ on {app}][ at {send_at}]: {body}"
      - "(hit up|buzz|nudge|reach) {recipient} (by text|with a message|in chat) and (say|put|write) \"{body}\""
      - "(how about|mind|what about) (texting|messaging) {recipient} '{body}'{...}"
      - "(send|text) {recipient}'s (phone|mobile|number) the (words|message|line) {body}"
      - "(I have|got|there's) a (text|message) to (send|go out), \"{body}\"{...}"
    clauses:
      recipient: ["to {recipient}", "for {recipient}", "addressed to {recipient}"]
      body: ["saying \"{body}\"", "that reads \"{body}\"", "with the words {body}", "and say {body}"]
      app: ["(on|via|over) {app}", "using {app}", "through {app}", "in the {app} app"]
      send_at: ["scheduled for {send_at}", "and hold it until {send_at}", "to go out at {send_at}", "but not before {send_at}"]
    vague: ["(text|message) {recipient}[ on {app}]", "send a text saying {body}"]
    ask:
      recipient: ["Who should I send it to?"]
      body: ["What should the message say?", "What would you like to say?"]
    near_misses: ["unsend my last text to {~contact_name}", "make a group chat with {~first_name} and me", "share my live location with {~contact_name}", "(react|respond) with a thumbs up sticker on {~first_name}'s photo", "change the text tone for {~contact_name}"]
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
      - "(do I have|have I got|are there|is there) any (texts|messages|text messages|SMS){...}[?]"
      - "(open|display|list|view|get) [my ](text messages|SMS|chat messages|message inbox){...}"
      - "{sender}'s (texts|messages|chat messages)[ please]"
      - "(new|unread|unopened){unreadOnly=true} (texts|messages|SMS)[ {sender}]"
      - "what('s| is| does it say in) {sender}'s (last|latest|newest){maxCount=1} (text|message)"
      - "has (anyone|anybody|someone) (texted|messaged|sent a text to) me[ (at all|lately)]"
      - "(last|latest|recent|top) {maxCount} (texts|messages|SMS)[ [from ]{sender}]"
      - "(I want|I'd like|i need) to (read|hear|see|check) (my texts|what people texted|my messages){...}"
      - "(read|say|speak|play) (me |)what {sender} (wrote|sent|texted|said in the chat)"
      - "who (texted me|messaged me|has been texting|sent me a text)[?]"
      - "(Please|Kindly) (retrieve|present) the {maxCount} most recent text messages[ received from {sender}][, omitting any I have already read{unreadOnly=true}]."
      - "(is|any) (come|coming|arrive) (message|sms|text) from {sender}[ for me]"
      - "(anything|any word|any reply|any answer) from {sender} (in my texts|by text|in my messages)[ yet]"
      - "(tell me|let me know) (if|whether) {sender} (has texted|messaged me|wrote back by text)"
      - "(what|which) (texts|messages) (did I miss|haven't I read|are still unopened){unreadOnly=true}{...}"
      - "(look|peek|glance) (at|in) my (texts|messages|chats){...}"
      - "(read|show) (all|every one) of {sender}'s (texts|messages), (read or not|old ones too|even the opened ones){unreadOnly=false}"
      - "(I heard|that was|there was) a (ding|ping|buzz), (read|what's|show) the (newest|last){maxCount=1} (text|message)"
      - "how many (unread|new){unreadOnly=true} (texts|messages) (do I have|are there|are waiting)[ from {sender}]"
      - "(give|get|fetch) me {maxCount} [unread{unreadOnly=true} ](texts|messages)[ that {sender} sent]"
      - "(message|text|SMS) (check|inbox|rundown){...}"
      - "(go to|jump to|load) (my chat|the conversation|the text thread) with {sender} and read (it|it out|what they sent)"
      - "from {sender}[,] (any|what) (texts|messages)[, (max|just|only) {maxCount}]"
      - "(while I drive|I'm cooking|just woke up), (read out|tell me|go over) (my|the) (texts|incoming messages){...}"
      - "(could|would|will) you (recite|read back|repeat) the (texts|messages) I (got|received){...}?"
    clauses:
      sender: ["from {sender}", "sent by {sender}", "that {sender} wrote", "only {sender}'s"]
      unreadOnly: ["that are still unread{unreadOnly=true}", "including ones I've already read{unreadOnly=false}"]
      maxCount: ["up to {maxCount} of them", "and stop after {maxCount}", "just the last {maxCount}", "no more than {maxCount}"]
    near_misses: ["delete my whole chat with {~contact_name}", "back up my messages", "mute the family group chat", "(pin|archive) my conversation with {~contact_name}", "turn off read receipts"]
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
      - "(please|pls|now|just|hey) (call|dial|phone) {callee}[ (now|please|for me)]"
      - "(call|ring|dial|try) {callee}'s {line}[ (phone|number)]{...}"
      - "{callee} (call|phone call|dial)[ {line}]"
      - "(i want|I'd like|I need|I have) to (call|phone|ring) {callee}{...}"
      - "(facetime|videocall|video phone){video=true} {callee}[ (now|please)]"
      - "(make|do|give) (call|one call|phone) (to|with|for) {callee}[ please]"
      - "(telephone|buzz|ring up|call up|redial) {callee}{...}"
      - "(connect|link|patch) me (to|with|through to) {callee}[ on (their|the) {line} (phone|line)]"
      - "(Please|Kindly) (initiate|establish) a telephone call to {callee}[, using their {line} number][, and route the audio through the loudspeaker{speakerphone=true}]."
      - "(speaker|speakerphone|loudspeaker){speakerphone=true} call [to ]{callee}[ {line}]"
      - "(can|could|may) I (talk|speak|have a word) (to|with) {callee}[ on the phone][?]"
      - "(return|answer) {callee}'s [missed ]call{...}"
      - "(start|open|set up|begin) a video{video=true} (call|chat) with {callee}{...}"
      - "(phone|outgoing|quick) call{...}"
      - "(reach|get|contact) {callee} (by phone|on the phone|with a call){...}"
      - "(call|phone|ring) {callee} at (home{line=home}|work{line=work}|the office{line=work})[ on speaker{speakerphone=true}]"
      - "(time|I promised|I'm supposed) to (call|ring|phone) {callee}, (do it|dial|go ahead)"
      - "(I'm running late|I'm locked out|it's about dinner), (call|ring|get me) {callee}[ on the phone]"
      - "(audio|voice|no camera){video=false} call (with|to) {callee}{...}"
      - "(see if|check if|let's see if) {callee} (picks up|answers the phone|will take my call)[ on the {line} number]"
      - "(use|on) the {line} (number|line)[,] (call|ring|dial) {callee}[ with the camera on{video=true}]"
      - "(would you mind|how about|what about) (calling|ringing|dialing|phoning) {callee}{...}"
      - "(dial|punch in|ring) the (number|contact) {callee}[, (not on speaker|earpiece only){speakerphone=false}]"
      - "I (want|need) to (see|look at) {callee} (face to face|on camera){video=true}, (call them|start the call)"
      - "(let me|lemme|help me) (call|phone|chat on the phone with) {callee}[ about (tomorrow|the car|the invoice)]"
    clauses:
      callee: ["to {callee}", "with {callee}", "and dial {callee}"]
      line: ["on the {line} number", "using their {line} line", "at their {line} number", "and try the {line} phone"]
      video: ["with video{video=true}", "without video{video=false}"]
      speakerphone: ["on speaker{speakerphone=true}", "with the loudspeaker off{speakerphone=false}"]
    vague: ["(make|place) a [phone ]call", "I want to video call{video=true} someone"]
    ask:
      callee: ["Who would you like to call?"]
    near_misses: ["record this call", "forward all my calls to {~phone_number}", "how many minutes are left on my plan?", "(hang up|end the call) and mute my ringer", "show my missed calls from {~weekday}"]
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
      - "(write|compose|create|send) [an ](email|e-mail|mail) (to|for) {to} (about|regarding|re) {subject}"
      - "(email|e-mail|mail) {to} subject {subject}[ (message|body|text) {body}]"
      - "{to}, {subject}, (email|send the email|mail it)[ with {attachment}]"
      - "(i want|I need|I have) to (email|write an email to|send mail to) {to}{...}"
      - "(subject|title|topic) {subject}[,] (recipient|send to|email to) {to}[, cc {cc}]"
      - "(send|email|get) {to} the (file|document|attachment) {attachment} (with subject|titled|under the title) {subject}"
      - "(Please|Kindly) (prepare and send|dispatch) an email addressed to {to} with the subject line \"{subject}\"[ and the following text: \"{body}\"][, copying {cc}]."
      - "please (make|send) (mail|one email) for {to}, (title is|subject is) {subject}[, inside write {body}]"
      - "(new|outgoing|fresh) (mail|e-mail|email message){...}"
      - "(urgent|important|high priority){importance=high} (email|mail) to {to}[,] (subject|titled) {subject}{...}"
      - "(tell|notify|inform) {to} (by|via|in an) email \"{body}\", (subject|heading|title) {subject}"
      - "(drop|pop|ping) {to} (an email|a mail|an e-mail){...}"
      - "(will|can|could) you send (a|the) \"{subject}\" (email|mail) to {to}[ and (copy|cc|loop in) {cc}]?"
      - "(attach|enclose|include) {attachment} (in|to) (an|a new) email (to|for) {to}{...}"
      - "(cc|copy) {cc}, to {to}, (subject|re) {subject}[, importance {importance}]"
      - "(contact|reach|write) {to} by (email|mail) (about|concerning|on the subject) \"{subject}\"[ saying {body}]"
      - "(email|mail) (saying|that says|with the message) \"{body}\"{...}"
      - "(start|begin|open) an email to {to}, (call|title|head) it {subject}[, (write|say) {body}], and send[ it]"
      - "{to} (is waiting for|needs|asked for) {attachment}, (email|mail) it (as|with the subject) \"{subject}\""
      - "(mail|send) out (an email|a message by email) (named|entitled|headed) {subject}{...}"
      - "{importance} (priority|importance) (email|mail), {to}, (subject|title) \"{subject}\"[, {attachment} attached]"
      - "(help me|let's|time to) (email|mail|write an email to) {to}{...}"
      - "(from my work account|before the meeting|while I remember), (email|mail) {to} (re|about) {subject}[ and copy {cc}]"
      - "(I need|I'd like) an email (sent|to go|delivered) to {to}[ with {cc} copied], (subject|titled) {subject}"
      - "(the message is|body is|text:) \"{body}\", (the subject is|subject) \"{subject}\", (email|mail) (it to|that to) {to}[ as {importance} priority]"
    clauses:
      to: ["to {to}", "addressed to {to}"]
      subject: ["with the subject \"{subject}\"", "under the heading \"{subject}\"", "(titled|entitled) {subject}", "subject line {subject}"]
      body: ["saying \"{body}\"", "with the text \"{body}\"", "that reads \"{body}\"", "and write {body}"]
      cc: ["and cc {cc}", "with {cc} in copy"]
      attachment: ["with {attachment} attached", "and attach {attachment}", "enclosing {attachment}", "along with the file {attachment}"]
      importance: ["marked {importance} (priority|importance)", "with {importance} importance", "and flag it {importance} priority"]
    vague: ["send an email to {to}", "send an email with the subject {subject}"]
    ask:
      to: ["Which address should it go to?"]
      subject: ["What should the subject be?"]
    near_misses: ["change my email signature", "set up an out-of-office reply until {~weekday}", "recall the email I just sent to {~email}", "create a new email alias for {~first_name}", "did {~person_name} open the email I sent"]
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
      - "(any|got any|do I have any|are there any) (emails|mail|e-mails){...}[?]"
      - "(open|read|show|view|load|refresh) my (email|emails|mail|mailbox)[ please]"
      - "{sender}'s (emails|mail|e-mails)[ (about|on) {keywords}]"
      - "has {sender} (emailed|mailed|sent an email to) me[ (about|regarding) {keywords}]"
      - "{keywords} (email|emails|mail)[ {sender}][ {folder}]"
      - "what's in my {folder}[ folder][ from {sender}]"
      - "(look|hunt|scan|browse) (for|up) (emails|mail) (with|containing) [the words ]{keywords}{...}"
      - "(I need|I'm looking for|I can't find|I want) (an|the|that) email (about|on|regarding) [the ]{keywords}{...}"
      - "(emails|mail|e-mail) (after|later than|newer than) {received_after}[ from {sender}][ in {folder}]"
      - "(Please|Kindly) (locate|retrieve) all (correspondence|email messages) from {sender}[ received after {received_after}][ that (mention|refer to) {keywords}]."
      - "(is|there is) (come|some|any) (mail|email) (from|of) {sender}[ with file{has_attachment=true}]"
      - "(which|what) (emails|mails) (have|came with|include) (attachments|files|an attachment){has_attachment=true}{...}"
      - "(list|filter|pull up|bring up|fetch) [my ](emails|mail|e-mails){...}"
      - "did the {keywords} email (arrive|come|land|show up)[ in (my|the) {folder}][ yet]"
      - "(check|search|go through) [my ]{folder} for ({keywords}|mail from {sender})"
      - "what did {sender} (email|mail|write in the email to) me[ about the {keywords}]"
      - "who('s| has) (emailed|mailed|sent mail to) me[ after {received_after}]"
      - "(read|tell) me (the|my) (emails|mail) (from|sent by|by) {sender}{...}"
      - "(email|mail|mailbox) (search|lookup)[:] {keywords}[, (after|newer than) {received_after}]"
      - "(see|find out|tell me) (if|whether) (anything|an email|any mail) (about|on) {keywords} (came in|arrived|is there){...}"
      - "from {sender}[,] (emails|mail)[ after {received_after}][, (no attachments|text only){has_attachment=false}]"
      - "(maybe|perhaps|I bet) the {keywords} (email|mail) (went to|ended up in|is in) {folder}, (check|have a look|can you look)"
      - "(let me|I'd like to|can I) (see|read|look at) (my|the) (emails|mail){...}"
      - "{folder} (emails|mail|messages)[ with attachments{has_attachment=true}][ after {received_after}]"
      - "(my accountant|the landlord|my boss) (wants|asked for|needs) the {keywords}, (find|locate|search for) (it in my email|the email)"
    clauses:
      keywords: ["mentioning {keywords}", "containing \"{keywords}\"", "(about|regarding) {keywords}", "with {keywords} in them"]
      sender: ["from {sender}", "sent by {sender}", "that {sender} sent", "where the sender is {sender}"]
      received_after: ["received after {received_after}", "newer than {received_after}", "dated after {received_after}", "that arrived later than {received_after}"]
      folder: ["in the {folder} folder", "(within|under) {folder}", "looking only in my {folder}"]
      has_attachment: ["with an attachment{has_attachment=true}", "with nothing attached{has_attachment=false}"]
    near_misses: ["unsubscribe me from the {~brand} newsletter", "empty my spam folder", "make a rule that files mail from {~person_name}", "mark all my email as read", "(forward|redirect) all future mail from {~person_name} to {~email}"]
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
      - "(reply|answer|respond) {email_id} {text}"
      - "{email_id} (reply|response|answer)[:] \"{text}\"[ (to all|to everyone){reply_all=true}]"
      - "(write|send|shoot|type) back \"{text}\" (to|on) (email|mail|message) {email_id}{...}"
      - "(I need|I want|I have) to (answer|reply to|get back on) (an email|that mail|the e-mail){...}"
      - "(tell|answer) (the sender of{reply_all=false}|everybody on{reply_all=true}) {email_id} {text}"
      - "(Please|Kindly) (send|issue) a reply to the email identified as {email_id}[, addressed to all original recipients{reply_all=true},] stating: \"{text}\""
      - "please (make|give) answer (for|to) mail {email_id}, (write|say) {text}"
      - "(say|put|write) {text} (in reply|as a response|as my answer) to {email_id}"
      - "(would|will|can) you (acknowledge|answer|follow up on) the {email_id} (email|mail){...}?"
      - "(email|mail) (reply|response|answer) (for|to) {email_id}{...}"
      - "(hit|do a|use) reply[ all{reply_all=true}] (on|for) {email_id} and (type|say|write) {text}"
      - "{email_id}'s (sender|author) (is waiting|wants an answer), (reply|respond) (privately|only to them){reply_all=false}: {text}"
    clauses:
      email_id: ["to email {email_id}", "on message {email_id}", "in answer to {email_id}"]
      text: ["saying \"{text}\"", "with the words \"{text}\"", "and write {text}", "that reads \"{text}\""]
      reply_all: ["and keep everyone on the thread{reply_all=true}", "just to the sender{reply_all=false}"]
    vague: ["reply to {email_id}", "answer an email with \"{text}\""]
    ask:
      email_id: ["Which email should I reply to? I need its ID."]
      text: ["What should the reply say?"]
    near_misses: ["print that email from {~person_name}", "snooze this thread until {~weekday}", "report the last email as phishing", "(star|flag) the email from {~person_name}", "move this thread to my {~noun} folder"]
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
      - "(get|give|tell|read|show) me {name}'s {field}[ please]"
      - "{field} (of|for) {name}"
      - "(find|locate|fetch|bring up|display) contact {name}{...}"
      - "{name}'s (contact|details|info|contact card|contact details)[ please]"
      - "(do you have|do you know|have we got|is there) (a|the) {field} (for|of) {name}[?]"
      - "is {name} (in|among|one of) my (contacts|phonebook|saved numbers|address book)[?]"
      - "(I want|I'd like|i need) to (know|see|check|get) {name}'s (details|{field})"
      - "what (is|are) the (contact details|details|contact information) (I have|saved|on file) for {name}"
      - "(Please|Kindly) (retrieve|provide) the {field} (recorded|stored) for {name} in my (address book|list of contacts)."
      - "what is {field} (of|from) (my friend|my colleague|the contact) {name}"
      - "(search|check|open) (contacts|my phonebook|the address book) [for ]{name}{...}"
      - "(what number|which number|what phone){field=phone} (do I have|do I dial|is saved) for {name}"
      - "(remind me|I forgot|I can not recall) what {name}'s {field} is"
      - "how old is {name}? (Check|Look up|Get) the (birthday|date of birth){field=birthday} in my contacts"
      - "(where do I|where should I) (post|mail|send) (a parcel|a card|a letter){field=address} (to|for) {name}[? Check my contacts]"
      - "(contact|phonebook|address book) (lookup|search|entry){...}"
      - "(who is|who's) {name} in my (contacts|phone|address book)"
      - "{name}, (what's their|I need their|got their) {field}[?]"
      - "(spell out|read out|dictate|say) [the ]{field} (I have|that's saved|stored) (for|under) {name}"
      - "the contact (called|named) {name}{...}"
      - "(let me|can I|may I) (see|have|view) the {name} (contact|entry|card){...}"
      - "(what|which) (email|e-mail){field=email} does {name} (use|have)[?]"
      - "(I'm sending invitations|for the guest list|{~first_name} is asking), (what's|find|get) {name}'s {field}"
      - "(tell me|show) (everything|all|whatever) (I've saved|my phone has|my contacts have) (on|about|for) {name}"
      - "(look|see) under {name} in (contacts|my phonebook|the contact list){...}"
    clauses:
      name: ["for {name}", "(under|named) {name}", "on {name}"]
      field: ["and give me the {field}", "and read out just the {field}", "just the {field}", "I only need the {field}"]
    vague: ["look up a contact", "I need someone's {field}"]
    ask:
      name: ["Whose details do you need?"]
    near_misses: ["merge my duplicate contacts", "delete {~person_name} from my contacts", "export my address book", "(restore|recover) the contacts I lost last {~weekday}", "set a special ringtone for {~person_name}"]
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
      - "(create|make|add|enter) [a ](contact|new contact|phonebook entry) (for|named|called) {name.given}[ {name.family}]{...}"
      - "{name.given}[ {name.family}] {phoneNumber} (save|add to contacts|new contact)"
      - "(remember|record|keep|store) {name.given}'s (number|phone|cell)[,] {phoneNumber}[, and email {emailAddress}]"
      - "(I want|I need|I'd like) to (save|add|store) (a number|someone's number|a new person){...}"
      - "(Please|Kindly) create an address book entry for {name.given} {name.family}[ of {company}], telephone {phoneNumber}[, email {emailAddress}][, and list it among my favorites{favorite=true}]."
      - "please (keep|put|write) (this number|number) {phoneNumber} in (contact|my phone), name is {name.given}[ {name.family}]"
      - "(can|could|will) you (add|file|register) {phoneNumber} (to|in) my (contacts|address book){...}?"
      - "(surname|family name|last name) {name.family}, (given name|first name) {name.given}, (mobile|tel|number) {phoneNumber}[, (company|works at) {company}], (add|save)[ it]"
      - "{company}'s {name.given}[ {name.family}] (gave me|left|is on) {phoneNumber}, (save|add) (the contact|them){...}"
      - "(save|add|star) {name.given} as a (favorite|favourite|starred contact){favorite=true}[,] {phoneNumber}[ {emailAddress}]"
      - "(my|our) new (dentist|plumber|coworker|babysitter) {name.given}[ {name.family}] (goes|should go|belongs) in (contacts|my phonebook){...}"
      - "(add contact|contact add|save number) {phoneNumber} {name.given}[ {name.family}][ {emailAddress}][ from {company}]"
    clauses:
      name: ["under the name {name.given} {name.family}", "for {name.given}"]
      phoneNumber: ["with the number {phoneNumber}", "with phone {phoneNumber}", "reachable at {phoneNumber}", "(tel|number) {phoneNumber}"]
      emailAddress: ["with the email {emailAddress}", "and email address {emailAddress}", "whose email is {emailAddress}"]
      company: ["with {company} as the company", "and note they work at {company}", "who works (at|for) {company}", "company {company}"]
      favorite: ["as a favorite{favorite=true}", "but not as a favorite{favorite=false}"]
    vague: ["add {name.given} {name.family} to my contacts", "save {phoneNumber} as a contact"]
    ask:
      name: ["What name should I save it under?"]
      phoneNumber: ["What's their phone number?"]
    near_misses: ["change the photo on {~first_name}'s contact", "import the contacts from my SIM", "sync my contacts to my laptop", "(share|send) {~first_name}'s contact card by Bluetooth", "(rename|edit) my existing contact for {~person_name}"]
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
      - "(blacklist|ban|bar|reject|shut out) [(number|caller) ]{number}{...}"
      - "{number} (block|blocked|block it|block list)[ {scope}]"
      - "(don't|do not|never) (let|allow) {number} (get through|reach me|contact me)[ (again|anymore)]"
      - "(I want|I need|I'd like) to block (a number|a caller|someone){...}"
      - "(no more|stop|stop all) (texts|SMS|text messages){scope=texts} from {number}[, calls are fine]"
      - "(Please|Kindly) (prevent|prohibit) the telephone number {number} from contacting me[, and report it to my carrier as spam{report-spam=true}]."
      - "this number {number} (disturb|bother|annoy) me, (make block|please block|put block)[ for {scope}]"
      - "(mark|flag|report) {number} as (spam|a scam|junk){report-spam=true} and (block|ban) it{...}"
      - "(would|will|can) you (cut off|keep out|turn away) {number}[ for {scope}][, no need to report it{report-spam=false}]?"
      - "(my ex|a telemarketer|some robot|a debt collector) (is on|uses|has the number) {number}, (block|blacklist) (it|them){...}"
      - "{scope}, (block|bar|refuse) [from ]{number}"
      - "(put|set|place) a block on {number}{...}"
    clauses:
      number: ["for {number}", "on {number}", "the number is {number}"]
      scope: ["for {scope}", "covering {scope}", "and apply it to {scope}"]
      report-spam: ["and report it as spam{report-spam=true}", "without reporting it{report-spam=false}"]
    vague: ["block a number[ for {scope}]", "I want to block someone"]
    ask:
      number: ["Which number should I block?"]
    near_misses: ["unblock {~phone_number}", "which company owns {~phone_number}?", "hide my caller ID", "show me the numbers I've blocked", "put me on the national do-not-call register"]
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
      - "(listen to|hear|retrieve|access|read) [my ](voicemail|voice mail|voice messages|answerphone){...}"
      - "(new|unplayed|unheard){unheard_only=true} (voicemail|voice mails|voice messages)[ since {since}]"
      - "(have I got|is there|did I get) (a|any) (voicemail|voice mail|message on the answerphone)[ since {since}][?]"
      - "how many (voicemails|voice messages) (do I have|are waiting|came in){...}"
      - "(I want|I'd like|i need) to (hear|check|go over) (my voicemails|the answering machine|my voice mail){...}"
      - "(Please|Kindly) (retrieve|list) the voicemail messages (received|left for me) since {since}[, together with a written transcript of each{transcribe=true}]."
      - "(somebody|someone|anybody) (leave|left) voice (message|mail) for me[ from {since} until now][?]"
      - "voicemail (transcripts|transcriptions|in writing){transcribe=true}[ since {since}][, new ones only{unheard_only=true}]"
      - "since {since}, (what|which|any) (voicemails|voice messages){...}"
      - "(replay|play back|run through) all my voicemails, (old and new|heard or not){unheard_only=false}[, audio only{transcribe=false}]"
      - "(I missed some calls|just got off the plane|I was in surgery), (check|see|look) (for|if there are) voicemails{...}"
      - "what('s| is) (in|on|waiting in) my (voicemail|voice mailbox|voicemail box)[ since {since}]"
    clauses:
      since: ["since {since}", "going back to {since}", "from {since} (on|onwards)", "left since {since}"]
      unheard_only: ["and skip any I've heard{unheard_only=true}", "including ones I've played{unheard_only=false}"]
      transcribe: ["with transcripts{transcribe=true}", "without transcripts{transcribe=false}"]
    near_misses: ["record a new voicemail greeting", "reset my voicemail PIN", "erase all my voicemails", "turn off voicemail while I'm in {~country}", "forward that voicemail to {~contact_name}"]
    result: {count: 2, latest_caller: "{~person_name}", latest_seconds: 34}
    answers: ["You have {count} voicemails, the latest from {latest_caller}.", "{latest_caller} left the most recent one, {latest_seconds} seconds long."]
    errors: ["Voicemail is not set up on this line."]
