import { block, code, joined, lines, picture, type Text, text } from "../../../kit/text.js";
import { nameOf } from "../prose/phrasing.js";
import { labelsOf, leaf, type Path, plug, type Tree } from "../zipper.js";
import { liveSights } from "./describe.js";
import { canopyLevel, here, type Position } from "./rules.js";
import type { Place, Sight } from "./world.js";

/** A thing keeps its mark from one map to the next. None is `O`, which would pass for a tip. */
const MARKS: Readonly<Record<Sight | "you", string>> = {
  you: "@",
  bud: "*",
  canopy: "#",
  overhang: "%",
  notch: "n",
  vine: "V",
  squirrel: "Q",
  owl: "U",
  hollow: "D",
  blossom: "M",
  bear: "B",
  brambles: "T",
  limb: "C",
  woodpecker: "K",
  fireflies: "F",
  pool: "P",
  hazel: "H",
  willow: "W",
  rowan: "R",
  shears: "S",
  acorn: "A",
  jar: "J",
  lantern: "L",
  honey: "Y",
  grub: "G",
};

type Contents = readonly (keyof typeof MARKS)[];

/** The tree, with each branch that holds nothing known cut back to one unlabelled leaf. */
function known(tree: Tree<Place>, isSeen: (place: Place) => boolean): Tree<Place | undefined> {
  if (!labelsOf(tree).some(([place]) => isSeen(place))) return leaf(undefined);
  const { label, branches } = tree;
  return {
    label: isSeen(label) ? label : undefined,
    branches: branches && [known(branches[0], isSeen), known(branches[1], isSeen)],
  };
}

/** A place goes by the first thing in it. Only a vine is in two places, and one end may have a notch. */
function markOf([first, second]: Contents): string | undefined {
  return first === "vine" && second === "notch" ? "N" : first && MARKS[first];
}

const namesOf = (contents: Contents): string =>
  contents.map((sight) => (sight === "you" ? sight : nameOf(sight))).join(", ");

const legendFor = (contents: readonly Contents[]): Map<string, string | undefined> =>
  new Map(contents.filter(({ length }) => length > 0).map((each) => [namesOf(each), markOf(each)]));

type Node = readonly [place: Place | undefined, path: Path];

/** A line for each place, as a screen reader gives any tree. The owl's riddles need the bare places too. */
function outline(nodes: readonly Node[], contents: readonly Contents[], daylight: number): Text {
  const paths = new Set(nodes.map(([, path]) => path));
  const entries = nodes.map(([place, path], index) => {
    const where = path === "" ? "Root" : `${path.endsWith("L") ? "Left" : "Right"}, level ${path.length}`;
    const shape = place === undefined ? "unexplored" : paths.has(`${path}L`) ? "fork" : "tip";
    return { path, words: joined(", ", [`${where}: ${shape}`, namesOf(contents[index] ?? [])]) };
  });
  return lines(
    `Each fork is followed by all of its left branch, then its right. Daylight begins at level ${daylight}.`,
    ...entries.sort((a, b) => (a.path < b.path ? -1 : 1)).map(({ words }) => text`${words}.`),
  );
}

/** The tree upright: a row for each level and a column for each place, so that the largest fits a phone. */
export function drawMap(position: Position, isSeen: (place: Place) => boolean, sunlit = false): Text {
  const nodes = labelsOf(known(plug(position.zipper), isSeen));
  const columns = new Map(nodes.map(([, path], column) => [path, column]));
  const contents = nodes.map(([place]): Contents => {
    const sights = place === undefined ? [] : liveSights(position, place);
    return place === here(position) && !sunlit ? ["you", ...sights] : sights;
  });
  const legend = legendFor(contents);

  const top = Math.max(canopyLevel(position) + 1, ...nodes.map(([, path]) => path.length));
  const rows = Array.from({ length: top + 1 }, () => Array.from(nodes, () => " "));
  rows[canopyLevel(position) + 1]?.fill("~");
  nodes.forEach(([place, path], column) => {
    const row = rows[path.length] ?? [];
    const [left, right] = [columns.get(`${path}L`), columns.get(`${path}R`)];
    const forks = left !== undefined && right !== undefined;
    if (forks)
      row
        .fill("_", left, right)
        .fill("\\", left, left + 1)
        .fill("/", right, right + 1);
    row[column] = markOf(contents[column] ?? []) ?? (place === undefined ? "?" : forks ? "+" : "o");
  });

  const gutter = String(top).length;
  const drawing = rows.map((row, level) => `${String(level).padStart(gutter)} ${row.join("")}`.trimEnd());
  const unknown = nodes.some(([place]) => place === undefined);
  const keys = [...legend, ["tip", "o"], ["daylight", "~"], ...(unknown ? [["unexplored", "?"]] : [])];
  const drawn = lines(
    block(drawing.reverse().join("\n")),
    joined(
      " · ",
      keys.map(([names, mark = ""]) => text`${code(mark)} ${names}`),
    ),
  );
  return picture(drawn, outline(nodes, contents, canopyLevel(position) + 1));
}
