/**
 * The fields that choose a maze and a search. What is typed is sent on Enter, or when the focus
 * leaves the recipe, so that a size is never made with only its first half typed.
 */

import type { Catalogue, FieldRefusal, MazeView } from "../boundary/explore";
import { find, html, setAttributes, setText } from "../shell/dom";
import { nameOf } from "../shell/names";
import { notify } from "../shell/notices";

export interface PanelHooks {
  /** A field has a new value that is to be acted on. */
  changed(name: string): void;
  /** Bring the panel into sight. */
  open(): void;
}

export class Panel {
  private catalogue?: Catalogue;
  private withdrawNotice = () => {};

  constructor(
    private readonly element: HTMLElement,
    private readonly hooks: PanelHooks,
  ) {
    element.addEventListener("change", ({ target }) => {
      if (target instanceof HTMLElement && !this.typed.includes(target as HTMLInputElement)) {
        this.choose(target.getAttribute("name") ?? "");
      }
    });
    for (const field of this.typed) {
      field.addEventListener("input", () => this.showUnsent());
      field.addEventListener("keydown", ({ key }) => key === "Enter" && hooks.changed(field.name));
    }
    const onLeaving = (group: HTMLElement, act: () => void) =>
      group.addEventListener("focusout", ({ relatedTarget }) => {
        if (document.hasFocus() && !group.contains(relatedTarget as Node | null)) act();
      });
    onLeaving(find(".recipe", element), () => this.hasUnsent && hooks.changed("seed"));
    onLeaving(this.field("code"), () => this.isUnsent("code") && hooks.changed("code"));
    this.markSent();
  }

  field(name: string): HTMLInputElement {
    return find(`[name="${name}"]`, this.element);
  }

  get values(): Record<string, string> {
    const fields = this.element.querySelectorAll<HTMLInputElement>(".recipe [name]");
    return Object.fromEntries([...fields].map(({ name, value }) => [name, value]));
  }

  /** Whether something has been typed in a field that Python has not been given. */
  isUnsent(name: string): boolean {
    const { value, dataset } = this.field(name);
    return dataset.sent !== undefined && value !== dataset.sent;
  }

  setCatalogue(catalogue: Catalogue): void {
    this.catalogue = catalogue;
    const { shapes, searches, outlines, ends } = catalogue;
    this.offer("shape", Object.keys(shapes), (name) => shapes[name]?.label ?? name);
    this.offer("search", Object.keys(searches));
    this.offer("outline", Object.keys(outlines), (name) => outlines[name] ?? name);
    this.offer("ends", Object.keys(ends), (name) => ends[name] ?? name);
    this.arrange();
    find<HTMLFieldSetElement>("fieldset", this.element).disabled = false;
  }

  /** Show a maze's own values. A field in which something is being typed is left alone. */
  fill(values: Record<string, string>): void {
    const entries = Object.entries(values).filter(([name]) => !this.isUnsent(name));
    for (const [name, value] of entries) {
      const field = this.field(name);
      field.value = value;
      if (field.dataset.sent !== undefined) field.dataset.sent = value;
      if (name === "shape" || name === "outline") this.arrange();
    }
    this.arrange();
  }

  /** A maze from a file has no recipe, so its name stands in the recipe's place. */
  describe({ fields, name, size }: MazeView): void {
    find(".recipe", this.element).hidden = !fields;
    find(".file", this.element).hidden = Boolean(fields);
    setText(find(".file strong", this.element), name || "An opened maze");
    this.field("code").placeholder = fields
      ? fields.code
        ? ""
        : "A picture has no code"
      : `From a file, ${size}`;
  }

  /** Note that Python has been given the fields as they are now. */
  markSent(): void {
    for (const field of this.typed) field.dataset.sent = field.value;
    this.showUnsent();
  }

  /** Show a refusal under its field, or take the last one away. */
  refuse(refusal: FieldRefusal | null): void {
    for (const field of this.element.querySelectorAll("[aria-invalid]")) {
      setAttributes(field, { "aria-invalid": undefined, "aria-describedby": undefined });
    }
    this.element.querySelector("#refusal")?.remove();
    if (refusal) {
      const field = this.field(refusal.field);
      setAttributes(field, { "aria-invalid": "true", "aria-describedby": "refusal" });
      const message = html("p", { id: "refusal", role: "alert" }, refusal.message);
      field.closest(".recipe")?.removeAttribute("hidden");
      field.closest(".fields")?.after(message);
    }
    this.revealRefusal();
  }

  /** While the panel is shut, a refusal stands in a notice, which leads back to its field. */
  revealRefusal(): void {
    this.withdrawNotice();
    const message = this.element.querySelector("#refusal");
    if (this.element.offsetWidth) message?.scrollIntoView({ block: "nearest" });
    else if (message && this.element.isConnected) {
      this.withdrawNotice = notify(message.textContent, { label: "Change", act: this.hooks.open });
    }
  }

  private get typed(): HTMLInputElement[] {
    return [...this.element.querySelectorAll<HTMLInputElement>("input.field")];
  }

  private get hasUnsent(): boolean {
    return Object.keys(this.values).some((name) => this.isUnsent(name));
  }

  private showUnsent(): void {
    find('[data-do="make"]', this.element).hidden = !this.hasUnsent;
  }

  private choose(name: string): void {
    const generator = this.field("generator").value;
    this.arrange();
    if (generator !== this.field("generator").value) {
      notify(`${nameOf(generator)} needs a full rectangle of squares.`);
    }
    this.hooks.changed(name);
  }

  /** Offer only what the chosen shape has, and describe the chosen algorithms. */
  private arrange(): void {
    const { catalogue } = this;
    const shape = catalogue?.shapes[this.field("shape").value];
    if (!catalogue || !shape) return;
    const outline = shape.outlined ? this.field("outline").value : "";
    const { sizes, generators } = (outline && shape.outlined) || shape;
    this.offer("generator", generators);
    const shown = [
      ...sizes,
      ...(shape.outlined ? ["outline"] : []),
      ...(outline === "word" ? ["word"] : []),
      ...(this.field("ends").value === "cells" ? ["start", "goal"] : []),
    ];
    for (const label of this.element.querySelectorAll("[data-optional]")) {
      label.toggleAttribute(
        "hidden",
        !shown.includes(find<HTMLInputElement>("[name]", label).name),
      );
    }
    find(".picture", this.element).hidden = outline !== "picture";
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
