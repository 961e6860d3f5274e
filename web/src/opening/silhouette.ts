/** A picture whose shape a maze is to fill. */

import { Refused } from "../shell/protocol";
import { decode, newCanvas, release } from "./decoding";
import { fillPlanes } from "./planes";

/** In pixels. Python samples a silhouette more coarsely than this. */
const LONGEST_SIDE = 1024;

/** A small copy of a picture, as planes of grey, alpha and tint. */
export async function silhouetteOf(file: File) {
  const bitmap = await decode(file, file.type === "image/svg+xml").catch(() => {
    throw new Refused("That is not a picture that this browser can read. Use a PNG, JPEG or SVG.");
  });
  const scale = Math.min(1, LONGEST_SIDE / Math.max(bitmap.width, bitmap.height));
  const [width, height] = [Math.ceil(scale * bitmap.width), Math.ceil(scale * bitmap.height)];
  const context = newCanvas([width, height]);
  context.imageSmoothingQuality = "high";
  context.drawImage(bitmap, 0, 0, width, height);
  bitmap.close();
  const attachment = new Uint8Array(3 * width * height);
  fillPlanes(attachment, context.getImageData(0, 0, width, height).data, 0);
  release(context.canvas);
  return { width, height, attachment };
}
