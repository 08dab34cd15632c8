import { catalogue } from "../../kit/catalogue.js";

/** Messages about joining, leaving, starting and cancelling a lobby, a race or a tournament. */
export const say = catalogue("lobby", {
  joinButton: "Join",
  leaveButton: "Leave",
  startButton: "Start",
  callOffButton: "Call off",
  playersButton: "All players",
  standingsButton: "Standings",
  removeMenu: "Remove a player",
  confirmLeave: "Yes, leave",
  confirmRemove: "Remove and drop out",
  confirmCallOff: "Yes, call it off",
  carryOn: "Go back",

  entrants: "<b>{count, plural, one {# player} other {# players}} (up to {most}):</b> {players}",
  noEntrants: "Nobody has joined yet.",
  andMore: "{count} more",
  place: "{place}.",
  morePlayers: "…and {count, plural, one {# more player} other {# more players}}",
  waiting: "Press Join to play. {organiser} or a moderator presses Start.",
  closesAt: "This lobby closes {time} if nobody joins or leaves.",
  idle: "This lobby closed because nobody joined or left for an hour.",
  calledOff: "It was called off.",
  removed: "{player} was removed.",
  withdrew: "{player} dropped out to remove them.",
  askToLeave: "Leave now? You give up any game that you are playing, and you cannot join again.",
  askToRemove:
    "If you remove {player} now, you drop out too: you get no more games and cannot win. Games that have started will be finished. To stay in, ask a moderator who is not playing to do it.",
  askToCallOff:
    "Call it off for everyone? No more games will start. Games that have started will be finished, and will count.",

  needsChannel: "You need other people for this, so start it in a server’s channel.",
  cannotPost:
    "Parlour cannot post in this channel, so it cannot run this here. Ask a moderator to add Parlour to the server and give it View Channel and Send Messages here. In a private thread, mention Parlour to add it to the thread.",
  alreadyIn: "You have joined already.",
  notIn: "You have not joined, or you have already left.",
  otherNotIn: "{player} is not one of the players.",
  barred: "You cannot join this time, because you were removed, or you removed a player after the start.",
  full: "All {most} places are taken.",
  tooLate: "It has started, so it is too late to join.",
  alreadyStarted: "It has started already.",
  runsToItsEnd:
    "The last games have already started, so it is too late to do that. A moderator can end them with <code>/parlour stop</code>.",
  tooFew: "You need at least {fewest} players. Ask someone to press Join.",
  notOrganiser:
    "Only {organiser} or a moderator may {action, select, start {start it} remove {remove a player} other {call it off}}.",
  anotherContest: "That button is out of date, so nothing was called off.",
});
