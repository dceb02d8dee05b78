phrasebooks:
  - tool:
      name: sql_execute_statement
      description: Run a SQL statement that the user supplies.
      parameters:
        type: object
        required: [sql]
        properties:
          sql: {type: string, description: The statement to run.}
          database: {type: string, description: Database to connect to.}
          timeout_seconds: {type: integer, minimum: 1, default: 30, description: Abort after this long.}
          output: {type: string, enum: [table, json, csv], description: Format of the rows.}
    values:
      sql: sql_query
      database: database_name
      timeout_seconds: {range: [5, 300], step: 5}
      output: [{value: table, say: [a table, a grid]}, {value: json, say: [JSON, json]}, {value: csv, say: [CSV, comma-separated values]}]
    requests:
      - "(run|execute) `{sql}`{...}"
      - "{sql}"
      - "(On|Against|In) {database}, run this: {sql}"
      - "What does \"{sql}\" (return|give){...}?"
      - "(can|could) you send this to the database for me? {sql}"
      - "`{sql}` - (run it|fire that off){...}"
      - "sql: {sql}"
      - "{~first_name} gave me this statement and I need the result: {sql}"
      - "try the query `{sql}`{...}"
      - "I'd like the output of `{sql}` as {output}"
      - "connect to {database} and do {sql}"
      - "Give it {timeout_seconds} seconds at most: {sql}"
      - "please submit \"{sql}\"{...}"
      - "Here's my SQL, go ahead with it[ on {database}]: {sql}"
      - "let's see what comes back from `{sql}`{...}"
      - "db {database}, query {sql}"
      - "(exec|issue|fire|evaluate|perform) [(this|the) (query|statement|command) ]`{sql}`{...}"
      - "{database}: {sql}"
      - "(I need|I want|I'd like) (the rows|the results|the data) (from|of|for) \"{sql}\"{...}"
      - "(as|in) {output}[ please][, from {database}]: {sql}"
      - "(please|pls) (to run|make run|do) this (query|sql|request)[ in {database} db] {sql}"
      - "(timeout|limit|max) {timeout_seconds}[ ](s|sec|seconds)[, (db|database) {database}], (query|sql) {sql}"
      - "(hit|query|ask) the {database} (db|database|instance) with `{sql}`[ and (give me|print|output) {output}]"
      - "(what do I get|what comes out|what's the result) (from|for|with) `{sql}`{...}"
      - "`{sql}` {database}[ {output}][ {timeout_seconds}s timeout]"
      - "(got|have|wrote) a (query|statement|bit of SQL) (to run|that needs running|for you to execute){...}"
      - "(for the audit|one more|from the runbook), (run|execute) (on|against) the database (called|named) {database}: {sql}"
      - "(Execute|Run) the statement \"{sql}\"[ against {database}], aborting after {timeout_seconds} seconds[, and present the rows as {output}]."
    clauses:
      sql: ["with the statement `{sql}`", "(using|with) the query \"{sql}\"", "namely `{sql}`"]
      database: ["(on|against) {database}", "in the {database} database", "(using|connected to) {database}", "on the db (called|named) {database}"]
      timeout_seconds: ["with a {timeout_seconds} second timeout", "and give up after {timeout_seconds} seconds", "(capped at|for no longer than) {timeout_seconds} seconds", "timeout {timeout_seconds}s"]
      output: ["and return {output}", "formatted as {output}", "as {output}", "with the rows in {output}"]
    vague: ["run a query for me", "I have some SQL to execute on {database}"]
    ask:
      sql: ["What statement should I run?"]
    near_misses: ["reboot the server that hosts {~database_name}", "open an SSH tunnel to {~hostname} for my SQL client", "find the query I bookmarked on {~weekday}", "(install|download) a SQL client on my laptop", "(upgrade|patch) the engine behind {~database_name}"]
    result: {row_count: "{~count}", elapsed_ms: "{~large_count}"}
    answers: ["The statement finished in {elapsed_ms} ms. Rows: {row_count}.", "It ran successfully, with a row count of {row_count}."]
    errors: ["Permission denied for relation."]

  - tool:
      name: sql_explain_plan
      description: Show the execution plan of a SQL statement.
      parameters:
        type: object
        required: [sql]
        properties:
          sql: {type: string, description: The statement to plan.}
          database: {type: string, description: Database to plan it on.}
          analyze: {type: boolean, default: false, description: Measure real timings as well as estimates.}
    values:
      sql: sql_query
      database: database_name
    requests:
      - "(show|get) [me ]the (query|execution) plan for `{sql}`{...}"
      - "query plan: {sql}"
      - "Why is this so slow[ on {database}]? {sql}"
      - "Would \"{sql}\" use an index{...}?"
      - "explain analyze{analyze=true} `{sql}`"
      - "`{sql}` takes forever. What's the planner doing with it?"
      - "how (will|would) {database} go about executing `{sql}`?"
      - "(check|see) if `{sql}` does a full scan{...}"
      - "I need the optimizer's cost for \"{sql}\"{...}"
      - "Estimates only{analyze=false}, plan this: {sql}"
      - "(can|could) you get an EXPLAIN of `{sql}`{...}?"
      - "Before this ships I want to look at its plan: {sql}"
      - "find the expensive step in `{sql}`{...}"
      - "(explain|plan|EXPLAIN) `{sql}`{...}"
      - "(what|which) (plan|indexes|join order|access path) (does|would|will) \"{sql}\" (use|get)[ (on|in) {database}]?"
      - "(I need|I want|I'd like) to see (an execution plan|a query plan|the planner output){...}"
      - "{database} (plan|explain|execution plan)[ with real timings{analyze=true}]: {sql}"
      - "how (costly|expensive|heavy) is this (query|statement)[ on {database}], (show|check) the plan: {sql}"
      - "(profile|time) each step of the plan{analyze=true} for `{sql}`[ (against|in) {database}]"
      - "(please|pls) (show|give) how database (is executing|will execute) this {sql}"
      - "`{sql}` (plan|explain plan|plan tree)[ please]{...}"
      - "(without running it|don't execute it|no real timings){analyze=false}, (what's|print|display) the plan (of|for) {sql}"
      - "(where's|find|spot) the (bottleneck|slow part|seq scan) in \"{sql}\"{...}"
      - "(ask|check with) {database}'s (planner|optimizer) (about|how it handles) `{sql}`"
      - "(Generate|Obtain) the execution plan of the statement \"{sql}\"[ on the database named {database}][, including measured timings{analyze=true}]."
    clauses:
      sql: ["for `{sql}`", "of the (query|statement) \"{sql}\"", "on `{sql}`"]
      database: ["(on|in) {database}", "against the {database} (db|database)", "as {database} would run it"]
      analyze: ["with actual timings{analyze=true}", "using estimates only{analyze=false}"]
    vague: ["show me the plan for my query", "a query is slow on {database}, can you check its plan"]
    ask:
      sql: ["Which statement should I plan?"]
    near_misses: ["give the {~database_name} server more RAM", "email me a weekly slow query digest", "put a connection pooler in front of {~database_name}", "(graph|chart) CPU load on the {~database_name} host", "(page|text) me when a query runs too long"]
    result: {top_node: Seq Scan, cost: "{~large_count}"}
    answers: ["The plan uses a {top_node} with an estimated cost of {cost}.", "Most of the work is a {top_node}, cost {cost}."]
    errors: ["Syntax error in the statement."]

  - tool:
      name: db.listTables
      description: List the tables in a database.
      parameters:
        type: object
        required: [database]
        properties:
          database: {type: string, description: Database name.}
          schema: {type: string, description: Only this schema.}
          includeViews: {type: boolean, description: List views as well.}
    values:
      database: database_name
      schema: [public, dbo, raw, reporting, audit, core, finance, legacy, marts]
    requests:
      - "(list|show) [(the|all) ]tables in {database}{...}"
      - "What tables does {database} have?"
      - "{database} tables{...}"
      - "I've never worked with the {database} database. What's in it?"
      - "Which tables live in the {schema} schema of {database}?"
      - "(give|get) me the table names from {database}{...}"
      - "tables and views{includeViews=true} for {database}[ please]"
      - "how many tables are there in {database}{...}?"
      - "I can't remember what the table's called, so show me all of them in {database}"
      - "(could|can) you enumerate the tables{...}?"
      - "For the data catalog I need every table in {database}{...}"
      - "In {database}, what's under schema {schema}?"
      - "does the {database} db have any tables yet"
      - "(display|print|fetch|dump|name) [(all|every one of) ]{database}'s tables{...}"
      - "(tables|table list|table names) {database}[ {schema}]"
      - "(which|what) tables (are|exist|can I find) (in|inside|under) [the ]{database}[ (db|database)][, schema {schema}]?"
      - "(I need|I want|I'd like) (a list|an index|an overview) of [the ]tables{...}"
      - "(please|pls) (tell|show) me what tables (is having|has) (database|db) {database}"
      - "{schema} schema (of|in) {database}, (list|all) tables[ (plus|and) views{includeViews=true}]"
      - "(are there|do we have) any (tables or views|views or tables){includeViews=true} in {database}[ under {schema}]"
      - "(no views|skip views|base tables only){includeViews=false}, (what's in|list|show) {database}[ schema {schema}]"
      - "(browse|explore|look through) the (database|db) (called|named) {database}{...}"
      - "(first day here|writing docs|planning a migration), (what|which) tables (make up|belong to) {database}{...}"
      - "(is there|do you see) a {~table_name} table (among|in) {database}'s tables"
      - "(Enumerate|List) every table (contained in|belonging to) the {schema} schema of the {database} database[, views included{includeViews=true}]."
    clauses:
      database: ["in {database}", "(from|inside) the {database} (db|database)", "for database {database}"]
      schema: ["under the {schema} schema", "in schema {schema}", "{schema} schema only"]
      includeViews: ["including views{includeViews=true}", "without the views{includeViews=false}"]
    vague: ["what tables do we have?", "list the tables of the {schema} schema"]
    ask:
      database: ["Which database?"]
    near_misses: ["what does hosting {~database_name} cost per month?", "move {~database_name} to {~cloud_region}", "when is the next maintenance window for {~database_name}?", "(draw|render) an ER diagram of {~database_name}", "(pause|shut down) the {~database_name} instance overnight"]
    result: {table_count: "{~count}", largest_table: "{~table_name}"}
    answers: ["Tables in {database}: {table_count}. The largest is {largest_table}.", "I counted {table_count} in {database}, with {largest_table} the biggest."]
    errors: ["The database does not exist."]

  - tool:
      name: db.describeTable
      description: Show the columns and types of one table.
      parameters:
        type: object
        required: [table]
        properties:
          table: {type: string, description: Table name.}
          database: {type: string, description: Database that holds it.}
          includeIndexes: {type: boolean, description: List its indexes as well.}
    values:
      table: table_name
      database: database_name
    requests:
      - "describe [the table ]{table}{...}"
      - "(What|Which) (columns|fields) does {table} have?"
      - "{table} (schema|structure){...}"
      - "(show|give) me the definition of the {table} table{...}"
      - "Is there a {~column_name} column in {table}?"
      - "I'm writing a join and forgot how {table} is laid out"
      - "what type is {~column_name} in the {table} table[ of {database}]?"
      - "columns and indexes{includeIndexes=true} of {table}"
      - "In {database}, how is {table} defined?"
      - "(can|could) you inspect the structure of {table}{...}?"
      - "remind me of the column names in {table}{...}"
      - "Which fields of {table} can be null?"
      - "I need the data types for {table}{...}"
      - "(desc|DESCRIBE|inspect|outline) {table}{...}"
      - "{table} (columns|fields|layout|column types)[ {database}]"
      - "(what are|list|print|get) {table}'s (columns|fields|attributes){...}"
      - "(I need|I want|I'd like) (the layout|the schema|the column list) of a table{...}"
      - "(how many|what kind of) (columns|fields) (are in|make up) [the table ]{table}[ (in|on) {database}]?"
      - "(please|pls) (tell|explain) me structure of table {table}[ from {database} db]"
      - "(what's|which is|show) the primary key (of|in|on) {table}{...}"
      - "(what|which) (indexes|indices|keys and indexes){includeIndexes=true} does {table} (have|use)[ in {database}]"
      - "{database} {table} (describe|table definition|table info)[ (no|without) indexes{includeIndexes=false}]"
      - "what does the table (called|named) {table} (look like|consist of){...}"
      - "(my insert keeps failing|building a form|before I map it), (check|look up) the {table} table's (types|columns){...}"
      - "(Provide|Return) the column names and data types of the table {table} in the {database} database[, together with its indexes{includeIndexes=true}]."
    clauses:
      table: ["for {table}", "(of|on) the {table} table", "for the table (called|named) {table}"]
      database: ["in [the database ]{database}", "from the {database} db", "(inside|within) {database}"]
      includeIndexes: ["with its indexes{includeIndexes=true}", "leaving out indexes{includeIndexes=false}"]
    vague: ["describe a table for me", "show the columns of a table in {database}"]
    ask:
      table: ["Which table should I describe?"]
    near_misses: ["which dashboards depend on {~table_name}?", "which team owns {~table_name} in the data catalog?", "notify me if anyone alters {~table_name}", "(generate|write) a wiki page for {~table_name}", "(show|trace) the lineage graph of {~table_name}"]
    result: {column_count: "{~small_count}", primary_key: id}
    answers: ["Columns in {table}: {column_count}. Its primary key is {primary_key}.", "{table} is keyed on {primary_key} and has a column count of {column_count}."]
    errors: ["The table does not exist."]
    after:
      - tool: db.listTables
        feeds: {table: largest_table}
        requests: ["find the biggest table in {first.database} and describe it", "what columns does the largest table of {first.database} have?"]

  - tool:
      name: docstore_find_documents
      description: Find documents in a NoSQL collection.
      parameters:
        type: object
        required: [collection]
        properties:
          collection: {type: string, description: Collection name.}
          filter:
            type: object
            description: Condition that documents must meet.
            required: [field, op, value]
            properties:
              field: {type: string, description: Field to compare.}
              op: {type: string, enum: [eq, ne, gt, lt], description: Comparison.}
              value: {type: number, description: Number to compare with.}
          fields: {type: array, items: {type: string}, description: Fields to return.}
          limit: {type: integer, minimum: 1, description: Most documents to return.}
    values:
      collection: table_name
      filter.field: [total, quantity, age, score, retries, price, views, version, balance, priority]
      filter.op: [{value: eq, say: [equals, is exactly, "="]}, {value: ne, say: [is not, "!=", differs from]}, {value: gt, say: [is over, is greater than, ">", exceeds]}, {value: lt, say: [is under, is less than, "<", is below]}]
      filter.value: {range: [0, 500]}
      fields: column_name
      limit: {range: [2, 100]}
    requests:
      - "(find|get|fetch) (documents|docs) (in|from) {collection}{...}"
      - "{collection} docs where {filter.field} {filter.op} {filter.value}"
      - "show me {limit} documents from the {collection} collection{...}"
      - "Are there any documents in {collection} whose {filter.field} {filter.op} {filter.value}?"
      - "I only need {fields} from the {collection} collection"
      - "what's stored in the {collection} collection?"
      - "(query|search) the collection {collection}{...}"
      - "Which {collection} documents have {filter.field} above{filter.op=gt} {filter.value}?"
      - "mongo find on {collection}[, limit {limit}]"
      - "I'm chasing a bug and want to look at the docs in {collection}{...}"
      - "Where {filter.field} {filter.op} {filter.value}, pull {fields} out of the {collection} collection"
      - "(can|could) you read back the {collection} documents{...}?"
      - "list {collection} docs with {filter.field} below{filter.op=lt} {filter.value}{...}"
      - "(retrieve|load|scan|browse|dump) [the ]{collection} (collection|documents|docs){...}"
      - "{collection} (find|documents|docs)[ {filter.field} {filter.op} {filter.value}][ limit {limit}]"
      - "(I need|I want|I'd like) {fields} (of|for) (each|every) (document|doc) in {collection}[ where {filter.field} {filter.op} {filter.value}]"
      - "(which|what) (docs|documents|entries) in collection {collection} have {filter.field} (equal to{filter.op=eq}|other than{filter.op=ne}|more than{filter.op=gt}|under{filter.op=lt}) {filter.value}?"
      - "(first|any|sample) {limit} (docs|documents) (of|in|from) {collection}[, (fields|only|just) {fields}]"
      - "(please|pls) (give|bring) me (document|documents) from collection (name|called) {collection}{...}"
      - "{filter.field} {filter.op} {filter.value}, (collection|in) {collection}[, (return|project) {fields}][, max {limit}]"
      - "(do|run) a (NoSQL|document|mongo) (lookup|search|find){...}"
      - "(filter|narrow) {collection}'s (documents|docs) to those (whose|where) {filter.field} {filter.op} {filter.value}{...}"
      - "(does|do we know if) the {collection} collection (hold|contain|have) (anything|a doc) where {filter.field} {filter.op} {filter.value}"
      - "(for a spot check|just curious|testing the importer), (peek into|look in|open) the collection (named|called) {collection}{...}"
      - "(Retrieve|Return) (at most|up to) {limit} documents from the {collection} collection[ for which {filter.field} {filter.op} {filter.value}], including only {fields}."
    clauses:
      collection: ["from the {collection} collection", "in collection {collection}", "out of the collection (named|called) {collection}"]
      filter: ["where {filter.field} {filter.op} {filter.value}"]
      fields: ["returning only {fields}", "with just {fields}"]
      limit: ["limited to {limit}", "and stop at {limit} results", "{limit} at most", "(first|top) {limit} only"]
    vague: ["fetch {limit} documents", "find docs where {filter.field} {filter.op} {filter.value}"]
    ask:
      collection: ["Which collection should I search?"]
    near_misses: ["shard the {~table_name} collection", "open a change stream on the {~table_name} collection", "which Mongo node is primary right now?", "(set up|enable) replication for the {~table_name} collection", "(compact|repair) the Mongo data files"]
    result: {matched: "{~small_count}", first_id: "{~uuid}"}
    answers: ["Matches in {collection}: {matched}.", "The first matching document is {first_id}."]
    errors: ["The cursor timed out."]

  - tool:
      name: cache-set-key
      description: Store a value under a key in the Redis cache.
      parameters:
        type: object
        required: [key, value]
        properties:
          key: {type: string, description: Cache key.}
          value: {type: string, description: Value to store.}
          ttl_seconds: {type: integer, minimum: 1, description: Seconds until the key expires.}
          only_if_missing: {type: boolean, description: Leave an existing value alone.}
    values:
      key: {regex: "(session|user|cart|flag|lock|job|config):[a-z0-9]{3,6}"}
      value: [enabled, disabled, pending, dark, en-GB, worker-3, locked, variant_b, done, maintenance]
      ttl_seconds: {range: [30, 900], step: 30}
    requests:
      - "set [the ](cache|redis) key {key} to {value}{...}"
      - "redis SET {key} {value}[ EX {ttl_seconds}]"
      - "(cache|store) \"{value}\" under {key}{...}"
      - "{key} should hold '{value}' in the cache"
      - "(can|could) you write {key} to Redis{...}?"
      - "For an hour{ttl_seconds=3600}, keep {value} cached at {key}"
      - "If {key} isn't set yet{only_if_missing=true}, make it {value}"
      - "put {key} = {value} in redis{...}"
      - "I'm testing something and need the cache to return \"{value}\" for {key}"
      - "\"{value}\" goes in cache key {key}[, expiring in five minutes{ttl_seconds=300}]"
      - "add a cache entry{...}"
      - "save the value {value} in Redis{...}"
      - "key {key}, value {value}, ttl {ttl_seconds}s"
      - "(put|save|stash|write|assign) \"{value}\" (at|in|to) (cache|redis) key {key}{...}"
      - "(cache|redis) {key} {value}[ {ttl_seconds} (sec|seconds)]"
      - "(I need|I want|I'd like) {key} (cached|stored in redis|set in the cache) (as|with) {value}{...}"
      - "(change|update|switch) {key}'s cached value to {value}[ for {ttl_seconds} seconds]"
      - "(please|pls) make (in cache|in redis) the key {key} (equal|to be) {value}"
      - "(SETNX|set if absent|create only if new){only_if_missing=true} {key} {value}[ (ttl|expire) {ttl_seconds}]"
      - "(can|could) (redis|the cache) (remember|hold|keep) '{value}' (for|as) {key}{...}?"
      - "(for|during) {ttl_seconds} seconds, (map|point) {key} to {value}[ unless it's already there{only_if_missing=true}]"
      - "(create|insert|register) a (redis key|cache record|cached value){...}"
      - "(force|overwrite){only_if_missing=false} the {key} (key|entry) (to|with) {value}[, ten minute expiry{ttl_seconds=600}]"
      - "(warming the cache|for the demo|quick hack): (key|entry) (called|named) {key}{...}"
      - "(Store|Record) the value \"{value}\" in the cache under the key {key}, expiring after {ttl_seconds} seconds[, provided that the key does not already exist{only_if_missing=true}]."
    clauses:
      key: ["under the key {key}", "(at|for) key {key}", "keyed (as|by) {key}"]
      value: ["with the value \"{value}\"", "(holding|containing) \"{value}\"", "set to {value}"]
      ttl_seconds: ["with a TTL of {ttl_seconds} seconds", "expiring after a day{ttl_seconds=86400}", "for {ttl_seconds} seconds", "that (expires|lapses) in {ttl_seconds}s"]
      only_if_missing: ["only if it doesn't exist yet{only_if_missing=true}", "even if it already exists{only_if_missing=false}"]
    vague: ["set the cache key {key}", "store \"{value}\" in Redis"]
    ask:
      key: ["Which key should I use?"]
      value: ["What value should I store?"]
    near_misses: ["flush the whole Redis cache", "what's our cache hit rate today?", "switch the Redis eviction policy to LRU", "(evict|purge) every session key from Redis", "(how much|what) memory is Redis using"]
    result: {status: OK}
    answers: ["{key} is set to {value}.", "Redis answered {status} for {key}."]
    errors: ["The cache is out of memory."]

  - tool:
      name: create_table_index
      description: Build an index on columns of a table.
      parameters:
        type: object
        required: [table, columns]
        properties:
          table: {type: string, description: Table to index.}
          columns: {type: array, items: {type: string}, description: Columns in index order.}
          unique: {type: boolean, default: false, description: Reject duplicate values.}
          method: {type: string, enum: [btree, hash, gin, brin], default: btree, description: Index type.}
          concurrently: {type: boolean, description: Build without blocking writes.}
    values:
      table: table_name
      columns: column_name
      method: [{value: btree, say: [B-tree, btree]}, {value: hash, say: [hash]}, {value: gin, say: [GIN, gin]}, {value: brin, say: [BRIN, brin]}]
    requests:
      - "(add|create|build) an index on {columns} (in|for) {table}{...}"
      - "index {table} (on|by) {columns}{...}"
      - "Lookups by {columns} on {table} are crawling. Index that"
      - "{table} needs a {method} index on {columns}"
      - "(can|could) you put a unique{unique=true} index on {table}{...}?"
      - "new index: table {table}, cols {columns}"
      - "{columns} should be indexed in {table}{...}"
      - "Without locking the table{concurrently=true}, index {columns} of {table}"
      - "We always filter {table} by {columns}, so let's have an index for it"
      - "set up a {method} index{...}"
      - "I want an index covering {columns}{...}"
      - "speed up {table} with an index over {columns}"
      - "{~first_name} spotted a missing index on {table}. Please add it{...}"
      - "(make|define|generate|put) [me ]a [{method} ]index (on|for) {table} (columns|fields|cols) {columns}"
      - "{table} {columns} (index|add index|new index)[ {method}][ unique{unique=true}]"
      - "(I need|we need|I'd like) (an index|a new index|indexing){...}"
      - "(index|add an index to) {table}'s {columns}{...}"
      - "(can|could) {columns} (get|have|be given) an index in the {table} table{...}?"
      - "(please|pls) (to create|do|make) index for {columns}, table (is|name) {table}[, type {method}]"
      - "(unique|no-duplicates){unique=true} [{method} ]index, {columns}, (on|table) {table}[, (online|concurrent) build{concurrently=true}]"
      - "(using|with) {method}, index the table (called|named) {table} (by|on) {columns}"
      - "(concurrently|without blocking writes|with no write lock){concurrently=true} (build|create|add) an index on {table}{...}"
      - "(the report times out|searches are slow|the join drags), (stick|throw|put) an index on {columns}{...}"
      - "(non-unique|duplicates allowed){unique=false} index (for|across) {columns} (in|of) {table}[ please]"
      - "(Create|Construct) a {method} index on the {table} table comprising {columns}[, enforcing uniqueness{unique=true}][, without blocking writes{concurrently=true}]."
    clauses:
      table: ["on the {table} table", "(in|for) table {table}", "on the table (called|named) {table}"]
      columns: ["(over|covering) {columns}", "on [the ](column|field) list {columns}", "keyed (on|by) {columns}"]
      unique: ["and make it unique{unique=true}", "allowing duplicates{unique=false}"]
      method: ["using {method}", "of type {method}", "as a {method} index"]
      concurrently: ["concurrently{concurrently=true}", "without blocking writes{concurrently=true}", "as a normal blocking build{concurrently=false}"]
    vague: ["add an index to {table}", "I want {columns} indexed"]
    ask:
      table: ["Which table is the index for?"]
      columns: ["Which columns should it cover?"]
    near_misses: ["add a read replica for {~database_name}", "move {~database_name} onto faster disks", "rebuild the Elasticsearch cluster", "(resize|grow) the disk under {~database_name}", "(schedule|automate) a weekly index health report"]
    result: {index_name: idx_7c41, size_mb: "{~count}"}
    answers: ["Created {index_name} on {table}.", "{table} is now indexed on {columns}, using {size_mb} MB."]
    errors: ["Could not obtain a lock on the table."]

  - tool:
      name: backup_database_snapshot
      description: Take a backup of a database now.
      parameters:
        type: object
        required: [database]
        properties:
          database: {type: string, description: Database to back up.}
          kind: {type: string, enum: [full, incremental, schema_only], default: full, description: What to capture.}
          bucket: {type: string, description: Storage bucket for the backup.}
          retention_days: {type: integer, minimum: 1, description: Days to keep it.}
          encrypt: {type: boolean, description: Encrypt the backup.}
    values:
      database: database_name
      kind: [{value: full, say: [full, complete]}, {value: incremental, say: [incremental]}, {value: schema_only, say: [schema-only, structure-only]}]
      bucket: bucket_name
      retention_days: {range: [3, 90]}
    requests:
      - "(back up|snapshot) [the database ]{database}{...}"
      - "take one {kind} (backup|snapshot) of {database}{...}"
      - "I'm about to run a risky migration on {database} and want a restore point"
      - "{database} backup now[ please]"
      - "dump {database} to the bucket {bucket}"
      - "(can|could) you make a safety copy of the {database} db{...}?"
      - "{database} hasn't been backed up since {~weekday}. Do one{...}"
      - "I need an encrypted{encrypt=true} dump of {database}"
      - "Save the current state of {database} and keep it for {retention_days} days"
      - "{kind} backup, {database}[, bucket {bucket}]"
      - "just in case, get {database} backed up{...}"
      - "export only the schema{kind=schema_only} of {database} as a backup"
      - "start a database backup{...}"
      - "(make|create|run|trigger|kick off) a [{kind} ](backup|dump|snapshot) (of|for) {database}{...}"
      - "(backup|snapshot|dump) {database}[ {kind}][ {bucket}][ {retention_days} days]"
      - "(I need|I want|I'd like) (a fresh|a new|another) (db backup|database snapshot|dump){...}"
      - "(can|could) {database} (be|get) (backed up|snapshotted|dumped)[ (into|to) {bucket}][ with encryption{encrypt=true}]?"
      - "(please|pls) (do|make|take) backup from (database|db) {database}[, keep {retention_days} days]"
      - "(save|preserve|copy) {database}'s data (as|in) a (backup|snapshot){...}"
      - "(into|to) (bucket|the bucket) {bucket}, (back up|snapshot) {database}[, no encryption{encrypt=false}]"
      - "(encrypted|encrypt it,){encrypt=true} [{kind} ](backup|snapshot) of the {database} (db|database)[, {retention_days} day retention]"
      - "(back up|capture) only (the changes since the last backup{kind=incremental}|the table definitions{kind=schema_only}) (of|in|for) {database}"
      - "(release is on {~weekday}|before the upgrade|auditors are coming), (back up|snapshot) the database (called|named) {database}{...}"
      - "{retention_days} day (backup|snapshot) (of|for) {database}[ (in|to) {bucket}][ please]"
      - "(Perform|Initiate) a {kind} backup of the {database} database, store it in the bucket {bucket}[, and retain it for {retention_days} days]."
    clauses:
      database: ["(of|for) {database}", "of the {database} (db|database)", "for the database (named|called) {database}"]
      kind: ["in {kind} mode", "as a {kind} one", "of the {kind} type"]
      bucket: ["to the {bucket} bucket", "(stored|saved) in {bucket}", "and upload it to {bucket}"]
      retention_days: ["and keep it for {retention_days} days", "retained for two weeks{retention_days=14}", "with {retention_days} days' retention", "(expiring|deleted) after {retention_days} days"]
      encrypt: ["with encryption{encrypt=true}", "unencrypted{encrypt=false}"]
    vague: ["back up one of our databases", "take a db snapshot and keep it {retention_days} days"]
    ask:
      database: ["Which database should I back up?"]
    near_misses: ["delete the old backups of {~database_name}", "did last night's backup job succeed?", "turn off automatic backups for {~database_name}", "(download|email me) last week's dump of {~database_name}", "(move|shift) the nightly backup schedule to {~weekday}"]
    result: {snapshot_id: "{~opaque_id}", size_gb: "{~count}"}
    answers: ["{database} is backed up as {snapshot_id}.", "The backup of {database} finished at {size_gb} GB."]
    errors: ["Another backup is already in progress."]

  - tool:
      name: restore_database_snapshot
      description: Restore a backup into a database.
      parameters:
        type: object
        required: [snapshot_id, target]
        properties:
          snapshot_id: {type: string, description: Backup to restore.}
          target: {type: string, description: Database to restore into.}
          tables: {type: array, items: {type: string}, description: Restore only these tables.}
          drop_existing: {type: boolean, default: false, description: Wipe existing data first.}
    values:
      snapshot_id: {regex: "(snap|bk)-[0-9a-f]{6,8}"}
      target: database_name
      tables: table_name
    requests:
      - "restore {snapshot_id} (to|into) {target}{...}"
      - "(roll|put) {target} back to (snapshot|backup) {snapshot_id}"
      - "The migration wrecked {target}. Recover it{...}"
      - "load the backup {snapshot_id}{...}"
      - "{snapshot_id} is the last good backup, and I need it in {target}"
      - "(can|could) you bring back {tables} in {target} from {snapshot_id}?"
      - "db restore {snapshot_id} -> {target}"
      - "Wipe {target} first{drop_existing=true}, then restore {snapshot_id} onto it"
      - "{target} needs rebuilding from the snapshot {snapshot_id}{...}"
      - "Someone truncated {tables}! Get that data back from {snapshot_id} into {target}"
      - "I'd like to do a database restore{...}"
      - "refresh {target} using backup {snapshot_id}{...}"
      - "From {snapshot_id}, (repopulate|recover) the {target} database"
      - "(revert|reset|rewind|return) {target} to [(backup|snapshot) ]{snapshot_id}{...}"
      - "(restore|recover|recovery) {target} {snapshot_id}[ (tables|only) {tables}]"
      - "(I need|I want|we have) to (restore|reload|recover) (a backup|a snapshot|a dump){...}"
      - "(import|apply|replay|load) the {snapshot_id} (backup|snapshot|dump) (on|onto|into) {target}{...}"
      - "(can|could) {target} (be|get) (restored|recovered|reloaded) from {snapshot_id}[, keeping the existing data{drop_existing=false}]?"
      - "(please|pls) (put|bring) back (backup|snapshot) {snapshot_id} in (database|db) {target}"
      - "(only|just) {tables}, (from|backup) {snapshot_id}, (restore to|recover into) {target}"
      - "(clear|empty|erase) {target}{drop_existing=true} and (load|restore) [{tables} from ]{snapshot_id}"
      - "(recover|get back|reinstate) {target}'s (data|contents) (from|using|with) {snapshot_id}"
      - "(bad deploy|we lost rows|the script went wrong), (restore|roll back) the (db|database) (called|named) {target}{...}"
      - "(source|snapshot|backup) {snapshot_id} (target|destination) {target}[ drop existing{drop_existing=true}], (restore|start the restore)"
      - "(Restore|Recover) {tables} from the snapshot {snapshot_id} into the {target} database[, removing the existing data beforehand{drop_existing=true}]."
    clauses:
      snapshot_id: ["from [snapshot ]{snapshot_id}", "using (backup|snapshot) {snapshot_id}", "out of the {snapshot_id} backup"]
      target: ["into {target}", "(to|onto) the {target} (db|database)", "with {target} as the target"]
      tables: ["for just {tables}"]
      drop_existing: ["dropping the existing data first{drop_existing=true}", "without wiping what's there{drop_existing=false}"]
    vague: ["restore {target} from a backup", "restore snapshot {snapshot_id}"]
    ask:
      snapshot_id: ["Which snapshot should I restore?"]
      target: ["Which database should it go into?"]
    near_misses: ["list the snapshots we have of {~database_name}", "fail {~database_name} over to the standby", "abort the restore that's running", "(verify|check) the checksums of our {~database_name} backups", "(copy|ship) our snapshots to {~cloud_region}"]
    result: {status: restored, duration_minutes: "{~count}"}
    answers: ["Restored {snapshot_id} into {target}.", "{target} was {status} in {duration_minutes} min."]
    errors: ["The snapshot has expired."]
    after:
      - tool: backup_database_snapshot
        feeds: {snapshot_id: snapshot_id}
        requests: ["back up {first.database} and restore that backup into {target}", "I want {target} loaded from a brand new snapshot of {first.database}"]

  - tool:
      name: grant_table_privileges
      description: Grant a database user privileges on a table.
      parameters:
        type: object
        required: [user, privileges, table]
        properties:
          user: {type: string, description: Database user or role.}
          privileges: {type: array, items: {type: string, enum: [SELECT, INSERT, UPDATE, DELETE]}, description: Privileges to grant.}
          table: {type: string, description: Table they apply to.}
          valid_until: {type: string, format: date, description: Day on which the grant lapses.}
    values:
      user: username
      privileges: [{value: SELECT, say: [select, read, SELECT]}, {value: INSERT, say: [insert, INSERT]}, {value: UPDATE, say: [update, UPDATE]}, {value: DELETE, say: [delete, DELETE]}]
      table: table_name
      valid_until: iso_date
    requests:
      - "(give|grant) {user} {privileges} (access|rights|permission) on {table}{...}"
      - "{user} needs {privileges} on the {table} table"
      - "(let|allow) user {user} (onto|into) the {table} table{...}"
      - "(can|could) you grant {privileges} privileges{...}?"
      - "{table} perms for {user}: {privileges}"
      - "{user} keeps getting permission denied on {table}. Add {privileges} rights"
      - "Until {valid_until}, {user} should have {privileges} access to {table}"
      - "We have a new analyst, {user}. Set them up with table access{...}"
      - "On {table}, authorize {user} for {privileges}"
      - "open up {table} to {user}{...}"
      - "{privileges} privileges on {table} were approved for {user}, please apply them"
      - "I'd like the role {user} to get {privileges} permission{...}"
      - "extend {privileges} access on {table} to {user}{...}"
      - "(assign|add|enable|issue) {privileges} (for|to) {user} (on|in) {table}{...}"
      - "(grant|GRANT|perms) {user} {table} {privileges}[ (until|till) {valid_until}]"
      - "(I need|I want|I'd like) to (give someone|grant|hand out) (table permissions|table access|database rights){...}"
      - "(can|could|may) {user} (get|have|be given) {privileges} (rights|access) (to|on) the {table} table{...}?"
      - "(please|pls) (give|make) permission {privileges} for user {user} in table {table}"
      - "(add|include) {privileges} (to|in) {user}'s (rights|grants|privileges) (on|for) {table}[ through {valid_until}]"
      - "{table}: (allow|permit|grant) {privileges}{...}"
      - "(temporary|short-term) {privileges} (access|grant), {user}, {table}, (ends|expires) {valid_until}"
      - "the (role|account|login) (called|named) {user} (should have|must get|requires) (access|permissions) to {table}{...}"
      - "({~first_name} approved it|per the access request|new contractor), (entitle|clear|authorize) {user} (for|to use) {privileges}{...}"
      - "{privileges} on {table} (to|for) {user}[ up to {valid_until}][ (please|thanks)]"
      - "(Grant|Confer) the privileges {privileges} on the table {table} to the database user {user}[, valid until {valid_until}]."
    clauses:
      user: ["for the user {user}", "(to|for) the (role|account) {user}", "with {user} as the grantee"]
      privileges: ["with {privileges} (privileges|rights)"]
      table: ["on [the table ]{table}", "(for|in) the {table} table", "on the table (called|named) {table}"]
      valid_until: ["until {valid_until}", "expiring {valid_until}", "(valid|good) through {valid_until}", "(ending|lapsing) on {valid_until}"]
    vague: ["give {user} some permissions on {table}", "grant {privileges} access to {user}"]
    ask:
      user: ["Which user should get access?"]
      privileges: ["Which privileges: select, insert, update or delete?"]
      table: ["On which table?"]
    near_misses: ["add {~ip_address} to the database firewall allowlist", "turn on single sign-on for the database console", "rotate the TLS certificate of {~database_name}", "(require|enforce) two-factor login for the {~database_name} console", "(get|issue) {~username} a VPN profile for the database network"]
    result: {granted: true, grant_id: "{~numeric_id}"}
    answers: ["{user} now has {privileges} on {table}.", "Grant {grant_id} is in place for {user}."]
    errors: ["The role does not exist."]
