type: timing
title: Take the siphon off the flame.
sweep_ms: 1600
zones:
  - { label: Just right, from: 62, to: 74, score: 100 }
  - { label: Good enough, from: 46, to: 86, score: 60 }
miss: { label: Thin or bitter, score: 20 }
