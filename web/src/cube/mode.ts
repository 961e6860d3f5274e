/** Cube: the explorer on 3D mazes, with turning, climbing and a layer in focus. */

import styles from "../explore/explore.css?url";
import { Explorer } from "../explore/explorer";
import type { Scene, SceneHooks } from "../explore/scene";
import { find, setAttributes } from "../shell/dom";
import type { Point } from "../shell/numbers";
import { useStyles } from "../shell/styles";
import { type CubeScene, createCubeScene } from "./scene";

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

  constructor() {
    super("cube");
    this.actions.focus = () => this.focus(!this.isFocused);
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
      this.key("f", "Focus on one layer", "focus"),
    );
    this.board.setAttribute(
      "aria-label",
      "3D maze. Walk with the arrow keys, and change layer with Page Up and Page Down.",
    );
    this.panel.field("layer").addEventListener("input", () => {
      this.panel.field("follow").checked = false;
      this.focus(true);
    });
  }

  protected makeScene(host: HTMLElement, hooks: SceneHooks): Scene {
    this.scene = createCubeScene(host, hooks);
    return this.scene;
  }

  /** An arrow means the way that looks like it from the present angle. */
  protected override step(headings: string[]): void {
    super.step(headings.map((h) => (ON_SCREEN[h] && this.scene?.heading(ON_SCREEN[h])) ?? h));
  }

  /** Python names the open ways as the grid has them. The player needs them as keys. */
  protected override spoken(ways: string): string {
    const keys = new Map<string | undefined, string>(
      Object.entries(ON_SCREEN).map(([key, way]) => [this.scene?.heading(way), key]),
    );
    const layer = `Layer ${this.walkerLayer}.`;
    return `${ways.replace(/\b(up|right|down|left)\b/g, (way) => keys.get(way) ?? way)} ${layer}`;
  }

  protected override changed(name: string): void {
    if (name === "follow") this.focus(this.isFocused);
    else super.changed(name);
  }

  protected override shown(): void {
    this.panel.field("layer").max = String(this.maze?.layers);
    this.focus(this.isFocused);
  }

  private get walkerLayer(): number {
    return this.walk?.layer ?? 1;
  }

  private focus(isOn: boolean): void {
    const layer = this.panel.field("layer");
    this.isFocused = isOn;
    if (this.panel.field("follow").checked) layer.valueAsNumber = this.walkerLayer;
    this.scene?.focus(isOn ? layer.valueAsNumber - 1 : null);
    setAttributes(find('[data-do="focus"]', this.root), { "aria-pressed": String(isOn) });
    const goal = this.maze?.goalLayer ?? 1;
    const shown = isOn ? layer.value : this.walkerLayer;
    this.screens.setLegend(`Layer ${shown} of ${layer.max}`, `goal on ${goal} · ${SHAFTS}`);
    setAttributes(this.board, { "data-layer": isOn && layer.value });
  }
}

export async function load(): Promise<Cube> {
  await useStyles(styles);
  return new Cube();
}
