import type { Bout } from "../../kit/contest.js";
import { type Refused, refused, type Shown, shown } from "../../kit/outcome.js";
import { playerWord } from "../../kit/player-word.js";
import { heading, joined, lines, link, type PlayerId, type Text } from "../../kit/text.js";
import type { Button, View } from "../../kit/view.js";
import { say as lobbySay } from "../../locales/en/lobby.js";
import { say as race } from "../../locales/en/race.js";
import { say } from "../../locales/en/tournament.js";
import type { AnyRules } from "../rules.js";
import { pagesButton } from "../standings.js";
import { isKnockedOut, roundOf } from "./knockout.js";
import type { Pairing, Verdict } from "./pairing.js";
import { boutId, isOver, limitsOf, type Play, presentIn, retiredIn, type Tournament } from "./state.js";

// Each entrant has one private board. It shows their current game and, between games, the view that is drawn here.

export const OPEN_BOARD: Button = { label: race.openButton(), line: "board", style: "primary" };

export const watchButton = ({ name }: AnyRules): Button => ({
  label: say.watchButton(),
  line: `/${name} games`,
  unstamped: true,
});

const entrantOf = ({ lobby }: Tournament, player: PlayerId): number =>
  lobby.entrants.findIndex((each) => each.player === player);

const isFinal = ({ play }: Tournament, { number }: Pairing): boolean =>
  play?.format === "knockout" && play.games.some((tie) => tie.number === number && roundOf(tie) === 2);

export function withLastResults(
  tournament: Tournament,
  { sides: [first, second] }: Pairing,
  { winner, noResult }: Verdict,
): Tournament {
  if (noResult) return tournament;
  const resultOf = (side: number): "won" | "lost" | "drawn" => {
    if (winner === undefined) return "drawn";
    return side === winner ? "won" : "lost";
  };
  const lastResults = { ...tournament.lastResults, [first]: resultOf(0), [second]: resultOf(1) };
  return { ...tournament, lastResults };
}

function lastResult(tournament: Tournament, player: PlayerId): Text | undefined {
  const result = tournament.lastResults?.[entrantOf(tournament, player)];
  return result && say.lastResult({ result });
}

/** Every game but a knockout's final is private. Nobody watches a board for days, so a slow game starts with a ping. */
export const ownBoardsFor = (tournament: Tournament, game: Pairing): Bout["ownBoards"] =>
  isFinal(tournament, game)
    ? undefined
    : { pings: tournament.terms.pace === "slow", preface: (player) => lastResult(tournament, player) };

function hasGamesLeft(play: Play, entrant: number): boolean {
  if (play.format === "knockout") return !isKnockedOut(play, entrant);
  return play.format === "arena" ? !play.closing : play.toPlay.some((sides) => sides.includes(entrant));
}

function whatIsNext(tournament: Tournament, entrant: number): Text {
  const { play, boards } = tournament;
  if (isOver(tournament)) return say.over();
  if (play === undefined) return say.joined();
  const game = play.games.find(({ sides }) => sides.includes(entrant));
  if (game) {
    const board = boards[boutId(game)];
    return board || isFinal(tournament, game)
      ? joined(" ", [say.inChannel(), board && link(board)])
      : say.nextGame();
  }
  if (!presentIn(tournament).includes(entrant)) {
    const mayReturn = limitsOf(tournament).lateEntry && !retiredIn(tournament).includes(entrant);
    return mayReturn ? say.onBreak() : say.noMoreGames();
  }
  return hasGamesLeft(play, entrant) ? say.nextGame() : say.noMoreGames();
}

export function ownView(rules: AnyRules, tournament: Tournament, player: PlayerId): View | undefined {
  const entrant = entrantOf(tournament, player);
  if (entrant < 0) return undefined;
  const last = lastResult(tournament, player);
  const text = lines(heading(say.title({ title: rules.title })), last, whatIsNext(tournament, entrant));
  if (tournament.play === undefined) return { text, buttons: [] };
  const lastGame = {
    label: say.lastGameButton(),
    line: `/${rules.name} show ${playerWord(player)}`,
    unstamped: true,
  };
  const always = [pagesButton(), ...(isOver(tournament) ? [] : [watchButton(rules)])];
  return { text, buttons: last ? [always, [lastGame]] : [always] };
}

export const openBoard = (tournament: Tournament, player: PlayerId): Shown<never> | Refused =>
  entrantOf(tournament, player) < 0 ? refused(lobbySay.notIn()) : shown({ privately: true });
