import { playOut } from "../../../src/games/connect4/engine/puzzles.js";
import { createSolver } from "../../../src/games/connect4/solver/index.js";
import { hintFor } from "../../../src/games/pinch/solution.js";
import { StillClock } from "../../support/discord/clock.js";
import { doJob } from "../../support/jobs.js";
import { ANN, openParlour } from "../../support/parlour.js";

const solver = createSolver();
const answers = new Map();

function once(key, work) {
  if (!answers.has(key)) answers.set(key, work());
  return answers.get(key);
}

const think = (game, job) => structuredClone(once(JSON.stringify([game, job]), () => doJob(game, job)));

/** Jobs are pure, so each is done once for all the players and stores. */
export const rememberingWorkers = {
  run: async (_, { game, job }) => think(game, job),
  close: async () => {},
};

/** A shortest win of that date's tree, from the hints of another Parlour. */
async function rehearse(date) {
  const parlour = await openParlour({ clock: new StillClock(Date.parse(date)), workers: rememberingWorkers });
  const type = (line) => parlour.final(parlour.type(ANN, `climb ${line}`, { scripted: true }));
  const lines = [];
  for (
    let board = await type("start daily");
    !board.says.includes("Won in");
    board = await type(lines.at(-1))
  )
    lines.push(/`([^`]+)`$/.exec((await type("hint")).says)[1]);
  return lines;
}

/** How each daily is begun, given up and solved. A detour is `detour` moves over par. */
export const DAILIES = {
  pinch: {
    start: "start daily",
    quit: "quit",
    detour: 2,
    async solve(type, { detours }) {
      for (let made = 0; made < detours; made++) for (const line of ["up 1", "down 1"]) await type(line);
      let board = await type("show");
      while (!board.says.includes("Solved")) {
        const { direction, position } = hintFor(JSON.parse(board.says.match(/\[[-\d, ]+\]/g).at(-1)));
        board = await type(`${direction} ${position}`);
      }
      return board;
    },
  },
  connect4: {
    start: "puzzle daily",
    quit: "resign",
    detour: 0,
    async solve(type, { settle }) {
      for (;;) {
        const [, moves] = /Moves: (\d+)/.exec((await type("show")).says);
        const win = once(moves, () => playOut(solver, moves));
        const board = await type(`drop ${win[moves.length]}`);
        if (win.length === moves.length + 1) return board;
        await settle();
      }
    },
  },
  climb: {
    start: "start daily now",
    quit: "quit",
    detour: 1,
    async solve(type, { detours, date }) {
      const [first, ...rest] = await once(date, () => rehearse(date));
      const again = Array(detours).fill(["undo", first.split(", ").at(-1)]);
      let board;
      for (const line of [first, ...again.flat(), ...rest]) board = await type(line);
      return board;
    },
  },
};
