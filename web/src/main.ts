import { DrawMode } from "./draw/mode";
import { find } from "./shell/dom";
import { engine } from "./shell/engine";
import "./shell/install";
import { listenForKeys } from "./shell/keys";
import { notify } from "./shell/notices";
import { lazily, Router } from "./shell/router";

function start(): void {
  // The worker's script takes as long to come as the first maze, so its downloads delay nothing.
  engine.start();

  const drawRoot = find("#draw");
  const router = new Router([
    { name: "draw", title: "Draw", load: () => new DrawMode(drawRoot) },
    { name: "lab", title: "Lab", load: async () => (await import("./lab/mode")).load() },
    { name: "cube", title: "Cube", load: async () => (await import("./cube/mode")).load() },
    {
      name: "infinite",
      title: "Infinite",
      load: async () => (await import("./infinite/mode")).load(),
    },
    { name: "light", title: "Light", load: async () => (await import("./light/mode")).load() },
  ]);

  const more = () => import("./shell/more");
  const showKeys = () => void lazily(async () => (await more()).openKeys(router.current));
  find("#more").addEventListener("click", () =>
    lazily(async () => (await more()).openMore(router.current)),
  );
  listenForKeys(() => [
    ...(router.current?.shortcuts ?? []),
    { keys: ["?"], label: "Keys", act: showKeys },
  ]);

  // Only once Python has arrived: the service worker then finds every large file in the HTTP cache.
  void engine.ask("engine", "ping").then(async () => {
    const offline = await import("./offline/register").catch(() => undefined);
    await offline?.keepOffline({
      ready: () => notify("Ready to play offline."),
      update: (act) => notify("A new version is ready.", { label: "Update", act }),
    });
  });
}

if (!document.documentElement.hasAttribute("data-too-old")) start();
