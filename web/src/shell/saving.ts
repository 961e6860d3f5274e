/** Carrying the save between storage and Python, which alone knows what is in it. */

import type { Journal } from "./journal";
import { notify } from "./notices";
import type { Call } from "./protocol";
import { adoptSettings } from "./settings";
import * as storage from "./storage";

/** Merge storage and the games into one save, and store it. False if storage would not take it. */
export async function save(call: Call, journal: Journal): Promise<boolean> {
  const stored = storage.read("save");
  const synced = await call("sync", { stored });
  // Another tab wrote while Python was thinking.
  if (storage.read("save") !== stored) return save(call, journal);
  const text = synced.write;
  const originals = Object.entries(synced.originals);
  if (synced.setAside && stored !== null) originals.push([String(Date.now()), stored]);
  const isStored =
    originals.every(([name, original]) => storage.write(`damaged.${name}`, original)) &&
    (text === null || storage.write("save", text));
  if (isStored && synced.persist) void storage.persist();
  journal.checkpoint(synced.snapshots);
  if (!journal.unsent.some((move) => move.to === "settings")) adoptSettings(synced.settings);
  if (text !== null && isStored) await call("written", { text });
  return isStored;
}

/** How many workers have stopped while they played each journal. */
const stops = new Map<string, number>();
const MOST_STOPS = 2;

/** Play a journal into the save. True if it can be removed once the save is stored. */
async function recover(call: Call, name: string): Promise<boolean> {
  const text = storage.read(name);
  if (text === null) return false;
  const count = stops.get(name) ?? 0;
  if (count >= MOST_STOPS) {
    notify("The end of your last visit could not be recovered, and is set aside.");
    return storage.write(`damaged.${name.replace("journal.", "")}`, text);
  }
  stops.set(name, count + 1);
  const isPlayed = await call("recover", { journal: text });
  stops.delete(name);
  return isPlayed;
}

/** Give a new Python the save, what earlier pages left unsaved, and this page's games. */
export async function load(call: Call, journal: Journal): Promise<void> {
  await call("sync", { stored: storage.read("save") });
  const recovered = [];
  for (const name of journal.others()) {
    if (await recover(call, name)) recovered.push(name);
  }
  await call("restore", { snapshots: journal.snapshots });
  if (recovered.length && (await save(call, journal))) {
    for (const name of recovered) storage.write(name, null);
  }
}
