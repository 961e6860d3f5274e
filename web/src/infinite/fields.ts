/** The choice of maze, its seed, and the two coordinates, which also say where the view is. */

import type { FieldRefusal, MazeName } from "../boundary/infinite";
import { find, setAttributes, setText } from "../shell/dom";
import type { Place } from "./camera";

/** On a phone, a field has room for Giant's twelve digits, but not for their commas. */
const NARROW = matchMedia("(max-width: 30rem), (max-height: 500px)");

/** As short as can be while exact: `1e100`, or digits, in threes if they are to be `grouped`. */
export function written(value: bigint, grouped = true): string {
  const [, head, zeros] = /^(\d{1,6}?)(0{12,})$/.exec(String(value)) ?? [];
  if (zeros) return `${head}e${zeros.length}`;
  return grouped ? value.toLocaleString("en") : String(value);
}

export class Fields {
  private readonly seed: HTMLInputElement;
  private readonly x: HTMLInputElement;
  private readonly y: HTMLInputElement;
  private readonly reason: HTMLElement;
  private maze?: MazeName;
  /** What has been typed is not overwritten until it has been taken. */
  private isEdited = false;

  constructor(
    private readonly root: HTMLElement,
    choose: (maze: MazeName) => void,
    go: (x: string, y: string) => void,
    board: HTMLElement,
  ) {
    this.seed = find("[name=seed]", root);
    this.x = find("[name=x]", root);
    this.y = find("[name=y]", root);
    this.reason = find(".reason", root);
    for (const choice of root.querySelectorAll<HTMLElement>("[data-giant]")) {
      const giant = choice.dataset.giant === "true";
      choice.addEventListener("click", () => {
        if (this.maze && this.maze.giant !== giant) choose({ seed: this.seed.value, giant });
      });
    }
    this.seed.addEventListener("change", () => {
      if (this.maze) choose({ seed: this.seed.value, giant: this.maze.giant });
    });
    // After Enter the keys walk, and a phone's keyboard goes away. A refusal takes the focus back.
    this.seed.addEventListener("keydown", ({ key }) => key === "Enter" && board.focus());
    const form = find("form", root);
    form.addEventListener("input", () => {
      this.isEdited = true;
    });
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      go(this.x.value, this.y.value);
      if (this.isInUse) board.focus();
    });
    root.addEventListener("input", () => this.refuse());
  }

  showMaze(maze: MazeName): void {
    this.maze = maze;
    this.seed.value = maze.seed;
    for (const choice of this.root.querySelectorAll<HTMLElement>("[data-giant]")) {
      choice.setAttribute("aria-pressed", String(choice.dataset.giant === String(maze.giant)));
    }
    this.isEdited &&= this.isInUse;
    this.refuse();
  }

  /** The player has gone back to the map, so the fields follow it again. */
  release(): void {
    if (!this.maze || !(this.isEdited || this.reason.textContent)) return;
    this.isEdited = false;
    this.showMaze(this.maze);
  }

  showPlace([x, y]: Place): void {
    if (this.isEdited) return;
    const grouped = !NARROW.matches || (x < 10 ** 9 && y < 10 ** 9);
    this.x.value = written(x, grouped);
    this.y.value = written(y, grouped);
  }

  /** Make ready to type a position. */
  edit(): void {
    this.x.focus();
    this.x.select();
  }

  get isInUse(): boolean {
    return document.activeElement === this.x || document.activeElement === this.y;
  }

  /** Mark a field with the reason, or without one clear the mark. */
  refuse(refusal?: FieldRefusal): void {
    setText(this.reason, refusal?.reason ?? "");
    for (const field of [this.seed, this.x, this.y]) {
      const isWrong = field.name === refusal?.field;
      setAttributes(field, {
        "aria-invalid": isWrong && "true",
        "aria-describedby": isWrong && this.reason.id,
      });
      if (isWrong) field.focus();
    }
  }
}
