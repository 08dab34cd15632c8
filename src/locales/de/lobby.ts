import { say } from "../en/lobby.js";
import { translate } from "../translation.js";

export const lobby = translate(say, {
  joinButton: "Mitmachen",
  leaveButton: "Aussteigen",
  startButton: "Starten",
  callOffButton: "Absagen",
  removeMenu: "Jemanden entfernen",
  confirmLeave: "Ja, aussteigen",
  confirmCallOff: "Ja, absagen",
  carryOn: "Weitermachen",

  entrants: "{count} von {most} Plätzen belegt: {players}",
  noEntrants: "Noch macht niemand mit.",
  andMore: "{count} weitere",
  waiting: "Drück „Mitmachen“, um dabei zu sein. {organiser} oder das Mod-Team gibt den Startschuss.",
  closesAt: "Wenn niemand ein- oder aussteigt, schließt die Anmeldung {time}.",
  idle: "Eine Stunde lang hat sich nichts getan, darum wurde die Anmeldung ohne Start geschlossen.",
  calledOff: "Der Wettbewerb wurde abgesagt.",
  removed: "{player} wurde entfernt.",
  askToLeave: "Jetzt aussteigen? Du gibst dein laufendes Spiel auf und kannst nicht zurückkommen.",
  askToCallOff: "Für alle absagen? Laufende Spiele enden ohne Ergebnis.",

  needsChannel: "Dafür braucht es mehrere Leute, starte es also im Kanal eines Servers.",
  cannotPost:
    "Dafür muss Parlour in diesem Kanal von sich aus posten können. Füge es dem Server hinzu und erlaube ihm hier „Kanal anzeigen“ und „Nachrichten senden“.",
  alreadyIn: "Du machst schon mit.",
  notIn: "Du bist nicht dabei.",
  otherNotIn: "{player} ist nicht dabei.",
  barred: "Du wurdest entfernt und kannst diesmal nicht wieder mitmachen.",
  full: "Alle {most} Plätze sind belegt.",
  tooLate: "Der Wettbewerb läuft schon, zum Mitmachen ist es zu spät.",
  alreadyStarted: "Der Wettbewerb läuft schon.",
  tooFew: "Es braucht mindestens {fewest} Leute. Bitte jemanden, „Mitmachen“ zu drücken.",
  notOrganiser:
    "Nur {organiser} oder das Mod-Team darf {action, select, start {den Startschuss geben} remove {jemanden entfernen} other {den Wettbewerb absagen}}.",
  anotherContest: "Die Frage galt einem früheren Wettbewerb, darum wurde nichts abgesagt.",
});
