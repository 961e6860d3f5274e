/** A mode's buttons, and the strip that holds most of them. */

import leftIcon from "lucide-static/icons/chevron-left.svg";
import rightIcon from "lucide-static/icons/chevron-right.svg";
import { find, html, icon } from "./dom";
import { isCalm } from "./settings";

/** Milliseconds for which a pressed arrow stays, so that one tap too many presses no button. */
const LINGER_TIME = 700;

/** Make each `[data-do]` button do what it names, and give the strip its arrows. */
export function wireControls(root: HTMLElement, actions: Record<string, () => void>): void {
  for (const control of root.querySelectorAll<HTMLElement>("[data-do]")) {
    const { do: name = "", key } = control.dataset;
    control.addEventListener("click", () => actions[name]?.());
    if (key) control.setAttribute("aria-keyshortcuts", key);
  }
  const strip = find(".strip", root);
  const controls = [...strip.children];
  strip.prepend(scrollArrow(strip, -1));
  strip.append(scrollArrow(strip, 1));
  const showMore = () => {
    const hidden = strip.scrollWidth - strip.clientWidth;
    strip.toggleAttribute("data-more-before", strip.scrollLeft > 2);
    strip.toggleAttribute("data-more-after", strip.scrollLeft < hidden - 2);
  };
  strip.addEventListener("scroll", showMore, { passive: true });
  const observer = new ResizeObserver(showMore);
  for (const element of [strip, ...controls]) observer.observe(element);
}

/** An arrow is for pointers alone: the focus scrolls the strip for keys and screen readers. */
function scrollArrow(strip: HTMLElement, direction: -1 | 1): HTMLElement {
  const [side, picture] = direction < 0 ? ["before", leftIcon] : ["after", rightIcon];
  const arrow = html(
    "span",
    { class: `strip-arrow ${side}`, "aria-hidden": "true" },
    icon(picture),
  );
  let timer = 0;
  arrow.addEventListener("click", () => {
    // Half of the room between the arrows brings every button clear of both at some step.
    const left = (direction * (strip.clientWidth - 2 * arrow.offsetWidth)) / 2;
    strip.scrollBy({ left, behavior: isCalm() ? "auto" : "smooth" });
    arrow.classList.add("pressed");
    clearTimeout(timer);
    timer = window.setTimeout(() => arrow.classList.remove("pressed"), LINGER_TIME);
  });
  return arrow;
}
