/**
 * Every mark is a quad. Strokes and glyphs are spread on the screen and cut out by their distance
 * fields, which gives round joins and smooth edges without the cost of multisampling.
 */

import { HOLLOW_WIDTH, RING_WIDTH } from "./pen";

export const KIND = { face: 0, stroke: 1, disc: 2, ring: 3, up: 4, down: 5 } as const;

/** `form` is the kind, the corner and the size. `other` is a stroke's end or a glyph's shift. */
export const VERTEX = `
uniform mat4 projectionMatrix, modelViewMatrix;
uniform vec2 halfSize;
uniform float unit, ratio, opacity;
attribute vec3 position, other;
attribute vec4 form, tint;
varying vec4 colour;
varying vec3 shape;
varying vec2 point;

vec2 pixels(vec3 spot) {
  return (projectionMatrix * modelViewMatrix * vec4(spot, 1.)).xy * halfSize * ratio;
}

void main() {
  vec2 at = pixels(position), along = vec2(1., 0.);
  vec2 corner = vec2(abs(form.y - 1.5) < 1. ? 1. : -1., form.y > 1.5 ? 1. : -1.);
  float radius = max(form.z * unit, form.w) * ratio, reach = 0.;
  if (form.x == ${KIND.stroke}.) {
    vec2 span = (pixels(other) - at) / 2.;
    at += span;
    reach = length(span);
    radius /= 2.;
    if (reach > .001) along = span / reach;
  } else {
    at += other.xy * radius;
  }
  point = form.x == ${KIND.face}. ? vec2(0.) : corner * (vec2(reach, 0.) + radius + 1.);
  at += along * point.x + vec2(-along.y, along.x) * point.y;
  shape = vec3(form.x, reach, form.x == ${KIND.face}. ? 1. : radius);
  colour = tint / 255. * vec4(1., 1., 1., opacity);
  gl_Position = vec4(at / halfSize / ratio, 0., 1.);
}`;

export const FRAGMENT = `
precision highp float;
varying vec4 colour;
varying vec3 shape;
varying vec2 point;

void main() {
  float radius = shape.z, wall = 1e4;
  float inside = radius - length(vec2(max(abs(point.x) - shape.y, 0.), point.y));
  if (shape.x > ${KIND.ring - 0.5}) wall = radius * ${RING_WIDTH};
  if (shape.x > ${KIND.up - 0.5}) {
    bool isUp = shape.x < ${KIND.up + 0.5};
    float y = isUp ? point.y : -point.y;
    inside = radius / 2. - max(abs(point.x) * .866 + y / 2., -y);
    wall = isUp ? 1e4 : max(radius * ${HOLLOW_WIDTH}, .8);
  }
  float cover = clamp(inside + .5, 0., 1.) - clamp(inside - wall + .5, 0., 1.);
  gl_FragColor = vec4(colour.rgb, colour.a * cover);
}`;
