/** Mazes on hand: spares that the engine made earlier, or else the stock that the build made. */

import { LEVELS } from "../boundary/shared";
import { engine } from "../shell/engine";
import { freshSeed, freshWord } from "../shell/numbers";
import * as storage from "../shell/storage";
import { unpack } from "./ready-made";
import type { ShownMaze } from "./types";

const SPARES = 8;
const RUNNING_LOW = 3;

type Entry = readonly [code: string, walls: string];

/** Spares are read from storage each time, so that two tabs do not deal the same maze. */
function spares(level: string): Entry[] {
  const stored = storage.readObject("spares")[level];
  return Array.isArray(stored) ? stored.filter(Array.isArray).map(([c, w]) => [c, w]) : [];
}

function keepSpares(level: string, entries: Entry[]): boolean {
  return storage.write(
    "spares",
    JSON.stringify({ ...storage.readObject("spares"), [level]: entries }),
  );
}

export class Stock {
  private readonly shelves = new Map<string, Entry[]>(LEVELS.map((level) => [level, []]));
  private shard = freshWord();
  private fetching?: Promise<void>;
  private isRefilling = false;
  private canKeep = true;

  /** A maze that nobody here has seen, if one is on hand. */
  take(level: string): ShownMaze | undefined {
    const kept = spares(level);
    const shelf = this.shelves.get(level) ?? [];
    let entry = kept.shift();
    // A spare that cannot be struck off would come again at every reload.
    if (!entry || !keepSpares(level, kept)) {
      kept.length = 0;
      entry = engine.isReady ? undefined : shelf.splice(freshWord() % shelf.length, 1)[0];
    }
    if (!engine.isReady && kept.length + shelf.length < RUNNING_LOW) void this.fetchMore();
    void this.refill();
    const maze = entry && unpack(...entry);
    return maze && { ...maze, level };
  }

  /** Put another shard of the build's stock on the shelves, if the network allows. */
  fetchMore(): Promise<void> {
    this.fetching ??= (async () => {
      try {
        const response = await fetch(`${STOCK.folder}/${this.shard++ % STOCK.shards}.json`);
        const shard: Record<string, Entry[]> = await response.json();
        for (const [level, shelf] of this.shelves) shelf.push(...(shard[level] ?? []));
      } catch {
        // The engine will make the maze instead, or say why it cannot.
      }
      this.fetching = undefined;
    })();
    return this.fetching;
  }

  /** Have the engine top up the spares, one at a time so that no verdict waits behind it. */
  async refill(): Promise<void> {
    if (this.isRefilling) return;
    this.isRefilling = true;
    for (const level of LEVELS) {
      while (this.canKeep && spares(level).length < SPARES) {
        const entry = await engine.ask("draw", "spare", { level, seed: freshSeed() });
        this.canKeep = keepSpares(level, [...spares(level), entry]);
      }
    }
    this.isRefilling = false;
  }
}
