// The twelfth ending. The margin remembers every playthrough, and after three endings it has something to ask.

== scene the_margin_counts
@title The margin has been counting
@set glitch.level = distortion
[i]You have been here before,[/i] it adds. [i]Do not look at the door. I do not mean the one in the chair. I mean you, further back, with the light on your face.[/i]
[i]{{profile.endings|plural one "One ending" other "# endings"}} you have had out of us. The others forget. But a year that somebody has gone back on is only a long crossing-out, and you know what I do with those.[/i]
[i]I have the one where you put down the pen. I take it out when it rains.[/i] @if saw_unwritten
[i]I have the one where you let me do it for you. I am not proud of that one. It scans so well.[/i] @if saw_muse_win
@if saw_author
  [i]And I have the one where I went home. It was kind of you to come and see that I had really gone. This is only the dent that I left in the paper.[/i]
@else if profile.endings >= 3
  @set glitch.level = names
  [i]Round and round, a word different each time. {{luna}}, Kai, {{milo}}: after a while they are only places where it might have gone better. It is nearly right, isn't it? It wants only one more go.[/i]
  [i]I should not like you to end up in a margin.[/i]
@else
  [i]Come again, and go out by another door. When I have three, I may be able to tell you something. Write to me on the way.[/i]
@set glitch.level = shuffle

== scene the_other_hand
@title The other hand
@set glitch.level = names
@picture blank_leaf
@music none
You turn Volume One round, so that the margin is on the side of the empty chair. You lay the pen in the gutter. You turn over the egg timer, and write, upside down, [i]Workshop. You are a member. Eleven minutes.[/i]
[i]I could not possibly. It wants a word.[/i]
You write that you will hear it without.
[i]Then you first. I have every word that you ever handed in, and I am sick to death of "{{poem.most_used}}". Surprise me.[/i] @if poem.count > 0
[i]Then you first. Surprise me.[/i] @if poem.count == 0
@puzzle kept_words for muse
@if poem.grade == S or poem.grade == A
  [i]Oh, that is not like you at all. I did not know that one was allowed.[/i]
@else
  [i]That is not very good,[/i] says the margin wonderingly. [i]And you have handed it in, and there you still are.[/i]
You turn the timer over again.
For four of the minutes nothing happens, in a marked manner. Then the lamp dips, and the pen stands up.
@sound pen
@set glitch.level = faces
[i]The others have gone down. I hear them still,[br]all six, disputing on the seventh stair.[br]I said that I would follow, and I will.[br]I am only looking for my other glove.[/i]
That is all. It is a hundred years old, and it has been kept in the dark like rhubarb, and the last line does not even rhyme.
[i]You see the difficulty. It should be "there", or "air". I have tried everything in the language.[/i]
* "The glove is the best thing in it." @deep
  [i]It is only what happened,[/i] says the margin, and then, after some time, [i]Oh.[/i]
* "I have read worse. I have set worse in type." @tease
  The page makes a small dry noise. It is out of practice, and you take it at first for a cough.
You count the feet, and try the joints, and it is all there. But the minutes were quite clear, and the secretary had no reason to lie. It wants one more word.
Then you see where. It is not in the poem. It goes underneath, a little to the right.
[i]No,[/i] says the margin. [i]If I put that, it will have been by somebody.[/i]
You write that this is the usual arrangement. You write that you will go next.
@set glitch.level = flicker
@sound pen
The last of the sand goes through. You turn back to the contents page, and look at the seventh name, and for once you do not think about anything else.
@ask seventh_name What does it say?
@set glitch.level = none
@set signed = true
@picture none
-> ending

== ending the_author
@title The Author
@when signed
@priority 5
@background hall with black
@music ivory_quill
Volume One Hundred has eight poems in it. The Bursar goes through the charter twice, but it has not occurred to anyone to forbid a surplus.
@show milo (surprised) at left
@show sable (happy) at right
milo: It is a valid submission from a member in good standing. It is ninety-nine years late. I have had to waive the fine, as it came to more than the university.
sable: And who's reading it? Only there's a chair put out, and a programme on it, and nobody will sit there. The plumber says it's taken.
@hide
You read both. Yours is the size of a page; you wrote it at five that morning, quickly, because someone was waiting for the pen. Then you read four lines by {{seventh_name}}, and at the glove, somebody's grandmother says "Ah," quite loudly, as if it had been found under the seat.
@sound applause
@background clubroom_night
@music small_hours
Afterwards you go up to put the books away. The margins are clean. On the table is a heap of everything that was ever crossed out in this room, squared off and tied with twine, and on top is your line about the dog.
@show wren (neutral) at right
wren: I passed someone on the stairs. Old-fashioned sort of coat. They asked if the others had been waiting long, and I said not very.
wren (happy): Both gloves. I thought you'd want to know.
@hide
@picture hundredth_volume
@effect sparkles
There is one slip of paper left, crisp and white, and it is not addressed to the one in the chair.
[i]There will be other ways that it could have gone. There always are. You may leave them with me, if you like; or you may leave them.[/i]
[i]It was not perfect. Thank you for finishing it.[/i]
