phrasebooks:
  - tool:
      name: history.describeEvent
      description: "Date, place and outline of a historical event."
      parameters:
        type: object
        required: [event]
        properties:
          event: {type: string, description: "Name of the event."}
          aspects: {type: array, items: {type: string, enum: ["causes", "outcome", "participants", "sources"]}, description: "What to cover."}
          max_words: {type: integer, description: "Longest summary."}
    values:
      event: ["Battle of Hastings", "Boston Tea Party", "Meiji Restoration", "Congress of Vienna", "Suez Crisis", "Haitian Revolution", "Great Fire of London", "Boxer Rebellion", "Peace of Westphalia", "Berlin Airlift", "Salt March", "Siege of Malta", "Louisiana Purchase", "Glorious Revolution"]
      aspects: [{value: "causes", say: ["causes", "origins"]}, {value: "outcome", say: ["outcome", "aftermath"]}, {value: "participants", say: ["participants", "key figures"]}, {value: "sources", say: ["primary sources"]}]
      max_words: {range: [50, 500], step: 25}
    requests:
      - "(when|where) was the {event}[?]"
      - "tell me about the {event}{...}"
      - "{event}[ {aspects}]"
      - "My daughter asked me about the {event}, and I could not remember a thing. Could you fill me in?"
      - "what happened (in|during) the {event}{...}"
      - "I am writing an essay on the {event} and need its {aspects}."
      - "(summarise|outline|explain) the {event}{...}"
      - "{max_words} words max on the {event}"
      - "A novel I am reading keeps mentioning the {event}. What was it?"
      - "pub quiz argument: date of the {event}"
      - "(look up|get) the history entry{...}"
      - "Why does the {event} matter?"
      - "Our tour guide brought up the {event}, so I would like some background{...}."
    clauses:
      event: ["about the {event}"]
      aspects: ["covering the {aspects}"]
      max_words: ["in under {max_words} words"]
    vague: ["when did that battle happen", "give me the {aspects} of a historical event"]
    ask:
      event: ["Which event?"]
    near_misses: ["book a battlefield tour near {~city}", "trace my family tree", "stream a documentary about the {~decade}"]
    result: {year: 1815, entry: "{~url}"}
    answers: ["The {event} is dated to {year}; the entry is at {entry}.", "That was in {year}. More at {entry}."]
    errors: ["No event matches that name."]

  - tool:
      name: history.timeline
      description: "List the main events in a country between two years."
      parameters:
        type: object
        required: [country, from_year, to_year]
        properties:
          country: {type: string, description: "Country."}
          from_year: {type: integer, description: "First year."}
          to_year: {type: integer, description: "Last year."}
          theme: {type: string, enum: ["military", "political", "cultural", "economic"], description: "Kind of events."}
          limit: {type: integer, description: "Most events to list."}
    values:
      country: country
      from_year: {range: [1400, 1850]}
      to_year: {range: [1860, 2015]}
      theme: [{value: "military", say: ["war", "military affairs"]}, {value: "political", say: ["politics", "government"]}, {value: "cultural", say: ["culture", "the arts"]}, {value: "economic", say: ["trade", "the economy"]}]
      limit: {range: [5, 40]}
    requests:
      - "timeline of {country}{...}"
      - "what happened in {country} between {from_year} and {to_year}{...}"
      - "{country} {from_year}-{to_year} key events"
      - "I teach a unit on {country} that ends in {to_year} and begins in {from_year}. Which events should it include?"
      - "(list|give me) {limit} major events{...}"
      - "Going back from {to_year} as far as {from_year}, what were the turning points for {country}?"
      - "(build|draw up) a chronology{...}"
      - "My ancestors lived in {country} from {from_year} until {to_year}, and I wonder what they lived through."
      - "{from_year} to {to_year}, milestones in {theme}{...}"
      - "walk me through the history of {country} after {from_year}{...}"
      - "For an exhibition on {theme}, we need {limit} dates from the history of {country}. It spans {from_year} to {to_year}."
      - "main historical dates before {to_year}{...}"
      - "Could you put the big moments in order{...}?"
    clauses:
      country: ["in {country}", "for {country}"]
      from_year: ["starting in {from_year}"]
      to_year: ["up to {to_year}"]
      theme: ["focusing on {theme}"]
      limit: ["with at most {limit} entries"]
    vague: ["timeline of {country}", "key events from {from_year} to {to_year}"]
    ask:
      country: ["Which country?"]
      from_year: ["From which year?"]
      to_year: ["Up to which year?"]
    near_misses: ["print my timeline as a poster", "what's happening in {~country} today", "find old newspapers from {~city} for sale"]
    result: {event_count: "{~count}", timeline_url: "{~url}"}
    answers: ["I found {event_count} events for {country}: {timeline_url}.", "The timeline from {from_year} to {to_year} is at {timeline_url}."]
    errors: ["No events are recorded for that period."]

  - tool:
      name: who_ruled_in_year
      description: "Find who led a country in a given year."
      parameters:
        type: object
        required: [country, year]
        properties:
          country: {type: string, description: "Country."}
          year: {type: integer, description: "Year."}
          office: {type: string, enum: ["monarch", "head_of_government", "consort"], description: "Office held."}
    values:
      country: ["France", "England", "Japan", "Spain", "Russia", "China", "Sweden", "Portugal", "Ethiopia", "Persia", "Denmark", "Morocco", "Thailand", "Austria"]
      year: {range: [1200, 2010]}
      office: [{value: "monarch", say: ["monarch", "sovereign"]}, {value: "head_of_government", say: ["head of government", "chief minister"]}, {value: "consort", say: ["royal consort"]}]
    requests:
      - "who (ruled|led|governed) {country} in {year}[?]"
      - "{country} {office} {year}"
      - "I have a coin from {country} dated {year}. Who was in power when it was struck?"
      - "who was in charge{...}"
      - "{year}, {country}: leader?"
      - "My story is set in {year}, and a character meets the {office} of {country}. Who would that be?"
      - "name the ruler of {country}{...}"
      - "who sat on the throne{office=monarch} of {country}{...}"
      - "The crossword wants the person running {country} in {year}."
      - "Back in {year}, who held power{...}?"
      - "(look up|identify) the {office} for {year}{...}"
      - "If I had visited {country} in {year}, whose rule would I have been under?"
      - "can't remember who was leading the country{...}"
    clauses:
      country: ["in {country}"]
      year: ["during {year}", "in the year {year}"]
      office: ["looking for the {office}"]
    vague: ["who ruled {country} back then", "who was the leader in {year}"]
    ask:
      country: ["Which country?"]
      year: ["Which year?"]
    near_misses: ["latest election polls in {~country}", "get tickets for a palace tour", "value my antique coin"]
    result: {name: "{~person_name}"}
    answers: ["In {year} that was {name}.", "{name} held the office in {country}."]
    errors: ["The records for that year are disputed."]

  - tool:
      name: country_fact_sheet
      description: "Basic facts about a country."
      parameters:
        type: object
        required: [country, fields]
        properties:
          country: {type: string, description: "Country."}
          fields: {type: array, items: {type: string, enum: ["capital", "area", "currency", "languages", "neighbors", "highest_point"]}, description: "Facts wanted."}
    values:
      country: country
      fields: [{value: "capital", say: ["capital", "capital city"]}, {value: "area", say: ["area", "land area"]}, {value: "currency", say: ["currency"]}, {value: "languages", say: ["languages", "official languages"]}, {value: "neighbors", say: ["neighbors", "bordering countries"]}, {value: "highest_point", say: ["highest point"]}]
    requests:
      - "(tell me|give me|I need) the {fields} of {country}"
      - "{country} {fields}"
      - "My son has a school project on {country}, and he still needs the {fields}."
      - "country facts{...}"
      - "what's the capital{fields=capital} of {country}"
      - "Which countries border{fields=neighbors} {country}?"
      - "I have been offered a job in {country} but know little about it. Please look up its {fields}."
      - "how (big|large){fields=area} is {country} in square km"
      - "(check|open) the atlas entry{...}"
      - "{fields} for {country}, quick"
      - "We are setting quiz questions about {country}, so could you confirm the {fields}?"
      - "What money{fields=currency} do they use in {country}?"
      - "A pen pal writes from {country}, and I wonder which languages{fields=languages} are spoken there."
    clauses:
      country: ["for {country}"]
      fields: ["giving the {fields}"]
    vague: ["look up a fact about {country}", "tell me the {fields} of that country"]
    ask:
      country: ["Which country?"]
      fields: ["Which facts do you want?"]
    near_misses: ["is it safe to travel to {~country} right now", "buy a wall map of {~country}", "today's exchange rate for {~country}"]
    result: {country: "{country}", capital: "{~city}", area_km2: "{~large_count}"}
    answers: ["The sheet for {country} lists {capital} as capital and {area_km2} square km.", "{country}: capital {capital}, area {area_km2} km2."]
    errors: ["Unknown country."]
    after:
      - tool: reverse-geocode-point
        feeds: {country: country}
        requests:
          - "which country is at {first.lat}, {first.lon}, and get me its {fields}"
          - "Find the country at longitude {first.lon} and latitude {first.lat}, then look up its {fields}."

  - tool:
      name: reverse-geocode-point
      description: "Name the place at a pair of coordinates."
      parameters:
        type: object
        required: [lat, lon]
        properties:
          lat: {type: number, description: "Latitude.", minimum: -90, maximum: 90}
          lon: {type: number, description: "Longitude.", minimum: -180, maximum: 180}
          radius_km: {type: number, description: "How far to look for a settlement."}
    values:
      lat: latitude
      lon: longitude
      radius_km: {range: [2, 80]}
    requests:
      - "where is {lat}, {lon}[?]"
      - "what place is{...}"
      - "lon {lon} lat {lat} location name"
      - "An old photo is tagged with latitude {lat} and longitude {lon}. Where was it taken?"
      - "reverse geocode {lat} {lon}[ radius {radius_km} km]"
      - "The logbook gives a longitude of {lon} and a latitude of {lat}, but names no place. Can you identify it?"
      - "nearest town within {radius_km} km of {lat}, {lon}"
      - "(identify|name) the spot{...}"
      - "{lat}, {lon} is in which country?"
      - "My tracker last reported from {lat}, {lon}, and I have no idea where that is."
      - "put a name to these coordinates{...}"
      - "If I stood where latitude {lat} crosses longitude {lon}, where would I be?"
      - "what's on the map{...}?"
    clauses:
      lat: ["at latitude {lat}"]
      lon: ["at longitude {lon}"]
      radius_km: ["searching within {radius_km} km"]
    vague: ["what's at latitude {lat}", "where are these coordinates"]
    ask:
      lat: ["What's the latitude?"]
      lon: ["What's the longitude?"]
    near_misses: ["share my live location with {~first_name}", "show a satellite picture of {~city}", "download offline maps for {~country}"]
    result: {place: "{~city}", country: "{~country}"}
    answers: ["That's near {place}, {country}.", "The closest place is {place}."]
    errors: ["Those coordinates are in open sea."]

  - tool:
      name: great_circle_between
      description: "Shortest distance over the globe between two coordinates."
      parameters:
        type: object
        required: [origin_lat, origin_lon, dest_lat, dest_lon]
        properties:
          origin_lat: {type: number, description: "Latitude of the start."}
          origin_lon: {type: number, description: "Longitude of the start."}
          dest_lat: {type: number, description: "Latitude of the destination."}
          dest_lon: {type: number, description: "Longitude of the destination."}
          unit: {type: string, enum: ["km", "mi", "nmi"], description: "Unit of distance.", default: km}
    values:
      origin_lat: latitude
      origin_lon: longitude
      dest_lat: latitude
      dest_lon: longitude
      unit: [{value: "km", say: ["km", "kilometers"]}, {value: "mi", say: ["miles"]}, {value: "nmi", say: ["nautical miles"]}]
    requests:
      - "distance from {origin_lat}, {origin_lon} to {dest_lat}, {dest_lon}{...}"
      - "great circle distance{...}"
      - "A ship at {origin_lat}, {origin_lon} is bound for {dest_lat}, {dest_lon}. How many {unit} lie between them?"
      - "how far to \\({dest_lat}, {dest_lon}\\) from \\({origin_lat}, {origin_lon}\\) as the crow flies{...}"
      - "haversine lat1 {origin_lat} lat2 {dest_lat} lon1 {origin_lon} lon2 {dest_lon}"
      - "The bird was recovered at {dest_lat}, {dest_lon} after being ringed at {origin_lat}, {origin_lon}. What distance did it cover?"
      - "{origin_lat} {origin_lon} -> {dest_lat} {dest_lon}[ in {unit}]"
      - "(measure|compute) the shortest path over the globe{...}"
      - "We start at longitude {origin_lon}, latitude {origin_lat}, and finish at longitude {dest_lon}, latitude {dest_lat}. How far is that?"
      - "my antenna's at {origin_lat}, {origin_lon}, range to the other station{...}"
      - "How many {unit} is the direct flight path{...}?"
      - "Our latitude changes from {origin_lat} to {dest_lat} and our longitude from {origin_lon} to {dest_lon}; give the distance travelled."
      - "geodesic length ending at {dest_lat}, {dest_lon}{...}"
    clauses:
      origin_lat: ["from latitude {origin_lat}"]
      origin_lon: ["with start longitude {origin_lon}"]
      dest_lat: ["to latitude {dest_lat}"]
      dest_lon: ["with end longitude {dest_lon}"]
      unit: ["in {unit}"]
    vague: ["how far is it to {dest_lat}, {dest_lon}", "great circle from {origin_lat}, {origin_lon}"]
    ask:
      origin_lat: ["What's the starting latitude?"]
      origin_lon: ["What's the starting longitude?"]
      dest_lat: ["What's the destination's latitude?"]
      dest_lon: ["What's the destination's longitude?"]
    near_misses: ["driving directions to {~city}", "track flight {~flight_number}", "find a ferry to {~country}"]
    result: {distance: "{~large_count}", bearing: 74}
    answers: ["The distance is {distance}, on an initial bearing of {bearing}.", "They are {distance} apart."]
    errors: ["A latitude is out of range."]

  - tool:
      name: getCensusPopulation
      description: "Recorded population of a city in a year."
      parameters:
        type: object
        required: [city, year]
        properties:
          city: {type: string, description: "City."}
          year: {type: integer, description: "Year of the count."}
          metroArea: {type: boolean, description: "Count the whole metropolitan area."}
    values:
      city: city
      year: {range: [1850, 2020], step: 5}
    requests:
      - "population of {city} in {year}{...}"
      - "how many people lived in {city}{...}"
      - "{city} {year} census"
      - "My grandmother left {city} in {year}. How many inhabitants did it have then?"
      - "(get|find) the census headcount{...}"
      - "In {year}, how populous was greater{metroArea=true} {city}?"
      - "I am charting urban growth and lack the {year} figure for {city}."
      - "{year} resident count{...}"
      - "The book claims {city} was already crowded by {year}. What does the census say?"
      - "number of inhabitants on record{...}"
      - "Was {city} a big place in {year}, population-wise?"
      - "Leaving out the suburbs{metroArea=false}, tell me how many residents {city} had in {year}."
      - "historic population lookup {city}{...}"
    clauses:
      city: ["for {city}"]
      year: ["as of {year}"]
      metroArea: ["including the suburbs{metroArea=true}", "city proper only{metroArea=false}"]
    vague: ["what was the population of {city} back then", "census figure for {year}"]
    ask:
      city: ["Which city?"]
      year: ["For which year?"]
    near_misses: ["fill in my census form", "find my grandfather's birth record", "how crowded is {~landmark} right now"]
    result: {population: 482300}
    answers: ["{city} had {population} people in {year}.", "The count was {population}."]
    errors: ["No census covers that year."]

  - tool:
      name: project_population
      description: "Project a population forward at a steady growth rate."
      parameters:
        type: object
        required: [population, growth_rate, years]
        properties:
          population: {type: integer, description: "Starting population."}
          growth_rate: {type: number, description: "Yearly growth as a fraction (0.02 for 2%)."}
          years: {type: integer, description: "Years ahead."}
          net_migration: {type: integer, description: "People added by migration each year."}
    values:
      population: {range: [8000, 950000], step: 500}
      growth_rate: [{value: 0.003, say: ["0.3%", "0.3 percent"]}, {value: 0.005, say: ["0.5%", "0.5 percent"]}, {value: 0.008, say: ["0.8%", "0.8 percent"]}, {value: 0.01, say: ["1%", "1 percent"]}, {value: 0.011, say: ["1.1%", "1.1 percent"]}, {value: 0.0125, say: ["1.25%", "1.25 percent"]}, {value: 0.015, say: ["1.5%", "1.5 percent"]}, {value: 0.018, say: ["1.8%", "1.8 percent"]}, {value: 0.02, say: ["2%", "2 percent"]}, {value: 0.024, say: ["2.4%", "2.4 percent"]}, {value: 0.027, say: ["2.7%", "2.7 percent"]}, {value: 0.03, say: ["3%", "3 percent"]}, {value: 0.035, say: ["3.5%", "3.5 percent"]}, {value: 0.04, say: ["4%", "4 percent"]}]
      years: {range: [3, 60]}
      net_migration: {range: [100, 6000], step: 50}
    requests:
      - "(project|forecast) the population{...}"
      - "A town of {population} grows by {growth_rate} annually. How large will it be in {years} years?"
      - "pop {population}, {growth_rate}/yr, {years} yrs"
      - "In {years} years, how many people will a city of {population} have{...}?"
      - "The council expects {net_migration} newcomers a year on top of {growth_rate} natural growth. Starting from {population}, where are we after {years} years?"
      - "{growth_rate} yearly growth, future headcount{...}"
      - "(extrapolate|grow) {population} residents{...}"
      - "We are planning schools for {years} years from now. The district has {population} inhabitants and gains {growth_rate} each year."
      - "how big does the island's population get{...}"
      - "demographic projection {years} years out{...}"
      - "If births keep adding {growth_rate} per year, what do {population} people become after {years} years?"
      - "{population} today, how many later{...}?"
      - "Could you model our county's growth in residents{...}?"
    clauses:
      population: ["from {population} people"]
      growth_rate: ["growing {growth_rate} a year"]
      years: ["over {years} years"]
      net_migration: ["plus {net_migration} migrants a year"]
    vague: ["project a population of {population}", "how many people in {years} years"]
    ask:
      population: ["What's the population now?"]
      growth_rate: ["What's the yearly growth rate?"]
      years: ["How many years ahead?"]
    near_misses: ["current birth rate in {~country}", "map where people are moving to", "download the UN demographic yearbook"]
    result: {projected: 615400}
    answers: ["After {years} years there would be {projected} people.", "The projection is {projected}."]
    errors: ["The horizon is too long."]
    after:
      - tool: getCensusPopulation
        feeds: {population: population}
        requests:
          - "take the {first.year} population of {first.city} and project it {years} years at {growth_rate}"
          - "Look up how many lived in {first.city} in {first.year}. What would {growth_rate} annual growth make of that in {years} years?"

  - tool:
      name: map_scale_to_ground
      description: "Turn a length measured on a map into real distance."
      parameters:
        type: object
        required: [map_cm, scale]
        properties:
          map_cm: {type: number, description: "Length on the map in centimeters."}
          scale: {type: integer, description: "Denominator of the scale, 25000 for 1:25000."}
          output_unit: {type: string, enum: ["m", "km", "mi"], description: "Unit of the answer."}
    values:
      map_cm: {range: [0.5, 38], step: 0.1}
      scale: [1250, 2500, 5000, 10000, 20000, 24000, 25000, 50000, 63360, 100000, 250000]
      output_unit: [{value: "m", say: ["meters", "metres"]}, {value: "km", say: ["km", "kilometers"]}, {value: "mi", say: ["miles"]}]
    requests:
      - "{map_cm} cm on a 1:{scale} map{...}"
      - "(real|ground) distance{...}"
      - "My hiking map is drawn at 1:{scale}, and the route measures {map_cm} cm. How far will I really walk?"
      - "scale 1:{scale}, measured {map_cm} cm, actual?"
      - "how many {output_unit} is that in real life{...}"
      - "Two villages lie {map_cm} centimeters apart on an old survey. If the scale is 1 to {scale}, what is the true distance?"
      - "(convert|scale up) a map measurement{...}"
      - "my ruler says {map_cm} cm, what's that on the ground{...}"
      - "On a 1:{scale} plan, what does a line of {map_cm} cm stand for?"
      - "The exam question shows a river {map_cm} cm long and asks for its length in {output_unit}. The map is 1:{scale}."
      - "1:{scale} chart, true length of my leg{...}"
      - "I traced the border with string and got {map_cm} cm; turn that into real distance{...}."
      - "map to terrain conversion please{...}"
    clauses:
      map_cm: ["for {map_cm} cm on paper"]
      scale: ["at 1:{scale}", "on a 1 to {scale} sheet"]
      output_unit: ["in {output_unit}"]
    vague: ["how far is {map_cm} cm on my map", "real distance on a 1:{scale} map"]
    ask:
      map_cm: ["How long is it on the map?"]
      scale: ["What's the map's scale?"]
    near_misses: ["order a topographic map of {~natural_place}", "scan my paper map", "is the trail open today"]
    result: {distance: 3.2, unit: km}
    answers: ["That's {distance} {unit} on the ground.", "{map_cm} cm stands for {distance} {unit}."]
    errors: ["The scale must be positive."]

  - tool:
      name: atlas.rankFeatures
      description: "List the largest natural features of a kind."
      parameters:
        type: object
        required: [feature, continent]
        properties:
          feature: {type: string, enum: ["river", "mountain", "lake", "desert", "island", "waterfall"], description: "Kind of feature."}
          continent: {type: string, enum: ["africa", "asia", "europe", "north_america", "south_america", "oceania"], description: "Where to look."}
          top: {type: integer, description: "How many to list.", default: 5}
    values:
      feature: [{value: "river", say: ["rivers"]}, {value: "mountain", say: ["mountains", "peaks"]}, {value: "lake", say: ["lakes"]}, {value: "desert", say: ["deserts"]}, {value: "island", say: ["islands"]}, {value: "waterfall", say: ["waterfalls"]}]
      continent: [{value: "africa", say: ["Africa"]}, {value: "asia", say: ["Asia"]}, {value: "europe", say: ["Europe"]}, {value: "north_america", say: ["North America"]}, {value: "south_america", say: ["South America"]}, {value: "oceania", say: ["Oceania"]}]
      top: {range: [2, 25]}
    requests:
      - "(biggest|largest) {feature} in {continent}{...}"
      - "top {top} {feature} {continent}"
      - "I am revising for a geography test on {continent}. Which {feature} are the biggest there?"
      - "rank the {feature} by size{...}"
      - "what's the single{top=1} longest river{feature=river} in {continent}"
      - "Our class is making a poster of the {top} greatest {feature} of {continent}, so please list them."
      - "{continent}: {feature}, largest first"
      - "tallest mountains{feature=mountain}{...}"
      - "Which are the record holders for size{...}?"
      - "I dream of seeing the largest {feature} that {continent} has. What would be on that list?"
      - "name {top} of the very biggest {feature}{...}"
      - "size league table for natural features{...}"
      - "My uncle insists he knows the largest {feature} in {continent}, and I want to check the order."
    clauses:
      feature: ["among {feature}"]
      continent: ["in {continent}"]
      top: ["showing the top {top}"]
    vague: ["list the biggest {feature}", "rank the natural features of {continent}"]
    ask:
      feature: ["What kind of feature?"]
      continent: ["On which continent?"]
    near_misses: ["water level at {~natural_place} today", "hire a mountain guide", "live webcam of {~natural_place}"]
    result: {first: "{~natural_place}", listed: 5}
    answers: ["{first} tops the list.", "I listed {listed}, led by {first}."]
    errors: ["The atlas has no ranking for that region."]
