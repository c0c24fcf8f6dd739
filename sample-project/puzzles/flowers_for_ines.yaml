type: word_select
title: In place of flowers
prompt: Five words to leave under a stone. They need not end.
seed: 14
size: 26
traps: 4
theme: [sorrow, earth, eternity]
pool: [heartbeat, yours, forever]
only_for:
  luna: [moonlit, echo, haunt, devotion, eternity, trembling]
lines: [1, 3, 1]
private: true
reactions: romantic
gains:
  romance: { S: 12, A: 8, B: 4, C: 2, D: -1, F: -4 }
  affinity: { S: 4, A: 2, B: 1, C: 1, D: 1, F: -2 }
