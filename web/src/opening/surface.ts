/** What hands and keys do on the picture: move the view and the ends, crop, and mend walls. */

import type { ReviewView, Stroke } from "../boundary/opening";
import { find, html, setAttributes } from "../shell/dom";
import { apart, clamp, type Point } from "../shell/numbers";
import { type PointerHandler, Pointers, wheelPixels } from "../shell/pointers";
import { PhotoCanvas } from "./canvas";
import { type Rectangle, sizeOf } from "./decoding";
import { makeHandle, TAP_PIXELS } from "./handle";

export type Tool = "move" | "crop" | "pen" | "eraser";
export type End = "start" | "goal";

const ENDS = ["start", "goal"] as const;
/** In pixels of the screen: the least side of a crop, and a corner's step. */
const LEAST_CROP = 48;
const CORNER_STEP = 8;

/** What the player has done, once it is finished. */
export interface Editor {
  place(end: End, at: Point): void;
  crop(to: Rectangle): void;
  mend(stroke: Stroke): void;
}

export class Surface implements PointerHandler {
  readonly canvas: PhotoCanvas;
  private tool: Tool = "move";
  private view?: ReviewView;
  /** Where an end is held, by a pointer or the keys. Python may have moved it off a wall. */
  private held: Partial<Record<End, Point>> = {};
  private dragged?: End;
  private keyed?: End;
  /** The end that a tap on the picture will move. */
  private chosen?: End;
  private nib?: Point;
  private stroke?: Stroke;
  private contact?: { from: Point; at: Point; hasMoved: boolean };

  constructor(
    private readonly element: HTMLElement,
    private readonly editor: Editor,
  ) {
    this.canvas = new PhotoCanvas(find("canvas", element), () => this.placeHandles());
    new Pointers(element, this);
    element.addEventListener("wheel", (event) => this.wheel(event), { passive: false });
    for (const end of ENDS) this.wireEnd(end);
    for (const [n, corner] of this.corners.entries()) this.wireCorner(corner, n % 2, n >> 1);
    this.wireNib();
  }

  /** Show Python's latest answer, or the lack of one. */
  show(view?: ReviewView): void {
    this.view = view;
    if (!view) this.dragged = this.keyed = undefined;
    for (const end of ENDS) if (end !== this.dragged && end !== this.keyed) delete this.held[end];
    this.canvas.wet = this.stroke ? [this.stroke] : [];
    const circles = (view?.doubts ?? []).map(() => html("span", { class: "doubt" }));
    this.part(".doubts").replaceChildren(...circles);
    this.canvas.repaint();
  }

  setTool(tool: Tool): void {
    this.finishStroke();
    [this.tool, this.chosen, this.nib] = [tool, undefined, undefined];
    this.element.dataset.tool = tool;
    this.canvas.repaint();
  }

  zoom(factor: number): void {
    this.canvas.move((camera) => camera.pinch([0, 0], [0, 0], factor));
  }

  down(at: Point): boolean {
    this.contact = { from: at, at, hasMoved: false };
    this.beginStroke(this.canvas.toPicture(at));
    return true;
  }

  move(path: Point[]): void {
    const { contact, canvas } = this;
    const at = path.at(-1);
    if (!contact || !at) return;
    contact.hasMoved ||= apart(at, contact.from) >= TAP_PIXELS;
    if (!this.stroke && !contact.hasMoved) return;
    if (this.stroke) this.stroke.points.push(...path.map((each) => canvas.toPicture(each)));
    else canvas.pinch(contact.at, at);
    contact.at = at;
    canvas.repaint();
  }

  up(event?: PointerEvent): void {
    const { contact, view } = this;
    this.contact = undefined;
    this.finishStroke();
    const isTap = event?.type === "pointerup" && contact && !contact.hasMoved;
    const end = this.chosen ?? ENDS.find((each) => !this.placeOf(each));
    if (isTap && end && view && this.tool === "move") {
      this.put(end, this.canvas.toPicture(contact.from));
    }
  }

  retract(): void {
    this.canvas.wet = this.canvas.wet.filter((stroke) => stroke !== this.stroke);
    this.contact = this.stroke = undefined;
  }

  pinch(from: Point, to: Point, factor: number): void {
    this.canvas.pinch(from, to, factor);
  }

  private wheel(event: WheelEvent): void {
    event.preventDefault();
    const at: Point = [event.clientX, event.clientY];
    this.pinch(at, at, wheelFactor(event));
  }

  private part(selector: string): HTMLElement {
    return find(selector, this.element);
  }

  private get corners(): HTMLElement[] {
    return [...this.element.querySelectorAll<HTMLElement>(".corner")];
  }

  private get crop(): Rectangle {
    return this.canvas.crop ?? [0, 0, ...this.canvas.camera.extent];
  }

  private placeOf(end: End): Point | undefined {
    return this.held[end] ?? this.view?.[end] ?? undefined;
  }

  /** A place so many steps of the keys from another, or from the middle of the view. */
  private stepped(from: Point | undefined, [dx, dy]: Point, length: number): Point {
    const [x, y] = from ?? this.canvas.camera.position.centre;
    const to = this.canvas.confined([x + dx * length, y + dy * length]);
    if (!this.canvas.camera.shows(to)) this.canvas.move((camera) => camera.reveal(to));
    this.canvas.repaint();
    return to;
  }

  private put(end: End, at: Point): void {
    [this.held[end], this.chosen] = [at, undefined];
    this.canvas.repaint();
    this.editor.place(end, at);
  }

  private wireEnd(end: End): void {
    const handle = this.part(`.${end}`);
    const step = (by: Point) => {
      this.keyed = end;
      this.put(end, this.stepped(this.placeOf(end), by, (this.view?.walls?.corridor ?? 0) / 2));
    };
    makeHandle(handle, {
      step,
      drag: (to) => {
        [this.dragged, this.keyed, this.held[end]] = [end, undefined, this.canvas.toPicture(to)];
        this.canvas.repaint();
      },
      drop: () => {
        this.dragged = undefined;
        const at = this.held[end];
        if (at) this.put(end, at);
      },
      press: (byKey) => {
        if (byKey) return step([0, 0]);
        this.chosen = this.chosen === end ? undefined : end;
        this.canvas.repaint();
      },
    });
    handle.addEventListener("blur", () => {
      if (this.keyed !== end) return;
      this.keyed = undefined;
      if (this.view?.[end]) delete this.held[end];
      this.canvas.repaint();
    });
  }

  /** `right` and `low` are 0 or 1, and say which corner it is. */
  private wireCorner(handle: HTMLElement, right: number, low: number): void {
    const { canvas } = this;
    const drag = ([x, y]: Point) => {
      const least = LEAST_CROP / canvas.camera.scale;
      const [width, height] = canvas.camera.extent;
      let [left, top, end, bottom] = this.crop;
      if (right) end = Math.ceil(clamp(x, left + least, width));
      else left = Math.floor(Math.max(0, Math.min(x, end - least)));
      if (low) bottom = Math.ceil(clamp(y, top + least, height));
      else top = Math.floor(Math.max(0, Math.min(y, bottom - least)));
      canvas.crop = [left, top, end, bottom];
      canvas.repaint();
    };
    const drop = () => this.editor.crop(this.crop);
    const step = (by: Point) => {
      drag(this.stepped(cornerOf(this.crop, right, low), by, CORNER_STEP / canvas.camera.scale));
      drop();
    };
    makeHandle(handle, { drag: (to) => drag(canvas.toPicture(to)), drop, step });
  }

  /** The pen and the eraser for those who use keys: Enter puts it down, and lifts it again. */
  private wireNib(): void {
    const handle = this.part(".nib");
    const step = (by: Point) => {
      this.nib = this.stepped(this.nib, by, (this.view?.walls?.corridor ?? 0) / 4);
      this.stroke?.points.push(this.nib);
      return this.nib;
    };
    const press = () => (this.stroke ? this.finishStroke() : this.beginStroke(step([0, 0])));
    makeHandle(handle, { drag: () => {}, step, press });
    handle.addEventListener("focus", () => step([0, 0]));
    handle.addEventListener("blur", () => this.finishStroke());
  }

  private beginStroke(at: Point): void {
    const { tool, canvas } = this;
    if (tool !== "pen" && tool !== "eraser") return;
    const radius = this.view?.walls?.[tool] ?? 3 / canvas.camera.scale;
    this.stroke = { points: [at], radius, wall: tool === "pen" };
    canvas.wet.push(this.stroke);
    canvas.repaint();
  }

  private finishStroke(): void {
    const { stroke } = this;
    this.stroke = undefined;
    if (stroke) this.editor.mend(stroke);
    this.canvas.repaint();
  }

  private placeHandles(): void {
    const { camera } = this.canvas;
    const put = (handle: HTMLElement, at?: Point) => {
      handle.style.translate = at ? `${camera.toScreen(at).join("px ")}px` : "";
    };
    const corridor = (this.view?.walls?.corridor ?? 0) * camera.scale;
    this.element.style.setProperty("--corridor", `${corridor}px`);
    for (const end of ENDS) {
      const [handle, at] = [this.part(`.${end}`), this.placeOf(end)];
      put(handle, at);
      const isPressed = String(this.chosen === end);
      setAttributes(handle, {
        hidden: !this.view?.walls,
        "data-unplaced": !at,
        "aria-pressed": isPressed,
      });
    }
    for (const [n, corner] of this.corners.entries())
      put(corner, cornerOf(this.crop, n % 2, n >> 1));
    const [frame, [width, height]] = [this.part(".crop"), sizeOf(this.crop)];
    put(frame, cornerOf(this.crop, 0, 0));
    frame.style.width = `${width * camera.scale}px`;
    frame.style.height = `${height * camera.scale}px`;
    put(this.part(".nib"), this.nib);
    this.part(".nib").setAttribute("aria-pressed", String(Boolean(this.stroke)));
    for (const [n, circle] of this.element.querySelectorAll<HTMLElement>(".doubt").entries()) {
      put(circle, this.view?.doubts[n]);
    }
  }
}

function cornerOf([left, top, end, bottom]: Rectangle, right: number, low: number): Point {
  return [right ? end : left, low ? bottom : top];
}

/** A pinch on a trackpad arrives as a wheel with Ctrl held, in far smaller steps. */
function wheelFactor(event: WheelEvent): number {
  return Math.exp(clamp(-wheelPixels(event)[1] * (event.ctrlKey ? 0.01 : 0.002), -0.7, 0.7));
}
