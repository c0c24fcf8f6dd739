// A line that starts with two slashes is a note to yourself.
== scene doorstep
@title The doorstep
It has just begun to rain, and someone is knocking.
robin: I was passing. Walk with me?
* Take the umbrella
  @set has_umbrella = true
  -> street
* Go as you are
  -> street

== scene street
@title The street
robin: You came prepared. @if has_umbrella
* Share the umbrella @if has_umbrella
  @set robin.trust += 2
* Talk about the weather
  robin: It is certainly weather.
-> ending

== ending dry
@title Room for two
@when robin.trust >= 2
You take the long way round, and neither of you mentions it.

== ending damp
@title Soaked
You say goodbye at the corner, and run for it.
