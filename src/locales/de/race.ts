import { say } from "../en/race.js";
import { translate } from "../translation.js";

export const race = translate(say, {
  openButton: "Mein Brett öffnen",
  againButton: "Neues Rennen",

  terms:
    "Alle bekommen privat dasselbe Brett und {minutes, plural, one {# Minute} other {# Minuten}} Zeit, es ohne Hinweise zu lösen.",
  scoring:
    "Wer die wenigsten Züge braucht, gewinnt. Bei Gleichstand zählt die Zeit ab dem Öffnen des Bretts.",
  go: "Das Rennen läuft, {players}! Drückt „Mein Brett öffnen“.",
  racing: "Das Rennen endet {ends}.",
  closing: "Die Zeit ist um, gleich kommen die Ergebnisse.",
  wins: "{player} gewinnt das Rennen!",
  deadHeat: "Gleichstand: Alle auf Platz 1 gewinnen!",
  noWinner: "Das Rennen ist vorbei, und niemand hat das Brett gelöst.",
  parWas: "Par war {par}.",

  solvedRow:
    "{place}. {player} · {moves, plural, one {# Zug} other {# Züge}} in {minutes}:{seconds, number, ::00 .0}",
  playingRow: "{player} · spielt, {moves, plural, one {# Zug} other {# Züge}}",
  outOfTime: "Zeit abgelaufen: {players}",
  gaveUp: "Aufgegeben: {players}",
  unopened: "Brett nicht geöffnet: {players}",

  notStarted: "Das Rennen hat noch nicht begonnen, also gibt es noch kein Brett.",
  notRacing: "Bei diesem Rennen bist du nicht dabei. Beim nächsten kannst du mitmachen.",
});
