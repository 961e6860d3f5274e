/** A question whose answer takes Python a while: a dialog shows its progress, and can cancel it. */

import { openDialog } from "./dialog";
import { button, html } from "./dom";
import { engine, reportRefusal } from "./engine";

/** A quick errand is over before its dialog would be worth opening. */
const GRACE = 300;

/** The answer, or nothing if it was refused or cancelled. */
export async function errand<Answer>(
  title: string,
  to: string,
  question: string,
  args: object = {},
): Promise<Answer | undefined> {
  const bar = html("progress", { "aria-label": title, value: 0 });
  let dialog: HTMLDialogElement | undefined;
  const timer = setTimeout(() => {
    const cancel = button("Cancel", () => dialog?.close(), "outlined");
    dialog = openDialog(title, [bar, html("div", { class: "actions" }, cancel)]);
  }, GRACE);
  try {
    await engine.awaited();
    const { ticket } = await engine.ask<{ ticket: number }>(to, question, args);
    while (dialog?.open !== false) {
      const share = await engine.ask<number | null>("engine", "proceed", { ticket });
      if (share === null) return await engine.ask<Answer>("engine", "collect", { ticket });
      bar.value = share;
    }
    await engine.ask("engine", "collect", { ticket });
  } catch (error) {
    reportRefusal(error);
  } finally {
    clearTimeout(timer);
    dialog?.close();
  }
  return undefined;
}
