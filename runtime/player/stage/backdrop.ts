import { Container, Rectangle, Sprite, Texture } from "pixi.js";
import type { Animator } from "./animator.ts";
import type { Size } from "./paint.ts";

export const TRANSITION_TIMES: Record<string, number> = { cut: 0, fade: 500, wipe: 700, black: 1100 };

/** A picture that fills the stage, and the transitions from one to the next. */
export class Backdrop extends Container {
  readonly #animator: Animator;
  readonly #before = new Sprite();
  readonly #now = new Sprite();
  #size: Size = { width: 1, height: 1 };
  #texture = Texture.EMPTY;

  constructor(animator: Animator) {
    super();
    this.#animator = animator;
    this.addChild(this.#before, this.#now);
  }

  resize(size: Size): void {
    this.#size = size;
    this.#animator.stop(this);
    this.#settle();
  }

  show(texture: Texture | undefined, transition: string): void {
    if ((texture ?? Texture.EMPTY) === this.#texture) return;
    this.#cover(this.#before, this.#texture);
    this.#texture = texture ?? Texture.EMPTY;
    this.#cover(this.#now, this.#texture);
    const step = (progress: number): void => this.#blend(texture ? transition : "out", progress);
    this.#animator.over(this, TRANSITION_TIMES[transition] ?? 0, step, () => this.#settle());
  }

  #blend(transition: string, progress: number): void {
    if (transition === "wipe") {
      this.#cover(this.#now, this.#texture, Math.max(progress, 0.002));
    } else if (transition === "out") {
      this.#before.alpha = 1 - progress;
    } else if (transition === "black") {
      this.#before.alpha = Math.max(0, 1 - progress * 2.3);
      this.#now.alpha = Math.max(0, progress * 2.3 - 1.3);
    } else {
      this.#now.alpha = progress;
    }
  }

  #settle(): void {
    this.#cover(this.#before, Texture.EMPTY);
    this.#cover(this.#now, this.#texture);
  }

  /** Scales a picture to cover the stage, and shows the given share of it from the left. */
  #cover(sprite: Sprite, texture: Texture, share = 1): void {
    const { width, height } = this.#size;
    const scale = Math.max(width / texture.width, height / texture.height);
    const frame = new Rectangle(0, 0, texture.width * share, texture.height);
    sprite.texture = share === 1 ? texture : new Texture({ source: texture.source, frame });
    sprite.visible = texture !== Texture.EMPTY;
    sprite.alpha = 1;
    sprite.scale.set(scale);
    sprite.position.set((width - texture.width * scale) / 2, (height - texture.height * scale) / 2);
  }
}
