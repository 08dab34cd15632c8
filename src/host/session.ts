import { randomInt } from "node:crypto";
import { z } from "zod";
import type { SomeGameCommand } from "../commands/command.js";
import { gameNamed } from "../commands/index.js";
import type { Standing, Wait } from "../kit/game.js";
import { type PlayerId, SOMEONE, textSchema } from "../kit/text.js";
import { DAY } from "../kit/time.js";

const KEPT_IDLE = 30 * DAY;
const KEPT_FINISHED = DAY;

const savedSchema = z.object({
  id: z.string(),
  game: z.string(),
  revision: z.int(),
  /** When it last moved on. */
  touched: z.number(),
  /** Those who started it or moved in it. */
  members: z.array(z.string()).readonly(),
  /** Others whom the state may name, since they changed it without a move. */
  onlookers: z.array(z.string()).readonly().optional(),
  state: z.unknown(),
  /** What was said with the latest board, so that a stale press can bring back the whole message. */
  said: textSchema.optional(),
  bare: z.boolean().optional(),
  /** It was said unprompted and did not get through. */
  untold: z.boolean().optional(),
  /** The records' word on it: a change of rating, a streak. */
  note: textSchema.optional(),
  /** A daily that is not the player's first attempt. */
  practice: z.boolean().optional(),
  shared: z.boolean().optional(),
});

export type SavedSession = Readonly<z.infer<typeof savedSchema>>;

/** One game in one channel: what is saved, and what follows from it. */
export interface Session extends SavedSession {
  readonly rules: SomeGameCommand;
  readonly standing: Standing;
}

/** Not a spread: on Node 20, one that adds a key gives each object a shape of its own, which slows all that reads it. */
export function sessionFrom(
  saved: SavedSession,
  rules: SomeGameCommand,
  changes: Partial<SavedSession> = {},
): Session {
  const standing = rules.game.standing(changes.state ?? saved.state);
  return Object.assign({}, saved, changes, { rules, standing });
}

/** Nothing, if it cannot be read. */
export function readSession(json: unknown): Session | undefined {
  const saved = savedSchema.safeParse(json).data;
  const rules = saved && gameNamed(saved.game);
  const state = saved && rules?.game.schema.safeParse(saved.state);
  return saved && rules && state?.success ? sessionFrom(saved, rules, { state: state.data }) : undefined;
}

export const savedForm = ({ rules: _rules, standing: _standing, ...saved }: Session): SavedSession => saved;

export const newSessionId = (): string => randomInt(36 ** 7, 36 ** 8).toString(36);

export const isLive = (session: Session): boolean => !session.standing.over;
export const isShared = (session: Session): boolean => session.standing.seats === "anyone";
export const isPrivate = (session: Session): boolean => session.standing.daily !== undefined;

/** The players that a list of seats or invitations names. */
export const named = (list: Standing["invited"]): readonly PlayerId[] =>
  typeof list === "object" ? list : [];

export const isSeated = (session: Session, player: PlayerId): boolean =>
  named(session.standing.seats).includes(player);

/** Everyone whose id the session holds. */
export function playersIn({ members, onlookers = [], standing, said = [] }: Session): PlayerId[] {
  const players = new Set([...members, ...onlookers, ...named(standing.seats), ...named(standing.invited)]);
  for (const span of said) if (typeof span === "object" && span.kind === "player") players.add(span.id);
  players.delete(SOMEONE);
  return [...players];
}

export function waitOf(session: Session): Wait<unknown, unknown> | undefined {
  return isLive(session) ? session.rules.game.waiting?.(session.state) : undefined;
}

export const sweptAt = (session: Session): number =>
  session.touched + (isLive(session) ? KEPT_IDLE : KEPT_FINISHED);

/** When it next needs attention, if nobody touches it. A job needs it at once. */
export function dueAt(session: Session): number {
  const wait = waitOf(session);
  return Math.min(
    sweptAt(session),
    wait === undefined ? Number.POSITIVE_INFINITY : "until" in wait ? wait.until : session.touched,
  );
}
