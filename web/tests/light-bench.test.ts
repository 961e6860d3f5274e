import assert from "node:assert/strict";
import { test } from "node:test";
import type { PieceView, RayView } from "../src/boundary/light";
import type { Band } from "../src/light/bench/demands";
import { ribbonsOf } from "../src/light/bench/ribbons";
import { distanceTo, slab } from "../src/light/bench/space";

/** The ribbons of a lamp 8 wide, whose two rays run 100 to the right, to these heights and pieces. */
function ribbons(bands: Band[], ends: [y: number, met: string | null][]) {
  const plain = { id: "lamp", name: "Lamp", movable: false, pose: null, angle: 0, body: [] };
  const lamp: PieceView = { ...plain, kind: "lamp", width: 8, rays: 2, bands };
  const rays = bands.flatMap((band) =>
    ends.map(([y, met], ray): RayView => {
      const tenths = [0, 40 * ray - 20, 1000, 10 * y];
      return { lamp: "lamp", band, ray, tenths, met: [met], percents: [100] };
    }),
  );
  return ribbonsOf(rays, new Map([["lamp", lamp]]));
}

test("parallel rays make one ribbon as wide as the lamp, shared by their bands", () => {
  const [ribbon, ...others] = ribbons(
    ["red", "blue"],
    [
      [-2, "wall"],
      [2, "wall"],
    ],
  );
  assert.deepEqual([ribbon?.bands, ribbon?.spread, others], [["red", "blue"], [1, 1], []]);
  assert.deepEqual(
    [ribbon?.outline.at(0), ribbon?.outline.at(-1)],
    [
      [0, -4],
      [0, 4],
    ],
  );
});

test("rays that meet different pieces make a ribbon each", () => {
  const stops = ribbons(
    ["red"],
    [
      [-2, "wall"],
      [2, null],
    ],
  ).map(({ isStopped }) => isStopped);
  assert.deepEqual(stops, [true, false]);
});

test("a ribbon's spread changes sign across a focus", () => {
  const [ribbon] = ribbons(
    ["red"],
    [
      [2, null],
      [-2, null],
    ],
  );
  assert.deepEqual(ribbon?.spread.map(Math.round), [1, -1]);
});

test("the distance to a turned piece is to its nearest side or corner", () => {
  const distance = (x: number, y: number) =>
    Math.round(distanceTo({ body: slab(40, 4) }, [100, 100, 90], [x, y]));
  assert.deepEqual([distance(100, 130), distance(130, 100), distance(107, 144)], [0, 26, 5]);
});
