/** Modal dialogs, which exist only while they are open. */

import cross from "lucide-static/icons/x.svg";
import { button, html, icon } from "./dom";

export function openDialog(
  title: string,
  content: (Node | string)[],
  kind = "",
): HTMLDialogElement {
  const close = button("", () => dialog.close());
  close.setAttribute("aria-label", "Close");
  close.append(icon(cross));
  const dialog = html(
    "dialog",
    { class: kind, "aria-label": title },
    html("div", { class: "dialog-head" }, html("h2", {}, title), close),
    html("div", { class: "dialog-body" }, ...content),
  );
  // Only the backdrop is the dialog itself. A drag that began on a control is not a click on it.
  let isOnBackdrop = false;
  dialog.addEventListener("pointerdown", ({ target }) => {
    isOnBackdrop = target === dialog;
  });
  dialog.addEventListener("click", ({ target }) => {
    if (isOnBackdrop && target === dialog) dialog.close();
  });
  dialog.addEventListener("close", () => dialog.remove());
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

/** Ask before doing something that cannot be undone. */
export function confirmFirst(title: string, warning: string, verb: string, act: () => void): void {
  const cancel = button("Cancel", () => dialog.close(), "outlined");
  const proceed = button(verb, () => dialog.close(), "outlined danger");
  proceed.addEventListener("click", act);
  const actions = html("div", { class: "actions" }, cancel, proceed);
  const dialog = openDialog(title, [html("p", {}, warning), actions]);
  cancel.focus();
}

export function tableRow(name: string, ...values: (Node | string)[][]): HTMLElement {
  const cells = values.map((value) => html("td", {}, ...value));
  return html("tr", {}, html("th", { scope: "row" }, name), ...cells);
}
