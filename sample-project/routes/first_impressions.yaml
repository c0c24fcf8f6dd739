# Siding with the parking ticket wins Kai over, and does nothing for Milo.
format: 1
steps:
  - { in: the_slip, choose: Climb the stairs }
  - { in: room_nine, answer: Ash }
  - { in: room_nine, choose: '"Is the parking ticket any good?"' }
  - { in: the_other_three, see: Rowan. Secretary. Bean? }
  - expect: kai.affinity > milo.affinity
  - expect: you.name == "Ash"
