import { catalogue } from "../../kit/catalogue.js";

/** Messages for every game's daily puzzle: playing an earlier date, and what a hint costs. */
export const say = catalogue("dailies", {
  yesterdayButton: "Yesterday's daily",
  // A menu option that opens the daily of the date before the one that the player has just finished.
  dayBeforeOption: "Same game, the day before",
  noSuchDate: "{typed} is not a date. Write the year, month and day, like {example}.",
  notOutYet: "The daily for {date} is not out yet. Your date is {today}.",
  tooOld: "{typed} is too long ago. The oldest daily that you can play is {oldest}.",
  // These three are under a board, and should each fit on one line.
  pastPractice: "Practice: a past daily earns no points.",
  stillCounts: "This is your real attempt, and it counts.",
  hintCost: "A hint cuts your points from {most} to {hinted}.",
  askBeforeHint: "Take a hint? Solving this daily will then earn {hinted} points instead of up to {most}.",
  confirmHint: "Yes, show a hint",
});
