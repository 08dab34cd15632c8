import type { Game } from "../game.js";
import { refused, shown } from "../outcome.js";
import { code, text } from "../text.js";
import {
  type Classic,
  type ClassicMove,
  classicSchema,
  moveClassic,
  quitClassic,
  startClassic,
  viewClassic,
  wakeClassic,
} from "./classic.js";

export type ClimbState = Classic;
export type ClimbCommand =
  | { readonly kind: "classic"; readonly move: ClassicMove }
  | { readonly kind: "start" | "show" | "quit" | "wake" };

export const climbGame: Game<ClimbState, ClimbCommand> = {
  name: "climb",
  title: "The Sleeping Tree",
  schema: classicSchema,
  step(state, command, context) {
    if (command.kind === "show" && state) return shown();
    if (command.kind === "quit" && (!state || state.over))
      return refused(text`There is no climb to quit. Begin one with ${code("/climb start")}.`);
    if (command.kind === "start" || !state || state.over) return startClassic();
    if (command.kind === "classic") return moveClassic(state, command.move, context);
    return command.kind === "wake" ? wakeClassic(state) : quitClassic(state, context);
  },
  view: viewClassic,
  standing: ({ over }) => ({ over, seats: "anyone" }),
  results: () => [],
  waiting: ({ until }) =>
    until === undefined ? undefined : { until, command: { kind: "wake" }, blocking: true },
};
