import assert from "node:assert/strict";
import { test } from "node:test";
import { Camera, type Framing } from "../src/stage/camera";

/** A picture of 40 × 20 in a view of 400 × 200. */
function framed(framing: Partial<Framing> = {}): Camera {
  const camera = new Camera({
    fit: (size, extent) => Math.min(size[0] / extent[0], size[1] / extent[1]),
    mostZoom: () => 8,
    margin: () => 0,
    inSight: 0.25,
    ...framing,
  });
  camera.reset([40, 20]);
  camera.resize([400, 200]);
  return camera;
}

test("a picture begins whole, and cannot be dragged until it is zoomed", () => {
  const camera = framed();
  camera.pinch([0, 0], [50, 50]);
  assert.deepEqual(camera.toScreen([0, 0]), [-200, -100]);
  assert.equal(camera.isZoomed, false);
});

test("a pinch carries the point under the fingers with them, even when the scale snaps", () => {
  for (const camera of [framed(), framed({ snap: Math.round })]) {
    const point = camera.fromScreen([50, -20]);
    camera.pinch([50, -20], [30, 10], 2.57);
    assert.deepEqual(camera.toScreen(point).map(Math.round), [30, 10]);
    assert.ok(camera.isZoomed);
  }
});

test("zoom stops at both limits without sliding the picture", () => {
  const camera = framed();
  camera.pinch([100, 0], [100, 0], 1000);
  assert.deepEqual([camera.scale, camera.fromScreen([100, 0])], [80, [30, 10]]);
  camera.pinch([100, 0], [100, 0], 1e-6);
  assert.deepEqual(camera.position, { zoom: 1, centre: [20, 10] });
});

test("a drag stops at the margin beyond the picture's edge", () => {
  const camera = framed({ margin: () => 20 });
  camera.pinch([0, 0], [9999, 9999], 4);
  assert.deepEqual(camera.toScreen([0, 0]), [-180, -80]);
});

test("a point is revealed by the least pan, and by none if it is in sight", () => {
  const camera = framed();
  camera.pinch([0, 0], [0, 0], 4);
  camera.reveal([21, 11]);
  assert.deepEqual(camera.position.centre, [20, 10]);
  assert.equal(camera.shows([30, 11]), false);
  camera.reveal([30, 11]);
  assert.deepEqual(camera.toScreen([30, 11]), [100, 40]);
  assert.ok(camera.shows([30, 11]));
});

test("a picture that grows with its view keeps its pan", () => {
  const camera = framed();
  camera.pinch([0, 0], [40, 0], 2);
  camera.resize([600, 300], [60, 30]);
  assert.deepEqual(camera.toScreen(camera.middle), [40, 0]);
});
