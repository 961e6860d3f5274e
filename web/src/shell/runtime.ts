/** One life of the worker that runs Python. */

import type { FromWorker, ToWorker } from "../worker/protocol";

const TICK = 500;

/** The worker is gone, and the request with it. */
export class Died extends Error {}

export class Runtime {
  /** Settles when Python is ready, or cannot be had. */
  readonly started: Promise<void>;
  private readonly worker = new Worker(WORKER_URL, { type: "module" });
  private pending?: { resolve(reply: string | Uint8Array): void; reject(error: Died): void };
  private death?: Died;
  private requests = 0;

  /** A worker that the browser has killed says nothing, so silence for `patience` ms is death. */
  constructor(
    onProgress: (share: number) => void,
    private readonly patience: number,
  ) {
    this.started = new Promise((resolve, reject) => {
      const die = (reason: string) => {
        this.death = new Died(reason);
        reject(this.death);
        this.pending?.reject(this.death);
      };
      this.worker.onerror = (event) => {
        event.preventDefault();
        die(event.message ?? "The worker could not be loaded.");
      };
      this.worker.onmessage = ({ data }: MessageEvent<FromWorker>) => {
        if (data.kind === "progress") onProgress(data.share);
        else if (data.kind === "ready") resolve();
        else if (data.kind === "reply") this.pending?.resolve(data.reply);
        else die(data.reason);
      };
    });
  }

  /** Send one request, and its `attachment` as bytes. The next must wait for its reply. */
  call({
    attachment,
    ...request
  }: {
    attachment?: Uint8Array;
    [name: string]: unknown;
  }): Promise<string | Uint8Array> {
    if (this.death) return Promise.reject(this.death);
    let watchdog = 0;
    return new Promise<string | Uint8Array>((resolve, reject) => {
      this.pending = { resolve, reject };
      // Counting ticks, rather than setting one timer, forgives a device that has been asleep.
      let silence = 0;
      watchdog = window.setInterval(() => {
        silence += TICK;
        if (silence > this.patience) reject(new Died());
      }, TICK);
      const message: ToWorker = {
        id: ++this.requests,
        request: JSON.stringify(request),
        attachment,
      };
      this.worker.postMessage(message);
    }).finally(() => clearInterval(watchdog));
  }

  stop(): void {
    this.worker.terminate();
  }
}
