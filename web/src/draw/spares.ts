/** Fresh mazes within their level's band, which the engine finds while the player is idle. */

import { LEVELS } from "../boundary/shared";
import { engine } from "../shell/engine";
import { freshSeed } from "../shell/numbers";
import * as storage from "../shell/storage";
import type { Entry, Kind } from "./types";

const SPARES = 8;
/** Milliseconds without a move. */
const IDLE = 700;
/** An entry that lacks this is from a release without bands. */
const MARK = "banded";

function keyOf({ level, shape, tricky }: Kind): string {
  return shape === "square" && !tricky ? level : `${shape} ${tricky ? "tricky " : ""}${level}`;
}

/** Spares are read from storage each time, so that two tabs do not deal the same maze. */
export function spares(kind: Kind): Entry[] {
  const stored = storage.readObject("spares")[keyOf(kind)];
  const entries = Array.isArray(stored) ? stored : [];
  return entries.filter((entry) => entry?.[2] === MARK).map(([c, w]) => [String(c), w]);
}

function write(kind: Kind, entries: Entry[]): boolean {
  const marked = { [keyOf(kind)]: entries.map((entry) => [...entry, MARK]) };
  return storage.write("spares", JSON.stringify({ ...storage.readObject("spares"), ...marked }));
}

export function takeSpare(kind: Kind): Entry | undefined {
  const [first, ...rest] = spares(kind);
  // A spare that cannot be struck off would come again at every reload.
  return first && write(kind, rest) ? first : undefined;
}

export class SpareFinder {
  private timer = 0;
  private canKeep = true;

  /** `wanted` gives the kind that New would deal, or nothing while this is no time to search. */
  constructor(
    private readonly root: HTMLElement,
    private readonly wanted: () => Kind | undefined,
  ) {}

  /** Stop searching until the player has rested. */
  waitForIdle(): void {
    this.tryAfter(IDLE);
  }

  private tryAfter(delay: number): void {
    clearTimeout(this.timer);
    this.timer = window.setTimeout(() => void this.tryOne(), delay);
  }

  /** Python tries one seed at a time, so that a stroke which begins meanwhile hardly waits. */
  private async tryOne(): Promise<void> {
    const [wanted, timer] = [this.wanted(), this.timer];
    if (!this.root.isConnected || !this.canKeep) return;
    if (!wanted || document.querySelector("dialog[open]")) return this.waitForIdle();
    const kinds = [wanted.level, ...LEVELS].map((level) => ({ ...wanted, level }));
    const counts = kinds.map((kind) => spares(kind).length);
    const kind = kinds[counts.indexOf(Math.min(...counts))];
    if (!kind || Math.min(...counts) >= SPARES) return;
    const entry = await engine.ask("draw", "spare", { ...kind, seed: freshSeed() });
    if (entry) this.canKeep = write(kind, [...spares(kind), entry]);
    if (timer === this.timer) this.tryAfter(0);
  }
}
