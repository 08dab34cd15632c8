import type { Scene } from "../scene.js";

export async function tables(scene: Scene): Promise<void> {
  scene.keep("today, before anyone has played", await scene.type(scene.ann, "/parlour today"));
  scene.keep("stats, before any game", await scene.type(scene.ann, "/parlour stats"));
}
