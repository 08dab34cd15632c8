import { moved, refused, type Speech, started } from "../../kit/outcome.js";
import { code, type PlayerId, player, text } from "../../kit/text.js";
import { MINUTE } from "../../kit/time.js";
import type { Player } from "./board.js";
import { freshClock } from "./clock.js";
import { startDuel } from "./duel.js";
import { isStandard, other } from "./position.js";
import type { Challenge, Here, Match, Of, Step } from "./state.js";

export const CHALLENGE_LIFE = 10 * MINUTE;
/** After this long the challenger has probably looked away. */
const ATTENTION_SPAN = MINUTE;

const TRY_THE_COMPUTER = text`For a game right now, try ${code("/connect4 computer medium")}.`;

function matchFrom({ from, side, columns, rows, pace }: Challenge, opponent: PlayerId, here: Here): Match {
  const players: Match["players"] = side === 1 ? [from, opponent] : [opponent, from];
  const match: Match = { kind: "match", players, columns, rows, pace, moves: "" };
  return here.room.kind === "keyboard" ? match : { ...match, clock: freshClock(pace, here.now) };
}

const hasSameTerms = (a: Challenge, b: Challenge): boolean =>
  a.pace === b.pace && a.columns === b.columns && a.rows === b.rows;

function acceptance({ from, made }: Challenge, now: number): Speech {
  const ping = { player: from, text: text`${player(from)}, your Connect Four challenge was accepted.` };
  return now - made > ATTENTION_SPAN ? { ping } : {};
}

/** Starts play at once if both have agreed to it, and otherwise asks the opponent. */
function propose(challenge: Challenge, here: Here): Step {
  const { from, to } = challenge;
  const pending = (asker: PlayerId, asked: PlayerId | undefined, side: Player): Challenge | undefined =>
    here.live
      .filter((each) => each.kind === "challenge")
      .find(
        (each) =>
          each.from === asker && each.to === asked && each.side === side && hasSameTerms(each, challenge),
      );
  if (pending(from, to, challenge.side)) {
    return refused(
      text`That challenge is already waiting for an answer. ${code("/connect4 show")} brings it up.`,
    );
  }
  if (to === undefined) return started(challenge);
  if (here.room.kind === "keyboard") return started(matchFrom(challenge, to, here));
  const crossing = pending(to, from, other(challenge.side));
  if (crossing) return started(matchFrom(crossing, from, here), acceptance(crossing, here.now));
  return started(challenge, {
    ping: { player: to, text: text`${player(to)}, you have a Connect Four challenge.` },
  });
}

export function challenge({ opponent, size, pace }: Of<"challenge">, here: Here): Step {
  const { room } = here;
  if (opponent === room.self) {
    return isStandard(size)
      ? startDuel("medium", 1, here)
      : refused(text`The computer plays 7×6 only. Leave the size out to play it.`);
  }
  if (opponent === here.player) return refused(text`You can't challenge yourself. ${TRY_THE_COMPUTER}`);
  if (opponent !== undefined && room.bots.includes(opponent)) {
    return refused(text`${player(opponent)} is a bot, and bots can't press my buttons. ${TRY_THE_COMPUTER}`);
  }
  if (room.kind === "alone") {
    return refused(text`Nobody else can see this chat, so challenge people in a server. ${TRY_THE_COMPUTER}`);
  }
  if (room.kind === "keyboard" && opponent === undefined) {
    return refused(text`At one keyboard, name who is playing you: ${code("/connect4 challenge @ben")}.`);
  }
  return propose(
    { kind: "challenge", from: here.player, to: opponent, side: 1, ...size, pace, made: here.now },
    here,
  );
}

/** The same game again, with the sides swapped. */
export function rematch({ players: [first, second], columns, rows, pace }: Match, here: Here): Step {
  const [to, side] = here.player === first ? ([second, 2] as const) : ([first, 1] as const);
  return propose(
    { kind: "challenge", from: here.player, to, side, columns, rows, pace, made: here.now },
    here,
  );
}

export function answer(challenge: Challenge, reply: "accept" | "decline" | "cancel", here: Here): Step {
  const { from, to } = challenge;
  if (here.player === from) {
    if (reply === "cancel") return moved({ ...challenge, closed: "cancelled" });
    return refused(text`This is your own challenge. Wait for an answer, or press Cancel.`);
  }
  if (reply === "cancel") return refused(text`Only ${player(from)} can cancel this challenge.`);
  if (to !== undefined && to !== here.player) return refused(text`This challenge is for ${player(to)}.`);
  if (reply === "decline") {
    return to === undefined
      ? refused(text`An open challenge needs no answer: leave it for someone else.`)
      : moved({ ...challenge, closed: "declined" });
  }
  return moved(matchFrom(challenge, here.player, here), acceptance(challenge, here.now));
}
