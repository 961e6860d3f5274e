import assert from "node:assert/strict";
import { test } from "node:test";
import type { Layout } from "../src/boundary/explore";
import { Geometry } from "../src/lab/canvas/geometry";
import { OUTSIDE } from "../src/lab/canvas/patterns";
import { apart, type Point } from "../src/shell/numbers";
import { fromPython } from "./python";

interface Case {
  name: string;
  layout: Layout;
  bytes: number[];
  cells: { centre: Point; sides: { wall: [Point, Point, number]; other: number; door: Point }[] }[];
  sampled: { first: number; step: number; size: number; cells: number[] };
}

const CASES = fromPython<Case[]>("geometry");
const isNear = (a?: Point, b?: Point) => Boolean(a && b && apart(a, b) < 1e-4);

function build({ layout, bytes, cells }: Case) {
  const open = new Uint8Array(cells.length);
  return { open, geometry: new Geometry(layout, new Uint8Array(bytes), open) };
}

for (const each of CASES) {
  const { name, cells, sampled } = each;

  test(`${name}: centres and doors are the grid's, and a line keeps within reach`, () => {
    const { geometry } = build(each);
    assert.equal(geometry.isSquare, name.includes("SquareGrid"));
    for (const [cell, { centre, sides }] of cells.entries()) {
      assert.ok(isNear(geometry.centre(cell), centre));
      for (const { other, door } of sides.filter(({ other }) => other !== OUTSIDE)) {
        const way = geometry.way(OUTSIDE, cell, other, true);
        assert.ok(isNear(way[0], centre) && isNear(way.at(-1), door));
        assert.ok(way.every((point) => apart(point, centre) <= geometry.reach + 1e-4));
      }
    }
  });

  test(`${name}: every shut wall is drawn once, and no open one`, () => {
    const { geometry, open } = build(each);
    const isOpen = (cell: number, other: number) => (cell + other) % 3 === 0;
    const shut = cells.flatMap(({ sides }, cell) => {
      open[cell] = sides.reduce((bits, { other }, n) => bits | (+isOpen(cell, other) << n), 0);
      return sides.filter(({ other }) => other < cell && !isOpen(cell, other));
    });
    const drawn: [Point, Point, number][] = [];
    for (const cell of cells.keys()) geometry.walls(cell, (...wall) => drawn.push(wall));
    assert.equal(drawn.length, shut.length);
    for (const [start, end, radius] of shut.map(({ wall }) => wall)) {
      const isIt = ([from, to, turn]: [Point, Point, number]) =>
        (isNear(from, start) && isNear(to, end) && turn === radius) ||
        (isNear(from, end) && isNear(to, start) && turn === -radius);
      assert.ok(drawn.some(isIt));
    }
  });

  test(`${name}: a cell's sides join end to start`, () => {
    const { pattern } = build(each).geometry;
    for (const cell of cells.keys()) {
      const { sides } = pattern.place(cell).template;
      assert.ok(sides.every(({ from }, n) => isNear(from, sides.at(n - 1)?.to)));
    }
  });

  test(`${name}: the cell at a point is the grid's, unless the point is on a wall`, () => {
    const { pattern } = build(each).geometry;
    const { first, step, size } = sampled;
    // Only a listed cell's arcs are taken as straight, which is as much as 0.07 out.
    const blur = name.startsWith("Unheard") ? 0.08 : 0.04;
    const nudges = [0, -blur, blur];
    const around = nudges.flatMap((x) =>
      nudges.map((y) => pattern.sample(first + x, first + y, step, size)),
    );
    const isRight = (cell: number, n: number) => around[0]?.[n] === cell;
    assert.ok(sampled.cells.filter(isRight).length > 0.96 * size * size);
    for (const [n, cell] of sampled.cells.entries()) {
      const [x, y] = [first + (n % size) * step, first + Math.floor(n / size) * step];
      assert.ok(around.some((found) => found[n] === cell));
      if (cell !== OUTSIDE) assert.ok(pattern.within([x, y, x + 0.3, y + 0.3]).includes(cell));
    }
  });
}

const named = (name: string) => build(CASES.find((each) => each.name === name) as Case);

test("no point between cells falls in none of them", () => {
  for (const shape of ["Square", "Hex", "Triangle"]) {
    const { pattern } = named(`${shape}Grid(7, 6)`).geometry;
    assert.ok(!pattern.sample(2, 1, 0.01, 350).includes(OUTSIDE), shape);
  }
});

test("a diagonal step swerves from a corner only when one way round it is shut", () => {
  const { geometry, open } = named("SquareGrid(2, 2)");
  const door = () => geometry.way(OUTSIDE, 0, 3, false).at(-1);
  open.set([0b0110, 0b1100, 0b0011, 0b1001]);
  assert.deepEqual(door(), [1, 1]);
  open.set([0b0010, 0b1100, 0b0010, 0b1001]);
  assert.deepEqual(door(), [1.2, 0.8]);
});

test("a line along a ring follows its curve", () => {
  const { geometry } = named("CircleGrid(8,)");
  const way = geometry.way(6, 1, 2, true);
  assert.ok(way.length > 10);
  assert.ok(way.every((point) => Math.abs(apart(point, [7.5, 7.5]) - 1) < 1e-4));
});
