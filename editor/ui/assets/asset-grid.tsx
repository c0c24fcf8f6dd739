import { useVirtualizer } from "@tanstack/react-virtual";
import {
  useEffect,
  useId,
  useRef,
  useState,
  type KeyboardEvent,
  type ReactNode,
  type RefObject,
} from "react";
import { Badge, attempt } from "../kit/index.ts";
import { canEdit } from "../state/index.ts";
import { askToDelete } from "./actions.ts";
import styles from "./assets.module.css";
import { idOf, type Asset } from "./catalogue.ts";
import { Thumbnail } from "./thumbnail.tsx";

const TILE_WIDTH = 136;
const TILE_HEIGHT = 124;

interface AssetGridProps {
  assets: readonly Asset[];
  chosen?: Asset;
  onChoose: (asset: Asset) => void;
  onRename: () => void;
}

function useColumns(box: RefObject<HTMLElement | null>): number {
  const [columns, setColumns] = useState(3);
  useEffect(() => {
    const observer = new ResizeObserver(([entry]) =>
      setColumns(Math.max(1, Math.floor(entry!.contentRect.width / TILE_WIDTH))),
    );
    observer.observe(box.current!);
    return () => observer.disconnect();
  }, [box]);
  return columns;
}

export function AssetGrid({ assets, chosen, onChoose, onRename }: AssetGridProps): ReactNode {
  const id = useId();
  const scroller = useRef<HTMLDivElement>(null);
  const columns = useColumns(scroller);
  // oxlint-disable-next-line react/incompatible-library -- this component is not memoised
  const virtualizer = useVirtualizer({
    count: Math.ceil(assets.length / columns),
    getScrollElement: () => scroller.current,
    estimateSize: () => TILE_HEIGHT,
  });
  const active = chosen ? assets.indexOf(chosen) : -1;
  const activeRow = Math.floor(active / columns);
  useEffect(() => {
    if (activeRow >= 0) virtualizer.scrollToIndex(activeRow);
  }, [activeRow, virtualizer]);

  function handleKey(event: KeyboardEvent): void {
    const steps: Record<string, number> = {
      ArrowRight: 1,
      ArrowLeft: -1,
      ArrowDown: columns,
      ArrowUp: -columns,
      Home: -Infinity,
      End: Infinity,
    };
    const step = steps[event.key];
    if (step !== undefined) onChoose(assets[Math.max(0, Math.min(assets.length - 1, active + step))]!);
    else if (!canEdit()) return;
    else if (event.key === "Delete" && chosen) attempt(() => askToDelete(chosen));
    else if (event.key === "F2") onRename();
    else return;
    event.preventDefault();
  }

  const rows = virtualizer.getVirtualItems();
  return (
    <div
      ref={scroller}
      className={styles.grid}
      role="listbox"
      tabIndex={0}
      data-autofocus
      aria-label="Assets"
      aria-activedescendant={rows.some((row) => row.index === activeRow) ? `${id}-${active}` : undefined}
      onKeyDown={handleKey}
    >
      <div style={{ height: virtualizer.getTotalSize() }}>
        {rows.flatMap((row) =>
          assets.slice(row.index * columns, (row.index + 1) * columns).map((asset, column) => (
            <div
              key={idOf(asset)}
              id={`${id}-${row.index * columns + column}`}
              role="option"
              aria-selected={asset === chosen}
              className={styles.tile}
              style={{
                top: row.start,
                height: TILE_HEIGHT,
                left: `${(100 * column) / columns}%`,
                width: `${100 / columns}%`,
              }}
              title={asset.key}
              onClick={() => onChoose(asset)}
            >
              <Thumbnail asset={asset} />
              <span className={styles.name}>{asset.name}</span>
              {!asset.file && <Badge tone="warning">missing</Badge>}
              {asset.isUnused && <Badge>unused</Badge>}
            </div>
          )),
        )}
      </div>
    </div>
  );
}
