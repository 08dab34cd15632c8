import { DAY, HOUR, MINUTE, SECOND } from "../kit/time.js";
import type { Worded, WordedSpan } from "../locales/language.js";

const UNITS = [
  ["day", DAY],
  ["hour", HOUR],
  ["minute", MINUTE],
] as const;

export function fromNow(milliseconds: number, locale: string): string {
  const [unit, length] = UNITS.find(([, each]) => Math.abs(milliseconds) >= each) ?? ["second", SECOND];
  return new Intl.RelativeTimeFormat(locale).format(Math.round(milliseconds / length), unit);
}

function spellSpan(span: WordedSpan, locale: string, now: number): string {
  if (typeof span === "string") return span;
  switch (span.kind) {
    case "player":
      return span.id;
    case "channel":
      return `#${span.id}`;
    case "role":
      return `@${span.id}`;
    case "link":
      return "";
    case "time":
      return span.full ? new Date(span.at).toLocaleString(locale) : fromNow(span.at - now, locale);
    case "code":
    case "command":
      return `\`${span.text}\``;
    case "art":
      return span.plain;
    case "block":
      return span.text;
    default:
      return spell(span.text, locale, now);
  }
}

export function spell(text: Worded, locale: string, now = Date.now()): string {
  return text.map((span) => spellSpan(span, locale, now)).join("");
}

/** Wraps long lines at spaces. A terminal would otherwise break them in the middle of a word. */
export function wrapped(plain: string, width: number | undefined): string {
  if (!width) return plain;
  return plain.replace(new RegExp(`(?=.{${width + 1}})(.{1,${width}}) `, "g"), "$1\n");
}
