import { randomInt } from "node:crypto";
import { z } from "zod";
import type { SomeGameCommand } from "../../commands/command.js";
import { ratingLimitSchema } from "../../community/records/limits.js";
import type { ActivityWait, Result, Standing } from "../../kit/activity.js";
import type { Moved, Started } from "../../kit/outcome.js";
import { type PlayerId, playersNamed, SOMEONE, type Text, textSchema } from "../../kit/text.js";
import { DAY, SECOND } from "../../kit/time.js";
import { keys } from "../../storage/keys.js";
import type { Request, Stamp } from "../api/request.js";

const KEPT_IDLE = 30 * DAY;
const KEPT_FINISHED = DAY;
const RETRY_POST_AFTER = 10 * SECOND;
/** The wait doubles after this many tries, so a channel that is closed for good costs little. */
const TRIES_AT_ONE_PACE = 60;

/** A recursive schema cannot be compiled, so it is called from one that can. */
const savedText = z.custom<Text>((value) => textSchema.safeParse(value).success);

export const savedSchema = z.compile(
  z.object({
    id: z.string(),
    game: z.string(),
    /** For a daily, where it was last opened. */
    channel: z.string(),
    server: z.string().optional(),
    revision: z.int(),
    /** When it last moved on. */
    touched: z.int(),
    /** Those who started it or moved in it. */
    members: z.array(z.string()).readonly(),
    /** Others whom the state may name, since they changed it without a move. */
    onlookers: z.array(z.string()).readonly().optional(),
    /** Those who have seen it, and have their boards in words. */
    readers: z.array(z.string()).readonly().optional(),
    /** The id of the language that its last board was in, unless that was English. */
    language: z.string().optional(),
    /** A hash of the line that began it, by which a second tap is known. */
    opening: z.int().optional(),
    /** Who ended it, if a player did, and a hash of their line. */
    closing: z.object({ player: z.string(), line: z.int() }).optional(),
    state: z.unknown(),
    /** Set on a row of format 1 or 2 as it is read. Its state is the game's own, with no mode around it. */
    isOld: z.boolean().optional(),
    /** What was said with the latest board, so that a stale press can bring back the whole post. */
    said: savedText.optional(),
    bare: z.boolean().optional(),
    /** It was said unprompted and did not get through. */
    untold: z.boolean().optional(),
    /** The records' word on it: a change of rating, a streak. */
    note: savedText.optional(),
    /** What its players were told, when it began, about its being unrated. That still holds when it ends. */
    ratingLimit: ratingLimitSchema.optional(),
    /** For a contest: its bouts that have started and are still wanted, and when the last few were posted. */
    bouts: z.object({ ids: z.array(z.string()), postedAt: z.array(z.number()) }).optional(),
    /** For a bout: its contest's key, and when it began. */
    bout: z.object({ contest: z.string(), began: z.number() }).optional(),
    /** Its board must get through, and has not yet: how often that was tried, and when to try again. */
    unposted: z.object({ tries: z.int(), retryAt: z.number() }).optional(),
    /** A private bout, or a solo game begun while its server kept those out of the channel. */
    private: z.boolean().optional(),
    /** A daily that is not the player's first attempt. */
    practice: z.boolean().optional(),
    /** A daily whose result has been posted. It has nothing to do with `isShared`. */
    shared: z.boolean().optional(),
  }),
);

export type SavedSession = Readonly<z.infer<typeof savedSchema>>;

/** One game being played: what is saved, and what follows from it. */
export interface Session extends SavedSession {
  readonly key: string;
  readonly rules: SomeGameCommand;
  readonly standing: Standing;
  readonly wait: ActivityWait<unknown, unknown> | undefined;
}

/** A game's code threw on this session's state. */
export class BrokenSession extends Error {
  constructor(
    readonly key: string,
    cause: unknown,
  ) {
    super(`The game in ${key} threw an error.`, { cause });
  }
}

/** Runs a game's code on a session's state, if there is a session. */
export function runGameCode<T>(key: string | undefined, work: () => T): T {
  try {
    return work();
  } catch (cause) {
    throw key === undefined ? cause : new BrokenSession(key, cause);
  }
}

/** The players that a list of seats or invitations names. */
export const named = (list: Standing["invited"]): readonly PlayerId[] =>
  typeof list === "object" ? list : [];

export function sessionFrom(saved: SavedSession, rules: SomeGameCommand): Session {
  const standing = rules.game.standing(saved.state);
  const wait = standing.over ? undefined : rules.game.waiting?.(saved.state);
  const [owner] = standing.daily === undefined ? [] : named(standing.seats);
  const key = owner === undefined ? keys.session(saved.channel, saved.id) : keys.daily(owner, saved.id);
  return { ...saved, key, rules, standing, wait };
}

export function savedForm({
  key: _key,
  rules: _rules,
  standing: _standing,
  wait: _wait,
  ...saved
}: Session): SavedSession {
  return saved;
}

export const changed = (session: Session, changes: Partial<SavedSession>): Session =>
  runGameCode(session.key, () => sessionFrom({ ...session, ...changes }, session.rules));

export function newSession(
  rules: SomeGameCommand,
  { state, say, bare }: Started<unknown>,
  { channel, server, player }: Pick<Request, "channel" | "server" | "player">,
  opening: number | undefined,
  now: number,
): Session {
  const id = randomInt(36 ** 7, 36 ** 8).toString(36);
  const game = rules.game.name;
  return sessionFrom(
    {
      id,
      game,
      channel,
      server,
      revision: 0,
      touched: now,
      members: [player],
      opening,
      state,
      said: say,
      bare,
    },
    rules,
  );
}

/** The session one revision on. */
export function movedOn(
  session: Session,
  { state, say, bare }: Moved<unknown>,
  now: number,
  mover?: PlayerId,
): Session {
  const members =
    mover === undefined || session.members.includes(mover) ? session.members : [...session.members, mover];
  const revision = session.revision + 1;
  return changed(session, {
    state,
    members,
    revision,
    touched: now,
    said: say,
    bare,
    untold: undefined,
    unposted: undefined,
  });
}

/** The session as its board sets off, with a time to send that again. */
export function awaitingPost(session: Session, now: number): Session {
  const tries = (session.unposted?.tries ?? 0) + 1;
  const wait = RETRY_POST_AFTER * 2 ** Math.floor(tries / TRIES_AT_ONE_PACE);
  return changed(session, { unposted: { tries, retryAt: now + wait } });
}

/** The session with a new state, if there is one, and its buttons still good. */
export function quietlyChanged(session: Session, state: unknown, by?: PlayerId): Session {
  if (state === undefined) return session;
  const isStranger = by !== undefined && !playersIn(session).includes(by);
  return changed(session, {
    state,
    onlookers: isStranger ? [...(session.onlookers ?? []), by] : session.onlookers,
  });
}

export const stampOf = ({ id, revision }: Session): Stamp => ({ session: id, revision });

export const isAt = (session: Session | undefined, stamp: Stamp | undefined): boolean =>
  session?.id === stamp?.session && session?.revision === stamp?.revision;

export const isLive = (session: Session): boolean => !session.standing.over;
export const isShared = (session: Session): boolean => session.standing.seats === "anyone";
export const isPrivate = (session: Session): boolean => session.private ?? session.standing.private === true;
export const isSolo = (session: Session): boolean => !isShared(session) && !session.standing.match;
export const isDaily = (session: Session): boolean => session.standing.daily !== undefined;

export const isSeated = (session: Session, player: PlayerId): boolean =>
  named(session.standing.seats).includes(player);

/** Everyone whose id the session holds. */
export function playersIn({
  members,
  onlookers = [],
  readers = [],
  standing,
  said = [],
}: Session): PlayerId[] {
  const { seats, invited } = standing;
  const players = new Set([
    ...members,
    ...onlookers,
    ...readers,
    ...named(seats),
    ...named(invited),
    ...playersNamed(said),
  ]);
  players.delete(SOMEONE);
  return [...players];
}

/** When it is cleared away, if nobody touches it. */
export const clearedAt = (session: Session): number =>
  session.touched + (isLive(session) ? KEPT_IDLE : KEPT_FINISHED);

/** When its board is to be sent again, unless it is known by then to have reached Discord. */
export const repostAt = ({ unposted, standing, touched }: Session): number =>
  unposted?.retryAt ?? (standing.unshown ? touched + RETRY_POST_AFTER : Number.POSITIVE_INFINITY);

export const resultsOf = ({ key, rules, state }: Session): Result[] =>
  runGameCode(key, () => rules.game.results(state)).filter(({ player }) => player !== SOMEONE);
