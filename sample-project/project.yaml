format: 1
title: The Ivory Quill
id: the-ivory-quill
language: en
start: the_slip

variables:
  # The calendar
  chapter: { start: 1, min: 1, max: 5 }
  day: { start: 1, min: 1, max: 270, about: Days since the first of October. }
  phase: { start: afternoon, one_of: [morning, afternoon, evening, night] }
  season: { start: autumn, one_of: [autumn, winter, spring, summer] }
  weather: { start: clear, one_of: [clear, rain, fog, snow] }

  # Tensions between the poets
  kai_milo:
    start: 4
    min: 0
    max: 10
    levels: { truce: 0, bickering: 3, feud: 7 }
    about: How badly the critic and the treasurer get on.
  luna_milo:
    start: 0
    min: 0
    max: 10
    levels: { easy: 0, strained: 3, frozen: 7 }
    about: What the business of the footbridge has cost.

  # Romance
  gift: { start: nothing, one_of: [nothing, ink, plums, clock], about: What is in your bag. }
  candour: { start: 0, min: 0, max: 3, about: How many lines of a confession rang true. }
  retry_day: { start: 0, min: 0, max: 270, about: The first day on which you may confess again. }
  past_flirting: { start: 0, min: 0, max: 500, about: Romance with the others on the night you confessed. }
  strayed: { start: 0, min: 0, max: 500, about: Romance with the others since that night. }
  heartbreak: false

  # The book
  marginalia: { start: 0, min: 0, max: 5, about: How often you have written back to Volume One. }
  refused: false
  closest: { start: 0, min: 0, max: 100, levels: { kindred: 75 }, about: The highest affinity of the six. }
  dedication:
    start: for_everyone
    one_of: [for_everyone, for_a_friend, for_luna, for_kai, for_rowan, for_sable, for_milo, for_wren]
  signed: false

  # What outlives a playthrough
  letters: { start: 0, min: 0, max: 99, keep: new_game_plus, about: Marginalia of the years before this one. }
  has_pencil: { start: false, keep: profile, about: The reward for writing back four times. }
  poet_level:
    start: 1
    min: 1
    max: 5
    levels: { scribbler: 1, regular: 2, versifier: 3, poet: 4, laureate: 5 }
    keep: profile
    about: The untitled rows of tables/achievements.csv raise it.
  seventh_name: { start: Robin Ashby, max_length: 30, keep: profile }
  saw_unwritten: { seen: the_unwritten }
  saw_muse_win: { seen: the_muse_wins }
  saw_author: { seen: the_author }

stats:
  affinity:
    start: 0
    min: 0
    max: 100
    levels: { stranger: 0, acquaintance: 10, friend: 20, confidant: 40, kindred: 75 }
  romance:
    start: 0
    min: 0
    max: 100
    levels: { unstirred: 0, spark: 10, crush: 25, smitten: 45, devoted: 70, soulmate: 100 }
  mood: { start: calm, one_of: [calm, bright, low, hurt] }
  dates: { start: 0, min: 0, max: 5 }
  dating: false
  last_seen: { start: 1, min: 1, max: 270, about: The day on which you last had time alone together. }

option_kinds:
  tease: { label: Tease, icon: "✦", color: "#e9a94f" }
  deep: { label: Speak from the heart, icon: "❖", color: "#8fb4e8" }

tags: [darkness, brightness, complexity, nature, urban, abstract, concrete, emotionIntensity, humor, sincerity]

player:
  subtitle: Seven poets, one room, and until midsummer
  credits: >-
    Story, art and music made for Scenewright, under the MIT licence. The instruments are from the FluidR3 GM
    sound font by Frank Wen and Toby Smithe.
  presets:
    As first drawn:
      { luna: feminine, kai: nonbinary, rowan: masculine, sable: feminine, milo: masculine, wren: nonbinary }
    All feminine: feminine
    All masculine: masculine
    All nonbinary: nonbinary
  labels:
    music/ivory_quill: The Ivory Quill
    music/thursdays: Thursdays at Four
    music/inkwell: Eleven Minutes
    music/small_hours: Small Hours
    music/two_umbrellas: Two Umbrellas
    pictures/volume_one: There you are
    pictures/drying_lines: The drying lines
    pictures/moonrise: Full of itself
    pictures/blank_leaf: Page seven
    pictures/hundredth_volume: Volume One Hundred
  glitch: { name: Someone }
  title_background: rooftop_night
  title_music: ivory_quill
  accent: "#c4a35a"
