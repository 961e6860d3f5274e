/** Pages for the browser's Print. While there are any, they are printed in place of the app. */

import type { Printout } from "../boundary/shared";
import { html } from "./dom";
import { askWithProgress } from "./progress";

/** Letter where it is the custom, and A4 everywhere else. */
export function usualPaper(): "a4" | "letter" {
  return /-(US|CA|MX|PH|CL|CO|VE)\b/i.test(navigator.language) ? "letter" : "a4";
}

/** Lay out pages for the next printing, and return a way to take them away. */
export function layOut({ paper, pages }: Printout): () => void {
  const parser = new DOMParser();
  const sheets = pages.map((page) => parser.parseFromString(page, "image/svg+xml").documentElement);
  const stack = html("div", { class: "printout", "data-paper": paper }, ...sheets);
  document.body.append(stack);
  return () => stack.remove();
}

let withdraw = () => {};

export const LAYING_OUT = "Laying out";

/** Print the maze that a game is showing. */
export async function printSheet(game: "draw" | "lab" | "cube"): Promise<void> {
  print(await askWithProgress(LAYING_OUT, game, "sheet", { paper: usualPaper() }));
}

/** Print pages, unless their making was refused or cancelled. */
export function print(pages?: Printout): void {
  if (!pages) return;
  withdraw();
  withdraw = layOut(pages);
  // Phones announce the end of printing before they have begun, so the pages stay until the
  // player is back at the app.
  for (const name of ["pointerdown", "keydown", "hashchange"]) {
    addEventListener(name, withdraw, { once: true, capture: true });
  }
  window.print();
}
