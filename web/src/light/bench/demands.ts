/** What a receiver asks for, in a form to show. Whether it has enough is for Python to say. */

import type { Demand, RayView, ReceiverView } from "../../boundary/light";

export type Band = RayView["band"];
export type Light = ReceiverView["light"];

/** What has arrived, as a share of the amount named. */
export function shareOf({ band, amount }: Demand, light: Light): number {
  return light[band] / Math.max(amount, 0.001);
}

export function letterOf(band: Demand["band"]): string {
  return band === "any" ? "Any" : band.charAt(0).toUpperCase();
}

export function inWords({ band, isLimit, amount }: Demand): string {
  if (isLimit && !amount) return `no ${band}`;
  return `${isLimit ? "at most" : "at least"} ${amount} ${band === "any" ? "in all" : band}`;
}
