import assert from "node:assert/strict";
import { test } from "node:test";
import { type Plan, unpack, unpackOn } from "../src/draw/ready-made";
import { fromPython } from "./python";

const { code, walls, shut } = fromPython<{ code: string; walls: string; shut: number[][][] }>(
  "ready_made",
);

test("packed walls give the walls that Python carved, within a border", () => {
  const maze = unpack(code, walls);
  const [border, inner = ""] = maze?.path?.split("Z") ?? [];
  const runs = [...inner.matchAll(/M(\d+) (\d+)([HV])(\d+)/g)];
  const pieces = runs.flatMap(([, left, top, way, end]) => {
    const [x, y] = [Number(left), Number(top)];
    const at = (n: number) => (way === "H" ? [x + n, y] : [x, y + n]);
    const length = Number(end) - (way === "H" ? x : y);
    return Array.from({ length }, (_, n) => String([at(n), at(n + 1)]));
  });
  assert.equal(border, "M0 0H7V5H0");
  assert.deepEqual(pieces.sort(), shut.map(String).sort());
  assert.ok(runs.length < pieces.length, "walls in a row are joined");
  assert.deepEqual(maze?.goals, [[6.5, 4.5]]);
});

test("a plan and its bits give the walls that Python carved, on any shape", () => {
  const { plan, entry, shut } = fromPython<{ plan: Plan; entry: [string, string]; shut: string[] }>(
    "on_a_plan",
  );
  assert.deepEqual(
    unpackOn(plan, ...entry)
      ?.path?.split(/(?=M)/)
      .sort(),
    shut.sort(),
  );
  assert.equal(unpackOn(plan, entry[0], entry[1].slice(1)), undefined);
});

test("a code and walls that do not belong together give no maze", () => {
  const cases = [
    [code, null],
    [7, walls],
    [code, walls.slice(1)],
    [code, `${walls.slice(1)}!`],
    [code.replace("square", "hex"), walls],
    ["square.0x0.prim.1", ""],
    ["square.101x100.prim.1", "A".repeat(3367)],
  ];
  for (const [code, walls] of cases) assert.equal(unpack(code, walls), undefined);
  assert.ok(unpack("square.100x100.prim.1", "A".repeat(3334)));
});
