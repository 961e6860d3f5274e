/** Lab's colours: the theme's, the heat map's, and either as the packed pixels of a bitmap. */

import { paintColours } from "../../stage/paints";
import { type Colour, type Palette, readPalette } from "../../stage/palette";

/** Near to far in OKLCH. Lightness falls evenly, and stays clear of the walls' own. */
const HEAT = {
  light: { lightness: [0.96, 0.56], chroma: [0.055, 0.105, 0.075], hue: [100, -80] },
  dark: { lightness: [0.6, 0.26], chroma: [0.1, 0.1, 0.055], hue: [75, -85] },
} as const;

export interface Colours extends Palette {
  /** By a cell's paint. */
  paints: Colour[];
  isStark: boolean;
}

/** A pixel of ImageData, read as one little-endian word. */
export const packed = ([red, green, blue]: Colour) =>
  (255 << 24) | (blue << 16) | (green << 8) | red;

export function readColours(): Colours {
  const palette = readPalette();
  const ramp = palette.paper[1] < 128 ? HEAT.dark : HEAT.light;
  const paints = paintColours(palette, palette.ink, (t) => {
    const part = ([near, far]: readonly [number, number]) => near + (far - near) * t;
    const [near, middle, far] = ramp.chroma;
    const swell = 4 * t * (1 - t) * (middle - (near + far) / 2);
    return fromOklch(part(ramp.lightness), part([near, far]) + swell, part(ramp.hue));
  }).map((colour) => colour ?? palette.paper);
  return { ...palette, paints, isStark: "contrast" in document.documentElement.dataset };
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
