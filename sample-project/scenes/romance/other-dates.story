// One date each, for a confidant who knows the secret and has struck a spark.

== date kai_date
@title Go fly-posting with Kai
@with kai
@when visits(kai_secret) >= 1 and char.affinity >= confidant and char.romance >= spark
// Arrival
@background alley
@music thursdays
@show kai (happy)
kai: This isn't a date, it's an action. I've brought paste, two brushes and a small candle. The candle's for the action.
// Activity
You work your way down Tanner's Passage, putting up posters for lost things. LOST, TRAIN OF THOUGHT, ANSWERS TO HANG ON. FOUND, ONE TUESDAY, BARELY USED. Kai pastes, you smooth, and by the tenth you have stopped needing to say "left a bit".
@music two_umbrellas
There is one sheet left in the tube, and Kai has started talking very fast about glue.
// Poem
kai (sad): It's from Tax. I thought, if it's on a wall then it's street art, and nobody can say I meant it. But it's got a gap. I can't do the gap.
It says [i]I have been strange at you for months[br]because I don't know how to say[/i] and then there is a dotted line, as on a coupon.
* Write "hello"
  kai (surprised): Five letters. I was going to do it in semaphore, with eels.
  @set char.affinity += 8
* Write "it's all right, I speak Strange" @flirt
  kai (blushing): You do, though. You've barely got an accent.
  @set char.romance += 12
There is some wall left.
@puzzle only_for_you
// Aftermath
You paste it at eye level, under the lamp. Kai looks at it the way one looks over the edge of a diving board, then takes out a marker and signs it. Full name. It is the only work in the city that Kai has ever signed.
// Farewell
kai (blushing): I'd hold your hand, but I'm covered in paste, so it'd be sort of a commitment.
It takes warm water and ten minutes, in the end, and neither of you hurries the tap.
@set char.romance += 22
@set char.affinity += 8
@set char.dates += 1
@set char.last_seen = day

== date rowan_date
@title Wait for the bittern with Rowan
@with rowan
@when visits(rowan_secret) >= 1 and char.affinity >= confidant and char.romance >= spark
// Arrival
@background lake
@music none
@ambience birds
@show rowan (happy)
Rowan's idea of an evening begins at four the next morning. There is a blanket on the jetty, and two boiled eggs, one with your initial on it.
// Activity
rowan: There's a bittern. Doesn't know what month it is, booms all year. Lowest bird there is. I should get to keep it longest, so I've been saving it.
rowan (neutral): Never actually heard it. Lie down. It comes through the planks.
You lie side by side with your ears to the wood. The sky goes from slate to pigeon. An hour passes, and you would not have it back.
Then the jetty hums, three times, like someone blowing across a bottle as big as a church.
// Poem
@music two_umbrellas
rowan (surprised): Oh.
The notebook comes out. The pencil hangs over number seven hundred, and for once does not come down.
rowan (sad): Can't. Too big. You do it.
* Write "Like the mere, clearing its throat to say something kind."
  rowan (happy): "Kind" is cheating. Leave it in.
  @set char.affinity += 8
* Put Rowan's hand on your breastbone, and hum it @flirt
  rowan (blushing): That's...
  rowan: I won't need ears for that. That'll keep. Do it again.
  @set char.romance += 12
Rowan turns to a clean page, and leaves the notebook on your knee.
@puzzle only_for_you
// Aftermath
rowan (neutral): People go, when it's quiet. They don't mean to. They just think nothing's happening.
You stay where you are, and let nothing happen, as hard as you can.
// Farewell
At the college gate Rowan gives you the other half of the shell with your initial on. It has been filled with earth, and has something in it that will be a sweet pea.
@ambience none
@set char.romance += 22
@set char.affinity += 8
@set char.dates += 1
@set char.last_seen = day

== date sable_date
@title Be {{sable}}'s whole audience
@with sable
@when visits(sable_secret) >= 1 and char.affinity >= confidant and char.romance >= spark
// Arrival
@background cafe
@music two_umbrellas
@show sable (happy)
The Blue Kettle is shut, but {{sable}} has the keys to most things. One table is laid, with a margarine tub in the middle of it.
sable: My dad's jollof. I said it was for a committee. Got asked if the committee was good-looking and what it was studying.
// Activity
You eat until you have to sit differently. {{sable}} does all four aunties, the bishop and a goat, and then runs down, and turns a fork over several times.
sable (neutral): I want to try something. I'm going to say a poem, small, sitting down. And at the end you don't clap. You don't say anything. One whole minute. I want to see what's in there.
// Poem
sable (sad): [i]This is my indoor voice. It's hardly worn.[br]It came with me. I keep it in the case.[br]It doesn't know a thing about being born[br]to lead. It only wants to know your face.[/i]
The gap opens. The fridge hums. You can see a pulse going in {{sable.pronoun.possessive}} neck like a moth in a lampshade.
* Keep perfectly still, and let it show on your face @deep
  At twenty seconds {{sable}} dares to look. At forty, the shoulders come down from where they have been since the age of nine.
  @set char.affinity += 8
* Move your chair round the table, without a sound @flirt
  It takes the whole minute. By the end of it there is no gap of any kind.
  @set char.romance += 12
It seems only fair to answer. You unfold a napkin.
@puzzle only_for_you
// Aftermath
sable (surprised): It's just a room. It's just a room with you in it, thinking about what I said.
sable (laughing): I wasn't even sick! I've kept down an entire dinner!
// Farewell
You are walked to your door and kissed on the cheek, very softly. Then, from the far side of the quad, at a volume that lifts the pigeons, you are wished GOOD NIGHT.
@set char.romance += 22
@set char.affinity += 8
@set char.dates += 1
@set char.last_seen = day

== date milo_date
@title Go to a concert with {{milo}}
@with milo
@when visits(milo_secret) >= 1 and char.affinity >= confidant and char.romance >= spark
// Arrival
@background hall
@music none
@show milo (happy)
You have been sent an itinerary. [i]7.10, meet. 7.12, remarks. 7.30, Bach. 9.05, walk; possible further remarks.[/i]
At 7.31 a porter announces that the quartet is in a ditch outside Ely, unhurt, and will not be coming. The audience goes home. {{milo}} remains seated, facing the front.
milo (sad): I have nothing until five past nine.
// Activity
you: Tell me how it would have gone.
@music two_umbrellas
So {{milo}} does the fugue, in the empty hall, with both hands and then a foot. Here is the subject, going out alone. Here is the answer, which is the same tune, but from somewhere else. They get in each other's way. It turns out that getting in each other's way is the piece.
milo (laughing): And then the viola comes in, like an aunt! Oh, it is [i]much[/i] better without the musicians.
// Poem
milo (blushing): I had prepared a couplet, for 9.20. I could bring it forward. [i]I like to know what's coming, as you know,[/i] and then there was a second line, and it has entirely gone.
* "So here's the plan. I'm staying. Off we go."
  milo (happy): Ten syllables, and a binding undertaking. I could not ask for more.
  @set char.affinity += 8
* Say nothing that rhymes, and take the nearer hand @flirt
  milo (surprised): That is not a line.
  milo (blushing): It does scan, however.
  @set char.romance += 12
The itinerary allows four minutes for a reply.
@puzzle only_for_you
// Aftermath
You get chips, which are not on the itinerary, and eat them on a wall that has not been checked. At some point five past nine goes by, and nobody sees it.
// Farewell
In the morning there is an amended copy in your pigeonhole. Everything from 7.31 is struck through, and beside it, in the best ink, is written [i]Stet.[/i] Then, since that means the opposite, [i]You know what I mean.[/i]
@set char.romance += 22
@set char.affinity += 8
@set char.dates += 1
@set char.last_seen = day

== date wren_date
@title Follow Wren's map
@with wren
@when visits(wren_secret) >= 1 and char.affinity >= confidant and char.romance >= spark
// Arrival
@background greenhouse
@music inkwell
@show wren (happy)
The map says to turn left at the smell of bonfires, and it is perfectly accurate. Behind the old Botany School is a glasshouse that the college thinks it has demolished.
wren: Wipe your feet. Not for the floor. It just feels nice.
// Activity
It is full of flowers that do not exist. They are made of tissue and wire and bicycle lamps, hundreds of them, wound in among the real ferns. Some have teeth. One is knitted.
wren (neutral): They're from the town. I bring one back each time, like a seed in a sock. I thought that if I got enough of it over here, I wouldn't have to go so far.
wren (sad): People usually look at me now as if I'm a lovely problem.
// Poem
Every flower has a label, except a small lopsided one near the door, the colour of your coat.
wren (blushing): That one isn't from the town. I looked everywhere. I think I must have got it here. It needs a name and care instructions.
* Write "Common Thursday. Hardy. Comes back."
  wren (happy): A perennial. I've never had one of those.
  @set char.affinity += 8
* Write "Forget-me-if-you-like, I'll wait. Any soil." @flirt
  wren (blushing): Oh. It's gone and opened. I didn't even put a hinge in.
  @set char.romance += 12
There is one blank label left, and Wren is carefully not looking at it.
@puzzle only_for_you
// Aftermath
You are given the tour, with the tram routes. It takes two hours, and at the end Wren looks at your watch and goes quite still.
wren (surprised): That was two hours, and I was there for all of it. They're so [i]long[/i]. You get so much.
// Farewell
At the door Wren draws a small dot on the back of your hand, and a matching one on {{wren.pronoun.possessive}} own, so as to know in the morning which side it happened on.
@set char.romance += 22
@set char.affinity += 8
@set char.dates += 1
@set char.last_seen = day
