import type { Climb } from "../../games/climb/editions.js";
import { type ClimbCommand, type ClimbState, isOver } from "../../games/climb/game.js";
import type { Order } from "../../games/climb/orders.js";
import { code, type Text } from "../../kit/text.js";
import { say } from "../../locales/en/climb.js";
import { abandoning, plainForm } from "./questions.js";
import type { Start } from "./start.js";

export const liveIn = (state: ClimbState | undefined): Climb | undefined =>
  state && state.mode !== "classic" && !isOver(state) ? state : undefined;

export function startCommand(
  { kind, size, seed }: Start,
  orders: readonly Order[] = [],
  note?: Text,
): ClimbCommand {
  if (kind !== "classic") return { kind: "start", size, seed: kind ?? seed, line: { orders, note } };
  return orders.length === 0
    ? { kind: "startClassic" }
    : {
        kind: "refuse",
        why: say.classicTakesNoChain({ start: code("/climb start classic") }),
      };
}

const isBare = ({ size, seed, kind }: Start): boolean => (size ?? seed ?? kind) === undefined;

/** A bare "restart" means the tree of the `last` game, and "new game" another of its size. */
function following(start: Start, last: ClimbState | undefined): Start {
  const { tone } = start;
  if (!last || !isBare(start) || (tone !== "same" && tone !== "fresh")) return start;
  if (last.mode === "classic") return tone === "same" ? { tone, kind: "classic" } : start;
  const { size, origin } = last;
  if (tone === "fresh") return { tone, size };
  return origin.kind === "daily" ? { tone, kind: "daily" } : { tone, size, seed: origin.seed };
}

const plainStart = ({ size, seed, kind }: Start): string =>
  ["start", kind, size, seed !== undefined && `seed ${seed}`].filter(Boolean).join(" ");

export function starting(
  opening: Start,
  orders: readonly Order[],
  note: Text | undefined,
  state: ClimbState | undefined,
): ClimbCommand {
  const live = liveIn(state);
  if (live && opening.tone === "gentle" && isBare(opening))
    return { kind: "play", line: { orders: orders.length > 0 ? orders : [{ verb: "look" }] } };
  const wanted = following(opening, state);
  // A daily neither takes the place of the channel's game nor gives way to another.
  const replaces = live?.players.length && wanted.kind !== "daily" && live.origin.kind !== "daily";
  return replaces && wanted.tone !== "plain"
    ? abandoning([plainStart(wanted), ...orders.map(plainForm)].join(", "), live.moves.length)
    : startCommand(wanted, orders, note);
}
