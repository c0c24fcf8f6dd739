import { usePreferences } from "../../state/index.ts";

export function toggleSpelling(): void {
  usePreferences.setState(({ spelling = true }) => ({ spelling: !spelling }));
}
