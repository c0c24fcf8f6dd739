// A confession is a poem of three lines, graded by how many of them see the real person.
// It is a scene in the pool of dates, so that it can be tried again.

== scene confession
@title Tell {{luna}} how you feel
@with luna
@pool dates
@when luna.dates >= 3 and luna.affinity >= confidant and luna.romance >= smitten
@when not luna.dating and not heartbreak and day >= retry_day
@background rooftop_night
@music two_umbrellas
@show luna (neutral)
@if visits(confession) == 1
  You have asked {{luna}} up to the roof to look at the moon, which is like asking a vet to look at a dog.
  luna: Full, and rather full of itself. You didn't bring me here for that. You've a piece of paper, and it's rattling.
@else
  luna: The same roof. The same paper, by the look of it, with a good deal more crossing out. I'm glad. I've been up here most nights, in case.
There are three lines. You have two versions of each, and you find out which you mean only as you say it.
@set candour = 0
* "You are the moon, and every poem about it."
* "You hum when you're reading, and you don't know."
  @set candour += 1
---
* "I don't want you cheered up. I like it here."
  @set candour += 1
* "Let me be the light that ends your long night."
---
* "I hear a great poet whenever you speak."
* "And I'd know your voice in a room full of Vosses."
  @set candour += 1
@if candour == 0
  @call confession_refused
  @return
@if candour == 3
  @call confession_returned
@else if candour == 2
  @call confession_accepted
@else
  @call confession_fumbled
@set luna.dating = true
@set luna.mood = bright
@set luna.last_seen = day
@set past_flirting = kai.romance + rowan.romance + sable.romance + milo.romance + wren.romance

== scene confession_returned
@title Every word
@with luna
luna (surprised): I do not hum.
luna (sad): What do I hum?
you: The shipping forecast tune.
{{luna}} reaches into a sleeve, and brings out a square of paper that has been folded so long it has gone soft as cloth.
luna (blushing): I've been trying to put this in your bag since the bookshop. It was forty lines. I took out everything that anyone else might have said.
It says [i]Oh good, it's you.[/i]
@effect hearts
@picture moonrise
You sit on the parapet until the moon has gone all the way across. It is, you both agree, rather full of itself. It has every right.
@set luna.romance += 20

== scene confession_accepted
@title Two lines in three
@with luna
luna (blushing): One of those lines was by a greetings card, and I think you know which.
luna (happy): But the other two were about me. I looked behind me, and there was nobody else that they could have been about. It's a most peculiar sensation, like being sat on by a cat.
luna: Yes. Since you haven't technically asked anything. Yes.
@picture moonrise
You cut the bad line together, with the red pencil, and then there is nothing to do but sit there being a couplet.
@set luna.romance += 12

== scene confession_fumbled
@title One true line
@with luna
There is a silence, in which you step back into a watering can.
luna (neutral): That was mostly dreadful. I say so as your vice president.
luna (blushing): But there was one line where you looked up. I should like to go out with whoever wrote that one. The author of the other two may come along, I suppose, until we can lose them.
You go to shake hands as {{luna.pronoun.subject|verb goes/go}} to do something else, and it ends as a sort of salute. It will do to be going on with.
@set luna.romance += 4

== scene confession_refused
@title Not like that
@with luna
@music small_hours
luna (sad): Oh, it's lovely. Who is it for?
luna: The moon, and a great poet, and a patient. I've been all three, for various people, and it's very tiring. I had rather thought that you'd noticed somebody else in here.
luna (neutral): I'm not saying never. I'm saying revise and resubmit. Go away for a week, and look at me, and write down what's there.
{{luna}} squeezes your arm, and climbs in at the window. The moon stays, out of tactlessness.
@set luna.romance -= 5
@set luna.mood = low
@set retry_day = day + 7
