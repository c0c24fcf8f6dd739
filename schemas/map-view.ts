/**
 * A map with the keys of another, whose values are read when they are asked for. Each key that a writer types makes
 * a new map of the story's nodes, and copying thousands of them would be most of that key's work.
 */
export class MapView<Position, Value> implements ReadonlyMap<string, Value> {
  readonly #positions: ReadonlyMap<string, Position>;
  readonly #read: (position: Position) => Value;

  constructor(positions: ReadonlyMap<string, Position>, read: (position: Position) => Value) {
    this.#positions = positions;
    this.#read = read;
  }

  get size(): number {
    return this.positionsFor().size;
  }

  has(key: string): boolean {
    return this.positionsFor(key).has(key);
  }

  get(key: string): Value | undefined {
    const position = this.positionsFor(key).get(key);
    return position === undefined ? undefined : this.#read(position);
  }

  keys(): MapIterator<string> {
    return this.positionsFor().keys();
  }

  values(): MapIterator<Value> {
    return [...this.positionsFor().values()].map(this.#read).values();
  }

  *entries(): MapIterator<[string, Value]> {
    for (const [key, position] of this.positionsFor()) yield [key, this.#read(position)];
  }

  forEach(visit: (value: Value, key: string, map: this) => void): void {
    this.positionsFor().forEach((position, key) => visit(this.#read(position), key, this));
  }

  [Symbol.iterator](): MapIterator<[string, Value]> {
    return this.entries();
  }

  /** Every read goes through this, with its key if it asks for one alone. */
  protected positionsFor(_key?: string): ReadonlyMap<string, Position> {
    return this.#positions;
  }
}
