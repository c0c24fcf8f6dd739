// One visit a day at most, and one beat a visit. The first beat is in the first day.

== scene nakajima_visit
@title Nakajima-san
@with nakajima
@pool arrivals
@when nakajima.absent >= 1
@set nakajima.absent = 0
@if nakajima.arc_stage >= 14
  nakajima (calm): One coffee, please.
@else if nakajima.arc_stage < 3
  nakajima (calm): Two coffees, please.
@else
  nakajima (calm): As always, dear.
@call serve
@if (nakajima.arc_stage < 14 and served != two_coffees) or (nakajima.arc_stage >= 14 and served != coffee)
  She waits, very politely, until you bring what she asked for.
@else if poem.score >= 100
  @set nakajima.affinity += 2
  nakajima (smile): Your aunt took years to get it like that.
@else
  @set nakajima.affinity += 1
  nakajima (calm): Thank you. It's nice and hot.
@draw nakajima_beats

== scene nakajima_handle
@title The handle
@with nakajima
@pool nakajima_beats
@when nakajima.arc_stage == 1
She turns the second cup until its handle points left.
She drinks her own with her right hand.
@set nakajima.arc_stage += 1

== scene nakajima_sugar
@title Two sugars
@with nakajima
@pool nakajima_beats
@when nakajima.arc_stage == 2
Two sugars go into the far cup. She takes none herself.
nakajima (smile): It's a dreadful amount, isn't it?
@set nakajima.arc_stage += 1

== scene nakajima_clearing
@title Clearing the table
@with nakajima
@pool nakajima_beats
@when nakajima.arc_stage == 3
The far cup has gone cold. You are passing with the tray.
* Reach for it
  nakajima (calm): Not just yet, if you don't mind.
* Go on past
  She nods, without turning from the window.
  @set nakajima.affinity += 1
@set nakajima.arc_stage += 1

== scene nakajima_crossword
@title The crossword
@with nakajima
@pool nakajima_beats
@when nakajima.arc_stage == 4
She does all the clues across, and folds the paper.
nakajima (calm): I've never done the downs. They aren't my half.
@set nakajima.arc_stage += 1

== scene nakajima_tree
@title The tree outside
@with nakajima
@pool nakajima_beats
@when nakajima.arc_stage == 5
nakajima (calm): That tree was a stick with a label on when we first came.
nakajima (smile): We thought it wouldn't last.
@set nakajima.arc_stage += 1

== scene nakajima_umbrella
@title A large umbrella
@with nakajima
@pool nakajima_beats
@when nakajima.arc_stage == 6
Her umbrella is black, and much too big for her.
nakajima (calm): One shoulder still gets wet. I will walk to one side of it.
@set nakajima.arc_stage += 1

== scene nakajima_jar
@title The jar
@with nakajima
@pool nakajima_beats
@when nakajima.arc_stage == 7
She takes a jar of plums from her bag and puts it on the counter.
nakajima (wistful): Would you? It's been shut since the spring before last.
It opens quite easily. She looks at the writing on the lid.
@set nakajima.arc_stage += 1

== scene nakajima_plums
@title Salt plums
@with nakajima
@pool nakajima_beats
@when nakajima.arc_stage == 8
nakajima (smile): The plums are terrible. Far too much salt. They always were.
nakajima (wistful): I'm having one a week. There are nineteen.
@set nakajima.arc_stage += 1

== scene nakajima_chair
@title The other chair
@with nakajima
@pool nakajima_beats
@when nakajima.arc_stage == 9
A customer asks if the other chair is free.
* Offer him a stool
  nakajima (smile): You're very quick. So was your aunt.
  @set nakajima.affinity += 1
* Let her answer
  nakajima (wistful): Yes. Yes, I suppose it is. But it wobbles.
@set nakajima.arc_stage += 1

== scene nakajima_shigeru
@title Shigeru
@with nakajima
@pool nakajima_beats
@when nakajima.arc_stage == 10
nakajima (calm): Shigeru didn't even like coffee. Hence the sugar.
nakajima (wistful): Forty-four years, and he came because I did.
It is the first time that you have heard the name.
@set nakajima.arc_stage += 1

== scene nakajima_downs
@title Nine down
@with nakajima
@pool nakajima_beats
@when nakajima.arc_stage == 11
nakajima (calm): Nine down. A bird, five letters. I only happened to see it.
* Heron?
  nakajima (smile): So it is. He'd have taken all afternoon.
* Let her think
  nakajima (smile): Heron. Well! They're no harder than the acrosses.
@set nakajima.arc_stage += 1

== scene nakajima_taste
@title A taste
@with nakajima
@pool nakajima_beats
@when nakajima.arc_stage == 12
She draws the far cup towards her, and takes one sip.
nakajima (wistful): Oh, that's horrid.
She laughs until she has to find her handkerchief.
@set nakajima.arc_stage += 1

== scene nakajima_choir
@title Thursdays
@with nakajima
@pool nakajima_beats
@when nakajima.arc_stage == 13
nakajima (calm): The florist wants me for her choir. They're short of low voices.
nakajima (smile): I said I would have to look at my Thursdays.
@if nakajima.affinity >= 18
  She hums a bar for you. It is a very low voice indeed.
@set nakajima.arc_stage += 1

== scene nakajima_one
@title One coffee
@with nakajima
@pool nakajima_beats
@when nakajima.arc_stage == 14
She puts her bag on the other chair, and does the whole crossword.
nakajima (smile): It's going to be warm tomorrow, they say.
@set nakajima.arc_stage += 1

== scene nakajima_window
@title The window
@with nakajima
@pool nakajima_beats
@priority 200
She watches the street, and the street does its best.

== scene nakajima_rain
@title Rain on the glass
@with nakajima
@pool nakajima_beats
@priority 200
@when weather == rain
nakajima (calm): I'll stay until it eases. I hope it takes its time.
