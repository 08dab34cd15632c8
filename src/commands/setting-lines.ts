import { art, faint, lines, type Text, text } from "../kit/text.js";
import type { Menu } from "../kit/view.js";
import { say } from "../locales/en/settings.js";
import { LANGUAGE_NAMES, languageName } from "../locales/index.js";

// What the pages of `/parlour me` and `/parlour settings` have in common.

/** One setting: its label and value, and beneath them what that value does. */
export const setting = (emoji: string, labelled: Text, note: Text): Text =>
  lines(text`${art(`${emoji} `, "")}${labelled}`, faint(note));

export const languageMenu = (page: "me" | "settings"): Menu => ({
  kind: "options",
  placeholder: say.languageMenu(),
  options: [
    { label: say.autoLanguageOption(), line: `parlour ${page} language auto` },
    ...Array.from(LANGUAGE_NAMES.keys(), (id) => ({
      label: languageName(id),
      line: `parlour ${page} language ${id}`,
    })),
  ],
  unlisted: true,
  above: true,
});
