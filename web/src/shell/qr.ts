/** A QR code, as one more path on a page. */

import { encode } from "uqr";
import type { QrSquare } from "../boundary/shared";
import { svg } from "./dom";

export function qrPath({ text, x, y, size }: QrSquare): Element {
  const { data } = encode(text, { border: 0, boostEcc: true });
  const runs = data.flatMap((row, top) =>
    [...row.map(Number).join("").matchAll(/1+/g)].map(
      ({ index, 0: { length } }) => `M${index} ${top}h${length}v1h-${length}z`,
    ),
  );
  const transform = `translate(${x} ${y}) scale(${size / data.length})`;
  return svg("path", { d: runs.join(""), fill: "#000000", transform });
}
