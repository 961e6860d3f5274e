/** Opens the mode that the address names. A mode's code is fetched when it is first opened. */

import { acceptAddress, currentAddress, setAddress } from "./address";
import { find, html, setAttributes } from "./dom";
import type { Mode } from "./mode";
import { clearNotices, notify } from "./notices";

export interface Route {
  name: string;
  title: string;
  load(): Mode | Promise<Mode>;
}

/** Run something whose code must first be fetched, and say so if it cannot be. */
export async function lazily<Result>(work: () => Promise<Result>): Promise<Result | undefined> {
  try {
    return await work();
  } catch (error) {
    if (!(error instanceof TypeError && /import|module|fetch/i.test(error.message))) throw error;
    notify("That part could not be loaded.", { label: "Reload", act: () => location.reload() });
    return undefined;
  }
}

export class Router {
  current?: Mode;
  private readonly loaded = new Map<Route, Mode>();
  private readonly title = document.title;

  /** The first route is the home page. */
  constructor(private readonly routes: [Route, ...Route[]]) {
    if (routes.length > 1) {
      find("#modes").append(...routes.map((r) => html("a", { href: `#/${r.name}` }, r.title)));
    }
    addEventListener("hashchange", () => void this.open());
    void this.open();
  }

  private async open(isRedirected = false): Promise<void> {
    const address = currentAddress();
    const [, name, query] = /^#?\/?([^?/]*)\/?\??(.*)$/s.exec(address) ?? [];
    const [home] = this.routes;
    const route = this.routes.find((r) => r.name === name) ?? home;
    if (name && name !== route.name) {
      notify("There is no such page. Here is a maze instead.");
      acceptAddress();
      setAddress(home.name);
      return this.open(true);
    }
    if (route !== home && !this.current) find("#main").replaceChildren();
    const mode = this.loaded.get(route) ?? (await lazily(async () => route.load()));
    if (!mode) return;
    this.loaded.set(route, mode);
    if (currentAddress() !== address) return;
    if (mode !== this.current) {
      if (this.current && !isRedirected) clearNotices();
      this.current?.leave();
      this.current = mode;
      if (!mode.root.isConnected) find("#main").replaceChildren(mode.root);
      document.title = route === home ? this.title : `${route.title} · Mazeology`;
      for (const link of document.querySelectorAll<HTMLAnchorElement>("#modes a")) {
        setAttributes(link, { "aria-current": link.hash === `#/${route.name}` && "page" });
      }
    }
    acceptAddress();
    mode.enter(new URLSearchParams(query));
  }
}
