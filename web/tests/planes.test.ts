import assert from "node:assert/strict";
import { test } from "node:test";
import { fillPlanes } from "../src/opening/planes";

// tests/desktop/test_decode.py expects the same grey and tint of these colours from Pillow.
test("strips of pixels fill the planes of grey, alpha and tint", () => {
  const planes = new Uint8Array(12);
  fillPlanes(planes, Uint8ClampedArray.of(90, 90, 90, 255, 255, 0, 0, 128), 0);
  fillPlanes(planes, Uint8ClampedArray.of(0, 0, 255, 1, 255, 255, 0, 0), 2);
  assert.deepEqual([...planes], [90, 77, 29, 226, 255, 128, 1, 0, 0x88, 0x6e, 0xf7, 0x19]);
});
