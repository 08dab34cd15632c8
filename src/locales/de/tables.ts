import { say } from "../en/tables.js";
import { translate } from "../translation.js";

export const tables = translate(say, {
  todayHeading: "<b>Tagesrätsel von heute</b> · {date}",
  weekHeading: "<b>Tagesrätsel dieser Woche</b> · ab Montag, {date}",
  digestHeading: "<b>Tagesrätsel von gestern</b> · {date}",

  overPar: "{over, plural, =0 {genau Par} other {# über Par}}",
  farOverPar: "weit über Par",
  withHints: "{result}, mit Hinweisen",
  unsolved: "nicht gelöst",

  others: "{others, plural, one {# weitere Person} other {# weitere Personen}}",
  equals: "{others, plural, one {# weitere Person} other {# weitere}}",

  notPlayed: "Du hast es noch nicht gespielt",
  begun: "Du hast es angefangen",
  yourResult: "Du: {result}",
  yourPlace: "Du: {result}, Platz {place} von {players}",
  placeSoFar: "Hier bisher Platz {place} von {players}",
  tooLate:
    "Dieses Tagesrätsel wurde erst nach Ablauf des Folgetags beendet und zählt weder für Punkte noch für die Serie.",

  crowned: "Die Krone geht an {players} ({points}).",
  lastWeek: "Die letzte Woche ging an {players} ({points}).",
  serverStreak: "Server-Serie: {days, plural, one {# Tag} other {# Tage}}",
  nobodyThisWeek: "Diese Woche hat hier noch niemand ein Tagesrätsel beendet.",
  nextDailies: "Die nächsten Tagesrätsel kommen {time}, um Mitternacht ({zone}).",
  weekEnds: "Die Woche endet {time}.",
  readyToday: "Die neuen Tagesrätsel liegen bereit.",
});
