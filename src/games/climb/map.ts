import { block, code, joined, lines, picture, type Text, text } from "../../kit/text.js";
import type { Path } from "./zipper.js";

const CHANGES = { rose: "↑", sank: "↓", landed: "←" };

/** What the last deed did to a tip. One that `landed` came back on a limb. */
export type Change = keyof typeof CHANGES;

/** A place as the map shows it. One that is unexplored has no `names`. */
export interface Spot {
  readonly path: Path;
  readonly names?: readonly string[];
  readonly mark?: string;
  readonly change?: Change;
}

export interface Heights {
  /** The level above all the canopy. There is none while some of that is off the tree. */
  readonly daylight?: number;
  readonly sunbeam?: number;
}

interface Extras {
  /** What the key calls a bare tip. */
  readonly tip?: string;
  /** A limb that is off the tree, with paths from its foot. */
  readonly limb?: readonly Spot[];
}

/** A line for each place, as a screen reader gives any tree. */
function entries(spots: readonly Spot[], foot: string, level: (path: Path) => string): Text[] {
  const paths = new Set(spots.map(({ path }) => path));
  return spots
    .toSorted((a, b) => (a.path < b.path ? -1 : 1))
    .map(({ path, names, change }) => {
      const where = path === "" ? foot : `${path.endsWith("L") ? "Left" : "Right"}, ${level(path)}`;
      const shape = names === undefined ? "unexplored" : paths.has(`${path}L`) ? "fork" : "tip";
      return text`${joined(", ", [`${where}: ${shape}`, ...(names ?? []), change])}.`;
    });
}

function outline(spots: readonly Spot[], limb: readonly Spot[], daylight: number | undefined): Text {
  const light = daylight === undefined ? "" : ` Daylight begins at level ${daylight}.`;
  return lines(
    `Each fork is followed by all of its left branch, then its right.${light}`,
    ...entries(spots, "Root", (path) => `level ${path.length}`),
    ...entries(limb, "Your limb's foot, 1 above a notch", (path) => `${path.length + 1} above`),
  );
}

/** A row for each level, from the lowest. */
export function rowsOf(spots: readonly Spot[], { daylight, sunbeam }: Heights = {}): string[] {
  const columns = new Map(spots.map(({ path }, column) => [path, column]));
  const top = Math.max(daylight ?? 0, sunbeam ?? 0, ...spots.map(({ path }) => path.length));
  const rows = Array.from({ length: top + 1 }, () => Array.from(spots, () => " "));
  if (sunbeam !== undefined) rows[sunbeam]?.fill(".");
  if (daylight !== undefined) rows[daylight]?.fill("~");
  spots.forEach(({ path, names, mark, change }, column) => {
    const row = rows[path.length] ?? [];
    const [left, right] = [columns.get(`${path}L`), columns.get(`${path}R`)];
    const forks = left !== undefined && right !== undefined;
    if (forks)
      row
        .fill("_", left, right)
        .fill("\\", left, left + 1)
        .fill("/", right, right + 1);
    row[column] = mark ?? (names === undefined ? "?" : forks ? "+" : "o");
    // The cell beside a tip is always free, since that column is a lower fork's.
    if (change) row[column + 1] = CHANGES[change];
  });
  return rows.map((row) => row.join("").trimEnd());
}

export function drawing(spots: readonly Spot[], heights: Heights): string[] {
  const rows = rowsOf(spots, heights);
  const gutter = String(rows.length - 1).length;
  return rows.map((row, level) => `${String(level).padStart(gutter)} ${row}`.trimEnd()).reverse();
}

function limbDrawing(limb: readonly Spot[]): string[] {
  const rows = rowsOf(limb).map((row, level) => `+${level + 1} ${row}`);
  return limb.length > 0 ? ["", "Your limb (levels above a notch)", ...rows.reverse()] : [];
}

/** The tree upright: a row for each level and a column for each place, so that the largest fits a phone. */
export function drawSpots(
  spots: readonly Spot[],
  heights: Heights,
  { tip = "tip", limb = [] }: Extras = {},
): Text {
  const { daylight, sunbeam } = heights;
  const keys: (readonly [mark: string, meaning: string] | false)[] = [
    // A number that is its own mark need not be said twice.
    ...[...spots, ...limb].map(
      ({ names = [], mark }) => !!mark && ([mark, names.join(", ").replaceAll(` ${mark}`, "")] as const),
    ),
    ["o", tip],
    daylight !== undefined && ["~", sunbeam === daylight ? "daylight, sunbeam" : "daylight"],
    sunbeam !== undefined && sunbeam !== daylight && [".", "sunbeam"],
    spots.some(({ names }) => !names) && ["?", "unexplored"],
    ...spots.map(({ mark, change }) => !!change && ([`${mark}${CHANGES[change]}`, change] as const)),
  ];
  const marks = new Map<string, Set<string>>();
  for (const [mark, meaning] of keys.filter((key) => key !== false))
    marks.set(meaning, (marks.get(meaning) ?? new Set<string>()).add(mark));
  const legend = [...marks].map(([meaning, each]) => text`${code([...each].join(" "))} ${meaning}`);
  return picture(
    lines(block([...drawing(spots, heights), ...limbDrawing(limb)].join("\n")), joined(" · ", legend)),
    outline(spots, limb, daylight),
  );
}
