import type { ActivityContext, Standing } from "../kit/activity.js";
import {
  type Moved,
  moved,
  type Refused,
  refused,
  type Speech,
  type Started,
  started,
} from "../kit/outcome.js";
import { pingFor } from "../kit/prompts.js";
import { code, joined, type PlayerId, player, SOMEONE, type Text } from "../kit/text.js";
import { say } from "../locales/en/match.js";
import { awaited, type Challenge, entrantsOf, limitsOf } from "./challenge-state.js";
import { closed, isGathering, type LobbyStep, openLobby, stepLobby } from "./lobby.js";
import { openButton, showButton, soloButtons } from "./match-buttons.js";
import type { SessionContext, SessionState, SomeRules } from "./rules.js";
import { isSameJson } from "./same-json.js";
import { newMatch, type Table, type Terms } from "./table-state.js";
import { drawn, isSameMatch, lasting, seatingFor, suitsFirst, whyNotRated, whyUnrated } from "./terms.js";

type ChallengeOutcome<State, Options> =
  Moved<SessionState<State, Options>> | Exclude<LobbyStep, { kind: "moved" }>;

/** Starts the match. The other players are pinged, because they may have looked away while they waited. */
function begin<State, Options>(
  rules: SomeRules<State, Options>,
  players: readonly PlayerId[],
  terms: Terms<Options>,
  context: ActivityContext,
): [Table<State, Options>, Speech] {
  const table = newMatch(rules, drawn(players, terms, context.seed), lasting(terms), context);
  if (context.room.kind === "keyboard") return [{ ...table, clock: undefined }, {}];
  const others = players.filter((each) => each !== context.player);
  return [
    table,
    { ping: pingFor(others, (names) => say.pingStarted({ players: names, title: rules.title })) },
  ];
}

/** Refuses a match for which there is no opponent, and offers a solo game instead if there is one. */
function noOpponent(rules: SomeRules<unknown, unknown>, why: Text): Refused {
  const buttons = soloButtons(rules);
  const offers = buttons.map(({ line }) => say.playAlone({ start: code(`/${rules.name} ${line}`) }));
  return refused(joined(" ", [why, ...offers]), buttons);
}

function whyNotChallenge(
  rules: SomeRules<unknown, unknown>,
  terms: Terms<unknown>,
  opponents: readonly PlayerId[],
  { player: challenger, room, mayPost }: ActivityContext,
): Refused | undefined {
  const { fewest, most } = limitsOf(rules);
  const needed = limitsOf(rules, { terms });
  const bot = opponents.find((each) => each === room.self || room.bots.includes(each));
  if (opponents.includes(challenger)) return noOpponent(rules, say.challengedSelf());
  if (bot !== undefined) return noOpponent(rules, say.challengedBot({ bot: player(bot) }));
  if (room.kind === "alone") return noOpponent(rules, say.nobodyElse());
  if (room.kind === "keyboard" && opponents.length === 0) {
    const names = ["@ben", "@cat", "@dan"].slice(0, needed.fewest - 1).join(" ");
    return refused(say.nameOpponent({ example: code(`/${rules.name} challenge ${names}`) }));
  }
  if (opponents.length > 0 && (opponents.length + 1 < fewest || opponents.length + 1 > most))
    return refused(say.wrongPlayerCount({ fewest, most }));
  if (opponents.length > 0 && needed.fewest === needed.most && opponents.length + 1 !== needed.most)
    return refused(say.otherPlayerCount({ chosen: needed.most, named: opponents.length + 1 }));
  // An interaction's token lasts 15 minutes, so a turn that lasts days needs a bot that can post in the channel.
  return terms.pace === "slow" && mayPost === false ? refused(say.slowNeedsPosting()) : undefined;
}

/** What the terms add to `seating` about the order of play. Unless the order is random, `seating` already gives it. */
const orderOf = ({ seating, terms }: Pick<Challenge<unknown>, "seating" | "terms">): string =>
  terms.first === "random" || !seating ? (terms.first ?? "me") : "as seated";

/** Joins `other` if it is someone else's open challenge on the terms that the sender has asked for. */
function pairUp<State, Options>(
  rules: SomeRules<State, Options>,
  wanted: Terms<Options>,
  other: SessionState<State, Options>,
  context: ActivityContext,
): Moved<SessionState<State, Options>> | undefined {
  if (other.kind !== "challenge") return undefined;
  const { terms, lobby } = other;
  if (!isSameMatch(rules, terms, wanted) || !suitsFirst(terms, wanted, lobby.entrants.length))
    return undefined;
  const outcome = stepChallenge(rules, other, "join", context);
  return outcome.kind === "moved" ? outcome : undefined;
}

/**
 * Challenges the players in `seating` or, without `seating`, opens a lobby that anyone may join. The match
 * starts at once in the terminal, and when the only opponent has already made the same challenge, as when both
 * players press Rematch.
 */
export function propose<State, Options>(
  rules: SomeRules<State, Options>,
  terms: Terms<Options>,
  seating: readonly PlayerId[] | undefined,
  context: SessionContext<State, Options>,
): Started<SessionState<State, Options>> | Refused {
  const opponents = seating?.toSpliced(seating.indexOf(context.player), 1) ?? [];
  const refusal = whyNotChallenge(rules, terms, opponents, context) ?? whyNotRated(rules, terms);
  if (refusal) return refusal;

  const waiting = context.others
    .flatMap(({ state, isHere }) =>
      isHere && state.kind === "challenge" && isGathering(state.lobby) ? state : [],
    )
    .find(
      (each) =>
        isSameJson(each.seating, seating) &&
        isSameMatch(rules, each.terms, terms) &&
        orderOf(each) === orderOf({ seating, terms }),
    );
  const isAgreed =
    context.room.kind === "keyboard" || (waiting && isSameJson(awaited(waiting), [context.player]));
  if (seating && isAgreed) return started(...begin(rules, seating, terms, context));
  if (waiting) return refused(say.alreadyChallenged({ show: code(`/${rules.name} show`) }), [showButton]);
  const offer = started<SessionState<State, Options>>(
    { kind: "challenge", lobby: openLobby(context), terms, seating },
    { ping: pingFor(opponents, (players) => say.pingChallenged({ players, title: rules.title })) },
  );
  return seating ? offer : { ...offer, joinInstead: (other) => pairUp(rules, terms, other, context) };
}

/**
 * Repeats a challenge that was declined, cancelled or expired. If the sender was not part of it, the new challenge is
 * open to anyone.
 */
export function askAgain<State, Options>(
  rules: SomeRules<State, Options>,
  { seating, terms }: Challenge<Options>,
  context: SessionContext<State, Options>,
): Started<SessionState<State, Options>> | Refused {
  const isTheirs = seating?.includes(context.player) && !seating.includes(SOMEONE);
  return propose(rules, terms, isTheirs ? seating : undefined, context);
}

export function stepChallenge<State, Options>(
  rules: SomeRules<State, Options>,
  challenge: Challenge<Options>,
  kind: "join" | "decline" | "cancel" | "begin" | "leave" | "time up",
  context: ActivityContext,
): ChallengeOutcome<State, Options> {
  const { lobby, seating, terms } = challenge;
  const { player: who } = context;
  const isOrganiser = who === lobby.organiser;
  const limits = limitsOf(rules, challenge);
  const isAlone = lobby.entrants.length === 1;
  if (kind === "time up") return closed(challenge, "idle");
  if (isOrganiser && (kind === "cancel" || (kind === "leave" && (isAlone || seating))))
    return closed(challenge, "called off");
  if (kind === "cancel") return refused(say.onlyChallengerCancels({ from: player(lobby.organiser) }));
  if (isOrganiser && (kind === "join" || kind === "decline")) return refused(say.ownChallenge());
  if (seating && !seating.includes(who)) {
    const open = openButton(rules, terms);
    const to = player(awaited(challenge)?.[0] ?? SOMEONE);
    return refused(say.meantForAnother({ to, open: code(`/${rules.name} ${open.line}`) }), [open]);
  }
  if (seating && (kind === "decline" || kind === "leave"))
    return closed({ ...challenge, declinedBy: who }, "called off");
  if (kind === "decline") return refused(say.openNeedsNoAnswer());

  // An organiser who leaves hands the lobby to the player who joined next.
  const kinds = { join: "join", begin: "start", leave: isOrganiser ? "forfeit" : "leave" } as const;
  const outcome = stepLobby(lobby, { kind: kinds[kind] }, context, limits);
  if (outcome.kind !== "moved") return outcome;
  const next = { ...challenge, lobby: outcome.state };
  const isReady = next.lobby.started !== undefined || next.lobby.entrants.length === limits.most;
  return isReady
    ? moved(...begin(rules, seating ?? seatingFor(entrantsOf(next), terms), terms, context))
    : moved(next);
}

export function challengeStanding(
  rules: SomeRules<unknown, unknown>,
  challenge: Challenge<unknown>,
): Standing {
  const seats = entrantsOf(challenge);
  return {
    over: !isGathering(challenge.lobby),
    seats,
    invited: awaited(challenge) ?? "anyone",
    // Once others have joined, the lobby cannot be replaced by a new game that one of its players starts.
    hold: seats.length > 1 ? "firm" : "loose",
    match: true,
    slow: challenge.terms.pace === "slow",
    unrated: whyUnrated(rules, challenge.terms) !== undefined,
    mustBeRated: challenge.terms.rated,
  };
}
