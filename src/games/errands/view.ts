import { common } from "../../kit/common.js";
import type { Board } from "../../kit/game.js";
import { GIVE_UP } from "../../kit/prompts.js";
import {
  block,
  code,
  faint,
  headline,
  joined,
  lines,
  paragraphs,
  picture,
  strong,
  type Text,
  text,
  untranslated,
} from "../../kit/text.js";
import type { Button } from "../../kit/view.js";
import { say } from "../../locales/en/climb.js";
import { MOVES, movesSinceLost, nameOf, RIGHT_ANSWER, situationOf } from "./moves.js";
import { summary } from "./results.js";
import { canopyLevel, HELD, itemsWith, levelOf, riddleAnswer, type Situation, thingsAt } from "./rules.js";
import { BARRIERS, type ErrandsState } from "./state.js";

const ROW = 5;

const examples = (...commands: string[]): Text =>
  joined(
    ", ",
    commands.map((command) => code(command)),
  );

export const HELP = untranslated(
  lines(
    "This tree was started under earlier rules, in which every step is a move. Lift the golden bud above the canopy. Collect cuttings, and graft them into notches that have the bud above them but not the canopy.",
    text`Press the buttons, or type their words after ${code("/climb")}. You can also type ${examples("go to owl", "drop jar", "undo 3", "look")}, and join moves with commas. ${code("/climb start")} starts a new tree.`,
  ),
);

/** What a thing needs or does. */
const NOTES: Readonly<Record<string, string>> = {
  notch: "A graft in this notch lifts everything from here up by one level.",
  vine: "You can swing to the other end of this vine.",
  squirrel: "The squirrel gives her item for the acorn.",
  hollow: "You need the lantern to search the hollow.",
  blossom: "The blossom opens when a graft lifts it.",
  bear: "The bear cub leaves if you give him the honeycomb.",
  brambles: "You need the shears to cut the brambles.",
  limb: "If you cut the limb with the shears, everything on it falls to the root.",
  woodpecker: "The woodpecker cuts a notch here if you give him the grub.",
  fireflies: "Fireflies in the jar make a lantern.",
  pool: "A wilted cutting must soak in this pool before you can graft it.",
};

const RIDDLES = {
  tips: "The owl asks how many tips grow above his perch.",
  height: "The owl asks how many levels above his perch its highest tip is.",
  forks: "The owl asks how many forks there are from his perch upward, counting his own.",
};

function describe(now: Situation, thing: string): string {
  const barrier = BARRIERS.find((each) => each === thing);
  if (barrier) return `${nameOf(thing)} (blocks ${now.bars[barrier]})`;
  const [item] = itemsWith(now, thing);
  if (item) return `${thing} (has ${describe(now, item)})`;
  return `${now.wilted === thing ? "wilted " : ""}${nameOf(thing)}`;
}

/** One line for each place, indented by its level. A fork comes before its left branch and its right. */
function outline(now: Situation): Text {
  const places = [...now.paths].sort(([, a], [, b]) => (a < b ? -1 : 1));
  const rows = places.map(([place, path]) => {
    const things = thingsAt(now, place).map((thing) => describe(now, thing));
    const contents = [...(place === now.at ? ["YOU"] : []), ...things].join(", ");
    const side = path === "" ? "root" : path.endsWith("L") ? "left" : "right";
    return { level: path.length, words: `${path.length} ${side}${contents && `: ${contents}`}` };
  });
  return picture(
    block(rows.map(({ level, words }) => " ".repeat(level) + words).join("\n")),
    lines(...rows.map(({ words }) => `Level ${words}.`)),
  );
}

function controls(now: Situation): Button[][] {
  const button = (line: string): Button => ({
    label: untranslated(line),
    line,
    style: "primary",
    suggested: true,
  });
  const legal = MOVES.filter((move) => move.kind !== "drop" && move.line !== "answer" && move.rule(now));
  const rowOf = (walks: boolean): Button[] =>
    legal
      .filter(({ kind }) => (kind === "walk") === walks)
      .map(({ line }) => button(line))
      .slice(0, ROW);
  // The right answer is somewhere in a row of consecutive numbers.
  const first = Math.floor((riddleAnswer(now) - 1) / ROW) * ROW + 1;
  const answers = Array.from({ length: RIGHT_ANSWER.rule(now) ? ROW : 0 }, (_, index) =>
    button(`answer ${first + index}`),
  );
  const others = [{ label: common.hint(), line: "hint" }, { label: common.undo(), line: "undo" }, GIVE_UP];
  return [rowOf(true), rowOf(false), answers, others].filter((row) => row.length > 0);
}

export function view(state: ErrandsState): Board {
  const now = situationOf(state);
  if (state.ending) {
    const heading = state.ending === "won" ? headline(say.wonHeading()) : strong(say.quitHeading());
    const again: Button = {
      label: common.playAgain(),
      line: `start ${state.size}`,
      style: "primary",
      suggested: true,
    };
    return { text: paragraphs(heading, summary(state)), buttons: [[again]] };
  }
  const lost = movesSinceLost(state);
  const pack = itemsWith(now, HELD).map((item) => describe(now, item));
  const notes = lines(
    ...thingsAt(now, now.at).map((thing) => NOTES[thing]),
    RIGHT_ANSWER.rule(now) && RIDDLES[now.riddle],
  );
  const status = joined(" · ", [
    say.budAndCanopy({ bud: levelOf(now, "bud"), canopy: canopyLevel(now) }),
    say.movesMade({ moves: state.moves.length }),
    say.par({ par: state.par }),
  ]);
  return {
    heading: strong(say.title()),
    text: lines(
      untranslated(lines(outline(now), notes)),
      lost > 0 && say.hintTakeBack({ moves: lost, line: code(`/climb undo ${lost}`) }),
      pack.length > 0 && faint(say.carrying({ items: untranslated(pack.join(", ")) })),
      faint(status),
    ),
    buttons: controls(now),
  };
}
