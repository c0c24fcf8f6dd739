import { TEXT_LIMIT } from "#schemas";

const MEGABYTE = 2 ** 20;

/** docs/teams.md states these. */
export const LIMITS = {
  /** Room for the largest text file. */
  message: 2 * TEXT_LIMIT,
  /** From a tab that cannot edit, which only ever says what it has and where it is. */
  readerMessage: 2 * MEGABYTE,
  connectionsPerLink: 200,
  zip: 256 * MEGABYTE,
  /** A comment or an invitation. */
  form: MEGABYTE,
  allComments: 16 * MEGABYTE,
};

export interface Rate {
  milliseconds: number;
  count: number;
  bytes: number;
}

/** For each connection. */
export const MESSAGE_RATE: Rate = { milliseconds: 1000, count: 200, bytes: 8 * MEGABYTE };
/** For each link: uploads, removals, comments and invitations. */
export const CHANGE_RATE: Rate = { milliseconds: 60_000, count: 1200, bytes: 1024 * MEGABYTE };

/** What is left of a rate. It fills up evenly, and one large item may run it into debt. */
export class Allowance {
  private readonly rate: Rate;
  /** When all that was spent will have been earned again, by count and by size. */
  private repaid = { count: 0, bytes: 0 };

  constructor(rate: Rate) {
    this.rate = rate;
  }

  spend(bytes: number): void {
    const { rate, repaid } = this;
    const now = performance.now();
    repaid.count = Math.max(repaid.count, now) + rate.milliseconds / rate.count;
    repaid.bytes = Math.max(repaid.bytes, now) + (rate.milliseconds * bytes) / rate.bytes;
  }

  /** Milliseconds until more may be spent. */
  get wait(): number {
    const { count, bytes } = this.repaid;
    return Math.max(0, Math.max(count, bytes) - this.rate.milliseconds - performance.now());
  }
}
