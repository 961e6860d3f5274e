import assert from "node:assert/strict";
import { test } from "node:test";
import { FILM, PAINT } from "../src/boundary/explore";
import { Film } from "../src/explore/film";

const painting = (cell: number, from: number, to: number, flags = 0) =>
  (cell << FILM.cellShift) | (from << FILM.oldPaintShift) | to | flags;
const opening = (cell: number, side: number, flags = 0) =>
  FILM.side | (cell << FILM.cellShift) | side | flags;

function filmOf(changes: number[], cells = 3) {
  const picture = { paint: new Uint8Array(cells), sides: new Uint8Array(cells) };
  const steps = changes.filter((change) => change & FILM.step).length;
  return { ...picture, film: new Film(picture, Uint32Array.from(changes), steps) };
}

const SEARCH = [
  painting(0, PAINT.none, PAINT.frontier, FILM.step),
  painting(0, PAINT.frontier, PAINT.visited, FILM.step | FILM.counts),
  painting(1, PAINT.none, PAINT.frontier),
  painting(1, PAINT.frontier, PAINT.visited, FILM.step | FILM.counts),
  painting(2, PAINT.none, PAINT.frontier),
];
const FRAMES = [
  { paint: [PAINT.none, PAINT.none, PAINT.none], expanded: 0 },
  { paint: [PAINT.frontier, PAINT.none, PAINT.none], expanded: 0 },
  { paint: [PAINT.visited, PAINT.frontier, PAINT.none], expanded: 1 },
  { paint: [PAINT.visited, PAINT.visited, PAINT.frontier], expanded: 2 },
];

test("a frame is the same from whichever frame it is reached", () => {
  for (const from of FRAMES.keys()) {
    for (const [to, frame] of FRAMES.entries()) {
      const { film, paint } = filmOf(SEARCH);
      film.seek(from);
      film.seek(to);
      assert.deepEqual({ paint: [...paint], expanded: film.expanded }, frame);
    }
  }
});

test("a short film in a race stops at its last frame", () => {
  const { film } = filmOf(SEARCH);
  film.seek(99);
  assert.equal(film.step, 3);
  assert.deepEqual(film.seek(100), { paint: [], sides: undefined });
});

test("a carving is wound back from the finished maze, and names the cells that changed", () => {
  const changes = [
    opening(0, 1, FILM.step),
    opening(1, 3),
    opening(1, 7, FILM.step),
    opening(2, 0),
  ];
  const { film, sides } = filmOf(changes);
  sides.set([0b11, 0b1000_1000, 0b1]);
  film.startAtEnd();
  assert.deepEqual(film.seek(1), { paint: [], sides: [2, 1] });
  assert.deepEqual([...sides], [0b11, 0b1000, 0]);
  film.seek(0);
  assert.deepEqual([...sides], [0b1, 0, 0]);
});

test("a long jump asks for everything to be drawn, up to the last cell of the largest map", () => {
  const cells = 2001 * 2001;
  const changes = Array.from({ length: 150_000 }, (_, n) =>
    painting(cells - 1 - n, PAINT.none, PAINT.head, FILM.step),
  );
  const { film, paint } = filmOf(changes, cells);
  assert.equal(film.seek(film.steps).paint, "all");
  assert.deepEqual([paint.indexOf(PAINT.head), paint.at(-1)], [cells - 150_000, PAINT.head]);
});
