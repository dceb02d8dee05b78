# A pool without `about` is a helper: only patterns draw from it.
person_name:
  about: Full name of a person.
  values: [John Smith, Jane Doe, Maria Garcia, Wei Zhang, Priya Sharma, Mohammed Al-Farsi, Siobhán O'Connor, Jean-Luc Moreau, José María Fernández, Anna van der Berg, Chinedu Okafor, Yuki Tanaka, Kim Min-jun, Nguyen Thi Lan, Olga Petrova, Björn Lindqvist, Fatima Zahra Benali, Luca De Santis, Mary Beth Collins, Robert King Jr., D'Andre Williams, Aroha Ngata, Thabo Mokoena, Zoë Papadopoulos, Krzysztof Wiśniewski, Ayşe Yılmaz, João da Silva, Ahmad bin Ismail, Sarah Cohen, Will Power, April May Jones, Hope Adeyemi, Venkat Subramanian, Ingrid von Essen, Liam McAllister, Tenzin Dorje, Selam Tesfaye, Leilani Kahale, Dmitri Volkov, Emily Chen, Carlos Ruiz, Hannah Müller, Omar Haddad, Eszter Nagy, Rafael dos Santos, Grace Park, Tom Baker, alice johnson, raj patel, ben o'neill, Mary Ellen Obuya, Juan Carlos de la Vega, Abd al-Rahman Saleh, T. J. Okonjo, K. V. Raghunathan, Anne-Marie Le Goff, Pieter van den Heuvel, Sigríður Jónsdóttir, Tran Van Duc, Park Soo-ah, Ouyang Fei, Nur Aisyah binti Hamid, Oluwadamilola Akinyemi, Tevita Fonua, Billy Joe Tuttle, Winston Ashe III, J. Edgar Pruitt, Maria do Carmo Teles, Batbayar Ganbold, Yekaterina Sergeyevna Belova, Seán Ó Briain, Ruth Ben-David, Hailu Gebre, Nizhoni Tso, marcus de wit, li na, fatou sow, Gwyn ap Rhys]
  faker: name
  patterns: ["{~first_name} {~last_name}", "{~first_name} {~last_name}", "{~first_name} {~last_name}", "{~first_name} {~capital_letter}. {~last_name}", "{~first_name} {~last_name}-{~last_name}", "{~first_name} {~first_name} {~last_name}", "{~first_name} (de|van|von|da|del|al) {~last_name}", "{~first_name} {~coined_name}"]
first_name:
  about: First name of a person.
  values: [James, Mary, Sarah, Tom, Emma, Liam, Olivia, Noah, Ava, Ben, Chloe, Jack, Grace, Will, Mark, Hope, Priya, Arjun, Ananya, Rohan, Deepak, Lakshmi, Wei, Mei, Xiaoming, Jing, Yuki, Haruto, Sakura, Min-jun, Ji-woo, Linh, Thanh, Somchai, Putri, Mohammed, Fatima, Omar, Layla, Yusuf, Zainab, Reza, Shirin, Emre, Ayşe, Noa, Avi, Chinedu, Ngozi, Kwame, Abena, Thabo, Wanjiru, Amara, Oluwaseun, José, María, Sofía, Mateo, Ximena, João, Inês, Thiago, François, Amélie, Jean-Paul, Zoë, Giulia, Lorenzo, Jürgen, Annika, Søren, Björn, Aino, Siobhán, Niamh, Eoin, Rhys, Olga, Dmitri, Katarzyna, Tomáš, Ilinca, Nikos, Eleni, Aroha, Keanu, DeShawn, Latoya, Joost, Aaliyah, Abdoulaye, Abel, Abimbola, Adaeze, Adelheid, Aditi, Agnes, Agnieszka, Ahmet, Aidan, Aigerim, Ailsa, Akira, Akosua, Alberto, Aleksander, Alejandra, Alfie, Alisher, Álvaro, Amadou, Ambrose, Aminata, Anahera, Anders, Andrzej, Angus, Anouk, Antonella, Anwar, Aoife, Araceli, Aram, Archibald, Arnav, Arturo, Asha, Astrid, Atticus, Aurélien, Ayaan, Ayodele, Aziz, Babajide, Bahar, Baptiste, Barnaby, Bartosz, Bashir, Beatriz, Benedikt, Bernadette, Bertha, Beulah, Bhavna, Bilal, Birgit, Blessing, Bogdan, Bongani, Boris, Brandi, Bronwyn, Budi, Burak, Caetano, Callum, Camila, Candace, Carmine, Catalina, Cecil, Cédric, Chaim, Chanel, Chiamaka, Chiara, Chidi, Cillian, Clarence, Cleo, Clementine, Colette, Concepción, Cormac, Cornelius, Cosmin, Csaba, Cyrus, Dagmar, Daisuke, Dalia, Darius, Darnell, Davit, Delphine, Desmond, Dewi, Dilnoza, Dimitra, Divya, Dolores, Dong-hyun, Dorcas, Dragan, Duc, Dwight, Ebony, Edith, Eduardo, Efua, Einar, Ekaterina, Elif, Eliseo, Elspeth, Emeka, Emiliano, Enrique, Ephraim, Erzsébet, Esi, Esperanza, Esteban, Ethel, Eun-ji, Ewa, Ezra, Fabrizio, Facundo, Faisal, Farah, Farhad, Federica, Femi, Fergus, Fernanda, Fiona, Florin, Floyd, Folasade, Freya, Fumiko, Gabor, Gaurav, Geneviève, Gerhard, Gertrude, Giorgos, Gladys, Gonzalo, Goran, Graciela, Greta, Guadalupe, Guillermo, Gunnar, Gurpreet, Gwen, Habib, Hadiza, Hamish, Hamza, Hao, Harriet, Hassan, Heikki, Helga, Hemi, Henrik, Hideo, Hiroshi, Hoa, Horace, Hugo, Hye-jin, Ibrahim, Idris, Ifeoma, Ignacio, Ilse, Imani, Imogen, Imran, Indira, Iñaki, Ioana, Irina, Isaias, Ishaan, Isolde, Itzel, Ivana, Jabari, Jacinta, Jakub, Jamal, Janelle, Jarrah, Jasper, Javier, Jelena, Jesús, Jiho, Jiří, Joaquín, Jolanta, Jorge, Juanita, Jun, Kaito, Kalani, Kamala, Kareem, Karthik, Kasper, Kavita, Keiko, Keisha, Kemal, Kenji, Khadija, Khalid, Kiran, Kirsty, Klaus, Kofi, Kyung-soo, Lachlan, Lamar, Lars, László, Leandro, Leila, Lerato, Leticia, Lindiwe, Ling, Lionel, Liesel, Lorna, Lucinda, Ludmila, Luis, Lyle, Mabel, Madhuri, Magnus, Mahmoud, Maite, Makoa, Malik, Mamadou, Manon, Manuel, Marek, Margit, Mariam, Marisol, Marlon, Matthias, Maud, Mbali, Meera, Mehdi, Mercedes, Mikhail, Mildred, Milos, Minh, Mirela, Moana, Moira, Mordecai, Moussa, Mustafa, Myrtle, Nadia, Nam, Nanami, Naveen, Nasrin, Nayeli, Neha, Nestor, Nia, Nikhil, Nils, Nino, Njeri, Nkechi, Nomvula, Norbert, Nuno, Nur, Obinna, Octavia, Odile, Oisín, Oksana, Olaf, Orla, Oscar, Otis, Ottilie, Özlem, Pablo, Padma, Paloma, Paolo, Parisa, Pascal, Pavel, Percy, Petra, Phuong, Pilar, Piotr, Pooja, Prakash, Prudence, Qiang, Quentin, Radek, Rahul, Ramón, Rania, Rashid, Raúl, Rawiri, Reggie, Renata, Rhiannon, Riya, Rocío, Rodrigo, Roisin, Rosalind, Rufus, Rui, Ruslan, Ryota, Sabine, Sadia, Salma, Sanjay, Santiago, Saoirse, Satoshi, Sefa, Sekou, Selin, Seo-yeon, Sergei, Shanice, Shlomo, Shreya, Sigrid, Silas, Simran, Sione, Sipho, Siti, Solveig, Soraya, Stavros, Suleiman, Sunita, Sven, Svetlana, Tadeusz, Takumi, Tamar, Tariq, Tatiana, Temitope, Tendai, Thaddeus, Thandiwe, Thelma, Thijs, Tiago, Tobias, Tomoko, Trinh, Tuan, Tyrone, Uchenna, Ulrike, Uma, Ursula, Usman, Valentina, Vasile, Vera, Vikram, Vilma, Vusi, Wahid, Walter, Wanda, Wilhelmina, Winifred, Wojciech, Xavier, Xiulan, Yaw, Yasmin, Yesenia, Yolanda, Yosef, Youssef, Yuna, Yves, Zahra, Zdenka, Zeynep, Zoltán, Zora, Zuri]
  faker: first_name
last_name:
  about: Last name or family name of a person.
  values: [Smith, Johnson, Brown, Taylor, Baker, Walker, Young, King, O'Brien, O'Neill, McDonald, MacLeod, Llewellyn, Fitzgerald, García, Rodríguez, Hernandez, Muñoz, Quispe, Silva, Gonçalves, Oliveira, Rossi, D'Angelo, Esposito, Dubois, Lefèvre, Moreau, Müller, Schneider, Weiss, Jansen, Vermeulen, Andersson, Sørensen, Virtanen, Kowalski, Novák, Horvat, Nagy, Popescu, Ivanov, Shevchenko, Papadakis, Yılmaz, Cohen, Haddad, Al-Sayed, Hosseini, Khan, Patel, Singh, Iyer, Chatterjee, Krishnamurthy, Perera, Wang, Li, Chen, Zhou, Wu, Kim, Park, Tanaka, Watanabe, Nguyen, Tran, Santos, Wijaya, Okafor, Adeyemi, Mensah, Diallo, Mwangi, Dlamini, Tesfaye, Ngata, Begay, Abernathy, Thistlewood, Aaltonen, Abdi, Abdullah, Abebe, Acheampong, Achterberg, Acosta, Agarwal, Aguilar, Ahmadi, Ahn, Ainsworth, Akhtar, Akintola, Alcott, Aliyev, Almeida, Álvarez, Amundsen, Anand, Andrade, Antonescu, Aoki, Appiah, Aquino, Arellano, Arslan, Asante, Ashby, Atwater, Avakian, Azevedo, Babić, Bach, Bajwa, Bakker, Balogun, Banda, Banerjee, Barbosa, Barzani, Battaglia, Bauer, Bautista, Beaumont, Becerra, Bekele, Bellamy, Benítez, Bergström, Bhatt, Bianchi, Birdsall, Blackwood, Blanchard, Boateng, Bondarenko, Borg, Bose, Botha, Bouchard, Boudreaux, Brandt, Brennan, Bui, Burkhardt, Byrne, Caballero, Calloway, Camara, Cardoso, Carmichael, Caruso, Castellanos, Çelik, Černý, Chaudhry, Chavez, Cheung, Chikwanha, Cho, Chowdhury, Cissé, Coetzee, Colombo, Conti, Contreras, Costello, Crabtree, Cruz, Cunningham, Dąbrowski, Dahl, Dang, Darwish, De Luca, de Vries, Delacroix, Delgado, Demir, Desai, Deshpande, Devereux, Dhillon, Dietrich, Dimitrov, Diop, Doğan, Doherty, Domínguez, Drummond, Dudek, Duong, Dupont, Dvořák, Eastwick, Eberhardt, Echeverría, Eklund, El Amrani, Ellery, Engel, Eriksen, Escobar, Espinoza, Eze, Fairbanks, Farouk, Farrugia, Faulkner, Feng, Fernando, Ferreira, Figueroa, Finnegan, Fofana, Fontaine, Fournier, Friedman, Fuentes, Fujimoto, Gagnon, Gallagher, Gallo, Gao, Garnier, Gebremariam, Georgiou, Ghosh, Gillespie, Goldberg, Gomes, Goswami, Greco, Grigoryan, Gruber, Guerrero, Gunawardena, Guo, Gupta, Gustafsson, Gutiérrez, Hakimi, Halvorsen, Hamid, Hargreaves, Hartmann, Hasegawa, Hashemi, Hawthorne, Hayashi, Heikkinen, Herrera, Hidalgo, Higginbotham, Hoang, Hoffmann, Holloway, Hossain, Huang, Huxley, Hwang, Ibarra, Ibrahim, Igwe, Inoue, Ionescu, Iqbal, Ishikawa, Jablonski, Jalloh, Janković, Jaramillo, Jeong, Jiménez, Jónsdóttir, Joshi, Jovanovic, Juárez, Kaczmarek, Kamau, Kang, Kaplan, Kapoor, Karimi, Kariuki, Katz, Kaur, Kavanagh, Kaya, Kealoha, Keita, Khalil, Khumalo, Kiplagat, Kobayashi, Koch, Koh, Kolar, Koroma, Korhonen, Kovács, Kozak, Krause, Kruger, Kulkarni, Kuznetsov, Lachance, Lam, Lambert, Laurent, Lehmann, Leung, Levy, Lim, Lindgren, Liu, Lockhart, Lombardi, Lozano, Lund, Machado, Mackenzie, Madsen, Magnusson, Mahlangu, Maldonado, Malhotra, Mamani, Mancini, Mansour, Marchetti, Markovic, Matsuda, Mazur, Mbeki, McCready, McGrath, Medeiros, Mehta, Méndez, Menon, Mercier, Merriweather, Mishra, Molnár, Montoya, Morales, Moretti, Morozov, Moyo, Mukherjee, Murakami, Mutua, Naidoo, Nair, Nakamura, Nasser, Navarro, Ndiaye, Ndlovu, Nel, Ng, Nieminen, Nikolaidis, Nkosi, Nowak, Núñez, Nwosu, Nyberg, O'Dwyer, Obi, Ochoa, Odhiambo, Ogunleye, Okada, Olsen, Ong, Orlov, Ortega, Osei, Otieno, Owusu, Özdemir, Pacheco, Palmieri, Pappas, Paredes, Pellegrini, Pemberton, Peña, Pereira, Petrosyan, Pham, Phiri, Pillai, Pinto, Pretorius, Prescott, Qureshi, Quigley, Quintero, Radcliffe, Rahman, Ramaswamy, Ramírez, Rao, Rasmussen, Reddy, Reinholt, Ribeiro, Ricci, Richter, Rojas, Romano, Rosenthal, Rousseau, Rutherford, Saarinen, Saito, Salazar, Saleh, Sandoval, Sankara, Santoso, Sato, Schäfer, Schwartz, Sesay, Shah, Shapiro, Shimizu, Siddiqui, Simmons, Sinclair, Sithole, Sokolov, Soto, Stanescu, Steinberg, Suárez, Sutherland, Suzuki, Svoboda, Szabó, Takahashi, Tan, Teixeira, Thackeray, Thapa, Thibodeau, Tiwari, Toivonen, Touré, Traoré, Tremblay, Trujillo, Tuilagi, Underhill, Urquhart, Usman, Valdez, van Dyk, Varga, Vásquez, Venkatesan, Verma, Villanueva, Visser, Vogel, Vu, Wainwright, Wanjala, Weber, Whitlock, Winterbottom, Wójcik, Wong, Xu, Yadav, Yamamoto, Yang, Yazzie, Yeo, Yoon, Yoshida, Zamora, Zhao, Zielinski, Zimmermann, Zulu]
  faker: last_name
capital_letter: {regex: "[A-Z]"}
lower_name:
  values: [alex, sam, maria, john, jane, priya, wei, omar, emma, liam, sofia, kenji, fatima, lucas, nina, raj, chloe, tom, anna, david, yuki, kwame, ingrid, mateo, zara, ben, olga, chen, amara, noah, leila, pedro, hana, ivan, grace, tariq, elena, finn, mei, josh, kate, dev, rosa, theo, aisha, lars, jo, niamh, diego, sven, abdul, ada, ahmed, akira, alba, amir, ana, andre, anil, aoife, arun, bea, bilal, bruno, carla, cheng, cora, dana, dario, deb, eli, emeka, enzo, esra, eva, farid, femi, gabi, gus, hamza, hugo, ines, isla, jamal, javi, jin, juan, kai, karim, keiko, kofi, lena, luca, malik, marta, milo, minh, nadia, neha, nico, nora, oscar, pavel, pia, rafa, ravi, rita, ruth, sana, sean, sipho, tess, tomas, uma, vera, vik, wanda, yara, yusuf, zoe]
lower_surname:
  values: [smith, garcia, patel, nguyen, kim, okafor, rossi, mueller, dubois, silva, tanaka, khan, cohen, novak, jones, lee, wang, brown, lopez, ivanov, larsen, mensah, obrien, haddad, singh, kowalski, costa, berg, wright, yilmaz, santos, mwangi, clarke, ito, reyes, fischer, walsh, das, moreno, zhou, abdi, acosta, ahmed, alvarez, bakker, banda, bauer, bianchi, bose, byrne, chavez, cho, cruz, demir, diallo, dupont, eze, ferreira, gupta, hansen, hoang, huang, iyer, jansen, kaur, kaya, koch, kovacs, levy, lim, lund, mehta, morales, moyo, murphy, nair, nowak, olsen, ortiz, osei, pham, popov, rao, ricci, sato, shah, suzuki, tan, torres, vargas, weber, wong, yang, young]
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
