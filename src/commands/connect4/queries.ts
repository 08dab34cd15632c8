import type { Level } from "../../games/connect4/engine/opponent.js";
import type { Size, Variant } from "../../games/connect4/position.js";
import type {
  Depth,
  Job,
  Move,
  NewPuzzle,
  Options,
  ReviewedGame,
  Solution,
} from "../../games/connect4/state.js";
import type { PlayerId } from "../../kit/text.js";
import type { Response } from "../../modes/rules.js";
import type { Terms } from "../../modes/table-state.js";

export type Query =
  | { readonly kind: "challenge"; readonly opponents: readonly PlayerId[]; readonly terms: Terms<Variant> }
  | { readonly kind: "terms"; readonly terms: Terms<Size> }
  | {
      readonly kind: "computer";
      readonly level: Level;
      readonly first: "me" | "computer";
      readonly variant: Variant;
    }
  | { readonly kind: "puzzle"; readonly depth?: Depth | "daily" }
  | { readonly kind: "review"; readonly moves?: string; readonly at?: number }
  | { readonly kind: "again" | "solution" }
  // The kinds below are results from the solver's worker thread. A solution's Previous and Next buttons also send a
  // `Solution`.
  | Solution
  | ReviewedGame
  | NewPuzzle;

export type QueryResponse = Response<Move, Options, Job, Query>;
