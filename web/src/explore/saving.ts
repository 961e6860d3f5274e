/** The dialog that saves a maze as a file. */

import { openDialog } from "../shell/dialog";
import { button, html } from "../shell/dom";
import { errand } from "../shell/errand";
import { offerFile } from "../shell/files";
import { notify } from "../shell/notices";
import { freshWord } from "../shell/numbers";
import { encode } from "./pictures";
import type { Plan } from "./scene";

/** Each format's label, extension and media type. */
const FORMATS = {
  png: ["PNG picture", "png", "image/png"],
  svg: ["SVG drawing", "svg", "image/svg+xml"],
  text: ["Text, with +--+ walls", "txt", "text/plain"],
  blocks: ["Text, with # blocks", "txt", "text/plain"],
  unicode: ["Text, with Unicode lines", "txt", "text/plain"],
  json: ["JSON", "json", "application/json"],
  binary: ["Compact binary file", "maze", "application/octet-stream"],
} as const;
const SOLUTIONS = { none: "Without", plain: "Plain", hand: "In the machine’s hand" };

type Format = keyof typeof FORMATS;

async function save(game: string, plan: Plan, format: Format, solution: string): Promise<void> {
  const [, extension, type] = FORMATS[format];
  const args = { kind: format === "png" ? "svg" : format, solution, seed: freshWord() };
  const bytes = await errand<Uint8Array<ArrayBuffer>>("Saving", game, "file", args);
  if (!bytes) return;
  const content = format === "png" ? await encode(new TextDecoder().decode(bytes)) : bytes;
  if (content) await offerFile(`${plan.code ?? "maze"}.${extension}`, content, type);
  else notify("That picture is too large for this browser. Save it as SVG.");
}

export function openSaveDialog(game: string, plan: Plan): void {
  const formats = Object.entries(FORMATS)
    .filter(([, [, extension]]) => extension !== "txt" || plan.shape === "square")
    .map(([name, [label]]) => new Option(label, name));
  const solutions = Object.entries(SOLUTIONS).map(([name, label]) => new Option(label, name));
  const format = html("select", { class: "field" }, ...formats);
  const solution = html("select", { class: "field" }, ...solutions);
  format.addEventListener("change", () => {
    solution.disabled = format.value === "binary";
  });
  const submit = () => {
    dialog.close();
    void save(game, plan, format.value as Format, solution.disabled ? "none" : solution.value);
  };
  const dialog = openDialog("Save as a file", [
    html("div", { class: "fields" }, html("label", {}, "Format", format)),
    html("div", { class: "fields" }, html("label", {}, "Solution", solution)),
    html("p", {}, "For a PDF, choose Print and then Save as PDF."),
    html("div", { class: "actions" }, button("Save", submit, "primary")),
  ]);
}
