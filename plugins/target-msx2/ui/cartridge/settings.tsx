import type { ReactNode } from "react";
import { editYamlFile } from "#edits";
import { PROJECT_FILE, foldName } from "#schemas";
import {
  Button,
  EmptyState,
  FormPage,
  YamlForm,
  YamlGuard,
  applyGesture,
  attempt,
  canEdit,
  useSnapshot,
} from "#ui";
import type { Current } from "#ui";
import type { Change } from "#schemas";
import schema from "../../json/msx2.schema.json" with { type: "json" };
import { TARGET_ID } from "../../limits.ts";
import { SETTINGS_PATH } from "../../settings/settings.ts";

/** A list of targets has no room for settings, so it becomes a group. */
function addSettings({ snapshot, files }: Current): Change[] {
  const { targets = [] } = snapshot.declarations.settings;
  if (!Array.isArray(targets)) return editYamlFile(files, PROJECT_FILE, [{ path: SETTINGS_PATH, value: {} }]);
  const value = Object.fromEntries([...targets.map(foldName), TARGET_ID].map((id) => [id, {}]));
  return editYamlFile(files, PROJECT_FILE, [{ path: ["targets"], value }]);
}

export function Settings(): ReactNode {
  const hasSettings = useSnapshot(({ declarations }) => {
    const { targets = [] } = declarations.settings;
    return !Array.isArray(targets) && Object.keys(targets).map(foldName).includes(TARGET_ID);
  });
  if (hasSettings) {
    return (
      <YamlGuard file={PROJECT_FILE}>
        <FormPage>
          <YamlForm file={PROJECT_FILE} path={SETTINGS_PATH} schema={schema} />
        </FormPage>
      </YamlGuard>
    );
  }
  const add = (
    <Button variant="primary" disabled={!canEdit()} onClick={() => attempt(() => applyGesture(addSettings))}>
      Add settings
    </Button>
  );
  return (
    <EmptyState title="The cartridge has its usual settings" action={add}>
      They set its size, its menus and the paging of long lines. With settings of its own, the project is held
      to the MSX2's limits in every export.
    </EmptyState>
  );
}
