# A pool without `about` is a helper: only patterns draw from it.
tech_word:
  values: [auth, billing, payments, orders, users, search, checkout, cart, catalog, inventory, shipping, analytics, reports, metrics, logs, events, alerts, email, chat, media, images, uploads, exports, backup, cache, queue, gateway, proxy, router, scheduler, parser, config, session, profile, account, admin, dashboard, docs, web, mobile, core, utils, data, ingest, sync, audit, pricing, reviews, invoices, ledger, booking, feed, geo, notify, storage, models, sensor, webhook, identity, support]
env_word: {values: [prod, staging, dev, test, qa, sandbox, demo, canary]}
file_stem:
  values: [report, notes, index, main, README, budget, resume, todo, summary, draft, results, output, invoice, photo, presentation, data]
  patterns: ["{~tech_word}", "{~tech_word}(_|-){~tech_word}", "{~noun}_(final|v2|old|copy|{~year_digits})", "{~lower_surname}_(cv|contract|thesis)", "Q(1|2|3|4)_{~tech_word}", "{~title_adjective}{~title_word}"]
file_name:
  about: Name of a file, with its extension.
  values: [README.md, package.json, requirements.txt, Dockerfile, Makefile, .gitignore, docker-compose.yml, index.html, main.py, App.tsx, config.yaml, report.pdf, notes.txt, data.csv, budget 2025.xlsx, Meeting Notes.docx, backup.tar.gz, résumé.pdf, slides.pptx, logo.svg]
  faker: file_name
  patterns: ["{~file_stem}.{~file_extension}", "{~file_stem}.(txt|pdf|csv|json|py|md|docx|xlsx)", "(IMG|DSC|scan)_{~digits_4}.(jpg|png|heic)", "test_{~tech_word}.py"]
directory_path:
  about: Path of a directory or folder.
  values: [/tmp, /var/log, /usr/local/bin, /etc/nginx, /opt/app, /mnt/data, "~/Documents", "~/Downloads", "~/Desktop", ./build, ../shared, src, src/components, tests/unit, docs/, node_modules, 'C:\Users\Public', 'D:\Backups', Photos/2024]
  patterns: ["/home/{~lower_name}/({~tech_word}|projects|Documents)", "/Users/{~lower_name}/(Desktop|Documents|code)", "/(var|srv|opt|data|mnt)/{~tech_word}[/{~tech_word}]", "~/(projects|work|Documents)/{~noun}", "[./](src|lib|app|packages)/{~tech_word}", 'C:\\Users\\{~lower_name}\\(Documents|Desktop)']
file_path:
  about: Path of a file.
  values: [/etc/hosts, /var/log/syslog, /etc/nginx/nginx.conf, "~/.bashrc", src/main.rs, src/index.js, ./config/settings.yaml, ../data/train.csv, docs/README.md, .github/workflows/ci.yml, 'C:\Temp\report.docx', /tmp/output.json]
  patterns: ["/home/{~lower_name}/{~file_stem}.{~file_extension}", "[./](src|lib|app|tests)/[{~tech_word}/]{~tech_word}.(py|ts|js|go|rs|java)", "/var/log/{~tech_word}[/error].log", "~/(Documents|Downloads|Desktop)/{~file_stem}.(pdf|txt|xlsx|docx|png)", "[/](data|exports|reports)/{~file_stem}.(csv|json|parquet)", "/(etc|opt|srv)/{~tech_word}/config.(yaml|toml|ini)", 'C:\\Users\\{~lower_name}\\{~file_stem}.(docx|xlsx|txt)']
file_extension:
  about: File extension or file type.
  values: [txt, pdf, csv, json, xml, yaml, md, html, css, js, ts, py, java, go, rs, cpp, sh, sql, log, docx, xlsx, pptx, jpg, png, gif, svg, webp, mp3, wav, mp4, mov, zip, tar.gz, parquet, ipynb]
glob_pattern:
  about: Glob pattern that matches file names.
  values: ["*.py", "*.log", "**/*.ts", "test_*.py", "*.{jpg,png}", "src/**/*.js", "data_??.csv", "**/node_modules/**", "*.tmp", "report-202[45]*"]
  patterns: ["*.{~file_extension}", "**/*.{~file_extension}", "{~tech_word}/[**/]*.{~file_extension}", "{~tech_word}(_|-)*[.{~file_extension}]", "*{~noun}*"]
regex_pattern:
  about: Regular expression to match.
  values: ['\d+', '^\s*$', '[A-Z]{3}-\d{4}', '^ERROR', 'TODO|FIXME', '\d{4}-\d{2}-\d{2}', '^[a-z0-9_]+$', '\bcolou?r\b', 'https?://\S+', '\w+@\w+\.\w+', '^import .*', 'def \w+', '#[0-9a-f]{6}', '\s{2,}', '(foo|bar)+', '\.json$', '[aeiou]', 'v\d+\.\d+', 'status=5\d\d', '<[^>]+>']
  patterns: ["^{~tech_word}.*", '{~tech_word}_\\d+', '{~tech_word}\|{~tech_word}', "{~noun}s?$"]
domain_name:
  about: Domain name of a website.
  values: [example.com, example.org, example.net, www.example.com, shop.example.com, blog.example.org, mail.example.net]
  patterns: ["({~tech_word}|{~noun}).example.(com|org|net)", "{~adjective}[-]{~noun}.(example|test)", "{~lower_surname}[-(labs|group|studio)].example"]
url:
  about: URL of a web page or endpoint.
  patterns: ["https://{~domain_name}", "https://{~domain_name}/{~tech_word}", "https://{~domain_name}/(blog|news|articles|wiki)/{~slug}", "https://api.example.(com|org|net)/v(1|2|3)/{~tech_word}[/{~digits_4}]", "http[s]://{~domain_name}/(files|static|downloads)/{~file_stem}.(pdf|png|jpg|csv|zip|mp4)", "https://{~domain_name}/search?q={~noun}[&page={~digits_1}]", "http://{~tech_word}.internal:(8080|3000|9000)/(health|status|hook)", "https://www.example.com/(p|item|watch)/{~digits_4}"]
ip_address:
  about: IP address.
  patterns: ["192.0.2.{~ip_octet}", "198.51.100.{~ip_octet}", "203.0.113.{~ip_octet}", "(192.0.2|198.51.100|203.0.113).{~ip_octet}", "2001:db8::{~hex_4}"]
ip_octet: {regex: "([1-9]|[1-9][0-9]|1[0-9]{2}|2[0-4][0-9])"}
hex_4: {regex: "[1-9a-f][0-9a-f]{1,3}"}
port: {about: Network port number., range: [1024, 65535], values: [21, 22, 25, 53, 80, 443, 587, 3000, 3306, 5000, 5432, 6379, 8000, 8080, 8443, 9090, 9200, 27017]}
hostname:
  about: Hostname of a server or machine.
  patterns: ["(web|db|app|cache|worker|node|build)-{~digits_2}.(internal|example.com|example.net)", "{~tech_word}.{~env_word}.internal", "{~env_word}-{~tech_word}-0{~digits_1}.example.(com|net|org)", "{~noun}.(test|internal)", "{~tech_word}{~digits_1}.(eu|us|ap).example.net"]
repo_name:
  about: Name of a code repository.
  values: [dotfiles, website, backend, frontend, monorepo, infra, docs, mobile-app, design-system, api-server, ml-pipeline, terraform-modules, hello-world, awesome-lists, react, linux, cpython, kubernetes]
  patterns: ["{~tech_word}-(service|api|sdk|cli|ui|lib)", "{~adjective}-{~noun}", "(py|go-|node-){~noun}", "{~noun}(.js|-rs|_bot)", "{~title_word}(Kit|DB|Engine)"]
org_slug:
  about: Name of the organization or owner of a repository or workspace.
  values: [acme, acme-corp, globex, initech, contoso, northwind, octo-org, apache, mozilla, rust-lang, python, nodejs]
  patterns: ["{~noun}-(labs|io|dev|hq|inc|oss)", "{~adjective}{~noun}", "{~lower_name}[-]{~lower_surname}", "(open|team-){~noun}"]
branch_name:
  about: Name of a Git branch.
  values: [main, master, develop, dev, staging, production, trunk, next, gh-pages, feature/dark-mode, hotfix/login-crash]
  patterns: ["(feature|feat|fix|bugfix|hotfix|chore)/{~tech_word}-(refactor|timeout|retry|ui|tests|cleanup)", "release/{~digits_1}.{~day_digits}", "{~lower_name}/{~tech_word}[-wip]", "(add|fix|update|remove)-{~tech_word}", "(ENG|OPS|WEB)-{~digits_3}-{~tech_word}"]
commit_sha: {about: Hash of a Git commit., regex: "([0-9a-f]{7}|[0-9a-f]{7}|[0-9a-f]{8}|[0-9a-f]{12}|[0-9a-f]{40})"}
commit_message:
  about: Commit message that describes a change.
  values: [Initial commit, Fix typo, Update README, wip, Bump dependencies, Remove dead code, Add unit tests, Address review comments, Fix off-by-one in pagination, Handle empty input, Don't retry on 404, Switch to UTC timestamps, "fix: null check in parser", "feat: add dark mode", "chore: release 2.1.0", "docs: explain setup", tidy up imports, make the linter happy]
  patterns: ["(Add|Fix|Refactor|Remove|Simplify) {~tech_word} (tests|logging|validation|handler|retries)", "(fix|feat|chore|refactor): (update|clean up|speed up) {~ui_part}", "Bump {~package_name} to {~version_string}", "Rename {~column_name} to {~column_name}", "fix (race condition|memory leak|crash|timeout) in {~tech_word}", 'fix\({~tech_word}\): handle (timeouts|missing fields|unicode)', "Move {~tech_word} into its own module", "Update {~file_name}"]
version_string: {about: Version number or release tag., regex: "(v?[0-9][.][1-9]?[0-9][.][0-9]|v?[1-9][.][0-9][.][0-9]|[1-9][0-9]?[.][0-9]|v[1-9][.][0-9][.]0-(beta|alpha|rc)[.][1-4]|202[3-7][.][1-9][.][0-9])"}
package_name:
  about: Name of a software package or library.
  values: [requests, numpy, pandas, scikit-learn, matplotlib, torch, flask, django, fastapi, pydantic, pytest, SQLAlchemy, beautifulsoup4, boto3, python-dateutil, react, react-dom, vue, lodash, express, axios, typescript, eslint, webpack, vite, tailwindcss, date-fns, socket.io, "@types/node", "@angular/core", serde, tokio, rails, nokogiri, log4j, Newtonsoft.Json, ggplot2, curl, ffmpeg, libssl-dev]
programming_language:
  about: Name of a programming language.
  values: [Python, JavaScript, TypeScript, Java, C, C++, "C#", Go, Rust, Ruby, PHP, Swift, Kotlin, Scala, R, Julia, MATLAB, Perl, Lua, Haskell, OCaml, "F#", Elixir, Erlang, Clojure, Dart, Zig, Fortran, COBOL, Objective-C, Visual Basic, Bash, PowerShell, SQL, python, javascript]
code_snippet:
  about: Source code to run or analyze.
  values: ["print('hello world')", "print(sum(range(100)))", "console.log(Date.now())", "[x**2 for x in range(10)]", "def add(a, b): return a + b", "import math; print(math.pi)", "sorted([3, 1, 2])", "const double = n => n * 2", "for i in range(5): print(i)", "'abc'[::-1]", "let total = items.length;", "fmt.Println(42)", 'System.out.println("hi");', "puts [1, 2, 3].sum", "df.describe()", "int main() { return 0; }", "while True: pass", "Math.max(4, 9, 2)"]
  patterns: ['print\({~digits_any} (*|+|//|%) {~digits_2}\)', 'len\(''{~noun}''\)', 'console.log\({~tech_word}.length\)', "{~tech_word}_count = {~digits_any}", 'def get_{~tech_word}\(\): return {~digits_2}', 'sum\(range\({~digits_3}\)\)']
shell_command:
  about: Shell command to run.
  values: [ls -la, pwd, whoami, uptime, df -h, free -m, ps aux, uname -a, git status, git pull --rebase, git log --oneline, npm install, npm run build, make test, pytest -q, cargo build --release, docker ps, docker compose up -d, kubectl get pods, "du -sh *", "ps aux | grep python", "find . -name '*.log'", python manage.py migrate, terraform plan]
  patterns: ["(cat|wc -l|tail -n {~digits_2}|head) {~file_path}", "(ls|ls -l|mkdir -p|du -sh) {~directory_path}", "git checkout [-b ]{~branch_name}", "grep -r[n] {~tech_word} (.|src)", "systemctl (status|restart) {~service_name}", "python {~tech_word}.py[ --verbose]", "docker logs {~service_name}", "echo ${~env_var_name}"]
sql_query:
  about: SQL query to execute.
  values: ["SELECT 1", "SELECT * FROM users", "SHOW TABLES", "SELECT name, email FROM customers WHERE active = true", "SELECT country, SUM(total) FROM orders GROUP BY country", "select avg(price) from products", "SELECT u.name FROM users u JOIN orders o ON o.user_id = u.id", "INSERT INTO tags (name) VALUES ('urgent')"]
  patterns: ["SELECT * FROM {~table_name}[ LIMIT {~digits_2}]", 'SELECT COUNT\(*\) FROM {~table_name}', "SELECT {~column_name}[, {~column_name}] FROM {~table_name} WHERE id = {~digits_4}", "select {~column_name} from {~table_name} order by {~column_name}[ desc]", "UPDATE {~table_name} SET status = '{~status_word}' WHERE id = {~digits_3}", "SELECT DISTINCT {~column_name} FROM {~table_name}", "DELETE FROM {~table_name} WHERE id = {~digits_4}"]
table_name:
  about: Name of a database table.
  values: [users, customers, orders, order_items, products, invoices, payments, employees, accounts, sessions, events, transactions, subscriptions, reviews, students, bookings, shipments, audit_log, page_views, user_roles, public.sales, dim_date, fact_orders, SalesOrders, tblContacts]
  patterns: ["{~tech_word}_(history|daily|archive|settings|raw)", "(stg|tmp|dim)_{~tech_word}"]
column_name:
  about: Name of a column or field.
  values: [id, name, email, status, price, quantity, total, age, country, city, category, score, salary, revenue, title, first_name, last_name, created_at, updated_at, user_id, order_date, unit_price, is_active, phone_number, zip_code, date_of_birth, customerId, startDate, SKU, address_line_1]
  patterns: ["{~tech_word}_(id|count|type|url|date)"]
database_name:
  about: Name of a database.
  values: [production, analytics, warehouse, crm, inventory, main, app_db, testdb, northwind, sakila, SalesDB, hr_records, legacy_erp]
  patterns: ["{~tech_word}(_db|db)", "{~tech_word}(_|-){~env_word}", "{~noun}_{~env_word}"]
service_name:
  about: Name of a service or application in a deployment.
  values: [nginx, postgresql, redis, rabbitmq, elasticsearch, kafka, grafana, prometheus, api-gateway, frontend, backend, auth-service, payment-processor, image-resizer, OrderService]
  patterns: ["{~tech_word}-(service|api|worker|svc|server)", "{~tech_word}", "{~tech_word}-{~tech_word}[-v2]"]
container_image:
  about: Container image name, with an optional tag.
  values: [nginx, "nginx:latest", "redis:7", "postgres:16", "mysql:8.0", "python:3.12-slim", "node:20-alpine", "ubuntu:22.04", "alpine:3.19", "golang:1.22", "debian:bookworm", busybox, grafana/grafana, "rabbitmq:3-management"]
  patterns: ["{~org_slug}/{~tech_word}:(latest|stable|{~version_string})", "registry.example.com/{~tech_word}-(api|worker):{~version_string}", "{~tech_word}-service:{~env_word}"]
cloud_region:
  about: Region of a cloud provider.
  values: [us-east-1, us-east-2, us-west-1, us-west-2, ca-central-1, sa-east-1, eu-west-1, eu-west-2, eu-west-3, eu-central-1, eu-north-1, ap-south-1, ap-southeast-1, ap-southeast-2, ap-northeast-1, af-south-1, me-central-1, us-central1, us-east4, europe-west1, europe-west4, asia-east1, australia-southeast1, eastus, westus2, westeurope, northeurope, uksouth, japaneast, nyc3, fra1]
bucket_name:
  about: Name of a storage bucket.
  patterns: ["{~tech_word}-{~env_word}", "{~org_slug}-(assets|backups|logs|uploads|data-lake)", "my-{~noun}-bucket", "{~env_word}-{~tech_word}-{~year_digits}", "{~tech_word}-archive-{~cloud_region}"]
env_var_name:
  about: Name of an environment variable.
  values: [PATH, HOME, PORT, DEBUG, TZ, LANG, NODE_ENV, DATABASE_URL, LOG_LEVEL, JAVA_HOME, PYTHONPATH, AWS_REGION, HTTP_PROXY, MAX_WORKERS, CUDA_VISIBLE_DEVICES, FEATURE_NEW_CHECKOUT]
  regex: "(APP|DB|REDIS|SMTP|API|CACHE|QUEUE|AUTH|S3|WORKER|SEARCH|BILLING)_(HOST|PORT|URL|TIMEOUT|NAME|ENABLED|MAX_RETRIES|POOL_SIZE|REGION|TTL)"
metric_name:
  about: Name of a metric to measure or monitor.
  values: [cpu_usage, memory_usage, disk_io, error_rate, latency, p99_latency, throughput, uptime, queue_depth, cache_hit_ratio, http_requests_total, system.load.1, CPUUtilization, response time, page views, bounce rate, conversion rate, click-through rate, daily active users, churn, revenue, MRR, net promoter score, cost per click, time to first byte]
  patterns: ["{~tech_word}_(errors_total|duration_seconds|latency_ms)", "{~tech_word}.(requests|failures).(count|rate)"]
error_message:
  about: Text of an error message.
  values: [connection refused, permission denied, segmentation fault, out of memory, No space left on device, No such file or directory, 404 Not Found, 502 Bad Gateway, 429 Too Many Requests, ECONNRESET, NullPointerException, CrashLoopBackOff, context deadline exceeded, deadlock detected, certificate has expired, Maximum call stack size exceeded, undefined is not a function, "IndexError: list index out of range", "ZeroDivisionError: division by zero", Unexpected end of JSON input, Something went wrong, Error 0x80070005]
  patterns: ["KeyError: '{~column_name}'", "No module named '{~tech_word}'", "(failed|unable) to (connect to|reach|start) {~service_name}", "timed out after {~digits_2} seconds", "table {~table_name} does not exist", "{~env_var_name} is not set", "exit code {~digits_2}"]
channel_name:
  about: Name of a chat channel.
  values: [general, random, announcements, engineering, design, marketing, sales, support, incidents, deploys, watercooler, help-desk, book-club, "#general", "#random", "#dev", "#ops", "#product", "#hiring", "#on-call"]
  patterns: ["[#](team|proj|help|ask)-{~tech_word}", "[#]{~tech_word}-(alerts|dev|updates)", "[#]{~noun}-(club|chat)"]
uuid: {about: Unique identifier in UUID format., regex: "[0-9a-f]{8}-[0-9a-f]{4}-4[0-9a-f]{3}-[89ab][0-9a-f]{3}-[0-9a-f]{12}"}
slug:
  about: URL-friendly name, in lower case with hyphens.
  values: [getting-started, about-us, hello-world, pricing, release-notes, terms-of-service, how-to-brew-coffee, year-in-review-2025]
  patterns: ["{~adjective}-{~noun}[-{~digits_2}]", "how-to-{~verb}-{~plural_noun}", "top-{~digits_2}-{~plural_noun}", "{~tech_word}-(guide|faq|overview)", "the-{~noun}-and-the-{~noun}"]
opaque_id: {about: Unique identifier of a record or resource., regex: "((id|evt|doc|msg|job|req|res|item|rec|usr|txn)[_-][a-z0-9]{5,10}|[a-f0-9]{8,12}|[A-Z]{1,3}-?[0-9]{3,6}|[a-z]{3}[0-9]{3}|[A-Za-z0-9]{10,14})"}
numeric_id: {about: Numeric ID of a record., range: [100, 99999], values: [7, 12, 23, 42, 58, 101, 123, 317, 456, 789, 1001, 2048, 12345, 550912, 8842107]}
page_cursor: {about: Cursor or token for the next page of results., regex: "(eyJ[A-Za-z0-9]{9,17}|cur_[a-z0-9]{8}|[A-Za-z0-9]{10}==|next_[0-9a-f]{6}|C[A-Za-z0-9]{11})"}
file_content:
  about: Text content to write to a file.
  values: [hello world, "Hello, World!", TODO, test, "# My Project", DEBUG=true, "port: 8080", node_modules/, "*.pyc", "name,age,city", '{"enabled": true}', "<h1>Welcome</h1>", "body { margin: 0; }", "FROM python:3.12", requests==2.32.0, All rights reserved, This file is generated. Do not edit., Lorem ipsum dolor sit amet]
  patterns: ["{~sentence}", "{~note_text}", "{~code_snippet}", "{~env_var_name}={~digits_any}", "# {~document_title}", "TODO: {~task_text}", "{~column_name},{~column_name},{~column_name}", "version = {~version_string}"]
