import { catalogue } from "../../kit/catalogue.js";

/** Messages about joining, leaving, starting and cancelling a lobby, a race or a tournament. */
export const say = catalogue("lobby", {
  joinButton: "Join",
  leaveButton: "Leave",
  startButton: "Start",
  callOffButton: "Call off",
  removeMenu: "Remove a player",
  confirmLeave: "Yes, leave",
  confirmRemove: "Remove and withdraw",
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
  removedAfterGame: "{player} was removed, and gets no new game.",
  withdrew: "{player} gave up their own place to do this.",
  askToLeave: "Leave now? You give up any game that you have going in it, and cannot come back.",
  askToRemove:
    "If you remove {player} now, you withdraw too: you get no new game and cannot win. Games under way are played out. To keep your place, ask a moderator who is not playing.",
  askToCallOff:
    "Call it off for everyone? No more games will start. Games under way are played out, and count.",

  needsChannel: "This takes several people, so start it in a server’s channel.",
  cannotPost:
    "Parlour cannot post in this channel by itself, which this needs. Add it to the server, and let it view the channel and send messages there. In a private thread, mention Parlour in a message to add it to the thread.",
  alreadyIn: "You have joined already.",
  notIn: "You are not among the players.",
  otherNotIn: "{player} is not among the players.",
  barred: "You were removed, or you removed a player after the start, so you cannot join this one.",
  full: "It is full, with {most} players.",
  tooLate: "It has started, so it is too late to join.",
  alreadyStarted: "It has started already.",
  runsToItsEnd:
    "All its remaining games are under way, so it runs to its end. A moderator can end it sooner with <code>/parlour stop</code>.",
  tooFew: "It takes at least {fewest} players. Ask someone to press Join.",
  notOrganiser:
    "Only {organiser} or a moderator may {action, select, start {start it} remove {remove a player} other {call it off}}.",
  anotherContest: "That question was about an earlier one, so nothing was called off.",
});
