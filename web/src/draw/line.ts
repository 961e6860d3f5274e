/** One line of ink, in short paths: adding to it costs the same however long it is. */

import { svg } from "../shell/dom";
import { apart, type Point } from "../shell/numbers";
import type { Token } from "../stage/palette";
import { arcLength, SUPPORT, segment } from "./curve";
import type { Tone } from "./types";

/** Segments in each path. Each path begins where the last one ended. */
const CHUNK = 128;

/** Each tone's colour token, and against a full line's width, its own and any gap between dots. */
export const TONES: Record<Tone, [token: Token, width: number, gap?: number]> = {
  "on-track": ["ink", 1],
  solved: ["ink", 1],
  "off-track": ["grey", 1],
  "dead-end": ["red", 1],
  note: ["soft", 0.7, 1.4],
  wrong: ["faint-red", 0.8],
  spare: ["faint-grey", 0.8],
};

const format = (point: Point) => point.map((value) => Math.round(value * 1e4) / 1e4).join(" ");

export class Line {
  readonly group = svg("g");
  tone: Tone = "on-track";
  /** The points given, less any that repeats the one before. */
  private readonly samples: Point[] = [];
  /** For each point given, how many samples there were once it had come. */
  private readonly sampleCounts: number[] = [];
  /** Each segment's path data, and how far along the line it ends. */
  private readonly segments: { data: string; distance: number }[] = [];
  /** A chunk's `offset` is how far along the line it begins, so that dots keep their spacing. */
  private readonly chunks: { element: SVGPathElement; offset: number; shape?: Path2D }[] = [];

  /** How many points have been given. */
  get count(): number {
    return this.sampleCounts.length;
  }

  get tip(): Point | undefined {
    return this.samples.at(-1);
  }

  setTone(tone: Tone): void {
    this.tone = tone;
    const [token, width, gap] = TONES[tone];
    this.group.dataset.tone = tone;
    this.group.style.cssText = `--tone:var(--${token});stroke-width:calc(var(--line) * ${width})`;
    if (gap) this.group.style.strokeDasharray = `0 calc(var(--line) * ${gap})`;
  }

  /** Keep the first `keep` points (by default all), and add more, given as x, y, x, y… */
  change(added: readonly number[], keep = this.count): void {
    const { samples, sampleCounts } = this;
    sampleCounts.splice(keep);
    samples.splice(sampleCounts.at(-1) ?? 0);
    const firstChanged = Math.max(0, samples.length - 1 - SUPPORT);
    for (let n = 0; n < added.length; n += 2) {
      const point: Point = [added[n] ?? 0, added[n + 1] ?? 0];
      if (!this.tip || apart(this.tip, point) > 0) samples.push(point);
      sampleCounts.push(samples.length);
    }
    this.fitSegments(firstChanged);
    this.drawChunks(Math.floor(firstChanged / CHUNK));
  }

  /** Stroke the line on a canvas, in the style that the canvas has. */
  stroke(context: CanvasRenderingContext2D): void {
    for (const chunk of this.chunks) {
      chunk.shape ??= new Path2D(chunk.element.getAttribute("d") ?? "");
      context.lineDashOffset = chunk.offset;
      context.stroke(chunk.shape);
    }
  }

  private fitSegments(first: number): void {
    const { samples, segments } = this;
    segments.splice(first);
    for (let n = first; n < samples.length - 1; n++) {
      const curve = segment(samples, n);
      const distance = (segments.at(-1)?.distance ?? 0) + arcLength(curve);
      segments.push({ data: `C${curve.slice(1).map(format).join(" ")}`, distance });
    }
  }

  private drawChunks(first: number): void {
    const { samples, segments, chunks } = this;
    const count = samples.length && Math.max(1, Math.ceil(segments.length / CHUNK));
    for (const { element } of chunks.splice(count)) element.remove();
    for (let n = first; n < count; n++) {
      const start = format(samples[n * CHUNK] ?? [0, 0]);
      const curves = segments.slice(n * CHUNK, (n + 1) * CHUNK).map(({ data }) => data);
      const offset = segments[n * CHUNK - 1]?.distance ?? 0;
      const element = chunks[n]?.element ?? this.group.appendChild(svg("path"));
      // A single point is a very short line: a canvas draws nothing for one of no length.
      element.setAttribute("d", `M${start}${curves.join("") || "h0.001"}`);
      element.setAttribute("stroke-dashoffset", String(offset));
      chunks[n] = { element, offset };
    }
  }
}
