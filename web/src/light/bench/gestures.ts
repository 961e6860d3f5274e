/** What a mouse, a finger or a wheel does on the bench and in the tray. */

import type { PieceView } from "../../boundary/light";
import { apart, type Point } from "../../shell/numbers";
import { Pointers, wheelPixels } from "../../shell/pointers";
import type { TurnSize } from "../moves";
import type { Board, Target } from "./board";
import type { Hand } from "./hand";

/** A press that strays less far than this, in pixels of the screen, is a click. */
const CLICK = { board: 3, tray: 8 };
/** A touchpad sends many small turns of the wheel where a mouse sends one. */
const NOTCH = 40;

export interface Intents {
  /** A press on a piece, or on the bare bench. */
  point(piece: PieceView | undefined): void;
  /** A click on a piece's button. */
  choose(piece: PieceView): void;
  drop(isOnTray: boolean): void;
  /** Returns whether there was anything to turn. */
  wheel(under: PieceView | undefined, steps: number, size: TurnSize): boolean;
}

export class Gestures {
  private press: { target: Target; from: Point; click: number; isDrag: boolean } | undefined;
  private at: Point = [0, 0];
  private isShifted = false;
  private wheeled = 0;

  constructor(
    private readonly board: Board,
    private readonly tray: HTMLElement,
    private readonly hand: Hand,
    private readonly intents: Intents,
  ) {
    const { root } = board;
    root.addEventListener("pointermove", (event) => this.hover(event));
    root.addEventListener("wheel", (event) => this.wheel(event), { passive: false });
    addEventListener("blur", () => this.up());
    new Pointers(root, {
      down: (at, event) => this.down(at, event),
      move: (path) => this.move(path.at(-1) ?? this.at),
      up: () => this.up(),
      retract: () => this.cancel(),
      pinch() {},
    });
  }

  /** Make a piece's button take a click, or let the piece be dragged out of it. */
  wire(button: HTMLElement, piece: PieceView): void {
    let wasDragged = false;
    button.addEventListener("pointerdown", (event) => {
      wasDragged = false;
      if (event.button > 0 || this.press || this.board.poseOf(piece.id)) return;
      const from: Point = [event.clientX, event.clientY];
      this.press = { target: { piece, part: "body" }, from, click: CLICK.tray, isDrag: false };
      button.setPointerCapture(event.pointerId);
    });
    button.addEventListener("pointermove", ({ pointerId, clientX, clientY }) => {
      if (!button.hasPointerCapture(pointerId) || this.press?.target.piece !== piece) return;
      this.move([clientX, clientY]);
      wasDragged ||= this.hand.isHolding;
    });
    button.addEventListener("pointerup", () => this.press?.target.piece === piece && this.up());
    button.addEventListener("pointercancel", () => this.cancel());
    button.addEventListener("click", ({ detail }) => {
      if (!wasDragged || !detail) this.intents.choose(piece);
    });
  }

  /** End any drag, with the piece back where it was. */
  cancel(): void {
    this.end();
    this.hand.release(true);
  }

  private down(at: Point, event: PointerEvent): boolean {
    if (this.press) return false;
    const target = this.board.targetAt(this.board.pointAt(at), event.pointerType === "touch");
    this.intents.point(target?.piece);
    if (!target?.piece.movable) return false;
    this.press = { target, from: at, click: CLICK.board, isDrag: false };
    return true;
  }

  private move(at: Point): void {
    const { press, board } = this;
    this.at = at;
    if (!press || (!press.isDrag && apart(at, press.from) < press.click)) return;
    if (!press.isDrag) {
      press.isDrag = true;
      this.intents.point(press.target.piece);
      this.hand.take(press.target, board.pointAt(press.from));
      board.root.dataset.cursor = "holding";
    }
    const [point, isOnTray] = [board.pointAt(at), this.isOnTray];
    this.hand.move(point, this.isShifted);
    this.tray.toggleAttribute("data-welcoming", isOnTray);
  }

  private up(): void {
    const { press, isOnTray } = this;
    this.end();
    if (press?.isDrag) this.intents.drop(isOnTray);
  }

  private end(): void {
    this.press = undefined;
    this.tray.removeAttribute("data-welcoming");
    this.board.root.removeAttribute("data-cursor");
  }

  private get isOnTray(): boolean {
    const { left, right, top, bottom } = this.tray.getBoundingClientRect();
    const [x, y] = this.at;
    return this.press?.target.part === "body" && x > left && x < right && y > top && y < bottom;
  }

  private under({ clientX, clientY }: MouseEvent): Target | undefined {
    const target = this.board.targetAt(this.board.pointAt([clientX, clientY]), false);
    return target?.piece.movable ? target : undefined;
  }

  private hover(event: PointerEvent): void {
    this.isShifted = event.shiftKey;
    if (!this.press) this.board.root.dataset.cursor = this.under(event)?.part ?? "";
  }

  private wheel(event: WheelEvent): void {
    if (event.ctrlKey) return;
    // With Shift, most systems report the wheel as turning sideways.
    const [x, y] = wheelPixels(event);
    const turned = y || x;
    this.wheeled = turned * this.wheeled > 0 ? this.wheeled + turned : turned;
    const steps = Math.abs(this.wheeled) < NOTCH ? 0 : Math.sign(turned);
    if (steps) this.wheeled = 0;
    const size = event.shiftKey ? "snap" : event.altKey ? "fine" : "usual";
    if (this.intents.wheel(this.under(event)?.piece, steps, size)) event.preventDefault();
  }
}
