import type { Button, DailyScore, Result } from "../../kit/game.js";
import {
  art,
  date,
  faint,
  joined,
  lines,
  listed,
  paragraphs,
  player,
  SOMEONE,
  strong,
  type Text,
  text,
  untranslated,
} from "../../kit/text.js";
import { say } from "../../locales/en/climb.js";
import { common } from "../../locales/en/common.js";
import { WAKINGS } from "./prose/events.js";
import { POINTS, type Run } from "./run.js";

const MOST_NAMED = 5;

function score({ moves, par, hints, undone }: Run): Text {
  const win = { moves: moves.length, par };
  if (hints > 0 && undone > 0) return say.wonWithHintsAndUndos({ ...win, hints, undone });
  if (hints > 0) return say.wonWithHints({ ...win, hints });
  return undone > 0 ? say.wonWithUndos({ ...win, undone }) : say.won(win);
}

/** The words of a win that differ from tree to tree. */
export interface Flourish {
  readonly waking: string | undefined;
  readonly atPar: Text | undefined;
}

function verdict({ moves, undone, par }: Run, atPar: Text = say.verdictPerfect()): Text {
  const made = moves.length + undone;
  if (made <= par) return atPar;
  if (made <= Math.max(par + 1, par * 1.15)) return say.verdictNearPar();
  if (made <= Math.max(par + 4, par * 1.5)) return say.verdictGood();
  return made <= Math.max(par + 12, par * 2.5) ? say.verdictSlow() : say.verdictVerySlow();
}

function credits({ players }: Run): Text {
  const count = players.length - MOST_NAMED;
  return listed(
    [...players.slice(0, MOST_NAMED).map(player), count > 0 && say.otherPlayers({ count })],
    "and",
  );
}

function victory(state: Run, flourish?: Flourish): Text {
  const { origin, size, par, players } = state;
  return paragraphs(
    text`${art("🌞 ", "")}${strong(say.wonHeading())}`,
    untranslated(flourish?.waking ?? WAKINGS[par % WAKINGS.length]),
    lines(
      text`${score(state)} ${verdict(state, flourish?.atPar)}`,
      players.length > 0 && say.wokenBy({ players: credits(state) }),
      origin.kind === "chance" && faint(common.earned({ points: POINTS[size] })),
    ),
  );
}

function retreat(state: Run): Text {
  const { moves, par, players } = state;
  return paragraphs(
    text`${art("🌙 ", "")}${strong(say.quitHeading())}`,
    joined(" ", [
      say.gaveUp({ moves: moves.length, par }),
      players.length > 0 && say.climbedBy({ players: credits(state) }),
    ]),
  );
}

export function sequels({ origin, size, ending }: Run, again: Text = common.playAgain()): Button[] {
  const bigger = size === "small" ? "medium" : "large";
  return [
    { label: again, line: `start ${size}`, style: "primary", suggested: true },
    ...(origin.kind === "daily"
      ? []
      : [{ label: say.sameTreeButton(), line: `start ${size} seed ${origin.seed}` }]),
    ...(ending === "won" && size !== "large"
      ? [{ label: say.biggerTreeButton(), line: `start ${bigger}` }]
      : []),
  ];
}

/** How the game ended, above the map of its whole tree. */
export function epilogue(state: Run, map: Text, flourish?: Flourish): Text {
  const { origin, size } = state;
  const caption =
    origin.kind === "daily"
      ? text`${say.title()} · ${common.daily({ date: date(origin.day) })}`
      : say.grownFromSeed({ size, seed: String(origin.seed) });
  return paragraphs(
    state.ending === "won" ? victory(state, flourish) : retreat(state),
    lines(untranslated(map), faint(caption)),
  );
}

/** Moves taken back still count, or anyone could try everything and then undo it all. */
const overPar = ({ moves, undone, par }: Run): number => Math.max(0, moves.length + undone - par);

export const scoreOf = (run: Run): DailyScore => ({
  solved: run.ending === "won",
  hinted: run.hints > 0,
  overPar: overPar(run),
});

/** `best` names the figure that the win counts toward, if there is one. */
export function resultsOf(run: Run, best?: string): Result[] {
  const { ending, players, origin, size, hints } = run;
  if (ending !== "won") return [];
  const fair = origin.kind !== "chosen";
  return players
    .filter((player) => player !== SOMEONE)
    .map((player) => ({
      player,
      outcome: "won",
      ...(origin.kind === "chance" && { points: POINTS[size] }),
      ...(fair && hints === 0 && best && { best: { id: best, value: overPar(run) } }),
    }));
}

export function boastOf(state: Run, twist?: Text, deeds?: Text): Text {
  const day = state.origin.kind === "daily" && common.daily({ date: date(state.origin.day) });
  const result =
    state.ending === "won" ? score(state) : say.sharedGaveUp({ moves: state.moves.length, par: state.par });
  const title = text`${art(state.ending === "won" ? "🌞 " : "🌙 ", "")}${strong(say.title())}`;
  return lines(joined(" · ", [title, day, twist]), result, deeds);
}
