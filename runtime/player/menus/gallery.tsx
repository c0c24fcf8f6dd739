import { ArtCatalogue, assetLabel, endingsOf, isFound } from "#game";
import { Feather, Lock, Pause, Play } from "lucide-react";
import { useEffect, useState, type ReactNode } from "react";
import { settingKey } from "#schemas";
import { usePlayer, usePlayerState, useWords } from "../context.ts";
import { Art } from "./miniature.tsx";
import { Modal } from "./modal.tsx";

function Collection({
  title,
  found,
  children,
}: {
  title: string;
  found: boolean[];
  children: ReactNode;
}): ReactNode {
  if (found.length === 0) return null;
  return (
    <section>
      <h3>
        {title} <small>{`${found.filter(Boolean).length} / ${found.length}`}</small>
      </h3>
      {children}
    </section>
  );
}

function Undiscovered(): ReactNode {
  const words = useWords();
  return (
    <span className="keepsake" data-locked="">
      <Lock />
      {words("undiscovered")}
    </span>
  );
}

function Endings(): ReactNode {
  const player = usePlayer();
  const words = useWords();
  const endings = endingsOf(player.story, player.profile);
  return (
    <Collection title={words("endings")} found={endings.map((ending) => ending.found)}>
      <ul className="cards" tabIndex={0} aria-label={words("endings")}>
        {endings.map(({ id, title, found }) => (
          <li key={id}>
            {found ? (
              <span className="keepsake">
                <Feather />
                {title}
              </span>
            ) : (
              <Undiscovered />
            )}
          </li>
        ))}
      </ul>
    </Collection>
  );
}

function Pictures(): ReactNode {
  const { profile } = usePlayer();
  const program = usePlayerState((state) => state.program);
  const pack = usePlayerState((state) => state.preferences.pack);
  const words = useWords();
  const [open, setOpen] = useState<string>();
  const catalogue = ArtCatalogue.of(program);
  const keys = catalogue.keysIn("pictures");
  const seen = (key: string): boolean => isFound(program, profile, "asset", key);
  return (
    <Collection title={words("pictures")} found={keys.map(seen)}>
      <ul className="cards">
        {keys.map((key) => (
          <li key={key} className="card" data-empty={seen(key) ? undefined : ""}>
            <button type="button" className="card-face" disabled={!seen(key)} onClick={() => setOpen(key)}>
              <span className="miniature">
                {seen(key) ? <Art art={catalogue.picture(key, pack)} className="cover" /> : <Lock />}
              </span>
              <span className="card-text">
                {seen(key) ? assetLabel(program, key) : words("undiscovered")}
              </span>
            </button>
          </li>
        ))}
      </ul>
      {open && (
        <Modal className="lightbox" label={assetLabel(program, open)} onClose={() => setOpen(undefined)}>
          <button
            type="button"
            aria-label={words("close")}
            onClick={(event) => event.currentTarget.closest("dialog")?.close()}
          >
            <Art art={catalogue.picture(open, pack)} />
          </button>
        </Modal>
      )}
    </Collection>
  );
}

function Music(): ReactNode {
  const player = usePlayer();
  const program = usePlayerState((state) => state.program);
  const words = useWords();
  const [playing, setPlaying] = useState<string>();
  useEffect(() => player.presenter.playLoops(player.state, playing), [player, playing]);
  useEffect(() => () => player.presenter.playLoops(player.state), [player]);
  const keys = ArtCatalogue.of(program).keysIn("music");
  const heard = (key: string): boolean =>
    isFound(program, player.profile, "asset", key) || key === settingKey("music", program.player.title_music);
  return (
    <Collection title={words("music")} found={keys.map(heard)}>
      <ul className="cards">
        {keys.map((key) => (
          <li key={key}>
            {heard(key) ? (
              <button
                type="button"
                className="keepsake"
                aria-pressed={key === playing}
                onClick={() => setPlaying(key === playing ? undefined : key)}
              >
                {key === playing ? <Pause /> : <Play />}
                {assetLabel(program, key)}
              </button>
            ) : (
              <Undiscovered />
            )}
          </li>
        ))}
      </ul>
    </Collection>
  );
}

export function Gallery(): ReactNode {
  return (
    <>
      <Endings />
      <Pictures />
      <Music />
    </>
  );
}
