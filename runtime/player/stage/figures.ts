import { Container, Sprite } from "pixi.js";
import type { Animator } from "./animator.ts";
import type { Size } from "./paint.ts";
import type { Picture } from "./pictures.ts";

export interface Figure {
  id: string;
  picture: Picture;
  /** From 0 at the left to 1 at the right. */
  x: number;
  /** Higher stands in front. */
  turn: number;
  listening: boolean;
}

const MOVE_TIME = 320;

class Puppet extends Container {
  readonly lit = new Sprite({ anchor: { x: 0.5, y: 1 } });
  readonly shade = new Sprite({ anchor: { x: 0.5, y: 1 }, alpha: 0 });

  constructor() {
    super();
    this.addChild(this.lit, this.shade);
  }

  get zoom(): number {
    return this.scale.x;
  }

  set zoom(value: number) {
    this.scale.set(value);
  }

  wear(picture: Picture, height: number): void {
    this.lit.texture = picture.lit;
    this.shade.texture = picture.shaded ?? picture.lit;
    for (const sprite of [this.lit, this.shade]) sprite.scale.set(height / sprite.texture.height);
  }
}

/** The characters on stage: their entrances, moves and exits, and the light on whoever speaks. */
export class Figures extends Container {
  readonly #animator: Animator;
  readonly #puppets = new Map<string, Puppet>();

  constructor(animator: Animator) {
    super({ sortableChildren: true });
    this.#animator = animator;
  }

  /** `movementOf` gives "fade", "slide" or "cut" for a character. */
  show(figures: readonly Figure[], size: Size, movementOf: (id: string) => string): void {
    for (const [id, puppet] of this.#puppets) {
      if (figures.some((figure) => figure.id === id)) continue;
      this.#puppets.delete(id);
      const movement = movementOf(id);
      const x = movement === "slide" ? wingNearest(puppet.x, size) : puppet.x;
      this.#animator.tween(puppet, { alpha: 0, x }, timeOf(movement), () => {
        this.#animator.stop(puppet.shade);
        puppet.destroy({ children: true });
      });
    }
    for (const figure of figures) this.#place(figure, size, movementOf(figure.id));
  }

  #place(figure: Figure, size: Size, movement: string): void {
    // An upright screen has no room for a row, so figures overlap and the speaker steps forward.
    const upright = size.height > size.width;
    const { width, height } = figure.picture.lit;
    const tallest = upright ? size.height * 0.8 : size.height * 0.94;
    const widest = size.width * (upright ? 1.15 : 0.6);
    const share = upright && !figure.listening ? 0.5 + (figure.x - 0.5) * 0.55 : figure.x;
    const x = size.width * share;

    let puppet = this.#puppets.get(figure.id);
    if (!puppet) {
      puppet = this.addChild(new Puppet());
      puppet.alpha = 0;
      puppet.x = movement === "slide" ? wingNearest(x, size) : x;
      this.#puppets.set(figure.id, puppet);
    }
    puppet.wear(figure.picture, Math.min(tallest, (widest * height) / width));
    puppet.y = upright ? size.height * 0.9 : size.height;
    puppet.zIndex = figure.turn;
    const time = timeOf(movement);
    const back = upright ? 0.9 : 0.97;
    this.#animator.tween(puppet, { x, alpha: 1, zoom: figure.listening ? back : 1 }, time);
    this.#animator.tween(puppet.shade, { alpha: figure.listening ? 1 : 0 }, time);
  }
}

function timeOf(movement: string): number {
  if (movement === "cut") return 0;
  return movement === "slide" ? MOVE_TIME * 1.6 : MOVE_TIME;
}

function wingNearest(x: number, { width }: Size): number {
  return x < width / 2 ? -width * 0.15 : width * 1.15;
}
