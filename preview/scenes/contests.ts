import { hintFor } from "../../src/games/pinch/solution.js";
import { HOUR, MINUTE, SECOND } from "../../src/kit/time.js";
import type { Player } from "../../test/support/discord/player.js";
import type { Posted } from "../../test/support/discord/screen.js";
import type { Scene } from "../scene.js";

/** Lets the contest hear of its games, and post the next ones. */
async function settle(scene: Scene): Promise<void> {
  for (let turn = 0; turn < 3; turn++) await scene.advance(2 * SECOND);
}

/** The tournament's newest public message. A typed command posts it again, and folds the older one. */
function current(scene: Scene): Posted {
  const isTournament = ({ rows, onlyFor }: Posted): boolean =>
    onlyFor === undefined &&
    rows.flat().some(({ custom_id }) => /connect4 tournament (?!board)/.test(custom_id));
  return scene.moderator.screen.findLast(isTournament) ?? scene.latest();
}

const ownBoard = (scene: Scene, player: Player): Posted =>
  player.screen.findLast((message) => message.private) ?? scene.latest();

/** Ann opens a lobby, and the others join it. */
async function gather(scene: Scene, line: string, others: readonly Player[]): Promise<Posted> {
  const lobby = await scene.type(scene.ann, line);
  for (const player of others) await scene.press(player, lobby, /join$/);
  return lobby;
}

async function start(scene: Scene, lobby: Posted): Promise<void> {
  await scene.press(scene.ann, lobby, /start$/);
  await settle(scene);
}

/** Plays the shortest game that counts: each player moves once, and then the loser resigns. */
async function beat(scene: Scene, winner: Player, loser: Player): Promise<void> {
  for (const player of [winner, loser, winner]) await scene.type(player, "/connect4 drop 4");
  await scene.type(loser, "/connect4 resign");
  await settle(scene);
}

async function leave(scene: Scene, players: readonly Player[]): Promise<void> {
  for (const player of players) await scene.type(player, "/connect4 tournament leave");
  await settle(scene);
}

/** Opens a contest's private pages, and turns to the next one. */
async function browse(scene: Scene, name: string, contest: Posted): Promise<void> {
  const page = await scene.press(scene.moderator, contest, /standings$/);
  scene.keep(`${name}, page 2`, await scene.press(scene.moderator, page, /standings 2$/));
}

async function smallKnockout(scene: Scene, others: readonly Player[]): Promise<void> {
  const { ann, ben } = scene;
  const table = scene.keep(
    "knockout lobby",
    await gather(scene, "/connect4 tournament knockout live", others),
  );
  scene.keep("joined", ownBoard(scene, ben));
  await scene.type(ben, "/connect4 tournament start");
  await start(scene, table);
  scene.keep("knockout begins", table);
  await scene.press(ben, table, /leave ask$/);
  await scene.press(ann, table, /cancel$/);
  scene.keep("remove a player?", await scene.type(ann, `/connect4 tournament remove ${ben}`));
  await leave(scene, others.slice(3));
  await scene.type(scene.moderator, `/connect4 tournament remove ${others[2]}`);
  scene.keep("knockout semi-finals", current(scene));
  await leave(scene, others.slice(1, 3));
  for (let game = 0; game < 2; game++) await beat(scene, ann, ben);
  scene.keep("knockout won", current(scene));
}

async function fullKnockout(scene: Scene, others: readonly Player[]): Promise<void> {
  const table = scene.keep("full lobby", await gather(scene, "/connect4 tournament knockout live", others));
  await browse(scene, "full lobby", table);
  // The boards that Join opened expire, so everyone is pinged.
  await scene.advance(16 * MINUTE);
  await start(scene, table);
  scene.keep("ping to open boards", scene.moderator.screen.at(-1) ?? table);
  await leave(scene, others.slice(-6));
  scene.keep("knockout of 64", current(scene));
  await browse(scene, "knockout of 64", current(scene));
  scene.keep("games here", await scene.type(scene.moderator, "/connect4 games"));
  scene.keep("watching", await scene.type(scene.moderator, `/connect4 show ${others[30]}`));
  await scene.type(scene.ann, `/connect4 tournament remove ${scene.ben} confirm`);
}

async function arena(scene: Scene, others: readonly Player[]): Promise<void> {
  const table = scene.keep("arena lobby", await gather(scene, "/connect4 tournament arena live 5", others));
  await start(scene, table);
  await beat(scene, scene.ann, scene.ben);
  scene.keep("between games", ownBoard(scene, scene.ben));
  await leave(scene, [scene.ben]);
  scene.keep("arena", current(scene));
  await browse(scene, "arena", current(scene));
  for (const wait of [5 * MINUTE, 11 * MINUTE]) await scene.advance(wait);
  await settle(scene);
  scene.keep("arena over", current(scene));
}

async function solve(scene: Scene, racer: Player, race: Posted, takes: number): Promise<void> {
  let board = await scene.press(racer, race, /board$/);
  await scene.advance(takes);
  for (;;) {
    const cells = /\[([-\d, ]+)\][^[]*$/.exec(board.content)?.[1]?.split(",").map(Number) ?? [];
    const move = cells.some(Boolean) && hintFor(cells);
    if (!move) return;
    board = await scene.type(racer, `/pinch ${move.direction} ${move.position}`);
  }
}

async function race(scene: Scene, others: readonly Player[]): Promise<void> {
  const table = scene.keep("race lobby", await gather(scene, "/pinch race easy", others));
  await start(scene, table);
  for (const [at, racer] of others.slice(0, 3).entries()) await solve(scene, racer, table, 4321 * (at + 1));
  for (const racer of others.slice(3, 6)) await scene.press(racer, table, /board$/);
  await settle(scene);
  scene.keep("race", table);
  await browse(scene, "race", table);
  await scene.advance(3 * MINUTE);
  await settle(scene);
  scene.keep("race won", table);
}

async function scheduledRoundRobin(scene: Scene, others: readonly Player[]): Promise<void> {
  const { ann, moderator } = scene;
  const open = "/connect4 tournament round-robin live";
  for (const at of ["soon", "friday", "friday 8pm sharp", "yesterday 8pm", "in 2000 hours"])
    await scene.type(ann, `${open} at:${at}`);
  await scene.type(ann, `${open} at:in 5 minutes`);
  const table = await scene.type(moderator, `${open} at:in 10 minutes repeat:weekly`);
  for (const player of others) await scene.press(player, table, /join$/);
  scene.keep("scheduled lobby", table);
  await scene.press(moderator, table, /cancel$/);
  await scene.advance(10 * MINUTE);
  await settle(scene);
  scene.keep("round robin", table);
  await leave(scene, others);
  scene.keep("round robin over", current(scene));
}

export async function contests(scene: Scene): Promise<void> {
  const others = [scene.ben, ...Array.from({ length: 62 }, () => scene.newPlayer())];
  await scene.type(scene.ann, "/connect4 games");
  await scene.type(scene.ann, "/pinch race");
  await scene.advance(HOUR);
  await race(scene, others.slice(0, 29));
  await smallKnockout(scene, others.slice(0, 7));
  await arena(scene, others.slice(0, 13));
  await scheduledRoundRobin(scene, others.slice(0, 7));
  await fullKnockout(scene, others);
}
