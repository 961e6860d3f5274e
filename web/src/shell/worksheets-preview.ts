/** The pages that will print, one at a time. */

import previousIcon from "lucide-static/icons/chevron-left.svg";
import nextIcon from "lucide-static/icons/chevron-right.svg";
import { button, html, icon, setAttributes, setText } from "./dom";

export class Preview {
  private readonly paper = html("div", { class: "paper", role: "img" });
  private readonly place = html("span", { class: "figure" });
  private readonly back = this.turner("Previous page", previousIcon, -1);
  private readonly on = this.turner("Next page", nextIcon, 1);
  private sheets: Element[] = [];
  private page = 0;
  readonly element: HTMLElement;

  constructor(...controls: HTMLElement[]) {
    const pager = html("div", { class: "pager" }, this.back, this.place, this.on, ...controls);
    this.element = html("div", { class: "preview" }, this.paper, pager);
    this.turnTo(0);
  }

  show(sheets: Element[]): void {
    this.sheets = sheets;
    this.element.removeAttribute("data-stale");
    this.turnTo(this.page < sheets.length ? this.page : 0);
  }

  /** The pages on show are no longer those of the form. */
  fade(): void {
    this.element.toggleAttribute("data-stale", true);
  }

  private turner(label: string, markup: string, step: number): HTMLElement {
    // Turning back from the first page leads to the last, where the answers are.
    const control = button("", () => {
      const { length } = this.sheets;
      if (length) this.turnTo((this.page + step + length) % length);
    });
    control.setAttribute("aria-label", label);
    control.append(icon(markup));
    return control;
  }

  private turnTo(page: number): void {
    const { length } = this.sheets;
    this.page = page;
    this.paper.replaceChildren(this.sheets[page]?.cloneNode(true) ?? "");
    setAttributes(this.paper, { "aria-label": length ? `Page ${page + 1}` : "No pages yet" });
    setText(this.place, length ? `${page + 1} of ${length}` : "");
  }
}
