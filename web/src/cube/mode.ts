/** Cube: the explorer on 3D mazes, with turning, climbing and a layer in focus. */

import turnIcon from "lucide-static/icons/rotate-3d.svg";
import type { MoveOf } from "../boundary";
import styles from "../explore/explore.css?url";
import { Explorer } from "../explore/explorer";
import type { Scene, SceneHooks, Tap } from "../explore/scene";
import { find, html, icon, setAttributes } from "../shell/dom";
import type { Point } from "../shell/numbers";
import { isTouched } from "../shell/steering";
import { useStyles } from "../shell/styles";
import { Advice } from "./advice";
import { type CubeScene, createCubeScene } from "./scene";
import { bearings, type Heading, headingOf, home, OVERHEAD, swiped } from "./scene/orbit";

const TURN_DEGREES = 10;
const SHAFTS = "▲ up ▽ down".replaceAll(" ", "\u00a0");
const ON_SCREEN: Record<string, Point> = {
  up: [0, -1],
  right: [1, 0],
  down: [0, 1],
  left: [-1, 0],
};

class Cube extends Explorer {
  private scene?: CubeScene;
  private isFocused = false;
  /** The layer that the slider has chosen. While following the player, it lasts until a step. */
  private chosen?: number;
  private mazeKey?: string;
  private hasClimbed = false;
  private readonly turnTip = html(
    "p",
    { class: "turn-tip", hidden: true },
    icon(turnIcon),
    isTouched() ? "Drag slowly\nto turn" : "Drag\nto turn",
  );

  constructor() {
    super("cube");
    this.actions.focus = () => {
      this.isFocused = !this.isAlone;
      if (this.follows) this.chosen = undefined;
      this.showLayer();
    };
    const climb = (keys: string[], heading: string, label: string) => ({
      keys,
      label,
      repeats: true,
      act: () => this.step([heading]),
    });
    const turns = Object.entries(ON_SCREEN).map(([heading, [x, y]]) => ({
      keys: [`shift+arrow${heading}`],
      label: "Turn the cube",
      shown: "Shift + arrows",
      repeats: true,
      act: () => this.scene?.turn(TURN_DEGREES * x, TURN_DEGREES * y),
    }));
    const walking = this.shortcuts.filter(({ shown }) => !shown);
    this.shortcuts.splice(0, Infinity, ...walking);
    this.shortcuts.splice(
      walking.findLastIndex(({ label }) => label === "Walk") + 1,
      0,
      climb(["e", "pageup"], "above", "Up a layer"),
      climb(["q", "pagedown"], "below", "Down a layer"),
      ...turns,
      { keys: ["f"], label: "Focus on one layer", act: this.actions.focus },
    );
    this.board.setAttribute(
      "aria-label",
      "3D maze. Walk with the arrow keys, and change layer with Page Up and Page Down.",
    );
    this.panel.field("layer").addEventListener("input", () => {
      this.chosen = this.panel.field("layer").valueAsNumber;
      this.isFocused ||= !this.follows;
      this.showLayer();
    });
  }

  protected makeScene(host: HTMLElement, hooks: SceneHooks): Scene {
    this.scene = createCubeScene(host, hooks);
    this.scene.onTurn = () => {
      this.turnArrows();
      this.showTurnTip();
    };
    host.append(this.turnTip);
    return this.scene;
  }

  /** An arrow means the way that looks like it from the present angle. */
  protected override step(headings: string[]): void {
    super.step(headings.map((h) => (ON_SCREEN[h] ? headingOf(this.angle, ON_SCREEN[h]) : h)));
  }

  protected swipe(by: Point): void {
    super.step([swiped(this.angle, by, this.walk?.shafts ?? [])]);
  }

  /** A tap on the walker takes the shaft that it stands on. Of two, the upper half means up. */
  protected override tap({ cell, by }: Tap): void {
    const shafts = this.walk?.shafts ?? [];
    const shaft = by && (by[1] > 0 ? shafts.at(-1) : shafts[0]);
    if (shaft) super.step([shaft]);
    else if (cell !== undefined) super.tap({ cell });
    else if (this.walk?.status !== "solved") this.caption.say(this.invitation);
  }

  protected override walkBy(move: MoveOf<"cube">): void {
    super.walkBy(move);
    if (this.follows) this.chosen = undefined;
    this.showLayer();
  }

  protected get invitation(): string {
    return this.adviser?.invitation(!this.hasClimbed) ?? "";
  }

  protected override get advice(): string {
    return this.adviser?.next(!this.hasClimbed) ?? "";
  }

  protected override get unreachable(): string {
    return this.adviser?.unreachable ?? "";
  }

  protected override refusal(heading: string): string | undefined {
    return heading in ON_SCREEN ? undefined : this.adviser?.refusal(heading);
  }

  protected override get viewpoint(): number[] {
    return [+this.isFocused, this.chosen ?? 0, +this.follows, ...super.viewpoint];
  }

  protected override set viewpoint([isFocused, chosen, follows, ...rest]: number[]) {
    [this.isFocused, this.chosen] = [Boolean(isFocused), chosen || undefined];
    this.panel.field("follow").checked = follows !== 0;
    this.showLayer();
    super.viewpoint = rest;
  }

  /** Python names the open ways as the grid has them. The player needs them as keys. */
  protected override spoken(ways: string): string {
    const keys = new Map<string, string>(
      Object.entries(ON_SCREEN).map(([key, way]) => [headingOf(this.angle, way), key]),
    );
    const layer = `Layer ${this.walkerLayer}.`;
    return `${ways.replace(/\b(up|right|down|left)\b/g, (way) => keys.get(way) ?? way)} ${layer}`;
  }

  protected override changed(name: string): void {
    if (name === "follow") {
      this.isFocused ||= !this.follows && this.chosen !== undefined;
      this.chosen = this.follows ? undefined : this.panel.field("layer").valueAsNumber;
      this.showLayer();
    } else if (name !== "layer") super.changed(name);
  }

  protected override shown(): void {
    if (this.follows && this.mazeKey !== this.maze?.key) this.chosen = undefined;
    this.mazeKey = this.maze?.key;
    this.hasClimbed ||= !this.walk?.room.includes(this.maze?.plan.start ?? 0);
    this.panel.field("layer").max = String(this.maze?.layers);
    for (const control of this.root.querySelectorAll<HTMLElement>(".shaft")) {
      const leads = (ways: string[] = []) => ways.includes(control.dataset.heading ?? "");
      control.classList.toggle("shut", !leads(this.walk?.shafts));
      control.classList.toggle("primary", leads(this.walk?.onward));
    }
    this.showLayer();
  }

  private get adviser(): Advice | undefined {
    return this.walk && new Advice(this.walk, this.maze?.goalLayer ?? 1, isTouched());
  }

  private get angle() {
    return this.scene?.angleSeen ?? OVERHEAD;
  }

  private get walkerLayer(): number {
    return this.walk?.layer ?? 1;
  }

  private get follows(): boolean {
    return this.panel.field("follow").checked;
  }

  private get isAlone(): boolean {
    return this.isFocused || (this.follows && this.chosen !== undefined);
  }

  private showLayer(): void {
    const { isAlone, walkerLayer } = this;
    const slider = this.panel.field("layer");
    slider.valueAsNumber = this.chosen ?? walkerLayer;
    const layer = isAlone ? slider.valueAsNumber : walkerLayer;
    this.scene?.focus(isAlone ? layer - 1 : null);
    setAttributes(find('[data-do="focus"]', this.root), { "aria-pressed": String(isAlone) });
    const goal = `goal on ${this.maze?.goalLayer ?? 1}`;
    const detail = layer === walkerLayer ? SHAFTS : `you are on ${walkerLayer}`;
    this.screens.setLegend(`Layer ${layer} of ${slider.max}`, `${goal} · ${detail}`);
    setAttributes(this.board, { "data-layer": isAlone && layer });
  }

  /** It stands beside the whole cube, until that has been turned. */
  private showTurnTip(): void {
    const { yaw, pitch } = home(false);
    this.turnTip.hidden = this.angle.yaw !== yaw || this.angle.pitch !== pitch;
  }

  /** Each of the pad's arrows points along the corridors that it walks. */
  private turnArrows(): void {
    const { angle } = this;
    for (const [key, way] of Object.entries(ON_SCREEN)) {
      const turn = bearings(angle)[headingOf(angle, way)] - bearings(OVERHEAD)[key as Heading];
      find(`[data-heading="${key}"] .icon`, this.root).style.rotate = `${Math.round(turn)}deg`;
    }
  }
}

export async function load(): Promise<Cube> {
  await useStyles(styles);
  return new Cube();
}
