import { Castle } from "lucide-react";
import { useEffect, useState } from "react";
import type { ReactNode } from "react";
import { stringify } from "yaml";
import { isWordSheet } from "#poetry";
import { Badge, Button, EmptyState, NumberInput, Segmented, Spacer, TextInput, Toolbar } from "#ui";
import { attempt, getProject, reveal, runCommand, useFiles, useSnapshot } from "#ui";
import { SETTINGS_FILE, TABLES } from "../build/sheet.ts";
import { isDate, today } from "../generate/dates.ts";
import { flawIn } from "../preview.ts";
import type { Preview, WayPreview } from "../preview.ts";
import { CHALLENGE_STRINGS } from "../strings.ts";
import { challengesOf } from "../types.ts";
import type { Challenges } from "../types.ts";
import styles from "./challenges.module.css";
import { Curve } from "./curve.tsx";

const STARTERS = {
  [SETTINGS_FILE]: "journal: true\nworkshop: true\nmedals: { Bronze: 150, Silver: 225, Gold: 275 }\n",
  [TABLES.daily]:
    "type,difficulty,goal,effects\nword_select,2,A,time 120\nrandom,3,A,time 90\nrandom,4,A,time 60\n",
  [TABLES.tower]:
    "floors,type,difficulty,goal,for,name,prompt,effects\n1 to 5,word_select,1,C,,,,\n6 to 10,random,2,B,,,,\n",
  [TABLES.modifiers]:
    "name,kind,effects,when,points,puzzles,about\nNo clocks,assist,no_time,,,,Nothing is timed.\n",
};
const KINDS = [
  { value: "tower", label: "Tower" },
  { value: "daily", label: "Daily" },
] as const;

function RoundCard({ preview, when }: { preview: Preview; when?: string }): ReactNode {
  const { config, difficulty, goal, needed, effects, offered, solution, solvable } = preview;
  return (
    <section className={styles.round}>
      <h2>
        {config.title}{" "}
        <Badge tone={solvable ? "success" : "error"}>{solvable ? "Solvable" : "Not solvable"}</Badge>
      </h2>
      {when && (
        <p>
          Another way up, when <code>{when}</code>
        </p>
      )}
      {!solvable && <p>{flawIn(preview)}</p>}
      <p className={styles.muted}>
        {CHALLENGE_STRINGS[config.type]}, difficulty {difficulty}, for {preview.for ?? "everyone"}. Goal:{" "}
        {goal} ({needed}). {effects.length > 0 && `Effects: ${effects.join("; ")}`}
      </p>
      {offered.length > 0 && <p>{offered.join(" · ")}</p>}
      {solution && (
        <details>
          <summary>An answer that earns {solution.score}</summary>
          <pre>{solution.lines.join("\n")}</pre>
        </details>
      )}
      <details>
        <summary>As a puzzle file</summary>
        <pre>{stringify(config)}</pre>
      </details>
    </section>
  );
}

function Rounds({ data, which }: { data: Challenges; which: string | number }): ReactNode {
  const [ways, setWays] = useState<WayPreview[]>();
  useEffect(() => {
    let isWanted = true;
    attempt(async () => {
      const answer = await getProject().pipeline.ask("challengePreview", { which });
      if (isWanted) setWays(answer);
    });
    return () => {
      isWanted = false;
    };
  }, [data, which]);
  if (ways?.[0]?.puzzles.length === 0) return <p className={styles.muted}>The table has no row for this.</p>;
  return ways?.map(({ when, puzzles }, way) =>
    puzzles.map((preview, index) => <RoundCard key={`${way} ${index}`} {...{ preview, when }} />),
  );
}

function Previews({ data }: { data: Challenges }): ReactNode {
  const [kind, setKind] = useState<"tower" | "daily">("tower");
  const [floor, setFloor] = useState<number | undefined>(1);
  const [date, setDate] = useState(today);
  const file = TABLES[kind];
  const hasTable = useFiles(({ texts }) => texts.has(file));
  const which = kind === "tower" ? floor : isDate(date) && date;
  return (
    <div className={styles.view}>
      <Toolbar label="Challenges">
        <Segmented label="Show" value={kind} options={KINDS} onChange={setKind} />
        {kind === "tower" ? (
          <label className={styles.floor}>
            Floor{" "}
            <NumberInput
              className={styles.which}
              min={1}
              max={data.tower.length}
              value={floor}
              onChange={setFloor}
            />
          </label>
        ) : (
          <TextInput className={styles.which} aria-label="Date" type="date" value={date} onChange={setDate} />
        )}
        <Spacer />
        {hasTable && <Button onClick={() => reveal({ file }, "challenges")}>Edit the table</Button>}
      </Toolbar>
      <div className={styles.body} tabIndex={0} role="group" aria-label="Generated puzzles">
        {kind === "tower" && data.tower.length > 0 && <Curve data={data} onPick={setFloor} />}
        {which ? <Rounds data={data} which={which} /> : null}
      </div>
    </div>
  );
}

export function ChallengesView(): ReactNode {
  const data = useSnapshot(({ program }) => challengesOf(program));
  const paths = useFiles(({ texts }) => [...texts.keys()].map((path) => path.toLowerCase()));
  if (data) return <Previews data={data} />;
  const missing = Object.entries(STARTERS).filter(([file]) => !paths.includes(file));
  function start(): void {
    getProject().workspace.apply(missing.map(([file, text]) => ({ kind: "create", file, text })));
    if (!paths.some(isWordSheet)) runCommand("words.add-starter");
  }
  return (
    <EmptyState
      icon={Castle}
      title="This game has no challenges"
      action={
        <Button variant="primary" onClick={() => attempt(start)}>
          Add challenges
        </Button>
      }
    >
      A daily challenge, a tower, modifiers, a journal and a workshop, made from your words and tastes.
    </EmptyState>
  );
}
