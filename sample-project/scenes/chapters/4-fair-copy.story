// Chapter four: the club is offered a rescue, and it is a forgery.

== scene the_footbridge
@title A gift from the estate
@set chapter = 4
@set day = 197
@set phase = afternoon
@set season = spring
@background quad_spring with black
@effect petals
@music thursdays
[b]Chapter four[/b][br]Fair Copy
April. The ceiling is new, the manuscript is nearly as thick as it was, and drying out the room has eaten the three hundred and forty pounds.
@show sable (laughing) at left with slide
sable: We're saved! Stop looking at blossom and be saved! [i]The Meridian[/i] will pay for the whole print run. All they want is first go at the new Ines Voss.
you: The [i]new[/i] Ines Voss?
sable (happy): Lune's own mother! Five years dead, and never been so productive. They keep turning up in that journal. Four in [i]The Meridian[/i] already, and now {{luna}}'s found a fifth and says we can have it for the frontispiece.
@show milo (sad) at right
{{milo}} is holding the typescript by its edges, and does not look saved.
milo: {{you}}, might I borrow you? It is a small point of punctuation.
-> a_point_of_punctuation

== scene a_point_of_punctuation
@title A point of punctuation
@background library
@music none
@show milo (sad)
milo: It is the best of the five. I have read it nine times. Look at the close.
milo (neutral): [i]And I have crossed the white bridge every day[br]to see if you are on the other side.[/i]
milo (sad): The white footbridge was opened three years ago. I attended; there was a ribbon. Ines Voss never saw it.
milo: If we print this under that name, for money, it is fraud, and I shall have signed the accounts. If I speak, we lose the book, the room, and I should think {{luna}}. I have been through the charter twice. There isn't a clause.
@if visits(luna_date_4) >= 1
  You have known since the night in the churchyard. It has been like carrying a full bowl across a crowded room.
* "Let me talk to {{luna}} first. Alone."
  milo (neutral): Until Thursday, then. I am very bad at knowing things quietly.
  @set luna_milo += 2
  @set luna.affinity += 6
  -> the_window_seat
* "It's the club's book. It has to be said at the meeting."
  milo (sad): Yes. That is correct. I had rather hoped that you would talk me out of it.
  @set luna_milo += 7
  @set milo.affinity += 8
  -> in_open_meeting
* "Nobody else will ever notice."
  milo (angry): I noticed. I am not nobody; it has been my life's work.
  milo (sad): I am sorry. I shall raise it on Thursday. I only wanted not to be alone with it.
  @set luna_milo += 7
  @set milo.mood = hurt
  -> in_open_meeting

== scene the_window_seat
@title The window seat
@background clubroom_night
@music small_hours
@show luna (neutral)
You say only "the white bridge". {{luna}} goes on looking out of the window, at where it is.
luna: I wondered who it would be. I think I put it in on purpose, the way that murderers write to the newspapers.
luna (sad): I only meant to do the last lines. It was like closing someone's eyes. Then one needed a middle. And this one... there's a title in the journal, and a ring from a cup. That's all there is. The rest is me.
luna: They said it was the summit of the late style. I was so happy that I was sick. It's the only way I know to get a letter from my mother, you see. I write it, and I post it, and it comes back in print.
-> whose_poem

== scene in_open_meeting
@title Any other business
@background clubroom
@music small_hours
@show milo (sad) at left
@show luna (neutral) at center
@show sable (happy) at right
{{milo}} raises it under Any Other Business, standing up, with the date of the ribbon. It takes forty seconds.
sable (surprised): Lune? Tell the Professor that's rubbish.
luna (angry): How thorough. Did you get a receipt for me?
luna (sad): I finished the first four. The fifth I wrote, from a title and a ring where a cup had been. They called it the summit of the late style.
luna: It's the only way I have of getting a letter from my mother. I'm sorry about your money.
sable (sad): I rang my [i]parents[/i]. I told them we'd done it.
@set luna.mood = hurt
@hide
@show luna (sad)
The room empties by ones. You stay, because of the mugs.
-> whose_poem

== scene whose_poem
@title Whose poem it is
@if heartbreak
  luna (neutral): It would be you. I had been managing so nicely, hating you, and now you've seen this and I shall have to begin again.
luna (sad): Go on, then. You've a face like a full ashtray. Say it.
* "The best poem Ines Voss ever wrote is by you." @deep
  luna (angry): It's ventriloquism.
  you: Your mother never saw that bridge. Who crosses it every day?
  luna (surprised): I do. It's the long way round. I don't even need to...
  luna (sad): Oh, that's a filthy trick. It isn't [i]from[/i] my mother at all, is it? It's [i]to[/i].
  @set luna.affinity += 12
  @set luna.mood = calm
* "You have to write to the magazine."
  luna (neutral): Yes. How restful, to be told. Everyone has been so understanding for five years that I've had nothing to lean on.
  @set luna.affinity += 8
  @set luna.mood = low
* "I'm not going anywhere, whoever you turn out to be." @flirt @if luna.romance >= crush @locked
  luna (blushing): It may be nobody. It may be a coat and some adjectives.
  you: I'm fond of the coat.
  @set luna.romance += 10
  @set luna.mood = calm
The letter to [i]The Meridian[/i] takes eleven drafts, and is four lines long. You walk with it to the postbox. Their reply, withdrawing the money, is very nearly as well written.
-> fourth_workshop

== scene fourth_workshop
@title Workshop: the folded page
@set day += 7
@background clubroom
@music inkwell
The next Thursday everyone comes, and nobody takes off a coat.
@show luna (sad) at left
@show milo (sad) at right
@if luna_milo >= frozen
  The vice president and the treasurer have found the two chairs that are farthest apart. It must have taken measuring.
@else
  {{milo}} has put a cup of tea near {{luna}}, in the way that one leaves food for a fox.
@show wren (neutral) at center
wren: I don't think that anyone should be allowed to be themselves today. We'll do the folding game. You write a line and fold it over, so the next person only sees its feet. Then it's nobody's fault.
@puzzle folded_page for luna
A second sheet goes round. It reaches you as a small fat concertina, with one line showing, in fountain pen. [i]I would rather have been wrong.[/i]
{{luna}} is next, and will see only what you write.
* Copy out the same line again, and fold it over
  {{luna}} reads it, and knows perfectly well who uses the conditional perfect.
  luna (neutral): You'd have hated being wrong.
  milo (sad): Yes. That is the measure of it.
  @set luna_milo -= 5
  @set milo.affinity += 8
* Write "and the bridge held anyway"
  luna (happy): That's sentimental. Give me the pen, I'm going to make it worse.
  @set luna_milo -= 2
  @set luna.affinity += 6
* Write "meanwhile, the pipe was working on its second collection" @tease
  {{luna}} makes a noise like a drawer sticking. It is a moment before anyone recognises it as a laugh.
  @set luna_milo -= 2
  @set kai.affinity += 6
  @set wren.affinity += 6
Unfolded and read aloud, this one is about a horse too, and makes no sense, and by the end the coats are off.
-> the_hand_press

== scene the_hand_press
@title Somebody has a key
@hide
@music thursdays
@show sable (neutral) at left
sable: Lovely. We've still got no money, and a book to print in eight weeks.
@show kai (neutral) at center
kai: Hypothetically. If somebody knew where the art school keeps an 1890 hand press that it thinks is a coat stand.
@show milo (neutral) at right
milo: Does somebody have a key?
kai (happy): Somebody was asked to return [i]a[/i] key.
@if kai_milo >= feud
  milo (angry): I shall not be involved. I shall merely be present, correcting it.
@else
  milo (happy): Movable type. Every letter in its own compartment.
  kai (laughing): It's just fridge magnets with a pension. Professor, I think we've found our thing.
sable (happy): Paper?
kai: Backs of the Wellness Pod brochures. They printed five thousand.
* Volunteer to ink the rollers with Kai @flirt
  kai (blushing): It's filthy and takes all night and you have to stand really close. I'm just giving you the risk assessment.
  @set kai.romance += 10
* Volunteer to read proof with {{milo}} @flirt
  milo (blushing): One reads aloud to the other, including the punctuation. I am told that I have a pleasant semicolon.
  @set milo.romance += 10
* Volunteer to carry things
  sable (laughing): Finally, a real poet.
  @set sable.affinity += 8
-> fourth_margin

== scene fourth_margin
@title The seventh name
@background clubroom_night
@music small_hours
@set phase = night
While looking for the society's old type sizes, you come on the minutes of the very first year.
[i]Our seventh member has again not handed in. Says that it is nearly right. Says that it wants only one more word. Resolved, to leave a page.[/i]
The next year's minutes have six people trying to remember who that was.
@sound page
[i]It was nearly right,[/i] says the margin of Volume One. [i]So long as I did not write it, it was perfect. I stayed to keep an eye on it.[/i]
[i]You have not handed in either. I notice these things.[/i]
* Write "What was the word?"
  @sound pen
  @set marginalia += 1
  [i]If I knew that,[/i] it says, when you have looked at the lamp for a while, [i]I should have gone home.[/i]
* Write nothing. It is a fair point, and you resent it
  You have the sandwich poem, of course. But the water took that, and each time you copy it out it seems to be by someone you used to sit next to.
@call between_chapters
-> the_press
