// The engine's worker: it starts Python, then passes each request to it.

import type { FromWorker, ToWorker } from "./protocol";
import { type Dispatch, startPython } from "./python";

function post(message: FromWorker, transfer: Transferable[] = []): void {
  self.postMessage(message, { transfer });
}

const describe = (error: unknown): string =>
  error instanceof Error ? error.message : String(error);

function answer(dispatch: Dispatch, { id, request, attachment }: ToWorker): void {
  try {
    const reply = dispatch(request, attachment);
    post({ kind: "reply", id, reply }, typeof reply === "string" ? [] : [reply.buffer]);
  } catch (error) {
    post({ kind: "died", reason: describe(error) });
  }
}

function fail(error: unknown): void {
  post({ kind: "failed", reason: describe(error) });
  self.close();
}

// Emscripten starts Python from callbacks whose errors reach no promise of ours.
self.onunhandledrejection = (event) => fail(event.reason);

startPython((share) => post({ kind: "progress", share })).then((dispatch) => {
  self.onunhandledrejection = null;
  self.onmessage = (event: MessageEvent<ToWorker>) => answer(dispatch, event.data);
  post({ kind: "ready" });
}, fail);
