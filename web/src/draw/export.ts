/** The board as a PNG file. */

import { html } from "../shell/dom";
import { offerFile } from "../shell/files";
import { notify } from "../shell/notices";
import { readPalette } from "../stage/palette";
import type { Board } from "./board";
import { WIDE } from "./viewport";

/** iOS gives a blank canvas from about 16 million pixels. */
const LONGEST_SIDE = 3990;
const MARGIN = 0.035;
/** In pixels, for a wide maze on a narrow screen. */
const LEAST_CELL = 20;

export function exportPicture(board: Board): void {
  const { maze, viewport } = board;
  if (!maze) return;
  const [width, height] = maze.extent;
  const isWide = width > WIDE * height;
  const side = Math.min(
    LONGEST_SIDE,
    Math.max(Math.round(2 * viewport.box.width), isWide ? Math.ceil(LEAST_CELL * width) : 0),
  );
  const exact = (side * (1 - 2 * MARGIN)) / Math.max(width, height);
  const unit = exact > 12 ? Math.floor(exact) : exact;
  const inset = (length: number) => Math.round((side - length * unit) / 2);
  // A wide maze, such as a name, has the same margin all round.
  const top = inset(isWide ? width : height);
  const canvas = html("canvas", {
    width: side,
    height: isWide ? Math.round(2 * top + height * unit) : side,
  });
  const context = canvas.getContext("2d");
  if (!context) return;
  context.fillStyle = "#fff";
  context.fillRect(0, 0, side, side);
  context.setTransform(unit, 0, 0, unit, inset(width), top);
  board.paint(context, readPalette(true));
  canvas.toBlob((picture) => {
    if (picture) void offerFile(`mazeology-${maze.code ?? "maze"}.png`, picture, "image/png");
    else notify("The picture could not be made.");
  });
}
