import { Container, Sprite } from "pixi.js";
import type { Animator } from "./animator.ts";
import type { Size } from "./paint.ts";
import type { Picture } from "./pictures.ts";
import { standOf, type Figure, type Stand } from "./stand.ts";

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
    for (const figure of figures)
      this.#place(figure, standOf(figure, figures, size), size, movementOf(figure.id));
  }

  #place(figure: Figure, stand: Stand, size: Size, movement: string): void {
    let puppet = this.#puppets.get(figure.id);
    if (!puppet) {
      puppet = this.addChild(new Puppet());
      puppet.alpha = 0;
      puppet.zoom = stand.zoom;
      puppet.x = movement === "slide" ? wingNearest(stand.x, size) : stand.x;
      this.#puppets.set(figure.id, puppet);
    }
    puppet.wear(figure.picture, stand.height);
    puppet.y = stand.y;
    puppet.zIndex = figure.turn;
    const time = timeOf(movement);
    this.#animator.tween(puppet, { x: stand.x, alpha: 1, zoom: stand.zoom }, time);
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
