luna:
  name: Luna
  color: "#b3a4e0"
  about: Luna Voss, vice president. Writes by night, in a journal that was someone else's first.
  expressions: [neutral, happy, laughing, sad, angry, surprised, blushing]
  presentations:
    feminine: { name: Luna }
    masculine: { name: Lucius }
    nonbinary: { name: Luna }

kai:
  name: Kai
  color: "#ff6b6b"
  about: Kai Nakamura, critic. Expelled from art school over a car and nine thousand fridge magnets.
  expressions: [neutral, happy, laughing, sad, angry, surprised, blushing]
  presentations:
    nonbinary: { name: Kai }
    feminine: { name: Kai }
    masculine: { name: Kai }

rowan:
  name: Rowan
  color: "#8fc98a"
  about: Rowan Hart, secretary. Keeps the minutes short and the roof garden alive.
  expressions: [neutral, happy, laughing, sad, angry, surprised, blushing]
  presentations:
    masculine: { name: Rowan }
    feminine: { name: Rowan }
    nonbinary: { name: Rowan }

sable:
  name: Sable
  color: "#e6b422"
  about: Sable Okafor, events. Three times slam champion of the city, and never seen just before a show.
  expressions: [neutral, happy, laughing, sad, angry, surprised, blushing]
  presentations:
    feminine: { name: Sable }
    masculine: { name: Sabel }
    nonbinary: { name: Sable }

milo:
  name: Milo
  color: "#8fa9dc"
  about: Milo Vance, treasurer and archivist. Has read the charter, and will not let you forget it.
  expressions: [neutral, happy, laughing, sad, angry, surprised, blushing]
  presentations:
    masculine: { name: Milo }
    feminine: { name: Mila }
    nonbinary: { name: Milo }

wren:
  name: Wren
  color: "#e8a0bf"
  about: Wren Delacroix, illustrator. Usually here, in the sense that the coat is.
  expressions: [neutral, happy, laughing, sad, angry, surprised, blushing]
  presentations:
    nonbinary: { name: Wren }
    feminine: { name: Wren }
    masculine: { name: Wren }

muse:
  name: The Margin
  color: "#c9b79c"
  about: The seventh founder, who never handed in, and stayed in Volume One to keep an eye on the poem.
  pronouns: they/them

you:
  name: Ash
  color: "#e8dcc8"
  about: A first-year who only came in to return a book.
  pronouns: they/them
  player: true
