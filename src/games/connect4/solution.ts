import { refused } from "../../kit/outcome.js";
import { code, faint, joined, lines, type Text } from "../../kit/text.js";
import { say } from "../../locales/en/connect4-coaching.js";
import { pageButtons } from "./buttons.js";
import { isWon } from "./engine/position.js";
import { whyNotAdvise } from "./fair-play.js";
import { threatsAfter } from "./hint.js";
import { boardPicture, pageHeading, sideName } from "./picture.js";
import { moverAfter, standard } from "./position.js";
import { rightDiscs } from "./puzzle.js";
import { illegality } from "./review.js";
import type { AdviceOutcome, Context, Solution, State } from "./state.js";

export function askForSolution(play: State, context: Context): AdviceOutcome {
  if (play.kind !== "puzzle") return refused(say.notAPuzzle({ review: code("/connect4 review") }));
  if (play.ending === undefined) return refused(say.solutionLater({ hint: code("/connect4 hint") }));
  const { moves, given } = play;
  const job = {
    kind: "solve",
    moves: moves.slice(0, given + 2 * rightDiscs(play)),
    given,
    days: context.others.unplayedDays,
  } as const;
  return (
    whyNotAdvise(undefined, moves.slice(0, given), context) ?? {
      kind: "thinking",
      job,
      purpose: "advice",
      meanwhile: say.solutionComing(),
    }
  );
}

function effect(moves: string, discsToCome: number): Text | undefined {
  if (discsToCome === 0) return say.makesFour();
  const threats = threatsAfter(moves);
  if (threats) return say.threatens(threats);
  return discsToCome === 1 ? say.noSafeReply() : undefined;
}

/**
 * Shows one step of a puzzle's solution. The Previous and Next buttons carry the whole solution in their command text,
 * so pressing them does not run the solver again.
 */
export function showSolution({ moves, given, at, dailies }: Solution, context: Context): AdviceOutcome {
  const steps = (moves.length - given + 1) / 2;
  const isStep = given >= 0 && Number.isInteger(steps) && at >= 1 && at <= steps;
  if (!isStep || illegality(moves) || !isWon(moves)) return refused(say.notASolution());
  const objection = whyNotAdvise(undefined, moves.slice(0, given), context, dailies);
  if (objection) return objection;

  const played = moves.slice(0, given + 2 * at - 1);
  const [defence, column] = [played.slice(-2, -1), played.slice(-1)];
  const pages = Array.from(
    { length: steps },
    (_, index) => `solution ${moves} from ${given} at ${index + 1}`,
  );
  const buttons = pageButtons(pages, at - 1);
  const text = lines(
    pageHeading(say.solutionHeading()),
    faint(joined(" · ", [say.step({ step: at, steps }), say.youAre({ side: sideName(moverAfter(given)) })])),
    boardPicture(standard(played)),
    joined(" ", [
      at === 1 ? say.play({ column }) : say.playAfterDefence({ defence, column }),
      effect(played, steps - at),
    ]),
  );
  return { kind: "aside", page: true, view: { text, buttons: buttons.length > 0 ? [buttons] : [] } };
}
