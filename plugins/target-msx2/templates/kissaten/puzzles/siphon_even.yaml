type: timing
title: Take the siphon off the flame.
sweep_ms: 1800
zones:
  - { label: Just right, from: 56, to: 80, score: 100 }
  - { label: Good enough, from: 36, to: 92, score: 60 }
miss: { label: Thin or bitter, score: 20 }
