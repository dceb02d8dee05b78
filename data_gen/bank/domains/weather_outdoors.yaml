phrasebooks:
  - tool:
      name: get_weather_now
      description: Weather conditions at this moment in a place.
      parameters:
        type: object
        required: [location]
        properties:
          location: {type: string, description: Town or city.}
          unit: {type: string, description: Temperature scale., enum: [celsius, fahrenheit]}
    values:
      location: city
      unit: [{value: celsius, say: [Celsius, centigrade, degrees C]}, {value: fahrenheit, say: [Fahrenheit, degrees F]}]
    requests:
      - "(What's the weather|What's the weather like|How's the weather) in {location}[ (right now|at the moment)]{...}?"
      - "{location} (weather|temp|temperature)[ now][ {unit}]"
      - "Is it (raining|snowing|sunny|windy) in {location}[ right now]?"
      - "How (hot|cold|warm|humid) is it{...}?"
      - "(check|get|tell me|give me) the current (weather|conditions|temperature){...}"
      - "About to step outside in {location}. Do I need (a coat|an umbrella|a jacket)?"
      - "My (mum|brother|friend) says it's (boiling|freezing) in {location}. What's the actual temperature{...}?"
      - "weather {location}"
      - "what's it (doing|like) outside in {location}{...}"
      - "(I'd like|I want) to know how many degrees it is{...}"
      - "Just (landed|woke up) in {location}, (what's it like out|is it chilly)?"
      - "In {unit}, what's the temperature in {location}?"
      - "(Could|Can) you (look up|find) live weather for {location}{...}?"
      - "no windows in this office, has it stopped raining in {location}"
      - "{location}, right now: (shorts or jeans|sun or rain)?"
      - "(I'm in|I live in) {location}. What does it feel like (outdoors|out there){...}?"
      - "(current|present|live) (weather|temp|conditions) [in |for ]{location}{...}"
      - "(how's|how is|hows) [the ]weather [in ]{location}[ now| currently]"
      - "{location}'s (weather|temperature|conditions) (now|right now|at present){...}"
      - "(what's|what is|whats) the (temp|temperature|humidity|wind speed)[ now| currently]{...}"
      - "is it (hot|cold|cloudy|foggy|nice|clear|dry) (out|outside|now|at the moment) in {location}"
      - "(weather|temperature|temp) (now|right now|outside){...}"
      - "(tell|show|give|read) me [the ]weather (in|for|at|of) {location}[ in {unit}]"
      - "how (many|much) (degree|degrees) (is|are|is it) [now ]in {location}[ {unit}]"
      - "(does it|is it) (rain|raining|pouring|drizzling) (now|currently|at this moment){...}"
      - "{unit} (temperature|temp|reading) (for|in) {location}[ now]"
      - "(I need|I want|I'd like) [to know ](the current weather|the weather right now|the outside temperature){...}"
      - "(what|how) (is|does) the sky (like|look) (over|in) {location}[ right now]"
      - "(in|at|for) {location}[,] (what's|how's) (the weather|it outside|the temperature)[ now]{...}"
      - "(should I|do I have to) (wear|put on|grab) (a sweater|gloves|a raincoat) to go out (now|right now) in {location}"
      - "(fetch|look up|pull up|find) [the ](real-time|latest|current) (weather|conditions|weather report){...}"
      - "(is the sun|is the sun still) (out|shining) in {location}"
      - "(what kind of|what sort of|which) weather (are they having|is there|is it) in {location}{...}"
      - "{location} (now|right now|currently)[,] (hot or cold|weather|how warm)[, {unit}]"
      - "(do you know|any idea|can you tell me) (how warm|how cold|how windy|what temperature) it is{...}"
      - "(calling|on the phone with|texting) (my aunt|a friend|{~first_name}) in {location}, (what's their weather like|how's the weather there)[ now]"
      - "(weather|temperature) (check|update|report) (for the city of|for the town of|from) {location}{...}"
      - "(hey|hi|ok)[,] (what's|how's) it (like|looking|feeling) (out|outside|outdoors){...}"
      - "(is there|any) (snow|rain|fog|wind) in {location} (now|at the moment|as we speak)"
      - "Please (provide|report) the current (weather|meteorological) conditions (in|for) {location}[, with the temperature expressed in {unit}]."
      - "I would like to (know|find out) the (present|current) temperature[ in {unit}] and (humidity|general conditions) (in the city of|at) {location}."
    clauses:
      location: ["in {location}", "over in {location}", "(for|around) {location}", "(here|out) in {location}"]
      unit: ["in {unit}", "using {unit}", "(measured|shown) in {unit}", "and (give it|answer) in {unit}"]
    vague: ["what's the weather like there right now", "tell me the temperature in {unit}"]
    ask:
      location: ["For which place?"]
    near_misses: ["show me a live webcam of {~city}", "was there just an earthquake near {~city}", "what does my backyard rain gauge say", "(add|pin) {~city} to my weather widget", "(are|is) the roads (gritted|ploughed) in {~city}"]
    result: {temperature: 24, sky: partly cloudy, humidity: 61}
    answers: ["It's {temperature} degrees and {sky} in {location}.", "{location} is {sky}, at {temperature} degrees with {humidity}% humidity."]
    errors: ["That location was not found."]
    after:
      - tool: search_hiking_trails
        feeds: {location: nearest_town}
        requests: ["find a hike near {first.area} and check the current weather in the closest town to it", "pick a trail around {first.area}, then tell me the temperature in its nearest town in {unit}"]

  - tool:
      name: get_weather_outlook
      description: Weather forecast for a coming day or days.
      parameters:
        type: object
        required: [city]
        properties:
          city: {type: string, description: Town or city.}
          when: {type: string, description: Day the forecast starts in the user's words.}
          days: {type: integer, description: Number of days to cover., minimum: 1, maximum: 14}
          hourly: {type: boolean, description: Break the forecast down by hour.}
          units: {type: string, description: Measurement system., enum: [metric, imperial]}
    values:
      city: city
      when: [tomorrow, tonight, this weekend, next Monday, this Saturday, next week, tomorrow morning, this afternoon, the day after tomorrow, next Friday, Sunday, Thursday evening, later today, Wednesday]
      days: {range: [2, 14]}
      units: [{value: metric, say: [metric, metric units]}, {value: imperial, say: [imperial, imperial units]}]
    requests:
      - "(What's|Give me|Show me) the forecast for {city}{...}"
      - "{city} (weather|forecast) {when}"
      - "(Will it|Is it going to) (rain|snow|be sunny|be cold) in {city} {when}?"
      - "{days} day (forecast|outlook) {city}"
      - "I'm packing for {days} days in {city}. What weather should I expect?"
      - "We've planned a (barbecue|picnic|wedding) in {city} for {when}, (will the weather hold|will it stay dry)?"
      - "hour by hour{hourly=true} (weather|forecast) for {city}[ {when}]"
      - "What will the weather (do|be|be like) in {city}{...}?"
      - "(Should I|Do I need to) (bring an umbrella|cover the plants|wear boots) {when} in {city}?"
      - "{when} in {city}, how (warm|cold|windy) will it get?"
      - "(check|pull up|read me) the (weather outlook|upcoming weather){...}"
      - "any (rain|frost|sunshine) (on the way|coming|expected) in {city}{...}"
      - "I want to (paint the fence|hang the washing out). What are they predicting for {city}{...}?"
      - "(highs and lows|chance of rain) for {city} over the next {days} days"
      - "How's the weather (shaping up|going to be) in {city}{...}?"
      - "heading to {city} {when}, what's the weather (meant|supposed) to be"
      - "(forecast|weather forecast|outlook) [for ]{city}[ {when}][ {units}]"
      - "(weather|temperature) {when} [in ]{city}"
      - "{when}'s (weather|forecast|high|temperature){...}"
      - "(what's|what is|whats|how's) the weather [like |going to be ]{when}{...}"
      - "will it be (hot|warm|chilly|cloudy|foggy|windy|nice|freezing|humid) {when}{...}"
      - "{city}'s [{days} day ](forecast|weather outlook)[ for {when}]"
      - "(is|are) (rain|snow|storms|showers|hail) (expected|forecast|predicted|likely) (in|for) {city}{...}"
      - "(I need|I want|I'd like) (the|a) [{days} day ](forecast|weather forecast|weather prediction){...}"
      - "{when} (will be|is it) (rain|snow|sun|cold) in {city}[?]"
      - "(next|coming|upcoming) {days} days[,] (weather|forecast)[ in] {city}[ in {units}]"
      - "(hourly|hour-by-hour|per hour){hourly=true} (forecast|outlook|weather prediction){...}"
      - "(tell|give|get|find) me [the ]weather (for|of) {when} (in|at) {city}{...}"
      - "(will I|am I going to|do I) need (a coat|sunscreen|a raincoat|snow boots) in {city} {when}"
      - "how (hot|cold|wet|warm) (will it be|is it going to get){...}"
      - "(what are the chances|what's the chance|any chance) of (rain|snow|thunder|sun) {when}{...}"
      - "(in|for) {city}[,] what (will|would) the (weather|temperature) be {when}[ in {units}]"
      - "(when|what day) (will it|is it due to) (rain|snow|warm up|clear up) (next|again) in {city}"
      - "(a week's|the seven day|one week of){days=7} (forecast|weather){...}"
      - "(is|will) {when} (good|ok|dry enough) for (golf|the beach|a bike ride|mowing) in {city}, weather-wise"
      - "(predict|forecast) the (weather|temperature|rain){...}"
      - "{city} {when} (rain|snow|sunny|forecast)[?]"
      - "(daily summary only|no hourly detail){hourly=false}, (forecast|outlook) for {city}[ over {days} days][, {units}]"
      - "(starting|from) {when}, {days} days of (weather|forecast){...}"
      - "Please (provide|retrieve) the weather forecast for {city}[ for {when}][, covering {days} days][, broken down by hour{hourly=true}][, in {units}]."
      - "I (will be|am due to be) (attending an outdoor event|working outside) in {city} {when} and would like to know what (weather|conditions) to (expect|anticipate)."
    clauses:
      city: ["(in|for) {city}", "(around|over in) {city}", "for the city of {city}"]
      when: ["for {when}", "(starting|from) {when}", "{when}"]
      days: ["(covering|over) {days} days", "for {days} days", "(spanning|looking ahead) {days} days"]
      hourly: ["hour by hour{hourly=true}", "without the hourly breakdown{hourly=false}"]
      units: ["in {units}", "using {units}", "with the figures in {units}"]
    vague: ["will it rain {when}", "give me the {days} day forecast"]
    ask:
      city: ["Which city is the forecast for?"]
    near_misses: ["text me the weather every morning", "will the northern lights be visible from {~city} tonight", "are schools in {~city} closed because of the snow", "(show|play) the rain radar animation for {~city}", "(change|switch) my default weather city to {~city}"]
    result: {summary: sunny spells with a few showers, high: 27, low: 15, rain_chance: 40}
    answers: ["{city} should see {summary}, with a high of {high} and a low of {low}.", "Expect {summary}. The chance of rain is {rain_chance}%."]
    errors: ["The forecast service is unavailable."]
    after:
      - tool: search_hiking_trails
        feeds: {city: nearest_town}
        requests: ["find a trail near {first.area}, then get the forecast for its nearest town for {when}", "look for a hike in {first.area} and see the {days} day forecast for the town closest to it"]

  - tool:
      name: climate.daily_history
      description: Recorded weather for a past date.
      parameters:
        type: object
        required: [place, date]
        properties:
          place: {type: string, description: Town or city.}
          date: {type: string, format: date, description: The past day.}
          fields: {type: array, description: Limit the report to these measurements., items: {type: string, enum: [temperature, precipitation, wind, humidity]}}
    values:
      place: city
      date: [{value: "2019-07-14", say: ["July 14, 2019", 14 July 2019]}, {value: "2021-02-15", say: ["February 15, 2021", "2021-02-15"]}, {value: "1998-11-03", say: [3 November 1998, "Nov 3, 1998"]}, {value: "2023-09-22", say: [22 September 2023, "2023-09-22"]}, {value: "2010-12-25", say: ["December 25, 2010", 25 Dec 2010]}, {value: "2016-05-30", say: [30th May 2016, May 30th 2016]}, {value: "2022-08-09", say: ["August 9, 2022", "2022-08-09"]}, {value: "1987-10-16", say: [16 October 1987]}, {value: "2024-01-18", say: [Jan 18 2024, 18 January 2024]}, {value: "2005-04-02", say: ["April 2, 2005", 2nd April 2005]}]
      fields: [{value: temperature, say: [temperature]}, {value: precipitation, say: [rainfall, precipitation]}, {value: wind, say: [wind, wind speed]}, {value: humidity, say: [humidity]}]
    requests:
      - "What was the weather [like ]in {place} on {date}?"
      - "{place} weather history {date}"
      - "(look up|find|fetch) (past|historical|archived) weather{...}"
      - "Do you have the {fields} (figures|data) from {date} in {place}?"
      - "I was born in {place} on {date}. What kind of weather did we have?"
      - "For an insurance claim I need the recorded {fields} in {place}{...}"
      - "On {date}, what were conditions like in {place}?"
      - "(Settle an argument|Help me remember): how was the weather on {date}{...}?"
      - "{fields} records, {place}, {date}"
      - "(Can|Could) you dig out the weather observations for {place}{...}?"
      - "We got married on {date} in {place} and I'd love to see that day's weather report"
      - "what did the weather station in {place} (record|measure){...}"
      - "go back to {date} and (tell|show) me the weather{...}"
      - "(weather|past weather|recorded weather) {place} {date}[ {fields}]"
      - "(did it|was there any) (rain|snow){fields=precipitation} in {place} on {date}"
      - "how (hot|cold|warm){fields=temperature} was it on {date}{...}"
      - "{place}'s (weather|{fields}) (on|back on) {date}"
      - "(I need|I want|I'd like) (old|historic|the recorded) (weather data|weather records|observations){...}"
      - "(what was|tell me|show me) the {fields} (in|at|for) {place}{...}"
      - "how was weather (in|of) {place} (in|at) date {date}"
      - "{date}[,] {place}[,] (what was it like outside|weather that day|how was the weather)"
      - "(check|search|open) the (weather|climate) (archive|records|log){...}"
      - "(was|were) (it|the skies) (nice|stormy|clear) in {place} on {date}"
      - "(writing a novel|captioning old photos|filling in my diary), (what|which) weather did {place} (have|get){...}"
      - "Please (retrieve|provide) the historical (weather observations|{fields} measurements) recorded in {place} on {date}."
    clauses:
      place: ["(in|for) {place}", "(at|around) {place}", "over in {place}"]
      date: ["(on|for) {date}", "back on {date}", "dated {date}"]
      fields: ["with just the {fields}", "showing only {fields}"]
    vague: ["what was the weather in {place} that day", "look up the recorded weather on {date}"]
    ask:
      place: ["For which place?"]
      date: ["Which date?"]
    near_misses: ["upload my weather station's readings", "show satellite photos of {~city} from {~year}", "file a claim for the hail damage to my roof", "(order|request) a certified weather statement for my lawyer", "(correct|fix) a wrong entry in the {~city} station log"]
    result: {high_c: 19, rain_mm: 6.2, wind_kmh: 22, humidity: 74}
    answers: ["{place} reached {high_c} C that day, with {rain_mm} mm of rain, {wind_kmh} km/h wind and {humidity}% humidity.", "The records show {high_c} C, {rain_mm} mm of rain, wind at {wind_kmh} km/h and humidity of {humidity}%."]
    errors: ["There are no records for that date."]

  - tool:
      name: list_severe_weather_warnings
      description: Official weather warnings in force for an area.
      parameters:
        type: object
        required: [area]
        properties:
          area: {type: string, description: City or state.}
          hazard: {type: string, description: Only this kind of warning., enum: [flood, tornado, hurricane, heat, winter_storm, wildfire]}
          include_advisories: {type: boolean, description: Also list low-level advisories.}
    values:
      area: {patterns: ["{~us_state}", "{~city}"]}
      hazard: [{value: flood, say: [flood, flooding]}, {value: tornado, say: [tornado]}, {value: hurricane, say: [hurricane]}, {value: heat, say: [heat, heatwave]}, {value: winter_storm, say: [winter storm, blizzard]}, {value: wildfire, say: [wildfire, bushfire]}]
    requests:
      - "(Are there any|Any) (weather|{hazard}) (warnings|alerts) (in|for) {area}{...}?"
      - "{area} (severe weather|{hazard}) alerts"
      - "Is {area} under a (weather|{hazard}) warning?"
      - "(list|show|read me) the active weather warnings{...}"
      - "I can hear sirens here in {area}. Has a weather warning (been issued|gone out)?"
      - "My (parents live|daughter lives) in {area} and I'm worried. What official weather alerts are out{...}?"
      - "has the {hazard} warning for {area} been lifted[ yet]"
      - "(check|see) whether forecasters have (flagged|warned of) anything dangerous{...}"
      - "Driving through {area}, (anything severe|any weather warnings) I should know about?"
      - "{hazard} watch {area}?"
      - "What (warnings|alerts) has the (weather service|met office) put out{...}?"
      - "the sky over {area} looks scary, are we on alert"
      - "Before we open the site I need the weather warnings (in force|in effect) for {area}{...}"
      - "(weather|storm and weather|{hazard}) (warnings|alerts) {area}[ now| please]"
      - "(is there|do we have) (a|any) (weather|{hazard}) (warning|alert) (in|for|near) {area}{...}"
      - "{area}'s (active|current|official) (weather|{hazard}) (warnings|alerts)"
      - "(get|check|pull up|find) [the ](severe|extreme|dangerous) weather (alerts|warnings|notices){...}"
      - "(I need|I want|I'd like) to know (about|of) any {hazard} (warnings|alerts){...}"
      - "(have|has) (they|the authorities) (issued|declared|put out) a (weather|{hazard}) (warning|alert) for {area}"
      - "in {area} is (there|it) (warning|alert) (of|for) (bad weather|{hazard})[?]"
      - "(warnings and advisories|all weather alerts, even minor advisories,){include_advisories=true} (for|in) {area}"
      - "(skip|no|ignore) [the ]advisories{include_advisories=false}, (what|which) (weather|{hazard}) warnings (cover|affect) {area}"
      - "(how many|what) (weather warnings|severe weather alerts) are (active|in place|current){...}"
      - "(should|do) people in {area} (worry|need to prepare), any official (weather|{hazard}) (alerts|warnings)"
      - "Please (list|summarise) all official [{hazard} ]warnings (issued by the weather service|from the forecasters) that are currently in force for {area}[, including advisories{include_advisories=true}]."
    clauses:
      area: ["(in|for) {area}", "(across|around) {area}", "(covering|affecting) {area}"]
      hazard: ["about {hazard} risk", "limited to {hazard} warnings", "(only|just) the {hazard} ones", "to do with {hazard} danger"]
      include_advisories: ["including minor advisories{include_advisories=true}", "leaving out advisories{include_advisories=false}"]
    vague: ["are there any weather warnings", "is there a {hazard} alert out"]
    ask:
      area: ["Which area should I check?"]
    near_misses: ["where's the nearest storm shelter with space in {~city}", "report a fallen tree at {~street_address}", "when will the power be back on in {~neighborhood}", "(order|get me) sandbags for {~street_address}", "(mark|report) me as safe after the storm in {~city}"]
    result: {active: 2, highest_level: amber, until: "21:00"}
    answers: ["{area} has {active} warnings in force, up to {highest_level} level.", "There are {active} warnings, lasting until {until}."]
    errors: ["The warnings feed could not be reached."]

  - tool:
      name: getAirQuality
      description: Current air pollution level in a city.
      parameters:
        type: object
        required: [cityName]
        properties:
          cityName: {type: string, description: City to check.}
          pollutant: {type: string, description: Report a single pollutant., enum: [pm25, pm10, o3, no2]}
          healthAdvice: {type: boolean, description: Add health guidance.}
    values:
      cityName: city
      pollutant: [{value: pm25, say: [PM2.5, fine particulate]}, {value: pm10, say: [PM10]}, {value: o3, say: [ozone, O3]}, {value: no2, say: [nitrogen dioxide, NO2]}]
    requests:
      - "(How's|What's) the air quality in {cityName}{...}?"
      - "(AQI|air pollution|{pollutant}) {cityName}"
      - "Is {cityName} (smoggy|badly polluted) at the moment?"
      - "(check|get|show me) (pollution|{pollutant}) levels{...}"
      - "I have asthma. How's the air in {cityName}, and what precautions should I take{healthAdvice=true}?"
      - "It (smells smoky|looks hazy) in {cityName}, how bad is the air"
      - "What's the {pollutant} reading (for|in) {cityName}?"
      - "(Can|Could) you look up the air quality index{...}?"
      - "{cityName} air, clean or dirty?"
      - "Thinking of (opening the windows|going for a jog). How polluted is it{...}?"
      - "what are we breathing in {cityName}{...}"
      - "(I need|Give me) the smog report for {cityName}{...}"
      - "has the air (cleared up|got any cleaner) in {cityName}"
      - "(air quality|air quality index|smog level|pollution) [in ]{cityName}[ now]{...}"
      - "{cityName}'s (air quality|AQI|pollution level|{pollutant} level)[ right now]"
      - "is the air (good|clean|bad|healthy) in {cityName}"
      - "how (much|high is the) {pollutant} (in|over) {cityName}{...}"
      - "(I need|I want|I'd like) [to know ]the (AQI|air pollution level|current air quality){...}"
      - "(tell me|find|fetch|read me) (the air index|the smog level|how polluted the air is){...}"
      - "in {cityName} (air is|is air) (dirty|polluted|ok) (now|or not)[?]"
      - "(pollution|AQI) (and|plus) health (advice|tips|guidance){healthAdvice=true} (for|in) {cityName}"
      - "(just|only) the (number|reading), no advice{healthAdvice=false}: (AQI|{pollutant}) (in|for) {cityName}"
      - "(is|are) {pollutant} (levels|concentrations) (high|low|elevated){...}"
      - "(should I|do I need to) wear a mask{healthAdvice=true} (for|against) the (smog|pollution) in {cityName}"
      - "Please (report|provide) the current (air quality index|concentration of {pollutant}) (for|in) the city of {cityName}[, along with health recommendations{healthAdvice=true}]."
    clauses:
      cityName: ["in {cityName}", "(for|around) {cityName}", "(over|here) in {cityName}"]
      pollutant: ["for {pollutant} specifically", "looking only at {pollutant} levels", "(just|only) for {pollutant}", "in terms of {pollutant}"]
      healthAdvice: ["with health advice{healthAdvice=true}", "without the health tips{healthAdvice=false}"]
    vague: ["how's the air quality", "what's the {pollutant} level"]
    ask:
      cityName: ["Which city?"]
    near_misses: ["turn on the air purifier", "is the tap water in {~city} safe to drink today", "report a factory for fumes in {~neighborhood}", "(order|buy) me some pollution masks", "(pay|settle) the low emission zone charge in {~city}"]
    result: {index: 72, category: moderate}
    answers: ["The index in {cityName} is {index}, which is {category}.", "Pollution is {category}, at {index}."]
    errors: ["There is no monitoring station near that city."]

  - tool:
      name: pollen-count
      description: Pollen levels for allergy sufferers.
      parameters:
        type: object
        required: [town]
        properties:
          town: {type: string, description: Town or postal code.}
          allergens: {type: array, description: Kinds of pollen., items: {type: string, enum: [grass, birch, oak, ragweed, olive]}}
          day: {type: string, description: Day in the user's words.}
    values:
      town: {patterns: ["{~city}", "{~postal_code}"]}
      allergens: [grass, birch, oak, ragweed, olive]
      day: [today, tomorrow, this weekend, Saturday, next Tuesday, the day after tomorrow, Monday, this Friday]
    requests:
      - "(What's|Tell me) the pollen count in {town}{...}"
      - "pollen {town}[ {day}]"
      - "I can't stop sneezing. Is pollen (high|bad){...}?"
      - "How (bad|high) is {allergens} pollen in {town}[ {day}]?"
      - "(check|get|look up) the (hay fever|allergy|pollen) forecast{...}"
      - "I'm allergic to {allergens}. How will I cope in {town}[ {day}]?"
      - "Will my hay fever (flare up|act up) in {town} {day}?"
      - "{town} (pollen|allergen) levels{...}"
      - "my eyes are (itching|streaming), what's pollinating around {town}"
      - "(Is it|Would it be) an antihistamine kind of day in {town}?"
      - "My son gets hay fever and has a school trip to {town}. (See|Find out) what the pollen's doing{...}"
      - "(any|much) {allergens} pollen in the air{...}"
      - "{day} in {town}, pollen high or low?"
      - "(pollen count|pollen level|allergy index|hay fever risk) {town}[ {day}][ {allergens}]"
      - "{town}'s (pollen|pollen count|allergy outlook){...}"
      - "(is|will) [the ]pollen (high|low|bad|heavy) (in|around|near) {town}{...}"
      - "how much [{allergens} ]pollen (is there|is in the air|is about){...}"
      - "(I need|I want|I'd like) (the|a) pollen (report|reading|index){...}"
      - "{allergens} (count|pollen|pollen levels)[ {day}] (in|for) {town}"
      - "in {town} (is|there is) (many|much) pollen[ {day}][?]"
      - "{day}'s (pollen|pollen count|allergen levels){...}"
      - "(show|give|read|find) me (pollen|allergen|hay fever) (levels|numbers|info){...}"
      - "(bad|good|rough) (day|time) for (seasonal allergies|hay fever) in {town}[ {day}]?"
      - "(my nose is running|sneezing nonstop|allergies are awful), (check|what's) the [{allergens} ]pollen{...}"
      - "Please (provide|report) the (pollen concentrations|pollen levels)[ of {allergens}] (in|for) {town}[ for {day}]."
    clauses:
      town: ["(in|around) {town}", "(for|near) {town}", "in the {town} area"]
      allergens: ["for {allergens}"]
      day: ["for {day}", "{day}", "(looking at|covering) {day}"]
    vague: ["what's the pollen count", "is {allergens} pollen high {day}"]
    ask:
      town: ["For which town?"]
    near_misses: ["reorder my allergy tablets", "how bad are the mosquitoes in {~city} this week", "book me an allergy test", "(find|book) me an allergist in {~city}", "(log|record) my hay fever symptoms for {~weekday}"]
    result: {level: high, grains_per_m3: 118}
    answers: ["Pollen in {town} is {level}.", "The count is {grains_per_m3} grains per cubic metre, which is {level}."]
    errors: ["No pollen data covers that area."]

  - tool:
      name: sun_event_time
      description: Time of sunrise, sunset or twilight in a place.
      parameters:
        type: object
        required: [location, event]
        properties:
          location: {type: string, description: Town or landmark.}
          event: {type: string, description: Which moment., enum: [sunrise, sunset, dawn, dusk, golden_hour]}
          date: {type: string, format: date, description: Defaults to today.}
    values:
      location: {patterns: ["{~city}", "{~landmark}"]}
      event: [{value: sunrise, say: [sunrise, sunup]}, {value: sunset, say: [sunset, sundown]}, {value: dawn, say: [dawn, first light]}, {value: dusk, say: [dusk, last light]}, {value: golden_hour, say: [golden hour]}]
      date: iso_date
    requests:
      - "(When|What time) is {event}{...}?"
      - "{event} {location}[ {date}]"
      - "When does the sun (come up{event=sunrise}|rise{event=sunrise}|go down{event=sunset}|set{event=sunset}) in {location}{...}?"
      - "I want to photograph {location} at {event}. What time should I be there{...}?"
      - "(look up|tell me|find) the time of {event}{...}"
      - "How long (until|till) {event} in {location}?"
      - "We need to be off the water by {event}. When's that{...}?"
      - "{location}, {date}: (when's|what time's) {event}?"
      - "Planning to propose at {event} on {date} in {location}, so I need the exact time"
      - "have I (missed|already missed) {event} in {location}"
      - "(Do you know|Any idea) when {event} (falls|happens){...}?"
      - "my fast ends at sunset{event=sunset}, when is that in {location}"
      - "(I need|Get me) {event} times for {location}{...}"
      - "{event} [time ](in|at|for) {location}{...}"
      - "{location}'s {event}[ time][ on {date}]"
      - "what time (does|will) the sun (rise{event=sunrise}|set{event=sunset}){...}"
      - "(when's|when is|when will it be) {event} (in|at|over) {location}[ on {date}]"
      - "(I need|I want|I'd like) to know (when|what time) {event} is{...}"
      - "(at which|in what) (hour|time) (is|comes) {event} in {location}"
      - "{date} {event} {location}"
      - "(give me|check|get|show) [the ]{event} (time|hour){...}"
      - "how (early|late) is {event}{...}"
      - "(on|for) {date}, (when|what time) (is|can I catch) {event}{...}"
      - "(going running|walking the dog|setting up the camera) at {event}, (when is that|what time is that){...}"
      - "Please (state|determine|calculate) the (exact|local) time of {event} (in|at) {location}[ on {date}]."
    clauses:
      location: ["in {location}", "(at|for) {location}", "as seen from {location}"]
      event: ["for {event}", "(namely|specifically) {event}", "and I mean {event}"]
      date: ["on {date}", "for {date}", "when the date is {date}"]
    vague: ["what time is {event}", "when is {event} on {date}"]
    ask:
      location: ["Where?"]
      event: ["Sunrise, sunset, dawn, dusk or golden hour?"]
    near_misses: ["when does the space station next pass over {~city}", "what time is moonrise in {~city}", "close the blinds at sunset", "(when's|when is) the next solar eclipse over {~city}", "(book|reserve) a sunset cruise in {~city}"]
    result: {time: "06:42", timezone: local time}
    answers: ["In {location} that's at {time}.", "It falls at {time} {timezone}."]
    errors: ["That event does not occur there on that date."]

  - tool:
      name: marine.tides_and_surf
      description: Tide times and wave conditions at a beach.
      parameters:
        type: object
        required: [beach]
        properties:
          beach: {type: string, description: Beach or harbour.}
          day: {type: string, description: Day in the user's words.}
          height_unit: {type: string, description: Unit for heights., enum: [m, ft]}
    values:
      beach: [Bondi Beach, Fistral Beach, Malibu, Half Moon Bay, Tofino, Biarritz, Waikiki, Ericeira, St Ives, Cape Hatteras, Muizenberg, Raglan, Bar Harbor, Lahinch]
      day: spoken_date
      height_unit: [{value: m, say: [metres, meters]}, {value: ft, say: [feet]}]
    requests:
      - "(When|What time) is (high|low) tide at {beach}{...}?"
      - "{beach} (tides|surf report|swell)[ {day}]"
      - "How (big|high) are the waves at {beach}{...}?"
      - "(get|show me|check) the tide (table|times){...}"
      - "Is it worth (taking my board to|paddling out at) {beach}[ {day}]?"
      - "The kids want to go rock pooling at {beach}. When's the water out{...}?"
      - "is the tide (coming in|going out) at {beach}"
      - "(I need|Give me) sea conditions for {beach}{...}"
      - "We're launching the kayaks from {beach}, how (rough|choppy) is the sea{...}"
      - "{beach}: flat or firing?"
      - "wave height in {height_unit}, {beach}"
      - "I don't want to get cut off by the tide (at|walking along) {beach}, when does it turn{...}"
      - "(What's the surf like|How's the surf looking){...}?"
      - "(tides|tide times|surf|waves) [at ]{beach}[ {day}][ in {height_unit}]"
      - "{beach}'s (tide table|surf forecast|wave height|swell){...}"
      - "(when's|what time's|when is the next) (high|low) (water|tide){...}"
      - "(are there|any) [good |big |decent ]waves (at|in) {beach}{...}"
      - "(I need|I want|I'd like) (the|a) (surf report|tide chart|wave forecast){...}"
      - "(is|will) the (sea|ocean|water) (calm|rough|flat) (at|off) {beach}{...}"
      - "(what|which) time (sea|water) (go|goes) (down|up) in {beach}[ {day}]"
      - "{day}[,] {beach}[,] (tides|surf|high and low tide)[, {height_unit}]"
      - "how many {height_unit} (is the swell|are the waves|is the tide) at {beach}[ {day}]"
      - "(look up|find|read me|pull up) [the ](swell|tides|surf conditions){...}"
      - "(going fishing|digging for clams|taking the paddleboard out) at {beach}, (what are the tides|what's the tide doing){...}"
      - "Please (provide|report) the tide times and wave conditions (at|for) {beach}[ for {day}][, with heights given in {height_unit}]."
    clauses:
      beach: ["at {beach}", "(for|off) {beach}", "(down|over) at {beach}"]
      day: ["for {day}", "{day}", "(looking at|covering) {day}"]
      height_unit: ["with heights in {height_unit}", "in {height_unit}", "measured in {height_unit}"]
    vague: ["when is high tide", "how's the surf {day}"]
    ask:
      beach: ["Which beach?"]
    near_misses: ["book a surf lesson for {~weekday}", "buy a fishing licence for {~us_state}", "have there been any shark sightings this week", "(rent|hire) a surfboard for {~weekday}", "(reserve|book) a mooring in the {~city} marina"]
    result: {high_tide: "11:24", low_tide: "17:40", waves: waist high}
    answers: ["At {beach} high tide is {high_tide} and low tide {low_tide}, with waves {waves}.", "Waves are {waves}. The tide peaks at {high_tide} and is lowest at {low_tide}."]
    errors: ["There is no tide station for that beach."]

  - tool:
      name: search_hiking_trails
      description: Find walking and hiking routes in an area.
      parameters:
        type: object
        required: [area]
        properties:
          area: {type: string, description: Park or region or town.}
          difficulty: {type: string, description: How demanding., enum: [easy, moderate, hard]}
          max_km: {type: number, description: Longest route in kilometres.}
          dogs_allowed: {type: boolean, description: Only trails that allow dogs.}
          features: {type: array, description: Things to see., items: {type: string, enum: [waterfall, lake, summit, forest]}}
    values:
      area: {patterns: ["{~region}", "{~city}", "{~natural_place}"]}
      difficulty: [{value: easy, say: [easy, gentle, beginner-friendly]}, {value: moderate, say: [moderate, intermediate]}, {value: hard, say: [hard, strenuous, challenging]}]
      max_km: {range: [3, 30]}
      features: [{value: waterfall, say: [a waterfall, waterfalls]}, {value: lake, say: [a lake]}, {value: summit, say: [a summit, a peak]}, {value: forest, say: [forest, woodland]}]
    requests:
      - "(find|show me|suggest) [some ][{difficulty} ](hikes|trails|walks) (near|around) {area}{...}"
      - "{area} hiking[ {difficulty}][ under {max_km} km]"
      - "Where can (I|we) go (hiking|rambling|trekking){...}?"
      - "(Any|Are there) trails with {features} near {area}?"
      - "The dog's coming too{dogs_allowed=true}. Where can we hike around {area}?"
      - "I need to (get out into nature|break in my new boots). What trails are there{...}?"
      - "We're staying near {area} and (fancy|feel like) a hike, something {difficulty}"
      - "My knees can manage {max_km} km at most. (Which|What) walks near {area} would work?"
      - "(recommend|pick out|look for) a (hiking route|day hike){...}"
      - "{area} is new to me, what footpaths (should I try|are worth doing){...}"
      - "I'd love to hike to {features} somewhere around {area}"
      - "{difficulty} trails, {area}[, dog friendly{dogs_allowed=true}]"
      - "(Could|Can) you list walking routes close to {area}{...}?"
      - "(hikes|trails|hiking trails|nature walks) (in|near|by) {area}{...}"
      - "{area}'s (best|nicest|popular) [{difficulty} ](hikes|trails|walking routes)"
      - "(I need|I want|I'm looking for) a [{difficulty} ](hike|trail|trek|ramble){...}"
      - "(what|which) (trails|hikes|footpaths) (are there|do you recommend|are good) (in|around) {area}{...}"
      - "(is there|do you know) a (good|nice) (place|spot|route) (to hike|for hiking){...}"
      - "(max|up to|at most) {max_km} km[,] (hike|trail|walk) (near|in) {area}[ with {features}]"
      - "where (is possible|I can) (make|do|go) (hiking|trekking) (in|near) {area}{...}"
      - "(dog friendly|dogs welcome){dogs_allowed=true} (hikes|trails|walks){...}"
      - "(search|browse|list|get me) (trails|hikes|walking paths) (to|past|with) {features}{...}"
      - "(in|around) {area}, (any|some|show me) {difficulty} (hikes|routes on foot)[ under {max_km} kilometres]"
      - "(day off|visiting family|here for work) (in|near) {area}, (where should I hike|trail ideas|suggest a hike){...}"
      - "Please (recommend|identify) hiking routes in the vicinity of {area}[ of no more than {max_km} kilometres][ that are rated {difficulty}][, featuring {features}][, on which dogs are permitted{dogs_allowed=true}]."
    clauses:
      area: ["(near|around) {area}", "(in|close to) {area}", "not far from {area}"]
      difficulty: ["rated {difficulty}", "on the {difficulty} side", "graded {difficulty}", "and keep it {difficulty}"]
      max_km: ["(under|no longer than) {max_km} (km|kilometres)", "up to {max_km} km", "{max_km} (km|kilometers) (max|at most)"]
      dogs_allowed: ["where dogs are allowed{dogs_allowed=true}"]
      features: ["(with|taking in) {features}"]
    vague: ["find me some {difficulty} hikes", "I want a trail with {features}"]
    ask:
      area: ["Where do you want to hike?"]
    near_misses: ["hire a mountain guide for {~natural_place}", "which ski lifts are running today", "report a washed-out bridge on the trail", "(buy|get me) a parking pass for {~natural_place}", "(share|send) my live location with {~first_name} while I hike"]
    result: {trail: Ridgeback Loop, length_km: 2.8, nearest_town: "{~city}"}
    answers: ["Try the {trail}, {length_km} km, near {nearest_town}.", "My pick around {area} is the {trail}, at {length_km} km."]
    errors: ["No trails match those filters."]

  - tool:
      name: reserveCampsite
      description: Book a pitch at a campground.
      parameters:
        type: object
        required: [campground, arrivalDate, nights]
        properties:
          campground: {type: string, description: Name of the campground.}
          arrivalDate: {type: string, format: date, description: First night.}
          nights: {type: integer, description: Number of nights., minimum: 1, maximum: 21}
          siteType: {type: string, description: Kind of pitch., enum: [tent, rv, cabin]}
          campers: {type: integer, description: Number of people., minimum: 1}
          electricHookup: {type: boolean, description: Needs mains power.}
    values:
      campground: [Pine Hollow, Eagle Point Campground, Otter Creek, Lakeside Meadows, Red Rock Flats, Fern Valley Farm, Cedar Bluff, Whispering Dunes, Bear Lake North, Three Oaks]
      arrivalDate: iso_date
      nights: {range: [2, 14]}
      siteType: [{value: tent, say: [a tent pitch, a tent site]}, {value: rv, say: [an RV site, a motorhome pitch]}, {value: cabin, say: [a cabin, a camping cabin]}]
      campers: {range: [2, 8]}
    requests:
      - "(book|reserve|get us) (a campsite|{siteType}) at {campground}{...}"
      - "{campground} {arrivalDate} {nights} nights[ {campers} campers]"
      - "(We want|I'd like) to camp at {campground}{...}"
      - "(Can|Could) you hold {siteType} for {nights} nights{...}?"
      - "Taking the (scouts|family) camping on {arrivalDate}. Reserve {campground} for {nights} nights."
      - "We're bringing the camper van{siteType=rv} to {campground}, please book us in{...}"
      - "one night{nights=1} under canvas{siteType=tent} at {campground}, {arrivalDate}"
      - "make a (camping|campground) reservation{...}"
      - "{campers} of us need a spot at {campground}{...}"
      - "Sites at {campground} go in minutes, so (snag|grab) one{...}"
      - "{arrivalDate} is when we roll into {campground}. We'll stay {nights} nights[ and need power{electricHookup=true}]."
      - "I promised the kids {nights} nights at {campground}, (sort|set up) the booking{...}"
      - "put our name on a pitch at {campground} from {arrivalDate} for a week{nights=7}"
      - "(book|reserve) [campground |campsite ]{campground}{...}"
      - "(I need|I want|we'd like) (a pitch|a camping spot|a site|{siteType}) (at|in) {campground}{...}"
      - "(camping|campsite booking) {campground}[,] {nights} nights (from|starting) {arrivalDate}[, {siteType}][, {campers} people]"
      - "(can|could|may) (I|we) (camp|pitch up|get a spot) at {campground} (on|from) {arrivalDate}{...}"
      - "{siteType} for {campers}[ people][ please]{...}"
      - "please (make|do) reservation for camping in {campground}, we (come|arrive) {arrivalDate}, stay {nights} nights"
      - "(powered|electric|mains hookup){electricHookup=true} (site|pitch) at {campground}, (book|reserve) it{...}"
      - "(from|starting) {arrivalDate}, (save|hold|secure) (us|me) a (campsite|pitch){...}"
      - "{nights} nights (camping|at the campground)[ at {campground}], (book it|set it up){...}"
      - "(sign us up|put us down|book us in) (at|for) the (campground|campsite) (called|named) {campground}{...}"
      - "(no power needed|unpowered is what we want){electricHookup=false}, (book|reserve) {siteType}{...}"
      - "Please reserve (a pitch|{siteType}) at {campground} for {nights} nights beginning on {arrivalDate}[ for a party of {campers}][, with an electrical hookup{electricHookup=true}]."
    clauses:
      campground: ["at {campground}", "(in|over at) {campground}", "camping at {campground}"]
      arrivalDate: ["(from|arriving) {arrivalDate}", "(starting|beginning) {arrivalDate}", "with the first night on {arrivalDate}"]
      nights: ["for {nights} nights", "staying {nights} nights", "for a {nights} night stay"]
      siteType: ["and make it {siteType}", "(ideally|preferably) {siteType}", "and we need {siteType}"]
      campers: ["for {campers} (people|campers)", "for {campers} of us", "with a (group|party) of {campers}"]
      electricHookup: ["with an electric hookup{electricHookup=true}", "without electricity{electricHookup=false}"]
    vague: ["book a campsite at {campground}", "reserve {siteType} for {nights} nights"]
    ask:
      campground: ["Which campground?"]
      arrivalDate: ["When do you arrive?"]
      nights: ["For how many nights?"]
    near_misses: ["cancel my campsite booking {~booking_code}", "rent a tent and two sleeping bags", "get me a backcountry permit for {~natural_place}", "(have|get) firewood delivered to our pitch", "(is there|check for) a campfire ban at {~natural_place}"]
    result: {confirmation: "{~booking_code}", site: C12, total: 96}
    answers: ["Site {site} at {campground} is yours, reference {confirmation}.", "Reserved. The total is {total}."]
    errors: ["The campground is full on those dates."]
