/** Where the game's pictures, sounds and fonts come from: files beside the page, or the editor. */
export interface AssetSource {
  /** Rejects when the file cannot be had. */
  url(path: string): Promise<string>;
  /** Changes when the file's content does. */
  version(path: string): string;
}
