import { loadPlayer } from "../../community/players.js";
import { common } from "../../kit/common.js";
import { notYours, type Refused, refused } from "../../kit/outcome.js";
import { channel, code, listed, type PlayerId, player } from "../../kit/text.js";
import { say } from "../../locales/en/host.js";
import { say as match } from "../../locales/en/match.js";
import { say as schedule } from "../../locales/en/schedule.js";
import { keys } from "../../storage/keys.js";
import type { Rows } from "../../storage/rows.js";
import { currentSessions } from "../lifecycle/advance.js";
import { contextFor, isIdle, mayControl, NO_ROOM } from "../lifecycle/context.js";
import { listings, listingsOf, loadListing, sharedKeys, sortListing } from "../sessions/listings.js";
import { keyOfRef, openGamesOf } from "../sessions/refs.js";
import type { Scope } from "../sessions/scope.js";
import {
  isDaily,
  isLive,
  isSeated,
  isShared,
  isSolo,
  isUpcoming,
  named,
  runGameCode,
  type Session,
  savedSchema,
} from "../sessions/session.js";
import { deleteSession, loadSession, loadSessions } from "../sessions/session-rows.js";

/** A player's open games are limited because their row lists each one, and each of their moves reads that row. */
const MOST_OPEN_GAMES = 100;
const CHANNELS_NAMED = 3;

/**
 * Refuses a player who would go over `MOST_OPEN_GAMES` by starting or joining the game `arriving`. Daily puzzles and
 * invitations are exempt. So is a game that replaces one of the player's own, which would be among `leaving`.
 */
export async function tooManyOpenGames(
  rows: Rows,
  who: PlayerId,
  arriving: Session,
  leaving: readonly Session[] = [],
): Promise<Refused | undefined> {
  if (isDaily(arriving) || !isLive(arriving)) return undefined;
  const refs = openGamesOf(await loadPlayer(rows, who)).filter((ref) => !ref.daily);
  const addsOne = ![arriving, ...leaving].some(({ key }) => refs.some((ref) => keyOfRef(who, ref) === key));
  if (refs.length < MOST_OPEN_GAMES || !addsOne) return undefined;

  // Count only games that still exist. A player could never end a game that was removed because its row was corrupt.
  const found = await Promise.all(refs.map((ref) => rows.peek(keyOfRef(who, ref), savedSchema)));
  const open = found.flatMap((saved) => saved ?? []).sort((a, b) => a.touched - b.touched);
  if (open.length < MOST_OPEN_GAMES) return undefined;
  const idlest = [...new Set(open.map((saved) => saved.channel))].slice(0, CHANNELS_NAMED);
  return refused(
    say.tooManyOpenGames({ limit: MOST_OPEN_GAMES, channels: listed(idlest.map(channel), "and") }),
  );
}

const MOST_MATCHES = 50;
const MOST_SCHEDULED = 5;
const MOST_SOLO_GAMES = 200;

/** Whether one game is a slow match and the other a solo game, which a player may have together in a channel. */
export const runSideBySide = (one: Session, other: Session): boolean =>
  (one.standing.slow === true && isSolo(other)) || (other.standing.slow === true && isSolo(one));

/**
 * The unfinished games that conflict with the new game `arriving`. Of each kind of game, a player may be in one per
 * channel, or two that `runSideBySide`, and a channel may have one that everyone plays together. For a daily, it gives
 * all the player's dailies of that game.
 */
export async function inTheWay(scope: Scope, arriving: Session, starter: PlayerId): Promise<Session[]> {
  if (isUpcoming(arriving)) return [];
  const { channel, game } = arriving;
  const players = [...new Set([starter, ...named(arriving.standing.seats)])];
  const seatsOf = async (who: PlayerId): Promise<string[]> =>
    openGamesOf(await loadPlayer(scope.rows, who))
      .filter((ref) => ref.game === game)
      .filter((ref) => (isDaily(arriving) ? ref.daily : !ref.daily && ref.channel === channel))
      .map((ref) => keyOfRef(who, ref));
  const shared = isShared(arriving) ? sharedKeys(scope.rows, channel, game) : [];
  const found = await Promise.all([...players.map(seatsOf), shared]);
  const others = await currentSessions(
    scope,
    found.flat().filter((key) => key !== arriving.key),
  );
  return others.filter(
    (each) =>
      isLive(each) &&
      !runSideBySide(each, arriving) &&
      (isShared(each) ? isShared(arriving) && !isUpcoming(each) : players.some((who) => isSeated(each, who))),
  );
}

/** The command for a button that shows this exact game. A plain `show` might pick another of the player's games. */
export const resumeLine = ({ id, game }: Pick<Session, "id" | "game">): string =>
  `parlour resume ${id} ${game} show`;

export function alreadyPlaying(session: Session, who: PlayerId): Refused {
  const { game, help } = session.rules;
  const { title } = game;
  const [show, quit] = [code(`/${game.name} show`), code(`/${game.name} ${help.quitLine}`)];
  const resume = { label: common.keepPlaying(), line: `/${resumeLine(session)}` };
  if (isShared(session)) return refused(say.alreadyGoing({ title, show }), [resume]);
  if (isSeated(session, who)) return refused(say.alreadyPlaying({ title, show, quit }), [resume]);
  const [busy = who] = named(session.standing.seats);
  return refused(say.otherIsPlaying({ player: player(busy), title }));
}

/** Refuses to replace a game that the channel shares if others would play on without `who`. Nothing is saved. */
function refusalToForfeit(scope: Scope, session: Session, who: PlayerId): Refused | undefined {
  const { key, channel, server, state, rules } = session;
  const { forfeit } = rules.game;
  if (!isShared(session)) return undefined;
  const context = contextFor(scope, { channel, server, player: who, room: NO_ROOM }, session);
  const outcome = runGameCode(key, () => rules.game.step(state, forfeit, context));
  if (outcome.kind === "refused") return outcome;
  const goesOn = outcome.kind === "moved" && !runGameCode(key, () => rules.game.standing(outcome.state)).over;
  if (!goesOn || isIdle(session, scope.now)) return undefined;
  return refused(match.othersStillPlaying({ quit: code(`/${rules.game.name} ${rules.help.quitLine}`) }));
}

/** Returns a refusal if `who` may not replace `session` with a new game. */
function objection(scope: Scope, session: Session, who: PlayerId): Refused | undefined {
  if (session.standing.hold === "firm") return alreadyPlaying(session, who);
  return mayControl(session, who, scope.now) ? refusalToForfeit(scope, session, who) : notYours("restart");
}

/** Refuses a match or a scheduled game if the channel has as many of them as it may. */
async function channelIsFull(
  { rows }: Scope,
  arriving: Session,
  leaving: readonly Session[],
): Promise<Refused | undefined> {
  const { channel, game, rules, standing } = arriving;
  if (!standing.match && !standing.scheduled) return undefined;
  const [name, limit, why] = standing.match
    ? [
        listings.matches(game),
        MOST_MATCHES,
        say.tooManyMatches({ limit: MOST_MATCHES, title: rules.game.title }),
      ]
    : [listings.scheduled(game), MOST_SCHEDULED, schedule.tooMany({ limit: MOST_SCHEDULED })];
  const isFull = (ids: readonly string[]): boolean =>
    ids.filter((id) => ![arriving, ...leaving].some((each) => each.id === id)).length >= limit;
  return isFull((await loadListing(rows, channel, name)).ids) &&
    isFull(await sortListing(rows, channel, name))
    ? refused(why)
    : undefined;
}

/** If the channel has reached `MOST_SOLO_GAMES`, deletes the solo game that has been idle longest. */
async function makeRoomForSolo(scope: Scope, channel: string): Promise<void> {
  const { ids, sortedAt = 0 } = await loadListing(scope.rows, channel, listings.solo);
  if (ids.length < MOST_SOLO_GAMES) return;
  const first = await loadSession(scope, keys.session(channel, ids[0] ?? ""));
  if (first && first.touched <= sortedAt) return deleteSession(scope, first);
  const surplus = (await sortListing(scope.rows, channel, listings.solo)).slice(0, 1 - MOST_SOLO_GAMES);
  for (const session of await loadSessions(
    scope,
    surplus.map((id) => keys.session(channel, id)),
  )) {
    await deleteSession(scope, session);
  }
}

/** A game that a new one would replace. It has moves in it, so the player must confirm before it is deleted. */
export interface Unconfirmed {
  readonly kind: "unconfirmed";
  readonly session: Session;
}

/**
 * Deletes `others`, the games that conflict with the new game `arriving`. If a limit is reached, or one of them must
 * stay or needs a confirmation, it deletes nothing and returns the reason.
 */
export async function makeRoom(
  scope: Scope,
  arriving: Session,
  who: PlayerId,
  others: readonly Session[],
  isConfirmed: (session: Session) => boolean,
): Promise<Refused | Unconfirmed | undefined> {
  const problem =
    others.map((each) => objection(scope, each, who)).find(Boolean) ??
    (await channelIsFull(scope, arriving, others)) ??
    (await tooManyOpenGames(scope.rows, who, arriving, others));
  if (problem) return problem;
  const played = others.find((each) => each.standing.played && !isConfirmed(each));
  if (played) return { kind: "unconfirmed", session: played };
  for (const session of others) await deleteSession(scope, session);
  if (listingsOf(arriving).includes(listings.solo)) await makeRoomForSolo(scope, arriving.channel);
  return undefined;
}
