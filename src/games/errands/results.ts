import type { DailyScore, Result } from "../../kit/activity.js";
import { date, joined, lines, SOMEONE, strong, type Text } from "../../kit/text.js";
import { say } from "../../locales/en/climb.js";
import { common } from "../../locales/en/common.js";
import type { ErrandsState } from "./state.js";

const POINTS = { small: 1, medium: 2, large: 4 };

export const isOver = ({ ending }: ErrandsState): boolean => ending !== undefined;

export const score = ({ ending, hints, moves, undone, par }: ErrandsState): DailyScore => ({
  solved: ending === "won",
  hinted: hints > 0,
  overPar: Math.max(0, moves.length + undone - par),
});

/** A chosen seed earns nothing, because the player could have practised on it. */
export function results(state: ErrandsState): Result[] {
  const { solved, hinted, overPar } = score(state);
  const { origin, size, players } = state;
  const points = origin.kind === "chance" ? POINTS[size] : undefined;
  const best = origin.kind === "chosen" || hinted ? undefined : { id: "overPar", value: overPar };
  const winners = solved ? players.filter((player) => player !== SOMEONE) : [];
  return winners.map((player) => ({ player, outcome: "won", points, best }));
}

export function shareText({ ending, origin, moves, par, hints, undone }: ErrandsState): Text {
  const figures = { moves: moves.length, par, hints, undone };
  const plain = undone > 0 ? say.wonWithUndos : say.won;
  const hinted = undone > 0 ? say.wonWithHintsAndUndos : say.wonWithHints;
  const sentence = ending === "won" ? (hints > 0 ? hinted : plain) : say.sharedGaveUp;
  const day = origin.kind === "daily" && common.daily({ date: date(origin.day) });
  return lines(joined(" · ", [strong(say.title()), day]), sentence(figures));
}
