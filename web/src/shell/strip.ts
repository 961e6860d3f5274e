/** A mode's buttons, and the strip that holds most of them. */

import { find } from "./dom";

/** Make each `[data-do]` button do what it names, and the strip show when it scrolls. */
export function wireControls(root: HTMLElement, actions: Record<string, () => void>): void {
  for (const control of root.querySelectorAll<HTMLElement>("[data-do]")) {
    const { do: name = "", key } = control.dataset;
    control.addEventListener("click", () => actions[name]?.());
    if (key) control.setAttribute("aria-keyshortcuts", key);
  }
  const strip = find(".strip", root);
  const showMore = () => {
    const hidden = strip.scrollWidth - strip.clientWidth;
    strip.toggleAttribute("data-more-before", strip.scrollLeft > 2);
    strip.toggleAttribute("data-more-after", strip.scrollLeft < hidden - 2);
  };
  strip.addEventListener("scroll", showMore, { passive: true });
  new ResizeObserver(showMore).observe(strip);
}
