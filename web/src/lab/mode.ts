/** Lab: the explorer on flat mazes. */

import drawIcon from "lucide-static/icons/pen-line.svg";
import styles from "../explore/explore.css?url";
import { Explorer } from "../explore/explorer";
import type { Scene, SceneHooks } from "../explore/scene";
import { engine, reportRefusal } from "../shell/engine";
import type { MenuItem } from "../shell/mode";
import type { Point } from "../shell/numbers";
import { isTouched } from "../shell/steering";
import { useStyles } from "../shell/styles";
import { FlatScene } from "./canvas/scene";

class Lab extends Explorer {
  private readonly scenes: FlatScene[] = [];

  constructor() {
    super("lab");
    this.actions.draw = () => void this.draw().catch(reportRefusal);
  }

  /** The scenes of a race pan and zoom together. */
  protected makeScene(host: HTMLElement, hooks: SceneHooks): Scene {
    const scene = new FlatScene(host, hooks);
    scene.onCamera = (camera) => {
      for (const other of this.scenes) if (other !== scene) other.setCamera(camera);
    };
    this.scenes.push(scene);
    return scene;
  }

  protected swipe([x, y]: Point): void {
    this.walkBy({ do: "swipe", x, y });
  }

  protected get invitation(): string {
    if (!this.maze?.plan.goals.length) return "This maze has no goal. Walk where you like.";
    return `Walk from the dot to the ring: ${isTouched() ? "swipe, or tap a cell" : "use the arrow keys, or click a cell"}.`;
  }

  override async menu(): Promise<MenuItem[]> {
    const draw = { label: "Draw this maze", icon: drawIcon, act: () => this.actions.draw?.() };
    return [draw, ...(await super.menu())];
  }

  private async draw(): Promise<void> {
    location.hash = `#/draw?${await engine.ask("lab", "drawable")}`;
  }
}

export async function load(): Promise<Lab> {
  await useStyles(styles);
  return new Lab();
}
