/** The review screen: it sends the player's edits to Python, and shows what comes of them. */

import { type Edits, type Found, INK_STEPS, type ReviewView } from "../boundary/opening";
import { openDialog } from "../shell/dialog";
import { find, fromMarkup, setAttributes, setText } from "../shell/dom";
import { engine } from "../shell/engine";
import { nameOf } from "../shell/names";
import { notify } from "../shell/notices";
import { Refused, type TaskOptions } from "../shell/protocol";
import { chooseMaze } from "./choose";
import type { Rectangle } from "./decoding";
import type { Picture } from "./picture";
import { Surface, type Tool } from "./surface";
import markup from "./view.html";

const ZOOM_STEP = 1.5;
/** Milliseconds for which work goes unannounced, and for which keys and sliders may go on. */
const GRACE = 250;
const PAUSE = 200;

interface State {
  edits: Edits;
  crop?: Rectangle;
}

const UNEDITED: State = {
  edits: { ink: 0, lightWalls: null, strokes: [], start: null, goal: null },
};

/** There is one, since its listeners last as long as the page. */
export class Screen {
  private readonly root = fromMarkup(markup);
  private readonly surface = new Surface(this.part(".photo"), {
    place: (end, at) => this.edit({ [end]: at }, end),
    crop: (crop) => this.change({ ...this.state, crop }, "crop"),
    mend: (stroke) => this.edit({ strokes: [...this.state.edits.strokes, stroke] }),
  });
  private readonly ink = this.part<HTMLInputElement>("[name=ink]");
  private readonly light = this.part<HTMLInputElement>("[name=light]");
  private dialog?: HTMLDialogElement;
  private picture?: Picture;
  private view?: ReviewView;
  private state = UNEDITED;
  private history: State[] = [];
  private lastChange = { kind: "", at: 0 };
  private work?: AbortController;
  /** A maze that only another mode can show, while that is on offer. */
  private offered?: Found;
  private finish: (found?: Found) => void = () => {};

  private readonly actions: Record<string, () => void> = {
    cancel: () => this.close(),
    another: () => chooseMaze(this.picture?.mode ?? "draw"),
    adjust: () => this.unfold(this.part(".adjustments").hidden === true),
    play: () => this.play(),
    retry: () => engine.retry(),
    swap: () => this.edit({ start: this.view?.goal ?? null, goal: this.view?.start ?? null }),
    undo: () => this.history.length && this.enter(this.history.pop() ?? UNEDITED),
    zoomIn: () => this.surface.zoom(ZOOM_STEP),
    zoomOut: () => this.surface.zoom(1 / ZOOM_STEP),
  };

  constructor() {
    const { root, ink, light } = this;
    for (const control of root.querySelectorAll<HTMLElement>("[data-do]")) {
      control.addEventListener("click", () => this.actions[control.dataset.do ?? ""]?.());
    }
    for (const control of this.tools) {
      control.addEventListener("click", () => this.setTool(control.value as Tool));
    }
    setAttributes(ink, { min: -INK_STEPS, max: INK_STEPS });
    ink.addEventListener("input", () => this.edit({ ink: ink.valueAsNumber }, "ink"));
    light.addEventListener("change", () => this.edit({ lightWalls: light.checked }));
    addEventListener("keydown", (event) => this.dialog && this.press(event));
    addEventListener("hashchange", () => this.close());
    // The engine's own notice would lie behind this screen.
    const page = document.documentElement;
    new MutationObserver(() => {
      root.toggleAttribute("data-failed", page.dataset.engine === "failed");
    }).observe(page, { attributeFilter: ["data-engine"] });
  }

  /** The maze, once the player accepts it. */
  review(picture: Picture): Promise<Found | undefined> {
    this.close();
    const dialog = openDialog("Open a maze", [this.root], "review");
    dialog.addEventListener("close", () => this.dialog === dialog && this.close());
    [this.dialog, this.picture, this.history] = [dialog, picture, []];
    picture.onCopy = () => {
      if (picture.part === picture.whole) this.surface.canvas.show(picture);
    };
    picture.onCopy();
    this.showView();
    this.unfold(false);
    this.enter(UNEDITED);
    this.part('[data-do="cancel"]').focus();
    return new Promise((resolve) => {
      this.finish = resolve;
    });
  }

  close(found?: Found): void {
    const { dialog, picture } = this;
    if (!dialog || !picture) return;
    this.dialog = this.picture = undefined;
    picture.onCopy = () => {};
    this.work?.abort();
    this.surface.canvas.show();
    dialog.close();
    this.finish(found);
  }

  private part<Found extends HTMLElement = HTMLElement>(selector: string): Found {
    return find<Found>(selector, this.root);
  }

  private get tools(): HTMLButtonElement[] {
    return [...this.root.querySelectorAll<HTMLButtonElement>("[name=tool]")];
  }

  private get tool(): HTMLButtonElement {
    return this.part("[name=tool][aria-pressed=true]");
  }

  /** The words on the button that accepts the maze. */
  private get verb(): string {
    if (this.view?.status === "too-large") return "Open in Lab";
    return this.picture?.mode === "draw" ? "Play" : "Open";
  }

  private press(event: KeyboardEvent): void {
    const { key, ctrlKey, metaKey } = event;
    const plain: Record<string, string> = { "+": "zoomIn", "=": "zoomIn", "-": "zoomOut" };
    const action = ctrlKey || metaKey ? key === "z" && "undo" : plain[key];
    if (!action) return;
    event.preventDefault();
    this.actions[action]?.();
  }

  private unfold(isOpen: boolean): void {
    this.part(".adjustments").hidden = !isOpen;
    this.part('[data-do="adjust"]').setAttribute("aria-expanded", String(isOpen));
    this.root.toggleAttribute("data-adjusting", isOpen);
    this.setTool("move");
  }

  private setTool(tool: Tool): void {
    const wasCropping = this.tool.value === "crop";
    for (const each of this.tools) each.setAttribute("aria-pressed", String(each.value === tool));
    this.surface.setTool(tool);
    setText(this.part(".hint"), this.tool.dataset.hint ?? "");
    const whole = this.picture?.whole?.crop;
    if (whole && tool === "crop") this.surface.canvas.frame(whole);
    else if (wasCropping) this.frameMaze();
  }

  private frameMaze(): void {
    const box = this.view?.walls?.box ?? this.state.crop;
    if (box) this.surface.canvas.frame(box);
  }

  private edit(edits: Partial<Edits>, kind = ""): void {
    this.change({ ...this.state, edits: { ...this.state.edits, ...edits } }, kind);
  }

  /** Changes of one `kind` that follow each other closely are one step for Undo, and one reading. */
  private change(state: State, kind: string): void {
    const at = performance.now();
    const goesOn = kind !== "" && kind === this.lastChange.kind && at - this.lastChange.at < 600;
    if (!goesOn) this.history.push(this.state);
    this.lastChange = { kind, at };
    this.enter(state, goesOn ? PAUSE : 0);
  }

  private enter(state: State, delay = 0): void {
    const { picture, surface } = this;
    if (!picture) return;
    [this.state, this.offered] = [state, undefined];
    picture.crop = surface.canvas.crop = state.crop;
    surface.canvas.repaint();
    this.ink.valueAsNumber = state.edits.ink;
    setAttributes(this.part('[data-do="undo"]'), {
      "aria-disabled": !this.history.length && "true",
    });
    void this.run("Looking for the walls…", async (options) => {
      if (delay) await new Promise((resolve) => setTimeout(resolve, delay));
      await this.look(picture, options);
    });
  }

  /** Show what comes of the edits so far, and say whether it can be played. */
  private async look(picture: Picture, options: TaskOptions): Promise<boolean> {
    const answer = await picture.review(this.state.edits, options);
    if (!("view" in answer)) {
      this.take(answer);
      return false;
    }
    const { view, overlay } = answer;
    const isFirst = !this.view?.walls && this.tool.value === "move";
    if (overlay || !view.walls) this.surface.canvas.setOverlay(overlay, picture.part);
    this.showView(view);
    if (isFirst) this.frameMaze();
    return view.canPlay;
  }

  private play(): void {
    const { picture, offered } = this;
    if (offered) this.close({ ...offered, objection: null });
    else if (picture) {
      void this.run("Drawing the walls…", async (options) => {
        // The last edit may not have had its verdict yet.
        if (!(await this.look(picture, { signal: options.signal }))) return;
        const mode = this.view?.status === "too-large" ? "lab" : picture.mode;
        this.take(await picture.maze(this.state.edits, mode, options));
      });
    }
  }

  private take(found: Found): void {
    if (!found.objection) {
      this.close(found);
      return;
    }
    this.offered = found;
    const offer = `Open in ${nameOf(found.mode)}`;
    this.say("refused", found.objection, `${offer}, or use Adjust to crop it.`);
    this.offer(offer, true);
  }

  /** Do one piece of work, in place of any other. */
  private async run(label: string, work: (options: TaskOptions) => Promise<void>): Promise<void> {
    this.work?.abort();
    this.work = new AbortController();
    const { signal } = this.work;
    const bar = this.part<HTMLProgressElement>("progress");
    const announce = () => {
      if (signal.aborted) return;
      setAttributes(this.root, { "data-busy": true });
      this.say(this.view?.status ?? "reading", label, "Your picture stays on this device.");
    };
    const timer = setTimeout(announce, GRACE);
    if (this.root.dataset.status === "reading") announce();
    bar.value = 0;
    const onProgress = (share: number) => {
      bar.value = Math.max(bar.value, share);
    };
    try {
      await work({ signal, onProgress });
    } catch (error) {
      if (signal.aborted) return;
      const isRefusal = error instanceof Refused;
      const reason = isRefusal ? error.message : "That picture is too large for this browser.";
      if (this.picture?.whole) {
        this.say("refused", reason, "");
        this.offer(this.verb, false);
      } else {
        this.close();
        notify(reason);
      }
      if (!(isRefusal || error instanceof RangeError || error instanceof DOMException)) throw error;
    } finally {
      clearTimeout(timer);
      if (!signal.aborted) setAttributes(this.root, { "data-busy": false });
    }
  }

  private showView(view?: ReviewView): void {
    this.view = view;
    this.surface.show(view);
    this.light.checked = this.state.edits.lightWalls ?? view?.walls?.light ?? false;
    this.part<HTMLButtonElement>('[data-do="swap"]').disabled = !(view?.start && view.goal);
    this.say(view?.status ?? "reading", view?.message ?? "", view?.detail ?? "");
    this.offer(this.verb, view?.canPlay ?? false);
  }

  private say(status: string, message: string, detail: string): void {
    const hadFocus = this.part('[data-do="cancel"]') === document.activeElement;
    this.root.dataset.status = status;
    setText(this.part(".message"), message);
    setText(this.part(".detail"), detail);
    if (hadFocus && status !== "reading") this.part('[data-do="adjust"]').focus();
  }

  private offer(label: string, isEnabled: boolean): void {
    const play = this.part<HTMLButtonElement>('[data-do="play"]');
    const isNew = play.disabled && isEnabled && !this.history.length;
    setText(play, label);
    play.disabled = !isEnabled;
    if (isNew && !this.root.hasAttribute("data-adjusting")) play.focus();
  }
}
