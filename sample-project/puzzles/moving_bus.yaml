type: rhyme_chain
title: Something to hang on to
prompt: The listener is on a moving bus. Hand them a rhyme, and make it mean something.
scheme: ABAB CC
lines:
  - { text: I left by the earliest ___, fits: [train, flight], best: [light] }
  - { text: "with a week's worth of butter and ___,", fits: [bread, gingerbread], best: [dread] }
  - { text: and the town was rubbed out by the ___, fits: [night, sunlight, crane], best: [rain] }
  - { text: and the fields came unravelled like ___., fits: [hair], best: [thread] }
  - { text: Now I have eighty-one stairs and a ___, fits: [door, dome], best: [key] }
  - { text: and a noise in my coat like the ___., fits: [shore, metronome, bee], best: [sea] }
decoys: [orange, migraine, spreadsheet, gnome, centaur, red]
