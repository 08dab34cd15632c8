import type { Scene } from "../scene.js";

export async function challenges(scene: Scene): Promise<void> {
  const { ann, ben } = scene;
  await scene.type(ann, "/parlour games");
  await scene.type(ann, "/connect4 open size:8x7 rated:yes");
  scene.keep("terms", await scene.type(ann, "/connect4 open pace:slow first:them rated:no"));
  scene.keep("paired", await scene.type(ben, "/connect4 open pace:slow rated:no"));
  await scene.type(ben, "/connect4 computer easy");
  scene.keep("which game", await scene.type(ben, "/connect4 resign"));
  await scene.type(scene.newPlayer(), `/connect4 challenge ${ben} first:random rated:yes`);
  for (const line of ["/pinch start easy", "/pinch start daily"]) await scene.type(ben, line);
  const games = scene.keep("my games", await scene.type(ben, "/parlour games"));
  await scene.press(ben, games, "parlour games 2");
  scene.keep("challenges off", await scene.type(ben, "/parlour me challenges:off"));
  await scene.type(scene.newPlayer(), `/connect4 challenge ${ben}`);
}
