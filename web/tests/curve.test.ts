import assert from "node:assert/strict";
import { test } from "node:test";
import { arcLength, type Bezier, segment } from "../src/draw/curve";
import { apart, between, minus, type Point } from "../src/shell/numbers";
import { fromPython } from "./python";

const scribble = Array.from(
  { length: 300 },
  (_, n): Point => [4 + 4 * Math.sin(n * n), 4 + 4 * Math.cos(n ** 3)],
);
// biome-ignore format: a line for each case
const AWKWARD: Record<string, Point[]> = {
  "a reversal": [[1, 1], [5, 1], [2, 1]],
  "a hairpin": [[1, 1], [7, 1], [7.01, 1.01], [1, 1.02]],
  "a leap after a crawl": [[1, 1], [1.001, 1], [1.001, 7], [1, 7]],
  "long sides": [[0, 0], [30, 0], [30, 30], [0, 30]],
  "a scribble": scribble,
};

const curves = (samples: Point[]) => samples.slice(1).map((_, n) => segment(samples, n));

/** A curve's points, as distances along its chord and beside it. */
function againstChord([a, b, c, d]: Bezier): Point[] {
  const [[dx, dy], length] = [minus(d, a), apart(a, d)];
  return Array.from({ length: 17 }, (_, step) => {
    const mix = (from: Point, to: Point) => between(from, to, step / 16);
    const [x, y] = minus(mix(mix(mix(a, b), mix(b, c)), mix(mix(b, c), mix(c, d))), a);
    return [(x * dx + y * dy) / length, (y * dx - x * dy) / length];
  });
}

const strays = (curve: Bezier) => Math.max(...againstChord(curve).map(([, by]) => Math.abs(by)));

for (const [name, samples] of Object.entries(AWKWARD)) {
  test(`the curve passes through ${name}, and never loops or strays`, () => {
    for (const [n, curve] of curves(samples).entries()) {
      assert.deepEqual([curve[0], curve[3]], samples.slice(n, n + 2));
      const along = againstChord(curve).map(([distance]) => distance);
      assert.ok(along.every((distance, step) => distance > (along[step - 1] ?? 0) - 1e-4));
      assert.ok(strays(curve) < 0.301);
    }
  });
}

test("the curve has no kink", () => {
  curves(scribble).reduce(([, , before, at], curve) => {
    const after = curve[1];
    assert.ok(apart(before, at) + apart(at, after) - apart(before, after) < 1e-9);
    return curve;
  });
});

test("lines made by keys are straight, or on rings nearly so", () => {
  const lines = Object.entries(fromPython<Record<string, Point[]>>("key_lines"));
  assert.equal(lines.length, 4);
  for (const [shape, samples] of lines) {
    const limit = shape.startsWith("circle") ? 0.12 : 0.002;
    assert.ok(Math.max(...curves(samples).map(strays)) < limit, shape);
  }
});

test("a straight segment is as long as its chord, and the last sample begins none", () => {
  // biome-ignore format: one line of points
  const samples: Point[] = [[0, 0], [3, 4]];
  assert.ok(Math.abs(arcLength(segment(samples, 0)) - 5) < 1e-9);
  assert.throws(() => segment(samples, 1), RangeError);
});
