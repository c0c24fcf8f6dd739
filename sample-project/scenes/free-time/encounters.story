// Who you run into. tables/encounters.csv weighs them by the weather; what they say depends
// on their mood, and on the days since you last had time for them.

== scene meet_luna
@title {{luna}} in the quad
@with luna
@pool encounters
@when not heartbreak
@once
@show luna (neutral)
@if char.mood == hurt or char.mood == low
  luna (sad): Don't be kind, I haven't had breakfast. Just walk next to me as far as the arch.
@else if day - char.last_seen >= 40
  luna: {{day - char.last_seen}} days since I had you to myself. I've been telling people that you were lost at sea.
@else if weather == clear
  luna (angry): Look at it. Not a cloud. It's like being shouted at by a dentist.
@else
  luna (happy): Isn't it foul? I've been out in it since six. I feel ten years older.
@set char.affinity += 3

== scene meet_kai
@title Kai in the quad
@with kai
@pool encounters
@once
@show kai (neutral)
Kai is doing something with a screwdriver to the sign on the lawn, which now says PLEASE KEEP THE GRASS.
@if char.mood == hurt
  kai (sad): Don't worry, I asked it first. It said it was fine.
@else if day - char.last_seen >= 40
  kai: Oh, it's you. I haven't been counting, but {{day - char.last_seen}} days. Hold this OFF.
@else
  kai (happy): Here, have an OFF. I've got loads.
@set char.affinity += 3

== scene meet_rowan
@title Rowan in the quad
@with rowan
@pool encounters
@once
@show rowan (neutral)
You call Rowan's name twice from behind, and then go round to the front.
rowan (happy): Miles away. {{if weather == rain}}Worms are up. I'm moving them off the path.{{else}}There's a fox been through. Stopped here, thought about it, went to Chemistry.{{end}}
@if day - char.last_seen >= 40
  rowan: Roof's still there. If you were wondering.
@set char.affinity += 3

== scene meet_sable
@title {{sable}} in the quad
@with sable
@pool encounters
@once
@show sable (neutral) with slide
@if char.mood == low
  sable (sad): Morning. That's it, that's the whole speech. I'm resting the instrument.
@else if day - char.last_seen >= 40
  sable (surprised): It lives! {{day - char.last_seen}} days! My aunties see more of me, and they're in Enugu.
@else
  sable (happy): Sign this. It's against something. No time, I'll tell you when we've won.
@set char.affinity += 3

== scene meet_milo
@title {{milo}} in the quad
@with milo
@pool encounters
@once
@show milo (neutral)
@if char.mood == hurt or char.mood == low
  milo (sad): Good morning. I am perfectly well. I have been rearranging my books by how much they can be relied upon.
@else if day - char.last_seen >= 40
  milo: It is {{day - char.last_seen}} days since we spoke outside a meeting. I do not complain. I merely keep records.
@else
  milo (angry): That clock is four minutes slow. I have written to it.
@set char.affinity += 3

== scene meet_wren
@title Wren in the quad
@with wren
@pool encounters
@once
@show wren (neutral)
@if char.mood == low
  wren (sad): Would you tell me if this is Tuesday? You don't have to make it nice.
@else if day - char.last_seen >= 40
  wren (surprised): Oh, good, you're real. It had been {{day - char.last_seen}} days, and I was starting to take the credit.
@else
  wren (happy): {{if weather == fog}}They've taken the library away to be cleaned.{{else}}I'm walking a smell back to the bakery. It got out.{{end}}
@set char.affinity += 3
