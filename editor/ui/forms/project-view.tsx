import type { ReactNode } from "react";
import type { JsonSchema } from "#language";
import { PROJECT_FILE, projectSchema } from "#schemas";
import { Tabs } from "../kit/index.ts";
import { LanguagePicker } from "./controls/language-picker.tsx";
import { AssetPicker, NodePicker } from "./controls/pickers.tsx";
import { removedKindInUse } from "./option-kinds.ts";
import { useProjectTab } from "./project-tab.ts";
import type { FieldProps } from "./schema/field-props.ts";
import { textOf } from "./schema/scalar-field.tsx";
import { FormPage, YamlForm, YamlGuard } from "./schema/yaml-form.tsx";
import { SystemsView } from "./systems-view.tsx";
import { VariablesView } from "./variables/variables-view.tsx";

const { properties }: JsonSchema = projectSchema;
const SCHEMA: JsonSchema = {
  ...projectSchema,
  properties: {
    ...properties,
    title: { ...properties.title, description: undefined },
    id: { ...properties.id, title: "Id for saves", description: "Players lose their saves if it changes." },
    targets: {
      ...properties.targets,
      description: "The platforms whose limits are checked as you write, whichever the preview shows.",
      examples: ["web", "msx2"],
    },
  },
};
/** These have a tab of their own, or are the editor's to write. */
const ELSEWHERE = ["variables", "stats", "player", "format", "renamed"];
const FIRST = ["title", "author", "start", "language"];
const SETTINGS = [...new Set([...FIRST, ...Object.keys(properties)])].filter(
  (key) => !ELSEWHERE.includes(key),
);

function assetControl(folder: string): (props: FieldProps) => ReactNode {
  return ({ label, value, onChange }) => (
    <AssetPicker
      label={label}
      folder={folder}
      none="Not set"
      value={textOf(value)}
      onChange={(name) => onChange(name || undefined)}
    />
  );
}

const CONTROLS: FieldProps["controls"] = {
  start: ({ label, value, onChange }) => (
    <NodePicker label={label} value={textOf(value)} onChange={onChange} />
  ),
  language: ({ label, value, onChange }) => (
    <LanguagePicker label={label} value={textOf(value ?? "en")} onChange={onChange} />
  ),
  title_background: assetControl("backgrounds"),
  title_music: assetControl("music"),
};

const TABS = [
  { id: "variables", title: "Variables", content: <VariablesView kind="variable" /> },
  { id: "stats", title: "Stats", content: <VariablesView kind="stat" /> },
  { id: "systems", title: "Systems", content: <SystemsView /> },
  {
    id: "settings",
    title: "Settings",
    content: (
      <FormPage>
        <YamlForm
          file={PROJECT_FILE}
          schema={SCHEMA}
          only={SETTINGS}
          check={removedKindInUse}
          controls={CONTROLS}
        />
      </FormPage>
    ),
  },
  {
    id: "player",
    title: "Look and sound",
    content: (
      <FormPage>
        <YamlForm
          file={PROJECT_FILE}
          path={["player"]}
          schema={SCHEMA.properties.player}
          controls={CONTROLS}
        />
      </FormPage>
    ),
  },
];

export function ProjectView(): ReactNode {
  const tab = useProjectTab();
  return (
    <YamlGuard file={PROJECT_FILE}>
      <Tabs
        label="Parts of the project"
        tabs={TABS}
        value={tab}
        onChange={(id) => useProjectTab.setState(id, true)}
      />
    </YamlGuard>
  );
}
