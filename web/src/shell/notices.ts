/** Short messages at the edge of the page, which never take the focus or a pen's stroke. */

import cross from "lucide-static/icons/x.svg";
import { button, find, html, icon } from "./dom";

const MOST = 3;

export interface Offer {
  label: string;
  act(): void;
}

/** Take away the notices that ask nothing of the player. */
export function clearNotices(): void {
  for (const notice of document.querySelectorAll(".notice:not(:has(button))")) notice.remove();
}

/** Tell the styles where the stage is, for a mode that has controls where notices usually go. */
function placeBy(list: HTMLElement, stage: Element | null): void {
  const box = stage?.getBoundingClientRect();
  for (const name of ["top", "left", "width"] as const) {
    list.style.setProperty(`--stage-${name}`, `${box?.[name] ?? 0}px`);
  }
}

/** Show a notice, and return a way to withdraw it. One with an offer stays until it is answered. */
export function notify(text: string, offer?: Offer): () => void {
  const list = find("#notices");
  for (const other of list.querySelectorAll("p")) {
    if (other.textContent === text) other.parentElement?.remove();
  }
  const notice = html("div", { class: "notice" }, html("p", {}, text));
  const withdraw = () => notice.remove();
  if (offer) {
    const accept = button(offer.label, withdraw);
    accept.addEventListener("click", offer.act);
    const dismiss = button("", withdraw);
    dismiss.setAttribute("aria-label", "Dismiss");
    dismiss.append(icon(cross));
    notice.append(accept, dismiss);
  } else {
    setTimeout(withdraw, 3000 + 80 * text.length);
  }
  placeBy(list, document.querySelector(".stage"));
  list.append(notice);
  if (list.children.length > MOST) list.querySelector(".notice:not(:has(button))")?.remove();
  return withdraw;
}
