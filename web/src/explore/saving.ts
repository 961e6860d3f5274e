/** The dialog that saves a maze as a file. */

import type { FileChoice } from "../boundary/explore";
import { openDialog } from "../shell/dialog";
import { button, html } from "../shell/dom";
import { offerFile } from "../shell/files";
import { notify } from "../shell/notices";
import { freshWord } from "../shell/numbers";
import { askWithProgress } from "../shell/progress";
import type { Arguments } from "../shell/protocol";
import type { ExploreGame } from "./game";
import { encode } from "./pictures";

type Solution = Arguments<ExploreGame, "file">["solution"];

const SOLUTIONS: [Solution, string][] = [
  ["none", "Without"],
  ["plain", "Plain"],
  ["hand", "In the machine’s hand"],
];

async function save(game: ExploreGame, file: FileChoice, solution: Solution): Promise<void> {
  const { kind, name, mediaType } = file;
  const args = { kind, solution, seed: freshWord() };
  const bytes = await askWithProgress("Saving", game, "file", args);
  if (!bytes) return;
  const content = kind === "png" ? await encode(new TextDecoder().decode(bytes)) : bytes;
  if (content) await offerFile(name, content, mediaType);
  else notify("That picture is too large for this browser. Save it as SVG.");
}

export function openSaveDialog(game: ExploreGame, files: FileChoice[]): void {
  const formats = files.map(({ kind, label }) => new Option(label, kind));
  const solutions = SOLUTIONS.map(([name, label]) => new Option(label, name));
  const format = html("select", { class: "field" }, ...formats);
  const solution = html("select", { class: "field" }, ...solutions);
  format.addEventListener("change", () => {
    solution.disabled = !files[format.selectedIndex]?.holdsSolution;
  });
  const submit = () => {
    const file = files[format.selectedIndex];
    const [style = "none"] = SOLUTIONS[solution.selectedIndex] ?? [];
    dialog.close();
    if (file) void save(game, file, file.holdsSolution ? style : "none");
  };
  const dialog = openDialog("Save as a file", [
    html("div", { class: "fields" }, html("label", {}, "Format", format)),
    html("div", { class: "fields" }, html("label", {}, "Solution", solution)),
    html("p", {}, "For a PDF, choose Print and then Save as PDF."),
    html("div", { class: "actions" }, button("Save", submit, "primary")),
  ]);
}
