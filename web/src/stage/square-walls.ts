/** The inner walls of a rectangle of square cells, each as long as it runs straight. */

import type { Point } from "../shell/numbers";

/** `isOpen` is asked about the top side of cell (x, y) when `isLevel`, and else its left side. */
export function squareWalls(
  [width, height]: Point,
  isOpen: (x: number, y: number, isLevel: boolean) => boolean,
): [from: Point, to: Point][] {
  const walls: [Point, Point][] = [];
  for (const isLevel of [true, false]) {
    const [lines, length] = isLevel ? [height, width] : [width, height];
    for (let line = 1; line < lines; line++) {
      const corner = (along: number): Point => (isLevel ? [along, line] : [line, along]);
      for (let from = 0, to = 0; to <= length; to++) {
        if (to < length && !isOpen(...corner(to), isLevel)) continue;
        if (to > from) walls.push([corner(from), corner(to)]);
        from = to + 1;
      }
    }
  }
  return walls;
}
