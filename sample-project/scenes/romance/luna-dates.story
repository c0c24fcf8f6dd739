// Five dates in order. Each asks for the one before it, and has five phases:
// arrival, activity, poem, aftermath, farewell.

== date luna_date_1
@title Walk the night garden with {{luna}}
@with luna
@when luna.affinity >= friend and luna.romance >= spark
// Arrival
@background garden_night
@music small_hours
@show luna (neutral)
The Fellows' Garden is locked at dusk. {{luna}} is waiting at the place where the railings have been politely bent by generations of the melancholy.
luna: You came. I had a whole speech ready for if you didn't. It was rather good; I'm almost sorry.
// Activity
luna (happy): This is the white border. Tobacco flower, phlox, moonflower. They don't bother with colour, because they're pollinated by moths. They just stand in the dark and smell wonderful until somebody blunders into them.
luna: I consider it a model for living.
On a wet bench {{luna.pronoun.subject|verb opens}} the leather journal, and the handwriting inside slopes the wrong way.
luna (sad): My mother's. Ines Voss; you may have been examined on the early work. I was fourteen. There are sixty poems in here and not one has a last line.
// Poem
luna (neutral): Listen. [i]All night the garden leaves its porch light on[br]for something small, with dust upon its wings,[br]that[/i]... and then a shopping list. What would you put?
* "That never learned the word for coming home."
  luna (surprised): It scans. You absolute beginner, it [i]scans[/i].
  @set luna.affinity += 8
* "Read me the shopping list." @deep
  luna (surprised): Eggs. Stamps. Shoes for L.
  luna (sad): Five years, and I've only ever read that as an interruption.
  @set luna.affinity += 6
  @set luna.romance += 6
* "That blundered in, and isn't sorry." @flirt
  luna (blushing): That is a foot short, and you are not a moth. Stop looking at me like one.
  @set luna.romance += 10
// Aftermath
The journal closes. For a while you both listen to the college clock getting midnight slightly wrong.
luna (happy): People usually say they're sorry for my loss, and then I have to look after them. Thank you for being no trouble.
// Farewell
At the railings {{luna.pronoun.subject|verb lifts}} one hand, less a wave than someone testing for rain, and is gone.
@set luna.romance += 10
@set luna.dates += 1
@set luna.last_seen = day
