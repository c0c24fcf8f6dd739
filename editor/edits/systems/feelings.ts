import type { StorySystem } from "./draft.ts";
import { affinityStat, romanceStat } from "./shared.ts";

export const ladders: StorySystem = {
  id: "ladders",
  title: "Affinity and romance",
  summary: "Two stats with named levels, and a talk that raises them and changes as they rise.",
  roles: ["Character"],
  write(draft, who) {
    const affinity = affinityStat(draft);
    const romance = romanceStat(draft);
    const scene = draft.scene(`${who}_talk`);
    const script = `== scene ${scene}
@title Talk with {{${who}}}
@with ${who}
@if ${who}.${affinity} >= confidant
  ${who}: I saved you the good chair.
@else if ${who}.${affinity} >= friend
  ${who}: Oh good, it's you.
@else
  ${who}: Can I help you?
* Ask about the day
  @set ${who}.${affinity} += 10
* Pay a compliment @flirt
  @set ${who}.${romance} += 10
To {{${who}}} you are a {{${who}.${affinity}|level}}.
@return`;
    return { script, use: `@call ${scene}` };
  },
};

export const moods: StorySystem = {
  id: "moods",
  title: "Moods",
  summary: "A mood for everyone, and a meeting that starts from the mood that the last one left.",
  roles: ["Character"],
  write(draft, who) {
    const mood = draft.stat("mood", { start: "calm", one_of: ["calm", "bright", "low", "hurt"] });
    const scene = draft.scene(`${who}_mood`);
    const script = `== scene ${scene}
@title Look in on {{${who}}}
@with ${who}
@if ${who}.${mood} == hurt
  ${who}: I'm still thinking about what you said.
@else if ${who}.${mood} == bright
  ${who}: I've been humming all morning.
@else
  ${who}: Much the same as yesterday.
* Say you're sorry @if ${who}.${mood} == hurt
  @set ${who}.${mood} = calm
* Share some good news @if ${who}.${mood} != hurt
  @set ${who}.${mood} = bright
* Be short with {{${who}.pronoun.object}}
  @set ${who}.${mood} = hurt
@return`;
    return { script, use: `@call ${scene}` };
  },
};

export const tension: StorySystem = {
  id: "tension",
  title: "Tension between two",
  summary: "How badly two characters get on, from truce to feud, and a quarrel in which you take a side.",
  roles: ["Character", "At odds with"],
  write(draft, who, other) {
    const levels = { truce: 0, bickering: 3, feud: 7 };
    const strain = draft.ownVariable(`${who}_${other}`, { start: 4, min: 0, max: 10, levels });
    const scene = draft.scene(`${who}_${other}_quarrel`);
    const script = `== scene ${scene}
@title {{${who}}} and {{${other}}} quarrel
${who}: You might have asked me first.
${other}: You might have been here to ask.
* Side with {{${who}}}
  @set ${strain} += 3
* Make peace
  @set ${strain} -= 3
@if ${strain} >= feud
  {{${other}}} walks out.
@else if ${strain} < bickering
  They shake hands on it.
@return`;
    return { script, use: `@call ${scene}` };
  },
};

export const optionKinds: StorySystem = {
  id: "options",
  title: "Kinds of option, and locked ones",
  summary: "A Tease kind beside Flirt, and an option that shows greyed until there is a spark.",
  roles: ["Character"],
  write(draft, who) {
    const tease = draft.optionKind("tease", { label: "Tease", icon: "✦", color: "#e9a94f" });
    const affinity = affinityStat(draft);
    const romance = romanceStat(draft);
    const scene = draft.scene(`${who}_banter`);
    const script = `== scene ${scene}
@title Banter with {{${who}}}
@with ${who}
${who}: Well? What do you think of the hat?
* Ask who lost the bet @${tease}
  @set ${who}.${affinity} += 5
* Say you hadn't got past the smile @flirt
  @set ${who}.${romance} += 10
* Straighten it, and leave your hand there @flirt @if ${who}.${romance} >= spark @locked
  @set ${who}.${romance} += 15
@return`;
    return { script, use: `@call ${scene}` };
  },
};

export const gifts: StorySystem = {
  id: "gifts",
  title: "Gifts",
  summary:
    "A shop, one present to carry, and a character who loves one of them most. Add it for each who gets gifts.",
  roles: ["Character"],
  write(draft, who) {
    const affinity = affinityStat(draft);
    const gift = draft.variable("present", {
      start: "nothing",
      one_of: ["nothing", "flowers", "book", "sweets"],
    });
    const shop = `== scene ${draft.scene("present_shop")}
@title Buy a present
@pool presents
@when ${gift} == nothing
* Flowers
  @set ${gift} = flowers
* A book
  @set ${gift} = book
* Sweets
  @set ${gift} = sweets

== scene ${draft.scene("no_present")}
@title Not today
@pool presents
It can wait.

`;
    const giving = `== scene ${draft.scene(`present_for_${who}`)}
@title Give it to {{${who}}}
@with ${who}
@pool presents
@when ${gift} != nothing
@if ${gift} == book
  ${who}: I've been looking for this for years.
  @set ${who}.${affinity} += 12
@else
  ${who}: That's kind of you.
  @set ${who}.${affinity} += 4
@set ${gift} = nothing`;
    return {
      script: draft.membersOf("presents").length === 0 ? shop + giving : giving,
      use: "@offer presents",
    };
  },
};
