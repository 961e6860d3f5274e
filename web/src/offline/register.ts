import { ask } from "./messages";

export interface OfflineHooks {
  /** The first install is complete: from now on the site works without a network. */
  ready(): void;
  /** A build other than this page's is at hand. `apply` reloads into it. */
  update(apply: () => void): void;
}

async function register(): Promise<ServiceWorkerRegistration | undefined> {
  try {
    return await navigator.serviceWorker.register("sw.js");
  } catch {
    // Missing on plain HTTP and in some private windows, or blocked. Play goes on without it.
    return undefined;
  }
}

/** Installs the service worker, and reports on it. Never reloads the page unasked. */
export async function keepOffline(hooks: OfflineHooks): Promise<void> {
  const registration = await register();
  if (!registration) return;
  const ownBuild = document.querySelector<HTMLMetaElement>('meta[name="build"]')?.content;
  let installed = registration.active !== null;
  let offered = ownBuild;

  // The service worker answers any start with the newest build, so a reload is all it takes.
  const apply = () => location.reload();

  const review = async () => {
    const newest = registration.waiting ?? registration.active;
    const build = newest && (await ask(newest, "build"));
    if (!build) return;
    if (build === ownBuild) {
      if (newest.state === "activated") void ask(newest, "tidy");
    } else if (build !== offered && !registration.installing) {
      offered = build;
      hooks.update(apply);
    }
  };

  const follow = (worker: ServiceWorker | null) =>
    worker?.addEventListener("statechange", () => {
      if (worker.state === "activated" && !installed) {
        installed = true;
        hooks.ready();
      }
      if (worker.state === "installed" || worker.state === "activated") void review();
    });

  follow(registration.installing);
  follow(registration.waiting);
  registration.addEventListener("updatefound", () => follow(registration.installing));

  // An installed app may stay open for weeks without the navigation that looks for an update.
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden && navigator.onLine) registration.update().catch(() => undefined);
  });

  // A page that did not come from the service worker may well be newer than that worker.
  if (navigator.serviceWorker.controller || registration.waiting) await review();
}
