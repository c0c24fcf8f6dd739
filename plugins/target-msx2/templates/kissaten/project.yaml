format: 1
title: Kissaten Yūgure
start: first_morning

variables:
  day: { start: 1, min: 1, max: 99 }
  season: { start: summer, one_of: [spring, summer, autumn, winter] }
  phase: { start: morning, one_of: [morning, afternoon, evening] }
  weather: { start: clear, one_of: [clear, rain] }
  served: { start: coffee, one_of: [coffee, strong, two_coffees, soda] }
  cups: { start: 0, min: 0, max: 999 }
  yen: { start: 0, min: 0, max: 60000 }
  grinder: false
  lamps: false
  record_player: false

stats:
  arc_stage: { start: 0, min: 0, max: 15 } # the beats that have been told
  affinity: { start: 0, min: 0, max: 40 }
  absent: { start: 0, min: 0, max: 9 } # days since the last visit

player:
  subtitle: Four regulars, and most of a year
  title_background: street
  title_music: yugure
  accent: "#ffb649"
  text_color: "#ffffdb"
  box_color: "#241220"

targets:
  web: {}
  msx2:
    strict: [ota_beats, nakajima_beats, aki_beats, fujimoto_beats]
    save_label: "Day {{day}}, {{cups}} cups"
    labels: { new_game: Open the shop }
