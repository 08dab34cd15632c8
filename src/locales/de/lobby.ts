import { say } from "../en/lobby.js";
import { translate } from "../translation.js";

export const lobby = translate(say, {
  joinButton: "Mitmachen",
  leaveButton: "Aussteigen",
  startButton: "Starten",
  callOffButton: "Absagen",
  removeMenu: "Jemanden entfernen",
  confirmCallOff: "Ja, absagen",
  carryOn: "Weitermachen",

  entrants: "{count, plural, one {# Person} other {# Personen}} von höchstens {most}: {players}",
  noEntrants: "Noch macht niemand mit.",
  andMore: "{count} weitere",
  waiting: "Drück „Mitmachen“, um dabei zu sein. {organiser} oder das Mod-Team gibt den Startschuss.",
  closesAt: "Wenn niemand ein- oder aussteigt, schließt die Anmeldung {time}.",
  idle: "Eine Stunde lang hat sich nichts getan, darum wurde die Anmeldung ohne Start geschlossen.",
  calledOff: "Es wurde abgesagt.",
  removed: "{player} wurde entfernt.",
  askToCallOff: "Für alle absagen? Laufende Spiele enden ohne Ergebnis.",

  needsChannel: "Dafür braucht es mehrere Leute, starte es also im Kanal eines Servers.",
  cannotPost:
    "Dafür muss Parlour in diesem Kanal von sich aus posten können. Füge es dem Server hinzu und erlaube ihm hier „Kanal anzeigen“ und „Nachrichten senden“.",
  alreadyIn: "Du machst schon mit.",
  notIn: "Du bist nicht dabei.",
  otherNotIn: "{player} ist nicht dabei.",
  barred: "Du wurdest entfernt und kannst diesmal nicht wieder mitmachen.",
  full: "Alle {most} Plätze sind belegt.",
  tooLate: "Es hat schon begonnen, zum Mitmachen ist es zu spät.",
  alreadyStarted: "Es hat schon begonnen.",
  tooFew: "Es braucht mindestens {fewest} Leute. Bitte jemanden, „Mitmachen“ zu drücken.",
  notOrganiser:
    "Nur {organiser} oder das Mod-Team darf {action, select, start {es starten} remove {jemanden entfernen} other {es absagen}}.",
  anotherContest: "Die Frage galt einem früheren Wettbewerb, darum wurde nichts abgesagt.",
});
