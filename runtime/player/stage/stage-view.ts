import "pixi.js/unsafe-eval";
import { characterArgument, wordArgument, type Direction, type Scene, type SceneFigure } from "#game";
import { CanvasRenderer, Container, Sprite, Texture, Ticker } from "pixi.js";
import { createStore } from "zustand";
import type { AssetSource } from "../asset-source.ts";
import { Animator } from "./animator.ts";
import { Backdrop } from "./backdrop.ts";
import { Figures } from "./figures.ts";
import type { Size } from "./paint.ts";
import { Particles, isBurst } from "./particles.ts";
import { Pictures, type Picture, type PictureRequest } from "./pictures.ts";

export interface Staging {
  scene: Scene;
  /** The directions that led here. They choose the transitions and start passing effects. */
  cues: readonly Direction[];
  /** No transitions, as when skipping. */
  instant: boolean;
  reducedMotion: boolean;
}

/** A flash at most this often stays under three a second. */
const FLASH_GAP = 400;

function sceneryOf(scene: Scene): (PictureRequest | undefined)[] {
  return [scene.background, scene.picture].map((art) => art && { ...art, kind: "scenery" });
}

function figuresOf(scene: Scene): PictureRequest[] {
  return scene.figures.map(({ art, color }) => ({ ...art, color, kind: "figure" }));
}

/**
 * Draws the stage with Pixi's 2D canvas renderer. WebGL refuses pictures that come from file://, and
 * a handful of large sprites gains nothing from it.
 */
export class StageView {
  readonly canvas = document.createElement("canvas");
  /** Those on stage whom the text box shows instead. */
  readonly portraits = createStore<SceneFigure[]>(() => []);
  readonly #renderer = new CanvasRenderer();
  readonly #ready: Promise<void>;
  readonly #pictures: Pictures;
  readonly #root = new Container();
  readonly #animator = new Animator(() => this.#renderer.render(this.#root));
  readonly #background = new Backdrop(this.#animator, false);
  readonly #figures = new Figures(this.#animator);
  readonly #picture = new Backdrop(this.#animator, true);
  readonly #weather = new Particles(this.#animator, () => this.#size);
  readonly #burst = new Particles(this.#animator, () => this.#size);
  readonly #flash = new Sprite({ texture: Texture.WHITE, alpha: 0 });
  #size: Size = { width: 0, height: 0 };
  #staging: Staging | undefined;
  #lastFlash = -FLASH_GAP;

  constructor(source: AssetSource) {
    this.#pictures = new Pictures(source);
    this.#root.addChild(
      this.#background,
      this.#figures,
      this.#picture,
      this.#weather,
      this.#burst,
      this.#flash,
    );
    // Pixi's housekeeping would otherwise ask for a frame sixty times a second, for ever.
    Ticker.system.autoStart = false;
    this.#ready = this.#renderer.init({
      canvas: this.canvas,
      background: "#0d0b12",
      skipExtensionImports: true,
    });
  }

  async resize(size: Size): Promise<void> {
    await this.#ready;
    if (size.width === 0 || size.height === 0) return;
    const resolution = Math.min(devicePixelRatio, 2);
    this.#size = size;
    this.#pictures.fit({ width: size.width * resolution, height: size.height * resolution });
    this.#renderer.resize(size.width, size.height, resolution);
    this.#background.resize(size);
    this.#picture.resize(size);
    this.#flash.setSize(size.width, size.height);
    this.#renderer.render(this.#root);
    if (this.#staging) await this.show({ ...this.#staging, cues: [], instant: true });
  }

  /** Changes the whole stage at once, when all its pictures are ready. */
  async show(staging: Staging): Promise<void> {
    this.#staging = staging;
    if (this.#size.width === 0) return;
    const { scene, cues, reducedMotion } = staging;
    const requests = [...sceneryOf(scene), ...figuresOf(scene)];
    const loading = requests.map(async (request) => request && this.#pictures.get(request));
    const [background, picture, ...sprites] = await Promise.all(loading);
    if (this.#staging !== staging) return;

    const transitionOf = (matches: (cue: Direction) => boolean): string => {
      const cue = cues.findLast(matches);
      return staging.instant || reducedMotion ? "cut" : ((cue && wordArgument(cue, "transition")) ?? "fade");
    };
    const sceneChange = transitionOf((cue) => cue.name === "background");
    const pictureChange = transitionOf((cue) => cue.name === "picture");
    this.#background.show(background?.lit, sceneChange);
    this.#picture.show(picture?.lit, pictureChange);
    const figures = scene.figures.map((figure, index) => ({ ...figure, picture: sprites[index] as Picture }));
    this.portraits.setState(
      figures.filter((figure) => figure.picture.isPortrait),
      true,
    );
    const standing = figures.filter((figure) => !figure.picture.isPortrait);
    this.#figures.show(standing, this.#size, (id) =>
      transitionOf((cue) => ["show", "hide"].includes(cue.name) && (characterArgument(cue) ?? id) === id),
    );
    this.#weather.play(reducedMotion ? null : scene.weather);
    if (staging.instant || reducedMotion) return;
    for (const cue of cues) {
      if (cue.name === "effect") this.#play(wordArgument(cue, "effect") ?? "");
    }
  }

  /** Loads the pictures of these scenes, and releases all others. */
  prepare(scenes: readonly Scene[]): void {
    if (this.#size.width === 0) return;
    const requests = scenes.flatMap((scene) => [...sceneryOf(scene), ...figuresOf(scene)]);
    this.#pictures.keepOnly(requests.filter((request) => request !== undefined));
  }

  #play(effect: string): void {
    if (isBurst(effect)) this.#burst.play(effect);
    if (effect === "flash" && performance.now() - this.#lastFlash >= FLASH_GAP) {
      this.#lastFlash = performance.now();
      this.#flash.alpha = 0.85;
      this.#animator.tween(this.#flash, { alpha: 0 }, 450);
    }
    if (effect === "shake") {
      const { width, height } = this.#size;
      this.#animator.over(this.#root, 480, (progress) => {
        // The stage swells as far as it moves, so that its edges never show.
        const reach = 0.014 * (1 - progress);
        this.#root.scale.set(1 + 2 * reach);
        this.#root.x = width * reach * (Math.sin(progress * 42) - 1);
        this.#root.y = height * reach * (Math.sin(progress * 31) * 0.6 - 1);
      });
    }
  }
}
