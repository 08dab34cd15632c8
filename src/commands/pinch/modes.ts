import { z } from "zod";
import { generated, LEVELS } from "../../games/pinch/levels.js";
import { type PinchOptions, type PinchState, stateSchema } from "../../games/pinch/state.js";
import { say } from "../../locales/en/pinch.js";
import type { Modes, SessionState } from "../../modes/rules.js";

export const RACE_LEVELS = LEVELS.filter((level) => level !== "daily");

const RACE_MINUTES = { easy: 3, medium: 5, hard: 10 };

// Dailies and races rank players by their number of moves, so undone moves count too. Otherwise a player could try
// every move, undo the bad ones and still get the best possible score.
const DAILY_RULES = { everyMoveCounts: true };
const RACE_RULES = { everyMoveCounts: true, hidesHintButton: true };

export const modes: Modes<PinchOptions> = {
  daily: { options: (day) => ({ ...DAILY_RULES, cells: generated("daily", day), level: "daily" }) },
  race: {
    levels: Object.fromEntries(
      RACE_LEVELS.map((level) => [
        level,
        { label: say.level({ level }), options: { ...RACE_RULES, level }, minutes: RACE_MINUTES[level] },
      ]),
    ),
    usualLevel: "medium",
    upgrade(saved) {
      const { start, level } = stateSchema.parse(saved);
      return { ...RACE_RULES, cells: start, level };
    },
  },
};

/** The fields of a Pinch state in which storage formats 1 and 2 saved a daily puzzle's date and a race's deadline. */
const oldModeSchema = z.object({
  day: z.int().optional(),
  race: z.object({ ends: z.number(), outOfTime: z.boolean().optional() }).optional(),
});

export function upgradeBoard(saved: unknown): SessionState<PinchState, PinchOptions> {
  const state = stateSchema.parse(saved);
  const { day, race } = oldModeSchema.parse(saved);
  return {
    kind: "table",
    players: [state.player],
    state: {
      ...state,
      ...(day !== undefined && DAILY_RULES),
      ...(race && RACE_RULES),
      quit: state.quit || race?.outOfTime === true,
    },
    moves: state.moves,
    day,
    race: race && { since: race.ends, deadline: race.ends, outOfTime: race.outOfTime },
  };
}

/**
 * Marks a board as having had a hint. Version 2.0 recorded when a hint on another board gave away a daily puzzle that
 * the player had not begun, and such a daily starts with this mark.
 */
export function markHinted(
  session: SessionState<PinchState, PinchOptions>,
): SessionState<PinchState, PinchOptions> {
  return session.kind === "table" ? { ...session, state: { ...session.state, hinted: true } } : session;
}
