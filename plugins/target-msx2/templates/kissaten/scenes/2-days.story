// A day has three phases and five customers. tables/arrivals.csv says who is likely to come in each.

== scene morning
@title Morning
@call turn_the_calendar
@set phase = morning
@tint day
@if record_player
  @background shop_records
@else
  @background shop
@music morning
@if weather == rain
  Day {{day}}. {{if season == winter}}Sleet{{else}}Rain{{end}}. You put the umbrella stand out.
@else if season == summer
  Day {{day}}. The cicadas have opened before you.
@else if season == autumn
  Day {{day}}. You sweep the step, and the tree starts again.
@else if season == winter
  Day {{day}}. You warm your hands on the first kettle.
@else
  Day {{day}}. A petal has got into the sugar.
@call customer
-> afternoon

== scene afternoon
@title Afternoon
@set phase = afternoon
@music afternoon
@call customer
@call customer
-> evening

== scene evening
@title Evening
@set phase = evening
@tint dusk
@if record_player
  @call choose_a_record
@else
  @music evening
@call customer
@call customer
You turn the sign round. {{cups}} cups so far, and {{yen}} yen.
@if ota.arc_stage == 15 and nakajima.arc_stage == 15 and aki.arc_stage == 15 and fujimoto.arc_stage == 15
  -> lights_on
@call catalogue @if not (grinder and lamps and record_player)
-> morning

== scene customer
@title The bell rings
@sound bell
@draw arrivals
@hide

== scene turn_the_calendar
@title The calendar
@set day += 1
@set season = autumn @if day >= 6
@set season = winter @if day >= 12
@set season = spring @if day >= 18
@set weather = clear
@set weather = rain @if random(1, 4) == 1
@set ota.absent += 1
@set nakajima.absent += 1
@set aki.absent += 1
@set fujimoto.absent += 1

== ending lights_on
@title The lights are on
@music yugure
Nobody has gone home. You turn the sign back.
ota (smile): I have nowhere to be. I find I am good at it.
@hide
nakajima (smile): Is that stool free? I have looked out of that window enough.
@hide
aki (smile): My train's at nine tomorrow. Ōta-san wrote it down. Twice.
@hide
fujimoto (smile): Nobody move. I've nearly got the lamp.
@background street
Later, you write to your aunt. It takes one side of a card.
They told me the rest.
