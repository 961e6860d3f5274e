/**
 * The settings as the page uses them. The save owns them; a small copy is stored apart from it,
 * so that they apply before Python is up.
 */

import { DEFAULT_SETTINGS } from "../boundary/shared";
import { setAttributes } from "./dom";
import * as storage from "./storage";

type Widened<Value> = Value extends boolean ? boolean : Value extends number ? number : string;

export type Settings = {
  -readonly [Name in keyof typeof DEFAULT_SETTINGS]: Widened<(typeof DEFAULT_SETTINGS)[Name]>;
};

export const settings: Settings = { ...DEFAULT_SETTINGS };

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
  for (const [name, usual] of Object.entries(DEFAULT_SETTINGS)) {
    if (typeof values[name] === typeof usual) Object.assign(settings, { [name]: values[name] });
  }
}

export function adoptSettings(values: Record<string, unknown>): void {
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
