import type { Aside } from "../../../kit/outcome.js";
import { faint, lines, paragraphs, strong, type Text, untranslated } from "../../../kit/text.js";
import type { Button } from "../../../kit/view.js";
import { say } from "../../../locales/en/climb.js";
import { capitalised, prose } from "../prose/phrasing.js";
import { applyDeed } from "../puzzle/rules.js";
import { definiteName } from "../sights.js";
import { type Adventure, deedsOf, positionAfter } from "../state.js";
import { status, wishes } from "./describe.js";
import { lineOf, objectOf } from "./forecast.js";
import { drawMap } from "./map.js";
import { narrate } from "./narrate.js";

/** A replay's buttons outlive their board, and use this number to find their game. */
export const treeNumber = ({ origin }: Adventure): number =>
  origin.kind === "daily" ? origin.day : origin.seed;

const replayLine = (state: Adventure, step: number): string => `replay ${step} of ${treeNumber(state)}`;

/** One step of a shortest win. Step 0 is the tree as it began. */
export function replayPage(state: Adventure, asked: number): Aside<never> {
  const { solution } = state;
  const step = Math.min(asked, solution.length);
  const done = solution.slice(0, step);
  const [before, after] = [positionAfter(state, done.slice(0, -1)), positionAfter(state, done)];
  const deed = deedsOf(done).at(-1);
  const result = deed && applyDeed(before, deed);
  const told =
    deed &&
    result &&
    "events" in result &&
    lines(
      `${capitalised(lineOf(before, deed))}${deed.verb === "take" ? "" : `, at ${definiteName(state.world, { sight: objectOf(before, deed), id: deed.at })}`}.`,
      prose(narrate(before, deed, after, result.events)),
    );
  const turn = (label: Text, to: number): Button[] =>
    to >= 0 && to <= solution.length
      ? [{ label, line: replayLine(state, to), style: "primary", suggested: to > step }]
      : [];
  const row = [...turn(say.earlierButton(), step - 1), ...turn(say.laterButton(), step + 1)];
  const text = paragraphs(
    lines(strong(say.replayHeading({ step, par: solution.length })), untranslated(told)),
    untranslated(drawMap(after, { before })),
    lines(untranslated(wishes(after)), faint(status({ state: { ...state, moves: done }, position: after }))),
  );
  return { kind: "aside", page: true, view: { text, buttons: row.length > 0 ? [row] : [] } };
}
