import { allOf, literal, not, wordsOf } from "#importing";
import type { Option, Step } from "#importing";
import { somePiece } from "../markup/pieces.ts";
import type { Piece } from "../markup/pieces.ts";
import { Page } from "./page.ts";
import type { Offer, Setting } from "./page.ts";
import { leaves } from "./volatile.ts";

/** A scene that holds a passage's choice, for links that stay on the page to come back to. */
export interface Hub {
  name: string;
  body: Step[];
}

/** Writes a page and then its links as one choice. */
export class Choices {
  readonly hubs: Hub[] = [];
  private readonly setting: Setting;
  private readonly passage: string;

  constructor(setting: Setting, passage: string) {
    this.setting = setting;
    this.passage = passage;
  }

  /** `last` is added to the choice, if there is one. It ends the passage. */
  write(pieces: Piece[], last?: Option): Step[] {
    const page = new Page(this.setting);
    const steps = page.write(pieces);
    const offers = page.takeOffers();
    const [first] = offers;
    if (!first) return steps;
    const isAlone = offers.length === 1 && !last && first.link.mode !== "repeat";
    if (isAlone && first.link.mode === "automatic") {
      const body = this.write(first.link.body);
      return [
        ...steps,
        ...(first.guard ? [{ kind: "if" as const, branches: [{ when: first.guard, body }] }] : body),
      ];
    }
    // After a choice of one, play goes on below it, so a chain of such links needs no indent.
    if (isAlone && !first.guard && !leaves(first.link.body))
      return [
        ...steps,
        { kind: "choice", options: [this.option(first, [])] },
        ...this.write(first.link.body),
      ];
    if (!isAlone && !offers.every(({ link }) => leaves(link.body)))
      return [...steps, ...this.loop(page, offers, last)];
    const options = offers.map((offer) => this.option(offer, this.write(offer.link.body)));
    return [...steps, { kind: "choice", options: last ? [...options, last] : options }];
  }

  private option({ text, guard, link }: Offer, body: Step[]): Option {
    return { text, when: guard, body, origin: link.origin };
  }

  /** A flag, and not `@once`, marks a link as taken: Twine offers it again on the next visit. */
  private loop(page: Page, offers: Offer[], last?: Option): Step[] {
    const hub: Hub = {
      name: `${this.passage}: choices${this.hubs.length > 0 ? ` ${this.hubs.length + 1}` : ""}`,
      body: [],
    };
    this.hubs.push(hub);
    const back: Step = { kind: "jump", scene: hub.name };
    const resets: Step[] = [];
    const options: Option[] = [];
    // The links that a link reveals join the list on the way.
    for (const offer of offers) {
      const { link, text, guard } = offer;
      if (leaves(link.body)) {
        options.push(this.option(offer, this.write(link.body)));
        continue;
      }
      const isOnce = link.mode !== "repeat";
      const needsFlag = isOnce || somePiece(link.body, ({ kind }) => kind === "link");
      const taken = needsFlag ? this.setting.newFlag(`clicked ${wordsOf(text)}`) : undefined;
      const body = [...page.write(link.body, taken), { ...back }];
      if (taken) {
        resets.push({ kind: "set", variable: taken, value: literal(false) });
        body.unshift({ kind: "set", variable: taken, value: literal(true) });
      }
      options.push(
        this.option({ ...offer, guard: allOf(guard, isOnce && taken ? not(taken) : undefined) }, body),
      );
      offers.push(...page.takeOffers());
    }
    hub.body.push({ kind: "choice", options: last ? [...options, last] : options });
    return [...resets, back];
  }
}
