import { hintFor, parOf } from "../../src/games/pinch/solution.js";

export const FIRST_WINS = "1212121";
export const ELSEWHERE = { channel: "600", server: "71" };
export const stats = async (parlour, player, place) =>
  (await parlour.type(player, "parlour stats", place)).says;
export const top = async (parlour, player, game) => (await parlour.type(player, `parlour top ${game}`)).says;

export async function solvePinch(parlour, player, place) {
  for (;;) {
    const [, direction, position] = /(up|down) at (\d+)/.exec(
      (await parlour.type(player, "pinch hint", { ...place, scripted: true })).says,
    );
    const board = await parlour.type(player, `pinch ${direction} ${position}`, place);
    if (board.says.includes("Solved")) return board;
  }
}

export async function winDaily(parlour, player, place) {
  await parlour.type(player, "pinch start daily", place);
  return solvePinch(parlour, player, place);
}

export const cellsOn = (board) => JSON.parse(board.says.match(/\[[-\d, ]+\]/g).at(-1));

/** Types the shortest way from that Pinch board to flat, with no hints, or stops some moves `short` of it. */
export async function solveOnPar(parlour, player, board, { short = 0, ...place } = {}) {
  while (parOf(cellsOn(board)) > short) {
    const { direction, position } = hintFor(cellsOn(board));
    board = await parlour.type(player, `pinch ${direction} ${position}`, place);
  }
  return board;
}

/** Plays today's Pinch with no hints. Each detour is a move and its opposite, and so two over par. */
export async function playDaily(parlour, player, { detours = 0, ...place } = {}) {
  let board = await parlour.type(player, "pinch start daily", place);
  for (let made = 0; made < detours; made++) {
    for (const line of ["pinch up 1", "pinch down 1"]) board = await parlour.type(player, line, place);
  }
  return solveOnPar(parlour, player, board, place);
}
