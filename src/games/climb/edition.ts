import type { View } from "../../kit/game.js";
import type { Text } from "../../kit/text.js";
import type { Intent } from "./intent.js";
import type { Order } from "./orders.js";
import type { Run, Scene } from "./run.js";

/** One set of rules, as a chain of orders sees it. */
export interface Edition<State extends Run, Position, Move> {
  readonly rules: Text;
  sceneOf(state: State): Scene<State, Position>;
  view(scene: Scene<State, Position>): View;
  /** The order with its pronouns settled, or nothing if the next order makes it needless. */
  resolve(scene: Scene<State, Position>, order: Order, next: Order | undefined): Order | undefined;
  intentOf(scene: Scene<State, Position>, order: Order): Intent<Move>;
  make(scene: Scene<State, Position>, move: Move): Made<State, Position>;
  takeBack(state: State, moves: number): State;
  /** The map, where the board does not show it already. */
  chart(scene: Scene<State, Position>): Text | undefined;
  /** What a meditation finds. */
  sense(scene: Scene<State, Position>, seconds: number): { readonly state: State; readonly say: Text };
}

export interface Made<State extends Run, Position> extends Scene<State, Position> {
  readonly say?: Text;
  /** The way, if it was a plain climb. */
  readonly climb?: string;
}
