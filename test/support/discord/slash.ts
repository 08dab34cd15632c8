import { OPTION, type OptionJson } from "./rules.js";

interface GivenOption {
  readonly type: number;
  readonly name: string;
  readonly value?: string | number;
  readonly focused?: boolean;
  readonly options?: GivenOption[];
}

const MENTIONS: Partial<Record<number, RegExp>> = {
  [OPTION.user]: /^<@(\d+)>$/,
  [OPTION.role]: /^<@&(\d+)>$/,
};

function given({ type, name, choices }: OptionJson, typed: string): GivenOption {
  const mention = MENTIONS[type];
  const value = mention ? mention.exec(typed)?.[1] : type === OPTION.string ? typed : +typed;
  const fits = type === OPTION.integer ? Number.isSafeInteger(value) : value !== undefined;
  if (!fits || (choices && !choices.some((choice) => choice.value === value))) {
    throw new Error(`Discord would not take "${typed}" for the option ${name}.`);
  }
  return { type, name, value };
}

/** Unnamed values fill the options in order: one word each, and a free text takes all that is left. */
function values(declared: readonly OptionJson[], text: string, typing: boolean): GivenOption[] {
  const names = declared.map(({ name }) => name).join("|");
  const [unnamed = "", ...named] = names ? text.split(new RegExp(`(?:^| )(${names}):`)) : [text];
  const options: GivenOption[] = [];
  let rest = unnamed;
  for (const option of declared) {
    if (rest === "" && !(typing && options.length === 0 && named.length === 0)) break;
    const [word = ""] = option.type === OPTION.string && !option.choices ? [rest] : rest.split(" ");
    options.push(given(option, typing ? word : word.trim()));
    rest = rest.slice(word.length + 1);
  }
  if (rest !== "") throw new Error(`Discord has no option to take "${rest}".`);
  for (let index = 0; index < named.length; index += 2) {
    const option = declared.find(({ name }) => name === named[index]);
    if (option) options.push(given(option, named[index + 1] ?? ""));
  }
  if (typing) return focusOnLast(declared, options);
  const missing = declared.find(({ name, required }) => required && !options.some((it) => it.name === name));
  if (missing) throw new Error(`Discord would ask for the option ${missing.name}.`);
  return options;
}

function focusOnLast(declared: readonly OptionJson[], options: readonly GivenOption[]): GivenOption[] {
  const last = options.at(-1);
  if (!last || !declared.some(({ name, autocomplete }) => name === last.name && autocomplete)) {
    throw new Error("Discord would not ask for suggestions there.");
  }
  return [...options.slice(0, -1), { ...last, focused: true }];
}

/** Reads `pinch up 3` or `connect4 open pace:slow` as the client would, and throws at what it would not send. */
export function readSlash(registered: readonly OptionJson[], text: string, typing: boolean): GivenOption {
  const [name = ""] = text.split(" ");
  const command = registered.find((it) => it.name === name);
  if (!command) throw new Error(`No command or subcommand "${name}" is registered here.`);
  const { type, options: declared = [] } = command;
  const rest = text.slice(name.length + 1);
  const nested = declared.some((it) => it.type === OPTION.subcommand || it.type === OPTION.group);
  return {
    type,
    name,
    options: nested ? [readSlash(declared, rest, typing)] : values(declared, rest, typing),
  };
}

/** The command's name followed by its subcommand's. */
export function wholeName({ name, options: [first] = [] }: GivenOption): string {
  return first?.options ? `${name} ${wholeName(first)}` : name;
}
