// Chapter two: the book needs paper, paper needs money, and money needs an audience.

== scene three_hundred_pounds
@title Three hundred and forty pounds
@set chapter = 2
@set day = 43
@set phase = afternoon
@background clubroom with black
@music thursdays
[b]Chapter two[/b][br]Line Breaks
@show milo (sad) at left
By November you have a mug, a chair that knows your shape, and nineteen first lines.
The chair knew your shape from the first day. You have decided not to go into that. @if game.plus > 0
milo: The treasurer's report. To print the anthology will cost three hundred and forty pounds. We have eleven pounds, a book token, and a button.
@show wren (surprised) at far_right
wren: Oh, that's where it went.
milo (neutral): It has been entered in the accounts now, Wren. You will have to apply.
@show sable (happy) at center with slide
sable: Good thing somebody's already booked the Blue Kettle. Saturday. Five pounds on the door, seventy chairs, all seven of us reading.
you: Six of us.
sable (laughing): That's sweet. It's on the poster.
@hide wren
@show kai (happy) at right
kai: I'll open. I've got a new piece where I read the Professor's sonnets in alphabetical order. Not the sonnets. The words. There's a stretch of forty "thy"s that'll take your face off.
milo (angry): Those took me four years.
kai: And now they take six minutes.
-> the_quarrel

== scene the_quarrel
@title What a poem is for
@hide sable
@show kai (angry)
milo (angry): You have never made anything. You wait until someone else has, and then you stand next to it being amusing.
kai: And you've never [i]said[/i] anything. You build these perfect little safes, and we all go ooh, lovely hinges, and there's nothing in them.
Usually this is the part that they enjoy. But {{milo}} has gone white, and Kai has the look of someone who threw a snowball and felt, as it left, the stone inside.
Both of them turn to you, since you are the only one who has not yet learned to be looking out of the window.
* "They're {{milo}}'s poems, Kai. You should have asked."
  kai (sad): Cool. Yes. Permission. My favourite medium.
  milo (neutral): Thank you. I shall minute that, when my hand is steadier.
  @set milo.affinity += 10
  @set kai.mood = hurt
  @set kai_milo += 3
* "If they're good, they'll survive being shuffled."
  milo (sad): I see. It is a stress test. How thoughtful.
  kai (neutral): See, {{you}} gets it. I don't know why I feel sick.
  @set kai.affinity += 10
  @set milo.mood = hurt
  @set kai_milo += 3
* "Kai, how long did it take to alphabetise them?" @deep
  kai (surprised): What? Three weeks.
  you: By hand?
  kai (blushing): You get a feel for the... There's one "mother" in the whole lot, did you know? Eleven thousand words. I kept wanting to put it back where it was.
  milo (surprised): Nobody has ever read all of them.
  kai (angry): I didn't [i]read[/i] them. I [i]processed[/i] them. Shut up.
  @set kai.affinity += 5
  @set milo.affinity += 5
  @set kai_milo -= 2
-> second_workshop

== scene second_workshop
@title Workshop: the order of things
@hide
@music inkwell
@show luna (neutral) at center
luna: If the bleeding has stopped, {{you}} has nineteen first lines and a performance on Saturday. Fetch the scissors.
They cut your notebook into strips and lay them on the rug. It is like seeing your own X-ray passed round at a party.
luna (happy): You thought that these were nineteen poems failing to start. I think it's one poem, arriving in the wrong order. Move them about until something flinches.
You shuffle the strips on your knees. It turns out to be about the day you left home, and the sandwiches that were packed for you, which you were too proud to eat on the train.
* Make it get worse all the way down, for {{luna}}
  @puzzle sandwiches for luna
  luna (sad): Oh, that's bleak. That's like a cold spoon. Don't change a thing. @if poem.grade == S or poem.grade == A
  luna (neutral): It hasn't flinched yet. But it knows that we're here. @if poem.grade != S and poem.grade != A
  @set luna.affinity += 6
* Let it rise and settle, for Rowan
  @puzzle sandwiches for rowan
  @show rowan (happy) at left
  rowan: The crusts were cut off. You don't say what that means. Good. Don't.
  @set rowan.affinity += 6
* Start with the worst and run it backwards, for Wren
  @puzzle sandwiches for wren
  @show wren (happy) at right
  wren: And everyone un-waves, and the sandwiches turn back into a field. I've always thought it should go that way.
  @set wren.affinity += 6
-> the_beat

== scene the_beat
@title Workshop: the beat
@hide
@show milo (neutral) at left
milo: It has a heart. I should now like it to have a pulse. Walk to the door and say the third line, one step to each stress.
You set off. Halfway across the rug you trip over the word "unfortunately".
milo (happy): There. The floor is never wrong. Again, without the adverb.
milo (neutral): And I see that you have taken out a licence. Nobody is obliged to make it harder. I am rather moved. @if poem.licence >= 5
@puzzle walk_to_the_door for milo
milo (surprised): You have reached the door on the final stress. I have known deans who could not. @if poem.grade == S
milo (sad): You have walked into the coat stand. We shall call it a caesura. @if poem.grade == D or poem.grade == F
@show sable (happy) at right
sable: And give them a rhyme to hang on to. A reader can go back, but a listener's on a moving bus. Train, again, rain. Hand me one and I'll hand you one, go.
sable (neutral): And this time read them first. You went through the last two like somebody shelling peas. @if poem.rushed >= 2
sable (neutral): You've had a bad run. Pick whatever you could shout across a street, and I'll like it. @if poem.losses >= 3
@puzzle moving_bus for sable
"Platform" nearly ends the friendship. But by the time the egg timer has run out twice, you can say the thing from top to bottom, and it walks beside you like a dog.
-> backstage

== scene backstage
@title Five minutes to curtain
@set day += 2
@set phase = evening
@background alley
@music none
On Saturday the Blue Kettle has sixty-eight people in it and no compère. You are sent to look in the alley.
@show sable (sad)
The three-time slam champion of the city is folded over a drain, with one hand flat against the bricks.
sable (surprised): Prawn. Bad prawn. What do you want?
You all had the same dinner, and it was toast.
* "Terrible things, prawns. Take your time."
  sable (neutral): They are. They're a menace.
  You stand between {{sable.pronoun.object}} and the door, and take an interest in the fire escape until the breathing slows.
  @set sable.affinity += 10
* "I'm terrified too. Hold my hand, it's for my sake." @flirt
  sable (blushing): Well. If it's for your sake.
  It is like shaking hands with a fish that is being electrocuted. Neither of you mentions it.
  @set sable.affinity += 4
  @set sable.romance += 10
* "Sixty-eight people are waiting."
  sable (angry): Thank you. I was hoping someone would count them.
  @set sable.mood = low
Then the shoulders go back, and the chin comes up, and somebody who has never been afraid of anything walks past you into the light.
-> the_blue_kettle

== scene the_blue_kettle
@title The Blue Kettle
@background cafe
@music thursdays
@show sable (happy) at center
sable: [i]They told my father, shorten it, it won't fit on the form.[br]Three syllables. They manage "Worcestershire".[br]So say it. O. Ka. For. I'll wait. I'm warm.[br]I brought a chair. I'm going to be here.[/i]
@sound applause
@hide
Rowan reads for nine seconds, about a gate. Wren reads a letter of resignation from a cloud. {{luna}} reads beautifully, something of somebody else's.
@if kai_milo >= feud
  Kai does the alphabetical sonnets. They get the biggest laugh of the night, and by "thy" there is an empty chair by the cash box.
@else
  Kai does the alphabetical sonnets, and leaves out one word, between "moth" and "motion". At the cash box, {{milo}} stops counting.
Then it is you. The microphone smells of pennies. Your voice comes out of the speakers like a stranger's coat that happens to fit.
* Read it to the back wall
  You get to the end. There is a gap about the width of a train door, and then the noise.
* Read it to the window-seat face in the second row @flirt
  @show luna (blushing)
  {{luna}} bears it for four lines, and then studies a candle as though there will be questions on it.
  @set luna.romance += 8
* Read it slowly, so that Rowan can see the words @if rowan.affinity >= friend @locked
  @show rowan (happy)
  You could not say why you do it. Rowan, who has been half a second late for every laugh tonight, is exactly on time.
  @set rowan.affinity += 8
@sound applause
Afterwards a plumber tells you that the sandwiches were egg, weren't they. They were. You hadn't put that in.
-> second_margin

== scene second_margin
@title The margin answers
@background clubroom_night
@music small_hours
@set phase = night
Three hundred and forty pounds exactly. You carry the cash box up the eighty-one stairs and, since you are there, and since it is nothing, take down Volume One.
@sound page
@if marginalia >= 1
  Under your [i]Who is this?[/i] there is a new line of pencil. [i]Page seven. Who did you think?[/i]
And lower down, [i]You cut the line about the dog. I liked the dog. I have kept it for you.[/i]
There was a line about the dog. You thought of it on the rug, and decided against it. You never wrote it down.
* Write "What else have you kept?"
  @sound pen
  @set marginalia += 1
  You wait with the book open until the lamp ticks. Evidently it does not like to be watched.
* Shut the book, and put the cash box on top of it
  It is a heavy cash box. You feel slightly better, and then, all the way home, slightly rude.
@call between_chapters
-> the_thaw
