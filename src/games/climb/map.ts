import { block, code, joined, lines, type Text, text } from "../text.js";
import { liveSights } from "./describe.js";
import { nameOf } from "./prose/phrasing.js";
import { canopyLevel, here, type Position } from "./rules.js";
import type { Place } from "./world.js";
import { labelsOf, leaf, plug, type Tree } from "./zipper.js";

const MARKS: Readonly<Record<string, string>> = {
  you: "@",
  "golden bud": "*",
  canopy: "#",
  "high canopy": "%",
  notch: "n",
};

/** The tree, with each branch that holds nothing known cut back to one unlabelled leaf. */
function known(tree: Tree<Place>, isSeen: (place: Place) => boolean): Tree<Place | undefined> {
  if (!labelsOf(tree).some(([place]) => isSeen(place))) return leaf(undefined);
  const { label, branches } = tree;
  return {
    label: isSeen(label) ? label : undefined,
    branches: branches && [known(branches[0], isSeen), known(branches[1], isSeen)],
  };
}

/** Gives each list of contents a character of its own, where it can an initial. */
function legendFor(contents: readonly (readonly string[])[]): Map<string, string> {
  const legend = new Map<string, string>();
  for (const names of contents) {
    const [first] = names;
    if (first === undefined || legend.has(names.join(", "))) continue;
    const letters = first.replace(/ /g, "");
    const wishes = [MARKS[first] ?? "", ...letters.toUpperCase(), ..."ABCDEFGHIJKLMNPQRSTUWXYZ"];
    const used = [...legend.values()];
    legend.set(names.join(", "), wishes.find((mark) => mark !== "" && !used.includes(mark)) ?? "!");
  }
  return legend;
}

/** The tree upright: a row for each level and a column for each place, so that the largest fits a phone. */
export function drawMap(position: Position, isSeen: (place: Place) => boolean, sunlit = false): Text {
  const nodes = labelsOf(known(plug(position.zipper), isSeen));
  const columns = new Map(nodes.map(([, path], column) => [path, column]));
  const contents = nodes.map(([place]) => {
    const names = place === undefined ? [] : liveSights(position, place).map(nameOf);
    return place === here(position) && !sunlit ? ["you", ...names] : names;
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
    row[column] =
      legend.get(contents[column]?.join(", ") ?? "") ?? (place === undefined ? "?" : forks ? "+" : "o");
  });

  const gutter = String(top).length;
  const drawing = rows.map((row, level) => `${String(level).padStart(gutter)} ${row.join("")}`.trimEnd());
  const unknown = nodes.some(([place]) => place === undefined);
  const keys = [...legend, ["tip", "o"], ["daylight", "~"], ...(unknown ? [["unexplored", "?"]] : [])];
  return lines(
    block(drawing.reverse().join("\n")),
    joined(
      " · ",
      keys.map(([names, mark = ""]) => text`${code(mark)} ${names}`),
    ),
  );
}
