import { useVirtualizer } from "@tanstack/react-virtual";
import {
  useEffect,
  useId,
  useRef,
  type ComponentProps,
  type KeyboardEvent,
  type MouseEvent,
  type ReactNode,
} from "react";
import { classNames } from "./class-names.ts";
import styles from "./virtual-list.module.css";

const ROW_ROLES = { listbox: "option", tree: "treeitem", grid: "row" } as const;

interface VirtualListProps extends Omit<ComponentProps<"div">, "role" | "ref" | "children"> {
  label: string;
  /** Rows that hold buttons make a grid, and wrap their content in `role="gridcell"`. */
  role: keyof typeof ROW_ROLES;
  count: number;
  rowHeight: number;
  /** The row that has the keyboard; -1 for none. It is kept in sight. */
  active: number;
  onActive: (index: number) => void;
  /** A click, or Enter. */
  onOpen: (index: number, by: "pointer" | "keyboard") => void;
  row: (index: number) => ComponentProps<"div">;
}

/** A list of any length with one tab stop. Only the rows in sight are mounted. */
export function VirtualList(props: VirtualListProps): ReactNode {
  const { label, role, count, rowHeight, active, onActive, onOpen, row, onKeyDown, className, ...rest } =
    props;
  const id = useId();
  const scroller = useRef<HTMLDivElement>(null);
  // oxlint-disable-next-line react/incompatible-library -- this component is not memoised
  const virtualizer = useVirtualizer({
    count,
    getScrollElement: () => scroller.current,
    estimateSize: () => rowHeight,
    overscan: 6,
    paddingStart: 4,
    paddingEnd: 4,
  });
  useEffect(() => {
    if (active >= 0) virtualizer.scrollToIndex(active);
  }, [active, virtualizer]);

  function navigate(event: KeyboardEvent<HTMLDivElement>): void {
    if (event.target !== event.currentTarget || count === 0) return;
    onKeyDown?.(event);
    if (event.defaultPrevented) return;
    const page = Math.floor(event.currentTarget.clientHeight / rowHeight);
    const steps: Record<string, number> = {
      ArrowDown: 1,
      ArrowUp: -1,
      PageDown: page,
      PageUp: -page,
      Home: -count,
      End: count,
    };
    const step = steps[event.key];
    if (step !== undefined) onActive(Math.max(0, Math.min(count - 1, active + step)));
    else if (event.key === "Enter") onOpen(Math.max(0, Math.min(count - 1, active)), "keyboard");
    else return;
    event.preventDefault();
  }

  function click(event: MouseEvent, index: number): void {
    const target = event.target as Element;
    // React also passes on clicks in a row's open menu, which lies elsewhere in the page.
    if (!event.currentTarget.contains(target) || target.closest("[aria-haspopup]")) return;
    // A button may remove its own row, and the focus must not go with it.
    if (target.closest("button")) return scroller.current?.focus();
    onActive(index);
    onOpen(index, "pointer");
  }

  const items = virtualizer.getVirtualItems();
  return (
    <div
      {...rest}
      ref={scroller}
      role={role}
      tabIndex={0}
      aria-label={label}
      aria-rowcount={role === "grid" ? count : undefined}
      aria-activedescendant={items.some((item) => item.index === active) ? `${id}-${active}` : undefined}
      className={classNames(styles.list, className)}
      onKeyDown={navigate}
    >
      <div className={styles.rows} style={{ height: virtualizer.getTotalSize() }}>
        {items.map(({ index, start }) => {
          const { className: rowClass, ...attributes } = row(index);
          return (
            <div
              key={index}
              id={`${id}-${index}`}
              role={ROW_ROLES[role]}
              aria-selected={index === active}
              aria-rowindex={role === "grid" ? index + 1 : undefined}
              className={classNames(styles.row, rowClass)}
              style={{ top: start, height: rowHeight }}
              onContextMenu={() => onActive(index)}
              onClick={(event) => click(event, index)}
              {...attributes}
            />
          );
        })}
      </div>
    </div>
  );
}
