import { gameBehind } from "../../commands/command.js";
import { unplayedDays } from "../../community/dailies.js";
import type { Player } from "../../community/players.js";
import { loadMember } from "../../community/records/keep.js";
import type { Recalled } from "../../kit/activity.js";
import { serverOf } from "../api/request.js";
import { currentSessions } from "../lifecycle/advance.js";
import { refsIn } from "../sessions/lookup.js";
import { keyOfRef, pointsToLive } from "../sessions/refs.js";
import type { Scope } from "../sessions/scope.js";
import { isLive, type Session } from "../sessions/session.js";
import { loadSessions } from "../sessions/session-rows.js";
import type { Turn } from "./turn.js";

// A player's other sessions of a game, and what the game may know of them.

/** Their deadlines are left to the process that hears from their channels. */
function liveAnywhere(scope: Scope, { request, rules }: Turn, { sessions }: Player): Promise<Session[]> {
  const refs = sessions.filter(
    (ref) => ref.game === rules.game.name && ref.role === "player" && pointsToLive(ref),
  );
  return loadSessions(
    scope,
    refs.map((ref) => keyOfRef(request.player, ref)),
  );
}

export async function recall(scope: Scope, turn: Turn, player: Player): Promise<Recalled<unknown>> {
  const { request, rules } = turn;
  const { name } = rules.game;
  const here = await currentSessions(
    scope,
    refsIn(player, request.channel, name).map((ref) => keyOfRef(request.player, ref)),
  );
  const [anywhere, member] = await Promise.all([
    liveAnywhere(scope, turn, player),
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
