/** A request for Python. The page sends none before "ready". */
export interface ToWorker {
  id: number;
  request: string;
  /** Bytes that go with the request, such as a file's. */
  attachment?: Uint8Array;
}

export type FromWorker =
  /** How much of the runtime has arrived, from 0 to 1. */
  | { kind: "progress"; share: number }
  | { kind: "ready" }
  /** The runtime did not download or start. */
  | { kind: "failed"; reason: string }
  | { kind: "reply"; id: number; reply: string | Uint8Array }
  /** A request threw, so the state of the games can no longer be trusted. */
  | { kind: "died"; reason: string };
