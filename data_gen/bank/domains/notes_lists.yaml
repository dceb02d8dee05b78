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
    clauses:
      content: ["saying \"{content}\"", "with the text \"{content}\""]
      title: ["titled {title}", "and call it {title}"]
      notebook: ["in my {notebook} notebook", "filed in the {notebook} notebook"]
      tags: ["tagged {tags}", "and tag it {tags}"]
      pinned: ["and pin it{pinned=true}", "without pinning it{pinned=false}"]
    vague: ["(take|make) a note", "start a note called {title}"]
    ask:
      content: ["What should the note say?"]
    near_misses: ["scan this handwritten page", "export all my notes as PDFs", "put a password on my notes"]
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
    clauses:
      query: ["about {query}"]
      notebook: ["in the {notebook} notebook"]
      edited_after: ["edited after {edited_after}", "changed later than {edited_after}"]
      sort: ["with the {sort} first", "sorted by {sort}"]
    vague: ["find a note[ in my {notebook} notebook]", "search my notes"]
    ask:
      query: ["What should I search for?"]
    near_misses: ["recover the note I deleted on {~weekday}", "import my notes from {~app_name}", "how much storage are my notes taking up?"]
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
    clauses:
      note_id: ["with the ID {note_id}"]
      text: ["with the words \"{text}\"", "saying \"{text}\""]
      position: ["at the {position}"]
      timestamp: ["with a timestamp{timestamp=true}", "without a timestamp{timestamp=false}"]
    vague: ["add something to note {note_id}", "append \"{text}\" to one of my notes"]
    ask:
      note_id: ["Which note? I need its ID."]
      text: ["What should I add?"]
    near_misses: ["attach a photo to my last note", "show the edit history of that note", "merge my two recipe notes"]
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
    clauses:
      noteId: ["with the ID {noteId}"]
      permanent: ["for good{permanent=true}", "but keep it recoverable{permanent=false}"]
    vague: ["delete (a note|one of my notes)", "I want to erase a note for good{permanent=true}"]
    ask:
      noteId: ["What's the ID of the note to delete?"]
    near_misses: ["bring back everything in my notes trash", "close my notes account", "stop my notes syncing to the tablet"]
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
    clauses:
      items: ["with {items}"]
      store: ["to get at {store}", "for the {store} run"]
      urgent: ["flagged as urgent{urgent=true}", "with no urgency{urgent=false}"]
    vague: ["add something to the shopping list", "I've got a few things for the {store} list"]
    ask:
      items: ["What should I add?"]
    near_misses: ["order everything on my shopping list for delivery", "is {~grocery_item} in stock at {~store_name}?", "find coupons for {~grocery_item}"]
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
    clauses:
      task: ["to {task}"]
      due: ["due {due}", "with a deadline of {due}"]
      priority: ["as {priority} priority", "with {priority} priority"]
      assignee: ["assigned to {assignee}", "for {assignee} to do"]
      estimate_minutes: ["estimated at {estimate_minutes} minutes"]
    vague: ["add a task[ due {due}]", "I need a new {priority} priority to-do"]
    ask:
      task: ["What's the task?"]
    near_misses: ["chart my productivity for {~month}", "hire someone to {~task_text}", "connect my to-do app to {~app_name}"]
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
    clauses:
      list: ["from the {list} list"]
      show: ["with the {show} items", "showing {show} entries"]
      limit: ["up to {limit} items", "and stop after {limit}"]
    vague: ["read me (a checklist|one of my lists)", "show the {show} items on that list"]
    ask:
      list: ["Which list?"]
    near_misses: ["print my packing list", "rename my chores list", "what will my shopping list cost at {~store_name}?"]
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
    clauses:
      item: ["for \"{item}\""]
      done: ["as done{done=true}", "as not done{done=false}"]
      list: ["(on|in) my {list} list", "on the {list} checklist"]
    vague: ["tick something off{done=true}[ the {list} list]", "change the status of \"{item}\""]
    ask:
      item: ["Which item?"]
      done: ["Should I mark it done or not done?"]
    near_misses: ["who ticked {~grocery_item} off the list?", "turn off the sound when I complete a task", "reorder my shopping list by aisle"]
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
    clauses:
      name: ["called {name}", "named \"{name}\""]
      initialItems: ["with {initialItems} on it", "starting with {initialItems}"]
      color: ["labelled in {color}", "and color it {color}"]
      resetsWeekly: ["that resets each week{resetsWeekly=true}", "with no weekly reset{resetsWeekly=false}"]
    vague: ["(make|start) a new list", "create a checklist with {initialItems} on it"]
    ask:
      name: ["What should the list be called?"]
    near_misses: ["delete all my old lists", "put my lists widget on the home screen", "archive last year's {~holiday} list"]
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
    clauses:
      list_name: ["for the {list_name} list"]
      members: ["with {members.0.email}", "with {members.0.email} as {members.0.role}"]
      expires_on: ["until {expires_on}", "expiring on {expires_on}"]
    vague: ["share my {list_name} list", "share a list with {members.0.email}"]
    ask:
      list_name: ["Which list should I share?"]
      members: ["Who should get access? I need their email address."]
    near_misses: ["take {~email} off my shopping list's members", "who has access to my lists?", "leave the list that {~first_name} shared with me"]
    result: {status: invited, link: "{~url}"}
    answers: ["The invitation to your {list_name} list is out.", "The {list_name} list is shared. Its link is {link}"]
    errors: ["Only the owner can share this list."]
