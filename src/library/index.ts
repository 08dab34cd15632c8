export { z } from "zod";
export { playerName } from "../commands/reading.js";
export { catalogue } from "../kit/catalogue.js";
export type { Board, Context, Game, Outcome, Score, Status, Thought, Wait } from "../kit/game.js";
export { aside, moved, refused, shown } from "../kit/outcome.js";
export { type Random, seeded } from "../kit/random.js";
export {
  art,
  block,
  code,
  faint,
  heading,
  headline,
  joined,
  lines,
  listed,
  type PlayerId,
  paragraphs,
  picture,
  player,
  quoted,
  strong,
  type Text,
  text,
  time,
} from "../kit/text.js";
export type { Button, Menu, View } from "../kit/view.js";
export { inRange, number } from "../parser/numbers.js";
export { alt, many, optional, pure, separated } from "../parser/parser.js";
export { type Grammar, match, oneOf, shaped, skipping, type Word } from "../parser/words.js";
export { createParlour } from "./create.js";
export { defineGame, type GameDefinition } from "./define-game.js";
export type { DefinedGame } from "./defined-games.js";
export {
  type AttachOptions,
  builtInGames,
  type GameResult,
  type Logger,
  type Parlour,
  type ParlourOptions,
} from "./parlour.js";
