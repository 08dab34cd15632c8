import { common } from "../../../kit/common.js";
import { GIVE_UP } from "../../../kit/prompts.js";
import { untranslated } from "../../../kit/text.js";
import type { Button, Controls, Menu } from "../../../kit/view.js";
import { say } from "../../../locales/en/climb.js";
import { MOST_DREAMS } from "../orders.js";
import { capitalised } from "../prose/phrasing.js";
import { DEED_EMOJI } from "../results.js";
import { type Adventure, knownLostMoves, type Scene } from "../state.js";
import { deedsNow, lineOf, openDirections, undoLine } from "./options.js";

/** This many deeds fit in one row of buttons on a phone. More go in a menu. */
const MOST_DEED_BUTTONS = 2;
/** Discord allows 25 options in a menu, and the menu of previews has two others. */
const MOST_DEED_OPTIONS = 23;

const WAY_LABELS = { left: say.leftButton(), right: say.rightButton(), down: say.downButton() };

function climbingRow(scene: Scene): Button[] {
  if (scene.state.dream) return [{ label: say.mapButton(), line: "map", style: "primary", suggested: true }];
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

/** Everything that costs no move: a preview of each deed, a meditation, and asking whether a win is left. */
const thinkingMenu = (deeds: readonly Button[]): Menu => ({
  kind: "options",
  placeholder: say.previewMenu(),
  unlisted: true,
  options: [
    ...deeds.map(({ label, line }) => ({
      label: say.previewOption({ deed: label }),
      line: `preview ${line}`,
      emoji: "🔮",
    })),
    { label: say.meditateButton(), line: `meditate for ${MOST_DREAMS} seconds`, emoji: "🧘" },
    { label: say.stuckOption(), line: "can I still win", emoji: "❓" },
  ],
});

export function controlsOf(scene: Scene): Controls {
  const deeds = deedsNow(scene)
    .slice(0, MOST_DEED_OPTIONS)
    .map((deed): Button => {
      const line = lineOf(scene.position, deed);
      // The label is the command itself, so it stays in English and teaches what to type.
      return { label: untranslated(capitalised(line)), line, emoji: DEED_EMOJI[deed.verb] };
    });
  const rows = [climbingRow(scene), lastRow(scene.state)];
  if (deeds.length > MOST_DEED_BUTTONS) {
    const menu: Menu = { kind: "options", placeholder: say.deedsMenu(), above: true, options: deeds };
    return { buttons: rows, menus: [menu, thinkingMenu(deeds)] };
  }
  const row = deeds.map(({ label, line }): Button => ({ label, line, style: "success", suggested: true }));
  return { buttons: row.length > 0 ? [row, ...rows] : rows, menus: [thinkingMenu(deeds)] };
}
