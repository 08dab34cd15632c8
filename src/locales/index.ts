import type { Patterns } from "../kit/catalogue.js";
import { code, type Text } from "../kit/text.js";
import { german } from "./de/index.js";
import { english } from "./en/index.js";
import { spanish } from "./es/index.js";
import { french } from "./fr/index.js";
import { Language, languageId } from "./language.js";
import { portuguese } from "./pt-BR/index.js";
import { russian } from "./ru/index.js";
import type { Translation } from "./translation.js";

/** A language is added by its folder, and its line here. */
export const TRANSLATIONS: readonly Translation[] = [portuguese, spanish, french, german, russian];

const BY_ID = new Map(TRANSLATIONS.map((translation) => [languageId(translation.locale), translation]));

/** Every language's id and its name for itself, English first. */
export const LANGUAGE_NAMES: ReadonlyMap<string, string> = new Map([
  ["en", "English"],
  ...Array.from(BY_ID, ([id, { name }]): [string, string] => [id, name]),
]);

export const languageName = (id: string): Text => code(LANGUAGE_NAMES.get(id) ?? id);

export const translationOf = (id: string): Translation | undefined => BY_ID.get(id);

/** More sentences, by language id. */
export type MorePatterns = Readonly<Partial<Record<string, Patterns>>>;

/** Every language, each made when it is first read. A sentence that one lacks, as an outside game's may, is in English. */
export class Languages {
  private readonly made = new Map<string, Language>();

  constructor(private readonly more: readonly MorePatterns[] = []) {}

  /** English, for an id that has no translation. */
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
      ...(translation?.catalogues ?? []),
      ...this.more.map((each) => each[id]),
    );
    return new Language(translation?.locale ?? english.locale, patterns);
  }
}
