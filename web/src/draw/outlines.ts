/** More → Shape: the built-in outlines, a word, or the player's own silhouette. */

import { silhouetteOf } from "../opening/silhouette";
import { openDialog } from "../shell/dialog";
import { button, html, svg } from "../shell/dom";
import { engine } from "../shell/engine";
import { chooseFile } from "../shell/files";
import { nameOf } from "../shell/names";
import { Refused } from "../shell/protocol";
import { useStyles } from "../shell/styles";
import styles from "./outlines.css?url";
import type { Choice } from "./types";

/** The name by which Python knows the shape in a picture. */
async function readSilhouette(file: File): Promise<string> {
  return engine.ask("draw", "silhouette", await silhouetteOf(file));
}

export async function openOutlines(
  now: Choice,
  choose: (shape: string, outline: string) => void,
): Promise<void> {
  await Promise.all([engine.awaited(), useStyles(styles)]);
  const { outlines, shapes } = await engine.ask("draw", "outlines");
  if (document.querySelector("dialog[open]")) return;

  const options = shapes.map(
    (shape) => new Option(nameOf(shape), shape, false, shape === now.shape),
  );
  const cells = html("select", { class: "field" }, ...options);
  cells.addEventListener("change", () => now.outline && choose(cells.value, now.outline));
  const message = html("p", { role: "status" });
  const take = (outline: string) => {
    dialog.close();
    choose(cells.value, outline);
  };
  const takeWhenNamed = async (naming: Promise<string>) => {
    message.className = "";
    message.textContent = "One moment…";
    try {
      const outline = await naming;
      if (dialog.open) take(outline);
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      message.className = "refused";
      message.textContent = error.message;
      message.scrollIntoView({ block: "nearest" });
    }
  };

  const gallery = outlines.map(([name, label, d]) => {
    const control = button(label, () => take(name));
    const picture = svg("svg", { viewBox: "0 0 100 100", "aria-hidden": "true" });
    picture.append(svg("path", { d }));
    control.prepend(picture);
    control.setAttribute("aria-pressed", String(name === now.outline));
    return control;
  });
  const word = html("input", {
    class: "field",
    "aria-label": "A word or name",
    placeholder: "A word or name",
    autocomplete: "off",
    autocapitalize: "characters",
    spellcheck: "false",
    enterkeyhint: "go",
  });
  const form = html("form", {}, word, html("button", { class: "control outlined" }, "Make"));
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    void takeWhenNamed(engine.ask("draw", "word", { text: word.value }));
  });
  const pick = () => chooseFile("image/*", (file) => takeWhenNamed(readSilhouette(file)));

  const dialog = openDialog(
    "Shape",
    [
      html("div", { class: "gallery", role: "group", "aria-label": "Outlines" }, ...gallery),
      form,
      html(
        "div",
        { class: "row" },
        button("Your own picture", pick, "outlined"),
        html("label", { class: "row" }, "Cells", cells),
      ),
      message,
    ],
    "outlines",
  );
}
