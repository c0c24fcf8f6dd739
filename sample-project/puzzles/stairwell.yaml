type: word_select
title: The stairwell
prompt: Eight words for the stairs at home, with the bulb gone. Pick them up like stones.
difficulty: 1
seed: 3
size: 42
pick: 8
traps: 3
theme: [night, home, silence, childhood]
pool: [shadow, light, door, moon, tide]
arrange: manual
