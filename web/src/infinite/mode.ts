/** Infinite: a map of a maze with no end, and of one a trillion cells wide. */

import resumeIcon from "lucide-static/icons/bookmark.svg";
import shareIcon from "lucide-static/icons/link.svg";
import newIcon from "lucide-static/icons/refresh-cw.svg";
import startIcon from "lucide-static/icons/rotate-ccw.svg";
import type { MoveOf } from "../boundary";
import type { InfiniteView } from "../boundary/infinite";
import { currentAddress } from "../shell/address";
import { find, fromMarkup, setText } from "../shell/dom";
import { engine } from "../shell/engine";
import { copyLink } from "../shell/files";
import type { MenuItem, Mode } from "../shell/mode";
import { shortSeed } from "../shell/numbers";
import { isCalm } from "../shell/settings";
import { headingOf, returnKeys } from "../shell/steering";
import { wireControls } from "../shell/strip";
import { useStyles } from "../shell/styles";
import { Address } from "./address";
import { AutopilotControls } from "./autopilot-controls";
import { middleOf, placeOf } from "./camera";
import { Fields } from "./fields";
import styles from "./infinite.css?url";
import { openJourneys } from "./journeys";
import { MazeMap } from "./map";
import { Scale } from "./scale";
import { type Actions, shortcutsFor } from "./shortcuts";
import { Status } from "./status";
import markup from "./view.html";

const ZOOM_STEP = 0.25;
const SEED_DIGITS = 6;

class Infinite implements Mode {
  readonly root = fromMarkup(markup);
  private readonly board = find("#board", this.root);
  private readonly status = new Status(this.root);
  private readonly scale = new Scale(find(".scale", this.root));
  private readonly fields = new Fields(
    find(".where", this.root),
    (maze) => this.play({ do: "choose", ...maze }),
    (x, y) => this.play({ do: "go", x, y }),
    this.board,
  );
  private readonly map: MazeMap = new MazeMap(this.board, {
    swipe: (by) => this.step(headingOf(by, false)),
    handled: () => this.fields.release(),
    tick: (seconds) => this.autopilot.tick(seconds),
    painted: (isMoving) => this.painted(isMoving),
  });
  private readonly autopilot = new AutopilotControls(this.root, this.map, this.status, () =>
    this.remember(),
  );
  private readonly address = new Address(this.map);
  private view?: InfiniteView;
  private moves = 0;

  private readonly actions: Actions = {
    autopilot: () => (this.map.pilot?.isRunning ? this.autopilot.stop() : void this.setOut()),
    route: () => {
      this.showRoute(!this.map.hasRoute);
      this.remember();
    },
    fly: () => {
      this.map.motion.flyTo(this.isOut ? 0 : this.overview);
      this.map.wake();
    },
    centre: () => {
      const { map } = this;
      this.fields.release();
      // With reduced motion, following alone leaves a walker that is in sight where it is.
      if (isCalm()) map.camera.focus = middleOf(map.cell);
      if (map.pilot?.isRunning) map.keepUp(this.autopilot.speed);
      else map.follow();
    },
    zoomIn: () => this.map.zoomBy(-ZOOM_STEP),
    zoomOut: () => this.map.zoomBy(ZOOM_STEP),
    slower: () => this.autopilot.changeSpeed(-1),
    faster: () => this.autopilot.changeSpeed(1),
    goTo: () => this.fields.edit(),
    new: () =>
      this.play({ do: "choose", seed: shortSeed(SEED_DIGITS), giant: this.view?.giant ?? false }),
  };
  readonly shortcuts = shortcutsFor(this.actions, this.map, (heading) => this.step(heading));

  constructor() {
    wireControls(this.root, this.actions);
    returnKeys(this.root);
    find(".strip", this.root).addEventListener("click", () => this.fields.release());
    engine.watch("infinite", (view) => view && this.show(view));
  }

  enter(parameters: URLSearchParams): void {
    this.play({ do: "open", fresh: shortSeed(SEED_DIGITS), link: this.address.read(parameters) });
    void engine.awaited();
  }

  leave(): void {
    this.autopilot.stop();
    this.map.rest();
  }

  async menu(): Promise<MenuItem[]> {
    return [
      { label: "Share", icon: shareIcon, act: () => this.share() },
      { label: "New maze", icon: newIcon, act: this.actions.new },
      {
        label: "Journeys",
        icon: resumeIcon,
        act: () => openJourneys((journey) => this.play({ do: "resume", journey })),
      },
      {
        label: "Back to the start",
        icon: startIcon,
        act: () => this.play({ do: "go", x: "0", y: "0" }),
      },
    ];
  }

  private get overview(): number {
    return this.view?.giant ? this.map.camera.farthest : this.map.camera.overview;
  }

  private get isOut(): boolean {
    return this.map.motion.zoom > this.overview - 0.3;
  }

  /** Any move of the player's own takes over from autopilot. */
  private play(move: MoveOf<"infinite">): void {
    this.autopilot.stop();
    this.moves++;
    engine.play({ to: "infinite", ...move });
  }

  private showRoute(isShown: boolean): void {
    this.map.hasRoute = isShown;
    find("[data-do=route]", this.root).setAttribute("aria-pressed", String(isShown));
    this.map.wake();
  }

  private remember(): void {
    const preferences = { speed: this.autopilot.notch, route: this.map.hasRoute };
    engine.play({ to: "infinite", do: "prefer", preferences });
  }

  private step(heading: string): void {
    this.fields.release();
    this.play({ do: "step", heading });
  }

  /** Autopilot waits for any steps still on their way, so that it sets out from the right cell. */
  private async setOut(): Promise<void> {
    const { moves } = this;
    await engine.ask("engine", "ping");
    const { view } = this;
    if (moves !== this.moves || !view || view.solved || !this.root.isConnected) return;
    this.autopilot.start(view);
    this.fields.release();
  }

  private show(view: InfiniteView): void {
    const { map, fields } = this;
    const { arrival } = view;
    const cell = placeOf([view.x, view.y]);
    this.view = view;
    if (arrival || view.walked) this.autopilot.discard();
    if (arrival) {
      map.arrive(view, cell, arrival.zoom);
      fields.showMaze({ seed: view.seed, giant: view.giant });
      if (arrival.look) map.look(placeOf(arrival.look));
      if (!fields.isInUse) fields.showPlace(map.place);
    } else if (view.walked || view.blocked) {
      map.cell = cell;
      map.follow();
    }
    if (view.preferences) {
      this.autopilot.notch = view.preferences.speed;
      this.showRoute(view.preferences.route);
    }
    if (view.refusal) fields.refuse(view.refusal);
    this.board.dataset.status = view.solved ? "solved" : "idle";
    this.status.show(view, map.pilot);
    this.address.answered(view, Boolean(arrival));
  }

  private painted(isMoving: boolean): void {
    void this.scale.show(this.map.camera.span);
    setText(find("[data-do=fly] span", this.root), this.isOut ? "Fly in" : "Fly out");
    this.board.toggleAttribute("data-moving", isMoving);
    this.status.showHowToWalk(!this.map.pilot && this.map.isWalkable);
    if (!this.fields.isInUse) this.fields.showPlace(this.map.place);
    this.address.writeSoon();
  }

  private share(): void {
    this.address.write();
    void copyLink(currentAddress());
  }
}

export async function load(): Promise<Mode> {
  await useStyles(styles);
  return new Infinite();
}
