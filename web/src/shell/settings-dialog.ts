import { confirmFirst, openDialog } from "./dialog";
import { button, html } from "./dom";
import { engine } from "./engine";
import { chooseFile, offerFile } from "./files";
import type { ModeSettings } from "./mode";
import { notify } from "./notices";
import { today } from "./numbers";
import { type Settings, settings } from "./settings";

const LARGEST_SAVE = 20_000_000;

const SAFEKEEPING =
  "It is kept only in this browser, which may delete it: Safari does after seven days without a " +
  "visit. To be safe, export a copy, or add Mazeology to your Home Screen and import it there. " +
  "Importing keeps the better of each record.";

type Flag = {
  [Name in keyof Settings]: Settings[Name] extends boolean ? Name : never;
}[keyof Settings];

const SWITCHES: [Flag, string, string][] = [
  ["hints", "Hints", "Red for a dead end, grey when off track"],
  ["loupe", "Loupe", "A magnifier above your finger"],
  ["sound", "Sound", "Every chime, cue and hum, in all modes"],
  ["keys", "Single-letter keys", "Such as N for a new maze"],
  ["contrast", "High contrast", "Also on when your system asks for it"],
  ["calm", "Reduce motion", "Also on when your system asks for it"],
];

export function switchRow([name, label, detail]: [Flag, string, string]): HTMLElement {
  const input = html("input", { type: "checkbox", class: "switch", checked: settings[name] });
  input.addEventListener("change", () => engine.set(name, input.checked));
  return html("label", { class: "row" }, html("span", {}, label, html("small", {}, detail)), input);
}

function themeRow(): HTMLElement {
  const options = ["System", "Light", "Dark"].map((name) => new Option(name, name.toLowerCase()));
  const select = html("select", { class: "field" }, ...options);
  select.value = settings.theme;
  select.addEventListener("change", () => engine.set("theme", select.value));
  return html("label", { class: "row" }, "Theme", select);
}

async function exportSave(): Promise<void> {
  await engine.awaited();
  const text = await engine.ask("engine", "export");
  await offerFile(`mazeology-save-${today()}.json`, text, "application/json");
}

async function importSave(file: File): Promise<void> {
  if (file.size > LARGEST_SAVE) {
    notify("That file is too large to be a Mazeology save. Nothing was changed.");
    return;
  }
  engine.play({ to: "settings", do: "import", text: await file.text() });
  await engine.awaited();
}

function confirmReset(own?: ModeSettings): void {
  const warning = "Your settings, records, progress and unfinished drawings will be erased.";
  confirmFirst("Reset your save?", warning, "Erase everything", () => {
    own?.reset();
    void import("../explore/bookmarks").then(({ eraseBookmarks }) => eraseBookmarks());
    engine.play({ to: "settings", do: "reset" });
    void engine.awaited();
  });
}

export function openSettings(own?: ModeSettings): void {
  const closing = (act: () => void) => () => {
    dialog.close();
    act();
  };
  const pickSave = () => chooseFile(".json,application/json", importSave);
  const dialog = openDialog("Settings", [
    ...(own ? [html("h3", {}, own.title), ...own.rows(), html("h3", {}, "All modes")] : []),
    themeRow(),
    ...SWITCHES.map(switchRow),
    html("h3", {}, "Your save"),
    html("p", {}, SAFEKEEPING),
    html(
      "div",
      { class: "actions" },
      button("Export save", exportSave, "outlined"),
      button("Import save", closing(pickSave), "outlined"),
      button(
        "Reset",
        closing(() => confirmReset(own)),
        "outlined danger",
      ),
    ),
  ]);
}
