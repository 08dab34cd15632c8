// Compares the win/draw/loss book, with no search, against a test set of positions through ply 8.
import { keyOf } from "../../src/games/connect4/solver/book.js";
import { loadBook } from "../../src/games/connect4/solver/index.js";
import { check, quit, readTestSet } from "./measure.js";

const positions = readTestSet(process.argv[2] ?? quit("Usage: npm run bench:book -- FILE"));
const outcomes = loadBook("outcomes");
const agreed = positions.filter(({ moves, score }) => outcomes.get(keyOf(moves).key) === Math.sign(score));
check(agreed.length === positions.length, `the book agrees with ${agreed.length} of ${positions.length}`);
