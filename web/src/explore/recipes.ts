/** Asking for a maze from the panel: by its fields, its code, a silhouette, or ends that are tapped. */

import type { MoveOf } from "../boundary";
import type { MazeView } from "../boundary/explore";
import type { Caption } from "../shell/caption";
import { engine } from "../shell/engine";
import { chooseFile } from "../shell/files";
import { shortSeed } from "../shell/numbers";
import { lazily } from "../shell/router";
import { isTouched } from "../shell/steering";
import type { ExploreGame } from "./game";
import type { Panel } from "./panel";

export const newSeed = () => shortSeed(9);

export class Recipes {
  /** Rises with each choice, so that the answer to an earlier one does not undo it. */
  turn = 0;
  /** Those of the maze on show, or of the last one that had any. */
  private fields: Record<string, string> = {};
  /** The ends that are yet to be tapped. */
  private unpicked: string[] = [];

  constructor(
    private readonly game: ExploreGame,
    private readonly panel: Panel,
    private readonly caption: Caption,
  ) {}

  adopt(maze: MazeView): void {
    this.fields = maze.fields ?? { ...this.fields, code: "" };
    this.panel.describe(maze);
  }

  /** Put the fields back to those of the maze on show. */
  revert(): void {
    this.unpicked = [];
    this.panel.fill(this.fields);
    this.panel.refuse(null);
  }

  changed(name: string): void {
    const { panel } = this;
    const { value } = panel.field(name);
    this.turn++;
    // Another outline has other cells, and needs a size that Python chooses if none is typed.
    const isReshaped = name === "shape" || name === "outline" || panel.isUnsent("word");
    if (isReshaped) panel.fill({ side: "" });
    if (isReshaped && panel.field("ends").value === "cells") panel.fill({ ends: "corners" });
    if (name === "code") this.send({ do: "type_code", code: value });
    else if (name === "outline" && value === "picture") {
      // The chooser may be dismissed without a word, and the maze on show is then still the truth.
      this.revert();
      this.chooseSilhouette();
    } else if (name === "ends" && value === "cells" && this.game === "lab") {
      this.unpicked = ["start", "goal"];
      this.askForEnd();
    } else this.build();
  }

  build(): void {
    if (this.panel.field("generator").value) this.send({ do: "build", fields: this.panel.values });
  }

  /** The same again with another seed, unless one has just been typed. */
  buildAnother(): void {
    this.panel.fill({ seed: newSeed() });
    this.changed("seed");
    if (document.activeElement instanceof HTMLInputElement) document.activeElement.blur();
  }

  chooseSilhouette(): void {
    chooseFile("image/*", async (file) => {
      const isRead = await lazily(async () => (await import("./silhouette")).readSilhouette(file));
      if (!isRead) return this.revert();
      this.panel.fill({ outline: "picture", side: "" });
      this.build();
    });
  }

  /** Take a tapped cell as an end. False if none is being asked for. */
  pick(cell: number | undefined): boolean {
    const [end] = this.unpicked;
    if (!end || cell === undefined) return Boolean(end);
    this.unpicked.shift();
    this.panel.fill({ [end]: String(cell) });
    if (this.unpicked.length) this.askForEnd();
    else this.build();
    return true;
  }

  stopPicking(): void {
    if (!this.unpicked.length) return;
    this.revert();
    this.caption.say("The ends stay where they are.");
  }

  private askForEnd(): void {
    this.caption.say(`${isTouched() ? "Tap" : "Click"} the cell for the ${this.unpicked[0]}.`);
  }

  private send(move: MoveOf<ExploreGame>): void {
    engine.play({ to: this.game, ...move }, false);
    this.turn++;
    this.panel.markSent();
  }
}
