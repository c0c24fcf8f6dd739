# This file turns on the modifiers, the daily challenge and the tower, which are in tables/.
journal: true
workshop: true

identities:
  dark: [darkness]
  sunlit: [brightness]
  wild: [nature]
  streetwise: [urban]
  playful: [humor]
  cerebral: [abstract, complexity]
  ardent: [emotionIntensity, sincerity]

medals: { Bronze: 150, Silver: 225, Gold: 275 }
per_second: 0.25
per_combo: 10
streaks:
  - { days: 7, points: 50 }
  - { days: 30, points: 200 }
