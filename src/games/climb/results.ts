import type { Finished } from "../../kit/game.js";
import { art, joined, lines, type Text, text, untranslated } from "../../kit/text.js";
import { say } from "../../locales/en/climb.js";
import { lessonWithSeed } from "./lessons.js";
import type { Deed } from "./puzzle/deeds.js";
import { type Adventure, deedsOf, POINTS } from "./state.js";

const MOST_SHARED = 30;
export const DEED_EMOJI: Record<Deed["verb"], string> = { take: "🎒", graft: "🌱", bend: "🌀", cut: "✂️" };

export function winSummary({ moves, par, hints, undone }: Adventure): Text {
  const win = { moves: moves.length, par };
  if (hints > 0 && undone > 0) return say.wonWithHintsAndUndos({ ...win, hints, undone });
  if (hints > 0) return say.wonWithHints({ ...win, hints });
  return undone > 0 ? say.wonWithUndos({ ...win, undone }) : say.won(win);
}

/** Undone moves count too. Otherwise a player could try everything and then undo it. */
const overPar = ({ moves, undone, par }: Adventure): number => Math.max(0, moves.length + undone - par);

export const twistName = ({ origin, theme }: Pick<Adventure, "origin" | "theme">): Text | undefined =>
  origin.kind === "daily" && theme ? say.twist({ theme }) : undefined;

/** Shows which kinds of deed were done, but not where or in which direction, so that it spoils nothing. */
function deedEmoji({ moves }: Adventure): Text | undefined {
  const verbs = deedsOf(moves.slice(0, MOST_SHARED)).map(({ verb }) => verb);
  const row = art(verbs.map((verb) => DEED_EMOJI[verb]).join(""), verbs.join(", "));
  return verbs.length > 0 ? joined("", [untranslated(row), moves.length > MOST_SHARED && "..."]) : undefined;
}

function shareTextOf(state: Adventure): Text {
  const result =
    state.ending === "won"
      ? winSummary(state)
      : say.sharedGaveUp({ moves: state.moves.length, par: state.par });
  const sky = art(state.ending === "won" ? "🌞 " : "🌙 ", "");
  return lines(twistName(state), text`${sky}${result}`, deedEmoji(state));
}

/** Everyone who moved shares a win. Giving up records nothing. */
export function resultOf(state: Adventure): Finished {
  const { ending, players, origin, size, hints } = state;
  const result = { hinted: hints > 0, overPar: overPar(state), shareText: shareTextOf(state) };
  if (ending !== "won") return { ...result, ranking: [] };
  // A player can practise on a chosen seed, and a lesson gives its answer away.
  const setsBest = origin.kind !== "chosen" && hints === 0 && !lessonWithSeed(state);
  const best = setsBest ? { id: "deedsOverPar", value: result.overPar } : undefined;
  const points = origin.kind === "chance" ? POINTS[size] : undefined;
  return { ...result, ranking: [players, []], scores: players.map((player) => ({ player, points, best })) };
}
