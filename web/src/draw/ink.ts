/**
 * The player's lines. Dry ink is what Python has judged. Wet ink is the raw moves that it has not
 * answered yet: a frame's worth as a rule, or everything while it is still loading.
 */

import type { Move } from "../shell/journal";
import type { Point } from "../shell/numbers";
import { Line } from "./line";
import type { InkChanges, Tone } from "./types";

export class Ink {
  private readonly dry = new Map<string, Line>();
  /** Wet lines in the order drawn; null stands for a Clear. */
  private done: (Line | null)[] = [];
  private undone: (Line | null)[] = [];
  /** The dry line that wet ink is lengthening, as one curve, and how many of its points are dry. */
  private extended?: { line: Line; dryCount: number };
  /** The name of the dry line last drawn on. */
  private latest = "";
  private tone: Tone = "on-track";
  /** Where the pen was before each move, so that a wet tail starts where the dry line ends. */
  private readonly origins = new WeakMap<Move, number[]>();
  private pen: number[] = [];

  constructor(private readonly group: SVGGElement) {}

  /** The lines on show, from the bottom up. */
  get lines(): Line[] {
    const all = [...this.dry.values(), ...this.wet];
    return [...all.filter(isFaint), ...all.filter((line) => !isFaint(line))];
  }

  /** Where the line last drawn on ends, if that line is still there. */
  get tip(): Point | undefined {
    return (this.wet.at(-1) ?? this.dry.get(this.latest))?.tip;
  }

  private get wet(): Line[] {
    return this.done.slice(this.done.lastIndexOf(null) + 1).filter((line) => line !== null);
  }

  clear(): void {
    this.dry.clear();
    this.extended = undefined;
    this.done = [];
    this.undone = [];
    this.group.replaceChildren();
  }

  /** Show a move that has just been made. */
  add(move: Move): void {
    this.origins.set(move, this.pen);
    if (move.do === "down") this.pen = [move.x, move.y] as number[];
    if (move.do === "move") this.pen = (move.points as number[]).slice(-2);
    this.apply(move);
  }

  /** Take Python's word for all but the pending moves. */
  settle({ fresh, gone, changed }: InkChanges, pending: Move[]): void {
    this.dropExtension();
    for (const line of this.wet) line.group.remove();
    this.done = [];
    this.undone = [];
    if (fresh) this.clear();
    for (const name of gone) {
      this.dry.get(name)?.group.remove();
      this.dry.delete(name);
    }
    for (const { name, tone, keep, add } of changed) {
      const line = this.dry.get(name) ?? new Line();
      if (line.tone !== tone || !this.dry.has(name)) line.setTone(tone);
      if (!this.dry.has(name)) this.group[isFaint(line) ? "prepend" : "append"](line.group);
      this.dry.set(name, line);
      line.change(add, keep);
      if (!isFaint(line)) [this.latest, this.tone] = [name, tone];
    }
    for (const move of pending) this.apply(move);
  }

  private apply(move: Move): void {
    if (move.do === "down") {
      this.begin([move.x, move.y] as number[], "on-track");
    } else if (move.do === "move") {
      const line = this.done.at(-1) ?? this.continueFrom(this.origins.get(move) ?? []);
      line.change(move.points as number[]);
    } else if (["solve", "step", "back"].includes(move.do)) {
      // Only Python can draw these, but they are what the next Undo takes back.
      this.begin([], "on-track");
    } else if (move.do !== "up") {
      this.rearrange(move.do);
    }
  }

  /** The line for a stroke whose beginning has dried: the one that ends at the pen, or a new one. */
  private continueFrom(origin: number[]): Line {
    if (this.extended) return this.extended.line;
    const line = this.dry.get(this.latest);
    if (!line || line.tip?.join() !== origin.join()) return this.begin(origin, this.tone);
    this.extended = { line, dryCount: line.count };
    return line;
  }

  private dropExtension(): void {
    this.extended?.line.change([], this.extended.dryCount);
    this.extended = undefined;
  }

  private begin(point: number[], tone: Tone): Line {
    const line = new Line();
    line.setTone(tone);
    line.change(point);
    this.done.push(line);
    this.undone = [];
    if (point.length) this.group.append(line.group);
    return line;
  }

  private rearrange(name: string): void {
    if (name === "clear" || !this.done.length) this.dropExtension();
    const before = this.wet;
    for (const line of before) line.group.remove();
    if (name === "cancel") this.done.pop();
    if (name === "undo") this.undone.push(...this.done.splice(-1));
    if (name === "redo") this.done.push(...this.undone.splice(-1));
    if (name === "clear" && before.length) {
      this.done.push(null);
      this.undone = [];
    }
    this.group.append(...this.wet.map((line) => line.group).filter((group) => group.firstChild));
  }
}

function isFaint(line: Line): boolean {
  return line.tone === "wrong" || line.tone === "spare";
}
