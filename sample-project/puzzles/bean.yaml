type: word_select
title: The bean
prompt: Eight words for one cold bean. Do not tell it what it means.
difficulty: 1
seed: 5
size: 42
pick: 8
traps: 3
theme: [plants, taste, touch, weather]
pool: [bitter, sweet, rain, green]
arrange: manual
