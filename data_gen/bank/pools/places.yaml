# A pool without `about` is a helper: only patterns draw from it.
city:
  about: Name of a city or town.
  values: [Lisbon, New York, London, Paris, Tokyo, San Francisco, Los Angeles, Chicago, Seattle, Boston, Miami, Berlin, Madrid, Rome, Sydney, Toronto, Mumbai, Beijing, Shanghai, Seoul, Cairo, Lagos, Nairobi, Dubai, Istanbul, Bangkok, Singapore, Mexico City, Buenos Aires, São Paulo, Rio de Janeiro, Bogotá, Lima, Cape Town, Dar es Salaam, Addis Ababa, Ouagadougou, Ho Chi Minh City, Kuala Lumpur, Phnom Penh, Ulaanbaatar, Tbilisi, Almaty, Thiruvananthapuram, Kraków, Łódź, Zürich, Malmö, Reykjavík, Tromsø, The Hague, Aix-en-Provence, Stoke-on-Trent, Newcastle upon Tyne, Frankfurt am Main, Santiago de Compostela, Cluj-Napoca, Ljubljana, St. Louis, St. John's, Coeur d'Alene, Salt Lake City, Baton Rouge, Des Moines, Ann Arbor, Truth or Consequences, King of Prussia, Kalamazoo, Albuquerque, Moose Jaw, Trois-Rivières, Port of Spain, Wagga Wagga, Alice Springs, Dunedin, Oaxaca, Valparaíso, Accra, Fez, Izmir, Tel Aviv, Lahore, Da Nang, Cebu, Sapporo, Chengdu, Busan, Austin, Denver, Atlanta, Vancouver, Dublin, Amsterdam, Vienna, Prague, Oslo, Nice, Reading, manchester, new orleans, las vegas, hong kong, NYC]
  faker: city
  patterns: ["(North|South|East|West|Port|Lake|Fort|Mount|New) {~last_name}", "{~place_stem}", "{~place_stem} (Springs|Falls|Heights|Beach|Creek|Junction|Harbor|City)", "(San|Santa|Saint|St.) {~first_name}", "{~last_name}(ville|ton|burg| Park)", "(Upper|Lower|Great|Little|Old) {~place_stem}", "{~place_stem}(-on-Sea|-under-Edge| upon Avon)", "(Puerto|Villa|Bad|Porto|Kota) {~coined_name}"]
place_stem:
  patterns: ["(Ash|Oak|Elm|Red|Black|White|Stone|Mill|Fair|Green|Wood|Hart|Kings|Raven|Thorn|Whit|Brad|Dun|Glen|Nor|Sud|Wal|Pem|Chel|Hol|Bram|Cran|Lang|Mar|Win)(ford|field|bury|wick|ham|ton|dale|mouth|bridge|brook|wood|stead|worth|haven|more|combe|port|view|gate|minster)"]
coined_name:
  patterns: ["(Ka|Zo|Mi|Ve|Lu|Tor|Bel|Ny|Ora|Qui|Sa|Dra|Fen|Hal|Ish|Jo|Ko|Ar|El|Um|Pra|Ri|Xa|Yo|Wen|Gri|Che|Ta|No|Bu)[(la|ri|mo|ven|ta|shi|do|ne|ka|lu|zi|ba)](ra|nix|lia|dor|via|no|sk|th|mar|ko|na|lis|ro|x|wen|go|ssa|n|ki|que)"]
us_state:
  about: Name of a US state.
  values: [Alabama, Alaska, Arizona, Arkansas, California, Colorado, Connecticut, Delaware, Florida, Georgia, Hawaii, Idaho, Illinois, Indiana, Iowa, Kansas, Kentucky, Louisiana, Maine, Maryland, Massachusetts, Michigan, Minnesota, Mississippi, Missouri, Montana, Nebraska, Nevada, New Hampshire, New Jersey, New Mexico, New York, North Carolina, North Dakota, Ohio, Oklahoma, Oregon, Pennsylvania, Rhode Island, South Carolina, South Dakota, Tennessee, Texas, Utah, Vermont, Virginia, Washington, West Virginia, Wisconsin, Wyoming]
us_state_code:
  about: Two-letter abbreviation of a US state.
  values: [AL, AK, AZ, AR, CA, CO, CT, DE, DC, FL, GA, HI, ID, IL, IN, IA, KS, KY, LA, ME, MD, MA, MI, MN, MS, MO, MT, NE, NV, NH, NJ, NM, NY, NC, ND, OH, OK, OR, PA, RI, SC, SD, TN, TX, UT, VT, VA, WA, WV, WI, WY]
country:
  about: Name of a country.
  values: [Afghanistan, Albania, Algeria, Andorra, Angola, Antigua and Barbuda, Argentina, Armenia, Australia, Austria, Azerbaijan, Bahamas, Bahrain, Bangladesh, Barbados, Belarus, Belgium, Belize, Benin, Bhutan, Bolivia, Bosnia and Herzegovina, Botswana, Brazil, Brunei, Bulgaria, Burkina Faso, Burundi, Cambodia, Cameroon, Canada, Cape Verde, Central African Republic, Chad, Chile, China, Colombia, Comoros, Costa Rica, Côte d'Ivoire, Croatia, Cuba, Cyprus, Czech Republic, Democratic Republic of the Congo, Denmark, Djibouti, Dominica, Dominican Republic, Ecuador, Egypt, El Salvador, Equatorial Guinea, Eritrea, Estonia, Eswatini, Ethiopia, Fiji, Finland, France, Gabon, Gambia, Georgia, Germany, Ghana, Greece, Grenada, Guatemala, Guinea, Guinea-Bissau, Guyana, Haiti, Honduras, Hungary, Iceland, India, Indonesia, Iran, Iraq, Ireland, Israel, Italy, Jamaica, Japan, Jordan, Kazakhstan, Kenya, Kiribati, Kosovo, Kuwait, Kyrgyzstan, Laos, Latvia, Lebanon, Lesotho, Liberia, Libya, Liechtenstein, Lithuania, Luxembourg, Madagascar, Malawi, Malaysia, Maldives, Mali, Malta, Marshall Islands, Mauritania, Mauritius, Mexico, Micronesia, Moldova, Monaco, Mongolia, Montenegro, Morocco, Mozambique, Myanmar, Namibia, Nauru, Nepal, Netherlands, New Zealand, Nicaragua, Niger, Nigeria, North Korea, North Macedonia, Norway, Oman, Pakistan, Palau, Panama, Papua New Guinea, Paraguay, Peru, Philippines, Poland, Portugal, Qatar, Romania, Russia, Rwanda, Saint Kitts and Nevis, Saint Lucia, Samoa, San Marino, Saudi Arabia, Senegal, Serbia, Seychelles, Sierra Leone, Singapore, Slovakia, Slovenia, Solomon Islands, Somalia, South Africa, South Korea, South Sudan, Spain, Sri Lanka, Sudan, Suriname, Sweden, Switzerland, Syria, Taiwan, Tajikistan, Tanzania, Thailand, Timor-Leste, Togo, Tonga, Trinidad and Tobago, Tunisia, Turkey, Turkmenistan, Tuvalu, Uganda, Ukraine, United Arab Emirates, United Kingdom, United States, Uruguay, Uzbekistan, Vanuatu, Venezuela, Vietnam, Yemen, Zambia, Zimbabwe]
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
  values: [Tuscany, Bavaria, Andalusia, Provence, Catalonia, Ontario, British Columbia, Québec, Nova Scotia, New South Wales, Queensland, Kerala, Tamil Nadu, Hokkaido, Sichuan, Patagonia, Yucatán, Minas Gerais, Western Cape, KwaZulu-Natal, Cornwall, North Yorkshire, County Kerry, Scottish Highlands, Lapland, Transylvania, Silesia, Algarve, Île-de-France, Emilia-Romagna, North Rhine-Westphalia, Pacific Northwest, New England, Southeast Asia, Latin America, Scandinavia, West Africa, Central Europe, Bay Area, Orange County, Tierra del Fuego, Isle of Wight, Bay of Plenty, Puerto Rico, Guam, Northern Territory, EMEA, APAC, northern Italy, upstate New York]
  patterns: ["{~last_name} County", "(Northern|Southern|Eastern|Western|Central) {~country}", "{~place_stem}shire", "{~coined_name} (Province|Valley|District|Prefecture)"]
neighborhood:
  about: Name of a neighborhood or district within a city.
  values: [SoHo, Brooklyn Heights, Hell's Kitchen, Upper West Side, Williamsburg, Harlem, Mission District, Haight-Ashbury, Silver Lake, Capitol Hill, Wicker Park, French Quarter, Little Havana, Back Bay, Shoreditch, Notting Hill, Elephant and Castle, Shepherd's Bush, Isle of Dogs, Le Marais, Montmartre, Saint-Germain-des-Prés, Kreuzberg, Prenzlauer Berg, Trastevere, Gràcia, Alfama, De Pijp, Södermalm, Nørrebro, Kadıköy, Shibuya, Shimokitazawa, Gangnam, Tsim Sha Tsui, Tiong Bahru, Bandra West, Koramangala, Zamalek, Bo-Kaap, Ikoyi, La Condesa, Ipanema, San Telmo, Surry Hills, Fitzroy, District 7, 11th arrondissement, Chinatown, midtown]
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
  values: [Eiffel Tower, Statue of Liberty, Golden Gate Bridge, Times Square, Central Park, Big Ben, Tower of London, Buckingham Palace, St Paul's Cathedral, Stonehenge, Colosseum, Trevi Fountain, Leaning Tower of Pisa, Sagrada Família, Alhambra, Arc de Triomphe, Musée d'Orsay, Brandenburg Gate, Neuschwanstein Castle, Charles Bridge, Acropolis, Hagia Sophia, Petra, Great Pyramid of Giza, Burj Khalifa, Taj Mahal, Gateway of India, Angkor Wat, Great Wall of China, Forbidden City, Fushimi Inari Shrine, Gardens by the Bay, Borobudur, Sydney Opera House, Machu Picchu, Christ the Redeemer, Chichén Itzá, CN Tower, Space Needle, Pier 39, Museum of Modern Art, Lincoln Memorial, Robben Island, Great Mosque of Djenné, Hallgrímskirkja, Rijksmuseum, Hadrian's Wall, Mont Saint-Michel, Taipei 101, Union Square]
  patterns: ["{~place_stem} (Castle|Abbey|Cathedral|Lighthouse|Pier)", "{~last_name} (Memorial|Tower|Bridge|Museum|Observatory)", "{~city} (Zoo|Aquarium|Botanical Garden|City Hall)", "(Temple|Palace|Hall|Museum) of the {~title_word}", "St {~first_name}'s (Church|Basilica|Chapel)", "{~person_name} (Park|Library|House)", "(Plaza|Piazza|Palazzo) {~coined_name}", "{~title_adjective} (Gate|Fort|Pagoda)"]
natural_place:
  about: Name of a park, mountain, lake, beach or other natural place.
  values: [Yosemite National Park, Yellowstone, Grand Canyon, Lake Tahoe, Mount Rainier, Death Valley, Joshua Tree, Great Smoky Mountains, Niagara Falls, Banff, Bay of Fundy, Cape Cod, Big Sur, Martha's Vineyard, Mount Everest, K2, Kilimanjaro, Mont Blanc, Mount Fuji, Ben Nevis, Loch Ness, Lake District, Isle of Skye, Cliffs of Moher, Giant's Causeway, Black Forest, Lake Como, Picos de Europa, Plitvice Lakes, Geirangerfjord, Þingvellir, Serengeti, Okavango Delta, Victoria Falls, Cape of Good Hope, Wadi Rum, Dead Sea, Lake Baikal, Gobi Desert, Ha Long Bay, Great Barrier Reef, Bondi Beach, Uluru, Milford Sound, Torres del Paine, Salar de Uyuni, Iguazú Falls, Galápagos Islands, Valley of Fire State Park, Craters of the Moon]
  patterns: ["(Lake|Mount|Cape|Loch) ({~last_name}|{~coined_name})", "{~place_stem} (State Park|National Forest|Nature Reserve|Beach)", "{~title_adjective} {~title_word} (Trail|Canyon|State Park|Wildlife Refuge)", "{~title_word} (Creek|Ridge|Peak|Bay|Falls|Island)", "{~coined_name} (National Park|River|Glacier|Gorge)", "{~last_name}'s (Point|Cove|Bluff)", "(Valley|Bay|Lake) of the {~title_plural}", "{~last_name} (Pass|Reservoir|Marsh)"]
train_station:
  about: Name of a train or metro station.
  values: [King's Cross, London Paddington, St Pancras, Waterloo, Manchester Piccadilly, Edinburgh Waverley, Bristol Temple Meads, Birmingham New Street, Clapham Junction, Gare du Nord, Gare de Lyon, Lyon Part-Dieu, Berlin Hbf, München Hauptbahnhof, Zürich HB, Amsterdam Centraal, Bruxelles-Midi, Roma Termini, Milano Centrale, Madrid Atocha, Barcelona Sants, Penn Station, Grand Central, Union Station, 30th Street Station, Shinjuku, Shin-Osaka, Howrah Junction, Flinders Street, Oslo S]
  patterns: ["{~city} (Central|Station|Parkway|North|East)", "{~place_stem} (Junction|Road|Cross)", "{~street_name} station"]
venue_name:
  about: Name of a venue, such as a theater, cinema, stadium or hall.
  values: [Madison Square Garden, Royal Albert Hall, Wembley Stadium, The O2, Carnegie Hall, Red Rocks Amphitheatre, Hollywood Bowl, Radio City Music Hall, House of Blues, "9:30 Club", Fenway Park, Camp Nou, Stade de France, La Scala, Teatro Colón, Elbphilharmonie, Paradiso, Nippon Budokan, Ronnie Scott's, Shakespeare's Globe, Theatre by the Lake, Alamo Drafthouse, AMC Empire 25, Regal Cinemas, Odeon Leicester Square, Cineworld, Cinéma du Panthéon, Grand Ole Opry, Estádio da Luz, Eden Gardens]
  patterns: ["{~last_name} (Hall|Arena|Stadium|Theatre|Theaters|Cinemas|Auditorium)", "The {~title_adjective} (Room|Lounge|Ballroom|Stage)", "{~city} (Convention Center|Playhouse|Civic Hall)", "{~place_stem} (Cinema|Picturehouse|Multiplex)[ {~digits_2}]", "Club {~coined_name}", "{~title_word} (Theatres|Pavilion|Dome|Drive-In)", "{~person_name} Center for the Arts", "(Teatro|Cine|Kino) {~coined_name}"]
hotel_name:
  about: Name of a hotel.
  values: [The Ritz, The Savoy, Claridge's, Waldorf Astoria, Four Seasons, Holiday Inn Express, Motel 6, Super 8, Best Western Plus, Premier Inn, Ibis Styles, Park Hyatt Tokyo, Marina Bay Sands, Raffles, Taj Lake Palace, La Mamounia, Hôtel du Louvre, Château Frontenac, Hotel del Coronado, Inn at the Market, DoubleTree by Hilton, Courtyard by Marriott, citizenM, 25hours Hotel, Pousada do Sol, Ryokan Sawanoya, Mandarin Oriental, Radisson Blu, Ace Hotel, Generator Hostel]
  patterns: ["Hotel {~coined_name}", "The {~last_name}[ Hotel]", "{~place_stem} (Inn|Lodge|Manor|Guest House|Resort & Spa)", "(Hilton|Marriott|Sheraton|Novotel|Hyatt Regency|Grand Hotel) {~city}", "The {~title_adjective} {~title_word} (Inn|Hotel|Hostel)", "(Casa|Villa|Riad) {~first_name}", "{~title_word} Suites", "Inn (on|by|at) the {~title_word}"]
restaurant_name:
  about: Name of a restaurant, cafe or bar.
  values: [Olive Garden, Nando's, Chipotle, McDonald's, In-N-Out Burger, Five Guys, Pret A Manger, Wagamama, Dishoom, Noma, Nobu, Le Bernardin, Chez Panisse, The French Laundry, Eleven Madison Park, Katz's Delicatessen, Joe's Pizza, Din Tai Fung, Tim Ho Wan, Osteria Francescana, El Celler de Can Roca, Café de Flore, Au Pied de Cochon, Fogo de Chão, P.F. Chang's, Ruth's Chris Steak House, Jack in the Box, Girl & the Goat, Pho 88, Bistro 1847, Taste of India, Wok to Walk, Thai Me Up, Saravanaa Bhavan, Mama Oliech, Taquería El Güero, Çiya Sofrası, Zum Goldenen Hirsch, L'Ami Jean, Sushi Zanmai, The Cheesecake Factory, Waffle House, Bread and Salt, Top of the Hub, Dog & Duck, Ichiran, Jollibee, pizza hut, taco bell, sweetgreen]
  patterns: ["{~first_name}'s[ (Diner|Kitchen|Pizzeria|Bar and Grill|Deli|Place|Taqueria)]", "The {~title_adjective} {~title_word}[ (Cafe|Tavern|Bistro)]", "(Chez|Casa|Trattoria|Café|Osteria|Mama) {~first_name}", "{~title_word} (&|and) {~title_word}", "{~last_name} (Steakhouse|Brasserie|Bakery|Oyster Bar|Brewing Company)", "{~title_adjective} (Wok|Spoon|Dragon|Noodle|Fork|Olive)", "(Taste|House|Flavors) of {~city}", "(Bistro|Table|Pho|Kitchen) {~digits_2}", "{~coined_name}[ (Sushi|Grill|Ramen|BBQ)]", "(La|El|Le|Il) {~coined_name}"]
store_name:
  about: Name of a store or retailer.
  values: [Walmart, Target, Costco, Trader Joe's, Whole Foods, Best Buy, Home Depot, Lowe's, Macy's, 7-Eleven, CVS, Walgreens, Barnes & Noble, Bath & Body Works, Tesco, Sainsbury's, Marks & Spencer, Boots, Pets at Home, B&Q, Aldi, Lidl, Carrefour, IKEA, Decathlon, El Corte Inglés, Albert Heijn, MediaMarkt, Uniqlo, Muji, Daiso, H&M, Zara, Sephora, Woolworths, Bunnings, Canadian Tire, Pick n Pay, Amazon, Etsy]
  patterns: ["{~last_name}'s (Hardware|Market|Pharmacy|Books)", "{~last_name} & (Sons|Daughters|Co)", "{~title_word} (Mart|Depot|Outlet|Outfitters)", "The {~title_adjective} {~title_word} Shop", "{~place_stem} (Grocers|Cycles|Garden Centre)", "{~coined_name} (Boutique|Foods|Electronics)", "House of {~title_plural}", "{~title_plural} 4 Less"]
place_type:
  about: Kind of place or business to look for.
  values: [restaurant, coffee shop, gas station, pharmacy, hospital, ATM, bank, supermarket, bakery, bar, pub, gym, park, playground, library, museum, movie theater, post office, parking garage, EV charging station, car wash, hotel, campsite, dentist, vet, hair salon, laundromat, hardware store, bookstore, bus stop, urgent care clinic, swimming pool, farmers market, dry cleaner, bike repair shop, food truck, art gallery, place of worship]
room_name:
  about: Room or area of a home.
  values: [kitchen, living room, bedroom, master bedroom, guest room, bathroom, dining room, hallway, garage, basement, attic, office, study, nursery, kids' room, laundry room, porch, patio, balcony, garden, backyard, den, lounge, pantry, conservatory, upstairs landing, downstairs bathroom, home gym, playroom, utility room, sunroom, bedroom 2, shed, entryway]
latitude: {about: Latitude in decimal degrees., range: [-60.0, 72.0], step: 0.0001, values: [40.7128, 51.5074, -33.87, 35.68, 48.85, 1.35, -23.5, 64.1]}
longitude: {about: Longitude in decimal degrees., range: [-179.0, 179.0], step: 0.0001, values: [-74.006, -0.1278, 151.21, 139.69, 2.35, 103.8, -46.6, -122.42]}
planet:
  about: Name of a planet.
  values: [Mercury, Venus, Earth, Mars, Jupiter, Saturn, Uranus, Neptune, Pluto]
