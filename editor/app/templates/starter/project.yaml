format: 1
title: My Story
start: doorstep

# What the story remembers.
variables:
  has_umbrella: false

# Every character has one of each: robin.trust
stats:
  trust: { start: 0, min: 0, max: 10 }
