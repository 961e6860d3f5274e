/** Carrying the save between storage and Python, which alone knows what is in it. */

import type { Journal } from "./journal";
import { adoptSettings, type Settings } from "./settings";
import * as storage from "./storage";

export type Call = <Answer>(to: string, question: string, args?: object) => Promise<Answer>;

interface Synced {
  write: string | null;
  setAside: boolean;
  settings: Settings;
  snapshots: string;
}

/** Merge storage and the games into one save, and store it. False if storage would not take it. */
export async function save(call: Call, journal: Journal): Promise<boolean> {
  const stored = storage.read("save");
  const synced = await call<Synced>("engine", "sync", { stored });
  // Another tab wrote while Python was thinking.
  if (storage.read("save") !== stored) return save(call, journal);
  const text = synced.write;
  const isStored =
    text === null ||
    ((!synced.setAside || storage.write(`damaged.${Date.now()}`, stored)) &&
      storage.write("save", text));
  journal.checkpoint(synced.snapshots);
  if (!journal.unsent.some((move) => move.to === "settings")) adoptSettings(synced.settings);
  if (text !== null && isStored) await call("engine", "written", { text });
  return isStored;
}

/** Give a new Python the save, what earlier pages left unsaved, and this page's games. */
export async function load(call: Call, journal: Journal): Promise<void> {
  await call("engine", "sync", { stored: storage.read("save") });
  const recovered = [];
  for (const name of journal.others()) {
    const text = storage.read(name);
    if (text && (await call("engine", "recover", { journal: text }))) recovered.push(name);
  }
  await call("engine", "restore", { snapshots: journal.snapshots });
  if (recovered.length && (await save(call, journal))) {
    for (const name of recovered) storage.write(name, null);
  }
}
