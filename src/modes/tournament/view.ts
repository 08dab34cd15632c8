import {
  art,
  command,
  faint,
  joined,
  lines,
  link,
  type PlayerId,
  paragraphs,
  player,
  strong,
  type Text,
  text,
  time,
} from "../../kit/text.js";
import type { Controls, View } from "../../kit/view.js";
import { say as lobbySay } from "../../locales/en/lobby.js";
import { say } from "../../locales/en/tournament.js";
import { type Lobby, playerAt } from "../lobby.js";
import { lobbyControls, lobbyText, someOf } from "../lobby-view.js";
import type { AnyRules } from "../rules.js";
import { type Arena, isDoubling, ranking, scoreOf } from "./arena.js";
import {
  awaitingOpponent,
  isDecider,
  type Knockout,
  lastSeenIn,
  roundOf,
  type Tie,
  winsIn,
} from "./knockout.js";
import type { Pairing } from "./pairing.js";
import {
  boutId,
  contendersIn,
  isFinished,
  isOver,
  limitsOf,
  lineFor,
  type Play,
  type Tournament,
  winnersOf,
} from "./state.js";

// These limits keep the standings within a message's 2,000 characters. A game with its link takes about 150
// characters, a row of the table 50, and a name 25.
const MOST_GAMES = { knockout: 8, arena: 4 };
const MOST_ROWS = { playing: 16, finished: 30 };
const MOST_WAITING = 12;
const MOST_WINNERS = 6;

const nameOf = (lobby: Lobby, entrant: number): Text => player(playerAt(lobby, entrant));

const namesIn = (lobby: Lobby, { sides }: Pairing): { first: Text; second: Text } => ({
  first: nameOf(lobby, sides[0]),
  second: nameOf(lobby, sides[1]),
});

const roundName = (tie: Tie): Text => say.round({ players: roundOf(tie) });

const tieScore = (tie: Tie): string => tie.sides.map((entrant) => winsIn(tie, entrant)).join("–");

export function victory(winners: readonly PlayerId[]): Text {
  const players = someOf(winners, MOST_WINNERS);
  return winners.length === 1 ? say.wins({ player: players }) : say.shareTitle({ players });
}

/** The sentence above a game's first board. It names both players, which is what pings them. */
export function introduction({ lobby, play }: Tournament, game: Pairing): Text {
  const names = namesIn(lobby, game);
  if (play?.format === "arena") {
    const [first, second] = game.sides;
    const points = { firstPoints: scoreOf(play, first).points, secondPoints: scoreOf(play, second).points };
    return say.arenaGame({ ...names, ...points });
  }
  const tie = play?.games.find(({ number }) => number === game.number);
  if (tie === undefined) return [];
  const round = roundName(tie);
  if (isDecider(tie)) return say.decider({ ...names, round });
  return tie.winners.length === 0
    ? say.firstGame({ ...names, round })
    : say.secondGame({ ...names, round, score: tieScore(tie) });
}

function gameLine({ lobby, boards }: Tournament, game: Pairing, score?: string): Text {
  const board = boards[boutId(game)];
  const names = namesIn(lobby, game);
  return joined(" ", [score ? say.tie({ ...names, score }) : say.game(names), board && link(board)]);
}

function moreGames({ name }: AnyRules, { format, games }: Play): Text | false {
  const count = games.length - MOST_GAMES[format];
  return count > 0 && say.moreGames({ count, list: command(`/${name} games`) });
}

function knockoutTable(rules: AnyRules, tournament: Tournament, knockout: Knockout): Text {
  const group = (entrants: readonly number[], line: (args: { players: Text }) => Text): Text | false => {
    const players = entrants.map((entrant) => playerAt(tournament.lobby, entrant));
    return players.length > 0 && line({ players: someOf(players, MOST_WAITING) });
  };
  // With no champion, the other places may have come from walkovers, so they are not shown.
  if (isFinished(tournament) && winnersOf(tournament).length === 0) return [];
  if (isFinished(tournament))
    return lines(
      group(lastSeenIn(knockout, 4), say.semiFinalists),
      group(lastSeenIn(knockout, 2), say.runnerUp),
    );
  const ties = knockout.games
    .toSorted((a, b) => roundOf(a) - roundOf(b) || a.place - b.place)
    .slice(0, MOST_GAMES.knockout);
  const rows = ties.flatMap((tie) => [
    tie === ties.find((each) => roundOf(each) === roundOf(tie)) && strong(roundName(tie)),
    gameLine(tournament, tie, tie.winners.length > 0 ? tieScore(tie) : undefined),
  ]);
  return paragraphs(
    lines(...rows, moreGames(rules, knockout)),
    group(awaitingOpponent(knockout), say.awaitingOpponent),
  );
}

function arenaTable(rules: AnyRules, tournament: Tournament, arena: Arena): Text {
  const { lobby } = tournament;
  const finished = isFinished(tournament);
  const ranked = ranking(arena, contendersIn(tournament));
  const rows = ranked.slice(0, MOST_ROWS[finished ? "finished" : "playing"]).map((score) => {
    const { entrant, place, points } = score;
    const row = say.row({ place, player: nameOf(lobby, entrant), points });
    const { gone, retired } = lobby.entrants[entrant] ?? {};
    const note =
      (retired && say.removed()) || (gone && say.paused()) || (isDoubling(score) && say.doubling());
    return joined(" · ", [row, !finished && note]);
  });
  const games = arena.games.slice(0, MOST_GAMES.arena).map((game) => gameLine(tournament, game));
  return paragraphs(
    lines(...rows, ranked.length > rows.length && say.morePlayers({ count: ranked.length - rows.length })),
    lines(games.length > 0 && strong(say.playing()), ...games, moreGames(rules, arena)),
  );
}

function footer(tournament: Tournament, play: Play): Text {
  const { calledOff } = tournament.lobby;
  const winners = winnersOf(tournament);
  if (winners.length > 0) return text`${art("🏆 ", "")}${victory(winners)}`;
  if (isFinished(tournament)) return calledOff ? lobbySay.calledOff() : say.noWinner();
  if (calledOff) return say.callingOff();
  if (play.format === "knockout") return faint(say.leavingKnockout());
  return play.closing
    ? say.closing()
    : lines(say.endsAt({ ends: time(play.ends) }), faint(say.leavingArena()));
}

function controls(tournament: Tournament): Controls {
  const { lobby, terms } = tournament;
  if (!isOver(tournament)) return lobbyControls(lobby, limitsOf(tournament));
  return {
    buttons: [[{ label: say.againButton(), line: lineFor(terms), style: "primary", unstamped: true }]],
  };
}

function body(rules: AnyRules, tournament: Tournament): Text {
  const { lobby, play, terms } = tournament;
  if (play === undefined || lobby.closed) {
    const explained =
      terms.format === "arena" ? say.arenaRules({ minutes: terms.minutes }) : say.knockoutRules();
    return paragraphs(!lobby.closed && explained, lobbyText(lobby, limitsOf(tournament)));
  }
  const table =
    play.format === "arena" ? arenaTable(rules, tournament, play) : knockoutTable(rules, tournament, play);
  return paragraphs(table, footer(tournament, play));
}

export function tournamentView(rules: AnyRules, tournament: Tournament): View {
  const { format, pace } = tournament.terms;
  const heading = lines(
    text`${art("🏟️ ", "")}${strong(say.title({ title: rules.title }))}`,
    joined(" · ", [say.format({ format }), say.pace({ pace })]),
  );
  return { text: paragraphs(heading, body(rules, tournament)), ...controls(tournament) };
}
