/** The line of words under the board, which is also what a screen reader hears. */

import { find, setText } from "./dom";

export class Caption {
  constructor(private readonly element: HTMLElement) {}

  /** `ways` is heard but not seen. */
  say(message: string | HTMLElement, status = "idle", ways = ""): void {
    const shown = find(".message", this.element);
    const text = typeof message === "string" ? message : message.textContent;
    this.element.dataset.status = status;
    if (shown.textContent !== text) shown.replaceChildren(message);
    this.announce(ways);
  }

  announce(text: string): void {
    const spoken = find(".ways", this.element);
    // Two cells running may have the same ways out, and each must be announced.
    setText(spoken, text && spoken.textContent === text ? `${text}\u00a0` : text);
  }
}
