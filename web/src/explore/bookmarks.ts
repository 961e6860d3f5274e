/**
 * Where Lab and Cube were left: a bookmark from Python and a viewpoint, for the last few mazes.
 * Opened files go into IndexedDB, whose room is not that of the save.
 */

import { notify } from "../shell/notices";
import * as storage from "../shell/storage";
import type { ShowKind } from "./screens";

const VERSION = 1;
const MOST = 6;
const DATABASE = `${storage.PREFIX}files`;
const STORE = "files";
const SHOWS: (ShowKind | undefined)[] = [undefined, "carve", "search", "race", "heat"];

/** What lies over the maze: the hint, and a heat map or a film that has come to some `step`. */
export interface Overlay {
  hint: boolean;
  show?: ShowKind;
  step: number;
}

export interface Bookmark {
  key: string;
  /** Only Python reads it. */
  text: string;
  viewpoint: number[];
  /** The values of the lists that choose the search and the speed of films. */
  search: string;
  speed: string;
  overlay?: Overlay;
}

function isOverlay(value: unknown): value is Overlay {
  const { hint, show, step } = { ...(value as Partial<Overlay>) };
  return typeof hint === "boolean" && SHOWS.includes(show) && Number.isInteger(step);
}

function isBookmark(value: unknown): value is Bookmark {
  const { key, text, viewpoint, search, speed, overlay } = { ...(value as Partial<Bookmark>) };
  const isText = [key, text, search, speed].every((each) => typeof each === "string");
  const isView = Array.isArray(viewpoint) && viewpoint.every(Number.isFinite);
  return isText && isView && (overlay === undefined || isOverlay(overlay));
}

/** Do something with the stored files, and wait until it has been committed. */
async function withFiles<Result>(act: (files: IDBObjectStore) => IDBRequest<Result>) {
  const database = await new Promise<IDBDatabase>((resolve, reject) => {
    const opening = indexedDB.open(DATABASE);
    opening.onupgradeneeded = () => opening.result.createObjectStore(STORE);
    opening.onsuccess = () => resolve(opening.result);
    opening.onerror = () => reject(opening.error);
  });
  return new Promise<Result>((resolve, reject) => {
    const transaction = database.transaction(STORE, "readwrite");
    const request = act(transaction.objectStore(STORE));
    transaction.oncomplete = () => resolve(request.result);
    transaction.onabort = () => reject(transaction.error);
  }).finally(() => database.close());
}

/** Reset erases these with the save. */
export function eraseBookmarks(): void {
  for (const name of storage.names("bookmarks.")) storage.write(name, null);
  withFiles((files) => files.clear()).catch(() => {});
}

export class Bookmarks {
  private readonly name: string;

  constructor(private readonly game: string) {
    this.name = `bookmarks.${game}`;
  }

  /** Oldest first. They are read afresh each time, since another tab may have written. */
  get all(): Bookmark[] {
    return this.read().all;
  }

  /** "later" is a later release's format, which is neither read nor overwritten. */
  get state(): "sound" | "damaged" | "later" {
    return this.read().state;
  }

  add(bookmark: Bookmark): void {
    const { all, state } = this.read();
    if (state === "later") return;
    const bookmarks = [...all.filter(({ key }) => key !== bookmark.key), bookmark].slice(-MOST);
    storage.write(this.name, JSON.stringify({ version: VERSION, bookmarks }));
  }

  async file(key: string): Promise<string | null> {
    const file = await withFiles((files) => files.get([this.game, key])).catch(() => null);
    return typeof file === "string" ? file : null;
  }

  /** Store a file, and drop those that no bookmark needs any more. */
  async addFile(key: string, file: string): Promise<void> {
    if (this.state === "later") return;
    const needed = [key, ...this.all.map((bookmark) => bookmark.key)];
    try {
      const stored = (await withFiles((files) => files.getAllKeys())) as [string, string][];
      await withFiles((files) => {
        for (const [game, old] of stored) {
          if (game === this.game && !needed.includes(old)) files.delete([game, old]);
        }
        return files.put(file, [this.game, key]);
      });
    } catch {
      notify("Storage is blocked or full, so this maze will not come back after a reload.");
    }
  }

  private read(): { all: Bookmark[]; state: Bookmarks["state"] } {
    if (storage.read(this.name) === null) return { all: [], state: "sound" };
    const { version, bookmarks } = storage.readObject(this.name);
    if (typeof version === "number" && version > VERSION) return { all: [], state: "later" };
    if (!Array.isArray(bookmarks)) return { all: [], state: "damaged" };
    const all = bookmarks.filter(isBookmark);
    return { all, state: all.length < bookmarks.length ? "damaged" : "sound" };
  }
}
