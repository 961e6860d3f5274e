/** The colours of painted cells in the cube, by their paint. An unpainted cell has none. */

import { PAINT } from "../../boundary/explore";
import { paintColours } from "../../stage/paints";
import { blend, type Palette } from "../../stage/palette";

export function cubePaints(palette: Palette) {
  const { visited, frontier, ink } = palette;
  const tiles = paintColours(palette, palette.red, "fill");
  // A colour that does for a tile is too pale for a thread.
  const threads = paintColours(palette, palette.red, "thread");
  threads[PAINT.visited] = blend(visited, frontier, 0.6);
  threads[PAINT.backedOut] = blend(palette["backed-out"], ink, 0.14);
  threads[PAINT.solid] = blend(palette.solid, ink, 0.14);
  return { tiles, threads };
}
