import { z } from "zod";
import type { Game } from "../kit/game.js";
import type { PlayerId } from "../kit/text.js";
import { DAY, MINUTE } from "../kit/time.js";
import { isGathering, type Limits, type Lobby, lobbySchema } from "./lobby.js";
import { type Terms, termsSchema } from "./table-state.js";

/** A match that is waiting for its players: a challenge to named opponents, or a lobby that anyone may join. */
export interface Challenge<Options> {
  readonly kind: "challenge";
  readonly lobby: Lobby;
  readonly terms: Terms<Options>;
  /**
   * For a challenge to named opponents, all the players in seat order. In an open lobby, seats go in the order of
   * joining.
   */
  readonly seating?: readonly PlayerId[];
  readonly declinedBy?: PlayerId;
}

export const challengeSchema = <Options>(options?: z.ZodType<Options>): z.ZodType<Challenge<Options>> =>
  z.object({
    kind: z.literal("challenge"),
    lobby: lobbySchema,
    terms: termsSchema(options),
    seating: z.array(z.string()).readonly().optional(),
    declinedBy: z.string().optional(),
  });

type HasPlayers = Pick<Game<unknown, unknown>, "players">;

/** How many players a game is set up with. A game that the whole channel shares is set up with one. */
export const playerRange = ({ players }: HasPlayers): { min: number; max: number } =>
  players === "channel" ? { min: 1, max: 1 } : players;

export const isPlayableAlone = (game: HasPlayers): boolean => playerRange(game).min === 1;

interface HasOptions {
  readonly options?: { players?(options: unknown): number };
}

/** The limits of a challenge or, without one, of any match of the game. */
export function limitsOf(
  game: HasPlayers & HasOptions,
  challenge?: Pick<Challenge<unknown>, "seating" | "terms">,
): Limits {
  const { min, max } = playerRange(game);
  const seats = challenge && (challenge.seating?.length ?? game.options?.players?.(challenge.terms.options));
  return { fewest: seats ?? Math.max(2, min), most: seats ?? max };
}

/** When the challenge expires if nobody joins or leaves. It is undefined once the challenge has closed. */
export const expiresAt = ({ lobby, terms }: Challenge<unknown>): number | undefined =>
  isGathering(lobby) ? lobby.touched + (terms.pace === "slow" ? DAY : 10 * MINUTE) : undefined;

export const entrantsOf = ({ lobby }: Challenge<unknown>): PlayerId[] =>
  lobby.entrants.map(({ player }) => player);

/** The challenged players who have not accepted yet. The result is undefined for a lobby that anyone may join. */
export const awaited = (challenge: Challenge<unknown>): PlayerId[] | undefined =>
  challenge.seating?.filter((player) => !entrantsOf(challenge).includes(player));
