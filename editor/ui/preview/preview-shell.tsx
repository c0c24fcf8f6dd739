import { Info, Maximize2, Minimize2, Play, RotateCcw, StepBack, Volume2, VolumeX } from "lucide-react";
import { useEffect, useRef, useState, type ReactNode } from "react";
import type { Standing } from "#schemas";
import { Button, IconButton, Spacer, Toolbar, attempt, classNames } from "../kit/index.ts";
import { getTarget, reveal, useSelection, useSnapshot } from "../state/index.ts";
import { LanguageMenu } from "./language-menu.tsx";
import { playFromSelection } from "./play-from-here.ts";
import { goBack, playFrom, toggleSound, usePreview } from "./preview-state.ts";
import styles from "./preview.module.css";

const NOTES: Record<Standing, string | undefined> = {
  exact: undefined,
  nearby: "That line is gone. This is the nearest one.",
  detached: "Your choices no longer lead here, so the preview keeps its old state.",
  forced: "No choices lead to this line with the starting values. The preview went straight to it.",
};

function PlaceLink(): ReactNode {
  const node = usePreview((state) => state.position?.place.node);
  const name = useSnapshot((snapshot) => node && snapshot.nodes.get(node)?.name);
  const show = (): void => {
    const place = usePreview.getState().position?.place;
    if (place) reveal(place, getTarget());
  };
  return (
    name && (
      <Button
        variant="quiet"
        size="small"
        className={styles.place}
        aria-label={`Show the playing line of ${name}`}
        onClick={show}
      >
        <span>{name}</span>
      </Button>
    )
  );
}

function useFullScreen(): boolean {
  const [on, setOn] = useState(false);
  useEffect(() => {
    const update = (): void => setOn(document.fullscreenElement !== null);
    document.addEventListener("fullscreenchange", update);
    return () => document.removeEventListener("fullscreenchange", update);
  }, []);
  return on;
}

/** What every target's preview has around its picture. `tools` join the toolbar. */
export function PreviewShell({ tools, children }: { tools?: ReactNode; children: ReactNode }): ReactNode {
  const panel = useRef<HTMLDivElement>(null);
  const note = usePreview((state) => NOTES[state.position?.standing ?? "exact"]);
  const stopSearch = usePreview((state) => state.stopSearch);
  const canGoBack = usePreview((state) => state.position?.canGoBack);
  const audible = usePreview((state) => state.sound === "on");
  const hasSelection = useSelection((selection) => selection.nodes.length > 0);
  const fullScreen = useFullScreen();

  return (
    <div ref={panel} className={styles.preview}>
      <div className={styles.screen}>
        {children}
        <div role="status">
          {stopSearch && (
            <p className={classNames(styles.note, styles.searching)}>
              Looking for a route to this line…
              <Button size="small" onClick={stopSearch}>
                Start without one
              </Button>
            </p>
          )}
          {note && !stopSearch && (
            <p className={styles.note}>
              <Info size={14} aria-hidden />
              {note}
            </p>
          )}
        </div>
      </div>
      <Toolbar label="Preview" className={styles.toolbar}>
        <IconButton
          icon={RotateCcw}
          size="small"
          label="Restart"
          shortcut="Mod+Shift+Enter"
          onClick={() => playFrom({})}
        />
        <IconButton icon={StepBack} size="small" label="Back" disabled={!canGoBack} onClick={goBack} />
        <Button
          icon={Play}
          variant="quiet"
          size="small"
          disabled={!hasSelection}
          onClick={() => attempt(playFromSelection)}
        >
          From here
        </Button>
        <Spacer />
        <PlaceLink />
        {!fullScreen && <LanguageMenu />}
        {!fullScreen && tools}
        <IconButton
          icon={audible ? Volume2 : VolumeX}
          size="small"
          label="Sound"
          pressed={audible}
          onClick={toggleSound}
        />
        <IconButton
          icon={fullScreen ? Minimize2 : Maximize2}
          size="small"
          label={fullScreen ? "Leave full screen" : "Full screen"}
          onClick={() =>
            attempt(() => (fullScreen ? document.exitFullscreen() : panel.current?.requestFullscreen()))
          }
        />
      </Toolbar>
    </div>
  );
}
