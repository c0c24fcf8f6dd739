// "-> ending" takes the first of these whose @when holds, lowest @priority first.

== ending the_unwritten
@title The Unwritten
@when refused
@priority 10
@background clubroom
@music small_hours
The hundredth anthology has seven names on its contents page and six poems inside. The Bursar counts twice, and is decent enough not to smile.
It takes one afternoon to carry a century down eighty-one stairs. Nobody reproaches you. Rowan gives you the lightest box.
@background cafe
@show sable (happy) at left
@show kai (happy) at right
In October they meet in the back of the Blue Kettle, because it is Thursday and none of them can think what else a Thursday is for. There is no charter. Eleven people come, then twenty. One is a bus driver.
sable: Turns out it was the stairs. A hundred years we thought we were exclusive, and we were just [i]high up[/i].
kai: I still say yours was the best thing in the book. I've been trying to write that page all my life.
@hide
@picture blank_leaf
You kept Volume One. Some nights you open it at the last leaf, but the margin is clean, with only a faint roughness where someone has been at it with an eraser.
You think it might be resting. You think it had been asking for a very long time, and that you were the first to tell it that no is also an answer.

== ending the_muse_wins
@title The Muse Wins
@when poem.grade == F
@priority 15
@background clubroom_night
@music small_hours
@set glitch.level = flicker
You read it over, and there is nobody in it. It is not even bad in your own way.
@picture blank_leaf
[i]Oh, my dear,[/i] says the margin. [i]I did warn you. Shall I?[/i]
You are very tired. You only nod. The pen goes on without you, in a beautiful brown hand, and it is the poem from your head, entire, without a thumbprint on it.
[i]And the other six, while I am up. They have let themselves get so lumpy.[/i]
@picture none
@background hall with black
@set glitch.level = names
The hundredth volume is the finest that the society has ever printed. The room is saved. The sonnet has fourteen lines, and Kai's is the right way up, and there is nothing anywhere about shoes.
@show luna (neutral) at left
@show wren (neutral) at right
luna: It's flawless. I can't think why I ever had trouble with last lines.
wren: It's Monday. It has been Monday all day. Isn't that restful?
@hide
@picture volume_one
They still meet on Thursdays. They turn over the egg timer, and sit with their hands in their laps, and watch the page fill.
Some nights you take down Volume One. There are seven new sets of handwriting in the margin, very small, and one of them keeps starting the same first line.

== ending the_masterpiece
@title The Masterpiece
@when poem.grade == S and closest >= kindred
@priority 20
@background clubroom_night
@music ivory_quill
Afterwards there was a silence that the plumber still talks about. You climb the eighty-one stairs alone, with the applause drying on you, to put the book on its shelf.
@picture blank_leaf
[i]It is not the one that I heard in your head,[/i] says the margin. [i]It has a limp. It has a bean in it.[/i]
[i]It is better. I have been over it all evening, and I do not understand how. Where did you get it?[/i]
You write that you had it from somebody who reads everything you do, and winces in the right places. You write that it is a long walk home, and there is room in your coat.
The ink stands a while. Then it runs to the edge of the leaf, and up the pen, and is a small cold feeling in your wrist, like a watch.
@picture hundredth_volume
@effect sparkles
The margins of Volume One are clean now. You have a voice at your elbow that wants everything perfect, and you take it to cafés, and it is coming on nicely.
In the autumn the Society revives an office that has been vacant since the charter. It is because you did it all the hard way, says the citation. The wreath is bay, from the canteen, and you are Poet Laureate of Room Nine. @if poem.licence >= 25
[i]This book was made by seven, and a pipe,[br]by one who kept the dark and let us in,[br]by one who stood the alphabet on end,[br]by one who grew the string that holds it shut,[/i]
[i]by one who found an indoor voice, and one[br]who left a line unwritten, like a gate,[br]by one who saw the antlers coming in,[br]and you, who only came to bring it back.[/i]

== ending the_anthology
@title The Anthology
@background clubroom
@music ivory_quill
@show milo (happy) at left
@show sable (happy) at right
Volume One Hundred sells a hundred and twelve copies, forty of them to the Okafors. The Bursar buys one, checks it against clause four, and is later seen on a bench, some way past the contents page.
milo: We have made a profit of six pounds. I have had to start a new column.
sable: Speech! No, not me. Write that down, Rowan, it won't happen again.
@hide
@picture hundredth_volume
It will not last. Two of them graduate next year, and the rest the year after. There will be a group chat, then weddings, then a long quiet in which you each assume that the others are busy.
@if luna.dating
  {{luna}} says that all this is morbid, and has never been so proud of you, and is keeping your left hand until further notice.
But the book is sewn, not glued. Whoever opens it, in whatever year, will find the seven of you still in the one room, interrupting.
On the last day of term you go down to the library and take out the dullest book you can find. You tear a slip of paper, and sharpen a pencil.
[i]Thursday, at four,[/i] you write. It is strange how much it looks like the handwriting.

== ending luna_ending
@title A Voice of One's Own
@with luna
@when dedication == for_luna
@priority 30
@background overlook
@music ivory_quill
@show luna (happy)
The first poem that {{luna}} Voss sends out under that name is rejected in nine days. The slip says that it shows promise, and is nothing like the work of Ines Voss.
luna (laughing): [i]Nothing like![/i] I'm having it framed. I'm having it put on my tomb.
You have climbed Gallows Hill to celebrate. The leather journal has gone to the college library, sixty poems with their ends left open, like a house with the windows up. The new notebook looks exactly like it, one can't change everything at once, but there is a duck on the flyleaf.
luna (neutral): A first-year stopped me on the stairs. About the one in the anthology, the shoes. Said, "My dad did that too," and then just stood there.
luna (sad): That's all I ever wanted, you know. I thought that when it came there'd be thunder. It was a person with a sandwich.
you: What will you want now?
luna (blushing): I've started something long. It has you in it, being tiresome. I can't see how it ends.
luna (happy): And I find I'm in no hurry. Isn't that sinister?
@hide
The sun goes down, and the moon comes up to see what you are both still doing there.

== ending kai_ending
@title The Window Side
@with kai
@when dedication == for_kai
@priority 30
@background alley
@music two_umbrellas
@show kai (neutral)
The art school finds out about the press, inspects the anthology, and offers to take Kai back. Kai has the letter made into magnets.
In September a pamphlet appears, called [i]Tax[/i]. It has forty poems in it, all the right way up. One reviewer calls it a devastating parody of sincerity.
kai (angry): I wrote in. I said no, I just love someone. They printed the letter and called it a masterstroke.
kai (laughing): I've finally done it. I've made something that nobody understands, and it's the plainest thing I ever said.
you: I understood it.
kai (blushing): In one go. I know. And then you came back the next day, and there wasn't any more of me round the back, and you just sort of had toast.
The night bus turns into Tanner's Passage. You have a word for this by now, the two of you; it began as a typing error, and is not in any language.
Kai gets on first, goes down the aisle, and stands there, saving you the left.

== ending rowan_ending
@title Number One Thousand
@with rowan
@when dedication == for_rowan
@priority 30
@background rooftop
@music ivory_quill
@show rowan (happy)
Rowan tells the others in July, in eleven words, while thinning carrots. By August the club is learning to sign. {{sable}} is told to do it more quietly.
It goes faster than the hospital thought. The wrens leave in your second year, and the letter S the spring after. There are bad weeks, when the roof door stays shut, and you sit on your side of it with a book.
One evening you find Rowan among the bean poles, with the first notebook open at [i]Kettle, just before.[/i]
rowan (surprised): It's there. I read it, and it went off in my head. Right as anything. The little rattle.
rowan (happy): Hay's good.
There is one line left in the last notebook. You ask, with your hands, what it is being saved for. Your accent is still terrible.
Rowan writes, and turns it round. [i]1000. The two of us, not saying anything.[/i]
rowan (blushing): Same as it always was. I checked.

== ending sable_ending
@title The Gap
@with sable
@when dedication == for_sable
@priority 30
@background hall
@music ivory_quill
The national final is in a hall like this one, but with more gold on it. You know the drain by now. You hold the jacket, and have the mints ready.
@show sable (neutral)
{{sable}} walks out in front of nine hundred people and says, "I've just been sick. I always am. This is for anybody who thought you had to stop being frightened first."
Then {{sable.pronoun.subject|verb does/do}} the whole thing in the indoor voice. Nine hundred people lean forward, like a field.
The last word goes out. The gap opens. You are in the front row, on the left, in a hat that can be seen from space, and you watch {{sable.pronoun.object}} stand in that silence with both hands open, as if it were warm rain.
@sound applause
It comes second. At the stage door a child of about twelve is waiting, green in the face, with a poem screwed up in one fist, unable to speak.
sable (happy): I know. Horrible, isn't it? Come on. Feet apart.
sable (blushing): And you. Don't go anywhere. I've got nothing to say to you, and I want to say it all night.

== ending milo_ending
@title The Fourteenth Line
@with milo
@when dedication == for_milo
@priority 30
@background library
@music two_umbrellas
@show milo (neutral)
The thirteen-line sonnet is much discussed. Kai reads it in silence, says "That's beautiful, you absolute filing cabinet," and has to be taken for a walk.
milo: People keep asking what the last line was. They assume that I cut it, for effect.
milo (blushing): The fact is that it is about you, and I do not know yet. I find that I can't close the rhyme without deciding how things turn out. And I would rather be there.
{{milo}} has taken a room in Silver Street, on a lease of three years, and has read the lease aloud to you twice for pleasure. There is a sofa. It is screwed to the floor.
milo (happy): I have had a second key cut. There is no itinerary attached. You might come at any time, without warning, and I should simply have to bear it.
You come at ten past four on a Wednesday, for no reason, with a marrow.
milo (laughing): Oh, [i]no[/i]. Oh, how dreadful. Come in, come in, come in.

== ending wren_ending
@title The Last Tram
@with wren
@when dedication == for_wren
@priority 30
@background greenhouse
@music inkwell
@show wren (happy)
Wren's degree show is the glasshouse. The examiners go in for ten minutes and come out at dusk, and one of them asks another whether the number nine still runs to the harbour.
The town has a timetable now. Wren goes from four until six, and on Wednesdays talks it over. Some days the last tram is late, and you sit beside the coat with your hand out, dot upward, until somebody gets off.
wren (neutral): They've put up a statue of you. In the square. Nobody's ever seen you, so it's mostly a feeling, but the pigeons like it.
wren (blushing): I want to show you my real sketchbook. It's a bit shocking.
It is you, on every page. You with a cold. You looking for a sock. There are no roots or railway stations, and nothing is turning into anything.
wren: I didn't add a thing. I kept waiting to want to.
On the very last page, so faint that it might be the grain of the paper, there are antlers. They are magnificent.

== ending the_soloist
@title The Soloist
@when dedication == for_a_friend
@priority 40
@background quad_spring
@music ivory_quill
The room is saved. And someone from a small press, who came in to get out of the sun, asks whether page seven has any relations.
It takes six years to find out. Each draft goes first to the same address, and comes back by return, bleeding.
@if luna.affinity == closest
  @show luna (happy)
  luna: Page nine is a corpse, and not in the good way. The rest made me so jealous that I've started a novel.
@else if kai.affinity == closest
  @show kai (happy)
  kai: I put it in alphabetical order and it was still sad. That's never happened. Don't touch it.
@else if rowan.affinity == closest
  @show rowan (happy)
  rowan: Took out every third word. Sorry. Look how it's come on, though.
@else if sable.affinity == closest
  @show sable (happy)
  sable: I read it out on the bus. We missed two stops, driver included. Send it off, coward.
@else if milo.affinity == closest
  @show milo (happy)
  milo: I enclose ninety-one corrections. Kindly ignore them all. It is alive, and I should not like to be responsible.
@else
  @show wren (happy)
  wren: I lived in the third one for a weekend. The taps work. I've done you a cover.
You do the same in return. There are prizes, eventually, for both of you, and each is in the other's front row, mouthing the words and wincing at the same place.
@if luna.dating
  {{luna}} still has the other half of your wardrobe, and reviews you in [i]The Meridian[/i] without mercy.
Interviewers ask whether it is lonely, writing. You say that you have heard it can be.
@picture hundredth_volume
You have one reader. The rest is just people being let in.
