/** The playing surface of Light. It turns input into moves, and shows the views that come back. */

import type { BenchView, LevelView, LightView, PieceView } from "../../boundary/light";
import { find, fromMarkup } from "../../shell/dom";
import type { Shortcut } from "../../shell/mode";
import type { Point } from "../../shell/numbers";
import { onSettings } from "../../shell/settings";
import { wireControls } from "../../shell/strip";
import type { LightMove, TurnSize } from "../moves";
import { copyState } from "./authors";
import href from "./bench.css?url";
import { Board } from "./board";
import { Gestures } from "./gestures";
import { Hand } from "./hand";
import { Panel } from "./panel";
import { repeatWhileHeld } from "./repeat";
import { type Commands, shortcutsFor, WAYS } from "./shortcuts";
import markup from "./view.html";

export { illustration } from "./art";
export const styles: string = href;
export type Cue = "pick" | "drop" | "turn" | "lit" | "unlit" | "refuse";

export class Workbench {
  readonly root: HTMLElement = fromMarkup(markup);
  readonly shortcuts: Shortcut[];
  private readonly board = new Board(find("#board", this.root));
  private readonly panel = new Panel(this.root, (slot, piece) => this.gestures.wire(slot, piece));
  private readonly hand: Hand;
  private readonly gestures: Gestures;
  private readonly repeats: (() => void)[] = [];
  private level: LevelView | undefined;
  private bench: BenchView | undefined;
  private selected: PieceView | undefined;

  constructor(
    private readonly play: (move: LightMove) => void,
    private readonly hooks: { pause(): void; cue(name: Cue): void },
  ) {
    this.hand = new Hand(this.board, play);
    this.gestures = new Gestures(this.board, find(".piece-tray", this.root), this.hand, {
      point: (piece) => this.point(piece),
      choose: (piece) => this.choose(piece),
      drop: (isOnTray) => this.drop(isOnTray),
      wheel: (under, steps, size) => {
        if (!this.selected && under) this.point(under);
        if (this.selected && steps) this.turn(steps > 0 ? 1 : -1, size);
        return Boolean(this.selected);
      },
    });
    const commands: Commands = {
      turn: (direction, size) => this.turn(direction, size),
      nudge: (by, isFar) => this.nudge(by, isFar),
      next: () => this.selectNext(),
      putBack: () => this.putBack(),
      undo: () => this.command("undo"),
      redo: () => this.command("redo"),
      reset: () => this.command("reset"),
      hint: () => this.command("hint"),
      pause: () => (this.hand.isHolding ? this.letGo() : hooks.pause()),
    };
    this.shortcuts = shortcutsFor(commands);
    this.wireButtons(commands);
    onSettings(() => this.level && this.bench && this.panel.showLight(this.level, this.bench));
  }

  show({ level, bench }: LightView, pending: LightMove[]): void {
    if (level) this.open(level);
    if (!bench || !this.level) return;
    if (this.bench) this.sound(this.bench, bench);
    this.bench = bench;
    this.hand.answered(bench, pending);
    this.board.show(bench, this.hand.piece);
    const status = bench.solved ? "solved" : "playing";
    if (this.board.root.dataset.status !== status) this.board.root.dataset.status = status;
    this.panel.showLight(this.level, bench, this.hand.isHolding);
    if (this.hand.piece || pending.some((move) => move.do === "take_out")) return;
    if (this.selected && !bench.poses[this.selected.id]) this.select(undefined);
    else this.panel.showRest(bench, this.selected);
  }

  letGo(): void {
    this.gestures.cancel();
    for (const stop of this.repeats) stop();
    if (this.selected && !this.board.poseOf(this.selected.id)) this.select(undefined);
  }

  private open(level: LevelView): void {
    this.letGo();
    this.level = level;
    this.bench = undefined;
    this.board.root.dataset.level = String(level.number);
    this.board.open(level);
    this.panel.open(level);
    this.select(undefined);
  }

  private wireButtons({ undo, redo, reset, hint, pause, putBack }: Commands): void {
    const stride = find("[data-do=stride]", this.root);
    const isStriding = () => stride.getAttribute("aria-pressed") === "true";
    wireControls(this.root, {
      ...{ undo, redo, reset, hint, pause, putBack },
      stride: () => stride.setAttribute("aria-pressed", String(!isStriding())),
      solve: () => this.command("solve"),
      copy: () => void copyState(),
    });
    for (const button of this.root.querySelectorAll<HTMLElement>("[data-way], [data-turn]")) {
      const { way = "", turn, fine } = button.dataset;
      const by = WAYS[way];
      const act = () => {
        if (by) return this.nudge(by, isStriding());
        const size = isStriding() ? "snap" : "usual";
        this.turn(turn === "left" ? -1 : 1, fine === undefined ? size : "fine");
      };
      this.repeats.push(repeatWhileHeld(button, act));
    }
  }

  private sound(before: BenchView, after: BenchView): void {
    const lit = ({ receivers }: BenchView) => Object.values(receivers).filter((r) => r.lit).length;
    if (lit(after) !== lit(before)) this.hooks.cue(lit(after) > lit(before) ? "lit" : "unlit");
  }

  private select(piece: PieceView | undefined): void {
    this.selected = piece;
    this.board.select(piece?.id);
    if (this.bench) this.panel.showRest(this.bench, piece);
  }

  private selectNext(): void {
    const out = this.level?.pieces.filter(({ id }) => this.bench?.poses[id]) ?? [];
    const next = out[this.selected ? (out.indexOf(this.selected) + 1) % out.length : 0];
    if (next && !this.hand.isHolding) this.point(next);
  }

  private point(piece: PieceView | undefined): void {
    if (piece && !piece.movable) this.refuse(`${piece.name} is fixed to the bench.`);
    else if (piece !== this.selected) {
      if (piece) this.hooks.cue("pick");
      this.select(piece);
    }
  }

  private choose(piece: PieceView): void {
    if (this.hand.isHolding) return;
    this.point(piece);
    if (!this.board.poseOf(piece.id)) this.play({ do: "take_out", piece: piece.id });
  }

  private drop(isOnTray: boolean): void {
    if (isOnTray) this.putBack();
    else if (this.hand.release(false)) this.hooks.cue("drop");
    else this.select(undefined);
  }

  private refuse(reason: string): void {
    this.panel.refuse(reason);
    this.hooks.cue("refuse");
  }

  /** The id of the piece to adjust. If there is none, the player is told. */
  private subject(): string | undefined {
    if (!this.selected) this.refuse("Select a piece first.");
    return this.selected?.id;
  }

  private turn(direction: 1 | -1, size: TurnSize): void {
    const piece = this.subject();
    if (!piece) return;
    const move: LightMove = { do: "turn", piece, direction, size };
    if (this.hand.isHolding) this.hand.turn(move);
    else this.play(move);
    this.hooks.cue("turn");
  }

  private nudge(by: Point, isFar: boolean): void {
    const piece = this.subject();
    if (!piece || this.hand.isHolding) return;
    const [dx, dy] = this.board.wayOf(by);
    this.play({ do: "nudge", piece, dx, dy, size: isFar ? "far" : "near" });
  }

  private putBack(): void {
    const piece = this.subject();
    if (!piece) return;
    this.letGo();
    this.play({ do: "put_back", piece });
    this.hooks.cue("drop");
  }

  private command(name: "undo" | "redo" | "reset" | "hint" | "solve"): void {
    if (this.hand.isHolding) this.letGo();
    this.play({ do: name });
  }
}
