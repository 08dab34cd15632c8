import { say } from "../en/lobby.js";
import { translate } from "../translation.js";

export const lobby = translate(say, {
  joinButton: "Mitmachen",
  leaveButton: "Aussteigen",
  startButton: "Starten",
  callOffButton: "Absagen",
  removeMenu: "Jemanden entfernen",
  confirmLeave: "Ja, aussteigen",
  confirmRemove: "Entfernen und aussteigen",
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
  removedAfterGame: "{player} wurde entfernt und bekommt keine neue Partie.",
  withdrew: "{player} hat dafür den eigenen Platz aufgegeben.",
  askToLeave: "Jetzt aussteigen? Du gibst dein laufendes Spiel auf und kannst nicht zurückkommen.",
  askToRemove:
    "Wenn du {player} jetzt entfernst, steigst auch du aus: Du bekommst keine neue Partie und kannst nicht gewinnen. Laufende Partien werden zu Ende gespielt. Willst du deinen Platz behalten, frag jemanden vom Mod-Team, der nicht mitspielt.",
  askToCallOff:
    "Für alle absagen? Es beginnen keine neuen Spiele. Laufende Spiele werden zu Ende gespielt und zählen.",

  needsChannel: "Dafür braucht es mehrere Leute, starte es also im Kanal eines Servers.",
  cannotPost:
    "Dafür muss Parlour in diesem Kanal von sich aus posten können. Füge es dem Server hinzu und erlaube ihm hier „Kanal anzeigen“ und „Nachrichten senden“. Erwähne Parlour in einem privaten Thread in einer Nachricht, um es dem Thread hinzuzufügen.",
  alreadyIn: "Du machst schon mit.",
  notIn: "Du bist nicht dabei.",
  otherNotIn: "{player} ist nicht dabei.",
  barred:
    "Du wurdest entfernt oder hast nach dem Start jemanden entfernt, darum kannst du hier nicht mitmachen.",
  full: "Alle {most} Plätze sind belegt.",
  tooLate: "Der Wettbewerb läuft schon, zum Mitmachen ist es zu spät.",
  alreadyStarted: "Der Wettbewerb läuft schon.",
  runsToItsEnd:
    "Alle restlichen Spiele laufen schon, darum geht der Wettbewerb bis zum Ende weiter. Das Mod-Team kann ihn mit <code>/parlour stop</code> früher beenden.",
  tooFew: "Es braucht mindestens {fewest} Leute. Bitte jemanden, „Mitmachen“ zu drücken.",
  notOrganiser:
    "Nur {organiser} oder das Mod-Team darf {action, select, start {den Startschuss geben} remove {jemanden entfernen} other {den Wettbewerb absagen}}.",
  anotherContest: "Die Frage galt einem früheren Wettbewerb, darum wurde nichts abgesagt.",
});
