/** Pages for the browser's Print. While there are any, they are printed in place of the app. */

import type { Printout } from "../boundary/shared";
import { html } from "./dom";
import { askWithProgress } from "./progress";

/** Sheets of some width and height in millimetres. A PDF of them is to take the `title`. */
export interface Sheets {
  sheets: Element[];
  size?: readonly [number, number];
  title?: string;
}

/** What a mode keeps ready for the browser's own Print gives way to what the player asks for. */
const offers: { ready?: Sheets; asked?: Sheets } = {};

const stack = html("div", { class: "printout" });
const pageRule = new CSSStyleSheet();
document.adoptedStyleSheets = [...document.adoptedStyleSheets, pageRule];

let restoreTitle = () => {};

function update(): void {
  restoreTitle();
  pageRule.replaceSync("");
  const { sheets = [], size, title } = offers.asked ?? offers.ready ?? {};
  stack.replaceChildren(...sheets);
  if (sheets.length) document.body.append(stack);
  else stack.remove();
  if (size) pageRule.replaceSync(`@page { size: ${size[0]}mm ${size[1]}mm; margin: 0 }`);
  // Safari before 18.2 drops the size, and prints on its own paper within its own margins.
  const isSizeKept = pageRule.cssRules[0]?.cssText.includes("size");
  stack.toggleAttribute("data-any-paper", !isSizeKept);
  if (!title) return;
  const usual = document.title;
  document.title = title;
  const shown = document.title;
  restoreTitle = () => {
    if (document.title === shown) document.title = usual;
    restoreTitle = () => {};
  };
}

/** Offer sheets for the next printing, and return a way to take them away. */
export function offer(sheets: Sheets, rank: keyof typeof offers = "asked"): () => void {
  offers[rank] = sheets;
  update();
  return () => {
    if (offers[rank] !== sheets) return;
    offers[rank] = undefined;
    update();
  };
}

/** A sheet that says why there are no pages. */
export function noticeSheet(notice: string): Sheets {
  return { sheets: [html("p", {}, notice)] };
}

export function sheetsOf({ pages, size, title, notice }: Printout): Sheets {
  if (notice) return noticeSheet(notice);
  const parser = new DOMParser();
  const sheets = pages.map((page) => parser.parseFromString(page, "image/svg+xml").documentElement);
  return { sheets, size, title };
}

/** Keep pages ready for the browser's own Print, and return a way to take them away. */
export function layOut(printout: Printout): () => void {
  return offer(sheetsOf(printout), "ready");
}

/** Letter where it is the custom, and A4 everywhere else. */
export function usualPaper(): "a4" | "letter" {
  return /-(US|CA|MX|PH|CL|CO|VE)\b/i.test(navigator.language) ? "letter" : "a4";
}

/** Print the maze that a game is showing. */
export async function printSheet(game: "draw" | "lab" | "cube"): Promise<void> {
  const printout = await askWithProgress("Laying out", game, "sheet", { paper: usualPaper() });
  if (!printout) return;
  const withdraw = offer(sheetsOf(printout));
  // Phones announce the end of printing before they have begun, so the pages stay until the
  // player is back at the app.
  for (const name of ["pointerdown", "keydown", "hashchange"]) {
    addEventListener(name, withdraw, { once: true, capture: true });
  }
  window.print();
}
