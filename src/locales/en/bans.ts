import { catalogue } from "../../kit/catalogue.js";

/** `/parlour ban`, `unban` and `bans`, and the refusals that a ban causes. */
export const say = catalogue("bans", {
  // Descriptions in Discord's command menu, of at most 100 characters.
  commandBan: "Keep someone from playing in this server (needs Manage Server)",
  commandUnban: "Let a banned player play again (needs Manage Server)",
  commandBans: "See who is banned from playing here (needs Manage Server)",
  optionBan: "Who to ban",
  optionUnban: "Whose ban to lift",

  // What players are told.
  youAreBanned:
    "A moderator has banned you from playing in this server. You can finish any match that you had already started.",
  cannotPlayHere: "{player} can't play in this server.",
  outlastsForget:
    "One thing stays: a server has banned you from playing, and the ban keeps your Discord id until a moderator lifts it.",

  // What moderators are told.
  noServer: "Bans only work in a server.",
  mayNotBan: "Only someone with the Manage Server permission may see or change bans.",
  cannotBan: "You can't ban yourself or a bot.",
  tooMany: "This server has reached its limit of {limit} bans. Lift an old one first.",
  banned:
    "{player} is banned from playing in this server, and is off its leaderboards and tables. They can finish any match that they had already started. Their records are kept.",
  unbanned: "{player} can play in this server again, with all their records.",
  alreadyBanned: "{player} is already banned.",
  notBanned: "{player} is not banned.",
  title: "Banned from playing here: {count}",
  howToLift: "To lift a ban, use {unban}.",
  listButton: "See all bans",
});
