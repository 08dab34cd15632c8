import { onTestFinished } from "vitest";
import { ANN, inlineWorkers, openParlour } from "../../support/parlour.js";

const GIVEN = 4;

/**
 * Ann starts a game with that line, and she and the computer play those columns in turn. A puzzle is posed with the first
 * four already played. If the columns end on the computer's turn, it is left thinking.
 */
async function scripted(line, moves, { given = 0, depth, missed = false } = {}) {
  const solverWasAsked = [];
  let endTest;
  const testEnded = new Promise((resolve) => {
    endTest = resolve;
  });
  async function run(purpose, task) {
    const { kind, day, moves: played } = task.job;
    if (kind === "pose") return { command: { kind: "posed", moves: moves.slice(0, given), depth, day } };
    if (purpose === "advice") {
      solverWasAsked.push(played);
      return inlineWorkers.run(purpose, task);
    }
    if (played.length >= moves.length) await testEnded;
    const isLast = played.length === moves.length - 1;
    return {
      command: { kind: "reply", column: Number(moves[played.length] ?? 7), missed: missed && isLast },
    };
  }
  const parlour = await openParlour({ workers: { ...inlineWorkers, run } });
  onTestFinished(endTest);
  const type = (typed) => parlour.final(parlour.type(ANN, `connect4 ${typed}`));
  await type(line);
  return {
    parlour,
    type,
    /** The positions that advice was worked out for. */
    solverWasAsked,
    /** Plays the columns, and resolves to the last board. */
    async play() {
      for (let made = given; made < moves.length; made += 2) {
        await type(`drop ${moves[made]}`);
        if (made + 1 < moves.length) await parlour.pass(0);
      }
      return type("show");
    },
  };
}

async function played(starting) {
  const game = await starting;
  return { ...game, board: await game.play() };
}

export const startDuel = (moves, level = "easy") => scripted(`computer ${level}`, moves);

export const duel = (moves, level) => played(startDuel(moves, level));

/** With `missed`, the computer's last reply says that the win has gone. */
export const puzzle = (moves, { depth = 2, daily, missed } = {}) =>
  played(scripted(`puzzle ${daily ? "daily" : depth}`, moves, { given: GIVEN, depth, missed }));
