type: timing
title: Pour the soda up to the brim.
sweep_ms: 1400
zones:
  - { label: To the brim, from: 78, to: 92, score: 100 }
  - { label: Nearly full, from: 58, to: 96, score: 60 }
miss: { label: Short or spilt, score: 20 }
