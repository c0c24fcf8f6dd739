import type { StorySystem, SystemDraft } from "./draft.ts";
import { affinityStat, dayVariable } from "./shared.ts";

/** A pool that the day uses gets a scene with no requirement, unless it has one. */
function fallback(draft: SystemDraft, pool: string, name: string, title: string, line: string): string[] {
  if (draft.membersOf(pool).some(({ kind, when }) => kind === "scene" && !when)) return [];
  return [`== scene ${draft.scene(name)}\n@title ${title}\n@pool ${pool}\n${line}`];
}

export const calendar: StorySystem = {
  id: "calendar",
  title: "A calendar",
  summary:
    "Day, phase, season and weather. Each day draws its sky from a table, then offers an afternoon and a date.",
  roles: [],
  write(draft) {
    const day = dayVariable(draft);
    const phase = draft.variable("phase", {
      start: "morning",
      one_of: ["morning", "afternoon", "evening", "night"],
    });
    const season = draft.variable("season", {
      start: "spring",
      one_of: ["spring", "summer", "autumn", "winter"],
    });
    const weather = draft.variable("weather", { start: "clear", one_of: ["clear", "rain", "snow"] });
    const [clear, rainy, snowy] = ["clear_sky", "rainy_sky", "snowy_sky"].map((name) => draft.scene(name));
    const table = `node,weight,${season} == autumn,${season} == winter\n${clear},6,3,2\n${rainy},2,5,1\n${snowy},0,0,5\n`;
    const skies = draft.weightedPool("skies", table);
    const sky = (name: string | undefined, value: string): string =>
      `== scene ${name}\n@pool ${skies}\n@set ${weather} = ${value}\n@effect ${value === "clear" ? "none" : value}`;
    const scene = draft.scene("one_day");
    const oneDay = `== scene ${scene}
@title One day
// A season lasts 30 days.
@if (${day} - 1) % 120 < 30
  @set ${season} = spring
@else if (${day} - 1) % 120 < 60
  @set ${season} = summer
@else if (${day} - 1) % 120 < 90
  @set ${season} = autumn
@else
  @set ${season} = winter
@set ${phase} = morning
@draw ${skies}
Day {{${day}}}. {{${season}|cap}}, {{${weather}}}.
@set ${phase} = afternoon
@offer afternoons
@set ${phase} = evening
@offer dates
@set ${phase} = night
@draw jealousy
@set ${day} += 1
@return`;
    const scenes = [
      oneDay,
      sky(clear, "clear"),
      sky(rainy, "rain"),
      sky(snowy, "snow"),
      ...fallback(draft, "afternoons", "afternoon_alone", "Keep to yourself", "The afternoon goes by."),
      ...fallback(draft, "dates", "evening_in", "Stay in", "You have an early night."),
      ...fallback(draft, "jealousy", "quiet_night", "A quiet night", "Nobody is cross with you."),
    ];
    return { script: scenes.join("\n\n"), use: `@call ${scene}` };
  },
};

export const absence: StorySystem = {
  id: "absence",
  title: "Days since the last visit",
  summary:
    "An afternoon visit that remembers its day, and a cool welcome after a week away. The calendar offers it.",
  roles: ["Character"],
  write(draft, who) {
    const day = dayVariable(draft);
    const affinity = affinityStat(draft);
    const seen = draft.stat("last_seen", { start: 1, min: 1, max: 9999 });
    const script = `== scene ${draft.scene(`visit_${who}`)}
@title Visit {{${who}}}
@with ${who}
@pool afternoons
@if ${day} - ${who}.${seen} >= 7
  ${who}: It's been {{${day} - ${who}.${seen}}} days. Not that I counted.
@else
  ${who}: Back already? Good.
  @set ${who}.${affinity} += 5
@set ${who}.${seen} = ${day}`;
    return { script, use: "@offer afternoons" };
  },
};
