/** The Worksheets dialog's form. What its fields mean, and which values will do, is Python's. */

import plainIcon from "lucide-static/icons/square.svg";
import type { BookChoices } from "../boundary/shared";
import { button, find, html, icon, setAttributes, svg } from "./dom";
import { nameOf } from "./names";

export type Fields = BookChoices["usual"];

type Choice = readonly [value: string, label: string];

const named = (value: string | number): Choice => [String(value), nameOf(String(value))];

const row = (...fields: HTMLElement[]) => html("div", { class: "fields" }, ...fields);

function text(label: string, name: string, placeholder = ""): HTMLElement {
  const attributes = { name, class: "field", autocomplete: "off", dir: "auto", placeholder };
  return html("label", {}, label, html("input", attributes));
}

function figure(label: string, name: string, placeholder = ""): HTMLElement {
  const element = text(label, name, placeholder);
  setAttributes(find("input", element), { class: "field figure", inputmode: "numeric" });
  return element;
}

function select(label: string, name: string, choices: readonly Choice[]): HTMLElement {
  const options = choices.map(([value, words]) => new Option(words, value));
  const field = html("select", { name, class: "field", "aria-label": label }, ...options);
  return html("label", {}, label, field);
}

function toggle(label: string, name: string, hint = ""): HTMLElement {
  const input = html("input", { name, type: "checkbox", class: "switch", "aria-label": label });
  const words = html("span", {}, label, hint && html("small", {}, hint));
  return html("label", { class: "row" }, words, input);
}

/** Checkboxes that share a name. The field's value is those that are ticked. */
function chips(label: string, name: string, choices: (readonly [...Choice, Element?])[]) {
  const boxes = choices.map(([value, words, picture]) => {
    const input = html("input", { name, value, type: "checkbox", "aria-label": words });
    return html("label", { title: picture && words }, input, picture ?? words);
  });
  const group = html("div", { class: `chips ${name}` }, ...boxes);
  return html("fieldset", { "aria-label": label }, html("legend", {}, label), group);
}

function drawing(d: string): Element {
  const picture = svg("svg", { viewBox: "0 0 100 100", "aria-hidden": "true" });
  picture.append(svg("path", { d, "fill-rule": "evenodd" }));
  return picture;
}

const folded = (summary: string, ...content: (HTMLElement | string)[]) =>
  html("details", {}, html("summary", {}, summary), ...content);

export class WorksheetsForm {
  readonly element: HTMLFormElement;
  /** Chooses a silhouette, or takes it away again. */
  readonly picture = button("Picture…", () => this.onPicture(), "outlined");
  onPicture = () => {};

  constructor(private readonly choices: BookChoices) {
    const { ages, bySize, shapes, algorithms, outlines, perPage, printed } = choices;
    const earlier = printed.map(({ label }, n): Choice => [String(n), label]);
    setAttributes(this.picture, { name: "picture" });
    this.element = html(
      "form",
      {},
      row(
        select("Age", "age", [...ages, [bySize, "By size"]]),
        select("Rising to", "last_age", [["", "Same"], ...ages.slice(1)]),
        figure("Mazes", "count"),
      ),
      row(figure("First size", "smallest", "10"), figure("Last size", "largest", "30")),
      chips("Outlines", "outline", [
        ["none", "Plain", icon(plainIcon)],
        ...outlines.map(({ name, label, icon: d }) => [name, label, drawing(d)] as const),
      ]),
      row(text("A name or a word", "text", "Zoë, Sam"), this.picture),
      row(text("Title", "title")),
      folded(
        "More choices",
        chips("Shapes", "shape", shapes),
        row(
          select("To a page", "per_page", perPage.map(named)),
          select("Paper", "paper", ["a4", "letter"].map(named)),
        ),
        row(
          select("Generator", "algorithm", [["", "Automatic"], ...algorithms.map(named)]),
          figure("Seed", "seed"),
        ),
        earlier.length ? row(select("Printed before", "earlier", [["", ""], ...earlier])) : "",
        toggle("Name and date line", "name_line"),
        toggle("Answers at the back", "answers"),
        toggle("QR codes", "qr", "Each opens its maze in Draw"),
        toggle("Fill the page", "fill", "Rectangles take the page’s shape"),
      ),
      folded(
        "For publishing",
        row(text("Trim size", "trim", "6x9in or 148x210mm")),
        toggle("Bound", "bound", "Mirrored margins, with a gutter"),
        toggle("Title page", "title_page"),
        row(text("Author", "author")),
        toggle("Maze codes", "codes", "Printed under each maze"),
      ),
    );
    this.element.addEventListener("submit", (event) => event.preventDefault());
    this.element.addEventListener("input", ({ target }) => this.follow(target as HTMLInputElement));
  }

  get values(): Fields {
    const read = (name: string, usual: string | boolean) => {
      const inputs = this.inputs(name);
      if (typeof usual === "boolean") return Boolean(inputs[0]?.checked);
      const given = inputs.filter((input) => input.type !== "checkbox" || input.checked);
      return given.map(({ value }) => value).join();
    };
    const fields = Object.entries(this.choices.usual);
    return Object.fromEntries(fields.map(([name, usual]) => [name, read(name, usual)]));
  }

  set values(fields: Fields) {
    for (const [name, value] of Object.entries(fields)) {
      for (const input of this.inputs(name)) {
        if (typeof value === "boolean") input.checked = value;
        else if (input.type === "checkbox") input.checked = value.split(",").includes(input.value);
        else input.value = value;
      }
    }
    this.showWhatApplies();
  }

  /** Mark the one field that is at fault, if any, and give its label. */
  blame(name = ""): string | undefined {
    for (const each of this.element.elements) each.removeAttribute("aria-invalid");
    const [input] = this.inputs(name);
    if (!input) return undefined;
    input.setAttribute("aria-invalid", "true");
    input.closest("details")?.setAttribute("open", "");
    if (name === "picture") return "Picture";
    const labelled = input.closest("fieldset") ?? input;
    return labelled.getAttribute("aria-label") ?? input.closest("label")?.textContent;
  }

  private inputs(name: string): HTMLInputElement[] {
    return [...this.element.querySelectorAll<HTMLInputElement>(`[name="${name}"]`)];
  }

  /** Some choices suggest others, which can then be changed back. */
  private follow({ name, value, checked }: HTMLInputElement): void {
    if (name === "earlier" && value) this.values = this.choices.printed[+value]?.fields ?? {};
    if (name === "bound") this.values = { name_line: !checked, title_page: checked };
    if (name === "age" && +value >= Number(this.values.last_age)) this.values = { last_age: "" };
    this.showWhatApplies();
  }

  private showWhatApplies(): void {
    const { age, title_page, trim } = this.values;
    const show = (name: string, part: string, isShown: unknown) =>
      this.inputs(name)[0]?.closest(part)?.toggleAttribute("hidden", !isShown);
    show("last_age", "label", age !== this.choices.bySize);
    show("smallest", ".fields", age === this.choices.bySize);
    show("author", ".fields", title_page);
    show("paper", "label", !String(trim).trim());
  }
}
