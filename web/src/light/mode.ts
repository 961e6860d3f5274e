/** Light: the screens around the bench, and which of them the address asks for. */

import manualIcon from "lucide-static/icons/book-text.svg";
import levelsIcon from "lucide-static/icons/layout-grid.svg";
import type { LevelView, LightProgress, LightView, Win } from "../boundary/light";
import { Clock } from "../shell/clock";
import { button, find, html } from "../shell/dom";
import { engine, reportRefusal } from "../shell/engine";
import type { MenuItem, Mode, ModeSettings, Shortcut } from "../shell/mode";
import { notify } from "../shell/notices";
import { openSettings } from "../shell/settings-dialog";
import { useStyles } from "../shell/styles";
import { go, levelAddress, MAP, readAddress, TITLE, type Wanted } from "./address";
import { styles as benchStyles, Workbench } from "./bench";
import { closeDialogs, openEnding, openPause, openWin } from "./cards";
import { openManual } from "./manual";
import { LevelMap } from "./map";
import type { LightMove } from "./moves";
import { optionRows } from "./options";
import styles from "./screens.css?url";
import { Sound } from "./sound";
import { Title } from "./title";

/** The milliseconds for which a lit bench is left in sight before the win card. */
const BEAT = 1400;

const hasDialog = () => document.querySelector("dialog[open]") !== null;

class Light implements Mode {
  readonly root = html("div", { class: "light-screens" });
  private readonly clock = new Clock();
  private readonly sound = new Sound();
  private readonly actions = {
    play: () => void this.goOn(),
    next: () => this.next(),
    replay: () => this.open(),
    title: () => go(TITLE),
    levels: () => go(MAP),
    manual: openManual,
    settings: () => openSettings(this.settings),
  };
  private readonly title = new Title(this.actions);
  private readonly map = new LevelMap({
    // Choosing the level just won is asking to play it again.
    choose: () => this.win && this.forget(),
    ending: () => this.end(),
  });
  private readonly bench = new Workbench((move) => this.level && this.play(move), {
    pause: () => this.pause(),
    cue: (name) => this.sound.cue(name),
  });
  /** The way on, for a player who has stayed to look. */
  private readonly onward = button("", this.actions.next, "primary light-onward");
  readonly settings: ModeSettings = {
    title: "Light",
    rows: () =>
      optionRows(this.sound, () => {
        this.erase();
        notify("Your progress in Light is erased.");
      }),
    reset: () => this.erase(),
  };

  /** What the address asks for, while the mode is open. */
  private wanted?: Wanted | "title" | "map";
  /** The level on the bench, which stays there behind every other screen. */
  private level?: LevelView;
  /** The win that the bench is showing. */
  private win?: Win;
  private progress?: LightProgress;
  private isInPlay = false;
  private hasArrived = false;
  private winTimer = 0;

  constructor() {
    engine.watch("light", (view, pending) => this.show(view, pending));
    document.addEventListener("visibilitychange", () => this.keepTime());
    // Any dialog pauses the game, the shell's own included. They exist only while they are open.
    new MutationObserver((changes) => {
      const nodes = changes.flatMap((change) => [...change.addedNodes, ...change.removedNodes]);
      if (!this.wanted || !nodes.some((node) => node instanceof HTMLDialogElement)) return;
      this.keepTime();
      // The settings may have imported a save.
      if (!hasDialog() && !this.isInPlay) void this.refresh();
    }).observe(document.body, { childList: true });
  }

  get shortcuts(): Shortcut[] {
    if (this.bench.root.isConnected) return this.bench.shortcuts;
    if (this.wanted !== "map") return [{ keys: ["enter"], label: "Play", act: this.actions.play }];
    const back = () => go(this.onBench ? levelAddress(this.onBench) : TITLE);
    return [{ keys: ["escape"], label: "Back", act: back }];
  }

  enter(parameters: URLSearchParams): void {
    closeDialogs();
    const wanted = readAddress(parameters);
    this.wanted = wanted;
    engine.start();
    if (wanted !== "title") void engine.awaited();
    if (typeof wanted === "string") void this.refresh();
    else if (!this.onBench || levelAddress(this.onBench) !== levelAddress(wanted)) this.open();
    this.arrange();
  }

  leave(): void {
    closeDialogs();
    this.wanted = this.progress = undefined;
    this.keepTime();
    // The save may be reset or replaced before the mode is next opened.
    this.forget();
    this.root.replaceChildren();
    this.hasArrived = false;
  }

  async menu(): Promise<MenuItem[]> {
    return [
      { label: "Levels", icon: levelsIcon, act: this.actions.levels },
      { label: "Manual", icon: manualIcon, act: openManual },
    ];
  }

  private get onBench(): Wanted | undefined {
    return this.level && { level: this.level.number, debug: this.level.debug };
  }

  private play(move: LightMove): void {
    engine.play({ ...move, to: "light", at: this.clock.now });
  }

  private open(): void {
    if (typeof this.wanted !== "object") return;
    this.bench.letGo();
    this.forget();
    this.keepTime();
    this.play({ do: "open", ...this.wanted });
  }

  private forget(): void {
    this.level = undefined;
    this.forgetWin();
  }

  private forgetWin(): void {
    clearTimeout(this.winTimer);
    this.win = undefined;
    this.onward.remove();
  }

  private show(view: LightView, pending: LightMove[]): void {
    const isOvertaken = pending.some((move) => move.do === "open" || move.do === "erase");
    if (!this.wanted || isOvertaken) return;
    if (view.refused && typeof this.wanted === "object") {
      // In place of the refused address, or Back would lead to it and be sent here again.
      location.replace(MAP);
      return;
    }
    if (view.level) {
      this.level = view.level;
      this.arrange();
    }
    if (!this.level) return;
    this.bench.show(view, pending);
    if (view.win) this.celebrate(this.level, view.win);
    else if (!view.bench?.solved) this.forgetWin();
  }

  /** Show the screen that is wanted, or if it is not ready, one to wait at. */
  private arrange(): void {
    const { wanted, progress, root } = this;
    if (!wanted) return;
    const hadFocus = root.contains(document.activeElement);
    let screen: Title | LevelMap | Workbench | undefined;
    if (wanted === "title") screen = this.title;
    else if (wanted === "map") screen = progress && this.map;
    else screen = this.level && this.bench;
    this.title.wait(!screen);
    if (progress) {
      this.title.show(progress, this.onBench?.debug === false);
      this.map.show(progress, this.onBench);
    }
    if (!root.firstChild) root.append((screen ?? this.title).root);
    const isChanged = screen && !screen.root.isConnected;
    if (screen && isChanged) root.replaceChildren(screen.root);
    // The focus follows from screen to screen, but arriving in the mode leaves it where it is.
    const isDropped = hadFocus && !root.contains(document.activeElement);
    if (isDropped || (isChanged && this.hasArrived)) {
      if (screen instanceof Workbench) find("#board", screen.root).focus();
      else screen?.focus();
    }
    this.hasArrived ||= screen !== undefined;
    this.keepTime();
  }

  /** Run the clock and the hum while the bench is in play, and only then. */
  private keepTime(): void {
    const wasInPlay = this.isInPlay;
    const isOnBench = typeof this.wanted === "object" && this.level !== undefined;
    this.isInPlay = isOnBench && !hasDialog() && !document.hidden;
    this.clock.setOpen(this.isInPlay);
    this.sound.set(this.isInPlay ? "playing" : this.wanted ? "resting" : "away");
    if (wasInPlay && !this.isInPlay) {
      this.bench.letGo();
      // The time spent looking since the last move counts too.
      this.play({ do: "look" });
    }
  }

  private async refresh(): Promise<LightProgress | undefined> {
    try {
      this.progress = await engine.ask("light", "progress");
    } catch (error) {
      reportRefusal(error);
    }
    this.arrange();
    return this.progress;
  }

  private async goOn(): Promise<void> {
    if (!engine.isReady) this.title.wait(true);
    void engine.awaited();
    const progress = await this.refresh();
    if (!progress || this.wanted !== "title") return;
    if (this.win) this.forget();
    go(levelAddress({ level: progress.current, debug: false }));
  }

  private pause(): void {
    if (this.level && this.isInPlay) openPause(this.level, this.win, this.actions);
  }

  private celebrate(level: LevelView, win: Win): void {
    this.win = win;
    this.sound.cue("win");
    const progress = this.refresh();
    clearTimeout(this.winTimer);
    this.winTimer = window.setTimeout(async () => {
      const known = await progress;
      if (this.win !== win) return;
      this.onward.textContent = win.next ? `On to level ${win.next}` : "On to the ending";
      find(".bench-advice", this.bench.root).append(this.onward);
      if (known && this.isInPlay) openWin(level, win, known, this.actions);
    }, BEAT);
  }

  private next(): void {
    if (this.win?.next)
      go(levelAddress({ level: this.win.next, debug: this.level?.debug ?? false }));
    else this.end();
  }

  private end(): void {
    if (this.progress) openEnding(this.progress, this.actions);
  }

  private erase(): void {
    closeDialogs();
    this.forget();
    this.play({ do: "erase" });
    void engine.awaited();
    go(TITLE);
  }
}

export async function load(): Promise<Mode> {
  await Promise.all([useStyles(styles), useStyles(benchStyles)]);
  return new Light();
}
