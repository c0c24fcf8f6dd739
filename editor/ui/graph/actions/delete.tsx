import type { ReactNode } from "react";
import { callersOf, deleteNodes } from "#edits";
import { Button, Dialog, countOf, showDialog, toast } from "../../kit/index.ts";
import { applyGesture, getSnapshot } from "../../state/index.ts";
import { focusMap } from "../camera.ts";
import { describeExit } from "../cards/card-parts.tsx";
import styles from "../map.module.css";
import { titleOf } from "../model/items.ts";
import { graph, selectItems } from "../store.ts";

type Answer = "keep" | "disconnect";

const MOST_LISTED = 8;

/** A sentence for each way in: 'The quay, by the option "Board"'. */
function describeWaysIn(ids: readonly string[]): string[] {
  const snapshot = getSnapshot();
  return [...callersOf({ snapshot }, ids)].flatMap(([id, lines]) => {
    const { name, title = name, exits, options } = snapshot.nodes.get(id)!;
    return exits
      .filter(({ at }) => lines.includes(at))
      .map((exit) => {
        const option = options.find(({ at }) => at === exit.option);
        return `${title}${option ? `, by the option "${option.text}"` : ""}: ${describeExit(exit)}`;
      });
  });
}

function Question(props: {
  what: string;
  ids: readonly string[];
  waysIn: string[];
  close: (answer?: Answer) => void;
}): ReactNode {
  const { what, ids, waysIn, close } = props;
  const pools = new Set(ids.flatMap((id) => getSnapshot().nodes.get(id)?.pools ?? []));
  const sentences = [
    ids.includes(graph.start) && "The story starts here.",
    ...[...pools].map((pool) => `The pool "${pool}" picks from here.`),
    waysIn.length > 0 && `${countOf(waysIn.length, "line leads", "lines lead")} here:`,
  ];
  const footer = (
    <>
      <Button onClick={() => close()}>Cancel</Button>
      {waysIn.length > 0 && <Button onClick={() => close("disconnect")}>Delete with those lines</Button>}
      <Button variant="danger" autoFocus onClick={() => close("keep")}>
        Delete
      </Button>
    </>
  );
  return (
    <Dialog
      title={`Delete ${what}?`}
      description={sentences.filter(Boolean).join(" ")}
      footer={footer}
      width={480}
      onClose={() => close()}
    >
      {waysIn.length > 0 && (
        <>
          <ul className={styles.callers}>
            {waysIn.slice(0, MOST_LISTED).map((way, index) => (
              <li key={index}>{way}</li>
            ))}
            {waysIn.length > MOST_LISTED && <li>{countOf(waysIn.length - MOST_LISTED, "other")}</li>}
          </ul>
          <p>Lines that you keep are listed as problems until they lead somewhere else.</p>
        </>
      )}
    </Dialog>
  );
}

/** It asks first only if something points to the nodes. */
export async function askToDelete(ids: readonly string[]): Promise<void> {
  const what = ids.length === 1 ? `"${titleOf(graph.items.get(ids[0]!)!)}"` : countOf(ids.length, "scene");
  const waysIn = describeWaysIn(ids);
  const isPooled = ids.some((id) => getSnapshot().nodes.get(id)?.pools.length);
  const answer =
    waysIn.length > 0 || isPooled || ids.includes(graph.start)
      ? await showDialog<Answer>((close) => <Question what={what} ids={ids} waysIn={waysIn} close={close} />)
      : "keep";
  if (!answer) return;
  await applyGesture((story) => deleteNodes(story, ids, { disconnect: answer === "disconnect" }));
  selectItems([]);
  focusMap();
  toast(`Deleted ${what}. Undo brings ${ids.length === 1 ? "it" : "them"} back.`);
}
