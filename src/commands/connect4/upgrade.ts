import { z } from "zod";
import type { Size } from "../../games/connect4/position.js";
import { type State, sizeSchema, stateSchema } from "../../games/connect4/state.js";
import type { Challenge } from "../../modes/challenge-state.js";
import type { SessionState } from "../../modes/rules.js";
import type { Table } from "../../modes/table-state.js";
import { newTurn, PACES } from "../../modes/turn-clock.js";

// Upgrades Connect Four games saved in storage formats 1 and 2. Those formats kept the challenge, the turn clock and
// the daily puzzle's date in the game's own state, and the current format keeps them in a `Challenge` or `Table`.

const oldChallengeSchema = sizeSchema.extend({
  kind: z.literal("challenge"),
  from: z.string(),
  to: z.string().optional(),
  side: z.int(),
  pace: z.enum(PACES),
  made: z.int(),
  closed: z.enum(["declined", "cancelled", "expired"]).optional(),
});

const oldGameSchema = z.looseObject({
  pace: z.enum(PACES).default("live"),
  clock: z.object({ deadline: z.number(), reminder: z.string().optional() }).optional(),
  bout: z.boolean().optional(),
  day: z.int().optional(),
  ending: z.looseObject({ how: z.string(), winner: z.int().optional() }).optional(),
});

function upgradeChallenge({
  from,
  to,
  side,
  pace,
  made,
  closed,
  columns,
  rows,
}: z.infer<typeof oldChallengeSchema>): Challenge<Size> {
  const lobby = { organiser: from, opened: made, touched: made, entrants: [{ player: from }], barred: [] };
  return {
    kind: "challenge",
    lobby: { ...lobby, closed: closed && (closed === "expired" ? "idle" : "called off") },
    terms: { options: { columns, rows }, pace },
    seating: to === undefined ? undefined : side === 1 ? [from, to] : [to, from],
    declinedBy: closed === "declined" ? to : undefined,
  };
}

function upgradeGame(saved: z.infer<typeof oldGameSchema>): Table<State, Size> {
  const { pace, clock, bout, day, ending } = saved;
  const why = ending?.how === "timeout" ? "timeout" : "resigned";
  const hasLeft = ending?.how === why;
  const state = stateSchema.parse(hasLeft ? { ...saved, ending: { ...ending, how: "resigned" } } : saved);
  const { moves, columns, rows } = state;
  if (state.kind !== "match")
    return { kind: "table", players: [state.player], state, moves: moves.length, day };
  // The old formats did not save when the turn began, so it is dated as early as possible. The restart for the upgrade
  // then counts as an outage during the turn, and the player is shown the board again before they can lose on time.
  const running = clock && { since: 0, deadline: clock.deadline, reminded: clock.reminder !== "due" };
  return {
    kind: "table",
    players: state.players,
    state,
    moves: moves.length,
    terms: { options: { columns, rows }, pace },
    yetToMove: [0, 1].slice(moves.length),
    left: hasLeft ? [{ seat: ending.winner === 1 ? 1 : 0, why }] : undefined,
    clock: running ?? (bout ? newTurn(pace, true) : undefined),
    inTournament: bout,
  };
}

export function upgrade(saved: unknown): SessionState<State, Size> {
  const challenge = oldChallengeSchema.safeParse(saved).data;
  return challenge ? upgradeChallenge(challenge) : upgradeGame(oldGameSchema.parse(saved));
}
