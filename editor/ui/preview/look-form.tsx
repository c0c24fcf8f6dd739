import { Undo2 } from "lucide-react";
import type { ComponentProps, ReactNode } from "react";
import { editYamlFile } from "#edits";
import { ArtCatalogue } from "#game";
import { PROJECT_FILE, settingKey } from "#schemas";
import type { PlayerSettings } from "#schemas";
import {
  Button,
  Field,
  IconButton,
  NumberInput,
  Select,
  TextArea,
  TextInput,
  attempt,
  useFieldLinks,
} from "../kit/index.ts";
import { applyGesture, useSnapshot } from "../state/index.ts";
import { showTitleScreen } from "./preview-state.ts";
import styles from "./preview.module.css";

/** An empty value removes the setting. With `typing`, a drag through a colour picker is one undo step. */
function write(setting: keyof PlayerSettings, value: string | number | undefined, typing = false): void {
  const edit = { path: ["player", setting], value: value === "" ? undefined : value };
  attempt(() => applyGesture(({ files }) => editYamlFile(files, PROJECT_FILE, [edit]), { typing }));
}

interface AssetFieldProps {
  label: string;
  setting: "title_background" | "title_music" | "font" | "title_font";
  folder: string;
  /** What the game does without one. */
  none: string;
}

function AssetField({ label, setting, folder, none }: AssetFieldProps): ReactNode {
  const keys = useSnapshot(({ program }) => ArtCatalogue.of(program).keysIn(folder));
  const written = useSnapshot(({ program }) => program.player[setting]);
  const nameIn = (key: string): string => key.slice(folder.length + 1);
  const chosen = keys.find((key) => key === settingKey(folder, written));
  const options = [
    { value: "", label: none },
    ...keys.map(nameIn).map((name) => ({ value: name, label: name })),
  ];
  return (
    <Field label={label}>
      <Select
        value={chosen ? nameIn(chosen) : (written ?? "")}
        options={options}
        onChange={(name) => write(setting, name)}
      />
    </Field>
  );
}

function Swatch(props: ComponentProps<"input">): ReactNode {
  return <input type="color" {...useFieldLinks()} {...props} />;
}

interface ColorFieldProps {
  label: string;
  setting: "accent" | "box_color" | "text_color";
  usual: string;
}

function ColorField({ label, setting, usual }: ColorFieldProps): ReactNode {
  const color = useSnapshot(({ program }) => program.player[setting]);
  const sixDigits = color?.replace(/^#(.)(.)(.)$/, "#$1$1$2$2$3$3");
  return (
    <Field label={label}>
      <span className={styles.swatch}>
        <Swatch value={sixDigits ?? usual} onChange={(event) => write(setting, event.target.value, true)} />
        {color && (
          <IconButton
            icon={Undo2}
            size="small"
            label={`Reset: ${label}`}
            onClick={() => write(setting, undefined)}
          />
        )}
      </span>
    </Field>
  );
}

/** The `player` section of project.yaml, beside the game that shows it. */
export function LookForm(): ReactNode {
  const settings = useSnapshot(({ program }) => program.player);
  const writeSpeed = (speed: number | undefined): void =>
    write("text_speed", speed === undefined ? undefined : Math.min(120, Math.max(0, Math.round(speed))));
  return (
    <div className={styles.look}>
      <div>
        <ColorField label="Accent" setting="accent" usual="#e3bf7a" />
        <ColorField label="Text box" setting="box_color" usual="#17131f" />
        <ColorField label="Text" setting="text_color" usual="#f6f0e6" />
      </div>
      <div>
        <AssetField label="Font" setting="font" folder="fonts" none="Literata" />
        <AssetField label="Title font" setting="title_font" folder="fonts" none="The same" />
      </div>
      <Field label="Text speed" hint="Characters a second. 0 shows each line at once.">
        <NumberInput value={settings.text_speed} placeholder="50" min={0} max={120} onCommit={writeSpeed} />
      </Field>
      <div>
        <AssetField label="Title background" setting="title_background" folder="backgrounds" none="None" />
        <AssetField label="Title music" setting="title_music" folder="music" none="None" />
      </div>
      <Field label="Subtitle">
        <TextInput value={String(settings.subtitle ?? "")} onCommit={(text) => write("subtitle", text)} />
      </Field>
      <Field label="Credits">
        <TextArea value={String(settings.credits ?? "")} onCommit={(text) => write("credits", text)} />
      </Field>
      <Button onClick={showTitleScreen}>Show the title screen</Button>
    </div>
  );
}
