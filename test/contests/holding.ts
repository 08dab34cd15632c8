import { expect } from "vitest";
import { SECOND } from "../../src/kit/time.js";
import { keys } from "../../src/storage/keys.js";
import { ANN, BEN, openParlour } from "../support/parlour.js";
import { FIRST_WINS } from "../support/playing.js";

export const DAN = "1004";
const SECOND_WINS = "12121232";
export const MODERATOR = { manager: true };

/** A tournament that has just started, opened by the first of those players. */
export async function hold(terms, players = [ANN, BEN], parlour) {
  parlour ??= await openParlour();
  let lobby = await parlour.type(players[0], `connect4 tournament ${terms}`);
  for (const player of players.slice(1)) lobby = await parlour.press(player, lobby, "Join");
  const table = await parlour.press(players[0], lobby, "Start");
  const tables = () =>
    parlour.announced.filter((post) => post.of.game === "connect4 tournament" && post.board);
  /** The first board of each game, and any that is sent again with a ping. */
  const boards = () =>
    parlour.announced.filter(
      ({ of, board, stamp, ping }) => of.game === "connect4" && board && (stamp.revision === 0 || ping),
    );
  const sidesOf = ({ of }) => of.seats;
  const boardOf = (player) => boards().findLast((board) => sidesOf(board).includes(player));
  /** The standings, once the news is in and the next games have started. */
  async function latest() {
    for (let round = 0; round < 3; round++) await parlour.pass(2 * SECOND);
    expect(parlour.logged).toEqual([]);
    return parlour.type("1999", "connect4 tournament show");
  }
  /** Plays those columns in that player's game. */
  async function play(player, moves) {
    let board = boardOf(player);
    const sides = sidesOf(board);
    for (const [turn, column] of [...moves].entries())
      board = await parlour.press(sides[turn % 2], board, column);
    return board;
  }
  async function win(player) {
    await play(player, sidesOf(boardOf(player))[0] === player ? FIRST_WINS : SECOND_WINS);
    return latest();
  }
  async function draw(player) {
    await play(player, "11111122222233");
    for (const each of sidesOf(boardOf(player))) await parlour.type(each, "connect4 draw");
    return latest();
  }
  const forget = async (player) =>
    parlour.press(player, await parlour.type(player, "parlour forget"), "Forget me");
  const pairs = () => boards().map(sidesOf);
  await latest();
  return { parlour, lobby, table, tables, boards, boardOf, pairs, latest, play, win, draw, forget };
}

/** Does a front end's part in saving where a board is. */
export function postedAs(parlour, key, id) {
  const board = { v: 2, copy: { channel: id, id, private: false }, revision: 0, leftBehind: [], readers: {} };
  return parlour.write(keys.board(key), JSON.stringify(board));
}

export const victoryOf = (player) => new RegExp(`<@${player}> wins the tournament$`, "m");
