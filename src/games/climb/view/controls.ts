import { common } from "../../../kit/common.js";
import { GIVE_UP } from "../../../kit/prompts.js";
import { untranslated } from "../../../kit/text.js";
import { type Button, type Controls, MOST_OPTIONS } from "../../../kit/view.js";
import { say } from "../../../locales/en/climb.js";
import { lessonOf } from "../lessons.js";
import { MOST_DREAMS } from "../orders.js";
import { capitalised } from "../prose/phrasing.js";
import { DEED_EMOJI } from "../results.js";
import { type Adventure, knownLostMoves, type Scene } from "../state.js";
import { deedsNow, lineOf, openDirections, undoLine } from "./options.js";

const BACK_TO_TREE: Button = { label: say.mapButton(), line: "map", style: "primary", suggested: true };
const MEDITATE: Button = {
  label: say.meditateButton(),
  line: `meditate for ${MOST_DREAMS} seconds`,
  emoji: "🧘",
};
const ASK_IF_LOST: Button = { label: say.stuckOption(), line: "can I still win", emoji: "❓" };

const WAY_LABELS = { left: say.leftButton(), right: say.rightButton(), down: say.downButton() };

function climbingRow(scene: Scene): Button[] {
  const open = openDirections(scene);
  return Object.entries(WAY_LABELS).map(([line, label]) => ({
    label,
    line,
    style: "primary",
    disabled: !open.includes(line),
  }));
}

export const rescueButton = (moves: number): Button => ({
  label: moves > 1 ? say.undoSeveralButton({ moves }) : common.undo(),
  line: undoLine(moves),
  style: "danger",
  suggested: true,
});

function lastRow(state: Adventure): Button[] {
  const lost = knownLostMoves(state);
  const undo =
    lost > 0
      ? rescueButton(lost)
      : { label: common.undo(), line: "undo", disabled: state.moves.length === 0 };
  return [{ label: common.hint(), line: "hint" }, undo, GIVE_UP];
}

/**
 * One menu holds every deed and its preview, because a second would push the picture off a phone's screen. A lesson's
 * tree is small and has few deeds, so those are buttons.
 */
export function controlsOf(scene: Scene): Controls {
  const { state, position } = scene;
  const deeds = deedsNow(scene).map((deed): Button => {
    const line = lineOf(position, deed);
    // The label is the command itself, so it stays in English and teaches what to type.
    return { label: untranslated(capitalised(line)), line, emoji: DEED_EMOJI[deed.verb], suggested: true };
  });
  const previews = deeds.map(
    ({ label, line }): Button => ({
      label: say.previewOption({ deed: label }),
      line: `preview ${line}`,
      emoji: "🔮",
    }),
  );
  const rows = state.dream ? [[BACK_TO_TREE]] : [climbingRow(scene), lastRow(state)];
  const asButtons = lessonOf(state) !== undefined && deeds.length > 0;
  const picks = asButtons ? previews : [...deeds, ...previews];
  const options = [...picks.slice(0, MOST_OPTIONS - 2), MEDITATE, ASK_IF_LOST];
  const placeholder = asButtons ? say.previewMenu() : say.deedsMenu();
  const row = deeds.map((deed): Button => ({ ...deed, emoji: undefined, style: "success" }));
  return {
    buttons: asButtons ? [row, ...rows] : rows,
    menus: [{ kind: "options", placeholder, options, above: !asButtons, unlisted: true }],
  };
}
