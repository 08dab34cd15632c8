import type { Button, View } from "../../../kit/game.js";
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
import { dateOf } from "../../../kit/time.js";
import { say } from "../../../locales/en/climb.js";
import { common } from "../../../locales/en/common.js";
import { WAKINGS } from "../prose/events.js";
import { drawMap } from "./map.js";
import { type Adventure, POINTS, type Scene } from "./state.js";

const MOST_NAMED = 5;

export function score({ moves, par, hints, undone }: Adventure): Text {
  const win = { moves: moves.length, par };
  if (hints > 0 && undone > 0) return say.wonWithHintsAndUndos({ ...win, hints, undone });
  if (hints > 0) return say.wonWithHints({ ...win, hints });
  return undone > 0 ? say.wonWithUndos({ ...win, undone }) : say.won(win);
}

function verdict({ moves, undone, par }: Adventure): Text {
  const made = moves.length + undone;
  if (made <= par) return say.verdictPerfect();
  if (made <= par * 1.15) return say.verdictNearPar();
  if (made <= par * 1.5) return say.verdictGood();
  return made <= par * 2.5 ? say.verdictSlow() : say.verdictVerySlow();
}

function credits({ players }: Adventure): Text {
  const count = players.length - MOST_NAMED;
  return listed(
    [...players.slice(0, MOST_NAMED).map(player), count > 0 && say.otherPlayers({ count })],
    "and",
  );
}

function victory(state: Adventure): Text {
  const { origin, size, par, players } = state;
  return paragraphs(
    text`${art("🌞 ", "")}${strong(say.wonHeading())}`,
    untranslated(WAKINGS[par % WAKINGS.length]),
    lines(
      text`${score(state)} ${verdict(state)}`,
      players.length > 0 && say.wokenBy({ players: credits(state) }),
      origin.kind === "chance" && faint(common.earned({ points: POINTS[size] })),
    ),
  );
}

function retreat(state: Adventure): Text {
  const { moves, par, players } = state;
  return paragraphs(
    text`${art("🌙 ", "")}${strong(say.quitHeading())}`,
    joined(" ", [
      say.gaveUp({ moves: moves.length, par }),
      players.length > 0 && say.climbedBy({ players: credits(state) }),
    ]),
  );
}

function sequels({ origin, size, ending }: Adventure): Button[] {
  const bigger = size === "small" ? "medium" : "large";
  return [
    { label: common.playAgain(), line: `start ${size}`, style: "primary", suggested: true },
    ...(origin.kind === "daily"
      ? []
      : [{ label: say.sameTreeButton(), line: `start ${size} seed ${origin.seed}` }]),
    ...(ending === "won" && size !== "large"
      ? [{ label: say.biggerTreeButton(), line: `start ${bigger}` }]
      : []),
  ];
}

export function viewEnding({ state, position }: Scene): View {
  const { origin, size } = state;
  const won = state.ending === "won";
  const tree = untranslated(drawMap(position, () => true, won));
  const caption =
    origin.kind === "daily"
      ? text`${say.title()} · ${common.daily({ date: dateOf(origin.day) })}`
      : say.grownFromSeed({ size, seed: origin.seed });
  return {
    text: paragraphs(won ? victory(state) : retreat(state), lines(tree, faint(caption))),
    buttons: [sequels(state)],
  };
}
