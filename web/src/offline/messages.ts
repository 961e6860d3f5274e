/** What a page, or an older service worker, may ask of a service worker. */
export type Question =
  /** Answered with the name of its build. */
  | "build"
  /** Answered with the HTML of its page. */
  | "page"
  /** Fetch whatever the cache has lost. Not answered. */
  | "repair";

const PATIENCE_MS = 3000;

/** A worker's answer, or undefined if it gives none, as when a newer one has just replaced it. */
export function ask(worker: ServiceWorker, question: Question): Promise<string | undefined> {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = (event) => resolve(event.data);
    setTimeout(() => resolve(undefined), PATIENCE_MS);
    worker.postMessage(question, [port2]);
  });
}
