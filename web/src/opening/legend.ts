/** The form that asks what a file's characters or numbers mean. */

import type { Contents, Found, LegendForm } from "../boundary/opening";
import { openDialog } from "../shell/dialog";
import { button, html } from "../shell/dom";
import { nameOf } from "../shell/names";
import { Refused, type TaskOptions } from "../shell/protocol";

type Read = (legend: Record<string, string>, options: TaskOptions) => Promise<Contents>;

/** The maze, or nothing if the player gives up. A refusal is shown in the form. */
export function askLegend(form: LegendForm, read: Read): Promise<Found | undefined> {
  const fields = new Map<string, HTMLSelectElement>();
  const rows = form.symbols.map(({ text, label, count, meaning }) => {
    const options = form.meanings.map((value) =>
      html("option", { value, selected: value === meaning }, nameOf(value)),
    );
    const field = html("select", { class: "field" }, ...options);
    fields.set(text, field);
    const times = html("small", {}, count === 1 ? "once" : `${count.toLocaleString("en")} times`);
    return html("label", { class: "row" }, html("kbd", {}, label), times, field);
  });
  const sample = html("div", { class: "sample", "aria-hidden": "true" });
  const showSample = () => {
    const tile = (text: string) => html("span", { class: fields.get(text)?.value }, text);
    sample.replaceChildren(...form.sample.map((row) => html("div", {}, ...row.map(tile))));
  };
  sample.style.setProperty("--columns", `${Math.max(...form.sample.map((row) => row.length))}`);
  showSample();

  const refusal = html("p", { class: "refusal", role: "alert" });
  const bar = html("progress", { "aria-label": "Opening", hidden: true });
  const open = html("button", { class: "control primary" }, "Open");
  const cancel = button("Cancel", () => dialog.close(), "outlined");
  const actions = html("div", { class: "actions" }, cancel, open);
  const body = html(
    "form",
    {},
    html("p", {}, form.question),
    sample,
    ...rows,
    refusal,
    bar,
    actions,
  );
  body.addEventListener("change", showSample);
  const dialog = openDialog("Which is which?", [body], "legend-form");
  const closing = new AbortController();

  return new Promise((resolve) => {
    dialog.addEventListener("close", () => {
      closing.abort();
      resolve(undefined);
    });
    body.addEventListener("submit", async (event) => {
      event.preventDefault();
      if (!bar.hidden) return;
      const legend = Object.fromEntries([...fields].map(([text, { value }]) => [text, value]));
      const onProgress = (share: number) => {
        bar.value = share;
      };
      [bar.hidden, bar.value, refusal.textContent] = [false, 0, ""];
      try {
        const contents = await read(legend, { signal: closing.signal, onProgress });
        refusal.textContent = contents.legend?.question ?? "";
        if (!contents.maze) return;
        resolve(contents.maze);
        dialog.close();
      } catch (error) {
        if (error instanceof Refused) refusal.textContent = error.message;
        else if (!closing.signal.aborted) throw error;
      } finally {
        bar.hidden = true;
      }
    });
  });
}
