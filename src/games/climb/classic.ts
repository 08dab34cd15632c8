import { z } from "zod";
import type { Button, Context, View } from "../../kit/game.js";
import {
  type Moved,
  moved,
  notYours,
  type Refused,
  refused,
  type Shown,
  type Started,
  shown,
  started,
} from "../../kit/outcome.js";
import { block, code, lines, paragraphs, type Text, text, time } from "../../kit/text.js";
import { SECOND } from "../../kit/time.js";
import {
  follow,
  fork,
  go,
  leaf,
  type Path,
  pathOf,
  plug,
  type Side,
  type Tree,
  type Zipper,
} from "./zipper.js";

export const classicSchema = z.object({
  mode: z.literal("classic"),
  path: z.string().regex(/^[LR]{0,2}$/),
  /** When the meditation in progress ends. */
  until: z.number().optional(),
  over: z.boolean(),
});

export type Classic = z.infer<typeof classicSchema>;

export type ClassicMove =
  | { readonly verb: "go"; readonly way: Side | "down" }
  | { readonly verb: "meditate"; readonly seconds: number };

const twig = fork("B", leaf("L"), leaf("L"));
const ANCIENT_TREE = fork("B", twig, twig);

const zipperOf = (state: Classic): Zipper<string> => follow(ANCIENT_TREE, state.path);

export const sight = (state: Classic): string =>
  zipperOf(state).focus.branches ? "You see a binary node." : "You see a leaf.";

function drawing({ label, branches }: Tree<string>, you: Path | undefined): string[] {
  const own = you === "" ? "@ <--you" : label;
  if (!branches) return [own];
  const branch = (tree: Tree<string>, turn: string, first: string, rest: string): string[] => [
    "|",
    ...drawing(tree, you?.startsWith(turn) ? you.slice(1) : undefined).map(
      (line, index) => (index === 0 ? first : rest) + line,
    ),
  ];
  return [own, ...branch(branches[0], "L", "+- ", "|  "), ...branch(branches[1], "R", "`- ", "   ")];
}

export function startClassic(): Started<Classic> {
  const say = lines("Welcome to Binary Tree World.", "You are at the root of an ancient binary tree.");
  return started({ mode: "classic", path: "", over: false }, { say });
}

export function moveClassic(
  state: Classic,
  move: ClassicMove,
  { now }: Context,
): Moved<Classic> | Shown<Classic> | Refused {
  if (state.until !== undefined) return stillMeditating(state.until);
  if (move.verb === "meditate") return moved({ ...state, until: now + move.seconds * SECOND });
  const next = go(zipperOf(state), move.way);
  if (next) return moved({ ...state, path: pathOf(next) });
  return shown({
    say:
      move.way === "down"
        ? lines("You are already at the root.", "You cannot climb down any further.")
        : text`You cannot climb any further.`,
  });
}

export const stillMeditating = (until: number): Refused =>
  refused(
    text`You are meditating, and will open your eyes ${time(until)}. Until then you can only ${code("/climb quit")}.`,
  );

export const wakeClassic = (state: Classic): Moved<Classic> =>
  moved({ ...state, until: undefined }, { say: text`You open your eyes.` });

export const quitClassic = (state: Classic, { mayControl }: Context): Moved<Classic> | Refused =>
  mayControl ? moved({ ...state, until: undefined, over: true }) : notYours("quit");

function farewell(state: Classic): Text {
  const zipper = zipperOf(state);
  const tree = block(drawing(plug(zipper), pathOf(zipper)).join("\n"));
  return paragraphs(lines("Okay.", "You ended the game over here:"), lines(tree, "Goodbye."));
}

const MOVES: readonly Button[] = [
  { label: "Left", line: "left", style: "primary" },
  { label: "Right", line: "right", style: "primary" },
  { label: "Down", line: "down", style: "primary" },
  { label: "Meditate", line: "meditate for three seconds" },
];

export function viewClassic(state: Classic): View {
  if (state.over) {
    return {
      text: farewell(state),
      buttons: [[{ label: "Play again", line: "start classic", suggested: true }]],
    };
  }
  if (state.until !== undefined) {
    return { text: text`You close your eyes and focus on your surroundings.`, buttons: [] };
  }
  return { text: text`${sight(state)}`, buttons: [MOVES] };
}
