/** The colours that films and the heat map paint cells in. */

import { PAINT } from "../boundary/explore";
import type { Colour, Palette } from "./palette";

/** A colour for each paint but `none`. `heat` is given a distance from 0, near, to 1, far. */
export function paintColours(
  palette: Palette,
  head: Colour,
  heat: (far: number) => Colour,
): (Colour | undefined)[] {
  const named: Record<number, Colour> = {
    [PAINT.visited]: palette.visited,
    [PAINT.frontier]: palette.frontier,
    [PAINT.path]: palette.path,
    [PAINT.backedOut]: palette["backed-out"],
    [PAINT.solid]: palette.solid,
    [PAINT.head]: head,
  };
  return Array.from({ length: 256 }, (_, paint) =>
    paint < PAINT.heat ? named[paint] : heat((paint - PAINT.heat) / (255 - PAINT.heat)),
  );
}
