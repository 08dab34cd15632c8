import type { Scene } from "../scene.js";
import { drop } from "./connect4.js";

export async function history(scene: Scene): Promise<void> {
  const { ann, ben } = scene;
  scene.keep("empty history", await scene.type(ann, "/connect4 history"));
  for (let game = 0; game < 6; game++) {
    const [first, second] = game % 2 === 0 ? [ann, ben] : [ben, ann];
    const board = await scene.type(first, `/connect4 challenge ${second}`);
    await scene.press(second, board, /accept/);
    await drop(scene, board, "44", [first, second]);
    await scene.type(second, "/connect4 resign");
    if (game === 2) scene.keep("score", scene.latest(second));
  }
  await scene.type(ann, "/connect4 computer easy");
  await scene.type(ann, "/connect4 resign");
  scene.keep("history", await scene.type(ann, "/connect4 history"));
  scene.keep("puzzle in a run", await scene.type(ann, "/connect4 puzzle"));
  scene.keep("run over", await scene.type(ann, "/connect4 resign"));
}
