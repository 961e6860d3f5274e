import assert from "node:assert/strict";
import { test } from "node:test";
import { filmCaption, walkCaption } from "../src/explore/captions";

test("a walk's caption counts the steps taken and those left on the hint", () => {
  assert.equal(walkCaption({ status: "idle", steps: 0 }, 0), "At the start.");
  assert.equal(
    walkCaption({ status: "walking", steps: 1200 }, 2),
    "1,200 steps walked. The goal is 1 step away.",
  );
  assert.equal(walkCaption({ status: "solved", steps: 1 }, 5), "Solved in 1 step.");
});

test("a search's caption gives its result only on the last frame", () => {
  const found = { route: 1, solved: true, gaveUp: false, steps: 4, cost: 4, expanded: 9 };
  const at = (step: number, result = {}) =>
    filmCaption({ steps: 10, answer: { ...found, ...result } }, { step, expanded: 7 });
  assert.equal(at(9), "7 expanded");
  assert.equal(at(10), "9 expanded · cost 4");
  assert.equal(at(10, { cost: 2 + 2 * Math.SQRT2 }), "9 expanded · cost 4.83 in 4 steps");
  assert.equal(at(10, { solved: false }), "9 expanded · no route");
  assert.equal(at(10, { solved: false, gaveUp: true }), "9 expanded · circled a loop");
});

test("a carving's caption gives the step", () => {
  assert.equal(filmCaption({ steps: 2500 }, { step: 3, expanded: 0 }), "step 3 of 2,500");
});
