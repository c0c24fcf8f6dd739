type: word_select
title: Sunset, with gasworks
prompt: Six words for what neither of you is going to say.
seed: 13
size: 26
traps: 4
theme: [city, light, whisper]
pool: [heartbeat, yours, forever]
only_for:
  luna: [moonlit, echo, haunt, devotion, eternity, trembling]
pick: 6
arrange: manual
private: true
reactions: romantic
gains:
  romance: { S: 12, A: 8, B: 4, C: 2, D: -1, F: -4 }
  affinity: { S: 4, A: 2, B: 1, C: 1, D: 1, F: -2 }
