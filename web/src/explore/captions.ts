/** The words under and over the board. */

import type { FilmView, WalkView } from "../boundary/explore";
import { count } from "../shell/names";
import type { Film } from "./film";

const inSteps = (n: number) => `${count(n)} ${n === 1 ? "step" : "steps"}`;

/** `hintCells` is what is left of the hint, with the walker's own cell. `advice` is for the way on. */
export function walkCaption(
  { status, steps, wasLed }: Pick<WalkView, "status" | "steps"> & Partial<WalkView>,
  hintCells: number,
  advice = "",
): string {
  const help = wasLed ? " A tap found the way for you." : "";
  if (status === "solved") return `Solved in ${inSteps(steps)}.${help}`;
  const ahead = hintCells > 1 ? ` The goal is ${inSteps(hintCells - 1)} away.` : "";
  return `${status === "idle" ? "At the start." : `${inSteps(steps)} walked.`}${ahead}${advice && ` ${advice}`}`;
}

export function filmCaption(
  { answer, steps }: Pick<FilmView, "answer" | "steps">,
  film: Pick<Film, "step" | "expanded">,
): string {
  if (!answer) return `step ${count(film.step)} of ${count(steps)}`;
  if (film.step < steps) return `${count(film.expanded)} expanded`;
  const failure = answer.gaveUp ? "circled a loop" : "no route";
  const length = answer.steps === answer.cost ? "" : ` in ${count(answer.steps)} steps`;
  const outcome = answer.solved ? `cost ${count(answer.cost)}${length}` : failure;
  return `${count(answer.expanded)} expanded · ${outcome}`;
}
