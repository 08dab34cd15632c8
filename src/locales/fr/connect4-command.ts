import { say } from "../en/connect4-command.js";
import { translate } from "../translation.js";

export const connect4Command = translate(say, {
  command: "Puissance 4, entre amis ou contre l’ordinateur",
  commandChallenge: "Défier quelqu’un",
  commandOpen: "Proposer une partie à tout le salon",
  commandComputer: "Affronter l’ordinateur, en 7x6",
  commandDrop: "Jouer un jeton",
  commandShow: "Réafficher le plateau, ou regarder la partie de quelqu’un en privé",
  commandGames: "Voir les parties en cours dans ce salon",
  commandDraw: "Proposer le nul, ou accepter l’offre de ton adversaire",
  commandResign: "Abandonner ta partie, ou retirer ton défi",
  commandHint: "Contre l’ordinateur, voir en privé où mène chaque colonne",
  commandReview: "Analyser une partie en 7x6, et voir où elle a basculé",
  commandPuzzle: "Trouver la victoire forcée",
  optionOpponent: "Qui affronter",
  optionPlayer: "Qui regarder jouer",
  optionSize: "Les colonnes d’abord, par exemple 8x7. Le plateau habituel fait 7x6",
  optionPace: "normal donne 10 minutes par coup, lent 3 jours et blitz 30 secondes",
  optionLevel: "Son niveau de jeu",
  optionFirst: "Qui commence",
  optionColumn: "Son numéro à partir de 1, à gauche, ou sa lettre à partir de a",
  optionMoves:
    "Les colonnes jouées (4453 ou ddec) ou un lien vers elles. Laisse vide pour ta dernière partie",
  optionKind: "victoire en 2, victoire en 3, victoire en 4 ou du jour",

  summary: "Aligne quatre jetons, entre amis ou contre un ordinateur qui sait jouer à la perfection.",
  rules:
    "On joue un jeton à tour de rôle. Pour gagner, alignes-en quatre, en ligne, en colonne ou en diagonale. Tu as 10 minutes par coup, 3 jours au rythme lent ou 30 secondes en blitz.",

  exampleChallenge: "défie quelqu’un",
  exampleOpen: "lance un défi à tout le salon",
  exampleComputer: "ou facile, moyen, parfait",
  exampleDrop: "ou appuie sur le bouton de la colonne",
  exampleHint: "contre l’ordinateur",
  exampleReview: "vois où ta dernière partie a basculé",
  examplePuzzle: "ou victoire en 2, 3 ou 4",

  aSize: "une taille comme 8x7",
  aColumn: "un numéro de colonne",
  aMoveList: "les colonnes jouées, comme 4453",

  noSuchSize:
    "La taille {typed} n’existe pas : indique les colonnes (de {fewestColumns} à {mostColumns}), puis les lignes (de {fewestRows} à {mostRows}).",
  computerSize: "{typed} ne convient pas : l’ordinateur ne joue qu’en 7×6.",
  linkWithoutMoves:
    "Je ne trouve pas de partie dans ce lien. Il lui faut les colonnes jouées, comme dans {example}.",
  noSuchPuzzle: "{typed} n’est pas un de mes problèmes : ce sont des victoires en 2, 3 ou 4.",
});
