# One date and a strong enough feeling unlock the dedication. This test skips the year that earns them.
format: 1
start: the_dedication
steps:
  - set: { kai.dates: 1, kai.romance: 45 }
  - { in: the_dedication, choose: Kai }
  - expect: dedication == for_kai
