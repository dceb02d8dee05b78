# A pool without `about` is a helper: only patterns draw from it.
person_name:
  about: Full name of a person.
  values: [John Smith, Jane Doe, Maria Garcia, Wei Zhang, Priya Sharma, Mohammed Al-Farsi, Siobhán O'Connor, Jean-Luc Moreau, José María Fernández, Anna van der Berg, Chinedu Okafor, Yuki Tanaka, Kim Min-jun, Nguyen Thi Lan, Olga Petrova, Björn Lindqvist, Fatima Zahra Benali, Luca De Santis, Mary Beth Collins, Robert King Jr., D'Andre Williams, Aroha Ngata, Thabo Mokoena, Zoë Papadopoulos, Krzysztof Wiśniewski, Ayşe Yılmaz, João da Silva, Ahmad bin Ismail, Sarah Cohen, Will Power, April May Jones, Hope Adeyemi, Venkat Subramanian, Ingrid von Essen, Liam McAllister, Tenzin Dorje, Selam Tesfaye, Leilani Kahale, Dmitri Volkov, Emily Chen, Carlos Ruiz, Hannah Müller, Omar Haddad, Eszter Nagy, Rafael dos Santos, Grace Park, Tom Baker, alice johnson, raj patel, ben o'neill]
  faker: name
  patterns: ["{~first_name} {~last_name}", "{~first_name} {~last_name}", "{~first_name} {~last_name}", "{~first_name} {~capital_letter}. {~last_name}", "{~first_name} {~last_name}-{~last_name}", "{~first_name} {~first_name} {~last_name}", "{~first_name} (de|van|von|da|del|al) {~last_name}", "{~first_name} {~coined_name}"]
first_name:
  about: First name of a person.
  values: [James, Mary, Sarah, Tom, Emma, Liam, Olivia, Noah, Ava, Ben, Chloe, Jack, Grace, Will, Mark, Hope, Priya, Arjun, Ananya, Rohan, Deepak, Lakshmi, Wei, Mei, Xiaoming, Jing, Yuki, Haruto, Sakura, Min-jun, Ji-woo, Linh, Thanh, Somchai, Putri, Mohammed, Fatima, Omar, Layla, Yusuf, Zainab, Reza, Shirin, Emre, Ayşe, Noa, Avi, Chinedu, Ngozi, Kwame, Abena, Thabo, Wanjiru, Amara, Oluwaseun, José, María, Sofía, Mateo, Ximena, João, Inês, Thiago, François, Amélie, Jean-Paul, Zoë, Giulia, Lorenzo, Jürgen, Annika, Søren, Björn, Aino, Siobhán, Niamh, Eoin, Rhys, Olga, Dmitri, Katarzyna, Tomáš, Ilinca, Nikos, Eleni, Aroha, Keanu, DeShawn, Latoya, Joost]
  faker: first_name
last_name:
  about: Last name or family name of a person.
  values: [Smith, Johnson, Brown, Taylor, Baker, Walker, Young, King, O'Brien, O'Neill, McDonald, MacLeod, Llewellyn, Fitzgerald, García, Rodríguez, Hernandez, Muñoz, Quispe, Silva, Gonçalves, Oliveira, Rossi, D'Angelo, Esposito, Dubois, Lefèvre, Moreau, Müller, Schneider, Weiss, Jansen, Vermeulen, Andersson, Sørensen, Virtanen, Kowalski, Novák, Horvat, Nagy, Popescu, Ivanov, Shevchenko, Papadakis, Yılmaz, Cohen, Haddad, Al-Sayed, Hosseini, Khan, Patel, Singh, Iyer, Chatterjee, Krishnamurthy, Perera, Wang, Li, Chen, Zhou, Wu, Kim, Park, Tanaka, Watanabe, Nguyen, Tran, Santos, Wijaya, Okafor, Adeyemi, Mensah, Diallo, Mwangi, Dlamini, Tesfaye, Ngata, Begay, Abernathy, Thistlewood]
  faker: last_name
capital_letter: {regex: "[A-Z]"}
lower_name:
  values: [alex, sam, maria, john, jane, priya, wei, omar, emma, liam, sofia, kenji, fatima, lucas, nina, raj, chloe, tom, anna, david, yuki, kwame, ingrid, mateo, zara, ben, olga, chen, amara, noah, leila, pedro, hana, ivan, grace, tariq, elena, finn, mei, josh, kate, dev, rosa, theo, aisha, lars, jo, niamh, diego, sven]
lower_surname:
  values: [smith, garcia, patel, nguyen, kim, okafor, rossi, mueller, dubois, silva, tanaka, khan, cohen, novak, jones, lee, wang, brown, lopez, ivanov, larsen, mensah, obrien, haddad, singh, kowalski, costa, berg, wright, yilmaz, santos, mwangi, clarke, ito, reyes, fischer, walsh, das, moreno, zhou]
contact_name:
  about: Name of a contact in the user's address book.
  values: [mum, mom, dad, Mom, Dad, grandma, grandpa, Nana, my wife, my husband, my partner, my sister, my brother, my son, my daughter, my boss, my manager, my dentist, my doctor, my landlord, my accountant, my roommate, my best friend, my mother-in-law, my neighbour, the babysitter, the plumber, the vet, Abuela, Big Mike, JJ, Coach Taylor]
  patterns: ["{~first_name}", "{~first_name}", "{~first_name} {~last_name}", "{~person_name}", "{~lower_name}", "{~lower_name} {~lower_surname}", "(Aunt|Uncle|Auntie|Cousin|Grandma) {~first_name}", "(Dr.|Dr|Mr.|Mrs.|Ms|Professor) {~last_name}", "{~first_name} {~capital_letter}"]
username:
  about: Username or handle of an account.
  faker: user_name
  patterns: ["{~lower_name}(_|.|-|){~lower_surname}[{~digits_2}]", "{~lower_name}{~digits_4}", "{~adjective}(_|-|){~noun}[{~digits_2}]", "{~title_adjective}{~title_word}[{~digits_2}]", "(the|real|its|not)_{~lower_name}", "{~lower_name}(codes|draws|runs|_dev|_official)"]
email:
  about: Email address.
  faker: safe_email
  patterns: ["{~lower_name}[(.|_){~lower_surname}]@example.(com|org|net)", "{~lower_name}.{~lower_surname}@{~domain_name}", "{~lower_surname}{~digits_2}@example.(com|org|net)", "(info|support|sales|billing|hr|team|hello|no-reply|admin)@{~domain_name}", "{~lower_name}+{~noun}@example.com", "{~lower_name}@{~domain_name}"]
phone_number:
  about: Phone number.
  regex: "(555-01[0-9]{2}|[2-9][0-9]{2}-555-01[0-9]{2}|[2-9][0-9]{2}55501[0-9]{2}|07700 900[0-9]{3}|020 7946 0[0-9]{3}|0491 570 [0-9]{3})"
  patterns: ["+1 {~digits_3} 555 01{~digits_2}", '\({~digits_3}\) 555-01{~digits_2}', "+1{~digits_3}55501{~digits_2}", "+44 7700 900{~digits_3}", "+33 6 39 98 {~digits_2} {~digits_2}", "+49 30 23125{~digits_3}", "{~digits_3}.555.01{~digits_2}"]
job_title:
  about: Job title or role.
  values: [software engineer, data scientist, product manager, nurse, registered nurse, teacher, accountant, electrician, plumber, barista, chef, truck driver, graphic designer, UX researcher, paralegal, pharmacist, civil engineer, social worker, sales representative, warehouse associate, dental hygienist, flight attendant, translator, copywriter, welder, Head of Marketing, VP of Engineering, Chief Financial Officer, CTO, Director of Operations, Customer Success Manager, HR Business Partner, Site Reliability Engineer, Executive Assistant, Editor-in-Chief]
  patterns: ["(Senior|Junior|Lead|Staff|Principal|Associate) (Data|Backend|Financial|QA|Security|Marketing|Research) (Analyst|Engineer|Manager|Consultant)"]
department:
  about: Department within an organization.
  values: [Engineering, Marketing, Sales, Finance, Human Resources, HR, Legal, IT, Operations, Customer Support, Product, Design, Research and Development, R&D, Procurement, Logistics, Accounting, Payroll, Facilities, Security, Compliance, Quality Assurance, Public Relations, Business Development, Data Science, Internal Audit, Manufacturing, accounts payable, customer service, shipping]
company_name:
  about: Name of a company or organization.
  values: [Apple, Microsoft, Google, Amazon, Tesla, Nvidia, IBM, 3M, AT&T, Johnson & Johnson, Procter & Gamble, Bank of America, JPMorgan Chase, Coca-Cola, General Electric, Berkshire Hathaway, Nestlé, L'Oréal, Siemens, SAP, Unilever, Rolls-Royce, Novo Nordisk, Maersk, Société Générale, Banco Santander, Toyota, Samsung Electronics, Tencent, Tata Consultancy Services, Infosys, Safaricom, Petrobras, Mercado Libre, Rio Tinto, Shopify, Stripe, eBay, 23andMe, Ben & Jerry's, Habitat for Humanity, Doctors Without Borders, Acme Corp, Globex, Initech, Contoso Ltd, Northwind Traders, Fruit of the Loom, Ernst & Young, Air Liquide]
  faker: company
  patterns: ["{~coined_name}[ (Inc|Ltd|GmbH|LLC|AG)]", "{~coined_name} (Labs|Systems|Technologies|Health|Capital|Energy)", "{~last_name} & {~last_name}[ LLP]", "{~title_adjective} {~title_word} (Media|Logistics|Studios|Partners)", "{~place_stem} (Holdings|Insurance|Manufacturing|Group)", "{~title_word}(Works|Soft|Tech|Hub|Point)", "{~last_name} (Brothers|Construction|Consulting|Motors)", "(Bank|University) of {~city}"]
team_name:
  about: Name of a team or working group.
  values: [Platform, Growth, Payments, Core Infrastructure, Mobile, Design Systems, Data Engineering, Customer Success, Trust and Safety, Developer Experience, EMEA Sales, Tier 2 Support, SRE, QA, backend, frontend, devops, night shift, field ops, security-response, Brand & Content, People Ops, Search Relevance, Onboarding, Billing]
  patterns: ["Team {~title_word}", "{~title_word} Squad", "{~title_adjective} {~title_plural}", "{~tech_word}-(team|core|oncall)"]
pet_name:
  about: Name of a pet.
  values: [Bella, Max, Luna, Charlie, Milo, Daisy, Rocky, Coco, Biscuit, Mochi, Pepper, Ziggy, Whiskers, Mr. Bojangles, Sir Barks-a-Lot, Princess Peach, Nala, Simba, Loki, Oreo, Peanut, Waffles, Pickles, Shadow, Tofu, Churro, Kiki, Bear, Olive, Captain Fluff, Noodle, Rex, Señor Gato, Miss Maple, Bean]
language:
  about: Name of a language.
  values: [English, Spanish, French, German, Italian, Portuguese, Brazilian Portuguese, Dutch, Swedish, Norwegian, Danish, Finnish, Icelandic, Irish, Welsh, Scottish Gaelic, Catalan, Basque, Galician, Polish, Czech, Slovak, Hungarian, Romanian, Bulgarian, Serbian, Croatian, Slovenian, Albanian, Greek, Russian, Ukrainian, Lithuanian, Latvian, Estonian, Turkish, Georgian, Armenian, Azerbaijani, Kazakh, Uzbek, Arabic, Hebrew, Persian, Kurdish, Pashto, Urdu, Hindi, Bengali, Punjabi, Gujarati, Marathi, Tamil, Telugu, Kannada, Malayalam, Sinhala, Nepali, Chinese, Mandarin, Cantonese, Japanese, Korean, Mongolian, Thai, Vietnamese, Khmer, Lao, Burmese, Indonesian, Malay, Tagalog, Swahili, Amharic, Somali, Yoruba, Igbo, Hausa, Zulu, Xhosa, Afrikaans, Māori, Hawaiian, Haitian Creole, Quechua, Maltese, Yiddish, Latin, Esperanto]
language_code:
  about: Two-letter ISO 639-1 language code.
  values:
    - {value: "en", say: [English]}
    - {value: "es", say: [Spanish]}
    - {value: "fr", say: [French]}
    - {value: "de", say: [German]}
    - {value: "it", say: [Italian]}
    - {value: "pt", say: [Portuguese]}
    - {value: "nl", say: [Dutch]}
    - {value: "sv", say: [Swedish]}
    - {value: "no", say: [Norwegian]}
    - {value: "da", say: [Danish]}
    - {value: "fi", say: [Finnish]}
    - {value: "pl", say: [Polish]}
    - {value: "cs", say: [Czech]}
    - {value: "hu", say: [Hungarian]}
    - {value: "ro", say: [Romanian]}
    - {value: "bg", say: [Bulgarian]}
    - {value: "el", say: [Greek]}
    - {value: "ru", say: [Russian]}
    - {value: "uk", say: [Ukrainian]}
    - {value: "tr", say: [Turkish]}
    - {value: "ar", say: [Arabic]}
    - {value: "he", say: [Hebrew]}
    - {value: "fa", say: [Persian, Farsi]}
    - {value: "ur", say: [Urdu]}
    - {value: "hi", say: [Hindi]}
    - {value: "bn", say: [Bengali]}
    - {value: "ta", say: [Tamil]}
    - {value: "zh", say: [Chinese, Mandarin]}
    - {value: "ja", say: [Japanese]}
    - {value: "ko", say: [Korean]}
    - {value: "th", say: [Thai]}
    - {value: "vi", say: [Vietnamese]}
    - {value: "id", say: [Indonesian]}
    - {value: "ms", say: [Malay]}
    - {value: "sw", say: [Swahili]}
    - {value: "ca", say: [Catalan]}
    - {value: "hr", say: [Croatian]}
    - {value: "af", say: [Afrikaans]}
nationality:
  about: Nationality or citizenship of a person.
  values: [American, British, Canadian, Australian, Irish, French, German, Italian, Spanish, Portuguese, Dutch, Belgian, Swiss, Austrian, Swedish, Norwegian, Danish, Finnish, Polish, Czech, Greek, Turkish, Ukrainian, Russian, Egyptian, Moroccan, Nigerian, Ghanaian, Kenyan, Ethiopian, South African, Indian, Pakistani, Bangladeshi, Sri Lankan, Chinese, Japanese, South Korean, Vietnamese, Thai, Filipino, Indonesian, Mexican, Brazilian, Argentine, Colombian, Peruvian, Chilean, Jamaican, Costa Rican]
