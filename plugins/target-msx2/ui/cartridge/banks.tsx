import type { ReactNode } from "react";
import { Button, EmptyState, Progress, countOf, formatNumber, reveal } from "#ui";
import { BANK_SIZE, TARGET_ID } from "../../limits.ts";
import type { Bank, BankMap, ItemKind, Meter, RomItem } from "../../rom/bank-map.ts";
import styles from "./banks.module.css";
import { useBankMap } from "./use-bank-map.ts";

const KINDS: Record<ItemKind, string> = {
  player: "Player",
  tables: "Tables",
  script: "Story",
  background: "Backgrounds",
  portrait: "Portraits",
  music: "Music",
};
const LARGEST = 10;

function bytesIn(items: readonly RomItem[]): number {
  return items.reduce((sum, { bytes }) => sum + bytes, 0);
}

function MeterBar({ label, used, limit, unit }: Meter): ReactNode {
  return (
    <li data-over={used > limit || undefined}>
      <strong>{label}</strong>
      <meter aria-label={label} value={used} max={limit} />
      <span>
        {used > limit ? `${formatNumber(used - limit)} over` : `${formatNumber(used)} of`}{" "}
        {formatNumber(limit)} {unit}
      </span>
    </li>
  );
}

function BankBar({ bank: { items, free, isOver }, index }: { bank: Bank; index: number }): ReactNode {
  const kinds = [...new Set(items.map(({ kind }) => KINDS[kind]))];
  return (
    <li data-over={isOver || undefined}>
      <span>{index}</span>
      <span className={styles.bank} role="img" aria-label={kinds.join(", ") || "Empty"}>
        {items.map(({ kind, label, offset, bytes }) => (
          <span
            key={offset}
            data-kind={kind}
            title={`${label}: ${countOf(bytes, "byte")}`}
            style={{
              left: `${(100 * (offset % BANK_SIZE)) / BANK_SIZE}%`,
              width: `${(100 * bytes) / BANK_SIZE}%`,
            }}
          />
        ))}
      </span>
      <span>{isOver ? "No room" : `${formatNumber(free)} free`}</span>
    </li>
  );
}

function Largest({ items }: BankMap): ReactNode {
  return (
    <ol className={styles.largest}>
      {items.slice(0, LARGEST).map(({ kind, label, offset, bytes, node }) => (
        <li key={offset}>
          <i data-kind={kind} />
          {node === undefined ? (
            <span title={label}>{label.replace(/^assets\/[^/]+\//, "")}</span>
          ) : (
            <Button variant="quiet" size="small" onClick={() => reveal({ node }, TARGET_ID)}>
              {label}
            </Button>
          )}
          <span>{formatNumber(bytes)}</span>
        </li>
      ))}
    </ol>
  );
}

export function Banks(): ReactNode {
  const { map, failure } = useBankMap();
  if (failure) return <EmptyState title="The ROM could not be packed">{failure}</EmptyState>;
  return (
    <section className={styles.page} aria-label="Bank map" tabIndex={0}>
      {!map && <Progress label="Packing the ROM" />}
      {map && (
        <>
          <ul className={styles.meters}>
            {map.meters.map((meter) => (
              <MeterBar key={meter.id} {...meter} />
            ))}
          </ul>
          <div className={styles.bankList}>
            <h2>Banks of 8 KB</h2>
            <ol className={styles.banks}>
              {map.banks.map((bank, index) => (
                <BankBar key={index} bank={bank} index={index} />
              ))}
            </ol>
            <ul className={styles.legend}>
              {Object.entries(KINDS).map(([kind, label]) => (
                <li key={kind}>
                  <i data-kind={kind} /> {label}{" "}
                  {formatNumber(bytesIn(map.items.filter((item) => item.kind === kind)))}
                </li>
              ))}
            </ul>
            <p data-text-size>
              {countOf(map.text.plain, "character")} of text pack into {countOf(map.text.packed, "byte")}.
            </p>
          </div>
          <div>
            <h2>Largest, in bytes</h2>
            <Largest {...map} />
          </div>
        </>
      )}
    </section>
  );
}
