/** The three stars. Each has its own shape, and one that is earned is filled. */

import { type LevelProgress, type LevelView, STARS } from "../boundary/light";
import { html, svg } from "../shell/dom";

export type Star = (typeof STARS)[number];

export const STAR_NAMES: Record<Star, string> = {
  finish: "Finish",
  par: "Par",
  elegance: "Elegance",
};

export const SHAPES: Record<Star, string> = {
  finish: "m12 2.6 3 6.2 6.8 1-4.9 4.8 1.1 6.7-6-3.2-6 3.2 1.1-6.7L2.2 9.8 9 8.8z",
  par: "m12 2 2.9 5h5.8l-2.9 5 2.9 5h-5.8L12 22l-2.9-5H3.3l2.9-5-2.9-5h5.8z",
  elegance: "M12 1.5Q13.5 10.5 22.5 12 13.5 13.5 12 22.5 10.5 13.5 1.5 12 10.5 10.5 12 1.5z",
};

export function star(kind: Star, isEarned = true): Element {
  const picture = svg("svg", {
    class: "light-star",
    viewBox: "0 0 24 24",
    "aria-hidden": "true",
    "data-earned": isEarned,
  });
  picture.append(svg("path", { d: SHAPES[kind] }));
  return picture;
}

export function starRow(earned: Star[]): HTMLElement {
  const names = STARS.filter((kind) => earned.includes(kind)).map((kind) => STAR_NAMES[kind]);
  const label = names.length ? `Stars: ${names.join(", ")}` : "No stars yet";
  const stars = STARS.map((kind) => star(kind, earned.includes(kind)));
  return html("span", { class: "light-stars", role: "img", "aria-label": label }, ...stars);
}

/** Such as "7 of 36 stars". */
export function tally(levels: LevelProgress[]): string {
  const earned = levels.flatMap(({ stars }) => stars).length;
  return `${earned} of ${levels.length * STARS.length} stars`;
}

export function counted(number: number, noun: string): string {
  return `${number} ${noun}${number === 1 ? "" : "s"}`;
}

/** What a level asks in return for a star. */
export function goal(kind: Star, { par, measure, limit, checkpoint }: LevelView): string {
  if (kind === "finish") return "Light every receiver";
  if (kind === "par") return `At most ${counted(par, "move")}`;
  if (checkpoint) {
    const light = checkpoint.bands.length === 1 ? `${checkpoint.bands[0]} light` : "light";
    return `${limit}% of the ${light} through the star`;
  }
  return measure === "path"
    ? `A light path of at most ${limit}`
    : `At most ${counted(limit, "piece")}`;
}
