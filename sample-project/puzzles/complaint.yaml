type: word_select
title: To a tape measure
prompt: Eight words, in the strongest possible terms.
difficulty: 1
seed: 8
size: 42
pick: 8
traps: 3
theme: [absurdist, bureaucracy, resistance, numbers]
pool: [chaos, order, literature, club]
arrange: manual
