/** The row that shows long work, with its progress and Cancel. */

import type { ExploreView } from "../boundary/explore";
import { find, setText } from "../shell/dom";

export function showTask(root: HTMLElement, task: ExploreView["task"]): void {
  const row = find(".task", root);
  if (!task?.label && row.contains(document.activeElement)) find("#board", root).focus();
  row.hidden = !task?.label;
  if (!task?.label) return;
  setText(find("span", row), `${task.label}…`);
  find<HTMLProgressElement>("progress", row).value = task.share;
}
