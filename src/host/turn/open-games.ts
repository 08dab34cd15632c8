import { loadPlayer } from "../../community/players.js";
import { type Refused, refused } from "../../kit/outcome.js";
import { channel, listed, type PlayerId } from "../../kit/text.js";
import { say } from "../../locales/en/host.js";
import type { Rows } from "../../storage/rows.js";
import { keyOfRef, pointsToLive } from "../sessions/refs.js";
import { isDaily, isLive, type Session, savedSchema } from "../sessions/session.js";

/** A player's row points to each of their open games, and every move of theirs reads that row. */
const MOST_OPEN_GAMES = 100;
const CHANNELS_NAMED = 3;

/**
 * Refuses a player who would start or join one game too many. Dailies and invitations do not count, and a daily is never
 * refused. Nor is a game that takes the place of one of the player's own, which are among `leaving`.
 */
export async function tooManyOpenGames(
  rows: Rows,
  who: PlayerId,
  arriving: Session,
  leaving: readonly Session[] = [],
): Promise<Refused | undefined> {
  if (isDaily(arriving) || !isLive(arriving)) return undefined;
  const { sessions } = await loadPlayer(rows, who);
  const refs = sessions.filter((ref) => ref.role === "player" && pointsToLive(ref) && !ref.daily);
  const addsOne = ![arriving, ...leaving].some(({ key }) => refs.some((ref) => keyOfRef(who, ref) === key));
  if (refs.length < MOST_OPEN_GAMES || !addsOne) return undefined;

  // A pointer can outlive a session that was set aside, and the player could never end that game.
  const found = await Promise.all(refs.map((ref) => rows.peek(keyOfRef(who, ref), savedSchema)));
  const open = found.flatMap((saved) => saved ?? []).sort((a, b) => a.touched - b.touched);
  if (open.length < MOST_OPEN_GAMES) return undefined;
  const idlest = [...new Set(open.map((saved) => saved.channel))].slice(0, CHANNELS_NAMED);
  return refused(
    say.tooManyOpenGames({ limit: MOST_OPEN_GAMES, channels: listed(idlest.map(channel), "and") }),
  );
}
