import type { Clarification, ClimbMove, Grown } from "../../games/climb/game.js";
import type { ParsedLine } from "../../games/climb/play/outcomes.js";
import type { Size } from "../../games/climb/puzzle/world.js";
import type { PlayerId, Text } from "../../kit/text.js";

/** What a line of `/climb` asks for, as the parser reads it. */
export type ClimbCommand =
  | {
      readonly kind: "start";
      readonly size?: Size;
      readonly seed?: number | "daily";
      readonly line: ParsedLine;
      /** The player has declined the lesson that a newcomer is offered before the daily. */
      readonly skipsLesson?: boolean;
    }
  /** Starts the lesson with that number, or else the player's next one. */
  | { readonly kind: "lesson"; readonly number?: number }
  | { readonly kind: "startClassic" | "show" }
  | { readonly kind: "play"; readonly line: ParsedLine }
  | Extract<ClimbMove, { kind: "classic" | "askToQuit" }>
  /** `scripted` is the command to run instead for a script, which cannot answer a question. */
  | (Clarification & { readonly scripted?: ClimbCommand })
  | { readonly kind: "refuse"; readonly why: Text }
  /**
   * A line that answers a question if it comes from the player who was asked, and has another meaning from anyone
   * else.
   */
  | {
      readonly kind: "reply";
      readonly asked: PlayerId;
      readonly theirs: ClimbCommand;
      readonly otherwise: ClimbCommand;
    }
  /** A step of a shortest win, in the finished game whose tree has that number. */
  | { readonly kind: "replay"; readonly step: number; readonly tree?: number };

export type ClimbQuery = ClimbCommand | Grown;
