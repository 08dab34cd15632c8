import {
  art,
  faint,
  heading,
  headline,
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
import type { Button, Controls, View } from "../../kit/view.js";
import { say as lobbySay } from "../../locales/en/lobby.js";
import { say } from "../../locales/en/tournament.js";
import { type Lobby, playerAt } from "../lobby.js";
import { lobbyControls, lobbyText, someOf } from "../lobby-view.js";
import type { AnyRules } from "../rules.js";
import {
  pagesButton,
  pagesOfRows,
  ROWS_A_PAGE,
  type Row,
  type StandingsPage,
  topRows,
} from "../standings.js";
import { type Arena, isDoubling, ranking, scoreOf } from "./arena.js";
import { bracketPages, bracketText, hasPages } from "./bracket.js";
import { isDecider, roundOf, type Tie, winsIn } from "./knockout.js";
import { OPEN_BOARD, watchButton } from "./own-board.js";
import type { Pairing } from "./pairing.js";
import { type RoundRobin, roundRobinRanking } from "./round-robin.js";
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

// These limits keep the public message within a phone's screen.
const MOST_ROWS_IN_PLAY = 5;
const MOST_WINNERS = 6;

const namesIn = (lobby: Lobby, { sides }: Pairing): { first: Text; second: Text } => ({
  first: player(playerAt(lobby, sides[0])),
  second: player(playerAt(lobby, sides[1])),
});

const roundName = (tie: Tie): Text => say.round({ players: roundOf(tie) });

const tieScore = (tie: Tie): string => tie.sides.map((entrant) => winsIn(tie, entrant)).join("–");

export function victory(winners: readonly PlayerId[]): Text {
  const players = someOf(winners, MOST_WINNERS);
  return winners.length === 1 ? say.wins({ player: players }) : say.shareTitle({ players });
}

/** The sentence above a game's first board. It names both players, which in a public game pings them. */
export function introduction({ lobby, play }: Tournament, game: Pairing): Text {
  const names = namesIn(lobby, game);
  if (play?.format === "arena") {
    const [first, second] = game.sides;
    const points = { firstPoints: scoreOf(play, first).points, secondPoints: scoreOf(play, second).points };
    return say.arenaGame({ ...names, ...points });
  }
  if (play?.format === "round-robin") return say.roundRobinGame(names);
  const tie = play?.games.find(({ number }) => number === game.number);
  if (tie === undefined) return [];
  const round = roundName(tie);
  if (isDecider(tie)) return say.decider({ ...names, round });
  return tie.winners.length === 0
    ? say.firstGame({ ...names, round })
    : say.secondGame({ ...names, round, score: tieScore(tie) });
}

/** The row of a player who is in a public game links to its board. */
function arenaRows(tournament: Tournament, arena: Arena): Row[] {
  const { lobby, boards } = tournament;
  const finished = isFinished(tournament);
  const hasChampion = winnersOf(tournament).length > 0;
  return ranking(arena, contendersIn(tournament)).map((score) => {
    const { entrant, place, points } = score;
    const { gone, retired } = lobby.entrants[entrant] ?? {};
    const note =
      (retired && say.removed()) || (gone && say.paused()) || (isDoubling(score) && say.doubling());
    const game = arena.games.find(({ sides }) => sides.includes(entrant));
    const board = game && boards[boutId(game)];
    const detail = joined(" · ", [say.points({ points }), !finished && note, board && link(board)]);
    return { player: playerAt(lobby, entrant), place, detail, isAwarded: hasChampion && points > 0 };
  });
}

function roundRobinRows(tournament: Tournament, roundRobin: RoundRobin): Row[] {
  const { lobby } = tournament;
  const hasChampion = winnersOf(tournament).length > 0;
  return roundRobinRanking(roundRobin, contendersIn(tournament)).map(({ entrant, place, points, played }) => {
    const { gone, retired } = lobby.entrants[entrant] ?? {};
    const progress = say.played({ played, games: lobby.entrants.length - 1 });
    const note = (retired && say.removed()) || (gone && say.left()) || progress;
    const detail = joined(" · ", [say.points({ points }), !isFinished(tournament) && note]);
    return { player: playerAt(lobby, entrant), place, detail, isAwarded: hasChampion && points > 0 };
  });
}

const rowsOf = (tournament: Tournament, play: Arena | RoundRobin): Row[] =>
  play.format === "arena" ? arenaRows(tournament, play) : roundRobinRows(tournament, play);

const mostRows = (tournament: Tournament): number =>
  isFinished(tournament) || tournament.terms.format === "round-robin" ? ROWS_A_PAGE : MOST_ROWS_IN_PLAY;

export function standingsOf(tournament: Tournament, reader: PlayerId): StandingsPage[] | undefined {
  const { play } = tournament;
  if (play?.format === "knockout") return bracketPages(tournament, play);
  return play && pagesOfRows(rowsOf(tournament, play), reader);
}

/** The button for the private pages, if the public message leaves anyone out. */
function pagesButtons(tournament: Tournament): Button[] {
  const { play } = tournament;
  if (play?.format === "knockout") return hasPages(play) ? [pagesButton(say.bracketButton())] : [];
  return play && rowsOf(tournament, play).length > mostRows(tournament) ? [pagesButton()] : [];
}

function footer(tournament: Tournament, play: Play): Text {
  const { calledOff } = tournament.lobby;
  if (winnersOf(tournament).length > 0) return play.format === "round-robin" ? faint(say.tieBreak()) : [];
  if (isFinished(tournament)) return calledOff ? lobbySay.calledOff() : say.noWinner();
  if (calledOff) return say.callingOff();
  if (play.format === "knockout") return faint(say.leavingKnockout());
  if (play.format === "round-robin") return faint(say.leavingRoundRobin());
  return play.closing
    ? say.closing()
    : lines(say.endsAt({ ends: time(play.ends) }), faint(say.leavingArena()));
}

function controls(rules: AnyRules, tournament: Tournament): Controls {
  const { lobby, terms } = tournament;
  if (!isOver(tournament))
    return lobbyControls(lobby, limitsOf(tournament), [
      OPEN_BOARD,
      watchButton(rules),
      ...pagesButtons(tournament),
    ]);
  const again: Button = { label: say.againButton(), line: lineFor(terms), style: "primary", unstamped: true };
  return { buttons: [[again, ...pagesButtons(tournament)]] };
}

function rulesOf({ terms }: Tournament): Text {
  if (terms.format === "arena") return say.arenaRules({ minutes: terms.minutes });
  return terms.format === "knockout" ? say.knockoutRules() : say.roundRobinRules();
}

function body(tournament: Tournament): Text {
  const { lobby, play } = tournament;
  if (play === undefined || lobby.closed)
    return paragraphs(lobbyText(lobby, limitsOf(tournament)), !lobby.closed && faint(rulesOf(tournament)));
  if (play.format === "knockout") return lines(bracketText(tournament, play), footer(tournament, play));
  return paragraphs(topRows(rowsOf(tournament, play), mostRows(tournament)), footer(tournament, play));
}

/** The tournament's title and terms. Once it is won, the champion takes the title's place. */
function top(rules: AnyRules, tournament: Tournament): Text {
  const { format, pace } = tournament.terms;
  const title = say.title({ title: rules.title });
  const winners = winnersOf(tournament);
  if (winners.length === 0) {
    const terms = joined(" · ", [say.format({ format }), say.pace({ pace })]);
    return lines(heading(text`${art("🏟️ ", "")}${title}`), faint(terms));
  }
  // Several names would fill the screen in large type.
  const emphasis = winners.length === 1 ? headline : strong;
  return lines(
    emphasis(text`${art("🏆 ", "")}${victory(winners)}`),
    faint(joined(" · ", [title, say.format({ format })])),
  );
}

export const tournamentView = (rules: AnyRules, tournament: Tournament): View => ({
  text: lines(top(rules, tournament), body(tournament)),
  ...controls(rules, tournament),
});
