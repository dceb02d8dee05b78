phrasebooks:
  - tool:
      name: alerts.silence
      description: Mutes notifications from an alert rule for a limited time.
      parameters:
        type: object
        required: [alert_name, duration_minutes]
        properties:
          alert_name: {type: string, description: Name of the rule to mute.}
          duration_minutes: {type: integer, description: Length of the silence in minutes.}
          hosts: {type: array, items: {type: string}, description: Mute only alerts from these machines.}
    values:
      alert_name: {regex: "(Disk|Memory|Queue|Replica|Cache|Broker)(Full|Lag|Pressure|Down|Errors)"}
      duration_minutes: [{value: 10, say: [10 minutes]}, {value: 15, say: [15 minutes, a quarter of an hour]}, {value: 20, say: [twenty minutes]}, {value: 25, say: [25 min]}, {value: 30, say: [half an hour, 30 minutes]}, {value: 45, say: [45 minutes]}, {value: 60, say: [an hour]}, {value: 90, say: [90 minutes, an hour and a half]}, {value: 120, say: [two hours]}, {value: 180, say: [3 hours]}, {value: 240, say: [four hours]}, {value: 480, say: [8 hours]}]
      hosts: {regex: "(db|web|kafka|node)-[0-9]{2}"}
    requests:
      - "Silence the {alert_name} alert for {duration_minutes}."
      - "We are patching {hosts}. Could you mute {alert_name} there for {duration_minutes}?"
      - "\"{alert_name}\" has fired 23 times tonight. Please keep it quiet for {duration_minutes}."
      - "For {duration_minutes}, suppress notifications from {alert_name}[ on {hosts}]."
      - "Can you create an alert silence{...}?"
      - "The migration will trigger {alert_name}, which is expected. Please mute the rule{...}."
      - "Is there a way to stop {alert_name} from notifying us for {duration_minutes}? Do that, please."
      - "mute {alert_name} {duration_minutes}"
      - "shush {alert_name}{...}"
      - "give me {duration_minutes} without {alert_name} buzzing my phone"
      - "snooze alerting{...}"
      - "{alert_name} is flapping[ on {hosts}], {duration_minutes} of silence pls"
    clauses:
      alert_name: ["for the rule {alert_name}"]
      duration_minutes: ["for {duration_minutes}", "lasting {duration_minutes}"]
      hosts: ["only on {hosts}"]
    vague: ["Mute {alert_name} for a while."]
    ask:
      alert_name: ["Which alert should I mute?"]
      duration_minutes: ["For how long?"]
    near_misses: ["Raise the disk alert threshold to 92 percent.", "What causes alert fatigue?", "which rule was noisiest in {~month}", "Delete every alert rule that has not fired in 365 days."]
    result: {silence_id: "{~opaque_id}"}
    answers: ["{alert_name} is muted for {duration_minutes} minutes, under silence {silence_id}."]
    errors: ["No alert rule has that name."]

  - tool:
      name: alerts.acknowledge
      description: Marks a firing alert as being handled so that it stops escalating.
      parameters:
        type: object
        required: [alert_id, responder]
        properties:
          alert_id: {type: integer, description: Number of the firing alert.}
          responder: {type: string, description: Person who takes charge of it.}
          note: {type: string, description: Comment for the alert's timeline.}
    values:
      alert_id: numeric_id
      responder: {pools: [person_name, first_name]}
      note: [rolling back now, checking the logs, vendor contacted, probably a false alarm, failover in progress, adding disk space, caused by the batch job, waiting for DNS, draining the node, fix is in review, seen this before, on my way to a laptop]
    requests:
      - "Acknowledge alert {alert_id} on behalf of {responder}."
      - "{responder} is already working on alert {alert_id}. Could you mark it as acknowledged[ and add the note \"{note}\"]?"
      - "Alert {alert_id} escalates in 5 minutes. Please record that {responder} is handling it."
      - "With the comment '{note}', acknowledge alert number {alert_id} as {responder}."
      - "Would you acknowledge the page{...}?"
      - "This is {responder}, and I have seen the alert. Please acknowledge it{...}."
      - "Can you show {responder} as the responder who has acknowledged alert #{alert_id}?"
      - "ack {alert_id} as {responder}"
      - "ack the alert{...}"
      - "{responder} here, I've got alert {alert_id}[. note: {note}]"
      - "no need to escalate alert {alert_id}, {responder} is on it"
      - "mark alert {alert_id} as being handled{...}"
    clauses:
      alert_id: ["with ID {alert_id}"]
      responder: ["in the name of {responder}"]
      note: ["with the note \"{note}\""]
    vague: ["{responder} will take that alert, so acknowledge it."]
    ask:
      alert_id: ["What is the alert's number?"]
      responder: ["Who is handling it?"]
    near_misses: ["What was our mean time to acknowledge last quarter?", "Draft a postmortem for incident 812.", "change my pager ringtone", "How does an incident differ from an alert?"]
    result: {state: acknowledged}
    answers: ["Alert {alert_id} is {state}, with {responder} as the responder."]
    errors: ["The alert has already resolved."]

  - tool:
      name: add_uptime_check
      description: Starts polling a URL at regular intervals to record whether it is available.
      parameters:
        type: object
        required: [url, interval_seconds]
        properties:
          url: {type: string, description: Address that the probes request.}
          interval_seconds: {type: integer, description: Seconds between one probe and the next.}
          timeout_seconds: {type: number, default: 10, description: Seconds to wait for a reply. Defaults to 10.}
          expected_status: {type: integer, description: HTTP status that counts as healthy.}
          verify_tls: {type: boolean, description: Treat an invalid certificate as downtime.}
    values:
      url: {regex: "https://(www|blog|shop|docs)\\.(example\\.(com|org|net)|(harbour|oakmill|tinyfox)\\.example)/(about|pricing|faq|contact|posts/[1-9][0-9]{2}|guides/setup|news/latest)"}
      interval_seconds: {range: [15, 90], step: 15, values: [{value: 120, say: ["120"]}, 180, 300, 600]}
      timeout_seconds: {range: [1.5, 12], step: 0.5}
      expected_status: [200, 201, 202, 203, 204, 206, 301, 302, 307, 308, 401, 403]
    requests:
      - "Monitor {url} for downtime every {interval_seconds} seconds."
      - "Could you probe {url} once a minute{interval_seconds=60}[ and expect status {expected_status}]?"
      - "We were down for 40 minutes before anyone noticed. Please check {url} every five minutes{interval_seconds=300} from now on."
      - "With a timeout of {timeout_seconds} seconds and an interval of {interval_seconds} seconds, add an availability check for {url}."
      - "I would like a new uptime monitor{...}."
      - "The page \"{url}\" has just gone live. Can you track its availability{...}?"
      - "Every {interval_seconds} seconds, confirm that {url} responds[, and count a bad certificate as an outage{verify_tls=true}]."
      - "uptime check {url} every {interval_seconds} s"
      - "set up a health probe{...}"
      - "keep an eye on whether {url} stays up{...}"
      - "poll {url} - interval {interval_seconds} s[, timeout {timeout_seconds} s]"
      - "I want to know the moment {url} falls over, so try it twice a minute{interval_seconds=30}"
    clauses:
      url: ["for {url}"]
      interval_seconds: ["polling every {interval_seconds} seconds"]
      timeout_seconds: ["giving up after {timeout_seconds} seconds"]
      expected_status: ["expecting HTTP {expected_status}"]
      verify_tls: ["with certificate validation{verify_tls=true}", "ignoring certificate errors{verify_tls=false}"]
    vague: ["Add an uptime check for {url}."]
    ask:
      url: ["Which URL should be monitored?"]
      interval_seconds: ["How many seconds between checks?"]
    near_misses: ["Publish an outage notice on our status page.", "Remove uptime check 58.", "where are your probe servers located", "What is synthetic monitoring?"]
    result: {check_id: "{~numeric_id}"}
    answers: ["Check {check_id} now polls {url} every {interval_seconds} seconds."]
    errors: ["Your plan does not allow such a short interval."]

  - tool:
      name: slo.error_budget
      description: Calculates how many minutes of downtime an availability objective still allows.
      parameters:
        type: object
        required: [objective, window_days]
        properties:
          objective: {type: number, minimum: 0, maximum: 1, description: "Availability target as a fraction, such as 0.999."}
          window_days: {type: integer, description: Length of the SLO window in days.}
          downtime_minutes: {type: number, default: 0, description: Minutes of downtime already spent.}
    values:
      objective: [{value: 0.95, say: ["95%"]}, {value: 0.97, say: [97 percent]}, {value: 0.98, say: ["98%"]}, {value: 0.985, say: ["98.5%"]}, {value: 0.99, say: ["99%", two nines]}, {value: 0.995, say: ["99.5%"]}, {value: 0.997, say: [99.7 percent]}, {value: 0.998, say: ["99.8%"]}, {value: 0.999, say: ["99.9%", three nines]}, {value: 0.9995, say: ["99.95%"]}, {value: 0.9999, say: ["99.99%", four nines]}, {value: 0.99999, say: [five nines]}]
      window_days: [7, 10, 14, 21, 28, 30, 31, 45, 60, 90, 180, 365]
      downtime_minutes: {range: [2, 60], step: 0.5}
    requests:
      - "How much downtime does an objective of {objective} allow over {window_days} days?"
      - "We have been down for {downtime_minutes} minutes in this {window_days}-day window. With a target of {objective}, what budget remains?"
      - "Calculate the error budget{...}."
      - "Our contract with {~company_name} promises {objective} availability. How long may we be offline in {window_days} days?"
      - "Over a window of {window_days} days, what is the outage allowance at {objective}[, after {downtime_minutes} minutes already lost]?"
      - "The team of 8 wants to attempt a risky release. How much downtime can we afford{...}?"
      - "Please express {objective} uptime as permitted minutes of outage per week{window_days=7}."
      - "error budget {objective} {window_days} days[, {downtime_minutes} min used]"
      - "allowed downtime{...}"
      - "{objective} over {window_days} days is how many minutes down?"
      - "have we blown the SLO after {downtime_minutes} minutes of outage{...}?"
      - "boss wants {objective} uptime. what wiggle room is that in {window_days} days"
    clauses:
      objective: ["at a target of {objective}"]
      window_days: ["over {window_days} days", "in a {window_days}-day window"]
      downtime_minutes: ["with {downtime_minutes} minutes already spent"]
    vague: ["What is the error budget for {objective}?"]
    ask:
      objective: ["What is the availability target?"]
      window_days: ["How many days does the window cover?"]
    near_misses: ["What is the difference between an SLA and an SLO?", "Issue service credits to the 30 affected customers.", "what did the outage cost us in revenue", "Write a reliability policy for {~team_name}."]
    result: {remaining_minutes: "{~minutes}"}
    answers: ["The remaining budget in the {window_days}-day window is {remaining_minutes} minutes."]
    errors: ["The objective must be below 1."]

  - tool:
      name: overrideOnCallShift
      description: Hands one day of a person's on-call duty to a colleague.
      parameters:
        type: object
        required: [scheduled_person, covering_person, date]
        properties:
          scheduled_person: {type: string, description: Who is on the rota now.}
          covering_person: {type: string, description: Who will carry the pager instead.}
          date: {type: string, format: date, description: Day of the shift in ISO format.}
          tier: {type: string, enum: [primary, secondary], default: primary, description: Escalation level of the shift.}
    values:
      scheduled_person: first_name
      covering_person: {pools: [person_name, first_name]}
      date: iso_date
      tier: [{value: primary, say: [primary, first-line]}, {value: secondary, say: [secondary, backup, second-line]}]
    requests:
      - "Put {covering_person} on call in place of {scheduled_person} on {date}."
      - "{scheduled_person} is at a wedding on {date}. Can {covering_person} be given that [{tier} ]on-call shift?"
      - "On {date}, please send the pages meant for {scheduled_person} to {covering_person}."
      - "{covering_person} has agreed to cover for {scheduled_person}. Would you update the on-call rota{...}?"
      - "Please enter an on-call override{...}."
      - "{scheduled_person} has done 3 weekends in a row. Reassign the on-call shift of {date} to {covering_person}."
      - "Could the {tier} pager duty on {date} pass from {scheduled_person} to {covering_person}?"
      - "oncall {date}: {scheduled_person} out, {covering_person} in"
      - "pager cover{...}"
      - "{covering_person} takes the pager off {scheduled_person}, {date}"
      - "{scheduled_person} can't do on-call, fix the rota{...}"
      - "I'm {covering_person}, give me the on-call shift {scheduled_person} has on {date}"
    clauses:
      scheduled_person: ["to relieve {scheduled_person}"]
      covering_person: ["with {covering_person} covering"]
      date: ["on {date}"]
      tier: ["for the {tier} shift"]
    vague: ["Someone has to cover on-call for {scheduled_person} on {date}."]
    ask:
      scheduled_person: ["Whose shift is it?"]
      covering_person: ["Who will cover it?"]
      date: ["On which date?"]
    near_misses: ["Who is on call right now?", "Work out the standby pay for 6 nights.", "design a follow-the-sun rota for 12 people", "How many times was {~first_name} paged last week?"]
    result: {override_id: "{~opaque_id}"}
    answers: ["{covering_person} covers for {scheduled_person} on {date}."]
    errors: ["That person has no shift on the given date."]

  - tool:
      name: funnel_conversion_report
      description: Shows how many users complete each step of an ordered sequence of product events.
      parameters:
        type: object
        required: [steps, period]
        properties:
          steps: {type: array, items: {type: string}, minItems: 2, description: Event names in the order they should happen.}
          period: {type: string, description: "Reporting period in plain words, such as last month."}
          breakdown: {type: string, enum: [device, country, utm_source, plan], description: Property by which to split the results.}
    values:
      steps: [page_view, sign_up, add_to_cart, begin_checkout, purchase, trial_started, email_verified, app_open, invite_sent, plan_upgraded, search_used, profile_completed, demo_booked]
      period: time_period
      breakdown: [{value: device, say: [device, device type]}, {value: country, say: [country]}, {value: utm_source, say: [traffic source, UTM source]}, {value: plan, say: [plan, subscription plan]}]
    requests:
      - "Build a funnel from the events {steps}, covering {period}."
      - "Where do users drop off across {steps}? Look at {period}[, and split it by {breakdown}]."
      - "We shipped 2 redesigns, and I want to see their effect. Using data for {period}, what is the conversion through {steps}?"
      - "Could you run a funnel analysis{...}?"
      - "Broken down by {breakdown}, how many people went through {steps} in that order? The period is {period}."
      - "{~first_name} thinks that we lose people along the way. Please show the step-by-step conversion{...}."
      - "For the period \"{period}\", report the completion rate of each of these steps: {steps}."
      - "funnel {steps}, {period}"
      - "drop-off report{...}"
      - "how leaky is the path through {steps}{...}"
      - "{period} funnel[ by {breakdown}] - steps are {steps}"
      - "curious how many make it all the way through {steps}. timeframe: {period}"
    clauses:
      steps: ["with the steps {steps}"]
      period: ["covering {period}"]
      breakdown: ["split by {breakdown}"]
    vague: ["Show me a funnel for {period}."]
    ask:
      steps: ["Which events make up the funnel, in order?"]
      period: ["Which period should it cover?"]
    near_misses: ["Play the session recording of visitor 88213.", "Is 3 percent a good conversion rate for an online shop?", "click heatmap for the pricing page", "Rename the sign_up event to registration."]
    result: {entered: "{~large_count}", conversion_percent: "{~percent}"}
    answers: ["Of the {entered} users who entered the funnel, {conversion_percent}% finished it."]
    errors: ["One of the events has never been recorded."]

  - tool:
      name: cohort_retention_report
      description: Measures what share of users who did one event came back later to do another.
      parameters:
        type: object
        required: [start_event, return_event, granularity]
        properties:
          start_event: {type: string, description: Event that puts a user in the cohort.}
          return_event: {type: string, description: Event that counts as coming back.}
          granularity: {type: string, enum: [day, week, month], description: Size of each cohort bucket.}
          cohorts: {type: integer, default: 8, description: Number of cohorts to include.}
    values:
      start_event: [sign_up, app_installed, first_purchase, trial_started, account_created, course_enrolled, card_linked, team_joined, device_paired, level_1_done, store_opened, subscribed]
      return_event: [app_open, order_placed, message_sent, lesson_finished, song_played, report_viewed, workout_logged, file_uploaded, match_played, login, ride_booked, article_read]
      granularity: [{value: day, say: [daily, day-by-day]}, {value: week, say: [weekly, week-by-week]}, {value: month, say: [monthly, month-by-month]}]
      cohorts: {range: [3, 24]}
    requests:
      - "Show {granularity} retention from {start_event} to {return_event}."
      - "Of the users who did {start_event}, how many came back for {return_event}? Use [{cohorts} ]{granularity} cohorts."
      - "Count '{return_event}' as a return and '{start_event}' as the start. What does the {granularity} retention table look like?"
      - "Our investors meet in 9 days. Could you prepare a retention analysis{...}?"
      - "Do people keep triggering {return_event} after {start_event}? I would like a {granularity} view."
      - "Please chart the retention curve{...}."
      - "For the last {cohorts} {granularity} cohorts defined by {start_event}, measure who returns with {return_event}."
      - "retention {start_event} -> {return_event}, {granularity}"
      - "{granularity} cohort table{...}"
      - "are the {start_event} folks sticking around{...}"
      - "{granularity} retention on {return_event}, cohorted by {start_event}"
      - "wondering if anyone comes back week after week{granularity=week} to do {return_event} once they've done {start_event}"
    clauses:
      start_event: ["starting from {start_event}"]
      return_event: ["with {return_event} as the return event"]
      granularity: ["in {granularity} buckets"]
      cohorts: ["across {cohorts} cohorts"]
    vague: ["What is our {granularity} retention after {start_event}?"]
    ask:
      start_event: ["Which event starts a cohort?"]
      return_event: ["Which event counts as a return?"]
      granularity: ["Should the cohorts be daily, weekly or monthly?"]
    near_misses: ["Predict the lifetime value of customer 5521.", "Send a win-back offer to everyone inactive for 60 days.", "why do people say they cancel", "Who coined the term north star metric?"]
    result: {first_period_percent: "{~percent}"}
    answers: ["After {start_event}, {first_period_percent}% return for {return_event} in the first period."]
    errors: ["The cohorts are too small to report."]

  - tool:
      name: experiments.launch_split_test
      description: Starts an A/B test that shows a variant to part of the audience.
      parameters:
        type: object
        required: [experiment_key, goal_event, traffic_share]
        properties:
          experiment_key: {type: string, description: Identifier of the experiment in code.}
          goal_event: {type: string, description: Event that decides the winner.}
          traffic_share: {type: number, description: "Share of users who see the variant, from 0 to 1."}
          new_users_only: {type: boolean, description: Exclude anyone who has visited before.}
    values:
      experiment_key: {regex: "(green|short|sticky|bold|simple)-(button|form|header|paywall|banner)(-v[2-4])?"}
      goal_event: [purchase, sign_up, cta_click, trial_started, form_submitted, add_to_cart, plan_upgraded, video_finished, share_click, demo_booked, app_installed, donation_made]
      traffic_share: [{value: 0.01, say: ["1%"]}, {value: 0.02, say: [2 percent]}, {value: 0.05, say: ["5%"]}, {value: 0.08, say: ["8%"]}, {value: 0.1, say: ["10%", a tenth]}, {value: 0.15, say: [15 percent]}, {value: 0.2, say: ["20%", a fifth]}, {value: 0.25, say: ["25%", a quarter]}, {value: 0.3, say: ["30%"]}, {value: 0.35, say: ["35%"]}, {value: 0.4, say: [40 percent]}, {value: 0.5, say: [half, "50%"]}]
    requests:
      - "Launch the experiment {experiment_key} for {traffic_share} of users, with {goal_event} as its goal."
      - "Could you show the {experiment_key} variant to {traffic_share} of [first-time{new_users_only=true} ]visitors and judge it by {goal_event}?"
      - "We hope to lift {goal_event} by 4 percent. Please start the A/B test \"{experiment_key}\" on {traffic_share} of the traffic."
      - "The designs have been signed off. Can you begin the split test{...}?"
      - "Send {traffic_share} of our audience to the variant in {experiment_key}, and measure {goal_event}."
      - "I would like the experiment {experiment_key} to go live{...}."
      - "Taking '{goal_event}' as the success event, run '{experiment_key}' with {traffic_share} of people in the treatment group."
      - "a/b {experiment_key}, {traffic_share} of traffic, goal {goal_event}"
      - "kick off an experiment{...}"
      - "let's see if {experiment_key} moves {goal_event}, try it on {traffic_share} of users"
      - "split test on {traffic_share} of visitors{...}"
      - "goal={goal_event} test={experiment_key} exposure={traffic_share}, start it"
    clauses:
      experiment_key: ["under the key {experiment_key}"]
      goal_event: ["judged by {goal_event}"]
      traffic_share: ["with {traffic_share} of users in the variant"]
      new_users_only: ["for newcomers only{new_users_only=true}", "including returning users{new_users_only=false}"]
    vague: ["Start the A/B test {experiment_key}."]
    ask:
      experiment_key: ["What is the experiment's key?"]
      goal_event: ["Which event is the goal?"]
      traffic_share: ["What share of users should see the variant?"]
    near_misses: ["Which variant won last month's pricing test?", "Stop all 3 running experiments.", "explain multi-armed bandits", "Suggest five headlines that we could test."]
    result: {state: running}
    answers: ["{experiment_key} is {state}, with {goal_event} as its goal."]
    errors: ["Another experiment already uses that audience."]

  - tool:
      name: addDashboardPanel
      description: Add a visualization of one metric to an existing monitoring dashboard.
      parameters:
        type: object
        required: [dashboard, metric, chart]
        properties:
          dashboard: {type: string, description: Title of the dashboard to change.}
          metric: {type: string, description: Series that the panel displays.}
          chart: {type: string, enum: [timeseries, gauge, heatmap, table], description: How the data is drawn.}
          size:
            type: object
            description: Panel size on the grid.
            properties:
              columns: {type: integer, description: Width in grid columns.}
              rows: {type: integer, description: Height in grid rows.}
    values:
      dashboard: [Checkout Health, API Overview, Night Shift, Edge Traffic, Kafka Brokers, Exec Summary, Release Watch, Mobile Vitals, Storage Fleet, Payments SLO, Search Quality, War Room]
      metric: metric_name
      chart: [{value: timeseries, say: [line chart, time series]}, {value: gauge, say: [gauge, dial]}, {value: heatmap, say: [heatmap, heat map]}, {value: table, say: [table]}]
      size.columns: {range: [3, 24]}
      size.rows: {range: [2, 12]}
    requests:
      - "Add a {chart} of {metric} to the {dashboard} dashboard."
      - "Could the dashboard \"{dashboard}\" also show {metric}, as a {chart}[ that is {size.columns} columns wide]?"
      - "There are 7 panels on {dashboard}, but none for {metric}. Please add a {chart} for it."
      - "Create a {chart} panel, {size.rows} rows high and {size.columns} columns wide, for {metric} on {dashboard}."
      - "Would you add a new panel{...}?"
      - "We look up {metric} during every incident. Please give it a permanent panel{...}."
      - "On the '{dashboard}' board, I would like {metric} displayed in a {chart}."
      - "{dashboard} dash: add {metric} {chart}"
      - "new widget{...}"
      - "stick a {chart} on the {dashboard} dashboard{...}"
      - "{dashboard} is missing a {chart} for {metric}"
      - "pin {metric} to {dashboard}, {chart} style"
    clauses:
      dashboard: ["on the {dashboard} dashboard"]
      metric: ["showing {metric}"]
      chart: ["as a {chart}"]
      size: ["sized {size.columns} columns by {size.rows} rows", "{size.columns} columns wide"]
    vague: ["Add a {chart} to the {dashboard} dashboard."]
    ask:
      dashboard: ["Which dashboard?"]
      metric: ["Which metric should it show?"]
      chart: ["Do you want a time series, gauge, heatmap or table?"]
    near_misses: ["Email me a PDF of the dashboard every {~weekday}.", "Make all dashboards refresh every 15 seconds.", "who deleted the latency panel", "When is a logarithmic axis appropriate?"]
    result: {panel_id: "{~numeric_id}"}
    answers: ["Panel {panel_id} on {dashboard} now shows {metric}."]
    errors: ["The dashboard is read-only."]

  - tool:
      name: find_slow_traces
      description: Searches distributed traces for requests to a service that exceeded a given duration.
      parameters:
        type: object
        required: [service, min_duration_ms]
        properties:
          service: {type: string, description: Service that received the request.}
          min_duration_ms: {type: integer, description: Shortest duration to include in milliseconds.}
          limit: {type: integer, default: 20, description: Most traces to return.}
          errors_only: {type: boolean, description: Keep only traces with a failed span.}
    values:
      service: service_name
      min_duration_ms: [{value: 80, say: [80 ms]}, {value: 150, say: [150 milliseconds]}, {value: 250, say: [250 ms]}, {value: 400, say: [400ms]}, {value: 500, say: [half a second, 500 ms]}, {value: 750, say: [750 ms]}, {value: 1000, say: [one second]}, {value: 1200, say: [1.2 seconds]}, {value: 1500, say: [1.5 seconds]}, {value: 2000, say: [2 seconds, 2s]}, {value: 5000, say: [five seconds]}, {value: 10000, say: [10 seconds]}]
      limit: {range: [3, 50]}
    requests:
      - "Find traces in {service} that took longer than {min_duration_ms}."
      - "Which requests to {service} ran for more than {min_duration_ms}[ and ended in an error{errors_only=true}]?"
      - "Our median is 35 ms, but customers still complain. Can you show me {service} traces above {min_duration_ms}?"
      - "Using {min_duration_ms} as the cutoff, list up to {limit} slow traces from '{service}'."
      - "Please search for slow traces{...}."
      - "I am investigating tail latency in {service}. Could you pull some example traces{...}?"
      - "Are there any traces over {min_duration_ms} for the service {service}?"
      - "traces {service} > {min_duration_ms}[ limit {limit}]"
      - "slow request traces{...}"
      - "{service} is dragging, dig up whatever took over {min_duration_ms}"
      - "any traces north of {min_duration_ms}{...}?"
      - "apm search: slower than {min_duration_ms}, svc {service}"
    clauses:
      service: ["in {service}"]
      min_duration_ms: ["lasting over {min_duration_ms}"]
      limit: ["with at most {limit} results"]
      errors_only: ["keeping only the failed ones{errors_only=true}", "whether or not they failed{errors_only=false}"]
    vague: ["Show me the slow traces for {service}."]
    ask:
      service: ["Which service?"]
      min_duration_ms: ["Above what duration does a request count as slow?"]
    near_misses: ["Lower the trace sampling rate to 5 percent.", "How do I instrument Flask with OpenTelemetry?", "take a heap dump of {~service_name}", "What is a span?"]
    result: {matches: 3, slowest_trace: "{~uuid}"}
    answers: ["I found {matches} traces in {service}. The slowest is {slowest_trace}."]
    errors: ["The service has not reported any spans."]
