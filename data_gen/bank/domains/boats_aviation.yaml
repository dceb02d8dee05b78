phrasebooks:
  - tool:
      name: marina.reserve_berth
      description: Books a visitor's berth at a marina for one or more nights.
      parameters:
        type: object
        required: [marina, boat_length_m, arrival]
        properties:
          marina: {type: string, description: Name of the marina.}
          boat_length_m: {type: number, description: Overall length of the boat in metres.}
          arrival: {type: string, description: Day of arrival in YYYY-MM-DD form.}
          nights: {type: integer, description: Length of the stay. Defaults to 1.}
          shore_power: {type: boolean, description: Whether an electrical hook-up is wanted.}
    values:
      marina: {patterns: ["{~city} Marina", "{~last_name} Quay", "{~last_name} Yacht Haven"]}
      boat_length_m: {range: [6, 19], step: 0.5}
      arrival: iso_date
      nights: {range: [2, 14]}
    requests:
      - "Reserve a berth at {marina} on {arrival} for a boat of {boat_length_m} metres."
      - "We reach {marina} on {arrival} with 4 crew. Could you book a slip for our {boat_length_m} m yacht[ for {nights} nights]?"
      - "Please arrange a visitor's berth{...}."
      - "My sloop is {boat_length_m} meters long. I would like a pontoon space at '{marina}' from {arrival}[, with shore power{shore_power=true}]."
      - "Can you get us {nights} nights alongside at {marina}{...}?"
      - "On {arrival}, I need somewhere to tie up at {marina}. The boat measures {boat_length_m} m."
      - "Would you hold a slip for my {boat_length_m}-metre cruiser{...}?"
      - "berth {marina} {arrival} LOA {boat_length_m}m[ {nights} nights]"
      - "sick of anchoring, get us into {marina}{...}"
      - "{boat_length_m} m boat, in on {arrival}, book {marina}[, no electric needed{shore_power=false}]"
      - "need a slip{...}"
      - "{marina} for {nights} nights from {arrival} pls, we're {boat_length_m} metres"
    clauses:
      marina: ["at {marina}"]
      boat_length_m: ["for a boat of {boat_length_m} m"]
      arrival: ["arriving on {arrival}"]
      nights: ["for {nights} nights"]
      shore_power: ["with shore power{shore_power=true}", "without a hook-up{shore_power=false}"]
    vague: ["Book me a berth at {marina}."]
    ask:
      marina: ["Which marina?"]
      boat_length_m: ["How long is the boat?"]
      arrival: ["When do you arrive?"]
    near_misses: ["Cancel my berth for {~weekday}.", "What is the code for the marina showers?", "How do I rig a spring line?", "Have 200 litres of diesel delivered to my boat."]
    result: {berth: C14, reference: "{~booking_code}"}
    answers: ["Berth {berth} at {marina} is yours, reference {reference}."]
    errors: ["No berth of that length is free."]
  - tool:
      name: marina.book_haul_out
      description: Schedules the boatyard's hoist to lift a vessel ashore for work.
      parameters:
        type: object
        required: [vessel, lift_date]
        properties:
          vessel: {type: string, description: The boat's name as registered with the yard.}
          lift_date: {type: string, description: ISO date of the lift.}
          jobs: {type: array, items: {type: string}, description: Work to be done while she is ashore.}
          tonnes: {type: number, description: Displacement in metric tonnes.}
    values:
      vessel: {values: [Sea Wren, Second Wind, Halcyon, Morning Tide, Kittiwake, Blue Petrel], patterns: ["Lady {~first_name}", "Spirit of {~city}"]}
      lift_date: iso_date
      jobs: [antifouling, pressure washing, anode replacement, hull polishing, keel inspection, propeller repair, seacock servicing, gelcoat repair, rudder repair, osmosis treatment, shaft alignment, winterising]
      tonnes: {range: [2, 30], step: 0.5}
    requests:
      - "(Book|Schedule) a haul-out for {vessel} on {lift_date}[ for {jobs}]."
      - "{vessel} has been afloat for 18 months. Could the yard lift her on {lift_date}?"
      - "Please reserve the boat hoist{...}."
      - "On {lift_date}, I would like '{vessel}' taken out of the water. She displaces {tonnes} tonnes."
      - "My boat needs {jobs}. Can you arrange a lift ashore{...}?"
      - "Would you have {vessel} put on the hard{...}?"
      - "We are planning {jobs} for {vessel}, so please book the crane for {lift_date}."
      - "haul out {vessel} {lift_date}[ {tonnes}t]"
      - "{vessel} is growing a beard down there, get her lifted on {lift_date}"
      - "travel lift slot{...}"
      - "{lift_date} works for hoisting {vessel}, lock it in"
      - "time {vessel} came ashore, sort it with the yard{...}"
    clauses:
      vessel: ["for {vessel}"]
      lift_date: ["on {lift_date}"]
      jobs: ["with {jobs} to be done"]
      tonnes: ["at a displacement of {tonnes} tonnes"]
    vague: ["Get {vessel} hauled out."]
    ask:
      vessel: ["What is the boat's name?"]
      lift_date: ["On which day should she be lifted?"]
    near_misses: ["How many litres of antifouling cover a 10 m hull?", "List my boat for sale at 45,000.", "What causes osmosis blisters?", "Pay my boatyard bill."]
    result: {slot: "{~iso_time}"}
    answers: ["{vessel} will be lifted on {lift_date} at {slot}."]
    errors: ["The hoist is fully booked that day."]
  - tool:
      name: anchor_rode_length
      description: Work out how much chain or rope to let out when anchoring.
      parameters:
        type: object
        required: [depth, rode]
        properties:
          depth: {type: number, description: Present depth of water in metres.}
          rode: {type: string, enum: [chain, rope, mixed], description: What the anchor line is made of.}
          tide_rise: {type: number, description: Further rise of tide expected in metres.}
          bow_height: {type: number, description: Height of the bow roller above the water in metres.}
    values:
      depth: {range: [2.5, 20], step: 0.5}
      rode: [{value: chain, say: [all chain, chain]}, {value: rope, say: [rope, nylon line]}, {value: mixed, say: [chain and rope, a mixed rode]}]
      tide_rise: {range: [0.4, 5], step: 0.2}
      bow_height: {range: [0.6, 2], step: 0.1}
    requests:
      - "How much should I let out to anchor in {depth} metres using {rode}?"
      - "The sounder shows {depth} m, and the tide will rise another {tide_rise} m. What length do I veer with {rode}?"
      - "(Calculate|Work out) the anchor scope{...}."
      - "Our 36-foot ketch carries {rode}. What is the right length of rode for a depth of {depth} m?"
      - "With the bow roller {bow_height} m above water that is {depth} m deep, how much do I pay out on {rode}?"
      - "We are anchoring for the night in {depth} meters. Please tell me the length to deploy{...}."
      - "Could you work out how many metres of chain{rode=chain} my anchor needs{...}?"
      - "scope {depth}m {rode}[ tide +{tide_rise}]"
      - "dropping the hook in {depth} m on {rode}, how much out"
      - "don't want to drag again, how much rode{...}"
      - "{rode}, depth {depth}[, bow {bow_height}], anchor length?"
      - "nice cove, {depth} metres deep, anchor's on {rode}. what do I let go"
    clauses:
      depth: ["in {depth} m of water"]
      rode: ["using {rode}"]
      tide_rise: ["with {tide_rise} m of tide still to come"]
      bow_height: ["with the bow {bow_height} m high"]
    vague: ["How much do I let out at anchor with {rode}?"]
    ask:
      depth: ["How deep is the water?"]
      rode: ["Is your rode chain, rope or mixed?"]
    near_misses: ["Which anchor holds best in weed?", "Set an anchor alarm with a 40 m radius.", "How do I free a fouled anchor?", "Is anchoring allowed off {~city}?"]
    result: {length_m: 42}
    answers: ["Let out about {length_m} m."]
    errors: ["The depth must be positive."]
  - tool:
      name: nav.deadReckon
      description: "Projects a vessel's position from its last fix, course, speed and elapsed time."
      parameters:
        type: object
        required: [fix, course, knots, hours]
        properties:
          fix:
            type: object
            description: The last known position.
            required: [lat, lon]
            properties:
              lat: {type: number, description: Latitude in decimal degrees.}
              lon: {type: number, description: Longitude in decimal degrees.}
          course: {type: integer, description: True course in degrees.}
          knots: {type: number, description: Speed of the vessel in knots.}
          hours: {type: number, description: Time since the fix in hours.}
    values:
      fix.lat: latitude
      fix.lon: longitude
      course: {range: [5, 355], step: 5}
      knots: {range: [3, 22], step: 0.5}
      hours: {range: [1.5, 14], step: 0.5}
    requests:
      - "From latitude {fix.lat}, longitude {fix.lon}, we steered {course} degrees at {knots} knots for {hours} hours. Where are we?"
      - "(Compute|Plot) a dead reckoning position{...}."
      - "Our GPS failed {hours} hours ago at {fix.lat}, {fix.lon}. We have held {knots} knots on {course}°. What is our position?"
      - "Where will a ship be after {hours} hours at {knots} knots{...}?"
      - "Exercise 9 has a trawler heading due east{course=90} at {knots} knots from {fix.lat}, {fix.lon}. Find its position {hours} hours later."
      - "Please advance the fix at longitude {fix.lon} and latitude {fix.lat}{...}."
      - "If we make {knots} knots on a course of {course} for half an hour{hours=0.5}, starting at {fix.lat}, {fix.lon}, where do we end up?"
      - "DR {fix.lat} {fix.lon} crs {course} spd {knots} {hours}h"
      - "plotter's dead, where's the boat{...}"
      - "{hours} hrs, {knots} kn, heading {course}, left from {fix.lat}, {fix.lon}. position?"
      - "been sailing due south{course=180}, need a DR{...}"
      - "fog everywhere. last fix {fix.lat}, {fix.lon}, since then {course} deg at {knots} kts for {hours} h, where does that put us"
    clauses:
      fix: ["from a fix at {fix.lat}, {fix.lon}"]
      course: ["on a course of {course} degrees"]
      knots: ["at {knots} knots"]
      hours: ["after {hours} hours"]
    vague: ["Where are we after {hours} hours at {knots} knots?"]
    ask:
      fix: ["What were the latitude and longitude of the last fix?"]
      course: ["What course did you steer?"]
      knots: ["At what speed?"]
      hours: ["For how many hours?"]
    near_misses: ["How do I take a noon sight with a sextant?", "Update the charts on my plotter.", "Which lighthouse flashes 3 times every 15 seconds?", "Why is speed at sea measured in knots?"]
    result: {lat: "{~latitude}", lon: "{~longitude}"}
    answers: ["The reckoned position is {lat}, {lon}."]
    errors: ["The track passes over a pole."]
  - tool:
      name: locate_ship_by_ais
      description: Reports the latest AIS position broadcast by a ship.
      parameters:
        type: object
        required: [mmsi]
        properties:
          mmsi: {type: string, description: The ship's nine-digit MMSI.}
          track_hours: {type: integer, description: Hours of past track to include.}
    values:
      mmsi: {regex: "[2-6][0-9]{8}"}
      track_hours: {range: [2, 72]}
    requests:
      - "Where is the vessel with MMSI {mmsi} right now?"
      - "My brother is on a 6-week contract aboard a tanker, MMSI {mmsi}. Could you find the ship?"
      - "Show the AIS position of {mmsi}{...}."
      - "Please plot the last {track_hours} hours of track for MMSI '{mmsi}'."
      - "Can you locate a ship for me{...}?"
      - "The ferry is late, and its transponder number is {mmsi}. What was its last reported position?"
      - "Where has ship {mmsi} been over the past two days{track_hours=48}?"
      - "ais {mmsi}[ last {track_hours}h]"
      - "has mmsi {mmsi} left port yet"
      - "find that cargo ship{...}"
      - "{~first_name}'s yacht pings as {mmsi}, where've they got to"
      - "vessel position{...}"
    clauses:
      mmsi: ["using MMSI {mmsi}"]
      track_hours: ["with {track_hours} hours of track"]
    vague: ["Show that ship's track for the last {track_hours} hours."]
    ask:
      mmsi: ["What is the ship's MMSI?"]
    near_misses: ["How do I apply for an MMSI?", "Book a cabin for 2 on the night ferry.", "What is the range of a class B transponder?", "How many containers does the largest ship carry?"]
    result: {lat: "{~latitude}", lon: "{~longitude}", knots: 12.4}
    answers: ["Ship {mmsi} was last at {lat}, {lon}, making {knots} knots."]
    errors: ["No signal has been received from that ship."]
  - tool:
      name: runway_wind_components
      description: Resolves a surface wind into crosswind and headwind components for a runway.
      parameters:
        type: object
        required: [runway_heading, wind_from, wind_kt]
        properties:
          runway_heading: {type: integer, description: Runway direction in degrees.}
          wind_from: {type: integer, description: Direction the wind blows from in degrees.}
          wind_kt: {type: integer, description: Steady wind speed in knots.}
          gust_kt: {type: integer, description: "Peak gust in knots, if one is reported."}
    values:
      runway_heading: {range: [10, 360], step: 10}
      wind_from: {range: [10, 360], step: 10}
      wind_kt: {range: [4, 22]}
      gust_kt: {range: [23, 42]}
    requests:
      - "What is the crosswind on a runway heading of {runway_heading} with the wind from {wind_from} at {wind_kt} knots?"
      - "The tower reports {wind_from} degrees at {wind_kt} knots[, gusting {gust_kt}]. How much of that is across a runway aligned {runway_heading}°?"
      - "(Calculate|Give me) the crosswind and headwind for landing{...}."
      - "My personal limit is 12 knots. What crosswind does {wind_kt} kt from {wind_from}° give on a strip facing {runway_heading}°?"
      - "For a take-off toward {runway_heading} degrees, please resolve the wind into components{...}."
      - "A wind of {wind_kt} knots is blowing from due west{wind_from=270}. What is the headwind on a runway heading {runway_heading}?"
      - "Could you check the runway crosswind{...}?"
      - "xwind rwy hdg {runway_heading} wind {wind_from} at {wind_kt}[ G{gust_kt}]"
      - "how sideways is this landing gonna be{...}"
      - "{wind_kt} kts out of {wind_from}, runway points {runway_heading}, components?"
      - "gusts {gust_kt}, steady {wind_kt}, from {wind_from}. crosswind for runway heading {runway_heading}"
      - "lined up on heading {runway_heading}, wind's {wind_from} at {wind_kt}, any tailwind in that"
    clauses:
      runway_heading: ["on a runway heading of {runway_heading}"]
      wind_from: ["with the wind from {wind_from} degrees"]
      wind_kt: ["at a wind speed of {wind_kt} knots"]
      gust_kt: ["with gusts to {gust_kt} knots"]
    vague: ["What's the crosswind with {wind_kt} knots from {wind_from}?"]
    ask:
      runway_heading: ["What is the runway heading?"]
      wind_from: ["Where is the wind from?"]
      wind_kt: ["How strong is the wind?"]
    near_misses: ["Is crabbing or wing-low the better landing technique?", "How long is the runway at {~city}?", "Why are runways renumbered?", "How much runway do I need at 1,100 kg?"]
    result: {crosswind_kt: 3, headwind_kt: 2}
    answers: ["The crosswind is {crosswind_kt} knots and the headwind {headwind_kt}."]
    errors: ["Directions must be between 0 and 360."]
  - tool:
      name: avwx.get_metar
      description: Retrieves the latest observed weather report for an aerodrome.
      parameters:
        type: object
        required: [station]
        properties:
          station: {type: string, description: "Four-letter ICAO identifier in capitals, e.g. EGLL."}
          decoded: {type: boolean, description: Translate the report into plain language.}
    values:
      station: {regex: "(K[A-Z]{3}|E[GDH][A-Z]{2}|LF[A-Z]{2}|CY[A-Z]{2})", values: [{value: EGKK, say: [egkk]}, {value: KSFO, say: [ksfo]}, {value: YSSY, say: [yssy]}]}
    requests:
      - "What is the latest METAR for {station}?"
      - "Please read me the current observation at {station} in plain English{decoded=true}."
      - "We are 40 miles out from {station}. What ceiling and visibility is the field reporting now?"
      - "Could you (fetch|pull) the METAR{...}?"
      - "I am practising for my written exam. Give me the raw, undecoded{decoded=false} METAR from '{station}'."
      - "Is {station} reporting visual conditions at the moment?"
      - "Retrieve the most recent aerodrome observation{...}."
      - "metar {station}[ decoded{decoded=true}]"
      - "{station} actuals pls"
      - "what's the altimeter setting at {station} rn"
      - "current field conditions at {station}{...}"
      - "has the fog lifted at {station}? check the observation"
    clauses:
      station: ["for {station}"]
      decoded: ["in plain language{decoded=true}", "as raw code{decoded=false}"]
    vague: ["Get me the METAR for my home field."]
    ask:
      station: ["What is the ICAO code of the aerodrome?"]
    near_misses: ["What does BKN stand for in a weather report?", "Submit a pilot report of turbulence at 7,000 feet.", "How does a ceilometer work?", "What are the landing fees at {~city} airport?"]
    result: {flight_category: VFR, visibility_km: 10}
    answers: ["{station} is {flight_category} with {visibility_km} km of visibility."]
    errors: ["That station is not reporting."]
  - tool:
      name: avwx.get_taf
      description: Retrieves terminal aerodrome forecasts for the airfields on a planned flight.
      parameters:
        type: object
        required: [stations]
        properties:
          stations: {type: array, items: {type: string}, description: ICAO identifiers of the airfields.}
          hours_ahead: {type: integer, maximum: 30, description: How far ahead to show. Defaults to 24.}
    values:
      stations: {regex: "(K[A-Z]{3}|E[GDI][A-Z]{2}|L[FE][A-Z]{2}|NZ[A-Z]{2})"}
      hours_ahead: {range: [3, 30]}
    requests:
      - "(Get|Fetch) the TAF for {stations}[, covering the next {hours_ahead} hours]."
      - "I am flying 2 friends out later. What is the terminal forecast for {stations}?"
      - "Over the coming {hours_ahead} hours, what conditions are forecast for pilots at {stations}?"
      - "Please add the aerodrome forecast to my briefing{...}."
      - "Are ceilings expected to drop at {stations}?"
      - "Could you show me what the TAF predicts{...}?"
      - "My route takes in {stations}. Would you check the forecast aviation weather there?"
      - "taf {stations}[ {hours_ahead}h]"
      - "any storms forecast at {stations}? need the TAF"
      - "terminal forecast{...}"
      - "will {stations} stay VFR for the next {hours_ahead} hrs"
      - "not the actuals, I want the forecast for {stations}{...}"
    clauses:
      stations: ["for {stations}"]
      hours_ahead: ["for the next {hours_ahead} hours"]
    vague: ["Show the TAF for the next {hours_ahead} hours."]
    ask:
      stations: ["Which airfields, by ICAO code?"]
    near_misses: ["How does TEMPO differ from BECMG?", "File my flight plan for 14:00.", "Are there airspace closures near {~city}?", "Who writes aerodrome forecasts?"]
    result: {worst_category: MVFR}
    answers: ["The poorest conditions forecast are {worst_category}."]
    errors: ["No forecast is issued for that airfield."]
  - tool:
      name: planTopOfDescent
      description: Tells a pilot how far from the destination to begin descending.
      parameters:
        type: object
        required: [cruise_ft, target_ft]
        properties:
          cruise_ft: {type: integer, description: Current altitude in feet. Flight level 350 is 35000.}
          target_ft: {type: integer, description: Altitude in feet at which to level off.}
          ground_speed: {type: integer, description: Speed over the ground in knots.}
          rate_fpm: {type: integer, description: Descent rate in feet per minute.}
    values:
      cruise_ft: [{value: 35000, say: [FL350, flight level 350]}, {value: 24000, say: [FL240, "24,000 feet"]}, {value: 18000, say: [FL180]}, {value: 39000, say: [flight level 390]}, {value: 31000, say: [FL310]}, {value: 9500, say: ["9,500 feet"]}, {value: 7500, say: [7500 ft]}, {value: 12000, say: [twelve thousand feet, FL120]}, {value: 8000, say: [8000 feet]}, {value: 10500, say: ["10,500 ft"]}, {value: 28000, say: [FL280]}, {value: 6500, say: [6500 feet]}]
      target_ft: {range: [1000, 5500], step: 100}
      ground_speed: {range: [110, 460], step: 5}
      rate_fpm: {range: [400, 2500], step: 100}
    requests:
      - "When should I start down from {cruise_ft} to reach {target_ft} feet[ at {rate_fpm} feet per minute]?"
      - "I need to be at {target_ft} ft over the field, and I am cruising at {cruise_ft}. How far out do I begin the descent?"
      - "(Calculate|Find) my top of descent{...}."
      - "We have 3 passengers and are making {ground_speed} knots at {cruise_ft}. Where is the descent point for {target_ft} feet?"
      - "How many miles does it take to descend from {cruise_ft}{...}?"
      - "Please plan a descent to {target_ft} feet from {cruise_ft}."
      - "At {rate_fpm} fpm and {ground_speed} knots over the ground, what distance is needed between {cruise_ft} and {target_ft} ft?"
      - "TOD {cruise_ft} to {target_ft}[ GS {ground_speed}]"
      - "always end up too high in the sim, when do I start down{...}"
      - "pattern's at {target_ft} ft, I'm at {cruise_ft}, miles out?"
      - "descent point{...}"
      - "leaving {cruise_ft} for {target_ft}, how much room do I need"
    clauses:
      cruise_ft: ["from {cruise_ft}"]
      target_ft: ["to level off at {target_ft} feet"]
      ground_speed: ["at a ground speed of {ground_speed} knots"]
      rate_fpm: ["at {rate_fpm} feet per minute"]
    vague: ["When do I start down from {cruise_ft}?"]
    ask:
      cruise_ft: ["What altitude are you cruising at?"]
      target_ft: ["What altitude do you need to reach?"]
    near_misses: ["Why do my ears hurt during descent?", "How much fuel will I burn climbing to 8,000 feet?", "What is the density altitude at 31 degrees?", "Request a lower level from air traffic control."]
    result: {distance_nm: 48}
    answers: ["Begin the descent {distance_nm} nautical miles out."]
    errors: ["The target is above the cruising altitude."]
  - tool:
      name: pilot_logbook_entry
      description: Writes one completed flight into the pilot's electronic logbook.
      parameters:
        type: object
        required: [registration, flight_hours, role]
        properties:
          registration: {type: string, description: Tail number of the aircraft.}
          flight_hours: {type: number, description: Total time in decimal hours.}
          role: {type: string, enum: [pic, sic, dual], description: "Pilot in command, second in command or under instruction."}
          landings: {type: integer, description: Number of landings made.}
          night: {type: boolean, description: Whether the flight took place at night.}
    values:
      registration: {regex: "(N[1-9][0-9]{2}[A-H]{2}|G-[A-Z]{4}|D-E[A-Z]{3})"}
      flight_hours: {range: [0.6, 6.4], step: 0.1}
      role: [{value: pic, say: [pilot in command, PIC, captain]}, {value: sic, say: [second in command, co-pilot, first officer]}, {value: dual, say: [a student under instruction, a student with an instructor]}]
      landings: {range: [2, 12]}
    requests:
      - "Log {flight_hours} hours in {registration} as {role}[, with {landings} landings]."
      - "I flew {registration} as {role} for {flight_hours} hours[ at night{night=true}]. Please put it in my logbook."
      - "Could you add a flight to my logbook{...}?"
      - "This was lesson 14 with my instructor{role=dual}. Record {flight_hours} hours in '{registration}'."
      - "As {role}, I made {landings} landings in {flight_hours} hours. Would you enter that against {registration}?"
      - "Please credit me with an hour and a half{flight_hours=1.5} of flying{...}."
      - "The meter in {registration} shows {flight_hours} hours for my trip. Can you write it up{...}?"
      - "logbook {registration} {flight_hours}h {role}[ {landings} ldg]"
      - "first solo!!{role=pic} {flight_hours} hours in {registration}, log it"
      - "just shut down {registration}, write up my flight{...}"
      - "{flight_hours} hrs dual{role=dual}, {registration}[, daytime{night=false}]"
      - "forgot to log my {flight_hours} hours as {role} on {registration}"
    clauses:
      registration: ["in {registration}"]
      flight_hours: ["with a total time of {flight_hours} hours"]
      role: ["as {role}"]
      landings: ["with {landings} landings"]
      night: ["marked as a night flight{night=true}", "flown in daylight{night=false}"]
    vague: ["Log my flight in {registration}."]
    ask:
      registration: ["What is the aircraft's registration?"]
      flight_hours: ["How long was the flight?"]
      role: ["Were you in command, co-pilot or under instruction?"]
    near_misses: ["How many hours do I need for a commercial licence?", "Book the club trainer for 2 hours on {~weekday}.", "When does my medical certificate expire?", "Delete the last entry in my logbook."]
    result: {total_hours: 214.6}
    answers: ["The flight in {registration} is logged. Your total is {total_hours} hours."]
    errors: ["That registration is not in your aircraft list."]
