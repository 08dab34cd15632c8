import { block, code, joined, lines, picture, type Text, text } from "../../../kit/text.js";
import type { Path } from "../zipper.js";

const CHANGES = { rose: "↑", sank: "↓", landed: "←" };

/** How the last deed moved a tip. A tip has `landed` if it came back on a grafted limb. */
export type LevelChange = keyof typeof CHANGES;

/** A node as the map shows it. */
export interface MapNode {
  readonly path: Path;
  readonly names: readonly string[];
  readonly mark?: string;
  readonly change?: LevelChange;
}

export interface LightLevels {
  /** The first level above all the canopy. It is undefined while some canopy is on the carried limb. */
  readonly daylight?: number;
  readonly sunbeam?: number;
}

/** One line for each node, for screen readers. */
function entries(nodes: readonly MapNode[], foot: string, level: (path: Path) => string): Text[] {
  const paths = new Set(nodes.map(({ path }) => path));
  return nodes
    .toSorted((a, b) => (a.path < b.path ? -1 : 1))
    .map(({ path, names, change }) => {
      const where = path === "" ? foot : `${path.endsWith("L") ? "Left" : "Right"}, ${level(path)}`;
      const shape = paths.has(`${path}L`) ? "fork" : "tip";
      return text`${joined(", ", [`${where}: ${shape}`, ...names, change])}.`;
    });
}

function outline(nodes: readonly MapNode[], limb: readonly MapNode[], daylight: number | undefined): Text {
  const light = daylight === undefined ? "" : ` Daylight begins at level ${daylight}.`;
  return lines(
    `Each fork is followed by all of its left branch, then its right.${light}`,
    ...entries(nodes, "Root", (path) => `level ${path.length}`),
    ...entries(limb, "Your limb's foot, 1 above a notch", (path) => `${path.length + 1} above`),
  );
}

/** One row for each level, lowest first. */
export function rowsOf(nodes: readonly MapNode[], { daylight, sunbeam }: LightLevels = {}): string[] {
  const columns = new Map(nodes.map(({ path }, column) => [path, column]));
  const top = Math.max(daylight ?? 0, sunbeam ?? 0, ...nodes.map(({ path }) => path.length));
  const rows = Array.from({ length: top + 1 }, () => Array.from(nodes, () => " "));
  if (sunbeam !== undefined) rows[sunbeam]?.fill(".");
  if (daylight !== undefined) rows[daylight]?.fill("~");
  nodes.forEach(({ path, mark, change }, column) => {
    const row = rows[path.length] ?? [];
    const [left, right] = [columns.get(`${path}L`), columns.get(`${path}R`)];
    const forks = left !== undefined && right !== undefined;
    if (forks)
      row
        .fill("_", left, right)
        .fill("\\", left, left + 1)
        .fill("/", right, right + 1);
    row[column] = mark ?? (forks ? "+" : "o");
    // The cell to the right of a tip is always empty, because that column belongs to a lower fork.
    if (change) row[column + 1] = CHANGES[change];
  });
  return rows.map((row) => row.join("").trimEnd());
}

export function numberedRows(nodes: readonly MapNode[], heights: LightLevels): string[] {
  const rows = rowsOf(nodes, heights);
  const gutter = String(rows.length - 1).length;
  return rows.map((row, level) => `${String(level).padStart(gutter)} ${row}`.trimEnd()).reverse();
}

function limbDrawing(limb: readonly MapNode[]): string[] {
  const rows = rowsOf(limb).map((row, level) => `+${level + 1} ${row}`);
  return limb.length > 0 ? ["", "Your limb (levels above a notch)", ...rows.reverse()] : [];
}

/**
 * Draws the tree upright, with a row for each level and a column for each node, so that the largest tree fits a
 * phone.
 */
export function drawTree(
  nodes: readonly MapNode[],
  heights: LightLevels,
  limb: readonly MapNode[] = [],
): Text {
  const { daylight, sunbeam } = heights;
  const keys: (readonly [mark: string, meaning: string] | false)[] = [
    // A site's mark is its number, so the legend does not repeat the number in the name.
    ...[...nodes, ...limb].map(
      ({ names, mark }) => !!mark && ([mark, names.join(", ").replaceAll(` ${mark}`, "")] as const),
    ),
    ["o", "tip (casts no shade)"],
    daylight !== undefined && ["~", sunbeam === daylight ? "daylight, sunbeam" : "daylight"],
    sunbeam !== undefined && sunbeam !== daylight && [".", "sunbeam"],
    ...nodes.map(({ mark, change }) => !!change && ([`${mark}${CHANGES[change]}`, change] as const)),
  ];
  const marks = new Map<string, Set<string>>();
  for (const [mark, meaning] of keys.filter((key) => key !== false))
    marks.set(meaning, (marks.get(meaning) ?? new Set<string>()).add(mark));
  const legend = [...marks].map(([meaning, each]) => text`${code([...each].join(" "))} ${meaning}`);
  return picture(
    lines(block([...numberedRows(nodes, heights), ...limbDrawing(limb)].join("\n")), joined(" · ", legend)),
    outline(nodes, limb, daylight),
  );
}
