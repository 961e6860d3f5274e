/**
 * The page's side of the boundary with Python. Moves can be made at any time: they queue while Python is
 * loading, thinking or restarting, and then go to it as one batch.
 */

import type { Game, Move, MoveOf, ViewOf } from "../boundary";
import type { Played } from "../boundary/shared";
import { setStarting, takeCrash } from "./crashes";
import { find } from "./dom";
import { Journal } from "./journal";
import { notify } from "./notices";
import {
  type Answer,
  type ArgumentList,
  type Asked,
  type Call,
  type Question,
  Refused,
} from "./protocol";
import { Questions, type Send } from "./questions";
import { Died, Runtime } from "./runtime";
import { load, save } from "./saving";
import { adoptSettings, type Settings } from "./settings";
import { PREFIX } from "./storage";

const SAVE_DELAY = 120;
const PATIENCE = 3000;
const MOST_DEATHS = 3;

/** Tell the player why Python refused. Any other error is a fault, and is thrown on. */
export function reportRefusal(error: unknown): void {
  if (!(error instanceof Refused)) throw error;
  notify(error.message);
}

/** Takes a game's view, and the moves made since, which the view does not show yet. */
type Viewer<To extends Game> = (view: ViewOf<To>, pending: MoveOf<To>[]) => void;

class Engine {
  private readonly journal = new Journal();
  private readonly viewers = new Map<string, (view: never, pending: never[]) => void>();
  private readonly questions = new Questions();
  private wake = () => {};
  private isRunning = false;
  /** Whether a game has an unfinished task. */
  private isWorking = false;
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

  /** Start again after a failure, because the player has asked to. */
  retry(): void {
    this.awaitsRetry = false;
    this.start();
  }

  /** Make a move. Unless it `affectsSave`, it is not worth leaving for the next visit. */
  play(move: Move, affectsSave = true): void {
    this.journal.add(move, affectsSave);
    this.wake();
  }

  /** Drop a move that the next makes pointless, if it is the latest and Python has not had it. */
  withdraw(move: Move): void {
    this.journal.withdraw(move);
  }

  watch<To extends Game>(game: To, viewer: Viewer<To>): void {
    this.viewers.set(game, viewer);
  }

  /** Ask a question, after all the moves made so far. It is asked again if the worker dies. */
  ask<To extends Asked, Name extends Question<To>>(
    to: To,
    question: Name,
    ...[args, options]: ArgumentList<To, Name>
  ): Promise<Answer<To, Name>> {
    const answer = this.questions.add({ ...(args as object), to, do: question }, options ?? {});
    this.wake();
    return answer as Promise<Answer<To, Name>>;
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
        await this.serve(senderTo(runtime));
      } catch (error) {
        runtime?.stop();
        if (!hasStarted) {
          return this.fail("The engine could not be loaded: no connection, or too old a browser.");
        }
        if (!(error instanceof Died) || error.message) console.error(error);
        // Moves that have killed two workers running would kill a third.
        this.questions.askAgain();
        this.journal.rewind(++this.deaths > 1);
      }
    }
    this.fail("The engine keeps stopping.");
  }

  /** Moves come first, then saving, then questions. Tasks get the time that is left. */
  private async serve(send: Send): Promise<never> {
    const { journal, questions } = this;
    const call: Call = async (question, args) =>
      (await send({ ...(args as object), to: "engine", do: question })).answer as never;
    const sendMoves = async () => this.receive(await call("play", { moves: journal.send() }));
    await load(call, journal);
    await sendMoves();
    this.saveSoon();
    this.show("ready");
    for (;;) {
      // A question that is put while these moves are out has to wait for any that follow them.
      const hasQuestion = questions.areWaiting;
      if (journal.unsent.length) await sendMoves();
      if (this.isSaveDue && !journal.unsent.length) {
        this.isSaveDue = false;
        await save(call, journal);
        this.deaths = 0;
      } else if (hasQuestion) {
        await questions.askNext(send);
      } else if (this.isWorking || questions.areWorking) {
        const worked = await call("work", {});
        this.receive(worked);
        await questions.follow(worked.shares, send);
      } else if (!journal.unsent.length && !questions.areWaiting) {
        await new Promise<void>((resolve) => {
          this.wake = resolve;
        });
      }
    }
  }

  private receive({ views, busy, working }: Played): void {
    this.isWorking = working;
    for (const [game, view] of Object.entries(views)) {
      const pending = this.journal.unsent.filter((move) => move.to === game);
      this.viewers.get(game)?.(view as never, pending as never[]);
    }
    if (!busy && Object.keys(views).length) this.saveSoon();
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
    const act = () => this.retry();
    this.withdrawFailure = notify(`${reason} Your ink is kept.`, { label: "Retry", act });
  }
}

function senderTo(runtime: Runtime): Send {
  return async (request) => {
    const reply = await runtime.call(request);
    if (typeof reply !== "string") return { answer: reply };
    const { error, notices, ...outcome } = JSON.parse(reply);
    for (const notice of notices) notify(notice);
    if (error) throw new Refused(error);
    return outcome;
  };
}

export const engine = new Engine();
