// Each poet has two afternoons. The first is open to anyone; the second, to a friend who came to the first.

== scene luna_afternoon
@title Read gravestones with {{luna}}
@with luna
@pool afternoons
@when not heartbreak
@once
@background overlook
@music small_hours
@show luna (neutral)
The old burial ground is halfway up Gallows Hill. {{luna}} goes along the rows with a red pencil behind one ear, like an examiner.
luna: It's the strictest form there is. Paid for by the letter, and no second edition. Look at this. "Fell asleep." Then burying them was rather hasty.
luna (happy): But here's my favourite. "Thos. Abery. Mended Nets." Two words, and you could pick Thos. out of a crowd. I've written four hundred pages about my soul and you couldn't pick it out of a bag.
luna (neutral): What would yours be? Two words. I shall know if you're showing off.
* "Nearly Ready."
  luna (laughing): Oh, that's horrible. That's you to the life. I shall bring flowers that haven't opened.
  @set char.affinity += 6
* "See {{luna}}." @flirt
  luna (blushing): One can't put a [i]cross-reference[/i] on a... And what would mine say? We'd have people walking back and forth for ever.
  luna: I don't hate it.
  @set char.romance += 12
You ask what {{luna.pronoun.independent}} would be. {{luna}} says "After Voss", as they put under a copied painting, and laughs, and walks on rather fast.
@set char.affinity += 10
@set char.last_seen = day

== scene luna_secret
@title See what {{luna}} keeps in the biscuit tin
@with luna
@pool afternoons
@when visits(luna_afternoon) >= 1 and char.affinity >= friend and chapter >= 2 and not heartbreak
@once
@background clubroom
@music small_hours
@show luna (sad)
luna: I am going to show you the last thing that I wrote before the funeral, and afterwards I may have to push you off the roof.
It is in felt pen, and is called "My Hamster Is a Git". It has eleven verses. It rhymes "Gerald" with "imperilled".
luna (neutral): My mother laughed so much that we had to pull over. Said that I had an ear like a bread knife, and never to let anyone sharpen it.
luna (sad): Then there was the hospital, and I read the collected works every night for a year, so as not to forget the voice. And I haven't. I open my mouth and there it is. I don't know where I put mine.
* "Read it aloud. Do Gerald's voice."
  {{luna}} does. Gerald turns out to be from Birmingham. By verse nine neither of you can see.
  luna (laughing): Oh, I'd forgotten. I used to be [i]funny[/i]. How ghastly.
  @set char.affinity += 8
* "I hear it all the time. It's the one you insult me in." @flirt
  luna (blushing): That's not a voice, that's just what comes out when I'm not... Oh. Be quiet.
  @set char.romance += 12
@set char.affinity += 12
@set char.mood = bright
@set char.last_seen = day

== scene kai_afternoon
@title Help Kai with something legal
@with kai
@pool afternoons
@once
@background library
@music thursdays
@show kai (happy)
kai: We're not taking any books. We're not even opening them. We're just reshelving with intent.
Kai stacks four of them and turns the spines towards you. [i]Introduction to Soil. The Long Goodbye. Are You Sitting Correctly? Eels.[/i]
kai: That's about my dad.
you: Is it true about the dean's car?
kai (laughing): Nine thousand fridge magnets. Every inch. And it was a [i]good poem[/i], that's what nobody says. They expelled me off the bonnet alone. They never even read the boot.
kai (neutral): Your go. Three books, thirty seconds. Don't mean anything, it leaves a smell.
* Stack [i]Concrete. More Concrete. Why?[/i] @tease
  kai (surprised): The [i]restraint[/i]. I've been doing this two years and I never thought of more concrete.
  @set char.affinity += 6
* Stack [i]Bright Objects. A Field Guide to Trouble. You.[/i] @flirt
  kai (blushing): That means something. I specifically said. That's, no, that's a foul.
  Kai photographs it anyway, "for the tribunal".
  @set char.romance += 12
@set char.affinity += 10
@set char.last_seen = day

== scene kai_secret
@title Fix the printer with Kai
@with kai
@pool afternoons
@when visits(kai_afternoon) >= 1 and char.affinity >= friend and chapter >= 2
@once
@background clubroom
@music small_hours
@show kai (neutral)
The club's printer has been jammed since Tuesday. You pull out a shred of paper, and it clears its throat and prints the job that was waiting.
[i]I saved you the window side.[br]I know you don't know there's a side.[br]I would just like there to be a place[br]where I have already thought of you.[/i]
kai (surprised): That's found text. I found it. In my... files.
kai (sad): There's two hundred of them. They're in a folder called Tax. They're not even to anybody, they're just to whoever. They [i]rhyme[/i], sometimes, {{you}}.
kai: If I do the magnets and you hate it, fine, you didn't get it. But anyone can get that. You can get it in one go. And then you've seen it and there's no more of me round the back.
* "I got it in one go, and I'd like to read it again." @deep
  kai (surprised): Why? It'll be the same.
  kai (sad): Oh. Is that what people do it for?
  @set char.affinity += 8
* "Which is the window side? So I know where to sit." @flirt
  kai (blushing): Left. It's the left. I'm going to go and lie down in the corridor.
  @set char.romance += 12
@set char.affinity += 12
@set char.mood = bright
@set char.last_seen = day

== scene rowan_afternoon
@title Join Rowan on the roof
@with rowan
@pool afternoons
@once
@background rooftop
@music inkwell
@show rowan (happy)
Rowan hands you a trowel, and for forty minutes says nothing at all. It is the best conversation that you have had since you came to college.
A notebook lies open on the parapet, with a stone on it. You had expected poems. It is a numbered list.
[i]611. Kettle, just before. 612. Bicycle over drain cover. 613. Sab laughing two floors down. 614. Snow sliding off a holly.[/i]
rowan (neutral): Sounds. I write down what they're like. Not what they remind me of, that's cheating. What they're [i]like[/i].
rowan: Stuck on six-fifteen. Trowel going in.
* "Like someone biting an apple in the next room."
  Rowan pushes the trowel in again, head bent very close to it, and then writes that down, and your initials.
  @set char.affinity += 6
* "Am I in there?" @flirt
  rowan (blushing): Five-ninety. You on the stairs. You stop at sixty and pretend to read the notice.
  rowan: It's one of the good ones.
  @set char.romance += 12
@set char.affinity += 10
@set char.last_seen = day

== scene rowan_secret
@title Walk Rowan back from an appointment
@with rowan
@pool afternoons
@when visits(rowan_afternoon) >= 1 and char.affinity >= friend and chapter >= 2
@once
@background lake
@music small_hours
@ambience birds
@show rowan (neutral)
Rowan comes out of the hospital with a brown envelope, and takes the path by the mere.
rowan: Is there a goldcrest? In that yew. Very high and thin, like a wheel wanting oil.
There is. It has been going since you stopped.
rowan (sad): Thought so. Its beak's moving.
rowan: It goes from the top down. Gran had it. Goldcrests, then wrens, then the letter S. They think I'll have cellos till I'm thirty.
rowan (neutral): So I'm getting them in. Like hay. I just don't know if I'll open the book one day and it'll be there, or if it'll only say "kettle".
Rowan has not told anybody else. You can tell from how the words have never been used.
* Describe the goldcrest, as exactly as you can @deep
  You say that it's like a tiny sewing machine, going uphill, that drops its pins at the top. Rowan watches your mouth, and then the bird.
  rowan (happy): Yes. That's it. That's it, I had it just then.
  @set char.affinity += 8
* "Then I'll stand where you can see me." @flirt
  rowan (blushing): You do already. I'd been hoping it was on purpose.
  @set char.romance += 12
@ambience none
@set char.affinity += 12
@set char.mood = calm
@set char.last_seen = day

== scene sable_afternoon
@title Take a lesson from {{sable}}
@with sable
@pool afternoons
@once
@background hall
@music thursdays
@show sable (happy)
{{sable}} stands you on the stage of the empty hall, walks to the far end, and hands down the text for today. It is the canteen menu.
sable: You talk like you're returning something to a shop. I want it from the [i]feet[/i]. Somebody back here has had the worst week of their life, and only you can tell them about the soup.
you: Leek and potato.
sable (angry): I don't believe you!
you: LEEK. And [i]potato[/i].
sable (laughing): There! Hear it come back off the wall? That's you. That's how much room you were issued with. My mum cleaned this hall for six years, and used to sing in it at five in the morning, and says it's a lovely hall if you don't let it start.
* Give the crumble everything you have
  By "or custard" your voice has cracked and a passing porter has taken off a cap.
  sable (happy): I've got chills. I've got chills and I'm starving.
  @set char.affinity += 6
* Say "served warm" very quietly, straight to the back row @flirt
  sable (blushing): That's... we hadn't got to that. That's week six. Who taught you that?
  @set char.romance += 12
@set char.affinity += 10
@set char.last_seen = day

== scene sable_secret
@title Stack chairs with {{sable}}
@with sable
@pool afternoons
@when visits(sable_afternoon) >= 1 and char.affinity >= friend and chapter >= 2
@once
@background cafe
@music small_hours
@show sable (neutral)
sable: It wasn't a prawn.
You go on stacking chairs.
sable (sad): Every time. Two hundred and six gigs. I know every drain in this city. People say, oh, the fire, where does the fire come from, and it's just that. It's a person falling downstairs, and I've learned to do it in rhythm.
sable: It's not the talking. It's the bit after. You say the last word and there's this gap, before they clap. And every time I think, this is the one where it just stays like that. Where I've pulled my whole heart out through my mouth, and it turns out it's a noise.
sable (neutral): Anyway. Tell anyone and I'll put you on first for the rest of your life.
* "The gap is where it's going in. We can't clap yet." @deep
  sable (surprised): Say that again.
  you: We're busy. You've just hit us.
  sable (sad): Two hundred and six times, and I never once thought about what [i]you[/i] lot were doing.
  @set char.affinity += 8
* "Look for me in the gap. I'll be the one gone stupid." @flirt
  sable (blushing): Front row, then. On the left. And wear something I can find.
  @set char.romance += 12
@set char.affinity += 12
@set char.mood = bright
@set char.last_seen = day

== scene milo_afternoon
@title Dust the archive with {{milo}}
@with milo
@pool afternoons
@once
@background clubroom
@music inkwell
@show milo (neutral)
You are issued with cotton gloves, and a brush intended for the faces of watches.
milo: People suppose that I keep the archive for the good poems. There are nine. I keep it for this.
It is the volume for 1943, printed on the backs of ration forms. A member called Pym has contributed a villanelle about a marrow.
milo (happy): It is dreadful. But Pym was on the roof every night that year with a bucket of sand, and came down in the mornings and found a [i]sixth rhyme for marrow[/i]. The world was ending, and here was one thing that came round again when it had said it would.
milo (blushing): I am aware that I have become moist. It is the dust.
* "What was the sixth rhyme?"
  milo (happy): "Kilimanjaro." I have waited two years for somebody to ask.
  @set char.affinity += 6
* "You speak in pentameter when you're happy." @flirt
  milo (blushing): I certainly do nothing of the kind.
  You both count. {{milo}} goes to dust something on the other side of the room.
  @set char.romance += 12
@set char.affinity += 10
@set char.last_seen = day

== scene milo_secret
@title Find out why {{milo}} missed lunch
@with milo
@pool afternoons
@when visits(milo_afternoon) >= 1 and char.affinity >= friend and chapter >= 2
@once
@background library
@music small_hours
@show milo (sad)
{{milo}} is on the floor in Classics, with a telephone face down on one knee.
milo: My parents have moved again. I found out because a birthday card came back. It is not malice. There is always a marvellous opportunity, and a van, at night.
milo (neutral): Eleven schools. One never knew who would be on the sofa, or whether there would be a sofa.
milo: But in one of the houses someone had left a Shakespeare, under a table leg, and I turned to the back and every one of them had fourteen lines. I checked. I sat up all night, checking. I thought, somebody has [i]promised[/i].
milo (sad): I wrote something just now. It does not scan. It simply goes on until it stops, like a person. And I am very much afraid that it is the best thing I have done.
* "You don't have to show it. The sonnets aren't going anywhere." @deep
  milo (surprised): No. They aren't, are they? One could go out, and they would be there when one got back.
  milo (happy): I believe that is what other people mean by a house.
  @set char.affinity += 8
* "I'll be here on Thursday. And the next. You can check." @flirt
  milo (blushing): I shall, you know. I shall sit up all night.
  @set char.romance += 12
@set char.affinity += 12
@set char.mood = calm
@set char.last_seen = day

== scene wren_afternoon
@title Sit for Wren
@with wren
@pool afternoons
@once
@background rooftop
@music inkwell
@show wren (neutral)
wren: You can move as much as you like. Just try to keep thinking about the same thing.
Wren paints for an hour, looking mostly a little to your left, and drinks from the brush water twice.
wren (happy): Everyone's got a room that they carry about. Sab's is a stadium with one small chair. The Professor's is a drawer. Yours took ages, because you keep it folded.
The picture shows a railway waiting room, with grass coming up through the floor. There is a suitcase on the bench, and it has put down roots. It looks nothing like you, and you would know it anywhere.
* "The train's not coming, is it?"
  wren (neutral): Oh, it came. You let it go. You'd got interested in the grass.
  @set char.affinity += 6
* "There's space on that bench for one more." @flirt
  wren (blushing): I know. I painted someone there and then I got shy and made them a fire bucket.
  @set char.romance += 12
@set char.affinity += 10
@set char.last_seen = day

== scene wren_secret
@title Look for Wren, who is late
@with wren
@pool afternoons
@when visits(wren_afternoon) >= 1 and char.affinity >= friend and chapter >= 2
@once
@background lake
@music small_hours
@show wren (neutral)
You find Wren at the end of the jetty, holding a piece of toast with one bite gone. It is ten past three.
wren (surprised): I was just having breakfast.
wren (sad): Oh. That's seven hours. That's the most yet.
wren: There's a town. I've been going since I was six. It has trams, and a sea that comes indoors, and everyone's expecting me. People think I make up my poems, and they say what an imagination, and I'm only doing the local news.
wren (sad): It used to have a door. Now it's more of a slope. There's a counsellor on Wednesdays who's nice, but I'm frightened that if it works they'll all be standing at the tram stop for ever. And I'm frightened that it won't.
* "You needn't move out. You just need a last tram home." @deep
  wren (surprised): A timetable. They'd love that. They've got all those trams and nothing to be late for.
  wren (happy): I'll take it to Wednesday. Will you be the stop?
  @set char.affinity += 8
* "What would this side need, to compete?" @flirt
  wren (blushing): It's been doing better since October.
  @set char.romance += 12
You share the toast. It is stone cold, which Wren says is how you can tell.
@set char.affinity += 12
@set char.mood = calm
@set char.last_seen = day
