/** The time that a game has been played, and the date. */

import { today } from "./numbers";

const DATE_CHECK = 5000;

/**
 * Call `listener` with the date, now and whenever it changes. No timer survives a sleeping device,
 * so the date is polled. The function that is returned polls it at once.
 */
export function watchDate(listener: (date: string) => void): () => void {
  let known = "";
  const check = () => {
    const date = today();
    if (date === known) return;
    known = date;
    listener(date);
  };
  setInterval(check, DATE_CHECK);
  document.addEventListener("visibilitychange", check);
  addEventListener("focus", check);
  check();
  return check;
}

/** Milliseconds for which a game has been in sight and in play. */
export class Clock {
  private total = 0;
  private since: number | null = null;
  private isOpen = false;

  constructor() {
    document.addEventListener("visibilitychange", () => this.setOpen(this.isOpen));
  }

  get now(): number {
    return Math.round(this.total + (this.since === null ? 0 : performance.now() - this.since));
  }

  setOpen(isOpen: boolean): void {
    this.total = this.now;
    this.isOpen = isOpen;
    const isHidden = document.hidden || document.visibilityState === "hidden";
    this.since = isOpen && !isHidden ? performance.now() : null;
  }
}
