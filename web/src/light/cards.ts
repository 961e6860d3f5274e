/** The cards that come up over the bench: pause, a win, and the ending. */

import { type LevelView, type LightProgress, STARS, type Win } from "../boundary/light";
import { openDialog } from "../shell/dialog";
import { button, html } from "../shell/dom";
import { formatTime } from "../shell/numbers";
import { prism } from "./art";
import { counted, goal, STAR_NAMES, star, tally } from "./stars";

export type Actions = Record<
  "next" | "replay" | "levels" | "manual" | "settings" | "title",
  () => void
>;

export function closeDialogs(): void {
  // From the top down, so that the focus goes back to where the first of them took it from.
  for (const dialog of [...document.querySelectorAll("dialog")].reverse()) dialog.close();
}

function leaving(label: string, act = () => {}, kind = "outlined"): HTMLButtonElement {
  const control = button(label, closeDialogs, kind);
  control.addEventListener("click", () => act());
  return control;
}

function nextButton(win: Win, actions: Actions, kind: string): HTMLButtonElement {
  return leaving(win.next ? "Next level" : "See the ending", actions.next, kind);
}

function nameOf({ number, title }: LevelView): HTMLElement {
  return html("p", {}, `Level ${number} · ${title}`);
}

function figure(name: string, value: string, note = "", isRecord = false): HTMLElement {
  return html(
    "div",
    {},
    html("dt", {}, name),
    html("dd", { class: "figure" }, value),
    note && html("dd", { class: "light-note", "data-record": isRecord }, note),
  );
}

/** The manual and the settings open above this card, so closing them does not resume the game. */
export function openPause(level: LevelView, win: Win | undefined, actions: Actions): void {
  const resume = leaving("Resume", undefined, "primary");
  const choices = html(
    "div",
    { class: "light-choices" },
    resume,
    win ? nextButton(win, actions, "outlined wide") : "",
    leaving("Levels", actions.levels),
    button("Manual", actions.manual, "outlined"),
    button("Settings", actions.settings, "outlined"),
    leaving("Title screen", actions.title),
  );
  const idea = html("p", { class: "light-idea" }, level.idea);
  const task = html("p", {}, `Third star: ${goal("elegance", level).toLowerCase()}.`);
  openDialog("Paused", [nameOf(level), idea, task, choices], "light-card");
  resume.focus();
}

export function openWin(
  level: LevelView,
  win: Win,
  progress: LightProgress,
  actions: Actions,
): void {
  const best = level.debug ? undefined : progress.levels[level.number - 1];
  const reached = {
    finish: "",
    par: `You took ${win.moves}`,
    elegance: {
      path: `Yours is ${win.elegance}`,
      pieces: `You used ${win.elegance}`,
      checkpoint: `You sent ${win.elegance}%`,
    }[level.measure],
  };
  const stars = STARS.map((kind) => {
    const isEarned = win.stars.includes(kind);
    return html(
      "li",
      { "data-earned": isEarned },
      star(kind, isEarned),
      html("strong", {}, STAR_NAMES[kind]),
      html("span", { class: "unseen" }, isEarned ? "earned" : "not earned"),
      html("small", {}, goal(kind, level)),
      isEarned ? "" : html("small", {}, reached[kind]),
    );
  });
  const note = (isRecord: boolean, record: string) => {
    if (!best) return "No records in debug";
    return isRecord ? "New best" : `Best ${record}`;
  };
  const figures = html(
    "dl",
    { class: "light-figures" },
    figure(
      "Moves",
      String(win.moves),
      note(win.isBestMoves, String(best?.moves ?? win.moves)),
      win.isBestMoves,
    ),
    figure(
      "Time",
      formatTime(win.time),
      note(win.isBestTime, formatTime(best?.time ?? win.time)),
      win.isBestTime,
    ),
  );
  const next = nextButton(win, actions, "primary");
  const isStarLeft = level.checkpoint && !win.stars.includes("elegance");
  const choices = html(
    "div",
    { class: "light-choices" },
    next,
    leaving("Replay", actions.replay),
    leaving("Levels", actions.levels),
    leaving(isStarLeft ? "Try for the third star" : "Stay and look", undefined, "wide"),
  );
  const awards = html("ul", { class: "light-awards light-night" }, ...stars);
  const title = `Solved, with ${counted(win.stars.length, "star")}`;
  openDialog(title, [nameOf(level), awards, figures, choices], "light-card light-win");
  next.focus();
}

export function openEnding({ levels }: LightProgress, actions: Actions): void {
  const sum = (name: "moves" | "time") => levels.reduce((all, each) => all + (each[name] ?? 0), 0);
  const isPerfect = levels.every(({ stars }) => stars.length === STARS.length);
  const rest = isPerfect ? "There is nothing left to better." : "The rest are still on the bench.";
  const map = leaving("Levels", actions.levels, "primary half");
  const content = [
    html("div", { class: "light-night light-finale" }, prism()),
    html(
      "p",
      { class: "light-idea" },
      "You have turned light round corners, parted it into its colours and gathered it to a point. " +
        "Every telescope, camera and eye is made of no more than that.",
    ),
    html("p", {}, `You have ${tally(levels)}. ${rest} Thank you for playing.`),
    html(
      "dl",
      { class: "light-figures" },
      figure("Best moves in all", String(sum("moves"))),
      figure("Best times in all", formatTime(sum("time"))),
    ),
    html("div", { class: "light-choices" }, map, leaving("Title screen", actions.title)),
  ];
  openDialog("The last light", content, "light-card light-ending");
  map.focus();
}
