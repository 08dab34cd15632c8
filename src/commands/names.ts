import type { Definition } from "./command.js";

/** Discord's rule for the name of a slash command. */
const VALID_NAME = /^[\p{Ll}\p{Lo}\p{M}\p{N}_-]{1,32}$/u;
const WORD = "[\\p{L}\\p{M}\\p{N}_-]+";
/** The name of the slash command option whose value is a game's name, as in `/parlour help game:pinch`. */
export const GAME_OPTION = "game";

type NameMap = ReadonlyMap<string, string>;

function checked(definitions: readonly Definition[], names: unknown): NameMap {
  const own = definitions.map(({ name }) => name);
  if (typeof names !== "object" || names === null || Object.getPrototypeOf(names) !== Object.prototype)
    throw new Error('The option `names` must be an object such as { guess: "number" }.');
  const renamed = new Map<string, string>();
  for (const [from, to] of Object.entries(names)) {
    if (!own.includes(from))
      throw new Error(`Parlour has no command "${from}" to rename: its commands are ${own.join(", ")}.`);
    if (to === undefined || to === from) continue;
    const refusal = `/${from} cannot be renamed to ${JSON.stringify(to)}`;
    if (typeof to !== "string" || !VALID_NAME.test(to))
      throw new Error(`${refusal}: use 1 to 32 small letters, digits, hyphens or underscores, and no slash.`);
    if (to === "all") throw new Error(`${refusal}: in /parlour reset, that word means every game.`);
    // A command's original name stays taken even after that command is renamed, because buttons still use the original
    // name.
    if (own.includes(to) || [...renamed.values()].includes(to))
      throw new Error(`${refusal}: another of Parlour's commands has that name.`);
    renamed.set(from, to);
  }
  return renamed;
}

/**
 * Applies the command renames that a host bot has chosen, such as `/guess` to `/number`. Games, buttons and stored data
 * use a command's "own" (original) name, and players see its "public" name.
 */
export class CommandNames {
  readonly definitions: readonly Definition[];
  private readonly publicNames: NameMap;
  private readonly ownNames: NameMap;
  /**
   * Matches a slash command in a message, such as `/guess`. In `/parlour help guess`, it also captures the subcommand
   * and the game's name.
   */
  private readonly pattern: RegExp;

  constructor(
    private readonly own: readonly Definition[],
    names: unknown = {},
  ) {
    this.publicNames = checked(own, names);
    this.ownNames = new Map(Array.from(this.publicNames, ([from, to]) => [to, from]));
    this.definitions = own.map((each) => ({
      ...this.withPublicChoices(each),
      name: this.publicName(each.name),
    }));
    const takingAGame = own
      .flatMap(({ subcommands = [] }) => subcommands)
      .filter(({ options }) => options?.some(({ name }) => name === GAME_OPTION))
      .map(({ name }) => name);
    this.pattern = new RegExp(
      `(?<![\\p{L}\\p{N}/])/(${WORD})(?:( (?:${takingAGame.join("|")}) )(${WORD}))?`,
      "gu",
    );
  }

  isOwnName(word: string): boolean {
    return this.own.some(({ name }) => name === word);
  }

  isPublicName(word: string): boolean {
    return this.definitions.some(({ name }) => name === word);
  }

  publicText(text: string): string {
    return this.translate(text, this.publicNames);
  }

  /** Renames the command in text that starts with a command's name and no slash: "guess 50" may become "number 50". */
  publicLine(line: string): string {
    return this.publicText(`/${line}`).slice(1);
  }

  ownLine(line: string): string {
    return this.translate(`/${line}`, this.ownNames).slice(1);
  }

  private publicName(name: string): string {
    return this.publicNames.get(name) ?? name;
  }

  private translate(text: string, names: NameMap): string {
    if (names.size === 0) return text;
    return text.replace(this.pattern, (_, command: string, subcommand = "", game = "") => {
      const takesAGame = command === "parlour" || command === this.publicName("parlour");
      return `/${names.get(command) ?? command}${subcommand}${(takesAGame && names.get(game)) || game}`;
    });
  }

  private withPublicChoices(definition: Definition): Definition {
    return {
      ...definition,
      subcommands: definition.subcommands?.map((each) => this.withPublicChoices(each)),
      options: definition.options?.map((option) =>
        option.name === GAME_OPTION
          ? { ...option, choices: option.choices?.map((game) => this.publicName(game)) }
          : option,
      ),
    };
  }
}
