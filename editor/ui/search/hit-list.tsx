import { Replace, ReplaceAll } from "lucide-react";
import { useMemo, useState, type ReactNode } from "react";
import { chapterName, type Hit } from "#edits";
import { isScriptFile } from "#schemas";
import { Badge, IconButton, VirtualList, attempt, formatNumber } from "../kit/index.ts";
import { reveal } from "../state/index.ts";
import { replace } from "./replace-action.ts";
import styles from "./search.module.css";
import type { Results } from "./use-search.ts";

/** A hit, or the heading of a file's hits. */
type Row = Hit | Hit[];

const SHOWN_BEFORE = 14;
const SHOWN_AFTER = 120;

function rowsOf(hits: Hit[]): Row[] {
  const rows: Row[] = [];
  let inFile: Hit[] = [];
  for (const hit of hits) {
    if (inFile[0]?.file !== hit.file) rows.push((inFile = []));
    inFile.push(hit);
    rows.push(hit);
  }
  return rows;
}

function Excerpt({ hit, text, replacement }: { hit: Hit; text: string; replacement: string }): ReactNode {
  const lead = text.slice(Math.max(0, hit.from - SHOWN_BEFORE), hit.from);
  const isCut = hit.from > SHOWN_BEFORE && !lead.includes("\n");
  const before = isCut ? `…${lead.replace(/^\S*\s/, "")}` : lead.split("\n").at(-1)!.trimStart();
  const found = text.slice(hit.from, hit.to);
  return (
    <>
      {before}
      {replacement ? <del>{found}</del> : <mark>{found}</mark>}
      {replacement && <ins>{replacement}</ins>}
      {text.slice(hit.to, hit.to + SHOWN_AFTER).split("\n")[0]}
    </>
  );
}

export function HitList({ results, replacement }: { results: Results; replacement: string }): ReactNode {
  const rows = useMemo(() => rowsOf(results.hits), [results]);
  const [chosen, setChosen] = useState(-1);
  const active = Math.min(chosen, rows.length - 1);

  function show(index: number, focus = false): void {
    const row = rows[index]!;
    const { file, line, from, to } = Array.isArray(row) ? row[0]! : row;
    setChosen(index);
    reveal({ file, line, range: { from, to } }, "search", { focus });
  }

  function cells(row: Row, isActive: boolean): ReactNode {
    const isFile = Array.isArray(row);
    const { file } = isFile ? row[0]! : row;
    return (
      <>
        <span role="gridcell" className={isFile ? styles.file : styles.excerpt}>
          {isFile && (isScriptFile(file) ? chapterName(file) : file)}
          {!isFile && <Excerpt hit={row} text={results.texts.get(file)!} replacement={replacement} />}
        </span>
        {isFile && <Badge role="gridcell">{formatNumber(row.length)}</Badge>}
        {isActive && (
          <span role="gridcell" className={styles.action}>
            <IconButton
              size="small"
              icon={isFile ? ReplaceAll : Replace}
              label={isFile ? "Replace all in this file" : "Replace this one"}
              onClick={() => attempt(() => replace(results, [row].flat()))}
            />
          </span>
        )}
      </>
    );
  }

  return (
    <VirtualList
      role="grid"
      label="Matches"
      count={rows.length}
      rowHeight={26}
      active={active}
      onActive={show}
      onOpen={(index, by) => by === "keyboard" && show(index, true)}
      row={(index) => ({ children: cells(rows[index]!, index === active) })}
    />
  );
}
