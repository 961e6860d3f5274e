import assert from "node:assert/strict";
import { test } from "node:test";
import { formatTime } from "../src/shell/numbers";

test("a time is rounded to tenths before it is split into minutes", () => {
  const times = [0, 7340, 59_960, 3_600_000].map(formatTime);
  assert.deepEqual(times, ["0:00.0", "0:07.3", "1:00.0", "60:00.0"]);
});
