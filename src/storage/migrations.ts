import { z } from "zod";
import type { Store } from "./store.js";

/** Format 1 saved a player's statistics under English labels. Later formats use these ids. */
const IDS_BY_LABEL: Readonly<Record<string, string>> = {
  Liar: "liar",
  "Against the computer": "computer",
  Puzzles: "puzzle",
  "fewest tries": "tries",
  "fewest moves over par": "overPar",
};

const idFor = (label: string): string =>
  IDS_BY_LABEL[label] ?? label.replace("fewest discs to beat ", "discs:");

const keyedById = (value: z.ZodType): z.ZodType =>
  z
    .record(z.string(), value)
    .transform((byLabel) =>
      Object.fromEntries(Object.entries(byLabel).map(([label, each]) => [idFor(label), each])),
    );

const tally = z.looseObject({ bests: keyedById(z.number()) });
const daily = z
  .looseObject({ day: z.int() })
  .transform(({ day, ...rest }) => ({ ...rest, attempted: [day] }));

/** Formats 1 and 2 saved a leaderboard as a list of scores. Format 3 has the shape that `community/table.ts` reads. */
const leaderboard = z
  .object({
    entries: z.array(z.looseObject({ score: z.number(), provisional: z.boolean().optional() })),
  })
  .transform((old) => {
    const entries = old.entries.map(({ score, provisional, ...entry }) => ({
      ...entry,
      figure: (provisional ? 1_000_000 : 0) - score,
    }));
    const counts: Record<string, number> = {};
    for (const { figure } of entries) counts[figure] = (counts[figure] ?? 0) + 1;
    return { entries: entries.sort((a, b) => a.figure - b.figure), counts };
  });

/** For each kind of row, a schema that reads format 1 and returns the current format. */
export const FROM_FORMAT_1: Readonly<Record<string, z.ZodType>> = {
  member: z.object({ games: z.record(z.string(), z.looseObject({ tallies: keyedById(tally) })) }),
  top: leaderboard,
  player: z.object({ servers: z.unknown(), dailies: z.record(z.string(), daily) }),
  // These two rows held all of a channel's games. `host/sessions/upgrade.ts` gives each game its own row.
  channel: z.unknown(),
  finished: z.unknown(),
};

/** In format 1, bold or faint text held one string. Later formats hold a list of parts. */
const emphasis = z
  .object({ kind: z.enum(["strong", "faint"]), text: z.string() })
  .transform(({ kind, text }) => ({ kind, text: [text] }));
const text = z.array(z.union([emphasis, z.unknown()]));

/**
 * Renames a saved game's `shared` field to `resultPosted`, and sets `isOld`. Only the game's own code can migrate its
 * state, and `isOld` makes the host call that code when it loads the row.
 */
const markedOld = ({ shared, ...session }: Record<string, unknown>): object => ({
  ...session,
  resultPosted: shared,
  isOld: true,
});

export const SESSION_FROM_FORMAT_1 = z
  .looseObject({ said: text.optional(), note: text.optional() })
  .transform(markedOld);

/** Format 2 listed only `readers`, the players who get boards as text for a screen reader. They become `viewers`. */
const sessionFromFormat2 = z
  .looseObject({ readers: z.array(z.string()).optional() })
  .transform(({ readers, ...session }) =>
    markedOld({ ...session, viewers: readers?.map((player) => ({ player, opened: false, inWords: true })) }),
  );

/**
 * Format 2 had two lists: the webhook tokens of screen-reader users, and the players to be sent a link to a board that
 * had moved. Format 3 has one entry for each player.
 */
const boardFromFormat2 = z
  .looseObject({
    leftBehind: z.array(z.string()),
    readers: z.record(z.string(), z.looseObject({ described: z.array(z.string()).optional() })),
  })
  .transform(({ copy, revision, leftBehind, readers }) => {
    const viewers = [...leftBehind, ...Object.keys(readers)].map((player) => {
      const webhook = readers[player];
      return [
        player,
        { webhook, followUps: webhook?.described?.length, needsLink: leftBehind.includes(player) },
      ];
    });
    return { main: { copy, revision }, viewers: Object.fromEntries(viewers) };
  });

/** For each kind of row that has changed, a schema that reads format 2 and returns format 3. */
export const FROM_FORMAT_2: Readonly<Record<string, z.ZodType>> = {
  session: sessionFromFormat2,
  daily: sessionFromFormat2,
  board: boardFromFormat2,
  top: leaderboard,
};

/** The time of the last move in any game, if there is one. Every format saves that time as `touched`. */
export async function lastActivityIn(store: Store): Promise<number | undefined> {
  let latest: number | undefined;
  for await (const [, row] of store.scan())
    for (const [, touched] of row.matchAll(/"touched":(\d+)/g))
      latest = Math.max(latest ?? 0, Number(touched));
  return latest;
}
