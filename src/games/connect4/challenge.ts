import { moved, refused, type Speech, started } from "../../kit/outcome.js";
import { code, joined, type PlayerId, player, SOMEONE, type Text } from "../../kit/text.js";
import { MINUTE } from "../../kit/time.js";
import { say } from "../../locales/en/connect4.js";
import type { Player } from "./board.js";
import { withFreshClock } from "./clock.js";
import { startDuel } from "./duel.js";
import { isStandard, other } from "./position.js";
import { COMPUTER_BUTTON, openButton, SHOW_BUTTON } from "./starts.js";
import type { Challenge, Context, Match, Of, Step } from "./state.js";

export const CHALLENGE_LIFE = 10 * MINUTE;
/** After this long the challenger has probably looked away. */
const ATTENTION_SPAN = MINUTE;

const suggestComputer = (why: Text): Step =>
  refused(joined(" ", [why, say.tryComputer({ computer: code("/connect4 computer medium") })]), [
    COMPUTER_BUTTON,
  ]);

function matchFrom(
  { from, side, columns, rows, pace }: Challenge,
  opponent: PlayerId,
  context: Context,
): Match {
  const players: Match["players"] = side === 1 ? [from, opponent] : [opponent, from];
  const match: Match = { kind: "match", players, columns, rows, pace, moves: "" };
  return context.room.kind === "keyboard" ? match : withFreshClock(match, context.now);
}

const hasSameTerms = (a: Challenge, b: Challenge): boolean =>
  a.pace === b.pace && a.columns === b.columns && a.rows === b.rows;

function acceptance({ from, made }: Challenge, now: number): Speech {
  const ping = { player: from, text: say.pingAccepted({ player: player(from) }) };
  return now - made > ATTENTION_SPAN ? { ping } : {};
}

/** Starts play at once if both have agreed to it, and otherwise asks the opponent. */
function propose(challenge: Challenge, context: Context): Step {
  const { from, to } = challenge;
  const pending = (asker: PlayerId, asked: PlayerId | undefined, side: Player): Challenge | undefined =>
    context.live
      .filter((each) => each.kind === "challenge")
      .find(
        (each) =>
          each.from === asker && each.to === asked && each.side === side && hasSameTerms(each, challenge),
      );
  if (pending(from, to, challenge.side)) {
    return refused(say.alreadyChallenged({ show: code("/connect4 show") }), [SHOW_BUTTON]);
  }
  if (to === undefined) return started(challenge);
  if (context.room.kind === "keyboard") return started(matchFrom(challenge, to, context));
  const crossing = pending(to, from, other(challenge.side));
  if (crossing) return started(matchFrom(crossing, from, context), acceptance(crossing, context.now));
  return started(challenge, {
    ping: { player: to, text: say.pingChallenged({ player: player(to) }) },
  });
}

export function challenge({ opponent, terms }: Of<"challenge">, context: Context): Step {
  const { room } = context;
  if (opponent === room.self) {
    return isStandard(terms)
      ? startDuel("medium", 1, context)
      : refused(say.computerSize(), [COMPUTER_BUTTON]);
  }
  if (opponent === context.player) return suggestComputer(say.challengedSelf());
  if (opponent !== undefined && room.bots.includes(opponent)) {
    return suggestComputer(say.challengedBot({ bot: player(opponent) }));
  }
  if (room.kind === "alone") return suggestComputer(say.nobodyElse());
  if (room.kind === "keyboard" && opponent === undefined) {
    return refused(say.nameOpponent({ example: code("/connect4 challenge @ben") }));
  }
  return propose(
    { kind: "challenge", from: context.player, to: opponent, side: 1, ...terms, made: context.now },
    context,
  );
}

/** The same game again, with the sides swapped. */
export function rematch({ players: [first, second], columns, rows, pace }: Match, context: Context): Step {
  const [to, side] = context.player === first ? ([second, 2] as const) : ([first, 1] as const);
  return propose(
    { kind: "challenge", from: context.player, to, side, columns, rows, pace, made: context.now },
    context,
  );
}

/** A challenge that came to nothing, made afresh by either of the two. From anyone else it is an open one. */
export function askAgain({ from, to, side, columns, rows, pace }: Challenge, context: Context): Step {
  const wasAsked = context.player === to;
  const opponent = wasAsked ? from : to;
  const isOpen = opponent === undefined || opponent === SOMEONE || !(wasAsked || context.player === from);
  const asked = isOpen ? ({ side: 1 } as const) : { to: opponent, side: wasAsked ? other(side) : side };
  return propose(
    { kind: "challenge", from: context.player, ...asked, columns, rows, pace, made: context.now },
    context,
  );
}

export function answer(challenge: Challenge, reply: "accept" | "decline" | "cancel", context: Context): Step {
  const { from, to } = challenge;
  if (context.player === from) {
    if (reply === "cancel") return moved({ ...challenge, closed: "cancelled" });
    return refused(say.ownChallenge());
  }
  if (reply === "cancel") return refused(say.onlyChallengerCancels({ from: player(from) }));
  if (to !== undefined && to !== context.player) {
    const open = openButton(challenge);
    return refused(say.meantForAnother({ to: player(to), open: code(`/connect4 ${open.line}`) }), [open]);
  }
  if (reply === "decline") {
    return to === undefined ? refused(say.openNeedsNoAnswer()) : moved({ ...challenge, closed: "declined" });
  }
  return moved(matchFrom(challenge, context.player, context), acceptance(challenge, context.now));
}
