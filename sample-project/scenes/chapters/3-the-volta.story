// Chapter three: a pipe bursts, and what is under the poems shows through.

== scene the_thaw
@title The thaw
@set chapter = 3
@set day = 113
@set phase = night
@set season = winter
@set weather = snow
@background quad_winter with black
@tint night
@effect snow
@music none
[b]Chapter three[/b][br]The Volta
It freezes for nineteen days in January. On the twentieth, at ten past one in the morning, your telephone lights up with the longest message that Rowan has ever sent.
[i]Water. Come.[/i]
@sound bell
You cross the quad in pyjamas and boots. There is a sound in the library tower that you cannot place, because you have never before heard a staircase run.
@tint day
-> the_flood

== scene the_flood
@title What to save
@background clubroom_night
@ambience rain
@effect shake
A pipe has split above the bookcase. The ceiling is coming down in soft grey handfuls, and the submissions tray, with four months of the new anthology in it, sails slowly past your shins.
@show rowan (sad) at left
rowan: I was on the roof, lagging the pots. Right there. It must have been going an hour.
rowan: It must have been so loud.
@show sable (angry) at right
sable: Later! The porter's finding the stopcock. Everybody grab something and get it high!
There is time to go in one direction.
* The ninety-nine anthologies, with {{milo}}
  @hide
  @show milo (sad)
  You make a chain of two. {{milo}} says each year aloud as it passes, like someone counting children off a bus, and does not stop when 1958 comes apart in your hands.
  milo: Fifty-nine. Keep going, please. Sixty. If I stop I shall be no use.
  @set milo.affinity += 12
  @set milo.mood = calm
  @set wren.mood = low
* The leather journal, on the window seat
  @hide
  @show luna (surprised)
  You get it inside your coat a second before the plaster lands. When {{luna}} reaches the top of the stairs, barefoot, you simply open the coat.
  luna (sad): I left it. I have never once left it. And all the way here, do you know what I felt? Under the horror, like a coin under a carpet?
  luna: No. Never mind what I felt. Thank you.
  @set luna.affinity += 12
  @set wren.mood = low
* Wren, who is sitting on the sofa in four inches of water
  @hide
  @show wren (neutral)
  wren: It's all right. It's only the sea one. It goes away if you don't fuss.
  you: Wren, this one's real. Feel. It's freezing.
  wren (surprised): Oh. Oh, no. How long have I been... You can see it too?
  You get Wren on to the table, and then the sketchbooks, and keep hold of one cold ankle until the shaking stops.
  @set wren.affinity += 12
  @set milo.mood = low
@ambience none
Somewhere far below, the porter finds the stopcock. The silence drips.
-> the_drying_lines

== scene the_drying_lines
@title The drying lines
@background clubroom_night
@music small_hours
@picture drying_lines
By four you have strung Rowan's bean twine from wall to wall and pegged out everything that will bear its own weight. The fuses have gone. {{luna}}, to nobody's surprise, has candles.
@picture none
@show milo (sad) at left
milo: Twenty-two volumes lost. And all of the new one. I insisted on fair copies in fountain pen, you will recall. I said that it showed respect.
milo: The Bursar will say that the room is unsafe. I would say so myself.
@show kai (neutral) at right
@if kai_milo >= feud
  Kai has not spoken to {{milo}} since November, and seems about to keep it up.
  * Kick Kai in the ankle
    kai (angry): Ow. [i]Fine.[/i]
    @set kai_milo -= 3
  * Leave them to it
    Kai takes out a phone, looks at it for a long time, and puts it down on the table where {{milo}} will find it. Then Kai goes to wring out the rug.
    On the screen are photographs of every page of the sonnets. {{milo}} turns it face down, and moves it somewhere dry.
    -> third_workshop
kai (blushing): I've got your sonnets. All of them. I had to photograph them for the alphabet thing, and then I never deleted them, for storage reasons.
milo (surprised): They are in a folder called "Enemy".
kai: It's my only folder.
@set kai_milo -= 2
@set kai.mood = calm
-> third_workshop

== scene third_workshop
@title Workshop: what the water left
@hide
@music inkwell
@show wren (surprised) at left
wren: Has anybody read these? Since the water did them?
Wren is holding a candle behind one of the pages. It was the Bursar's letter about the Wellness Pod. The ink has run to violet weather, and a few words stand up out of it like church towers in a fen.
wren (happy): [i]Further to our ... light ... we regret ... any ... small ... remaining ... room.[/i]
@show kai (surprised) at right
kai: That's the best thing anyone's written here all year, and it's by a pipe.
@show luna (neutral) at center
luna: Then we had better study with the master. It is technically Thursday. Everyone take a wet page and a brush, and wash away whatever isn't the poem.
Yours is the library's fire regulations. You hold it to the flame, and look for what it has been trying to say.
* Look for something to make Kai laugh
  @puzzle fire_regulations for kai
  Then the damp has its own go at the spare copy, and leaves [i]in the event of ... you ... I ... will not use the lift[/i].
  kai (laughing): That's a [i]love[/i] poem. That's the most romantic thing I ever heard. Eighty-one stairs!
  @set kai.affinity += 6
* Look for something that {{sable}} could shout
  @puzzle fire_regulations for sable
  Then the damp has its own go at the spare copy, and leaves [i]assemble ... assemble ... do not stop to collect ... yourself[/i].
  @hide kai
  @show sable (happy) at right
  sable: I want that on a banner. I want that on my [i]grave[/i].
  @set sable.affinity += 6
* Look for something quiet, for Rowan
  @puzzle fire_regulations for rowan
  Then the damp has its own go at the spare copy, and leaves [i]remain ... until you hear[/i].
  @hide wren
  @show rowan (sad) at left
  rowan: Can I have that one? To keep.
  @set rowan.affinity += 6
-> the_vote

== scene the_vote
@title The vote
@background rooftop
@tint dawn
@effect snow
@set phase = morning
@music ivory_quill
At sunrise you all climb out on the roof, because it is drier.
@show milo (neutral) at left
milo: I am obliged to put the question. We have five months, no manuscript and half a ceiling. Under clause nine, the society may dissolve itself with dignity.
@show sable (sad) at right
Everyone waits for {{sable}} to make the speech. {{sable}} is grey with cold and has, for once, nothing left.
@show rowan (neutral) at center
rowan: I lost all the beans my first year. Slugs. One night.
It seems that this may be all. The snow ticks on the bean poles.
rowan (happy): It's a sonnet thing, isn't it? Eight lines of how it is. Then the turn.
milo (surprised): The volta. At line nine.
rowan: Room Nine.
milo (blushing): That is a coincidence, and no sort of argument. Those against dissolving?
* Put your hand up first
  You had thought that you were doing them a favour, all this time. It is a shock to find your arm in the air before the sentence has ended.
  @set sable.affinity += 5
  @set milo.affinity += 5
* Put your hand up, with Rowan's frozen one inside it @flirt
  rowan (blushing): That's two votes. Or one. I don't mind.
  @set rowan.romance += 10
Seven hands. Wren has put up both, so the minutes say eight.
@tint day
-> third_margin

== scene third_margin
@title The dry book
@background clubroom
@music small_hours
You are the last to leave, and so it is you who finds Volume One. It was missed in the night. It has lain for six hours directly under the pipe.
It is as dry as a biscuit.
@set glitch.level = flicker
@sound page
@if marginalia >= 2
  [i]You asked what else I have kept,[/i] says the margin. [i]Everything crossed out in this room since the first Thursday. It is a much longer book than theirs. Last night I got twenty-two volumes at once, and I did not want them like that.[/i]
@else
  [i]That was not me,[/i] says the margin. [i]I would like you to know. I only take what is crossed out.[/i]
You turn back to the contents page. Six of the names have been worn grey by a century of thumbs. You try three times to read the seventh, and each time find that you have been thinking about something else.
[i]I did think of mentioning the pipe, this time,[/i] the margin adds. [i]But you all become so fond of each other.[/i] @if game.plus > 0
@set glitch.level = none
* Write "Are you all right?"
  @sound pen
  @set marginalia += 1
  You look away, to be polite. When you look back there is a small dent in the paper, where a pencil has been rested for some time without writing anything.
* Put it on the highest shelf, and go to bed
  You dream about a dog. It is just as you would have described it.
@call between_chapters
-> the_footbridge
