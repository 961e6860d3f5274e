/** Opening a maze that someone else made: from the file picker, a drop or a paste. */

import { MOST_FILE_BYTES } from "../boundary/explore";
import { engine, reportRefusal } from "../shell/engine";
import { notify } from "../shell/notices";
import { Refused } from "../shell/protocol";
import type { ExploreGame } from "./game";
import { decode } from "./pictures";

export async function openMaze(game: ExploreGame, file: Blob): Promise<void> {
  try {
    await engine.awaited();
    // One byte too many lets Python give the reason, and a huge file is never loaded.
    const attachment = new Uint8Array(await file.slice(0, MOST_FILE_BYTES + 1).arrayBuffer());
    if (!(await engine.ask(game, "read_file", { attachment }))) {
      await engine.ask(game, "read_pixels", await decode(file));
    }
    engine.play({ to: game, do: "open_file" }, false);
  } catch (error) {
    if (error instanceof Refused) reportRefusal(error);
    else notify("That file is damaged, or is not one that this browser can read.");
  }
}

/** Open whatever is dropped or pasted while `root` is in the page. */
export function acceptFiles(game: ExploreGame, root: HTMLElement): void {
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
