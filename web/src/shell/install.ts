/** The browser's offer to install the app, kept until the player asks for it. */

interface InstallOffer extends Event {
  prompt(): Promise<unknown>;
}

let offer: InstallOffer | undefined;

addEventListener("beforeinstallprompt", (event) => {
  event.preventDefault();
  offer = event as InstallOffer;
});

export function canInstall(): boolean {
  return offer !== undefined;
}

export function install(): void {
  void offer?.prompt();
  offer = undefined;
}
