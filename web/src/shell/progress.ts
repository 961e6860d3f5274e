/** A question whose answer takes Python a while: a dialog shows its progress, and can cancel it. */

import { openDialog } from "./dialog";
import { button, html } from "./dom";
import { engine, reportRefusal } from "./engine";
import type { Answer, ArgumentList, Arguments, Asked, Question, TaskOptions } from "./protocol";

/** A quick task is over before its dialog would be worth opening. */
const GRACE = 300;

/** Give the page a chance to respond. */
export const breathe = () => new Promise((resolve) => setTimeout(resolve));

/** The answer, or nothing if it was refused or cancelled. */
export function askWithProgress<To extends Asked, Name extends Question<To>>(
  title: string,
  to: To,
  question: Name,
  args: Arguments<To, Name>,
): Promise<Answer<To, Name> | undefined> {
  return withProgress(title, (options) =>
    engine.ask(to, question, ...([args, options] as ArgumentList<To, Name>)),
  );
}

/** The same for work that takes several questions. */
export async function withProgress<Result>(
  title: string,
  work: (options: Required<TaskOptions>) => Promise<Result>,
): Promise<Result | undefined> {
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
    const answer = await work({ signal, onProgress });
    return signal.aborted ? undefined : answer;
  } catch (error) {
    if (!signal.aborted) reportRefusal(error);
    return undefined;
  } finally {
    clearTimeout(timer);
    dialog?.close();
  }
}
