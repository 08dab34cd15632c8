import { parseArgs } from "node:util";

export interface Arguments {
  readonly help: boolean;
  readonly flags: readonly string[];
  readonly positionals: readonly string[];
  /** The first option that the command does not have, as it was typed. */
  readonly unknownOption: string | undefined;
}

/**
 * Parses command-line arguments. An unknown option is returned and not thrown, so that `--help` still works beside it
 * and Parlour can word its own error.
 */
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
