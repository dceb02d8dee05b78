phrasebooks:
  - tool:
      name: seq.rotate
      description: Shifts the items of a list around so that those leaving one end reappear at the other.
      parameters:
        type: object
        required: [items, places, direction]
        properties:
          items: {type: array, items: {type: integer}, minItems: 4, maxItems: 7, description: The list in its present order.}
          places: {type: integer, description: Positions by which each item moves.}
          direction: {type: string, enum: [left, right], description: The way in which items move.}
    values:
      items: {range: [1, 99]}
      places: {range: [2, 6]}
      direction: [{value: left, say: [left, to the left, toward the front]}, {value: right, say: [right, to the right, toward the back]}]
    requests:
      - "Rotate the list {items} {direction} by {places} places."
      - "What do I get if I shift {items} {direction} by {places}, wrapping around?"
      - "Please apply a circular shift{...}."
      - "The ring buffer holds {items}. Move everything {places} positions {direction}."
      - "By {places} steps, cycle these numbers {direction}: {items}."
      - "For week 9 of the rota, could you rotate the lockers {items}{...}?"
      - "I need a rotation {direction} of {places} positions. The values are {items}."
      - "rotate {direction} {places}: {items}"
      - "roll the array{...}"
      - "scoot {items} {direction} {places} spots with wraparound"
      - "cyclic shift {direction}{...}"
      - "\\[{items}\\] rotated {direction} by {places}?"
    clauses:
      items: ["on the list {items}"]
      places: ["by {places} positions"]
      direction: ["moving {direction}"]
    vague: ["Rotate the list {items}."]
    ask:
      items: ["What is in the list?"]
      places: ["By how many positions?"]
      direction: ["Left or right?"]
    near_misses: ["Shuffle 4, 8, 15 and 16 at random.", "How does a ring buffer work?", "Rotate my photo by 90 degrees.", "Find the median of 3, 19 and 44."]
    result: {first_item: "{~count}"}
    answers: ["After the rotation, the list begins with {first_item}."]
    errors: ["The list is empty."]
  - tool:
      name: seq.chunk
      description: Cuts a list into consecutive batches that all have the same size.
      parameters:
        type: object
        required: [items, size]
        properties:
          items: {type: array, items: {type: string}, minItems: 4, maxItems: 7, description: Entries to divide into batches.}
          size: {type: integer, description: Entries in each batch.}
          drop_remainder: {type: boolean, description: Discard a last batch that comes up short.}
    values:
      items: first_name
      size: {range: [2, 4]}
    requests:
      - "Split {items} into groups of {size}."
      - "Taking them in order, put {items} in batches of {size}[ and discard any incomplete batch{drop_remainder=true}]."
      - "Each taxi seats {size}. How do {items} divide up, in that order?"
      - "Could you break a list into equal chunks{...}?"
      - "Class 7B has these pupils left: {items}. Arrange them in consecutive sets of {size}."
      - "Pair off{size=2} {items} in the order given."
      - "Please batch the names {items}{...}."
      - "chunk size {size}: {items}"
      - "{items}, {size} at a time[, keep the leftovers{drop_remainder=false}]"
      - "chop my list up{...}"
      - "need {items} in rows of {size}"
      - "batches of {size} pls{...}"
    clauses:
      items: ["from the list {items}"]
      size: ["with {size} in each batch"]
      drop_remainder: ["dropping a short last batch{drop_remainder=true}", "keeping a short last batch{drop_remainder=false}"]
    vague: ["Split {items} into batches."]
    ask:
      items: ["Which entries should I divide?"]
      size: ["How many go in each batch?"]
    near_misses: ["Pick a raffle winner from 30 entrants.", "What is the ideal size for a study group?", "Flatten my nested list by 2 levels.", "Email each group its room number."]
    result: {batches: 2}
    answers: ["That makes {batches} batches."]
    errors: ["The size must be at least 1."]
  - tool:
      name: compare_two_lists
      description: Applies a set operation to two lists of words and returns the resulting entries.
      parameters:
        type: object
        required: [first, second, operation]
        properties:
          first: {type: array, items: {type: string}, minItems: 2, maxItems: 4, description: The list on the left of the operation.}
          second: {type: array, items: {type: string}, minItems: 2, maxItems: 4, description: The list on the right of the operation.}
          operation: {type: string, enum: [union, intersection, difference], description: Difference keeps what only the first list has.}
    values:
      first: [apple, pear, plum, fig, mango, lime, kiwi, peach, cherry, melon, grape, lemon]
      second: [apple, pear, plum, fig, mango, lime, kiwi, papaya, quince, banana, guava, apricot]
      operation: [{value: union, say: [union]}, {value: intersection, say: [intersection, overlap]}, {value: difference, say: [difference, set difference]}]
    requests:
      - "Find the {operation} of the lists \\({first}\\) and \\({second}\\)."
      - "One stall sells {first}; another sells {second}. What do both sell{operation=intersection}?"
      - "Which of {first} are missing{operation=difference} from the list {second}?"
      - "Please compute a set union{operation=union}{...}."
      - "List B is {second}, and list A is {first}. Give me the {operation} of A and B, in that order."
      - "Merge {first} with {second}, keeping each entry once{operation=union}."
      - "Could you compare two lists as sets{...}?"
      - "{operation}: \\[{first}\\] vs \\[{second}\\]"
      - "take {second} away from{operation=difference} {first}"
      - "need the {operation}{...}"
      - "I've got {first}, {~first_name} has {second}, what's in common{operation=intersection}"
      - "A = {first}; B = {second}; {operation}?"
    clauses:
      first: ["where the first list is {first}"]
      second: ["with {second} as the second list"]
      operation: ["taking the {operation}"]
    vague: ["Find the {operation} of {first} with my other list."]
    ask:
      first: ["What is in the first list?"]
      second: ["What is in the second list?"]
      operation: ["Do you want the union, the intersection or the difference?"]
    near_misses: ["Draw a Venn diagram with 3 circles.", "Who founded set theory?", "List every subset of 5 letters.", "Add {~grocery_item} to my shopping list."]
    result: {size: 2}
    answers: ["The {operation} has {size} entries."]
    errors: ["A list contains an empty entry."]
  - tool:
      name: replaceSubstring
      description: Swaps occurrences of one piece of text for another inside a string.
      parameters:
        type: object
        required: [text, old, new]
        properties:
          text: {type: string, description: The string to be edited.}
          old: {type: string, description: The piece to look for.}
          new: {type: string, description: What goes in its place.}
          max_count: {type: integer, description: Stop after this many replacements.}
          ignore_case: {type: boolean, description: Match capitals and small letters alike.}
    values:
      text: sentence
      old: {pools: [word], values: [is, to, my, of, "on", in]}
      new: word
      max_count: {range: [2, 6]}
    requests:
      - "Replace '{old}' with '{new}' in '{text}'."
      - "In the string '{text}', put '{new}' wherever '{old}' appears[, regardless of case{ignore_case=true}]."
      - "Could you substitute '{new}' for '{old}'{...}?"
      - "Line 40 reads '{text}'. Change [the first {max_count} occurrences of ]'{old}' to '{new}'."
      - "Please do a find and replace{...}."
      - "I meant '{new}', not '{old}'. Make that swap in '{text}'."
      - "What does '{text}' become when '{old}' turns into '{new}'?"
      - "s/{old}/{new}/ on '{text}'"
      - "'{text}': '{old}' out, '{new}' in"
      - "swap out '{old}'{...}"
      - "find '{old}' replace '{new}'[ case sensitive{ignore_case=false}] text '{text}'"
      - "quick string replace on '{text}'{...}"
    clauses:
      text: ["in the text '{text}'"]
      old: ["looking for '{old}'"]
      new: ["with '{new}' as the replacement"]
      max_count: ["at most {max_count} times"]
      ignore_case: ["ignoring case{ignore_case=true}", "matching case exactly{ignore_case=false}"]
    vague: ["Replace '{old}' in '{text}'."]
    ask:
      text: ["Which string should I edit?"]
      old: ["What should I look for?"]
      new: ["What should replace it?"]
    near_misses: ["Reverse the letters of '{~word}'.", "Why are strings immutable in Java?", "Encode '{~word}' in Base64.", "Rename 120 files in my downloads folder."]
    result: {replacements: 1}
    answers: ["Replacements of {old} with {new}: {replacements}."]
    errors: ["The search text is empty."]
  - tool:
      name: pad_to_width
      description: Lengthens a string to a fixed width by adding a fill character.
      parameters:
        type: object
        required: [value, width]
        properties:
          value: {type: string, description: The string to lengthen.}
          width: {type: integer, description: Final length in characters.}
          fill: {type: string, description: "One character, such as * or 0. Defaults to a space."}
          side: {type: string, enum: [start, end, both], description: Where the fill is added.}
    values:
      value: {pools: [sku, word, last_name]}
      width: {range: [14, 60]}
      fill: [{value: "0", say: [zeros]}, {value: "*", say: [asterisks, stars]}, {value: "-", say: [hyphens, dashes]}, {value: ".", say: [dots, periods]}, {value: "_", say: [underscores]}, {value: "#", say: [hash signs]}, {value: "=", say: [equals signs]}]
      side: [{value: start, say: [on the left, at the start]}, {value: end, say: [on the right, at the end]}, {value: both, say: [on both sides, at both ends]}]
    requests:
      - "Pad '{value}' to {width} characters[ with {fill}]."
      - "The export format needs a field {width} characters wide. Fill out '{value}' to fit."
      - "Add {fill} {side} until '{value}' is {width} characters long."
      - "Could you pad a string{...}?"
      - "Centre{side=both} '{value}' in a line of {width} characters."
      - "Column 3 is ragged. Please pad '{value}'{...}."
      - "How does '{value}' look when padded[ {side}] to a width of {width}?"
      - "pad {value} width {width}"
      - "left-pad{side=start} '{value}' to {width}[ using {fill}]"
      - "fixed width string{...}"
      - "'{value}' is too short, has to be exactly {width} chars"
      - "stretch '{value}' with {fill}{...}"
    clauses:
      value: ["starting from '{value}'"]
      width: ["to a width of {width}"]
      fill: ["filling with {fill}"]
      side: ["with the padding {side}"]
    vague: ["Pad '{value}' with {fill}."]
    ask:
      value: ["Which string should I pad?"]
      width: ["How wide should it be?"]
    near_misses: ["Wrap my paragraph at 72 columns.", "Convert '{~word}' to upper case.", "Why were terminals 80 characters wide?", "Add 12 pixels of padding to the button."]
    result: {added: "{~small_count}"}
    answers: ["I added {added} characters to reach a width of {width}."]
    errors: ["The fill must be a single character."]
  - tool:
      name: sheet.sort_rows
      description: Reorders the rows of a worksheet by the values in a column.
      parameters:
        type: object
        required: [sheet, column]
        properties:
          sheet: {type: string, description: Name of the worksheet.}
          column: {type: string, description: Heading of the column to sort on.}
          descending: {type: boolean, description: Put the largest values first. Defaults to false.}
          tiebreak_column: {type: string, description: Heading that settles equal values.}
    values:
      sheet: [Orders, Payroll, Q3 Sales, Inventory, Donors, Expenses, Race Results, Bookings, Suppliers, Timesheets, Returns, Members]
      column: [Amount, Date, Score, Quantity, Unit Price, Total, Age, Due Date, Weight, Hours, Margin, Balance]
      tiebreak_column: [Surname, ID, Region, City, Created, Owner, Code, Branch, Title, Category, Priority, Team]
    requests:
      - "Sort the {sheet} sheet by {column}[, largest first{descending=true}]."
      - "Could you put the rows of '{sheet}' in order of {column}, then by {tiebreak_column}?"
      - "Please reorder a worksheet{...}."
      - "There are 640 rows in {sheet}. Arrange them by the {column} column[ from lowest to highest{descending=false}]."
      - "Using {column} as the key, sort the tab named {sheet}."
      - "{~first_name} jumbled the {sheet} tab. Would you sort it{...}?"
      - "With ties settled by {tiebreak_column}, rank the rows of {sheet} on {column}."
      - "sort {sheet} on {column}[ desc{descending=true}]"
      - "{sheet} would be easier to read in {column} order"
      - "order rows by {column}{...}"
      - "sort key {column}, sheet {sheet}"
      - "get {sheet} sorted{...}"
    clauses:
      sheet: ["in the {sheet} sheet"]
      column: ["by the {column} column"]
      descending: ["in descending order{descending=true}", "in ascending order{descending=false}"]
      tiebreak_column: ["breaking ties with {tiebreak_column}"]
    vague: ["Sort the {sheet} sheet."]
    ask:
      sheet: ["Which worksheet?"]
      column: ["Which column should I sort by?"]
    near_misses: ["Freeze the top 2 rows of my spreadsheet.", "What is the worst case of quicksort?", "Colour alternate rows {~color}.", "Protect the workbook with a password."]
    result: {rows: "{~large_count}"}
    answers: ["I sorted {rows} rows of {sheet} by {column}."]
    errors: ["The range contains merged cells."]
  - tool:
      name: sheet.filter_rows
      description: Keeps only the worksheet rows that satisfy a numeric condition.
      parameters:
        type: object
        required: [sheet, condition]
        properties:
          sheet: {type: string, description: The worksheet to be filtered.}
          condition:
            type: object
            description: The test that a row must pass.
            required: [column, operator, threshold]
            properties:
              column: {type: string, description: Heading of the tested column.}
              operator: {type: string, enum: [gt, gte, lt, lte, eq], description: How the cell is compared.}
              threshold: {type: number, description: The number it is compared with.}
          copy_to: {type: string, description: New tab that receives the matching rows.}
    values:
      sheet: [Orders, Payroll, Q2 Sales, Stock, Pledges, Expenses, Marks, Bookings, Invoices, Shifts, Refunds, Readings]
      condition.column: [Amount, Score, Quantity, Unit Price, Total, Age, Weight, Hours, Margin, Balance, Discount, Days Late]
      condition.operator: [{value: gt, say: [above, greater than, over]}, {value: gte, say: [at least, no less than]}, {value: lt, say: [below, under, less than]}, {value: lte, say: [at most, no more than]}, {value: eq, say: [exactly, equal to]}]
      condition.threshold: {range: [5, 900], step: 5, values: [2.5, 99.99, {value: 10000, say: [10k, ten thousand]}]}
      copy_to: [Review, Flagged, Shortlist, Outliers, Follow Up, Audit, Subset, Matches, To Check, Extract, Urgent, Scratch]
    requests:
      - "Show only the rows of {sheet} where {condition.column} is {condition.operator} {condition.threshold}."
      - "Which entries have {condition.column} {condition.operator} {condition.threshold} in the '{sheet}' sheet?"
      - "Please filter a worksheet{...}."
      - "Copy to a new tab called {copy_to} every row of {sheet} whose {condition.column} is {condition.operator} {condition.threshold}."
      - "The cutoff is {condition.threshold}. In {sheet}, keep the rows where {condition.column} is {condition.operator} that."
      - "The auditors arrive in 3 days. Could you narrow down {sheet}{...}?"
      - "Apply a filter to {sheet}, so that {condition.column} must be {condition.operator} {condition.threshold}."
      - "{sheet}: {condition.column} >{condition.operator=gt} {condition.threshold}"
      - "only care about {condition.column} {condition.operator} {condition.threshold}, sheet's {sheet}"
      - "filter {sheet}{...}"
      - "rows with {condition.column} {condition.operator} {condition.threshold} pls{...}"
      - "{sheet} rows, {condition.column} {condition.operator} {condition.threshold}[, into tab {copy_to}]"
    clauses:
      sheet: ["on the {sheet} tab"]
      condition: ["keeping rows where {condition.column} is {condition.operator} {condition.threshold}"]
      copy_to: ["copying the matches to {copy_to}"]
    vague: ["Filter the {sheet} sheet."]
    ask:
      sheet: ["Which worksheet should I filter?"]
      condition: ["Which column should I test, and against what?"]
    near_misses: ["Insert 5 blank rows under the header.", "How many rows can an Excel sheet hold?", "Restore the workbook to how it was on {~weekday}.", "Add a dropdown to column D."]
    result: {matches: "{~count}"}
    answers: ["{matches} rows of {sheet} match."]
    errors: ["The column is not numeric."]
  - tool:
      name: pivot_csv
      description: Groups the records of a CSV file and aggregates one field for each group.
      parameters:
        type: object
        required: [file, group_by, value_field, aggregate]
        properties:
          file: {type: string, description: Name of the CSV file.}
          group_by: {type: string, description: Field whose values become the rows.}
          value_field: {type: string, description: Numeric field that is aggregated.}
          aggregate: {type: string, enum: [sum, mean, min, max], description: How the values of a group are combined.}
    values:
      file: {regex: '(sales|trips|orders|ledger|visits|harvest)(_20(19|24|25|26))?\.csv'}
      group_by: [region, month, store, driver, category, country, weekday, channel, team, supplier, product, warehouse]
      value_field: [revenue, units, cost, distance, duration, profit, tips, weight, hours, fare, tax, discount]
      aggregate: [{value: sum, say: [total, summed]}, {value: mean, say: [average, mean]}, {value: min, say: [lowest, minimum]}, {value: max, say: [highest, maximum]}]
    requests:
      - "What is the {aggregate} {value_field} for each {group_by} in {file}?"
      - "Group {file} by {group_by} and report the {aggregate} {value_field}."
      - "Could you make a pivot table{...}?"
      - "For every {group_by}, I need the {aggregate} {value_field}. The data is in '{file}'."
      - "{file} has 12,000 lines. Please roll it up{...}."
      - "Add up{aggregate=sum} {value_field} per {group_by}, using {file}."
      - "From {file}, build a summary with one row per {group_by} showing {aggregate} {value_field}."
      - "{file} {aggregate} {value_field} by {group_by}"
      - "pivot {file}{...}"
      - "boss wants {aggregate} {value_field} split by {group_by}, it's all in {file}"
      - "groupby {group_by}, {aggregate} {value_field}, {file}"
      - "aggregate my csv{...}"
    clauses:
      file: ["from {file}"]
      group_by: ["grouped by {group_by}"]
      value_field: ["over the {value_field} field"]
      aggregate: ["taking the {aggregate} value"]
    vague: ["Pivot {file} by {group_by}."]
    ask:
      file: ["Which CSV file?"]
      group_by: ["Which field should I group by?"]
      value_field: ["Which field holds the numbers?"]
      aggregate: ["Do you want the sum, mean, minimum or maximum?"]
    near_misses: ["Make a pie chart with 6 slices.", "Who invented the pivot table?", "Convert my CSV to Parquet.", "Forecast revenue for the next 4 quarters."]
    result: {groups: "{~count}"}
    answers: ["The pivot has {groups} rows, one for each {group_by}."]
    errors: ["The file has no header row."]
  - tool:
      name: join_csv_files
      description: Combines two CSV files side by side by matching records on a shared key.
      parameters:
        type: object
        required: [left_file, right_file, key]
        properties:
          left_file: {type: string, description: The main file that gains columns.}
          right_file: {type: string, description: The lookup file that supplies them.}
          key: {type: string, description: Column present in both files.}
          keep_unmatched: {type: boolean, description: Retain main records that have no match.}
    values:
      left_file: {regex: '(orders|payments|signups|shipments|claims|visits)(_q[1-4])?\.csv'}
      right_file: {regex: '(customers|products|regions|rates|staff|vendors)(_master)?\.csv'}
      key: column_name
    requests:
      - "Join {left_file} with {right_file} on {key}."
      - "Bring the columns of {right_file} into {left_file}, matching on '{key}'[ and keeping records that have no match{keep_unmatched=true}]."
      - "Both files have a {key} column. Could you enrich {left_file} from {right_file}?"
      - "Please merge two CSV files{...}."
      - "Look up each {key} of {left_file} in {right_file} and attach what you find."
      - "{left_file} lacks details for its 900 records. Join it to a lookup file{...}."
      - "The lookup table is {right_file}, the main table is {left_file}, and the key is {key}. Combine them."
      - "inner join{keep_unmatched=false} {left_file} {right_file} on {key}"
      - "vlookup from {right_file} into {left_file} by {key}"
      - "csv join{...}"
      - "match {left_file} up against {right_file}{...}"
      - "key {key}, left {left_file}, right {right_file}"
    clauses:
      left_file: ["with {left_file} as the main file"]
      right_file: ["pulling columns from {right_file}"]
      key: ["matching on {key}"]
      keep_unmatched: ["keeping unmatched records{keep_unmatched=true}", "dropping unmatched records{keep_unmatched=false}"]
    vague: ["Join {left_file} with {right_file}."]
    ask:
      left_file: ["Which is the main file?"]
      right_file: ["Which file supplies the extra columns?"]
      key: ["Which column do they share?"]
    near_misses: ["Explain what a cross join is.", "Split my CSV into files of 1000 lines.", "Fix the garbled accents in my export.", "Transpose the table so that rows become columns."]
    result: {records: "{~large_count}"}
    answers: ["The join on {key} produced {records} records."]
    errors: ["The key is missing from one file."]
  - tool:
      name: drop_duplicate_records
      description: Removes repeated records from a table and reports how many were dropped.
      parameters:
        type: object
        required: [table]
        properties:
          table: {type: string, description: The table to clean up.}
          match_on: {type: array, items: {type: string}, minItems: 1, maxItems: 3, description: Fields that must agree. All fields by default.}
          keep: {type: string, enum: [first, last], description: Which copy of a repeated record survives.}
          dry_run: {type: boolean, description: Only count the duplicates and change nothing.}
    values:
      table: table_name
      match_on: [email, phone, surname, postcode, sku, order_no, birth_date, address, barcode, username, timestamp, serial]
      keep: [{value: first, say: [first, topmost]}, {value: last, say: [last, final]}]
    requests:
      - "Remove the duplicate records from {table}."
      - "Records with the same {match_on} are repeats. Clear them out of {table}[, keeping the {keep} copy]."
      - "The import ran 2 times by mistake. Could you deduplicate {table}{...}?"
      - "How many duplicates are in {table}? Do not change anything yet{dry_run=true}."
      - "Please get rid of repeated rows{...}."
      - "Keep just the {keep} occurrence of every record in '{table}'."
      - "Make the {table} table unique[ on {match_on}]."
      - "dedupe {table}[ by {match_on}]"
      - "same rows keep showing up twice in {table}, clean it"
      - "drop dupes{...}"
      - "{table} dedup[, for real this time{dry_run=false}]"
      - "weed out the repeats in {table}{...}"
    clauses:
      table: ["in the {table} table"]
      match_on: ["comparing only {match_on}"]
      keep: ["keeping the {keep} copy"]
      dry_run: ["as a dry run{dry_run=true}"]
    vague: ["Remove duplicates by {match_on}."]
    ask:
      table: ["Which table should I clean?"]
    near_misses: ["Fill the 37 empty cells with zeros.", "Find duplicate photos on my phone.", "What is third normal form?", "Check that every address in the table is real."]
    result: {duplicates: "{~count}"}
    answers: ["I found {duplicates} duplicates in {table}."]
    errors: ["The table is read-only."]
