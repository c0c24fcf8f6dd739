// The days between chapters.

== scene between_chapters
@title Between chapters
@set day += 4
@set phase = evening
@background quad_autumn
The week goes by in lectures. The evening is your own.
* Ask {{luna}} what there is to see in this town after dark @flirt
  @set luna.affinity += 10
  @set luna.romance += 10
* Keep to yourself
@offer dates

== scene last_call
@title The last line
@background clubroom_night
Midsummer comes sooner than anyone had planned. Six poems are at the printer's, and yours is not.
* Write it for {{luna}} @if luna.dates >= 1 @locked
  @set dedication = for_luna
* Write it for all of them
* Leave the page blank
  @set refused = true
-> ending
