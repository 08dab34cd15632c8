import { moved, refused, shown } from "../../kit/outcome.js";
import { code, SOMEONE, text } from "../../kit/text.js";
import { answer, challenge, rematch } from "./challenge.js";
import { tick } from "./clock.js";
import { askForHint, giveHint, startDuel } from "./duel.js";
import { askToResign, place, playerDrops, resign } from "./play.js";
import { other } from "./position.js";
import { askForPuzzle, retryPuzzle, startPuzzle } from "./puzzle.js";
import { askForReview, showReview } from "./review.js";
import {
  type Challenge,
  type Command,
  type Ending,
  type Here,
  isOver,
  type Play,
  type State,
  type Step,
  seatsOf,
} from "./state.js";
import { verdict } from "./view.js";

const NO_GAME = refused(
  text`You aren't in a game of Connect Four here. Start one with ${code("/connect4 challenge")} or ${code("/connect4 computer medium")}.`,
);

function whileAsking(state: Challenge, command: Command, here: Here): Step {
  switch (command.kind) {
    case "accept":
    case "decline":
    case "cancel":
      return answer(state, command.kind, here);
    case "resign":
      return answer(state, here.player === state.from ? "cancel" : "decline", here);
    case "time up":
      return moved({ ...state, closed: "expired" });
    default:
      return refused(text`That challenge has not been accepted yet. ${code("/connect4 show")} brings it up.`);
  }
}

function whilePlaying(state: Play, command: Command, here: Here): Step {
  switch (command.kind) {
    case "drop":
      return playerDrops(state, command.column, here);
    case "resign":
      return resign(state, here);
    case "ask to resign":
      return askToResign();
    case "hint":
      return askForHint(state);
    case "judged":
    case "pointed":
      return giveHint(state, command);
    case "reply": {
      const missed = command.missed && state.kind === "puzzle";
      return place(
        state,
        command.column,
        here.now,
        missed ? { how: "missed", winner: other(state.side) } : undefined,
      );
    }
    case "remind":
    case "heard":
    case "time up":
      return state.kind === "match" ? tick(state, command.kind, here) : shown();
    default:
      return refused(text`Your game is still going. ${code("/connect4 show")} brings it up.`);
  }
}

function afterwards(state: Play, ending: Ending, command: Command, here: Here): Step {
  if (command.kind !== "rematch" && command.kind !== "retry") {
    return refused(
      text`That game is over. ${verdict(state, ending)} ${code("/connect4 show")} brings it up.`,
    );
  }
  if (state.kind === "match") return rematch(state, here);
  return state.kind === "duel" ? startDuel(state.level, other(state.side), here) : retryPuzzle(state);
}

export function step(state: State | undefined, command: Command, here: Here): Step {
  switch (command.kind) {
    case "challenge":
      return challenge(command, here);
    case "computer":
      return startDuel(command.level, command.first === "me" ? 1 : 2, here);
    case "puzzle":
      return askForPuzzle(command, here);
    case "posed":
      return startPuzzle(command, here);
    case "review":
      return askForReview(command, here);
    case "reviewed":
      return showReview(command);
    case "show":
      return state ? shown() : NO_GAME;
  }
  if (state?.kind === "challenge") return isOver(state) ? NO_GAME : whileAsking(state, command, here);
  if (state === undefined || ![...seatsOf(state), SOMEONE].includes(here.player)) return NO_GAME;
  return state.ending ? afterwards(state, state.ending, command, here) : whilePlaying(state, command, here);
}
