/** Hands Python a picture, as the outline for Lab's mazes to fill. */

import { decode, planesOf } from "../opening/decoding";
import { engine } from "../shell/engine";
import { withProgress } from "../shell/progress";
import { Refused } from "../shell/protocol";

/** No maze has more cells along a side, so more pixels would add nothing. */
const LONGEST_SIDE = 1000;

async function shrunk(file: File): Promise<ImageBitmap> {
  const whole = await decode(file, file.type === "image/svg+xml").catch(() => {
    throw new Refused("That is not a picture that this browser can read.");
  });
  const scale = Math.min(1, LONGEST_SIDE / Math.max(whole.width, whole.height));
  return createImageBitmap(whole, {
    resizeWidth: Math.ceil(whole.width * scale),
    resizeHeight: Math.ceil(whole.height * scale),
    resizeQuality: "high",
  }).finally(() => whole.close());
}

/** False if it was refused or cancelled. */
export async function readSilhouette(file: File): Promise<boolean> {
  const isRead = await withProgress("Reading the picture", async (options) => {
    const bitmap = await shrunk(file);
    const { width, height } = bitmap;
    const attachment = await planesOf(bitmap, [0, 0, width, height], options.signal);
    bitmap.close();
    await engine.ask("lab", "silhouette", { width, height, attachment }, options);
    return true;
  });
  return isRead ?? false;
}
