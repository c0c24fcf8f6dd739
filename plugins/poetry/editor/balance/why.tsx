import { ArrowLeft } from "lucide-react";
import type { ReactNode } from "react";
import type { PuzzleResult } from "#schemas";
import { Button, Chart, IconButton, Toolbar } from "#ui";
import type { Reason } from "../../balance/reasons.ts";
import type { WhyReport } from "../../balance/reports.ts";
import styles from "./balance.module.css";
import { goToCell, goToFile } from "./go-to.ts";
import { GradeMark, Page, WordLinks, capitalise } from "./pieces.tsx";
import { tryPoem, useBalance } from "./store.ts";
import { useReport } from "./use-report.ts";

const SHOWN_LOSSES = 5;

function ReasonCard({ reason, file }: { reason: Reason; file?: string }): ReactNode {
  const { cause, remedy, words, cell, inPuzzle } = reason;
  return (
    <li className={styles.card}>
      <strong>{cause}</strong>
      <p>
        {remedy} {words && <WordLinks words={words} />}
      </p>
      {cell && (
        <Button size="small" onClick={() => goToCell(cell)}>
          Go to {cell.column}
        </Button>
      )}
      {inPuzzle && file && (
        <Button size="small" onClick={() => goToFile(file)}>
          Open the puzzle
        </Button>
      )}
    </li>
  );
}

function Poem({ title, poem, report }: { title: string; poem?: PuzzleResult; report: WhyReport }): ReactNode {
  if (!poem) return null;
  return (
    <>
      <div className={styles.heading}>
        <h2>{title}</h2>
        <span>
          <GradeMark grade={poem.grade} /> {poem.score}
        </span>
        {poem.words.length > 0 && (
          <Button
            size="small"
            variant="quiet"
            onClick={() => tryPoem(poem.words, report.id, report.puzzle?.id)}
          >
            Try its words
          </Button>
        )}
      </div>
      <blockquote className={styles.poem}>{poem.lines.join("\n")}</blockquote>
    </>
  );
}

function Answer({ report }: { report: WhyReport }): ReactNode {
  const { name, verdict, reasons, liked, disliked, standing } = report;
  const losses = report.losses.slice(0, SHOWN_LOSSES);
  return (
    <>
      {verdict && <p>{capitalise(verdict)}</p>}
      {reasons.length === 0 ? (
        <p>
          Nothing in the tastes or the words works against {name}. It comes down to how the puzzle is played.
        </p>
      ) : (
        <ul className={styles.cards} aria-label="Causes">
          {reasons.map((reason, index) => (
            <ReasonCard key={index} reason={reason} file={report.puzzle?.file} />
          ))}
        </ul>
      )}
      {liked.length > 0 && (
        <>
          <h2>Likes most</h2>
          <WordLinks words={liked} />
          <h2>Likes least</h2>
          <WordLinks words={disliked} />
        </>
      )}
      {losses.length > 0 && (
        <>
          <h2>Where a casual poem falls short of the best</h2>
          <Chart
            kind="bars"
            label="Points that a casual poem loses"
            points={losses.map(({ label }) => label)}
            series={[{ name: "Points lost", values: losses.map(({ points }) => Math.round(points)) }]}
          />
        </>
      )}
      <Poem title="Best poem found" poem={standing?.best} report={report} />
      <Poem title="Worst poem found" poem={standing?.worst} report={report} />
    </>
  );
}

export function Why({ reader, puzzle }: { reader: string; puzzle?: string }): ReactNode {
  const report = useReport("balanceWhy", { reader, puzzle });
  return (
    <>
      <Toolbar label="Explanation">
        <IconButton
          icon={ArrowLeft}
          label="Back"
          autoFocus
          onClick={() => useBalance.setState({ why: undefined })}
        />
        {report && (
          <h2 className={styles.title}>
            {capitalise(report.name)}
            <span className={styles.note}> · {report.puzzle?.title ?? "all words"}</span>
          </h2>
        )}
      </Toolbar>
      <Page report={report}>{report && <Answer report={report} />}</Page>
    </>
  );
}
