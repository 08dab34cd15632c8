import { coordinates, type Drawing, element } from "../../../kit/svg.js";

export const INK = "#1d1a2f";
export const CREAM = "#fff8e7";
export const GOLD = "#ffd23f";
export const LEAF = "#7ed957";
export const PINK = "#ff7eb0";

export const shape = (d: string, fill: string, opacity?: number): string =>
  element("path", { d, fill, "fill-opacity": opacity });

export const line = (d: string, stroke: string, width: number, opacity?: number): string =>
  element("path", { d, fill: "none", stroke, "stroke-width": width, "stroke-opacity": opacity });

export const dashed = (length: number, ...children: readonly Drawing[]): string =>
  element("g", { "stroke-dasharray": length }, children);

export const disc = (cx: number, cy: number, r: number, fill: string, opacity?: number): string =>
  element("circle", { cx, cy, r, fill, "fill-opacity": opacity });

export interface Box {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

export const box = (area: Box, fill: string, rx = 0, opacity?: number): string =>
  element("rect", { ...area, rx, fill, "fill-opacity": opacity });

/** Gives shapes a dark edge, so that they stand out against both the light and the dark part of the sky. */
export const outlined = (...children: readonly Drawing[]): string =>
  element("g", { stroke: INK, "stroke-width": 2.2, "paint-order": "stroke" }, children);

/** Mirrors a drawing from right to left if `side` is -1. */
export const facing = (side: number, ...children: readonly Drawing[]): string =>
  element("g", { transform: coordinates`scale(${side} 1)` }, children);

/** A drawing and its mirror image. */
export const pair = (...half: readonly Drawing[]): Drawing => [half, facing(-1, half)];

export const turned = (degrees: number, ...children: readonly Drawing[]): string =>
  element("g", { transform: coordinates`rotate(${degrees})` }, children);

/** Copies of a drawing, spaced evenly around the origin. */
export const around = (count: number, drawing: Drawing): Drawing =>
  Array.from({ length: count }, (_, index) => turned((360 * index) / count, drawing));

/** A leaf that grows upward from the origin. */
export const leafShape = (fill: string): string => shape("M0 0Q-5.5-5 0-11 5.5-5 0 0", fill);
