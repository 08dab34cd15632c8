import { say } from "../en/privacy.js";
import { translate } from "../translation.js";

export const privacy = translate(say, {
  title: "Ce que je conserve sur toi",
  ids: "Je conserve ton identifiant Discord, jamais ton nom, ton avatar ni ce que tu écris dans les conversations. Il ne me sert qu’à faire tourner les jeux.",
  games:
    "Je garde chaque partie, tournoi ou course, avec ses joueurs et ses coups, pendant un jour après sa fin, ou pendant 30 jours en cas d’inactivité.",
  records:
    "Je garde tes résultats, cotes, séries et préférences, ton fuseau horaire et la liste des serveurs où tu as joué, jusqu’à ce que tu me demandes de t’oublier. Les membres d’un serveur peuvent y voir ton palmarès.",
  dailies:
    "Le résultat d’une énigme du jour reste dans les tableaux de tes serveurs jusqu’à la fin de la semaine suivante.",
  deleting:
    "Pour tout supprimer, utilise <code>/parlour forget</code>. Cela ne touche ni les messages déjà publiés, ni les sauvegardes faites par la personne qui gère ce bot.",
});
