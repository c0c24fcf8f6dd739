// The hub between chapters. "@screen" opens one of the game's screens, and the desk is offered again behind it.

== scene your_room
@title Your room
@background quad_autumn with black @if season == autumn
@background quad_winter with black @if season == winter
@background quad_spring with black @if season != autumn and season != winter
@music thursdays
Nothing is due until Thursday. Your window looks on the quad, and your desk, thanks to the drainage law, is perfectly level.
The porter has started to put your post under P, for Poet. @if poet_level >= regular @once
The lamp across the quad is the only other one still lit. @if phase == night
On the noticeboard, somebody has drawn a small crown beside your exercise, and somebody else has corrected it. @if poem.medal >= 3
Your calves still remember the other tower. On its twenty-fifth landing there was a single glove. @if poem.floor >= 25
From the roof of the other tower you saw this window, with somebody at the desk. @if poem.floor >= 100
* Go down and see who is about
* Sit at the desk for a while
  @call your_desk

== scene your_desk
@title Your desk
* That will do. Get your coat
  @return
* Leaf through your notebook
  @screen journal
* Try today's exercise from the noticeboard
  @screen daily
* Go up the other tower, the one with a hundred floors
  @screen tower
* Write something that nobody asked for
  @screen workshop
* Apply for a poetic licence
  @screen licence
* Ask for an easier time of it
  @screen assist
* Count your laurels
  @screen achievements
@call your_desk
