// The days between chapters. Each has weather, a chance meeting, a free afternoon and a free evening.

== scene between_chapters
@title Between chapters
@call your_room
@call free_day
@call the_stall
@call free_day

== scene free_day
@title A free day
@set day += 8
@call morning
@set phase = afternoon
Lectures end at two. Where does the afternoon go?
@offer afternoons
@set phase = evening
@background clubroom_night
@music small_hours
The lamps come on across the town, and the evening is your own.
@offer dates
@set phase = night
@set strayed = kai.romance + rowan.romance + sable.romance + milo.romance + wren.romance - past_flirting
@draw jealousy

== scene morning
@title Morning in the quad
@set phase = morning
@music thursdays
@if season == autumn
  @background quad_autumn with black
@else if season == winter
  @background quad_winter with black
@else
  @background quad_spring with black
@draw skies
@draw encounters
@hide
@ambience none

// tables/skies.csv gives these four their weights, season by season.

== scene clear_sky
@title Clear
@pool skies
@set weather = clear
@ambience birds
Day {{day}} of the college year comes up {{if season == winter}}so cold and clear that the clock sounds nearer{{else}}rinsed and blue, with every weathercock showing off{{end}}.

== scene rainy_sky
@title Rain
@pool skies
@set weather = rain
@effect rain
@ambience rain
Day {{day}} of the college year. It is raining in the steady, salaried way of {{season}} in the fens.

== scene foggy_sky
@title Fog
@pool skies
@set weather = fog
On day {{day}} of the college year, fog has come up from the river and is attending lectures.

== scene snowy_sky
@title Snow
@pool skies
@set weather = snow
@effect snow
Day {{day}} of the college year, and snow. Somebody has already trodden a rude word in it, and somebody else has added a comma.

// These two are always on offer, so that nobody has to be sociable.

== scene work_alone
@title Work on your poem
@pool afternoons
@background library
@music inkwell
@if visits(work_alone) == 1
  You find a desk behind Agriculture, and spend three hours taking out a comma. On the way home you see where it should go.
@else if visits(work_alone) == 2
  You write eleven lines at a gallop, and they are magnificent, and at four o'clock you remember who they are by.
@else if visits(work_alone) == 3
  The librarian asks whether you have finished with [i]Drainage Law[/i]. You say that you are at an exciting part.
@else
  Your desk behind Agriculture has begun to expect you. By closing time the poem is {{random(2, 9)}} words shorter, and looks better for the exercise.

== scene stay_in
@title Have a quiet night
@pool dates
@if visits(stay_in) == 1
  You wash seven mugs. You know by now whose is whose by what has been left in the bottom, and one of them has a paintbrush.
@else if visits(stay_in) == 2
  You read the anthology for 1967, in which everybody is a river. It is oddly cheering that they all went on to be dentists.
@else if weather == rain
  You lie on the sofa and listen to the rain going over the slates, line by line, looking for mistakes.
@else
  You stay until the {{season}} dark has filled the window, and go down the stairs without needing to count.
