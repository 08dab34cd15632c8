import { markdown } from "../../src/discord/markdown.js";
import type { Text } from "../../src/kit/text.js";
import { LANGUAGE_NAMES, Languages } from "../../src/locales/index.js";

const languages = new Languages();

/** A text's length on Discord, in whichever language makes it longest. */
export const longestForm = (text: Text) =>
  Math.max(...Array.from(LANGUAGE_NAMES.keys(), (id) => markdown(languages.of(id).word(text)).length));
