type: word_select
title: On the flyleaf
prompt: Six words, in pencil, for whoever has the book next.
seed: 12
size: 26
traps: 4
theme: [rain, time, legacy]
pool: [heartbeat, yours, forever]
only_for:
  luna: [moonlit, echo, haunt, devotion, eternity, trembling]
lines: [3, 3]
private: true
reactions: romantic
gains:
  romance: { S: 12, A: 8, B: 4, C: 2, D: -1, F: -4 }
  affinity: { S: 4, A: 2, B: 1, C: 1, D: 1, F: -2 }
