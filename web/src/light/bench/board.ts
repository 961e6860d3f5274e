/** The bench as it is seen: beams, pieces, labels and the ring, and what lies under a pointer. */

import {
  type BenchView,
  HEIGHT,
  type LevelView,
  type PieceView,
  TURNS,
  WIDTH,
} from "../../boundary/light";
import { setAttributes, svg } from "../../shell/dom";
import { apart, clamp, type Point } from "../../shell/numbers";
import { onSettings, settings } from "../../shell/settings";
import { drawing } from "./art";
import { Beams } from "./beams";
import { Checkpoint } from "./checkpoint";
import { shareOf } from "./demands";
import { beamLabels, type Lettering, Tag, text, upright } from "./labels";
import { type Ribbon, ribbonsOf } from "./ribbons";
import type { Pose } from "./space";
import { distanceTo, type Outline, reach, transformOf } from "./space";

/** In pixels of the screen. */
const SLACK = { mouse: 10, finger: 24 };
const SMALLEST_RING = 50;

const hasHighContrast = () => document.documentElement.hasAttribute("data-contrast");

export interface Target {
  piece: PieceView;
  part: "body" | "ring";
}

interface Shown {
  piece: PieceView;
  art: SVGGElement;
  pose?: Pose | undefined;
  tag?: Tag | undefined;
  /** Its id, for authors. */
  note?: SVGElement;
  /** What a receiver was last shown to hold. */
  reading?: string;
}

export class Board {
  private readonly beams = new Beams();
  private readonly checkpoint = new Checkpoint();
  private readonly optics = svg("g");
  private readonly tags = svg("g");
  private readonly notes = svg("g");
  private readonly ids = svg("g");
  private readonly ring = svg("g", { class: "turning-ring" });
  private readonly shown = new Map<string, Shown>();
  private pieces = new Map<string, PieceView>();
  private ribbons: Ribbon[] = [];
  private selected: Shown | undefined;
  private isDebug = false;
  private isHeld = false;
  /** Pixels of the screen to one of the bench. */
  private scale = 1;
  /** On an upright phone the stylesheet turns the bench a quarter, clockwise. */
  private isTurned = false;

  constructor(readonly root: HTMLElement) {
    const above = svg("svg", { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, "aria-hidden": "true" });
    above.append(this.checkpoint.root, this.tags, this.optics, this.notes, this.ids, this.ring);
    root.append(this.beams.glow, this.beams.sharp, above);
    new ResizeObserver(() => this.fit()).observe(root);
    onSettings(() => this.paint());
  }

  open(level: LevelView): void {
    const { pieces, debug } = level;
    this.checkpoint.open(level);
    this.pieces = new Map(pieces.map((piece) => [piece.id, piece]));
    this.isDebug = debug;
    this.shown.clear();
    this.tags.replaceChildren();
    this.optics.replaceChildren();
    this.ids.replaceChildren();
    for (const piece of pieces) {
      const art = this.optics.appendChild(drawing(piece));
      const tag = piece.kind === "receiver" ? new Tag(piece) : undefined;
      if (tag) this.tags.append(tag.root);
      const wanted = (piece.demands ?? []).filter(
        ({ isLimit, band }) => !isLimit && band !== "any",
      );
      const bands = wanted.map(({ band }) => band).sort();
      setAttributes(art, { "data-id": piece.id, "data-bands": bands.join(" "), display: "none" });
      this.shown.set(piece.id, { piece, art, tag });
    }
    for (const { id, pose } of pieces) this.put(id, pose ?? undefined);
    this.placeTags();
  }

  /** The piece `inHand` is left where the hand has it, which is ahead of Python's view. */
  show(bench: BenchView, inHand?: string): void {
    for (const [id, shown] of this.shown) {
      const { piece, art, tag } = shown;
      if (piece.movable && id !== inHand) this.put(id, bench.poses[id]);
      art.toggleAttribute("data-misfit", id === inHand && !bench.fits);
      const state = bench.receivers[id];
      if (!state || shown.reading === JSON.stringify(state)) continue;
      shown.reading = JSON.stringify(state);
      tag?.show(state.light, state.lit);
      const wants = (piece.demands ?? []).filter(({ isLimit }) => !isLimit);
      const shares = wants.map((demand) => Math.min(1, shareOf(demand, state.light)));
      art.style.setProperty("--fill", String(shares.reduce((a, b) => a + b, 0) / shares.length));
      art.toggleAttribute("data-lit", state.lit);
    }
    this.checkpoint.show(bench);
    this.ring.toggleAttribute("data-misfit", !bench.fits);
    this.isHeld = inHand !== undefined;
    if (bench.rays) {
      this.ribbons = ribbonsOf(bench.rays, this.pieces);
      this.paint();
    } else this.shine();
  }

  poseOf(id: string): Pose | undefined {
    return this.shown.get(id)?.pose;
  }

  /** Draw a piece in a pose, or without one take it off the bench. */
  put(id: string, pose: Pose | undefined): void {
    const shown = this.shown.get(id);
    if (!shown || String(shown.pose) === String(pose)) return;
    shown.pose = pose;
    const where = { transform: pose && transformOf(pose), display: !pose && "none" };
    setAttributes(shown.art, where);
    this.placeId(shown);
    if (shown === this.selected) setAttributes(this.ring, where);
    if (shown.tag && shown.piece.movable) this.placeTags();
  }

  select(id: string | undefined): void {
    this.selected = id === undefined ? undefined : this.shown.get(id);
    const pose = this.selected?.pose;
    setAttributes(this.ring, { transform: pose && transformOf(pose), display: !pose && "none" });
    if (!this.selected) return;
    const r = this.ringRadius(this.selected.piece);
    const ticks = Array.from({ length: 360 / TURNS.snap }, (_, n) => {
      const angle = TURNS.snap * n;
      return svg("path", { d: `M${r} 0h${angle % 90 ? -4 : -8}`, transform: `rotate(${angle})` });
    });
    const knobs = [-r, r].map((cx) => svg("circle", { class: "knob", cx, r: 5.5 / this.scale }));
    this.ring.replaceChildren(svg("circle", { r }), ...ticks, ...knobs);
  }

  /** From a place in the window to one on the bench. */
  pointAt([x, y]: Point): Point {
    const { left, top, right, width, height } = this.root.getBoundingClientRect();
    const [along, across] = this.wayOf([x - (this.isTurned ? right : left), y - top]);
    const scale = Math.max(width, height) / WIDTH;
    return [along / scale, across / scale];
  }

  /** From a direction in the window to one on the bench. */
  wayOf([dx, dy]: Point): Point {
    return this.isTurned ? [dy, -dx] : [dx, dy];
  }

  /** The nearest thing within reach. What can be moved comes before what cannot. */
  targetAt(at: Point, isFinger: boolean): Target | undefined {
    const slack = SLACK[isFinger ? "finger" : "mouse"] / this.scale;
    const near: [distance: number, Target][] = [];
    for (const { piece, pose } of this.shown.values()) {
      const distance = pose ? distanceTo(piece, pose, at) : Number.POSITIVE_INFINITY;
      if (piece.movable && distance <= slack) near.push([distance, { piece, part: "body" }]);
      else if (distance === 0) near.push([3 * slack, { piece, part: "body" }]);
    }
    if (this.selected?.pose) {
      const { piece, pose } = this.selected;
      const beyond = apart(pose, at) - this.ringRadius(piece);
      if (Math.abs(beyond) <= 1.2 * slack) near.push([Math.abs(beyond), { piece, part: "ring" }]);
      else if (beyond < 0) near.push([2 * slack, { piece, part: "body" }]);
    }
    return near.sort(([a], [b]) => a - b)[0]?.[1];
  }

  private ringRadius(piece: PieceView): number {
    return Math.max(reach(piece) + 24 / this.scale, SMALLEST_RING / this.scale);
  }

  private get lettering(): Lettering {
    return { size: clamp(0.74 / this.scale, 1, 1.8), isTurned: this.isTurned };
  }

  private get onBench(): [PieceView, Pose][] {
    return [...this.shown.values()].flatMap(({ piece, pose }) => (pose ? [[piece, pose]] : []));
  }

  private placeTags(): void {
    const taken: [Outline, Pose][] = [...this.onBench, ...this.checkpoint.room];
    for (const { tag, pose } of this.shown.values()) {
      if (pose && tag) taken.push(tag.place(pose, this.lettering, taken));
    }
  }

  private placeId(shown: Shown): void {
    const { piece, pose } = shown;
    if (!pose) shown.note?.remove();
    if (!pose || !this.isDebug) return;
    shown.note ??= text(piece.id, 0, 0, "piece-id");
    if (!shown.note.parentNode) this.ids.append(shown.note);
    const where = upright([pose[0], pose[1]], this.lettering);
    shown.note.setAttribute("transform", `${where} scale(0.7) translate(0 24)`);
  }

  private fit(): void {
    const { clientWidth, clientHeight } = this.root;
    if (!clientWidth) return;
    const width = Math.max(clientWidth, clientHeight);
    this.isTurned = clientHeight > clientWidth;
    this.scale = width / WIDTH;
    this.root.style.setProperty("--hair", `${Math.max(1, 0.75 / this.scale)}px`);
    this.beams.resize(width * devicePixelRatio);
    this.placeTags();
    for (const shown of this.shown.values()) this.placeId(shown);
    this.select(this.selected?.piece.id);
    this.paint();
  }

  private shine(): void {
    this.beams.shine(this.isHeld || hasHighContrast() ? undefined : this.ribbons);
  }

  private paint(): void {
    this.beams.paint(this.ribbons, hasHighContrast());
    this.shine();
    this.notes.replaceChildren(
      ...(settings.assist ? beamLabels(this.ribbons, this.lettering) : []),
    );
  }
}
