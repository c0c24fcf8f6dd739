import { expect, test } from "vitest";
import { compileProject } from "#compiler";
import { poolOdds } from "./pool-odds.ts";

test("each case of a weights table has its odds, with empty cells falling through", () => {
  const texts = new Map([
    [
      "project.yaml",
      "format: 1\ntitle: T\nstart: a\nvariables:\n  wet: false\n  day: { start: 1, min: 1, max: 20 }\n",
    ],
    [
      "scenes/a.story",
      "== ending a\n@draw door\n== scene cat\n@pool door\nHi.\n== scene dog\n@pool door\nHi.\n",
    ],
    ["tables/door.csv", "node,weight,wet and day >= 10,day >= 5\ncat,1,0,3\ndog,1,,1\n"],
  ]);
  const { program } = compileProject({ texts, assets: new Map() }, []);
  expect(
    poolOdds(
      program,
      program.pools.find(({ id }) => id === "door"),
    ),
  ).toEqual([
    { holds: [], shares: [0.5, 0.5] },
    { holds: ["day >= 5"], shares: [0.75, 0.25] },
    { holds: ["wet", "day >= 10", "day >= 5"], shares: [0, 1] },
  ]);
});
