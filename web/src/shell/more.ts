/** The More menu, and the list of keys. */

import installIcon from "lucide-static/icons/arrow-down-to-line.svg";
import worksheetsIcon from "lucide-static/icons/book-open.svg";
import keysIcon from "lucide-static/icons/keyboard.svg";
import settingsIcon from "lucide-static/icons/settings-2.svg";
import { openDialog, tableRow } from "./dialog";
import { button, html, icon } from "./dom";
import { canInstall, install } from "./install";
import type { MenuItem, Mode } from "./mode";
import { settings } from "./settings";
import { openSettings } from "./settings-dialog";
import { openWorksheets } from "./worksheets";

const KEY_NAMES: Record<string, string> = {
  mod: /Mac|iP/.test(navigator.platform) ? "Cmd" : "Ctrl",
  arrowup: "↑",
  arrowright: "→",
  arrowdown: "↓",
  arrowleft: "←",
  pageup: "Page Up",
  pagedown: "Page Down",
  " ": "Space",
};

function keyCap(key: string): HTMLElement {
  const parts = key.split(/\+(?=\S)/);
  const names = parts.map((part) => KEY_NAMES[part] ?? part.replace(/./, (c) => c.toUpperCase()));
  return html("kbd", {}, names.join(" "));
}

export function openKeys(mode?: Mode): void {
  const rows = new Map<string, string[]>();
  for (const { label, keys, shown } of mode?.shortcuts ?? []) {
    rows.set(label, shown ? [shown] : [...(rows.get(label) ?? []), ...keys]);
  }
  rows.set("This list", ["?"]);
  const table = html("table", {}, ...[...rows].map(([name, k]) => tableRow(name, k.map(keyCap))));
  const off = settings.keys ? "" : html("p", {}, "Single-letter keys are turned off in Settings.");
  openDialog("Keys", [off, table]);
}

export async function openMore(mode?: Mode): Promise<void> {
  const own = (await mode?.menu()) ?? [];
  const shared: MenuItem[] = [
    { label: "Worksheets", icon: worksheetsIcon, act: openWorksheets },
    { label: "Settings", icon: settingsIcon, act: () => openSettings(mode?.settings) },
    { label: "Keys", icon: keysIcon, act: () => openKeys(mode) },
    ...(canInstall() ? [{ label: "Install", icon: installIcon, act: install }] : []),
  ];
  const entry = (item: MenuItem | HTMLElement) => {
    if (item instanceof HTMLElement) return item;
    const control = button(item.label, () => dialog.close());
    control.addEventListener("click", item.act);
    control.prepend(icon(item.icon));
    return control;
  };
  const credit = html(
    "p",
    {},
    "The game’s design is from Eeman Majumder’s Mazeology. ",
    html("a", { href: "notices.txt", target: "_blank" }, "Licences"),
  );
  if (document.querySelector("dialog[open]")) return;
  const content = [...own.map(entry), html("hr"), ...shared.map(entry), html("hr"), credit];
  const dialog = openDialog("More", content, "menu");
}
