export const DEFAULT_LABELS = {
  new_game: "New game",
  load: "Load",
  save: "Save",
  delete: "Delete",
  back: "Back",
  quit: "Quit to the title",
  empty: "Empty",
  other_version: "Another version's save",
  keep: "Keep it",
  really_delete: "Delete it for good",
  really_replace: "Replace it",
  really_quit: "Quit without saving",
  saved: "Saved",
  no_sram: "No save memory",
  the_end: "The end",
  error: "The story has stopped",
};

export type Labels = typeof DEFAULT_LABELS;
