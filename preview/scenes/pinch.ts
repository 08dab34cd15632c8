import { hintFor } from "../../src/games/pinch/solution.js";
import type { Posted } from "../../test/support/discord/screen.js";
import type { Scene } from "../scene.js";

const TYPED_BOARDS = {
  "one cell": "4",
  "eight cells": "3 -2 0 1 5 -4 2 0",
  "eight cells, unsolvable": "1 0 0 0 0 0 0 0",
  "ten cells": "3 -2 0 1 5 -4 2 6 1 6",
  "big values": "1000000000 -1000000000 500 0 -35",
  "24 cells": "1 2 1 -1 -2 -1 ".repeat(4),
  "longest line": `${"-999999 ".repeat(23)}-999998`,
  "longest solvable line": "-999000 ".repeat(24),
  "widest cells": `${"-1000000000 ".repeat(15)}-999999999`,
};

async function solve(scene: Scene, board: Posted): Promise<Posted> {
  const move = hintFor(JSON.parse(board.content.match(/\[.*\]/)?.[0] ?? "[]"));
  if (move === undefined) return board;
  return solve(scene, await scene.press(scene.ann, board, `pinch ${move.direction} ${move.position}`));
}

/** Plays moves that overshoot in both directions, and requires the buttons to stay in place. */
async function wander(scene: Scene, name: string, board: Posted): Promise<Posted> {
  scene.steady(name, board);
  for (const line of ["down 2", "down 2", "down 2", "up 1"])
    scene.steady(name, await scene.press(scene.ann, board, `pinch ${line}`));
  return board;
}

export async function pinch(scene: Scene): Promise<void> {
  const { ann, ben } = scene;
  const type = (line: string): Promise<Posted> => scene.type(ann, `/pinch ${line}`);
  const start = (board: string): Promise<Posted> => type("quit").then(() => type(`start ${board}`));

  const small = await start("5 2 -3 -4 2");
  scene.keep("pinch", await scene.press(ann, small, "pinch up 4"));
  scene.keep("pinch solved on par", await solve(scene, await start("easy")));

  const hard = scene.keep("pinch hard", await wander(scene, "pinch hard", await start("hard")));
  scene.steady("pinch hard", await scene.press(ann, hard, "pinch undo"));
  scene.keep("pinch hint", await scene.press(ann, hard, "pinch hint"));
  await scene.press(ann, hard, "pinch quit ask");
  scene.steady("pinch hard", await type("restart"));
  await type("up 9");
  scene.keep("pinch given up", await type("quit"));
  await type("restart");

  scene.keep("pinch unsolvable", await wander(scene, "pinch unsolvable", await start("1 0 0 0")));
  await type("hint");
  await type("quit");
  for (const [name, cells] of Object.entries(TYPED_BOARDS)) scene.keep(`pinch, ${name}`, await start(cells));

  const daily = scene.keep("pinch daily", await wander(scene, "pinch daily", await start("daily")));
  scene.keep("pinch daily solved", await solve(scene, daily));
  scene.keep("pinch daily shared", await scene.press(ann, daily, /share/));

  await scene.type(ben, "/parlour me boards:words");
  for (const size of [2, 3, 4, 5, 8])
    scene.keep(`pinch in words, ${size} cells`, await scene.type(ben, `/pinch start ${"2 ".repeat(size)}`));
  scene.keep("pinch in words", await scene.type(ben, `/pinch start ${TYPED_BOARDS["ten cells"]}`));
}
