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
  restarting: "Parlour startet gerade neu, dein Spiel ist gespeichert. Versuch es gleich noch mal.",
});
