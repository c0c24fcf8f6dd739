import { Container, Rectangle, Sprite, Texture } from "pixi.js";
import type { Animator } from "./animator.ts";
import type { Size } from "./paint.ts";

const TRANSITION_TIMES: Record<string, number> = { cut: 0, fade: 500, wipe: 700, black: 1100 };

/** A picture that fills the stage, and the transitions from one to the next. */
export class Backdrop extends Container {
  readonly #animator: Animator;
  readonly #keepsWhole: boolean;
  readonly #matte = new Sprite({ texture: Texture.WHITE, tint: 0x0d0b12, alpha: 0 });
  readonly #before = new Sprite();
  readonly #now = new Sprite();
  #size: Size = { width: 1, height: 1 };
  #texture = Texture.EMPTY;

  /** With `keepsWhole`, an upright screen shows all of the picture and not a slice of it. */
  constructor(animator: Animator, keepsWhole: boolean) {
    super();
    this.#keepsWhole = keepsWhole;
    this.#animator = animator;
    this.addChild(this.#matte, this.#before, this.#now);
  }

  resize(size: Size): void {
    this.#size = size;
    this.#matte.setSize(size.width, size.height);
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
      return this.#cover(this.#now, this.#texture, Math.max(progress, 0.002));
    }
    if (transition === "out") {
      this.#before.alpha = 1 - progress;
    } else if (transition === "black") {
      this.#before.alpha = Math.max(0, 1 - progress * 2.3);
      this.#now.alpha = Math.max(0, progress * 2.3 - 1.3);
    } else {
      this.#now.alpha = progress;
    }
    this.#backWithMatte();
  }

  #backWithMatte(): void {
    const shown = [this.#before, this.#now].map((sprite) => (sprite.visible ? sprite.alpha : 0));
    this.#matte.alpha = this.#keepsWhole ? Math.max(...shown) : 0;
  }

  #settle(): void {
    this.#cover(this.#before, Texture.EMPTY);
    this.#cover(this.#now, this.#texture);
    this.#backWithMatte();
  }

  /** Scales a picture to cover the stage, and shows the given share of it from the left. */
  #cover(sprite: Sprite, texture: Texture, share = 1): void {
    const { width, height } = this.#size;
    const whole = this.#keepsWhole && height > width;
    const scale = (whole ? Math.min : Math.max)(width / texture.width, height / texture.height);
    const frame = new Rectangle(0, 0, texture.width * share, texture.height);
    sprite.texture = share === 1 ? texture : new Texture({ source: texture.source, frame });
    sprite.visible = texture !== Texture.EMPTY;
    sprite.alpha = 1;
    sprite.scale.set(scale);
    sprite.position.set(
      (width - texture.width * scale) / 2,
      (height - texture.height * scale) * (whole ? 0.35 : 0.5),
    );
  }
}
