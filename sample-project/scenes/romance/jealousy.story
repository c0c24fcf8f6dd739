// Drawn every night. "strayed" is the romance that you have had with the others since you confessed.
// The gravest scene that applies has the lowest priority number, and so is the one that plays.

== scene jealousy_noticed
@title A raised eyebrow
@with luna
@pool jealousy
@when luna.dating and strayed >= 1 and visits(jealousy_confronted) == 0
@priority 3
@once
@background clubroom_night
@show luna (neutral)
luna: You've been very sparkling lately. Several people have mentioned it. I said yes, it's like living with a chandelier.
It is said lightly, and {{luna.pronoun.subject|verb turns}} a page. It is the same page that {{luna.pronoun.subject}} turned a minute ago, going the other way.
@set luna.romance -= 3

== scene jealousy_confronted
@title Second draft
@with luna
@pool jealousy
@when luna.dating and strayed >= 20
@priority 2
@once
@background rooftop_night
@music small_hours
@show luna (sad)
There is a note in your pigeonhole that says only [i]Roof.[/i] It has no adjectives, so you run.
luna: I saw you. I wasn't lurking, I just look like that. You were saying something, and they were going pink, and I thought, I know that one. That's one of mine.
luna (angry): I have been a copy of somebody all my life, {{you}}. I can do it standing on my head. But I did think that with you I was the original.
luna (sad): So I'd like to know whether I'm the poem or the practice. I shan't make a scene. This is the scene; it's nearly over.
@set luna.affinity -= 5
@set luna.romance -= 10
@set luna.mood = hurt
* "You're the poem. I was showing off, and it stops." @deep
  luna (neutral): That's plain enough to be true. I'm going to be horrible until about Tuesday, and then I'm going to believe you.
  @set luna.mood = low
  @set luna.romance += 5
* "It's only talk. You're imagining things."
  luna (angry): I imagine things for a [i]vocation[/i]. I know what it feels like. This was the other thing.
  @set luna.affinity -= 10
* "I think I've fallen for someone else."
  @call break_up

== scene jealousy_again
@title Once too often
@with luna
@pool jealousy
@when luna.dating and strayed >= 45 and visits(jealousy_confronted) >= 1
@priority 1
@background rooftop_night
@music small_hours
@show luna (neutral)
This time there is no note. {{luna}} is simply on the roof when you get there, with everything you have ever lent {{luna.pronoun.object}} in a neat pile.
luna: I asked you once, and it cost me more than I had. I'm not going to ask twice.
@call break_up

== scene break_up
@title The break-up
@with luna
@music none
luna (sad): There. It's quite quiet, isn't it? I always thought there'd be more ravens.
luna (angry): [i]I hope it's nice. I hope they like your jokes.[br]I hope you get a seat on every train.[br]I hope you're happy, and it slightly chokes,[br]and that you never like the moon again.[/i]
luna (surprised): That just came out. That's not my mother's, my mother was never that petty.
luna (sad): So that's what I sound like. I would so much rather have found out some other way.
luna (neutral): I'll see you on Thursday. We need seven.
@hide luna
@set luna.dating = false
@set heartbreak = true
@set luna.romance = 0
@set luna.affinity = min(luna.affinity, 20)
@set luna.mood = hurt
