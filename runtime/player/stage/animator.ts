type Numbers<Target> = { [Key in keyof Target as Target[Key] extends number ? Key : never]?: number };

/** Called on each frame with the milliseconds since the last. Returns false when it is over. */
export type Motion = (elapsed: number) => boolean;

function ease(progress: number): number {
  return progress * progress * (3 - 2 * progress);
}

/** Runs motions, and asks for frames only while there is one, so that a still scene draws nothing. */
export class Animator {
  readonly #draw: () => void;
  readonly #motions = new Map<object, Motion>();
  #frame: number | undefined;
  #last = 0;

  constructor(draw: () => void) {
    this.#draw = draw;
  }

  /** Replaces the owner's earlier motion. */
  run(owner: object, motion: Motion): void {
    this.#motions.set(owner, motion);
    this.redraw();
  }

  stop(owner: object): void {
    this.#motions.delete(owner);
  }

  /** Calls `step` with a progress from 0 to 1. */
  over(owner: object, duration: number, step: (progress: number) => void, done?: () => void): void {
    let time = 0;
    const motion: Motion = (elapsed) => {
      time += elapsed;
      step(time >= duration ? 1 : time / duration);
      if (time < duration) return true;
      done?.();
      return false;
    };
    this.stop(owner);
    if (motion(0)) this.run(owner, motion);
    else this.redraw();
  }

  tween<Target extends object>(
    target: Target,
    to: Numbers<Target>,
    duration: number,
    done?: () => void,
  ): void {
    const values = target as Record<string, number>;
    const paths = Object.entries(to as Record<string, number>).map(([key, end]) => ({
      key,
      start: values[key]!,
      end,
    }));
    const still = paths.every(({ start, end }) => start === end);
    const step = (progress: number): void => {
      for (const { key, start, end } of paths)
        values[key] = progress === 1 ? end : start + (end - start) * ease(progress);
    };
    this.over(target, still ? 0 : duration, step, done);
  }

  redraw(): void {
    if (this.#frame !== undefined) return;
    this.#last = performance.now();
    this.#frame = requestAnimationFrame(() => this.#tick());
  }

  #tick(): void {
    const now = performance.now();
    for (const [owner, motion] of this.#motions) {
      if (!motion(now - this.#last) && this.#motions.get(owner) === motion) this.stop(owner);
    }
    this.#last = now;
    this.#draw();
    this.#frame = this.#motions.size > 0 ? requestAnimationFrame(() => this.#tick()) : undefined;
  }
}
