import { common } from "../../../kit/common.js";
import {
  art,
  faint,
  joined,
  lines,
  listed,
  paragraphs,
  player,
  strong,
  type Text,
  text,
  untranslated,
} from "../../../kit/text.js";
import type { Button, View } from "../../../kit/view.js";
import { say } from "../../../locales/en/climb.js";
import { WIN_LAST_SENTENCES, WIN_PASSAGES } from "../prose/events.js";
import { IDEAS } from "../puzzle/world.js";
import { winSummary } from "../results.js";
import { type Adventure, POINTS, positionAfter, type Scene } from "../state.js";
import { drawMap } from "./map.js";
import { treeNumber } from "./replay.js";

const MOST_NAMED = 5;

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
    [...players.slice(0, MOST_NAMED).map(player), count > 0 && say.otherPlayers({ count })],
    "and",
  );
}

function victory(state: Adventure): Text {
  const { origin, size, players, world } = state;
  const rarest = IDEAS.findLast((idea) => world.ideas.includes(idea));
  return paragraphs(
    text`${art("🌞 ", "")}${strong(say.wonHeading())}`,
    untranslated(
      joined(" ", [
        WIN_PASSAGES[treeNumber(state) % WIN_PASSAGES.length],
        rarest && WIN_LAST_SENTENCES[rarest],
      ]),
    ),
    lines(
      text`${winSummary(state)} ${verdict(state)}`,
      players.length > 0 && say.wokenBy({ players: credits(state) }),
      origin.kind === "chance" && faint(common.earned({ points: POINTS[size] })),
    ),
  );
}

function givingUp(state: Adventure): Text {
  const { moves, par, players } = state;
  return paragraphs(
    text`${art("🌙 ", "")}${strong(say.quitHeading())}`,
    joined(" ", [
      say.gaveUp({ moves: moves.length, par }),
      players.length > 0 && say.climbedBy({ players: credits(state) }),
    ]),
  );
}

function newGameButtons({ origin, size, ending }: Adventure): Button[] {
  const bigger = size === "small" ? "medium" : "large";
  return [
    { label: say.anotherTreeButton({ size }), line: `start ${size}`, style: "primary", suggested: true },
    ...(origin.kind === "daily"
      ? []
      : [{ label: say.sameTreeButton(), line: `start ${size} seed ${origin.seed}` }]),
    ...(ending === "won" && size !== "large"
      ? [{ label: say.biggerTreeButton(), line: `start ${bigger}` }]
      : []),
  ];
}

function endingText(state: Adventure, map: Text): Text {
  const { origin, size } = state;
  const caption = origin.kind !== "daily" && faint(say.grownFromSeed({ size, seed: String(origin.seed) }));
  return paragraphs(
    state.ending === "won" ? victory(state) : givingUp(state),
    lines(untranslated(map), caption),
  );
}

export function viewEnding({ state, position }: Scene): View {
  const won = state.ending === "won";
  const before = won ? positionAfter(state, state.moves.slice(0, -1)) : undefined;
  const replay: Button = { label: say.replayButton(), line: "replay", suggested: true };
  // A plain `start` picks the next tree of the course.
  const next: Button[] =
    won && state.size === "small"
      ? [{ label: say.nextTreeButton(), line: "start", style: "primary", suggested: true }]
      : [];
  const others = newGameButtons(state).map((button) =>
    next.length > 0
      ? { label: button.label, line: button.line }
      : { ...button, suggested: button.suggested || button.line === "start large" },
  );
  const text = endingText(state, drawMap(position, { before }));
  return { text, buttons: [[...next, ...others], [replay]] };
}
