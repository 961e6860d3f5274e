/** The line of words under the board, which is also what a screen reader hears. */

import { find, html, setText } from "../shell/dom";
import { formatTime } from "../shell/numbers";
import type { Result } from "./types";

function describe({ time, accuracy, best, streak, shown }: Result): HTMLElement {
  const figure = (text: string) => html("strong", { class: "figure" }, text);
  const extras = [
    best && "New best",
    streak && `${streak}-day streak`,
    shown && "No record: Solve was used",
  ];
  return html(
    "span",
    {},
    html("strong", {}, "Solved"),
    " in ",
    figure(formatTime(time)),
    " · ",
    figure(`${Math.floor(100 * accuracy + 1e-6)}%`),
    " accuracy",
    ...extras.map((extra) => (extra ? ` · ${extra.replaceAll(" ", "\u00a0")}` : "")),
  );
}

export class Caption {
  constructor(private readonly element: HTMLElement) {}

  say(message: string, status = "idle", ways = ""): void {
    this.element.dataset.status = status;
    setText(find(".message", this.element), message);
    const spoken = find(".ways", this.element);
    // Two cells running may have the same ways out, and each must be announced.
    setText(spoken, ways && spoken.textContent === ways ? `${ways}\u00a0` : ways);
  }

  celebrate(result: Result): void {
    const message = find(".message", this.element);
    const words = describe(result);
    this.element.dataset.status = "solved";
    if (message.textContent !== words.textContent) message.replaceChildren(words);
    setText(find(".ways", this.element), "");
  }
}
