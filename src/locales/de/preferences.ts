import { say } from "../en/preferences.js";
import { translate } from "../translation.js";

export const preferences = translate(say, {
  title: "Deine Einstellungen, auf allen Servern",
  ownZone: "Zeitzone: {zone}. Um Mitternacht Ortszeit bekommst du neue Tagesrätsel.",
  noZone:
    "Zeitzone: keine eigene, darum richten sich deine Tagesrätsel hier nach {zone}. So wählst du eine: {me}.",
  ownLanguage: "Sprache: {language}. Was nur du siehst, ist in dieser Sprache.",
  noLanguage:
    "Sprache: <code>auto</code>. Was nur du siehst, richtet sich nach deinem Gerät. So wählst du eine Sprache: {me}.",
  boardsInEmoji: "Bretter: <code>Emoji</code>. Sie werden als Bilder gezeichnet.",
  boardsInWords:
    "Bretter: <code>Text</code>. Sie werden für Screenreader in kurzen Sätzen beschrieben. Teilst du ein Brett mit anderen, bekommst du die Beschreibung privat. Läuft schon ein Spiel, ruf es einmal mit <code>show</code> auf.",
});
