import { readCustomId } from "../../src/discord/button.js";
import { SIZES } from "../../src/games/climb/puzzle/world.js";
import { DAY, SECOND } from "../../src/kit/time.js";
import type { Player } from "../../test/support/discord/player.js";
import type { Posted } from "../../test/support/discord/screen.js";
import type { Scene } from "../scene.js";

const isLive = (board: Posted): boolean =>
  board.rows.flat().some(({ custom_id }) => readCustomId(custom_id)?.line === "climb hint");

/** The command that a hint gives. A daily's first hint has to be confirmed. */
async function hintFor(scene: Scene, player: Player, board: Posted): Promise<string> {
  const reply = await scene.press(player, board, "climb hint");
  const hint = reply.rows.length > 0 ? await scene.press(player, reply, /hint/) : reply;
  return /`([^`]+)`$/.exec(hint.content)?.[1] ?? hint.content;
}

/** Follows the hints to a win. `beforeDeed` is called with each deed's command, and the number of deeds so far. */
async function win(
  scene: Scene,
  player: Player,
  board: Posted,
  beforeDeed?: (line: string, done: number) => Promise<unknown>,
): Promise<Posted> {
  for (let done = 0; isLive(board); done++) {
    const line = await hintFor(scene, player, board);
    await beforeDeed?.(line, done);
    await scene.press(player, board, `climb ${line}`);
  }
  return board;
}

async function lessons(scene: Scene): Promise<void> {
  const { ann } = scene;
  const offer = scene.keep("before a first daily", await scene.type(ann, "/climb start daily"));
  let board = scene.keep("first lesson", await scene.press(ann, offer, "climb lesson"));
  for (const line of ["take hazel", "graft cutting at 1", "undo"])
    await scene.press(ann, board, `climb ${line}`);
  scene.keep("a lesson won", await win(scene, ann, board));
  for (const number of [2, 3]) {
    const lesson = await scene.press(ann, board, `climb lesson ${number}`);
    board = await win(
      scene,
      ann,
      lesson,
      async (_, done) => done === number - 1 && scene.keep(`lesson ${number}`, lesson),
    );
  }
}

async function meditate(scene: Scene, board: Posted, name: string): Promise<void> {
  await scene.press(scene.ann, board, /meditate/);
  await scene.type(scene.ann, "/climb left");
  await scene.advance(4 * SECOND);
  const dream = scene.keep(name, scene.latest());
  await scene.press(scene.ann, dream, "climb map");
}

/** One tree from start to replay, with a preview of each deed. */
async function wholeGame(scene: Scene, start: string, name: string): Promise<void> {
  const { ann, ben } = scene;
  const opening = scene.keep(`${name}: opening`, await scene.type(ann, `/climb ${start}`));
  await meditate(scene, opening, `${name}: meditation`);
  for (const line of ["go to bud", "look", "options"]) await scene.type(ann, `/climb ${line}`);
  const board = await scene.type(ben, "/climb down");
  await win(scene, ann, board, async (line, done) => {
    const preview = await scene.press(ann, board, `climb preview ${line}`);
    if (done !== 2) return;
    scene.keep(`${name}: turn`, board);
    scene.keep(`${name}: preview`, preview);
  });
  const page = await scene.press(ann, scene.keep(`${name}: won`, board), "climb replay");
  for (const step of [1, 2]) await scene.press(ann, page, new RegExp(`replay ${step} `));
}

async function losing(scene: Scene): Promise<void> {
  const { ann, ben } = scene;
  const board = await scene.type(ben, "/climb take hazel");
  await scene.press(ben, board, "climb graft cutting at 1");
  scene.keep("can I still win", await scene.press(ben, board, "climb can I still win"));
  await scene.type(scene.newPlayer(), "/climb start daily");
  scene.keep("joining", await scene.type(ann, "/climb down"));
  scene.keep("help", await scene.type(ann, "/climb help"));
  await scene.type(ann, "/climb preview bend 1 left");
  await scene.type(ann, "/climb quit");
  for (const line of ["start small seed 5", "quit"]) await scene.type(ann, `/climb ${line}`);
}

/** Each weekday has different creatures. */
async function dailies(scene: Scene): Promise<void> {
  const { ann } = scene;
  scene.keep("daily", await scene.type(ann, "/climb start daily"));
  scene.keep("daily won", await win(scene, ann, scene.latest()));
  for (let day = 1; day < 7; day++) {
    await scene.advance(DAY);
    const board = await scene.type(ann, "/climb start daily");
    for (const line of ["climb left", /^climb (take|bend|graft|cut)/]) await scene.press(ann, board, line);
    await scene.press(ann, await scene.press(ann, board, "climb quit ask"), "climb quit");
  }
}

async function classic(scene: Scene): Promise<void> {
  const { ann } = scene;
  const board = scene.keep("classic", await scene.type(ann, "/climb start classic"));
  await scene.press(ann, board, "climb meditate for three seconds");
  await scene.advance(3 * SECOND);
  for (const line of ["left", "fly", "quit"]) await scene.type(ann, `/climb ${line}`);
}

async function readmePicture(scene: Scene): Promise<void> {
  const board = await scene.type(scene.ann, "/climb start medium seed 3");
  await win(scene, scene.ann, board, async (_, done) => done === 1 && scene.keep("tree", board));
}

export async function adventure(scene: Scene): Promise<void> {
  for (const part of [lessons, losing, dailies, readmePicture]) await part(scene);
  for (const size of SIZES) await wholeGame(scene, `start ${size} seed 5`, size);
  await classic(scene);
  scene.sandbox.channel.takesFiles = false;
  await wholeGame(scene, "start large seed 7", "in text");
}
