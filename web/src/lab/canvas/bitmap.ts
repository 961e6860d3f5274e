/** Painting pixel by pixel, for cells too small and too many to be drawn as shapes. */

import { PAINT } from "../../boundary/explore";
import type { Picture } from "../../explore/scene";
import { blend } from "../../stage/palette";
import { type Colours, packed } from "./colours";
import { OUTSIDE } from "./patterns";

/** Tones run from 0, a cell's plain paint, to this less one. */
const TONES = 8;

/** Grain would muddy a colour, but the greys need more of it to stand out from bare cells. */
const GRAIN: Record<number, number> = { [PAINT.none]: 1, [PAINT.solid]: 1.3, [PAINT.backedOut]: 2 };

const OPEN_SIDES = Uint8Array.from({ length: 256 }, (_, bits) =>
  Math.min(TONES - 2, bits.toString(2).replaceAll("0", "").length),
);

/** The pixel for each paint and tone. A tone counts a tile map's blocks, or a cell's open sides. */
export function shadesFor({ paints, paper, wall }: Colours, isTiles: boolean): Int32Array {
  return new Int32Array(paints.length * TONES).map((_, index) => {
    const [paint, tone] = [Math.floor(index / TONES), index % TONES];
    const grain = tone && Math.max(0.02, 0.26 - 0.05 * tone) * (GRAIN[paint] ?? 0.5);
    const share = isTiles ? Math.min(1, tone / 4) : grain;
    return packed(blend(paints[paint] ?? paper, wall, share));
  });
}

export class Bitmap {
  readonly image: ImageData;
  private readonly pixels: Int32Array;

  constructor(private readonly size: number) {
    this.image = new ImageData(size, size);
    this.pixels = new Int32Array(this.image.data.buffer);
  }

  /** Colour each pixel as the cell under it. From a distance, walls show as a grain. */
  cells(cells: Int32Array, picture: Picture, shades: Int32Array, isDistant: boolean): void {
    const { pixels } = this;
    const { paint, sides, plan } = picture;
    const isTiles = plan.tiles;
    const columns = plan.size[0] ?? 1;
    let last = OUTSIDE;
    let pixel = shades[0] ?? 0;
    for (let index = 0; index < pixels.length; index++) {
      const cell = cells[index] ?? OUTSIDE;
      if (cell !== last) {
        last = cell;
        let shade = 0;
        if (cell !== OUTSIDE) {
          const open = sides[cell] ?? 0;
          shade = (paint[cell] ?? 0) * TONES;
          if (!isTiles) shade += isDistant ? 1 + (OPEN_SIDES[open] ?? 0) : 0;
          else if (isDistant) shade = blurredShade(picture, cell, columns);
          else if (!open) shade += 4;
        }
        pixel = shades[shade] ?? 0;
      }
      pixels[index] = pixel;
    }
  }

  fill(left: number, top: number, width: number, height: number, pixel: number): void {
    const { pixels, size } = this;
    const right = Math.min(size, left + width);
    const bottom = Math.min(size, top + height);
    for (let y = Math.max(0, top); y < bottom; y++) {
      for (let x = Math.max(0, left); x < right; x++) pixels[y * size + x] = pixel;
    }
  }
}

/** Two tiles by two, as one: a maze's blocks alternate, and taken singly would beat with pixels. */
function blurredShade({ paint, sides }: Picture, cell: number, columns: number): number {
  const across = (cell + 1) % columns ? 1 : 0;
  const down = cell + columns < sides.length ? columns : 0;
  let blocks = 0;
  let strongest = 0;
  for (let corner = 0; corner < 4; corner++) {
    const tile = cell + (corner & 1) * across + (corner >> 1) * down;
    if (sides[tile]) strongest = Math.max(strongest, paint[tile] ?? 0);
    else blocks++;
  }
  // Blocks count for half beside paint, which would otherwise turn to mud.
  return strongest * TONES + (strongest ? blocks >> 1 : blocks);
}
