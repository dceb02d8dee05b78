phrasebooks:
  - tool:
      name: switchport.assign_vlan
      description: Places one access port of a managed switch in a single untagged VLAN.
      parameters:
        type: object
        required: [switch, port_number, vlan_id]
        properties:
          switch: {type: string, description: Name of the switch in the inventory.}
          port_number: {type: integer, minimum: 1, maximum: 48, description: Number printed on the front panel.}
          vlan_id: {type: integer, minimum: 1, maximum: 4094, description: VLAN that untagged traffic will join.}
    values:
      switch: {regex: "(sw|access|idf|floor)-(east|west|lab|hq)-[1-9]"}
      port_number: {range: [1, 48]}
      vlan_id: {range: [10, 900], step: 5}
    requests:
      - "(Put|Place) port {port_number} of the switch {switch} in VLAN {vlan_id}."
      - "Could you make {vlan_id} the access VLAN for port {port_number} on {switch}?"
      - "{~first_name} has moved desks and is now patched into port {port_number} of {switch}. Can you assign that port to VLAN {vlan_id}?"
      - "On the switch '{switch}', VLAN {vlan_id} should be untagged on port {port_number}. Please make the change."
      - "We installed 3 printers today, and the last one still has no address. Would you move {switch} port {port_number} to VLAN {vlan_id}?"
      - "Please change the VLAN of an access port{...}."
      - "Our cameras belong in VLAN {vlan_id}. Please add port {port_number} to it{...}."
      - "{switch} p{port_number} (->|to) vlan {vlan_id}"
      - "(set|change) access vlan{...}"
      - "ugh, port {port_number} is in the wrong vlan again, fix it{...}"
      - "vlan {vlan_id} untagged[,] port {port_number}[,] {switch}"
      - "the till on {switch} port {port_number} needs to live in vlan {vlan_id}"
    clauses:
      switch: ["on [the switch ]{switch}"]
      port_number: ["for port {port_number}", "on port number {port_number}"]
      vlan_id: ["using VLAN {vlan_id}", "so it lands in VLAN {vlan_id}"]
    vague: ["Move port {port_number} on {switch} to a different VLAN."]
    ask:
      switch: ["Which switch is the port on?"]
      port_number: ["What is the port number?"]
      vlan_id: ["Which VLAN should it join?"]
    near_misses: ["Delete VLAN 240 from the whole campus.", "Why do VLAN IDs stop at 4094?", "how many CRC errors has port 17 logged", "Rename VLAN 30 to {~department}."]
    result: {previous_vlan: 1, link: up}
    answers: ["Port {port_number} on {switch} moved from VLAN {previous_vlan} to VLAN {vlan_id}."]
    errors: ["That VLAN is not defined on the switch."]

  - tool:
      name: switchport.configure_trunk
      description: Turns an interface into an 802.1Q trunk that carries several tagged VLANs.
      parameters:
        type: object
        required: [switch, interface, allowed_vlans]
        properties:
          switch: {type: string, description: Switch that owns the interface.}
          interface: {type: string, description: "Short interface name, such as Gi1/0/24."}
          allowed_vlans: {type: array, items: {type: integer}, minItems: 2, description: IDs of the VLANs to carry tagged.}
          native_vlan: {type: integer, default: 1, description: VLAN for untagged frames. Defaults to 1.}
    values:
      switch: {regex: "(core|dist|agg)-sw0[1-9]"}
      interface: {regex: "(Gi|Te)[1-3]/0/[1-4][0-8]"}
      allowed_vlans: {range: [10, 400], step: 10}
      native_vlan: {range: [2, 99]}
    requests:
      - "Configure {interface} on {switch} as a trunk that carries VLANs {allowed_vlans}."
      - "Can you trunk VLANs {allowed_vlans} over interface {interface} of {switch}[, with {native_vlan} as the native VLAN]?"
      - "The new hypervisor in rack 12 is cabled to {switch}, interface {interface}. Please tag VLANs {allowed_vlans} on that link."
      - "With VLAN {native_vlan} left untagged, set up a trunk for VLANs {allowed_vlans} on {switch} {interface}."
      - "I would like an 802.1Q trunk{...}."
      - "Our uplink has to carry VLANs {allowed_vlans}. Would you configure it{...}?"
      - "Make \"{interface}\" a trunk port on \"{switch}\", and permit only VLANs {allowed_vlans}."
      - "trunk {switch} {interface} allow {allowed_vlans}[ native {native_vlan}]"
      - "need {interface} trunked{...}"
      - "dot1q trunk[ please]{...}"
      - "tagged: {allowed_vlans}; switch: {switch}; interface: {interface}"
      - "the AP hanging off {interface} on {switch} wants vlans {allowed_vlans} all tagged, can you sort that"
    clauses:
      switch: ["on {switch}"]
      interface: ["on interface {interface}"]
      allowed_vlans: ["allowing VLANs {allowed_vlans}", "with VLANs {allowed_vlans} tagged"]
      native_vlan: ["with native VLAN {native_vlan}"]
    vague: ["Turn {interface} on {switch} into a trunk."]
    ask:
      switch: ["On which switch?"]
      interface: ["Which interface should become the trunk?"]
      allowed_vlans: ["Which VLANs should it carry?"]
    near_misses: ["Bundle ports 47 and 48 into an LACP group.", "Which switch is the spanning tree root?", "How many bytes does an 802.1Q tag add to a frame?", "order 6 fibre patch leads for the uplinks"]
    result: {mode: trunk, link: up}
    answers: ["{interface} on {switch} is now a trunk, and the link is {link}."]
    errors: ["The interface belongs to a port channel."]

  - tool:
      name: reserve_dhcp_address
      description: Use this to make the DHCP server always give one device the same IP address.
      parameters:
        type: object
        required: [mac, ip]
        properties:
          mac: {type: string, description: Hardware address of the device.}
          ip: {type: string, description: The IP address to keep for it.}
          label: {type: string, description: Friendly name shown in the lease table.}
    values:
      mac: {regex: "02(:[0-9A-F]{2}){5}"}
      ip: {regex: "192\\.168\\.[0-9]\\.1?[1-9][0-9]"}
      label: [Office printer, garage-cam, Family NAS, pihole, Reception phone, solar inverter, Plex box, doorbell, Label printer 2, heat-pump, Studio Mac, weather station]
    requests:
      - "Reserve {ip} for the device whose MAC address is {mac}."
      - "Could the router always hand {ip} to {mac}?[ Label the entry '{label}'.]"
      - "The device {mac} has changed address 4 times this month. Please pin it to {ip}."
      - "Create a DHCP reservation named \"{label}\" that maps {mac} to {ip}."
      - "Please add a static lease{...}."
      - "My scripts expect the server at {ip}. Can you reserve that address{...}?"
      - "How about giving {mac} the fixed address {ip}? Please do it through DHCP."
      - "static lease {mac} {ip}[ name {label}]"
      - "dhcp reservation{...}"
      - "stop {mac} from hopping between addresses and pin it{...}"
      - "{ip} belongs to {mac} from now on"
      - "{~first_name} asked for a fixed IP, mac is {mac}, give it {ip}"
    clauses:
      mac: ["for MAC {mac}"]
      ip: ["at {ip}", "with the address {ip}"]
      label: ["labelled {label}", "under the name '{label}'"]
    vague: ["I need a DHCP reservation for {ip}."]
    ask:
      mac: ["What is the device's MAC address?"]
      ip: ["Which IP address should it get?"]
    near_misses: ["Shorten the DHCP lease time to 8 hours.", "Who manufactures devices with the MAC prefix 3C:5A:B4?", "what's my public IP", "Explain the four steps of a DHCP handshake."]
    result: {reserved: true, applies: at the next renewal}
    answers: ["{mac} will get {ip} {applies}."]
    errors: ["The address is leased to another device."]

  - tool:
      name: router.add_port_forward
      description: Adds a NAT rule that passes inbound connections to a machine on the LAN.
      parameters:
        type: object
        required: [external_port, lan_ip, internal_port]
        properties:
          external_port: {type: integer, description: Port that the router opens on the WAN side.}
          lan_ip: {type: string, description: Address of the receiving machine.}
          internal_port: {type: integer, description: Port on which that machine listens.}
          protocol: {type: string, enum: [tcp, udp, both], default: tcp, description: Transport protocol to forward.}
    values:
      external_port: port
      lan_ip: {regex: "10\\.0\\.[0-9]\\.[1-9][0-9]"}
      internal_port: [22, 80, 443, 1194, 3000, 5000, 8080, 8096, 8123, 25565, 32400, 51820]
      protocol: [{value: tcp, say: [TCP, tcp]}, {value: udp, say: [UDP, udp]}, {value: both, say: [both TCP and UDP, TCP as well as UDP]}]
    requests:
      - "Forward external port {external_port} to port {internal_port} on {lan_ip}[ over {protocol}]."
      - "My server at {lan_ip} listens on port {internal_port}. Can you make it reachable from outside on port {external_port}?"
      - "Please add a NAT rule for {protocol} with internal port {internal_port}, external port {external_port} and destination {lan_ip}."
      - "Connections that reach our WAN address on port {external_port} should go to {lan_ip}, port {internal_port}. Could you arrange that?"
      - "Would you create a port forward{...}?"
      - "I am hosting a game for 6 friends on {lan_ip}. Please set up port forwarding{...}."
      - "Publish local port {internal_port} of {lan_ip} as public port {external_port} on the router."
      - "fwd wan {external_port} -> {lan_ip}:{internal_port}[ {protocol}]"
      - "new nat rule{...}"
      - "inside {internal_port} outside {external_port} host {lan_ip}, forward it"
      - "can't reach my NAS when I'm away, forward a port{...}"
      - "anything hitting the router on {external_port} goes to {lan_ip} at {internal_port} ok?"
    clauses:
      external_port: ["from outside port {external_port}"]
      lan_ip: ["to the machine at {lan_ip}"]
      internal_port: ["with {internal_port} as the inside port"]
      protocol: ["for {protocol}", "using {protocol}"]
    vague: ["Forward outside port {external_port} to my server."]
    ask:
      external_port: ["Which port should be open on the outside?"]
      lan_ip: ["What is the machine's LAN address?"]
      internal_port: ["Which port does it listen on?"]
    near_misses: ["Remove the forwarding rule for port 8443.", "Which service normally uses port 5432?", "turn off UPnP", "Am I behind carrier-grade NAT?"]
    result: {rule_id: "{~numeric_id}"}
    answers: ["Rule {rule_id} forwards port {external_port} to {lan_ip}:{internal_port}."]
    errors: ["Another rule already uses that external port."]

  - tool:
      name: createGuestWifi
      description: "Starts a temporary wireless network for visitors, separate from the main one."
      parameters:
        type: object
        required: [ssid, duration_hours]
        properties:
          ssid: {type: string, description: Network name that visitors will see.}
          duration_hours: {type: integer, description: "Lifetime in hours, so two days is 48."}
          max_clients: {type: integer, description: Most devices that may join at once.}
          isolate_clients: {type: boolean, description: Stop guest devices from seeing each other.}
    values:
      ssid: [Cafe Visitors, Wedding2027, LobbyGuest, Hackathon, Cabin WiFi, OpenDay, Book Club, Contractors, Studio-Guest, Press Room, PartyNet, Flat 4 Guests]
      duration_hours: [{value: 2, say: [2 hours, two hours]}, {value: 3, say: [3 hours]}, {value: 4, say: [four hours]}, {value: 6, say: [6 hours]}, {value: 8, say: [8 hours]}, {value: 10, say: [ten hours]}, {value: 12, say: [12 hours]}, {value: 24, say: [one day, 24 hours]}, {value: 36, say: [36 hours]}, {value: 48, say: [two days]}, {value: 72, say: [3 days]}, {value: 168, say: [one week]}]
      max_clients: {range: [5, 150], step: 5}
    requests:
      - "Create a guest Wi-Fi network called \"{ssid}\" that lasts {duration_hours}."
      - "We have visitors coming on the 3rd floor. Can you run a guest network named {ssid} for {duration_hours}?"
      - "For {duration_hours}, broadcast the visitor SSID '{ssid}'[, and admit no more than {max_clients} devices]."
      - "Could you start a guest network whose clients cannot see one another{isolate_clients=true}{...}?"
      - "I would rather not share our own Wi-Fi password. Please open a visitor network{...}."
      - "Up to {max_clients} devices should be able to join a guest network named {ssid}. Keep it running for {duration_hours}."
      - "Is it possible to have a temporary SSID, {ssid}, that expires after {duration_hours}? If so, turn it on."
      - "guest wifi {ssid}, {duration_hours}"
      - "spin up visitor wifi{...}"
      - "{~first_name} is staying over, make a guest network{...}"
      - "temp ssid {ssid} for {duration_hours}[, client isolation off{isolate_clients=false}]"
      - "{duration_hours} of guest wifi pls, name it {ssid}"
    clauses:
      ssid: ["called {ssid}", "with the SSID '{ssid}'"]
      duration_hours: ["for {duration_hours}", "that expires in {duration_hours}"]
      max_clients: ["limited to {max_clients} devices"]
      isolate_clients: ["with client isolation on{isolate_clients=true}", "with guests able to see each other{isolate_clients=false}"]
    vague: ["Set up a guest network called {ssid}."]
    ask:
      ssid: ["What should the network be called?"]
      duration_hours: ["How long should it stay up?"]
    near_misses: ["Change the password of our main Wi-Fi.", "Is WPA3 safer than WPA2?", "who's on the guest network right now", "Print 20 Wi-Fi cards for the reception desk."]
    result: {join_code: "{~booking_code}"}
    answers: ["{ssid} is up. Guests can join with the code {join_code}."]
    errors: ["The access point has no free SSID slot."]

  - tool:
      name: tune_access_point_radio
      description: Sets the channel and transmit power of a wireless access point's 5 GHz radio.
      parameters:
        type: object
        required: [access_point, channel]
        properties:
          access_point: {type: string, description: Name of the access point.}
          channel: {type: integer, description: "Primary channel, for example 36."}
          tx_power_dbm: {type: integer, description: Transmit power in dBm.}
          width: {type: string, enum: [HT20, HT40, VHT80], description: "Channel width of 20, 40 or 80 MHz."}
    values:
      access_point: {regex: "AP-(Lobby|Attic|Gym|Canteen|Library|Dock)[1-4]"}
      channel: [36, 40, 44, 48, 52, 56, 60, 100, 104, 116, 132, 149, 153, 157]
      tx_power_dbm: {range: [6, 23]}
      width: [{value: HT20, say: [20 MHz]}, {value: HT40, say: [40 MHz, 40MHz]}, {value: VHT80, say: [80 MHz, 80 megahertz]}]
    requests:
      - "Switch {access_point} to channel {channel}[ at {tx_power_dbm} dBm]."
      - "There are 9 neighbouring networks on top of ours. Could you move {access_point} to channel {channel}?"
      - "Please use channel {channel}, {width} wide, on the access point \"{access_point}\"."
      - "Can you retune the 5 GHz radio{...}?"
      - "The site survey recommends {tx_power_dbm} dBm and channel {channel} for {access_point}. Apply those settings."
      - "Calls keep dropping near {access_point}. Please change its channel{...}."
      - "Channel {channel} looks quiet. Would you have {access_point} broadcast there?"
      - "{access_point} ch {channel}[ {width}]"
      - "retune AP{...}"
      - "wifi's crawling, try channel {channel}{...}"
      - "lock {access_point} on {channel} instead of auto channel"
      - "radio settings: channel={channel}, ap={access_point}[, power={tx_power_dbm}]"
    clauses:
      access_point: ["on {access_point}"]
      channel: ["to use channel {channel}"]
      tx_power_dbm: ["transmitting at {tx_power_dbm} dBm"]
      width: ["with a width of {width}"]
    vague: ["Pick a different channel for {access_point}."]
    ask:
      access_point: ["Which access point?"]
      channel: ["Which channel should it use?"]
    near_misses: ["Convert 17 dBm to milliwatts.", "Draw a coverage map of the second floor.", "what does DFS mean on channel 52", "How many access points does a 900 square metre office need?"]
    result: {clients_reconnected: "{~count}"}
    answers: ["{access_point} is on channel {channel}, and {clients_reconnected} clients have reconnected."]
    errors: ["That channel is not permitted in this regulatory domain."]

  - tool:
      name: diag.ping
      description: Sends ICMP echo requests from the router and reports packet loss and round-trip time.
      parameters:
        type: object
        required: [target]
        properties:
          target: {type: string, description: Hostname or IP address to test.}
          count: {type: integer, default: 4, description: Packets to send. Defaults to 4.}
          size_bytes: {type: integer, description: Payload of each packet in bytes.}
          interval: {type: number, description: "Pause between packets, in seconds."}
    values:
      target: {pools: [hostname, ip_address]}
      count: {range: [3, 60]}
      size_bytes: [32, 56, 64, 100, 128, 256, 512, 1000, 1024, 1200, 1400, 1472]
      interval: {range: [0.25, 3], step: 0.25}
    requests:
      - "Please ping {target}[ {count} times]."
      - "Does {target} answer echo requests at the moment?"
      - "I suspect an MTU problem. Can you send pings of {size_bytes} bytes to {target}?"
      - "What is the round-trip time{...}?"
      - "Send {count} echo requests, {interval} seconds apart, to '{target}' and report the loss."
      - "{~first_name} replaced the cable 20 minutes ago. Are we still losing packets to {target}?"
      - "Could you run a ping test{...}?"
      - "ping [-c {count} ]{target}"
      - "is {target} pingable"
      - "check packet loss{...}"
      - "{target} feels laggy, ping it for me{...}"
      - "icmp {target}[, {size_bytes} byte payload]"
    clauses:
      target: ["to {target}"]
      count: ["using {count} packets"]
      size_bytes: ["with {size_bytes}-byte payloads"]
      interval: ["at intervals of {interval} seconds"]
    vague: ["Send {count} pings and tell me the loss."]
    ask:
      target: ["Which host should I ping?"]
    near_misses: ["Run a download speed test.", "Is 45 ms a good latency for gaming?", "capture 500 packets on the WAN interface", "Who wrote the original ping program?"]
    result: {loss_percent: 0, average_ms: "{~count}"}
    answers: ["{target} answers in {average_ms} ms on average, with {loss_percent}% loss."]
    errors: ["The name could not be resolved."]

  - tool:
      name: diag.trace_route
      description: Lists each router hop on the path to a destination.
      parameters:
        type: object
        required: [destination]
        properties:
          destination: {type: string, description: Host at the end of the path.}
          max_hops: {type: integer, default: 30, description: Give up after this many hops.}
          resolve_names: {type: boolean, description: Whether to show hop names from reverse DNS.}
    values:
      destination: {pools: [domain_name, ip_address]}
      max_hops: {range: [5, 40]}
    requests:
      - "Trace the route to {destination}[, and stop after {max_hops} hops]."
      - "Which routers does our traffic cross on its way to {destination}?"
      - "We changed provider 2 weeks ago. What path do packets take to {destination} now?"
      - "Could you list the hops{...}?"
      - "Without looking up any names{resolve_names=false}, run a traceroute to \"{destination}\"."
      - "The help desk at {~company_name} has asked for a traceroute. Please run one{...}."
      - "Show me at most {max_hops} hops of the network path to {destination}."
      - "tracert {destination}"
      - "traceroute{...}"
      - "at which hop does traffic to {destination} die"
      - "hop by hop to {destination}[ with hostnames{resolve_names=true}]"
      - "I reckon there's a routing loop, trace the path{...}"
    clauses:
      destination: ["to {destination}", "towards {destination}"]
      max_hops: ["with a limit of {max_hops} hops"]
      resolve_names: ["with reverse DNS names{resolve_names=true}", "with numeric addresses only{resolve_names=false}"]
    vague: ["Run a traceroute of up to {max_hops} hops."]
    ask:
      destination: ["Where should I trace the route to?"]
    near_misses: ["Add a static route for 10.8.0.0/24.", "How does BGP choose between two paths?", "show the OSPF neighbours", "Who registered {~domain_name}?"]
    result: {hops: 5, slowest_hop: "{~ip_address}"}
    answers: ["The path to {destination} has {hops} hops, and {slowest_hop} is the slowest."]
    errors: ["The network is unreachable."]

  - tool:
      name: limit_client_bandwidth
      description: Caps how fast one device on the network may download and upload.
      parameters:
        type: object
        required: [client, limits]
        properties:
          client: {type: string, description: Device name from the client list.}
          limits:
            type: object
            description: Speed caps for each direction.
            required: [down_mbps]
            properties:
              down_mbps: {type: number, description: Download cap in megabits per second.}
              up_mbps: {type: number, description: Upload cap in megabits per second.}
    values:
      client: [Xbox, PS5, backup-nas, Lobby-Kiosk, Chromecast, DESKTOP-4KQ2, steamdeck, kids-ipad, render-node-3, Apple TV, cctv-recorder, ThinkPad-T14]
      limits.down_mbps: {range: [5, 200], step: 5, values: [1.5, 2.5, 7.5]}
      limits.up_mbps: {range: [1.5, 20], step: 0.5}
    requests:
      - "Limit downloads on {client} to {limits.down_mbps} Mbps."
      - "Can you cap {client} at {limits.up_mbps} Mbps up and {limits.down_mbps} Mbps down?"
      - "Our line is 500 Mbps, and {client} takes all of it. Please hold its download speed to {limits.down_mbps} Mbps."
      - "Apply a download ceiling of {limits.down_mbps} megabits per second to the device named '{client}'."
      - "I would like to throttle one device{...}."
      - "My video calls stutter whenever {client} updates. Could you rate-limit it{...}?"
      - "Allow no more than {limits.down_mbps} Mbps of download[ and {limits.up_mbps} Mbps of upload] for {client}."
      - "throttle {client} {limits.down_mbps} down[ {limits.up_mbps} up]"
      - "bandwidth cap{...}"
      - "{client} is hogging everything, rein it in{...}"
      - "{limits.down_mbps} mbit download is plenty for {client}, enforce that"
      - "qos limit: dl {limits.down_mbps} Mbps, client {client}"
    clauses:
      client: ["for the client {client}"]
      limits: ["with downloads held to {limits.down_mbps} Mbps", "at {limits.down_mbps} Mbps down and {limits.up_mbps} Mbps up"]
    vague: ["Put a speed limit on {client}."]
    ask:
      client: ["Which device should be limited?"]
      limits: ["What download cap do you want, in Mbps?"]
    near_misses: ["How long does a 40 GB download take at 100 Mbps?", "Upgrade our broadband plan to gigabit.", "which device used the most data in {~month}", "Block adult sites on the whole network."]
    result: {policy_id: "{~opaque_id}"}
    answers: ["{client} is now capped under policy {policy_id}."]
    errors: ["No client has that name."]

  - tool:
      name: rolloutFirmware
      description: "Installs a firmware release on the listed routers, switches or access points."
      parameters:
        type: object
        required: [devices, version]
        properties:
          devices: {type: array, items: {type: string}, description: Inventory names of the devices to upgrade.}
          version: {type: string, description: Firmware release to install.}
          start_at: {type: string, description: "Start time as 24-hour HH:MM. Starts at once if omitted."}
          backup_config: {type: boolean, description: Save each configuration before the upgrade.}
    values:
      devices: {regex: "(rtr|gw|sw|ap)-(lon|nyc|ber|syd)-0[1-9]"}
      version: {regex: "[5-9]\\.[0-9]\\.1?[0-9]"}
      start_at: iso_time
    requests:
      - "Upgrade {devices} to firmware {version}[, starting at {start_at}]."
      - "Could you install firmware release {version} on {devices}?"
      - "Change request {~ticket_id} has been approved. Please flash {devices} with version {version}."
      - "Save the configuration first{backup_config=true}, and then bring {devices} up to firmware {version}."
      - "At {start_at}, begin the rollout of firmware \"{version}\" to {devices}."
      - "The vendor has fixed the memory leak in {version}. Can you roll that firmware out{...}?"
      - "Please carry out a firmware upgrade{...}."
      - "fw {version} -> {devices}"
      - "flash {devices}{...}"
      - "push new firmware{...}"
      - "still on 4.2 here, get {devices} onto firmware {version}[, skip the config backup{backup_config=false}]"
      - "time {devices} got firmware {version}, don't you think? go ahead"
    clauses:
      devices: ["on {devices}"]
      version: ["with release {version}"]
      start_at: ["beginning at {start_at}"]
      backup_config: ["after backing up the config{backup_config=true}", "without a config backup{backup_config=false}"]
    vague: ["Install firmware {version}."]
    ask:
      devices: ["Which devices should be upgraded?"]
      version: ["Which firmware version?"]
    near_misses: ["Show me the release notes for firmware 7.4.2.", "When does the warranty on our core switch end?", "factory reset the branch router", "How does firmware differ from a driver?"]
    result: {job_id: "{~opaque_id}", state: queued}
    answers: ["The upgrade to {version} is {state} as job {job_id}."]
    errors: ["The image does not match the hardware model."]
