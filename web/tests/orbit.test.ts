import assert from "node:assert/strict";
import { test } from "node:test";
import { bearings, headingOf, home, onFloor, radians, swiped } from "../src/cube/scene/orbit";
import type { Point } from "../src/shell/numbers";

const toward = (degrees: number): Point => [Math.cos(radians(degrees)), Math.sin(radians(degrees))];

test("a swipe along a corridor as it is drawn takes it, and each arrow has a way of its own", () => {
  for (let yaw = -180; yaw <= 360; yaw += 9) {
    for (const pitch of [8, 30, 60, 90]) {
      const angle = { yaw, pitch };
      for (const [heading, bearing] of Object.entries(bearings(angle))) {
        assert.equal(swiped(angle, toward(bearing), ["above", "below"]), heading);
      }
      assert.equal(new Set([0, 90, 180, 270].map((d) => headingOf(angle, toward(d)))).size, 4);
    }
  }
});

test("from the first angle, 44° is a corridor, and straight up is a shaft if there is one", () => {
  for (const degrees of [25, 44, 60])
    assert.equal(swiped(home(false), toward(degrees), []), "down");
  assert.equal(swiped(home(false), [0, -1], ["above"]), "above");
  assert.equal(swiped(home(false), [0, -1], ["below"]), "up");
  assert.equal(swiped(home(true), [0, -1], ["above"]), "up");
});

test("a point on the screen is found on a slanting floor", () => {
  assert.deepEqual(onFloor([10 + 8 + 3, 20 - 2 + 6], [10, 20], [14, 19], [11, 22]), [2, 3]);
});
