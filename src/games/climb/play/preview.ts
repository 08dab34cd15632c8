import { among } from "../../../kit/among.js";
import type { Context } from "../../../kit/game.js";
import { type Aside, aside, type Refused, refused } from "../../../kit/outcome.js";
import { code, faint, heading, lines, type Text, untranslated } from "../../../kit/text.js";
import { type Button, LONGEST_BUTTON_LINE } from "../../../kit/view.js";
import { say } from "../../../locales/en/climb.js";
import { prose } from "../prose/phrasing.js";
import { type Adventure, deedsOf, lastDeedOf, playerNode, positionAfter, type Scene } from "../state.js";
import { heights, placeHeading, wishes } from "../view/describe.js";
import { drawMap } from "../view/map.js";
import { narrate } from "../view/narrate.js";
import { lineOf, listDeeds, undoLine } from "../view/options.js";
import { walksToEveryNode } from "../walks.js";
import { beginChain, type Chain, runOrders } from "./chain.js";
import { type ParsedLine, replyOf } from "./outcomes.js";

/** These would end or pause the game, or tell whether a deed loses it before the deed is done. */
const cannotBePreviewed = among(["quit", "meditate", "hint", "stuck", "help"]);

/** The commands that turn the real game into the previewed one. */
function commandsBetween(real: Scene, { state }: Scene): string[] {
  const { moves } = real.state;
  const differs = moves.findIndex((move, index) => move !== state.moves[index]);
  const kept = differs < 0 ? moves.length : differs;
  const deeds = deedsOf(state.moves.slice(kept)).map((deed, index) =>
    lineOf(positionAfter(state, state.moves.slice(0, kept + index)), deed),
  );
  const commands = kept < moves.length ? [undoLine(moves.length - kept), ...deeds] : deeds;
  const [, walk = []] = walksToEveryNode(real).find(([id]) => id === state.at) ?? [];
  return commands.length > 0 ? commands : walk.map(({ way }) => `go ${way}`);
}

function outcomeShown(real: Scene, supposed: Chain): Text {
  const { state, position } = supposed;
  const last = state.marked && lastDeedOf(state);
  return lines(
    heights(position),
    state.ending ? say.wouldWake() : last ? narrate(last.before, last.deed) : placeHeading(supposed),
    wishes(position),
    faint(say.onlyPreview()),
    drawMap(position, { you: playerNode(supposed), before: real.position, supposed: true }),
  );
}

/** Carries out a line on a copy of the game, and shows the result to its sender alone. It costs no move. */
export function preview(state: Adventure, line: ParsedLine, context: Context): Aside<Adventure> | Refused {
  const real = beginChain(state);
  if (line.orders.length === 0) return aside(untranslated(prose(listDeeds(real))));
  if (line.orders.some(({ verb }) => cannotBePreviewed(verb))) return refused(say.cannotPreview());
  const supposed = runOrders(real, line.orders, { ...context, mayControl: true });
  const commands = commandsBetween(real, supposed);
  const reply = replyOf(supposed, line);
  const stop = supposed.stop?.intent;
  if (stop?.kind === "question") {
    const before = `preview ${[...commands, stop.question.before].join(", ")}`;
    const question = { ...stop.question, before, player: context.player };
    return aside(reply, { ...state, question });
  }
  if (commands.length === 0) {
    const why = reply.length > 0 ? reply : say.previewChangesNothing();
    return stop ? refused(why) : aside(why);
  }
  const command = commands.join(", ");
  const doIt: Button = { label: say.doItButton(), line: command, style: "success", suggested: true };
  const text = lines(
    heading(say.previewOption({ deed: code(command) })),
    reply,
    outcomeShown(real, supposed),
  );
  return { kind: "aside", view: { text, buttons: command.length <= LONGEST_BUTTON_LINE ? [[doIt]] : [] } };
}
