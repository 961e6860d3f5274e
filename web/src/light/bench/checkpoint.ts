/** The star on the bench. It fills as light passes through it, and shines once there is enough. */

import type { BenchView, LevelView } from "../../boundary/light";
import { setAttributes, svg } from "../../shell/dom";
import { SHAPES } from "../stars";
import { type Outline, type Pose, slab } from "./space";

export class Checkpoint {
  readonly root = svg("g", { class: "checkpoint" });
  /** The room that labels should keep off. */
  room: [Outline, Pose][] = [];
  private readonly arc = svg("circle", { class: "arc", pathLength: 1 });
  private limit = 1;
  private percent: number | undefined;

  open({ checkpoint, limit }: LevelView): void {
    this.root.replaceChildren();
    this.room = [];
    this.percent = undefined;
    if (!checkpoint) return;
    const { x, y, radius: r, bands } = checkpoint;
    this.limit = limit;
    this.room = [[{ body: slab(r, r) }, [x, y, 0]]];
    const tone = [...bands].sort().join(" ");
    setAttributes(this.root, { transform: `translate(${x} ${y})`, "data-bands": tone });
    setAttributes(this.arc, { r });
    const transform = `scale(${r / 13}) translate(-12 -12)`;
    const star = svg("path", { d: SHAPES.elegance, transform });
    this.root.append(svg("circle", { class: "rim", r }), this.arc, star);
  }

  show({ elegance, isElegant }: BenchView): void {
    if (!this.root.firstChild || elegance === this.percent) return;
    this.percent = elegance;
    this.arc.setAttribute("stroke-dasharray", `${Math.min(1, elegance / this.limit)} 1`);
    this.root.toggleAttribute("data-lit", isElegant);
  }
}
