import { z } from "zod";
import { type Game, isFinished } from "../kit/game.js";
import type { PlayerId } from "../kit/text.js";
import { timerSchema } from "./outages.js";
import { clockSchema, newTurn, PACES, type Pace } from "./turn-clock.js";

/** What several people agree to play. */
export interface Terms<Options> {
  readonly options?: Options;
  readonly pace: Pace;
}

const seatingSchema = z.object({
  kind: z.literal("table"),
  /** In seat order. */
  players: z.array(z.string()).readonly(),
  /** How many moves the players have made. */
  moves: z.int(),
  /** The seats of the players in a match who have not moved yet. */
  yetToMove: z.array(z.int()).readonly().optional(),
  /** The seats of the players in a match who have left it, earliest first. Erased players all have the same id. */
  left: z
    .array(z.object({ seat: z.int(), why: z.enum(["resigned", "timeout"]) }))
    .readonly()
    .optional(),
  /** Absent when players take turns at one keyboard. */
  clock: clockSchema.optional(),
  /** The date of a daily, as days since 1970. */
  day: z.int().optional(),
  /** The deadline of a racer's board, and whether that is what ended it. */
  race: timerSchema.extend({ outOfTime: z.boolean().optional() }).optional(),
  /** The match is a game of a tournament. */
  inTournament: z.boolean().optional(),
});

/** A game being played: the game's own state, and everything about it that is not the game's business. */
export interface Table<State, Options> extends Readonly<z.infer<typeof seatingSchema>> {
  readonly state: State;
  /** Set for a match, which is a game between people. */
  readonly terms?: Terms<Options>;
}

export const termsSchema = <Options>(options: z.ZodType<Options> = z.never()): z.ZodType<Terms<Options>> =>
  z.object({ options: options.optional(), pace: z.enum(PACES) });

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

/** A game for one player, or for the channel. */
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

/** The players who have not left. */
export const stillPlaying = ({ players, left = [] }: Table<unknown, unknown>): PlayerId[] =>
  players.filter((_, seat) => !left.some((each) => each.seat === seat));

/** The seated player whose turn it is. The computer has no seat. */
export function playerToMove<State>(
  game: Pick<SomeGame<State, unknown>, "status">,
  table: Table<State, unknown>,
): PlayerId | undefined {
  const status = game.status(table.state);
  return isFinished(status) ? undefined : stillPlaying(table).find((each) => each === status.toMove);
}

/** A match counts toward ratings and titles only once two players have moved. */
export const isContested = ({ players, yetToMove = [] }: Table<unknown, unknown>): boolean =>
  players.length - yetToMove.length >= 2;
