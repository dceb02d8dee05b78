phrasebooks:
  - tool:
      name: drive_search_files
      description: Search the user's cloud drive by file name and contents.
      parameters:
        type: object
        required: [query]
        properties:
          query: {type: string, description: Words to look for.}
          file_type: {type: string, enum: [pdf, spreadsheet, presentation, image, video], description: Only this kind of file.}
          owner: {type: string, description: Name of the file's owner.}
          modified_after: {type: string, format: date, description: Only files changed after this day.}
          include_trashed: {type: boolean, default: false, description: Also search the trash.}
    values:
      query: [lease agreement, tax return, Q3 budget, wedding, passport, onboarding, car insurance, floor plan, thesis draft, vendor contract, boiler warranty, sales forecast, Lisbon trip, payslip, brand guidelines, board minutes, resume, kitchen renovation]
      file_type: [{value: pdf, say: [PDFs, pdf files]}, {value: spreadsheet, say: [spreadsheets, Excel files]}, {value: presentation, say: [presentations, slide decks]}, {value: image, say: [images, photos, pictures]}, {value: video, say: [videos, video clips]}]
      owner: person_name
      modified_after: iso_date
    requests:
      - "(search|check|look through) my drive for {query}{...}"
      - "(find|show me|pull up) (files|anything) (about|matching|mentioning) {query}{...}"
      - "drive search {query}[, {file_type} only]"
      - "Where did I (save|put) the {query} (file|stuff)?"
      - "Do I have any {file_type} (about|to do with) {query}[ in my drive]?"
      - "{query} - (find|locate) that in my files[ please]"
      - "I can't find my {query} file anywhere[, check the trash too{include_trashed=true}]"
      - "(can|could) you dig up {file_type} that mention {query}{...}?"
      - "{owner} owns a file about {query}. (Track it down|Find it) for me"
      - "Which files (changed|edited) after {modified_after} (mention|contain the words) {query}?"
      - "I'm (looking|hunting) for files on {query}{...}"
      - "Meeting's in ten minutes and I need whatever we've saved on {query}"
      - "any hits for \"{query}\" in my cloud storage{...}?"
      - "Among the {file_type} owned by {owner}, (look|search) for {query}"
      - "run a file search for '{query}'{...}"
      - "I know there's something called {query} in my drive[ somewhere], I just don't remember the folder"
      - "(find|locate|get|fetch|retrieve) [(my|the) ]{query} (file|document|doc){...}"
      - "{query} {file_type}[ (by|from) {owner}]"
      - "(where is|where's|where are) (my|the|our) {query} (files|docs|paperwork|documents)"
      - "(I need|I want|I'd like) the (file|document|doc) (called|named|titled) {query}{...}"
      - "{owner}'s {query} (files|documents|{file_type})[ (changed|edited) after {modified_after}]"
      - "(search|lookup|find) (files|documents|drive|storage) {query}"
      - "(is there|have I got|did I save) (a file|a document|anything) (on|about|named) {query}{...}?"
      - "(please|pls) (search|find) for me (file|document) (of|about|with name) {query}"
      - "(what|which) {file_type} (mention|contain|talk about|include) {query}[ and belong to {owner}]?"
      - "(trash|bin|deleted files) (too|included|as well){include_trashed=true}, (look for|search|find) {query}[ in {file_type}]"
      - "(scan|comb|go through|hunt through) (my documents|my files|the drive|our cloud){...}"
      - "(I lost|I misplaced|can't locate) (the|my) {query} (document|doc|file){...}"
      - "after {modified_after}[, (owner|owned by) {owner}], (files|documents) (with|containing) {query}"
      - "(file|document|doc) {query} (where|location|find)[ please]"
      - "(list|show|bring up) (everything|all documents|all files) (related to|regarding|concerning) {query}{...}"
      - "has {owner} (got|kept|stored) any (files|{file_type}) of their own (on|about) {query}"
      - "(help me|try to|go) (track down|dig out|turn up) (a file|a document|some files){...}"
      - "(keyword|search term|name contains) {query}[, (type|kind) {file_type}][, (modified|updated) after {modified_after}]"
      - "(my accountant|{~first_name}|the bank) (wants|is asking for|needs) the {query} (file|document), (where is it|find it|look it up)"
      - "(ignoring|skipping|not counting) (the trash|deleted stuff){include_trashed=false}, (what|which) files (match|have) {query}"
      - "{file_type} (with|having) \"{query}\" in (the name|the title|them){...}"
      - "(can|could) (I|we) (see|get) (whatever's|what is) (stored|saved|filed) (about|on) {query}{...}"
      - "(anything|any docs|any files) (updated|touched|revised) after {modified_after} (on|about|for) {query}[, deleted ones too{include_trashed=true}]"
      - "(Search|Examine) the cloud drive for {file_type} (referring to|that concern) {query}, restricted to those owned by {owner}[ and modified after {modified_after}]."
      - "(Identify|Locate) all stored documents whose name or contents (include|contain) the phrase \"{query}\"{...}."
    clauses:
      query: ["matching {query}", "with the keywords {query}", "(about|mentioning) {query}", "(containing|with the words) \"{query}\""]
      file_type: ["limited to {file_type}", "among {file_type} only", "(just|only) {file_type}", "in my {file_type}"]
      owner: ["owned by {owner}", "belonging to {owner}", "where {owner} is the owner", "among {owner}'s files"]
      modified_after: ["(modified|edited|changed) after {modified_after}", "(updated|revised) after {modified_after}", "with changes later than {modified_after}"]
      include_trashed: ["including the trash{include_trashed=true}", "leaving out deleted files{include_trashed=false}"]
    vague: ["(help me|can you) find a file in my drive", "I need to search my {file_type} for something"]
    ask:
      query: ["What should I search for?", "Do you remember any words from the name or contents?"]
    near_misses: ["who has opened {~document_title} this week", "turn on offline access for my whole drive", "star {~file_name} so I can find it later", "(scan|photograph) this receipt with my camera", "(show|list) the version history of {~file_name}"]
    result: {matches: "{~small_count}", top_path: "{~file_path}", folder: "{~directory_path}"}
    answers: ["Matches for {query}: {matches}. The best is {top_path}.", "The closest match for {query} is {top_path}."]
    errors: ["The search index is being rebuilt."]

  - tool:
      name: fs.read_text
      description: Return the contents of a text file.
      parameters:
        type: object
        required: [path]
        properties:
          path: {type: string, description: File to read.}
          max_lines: {type: integer, minimum: 1, description: Stop after this many lines.}
          encoding: {type: string, enum: [utf-8, utf-16, latin-1, ascii], default: utf-8, description: Text encoding.}
    values:
      path: file_path
      max_lines: {range: [5, 200], step: 5}
      encoding: [{value: utf-8, say: [UTF-8, utf8]}, {value: utf-16, say: [UTF-16, utf16]}, {value: latin-1, say: [Latin-1, latin1, ISO-8859-1]}, {value: ascii, say: [ASCII, plain ascii]}]
    requests:
      - "(read|open|display) {path}{...}"
      - "cat {path}"
      - "What's (in|inside|written in) {path}?"
      - "(show|give) me the first {max_lines} lines of {path}"
      - "{path} - what does it say?"
      - "(can|could) you (print|output) the contents of {path}{...}?"
      - "I (forgot|can't remember) what I wrote in {path}"
      - "let me (see|have a look at) {path}{...}"
      - "{path} is encoded as {encoding}, (read it|show me the text)"
      - "Before we change anything, (load|pull up) {path}{...}"
      - "I need the text (of|from) {path}{...}"
      - "peek at {path}, [just ]the top {max_lines} lines"
      - "Using {encoding}, (open|read) the file {path}"
      - "{~first_name} says the answer's in {path}. Mind opening it?"
      - "contents of {path}[ pls]"
      - "dump {path} (here|to the screen){...}"
      - "(view|print|show|type out|load) [the ][text ]file {path}{...}"
      - "{path} (contents|text|read)[ {encoding}][ {max_lines} lines]"
      - "(I want|I'd like|I need) to (read|see|view) (a file|a text file|what a file says){...}"
      - "(what does|what's) [the file ]{path} (say|contain|hold)[ in its first {max_lines} lines]?"
      - "(head|top|first) {max_lines} [lines ]{path}[ (as|in) {encoding}]"
      - "(please|pls) (show|tell) me what is (inside|written) [in ]file {path}"
      - "(get|fetch|return|give me) {path}'s (text|contents|lines){...}"
      - "(decode|interpret) {path} (as|with) {encoding} and (print|show) (it|{max_lines} lines)"
      - "(can|may) I (see|read|check) the {path} file{...}?"
      - "(is there anything|anything) (written|saved) in {path}"
      - "(read out|read back|bring up) the file (at|located at|stored as) {path}{...}"
      - "(Read|Open) the file located at {path} using the {encoding} encoding and (return|display) (no more than|at most) {max_lines} lines."
    clauses:
      path: ["from {path}", "(at|in) {path}", "from the file {path}"]
      max_lines: ["up to {max_lines} lines", "and stop after {max_lines} lines", "first {max_lines} lines only", "(limited to|no more than) {max_lines} lines"]
      encoding: ["as {encoding}", "(with|using) {encoding} encoding", "decoded as {encoding}", "in {encoding}"]
    vague: ["(open|read) a file for me", "show the first {max_lines} lines of my file"]
    ask:
      path: ["Which file should I read?", "What is the path of the file?"]
    near_misses: ["send {~file_name} to the office printer", "scan {~file_path} for viruses", "which process has {~file_path} locked?", "(compute|get) the checksum of {~file_path}", "(fax|mail) a paper copy of {~file_name}"]
    result: {content: "{~file_content}", size_bytes: "{~large_count}"}
    answers: ["{path} contains: {content}", "Here is the text of {path}: {content}"]
    errors: ["No such file or directory."]
    after:
      - tool: drive_search_files
        feeds: {path: top_path}
        requests: ["find my {first.query} file and (show me what it says|read it out)", "search the drive for {first.query}, then print the first {max_lines} lines of the top hit"]

  - tool:
      name: fs.write_text
      description: Write text to a file, creating the file if needed.
      parameters:
        type: object
        required: [path, content]
        properties:
          path: {type: string, description: File to write.}
          content: {type: string, description: Text to write.}
          append: {type: boolean, default: false, description: Add to the end instead of replacing.}
    values:
      path: file_path
      content: file_content
    requests:
      - "(write|save) \"{content}\" to {path}{...}"
      - "(create|make) a file {path} (containing|that says) '{content}'"
      - "append{append=true} \"{content}\" to {path}"
      - "{path} should (contain|read): {content}"
      - "(Can|Could) you put the text \"{content}\" (in|into) {path}{...}?"
      - "overwrite{append=false} {path} with: {content}"
      - "\"{content}\" - (store|save) that in {path}{...}"
      - "At the (end|bottom) of {path}{append=true}, add this: {content}"
      - "new file {path}, contents: {content}"
      - "I need {path} written{...}"
      - "So I don't lose it, (stick|drop) '{content}' in the file {path}"
      - "Throw away what's in {path}{append=false} and write \"{content}\" instead"
      - "please write out a text file{...}"
      - "(put|store|record|output|echo) '{content}' (in|to|into) [file ]{path}{...}"
      - "{path} (write|text|content): {content}"
      - "(I need|I want|I'd like) to (write|save|create) a (file|text file){...}"
      - "(add|tack on|attach) \"{content}\" (to the end of|at the bottom of|after the last line of){append=true} {path}"
      - "(set|change|replace){append=false} {path}'s (contents|text) (to|with) \"{content}\""
      - "(please|pls) (write|make save) in file {path} this (text|words): {content}"
      - "(generate|start|produce) a (file|document) (at|called|named) {path}{...}"
      - "(can|could) \"{content}\" (go|be saved|be written) (in|to) {path}{...}?"
      - "(text|content) \"{content}\" (file|path) {path}[ (append|append mode){append=true}]"
      - "(keep|leave) what's in {path} and (add|append){append=true}: {content}"
      - "(for later|as a test|{~first_name} asked), (jot|type|enter) \"{content}\" (in|into) the {path} file"
      - "(Write|Save) the following text to the file located at {path}[, replacing any existing contents{append=false}]: \"{content}\""
    clauses:
      path: ["at {path}", "under the path {path}", "(to|in) the file {path}", "saved as {path}"]
      content: ["with the (text|content) \"{content}\"", "containing '{content}'", "that (says|reads) \"{content}\"", "with \"{content}\" (in it|inside)"]
      append: ["after what's already there{append=true}", "in append mode{append=true}", "replacing the old contents{append=false}"]
    vague: ["write something to {path} for me", "save \"{content}\" to a file"]
    ask:
      path: ["Where should I save it?"]
      content: ["What should the file say?"]
    near_misses: ["make {~file_path} executable", "roll {~file_name} back to the version from {~weekday}", "put a password on {~file_name}", "(lock|protect) {~file_path} against edits", "(turn on|enable) autosave for {~file_name}"]
    result: {bytes_written: "{~count}", saved: true}
    answers: ["Wrote {bytes_written} bytes to {path}.", "The text is saved in {path}."]
    errors: ["Read-only file system."]

  - tool:
      name: list_folder_contents
      description: List the files and subfolders in a folder.
      parameters:
        type: object
        required: [folder]
        properties:
          folder: {type: string, description: Folder to list.}
          pattern: {type: string, description: Glob that names must match.}
          recursive: {type: boolean, default: false, description: Descend into subfolders.}
          show_hidden: {type: boolean, default: false, description: Include hidden files.}
          sort_by: {type: string, enum: [name, size, modified], description: Sort key.}
    values:
      folder: directory_path
      pattern: glob_pattern
      sort_by: [{value: name, say: [name, filename]}, {value: size, say: [size, file size]}, {value: modified, say: [date modified, last change, modification time]}]
    requests:
      - "(list|show) [the ]files in {folder}{...}"
      - "ls {folder}"
      - "What's in the {folder} (folder|directory)?"
      - "Which files in {folder} match {pattern}?"
      - "{folder}: (list it|show what's there){...}"
      - "(give|get) me a directory listing of {folder}{...}"
      - "I have no idea what I left in the folder {folder}"
      - "walk {folder} and all its subfolders{recursive=true} and tell me what's there"
      - "Are there any hidden files{show_hidden=true} in {folder}?"
      - "Sorted by {sort_by}, what does the directory {folder} (hold|contain)?"
      - "(can|could) I see everything under {folder}{...}?"
      - "browse {folder}{...}"
      - "{pattern} files in {folder}[, by {sort_by}]"
      - "is the folder {folder} empty?"
      - "I'm tidying up today. Start by listing {folder}{...}"
      - "I'd like an inventory of {folder}{...}"
      - "(display|print|enumerate|view) [the ](contents of|items in|entries in) {folder}{...}"
      - "{folder} (files|contents|listing)[ {pattern}][ by {sort_by}]"
      - "(what|which) (files|things|subfolders and files) (are|do I have|sit) (in|inside) {folder}{...}?"
      - "(I want|I'd like|I need) to (see|look) (inside|into) a (folder|directory){...}"
      - "(please|pls) (show|tell) me what (have|is there) in (folder|directory) {folder}"
      - "(show|list|get) {folder}'s (files|contents|items)[, (hidden ones|dotfiles) (too|included){show_hidden=true}][, (sorted|ordered) by {sort_by}]"
      - "(any|are there) {pattern} (files|entries) (in|under) {folder}[ or its subfolders{recursive=true}]"
      - "(full tree|recursive listing|all levels){recursive=true} (of|for) {folder}[, (only|just) {pattern}]"
      - "(open|look in|go through) the (directory|folder) (called|named) {folder}{...}"
      - "how many (files|items|things) (are|have I got) in {folder}[ (not counting|without) hidden ones{show_hidden=false}]"
      - "(top level only|no subfolder contents){recursive=false}, (dir|list) {folder}[ by {sort_by}]"
      - "(List|Report) all entries of the directory {folder} whose names match {pattern}, ordered by {sort_by}[, including hidden files{show_hidden=true}]."
    clauses:
      folder: ["(in|inside) {folder}", "(from|under) the {folder} (folder|directory)", "at {folder}"]
      pattern: ["matching {pattern}", "filtered to {pattern}", "only {pattern}", "with names like {pattern}"]
      recursive: ["recursively{recursive=true}", "including subfolders{recursive=true}", "at the top level only{recursive=false}"]
      show_hidden: ["with dotfiles shown{show_hidden=true}", "without hidden files{show_hidden=false}"]
      sort_by: ["(sorted|ordered) by {sort_by}", "in order of {sort_by}", "arranged by {sort_by}"]
    vague: ["list a folder for me", "show one of my directories sorted by {sort_by}"]
    ask:
      folder: ["Which folder should I list?"]
    near_misses: ["alert me whenever something changes in {~directory_path}", "mount {~directory_path} as a network drive", "change the owner of {~directory_path} to {~username}", "(pin|add) {~directory_path} to my sidebar", "(change|set) the icon colour of {~directory_path}"]
    result: {total: "{~count}", newest_file: "{~file_path}"}
    answers: ["Entries in {folder}: {total}. The newest is {newest_file}.", "I listed {folder} and counted {total}; {newest_file} changed most recently."]
    errors: ["Not a directory."]

  - tool:
      name: move_stored_file
      description: Move a file to another folder, removing it from where it was.
      parameters:
        type: object
        required: [source, destination]
        properties:
          source: {type: string, description: File to move.}
          destination: {type: string, description: Folder to move it into.}
          overwrite: {type: boolean, default: false, description: Replace a file of the same name.}
    values:
      source: file_path
      destination: directory_path
    requests:
      - "(move|relocate|shift) {source} (to|into) {destination}{...}"
      - "mv {source} {destination}"
      - "{source} is in the wrong place, it belongs in {destination}"
      - "(Can|Could) you move {source}{...}?"
      - "cut {source} and paste it (in|into) {destination}"
      - "{destination} is where {source} should live. Move it[ over]"
      - "take {source} out of its folder and (put|drop) it in {destination}{...}"
      - "I meant to save {source} in {destination}, not where it is now. (Fix that|Sort that out)[ please]"
      - "file {source} away under {destination}"
      - "I want {source} moved{...}"
      - "transfer {source} to {destination} and don't leave a copy behind"
      - "Into {destination}, [please ]move {source}[, replacing the one that's there{overwrite=true}]"
      - "would you mind moving {source} over to {destination}{...}"
      - "(drag|shove|migrate|move) [the ]file {source} (to|into|under) [folder ]{destination}{...}"
      - "(move|relocate) {source} {destination}[ (overwrite|force){overwrite=true}]"
      - "(I need|I want|I'd like) to (move|relocate) a (file|document){...}"
      - "(can|could) {source} (be moved|move|go over) to the {destination} (folder|directory){...}?"
      - "(please|pls) (change|switch) (place|location|folder) of {source} to {destination}"
      - "(change|set) {source}'s (location|folder) to {destination}{...}"
      - "(from|source) {source} (to|destination) {destination}, (move|move it|a move)[, don't overwrite{overwrite=false}]"
      - "{source} (should be|goes|has to be) in {destination} (instead|from now on|and nowhere else)"
      - "(tidying up|wrong folder|reorganising), (move|shift|relocate) {source}{...}"
      - "(even if one's already there|replacing any old one){overwrite=true}, (move|shift) {source} (to|into) {destination}"
      - "(get|pull) {source} out of (there|where it is) and into the (folder|directory) (called|named) {destination}"
      - "(Relocate|Move) the file {source} to the directory {destination}[, ensuring that no existing file is replaced{overwrite=false}]."
    clauses:
      source: ["taking the file {source}", "namely {source}", "the file being {source}"]
      destination: ["(to|into) {destination}", "over to the {destination} folder", "(under|inside) {destination}", "so it ends up in {destination}"]
      overwrite: ["and overwrite any existing file{overwrite=true}", "without overwriting anything{overwrite=false}"]
    vague: ["move {source} somewhere else", "I need a file moved into {destination}"]
    ask:
      source: ["Which file should I move?"]
      destination: ["Which folder should it go to?"]
    near_misses: ["make a symlink to {~file_path}", "who moved {~file_name} on {~weekday}?", "eject the USB stick", "(undo|reverse) whatever I last did in the file manager", "(beam|AirDrop) {~file_name} to my phone"]
    result: {moved: true, size_kb: "{~large_count}"}
    answers: ["Moved {source} to {destination}.", "The file is now in {destination} \\({size_kb} KB\\)."]
    errors: ["A file with that name already exists in the destination."]

  - tool:
      name: copy_stored_file
      description: Copy a file into a folder, leaving the original in place.
      parameters:
        type: object
        required: [source, destination]
        properties:
          source: {type: string, description: File to copy.}
          destination: {type: string, description: Folder that receives the copy.}
          new_name: {type: string, description: Name for the copy.}
          keep_timestamps: {type: boolean, description: Preserve the modification times.}
    values:
      source: file_path
      destination: directory_path
      new_name: file_name
    requests:
      - "(copy|duplicate) {source} (to|into) {destination}{...}"
      - "cp {source} {destination}"
      - "(make|create) a (copy|duplicate) of {source}{...}"
      - "I want {source} in {destination} (as well|too), but leave the original where it is"
      - "{destination} needs its own copy of {source}"
      - "Before I break it, back up {source} to {destination}[ as {new_name}]"
      - "(could|would) you put a second copy of {source} in {destination}{...}?"
      - "{source} -> {destination}, copy not move"
      - "save a copy of {source} called {new_name} in {destination}"
      - "In {destination}, (drop|place) a duplicate of {source}{...}"
      - "I'd feel safer with a spare of {source} sitting in {destination}"
      - "get {source} copied{...}"
      - "replicate the file {source} in {destination}{...}"
      - "(clone|mirror|copy over|reproduce) [the file ]{source} (to|in|into) [folder ]{destination}{...}"
      - "(copy|duplicate) {source} {destination}[ as {new_name}]"
      - "(I need|I want|I'd like) to (copy|duplicate|clone) a (file|document){...}"
      - "(can|could) {source} be (copied|duplicated) (to|into) the {destination} (folder|directory){...}?"
      - "(please|pls) (do|make) (one copy|copy) from {source} and put (to|in) {destination}[, name {new_name}]"
      - "copy {source} and paste it (in|into|under) {destination}[, (same|original) (dates|timestamps){keep_timestamps=true}]"
      - "{new_name} in {destination} (should be|will be) a (copy|duplicate|clone) of {source}"
      - "(put|save|keep) {source}'s (copy|duplicate) (in|under) {destination}{...}"
      - "(source|from) {source} (dest|to) {destination}, (copy|duplicate it)[, (new|reset) timestamps{keep_timestamps=false}]"
      - "(keeping|preserving) (the dates|modification times){keep_timestamps=true}, (copy|clone) {source} to {destination}[ (named|called) {new_name}]"
      - "(just in case|for {~first_name}|before editing), (another|an extra) (copy|duplicate) of {source}[ please]{...}"
      - "(Create|Place) a duplicate of {source} in the directory {destination} under the name {new_name}[, retaining the original timestamps{keep_timestamps=true}]."
    clauses:
      source: ["from the file {source}", "(using|with) {source} as the original", "namely {source}"]
      destination: ["into {destination}", "to the folder {destination}", "(in|under) {destination}", "and put it in {destination}"]
      new_name: ["and call the copy {new_name}", "under the name {new_name}", "(named|called) {new_name}", "saved as {new_name}"]
      keep_timestamps: ["preserving timestamps{keep_timestamps=true}", "with fresh timestamps{keep_timestamps=false}"]
    vague: ["copy {source} to another folder", "I have a file to copy into {destination}"]
    ask:
      source: ["Which file should I copy?"]
      destination: ["Where should the copy go?"]
    near_misses: ["set up two-way sync between my laptop and {~directory_path}", "burn {~file_name} to a DVD", "pause the upload that's running", "(image|clone) my whole hard disk to a new SSD", "(compare|diff) {~file_name} with its older version"]
    result: {copied: true, size_kb: "{~large_count}"}
    answers: ["Copied {source} to {destination}.", "There is now a {size_kb} KB copy in {destination}."]
    errors: ["No space left on the destination."]

  - tool:
      name: deleteStoredFiles
      description: Delete one or more files.
      parameters:
        type: object
        required: [paths]
        properties:
          paths: {type: array, items: {type: string}, description: Files to delete.}
          permanent: {type: boolean, default: false, description: Skip the trash.}
    values:
      paths: file_path
    requests:
      - "(delete|remove) {paths}{...}"
      - "rm {paths}"
      - "I don't need {paths} (any more|anymore), (clean up|delete) please"
      - "get rid of {paths}{...}"
      - "(send|move) {paths} to the (trash|recycle bin){permanent=false}"
      - "{paths} can go[, for good{permanent=true}]"
      - "permanently{permanent=true} (erase|delete|wipe) {paths}"
      - "(Could|Can) you clear out {paths}{...}?"
      - "I saved {paths} by mistake. Please delete."
      - "files to remove: {paths}"
      - "Disk is nearly full, so let's (lose|ditch) {paths}{...}"
      - "I want {paths} (gone|deleted){...}"
      - "{paths}: junk, delete"
      - "(erase|discard|drop|scrap|toss) {paths}{...}"
      - "{paths} (delete|remove|erase)[ (forever|permanently){permanent=true}][ please]"
      - "(I need|I want|I'd like) to (delete|remove|get rid of) (some files|a few things|old files){...}"
      - "(can|could) {paths} be (deleted|removed|erased){...}?"
      - "(please|pls) (make delete|to remove|take away) {paths}, (no need|not use|I don't use) (more|anymore)"
      - "(trash|bin){permanent=false} {paths}[, I might want (it|that) back]"
      - "(shred|purge|destroy) {paths} (beyond recovery|with no undo|bypassing the bin){permanent=true}"
      - "(throw|chuck) (away|out) {paths}{...}"
      - "(done|finished) with {paths}, (delete|remove|clear) (that|it all|now)"
      - "(del|unlink|delete file) {paths}"
      - "(outdated|duplicates|left over from testing): {paths}. (Remove|Delete) please{...}"
      - "(Remove|Delete) the following from storage[ permanently, without using the trash{permanent=true}]: {paths}"
    clauses:
      paths: ["namely {paths}"]
      permanent: ["(permanently|for good){permanent=true}", "and skip the trash{permanent=true}", "but keep it recoverable{permanent=false}"]
    vague: ["I need to delete (a file|some files)", "can you remove a couple of files for me"]
    ask:
      paths: ["Which files should I delete?"]
    near_misses: ["restore {~file_name} from the trash", "format my external drive", "change the trash retention to {~days} days", "(recover|undelete) what I removed on {~weekday}", "(uninstall|remove) {~app_name} from my phone"]
    result: {freed_mb: "{~count}", status: deleted}
    answers: ["Deleted {paths}.", "Done, that removed {freed_mb} MB."]
    errors: ["The file is in use by another program."]

  - tool:
      name: share_drive_file
      description: Give people access to a file in the cloud drive.
      parameters:
        type: object
        required: [file, emails]
        properties:
          file: {type: string, description: Name or path of the file.}
          emails: {type: array, items: {type: string}, description: Addresses of the people to invite.}
          role: {type: string, enum: [reader, commenter, writer], default: reader, description: Level of access.}
          expires_on: {type: string, format: date, description: Day on which access ends.}
          notify: {type: boolean, default: true, description: Send a notification email.}
    values:
      file: file_name
      emails: email
      role: [{value: reader, say: [view, read-only, viewer]}, {value: commenter, say: [comment, commenter]}, {value: writer, say: [edit, write, editor]}]
      expires_on: iso_date
    requests:
      - "share {file} with {emails}{...}"
      - "(give|grant) {emails} [{role} ]access to {file}"
      - "{emails} can't open {file}. (Can you fix that|Let them in)[ please]"
      - "let {emails} (edit|make changes to){role=writer} {file}"
      - "(Could|Can) you share {file}{...}?"
      - "{file} needs to be shared{...}"
      - "invite {emails} to {file}{...}"
      - "I want {emails} to see {file} but not change it{role=reader}"
      - "Until {expires_on}, {emails} should have access to {file}"
      - "{role} access, {file}, {emails}"
      - "add {emails} to the people on {file}[ without emailing them{notify=false}]"
      - "We're working on {file} together, so open it up to {emails}{...}"
      - "allow {emails} to leave comments{role=commenter} on {file}"
      - "(send|extend|offer) {emails} (an invite|an invitation|access) (to|for) {file}{...}"
      - "(share|sharing) {file} {emails}[ {role}][ (until|till) {expires_on}]"
      - "(I need|I want|I'd like) to share a (file|document|doc){...}"
      - "(can|could|may) {emails} (get|have) [{role} ](permission|rights|access) (on|for) the {file} (file|document)?"
      - "(please|pls) (give|make) (permission|access) for {emails} (to|on) my file {file}[, only for looking{role=reader}]"
      - "make {emails} (an editor{role=writer}|a viewer{role=reader}|a commenter{role=commenter}) (of|on) {file}[ until {expires_on}]"
      - "(add|put) {emails} (to|on) {file}'s (access|sharing|collaborator) list{...}"
      - "(quietly|silently|with no notification){notify=false} share {file} (with|to) {emails}[, {role} rights]"
      - "(make|have) the (file|document) (called|named) {file} (available|accessible) to {emails}{...}"
      - "{emails} (asked for|requested|still needs) {file}, (share it|grant access)[ and (email|notify) them{notify=true}]"
      - "{file} (for|to) {emails}, share[ with {role} permission][, (ends|expires) {expires_on}]"
      - "(Grant|Provide) {emails} {role} access to the file {file} until {expires_on}[, and send a notification email{notify=true}]."
    clauses:
      file: ["for the file {file}", "on {file}", "namely {file}"]
      emails: ["with {emails}"]
      role: ["with {role} (access|rights|permission)", "at {role} level", "giving {role} rights"]
      expires_on: ["until {expires_on}", "expiring on {expires_on}", "(through|up to) {expires_on}", "with access ending {expires_on}"]
      notify: ["and send them a notification{notify=true}", "without notifying anyone{notify=false}"]
    vague: ["share {file}[ with someone]", "give {emails} access to one of my files"]
    ask:
      file: ["Which file do you want to share?"]
      emails: ["Which email addresses should get access?"]
    near_misses: ["revoke {~email}'s access to {~file_name}", "who can see {~file_name} at the moment?", "get {~person_name} to e-sign {~document_title}", "(transfer|hand) ownership of {~file_name} to {~email}", "(stop|end) all sharing on {~file_name}"]
    result: {link: "{~url}", shared: true}
    answers: ["Shared {file} with {emails}.", "They can open {file} at {link}."]
    errors: ["Your organization blocks sharing with outside addresses."]
    after:
      - tool: drive_search_files
        feeds: {file: top_path}
        requests: ["find the {first.query} file and share it with {emails}", "{emails} should get {role} access to my file about {first.query}, look it up first"]
      - tool: create-zip-archive
        feeds: {file: archive_path}
        requests: ["compress {first.folder} and share the result with {emails}", "pack {first.folder} into an archive, then give {emails} access to it"]

  - tool:
      name: create-zip-archive
      description: Compress a folder into a single archive.
      parameters:
        type: object
        required: [folder]
        properties:
          folder: {type: string, description: Folder to compress.}
          format: {type: string, enum: [zip, tar.gz, 7z], default: zip, description: Archive format.}
          level: {type: integer, minimum: 1, maximum: 9, description: Compression level.}
          exclude: {type: array, items: {type: string}, description: Globs to leave out.}
    values:
      folder: directory_path
      format: [{value: zip, say: [zip, ZIP, .zip]}, {value: tar.gz, say: [tar.gz, tgz, gzipped tar]}, {value: 7z, say: [7z, 7-Zip]}]
      level: {range: [1, 9]}
      exclude: glob_pattern
    requests:
      - "(compress|archive) {folder}{...}"
      - "zip{format=zip} [up ]{folder}"
      - "(make|build|create) a {format} archive (of|from) {folder}"
      - "{folder} is too big to send. Can you compress it{...}?"
      - "(bundle|pack) {folder} into one file{...}"
      - "I need a gzipped tarball{format=tar.gz} of {folder}[ minus {exclude}]"
      - "{format} of {folder}[, level {level}]"
      - "Leaving out {exclude}, (compress|pack up) {folder}"
      - "Is it possible to get all of {folder} as a single archive?"
      - "The project's finished, so squash {folder} into an archive{...}"
      - "turn {folder} into a {format} file"
      - "I'd like {folder} compressed{...}"
      - "use compression level {level} on {folder}"
      - "(package|shrink|roll up|compress) [the ](folder|directory) {folder}[ into an archive]{...}"
      - "(archive|compress) {folder} {format}[ level {level}][ (skip|exclude) {exclude}]"
      - "(I need|I want|I'd like) (an archive|a compressed file|a compressed bundle){...}"
      - "(can|could) {folder} be (archived|compressed|packed up)[ (as|into) {format}][ without {exclude}]?"
      - "(please|pls) (make|do) (compress|archive) of (folder|directory) {folder}[, type {format}]"
      - "(put|pack|squeeze) {folder}'s (contents|files) (in|into) (one|a single) (archive|{format} file)"
      - "(7zip{format=7z}|tar and gzip{format=tar.gz}|zip{format=zip}) the {folder} (folder|directory){...}"
      - "level {level} [{format} ](archive|compression) (of|for) {folder}"
      - "(everything|all) in {folder} (except|but|apart from) {exclude}, (archived|compressed)[ as {format}][ please]"
      - "(to email it|for the handover|to save space), (archive|compress) the folder (called|named) {folder}{...}"
      - "{folder} (to|->|as) {format}[, compression {level}]"
      - "(Generate|Produce) a {format} archive of the directory {folder} at compression level {level}[, omitting files that match {exclude}]."
    clauses:
      folder: ["from {folder}", "of the {folder} (folder|directory)", "(containing|holding) {folder}"]
      format: ["as {format}", "in {format} format", "(into|to) a {format} file", "using {format}"]
      level: ["at compression level {level}", "(using|with) level {level}", "with compression set to {level}"]
      exclude: ["(excluding|skipping) {exclude}", "but leave out {exclude}"]
    vague: ["compress a folder for me", "I need a {format} archive made"]
    ask:
      folder: ["Which folder should I compress?"]
    near_misses: ["unzip the archive I downloaded into {~directory_path}", "convert {~file_name} to PDF", "repair my corrupted rar file", "(extract|unpack) {~file_name} from the archive", "(boot from|mount) this ISO image"]
    result: {archive_path: /archives/bundle-0412, size_mb: "{~count}"}
    answers: ["Compressed {folder} to {size_mb} MB.", "The archive is at {archive_path}."]
    errors: ["The folder is empty."]

  - tool:
      name: get_storage_quota
      description: Report how much cloud storage is used and how much is free.
      parameters:
        type: object
        properties:
          unit: {type: string, enum: [MB, GB, TB], default: GB, description: Unit of the figures.}
          breakdown: {type: boolean, description: Split usage by kind of file.}
    values:
      unit: [{value: MB, say: [MB, megabytes, megs]}, {value: GB, say: [GB, gigabytes, gigs]}, {value: TB, say: [TB, terabytes]}]
    requests:
      - "how much (storage|space) do I have left{...}?"
      - "(storage|drive) (usage|quota)"
      - "Am I (running out of|low on) cloud space?"
      - "(check|show) my storage quota{...}"
      - "how many {unit} am I using[ on my drive]?"
      - "What kinds of files are (eating|taking up) my storage{breakdown=true}?"
      - "I keep getting 'almost full' warnings from my drive. How bad is it?"
      - "tell me how full my drive is{...}"
      - "I'm about to upload a lot of video and wonder if there's room"
      - "free space in {unit}[ please]"
      - "(give|get) me a report on used and free storage{...}"
      - "How close am I to my storage limit?"
      - "break down my drive usage by file type{breakdown=true}{...}"
      - "(display|get|view|look up) [my ](cloud|drive|account) (space|capacity|usage){...}"
      - "(space|storage|room) (left|remaining|available|used)[ {unit}]"
      - "is my (drive|cloud|storage) (full|nearly full|almost full)[ (yet|already)]?"
      - "(I need|I want|I'd like) to know (how much room I have|what's left of my quota|my storage use){...}"
      - "how (much|many) {unit} (I have|is left|are free|remain)[ (in|on) (my cloud|the drive)]"
      - "(please|pls) (tell|say) me how much (memory|place|space) is (free|busy|used) in (drive|cloud)"
      - "(what's|what is) my (drive's|account's|cloud's) (free space|usage|allowance){...}"
      - "(photos vs documents|per file type|by category){breakdown=true}, how is my (storage|space) used[ in {unit}]"
      - "(just the total|no breakdown|one number){breakdown=false}, (storage|space) used[ in {unit}]"
      - "(do I have|is there|have I got) (enough|any) (space|room) (for my holiday photos|for a phone backup|left in the cloud)"
      - "what (percent|share|portion) of my (quota|storage|plan) (is gone|have I used|is still free)"
      - "(Report|State) the (used and remaining|consumed and available) capacity of my cloud storage, expressed in {unit}[ and itemised by kind of file{breakdown=true}]."
    clauses:
      unit: ["in {unit}", "measured in {unit}", "(shown|given) in {unit}", "using {unit}"]
      breakdown: ["split by file type{breakdown=true}", "as totals only{breakdown=false}"]
    near_misses: ["upgrade me to the 2 TB plan", "when does my storage subscription renew?", "defragment my hard disk", "(share|split) my storage plan with {~first_name}", "(cancel|downgrade) my cloud subscription"]
    result: {used_percent: "{~level_percent}", plan: Plus}
    answers: ["Your storage is {used_percent}% full.", "You have used {used_percent}% of your {plan} plan."]
    errors: ["Usage figures are temporarily unavailable."]
