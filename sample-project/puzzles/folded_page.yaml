type: exquisite_corpse
title: The folded page
prompt: You see only the line above yours. Then it is nobody's fault.
opening: The horse had been standing in the chapel since March,
turns:
  - hint: Say what it was waiting for.
    replies:
      - { if: [weather, rain, water, ocean], text: "which came at last, and smelled of other people's coats." }
      - { if: [night, death, sorrow, solitude], text: and the dark came in and stood in the next stall. }
      - { if: [love, home, warmth, taste], text: though it would have denied this to the vicar. }
    reply: and nobody liked to mention it.
  - hint: Give somebody an order.
    starts_with: verb
    replies:
      - { if: [voice, music, sounds, silence], text: The bells thought it over and declined. }
      - { if: [body, touch, motion, travel], text: "So we did, with our shoes in our hands, as far as the bridge." }
      - { if: [light, fire, flowers, plants], text: By morning it had spread to the hymn books. }
    reply: The committee minuted this as weather.
  - hint: Name something that you have kept too long.
    replies:
      - { if: [keepsakes, childhood, ancestors, legacy, time], text: "I have one too. It was my mother's. It does not fit." }
      - { if: [anger, regret, fear, emotion], text: "Put it down, said the horse. I have been meaning to." }
    reply: "The horse ate it, and looked much better."
