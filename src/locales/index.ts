import de from "../../locales/de.json" with { type: "json" };
import es from "../../locales/es.json" with { type: "json" };
import fr from "../../locales/fr.json" with { type: "json" };
import ptBR from "../../locales/pt-BR.json" with { type: "json" };
import ru from "../../locales/ru.json" with { type: "json" };
import type { Patterns } from "../kit/catalogue.js";
import { code, type Text } from "../kit/text.js";
import { english } from "./en/index.js";
import { Language, languageId, type Rename } from "./language.js";
import { readTranslation, type Translation } from "./translation.js";

/** The files are imported by name, rather than read from their folder, so that a bundler can find them. */
export const TRANSLATIONS: readonly Translation[] = [ptBR, es, fr, de, ru].map(readTranslation);

const BY_ID = new Map(TRANSLATIONS.map((translation) => [languageId(translation.locale), translation]));

/** Maps each language's id to its name in that language. English is first. */
export const LANGUAGE_NAMES: ReadonlyMap<string, string> = new Map([
  ["en", "English"],
  ...Array.from(BY_ID, ([id, { name }]): [string, string] => [id, name]),
]);

export const languageName = (id: string): Text => code(LANGUAGE_NAMES.get(id) ?? id);

export const translationOf = (id: string): Translation | undefined => BY_ID.get(id);

/** Extra message patterns, such as those of an author's own game, by language id. */
export type MorePatterns = Readonly<Partial<Record<string, Patterns>>>;

/** Builds each `Language` on first use. A message with no translation falls back to English. */
export class Languages {
  private readonly made = new Map<string, Language>();

  constructor(
    private readonly more: readonly MorePatterns[] = [],
    private readonly rename?: Rename,
  ) {}

  /** The language with that id, or English if there is no such translation. */
  of(id = "en"): Language {
    const language = this.made.get(id) ?? this.make(id);
    this.made.set(id, language);
    return language;
  }

  private make(id: string): Language {
    const translation = translationOf(id);
    if (translation === undefined && id !== "en") return this.of("en");
    const base = translation ? this.of("en") : english;
    const patterns = Object.assign(
      {},
      base.patterns,
      translation?.patterns,
      ...this.more.map((each) => each[id]),
    );
    return new Language(translation?.locale ?? english.locale, patterns, this.rename);
  }
}
