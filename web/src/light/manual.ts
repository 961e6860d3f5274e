/** The manual: the pieces, the stars and the controls. */

import { type PieceView, REFLECTANCE, STARS, TURNS } from "../boundary/light";
import { openDialog } from "../shell/dialog";
import { html } from "../shell/dom";
import { illustration } from "./bench";
import type { Star } from "./stars";
import { STAR_NAMES, star } from "./stars";

const PIECES: [PieceView["kind"], string, string][] = [
  [
    "lamp",
    "Lamp",
    "Sends a beam of red, green or blue. All three together look white, until something parts them.",
  ],
  [
    "receiver",
    "Receiver",
    "Lights when enough of each colour that it asks for enters its opening. Some also refuse a colour.",
  ],
  [
    "mirror",
    "Mirror",
    `Shiny on both faces. Light leaves at the angle at which it came, and ${Math.round(100 * (1 - REFLECTANCE))}% fainter.`,
  ],
  [
    "prism",
    "Prism",
    "Bends light at each face: blue the most, red the least. Light that meets a face from inside at too shallow an angle is reflected.",
  ],
  [
    "lens",
    "Lens",
    "A convex lens gathers parallel rays at its focus, and a concave one spreads them. Both work from either side.",
  ],
  ["wall", "Wall", "Swallows all the light that meets it."],
];

const EARNED_BY: Record<Star, string> = {
  finish: "Light every receiver at once. This opens the next level.",
  par: "Finish in no more moves than the level’s par.",
  elegance:
    "Meet the level’s own goal: few pieces, a short light path or, from level 7, a win with the light passing through the star on the bench.",
};

const CONTROLS = [
  [
    "Place and move",
    "Click the tray, or drag a piece. N selects the next one",
    "Tap the tray; drag",
  ],
  [
    "Turn",
    `Drag its ring. The wheel, Q or E turns ${TURNS.usual}°; Shift snaps to ${TURNS.snap}°; comma or full stop turns ½°`,
    "The ring, or the turn buttons",
  ],
  ["Nudge", "Arrows; further with Shift", "The arrow buttons; further with Big steps"],
  ["Put back", "Delete or Backspace", "Its button"],
  ["Undo, redo", "Ctrl/Cmd+Z; with Shift, or Ctrl/Cmd+Y", "Their buttons"],
  ["Reset, hint, pause", "R, H, Escape", "Their buttons"],
];

function entry(picture: Element, name: string, text: string): HTMLElement {
  return html("li", {}, picture, html("p", {}, html("strong", {}, name), text));
}

export function openManual(): void {
  const pieces = PIECES.map(([kind, name, text]) => {
    const picture = html(
      "div",
      { class: "light-night", "aria-hidden": "true" },
      illustration(kind),
    );
    return entry(picture, name, text);
  });
  const stars = STARS.map((kind) => entry(star(kind), STAR_NAMES[kind], EARNED_BY[kind]));
  const heads = ["To", "Mouse and keys", "Touch"].map((name) => html("th", { scope: "col" }, name));
  const rows = CONTROLS.map(([name = "", ...ways]) =>
    html("tr", {}, html("th", { scope: "row" }, name), ...ways.map((way) => html("td", {}, way))),
  );
  const content = [
    html(
      "p",
      {},
      "Set mirrors, prisms and lenses in the way of the beams, until every receiver has the light that it asks for.",
    ),
    html("h3", {}, "The pieces"),
    html("ul", { class: "light-pieces" }, ...pieces),
    html("h3", {}, "Stars"),
    html("ul", {}, ...stars),
    html("h3", {}, "Moves and time"),
    html(
      "p",
      {},
      "Adjustments to one piece in a row count as one move, so take as long over it as you like. " +
        "Hints cost nothing, and stars from different tries add up. " +
        "The clock runs only while the bench is in play.",
    ),
    html("h3", {}, "Controls"),
    html("table", {}, html("thead", {}, html("tr", {}, ...heads)), html("tbody", {}, ...rows)),
    html(
      "p",
      {},
      "Colour assist, in Settings, labels the beams and shows each receiver’s light as numbers.",
    ),
  ];
  const dialog = openDialog("Manual", content, "light-manual");
  // Nothing in the text takes the focus, and the keyboard must be able to scroll it.
  dialog.tabIndex = 0;
}
