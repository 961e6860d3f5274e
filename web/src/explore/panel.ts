/** The fields that choose a maze and a search, and the maze's statistics. */

import type { Catalogue, FieldRefusal, StatisticsView } from "../boundary/explore";
import { find, html, setAttributes, setText } from "../shell/dom";
import { count, nameOf } from "../shell/names";
import { notify } from "../shell/notices";

export class Panel {
  private catalogue?: Catalogue;

  constructor(
    private readonly element: HTMLElement,
    onChange: (name: string) => void,
  ) {
    element.addEventListener("change", ({ target }) => {
      const generator = this.field("generator").value;
      this.arrange();
      if (generator !== this.field("generator").value) this.explainLoss(generator);
      if (target instanceof Element) onChange(target.getAttribute("name") ?? "");
      // After a choice by pointer, the arrow keys are for walking, not for choosing again.
      if (isByPointer && target instanceof HTMLSelectElement) target.blur();
    });
    let isByPointer = false;
    for (const name of ["pointerdown", "keydown"]) {
      element.addEventListener(name, () => {
        isByPointer = name === "pointerdown";
      });
    }
    this.showStatistics();
  }

  field(name: string): HTMLInputElement {
    return find(`[name="${name}"]`, this.element);
  }

  get values(): Record<string, string> {
    const fields = this.element.querySelectorAll<HTMLInputElement>(".recipe [name]");
    return Object.fromEntries([...fields].map(({ name, value }) => [name, value]));
  }

  setCatalogue(catalogue: Catalogue): void {
    this.catalogue = catalogue;
    this.offer(
      "shape",
      Object.keys(catalogue.shapes),
      (name) => catalogue.shapes[name]?.label ?? name,
    );
    this.offer("search", Object.keys(catalogue.searches));
    this.arrange();
    find<HTMLFieldSetElement>("fieldset", this.element).disabled = false;
  }

  /** Show a maze's own values. A field in which something is being typed is left alone. */
  fill(values: Record<string, string>): void {
    for (const [name, value] of Object.entries(values)) {
      const field = this.field(name);
      const isBeingTyped = field.matches("input:focus") && field.value !== field.dataset.sent;
      if (!isBeingTyped) field.value = field.dataset.sent = value;
      if (name === "shape") this.arrange();
    }
    this.arrange();
  }

  /** Note that Python has been given the fields as they are now. */
  markSent(): void {
    for (const field of this.element.querySelectorAll("input")) field.dataset.sent = field.value;
  }

  /** Show a refusal under its field, or take the last one away. */
  refuse(refusal: FieldRefusal | null): void {
    for (const field of this.element.querySelectorAll("[aria-invalid]")) {
      setAttributes(field, { "aria-invalid": undefined, "aria-describedby": undefined });
    }
    this.element.querySelector("#refusal")?.remove();
    if (!refusal) return;
    const field = this.field(refusal.field);
    setAttributes(field, { "aria-invalid": "true", "aria-describedby": "refusal" });
    const message = html("p", { id: "refusal", role: "alert" }, refusal.message);
    field.closest(".fields")?.after(message);
    message.scrollIntoView({ block: "nearest" });
  }

  showStatistics(statistics?: StatisticsView): void {
    const { solutionLength: length, longestIsExact: isExact = true } = statistics ?? {};
    const rows = [
      ["Solution length", length === null ? "none" : length],
      ["Dead ends", statistics?.deadEnds],
      ["Junctions", statistics?.junctions],
      ["Loops", statistics?.loops],
      [isExact ? "Longest path" : "Longest path, at least", statistics?.longestPath],
    ] as const;
    find("dl", this.element).replaceChildren(
      ...rows.flatMap(([name, value = "…"]) => [
        html("dt", {}, name),
        html("dd", { class: "figure" }, typeof value === "number" ? count(value) : value),
      ]),
    );
  }

  private explainLoss(generator: string): void {
    const others = this.catalogue?.shapes[this.field("shape").value]?.generators ?? [];
    notify(`${nameOf(generator)} needs squares. This shape has ${others.map(nameOf).join(", ")}.`);
  }

  /** Offer only what the chosen shape has, and describe the chosen algorithms. */
  private arrange(): void {
    const { catalogue } = this;
    const shape = this.field("shape").value;
    const { sizes = [], generators = [] } = catalogue?.shapes[shape] ?? {};
    if (!catalogue) return;
    this.offer("generator", generators);
    for (const field of this.element.querySelectorAll<HTMLInputElement>(".sizes input")) {
      field.closest("label")?.toggleAttribute("hidden", !sizes.includes(field.name));
    }
    const summaries = { generator: catalogue.generators, search: catalogue.searches };
    for (const [name, summary] of Object.entries(summaries)) {
      setText(find(`[data-about="${name}"]`, this.element), summary[this.field(name).value] ?? "");
    }
  }

  private offer(name: string, values: string[], labelOf = nameOf): void {
    const select = find<HTMLSelectElement>(`[name="${name}"]`, this.element);
    const chosen = select.value;
    if ([...select.options].map(({ value }) => value).join() === values.join()) return;
    select.replaceChildren(...values.map((v) => new Option(labelOf(v), v, false, v === chosen)));
  }
}
