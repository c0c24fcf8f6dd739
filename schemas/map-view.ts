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
    return this.#positions.size;
  }

  has(key: string): boolean {
    return this.#positions.has(key);
  }

  get(key: string): Value | undefined {
    const position = this.#positions.get(key);
    return position === undefined ? undefined : this.#read(position);
  }

  keys(): MapIterator<string> {
    return this.#positions.keys();
  }

  values(): MapIterator<Value> {
    return [...this.#positions.values()].map(this.#read).values();
  }

  *entries(): MapIterator<[string, Value]> {
    for (const [key, position] of this.#positions) yield [key, this.#read(position)];
  }

  forEach(visit: (value: Value, key: string, map: this) => void): void {
    this.#positions.forEach((position, key) => visit(this.#read(position), key, this));
  }

  [Symbol.iterator](): MapIterator<[string, Value]> {
    return this.entries();
  }
}
