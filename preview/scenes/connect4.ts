import type { Player } from "../../test/support/discord/player.js";
import type { Posted } from "../../test/support/discord/screen.js";
import type { Scene } from "../scene.js";

/** Presses those columns, with the players taking turns. */
export async function drop(
  scene: Scene,
  board: Posted,
  columns: string,
  players: readonly Player[],
): Promise<void> {
  for (const [index, column] of [...columns].entries())
    await scene.press(players[index % players.length] ?? scene.ann, board, `connect4 drop ${column}`);
}

const LONG_GAME = "3252888742918819552611191748149957585441699244249365668652626";
const DRAWN_BY_FOUR = "696289239768181573351499479668591739471865478663155585347128272143242234";
const DRAWN = "455714637617614767242476316455122212535333";

async function startMatch(scene: Scene, terms = ""): Promise<[board: Posted, players: [Player, Player]]> {
  const players: [Player, Player] = [scene.newPlayer(), scene.newPlayer()];
  const board = await scene.type(players[0], `/connect4 challenge ${players[1]} ${terms}`.trim());
  await scene.press(players[1], board, /accept/);
  return [board, players];
}

async function match(scene: Scene): Promise<void> {
  const { ann, ben } = scene;
  const board = scene.keep("challenge", await scene.type(ann, `/connect4 challenge ${ben}`));
  await scene.press(ben, board, /accept/);
  await drop(scene, board, "45", [ann, ben]);
  scene.steady("match", board);
  await drop(scene, board, "56365667", [ann, ben]);
  scene.steady("match", scene.keep("match", board));
  await scene.type(ben, "/connect4 drop 1");
  await drop(scene, board, "4", [ann]);
  scene.keep("match won", board);
}

async function reviews(scene: Scene): Promise<void> {
  const { ann, sandbox } = scene;
  for (const form of [" as text", ""]) {
    sandbox.channel.takesFiles = form === "";
    scene.keep(`review${form}`, await scene.type(ann, "/connect4 review"));
    const review = scene.keep(`long review${form}`, await scene.type(ann, `/connect4 review ${DRAWN}`));
    await scene.press(ann, review, / at /);
    scene.keep(`mistake${form}`, await scene.press(ann, review, / at /));
  }
  // The moves that a game shares with the player's match are not judged, which adds a note.
  const [board, players] = await startMatch(scene);
  await drop(scene, board, DRAWN.slice(0, 2), players);
  for (const takesFiles of [false, true]) {
    sandbox.channel.takesFiles = takesFiles;
    scene.keep("review with moves not judged", await scene.type(players[0], `/connect4 review ${DRAWN}`));
  }
}

async function largestBoard(scene: Scene): Promise<void> {
  const [board, players] = await startMatch(scene, "9x8 blitz");
  await drop(scene, board, LONG_GAME, players);
  await scene.press(players[1], board, "connect4 draw");
  scene.keep("9x8 with a draw offered", board);
  await scene.press(players[0], board, "connect4 draw accept");
}

async function fourPlayers(scene: Scene): Promise<void> {
  const players = [scene.newPlayer(), scene.newPlayer(), scene.newPlayer(), scene.newPlayer()] as const;
  const [red, yellow, green, purple] = players;
  const board = await scene.type(red, "/connect4 open players:4 pace:blitz");
  await scene.press(yellow, board, /join/);
  await scene.press(green, board, /join/);
  scene.keep("lobby for four", board);
  await scene.press(purple, board, /join/);
  await drop(scene, board, "4567", players);
  scene.steady("four players", board);
  await drop(scene, board, "3467556", players);
  scene.steady("four players", scene.keep("four players", board));
  for (const leaver of [red, yellow]) await scene.type(leaver, "/connect4 resign");
  const rest = scene.keep("two of four left", await scene.type(green, "/connect4 show"));
  await drop(scene, rest, "727", [purple, green]);
  scene.keep("purple wins", rest);
}

async function fourFillTheBoard(scene: Scene): Promise<void> {
  const players = [scene.newPlayer(), scene.newPlayer(), scene.newPlayer(), scene.newPlayer()] as const;
  const [red, ...others] = players;
  const board = await scene.type(red, "/connect4 open players:4 pace:blitz");
  for (const player of others) await scene.press(player, board, /join/);
  await drop(scene, board, DRAWN_BY_FOUR.slice(0, -players.length), players);
  scene.keep("four players on a nearly full board", board);
  await drop(scene, board, DRAWN_BY_FOUR.slice(-players.length), players);
}

async function otherEndings(scene: Scene): Promise<void> {
  const [small, players] = await startMatch(scene, "5x4");
  await drop(scene, small, "11223354415", players);
  await scene.type(players[1], "/connect4 resign");
  const [board, [red, yellow]] = await startMatch(scene);
  await drop(scene, board, "14243474", [red, yellow]);
  scene.keep("yellow wins", board);
  const declined = await scene.type(red, `/connect4 challenge ${scene.ann}`);
  await scene.press(scene.ann, declined, /decline/);
  scene.keep("declined", declined);
  await scene.type(yellow, "/connect4 open slow");
}

async function alone(scene: Scene): Promise<void> {
  const player = scene.newPlayer();
  const duel = await scene.type(player, "/connect4 computer hard");
  await drop(scene, duel, "4", [player]);
  scene.keep("hint", await scene.press(player, duel, "connect4 hint"));
  await scene.type(player, "/connect4 resign");
  scene.keep("resigned to the computer", scene.latest(player));
  const noPerfect = scene.keep(
    "no perfect level",
    await scene.type(player, "/connect4 computer perfect size:9x8 line:5"),
  );
  await drop(scene, await scene.press(player, noPerfect, /connect4 computer hard/), "5", [player]);
  scene.keep("the computer on the largest board", scene.latest(player));
  await scene.type(player, "/connect4 hint");
  await scene.type(player, "/connect4 resign");
  const puzzle = scene.keep("puzzle", await scene.type(player, "/connect4 puzzle daily"));
  const question = scene.keep("asking before a hint", await scene.press(player, puzzle, "connect4 hint"));
  await scene.press(player, question, /connect4 hint/);
  await scene.press(player, await scene.type(player, "/connect4 resign"), "connect4 resign");
  const over = scene.keep("puzzle given up", await scene.type(player, "/connect4 show"));
  const solution = scene.keep("solution", await scene.press(player, over, "connect4 solution"));
  // The Next button's command holds the whole solution, in which the solver's moves alternate with the replies.
  const [, moves = "", given] = /solution (\d+) from (\d+)/.exec(JSON.stringify(solution.rows)) ?? [];
  const columns = [...moves.slice(Number(given))].filter((_, index) => index % 2 === 0).join("");
  const solved = await scene.type(scene.ben, "/connect4 puzzle daily");
  await drop(scene, solved, columns, [scene.ben]);
  scene.keep("puzzle solved", solved);
  scene.keep("past daily", await scene.type(scene.ben, "/connect4 puzzle daily yesterday"));
  await scene.type(scene.ben, "/connect4 puzzle daily tomorrow");
}

async function inWords(scene: Scene): Promise<void> {
  const reader = scene.newPlayer();
  await scene.type(reader, "/parlour me boards:words");
  scene.keep("review in words", await scene.type(reader, "/connect4 review 45563656674"));
  await scene.type(reader, "/connect4 puzzle 2");
}

export async function connect4(scene: Scene): Promise<void> {
  for (const part of [
    match,
    reviews,
    largestBoard,
    fourPlayers,
    fourFillTheBoard,
    otherEndings,
    alone,
    inWords,
  ])
    await part(scene);
  const help = scene.keep("Connect Four's help", await scene.type(scene.ann, "/parlour help connect4"));
  scene.keep("size and pace", await scene.press(scene.ann, help, "connect4 terms"));
}
