import { create } from "zustand";

/** The sheet that shows every pack at once. Any other is named by its file. */
export const ALL_WORDS = "*";

export const useChosenSheet = create<string>(() => ALL_WORDS);

export function chooseSheet(id: string): void {
  useChosenSheet.setState(id, true);
}
