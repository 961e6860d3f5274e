import assert from "node:assert/strict";
import { test } from "node:test";
import { Trail } from "../src/explore/trail";

test("a trail is shown going back to the fork, and then on", () => {
  const trail = new Trail();
  trail.change(0, [0, 1, 2, 3]);
  trail.advance();
  trail.change(1, [1, 7, 8]);
  const places = [];
  while (trail.lag) {
    trail.advance(1);
    places.push(trail.shown.at(-1));
  }
  assert.deepEqual(places, [2, 1, 7, 8]);
});

test("a change that comes while it is catching up is followed from where it has got to", () => {
  const trail = new Trail();
  trail.change(0, [0, 1, 2, 3, 4]);
  trail.advance(3);
  trail.change(2, [9]);
  assert.equal(trail.lag, 2);
  trail.advance();
  assert.deepEqual(trail.shown, [0, 1, 9]);
});
