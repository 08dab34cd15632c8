import { gameBehind } from "../../commands/command.js";
import { unplayedDays } from "../../community/dailies.js";
import { loadHistory } from "../../community/history.js";
import { type Player, playerSchema, type Ref } from "../../community/players.js";
import { loadMember } from "../../community/records/member.js";
import { runToContinue } from "../../community/records/runs.js";
import { type LookedUp, type Lookup, NOTHING_LOOKED_UP, type OtherSession } from "../../kit/activity.js";
import type { PlayerId } from "../../kit/text.js";
import { keys } from "../../storage/keys.js";
import { serverOf } from "../api/request.js";
import { currentSessions } from "../lifecycle/advance.js";
import { listings, peekListedIds } from "../sessions/listings.js";
import { refsIn } from "../sessions/lookup.js";
import { keyOfRef, pointsToLive } from "../sessions/refs.js";
import type { Scope } from "../sessions/scope.js";
import { isLive } from "../sessions/session.js";
import { loadSessions, peekSession } from "../sessions/session-rows.js";
import type { Turn } from "./turn.js";

// Most commands need only their own session. This file loads the other sessions that some commands ask for: the player's
// own, so that a hint gives no other game away, or the channel's matches, for a spectator.

/** The player's other sessions of this game, and their record in it. */
async function ownGames(scope: Scope, { request, rules }: Turn, player: Player): Promise<LookedUp<unknown>> {
  const { name } = rules.game;
  const keysOf = (refs: readonly Ref[]): string[] => refs.map((ref) => keyOfRef(request.player, ref));
  const liveElsewhere = player.sessions.filter(
    (ref) =>
      ref.game === name && ref.channel !== request.channel && ref.role === "player" && pointsToLive(ref),
  );
  // Deadlines are applied only in this channel, because another process may be the one that serves the others.
  const here = await currentSessions(scope, keysOf(refsIn(player, request.channel, name)));
  const [elsewhere, member] = await Promise.all([
    loadSessions(scope, keysOf(liveElsewhere)),
    loadMember(scope.rows, serverOf(request), request.player),
  ]);
  const record = member[gameBehind(scope.games, rules).game.name];
  const others = [...[...elsewhere, ...here].filter(isLive), ...here.filter((each) => !isLive(each))];
  return {
    others: others.map(({ state, channel }) => ({ state, isHere: channel === request.channel })),
    unplayedDays: unplayedDays(player, name, scope.rows.moment.wall),
    wins: Object.values(record?.tallies ?? {}).reduce((sum, { won }) => sum + won, 0),
    rating: record?.rating?.rating,
    run: runToContinue(record),
  };
}

/** Whether the line is a spectator's. No session is loaded for it, so that it cannot conflict with a player's move. */
export function onlyWatches({ rules, line }: Turn): boolean {
  const reading = rules.read(line, undefined);
  const lookup = reading.kind === "read" ? rules.game.needs?.(reading.command, undefined) : undefined;
  return lookup !== undefined && lookup.kind !== "own games";
}

async function matchIds(
  { rows }: Scope,
  { request, rules }: Turn,
  player: PlayerId | undefined,
): Promise<string[]> {
  const [{ channel }, { name }] = [request, rules.game];
  if (player === undefined) return peekListedIds(rows, channel, listings.matches(name));
  const found = await rows.peek(keys.player(player), playerSchema);
  const refs = found ? refsIn(found, channel, name) : [];
  return refs.filter(({ role, daily }) => role === "player" && !daily).map(({ id }) => id);
}

/** The public matches in this channel that a spectator has asked to see. */
async function publicMatches(
  scope: Scope,
  turn: Turn,
  player: PlayerId | undefined,
): Promise<OtherSession<unknown>[]> {
  const ids = await matchIds(scope, turn, player);
  const sessions = await Promise.all(
    ids.map((id) => peekSession(scope, keys.session(turn.request.channel, id))),
  );
  return sessions.flatMap((session) =>
    session?.standing.match && !session.private
      ? [{ state: session.state, isHere: true, board: session.board }]
      : [],
  );
}

export async function lookUp(
  scope: Scope,
  turn: Turn,
  sender: Player,
  lookup: Lookup,
): Promise<LookedUp<unknown>> {
  if (lookup.kind === "own games") return ownGames(scope, turn, sender);
  if (lookup.kind === "history") {
    const { request, rules } = turn;
    const player = lookup.player ?? request.player;
    const history = await loadHistory(scope.rows, serverOf(request), rules.game.name, player);
    return { ...NOTHING_LOOKED_UP, history };
  }
  return { others: await publicMatches(scope, turn, lookup.player), unplayedDays: [] };
}
