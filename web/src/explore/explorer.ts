/** What Lab and Cube share: choosing a maze, watching algorithms on it, and walking it. */

import { currentAddress, setAddress } from "../shell/address";
import { Caption } from "../shell/caption";
import { find, fromMarkup, setAttributes, setText } from "../shell/dom";
import { engine } from "../shell/engine";
import type { Move } from "../shell/journal";
import type { MenuItem, Mode, Shortcut } from "../shell/mode";
import { count } from "../shell/names";
import { type Point, shortSeed } from "../shell/numbers";
import { layOut, type Pages, usualPaper } from "../shell/print";
import { audio, chime } from "../shell/sound";
import { headingOf, Steering } from "../shell/steering";
import { wireControls } from "../shell/strip";
import { explorerMenu } from "./menu";
import { acceptFiles } from "./opening";
import { Panel } from "./panel";
import type { Scene, SceneHooks } from "./scene";
import { Screens, words } from "./screens";
import { Transport } from "./transport";
import type { BufferId, Catalogue, ExploreView } from "./types";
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
  private readonly transport = new Transport(find(".transport", this.root));
  private hint: Uint32Array = new Uint32Array();
  private withdrawSheet = () => {};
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
      this.play("hint");
    },
    restart: () => this.play("restart"),
    cancel: () => this.play("cancel", { seed: shortSeed(SEED_DIGITS) }),
    play: () => this.transport.toggle(),
    stepBack: () => this.transport.step(-1),
    stepOn: () => this.transport.step(1),
    close: () => {
      if (find(".job", this.root).hidden) this.closeShow();
      else this.actions.cancel?.();
    },
    panel: () => this.togglePanel(),
    zoomIn: () => this.screens.main.zoomBy(ZOOM_STEP),
    zoomOut: () => this.screens.main.zoomBy(1 / ZOOM_STEP),
    recentre: () => this.screens.main.recentre(),
  };

  constructor(private readonly name: string) {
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
    this.showing = engine.ask<Catalogue>(name, "catalogue").then((all) => this.panel.stock(all));
    engine.watch<ExploreView>(name, (view, pending) => this.receive(view, pending));
  }

  enter(parameters: URLSearchParams): void {
    const code = parameters.get("maze");
    void engine.awaited();
    const eightWay = this.root.querySelector<HTMLInputElement>('[name="eight-way"]');
    if (eightWay && code !== null) {
      eightWay.checked = parameters.get("diagonal") === "1";
      this.play("eight_way", { on: eightWay.checked });
    }
    this.play("open", { code, seed: shortSeed(SEED_DIGITS) });
  }

  leave(): void {
    this.transport.pause();
    this.withdrawSheet();
    this.play("cancel", { seed: shortSeed(SEED_DIGITS) });
  }

  async menu(): Promise<MenuItem[]> {
    return explorerMenu(this.name, this.screens.picture?.plan);
  }

  protected abstract makeScene(host: HTMLElement, hooks: SceneHooks): Scene;

  /** Called when the maze or the walker's place in it has been shown. */
  protected shown(): void {}

  /** The open ways, as a screen reader should say them. */
  protected spoken(ways: string): string {
    return ways;
  }

  protected get hasDiagonals(): boolean {
    const shape = this.screens.picture?.plan.shape;
    return shape === "square" ? this.isEightWay : shape !== "cube";
  }

  protected key(key: string, label: string, action: string, repeats = false): Shortcut {
    return { keys: [key], label, repeats, act: () => this.actions[action]?.() };
  }

  protected play(name: string, args: object = {}): void {
    engine.play({ to: this.name, do: name, ...args }, false);
  }

  protected step(headings: string[]): void {
    if (this.transport.isOpen) this.closeShow();
    this.play("step", { headings });
    audio();
  }

  protected changed(name: string): void {
    const { panel } = this;
    const isWatching = this.screens.kind === "search";
    if (name === "eight-way") {
      this.play("eight_way", { on: this.isEightWay });
      this.showAddress();
      if (this.screens.kind === "race") this.watch("race", true);
    }
    if (name === "search" || name === "eight-way") {
      if (isWatching) this.watch("search", true);
    } else if (name === "code") {
      this.play("type_code", { code: panel.field("code").value });
    } else if (name in panel.values && panel.field("generator").value) {
      this.play("build", { fields: panel.values });
    }
    panel.markSent();
  }

  private get isEightWay(): boolean {
    return this.root.querySelector('[name="eight-way"]:checked') !== null;
  }

  /** Start a show. Asking for the one that is on ends it, unless it is wanted `again`. */
  private watch(kind: string, again = false): void {
    if (this.screens.kind === kind && !again) this.closeShow();
    else this.play("watch", { kind, algorithm: this.panel.field("search").value || "bfs" });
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

  private async fetch(number: BufferId): Promise<Uint8Array> {
    const bytes = await engine.ask<Uint8Array | null>(this.name, "buffer", { number });
    if (!bytes) throw new Stale();
    return bytes;
  }

  private receive(view: ExploreView, pending: Move[]): void {
    if (view.job && !pending.some((move) => move.do === "work")) this.play("work");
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
      void this.readySheet();
    }
    if (view.refusal !== undefined) panel.refuse(view.refusal);
    if (view.statistics) panel.showStatistics(view.statistics);
    if (view.hint) this.hint = words(await this.fetch(view.hint));
    this.showWalk(view);
    if (view.show) await screens.open(view.show, (buffer) => this.fetch(buffer));
    this.showJob(view.job);
    this.showButtons();
  }

  private async adopt({
    plan,
    sides,
    fields,
    rule,
  }: NonNullable<ExploreView["maze"]>): Promise<void> {
    this.screens.show({
      plan,
      sides: await this.fetch(sides),
      templates: plan.layout && (await this.fetch(plan.layout.templates)),
      paint: new Uint8Array(plan.cells),
      route: [],
      hint: [],
      trail: [],
      walker: plan.start,
    });
    this.fields = fields ?? { ...this.fields, code: "" };
    const costs =
      rule === "both" ? "A step costs 1, a diagonal √2" : "A step costs 10, a diagonal 15";
    this.root.querySelector(".eight-way small")?.replaceChildren(costs);
    this.root.dataset.shape = plan.shape;
    this.panel.field("code").placeholder = fields ? "" : `From a file, ${plan.size.join("×")}`;
    this.panel.showStatistics();
    setAttributes(this.board, { "data-maze": plan.code ?? undefined, "data-status": "idle" });
    this.caption.say("Walk from the dot to the ring, or watch a search.");
    this.shown();
  }

  /** The browser's own Print cannot wait for Python, so a sheet is laid out beforehand. */
  private async readySheet(): Promise<void> {
    const sheet = await engine.ask<Pages | null>(this.name, "ready_sheet", { paper: usualPaper() });
    this.withdrawSheet();
    if (sheet && this.root.isConnected) this.withdrawSheet = layOut(sheet);
  }

  private showWalk({ walk, ways, arrival }: ExploreView): void {
    const { picture } = this.screens;
    if (!picture || !walk) return;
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
    const status = walk.arrived ? "solved" : walk.steps ? "walking" : "idle";
    const steps = (n: number) => `${count(n)} ${n === 1 ? "step" : "steps"}`;
    const ahead = hint.length > 1 ? ` The goal is ${steps(hint.length - 1)} away.` : "";
    const heard = ways && this.spoken(ways);
    if (walk.arrived) this.caption.say(`Solved in ${steps(walk.steps)}.`, status);
    else if (walk.steps) this.caption.say(`${steps(walk.steps)} walked.${ahead}`, status, heard);
    else if (ways || isHintNew || this.board.dataset.status !== status) {
      this.caption.say(`At the start.${ahead}`, status, heard);
    }
    setAttributes(this.board, { "data-status": status, "data-cell": picture.walker });
    if (arrival) chime();
  }

  private showJob(job: ExploreView["job"]): void {
    const row = find(".job", this.root);
    if (!job?.label && row.contains(document.activeElement)) this.board.focus();
    row.hidden = !job?.label;
    if (!job?.label) return;
    setText(find("span", row), `${job.label}…`);
    find<HTMLProgressElement>("progress", row).value = job.share;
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
    const { code, shape } = this.screens.picture?.plan ?? {};
    const diagonal = this.isEightWay && shape === "square" ? { diagonal: "1" } : undefined;
    if (this.root.isConnected) setAddress(this.name, code ? { maze: code, ...diagonal } : {});
  }
}
