import { parseArgs } from "node:util";

export interface Arguments {
  readonly help: boolean;
  /** The known flags that were given. */
  readonly flags: readonly string[];
  readonly positionals: readonly string[];
  /** The first option that the command does not have, as it was typed. */
  readonly unknownOption: string | undefined;
}

/** Parsing is not strict, so that `--help` works beside any other argument and Parlour can word its own errors. */
export function readArguments(args: string[], flags: readonly string[] = []): Arguments {
  const { values, positionals, tokens } = parseArgs({
    args,
    options: { help: { type: "boolean", short: "h" } },
    strict: false,
    tokens: true,
  });
  const unknown = tokens.find(
    (token) =>
      token.kind === "option" && token.name !== "help" && (!flags.includes(token.name) || token.inlineValue),
  );
  return {
    help: values.help !== undefined,
    flags: flags.filter((flag) => values[flag] === true),
    positionals,
    unknownOption: unknown && args[unknown.index],
  };
}
