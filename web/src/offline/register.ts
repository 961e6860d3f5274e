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
      void ask(newest, "repair");
    } else if (build !== offered && newest.state === "installed" && !registration.installing) {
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
      if (worker.state === "installed") void review();
    });

  follow(registration.installing);
  follow(registration.waiting);
  registration.addEventListener("updatefound", () => follow(registration.installing));

  const lookForUpdate = () => registration.update().catch(() => undefined);

  // An installed app may stay open for weeks without the navigation that looks for an update.
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden && navigator.onLine) void lookForUpdate();
  });

  // After a hard reload the page may be newer than the waiting build, which is then no update.
  if (registration.waiting && navigator.onLine) await lookForUpdate();
  await review();
}
