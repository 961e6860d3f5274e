/** Finds cells by number and by place, from the templates and patterns of `app/explore/plan.py`. */

import type { Layout, Ring, RowPattern } from "../../boundary/explore";
import { apart, clamp, type Point } from "../../shell/numbers";
import { Copy, type Template, type Templates } from "./templates";

export const OUTSIDE = -1;

export type Box = readonly [left: number, top: number, right: number, bottom: number];

export interface Pattern {
  place(cell: number): Copy;
  /** Every cell that touches a box, and perhaps a few that are near it. */
  within(box: Box): number[];
  /** The cells under `size` × `size` points, `step` apart, in rows from the top left. */
  sample(left: number, top: number, step: number, size: number): Int32Array;
}

const TURN = 2 * Math.PI;
/** A block of two cells by two is cut into this many spots each way, with a table of their cells. */
const SPOT_BITS = 6;
const SPOTS = 1 << SPOT_BITS;

/** The angle at which `point` lies from `middle`, less `zero`, from −π to π. */
export function bearing(middle: Point, point: Point, zero = 0): number {
  const angle = Math.atan2(point[1] - middle[1], point[0] - middle[0]) - zero;
  return angle - TURN * Math.round(angle / TURN);
}

export function patternOf({ pattern, middle }: Layout, templates: Templates): Pattern {
  if (pattern.kind === "list") return listed(templates);
  const all = templates.centres.map((_, index) => templates.get(index));
  return pattern.kind === "rows" ? inRows(pattern, all) : inRings(pattern.rings, middle, all);
}

/** Visit the whole-numbered points inside a cell, once it is moved. Arcs count as straight. */
function scan(
  { sides }: Template,
  move: (at: Point) => Point,
  visit: (x: number, y: number) => void,
) {
  const corners = sides.map(({ from }) => move(from));
  const ys = corners.map(([, y]) => y);
  for (let y = Math.ceil(Math.min(...ys)); y < Math.max(...ys); y++) {
    const crossings = corners.flatMap((a, index) => {
      const b = corners.at(index - 1) ?? a;
      return a[1] > y === b[1] > y ? [] : a[0] + ((y - a[1]) / (b[1] - a[1])) * (b[0] - a[0]);
    });
    crossings.sort((a, b) => a - b);
    for (let n = 0; n < crossings.length; n += 2) {
      for (let x = Math.ceil(crossings[n] ?? 0); x < (crossings[n + 1] ?? 0); x++) visit(x, y);
    }
  }
}

/** A sub-grid. `kept` has each cell's number in the whole, and then its outer sides. */
export function partOf(whole: Pattern, kept: Float32Array): Pattern {
  const numbers = new Int32Array((kept.at(-2) ?? 0) + 1).fill(OUTSIDE);
  for (let cell = 0; cell < kept.length / 2; cell++) numbers[kept[2 * cell] ?? 0] = cell;
  const renumber = (cell: number) => numbers[cell] ?? OUTSIDE;
  return {
    place(cell) {
      const copy = whole.place(kept[2 * cell] ?? 0);
      copy.cut = kept[2 * cell + 1] ?? 0;
      return copy;
    },
    within: (box) =>
      whole
        .within(box)
        .map(renumber)
        .filter((cell) => cell !== OUTSIDE),
    sample: (...square) => whole.sample(...square).map(renumber),
  };
}

function listed(templates: Templates): Pattern {
  const { centres, reach } = templates;
  const within = ([left, top, right, bottom]: Box) => {
    const cells: number[] = [];
    centres.forEach(([x, y], cell) => {
      if (Math.max(left - x, x - right, top - y, y - bottom) <= reach) cells.push(cell);
    });
    return cells;
  };
  return {
    within,
    place: (cell) => new Copy(templates.get(cell)),
    sample(left, top, step, size) {
      const cells = new Int32Array(size * size).fill(OUTSIDE);
      const move = ([x, y]: Point): Point => [(x - left) / step, (y - top) / step];
      for (const cell of within([left, top, left + size * step, top + size * step])) {
        scan(templates.get(cell), move, (x, y) => {
          if (Math.min(x, y) >= 0 && Math.max(x, y) < size) cells[y * size + x] = cell;
        });
      }
      return cells;
    },
  };
}

function inRows({ columns, rows, period }: RowPattern, templates: Template[]): Pattern {
  const [width, height] = [(columns.at(-1) ?? 0) + 1, (rows.at(-1) ?? 0) + 1];
  const [across, down] = [period[0] / 2, period[1] / 2];
  const like = (at: number, count: number) =>
    at && at < count - 1 ? 2 - (at & 1) : Math.min(at, 3);
  const place: Pattern["place"] = (cell) => {
    const x = cell % width;
    const y = (cell - x) / width;
    const column = like(x, width);
    const row = like(y, height);
    const dx = (x - (columns[column] ?? 0)) * across;
    const dy = (y - (rows[row] ?? 0)) * down;
    return new Copy(templates[row * columns.length + column] as Template, dx, dy);
  };

  // Each spot's column and row, counted from its block's. A spot in no cell is far outside.
  const spotColumns = new Int32Array(SPOTS * SPOTS).fill(-(2 ** 28));
  const spotRows = spotColumns.slice();
  // How far cell (x, y) spreads from (x * across, y * down).
  let [west, north, east, south] = [Infinity, Infinity, -Infinity, -Infinity];
  // Just off their middles, because those lie on the sides of triangles.
  const toSpots = ([x, y]: Point): Point => [
    (x / period[0]) * SPOTS - 0.499,
    (y / period[1]) * SPOTS - 0.5,
  ];
  for (const row of rows.slice(0, 2)) {
    for (const column of columns.slice(0, 2)) {
      const { template } = place(row * width + column);
      scan(template, toSpots, (x, y) => {
        const spot = (y & (SPOTS - 1)) * SPOTS + (x & (SPOTS - 1));
        spotColumns[spot] = column - 2 * (x >> SPOT_BITS);
        spotRows[spot] = row - 2 * (y >> SPOT_BITS);
      });
      for (const { from } of template.sides) {
        const [x, y] = [from[0] - column * across, from[1] - row * down];
        [west, east] = [Math.min(west, x), Math.max(east, x)];
        [north, south] = [Math.min(north, y), Math.max(south, y)];
      }
    }
  }

  return {
    place,
    within([left, top, right, bottom]) {
      const firstX = Math.max(0, Math.ceil((left - east) / across));
      const lastX = Math.min(width - 1, (right - west) / across);
      const lastY = Math.min(height - 1, (bottom - north) / down);
      const cells = [];
      for (let y = Math.max(0, Math.ceil((top - south) / down)); y <= lastY; y++) {
        for (let x = firstX; x <= lastX; x++) cells.push(y * width + x);
      }
      return cells;
    },
    sample(left, top, step, size) {
      const cells = new Int32Array(size * size);
      const xs = new Int32Array(size).map((_, i) =>
        Math.floor(((left + i * step) / period[0]) * SPOTS),
      );
      for (let j = 0; j < size; j++) {
        const spotY = Math.floor(((top + j * step) / period[1]) * SPOTS);
        const firstSpot = (spotY & (SPOTS - 1)) * SPOTS;
        const firstRow = 2 * (spotY >> SPOT_BITS);
        for (let i = 0; i < size; i++) {
          const spotX = xs[i] ?? 0;
          const spot = firstSpot + (spotX & (SPOTS - 1));
          const x = 2 * (spotX >> SPOT_BITS) + (spotColumns[spot] ?? 0);
          const y = firstRow + (spotRows[spot] ?? 0);
          const isInside = x >= 0 && x < width && y >= 0 && y < height;
          cells[j * size + i] = isInside ? y * width + x : OUTSIDE;
        }
      }
      return cells;
    },
  };
}

function inRings(given: Ring[], middle: Point, templates: Template[]): Pattern {
  const rings = given.map(({ first, count, outer, template: cell }, index) => {
    const template = templates[index] as Template;
    // The share of a turn at which the first cell begins, less two turns to keep shares positive.
    const begins = bearing(middle, template.centre) / TURN - (cell - first + 0.5) / count - 2;
    return { first, count, outer, inner: given[index - 1]?.outer ?? 0, cell, template, begins };
  });
  type Band = (typeof rings)[number];
  const [x0, y0] = middle;
  return {
    place(cell) {
      let low = 0;
      let high = rings.length - 1;
      while (low < high) {
        const probe = (low + high + 1) >> 1;
        if ((rings[probe] as Band).first <= cell) low = probe;
        else high = probe - 1;
      }
      const ring = rings[low] as Band;
      const angle = (TURN * (cell - ring.cell)) / ring.count;
      const cos = Math.cos(angle);
      const sin = Math.sin(angle);
      return new Copy(ring.template, x0 - x0 * cos + y0 * sin, y0 - x0 * sin - y0 * cos, cos, sin);
    },
    within([left, top, right, bottom]) {
      const corners = [left, right].flatMap((x) => [top, bottom].map((y): Point => [x, y]));
      const near = apart(middle, [clamp(x0, left, right), clamp(y0, top, bottom)]);
      const far = Math.max(...corners.map((corner) => apart(middle, corner)));
      const facing = bearing(middle, [(left + right) / 2, (top + bottom) / 2]);
      const turns = corners.map((corner) => (facing + bearing(middle, corner, facing)) / TURN);
      const [least, most] = near ? [Math.min(...turns), Math.max(...turns)] : [0, 1];
      const cells = [];
      for (const { first, count, inner, outer, begins } of rings) {
        if (outer < near || inner > far) continue;
        const start = Math.floor((least - begins) * count);
        const end = Math.min(start + count - 1, Math.floor((most - begins) * count));
        for (let index = start; index <= end; index++) cells.push(first + (index % count));
      }
      return cells;
    },
    sample(left, top, step, size) {
      const cells = new Int32Array(size * size).fill(OUTSIDE);
      const rim = rings.at(-1)?.outer ?? 0;
      let index = 0;
      let ring = rings[0] as Band;
      for (let j = 0; j < size; j++) {
        const y = top + j * step - y0;
        for (let i = 0; i < size; i++) {
          const x = left + i * step - x0;
          const radius = Math.sqrt(x * x + y * y);
          if (radius >= rim) continue;
          while (radius >= ring.outer) ring = rings[++index] as Band;
          while (radius < ring.inner) ring = rings[--index] as Band;
          const share = Math.atan2(y, x) / TURN - ring.begins;
          cells[j * size + i] = ring.first + (Math.floor(share * ring.count) % ring.count);
        }
      }
      return cells;
    },
  };
}
