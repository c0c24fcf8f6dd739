/** The choices of a playthrough. They are lists of numbers, because a search makes millions and keeps few. */
export class Decisions {
  /** Each stands for a choice's node and op. */
  private readonly sites: number[];
  /** Entries of `Machine.open`, which mean the same whichever other options are shown. */
  private readonly picks: number[];
  /** As a route counts options. */
  readonly numbers: number[];

  constructor(earlier?: Decisions, length = 0) {
    this.sites = earlier?.sites.slice(0, length) ?? [];
    this.picks = earlier?.picks.slice(0, length) ?? [];
    this.numbers = earlier?.numbers.slice(0, length) ?? [];
  }

  get length(): number {
    return this.sites.length;
  }

  add(site: number, open: readonly number[], index: number): void {
    this.sites.push(site);
    this.picks.push(open[index]!);
    this.numbers.push(index + 1);
  }

  /** Returns a function that gives what was picked at a site, each time in turn, and then -1. */
  plan(from: number, to = this.length): (site: number) => number {
    const nextAt = new Map<number, number>();
    const later = new Int32Array(Math.max(0, to - from));
    for (let index = to - 1; index >= from; index--) {
      later[index - from] = nextAt.get(this.sites[index]!) ?? -1;
      nextAt.set(this.sites[index]!, index);
    }
    return (site) => {
      const index = nextAt.get(site) ?? -1;
      if (index < 0) return -1;
      nextAt.set(site, later[index - from]!);
      return this.picks[index]!;
    };
  }
}
