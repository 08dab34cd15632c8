import { common } from "../../kit/common.js";
import { type Button, buttonsAndOptions, type Controls } from "../../kit/view.js";
import { say } from "../../locales/en/climb.js";
import { LANGUAGE_NAMES, Languages } from "../../locales/index.js";
import { unaccented } from "../../parser/vocabulary.js";
import { tidy } from "../../parser/words.js";

const languages = new Languages();

/** Buttons that are not on every board, but whose labels can always be typed. */
const ALWAYS: readonly Button[] = [
  { label: say.leftButton(), line: "left" },
  { label: say.rightButton(), line: "right" },
  { label: say.downButton(), line: "down" },
  { label: say.rulesButton(), line: "help" },
  { label: say.lessonButton(), line: "lesson" },
  { label: common.keepPlaying(), line: "show" },
  { label: common.confirmGiveUp(), line: "quit" },
  { label: say.confirmQuitButton(), line: "quit" },
];

/** A question mark is kept, because "Hint?" is not a press of the button. */
const folded = (label: string): string => unaccented(tidy(label)).replace(/(?!\?)[\p{P}\s]/gu, "");

const buttonsOf = (controls: Controls): Button[] => [
  ...buttonsAndOptions(controls),
  ...(controls.wordControls ? buttonsOf(controls.wordControls) : []),
];

/**
 * The command of the button or menu option whose label was typed, in any language. The label's emoji and its part in
 * brackets may be left out, and several labels may be chained with commas.
 */
export function lineForLabel(typed: string, shown: readonly Controls[]): string | undefined {
  const labelled = [...shown.flatMap(buttonsOf), ...ALWAYS].flatMap(({ label, emoji = "", line }) =>
    [...LANGUAGE_NAMES.keys()]
      .map((id) => languages.of(id).plain(label))
      .flatMap((name) => [name, emoji + name, name.replace(/ \(.*/, "")])
      .map((name) => ({ name: folded(name), line })),
  );
  const lineFor = (label: string): string | undefined => {
    const name = folded(label);
    return labelled.find((each) => name !== "" && each.name === name)?.line;
  };
  const chain = typed.split(",").map(lineFor);
  return lineFor(typed) ?? (chain.includes(undefined) ? undefined : chain.join(", "));
}
