type: erasure
title: What the water left
prompt: Wash away whatever is not the poem.
source: Library fire regulations
min_words: 8
max_words: 16
text: |
  [Notice 14(b).] In the event of fire you will hear a bell. It is not the bell for tea. Do not stop to collect your coat, your papers or yourself. I am asked to say that no book, however dear, is worth a life, and that the ancient maps will burn whether or not you stay to hold them.
  Leave by the nearest door. Do not use the lift, which has a mind of its own. If there is smoke, keep low, where the air is sweet, and follow the wall with your hand. At night the green light will show the way. Do not run, shout or sing.
  Assemble in the garden, under the pear tree, in rain or snow. Stand together. Give your name in a clear voice, and count the person beside you. If anyone is missing, say so, even if you have had a quarrel. Remain until you hear that it is safe to come home.
  The alarm is tested each week at dawn. This is only a drill, and any panic, wonder or sudden desire to change your life should pass by morning.
