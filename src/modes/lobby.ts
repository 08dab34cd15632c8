import { z } from "zod";
import type { ActivityContext } from "../kit/activity.js";
import { type Aside, type Moved, moved, type Refused, refused } from "../kit/outcome.js";
import { confirmation } from "../kit/prompts.js";
import { displayName, joined, type PlayerId, player, SOMEONE, wallTime } from "../kit/text.js";
import { HOUR } from "../kit/time.js";
import { say } from "../locales/en/lobby.js";
import { say as scheduleSay } from "../locales/en/schedule.js";
import { scheduleSchema } from "./schedule.js";

const entrantSchema = z.object({
  player: z.string(),
  rating: z.number().optional(),
  /** Whether the entrant left after the start. */
  gone: z.boolean().optional(),
  /** Set while the entrant is being forgotten, because the bracket is redrawn before their id is erased. */
  unnamed: z.boolean().optional(),
  /**
   * Set if the entrant gets no more games. After the start, that applies to a player who is removed, and also to
   * the player who removed them.
   */
  retired: z.enum(["removed", "remover"]).optional(),
});

/** The organiser and the players who have joined a match, a race or a tournament. */
export const lobbySchema = z.object({
  organiser: z.string(),
  opened: z.int(),
  /** When someone last joined or left. */
  touched: z.int(),
  started: z.int().optional(),
  /**
   * After the start nobody is deleted from this list, because entrants are identified by index. Ids would not
   * do, since everyone who uses `/parlour forget` gets the same placeholder id.
   */
  entrants: z.array(entrantSchema),
  /** The players who may not join again, because they were removed or removed someone else after the start. */
  barred: z.array(z.string()),
  /** Set if a tournament was cancelled after the start. It then ends when the games under way have ended. */
  calledOff: z.boolean().optional(),
  /** Why the lobby closed without starting. Parlour 2.0 also set this when a started contest was cancelled. */
  closed: z.enum(["idle", "called off", "too few"]).optional(),
  /** Set if the lobby starts by itself at a set time. */
  schedule: scheduleSchema.optional(),
});

export type Lobby = z.infer<typeof lobbySchema>;

export interface Limits {
  readonly fewest: number;
  readonly most: number;
  /** People may join, or come back, after the start. */
  readonly lateEntry?: boolean;
  /** Whether all the games begin at the start. If so, removing a player or cancelling is refused after the start. */
  readonly singleRound?: boolean;
}

export type LobbyCommand =
  | { readonly kind: "join" | "leave" | "start" | "ask to leave" | "ask to call off" }
  /** `opened` identifies the lobby that the confirmation was for, so that an old button cannot cancel a newer one. */
  | { readonly kind: "call off"; readonly opened?: number }
  | { readonly kind: "remove"; readonly player: PlayerId; readonly confirmed: boolean }
  // Players cannot type these two. "forfeit" removes a player permanently, and "expel" removes one who has been banned.
  | { readonly kind: "forfeit" | "expel" };

export type LobbyStep = Moved<Lobby> | Aside<never> | Refused;

type Asker = Pick<ActivityContext, "player" | "now" | "rating" | "manager" | "mayPost" | "room">;

/** Refuses a race or a tournament outside a shared channel, or where the bot may not post messages. */
export function whyNotHere({ room, mayPost }: Asker): Refused | undefined {
  if (room.kind !== "channel") return refused(say.needsChannel());
  return mayPost === false ? refused(say.cannotPost()) : undefined;
}

/** A new lobby, with its organiser as the first entrant. An organiser who leaves a race or tournament still runs it. */
export const openLobby = ({ player: organiser, rating, now }: Asker): Lobby => ({
  organiser,
  opened: now,
  touched: now,
  entrants: [{ player: organiser, rating }],
  barred: [],
});

export const isGathering = ({ started, closed }: Lobby): boolean =>
  started === undefined && closed === undefined;

/** Whether any game has yet to start. A removal or a cancellation affects only such games. */
export const hasGamesToCome = (lobby: Lobby, { singleRound }: Limits): boolean =>
  isGathering(lobby) || !(singleRound || lobby.calledOff);

/** The player's index among the entrants. It is undefined if they never joined or have left. */
export function numberOf({ entrants }: Lobby, who: PlayerId): number | undefined {
  const number = entrants.findIndex((each) => each.player === who && !each.gone);
  return number < 0 ? undefined : number;
}

/** The organiser, and the entrants who have neither left nor been removed. */
export const participantsOf = ({ organiser, entrants }: Lobby): PlayerId[] => [
  organiser,
  ...entrants.filter(({ gone, retired }) => !gone && retired !== "removed").map((entrant) => entrant.player),
];

export const playerAt = ({ entrants }: Lobby, number: number): PlayerId =>
  entrants[number]?.player ?? SOMEONE;

/** When the lobby closes if nobody joins or leaves. It is undefined if the lobby is scheduled, started or closed. */
export const closesAt = (lobby: Lobby): number | undefined =>
  isGathering(lobby) && !lobby.schedule ? lobby.touched + HOUR : undefined;

/** Closes the lobby of a challenge, race or tournament that has not started. */
export const closed = <State extends { readonly lobby: Lobby }>(
  state: State,
  why: Lobby["closed"],
): Moved<State> => moved({ ...state, lobby: { ...state.lobby, closed: why } });

export function without(lobby: Lobby, number: number, now: number): Lobby {
  const entrants = isGathering(lobby)
    ? lobby.entrants.toSpliced(number, 1)
    : lobby.entrants.map((each, index) => (index === number ? { ...each, gone: true } : each));
  return { ...lobby, entrants, touched: now };
}

function join(lobby: Lobby, { player: who, rating, now }: Asker, { most, lateEntry }: Limits): LobbyStep {
  if (lobby.barred.includes(who)) return refused(say.barred());
  if (numberOf(lobby, who) !== undefined) return refused(say.alreadyIn());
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
  if (lobby.schedule) return refused(scheduleSay.startsByItself({ time: wallTime(lobby.schedule.starts) }));
  if (lobby.entrants.length < fewest) return refused(say.tooFew({ fewest }));
  return moved({ ...lobby, started: asker.now });
}

/**
 * Stops the player from getting new games or joining again. They finish any game under way, and keep what they
 * have won.
 */
function retire(lobby: Lobby, who: PlayerId, retired: "removed" | "remover"): Lobby {
  return {
    ...lobby,
    entrants: lobby.entrants.map((each) => (each.player === who ? { ...each, retired } : each)),
    barred: [...new Set([...lobby.barred, who])],
  };
}

/**
 * Removes a player. After the start, whoever removes a player gets no more games either, so that an organiser
 * cannot win by removing rivals.
 */
function remove(
  lobby: Lobby,
  { player: who, confirmed }: Extract<LobbyCommand, { kind: "remove" }>,
  { player: remover, now }: Asker,
): LobbyStep {
  const names = { player: player(who) };
  const number = lobby.entrants.findIndex((each) => each.player === who);
  if (number < 0 || lobby.barred.includes(who)) return refused(say.otherNotIn(names));
  const removed = say.removed({ player: displayName(who) });
  if (isGathering(lobby)) return moved(retire(without(lobby, number, now), who, "removed"), { say: removed });

  const givesUpPlace = lobby.entrants.some((each) => each.player === remover && each.retired !== "remover");
  if (givesUpPlace && !confirmed)
    return confirmation(say.askToRemove(names), say.confirmRemove(), `remove <@${who}> confirm`);
  return moved(retire(retire(lobby, who, "removed"), remover, "remover"), {
    say: joined(" ", [removed, givesUpPlace && say.withdrew({ player: displayName(remover) })]),
  });
}

/** Removes the player for good. If they were the organiser, the earliest remaining entrant takes over. */
function forfeit(lobby: Lobby, { player: who, now }: Asker): LobbyStep {
  const number = numberOf(lobby, who);
  const left = number === undefined ? lobby : without(lobby, number, now);
  const entrants = left.entrants.map((each) => (each.player === who ? { ...each, unnamed: true } : each));
  const rest = { ...left, entrants };
  const heir = rest.entrants.find(({ gone }) => !gone)?.player ?? SOMEONE;
  return moved(rest.organiser === who ? { ...rest, organiser: heir } : rest);
}

/** Removes a banned player. After the start of a tournament, they finish any game under way and get no more. */
function expel(lobby: Lobby, asker: Asker, { singleRound }: Limits): LobbyStep {
  if (isGathering(lobby) || singleRound) return forfeit(lobby, asker);
  return moved(retire(lobby, asker.player, "removed"));
}

/**
 * Asks the organiser to confirm a cancellation. The buttons are `unstamped` so that they still work if a game's
 * result changes the tournament before one is pressed. A channel may have several scheduled tournaments, so their
 * buttons keep the stamp that says which one is meant.
 */
const askToCallOff = ({ opened, started, schedule }: Lobby): Aside<never> => ({
  kind: "aside",
  view: {
    text: schedule?.weekly && started === undefined ? scheduleSay.askToEndRepeat() : say.askToCallOff(),
    buttons: [
      [
        {
          label: say.confirmCallOff(),
          line: `cancel confirm ${opened}`,
          style: "danger",
          unstamped: !schedule,
        },
        { label: say.carryOn(), line: "show", unstamped: !schedule },
      ],
    ],
  },
});

function callOff(lobby: Lobby, opened = lobby.opened): LobbyStep {
  if (opened !== lobby.opened) return refused(say.anotherContest());
  return moved(isGathering(lobby) ? { ...lobby, closed: "called off" } : { ...lobby, calledOff: true });
}

/**
 * Applies a command to the lobby of a match or contest that is not over. The caller reads the new lobby to see whether
 * it has started and who is in it.
 */
export function stepLobby(lobby: Lobby, command: LobbyCommand, asker: Asker, limits: Limits): LobbyStep {
  const unlessInCharge = (action: "start" | "remove" | "callOff"): Refused | undefined =>
    asker.manager || asker.player === lobby.organiser
      ? undefined
      : refused(say.notOrganiser({ organiser: player(lobby.organiser), action }));
  const tooLate = hasGamesToCome(lobby, limits) ? undefined : refused(say.runsToItsEnd());
  switch (command.kind) {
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
      return unlessInCharge("remove") ?? tooLate ?? remove(lobby, command, asker);
    case "ask to call off":
      return unlessInCharge("callOff") ?? tooLate ?? askToCallOff(lobby);
    case "call off":
      return unlessInCharge("callOff") ?? tooLate ?? callOff(lobby, command.opened);
    case "forfeit":
      return forfeit(lobby, asker);
    case "expel":
      return expel(lobby, asker, limits);
  }
}
