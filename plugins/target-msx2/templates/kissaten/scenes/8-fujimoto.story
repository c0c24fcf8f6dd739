// One visit a day at most, and one beat a visit. The first beat is in the first day.

== scene fujimoto_visit
@title Fujimoto
@with fujimoto
@pool arrivals
@when fujimoto.absent >= 1
@set fujimoto.absent = 0
@if fujimoto.arc_stage < 3
  fujimoto (tired): Double strength. I want to hear it.
@else
  fujimoto (tired): The medicine, please.
@call serve
@if served != strong
  fujimoto (worried): This is a drink for someone who has finished.
@else if poem.score >= 100
  @set fujimoto.affinity += 2
  fujimoto (smile): I can see through time. It's Tuesday.
@else
  @set fujimoto.affinity += 1
  fujimoto (tired): Tastes like page nine. That's fine. I need a page nine.
@draw fujimoto_beats

== scene fujimoto_phone
@title The telephone
@with fujimoto
@pool fujimoto_beats
@when fujimoto.arc_stage == 1
The shop's telephone rings. Fujimoto slides slowly off the stool.
It is a wrong number.
fujimoto (tired): I'll stay down here a bit. It's nice.
@set fujimoto.arc_stage += 1

== scene fujimoto_turnip
@title Captain Turnip
@with fujimoto
@pool fujimoto_beats
@when fujimoto.arc_stage == 2
fujimoto (tired): I draw Captain Turnip. He's a turnip. He has a boat.
fujimoto (smile): Eleven years. It was meant to fill four pages.
@set fujimoto.arc_stage += 1

== scene fujimoto_toast
@title Toast
@with fujimoto
@pool fujimoto_beats
@when fujimoto.arc_stage == 3
You ask when they last ate. They start counting on their fingers.
* Make thick toast
  fujimoto (smile): Food! I remember this. I used to draw it.
  @set fujimoto.affinity += 1
* Peel a boiled egg
  fujimoto (smile): What a good shape. No hands to get wrong.
@set fujimoto.arc_stage += 1

== scene fujimoto_pages
@title Three pages
@with fujimoto
@pool fujimoto_beats
@when fujimoto.arc_stage == 4
fujimoto (worried): Twenty-four pages by Friday. I have twenty-one.
fujimoto (tired): It's always the last three. They're the ones at the end.
@set fujimoto.arc_stage += 1

== scene fujimoto_pencils
@title Sharp pencils
@with fujimoto
@pool fujimoto_beats
@when fujimoto.arc_stage == 5
They sharpen twelve pencils, and lay them out by height.
fujimoto (tired): There. That's the heavy work done.
@set fujimoto.arc_stage += 1

== scene fujimoto_desk
@title The desk
@with fujimoto
@pool fujimoto_beats
@when fujimoto.arc_stage == 6
fujimoto (tired): I have a lovely desk. North light. It tilts.
fujimoto (worried): It's there right now. Tilting.
@set fujimoto.arc_stage += 1

== scene fujimoto_letter
@title A reader's letter
@with fujimoto
@pool fujimoto_beats
@when fujimoto.arc_stage == 7
fujimoto (smile): A boy wrote that he read me in hospital, when he was seven.
fujimoto (tired): He's a dentist's assistant now. He has a moped.
@set fujimoto.arc_stage += 1

== scene fujimoto_island
@title The island
@with fujimoto
@pool fujimoto_beats
@when fujimoto.arc_stage == 8
fujimoto (tired): The Captain's looking for an island. That's the whole plot.
fujimoto (worried): I never thought about what's on it. He wasn't going to arrive.
@set fujimoto.arc_stage += 1

== scene fujimoto_ending
@title Five more chapters
@with fujimoto
@pool fujimoto_beats
@when fujimoto.arc_stage == 9
fujimoto (tired): It's ending. They told me in June, over a very good lunch.
* I'm sorry
  fujimoto (tired): They're right, is the thing. I'd have liked them to be wrong.
* What did you have?
  fujimoto (smile): Eel. Thank you. Nobody's asked about the eel.
@set fujimoto.arc_stage += 1

== scene fujimoto_here
@title Why here
@with fujimoto
@pool fujimoto_beats
@when fujimoto.arc_stage == 10
fujimoto (tired): If I'm at the desk, I draw. If I draw, he gets nearer.
fujimoto (tired): So long as I sit here, he's having a nice day at sea.
@set fujimoto.arc_stage += 1

== scene fujimoto_looking
@title Looking
@with fujimoto
@pool fujimoto_beats
@when fujimoto.arc_stage == 11
They stare at your shelves for an hour. The pencil is moving.
fujimoto (tired): How many stools is that? No, don't help.
@set fujimoto.arc_stage += 1

== scene fujimoto_answer
@title Answering
@with fujimoto
@pool fujimoto_beats
@when fujimoto.arc_stage == 12
The telephone rings. Fujimoto leans over and picks it up.
fujimoto (tired): Speaking. Yes. Thursday. No, the real Thursday.
@set fujimoto.arc_stage += 1

== scene fujimoto_posted
@title Posted
@with fujimoto
@pool fujimoto_beats
@when fujimoto.arc_stage == 13
There is no ink on their hands. They keep turning them over.
fujimoto (tired): I posted it. Then I stood by the box in case it needed me.
@if fujimoto.affinity >= 18
  fujimoto (smile): You're the first I've told. The box doesn't count.
@set fujimoto.arc_stage += 1

== scene fujimoto_page
@title The last page
@with fujimoto
@pool fujimoto_beats
@when fujimoto.arc_stage == 14
They push the magazine across, open near the back.
@picture last_page
The Captain has tied up his boat. On the island there is one shop.
It has six stools. Someone is taking down a cup for him.
@picture none
fujimoto (smile): I couldn't think where else he'd want to stay.
@set fujimoto.arc_stage += 1

== scene fujimoto_napkin
@title A napkin
@with fujimoto
@pool fujimoto_beats
@priority 200
They draw the sugar bowl on a napkin, and give it legs.

== scene fujimoto_rain
@title Drawing rain
@with fujimoto
@pool fujimoto_beats
@priority 200
@when weather == rain
fujimoto (tired): Rain. Four hundred little lines a panel. No, thank you.
