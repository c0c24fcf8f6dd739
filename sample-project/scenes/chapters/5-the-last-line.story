// Chapter five: six poems are in type, and the seventh is yours.

== scene the_press
@title The coat stand
@set chapter = 5
@set day = 260
@set phase = night
@set season = summer
@set weather = clear
@background alley with black
@music thursdays
[b]Chapter five[/b][br]The Last Line
For three weeks in June, anyone passing behind the art school after midnight can hear a slow iron thump, like a giant turning over in bed, and a voice saying "No, that is a [i]q[/i]."
@show kai (happy) at left
@show milo (happy) at right
@if kai_milo >= bickering
  kai: The Professor's reset my poem four times. It's [i]meant[/i] to be upside down.
  milo: It was not consistently upside down.
@else
  kai: We've got a system. I have an idea, the Professor says no, and then we do it beautifully.
  milo: I have ink in my ear. I have never been so well.
@hide
@show rowan (happy) at left
@show wren (happy) at right
Rowan sews the bindings with bean twine. Wren has cut seven linoleum blocks, one to face each poem, and shows you yours. It is a person on a staircase, with very small antlers.
wren: They're coming in nicely.
@hide
@show sable (neutral)
sable: {{you}}. Light of my life. The reading's on Monday and the ink takes two days to dry. I've got a hundred and twenty books in there with a hole at page seven.
you: It's nearly right.
sable (sad): I know, love. It's been nearly right since Easter. Go up the tower. Don't come down without it.
@draw jealousy
-> six_poems

== scene six_poems
@title Six poems
@background clubroom_night
@music small_hours
They have left the proofs on the table for you, with a mug on top, and a biscuit on the mug.
@sound page
{{milo}}'s sonnet has thirteen lines. You count again. Where the last should be there is a strip of white paper, with the door left open.
Kai's is upside down, so that you have to go to some trouble to find out that it is perfectly sincere.
Rowan's says [i]wren in the hedge. I[br]know because the leaf shook, and[br]you turned your head, too.[/i]
{{sable}}'s has a note that it is to be read silently. Wren's is about an ordinary Tuesday, on which everything stays what it is, and it is the strangest thing that Wren has ever done.
The sixth is called "Shoes for L." It is about a shopping list. It is plain and lumpy and does not sound like anybody, and it is signed {{luna}} Voss.
@if heartbreak
  You had to learn that from a proof, like a member of the public. It seems just.
Every one of them has done the thing that they could not do. It is extremely inconsiderate.
-> last_margin

== scene last_margin
@title An offer
@picture blank_leaf
@set glitch.level = flicker
@set letters += marginalia
You do not take down Volume One. It is simply on the table, open, the way a cat is on a bed.
[i]I can hear it from here,[/i] says the margin. [i]The one in your head. It is the best that I have come across in a hundred years.[/i]
[i]It will not be, once you write it. You know that. It will be the size of a page, with your ordinary thumbs all over it.[/i]
@if marginalia >= 3
  [i]You asked me questions. Nobody else has. So I will tell you what I did not tell the others. It is very quiet, being perfect. I would give the whole of it for one bad line and a walk home.[/i]
@else
  [i]There is room in here. You could keep it just as it is.[/i]
@call the_margin_counts @if profile.playthroughs > 0
@picture none
The egg timer is by your hand. Down in the town, very faintly, the press thumps.
* Turn over the egg timer
  -> the_dedication
* Turn the book round, and hold out the pen @deep @if profile.endings >= 3 and marginalia >= 3
  -> the_other_hand
* Leave the page blank
  @set glitch.level = none
  You think of six people who have trusted you with a room. You think of the poem, whole and shining, and how it has begun to feel less like something you want than something you owe.
  * No. Turn over the egg timer
    -> the_dedication
  * Put down the pen, and go and tell them
    You will not write it to keep a room, and you will not stay here to keep it company. You shut Volume One, gently, with yourself on the outside.
    @set refused = true
    -> ending

== scene the_dedication
@title The dedication
@set glitch.level = none
@music inkwell
@set closest = max(max(luna.affinity, kai.affinity), max(rowan.affinity, sable.affinity))
@set closest = max(closest, max(milo.affinity, wren.affinity))
The sand starts. It helps, you find, to be talking to somebody. At the top of the page you write [i]For[/i], and wait to see who comes.
* {{luna}} @flirt @if luna.dating and luna.dates == 5 @locked
  @set dedication = for_luna
* Kai @flirt @if kai.dates >= 1 and kai.romance >= smitten and not luna.dating @locked
  @set dedication = for_kai
* Rowan @flirt @if rowan.dates >= 1 and rowan.romance >= smitten and not luna.dating @locked
  @set dedication = for_rowan
* {{sable}} @flirt @if sable.dates >= 1 and sable.romance >= smitten and not luna.dating @locked
  @set dedication = for_sable
* {{milo}} @flirt @if milo.dates >= 1 and milo.romance >= smitten and not luna.dating @locked
  @set dedication = for_milo
* Wren @flirt @if wren.dates >= 1 and wren.romance >= smitten and not luna.dating @locked
  @set dedication = for_wren
* My first reader and best friend @deep @if closest >= kindred @locked
  @set dedication = for_a_friend
* The six who were one short
  @set dedication = for_everyone
-> last_workshop

== scene last_workshop
@title Workshop: the seventh poem
There is nobody to set the exercise. You have the stones from the beach, the strips on the rug, the walk to the door, the wet brush and the folded page. You have eleven minutes.
A year of your poems is looking over your shoulder, and most of them are wearing black. @if poem.identity == "dark"
A year of your poems is looking over your shoulder, with mud on their boots. @if poem.identity == "wild"
@sound pen
The first word breaks it, just as you were told. The shining thing goes out like a fridge light, and there you are with a pen.
So you write the second word.
@puzzle seventh_poem
-> ending @if poem.grade == F
You go back and put in the stairs, and the bean. You put back the dog.
When you look up, the sand has long since run through and the window is the colour of weak tea. It is the size of a page. It has your thumbs all over it.
You take the eighty-one stairs two at a time.
-> midsummer

== scene midsummer
@title Midsummer
@set day = 264
@set phase = evening
@background hall with black
@music ivory_quill
@sound bell
The Founders' Hall seats two hundred, and has been persuaded to look full with ninety. The plumber has come. The Bursar is in the front row, with the charter in a plastic sleeve.
@show milo (neutral) at left
@show luna (neutral) at right
@if luna_milo >= strained
  {{milo}} holds out the running order. After a moment {{luna}} takes it, and says that the margins are very even. It is not forgiveness, but it is the road there.
@else
  {{luna}} is straightening {{milo}}'s collar, and {{milo}} is explaining that it was straight.
@hide
@show sable (happy)
One by one they go up, and one by one they come back, lighter, like people who have given blood.
sable: And last. Somebody who came up our stairs in October by mistake, and we've been too polite to say. {{you.pronoun.subject|cap|verb has}} never finished a poem before, so hold on to something. Our seventh member, {{you}}.
@hide
The book is still faintly tacky. On the back of your page, if you hold it to the light, a stock photograph is enjoying a beanbag.
You put your feet apart. You find the back row. You read it, all the way to the end.
@wait 900
@sound applause
@effect sparkles
-> ending
