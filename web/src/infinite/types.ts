/** What Python sends. Coordinates are digits, and become BigInts here. */

export type Place = readonly [x: bigint, y: bigint];

/** The cells along a zone's side. */
export const SIDE = 100;
/** The step through each side of a cell: north, east, south, west. */
export const STEPS = [
  [0, -1],
  [1, 0],
  [0, 1],
  [-1, 0],
] as const;

export interface MazeName {
  seed: string;
  giant: boolean;
}

export interface InfiniteView extends MazeName {
  x: string;
  y: string;
  steps: number;
  /** The maze is ten to this power wide, as far as a position can say. */
  digits: number;
  solved: boolean;
  /** The exit was walked or ridden to, and not just jumped to. */
  earned: boolean;
  ways: string;
  arrival?: { zoom: number; look?: [string, string] };
  refusal?: { field: string; reason: string };
  walked?: true;
  blocked?: true;
  left?: string;
}

export interface Crossing {
  path: number[];
  wayIn?: number | null;
  wayOut: number | null;
}

export interface LegAnswer extends Crossing {
  zone: [string, string];
  /** For each cell, "1" if the search reached it and the route does not use it. */
  unused: string;
  next: [string, string] | null;
  /** About how many steps come after this leg, in Giant. */
  beyond: number | null;
}

/** An answer, or word that it must be asked for again. */
export type Sliced<Answer> = Answer | { wait: true };
