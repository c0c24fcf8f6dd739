type: word_select
title: Reply, with heron
prompt: Seven words back. Twelve syllables would be showing off.
seed: 15
size: 26
traps: 4
theme: [water, love, home]
pool: [heartbeat, yours, forever]
only_for:
  luna: [moonlit, echo, haunt, devotion, eternity, trembling]
pick: 7
syllables: 12
arrange: manual
private: true
reactions: romantic
gains:
  romance: { S: 12, A: 8, B: 4, C: 2, D: -1, F: -4 }
  affinity: { S: 4, A: 2, B: 1, C: 1, D: 1, F: -2 }
