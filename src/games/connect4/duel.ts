import { started } from "../../kit/outcome.js";
import type { Player } from "./board.js";
import type { Level } from "./engine/opponent.js";
import { standard } from "./position.js";
import type { Context, Duel, Step } from "./state.js";

export function startDuel(level: Level, side: Player, context: Context): Step {
  const duel: Duel = {
    kind: "duel",
    player: context.player,
    computer: context.room.self,
    side,
    ...standard(""),
    level,
    seed: context.seed,
  };
  return started(duel);
}
