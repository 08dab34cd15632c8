import type { Scene } from "../scene.js";

export async function guess(scene: Scene): Promise<void> {
  scene.keep("guess", await scene.type(scene.ann, "/guess start"));
}
