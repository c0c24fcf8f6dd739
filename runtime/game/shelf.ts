/** The part of a browser's storage that a game needs. Writing may throw. */
export interface TextStorage {
  getItem(key: string): string | null;
  setItem(key: string, value: string): void;
  removeItem(key: string): void;
}

export function memoryStorage(): TextStorage {
  const items = new Map<string, string>();
  return {
    getItem: (key) => items.get(key) ?? null,
    setItem: (key, value) => void items.set(key, value),
    removeItem: (key) => void items.delete(key),
  };
}

/** One game's share of a storage that all the games on a site use. */
export class Shelf {
  readonly id: string;
  readonly #storage: TextStorage;
  readonly #prefix: string;

  constructor(storage: TextStorage, id: string) {
    this.id = id;
    this.#storage = storage;
    this.#prefix = `scenewright/${JSON.stringify(id)}/`;
  }

  read(name: string): string | undefined {
    return this.#storage.getItem(this.#prefix + name) ?? undefined;
  }

  /** False when the storage is full or blocked. What was there before stays. */
  write(name: string, text: string): boolean {
    try {
      this.#storage.setItem(this.#prefix + name, text);
      return true;
    } catch {
      return false;
    }
  }

  remove(name: string): void {
    this.#storage.removeItem(this.#prefix + name);
  }

  /** `name`, `name-2`, `name-3`… for as long as they exist, and then the first that does not. */
  series(name: string): string[] {
    const names = [name];
    while (this.read(names.at(-1)!) !== undefined) names.push(`${name}-${names.length + 1}`);
    return names;
  }
}
