# A row of tables/modifiers.csv swaps this pool for the player's past words, and turns the reader against them.
type: word_select
title: Everything you have used
prompt: Nothing here is new. Make something that you would never have made of it.
theme: [time, legacy, silence]
difficulty: 2
private: true
