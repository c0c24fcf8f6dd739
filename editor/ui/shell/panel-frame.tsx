import { Suspense, useEffect, useRef, type ReactNode, type RefObject } from "react";
import { create } from "zustand";
import { FieldsLocked } from "../kit/index.ts";
import { canEdit, useFocusRequest, type Panel } from "../state/index.ts";
import { ErrorBoundary } from "./error-boundary.tsx";
import styles from "./shell.module.css";

/** The other panels wait for this, so that the map is painted before their heavier code runs. */
export const useFirstViewShown = create<boolean>(() => false);

function markFirstViewShown(): void {
  requestAnimationFrame(() => setTimeout(() => useFirstViewShown.setState(true, true)));
}

function ViewShown(): ReactNode {
  useEffect(markFirstViewShown, []);
  return null;
}

/** Sits beside the panel inside its Suspense, so it acts only once the panel's code has loaded. */
function FocusTaker({ id, frame }: { id: string; frame: RefObject<HTMLElement | null> }): ReactNode {
  const isWanted = useFocusRequest((request) => request.panel === id);
  useEffect(() => {
    if (!isWanted) return undefined;
    function take(): void {
      useFocusRequest.setState({}, true);
      const target = frame.current?.querySelector<HTMLElement>(
        "[data-autofocus], .native-edit-context, .inputarea",
      );
      (target ?? frame.current)?.focus();
    }
    // At once if it can be, so that the next key finds it. A pane that is opening has no size until the next frame.
    if (frame.current?.offsetHeight && frame.current.offsetWidth) return take();
    const pending = requestAnimationFrame(take);
    return () => cancelAnimationFrame(pending);
  }, [isWanted, frame]);
  return null;
}

export function PanelFrame({ panel, hidden }: { panel: Panel; hidden?: boolean }): ReactNode {
  const frame = useRef<HTMLElement>(null);
  return (
    <section
      ref={frame}
      className={styles.panel}
      aria-label={panel.title}
      data-panel-id={panel.id}
      tabIndex={-1}
      hidden={hidden}
    >
      <Suspense>
        <ErrorBoundary name={panel.title}>
          <FieldsLocked value={Boolean(panel.isForm) && !canEdit()}>
            <panel.component />
          </FieldsLocked>
        </ErrorBoundary>
        <FocusTaker id={panel.id} frame={frame} />
        {panel.area === "view" && <ViewShown />}
      </Suspense>
    </section>
  );
}
