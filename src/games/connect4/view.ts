import { common } from "../../kit/common.js";
import type { Board } from "../../kit/game.js";
import {
  art,
  displayName,
  faint,
  headline,
  joined,
  lines,
  picture,
  player,
  strong,
  type Text,
  text,
} from "../../kit/text.js";
import type { Button } from "../../kit/view.js";
import { say } from "../../locales/en/connect4.js";
import { say as words } from "../../locales/en/connect4-words.js";
import { say as match } from "../../locales/en/match.js";
import type { Side } from "./board.js";
import { nextSteps } from "./buttons.js";
import { offerer } from "./draw.js";
import { boardPicture, discOf, titleWith } from "./picture.js";
import { heightsOf, isStandard, lastMover, SIDES, seatsOf, sidesIn, toMove } from "./position.js";
import { discsLeft, isSolved } from "./puzzle.js";
import { type Ending, holder, isComputersTurn, type Match, type Puzzle, type State } from "./state.js";
import { variantLabel } from "./variants.js";

/** A row with more buttons than this wraps on a phone. */
const BUTTONS_A_ROW = 4;

/** A blank line for the terminal alone. A phone has no room for it, with or without boards in words. */
const GAP = picture(art("", "\n"), []);

const heading = (state: State): Text =>
  titleWith([variantLabel(state), state.kind === "duel" && say.level({ level: state.level })]);

const celebrate = (news: Text): Text => headline(text`${art("🏆 ", "")}${news}`);

function howPuzzleEnded(puzzle: Puzzle): Text {
  if (isSolved(puzzle)) return celebrate(say.puzzleSolved({ player: player(puzzle.player) }));
  if (puzzle.ending?.how === "resigned") return say.puzzleAbandoned({ player: player(puzzle.player) });
  return strong(say.puzzleMissed({ depth: puzzle.depth }));
}

function howItEnded(play: State, ending: Ending): Text {
  if (play.kind === "puzzle") return howPuzzleEnded(play);
  if (!("winner" in ending)) {
    if (ending.how === "lapsed") return say.lapsed();
    return text`${art("🤝 ", "")}${strong(ending.how === "agreed" ? say.agreed() : say.drawn())}`;
  }
  // The code that all games share announces the winner of a match between people, and who left it.
  if (play.kind === "match") return [];
  const wins = match.wins({ winner: player(holder(play, ending.winner)) });
  if (ending.winner === play.side) return celebrate(wins);
  return joined(" ", [
    strong(wins),
    ending.how === "resigned" && match.resigned({ loser: player(play.player) }),
  ]);
}

const lastMove = (play: State): Text =>
  say.played({ player: player(holder(play, lastMover(play))), column: play.moves.slice(-1) });

/** The lines under a live board. Their number is the same on every turn, so that the buttons do not move. */
function prompt(play: State): Text {
  const side = toMove(play);
  return lines(
    faint(play.moves === "" ? say.howToMove() : lastMove(play)),
    (isComputersTurn(play) ? say.thinking : say.toMove)({
      mover: text`${discOf(side)}${player(holder(play, side))}`,
    }),
    play.kind === "puzzle" && strong(say.discsToWin({ discs: discsLeft(play) })),
    play.kind === "puzzle" && faint(say.oneWrongColumn()),
  );
}

const result = (play: State, ending: Ending): Text =>
  lines(play.moves !== "" && faint(lastMove(play)), howItEnded(play, ending));

function columnButtons(play: State): Button[][] {
  const buttons = heightsOf(play).map((height, index): Button => {
    const column = index + 1;
    return {
      label: String(column),
      line: `drop ${column}`,
      style: "primary",
      disabled: height === play.rows,
    };
  });
  const rows = Math.ceil(play.columns / BUTTONS_A_ROW);
  const length = Math.ceil(play.columns / rows);
  return Array.from({ length: rows }, (_, row) => buttons.slice(row * length, (row + 1) * length));
}

/** Names the players who are still in, two to a line so that long names do not wrap. In words, all are named. */
function seating(play: State): Text {
  const sides = SIDES.slice(0, seatsOf(play));
  const seat = (side: Side): Text => text`${discOf(side)}${displayName(holder(play, side))}`;
  const pairs = [sidesIn(play).slice(0, 2), sidesIn(play).slice(2)].filter((pair) => pair.length > 0);
  return picture(
    lines(...pairs.map((pair) => faint(joined(" · ", pair.map(seat))))),
    joined(
      " ",
      sides.map((side) => words.seat({ player: seat(side), side: `${side}` })),
    ),
  );
}

/** The line above the board, which names the players. A draw offer takes its place, so that the board does not move. */
function subtitle(play: State): Text {
  const name = (side: Side): Text => displayName(holder(play, side));
  const offering = play.kind === "match" && !play.ending && offerer(play);
  if (offering) return text`${art("🤝 ", "")}${strong(say.drawOffered({ player: name(offering) }))}`;
  const seats = { first: text`${discOf(1)}${name(1)}`, second: text`${discOf(2)}${name(2)}` };
  if (play.kind !== "puzzle") return picture(say.versus(seats), words.seats(seats));
  const goal = say.winIn({ depth: play.depth });
  return picture(
    text`${discOf(play.side)}${name(play.side)} · ${goal}`,
    text`${goal}: ${words.seats(seats)}`,
  );
}

const drawButton = (play: Match): Button =>
  offerer(play) === undefined
    ? { label: say.offerDrawButton(), line: "draw" }
    : { label: say.acceptDrawButton(), line: "draw accept", style: "success", suggested: true };

function actionsOf(play: State): Button[] {
  if (play.kind === "match") return seatsOf(play) === 2 ? [drawButton(play)] : [];
  const resign = { label: match.resignButton(), line: "resign ask" };
  return isStandard(play) ? [{ label: common.hint(), line: "hint" }, resign] : [resign];
}

export function view(state: State): Board {
  const { ending } = state;
  return {
    heading: heading(state),
    text: lines(
      text`${seatsOf(state) > 2 ? seating(state) : faint(subtitle(state))}${GAP}`,
      text`${boardPicture(state)}${GAP}`,
      ending ? result(state, ending) : prompt(state),
      state.kind === "duel" && faint(say.unratedComputer()),
    ),
    ...(ending ? nextSteps(state) : { buttons: columnButtons(state), actions: actionsOf(state) }),
  };
}
