/**
 * The Worksheets dialog: a book of mazes, laid out by Python and printed by the browser. The
 * browser's own Print cannot wait, so the whole book is laid out after every change to the form.
 */

import shuffleIcon from "lucide-static/icons/shuffle.svg";
import type { BookChoices, Printout } from "../boundary/shared";
import { openDialog } from "./dialog";
import { button, html, icon, setAttributes, setText } from "./dom";
import { engine } from "./engine";
import { chooseFile } from "./files";
import { shortSeed } from "./numbers";
import { noticeSheet, offer, type Sheets, sheetsOf, usualPaper } from "./print";
import { breathe } from "./progress";
import { Refused } from "./protocol";
import { WorksheetsForm } from "./worksheets-form";
import { Preview } from "./worksheets-preview";

/** In ms: the pause in typing that starts a new layout, and the wait that earns a progress bar. */
const [PAUSE, GRACE] = [250, 400];
const SEED_DIGITS = 6;

type Silhouette = { width: number; attachment: Uint8Array<ArrayBuffer> };

async function readSilhouette(file: File): Promise<Silhouette> {
  const { width, attachment } = await (await import("../opening/silhouette")).silhouetteOf(file);
  return { width, attachment };
}

async function withQrCodes(printout: Printout, signal: AbortSignal): Promise<Sheets> {
  const made = sheetsOf(printout);
  if (!printout.qrCodes.length) return made;
  const { qrPath } = await import("./qr").catch(() => {
    throw new Refused("QR codes could not be loaded. Check your connection.");
  });
  for (const [n, code] of printout.qrCodes.entries()) {
    made.sheets[code.page]?.append(qrPath(code));
    if (n % 8 === 7) await breathe();
    signal.throwIfAborted();
  }
  return made;
}

class Worksheets {
  private readonly form: WorksheetsForm;
  private readonly preview: Preview;
  private readonly message = html("p", { role: "status" });
  private readonly bar = html("progress", { "aria-label": "Laying out", value: 0, hidden: true });
  private readonly cancel = button("Cancel", () => this.stop(), "outlined");
  private readonly submit = button("Print", () => {}, "primary");
  private readonly open = new AbortController();
  private layout = new AbortController();
  private state: "working" | "ready" | "refused" | "cancelled" = "working";
  /** Whether Print was pressed while the pages were not ready. */
  private isPrintDue = false;
  private silhouette?: Silhouette;
  private withdraw = () => {};

  constructor(choices: BookChoices) {
    const form = new WorksheetsForm(choices);
    const shuffle = button("New mazes", () => {
      form.values = { seed: shortSeed(SEED_DIGITS) };
      this.restart(0);
    });
    shuffle.prepend(icon(shuffleIcon));
    [this.form, this.preview] = [form, new Preview(shuffle)];
    const fresh = { ...choices.usual, paper: usualPaper(), seed: shortSeed(SEED_DIGITS) };
    form.values = choices.last ?? fresh;
    form.onPicture = () => this.togglePicture();
    form.element.addEventListener("input", () => this.restart(PAUSE));
    // The second click of a double click would print again.
    this.submit.addEventListener("click", ({ detail }) => detail < 2 && this.print());

    const actions = html("div", { class: "actions" }, this.cancel, this.submit);
    const foot = html("div", { class: "foot" }, this.bar, this.message, actions);
    const content = [form.element, html("div", { class: "outcome" }, this.preview.element, foot)];
    openDialog("Worksheets", content, "worksheets").addEventListener("close", () => {
      this.open.abort();
      this.layout.abort();
      this.withdraw();
    });
    const { signal } = this.open;
    addEventListener("beforeprint", () => this.remember(true), { signal });
    addEventListener("keydown", (event) => this.takePrintKey(event), { signal, capture: true });
    this.restart(0);
  }

  /** Unlike the browser's menu, its key for Print can be made to wait for the pages. */
  private takePrintKey(event: KeyboardEvent): void {
    if (!(event.ctrlKey || event.metaKey) || event.key !== "p" || this.state === "ready") return;
    event.preventDefault();
    this.print();
  }

  private print(): void {
    if (this.state === "cancelled") this.restart(0);
    this.isPrintDue = this.state === "working";
    if (this.state !== "ready") return;
    this.remember(true);
    window.print();
  }

  private remember(printed: boolean): void {
    if (this.state !== "ready") return;
    engine.play({ to: "worksheets", do: "remember", fields: this.form.values, printed });
  }

  private togglePicture(): void {
    const take = (silhouette?: Silhouette) => {
      this.silhouette = silhouette;
      setText(this.form.picture, silhouette ? "Remove picture" : "Picture…");
      this.restart(0);
    };
    const refuse = () => {
      this.message.classList.add("refusal");
      setText(this.message, "Picture: That file is not a picture that this browser can open.");
    };
    if (this.silhouette) take();
    else chooseFile("image/*", (file) => void readSilhouette(file).then(take, refuse));
  }

  /** Drop the pages, and lay out those of the form after a delay. */
  private restart(delay: number): void {
    if (this.open.signal.aborted) return;
    this.layout.abort();
    this.layout = new AbortController();
    const { signal } = this.layout;
    const after = (wait: number, act: () => void) =>
      setTimeout(() => signal.aborted || act(), wait);
    this.form.blame();
    this.enter("working", "Laying out the pages…");
    after(delay, () => void this.layOut(signal));
    after(delay + GRACE, () => this.showProgress(this.state === "working"));
  }

  private stop(): void {
    this.layout.abort();
    this.enter("cancelled", "Cancelled. Change something, or press Print to start again.");
    this.submit.focus();
  }

  private async layOut(signal: AbortSignal): Promise<void> {
    const site = /^https?:$/.test(location.protocol) ? location.origin + location.pathname : "";
    const asked = { fields: this.form.values, site, ...this.silhouette };
    const onProgress = (share: number) => {
      if (!signal.aborted) this.bar.value = share;
    };
    try {
      const answer = await engine.ask("worksheets", "book", asked, { signal, onProgress });
      signal.throwIfAborted();
      const label = this.form.blame(answer.field);
      if (!answer.printout) throw new Refused(`${label ? `${label}: ` : ""}${answer.refusal}`);
      const made = await withQrCodes(answer.printout, signal);
      const { isPrintDue } = this;
      this.enter("ready", answer.advice ?? "", made);
      this.remember(false);
      if (isPrintDue) this.print();
    } catch (error) {
      if (signal.aborted) return;
      if (!(error instanceof Refused)) throw error;
      this.enter("refused", error.message);
    }
  }

  /** Without pages, the browser's own Print gets a sheet that says why. */
  private enter(state: typeof this.state, words: string, made?: Sheets): void {
    this.state = state;
    this.isPrintDue = false;
    this.withdraw = offer(made ?? noticeSheet(`The worksheets are not ready to print. ${words}`));
    if (made) this.preview.show(made.sheets);
    else this.preview.fade();
    setText(this.message, words);
    this.message.classList.toggle("refusal", state === "refused");
    setAttributes(this.submit, { "aria-disabled": state === "refused" && "true" });
    this.bar.value = 0;
    this.showProgress(false);
  }

  private showProgress(isShown: boolean): void {
    this.bar.hidden = this.cancel.hidden = !isShown;
  }
}

export async function openWorksheets(): Promise<void> {
  await engine.awaited();
  const choices = await engine.ask("worksheets", "choices");
  if (!document.querySelector("dialog.worksheets")) new Worksheets(choices);
}
