/**
 * The player's lines. Dry ink is what Python has judged. Wet ink is the raw moves that it has not
 * answered yet: a frame's worth as a rule, or everything while it is still loading.
 */

import type { MoveOf } from "../boundary";
import type { InkChanges } from "../boundary/draw";
import type { Point } from "../shell/numbers";
import { Line } from "./line";
import type { Tone } from "./types";

type Move = MoveOf<"draw">;

export class Ink {
  private readonly dry = new Map<string, Line>();
  private readonly wet: Line[] = [];
  /** How many of the latest wet lines were the latest moves too, and so can be wiped by Undo. */
  private wipeable = 0;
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

  clear(): void {
    this.dry.clear();
    this.wipe();
    this.group.replaceChildren();
  }

  /** Show a move that has just been made. False if only Python can tell what it does. */
  add(move: Move): boolean {
    this.origins.set(move, this.pen);
    if (move.do === "down") this.pen = [move.x, move.y];
    if (move.do === "move") this.pen = move.points.slice(-2);
    return this.apply(move);
  }

  /** Take Python's word for all but the pending moves. */
  settle({ fresh, gone, changed }: InkChanges, pending: Move[]): void {
    this.wipe();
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

  private apply(move: Move): boolean {
    if (move.do === "down") {
      this.begin([move.x, move.y], "on-track");
    } else if (move.do === "move") {
      const line = this.wet.at(-1) ?? this.continueFrom(this.origins.get(move) ?? []);
      line.change(move.points);
    } else if (move.do === "clear") {
      this.wipe();
    } else if ((move.do === "undo" || move.do === "cancel") && this.wipeable) {
      this.wipeable--;
      this.wet.pop()?.group.remove();
    } else if (move.do !== "up") {
      this.wipeable = 0;
      return false;
    }
    return true;
  }

  /** The line for a stroke whose beginning has dried: the one that ends at the pen, or a new one. */
  private continueFrom(origin: number[]): Line {
    if (this.extended) return this.extended.line;
    const line = this.dry.get(this.latest);
    if (!line || line.tip?.join() !== origin.join()) return this.begin(origin, this.tone);
    this.extended = { line, dryCount: line.count };
    return line;
  }

  private wipe(): void {
    this.extended?.line.change([], this.extended.dryCount);
    this.extended = undefined;
    for (const line of this.wet.splice(0)) line.group.remove();
    this.wipeable = 0;
  }

  private begin(point: number[], tone: Tone): Line {
    const line = new Line();
    line.setTone(tone);
    line.change(point);
    this.wipeable++;
    this.wet.push(line);
    this.group.append(line.group);
    return line;
  }
}

function isFaint(line: Line): boolean {
  return line.tone === "wrong" || line.tone === "spare";
}
