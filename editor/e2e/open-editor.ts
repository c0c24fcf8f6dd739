import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { test as base, expect } from "@playwright/test";
import sirv from "sirv";
import { ServedProject, inRepository } from "./served-project.ts";
import type { ProjectSource } from "./served-project.ts";

export { ServedProject, expect, inRepository };

interface EditorFixtures {
  /**
   * Serves a temporary copy of a project with the built command, and takes `page` to it.
   *
   *     const project = await openEditor({ "project.yaml": "…", "scenes/a.story": "…" });
   *     await expect.poll(() => project.read("scenes/a.story")).toContain("Hello");
   */
  openEditor: (source: ProjectSource) => Promise<ServedProject>;
  /** Takes `page` to the built editor as a static site, and gives its address. */
  openStaticSite: () => Promise<string>;
  /** Uncaught errors of every page and frame. The test fails unless this is empty at its end. */
  pageErrors: string[];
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

  async openEditor({ page }, provide) {
    const projects: ServedProject[] = [];
    await provide(async (source) => {
      const project = new ServedProject(source);
      projects.push(project);
      await project.start();
      await page.goto(project.url);
      return project;
    });
    for (const project of projects) await project.dispose();
  },

  async openStaticSite({ page }, provide) {
    const server = createServer(sirv(inRepository("dist/editor")));
    await once(server.listen(0, "127.0.0.1"), "listening");
    const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
    await provide(async () => {
      await page.goto(url);
      return url;
    });
    server.close();
    server.closeAllConnections();
  },
});
