import type { Button, View } from "../../kit/game.js";
import {
  art,
  date,
  faint,
  joined,
  lines,
  paragraphs,
  picture,
  player,
  type Text,
  text,
  time,
} from "../../kit/text.js";
import { common } from "../../locales/en/common.js";
import { say } from "../../locales/en/connect4.js";
import { say as words } from "../../locales/en/connect4-words.js";
import type { Player } from "./board.js";
import { CHALLENGE_LIFE } from "./challenge.js";
import { offerer } from "./draw.js";
import { nextSteps } from "./next-steps.js";
import { boardPicture, LOOKS, lastMove, titleWith } from "./picture.js";
import { heightsOf, isStandard, other, toMove } from "./position.js";
import { discsLeft, isSolved } from "./puzzle.js";
import { whyUnrated } from "./rating.js";
import {
  type Challenge,
  type Ending,
  holder,
  type Match,
  type Play,
  type Puzzle,
  type State,
} from "./state.js";

const BUTTONS_A_ROW = 5;

function title(state: State): Text {
  const { columns, rows } = state;
  return titleWith([
    !isStandard(state) && picture([`${columns}×${rows}`], words.size({ columns, rows })),
    "pace" in state && state.pace === "slow" && say.slowPace(),
    "pace" in state && state.pace === "blitz" && say.blitzPace(),
    state.kind === "duel" && say.level({ level: state.level }),
    state.kind === "puzzle" && state.day !== undefined && common.daily({ date: date(state.day) }),
    state.kind === "puzzle" && say.winIn({ depth: state.depth }),
  ]);
}

/** A game against the computer says so only until its player has moved, since that is no surprise. */
function unratedNotice(state: State): Text | undefined {
  if (state.kind === "puzzle") return undefined;
  if (state.kind === "duel")
    return state.moves.length < state.side ? faint(say.unratedComputer()) : undefined;
  const why = whyUnrated(state);
  return why && faint(say.unrated({ why }));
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
    return { text: lines(title(challenge), closings[challenge.closed]), buttons: [nextSteps(challenge)] };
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
      unratedNotice(challenge),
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
    if (ending.how === "lapsed") return say.lapsed();
    return text`${art("🤝 ", "")}${ending.how === "agreed" ? say.agreed() : say.drawn()}`;
  }
  const loser = player(holder(play, other(ending.winner)));
  return joined(" ", [
    text`${TROPHY}${say.wins({ winner: player(holder(play, ending.winner)) })}`,
    ending.how === "resigned" && say.resigned({ loser }),
    ending.how === "timeout" && say.outOfTime({ loser }),
  ]);
}

const seat = (play: Play, side: Player): Text =>
  text`${picture(art(`${LOOKS[side].disc} `, `${LOOKS[side].letter} `), [])}${player(holder(play, side))}`;

function prompt(play: Play): Text {
  const side = toMove(play);
  const mover = seat(play, side);
  if (play.kind === "match") {
    return joined(" ", [
      say.toMove({ mover }),
      play.clock && say.timeRunsOut({ deadline: time(play.clock.deadline) }),
      play.bout && !play.clock && say.timeAllowed({ pace: play.pace }),
    ]);
  }
  if (side !== play.side) return say.thinking({ mover });
  return play.kind === "duel" ? say.toMove({ mover }) : say.toMoveAndWin({ mover, discs: discsLeft(play) });
}

function columnButtons(play: Play): Button[][] {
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

function drawOffer(match: Match): Text | undefined {
  const side = offerer(match);
  return (
    side &&
    say.drawOffered({ player: player(holder(match, side)), opponent: player(holder(match, other(side))) })
  );
}

const drawButton = (match: Match): Button =>
  offerer(match) === undefined
    ? { label: say.offerDrawButton(), line: "draw" }
    : { label: say.acceptDrawButton(), line: "draw accept", style: "success", suggested: true };

function liveButtons(play: Play): Button[][] {
  const resign: Button = { label: say.resignButton(), line: "resign ask" };
  return [
    ...columnButtons(play),
    play.kind === "match" ? [resign, drawButton(play)] : [{ label: common.hint(), line: "hint" }, resign],
  ];
}

export function view(state: State): View {
  if (state.kind === "challenge") return challengeView(state);
  const seats = { first: seat(state, 1), second: seat(state, 2) };
  const { ending } = state;
  // The host says this of a daily.
  const isPractice = state.kind === "puzzle" && state.retried && state.day === undefined;
  return {
    text: paragraphs(
      lines(title(state), picture(say.versus(seats), words.seats(seats))),
      boardPicture(state),
      lines(
        lastMove(state, (side) => player(holder(state, side))),
        ending ? howItEnded(state, ending) : prompt(state),
        state.kind === "match" && !ending && drawOffer(state),
        isPractice && faint(say.secondTry()),
        unratedNotice(state),
      ),
    ),
    buttons: ending ? [nextSteps(state)].filter((row) => row.length > 0) : liveButtons(state),
  };
}
