// One visit a day at most, and one beat a visit. The first beat is in the first day.

== scene ota_visit
@title Ōta-san
@with ota
@pool arrivals
@when ota.absent >= 1
@set ota.absent = 0
@if ota.arc_stage < 3
  ota (calm): Good morning. Black coffee, if it is no trouble.
@else
  ota (calm): The regular service, please.
@call serve
@if served != coffee
  ota (calm): Ah. A replacement service. I shall go where it takes me.
@else if poem.score >= 100
  @set ota.affinity += 2
  ota (smile): Right on time.
@else
  @set ota.affinity += 1
  ota (calm): A minor delay. Nobody will write in.
@draw ota_beats

== scene ota_watch
@title The watch
@with ota
@pool ota_beats
@when ota.arc_stage == 1
He lays a pocket watch beside the saucer, and looks at your clock.
ota (calm): Forty seconds slow. Not a complaint. A report.
@set ota.arc_stage += 1

== scene ota_pointing
@title Pointing and calling
@with ota
@pool ota_beats
@when ota.arc_stage == 2
Before he leaves he points at his hat, his watch and his umbrella.
ota (smile): Hat, correct. Forgive me. Thirty-eight years.
@set ota.arc_stage += 1

== scene ota_half_rising
@title Two minutes past
@with ota
@pool ota_beats
@when ota.arc_stage == 3
At two minutes past eight he half stands, and faces the hill.
ota (wistful): Excuse me. I thought I heard something.
@set ota.arc_stage += 1

== scene ota_stool
@title Taking up a stool
@with ota
@pool ota_beats
@when ota.arc_stage == 4
ota (calm): I am taking up a stool. You must say if you need it.
* There are five more
  ota (smile): So there are. A generous timetable.
* It's your stool
  He looks underneath, as though it might be labelled.
  @set ota.affinity += 1
@set ota.arc_stage += 1

== scene ota_bread
@title A whole loaf
@with ota
@pool ota_beats
@when ota.arc_stage == 5
ota (calm): Did you know that a loaf lasts one person nine days?
ota (wistful): It is not very good after the fourth.
@set ota.arc_stage += 1

== scene ota_timetable
@title The timetable
@with ota
@pool ota_beats
@when ota.arc_stage == 6
A card slips from his wallet, as soft as cloth. Kawabe Line.
ota (calm): Eleven trains a day. I keep it for the map.
@set ota.arc_stage += 1

== scene ota_directions
@title Directions
@with ota
@pool ota_beats
@when ota.arc_stage == 7
A hiker asks him for the next train to Kawabe.
ota (calm): The 8:02, from platform...
ota (wistful): There is a bus. I am told it is very comfortable.
@set ota.arc_stage += 1

== scene ota_swallows
@title Swallows
@with ota
@pool ota_beats
@when ota.arc_stage == 8
ota (smile): We had swallows over the ticket gate. I hung an umbrella there.
ota (smile): Upside down. For the sake of the passengers' hats.
@set ota.arc_stage += 1

== scene ota_last_train
@title The last 8:02
@with ota
@pool ota_beats
@when ota.arc_stage == 9
ota (calm): They closed the line two years before they retired me.
ota (wistful): I sold bus tickets. People were very kind about it.
@set ota.arc_stage += 1

== scene ota_twenty_minutes
@title Twenty minutes
@with ota
@pool ota_beats
@when ota.arc_stage == 10
ota (calm): A cup at 7:42, then twenty minutes to sweep the platform.
ota (wistful): I still wake for it. One has to put the waking somewhere.
@set ota.arc_stage += 1

== scene ota_walk
@title Along the track
@with ota
@pool ota_beats
@when ota.arc_stage == 11
ota (calm): I walked up the track on Sunday. Someone grows leeks on it.
ota (smile): Very straight rows. Well, they would be.
@if ota.affinity >= 16
  He has brought you three, tied with signal cord.
@set ota.arc_stage += 1

== scene ota_clock
@title The shop's clock
@with ota
@pool ota_beats
@when ota.arc_stage == 12
ota (calm): I have a small screwdriver. I mention it in passing.
* Take the clock down
  He spreads a handkerchief, and is happy for two hours.
* I like it slow
  ota (smile): Then I shall see that it stays exactly forty seconds slow.
@set ota.arc_stage += 1

== scene ota_two_past
@title 8:02 again
@with ota
@pool ota_beats
@when ota.arc_stage == 13
He is telling you how to bank a stove, and it takes some telling.
Eight o'clock goes by, and two minutes past, and ten.
ota (smile): And then you leave it alone. That is the hard part.
@set ota.arc_stage += 1

== scene ota_another
@title Another cup
@with ota
@pool ota_beats
@when ota.arc_stage == 14
At ten he looks at his watch, and draws the usual breath.
ota (calm): I am sor...
ota (smile): I am going to have another cup.
@set ota.arc_stage += 1

== scene ota_newspaper
@title The newspaper
@with ota
@pool ota_beats
@priority 200
He reads the paper from the weather backwards.

== scene ota_rain
@title Wet rails
@with ota
@pool ota_beats
@priority 200
@when weather == rain
ota (smile): I like a wet morning. People are so glad to arrive.
