/** The Worksheets dialog: a book of mazes, laid out by Python and printed by the browser. */

import type { BookChoices } from "../boundary/shared";
import { openDialog } from "./dialog";
import { button, html, setAttributes } from "./dom";
import { engine } from "./engine";
import { nameOf } from "./names";
import { freshSeed } from "./numbers";
import { LAYING_OUT, print, usualPaper } from "./print";
import { askWithProgress } from "./progress";

/** What was chosen last, for as long as the page is open. */
let remembered: BookChoices["usual"] = {};

function labelled(label: string, field: HTMLElement): HTMLElement {
  return html("label", {}, label, field);
}

function options(values: (string | number)[]): HTMLOptionElement[] {
  return values.map((value) => new Option(nameOf(String(value)), String(value)));
}

function buildForm({ shapes, perPage }: BookChoices): HTMLFormElement {
  const text = (label: string, name: string, isNumber = true) =>
    labelled(
      label,
      html("input", {
        name,
        class: isNumber ? "field figure" : "field",
        inputmode: isNumber && "numeric",
        autocomplete: "off",
      }),
    );
  const select = (label: string, name: string, values: (string | number)[]) =>
    labelled(label, html("select", { name, class: "field" }, ...options(values)));
  const toggle = (label: string, name: string) =>
    html(
      "label",
      { class: "row" },
      label,
      html("input", { name, type: "checkbox", class: "switch" }),
    );
  const row = (...fields: HTMLElement[]) => html("div", { class: "fields" }, ...fields);
  return html(
    "form",
    {},
    row(text("Title", "title", false)),
    row(
      text("Mazes", "count"),
      select("To a page", "per_page", perPage),
      select("Paper", "paper", ["a4", "letter"]),
    ),
    row(select("Shape", "shape", Object.keys(shapes)), select("Generator", "algorithm", [])),
    row(text("First size", "smallest"), text("Last size", "largest"), text("Seed", "seed")),
    toggle("Name and date line", "name_line"),
    toggle("Answers at the back", "answers"),
  );
}

export async function openWorksheets(): Promise<void> {
  await engine.awaited();
  const choices = await engine.ask("worksheets", "choices");
  const form = buildForm(choices);
  const fields = [...form.elements] as HTMLInputElement[];
  const values = () =>
    Object.fromEntries(fields.map((f) => [f.name, f.type === "checkbox" ? f.checked : f.value]));
  const offerGenerators = (chosen: unknown) => {
    const [select, names] = [form.algorithm, choices.shapes[form.shape.value] ?? []];
    select.replaceChildren(...options(names));
    select.value = names.find((name) => name === chosen) ?? names[0];
  };
  const start = {
    ...choices.usual,
    paper: usualPaper(),
    ...remembered,
    seed: freshSeed().slice(-6),
  };
  for (const [name, value] of Object.entries(start)) {
    const field = fields.find((each) => each.name === name);
    if (field) Object.assign(field, typeof value === "boolean" ? { checked: value } : { value });
  }
  offerGenerators({ ...choices.usual, ...remembered }.algorithm);

  const preview = html("div", {
    class: "preview",
    role: "img",
    "aria-label": "How a page will look",
  });
  const message = html("p", { role: "status" });
  const printBook = () => {
    if (!submit.hasAttribute("aria-disabled"))
      void askWithProgress(LAYING_OUT, "worksheets", "book", { fields: values() }).then(print);
  };
  const submit = button("Print", () => void refresh().then(printBook), "primary");
  const refresh = async () => {
    remembered = values();
    const { page, refusal } = await engine.ask("worksheets", "preview", {
      fields: values(),
    });
    if (page)
      preview.replaceChildren(
        new DOMParser().parseFromString(page, "image/svg+xml").documentElement,
      );
    message.textContent = refusal ?? "To keep a file, choose Save as PDF when you print.";
    message.classList.toggle("refusal", Boolean(refusal));
    setAttributes(submit, { "aria-disabled": Boolean(refusal) && "true" });
  };
  form.addEventListener("change", () => {
    offerGenerators(form.algorithm.value);
    void refresh();
  });
  form.append(message, html("div", { class: "actions" }, submit));
  await refresh();
  openDialog("Worksheets", [form, preview], "worksheets");
}
