import { DRAW_SHAPES } from "../boundary/shared";

const NAMES: Record<string, string> = {
  ...DRAW_SHAPES,
  "aldous-broder": "Aldous–Broder",
  "dead-end-fill": "Dead-end filling",
  bfs: "Breadth-first",
  dfs: "Depth-first",
  astar: "A*",
};

/** A shape's or an algorithm's name as a person would write it. */
export function nameOf(name: string): string {
  return NAMES[name] ?? name.replaceAll("-", " ").replace(/./, (letter) => letter.toUpperCase());
}

export function count(value: number): string {
  return value.toLocaleString("en", { maximumFractionDigits: 2 });
}
