import type { Context } from "../../kit/game.js";
import { type Moved, moved, type Shown, shown } from "../../kit/outcome.js";
import { joined, paragraphs, strong, type Text, untranslated } from "../../kit/text.js";
import { say } from "../../locales/en/climb.js";
import type { GrownTree } from "./choice.js";
import { beginChain, runOrders } from "./play/chain.js";
import { type ParsedLine, replyLines, stateWithQuestion } from "./play/outcomes.js";
import { prose } from "./prose/phrasing.js";
import { PROLOGUE, REMINDER, THEMES } from "./prose/things.js";
import { twistName } from "./results.js";
import type { Adventure } from "./state.js";
import { viewAdventure } from "./view/board.js";
import { fitsInMessage, lastLinesThatFit } from "./view/message-size.js";

export const newAdventure = (tree: GrownTree): Adventure => ({
  mode: "shaping",
  ...tree,
  par: tree.solution.length,
  moves: [],
  at: tree.world.tree.label,
  players: [],
  hints: 0,
  undone: 0,
});

/** Tells a new adventure's opening, and carries out any orders that were on the line that started it. */
export function beginAdventure(
  fresh: Adventure,
  line: ParsedLine,
  context: Context,
): Moved<Adventure> | Shown<Adventure> {
  const { size, origin, par, wins = 0 } = fresh;
  const turn = runOrders(beginChain(fresh), line.orders, context);
  const which =
    origin.kind === "chosen"
      ? say.treeSizeAndSeed({ size, seed: String(origin.seed) })
      : (twistName(fresh) ?? say.treeSize({ size }));
  const heading = say.opening({
    heading: joined(" · ", [strong(say.title()), which, say.par({ par })]),
  });
  // The board already mentions twin buds on every turn.
  const theme = fresh.theme && fresh.theme !== "twins" && prose(THEMES[fresh.theme]);
  const opening = paragraphs(heading, untranslated(paragraphs(prose(wins > 0 ? REMINDER : PROLOGUE), theme)));
  const board = viewAdventure(turn).text;
  const above = (top: Text): Text =>
    paragraphs(top, lastLinesThatFit(replyLines(turn, line), paragraphs(top, board)));
  const told = fitsInMessage(paragraphs(opening, board)) ? above(opening) : above(heading);
  const state = stateWithQuestion(turn, context.player);
  return turn.effect === "change" ? moved(state, { say: told }) : shown({ say: told }, state);
}
