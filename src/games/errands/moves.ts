import {
  answerWrongly,
  climb,
  cutLimb,
  descend,
  graft,
  HELD,
  isLost,
  opening,
  type Rule,
  release,
  riddleAnswer,
  type Situation,
  swing,
  withThings,
} from "./rules.js";
import { CUTTINGS, type ErrandsState, ITEMS, type Item, type Thing } from "./state.js";

export interface Move {
  /** The letter that stands for the move in a saved game. */
  readonly letter: string;
  readonly kind: "walk" | "take" | "chore" | "graft" | "drop" | "mistake";
  /** The command that makes the move. An answer to the owl needs a number after it. */
  readonly line: string;
  readonly rule: Rule;
}

const NAMES: Readonly<Record<string, string>> = {
  ...Object.fromEntries(CUTTINGS.map((cutting) => [cutting, `${cutting} cutting`])),
  bud: "golden bud",
  overhang: "high canopy",
  bear: "bear cub",
  limb: "cracked limb",
  honey: "honeycomb",
};

export const nameOf = (thing: string): string => NAMES[thing] ?? thing;

/** A move that the player makes beside `target`, while holding `tool`. */
const chore = (letter: string, line: string, target: Thing, tool: Item | undefined, rule: Rule): Move => ({
  letter,
  kind: "chore",
  line,
  rule: (now) =>
    now.things[target] === now.at && (!tool || now.things[tool] === HELD) ? rule(now) : undefined,
});

/** One move for each letter, applied to the items in order. */
const forItems = (
  letters: string,
  kind: Move["kind"],
  rule: (now: Situation, item: Item) => Situation | undefined,
): Move[] =>
  ITEMS.slice(0, letters.length).map((item, index) => ({
    letter: letters.charAt(index),
    kind,
    line: `${kind} ${nameOf(item)}`,
    rule: (now) => rule(now, item),
  }));

export const RIGHT_ANSWER = chore("o", "answer", "owl", undefined, (now) => release(now, "owl"));
export const WRONG_ANSWER: Move = {
  ...chore("?", "answer", "owl", undefined, answerWrongly),
  kind: "mistake",
};

/** A saved game may also hold `m`, for a meditation, which counted as a move and changed nothing. */
export const MOVES: readonly Move[] = [
  { letter: "l", kind: "walk", line: "left", rule: (now) => climb(now, "left") },
  { letter: "r", kind: "walk", line: "right", rule: (now) => climb(now, "right") },
  { letter: "d", kind: "walk", line: "down", rule: descend },
  { letter: "s", kind: "walk", line: "swing", rule: swing },
  ...forItems("ABCDEFGHI", "take", (now, item) =>
    now.things[item] === now.at ? withThings(now, { [item]: HELD }) : undefined,
  ),
  ...forItems("JKLMNOPQR", "drop", (now, item) =>
    now.things[item] === HELD ? withThings(now, { [item]: now.at }) : undefined,
  ),
  ...forItems("123", "graft", graft),
  chore("q", "give acorn", "squirrel", "acorn", (now) =>
    release(withThings(now, { acorn: undefined }), "squirrel"),
  ),
  chore("h", "search hollow", "hollow", "lantern", (now) => release(now, "hollow")),
  chore("b", "give honeycomb", "bear", "honey", (now) =>
    withThings(now, { bear: undefined, honey: undefined }),
  ),
  chore("t", "cut brambles", "brambles", "shears", (now) => withThings(now, { brambles: undefined })),
  chore("p", "cut limb", "limb", "shears", cutLimb),
  chore("w", "give grub", "woodpecker", "grub", (now) => ({
    ...withThings(now, { woodpecker: undefined, grub: undefined }),
    notches: [...now.notches, now.at],
  })),
  chore("f", "catch fireflies", "fireflies", "jar", (now) =>
    withThings(now, { jar: undefined, lantern: HELD }),
  ),
  chore("k", "soak cutting", "pool", undefined, (now) =>
    now.wilted && now.things[now.wilted] === HELD ? { ...now, wilted: undefined } : undefined,
  ),
  RIGHT_ANSWER,
  WRONG_ANSWER,
];

const after = (now: Situation, letter: string): Situation =>
  MOVES.find((move) => move.letter === letter)?.rule(now) ?? now;

export const situationOf = ({ world, moves }: Pick<ErrandsState, "world" | "moves">): Situation =>
  [...moves].reduce(after, opening(world));

/** How many moves to take back to undo the graft that lost the game, or 0 if the game is not lost. */
export function movesSinceLost({ world, moves }: ErrandsState): number {
  let [now, count] = [opening(world), 0];
  for (const letter of moves) {
    now = after(now, letter);
    count = isLost(now) ? count + 1 : 0;
  }
  return count;
}

export const lineOf = (move: Move, now: Situation): string =>
  move === RIGHT_ANSWER ? `answer ${riddleAnswer(now)}` : move.line;
