import { nodeRangeAt, parseNode, type Dialect } from "#language";
import type { FileEvent } from "#schemas";
import { getProject, getSnapshot, useSelection } from "../../state/index.ts";
import { readBeats } from "./beats.ts";
import { ORIGIN, useInspector } from "./store.ts";

/** While the writer types in the script, the inspector catches up only in the pauses. */
const CARET_PAUSE = 120;
/** Longer than the gap between two keys, because catching up reads the whole scene. */
const TYPING_PAUSE = 450;

let shownId: string | undefined;
/** The start of the shown node, carried through edits for the moments when the snapshot lags behind. */
let anchor: { file: string; from: number } | undefined;
let dialect: Dialect | undefined;
let isSelectionNew = false;

function carryAnchor(event: FileEvent): void {
  if (event.file !== anchor?.file) return;
  const { file, from } = anchor;
  const above = event.kind === "edited" ? event.edits.filter((edit) => edit.from <= from) : undefined;
  if (!above || above.some((edit) => edit.to > from)) anchor = undefined;
  else
    anchor = {
      file,
      from: above.reduce((at, edit) => at + edit.insert.length - (edit.to - edit.from), from),
    };
}

function followSelection(): void {
  const id = useSelection.getState().nodes[0];
  const place = id === undefined ? undefined : getSnapshot().placeOf(id);
  const isRenamed = place && place.file === anchor?.file && place.from === anchor.from;
  if (id !== shownId && !isRenamed) {
    anchor = undefined;
    const { visit } = useInspector.getState();
    useInspector.setState({
      node: undefined,
      beats: [],
      statements: [],
      visit: visit + 1,
      active: undefined,
      open: undefined,
      draft: undefined,
    });
  }
  shownId = id;
  anchor = place ?? anchor;
}

function readNode(): void {
  const text = anchor && getProject().workspace.text(anchor.file);
  const { node, beats } = useInspector.getState();
  if (!anchor || text === undefined) return useInspector.setState({ node: undefined });
  const { from, to } = nodeRangeAt(text, anchor.from);
  const source = text.slice(from, to);
  const { declarations } = getSnapshot();
  const isSame = node?.tree.source === source && dialect === declarations.dialect;
  if (isSame && node.text === text && node.file === anchor.file) return;
  dialect = declarations.dialect;
  const tree = isSame ? node.tree : parseNode(source, dialect);
  useInspector.setState({
    node: { file: anchor.file, text, from, tree },
    ...(!isSame && readBeats(tree, beats)),
  });
}

function highlightSelection(): void {
  const { line, origin } = useSelection.getState();
  const place = getSnapshot().placeOf(shownId ?? "");
  if (origin === ORIGIN || !place || line === undefined) return;
  const { beats, statements } = useInspector.getState();
  useInspector.setState({
    active: beats[statements.findLastIndex((statement) => statement.line <= line - place.line)]?.key,
  });
}

/** Brings the inspector's state up to date with the text. */
export function refresh(): void {
  const { pipeline } = getProject();
  const isCurrent = pipeline.snapshot.version === pipeline.version;
  if (isCurrent) followSelection();
  readNode();
  if (!isCurrent || !isSelectionNew) return;
  isSelectionNew = false;
  highlightSelection();
}

/** Keeps the state on the selected node until the returned function is called. */
export function follow(): () => void {
  const { workspace, pipeline } = getProject();
  let timer: ReturnType<typeof setTimeout> | undefined;
  let editedAt = -Infinity;
  function catchUp(): void {
    clearTimeout(timer);
    const pause = Math.max(CARET_PAUSE, editedAt + TYPING_PAUSE - performance.now());
    if (document.activeElement?.closest('[data-panel-id="script"]')) timer = setTimeout(refresh, pause);
    else refresh();
  }
  function onSelection(): void {
    isSelectionNew = true;
    catchUp();
  }
  anchor = undefined;
  onSelection();
  const stops = [
    useSelection.subscribe(onSelection),
    pipeline.subscribe(catchUp),
    workspace.onChange((events) => {
      events.forEach(carryAnchor);
      editedAt = performance.now();
      catchUp();
    }),
  ];
  return () => {
    clearTimeout(timer);
    for (const stop of stops) stop();
  };
}
