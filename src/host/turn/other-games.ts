import { gameBehind } from "../../commands/command.js";
import { unplayedDays } from "../../community/dailies.js";
import { type Player, playerSchema, type Ref } from "../../community/players.js";
import { loadMember } from "../../community/records/keep.js";
import type { Recalled, Watched, Watching } from "../../kit/activity.js";
import { keys } from "../../storage/keys.js";
import { serverOf } from "../api/request.js";
import { currentSessions } from "../lifecycle/advance.js";
import { listingSchema, listings } from "../sessions/listings.js";
import { refsIn } from "../sessions/lookup.js";
import { keyOfRef, pointsToLive } from "../sessions/refs.js";
import type { Scope } from "../sessions/scope.js";
import { isLive, type Session } from "../sessions/session.js";
import { loadSessions, peekSession } from "../sessions/session-rows.js";
import type { Turn } from "./turn.js";

// Most commands need only their own session. This file loads the other sessions that some commands ask for: the player's
// own, so that a hint gives no other game away, or the channel's matches, for a spectator.

/** The player's other sessions of this game, and their record in it. */
export async function recall(
  scope: Scope,
  { request, rules }: Turn,
  player: Player,
): Promise<Recalled<unknown>> {
  const { name } = rules.game;
  const keysOf = (refs: readonly Ref[]): string[] => refs.map((ref) => keyOfRef(request.player, ref));
  const liveRefs = player.sessions.filter(
    (ref) => ref.game === name && ref.role === "player" && pointsToLive(ref),
  );
  // Deadlines are applied only in this channel, because another process may be the one that serves the others.
  const here = await currentSessions(scope, keysOf(refsIn(player, request.channel, name)));
  const [anywhere, member] = await Promise.all([
    loadSessions(scope, keysOf(liveRefs)),
    loadMember(scope.rows, serverOf(request), request.player),
  ]);
  const record = member[gameBehind(scope.games, rules).game.name];
  const states = (sessions: readonly Session[]): unknown[] => sessions.map(({ state }) => state);
  return {
    live: states(here.filter(isLive)),
    finished: states(here.filter((each) => !isLive(each))),
    liveAnywhere: states(anywhere.filter(isLive)),
    unplayedDays: unplayedDays(player, name, scope.rows.moment.wall),
    wins: Object.values(record?.tallies ?? {}).reduce((sum, { won }) => sum + won, 0),
    rating: record?.rating?.rating,
  };
}

/** Whether the line is a spectator's. No session is loaded for it, so that it cannot conflict with a player's move. */
export function onlyWatches({ rules, line }: Turn): boolean {
  if (rules.game.watches === undefined) return false;
  const reading = rules.read(line, undefined);
  return reading.kind === "read" && rules.game.watches(reading.command) !== undefined;
}

async function matchIds({ rows }: Scope, { request, rules }: Turn, { player }: Watching): Promise<string[]> {
  const [{ channel }, { name }] = [request, rules.game];
  if (player === undefined)
    return (await rows.peek(keys.listing(channel, listings.matches(name)), listingSchema))?.ids ?? [];
  const found = await rows.peek(keys.player(player), playerSchema);
  const refs = found ? refsIn(found, channel, name) : [];
  return refs.filter(({ role, daily }) => role === "player" && !daily).map(({ id }) => id);
}

/** The public matches in this channel that a spectator has asked to see. */
export async function watchedMatches(
  scope: Scope,
  turn: Turn,
  watching: Watching,
): Promise<Watched<unknown>[]> {
  const ids = await matchIds(scope, turn, watching);
  const sessions = await Promise.all(
    ids.map((id) => peekSession(scope, keys.session(turn.request.channel, id))),
  );
  return sessions.flatMap((session) =>
    session?.standing.match && !session.private ? [{ state: session.state, board: session.board }] : [],
  );
}
