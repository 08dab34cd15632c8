/** The map as text, for the terminal and for channels where Parlour may not attach images, and the map in words. */
import { code, joined, lines, type Text, text } from "../../../kit/text.js";
import type { LevelChange, LightLevels } from "../art/changes.js";
import type { Sight } from "../orders.js";
import { isSite, nameOf } from "../sights.js";
import type { Path } from "../zipper.js";

/** The mark for each thing, in the legend's order. A place's number goes between its brackets. */
export const MARKS: Readonly<Record<Sight, string>> = {
  bud: "*",
  canopy: "#",
  fork: "()",
  notch: "[>",
  limb: "{}",
  squirrel: "Q",
  drey: "D",
  owl: "U",
  blossom: "F",
  bear: "B",
  moth: "M",
  hazel: "H",
  willow: "W",
  rowan: "R",
  shears: "S",
};

const LEFT_NOTCH = "<]";
const CHANGES: Readonly<Record<LevelChange, string>> = { rose: "↑", sank: "↓", landed: "←" };

/** A node as the map shows it. */
export interface MapNode {
  readonly path: Path;
  /** The things at the node. */
  readonly sights: readonly Sight[];
  /** The number that players call the node by, if it is a notch, a supple fork or a cracked limb. */
  readonly number: number;
  readonly you: boolean;
  readonly change?: LevelChange;
}

const isOnLeft = ({ path }: MapNode): boolean => path.endsWith("L");

const isFork = ({ path }: MapNode, nodes: readonly MapNode[]): boolean =>
  nodes.some((other) => other.path === `${path}L`);

function markOf(sight: Sight, node: MapNode): string {
  const mark = sight === "notch" && isOnLeft(node) ? LEFT_NOTCH : MARKS[sight];
  return isSite(sight) ? [...mark].join(String(node.number)) : mark;
}

function labelOf(node: MapNode, nodes: readonly MapNode[]): string {
  const marks = node.sights.map((sight) => markOf(sight, node)).join("") || (isFork(node, nodes) ? "+" : "o");
  return `${node.you ? "@" : ""}${marks}${node.change ? CHANGES[node.change] : ""}`;
}

/**
 * One row for each level, lowest first. `nodes` run from left to right, and each goes in the first column where both it
 * and the end of its branch, in the row below, are clear of what is already drawn.
 */
function rowsOf(nodes: readonly MapNode[]): string[] {
  const rows: string[] = [];
  const spaced = (row = ""): number => (row === "" ? 0 : row.length + 1);
  let column = -1;
  for (const node of nodes) {
    const level = node.path.length;
    const [row = "", below = ""] = [rows[level], rows[level - 1]];
    const [forks, left] = [isFork(node, nodes), isOnLeft(node)];
    const label = labelOf(node, nodes);
    // The branch meets the middle of the label.
    const middle = Math.floor((label.length - 1) / 2);
    column = Math.max(
      column + 1,
      (forks ? row.length : spaced(row)) + middle,
      left ? spaced(below) : below.length,
    );
    rows[level] = row.padEnd(column - middle, forks ? "_" : " ") + label;
    if (level > 0) rows[level - 1] = left ? `${below.padEnd(column)}\\` : `${below.padEnd(column, "_")}/`;
  }
  return rows;
}

/** The tree, top row first, with the levels down its left side and any carried limb under it. */
export function mapRows(
  nodes: readonly MapNode[],
  { daylight, sunbeam }: LightLevels,
  limb: readonly MapNode[] = [],
): string[] {
  const rows = rowsOf(nodes);
  const width = Math.max(...rows.map((row) => row.length));
  const levels = Math.max(rows.length, (daylight ?? 0) + 1, (sunbeam ?? 0) + 1);
  const tree = Array.from({ length: levels }, (_, level) => {
    const light = level === daylight ? "~" : level === sunbeam ? "." : " ";
    return `${level}|${(rows[level] ?? "").padEnd(width).replaceAll(" ", light)}`.trimEnd();
  });
  const carried = rowsOf(limb).map((row, level) => `+${level + 1}|${row}`);
  return [...tree.reverse(), ...(limb.length > 0 ? ["Your limb, above a notch:"] : []), ...carried.reverse()];
}

/** The marks that are on the map, always in the same order. */
export function legendOf(nodes: readonly MapNode[], { daylight, sunbeam }: LightLevels): Text {
  const key = (mark: string, meaning: string): Text => text`${code(mark)} ${meaning}`;
  const things = Object.entries(MARKS).flatMap(([name, mark]) => {
    const sight = nodes.flatMap((node) => node.sights).find((each) => each === name);
    if (sight === "notch") return [key(`${LEFT_NOTCH} ${mark}`, "notch, grafts that way")];
    return sight ? [key(mark, nameOf(sight))] : [];
  });
  return joined(" · ", [
    nodes.some(({ you }) => you) && key("@", "you"),
    ...things,
    key("+ o", "bare fork, tip"),
    daylight !== undefined && key("~", sunbeam === daylight ? "daylight, sunbeam" : "daylight"),
    sunbeam !== undefined && sunbeam !== daylight && key(".", "sunbeam"),
    ...Object.entries(CHANGES).map(
      ([change, mark]) => nodes.some((node) => node.change === change) && key(mark, change),
    ),
  ]);
}

function nameIn(node: MapNode, sight: Sight): string {
  if (!isSite(sight)) return nameOf(sight);
  const side = sight === "notch" ? ` (grafts ${isOnLeft(node) ? "left" : "right"})` : "";
  return `${nameOf(sight)} ${node.number}${side}`;
}

const entries = (nodes: readonly MapNode[], foot: string, level: (path: Path) => string): Text[] =>
  nodes
    .toSorted((a, b) => (a.path < b.path ? -1 : 1))
    .map((node) => {
      const { path, sights, you, change } = node;
      const where = path === "" ? foot : `${isOnLeft(node) ? "Left" : "Right"} ${level(path)}`;
      const shape = !sights.includes("fork") && (isFork(node, nodes) ? "fork" : "tip");
      const names = sights.map((sight) => nameIn(node, sight));
      return text`${where}: ${joined(", ", [shape, you && "you", ...names, change])}.`;
    });

/** The map in words, with a line for each node. It is also the image's alt text, which holds 1,024 characters. */
export const outline = (
  nodes: readonly MapNode[],
  { daylight, sunbeam }: LightLevels,
  limb: readonly MapNode[],
): Text =>
  lines(
    joined(" ", [
      daylight !== undefined && `Daylight begins at level ${daylight}.`,
      sunbeam !== undefined && `The sunbeam is at level ${sunbeam}.`,
      "Each line gives a side and a level. A fork is followed by all of its left branch, then its right.",
    ]),
    ...entries(nodes, "Root", (path) => `${path.length}`),
    ...entries(limb, "Your limb, 1 above a notch", (path) => `${path.length + 1} above`),
  );
