// Five dates in order. Each asks for the one before it, and has five phases:
// arrival, activity, poem, aftermath, farewell.

== date luna_date_1
@title Walk the night garden with {{luna}}
@with luna
@when luna.affinity >= friend and luna.romance >= spark and chapter <= 3
// Arrival
@background garden_night
@music small_hours
@show luna (neutral)
The Fellows' Garden is locked at dusk. {{luna}} is waiting at the place where the railings have been politely bent by generations of the melancholy.
luna: You came. I had a whole speech ready for if you didn't. It was rather good; I'm almost sorry.
// Activity
luna (happy): This is the white border. There's something out in every month of the year. They don't bother with colour, because they're after moths. They just stand in the dark and smell wonderful until somebody blunders into them.
luna: I consider it a model for living.
On a wet bench {{luna.pronoun.subject|verb opens}} the leather journal, and the handwriting inside slopes the wrong way.
luna (sad): My mother's. Ines Voss; you may have been examined on the early work. I was fourteen. There are sixty poems in here and not one has a last line.
// Poem
luna (neutral): Listen. [i]All night the garden leaves its porch light on[br]for something small, with dust upon its wings,[br]that[/i]... and then a shopping list. What would you put?
* "That never learned the word for coming home."
  luna (surprised): It scans. You absolute beginner, it [i]scans[/i].
  @set luna.affinity += 8
* "Read me the shopping list." @deep
  luna (surprised): Eggs. Stamps. Shoes for L.
  luna (sad): Five years, and I've only ever read that as an interruption.
  @set luna.affinity += 6
  @set luna.romance += 6
* "That blundered in, and isn't sorry." @flirt
  luna (blushing): That is a foot short, and you are not a moth. Stop looking at me like one.
  @set luna.romance += 10
luna (neutral): Now one of your own. You may have the back of the shopping list.
@puzzle white_border
// Aftermath
The journal closes. For a while you both listen to the college clock getting midnight slightly wrong.
luna (happy): People usually say they're sorry for my loss, and then I have to look after them. Thank you for being no trouble.
// Farewell
At the railings {{luna.pronoun.subject|verb lifts}} one hand, less a wave than someone testing for rain, and is gone.
@set luna.romance += 10
@set luna.dates += 1
@set luna.last_seen = day

== date luna_date_2
@title Shelter in the bookshop with {{luna}}
@with luna
@when luna.dates == 1 and luna.romance >= spark and chapter <= 3
// Arrival
@set weather = rain
@background bookshop
@music two_umbrellas
@ambience rain
@show luna (happy)
The sky opens as you turn into Silver Street. You have each brought an umbrella, and each, on seeing the other, hidden it.
luna: Pellow's stays open until the cat wakes up. Come along. We're hunting.
// Activity
The quarry is [i]Small Hours[/i], Ines Voss's first book, of which there were two hundred copies and a warehouse fire. You take the low shelves. After an hour you find it, in Clocks and Watches.
@sound thunder
luna (surprised): Don't open it. No, do. No. Is it written in?
It is. The first owner has been through it with a biro, and beside the most famous poem has put [i]Trying too hard.[/i]
luna (angry): How [i]dare[/i]... That's the author's handwriting. That's my mother's own copy.
// Poem
You turn the pages together. [i]Stolen from Hardy. Stolen from Hardy. Don't know what this means. Will I ever sound like anyone but other people?[/i] The date is inside the cover. Ines Voss was twenty.
luna (sad): Somebody ought to answer. I can't, I've something in my eye. You've a pencil.
* Write "Yes. Give it six years."
  luna (happy): Seven. The second book's mostly Hardy too.
  @set luna.affinity += 8
* Hand {{luna}} the pencil @deep
  It takes a long time. When the book comes back it says, in small upright letters, [i]Me neither. Love, L.[/i]
  @set luna.affinity += 6
  @set luna.romance += 6
* Write "You'll make someone who sounds like no one else." @flirt
  luna (blushing): You have defaced a rare book in order to make a pass at me. I've never been so well understood.
  @set luna.romance += 10
The flyleaf is still bare, and the rain is in no hurry.
@puzzle flyleaf
// Aftermath
It is priced at two pounds, as a manual. The cat wakes up. {{luna}} carries the book out under three layers of black wool, like a hot-water bottle.
// Farewell
It is still pouring. You stand in the doorway with two concealed umbrellas, looking at each other for a good deal longer than it takes to say goodnight, and both walk home wet.
@ambience none
@set luna.romance += 10
@set luna.affinity += 4
@set luna.dates += 1
@set luna.last_seen = day

== date luna_date_3
@title Climb Gallows Hill with {{luna}}
@with luna
@when luna.dates == 2 and luna.romance >= crush and chapter >= 2 and chapter <= 3
// Arrival
@background overlook
@music two_umbrellas
@show luna (neutral)
luna: Nobody was ever hanged here. It was a Mr Gallow. I try not to let it spoil things.
You have reached the top in time for the sunset, and {{luna}} has brought a flask of something that was once cocoa.
// Activity
The game is to give the town its last lines. You point, and {{luna.pronoun.subject|verb supplies/supply}} the ending. The gasworks. [i]And held its breath for ninety years.[/i] The station. [i]And everyone was someone's, getting off.[/i]
It is instant, and perfect, and a little frightening, like watching a person fold a shirt in one move. You point at the new white footbridge.
luna (sad): Not that one. I've done that one.
// Poem
luna: {{you}}, if someone had done a thing out of love, and it had gone on a bit, and turned by degrees into the sort of thing that has a legal name...
The sun goes behind the gasworks. You can see the rest of the sentence, standing just inside the door with its coat on.
luna (neutral): There, that's one with no last line. You do it.
* "Then they could tell me when they were ready." @deep
  luna (sad): That doesn't scan at all. It's the nicest one I ever heard.
  @set luna.affinity += 8
  @set luna.romance += 4
* "Then I would visit on alternate Sundays." @tease
  luna (laughing): With a file in a cake. You'd forget the file. It would just be a lovely cake.
  @set luna.affinity += 8
* "Then I'd be sorry, and no less in trouble than I am." @flirt
  luna (blushing): Are you in trouble? How awful. Is it bad? Describe the symptoms.
  @set luna.romance += 10
There is a bus ticket in your pocket, with one clean side.
@puzzle gasworks
luna (neutral): It would suit Kai, you know. I only mention it. I shall be mentioning it for some time. @if poem.favourite == "kai"
// Aftermath
The lamps come on along the river. Whatever it was has gone back upstairs, but you think that it has left the door unlocked.
// Farewell
On the way down the path is narrow, and the backs of your hands meet four times. The path is not as narrow as that.
@set luna.romance += 10
@set luna.affinity += 4
@set luna.dates += 1
@set luna.last_seen = day

== date luna_date_4
@title Meet {{luna}}'s mother
@with luna
@when luna.dates == 3 and luna.dating and chapter >= 3
// Arrival
@background garden_night
@music small_hours
@show luna (neutral)
luna: It's usual, at this stage, to meet the family. You needn't have dressed up. It's very informal, it's a slab.
The churchyard lies behind the Fellows' Garden. The stone says INES VOSS and two dates, and below them is a smooth space, the size of a line.
// Activity
You pull up groundsel together. {{luna}} does the introductions, and gives your subject and your prospects, both somewhat improved.
@if chapter >= 4
  luna (sad): And I've been found out, Mama. It was the bridge. You always said I overdid the scenery.
@else
  luna (sad): Now I'm going to tell you both something, so that I need only do it once. Those poems that keep being discovered, in [i]The Meridian[/i]. I finish them. I finish them and sign your name, and each time there's a little less of you in it.
  luna: I know that I have to stop. I don't think I'm going to until somebody makes me. I just wanted one person alive to know.
// Poem
luna (neutral): They left the space for me. The mason rings up every spring. Five years, and it's the only last line I can't do.
* "It doesn't have to be a poem. What did you call across the house?" @deep
  luna (surprised): "Are you in?" And it was always, "Only just."
  luna (laughing): Oh, no. Oh, I [i]can't[/i]. The vicar would die. Mama would [i]howl[/i].
  @set luna.affinity += 10
* "Leave it. Sixty poems, and not one ends. It's the style."
  luna (happy): A faithful edition. I could tell the mason it's finished, and has been all along.
  @set luna.affinity += 8
Neither of you thought to bring flowers. You tear a corner from your notebook.
@puzzle flowers_for_ines
// Aftermath
Then {{luna}} cries, not at all gothically, with a red nose and hiccups. You provide a sleeve.
// Farewell
At the gate your hand is taken, firmly, like something that has been left on a bus and identified. You are not given it back until Silver Street.
@set luna.romance += 12
@set luna.dates += 1
@set luna.last_seen = day

== date luna_date_5
@title Stay up for the sunrise with {{luna}}
@with luna
@when luna.dates == 4 and luna.dating and luna.romance >= devoted and chapter >= 4
// Arrival
@background lake
@music two_umbrellas
@ambience birds
@show luna (angry)
luna: So this is morning. I've only ever come at it from behind. It's very [i]pink[/i], isn't it?
You have sat up all night on the jetty, at {{luna.pronoun.possessive}} own request. The leather journal came too, but it has not been opened once, and has mostly been used to keep the wind off the sausages.
// Activity
You eat them cold. A heron lands, like a deckchair being thrown out of a window, and {{luna}} says so, and then looks round to see who spoke.
luna (surprised): My mother would have said "grey priest".
you: It was a deckchair.
luna (happy): It [i]was[/i] a deckchair.
// Poem
luna (blushing): I've made you something. It's four lines and it took five weeks, and nobody dead helped. Look at the heron.
luna: [i]I had the dark done up the way I like.[br]You came in with your awful shoes, and sat.[br]I haven't changed my mind about the dark.[br]I've moved a few things over. That is that.[/i]
* "It has a last line." @deep
  luna (surprised): So it has. It just came, like a bus.
  @set luna.affinity += 10
* "What's wrong with my shoes?" @tease
  luna (laughing): I bare my soul! I get up at [i]dawn[/i]!
  @set luna.affinity += 6
  @set luna.romance += 6
luna (blushing): It is customary to reply. The heron can wait.
@puzzle reply_with_heron
// Aftermath
The sun comes up, and {{luna}} fails to crumble into dust, and seems on the whole prepared to overlook it.
// Farewell
luna (blushing): I'm told that there's a customary way to end these. I've only read about it. Hold still.
@effect hearts
It tastes of sausage. Neither of you will ever put that in a poem, and it is the part that you will both remember.
@ambience none
@set luna.romance += 20
@set luna.dates += 1
@set luna.mood = bright
@set luna.last_seen = day
