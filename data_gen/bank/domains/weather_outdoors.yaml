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
    clauses:
      location: ["in {location}", "over in {location}"]
      unit: ["in {unit}", "using {unit}"]
    vague: ["what's the weather like there right now", "tell me the temperature in {unit}"]
    ask:
      location: ["For which place?"]
    near_misses: ["show me a live webcam of {~city}", "was there just an earthquake near {~city}", "what does my backyard rain gauge say"]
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
    clauses:
      city: ["(in|for) {city}"]
      when: ["for {when}"]
      days: ["(covering|over) {days} days"]
      hourly: ["hour by hour{hourly=true}", "without the hourly breakdown{hourly=false}"]
      units: ["in {units}"]
    vague: ["will it rain {when}", "give me the {days} day forecast"]
    ask:
      city: ["Which city is the forecast for?"]
    near_misses: ["text me the weather every morning", "will the northern lights be visible from {~city} tonight", "are schools in {~city} closed because of the snow"]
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
    clauses:
      place: ["(in|for) {place}"]
      date: ["(on|for) {date}"]
      fields: ["with just the {fields}", "showing only {fields}"]
    vague: ["what was the weather in {place} that day", "look up the recorded weather on {date}"]
    ask:
      place: ["For which place?"]
      date: ["Which date?"]
    near_misses: ["upload my weather station's readings", "show satellite photos of {~city} from {~year}", "file a claim for the hail damage to my roof"]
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
    clauses:
      area: ["(in|for) {area}"]
      hazard: ["about {hazard} risk", "limited to {hazard} warnings"]
      include_advisories: ["including minor advisories{include_advisories=true}", "leaving out advisories{include_advisories=false}"]
    vague: ["are there any weather warnings", "is there a {hazard} alert out"]
    ask:
      area: ["Which area should I check?"]
    near_misses: ["where's the nearest storm shelter with space in {~city}", "report a fallen tree at {~street_address}", "when will the power be back on in {~neighborhood}"]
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
    clauses:
      cityName: ["in {cityName}"]
      pollutant: ["for {pollutant} specifically", "looking only at {pollutant} levels"]
      healthAdvice: ["with health advice{healthAdvice=true}", "without the health tips{healthAdvice=false}"]
    vague: ["how's the air quality", "what's the {pollutant} level"]
    ask:
      cityName: ["Which city?"]
    near_misses: ["turn on the air purifier", "is the tap water in {~city} safe to drink today", "report a factory for fumes in {~neighborhood}"]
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
    clauses:
      town: ["(in|around) {town}"]
      allergens: ["for {allergens}"]
      day: ["for {day}"]
    vague: ["what's the pollen count", "is {allergens} pollen high {day}"]
    ask:
      town: ["For which town?"]
    near_misses: ["reorder my allergy tablets", "how bad are the mosquitoes in {~city} this week", "book me an allergy test"]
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
    clauses:
      location: ["in {location}"]
      event: ["for {event}"]
      date: ["on {date}"]
    vague: ["what time is {event}", "when is {event} on {date}"]
    ask:
      location: ["Where?"]
      event: ["Sunrise, sunset, dawn, dusk or golden hour?"]
    near_misses: ["when does the space station next pass over {~city}", "what time is moonrise in {~city}", "close the blinds at sunset"]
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
    clauses:
      beach: ["at {beach}"]
      day: ["for {day}"]
      height_unit: ["with heights in {height_unit}"]
    vague: ["when is high tide", "how's the surf {day}"]
    ask:
      beach: ["Which beach?"]
    near_misses: ["book a surf lesson for {~weekday}", "buy a fishing licence for {~us_state}", "have there been any shark sightings this week"]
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
    clauses:
      area: ["(near|around) {area}"]
      difficulty: ["rated {difficulty}", "on the {difficulty} side"]
      max_km: ["(under|no longer than) {max_km} (km|kilometres)"]
      dogs_allowed: ["where dogs are allowed{dogs_allowed=true}"]
      features: ["(with|taking in) {features}"]
    vague: ["find me some {difficulty} hikes", "I want a trail with {features}"]
    ask:
      area: ["Where do you want to hike?"]
    near_misses: ["hire a mountain guide for {~natural_place}", "which ski lifts are running today", "report a washed-out bridge on the trail"]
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
    clauses:
      campground: ["at {campground}"]
      arrivalDate: ["(from|arriving) {arrivalDate}"]
      nights: ["for {nights} nights"]
      siteType: ["and make it {siteType}"]
      campers: ["for {campers} (people|campers)"]
      electricHookup: ["with an electric hookup{electricHookup=true}", "without electricity{electricHookup=false}"]
    vague: ["book a campsite at {campground}", "reserve {siteType} for {nights} nights"]
    ask:
      campground: ["Which campground?"]
      arrivalDate: ["When do you arrive?"]
      nights: ["For how many nights?"]
    near_misses: ["cancel my campsite booking {~booking_code}", "rent a tent and two sleeping bags", "get me a backcountry permit for {~natural_place}"]
    result: {confirmation: "{~booking_code}", site: C12, total: 96}
    answers: ["Site {site} at {campground} is yours, reference {confirmation}.", "Reserved. The total is {total}."]
    errors: ["The campground is full on those dates."]
