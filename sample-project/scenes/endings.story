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
@picture volume_one
You kept Volume One. Some nights you open it at the last leaf, but the margin is clean, with only a faint roughness where someone has been at it with an eraser.
You think it might be resting. You think it had been asking for a very long time, and that you were the first to tell it that no is also an answer.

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
You have climbed Gallows Hill to celebrate. The leather journal has gone to the college library, sixty poems with their ends left open, like a house with the windows up. The new notebook is from the chemist's and has a duck on it.
luna (neutral): A first-year stopped me on the stairs. About the one in the anthology, the shoes. Said, "My dad did that too," and then just stood there.
luna (sad): That's all I ever wanted, you know. I thought that when it came there'd be thunder. It was a person with a sandwich.
you: What will you want now?
luna (blushing): I've started something long. It has you in it, being tiresome. I can't see how it ends.
luna (happy): And I find I'm in no hurry. Isn't that sinister?
@picture moonrise
The sun goes down, and the moon comes up to see what you are both still doing there.
