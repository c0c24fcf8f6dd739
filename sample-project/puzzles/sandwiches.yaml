type: line_arrange
title: One poem, in the wrong order
prompt: Seven strips survive the scissors. Move them about until something flinches.
seed: 4
lines:
  - { text: Somebody was up before the heating., intensity: 0.1, tone: 0.2 }
  - { text: Somebody cut the crusts off., intensity: 0.3, tone: 0.6, clashes: [7] }
  - { text: I said that I would get something on the train., intensity: 0.35, tone: -0.2 }
  - { text: The platform slid away with everyone still on it., intensity: 0.9, tone: -0.8 }
  - { text: I was hungry for two hundred miles., intensity: 0.7, tone: -0.5, clashes: [1] }
  - { text: "A week later, under my socks, a square of foil.", intensity: 0.5, tone: 0.3, clashes: [4] }
  - { text: It had been folded to be used again., intensity: 0.4, tone: 0.7 }
orders:
  - [6, 7, 1, 2, 3, 5, 4]
  - [4, 5, 3, 6, 7, 1, 2]
arcs: { luna: rising, kai: jagged, rowan: hill, sable: rising, milo: hill, wren: falling }
