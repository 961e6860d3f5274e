/** A solve, in words. */

import type { Result } from "../boundary/draw";
import { html } from "../shell/dom";
import { formatTime } from "../shell/numbers";

export function describe({ time, accuracy, toBeat, remarks }: Result): HTMLElement {
  const figure = (text: string) => html("strong", { class: "figure" }, text);
  const extras = toBeat ? [`Best ${formatTime(toBeat)}`, ...remarks] : remarks;
  return html(
    "span",
    {},
    html("strong", {}, "Solved"),
    " in ",
    figure(formatTime(time)),
    " · ",
    figure(`${Math.floor(100 * accuracy + 1e-6)}%`),
    " accuracy",
    ...extras.map((extra) => `\u00a0· ${extra.replaceAll(" ", "\u00a0")}`),
  );
}
