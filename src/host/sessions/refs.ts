import { type Player, type Ref, updatePlayer } from "../../community/players.js";
import type { PlayerId } from "../../kit/text.js";
import { keys, withBoard } from "../../storage/keys.js";
import type { Rows } from "../../storage/rows.js";
import { clearedAt, isDaily, isLive, isSeated, isShared, named, playersIn, type Session } from "./session.js";

/**
 * How many finished games of one kind in one channel a player's row lists. Older games stay in the channel's index,
 * which `/parlour forget` also searches.
 */
const MOST_FINISHED = 10;

export const keyOfRef = (player: PlayerId, { id, channel, daily }: Ref): string =>
  daily ? keys.daily(player, id) : keys.session(channel, id);

export const pointsToLive = ({ until }: Ref): boolean => until === undefined;

/** The entries in a player's row for the unfinished games that they play in, as opposed to being invited to. */
export const openGamesOf = ({ sessions }: Player): Ref[] =>
  sessions.filter((ref) => ref.role === "player" && pointsToLive(ref));

function roleOf(session: Session, player: PlayerId): Ref["role"] {
  if (isShared(session) ? session.members.includes(player) : isSeated(session, player)) return "player";
  return named(session.standing.invited).includes(player) ? "invited" : "named";
}

export const refTo = (session: Session, player: PlayerId): Ref => ({
  id: session.id,
  game: session.game,
  channel: session.channel,
  role: roleOf(session, player),
  daily: isDaily(session) || undefined,
  until: isLive(session) ? undefined : clearedAt(session),
});

const refsTo = (session: Session | undefined): Map<PlayerId, Ref> =>
  new Map(session ? playersIn(session).map((player) => [player, refTo(session, player)]) : []);

/** Compares two entries that point to the same game. A game's id and name never change, so they are not compared. */
const isSame = (one?: Ref, other?: Ref): boolean =>
  one?.role === other?.role && one?.channel === other?.channel && one?.until === other?.until;

/** The entries to drop from a player's row, so that at most `MOST_FINISHED` point to finished games like `ref`. */
function surplusRefs(refs: readonly Ref[], { game, channel, daily }: Ref): Ref[] {
  const isAlike = (each: Ref): boolean =>
    each.game === game && each.daily === daily && (daily === true || each.channel === channel);
  return refs.filter((each) => !pointsToLive(each) && isAlike(each)).slice(0, -MOST_FINISHED);
}

/** Removes the game with that key from the list in the player's row, and adds `ref`, if given, as the newest entry. */
export function setRef(rows: Rows, player: PlayerId, key: string, ref: Ref | undefined): Promise<void> {
  return updatePlayer(rows, player, ({ sessions }) => {
    const others = sessions.filter((each) => keyOfRef(player, each) !== key);
    if (ref === undefined) return { sessions: others };
    const all = [...others, ref];
    const dropped = surplusRefs(all, ref);
    // Only this entry points to a daily puzzle, so the puzzle is deleted with it. Nothing could find it otherwise.
    if (ref.daily)
      for (const row of dropped.flatMap((each) => withBoard(keyOfRef(player, each)))) rows.delete(row);
    return { sessions: all.filter((each) => !dropped.includes(each)) };
  });
}

/** Updates each player's list of games when a game is created (no `before`), changed or deleted (no `after`). */
export async function repoint(
  rows: Rows,
  key: string,
  before: Session | undefined,
  after: Session | undefined,
): Promise<void> {
  const [was, is] = [refsTo(before), refsTo(after)];
  const affected = [...new Set([...was.keys(), ...is.keys()])].filter(
    (player) => !isSame(was.get(player), is.get(player)),
  );
  await Promise.all(affected.map((player) => setRef(rows, player, key, is.get(player))));
}
