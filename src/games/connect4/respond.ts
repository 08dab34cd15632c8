import { refused } from "../../kit/outcome.js";
import { noGame } from "../../kit/prompts.js";
import { faint } from "../../kit/text.js";
import { say } from "../../locales/en/connect4.js";
import type { Player } from "./board.js";
import type { Level } from "./engine/opponent.js";
import { isStandard, other, STANDARD } from "./position.js";
import { dailyJob } from "./puzzle.js";
import { askForReview, showReview } from "./review.js";
import { askForSolution, showSolution } from "./solution.js";
import { COMPUTER_BUTTON, chooseTerms } from "./starts.js";
import type { Answer, PuzzleOptions, Query, QueryContext } from "./state.js";

const startDuel = (level: Level, side: Player, { room }: QueryContext): Answer => ({
  kind: "start",
  options: { ...STANDARD, level, side, computer: room.self },
});

function startPuzzle(options: PuzzleOptions, day: number | undefined): Answer {
  if (day !== undefined) return { kind: "daily", day, options };
  // The host says this of a daily.
  return { kind: "start", options, say: options.retried ? faint(say.secondTry()) : undefined };
}

/** Against the computer the sides are swapped, and a puzzle is tried again. People have the usual rematch. */
function again(context: QueryContext): Answer {
  const { state, isOver, day } = context.current ?? {};
  if (!state || !isOver || state.kind === "match") return { kind: "rematch" };
  if (state.kind === "duel") return startDuel(state.level, other(state.side), context);
  const { computer, depth, moves, given } = state;
  return startPuzzle({ ...STANDARD, computer, depth, moves: moves.slice(0, given), retried: true }, day);
}

/** Answers what is not a move: a start against the computer, a review, a solution and the page of terms. */
export function respond(query: Query, context: QueryContext): Answer {
  const { room, current, today, seed } = context;
  switch (query.kind) {
    case "challenge": {
      const { terms, opponents } = query;
      if (!opponents.includes(room.self)) return { kind: "open", terms, opponents };
      return isStandard(terms.options ?? STANDARD)
        ? startDuel("medium", 1, context)
        : refused(say.computerSize(), [COMPUTER_BUTTON]);
    }
    case "terms":
      return chooseTerms(query.terms);
    case "computer":
      return startDuel(query.level, query.first === "me" ? 1 : 2, context);
    case "puzzle": {
      const { depth = 3 } = query;
      return {
        kind: "thinking",
        purpose: "play",
        job: depth === "daily" ? dailyJob(today) : { kind: "pose", seed, depth },
      };
    }
    case "posed":
      return startPuzzle(
        { ...STANDARD, computer: room.self, depth: query.depth, moves: query.moves },
        query.day,
      );
    case "again":
      return again(context);
    case "review":
      return askForReview(query, context);
    case "reviewed":
      return showReview(query, context);
    case "solution":
      return current ? askForSolution(current.state, context) : noGame(say.title(), "connect4", "puzzle");
    case "solved":
      return showSolution(query, context);
  }
}
