type: word_select
title: Not for the anthology
prompt: Six words that nobody else is going to hear.
seed: 21
size: 26
traps: 4
theme: [love, warmth, desire]
pool: [heartbeat, yours, forever]
only_for:
  kai: [electric, collision, unscripted, dare, rewrite, us]
  rowan: [sunrise, roots, gentle, shelter, birdsong, home]
  sable: [blazing, fearless, rhythm, crescendo, unbreakable, stage]
  milo: [precise, cathedral, measured, constant, cornerstone, vow]
  wren: [dream, color, impossible, wonder, bloom, kaleidoscope]
pick: 6
arrange: manual
private: true
reactions: romantic
gains:
  romance: { S: 12, A: 8, B: 4, C: 2, D: -1, F: -4 }
  affinity: { S: 4, A: 2, B: 1, C: 1, D: 1, F: -2 }
