/**
 * Where Lab and Cube were left: a bookmark from Python and a viewpoint, for the last few mazes.
 * Opened files go into IndexedDB, whose room is not that of the save.
 */

import { notify } from "../shell/notices";
import * as storage from "../shell/storage";

const MOST = 6;
const DATABASE = `${storage.PREFIX}files`;
const STORE = "files";

export interface Bookmark {
  key: string;
  /** Only Python reads it. */
  text: string;
  viewpoint: number[];
  search: string;
}

function isBookmark(value: unknown): value is Bookmark {
  const { key, text, viewpoint, search } = { ...(value as Partial<Bookmark>) };
  const isText = [key, text, search].every((each) => typeof each === "string");
  return isText && Array.isArray(viewpoint) && viewpoint.every(Number.isFinite);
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
  constructor(private readonly game: string) {}

  /** Oldest first. They are read afresh each time, since another tab may have written. */
  get all(): Bookmark[] {
    return Object.values(storage.readObject(`bookmarks.${this.game}`)).filter(isBookmark);
  }

  add(bookmark: Bookmark): void {
    const all = [...this.all.filter(({ key }) => key !== bookmark.key), bookmark];
    storage.write(`bookmarks.${this.game}`, JSON.stringify(all.slice(-MOST)));
  }

  async file(key: string): Promise<string | null> {
    const file = await withFiles((files) => files.get([this.game, key])).catch(() => null);
    return typeof file === "string" ? file : null;
  }

  /** Store a file, and drop those that no bookmark needs any more. */
  async addFile(key: string, file: string): Promise<void> {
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
}
