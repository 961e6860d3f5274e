/** The colours that films and the heat map paint cells in. */

import { PAINT } from "../boundary/explore";
import type { Colour, Palette } from "./palette";

type Scale = { lightness: Ends; chroma: [near: number, middle: number, far: number]; hue: Ends };
type Ends = [near: number, far: number];

/**
 * The heat map in OKLCH, from yellow to violet, on light paper and on dark. A fill's lightness
 * stays clear of the walls' own, and a thread's stays clear of the paper's.
 */
const HEAT: Record<"fill" | "thread", [light: Scale, dark: Scale]> = {
  fill: [
    { lightness: [0.96, 0.56], chroma: [0.055, 0.105, 0.1], hue: [100, -60] },
    { lightness: [0.62, 0.3], chroma: [0.11, 0.1, 0.09], hue: [95, -60] },
  ],
  thread: [
    { lightness: [0.86, 0.45], chroma: [0.15, 0.12, 0.14], hue: [97, -65] },
    { lightness: [0.88, 0.55], chroma: [0.14, 0.12, 0.14], hue: [97, -65] },
  ],
};

function heatColour({ lightness, chroma, hue }: Scale, share: number): Colour {
  const part = ([near, far]: Ends) => near + (far - near) * share;
  const [near, middle, far] = chroma;
  const swell = 4 * share * (1 - share) * (middle - (near + far) / 2);
  return fromOklch(part(lightness), part([near, far]) + swell, part(hue));
}

/** A colour for each paint but `none`. */
export function paintColours(
  palette: Palette,
  head: Colour,
  use: keyof typeof HEAT,
): (Colour | undefined)[] {
  const heat = (share: number) => heatColour(HEAT[use][palette.paper[1] < 128 ? 1 : 0], share);
  const named: Record<number, Colour> = {
    [PAINT.visited]: palette.visited,
    [PAINT.frontier]: palette.frontier,
    [PAINT.path]: palette.path,
    [PAINT.backedOut]: palette["backed-out"],
    [PAINT.solid]: palette.solid,
    [PAINT.head]: head,
  };
  return Array.from({ length: 256 }, (_, paint) =>
    paint < PAINT.heat ? named[paint] : heat((paint - PAINT.heat) / (255 - PAINT.heat)),
  );
}

function fromOklch(lightness: number, chroma: number, degrees: number): Colour {
  const a = chroma * Math.cos((degrees * Math.PI) / 180);
  const b = chroma * Math.sin((degrees * Math.PI) / 180);
  const l = (lightness + 0.39634 * a + 0.2158 * b) ** 3;
  const m = (lightness - 0.10556 * a - 0.06385 * b) ** 3;
  const s = (lightness - 0.08948 * a - 1.29149 * b) ** 3;
  const encode = (light: number) => {
    const value = light > 0.0031308 ? 1.055 * light ** (1 / 2.4) - 0.055 : 12.92 * light;
    return Math.round(255 * Math.min(1, Math.max(0, value)));
  };
  return [
    encode(4.07674 * l - 3.30771 * m + 0.23097 * s),
    encode(-1.26844 * l + 2.60976 * m - 0.34132 * s),
    encode(-0.0042 * l - 0.70342 * m + 1.70761 * s),
    255,
  ];
}
