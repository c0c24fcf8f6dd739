ota:
  name: Ōta-san
  color: "#ffb649"
  about: A retired stationmaster. Black coffee, at 7:42.
  pronouns: he/him
  expressions: [calm, smile, wistful]
nakajima:
  name: Nakajima-san
  color: "#b6b6ff"
  about: Takes the window table, and orders two coffees.
  pronouns: she/her
  expressions: [calm, smile, wistful]
aki:
  name: Aki
  color: "#6ddbb6"
  about: Hoshino Aki is studying for the entrance exams, over a cream soda.
  pronouns: they/them
  expressions: [calm, smile, worried]
fujimoto:
  name: Fujimoto
  color: "#ff9292"
  about: Draws a monthly manga, and needs the strongest coffee there is.
  pronouns: they/them
  expressions: [tired, smile, worried]
