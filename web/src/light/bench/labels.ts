/** Writing on the bench, which stays upright and legible however small the bench is shown. */

import { BANDS, type PieceView } from "../../boundary/light";
import { svg } from "../../shell/dom";
import { apart, between, type Point } from "../../shell/numbers";
import { type Light, letterOf, shareOf } from "./demands";
import type { Ribbon } from "./ribbons";
import type { Pose } from "./space";
import { distanceTo, isOnBench, type Outline, placed, slab } from "./space";

const LETTER = 8;
const TAG_HEIGHT = 26;
/** Tags magnified this much would hide the bench, and leave numbers and upper limits to the readouts. */
const CROWDED = 1.15;
/** From a tag's usual places, outward and sideways. */
const SHIFTS: Point[] = [...[0, 20, -20, 40, -40].map((slide): Point => [0, slide]), [18, 0]];

export function text(words: string, x: number, y: number, name = ""): SVGTextElement {
  const element = svg("text", { x, y, class: name });
  element.textContent = words;
  return element;
}

/** How much writing is magnified, and whether the bench under it is turned. */
export interface Lettering {
  size: number;
  isTurned: boolean;
}

/** The transform that stands writing upright at a point of the bench. */
export function upright([x, y]: Point, { size, isTurned }: Lettering): string {
  return `translate(${x} ${y}) scale(${size}) rotate(${isTurned ? -90 : 0})`;
}

/** A receiver's demands: a letter over a bar for each, struck through if it is an upper limit. */
export class Tag {
  readonly root = svg("g", { class: "demand-tag" });
  private fills: ((light: Light) => void)[] = [];
  private light: Light = { red: 0, green: 0, blue: 0, any: 0 };
  private width = 0;

  constructor(private readonly piece: PieceView) {}

  private write(hasRoom: boolean): void {
    const number = /\d+$/.exec(this.piece.name)?.[0];
    this.root.replaceChildren();
    this.fills = [];
    const demands = (this.piece.demands ?? []).filter((each) => hasRoom || !each.isLimit);
    // A receiver that takes any light has no colour to name, so its number stands over its bar.
    const isPlain = demands.every(({ band }) => band === "any");
    const isNumbered = number && hasRoom && !isPlain;
    let x = isNumbered ? 19 : 6;
    if (isNumbered) this.root.append(text(number, 10, 13, "number"));
    for (const demand of demands) {
      const letter = (isPlain && number) || letterOf(demand.band);
      const width = LETTER * letter.length + 5;
      const bar = { x, y: 19, width, height: 3 };
      const fill = svg("rect", { ...bar, class: "fill" });
      const column = svg("g", { "data-band": demand.band });
      column.append(text(letter, x + width / 2, 10.5), svg("rect", { ...bar, class: "bar" }), fill);
      if (demand.isLimit) column.append(svg("path", { class: "strike", d: `M${x} 16l13-12` }));
      this.fills.push((light) =>
        fill.setAttribute("width", String(width * Math.min(1, shareOf(demand, light)))),
      );
      this.root.append(column);
      x += width + 3;
    }
    this.width = x + 3;
    const { width } = this;
    this.root.prepend(svg("rect", { class: "plate", width, height: TAG_HEIGHT, rx: 5 }));
    const tick = svg("g", { class: "tick", transform: `translate(${width} 0)` });
    tick.append(svg("circle", { r: 6.5 }), svg("path", { d: "M-3 0l2 2.5l4-5" }));
    this.root.append(tick);
    for (const fill of this.fills) fill(this.light);
  }

  show(light: Light, isLit: boolean): void {
    this.light = light;
    for (const fill of this.fills) fill(light);
    this.root.toggleAttribute("data-lit", isLit);
  }

  /** Stand behind the receiver or beside it, wherever least is covered. Returns the room taken. */
  place(pose: Pose, lettering: Lettering, others: [Outline, Pose][]): [Outline, Pose] {
    const { size, isTurned } = lettering;
    this.write(size < CROWDED && !isTurned);
    const [wide, high] = [(this.width * size) / 2, (TAG_HEIGHT * size) / 2];
    const [halfX, halfY] = isTurned ? [high, wide] : [wide, high];
    const side = (this.piece.width ?? 0) / 2 + 9;
    const spots = [180, 90, -90].flatMap((turn) => {
      const [dx, dy] = placed([1, 0], [0, 0, pose[2] + turn]);
      const away = (turn === 180 ? 22 : side) + Math.abs(dx) * halfX + Math.abs(dy) * halfY;
      const [x, y] = placed([-13, 0], pose);
      return SHIFTS.map(([out, slide]): [Point, number] => [
        [x + dx * (away + out) - dy * slide, y + dy * (away + out) + dx * slide],
        Math.hypot(out, slide) / 15,
      ]);
    });
    const cost = ([[x, y], slid]: [Point, number]) => {
      const probes = [-1, -0.5, 0, 0.5, 1].flatMap((i) =>
        [-1, 0, 1].map((j): Point => [x + i * halfX, y + j * halfY]),
      );
      const covered = probes.filter((at) => others.some((each) => distanceTo(...each, at) < 2));
      return slid + covered.length + 9 * probes.filter((at) => !isOnBench(at, 4)).length;
    };
    const [[x, y]] = spots.reduce((best, spot) => (cost(spot) < cost(best) ? spot : best));
    const centring = `translate(${-this.width / 2} ${-TAG_HEIGHT / 2})`;
    this.root.setAttribute("transform", `${upright([x, y], lettering)} ${centring}`);
    return [{ body: slab(halfX, halfY) }, [x, y, 0]];
  }
}

/** The letters of the bands in each long segment of light, as far as there is room for them. */
export function beamLabels(ribbons: Ribbon[], lettering: Lettering): SVGElement[] {
  const { size } = lettering;
  const taken: { at: Point; letters: string }[] = [];
  for (const { from, to, bands } of ribbons) {
    if (apart(from, to) < 70) continue;
    const letters = BANDS.filter((band) => bands.includes(band))
      .map(letterOf)
      .join("");
    const shares = bands.length > 1 ? [0.5] : [0.8, 0.65, 0.5];
    const spots = shares.map((share) => between(from, to, share));
    const isTold = taken.some(
      (other) => other.letters === letters && spots.some((at) => apart(at, other.at) < 70 * size),
    );
    const at = spots.find((spot) => taken.every((other) => apart(spot, other.at) > 18 * size));
    if (at && !isTold) taken.push({ at, letters });
  }
  return taken.map(({ at, letters }) => {
    const label = text(letters, 0, 0, "beam-label");
    label.setAttribute("transform", upright(at, lettering));
    return label;
  });
}
