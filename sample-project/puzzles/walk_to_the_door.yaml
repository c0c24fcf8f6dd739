type: meter_match
title: Walk it to the door
prompt: One step to each stress. The floor is never wrong.
meter: iamb
feet: 4
lines:
  - I took the ___ down the line,
  - past ___,
  - and all I had was ___
  - and ___, and it was mine.
bank:
  [morning, whistle, engine, thunder, lantern, orchard, station, window, silver, hollow, midnight, apple, cinder,
   machine, regret, goodbye, umbrella, lullaby, memory, smoke, rain, salt, moon, bread, crow, clock, bell, cold,
   wet, warm, and, of, the, unfortunately/01000]
