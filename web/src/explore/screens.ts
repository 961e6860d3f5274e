/** The scenes on the board, one or three, and the show that is running on them. */

import { type FilmShow, type HeatShow, PAINT } from "../boundary/explore";
import { find, html, setAttributes, setText } from "../shell/dom";
import { count, nameOf } from "../shell/names";
import { filmCaption } from "./captions";
import { Film } from "./film";
import type { Picture, Scene } from "./scene";
import type { Transport } from "./transport";

interface Screen {
  figure: HTMLElement;
  label: HTMLElement;
  scene: Scene;
}

type Show = FilmShow | HeatShow;
export type ShowKind = Show["kind"];
type Fetch = (buffer: number) => Promise<Uint8Array>;

/** Parts a caption's two halves. In a race they take a line each instead. */
const JOINT = " · ";

export function words(bytes: Uint8Array): Uint32Array {
  return new Uint32Array(bytes.buffer, bytes.byteOffset, bytes.length / 4);
}

export class Screens {
  kind?: ShowKind;
  picture?: Picture;
  private readonly all: Screen[] = [];
  private legend: [string, string] = ["", ""];
  private sides: Uint8Array = new Uint8Array();
  private trail: number[] = [];

  constructor(
    private readonly board: HTMLElement,
    private readonly key: HTMLElement,
    private readonly transport: Transport,
    private readonly makeScene: (host: HTMLElement) => Scene,
    private readonly announce: (text: string) => void,
  ) {}

  get main(): Scene {
    return this.screen(0).scene;
  }

  show(picture: Picture): void {
    this.picture = picture;
    this.sides = picture.sides.slice();
    this.trail = picture.trail;
    this.reset();
    this.main.show(picture);
  }

  /** What stands over the maze while no show is on. */
  setLegend(name: string, detail: string): void {
    this.legend = [name, detail];
    if (!this.kind) this.label(0, name, detail);
  }

  /** End the show, and leave the plain maze. */
  close(): void {
    const { picture, kind } = this;
    if (!picture || !kind) return;
    this.reset();
    picture.sides.set(this.sides);
    picture.paint.fill(0);
    picture.route = [];
    picture.trail = this.trail;
    this.main.update({ paint: "all", sides: kind === "carve" ? "all" : undefined });
  }

  async open(show: Show, fetch: Fetch, pausedAt?: number): Promise<void> {
    const { picture } = this;
    if (!picture) return;
    if (show.kind === "heat") {
      const paint = await fetch(show.paint);
      this.begin(show.kind, 1);
      picture.paint.set(paint);
      this.main.update({ paint: "all" });
      this.label(0, "Distance", `yellow is near, violet is ${count(show.farthest)} steps away`);
      this.announce(this.screen(0).label.textContent);
      return;
    }
    const runs = await Promise.all(
      show.films.map(async (view) => ({
        view,
        changes: words(await fetch(view.changes)),
        route: view.answer ? words(await fetch(view.answer.route)) : [],
      })),
    );
    this.begin(show.kind, runs.length);
    // The way walked would hide the routes that the searches find.
    picture.trail = [];
    for (const item of this.key.querySelectorAll<HTMLElement>("[data-paint]")) {
      item.hidden = !show.paints.includes(PAINT[item.dataset.paint as keyof typeof PAINT]);
    }
    const players = runs.map(({ view, changes, route }, n) => {
      const own = n ? { ...picture, paint: new Uint8Array(picture.paint.length) } : picture;
      const film = new Film(own, changes, view.steps);
      const { scene } = this.screen(n);
      // Room is kept for the longest caption, so that the maze keeps its size as the film plays.
      const last = filmCaption(view, { step: view.steps, expanded: 0 });
      const longest = show.kind === "race" ? last.replace(JOINT, "\n") : last;
      setAttributes(find("span", this.screen(n).label), { "data-longest": longest });
      if (show.kind === "carve") film.startAtEnd();
      if (show.kind === "race") scene.show(own);
      return (step: number) => {
        const change = film.seek(step);
        own.route = film.step === film.steps ? route : [];
        scene.update(change);
        this.label(n, nameOf(view.algorithm), filmCaption(view, film));
      };
    });
    const steps = Math.max(...show.films.map((film) => film.steps));
    const seek = (step: number) => {
      for (const play of players) play(step);
      const labels = this.all.map(({ label }) => label.textContent.trim()).filter(Boolean);
      if (step === steps) this.announce(labels.join(". "));
    };
    this.transport.open(steps, seek, pausedAt);
  }

  private begin(kind: ShowKind, screens: number): void {
    this.close();
    this.kind = this.board.dataset.show = kind;
    for (let n = 0; n < screens; n++) this.screen(n).figure.hidden = false;
  }

  private reset(): void {
    this.kind = undefined;
    this.board.removeAttribute("data-show");
    this.transport.close();
    for (const [n, { figure }] of this.all.entries()) {
      figure.hidden = n > 0;
      find("span", figure).removeAttribute("data-longest");
      this.label(n, "", "");
    }
    this.setLegend(...this.legend);
  }

  private label(n: number, name: string, figures: string): void {
    const { label } = this.screen(n);
    setText(find("strong", label), name);
    const [first = "", second] = figures.split(JOINT);
    const parts = second ? [first, html("i", {}, JOINT), second] : [first];
    find("span span", label).replaceChildren(...parts);
  }

  private screen(n: number): Screen {
    if (!this.all[n]) {
      const host = html("div", { class: "scene" });
      const label = html("figcaption", {}, html("strong"), " ", html("span", {}, html("span")));
      const figure = this.board.appendChild(html("figure", {}, label, host));
      this.all[n] = { figure, label, scene: this.makeScene(host) };
    }
    return this.all[n];
  }
}
