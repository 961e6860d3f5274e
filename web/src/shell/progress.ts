/** A question whose answer takes Python a while: a dialog shows its progress, and can cancel it. */

import { openDialog } from "./dialog";
import { button, html } from "./dom";
import { engine, reportRefusal } from "./engine";
import type { Answer, ArgumentList, Arguments, Asked, Question } from "./protocol";

/** A quick task is over before its dialog would be worth opening. */
const GRACE = 300;

/** The answer, or nothing if it was refused or cancelled. */
export async function askWithProgress<To extends Asked, Name extends Question<To>>(
  title: string,
  to: To,
  question: Name,
  args: Arguments<To, Name>,
): Promise<Answer<To, Name> | undefined> {
  const bar = html("progress", { "aria-label": title, value: 0 });
  const cancelling = new AbortController();
  const { signal } = cancelling;
  let dialog: HTMLDialogElement | undefined;
  const timer = setTimeout(() => {
    const cancel = button("Cancel", () => dialog?.close(), "outlined");
    dialog = openDialog(title, [bar, html("div", { class: "actions" }, cancel)]);
    dialog.addEventListener("close", () => cancelling.abort());
  }, GRACE);
  const onProgress = (share: number) => {
    bar.value = share;
  };
  try {
    await engine.awaited();
    const answer = await engine.ask(
      to,
      question,
      ...([args, { signal, onProgress }] as ArgumentList<To, Name>),
    );
    return signal.aborted ? undefined : answer;
  } catch (error) {
    if (!signal.aborted) reportRefusal(error);
    return undefined;
  } finally {
    clearTimeout(timer);
    dialog?.close();
  }
}
