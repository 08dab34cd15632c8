import type { Finished } from "../../kit/game.js";
import type { Text } from "../../kit/text.js";
import { say } from "../../locales/en/climb.js";
import type { ErrandsState } from "./state.js";

const POINTS = { small: 1, medium: 2, large: 4 };

export const isOver = ({ ending }: ErrandsState): boolean => ending !== undefined;

export function summary({ ending, moves, par, hints, undone }: ErrandsState): Text {
  const plain = undone > 0 ? say.wonWithUndos : say.won;
  const hinted = undone > 0 ? say.wonWithHintsAndUndos : say.wonWithHints;
  const sentence = ending === "won" ? (hints > 0 ? hinted : plain) : say.sharedGaveUp;
  return sentence({ moves: moves.length, par, hints, undone });
}

/** A chosen seed earns nothing, because the player could have practised on it. */
export function resultOf(state: ErrandsState): Finished {
  const { ending, origin, size, players, hints, moves, undone, par } = state;
  const [hinted, overPar] = [hints > 0, Math.max(0, moves.length + undone - par)];
  const result = { hinted, overPar, shareText: summary(state) };
  if (ending !== "won") return { ...result, ranking: [] };
  const points = origin.kind === "chance" ? POINTS[size] : undefined;
  const best = origin.kind === "chosen" || hinted ? undefined : { id: "overPar", value: overPar };
  return { ...result, ranking: [players, []], scores: players.map((player) => ({ player, points, best })) };
}
