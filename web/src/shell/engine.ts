/**
 * The page's side of the boundary with Python. Moves can be made at any time: they queue while Python is
 * loading, thinking or restarting, and then go to it as one batch.
 */

import { setStarting, takeCrash } from "./crashes";
import { find } from "./dom";
import { Journal, type Move } from "./journal";
import { notify } from "./notices";
import { Died, Runtime } from "./runtime";
import { type Call, load, save } from "./saving";
import { adoptSettings, type Settings } from "./settings";
import { PREFIX } from "./storage";

const SAVE_DELAY = 120;
const PATIENCE = 3000;
const MOST_DEATHS = 3;

/** Python turned a request down, for the reason in the message. */
export class Refused extends Error {}

/** Tell the player why Python refused. Any other error is a fault, and is thrown on. */
export function reportRefusal(error: unknown): void {
  if (!(error instanceof Refused)) throw error;
  notify(error.message);
}

/** Takes a game's view, and the moves made since, which the view does not show yet. */
type Viewer<View> = (view: View, pending: Move[]) => void;

interface Played {
  views: Record<string, unknown>;
  busy: boolean;
}

class Engine {
  private readonly journal = new Journal();
  private readonly viewers = new Map<string, Viewer<never>>();
  private readonly questions: ((call: Call) => Promise<void>)[] = [];
  private wake = () => {};
  private isRunning = false;
  private isSaveDue = false;
  private saveTimer = 0;
  private deaths = 0;
  /** After a crash only Retry starts the engine, since some modes call `start` as they open. */
  private awaitsRetry = false;
  private withdrawFailure = () => {};

  constructor() {
    addEventListener("pagehide", () => this.journal.leave());
    document.addEventListener("visibilitychange", () => document.hidden && this.journal.leave());
    addEventListener("storage", ({ key }) => key === `${PREFIX}save` && this.saveSoon());
  }

  get isReady(): boolean {
    return document.documentElement.dataset.engine === "ready";
  }

  start(): void {
    if (this.isRunning) return;
    this.isRunning = true;
    this.withdrawFailure();
    void this.run();
  }

  /** Make a move. Unless it `affectsSave`, it is not worth leaving for the next visit. */
  play(move: Move, affectsSave = true): void {
    this.journal.add(move, affectsSave);
    this.wake();
  }

  watch<View>(game: string, viewer: Viewer<View>): void {
    this.viewers.set(game, viewer);
  }

  /** Ask a question, after all the moves made so far. It is asked again if the worker dies. */
  ask<Answer>(to: string, question: string, args: object = {}): Promise<Answer> {
    return new Promise((resolve, reject) => {
      let tries = 0;
      this.questions.push(async (call) => {
        try {
          if (++tries > 2) throw new Refused("Something went wrong, and that could not be done.");
          resolve(await call<Answer>(to, question, args));
        } catch (error) {
          if (error instanceof Died) throw error;
          reject(error);
        }
      });
      this.wake();
    });
  }

  /** Wait for Python on the player's behalf, with the progress line to show for it. */
  async awaited(): Promise<void> {
    if (this.isReady) return;
    document.documentElement.toggleAttribute("data-waiting", true);
    this.start();
    await this.ask("engine", "ping");
  }

  set<Name extends keyof Settings>(name: Name, value: Settings[Name]): void {
    this.play({ to: "settings", do: "set", name, value });
    adoptSettings({ [name]: value });
  }

  private async run(): Promise<void> {
    if (typeof WebAssembly !== "object" || typeof Worker !== "function") {
      return this.fail("This browser is too old to judge your line: it lacks WebAssembly.");
    }
    this.awaitsRetry ||= await takeCrash();
    if (this.awaitsRetry) {
      return this.fail("The page crashed last time, while the engine was starting.");
    }
    while (this.deaths < MOST_DEATHS) {
      this.show("loading");
      let runtime: Runtime | undefined;
      let hasStarted = false;
      try {
        const progress = find<HTMLProgressElement>("#progress");
        runtime = new Runtime(
          (share) => {
            progress.value = share;
          },
          PATIENCE << (2 * this.deaths),
        );
        await runtime.started;
        hasStarted = true;
        await this.serve(callerOf(runtime));
      } catch (error) {
        runtime?.stop();
        if (!hasStarted) {
          return this.fail("The engine could not be loaded: no connection, or too old a browser.");
        }
        if (!(error instanceof Died) || error.message) console.error(error);
        // Moves that have killed two workers running would kill a third.
        this.journal.rewind(++this.deaths > 1);
      }
    }
    this.fail("The engine keeps stopping.");
  }

  private async serve(call: Call): Promise<never> {
    await load(call, this.journal);
    await this.sendMoves(call);
    this.show("ready");
    for (;;) {
      const question = this.questions[0];
      if (this.journal.unsent.length) await this.sendMoves(call);
      if (this.isSaveDue && !this.journal.unsent.length) {
        this.isSaveDue = false;
        await save(call, this.journal);
        this.deaths = 0;
      } else if (question) {
        await question(call);
        this.questions.shift();
      } else if (!this.journal.unsent.length && !this.questions.length) {
        await new Promise<void>((resolve) => {
          this.wake = resolve;
        });
      }
    }
  }

  private async sendMoves(call: Call): Promise<void> {
    const { views, busy } = await call<Played>("engine", "play", { moves: this.journal.send() });
    for (const [game, view] of Object.entries(views)) {
      const pending = this.journal.unsent.filter((move) => move.to === game);
      this.viewers.get(game)?.(view as never, pending);
    }
    if (!busy) this.saveSoon();
  }

  private saveSoon(): void {
    this.saveTimer ||= window.setTimeout(() => {
      this.saveTimer = 0;
      this.isSaveDue = true;
      this.wake();
    }, SAVE_DELAY);
  }

  private show(state: "loading" | "ready" | "failed"): void {
    document.documentElement.dataset.engine = state;
    setStarting(state === "loading");
    find("#progress").hidden = state !== "loading";
    if (state === "ready") document.documentElement.removeAttribute("data-waiting");
  }

  private fail(reason: string): void {
    this.isRunning = false;
    this.deaths = 0;
    this.show("failed");
    const act = () => {
      this.awaitsRetry = false;
      this.start();
    };
    this.withdrawFailure = notify(`${reason} Your ink is kept.`, { label: "Retry", act });
  }
}

function callerOf(runtime: Runtime): Call {
  return async (to, question, args) => {
    const reply = await runtime.call({ ...args, to, do: question });
    if (typeof reply !== "string") return reply;
    const { answer, error, notices } = JSON.parse(reply);
    for (const notice of notices) notify(notice);
    if (error) throw new Refused(error);
    return answer;
  };
}

export const engine = new Engine();
