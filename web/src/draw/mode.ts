/** Draw: sends the player's moves to Python, and shows the views that come back. */

import type { Move, MoveOf } from "../boundary";
import type { DrawView, MazeView } from "../boundary/draw";
import { LEVELS } from "../boundary/shared";
import { acceptFiles } from "../opening/accept";
import { currentAddress, setAddress } from "../shell/address";
import { Caption } from "../shell/caption";
import { Clock, watchDate } from "../shell/clock";
import { find, setAttributes, setText } from "../shell/dom";
import { engine, reportRefusal } from "../shell/engine";
import type { Mode, Shortcut } from "../shell/mode";
import { nameOf } from "../shell/names";
import { notify } from "../shell/notices";
import { freshSeed, freshWord, today } from "../shell/numbers";
import { lazily } from "../shell/router";
import { onSettings, settings } from "../shell/settings";
import { Steering } from "../shell/steering";
import { wireControls } from "../shell/strip";
import { Board } from "./board";
import { Pen } from "./pen";
import { unpack } from "./ready-made";
import { describe } from "./result";
import { SpareFinder } from "./spares";
import { Stock } from "./stock";
import type { Choice, Gesture, ShownMaze } from "./types";

const ZOOM_STEP = 1.5;
/** In pixels. A long name on a phone has cells smaller than this. */
const SMALL_CELL = 6.5;
/** Milliseconds that New waits for the stock to arrive, once Python could deal instead. */
const STOCK_PATIENCE = 20;

export class DrawMode implements Mode {
  private readonly board: Board;
  private view?: DrawView;
  private readonly pen: Pen;
  private readonly caption: Caption;
  private readonly invitation: string;
  private readonly clock = new Clock();
  private readonly checkDate = watchDate((date) =>
    engine.play({ to: "draw", do: "date", today: date }, false),
  );
  private readonly stock = new Stock();
  private readonly spareFinder: SpareFinder;
  /** Seeds in a row make Python deal different mazes. */
  private nextDeal = BigInt(freshSeed());
  private lastFresh?: Move;
  /** What was last asked of New, until its maze is on show. */
  private awaitedChoice?: Choice;
  /** Rises with every change of maze, so that a slow one can tell that it has been overtaken. */
  private turn = 0;

  private readonly actions = {
    new: () => void this.deal(),
    difficulty: () => {
      const level = LEVELS[(LEVELS.indexOf(this.level) + 1) % LEVELS.length] ?? this.level;
      engine.set("level", level);
      void this.deal({ level });
    },
    undo: () => this.act({ do: "undo" }),
    redo: () => this.act({ do: "redo" }),
    clear: () => this.act({ do: "clear" }),
    solve: () => this.act({ do: "solve", seed: freshWord(), ask: true }),
    export: () => void this.export(),
    resume: () => {
      this.board.element.focus();
      const name = this.view?.offered;
      void this.request({ do: "resume", name, seed: freshSeed(), at: this.clock.now });
    },
    zoomIn: () => this.zoom(ZOOM_STEP),
    zoomOut: () => this.zoom(1 / ZOOM_STEP),
  };

  readonly shortcuts: Shortcut[] = [
    ...new Steering(
      (headings) => this.act({ do: "step", headings }),
      () => (this.board.maze?.shape ?? "square") !== "square",
    ).shortcuts("Draw one cell", false),
    { keys: ["backspace"], label: "Back to the last fork", act: () => this.act({ do: "back" }) },
    { keys: ["n"], label: "New maze", act: this.actions.new },
    { keys: ["u", "mod+z"], label: "Undo", repeats: true, act: this.actions.undo },
    { keys: ["mod+shift+z"], label: "Redo", repeats: true, act: this.actions.redo },
    { keys: ["c"], label: "Clear", act: this.actions.clear },
    { keys: ["a"], label: "Solve", act: this.actions.solve },
    { keys: ["e"], label: "Export", act: this.actions.export },
    { keys: ["+", "="], label: "Zoom in", repeats: true, act: this.actions.zoomIn },
    { keys: ["-"], label: "Zoom out", repeats: true, act: this.actions.zoomOut },
  ];

  constructor(readonly root: HTMLElement) {
    this.board = new Board(find("#board", root));
    this.caption = new Caption(find("#status", root));
    this.invitation = find(".message", root).textContent;
    this.pen = new Pen(root, this.board, (gesture) => this.play(gesture));
    this.spareFinder = new SpareFinder(root, () => {
      const { outline, ...kind } = this.choice;
      return this.board.viewport.isHeld ? undefined : kind;
    });
    acceptFiles("draw", root);
    wireControls(root, this.actions);
    engine.watch("draw", (view, pending) => view && this.receive(view, pending));
    onSettings(() => this.look());
    engine.watch("settings", () => this.look());
    this.showLevel();
  }

  enter(parameters: URLSearchParams): void {
    this.clock.setOpen(true);
    this.spareFinder.waitForIdle();
    const code = parameters.get("maze");
    const file = parameters.get("file");
    if (file !== null) {
      this.turn++;
      if (file !== this.board.maze?.file) this.open("", undefined, file);
    } else if (code === null) {
      if (!this.turn) void this.deal();
    } else if (code !== this.board.maze?.code) {
      this.turn++;
      this.open(code, unpack(code, parameters.get("walls")));
    }
  }

  leave(): void {
    this.pen.pointers.lift();
    this.clock.setOpen(false);
  }

  async menu(): ReturnType<Mode["menu"]> {
    return (await import("./menu")).drawMenu({
      maze: this.board.maze,
      view: this.view,
      choice: this.choice,
      deal: (changes) => void this.deal(changes),
      daily: () => void this.openDaily(),
      redo: this.actions.redo,
      resume: this.actions.resume,
    });
  }

  /** Change to a maze that only Python can give. Until it can, the present one stays in play. */
  private async request(move: MoveOf<"draw">, turn = ++this.turn): Promise<void> {
    await engine.awaited();
    if (turn !== this.turn) return;
    this.pen.pointers.lift();
    this.forgetLink();
    this.change(move);
  }

  /** Tell Python of another maze. It need not make each one of a quick run of New. */
  private change(move: MoveOf<"draw">): void {
    const addressed = { to: "draw", ...move } as const;
    const isFresh = move.do !== "resume";
    if (isFresh && this.lastFresh) engine.withdraw(this.lastFresh);
    this.lastFresh = isFresh ? addressed : undefined;
    engine.play(addressed, false);
  }

  /** The level of the maze on show, or else the one last chosen. */
  private get level(): (typeof LEVELS)[number] {
    const level = this.awaitedChoice?.level ?? this.board.maze?.level ?? settings.level;
    return LEVELS.find((each) => each === level) ?? LEVELS[0];
  }

  /** What New deals: the like of the maze on show, or else what was last chosen. */
  private get choice(): Choice {
    if (this.awaitedChoice) return this.awaitedChoice;
    const { maze } = this.board;
    const { level, shape, tricky, outline } = settings;
    if (!maze || maze.isDetour) return { level, shape, tricky, outline };
    return {
      level: this.level,
      shape: maze.shape ?? "square",
      tricky,
      outline: maze.outline ?? "",
    };
  }

  /** A fresh maze: one that is on hand, or else one from Python. */
  private async deal(changes: Partial<Choice> = {}): Promise<void> {
    const [choice, turn] = [{ ...this.choice, ...changes }, ++this.turn];
    this.awaitedChoice = choice;
    this.spareFinder.waitForIdle();
    const enough = engine.isReady
      ? new Promise((resolve) => setTimeout(resolve, STOCK_PATIENCE))
      : engine.ask("engine", "ping");
    const [code, maze] = choice.outline ? [] : await this.stock.take(choice, enough);
    if (turn !== this.turn) return;
    if (code && maze) {
      this.forgetLink();
      return this.open(code, maze);
    }
    if (!this.board.maze) this.caption.say("One moment…");
    const seed = String(this.nextDeal++);
    const width = find(".stage", this.root).clientWidth;
    await this.request(
      code ? { do: "open", code, today: today(), seed } : { do: "deal", ...choice, width, seed },
    );
  }

  private async openDaily(): Promise<void> {
    const [day, turn] = [today(), ++this.turn];
    await engine.awaited();
    const code = await engine.ask("draw", "daily", { today: day }).catch(reportRefusal);
    if (code) await this.request({ do: "open", code, today: day, seed: freshSeed() }, turn);
  }

  private open(code: string, readyMade?: ShownMaze, file?: string): void {
    this.pen.pointers.lift();
    this.view = this.awaitedChoice = undefined;
    this.board.show(readyMade);
    this.showLevel();
    this.showButtons();
    this.caption.say(readyMade ? this.invitation : "Opening the maze…");
    const walls = readyMade?.walls;
    this.change({ do: "open", code, walls, file, today: today(), seed: freshSeed() });
    if (!readyMade) void engine.awaited();
  }

  private forgetLink(): void {
    if (currentAddress().startsWith("#/draw?")) setAddress("draw");
  }

  /** False if nothing will show of the move until Python has it. */
  private play(gesture: Gesture): boolean {
    this.checkDate();
    this.spareFinder.waitForIdle();
    const move = { to: "draw", at: this.clock.now, ...gesture } as const;
    engine.play(move);
    return this.board.ink.add(move);
  }

  /** A move made by a key or a button. */
  private act(gesture: Gesture): void {
    if (!this.board.maze) return;
    this.pen.pointers.lift();
    const isShown = this.play(gesture);
    if (engine.isReady) return;
    this.caption.say(isShown ? this.invitation : "One moment…");
    if (!isShown) void engine.awaited();
  }

  private look(): void {
    if (this.board.maze) engine.play({ to: "draw", do: "look", at: this.clock.now }, false);
  }

  private zoom(factor: number): void {
    const { maze, viewport } = this.board;
    this.pen.pointers.lift();
    if (maze) viewport.zoomBy(factor, this.view?.tip ?? maze.start);
  }

  private async export(): Promise<void> {
    // The verdict on the latest moves may still be on its way.
    await engine.awaited();
    await engine.ask("engine", "ping");
    if (this.view?.canExport)
      await lazily(async () => (await import("./export")).exportPicture(this.board));
    else notify("Solve the maze first, by hand or with Solve. Then it can be exported.");
  }

  private receive(view: DrawView, pending: MoveOf<"draw">[]): void {
    // The page has gone on to another maze.
    if (pending.some((move) => move.do === "open")) return;
    const { board } = this;
    if (view.maze && !pending.some((move) => move.do === "deal")) this.awaitedChoice = undefined;
    if (view.maze) this.adopt(view.maze);
    const isJustSolved = view.result && this.view && !this.view.result;
    this.view = view;
    board.ink.settle(view.ink, isJustSolved ? [] : pending);
    if (isJustSolved) this.pen.pointers.lift();
    board.markFork(view.fork);
    board.pointTo(view.pointTo);
    board.markReached(view.result?.goal ?? null);
    if (view.auto === null) board.auto.clear();
    else if (view.hand && view.auto !== board.auto.seed) {
      board.auto.play(view.auto, view.hand, () => this.showStatus());
    }
    if (view.ways && view.tip) board.viewport.reveal(view.tip);
    this.pen.loupe.refresh();
    this.showStatus();
    this.showButtons();
    if (view.question) void lazily(() => this.confirmSolve(view));
  }

  private async confirmSolve({ question }: DrawView): Promise<void> {
    const { confirmFirst } = await import("../shell/dialog");
    if (!question || !this.root.isConnected || document.querySelector("dialog[open]")) return;
    const solve = () => this.act({ do: "solve", seed: freshWord() });
    confirmFirst(question.title, question.warning, question.verb, solve);
  }

  private adopt(maze: MazeView): void {
    const shown = this.board.maze;
    const isSame = (name: "code" | "walls" | "file") => maze[name] === (shown?.[name] ?? null);
    if (shown && (!maze.path || (isSame("code") && isSame("walls") && isSame("file")))) {
      this.board.confirm({ ...maze, path: maze.path ?? shown.path });
    } else {
      this.view = undefined;
      this.board.show(maze);
    }
    const linked = new URLSearchParams(currentAddress().split("?")[1]).get("maze");
    if (maze.day && maze.code && !linked && this.root.isConnected)
      setAddress("draw", { maze: maze.code });
    else if (!maze.file && linked?.trim().toLowerCase() !== maze.code) this.forgetLink();
    this.showLevel();
    // A link brings no stock with it.
    if (!this.choice.outline) this.stock.prepare(this.choice);
  }

  private showStatus(): void {
    const { view, board, caption } = this;
    if (!view) return;
    if (view.status === "auto-solved" && board.auto.isPlaying) {
      if (board.element.dataset.status === view.status) board.element.dataset.status = "idle";
      caption.say("Solving…");
      return;
    }
    if (board.element.dataset.status !== view.status) board.element.dataset.status = view.status;
    if (view.result) caption.say(describe(view.result), "solved");
    else if (
      view.status === "idle" &&
      board.maze?.outline &&
      board.viewport.camera.fit < SMALL_CELL
    )
      caption.say("Zoom in, then draw from the dot to the ring.", view.status);
    else caption.say(view.message, view.status, view.ways);
  }

  private showButtons(): void {
    const { canExport, canResume, status } = this.view ?? {};
    setAttributes(find('[data-do="export"]', this.root), { "aria-disabled": !canExport && "true" });
    find('[data-do="resume"]', this.root).hidden = !(canResume && status === "idle");
  }

  private showLevel(): void {
    const level = this.board.maze?.level === null ? "custom" : this.level;
    this.root.dataset.level = level;
    setText(find(".level", this.root), nameOf(level));
  }
}
