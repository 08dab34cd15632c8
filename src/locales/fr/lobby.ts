import { say } from "../en/lobby.js";
import { translate } from "../translation.js";

export const lobby = translate(say, {
  joinButton: "Rejoindre",
  leaveButton: "Quitter",
  startButton: "Lancer",
  callOffButton: "Tout annuler",
  removeMenu: "Exclure quelqu’un",
  confirmLeave: "Oui, quitter",
  confirmRemove: "Exclure et me retirer",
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
  removedAfterGame: "Exclusion de {player}, qui n’aura plus de nouvelle partie.",
  withdrew: "Pour cela, {player} a renoncé à sa propre place.",
  askToLeave: "Quitter maintenant ? Tu abandonnes ta partie en cours et tu ne pourras pas revenir.",
  askToRemove:
    "Si tu exclus {player} maintenant, tu te retires aussi : tu n’auras plus de nouvelle partie et tu ne pourras pas gagner. Les parties en cours vont à leur terme. Pour garder ta place, demande à un membre de la modération qui ne joue pas.",
  askToCallOff:
    "Tout annuler, pour tout le monde ? Aucune autre partie ne commencera. Les parties en cours vont à leur terme et comptent.",

  needsChannel: "Cela se joue à plusieurs : lance la compétition dans un salon de serveur.",
  cannotPost:
    "Parlour doit pouvoir écrire de lui-même dans ce salon. Ajoute-le au serveur, et autorise-le à voir le salon et à y envoyer des messages. Dans un fil privé, mentionne Parlour dans un message pour l’ajouter au fil.",
  alreadyIn: "Tu participes déjà.",
  notIn: "Tu ne participes pas.",
  otherNotIn: "{player} ne participe pas.",
  barred:
    "Tu as fait l’objet d’une exclusion, ou tu as exclu quelqu’un après le départ : tu ne peux pas participer cette fois.",
  full: "C’est complet, avec {most} joueurs.",
  tooLate: "C’est déjà parti : il est trop tard pour s’inscrire.",
  alreadyStarted: "C’est déjà parti.",
  runsToItsEnd:
    "Toutes les parties restantes sont en cours : la compétition va donc à son terme. La modération peut l’arrêter plus tôt avec <code>/parlour stop</code>.",
  tooFew: "Il faut au moins {fewest} joueurs. Demande à quelqu’un d’appuyer sur « Rejoindre ».",
  notOrganiser:
    "C’est à {organiser} ou à la modération {action, select, start {de donner le départ} remove {d’exclure quelqu’un} other {de tout annuler}}.",
  anotherContest: "Cette question portait sur une compétition précédente : rien n’a été annulé.",
});
