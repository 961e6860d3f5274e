/** Says how wide the view would be at a metre a cell. */

import { find, html } from "../shell/dom";
import { engine } from "../shell/engine";

/** Python's words, with each `10^n` raised. */
export function withPowers(text: string): (Node | string)[] {
  return text.split(/\^(\d+)/).map((part, n) => (n % 2 ? html("sup", {}, part) : part));
}

export class Scale {
  private wanted = 0;
  private shown = 0;
  private isAsking = false;

  constructor(private readonly element: HTMLElement) {}

  /** The view is ten to this power cells wide. */
  async show(power: number): Promise<void> {
    this.wanted = power;
    if (this.isAsking) return;
    this.isAsking = true;
    while (this.shown !== this.wanted) {
      this.shown = this.wanted;
      const { length, likeness } = await engine.ask("infinite", "scale", { power: this.shown });
      find(".length", this.element).replaceChildren(...withPowers(length));
      find(".likeness", this.element).replaceChildren(...withPowers(likeness));
      this.element.hidden = false;
    }
    this.isAsking = false;
  }
}
