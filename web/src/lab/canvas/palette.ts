/** The theme's colours, as CSS for shapes and as packed pixels for bitmaps. */

import { PAINT } from "../../explore/scene";
import { colour, html } from "../../shell/dom";

export type Rgb = readonly [red: number, green: number, blue: number];

/** Near to far in OKLCH. Lightness falls evenly, and stays clear of the walls' own. */
const HEAT = {
  light: { lightness: [0.96, 0.56], chroma: [0.055, 0.105, 0.075], hue: [100, -80] },
  dark: { lightness: [0.6, 0.26], chroma: [0.1, 0.1, 0.055], hue: [75, -85] },
} as const;

const TOKENS = ["paper", "ink", "wall", "amber", "hint"] as const;
export type Token = (typeof TOKENS)[number];

const PAINT_TOKENS: Record<number, string> = {
  [PAINT.visited]: "visited",
  [PAINT.frontier]: "frontier",
  [PAINT.path]: "path",
  [PAINT.backedOut]: "backed-out",
  [PAINT.solid]: "solid",
  [PAINT.head]: "ink",
};

export interface Palette {
  tokens: Record<Token, Rgb>;
  /** By a cell's paint. */
  paints: Rgb[];
  isStark: boolean;
}

export const css = (rgb: Rgb) => `rgb(${rgb.join(" ")})`;

/** A pixel of ImageData, read as one little-endian word. */
export const packed = ([red, green, blue]: Rgb) => (255 << 24) | (blue << 16) | (green << 8) | red;

export function mix(a: Rgb, b: Rgb, share: number): Rgb {
  const part = (index: 0 | 1 | 2) => Math.round(a[index] + (b[index] - a[index]) * share);
  return [part(0), part(1), part(2)];
}

/** A context that is drawn by the processor, so that the time it takes can be measured. */
export function scratch(width: number, height: number): CanvasRenderingContext2D {
  const canvas = html("canvas", { width, height });
  const context = canvas.getContext("2d", { alpha: false, willReadFrequently: true });
  if (!context) throw new Error("This browser cannot draw on a canvas");
  return context;
}

export function readPalette(): Palette {
  const named = TOKENS.map((token) => [token, parse(colour(token))]);
  const tokens = Object.fromEntries(named) as Record<Token, Rgb>;
  const ramp = tokens.paper[1] < 128 ? HEAT.dark : HEAT.light;
  const paints = Array.from({ length: 256 }, (_, paint) => {
    const token = PAINT_TOKENS[paint];
    if (paint < PAINT.heat) return token ? parse(colour(token)) : tokens.paper;
    const t = (paint - PAINT.heat) / (255 - PAINT.heat);
    const part = ([near, far]: readonly [number, number]) => near + (far - near) * t;
    const [near, middle, far] = ramp.chroma;
    const swell = 4 * t * (1 - t) * (middle - (near + far) / 2);
    return fromOklch(part(ramp.lightness), part([near, far]) + swell, part(ramp.hue));
  });
  return { tokens, paints, isStark: "contrast" in document.documentElement.dataset };
}

function parse(computed: string): Rgb {
  const [red = 0, green = 0, blue = 0] = computed.match(/[\d.]+/g)?.map(Number) ?? [];
  return [red, green, blue];
}

function fromOklch(lightness: number, chroma: number, degrees: number): Rgb {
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
  ];
}
