/** What a receiver asks for, in a form to show. Whether it has enough is for Python to say. */

import type { Band, PieceView } from "../types";

export const BANDS: Band[] = ["red", "green", "blue"];

export type Light = Record<Band, number>;

export interface Demand {
  band: Band | "any";
  isLimit: boolean;
  amount: number;
}

export function demandsOf({ least = {}, most = {}, total }: PieceView): Demand[] {
  const each = (amounts: Partial<Light>, isLimit: boolean) =>
    BANDS.flatMap((band) => {
      const amount = amounts[band];
      return amount === undefined ? [] : [{ band, isLimit, amount }];
    });
  const inAll: Demand[] = total ? [{ band: "any", isLimit: false, amount: total }] : [];
  return [...each(least, false), ...inAll, ...each(most, true)];
}

export function received({ band }: Demand, light: Light): number {
  return band === "any" ? light.red + light.green + light.blue : light[band];
}

/** What has arrived, as a share of the amount named. */
export function shareOf(demand: Demand, light: Light): number {
  return received(demand, light) / Math.max(demand.amount, 0.001);
}

export function letterOf(band: Demand["band"]): string {
  return band === "any" ? "Any" : band.charAt(0).toUpperCase();
}

export function inWords({ band, isLimit, amount }: Demand): string {
  if (isLimit && !amount) return `no ${band}`;
  return `${isLimit ? "at most" : "at least"} ${amount} ${band === "any" ? "in all" : band}`;
}
