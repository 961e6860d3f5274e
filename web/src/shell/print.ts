/** Pages for the browser's Print. While there are any, they are printed in place of the app. */

import { html } from "./dom";
import { errand } from "./errand";

export interface Pages {
  paper: "a4" | "letter";
  /** Each is an SVG document the size of the paper. */
  pages: string[];
}

/** Letter where it is the custom, and A4 everywhere else. */
export function usualPaper(): Pages["paper"] {
  return /-(US|CA|MX|PH|CL|CO|VE)\b/i.test(navigator.language) ? "letter" : "a4";
}

/** Lay out pages for the next printing, and return a way to take them away. */
export function layOut({ paper, pages }: Pages): () => void {
  const parser = new DOMParser();
  const sheets = pages.map((page) => parser.parseFromString(page, "image/svg+xml").documentElement);
  const stack = html("div", { class: "printout", "data-paper": paper }, ...sheets);
  document.body.append(stack);
  return () => stack.remove();
}

let withdraw = () => {};

/** Ask Python for pages, and print them. */
export async function print(
  to: string,
  question: string,
  args: object = { paper: usualPaper() },
): Promise<void> {
  const pages = await errand<Pages>("Laying out", to, question, args);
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
