/** The title screen. It needs nothing of Python, and says more once it has the progress. */

import { LEVEL_COUNT, type LightProgress } from "../boundary/light";
import { button, html, setAttributes, setText } from "../shell/dom";
import { prism } from "./art";
import { tally } from "./stars";

/** This stops compiling if the number of levels changes. */
const LEVELS_IN_WORDS = { 12: "Twelve" }[LEVEL_COUNT];

type Actions = Record<"play" | "levels" | "manual" | "settings", () => void>;

export class Title {
  readonly root: HTMLElement;
  private readonly play: HTMLButtonElement;
  private readonly summary = html("p", { class: "light-summary", role: "status" });
  private words = "";
  private isWaiting = false;

  constructor(actions: Actions) {
    this.play = button("Play", actions.play, "primary");
    const menu = html(
      "div",
      { class: "light-menu" },
      this.play,
      button("Levels", actions.levels),
      button("Manual", actions.manual),
      button("Settings", actions.settings),
    );
    this.root = html(
      "div",
      { class: "light-title light-night" },
      html("div", { id: "board", "data-status": "idle" }, prism()),
      html("h2", {}, "Light"),
      html("p", {}, `${LEVELS_IN_WORDS} puzzles of mirrors, prisms and lenses`),
      menu,
      this.summary,
    );
  }

  show({ levels, current }: LightProgress, isInPlay: boolean): void {
    const isBegun = isInPlay || levels.some(({ stars }) => stars.length);
    setText(this.play, isBegun ? "Continue" : "Play");
    this.words = isBegun
      ? `Level ${current}, ${levels[current - 1]?.title} · ${tally(levels)}`
      : "";
    this.wait(this.isWaiting);
  }

  /** Stand in for a screen that cannot be shown until Python is up. */
  wait(isWaiting: boolean): void {
    this.isWaiting = isWaiting;
    setAttributes(this.root, { "data-waiting": isWaiting });
    setText(this.summary, isWaiting ? "Warming up the lamps…" : this.words);
  }

  focus(): void {
    this.play.focus();
  }
}
