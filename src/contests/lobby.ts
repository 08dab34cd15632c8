import { z } from "zod";
import type { Context } from "../kit/game.js";
import { type Aside, type Moved, moved, type Refused, refused, type Shown, shown } from "../kit/outcome.js";
import { confirmation } from "../kit/prompts.js";
import { type PlayerId, player, SOMEONE } from "../kit/text.js";
import { HOUR } from "../kit/time.js";
import { say } from "../locales/en/lobby.js";

const IDLE_LIFE = HOUR;

const entrantSchema = z.object({
  player: z.string(),
  rating: z.number().optional(),
  /** They left, or were removed, after the start. */
  gone: z.boolean().optional(),
});

/** Who is in a contest and who runs it, from its opening to its end. */
export const lobbySchema = z.object({
  organiser: z.string(),
  opened: z.int(),
  /** When someone last joined or left. */
  touched: z.int(),
  started: z.int().optional(),
  /** From the start on, nobody's place in this list changes. It is their number, since forgotten ids are all alike. */
  entrants: z.array(entrantSchema),
  /** Those who were removed, and may not come back. */
  barred: z.array(z.string()),
  closed: z.enum(["idle", "called off"]).optional(),
});

export type Lobby = z.infer<typeof lobbySchema>;

export interface Limits {
  readonly fewest: number;
  readonly most: number;
  /** People may join, or come back, after the start. */
  readonly lateEntry?: boolean;
}

export type LobbyCommand =
  | { readonly kind: "join" | "leave" | "start" | "show" | "ask to leave" | "ask to call off" }
  /** `opened` tells which lobby was asked about. */
  | { readonly kind: "call off"; readonly opened?: number }
  | { readonly kind: "remove"; readonly player: PlayerId }
  // No grammar makes these: the first is a contest's `forfeit`, and the second ends `idleWait`.
  | { readonly kind: "forfeit" | "idle" };

export type LobbyStep = Moved<Lobby> | Shown<never> | Aside<never> | Refused;

type Asker = Pick<Context, "player" | "now" | "rating" | "manager" | "mayPost" | "room">;

/** Why no contest can be held here, if none can. */
export function whyNotHere({ room, mayPost }: Asker): Refused | undefined {
  if (room.kind !== "channel") return refused(say.needsChannel());
  return mayPost === false ? refused(say.cannotPost()) : undefined;
}

/** Whoever opens it is its first entrant. They may leave, and still run it. */
export const openLobby = ({ player: organiser, rating, now }: Asker): Lobby => ({
  organiser,
  opened: now,
  touched: now,
  entrants: [{ player: organiser, rating }],
  barred: [],
});

export const isGathering = ({ started, closed }: Lobby): boolean =>
  started === undefined && closed === undefined;

/** A player's number, unless they never joined or have gone. */
export function numberOf({ entrants }: Lobby, who: PlayerId): number | undefined {
  const number = entrants.findIndex((each) => each.player === who && !each.gone);
  return number < 0 ? undefined : number;
}

export const playerAt = ({ entrants }: Lobby, number: number): PlayerId =>
  entrants[number]?.player ?? SOMEONE;

export const idleWait = (lobby: Lobby): { until: number; command: { kind: "idle" } } | undefined =>
  isGathering(lobby) ? { until: lobby.touched + IDLE_LIFE, command: { kind: "idle" } } : undefined;

export function without(lobby: Lobby, number: number, now: number): Lobby {
  const entrants = isGathering(lobby)
    ? lobby.entrants.toSpliced(number, 1)
    : lobby.entrants.map((each, index) => (index === number ? { ...each, gone: true } : each));
  return { ...lobby, entrants, touched: now };
}

function join(lobby: Lobby, { player: who, rating, now }: Asker, { most, lateEntry }: Limits): LobbyStep {
  if (numberOf(lobby, who) !== undefined) return refused(say.alreadyIn());
  if (lobby.barred.includes(who)) return refused(say.barred());
  if (!isGathering(lobby) && !lateEntry) return refused(say.tooLate());
  const before = lobby.entrants.findIndex((each) => each.player === who);
  if (before < 0 && lobby.entrants.length >= most) return refused(say.full({ most }));
  const entrant = { player: who, rating };
  const entrants = before < 0 ? [...lobby.entrants, entrant] : lobby.entrants.with(before, entrant);
  const organiser = lobby.organiser === SOMEONE ? who : lobby.organiser;
  return moved({ ...lobby, organiser, entrants, touched: now });
}

function start(lobby: Lobby, asker: Asker, { fewest }: Limits): LobbyStep {
  if (!isGathering(lobby)) return refused(say.alreadyStarted());
  if (lobby.entrants.length < fewest) return refused(say.tooFew({ fewest }));
  return whyNotHere(asker) ?? moved({ ...lobby, started: asker.now });
}

function remove(lobby: Lobby, who: PlayerId, now: number): LobbyStep {
  const number = lobby.entrants.findIndex((each) => each.player === who);
  if (number < 0 || lobby.barred.includes(who)) return refused(say.otherNotIn({ player: player(who) }));
  return moved(
    { ...without(lobby, number, now), barred: [...lobby.barred, who] },
    { say: say.removed({ player: player(who) }) },
  );
}

/** The player goes for good, and if they ran it, the earliest entrant who is left takes over. */
function forfeit(lobby: Lobby, { player: who, now }: Asker): LobbyStep {
  const number = numberOf(lobby, who);
  const rest = number === undefined ? lobby : without(lobby, number, now);
  const heir = rest.entrants.find(({ gone }) => !gone)?.player ?? SOMEONE;
  return moved(rest.organiser === who ? { ...rest, organiser: heir } : rest);
}

/** Its answers carry no stamp, since the standings may well move on while the question is read. */
const askToCallOff = ({ opened }: Lobby): Aside<never> => ({
  kind: "aside",
  view: {
    text: say.askToCallOff(),
    buttons: [
      [
        { label: say.confirmCallOff(), line: `cancel confirm ${opened}`, style: "danger", unstamped: true },
        { label: say.carryOn(), line: "show", unstamped: true },
      ],
    ],
  },
});

function callOff(lobby: Lobby, opened = lobby.opened): LobbyStep {
  return opened === lobby.opened ? moved({ ...lobby, closed: "called off" }) : refused(say.anotherContest());
}

/** For a contest that is not over. It learns of its start, and of who has come or gone, from the lobby that results. */
export function stepLobby(lobby: Lobby, command: LobbyCommand, asker: Asker, limits: Limits): LobbyStep {
  const unlessInCharge = (action: "start" | "remove" | "callOff"): Refused | undefined =>
    asker.manager || asker.player === lobby.organiser
      ? undefined
      : refused(say.notOrganiser({ organiser: player(lobby.organiser), action }));
  switch (command.kind) {
    case "show":
      return shown<never>();
    case "join":
      return join(lobby, asker, limits);
    case "ask to leave":
    case "leave": {
      const number = numberOf(lobby, asker.player);
      if (number === undefined) return refused(say.notIn());
      const isForGood = !isGathering(lobby) && !limits.lateEntry;
      return command.kind === "ask to leave" && isForGood
        ? confirmation(say.askToLeave(), say.confirmLeave(), "leave")
        : moved(without(lobby, number, asker.now));
    }
    case "start":
      return unlessInCharge("start") ?? start(lobby, asker, limits);
    case "remove":
      return unlessInCharge("remove") ?? remove(lobby, command.player, asker.now);
    case "ask to call off":
      return unlessInCharge("callOff") ?? askToCallOff(lobby);
    case "call off":
      return unlessInCharge("callOff") ?? callOff(lobby, command.opened);
    case "forfeit":
      return forfeit(lobby, asker);
    case "idle":
      return moved({ ...lobby, closed: "idle" });
  }
}
