import type { Scene } from "../scene.js";

export async function menus(scene: Scene): Promise<void> {
  scene.keep("help", await scene.type(scene.ann, "/parlour help"));
  scene.keep("help for connect4", await scene.type(scene.ann, "/parlour help connect4"));
  scene.keep("settings", await scene.type(scene.moderator, "/parlour settings"));
}
