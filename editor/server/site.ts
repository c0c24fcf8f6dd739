import type { PluginSource } from "#schemas";
import type { Visitor } from "./access.ts";
import type { Handler } from "./exchange.ts";

/** What differs between a server for one folder and a server for a team. */
export interface Site {
  /** The folder of the built editor. */
  editorFiles: string;
  /** The third-party plugins that the pages load. */
  plugins?: PluginSource[];
  /** Where a proxy offers the site. */
  publicUrl?: URL;
  /** Throws a Refusal for a stranger. */
  admit(secret: string, address: URL): Visitor;
  /** Throws a Refusal unless this address may show the editor's page. */
  checkPage(secret: string, address: URL): void;
  /** More of the API, by path. */
  handlers?: Record<string, Handler>;
}
