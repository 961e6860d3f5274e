/** The questions that wait to go to Python, and those on which it is working as tasks. */

import { Refused, type TaskOptions } from "./protocol";
import { Died } from "./runtime";

const MOST_TRIES = 2;

export type Request = { to: string; do: string };
export type Send = (request: Request) => Promise<{ answer?: unknown; task?: number }>;

interface Pending extends TaskOptions {
  request: Request;
  tries: number;
  resolve(answer: unknown): void;
  reject(reason: unknown): void;
}

export class Questions {
  private readonly waiting: Pending[] = [];
  private readonly tasks = new Map<number, Pending>();

  get areWaiting(): boolean {
    return this.waiting.length > 0;
  }

  get areWorking(): boolean {
    return this.tasks.size > 0;
  }

  add(request: Request, options: TaskOptions): Promise<unknown> {
    return new Promise((resolve, reject) => {
      this.waiting.push({ ...options, request, tries: 0, resolve, reject });
    });
  }

  /** Put the oldest question. If the worker dies, it stays for the next. */
  async askNext(send: Send): Promise<void> {
    const [next] = this.waiting;
    if (!next) return;
    if (next.signal?.aborted) next.reject(next.signal.reason);
    else if (++next.tries > MOST_TRIES) {
      next.reject(new Refused("Something went wrong, and that could not be done."));
    } else await this.settle(next, send(next.request));
    this.waiting.shift();
  }

  /** Report each task's progress, and collect those that are over or are no longer wanted. */
  async follow(shares: Record<number, number>, send: Send): Promise<void> {
    for (const [task, pending] of [...this.tasks]) {
      const share = shares[task];
      if (pending.signal?.aborted) pending.reject(pending.signal.reason);
      else if (share !== undefined) {
        pending.onProgress?.(share);
        continue;
      }
      const request = { to: "engine", do: "collect", task };
      await this.settle(pending, send(request));
      this.tasks.delete(task);
    }
  }

  /** The worker has died, and its tasks with it. */
  askAgain(): void {
    this.waiting.push(...this.tasks.values());
    this.tasks.clear();
  }

  private async settle(pending: Pending, reply: ReturnType<Send>): Promise<void> {
    try {
      const { answer, task } = await reply;
      if (task) this.tasks.set(task, pending);
      else pending.resolve(answer);
    } catch (error) {
      if (error instanceof Died) throw error;
      pending.reject(error);
    }
  }
}
