import { IntlMessageFormat } from "intl-messageformat";
import { english } from "../../src/locales/en/index.js";
import { Language } from "../../src/locales/language.js";

const LITERAL = 0;

/** A pattern with every letter of its own turned Greek. Its arguments come through untouched. */
function inGreek(pattern) {
  const letters = pattern.split("");
  const ast = new IntlMessageFormat(pattern, "en", undefined, { captureLocation: true }).getAst();
  JSON.stringify(ast, (_, node) => {
    if (node?.type !== LITERAL) return node;
    for (let at = node.location.start.offset; at < node.location.end.offset; at++)
      letters[at] = letters[at].replace(/\p{L}/u, "ξ");
  });
  return letters.join("");
}

/** Greek joins its lists in Greek too, so a Latin letter can only have come from outside a message. */
const pseudo = new Language(
  "el",
  Object.fromEntries(Object.entries(english.patterns).map(([id, pattern]) => [id, inGreek(pattern)])),
);

function leaksInSpan(span) {
  if (typeof span === "string") return /\p{Script=Latin}/u.test(span) ? [span] : [];
  // A lone letter is a disc, and so is each in a row of O and X.
  if (span.kind === "art")
    return [span.emoji, span.plain].filter((form) => /(?![OX]{2})\p{Script=Latin}{2}/u.test(form));
  return Array.isArray(span.text) ? span.text.flatMap(leaksInSpan) : [];
}

/** The English in a text or a label that no catalogue supplied. With `prose`, what is marked untranslated may pass. */
export function leaksIn(said, { prose = false } = {}) {
  const unknown = [];
  const text = JSON.parse(JSON.stringify(typeof said === "string" ? [said] : said), (_, span) => {
    if (span?.kind === "message" && !(span.id in english.patterns)) unknown.push(`no message ${span.id}`);
    return prose && span?.kind === "untranslated" ? "" : span;
  });
  return [...unknown, ...pseudo.word(text).flatMap(leaksInSpan)];
}

/** The ids that no source file takes from the catalogue that it imports. */
export function unusedAmong(ids, sources) {
  const used = new Set(
    sources.flatMap((source) =>
      [...source.matchAll(/import \{ (?:\w+ as )?(\w+) \} from "[./\w]*\/([\w-]+)\.js"/g)].flatMap(
        ([, local, catalogue]) =>
          [...source.matchAll(new RegExp(`\\b${local}\\.(\\w+)`, "g"))].map(
            ([, name]) => `${catalogue}.${name}`,
          ),
      ),
    ),
  );
  return ids.filter((id) => !used.has(id));
}
