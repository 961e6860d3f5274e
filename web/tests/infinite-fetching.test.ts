import assert from "node:assert/strict";
import { test } from "node:test";
import { setImmediate as settled } from "node:timers/promises";
import type { LegView, RouteView, Waypoint } from "../src/boundary/infinite";
import { Autopilot } from "../src/infinite/autopilot";
import { type Tile, tilesOf, Zones } from "../src/infinite/zones";
import type { TaskOptions } from "../src/shell/protocol";

const tile = (x: bigint): Tile => ({ key: String(x), level: 0, zone: [x, 0n], corner: [0, 0] });

/** A task that ends only when it is aborted. */
function endless<Answer>({ signal }: TaskOptions): Promise<Answer> {
  return new Promise((_, reject) => signal?.addEventListener("abort", () => reject(signal.reason)));
}

test("tiles come nearest first, and none lies outside the maze", () => {
  const layer = { level: 0, pitch: 1, zone: [0n, 1n], corner: [60, 30] } as const;
  const zones = tilesOf(layer, [200, 200], [90, 90], 2n).map(({ zone }) => zone.join());
  assert.deepEqual(zones, ["0,1", "1,1", "0,0", "1,0"]);
});

test("a route that is no longer wanted does not hold up zones", async () => {
  const routes: TaskOptions[] = [];
  const atlas = {
    maze: { seed: "7", giant: false },
    zone: async () => new Uint8Array(),
    route(_: Tile, options: TaskOptions) {
      routes.push(options);
      return endless<RouteView>(options);
    },
    leg: () => assert.fail(),
  };
  const zones = new Zones(atlas, () => {});
  zones.want([tile(1n)], [], true);
  await settled();
  routes[0]?.onProgress?.(0.1);
  assert.equal(routes[0]?.signal?.aborted, false);
  zones.want([tile(2n)], [], false);
  routes[0]?.onProgress?.(0.2);
  await settled();
  assert.ok(zones.get(tile(2n)));
  assert.equal(routes.length, 1);
});

/** Two legs run east along the top row, and the second ends at the exit. */
async function eastward({ x, steps }: Waypoint): Promise<LegView> {
  const isFirst = x === "97";
  return {
    start: { zone: [isFirst ? "0" : "1", "0"], before: steps, ahead: null },
    path: isFirst ? [97, 98, 99] : [0, 1, 2],
    wayOut: isFirst ? 1 : null,
    unused: "",
    next: isFirst ? { x: "100", y: "0", steps: 43 } : null,
  };
}

const ORIGIN = { x: "97", y: "0", steps: 40 };

test("autopilot runs from leg to leg, rests in a whole cell, and ends at the exit", async () => {
  const pilot = new Autopilot(eastward, ORIGIN, assert.ifError);
  pilot.start();
  pilot.advance(1, 1);
  await settled();
  pilot.advance(4.5, 1);
  pilot.stop();
  assert.deepEqual([pilot.cell, pilot.steps, pilot.along], [[101n, 0n], 44, 1]);
  const leg = { zone: ["1", "0"], before: 43, ahead: null };
  assert.deepEqual([pilot.progress, pilot.hasArrived], [{ leg, along: 1, cell: 1 }, false]);
  pilot.start();
  pilot.advance(100, 1);
  assert.deepEqual([pilot.cell, pilot.hasArrived], [[102n, 0n], true]);
});

test("stopping autopilot gives up its planning, and starting it asks again", async () => {
  const asked: TaskOptions[] = [];
  const plan = (_: Waypoint, options: TaskOptions) => {
    asked.push(options);
    return endless<LegView>(options);
  };
  const pilot = new Autopilot(plan, ORIGIN, assert.ifError);
  pilot.start();
  pilot.advance(1, 1);
  pilot.stop();
  await settled();
  pilot.start();
  pilot.advance(1, 1);
  assert.deepEqual(
    asked.map(({ signal }) => signal?.aborted),
    [true, false],
  );
});
