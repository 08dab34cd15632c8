import { catalogue } from "../../kit/catalogue.js";

/** The reply to `/parlour privacy`, which summarises docs/privacy.md. */
export const say = catalogue("privacy", {
  title: "What I store about you",
  ids: "I store your Discord id, and your display name in each server where you play. I use them only to run the games. I never store your avatar or your chat messages.",
  games:
    "I keep each game, tournament or race for a day after it ends, or for 30 days if nobody finishes it.",
  records:
    "I keep your results, last 50 games, ratings, streaks, preferences and time zone, and which servers you have played in, until you ask me to forget you. Others in a server can see your records there.",
  dailies: "A daily's result stays in your servers' tables until the end of the next week.",
  bans: "A ban keeps your id until it is lifted.",
  deleting:
    "To delete all of it, use <code>/parlour forget</code>. It cannot delete messages that I have already posted, or the bot owner's backups.",
});
