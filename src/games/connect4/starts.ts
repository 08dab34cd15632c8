import type { Button, Controls, Menu } from "../../kit/game.js";
import { lines, strong } from "../../kit/text.js";
import { say } from "../../locales/en/connect4-starts.js";
import { LEVELS, type Level } from "./engine/opponent.js";
import { isStandard, LARGEST, type Size, SMALLEST } from "./position.js";
import { DEPTHS, type Depth, PACES, type State, type Step, type Terms } from "./state.js";

/** A line that ends in the terms, less those that go without saying. */
const withTerms = (verb: string, terms: Terms): string =>
  [verb, !isStandard(terms) && `${terms.columns}x${terms.rows}`, terms.pace !== "live" && terms.pace]
    .filter(Boolean)
    .join(" ");

export const OPEN_BUTTON: Button = { label: say.openButton(), line: "open", unstamped: true };
export const COMPUTER_BUTTON: Button = {
  label: say.computerButton(),
  line: "computer medium",
  unstamped: true,
};

export const SHOW_BUTTON: Button = { label: say.showButton(), line: "show" };

export const GAMES_BUTTON: Button = { label: say.gamesButton(), line: "games", unstamped: true };

export const openButton = (terms: Terms): Button => ({ ...OPEN_BUTTON, line: withTerms("open", terms) });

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
export function startLike(state: State): Button {
  if (state.kind === "duel") return levelButton(state.level);
  return state.kind === "puzzle" ? puzzleButton(state.depth) : openButton(state);
}

const opponentMenu = (line: string): Menu => ({ kind: "player", placeholder: say.opponentMenu(), line });

/** Every way to begin, with those that open a tournament. */
export const startsWith = (tournaments: readonly Button[]): Controls => ({
  buttons: [
    [
      { ...OPEN_BUTTON, style: "success" },
      { label: say.termsButton(), line: "terms" },
      ...tournaments,
      GAMES_BUTTON,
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
export function chooseTerms(terms: Terms): Step {
  const { columns, rows, pace } = terms;
  const changing = (change: Partial<Terms>): string => withTerms("terms", { ...terms, ...change });
  const lengthMenu = (side: keyof Size): Menu => ({
    kind: "options",
    placeholder: say.length({ side, count: terms[side] }),
    options: fromTo(SMALLEST[side], LARGEST[side])
      .filter((count) => count !== terms[side])
      .map((count) => ({ label: say.length({ side, count }), line: changing({ [side]: count }) })),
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
      buttons: [[{ ...openButton(terms), style: "success", suggested: true }, ...otherPaces, BACK_BUTTON]],
      menus: [lengthMenu("columns"), lengthMenu("rows"), opponentMenu(withTerms("challenge", terms))],
    },
  };
}
