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
