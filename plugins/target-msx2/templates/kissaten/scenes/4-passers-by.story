// Customers with no story to tell. Each has a few lines, and takes them in turn.

== scene postman
@title The postman
@pool arrivals
@if visits(postman) % 4 == 1
  The postman reads your postcard aloud, to save you time.
@else if visits(postman) % 4 == 2
  The postman has a parcel for next door, and time for one cup.
@else if visits(postman) % 4 == 3
  The postman rests his bag on a stool. It gets a water.
@else
  The postman says the hill is steeper than last year.
@call ring_up

== scene florist
@title The florist
@pool arrivals
@if visits(florist) % 4 == 1
  The florist brings a stem too bent to sell. It suits the jug.
@else if visits(florist) % 4 == 2
  The florist holds her cup with all ten plasters.
@else if visits(florist) % 4 == 3
  The florist tells you your fern is sulking, and turns it.
@else
  Two weddings and an apology, says the florist. A good day.
@call ring_up

== scene stranger
@title Someone passing
@pool arrivals
@if visits(stranger) % 6 == 1
  A salesman loosens his tie and looks at nothing for an hour.
@else if visits(stranger) % 6 == 2
  Two sisters share one pudding, and measure it.
@else if visits(stranger) % 6 == 3
  A man asks the way to the station, then orders instead.
@else if visits(stranger) % 6 == 4
  A taxi driver sleeps for nine minutes and wakes up thanking you.
@else if visits(stranger) % 6 == 5
  A girl counts out her coins by size. You count them as enough.
@else
  A couple come in quarrelling and leave with one umbrella.
@call ring_up
