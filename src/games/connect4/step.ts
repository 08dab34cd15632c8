import { moved, refused, shown } from "../../kit/outcome.js";
import { code, SOMEONE } from "../../kit/text.js";
import { say } from "../../locales/en/connect4.js";
import { isBout } from "./bouts.js";
import { answer, askAgain, challenge, rematch } from "./challenge.js";
import { tick } from "./clock.js";
import { proposeDraw } from "./draw.js";
import { startDuel } from "./duel.js";
import { askForHint, giveHint } from "./hint.js";
import { askToResign, playDisc, playerDrops, resign } from "./play.js";
import { other } from "./position.js";
import { askForPuzzle, retryPuzzle, startPuzzle } from "./puzzle.js";
import { askForReview, showReview } from "./review.js";
import { askForSolution, showSolution } from "./solution.js";
import { COMPUTER_BUTTON, chooseTerms, OPEN_BUTTON, SHOW_BUTTON } from "./starts.js";
import {
  type Challenge,
  type Command,
  type Context,
  type Ending,
  isOver,
  type Play,
  type State,
  type Step,
  seatsOf,
} from "./state.js";
import { howItEnded } from "./view.js";
import { listGames, watch } from "./watch.js";

const SHOW = code("/connect4 show");

const noGame = ({ room }: Context): Step =>
  refused(
    say.noGame({ challenge: code("/connect4 challenge"), computer: code("/connect4 computer medium") }),
    room.kind === "channel" ? [OPEN_BUTTON, COMPUTER_BUTTON] : [COMPUTER_BUTTON],
  );

function whileAsking(state: Challenge, command: Command, context: Context): Step {
  switch (command.kind) {
    case "accept":
    case "decline":
    case "cancel":
      return answer(state, command.kind, context);
    case "resign":
      return answer(state, context.player === state.from ? "cancel" : "decline", context);
    case "time up":
      return moved({ ...state, closed: "expired" });
    default:
      return refused(say.notAccepted({ show: SHOW }), [SHOW_BUTTON]);
  }
}

function whilePlaying(state: Play, command: Command, context: Context): Step {
  switch (command.kind) {
    case "drop":
      return playerDrops(state, command.column, context);
    case "resign":
      return resign(state, context);
    case "ask to resign":
      return askToResign();
    case "draw":
    case "accept draw":
      return proposeDraw(state, command.kind, context);
    case "hint":
      return askForHint(state, context);
    case "judged":
    case "pointed":
      return giveHint(state, command, context);
    case "reply": {
      const missed = command.missed && state.kind === "puzzle";
      return playDisc(
        state,
        command.column,
        context.now,
        missed ? { how: "missed", winner: other(state.side) } : undefined,
      );
    }
    case "remind":
    case "heard":
    case "time up":
    case "posted":
      return state.kind === "match" ? tick(state, command.kind, context) : shown();
    default:
      return refused(say.stillGoing({ show: SHOW }), [SHOW_BUTTON]);
  }
}

function afterwards(state: Play, ending: Ending, command: Command, context: Context): Step {
  if (command.kind === "posted") return shown();
  if (isBout(state) || (command.kind !== "rematch" && command.kind !== "retry")) {
    return refused(say.over({ ending: howItEnded(state, ending), show: SHOW }), [SHOW_BUTTON]);
  }
  if (state.kind === "match") return rematch(state, context);
  return state.kind === "duel" ? startDuel(state.level, other(state.side), context) : retryPuzzle(state);
}

export function step(state: State | undefined, command: Command, context: Context): Step {
  switch (command.kind) {
    case "challenge":
      return challenge(command, context);
    case "terms":
      return chooseTerms(command.terms);
    case "computer":
      return startDuel(command.level, command.first === "me" ? 1 : 2, context);
    case "puzzle":
      return askForPuzzle(command, context);
    case "posed":
      return startPuzzle(command, context);
    case "review":
      return askForReview(command, context);
    case "reviewed":
      return showReview(command, context);
    case "solved":
      return showSolution(command, context);
    case "games":
      return listGames(command.page, context);
    case "watch":
      return watch(command.player, context);
    case "show":
      return state ? shown() : noGame(context);
  }
  if (state?.kind === "challenge") {
    if (!isOver(state)) return whileAsking(state, command, context);
    return command.kind === "rematch" ? askAgain(state, context) : noGame(context);
  }
  if (state === undefined || ![...seatsOf(state), SOMEONE].includes(context.player)) return noGame(context);
  if (command.kind === "solution") return askForSolution(state, context);
  return state.ending
    ? afterwards(state, state.ending, command, context)
    : whilePlaying(state, command, context);
}
