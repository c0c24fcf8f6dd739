// What happens on your side of the counter.

== scene serve
@title Make the order
* Black coffee
  @set served = coffee
* Coffee, double strength
  @set served = strong
* Two coffees
  @set served = two_coffees
  @call ring_up
* Cream soda
  @set served = soda
@if served == soda
  @puzzle float
@else if grinder
  @puzzle siphon_even
@else
  @puzzle siphon
@sound cup
@call ring_up

== scene ring_up
@title One more cup
@set cups += 1
@set yen += 350

== scene catalogue
@title The catalogue
* Go up to bed
* A grinder, 3,000 yen @if not grinder and yen >= 3000
  @set yen -= 3000
  @set grinder = true
  An even grind forgives a late hand. The siphon will be easier.
* Lamp shades, 5,000 yen @if not lamps and yen >= 5000
  @set yen -= 5000
  @set lamps = true
  Amber glass. The evenings turn the colour of toast.
* Record player, 9,000 yen @if not record_player and yen >= 9000
  @set yen -= 9000
  @set record_player = true
  @background shop_records
  It fits the pale square on the shelf exactly.
  Under the stairs you find your aunt's three records.

== scene choose_a_record
@title Put a record on
The light is going. You lift the lid of the record player.
* Waltz for a Slow Train
  @music slow_train
* Sugar Tongs Blues
  @music sugar_tongs
* Yūgure
  @music yugure
* Just the kettle
  @music evening
