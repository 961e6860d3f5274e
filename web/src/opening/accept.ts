/** Files that are dropped or pasted. Draw starts with this, so all the rest is fetched on first use. */

import type { Found } from "../boundary/opening";
import { lazily } from "../shell/router";

export type Mode = Found["mode"];

export function openMaze(mode: Mode, file: Blob): void {
  void lazily(async () => (await import("./open")).openFile(mode, file));
}

/** Open whatever is dropped or pasted while `root` is in the page. */
export function acceptFiles(mode: Mode, root: HTMLElement): void {
  // Dragging one of the page's own links or words is no way to open a maze.
  let isOwnDrag = false;
  const isFree = ({ target }: Event) =>
    root.isConnected &&
    !isOwnDrag &&
    !(target instanceof Element && target.closest("input, dialog") && !target.closest(".review"));
  const take = (event: Event, data: DataTransfer | null) => {
    const text = data?.getData("text/plain");
    // A spreadsheet or a word processor copies a picture of the rows along with their text.
    const hasRows = data?.types.includes("text/html") && text?.trim().includes("\n");
    const file = (!hasRows && data?.files[0]) || (text && new Blob([text]));
    if (!file || !isFree(event)) return;
    event.preventDefault();
    const isOwnLink = text?.startsWith(new URL("#/", location.href).href);
    if (text && isOwnLink) location.hash = new URL(text).hash;
    else openMaze(mode, file);
  };
  addEventListener("paste", (event) => take(event, event.clipboardData));
  for (const name of ["dragstart", "dragend"]) {
    addEventListener(name, (event) => {
      isOwnDrag = name === "dragstart" && !event.defaultPrevented;
    });
  }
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
