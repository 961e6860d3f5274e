/** All that is written round the bench: the level, its goals, the tray, readouts and advice. */

import type { BenchView, LevelView, PieceView, TutorialStep } from "../../boundary/light";
import { find, html, setAttributes, setText } from "../../shell/dom";
import { settings } from "../../shell/settings";
import { star } from "../stars";
import { portrait } from "./art";
import { Readout } from "./readouts";

const READING_TIME = 120;
const REFUSAL_TIME = 2500;
const MEASURES = { path: "Path", pieces: "Pieces", checkpoint: "Star" };
const hasFingers = matchMedia("(pointer: coarse)");

export class Panel {
  private slots = new Map<PieceView, HTMLElement>();
  private readouts: Readout[] = [];
  private latest = () => {};
  private timer = 0;
  private refusal = 0;

  constructor(
    private readonly root: HTMLElement,
    private readonly wire: (button: HTMLElement, piece: PieceView) => void,
  ) {}

  open(level: LevelView): void {
    this.write(".level-number", `${level.number} · ${level.chapter}`);
    this.write(".level-title", level.title);
    for (const idea of this.root.querySelectorAll(".level-idea")) setText(idea, level.idea);
    this.write(".goal-par", `par ${level.par}`);
    this.write(".goal-measure", MEASURES[level.measure]);
    this.write(".goal-limit", `goal ${figure(level, level.limit)}`);
    const task = this.part(".star-task");
    task.hidden = !level.checkpoint;
    task.replaceChildren(star("elegance"), `Bonus: ${level.checkpoint?.task}`);
    this.part(".authors").hidden = !level.debug;
    const movable = level.pieces.filter((piece) => piece.movable);
    this.slots = new Map(movable.map((piece) => [piece, this.slot(piece)]));
    this.part(".piece-tray").replaceChildren(...this.slots.values());
    this.readouts = level.pieces.filter((p) => p.kind === "receiver").map((p) => new Readout(p));
    this.part(".readouts").replaceChildren(...this.readouts.map(({ root }) => root));
    this.part(".hint-list").replaceChildren();
  }

  /** What follows the hand. While that `isMoving`, figures change no faster than they can be read. */
  showLight(level: LevelView, bench: BenchView, isMoving = false): void {
    this.latest = () => this.showFigures(level, bench);
    if (!isMoving) this.latest();
    else {
      this.timer ||= window.setTimeout(() => {
        this.timer = 0;
        this.latest();
      }, READING_TIME);
    }
  }

  private showFigures(level: LevelView, bench: BenchView): void {
    for (const readout of this.readouts) {
      const state = bench.receivers[readout.piece.id];
      if (state) readout.show(state, settings.assist);
    }
    const isUnmeasured = level.measure === "path" && !bench.elegance;
    this.write(".goal-elegance", isUnmeasured ? "–" : figure(level, bench.elegance));
  }

  /** What waits until the hand is at rest. */
  showRest(bench: BenchView, selected: PieceView | undefined): void {
    this.write(".goal-moves", String(bench.moves));
    for (const [piece, slot] of this.slots) {
      const isOut = piece.id in bench.poses;
      setAttributes(slot, {
        "data-out": isOut,
        "aria-pressed": String(piece === selected),
        "aria-label": `${piece.name}, ${isOut ? "on the bench" : "in the tray"}`,
      });
    }
    this.enable("[data-do=undo]", bench.canUndo);
    this.enable("[data-do=redo]", bench.canRedo);
    this.enable("[data-do=hint]", bench.hints.length < bench.hintCount);
    this.enable(".adjusters button:not([data-do=stride])", Boolean(selected));
    this.showHints(bench);
    this.showStep(bench.tutorial);
    const states = this.readouts.map((readout) => {
      const state = bench.receivers[readout.piece.id];
      return state ? readout.describe(state) : "";
    });
    this.write("#status .ways", states.join(" "));
    this.say(summary(bench, selected));
  }

  /** Where the status is otherwise only spoken, a refusal is shown for a moment. */
  refuse(reason: string): void {
    this.say(reason);
    this.part("#status").toggleAttribute("data-refusal", true);
    this.refusal = window.setTimeout(() => this.endRefusal(), REFUSAL_TIME);
  }

  private endRefusal(): void {
    clearTimeout(this.refusal);
    this.part("#status").removeAttribute("data-refusal");
  }

  private say(message: string): void {
    this.endRefusal();
    this.write("#status .message", message);
  }

  private slot(piece: PieceView): HTMLElement {
    const attributes = { type: "button", class: "piece-slot", "data-piece": piece.id };
    const name = html("span", {}, piece.name.replace(/ (?=\d)/, "\u00a0"));
    const button = html("button", attributes, portrait(piece), name);
    this.wire(button, piece);
    return button;
  }

  private showHints({ hints, hintCount }: BenchView): void {
    const list = this.part(".hint-list");
    while (list.children.length > hints.length) list.lastElementChild?.remove();
    for (const hint of hints.slice(list.children.length)) {
      const title = html("b", {}, `Hint ${list.children.length + 1} of ${hintCount}`);
      list.appendChild(html("p", {}, title, " ", hint)).scrollIntoView({ block: "nearest" });
    }
  }

  private showStep(step: TutorialStep | null): void {
    setAttributes(this.root, { "data-step": step?.name });
    this.write(".tutorial b", step?.title ?? "");
    this.write(".tutorial span", step?.[hasFingers.matches ? "finger" : "mouse"] ?? "");
  }

  private enable(selector: string, isEnabled: boolean): void {
    for (const control of this.root.querySelectorAll(selector)) {
      setAttributes(control, { "aria-disabled": !isEnabled && "true" });
    }
  }

  private part(selector: string): HTMLElement {
    return find(selector, this.root);
  }

  private write(selector: string, text: string): void {
    setText(this.part(selector), text);
  }
}

function figure({ checkpoint }: LevelView, value: number): string {
  return `${value}${checkpoint ? "%" : ""}`;
}

function summary({ poses, solved, receivers }: BenchView, selected?: PieceView): string {
  const pose = selected && poses[selected.id];
  const states = Object.values(receivers);
  const lit = `${states.filter((state) => state.lit).length} of ${states.length} lit.`;
  const where = pose ? `${selected.name} at ${pose[0]}, ${pose[1]}, turned ${pose[2]}°. ` : "";
  return where + (solved ? "Solved." : lit);
}
