phrasebooks:
  - tool:
      name: play_specific_song
      description: Play one song by its title.
      parameters:
        type: object
        required: [title]
        properties:
          title: {type: string, description: Title of the song.}
          artist: {type: string, description: Who performs it.}
          speaker: {type: string, description: Room whose speaker to use.}
          version: {type: string, enum: [studio, live, acoustic, remix], description: Which recording.}
          loop: {type: boolean, description: Repeat the song.}
    values:
      title: song_title
      artist: artist_name
      speaker: room_name
      version: [{value: studio, say: [studio]}, {value: live, say: [live, concert]}, {value: acoustic, say: [acoustic, unplugged]}, {value: remix, say: [remix, remixed]}]
    requests:
      - "(play|put on) the (song|track) {title}{...}"
      - "play {title} by {artist}{...}"
      - "I (want|need|would love) to (hear|listen to) the song {title}{...}"
      - "{title}, {artist}, play it"
      - "(can|could) you (play|stream) {artist}'s {title}?"
      - "I've had {title} stuck in my head all (day|morning). (Play it|Put it on){...}"
      - "play {title}"
      - "(let's hear|give me|spin) the {version} version of {title}[ by {artist}]"
      - "put {title} on repeat{loop=true}"
      - "In the {speaker}, (start|play) the track {title}"
      - "how about that {artist} (song|tune), {title}?"
      - "(blast|stick on|throw on) \"{title}\"{...}"
      - "{title} was our wedding song, I'd love to hear it{...}"
      - "song {title}[ {artist}]"
      - "(have you got|do you have) {title} by {artist}? Play it[ in the {speaker}]"
      - "the kids are begging for the song {title}[ again]"
    clauses:
      title: ["called {title}"]
      artist: ["by {artist}", "performed by {artist}"]
      speaker: ["in the {speaker}", "on the {speaker} speaker"]
      version: ["in the {version} version", "and make it the {version} recording"]
      loop: ["on a loop{loop=true}", "just the once{loop=false}"]
    vague: ["play one particular song[ by {artist}], I'll give you the name", "there's a specific track I want to hear[ in the {speaker}]"]
    ask:
      title: ["Which song?", "What's the song called?"]
    near_misses: ["show me the lyrics to {~song_title}", "find the guitar chords for {~song_title}", "buy {~album_title} on vinyl"]
    result: {title: "{title}", length: "3:42", status: playing}
    answers: ["Playing {title}.", "Here's {title}, running {length}."]
    errors: ["That song is not available in your region."]
    after:
      - tool: identifyPlayingSong
        feeds: {title: title, artist: artist}
        requests: ["work out what this song is and play it in the {speaker}", "identify this tune, then put it on repeat{loop=true}"]

  - tool:
      name: start_music_mix
      description: Play a continuous mix of music chosen by genre or artist or mood.
      parameters:
        type: object
        properties:
          genre: {type: string, description: Musical genre.}
          artist: {type: string, description: Artist to build the mix around.}
          mood: {type: string, enum: [calm, upbeat, sad, romantic, focus], description: Feel of the music.}
          allow_explicit: {type: boolean, description: Allow explicit lyrics.}
    values:
      genre: music_genre
      artist: artist_name
      mood: [{value: calm, say: [calm, relaxing, chill, mellow]}, {value: upbeat, say: [upbeat, lively, energetic]}, {value: sad, say: [sad, melancholy]}, {value: romantic, say: [romantic]}, {value: focus, say: [focus, concentration]}]
    requests:
      - "(play|put on) some music{...}"
      - "(play|put on|gimme) some {genre}"
      - "I'm in the mood for {genre}{...}"
      - "(anything|something) by {artist}[ please]"
      - "{mood} (music|tunes|songs){...}"
      - "It's too quiet in here. Let's have some tunes{...}"
      - "(can|could) you (start|make) a mix{...}?"
      - "I need to concentrate{mood=focus}, put something on in the background"
      - "shuffle {artist}"
      - "The kids are in the car, so play {genre} with clean lyrics only{allow_explicit=false}"
      - "help me (unwind|wind down){mood=calm} with some (music|{genre})"
      - "{genre} mix"
      - "how about some {mood} {genre}?"
      - "surprise me with some songs{...}"
      - "I could listen to {artist} all day, keep their stuff coming"
      - "be my DJ and (pick|line up) some tracks{...}"
    clauses:
      genre: ["in the {genre} genre", "and stick to {genre}"]
      artist: ["based on {artist}", "featuring {artist}"]
      mood: ["with {mood} vibes", "and make it {mood} stuff"]
      allow_explicit: ["with no explicit lyrics{allow_explicit=false}", "with explicit tracks allowed{allow_explicit=true}"]
    near_misses: ["when is {~artist_name} next on tour?", "who were my most played artists in {~month}?", "upgrade my music subscription to the family plan"]
    result: {first_track: "{~song_title}", queued: 50}
    answers: ["Your mix is starting with {first_track}.", "I lined up {queued} tracks. First is {first_track}."]
    errors: ["Your account is streaming on another device."]
    after:
      - tool: identifyPlayingSong
        feeds: {artist: artist}
        requests: ["find out who sings this and play more of their music", "identify this track, then start a mix of that artist[ with clean lyrics only{allow_explicit=false}]"]

  - tool:
      name: player.transport
      description: Pause or resume or skip within whatever audio is playing.
      parameters:
        type: object
        required: [command]
        properties:
          command: {type: string, enum: [pause, resume, next, previous, restart], description: Playback action.}
          room: {type: string, description: Room whose player to control.}
    values:
      command: [{value: pause, say: [pause]}, {value: resume, say: [resume, unpause]}, {value: next, say: [skip]}, {value: previous, say: [go back a track in]}, {value: restart, say: [restart]}]
      room: room_name
    requests:
      - "pause{command=pause}[ the music| it]{...}"
      - "(next|skip)[ song| track]{command=next}{...}"
      - "I (hate|can't stand|am sick of) this song{command=next}[, move on]"
      - "(hold|pause) the music{command=pause}, (someone's at the door|the phone's ringing)"
      - "(carry on|keep|continue) playing{command=resume}{...}"
      - "go back (a track|one song|to the previous song){command=previous}{...}"
      - "(start|play) this (one|track) (over|from the top){command=restart}{...}"
      - "(can|could) you {command} what's playing{...}?"
      - "{room} speaker: (pause{command=pause}|resume{command=resume}|next{command=next}|previous{command=previous})"
      - "OK, I'm back, (unpause|resume){command=resume}"
      - "wait, I liked the one before this{command=previous}"
      - "I missed the intro, take it back to the beginning{command=restart}"
      - "please {command} the audio{...}"
      - "pick the music up where it left off{command=resume}{...}"
      - "(jump|move on) to the next (one|tune){command=next}"
      - "previous track{command=previous}"
    clauses:
      command: ["and pause it{command=pause}", "and skip to the next track{command=next}", "and resume it{command=resume}"]
      room: ["in the {room}", "on the {room} speaker"]
    vague: ["control the player[ in the {room}]", "I need to do something with the playback"]
    ask:
      command: ["Should I pause, resume, skip, go back or restart?"]
    near_misses: ["turn on crossfade between songs", "download this album for offline listening", "send this song to {~first_name}"]
    result: {ok: true, track: "{~song_title}"}
    answers: ["Done. The current track is {track}.", "OK, the player is on {track}."]
    errors: ["Nothing is playing."]

  - tool:
      name: setSpeakerVolume
      description: Set the volume of home speakers.
      parameters:
        type: object
        required: [level]
        properties:
          level: {type: integer, minimum: 0, maximum: 100, description: Volume from 0 for mute to 100.}
          rooms: {type: array, items: {type: string}, description: Rooms whose speakers to change.}
          gradual: {type: boolean, description: Fade to the new level.}
    values:
      level: level_percent
      rooms: room_name
    requests:
      - "(set|put|change) the [speaker ]volume to {level}{...}"
      - "volume {level}"
      - "turn (it|the music|the speakers) (up|down) to {level}[ percent]{...}"
      - "(mute|silence) the (speakers|stereo){level=0}{...}"
      - "I can't hear myself think! Speakers (down to|at) {level}[ please]"
      - "(can|could) I (get|have) the music at {level}%{...}?"
      - "{rooms} volume to {level}"
      - "(crank|whack) the music up to (max|full volume){level=100}{...}"
      - "fade{gradual=true} the sound to {level}"
      - "half volume{level=50}{...}"
      - "{level}% is (loud enough|plenty) for the speakers{...}"
      - "The neighbours complained, so (lower|drop) the music to {level}"
      - "(adjust|change) the speaker volume{...}"
      - "it's hard to hear in the {rooms}, try volume {level}"
    clauses:
      level: ["to {level}", "to {level} percent"]
      rooms: ["in the {rooms}", "for the {rooms}"]
      gradual: ["gradually{gradual=true}", "without fading{gradual=false}"]
    vague: ["change the volume[ in the {rooms}]", "set the speakers to a different level"]
    ask:
      level: ["What volume, from 0 to 100?"]
    near_misses: ["boost the bass on the {~room_name} speaker", "pair my two speakers as a stereo set", "factory reset the soundbar"]
    result: {level: "{level}", previousLevel: 35}
    answers: ["The volume is at {level}.", "I changed it from {previousLevel} to {level}."]
    errors: ["The speaker is unreachable."]

  - tool:
      name: tune-radio-station
      description: Listen to a live radio station.
      parameters:
        type: object
        required: [station]
        properties:
          station: {type: string, description: Station name or frequency.}
          room: {type: string, description: Room to play it in.}
          quality: {type: string, enum: [low, standard, high], description: Stream quality.}
    values:
      station: radio_station
      room: room_name
      quality: [{value: low, say: [low, data-saver]}, {value: standard, say: [standard, normal]}, {value: high, say: [high, top]}]
    requests:
      - "tune (in to|to) {station}{...}"
      - "(put|switch|turn) the radio (on to|to) {station}"
      - "radio {station}"
      - "(play|stream) {station} live{...}"
      - "I (want|would like) to listen to {station}{...}"
      - "{station} on the radio[, please]"
      - "(can|could) you (get|pick up) {station}{...}?"
      - "The match commentary is on {station}, (put it on|tune in)"
      - "change the station to {station}{...}"
      - "let's hear what's on {station}[ right now]"
      - "I always have {station} on while I (cook|work|iron). Start it up{...}"
      - "{room} radio, {station}"
      - "(flip|go) over to {station}[ in {quality} quality]"
    clauses:
      station: ["tuned to {station}"]
      room: ["in the {room}", "through the {room} speaker"]
      quality: ["in {quality} quality", "on the {quality} quality stream"]
    vague: ["(put|turn) the radio on[ in the {room}]", "tune in to a station"]
    ask:
      station: ["Which station?"]
    near_misses: ["what's {~radio_station}'s schedule for {~weekday}?", "record the breakfast show on {~radio_station}", "send a song request in to {~radio_station}"]
    result: {station: "{station}", on_air: The Request Hour}
    answers: ["You're listening to {station}.", "{station} is on, with {on_air}."]
    errors: ["The station's stream is down."]

  - tool:
      name: podcasts.play_episode
      description: Play an episode of a podcast.
      parameters:
        type: object
        required: [show]
        properties:
          show: {type: string, description: Name of the podcast.}
          episode_number: {type: integer, minimum: 1, description: Episode to play. The newest if omitted.}
          speed: {type: number, minimum: 0.5, maximum: 3, default: 1, description: Playback speed multiplier.}
          skip_intro: {type: boolean, description: Jump past the introduction.}
    values:
      show: podcast_name
      episode_number: {range: [1, 350]}
      speed: [0.75, 0.8, 1.1, 1.2, 1.25, 1.5, 1.75, 2.5]
    requests:
      - "(play|put on|start) the podcast {show}{...}"
      - "(play|stream) episode {episode_number} of {show}{...}"
      - "{show} ep {episode_number}"
      - "I (want|would like) to (hear|listen to) the (latest|newest) {show}"
      - "(can|could) you put on an episode of {show}{...}?"
      - "Long drive ahead, let's have the {show} podcast{...}"
      - "podcast {show}[ {speed}x]"
      - "{~first_name} said episode {episode_number} of {show} is great. Let me hear it"
      - "play {show} at double speed{speed=2}"
      - "time to catch up on {show}{...}"
      - "{show} has a new episode out, (play it|put it on)"
      - "go to the very first episode{episode_number=1} of {show} and play it"
      - "Skipping the intro{skip_intro=true}, (start|run) {show}[ number {episode_number}]"
    clauses:
      show: ["from {show}"]
      episode_number: ["starting with episode {episode_number}", "and go to episode {episode_number}"]
      speed: ["at {speed}x", "at {speed} times speed"]
      skip_intro: ["and skip the intro{skip_intro=true}", "with the intro left in{skip_intro=false}"]
    vague: ["(play|put on) a podcast", "play episode {episode_number}"]
    ask:
      show: ["Which podcast?"]
    near_misses: ["get me a transcript of the last {~podcast_name}", "leave a review for {~podcast_name}", "publish my own podcast episode"]
    result: {show: "{show}", minutes_long: 47}
    answers: ["Playing {show}.", "Here's {show}. This episode runs {minutes_long} minutes."]
    errors: ["That episode is for paying subscribers only."]

  - tool:
      name: podcasts.follow_show
      description: Subscribe to a podcast so that new episodes appear in the library.
      parameters:
        type: object
        required: [show]
        properties:
          show: {type: string, description: Name of the podcast.}
          notify: {type: boolean, description: Send an alert for each new episode.}
          downloads:
            type: object
            description: Automatic download settings.
            required: [keep_latest]
            properties:
              keep_latest: {type: integer, minimum: 1, description: Episodes to keep on the device.}
              wifi_only: {type: boolean, description: Download only over Wi-Fi.}
    values:
      show: podcast_name
      downloads.keep_latest: {range: [2, 12]}
    requests:
      - "(subscribe to|follow) {show}{...}"
      - "add {show} to my (podcasts|podcast library|subscriptions){...}"
      - "I (never|don't) want to miss an episode of {show}"
      - "sub {show}"
      - "(can|could) you sign me up for the {show} podcast{...}?"
      - "{show} is (brilliant|really good), (follow it|subscribe me)"
      - "(alert|notify) me{notify=true} whenever {show} drops a new episode"
      - "follow {show} and keep the latest {downloads.keep_latest} downloaded[, Wi-Fi only{downloads.wifi_only=true}]"
      - "I'd like {show} in my podcast feed from now on{...}"
      - "Everyone at work goes on about {show}, so make me a subscriber"
      - "start following the podcast {show}{...}"
      - "No alerts{notify=false}, but do subscribe to {show}"
      - "how about (following|subscribing to) {show}{...}?"
    clauses:
      show: ["to {show}"]
      notify: ["with notifications on{notify=true}", "without notifications{notify=false}"]
      downloads: ["and keep {downloads.keep_latest} episodes downloaded", "and download the newest {downloads.keep_latest} over Wi-Fi only{downloads.wifi_only=true}"]
    vague: ["subscribe to a podcast", "I want to follow a new show[ with alerts on{notify=true}]"]
    ask:
      show: ["Which podcast do you want to follow?"]
    near_misses: ["unsubscribe from {~podcast_name}", "what's top of the podcast charts in {~country}?", "donate to {~podcast_name}"]
    result: {status: following, episodes_available: 212}
    answers: ["You're now {status} {show}.", "I subscribed you to {show}, which has {episodes_available} episodes."]
    errors: ["The podcast's feed could not be found."]

  - tool:
      name: add_tracks_to_playlist
      description: Save songs to one of the user's playlists.
      parameters:
        type: object
        required: [playlist, tracks]
        properties:
          playlist: {type: string, description: Name of the playlist.}
          tracks:
            type: array
            description: Songs to add.
            items:
              type: object
              required: [title]
              properties:
                title: {type: string, description: Song title.}
                artist: {type: string, description: Performer.}
          position: {type: string, enum: [start, end], default: end, description: Where to insert them.}
    values:
      playlist: playlist_name
      tracks.title: song_title
      tracks.artist: artist_name
      position: [{value: start, say: [start, top, beginning]}, {value: end, say: [end, bottom]}]
    requests:
      - "(add|save) {tracks.0.title}[ by {tracks.0.artist}] to my {playlist} playlist{...}"
      - "put {tracks.0.title} and {tracks.1.title} (on|in) {playlist}"
      - "{playlist} playlist: add {tracks.0.title}"
      - "{tracks.0.title} would be perfect for my {playlist} playlist[, add it]"
      - "(can|could) you (stick|pop) {tracks.0.artist}'s {tracks.0.title} (into|onto) {playlist}{...}?"
      - "My playlist {playlist} (needs|is missing) {tracks.0.title}[ by {tracks.0.artist}]"
      - "(update|extend) the {playlist} playlist{...}"
      - "at the {position} of {playlist}, insert the song {tracks.0.title}"
      - "Two for {playlist}: {tracks.0.title} by {tracks.0.artist} and {tracks.1.title} by {tracks.1.artist}"
      - "I (love|really like) {tracks.0.title}, save it{...}"
      - "include {tracks.0.title}, {tracks.1.title} and {tracks.2.title} in the playlist {playlist}"
      - "I want the track {tracks.0.title} (added|saved){...}"
      - "don't play it, just file {tracks.0.title} under {playlist}"
    clauses:
      playlist: ["to my {playlist} playlist", "to the playlist {playlist}"]
      tracks: ["with {tracks.0.title}", "with {tracks.0.title} by {tracks.0.artist}"]
      position: ["at the {position}", "right at the {position} of the list"]
    vague: ["add {tracks.0.title} to a playlist", "add a song to {playlist}"]
    ask:
      playlist: ["Which playlist?"]
      tracks: ["Which songs should I add?"]
    near_misses: ["delete my {~playlist_name} playlist", "make {~playlist_name} public", "change the cover picture of {~playlist_name}"]
    result: {playlist: "{playlist}", total_tracks: 64}
    answers: ["Added to {playlist}.", "{playlist} now has {total_tracks} tracks."]
    errors: ["You cannot edit that playlist."]

  - tool:
      name: identifyPlayingSong
      description: Listen through the microphone and name the song that is playing nearby.
      parameters:
        type: object
        properties:
          listenSeconds: {type: integer, minimum: 3, maximum: 30, description: How long to listen.}
          saveToHistory: {type: boolean, description: Keep the match in the recognition history.}
    values:
      listenSeconds: {range: [4, 30]}
    requests:
      - "what (song|track|tune) is (this|that)?"
      - "(identify|name|recognise) this (song|tune){...}"
      - "who (sings|is singing) this?"
      - "song id{...}"
      - "This cafe is playing something great, (find out what it is|what is it?)"
      - "listen for {listenSeconds} seconds and tell me what's playing"
      - "(can|could) you (work|figure) out what this music is{...}?"
      - "I know this one but the name (escapes me|won't come). Have a listen{...}"
      - "quick, tag this track before it ends"
      - "do you recognize the music in the background?"
      - "what am I (hearing|listening to)[ right now]?"
      - "run music recognition{...}"
      - "I'd love to know what the DJ's playing, so take a listen{...}"
    clauses:
      listenSeconds: ["using {listenSeconds} seconds of audio", "and listen for {listenSeconds} seconds"]
      saveToHistory: ["and keep it in my history{saveToHistory=true}", "without saving it to my history{saveToHistory=false}"]
    near_misses: ["record a voice memo", "how many decibels is it in here?", "help me tune my {~instrument}"]
    result: {title: "{~song_title}", artist: "{~artist_name}", confidence: 0.96}
    answers: ["That's {title} by {artist}.", "It sounds like {artist}, with {title}."]
    errors: ["It was too noisy to find a match."]

  - tool:
      name: play_ambient_sound
      description: Play a background soundscape for sleep or relaxation.
      parameters:
        type: object
        required: [sound]
        properties:
          sound: {type: string, enum: [rain, ocean, white_noise, brown_noise, fireplace, forest], description: Soundscape to play.}
          stop_after: {type: string, description: How long to play in the user's words.}
          fade_out: {type: boolean, description: Fade away at the end.}
    values:
      sound: [{value: rain, say: [rain, rainfall]}, {value: ocean, say: [ocean, sea, ocean wave]}, {value: white_noise, say: [white noise]}, {value: brown_noise, say: [brown noise]}, {value: fireplace, say: [fireplace, crackling fire]}, {value: forest, say: [forest, woodland]}]
      stop_after: spoken_duration
    requests:
      - "(play|put on|start) [some ]{sound} sounds{...}"
      - "{sound} sounds[ {stop_after}]"
      - "I can't sleep. (Try|Give me) the {sound} (soundscape|sounds){...}"
      - "(can|could) I have white noise{sound=white_noise}{...}?"
      - "I want to drift off to waves on a beach{sound=ocean}"
      - "drown out the (traffic|neighbours|snoring) with {sound} sounds{...}"
      - "{stop_after} of {sound} ambience[, please]"
      - "make it sound like it's raining{sound=rain}{...}"
      - "The baby only settles with {sound} sounds, so run them{...}"
      - "sleep sounds: {sound}"
      - "how about some {sound} ambience while I (read|work|meditate)?"
      - "(loop|run) a soundscape{...}"
      - "I'd love to hear logs crackling on a fire{sound=fireplace}{...}"
    clauses:
      sound: ["with {sound} sounds", "using the {sound} track"]
      stop_after: ["for {stop_after}", "and stop after {stop_after}"]
      fade_out: ["with a fade at the end{fade_out=true}", "with no fade-out{fade_out=false}"]
    vague: ["play some sleep sounds[ for {stop_after}]", "put on a soundscape"]
    ask:
      sound: ["Which sound: rain, ocean, white noise, brown noise, fireplace or forest?"]
    near_misses: ["track my snoring tonight", "carry on with my audiobook of {~book_title}", "turn on noise cancelling on my headphones"]
    result: {status: playing, volume: 25}
    answers: ["The {sound} sounds are {status}.", "I started the {sound} soundscape at volume {volume}."]
    errors: ["The soundscape failed to load."]
