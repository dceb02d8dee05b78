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
      - "(launch|create|boot|provision) {machine_type} {region}[ x{count}][ {os}]"
      - "(I need|I want|I'd like) (a|one) new (host|node|VM|machine){...}"
      - "{count} {machine_type} (VMs|nodes|boxes|hosts) in {region}[ please][, {os}]"
      - "(please make|i want create) (server|virtual machine) type {machine_type} (in|on) region {region}"
      - "(can|could) I (get|have) a {os} {machine_type}{...}?"
      - "{region}[:] (fire up|add|start) a new {machine_type}[ with {disk.size_gb} GB[ {disk.kind}]]"
      - "(cheap interruptible|preemptible|spot){spot=true} {machine_type}[ instance] in {region}[, {count} of them]"
      - "(set up|build|allocate|rent) (a cloud server|some compute|an EC2 box) (for the demo|for the new hire|for a batch job){...}"
      - "(size|type) {machine_type}[,] (region|zone) {region}[,] disk {disk.size_gb} GB[,] (create|launch|go)"
      - "(order|request|grab) {count} (more|extra|additional) (instances|servers|VMs){...}"
      - "(regular|on-demand|non-spot){spot=false} {machine_type} (VM|server)[ with {os}] in {region}[ please]"
      - "Please provision {count} virtual machines of type {machine_type} in the {region} region, running {os}[, each with a {disk.size_gb} GB boot disk]."
    clauses:
      machine_type: ["of type {machine_type}", "sized {machine_type}", "as a {machine_type}", "using the {machine_type} size"]
      region: ["in {region}", "in the {region} region", "(hosted|located) in {region}", "over in {region}"]
      os: ["running {os}", "with {os} installed", "on {os}"]
      count: ["and make it {count} of them", "{count} in total", "with a count of {count}"]
      disk: ["with a {disk.size_gb} GB [{disk.kind} ]disk"]
      spot: ["on spot capacity{spot=true}", "on demand rather than spot{spot=false}"]
    vague: ["spin up a server in {region}", "I need a new {machine_type} instance"]
    ask:
      machine_type: ["Which machine type do you want?"]
      region: ["Which region should it run in?"]
    near_misses: ["open port {~port} in the firewall", "raise our vCPU quota in {~cloud_region}", "terminate {~hostname}", "(snapshot|back up) the disk on {~hostname}", "(attach|assign) a static IP to {~hostname}"]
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
      - "(deploy|release|ship|push) {service} {version} {environment}[ {strategy}]"
      - "(I need|I want|I'd like) {service} (deployed|released|rolled out){...}"
      - "{version} of {service} (to|into|onto) {environment}[ please][, {strategy}]"
      - "(please put|i want deploy) version {version} (of|for) service {service} (in|on) {environment}"
      - "(update|upgrade|move) {environment}'s {service} to {version}{...}"
      - "(can|could) we (get|send|publish) {service}'s {version} (build|release) (to|out to) {environment}?"
      - "(preview|simulate|rehearse){dry_run=true} (deploying|releasing) {service} {version}{...}"
      - "{strategy} (release|rollout|deploy)[:] {service}[,] {version}[,] {environment}"
      - "(install|land|cut over to) (release|tag|build) {version} (on|in) {environment}{...}"
      - "(start|begin|kick off) (a|the) (deployment|rollout|release) (of|for) the {service} (service|app){...}"
      - "(no dry run|for real this time){dry_run=false}, {service} {version} goes to {environment}"
      - "Please deploy version {version} of the {service} service to the {environment} environment using a {strategy} strategy[, as a dry run only{dry_run=true}]."
    clauses:
      service: ["for {service}", "of the {service} service", "and the app is {service}"]
      version: ["at version {version}", "using build {version}", "(on|with) release {version}", "tagged {version}"]
      environment: ["to {environment}", "(in|into) {environment}", "targeting {environment}"]
      strategy: ["as a {strategy} rollout", "with the {strategy} strategy", "{strategy} style", "using {strategy} deployment"]
      dry_run: ["as a dry run{dry_run=true}", "for real rather than a dry run{dry_run=false}"]
    vague: ["deploy {service}[ to {environment}]", "ship {version} to {environment}"]
    ask:
      service: ["Which service should I deploy?"]
      version: ["Which version?"]
      environment: ["Should it go to dev, staging or production?"]
    near_misses: ["freeze all deploys until {~weekday}", "rotate the {~env_var_name} secret", "point {~domain_name} at {~ip_address}", "(write|publish) the release notes for {~version_string}", "(turn on|flip) the feature flag for {~service_name}"]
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
      - "(restart|reboot|recycle) {service} {environment}[ please| now]"
      - "{service}[,] (restart|reboot it|bounce it){...}"
      - "(I need|I want|I'd like) (the {service} service|{service}) (rebooted|bounced|cycled){...}"
      - "(please make|i want) restart (of|for) (service|app) {service}[ in {environment}]"
      - "(can|could|will) (you|we) (restart|power-cycle|relaunch) {environment}'s {service}?"
      - "(do|run|trigger) a (restart|reboot) (on|of) the (service|app) (called|named) {service}{...}"
      - "{service} (isn't responding|stopped answering|is acting up)[ (in|on) {environment}], (restart|reboot) it"
      - "(gracefully|cleanly) restart {service}[,] (grace|drain|wait) {grace_seconds}[s| seconds| sec]"
      - "(kill and restart|stop and start|shut down and relaunch) {service}'s (pods|containers|workers){...}"
      - "(give|allow) connections ({grace_seconds} seconds|a minute{grace_seconds=60}) and (bounce|restart) {service}[ on {environment}]"
      - "(restart|bounce) {service} (with no|with zero|without any) (grace period|draining){grace_seconds=0}"
      - "Please restart all running copies of {service} in the {environment} environment, allowing {grace_seconds} seconds for open connections to drain."
    clauses:
      service: ["for {service}", "and the service is {service}", "namely {service}"]
      environment: ["(in|on) {environment}", "in the {environment} environment", "over on {environment}"]
      grace_seconds: ["with a {grace_seconds} second grace period", "allowing {grace_seconds} seconds to drain", "after draining for {grace_seconds} seconds", "with {grace_seconds}s of grace"]
    vague: ["restart a service for me", "something in {environment} needs bouncing"]
    ask:
      service: ["Which service should I restart?"]
    near_misses: ["purge the CDN cache for {~domain_name}", "renew the TLS certificate on {~hostname}", "give me a shell inside {~service_name}", "(put|switch) {~service_name} (in|into) maintenance mode", "(delete|decommission) {~service_name} for good"]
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
      - "{deployment} {replicas} (pods|replicas)[ {namespace}][ please]"
      - "(I need|I want|I'd like) {replicas} (replicas|pods|copies) (of|for) {deployment}{...}"
      - "(increase|raise|grow|ramp) {deployment} to {replicas}[ (pods|replicas)][ in {namespace}]"
      - "(reduce|shrink|cut|trim) {deployment}'s (replicas|pod count) to {replicas}{...}"
      - "(please make|i want change) number of (pod|replica) {replicas} for {deployment}"
      - "(can|could) (you|we) run {deployment} (with|on|at) {replicas} (pods|replicas){...}?"
      - "(ns|namespace) {namespace}[,] (deploy|deployment) {deployment}[,] (replicas|scale) {replicas}"
      - "(change|adjust|update) (the pod count|the replica count|how many pods run){...}"
      - "(scale|resize) the deployment (called|named) {deployment} to {replicas}[ before the launch]"
      - "(no|zero) (pods|replicas){replicas=0} for {deployment}[ in {namespace}][ please]"
      - "{replicas} (replicas|pods) (for|on) {namespace}/{deployment}"
      - "Please set the desired number of replicas for the {deployment} deployment in the {namespace} namespace to {replicas}."
    clauses:
      deployment: ["for {deployment}", "on the {deployment} deployment", "and the workload is {deployment}"]
      replicas: ["to {replicas} (replicas|pods)", "so there are {replicas} pods", "with a replica count of {replicas}"]
      namespace: ["in the {namespace} namespace", "in namespace {namespace}", "under the {namespace} namespace", "in ns {namespace}"]
    vague: ["scale {deployment} (up|down)", "set a deployment to {replicas} replicas"]
    ask:
      deployment: ["Which deployment?"]
      replicas: ["How many replicas should it have?"]
    near_misses: ["cordon the node {~hostname}", "upgrade the cluster to the next Kubernetes version", "raise the memory limit on {~service_name}", "(create|add) a new namespace for {~team_name}", "(drain|remove) the node {~hostname}"]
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
      - "(logs|log) {service}[ {level}][ {lines} lines]"
      - "(I need|I want|I'd like) to (see|read|check) {service}'s (logs|log lines|output){...}"
      - "(search|scan|filter) {service} logs (for|by) {contains}[ (last|past) {last_minutes} (min|minutes)]"
      - "(last|latest|newest) {lines} [{level} ](log lines|entries|log messages) (of|from|for) {service}"
      - "(please show|i want see) log of (service|app) {service}[ from last {last_minutes} minute]"
      - "(what's|what is|anything) in the {service} (log|logs|log file){...}?"
      - "(any|are there|did we get) {level} (lines|entries|messages) (in|from) {service}[ (mentioning|with) \"{contains}\"]?"
      - "(print|display|fetch|open|cat) (the|recent) (logs|log output){...}"
      - "{last_minutes} (minutes|mins) of {service} logs[, {lines} lines max]"
      - "(find|look for) \"{contains}\" in (the logs|what was logged) (of|by) the service (called|named) {service}{...}"
      - "{service} (errors{level=ERROR}|warnings{level=WARN}) in the log[, (last|past) {last_minutes} min]"
      - "Please retrieve up to {lines} log entries of severity {level} written by {service} during the past {last_minutes} minutes[ that contain the text \"{contains}\"]."
    clauses:
      service: ["from {service}", "for the {service} service", "written by {service}"]
      level: ["at {level} level", "{level} only", "with severity {level}"]
      contains: ["containing \"{contains}\"", "filtered on '{contains}'", "that mention {contains}", "matching \"{contains}\""]
      last_minutes: ["from the (last|past) {last_minutes} minutes", "over the last half hour{last_minutes=30}", "going back {last_minutes} minutes", "since {last_minutes} mins ago"]
      lines: ["limited to {lines} lines", "{lines} lines at most", "just the last {lines} entries"]
    vague: ["show me the logs", "look for \"{contains}\" in a service's logs"]
    ask:
      service: ["Which service's logs do you want?"]
    near_misses: ["keep {~service_name} logs for {~days} days from now on", "take a heap dump of {~service_name}", "forward our logs to the bucket {~bucket_name}", "(wipe|purge|delete) the old logs of {~service_name}", "(turn on|enable) verbose logging for {~service_name}"]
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
      - "{metric} {service}[ {window}][ {statistic}]"
      - "{service}'s [{statistic} ]{metric}[ please]"
      - "(I need|I want|I'd like) to (see|know|check) the {metric} (of|for|on) {service}{...}"
      - "how (high|bad|low) was {service}'s {metric} {window}?"
      - "(how much is|what was) {metric} (of|in) service {service}[ {window}]"
      - "how (fast|slowly|quickly) is {service} (responding|answering){metric=latency}{...}?"
      - "(show|get|fetch|query|read) (the|a) {statistic} (figure|value|reading) (for|of) {metric}{...}"
      - "(for|covering) {window}[,] [{statistic} ]{metric} (on|at) {service}"
      - "(stats|metrics|telemetry)[:] {service}[,] {metric}{...}"
      - "did {metric} (spike|jump|drop|change) (on|for) {service}[ {window}]?"
      - "how much (traffic{metric=throughput}|memory{metric=memory}|CPU{metric=cpu}) (does|did) the {service} (app|service) (take|get through){...}?"
      - "Please report the {statistic} {metric} recorded for the {service} service {window}, for (the capacity review|our weekly report)."
    clauses:
      service: ["(for|on) {service}", "of the {service} service", "from {service}"]
      metric: ["showing {metric}", "looking at {metric}", "and the metric is {metric}"]
      window: ["(for|covering) {window}", "{window}", "using data from {window}"]
      statistic: ["as the {statistic}", "aggregated by {statistic}", "taking the {statistic}", "{statistic} only"]
    vague: ["pull a metric for {service}", "what's the {metric} like?"]
    ask:
      service: ["Which service?"]
      metric: ["Which metric: CPU, memory, latency, error rate or throughput?"]
    near_misses: ["who's on call this week?", "share the {~service_name} dashboard with {~email}", "is the provider having an outage in {~cloud_region}?", "(build|create) a new dashboard for {~service_name}", "(install|set up) the monitoring agent on {~hostname}"]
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
      - "{service} {metric} (alert|alarm) {thresholdPercent}[%| percent][ {channel}]"
      - "(notify|page|tell|message) (me|us) (if|when|once) {service}'s {metric} (is over|tops|crosses|climbs above) {thresholdPercent}%{...}"
      - "(I need|I want|I'd like) (a|a new) {metric} (alert|alarm|warning rule){...}"
      - "(please make|i want) alarm when {metric} of {service} (more than|is bigger than) {thresholdPercent} percent"
      - "(over|above|past) {thresholdPercent}% {metric} (on|for) {service}[ for {forMinutes} min][,] (alert|warn|notify) {channel}"
      - "(can|could) (I|we) get (paged|warned|alerted) (about|on) high {metric}{...}?"
      - "(watch|monitor|track) {service} and (fire|trigger|raise) an (alert|alarm) (at|above) {thresholdPercent} percent {metric}"
      - "(define|make|write|register) (an alerting|a threshold|an alarm) rule (for|on) {service}{...}"
      - "(after|following) {forMinutes} (minutes|mins) of {metric} (above|over) {thresholdPercent}%[,] (alert|alarm) on {service}"
      - "{channel} should (hear|be told|get a message) (if|when) {service} (exceeds|passes) {thresholdPercent}% {metric}"
      - "(threshold|limit) {thresholdPercent}%[,] (add|create) the (alert|alarm){...}"
      - "Please create an alert rule that notifies {channel} whenever the {metric} of {service} remains above {thresholdPercent} percent for {forMinutes} minutes."
    clauses:
      service: ["on {service}", "for the {service} service", "covering {service}"]
      metric: ["watching {metric}", "based on {metric}", "that tracks {metric}"]
      thresholdPercent: ["above {thresholdPercent}%", "with a threshold of {thresholdPercent} percent", "firing at {thresholdPercent}%", "once it passes {thresholdPercent} percent"]
      forMinutes: ["sustained for {forMinutes} minutes", "if it lasts {forMinutes} minutes", "held for {forMinutes} min"]
      channel: ["and send it to {channel}", "notifying {channel}", "posting to {channel}", "routed to {channel}"]
    vague: ["set up an alert for {service}", "warn me when {metric} gets high on {service}"]
    ask:
      service: ["Which service should I watch?"]
      metric: ["Which metric should trigger it?"]
      thresholdPercent: ["At what percentage should it fire?"]
    near_misses: ["silence all alerts for {~spoken_duration}", "acknowledge the page I just got", "swap my on-call shift with {~first_name}", "(delete|disable) the noisy alert on {~service_name}", "(open|declare) an incident for {~service_name}"]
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
      - "(build|rebuild|run CI on) {repo}[ (branch|on) {branch}][ please| now]"
      - "(I need|I want|I'd like) {repo} (built|rebuilt|run through CI){...}"
      - "(please start|i want run) pipeline (of|for) (repo|project|repository) {repo}[ branch {branch}]"
      - "{repo} {branch}[,] (new build|run pipeline|trigger CI)[, {variables.0.key}={variables.0.value}]"
      - "(can|could|will) you (rerun|retrigger|start) {repo}'s (pipeline|workflow|CI job){...}?"
      - "(from scratch|without caching|cache off){use_cache=false}[,] build (the|our) {repo} (repo|project)[ on {branch}]"
      - "(set|pass|export) {variables.0.key} (to|as) {variables.0.value} and (build|run CI for) {repo}"
      - "(start|queue|submit|dispatch) (a|another|one more) (CI run|build job|pipeline run){...}"
      - "(run|execute) the (checks|CI tests|build) (for|on) the {branch} branch (of|in) {repo}"
      - "(cached|cache-enabled){use_cache=true} (build|run) of {repo}[ {branch}][ please]"
      - "(just merged|pushed a fix|bumped the dependencies), (build|start CI on) the repo (called|named) {repo}{...}"
      - "Please initiate a pipeline run for the {branch} branch of the {repo} repository, with the variable {variables.0.key} set to {variables.0.value}."
    clauses:
      repo: ["for {repo}", "(in|on) the {repo} repo", "of {repo}"]
      branch: ["on [branch ]{branch}", "from the {branch} branch", "against {branch}"]
      variables: ["with {variables.0.key}={variables.0.value}", "setting {variables.0.key} to {variables.0.value}"]
      use_cache: ["without the cache{use_cache=false}", "reusing the cache{use_cache=true}"]
    vague: ["kick off a build", "run CI on the branch {branch}"]
    ask:
      repo: ["Which repository should I build?"]
    near_misses: ["cancel the running build of {~repo_name}", "register {~hostname} as a CI runner", "download the build artifacts of {~repo_name}", "(add|store) {~env_var_name} as a CI secret", "(protect|lock) the {~branch_name} branch"]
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
      - "{repo} (build|CI|pipeline) (status|result|outcome)[ {branch}]"
      - "did {repo}'s (last|latest) (build|run|pipeline) (fail|pass|succeed|break){...}?"
      - "(I need|I want|I'd like) to (know|see) (how the build went|if CI passed|the build result){...}"
      - "(build|pipeline) of {repo} is (ok|success|finish)[ (on|in) {branch}] or no?"
      - "(status|result|outcome) (of|for) (run|build|job) [#]{run_id} (in|on|for) {repo}"
      - "(is|was) {branch} (broken|green|red|failing) (in|on) {repo}?"
      - "(can|could) you (check|look at|see about) (CI|the build|the last run) (for|on) {repo}{...}?"
      - "{repo} [run |build ]#{run_id}[,] (pass or fail|done yet|what happened)"
      - "(show|get|fetch|give me) (the|my) (latest|newest|most recent) (CI|build) (result|status) (for|of) {repo}[ on {branch}]"
      - "(any|got any) (failures|luck|news) (in|from) the {repo} (pipeline|build){...}?"
      - "(where's|how's|how far along is) (run|build) {run_id}{...}"
      - "Please report the outcome of run {run_id} of the continuous integration pipeline for {repo}[ on the {branch} branch]."
    clauses:
      repo: ["for {repo}", "in the {repo} repo", "on project {repo}"]
      branch: ["on [branch ]{branch}", "for the {branch} branch", "against {branch}"]
      run_id: ["for run {run_id}", "in run #{run_id}", "for build number {run_id}", "with run ID {run_id}"]
    vague: ["is the build green?", "did CI pass on the branch {branch}?"]
    ask:
      repo: ["Which repository's build?"]
    near_misses: ["quarantine the flaky test in {~repo_name}", "turn off build failure emails", "what's the code coverage trend for {~repo_name}?", "(add|put) a build badge (to|in) the {~repo_name} readme", "(approve|merge) my pull request in {~repo_name}"]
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
      - "(what's|what is|how big is) (our|my|the) (cloud|hosting|AWS|infrastructure) (bill|spend|cost)[ so far]{...}?"
      - "{region} (costs|bill|charges|spending)[ since {start_date}][ by {group_by}]"
      - "(I need|I want|I'd like) (to see|a summary of|a report on) (our|the) cloud (spending|expenses|charges){...}"
      - "how much (we pay|we spend|is cost) for (cloud|servers)[ in {region}][ from {start_date}]"
      - "(cost|spend|charges) (per|by|for each) {group_by}[ in {region}][ with a projection{forecast=true}]"
      - "(project|forecast|estimate){forecast=true} (the|our) (month-end|end-of-month) cloud (bill|total)[ for {region}]"
      - "(actuals only|no forecast){forecast=false}[,] (cloud|infra) (spend|costs)[ from {start_date}]"
      - "(which|what) (product{group_by=product}|account{group_by=account}|day{group_by=day}) (cost|ran up) the most (in cloud fees|on our cloud bill)[ since {start_date}]?"
      - "(get|check|fetch|open|add up) (cloud billing|our hosting charges|the cloud invoice total){...}"
      - "{region}'s (share of the bill|cloud cost|running total){...}"
      - "(from|starting) {start_date}[,] (cloud|compute) (spend|charges)[ split by {group_by}]"
      - "Please prepare a report of cloud expenditure in {region} from {start_date} onward, grouped by {group_by}[, together with an end-of-month projection{forecast=true}]."
    clauses:
      start_date: ["since {start_date}", "starting {start_date}", "from {start_date} on", "counting from {start_date}"]
      region: ["in {region}", "for the {region} region", "{region} only"]
      group_by: ["(grouped|split) by {group_by}", "per {group_by}", "itemized by {group_by}"]
      forecast: ["with a forecast{forecast=true}", "without projections{forecast=false}"]
    near_misses: ["buy reserved instances in {~cloud_region}", "change the card on our cloud account", "cap our cloud budget at {~money_amount} dollars", "(apply|redeem) our promotional cloud credits", "(request|ask for) a refund from our cloud provider"]
    result: {total_usd: "{~money_amount}", top_product: Compute}
    answers: ["The total is ${total_usd}.", "You have spent ${total_usd}, mostly on {top_product}."]
    errors: ["Your role cannot view billing data."]
