import { catalogue } from "../../kit/catalogue.js";

/** What tournaments and races say about who is in them. */
export const say = catalogue("lobby", {
  joinButton: "Join",
  leaveButton: "Leave",
  startButton: "Start",
  callOffButton: "Call off",
  removeMenu: "Remove a player",
  confirmLeave: "Yes, leave",
  confirmCallOff: "Yes, call it off",
  carryOn: "Carry on",

  entrants: "{count, plural, one {# player} other {# players}} of at most {most}: {players}",
  noEntrants: "Nobody has joined yet.",
  andMore: "{count} more",
  waiting: "Press Join to play. {organiser} or a moderator starts it.",
  closesAt: "If nobody joins or leaves, it closes {time}.",
  idle: "It closed after an idle hour, without starting.",
  calledOff: "It was called off.",
  removed: "{player} was removed.",
  askToLeave: "Leave now? You give up any game that you have going in it, and cannot come back.",
  askToCallOff: "Call it off for everyone? Games under way will end with no result.",

  needsChannel: "This takes several people, so start it in a server’s channel.",
  cannotPost:
    "Parlour cannot post in this channel by itself, which this needs. Add it to the server, and let it view the channel and send messages there.",
  alreadyIn: "You have joined already.",
  notIn: "You are not among the players.",
  otherNotIn: "{player} is not among the players.",
  barred: "You were removed, so you cannot join this one again.",
  full: "It is full, with {most} players.",
  tooLate: "It has started, so it is too late to join.",
  alreadyStarted: "It has started already.",
  tooFew: "It takes at least {fewest} players. Ask someone to press Join.",
  notOrganiser:
    "Only {organiser} or a moderator may {action, select, start {start it} remove {remove a player} other {call it off}}.",
  anotherContest: "That question was about an earlier one, so nothing was called off.",
});
