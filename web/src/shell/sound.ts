/** Synthesised sound. Browsers allow it only after a gesture, so nothing is made before one. */

import { settings } from "./settings";

const C_E_G_C = [523.25, 659.25, 783.99, 1046.5];

let context: AudioContext | undefined;

/** The page's audio, unless it is muted. Safari starts it only if this is called in a gesture. */
export function audio(): AudioContext | undefined {
  if (!settings.sound || navigator.userActivation?.hasBeenActive === false) return undefined;
  context ??= window.AudioContext && new AudioContext();
  void context?.resume();
  return context;
}

/** A soft bell: one note that dies away, beginning `delay` seconds from now. */
export function ring(
  frequency: number,
  volume: number,
  delay = 0,
  seconds = 0.9,
  to?: AudioNode,
): void {
  const output = audio();
  if (!output || volume <= 0) return;
  const start = output.currentTime + delay;
  const [tone, gain] = [output.createOscillator(), output.createGain()];
  tone.frequency.value = frequency;
  gain.gain.setValueAtTime(0, start);
  gain.gain.linearRampToValueAtTime(volume, start + 0.012);
  gain.gain.exponentialRampToValueAtTime(volume / 1000, start + seconds);
  tone.connect(gain).connect(to ?? output.destination);
  tone.start(start);
  tone.stop(start + seconds);
}

export function chime(): void {
  for (const [n, frequency] of C_E_G_C.entries()) ring(frequency, 0.14, 0.13 * n);
}
