# A pool without `about` is a helper: only patterns draw from it.
city:
  about: Name of a city or town.
  values: [Lisbon, New York, London, Paris, Tokyo, San Francisco, Los Angeles, Chicago, Seattle, Boston, Miami, Berlin, Madrid, Rome, Sydney, Toronto, Mumbai, Beijing, Shanghai, Seoul, Cairo, Lagos, Nairobi, Dubai, Istanbul, Bangkok, Singapore, Mexico City, Buenos Aires, São Paulo, Rio de Janeiro, Bogotá, Lima, Cape Town, Dar es Salaam, Addis Ababa, Ouagadougou, Ho Chi Minh City, Kuala Lumpur, Phnom Penh, Ulaanbaatar, Tbilisi, Almaty, Thiruvananthapuram, Kraków, Łódź, Zürich, Malmö, Reykjavík, Tromsø, The Hague, Aix-en-Provence, Stoke-on-Trent, Newcastle upon Tyne, Frankfurt am Main, Santiago de Compostela, Cluj-Napoca, Ljubljana, St. Louis, St. John's, Coeur d'Alene, Salt Lake City, Baton Rouge, Des Moines, Ann Arbor, Truth or Consequences, King of Prussia, Kalamazoo, Albuquerque, Moose Jaw, Trois-Rivières, Port of Spain, Wagga Wagga, Alice Springs, Dunedin, Oaxaca, Valparaíso, Accra, Fez, Izmir, Tel Aviv, Lahore, Da Nang, Cebu, Sapporo, Chengdu, Busan, Austin, Denver, Atlanta, Vancouver, Dublin, Amsterdam, Vienna, Prague, Oslo, Nice, Reading, manchester, new orleans, las vegas, hong kong, NYC, Ten Sleep, Chugwater, Meeteetse, Ekalaka, Two Dot, Wolf Point, Cut Bank, Bonners Ferry, Kooskia, Walla Walla, Sedro-Woolley, Humptulips, Yachats, Scappoose, Boring, Weed, Angels Camp, Twentynine Palms, Lee Vining, Rancho Cucamonga, Winnemucca, Pahrump, Panguitch, Mexican Hat, Show Low, Ajo, Tuba City, Pie Town, Tucumcari, Ouray, Crested Butte, La Junta, Ogallala, Broken Bow, Red Cloud, Pukwana, Belle Fourche, Devils Lake, Zap, Sleepy Eye, Thief River Falls, Bemidji, What Cheer, Oskaloosa, Le Mars, Cawker City, Medicine Lodge, Pawhuska, Tishomingo, Dime Box, Muleshoe, Cut and Shoot, Nacogdoches, Marfa, Gun Barrel City, Natchitoches, Breaux Bridge, Grosse Tete, Bald Knob, Smackover, Peculiar, Knob Noster, Ste. Genevieve, Oconomowoc, Prairie du Chien, Egg Harbor, Bad Axe, Sault Ste. Marie, Paw Paw, Kankakee, Oblong, French Lick, Gnaw Bone, Wapakoneta, Chagrin Falls, Put-in-Bay, Rabbit Hash, Paducah, Soddy-Daisy, Bell Buckle, Yazoo City, Itta Bena, Opp, Bayou La Batre, Sopchoppy, Weeki Wachee, Frostproof, Ball Ground, Social Circle, Moncks Corner, Ninety Six, Kill Devil Hills, Fuquay-Varina, Chincoteague, Big Stone Gap, Harpers Ferry, Havre de Grace, Accident, Bird-in-Hand, Punxsutawney, Jim Thorpe, Ho-Ho-Kus, Cape May, Horseheads, Skaneateles, Croton-on-Hudson, Old Saybrook, Woonsocket, Athol, Sandwich, Winooski, White River Junction, Contoocook, Skowhegan, Millinocket, Talkeetna, Unalakleet, Kaunakakai, Haleiwa, Rehoboth Beach, Eek, Normal, Why, Friendship, Liberal, Mercedes, Eugene, Beatrice, Flin Flon, Medicine Hat, Tuktoyaktuk, Come By Chance, Antigonish, Rimouski, Kapuskasing, Salmon Arm, "100 Mile House", Rivière-du-Loup, Pátzcuaro, Real de Catorce, Tlaquepaque, Bacalar, Xilitla, Todos Santos, Chichicastenango, Suchitoto, Copán Ruinas, Boquete, La Fortuna, Baracoa, Jacmel, Ocho Rios, Soufrière, Barichara, Villa de Leyva, Mompox, Otavalo, Vilcabamba, Ollantaytambo, Huaraz, Chachapoyas, Samaipata, Tupiza, Pucón, Chile Chico, El Chaltén, Purmamarca, Trelew, Venado Tuerto, Fray Bentos, Tacuarembó, Encarnación, Paraty, Ouro Preto, Lençóis, Pirenópolis, Xique-Xique, Nieuw Nickerie, Tucupita, Much Wenlock, Nether Wallop, Chipping Sodbury, Great Snoring, Westward Ho!, Ashby-de-la-Zouch, Mousehole, Budleigh Salterton, Saffron Walden, Wells-next-the-Sea, Hebden Bridge, Kirkby Lonsdale, Pity Me, Mytholmroyd, Bourton-on-the-Water, Leighton Buzzard, Ottery St Mary, Diss, Looe, Auchtermuchty, Drumnadrochit, Tobermory, John o' Groats, Ecclefechan, Betws-y-Coed, Machynlleth, Pwllheli, Hay-on-Wye, Lisdoonvarna, Skibbereen, Dún Laoghaire, Carrick-on-Shannon, Cushendall, Rocamadour, Saint-Cirq-Lapopie, Collioure, Ploërmel, Bar-le-Duc, Riquewihr, Le Puy-en-Velay, Uzès, Durbuy, Knokke-Heist, Giethoorn, "'s-Hertogenbosch", Bergen op Zoom, Urk, Echternach, Quedlinburg, Dinkelsbühl, Bad Tölz, Titisee-Neustadt, Weil am Rhein, Zwiesel, Husum, Hallstatt, Zell am See, Sankt Pölten, Appenzell, La Chaux-de-Fonds, Scuol, Alberobello, San Gimignano, Bassano del Grappa, Cefalù, Orgosolo, Gubbio, Albarracín, Cadaqués, Hondarribia, Arcos de la Frontera, Cangas de Onís, O Grove, Óbidos, Ponte de Lima, Mértola, Marsaxlokk, Skagen, Ærøskøbing, Ribe, Ystad, Jokkmokk, Örnsköldsvik, Røros, Mo i Rana, Å, Porvoo, Äkäslompolo, Seyðisfjörður, Vík, Klaksvík, Ilulissat, Haapsalu, Kuldīga, Nida, Kazimierz Dolny, Szczebrzeszyn, Zakopane, Český Krumlov, Telč, Banská Štiavnica, Hódmezővásárhely, Eger, Ptuj, Motovun, Krk, Jajce, Sremski Karlovci, Ohrid, Gjirokastër, Sighișoara, Vama Veche, Koprivshtitsa, Metsovo, Agios Nikolaos, Monemvasia, Kamianets-Podilskyi, Suzdal, Oymyakon, Veliky Ustyug, Mestia, Dilijan, Sheki, Safranbolu, Kaş, Doğubayazıt, Chefchaouen, Sidi Ifni, Aït Benhaddou, Ghardaïa, Tozeur, Siwa, Marsa Alam, Ghadames, Chinguetti, Podor, Ziguinchor, Bobo-Dioulasso, Grand-Bassam, Kpalimé, Ouidah, Nkawkaw, Ijebu Ode, Ogbomosho, Birnin Kebbi, Foumban, Kribi, Lambaréné, Mbanza-Ngungu, Lalibela, Arba Minch, Keren, Lamu, Nanyuki, Homa Bay, Fort Portal, Gisenyi, Mto wa Mbu, Bagamoyo, Nkhata Bay, Vilankulo, Chipata, Kwekwe, Maun, Lüderitz, Otjiwarongo, Graaff-Reinet, Pofadder, Nieu-Bethesda, Mtubatuba, Antsirabe, Morondava, Nizwa, Al Ula, Madaba, Zahlé, Zichron Yaakov, Abyaneh, Bandar Anzali, Khiva, Karakol, Khorog, Mazar-i-Sharif, Skardu, Dera Ghazi Khan, McLeod Ganj, Orchha, Kumbakonam, Ziro, Mount Abu, Alappuzha, Bhuj, Chikmagalur, Kalimpong, Namche Bazaar, Paro, Cox's Bazar, Nuwara Eliya, Hpa-An, Pyin Oo Lwin, Mae Hong Son, Pai, Nakhon Si Thammarat, Vang Vieng, Kampot, Sa Pa, Buôn Ma Thuột, Kuala Kangsar, Bukittinggi, Labuan Bajo, Rantepao, Vigan, El Nido, Dumaguete, Yangshuo, Pingyao, Xishuangbanna, Jiufen, Andong, Tongyeong, Onomichi, Kurashiki, Wakkanai, Gujō Hachiman, Tsetserleg, Coober Pedy, Woy Woy, Humpty Doo, Mullumbimby, Oodnadatta, Tennant Creek, Koo Wee Rup, Goondiwindi, Hokitika, Te Anau, Paekākāriki, Whangamōmona, Savusavu, Goroka, Luganville, Neiafu, elk grove village, sioux narrows, east grinstead, little falls, wagon mound, nuevo laredo, port alberni, bad homburg, tirunelveli, la crosse, el cajon, mount gambier]
  faker: city
  patterns: ["(North|South|East|West|Port|Lake|Fort|Mount|New) {~last_name}", "{~place_stem}", "{~place_stem} (Springs|Falls|Heights|Beach|Creek|Junction|Harbor|City)", "(San|Santa|Saint|St.) {~first_name}", "{~last_name}(ville|ton|burg| Park)", "(Upper|Lower|Great|Little|Old) {~place_stem}", "{~place_stem}(-on-Sea|-under-Edge| upon Avon)", "(Puerto|Villa|Bad|Porto|Kota) {~coined_name}", "{~place_stem}", "{~coined_name}", "{~title_word} (Lake|Grove|Valley|Gap|Bluff|Ridge|Hollow|Flat|Bend|Prairie|Rapids)", "{~last_name}[s] (Mills|Ferry|Corners|Landing|Crossing|Station|Center)", "{~first_name}(ville|town|wood| City)", "{~coined_name}(pur|abad|grad|ovo|stad|-sur-Mer| del Río| do Sul| Nagar)"]
place_stem:
  patterns: ["(Ash|Oak|Elm|Red|Black|White|Stone|Mill|Fair|Green|Wood|Hart|Kings|Raven|Thorn|Whit|Brad|Dun|Glen|Nor|Sud|Wal|Pem|Chel|Hol|Bram|Cran|Lang|Mar|Win)(ford|field|bury|wick|ham|ton|dale|mouth|bridge|brook|wood|stead|worth|haven|more|combe|port|view|gate|minster)", "(Ab|Al|Amble|Apple|Ax|Bar|Beck|Bex|Birch|Bos|Brack|Bux|Cal|Carn|Chip|Clay|Cold|Cul|Dar|Deer|Dray|Eller|Ever|Farn|Fern|Fox|Gains|Gil|Had|Hather|Haver|Hazel|Hex|Ilk|Inver|Kel|Ken|Kirk|Knap|Led|Lin|Lud|Lyn|Mal|Mel|Nether|Ot|Pen|Pick|Rad|Rock|Ross|Rush|Sal|Sax|Sedge|Shel|Stan|Swin|Tad|Tam|Til|Ul|Wad|Wex|Wil|Yar)(by|thorpe|ley|leigh|don|den|holme|hurst|mere|marsh|well|stow|stoke|cott|croft|borough|burn|chester|caster|cliffe|land|low|sey|shaw|thwaite|vale|ville|wold|wich|ington|ingham|mont|ridge)", "(Alt|Bern|Eich|Falken|Frei|Grün|Hohen|Lichten|Neu|Ober|Rosen|Stein|Wolfs|Linde|Sol|Vester|Oster)(bach|berg|burg|dorf|feld|hausen|heim|stadt|tal|holm|vik|sund|dal)", "(Monte|Villa|Castel|Torre|Bella|Val|Rocca|Fuente|Campo|Beau|Clair)(verde|nova|rosa|franca|longo|mar|flor|vista|real|mayor|lieu|fort)", "(Bally|Kil|Drum|Llan|Aber|Tre|Strath|Knock|Clon)(more|begg|carrig|garry|dovey|fair|wen|nagh|ross|leven|gowan)"]
coined_name:
  patterns: ["(Ka|Zo|Mi|Ve|Lu|Tor|Bel|Ny|Ora|Qui|Sa|Dra|Fen|Hal|Ish|Jo|Ko|Ar|El|Um|Pra|Ri|Xa|Yo|Wen|Gri|Che|Ta|No|Bu)[(la|ri|mo|ven|ta|shi|do|ne|ka|lu|zi|ba)](ra|nix|lia|dor|via|no|sk|th|mar|ko|na|lis|ro|x|wen|go|ssa|n|ki|que)", "(Ab|Aer|Ak|Alu|Am|Anz|Ast|Az|Bal|Bor|Cal|Cor|Cyr|Dal|Dev|Eb|Esk|Fal|Gal|Gor|Hel|Id|Ign|Jar|Kas|Kel|Lor|Mal|Mor|Nev|Ob|Ol|Pel|Quor|Ryn|Sel|Syl|Tal|Thal|Ul|Var|Vex|Wyr|Yev|Zan|Zeph)(a|e|i|o|u|ara|eli|ino|ova|umi)(n|s|l|th|ria|dis|mir|tus|nda|ck|gar|lle|nth|ph|ris|sca|tta|von|za)", "(Ba|Chi|Da|Fu|Ga|Ha|Ji|Ki|Ma|Mbe|Na|Nya|O|Pa|Shi|Su|Te|Tsu|U|Wa|Ya|Za)(ba|do|ga|ka|ku|le|ma|mbo|na|nde|ra|ru|sa|ta|wa|zu)[(ki|la|mi|ne|ngo|ni|ri|shi|to|ya)]", "(Bl|Br|Cl|Dr|Fl|Fr|Gl|Gr|Kr|Pl|Sk|Sn|Spr|St|Thr|Tw|Vr|Zw)(a|e|i|o|u|oo|ee|y)(b|ck|dge|ff|lk|mble|mp|nk|pple|sh|tch|x|zz)[(er|o|y|le|ify)]"]
us_state:
  about: Name of a US state.
  values: [Alabama, Alaska, Arizona, Arkansas, California, Colorado, Connecticut, Delaware, Florida, Georgia, Hawaii, Idaho, Illinois, Indiana, Iowa, Kansas, Kentucky, Louisiana, Maine, Maryland, Massachusetts, Michigan, Minnesota, Mississippi, Missouri, Montana, Nebraska, Nevada, New Hampshire, New Jersey, New Mexico, New York, North Carolina, North Dakota, Ohio, Oklahoma, Oregon, Pennsylvania, Rhode Island, South Carolina, South Dakota, Tennessee, Texas, Utah, Vermont, Virginia, Washington, West Virginia, Wisconsin, Wyoming]
us_state_code:
  about: Two-letter abbreviation of a US state.
  values: [AL, AK, AZ, AR, CA, CO, CT, DE, DC, FL, GA, HI, ID, IL, IN, IA, KS, KY, LA, ME, MD, MA, MI, MN, MS, MO, MT, NE, NV, NH, NJ, NM, NY, NC, ND, OH, OK, OR, PA, RI, SC, SD, TN, TX, UT, VT, VA, WA, WV, WI, WY]
country:
  about: Name of a country.
  values: [Afghanistan, Albania, Algeria, Andorra, Angola, Antigua and Barbuda, Argentina, Armenia, Australia, Austria, Azerbaijan, Bahamas, Bahrain, Bangladesh, Barbados, Belarus, Belgium, Belize, Benin, Bhutan, Bolivia, Bosnia and Herzegovina, Botswana, Brazil, Brunei, Bulgaria, Burkina Faso, Burundi, Cambodia, Cameroon, Canada, Cape Verde, Central African Republic, Chad, Chile, China, Colombia, Comoros, Costa Rica, Côte d'Ivoire, Croatia, Cuba, Cyprus, Czech Republic, Democratic Republic of the Congo, Denmark, Djibouti, Dominica, Dominican Republic, Ecuador, Egypt, El Salvador, Equatorial Guinea, Eritrea, Estonia, Eswatini, Ethiopia, Fiji, Finland, France, Gabon, Gambia, Georgia, Germany, Ghana, Greece, Grenada, Guatemala, Guinea, Guinea-Bissau, Guyana, Haiti, Honduras, Hungary, Iceland, India, Indonesia, Iran, Iraq, Ireland, Israel, Italy, Jamaica, Japan, Jordan, Kazakhstan, Kenya, Kiribati, Kosovo, Kuwait, Kyrgyzstan, Laos, Latvia, Lebanon, Lesotho, Liberia, Libya, Liechtenstein, Lithuania, Luxembourg, Madagascar, Malawi, Malaysia, Maldives, Mali, Malta, Marshall Islands, Mauritania, Mauritius, Mexico, Micronesia, Moldova, Monaco, Mongolia, Montenegro, Morocco, Mozambique, Myanmar, Namibia, Nauru, Nepal, Netherlands, New Zealand, Nicaragua, Niger, Nigeria, North Korea, North Macedonia, Norway, Oman, Pakistan, Palau, Panama, Papua New Guinea, Paraguay, Peru, Philippines, Poland, Portugal, Qatar, Romania, Russia, Rwanda, Saint Kitts and Nevis, Saint Lucia, Samoa, San Marino, Saudi Arabia, Senegal, Serbia, Seychelles, Sierra Leone, Singapore, Slovakia, Slovenia, Solomon Islands, Somalia, South Africa, South Korea, South Sudan, Spain, Sri Lanka, Sudan, Suriname, Sweden, Switzerland, Syria, Taiwan, Tajikistan, Tanzania, Thailand, Timor-Leste, Togo, Tonga, Trinidad and Tobago, Tunisia, Turkey, Turkmenistan, Tuvalu, Uganda, Ukraine, United Arab Emirates, United Kingdom, United States, Uruguay, Uzbekistan, Vanuatu, Venezuela, Vietnam, Yemen, Zambia, Zimbabwe, American Samoa, Anguilla, Aruba, Bermuda, Bonaire, British Virgin Islands, Cayman Islands, Christmas Island, "Cocos (Keeling) Islands", Cook Islands, Curaçao, Falkland Islands, Faroe Islands, French Guiana, French Polynesia, Gibraltar, Greenland, Guadeloupe, Guam, Guernsey, Hong Kong, Isle of Man, Jersey, Macau, Martinique, Mayotte, Montserrat, New Caledonia, Niue, Norfolk Island, Northern Mariana Islands, Palestine, Pitcairn Islands, Puerto Rico, Réunion, Saint Barthélemy, Saint Helena, Saint Pierre and Miquelon, Saint Vincent and the Grenadines, São Tomé and Príncipe, Sint Maarten, South Georgia and the South Sandwich Islands, Svalbard and Jan Mayen, Tokelau, Turks and Caicos Islands, U.S. Virgin Islands, Vatican City, Wallis and Futuna, Western Sahara, Åland Islands, Republic of the Congo, Federated States of Micronesia, United States of America, Republic of Korea, People's Republic of China, Russian Federation, Lao People's Democratic Republic, United Republic of Tanzania, Kingdom of Bhutan, Republic of Ireland, Ivory Coast, Cabo Verde, Czechia, Türkiye, Scotland, Wales, England, Northern Ireland, USA, UK, UAE]
country_code:
  about: Two-letter ISO 3166 country code.
  values:
    - {value: "US", say: [the United States, the US, the USA, US]}
    - {value: "GB", say: [the United Kingdom, Britain, GB]}
    - {value: "CA", say: [Canada, CA]}
    - {value: "AU", say: [Australia, AU]}
    - {value: "DE", say: [Germany, DE]}
    - {value: "FR", say: [France, FR]}
    - {value: "ES", say: [Spain, ES]}
    - {value: "IT", say: [Italy]}
    - {value: "PT", say: [Portugal, PT]}
    - {value: "NL", say: [the Netherlands, NL]}
    - {value: "BE", say: [Belgium]}
    - {value: "CH", say: [Switzerland, CH]}
    - {value: "AT", say: [Austria]}
    - {value: "SE", say: [Sweden, SE]}
    - {value: "NO", say: [Norway]}
    - {value: "DK", say: [Denmark, DK]}
    - {value: "FI", say: [Finland, FI]}
    - {value: "IE", say: [Ireland, IE]}
    - {value: "PL", say: [Poland, PL]}
    - {value: "CZ", say: [Czechia, CZ]}
    - {value: "GR", say: [Greece, GR]}
    - {value: "TR", say: [Turkey, TR]}
    - {value: "UA", say: [Ukraine, UA]}
    - {value: "RU", say: [Russia]}
    - {value: "JP", say: [Japan, JP]}
    - {value: "CN", say: [China, CN]}
    - {value: "KR", say: [South Korea, KR]}
    - {value: "IN", say: [India]}
    - {value: "ID", say: [Indonesia]}
    - {value: "TH", say: [Thailand, TH]}
    - {value: "VN", say: [Vietnam, VN]}
    - {value: "PH", say: [the Philippines, PH]}
    - {value: "SG", say: [Singapore, SG]}
    - {value: "MY", say: [Malaysia]}
    - {value: "NZ", say: [New Zealand, NZ]}
    - {value: "BR", say: [Brazil, BR]}
    - {value: "MX", say: [Mexico, MX]}
    - {value: "AR", say: [Argentina, AR]}
    - {value: "CL", say: [Chile, CL]}
    - {value: "CO", say: [Colombia]}
    - {value: "PE", say: [Peru]}
    - {value: "ZA", say: [South Africa, ZA]}
    - {value: "NG", say: [Nigeria, NG]}
    - {value: "KE", say: [Kenya, KE]}
    - {value: "EG", say: [Egypt]}
    - {value: "MA", say: [Morocco]}
    - {value: "SA", say: [Saudi Arabia]}
    - {value: "AE", say: [the UAE, AE]}
    - {value: "IL", say: [Israel]}
    - {value: "PK", say: [Pakistan, PK]}
airport_code:
  about: Three-letter IATA airport code.
  values:
    - {value: "JFK", say: [JFK, New York JFK]}
    - {value: "LAX", say: [LAX, Los Angeles]}
    - {value: "SFO", say: [SFO, San Francisco]}
    - {value: "ORD", say: [ORD, "Chicago O'Hare"]}
    - {value: "ATL", say: [ATL, Atlanta]}
    - {value: "SEA", say: [SEA, Seattle]}
    - {value: "BOS", say: [BOS, Boston]}
    - {value: "MIA", say: [MIA, Miami]}
    - {value: "DEN", say: [DEN, Denver]}
    - {value: "DFW", say: [DFW, Dallas Fort Worth]}
    - {value: "LAS", say: [LAS, Las Vegas]}
    - {value: "YYZ", say: [YYZ, Toronto Pearson]}
    - {value: "YVR", say: [YVR, Vancouver]}
    - {value: "MEX", say: [MEX, Mexico City]}
    - {value: "LHR", say: [LHR, Heathrow]}
    - {value: "LGW", say: [LGW, Gatwick]}
    - {value: "CDG", say: [CDG, Charles de Gaulle]}
    - {value: "AMS", say: [AMS, Amsterdam, Schiphol]}
    - {value: "FRA", say: [FRA, Frankfurt]}
    - {value: "MUC", say: [MUC, Munich]}
    - {value: "MAD", say: [MAD, Madrid]}
    - {value: "BCN", say: [BCN, Barcelona]}
    - {value: "LIS", say: [LIS, Lisbon]}
    - {value: "FCO", say: [FCO, Rome Fiumicino]}
    - {value: "ZRH", say: [ZRH, Zurich]}
    - {value: "DUB", say: [DUB, Dublin]}
    - {value: "IST", say: [IST, Istanbul]}
    - {value: "DXB", say: [DXB, Dubai]}
    - {value: "DOH", say: [DOH, Doha]}
    - {value: "DEL", say: [DEL, Delhi]}
    - {value: "BOM", say: [BOM, Mumbai]}
    - {value: "SIN", say: [SIN, Singapore]}
    - {value: "HKG", say: [HKG, Hong Kong]}
    - {value: "NRT", say: [NRT, Narita]}
    - {value: "HND", say: [HND, Haneda]}
    - {value: "ICN", say: [ICN, Incheon]}
    - {value: "BKK", say: [BKK, Bangkok]}
    - {value: "SYD", say: [SYD, Sydney]}
    - {value: "AKL", say: [AKL, Auckland]}
    - {value: "JNB", say: [JNB, Johannesburg]}
    - {value: "NBO", say: [NBO, Nairobi]}
    - {value: "CAI", say: [CAI, Cairo]}
    - {value: "GRU", say: [GRU]}
    - {value: "TLL", say: [TLL]}
    - {value: "KEF", say: [KEF]}
    - {value: "OPO", say: [OPO]}
    - {value: "CUZ", say: [CUZ]}
    - {value: "HBA", say: [HBA]}
timezone:
  about: IANA time zone name.
  values:
    - {value: "America/New_York", say: [America/New_York, New York time, Eastern time]}
    - {value: "America/Chicago", say: [America/Chicago, Chicago time, US Central time]}
    - {value: "America/Denver", say: [America/Denver, Denver time, Mountain time]}
    - {value: "America/Los_Angeles", say: [America/Los_Angeles, Los Angeles time, Pacific time]}
    - {value: "America/Toronto", say: [America/Toronto, Toronto time]}
    - {value: "America/Mexico_City", say: [America/Mexico_City, Mexico City time]}
    - {value: "America/Sao_Paulo", say: [America/Sao_Paulo, São Paulo time]}
    - {value: "America/Bogota", say: [America/Bogota, Bogota time]}
    - {value: "Europe/London", say: [Europe/London, London time, UK time]}
    - {value: "Europe/Paris", say: [Europe/Paris, Paris time]}
    - {value: "Europe/Berlin", say: [Europe/Berlin, Berlin time]}
    - {value: "Europe/Madrid", say: [Europe/Madrid, Madrid time]}
    - {value: "Europe/Lisbon", say: [Europe/Lisbon, Lisbon time]}
    - {value: "Europe/Warsaw", say: [Europe/Warsaw, Warsaw time]}
    - {value: "Europe/Istanbul", say: [Europe/Istanbul, Istanbul time]}
    - {value: "Africa/Cairo", say: [Africa/Cairo, Cairo time]}
    - {value: "Africa/Lagos", say: [Africa/Lagos, Lagos time]}
    - {value: "Africa/Nairobi", say: [Africa/Nairobi, Nairobi time]}
    - {value: "Asia/Dubai", say: [Asia/Dubai, Dubai time]}
    - {value: "Asia/Kolkata", say: [Asia/Kolkata, India time]}
    - {value: "Asia/Bangkok", say: [Asia/Bangkok, Bangkok time]}
    - {value: "Asia/Singapore", say: [Asia/Singapore, Singapore time]}
    - {value: "Asia/Shanghai", say: [Asia/Shanghai, Shanghai time]}
    - {value: "Asia/Tokyo", say: [Asia/Tokyo, Tokyo time, Japan time]}
    - {value: "Asia/Seoul", say: [Asia/Seoul, Seoul time]}
    - {value: "Australia/Sydney", say: [Australia/Sydney, Sydney time]}
    - {value: "Australia/Perth", say: [Australia/Perth, Perth time]}
    - {value: "Pacific/Auckland", say: [Pacific/Auckland, Auckland time]}
    - {value: "Pacific/Honolulu", say: [Pacific/Honolulu, Hawaii time]}
    - {value: "UTC", say: [UTC]}
region:
  about: Name of a region, province or county.
  values: [Tuscany, Bavaria, Andalusia, Provence, Catalonia, Ontario, British Columbia, Québec, Nova Scotia, New South Wales, Queensland, Kerala, Tamil Nadu, Hokkaido, Sichuan, Patagonia, Yucatán, Minas Gerais, Western Cape, KwaZulu-Natal, Cornwall, North Yorkshire, County Kerry, Scottish Highlands, Lapland, Transylvania, Silesia, Algarve, Île-de-France, Emilia-Romagna, North Rhine-Westphalia, Pacific Northwest, New England, Southeast Asia, Latin America, Scandinavia, West Africa, Central Europe, Bay Area, Orange County, Tierra del Fuego, Isle of Wight, Bay of Plenty, Puerto Rico, Guam, Northern Territory, EMEA, APAC, northern Italy, upstate New York, Abruzzo, Alentejo, Asturias, Auvergne, Friesland, Jutland, Dalarna, Carinthia, Moravia, Dalmatia, Peloponnese, Mecklenburg-Vorpommern, Castilla-La Mancha, Dumfries and Galloway, Gwynedd, Outer Hebrides, Nunavut, Prince Edward Island, Newfoundland and Labrador, Baja California Sur, Chiapas, Antioquia, Mato Grosso do Sul, Jujuy, Ashanti Region, Limpopo, Oromia, Casamance, Himachal Pradesh, Andaman and Nicobar Islands, Khyber Pakhtunkhwa, Inner Mongolia, Tōhoku, Jeju, West Nusa Tenggara, Sarawak, Mindanao, Otago, Kamchatka, Upper Peninsula, Texas Hill Country, Ozarks, Lafourche Parish, District of Columbia]
  patterns: ["{~last_name} County", "(Northern|Southern|Eastern|Western|Central) {~country}", "{~place_stem}shire", "{~coined_name} (Province|Valley|District|Prefecture)"]
neighborhood:
  about: Name of a neighborhood or district within a city.
  values: [SoHo, Brooklyn Heights, Hell's Kitchen, Upper West Side, Williamsburg, Harlem, Mission District, Haight-Ashbury, Silver Lake, Capitol Hill, Wicker Park, French Quarter, Little Havana, Back Bay, Shoreditch, Notting Hill, Elephant and Castle, Shepherd's Bush, Isle of Dogs, Le Marais, Montmartre, Saint-Germain-des-Prés, Kreuzberg, Prenzlauer Berg, Trastevere, Gràcia, Alfama, De Pijp, Södermalm, Nørrebro, Kadıköy, Shibuya, Shimokitazawa, Gangnam, Tsim Sha Tsui, Tiong Bahru, Bandra West, Koramangala, Zamalek, Bo-Kaap, Ikoyi, La Condesa, Ipanema, San Telmo, Surry Hills, Fitzroy, District 7, "11th arrondissement", Chinatown, midtown, Bed-Stuy, Ozone Park, Fishtown, Over-the-Rhine, Deep Ellum, Tremé, Pilsen, Dogpatch, Ybor City, Ballard, Tooting Bec, Crouch End, Leith, Stoneybatter, Belleville, Neukölln, Lavapiés, Navigli, Žižkov, Grünerløkka, Kallio, Coyoacán, Vila Madalena, Miraflores, Yaba, Maboneng, Hauz Khas, Thonglor, Kōenji, Mile End]
  patterns: ["{~place_stem} (Heights|Village|Park|Hill|Green|Quarter)", "(East|West|North|South|Old) {~place_stem}", "{~last_name} (Square|Gardens|Point)", "(downtown|central) {~city}", "Little {~country}", "{~title_word} (District|Hill|Row)", "(Barrio|Vila) {~coined_name}", "{~last_name}'s (Cross|Corner|Landing)"]
street_name:
  patterns: ["({~last_name}|{~place_stem}|{~title_word}) (Street|St|Road|Rd|Avenue|Ave|Lane|Drive|Boulevard|Way|Close|Court|Terrace)", "(Main|High|Church|Elm|Maple|Park|Market|Station|King|Queen) (Street|St|Road|Avenue)", "[(East|West|N|S) ]{~day_ordinal} (Street|St|Avenue|Ave)"]
street_address:
  about: Street address, with house number and street name.
  values: [221B Baker Street, 350 Fifth Avenue, 12 Rue de la Paix, Hauptstraße 45, Calle de Alcalá 88, Via del Corso 19, Keizersgracht 402, Rua das Flores 7, 1 Avenue of the Americas, 8 O'Connell Street, 77 Martin Luther King Jr Blvd, 2-14-5 Jingumae, 56 MG Road, "Flat 3, 19 Albion Terrace", "742 Evergreen Terrace, Springfield", PO Box 1187]
  faker: street_address
  patterns: ["{~house_number} {~street_name}", "{~house_number} {~street_name}, {~city}", "{~house_number} {~street_name}, {~city}, {~us_state_code}[ {~zip_code}]", "{~house_number} {~street_name}[,] (Apt|Unit|Suite) {~digits_2}", "{~digits_2} (Rue|Avenue|Boulevard) {~last_name}", "(Calle|Avenida|Via|Rua) {~last_name} {~digits_2}", "{~last_name}(straße|weg|gatan|straat) {~digits_2}", "{~digits_2}(A|B|C) {~street_name}"]
house_number: {regex: "[1-9][0-9]{0,3}"}
zip_code: {regex: "[0-9]{5}"}
postal_code:
  about: Postal code or ZIP code.
  values: ["10001", "94103", "02139", "60614", "90210", SW1A 1AA, M5V 2T6, 1012 AB, "100-0001", "560034"]
  regex: "([0-9]{5}|[0-9]{5}|[0-9]{5}-[0-9]{4}|[A-Z]{2}[1-9] [1-9][A-Z]{2}|[A-Z][0-9][A-Z] [0-9][A-Z][0-9])"
landmark:
  about: Name of a landmark or tourist attraction.
  values: [Eiffel Tower, Statue of Liberty, Golden Gate Bridge, Times Square, Central Park, Big Ben, Tower of London, Buckingham Palace, St Paul's Cathedral, Stonehenge, Colosseum, Trevi Fountain, Leaning Tower of Pisa, Sagrada Família, Alhambra, Arc de Triomphe, Musée d'Orsay, Brandenburg Gate, Neuschwanstein Castle, Charles Bridge, Acropolis, Hagia Sophia, Petra, Great Pyramid of Giza, Burj Khalifa, Taj Mahal, Gateway of India, Angkor Wat, Great Wall of China, Forbidden City, Fushimi Inari Shrine, Gardens by the Bay, Borobudur, Sydney Opera House, Machu Picchu, Christ the Redeemer, Chichén Itzá, CN Tower, Space Needle, Pier 39, Museum of Modern Art, Lincoln Memorial, Robben Island, Great Mosque of Djenné, Hallgrímskirkja, Rijksmuseum, Hadrian's Wall, Mont Saint-Michel, Taipei 101, Union Square, Cabrillo National Monument, Fort Sumter, Little Bighorn Battlefield, Effigy Mounds National Monument, Casa Grande Ruins, Cahokia Mounds, Crazy Horse Memorial, Wright Brothers National Memorial, Harpers Ferry National Historical Park, Bent's Old Fort, Carhenge, Cadillac Ranch, Watts Towers, Fallingwater, House on the Rock, Mütter Museum, USS Constitution, Tomb of the Unknown Soldier, Head-Smashed-In Buffalo Jump, L'Anse aux Meadows, Angel of the North, Skara Brae, Fountains Abbey, Ironbridge, Rock of Cashel, Pont du Gard, Château de Chenonceau, Père Lachaise Cemetery, Atomium, Kinderdijk, Porta Nigra, Völklingen Ironworks, Wieliczka Salt Mine, Hill of Crosses, Rila Monastery, Stari Most, Castel del Monte, Torre de Belém, Göbekli Tepe, Krak des Chevaliers, Naqsh-e Jahan Square, Registan, Qutub Minar, Rani ki Vav, Sigiriya, Shwedagon Pagoda, Wat Rong Khun, Mogao Caves, Kinkaku-ji, Bulguksa, Nan Madol, Great Zimbabwe, Elmina Castle, Fort Jesus, Leptis Magna, Tikal, Monte Albán, Nazca Lines, Las Lajas Sanctuary, Port Arthur Historic Site]
  patterns: ["{~place_stem} (Castle|Abbey|Cathedral|Lighthouse|Pier)", "{~last_name} (Memorial|Tower|Bridge|Museum|Observatory)", "{~city} (Zoo|Aquarium|Botanical Garden|City Hall)", "(Temple|Palace|Hall|Museum) of the {~title_word}", "St {~first_name}'s (Church|Basilica|Chapel)", "{~person_name} (Park|Library|House)", "(Plaza|Piazza|Palazzo) {~coined_name}", "{~title_adjective} (Gate|Fort|Pagoda)", "{~place_stem} (National Monument|Battlefield|Historic Site|Priory|Windmill|Viaduct|War Memorial)", "{~first_name} {~last_name} (National Historic Site|Birthplace|Homestead|Memorial Garden|Sculpture Park)", "Fort {~last_name}[ (State Historic Park|National Monument)]", "(Tomb|Statue|Shrine|Fountain|Tower) of (King|Queen|Saint) {~first_name}", "(Château de|Schloss|Castillo de|Wat|Basilica di|Ponte) {~coined_name}", "{~city} Museum of (Art|Natural History|Transport|{~title_plural})"]
natural_place:
  about: Name of a park, mountain, lake, beach or other natural place.
  values: [Yosemite National Park, Yellowstone, Grand Canyon, Lake Tahoe, Mount Rainier, Death Valley, Joshua Tree, Great Smoky Mountains, Niagara Falls, Banff, Bay of Fundy, Cape Cod, Big Sur, Martha's Vineyard, Mount Everest, K2, Kilimanjaro, Mont Blanc, Mount Fuji, Ben Nevis, Loch Ness, Lake District, Isle of Skye, Cliffs of Moher, Giant's Causeway, Black Forest, Lake Como, Picos de Europa, Plitvice Lakes, Geirangerfjord, Þingvellir, Serengeti, Okavango Delta, Victoria Falls, Cape of Good Hope, Wadi Rum, Dead Sea, Lake Baikal, Gobi Desert, Ha Long Bay, Great Barrier Reef, Bondi Beach, Uluru, Milford Sound, Torres del Paine, Salar de Uyuni, Iguazú Falls, Galápagos Islands, Valley of Fire State Park, Craters of the Moon, Okefenokee National Wildlife Refuge, Black Canyon of the Gunnison, Gates of the Arctic, Wrangell-St. Elias National Park and Preserve, Sleeping Bear Dunes National Lakeshore, Boundary Waters Canoe Area, Dead Horse Point State Park, Anza-Borrego Desert, Congaree, Big Thicket National Preserve, Tallgrass Prairie Preserve, Hocking Hills, Starved Rock, Ozark National Scenic Riverways, Assateague Island National Seashore, Mount Hood Wilderness, Point Reyes, Daniel Boone National Forest, Lake of the Woods, Bruneau Dunes, Gros Morne, Writing-on-Stone Provincial Park, Kejimkujik, Sumidero Canyon, Monteverde Cloud Forest Reserve, Tayrona, Chapada dos Veadeiros, Kaieteur Falls, Perito Moreno Glacier, Colca Canyon, Cairngorms, Wicken Fen, Malham Cove, The Burren, Gorges du Verdon, Doñana, Hoge Veluwe, Saxon Switzerland, Białowieża Forest, Sarek, Durmitor, Danube Delta Biosphere Reserve, Samariá Gorge, Bwindi Impenetrable Forest, Maasai Mara National Reserve, Ngorongoro Crater, Sossusvlei, Hluhluwe-iMfolozi Park, Simien Mountains, Tsingy de Bemaraha, Kaziranga, Periyar Tiger Reserve, Rann of Kutch, Sundarbans, Band-e Amir, Issyk-Kul, Jiuzhaigou, Oze Marsh, Taman Negara, Khao Sok, Chocolate Hills, Kakadu, Ningaloo Reef, Cradle Mountain, Abel Tasman National Park]
  patterns: ["(Lake|Mount|Cape|Loch) ({~last_name}|{~coined_name})", "{~place_stem} (State Park|National Forest|Nature Reserve|Beach)", "{~title_adjective} {~title_word} (Trail|Canyon|State Park|Wildlife Refuge)", "{~title_word} (Creek|Ridge|Peak|Bay|Falls|Island)", "{~coined_name} (National Park|River|Glacier|Gorge)", "{~last_name}'s (Point|Cove|Bluff)", "(Valley|Bay|Lake) of the {~title_plural}", "{~last_name} (Pass|Reservoir|Marsh)", "{~place_stem} (Country Park|Common|Moor|Fen|Woods|Wetlands|Regional Park|Conservation Area)", "{~first_name} {~last_name} (State Park|Wildlife Management Area|Nature Preserve|Wilderness|Bird Sanctuary)", "{~coined_name} (Game Reserve|Marine Park|Biosphere Reserve|Provincial Park|Hot Springs|Dunes|Lagoon)", "{~title_word} (Lake|Mountain|River|Hollow) (State Forest|Recreation Area|National Wildlife Refuge|Natural Area|County Park)", "(Parque Nacional|Sierra de|Laguna|Lac|Monte|Playa|Gunung|Jebel) {~coined_name}"]
train_station:
  about: Name of a train or metro station.
  values: [King's Cross, London Paddington, St Pancras, Waterloo, Manchester Piccadilly, Edinburgh Waverley, Bristol Temple Meads, Birmingham New Street, Clapham Junction, Gare du Nord, Gare de Lyon, Lyon Part-Dieu, Berlin Hbf, München Hauptbahnhof, Zürich HB, Amsterdam Centraal, Bruxelles-Midi, Roma Termini, Milano Centrale, Madrid Atocha, Barcelona Sants, Penn Station, Grand Central, Union Station, 30th Street Station, Shinjuku, Shin-Osaka, Howrah Junction, Flinders Street, Oslo S]
  patterns: ["{~city} (Central|Station|Parkway|North|East)", "{~place_stem} (Junction|Road|Cross)", "{~street_name} station"]
venue_name:
  about: Name of a venue, such as a theater, cinema, stadium or hall.
  values: [Madison Square Garden, Royal Albert Hall, Wembley Stadium, The O2, Carnegie Hall, Red Rocks Amphitheatre, Hollywood Bowl, Radio City Music Hall, House of Blues, "9:30 Club", Fenway Park, Camp Nou, Stade de France, La Scala, Teatro Colón, Elbphilharmonie, Paradiso, Nippon Budokan, Ronnie Scott's, Shakespeare's Globe, Theatre by the Lake, Alamo Drafthouse, AMC Empire 25, Regal Cinemas, Odeon Leicester Square, Cineworld, Cinéma du Panthéon, Grand Ole Opry, Estádio da Luz, Eden Gardens, Ryman Auditorium, First Avenue, Tipitina's, The Fillmore, Barrowland Ballroom, Brudenell Social Club, Wigmore Hall, Sadler's Wells, Bataclan, Concertgebouw, Berghain, Massey Hall, Lambeau Field, Croke Park, La Bombonera, Signal Iduna Park, Wankhede Stadium, Marcus Theatres, Cinépolis, Prince Charles Cinema, Film Forum, Vue, Harkins, Elks Lodge 42, St Mary's Parish Hall]
  patterns: ["{~last_name} (Hall|Arena|Stadium|Theatre|Theaters|Cinemas|Auditorium)", "The {~title_adjective} (Room|Lounge|Ballroom|Stage)", "{~city} (Convention Center|Playhouse|Civic Hall)", "{~place_stem} (Cinema|Picturehouse|Multiplex)[ {~digits_2}]", "Club {~coined_name}", "{~title_word} (Theatres|Pavilion|Dome|Drive-In)", "{~person_name} Center for the Arts", "(Teatro|Cine|Kino) {~coined_name}"]
concert_hall:
  about: Name of a concert hall, music club or stage theater.
  values: [Royal Albert Hall, Carnegie Hall, Red Rocks Amphitheatre, Hollywood Bowl, Radio City Music Hall, House of Blues, "9:30 Club", La Scala, Teatro Colón, Elbphilharmonie, Paradiso, Ronnie Scott's, Shakespeare's Globe, Grand Ole Opry, Ryman Auditorium, First Avenue, Tipitina's, The Fillmore, Village Vanguard, Bowery Ballroom, Barrowland Ballroom, Brudenell Social Club, Wigmore Hall, Sadler's Wells, The Old Vic, Olympia, Concertgebouw, Musikverein, Massey Hall, Suntory Hall, Palau de la Música Catalana, Esplanade, Enmore Theatre, Market Theatre, Steppenwolf, Vicar Street, the troubadour]
  patterns: ["{~last_name} (Hall|Auditorium|Theatre|Opera House|Amphitheater)", "The {~title_adjective} (Room|Lounge|Ballroom|Stage)", "{~city} (Playhouse|Symphony Hall|Corn Exchange|Arts Centre)", "(Teatro|Club|Salle) {~coined_name}"]
stadium_name:
  about: Name of a stadium or sports arena.
  values: [Wembley Stadium, Fenway Park, Camp Nou, Stade de France, Estádio da Luz, Eden Gardens, Madison Square Garden, Lambeau Field, Wrigley Field, Soldier Field, Rose Bowl, Arrowhead Stadium, Crypto.com Arena, TD Garden, Old Trafford, Anfield, St James' Park, Craven Cottage, Lord's, Twickenham, Murrayfield, Croke Park, San Siro, Signal Iduna Park, Parc des Princes, De Kuip, Maracanã, La Bombonera, Estadio Azteca, Ellis Park, Wankhede Stadium, Tokyo Dome, Koshien, MCG, The Gabba, Eden Park, Bell Centre, yankee stadium]
  patterns: ["{~last_name} (Stadium|Field|Arena|Park|Coliseum)", "{~place_stem} (Oval|Ground|Speedway|Ballpark|Road)", "(Estadio|Stade|Stadio) {~first_name} {~last_name}", "{~coined_name} (Arena|Dome|Center)"]
cinema_name:
  about: Name of a cinema or movie theater chain.
  values: [Alamo Drafthouse, AMC Empire 25, Regal Cinemas, Odeon Leicester Square, Cineworld, Cinéma du Panthéon, Cinemark, Marcus Theatres, Harkins, Landmark Theatres, Showcase Cinema de Lux, B&B Theatres, Cinépolis, Cinemex, Cineplex, Vue, Everyman, Curzon Soho, Picturehouse Central, Prince Charles Cinema, BFI IMAX, Film Forum, Angelika Film Center, Nitehawk, Music Box Theatre, Coolidge Corner Theatre, New Beverly, The Roxie, Pathé, Gaumont, UGC Ciné Cité, Le Grand Rex, Kinepolis, CinemaxX, Zoo Palast, Yelmo Cines, PVR, INOX, Raj Mandir, Toho Cinemas, CGV, Golden Village, Hoyts, Event Cinemas, Ster-Kinekor, VOX Cinemas, Studio Movie Grill, Starlite Drive-In, amc, the odeon, regal]
  patterns: ["{~last_name} (Cinemas|Theatres|Theaters|Cinema|Entertainment)", "{~place_stem} (Cinema|Picturehouse|Multiplex|Film House|Movie Theater)[ {~hour_digits}]", "(AMC|Regal|Odeon|Cinemark|Vue|Cineplex) {~place_stem}[ {~digits_2}]", "{~title_word} (Cinemas|Theatres|Drive-In|Screens|Cineplex)", "(Cine|Kino|Cinéma) {~coined_name}", "The {~title_adjective} (Picture Palace|Screen|Cinema)"]
hotel_name:
  about: Name of a hotel.
  values: [The Ritz, The Savoy, Claridge's, Waldorf Astoria, Four Seasons, Holiday Inn Express, Motel 6, Super 8, Best Western Plus, Premier Inn, Ibis Styles, Park Hyatt Tokyo, Marina Bay Sands, Raffles, Taj Lake Palace, La Mamounia, Hôtel du Louvre, Château Frontenac, Hotel del Coronado, Inn at the Market, DoubleTree by Hilton, Courtyard by Marriott, citizenM, "25hours Hotel", Pousada do Sol, Ryokan Sawanoya, Mandarin Oriental, Radisson Blu, Ace Hotel, Generator Hostel, La Quinta Inn & Suites, Red Roof Inn, Econo Lodge, Homewood Suites, Travelodge, Motel One, NH Collection, Meliá, Scandic, Toyoko Inn, APA Hotel, OYO Townhouse, Protea Hotel, Madonna Inn, Wigwam Motel, El Tovar, Mohonk Mountain House, The Peabody, Gleneagles, Parador de Ronda, Hotel Sacher, Pera Palace, Giraffe Manor, Galle Face Hotel, Pension Edelweiss, Sea View B&B, Hostal Los Geranios, YHA Ambleside, hampton inn, Hotel 1898]
  patterns: ["Hotel {~coined_name}", "The {~last_name}[ Hotel]", "{~place_stem} (Inn|Lodge|Manor|Guest House|Resort & Spa)", "(Hilton|Marriott|Sheraton|Novotel|Hyatt Regency|Grand Hotel) {~city}", "The {~title_adjective} {~title_word} (Inn|Hotel|Hostel)", "(Casa|Villa|Riad) {~first_name}", "{~title_word} Suites", "Inn (on|by|at) the {~title_word}", "{~last_name} House (B&B|Bed and Breakfast|Hotel)", "(Hostal|Pousada|Auberge|Gasthof|Albergo) {~coined_name}"]
restaurant_name:
  about: Name of a restaurant, cafe or bar.
  values: [Olive Garden, Nando's, Chipotle, McDonald's, In-N-Out Burger, Five Guys, Pret A Manger, Wagamama, Dishoom, Noma, Nobu, Le Bernardin, Chez Panisse, The French Laundry, Eleven Madison Park, Katz's Delicatessen, Joe's Pizza, Din Tai Fung, Tim Ho Wan, Osteria Francescana, El Celler de Can Roca, Café de Flore, Au Pied de Cochon, Fogo de Chão, P.F. Chang's, Ruth's Chris Steak House, Jack in the Box, Girl & the Goat, Pho 88, Bistro 1847, Taste of India, Wok to Walk, Thai Me Up, Saravanaa Bhavan, Mama Oliech, Taquería El Güero, Çiya Sofrası, Zum Goldenen Hirsch, L'Ami Jean, Sushi Zanmai, The Cheesecake Factory, Waffle House, Bread and Salt, Top of the Hub, Dog & Duck, Ichiran, Jollibee, pizza hut, taco bell, sweetgreen, Prince's Hot Chicken, Dooky Chase's, Swan Oyster Depot, "Al's #1 Italian Beef", Ben's Chili Bowl, Russ & Daughters, Xi'an Famous Foods, Zuni Café, Hole in the Wall, Skyline Chili, Culver's, Whataburger, Zaxby's, Bojangles, Steak 'n Shake, Chick-fil-A, A&W, TGI Fridays, El Pollo Loco, Noodles & Company, Tim Hortons, Greggs, Toby Carvery, YO! Sushi, Nordsee, Hesburger, Telepizza, "100 Montaditos", Mos Burger, CoCo Ichibanya, Haldiram's, Barbeque Nation, Chicken Republic, Pollo Campero, Guzman y Gomez, St. John, Rules, Ye Olde Cheshire Cheese, The Slug and Lettuce, Bouillon Chartier, Le Train Bleu, Zur Letzten Instanz, Da Michele, Sobrino de Botín, Cervejaria Ramiro, Pujol, Karim's, Abou Tarek, Jay Fai, Eat at Moe's, Two Fat Uncles, The Codfather, Lettuce Eat, Nine Bowls, Soup of the Day, Fork in the Road, Brunch on 5th, Tacos y Más, No. 12, Auntie Bisi's Kitchen, Golden Lotus II, Mr. Dumpling, Dock 7 Fish Bar, By the Slice, Salt + Smoke, the corner cafe, red lobster, papa john's, Blue Nile, Ember]
  patterns: ["{~first_name}'s[ (Diner|Kitchen|Pizzeria|Bar and Grill|Deli|Place|Taqueria)]", "The {~title_adjective} {~title_word}[ (Cafe|Tavern|Bistro)]", "(Chez|Casa|Trattoria|Café|Osteria|Mama) {~first_name}", "{~title_word} (&|and) {~title_word}", "{~last_name} (Steakhouse|Brasserie|Bakery|Oyster Bar|Brewing Company)", "{~title_adjective} (Wok|Spoon|Dragon|Noodle|Fork|Olive)", "(Taste|House|Flavors) of {~city}", "(Bistro|Table|Pho|Kitchen) {~digits_2}", "{~coined_name}[ (Sushi|Grill|Ramen|BBQ)]", "(La|El|Le|Il) {~coined_name}", "{~last_name}'s (Chop House|Fish Bar|Smokehouse|Luncheonette|Tea Room|Coffee House|Crab Shack)", "The {~title_word} (and|&) {~title_word}[ (Inn|Pub)]", "{~title_word} (on|at) {~street_name}", "{~place_stem} (Tandoori|Diner|Arms|Creamery|Taphouse|Canteen)"]
store_name:
  about: Name of a store or retailer.
  values: [Walmart, Target, Costco, Trader Joe's, Whole Foods, Best Buy, Home Depot, Lowe's, Macy's, "7-Eleven", CVS, Walgreens, Barnes & Noble, Bath & Body Works, Tesco, Sainsbury's, Marks & Spencer, Boots, Pets at Home, B&Q, Aldi, Lidl, Carrefour, IKEA, Decathlon, El Corte Inglés, Albert Heijn, MediaMarkt, Uniqlo, Muji, Daiso, H&M, Zara, Sephora, Woolworths, Bunnings, Canadian Tire, Pick n Pay, Amazon, Etsy, Piggly Wiggly, H-E-B, Hy-Vee, Wegmans, Winn-Dixie, Stop & Shop, Food 4 Less, "99 Ranch Market", H Mart, Tractor Supply, Menards, Ace Hardware, Dollar General, T.J. Maxx, REI, Jo-Ann Fabrics, Powell's Books, Shoppers Drug Mart, Waitrose, Co-op, WHSmith, Screwfix, Poundland, Dunnes Stores, E.Leclerc, Fnac, Rewe, dm, Mercadona, Esselunga, Biedronka, Clas Ohlson, Migros, Oxxo, Falabella, Shoprite, DMart, Don Quijote, FamilyMart, JB Hi-Fi, Pak'nSave, Nuts & Bolts, Second Time Around, aldi, home depot]
  patterns: ["{~last_name}'s (Hardware|Market|Pharmacy|Books)", "{~last_name} & (Sons|Daughters|Co)", "{~title_word} (Mart|Depot|Outlet|Outfitters)", "The {~title_adjective} {~title_word} Shop", "{~place_stem} (Grocers|Cycles|Garden Centre)", "{~coined_name} (Boutique|Foods|Electronics)", "House of {~title_plural}", "{~title_plural} 4 Less"]
place_type:
  about: Kind of place or business to look for.
  values: [restaurant, coffee shop, gas station, pharmacy, hospital, ATM, bank, supermarket, bakery, bar, pub, gym, park, playground, library, museum, movie theater, post office, parking garage, EV charging station, car wash, hotel, campsite, dentist, vet, hair salon, laundromat, hardware store, bookstore, bus stop, urgent care clinic, swimming pool, farmers market, dry cleaner, bike repair shop, food truck, art gallery, place of worship, brasserie, gastropub, tavern, diner, food court, tea house, wine bar, brewpub, cafeteria, delicatessen, ice cream parlour, butcher, fishmonger, florist, locksmith, cobbler, tailor, optician, barber, nail salon, garden centre, thrift store, off-licence, newsagent, pawn shop, recycling centre, tyre shop, rest area, marina, ferry terminal, hostel, bowling alley, ice rink, skate park, climbing wall, sauna, dog park, daycare, coworking space, public toilet, notary, embassy, mosque, synagogue, planetarium]
room_name:
  about: Room or area of a home.
  values: [kitchen, living room, bedroom, master bedroom, guest room, bathroom, dining room, hallway, garage, basement, attic, office, study, nursery, kids' room, laundry room, porch, patio, balcony, garden, backyard, den, lounge, pantry, conservatory, upstairs landing, downstairs bathroom, home gym, playroom, utility room, sunroom, bedroom 2, shed, entryway]
latitude: {about: Latitude in decimal degrees., range: [-60.0, 72.0], step: 0.0001, values: [40.7128, 51.5074, -33.87, 35.68, 48.85, 1.35, -23.5, 64.1]}
longitude: {about: Longitude in decimal degrees., range: [-179.0, 179.0], step: 0.0001, values: [-74.006, -0.1278, 151.21, 139.69, 2.35, 103.8, -46.6, -122.42]}
planet:
  about: Name of a planet.
  values: [Mercury, Venus, Earth, Mars, Jupiter, Saturn, Uranus, Neptune, Pluto]
