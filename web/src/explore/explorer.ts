/** What Lab and Cube share: choosing a maze, watching algorithms on it, and walking it. */

import type { MoveOf } from "../boundary";
import type { ExploreView, MazeView, WalkView } from "../boundary/explore";
import { acceptFiles } from "../opening/accept";
import { currentAddress, setAddress } from "../shell/address";
import { Caption } from "../shell/caption";
import { find, fromMarkup, setAttributes, setText } from "../shell/dom";
import { engine } from "../shell/engine";
import type { MenuItem, Mode, Shortcut } from "../shell/mode";
import { type Point, shortSeed } from "../shell/numbers";
import { layOut, usualPaper } from "../shell/print";
import { audio, chime } from "../shell/sound";
import { headingOf, Steering } from "../shell/steering";
import { wireControls } from "../shell/strip";
import { walkCaption } from "./captions";
import type { ExploreGame } from "./game";
import { explorerMenu } from "./menu";
import { Panel } from "./panel";
import type { Scene, SceneHooks } from "./scene";
import { Screens, type ShowKind, words } from "./screens";
import { Transport } from "./transport";
import markup from "./view.html";

const ZOOM_STEP = 1.5;

const SEED_DIGITS = 9;

/** A later maze has made a buffer stale, and its own view is on the way. */
class Stale extends Error {}

export abstract class Explorer implements Mode {
  readonly root = fromMarkup(markup);
  readonly shortcuts: Shortcut[];
  protected readonly board = find("#board", this.root);
  protected readonly caption = new Caption(find("#status", this.root));
  protected readonly panel = new Panel(find(".panel", this.root), (name) => this.changed(name));
  protected readonly screens: Screens;
  protected maze?: MazeView;
  protected walk?: WalkView;
  private readonly transport = new Transport(find(".transport", this.root));
  private hint: Uint32Array = new Uint32Array();
  private withdrawPrintout = () => {};
  private fields: Record<string, string> = {};
  /** Views are shown in order, though some must wait for their buffers. */
  private showing: Promise<void>;

  protected readonly actions: Record<string, () => void> = {
    new: () => {
      this.panel.fill({ ...this.fields, seed: shortSeed(SEED_DIGITS) });
      this.changed("seed");
    },
    carve: () => this.watch("carve"),
    search: () => this.watch("search"),
    race: () => this.watch("race"),
    heat: () => this.watch("heat"),
    hint: () => {
      if (this.screens.kind === "carve" || this.screens.kind === "race") this.closeShow();
      this.play({ do: "hint" });
    },
    restart: () => this.play({ do: "restart" }),
    cancel: () => this.play({ do: "cancel", seed: shortSeed(SEED_DIGITS) }),
    play: () => this.transport.toggle(),
    stepBack: () => this.transport.step(-1),
    stepOn: () => this.transport.step(1),
    close: () => {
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
    const hooks = { swipe: (by: Point) => this.step([headingOf(by, this.hasDiagonals)]) };
    this.screens = new Screens(
      this.board,
      this.transport,
      (host) => this.makeScene(host, hooks),
      (text) => this.caption.announce(text),
    );
    wireControls(this.root, this.actions);
    acceptFiles(name, this.root);
    for (const key of this.root.querySelectorAll<HTMLElement>("[data-heading]")) {
      key.addEventListener("click", () => this.step([key.dataset.heading ?? ""]));
    }
    const steering = new Steering(
      (headings) => this.step(headings),
      () => this.hasDiagonals,
    );
    this.shortcuts = [
      ...steering.shortcuts("Walk", true),
      this.key("h", "Hint", "hint"),
      this.key("r", "Back to the start", "restart"),
      this.key("n", "New maze", "new"),
      this.key(" ", "Play or pause", "play"),
      this.key(",", "Step back or forward", "stepBack", true),
      this.key(".", "Step back or forward", "stepOn", true),
      this.key("escape", "Cancel, or close what is playing", "close"),
      { ...this.key("+", "Zoom in or out", "zoomIn", true), keys: ["+", "="] },
      this.key("-", "Zoom in or out", "zoomOut", true),
      this.key("0", "Recentre", "recentre"),
    ];
    this.showing = engine.ask(name, "catalogue").then((all) => this.panel.setCatalogue(all));
    engine.watch(name, (view) => this.receive(view));
  }

  enter(parameters: URLSearchParams): void {
    const code = parameters.get("maze");
    void engine.awaited();
    const eightWay = this.root.querySelector<HTMLInputElement>('[name="eight-way"]');
    if (eightWay && code !== null) {
      eightWay.checked = parameters.get("diagonal") === "1";
      this.play({ do: "eight_way", on: eightWay.checked });
    }
    this.play({ do: "open", code, seed: shortSeed(SEED_DIGITS) });
  }

  leave(): void {
    this.transport.pause();
    this.withdrawPrintout();
    this.play({ do: "cancel", seed: shortSeed(SEED_DIGITS) });
  }

  async menu(): Promise<MenuItem[]> {
    return explorerMenu(this.name, this.maze);
  }

  protected abstract makeScene(host: HTMLElement, hooks: SceneHooks): Scene;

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

  protected key(key: string, label: string, action: string, repeats = false): Shortcut {
    return { keys: [key], label, repeats, act: () => this.actions[action]?.() };
  }

  protected play(move: MoveOf<ExploreGame>): void {
    engine.play({ to: this.name, ...move }, false);
  }

  protected step(headings: string[]): void {
    if (this.transport.isOpen) this.closeShow();
    this.play({ do: "step", headings });
    audio();
  }

  protected changed(name: string): void {
    const { panel } = this;
    const isWatching = this.screens.kind === "search";
    if (name === "eight-way") {
      this.play({ do: "eight_way", on: this.isEightWay });
      this.showAddress();
      if (this.screens.kind === "race") this.watch("race", true);
    }
    if (name === "search" || name === "eight-way") {
      if (isWatching) this.watch("search", true);
    } else if (name === "code") {
      this.play({ do: "type_code", code: panel.field("code").value });
    } else if (name in panel.values && panel.field("generator").value) {
      this.play({ do: "build", fields: panel.values });
    }
    panel.markSent();
  }

  private get isEightWay(): boolean {
    return this.root.querySelector('[name="eight-way"]:checked') !== null;
  }

  /** Start a show. Asking for the one that is on ends it, unless it is wanted `again`. */
  private watch(kind: ShowKind, again = false): void {
    if (this.screens.kind === kind && !again) this.closeShow();
    else this.play({ do: "watch", kind, algorithm: this.panel.field("search").value || undefined });
  }

  private closeShow(): void {
    const hadFocus = document.activeElement?.closest(".transport");
    const opener = this.root.querySelector<HTMLElement>(`[data-do="${this.screens.kind}"]`);
    this.screens.close();
    this.showButtons();
    if (hadFocus) opener?.focus();
  }

  private togglePanel(): void {
    const isOpen = this.root.toggleAttribute("data-panel");
    setAttributes(find('[data-do="panel"]', this.root), { "aria-expanded": String(isOpen) });
  }

  private async fetch(number: number): Promise<Uint8Array> {
    const bytes = await engine.ask(this.name, "buffer", { number });
    if (!bytes) throw new Stale();
    return bytes;
  }

  private receive(view: ExploreView): void {
    this.showing = this.showing
      .then(() => this.show(view))
      .catch((error) => {
        if (!(error instanceof Stale)) reportError(error);
      });
  }

  private async show(view: ExploreView): Promise<void> {
    const { panel, screens } = this;
    if (view.elsewhere) {
      const address = `#/${view.elsewhere.mode}?maze=${view.elsewhere.code}`;
      panel.fill(this.fields);
      if (currentAddress().includes(view.elsewhere.code)) location.replace(address);
      else location.assign(address);
    }
    if (view.eightWay !== undefined && this.name === "lab")
      panel.field("eight-way").checked = view.eightWay;
    if (view.maze) await this.adopt(view.maze);
    if (view.maze || view.stays) {
      panel.fill(this.fields);
      panel.refuse(null);
      this.showAddress();
      void this.preparePrintout();
    }
    if (view.refusal !== undefined) panel.refuse(view.refusal);
    if (view.statistics) panel.showStatistics(view.statistics);
    if (view.hint) this.hint = words(await this.fetch(view.hint));
    this.showWalk(view);
    if (view.show) await screens.open(view.show, (buffer) => this.fetch(buffer));
    this.showTask(view.task);
    this.showButtons();
  }

  private async adopt(maze: MazeView): Promise<void> {
    const { plan, fields } = maze;
    const sides = await this.fetch(maze.sides);
    const templates = plan.layout && (await this.fetch(plan.layout.templates));
    this.maze = maze;
    this.walk = undefined;
    this.screens.show({
      plan,
      sides,
      templates,
      paint: new Uint8Array(plan.cells),
      route: [],
      hint: [],
      trail: [],
      walker: plan.start,
    });
    this.fields = fields ?? { ...this.fields, code: "" };
    this.root.querySelector(".eight-way small")?.replaceChildren(maze.costs);
    this.root.toggleAttribute("data-eight-way", maze.diagonals === "optional");
    this.panel.field("code").placeholder = fields ? "" : `From a file, ${maze.size}`;
    this.panel.showStatistics();
    setAttributes(this.board, { "data-maze": plan.code ?? undefined, "data-status": "idle" });
    this.caption.say("Walk from the dot to the ring, or watch a search.");
    this.shown();
  }

  /** The browser's own Print cannot wait for Python, so a page is laid out beforehand. */
  private async preparePrintout(): Promise<void> {
    const paper = usualPaper();
    const printout = await engine.ask(this.name, "ready_sheet", { paper });
    this.withdrawPrintout();
    if (printout && this.root.isConnected) this.withdrawPrintout = layOut(printout);
  }

  private showWalk({ walk, ways, arrival }: ExploreView): void {
    const { picture } = this.screens;
    if (!picture || !walk) return;
    this.walk = walk;
    const { trail } = picture;
    const hint = this.hint.subarray(walk.hintAt ?? this.hint.length);
    const hasMoved = walk.add.length > 0;
    const isHintNew = hint.length !== picture.hint.length;
    if (!hasMoved && !ways && !isHintNew) return;
    trail.length = walk.keep;
    for (const cell of walk.add) trail.push(cell);
    picture.walker = trail.at(-1) ?? picture.walker;
    picture.hint = hint;
    this.screens.main.update();
    this.shown();
    const { status } = walk;
    // A new maze keeps its invitation to walk, until something happens in it.
    if (status !== "idle" || ways || isHintNew || this.board.dataset.status !== status) {
      const heard = ways && status !== "solved" ? this.spoken(ways) : "";
      this.caption.say(walkCaption(walk, hint.length), status, heard);
    }
    setAttributes(this.board, { "data-status": status, "data-cell": picture.walker });
    if (arrival) chime();
  }

  private showTask(task: ExploreView["task"]): void {
    const row = find(".task", this.root);
    if (!task?.label && row.contains(document.activeElement)) this.board.focus();
    row.hidden = !task?.label;
    if (!task?.label) return;
    setText(find("span", row), `${task.label}…`);
    find<HTMLProgressElement>("progress", row).value = task.share;
  }

  private showButtons(): void {
    const hasHint = Boolean(this.screens.picture?.hint.length);
    for (const control of this.root.querySelectorAll<HTMLElement>(".strip [data-shows]")) {
      const isOn =
        control.dataset.do === "hint" ? hasHint : control.dataset.do === this.screens.kind;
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
