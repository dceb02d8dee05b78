# A pool without `about` is a helper: only patterns draw from it.
iso_date: {about: Date in YYYY-MM-DD format., format: date}
iso_time: {about: "Time of day in 24-hour HH:MM format.", format: time}
iso_datetime: {about: Date and time in ISO 8601 format., format: date-time}

day_digits: {regex: "([1-9]|1[0-9]|2[0-8])"}
hour_digits: {values: ["1", "2", "3", "4", "5", "6", "7", "8", "9", "10", "11", "12"]}
minute_digits: {values: ["00", "15", "30", "30", "45"], regex: "[0-5][0-9]"}
clock_24: {regex: "(0[0-9]|1[0-9]|2[0-3]):[0-5][05]"}
year_digits: {regex: "20[1-3][0-9]"}
numeric_date: {regex: "((0[1-9]|1[0-2])/(0[1-9]|1[0-9]|2[0-8])/20[23][0-9]|[1-9]/(1[0-9]|2[0-8])(/2[0-9])?|(1[3-9]|2[0-8])[/.](0[1-9]|1[0-2])[/.]202[0-9]|202[0-9]-(0[1-9]|1[0-2])-(0[1-9]|1[0-9]|2[0-8]))"}
hour_word: {values: [one, two, three, four, five, six, seven, eight, nine, ten, eleven, twelve]}
minute_word:
  values: [oh five, ten, fifteen, twenty, twenty five, thirty, thirty, thirty-five, forty, forty five, forty-five, fifty, fifty five, seventeen, oh one, oh two, oh seven, oh nine, eleven, twelve, thirteen, sixteen, nineteen, twenty one, twenty-three, twenty eight, thirty two, thirty six, thirty-nine, forty one, forty-four, forty eight, fifty two, fifty-seven, fifty nine]
hour_said: {patterns: ["{~hour_digits}", "{~hour_word}"]}
few_said: {values: ["2", "3", "4", "5", "6", "7", "8", "9", "10", "11", "12", two, three, four, five, six, seven, eight, nine, ten, eleven, twelve]}
many_said:
  values: ["5", "10", "15", "20", "25", "30", "40", "45", "60", "90", two, three, five, ten, thirteen, fourteen, fifteen, sixteen, eighteen, nineteen, twenty, twenty two, twenty-five, thirty, thirty seven, forty, forty-five, fifty, sixty, ninety, four, six, seven, eight, nine, eleven, twelve, seventeen, twenty one, twenty-four, twenty eight, thirty-two, thirty five, forty two, forty-eight, fifty five, fifty-three, seventy, seventy five, eighty, a hundred, one hundred and twenty, "75", "100", "120", "180"]
  regex: "([2-9]|[1-5][0-9])"
day_ordinal: {values: [1st, 2nd, 3rd, 4th, 5th, 6th, 7th, 8th, 9th, 10th, 11th, 12th, 13th, 14th, 15th, 16th, 17th, 18th, 19th, 20th, 21st, 22nd, 23rd, 24th, 25th, 26th, 27th, 28th]}
day_ordinal_word: {values: [first, second, third, fourth, fifth, sixth, seventh, eighth, ninth, tenth, eleventh, twelfth, thirteenth, fourteenth, fifteenth, sixteenth, seventeenth, eighteenth, nineteenth, twentieth, twenty first, twenty-second, twenty third, twenty-fourth, twenty fifth, twenty-sixth, twenty seventh, twenty-eighth]}
month_short:
  values: [Jan, Feb, Mar, Apr, Jun, Jul, Aug, Sep, Sept, Oct, Nov, Dec, Jan., Aug., Oct., Dec., january, february, march, april, june, july, august, september, october, november, december, Feb., Mar., Apr., Sept., Nov., jan, feb, aug, sept, oct, nov, dec]
weekday_said:
  values: [monday, tuesday, wednesday, thursday, friday, saturday, sunday, Mon, Tues, Wed, Thurs, Fri, Sat, Mon., Tue., Wed., Thu., Fri., Sat., Sun., Tue, Thu, weds, thurs, fri]
  patterns: ["{~weekday}", "{~weekday}", "{~weekday}"]
day_part: {values: [morning, afternoon, evening, night]}
meal_time:
  values: [breakfast, brunch, lunch, dinner, supper, teatime, breakfast time, lunch time, dinnertime, suppertime, elevenses, happy hour]
month_stop:
  values: [Jan., Feb., Mar., Apr., Jun., Jul., Aug., Sep., Sept., Oct., Nov., Dec., jan., feb., apr., aug., sept., nov.]
far_year:
  values: [twenty twenty eight, twenty thirty, twenty thirty-five, twenty forty two, two thousand twenty nine, two thousand and thirty one, two thousand forty]
  patterns: ["20(3|4|5|6|7|8|9){~digits_1}", "20(2|3|4){~digits_1}"]
calendar_date:
  patterns: ["{~month} {~day_ordinal}", "{~month} {~day_digits}", "{~day_digits} {~month}[ {~year_digits}]", "{~month} ({~day_digits}|{~day_ordinal})[,] {~year_digits}", "[the ]{~day_ordinal} of {~month}", "{~day_ordinal} {~month}", "{~month} [the ]{~day_ordinal_word}", "the {~day_ordinal_word} of {~month}", "{~month_short} ({~day_digits}|{~day_ordinal})", "{~weekday}[,] {~month} {~day_ordinal}", "[{~weekday} ]the ({~day_ordinal}|{~day_ordinal_word})", "{~numeric_date}", "{~month_stop} ({~day_digits}|{~day_ordinal})[, {~far_year}]", "{~month} ({~day_ordinal}|{~day_ordinal_word})[,] {~far_year}", "the ({~day_ordinal}|{~day_ordinal_word}) of {~month}[,] {~far_year}", "{~weekday_said}[,] {~day_digits} {~month_short}", "(January|March|May|July|August|October|December) (29th|30th|31st|twenty-ninth|thirtieth|thirty first)", "{~month} ({~hour_word}|fourteen|sixteen|nineteen|twenty|twenty two|twenty-six)"]
relative_day:
  patterns: ["(today|tomorrow)", "tomorrow", "(this|next|this coming) {~weekday_said}", "next {~weekday}", "(the day after tomorrow|{~weekday} next week|a week from {~weekday})"]
clock_time:
  patterns: ["{~hour_digits}[ ](am|pm)", "{~hour_digits} (AM|PM|a.m.|p.m.)", "{~hour_digits}:{~minute_digits}[ ](am|pm)", "{~hour_digits}:{~minute_digits}[ (AM|PM)]", "{~clock_24}", "{~hour_word} (am|pm)", "{~hour_word} {~minute_word}[ (am|pm)]", "{~hour_said} o'clock", "(half past|quarter past|quarter to|a quarter to|ten past|five to|twenty past|ten to) {~hour_said}", "(noon|midnight|midday|12 noon)", "{~hour_word} [{~minute_word} ](a.m.|p.m.|A.M.|P.M.)", "{~hour_digits}:{~minute_digits} (a.m.|p.m.)", "{~clock_24}:{~minute_digits}", "{~hour_digits}.{~minute_digits}[ ](am|pm)", "{~hour_digits}[ ](am|pm)", "{~hour_digits}:{~minute_digits} (am|pm)", "(five|ten|twelve|twenty|twenty five) [minutes ](past|after|to|till) {~hour_said}"]

spoken_date:
  about: The date or day, in the user's own words.
  values: [today, tomorrow, yesterday, tonight, the day after tomorrow, the day before yesterday, this weekend, next weekend, next week, next month, this Friday, next Tuesday, last Monday, June 3rd, the 30th, the 31st, March 31, October 30th, the 29th of May, the end of the month, the first of next month, a week from today, Christmas Eve, New Year's Day, tmrw, the weekend after next, the last day of the month, Monday week, a fortnight today, this time next year, the Friday before Easter, the day after Christmas, mid-March, the thirtieth, the thirty-first, next payday, "2moro"]
  patterns: ["{~calendar_date}", "{~calendar_date}", "{~calendar_date}", "{~relative_day}", "{~relative_day}", "{~weekday_said}", "{~weekday}", "(this|next|last) {~weekday_said}", "(today|tomorrow)", "{~few_said} (days|weeks) from (now|today)", "the (first|second|third|last) {~weekday} (of|in) {~month}", "the {~weekday} after next", "the (end|start|middle) of ({~month}|next week|next month)", "{~holiday}", "{~many_said} days from (now|today|tomorrow)", "{~calendar_date}", "the (day|weekend|{~weekday}) (before|after) {~holiday}"]
spoken_time:
  about: The time of day, in the user's own words.
  values: ["7 pm", "6am", noon, midnight, half past six, "8:30", quarter to nine, seven thirty, "10 o'clock", sunrise, sunset, dawn, dusk, lunchtime, dinner time, bedtime, half seven, "6.45pm", "9 sharp", "5ish", "0600 hours", eleven at night, "3 in the morning", daybreak, first light, sundown, nightfall, teatime, suppertime, breakfast time, mid-morning, mid-afternoon, high noon, twelve midnight, closing time, oh six hundred, eighteen hundred hours, fourteen thirty, "17h30", "07:45:30", ten on the dot, a little after four, just before nine]
  patterns: ["{~clock_time}", "{~clock_time}", "{~clock_time}", "{~clock_time}", "{~hour_digits}[ ](am|pm)", "{~hour_digits}:{~minute_digits} (am|pm)", "{~hour_said}", "(5|6|7|8|9|six|seven|eight|6:30|7:15|seven thirty) in the (morning|evening)", "(1|2|3|4|two|three|four|2:30) in the afternoon", "(9|10|11|nine|ten|10:30) at night"]
spoken_when:
  about: When it happens, as a date, a time or both in the user's own words.
  outside: ["on", for]
  values: [now, right now, today, tonight, tomorrow, this morning, this afternoon, this evening, later today, later tonight, this week, this weekend, next week, next weekend, next month, next year, tomorrow at 6, in 20 minutes, next March, at noon, at midnight, at sunrise, at sunset, at lunchtime, after lunch, after work, before bed, first thing tomorrow, in an hour, in half an hour, in a couple of days, in a fortnight, over the weekend, early next week, at the end of the month, by end of day, the day after tomorrow, a week from today, one year from now, in a sec, in a minute, in one second, in one hour, an hour from now, a minute from now, a month from now, half an hour from now, in an hour and a half, in a quarter of an hour, at dawn, at dusk, at daybreak, at bedtime, after school, last thing tonight, this time tomorrow, the week after next, in the new year, overnight, close of business, midweek, ASAP]
  patterns: ["{~relative_day}", "{~relative_day} at {~spoken_time}", "{~relative_day} at {~clock_time}", "at {~spoken_time}", "(at|at|around|by) {~clock_time}", "at {~clock_time} {~relative_day}", "at {~clock_time} on ({~weekday}|{~calendar_date})", "on {~calendar_date}", "on {~calendar_date} at {~clock_time}", "[on ]{~weekday_said} at {~clock_time}", "on {~weekday_said}", "(tomorrow|{~weekday}|on {~weekday}|next {~weekday}) {~day_part}", "(tonight|this evening|tomorrow morning|tomorrow night) at (6|7|8|9|10|seven|eight|nine|7:30|8:15)", "in {~many_said} (minutes|minutes|mins|seconds)", "in {~few_said} (hours|days|weeks|months|years)", "in {~few_said} hours and {~many_said} minutes", "{~few_said} (minutes|hours|days|weeks|months) from now", "(next|this|in|in early|in late) {~month}", "(this|next) (spring|summer|autumn|fall|winter)", "on {~holiday}", "(today|tonight|tomorrow)", "{~many_said} (seconds|minutes|hours|days|weeks) from now", "{~few_said} (weeks|months|years) from (now|today)", "in {~many_said} (seconds|hours|days|weeks)", "in {~few_said} (minutes and {~many_said} seconds|days and {~few_said} hours|weeks and {~few_said} days|years and {~few_said} months)", "in (one|1|a) (minute and {~many_said} seconds|week and {~few_said} days|year and {~few_said} months|day and {~few_said} hours)", "{~few_said} hours [and ]{~many_said} minutes from now", "in {~few_said} (days|weeks|months)(' time| time)", "(at|for|before|after|around) {~meal_time}[ (tomorrow|today|on {~weekday})]", "on {~holiday}[ (at {~clock_time}|{~far_year}|next year)]", "in [{~month} ]{~far_year}", "on {~calendar_date}", "{~relative_day} at {~clock_time}"]
spoken_duration:
  about: A length of time, in the user's own words.
  values: [ten minutes, a minute, one minute, an hour, one hour, "1 hour", half an hour, an hour and a half, a quarter of an hour, three quarters of an hour, a couple of hours, a few minutes, a minute and a half, "90 seconds", a day, half a day, a week, a fortnight, a month, a year, "24 hours", "48 hours", "1.5 hours", "2h", "45m", "1h30", thirty secs, a second, half a minute, two and a quarter hours, a day and a half, a long weekend, a couple of weeks, a decade, "2.5 hrs", "90 min.", "1 hr. 15 min.", "45s", overnight]
  patterns: ["{~many_said} minutes", "{~many_said} (minutes|mins|min)", "{~many_said} (seconds|seconds|secs)", "{~few_said} (hours|hours|hrs)", "{~few_said} (days|weeks|months|years)", "{~few_said} and a half (minutes|hours)", "{~few_said} hours [and ]{~many_said} minutes", "(1 hour|one hour|an hour) and {~many_said} minutes", "{~few_said} minutes [and ]{~many_said} seconds", "{~hour_digits}h {~digits_2}m", "{~few_said} (days and {~few_said} hours|weeks and {~few_said} days|years and {~few_said} months)", "{~few_said} hours, {~many_said} minutes and {~many_said} seconds", "{~many_said} (sec.|min.|hours|days)"]
time_period:
  about: The period of time to cover, such as last month or this quarter.
  values: [today, yesterday, this week, last week, this month, last month, this quarter, last quarter, this year, last year, year to date, month to date, the past week, the past month, the last 24 hours, the last 7 days, the last 30 days, the last 90 days, last weekend, last summer, the previous fiscal year, the first half of the year]
  patterns: ["the (last|past) {~few_said} (hours|days|weeks|months|years)", "Q(1|2|3|4)[ {~year_digits}]", "{~month} {~year_digits}", "last {~month}", "FY{~year_digits}", "the week of {~month} {~day_ordinal}", "(January|February|March|April) (to|through) (June|August|October|December)"]
recurrence:
  about: How often it repeats.
  values: [daily, weekly, monthly, yearly, hourly, quarterly, every day, every morning, every night, every weekday, every weekend, every week, every month, every year, every other day, every other week, twice a day, twice a week, once a month, three times a week, on weekdays, on weekends, fortnightly]
  patterns: ["every {~weekday}[ {~day_part}]", "every other {~weekday}", "every {~few_said} (hours|days|weeks|months)", "on {~weekday}s", "every (Monday|Tuesday|Wednesday) and (Thursday|Friday|Saturday)", "every (first|second|last) {~weekday} of the month", "on the {~day_ordinal} of every month"]
weekday:
  about: Day of the week.
  values: [Monday, Tuesday, Wednesday, Thursday, Friday, Saturday, Sunday]
month:
  about: Name of a month.
  values: [January, February, March, April, May, June, July, August, September, October, November, December]
year: {about: Four-digit year., range: [1950, 2030], values: [2015, 2018, 2019, 2020, 2021, 2022, 2023, 2024, 2025, 2026]}
decade:
  about: A decade, such as the 1980s.
  values: [1920s, 1930s, 1940s, 1950s, 1960s, 1970s, 1980s, 1990s, 2000s, 2010s, 2020s, 50s, 60s, 70s, 80s, 90s, 70's, 80's, 90's, twenties, thirties, forties, fifties, sixties, seventies, eighties, nineties, noughties]
season:
  about: Season of the year.
  values: [spring, summer, autumn, fall, winter]
holiday:
  about: Name of a holiday or festival.
  values: [Christmas, Christmas Eve, Christmas Day, Boxing Day, New Year's Eve, New Year's Day, Easter Sunday, Good Friday, Thanksgiving, Halloween, Valentine's Day, Mother's Day, Father's Day, Independence Day, Labor Day, Memorial Day, Veterans Day, Juneteenth, Martin Luther King Day, St. Patrick's Day, Cinco de Mayo, Day of the Dead, Diwali, Holi, Eid al-Fitr, Eid al-Adha, Hanukkah, Passover, Yom Kippur, Lunar New Year, Nowruz, Chuseok, Songkran, Bastille Day, Canada Day, Anzac Day, May Day, Mardi Gras, Earth Day, All Saints' Day, Groundhog Day, Presidents' Day, Flag Day, Arbor Day, Columbus Day, Indigenous Peoples' Day, Patriots' Day, Pioneer Day, Grandparents Day, Black Friday, Kwanzaa, April Fools' Day, Pi Day, Epiphany, Twelfth Night, Candlemas, Shrove Tuesday, Ash Wednesday, Palm Sunday, Maundy Thursday, Easter Monday, Ascension Day, Whit Monday, Pentecost, Corpus Christi, Michaelmas, All Souls' Day, St. Nicholas Day, St David's Day, St. Andrew's Day, Burns Night, Hogmanay, Bonfire Night, Remembrance Sunday, Midsummer Eve, Walpurgis Night, King's Day, Ferragosto, German Unity Day, Victoria Day, Waitangi Day, Matariki, Australia Day, Heritage Day, Republic Day, Purim, Sukkot, Rosh Hashanah, Shavuot, Ashura, Mawlid, Vesak, Pongal, Onam, Navratri, Raksha Bandhan, Vaisakhi, Ganesh Chaturthi, Mid-Autumn Festival, Dragon Boat Festival, Qingming, Obon, Setsubun, Tết, Loy Krathong, Timkat, Inti Raymi, International Women's Day, the Fourth of July, the winter solstice, christmas eve, thanksgiving]
minutes: {about: Duration in minutes., range: [2, 120], values: [5, 10, 15, 20, 25, 30, 45, 60, 90]}
seconds: {about: Duration in seconds., range: [2, 300], values: [5, 10, 15, 20, 30, 45, 60, 90, 120, 600]}
hours: {about: Duration in hours., range: [2, 24], values: [2, 3, 4, 6, 8, 12, 24, 48, 72]}
days: {about: Number of days., range: [2, 30], values: [2, 3, 5, 7, 10, 14, 30, 60, 90]}
cron_expression:
  about: Schedule as a cron expression.
  values: ["* * * * *", "*/5 * * * *", "*/15 * * * *", "0 * * * *", "0 0 * * *", "0 9 * * 1-5", "0 0 1 * *", "0 */6 * * *", "30 2 * * SUN", "0 8,20 * * *"]
  patterns: ["(0|5|15|30|45) {~hour_digits} * * (*|0|1|3|5|1-5|MON|FRI)", "(0|30) {~hour_digits} {~day_digits} * *", "*/(2|3|10|20|30) * * * *"]
