phrasebooks:
  - tool:
      name: video.keep_segment
      description: Trims a video so that only the part between two times remains.
      parameters:
        type: object
        required: [clip, start_s, end_s]
        properties:
          clip: {type: string, description: File name of the video.}
          start_s: {type: number, description: First moment to keep in seconds.}
          end_s: {type: number, description: Last moment to keep in seconds.}
    values:
      clip: {regex: "(interview|drone|wedding|demo|keynote|broll)_(take|cam)[1-6]\\.(mp4|mov)"}
      start_s: {range: [2, 40], step: 0.5}
      end_s: {range: [45, 300]}
    requests:
      - "Trim {clip} so that it runs from {start_s} seconds to {end_s} seconds."
      - "Could you keep only the part of \"{clip}\" between {start_s} and {end_s} seconds?"
      - "The recording {clip} is 12 minutes long. Please drop everything after second {end_s} and everything before second {start_s}."
      - "The good take ends at {end_s} seconds and begins at {start_s} seconds. Can you isolate it from {clip}?"
      - "Please trim a video down to one excerpt{...}."
      - "I want a short highlight from {clip}. Would you keep just the stretch{...}?"
      - "With an in point of {start_s} s and an out point of {end_s} s, make a subclip of {clip}."
      - "{clip} keep {start_s} to {end_s} s"
      - "top and tail the clip{...}"
      - "only {start_s} s to {end_s} s of {clip} is usable, bin the rest"
      - "subclip{...}"
      - "out {end_s}, in {start_s}, trim {clip} to that"
    clauses:
      clip: ["in {clip}"]
      start_s: ["starting at {start_s} seconds"]
      end_s: ["ending at {end_s} seconds"]
    vague: ["Keep only the best part of {clip}, starting at {start_s} seconds."]
    ask:
      clip: ["Which video?"]
      start_s: ["At which second should it start?"]
      end_s: ["At which second should it end?"]
    near_misses: ["Join my 4 holiday clips into one film.", "What is a J-cut?", "stabilize the shaky drone footage", "Rotate the video by 90 degrees."]
    result: {output: trimmed.mp4}
    answers: ["Seconds {start_s} to {end_s} of {clip} are saved as {output}."]
    errors: ["The end time is past the end of the video."]

  - tool:
      name: video.remove_segment
      description: Deletes a stretch from the middle of a video and closes the gap.
      parameters:
        type: object
        required: [clip, from_timecode, to_timecode]
        properties:
          clip: {type: string, description: Video file to be edited.}
          from_timecode: {type: string, description: "Where the unwanted part begins, as MM:SS."}
          to_timecode: {type: string, description: "Where the unwanted part ends, as MM:SS."}
          transition: {type: string, enum: [cut, dissolve, dip_to_black], default: cut, description: How the two sides are joined.}
    values:
      clip: {regex: "(lecture|webinar|vlog|tutorial|panel)-[0-9]{2}\\.(mp4|mkv)"}
      from_timecode: {regex: "0[0-4]:[0-5][0-9]"}
      to_timecode: {regex: "0[5-9]:[0-5][0-9]"}
      transition: [{value: cut, say: [hard cut, straight cut]}, {value: dissolve, say: [dissolve, crossfade]}, {value: dip_to_black, say: [dip to black, fade through black]}]
    requests:
      - "Remove the section from {from_timecode} to {to_timecode} in {clip}."
      - "The projector fails at {from_timecode} and recovers at {to_timecode}. Could you delete that stretch of {clip}[ and hide the join with a {transition}]?"
      - "In \"{clip}\", everything between {from_timecode} and {to_timecode} must go. Please close the gap afterwards."
      - "{~first_name} asked not to appear in episode 6. Can you delete a section{...}?"
      - "Using a {transition}, make {clip} skip ahead to {to_timecode} when it reaches {from_timecode}."
      - "Please take out the unwanted passage{...}."
      - "Would you edit {clip} so that viewers never see {from_timecode} through {to_timecode}?"
      - "{clip} delete {from_timecode}-{to_timecode}"
      - "ripple delete{...}"
      - "I ramble in {clip} until {to_timecode}, starting at {from_timecode}. lose that bit"
      - "get rid of the dead air in {clip}{...}"
      - "drop {from_timecode} to {to_timecode} from {clip}, keep the rest[, {transition} between]"
    clauses:
      clip: ["in the video {clip}"]
      from_timecode: ["beginning at {from_timecode}"]
      to_timecode: ["up to {to_timecode}"]
      transition: ["with a {transition} at the join"]
    vague: ["Delete the boring part of {clip}."]
    ask:
      clip: ["Which video should I edit?"]
      from_timecode: ["Where does the unwanted part begin?"]
      to_timecode: ["Where does it end?"]
    near_misses: ["Blur the face that appears at 02:15.", "Why does drop-frame timecode exist?", "replace the green screen with a beach", "Add chapter markers every 5 minutes."]
    result: {output: edited.mp4}
    answers: ["I removed {from_timecode} to {to_timecode} and saved the result as {output}."]
    errors: ["The track is locked."]

  - tool:
      name: transcodeMaster
      description: Encodes a finished video into a delivery codec at the requested resolution.
      parameters:
        type: object
        required: [source, codec]
        properties:
          source: {type: string, description: Master file to be encoded.}
          codec: {type: string, enum: [h264, hevc, av1, prores], description: Video codec of the output.}
          height: {type: integer, description: "Frame height in pixels, so 4K is 2160."}
          bitrate_mbps: {type: number, description: Target video bitrate in Mbps.}
          fps: {type: number, description: Output frames per second.}
          two_pass: {type: boolean, description: Analyse the video first for better quality.}
    values:
      source: {regex: "(trailer|promo|short|doc|advert)_(final|master|v[2-9])\\.(mov|mxf)"}
      codec: [{value: h264, say: [H.264, AVC]}, {value: hevc, say: [HEVC, H.265]}, {value: av1, say: [AV1]}, {value: prores, say: [ProRes, Apple ProRes]}]
      height: [{value: 360, say: [360p]}, {value: 480, say: [480p]}, {value: 540, say: [540p]}, {value: 576, say: [576p]}, {value: 720, say: [720p]}, {value: 1080, say: [1080p, Full HD]}, {value: 1440, say: [1440p]}, {value: 2160, say: [4K, 2160p]}]
      bitrate_mbps: {range: [2, 40], step: 0.5}
      fps: [12, 15, 23.976, 24, 25, 29.97, 30, 48, 50, 59.94, 60, 120]
    requests:
      - "Encode {source} as {codec}[ in {height}]."
      - "The festival accepts only {codec} at {fps} frames per second. Could you convert {source}?"
      - "At 86 GB, \"{source}\" is awkward to deliver. Please transcode it to {codec}[ at {bitrate_mbps} Mbps]."
      - "Can you render a delivery copy{...}?"
      - "I need a {height} version of {source} in {codec}, at {fps} fps and {bitrate_mbps} Mbps."
      - "The client's player cannot open {source}. Would you re-encode it{...}?"
      - "Please produce a [two-pass{two_pass=true} ]{codec} encode from the master '{source}'."
      - "{source} to {codec}[ {height}]"
      - "transcode{...}"
      - "{codec} copy pls{...}"
      - "picture's locked! run {source} through the encoder, {codec}"
      - "codec {codec}, input {source}[, single pass{two_pass=false}], go"
    clauses:
      source: ["from {source}"]
      codec: ["in {codec}", "using {codec}"]
      height: ["at {height}"]
      bitrate_mbps: ["at {bitrate_mbps} Mbps"]
      fps: ["at {fps} fps"]
      two_pass: ["in two passes{two_pass=true}", "in a single pass{two_pass=false}"]
    vague: ["Re-encode {source} in {height}."]
    ask:
      source: ["Which file should I encode?"]
      codec: ["H.264, HEVC, AV1 or ProRes?"]
    near_misses: ["Is AV1 free of royalties?", "Upload the trailer to Vimeo.", "burn 50 DVDs of the wedding", "Why are films shot at 24 frames per second?"]
    result: {job: "{~opaque_id}", eta_minutes: "{~minutes}"}
    answers: ["{source} is encoding as job {job}, with about {eta_minutes} minutes to go."]
    errors: ["The encoder does not support that combination of settings."]

  - tool:
      name: audio.normalize_loudness
      description: Adjusts the gain of a recording to meet an integrated loudness target.
      parameters:
        type: object
        required: [file, target_lufs]
        properties:
          file: {type: string, description: Audio file to be levelled.}
          target_lufs: {type: integer, description: "Integrated loudness in LUFS, for example -16."}
          true_peak_db: {type: number, default: -1, description: Highest allowed peak in dBTP. Defaults to -1.}
    values:
      file: {regex: "(episode|chapter|mix|jingle|spot)[1-9][0-9]?\\.(wav|flac|mp3)"}
      target_lufs: [-9, -10, -11, -12, -13, -14, -15, -16, -18, -19, -20, -23, -24]
      true_peak_db: [-0.1, -0.2, -0.3, -0.5, -0.8, -1.0, -1.2, -1.5, -2.0, -2.5, -3.0, -6.0]
    requests:
      - "Normalize {file} to {target_lufs} LUFS."
      - "The broadcaster requires {target_lufs} LUFS[ with peaks no higher than {true_peak_db} dBTP]. Can you make {file} comply?"
      - "\"{file}\" currently measures -31 LUFS. Please bring it to {target_lufs} LUFS."
      - "Keeping the true peak under {true_peak_db} dB, level {file} to an integrated loudness of {target_lufs}."
      - "Could you correct the loudness{...}?"
      - "Listeners say that {file} does not match our other episodes in volume. Please normalize it{...}."
      - "Would you deliver '{file}' at a programme loudness of {target_lufs} LUFS?"
      - "loudnorm {file} {target_lufs}[ tp {true_peak_db}]"
      - "level the audio{...}"
      - "gotta hit {target_lufs} lufs{...}"
      - "{target_lufs} LUFS on {file} and we're done"
      - "{file} got rejected for loudness, spec says {target_lufs}"
    clauses:
      file: ["in {file}"]
      target_lufs: ["to {target_lufs} LUFS"]
      true_peak_db: ["with a ceiling of {true_peak_db} dBTP"]
    vague: ["Normalize the loudness of {file}."]
    ask:
      file: ["Which audio file?"]
      target_lufs: ["What loudness target, in LUFS?"]
    near_misses: ["How do LUFS differ from decibels?", "Transpose the song up by 2 semitones.", "find the tempo of this loop", "Add a cathedral reverb to the vocal."]
    result: {output: levelled.wav}
    answers: ["{file} now measures {target_lufs} LUFS and is saved as {output}."]
    errors: ["The file is silent."]

  - tool:
      name: audio.clean_noise
      description: Suppresses chosen kinds of unwanted background sound in a speech recording.
      parameters:
        type: object
        required: [file, noises]
        properties:
          file: {type: string, description: Recording that needs to be repaired.}
          noises: {type: array, items: {type: string, enum: [hum, hiss, clicks, wind, reverb]}, description: Kinds of noise to suppress.}
          strength: {type: number, minimum: 0, maximum: 1, description: Amount of processing as a fraction from 0 to 1.}
    values:
      file: {regex: "(guest|host|voiceover|lav|boom|memo)_[0-9]{2}\\.(wav|m4a)"}
      noises: [{value: hum, say: [hum, mains hum]}, {value: hiss, say: [hiss, tape hiss]}, {value: clicks, say: [clicks, mouth clicks]}, {value: wind, say: [wind, wind noise]}, {value: reverb, say: [reverb, room echo]}]
      strength: [0.35, 0.45, 0.55, 0.85, {value: 0.2, say: ["20%"]}, {value: 0.3, say: [30 percent]}, {value: 0.4, say: ["40%"]}, {value: 0.5, say: ["50%"]}, {value: 0.6, say: [60 percent]}, {value: 0.7, say: ["70%"]}, {value: 0.75, say: ["75%"]}, {value: 0.9, say: ["90%"]}]
    requests:
      - "Remove the {noises} from {file}."
      - "I can hear {noises} behind the voice in \"{file}\". Could you clean that up[ at a strength of {strength}]?"
      - "We recorded {file} with a 20-year-old microphone. Please reduce the {noises}."
      - "With the strength set to {strength}, treat {file} for {noises}."
      - "Can you run noise reduction{...}?"
      - "{~first_name} cannot record the interview again. Is it possible to rescue {file}{...}?"
      - "Would you make '{file}' free of {noises}?"
      - "denoise {file}: {noises}"
      - "clean up the recording{...}"
      - "so much background junk in {file}, mainly {noises}. help"
      - "kill the {noises}{...}"
      - "{noises} out of {file} pls[, strength {strength}]"
    clauses:
      file: ["in {file}"]
      noises: ["by suppressing the {noises}"]
      strength: ["at a strength of {strength}"]
    vague: ["Get rid of the {noises} in my recording."]
    ask:
      file: ["Which recording?"]
      noises: ["What do you hear: hum, hiss, clicks, wind or reverb?"]
    near_misses: ["Which microphone under 150 dollars suits podcasts?", "Separate the drums from this song.", "how do I soundproof a {~room_name}", "What causes a ground loop?"]
    result: {reduction_db: 14, output: cleaned.wav}
    answers: ["The noise in {file} is down by {reduction_db} dB. The result is {output}."]
    errors: ["No speech was found in the recording."]

  - tool:
      name: generate_captions
      description: Transcribes the speech in a video into a timed subtitle file.
      parameters:
        type: object
        required: [video, language]
        properties:
          video: {type: string, description: Video that needs the subtitles.}
          language: {type: string, description: Spoken language as a two-letter ISO 639-1 code.}
          line_length: {type: integer, default: 42, description: Most characters on a subtitle line.}
          label_speakers: {type: boolean, description: Mark who says each line.}
    values:
      video: {regex: "(recipe|townhall|lesson|pitch|tour|review)_[0-9]{1,2}\\.(mp4|webm)"}
      language: [{value: en, say: [English]}, {value: es, say: [Spanish]}, {value: fr, say: [French]}, {value: de, say: [German]}, {value: it, say: [Italian]}, {value: pt, say: [Portuguese]}, {value: ja, say: [Japanese]}, {value: ko, say: [Korean]}, {value: nl, say: [Dutch]}, {value: pl, say: [Polish]}, {value: hi, say: [Hindi]}, {value: tr, say: [Turkish]}]
      line_length: {range: [28, 60]}
    requests:
      - "Generate subtitles for {video}, which is in {language}."
      - "Could you caption the {language} dialogue in \"{video}\"[ and mark who is speaking{label_speakers=true}]?"
      - "About 70 percent of our viewers watch without sound. Please create captions for {video}, where everyone speaks {language}."
      - "With no more than {line_length} characters per line, subtitle the {language} speech in {video}."
      - "Can you make a subtitle file{...}?"
      - "A deaf colleague would like to follow {video}. Would you produce captions{...}?"
      - "The presenter of '{video}' speaks {language}. I need a timed transcript to use as subtitles."
      - "auto captions {video} {language}"
      - "need subs{...}"
      - "{language} audio, {video}, make me subtitles[, no speaker names{label_speakers=false}]"
      - "can't face typing out subtitles for {video}, you do it{...}"
      - "closed captions for {video} pls, it's all {language}[, {line_length} chars a line]"
    clauses:
      video: ["for {video}"]
      language: ["from the {language} audio"]
      line_length: ["with lines of up to {line_length} characters"]
      label_speakers: ["with speaker labels{label_speakers=true}", "without speaker labels{label_speakers=false}"]
    vague: ["Please caption {video}."]
    ask:
      video: ["Which video needs captions?"]
      language: ["Which language is spoken in it?"]
    near_misses: ["Hire a voice actor to dub the film into {~language}.", "Is 20 characters a second too fast to read?", "make the subtitles yellow", "How do open and closed captions differ?"]
    result: {subtitle_file: captions.srt, cues: "{~large_count}"}
    answers: ["I wrote {cues} cues for {video} to {subtitle_file}."]
    errors: ["The video has no audio track."]

  - tool:
      name: shift_subtitle_timing
      description: Moves every cue in an existing subtitle file earlier or later.
      parameters:
        type: object
        required: [subtitle_file, seconds, direction]
        properties:
          subtitle_file: {type: string, description: Name of the SRT or VTT file.}
          seconds: {type: number, description: "Size of the shift, always positive."}
          direction: {type: string, enum: [earlier, later], description: Which way the cues should move.}
    values:
      subtitle_file: {regex: "(pilot|feature|s01e0[1-9]|teaser)\\.(en|fr|de|es)\\.(srt|vtt)"}
      seconds: {range: [1.25, 12], step: 0.25, values: [0.2, 0.4, 0.8]}
      direction: [{value: earlier, say: [earlier, sooner]}, {value: later, say: [later]}]
    requests:
      - "Make the subtitles in {subtitle_file} appear {seconds} seconds {direction}."
      - "The lines in {subtitle_file} show up {seconds} seconds before the actors speak{direction=later}. Can you fix the timing?"
      - "Every caption lags {seconds} seconds behind the audio{direction=earlier}. Please correct \"{subtitle_file}\"."
      - "Could you delay{direction=later} all the cues of {subtitle_file} by {seconds} seconds?"
      - "Please shift the subtitle timing{...}."
      - "We changed the opening of episode 3, so {subtitle_file} is out of sync. Would you move the cues{...}?"
      - "All cues should come {direction} by {seconds} seconds. The file is '{subtitle_file}'."
      - "{subtitle_file} {seconds} s {direction}"
      - "resync subs{...}"
      - "subs keep spoiling the punchline, push them later{direction=later}{...}"
      - "nudge {subtitle_file} {direction}, {seconds} sec should do it"
      - "offset captions by {seconds} seconds, {direction}, file {subtitle_file}"
    clauses:
      subtitle_file: ["in {subtitle_file}"]
      seconds: ["by {seconds} seconds"]
      direction: ["so that they show {direction}"]
    vague: ["The subtitles in {subtitle_file} need to come {direction}."]
    ask:
      subtitle_file: ["Which subtitle file?"]
      seconds: ["By how many seconds?"]
      direction: ["Should the cues come earlier or later?"]
    near_misses: ["Correct the spelling mistake in cue 118.", "Download subtitles for {~movie_title}.", "turn this srt into vtt", "Why do film crews use a clapperboard?"]
    result: {cues_moved: "{~large_count}"}
    answers: ["All {cues_moved} cues now come {seconds} seconds {direction}."]
    errors: ["The first cue would start before the video does."]

  - tool:
      name: mixMusicUnderVoice
      description: "Lays a music bed under a spoken track, with optional ducking and fades."
      parameters:
        type: object
        required: [voice_track, music_track]
        properties:
          voice_track: {type: string, description: File that holds the speech.}
          music_track: {type: string, description: File to play in the background.}
          duck_db: {type: integer, description: Decibels by which the music drops during speech.}
          fade:
            type: object
            description: Fades applied to the music.
            properties:
              in_s: {type: number, description: Fade-in length in seconds.}
              out_s: {type: number, description: Fade-out length in seconds.}
    values:
      voice_track: {regex: "(intro|story|ad_read|take|segment)[1-9]\\.wav"}
      music_track: {regex: "(sunrise|lofi|strings|pulse|harbour|bed)_[a-d]\\.(wav|mp3)"}
      duck_db: {range: [4, 24]}
      fade.in_s: {range: [1.5, 6], step: 0.5}
      fade.out_s: {range: [2, 12], step: 0.5}
    requests:
      - "Mix {music_track} underneath the narration in {voice_track}."
      - "Could you play the speech in {voice_track} over {music_track}[, lowering the music by {duck_db} dB whenever someone talks]?"
      - "We licensed \"{music_track}\" for 49 dollars. Please use it as the bed for \"{voice_track}\"."
      - "Put {music_track} behind {voice_track}, fading out over {fade.out_s} seconds and in over {fade.in_s} seconds."
      - "Would you add a music bed{...}?"
      - "The voice in {voice_track} sounds bare on its own. Can you give it some backing{...}?"
      - "The voice is {voice_track}, and the music is {music_track}. Please combine them[ with a {fade.in_s}-second fade-in]."
      - "vo {voice_track} + bgm {music_track}[ duck {duck_db} dB]"
      - "background music mix{...}"
      - "tuck {music_track} under the talking{...}"
      - "{voice_track} would be way nicer with {music_track} going softly behind it"
      - "underscore {voice_track} with {music_track}"
    clauses:
      voice_track: ["under the speech in {voice_track}"]
      music_track: ["using {music_track} as the music"]
      duck_db: ["ducked by {duck_db} dB"]
      fade: ["with a {fade.out_s}-second fade-out", "fading in for {fade.in_s} seconds and out for {fade.out_s}"]
    vague: ["Put some music under {voice_track}."]
    ask:
      voice_track: ["Which file has the speech?"]
      music_track: ["Which music file should I use?"]
    near_misses: ["Compose a 15-second jingle for my show.", "Can I legally use {~song_title} in an advert?", "read this script aloud in a warm voice", "Book a recording studio for {~weekday}."]
    result: {output: mixdown.wav}
    answers: ["{music_track} now plays under {voice_track} in {output}."]
    errors: ["The two files have different sample rates."]

  - tool:
      name: timelapse.plan_interval
      description: Works out how often a camera must fire to compress an event into a short clip.
      parameters:
        type: object
        required: [event_minutes, clip_seconds]
        properties:
          event_minutes: {type: integer, description: Real duration of the event in minutes.}
          clip_seconds: {type: integer, description: Length of the finished clip in seconds.}
          playback_fps: {type: integer, default: 24, description: Frame rate of the clip. Defaults to 24.}
    values:
      event_minutes: [{value: 20, say: [20 minutes]}, {value: 30, say: [half an hour]}, {value: 40, say: [40 minutes]}, {value: 45, say: [45 minutes]}, {value: 60, say: [an hour]}, {value: 75, say: [75 minutes]}, {value: 90, say: [90 minutes, an hour and a half]}, {value: 120, say: [two hours]}, {value: 150, say: [2.5 hours]}, {value: 240, say: [4 hours]}, {value: 360, say: [six hours]}, {value: 600, say: [10 hours]}]
      clip_seconds: {range: [5, 60]}
      playback_fps: [10, 12, 15, 18, 20, 24, 25, 30, 48, 50, 60, 120]
    requests:
      - "What interval turns {event_minutes} of shooting into a {clip_seconds}-second time-lapse?"
      - "I want a clip of {clip_seconds} seconds[ at {playback_fps} fps]. If the event lasts {event_minutes}, how often should the camera fire?"
      - "I will photograph {~landmark} with a 35 mm lens for {event_minutes}. How far apart should the frames be for {clip_seconds} seconds of video?"
      - "Please calculate the time-lapse interval{...}."
      - "For playback at {playback_fps} frames per second, find the shot spacing that condenses {event_minutes} into {clip_seconds} seconds."
      - "The fog takes {event_minutes} to lift. What should I set on my intervalometer{...}?"
      - "How many seconds should pass between exposures if {clip_seconds} seconds of footage must cover {event_minutes}?"
      - "timelapse {event_minutes} -> {clip_seconds} s[ @ {playback_fps} fps]"
      - "intervalometer setting{...}"
      - "trying my first timelapse! how often do I shoot{...}?"
      - "squeeze {event_minutes} of clouds into {clip_seconds} sec, one photo every what"
      - "got a {clip_seconds} second slot for a timelapse, need the interval{...}"
    clauses:
      event_minutes: ["for a shoot lasting {event_minutes}"]
      clip_seconds: ["to get a {clip_seconds}-second clip"]
      playback_fps: ["with playback at {playback_fps} fps"]
    vague: ["What interval do I need for a {clip_seconds}-second time-lapse?"]
    ask:
      event_minutes: ["How long does the event last?"]
      clip_seconds: ["How many seconds should the clip run?"]
    near_misses: ["What is the depth of field of a 50 mm lens at f/2?", "Remove the flicker from my time-lapse.", "will one battery last 900 shots", "Which ND filter suits a waterfall at noon?"]
    result: {interval_seconds: "{~small_count}"}
    answers: ["Set the interval to {interval_seconds} s for a {clip_seconds}-second clip."]
    errors: ["The interval would be shorter than the camera allows."]

  - tool:
      name: extract_still_frames
      description: Saves the frames at the given moments of a video as separate images.
      parameters:
        type: object
        required: [video, at_seconds]
        properties:
          video: {type: string, description: Footage to take the stills from.}
          at_seconds: {type: array, items: {type: number}, description: Positions of the frames in seconds.}
          prefix: {type: string, description: Text that starts each image's file name.}
    values:
      video: {regex: "(GOPR|DJI_|MVI_|C)0[0-9]{3}\\.(MP4|MOV)"}
      at_seconds: {range: [2, 180], values: [2.5, 7.5, 12.25, 33.5]}
      prefix: [thumb, poster, still, cover, storyboard, ref, press, scene4, grab, hero, lookbook, promo]
    requests:
      - "Export stills from {video} at {at_seconds} seconds."
      - "Could you save the picture at {at_seconds} seconds into \"{video}\"?[ Start the file names with {prefix}.]"
      - "The footage in {video} was shot at 60 fps and is very sharp. Please give me frame grabs at {at_seconds} seconds."
      - "I need thumbnail candidates. Can you extract still images{...}?"
      - "Using the prefix '{prefix}', write out what {video} shows at {at_seconds} seconds as images."
      - "{~first_name} wants to print something from {video}. Would you pull stills{...}?"
      - "At {at_seconds} seconds, the light is perfect. Please capture that from {video} in still form."
      - "frames {video} @ {at_seconds} s[ prefix {prefix}]"
      - "frame grab{...}"
      - "nobody took photos, so pinch some from {video} at {at_seconds} sec"
      - "freeze frames as images{...}"
      - "secs: {at_seconds}; source: {video}; stills pls"
    clauses:
      video: ["from {video}"]
      at_seconds: ["at {at_seconds} seconds"]
      prefix: ["with the name prefix {prefix}"]
    vague: ["Pull a few stills from {video}."]
    ask:
      video: ["Which video are the stills from?"]
      at_seconds: ["At which seconds?"]
    near_misses: ["Turn the first 5 seconds into an animated GIF.", "What is a keyframe?", "give the footage a teal and orange grade", "Slow the jump down to 25 percent speed."]
    result: {folder: "{~directory_path}"}
    answers: ["The stills from {video} are in {folder}."]
    errors: ["One position lies beyond the end of the video."]
