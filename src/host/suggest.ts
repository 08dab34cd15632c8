import { gameNamed, parlour } from "../commands/index.js";
import { argumentsOf, firstWord, LONGEST_LINE } from "../commands/line.js";
import { tidy } from "../parser/words.js";
import type { Store } from "../storage/store.js";
import { glanceAt } from "./channel.js";
import type { Request } from "./request.js";
import { sessionFor } from "./seating.js";

/** Whole lines that the request's line could become, given the game that it would go to. */
export async function suggestions(store: Store, request: Request): Promise<string[]> {
  const [name, rest] = firstWord(tidy(request.line));
  const rules = gameNamed(name);
  if (rest.length > LONGEST_LINE || (rules === undefined && name !== parlour.definition.name)) return [];
  const line = argumentsOf((rules ?? parlour).definition, rest);
  const endings = rules
    ? rules.suggest(line, sessionFor(await glanceAt(store, request), name, request.player)?.state)
    : parlour.suggest(line);
  return endings.map((ending) => `${name} ${ending}`);
}
