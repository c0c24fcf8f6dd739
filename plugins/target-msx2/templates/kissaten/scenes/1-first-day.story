// The first day is written out in full. From the second on, customers are drawn from the pool "arrivals".
// locales/ja.csv has this day in Japanese. It is a language model's translation, in kana so that the MSX2 can show it.

== scene first_morning
@title The key
@background street
@music morning
Your aunt has left you a key, a siphon and six stools.
Her note says: Open at seven. They will tell you the rest.
@background shop
You wipe the counter. It was clean already.
@sound bell
ota: Good morning. It is 7:42. Black coffee, if I may.
The water climbs the glass. Take it off the flame when it is ready.
@puzzle siphon
@if poem.score >= 100
  ota (smile): On time, to the second.
@else
  ota: A little off schedule. It is only the first day.
ota (calm): Ōta. I used to be at the station. I won't stay long.
He stays until ten, and apologises twice.
@hide
-> first_afternoon

== scene first_afternoon
@title The window table
@set phase = afternoon
@music afternoon
@sound bell
The postman drinks an iced coffee without sitting down.
@sound bell
nakajima: You have her chin. I am Nakajima. Two coffees, please.
* Is someone joining you?
  nakajima (smile): The window table will do nicely.
* Take down two cups
  nakajima (smile): The blue ones, dear. On the left.
  @set nakajima.affinity += 1
@puzzle siphon
She drinks one. When she has gone, you pour the other away.
@hide
-> first_evening

== scene first_evening
@title Green soda, black coffee
@set phase = evening
@tint dusk
@music evening
@sound bell
aki (worried): A cream soda, please. It's for, um. It's for me.
@puzzle float
aki (smile): You put the cherry on. I didn't even have to ask.
The name on the workbook is Hoshino Aki. It has forty bookmarks.
@hide
@sound bell
fujimoto: Coffee. Strong. Whatever you think strong is, more.
@puzzle siphon
fujimoto (smile): Oh, there I am.
fujimoto (worried): Fujimoto. If the phone rings, you've never heard that name.
@hide
You turn the sign round. Five customers, six cups.
* Count the till
  It comes to 2,100 yen and a button.
* Sit on a stool
  So this is how the shop looks from their side.
@set cups = 6
@set yen = 2100
@set ota.arc_stage = 1
@set nakajima.arc_stage = 1
@set aki.arc_stage = 1
@set fujimoto.arc_stage = 1
-> morning
