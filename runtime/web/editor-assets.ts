import type { AssetSource } from "#player";
import type { FromPreview } from "#schemas";

/** Asks the editor for each file when it is first needed, and again once it has changed. */
export class EditorAssets implements AssetSource {
  readonly #send: (message: FromPreview) => void;
  readonly #urls = new Map<string, Promise<string>>();
  readonly #waiting = new Map<number, (content: Blob | undefined) => void>();
  #versions: ReadonlyMap<string, string> = new Map();
  #requests = 0;

  constructor(send: (message: FromPreview) => void) {
    this.#send = send;
  }

  url(path: string): Promise<string> {
    const url = this.#urls.get(path) ?? this.#fetch(path);
    this.#urls.set(path, url);
    return url;
  }

  version(path: string): string {
    return this.#versions.get(path) ?? "";
  }

  setVersions(versions: ReadonlyMap<string, string>): void {
    for (const [path, url] of this.#urls) {
      if (versions.get(path) === this.#versions.get(path)) continue;
      this.#urls.delete(path);
      url.then((address) => URL.revokeObjectURL(address)).catch(() => undefined);
    }
    this.#versions = versions;
  }

  receive(request: number, content: Blob | undefined): void {
    this.#waiting.get(request)?.(content);
    this.#waiting.delete(request);
  }

  async #fetch(path: string): Promise<string> {
    const request = this.#requests++;
    const arriving = new Promise<Blob | undefined>((resolve) => this.#waiting.set(request, resolve));
    this.#send({ type: "need-asset", request, path });
    const content = await arriving;
    if (content) return URL.createObjectURL(content);
    this.#urls.delete(path);
    throw new Error(`The editor could not read ${path}.`);
  }
}
