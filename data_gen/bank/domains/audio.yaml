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
      - "(play|put on|start|stream) {artist} {title}[ please| now| for me]"
      - "{title} by {artist}[ please| next| now]"
      - "(find|search for|look up|locate) [the (song|track|single) ]{title} and (play|start) it{...}"
      - "(I wanna|I want to|lemme|let me|I'd like to) (hear|listen to) {title} (by|from) {artist}"
      - "(play|start|open|cue up) (the|a|that) (song|tune|track|number) (called|named|titled) {title}{...}"
      - "{artist}'s [song |track |hit ]{title}[, (play it|put it on|please)]"
      - "(please |pls |)(play|put) (for me|me) [the ]song {title}[ (of|from) {artist}]"
      - "(can|could|may) (I|we) (hear|have|get) the {title} (song|track){...}"
      - "{title} {version} (version|recording|take)[ {artist}][ please]"
      - "(loop|repeat|keep repeating){loop=true} [the song ]{title}[ (by|from) {artist}][ in the {speaker}]"
      - "{speaker} (speaker|stereo)[,] (play|put on|start) {title}[ by {artist}]"
      - "(from|by) {artist}[,] (play|I want|give me|put on) {title}"
      - "(i want|i like|i need) (listen|hear|to listening) {title} (song|track)[ by {artist}]"
      - "(go to|switch to|change to|jump to) the (song|track) {title}{...}"
      - "(is it|would it be) possible for the song {title} to (play|come on){...}?"
      - "(play|stream|start) {title}[ by {artist}] (on|from|using|with) (Spotify|Deezer|Apple Music|YouTube Music|my music app)"
      - "(time for|let's have|bring on|hit me with) [the song ]{title} by {artist}{...}"
      - "(play|put on) {title}, the {version} one[, (on|through) the {speaker} speaker]"
      - "(I feel like|I'm up for|I fancy) (singing along to|dancing to|hearing) {title}{...}"
      - "{title} (over and over|on a loop|on repeat){loop=true}[ in the {speaker}][ please]"
      - "(play|put on|I want) {title} (as sung|as performed|as recorded|the one) by {artist}[, (once|one time) only{loop=false}]"
      - "(get|have) {title} (playing|going|started)[ (in|out in) the {speaker}][ (while I cook|while I clean|before the guests come)]"
      - "Please (locate|retrieve) the {version} recording of \"{title}\" by {artist} and (begin playback|play it)[ on the speaker in the {speaker}]."
      - "(play|put on) my (favourite|favorite|old favorite|go-to) (song|track|jam)[,] {title}{...}"
      - "I would like the (song|composition|piece) (entitled|named) \"{title}\"[, performed by {artist},] to be played (in|throughout) the {speaker}[ on continuous repeat{loop=true}]."
    clauses:
      title: ["called {title}", "(titled|named) {title}", "and the song is {title}"]
      artist: ["by {artist}", "performed by {artist}", "(sung|recorded) by {artist}", "from [the artist ]{artist}"]
      speaker: ["in the {speaker}", "on the {speaker} speaker", "(through|over) the {speaker} (speaker|stereo)", "out in the {speaker}"]
      version: ["in the {version} version", "and make it the {version} recording", "as the {version} take", "but the {version} one"]
      loop: ["on a loop{loop=true}", "just the once{loop=false}"]
    vague: ["play one particular song[ by {artist}], I'll give you the name", "there's a specific track I want to hear[ in the {speaker}]"]
    ask:
      title: ["Which song?", "What's the song called?"]
    near_misses: ["show me the lyrics to {~song_title}", "find the guitar chords for {~song_title}", "buy {~album_title} on vinyl", "(set|use) {~song_title} as my ringtone", "(rate|give) {~song_title} (five|4|three) stars"]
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
      - "(play|start|stream|shuffle) {genre} (music|songs|tracks|hits|tunes)[ please| for me| now]"
      - "(play|put on|stream|start) (songs|music|tracks|stuff|hits) (by|from|of) {artist}{...}"
      - "[some ]{artist} (songs|music|tracks|hits)[ please| on shuffle]"
      - "(I want|I wanna|I'd like|I need) (some|a bit of|a little) {genre}{...}"
      - "(play|give me|find me|put on) (something|anything) {mood}[ (by|from) {artist}]"
      - "music[ please| on| time]{...}"
      - "(can|could|may) (I|we) (hear|listen to|have) [some ]{artist}[ for a while| now]?"
      - "(turn on|switch on|start up|fire up) (some|a bit of) music{...}"
      - "(got|have you got|is there) any {mood} (songs|music|tracks) (to play|I can listen to|for me)?"
      - "(i want|i like to|please i want) (listen|hear) {genre} (music|song|songs)[ (of|from) {artist}]"
      - "{mood} {genre}[ {artist}][ please| mix]"
      - "(cheer me up|get me moving|pump me up){mood=upbeat} with (some songs|music|some {genre})"
      - "(play|shuffle|put on) {artist}'s (music|songs|stuff|catalogue){...}"
      - "(clean|kid-friendly|no swearing,){allow_explicit=false} [{mood} ]{genre}[ please| songs]"
      - "(play|pick|choose) (whatever|anything|any songs|random music)[ you like]{...}"
      - "let's (listen to|hear|have) [some ]{genre}[ (while I cook|in the car|this evening|for a change)]"
      - "(play|put on|I want) (the singer|the artist|the musician) {artist}{...}"
      - "(I'm feeling|I feel like|I'm craving|I fancy) [some ]{genre} (today|tonight|right now)[, (hit it|go ahead|play some)]"
      - "(play|start) [some ]{artist}[, (explicit is fine|uncensored){allow_explicit=true}]"
      - "(songs|tracks|music) (like|similar to|in the style of) {artist}[, {mood} ones]"
      - "(switch|change|swap) (to|the music to|over to) {genre}{...}"
      - "(set the mood|put some songs on|play something) for (a date night|a candlelit dinner|our anniversary dinner){mood=romantic}[, maybe {genre}]"
      - "{genre} (by|from) {artist}[, (clean versions|radio edits) only{allow_explicit=false}]"
      - "Please (assemble|put together) and play a continuous selection of {mood} {genre} (music|tracks)[, excluding any with explicit lyrics{allow_explicit=false}]."
      - "I am (hosting a few colleagues|tidying the house) and would (appreciate|like) an uninterrupted stream of music by {artist}{...}."
    clauses:
      genre: ["in the {genre} genre", "and stick to {genre}", "(mostly|preferably) {genre}", "in a {genre} style"]
      artist: ["based on {artist}", "featuring {artist}", "(by|from) {artist}", "built around {artist}"]
      mood: ["with {mood} vibes", "and make it {mood} stuff", "with a {mood} feel", "and keep it {mood}"]
      allow_explicit: ["with no explicit lyrics{allow_explicit=false}", "with explicit tracks allowed{allow_explicit=true}"]
    near_misses: ["when is {~artist_name} next on tour?", "who were my most played artists in {~month}?", "upgrade my music subscription to the family plan", "(block|ban) {~artist_name} from my recommendations", "(get|buy|book) me tickets (for|to see) {~artist_name}"]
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
      - "(pause|hold){command=pause} (this|that|the|my) (song|track|podcast|episode|audio|playback)[ please| for a sec| for now]"
      - "(resume|continue|unpause){command=resume}[ playback| music| the song| my podcast| the episode]{...}"
      - "skip{command=next} (this|that|this one|it|the song|this track|ahead one song)[ please| for me]"
      - "(play|put on|go to|gimme) the (next|following){command=next} (song|track|one|tune){...}"
      - "(play|put on|back to|return to) the (previous|last|prior){command=previous} (song|track|tune){...}"
      - "(restart|start over){command=restart}[ the song| this track| the episode| this one]{...}"
      - "(another|different|a different) (song|track|one){command=next}[ please]"
      - "(put|set) (it|the music|this song|the player) on (pause|hold){command=pause}{...}"
      - "(hit|press|push) (play again{command=resume}|pause{command=pause}|next{command=next}|previous{command=previous})[ in the {room}]"
      - "(can|could|would) you (stop|halt) (it|the music|the song) for a (second|moment|minute){command=pause}?"
      - "(not this|enough of this|I don't like this|I'm bored of this) (one|song|track)[,] (next|skip|change it){command=next}"
      - "(from the beginning|from the start|back to the start){command=restart}[ of the song| of this track][ please]"
      - "what (came|was) before this[ one]? (Go back to it|Play that instead|Put it back on){command=previous}"
      - "(I'm done with|finished) (the|my) (call|meeting), (music back on|you can continue|keep going){command=resume}{...}"
      - "(in the {room}|{room})[,] {command} the (music|playback|audio)"
      - "(i want|i need|please to) (next{command=next}|previous{command=previous}) (song|music|track)"
      - "(one|a) (song|track) (back{command=previous}|forward{command=next}){...}"
      - "(I'd like|I need|I want) you to {command} (the music|the playback|what's on)[ in the {room}]"
      - "(rewind|wind back) (this song|the track|it) (all the way|to the very start|to zero){command=restart}"
      - "why did (it|the music|the song) stop? (Keep playing|Carry on|Resume it){command=resume}[ in the {room}]"
      - "(hang on|wait|one sec|hold on)[,] pause{command=pause}[ it| that| the {room} speaker]"
      - "(change|switch) (the|this) (song|track){command=next}{...}"
      - "(can|could) we (pick up|go on|continue) (where|from where) (we|I|it) (stopped|paused|left off){command=resume}?"
      - "Please (suspend|pause) playback{command=pause} on the speaker in the {room}, as I (am about to take a call|have a visitor)."
      - "Kindly (advance|proceed) to the (next|following) (item|track){command=next} in the current queue{...}."
    clauses:
      command: ["and pause it{command=pause}", "and skip to the next track{command=next}", "and resume it{command=resume}", "and go back one track{command=previous}", "and start the track over{command=restart}"]
      room: ["in the {room}", "on the {room} speaker", "for the {room}[ player]", "over in the {room}"]
    vague: ["control the player[ in the {room}]", "I need to do something with the playback"]
    ask:
      command: ["Should I pause, resume, skip, go back or restart?"]
    near_misses: ["turn on crossfade between songs", "download this album for offline listening", "send this song to {~first_name}", "turn (shuffle|the equalizer) off[ in the {~room_name}]", "(thumbs down|rate|report) this (song|track)"]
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
      - "(volume|vol|sound|loudness) (to|at|on) {level}[%| percent]{...}"
      - "{level}[%| percent] (volume|sound|loudness)[ please][ in the {rooms}]"
      - "(raise|increase|bump|boost) [the ](volume|sound) to {level}{...}"
      - "(lower|decrease|reduce|bring down) [the ](volume|sound|music) to {level}{...}"
      - "mute{level=0}[ please| it| the sound| the music| the volume| audio]"
      - "(make|put|get) the (sound|volume|music|speaker) {level}[ percent][ in the {rooms}]"
      - "(max|maximum|full|highest){level=100} (volume|sound|loudness){...}"
      - "(can|could|would) you (set|turn|put|adjust) (the volume|the sound|the speaker) (to|at) {level}[ for me| please]?"
      - "(too loud|way too loud|it's so loud)[,] (go|take it|drop it|come) down to {level}"
      - "(too quiet|can't hear it|barely audible)[,] (go|take it|push it) up to {level}{...}"
      - "{rooms} (speaker|speakers|sound|volume) {level}[%]"
      - "(I want|I need|I'd like|I prefer) (the volume|the sound|my music) (at|on|set to) {level}{...}"
      - "(kill|cut|zero) the (sound|volume){level=0}[ in the {rooms}]"
      - "(slowly|gently|gradually|little by little){gradual=true} (bring|take|move) the (volume|sound) to {level}[ in the {rooms}]"
      - "(speaker|sound|audio) level {level}{...}"
      - "(please make|you make|please put) volume {level}[ in {rooms}]"
      - "(louder|quieter|softer)[ please], (say|make it|try|let's do) {level}[ percent]"
      - "(as loud as it goes|all the way up|full blast){level=100}[ in the {rooms}][ please]"
      - "(in|for) the {rooms}[,] (volume|sound|speakers) (to|at) {level}{...}"
      - "(set|put|turn) the (sound|volume|speakers) (to half|halfway|to the halfway mark){level=50}"
      - "(jump|go|snap) straight to volume {level}, no (fade|fading|ramp){gradual=false}"
      - "(the baby's asleep|I'm on a call|it's late), (mute|silence){level=0} the {rooms}[ speakers]"
      - "(change|move|take) (my|the) (speaker's|stereo's) volume to {level}[ out of 100]{...}"
      - "Please (adjust|set) the output level of the speakers in the {rooms} to {level} percent[, fading to it smoothly{gradual=true}]."
      - "I would like the playback volume (configured|set) to a level of {level} (before my guests arrive|for the rest of the evening)."
    clauses:
      level: ["to {level}", "to {level} percent", "at (level|volume) {level}", "so it's at {level}%"]
      rooms: ["in the {rooms}", "for the {rooms}", "on the {rooms} speakers", "just in the {rooms}"]
      gradual: ["gradually{gradual=true}", "without fading{gradual=false}"]
    vague: ["change the volume[ in the {rooms}]", "set the speakers to a different level"]
    ask:
      level: ["What volume, from 0 to 100?"]
    near_misses: ["boost the bass on the {~room_name} speaker", "pair my two speakers as a stereo set", "factory reset the soundbar", "(update|upgrade) the firmware on the {~room_name} speaker", "(connect|pair) my (phone|headphones|laptop) over bluetooth"]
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
      - "(play|start|open|stream) [the ](station|radio station|channel) {station}{...}"
      - "{station} (radio|station|live)[ please| now]"
      - "(turn on|switch on|put on|stick on) {station}{...}"
      - "(listen|listen live) {station}[ {room}]"
      - "(can|could|may) (I|we) (hear|listen to|have) {station}[ in the {room}]?"
      - "(set|tune|dial|move) (the|my) (radio|tuner|dial) to {station}{...}"
      - "(i want|i like|please i need) (hear|listen) radio {station}"
      - "(find|get|locate|search for) {station} and (play it|tune in|put it on){...}"
      - "(play|start|put on) my (usual|favourite|favorite|local) (station|radio station)[,] {station}"
      - "{station}[,] {quality} quality[, {room}]"
      - "(switch|swap|change) (stations|channels|the channel|over) to {station}[ in the {room}]"
      - "(radio on|radio time|wireless on)[,] {station}[ please]"
      - "(I'd like|I need|I want) {station} (playing|on|going){...}"
      - "(play|stream|give me) {station}'s (live stream|broadcast|live feed)[ in {quality} quality]"
      - "(the news|the game|my show|the phone-in) (is starting|is about to start|is on) on {station}[,] (play it|tune in|turn it on)"
      - "(in|for) the {room}[,] (play|tune to|put on) {station}"
      - "(play|put on) the (station|channel) (called|named) {station}{...}"
      - "(go|take me|get me) (to|back to) {station}[ on the radio]"
      - "(any chance of|how about|what about) (a bit of|some) {station}[ (with breakfast|while I drive|in the {room})]?"
      - "(start|begin) (streaming|playing) {station}[ radio]{...}"
      - "(is it|would it be) possible to (get|receive|stream) {station} (on|through) the {room} speaker?"
      - "{quality} quality (stream|feed) of {station}[ please]"
      - "(play|put on) (whatever's|what's|the show that's) (on|airing on|live on) {station}[ now]"
      - "Please (connect to|tune in to) the live broadcast of {station} and play it in the {room}[ at {quality} quality]."
      - "I would like to (follow|hear) the current programme on the radio station {station}{...}."
    clauses:
      station: ["tuned to {station}", "on [the station ]{station}", "and set it to {station}"]
      room: ["in the {room}", "through the {room} speaker", "on the {room} (radio|speaker)", "out in the {room}"]
      quality: ["in {quality} quality", "on the {quality} quality stream", "at {quality} quality", "with the bitrate on {quality}"]
    vague: ["(put|turn) the radio on[ in the {room}]", "tune in to a station"]
    ask:
      station: ["Which station?"]
    near_misses: ["what's {~radio_station}'s schedule for {~weekday}?", "record the breakfast show on {~radio_station}", "send a song request in to {~radio_station}", "(enter|sign) me (in|up for) the {~radio_station} competition", "(save|store) {~radio_station} as a preset"]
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
      - "(play|start|open|stream) [the ]{show} (podcast|pod|show){...}"
      - "{show} (episode|ep|number|#) {episode_number}[ please]{...}"
      - "(latest|newest|new|most recent) {show}[ episode| podcast][ please]"
      - "(play|put on|give me|get) {show}'s (latest|newest|most recent) (episode|one|show){...}"
      - "(can|could|may) I (hear|listen to) [the podcast ]{show}[ (episode|number) {episode_number}]?"
      - "(episode|ep) {episode_number}[,] {show}[, {speed}x]"
      - "(i want|i like|please i want) (listen|hear) podcast {show}"
      - "(find|look up|pull up|search for) the (podcast|pod) (called|named) {show} and (play|start) it{...}"
      - "(listen to|hear|play) {show} (at|on) {speed}[x| times] speed"
      - "(I need|I'd like|I want) (some|a bit of|an episode of) {show} (for my walk|while I cook|for the commute|at the gym)"
      - "(jump|go|switch) to (episode|number) {episode_number} (of|in|from) {show}{...}"
      - "{show}[,] (no intro|skip the intro|straight past the intro){skip_intro=true}[, speed {speed}]"
      - "(put on|start|turn on) my (podcast|favourite podcast|favorite podcast)[,] {show}"
      - "(let's|time to|I'm ready to) (hear|listen to|start) {show}{...}"
      - "(play|stream) (today's|this week's) {show}[ episode| podcast]"
      - "(from|of) {show}[,] (play|I want|give me) (episode|number) {episode_number}"
      - "(play|run) {show} (at half speed{speed=0.5}|twice as fast{speed=2}|at one and a half speed{speed=1.5})"
      - "(fire up|load up|cue up|bring up) {show}[ episode {episode_number}] and (hit play|start it|let it run)"
      - "(would|will) you (play|start) the (podcast|talk show|audio show) {show}[ for me]{...}?"
      - "{show} podcast[ please| now| play]"
      - "(play|start) {show}[ episode {episode_number}], (intro included|intro and all|don't skip the intro){skip_intro=false}"
      - "(I missed|I haven't heard|I never finished) episode {episode_number} of {show}[,] (play it|put it on|start it){...}"
      - "at {speed}x[,] (play|start|put on) {show}[ (episode|ep) {episode_number}]"
      - "Please (begin|commence) playback of episode {episode_number} of the podcast \"{show}\" at {speed} times normal speed[, omitting the introduction{skip_intro=true}]."
      - "I would like to listen to the most recent (instalment|edition|release) of the podcast (entitled|named) {show}{...}."
    clauses:
      show: ["from {show}", "of the podcast {show}", "and the show is {show}"]
      episode_number: ["starting with episode {episode_number}", "and go to episode {episode_number}", "(episode|ep) {episode_number}", "and make it number {episode_number}"]
      speed: ["at {speed}x", "at {speed} times speed", "with the speed (at|on) {speed}", "played at {speed}x"]
      skip_intro: ["and skip the intro{skip_intro=true}", "with the intro left in{skip_intro=false}"]
    vague: ["(play|put on) a podcast", "play episode {episode_number}"]
    ask:
      show: ["Which podcast?"]
    near_misses: ["get me a transcript of the last {~podcast_name}", "leave a review for {~podcast_name}", "publish my own podcast episode", "(share|forward) this episode of {~podcast_name} (with|to) {~first_name}", "mark (all|every episode) of {~podcast_name} as played"]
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
      - "(subscribe|sub me|subscribe me) [to ]{show}[ podcast][ please]"
      - "{show}[,] (follow|subscribe|add to library){...}"
      - "(I want|I'd like|I need) to (follow|subscribe to|keep up with) the {show} (podcast|show|pod){...}"
      - "(put|save|keep) the (podcast|show) (called|named) {show} in my (library|subscriptions|feed)"
      - "(can|could) (I|we) get (new|future|all new) {show} episodes (automatically|in my library|in my feed)?"
      - "(please make|i want) subscription (for|of|to) [podcast ]{show}"
      - "(follow|add) {show}, (ping|tell|alert) me about new (ones|episodes){notify=true}[, keep {downloads.keep_latest} offline]"
      - "(hit|tap|press) (follow|subscribe) on {show}{...}"
      - "(keep|store) {show}'s (last|newest) {downloads.keep_latest} episodes (on my phone|downloaded) from now on[, (mobile data is fine{downloads.wifi_only=false}|on wifi only{downloads.wifi_only=true})]"
      - "(silently|with no notifications){notify=false} (follow|subscribe to) [the podcast ]{show}"
      - "(new|another) podcast (subscription|to follow)[:] {show}{...}"
      - "Please (register|create) a subscription to the podcast \"{show}\" and retain the {downloads.keep_latest} most recent episodes on this device[, notifying me of each release{notify=true}]."
    clauses:
      show: ["to {show}", "for the podcast {show}", "and the show is {show}"]
      notify: ["with notifications on{notify=true}", "without notifications{notify=false}"]
      downloads: ["and keep {downloads.keep_latest} episodes downloaded", "and download the newest {downloads.keep_latest} over Wi-Fi only{downloads.wifi_only=true}", "keeping the last {downloads.keep_latest} offline", "with {downloads.keep_latest} episodes stored on my phone"]
    vague: ["subscribe to a podcast", "I want to follow a new show[ with alerts on{notify=true}]"]
    ask:
      show: ["Which podcast do you want to follow?"]
    near_misses: ["unsubscribe from {~podcast_name}", "what's top of the podcast charts in {~country}?", "donate to {~podcast_name}", "(export|back up) my podcast subscriptions", "(email|write to) the hosts of {~podcast_name}"]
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
      - "(add|put|save) {tracks.0.title} (to|in|into|on) {playlist}[ please]"
      - "(add|save|append) {tracks.0.artist} {tracks.0.title} to [the ]{playlist}[ playlist| list]"
      - "(add|put|insert) the (song|track|tune|single) {tracks.0.title} (to|in) (the|my) (playlist|list) (called|named|titled) {playlist}{...}"
      - "(I want|I'd like|I need) {tracks.0.title}[ by {tracks.0.artist}] (in|on|added to) [my ]{playlist}"
      - "{tracks.0.title} (to|into|->) {playlist}[ playlist][, {position}]"
      - "(to|on|in) [my ]{playlist}[,] (add|put|include) {tracks.0.title}{...}"
      - "(can|could|will) you (add|save|put) {tracks.0.title} (to|in) (playlist|my playlist|my list) {playlist}?"
      - "(throw|toss|drop|chuck|slot) {tracks.0.title} (in|into|onto) (my|the) {playlist} (mix|list|playlist|collection){...}"
      - "{playlist} (should have|could use|has to include|needs to have) {tracks.0.artist}'s {tracks.0.title}[ in it]"
      - "(please add|i want add|you put) song {tracks.0.title}[ (of|from) {tracks.0.artist}] in {playlist} (playlist|list)"
      - "(add|save) (both|these two,|two songs,) {tracks.0.title} and {tracks.1.title}[,] to {playlist}{...}"
      - "{tracks.0.title} (belongs|goes|should go|fits) (in|on) [my ]{playlist}[, at the {position}]"
      - "(add|put) (in|to) {playlist} [playlist ]the (song|track) {tracks.0.title}[ by {tracks.0.artist}]"
      - "make {tracks.0.title} (the first{position=start}|the last{position=end}) (song|track) (on|in|of) {playlist}"
      - "(get|copy|send) {tracks.0.title}[ (by|from) {tracks.0.artist}] (onto|into) (my|our|the) {playlist} playlist"
      - "playlist {playlist}[,] add {tracks.0.title}[ {tracks.0.artist}]"
      - "(is there room for|can I get|could we fit) {tracks.0.title} (on|in) (my|the) {playlist} (playlist|list){...}?"
      - "(new|one more|another) (song|track|entry) for {playlist}[:] {tracks.0.title}{...}"
      - "(by|from) {tracks.0.artist}[,] (add|save) {tracks.0.title} to {playlist}"
      - "(find|look up|grab) {tracks.0.title}[ by {tracks.0.artist}] and (add|save) it to {playlist}{...}"
      - "(add|put) (a|the) (song|track|tune) (called|named) {tracks.0.title}{...}"
      - "{~first_name} (showed me|recommended|sent me) {tracks.0.title}, (keep|save|put) it (in|on) [my ]{playlist}"
      - "(top up|expand|fill out|update) [my ]{playlist} with {tracks.0.title}, {tracks.1.title}[ and {tracks.2.title}]"
      - "Please (add|insert) the recording \"{tracks.0.title}\" by {tracks.0.artist} (to|into) my playlist entitled \"{playlist}\"[, placing it at the {position}]."
      - "I would like the playlist named {playlist} to be amended to include {tracks.0.title} (as well as|together with) {tracks.1.title}{...}."
    clauses:
      playlist: ["to my {playlist} playlist", "to the playlist {playlist}", "(in|into) {playlist}", "on my list called {playlist}"]
      tracks: ["with {tracks.0.title}", "with {tracks.0.title} by {tracks.0.artist}", "adding the song {tracks.0.title}", "by adding {tracks.0.artist}'s {tracks.0.title}"]
      position: ["at the {position}", "right at the {position} of the list", "placed at the {position}", "at the very {position}"]
    vague: ["add {tracks.0.title} to a playlist", "add a song to {playlist}"]
    ask:
      playlist: ["Which playlist?"]
      tracks: ["Which songs should I add?"]
    near_misses: ["delete my {~playlist_name} playlist", "make {~playlist_name} public", "change the cover picture of {~playlist_name}", "(remove|take|drop) {~song_title} from {~playlist_name}", "(rename|sort|duplicate) my {~playlist_name} playlist"]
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
      - "(what's|what is|whats) (this|that) (song|track|tune|music)[ called| playing]"
      - "(name|title) of (this|that|the current) (song|track|tune)[ please]"
      - "(shazam|ID|tag|detect) (this|that|it|this song|the music){...}"
      - "(who's|who is) (this|that) (singer|band|artist|singing)[ right now]?"
      - "(which|what) (song|track|music) is (playing|on)[ now| in here| in this shop| on the TV]?"
      - "(tell|show) me (what|which) (song|track) (this is|is playing){...}"
      - "(I want|I need|I'd like) to know (the name of|who made|who sings) this (song|track|one){...}"
      - "(do you know|any idea|can you tell) (what|who) (this|that) is[ playing]?"
      - "(how is called|what name has|what is name of) this (song|music)"
      - "(listen|have a listen|listen up)[ for {listenSeconds} (seconds|secs)] and (name|identify) (it|the song|the track)"
      - "whose (song|track|music) is (this|that)[ one]?"
      - "(find|look up|search) (this|that) (song|tune|melody)[ by ear| by sound]{...}"
      - "(song|track|music) (name|title|recognition|finder)[ please]"
      - "(what|which) (band|group|artist|singer) (plays|does|recorded|made) this[ one| song]?"
      - "(hear|catch) that? (What is it|What's it called|Who is it)?"
      - "{listenSeconds} (second|sec) (listen|sample), (what song|name the track|who is it)"
      - "(identify|recognize|name) (what's playing|the music|this one) and (save|remember|log) (it|the match){saveToHistory=true}"
      - "(what's|what is) the (song|music) in this (ad|commercial|scene|video)[ called]?"
      - "(don't|do not) (save|log|keep) it{saveToHistory=false}, just (tell me|say) what (song|track) this is"
      - "(this|that) (song|tune|beat) is (great|so good|catchy), (what is it|who's it by|what's the name)"
      - "(help me|can you help me) (place|name|identify) (this|the) (song|melody|track){...}"
      - "(use|turn on) the (mic|microphone) (and|to) (find|get|catch) the (song|title){...}"
      - "(give it|take) (half a minute{listenSeconds=30}|{listenSeconds} seconds) and (work out|guess) the (song|artist)"
      - "Please (sample|capture) {listenSeconds} seconds of the surrounding audio and (report|determine) the title and performer[, storing the match in my history{saveToHistory=true}]."
      - "I would be grateful if you could identify the (piece of music|recording) currently playing in (this room|the lobby){...}."
    clauses:
      listenSeconds: ["using {listenSeconds} seconds of audio", "and listen for {listenSeconds} seconds", "from a {listenSeconds} second sample", "after listening for {listenSeconds} secs"]
      saveToHistory: ["and keep it in my history{saveToHistory=true}", "without saving it to my history{saveToHistory=false}"]
    near_misses: ["record a voice memo", "how many decibels is it in here?", "help me tune my {~instrument}", "(clear|wipe|delete) my song recognition history", "(write out|transcribe) this melody as sheet music"]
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
      - "{sound}[ sounds| ambience] (for sleep|for sleeping|to relax|please)"
      - "(turn on|switch on|start|run) [the ]{sound}[ sound| loop| track]{...}"
      - "(I need|I want|I'd like) [some ]{sound} (sounds|ambience|audio) to (sleep|study|nap|calm down){...}"
      - "(play|give me|let me hear) (the sound|sounds) of (rain{sound=rain}|the sea{sound=ocean}|a forest{sound=forest}|a log fire{sound=fireplace})[ for {stop_after}]"
      - "(can|could) you (do|make|play) {sound} sounds[ for {stop_after}]?"
      - "for {stop_after}[,] (play|loop|run) {sound}[ sounds][ and (then fade out|fade it away){fade_out=true}]"
      - "(please put|i want hear|i need) sound of {sound}[ for sleep]"
      - "(background|ambient|relaxing|bedtime) (sound|audio)[:] {sound}{...}"
      - "(help me|get me to|lull me to) sleep with {sound}[ sounds]{...}"
      - "(play|loop) the (soundscape|ambience|sleep track) (called|named) {sound}[, no fade at the end{fade_out=false}]"
      - "{sound} {stop_after}[ (fade out|then fade){fade_out=true}]"
      - "Please play a {sound} soundscape for a period of {stop_after}[, and let it fade away gradually at the end{fade_out=true}]."
    clauses:
      sound: ["with {sound} sounds", "using the {sound} track", "and make it {sound}", "with the sound set to {sound}"]
      stop_after: ["for {stop_after}", "and stop after {stop_after}", "lasting {stop_after}", "and (switch|shut) it off after {stop_after}"]
      fade_out: ["with a fade at the end{fade_out=true}", "with no fade-out{fade_out=false}"]
    vague: ["play some sleep sounds[ for {stop_after}]", "put on a soundscape"]
    ask:
      sound: ["Which sound: rain, ocean, white noise, brown noise, fireplace or forest?"]
    near_misses: ["track my snoring tonight", "carry on with my audiobook of {~book_title}", "turn on noise cancelling on my headphones", "(record|save) the sounds in my garden as a custom soundscape", "(order|buy) me (some earplugs|a sleep mask)"]
    result: {status: playing, volume: 25}
    answers: ["The {sound} sounds are {status}.", "I started the {sound} soundscape at volume {volume}."]
    errors: ["The soundscape failed to load."]
