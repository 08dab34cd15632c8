import { undoLine } from "../playing.js";
import { nameOf } from "../prose/phrasing.js";
import { MOVES, type Move } from "./moves.js";
import { here, history, isDoomed, isPending, type Position, play, riddleAnswer, sightsAt } from "./rules.js";
import type { Scene } from "./state.js";
import { isCreature, isCutting } from "./world.js";

const ANSWERS = 5;

const CHORE_LINES = {
  squirrel: "give acorn",
  hollow: "search hollow",
  bear: "give honeycomb",
  brambles: "cut brambles",
  limb: "cut limb",
  woodpecker: "give grub",
  fireflies: "catch fireflies",
  pool: "soak cutting",
};

/** The plainest line that makes a move. */
export function lineOf(move: Move, position: Position): string {
  switch (move.verb) {
    case "go":
      return move.what;
    case "settle":
      return move.what === "owl" ? `answer ${riddleAnswer(position)}` : CHORE_LINES[move.what];
    case "spend":
      return "meditate";
    default:
      return `${move.verb} ${isCutting(move.what) && move.verb === "graft" ? "cutting" : nameOf(move.what)}`;
  }
}

export const ways = (position: Position): string[] =>
  MOVES.filter((move) => move.verb === "go" && play(position, move)).map(({ what }) => what);

/** The lines that would change something here. The owl's is left out, since it would give his answer away. */
export function deeds(position: Position): string[] {
  const moves = MOVES.filter(
    ({ verb, what }) => ["take", "graft", "settle"].includes(verb) && what !== "owl",
  );
  return [...new Set(moves.filter((move) => play(position, move)).map((move) => lineOf(move, position)))];
}

/** A run of numbers with the owl's answer somewhere in it, if he is waiting for one. */
export function answers(position: Position): number[] {
  if (position.things.owl !== here(position) || !isPending(position, "owl")) return [];
  const first = Math.floor((riddleAnswer(position) - 1) / ANSWERS) * ANSWERS + 1;
  return Array.from({ length: ANSWERS }, (_, index) => first + index);
}

export const enquiries = (position: Position): string[] =>
  sightsAt(position, here(position)).flatMap((sight) => [
    ...(isCreature(sight) ? [`talk to ${nameOf(sight)}`] : []),
    `examine ${nameOf(sight)}`,
  ]);

/** In a spoilt game, the moves back to and including the graft that spoilt it. */
export const movesSinceSpoilt = ({ state }: Scene): number =>
  state.moves.length + 1 - history(state.world, state.moves).findIndex(isDoomed);

/** The line that takes back the graft that spoilt the game, if one has. */
export function rescue(scene: Scene): string | undefined {
  return isDoomed(scene.position) ? undoLine(movesSinceSpoilt(scene)) : undefined;
}
