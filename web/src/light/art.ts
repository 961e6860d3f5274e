/** The pictures of the title screen, the map and the ending. They are ornaments, not traces. */

import { find, fromMarkup, svg } from "../shell/dom";
import prismMarkup from "./prism.html";

const HUES = 72;
/** Far enough to leave the widest screen. */
const REACH = 3000;
const [RED, GREEN, BLUE, WHITE] = ["#ff5a52", "#4fe08a", "#5c8dff", "#fff"];

/** The part of the fan between two shares of its width, from its red edge to its violet one. */
function wedge(from: number, to: number, fill: string): SVGElement {
  const edge = (at: number) => {
    const [x, y, slope] = [63.5 + 11.5 * at, -40 + 20 * at, 0.17 + 0.27 * at];
    return [`${x},${y}`, `${x + REACH},${y + REACH * slope}`];
  };
  return svg("polygon", { points: [...edge(from), ...edge(to).reverse()].join(" "), fill });
}

/** A white beam parted by a prism. Its light runs on beyond its box, to the edges of the panel. */
export function prism(): SVGElement {
  const picture = fromMarkup<SVGElement>(prismMarkup);
  const hues = Array.from({ length: HUES }, (_, n) => {
    const share = n / HUES;
    const lightness = 0.63 + 0.26 * Math.exp(-(((share - 0.36) / 0.27) ** 2)) - 0.1 * share ** 2;
    const colour = `oklch(${lightness} ${0.22 - 0.06 * Math.sin(share * Math.PI)} ${22 + 285 * share ** 1.2})`;
    // Each hue runs on under the next few, so that no seams show.
    return wedge(share, Math.min(1, share + 5 / HUES), colour);
  });
  find("#light-spectrum", picture).append(...hues, wedge(0, 1, "url(#light-white)"));
  return picture;
}

interface Sketch {
  beams: [path: string, colour: string][];
  glass?: string;
  mirrors?: string;
}

const SKETCHES: Sketch[] = [
  {
    beams: [["M-400 42H150L95 112H305L250 42H760", WHITE]],
    mirrors:
      "M142.2 21.4l19.4 39.5M83.4 93.1l19.4 39.5M316.6 93.1l-19.4 39.5M257.8 21.4l-19.4 39.5",
  },
  {
    beams: [
      ["M-400 250 152 72H208", WHITE],
      ["M208 72 760 160", RED],
      ["M208 72 760 250", GREEN],
      ["M208 72 760 345", BLUE],
    ],
    glass: "M180 24l56 97H124z",
  },
  {
    beams: [-34, -17, 0, 17, 34].map((y) => [`M-400 ${75 + y}H140L740 ${75 - 4 * y}`, WHITE]),
    glass: "M140 23q24 52 0 104q-24-52 0-104z",
  },
];

/** The picture at the head of a chapter, counted from 0. */
export function chapterPicture(chapter: number): SVGElement {
  const picture = svg("svg", { viewBox: "0 0 400 150", "aria-hidden": "true" });
  const { beams = [], glass, mirrors } = SKETCHES[chapter] ?? {};
  for (const kind of ["haze", "glow", "core"]) {
    picture.append(...beams.map(([d, stroke]) => svg("path", { class: kind, d, stroke })));
  }
  if (glass) picture.append(svg("path", { class: "glass", d: glass }));
  if (mirrors) picture.append(svg("path", { class: "silver", d: mirrors }));
  return picture;
}
