/** A canvas's pixels as Python reads them: planes of grey, alpha and tint, one after another. */

import { GREY_WEIGHTS, TINT_BIAS, TINT_SHIFT } from "../boundary/opening";

/** Put red, green, blue and alpha into `planes`, from the pixel numbered `first` on. */
export function fillPlanes(planes: Uint8Array, rgba: Uint8ClampedArray, first: number): void {
  const area = planes.length / 3;
  const [ofRed, ofGreen, ofBlue] = GREY_WEIGHTS;
  const half = (difference: number) => (difference + TINT_BIAS) >> TINT_SHIFT;
  for (let n = 0, at = first; n < rgba.length; n += 4, at++) {
    const [red, green, blue] = [rgba[n] ?? 0, rgba[n + 1] ?? 0, rgba[n + 2] ?? 0];
    const grey = (ofRed * red + ofGreen * green + ofBlue * blue + 128) >> 8;
    planes[at] = grey;
    planes[area + at] = rgba[n + 3] ?? 0;
    planes[2 * area + at] = (half(blue - grey) << 4) | half(red - grey);
  }
}
