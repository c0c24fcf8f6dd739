import { Handle, Position } from "@xyflow/react";
import {
  CornerDownRight,
  Dices,
  Flag,
  Image,
  Layers,
  ListChecks,
  Repeat2,
  type LucideIcon,
} from "lucide-react";
import { useLayoutEffect, useRef, type CSSProperties, type ReactNode } from "react";
import type { Exit, NodeSummary } from "#compiler";
import { foldName } from "#schemas";
import { useSnapshot } from "../../state/index.ts";
import type { Port } from "../model/face.ts";
import { targetOf, titleOf } from "../model/items.ts";
import { graph, useMap } from "../store.ts";
import { THUMBNAIL, thumbnailOf, useThumbnails } from "../thumbnails.ts";
import styles from "./card.module.css";

const MOST_FACES = 6;

const EXIT_KINDS: Record<Exit["kind"], { icon: LucideIcon; verb: string }> = {
  jump: { icon: CornerDownRight, verb: "Go to" },
  call: { icon: Repeat2, verb: "Call" },
  draw: { icon: Dices, verb: "Draw from" },
  offer: { icon: ListChecks, verb: "Offer" },
  ending: { icon: Flag, verb: "Go to" },
};

/** "Call The booth, if coins > 2". */
export function describeExit(exit: Exit, withCondition = true): string {
  const target = graph.items.get(targetOf(exit));
  const name = exit.kind === "ending" ? "the ending" : (target && titleOf(target)) || exit.target;
  const condition = withCondition && exit.condition ? `, if ${exit.condition}` : "";
  return `${EXIT_KINDS[exit.kind].verb} ${name}${condition}`;
}

export function Outlet({ id, isUsed, title }: { id: string; isUsed: boolean; title: string }): ReactNode {
  return (
    <Handle
      id={id}
      type="source"
      position={Position.Right}
      className={styles.outlet}
      data-used={isUsed}
      title={title}
    />
  );
}

export function PortRow({ summary, port }: { summary: NodeSummary; port: Port }): ReactNode {
  const exits = port.exits.map((index) => summary.exits[index]!);
  const option = port.kind === "option" ? summary.options[port.index] : undefined;
  // These name other cards, whose titles may change while this one does not.
  const leads = useMap(() => exits.map((exit) => describeExit(exit)).join("\n"));
  const Icon = option ? undefined : EXIT_KINDS[exits[0]!.kind].icon;
  return (
    <li className={styles.row} data-at={option?.at ?? exits[0]!.at} data-port={port.kind}>
      {Icon ? <Icon size={12} aria-hidden /> : <span className={styles.bullet} />}
      <span className={styles.text} title={option?.text ?? leads}>
        {option ? option.text : describeExit(exits[0]!, false)}
      </span>
      {option?.condition && exits.length === 0 && (
        <span className={styles.condition} title={`Only if ${option.condition}`}>
          if
        </span>
      )}
      <Outlet
        id={`${port.kind}:${port.index}`}
        isUsed={exits.length > 0}
        title={leads || "Drag to lead this option to a scene"}
      />
    </li>
  );
}

function Avatar({ id }: { id: string }): ReactNode {
  const character = useSnapshot(({ declarations }) => declarations.cast.get(foldName(id)));
  const name = character?.name ?? id;
  const style = { "--own": character?.color ?? "var(--text-muted)" } as CSSProperties;
  return (
    <span
      className={styles.avatar}
      style={style}
      role="img"
      aria-label={name}
      title={name}
      data-initial={/./u.exec(name)?.[0]}
    />
  );
}

function Picture({ background }: { background: string }): ReactNode {
  useSnapshot(({ program }) => program.assets);
  const picture = useThumbnails(() => thumbnailOf(background));
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const context = canvas.current?.getContext("2d");
    context?.reset();
    if (picture) context?.drawImage(picture, 0, 0);
  }, [picture]);
  const name = background.slice(background.indexOf("/") + 1);
  if (picture) return <canvas ref={canvas} {...THUMBNAIL} role="img" aria-label={`Background: ${name}`} />;
  return (
    <span className={styles.missing}>
      <Image size={12} aria-hidden /> {name}
    </span>
  );
}

/** The background with the cast, pools and status over it, or those alone. */
export function Banner({
  summary: { background, cast, pools, status },
}: {
  summary: NodeSummary;
}): ReactNode {
  return (
    <div className={background ? styles.banner : undefined}>
      {background && <Picture background={background} />}
      <div className={styles.strip}>
        <span className={styles.cast}>
          {cast.slice(0, cast.length > MOST_FACES + 1 ? MOST_FACES : undefined).map((id) => (
            <Avatar key={id} id={id} />
          ))}
        </span>
        {cast.length > MOST_FACES + 1 && <span className={styles.chip}>+{cast.length - MOST_FACES}</span>}
        {pools.length > 0 && (
          <span className={styles.chip} title={`In the pool ${pools.join(", ")}`}>
            <Layers size={10} aria-hidden />
            <span className={styles.text}>{pools.join(", ")}</span>
          </span>
        )}
        {status && <span className={styles.chip}>{status}</span>}
      </div>
    </div>
  );
}
