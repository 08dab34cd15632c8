import type { Player } from "../../games/connect4/board.js";
import { levelButton, levelsFor } from "../../games/connect4/buttons.js";
import type { Level } from "../../games/connect4/engine/opponent.js";
import { other, STANDARD, seatsOf, type Variant } from "../../games/connect4/position.js";
import { dailyJob, depthInRun } from "../../games/connect4/puzzle.js";
import { askForReview, showReview } from "../../games/connect4/review.js";
import { askForSolution, showSolution } from "../../games/connect4/solution.js";
import type { PuzzleOptions, State } from "../../games/connect4/state.js";
import { refused } from "../../kit/outcome.js";
import { noGame } from "../../kit/prompts.js";
import { faint, lines } from "../../kit/text.js";
import { say } from "../../locales/en/connect4.js";
import { say as match } from "../../locales/en/match.js";
import type { QueryContext } from "../../modes/rules.js";
import { drawn, seatingFor } from "../../modes/terms.js";
import type { Query, QueryResponse } from "./queries.js";
import { chooseTerms } from "./starts.js";

function startDuel(
  level: Level,
  side: Player,
  variant: Variant,
  { room }: QueryContext<State>,
): QueryResponse {
  if (!levelsFor(variant).includes(level))
    return refused(say.noPerfectHere(), [levelButton("hard", variant)]);
  const { columns, rows, line } = variant;
  return { kind: "start", options: { columns, rows, line, level, side, computer: room.self } };
}

function startPuzzle(options: PuzzleOptions, day: number | undefined): QueryResponse {
  if (day !== undefined) return { kind: "daily", day, options };
  // A second try at a puzzle is labelled as practice. A repeated daily puzzle (above) gets such a label from the host.
  return { kind: "start", options, say: options.retried ? faint(say.secondTry()) : undefined };
}

/** Sets the next puzzle of the player's run. If they are in the middle of one, it is shown, since skipping it ends the run. */
function continueRun({ current, seed, run }: QueryContext<State>): QueryResponse {
  if (current?.state.kind === "puzzle" && current.state.inRun && !current.isOver) return { kind: "show" };
  return {
    kind: "thinking",
    purpose: "play",
    job: { kind: "pose", seed, depth: depthInRun(run), inRun: true },
  };
}

/**
 * Handles the Rematch and Try again buttons. A game against the computer restarts with the sides swapped, a puzzle
 * restarts as practice, and a match between people gets the rematch that all games share.
 */
function again(context: QueryContext<State>): QueryResponse {
  const { state, isOver, day } = context.current ?? {};
  if (!state || !isOver || state.kind === "match") return { kind: "rematch" };
  if (state.kind === "duel") return startDuel(state.level, other(state.side), state, context);
  const { computer, depth, moves, given } = state;
  return startPuzzle({ ...STANDARD, computer, depth, moves: moves.slice(0, given), retried: true }, day);
}

export function respond(query: Query, context: QueryContext<State>): QueryResponse {
  const { room, current, today, seed } = context;
  switch (query.kind) {
    case "challenge": {
      const { terms, opponents } = query;
      if (opponents.length !== 1 || opponents[0] !== room.self || seatsOf(terms.options ?? STANDARD) > 2)
        return { kind: "open", terms, opponents };
      if (terms.rated) return refused(lines(match.cannotBeRated(), match.computerUnrated()));
      const [starter] = drawn(seatingFor([context.player, room.self], terms), terms, seed);
      return startDuel("medium", starter === room.self ? 2 : 1, terms.options ?? STANDARD, context);
    }
    case "terms":
      return chooseTerms(query.terms);
    case "computer":
      return startDuel(query.level, query.first === "me" ? 1 : 2, query.variant, context);
    case "puzzle": {
      const { depth } = query;
      if (depth === undefined) return continueRun(context);
      return {
        kind: "thinking",
        purpose: "play",
        job: depth === "daily" ? dailyJob(today) : { kind: "pose", seed, depth },
      };
    }
    case "posed":
      // The run may have grown or ended in another channel while this puzzle was being made.
      if (query.inRun && query.depth !== depthInRun(context.run)) return continueRun(context);
      return startPuzzle(
        { ...STANDARD, computer: room.self, depth: query.depth, moves: query.moves, inRun: query.inRun },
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
