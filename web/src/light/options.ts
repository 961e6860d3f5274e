/** Light's own part of the settings. */

import { confirmFirst } from "../shell/dialog";
import { button, html } from "../shell/dom";
import { engine } from "../shell/engine";
import { settings } from "../shell/settings";
import { switchRow } from "../shell/settings-dialog";
import type { Sound } from "./sound";

function sliderRow(name: "volume" | "hum" | "cues", label: string, sound: Sound): HTMLElement {
  const value = settings[name];
  const input = html("input", { type: "range", min: 0, max: 100, value, "aria-label": label });
  const shown = html("span", { class: "figure", "aria-hidden": "true" }, String(value));
  input.addEventListener("input", () => {
    shown.textContent = input.value;
    engine.set(name, input.valueAsNumber);
  });
  input.addEventListener("change", () => sound.sample(name));
  return html("label", { class: "row light-slider" }, html("span", {}, label), input, shown);
}

export function optionRows(sound: Sound, erase: () => void): HTMLElement[] {
  const warning = "Every star, record and unfinished bench will go. The other modes keep theirs.";
  const ask = () => confirmFirst("Erase your progress in Light?", warning, "Erase", erase);
  return [
    switchRow(["assist", "Colour assist", "Labels on beams, and numbers on receivers"]),
    sliderRow("volume", "Volume", sound),
    sliderRow("hum", "Hum", sound),
    sliderRow("cues", "Cues", sound),
    html("div", { class: "actions" }, button("Erase Light’s progress", ask, "outlined danger")),
  ];
}
