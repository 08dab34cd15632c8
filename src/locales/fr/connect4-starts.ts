import { say } from "../en/connect4-starts.js";
import { translate } from "../translation.js";

export const connect4Starts = translate(say, {
  openButton: "Défi ouvert",
  termsButton: "Taille et rythme",
  dailyButton: "Énigme du jour",
  puzzleButton: "Victoire en {depth}",
  computerButton: "Contre l’ordinateur",
  levelButton: "Niveau {level, select, easy {facile} medium {moyen} hard {difficile} other {parfait}}",
  gamesButton: "Parties en cours",
  showButton: "Voir le plateau",

  opponentMenu: "Défier quelqu’un",
  computerMenu: "Affronter l’ordinateur",
  computerOption:
    "{level, select, easy {Facile} medium {Moyen} hard {Difficile} other {Parfait}}, {first, select, me {tu commences} other {l’ordinateur commence}}",

  backButton: "Retour",
  termsHeading: "Un défi au Puissance 4",
  terms:
    "Le plateau a {columns} colonnes et {rows} lignes, et chaque camp a {pace, select, slow {3 jours} blitz {30 secondes} other {10 minutes}} par coup.",
  termsNextStep: "Change ce que tu veux, puis défie quelqu’un ou lance un défi ouvert.",
  length: "{side, select, columns {{count} colonnes} other {{count} lignes}}",
  paceButton: "{pace, select, slow {Rythme lent} blitz {Rythme blitz} other {Rythme normal}}",
});
