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
/** The delay between retries of a board doubles after this many tries, so a channel that stays closed costs little. */
const TRIES_AT_ONE_PACE = 60;

/** zod cannot compile a recursive schema such as `textSchema`, so this wrapper calls it from the compiled one. */
const savedText = z.custom<Text>((value) => textSchema.safeParse(value).success);

const viewerSchema = z.object({
  player: z.string(),
  /** Whether this person asked for their own ephemeral board, which has their hidden information and controls. */
  opened: z.boolean(),
  /** Whether this person wants boards described in text, for a screen reader. */
  inWords: z.boolean(),
  /** The id of this person's language. The default is the language of the game's main message. */
  language: z.string().optional(),
  /** Text above this person's board, until their next command in the game. */
  preface: savedText.optional(),
  /** For a tournament's entrant who is between games: a hash of the view that their own board was last sent. */
  drawn: z.int().optional(),
});

const ownBoardsSchema = z.object({
  /** The id and the name of the tournament, which the button that opens a player's board needs. */
  id: z.string(),
  game: z.string(),
  /** How many games the tournament had started, counting this one. */
  number: z.int(),
  pings: z.boolean(),
});

export type Viewer = Readonly<z.infer<typeof viewerSchema>>;

export const savedSchema = z.compile(
  z.object({
    id: z.string(),
    game: z.string(),
    /** A daily puzzle follows its player between channels, so its `channel` is the one where it was last opened. */
    channel: z.string(),
    server: z.string().optional(),
    revision: z.int(),
    /** The time of the last move, by the games' clock, which stops while the bot is down. */
    touched: z.int(),
    /** The players who started this game or moved in it. */
    members: z.array(z.string()).readonly(),
    /** Players who changed the state without moving, as by asking for a hint. The state may contain their ids. */
    onlookers: z.array(z.string()).readonly().optional(),
    /** The people who get an ephemeral view of the game as well as its main message. */
    viewers: z.array(viewerSchema).readonly().optional(),
    /** The language id of the last board that was sent. Absent for English. */
    language: z.string().optional(),
    /** A hash of the command that started the game, used to detect a double tap on a start button. */
    opening: z.int().optional(),
    /** The player who ended the game and a hash of their command, used to detect that command being sent twice. */
    closing: z.object({ player: z.string(), line: z.int() }).optional(),
    state: z.unknown(),
    /**
     * Set when the row was saved by version 1 or 2, so `state` must go through the game's `upgrade`. It is never saved.
     */
    isOld: z.boolean().optional(),
    /** The narration of the last move, shown above the board. It is saved so that the whole message can be redrawn. */
    said: savedText.optional(),
    bare: z.boolean().optional(),
    /** Set if Discord did not accept the message that carried `said`. The next reply then includes that text. */
    untold: z.boolean().optional(),
    /** Text from the records to show under the board, such as a change of rating or a streak. */
    note: savedText.optional(),
    /** Why this match is unrated, if it is. This is fixed when the match begins, because its players are told then. */
    ratingLimit: ratingLimitSchema.optional(),
    /** For a tournament or race: the ids of its running games, and how many it has started by itself. */
    bouts: z.looseObject({ ids: z.array(z.string()), started: z.int().optional() }).optional(),
    /**
     * For a game in a tournament or race: that tournament's or race's storage key, and the time when this game began.
     * `ownBoards` is set if the game has no main message, and is played on its players' own boards.
     */
    bout: z
      .object({ contest: z.string(), began: z.number(), ownBoards: ownBoardsSchema.optional() })
      .optional(),
    /**
     * Set while a board is being resent until Discord accepts it: the number of tries, and the time of the next one.
     */
    unposted: z.object({ tries: z.int(), retryAt: z.number() }).optional(),
    /**
     * Set if the board is ephemeral: in a race, or in a solo game begun while the server had solo games set to private.
     */
    private: z.boolean().optional(),
    /** Set for a repeated attempt at a daily puzzle, or one at a past date. It does not count in the records. */
    practice: z.boolean().optional(),
    /** Set once a daily puzzle's result has been posted with `/parlour share`. */
    resultPosted: z.boolean().optional(),
  }),
);

export type SavedSession = Readonly<z.infer<typeof savedSchema>>;

/** One game being played: its saved row, plus the values that are derived from the row when it is loaded. */
export interface Session extends SavedSession {
  readonly key: string;
  readonly rules: SomeGameCommand;
  readonly standing: Standing;
  readonly wait: ActivityWait<unknown, unknown> | undefined;
}

/**
 * Thrown when a game's code throws on a saved state. `commit` catches it, and moves that row to an `unreadable:` key.
 */
export class BrokenSession extends Error {
  constructor(
    readonly key: string,
    cause: unknown,
  ) {
    super(`The game in ${key} threw an error.`, { cause });
  }
}

/**
 * Calls a game's code, and blames any error on the saved game at `key`. With no key, the error is rethrown as it is.
 */
export function runGameCode<T>(key: string | undefined, work: () => T): T {
  try {
    return work();
  } catch (cause) {
    throw key === undefined ? cause : new BrokenSession(key, cause);
  }
}

/**
 * The ids in a game's list of players or invitees. "anyone" and `undefined` name nobody, so they give an empty list.
 */
export const named = (list: Standing["invited"]): readonly PlayerId[] =>
  typeof list === "object" ? list : [];

export function sessionFrom(saved: SavedSession, rules: SomeGameCommand): Session {
  const standing = rules.game.standing(saved.state);
  const wait = standing.over ? undefined : rules.game.waiting(saved.state);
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

/** A copy of the session with those saved fields replaced, and its derived values computed again. */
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

/** The session after a move. Its revision is one higher, which makes the buttons on older boards stale. */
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

/** Counts one more attempt to send the game's board to Discord, and sets the time to retry if that attempt fails. */
export function awaitingPost(session: Session, now: number): Session {
  const tries = (session.unposted?.tries ?? 0) + 1;
  const wait = RETRY_POST_AFTER * 2 ** Math.floor(tries / TRIES_AT_ONE_PACE);
  return changed(session, { unposted: { tries, retryAt: now + wait } });
}

/** Replaces the state, if one is given, without raising the revision, so that existing buttons keep working. */
export function quietlyChanged(session: Session, state: unknown, by?: PlayerId): Session {
  if (state === undefined) return session;
  const isStranger = by !== undefined && !playersIn(session).includes(by);
  return changed(session, {
    state,
    onlookers: isStranger ? [...(session.onlookers ?? []), by] : session.onlookers,
  });
}

export const stampOf = ({ id, revision }: Session): Stamp => ({ session: id, revision });

/** Whether `stamp`, a game id and revision such as a button carries, matches this game as it is now. */
export const isAt = (session: Session | undefined, stamp: Stamp | undefined): boolean =>
  session?.id === stamp?.session && session?.revision === stamp?.revision;

export const isLive = (session: Session): boolean => !session.standing.over;
export const isShared = (session: Session): boolean => session.standing.seats === "anyone";
export const isUpcoming = (session: Session): boolean => session.standing.scheduled === "upcoming";
export const isPrivate = (session: Session): boolean => session.private ?? isDaily(session);
export const hasMainMessage = ({ bout }: Session): boolean => bout?.ownBoards === undefined;
export const isSolo = (session: Session): boolean => !isShared(session) && !session.standing.match;
export const isDaily = (session: Session): boolean => session.standing.daily !== undefined;

/** Whether the game is a daily that counts and has hints, which would lower its points. */
export const hintsCost = (session: Session): boolean =>
  isDaily(session) && isLive(session) && !session.practice && session.standing.hinted !== undefined;

export const isSeated = (session: Session, player: PlayerId): boolean =>
  named(session.standing.seats).includes(player);

/** Every player whose id appears in the session. `/parlour forget` relies on this list being complete. */
export function playersIn({
  members,
  onlookers = [],
  viewers = [],
  standing,
  said = [],
}: Session): PlayerId[] {
  const { seats, invited } = standing;
  const players = new Set([
    ...members,
    ...onlookers,
    ...viewers.map(({ player }) => player),
    ...named(seats),
    ...named(invited),
    ...playersNamed(said),
  ]);
  players.delete(SOMEONE);
  return [...players];
}

/** The time at which clean-up deletes the game if nobody moves before then. */
export const clearedAt = (session: Session): number =>
  session.touched + (isLive(session) ? KEPT_IDLE : KEPT_FINISHED);

/** When to resend the board if Discord has still not accepted it, or Infinity if no resend is needed. */
export const repostAt = ({ unposted, standing, touched }: Session): number =>
  unposted?.retryAt ?? (standing.unshown ? touched + RETRY_POST_AFTER : Number.POSITIVE_INFINITY);

export const resultsOf = ({ key, rules, state }: Session): Result[] =>
  runGameCode(key, () => rules.game.results(state)).filter(({ player }) => player !== SOMEONE);

/** Whether the player has a seat, is invited by name, or is taking part in a game that anyone may join. */
export function playsIn(session: Session, player: PlayerId): boolean {
  const { seats, invited, participants = session.members } = session.standing;
  return [...(isShared(session) ? participants : named(seats)), ...named(invited)].includes(player);
}
