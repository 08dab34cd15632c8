import { catalogue } from "../../kit/catalogue.js";

/** Stats, leaderboards, and the lines about points and ratings under a finished game. */
export const say = catalogue("records", {
  recordsOf: "Stats for {player}",
  noRecords: "No finished games here yet.",
  weeksWon: "Weekly titles: {weeks}",
  results: "{won} won, {lost} lost, {drawn} drawn",
  soloResults: "{won} won, {lost} lost",
  // `label` names a kind of game or a personal best, such as "Puzzles" or "fewest tries".
  labelled: "{label}: {value}",
  winsInARow: "{streak} in a row (best {best})",
  points: "{points, plural, one {{points} point} other {{points} points}}",
  rating: "rating {rating}",
  // A question mark follows each provisional rating.
  provisionalNote: "? means fewer than {games} rated games so far.",
  dailyStreak: "Daily streak: {days, plural, one {{days} day} other {{days} days}}",
  dailyStreakAndBest: "Daily streak: {days, plural, one {{days} day} other {{days} days}} (best {best})",
  practice: "Practice: only your first attempt of the day counts.",

  leaderboardOf: "{game} · leaderboard",
  won: "{won} won",
  you: "You",
  away: "You haven't played here for {days} days. Play any game to be listed again.",
  nobodyRated: "Nobody has a rating yet. Play another person to get one.",
  nobodyScored: "Nobody has any points yet. Be the first: {start}.",

  ratingChange: "{player}: rating {was} → {is} ({change})",
  provisionalChange: "{player}: rating {was} → {is} ({change}, provisional)",
  unratedToday: "Unrated: the same two players get {games} rated games a day.",
  unratedIfWins:
    "Unrated if {player} wins: they are already {lead} wins ahead of this opponent, counting any games under way as wins.",
  unratedLead: "Unrated: the winner was already {lead} wins ahead of this opponent.",
});
