type: word_select
title: The white border
prompt: Six words that would bring a moth blundering in.
seed: 11
size: 26
traps: 4
theme: [flowers, night, smell]
pool: [heartbeat, yours, forever]
only_for:
  luna: [moonlit, echo, haunt, devotion, eternity, trembling]
lines: [2, 2, 2]
private: true
reactions: romantic
gains:
  romance: { S: 12, A: 8, B: 4, C: 2, D: -1, F: -4 }
  affinity: { S: 4, A: 2, B: 1, C: 1, D: 1, F: -2 }
