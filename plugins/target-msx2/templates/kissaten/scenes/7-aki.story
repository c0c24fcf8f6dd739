// One visit a day at most, and one beat a visit. The first beat is in the first day.

== scene aki_visit
@title Aki
@with aki
@pool arrivals
@when aki.absent >= 1
@set aki.absent = 0
@if aki.arc_stage == 12
  aki (calm): A black coffee, please.
@else if aki.arc_stage < 3
  aki (worried): A cream soda, please. Sorry.
@else
  aki (calm): The green one, please.
@call serve
@if (aki.arc_stage == 12 and served != coffee) or (aki.arc_stage != 12 and served != soda)
  aki (worried): Oh. That's not... Could I swap it? Sorry. Thank you.
@else if poem.score >= 100
  @set aki.affinity += 2
  aki (smile): Right up to the top. How do you do that?
@else
  @set aki.affinity += 1
  aki (calm): Thanks. It's the first thing I've sat down to all day.
@draw aki_beats

== scene aki_cherry
@title The cherry
@with aki
@pool aki_beats
@when aki.arc_stage == 1
aki (calm): I get the cherry when I've done ten pages. That's the system.
The cherry goes at page three.
@set aki.arc_stage += 1

== scene aki_tokyo
@title Law, in Tokyo
@with aki
@pool aki_beats
@when aki.arc_stage == 2
aki (calm): Law, in Tokyo. It's a very good course with good prospects.
It comes out all in one breath, like an address.
@set aki.arc_stage += 1

== scene aki_margins
@title The margins
@with aki
@pool aki_beats
@when aki.arc_stage == 3
The margins of the workbook are full of tiny, careful stalks.
aki (worried): That's nothing. That's just where the pen goes.
@set aki.arc_stage += 1

== scene aki_step
@title Your back step
@with aki
@pool aki_beats
@when aki.arc_stage == 4
aki (smile): Did you know you've got three kinds of moss on your step?
* I was going to scrub it
  aki (worried): Please don't. One of them's older than me.
* Which is the best?
  aki (smile): The silver one. It dries out for months, and then it's fine.
  @set aki.affinity += 1
@set aki.arc_stage += 1

== scene aki_mock
@title The mock exam
@with aki
@pool aki_beats
@when aki.arc_stage == 5
aki (calm): I got a B in the mock. Dad's put it on the fridge.
aki (worried): I thought I'd be pleased. I waited all the way home.
@set aki.arc_stage += 1

== scene aki_lens
@title The hand lens
@with aki
@pool aki_beats
@when aki.arc_stage == 6
Aki lends you a lens on a bootlace, and a green crumb.
It is a forest. It has clearings.
aki (smile): I know. And people just walk on it.
@set aki.arc_stage += 1

== scene aki_leaflet
@title Another leaflet
@with aki
@pool aki_beats
@when aki.arc_stage == 7
One bookmark is a leaflet from a college in the north. Botany.
aki (worried): It's just a good thickness. For a bookmark.
@set aki.arc_stage += 1

== scene aki_father
@title The law books
@with aki
@pool aki_beats
@when aki.arc_stage == 8
aki (calm): Dad got into that course. Then Grandpa fell ill, so, the shop.
aki (worried): He kept the books. He's rubbed out all his notes for me.
@set aki.arc_stage += 1

== scene aki_asleep
@title Asleep
@with aki
@pool aki_beats
@when aki.arc_stage == 9
Aki is asleep on the constitution. The ice cream is going under.
* Let them sleep
  You wash the cups one at a time, without a clink.
* Move the glass
  aki (smile): I was only reading it very closely.
@set aki.arc_stage += 1

== scene aki_form
@title Two forms
@with aki
@pool aki_beats
@when aki.arc_stage == 10
Two application forms lie on the counter. Both are filled in.
aki (worried): Could you keep one by the till? Just so it's somewhere.
@set aki.arc_stage += 1

== scene aki_practice
@title Practice
@with aki
@pool aki_beats
@when aki.arc_stage == 11
aki (worried): Can I say something to you? You don't have to be anyone.
aki (worried): I don't want to study law.
aki (calm): Huh. It's quite short.
@set aki.arc_stage += 1

== scene aki_coffee
@title Coffee
@with aki
@pool aki_beats
@when aki.arc_stage == 12
Aki drinks it all, without a face, and opens no books.
aki (calm): I'll take that form now, please. Dad shuts at eight.
@set aki.arc_stage += 1

== scene aki_told
@title What he said
@with aki
@pool aki_beats
@when aki.arc_stage == 13
aki (calm): He didn't say anything. He went and did the stocktaking.
aki (calm): Then at breakfast he asked if moss needs a warm coat.
aki (smile): He meant me. For the north.
@set aki.arc_stage += 1

== scene aki_result
@title The result
@with aki
@pool aki_beats
@when aki.arc_stage == 14 and day >= 18
Aki lays a thick envelope on the counter, and eats the cherry first.
aki (smile): Will you water the step? Not much. It mostly wants leaving.
@if aki.affinity >= 18
  When you clear the glass, the lens is under the saucer.
@set aki.arc_stage += 1

== scene aki_pages
@title Ten more pages
@with aki
@pool aki_beats
@priority 200
Pages turn. The ice shifts in the glass.

== scene aki_rain
@title Good weather for it
@with aki
@pool aki_beats
@priority 200
@when weather == rain
aki (smile): Go and look at your step. It's all woken up.
