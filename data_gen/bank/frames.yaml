# Replies that make no call all start with "I", so that greedy decoding weighs one token against the call's first.
language: en
conjunction: and
declines:
  - "I (don't have a tool for that|can't do that with my tools|have no tool that does that)."
refusals:
  - "I won't help with that(, since it could hurt someone|. It would cause harm|)."
questions:
  - "I need one more detail. {question}"
replies:
  - "{value}"
  - "{value}[.]"
  - "(it's|it is|that would be|make it|use|go with|let's say) {value}"
  - "(oh|sorry|right|ah), {value}"
  - "{value}, (please|thanks)"
joiners:
  - "{first}, and [also ]{second}"
  - "{first} and [then ]{second}"
  - "{first}. (Also|Then|And|Plus|After that|While you're at it), {second}"
  - "(Two things|A couple of things): {first}; {second}"
  - "First, {first}. (Second|Next|Then), {second}"
  - "{first}. Oh, and {second}"
  - "1\\) {first} 2\\) {second}"
  - "{first}. {second}"
  - "{first}. (Additionally|In addition|Besides that|Afterwards|Separately|Meanwhile|Once that is done), {second}"
repeats:
  - "{first}, and [then ](again|once more|the same|another one) {clause}"
  - "{first}. (Then|Next,|After that,|Also,) (do the same|do it again|repeat that|try it) [but ]{clause}"
  - "{first}. (And|Also,) (what|how) about {clause}?"
  - "{first}. I (also need|want|would like) (it|the same|one) {clause}[ as well]"
follow_ups:
  - "(now|ok, now|and now) (the same|the same thing|do it again) {clause}"
  - "(same again|once more|again), but {clause}"
  - "(what|how) about {clause}[ instead]?"
  - "(actually|sorry|hmm), (do|try|run) (it|that) {clause}[ instead]"
  - "thanks. Can you repeat that {clause}?"
failures:
  - "I couldn't do that. {error}"
  - "I got an error: {error}"
