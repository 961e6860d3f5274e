/** One line of ink, in short paths: adding to it costs the same however long it is. */

import { svg } from "../shell/dom";
import type { Tone } from "./types";

/** Points in each path. Each path begins where the last one ended. */
const CHUNK = 128;

/** Each tone's colour token, and against a full line's width, its own and any gap between dots. */
export const TONES: Record<Tone, [token: string, width: number, gap?: number]> = {
  "on-track": ["ink", 1],
  solved: ["ink", 1],
  "off-track": ["grey", 1],
  "dead-end": ["red", 1],
  note: ["soft", 0.7, 1.4],
  wrong: ["faint-red", 0.8],
  spare: ["faint-grey", 0.8],
};

export class Line {
  readonly group = svg("g");
  tone: Tone = "on-track";
  private readonly values: number[] = [];
  private readonly chunks: { element: SVGPathElement; shape?: Path2D }[] = [];

  setTone(tone: Tone): void {
    this.tone = tone;
    const [token, width, gap] = TONES[tone];
    this.group.dataset.tone = tone;
    this.group.style.cssText = `--tone:var(--${token});stroke-width:calc(var(--line) * ${width})`;
    if (gap) this.group.style.strokeDasharray = `0 calc(var(--line) * ${gap})`;
  }

  /** Keep the first `keep` points (by default all), and add more, given as x, y, x, y… */
  change(added: readonly number[], keep = this.values.length / 2): void {
    const values = this.values;
    values.length = 2 * keep;
    for (const value of added) values.push(value);
    const count = values.length && Math.max(1, Math.ceil((values.length / 2 - 1) / CHUNK));
    for (const { element } of this.chunks.splice(count)) element.remove();
    for (let n = Math.max(0, Math.floor((keep - 2) / CHUNK)); n < count; n++) {
      const [x, y, ...rest] = values.slice(2 * n * CHUNK, 2 * (n + 1) * CHUNK + 2);
      const element = this.chunks[n]?.element ?? this.group.appendChild(svg("path"));
      element.setAttribute("d", `M${x} ${y}L${(rest.length ? rest : [x, y]).join(" ")}`);
      this.chunks[n] = { element };
    }
  }

  /** The line for a canvas. */
  shapes(): Path2D[] {
    return this.chunks.map((chunk) => {
      chunk.shape ??= new Path2D(chunk.element.getAttribute("d") ?? "");
      return chunk.shape;
    });
  }
}
