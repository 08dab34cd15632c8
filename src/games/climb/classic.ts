import { z } from "zod";
import { common } from "../../kit/common.js";
import { type Moved, moved, type Refused, refused, type Shown, shown } from "../../kit/outcome.js";
import { GIVE_UP } from "../../kit/prompts.js";
import { block, code, lines, paragraphs, picture, type Text, text, time } from "../../kit/text.js";
import { SECOND } from "../../kit/time.js";
import type { Button, Menu, View } from "../../kit/view.js";
import { say } from "../../locales/en/climb.js";
import { LONGEST_MEDITATION } from "./orders.js";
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

export const describeNode = (state: Classic): Text =>
  zipperOf(state).focus.branches ? say.seeNode() : say.seeLeaf();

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

export const NEW_CLASSIC: Classic = { mode: "classic", path: "", over: false };

export function moveClassic(state: Classic, move: ClassicMove, now: number): Moved<Classic> | Shown<Classic> {
  if (move.verb === "meditate") return moved({ ...state, until: now + move.seconds * SECOND });
  const next = go(zipperOf(state), move.way);
  if (next) return moved({ ...state, path: pathOf(next) });
  return shown({
    say: move.way === "down" ? lines(say.alreadyAtRoot(), say.cannotClimbDown()) : say.cannotClimbUp(),
  });
}

export const stillMeditating = (until: number): Refused =>
  refused(say.stillMeditating({ when: time(until), quit: code("/climb quit") }));

export const wakeClassic = (state: Classic): Moved<Classic> =>
  moved({ ...state, until: undefined }, { say: say.openEyes() });

function viewFarewell(state: Classic): Text {
  const zipper = zipperOf(state);
  const tree = picture(
    block(drawing(plug(zipper), pathOf(zipper)).join("\n")),
    text`${say.treeInWords()} ${say.youAreAt({ path: state.path })}`,
  );
  return paragraphs(lines(say.quitAccepted(), say.endedHere()), lines(tree, say.goodbye()));
}

const MOVES: readonly Button[] = [
  { label: say.leftButton(), line: "left", style: "primary" },
  { label: say.rightButton(), line: "right", style: "primary" },
  { label: say.downButton(), line: "down", style: "primary" },
];

const MEDITATE: Button = { label: say.meditateButton(), line: "meditate for three seconds" };

const QUIT: Button = { ...GIVE_UP, label: say.quitButton() };

const MEDITATIONS: Menu = {
  kind: "options",
  placeholder: say.meditateMenu(),
  options: Array.from({ length: LONGEST_MEDITATION }, (_, index) => ({
    label: say.meditateOption({ seconds: index + 1 }),
    line: `meditate for ${index + 1} seconds`,
  })),
};

export function viewClassic(state: Classic): View {
  if (state.over) {
    return {
      text: viewFarewell(state),
      buttons: [
        [
          { label: common.playAgain(), line: "start classic", suggested: true },
          { label: say.title(), line: "start small" },
        ],
      ],
    };
  }
  if (state.until !== undefined) {
    return { text: say.closeEyes(), buttons: [[QUIT]] };
  }
  return { text: describeNode(state), buttons: [MOVES, [MEDITATE, QUIT]], menus: [MEDITATIONS] };
}
