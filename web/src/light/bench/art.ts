/** How each kind of piece is drawn, about its own origin. The stylesheet gives the colours. */

import type { PieceView } from "../../boundary/light";
import { svg } from "../../shell/dom";
import type { Point } from "../../shell/numbers";
import { reach, slab } from "./space";

type Kind = PieceView["kind"];

const path = (name: string, d: string) => svg("path", { class: name, d });
const polygon = (name: string, corners: Point[]) => path(name, `M${corners.join("L")}Z`);
const bolt = (x: number, y: number) =>
  path("bolt", `M${x - 3} ${y}a3 3 0 1 0 6 0a3 3 0 1 0-6 0m1.2 1.8l3.6-3.6`);

function box(name: string, x: number, width: number, height: number, rx = 0): SVGElement {
  return svg("rect", { class: name, x, y: -height / 2, width, height, rx });
}

/** Slanting lines that fill a rectangle about the origin. */
function hatching(width: number, height: number): string {
  let lines = "";
  for (let step = 4; step < width + height; step += 8) {
    const [low, high] = [Math.max(0, step - height), Math.min(width, step)];
    lines += `M${low - width / 2} ${step - low - height / 2}l${high - low} ${low - high}`;
  }
  return lines;
}

/** What holds the two ends of a mirror or a lens: round grips, or plates screwed to the bench. */
function mounts({ length = 0, movable }: PieceView): SVGElement[] {
  return [-length / 2, length / 2].flatMap((x) =>
    movable ? [box("grip", x - 2.5, 5, 13, 2.5)] : [box("case", x - 5.5, 11, 15, 1.5), bolt(x, 0)],
  );
}

const DRAWINGS: Record<Kind, (piece: PieceView) => SVGElement[]> = {
  wall({ body }) {
    const [x = 0, y = 0] = (body[0] ?? []).map(Math.abs);
    return [polygon("stone", body), path("hatching", hatching(2 * x, 2 * y))];
  },

  lamp({ width = 0, bands = [], movable }) {
    const half = width / 2;
    const mouth = box("mouth", -3, 3.5, width + 2, 1);
    mouth.dataset.bands = [...bands].sort().join(" ");
    return [
      box("case", -36, 27, width + 8, 4),
      path("fins", [-31, -27].map((x) => `M${x} ${-half}v${width}`).join("")),
      box("case collar", -11, 10, width + 14, 2),
      mouth,
      movable ? box("grip", -21, 5, 13, 2.5) : bolt(-18.5, 0),
    ];
  },

  receiver({ width = 0, movable }) {
    const half = width / 2;
    return [
      box("halo", -31, 36, width + 10, 8),
      box("case", -26, 26, width, 3),
      box("well", -13, 13, Math.max(2, width - 6)),
      box("charge", -10, 8, Math.max(2, width - 10), 1.5),
      path("jaws", `M0 ${2 - half}H-13V${half - 2}H0`),
      movable ? box("grip", -22, 5, 13, 2.5) : bolt(-19.5, 0),
    ];
  },

  mirror(piece) {
    const { length = 0 } = piece;
    return [
      box("silver", -length / 2, length, 6, 1),
      path("backing", `M${-length / 2} 0h${length}`),
      ...mounts(piece),
    ];
  },

  lens(piece) {
    const { length = 0, focal = 1 } = piece;
    const half = length / 2;
    const bulge = Math.min(15, 5 + (5 * length) / Math.abs(focal));
    const [rim, bow] = focal > 0 ? [1, 2 * bulge] : [bulge, 4 - bulge];
    const face = `M${-half} ${-rim}Q0 ${-bow} ${half} ${-rim}`;
    return [
      path("glass", `${face}V${rim}Q0 ${bow} ${-half} ${rim}Z`),
      path("facet", `M${-half * 0.7} 0H${half * 0.7}`),
      ...mounts(piece),
    ];
  },

  prism({ body, movable }) {
    const mean = (n: 0 | 1) => body.reduce((sum, corner) => sum + corner[n], 0) / body.length;
    const [x, y] = [mean(0), mean(1)];
    const inset = (share: number) =>
      body.map(([px, py]): Point => [x + share * (px - x), y + share * (py - y)]);
    return [
      polygon("glass", body),
      polygon("facet", inset(0.84)),
      ...(movable
        ? [svg("circle", { class: "grip", cx: x, cy: y, r: 3 })]
        : inset(0.68).map((corner) => bolt(...corner))),
    ];
  },
};

export function drawing(piece: PieceView): SVGGElement {
  const group = svg("g", { class: "optic", "data-kind": piece.kind, "data-fixed": !piece.movable });
  group.append(...DRAWINGS[piece.kind](piece));
  return group;
}

/** A piece by itself, on a scrap of bench. */
export function portrait(piece: PieceView): SVGSVGElement {
  const half = reach(piece) + 12;
  const isBoxed = piece.kind === "lamp" || piece.kind === "receiver";
  const picture = svg("svg", {
    class: "optic-portrait",
    viewBox: `${-half} ${-half} ${2 * half} ${2 * half}`,
    "aria-hidden": "true",
  });
  const group = picture.appendChild(drawing(piece));
  group.setAttribute("transform", `rotate(${piece.angle}) translate(${isBoxed ? 15 : 0})`);
  return picture;
}

const SAMPLES: Record<Kind, Partial<PieceView>> = {
  wall: { body: slab(30, 9), angle: -45 },
  lamp: { body: slab(16, 14), width: 16, bands: ["red", "green", "blue"] },
  receiver: { body: slab(14, 20), width: 40, angle: 180 },
  mirror: { body: slab(30, 4), length: 60, angle: -45, movable: true },
  lens: { body: slab(30, 4), length: 60, focal: 90, angle: 90, movable: true },
  prism: {
    body: [
      [0, -32],
      [30, 20],
      [-30, 20],
    ],
    movable: true,
  },
};

export function illustration(kind: Kind): Element {
  const plain = { id: kind, kind, name: kind, movable: false, pose: null, angle: 0, body: [] };
  return portrait({ ...plain, ...SAMPLES[kind] });
}
