/** The level map: three chapters, with each level's lock, stars and records. */

import backIcon from "lucide-static/icons/arrow-left.svg";
import lockIcon from "lucide-static/icons/lock.svg";
import { type LevelProgress, type LightProgress, STARS } from "../boundary/light";
import { button, html, icon } from "../shell/dom";
import { formatTime } from "../shell/numbers";
import { levelAddress, TITLE, type Wanted } from "./address";
import { chapterPicture } from "./art";
import { counted, STAR_NAMES, star, starRow, tally } from "./stars";

interface Hooks {
  /** A level has been chosen, and its link is about to be followed. */
  choose(): void;
  ending(): void;
}

export class LevelMap {
  readonly root = html("div", { class: "light-map" });
  private shown = "";

  constructor(private readonly hooks: Hooks) {}

  /** `bench` is the level that was left for the map. */
  show({ levels, current: next, isEndingOpen }: LightProgress, bench?: Wanted): void {
    // Drawing the same map again would lose the focus.
    const state = JSON.stringify([levels, next, bench]);
    if (state === this.shown) return;
    this.shown = state;
    const back = html(
      "a",
      { class: "control", href: bench ? levelAddress(bench) : TITLE },
      icon(backIcon),
      bench ? `Back to level ${bench.level}` : "Title screen",
    );
    const chapters = [...new Set(levels.map(({ chapter }) => chapter))].map((name, n) => {
      const own = levels.filter(({ chapter }) => chapter === name);
      return html(
        "section",
        { class: "light-chapter" },
        html("div", { class: "light-night" }, chapterPicture(n)),
        html("h3", {}, name, html("small", {}, tally(own))),
        html("ol", {}, ...own.map((level) => html("li", {}, this.entry(level, next)))),
      );
    });
    const legend = STARS.map((kind) => html("span", {}, star(kind), STAR_NAMES[kind]));
    const ending = isEndingOpen ? button("See the ending", this.hooks.ending) : "";
    this.root.replaceChildren(
      html(
        "div",
        { class: "light-map-head" },
        back,
        html("h2", {}, "Levels"),
        html("p", {}, tally(levels)),
      ),
      html("div", { id: "board", "data-status": "idle" }, ...chapters),
      html("div", { class: "light-legend" }, ...legend, ending),
    );
  }

  focus(): void {
    this.root.querySelector<HTMLElement>("[aria-current]")?.focus();
  }

  private entry(
    { number, title, isOpen, stars, moves, time }: LevelProgress,
    next: number,
  ): HTMLElement {
    let detail = isOpen ? "Not yet won" : "Locked";
    if (moves !== null && time !== null)
      detail = `Best: ${counted(moves, "move")} · ${formatTime(time)}`;
    const parts = [
      html("span", { class: "figure" }, String(number)),
      html("span", {}, title, html("small", {}, detail)),
    ];
    if (!isOpen) return html("div", { class: "light-entry" }, ...parts, icon(lockIcon));
    const href = levelAddress({ level: number, debug: false });
    const attributes = { class: "light-entry", href, "aria-current": number === next && "step" };
    const link = html("a", attributes, ...parts, starRow(stars));
    link.addEventListener("click", this.hooks.choose);
    return link;
  }
}
