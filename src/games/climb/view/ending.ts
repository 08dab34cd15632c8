import { common } from "../../../kit/common.js";
import type { Board } from "../../../kit/game.js";
import {
  art,
  displayName,
  faint,
  headline,
  joined,
  lines,
  listed,
  strong,
  type Text,
  text,
  untranslated,
} from "../../../kit/text.js";
import type { Button } from "../../../kit/view.js";
import { say } from "../../../locales/en/climb.js";
import { LESSONS, lessonOf, numberOfLesson } from "../lessons.js";
import { WIN_LAST_SENTENCES, WIN_PASSAGES } from "../prose/events.js";
import { IDEAS } from "../puzzle/world.js";
import { winSummary } from "../results.js";
import { type Adventure, POINTS, type Scene } from "../state.js";
import { drawMap } from "./map.js";
import { treeNumber } from "./replay.js";

const MOST_NAMED = 3;

const AT_PAR = [
  say.verdictPerfect(),
  say.verdictPerfectBark(),
  say.verdictPerfectGardener(),
  say.verdictPerfectRings(),
  say.verdictPerfectSap(),
];

function verdict(state: Adventure): Text | undefined {
  const { moves, undone, par } = state;
  const made = moves.length + undone;
  if (made <= par) return AT_PAR[treeNumber(state) % AT_PAR.length];
  if (made <= Math.max(par + 1, par * 1.15)) return say.verdictNearPar();
  if (made <= Math.max(par + 4, par * 1.5)) return say.verdictGood();
  return made <= Math.max(par + 12, par * 2.5) ? say.verdictSlow() : say.verdictVerySlow();
}

function credits({ players }: Adventure): Text {
  const count = players.length - MOST_NAMED;
  return listed(
    [...players.slice(0, MOST_NAMED).map(displayName), count > 0 && say.otherPlayers({ count })],
    "and",
  );
}

/** A daily's last board also holds the player's streak and place, so it has no room for the story. */
function victory(state: Adventure): Text {
  const { origin, players, world } = state;
  const rarest = IDEAS.findLast((idea) => world.ideas.includes(idea));
  const story = [WIN_PASSAGES[treeNumber(state) % WIN_PASSAGES.length], rarest && WIN_LAST_SENTENCES[rarest]];
  const isShared = origin.kind !== "daily";
  return lines(
    headline(text`${art("🌞 ", "")}${say.wonHeading()}`),
    isShared && untranslated(joined(" ", story)),
    joined(" ", [strong(winSummary(state)), isShared && verdict(state)]),
    isShared && players.length > 0 && faint(say.wokenBy({ players: credits(state) })),
  );
}

function givingUp(state: Adventure): Text {
  const { moves, par, players, origin } = state;
  return lines(
    say.gaveUp({ moves: moves.length, par }),
    origin.kind !== "daily" && players.length > 0 && faint(say.climbedBy({ players: credits(state) })),
  );
}

/** The points that a win earned, and the seed that grows the tree again. */
function caption(state: Adventure): Text | undefined {
  const { origin, size, ending } = state;
  if (origin.kind === "daily") return undefined;
  const parts = joined(" · ", [
    ending === "won" && origin.kind === "chance" && common.earned({ points: POINTS[size] }),
    !lessonOf(state) && say.grownFromSeed({ size, seed: String(origin.seed) }),
  ]);
  return parts.length > 0 ? faint(parts) : undefined;
}

function endingButtons(state: Adventure): Button[][] {
  const { origin, size, ending } = state;
  const next = (label: Text, line: string): Button => ({ label, line, style: "primary", suggested: true });
  const replay: Button = { label: say.replayButton(), line: "replay", suggested: true };
  if (origin.kind === "daily") return [[replay]];
  const same: Button = { label: say.sameTreeButton(), line: `start ${size} seed ${origin.seed}` };
  const another = next(say.anotherTreeButton(), `start ${size}`);
  if (ending !== "won") return [[another, same], [replay]];
  const lesson = lessonOf(state);
  if (lesson) {
    const number = numberOfLesson(lesson);
    const onward =
      number < LESSONS.length
        ? next(say.nextLessonButton(), `lesson ${number + 1}`)
        : next(say.nextTreeButton(), "start");
    return [[onward, { label: say.dailyButton(), line: "start daily" }]];
  }
  const bigger: Button = {
    label: say.biggerTreeButton(),
    line: size === "small" ? "start medium" : "start large",
    suggested: true,
  };
  // A plain `start` suits the tree to the player's number of wins.
  const first = size === "small" ? next(say.nextTreeButton(), "start") : another;
  return [size === "large" ? [first] : [first, bigger], [same, replay]];
}

export function viewEnding({ state, position }: Scene): Board {
  const awake = state.ending === "won";
  return {
    heading: awake ? undefined : text`${art("🌙 ", "")}${say.quitHeading()}`,
    text: lines(awake ? victory(state) : givingUp(state), caption(state), drawMap(position, { awake })),
    buttons: endingButtons(state),
  };
}
