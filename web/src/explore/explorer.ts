/** What Lab and Cube share: choosing a maze, watching algorithms on it, and walking it. */

import type { MoveOf } from "../boundary";
import type { ExploreView, MazeView, WalkView } from "../boundary/explore";
import { acceptFiles } from "../opening/accept";
import { currentAddress, setAddress } from "../shell/address";
import { Caption } from "../shell/caption";
import { find, fromMarkup, setAttributes, setText } from "../shell/dom";
import { engine } from "../shell/engine";
import type { MenuItem, Mode, Shortcut } from "../shell/mode";
import type { Point } from "../shell/numbers";
import { isCalm } from "../shell/settings";
import { audio, chime } from "../shell/sound";
import { returnKeys, Steering } from "../shell/steering";
import { wireControls } from "../shell/strip";
import { FrameLoop } from "../stage/frames";
import type { Overlay } from "./bookmarks";
import { walkCaption } from "./captions";
import type { ExploreGame } from "./game";
import { explorerMenu } from "./menu";
import { Panel } from "./panel";
import { Place } from "./place";
import { preparePrintout } from "./printout";
import { newSeed, Recipes } from "./recipes";
import type { Picture, Scene, SceneHooks, Tap } from "./scene";
import { Screens, type ShowKind, words } from "./screens";
import { sharedShortcuts } from "./shortcuts";
import { showStatistics } from "./statistics";
import { showTask } from "./task";
import { Trail } from "./trail";
import { Transport } from "./transport";
import markup from "./view.html";

const ZOOM_STEP = 1.5;

/** A later maze has made a buffer stale, and its own view is on the way. */
class Stale extends Error {}

export abstract class Explorer implements Mode {
  readonly root = fromMarkup(markup);
  readonly shortcuts: Shortcut[];
  protected readonly board = find("#board", this.root);
  protected readonly caption = new Caption(find("#status", this.root));
  protected readonly panel = new Panel(find(".panel", this.root), {
    changed: (name) => this.changed(name),
    open: () => this.togglePanel(true),
  });
  protected readonly screens: Screens;
  protected maze?: MazeView;
  protected walk?: WalkView;
  private readonly transport = new Transport(find(".transport", this.root));
  private readonly recipes: Recipes;
  private readonly place: Place;
  private hint: Uint32Array = new Uint32Array();
  /** The step at which the last visit left the film that is on its way. */
  private pausedAt?: number;
  private trail = new Trail();
  private catchingUp?: FrameLoop;
  private withdrawPrintout = () => {};
  /** Views are shown in order, though some must wait for their buffers. */
  private showing: Promise<void>;

  protected readonly actions: Record<string, () => void> = {
    new: () => this.recipes.buildAnother(),
    make: () => this.recipes.build(),
    silhouette: () => this.recipes.chooseSilhouette(),
    carve: () => this.watch("carve"),
    search: () => this.watch("search"),
    race: () => this.watch("race"),
    heat: () => this.watch("heat"),
    hint: () => {
      if (this.screens.kind === "carve" || this.screens.kind === "race") this.closeShow();
      this.play({ do: "hint" });
    },
    restart: () => this.walkBy({ do: "restart" }),
    undo: () => this.walkBy({ do: "undo" }),
    cancel: () => this.play({ do: "cancel", seed: newSeed() }),
    play: () => this.transport.toggle(),
    stepBack: () => this.transport.step(-1),
    stepOn: () => this.transport.step(1),
    close: () => {
      this.recipes.stopPicking();
      if (find(".task", this.root).hidden) this.closeShow();
      else this.actions.cancel?.();
    },
    panel: () => this.togglePanel(),
    zoomIn: () => this.screens.main.zoomBy(ZOOM_STEP),
    zoomOut: () => this.screens.main.zoomBy(1 / ZOOM_STEP),
    recentre: () => this.screens.main.recentre(),
  };

  constructor(private readonly name: ExploreGame) {
    this.root.id = name;
    for (const part of this.root.querySelectorAll<HTMLElement>("[data-only]")) {
      if (part.dataset.only !== name) part.remove();
    }
    this.place = new Place(name, this.root, {
      play: (move) => this.play(move),
      viewpoint: () => this.viewpoint,
      overlay: () => ({
        hint: this.hasHint,
        show: this.screens.kind,
        step: this.transport.frameShown,
      }),
      restore: (viewpoint, search, overlay) => {
        this.viewpoint = viewpoint;
        this.panel.fill({ search });
        if (overlay) this.restoreOverlay(overlay);
      },
    });
    this.recipes = new Recipes(name, this.panel, this.caption);
    const hooks: SceneHooks = {
      swipe: (by) => this.swipe(by),
      // A stray touch should not stop a film.
      tap: (tap) => this.transport.isPlaying || this.recipes.pick(tap.cell) || this.tap(tap),
    };
    this.screens = new Screens(
      this.board,
      find(".key", this.root),
      this.transport,
      (host) => this.makeScene(host, hooks),
      (text) => this.caption.announce(text),
    );
    wireControls(this.root, this.actions);
    returnKeys(this.root);
    // These send what is typed themselves. Leaving its field first would make another maze before.
    for (const control of this.root.querySelectorAll('[data-do="new"], [data-do="make"]')) {
      control.addEventListener("mousedown", (event) => event.preventDefault());
    }
    showStatistics(this.root);
    acceptFiles(name, this.root);
    for (const key of this.root.querySelectorAll<HTMLElement>("[data-heading]")) {
      const { heading = "" } = key.dataset;
      key.style.gridArea = heading;
      key.addEventListener("click", () => this.step([heading]));
    }
    const steering = new Steering(
      (headings) => this.step(headings),
      () => this.hasDiagonals,
    );
    this.shortcuts = [...steering.shortcuts("Walk", true), ...sharedShortcuts(this.actions)];
    this.showing = engine.ask(name, "catalogue").then((all) => this.panel.setCatalogue(all));
    engine.watch(name, (view, pending) => this.receive(view, pending));
  }

  enter(parameters: URLSearchParams): void {
    const code = parameters.get("maze");
    void engine.awaited();
    const eightWay = this.root.querySelector<HTMLInputElement>('[name="eight-way"]');
    const isOn = parameters.get("diagonal") === "1";
    if (eightWay && code !== null && isOn !== eightWay.checked) {
      eightWay.checked = isOn;
      this.play({ do: "eight_way", on: isOn });
      this.closeShow();
    }
    this.place.open(code);
  }

  leave(): void {
    this.place.keep();
    this.transport.pause();
    this.withdrawPrintout();
    this.panel.refuse(null);
    this.play({ do: "leave" });
  }

  async menu(): Promise<MenuItem[]> {
    return explorerMenu(this.name, this.maze);
  }

  protected abstract makeScene(host: HTMLElement, hooks: SceneHooks): Scene;

  protected abstract swipe(by: Point): void;

  /** What a new maze says to do. */
  protected abstract get invitation(): string;

  /** What to do from where the walker stands, if that needs saying. */
  protected get advice(): string {
    return "";
  }

  protected tap({ cell, beside }: Tap): void {
    if (cell !== undefined) this.walkBy({ do: "walk_to", cell, beside });
  }

  protected get unreachable(): string {
    return "No way leads there.";
  }

  /** What to say of a step that could not be taken, if the wall does not say it all. */
  protected refusal(_heading: string): string | undefined {
    return undefined;
  }

  protected get viewpoint(): number[] {
    return this.screens.main.viewpoint;
  }

  protected set viewpoint(numbers: number[]) {
    this.screens.main.viewpoint = numbers;
  }

  /** Called when the maze or the walker's place in it has been shown. */
  protected shown(): void {}

  /** The open ways, as a screen reader should say them. */
  protected spoken(ways: string): string {
    return ways;
  }

  protected get hasDiagonals(): boolean {
    const diagonals = this.maze?.diagonals;
    return diagonals === "optional" ? this.isEightWay : diagonals !== "never";
  }

  protected play(move: MoveOf<ExploreGame>): void {
    engine.play({ to: this.name, ...move }, false);
  }

  /** Make a move of the walker's, which ends any film. */
  protected walkBy(move: MoveOf<ExploreGame>): void {
    if (this.transport.isOpen) this.closeShow();
    this.play(move);
    audio();
  }

  protected step(headings: string[]): void {
    this.walkBy({ do: "step", headings });
  }

  protected changed(name: string): void {
    if (name === "eight-way") {
      this.play({ do: "eight_way", on: this.isEightWay });
      this.showEightWay();
    } else if (name !== "search") this.recipes.changed(name);
    else if (this.screens.kind === "search") this.watch("search", true);
  }

  /** Bring the address, and any show that counts steps, into line with the switch. */
  private showEightWay(): void {
    const { kind } = this.screens;
    this.showAddress();
    if (kind && kind !== "carve") this.watch(kind, true);
  }

  private get isEightWay(): boolean {
    return this.root.querySelector('[name="eight-way"]:checked') !== null;
  }

  private get hasHint(): boolean {
    return Boolean(this.screens.picture?.hint.length);
  }

  /** Start a show. Asking for the one that is on ends it, unless it is wanted `again`. */
  private watch(kind: ShowKind, again = false): void {
    this.pausedAt = undefined;
    if (this.screens.kind === kind && !again) this.closeShow();
    else this.play({ do: "watch", kind, algorithm: this.panel.field("search").value || undefined });
  }

  /** The hint comes second, because starting a show takes it away. */
  private restoreOverlay({ hint, show, step }: Overlay): void {
    if (show) this.watch(show);
    if (hint) this.play({ do: "hint" });
    this.pausedAt = step;
  }

  private closeShow(): void {
    const hadFocus = document.activeElement?.closest(".transport");
    const opener = this.root.querySelector<HTMLElement>(`[data-do="${this.screens.kind}"]`);
    this.screens.close();
    this.showButtons();
    if (hadFocus) opener?.focus();
  }

  private togglePanel(isWanted?: boolean): void {
    const isOpen = this.root.toggleAttribute("data-panel", isWanted);
    setAttributes(find('[data-do="panel"]', this.root), { "aria-expanded": String(isOpen) });
    this.panel.revealRefusal();
  }

  private async fetch(number: number): Promise<Uint8Array> {
    const bytes = await engine.ask(this.name, "buffer", { number });
    if (!bytes) throw new Stale();
    return bytes;
  }

  private receive(view: ExploreView, pending: MoveOf<ExploreGame>[]): void {
    const isOvertaken = pending.some((move) => move.do === "build" || move.do === "type_code");
    const turn = isOvertaken ? undefined : this.recipes.turn;
    this.showing = this.showing
      .then(() => this.show(view, turn))
      .catch((error) => {
        if (!(error instanceof Stale)) reportError(error);
      });
  }

  private async show(view: ExploreView, turn?: number): Promise<void> {
    const { panel, screens } = this;
    if (view.elsewhere) {
      const address = `#/${view.elsewhere.mode}?maze=${view.elsewhere.code}`;
      this.recipes.revert();
      if (currentAddress().includes(view.elsewhere.code)) location.replace(address);
      else location.assign(address);
    }
    const isSwitched =
      this.name === "lab" && (view.eightWay ?? this.isEightWay) !== this.isEightWay;
    if (isSwitched) panel.field("eight-way").checked = !this.isEightWay;
    if (view.maze) await this.adopt(view.maze);
    if (isSwitched) this.showEightWay();
    if (view.maze || view.stays) {
      if (turn === this.recipes.turn) this.recipes.revert();
      this.showAddress();
      this.withdrawPrintout();
      if (this.root.isConnected) this.withdrawPrintout = preparePrintout(this.name);
    }
    if (view.refusal !== undefined) panel.refuse(view.refusal);
    if (view.statistics) showStatistics(this.root, view.statistics);
    if (view.hint) this.hint = words(await this.fetch(view.hint));
    this.showUndo(view.last);
    this.showWalk(view);
    if (view.show) await screens.open(view.show, (buffer) => this.fetch(buffer), this.pausedAt);
    if (view.unreachable) this.caption.say(this.unreachable);
    if (view.bookmark) this.place.mark(view.bookmark, Boolean(view.maze || view.stays));
    showTask(this.root, view.task);
    this.showButtons();
  }

  private async adopt(maze: MazeView): Promise<void> {
    const { plan } = maze;
    const sides = await this.fetch(maze.sides);
    const templates = plan.layout && (await this.fetch(plan.layout.templates));
    const file = maze.file ? new TextDecoder().decode(await this.fetch(maze.file)) : undefined;
    this.place.moveTo(maze.key, file);
    this.maze = maze;
    this.walk = undefined;
    this.trail = new Trail();
    this.screens.show({
      plan,
      sides,
      templates,
      paint: new Uint8Array(plan.cells),
      route: [],
      hint: [],
      trail: this.trail.shown,
      walker: plan.start,
    });
    this.recipes.adopt(maze);
    this.root.querySelector(".eight-way small")?.replaceChildren(maze.costs);
    this.root.toggleAttribute("data-eight-way", maze.diagonals === "optional");
    showStatistics(this.root);
    setAttributes(this.board, { "data-maze": plan.code ?? undefined, "data-status": "idle" });
  }

  private showWalk({ walk, ways, blocked, arrival, maze }: ExploreView): void {
    const { picture } = this.screens;
    if (!picture || !walk) return;
    this.walk = walk;
    const hint = this.hint.subarray(walk.hintAt ?? this.hint.length);
    const isHintNew = hint.length !== picture.hint.length;
    const { status } = walk;
    if (!walk.add.length && !ways && !isHintNew) return;
    picture.hint = hint;
    picture.room = walk.room;
    this.trail.change(walk.keep, walk.add);
    this.showTrail(picture, Boolean(ways) && !isCalm());
    if (maze) this.place.restoreView();
    const heard = ways && status !== "solved" ? this.spoken(ways) : "";
    const isUntouched = status === "idle" && !hint.length;
    const caption = isUntouched ? this.invitation : walkCaption(walk, hint.length, this.advice);
    const refusal = blocked && status !== "solved" && this.refusal(blocked);
    this.caption.say(refusal || caption, status, heard);
    const cell = walk.add.at(-1) ?? this.board.dataset.cell;
    setAttributes(this.board, { "data-status": status, "data-cell": cell });
    if (arrival) chime();
  }

  /** Bring the walker to the end of its trail: along the way, or at once. */
  private showTrail(picture: Picture, isWalked: boolean): void {
    const { trail } = this;
    const catchUp = trail.catchingUp(performance.now(), isWalked);
    this.catchingUp?.stop();
    this.catchingUp = new FrameLoop((now) => {
      catchUp(now);
      picture.walker = trail.shown.at(-1) ?? picture.walker;
      this.screens.main.update();
      return trail.lag > 0;
    });
    this.catchingUp.drawNow();
    this.shown();
  }

  private showUndo(last: ExploreView["last"]): void {
    const undo = find('[data-do="undo"]', this.root);
    if (!last && undo === document.activeElement) this.board.focus();
    undo.hidden = !last;
    if (last) setText(find("span", undo), `Last ${last}`);
  }

  private showButtons(): void {
    for (const control of this.root.querySelectorAll<HTMLElement>(".strip [data-shows]")) {
      const isOn =
        control.dataset.do === "hint" ? this.hasHint : control.dataset.do === this.screens.kind;
      control.setAttribute("aria-pressed", String(isOn));
    }
    this.root.toggleAttribute("data-diagonals", this.hasDiagonals);
  }

  private showAddress(): void {
    const code = this.maze?.plan.code;
    const isOn = this.isEightWay && this.maze?.diagonals === "optional";
    const diagonal = isOn ? { diagonal: "1" } : undefined;
    if (this.root.isConnected) setAddress(this.name, code ? { maze: code, ...diagonal } : {});
  }
}
