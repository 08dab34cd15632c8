import type { Activity, ActivityContext, ActivityOutcome } from "../../kit/activity.js";
import type { Bout } from "../../kit/contest.js";
import { type Moved, shown } from "../../kit/outcome.js";
import { displayName } from "../../kit/text.js";
import { say } from "../../locales/en/tournament.js";
import { type ContestCommand, contestActivity } from "../contest.js";
import { type Lobby, type LobbyCommand, playerAt } from "../lobby.js";
import { afterOutages } from "../outages.js";
import type { AnyRules } from "../rules.js";
import { newMatch } from "../table-state.js";
import { nextPairing, withdrawFromArena } from "./arena.js";
import { hear } from "./news.js";
import { openBoard, ownBoardsFor, ownView, withLastResults } from "./own-board.js";
import { opponentIn } from "./pairing.js";
import { paired, redrawn, startPlay, withVictor } from "./play.js";
import {
  boutId,
  isOver,
  limitsOf,
  lineFor,
  presentIn,
  type Tournament,
  type TournamentTerms,
  tournamentSchema,
  winnersOf,
} from "./state.js";
import { introduction, standingsOf, tournamentView } from "./view.js";

export type TournamentCommand = ContestCommand<TournamentTerms>;

function afterLobbyChange(
  before: Tournament,
  change: Moved<Lobby>,
  { kind }: LobbyCommand,
  { now, seed, player: who }: ActivityContext,
): Moved<Tournament> {
  const entrant = before.lobby.entrants.findIndex((each) => each.player === who);
  let play = kind === "start" ? startPlay(before, now, seed) : before.play;
  if (play?.format === "arena" && entrant >= 0 && kind === "forfeit")
    play = withdrawFromArena(play, entrant, now);
  const hasPaused = kind === "leave" && limitsOf(before).lateEntry;
  const after = paired({ ...before, lobby: change.state, play }, now);
  // When a player withdraws, their game leaves the list at once and its result is never reported, so the opponent's win
  // is noted here.
  const resigned = after.play?.withdrawn.includes(entrant)
    ? before.play?.games.find(({ sides }) => sides.includes(entrant))
    : undefined;
  return redrawn(
    resigned
      ? withLastResults(withVictor(after, resigned, opponentIn(resigned.sides, entrant)), resigned, {
          winner: resigned.sides[0] === entrant ? 1 : 0,
        })
      : after,
    hasPaused ? say.hasPaused({ player: displayName(who) }) : change.say,
  );
}

/**
 * Handles an arena's deadlines: the time when two waiting players may be paired again, and the arena's end,
 * which an outage delays. The other formats have no deadlines.
 */
function atDeadline(tournament: Tournament, context: ActivityContext): ActivityOutcome<Tournament> {
  const { play, lobby } = tournament;
  const { now } = context;
  if (play?.format !== "arena" || now < play.ends) return redrawn(paired(tournament, now));
  const extended = afterOutages({ since: play.since ?? lobby.started ?? 0, deadline: play.ends }, context);
  const { since, deadline: ends = play.ends, recheck } = extended ?? {};
  const after = { ...tournament, play: { ...play, since, ends, recheck } };
  return recheck === undefined ? redrawn(paired(after, now)) : shown({}, after);
}

function wantedBouts(rules: AnyRules, tournament: Tournament): Bout[] {
  const { lobby, play, terms } = tournament;
  return (play?.games ?? []).map((game) => {
    const players = game.sides.map((entrant) => playerAt(lobby, entrant));
    return {
      id: boutId(game),
      players,
      setup: (seed, now) => ({
        ...newMatch(rules, players, { pace: terms.pace }, { seed, now }),
        inTournament: true,
      }),
      say: introduction(tournament, game),
      ownBoards: ownBoardsFor(tournament, game),
    };
  });
}

/** A tournament at a game for two players. The tournament's own message shows the standings. */
export function tournamentOf(rules: AnyRules): Activity<Tournament, TournamentCommand> {
  return contestActivity<Tournament, TournamentTerms>(rules.name, {
    kind: "tournament",
    title: say.title({ title: rules.title }),
    schema: tournamentSchema,
    view: (tournament) => tournamentView(rules, tournament),
    // A knockout is seeded by the rating that each player had on entering, which the host has to look up.
    needs: ({ kind }) => (kind === "new" || kind === "join" ? { kind: "own games" } : undefined),
    open: (terms, lobby) => ({ terms, lobby, victors: [], boards: {} }),
    lineFor: (tournament) => (tournament ? lineFor(tournament.terms) : "knockout"),
    limits: limitsOf,
    afterLobbyChange,
    standings: standingsOf,
    bouts: "automatic",
    ownView: (tournament, player) => ownView(rules, tournament, player),
    openBoard,
    wanted: (tournament) => wantedBouts(rules, tournament),
    departed: ({ lobby, play }) => play?.withdrawn.map((entrant) => playerAt(lobby, entrant)) ?? [],
    deadline: (tournament) =>
      tournament.play?.format === "arena" ? nextPairing(tournament.play, presentIn(tournament)) : undefined,
    atDeadline,
    hear: (tournament, news, now) => hear(rules, tournament, news, now),
    isOver,
    champions: winnersOf,
  });
}
