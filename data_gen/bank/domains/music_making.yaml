phrasebooks:
  - tool:
      name: theory.transpose_chords
      description: Shift a sequence of chord symbols up or down by semitones.
      parameters:
        type: object
        required: [chords, semitones]
        properties:
          chords: {type: array, items: {type: string}, description: Chord symbols in playing order.}
          semitones: {type: integer, description: Size of the shift; negative values go down.}
          prefer_flats: {type: boolean, description: Spell accidentals as flats instead of sharps.}
    values:
      chords: [C, G, Am, F, Dm7, E7, Bb, "F#m", Gsus4, Cmaj7, Em, D, Bm, A7]
      semitones: [{value: 1, say: [up a semitone, up a half step]}, {value: 2, say: [up a whole step, up 2 semitones]}, {value: 3, say: [up 3 semitones]}, {value: 4, say: [up four semitones]}, {value: 5, say: [up 5 half steps]}, {value: 7, say: [up 7 semitones]}, {value: -1, say: [down a half step]}, {value: -2, say: [down 2 semitones]}, {value: -3, say: [down three semitones]}, {value: -4, say: [down 4 half steps]}, {value: -5, say: [down 5 semitones]}, {value: -6, say: [down 6 semitones]}]
    requests:
      - "Transpose {chords} {semitones}."
      - "Verse 2 does not suit my voice. What do I play if I move {chords} {semitones}?"
      - "Please transpose my chart{...}."
      - "Going {semitones}, rewrite {chords} using flats{prefer_flats=true}."
      - "Our singer, {~first_name}, wants the song {semitones}. The chart reads {chords}; what does it become?"
      - "Could you put {chords} into a new key{...}?"
      - "What is the result of shifting {chords} {semitones}[, spelled with sharps{prefer_flats=false}]?"
      - "{chords} {semitones}"
      - "key change{...}"
      - "take it {semitones}: {chords}"
      - "hate playing {chords}, move the lot {semitones}"
      - "shift the chords {semitones}{...}"
    clauses:
      chords: ["starting from {chords}"]
      semitones: ["going {semitones}"]
      prefer_flats: ["written with flats{prefer_flats=true}"]
    vague: ["Transpose {chords} for me."]
    ask: {chords: ["Which chords?"], semitones: ["How far, and in which direction?"]}
    near_misses: ["Why do minor keys sound sad?", "Write a 16-bar melody for me.", "Get me the lyrics to {~song_title}.", "Who invented the capo?"]
    result: {transposed: "D A Bm G"}
    answers: ["You now play {transposed}."]
    errors: ["One chord symbol was not recognised."]

  - tool:
      name: theory.spell_scale
      description: Lists the notes of a scale built on the given tonic.
      parameters:
        type: object
        required: [tonic, mode]
        properties:
          tonic: {type: string, description: "Letter name with # or b, such as F# or Bb."}
          mode: {type: string, enum: [major, natural_minor, harmonic_minor, dorian, mixolydian, blues], description: The kind of scale.}
          descending: {type: boolean, description: List the notes from the top down.}
    values:
      tonic: [C, D, E, F, G, A, B, {value: "F#", say: [F sharp, "F#"]}, {value: Bb, say: [B flat, Bb]}, {value: Eb, say: [E-flat, Eb]}, {value: "C#", say: [C sharp]}, {value: Ab, say: [A flat]}]
      mode: [major, {value: natural_minor, say: [natural minor, Aeolian]}, {value: harmonic_minor, say: [harmonic minor]}, {value: dorian, say: [Dorian]}, {value: mixolydian, say: [Mixolydian]}, blues]
    requests:
      - "Which notes make up the {tonic} {mode} scale?"
      - "My Grade 5 exam is on {~weekday}. Could you spell {tonic} {mode} for me?"
      - "Please write out a scale{...}."
      - "Starting on {tonic}, what are the pitches of the {mode} scale?"
      - "List the {tonic} {mode} scale from the top down{descending=true}."
      - "I want to improvise with the {mode} scale. What notes do I have{...}?"
      - "If the tonic is {tonic} and the scale type is {mode}, what should I play?"
      - "{tonic} {mode} scale notes"
      - "blanking on the {mode} scale in {tonic}, remind me"
      - "scale spelling{...}"
      - "run me through the {tonic} {mode} scale[ going up{descending=false}]"
      - "notes of the scale on {tonic}{...}"
    clauses:
      tonic: ["rooted on {tonic}"]
      mode: ["in its {mode} form"]
      descending: ["in descending order{descending=true}"]
    vague: ["What notes are in the {mode} scale?"]
    ask: {tonic: ["On which note?"], mode: ["Which kind of scale?"]}
    near_misses: ["Where did the church modes get their names?", "Enter me for the Grade 6 piano exam.", "Listen and tell me whether I'm in tune.", "Log 30 minutes of scale practice."]
    result: {notes: "D E F G A B C"}
    answers: ["The notes are {notes}."]
    errors: ["That tonic is not a note name."]

  - tool:
      name: chord_fingering_diagram
      description: Show where to put your fingers for a chord on a fretted instrument.
      parameters:
        type: object
        required: [chord, instrument]
        properties:
          chord: {type: string, description: "Chord symbol, for example Am7."}
          instrument: {type: string, enum: [guitar, ukulele, mandolin, banjo], description: The instrument being played.}
          near_fret: {type: integer, description: Prefer a shape close to this fret.}
          left_handed: {type: boolean, description: Mirror the diagram for left-handed players.}
    values:
      chord: [Bm, Fmaj7, G7, Dsus2, "C#m", Eb, Am7, Cadd9, E9, Bdim, Gm6, D7]
      instrument: [guitar, {value: ukulele, say: [ukulele, uke]}, mandolin, banjo]
      near_fret: {range: [2, 12]}
    requests:
      - "How do I finger {chord} on the {instrument}?"
      - "I have played {instrument} for 3 weeks. Could you show me the shape for {chord}?"
      - "Please draw a chord diagram{...}."
      - "Is there a voicing of {chord} near fret {near_fret} on {instrument}?"
      - "I play {instrument} left-handed{left_handed=true}. Where do my fingers go for {chord}?"
      - "Bar 8 calls for {chord}. Which frets do I hold down{...}?"
      - "Display the {instrument} chord box for \"{chord}\"."
      - "{chord} {instrument} shape"
      - "{chord} is killing me on {instrument}, how's it go"
      - "fingering chart{...}"
      - "{instrument} grip for {chord}[ around fret {near_fret}]"
      - "show me a {instrument} chord{...}"
    clauses:
      chord: ["for {chord}"]
      instrument: ["on {instrument}"]
      near_fret: ["near fret {near_fret}"]
      left_handed: ["for a lefty{left_handed=true}"]
    vague: ["How do I finger {chord}?"]
    ask: {chord: ["Which chord?"], instrument: ["On which instrument?"]}
    near_misses: ["How do I stop my fingertips hurting?", "Order 3 sets of banjo strings.", "Find a guitar teacher in {~city}.", "Why does my 5th fret buzz?"]
    result: {frets: "2 2 1 0"}
    answers: ["For {chord}, hold frets {frets}."]
    errors: ["No playable shape is near that fret."]

  - tool:
      name: startMetronome
      description: Starts a steady click at the requested tempo for practice.
      parameters:
        type: object
        required: [bpm]
        properties:
          bpm: {type: integer, description: Tempo in beats per minute.}
          beats_per_bar: {type: integer, description: Beats in each bar. Defaults to 4.}
          stop_after_bars: {type: integer, description: Stop once this many bars have played.}
    values:
      bpm: {range: [40, 208]}
      beats_per_bar: {range: [2, 7]}
      stop_after_bars: {range: [8, 96], step: 4}
    requests:
      - "Start the metronome at {bpm} beats per minute."
      - "I am working on Etude No. 3. Could you give me a click at {bpm} BPM[ with {beats_per_bar} beats to the bar]?"
      - "Please keep time for me{...}."
      - "Play {stop_after_bars} bars of click at a tempo of {bpm}."
      - "The piece is in 3/4{beats_per_bar=3}. Set the metronome to {bpm}."
      - "Would you turn on a practice click{...}?"
      - "My teacher, {~first_name}, says I rush. Tick along at {bpm} BPM, please."
      - "metronome {bpm}"
      - "click in {beats_per_bar} at {bpm} bpm"
      - "need a steady pulse{...}"
      - "let's try it at {bpm}, click on"
      - "{bpm} bpm tick{...}"
    clauses:
      bpm: ["at {bpm} BPM"]
      beats_per_bar: ["with {beats_per_bar} beats per bar"]
      stop_after_bars: ["stopping after {stop_after_bars} bars"]
    vague: ["Give me {stop_after_bars} bars of click."]
    ask: {bpm: ["At what tempo?"]}
    near_misses: ["What does andante mean?", "Detect the tempo of {~song_title}.", "Who patented the metronome in 1815?", "Repair my wind-up metronome."]
    result: {running: true}
    answers: ["Clicking at {bpm} BPM."]
    errors: ["The audio output is busy."]

  - tool:
      name: tempo_synced_delay_ms
      description: Convert a tempo and note value into a delay time in milliseconds.
      parameters:
        type: object
        required: [tempo, note_value]
        properties:
          tempo: {type: number, description: Song tempo in BPM.}
          note_value: {type: string, enum: ["1/2", "1/4", "1/8", "1/16"], description: Note length of each repeat.}
          dotted: {type: boolean, description: Lengthen the note by half.}
    values:
      tempo: {range: [60, 180], step: 0.5}
      note_value: [{value: "1/2", say: [half note, minim]}, {value: "1/4", say: [quarter note, crotchet]}, {value: "1/8", say: [eighth note, quaver]}, {value: "1/16", say: [sixteenth note, semiquaver]}]
    requests:
      - "How many milliseconds is one {note_value} at {tempo} BPM?"
      - "My 1982 echo unit has no tap tempo. What time gives dotted{dotted=true} {note_value} repeats at {tempo} BPM?"
      - "Calculate the delay time{...}."
      - "The song runs at {tempo} beats per minute. What should I dial in for {note_value} echoes?"
      - "For {note_value} repeats, what is the setting in milliseconds at a tempo of {tempo}?"
      - "Could you work out a synced pre-delay{...}?"
      - "Please convert a straight{dotted=false} {note_value} at {tempo} BPM to milliseconds."
      - "{tempo} bpm {note_value} ms"
      - "echo's off the beat, what ms do I need{...}"
      - "{note_value} delay @ {tempo}?"
      - "bpm to ms{...}"
      - "want the pedal repeating every {note_value}, track is {tempo} bpm"
    clauses:
      tempo: ["at {tempo} BPM"]
      note_value: ["for {note_value} repeats"]
      dotted: ["in dotted rhythm{dotted=true}"]
    vague: ["What delay time fits {tempo} BPM?"]
    ask: {tempo: ["What's the tempo?"], note_value: ["Which note value?"]}
    near_misses: ["Recommend a delay pedal under 150 dollars.", "How does tape echo work?", "Measure my audio interface's latency.", "What is the reverb time of a 40 square metre room?"]
    result: {milliseconds: 375}
    answers: ["Set the delay to {milliseconds} ms."]
    errors: ["Tempo must be above zero."]

  - tool:
      name: daw.export_mixdown
      description: Render the whole session to a single stereo audio file.
      parameters:
        type: object
        required: [session, format]
        properties:
          session: {type: string, description: Name of the recording session.}
          format: {type: string, enum: [wav, flac, mp3], description: File format of the mix.}
          sample_rate: {type: integer, description: "Sample rate in hertz, such as 44100."}
          normalize: {type: boolean, description: Raise the peak to full scale.}
    values:
      session: song_title
      format: [{value: wav, say: [WAV, wav]}, {value: flac, say: [FLAC]}, {value: mp3, say: [MP3, mp3]}]
      sample_rate: [{value: 44100, say: [44.1 kHz, 44100 Hz, 44.1k]}, {value: 48000, say: [48 kHz, 48k]}, {value: 32000, say: [32 kHz]}, {value: 22050, say: [22.05 kHz]}, {value: 24000, say: [24 kHz]}]
    requests:
      - "Export the session \"{session}\" as a stereo {format} file."
      - "All 24 tracks are finally balanced. Please bounce the full mix of {session} to {format}[ at {sample_rate}]."
      - "Could you render a stereo mixdown{...}?"
      - "I need one {format} file of my whole '{session}' session, normalized{normalize=true}."
      - "At {sample_rate}, print the final mix of {session} in {format}."
      - "The band wants to hear \"{session}\". Make a single-file mix{...}."
      - "Would you mix {session} down to {format} without normalizing it{normalize=false}?"
      - "bounce {session} mix {format}"
      - "two-track export{...}"
      - "wanna check my {session} mix in the car, spit out the {format}"
      - "{format} mixdown of {session} pls"
      - "print the master bus{...}"
    clauses:
      session: ["of the session \"{session}\""]
      format: ["in {format}"]
      sample_rate: ["at {sample_rate}"]
      normalize: ["with normalization on{normalize=true}"]
    vague: ["Bounce the mix of {session}."]
    ask: {session: ["Which session?"], format: ["WAV, FLAC or MP3?"]}
    near_misses: ["Upload my single to {~music_service}.", "What is dithering for?", "Press 300 vinyl copies.", "Recover the session that crashed on {~weekday}."]
    result: {size_mb: "{~count}"}
    answers: ["The mix of {session} is exported, {size_mb} MB."]
    errors: ["A plug-in failed during rendering."]

  - tool:
      name: daw.export_stems
      description: Render chosen tracks of a session as separate audio files.
      parameters:
        type: object
        required: [session, tracks]
        properties:
          session: {type: string, description: Session that holds the tracks.}
          tracks: {type: array, items: {type: string}, description: Names of the tracks to render.}
          with_effects: {type: boolean, description: Keep insert effects on each stem.}
    values:
      session: song_title
      tracks: [drums, bass, lead vocal, backing vocals, piano, strings, synth pad, rhythm guitar, percussion, horns, organ, kick]
    requests:
      - "Export stems for {tracks} from the session \"{session}\"."
      - "{~first_name} is remixing {session}. Could you render {tracks} in isolation?"
      - "Please prepare stems{...}."
      - "The engineer wants dry{with_effects=false} stems of {tracks} from '{session}'."
      - "From {session}, bounce {tracks}, one file per track."
      - "Can you print individual track files for {tracks}{...}?"
      - "Open \"{session}\" and save {tracks} in stem form, keeping the effects{with_effects=true}."
      - "stems {session}: {tracks}"
      - "need {tracks} split out of {session} for Friday's gig"
      - "multitrack export{...}"
      - "{tracks} stems pls, song's {session}"
      - "stem out {session}{...}"
    clauses:
      session: ["from \"{session}\""]
      tracks: ["covering {tracks}"]
      with_effects: ["with effects on{with_effects=true}", "with effects bypassed{with_effects=false}"]
    vague: ["Export the stems for {tracks}."]
    ask: {session: ["From which session?"], tracks: ["Which tracks?"]}
    near_misses: ["Autotune the vocal in verse 2.", "Delete the 7 unused takes.", "Do I need permission to release a remix?", "Arm track 4 for recording."]
    result: {folder: "{~directory_path}"}
    answers: ["The stems are in {folder}."]
    errors: ["One of those tracks is empty."]

  - tool:
      name: daw.apply_compressor
      description: Insert a compressor on one track of the open session.
      parameters:
        type: object
        required: [track, settings]
        properties:
          track: {type: string, description: Name of the target track.}
          settings:
            type: object
            description: Core controls of the compressor.
            required: [threshold_db, ratio]
            properties:
              threshold_db: {type: integer, description: "Level where compression starts, in dB."}
              ratio: {type: number, description: "First number of the ratio, so 4 means 4:1."}
          attack_ms: {type: integer, description: Attack time in milliseconds.}
          release_ms: {type: integer, description: Release time in milliseconds.}
    values:
      track: [snare, bass, lead vocal, room mic, overheads, acoustic guitar, kick, piano, drum bus, cello, voiceover, toms]
      settings.threshold_db: {range: [-36, -6]}
      settings.ratio: {range: [1.5, 10], step: 0.5}
      attack_ms: {range: [2, 50]}
      release_ms: {range: [40, 400], step: 10}
    requests:
      - "Compress the {track} at {settings.ratio}:1 with a threshold of {settings.threshold_db} dB."
      - "The {track} track jumps out in chorus 2. Add a compressor at {settings.threshold_db} dB with a {settings.ratio}:1 ratio."
      - "Please insert a compressor{...}."
      - "Using a {release_ms} ms release and a {attack_ms} ms attack, compress the {track} {settings.ratio}:1 above {settings.threshold_db} dB."
      - "Could you even out the {track} with compression{...}?"
      - "Set a threshold of {settings.threshold_db} dB and a ratio of {settings.ratio} to 1 on the \"{track}\" track."
      - "I would like {settings.ratio}:1 compression on the {track}, starting at {settings.threshold_db} dB[, with {attack_ms} ms of attack]."
      - "comp {track} {settings.threshold_db}dB {settings.ratio}:1"
      - "squash the {track}{...}"
      - "ratio {settings.ratio}, thresh {settings.threshold_db}, on {track}[, release {release_ms}]"
      - "dynamics are all over the place, compress it{...}"
      - "anything over {settings.threshold_db} dB on the {track}, clamp {settings.ratio}:1"
    clauses:
      track: ["on the {track}"]
      settings: ["at {settings.ratio}:1 with a {settings.threshold_db} dB threshold"]
      attack_ms: ["with {attack_ms} ms of attack"]
      release_ms: ["with {release_ms} ms of release"]
    vague: ["Put a compressor on the {track}."]
    ask: {track: ["On which track?"], settings: ["What threshold and ratio?"]}
    near_misses: ["Cut 3 dB at 400 Hz on the piano.", "What was the loudness war?", "Pan the guitars hard left.", "Add plate reverb to the snare."]
    result: {gain_reduction_db: 4.5}
    answers: ["The {track} now gets about {gain_reduction_db} dB of gain reduction."]
    errors: ["That track is frozen."]

  - tool:
      name: string_tension_estimate
      description: Estimates the tension of a plain steel instrument string tuned to a pitch.
      parameters:
        type: object
        required: [gauge, scale_length, pitch]
        properties:
          gauge: {type: integer, description: String diameter in thousandths of an inch.}
          scale_length: {type: number, description: Vibrating length in inches.}
          pitch: {type: string, description: "Note with its octave, like E4."}
    values:
      gauge: {range: [8, 22], values: [{value: 10, say: ["10", ten]}]}
      scale_length: {range: [22, 28], step: 0.25}
      pitch: {regex: '[A-G][34]'}
    requests:
      - "What is the tension of a {gauge}-gauge string tuned to {pitch} on a {scale_length}-inch scale?"
      - "My 1974 guitar has a {scale_length}-inch scale. How hard will a gauge {gauge} string pull at {pitch}?"
      - "Estimate the string tension{...}."
      - "At {pitch}, how many pounds does a plain {gauge} exert over {scale_length} inches?"
      - "I am trying a new tuning with the top string at {pitch}. What tension should I expect{...}?"
      - "Given a scale length of {scale_length} inches, a gauge of {gauge} and a pitch of {pitch}, find the tension."
      - "How tight would a steel string {gauge} thousandths thick be at {pitch}, with {scale_length} inches from nut to bridge?"
      - "tension gauge {gauge} {pitch} {scale_length}in"
      - "will it feel floppy? check the string pull{...}"
      - "{pitch} on a plain {gauge}, {scale_length} scale, how many lbs"
      - "string load{...}"
      - "building a {scale_length} inch cigar box guitar, tension for gauge {gauge} at {pitch}?"
    clauses:
      gauge: ["for a {gauge}-gauge string"]
      scale_length: ["on a {scale_length}-inch scale"]
      pitch: ["tuned to {pitch}"]
    vague: ["How much tension is on a string at {pitch}?"]
    ask: {gauge: ["What gauge?"], scale_length: ["What's the scale length?"], pitch: ["Tuned to which note?"]}
    near_misses: ["Work out the fret spacing for a 25 inch scale.", "How often should I change strings?", "Book a setup for my {~instrument}.", "What were gut strings made from?"]
    result: {pounds: 16.2}
    answers: ["It pulls about {pounds} pounds."]
    errors: ["The string would break below that pitch."]

  - tool:
      name: hire_session_player
      description: Post a paid job for a musician to record a part remotely.
      parameters:
        type: object
        required: [instrument, budget]
        properties:
          instrument: {type: string, description: Instrument that the part is written for.}
          budget: {type: integer, description: Fee offered in US dollars.}
          style: {type: string, description: Genre of the track.}
          due_in_days: {type: integer, description: Days allowed for delivery. Defaults to 7.}
    values:
      instrument: instrument
      budget: {range: [60, 900], step: 10}
      style: music_genre
      due_in_days: {range: [2, 21]}
    requests:
      - "Hire someone to record {instrument} on my song for ${budget}."
      - "Track 6 of my {style} album needs real {instrument}. Can you post a job paying {budget} dollars?"
      - "Please advertise for a session musician{...}."
      - "I can offer ${budget} for a recorded {instrument} part, delivered within {due_in_days} days."
      - "Would you commission a remote {instrument} overdub{...}?"
      - "Post a session listing with a fee of {budget} dollars; the instrument is {instrument}."
      - "{~first_name} dropped out of the recording. Find a replacement on {instrument} for ${budget}."
      - "session {instrument} wanted, ${budget}"
      - "sampled {instrument} sounds fake, get me a human for {budget} bucks"
      - "post a recording gig{...}"
      - "${budget} to whoever tracks {instrument} for me[, it's {style}], put it up"
      - "need a player for an overdub{...}"
    clauses:
      instrument: ["on {instrument}"]
      budget: ["paying ${budget}"]
      style: ["in the style of {style}"]
      due_in_days: ["due in {due_in_days} days"]
    vague: ["I need someone to record {instrument}."]
    ask: {instrument: ["Which instrument?"], budget: ["What can you pay?"]}
    near_misses: ["Split my royalties between 3 writers.", "Who played bass on most Motown hits?", "Rent a rehearsal room for 4 hours.", "Sell my {~instrument} for me."]
    result: {job_id: "{~opaque_id}"}
    answers: ["The {instrument} job is posted as {job_id}."]
    errors: ["The fee is below the minimum."]
