phrasebooks:
  - tool:
      name: optics.locate_image
      description: Finds where a thin lens or curved mirror forms the image of an object.
      parameters:
        type: object
        required: [element, focal_cm, object_cm]
        properties:
          element: {type: string, enum: [convex_lens, concave_lens, convex_mirror, concave_mirror], description: The kind of optical element.}
          focal_cm: {type: number, description: Magnitude of the focal length in centimetres.}
          object_cm: {type: number, description: Distance from the object to the element in centimetres.}
          height_cm: {type: number, description: "Height of the object, if the image size is wanted."}
    values:
      element: [{value: convex_lens, say: [convex lens, converging lens]}, {value: concave_lens, say: [concave lens, diverging lens]}, {value: convex_mirror, say: [convex mirror, diverging mirror]}, {value: concave_mirror, say: [concave mirror, converging mirror]}]
      focal_cm: {range: [4, 60]}
      object_cm: {range: [5, 150], step: 2.5}
      height_cm: {range: [1.5, 14], step: 0.5}
    requests:
      - "An object stands {object_cm} cm from a {element} with a focal length of {focal_cm} cm. Where is the image?"
      - "Locate the image of a candle{...}."
      - "A {element} has a focal length of {focal_cm} centimetres. Describe the image of a pin {height_cm} cm tall placed {object_cm} cm away."
      - "What is the image distance for a {element}{...}?"
      - "At bench 4, we put a lamp {object_cm} cm in front of a {element}. Given f = {focal_cm} cm, is the image real or virtual?"
      - "For a focal length of {focal_cm} cm and an object distance of {object_cm} cm, calculate where a {element} forms its image."
      - "Could you find the position and magnification of the image{...}?"
      - "{element} f={focal_cm}cm u={object_cm}cm v?"
      - "ray diagrams defeat me, where does the image end up{...}"
      - "object {object_cm} cm out[, {height_cm} cm high], {element}, focal {focal_cm} cm, image?"
      - "image position{...}"
      - "holding a coin {object_cm} cm from my {focal_cm} cm {element}, where will it seem to be"
    clauses:
      element: ["using a {element}"]
      focal_cm: ["with a focal length of {focal_cm} cm"]
      object_cm: ["with the object {object_cm} cm away"]
      height_cm: ["if the object is {height_cm} cm tall"]
    vague: ["Where does a {element} put the image of something {object_cm} cm away?"]
    ask:
      element: ["Which kind of lens or mirror is it?"]
      focal_cm: ["What is the focal length?"]
      object_cm: ["How far away is the object?"]
    near_misses: ["What causes chromatic aberration?", "Order contact lenses in -2.75.", "How should I clean a first-surface mirror?", "What is the depth of field at f/2.8 and 3 m?"]
    result: {image_cm: 36, nature: real and inverted}
    answers: ["The image is {image_cm} cm away, {nature}."]
    errors: ["The object is at the focal point, so no image forms."]
  - tool:
      name: snell_refraction_angle
      description: Calculate the direction of a light ray after it crosses from one medium into another.
      parameters:
        type: object
        required: [incidence_deg, n_from, n_into]
        properties:
          incidence_deg: {type: number, description: Angle from the normal in degrees.}
          n_from: {type: number, description: Refractive index of the medium that the ray leaves.}
          n_into: {type: number, description: Refractive index of the medium that the ray enters.}
    values:
      incidence_deg: {range: [5, 75]}
      n_from: {range: [1, 1.55], step: 0.01}
      n_into: {range: [1.3, 2.42], step: 0.01}
    requests:
      - "Light passes from an index of {n_from} into an index of {n_into} at {incidence_deg} degrees. What is the angle of refraction?"
      - "Apply Snell's law{...}."
      - "A ray strikes a block of index {n_into} at {incidence_deg}° to the normal, coming from a medium of index {n_from}. Find its new direction."
      - "At what angle does the refracted ray travel{...}?"
      - "Our 5 mW laser meets the boundary at {incidence_deg} degrees. The first medium has n = {n_from}, and the second has n = {n_into}. What is the transmitted angle?"
      - "Please determine the refraction angle on entering n = {n_into} from n = {n_from}, with an incidence of {incidence_deg} degrees."
      - "A beam is leaving a material of index {n_from}. Which way does it bend{...}?"
      - "snell n1={n_from} n2={n_into} theta1={incidence_deg}"
      - "refraction angle[ pls]{...}"
      - "{incidence_deg} deg in, index goes {n_from} to {n_into}, angle out?"
      - "my protractor and my lab partner disagree, what should the refracted angle be{...}"
      - "ray hits n {n_into} from n {n_from} at {incidence_deg}°, where's it go"
    clauses:
      incidence_deg: ["at an incidence of {incidence_deg} degrees"]
      n_from: ["coming from an index of {n_from}"]
      n_into: ["going into an index of {n_into}"]
    vague: ["How does light refract at {incidence_deg} degrees?"]
    ask:
      incidence_deg: ["What is the angle of incidence?"]
      n_from: ["What is the index of the first medium?"]
      n_into: ["What is the index of the second medium?"]
    near_misses: ["Why are there sometimes two rainbows?", "How fast does light travel in a medium of index 1.6?", "Who was Willebrord Snellius?", "What fraction of light passes two polarizers crossed at {~angle_degrees} degrees?"]
    result: {refraction_deg: 27.4}
    answers: ["The ray continues at {refraction_deg}° from the normal."]
    errors: ["The ray is totally reflected."]
  - tool:
      name: critical_angle_between
      description: Gives the angle beyond which light is totally reflected at the boundary between two named materials.
      parameters:
        type: object
        required: [inner]
        properties:
          inner: {type: string, description: The denser material in which the light travels.}
          outer: {type: string, default: air, description: The surrounding material. Defaults to air.}
          radians: {type: boolean, description: Answer in radians rather than degrees.}
    values:
      inner: [diamond, crown glass, flint glass, sapphire, acrylic, polycarbonate, quartz, cubic zirconia, amber, ruby, Pyrex, moissanite]
      outer: [water, ice, ethanol, acetone, seawater, methanol, vacuum, helium, silicone oil, Teflon, kerosene, glycerol]
    requests:
      - "What is the critical angle of {inner}[ surrounded by {outer}]?"
      - "Find the threshold for total internal reflection{...}."
      - "A prism of {inner} is surrounded by {outer}. Beyond what angle is light trapped inside it?"
      - "I am cutting a piece of {inner} with 57 facets. At what angle does total internal reflection begin?"
      - "Please give, in radians{radians=true}, the critical angle for light travelling in {inner}."
      - "With {outer} outside and {inner} inside, what is the largest angle at which a ray can still escape?"
      - "Could you tell me the critical angle{...}?"
      - "TIR angle {inner}[ to {outer}]"
      - "making a light pipe out of {inner}, what angle keeps the light in?"
      - "crit angle{...}"
      - "core {inner}, cladding {outer}, critical angle?"
      - "at what angle does the inside of {inner} start acting like a mirror"
    clauses:
      inner: ["for light inside {inner}"]
      outer: ["against {outer}", "with {outer} on the outside"]
      radians: ["in radians{radians=true}", "in degrees{radians=false}"]
    vague: ["What is the critical angle with {outer} on the outside?"]
    ask:
      inner: ["Which material is the light travelling in?"]
    near_misses: ["How do I splice an optical fibre?", "What is the loss over 80 km of single-mode fibre?", "How much is a two-carat diamond worth?", "Is fibre broadband available in {~city}?"]
    result: {angle: 41.8}
    answers: ["The critical angle for {inner} is {angle}."]
    errors: ["The inner material must have the higher index."]
  - tool:
      name: interference.double_slit
      description: Returns the spacing of the bright fringes that two slits cast on a screen.
      parameters:
        type: object
        required: [wavelength_nm, gap_mm, screen_m]
        properties:
          wavelength_nm: {type: number, description: Wavelength of the light in nanometres.}
          gap_mm: {type: number, description: Separation of the slits in millimetres.}
          screen_m: {type: number, description: Distance to the screen in metres.}
    values:
      wavelength_nm: {range: [400, 700], values: [632.8]}
      gap_mm: {range: [0.05, 0.95], step: 0.05}
      screen_m: {range: [0.8, 6], step: 0.2}
    requests:
      - "Two slits {gap_mm} mm apart are lit with light of {wavelength_nm} nm. How far apart are the fringes on a screen {screen_m} m away?"
      - "Calculate the fringe spacing in Young's experiment{...}."
      - "The wall is {screen_m} metres behind a double slit with a separation of {gap_mm} mm. What fringe width will a laser of {wavelength_nm} nm give?"
      - "How widely spaced are the bright bands from a pair of slits{...}?"
      - "I am demonstrating interference to 28 pupils at {wavelength_nm} nanometres. With the screen at {screen_m} m and the slits {gap_mm} mm apart, what spacing will they see?"
      - "Please predict the distance between adjacent maxima for a slit separation of {gap_mm} mm, a throw of {screen_m} m and a wavelength of {wavelength_nm} nm."
      - "Our double slit has a separation of {gap_mm} mm. What is the fringe period{...}?"
      - "young's slits {wavelength_nm}nm d={gap_mm}mm L={screen_m}m"
      - "double slit fringe width{...}"
      - "scratched two slits in foil, how far apart will the stripes be{...}"
      - "screen {screen_m} m, slits {gap_mm} mm apart, {wavelength_nm} nm, spacing?"
      - "shining my {wavelength_nm} nm pointer through twin slits, need the fringe spacing{...}"
    clauses:
      wavelength_nm: ["at {wavelength_nm} nm"]
      gap_mm: ["with the slits {gap_mm} mm apart"]
      screen_m: ["on a screen {screen_m} m away"]
    vague: ["What is the double-slit fringe spacing at {wavelength_nm} nm?"]
    ask:
      wavelength_nm: ["What is the wavelength?"]
      gap_mm: ["How far apart are the slits?"]
      screen_m: ["How far away is the screen?"]
    near_misses: ["Why does observing an electron destroy the pattern?", "How thick is a soap film that reflects 520 nm light?", "Which goggles do I need for a class 4 laser?", "When did Thomas Young publish his experiment?"]
    result: {spacing_mm: 4.2}
    answers: ["The fringes are {spacing_mm} mm apart."]
    errors: ["The slit separation must be positive."]
  - tool:
      name: interference.grating_angles
      description: Lists the angle at which a diffraction grating sends each of the given wavelengths.
      parameters:
        type: object
        required: [lines_per_mm, wavelengths_nm]
        properties:
          lines_per_mm: {type: integer, description: Ruling density in lines per millimetre.}
          wavelengths_nm: {type: array, items: {type: number}, minItems: 1, maxItems: 4, description: Wavelengths in nanometres.}
          order: {type: integer, default: 1, description: Diffraction order. Defaults to 1.}
    values:
      lines_per_mm: {range: [100, 1200], step: 50}
      wavelengths_nm: {range: [380, 750], values: [546.1, 589.3, 656.3]}
      order: [{value: 1, say: [first, 1st]}, {value: 2, say: [second, 2nd]}, {value: 3, say: [third, 3rd]}, {value: 4, say: [fourth]}]
    requests:
      - "Where does a grating of {lines_per_mm} lines per millimetre send light of {wavelengths_nm} nm?"
      - "Compute the diffraction angles of a grating{...}."
      - "A lamp emits at {wavelengths_nm} nm. Find the {order} order maxima for a grating with {lines_per_mm} lines/mm."
      - "My spectrometer's grating is 25 mm wide and has {lines_per_mm} grooves per mm. To what angle should I turn the arm for {wavelengths_nm} nanometres?"
      - "In the {order} order, how far does the grating deflect the light{...}?"
      - "Please solve the grating equation for {wavelengths_nm} nm at a ruling of {lines_per_mm} lines per mm."
      - "At which angles will the spectral lines appear behind my grating{...}?"
      - "grating {lines_per_mm} l/mm, {wavelengths_nm} nm[, {order} order]"
      - "building a spectroscope from a cereal box, need the grating angles{...}"
      - "{wavelengths_nm} nm thru {lines_per_mm} lines/mm, theta?"
      - "grating maxima{...}"
      - "the slide says {lines_per_mm} lines/mm, so where does {wavelengths_nm} nm light come out?"
    clauses:
      lines_per_mm: ["with {lines_per_mm} lines per mm"]
      wavelengths_nm: ["for {wavelengths_nm} nm"]
      order: ["in the {order} order"]
    vague: ["What angles does a grating of {lines_per_mm} lines per mm give?"]
    ask:
      lines_per_mm: ["How many lines per millimetre does it have?"]
      wavelengths_nm: ["Which wavelengths?"]
    near_misses: ["Which element emits at 589 nm?", "Why do CDs show colours?", "Show me the emission spectrum of {~chemical_element}.", "How are holographic gratings made?"]
    result: {first_angle_deg: 19.1}
    answers: ["The first wavelength emerges at {first_angle_deg}°."]
    errors: ["That order does not exist for this grating."]
  - tool:
      name: dopplerPitch
      description: Tells you the frequency that a listener hears from a moving source of sound.
      parameters:
        type: object
        required: [emitted_hz, source]
        properties:
          emitted_hz: {type: integer, description: "Frequency at the source in hertz, so 2 kHz is 2000."}
          source:
            type: object
            description: How the source moves.
            required: [speed, heading]
            properties:
              speed: {type: number, description: Speed in metres per second.}
              heading: {type: string, enum: [approaching, receding], description: Direction relative to the listener.}
          sound_speed: {type: number, default: 343, description: Speed of sound in m/s. Defaults to 343.}
    values:
      emitted_hz: [{value: 220, say: [220 Hz]}, {value: 310, say: [310 hertz]}, {value: 440, say: [440 Hz]}, {value: 512, say: [512 Hz]}, {value: 650, say: [650 Hz]}, {value: 785, say: [785 hertz]}, {value: 960, say: [960 Hz]}, {value: 1200, say: [1.2 kHz, 1200 Hz]}, {value: 1500, say: [1.5 kHz]}, {value: 2400, say: [2.4 kHz]}, {value: 3000, say: [3 kilohertz]}, {value: 4500, say: [4.5 kHz]}]
      source.speed: {range: [4, 85]}
      source.heading: [{value: approaching, say: [approaching, coming closer, heading towards me]}, {value: receding, say: [receding, moving away, heading away from me]}]
      sound_speed: {range: [325, 352]}
    requests:
      - "An ambulance is {source.heading} at {source.speed} m/s with its siren at {emitted_hz}. What frequency do I hear?"
      - "Calculate the Doppler-shifted frequency{...}."
      - "A whistle sounds at {emitted_hz}. I am on platform 2, and the train is {source.heading} at {source.speed} metres per second. What pitch reaches me?"
      - "Take the speed of sound as {sound_speed} m/s. What is observed when a source of {emitted_hz} is {source.heading} at {source.speed} m/s?"
      - "What frequency does a stationary listener hear{...}?"
      - "At {source.speed} m/s, a drone is {source.heading}. Please find the apparent frequency of its hum, which is really {emitted_hz}."
      - "How will a horn of {emitted_hz} sound to a bystander{...}?"
      - "doppler {emitted_hz} {source.speed}m/s {source.heading}"
      - "doing sound for a racing game, need the shifted pitch{...}"
      - "bike's {source.heading} at {source.speed} m/s, engine note {emitted_hz}, sounds like what frequency?"
      - "heard frequency{...}"
      - "{emitted_hz} buzzer {source.heading}, {source.speed} m/s[, c = {sound_speed}], f observed"
    clauses:
      emitted_hz: ["for a tone of {emitted_hz}"]
      source: ["when the source is {source.heading} at {source.speed} m/s"]
      sound_speed: ["with sound travelling at {sound_speed} m/s"]
    vague: ["What is the Doppler shift of a siren at {emitted_hz}?"]
    ask:
      emitted_hz: ["What frequency does the source emit?"]
      source: ["How fast is the source moving, and is it approaching or receding?"]
    near_misses: ["How far away is a galaxy with a redshift of 0.3?", "Show the Doppler radar for {~city}.", "What causes a sonic boom?", "Play a test tone for {~seconds} seconds."]
    result: {heard_hz: 702.5}
    answers: ["You would hear {heard_hz} Hz."]
    errors: ["The source is faster than sound."]
  - tool:
      name: acoustics.sum_decibels
      description: Adds several independent noise sources on the logarithmic scale to give one overall level.
      parameters:
        type: object
        required: [levels]
        properties:
          levels: {type: array, items: {type: number}, minItems: 2, maxItems: 5, description: Level of each source in decibels.}
          show_shares: {type: boolean, description: Include each source's share of the total.}
    values:
      levels: {range: [38, 104], values: [62.5, 71.3, 88.4]}
    requests:
      - "What is the combined level of sources at {levels} dB?"
      - "Please add up the noise{...}."
      - "The machines in hall 3 measure {levels} decibels separately. How loud are they together?"
      - "Sum {levels} dB logarithmically[, and show what each contributes{show_shares=true}]."
      - "What overall sound level should I report{...}?"
      - "My survey recorded {levels} dB for the individual fans. What will the meter read when they all run?"
      - "If noises of {levels} dB occur at once, what is the total? I do not need a breakdown{show_shares=false}."
      - "dB sum {levels}"
      - "I know decibels don't just add, so what's the total{...}"
      - "{levels} dB all at once = ?"
      - "total SPL{...}"
      - "everything in the shop's going at the same time, {levels} dB, how loud is that overall"
    clauses:
      levels: ["for sources of {levels} dB"]
      show_shares: ["with each source's share{show_shares=true}", "without a breakdown{show_shares=false}"]
    vague: ["How loud are all my machines together?"]
    ask:
      levels: ["How loud is each source?"]
    near_misses: ["How long can I safely listen at 95 dB?", "Measure the noise in the {~room_name}.", "File a noise complaint about {~street_address}.", "Why is the decibel named after Bell?"]
    result: {total_db: 89.6}
    answers: ["Together they make {total_db} dB."]
    errors: ["At least two levels are needed."]
  - tool:
      name: acoustics.level_at_distance
      description: Projects a measured sound level to another distance from the same point source.
      parameters:
        type: object
        required: [level_db, listener_m]
        properties:
          level_db: {type: number, description: The measured level in decibels.}
          listener_m: {type: number, description: Distance at which the level is wanted in metres.}
          measured_m: {type: number, default: 1, description: Distance of the measurement in metres. Defaults to 1.}
    values:
      level_db: {range: [55, 125]}
      listener_m: {range: [12, 400], step: 2}
      measured_m: {range: [1.5, 10], step: 0.5}
    requests:
      - "A generator produces {level_db} dB[ at {measured_m} m]. How loud is it {listener_m} metres away?"
      - "Estimate how far the sound level falls with distance{...}."
      - "The neighbour at number 18 lives {listener_m} m from our heat pump, which is rated at {level_db} dB. What will she hear?"
      - "Standing {measured_m} metres from the stage, I read {level_db} decibels. What is the level at {listener_m} metres?"
      - "What sound level reaches the property line{...}?"
      - "Please find the level at {listener_m} m from an alarm of {level_db} dB, using the inverse square law."
      - "How many decibels remain at {listener_m} m, given a reading of {level_db} dB taken {measured_m} m from the source?"
      - "{level_db}dB[ @ {measured_m}m], level at {listener_m}m?"
      - "how loud will the rooster be from my bedroom{...}"
      - "SPL falloff{...}"
      - "if I back off to {listener_m} m from a {level_db} dB speaker what am I getting"
      - "the compressor's {level_db} dB and I'm wondering what's left of that{...}"
    clauses:
      level_db: ["if the source measures {level_db} dB"]
      listener_m: ["for a listener {listener_m} m away"]
      measured_m: ["with the reading taken at {measured_m} m"]
    vague: ["How loud will it be {listener_m} metres away?"]
    ask:
      level_db: ["What level was measured?"]
      listener_m: ["How far away is the listener?"]
    near_misses: ["What is the reverberation time of a 200 m³ hall?", "Which earplugs are best for concerts?", "How far off is lightning if thunder follows in {~small_count} seconds?", "What are the quiet hours in {~city}?"]
    result: {projected_db: 54}
    answers: ["At {listener_m} m it is about {projected_db} dB."]
    errors: ["Distances must be positive."]
  - tool:
      name: string_standing_wave
      description: Get the frequency at which a stretched string vibrates when both of its ends are fixed.
      parameters:
        type: object
        required: [length_cm, tension_n, grams_per_m]
        properties:
          length_cm: {type: number, description: Vibrating length in centimetres.}
          tension_n: {type: number, description: Tension in newtons.}
          grams_per_m: {type: number, description: Linear density in grams per metre.}
          harmonic: {type: integer, default: 1, description: "Harmonic number, where 1 is the fundamental."}
    values:
      length_cm: {range: [25, 180]}
      tension_n: {range: [30, 700], step: 5}
      grams_per_m: {range: [0.4, 12], step: 0.2}
      harmonic: [{value: 2, say: [second, 2nd]}, {value: 3, say: [third]}, {value: 4, say: [fourth, 4th]}, {value: 5, say: [fifth]}, {value: 7, say: [seventh]}]
    requests:
      - "A string {length_cm} cm long weighs {grams_per_m} g/m and is under {tension_n} N of tension. At what frequency does it vibrate?"
      - "Find the frequency of a stretched wire{...}."
      - "What is the {harmonic} harmonic of a wire of {grams_per_m} grams per metre, pulled to {tension_n} newtons across {length_cm} cm?"
      - "I am building a harp with 22 strings. One has a tension of {tension_n} N, a length of {length_cm} cm and a density of {grams_per_m} g/m. What pitch will it sound?"
      - "Which frequency will a sonometer produce{...}?"
      - "The bridges are {length_cm} centimetres apart. Please calculate the standing-wave frequency for {grams_per_m} g/m at {tension_n} N."
      - "Under a load of {tension_n} N, how many hertz does a plucked string give{...}?"
      - "string freq L={length_cm}cm T={tension_n}N mu={grams_per_m}g/m[, {harmonic} harmonic]"
      - "what pitch is my cigar box guitar string going to make{...}"
      - "{grams_per_m} g/m wire, {tension_n} N, {length_cm} cm, Hz?"
      - "mersenne's law{...}"
      - "cranked it to {tension_n} N over {length_cm} cm, string's {grams_per_m} g/m, what'll it twang at"
    clauses:
      length_cm: ["with a length of {length_cm} cm"]
      tension_n: ["at a tension of {tension_n} N"]
      grams_per_m: ["weighing {grams_per_m} g/m"]
      harmonic: ["at its {harmonic} harmonic"]
    vague: ["What frequency does a string of {length_cm} cm make?"]
    ask:
      length_cm: ["How long is the string?"]
      tension_n: ["What is the tension?"]
      grams_per_m: ["What does it weigh per metre?"]
    near_misses: ["What note does an open organ pipe of 2.4 m play?", "Listen to my {~instrument} and tell me whether it is in tune.", "How often should guitar strings be changed?", "At what load does 1 mm piano wire snap?"]
    result: {hertz: 196}
    answers: ["It vibrates at {hertz} Hz."]
    errors: ["Tension must be positive."]
  - tool:
      name: eyepiece_magnification
      description: Reports the magnification that a telescope delivers with a particular eyepiece fitted.
      parameters:
        type: object
        required: [scope_focal_mm, eyepiece_mm]
        properties:
          scope_focal_mm: {type: integer, description: Focal length of the telescope in millimetres.}
          eyepiece_mm: {type: number, description: Focal length of the eyepiece in millimetres.}
          aperture_mm: {type: integer, description: "Diameter of the objective, used for the exit pupil."}
          barlow: {type: boolean, description: True if a doubling Barlow lens is fitted.}
    values:
      scope_focal_mm: {range: [400, 2800], step: 50}
      eyepiece_mm: {range: [4, 40], values: [6.5, 12.5]}
      aperture_mm: {range: [60, 300], step: 10}
    requests:
      - "What magnification does an eyepiece of {eyepiece_mm} mm give in a telescope with a focal length of {scope_focal_mm} mm?"
      - "Work out my telescope's magnification{...}."
      - "My reflector has an aperture of {aperture_mm} mm and a focal length of {scope_focal_mm} mm. What power and exit pupil do I get with the {eyepiece_mm} mm eyepiece?"
      - "I hope to see {~planet} tonight. With a Barlow{barlow=true} and a {eyepiece_mm} mm Plössl, how much will a focal length of {scope_focal_mm} mm magnify?"
      - "How many times larger will things appear through the telescope{...}?"
      - "The tube is labelled \"F = {scope_focal_mm} mm\", and the eyepiece says \"{eyepiece_mm} mm\". What power is that?"
      - "Please calculate the power of a {eyepiece_mm} mm ocular at a telescope focal length of {scope_focal_mm} mm[, without a Barlow{barlow=false}]."
      - "mag {scope_focal_mm}mm fl, {eyepiece_mm}mm ep"
      - "inherited grandad's scope, how strong is it{...}"
      - "telescope power{...}"
      - "popped the {eyepiece_mm} mm in my {scope_focal_mm} mm focal length dob, how many x?"
      - "eyepiece {eyepiece_mm}, scope fl {scope_focal_mm}[, aperture {aperture_mm}], magnification"
    clauses:
      scope_focal_mm: ["with a tube focal length of {scope_focal_mm} mm"]
      eyepiece_mm: ["using the {eyepiece_mm} mm eyepiece"]
      aperture_mm: ["with an aperture of {aperture_mm} mm"]
      barlow: ["with the Barlow in{barlow=true}", "with no Barlow{barlow=false}"]
    vague: ["What power does my {eyepiece_mm} mm eyepiece give?"]
    ask:
      scope_focal_mm: ["What is the telescope's focal length?"]
      eyepiece_mm: ["Which eyepiece are you using?"]
    near_misses: ["How do I collimate a Newtonian?", "Point the telescope at {~planet}.", "Recommend binoculars under 200 dollars.", "Will the sky be clear on {~weekday}?"]
    result: {magnification: 96}
    answers: ["That gives {magnification}x."]
    errors: ["The eyepiece focal length must be positive."]
