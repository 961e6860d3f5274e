import assert from "node:assert/strict";
import { test } from "node:test";
import { Camera, middleOf, ONE, type Place, USUAL_PITCH } from "../src/infinite/camera";

const FAR = 10n ** 900n;

function lookingAt(cell: Place, digits = 1000): Camera {
  return Object.assign(new Camera(), { size: [800, 600], digits, focus: middleOf(cell) });
}

function assertNear(actual: readonly number[], expected: number[]): void {
  const isNear = expected.every((value, n) => Math.abs(value - (actual[n] ?? Number.NaN)) < 0.01);
  assert.ok(isNear, `${actual} is not ${expected}`);
}

test("a pan is exact 900 digits from the origin", () => {
  const camera = lookingAt([FAR, FAR]);
  camera.pan([3 * USUAL_PITCH, -2 * USUAL_PITCH]);
  assert.deepEqual(camera.focus, middleOf([FAR + 3n, FAR - 2n]));
  assertNear(camera.pixel(middleOf([FAR, FAR])), [400 - 3 * USUAL_PITCH, 300 + 2 * USUAL_PITCH]);
});

test("zooming out to the whole maze and back in keeps the focus", () => {
  const camera = lookingAt([FAR + 7n, 5n]);
  camera.zoomTo(5000);
  assertNear(camera.pixel([0n, 0n]), [124, 24]);
  assertNear(camera.pixel(camera.end), [676, 576]);
  camera.zoomTo(0);
  assert.deepEqual(camera.focus, middleOf([FAR + 7n, 5n]));
});

test("zooming about a pixel leaves what is under it in place", () => {
  const camera = lookingAt([FAR, FAR]);
  const mark = middleOf([FAR + 10n, FAR - 4n]);
  const before = camera.pixel(mark);
  camera.zoomAbout(1.3, before);
  assert.equal(camera.zoom, 1.3);
  assertNear(camera.pixel(mark), [...before]);
});

test("the maze's edge holds the view, and the focus stays as it was", () => {
  const camera = lookingAt([0n, 0n], 12);
  camera.pan([-500, -500]);
  assert.deepEqual(camera.cell, [0n, 0n]);
  assertNear(camera.pixel([0n, 0n]), [24, 24]);
});

test("a layer names the zone in the middle, and where its corner is", () => {
  const camera = lookingAt([FAR + 250n, 130n]);
  const { zone, corner } = camera.layer(0);
  assert.deepEqual(zone, [FAR / 100n + 2n, 1n]);
  assertNear(corner, [...camera.pixel([(FAR + 200n) * ONE, 100n * ONE])]);
  assert.deepEqual(camera.layer(1).zone, [FAR / 10_000n, 0n]);
});

test("the overview has both the origin and the focus in sight", () => {
  for (const x of [40n, 123_456n, FAR]) {
    const camera = lookingAt([x, x / 3n]);
    camera.zoomTo(camera.overview);
    for (const [left, top] of [camera.pixel([0n, 0n]), camera.pixel(camera.focus)]) {
      assert.ok(left >= 0 && left <= 800 && top >= 0 && top <= 600, `${left}, ${top}`);
    }
  }
});

test("one approach brings a target from any distance into sight", () => {
  const camera = lookingAt([500n, 500n]);
  const target = middleOf([FAR, 500n]);
  camera.approach(target, 0.01);
  assertNear(camera.pixel(target), [720, 300]);
});

function wholeOfGiant(): Camera {
  const camera = lookingAt([0n, 0n], 12);
  camera.zoomTo(camera.farthest);
  return camera;
}

test("zooming in from the whole keeps any point under the pointer, at every level", () => {
  for (const pointer of [
    [160, 60],
    [640, 300],
    [400, 570],
  ] as const) {
    const camera = wholeOfGiant();
    while (camera.zoom > 0) {
      const [x, y] = camera.centre;
      const pixel = (1 / camera.pitch(0)) * Number(ONE);
      const reach = (n: number) => BigInt(Math.round(n * pixel));
      const mark: Place = [x + reach(pointer[0] - 400), y + reach(pointer[1] - 300)];
      camera.zoomAbout(camera.zoom - 0.3, pointer);
      assertNear(camera.pixel(mark), [...pointer]);
    }
  }
});

test("an aim that is a few pixels from the exit ends on it, and the blank beyond can be closed", () => {
  for (const miss of [-6, 6]) {
    const camera = wholeOfGiant();
    while (camera.zoom > 0) camera.zoomAbout(camera.zoom - 0.1, [676 + miss, 576 + miss]);
    const [x, y] = camera.pixel(middleOf([10n ** 12n - 1n, 10n ** 12n - 1n]));
    assert.ok(Math.hypot(x - 676, y - 576) < 1, `${x}, ${y}`);
    camera.pan([-300, -300]);
    camera.pan([900, 900]);
    assertNear(camera.pixel(camera.end), [776, 576]);
  }
});

test("a pinch carries the point between the fingers with them", () => {
  const camera = wholeOfGiant();
  const middle = camera.centre;
  camera.zoomAbout(camera.zoom - 0.1, [400, 300], [430, 250]);
  assertNear(camera.pixel(middle), [430, 250]);
  while (camera.settle(0.5));
  assertNear(camera.pixel(middle).slice(0, 1), [400]);
});
