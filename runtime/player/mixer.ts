import { Howl, Howler } from "howler";
import { isScoreFile } from "#schemas";
import type { AssetSource } from "./asset-source.ts";

export type Channel = "music" | "ambience" | "sound" | "voice";
type LoopChannel = "music" | "ambience";

const FADE_TIME = 1200;

/** One playing of a file. Its Howl arrives once the file's address is known. */
interface Track {
  path: string;
  channel: Channel;
  howl?: Howl;
}

/** Plays the four channels. Loops cross-fade, and wait for the first input if the browser blocks autoplay. */
export class Mixer {
  readonly #source: AssetSource;
  readonly #tracks = new Set<Track>();
  readonly #prepared = new Map<string, Promise<Howl>>();
  readonly #started = new WeakSet<Track>();
  #volumes: Record<Channel, number> = { music: 1, ambience: 1, sound: 1, voice: 1 };
  #allowed = navigator.userActivation?.hasBeenActive ?? false;
  #muted = false;

  constructor(source: AssetSource) {
    this.#source = source;
    // Suspending after silence would swallow the start of the next sound.
    Howler.autoSuspend = false;
    for (const type of ["click", "keydown", "touchend"]) addEventListener(type, () => this.allow(), true);
  }

  get speaking(): boolean {
    return [...this.#tracks].some((track) => track.channel === "voice");
  }

  /** Where a sound made with Web Audio goes, so that it is muted with the rest. Undefined until sound is allowed. */
  get output(): AudioNode | undefined {
    if (!this.#allowed) return undefined;
    // Howler makes its context on first use.
    Howler.volume();
    return Howler.usingWebAudio ? Howler.masterGain : undefined;
  }

  /** Starts the loops that were waiting for an input. */
  allow(): void {
    this.#allowed = true;
    void Howler.ctx?.resume();
    for (const track of this.#tracks) void this.#start(track);
  }

  mute(muted: boolean): void {
    if (muted === this.#muted) return;
    this.#muted = muted;
    Howler.mute(muted);
    if (!muted) this.allow();
  }

  setVolumes(volumes: Record<Channel, number>): void {
    for (const { channel, howl } of this.#tracks) {
      if (volumes[channel] !== this.#volumes[channel]) howl?.volume(volumes[channel]);
    }
    this.#volumes = volumes;
  }

  /** The piece that is already playing goes on. */
  loop(channel: LoopChannel, path: string | undefined): void {
    if ([...this.#tracks].some((track) => track.channel === channel && track.path === path)) return;
    this.stop(channel);
    if (path !== undefined) this.#add({ path, channel });
  }

  play(channel: "sound" | "voice", path: string | undefined): void {
    if (path !== undefined && this.#allowed && !this.#muted) this.#add({ path, channel });
  }

  stop(channel: Channel): void {
    for (const track of this.#tracks) {
      if (track.channel !== channel) continue;
      this.#tracks.delete(track);
      const { howl } = track;
      const time = howl?.loop() && howl.playing() ? FADE_TIME : 0;
      if (time > 0) howl?.fade(howl.volume(), 0, time);
      setTimeout(() => howl?.unload(), time);
    }
  }

  /** Loads these files ahead of need, and releases those that were loaded and never played. */
  prepare(paths: readonly string[]): void {
    const playing = new Set([...this.#tracks].map((track) => track.path));
    const wanted = this.#allowed && !this.#muted ? paths.filter((path) => !playing.has(path)) : [];
    for (const [path, loading] of this.#prepared) {
      if (wanted.includes(path)) continue;
      this.#prepared.delete(path);
      loading.then((howl) => howl.unload()).catch(ignore);
    }
    for (const path of wanted) {
      if (this.#prepared.has(path)) continue;
      const loading = this.#load(path);
      loading.catch(ignore);
      this.#prepared.set(path, loading);
    }
  }

  #add(track: Track): void {
    this.#tracks.add(track);
    // Making the context takes a while, so the title screen goes first.
    if (!this.#allowed && !this.#muted) setTimeout(() => this.#tryAutoplay(), 300);
    void this.#start(track);
  }

  async #load(path: string): Promise<Howl> {
    return new Howl({
      src: [await this.#source.url(path)],
      format: [isScoreFile(path) ? "wav" : path.slice(path.lastIndexOf(".") + 1).toLowerCase()],
      // Web Audio has to fetch the file, which a page on file:// may not do.
      html5: location.protocol === "file:",
    });
  }

  /** A context resumes by itself only where the browser allows autoplay. */
  #tryAutoplay(): void {
    Howler.volume(1);
    void Howler.ctx?.resume().then(() => this.allow());
  }

  async #start(track: Track): Promise<void> {
    if (!this.#allowed || this.#muted || this.#started.has(track)) return;
    this.#started.add(track);
    const loading = this.#prepared.get(track.path) ?? this.#load(track.path);
    this.#prepared.delete(track.path);
    const howl = await loading.catch(ignore);
    const finish = (): void => {
      this.#tracks.delete(track);
      howl?.unload();
    };
    if (!howl || !this.#tracks.has(track)) return finish();

    track.howl = howl;
    howl.once("loaderror", finish);
    if (track.channel === "sound" || track.channel === "voice") {
      howl.volume(this.#volumes[track.channel]);
      howl.once("end", finish).once("playerror", finish);
    } else {
      howl.loop(true).volume(0);
      howl.once("play", () => howl.fade(0, this.#volumes[track.channel], FADE_TIME));
      // The input did not count with the browser, as a gamepad's may not. The next one tries again.
      howl.once("playerror", () => {
        howl.unload();
        this.#started.delete(track);
      });
    }
    howl.play();
  }
}

/** A sound that cannot be loaded is silence; the story goes on. */
function ignore(): undefined {
  return undefined;
}
