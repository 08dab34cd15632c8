import type { Button, View } from "../../kit/game.js";
import { GIVE_UP } from "../../kit/prompts.js";
import { art, joined, strong, type Text, text, untranslated } from "../../kit/text.js";
import { say } from "../../locales/en/climb.js";
import { common } from "../../locales/en/common.js";
import { undoLine } from "./playing.js";
import { capitalised } from "./prose/phrasing.js";
import type { Run } from "./run.js";
import type { Side } from "./zipper.js";

const ARROWS = { left: "↖️ ", right: "↗️ " };
const WAY_LABELS = { left: say.leftButton(), right: say.rightButton(), down: say.downButton() };

export const placeHeading = (name: string, level: number): Text =>
  text`${art("🌳 ", "")}${strong(untranslated(name))} · ${say.level({ level })}`;

export const signpost = (side: Side, sight: string): Text =>
  text`${art(ARROWS[side], "")}${capitalised(side)}: ${sight}.`;

/** It names something in the story, so it reads as its line does. */
export const storyButton = (line: string, more: Partial<Button> = {}): Button => ({
  label: untranslated(capitalised(line)),
  line,
  ...more,
});

export const wayButtons = (open: readonly string[]): Button[] =>
  Object.entries(WAY_LABELS).map(([line, label]) => ({
    label,
    line,
    style: "primary",
    disabled: !open.includes(line),
  }));

/** `spoilt` is how many moves have to be taken back before the game can be won. */
export function footRow({ moves }: Run, spoilt: number): Button[] {
  const label = spoilt > 1 ? say.undoSeveralButton({ moves: spoilt }) : common.undo();
  const undo: Button =
    spoilt > 0
      ? { label, line: undoLine(spoilt), style: "danger", suggested: true }
      : { label, line: "undo", disabled: moves.length === 0 };
  return [{ label: common.hint(), line: "hint" }, undo, GIVE_UP];
}

export const viewMeditation = (seconds: number): View => ({
  text: text`${art("🧘 ", "")}${say.meditating({ seconds })}`,
  buttons: [[GIVE_UP]],
});

export const progress = ({ moves, par }: Run, heights: Text): Text =>
  joined(" · ", [heights, say.movesMade({ moves: moves.length }), say.par({ par })]);
