import type { Standing } from "../kit/game.js";
import { notYours, type Refused, refused } from "../kit/outcome.js";
import { code, type PlayerId, player, text } from "../kit/text.js";
import { dayOf, MINUTE } from "../kit/time.js";
import type { Channel } from "./channel.js";
import { isLive, isPrivate, isSeated, isShared, named, type Session } from "./session.js";

const UP_FOR_GRABS_AFTER = 15 * MINUTE;
const MOST_MATCHES = 50;
const MOST_SOLO_GAMES = 200;
const MOST_FINISHED = 200;

const admits = (list: Standing["invited"], who: PlayerId): boolean =>
  list === "anyone" || named(list).includes(who);

export const mayPress = ({ standing }: Session, who: PlayerId): boolean =>
  admits(standing.seats, who) || admits(standing.invited, who);

export function mayControl(session: Session, who: PlayerId, now: number): boolean {
  return !isShared(session) || session.members.includes(who) || now - session.touched >= UP_FOR_GRABS_AFTER;
}

/** The session that a typed line goes to. */
export function sessionFor(all: readonly Session[], game: string, who: PlayerId): Session | undefined {
  const sessions = all.filter((session) => session.game === game);
  const live = sessions.filter(isLive);
  return (
    live.find((session) => isSeated(session, who)) ??
    live.findLast((session) => isShared(session) || named(session.standing.invited).includes(who)) ??
    sessions.findLast((session) => admits(session.standing.seats, who)) ??
    live.findLast(({ standing }) => standing.match)
  );
}

/** The live sessions that cannot go on beside `arriving`. */
export function inTheWay(channel: Channel, arriving: Session, starter: PlayerId): Session[] {
  const players = [starter, ...named(arriving.standing.seats)];
  return channel.sessions.filter(
    (session) =>
      session.id !== arriving.id &&
      session.game === arriving.game &&
      isLive(session) &&
      ((isShared(session) && isShared(arriving)) || players.some((each) => isSeated(session, each))),
  );
}

export function alreadyPlaying(session: Session, who: PlayerId): Refused {
  const { game, help } = session.rules;
  const [show, leave] = [code(`/${game.name} show`), code(`/${game.name} ${help.quitLine}`)];
  if (isShared(session))
    return refused(text`A game of ${game.title} is already going here. ${show} brings it up.`);
  if (!isSeated(session, who)) {
    const [busy = who] = named(session.standing.seats);
    return refused(
      text`${player(busy)} is already in a game of ${game.title} here. Try again when it is over.`,
    );
  }
  const what = isPrivate(session) ? `today's ${game.title} daily` : `a game of ${game.title}`;
  return refused(text`You are already playing ${what} here. ${show} brings it up, and ${leave} ends it.`);
}

/** Why `session` may not be replaced by a game that `who` asked for, if it may not. */
export function objection(session: Session, who: PlayerId, now: number): Refused | undefined {
  const { hold, daily } = session.standing;
  const outdated = daily !== undefined && daily < dayOf(now);
  if (hold === "firm" && !outdated) return alreadyPlaying(session, who);
  return mayControl(session, who, now) ? undefined : notYours("restart");
}

export function tooManyMatches(
  channel: Channel,
  arriving: Session,
  leaving: readonly Session[],
): Refused | undefined {
  const others = channel.sessions.filter(
    (each) => isLive(each) && each.standing.match && each.id !== arriving.id && !leaving.includes(each),
  );
  if (!arriving.standing.match || others.length < MOST_MATCHES) return undefined;
  return refused(
    text`This channel already has ${MOST_MATCHES} games of ${arriving.rules.game.title}, which is the limit. Wait for one to end, or play in another channel.`,
  );
}

/** Those that have been idle longest, past the number that a channel keeps. */
export function overflow({ sessions }: Channel): Session[] {
  if (sessions.length <= Math.min(MOST_SOLO_GAMES, MOST_FINISHED)) return [];
  const solo = sessions.filter((each) => isLive(each) && !each.standing.match && !isShared(each));
  return [
    ...solo.slice(0, -MOST_SOLO_GAMES),
    ...sessions.filter((each) => !isLive(each)).slice(0, -MOST_FINISHED),
  ];
}
