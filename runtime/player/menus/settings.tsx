import { ArtCatalogue, assetLabel } from "#game";
import { languageName } from "#schemas";
import { useSyncExternalStore, type ReactNode } from "react";
import { usePlayer, usePlayerState, useWords } from "../context.ts";
import { languagesOf } from "../languages.ts";
import { Pills, Slider, Switch } from "./fields.tsx";

/** The top of the text speed slider, which stands for "at once". */
const INSTANT = 130;

function percent(share: number): string {
  return `${Math.round(share * 100)}%`;
}

function onFullScreenChange(listener: () => void): () => void {
  document.addEventListener("fullscreenchange", listener);
  return () => document.removeEventListener("fullscreenchange", listener);
}

function FullScreen(): ReactNode {
  const words = useWords();
  const on = useSyncExternalStore(onFullScreenChange, () => Boolean(document.fullscreenElement));
  const change = (): void =>
    void (on ? document.exitFullscreen() : document.documentElement.requestFullscreen());
  return document.fullscreenEnabled && <Switch label={words("fullScreen")} on={on} onChange={change} />;
}

function Languages(): ReactNode {
  const player = usePlayer();
  const chosen = usePlayerState((state) => state.program.language);
  const words = useWords();
  const pills = languagesOf(player.options.program).map((language) => ({
    label: <span lang={language}>{languageName(language)}</span>,
    chosen: language === chosen,
    choose: () => player.speak(language),
  }));
  return (
    pills.length > 1 && (
      <section>
        <h3>{words("language")}</h3>
        <Pills label={words("language")} pills={pills} />
      </section>
    )
  );
}

export function Settings(): ReactNode {
  const player = usePlayer();
  const program = usePlayerState((state) => state.program);
  const preferences = usePlayerState((state) => state.preferences);
  const words = useWords();
  const { packs } = ArtCatalogue.of(program);
  const { textSpeed } = preferences;

  const slider = (
    key: "textSize" | "autoPace" | "music" | "ambience" | "sound" | "voice",
    range: [number, number, number],
  ): ReactNode => (
    <Slider
      key={key}
      label={words(key)}
      value={preferences[key]}
      range={range}
      shown={percent(preferences[key])}
      onChange={(value) => player.prefer({ [key]: value })}
    />
  );
  const toggle = (key: "skipUnread" | "reducedMotion" | "highContrast"): ReactNode => (
    <Switch label={words(key)} on={preferences[key]} onChange={(on) => player.prefer({ [key]: on })} />
  );
  return (
    <div className="settings">
      <Languages />
      <section>
        <h3>{words("text")}</h3>
        <Slider
          label={words("textSpeed")}
          value={textSpeed || INSTANT}
          range={[10, INSTANT, 10]}
          shown={textSpeed === 0 ? words("instant") : String(textSpeed)}
          onChange={(value) => player.prefer({ textSpeed: value === INSTANT ? 0 : value })}
        />
        {slider("textSize", [0.8, 1.6, 0.1])}
        {slider("autoPace", [0.25, 3, 0.25])}
        {toggle("skipUnread")}
      </section>
      <section>
        <h3>{words("volume")}</h3>
        {(["music", "ambience", "sound", "voice"] as const).map((channel) => slider(channel, [0, 1, 0.05]))}
      </section>
      <section>
        <h3>{words("display")}</h3>
        {toggle("reducedMotion")}
        {toggle("highContrast")}
        <FullScreen />
      </section>
      {packs.length > 0 && (
        <section>
          <h3>{words("artPack")}</h3>
          <Pills
            label={words("artPack")}
            pills={["", ...packs].map((pack) => ({
              label: pack ? assetLabel(program, `packs/${pack}`) : words("originalArt"),
              chosen: pack === preferences.pack,
              choose: () => player.prefer({ pack }),
            }))}
          />
        </section>
      )}
      <p className="text-sample">{words("textSample")}</p>
    </div>
  );
}
