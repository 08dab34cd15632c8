import type { Scene } from "../scene.js";

export async function contests(scene: Scene): Promise<void> {
  scene.keep("knockout lobby", await scene.type(scene.ann, "/connect4 tournament knockout"));
}
