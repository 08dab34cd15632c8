import {
  art,
  faint,
  heading,
  joined,
  lines,
  type Printable,
  picture,
  player,
  type Text,
  text,
  time,
} from "../kit/text.js";
import type { Button, View } from "../kit/view.js";
import { say as lobbySay } from "../locales/en/lobby.js";
import { say } from "../locales/en/match.js";
import { awaited, type Challenge, entrantsOf, expiresAt, limitsOf } from "./challenge-state.js";
import type { Limits } from "./lobby.js";
import { someOf } from "./lobby-view.js";
import { openButton, soloButtons } from "./match-buttons.js";
import type { AnyRules } from "./rules.js";
import { whyUnrated } from "./terms.js";
import type { Pace } from "./turn-clock.js";

export const titleOf = ({ help, title }: AnyRules): Text => text`${art(`${help.emoji} `, "")}${title}`;

/**
 * A heading that joins a title and its details with dots. The version for screen readers uses commas, because each dot
 * would be read aloud.
 */
export const headingWith = (title: Text, details: readonly Printable[]): Text =>
  heading(picture(joined(" · ", [title, ...details]), joined(", ", [title, ...details])));

export const paceLabel = (pace: Pace | undefined): Text | false =>
  (pace === "slow" && say.slowPace()) || (pace === "blitz" && say.blitzPace());

function closedView(rules: AnyRules, { lobby, seating, terms, declinedBy }: Challenge<unknown>): View {
  const from = player(lobby.organiser);
  const ending = lobby.closed === "idle" ? say.expired({ from }) : say.cancelled({ from });
  const offers: (Button | false)[] = [
    { label: say.newChallengeButton(), line: "rematch", style: "success" },
    seating !== undefined && openButton(rules, terms),
    ...soloButtons(rules),
  ];
  const buttons = offers.flatMap((offer) => (offer ? { ...offer, suggested: true } : []));
  return {
    text: declinedBy === undefined ? ending : say.declined({ to: player(declinedBy), from }),
    buttons: buttons.map((button) => [button]),
  };
}

function buttonsOf(isNamed: boolean, { fewest, most }: Limits): Button[][] {
  const accept: Button = { label: say.acceptButton(), line: "accept", style: "success" };
  const cancel: Button = { label: say.cancelButton(), line: "cancel" };
  if (isNamed) return [[accept, { label: say.declineButton(), line: "decline", style: "danger" }, cancel]];
  if (most === 2) return [[accept, cancel]];
  const start: Button = { label: lobbySay.startButton(), line: "begin", style: "primary" };
  return [
    [
      { label: lobbySay.joinButton(), line: "join", style: "success" },
      { label: lobbySay.leaveButton(), line: "leave" },
    ],
    fewest < most ? [start, cancel] : [cancel],
  ];
}

function whoMovesFirst({ lobby, seating, terms }: Challenge<unknown>, seats: number): Text {
  if (terms.first === "random") return say.randomMovesFirst();
  const isChallenger = seating ? seating[0] === lobby.organiser : terms.first !== "them";
  if (isChallenger) return say.challengerMovesFirst();
  return seats === 2 ? say.youMoveFirst() : say.challengerMovesLast();
}

function openView(rules: AnyRules, challenge: Challenge<unknown>): View {
  const { lobby, terms } = challenge;
  const limits = limitsOf(rules, challenge);
  const { fewest, most } = limits;
  const [from, entrants, guests] = [player(lobby.organiser), entrantsOf(challenge), awaited(challenge)];
  const deadline = expiresAt(challenge);
  const rating = terms.rated ? say.rated() : whyUnrated(rules, terms);
  return {
    text: lines(
      guests ? say.challenged({ to: someOf(guests, most), from }) : say.openChallenge({ from }),
      most > 2 && lobbySay.entrants({ count: entrants.length, most, players: someOf(entrants, most) }),
      most > 2 &&
        !guests &&
        (fewest < most ? say.startsWhenFull({ organiser: from, fewest }) : say.startsOnlyWhenFull()),
      joined(" ", [
        (most === 2 || terms.first !== undefined) && whoMovesFirst(challenge, most),
        deadline !== undefined && say.offerEnds({ deadline: time(deadline) }),
      ]),
      terms.pace === "blitz" && faint(say.blitzTimes()),
      rating && faint(rating),
    ),
    buttons: buttonsOf(guests !== undefined, limits),
  };
}

export function challengeView(rules: AnyRules, challenge: Challenge<unknown>): View {
  const { options, pace } = challenge.terms;
  const label = options !== undefined && rules.options?.label?.(options);
  const view = (challenge.lobby.closed ? closedView : openView)(rules, challenge);
  return { ...view, text: lines(headingWith(titleOf(rules), [label, paceLabel(pace)]), view.text) };
}
