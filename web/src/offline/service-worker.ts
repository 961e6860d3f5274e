// Keeps the site for offline use.
//
// The page is part of this script and every other file has a hash in its name, so a page only ever
// gets the files of its own build. All builds share one cache, so an update fetches only what has
// changed, and this worker can serve the page of a newer one that is still waiting.
//
// Nothing calls skipWaiting. When workers change places under a loading page, Chromium sends some
// of its requests past both to the network; and an open tab would lose its build's files.

import { PrecacheController } from "workbox-precaching/PrecacheController.js";
import { ask, type Question } from "./messages";

declare const self: ServiceWorkerGlobalScope;

/** Written ahead of this script by the build. */
declare const BUILD: {
  name: string;
  page: string;
  manifest: string;
  folder: string;
  files: { url: string; revision: string | null; integrity: string }[];
  /** Under `build.py serve`, where a reload must show the latest edit. */
  preview: boolean;
};

const home = new URL("./", self.location.href);
const cacheName = `mazeology-files:${home.pathname}`;
const precache = new PrecacheController({ cacheName });
precache.addToCacheList(BUILD.files);

/** An address from the site's root, or undefined for one outside it. */
function pathOf(url: string): string | undefined {
  const { origin, pathname } = new URL(url);
  const inside = origin === home.origin && pathname.startsWith(home.pathname);
  return inside ? pathname.slice(home.pathname.length) : undefined;
}

const typed = (body: string, type: string): Response =>
  new Response(body, { headers: { "Content-Type": `${type}; charset=utf-8` } });

/** The page of the newest complete build: a start is the moment at which an update harms nobody. */
async function page(request: Request): Promise<Response> {
  if (BUILD.preview) {
    const fresh = await fetch(request.url, { cache: "no-cache" }).catch(() => undefined);
    if (fresh?.ok) return fresh;
  }
  const { waiting } = self.registration;
  const newer = waiting && (await ask(waiting, "page"));
  return typed(newer ?? BUILD.page, "text/html");
}

/** A file from the cache or else the network. Given its integrity, Workbox caches it again. */
function file(event: ExtendableEvent, request: Request): Promise<Response> {
  const cacheKey = precache.getCacheKeyForURL(request.url);
  const integrity = cacheKey && precache.getIntegrityForCacheKey(cacheKey);
  const params = { cacheKey, integrity };
  return precache.strategy.handle({ event, request, params } as {
    event: ExtendableEvent;
    request: Request;
  });
}

/** Any project on this origin can empty our cache, and some clear all but their own. */
async function repair(event: ExtendableEvent): Promise<void> {
  const cache = await caches.open(cacheName);
  const kept = new Set((await cache.keys()).map((request) => request.url));
  const lost = [...precache.getURLsToCacheKeys()].filter(([, key]) => !kept.has(key));
  await Promise.allSettled(lost.map(([url]) => file(event, new Request(url))));
}

// Workbox hands the outcome to the event, where a failure cancels the install.
self.addEventListener("install", (event) => void precache.install(event).catch(() => undefined));

self.addEventListener("activate", (event) => {
  event.waitUntil(self.clients.claim());
  // This deletes from our cache all that is not of this build, so not while the next is arriving.
  if (!self.registration.installing) void precache.activate(event);
});

self.addEventListener("message", (event) => {
  const [port] = event.ports;
  switch (event.data as Question) {
    case "build":
      return port?.postMessage(BUILD.name);
    case "page":
      return port?.postMessage(BUILD.page);
    case "repair":
      return event.waitUntil(repair(event));
  }
});

// At a domain's root this worker also hears other projects' requests, and must let them pass.
self.addEventListener("fetch", (event) => {
  const { request } = event;
  const path = pathOf(request.url);
  if (request.method !== "GET" || path === undefined) return;
  if (path === "" || path === "index.html") {
    if (request.mode === "navigate") event.respondWith(page(request));
  } else if (path === "manifest.webmanifest") {
    event.respondWith(typed(BUILD.manifest, "application/manifest+json"));
  } else if (path.startsWith(`${BUILD.folder}/`) || precache.getCacheKeyForURL(request.url)) {
    event.respondWith(file(event, request));
  }
});
