import { say } from "../en/tables.js";
import { translate } from "../translation.js";

export const tables = translate(say, {
  todayHeading: "<b>Les énigmes du jour</b> · {date}",
  weekHeading: "<b>Les énigmes de la semaine</b> · depuis le lundi {date}",
  digestHeading: "<b>Les énigmes d’hier</b> · {date}",

  overPar: "{over, plural, =0 {dans le par} other {par +#}}",
  farOverPar: "loin du par",
  withHints: "{result}, avec indices",
  unsolved: "non résolue",

  others: "{others, plural, one {# autre joueur} other {# autres joueurs}}",
  equals: "{others, plural, one {# autre} other {# autres}}",

  notPlayed: "Tu n’y as pas encore joué",
  begun: "Tu as commencé cette énigme",
  yourResult: "Toi : {result}",
  yourPlace: "Toi : {result}, {place, selectordinal, one {#re} other {#e}} place sur {players}",
  placeSoFar: "{place, selectordinal, one {#re} other {#e}} place sur {players} ici pour l’instant",
  tooLate:
    "Cette énigme a été terminée après la fin du jour suivant : elle ne compte ni pour les points ni pour la série.",

  crowned: "La couronne revient à {players}, avec {points}.",
  lastWeek: "La semaine dernière a été remportée par {players}, avec {points}.",
  serverStreak: "Série du serveur : {days, plural, one {# jour} other {# jours}}",
  nobodyThisWeek: "Personne ici n’a terminé d’énigme du jour cette semaine.",
  nextDailies: "Les prochaines énigmes arrivent {time}, à minuit ({zone}).",
  weekEnds: "La semaine se termine {time}.",
  readyToday: "Les énigmes du jour t’attendent.",
});
