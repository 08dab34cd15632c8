import { z } from "zod";
import { type Game, isFinished } from "../kit/game.js";
import type { PlayerId } from "../kit/text.js";
import { timerSchema } from "./outages.js";
import { clockSchema, newTurn, PACES, type Pace } from "./turn-clock.js";

export const FIRST_MOVERS = ["me", "them", "random"] as const;

/**
 * The settings that a match is played with: the game's own options, and the pace, which sets the time for each
 * turn.
 */
export interface Terms<Options> {
  readonly options?: Options;
  readonly pace: Pace;
  /** Who moves first, in the challenger's words. The default is the challenger. */
  readonly first?: (typeof FIRST_MOVERS)[number];
  /** By default a match is rated if it can be. If this is true, a match that cannot be rated is refused. */
  readonly rated?: boolean;
}

const seatingSchema = z.object({
  kind: z.literal("table"),
  /** The players, in the order that was passed to the game's `setup`. A player's index here is called their seat. */
  players: z.array(z.string()).readonly(),
  moves: z.int(),
  /** The players in a match who have not moved yet, as indexes into `players`. */
  yetToMove: z.array(z.int()).readonly().optional(),
  /**
   * The players who have left a match, earliest first. They are stored as indexes into `players`, because
   * everyone who uses `/parlour forget` gets the same placeholder id.
   */
  left: z
    .array(z.object({ seat: z.int(), why: z.enum(["resigned", "timeout"]) }))
    .readonly()
    .optional(),
  /** The turn clock of a match. A match in the terminal has none. */
  clock: clockSchema.optional(),
  /** The date of a daily, as days since 1970. */
  day: z.int().optional(),
  /** Set for one player's board in a race. `outOfTime` means that the race's deadline ended the game. */
  race: timerSchema.extend({ outOfTime: z.boolean().optional() }).optional(),
  inTournament: z.boolean().optional(),
});

/**
 * A game that has started: the game's own state, together with what Parlour tracks for it, such as the players
 * and the turn clock.
 */
export interface Table<State, Options> extends Readonly<z.infer<typeof seatingSchema>> {
  readonly state: State;
  /** Set for a match, which is a game between people. */
  readonly terms?: Terms<Options>;
}

export type AnyTable = Table<unknown, unknown>;

export const termsSchema = <Options>(options: z.ZodType<Options> = z.never()): z.ZodType<Terms<Options>> =>
  z.object({
    options: options.optional(),
    pace: z.enum(PACES),
    first: z.enum(FIRST_MOVERS).optional(),
    rated: z.boolean().optional(),
  });

export const tableSchema = <State, Options>(
  state: z.ZodType<State>,
  options?: z.ZodType<Options>,
): z.ZodType<Table<State, Options>> =>
  seatingSchema.extend({ state, terms: termsSchema(options).optional() });

type SomeGame<State, Options> = Pick<Game<State, unknown, Options, unknown>, "setup" | "status">;

interface Chance {
  readonly seed: number;
  readonly now: number;
}

/** Sets up a game for one player, or one that the whole channel plays together. */
export const newTable = <State, Options>(
  game: SomeGame<State, Options>,
  player: PlayerId,
  options: Options | undefined,
  { seed, now }: Chance,
): Table<State, Options> => ({
  kind: "table",
  players: [player],
  state: game.setup([player], options, seed, now),
  moves: 0,
});

export const newMatch = <State, Options>(
  game: SomeGame<State, Options>,
  players: readonly PlayerId[],
  terms: Terms<Options>,
  { seed, now }: Chance,
): Table<State, Options> => ({
  kind: "table",
  players,
  terms,
  state: game.setup(players, terms.options, seed, now),
  moves: 0,
  yetToMove: players.map((_, seat) => seat),
  clock: newTurn(terms.pace, true),
});

export const isOver = <State>(
  game: Pick<SomeGame<State, unknown>, "status">,
  { state }: Table<State, unknown>,
): boolean => isFinished(game.status(state));

export const stillPlaying = ({ players, left = [] }: AnyTable): PlayerId[] =>
  players.filter((_, seat) => !left.some((each) => each.seat === seat));

/** The player whose turn it is. It is undefined on the computer's turn, and when the game is over or has no turns. */
export function playerToMove<State>(
  game: Pick<SomeGame<State, unknown>, "status">,
  table: Table<State, unknown>,
): PlayerId | undefined {
  const status = game.status(table.state);
  return isFinished(status) ? undefined : stillPlaying(table).find((each) => each === status.toMove);
}

/**
 * Whether at least two players have moved. Until then, a match counts toward neither ratings nor a tournament's
 * championship.
 */
export const isContested = ({ players, yetToMove = [] }: AnyTable): boolean =>
  players.length - yetToMove.length >= 2;
