/** What Python's `Explorer.view` sends. A buffer is a number by which to fetch some bytes. */

import type { Plan } from "./scene";

export type BufferId = number;

export interface Answer {
  route: BufferId;
  solved: boolean;
  gaveUp: boolean;
  steps: number;
  cost: number;
  expanded: number;
}

export interface FilmView {
  algorithm: string;
  changes: BufferId;
  steps: number;
  answer?: Answer;
}

export type ShowView =
  | { kind: "carve" | "search" | "race"; films: FilmView[] }
  | { kind: "heat"; paint: BufferId; farthest: number };

export interface Statistics {
  solution_length: number | null;
  dead_ends: number;
  junctions: number;
  loops: number;
  longest_path: number;
  longest_is_exact: boolean;
}

export interface Catalogue {
  shapes: Record<string, { sizes: string[]; generators: string[] }>;
  generators: Record<string, string>;
  searches: Record<string, string>;
}

export interface Refusal {
  field: string;
  message: string;
}

export interface ExploreView {
  job: { label: string; share: number } | null;
  maze?: { plan: Plan; sides: BufferId; fields: Record<string, string> | null; rule: string };
  /** The maze on show stays, though another was asked for. */
  stays?: true;
  /** The code is of a maze that another mode shows. */
  elsewhere?: { mode: string; code: string };
  refusal?: Refusal | null;
  statistics?: Statistics;
  show?: ShowView;
  hint?: BufferId;
  walk?: {
    keep: number;
    add: number[];
    steps: number;
    arrived: boolean;
    hintAt: number | null;
  } | null;
  ways?: string;
  arrival?: true;
  eightWay?: boolean;
}
