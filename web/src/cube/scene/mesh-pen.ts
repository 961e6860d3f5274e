/** A pen that collects its marks as triangles for three.js. */

import {
  BufferAttribute,
  BufferGeometry,
  DoubleSide,
  InterleavedBuffer,
  InterleavedBufferAttribute,
  Mesh,
  RawShaderMaterial,
} from "three";
import type { Point } from "../../shell/numbers";
import type { Colour } from "../../stage/palette";
import type { Glyph, Pen, Point3, Size } from "./pen";
import { FRAGMENT, KIND, VERTEX } from "./shaders";

/** The uniforms that all pens share. */
export interface Screen {
  /** Half the canvas, and a cell, in CSS pixels. */
  halfSize: { value: number[] };
  unit: { value: number };
  ratio: { value: number };
}

const ATTRIBUTES = { position: 3, other: 3, form: 4, tint: 4 };
const STRIDE = 14;
const QUAD = [0, 1, 2, 0, 2, 3];
const NO_SIZE: Size = [0, 0];

/** Quads are not instanced, which keeps each mesh one plain draw for software WebGL. */
export class MeshPen implements Pen {
  readonly mesh: Mesh<BufferGeometry, RawShaderMaterial>;
  private readonly opacity = { value: 1 };
  private buffer = new InterleavedBuffer(new Float32Array(0), STRIDE);
  private data = new Float32Array(0);
  private used = 0;
  private isStale = true;

  constructor(
    screen: Screen,
    private readonly draw: (pen: Pen) => void,
  ) {
    const material = new RawShaderMaterial({
      uniforms: { ...screen, opacity: this.opacity },
      vertexShader: VERTEX,
      fragmentShader: FRAGMENT,
      transparent: true,
      depthTest: false,
      side: DoubleSide,
      forceSinglePass: true,
    });
    this.mesh = new Mesh(new BufferGeometry(), material);
    this.mesh.frustumCulled = false;
  }

  invalidate(): void {
    this.isStale = true;
  }

  /** Set its strength and its turn in the next frame. It is redrawn only if it will be seen. */
  place(opacity: number, order: number): void {
    const isSeen = opacity > 0.01;
    if (isSeen && this.isStale) this.redraw();
    this.opacity.value = opacity;
    this.mesh.renderOrder = order;
    this.mesh.visible = isSeen && this.used > 0;
  }

  dispose(): void {
    this.mesh.removeFromParent();
    this.mesh.geometry.dispose();
    this.mesh.material.dispose();
  }

  stroke(from: Point3, to: Point3, width: Size, tint: Colour): void {
    for (let corner = 0; corner < 4; corner++) {
      this.vertex(from, to, KIND.stroke, corner, width, tint);
    }
  }

  face(corners: readonly Point3[], tint: Colour): void {
    for (const corner of corners) this.vertex(corner, corner, KIND.face, 0, NO_SIZE, tint);
  }

  glyph(glyph: Glyph, at: Point3, radius: Size, tint: Colour, shift: Point = [0, 0]): void {
    for (let corner = 0; corner < 4; corner++) {
      this.vertex(at, [shift[0], shift[1], 0], KIND[glyph], corner, radius, tint);
    }
  }

  /** Writes `ATTRIBUTES` in order, unrolled because a search redraws 30,000 vertices a frame. */
  private vertex(
    at: Point3,
    other: Point3,
    kind: number,
    corner: number,
    size: Size,
    tint: Colour,
  ) {
    if (this.used === this.data.length) {
      const larger = new Float32Array(Math.max(2 * this.used, 64 * STRIDE));
      larger.set(this.data);
      this.data = larger;
    }
    const { data, used } = this;
    data[used] = at[0];
    data[used + 1] = at[1];
    data[used + 2] = at[2];
    data[used + 3] = other[0];
    data[used + 4] = other[1];
    data[used + 5] = other[2];
    data[used + 6] = kind;
    data[used + 7] = corner;
    data[used + 8] = size[0];
    data[used + 9] = size[1];
    data[used + 10] = tint[0];
    data[used + 11] = tint[1];
    data[used + 12] = tint[2];
    data[used + 13] = tint[3];
    this.used += STRIDE;
  }

  private redraw(): void {
    this.isStale = false;
    this.used = 0;
    this.draw(this);
    if (this.used === 0) return;
    if (this.buffer.array !== this.data) this.adoptData();
    this.buffer.clearUpdateRanges();
    this.buffer.addUpdateRange(0, this.used);
    this.buffer.needsUpdate = true;
    this.mesh.geometry.setDrawRange(0, (this.used / STRIDE / 4) * QUAD.length);
  }

  /** three.js cannot resize a buffer, so a larger one needs a new geometry. */
  private adoptData(): void {
    const geometry = new BufferGeometry();
    this.buffer = new InterleavedBuffer(this.data, STRIDE);
    let offset = 0;
    for (const [name, size] of Object.entries(ATTRIBUTES)) {
      geometry.setAttribute(name, new InterleavedBufferAttribute(this.buffer, size, offset));
      offset += size;
    }
    const indices = new Uint32Array((this.buffer.count / 4) * QUAD.length).map(
      (_, index) => 4 * Math.floor(index / QUAD.length) + (QUAD[index % QUAD.length] ?? 0),
    );
    geometry.setIndex(new BufferAttribute(indices, 1));
    this.mesh.geometry.dispose();
    this.mesh.geometry = geometry;
  }
}
