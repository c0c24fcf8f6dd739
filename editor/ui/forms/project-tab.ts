import { create } from "zustand";

/** The id of the tab that the Project view shows. */
export const useProjectTab = create<string>(() => "variables");
