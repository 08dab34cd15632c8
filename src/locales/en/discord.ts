import { catalogue } from "../../kit/catalogue.js";

export const say = catalogue("discord", {
  blocked:
    "This server's AutoMod blocked my reply. Any move is saved. Ask a moderator to exempt this channel.",
  moved: "This board has moved to {link}",
  movedPrivately: "This board has moved to a newer message, which only its player can see.",
  toMoveThere: "{player} to move. The board is now at {link}",
  playThere: "{player}, your board is now at {link}",
  unreadableButton: "I can't read that button. Type /parlour help to start a game or find yours.",
  unreadable: "I could not read what Discord sent me. Please try that again.",
  restarting: "Parlour is restarting, and your game is saved. Try that again in a moment.",
});
