// Prints the English messages and keywords in the format of `locales/`, as the source file for a translation tool.
import { english } from "../src/locales/en/index.js";
import { KEYWORDS } from "../src/locales/keywords.js";

const numbers = [...Array(101).keys(), 1000, 1_000_000];

const source = {
  "language.tag": english.locale,
  "language.name": "English",
  "language.discordLocales": "en-GB, en-US",
  ...english.patterns,
  ...Object.fromEntries(KEYWORDS.map((keyword) => [`vocabulary.word.${keyword}`, keyword])),
  ...Object.fromEntries(numbers.map((value) => [`vocabulary.number.${value}`, String(value)])),
};

console.log(JSON.stringify(source, null, 2));
