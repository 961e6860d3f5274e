/** What Python's `Explorer.view` sends. A parcel is a number by which to fetch some bytes. */

import type { Plan } from "./scene";

export type Parcel = number;

export interface Answer {
  route: Parcel;
  solved: boolean;
  gaveUp: boolean;
  steps: number;
  cost: number;
  expanded: number;
}

export interface FilmView {
  algorithm: string;
  changes: Parcel;
  steps: number;
  answer?: Answer;
}

export type ShowView =
  | { kind: "carve" | "search" | "race"; films: FilmView[] }
  | { kind: "heat"; paint: Parcel; farthest: number };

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
  maze?: { plan: Plan; sides: Parcel; fields: Record<string, string> | null; rule: string };
  /** The maze on show stays, though another was asked for. */
  stays?: true;
  /** The code is of a maze that another mode shows. */
  elsewhere?: { mode: string; code: string };
  refusal?: Refusal | null;
  statistics?: Statistics;
  show?: ShowView;
  hint?: Parcel;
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
