# A pool without `about` is a helper: only patterns draw from it.
price: {about: Price or cost of an item., range: [1.0, 500.0], step: 0.01, values: [0.99, 4.5, 9.99, 12.5, 15.0, 19.99, 24.95, 30.0, 49.99, 75.0, 100.0, 129.0, 249.99, 899.0, 1299.99]}
money_amount: {about: Amount of money., range: [10, 5000], step: 5, values: [20, 50, 100, 150, 200, 250, 300, 500, 750, 1000, 1200, 2500, 5000, 10000, 15000, 25000, 60000, 250000]}
currency_code:
  about: Three-letter ISO 4217 currency code.
  values:
    - {value: "USD", say: [USD, US dollars, American dollars]}
    - {value: "EUR", say: [EUR, euros]}
    - {value: "GBP", say: [GBP, British pounds, pounds sterling]}
    - {value: "JPY", say: [JPY, yen, Japanese yen]}
    - {value: "CNY", say: [CNY, yuan, Chinese yuan]}
    - {value: "INR", say: [INR, Indian rupees]}
    - {value: "CAD", say: [CAD, Canadian dollars]}
    - {value: "AUD", say: [AUD, Australian dollars]}
    - {value: "NZD", say: [NZD, New Zealand dollars]}
    - {value: "CHF", say: [CHF, Swiss francs]}
    - {value: "SEK", say: [SEK, Swedish kronor]}
    - {value: "NOK", say: [NOK, Norwegian kroner]}
    - {value: "DKK", say: [DKK, Danish kroner]}
    - {value: "PLN", say: [PLN, Polish zloty]}
    - {value: "CZK", say: [CZK, Czech koruna]}
    - {value: "HUF", say: [HUF, Hungarian forints]}
    - {value: "TRY", say: [TRY, Turkish lira]}
    - {value: "MXN", say: [MXN, Mexican pesos]}
    - {value: "BRL", say: [BRL, Brazilian reais]}
    - {value: "ARS", say: [ARS, Argentine pesos]}
    - {value: "CLP", say: [CLP, Chilean pesos]}
    - {value: "COP", say: [COP, Colombian pesos]}
    - {value: "ZAR", say: [ZAR, South African rand]}
    - {value: "NGN", say: [NGN, naira]}
    - {value: "KES", say: [KES, Kenyan shillings]}
    - {value: "EGP", say: [EGP, Egyptian pounds]}
    - {value: "AED", say: [AED, UAE dirhams]}
    - {value: "SAR", say: [SAR, Saudi riyals]}
    - {value: "ILS", say: [ILS, shekels]}
    - {value: "KRW", say: [KRW, Korean won]}
    - {value: "SGD", say: [SGD, Singapore dollars]}
    - {value: "HKD", say: [HKD, Hong Kong dollars]}
    - {value: "THB", say: [THB, Thai baht]}
    - {value: "IDR", say: [IDR, Indonesian rupiah]}
    - {value: "MYR", say: [MYR, Malaysian ringgit]}
    - {value: "PHP", say: [PHP, Philippine pesos]}
    - {value: "VND", say: [VND, Vietnamese dong]}
stock_ticker:
  about: Ticker symbol of a stock or fund.
  values: [AAPL, MSFT, GOOGL, AMZN, TSLA, NVDA, META, NFLX, AMD, INTC, IBM, ORCL, CRM, JPM, BAC, GS, V, MA, KO, PEP, MCD, SBUX, NKE, DIS, WMT, COST, XOM, PFE, JNJ, BA, F, UBER, SHOP, BABA, TSM, ASML, BRK.B, SPY, QQQ, VOO, VOD.L, RELIANCE.NS]
  regex: "[A-Z]{3,4}"
crypto_coin:
  about: Name or symbol of a cryptocurrency.
  values: [Bitcoin, Ethereum, Solana, Cardano, Dogecoin, Litecoin, Polkadot, Chainlink, Avalanche, Polygon, Stellar, Monero, Tether, USD Coin, Bitcoin Cash, Shiba Inu, Cosmos, Tezos, bitcoin, ethereum, BTC, ETH, SOL, ADA, XRP, DOGE, BNB, USDT, USDC, LTC]
percent: {about: A percentage., range: [1.0, 99.0], step: 0.5, values: [5.0, 7.5, 8.25, 10.0, 12.5, 15.0, 18.0, 20.0, 25.0, 30.0, 40.0, 50.0, 75.0]}
interest_rate: {about: Annual interest rate as a percentage., range: [0.5, 15.0], step: 0.05, values: [2.5, 3.0, 3.5, 3.99, 4.0, 4.25, 5.0, 6.0, 6.875, 7.0, 19.9]}
account_number: {about: Bank account number., regex: "([1-9][0-9]{7,11}|00[0-9]{6}|[0-9]{4}-[0-9]{4}-[0-9]{2}|ACC-?[0-9]{6}|DE00[0-9]{18}|GB00TEST[0-9]{14})"}
expense_category:
  about: Category of an expense or budget.
  values: [groceries, rent, mortgage, utilities, transport, fuel, parking, travel, lodging, airfare, meals, dining out, coffee, entertainment, subscriptions, insurance, healthcare, childcare, education, clothing, gifts, charity, pets, home repairs, personal care, taxes, office supplies, software, advertising, legal fees, client entertainment, phone and internet, Food & Drink, miscellaneous]
payment_method:
  about: Method of payment.
  values: [credit card, debit card, cash, check, cheque, bank transfer, wire transfer, direct debit, ACH, SEPA, PayPal, Apple Pay, Google Pay, Venmo, Zelle, Klarna, Alipay, WeChat Pay, M-Pesa, UPI, Pix, iDEAL, Visa, Mastercard, Amex, gift card, store credit, cash on delivery, corporate card]
order_id: {about: ID or number of an order., regex: "(ORD-[0-9]{4,7}|[1-9][0-9]{4,8}|[A-Z]{2}[0-9]{6}|[0-9]{3}-[0-9]{7}-[0-9]{4}|ord_[a-z0-9]{8}|(SO|PO)-202[0-9]-[0-9]{4})"}
invoice_id: {about: ID or number of an invoice., regex: "(INV-[0-9]{3,6}|INV-202[0-9]-[0-9]{3,4}|INV[0-9]{5}|in_[a-zA-Z0-9]{10}|202[0-9]/[0-9]{4}|[1-9][0-9]{3,5})"}
customer_id: {about: ID of a customer or user., regex: "(CUST-?[0-9]{4,6}|C[0-9]{4,7}|cus_[a-zA-Z0-9]{10}|U[0-9]{5}|user_[0-9]{3,5}|[1-9][0-9]{4,6})"}
ticket_id: {about: ID of a support ticket or issue., regex: "((TKT|CASE|SUP|OPS|ENG|BUG|PROJ|WEB)-[1-9][0-9]{1,4}|[A-Z]{2,4}-[1-9][0-9]{1,3}|INC00[0-9]{5}|T[0-9]{5}|[1-9][0-9]{3,5})"}
employee_id: {about: ID of an employee., regex: "(EMP-?[0-9]{3,5}|E[0-9]{4,6}|[A-Z]{2}[0-9]{4}|emp_[0-9]{3,4}|[1-9][0-9]{3,5})"}
booking_code: {about: Booking reference or confirmation code., regex: "([A-Z]{2}[2-9][A-Z0-9]{3}|[A-Z]{6}|(BK|RES|CONF)-?[0-9]{5,7}|[A-Z]{3}-[0-9]{3}-[A-Z]{2})"}
tracking_number: {about: Tracking number of a shipment., regex: "(1Z[A-Z0-9]{6}[0-9]{10}|[A-Z]{2}[0-9]{9}(US|GB|CN|DE)|[1-9][0-9]{9,11}|9400[0-9]{14}|TRK-?[0-9]{7})"}
sku: {about: SKU or product code., regex: "(SKU-?[0-9]{4,6}|[A-Z]{2,4}-[0-9]{3,5}|[A-Z]{3}-(BLK|WHT|RED|BLU|GRN)-(S|M|L|XL)|B0[A-Z0-9]{8}|P[0-9]{4,6}|prod_[a-z0-9]{6})"}
coupon_code:
  about: Coupon or promo code.
  values: [FREESHIP, BLACKFRIDAY, BOGO, FIRSTORDER, 2FOR1, HALFOFF, welcome10]
  regex: "((SAVE|WELCOME|SUMMER|SPRING|WINTER|FALL|VIP|NEW|TAKE|FLASH|STUDENT|THANKS|HOLIDAY)(5|10|15|20|25|30|50|2026)|[1-5][05]OFF|[A-Z0-9]{4}-[A-Z0-9]{4})"
project_name:
  about: Name of a project.
  values: [Apollo, Phoenix, Atlas, Orion, Website Redesign, Mobile App v2, Cloud Migration, Customer Portal, Data Warehouse, Brand Refresh, Office Move, ERP Rollout, SOC 2 Audit, Checkout 2.0, Go to Market, Voice of the Customer, Q4 Launch, Vision 2030, Back to Basics, Net Zero, kitchen remodel, thesis, billing rewrite, onboarding revamp, internal tools]
  patterns: ["Project ({~title_word}|{~coined_name})", "{~title_adjective} {~title_word}", "{~coined_name}", "{~city} (Expansion|Pilot|Rollout)", "{~department} (Dashboard|Automation|Handbook)", "{~tech_word}-(migration|redesign|v2|cleanup)", "{~title_word} {~digits_1}.0", "{~place_stem} (Bridge|School|Depot) (Renovation|Phase 2)"]
campaign_name:
  about: Name of a marketing campaign.
  values: [Summer Sale, Black Friday, Cyber Monday, Back to School, Spring Launch, Holiday Gift Guide, Welcome Series, Win-Back, Refer a Friend, Abandoned Cart, Early Bird, New Year New You, 12 Days of Deals, End of Season Clearance, Mother's Day Promo, Brand Awareness Q2, Giving Tuesday, Free Trial Push, Made to Last, retargeting-eu]
  patterns: ["{~month} (Newsletter|Promo|Flash Sale)", "{~holiday} {~year_digits}", "{~title_verb} (the|Your) {~title_word}", "{~season}_(sale|promo|launch)_{~year_digits}", "{~title_adjective} (Deals|Savings|Days)", "{~country} Launch", "Q(1|2|3|4) (Lead Gen|Upsell|Webinar Series)", "{~coined_name} (Awareness|Teaser|Relaunch)"]
document_title:
  about: Title of a document, page or spreadsheet.
  values: [Annual Report 2024, Employee Handbook, Code of Conduct, Terms of Service, Privacy Policy, Statement of Work, Non-Disclosure Agreement, Business Plan, Product Roadmap, Meeting Minutes, Cover Letter, Getting Started, API Reference, Disaster Recovery Plan, Travel and Expense Policy, Letter to Shareholders, How We Hire, Lessons Learned, Q3 OKRs, 30-60-90 Day Plan, Résumé, FAQ, Buyer's Guide, Chapter 4 draft, household budget, reading notes, wedding guest list, untitled doc]
  patterns: ["{~project_name} (Proposal|Spec|Brief|Timeline)", "{~department} (Budget|Strategy|Playbook)[ {~year_digits}]", "{~month} {~work_thing}", "{~work_thing} (v2|v3|final|draft)", "{~company_name} (Contract|Case Study|Pitch Deck)", "(Notes on|Guide to|Introduction to) {~title_adjective} {~title_plural}", "{~city} (Itinerary|Site Survey|Market Analysis)", "Q(1|2|3|4) (Sales|Hiring|Revenue) (Report|Plan|Summary)"]
ui_part: {values: [login page, search bar, checkout, dashboard, settings screen, sign-up form, date picker, file upload, CSV export, password reset, notification panel, shopping cart, sidebar, profile page, admin console, mobile app, video player, map view, invoice PDF, report builder]}
issue_title:
  about: Short title or summary of an issue or ticket.
  values: [Login button not working, App crashes on startup, Cannot connect to VPN, Printer on floor 3 is jammed, Add dark mode, Memory leak in worker process, 500 error on checkout, Typo in README, Emails going to spam, Upgrade to Python 3.12, Flaky integration tests, Wi-Fi keeps dropping, Need access to the shared drive, Laptop won't turn on, Refund not received, Support right-to-left languages, Broken link in footer, Dates are off by one day, SSL certificate expires soon, slow queries after deploy, images don't load, duplicate notifications]
  patterns: ["(Fix|Redesign|Speed up|Add tests for|Translate) the {~ui_part}", "{~ui_part} (freezes|is blank|times out|fails) on (Safari|Android|iOS|Firefox|Windows 11)", "(Crash|Error|Wrong total|Layout glitch) in {~ui_part}", "{~service_name} returns (500|502|403|404)[ after deploy]", "(Upgrade|Remove|Pin) {~package_name}", "Can't (open|install|sign in to) {~app_name}", "Add (pagination|filters|keyboard shortcuts|analytics) to the {~ui_part}", "{~appliance} (is leaking|won't start|makes a loud noise)"]
description_text:
  about: Longer description or details, as free text.
  values: [The page goes blank after I click save, It started after the last update, Happens only on mobile and only when logged out, Users are logged out every few minutes, "Tried restarting twice, no change", The box was open and one item was missing, Water is dripping from the ceiling near the window, A short overview of our goals for the quarter, Monthly retainer for design services, "Lightly used, no scratches, original box included", Handmade from reclaimed oak, Bright two-bedroom flat close to the park, Weekly check-in to go over blockers, Internal tools and scripts, A beginner-friendly workshop with all materials provided, photos from our summer trip, team lunch with the new hires, taxi from the airport to the hotel, replace the filter and check the seals, needs to be done before the audit]
  patterns: ["The {~ui_part} (hangs|shows an error|goes blank) when I (refresh|log in|press enter|go back)", "{~many_said} (users|customers) have reported problems with the {~ui_part}", "(Review|Discuss|Finalize) the {~work_thing} with {~first_name}", "{~adjective} {~material} {~furniture} in (good|excellent|fair) condition", "(Consulting|Design work|Catering|Support) for {~company_name}[ in {~month}]", "Everything related to {~project_name}", "the {~appliance} in the {~room_name} (stopped working|smells of burning|won't turn off)", "A (small|simple|fast) {~programming_language} (library|tool) for (parsing logs|resizing images|tracking habits)"]
status_word:
  about: Status or state of an item.
  values: [open, closed, pending, active, inactive, new, draft, in progress, in review, on hold, blocked, done, completed, resolved, cancelled, approved, rejected, scheduled, confirmed, processing, shipped, delivered, returned, refunded, paid, unpaid, overdue, failed, expired, archived, published, suspended]
skill:
  about: A professional skill.
  values: [Python, SQL, JavaScript, React, C++, Excel, Kubernetes, AWS, Figma, AutoCAD, Salesforce, Power BI, machine learning, data analysis, project management, public speaking, technical writing, copywriting, SEO, negotiation, leadership, customer service, bookkeeping, financial modeling, graphic design, video editing, user research, first aid, welding, forklift operation, Six Sigma, conflict resolution, attention to detail, 3D modeling, sign language]
