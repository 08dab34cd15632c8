import { say } from "../en/lobby.js";
import { translate } from "../translation.js";

export const lobby = translate(say, {
  joinButton: "Rejoindre",
  leaveButton: "Quitter",
  startButton: "Lancer",
  callOffButton: "Tout annuler",
  removeMenu: "Exclure quelqu’un",
  confirmLeave: "Oui, quitter",
  confirmCallOff: "Oui, tout annuler",
  carryOn: "Continuer",

  entrants: "{count, plural, one {# joueur} other {# joueurs}} ({most} max.) : {players}",
  noEntrants: "Aucune inscription pour l’instant.",
  andMore: "{count, plural, one {# autre} other {# autres}}",
  waiting: "Appuie sur « Rejoindre » pour jouer. {organiser} ou la modération donnera le départ.",
  closesAt: "Si la liste ne bouge plus, les inscriptions ferment {time}.",
  idle: "Les inscriptions ont fermé après une heure d’inactivité, sans que le départ soit donné.",
  calledOff: "La compétition a été annulée.",
  removed: "Exclusion de {player}.",
  askToLeave: "Quitter maintenant ? Tu abandonnes ta partie en cours et tu ne pourras pas revenir.",
  askToCallOff: "Tout annuler, pour tout le monde ? Les parties en cours s’arrêteront sans résultat.",

  needsChannel: "Cela se joue à plusieurs : lance la compétition dans un salon de serveur.",
  cannotPost:
    "Parlour doit pouvoir écrire de lui-même dans ce salon. Ajoute-le au serveur, et autorise-le à voir le salon et à y envoyer des messages.",
  alreadyIn: "Tu participes déjà.",
  notIn: "Tu ne participes pas.",
  otherNotIn: "{player} ne participe pas.",
  barred: "Après ton exclusion, tu ne peux plus rejoindre cette compétition.",
  full: "C’est complet, avec {most} joueurs.",
  tooLate: "C’est déjà parti : il est trop tard pour s’inscrire.",
  alreadyStarted: "C’est déjà parti.",
  tooFew: "Il faut au moins {fewest} joueurs. Demande à quelqu’un d’appuyer sur « Rejoindre ».",
  notOrganiser:
    "C’est à {organiser} ou à la modération {action, select, start {de donner le départ} remove {d’exclure quelqu’un} other {de tout annuler}}.",
  anotherContest: "Cette question portait sur une compétition précédente : rien n’a été annulé.",
});
