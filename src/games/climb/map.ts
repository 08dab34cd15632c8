import { block, code, joined, lines, picture, type Text, text } from "../../kit/text.js";
import type { Path } from "./zipper.js";

const CHANGES = { rose: "^", sank: "v", moved: "=" };

/** What the last deed did to a place. One that `moved` kept its level, or came back on the tree. */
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

/** A line for each place, as a screen reader gives any tree. */
function outline(spots: readonly Spot[], daylight: number | undefined): Text {
  const paths = new Set(spots.map(({ path }) => path));
  const entries = spots
    .toSorted((a, b) => (a.path < b.path ? -1 : 1))
    .map(({ path, names, change }) => {
      const where = path === "" ? "Root" : `${path.endsWith("L") ? "Left" : "Right"}, level ${path.length}`;
      const shape = names === undefined ? "unexplored" : paths.has(`${path}L`) ? "fork" : "tip";
      return text`${joined(", ", [`${where}: ${shape}`, ...(names ?? []), change])}.`;
    });
  const light = daylight === undefined ? "" : ` Daylight begins at level ${daylight}.`;
  return lines(`Each fork is followed by all of its left branch, then its right.${light}`, ...entries);
}

export function drawing(spots: readonly Spot[], { daylight, sunbeam }: Heights): string[] {
  const columns = new Map(spots.map(({ path }, column) => [path, column]));
  const top = Math.max(daylight ?? 0, sunbeam ?? 0, ...spots.map(({ path }) => path.length));
  const rows = Array.from({ length: top + 1 }, () => Array.from(spots, () => " "));
  if (sunbeam !== undefined) rows[sunbeam]?.fill(".");
  if (daylight !== undefined) rows[daylight]?.fill("~");
  spots.forEach(({ path, names, mark }, column) => {
    const row = rows[path.length] ?? [];
    const [left, right] = [columns.get(`${path}L`), columns.get(`${path}R`)];
    const forks = left !== undefined && right !== undefined;
    if (forks)
      row
        .fill("_", left, right)
        .fill("\\", left, left + 1)
        .fill("/", right, right + 1);
    row[column] = mark ?? (names === undefined ? "?" : forks ? "+" : "o");
  });
  const gutter = String(top).length;
  const changes = spots.map(({ change }) => (change ? CHANGES[change] : " ")).join("");
  return [
    ...rows.map((row, level) => `${String(level).padStart(gutter)} ${row.join("")}`).reverse(),
    `${" ".repeat(gutter)} ${changes}`,
  ]
    .map((row) => row.trimEnd())
    .filter(Boolean);
}

/** The tree upright: a row for each level and a column for each place, so that the largest fits a phone. */
export function drawSpots(spots: readonly Spot[], heights: Heights): Text {
  const { daylight, sunbeam } = heights;
  const changes = Object.entries(CHANGES).filter(([kind]) => spots.some(({ change }) => change === kind));
  const keys: (readonly [mark: string, meaning: string] | false)[] = [
    // A number that is its own mark need not be said twice.
    ...spots.map(
      ({ names = [], mark }) => !!mark && ([mark, names.join(", ").replaceAll(` ${mark}`, "")] as const),
    ),
    ["o", "tip"],
    daylight !== undefined && ["~", sunbeam === daylight ? "daylight, sunbeam" : "daylight"],
    sunbeam !== undefined && sunbeam !== daylight && [".", "sunbeam"],
    spots.some(({ names }) => !names) && ["?", "unexplored"],
    changes.length > 0 && [
      changes.map(([, mark]) => mark).join(" "),
      `under what ${changes.map(([change]) => change).join(", ")}`,
    ],
  ];
  const marks = new Map<string, Set<string>>();
  for (const [mark, meaning] of keys.filter((key) => key !== false))
    marks.set(meaning, (marks.get(meaning) ?? new Set<string>()).add(mark));
  const legend = [...marks].map(([meaning, each]) => text`${code([...each].join(" "))} ${meaning}`);
  return picture(
    lines(block(drawing(spots, heights).join("\n")), joined(" · ", legend)),
    outline(spots, daylight),
  );
}
