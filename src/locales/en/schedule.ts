import { catalogue } from "../../kit/catalogue.js";

/** The messages of a tournament that starts by itself at a set time. */
export const say = catalogue("schedule", {
  optionAt: "When it starts by itself, in your time zone, such as: friday 8pm",
  optionRepeat: "For moderators: hold it again at the same time every week",
  aTime: "a time, such as friday 8pm",

  unreadable: "I cannot read {typed} as one time. Try something like <code>friday 8pm</code>.",
  partlyRead: "In {typed}, I understood only {read}. Try something like <code>friday 8pm</code>.",
  noHour: "{typed} has no exact time of day. Try something like <code>friday 8pm</code>.",
  past: "{typed} in the time zone {zone} is {time}, which has passed.",
  tooDistant: "{typed} is {time}. You can schedule a tournament up to {days} days ahead.",
  repeatNeedsTime: "To repeat a tournament, also say when it starts, with the option <code>at</code>.",
  onlyModeratorsRepeat: "Only a moderator may make a tournament repeat.",
  tooMany:
    "This channel has {limit} scheduled tournaments, which is the limit. Call one off, or use another channel.",
  startsByItself: "This tournament starts by itself {time}.",

  // `date` is a full date and time, and `time` is relative, such as "in 2 days".
  starts: "<b>Starts {date}</b> ({time}). Press Join to play, and you will be pinged then.",
  zone: "{setBy, select, player {Set in the organiser’s time zone, {zone}.} server {Set in this server’s time zone, {zone}.} other {Set in {zone}, as no time zone was chosen.}}",
  weekly: "It repeats every week until it is called off.",
  moved: "The start was moved, because the bot was offline or its clock changed.",
  askToEndRepeat: "Call it off for everyone? It will also stop repeating every week.",
  starting: "The tournament is starting: {players}",
  tooFew: "It did not start, because fewer than {fewest} players had joined.",
  repeatEnded: "It will not repeat, because too few players have joined for several weeks.",
});
