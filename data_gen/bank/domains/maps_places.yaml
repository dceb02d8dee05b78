phrasebooks:
  - tool:
      name: geo.address_to_point
      description: Converts a street address into its latitude and longitude.
      parameters:
        type: object
        required: [street, city]
        properties:
          street: {type: string, description: House number and street name.}
          city: {type: string, description: Town or city of the address.}
          country: {type: string, description: "Two-letter upper-case ISO code, for example DE."}
    values:
      street: street_address
      city: city
      country: [{value: DE, say: [Germany]}, {value: FR, say: [France]}, {value: CA, say: [Canada]}, {value: US, say: [the United States, the USA]}, {value: JP, say: [Japan]}, {value: BR, say: [Brazil]}, {value: IN, say: [India]}, {value: ES, say: [Spain]}, {value: AU, say: [Australia]}, {value: IT, say: [Italy]}, {value: MX, say: [Mexico]}, {value: NZ, say: [New Zealand]}]
    requests:
      - "What are the coordinates of {street} in {city}?"
      - "Please geocode \"{street}\" in {city}[, {country}]."
      - "Our delivery software accepts only latitude and longitude. What are they for {street}, {city}?"
      - "In {city}, there is a warehouse at {street}. Could you give me its GPS position?"
      - "Convert an address to coordinates{...}."
      - "Row 18 of my sheet lacks coordinates. The town is {city} and the street is {street}."
      - "Searching within {country}, find the latitude and longitude of {street}, {city}."
      - "lat long {street}, {city}"
      - "need GPS numbers{...}"
      - "satnav doesn't know {street}, get me raw coords{...}"
      - "geocode{...}"
      - "{city}, {street} - coords?"
    clauses:
      street: ["for {street}"]
      city: ["in {city}"]
      country: ["within {country}"]
    vague: ["What are the coordinates of {street}?"]
    ask:
      street: ["What is the street address?"]
      city: ["In which town or city?"]
    near_misses: ["Who owns {~street_address}?", "How accurate is a coordinate with 4 decimal places?", "Why does the prime meridian run through Greenwich?", "Show a street-level photo of {~street_address}."]
    result: {lat: "{~latitude}", lon: "{~longitude}"}
    answers: ["{street} is at {lat}, {lon}."]
    errors: ["The address could not be matched."]
  - tool:
      name: terrain.height_at
      description: Look up the ground elevation above sea level at one coordinate.
      parameters:
        type: object
        required: [lat, lon]
        properties:
          lat: {type: number, description: Latitude in decimal degrees.}
          lon: {type: number, description: Longitude in decimal degrees.}
          unit: {type: string, enum: [m, ft], default: m, description: Unit of the returned height.}
    values:
      lat: latitude
      lon: longitude
      unit: [{value: m, say: [metres, meters]}, {value: ft, say: [feet]}]
    requests:
      - "What is the elevation at latitude {lat}, longitude {lon}?"
      - "How many {unit} above sea level is the point {lat}, {lon}?"
      - "We plan a 15-storey building at longitude {lon} and latitude {lat}. How high is the ground there?"
      - "Please report the terrain height{...}."
      - "My altimeter needs calibrating. What should it read on the ground at {lat}, {lon}[, in {unit}]?"
      - "Give the altitude of the survey marker at \\({lat}, {lon}\\)."
      - "The longitude is {lon} and the latitude is {lat}. How far above the sea is that spot?"
      - "elevation {lat},{lon}[ {unit}]"
      - "how high up is the land{...}?"
      - "lon {lon} lat {lat} altitude?"
      - "ground level lookup{...}"
      - "feeling breathless at {lat}, {lon}, how high am I"
    clauses:
      lat: ["at latitude {lat}"]
      lon: ["at longitude {lon}"]
      unit: ["in {unit}"]
    vague: ["What is the elevation at latitude {lat}?"]
    ask:
      lat: ["What is the latitude?"]
      lon: ["What is the longitude?"]
    near_misses: ["What type of soil lies at {~latitude}, {~longitude}?", "How is sea level defined?", "At what temperature does water boil at 3000 metres?", "Will my street flood by 2050?"]
    result: {elevation: 642}
    answers: ["The elevation there is {elevation}."]
    errors: ["No terrain data covers that point."]
  - tool:
      name: get_place_opening_hours
      description: Returns the published opening and closing times of a business on one weekday.
      parameters:
        type: object
        required: [place, day]
        properties:
          place: {type: string, description: Name of the shop or attraction.}
          day: {type: string, description: "Three-letter lower-case weekday, such as tue."}
          city: {type: string, description: City that picks out one branch.}
    values:
      place: {pools: [store_name, restaurant_name]}
      day: [{value: mon, say: [Monday]}, {value: tue, say: [Tuesday]}, {value: wed, say: [Wednesday]}, {value: thu, say: [Thursday]}, {value: fri, say: [Friday]}, {value: sat, say: [Saturday]}, {value: sun, say: [Sunday]}]
      city: city
    requests:
      - "What time does {place} (open|close) on {day}?"
      - "I finish work at 6 on {day}. Will {place}[ in {city}] still be open?"
      - "Please look up the {day} hours for \"{place}\"."
      - "We arrive in {city} on {day}. What hours does {place} keep that day?"
      - "Is {place} closed on {day}?"
      - "Could you check the opening times{...}?"
      - "On {day}, how early can I get into {place}?"
      - "{place} hours {day}"
      - "when's {place} open{...}"
      - "closing time{...}?"
      - "don't want to find {place} shut again, check the hours{...}"
      - "{day} opening times, {place}[, {city}]"
    clauses:
      place: ["for {place}"]
      day: ["on {day}"]
      city: ["in {city}"]
    vague: ["What time do they close on {day}?"]
    ask:
      place: ["Which place?"]
      day: ["For which day of the week?"]
    near_misses: ["What year did {~store_name} first open?", "Does {~restaurant_name} take cards?", "Why do shops in Germany close on Sundays?", "Ask the shop to stay open 10 minutes longer."]
    result: {opens: "09:00", closes: "20:00"}
    answers: ["{place} is open from {opens} to {closes}."]
    errors: ["No hours are listed for that place."]
  - tool:
      name: get_place_crowd_level
      description: Estimates how busy a place usually is at a given weekday and hour.
      parameters:
        type: object
        required: [place, weekday, hour]
        properties:
          place: {type: string, description: The attraction or store to check.}
          weekday: {type: string, description: Full English name of the day.}
          hour: {type: integer, minimum: 0, maximum: 23, description: Hour on the 24-hour clock.}
    values:
      place: {pools: [landmark, store_name]}
      weekday: weekday
      hour: [{value: 8, say: [8 am]}, {value: 9, say: [9 in the morning]}, {value: 10, say: [10am]}, {value: 11, say: [11 a.m.]}, {value: 12, say: [noon, midday]}, {value: 13, say: [1 pm]}, {value: 14, say: [2pm, "14:00"]}, {value: 15, say: [3 in the afternoon]}, {value: 16, say: [4 pm]}, {value: 17, say: [5pm]}, {value: 18, say: [6 in the evening]}, {value: 20, say: [8 pm]}]
    requests:
      - "How crowded is {place} at {hour} on a {weekday}?"
      - "I am taking 3 small children to {place} on {weekday}. Will it be busy at {hour}?"
      - "Please estimate the footfall{...}."
      - "Is {hour} on {weekday} a quiet time to visit {place}?"
      - "Show the typical {weekday} crowd level for \"{place}\" at {hour}."
      - "My father dislikes crowds. What is {place} like on {weekday} at {hour}?"
      - "At {hour} on {weekday}, should we expect long queues at {place}?"
      - "{place} busy {weekday} {hour}?"
      - "how packed does it get{...}"
      - "will {place} be a zoo{...}?"
      - "crowd forecast{...}"
      - "thinking {weekday} {hour} for {place}, heaving or dead?"
    clauses:
      place: ["at {place}"]
      weekday: ["on a {weekday}"]
      hour: ["around {hour}"]
    vague: ["How busy is {place} on {weekday}?"]
    ask:
      place: ["Which place do you mean?"]
      weekday: ["On which day?"]
      hour: ["At what hour?"]
    near_misses: ["How many people visited {~landmark} in 2019?", "Buy a skip-the-line pass for {~landmark}.", "How are crowd sizes estimated from photos?", "Is {~first_name} at the mall right now?"]
    result: {percent_of_peak: 64}
    answers: ["{place} is usually at {percent_of_peak}% of its peak then."]
    errors: ["There is too little visit data."]
  - tool:
      name: savePlaceToMapList
      description: Bookmark a place in one of the user's saved map lists.
      parameters:
        type: object
        required: [place, list]
        properties:
          place: {type: string, description: The place to bookmark.}
          list: {type: string, description: Title of the map list.}
          visited: {type: boolean, description: Whether the user has already been there.}
    values:
      place: {pools: [landmark, restaurant_name, natural_place]}
      list: [Want to Go, Favourites, Honeymoon, Rainy Days, Road Trip, Date Ideas, Hidden Gems, With Kids, Photo Spots, Summer Plans, Someday, Weekend Away]
    requests:
      - "Save {place} to my \"{list}\" map list."
      - "{~first_name} spoke highly of {place}. Could you pin it under {list}?"
      - "Please bookmark {place} in {list} and mark it as visited{visited=true}."
      - "My {list} map has 14 pins so far. Add {place} to it."
      - "I would like to save a place on my map{...}."
      - "I have never been{visited=false} to {place}. Can you keep it on my {list} map?"
      - "Under {list}, drop a pin for {place}."
      - "pin {place} > {list}"
      - "star {place} on the map{...}"
      - "ooh {place} belongs on my {list} map"
      - "new map bookmark{...}"
      - "so I don't forget it, pin {place}{...}"
    clauses:
      place: ["for {place}"]
      list: ["in the {list} list"]
      visited: ["marked as visited{visited=true}", "marked as not yet visited{visited=false}"]
    vague: ["Save {place} to one of my map lists."]
    ask:
      place: ["Which place should I save?"]
      list: ["In which list?"]
    near_misses: ["Remove {~landmark} from my saved places.", "Share my pins with {~first_name}.", "Show the last 5 places that I bookmarked.", "Erase my location history."]
    result: {pins: 15}
    answers: ["{place} is saved, and {list} now has {pins} pins."]
    errors: ["That list is full."]
  - tool:
      name: maps.download_offline_area
      description: Stores map data around a town on the device for use without a connection.
      parameters:
        type: object
        required: [center, radius_km]
        properties:
          center: {type: string, description: Town at the middle of the area.}
          radius_km: {type: integer, description: Radius to cover in kilometres.}
          layers: {type: array, items: {type: string}, description: "Extra layers to store, such as contours."}
          wifi_only: {type: boolean, description: Wait for Wi-Fi before downloading.}
    values:
      center: city
      radius_km: {range: [5, 150], step: 5}
      layers: [contours, cycle paths, bus routes, footpaths, campsites, fuel stations, speed limits, ferry lines, ski runs, drinking fountains, building outlines, hill shading]
    requests:
      - "Download an offline map covering {radius_km} km around {center}."
      - "I will have no signal for 8 days. Please store everything within {radius_km} kilometres of {center} on my phone."
      - "Could you save {center} for offline use, out to {radius_km} km, with {layers}?"
      - "Once I am on Wi-Fi{wifi_only=true}, fetch the offline map of {center} with a radius of {radius_km} km."
      - "Please make the map available offline{...}."
      - "Roaming is expensive in {center}. Can you cache the surrounding {radius_km} km?"
      - "I need {layers} in an offline map. Centre it on {center} and use a {radius_km} km radius."
      - "offline map {center} {radius_km}km"
      - "no data where I'm going, download the map{...}"
      - "cache the map{...}"
      - "{radius_km} km round {center}, offline, mobile data is fine{wifi_only=false}"
      - "want the {center} map to work in airplane mode{...}"
    clauses:
      center: ["around {center}"]
      radius_km: ["out to {radius_km} km"]
      layers: ["including {layers}"]
      wifi_only: ["over Wi-Fi only{wifi_only=true}", "even on mobile data{wifi_only=false}"]
    vague: ["Download the area around {center} for offline use."]
    ask:
      center: ["Around which town?"]
      radius_km: ["How many kilometres should it cover?"]
    near_misses: ["Delete offline maps older than 6 months.", "Does GPS work without a mobile signal?", "Order a paper atlas of {~country}.", "How much space do my offline maps take?"]
    result: {size_mb: 184}
    answers: ["The {center} map is queued and takes {size_mb} MB."]
    errors: ["There is not enough free storage."]
  - tool:
      name: render_static_map
      description: Draws a PNG image of the map centred on a named place.
      parameters:
        type: object
        required: [center, zoom]
        properties:
          center: {type: string, description: Place shown in the middle.}
          zoom: {type: integer, minimum: 1, maximum: 20, description: Zoom level from 1 to 20.}
          style: {type: string, enum: [roadmap, satellite, terrain, dark], description: Look of the base map.}
          size:
            type: object
            description: Dimensions of the image.
            properties:
              width: {type: integer, description: Image width in pixels.}
              height: {type: integer, description: Image height in pixels.}
    values:
      center: {pools: [city, landmark]}
      zoom: {range: [3, 19]}
      style: [{value: roadmap, say: [road, street]}, {value: satellite, say: [satellite, aerial]}, {value: terrain, say: [terrain, relief]}, {value: dark, say: [dark, night-mode]}]
      size.width: {range: [320, 1920], step: 80}
      size.height: {range: [200, 1200], step: 50}
    requests:
      - "Render a map image of {center} at zoom level {zoom}."
      - "Slide 7 needs a picture of {center} on the map. Could you make one at zoom {zoom}[ in {style} style]?"
      - "Produce a map PNG {size.height} pixels tall and {size.width} wide, centred on {center} at zoom {zoom}."
      - "At zoom {zoom}, please export the {style} view of \"{center}\"."
      - "Can you draw a map picture for our website{...}?"
      - "I am printing invitations. May I have a static map of {center}, zoomed to level {zoom}?"
      - "Generate a {size.width} by {size.height} map thumbnail of {center} with the zoom set to {zoom}."
      - "map png {center} z{zoom}[ {style}]"
      - "map snapshot{...}"
      - "need a map pic of {center} to paste in an email{...}"
      - "zoom {zoom}, {center} in the middle, as an image"
      - "make me a static map{...}"
    clauses:
      center: ["centred on {center}"]
      zoom: ["at zoom {zoom}"]
      style: ["in {style} style"]
      size: ["sized {size.width}x{size.height}"]
    vague: ["Make a map image of {center}."]
    ask:
      center: ["What should the map be centred on?"]
      zoom: ["At which zoom level, from 1 to 20?"]
    near_misses: ["Why does Greenland look so large on maps?", "Find a map of {~city} drawn in 1850.", "Frame and post this map to my mother.", "How often is satellite imagery refreshed?"]
    result: {image: "{~url}"}
    answers: ["Your map of {center} is at {image}."]
    errors: ["The tile server timed out."]
  - tool:
      name: reachable_area_from
      description: Computes the zone that can be reached from an address within a time limit.
      parameters:
        type: object
        required: [origin, minutes, mode]
        properties:
          origin: {type: string, description: Street address to start from.}
          minutes: {type: integer, description: Travel time limit in minutes.}
          mode: {type: string, enum: [walk, bike, drive, transit], description: The means of travel.}
    values:
      origin: street_address
      minutes: {range: [5, 90], step: 5}
      mode: [{value: walk, say: [on foot]}, {value: bike, say: [by bike, by bicycle]}, {value: drive, say: [by car]}, {value: transit, say: [by public transport, on transit]}]
    requests:
      - "How far can I get from {origin} in {minutes} minutes {mode}?"
      - "Show everything within a {minutes}-minute walk{mode=walk} of {origin}."
      - "We have 4 couriers who travel {mode}. What area can they cover from {origin} in {minutes} minutes?"
      - "Please compute an isochrone{...}."
      - "Starting at {origin} and driving{mode=drive} for {minutes} minutes, which zone is within reach?"
      - "My office is at {origin}. Outline the area that is at most {minutes} minutes away {mode}."
      - "With half an hour{minutes=30} to spare, where could I get to {mode} from {origin}?"
      - "isochrone {origin} {minutes} min {mode}"
      - "what's my reachable zone{...}"
      - "{minutes} mins of pedalling{mode=bike} from {origin} gets me how far?"
      - "catchment area{...}"
      - "shade everywhere I can reach {mode}{...}"
    clauses:
      origin: ["from {origin}"]
      minutes: ["within {minutes} minutes"]
      mode: ["going {mode}"]
    vague: ["What area can I reach from {origin}?"]
    ask:
      origin: ["Where do you start?"]
      minutes: ["Within how many minutes?"]
      mode: ["Walking, cycling, driving or transit?"]
    near_misses: ["Who coined the term 15-minute city?", "How far will my car go on 20 litres?", "Rent a bicycle near {~landmark}.", "Which school district is {~street_address} in?"]
    result: {area_km2: 18.4}
    answers: ["The zone around {origin} covers {area_km2} square kilometres."]
    errors: ["No routing data covers that address."]
  - tool:
      name: findMeetingMidpoint
      description: Suggest a town that is a fair journey from each of several starting towns.
      parameters:
        type: object
        required: [origins]
        properties:
          origins: {type: array, minItems: 2, items: {type: string}, description: Towns that the people set out from.}
          venue_kind: {type: string, description: Kind of place to meet at.}
    values:
      origins: city
      venue_kind: [cafe, pub, park, diner, library, hotel, pizzeria, playground, museum, coworking space, bowling alley, steakhouse]
    requests:
      - "Where is a fair place to meet between {origins}?"
      - "My cousins live in {origins}. Which town would split the journey evenly?"
      - "Please find a {venue_kind} midway between {origins}."
      - "We have not met for 10 years and will be travelling from {origins}. Where is the middle?"
      - "Could you suggest a central meeting point{...}?"
      - "Our staff are based in {origins}. Identify the most even-handed spot for a gathering[ at a {venue_kind}]."
      - "What lies halfway for people who start in {origins}?"
      - "midpoint {origins}"
      - "let's meet in the middle{...}"
      - "nobody wants the long drive. {origins}. where do we meet"
      - "halfway spot{...}?"
      - "{venue_kind} equally far from {origins}"
    clauses:
      origins: ["between {origins}"]
      venue_kind: ["ideally at a {venue_kind}"]
    vague: ["Find us a {venue_kind} halfway."]
    ask:
      origins: ["Where is everyone starting from?"]
    near_misses: ["Split 60 dollars of petrol among 4 people.", "Share my live location with {~first_name}.", "What is the point opposite {~city} on the globe?", "Poll my friends on a date to meet."]
    result: {town: "{~city}", longest_trip_minutes: 95}
    answers: ["Meet in {town}. Nobody travels more than {longest_trip_minutes} minutes."]
    errors: ["Those towns are not connected by road."]
  - tool:
      name: maps.report_renamed_place
      description: Submits a correction when a business on the map now trades under another name.
      parameters:
        type: object
        required: [old_name, new_name]
        properties:
          old_name: {type: string, description: The name that the map shows.}
          new_name: {type: string, description: The name now on the sign.}
          address: {type: string, description: Street address of the premises.}
    values:
      old_name: {pools: [restaurant_name, store_name]}
      new_name: {pools: [restaurant_name, store_name]}
      address: street_address
    requests:
      - "The map still shows {old_name}, but it is now called {new_name}. Please report that."
      - "{new_name} has replaced {old_name}[ at {address}]. Could you correct the map?"
      - "Change the map label from \"{old_name}\" to \"{new_name}\"."
      - "We rebranded as {new_name} 3 months ago. Can you update our pin, which says {old_name}?"
      - "I would like to submit a name correction to the map{...}."
      - "At {address}, the sign reads {new_name} rather than {old_name}. Please tell the map editors."
      - "Would you list {new_name}, formerly {old_name}, under its present name on the map?"
      - "map fix: {old_name} -> {new_name}"
      - "that pin's name is out of date, fix it{...}"
      - "it's {new_name} these days, not {old_name}, flag it on the map"
      - "report a renamed business{...}"
      - "walked past {old_name} and it's {new_name} now?? update the map"
    clauses:
      old_name: ["where it still says {old_name}"]
      new_name: ["so that it reads {new_name}"]
      address: ["at {address}"]
    vague: ["{old_name} has changed its name. Please fix the map."]
    ask:
      old_name: ["What does the map call it now?"]
      new_name: ["What is the new name?"]
    near_misses: ["Report that {~restaurant_name} has closed for good.", "Move my shop's pin 20 metres north.", "Why was Bombay renamed Mumbai?", "Blur my house in the street photos."]
    result: {edit_id: "{~opaque_id}"}
    answers: ["The change to {new_name} is submitted as {edit_id}."]
    errors: ["An edit to that place is already pending."]
