/** Light's three addresses: the title screen, the map, and a level. */

export const TITLE = "#/light";
export const MAP = "#/light?view=levels";

/** A level as an address asks for it. Python says whether there is such a level. */
export interface Wanted {
  level: number;
  debug: boolean;
}

export function levelAddress({ level, debug }: Wanted): string {
  return `#/light?level=${level}${debug ? "&debug=1" : ""}`;
}

export function readAddress(parameters: URLSearchParams): Wanted | "title" | "map" {
  const level = parameters.get("level");
  if (level === null) return parameters.get("view") === "levels" ? "map" : "title";
  return {
    level: /^\d{1,6}$/.test(level) ? Number(level) : 0,
    debug: parameters.get("debug") === "1",
  };
}

export function go(address: string): void {
  location.hash = address;
}
