// Chapter one: you find the club, and the club finds that it needs you.

== scene the_slip
@title A slip of paper
@background library
@music ivory_quill
[b]Chapter one[/b][br]First Draft
The book is called [i]Drainage Law in the Fen Counties[/i], and you have borrowed it because it is exactly as thick as the gap under your desk.
According to the label, nobody else has wanted it since 1974. So it is odd that the slip of paper which falls out is crisp and white, and smells of sharpened pencil.
@sound page
[i]Thursday, at four. The top of the stair.[br]We are one short. You know you are, too.[/i]
Underneath, something has been rubbed out. It looks like [i]Again?[/i] @if profile.playthroughs > 0
It is Thursday. It is six minutes to four. Behind the last bookcase is a staircase that you could have sworn was a cupboard.
* Climb the stairs
  There are eighty-one. Somebody has numbered them in chalk, and somebody else has disputed the numbering.
* Put the slip back and leave @tease
  You get as far as the door, where you find the slip in your coat pocket. On the back, in the same pencil, it says [i]Nice try.[/i]
  You climb the stairs. There are eighty-one.
-> room_nine

== scene room_nine
@title Room Nine
@background clubroom
@music thursdays
@show milo (angry) at left
@show kai (happy) at right
At the top is a room with one enormous window, nine kinds of chair, and an argument.
milo: It is a parking ticket.
kai: It [i]was[/i] a parking ticket. I've put line breaks in.
milo: You have put it in the submissions tray so that the society will pay it.
kai (laughing): And look how much it's made you feel.
@show sable (surprised) at center with slide
sable: Stop. Both of you. Nobody move, nobody rhyme. There's a [i]person[/i] in the door.
sable (happy): Hello, person. You look lost and literate. What do we call you?
sable (surprised): Funny. I nearly told you. It was right there in my mouth, like a pip. @if game.plus > 0
@ask you.name What do they call you?
sable: {{you}}! Good name. Carries to the back row. I'm {{sable}} Okafor, I do events. That's Kai, who does damage.
milo (neutral): {{milo}} Vance, treasurer and archivist. This is the Ivory Quill Society. The quill is goose, and was never ivory. We issued a correction in 1931.
* "I found your advertisement in a book about drains."
  milo (surprised): We do not advertise. There was a vote.
  @set milo.affinity += 4
* "Is the parking ticket any good?" @tease
  kai (happy): The ending's strong. "Within twenty-eight days." You really feel it coming for you.
  @set kai.affinity += 4
* "I can carry to the back row myself, thanks."
  sable (laughing): Oh, I'm keeping this one.
  @set sable.affinity += 4
-> the_other_three

== scene the_other_three
@title The other three
@hide
@show rowan (happy) at left with slide
The window opens from the outside, and someone climbs in off the roof with a colander full of beans.
rowan: Rowan. Secretary. Bean?
You take a bean. Rowan watches your mouth while you say thank you, and nods as if it had been well put.
@show wren (neutral) at right
What you took for a heap of jumpers on the sofa turns a page of its sketchbook.
wren: I'm Wren. I drew you on Monday, but I gave you antlers. It's all right. You can't be expected to have everything.
wren: You had them by June, last time. Don't tell the others. They like to think it's all going in one direction. @if game.plus > 0
@show luna (neutral) at center
The last of them has been in the window seat all along, so still that you had counted {{luna.pronoun.object}} as part of the curtain. A cracked leather journal lies shut under one hand.
luna: {{luna}} Voss. Vice president. There's no president; we find it keeps everyone humble. May I see that slip?
luna (surprised): This isn't any of ours. I know all our handwriting, I've suffered from it for a year.
luna (happy): "You know you are, too." How rude. Was it right?
* "I'm afraid it was." @deep
  luna: Yes. The rude ones generally are. Sit by me, the draught is more interesting here.
  @set luna.affinity += 4
* Ask Rowan for another bean
  rowan (laughing): Good answer.
  @set rowan.affinity += 4
* "Wren, what sort of antlers?"
  wren (happy): Beginner's.
  @set wren.affinity += 4
-> the_charter

== scene the_charter
@title Clause four
@hide
@show milo (neutral) at left
@show sable (neutral) at right
milo: Before you get comfortable, which in that chair you will not, you should hear clause four.
milo: The society holds this room for as long as it prints, each midsummer, one anthology containing new work by no fewer than seven members. We have printed ninety-nine.
sable: And in June our seventh member graduated and went into insurance. We don't say the name.
milo (sad): The Bursar has been up twice with a tape measure. There are drawings. It is to be called the Wellness Pod.
sable (sad): A hundred years of people saying the truest thing they could manage, out loud, in this room. And it's going to have a beanbag.
sable (neutral): So. One poem, by midsummer, with your name under it. No pressure. All of the pressure.
you: I've never finished a poem.
milo (happy): Then you have no bad habits. Sign here, please, and not with Kai's pen. It squirts.
@sound pen
You sign. It is the first time since you came to Aldermere College that anyone has looked at your name for longer than it takes to tick it.
@set luna.affinity += 10
@set kai.affinity += 10
@set rowan.affinity += 10
@set sable.affinity += 10
@set milo.affinity += 10
@set wren.affinity += 10
-> first_workshop

== scene first_workshop
@title Workshop: first words
@hide
@show luna (neutral) at center
@music inkwell
luna: Every Thursday we turn over the egg timer and write until it stops. It runs eleven minutes. It was never any good for eggs.
luna: Don't try for a poem. Just choose words, as you'd choose stones on a beach. What you pick up will tell us a shocking amount about you.
The sand starts. Five pens and a crayon begin to move.
* Write about the stairwell at home, with the bulb gone
  @puzzle stairwell for luna
  Underneath, with the last of the sand, you write [i]dark[/i], cross it out, and write how your hand knew where the banister ended.
  luna (happy): You crossed out "dark" and it got darker. It took me three years to learn that.
  @show wren (happy) at right
  wren: There's an extra step in it that isn't there. I trod on it.
  @set luna.affinity += 4
  @set wren.affinity += 6
* Write about the bean
  @puzzle bean for rowan
  There is sand left, so you add that it was cold, and squeaked, and tasted like the smell of a lawn.
  @show rowan (happy) at left
  rowan: Squeaked. Do they still? Good.
  @show milo (happy) at right
  milo: And your second line is a perfect pentameter. I assume by accident. So was penicillin.
  @set rowan.affinity += 4
  @set milo.affinity += 6
* Write a furious complaint to the Bursar's tape measure
  @puzzle complaint for kai
  In a postscript you call it a yellow-tongued informer. You ask who measured [i]it[/i].
  @show kai (laughing) at left
  kai: "Who measured [i]you[/i]." I'm sick. I'm getting that on a shirt.
  @show sable (happy) at right
  sable: Now say it again with your feet apart.
  @set kai.affinity += 4
  @set sable.affinity += 6
It isn't a poem yet. You can tell that it isn't. But for eleven minutes you forgot to wonder whether you were in the right place, and you would like to know how that was done.
-> volume_one

== scene volume_one
@title Volume One
@background clubroom_night
@music small_hours
@set phase = evening
The newest member washes the mugs. By the time you have finished, the window has gone blue and the others are a noise at the bottom of the stairs.
The ninety-nine anthologies run along one shelf, from cloth to card to an unfortunate decade of spiral binding. You take down the first.
@picture volume_one
@sound page
Seven names are on the contents page, and six poems are in the book. The last leaf is blank except for its number, and three words of pencil in the margin.
[i]There you are.[/i]
You know the handwriting. It is in your coat pocket.
@if game.plus > 0
  @set glitch.level = flicker
  Lower down, where you are sure that there was nothing a moment ago, it says [i]They have all forgotten. Do not hold it against them. It is how they are able to be so surprised.[/i]
  [i]I have kept your {{letters|plural one "letter" other "# letters"}}.[/i] @if letters > 0
  @set glitch.level = none
A stub of pencil has been left in the gutter, worn to the shape of your grip. @if has_pencil
The seventh name on the contents page is {{seventh_name}}. You cannot think why that should make you so happy. @if saw_author
* Write "Who is this?" underneath
  @sound pen
  @set marginalia += 1
  You feel a fool, and you have defaced an archive. You put it back and switch off the lamp.
  In the dark, the shelf makes the small, contented sound of a page lying down.
* Put it back exactly where it was
  A hundred years of students have had a hundred years to write things in margins. That is all it is.
  You take the eighty-one stairs a little faster than is safe.
@call between_chapters
-> three_hundred_pounds
