import { puzzleButton, RUN_BUTTON } from "../../games/connect4/buttons.js";
import { LEVELS } from "../../games/connect4/engine/opponent.js";
import { pageHeading } from "../../games/connect4/picture.js";
import { LARGEST, SEATS, type Size, SMALLEST, STANDARD } from "../../games/connect4/position.js";
import { DEPTHS, sizeSchema } from "../../games/connect4/state.js";
import { variantLine } from "../../games/connect4/variants.js";
import { lines } from "../../kit/text.js";
import type { Button, Controls, Menu } from "../../kit/view.js";
import { say } from "../../locales/en/connect4-starts.js";
import { gamesButton, openButton, withTerms } from "../../modes/match-buttons.js";
import type { Terms } from "../../modes/table-state.js";
import { PACES } from "../../modes/turn-clock.js";
import type { QueryResponse } from "./queries.js";

const SIZED = { options: { schema: sizeSchema, line: variantLine } };

const opponentMenu = (line: string): Menu => ({ kind: "player", placeholder: say.opponentMenu(), line });

export const startsWith = (tournaments: readonly Button[]): Controls => ({
  buttons: [
    [
      { ...openButton(SIZED), style: "success" },
      { label: say.dailyButton(), line: "puzzle daily", style: "primary" },
    ],
  ],
  menus: [
    opponentMenu("challenge"),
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
    {
      kind: "options",
      placeholder: say.moreMenu(),
      options: [
        { label: say.termsButton(), line: "terms" },
        RUN_BUTTON,
        ...SEATS.slice(1).map((seats) => ({
          label: say.seatsOption({ seats }),
          line: `open players ${seats}`,
        })),
        ...DEPTHS.map(puzzleButton),
        ...tournaments,
        gamesButton,
      ],
    },
  ],
});

const BACK_BUTTON: Button = { label: say.backButton(), line: "/parlour help connect4" };

const fromTo = (least: number, most: number): number[] =>
  Array.from({ length: most - least + 1 }, (_, index) => least + index);

/**
 * Shows a private page for choosing a challenge's board size and pace (the time allowed for moves). Each control's
 * command text holds the choices made so far, so nothing needs saving.
 */
export function chooseTerms(terms: Terms<Size>): QueryResponse {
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
      text: lines(pageHeading(say.termsHeading()), say.terms({ columns, rows, pace }), say.termsNextStep()),
      buttons: [
        [{ ...openButton(SIZED, terms), style: "success", suggested: true }, BACK_BUTTON],
        otherPaces,
      ],
      menus: [opponentMenu(withTerms(SIZED, "challenge", terms)), lengthMenu("columns"), lengthMenu("rows")],
    },
  };
}
