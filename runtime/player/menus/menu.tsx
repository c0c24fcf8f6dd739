import { X } from "lucide-react";
import type { ReactNode } from "react";
import { usePlayer, usePlayerState, useWords } from "../context.ts";
import { Notice } from "../notice.tsx";
import { Modal } from "./modal.tsx";
import { screensFor } from "./screens.ts";

export function Menu({ screenId }: { screenId: string }): ReactNode {
  const player = usePlayer();
  const state = usePlayerState((all) => all);
  const words = useWords();
  const screens = screensFor(state);
  const open = screens.find((screen) => screen.id === screenId) ?? screens[0]!;
  const close = (): void => player.openMenu(undefined);
  return (
    <Modal className="menu" label={words("menu")} onClose={close}>
      <nav aria-label={words("menu")}>
        {screens.map((screen) => (
          <button
            key={screen.id}
            type="button"
            aria-current={screen === open ? "page" : undefined}
            onClick={() => player.openMenu(screen.id)}
          >
            {screen.label(state)}
          </button>
        ))}
        {state.moment && (
          <button type="button" className="leave" onClick={() => player.showTitle()}>
            {words("titleScreen")}
          </button>
        )}
      </nav>
      <header>
        <h2>{open.label(state)}</h2>
        <button type="button" className="button" onClick={close}>
          <X />
          {words("close")}
        </button>
      </header>
      <div key={open.id} className="menu-page">
        <open.View player={player} />
      </div>
      <Notice />
    </Modal>
  );
}
