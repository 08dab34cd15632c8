import type { Button, View } from "../../kit/game.js";
import { art, joined, lines, paragraphs, player, type Text, text, time } from "../../kit/text.js";
import { dateOf } from "../../kit/time.js";
import { common } from "../../locales/en/common.js";
import { say } from "../../locales/en/connect4.js";
import { isSlotOpen, numSlot, type Player } from "./board.js";
import { CHALLENGE_LIFE } from "./challenge.js";
import { disc, picture, TITLE } from "./picture.js";
import { boardOf, isStandard, other, toMove } from "./position.js";
import { discsLeft, isSolved } from "./puzzle.js";
import { type Challenge, type Ending, holder, type Play, type Puzzle, type State } from "./state.js";

const BUTTONS_A_ROW = 5;

function title(state: State): Text {
  const details = [
    !isStandard(state) && `${state.columns}×${state.rows}`,
    "pace" in state && state.pace === "slow" && say.slowPace(),
    state.kind === "duel" && say.level({ level: state.level }),
    state.kind === "puzzle" && state.day !== undefined && common.daily({ date: dateOf(state.day) }),
    state.kind === "puzzle" && say.winIn({ depth: state.depth }),
  ];
  return joined(" · ", [TITLE, ...details]);
}

function challengeView(challenge: Challenge): View {
  const from = player(challenge.from);
  const to = challenge.to !== undefined && player(challenge.to);
  if (challenge.closed !== undefined) {
    const closings = {
      declined: to && say.declined({ to, from }),
      cancelled: say.cancelled({ from }),
      expired: say.expired({ from }),
    };
    return { text: lines(title(challenge), closings[challenge.closed]), buttons: [] };
  }
  const accept: Button = { label: say.acceptButton(), line: "accept", style: "success" };
  const decline: Button = { label: say.declineButton(), line: "decline", style: "danger" };
  const cancel: Button = { label: say.cancelButton(), line: "cancel" };
  return {
    text: lines(
      title(challenge),
      to ? say.challenged({ to, from }) : say.openChallenge({ from }),
      joined(" ", [
        challenge.side === 1 ? say.challengerMovesFirst() : say.youMoveFirst(),
        say.offerEnds({ deadline: time(challenge.made + CHALLENGE_LIFE) }),
      ]),
    ),
    buttons: [to ? [accept, decline, cancel] : [accept, cancel]],
  };
}

const TROPHY = art("🏆 ", "");

function howPuzzleEnded(puzzle: Puzzle): Text {
  if (isSolved(puzzle)) return text`${TROPHY}${say.puzzleSolved({ player: player(puzzle.player) })}`;
  if (puzzle.ending?.how === "resigned") return say.puzzleAbandoned({ player: player(puzzle.player) });
  return say.puzzleMissed({ depth: puzzle.depth });
}

/** In a sentence or two. */
export function howItEnded(play: Play, ending: Ending): Text {
  if (play.kind === "puzzle") return howPuzzleEnded(play);
  if (!("winner" in ending)) {
    return ending.how === "draw" ? text`${art("🤝 ", "")}${say.drawn()}` : say.lapsed();
  }
  const loser = player(holder(play, other(ending.winner)));
  return joined(" ", [
    text`${TROPHY}${say.wins({ winner: player(holder(play, ending.winner)) })}`,
    ending.how === "resigned" && say.resigned({ loser }),
    ending.how === "timeout" && say.outOfTime({ loser }),
  ]);
}

function prompt(play: Play): Text {
  const side = toMove(play);
  const mover = text`${disc(side)} ${player(holder(play, side))}`;
  if (play.kind === "match") {
    return joined(" ", [
      say.toMove({ mover }),
      play.clock && say.timeRunsOut({ deadline: time(play.clock.deadline) }),
    ]);
  }
  if (side !== play.side) return say.thinking({ mover });
  return play.kind === "duel" ? say.toMove({ mover }) : say.toMoveAndWin({ mover, discs: discsLeft(play) });
}

function columnButtons(play: Play): Button[][] {
  const board = boardOf(play);
  const buttons = board.slots.map((_, index): Button => {
    const column = index + 1;
    return {
      label: String(column),
      line: `drop ${column}`,
      style: "primary",
      disabled: !isSlotOpen(board, column),
    };
  });
  if (numSlot(board) <= BUTTONS_A_ROW) return [buttons];
  const half = Math.ceil(numSlot(board) / 2);
  return [buttons.slice(0, half), buttons.slice(half)];
}

function liveButtons(play: Play): Button[][] {
  const resign: Button = { label: say.resignButton(), line: "resign ask" };
  return [
    ...columnButtons(play),
    play.kind === "match" ? [resign] : [{ label: common.hint(), line: "hint" }, resign],
  ];
}

function closingButtons(play: Play): Button[] {
  if (play.kind === "puzzle") {
    const again: Button = {
      label: common.playAgain(),
      line: `puzzle ${play.depth}`,
      style: "success",
      suggested: true,
    };
    return isSolved(play) ? [again] : [{ label: say.retryButton(), line: "retry", suggested: true }, again];
  }
  const rematch: Button = { label: say.rematchButton(), line: "rematch", style: "success", suggested: true };
  return isStandard(play) && play.moves !== ""
    ? [rematch, { label: say.reviewButton(), line: `review ${play.moves}`, suggested: true }]
    : [rematch];
}

export function view(state: State): View {
  if (state.kind === "challenge") return challengeView(state);
  const seat = (side: Player): Text => text`${disc(side)} ${player(holder(state, side))}`;
  const { ending } = state;
  return {
    text: paragraphs(
      lines(title(state), say.versus({ first: seat(1), second: seat(2) })),
      picture(state),
      ending ? howItEnded(state, ending) : prompt(state),
    ),
    buttons: ending ? [closingButtons(state)] : liveButtons(state),
  };
}
