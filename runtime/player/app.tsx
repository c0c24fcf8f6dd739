import { directionOf } from "#schemas";
import { useEffect, useRef, type CSSProperties, type ReactNode } from "react";
import { usePlayer, usePlayerState } from "./context.ts";
import { asShown, overlays } from "./extensions.ts";
import { Menu } from "./menus/menu.tsx";
import { Notice, NoticeTimer } from "./notice.tsx";
import { sceneFor } from "./presenter.ts";
import { StoryScreen } from "./story/story-screen.tsx";
import { useProjectTheme } from "./theme.ts";
import { TitleScreen } from "./title-screen.tsx";

function Stage(): ReactNode {
  const { stage } = usePlayer().presenter;
  const tint = usePlayerState((state) => sceneFor(state, state.moment).tint);
  const ref = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const element = ref.current!;
    element.prepend(stage.canvas);
    const observer = new ResizeObserver(() => {
      void stage.resize({ width: element.clientWidth, height: element.clientHeight });
    });
    observer.observe(element);
    return () => observer.disconnect();
  }, [stage]);
  return <div ref={ref} className="stage" data-tint={tint} aria-hidden="true" />;
}

export function App(): ReactNode {
  const player = usePlayer();
  const program = usePlayerState((state) => state.program);
  const moment = usePlayerState((state) => state.moment);
  const menu = usePlayerState((state) => state.menu);
  const preferences = usePlayerState((state) => state.preferences);
  const theme = useProjectTheme(program);
  useEffect(() => {
    document.title = program.title;
    document.documentElement.lang = program.language;
  }, [program.title, program.language]);
  return (
    <main
      className="player"
      lang={program.language}
      dir={directionOf(program.language)}
      style={{ ...theme, "--text-size": preferences.textSize } as CSSProperties}
      data-contrast={preferences.highContrast ? "high" : undefined}
      data-motion={preferences.reducedMotion ? "reduced" : undefined}
    >
      <Stage />
      {moment ? <StoryScreen moment={asShown(moment)} /> : <TitleScreen />}
      {menu ? <Menu screenId={menu} /> : <Notice />}
      <NoticeTimer />
      {overlays.map((Overlay, index) => (
        <Overlay key={index} player={player} />
      ))}
    </main>
  );
}
