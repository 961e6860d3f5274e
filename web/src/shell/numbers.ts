export type Point = readonly [x: number, y: number];

export const minus = (a: Point, b: Point): Point => [a[0] - b[0], a[1] - b[1]];

/** Only the first two numbers of each count, so a point may carry more. */
export function apart(
  a: readonly [...Point, ...number[]],
  b: readonly [...Point, ...number[]],
): number {
  return Math.sqrt((a[0] - b[0]) ** 2 + (a[1] - b[1]) ** 2);
}

export function between(a: Point, b: Point, share: number): Point {
  return [a[0] + (b[0] - a[0]) * share, a[1] + (b[1] - a[1]) * share];
}

export function clamp(value: number, low: number, high: number): number {
  return Math.min(high, Math.max(low, value));
}

/** A fresh 64-bit seed, in digits: a JavaScript number cannot hold one. */
export function freshSeed(): string {
  return String(crypto.getRandomValues(new BigUint64Array(1))[0]);
}

/** A fresh seed that a person can read out. */
export function shortSeed(digits: number): string {
  return String(Number(freshSeed().slice(-digits)));
}

/** A fresh whole number from 0 to 2³² − 1. */
export function freshWord(): number {
  return crypto.getRandomValues(new Uint32Array(1))[0] ?? 0;
}

/** Milliseconds as `1:07.3`. */
export function formatTime(milliseconds: number): string {
  const tenths = Math.round(milliseconds / 100);
  return `${Math.floor(tenths / 600)}:${((tenths % 600) / 10).toFixed(1).padStart(4, "0")}`;
}

/** The date on this device's calendar, as `2026-03-14`. */
export function today(): string {
  const now = new Date();
  const parts = [now.getFullYear(), now.getMonth() + 1, now.getDate()];
  return parts.map((part) => String(part).padStart(2, "0")).join("-");
}
