import { say } from "../en/preferences.js";
import { translate } from "../translation.js";

export const preferences = translate(say, {
  title: "Tes préférences, sur tous les serveurs",
  ownZone: "Fuseau horaire : {zone}. Tes énigmes du jour changent à minuit dans ce fuseau.",
  noZone:
    "Fuseau horaire : tu n’en as pas choisi, donc ici tes énigmes du jour suivent {zone}. Pour en choisir un : {me}.",
  ownLanguage: "Langue : {language}. Ce qui n’est visible que par toi est dans cette langue.",
  noLanguage:
    "Langue : <code>auto</code>. Ce qui n’est visible que par toi suit la langue de ton appareil. Pour en choisir une : {me}.",
  boardsInEmoji: "Plateaux : <code>emoji</code>. Ils sont dessinés en images.",
  boardsInWords:
    "Plateaux : <code>texte</code>. Ils sont décrits en phrases courtes, pour un lecteur d’écran. Si un plateau est partagé, sa description t’arrive en privé. Pour une partie déjà en cours, utilise une fois son <code>show</code>.",
});
