import { z } from "zod";
import type { Table } from "../../modes/table-state.js";
import { type PinchOptions, type PinchState, stateSchema } from "./state.js";

/** Formats 1 and 2 kept a board's daily or race in the board itself. */
const modeSchema = z.object({
  day: z.int().optional(),
  race: z.object({ ends: z.number(), outOfTime: z.boolean().optional() }).optional(),
});

export function upgradeBoard(saved: unknown): Table<PinchState, PinchOptions> {
  const [state, { day, race }] = [stateSchema.parse(saved), modeSchema.parse(saved)];
  const stakes = race ? "race" : day === undefined ? undefined : "daily";
  return {
    kind: "table",
    players: [state.player],
    state: { ...state, stakes, quit: state.quit || race?.outOfTime === true },
    moves: state.moves,
    day,
    race: race && { since: race.ends, deadline: race.ends, outOfTime: race.outOfTime },
  };
}

export function upgradeRaceBoard(saved: unknown): PinchOptions {
  const { start, level } = stateSchema.parse(saved);
  return { cells: start, level, stakes: "race" };
}
