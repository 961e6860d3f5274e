/** From a file to a maze on the board, by way of whatever has to be asked. */

import { type Contents, type Found, MOST_FILE_BYTES } from "../boundary/opening";
import { find } from "../shell/dom";
import { engine } from "../shell/engine";
import { nameOf } from "../shell/names";
import { clearNotices, notify } from "../shell/notices";
import { withProgress } from "../shell/progress";
import { Refused, type TaskOptions } from "../shell/protocol";
import { useStyles } from "../shell/styles";
import type { Mode } from "./accept";
import { askLegend } from "./legend";
import styles from "./opening.css?url";
import { Picture } from "./picture";
import { Screen } from "./screen";

let screen: Screen | undefined;
let styled: Promise<unknown> | undefined;
/** Rises with every file, so that a slow one can tell that it has been overtaken. */
let turn = 0;

export function loadStyles(): Promise<unknown> {
  styled ??= useStyles(styles).catch((error) => {
    styled = undefined;
    throw error;
  });
  return styled;
}

export async function openFile(mode: Mode, file: Blob): Promise<void> {
  const ownTurn = ++turn;
  screen?.close();
  clearNotices();
  const read = async (legend: Record<string, string> | null, options: TaskOptions) =>
    engine.ask("opening", "file", { attachment: await bytesOf(file), mode, legend }, options);
  const [contents] = await Promise.all([
    withProgress("Opening", (options) => read(null, options)),
    loadStyles(),
  ]);
  if (!contents || ownTurn !== turn) return;
  const found = contents.legend
    ? await askLegend(contents.legend, read)
    : (contents.maze ?? (await review(mode, file, contents)));
  if (!found || ownTurn !== turn) return;
  const act = () => show(found, mode, file instanceof File ? file.name : "");
  if (!found.objection) return act();
  notify(found.objection, { label: `Open in ${nameOf(found.mode)}`, act });
}

async function bytesOf(file: Blob): Promise<Uint8Array<ArrayBuffer>> {
  try {
    // One byte too many lets Python give the reason, and a huge file is never loaded.
    return new Uint8Array(await file.slice(0, MOST_FILE_BYTES + 1).arrayBuffer());
  } catch {
    throw new Refused("That could not be read. It may be a folder, or have been moved.");
  }
}

/** Draw shows every picture for review, and Lab only those that the exact reader declines. */
async function review(mode: Mode, file: Blob, contents: Contents): Promise<Found | undefined> {
  if (!contents.picture) return undefined;
  const picture = new Picture(file, contents.picture, mode);
  try {
    if (mode !== "draw") {
      const exact = await withProgress("Opening", (options) => picture.load(options));
      if (exact !== null) return exact;
    }
    screen ??= new Screen();
    return await screen.review(picture);
  } finally {
    picture.close();
  }
}

async function show(found: Found, from: Mode, name: string): Promise<void> {
  const { mode, code, file, rule, notes } = found;
  if (mode === "draw") location.hash = `#/draw?${code ? `maze=${code}` : `file=${file}`}`;
  else {
    if (mode !== from) await visit(mode);
    engine.play({ to: mode, do: "take", code, file, rule, name }, false);
  }
  if (notes.length) notify(notes.join(" "));
}

/** Go to a mode, and wait until it is in the page to see its game's views. */
function visit(mode: Mode): Promise<void> {
  return new Promise((resolve) => {
    const observer = new MutationObserver(() => {
      observer.disconnect();
      resolve();
    });
    observer.observe(find("#main"), { childList: true });
    location.hash = `#/${mode}`;
  });
}
