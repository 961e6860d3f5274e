/** Infinite: a map of a maze with no end, and of one a trillion cells wide. */

import resumeIcon from "lucide-static/icons/bookmark.svg";
import shareIcon from "lucide-static/icons/link.svg";
import newIcon from "lucide-static/icons/refresh-cw.svg";
import startIcon from "lucide-static/icons/rotate-ccw.svg";
import { currentAddress, setAddress, WRITE_INTERVAL } from "../shell/address";
import { Caption } from "../shell/caption";
import { find, fromMarkup, setText } from "../shell/dom";
import { engine } from "../shell/engine";
import { copyLink } from "../shell/files";
import type { MenuItem, Mode, Shortcut } from "../shell/mode";
import { count } from "../shell/names";
import { type Point, shortSeed } from "../shell/numbers";
import { isCalm } from "../shell/settings";
import { headingOf, Steering } from "../shell/steering";
import { wireControls } from "../shell/strip";
import { useStyles } from "../shell/styles";
import { Autopilot } from "./autopilot";
import { middleOf } from "./camera";
import { Fields } from "./fields";
import styles from "./infinite.css?url";
import { MazeMap } from "./map";
import { Scale, withPowers } from "./scale";
import { SPEEDS, type Speed, STROLL } from "./speeds";
import type { InfiniteView, Place } from "./types";
import markup from "./view.html";

const ZOOM_STEP = 0.25;
const PAN_STEP = 700;
const PANS: Record<string, Point> = { up: [0, -1], left: [-1, 0], down: [0, 1], right: [1, 0] };
/** The milliseconds between reports to Python. */
const REPORT_TIME = 500;

const SEED_DIGITS = 6;

/** Marks an address that the page wrote itself, as against a link that was followed. */
const OWN = "own";

class Infinite implements Mode {
  readonly root = fromMarkup(markup);
  readonly shortcuts: Shortcut[];
  private readonly board = find("#board", this.root);
  private readonly caption = new Caption(find("#status", this.root));
  private readonly scale = new Scale(find(".scale", this.root));
  private readonly slider = find<HTMLInputElement>("[type=range]", this.root);
  private readonly fields = new Fields(
    find(".where", this.root),
    (maze) => this.play("choose", maze),
    (x, y) => this.play("go", { x, y }),
  );
  private readonly map = new MazeMap(this.board, {
    swipe: (by) => this.step(headingOf(by, false)),
    handled: () => this.fields.release(),
    tick: (seconds) => this.tick(seconds),
    painted: (isMoving) => this.painted(isMoving),
  });
  private view?: InfiniteView;
  /** The address as this mode last left it. Any other is a link that Python has yet to follow. */
  private address?: string;
  private moves = 0;
  private reported = 0;
  private addressTimer = 0;

  private readonly actions: Record<string, () => void> = {
    autopilot: () => (this.map.pilot?.isRunning ? this.stop() : this.run()),
    route: () => {
      this.map.hasRoute = !this.map.hasRoute;
      this.press("route", this.map.hasRoute);
      this.map.wake();
    },
    fly: () => {
      this.map.motion.flyTo(this.isOut ? 0 : this.overview);
      this.map.wake();
    },
    centre: () => {
      const { map } = this;
      // With reduced motion, following alone leaves a walker that is in sight where it is.
      if (isCalm()) map.camera.focus = middleOf(map.cell);
      if (map.pilot?.isRunning) map.keepUp(this.speed);
      else map.follow();
    },
    zoomIn: () => this.map.zoomBy(-ZOOM_STEP),
    zoomOut: () => this.map.zoomBy(ZOOM_STEP),
    slower: () => this.changeSpeed(-1),
    faster: () => this.changeSpeed(1),
    goTo: () => {
      find("[name=x]", this.root).focus();
      find<HTMLInputElement>("[name=x]", this.root).select();
    },
    new: () =>
      this.play("choose", { seed: shortSeed(SEED_DIGITS), giant: this.view?.giant ?? false }),
  };

  constructor() {
    wireControls(this.root, this.actions);
    this.slider.addEventListener("input", () => this.changeSpeed(0));
    this.changeSpeed(0);
    const steering = new Steering(
      ([heading = ""]) => this.step(heading),
      () => false,
    );
    const key = (keys: string[], label: string, name: string, repeats = false): Shortcut => ({
      keys,
      label,
      repeats,
      act: () => this.actions[name]?.(),
    });
    this.shortcuts = [
      ...steering.shortcuts("Walk", true).filter(({ label }) => label === "Walk"),
      ...Object.entries(PANS).map(([heading, [x, y]]) => ({
        keys: [`shift+arrow${heading}`],
        label: "Pan",
        shown: "Shift + arrows",
        repeats: true,
        act: () => {
          this.map.pan([x * 40, y * 40]);
          this.map.motion.fling([x * PAN_STEP, y * PAN_STEP]);
        },
      })),
      key(["+", "="], "Zoom in or out", "zoomIn", true),
      key(["-"], "Zoom in or out", "zoomOut", true),
      key(["f"], "Fly out, or back in", "fly"),
      key(["c", "0"], "Centre on your place", "centre"),
      key(["r"], "Show the route", "route"),
      key(["p", " "], "Autopilot", "autopilot"),
      key([","], "Slower or faster", "slower", true),
      key(["."], "Slower or faster", "faster", true),
      key(["g"], "Go to", "goTo"),
      key(["n"], "New maze", "new"),
    ];
    engine.watch<InfiniteView | null>("infinite", (view) => view && this.show(view));
  }

  enter(parameters: URLSearchParams): void {
    this.address = undefined;
    this.play("open", {
      fresh: shortSeed(SEED_DIGITS),
      link: { ...Object.fromEntries(parameters), ...(history.state === OWN && { own: "1" }) },
    });
    void engine.awaited();
  }

  leave(): void {
    this.stop();
    this.map.rest();
  }

  async menu(): Promise<MenuItem[]> {
    return [
      { label: "Share", icon: shareIcon, act: () => this.share() },
      { label: "New maze", icon: newIcon, act: () => this.actions.new?.() },
      { label: "Back to my saved place", icon: resumeIcon, act: () => this.play("resume") },
      {
        label: "Back to the start",
        icon: startIcon,
        act: () => this.play("go", { x: "0", y: "0" }),
      },
    ];
  }

  private get speed(): Speed {
    return SPEEDS[this.slider.valueAsNumber] ?? STROLL;
  }

  private get overview(): number {
    return this.view?.giant ? this.map.camera.farthest : this.map.camera.overview;
  }

  private get isOut(): boolean {
    return this.map.motion.zoom > this.overview - 0.3;
  }

  /** The cell that the fields and the address name. */
  private get place(): Place {
    return this.map.motion.isFollowing ? this.map.cell : this.map.camera.cell;
  }

  /** Any move of the player's own takes over from autopilot. */
  private play(name: string, details: object = {}): void {
    this.stop();
    this.moves++;
    engine.play({ to: "infinite", do: name, ...details });
  }

  private step(heading: string): void {
    this.fields.release();
    this.play("step", { heading });
  }

  private press(name: string, isPressed: boolean): void {
    find(`[data-do=${name}]`, this.root).setAttribute("aria-pressed", String(isPressed));
  }

  private show(view: InfiniteView): void {
    const { map } = this;
    const cell = [BigInt(view.x), BigInt(view.y)] as const;
    this.view = view;
    if (view.arrival || view.walked) {
      this.halt();
      map.pilot = undefined;
    }
    if (!map.pilot || view.solved) find(".left", this.root).replaceChildren();
    if (view.arrival) {
      map.arrive(view, cell, view.arrival.zoom);
      // The keys walk from here on, and a phone's keyboard goes away.
      if (this.fields.isInUse) this.board.focus();
      this.fields.showMaze({ seed: view.seed, giant: view.giant });
      if (view.arrival.look) map.look([BigInt(view.arrival.look[0]), BigInt(view.arrival.look[1])]);
      this.fields.showPlace(this.place);
    } else if (view.walked || view.blocked) {
      map.cell = cell;
      map.follow();
    }
    if (view.refusal) this.fields.refuse(view.refusal);
    if (view.left && map.pilot) {
      find(".left", this.root).replaceChildren(...withPowers(`Exit in ${view.left}`));
    }
    this.board.dataset.status = view.solved ? "solved" : "idle";
    // Python answers autopilot's reports late, so its count may be behind.
    this.showSteps(map.pilot?.leg ? map.pilot.steps : view.steps);
    this.describe(view.walked || view.blocked || view.arrival ? view.ways : "");
    const isUnanswered = this.address === undefined && currentAddress().startsWith("#/infinite");
    if (isUnanswered) this.address = currentAddress();
    if (isUnanswered || view.arrival) this.writeAddress();
  }

  private halt(): void {
    if (this.map.pilot) this.map.pilot.isRunning = false;
    this.press("autopilot", false);
  }

  private describe(ways = ""): void {
    const { view } = this;
    if (!view) return;
    const { pilot } = this.map;
    let words = view.giant ? "A trillion cells each way, and one route." : "This maze has no end.";
    if (pilot?.isRunning) words = pilot.leg ? "Autopilot is on." : "Planning the route…";
    if (view.solved) words = `${view.earned ? "Solved. " : ""}This is Giant’s exit.`;
    this.caption.say(words, view.solved ? "solved" : "idle", ways);
  }

  private showSteps(steps: number): void {
    const words = `${count(steps)} ${steps === 1 ? "step" : "steps"}`;
    setText(find(".steps", this.root), steps ? words : "");
  }

  private changeSpeed(notches: number): void {
    this.slider.valueAsNumber += notches;
    const { speed } = this;
    const words = Number.isFinite(speed.rate) ? `${count(speed.rate)} steps/s` : "Flat out";
    this.slider.setAttribute("aria-valuetext", words);
    setText(find(".speed span", this.root), words);
    if (this.map.pilot?.isRunning) this.map.keepUp(speed);
  }

  private run(): void {
    // After any steps that are still on their way, so that it sets out from the right cell.
    const moves = this.moves;
    void engine.ask("engine", "ping").then(() => {
      const { view, map } = this;
      if (moves !== this.moves || !view || view.solved || !this.root.isConnected) return;
      map.pilot ??= new Autopilot({ seed: view.seed, giant: view.giant }, map.cell, view.steps);
      map.pilot.isRunning = true;
      map.keepUp(this.speed);
      this.fields.release();
      this.press("autopilot", true);
      this.describe();
    });
  }

  private stop(): void {
    const { pilot } = this.map;
    if (!pilot?.isRunning) return;
    this.halt();
    pilot.along = Math.floor(pilot.along);
    this.report(pilot);
    this.describe();
  }

  private tick(seconds: number): void {
    const { pilot } = this.map;
    if (!pilot?.isRunning) return;
    pilot.advance(seconds, this.speed.rate);
    if (!pilot.leg) return;
    this.map.cell = pilot.cell;
    this.showSteps(pilot.steps);
    if (pilot.hasArrived) this.stop();
    else if (performance.now() - this.reported > REPORT_TIME) this.report(pilot);
  }

  private report(pilot: Autopilot): void {
    if (!pilot.leg) return;
    this.reported = performance.now();
    const [x, y] = pilot.cell.map(String);
    const speed = Number.isFinite(this.speed.rate) ? this.speed.rate : pilot.pace;
    const { steps, stepsLeft: ahead } = pilot;
    engine.play({ to: "infinite", do: "ride", x, y, steps, ahead, speed });
  }

  private painted(isMoving: boolean): void {
    void this.scale.show(this.map.camera.span);
    setText(find("[data-do=fly] span", this.root), this.isOut ? "Fly in" : "Fly out");
    this.board.toggleAttribute("data-moving", isMoving);
    if (!this.fields.isInUse) this.fields.showPlace(this.place);
    this.addressTimer ||= window.setTimeout(() => {
      this.addressTimer = 0;
      this.writeAddress();
    }, WRITE_INTERVAL);
  }

  private writeAddress(): void {
    const { view } = this;
    if (!view || currentAddress() !== this.address) return;
    const zoom = Number(this.map.camera.zoom.toFixed(2));
    const parameters = {
      seed: view.seed,
      at: this.place.join(),
      ...(view.giant && { giant: "1" }),
      ...(zoom && { zoom: String(zoom) }),
    };
    setAddress("infinite", parameters, OWN);
    this.address = currentAddress();
  }

  private share(): void {
    this.writeAddress();
    void copyLink(currentAddress());
  }
}

export async function load(): Promise<Mode> {
  await useStyles(styles);
  return new Infinite();
}
