import type { Player } from "../../test/support/discord/player.js";
import type { Posted } from "../../test/support/discord/screen.js";
import type { Scene } from "../scene.js";

/** Presses those columns, with the players taking turns. */
export async function drop(
  scene: Scene,
  board: Posted,
  columns: string,
  players: readonly Player[],
): Promise<void> {
  for (const [index, column] of [...columns].entries())
    await scene.press(players[index % players.length] ?? scene.ann, board, `connect4 drop ${column}`);
}

export async function connect4(scene: Scene): Promise<void> {
  const { ann, ben } = scene;
  const board = scene.keep("challenge", await scene.type(ann, `/connect4 challenge ${ben}`));
  await scene.press(ben, board, /accept/);
  await drop(scene, board, "4556365667", [ann, ben]);
  scene.keep("match", board);
  await drop(scene, board, "4", [ann]);
  scene.keep("match won", board);
  scene.keep("review", await scene.type(ann, "/connect4 review"));
  scene.keep("puzzle", await scene.type(ann, "/connect4 puzzle daily"));
}
