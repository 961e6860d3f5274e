import assert from "node:assert/strict";
import { test } from "node:test";
import { Advice } from "../src/cube/advice";

const FLOOR = { layer: 2, shafts: [], onward: [], inRoom: ["above", "below"], hintAt: null };
const at = (place: object, goalLayer = 3) => new Advice({ ...FLOOR, ...place }, goalLayer, true);

test("a novice is sent to a shaft that is in reach, toward the goal if there is one", () => {
  assert.equal(at({}).next(true), "Tap a lit ▲, then Climb.");
  assert.equal(at({}, 1).next(true), "Tap a lit ▽, then Descend.");
  assert.equal(at({ inRoom: ["below"] }).next(true), "Tap a lit ▽, then Descend.");
  assert.equal(at({ inRoom: [] }, 2).next(true), "Tap a lit cell to go there.");
  assert.equal(at({}).next(false), "");
});

test("advice never speaks against the hint", () => {
  assert.equal(at({ hintAt: 0, shafts: ["above"] }).next(true), "");
  assert.match(at({ hintAt: 0, onward: ["below"] }).next(true), /press Descend\.$/);
});

test("a shaft that is not there is refused with what to do instead", () => {
  assert.equal(at({}).refusal("below"), "No shaft goes down from here. Tap a lit ▽ first.");
  assert.equal(
    at({ shafts: ["below"], inRoom: ["below"] }).refusal("above"),
    "No shaft goes up from here. Press Descend, or find another shaft.",
  );
});
