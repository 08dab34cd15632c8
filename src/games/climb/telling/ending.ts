import type { Button, Result, View } from "../../../kit/game.js";
import type { Aside } from "../../../kit/outcome.js";
import { art, faint, joined, lines, paragraphs, strong, type Text, untranslated } from "../../../kit/text.js";
import { say } from "../../../locales/en/climb.js";
import { boastOf, epilogue, resultsOf, sequels } from "../ending.js";
import { capitalised, prose } from "../prose/phrasing.js";
import type { Deed } from "../puzzle/deeds.js";
import { apply } from "../puzzle/rules.js";
import { status, wishes } from "./describe.js";
import { flourishOf } from "./flourish.js";
import { lineOf, objectOf } from "./forecast.js";
import { isLesson } from "./lesson.js";
import { drawMap } from "./map.js";
import { narrate } from "./narrate.js";
import { theOneAt } from "./sights.js";
import { deedsOf, positionAfter, type Scene, type Shaping } from "./state.js";

const MOST_SHARED = 30;
const EMOJI: Record<Deed["verb"], string> = { take: "🎒", graft: "🌱", bend: "🌀", cut: "✂️" };

/** A replay's buttons outlive their board, and find their game again by this. */
export const treeNumber = ({ origin }: Shaping): number =>
  origin.kind === "daily" ? origin.day : origin.seed;

const replayLine = (state: Shaping, step: number): string => `replay ${step} of ${treeNumber(state)}`;

export function viewEnding({ state, position }: Scene): View {
  const won = state.ending === "won";
  const before = won ? positionAfter(state, state.moves.slice(0, -1)) : undefined;
  const replay: Button = { label: say.replayButton(), line: "replay", suggested: true };
  // A plain start knows what a player is ready for.
  const next: Button[] =
    won && state.size === "small"
      ? [{ label: say.nextTreeButton(), line: "start", style: "primary", suggested: true }]
      : [];
  const others = sequels(state, say.anotherTreeButton({ size: state.size })).map((button) =>
    next.length > 0
      ? { label: button.label, line: button.line }
      : { ...button, suggested: button.suggested || button.line === "start large" },
  );
  const text = epilogue(state, drawMap(position, { before }), flourishOf(state.world, treeNumber(state)));
  return { text, buttons: [[...next, ...others], [replay]] };
}

/** One step of a shortest win. Step 0 is the tree as it began. */
export function replayPage(state: Shaping, asked: number): Aside<never> {
  const { solution } = state;
  const step = Math.min(asked, solution.length);
  const done = solution.slice(0, step);
  const [before, after] = [positionAfter(state, done.slice(0, -1)), positionAfter(state, done)];
  const deed = deedsOf(done).at(-1);
  const result = deed && apply(before, deed);
  const told =
    deed &&
    result &&
    "events" in result &&
    lines(
      `${capitalised(lineOf(before, deed))}${deed.verb === "take" ? "" : `, at ${theOneAt(state.world, { sight: objectOf(before, deed), id: deed.at })}`}.`,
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

/** Deeds do not compare with the first edition's steps, and the lesson gives its answer away. */
export const shapingResults = (state: Shaping): Result[] =>
  resultsOf(state, isLesson(state) ? undefined : "deedsOverPar");

export const twistName = ({ origin, theme }: Pick<Shaping, "origin" | "theme">): Text | undefined =>
  origin.kind === "daily" && theme ? say.twist({ theme }) : undefined;

/** It shows what kinds of deed were done, and never where or which way. */
export function shapingBoast(state: Shaping): Text {
  const verbs = deedsOf(state.moves).map(({ verb }) => verb);
  const shown = verbs.slice(0, MOST_SHARED);
  const deeds = art(shown.map((verb) => EMOJI[verb]).join(""), shown.join(", "));
  return boastOf(
    state,
    twistName(state),
    verbs.length > 0 ? joined("", [untranslated(deeds), verbs.length > MOST_SHARED && "..."]) : undefined,
  );
}
