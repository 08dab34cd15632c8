import { markdown as mark } from "../../src/discord/markdown.js";
import type { Text } from "../../src/kit/text.js";
import type { Button } from "../../src/kit/view.js";
import { english } from "../../src/locales/en/index.js";
import { spell as spellOut } from "../../src/terminal/spell.js";

/** A text as Discord shows it in English. */
export const markdown = (text: Text) => mark(english.word(text));

/** And as the terminal does. */
export const spell = (text: Text, now?: number) => spellOut(english.word(text), english.locale, now);

export const labelOf = ({ label }: Button) => english.plain(label);
