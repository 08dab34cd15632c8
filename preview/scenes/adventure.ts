import type { Scene } from "../scene.js";

export async function adventure(scene: Scene): Promise<void> {
  scene.keep("first tree", await scene.type(scene.ann, "/climb start"));
}
