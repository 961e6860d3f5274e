/**
 * The settings as the page uses them. The save owns them; a small copy is stored apart from it,
 * so that they apply before Python is up.
 */

import { setAttributes } from "./dom";
import * as storage from "./storage";

const DEFAULTS = {
  theme: "system",
  level: "easy",
  shape: "square",
  sound: true,
  hints: true,
  keys: true,
  loupe: true,
  contrast: false,
  calm: false,
  assist: false,
  volume: 70,
  hum: 70,
  cues: 70,
};

export type Settings = typeof DEFAULTS;

export const settings: Settings = { ...DEFAULTS };

const listeners = new Set<() => void>();
const wantsCalm = matchMedia("(prefers-reduced-motion: reduce)");
const wantsContrast = matchMedia("(prefers-contrast: more), (forced-colors: active)");

/** Whether motion should be left out, by the system's setting or ours. */
export function isCalm(): boolean {
  return settings.calm || wantsCalm.matches;
}

/** Call `listener` whenever a setting changes, or the system's look does. */
export function onSettings(listener: () => void): void {
  listeners.add(listener);
}

function show(): void {
  setAttributes(document.documentElement, {
    "data-theme": settings.theme,
    "data-keys": settings.keys,
    "data-calm": isCalm(),
    "data-contrast": settings.contrast || wantsContrast.matches,
  });
  for (const listener of listeners) listener();
}

function take(values: Record<string, unknown>): void {
  for (const [name, usual] of Object.entries(DEFAULTS)) {
    if (typeof values[name] === typeof usual) Object.assign(settings, { [name]: values[name] });
  }
}

export function adoptSettings(values: Partial<Settings>): void {
  const before = JSON.stringify(settings);
  take(values);
  if (JSON.stringify(settings) === before) return;
  storage.write("prefs", JSON.stringify(settings));
  show();
}

take(storage.readObject("prefs"));
show();
for (const query of [wantsCalm, wantsContrast, matchMedia("(prefers-color-scheme: dark)")]) {
  query.addEventListener("change", show);
}
