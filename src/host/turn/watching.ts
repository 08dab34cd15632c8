import { playerSchema } from "../../community/players.js";
import type { Watched, Watching } from "../../kit/activity.js";
import { keys } from "../../storage/keys.js";
import { listingSchema, listings } from "../sessions/listings.js";
import { peekBoard } from "../sessions/live-board.js";
import { refsIn } from "../sessions/lookup.js";
import type { Scope } from "../sessions/scope.js";
import { savedSchema } from "../sessions/session.js";
import { peekedState } from "../sessions/session-rows.js";
import type { Turn } from "./turn.js";

// Other people's matches are read from outside the transaction, so that watching never contends with a move.

/** Such a line needs no session of its own, and loading one would contend with the play in it. */
export function onlyWatches({ rules, line }: Turn): boolean {
  if (rules.game.watches === undefined) return false;
  const reading = rules.read(line, undefined);
  return reading.kind === "read" && rules.game.watches(reading.command) !== undefined;
}

async function idsOf({ rows }: Scope, { request, rules }: Turn, { player }: Watching): Promise<string[]> {
  const [{ channel }, { name }] = [request, rules.game];
  if (player === undefined)
    return (await rows.peek(keys.listing(channel, listings.matches(name)), listingSchema))?.ids ?? [];
  const found = await rows.peek(keys.player(player), playerSchema);
  const refs = found ? refsIn(found, channel, name) : [];
  return refs.filter(({ role, daily }) => role === "player" && !daily).map(({ id }) => id);
}

/** Nothing, unless it is a match that anyone may see. */
async function peekMatch({ rows }: Scope, { rules }: Turn, key: string): Promise<Watched<unknown>[]> {
  const [saved, board] = await Promise.all([rows.peek(key, savedSchema), peekBoard(rows, key)]);
  const state = peekedState(rules, saved);
  if (saved === undefined || saved.private || state === undefined || !rules.game.standing(state).match)
    return [];
  const { server, channel } = saved;
  return [
    { state, board: board && !board.copy.private ? { server, channel, id: board.copy.id } : undefined },
  ];
}

export async function watchedMatches(
  scope: Scope,
  turn: Turn,
  watching: Watching,
): Promise<Watched<unknown>[]> {
  const ids = await idsOf(scope, turn, watching);
  const found = await Promise.all(
    ids.map((id) => peekMatch(scope, turn, keys.session(turn.request.channel, id))),
  );
  return found.flat();
}
