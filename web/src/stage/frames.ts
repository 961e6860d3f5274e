/** When to draw: on animation frames while something moves, and when the size changes. */

/** Calls `draw` on the frame after a request, and on each frame after it returns true. */
export class FrameLoop {
  private handle = 0;

  constructor(private readonly draw: (now: number) => unknown) {}

  get isRunning(): boolean {
    return this.handle !== 0;
  }

  request(): void {
    this.handle ||= requestAnimationFrame((now) => this.drawNow(now));
  }

  /** Draw at once, in place of any frame that has been asked for. */
  drawNow(now = performance.now()): void {
    this.stop();
    if (this.draw(now)) this.request();
  }

  stop(): void {
    cancelAnimationFrame(this.handle);
    this.handle = 0;
  }
}

/** Call `listener` whenever an element's size changes, in CSS pixels or in the device's. */
export function watchSize(element: Element, listener: () => void): void {
  new ResizeObserver(listener).observe(element);
  const watchRatio = () => {
    const query = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
    for (const act of [listener, watchRatio]) {
      query.addEventListener("change", act, { once: true });
    }
  };
  watchRatio();
}
