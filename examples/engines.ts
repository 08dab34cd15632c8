// Parlour's rules and solver, with no bot. None of these imports loads any Discord code.
import { boardToStr, dropInSlot, isWonBy, mkBoard, mkOpponent, mkPlayer } from "parlour-bot/connect4";
import { makeGuess, newGuessGame } from "parlour-bot/guess";
import { pinchServer, promiseMonad, traceMonad } from "parlour-bot/pinch";
import { analyze, solve } from "parlour-bot/solver";
import { atRoot, fork, goLeft, graftRight, leaf, plug } from "parlour-bot/zipper";

// Pinch as a tree of every possible game: one step can be followed down any number of branches.
const trace = pinchServer(traceMonad, [3, 2, 0, 1]);
if (trace.kind === "Step") {
  for (const branch of [trace.next(3, "up"), trace.next(99, "up")]) {
    if (branch.kind === "Step") console.log(branch.msg, branch.cells);
  }
}

// The same server as a conversation. This player always pinches the highest cell down.
const player = promiseMonad(async (_msg, cells) => ({
  position: cells.indexOf(Math.max(...cells)) + 1,
  direction: "down",
}));
console.log("Flat:", await pinchServer(player, [2, 1, 1, 2]));

// Connect Four, on a board of any size. Every move makes a new board.
let board = mkBoard(5, 4);
for (const [turn, column] of [1, 2, 1, 2, 1, 2, 1].entries()) {
  board = dropInSlot(board, column, turn % 2 === 0 ? mkPlayer : mkOpponent);
}
console.log(boardToStr((disc) => (disc === mkPlayer ? "O" : "X"), board));
console.log("O has won:", isWonBy(board, mkPlayer));

// Exact 7×6 scores for the side to move: above 0 is a win. A full column is null.
console.log(
  "Score:",
  solve("523264324"),
  solve("ebcbfdcbd"),
  solve([4, 1, 2, 1, 5, 3, 2, 1, 3], { zeroBased: true }),
);
console.log("Columns:", JSON.stringify(analyze("444444121212")));

// A zipper edits a tree where it stands. A move that leads nowhere gives undefined.
const left = goLeft(atRoot(fork("trunk", leaf("a"), leaf("b"))));
if (left) console.log(JSON.stringify(plug(graftRight(left, leaf("c"), "bough"))));

// Guess-A-Number, won by halving. Leave `secret` out for a random one.
let game = newGuessGame({ low: 1, high: 100, secret: 37 });
while (!game.ending) {
  const { tooLow = game.low - 1, tooHigh = game.high + 1 } = game.bounds;
  const guess = Math.floor((tooLow + tooHigh) / 2);
  const ruling = makeGuess(game, guess);
  console.log(guess, ruling.said);
  game = ruling.game;
}
