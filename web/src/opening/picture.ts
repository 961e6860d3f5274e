/** A picture that Python is reading. It lives only in memory: here, and in the worker. */

import type { Edits, Found, PictureFile, ReviewView } from "../boundary/opening";
import { engine } from "../shell/engine";
import { freshSeed } from "../shell/numbers";
import { Refused, type TaskOptions } from "../shell/protocol";
import type { Mode } from "./accept";
import {
  decode,
  pixelsOf,
  planesOf,
  type Rectangle,
  release,
  sample,
  scaled,
  sizeOf,
} from "./decoding";

/** How often a picture is given to workers that then die, before it is given up. */
const MOST_TRIES = 3;
/** The share of the progress bar that has passed by the time Python has the picture. */
const LOADED = 0.25;

/** A working copy of a crop, under the name by which Python knows it. */
export interface Copy {
  name: string;
  crop: Rectangle;
  canvas: HTMLCanvasElement;
}

export interface Reviewed {
  view: ReviewView;
  /** The walls, unless they are as they were in the last answer. */
  overlay?: Uint8Array;
}

function within(options: TaskOptions, begin: number, end: number): TaskOptions {
  return { ...options, onProgress: (share) => options.onProgress?.(begin + share * (end - begin)) };
}

export class Picture {
  /** The whole picture, and the part that is being read, which may be the same copy. */
  whole?: Copy;
  part?: Copy;
  crop?: Rectangle;
  onCopy = () => {};
  private decoding?: Promise<ImageBitmap>;
  /** The name of the copy that Python has, and which of its overlays was last fetched. */
  private given?: string;
  private version?: number;

  constructor(
    private readonly file: Blob,
    private readonly kind: PictureFile,
    readonly mode: Mode,
  ) {}

  /** Give Python the present crop. The answer is a maze if that needs no review. */
  async load(options: TaskOptions): Promise<Found | null> {
    const { mode } = this;
    const { signal } = options;
    this.decoding ??= decode(this.file, this.kind.isVector).catch(() => {
      throw new Refused(this.kind.failure);
    });
    const bitmap = await this.decoding;
    signal?.throwIfAborted();
    const crop = this.crop ?? [0, 0, bitmap.width, bitmap.height];
    const [name, [width, height]] = [freshSeed(), sizeOf(crop)];
    if (this.given && `${this.part?.crop}` === `${crop}`) return null;
    this.forget();
    options.onProgress?.(0.3 * LOADED);
    const about = { width, height, mode };
    const attachment = sample(bitmap, crop);
    const scaling = await engine.ask("opening", "scaling", { ...about, attachment }, { signal });
    const context = await scaled(bitmap, crop, scaling, signal);
    if (this.part !== this.whole) release(this.part?.canvas);
    this.part = { name, crop, canvas: context.canvas };
    this.whole ??= this.part;
    this.onCopy();
    if (scaling.triesExact) {
      const planes = { ...about, name, attachment: await planesOf(bitmap, crop, signal) };
      const end = mode === "draw" ? LOADED : 1;
      const found = await engine.ask("opening", "exact", planes, within(options, 0.1, end));
      if (found) return found;
    }
    const photo = { name, crop, mode, size: scaling.size, attachment: pixelsOf(context) };
    await engine.ask("opening", "photo", photo, { signal });
    signal?.throwIfAborted();
    this.given = name;
    return null;
  }

  review(edits: Edits, options: TaskOptions): Promise<Reviewed | Found> {
    return this.ask(options, async (name, rest) => {
      const view = await engine.ask("opening", "review", { name, edits }, rest);
      if (!view?.walls || view.walls.version === this.version) return view && { view };
      const overlay = await engine.ask("opening", "overlay", { name }, rest);
      options.signal?.throwIfAborted();
      this.version = view.walls.version;
      return overlay && { view, overlay };
    });
  }

  maze(edits: Edits, mode: Mode, options: TaskOptions): Promise<Found> {
    return this.ask(options, (name, rest) =>
      engine.ask("opening", "maze", { name, edits, mode }, rest),
    );
  }

  close(): void {
    this.forget();
    for (const copy of [this.whole, this.part]) release(copy?.canvas);
    this.decoding?.then((bitmap) => bitmap.close()).catch(() => {});
  }

  /** Put a question. A new worker answers null, and is given the picture again. */
  private async ask<Answer>(
    options: TaskOptions,
    question: (name: string, options: TaskOptions) => Promise<Answer | null>,
  ): Promise<Answer | Found> {
    for (let tries = 0; tries < MOST_TRIES; tries++) {
      const before = this.given;
      const found = await this.load(options);
      const rest = within(options, this.given === before ? 0 : LOADED, 1);
      const answer = found ?? (await question(this.given ?? "", rest));
      options.signal?.throwIfAborted();
      if (answer) return answer;
      this.forget();
    }
    throw new Refused("The engine keeps stopping on that picture.");
  }

  private forget(): void {
    if (this.part) void engine.ask("opening", "close", { name: this.part.name });
    this.given = this.version = undefined;
  }
}
