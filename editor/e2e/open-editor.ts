import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { test as base, expect } from "@playwright/test";
import type { BrowserContext } from "@playwright/test";
import sirv from "sirv";
import { exportGame } from "./exported-game.ts";
import { ServedProject, inRepository } from "./served-project.ts";
import type { ProjectSource } from "./served-project.ts";

export { ServedProject, expect, inRepository };

interface EditorFixtures {
  /** A temporary copy of a project, which is deleted when the test ends. */
  makeProject: (source: ProjectSource) => ServedProject;
  /**
   * Serves a temporary copy of a project with the built command, and takes `page` to it.
   *
   *     const project = await openEditor({ "project.yaml": "…", "scenes/a.story": "…" });
   *     await expect.poll(() => project.read("scenes/a.story")).toContain("Hello");
   */
  openEditor: (source: ProjectSource) => Promise<ServedProject>;
  /** Exports a project for the web into the test's output, under a name, and takes `page` to the game. */
  openGame: (source: ProjectSource, name?: string) => Promise<void>;
  /** Takes `page` to the built editor as a static site, and gives its address. */
  openStaticSite: () => Promise<string>;
  /** Uncaught errors of every page and frame. The test fails unless this is empty at its end. */
  pageErrors: string[];
}

/** A page that outlived its server would fail to load the code that it was still fetching. */
async function closePages(context: BrowserContext): Promise<void> {
  for (const page of context.pages()) await page.close();
}

export const test = base.extend<EditorFixtures>({
  pageErrors: [
    async ({ context }, provide) => {
      const errors: string[] = [];
      context.on("weberror", (event) => errors.push(event.error().stack || event.error().message));
      await provide(errors);
      expect(errors, "uncaught errors in the page").toEqual([]);
    },
    { auto: true },
  ],

  async makeProject({ context }, provide) {
    const projects: ServedProject[] = [];
    await provide((source) => {
      const project = new ServedProject(source);
      projects.push(project);
      return project;
    });
    await closePages(context);
    for (const project of projects) await project.dispose();
  },

  async openEditor({ page, makeProject }, provide) {
    await provide(async (source) => {
      const project = makeProject(source);
      await project.start();
      await page.goto(project.url);
      return project;
    });
  },

  async openGame({ page, makeProject }, provide, info) {
    await provide(async (source, name = "game") => {
      const folder = typeof source === "string" ? source : makeProject(source).folder;
      await page.goto(exportGame(folder, info.outputPath(name)));
    });
  },

  async openStaticSite({ page }, provide) {
    const server = createServer(sirv(inRepository("dist/editor")));
    await once(server.listen(0, "127.0.0.1"), "listening");
    const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
    await provide(async () => {
      await page.goto(url);
      return url;
    });
    await closePages(page.context());
    server.close();
    server.closeAllConnections();
  },
});
