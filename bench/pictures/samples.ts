import { generate } from "../../src/games/climb/puzzle/generator.js";
import { openingPosition } from "../../src/games/climb/puzzle/position.js";
import { drawMap } from "../../src/games/climb/view/map.js";
import { drawReview } from "../../src/games/connect4/art/review.js";
import { seeded } from "../../src/kit/random.js";
import { hasSvg } from "../../src/kit/text.js";

/** Prepares a position, and returns the function that writes its SVG, so that only the writing is timed. */
type Sample = (seed: number) => () => string;

const FULL_BOARD = "455714637617614767242476316455122212535333";

const tree: Sample = (seed) => {
  const position = openingPosition(generate("large", seed).world);
  return () => {
    const svg = drawMap(position).find(hasSvg)?.svg;
    if (svg === undefined) throw new Error("The adventure's map has no SVG.");
    return svg;
  };
};

/** The verdicts are random, because solving the game would not change what its picture costs. */
const review: Sample = (seed) => {
  const random = seeded(seed);
  const moves = FULL_BOARD.slice(0, random.int(20, FULL_BOARD.length));
  const verdicts = [...moves].map(() => random.pick(["win", "draw", "loss"] as const));
  return () => drawReview(moves, { verdicts, slips: [] });
};

export const SAMPLES = new Map(Object.entries({ tree, review }));
