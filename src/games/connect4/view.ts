import type { Button, View } from "../../kit/game.js";
import { art, counted, joined, lines, paragraphs, player, type Text, text, time } from "../../kit/text.js";
import { dateOf } from "../../kit/time.js";
import { common } from "../../locales/en/common.js";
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
    "pace" in state && state.pace === "slow" && "slow pace",
    state.kind === "duel" && state.level,
    state.kind === "puzzle" && state.day !== undefined && common.daily({ date: dateOf(state.day) }),
    state.kind === "puzzle" && `win in ${state.depth}`,
  ];
  return joined(" · ", [TITLE, ...details]);
}

function challengeView(challenge: Challenge): View {
  const from = player(challenge.from);
  const to = challenge.to !== undefined && player(challenge.to);
  if (challenge.closed !== undefined) {
    const closings = {
      declined: text`${to} declined the challenge from ${from}.`,
      cancelled: text`${from} cancelled the challenge.`,
      expired: text`The challenge from ${from} expired unanswered.`,
    };
    return { text: lines(title(challenge), closings[challenge.closed]), buttons: [] };
  }
  const accept: Button = { label: "Accept", line: "accept", style: "success" };
  const decline: Button = { label: "Decline", line: "decline", style: "danger" };
  const cancel: Button = { label: "Cancel", line: "cancel" };
  return {
    text: lines(
      title(challenge),
      to ? text`${to}, ${from} challenges you!` : text`${from} will play anyone. Who's in?`,
      text`${challenge.side === 1 ? "The challenger moves" : "You move"} first. The offer ends ${time(challenge.made + CHALLENGE_LIFE)}.`,
    ),
    buttons: [to ? [accept, decline, cancel] : [accept, cancel]],
  };
}

const TROPHY = art("🏆 ", "");

function puzzleVerdict(puzzle: Puzzle): Text {
  if (isSolved(puzzle)) return text`${TROPHY}Solved! ${player(puzzle.player)} wins.`;
  if (puzzle.ending?.how === "resigned") return text`${player(puzzle.player)} left this one unsolved.`;
  return text`Not quite: after that move there is no win in ${puzzle.depth}.`;
}

/** How a finished game ended, in a sentence or two. */
export function verdict(play: Play, ending: Ending): Text {
  if (play.kind === "puzzle") return puzzleVerdict(play);
  if (!("winner" in ending)) {
    return ending.how === "draw"
      ? text`${art("🤝 ", "")}The board is full: it's a draw.`
      : text`The clock ran out while a player was out of reach, so the game has lapsed with no loser.`;
  }
  const loser = player(holder(play, other(ending.winner)));
  return joined(" ", [
    text`${TROPHY}${player(holder(play, ending.winner))} wins!`,
    ending.how === "resigned" && text`${loser} resigned.`,
    ending.how === "timeout" && text`${loser} ran out of time.`,
  ]);
}

function prompt(play: Play): Text {
  const side = toMove(play);
  const mover = text`${disc(side)} ${player(holder(play, side))}`;
  if (play.kind === "match") {
    return text`${mover} to move.${play.clock && text` Time runs out ${time(play.clock.deadline)}.`}`;
  }
  if (side !== play.side) return text`${mover} is thinking…`;
  return play.kind === "duel"
    ? text`${mover} to move.`
    : text`${mover} to move and win, with ${counted(discsLeft(play), "more disc")}.`;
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
  const resign: Button = { label: "Resign", line: "resign ask" };
  return [
    ...columnButtons(play),
    play.kind === "match" ? [resign] : [{ label: "Hint", line: "hint" }, resign],
  ];
}

function closingButtons(play: Play): Button[] {
  if (play.kind === "puzzle") {
    const again: Button = {
      label: "Play again",
      line: `puzzle ${play.depth}`,
      style: "success",
      suggested: true,
    };
    return isSolved(play) ? [again] : [{ label: "Try again", line: "retry", suggested: true }, again];
  }
  const rematch: Button = { label: "Rematch", line: "rematch", style: "success", suggested: true };
  return isStandard(play) && play.moves !== ""
    ? [rematch, { label: "Review", line: `review ${play.moves}`, suggested: true }]
    : [rematch];
}

export function view(state: State): View {
  if (state.kind === "challenge") return challengeView(state);
  const seat = (side: Player): Text => text`${disc(side)} ${player(holder(state, side))}`;
  const { ending } = state;
  return {
    text: paragraphs(
      lines(title(state), text`${seat(1)} v ${seat(2)}`),
      picture(state),
      ending ? verdict(state, ending) : prompt(state),
    ),
    buttons: ending ? [closingButtons(state)] : liveButtons(state),
  };
}
