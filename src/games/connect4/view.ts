import { common } from "../../kit/common.js";
import type { Board } from "../../kit/game.js";
import { art, faint, joined, lines, paragraphs, picture, player, type Text, text } from "../../kit/text.js";
import type { Button } from "../../kit/view.js";
import { say } from "../../locales/en/connect4.js";
import { say as words } from "../../locales/en/connect4-words.js";
import { say as match } from "../../locales/en/match.js";
import type { Player } from "./board.js";
import { nextSteps } from "./buttons.js";
import { offerer } from "./draw.js";
import { boardPicture, LOOKS, lastMove, titleWith } from "./picture.js";
import { heightsOf, isStandard, other, type Size, toMove } from "./position.js";
import { discsLeft, isSolved } from "./puzzle.js";
import { type Ending, holder, type Match, type Puzzle, type State } from "./state.js";

const BUTTONS_A_ROW = 5;

export const sizeLabel = ({ columns, rows }: Size): Text | undefined =>
  isStandard({ columns, rows }) ? undefined : picture([`${columns}×${rows}`], words.size({ columns, rows }));

const heading = (state: State): Text =>
  titleWith([
    sizeLabel(state),
    state.kind === "duel" && say.level({ level: state.level }),
    state.kind === "puzzle" && say.winIn({ depth: state.depth }),
  ]);

const TROPHY = art("🏆 ", "");

function howPuzzleEnded(puzzle: Puzzle): Text {
  if (isSolved(puzzle)) return text`${TROPHY}${say.puzzleSolved({ player: player(puzzle.player) })}`;
  if (puzzle.ending?.how === "resigned") return say.puzzleAbandoned({ player: player(puzzle.player) });
  return say.puzzleMissed({ depth: puzzle.depth });
}

function howItEnded(play: State, ending: Ending): Text {
  if (play.kind === "puzzle") return howPuzzleEnded(play);
  if (!("winner" in ending)) {
    if (ending.how === "lapsed") return say.lapsed();
    return text`${art("🤝 ", "")}${ending.how === "agreed" ? say.agreed() : say.drawn()}`;
  }
  const loser = player(holder(play, other(ending.winner)));
  return joined(" ", [
    text`${TROPHY}${match.wins({ winner: player(holder(play, ending.winner)) })}`,
    // Only a resignation against the computer is reported. For a match between people, the code that all games share
    // adds who left and why.
    play.kind === "duel" && ending.how === "resigned" && match.resigned({ loser }),
  ]);
}

const seat = (play: State, side: Player): Text =>
  text`${picture(art(`${LOOKS[side].disc} `, `${LOOKS[side].letter} `), [])}${player(holder(play, side))}`;

function prompt(play: State): Text {
  const side = toMove(play);
  const mover = seat(play, side);
  if (play.kind === "match") return say.toMove({ mover });
  if (side !== play.side) return say.thinking({ mover });
  return play.kind === "duel" ? say.toMove({ mover }) : say.toMoveAndWin({ mover, discs: discsLeft(play) });
}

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
  if (play.columns <= BUTTONS_A_ROW) return [buttons];
  const half = Math.ceil(play.columns / 2);
  return [buttons.slice(0, half), buttons.slice(half)];
}

function drawOffer(play: Match): Text | undefined {
  const side = offerer(play);
  return (
    side &&
    say.drawOffered({ player: player(holder(play, side)), opponent: player(holder(play, other(side))) })
  );
}

const drawButton = (play: Match): Button =>
  offerer(play) === undefined
    ? { label: say.offerDrawButton(), line: "draw" }
    : { label: say.acceptDrawButton(), line: "draw accept", style: "success", suggested: true };

const actionsOf = (play: State): Button[] =>
  play.kind === "match"
    ? [drawButton(play)]
    : [
        { label: common.hint(), line: "hint" },
        { label: match.resignButton(), line: "resign ask" },
      ];

export function view(state: State): Board {
  const seats = { first: seat(state, 1), second: seat(state, 2) };
  const { ending } = state;
  // The notice that games against the computer are unrated is shown only until the player's first move, because few
  // players need it.
  const isNewDuel = state.kind === "duel" && state.moves.length < state.side;
  return {
    heading: heading(state),
    text: paragraphs(
      picture(say.versus(seats), words.seats(seats)),
      boardPicture(state),
      lines(
        lastMove(state, (side) => player(holder(state, side))),
        ending ? howItEnded(state, ending) : prompt(state),
        state.kind === "match" && !ending && drawOffer(state),
        isNewDuel && faint(say.unratedComputer()),
      ),
    ),
    buttons: ending ? [] : columnButtons(state),
    actions: ending ? nextSteps(state) : actionsOf(state),
  };
}
