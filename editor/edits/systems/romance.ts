import type { StorySystem } from "./draft.ts";
import { affinityStat, datingStat, dayVariable, romanceStat } from "./shared.ts";

export const date: StorySystem = {
  id: "date",
  title: "A date in five phases",
  summary:
    "Arrival, activity, heart to heart, aftermath and farewell. It needs a spark, and each one added follows the last.",
  roles: ["Partner"],
  write(draft, who) {
    const affinity = affinityStat(draft);
    const romance = romanceStat(draft);
    const earlier = draft.datesWith(who);
    const scene = draft.scene(`${who}_date_${earlier.length + 1}`);
    const order = earlier.length > 0 ? ` and visits(${earlier.at(-1)}) >= 1` : "";
    const script = `== date ${scene}
@title Go out with {{${who}}}
@with ${who}
@when ${who}.${romance} >= spark${order}
// Arrival
${who}: You came. I was early, so I've counted the lamps.
// Activity
* Walk by the river
  @set ${who}.${affinity} += 5
* Share a table by the window @flirt
  @set ${who}.${romance} += 10
// Heart to heart
${who}: Tell me something that you don't tell people.
* Tell the truth
  @set ${who}.${romance} += 15
* Make a joke of it
  @set ${who}.${affinity} += 5
// Aftermath
@if ${who}.${romance} >= smitten
  Neither of you wants to be the one who notices the time.
@else
  The evening has gone faster than you expected.
// Farewell
${who}: Again, some time?`;
    return { script, use: "@offer dates" };
  },
};

export const confession: StorySystem = {
  id: "confession",
  title: "A confession",
  summary:
    "Offered once they are smitten. Two answers decide between yes, not yet and no, and you may try again days later.",
  roles: ["Partner"],
  write(draft, who) {
    const romance = romanceStat(draft);
    const dating = datingStat(draft);
    const day = dayVariable(draft);
    const candour = draft.ownVariable(`${who}_candour`, { start: 0, min: 0, max: 2 });
    const retry = draft.ownVariable(`${who}_retry_day`, { start: 0, min: 0, max: 9999 });
    const script = `// A scene in the pool of dates can play again. The calendar is what moves the days on.
== scene ${draft.scene(`${who}_confession`)}
@title Tell {{${who}}} how you feel
@with ${who}
@pool dates
@when ${who}.${romance} >= smitten and not ${who}.${dating} and ${day} >= ${retry}
@set ${candour} = 0
${who}: You look like someone with a speech ready.
* Say it plainly
  @set ${candour} += 1
* Quote a song
${who}: Why me?
* Name something that only you have noticed
  @set ${candour} += 1
* Say that anyone would
@if ${candour} == 2
  ${who}: Yes. I thought you'd never get to it.
  @set ${who}.${dating} = true
@else if ${candour} == 1
  ${who}: Give me a few days.
  @set ${retry} = ${day} + 3
@else
  ${who}: That didn't sound like you.
  @set ${retry} = ${day} + 7`;
    return { script, use: "@offer dates" };
  },
};

export const jealousy: StorySystem = {
  id: "jealousy",
  title: "Jealousy and break-up",
  summary:
    "While you are dating, a spark with a rival brings a warning. If the rival then falls for you, it is over.",
  roles: ["Partner", "Rival"],
  write(draft, who, rival) {
    const affinity = affinityStat(draft);
    const romance = romanceStat(draft);
    const dating = datingStat(draft);
    const warning = draft.scene(`${who}_jealous_of_${rival}`);
    const script = `== scene ${warning}
@title {{${who}}} has noticed
@with ${who}
@pool jealousy
@when ${who}.${dating} and ${rival}.${romance} >= spark
@priority 2
@once
${who}: You and {{${rival}}} seem to have a lot to talk about.
* Own up, and step back
  @set ${rival}.${romance} = unstirred
* Laugh it off
  @set ${who}.${affinity} -= 10

== scene ${draft.scene(`${who}_leaves_over_${rival}`)}
@title {{${who}}} ends it
@with ${who}
@pool jealousy
@when ${who}.${dating} and ${rival}.${romance} >= smitten and visits(${warning}) >= 1
@priority 1
${who}: I asked you once. I won't ask again.
@set ${who}.${dating} = false
@set ${who}.${romance} = unstirred`;
    return { script, use: "@draw jealousy" };
  },
};
