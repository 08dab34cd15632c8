import { say } from "../en/discord.js";
import { translate } from "../translation.js";

export const discord = translate(say, {
  blocked:
    "L’AutoMod de ce serveur a bloqué ma réponse. Tout coup joué est enregistré. Demande à la modération d’exempter ce salon.",
  moved: "Ce plateau est maintenant ici : {link}",
  movedPrivately:
    "Ce plateau est maintenant dans un message plus récent, que seule la personne qui joue voit.",
  toMoveThere: "À {player} de jouer. Le plateau est maintenant ici : {link}",
  playThere: "{player}, ton plateau est maintenant ici : {link}",
  unreadableButton:
    "Je n’arrive pas à lire ce bouton. Tape /parlour help pour lancer une partie ou retrouver la tienne.",
  unreadable: "Je n’ai pas pu lire ce que Discord m’a envoyé. Réessaie.",
  lastFollowUp:
    "Discord ne me laisse plus envoyer de nouveaux messages ici, donc je tiendrai celui-ci à jour. Après ton prochain coup, ou quand tu réafficheras le plateau, tu en recevras de nouveaux.",
  onlyPrivateReplies:
    "Dans ce salon, Discord ne montre mes réponses qu’à toi, donc personne d’autre ne pourrait rejoindre cette partie. Lance-la dans un autre salon, ou demande à la modération d’ajouter Parlour au serveur.",
  restarting: "Parlour redémarre, et ta partie est enregistrée. Réessaie dans un instant.",
});
