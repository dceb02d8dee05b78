phrasebooks:
  - tool:
      name: jot_new_note
      description: Save a new note.
      parameters:
        type: object
        required: [content]
        properties:
          content: {type: string, description: Text of the note.}
          title: {type: string, description: Title of the note.}
          notebook: {type: string, description: Notebook to file it in.}
          tags: {type: array, items: {type: string}, description: Tags to attach.}
          pinned: {type: boolean, default: false, description: Keep it at the top.}
    values:
      content: note_text
      title: [Ideas, Car stuff, House move, Book club, Things to ask, Garden plan, Random thoughts, Trip prep, For later, Monday catch-up]
      notebook: [Work, Personal, Recipes, Travel, School, Health, Home, Research, Side project]
      tags: tag
    requests:
      - "(make|take|create) a note: {content}"
      - "(jot|write|note) down \"{content}\"{...}"
      - "note to self, {content}"
      - "new note{...}"
      - "(can|could) you (save|keep) a note (saying|that says) \"{content}\"{...}?"
      - "\"{content}\" - (put|stick) that in my notes{...}"
      - "Before I forget, get this (down|in writing): {content}"
      - "start a note called {title} with the text {content}"
      - "note {content}"
      - "In my {notebook} notebook, (write|record) \"{content}\""
      - "pin{pinned=true} a new note reading {content}"
      - "I (want|need) \"{content}\" (written down|saved as a note){...}"
      - "I haven't got a pen, so take this down for me. {content}"
      - "quick memo[, tagged {tags}]: {content}"
      - "title: {title}, note: {content}"
      - "would you (capture|log) '{content}' in a fresh note{...}?"
      - "(add|write|save|leave|record) a (note|memo) (saying|that says|reading|that) {content}"
      - "(memo|new memo|new note|quick note)[:] {content}"
      - "(write|put|take|get|scribble) (down|this down)[:] {content}"
      - "(i want|I need|I'd like) to (make|write|leave|dictate) a (note|memo){...}"
      - "{content}[,] (note that|make a note of it|save as note|write that down)"
      - "(remember|keep|store|save) this (in my notes|as a note|in notes)[:] {content}"
      - "(Please|Kindly) (create|record) a new note[ entitled \"{title}\"][ in the {notebook} notebook] containing the following text: \"{content}\""
      - "please (make|do|write) (note|one note) for me, (text is|it say|write) {content}"
      - "{notebook} (notebook|notes)[,] (new note|add note|new entry) {content}"
      - "(open|launch|go to) (notes|notepad|my notes app) and (write|type|enter) {content}"
      - "(a|new) note (named|titled|called) {title}{...}"
      - "(will|would|can) you (note|jot|memo) \"{content}\"[ (under|in) {notebook}][ (and tag it|with tags) {tags}]"
      - "(pinned|sticky|top of the list){pinned=true} (note|memo)[ {title}]: {content}"
      - "(put|type|enter|drop) \"{content}\" (in|into) (a note|a new note|my notepad){...}"
      - "(make|keep) a (record|written note) (that|of this:) {content}"
      - "(tag|label) {tags}[,] (note|new note) \"{content}\"[, (title|heading) {title}]"
      - "(don't|do not) let me (forget|lose) this, (note it|save a note|write it down): {content}"
      - "(create|compose|draft|begin) [a ](memo|note|notebook entry){...}"
      - "(here's|I have|got) (a note|a thought|something) (to save|for my notes|to write down)[,] {content}"
      - "(for my|to my|into my) {notebook} notes[:] {content}[, (keep it on top|pin it){pinned=true}]"
      - "(heading|name) {title}, (text|body|content) \"{content}\", (save|make) the note{...}"
      - "(file|stash|store) a (note|memo) (under|in) {notebook} (that reads|with the words) {content}"
      - "(let's|time to|help me) (note|write down|document) \"{content}\"{...}"
      - "(take|start) (dictation|a memo|a voice-typed note)[ called {title}], {content}"
      - "(I'm driving|just thought of something|real quick), (note|make a note) '{content}'[ tagged {tags}][, don't pin it{pinned=false}]"
    clauses:
      content: ["saying \"{content}\"", "with the text \"{content}\"", "that reads \"{content}\"", "and write {content}"]
      title: ["titled {title}", "and call it {title}", "(named|headed) {title}", "with {title} as the title"]
      notebook: ["in my {notebook} notebook", "filed in the {notebook} notebook", "under my {notebook} notes", "and put it in notebook {notebook}"]
      tags: ["tagged {tags}", "and tag it {tags}"]
      pinned: ["and pin it{pinned=true}", "without pinning it{pinned=false}"]
    vague: ["(take|make) a note", "start a note called {title}"]
    ask:
      content: ["What should the note say?"]
    near_misses: ["scan this handwritten page", "export all my notes as PDFs", "put a password on my notes", "(change|switch) my notes app to dark mode", "record an audio clip of {~weekday}'s lecture"]
    result: {note_id: "N-5821", status: saved}
    answers: ["Your note is {status}.", "Noted, as {note_id}."]
    errors: ["Note storage is full."]

  - tool:
      name: notes.search
      description: Search the user's saved notes.
      parameters:
        type: object
        required: [query]
        properties:
          query: {type: string, description: Words to look for.}
          notebook: {type: string, description: Notebook to search.}
          edited_after: {type: string, format: date, description: Only notes edited after this date.}
          sort: {type: string, enum: [relevance, newest, oldest], default: relevance, description: Order of the results.}
    values:
      query: [wifi password, paint colours, gift ideas, tyre pressure, banana bread, interview questions, locker code, boiler, holiday budget, window measurements, wedding speech, passport, sourdough]
      notebook: [Work, Personal, Recipes, Travel, School, Health, Home, Research, Side project]
      edited_after: iso_date
      sort: [{value: relevance, say: [best match, most relevant]}, {value: newest, say: [newest, most recent]}, {value: oldest, say: [oldest, earliest]}]
    requests:
      - "(search|check|look through) my notes for {query}{...}"
      - "what did I (write|note|jot) down about {query}?"
      - "notes {query}"
      - "(find|open|pull up) my {query} note{...}"
      - "(do I have|is there) a note (on|about) {query}{...}?"
      - "I know I saved something on {query} in my {notebook} notebook"
      - "{query} - is that in my notes (anywhere|somewhere)?"
      - "(show|list) notes (mentioning|containing) \"{query}\"{...}"
      - "where did my note about {query} (go|end up)?"
      - "(can|could) you dig out my notes on {query}{...}?"
      - "{sort} first, notes about {query}"
      - "I'm drawing a blank on {query}. See if I made a note[ after {edited_after}]"
      - "read me what my notes say about {query}"
      - "(find|get|show|read|fetch) [me ](the|my) (note|notes|memo) (about|on|for|with) {query}{...}"
      - "{query} (note|notes|memo)[ {notebook}][ {sort} first]"
      - "did I (ever |)(write|save|keep) (anything|a note|a memo) (about|on) {query}[ in {notebook}][?]"
      - "(I need|I want|I'm looking for|I can't find) (my|the|that) {query} (note|memo|notes){...}"
      - "(which|what) (notes|memos) (mention|talk about|contain|have) {query}[ (edited|changed) after {edited_after}]"
      - "(Please|Kindly) (retrieve|locate) all notes[ in the {notebook} notebook] that refer to \"{query}\"[ and were modified after {edited_after}][, with the {sort} first]."
      - "where (is|i put|I wrote) [my ]note (of|for|about) {query}"
      - "(look|hunt|scan) (in|through) (notebook {notebook}|my {notebook} notes|my notepad) for {query}"
      - "(note|notes|notebook) (search|lookup){...}"
      - "what (does|did) my {query} (note|memo) say[ again][?]"
      - "(bring up|display|locate) (anything|everything|whatever) I (noted|wrote|jotted) (on|about) {query}{...}"
      - "(edited|updated|touched) after {edited_after}[,] (notes|memos) (with|about) {query}[, (by|sort) {sort}]"
    clauses:
      query: ["about {query}", "(mentioning|on) {query}", "with the words \"{query}\""]
      notebook: ["in the {notebook} notebook", "under {notebook}", "from my {notebook} notes"]
      edited_after: ["edited after {edited_after}", "changed later than {edited_after}", "updated after {edited_after}", "last touched later than {edited_after}"]
      sort: ["with the {sort} first", "sorted by {sort}", "{sort} on top", "starting from the {sort}"]
    vague: ["find a note[ in my {notebook} notebook]", "search my notes"]
    ask:
      query: ["What should I search for?"]
    near_misses: ["recover the note I deleted on {~weekday}", "import my notes from {~app_name}", "how much storage are my notes taking up?", "(print|print out) my whole recipes notebook", "move all my travel notes into a new notebook"]
    result: {matches: 2, note_id: "N-3094", last_edited: "{~iso_date}"}
    answers: ["I found {matches} notes about {query}. The top one is {note_id}.", "Note {note_id} mentions {query} and was last edited on {last_edited}."]
    errors: ["The search index is being rebuilt."]

  - tool:
      name: notes.append_text
      description: Add text to an existing note.
      parameters:
        type: object
        required: [note_id, text]
        properties:
          note_id: {type: string, description: ID of the note.}
          text: {type: string, description: Text to add.}
          position: {type: string, enum: [top, bottom], default: bottom, description: Where to add it.}
          timestamp: {type: boolean, description: Put the current time before the text.}
    values:
      note_id: {regex: "N-[0-9]{4}"}
      text: note_text
      position: [{value: top, say: [top, start, beginning]}, {value: bottom, say: [bottom, end]}]
    requests:
      - "(add|append) \"{text}\" to note {note_id}{...}"
      - "{note_id} add: {text}"
      - "at the {position} of {note_id}, (write|put) {text}"
      - "I left something out of note {note_id}: {text}"
      - "(can|could) you (extend|add to) note {note_id}{...}?"
      - "one more line for {note_id}, \"{text}\"{...}"
      - "\"{text}\" (belongs|should go) in note {note_id}{...}"
      - "tack '{text}' onto {note_id}"
      - "Keep what's in {note_id} and (include|insert) this too: {text}"
      - "log a timestamped{timestamp=true} line in {note_id} saying {text}"
      - "I'd like to add a (line|bit) to an existing note{...}"
      - "note {note_id} (needs|is missing) the line \"{text}\"{...}"
      - "don't start a new note, just put \"{text}\" in {note_id}"
      - "(put|write|insert|type|stick) {text} (in|into|on) [note ]{note_id}[ at the {position}]"
      - "{note_id} (append|plus|new line)[:] \"{text}\"{...}"
      - "(update|extend|continue|amend) (note|memo) {note_id} (with|by adding) {text}"
      - "(I need|I want|I have) to add (something|a sentence|more text) to (a|my) (note|memo){...}"
      - "(Please|Kindly) (insert|append) the following text[ at the {position}] (in|within) note {note_id}[, preceded by the current time{timestamp=true}]: \"{text}\""
      - "please (write|add) (also|more) in note {note_id} (this|this text)[:] {text}"
      - "(prepend|lead with|start off with){position=top} \"{text}\" (in|on) (note|the note) {note_id}{...}"
      - "(would|will|can) you (slip|drop|pop) '{text}' into the {note_id} (note|memo)[ with the time{timestamp=true}]?"
      - "{note_id}'s {position} (should get|needs|gets) (the words|the line|this:) {text}"
      - "(addition|addendum|PS|extra line) (for|to) {note_id}{...}"
      - "(open|go to|edit) (note|memo) {note_id} and (add|append|include) {text}[, no timestamp{timestamp=false}]"
      - "{text}, (add|append|attach) (that|this) to {note_id}[, {position} of the note]"
    clauses:
      note_id: ["with the ID {note_id}", "in note {note_id}", "numbered {note_id}"]
      text: ["with the words \"{text}\"", "saying \"{text}\"", "that reads \"{text}\"", "and write {text}"]
      position: ["at the {position}", "right at the {position} of it", "placed at the {position}"]
      timestamp: ["with a timestamp{timestamp=true}", "without a timestamp{timestamp=false}"]
    vague: ["add something to note {note_id}", "append \"{text}\" to one of my notes"]
    ask:
      note_id: ["Which note? I need its ID."]
      text: ["What should I add?"]
    near_misses: ["attach a photo to my last note", "show the edit history of that note", "merge my two recipe notes", "(spellcheck|proofread and overwrite) my last note", "turn the headings in that note bold"]
    result: {note_id: "{note_id}", word_count: 143}
    answers: ["I added that to {note_id}.", "Note {note_id} now has {word_count} words."]
    errors: ["That note is locked."]
    after:
      - tool: notes.search
        feeds: {note_id: note_id}
        requests: ["find my note about {first.query} and add \"{text}\"", "put \"{text}\" at the {position} of my {first.query} note"]

  - tool:
      name: trashNote
      description: Delete a note.
      parameters:
        type: object
        required: [noteId]
        properties:
          noteId: {type: string, description: ID of the note.}
          permanent: {type: boolean, default: false, description: Erase it with no way to restore it.}
    values:
      noteId: {regex: "N-[0-9]{4}"}
    requests:
      - "(delete|remove|trash) note {noteId}{...}"
      - "I don't need {noteId} any more[, bin it]"
      - "del {noteId}"
      - "(can|could) you get rid of note {noteId}{...}?"
      - "{noteId} is (a duplicate|out of date), (throw it out|delete it){...}"
      - "(permanently|irreversibly){permanent=true} (erase|delete) {noteId}"
      - "I'm tidying my notes and {noteId} can go"
      - "(discard|scrap|ditch) {noteId}{...}"
      - "I made note {noteId} by accident. Take it away[ please]"
      - "delete {noteId}, but I might want it back later{permanent=false}"
      - "I'd like note {noteId} (deleted|gone){...}"
      - "why is {noteId} still in my notes? Remove it"
      - "clear out the note numbered {noteId}{...}"
      - "(erase|wipe|bin|drop|toss) [the ](note|memo) {noteId}{...}"
      - "{noteId} (delete|remove|trash|erase)[ (forever|permanently){permanent=true}]"
      - "(I want|I need|I'd like) to (delete|throw away|get rid of) (a note|one note|an old memo){...}"
      - "(move|send|put) {noteId} (to|in) the (trash|bin|recycle bin)[ so I can still restore it{permanent=false}]"
      - "(Please|Kindly) (remove|delete) the note (identified as|bearing the ID) {noteId}[, leaving no possibility of recovery{permanent=true}]."
      - "note {noteId} (no need|not needed|is useless) (anymore|now), (please delete|take out|make delete)"
      - "(would|will|can) you (chuck|axe|scrub|junk) the {noteId} (note|memo){...}?"
      - "(destroy|shred|purge) {noteId} (for good|beyond recovery|completely and forever){permanent=true}"
      - "(done|finished|through) with (note|memo) {noteId}, (delete|remove|lose) it{...}"
      - "(take|get) {noteId} (out of|off) my (notes|notebook|notepad)[ please]"
      - "(note|memo) (deletion|removal){...}"
      - "(the old|that|my) (recipe|parking|meeting) note, {noteId}, (can go|should be deleted|needs deleting)"
    clauses:
      noteId: ["with the ID {noteId}", "(number|numbered) {noteId}", "the one marked {noteId}"]
      permanent: ["for good{permanent=true}", "but keep it recoverable{permanent=false}"]
    vague: ["delete (a note|one of my notes)", "I want to erase a note for good{permanent=true}"]
    ask:
      noteId: ["What's the ID of the note to delete?"]
    near_misses: ["bring back everything in my notes trash", "close my notes account", "stop my notes syncing to the tablet", "(archive|hide) my old notes without deleting them", "undo the note deletion from {~weekday}"]
    result: {noteId: "{noteId}", status: deleted}
    answers: ["Note {noteId} is {status}.", "I removed {noteId}."]
    errors: ["No note has that ID."]
    after:
      - tool: notes.search
        feeds: {noteId: note_id}
        requests: ["find the note on {first.query} and delete it", "erase my {first.query} note for good{permanent=true}"]

  - tool:
      name: add_to_shopping_list
      description: Put items on the shopping list.
      parameters:
        type: object
        required: [items]
        properties:
          items: {type: array, items: {type: string}, description: Things to buy.}
          store: {type: string, description: Shop to buy them from.}
          urgent: {type: boolean, description: Flag the items as needed soon.}
    values:
      items: grocery_item
      store: store_name
    requests:
      - "(add|put) {items} (to|on) (my|the) (shopping|grocery) list{...}"
      - "we're (out of|low on|running out of) {items}"
      - "shopping list: {items}"
      - "{items} on the shopping list[ please]"
      - "(can|could) you (stick|pop) {items} on the grocery list{...}?"
      - "I need to (buy|get|pick up) {items}[ at {store}], put that on the list"
      - "Next time I'm at {store} I want {items}. List it"
      - "groceries + {items}"
      - "(someone|{~first_name}) finished the {items} again, add more to the shopping"
      - "don't let me leave {items} off the shopping list"
      - "The recipe calls for {items} and we have none. Onto the list[, marked urgent{urgent=true}]"
      - "update the shopping list with {items}{...}"
      - "include {items} in this week's shopping list{...}"
      - "the grocery list is missing {items}"
      - "oh, and {items} for the shopping list{...}"
      - "write {items} on the shopping list{...}"
      - "(add|put|include|list) {items} (to|on) [the ](shopping|groceries)[ please]"
      - "(need|we need|I need|must get) {items}, (add to|put on|write on) [the ](shopping|grocery) list"
      - "{items} (shopping list|grocery list|to buy|to groceries)[ {store}]"
      - "(throw|toss|chuck|slap|drop) {items} (on|onto|in) (my|our|the) (grocery|shopping|supermarket|food) list{...}"
      - "(remind me|remember|don't forget) to (buy|get|grab) {items}[ (at|from) {store}], it goes on the shopping list"
      - "(i want|I'd like|I need) {items} (on|added to|written on) (my|the) (shopping|grocery) list{...}"
      - "(my|the) {store} (list|shopping list|run) (needs|gets|should have) {items}"
      - "(Please|Kindly) (add|append) the following (items|products) to the household shopping list[, to be purchased at {store}][, and mark them as urgent{urgent=true}]: {items}."
      - "please (write|put) in (list of shopping|list for buy|my buying list) {items}"
      - "(no|there's no|we have no) {items} (left|in the house|in the fridge), (list it|add it|add to groceries){...}"
      - "(to buy|buy list|groceries|shopping)[:] {items}[ (from|at) {store}]"
      - "(will|would|can) you (note|jot|mark) down {items} (for|on) the (shopping|groceries|weekly shop){...}?"
      - "(urgent|asap|needed soon){urgent=true}[,] {items} (on|for) the (shopping|grocery) list[, {store}]"
      - "(new|another|one more) (item|thing|entry) (for|on) the (shopping|grocery) list{...}"
      - "(make sure|see that|check that) {items} (gets|goes|ends up) on (my|the) (shopping|grocery) list"
      - "(also|and also|plus) {items} (to|on|for) (my|the) (groceries|shopping list|grocery list)[ too]"
      - "(open|go to) (my|the) (shopping|grocery) list and (add|enter|type) {items}{...}"
      - "(just|I just|we just) (used|ate|finished) the last of the {items}, (add|put) (it|that) (to|on) the list[, no rush{urgent=false}]"
      - "(from|at) {store}[,] {items}, (add to|put on) (my|the) list"
      - "(enter|insert|append|save) {items} (in|into|to) list (shopping|groceries){...}"
      - "{~first_name} (wants|asked for|needs) {items}[ from {store}], (add|stick) (it|that) (to|on) the (shopping|grocery) list"
      - "(let's|we should|better) (add|put|get) {items} (to|on) the (things to buy|shopping|grocery list){...}"
      - "(for the party|for Sunday lunch|for the school run), (add|put down) {items} on the shopping list[, it's urgent{urgent=true}]"
      - "(can|could) {items} (go on|be added to|be put on) the [{store} ](shopping|grocery) list[?]"
      - "(top up|extend|expand) (my|our) (groceries|shopping list|buy list){...}"
    clauses:
      items: ["with {items}", "by adding {items}", "namely {items}"]
      store: ["to get at {store}", "for the {store} run", "(from|at) {store}", "under {store}"]
      urgent: ["flagged as urgent{urgent=true}", "with no urgency{urgent=false}"]
    vague: ["add something to the shopping list", "I've got a few things for the {store} list"]
    ask:
      items: ["What should I add?"]
    near_misses: ["order everything on my shopping list for delivery", "is {~grocery_item} in stock at {~store_name}?", "find coupons for {~grocery_item}", "(empty|wipe) my whole shopping list", "text my shopping list to {~first_name}"]
    result: {status: added, list_size: 12}
    answers: ["I've put {items} on the shopping list.", "Added. The list has {list_size} items now."]
    errors: ["The shopping list could not be synced."]

  - tool:
      name: add_todo_task
      description: Add a task to the to-do list.
      parameters:
        type: object
        required: [task]
        properties:
          task: {type: string, description: What needs doing.}
          due: {type: string, description: Due date in the user's words.}
          priority: {type: string, enum: [low, medium, high], description: How important it is.}
          assignee: {type: string, description: Who should do it.}
          estimate_minutes: {type: integer, minimum: 1, description: Expected effort in minutes.}
    values:
      task: task_text
      due: spoken_date
      priority: [{value: low, say: [low]}, {value: medium, say: [medium, normal]}, {value: high, say: [high, top]}]
      assignee: first_name
      estimate_minutes: {range: [5, 120], step: 5}
    requests:
      - "(add|put) \"{task}\" (to|on) my (to-do list|todos|task list){...}"
      - "todo: {task}[, due {due}]"
      - "(new|create a|add a) task, {task}{...}"
      - "I (still need|have|ought) to {task}[ by {due}]. Put it on my to-do list"
      - "(can|could) you (make|log) a task to {task}{...}?"
      - "{task} - {priority} priority task"
      - "give {assignee} a task to {task}{...}"
      - "One more thing for the to-do pile: {task}"
      - "By {due} I must {task}, so add that as a task"
      - "my to-do list should (have|include) \"{task}\"{...}"
      - "task {task}"
      - "It'll only take {estimate_minutes} minutes, but add {task} to my tasks"
      - "I keep putting it off, so make it an official to-do: {task}"
      - "(track|record) an action item to {task}{...}"
      - "{assignee} agreed to {task}. Add the task under their name"
      - "I'd like a to-do (for|saying) '{task}'{...}"
      - "(add|put|stick|write) {task} (to|on|in) [my ](to do list|todo list|to-dos|tasks|things to do)"
      - "(to do|todo item|new todo|task for me)[:] {task}[ {due}]"
      - "{task}[,] (add to|put on|onto) (my|the) (to do list|task list|todos){...}"
      - "(i want|I need|I'd like) (a task|a to-do|an action item) (to|for|that says) {task}{...}"
      - "(create|make|enter|set up|open) [a ]{priority} priority (task|to-do|ticket) (to|called) {task}[ for {assignee}]"
      - "(assign|delegate|hand) {assignee} (the task|the job|a to-do)[:] {task}[, due {due}]"
      - "(Please|Kindly) (create|register) a task with the description \"{task}\"[, to be completed by {due}][, assigned to {assignee}][, with an estimated effort of {estimate_minutes} minutes]."
      - "please (write|put) in my (list of task|to do|work list) {task}[, until {due}]"
      - "(don't let me|I mustn't|I can't) forget to {task}, (add a task|to-do it|list it as a task){...}"
      - "{assignee}'s (task|to-do|job)[ for {due}][:] {task}"
      - "(due|deadline) {due}[,] {task}[, (priority|importance) {priority}], (new task|add it)"
      - "(will|would|can) you (put|pop|throw) \"{task}\" (on|onto|in) my (to-dos|task list|list of jobs){...}?"
      - "(urgent|important|top priority){priority=high} (task|to-do|todo)[:] {task}[, {estimate_minutes} (min|minutes)]"
      - "(new|another|one more) (to-do|task|chore|action item){...}"
      - "{estimate_minutes} (minute|min) (task|job|chore)[,] {task}[, (for|assign to) {assignee}]"
      - "(include|insert|append|enter) {task} (in|among) my (tasks|to-dos|chores){...}"
      - "(open|go to) (my tasks|the to-do list|my todos) and (add|write|type) {task}"
      - "(I have got|I am meant|I am supposed) to {task}[ by {due}], (track|log|save) (that|it) as a (task|to-do)"
      - "(task|to-do) (called|named|titled) \"{task}\"{...}"
      - "(update|extend) my (to do list|task list|todos) with {task}[, {priority} priority][, about {estimate_minutes} minutes]"
      - "(not urgent|low priority|no hurry){priority=low}, but (add|list) {task} (as a task|to my to-dos)[ for {due}]"
      - "(ask|get|tell) {assignee} to {task}[ by {due}], (make|create) the task"
      - "(also|and|oh and) {task} (on|for) the (to do list|task list|todo)[ too]"
      - "(make sure|see that) \"{task}\" (is on|goes on|makes) my (to-do list|task list){...}"
      - "(my boss|the landlord|my partner) (asked|told|wants) me to {task}, (add a to-do|log a task|put it in my tasks){...}"
    clauses:
      task: ["to {task}", "called \"{task}\"", "that says {task}"]
      due: ["due {due}", "with a deadline of {due}", "to be done by {due}", "(deadline|due date) {due}"]
      priority: ["as {priority} priority", "with {priority} priority", "marked {priority} priority", "and set the priority to {priority}"]
      assignee: ["assigned to {assignee}", "for {assignee} to do", "and give it to {assignee}", "with {assignee} as the owner"]
      estimate_minutes: ["estimated at {estimate_minutes} minutes", "taking about {estimate_minutes} minutes", "and allow {estimate_minutes} mins for it"]
    vague: ["add a task[ due {due}]", "I need a new {priority} priority to-do"]
    ask:
      task: ["What's the task?"]
    near_misses: ["chart my productivity for {~month}", "hire someone to {~task_text}", "connect my to-do app to {~app_name}", "(postpone|push) all my overdue tasks to {~weekday}", "turn off the daily email about my tasks"]
    result: {task_id: "{~opaque_id}", open_tasks: 7}
    answers: ["I added \"{task}\" to your to-do list.", "It's on the list, which makes {open_tasks} open tasks."]
    errors: ["An identical task already exists."]

  - tool:
      name: read-checklist
      description: Show the items on one of the user's lists.
      parameters:
        type: object
        required: [list]
        properties:
          list: {type: string, description: Name of the list.}
          show: {type: string, enum: [open, done, all], default: open, description: Which items to include.}
          limit: {type: integer, minimum: 1, description: Most items to return.}
    values:
      list: [shopping, grocery, to-do, packing, chores, camping, Christmas, wedding, reading, DIY, moving house, back to school]
      show: [{value: open, say: [unchecked, outstanding, remaining]}, {value: done, say: [completed, ticked-off, finished]}, {value: all, say: [checked and unchecked, open and completed]}]
      limit: {range: [3, 20]}
    requests:
      - "what's on (my|the|our) {list} list?"
      - "(read|show) [me ]my {list} list{...}"
      - "{list} list"
      - "what's (left|still to do){show=open} on the {list} list?"
      - "(can|could) I (see|hear) the {list} checklist{...}?"
      - "(give|tell) me the first {limit} things on the {list} list"
      - "what have I already (ticked|crossed) off{show=done} the {list} list?"
      - "I'm about to head out, (run through|read out) the {list} list{...}"
      - "(open|pull up|display) the list called {list}{...}"
      - "{show} items, {list} list"
      - "I've forgotten what we put on the {list} list"
      - "is there anything on my {list} list?"
      - "let's (review|go over) the {list} list{...}"
      - "how's the {list} list looking?"
      - "(read|open|show|check|view|get) (list {list}|{list} list|checklist {list}){...}"
      - "(what|which) (items|things|entries) (are|do I have) (on|in) (my|the) {list} list[?]"
      - "(tell|give) me (what's|what is|everything that's) (on|in) the list (called|named) {list}"
      - "(i want|I need|I'd like) to (see|hear|check|look at) (my|the|our) {list} (list|checklist){...}"
      - "(my|the|our) {list} (list|checklist|items)[ please]"
      - "how many (things|items|entries) (are|do I have) on (my|the) {list} list[?]"
      - "(Please|Kindly) (display|enumerate) the [{show} ]entries of the list entitled \"{list}\"[, to a maximum of {limit} items]."
      - "what (have|has|is have) (in|inside) my {list} list"
      - "(list|name|recite|read off) [the ]{show} (items|things|entries) (on|from|in) [my ]{list}[ list]"
      - "(top|first) {limit} [{show} ](items|entries|things)[,] {list} list"
      - "did I (put|add|write) (anything|much|stuff) on the {list} (list|checklist)[?]"
      - "is (my|the|our) {list} list (empty|long|blank)[?]"
      - "(bring up|load|fetch|go to|find) (my|the) {list} (checklist|list){...}"
      - "what (else|more|still) (is needed|do I need|is unticked){show=open} (on|from) the {list} list"
      - "(contents|items|entries) (of|in|on) (list {list}|{list} list)[, (max|just|only) {limit}]"
      - "(remind me|tell me again|refresh my memory on) what('s| is) on the {list} list{...}"
      - "(which|what) (things|jobs|items) on the {list} list (are done|got finished|have been checked){show=done}"
      - "(everything|the lot|every item) on the {list} list, (ticked or not|done or not|checked off too){show=all}"
      - "(let me|lemme|may I) (see|hear|have|view) list {list}{...}"
      - "(I'm at the store|I'm in the car|we're about to start), what('s| is| did we put) on the {list} list"
      - "(say|speak|repeat|read back) (my|the) {list} list[ (aloud|out loud|slowly)][, {limit} items at most]"
      - "(checklist|list) (view|readout|check){...}"
      - "(would|will|could) you (go through|walk me through|list out) (my|our) {list} (list|checklist){...}?"
      - "{list} (list|checklist), (what's on it|read it|show it|what's there)[, {show} ones only]"
      - "what does (my|the|our) {list} list (say|look like|contain|include)[ (now|at the moment)]"
    clauses:
      list: ["from the {list} list", "for the list called {list}", "on my {list} checklist"]
      show: ["with the {show} items", "showing {show} entries", "just the {show} ones", "listing what's {show}"]
      limit: ["up to {limit} items", "and stop after {limit}", "no more than {limit} entries", "only the first {limit}"]
    vague: ["read me (a checklist|one of my lists)", "show the {show} items on that list"]
    ask:
      list: ["Which list?"]
    near_misses: ["print my packing list", "rename my chores list", "what will my shopping list cost at {~store_name}?", "(sort|rearrange) my packing list alphabetically and save it that way", "(duplicate|copy) my camping list for {~month}"]
    result: {count: 3, first_item: batteries, other_items: [sunscreen, bin bags]}
    answers: ["Your {list} list has {count} items, starting with {first_item}.", "On the {list} list: {first_item}, then {other_items}."]
    errors: ["No list has that name."]

  - tool:
      name: tick-off-list-item
      description: Mark an item on a list as done or as not done.
      parameters:
        type: object
        required: [item, done]
        properties:
          item: {type: string, description: Text of the item.}
          done: {type: boolean, description: True to check it and false to uncheck it.}
          list: {type: string, description: List that it is on.}
    values:
      item: {patterns: ["{~grocery_item}", "{~task_text}"]}
      list: [shopping, to-do, weekend, errands, household, Saturday, family, weekly]
    requests:
      - "(tick|check|cross) off{done=true} {item}{...}"
      - "mark \"{item}\" as (done|complete|finished){done=true}{...}"
      - "{item}: done{done=true}"
      - "(uncheck|untick){done=false} {item}{...}"
      - "That's \"{item}\" (sorted|taken care of){done=true}, update the [{list} ]list"
      - "(can|could) you (strike|cross) {item} off{done=true} my {list} list?"
      - "Oops, I ticked \"{item}\" by mistake. Undo that{done=false}"
      - "On the {list} list, \"{item}\" is (complete{done=true}|not done after all{done=false})"
      - "reopen{done=false} the item {item}{...}"
      - "finally! \"{item}\" can be checked off{done=true}"
      - "put a (tick|check mark){done=true} next to {item}{...}"
      - "{~first_name} dealt with \"{item}\", so mark it completed{done=true}"
      - "(set|switch) '{item}' back to not done{done=false}{...}"
      - "(check|tick|scratch|strike|mark) {item} off{done=true}[ (the|my) [{list} ]list]"
      - "{item} (done|finished|complete|completed|checked){done=true}[ {list} list]"
      - "(complete|finish|close|close out){done=true} (the item|the task|the entry|item) {item}{...}"
      - "(I want|I need|I'd like) \"{item}\" (ticked|checked off|marked done|crossed out){done=true}{...}"
      - "(done|finished|all set){done=true} with \"{item}\", (tick it|cross it out|check it off)[ on {list}]"
      - "(Please|Kindly) (record|mark) the entry \"{item}\"[ on the {list} list] as (completed{done=true}|not yet completed{done=false})."
      - "please (make|put) {item} (is done{done=true}|is not done{done=false}) in [{list} ]list"
      - "(unmark|uncross|un-complete|deselect){done=false} \"{item}\"{...}"
      - "(take|remove|clear) the (tick|check|checkmark) (off|from){done=false} {item}[ (on|in) the {list} list]"
      - "{list} list[,] {item}[,] (tick{done=true}|check off{done=true}|untick{done=false}|uncheck{done=false})"
      - "(can|could|will) you (flag|show|set) {item} (as|to) (finished{done=true}|unfinished{done=false}|still open{done=false}){...}?"
      - "(got|handled|did|took care of) \"{item}\"[ (today|this morning|already)], (check|tick|cross) it off{done=true}"
      - "\"{item}\" (isn't|is not|wasn't) (done|finished|sorted){done=false}[ yet], (fix|correct|update) the [{list} ]list"
      - "(update|change|set) the (status|checkbox|state) (of|for) {item}{...}"
      - "(draw|put) a line through{done=true} {item}[ on (my|our) {list} list]"
      - "(is it possible|are you able) to (tick|check) off{done=true} '{item}'{...}?"
      - "(in|from|on) (list {list}|the list called {list}), (cross out|tick|check off){done=true} {item}"
      - "(the|that) \"{item}\" (item|task|entry|line) (is|can be marked) (done|complete|finished){done=true}"
      - "(check|tick|fill in) the box{done=true} (for|by|beside) {item}{...}"
      - "(I still have to deal with|turns out we still need|we're not through with) \"{item}\", (uncheck|untick|reopen){done=false} it"
      - "(cross|check|tick) (an item|something|one thing) off{done=true}{...}"
      - "(count|consider|log) \"{item}\" [as ](done|handled|accomplished){done=true}[ for the {list} list]"
      - "(yay|phew|good news), {item} (is off my plate|is behind me|is out of the way), mark it done{done=true}"
      - "(you can|go ahead and|feel free to) (strike out|cross off|check off){done=true} {item}{...}"
      - "(restore|return|put) \"{item}\" to (unchecked|pending|open){done=false}[ (on|in) {list}]"
    clauses:
      item: ["for \"{item}\"", "namely \"{item}\"", "for the entry {item}"]
      done: ["as done{done=true}", "as not done{done=false}"]
      list: ["(on|in) my {list} list", "on the {list} checklist", "from the list called {list}", "under {list}"]
    vague: ["tick something off{done=true}[ the {list} list]", "change the status of \"{item}\""]
    ask:
      item: ["Which item?"]
      done: ["Should I mark it done or not done?"]
    near_misses: ["who ticked {~grocery_item} off the list?", "turn off the sound when I complete a task", "reorder my shopping list by aisle", "(hide|clear away) all the completed items automatically from now on", "when did {~first_name} last tick something off"]
    result: {item: "{item}", remaining: 4}
    answers: ["I updated \"{item}\".", "Updated. There are {remaining} items left."]
    errors: ["That item is not on the list."]
    after:
      - tool: read-checklist
        feeds: {item: first_item}
        requests: ["see what's at the top of my {first.list} list and tick it off{done=true}", "read the {first.list} list, then mark the first thing done{done=true}"]

  - tool:
      name: createChecklist
      description: Start a new named list.
      parameters:
        type: object
        required: [name]
        properties:
          name: {type: string, description: Name of the list.}
          initialItems: {type: array, items: {type: string}, description: Items to start with.}
          color: {type: string, description: Label color.}
          resetsWeekly: {type: boolean, description: Uncheck every item each week.}
    values:
      name: [Beach day, Camping, Party supplies, Hospital bag, Road trip, New flat, Festival kit, Spring cleaning, School bag, Ski weekend, Picnic, Car boot]
      initialItems: [torch, towels, phone charger, sunscreen, snacks, passports, wet wipes, tape, spare socks, water bottles, first aid kit, napkins]
      color: color
    requests:
      - "(create|make|start) a [new ](list|checklist) (called|named) {name}{...}"
      - "new list {name}"
      - "I (need|want) a separate list for {name}{...}"
      - "(can|could) you set up a checklist{...}?"
      - "{name}: make that a new list[ with {initialItems}]"
      - "put {initialItems} on a brand new list named {name}"
      - "There's so much to keep track of. Let's begin a list, \"{name}\"{...}"
      - "blank checklist, title {name}"
      - "I don't have a list called {name} yet, (add|create) one{...}"
      - "how about a fresh list for {name}{...}?"
      - "build me a checklist that resets every week{resetsWeekly=true} and call it {name}"
      - "add another list and name it {name}[, in {color}]"
      - "\"{name}\" should be its own (list|checklist){...}"
      - "(make|create|start|open|add) [a ]new {name} (list|checklist){...}"
      - "(create|make|begin|set up) list {name}[ {color}]"
      - "{name} (list|checklist)[,] (new|create|make one|start it)"
      - "(i want|I need|I'd like) (a new|another|an empty) (list|checklist), (name|title|call) it {name}"
      - "(can|could|will) you (make|build|prepare|generate) me a (list|checklist) (for|titled) {name}{...}?"
      - "(Please|Kindly) (create|establish) a new checklist entitled \"{name}\"[, initially containing {initialItems}][, labelled {color}][, which should reset every week{resetsWeekly=true}]."
      - "please (make|do|open) (for me |)(new list|one new list), name is {name}"
      - "(new|fresh) (checklist|list)[:] {name}[, (items|with) {initialItems}][, (color|colour) {color}]"
      - "(start|begin|kick off) a {name} list (with|and put on it|beginning with) {initialItems}"
      - "(a|one) {color} (list|checklist) (called|named) {name}[ please]"
      - "(let's|time to|help me) (make|start|draw up|put together) a (list|checklist){...}"
      - "(weekly resetting|resets-every-week|weekly repeating){resetsWeekly=true} (list|checklist) (called|named|for) {name}{...}"
      - "{initialItems} (go|should go|belong) (on|in) a new list, (call it|named|title) {name}"
      - "(add|save) \"{name}\" (as a new list|to my lists|as another checklist){...}"
      - "(I'm planning|we're organizing|getting ready for) (something|a few things|next month), (make|start) a list (named|called) {name}"
      - "(set up|initialize|generate) (a|the) (list|checklist) \"{name}\"[ in {color}][, (one-off|never resetting){resetsWeekly=false}]"
      - "(is it possible|are you able) to (create|add|have) a new list (called|for) {name}[?]"
      - "(open|go to) (lists|my lists|the lists app) and (create|add|start) (one|a new one) (called|named) {name}{...}"
      - "(name|title) {name}[, (label|colour) {color}], (create|make) (list|the checklist)"
      - "(give|get) me a (blank|clean|brand new) (list|checklist) (for|headed) {name}"
      - "(list|checklist) (creation|setup){...}"
      - "(I should|I ought to|I'm going to) (keep|have|start) a {name} list, (create|make|set) (it|one)[ with {initialItems}]"
      - "(write up|compile|assemble) a new (list|checklist) of {initialItems} (and call it|under the name|titled) {name}{...}"
      - "(new|another) list (please|needed|for me), {name}[, clear the ticks every week{resetsWeekly=true}]"
      - "(could|can) (I|we) (get|have) a (separate|dedicated|new) \"{name}\" (list|checklist){...}?"
    clauses:
      name: ["called {name}", "named \"{name}\"", "titled {name}", "under the name {name}"]
      initialItems: ["with {initialItems} on it", "starting with {initialItems}"]
      color: ["labelled in {color}", "and color it {color}", "with a {color} label", "marked {color}"]
      resetsWeekly: ["that resets each week{resetsWeekly=true}", "with no weekly reset{resetsWeekly=false}"]
    vague: ["(make|start) a new list", "create a checklist with {initialItems} on it"]
    ask:
      name: ["What should the list be called?"]
    near_misses: ["delete all my old lists", "put my lists widget on the home screen", "archive last year's {~holiday} list", "(merge|combine) my two packing lists", "(restore|bring back) the list I deleted on {~weekday}"]
    result: {listId: "{~opaque_id}", name: "{name}"}
    answers: ["Your {name} list is ready.", "I created a list called {name}."]
    errors: ["A list with that name already exists."]

  - tool:
      name: share_list_access
      description: Let other people see or edit a list.
      parameters:
        type: object
        required: [list_name, members]
        properties:
          list_name: {type: string, description: List to share.}
          members:
            type: array
            description: People to share it with.
            items:
              type: object
              required: [email]
              properties:
                email: {type: string, description: Their email address.}
                role: {type: string, enum: [viewer, editor], description: What they may do.}
          expires_on: {type: string, format: date, description: Date on which access ends.}
    values:
      list_name: [shopping, grocery, to-do, packing, chores, camping, Christmas, wedding, reading, DIY, moving house]
      members.email: email
      members.role: [{value: viewer, say: [a viewer, a read-only member]}, {value: editor, say: [an editor, someone who can edit]}]
      expires_on: iso_date
    requests:
      - "share (my|the) {list_name} list with {members.0.email}{...}"
      - "(add|invite) {members.0.email} to the {list_name} list as {members.0.role}"
      - "{members.0.email} (needs|should have) access to my {list_name} list{...}"
      - "(can|could) you let {members.0.email} edit{members.0.role=editor} the {list_name} list?"
      - "share {list_name} list {members.0.email} {members.1.email}"
      - "I'm tired of doing it all myself. Open the {list_name} list up to {members.0.email}"
      - "give {members.0.email} view-only{members.0.role=viewer} access{...}"
      - "{list_name} list: {members.0.email} as {members.0.role}, {members.1.email} as {members.1.role}"
      - "I'd like to share the {list_name} checklist{...}"
      - "Until {expires_on}, let {members.0.email} in on my {list_name} list"
      - "send {members.0.email} an invitation{...}"
      - "get {members.0.email} and {members.1.email} onto our {list_name} list{...}"
      - "how about making {members.0.email} {members.0.role} on the {list_name} list?"
      - "(give|grant|allow) {members.0.email} access to (list {list_name}|the {list_name} list|the list called {list_name}){...}"
      - "{list_name} list {members.0.email} (share|invite)[ until {expires_on}]"
      - "(I want|I need|I'd like) {members.0.email} to (see but not change{members.0.role=viewer}|be able to edit{members.0.role=editor}) (my|our) {list_name} list"
      - "(put|include|bring) {members.0.email} (on|in) as a (collaborator|member) (of|on) the {list_name} (list|checklist){...}"
      - "(Please|Kindly) (grant|extend) access to my {list_name} list to {members.0.email}[ in the role of {members.0.role}][, expiring on {expires_on}]."
      - "please (make share|do share|share) my list {list_name} (to|for|with) {members.0.email}[ and {members.1.email}]"
      - "(can|could|may) {members.0.email} (join|get into|be added to) (my|the) {list_name} list[ as {members.0.role}][ till {expires_on}]?"
      - "(list|checklist) (sharing|invite|access){...}"
      - "(make|set) (my|the) {list_name} list (available|shared|accessible) (to|for) {members.0.email}{...}"
      - "(my roommate|my sister|{~first_name}) is {members.0.email}, (share|open up) the {list_name} list (with|to) them[ as {members.0.role}]"
      - "(read-only{members.0.role=viewer}|edit{members.0.role=editor}) (rights|access|permission) for {members.0.email}[,] {list_name} list[, ends {expires_on}]"
      - "(invite|bring in|add) {members.0.email} (and|plus) {members.1.email} to (share|use) (a|my) list{...}"
    clauses:
      list_name: ["for the {list_name} list", "on my {list_name} checklist", "to the list called {list_name}"]
      members: ["with {members.0.email}", "with {members.0.email} as {members.0.role}"]
      expires_on: ["until {expires_on}", "expiring on {expires_on}", "with access ending {expires_on}", "only through {expires_on}"]
    vague: ["share my {list_name} list", "share a list with {members.0.email}"]
    ask:
      list_name: ["Which list should I share?"]
      members: ["Who should get access? I need their email address."]
    near_misses: ["take {~email} off my shopping list's members", "who has access to my lists?", "leave the list that {~first_name} shared with me", "transfer ownership of my chores list to {~first_name}", "stop notifying me when {~first_name} edits our list"]
    result: {status: invited, link: "{~url}"}
    answers: ["The invitation to your {list_name} list is out.", "The {list_name} list is shared. Its link is {link}"]
    errors: ["Only the owner can share this list."]
