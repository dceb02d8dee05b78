phrasebooks:
  - tool:
      name: cms.pages.create
      description: Creates a new page on the site from one of the theme's layouts.
      parameters:
        type: object
        required: [title, layout]
        properties:
          title: {type: string, description: Heading of the new page.}
          layout: {type: string, enum: [landing, article, gallery, full_width], description: Theme layout to start from.}
          parent: {type: string, description: Title of the page it sits under.}
          publish: {type: boolean, default: false, description: Go live at once instead of saving a draft.}
    values:
      title: [Meet the Team, Opening Hours, Spring Collection, Our Story, Wholesale Enquiries, Volunteer With Us, Press Kit, Delivery Areas, Summer Camp 2027, Care Instructions, Past Projects, Gift Vouchers]
      layout: [{value: landing, say: [landing]}, {value: article, say: [article]}, {value: gallery, say: [gallery, photo gallery]}, {value: full_width, say: [full-width, full width]}]
      parent: [About, Services, Shop, Resources, Company, Help, Community, Visit, Products, News, Programmes, Portfolio]
    requests:
      - "Create a page titled \"{title}\" with the {layout} layout."
      - "Under {parent}, could you add a new {layout} page called '{title}'?"
      - "Our site has 22 pages, and none covers this. Please make one named {title} from the {layout} template[, and publish it at once{publish=true}]."
      - "I would like a new page on the website{...}."
      - "Using the {layout} layout, start an unpublished draft{publish=false} with the heading \"{title}\"."
      - "{~first_name} is writing the copy for a page called {title}. Can you set the page up{...}?"
      - "Would the CMS let us have a \"{title}\" page in the {layout} style? Please create it."
      - "new page: {title}, {layout} layout"
      - "add {layout} page{...}"
      - "site needs a page called {title}, {layout} template will do[, nest it under {parent}]"
      - "whip up a web page{...}"
      - "cms create layout={layout} title={title}"
    clauses:
      title: ["titled \"{title}\""]
      layout: ["in the {layout} layout"]
      parent: ["beneath the {parent} page"]
      publish: ["published straight away{publish=true}", "saved as a draft{publish=false}"]
    vague: ["Add a page called {title} to the site."]
    ask:
      title: ["What is the page's title?"]
      layout: ["Which layout: landing, article, gallery or full width?"]
    near_misses: ["Restore revision 14 of the home page.", "Change the site's font to Georgia.", "is a headless CMS worth it", "Approve the 6 comments awaiting moderation."]
    result: {page_id: "{~numeric_id}"}
    answers: ["\"{title}\" was created as page {page_id}."]
    errors: ["A page with that title already exists."]

  - tool:
      name: cms.pages.set_search_metadata
      description: Edits how an existing page appears in search engine results.
      parameters:
        type: object
        required: [path, meta_title]
        properties:
          path: {type: string, description: "Path of the page, starting with a slash."}
          meta_title: {type: string, description: Text for the title tag.}
          keywords: {type: array, items: {type: string}, description: Search phrases that the page targets.}
          noindex: {type: boolean, description: Ask search engines not to list the page.}
    values:
      path: {regex: "/(shop|blog|guides|services)/(bikes|tea|repairs|lamps|weddings|pricing|boots)"}
      meta_title: [Handmade in Yorkshire, Fast Local Repairs, Prices and Plans, Free Delivery Over 50, Buying Guide for Beginners, Best Sellers of 2027, Family Run Since 1984, Book a Free Visit, Compare Every Model, Same-Day Service, New Arrivals, Honest Advice]
      keywords: [free shipping, handmade gifts, near me, eco friendly, best price, how to choose, second hand, custom orders, small business, next day, reviews, discount]
    requests:
      - "Set the SEO title of {path} to \"{meta_title}\"."
      - "Could search results show '{meta_title}' as the title of {path}?[ The target keywords are {keywords}.]"
      - "The title tag on {path} runs to 94 characters. Please replace it with \"{meta_title}\"."
      - "Please update the search metadata{...}."
      - "Mark {path} as noindex{noindex=true}, and change its meta title to {meta_title}."
      - "Our consultant suggests the meta title \"{meta_title}\". Would you apply it{...}?"
      - "To target {keywords}, give the page {path} the title tag '{meta_title}'."
      - "meta title {path} = {meta_title}"
      - "seo tweak{...}"
      - "{path} looks awful on Google, make the title read {meta_title}"
      - "fix the search snippet for {path}{...}"
      - "title tag \"{meta_title}\" goes on {path}[, indexing allowed{noindex=false}]"
    clauses:
      path: ["on the page {path}"]
      meta_title: ["with the title \"{meta_title}\""]
      keywords: ["targeting {keywords}"]
      noindex: ["with indexing blocked{noindex=true}", "with indexing allowed{noindex=false}"]
    vague: ["Change the meta title of {path}."]
    ask:
      path: ["What is the page's path?"]
      meta_title: ["What should the title tag say?"]
    near_misses: ["Where do we rank for {~product_name}?", "List our 50 strongest backlinks.", "does google still read meta keywords", "Submit the sitemap to Bing."]
    result: {revision: "{~count}"}
    answers: ["{path} now has the title \"{meta_title}\", saved as revision {revision}."]
    errors: ["No page exists at that path."]

  - tool:
      name: add_url_redirect
      description: Sends visitors who request an old path on to a different one.
      parameters:
        type: object
        required: [source, target]
        properties:
          source: {type: string, description: Path that visitors ask for.}
          target: {type: string, description: Path where they should end up.}
          status: {type: integer, enum: [301, 302], default: 301, description: Use 301 for permanent and 302 for temporary.}
          keep_query: {type: boolean, description: Carry the query string over to the target.}
    values:
      source: {regex: "/(promo|about|jobs|menu|faq|store|news|team)(-2024|-us|\\.html|\\.php)?"}
      target: {regex: "/(en|company|help|shop)/(offers|careers|start|contact|latest|people)"}
      status: [{value: 301, say: ["301", permanent]}, {value: 302, say: ["302", temporary]}]
    requests:
      - "Redirect {source} to {target}."
      - "Could you make {target} the destination for anyone who visits {source}?[ Use a {status} redirect.]"
      - "We printed 5,000 flyers with the path {source}, but the page is at {target}. Can you forward visitors?"
      - "Add a {status} redirect to \"{target}\" from \"{source}\"."
      - "Please create a redirect rule{...}."
      - "The content at {target} used to live at {source}. Please keep the old links working[, query strings included{keep_query=true}]."
      - "Bookmarks to {source} now give a 404. Would you redirect them{...}?"
      - "redirect {source} => {target}"
      - "{status} redirect{...}"
      - "people hitting {source} should land on {target}"
      - "bounce visitors{...}"
      - "new url {target}, old url {source}, wire up the forwarding"
    clauses:
      source: ["from {source}"]
      target: ["to {target}"]
      status: ["as a {status} redirect"]
      keep_query: ["keeping the query string{keep_query=true}", "dropping any query parameters{keep_query=false}"]
    vague: ["Set up a redirect from {source}."]
    ask:
      source: ["Which path should be redirected?"]
      target: ["Where should it lead?"]
    near_misses: ["How does a 307 differ from a 308?", "Design a friendlier 404 page.", "transfer {~domain_name} to another registrar", "Count the hits on our redirects last month."]
    result: {rule: "{~numeric_id}"}
    answers: ["{source} now redirects to {target}."]
    errors: ["The rule would create a redirect loop."]

  - tool:
      name: http.inspect_headers
      description: Requests a URL and returns only the status code and response headers.
      parameters:
        type: object
        required: [url]
        properties:
          url: {type: string, description: Full address including the scheme.}
          header_names: {type: array, items: {type: string}, description: Return only these response headers.}
          follow_redirects: {type: boolean, description: Continue to the final location.}
    values:
      url: {regex: "https://(www|blog|shop|docs)\\.(example\\.(com|org|net)|(harbour|oakmill|tinyfox)\\.example)/(about|pricing|faq|contact|posts/[1-9][0-9]{2}|guides/setup|news/latest)"}
      header_names: [Cache-Control, ETag, Content-Type, Content-Length, Last-Modified, Server, Vary, Expires, Content-Encoding, X-Frame-Options, Strict-Transport-Security, Age]
    requests:
      - "What HTTP status does {url} return?"
      - "Show me the values of {header_names} in the response from {url}."
      - "I edited the server configuration 10 minutes ago. Which headers does {url} send now?"
      - "Please make a HEAD request{...}."
      - "Without following redirects{follow_redirects=false}, fetch the response headers of \"{url}\"."
      - "{~first_name} says that the response lacks {header_names}. Can you check the headers{...}?"
      - "Could you tell me the status code and headers for {url}[ after following every redirect{follow_redirects=true}]?"
      - "curl -I {url}"
      - "response headers{...}"
      - "is {url} giving a 200 or a 404"
      - "don't need the body, just the status and headers{...}"
      - "HEAD {url}[ and show {header_names}]"
    clauses:
      url: ["for {url}"]
      header_names: ["showing only {header_names}"]
      follow_redirects: ["following redirects{follow_redirects=true}", "stopping at the first response{follow_redirects=false}"]
    vague: ["Check {header_names} in the response headers."]
    ask:
      url: ["Which URL should I request?"]
    near_misses: ["What does HTTP status 418 mean?", "Enable HTTP/3 on our web server.", "add a CORS header to every response", "Why is the Referer header misspelt?"]
    result: {status: 200, headers: {Content-Type: text/html}}
    answers: ["{url} answered with status {status}."]
    errors: ["The connection timed out."]

  - tool:
      name: http.read_page
      description: Downloads a web page and returns its readable content without menus or adverts.
      parameters:
        type: object
        required: [url]
        properties:
          url: {type: string, description: Address of the page to read.}
          output: {type: string, enum: [markdown, text, html], default: text, description: Format of the returned content.}
          selector: {type: string, description: CSS selector of the part to keep.}
          max_chars: {type: integer, description: Cut the content after this many characters.}
    values:
      url: {regex: "https://(www|blog|shop|docs)\\.(example\\.(com|org|net)|(harbour|oakmill|tinyfox)\\.example)/(about|pricing|faq|contact|posts/[1-9][0-9]{2}|guides/setup|news/latest)"}
      output: [{value: markdown, say: [Markdown, markdown]}, {value: text, say: [plain text]}, {value: html, say: [HTML, cleaned HTML]}]
      selector: [".post-body", "#content", "div.recipe", "table.prices", "main", "article", "#faq", ".product-info", "section.hero", "ul.results", ".entry", "#changelog"]
      max_chars: {range: [500, 9000], step: 500, values: [{value: 10000, say: [ten thousand, 10k]}, {value: 25000, say: ["25,000"]}]}
    requests:
      - "Fetch the content of {url}[ as {output}]."
      - "What does the page at {url} say?"
      - "I only need the element matching \"{selector}\". Could you extract it from {url}?"
      - "Please return the first {max_chars} characters of the article at {url}."
      - "The site has 3 pop-ups and is unreadable on my phone. Can you get me the content{...}?"
      - "Would you download a web page's main content{...}?"
      - "In {output}, give me the body of '{url}' without the navigation."
      - "read {url}"
      - "grab the page contents{...}"
      - "{url} to {output}[, selector {selector}]"
      - "{~first_name} sent me {url} and I can't open it, what's written there"
      - "scrape {url}{...}"
    clauses:
      url: ["from {url}"]
      output: ["as {output}"]
      selector: ["using the selector {selector}"]
      max_chars: ["up to {max_chars} characters"]
    vague: ["Get me that page as {output}."]
    ask:
      url: ["What is the page's address?"]
    near_misses: ["Clear my browsing history for the last 7 days.", "How does CSS specificity work?", "bookmark this tab", "Who built the first web browser?"]
    result: {title: "{~document_title}", content: "{~sentence}"}
    answers: ["The page \"{title}\" says: {content}"]
    errors: ["The page requires a login."]

  - tool:
      name: captureSiteScreenshot
      description: Renders a URL in a headless browser and saves a picture of it.
      parameters:
        type: object
        required: [url, viewport]
        properties:
          url: {type: string, description: Page that the browser opens.}
          viewport:
            type: object
            description: Size of the browser window.
            required: [width, height]
            properties:
              width: {type: integer, description: Window width in pixels.}
              height: {type: integer, description: Window height in pixels.}
          delay: {type: number, description: Seconds to wait after the page loads.}
          dark_mode: {type: boolean, description: Emulate a dark colour scheme.}
    values:
      url: {regex: "https://(www|blog|shop|docs)\\.(example\\.(com|org|net)|(harbour|oakmill|tinyfox)\\.example)/(about|pricing|faq|contact|posts/[1-9][0-9]{2}|guides/setup|news/latest)"}
      viewport.width: [320, 360, 375, 390, 414, 768, 820, 1024, 1280, 1366, 1440, 1920]
      viewport.height: [568, 600, 667, 720, 740, 800, 844, 896, 900, 1080, 1180, 1200]
      delay: {range: [1.5, 10], step: 0.5}
    requests:
      - "Take a screenshot of {url} at {viewport.width} by {viewport.height} pixels."
      - "How does {url} look in a window that is {viewport.height} pixels high and {viewport.width} pixels wide?"
      - "Bug {~ticket_id} appears only at {viewport.width}x{viewport.height}. Could you capture {url} at that size[ in dark mode{dark_mode=true}]?"
      - "Wait {delay} seconds for the animation, and then capture \"{url}\" with a {viewport.width}x{viewport.height} viewport."
      - "Please render a picture of a web page{...}."
      - "I need an image of {url} for slide 4. Can you take one{...}?"
      - "With the browser width at {viewport.width} and the height at {viewport.height}, save a snapshot of {url}."
      - "screenshot {url} {viewport.width}x{viewport.height}"
      - "snap the site{...}"
      - "bet the layout breaks at {viewport.width}x{viewport.height}, get me a screenshot{...}"
      - "h={viewport.height} w={viewport.width} capture {url}[ delay {delay} s]"
      - "client wants to see {url} on a {viewport.width} by {viewport.height} screen, send a pic"
    clauses:
      url: ["at {url}"]
      viewport: ["in a {viewport.width}x{viewport.height} window"]
      delay: ["after a {delay}-second wait"]
      dark_mode: ["in dark mode{dark_mode=true}", "in light mode{dark_mode=false}"]
    vague: ["Screenshot the page at {viewport.width}x{viewport.height}."]
    ask:
      url: ["Which page should I capture?"]
      viewport: ["What window width and height, in pixels?"]
    near_misses: ["Record a 30-second video of me using the site.", "What is the most common screen resolution?", "make our header responsive", "Generate a favicon from our logo."]
    result: {image: capture-0412.png}
    answers: ["The screenshot of {url} is saved as {image}."]
    errors: ["The page did not finish loading."]

  - tool:
      name: forms.add_field
      description: Appends an input to one of the site's web forms.
      parameters:
        type: object
        required: [form, label, input_type]
        properties:
          form: {type: string, description: Name of the form to edit.}
          label: {type: string, description: Caption shown beside the input.}
          input_type: {type: string, enum: [text, textarea, checkbox, date, file], description: Kind of HTML control.}
          mandatory: {type: boolean, default: false, description: Visitors must fill it in to submit.}
    values:
      form: [Contact Us, Job Application, Quote Request, Event RSVP, Warranty Claim, Volunteer Signup, Feedback, Room Enquiry, Membership, Bug Report, Catering Order, Waitlist]
      label: [Company, Preferred start, Anything else, Proof of purchase, Dietary needs, Previous visit, Reference, Portfolio, Special requests, Availability, Consent, Supporting evidence]
      input_type: [{value: text, say: [single-line text, short text]}, {value: textarea, say: [multi-line text, textarea]}, {value: checkbox, say: [checkbox, tick box]}, {value: date, say: [date, date picker]}, {value: file, say: [file upload]}]
    requests:
      - "Add a {input_type} field labelled \"{label}\" to the {form} form."
      - "Could the form '{form}' have a [required{mandatory=true} ]{input_type} input called '{label}'?"
      - "We had to phone 12 people for missing details. Please put \"{label}\" on the {form} form as a {input_type} field."
      - "I would like one more form field{...}."
      - "At the end of {form}, insert a {input_type} control with the caption {label}[, and leave it optional{mandatory=false}]."
      - "Visitors need to attach a file{input_type=file} when they use the {form} form. Can you add a field{...}?"
      - "The label should read \"{label}\", and the type should be {input_type}. Please add that to our {form} form."
      - "{form} form + {input_type} \"{label}\""
      - "new {input_type} input{...}"
      - "we never ask for {label} on the {form} form, chuck in a {input_type} field with that label"
      - "extend the {form} form{...}"
      - "field: {label}, type: {input_type}, form: {form}"
    clauses:
      form: ["on the {form} form"]
      label: ["with the label \"{label}\""]
      input_type: ["with a {input_type} control"]
      mandatory: ["marked as required{mandatory=true}", "marked as optional{mandatory=false}"]
    vague: ["Add a {input_type} field to the {form} form."]
    ask:
      form: ["Which form?"]
      label: ["What should the label say?"]
      input_type: ["What kind of input should it be?"]
    near_misses: ["Remove the third field from the contact form.", "Do forms with more than 10 fields convert badly?", "make the submit button {~color}", "Protect our forms with a CAPTCHA."]
    result: {position: "{~small_count}"}
    answers: ["\"{label}\" is now field {position} of {form}."]
    errors: ["The form already has a field with that label."]

  - tool:
      name: forms.export_submissions
      description: Produces a downloadable file of the entries that visitors sent through a form.
      parameters:
        type: object
        required: [form, file_type]
        properties:
          form: {type: string, description: Form whose entries are wanted.}
          file_type: {type: string, description: "Lower-case file extension: csv, xlsx, json or pdf."}
          since: {type: string, format: date, description: Earliest submission date to include.}
          include_spam: {type: boolean, description: Also export entries flagged as spam.}
    values:
      form: [Contact Us, Job Application, Quote Request, Event RSVP, Prize Draw, Course Booking, Feedback, Speaker Proposal, Membership, Sample Request, Petition, Waitlist]
      file_type: [{value: csv, say: [CSV, csv]}, {value: xlsx, say: [Excel, XLSX]}, {value: json, say: [JSON]}, {value: pdf, say: [PDF]}]
      since: iso_date
    requests:
      - "Export the submissions of the {form} form as {file_type}."
      - "Could I have the entries sent through \"{form}\" since {since}, in {file_type} format?"
      - "About 300 people filled in the {form} form. Please put their answers in one {file_type} file."
      - "How can I download the form responses{...}? Please prepare the file."
      - "Including those flagged as spam{include_spam=true}, save all {form} entries to {file_type}."
      - "{~first_name} has no CMS login but needs the {form} responses. Would you export them{...}?"
      - "In {file_type} format, give me everything submitted to the form '{form}'[ from {since} onwards]."
      - "{form} entries -> {file_type}"
      - "dump form submissions{...}"
      - "need what people typed into {form}, {file_type} is fine[, no spam{include_spam=false}]"
      - "{file_type} export of responses{...}"
      - "pull the {form} form replies into {file_type} for me"
    clauses:
      form: ["from the {form} form"]
      file_type: ["as {file_type}"]
      since: ["starting from {since}"]
      include_spam: ["with the spam included{include_spam=true}", "leaving out spam{include_spam=false}"]
    vague: ["Export the {form} submissions."]
    ask:
      form: ["Which form's entries do you need?"]
      file_type: ["CSV, Excel, JSON or PDF?"]
    near_misses: ["Delete form entries older than 24 months.", "Send an automatic thank-you after each submission.", "close the RSVP form on {~weekday}", "Should a form use GET or POST?"]
    result: {rows: "{~large_count}", download: "{~url}"}
    answers: ["I exported {rows} entries from {form}: {download}"]
    errors: ["The form has no submissions in that period."]

  - tool:
      name: purge_cdn_paths
      description: Evicts cached copies from the CDN so that visitors get the latest files.
      parameters:
        type: object
        required: [site, paths]
        properties:
          site: {type: string, description: Domain that the CDN serves.}
          paths: {type: array, items: {type: string}, description: Paths to evict. Wildcards are allowed.}
    values:
      site: domain_name
      paths: ["/index.html", "/css/main.css", "/js/app.js", "/images/*", "/logo.svg", "/blog/*", "/sitemap.xml", "/menu.pdf", "/fonts/*", "/pricing", "/feed.xml", "/assets/hero.webp"]
    requests:
      - "Purge {paths} from the CDN cache of {site}."
      - "Visitors to {site} still see yesterday's version. Could you invalidate {paths}?"
      - "Our cache lifetime is 86400 seconds, and I cannot wait that long. Please evict {paths} on {site}."
      - "Would you clear the edge cache{...}?"
      - "I have just replaced {paths}. Can you make the CDN drop its old copies{...}?"
      - "For the domain \"{site}\", submit a cache invalidation that covers {paths}."
      - "How do I get the edge servers to refetch {paths} for {site}? Please trigger it."
      - "purge {site} {paths}"
      - "cdn flush{...}"
      - "{site} is serving stale stuff again, bust the cache{...}"
      - "invalidate {paths} @ {site}"
      - "fixed the typo but the cdn hasn't noticed - {paths} on {site}"
    clauses:
      site: ["on {site}"]
      paths: ["for {paths}"]
    vague: ["Purge {paths} from the CDN."]
    ask:
      site: ["Which site?"]
      paths: ["Which paths should be purged?"]
    near_misses: ["What is our cache hit ratio?", "Cache images for 30 days from now on.", "which CDN is cheapest in {~country}", "Renew the TLS certificate of {~domain_name}."]
    result: {eta_seconds: "{~seconds}"}
    answers: ["The purge on {site} should finish within {eta_seconds} seconds."]
    errors: ["The hourly purge limit has been reached."]

  - tool:
      name: scanBrokenLinks
      description: Crawls a website and reports the links that no longer lead anywhere.
      parameters:
        type: object
        required: [domain]
        properties:
          domain: {type: string, description: "Site to crawl, such as example.org."}
          depth: {type: integer, default: 3, description: Clicks to follow from the home page. Defaults to 3.}
          max_pages: {type: integer, description: Stop after visiting this many pages.}
          external: {type: boolean, description: Also test links to other sites.}
    values:
      domain: domain_name
      depth: {range: [2, 9]}
      max_pages: {range: [50, 2000], step: 50}
    requests:
      - "Check {domain} for broken links."
      - "Are there any dead links within {depth} clicks of the home page of {domain}?"
      - "We migrated 640 articles last week. Could you crawl {domain} and report the links that fail[, outbound ones included{external=true}]?"
      - "Visit no more than {max_pages} pages of \"{domain}\", to a depth of {depth}, and list the broken links."
      - "Please run the link checker{...}."
      - "A reader complained that some links lead nowhere. Can you find them{...}?"
      - "Ignoring links to other sites{external=false}, which links on {domain} are broken?"
      - "dead links {domain}[ depth {depth}]"
      - "link rot check{...}"
      - "I bet half the links on {domain} are 404s by now, have a look"
      - "hunt down bad hrefs{...}"
      - "{domain} relaunches on {~weekday}, make sure every link works[, {max_pages} pages max]"
    clauses:
      domain: ["on {domain}"]
      depth: ["going {depth} levels deep"]
      max_pages: ["across at most {max_pages} pages"]
      external: ["including outbound links{external=true}", "testing internal links only{external=false}"]
    vague: ["Look for broken links, {depth} levels deep."]
    ask:
      domain: ["Which site should I crawl?"]
    near_misses: ["Audit {~domain_name} against WCAG 2.2.", "Spell-check all 80 pages of our site.", "what does rel=nofollow do", "Is {~domain_name} available to register?"]
    result: {broken: "{~small_count}", first_found_on: "/about"}
    answers: ["Broken links on {domain}: {broken}. The first is on {first_found_on}."]
    errors: ["The site's robots.txt forbids crawling."]
