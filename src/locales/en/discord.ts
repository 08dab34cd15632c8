import { catalogue } from "../../kit/catalogue.js";

export const say = catalogue("discord", {
  blocked:
    "This server's AutoMod blocked my reply. Any move is saved. Ask a moderator to exempt this channel.",
  moved: "This board has moved to {link}",
  movedPrivately: "This board has moved to a newer message, which only its player can see.",
  updatedUntil: "Updates to this private board stop {time}. You can then open it again.",
  toMoveThere: "{player} to move. The board is now at {link}",
  playThere: "{player}, your board is now at {link}",
  unreadableButton: "I can't read that button. Type /parlour help to start a game or find yours.",
  unreadable: "I could not read what Discord sent me. Please try that again.",
  lastFollowUp:
    "Discord won't let me send more new messages here, so I will keep this one up to date. You will get new messages again after your next move, or when you show the board.",
  onlyPrivateReplies:
    "Discord lets only you see my replies in this channel, so nobody else could join that game. Start it in another channel, or ask a moderator to add Parlour to the server.",
  restarting: "Parlour is restarting, and your game is saved. Try that again in a moment.",
});
