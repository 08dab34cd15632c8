import { say } from "../en/settings.js";
import { translate } from "../translation.js";

export const settings = translate(say, {
  aZone: "eine Zeitzone",
  unknownZone:
    "Eine Zeitzone namens {typed} kenne ich nicht. Probier eine Großstadt in deiner Nähe wie {city}, einen Namen wie {name} oder eine Angabe wie {offset}.",
  whichZone: "Dazu passt mehr als eine Zeitzone. Meintest du {zones}?",

  title: "Einstellungen dieses Servers",
  zone: "Zeitzone: {zone}. Wer keine eigene hat, bekommt um Mitternacht Ortszeit neue Tagesrätsel.",
  language: "Sprache: {language}. Was alle sehen, ist in dieser Sprache.",
  noLanguage:
    "Sprache: <code>auto</code>. Was alle sehen, richtet sich nach der Sprache dieses Servers in Discord.",
  digestHere:
    "Rückblick: <code>hier</code>. Die Ergebnisse von gestern erscheinen jeden Morgen um 9 Uhr, falls jemand gespielt hat. Der nächste Rückblick kommt {time}.",
  digestElsewhere: "Rückblick: an, in {channel}. Der nächste kommt {time}.",
  digestOff: "Rückblick: <code>aus</code>.",
  digestRefused:
    "Rückblick: <code>aus</code>. Er hat sich abgeschaltet, weil ich in {channel} nicht mehr posten konnte.",
  soloPublic: "Solo: <code>öffentlich</code>. Alle sehen Solospiele, Statistiken und Tabellen.",
  soloPrivate:
    "Solo: <code>privat</code>. Neue Solospiele, Statistiken und Tabellen sieht nur, wer sie aufruft.",
  digestHereButton: "Rückblick hier posten",
  digestOffButton: "Rückblick abschalten",
  soloPublicButton: "Solospiele öffentlich",
  soloPrivateButton: "Solospiele privat",

  noServer: "Diese Einstellungen gehören zu einem Server. Deine eigene Zeitzone wählst du mit {me}.",
  mayNotChange: "Diese Einstellungen darf nur ändern, wer die Berechtigung „Server verwalten“ hat.",
  mayNotReset: "Statistiken darf nur zurücksetzen, wer die Berechtigung „Server verwalten“ hat.",
  cannotPost:
    "Ich kann in diesem Kanal nicht posten, darum bleibt alles, wie es war. Ich muss zum Server hinzugefügt werden und brauche hier „Kanal anzeigen“ und „Nachrichten senden“. Erwähne Parlour in einem privaten Thread in einer Nachricht, um es dem Thread hinzuzufügen.",

  askToStartSeason:
    "Eine neue Saison starten ({games})? Alle Ergebnisse, Punkte und Wertungen hier werden zurückgesetzt, und das lässt sich nicht rückgängig machen. Tagesrätsel-Serien und die Tabellen dieser Woche bleiben.",
  askToRemovePlayer:
    "Die Ergebnisse von {player} entfernen ({games})? Ergebnisse, Punkte, Wertungen und Plätze in den Tabellen dieser Woche verschwinden von diesem Server, und das lässt sich nicht rückgängig machen.",
  startSeasonButton: "Neue Saison starten",
  removePlayerButton: "Ergebnisse entfernen",
  cancelButton: "Abbrechen",
  seasonStarted: "Eine neue Saison hat begonnen: {games}.",
  playerRemoved: "Die Ergebnisse von {player} wurden entfernt ({games}).",
  resetOutOfDate:
    "Die Statistiken hier wurden seit dieser Frage schon zurückgesetzt, darum bleibt alles, wie es ist.",
});
