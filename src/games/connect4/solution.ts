import { refused } from "../../kit/outcome.js";
import { code, faint, joined, lines, paragraphs, strong, type Text } from "../../kit/text.js";
import type { Button } from "../../kit/view.js";
import { say } from "../../locales/en/connect4-coaching.js";
import { say as review } from "../../locales/en/connect4-review.js";
import { isWon } from "./engine/position.js";
import { whyNotAdvise } from "./fair-play.js";
import { threatsAfter } from "./hint.js";
import { boardPicture, sideName } from "./picture.js";
import { moverAfter, standard } from "./position.js";
import { rightDiscs } from "./puzzle.js";
import { illegality } from "./review.js";
import type { Answer, Context, Of, State } from "./state.js";

/** The solution keeps to the player's own moves for as long as they were right. */
export function askForSolution(play: State, context: Context): Answer {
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

/** What the last of the moves does, where that is plain to see. */
function effect(moves: string, discsToCome: number): Text | undefined {
  if (discsToCome === 0) return say.makesFour();
  const threats = threatsAfter(moves);
  if (threats) return say.threatens(threats);
  return discsToCome === 1 ? say.noSafeReply() : undefined;
}

/** One of the winner's discs. The buttons carry the whole solution, so turning a page asks nothing of the solver. */
export function showSolution({ moves, given, at, dailies }: Of<"solved">, context: Context): Answer {
  const steps = (moves.length - given + 1) / 2;
  const isStep = given >= 0 && Number.isInteger(steps) && at >= 1 && at <= steps;
  if (!isStep || illegality(moves) || !isWon(moves)) return refused(say.notASolution());
  const objection = whyNotAdvise(undefined, moves.slice(0, given), context, dailies);
  if (objection) return objection;

  const played = moves.slice(0, given + 2 * at - 1);
  const [defence, column] = [played.slice(-2, -1), played.slice(-1)];
  const goTo = (label: Button["label"], step: number): Button[] =>
    step >= 1 && step <= steps
      ? [{ label, line: `solution ${moves} from ${given} at ${step}`, style: "primary", suggested: true }]
      : [];
  const buttons = [...goTo(review.previousButton(), at - 1), ...goTo(review.nextButton(), at + 1)];
  const text = paragraphs(
    lines(strong(say.solutionHeading()), faint(say.step({ step: at, steps }))),
    boardPicture(standard(played)),
    lines(
      say.youAre({ side: sideName(moverAfter(given)) }),
      joined(" ", [
        at === 1 ? say.play({ column }) : say.playAfterDefence({ defence, column }),
        effect(played, steps - at),
      ]),
    ),
  );
  return { kind: "aside", page: true, view: { text, buttons: buttons.length > 0 ? [buttons] : [] } };
}
