import { say } from "../en/parlour.js";
import { translate } from "../translation.js";

export const parlour = translate(say, {
  command: "Hilfe, Statistik und Verwaltung",
  commandHelp: "Sieh nach, welche Spiele es gibt und wie sie gehen",
  commandStats: "Ergebnisse, Bestleistungen und Serien auf diesem Server",
  commandTop: "Die Bestenliste dieses Servers",
  commandStop: "Wähle Spiele in diesem Kanal zum Beenden (braucht „Nachrichten verwalten“)",
  commandPrivacy: "Was über dich gespeichert wird, wie lange, und wie du es löschst",
  commandForget: "Lösche alles, was über dich gespeichert ist, auf allen Servern",
  commandMe: "Sieh dir deine eigenen Einstellungen an oder ändere sie",
  commandToday: "Die heutigen Tagesrätsel und wie alle hier abschneiden",
  commandWeek: "Die Wochentabelle der Tagesrätsel",
  commandSettings:
    "Sieh dir die Einstellungen dieses Servers an oder ändere sie (braucht „Server verwalten“)",
  commandReset:
    "Starte eine neue Saison oder entferne die Ergebnisse einer Person (braucht „Server verwalten“)",
  optionTimezone:
    "Stadt oder Zeitzone, etwa Berlin oder UTC+2. Um Mitternacht Ortszeit gibt es neue Tagesrätsel",
  optionOwnLanguage: "Die Sprache für das, was nur du siehst. auto folgt deinem Discord",
  optionServerLanguage: "Die Sprache für das, was alle sehen. auto folgt der Serversprache in Discord",
  optionDigest: "Jeden Morgen um 9 Uhr die Ergebnisse von gestern in diesem Kanal posten",
  optionSolo: "Ob andere Leute Solospiele, Statistiken und Tabellen sehen",
  optionResetPlayer: "Wessen Ergebnisse entfernt werden. Ohne Angabe: die von allen",
  optionBoards: "Bretter als Emoji zeichnen oder für Screenreader als Text beschreiben",
  optionGame: "Welches Spiel",
  optionPlayer: "Wessen Statistik, falls nicht deine",

  mayNotStop:
    "Um alle Spiele hier zu beenden, brauchst du die Berechtigung „Nachrichten verwalten“. Deine eigenen kannst du trotzdem aufgeben.",
  nothingToStop: "Hier läuft kein Spiel, also gibt es nichts zu beenden.",
  stopped: "{player} hat {games, plural, one {# Spiel} other {# Spiele}} in diesem Kanal beendet.",
  noResults: "Es wurden keine Ergebnisse eingetragen.",
  resignedOwn: "Die eigene Partie gilt als aufgegeben. Sonst wurde kein Ergebnis eingetragen.",
  askToStop:
    "{games, plural, one {Hier läuft # Spiel. Willst du es beenden?} other {Hier laufen # Spiele. Welche willst du beenden?}} Ein beendetes Spiel hat kein Ergebnis und lässt sich nicht fortsetzen.",
  wouldResign: "Wenn du eine Partie beendest, in der du mitspielst, gibst du sie auf.",
  stopAllButton: "{games, plural, =1 {Beenden} other {Alle # Spiele beenden}}",
  stopNothingButton: "Nichts beenden",
  stopOneMenu: "Ein Spiel beenden",
  previousPageButton: "Vorige Seite",
  nextPageButton: "Nächste Seite",
  nothingStopped: "Es wurde nichts beendet.",
  alreadyEnded: "Dieses Spiel ist schon vorbei, darum wurde nichts beendet.",
  questionOutOfDate: "Diese Frage ist veraltet, darum wurde nichts beendet.",
  boardStopped: "Das Mod-Team hat dieses Spiel beendet: {title}. Es hat kein Ergebnis.",
});
