import { lines, strong } from "../../kit/text.js";
import type { Button, Controls, Menu } from "../../kit/view.js";
import { say } from "../../locales/en/connect4-starts.js";
import { gamesButton, openButton, withTerms } from "../../modes/match-buttons.js";
import type { Terms } from "../../modes/table-state.js";
import { PACES } from "../../modes/turn-clock.js";
import { LEVELS, type Level } from "./engine/opponent.js";
import { isStandard, LARGEST, type Size, SMALLEST, STANDARD } from "./position.js";
import { type Answer, DEPTHS, type Depth, type State, sizeSchema } from "./state.js";

/** What is typed for a size. The usual one goes without saying. */
export const sizeLine = ({ columns, rows }: Size): string =>
  isStandard({ columns, rows }) ? "" : `${columns}x${rows}`;

const SIZED = { options: { schema: sizeSchema, line: sizeLine } };

export const COMPUTER_BUTTON: Button = {
  label: say.computerButton(),
  line: "computer medium",
  unstamped: true,
};

export const levelButton = (level: Level): Button => ({
  label: say.levelButton({ level }),
  line: `computer ${level}`,
  unstamped: true,
});

export const puzzleButton = (depth: Depth): Button => ({
  label: say.puzzleButton({ depth }),
  line: `puzzle ${depth}`,
  unstamped: true,
});

/** What starts a game like this one, for someone who has no seat in it. */
export function startLike(state: State): Button | undefined {
  if (state.kind === "duel") return levelButton(state.level);
  return state.kind === "puzzle" ? puzzleButton(state.depth) : undefined;
}

const opponentMenu = (line: string): Menu => ({ kind: "player", placeholder: say.opponentMenu(), line });

/** Every way to begin, with those that open a tournament. */
export const startsWith = (tournaments: readonly Button[]): Controls => ({
  buttons: [
    [
      { ...openButton(SIZED), style: "success" },
      { label: say.termsButton(), line: "terms" },
      ...tournaments,
      gamesButton,
    ],
    [{ label: say.dailyButton(), line: "puzzle daily", style: "primary" }, ...DEPTHS.map(puzzleButton)],
  ],
  menus: [
    {
      kind: "options",
      placeholder: say.computerMenu(),
      options: ["me", "computer"].flatMap((first) =>
        LEVELS.map((level) => ({
          label: say.computerOption({ level, first }),
          line: `computer ${level} ${first}`,
        })),
      ),
    },
    opponentMenu("challenge"),
  ],
});

const BACK_BUTTON: Button = { label: say.backButton(), line: "/parlour help connect4" };

const fromTo = (least: number, most: number): number[] =>
  Array.from({ length: most - least + 1 }, (_, index) => least + index);

/** A page on which to choose a challenge's size and pace. Its controls carry what has been chosen so far. */
export function chooseTerms(terms: Terms<Size>): Answer {
  const { options: size = STANDARD, pace } = terms;
  const { columns, rows } = size;
  const changing = (change: Partial<Terms<Size>>): string =>
    withTerms(SIZED, "terms", { ...terms, ...change });
  const lengthMenu = (side: keyof Size): Menu => ({
    kind: "options",
    placeholder: say.length({ side, count: size[side] }),
    options: fromTo(SMALLEST[side], LARGEST[side])
      .filter((count) => count !== size[side])
      .map((count) => ({
        label: say.length({ side, count }),
        line: changing({ options: { ...size, [side]: count } }),
      })),
  });
  const otherPaces = PACES.filter((each) => each !== pace).map(
    (each): Button => ({
      label: say.paceButton({ pace: each }),
      line: changing({ pace: each }),
      suggested: true,
    }),
  );
  return {
    kind: "aside",
    page: true,
    view: {
      text: lines(strong(say.termsHeading()), say.terms({ columns, rows, pace }), say.termsNextStep()),
      buttons: [
        [{ ...openButton(SIZED, terms), style: "success", suggested: true }, ...otherPaces, BACK_BUTTON],
      ],
      menus: [lengthMenu("columns"), lengthMenu("rows"), opponentMenu(withTerms(SIZED, "challenge", terms))],
    },
  };
}
