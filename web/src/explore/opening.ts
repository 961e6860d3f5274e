/** Opening a maze that someone else made: from the file picker, a drop or a paste. */

import { engine, Refused, reportRefusal } from "../shell/engine";
import { notify } from "../shell/notices";
import { decode } from "./pictures";

/** A little over Python's limit, which then gives the reason: enough never to load a huge file. */
const MOST_BYTES = 100_000_001;

export async function openMaze(game: string, file: Blob): Promise<void> {
  try {
    await engine.awaited();
    const attachment = new Uint8Array(await file.slice(0, MOST_BYTES).arrayBuffer());
    if (!(await engine.ask<boolean>(game, "read_file", { attachment }))) {
      await engine.ask(game, "read_pixels", await decode(file));
    }
    engine.play({ to: game, do: "work" }, false);
  } catch (error) {
    if (error instanceof Refused) reportRefusal(error);
    else notify("That file is damaged, or is not one that this browser can read.");
  }
}

/** Open whatever is dropped or pasted while `root` is in the page. */
export function acceptFiles(game: string, root: HTMLElement): void {
  const isFree = ({ target }: Event) =>
    root.isConnected && !(target instanceof Element && target.closest("input, dialog"));
  const take = (event: Event, data: DataTransfer | null) => {
    const text = data?.getData("text/plain");
    const file = data?.files[0] ?? (text && new Blob([text]));
    if (!file || !isFree(event)) return;
    event.preventDefault();
    void openMaze(game, file);
  };
  addEventListener("paste", (event) => take(event, event.clipboardData));
  addEventListener("dragover", (event) => {
    if (isFree(event)) event.preventDefault();
    root.toggleAttribute("data-dropping", isFree(event));
  });
  addEventListener("dragleave", () => root.removeAttribute("data-dropping"));
  addEventListener("drop", (event) => {
    root.removeAttribute("data-dropping");
    take(event, event.dataTransfer);
  });
}
