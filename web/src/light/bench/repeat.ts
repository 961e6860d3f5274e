const DELAY = 380;
const INTERVAL = 55;

/** Make a button act when pressed, and go on acting while it is held. Returns a way to stop it. */
export function repeatWhileHeld(button: HTMLElement, act: () => void): () => void {
  let timer = 0;
  let hasRepeated = false;
  const stop = () => clearTimeout(timer);
  const again = () => {
    hasRepeated = true;
    timer = window.setTimeout(again, INTERVAL);
    act();
  };
  button.addEventListener("pointerdown", (event) => {
    stop();
    hasRepeated = false;
    if (event.button === 0) timer = window.setTimeout(again, DELAY);
  });
  for (const name of ["pointerup", "pointerleave", "pointercancel"]) {
    button.addEventListener(name, stop);
  }
  addEventListener("blur", stop);
  button.addEventListener("contextmenu", (event) => event.preventDefault());
  // A click from the keyboard has no `detail`, and no press before it.
  button.addEventListener("click", ({ detail }) => (!hasRepeated || !detail) && act());
  return stop;
}
