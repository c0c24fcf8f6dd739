const PAGE_BITS = 6;
const PAGE_SIZE = 1 << PAGE_BITS;
/** After its counts, a page has the number of the one `Counts` that may write to it. */
const EMPTY_PAGE = Array.from({ length: PAGE_SIZE + 1 }, () => 0);
let owners = 0;

/** Counts by index. Copies share their pages until one writes, so copying a long story's visits is cheap. */
export class Counts {
  private readonly pages: (number[] | undefined)[];
  private owner = ++owners;

  constructor(pages: (number[] | undefined)[] = []) {
    this.pages = pages;
  }

  get(index: number): number {
    return this.pages[index >> PAGE_BITS]?.[index & (PAGE_SIZE - 1)] ?? 0;
  }

  set(index: number, count: number): void {
    const page = index >> PAGE_BITS;
    if (this.pages[page]?.[PAGE_SIZE] !== this.owner) {
      this.pages[page] = (this.pages[page] ?? EMPTY_PAGE).slice();
      this.pages[page][PAGE_SIZE] = this.owner;
    }
    this.pages[page]![index & (PAGE_SIZE - 1)] = count;
  }

  copy(): Counts {
    this.owner = ++owners;
    return new Counts(this.pages.slice());
  }

  /** The indexes at which another's counts are not these, in order. */
  differences(other: Counts): number[] {
    const indexes: number[] = [];
    for (let page = 0; page < Math.max(this.pages.length, other.pages.length); page++) {
      if (this.pages[page] === other.pages[page]) continue;
      for (let index = page * PAGE_SIZE; index < (page + 1) * PAGE_SIZE; index++)
        if (this.get(index) !== other.get(index)) indexes.push(index);
    }
    return indexes;
  }

  /** The indexes whose count is not zero, in order, with their counts. */
  entries(): [number, number][] {
    const entries: [number, number][] = [];
    for (const [page, counts] of this.pages.entries()) {
      counts?.forEach((count, offset) => {
        if (count !== 0 && offset < PAGE_SIZE) entries.push([page * PAGE_SIZE + offset, count]);
      });
    }
    return entries;
  }
}
