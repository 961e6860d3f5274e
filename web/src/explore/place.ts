/** The player's place: stored whenever it changes, and brought back on a later visit. */

import type { MoveOf } from "../boundary";
import { find } from "../shell/dom";
import { notify } from "../shell/notices";
import { type Bookmark, Bookmarks, type Overlay } from "./bookmarks";
import type { ExploreGame } from "./game";
import { newSeed } from "./recipes";

const KEEP_DELAY = 300;
const TROUBLES = {
  damaged: "Your last place in this mode is damaged, and could not all be read.",
  later: "Your last place in this mode is from a later version. Nothing new is saved here.",
};

export interface PlaceHooks {
  play(move: MoveOf<ExploreGame>): void;
  viewpoint(): number[];
  overlay(): Overlay;
  restore(viewpoint: number[], search: string, overlay?: Overlay): void;
}

export class Place {
  private readonly bookmarks: Bookmarks;
  private readonly search: HTMLSelectElement;
  private readonly speed: HTMLSelectElement;
  /** The name of the maze on show, and Python's latest bookmark in it. */
  private key?: string;
  private text?: string;
  private resumed?: Bookmark;

  constructor(
    game: ExploreGame,
    private readonly root: HTMLElement,
    private readonly hooks: PlaceHooks,
  ) {
    this.bookmarks = new Bookmarks(game);
    this.search = find('[name="search"]', root);
    this.speed = find(".transport select", root);
    // These may have changed the view, and a browser that is killed sends no last event.
    let timer = 0;
    const keepSoon = () => {
      clearTimeout(timer);
      timer = window.setTimeout(() => this.keep(), KEEP_DELAY);
    };
    for (const name of ["pointerup", "wheel", "keyup", "change"]) addEventListener(name, keepSoon);
    addEventListener("pagehide", () => this.keep());
    document.addEventListener("visibilitychange", () => document.hidden && this.keep());
  }

  /** Ask for a link's maze or, without one, for that of the last visit. */
  open(code: string | null): void {
    const { all, state } = this.bookmarks;
    if (state !== "sound" && !this.key) notify(TROUBLES[state]);
    const kept = code === null ? all.at(-1) : all.find(({ key }) => key === code);
    this.resumed = kept;
    if (code === null && kept && !this.key) {
      void this.bookmarks.file(kept.key).then((file) => {
        this.hooks.play({ do: "resume", bookmark: kept.text, file, seed: newSeed() });
      });
    } else this.hooks.play({ do: "open", code, seed: newSeed(), bookmark: kept?.text });
  }

  /** Another maze is about to be shown. One without a code has a `file`. */
  moveTo(key: string, file?: string): void {
    this.keep();
    if (file) void this.bookmarks.addFile(key, file);
    [this.key, this.text] = [key, undefined];
  }

  /** The maze is on show: if it is the one that was asked for again, look at it as before. */
  restoreView(): void {
    const { resumed } = this;
    this.resumed = undefined;
    if (!resumed || resumed.key !== this.key) return;
    const offered = (list: HTMLSelectElement, wanted: string) =>
      [...list.options].some(({ value }) => value === wanted) ? wanted : list.value;
    this.speed.value = offered(this.speed, resumed.speed);
    this.hooks.restore(resumed.viewpoint, offered(this.search, resumed.search), resumed.overlay);
  }

  /** Take Python's bookmark. It is stored if it is new, or if its maze was asked for again. */
  mark(text: string, isAskedFor: boolean): void {
    if (text === this.text && !isAskedFor) return;
    this.text = text;
    this.store();
  }

  /** Bring the stored view up to date. A bookmark that has been erased stays so. */
  keep(): void {
    if (this.bookmarks.all.some(({ key }) => key === this.key)) this.store();
  }

  private store(): void {
    const { key, text, search, speed, hooks } = this;
    if (!key || !text || !this.root.isConnected) return;
    const [viewpoint, overlay] = [hooks.viewpoint(), hooks.overlay()];
    this.bookmarks.add({ key, text, viewpoint, search: search.value, speed: speed.value, overlay });
  }
}
