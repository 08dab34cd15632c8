import type { Aside } from "../../../kit/outcome.js";
import { heading, lines, type Text, untranslated } from "../../../kit/text.js";
import type { Button } from "../../../kit/view.js";
import { say } from "../../../locales/en/climb.js";
import { capitalised } from "../prose/phrasing.js";
import { type Adventure, lastDeedOf, positionAfter } from "../state.js";
import { heights, wishes } from "./describe.js";
import { drawMap } from "./map.js";
import { narrate } from "./narrate.js";
import { lineOf } from "./options.js";

/** A replay's buttons outlive their board, and use this number to find their game. */
export const treeNumber = ({ origin }: Adventure): number =>
  origin.kind === "daily" ? origin.day : origin.seed;

const replayLine = (state: Adventure, step: number): string => `replay ${step} of ${treeNumber(state)}`;

/** One step of a shortest win. Step 0 is the tree as it began. */
export function replayPage(state: Adventure, asked: number): Aside<never> {
  const { solution } = state;
  const step = Math.min(asked, solution.length);
  const done = solution.slice(0, step);
  const [last, position] = [lastDeedOf({ ...state, moves: done }), positionAfter(state, done)];
  const turn = (label: Text, to: number): Button[] =>
    to >= 0 && to <= solution.length
      ? [{ label, line: replayLine(state, to), style: "primary", suggested: to > step }]
      : [];
  const row = [...turn(say.earlierButton(), step - 1), ...turn(say.laterButton(), step + 1)];
  const text = lines(
    heading(say.replayHeading({ step, par: solution.length })),
    heights(position),
    last && untranslated(`${capitalised(lineOf(last.before, last.deed))}.`),
    last && narrate(last.before, last.deed),
    wishes(position),
    drawMap(position, { before: last?.before, awake: step === solution.length }),
  );
  return { kind: "aside", page: true, view: { text, buttons: row.length > 0 ? [row] : [] } };
}
