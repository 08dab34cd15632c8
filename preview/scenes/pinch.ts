import type { Scene } from "../scene.js";

export async function pinch(scene: Scene): Promise<void> {
  scene.keep("pinch", await scene.type(scene.ann, "/pinch start 3 2 0 1"));
  scene.keep("pinch daily", await scene.type(scene.ann, "/pinch start daily"));
}
