import { openDialog } from "../../shell/dialog";
import { html } from "../../shell/dom";
import { engine } from "../../shell/engine";
import { notify } from "../../shell/notices";

/** Copy the bench as JSON, or show it where the browser allows no copying. */
export async function copyState(): Promise<void> {
  const state = await engine.ask("light", "state");
  try {
    await navigator.clipboard.writeText(state);
    notify("State copied.");
  } catch {
    const field = html("textarea", { class: "state-json", readonly: true, rows: 14 }, state);
    openDialog("State", [html("label", {}, "Copy this JSON.", field)]);
    field.focus();
    field.select();
  }
}
