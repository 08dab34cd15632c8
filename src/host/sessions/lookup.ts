import type { SomeGameCommand } from "../../commands/command.js";
import { loadPlayer, type Player, type Ref } from "../../community/players.js";
import { isAdmitted } from "../../kit/activity.js";
import { common } from "../../kit/common.js";
import { type Refused, refused } from "../../kit/outcome.js";
import { code, type PlayerId } from "../../kit/text.js";
import { say } from "../../locales/en/host.js";
import { keys } from "../../storage/keys.js";
import type { Request } from "../api/request.js";
import { listedKeys, listings, sharedKeys } from "./listings.js";
import { keyOfRef, pointsToLive, setRef } from "./refs.js";
import type { Scope } from "./scope.js";
import { isLive, isUpcoming, type Session } from "./session.js";
import { loadSession, loadSessions } from "./session-rows.js";

type Asker = Pick<Request, "channel" | "player">;

/** The refusal for a button press on a game that has been deleted. */
export const clearedAway = ({ help }: SomeGameCommand): Refused =>
  refused(say.clearedAway(), [{ label: common.startGame(), line: help.quickStart, style: "success" }]);

/** The entries in a player's row for their games of one kind in one channel. The most recently opened is last. */
export const refsIn = ({ sessions }: Player, channel: string, game: string): Ref[] =>
  sessions.filter((ref) => ref.game === game && ref.channel === channel && ref.role !== "named");

/** The game that the player most recently opened or finished, ignoring those to which they are only invited. */
export const lastPlayed = (refs: readonly Ref[]): Ref | undefined =>
  refs.findLast(({ role }) => role === "player");

/**
 * A button holds only a game's id, so the game may be stored under the channel or, as a daily puzzle, under the player.
 */
const pressedKeys = ({ channel, player, press }: Request): string[] =>
  press?.stamp ? [keys.session(channel, press.stamp.session), keys.daily(player, press.stamp.session)] : [];

export async function pressedSession(scope: Scope, request: Request): Promise<Session | undefined> {
  for (const key of pressedKeys(request)) {
    const session = await loadSession(scope, key);
    if (session) return session;
  }
  return undefined;
}

/** Refuses someone who is neither a player in the game nor invited to it. Returns `undefined` for those who are. */
export function whyNotPress({ standing, rules, state }: Session, who: PlayerId): Refused | undefined {
  if (isAdmitted(standing, who)) return undefined;
  const start = rules.startLike?.(state) ?? { label: say.startOwnButton(), line: rules.help.quickStart };
  return refused(say.noSeat({ start: code(`/${rules.game.name} ${start.line}`) }), [start]);
}

const isUnderWay = (session: Session): boolean => isLive(session) && !isUpcoming(session);

/**
 * Chooses the game for a slash command: the unfinished one that the player last opened here, or else `nearestSession`.
 * A game that is under way comes before one that is scheduled for later.
 */
export async function typedSession(scope: Scope, asker: Asker, game: string): Promise<Session | undefined> {
  const { rows } = scope;
  const { channel, player } = asker;
  const refs = refsIn(await loadPlayer(rows, player), channel, game);
  const own = lastPlayed(refs.filter(pointsToLive));
  if (own) {
    const session = await loadSession(scope, keyOfRef(player, own));
    if (session && isUpcoming(session)) {
      const nearest = await nearestSession(scope, asker, game, refs);
      return nearest && isUnderWay(nearest) ? nearest : session;
    }
    if (session) return session;
    await setRef(rows, player, keyOfRef(player, own), undefined);
  }
  // Loading just found a corrupt row. The command may have been meant for that game, so no other game gets it.
  if (rows.unreadable.some(({ key }) => key !== keys.player(player))) return undefined;
  return own ? typedSession(scope, asker, game) : nearestSession(scope, asker, game, refs);
}

/**
 * Chooses a game for a player who has no unfinished one in this channel. It prefers a game that they may join, then the
 * latest finished game that was theirs or the whole channel's, then the channel's newest match.
 */
async function nearestSession(
  scope: Scope,
  { channel, player }: Asker,
  game: string,
  refs: readonly Ref[],
): Promise<Session | undefined> {
  const invitation = refs.findLast((ref) => ref.role === "invited" && pointsToLive(ref));
  const finished = lastPlayed(refs);
  const ownKeys = [invitation, finished].flatMap((ref) => (ref ? keyOfRef(player, ref) : []));
  const near = await loadSessions(scope, [...ownKeys, ...(await sharedKeys(scope.rows, channel, game))]);
  near.sort((a, b) => a.touched - b.touched);
  const session = near.findLast(isUnderWay) ?? near.findLast(isLive) ?? near.at(-1);
  if (session) return session;
  const matches = await listedKeys(scope.rows, channel, listings.matches(game));
  return (await loadSessions(scope, matches.slice(-1)))[0];
}
