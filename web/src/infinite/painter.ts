/**
 * Paints a frame. How a level looks depends on its pitch alone: its walls firm up along the borders
 * of the zones below, it is a maze for a while, and then it melts into a wash on the level above.
 */

import { SIDE } from "../boundary/infinite";
import { colour } from "../shell/dom";
import { clamp, type Point } from "../shell/numbers";
import { isCalm } from "../shell/settings";
import type { Autopilot } from "./autopilot";
import { type Camera, type Layer, middleOf, ONE, type Place } from "./camera";
import { drawLine, lengthened, type Pen, ramp } from "./lines";
import { Trail } from "./trail";
import { Bitmaps, DENSITY, drawBars } from "./walls";
import { type Tile, tilesOf, type Zones } from "./zones";

/** The pitch at which a level begins to show. */
const LARGEST = 1100;
const FADE_TIME = 220;
/** The tone of walls too fine to tell apart. */
const WASH = 0.13;
const VIGNETTE = 18;

export interface Scene {
  zones: Zones;
  walker: Place;
  pilot?: Autopilot;
  hasRoute: boolean;
}

export interface Painted {
  /** Whether every zone in sight had come. */
  isWhole: boolean;
  /** Whether the next frame would differ even if nothing moved. */
  isChanging: boolean;
}

export class Painter {
  private readonly colours = {
    paper: colour("paper"),
    wall: colour("wall"),
    ink: colour("ink"),
    amber: colour("amber"),
  };
  private readonly bitmaps = new Bitmaps(this.colours.wall);
  private readonly trail = new Trail(colour("backed-out"));
  private painted: Painted = { isWhole: false, isChanging: false };

  constructor(
    private readonly pen: Pen,
    private readonly camera: Camera,
  ) {}

  /** The pitch at which a level has melted. A larger screen would need too many zones. */
  private get smallest(): number {
    return Math.max(1.7, Math.sqrt(this.camera.size[0] * this.camera.size[1]) / 520);
  }

  paint(scene: Scene): Painted {
    const { pen, camera, smallest } = this;
    const { size, centre } = camera;
    const top = camera.digits / 2 - 1;
    const finest = Math.min(top, camera.finest(smallest));
    const layers = [finest, finest + 1]
      .filter((level) => level <= top && (level === finest || camera.pitch(level) < LARGEST))
      .map((level) => {
        const layer = camera.layer(level, centre);
        const detail = level === top ? 1 : ramp(layer.pitch, smallest, 2 * smallest);
        return { layer, detail, tiles: this.tiles(layer, 1), isTop: level === top };
      });
    this.painted = { isWhole: true, isChanging: false };
    this.bitmaps.allowance = 2;
    pen.setTransform(pen.canvas.width / size[0], 0, 0, pen.canvas.height / size[1], 0, 0);
    this.use(this.colours.paper, 1);
    pen.fillRect(0, 0, ...size);

    const bounds = this.bounds(centre);
    this.drawWash(finest, layers[0]?.detail ?? 1, bounds);
    for (const { layer, detail, tiles } of layers.toReversed()) {
      if (scene.pilot && layer.level < 2) this.drawTrail(scene.pilot, layer, detail);
      if (scene.hasRoute) for (const tile of tiles) this.drawRoute(scene, tile, layer, detail);
    }
    for (const { layer, detail, tiles, isTop } of layers) {
      for (const tile of tiles) this.drawWalls(scene, tile, layer, detail, isTop);
    }
    this.use(this.colours.wall, 1);
    pen.lineWidth = 2.5;
    pen.strokeRect(...bounds);
    this.drawVignette();
    this.drawMarks(scene, centre);

    const seen = layers.flatMap(({ tiles }) => tiles);
    scene.zones.want(
      seen,
      scene.pilot?.isRunning ? this.near(finest) : this.far(finest),
      scene.hasRoute,
    );
    this.painted.isChanging ||= this.bitmaps.allowance < 0;
    return this.painted;
  }

  /** A layer's tiles in a view so many times as wide as the screen. */
  private tiles(layer: Layer, times: number): Tile[] {
    const { size, digits } = this.camera;
    const power = digits - 2 * layer.level - 2;
    if (layer.level < 0 || power < 0) return [];
    const reach = [(size[0] / 2) * times, (size[1] / 2) * times] as const;
    return tilesOf(layer, size, reach, 10n ** BigInt(power));
  }

  /** What a moving view will need next. */
  private near(level: number): Tile[] {
    return this.tiles(this.camera.layer(level), 1.3);
  }

  /** What zooming will need next: all that will be in sight as this level and the one below melt. */
  private far(level: number): Tile[] {
    const { camera } = this;
    const widest = (layer: Layer) => this.tiles(layer, layer.pitch / (1.15 * this.smallest));
    const below = level ? widest(camera.layer(level - 1, camera.focus)) : [];
    const above = this.tiles(camera.layer(level + 1), 1);
    return [...this.near(level), ...above, ...below, ...widest(camera.layer(level))];
  }

  private use(style: string, alpha: number): void {
    Object.assign(this.pen, { fillStyle: style, strokeStyle: style, globalAlpha: alpha });
  }

  private arrived(since: number): number {
    const share = isCalm() ? 1 : Math.min(1, (performance.now() - since) / FADE_TIME);
    this.painted.isChanging ||= share < 1;
    return share;
  }

  /** The maze's rectangle, cut off just outside the screen. */
  private bounds(centre: Place): [number, number, number, number] {
    const { camera } = this;
    const [near, far] = [camera.pixel([0n, 0n], centre), camera.pixel(camera.end, centre)];
    const cut = (at: Point, axis: 0 | 1) => clamp(at[axis], -9, camera.size[axis] + 9);
    return [cut(near, 0), cut(near, 1), cut(far, 0) - cut(near, 0), cut(far, 1) - cut(near, 1)];
  }

  /** A melted level, and the borders of its zones, which clear as the level above shrinks. */
  private drawWash(finest: number, detail: number, bounds: [number, number, number, number]): void {
    const { pen, camera } = this;
    if (detail === 1 && !finest) return;
    const layer = camera.layer(detail < 1 ? finest + 1 : finest);
    const strength = detail < 1 ? 1 - detail : ramp(layer.pitch, 40, this.smallest * SIDE);
    if (!strength) return;
    const [left, top, width, height] = bounds;
    this.use(this.colours.wall, WASH * strength);
    pen.fillRect(...bounds);
    const first = (axis: 0 | 1, from: number) =>
      layer.corner[axis] + Math.ceil((from - layer.corner[axis]) / layer.pitch) * layer.pitch;
    for (let x = first(0, left); x < left + width; x += layer.pitch) {
      pen.fillRect(x - 0.5, top, 1, height);
    }
    for (let y = first(1, top); y < top + height; y += layer.pitch) {
      pen.fillRect(left, y - 0.5, width, 1);
    }
  }

  private drawWalls(scene: Scene, tile: Tile, layer: Layer, detail: number, isTop: boolean): void {
    const { pen } = this;
    const { size } = this.camera;
    const { pitch } = layer;
    const zone = scene.zones.get(tile);
    // Bars cost by the cell, so a screen with fewer cells keeps them for longer.
    const crispAt = Math.max(4, Math.sqrt((size[0] * size[1]) / 15_000));
    const crisp = isTop ? 1 : ramp(pitch, crispAt, crispAt * 1.15);
    const bitmap = zone && crisp < 1 ? this.bitmaps.get(zone, pitch) : undefined;
    const isHere = zone && (crisp === 1 || bitmap);
    const shown = isHere ? this.arrived(zone.since) : 0;
    this.painted.isWhole &&= Boolean(isHere);

    const ratio = pen.canvas.width / size[0];
    const edge = (axis: 0 | 1, n: number) =>
      Math.round((tile.corner[axis] + n * SIDE * pitch) * ratio) / ratio;
    const box = [edge(0, 0), edge(1, 0), edge(0, 1) - edge(0, 0), edge(1, 1) - edge(1, 0)] as const;
    if (shown < 1) {
      this.use(this.colours.wall, WASH * detail * (1 - shown) * ramp(pitch, 30, 5));
      pen.fillRect(...box);
    }
    if (bitmap) {
      const tone = Math.min(1, (DENSITY * bitmap.width) / SIDE / 2);
      this.use(this.colours.wall, tone * detail * shown * (1 - crisp ** 2));
      pen.drawImage(bitmap, ...box);
    }
    if (zone && crisp) {
      this.use(this.colours.wall, detail * shown * crisp * ramp(pitch, LARGEST, 300));
      drawBars(pen, zone, tile.corner, pitch, size);
    }
  }

  /** Over large cells the route is a pale band, within which the route below can be seen to run. */
  private drawRoute(scene: Scene, tile: Tile, { pitch, level }: Layer, detail: number): void {
    const route = scene.zones.get(tile)?.route;
    this.painted.isWhole &&= Boolean(route);
    if (!route) return;
    const broad = level ? ramp(pitch, 36, 260) : 0;
    const alpha = (1 - 0.84 * broad) * ramp(pitch, LARGEST, 300) * Math.sqrt(detail);
    const share = 0.3 + 0.26 * ramp(pitch, 24, 4) + 0.7 * broad ** 2;
    // It steps back wherever autopilot's trail is drawn.
    const behind = scene.pilot && level < 2 ? 0.45 : 1;
    this.use(this.colours.amber, alpha * behind * this.arrived(route.since));
    // Square corners let the band fill its cells. Its ends do too, except where zones meet.
    const { pen } = this;
    Object.assign(pen, { lineCap: "butt", lineJoin: level ? "miter" : "round" });
    const corners = level ? lengthened(route.corners, share / 2) : route.corners;
    drawLine(pen, corners, tile.corner, pitch, pitch * share, this.camera.size);
  }

  private drawTrail(pilot: Autopilot, layer: Layer, detail: number): void {
    const { pen, trail, camera } = this;
    Object.assign(pen, { lineCap: "round", lineJoin: "round" });
    pen.globalAlpha = Math.sqrt(detail);
    if (layer.level) {
      pen.globalAlpha *= ramp(layer.pitch, 240, 110);
      trail.drawZones(pen, pilot, layer, camera.size);
    } else {
      trail.drawCells(pen, pilot, layer, camera.size);
    }
  }

  /** The maze runs on under the page, and is not cut off by a frame. */
  private drawVignette(): void {
    const { pen, colours } = this;
    const [width, height] = this.camera.size;
    for (let n = 0; n < VIGNETTE; n++) {
      this.use(colours.paper, (1 - n / VIGNETTE) ** 1.5);
      pen.fillRect(0, n, width, 1);
      pen.fillRect(0, height - n - 1, width, 1);
      pen.fillRect(n, 0, 1, height);
      pen.fillRect(width - n - 1, 0, 1, height);
    }
  }

  /** The walker is a dot, and Giant's goal a ring. */
  private drawMarks({ walker, zones }: Scene, centre: Place): void {
    const { pen, camera, colours } = this;
    const radius = Math.max(5.5, camera.pitch(0) * 0.29);
    const disc = (at: Place, style: string, reach: number) => {
      this.use(style, 1);
      pen.beginPath();
      pen.arc(...camera.pixel(at, centre), reach, 0, 2 * Math.PI);
      pen.fill();
    };
    const last = camera.end[0] / ONE - 1n;
    const goal = middleOf([last, last]);
    for (const at of zones.atlas.maze.giant ? [goal, walker] : [walker]) {
      disc(at, colours.paper, radius + 2.5);
      disc(at, colours.ink, radius);
      if (at === goal) disc(at, colours.paper, radius * 0.6);
    }
  }
}
