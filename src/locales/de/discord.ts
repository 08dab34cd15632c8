import { say } from "../en/discord.js";
import { translate } from "../translation.js";

export const discord = translate(say, {
  blocked:
    "Der AutoMod dieses Servers hat meine Antwort blockiert. Alle Züge sind gespeichert. Frag das Mod-Team nach einer Ausnahme für diesen Kanal.",
  moved: "Dieses Brett ist umgezogen: {link}",
  movedPrivately: "Dieses Brett ist in eine neuere Nachricht umgezogen, die nur sieht, wer darauf spielt.",
  toMoveThere: "{player} ist am Zug. Das Brett ist jetzt hier: {link}",
  playThere: "{player}, dein Brett ist jetzt hier: {link}",
  unreadableButton:
    "Diesen Button kann ich nicht lesen. Schreib /parlour help, um ein Spiel zu starten oder deins zu finden.",
  unreadable: "Ich konnte nicht lesen, was Discord mir geschickt hat. Bitte versuch es noch mal.",
  lastFollowUp:
    "Discord lässt mich hier keine neuen Nachrichten mehr senden, darum halte ich diese aktuell. Nach deinem nächsten Zug oder wenn du das Brett erneut anzeigst, bekommst du wieder neue.",
  onlyPrivateReplies:
    "Discord zeigt meine Antworten in diesem Kanal nur dir, darum könnte niemand sonst mitspielen. Starte das Spiel in einem anderen Kanal oder bitte das Mod-Team, Parlour zum Server hinzuzufügen.",
  restarting: "Parlour startet gerade neu, dein Spiel ist gespeichert. Versuch es gleich noch mal.",
});
