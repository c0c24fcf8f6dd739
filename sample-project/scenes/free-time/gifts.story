// The stall has one of each gift. Every poet loves one of the three, and is polite about the rest.

== scene the_stall
@title The Saturday stall
@background bookshop
@music thursdays
On Saturdays, Pellow's Books puts out a tray of things that were found behind other things. Everything is a pound. The cat takes the money.
* A bottle of violet ink, sealed with wax @once
  @set gift = ink
* A jar of somebody's bottled plums @once
  @set gift = plums
* An alarm clock that runs backwards @once
  @set gift = clock
* Just stroke the cat
  It allows this, and charges nothing.
@if gift != nothing
  @background clubroom
  You have no use for it at all, so it must be a present.
  @offer gifts
  @set gift = nothing

== scene gift_for_luna
@title Give it to {{luna}}
@with luna
@pool gifts
@when not heartbreak
@show luna (neutral)
@if gift == ink
  luna (blushing): Violet. The colour of a bruise that has read Keats. I shall have to think of something of my own to waste it on.
  @effect hearts
  @set char.affinity += 12
  @set char.mood = bright
@else
  @if gift == plums
    luna (happy): Plums in the dark, slowly turning into something else. I feel that we've been introduced before.
  @else
    luna (neutral): A reminder of mortality that doesn't even work. How sweet of you.
  @set char.affinity += 4

== scene gift_for_kai
@title Give it to Kai
@with kai
@pool gifts
@show kai (neutral)
@if gift == clock
  kai (surprised): It goes [i]backwards[/i]? On its own? Nobody even made it do that?
  kai (blushing): It's a better artist than me. I'm going to sleep with it next to my head.
  @effect hearts
  @set char.affinity += 12
  @set char.mood = bright
@else
  @if gift == ink
    kai (neutral): Ink. Like for writing words down, in order. I'll try anything once.
  @else
    kai (happy): I'm going to eat these and leave a note. No, wait, that's been done.
  @set char.affinity += 4

== scene gift_for_rowan
@title Give it to Rowan
@with rowan
@pool gifts
@show rowan (neutral)
@if gift == plums
  Rowan holds the jar up to the light for a long time.
  rowan (blushing): Victorias. We had a tree. I'll keep the stones; come round in six years.
  @effect hearts
  @set char.affinity += 12
  @set char.mood = bright
@else
  @if gift == ink
    rowan (neutral): Thanks. It'll do for plant labels. Very grand beans.
  @else
    rowan (sad): Does it tick? It looks as if it ticks. That's nice.
  @set char.affinity += 4

== scene gift_for_sable
@title Give it to {{sable}}
@with sable
@pool gifts
@show sable (neutral)
@if gift == plums
  sable (surprised): Food? For [i]me[/i]? Nobody feeds the organiser!
  sable (blushing): Go away for a minute. I'm going to drink the syrup, and I need you to keep respecting me.
  @effect hearts
  @set char.affinity += 12
  @set char.mood = bright
@else
  @if gift == ink
    sable (neutral): I write on my hand, mostly. But it'll be a gorgeous hand.
  @else
    sable (laughing): A clock where I've got [i]more[/i] time the longer I go on? Don't tell the others.
  @set char.affinity += 4

== scene gift_for_milo
@title Give it to {{milo}}
@with milo
@pool gifts
@show milo (neutral)
@if gift == ink
  milo (surprised): This is Harbottle's Imperial. They closed in 1961. One does not [i]use[/i] this.
  milo (blushing): I shall use it. I shall write you a note of thanks, and then another, apologising for its warmth.
  @effect hearts
  @set char.affinity += 12
  @set char.mood = bright
@else
  @if gift == plums
    milo (neutral): Undated. How exciting. I shall have one on Sunday and see what happens.
  @else
    milo (angry): It is wrong at a [i]constant rate[/i]. No, leave it with me. I shan't sleep, but leave it.
  @set char.affinity += 4

== scene gift_for_wren
@title Give it to Wren
@with wren
@pool gifts
@show wren (neutral)
@if gift == clock
  wren (surprised): Oh, it's one of [i]ours[/i]. How did it get out here?
  wren (blushing): Now when I lose an afternoon I can sit with this until it comes back.
  @effect hearts
  @set char.affinity += 12
  @set char.mood = bright
@else
  @if gift == ink
    wren (happy): Thank you. I'll try very hard to remember that it isn't blackcurrant.
  @else
    wren (happy): They're asleep. I'll keep them somewhere quiet.
  @set char.affinity += 4
