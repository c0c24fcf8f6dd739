import { Handle, Position } from "@xyflow/react";
import { Flag, Layers, Plus } from "lucide-react";
import { memo, type CSSProperties, type ReactNode } from "react";
import { ENDINGS_HUB } from "#edits";
import { foldName } from "#schemas";
import { KindIcon, countOf } from "../../kit/index.ts";
import { SeverityIcon } from "../../problems/severity-icon.tsx";
import { tallyOf } from "../../problems/tally.ts";
import { useSnapshot } from "../../state/index.ts";
import { CardVisitors } from "../../team/card-visitors.tsx";
import { passesFilter, useFilter } from "../filter.ts";
import { CARD } from "../model/face.ts";
import { titleOf } from "../model/items.ts";
import { stepsOf, useMapOverlay } from "../overlay.ts";
import { graph, useMap } from "../store.ts";
import { Banner, Outlet, PortRow, describeExit } from "./card-parts.tsx";
import styles from "./card.module.css";

/** The style sheet takes its measures from the layout's. */
export const CARD_MEASURES = Object.fromEntries(
  Object.entries(CARD).map(([name, pixels]) => [`--card-${name}`, `${pixels}px`]),
) as CSSProperties;

function useMarks(id: string): Record<string, boolean | undefined> {
  const isSelected = useMap(({ selected }) => selected.has(id));
  const filter = useFilter();
  const item = graph.items.get(id);
  return {
    "data-selected": isSelected || undefined,
    "data-current": useMapOverlay(({ current }) => current === id) || undefined,
    "data-visited": useMapOverlay(({ path }) => stepsOf(path).has(id)) || undefined,
    "data-faded": (item && !passesFilter(item, filter)) || undefined,
  };
}

function Heat({ id }: { id: string }): ReactNode {
  const heat = useMapOverlay((overlay) => overlay.heat?.get(id));
  if (!heat) return null;
  return (
    <span className={styles.heat} style={{ "--share": heat.share } as CSSProperties}>
      {heat.label}
    </span>
  );
}

export const Card = memo(
  function Card({ id }: { id: string }): ReactNode {
    const face = useMap(() => graph.items.get(id)?.face);
    const severity = useSnapshot(({ diagnostics }) => tallyOf(diagnostics).byNode.get(id));
    const isStart = useSnapshot(({ declarations }) => foldName(declarations.settings.start) === id);
    const marks = useMarks(id);
    // It names another card, whose title may change while this one does not.
    const wayOn = useMap(() =>
      face?.next === undefined ? undefined : describeExit(face.summary.exits[face.next]!),
    );
    if (!face) return null;
    const { summary, ports } = face;
    const { kind, name, title = name } = summary;
    return (
      <div className={styles.node} data-card={id} {...marks}>
        <div className={styles.card} data-kind={kind}>
          <div className={styles.head}>
            <KindIcon kind={kind} />
            <span className={styles.text} title={title === name ? name : `${title} (${name})`}>
              {title}
            </span>
            {isStart && <span className={styles.start}>start</span>}
            {severity && (
              <span className={styles.problem} data-problem title="Show the problem">
                <SeverityIcon severity={severity} />
              </span>
            )}
            {(kind !== "ending" || wayOn) && (
              <Outlet
                id="next"
                isUsed={wayOn !== undefined}
                title={wayOn ?? "Drag to the scene that comes next"}
              />
            )}
          </div>
          {(summary.background || face.hasStrip) && <Banner summary={summary} />}
          <div className={styles.line} data-last={ports.length === 0 || undefined}>
            <p>{summary.firstLine || <i>No lines yet</i>}</p>
          </div>
          {ports.length > 0 && (
            <ul className={styles.rows}>
              {ports.map((port) => (
                <PortRow key={`${port.kind}:${port.index}`} summary={summary} port={port} />
              ))}
            </ul>
          )}
          <Handle
            id="new-option"
            type="source"
            position={Position.Bottom}
            className={styles.add}
            title="Drag to add an option"
          >
            <Plus size={12} aria-hidden />
          </Handle>
          <Heat id={id} />
          <CardVisitors id={id} />
        </div>
        {summary.notes.map((note, index) => (
          <div key={index} role="note" className={styles.note} data-note={index} title={note}>
            <p>{note}</p>
          </div>
        ))}
      </div>
    );
  },
  (before, after) => before.id === after.id,
);

/** Stands between those that draw from a pool and its members, so that each needs one line. */
export function Hub({ id }: { id: string }): ReactNode {
  const item = useMap(() => graph.items.get(id));
  const marks = useMarks(id);
  if (!item) return null;
  const isEndings = id === ENDINGS_HUB;
  const Icon = isEndings ? Flag : Layers;
  const count = countOf(item.links.length, isEndings ? "ending" : "scene");
  return (
    <div className={styles.node} data-card={id} {...marks}>
      <div className={styles.card} data-kind="hub">
        <div className={styles.head}>
          <Icon size={14} aria-hidden />
          <span className={styles.text}>{titleOf(item)}</span>
          {!isEndings && <Outlet id="next" isUsed title="Drag to add a scene to this pool" />}
        </div>
        <p className={styles.count}>{isEndings ? `One of ${count}` : `A pool of ${count}`}</p>
      </div>
    </div>
  );
}

/** Lets React Flow drag something that is drawn on the canvas. */
export function Grip(): ReactNode {
  return null;
}

/** The arrowhead of a line, which is dragged to lead the line elsewhere. */
export function Tip(): ReactNode {
  return (
    <Handle
      id="next"
      type="source"
      position={Position.Left}
      className={styles.tip}
      title="Drag to lead this line elsewhere"
    />
  );
}
