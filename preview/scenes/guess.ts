import type { Player } from "../../test/support/discord/player.js";
import type { Posted } from "../../test/support/discord/screen.js";
import type { Scene } from "../scene.js";

export async function guess(scene: Scene): Promise<void> {
  const { ann, ben } = scene;
  const type = (line: string | number, player: Player = ann): Promise<Posted> =>
    scene.type(player, `/guess ${line}`);

  scene.keep("guess opening", await type("start"));
  for (const value of [12288, 1024]) scene.steady("guess", await type(value));
  scene.steady("guess", scene.keep("guess", await type(8192)));
  await type(9000);
  await type(99999, ben);
  scene.keep("guess called off", await type("quit"));

  await type("start 7 to 7");
  scene.keep("guess won", await type(7, ben));
  await type("start -1000000000 to 1000000000 in 2 tries");
  await type(-999_999_999);
  scene.keep("guess lost", await type(999_999_999));

  scene.keep("liar opening", await type("start liar"));
  for (const value of [50, 25]) await type(value);
  scene.keep("liar", await type(75));
  await type("quit");
  await type("start liar -1000000000 to -999999001 in 20 tries");
  for (let turn = 0; turn < 10; turn++) {
    await type(-1_000_000_000 + turn);
    await type(-999_999_001 - turn);
  }
  scene.keep("liar lost", scene.latest());

  const daily = scene.keep("guess daily opening", await type("start daily"));
  scene.keep("guess daily", await scene.type(ann, `/guess ${daily.options[7]}`));
  await type(100);
  let board = await type("show");
  while (/^\d+$/.test(board.options[0] ?? ""))
    board = await type(board.options[Math.floor(board.options.length / 3)] ?? "");
  scene.keep("guess daily won", board);
  scene.keep("guess daily shared", await scene.press(ann, board, /share/));
  await type("start daily", ben);
  await scene.press(ben, await type("quit", ben), "guess quit");

  const reverse = scene.keep("reverse", await type("start reverse"));
  for (const line of ["higher", "lower", "lower", "lower"])
    scene.steady("reverse", await scene.press(ann, reverse, `guess ${line}`));
  await scene.press(ann, reverse, "guess lower");
  await type("higher", ben);
  scene.keep("reverse contradicted", await scene.press(ann, reverse, "guess lower"));
  await scene.press(ann, reverse, /undo/);
  scene.keep("reverse found", await scene.press(ann, reverse, "guess correct"));

  await type("start");
  await type(8192, ben);
  await type(12288);
  await type(4096);
  scene.keep("guess vote", await type("quit"));
}
