phrasebooks:
  - tool:
      name: compute.launch_instance
      description: Create and boot new virtual machines.
      parameters:
        type: object
        required: [machine_type, region]
        properties:
          machine_type: {type: string, description: Instance size.}
          region: {type: string, description: Cloud region.}
          os: {type: string, enum: [ubuntu, debian, rhel, windows], description: Operating system.}
          count: {type: integer, minimum: 1, default: 1, description: Number of machines.}
          disk:
            type: object
            description: Boot disk.
            required: [size_gb]
            properties:
              size_gb: {type: integer, description: Size in gigabytes.}
              kind: {type: string, enum: [ssd, hdd], description: Storage medium.}
          spot: {type: boolean, description: Use cheaper interruptible capacity.}
    values:
      machine_type: [t3.micro, t3.large, m5.xlarge, c6g.2xlarge, r6i.large, e2-medium, n2-standard-4, Standard_B2s, g5.xlarge, cx22]
      region: cloud_region
      os: [{value: ubuntu, say: [Ubuntu, ubuntu]}, {value: debian, say: [Debian]}, {value: rhel, say: [RHEL, Red Hat]}, {value: windows, say: [Windows, Windows Server]}]
      count: {range: [2, 12]}
      disk.size_gb: {range: [20, 500], step: 10}
      disk.kind: [{value: ssd, say: [SSD, solid-state]}, {value: hdd, say: [HDD, magnetic]}]
    requests:
      - "(launch|spin up|create) (a VM|an instance|a server){...}"
      - "(start|boot) {count} new {machine_type} (instances|machines) in {region}{...}"
      - "new vm {machine_type} {region}[ {os}]"
      - "I need a box running {os}{...}"
      - "(Can|Could) you provision a {machine_type} in {region}{...}?"
      - "In {region}, bring up a fresh {machine_type}[ with a {disk.size_gb} GB disk]"
      - "We're short on capacity in {region}. Add {count} servers of type {machine_type}"
      - "{machine_type}, {region}, spot{spot=true} pricing. Launch it"
      - "get me a {machine_type} for a load test{...}"
      - "I'd like somewhere to experiment, a {machine_type} in {region} would do"
      - "stand up {count} {os} servers{...}"
      - "{region} needs another virtual machine{...}"
      - "give me a {machine_type} with {disk.size_gb} gigs of {disk.kind} storage in {region}"
    clauses:
      machine_type: ["of type {machine_type}", "sized {machine_type}"]
      region: ["in {region}", "in the {region} region"]
      os: ["running {os}"]
      count: ["and make it {count} of them"]
      disk: ["with a {disk.size_gb} GB [{disk.kind} ]disk"]
      spot: ["on spot capacity{spot=true}", "on demand rather than spot{spot=false}"]
    vague: ["spin up a server in {region}", "I need a new {machine_type} instance"]
    ask:
      machine_type: ["Which machine type do you want?"]
      region: ["Which region should it run in?"]
    near_misses: ["open port {~port} in the firewall", "raise our vCPU quota in {~cloud_region}", "terminate {~hostname}"]
    result: {instance_id: "{~opaque_id}", ip: "{~ip_address}"}
    answers: ["Launched {machine_type} in {region}, reachable at {ip}.", "Instance {instance_id} is booting in {region}."]
    errors: ["Insufficient capacity for that machine type in this region."]

  - tool:
      name: deploy_service_version
      description: Deploy a given version of a service to an environment.
      parameters:
        type: object
        required: [service, version, environment]
        properties:
          service: {type: string, description: Service name.}
          version: {type: string, description: Version to release.}
          environment: {type: string, enum: [dev, staging, production], description: Target environment.}
          strategy: {type: string, enum: [rolling, canary, blue_green], default: rolling, description: Rollout strategy.}
          dry_run: {type: boolean, description: Plan the rollout without applying it.}
    values:
      service: service_name
      version: version_string
      environment: [{value: dev, say: [dev, development]}, {value: staging, say: [staging, stage]}, {value: production, say: [production, prod]}]
      strategy: [{value: rolling, say: [rolling]}, {value: canary, say: [canary]}, {value: blue_green, say: [blue-green, blue/green]}]
    requests:
      - "(deploy|ship|release) {service} {version} to {environment}{...}"
      - "(roll out|push out) version {version} of {service}{...}"
      - "{environment} deploy: {service}@{version}"
      - "QA signed off on {version}. Get {service} out{...}"
      - "(can|could) you put {service} {version} on {environment}{...}?"
      - "{service} in {environment} should be upgraded to {version}"
      - "do a {strategy} deployment of {service}{...}"
      - "take {service} {version} live in production{environment=production}"
      - "dry-run{dry_run=true} the {environment} rollout of {service} {version}"
      - "I want to try {version} of {service} on {environment}[, {strategy} style]"
      - "promote {service} to {environment}{...}"
      - "{version} is built, so let's deploy it{...}"
      - "On {environment}, bump {service} to {version}"
    clauses:
      service: ["for {service}"]
      version: ["at version {version}", "using build {version}"]
      environment: ["to {environment}"]
      strategy: ["as a {strategy} rollout", "with the {strategy} strategy"]
      dry_run: ["as a dry run{dry_run=true}", "for real rather than a dry run{dry_run=false}"]
    vague: ["deploy {service}[ to {environment}]", "ship {version} to {environment}"]
    ask:
      service: ["Which service should I deploy?"]
      version: ["Which version?"]
      environment: ["Should it go to dev, staging or production?"]
    near_misses: ["freeze all deploys until {~weekday}", "rotate the {~env_var_name} secret", "point {~domain_name} at {~ip_address}"]
    result: {deployment_id: "{~opaque_id}", status: accepted}
    answers: ["The request to deploy {service} {version} was {status}.", "Deployment {deployment_id} is created for {service}."]
    errors: ["No image exists for that version."]
    after:
      - tool: ci-get-build-status
        feeds: {version: last_green_version}
        requests: ["find the last green build of {first.repo} and deploy it as {service} to {environment}", "check CI for {first.repo}, then ship its latest passing version to {service} in {environment}"]

  - tool:
      name: restart_cloud_service
      description: Restart the running copies of a service.
      parameters:
        type: object
        required: [service]
        properties:
          service: {type: string, description: Service name.}
          environment: {type: string, enum: [dev, staging, production], description: Where it runs.}
          grace_seconds: {type: integer, minimum: 0, description: Time allowed for draining connections.}
    values:
      service: service_name
      environment: [{value: dev, say: [dev, development]}, {value: staging, say: [staging, stage]}, {value: production, say: [production, prod]}]
      grace_seconds: {range: [5, 120], step: 5}
    requests:
      - "(restart|reboot|bounce) {service}{...}"
      - "{service} is (hung|stuck|frozen) again, give it a kick"
      - "(can|could) you (cycle|recycle) the {service} pods{...}?"
      - "turn {service} off and on again[ in {environment}]"
      - "{environment} {service} restart"
      - "I changed the config, so {service} needs a restart{...}"
      - "Drain {service} for {grace_seconds} seconds, then restart it"
      - "stop {service} and bring it straight back up{...}"
      - "Memory keeps climbing on {service}. Let's just bounce it"
      - "In {environment}, (relaunch|restart) {service}[ please]"
      - "would you mind restarting {service}{...}"
      - "I want fresh processes for {service}, same version"
      - "get {service} restarted{...}"
    clauses:
      service: ["for {service}"]
      environment: ["(in|on) {environment}"]
      grace_seconds: ["with a {grace_seconds} second grace period", "allowing {grace_seconds} seconds to drain"]
    vague: ["restart a service for me", "something in {environment} needs bouncing"]
    ask:
      service: ["Which service should I restart?"]
    near_misses: ["purge the CDN cache for {~domain_name}", "renew the TLS certificate on {~hostname}", "give me a shell inside {~service_name}"]
    result: {restarted: "{~small_count}", status: healthy}
    answers: ["{service} restarted and is {status}.", "Done. Copies of {service} restarted: {restarted}."]
    errors: ["The service failed its health check after restarting."]

  - tool:
      name: k8s.scale_deployment
      description: Set the number of replicas of a Kubernetes deployment.
      parameters:
        type: object
        required: [deployment, replicas]
        properties:
          deployment: {type: string, description: Deployment name.}
          replicas: {type: integer, minimum: 0, description: Desired number of pods.}
          namespace: {type: string, default: default, description: Kubernetes namespace.}
    values:
      deployment: service_name
      replicas: {range: [2, 40]}
      namespace: [payments, kube-system, team-search, apps, data-platform, edge, tenant-42, monitoring, backend]
    requests:
      - "scale {deployment} [(up|down) ]to {replicas}[ (replicas|pods)]{...}"
      - "kubectl scale {deployment} --replicas={replicas}[ -n {namespace}]"
      - "Traffic's spiking, take {deployment} to {replicas} pods"
      - "{deployment} should be running {replicas} (copies|replicas){...}"
      - "(can|could) you resize the {deployment} deployment{...}?"
      - "scale {deployment} to zero{replicas=0}{...}"
      - "{replicas} pods is plenty for {deployment}. Make it so"
      - "set the replica count (of|for) {deployment} to {replicas}{...}"
      - "In namespace {namespace}, (bump|drop) {deployment} to {replicas} replicas"
      - "I only want a single pod{replicas=1} of {deployment}"
      - "The sale starts on {~weekday}, so scale out {deployment} now{...}"
      - "{deployment} replicas -> {replicas}"
      - "we need {replicas} pods behind {deployment}{...}"
    clauses:
      deployment: ["for {deployment}"]
      replicas: ["to {replicas} (replicas|pods)"]
      namespace: ["in the {namespace} namespace", "in namespace {namespace}"]
    vague: ["scale {deployment} (up|down)", "set a deployment to {replicas} replicas"]
    ask:
      deployment: ["Which deployment?"]
      replicas: ["How many replicas should it have?"]
    near_misses: ["cordon the node {~hostname}", "upgrade the cluster to the next Kubernetes version", "raise the memory limit on {~service_name}"]
    result: {previous_replicas: "{~small_count}", status: scaling}
    answers: ["{deployment} is scaling to {replicas}.", "The replica count of {deployment} went from {previous_replicas} to {replicas}."]
    errors: ["The namespace's resource quota would be exceeded."]

  - tool:
      name: fetch_service_logs
      description: Read log lines written by a service.
      parameters:
        type: object
        required: [service]
        properties:
          service: {type: string, description: Service name.}
          level: {type: string, enum: [DEBUG, INFO, WARN, ERROR], description: Severity to show.}
          contains: {type: string, description: Text that lines must contain.}
          last_minutes: {type: integer, minimum: 1, description: How far back to look.}
          lines: {type: integer, default: 100, description: Most lines to return.}
    values:
      service: service_name
      level: [{value: DEBUG, say: [debug]}, {value: INFO, say: [info]}, {value: WARN, say: [warning, warn]}, {value: ERROR, say: [error, ERROR]}]
      contains: [timeout, connection refused, NullPointerException, OOMKilled, req-8f31a, deadlock, invalid token, /api/checkout, retrying, ECONNRESET]
      last_minutes: {range: [5, 90], step: 5}
      lines: {range: [10, 500], step: 10}
    requests:
      - "(show|get|pull) [me ]the logs (for|from) {service}{...}"
      - "{service} logs{...}"
      - "tail {lines} lines of {service}"
      - "Has {service} logged any errors{level=ERROR}[ in the last {last_minutes} minutes]?"
      - "grep the {service} logs for \"{contains}\"{...}"
      - "{service} just crashed and I want to see what it printed"
      - "what did {service} log in the past hour{last_minutes=60}?"
      - "{level} logs, {service}[, last {last_minutes} min]"
      - "(can|could) I look at {service}'s log output{...}?"
      - "Does '{contains}' show up in the logs of {service}?"
      - "I'm debugging {service}, bring up its log{...}"
      - "any warnings{level=WARN} in the {service} log{...}?"
      - "For the last {last_minutes} minutes, dump the log lines from {service}"
      - "Customers are complaining. Check the {service} logs{...}"
      - "read me the {level} messages from {service}"
      - "I need stdout from {service}{...}"
    clauses:
      service: ["from {service}"]
      level: ["at {level} level"]
      contains: ["containing \"{contains}\"", "filtered on '{contains}'"]
      last_minutes: ["from the (last|past) {last_minutes} minutes", "over the last half hour{last_minutes=30}"]
      lines: ["limited to {lines} lines"]
    vague: ["show me the logs", "look for \"{contains}\" in a service's logs"]
    ask:
      service: ["Which service's logs do you want?"]
    near_misses: ["keep {~service_name} logs for {~days} days from now on", "take a heap dump of {~service_name}", "forward our logs to the bucket {~bucket_name}"]
    result: {matched: "{~count}", last_line: "{~error_message}"}
    answers: ["Matching lines from {service}: {matched}. The last is: {last_line}", "The latest entry from {service} reads: {last_line}"]
    errors: ["No log stream exists for that service."]

  - tool:
      name: monitoring.queryMetric
      description: Read the values of a metric for a service.
      parameters:
        type: object
        required: [service, metric]
        properties:
          service: {type: string, description: Service name.}
          metric: {type: string, enum: [cpu, memory, latency, error_rate, throughput], description: What to measure.}
          window: {type: string, description: Time range in the user's words.}
          statistic: {type: string, enum: [avg, max, p95, p99], description: How to aggregate.}
    values:
      service: service_name
      metric: [{value: cpu, say: [CPU, cpu usage, processor load]}, {value: memory, say: [memory, RAM usage]}, {value: latency, say: [latency, response time]}, {value: error_rate, say: [error rate, failure rate]}, {value: throughput, say: [throughput, request rate]}]
      window: [today, yesterday, last night, this morning, last week, this week, last weekend, this month]
      statistic: [{value: avg, say: [average, mean]}, {value: max, say: [peak, maximum]}, {value: p95, say: [p95, 95th percentile]}, {value: p99, say: [p99, 99th percentile]}]
    requests:
      - "(what's|how's) the {metric} (on|of|for) {service}{...}?"
      - "{service} [{statistic} ]{metric}[ {window}]"
      - "(graph|chart|plot) {metric} for {service}{...}"
      - "How much RAM{metric=memory} is {service} using?"
      - "{service} feels slow. Check its response times{metric=latency}{...}"
      - "give me {statistic} {metric} for {service}{...}"
      - "How many requests per second{metric=throughput} did {service} handle {window}?"
      - "{metric} numbers please, for {service}"
      - "I'm writing the postmortem and need the {metric} of {service}{...}"
      - "is {service} maxing out its CPU{metric=cpu}?"
      - "(could|can) you pull metrics for {service}{...}"
      - "What share of requests to {service} failed{metric=error_rate} {window}?"
      - "look up {metric} in monitoring{...}"
    clauses:
      service: ["(for|on) {service}"]
      metric: ["showing {metric}"]
      window: ["(for|covering) {window}"]
      statistic: ["as the {statistic}", "aggregated by {statistic}"]
    vague: ["pull a metric for {service}", "what's the {metric} like?"]
    ask:
      service: ["Which service?"]
      metric: ["Which metric: CPU, memory, latency, error rate or throughput?"]
    near_misses: ["who's on call this week?", "share the {~service_name} dashboard with {~email}", "is the provider having an outage in {~cloud_region}?"]
    result: {value: "{~count}", trend: steady}
    answers: ["The reading for {service} is {value}, and the trend is {trend}.", "{service} shows {value} for {metric}."]
    errors: ["No data points in that range."]

  - tool:
      name: monitoring.createAlertRule
      description: Create an alert that fires when a usage metric goes above a threshold.
      parameters:
        type: object
        required: [service, metric, thresholdPercent]
        properties:
          service: {type: string, description: Service to watch.}
          metric: {type: string, enum: [cpu, memory, disk, error_rate], description: Metric to watch.}
          thresholdPercent: {type: number, minimum: 0, maximum: 100, description: Level that triggers the alert.}
          forMinutes: {type: integer, description: How long the level must hold.}
          channel: {type: string, description: Chat channel that gets the alert.}
    values:
      service: service_name
      metric: [{value: cpu, say: [CPU, cpu usage]}, {value: memory, say: [memory, RAM usage]}, {value: disk, say: [disk usage, disk]}, {value: error_rate, say: [error rate, failure rate]}]
      thresholdPercent: {range: [5, 95], step: 5, values: [2.5, 99, 87.5]}
      forMinutes: {range: [2, 30]}
      channel: channel_name
    requests:
      - "(alert|warn|ping) me (if|when) {metric} on {service} (goes over|exceeds|passes) {thresholdPercent}%{...}"
      - "(create|add|set up) an (alert|alarm){...}"
      - "alert: {service} {metric} > {thresholdPercent}%[ for {forMinutes}m]"
      - "I want to know as soon as {service} tops {thresholdPercent} percent {metric}"
      - "{service} ran out of disk{metric=disk} and nobody noticed. Put an alarm at {thresholdPercent}%"
      - "(can|could) you keep an eye on {metric} for {service} and raise an alert{...}?"
      - "Post to {channel} whenever {service}'s {metric} is above {thresholdPercent}%"
      - "{thresholdPercent}% {metric} on {service} should set off an alarm{...}"
      - "new monitor for {metric}{...}"
      - "If {service} sits over {thresholdPercent}% {metric} for {forMinutes} minutes, we need to hear about it"
      - "we have no alerting on {service}, add a rule{...}"
      - "configure a {thresholdPercent} percent {metric} warning{...}"
      - "Is it possible to get notified when {metric} climbs past {thresholdPercent}% for {service}?"
    clauses:
      service: ["on {service}"]
      metric: ["watching {metric}"]
      thresholdPercent: ["above {thresholdPercent}%", "with a threshold of {thresholdPercent} percent"]
      forMinutes: ["sustained for {forMinutes} minutes"]
      channel: ["and send it to {channel}", "notifying {channel}"]
    vague: ["set up an alert for {service}", "warn me when {metric} gets high on {service}"]
    ask:
      service: ["Which service should I watch?"]
      metric: ["Which metric should trigger it?"]
      thresholdPercent: ["At what percentage should it fire?"]
    near_misses: ["silence all alerts for {~spoken_duration}", "acknowledge the page I just got", "swap my on-call shift with {~first_name}"]
    result: {rule_id: "{~opaque_id}", enabled: true}
    answers: ["The alert on {service} will fire above {thresholdPercent}%.", "Created alert rule {rule_id}."]
    errors: ["An identical rule already exists."]

  - tool:
      name: ci-trigger-pipeline
      description: Start a CI pipeline run.
      parameters:
        type: object
        required: [repo]
        properties:
          repo: {type: string, description: Repository to build.}
          branch: {type: string, description: Branch to build.}
          variables:
            type: array
            description: Environment variables for the run.
            items:
              type: object
              required: [key, value]
              properties:
                key: {type: string, description: Variable name.}
                value: {type: string, description: Variable value.}
          use_cache: {type: boolean, default: true, description: Reuse the build cache.}
    values:
      repo: repo_name
      branch: branch_name
      variables.key: [BUILD_MODE, TEST_SUITE, PROFILE, TARGET, FLAVOR, RUN_TAG, PRESET, VARIANT]
      variables.value: [full, smoke, nightly, arm64, release, minimal, beta, linux]
    requests:
      - "(run|trigger|start) (CI|the pipeline|a build) (for|on) {repo}{...}"
      - "kick off {repo} CI{...}"
      - "build {repo} {branch}"
      - "CI never started for {branch} in {repo}. (Run it|Start it by hand)"
      - "(can|could) you queue a new build of {repo}{...}?"
      - "{repo} needs a clean build, no cache{use_cache=false}"
      - "With {variables.0.key}={variables.0.value}, run the {repo} pipeline[ on {branch}]"
      - "put {branch} of {repo} through CI"
      - "I just fixed the workflow file, so fire off a run{...}"
      - "run the {repo} pipeline with {variables.0.key} set to {variables.0.value} and {variables.1.key} set to {variables.1.value}"
      - "I'd like a fresh CI run on {repo}{...}"
      - "{branch} is pushed to {repo}, get the build going"
      - "launch the CI workflow in {repo}{...}"
    clauses:
      repo: ["for {repo}"]
      branch: ["on [branch ]{branch}"]
      variables: ["with {variables.0.key}={variables.0.value}", "setting {variables.0.key} to {variables.0.value}"]
      use_cache: ["without the cache{use_cache=false}", "reusing the cache{use_cache=true}"]
    vague: ["kick off a build", "run CI on the branch {branch}"]
    ask:
      repo: ["Which repository should I build?"]
    near_misses: ["cancel the running build of {~repo_name}", "register {~hostname} as a CI runner", "download the build artifacts of {~repo_name}"]
    result: {run_id: "{~numeric_id}", repo: "{repo}", status: queued}
    answers: ["Run {run_id} is {status} for {repo}.", "Started the pipeline for {repo} as run {run_id}."]
    errors: ["No runners are available."]

  - tool:
      name: ci-get-build-status
      description: Get the outcome of a CI run, by default the latest.
      parameters:
        type: object
        required: [repo]
        properties:
          repo: {type: string, description: Repository name.}
          branch: {type: string, description: Branch to check.}
          run_id: {type: integer, description: A specific run.}
    values:
      repo: repo_name
      branch: branch_name
      run_id: numeric_id
    requests:
      - "(is|was) the {repo} build (green|passing){...}?"
      - "(CI|build|pipeline) status {repo}{...}"
      - "Did (CI|the tests) pass on {branch} in {repo}?"
      - "how did run {run_id} of {repo} (go|turn out)?"
      - "I hope I didn't break the build on {repo}"
      - "{repo}: red or green?"
      - "check (on|the result of) the pipeline{...}"
      - "Has CI finished for {repo} yet?"
      - "(tell|show) me whether {repo} is building OK{...}"
      - "Before I merge, how are the checks looking for {repo}{...}?"
      - "run {run_id} in {repo}, still going?"
      - "{branch} was failing CI earlier in {repo}. Is it still?"
      - "what's happening with the {repo} pipeline{...}"
    clauses:
      repo: ["for {repo}"]
      branch: ["on [branch ]{branch}"]
      run_id: ["for run {run_id}", "in run #{run_id}"]
    vague: ["is the build green?", "did CI pass on the branch {branch}?"]
    ask:
      repo: ["Which repository's build?"]
    near_misses: ["quarantine the flaky test in {~repo_name}", "turn off build failure emails", "what's the code coverage trend for {~repo_name}?"]
    result: {status: passed, duration_minutes: "{~small_count}", last_green_version: "{~version_string}"}
    answers: ["The {repo} build {status} in {duration_minutes} min.", "It {status}. The latest good version is {last_green_version}."]
    errors: ["No runs were found."]
    after:
      - tool: ci-trigger-pipeline
        feeds: {repo: repo, run_id: run_id}
        requests: ["start a build of {first.repo} and then check how that run is doing", "run CI on {first.branch} in {first.repo} and report its status"]

  - tool:
      name: get_cloud_spend
      description: Report cloud costs, by default for the current month.
      parameters:
        type: object
        properties:
          start_date: {type: string, format: date, description: First day to count.}
          region: {type: string, description: Only this region.}
          group_by: {type: string, enum: [product, account, team, day], description: How to split the total.}
          forecast: {type: boolean, description: Add an end-of-month projection.}
    values:
      start_date: iso_date
      region: cloud_region
      group_by: [{value: product, say: [product, cloud product]}, {value: account, say: [account, linked account]}, {value: team, say: [team, owning team]}, {value: day, say: [day, date]}]
    requests:
      - "how much (are we spending|have we spent) on cloud{...}?"
      - "cloud (costs|spend|bill){...}"
      - "What has {region} cost us[ since {start_date}]?"
      - "break (down|out) our infrastructure bill by {group_by}"
      - "Finance is asking about the hosting bill. Get me the numbers{...}"
      - "Where will our cloud spend end up by month end{forecast=true}?"
      - "Which team{group_by=team} is burning the most cloud money?"
      - "(show|pull) the infra cost report{...}"
      - "Since {start_date}, what have we run up in cloud charges?"
      - "I'm nervous about what all these servers are costing"
      - "daily{group_by=day} cloud charges[ for {region}]"
      - "(can|could) you total up our cloud usage fees{...}?"
      - "{region} spend per {group_by}"
    clauses:
      start_date: ["since {start_date}", "starting {start_date}"]
      region: ["in {region}"]
      group_by: ["(grouped|split) by {group_by}"]
      forecast: ["with a forecast{forecast=true}", "without projections{forecast=false}"]
    near_misses: ["buy reserved instances in {~cloud_region}", "change the card on our cloud account", "cap our cloud budget at {~money_amount} dollars"]
    result: {total_usd: "{~money_amount}", top_product: Compute}
    answers: ["The total is ${total_usd}.", "You have spent ${total_usd}, mostly on {top_product}."]
    errors: ["Your role cannot view billing data."]
