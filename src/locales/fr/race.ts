import { say } from "../en/race.js";
import { translate } from "../translation.js";

export const race = translate(say, {
  openButton: "Ouvrir mon plateau",
  againButton: "Nouvelle course",

  terms:
    "Tout le monde reçoit le même plateau en privé, sans indices, avec {minutes, plural, one {# minute} other {# minutes}} pour le résoudre.",
  scoring:
    "Pour gagner, joue le moins de coups possible. À égalité, le meilleur temps depuis l’ouverture du plateau l’emporte.",
  go: "C’est parti, {players} ! Appuyez sur « Ouvrir mon plateau ».",
  racing: "La course se termine {ends}.",
  closing: "Temps écoulé : les résultats arrivent.",
  wins: "{player} gagne la course !",
  deadHeat: "Égalité : la victoire est partagée !",
  noWinner: "La course est terminée, et personne n’a résolu le plateau.",
  parWas: "Le par était de {par}.",

  solvedRow:
    "{place}. {player} · {moves, plural, one {# coup} other {# coups}} en {minutes}:{seconds, number, ::00 .0}",
  playingRow: "{player} · en jeu, {moves, plural, one {# coup} other {# coups}}",
  outOfTime: "Hors délai : {players}",
  gaveUp: "Abandon : {players}",
  unopened: "Plateau non ouvert : {players}",

  notStarted: "La course n’a pas commencé : il n’y a pas encore de plateau.",
  notRacing: "Tu ne participes pas à cette course. Tu pourras rejoindre la prochaine.",
});
