import { Container, Sprite, type Texture } from "pixi.js";
import type { Animator } from "./animator.ts";
import { paint, textureOf, type Size } from "./paint.ts";

/** Sizes and speeds are shares of the stage's height, and of that a second. */
interface ParticleKind {
  /** An SVG path in a 64 by 64 box. */
  shape: string;
  color: string;
  count: number;
  size: number;
  fall: number;
  drift: number;
  sway: number;
  spin: number;
  /** In milliseconds, for a burst. Weather has none, and goes on. */
  life?: number;
}

const KINDS: Record<string, ParticleKind> = {
  rain: {
    shape: "M37 0h2L27 64h-2z",
    color: "#dfeaffaa",
    count: 140,
    size: 0.07,
    fall: 1.7,
    drift: -0.32,
    sway: 0,
    spin: 0,
  },
  snow: {
    shape: "M32 8a24 24 0 1 0 .1 0z",
    color: "#ffffffee",
    count: 110,
    size: 0.014,
    fall: 0.11,
    drift: 0.02,
    sway: 0.04,
    spin: 0,
  },
  petals: {
    shape: "M6 40Q18 4 58 14Q56 56 6 40z",
    color: "#ffc9d9",
    count: 36,
    size: 0.03,
    fall: 0.13,
    drift: 0.09,
    sway: 0.07,
    spin: 1.4,
  },
  hearts: {
    shape: "M32 58C-14 26 14-8 32 18C50-8 78 26 32 58z",
    color: "#ff7fa3",
    count: 18,
    size: 0.07,
    fall: -0.2,
    drift: 0,
    sway: 0.05,
    spin: 0,
    life: 1900,
  },
  sparkles: {
    shape: "M32 0Q35 29 64 32Q35 35 32 64Q29 35 0 32Q29 29 32 0z",
    color: "#fff2b8",
    count: 34,
    size: 0.055,
    fall: -0.04,
    drift: 0,
    sway: 0.01,
    spin: 0.8,
    life: 1500,
  },
};

export function isBurst(effect: string): boolean {
  return KINDS[effect]?.life !== undefined;
}

function textureFor({ shape, color }: ParticleKind): Texture {
  const canvas = paint({ width: 64, height: 64 }, (context) => {
    context.fillStyle = color;
    context.fill(new Path2D(shape));
  });
  return textureOf(canvas);
}

function wrap(share: number): number {
  return (((share % 1) + 1) % 1) * 1.1 - 0.05;
}

/** One kind of particle at a time: falling weather, or a burst that fades. */
export class Particles extends Container {
  readonly #animator: Animator;
  readonly #size: () => Size;
  #weather: string | null = null;

  constructor(animator: Animator, size: () => Size) {
    super();
    this.#animator = animator;
    this.#size = size;
  }

  play(name: string | null): void {
    const kind = KINDS[name ?? ""];
    if (name === this.#weather && !kind?.life) return;
    this.#weather = name;
    this.#clear();
    if (!kind) return;

    const texture = textureFor(kind);
    const specks = Array.from({ length: kind.count }, () => ({
      sprite: this.addChild(new Sprite({ texture, anchor: 0.5 })),
      x: Math.random(),
      y: kind.life ? 0.3 + Math.random() * 0.45 : Math.random(),
      nearness: 0.45 + Math.random() * 0.55,
      phase: Math.random(),
    }));
    let time = 0;
    const move = (elapsed: number): boolean => {
      time += elapsed;
      if (kind.life && time > kind.life * 1.4) return this.#clear();
      const { width, height } = this.#size();
      for (const { sprite, x, y, nearness, phase } of specks) {
        const travel = (time / 1000) * nearness;
        const across = kind.drift * travel + kind.sway * Math.sin(travel * 2 + phase * 7);
        sprite.position.set(
          wrap(x + (across * height) / width) * width,
          wrap(y + kind.fall * travel) * height,
        );
        sprite.scale.set((kind.size * nearness * height) / 64);
        sprite.rotation = kind.spin * (travel + phase * 7);
        const age = kind.life ? Math.min(1, Math.max(0, time / kind.life - phase * 0.4)) : 0;
        sprite.alpha = kind.life ? Math.sin(age * Math.PI) : nearness * Math.min(1, time / 600);
      }
      return true;
    };
    move(0);
    this.#animator.run(this, move);
  }

  #clear(): false {
    this.#animator.stop(this);
    for (const child of this.removeChildren()) child.destroy();
    this.#animator.redraw();
    return false;
  }
}
