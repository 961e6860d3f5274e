/** Mazes on hand: spares that the engine found earlier, or else the stock that the build made. */

import { LEVELS } from "../boundary/shared";
import { freshWord } from "../shell/numbers";
import { type Plan, unpack, unpackOn } from "./ready-made";
import { spares, takeSpare } from "./spares";
import type { Entry, Kind, ShownMaze } from "./types";

const RUNNING_LOW = 6;

async function fetchJson<Value>(url: string): Promise<Value | undefined> {
  if (!navigator.onLine && url.startsWith(STOCK.other.folder)) return undefined;
  try {
    return await (await fetch(url)).json();
  } catch {
    // The engine will make the maze instead, or say why it cannot.
    return undefined;
  }
}

/** The build's mazes of one shape, with Tricky on or off. None is given twice. */
class Shelves {
  private readonly byLevel = new Map<string, Entry[]>(LEVELS.map((level) => [level, []]));
  private readonly unread: string[];
  private fetching?: Promise<void>;

  constructor({ shape, tricky }: Kind) {
    const isUsual = shape === "square" && !tricky;
    const { folder, shards } = isUsual ? STOCK.usual : STOCK.other;
    const name = isUsual ? "" : `${shape}${tricky ? "-tricky" : ""}-`;
    this.unread = Array.from({ length: shards }, (_, shard) => `${folder}/${name}${shard}.json`);
  }

  take(level: string): Entry | undefined {
    return takeAny(this.byLevel.get(level) ?? []);
  }

  count(level: string): number {
    return this.byLevel.get(level)?.length ?? 0;
  }

  /** Put another shard on the shelves, if the network allows. */
  fetchMore(): Promise<void> {
    this.fetching ??= (async () => {
      const url = takeAny(this.unread);
      const shard = await (url && fetchJson<Record<string, Entry[]>>(url));
      for (const [level, shelf] of this.byLevel) if (shard) shelf.push(...(shard[level] ?? []));
      this.fetching = undefined;
    })();
    return this.fetching;
  }
}

function takeAny<Item>(items: Item[]): Item | undefined {
  return items.splice(freshWord() % items.length, 1)[0];
}

export class Stock {
  private readonly shelves = new Map<string, Shelves>();
  private readonly plans = new Map<string, Promise<Plan | undefined>>();

  /**
   * The code of a maze that nobody here has seen, and the maze itself if it can be shown without
   * Python. It waits for the network only until `enough` settles.
   */
  async take(kind: Kind, enough: Promise<unknown>): Promise<[code?: string, maze?: ShownMaze]> {
    const { shape, level } = kind;
    const shelves = this.shelvesOf(kind);
    const planning = shape === "square" ? undefined : this.planOf(kind);
    let entry = takeSpare(kind) ?? shelves.take(level);
    if (!entry) {
      await Promise.race([shelves.fetchMore(), enough]);
      entry = shelves.take(level);
    }
    if (!entry) return [];
    this.prepare(kind);
    const plan = await (planning && Promise.race([planning, enough.then(() => undefined)]));
    const maze = plan ? unpackOn(plan, ...entry) : unpack(...entry);
    return [entry[0], maze && { ...maze, level, shape }];
  }

  /** Fetch what the next New will need, if it is not on hand. */
  prepare(kind: Kind): void {
    const shelves = this.shelvesOf(kind);
    if (spares(kind).length + shelves.count(kind.level) < RUNNING_LOW) void shelves.fetchMore();
    if (kind.shape !== "square") void this.planOf(kind);
  }

  private shelvesOf(kind: Kind): Shelves {
    const name = `${kind.shape} ${kind.tricky}`;
    const shelves = this.shelves.get(name) ?? new Shelves(kind);
    this.shelves.set(name, shelves);
    return shelves;
  }

  private planOf({ shape, level }: Kind): Promise<Plan | undefined> {
    const url = `${STOCK.other.folder}/${shape}-${level}.json`;
    const plan = this.plans.get(url) ?? fetchJson<Plan>(url);
    this.plans.set(url, plan);
    return plan;
  }
}
