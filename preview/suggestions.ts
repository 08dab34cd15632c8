import type { Player } from "../test/support/discord/player.js";
import { OPTION, type OptionJson } from "../test/support/discord/rules.js";
import { displayName } from "./html/message.js";
import type { Sandbox } from "./sandbox.js";

/** One entry in the list above the input. Choosing it replaces the input's text with `line`. */
export interface Suggestion {
  readonly label: string;
  readonly detail?: string;
  readonly line: string;
}

interface Command {
  /** The whole name, such as `/pinch start`. */
  readonly name: string;
  readonly json: OptionJson;
}

function commandsIn(json: OptionJson, prefix: string): Command[] {
  const name = prefix + json.name;
  const nested =
    json.options?.filter(({ type }) => type === OPTION.subcommand || type === OPTION.group) ?? [];
  return nested.length > 0 ? nested.flatMap((each) => commandsIn(each, `${name} `)) : [{ name, json }];
}

/** The people or the roles that an option of that type offers. */
function mentionables(
  { players, channel }: Sandbox,
  type: number,
): { label: string; value: string; mention: string }[] {
  if (type === OPTION.user)
    return players.map((player) => ({
      label: displayName(player.user),
      value: `@${player.user.username}`,
      mention: `${player}`,
    }));
  const roles = type === OPTION.role ? [...channel.roles.values()] : [];
  return roles.map(({ id, name }) => ({ label: name, value: `@${name}`, mention: `<@&${id}>` }));
}

/** Replaces each `@name` that is a player's username or a role's name with a mention, as Discord's client does. */
export function withMentions(line: string, sandbox: Sandbox): string {
  const all = [OPTION.user, OPTION.role].flatMap((type) => mentionables(sandbox, type));
  return line.replace(
    /@\w+/g,
    (typed) => all.find(({ value }) => value === typed.toLowerCase())?.mention ?? typed,
  );
}

/** The option that the end of the text belongs to, and what has been typed for it so far. */
function focusOf(options: readonly OptionJson[], text: string): { option?: OptionJson; typed: string } {
  const names = options.map(({ name }) => name).join("|");
  const [, name, typed = text] = new RegExp(`^(?:.* )?(${names}):(.*)$`).exec(text) ?? [];
  return { option: name ? options.find((option) => option.name === name) : options[0], typed };
}

/** What Discord's client would offer for a half-typed line: commands, options, choices, people or the bot's autocomplete. */
export async function suggest(sandbox: Sandbox, player: Player, line: string): Promise<Suggestion[]> {
  const describe = (json: OptionJson): string =>
    json.description_localizations?.[player.locale] ?? json.description;
  const commands = (sandbox.discord.commands.get("global") ?? [])
    .toReversed()
    .flatMap((json) => commandsIn(json, "/"));
  const command = commands.find(({ name }) => line.startsWith(`${name} `));
  if (!command)
    return commands
      .filter(({ name }) => line !== "" && name.startsWith(line))
      .map(({ name, json }) => ({ label: name, detail: describe(json), line: `${name} ` }));

  const { options = [] } = command.json;
  const text = line.slice(command.name.length + 1);
  const { option, typed } = focusOf(options, text);
  const before = line.slice(0, line.length - typed.length);

  async function values({ type, choices = [], autocomplete }: OptionJson): Promise<Suggestion[]> {
    if (autocomplete) {
      const { exchange } = await sandbox.finish(player.keystroke(withMentions(line, sandbox)));
      const completions = (exchange.choices ?? []).filter(({ value }) => value !== typed);
      return completions.map(({ name, value }) => ({ label: name, line: `${before}${value}` }));
    }
    const all = [
      ...mentionables(sandbox, type),
      ...choices.map(({ name, name_localizations, value }) => ({
        label: name_localizations?.[player.locale] ?? name,
        value,
      })),
    ];
    return all
      .filter(({ value }) => `${value}`.startsWith(typed))
      .map(({ label, value }) => ({ label, line: `${before}${value} ` }));
  }

  const isBetweenOptions = text === "" || text.endsWith(" ");
  const unused = options.filter(
    ({ name }, index) => !text.includes(`${name}:`) && (index > 0 || text === ""),
  );
  return [
    ...(option ? await values(option) : []),
    ...(isBetweenOptions ? unused : []).map((json) => ({
      label: `${json.name}:`,
      detail: describe(json),
      line: `${line}${json.name}:`,
    })),
  ];
}
