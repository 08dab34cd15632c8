import { say } from "../en/pinch.js";
import { translate } from "../translation.js";

export const pinch = translate(say, {
  title: "Pinch",
  raceTitle: "Course de Pinch",
  racesWon: "Courses gagnées",

  level: "{level, select, easy {facile} medium {moyen} other {difficile}}",
  moveCount: "{moves, plural, one {# coup} other {# coups}}",
  par: "par {par}",
  lastMove: "dernier coup : {move}",
  hinted: "avec indices",
  scale: "Échelle : un bloc vaut {unit, number} au plus.",

  cellIs: "La case {position} vaut {value}.",
  cellIsMinus: "La case {position} vaut moins {value}.",
  moveInWords: "{direction, select, up {monter la case {position}} other {baisser la case {position}}}",

  howToPlay:
    "Ramène chaque case à 0. Pincer une case la fait monter ou baisser de 2, et ses voisines de 1. Pour la case 1, c’est {up} ou {down}.",
  solved:
    "<b>Résolu en {moves, plural, one {# coup} other {# coups}}</b>, {over, plural, =0 {pile dans le par} other {# au-dessus du par}} !",
  solvedWithHints:
    "<b>Résolu en {moves, plural, one {# coup} other {# coups}}</b>, {over, plural, =0 {pile dans le par} other {# au-dessus du par}}, avec indices.",
  startsFlat: "Déjà <b>résolu</b> : ce plateau est à plat dès le départ.",
  unfinished: "Tu as laissé ce plateau inachevé.",
  sharedUnfinished: "Inachevé après {moves, plural, one {# coup} other {# coups}}.",
  sharedUnfinishedWithHints: "Inachevé après {moves, plural, one {# coup} other {# coups}}, avec indices.",
  unsolvable: "Tu auras beau pincer, ce plateau est <b>insoluble</b>.",
  nearestSolvable: "Le plateau soluble le plus proche est {cells}, en changeant {changed}.",
  changedCell: "la case {position}",
  playNearest: "Joue-le avec {start}.",
  replayed: "Le même plateau, sans points cette fois.",
  restarted: "Retour au départ.",
  undoneDaily: "Coup annulé. Dans une énigme du jour, il compte quand même.",
  restartedDaily: "Retour au départ. Dans une énigme du jour, les coups déjà joués comptent quand même.",

  raceTerms: "Chaque coup compte, même annulé. La course se termine {ends}.",
  seeTable: "Le tableau de la course, dans le salon, donne tous les résultats.",
  undoneRace: "Coup annulé. En course, il compte quand même.",
  restartedRace: "Retour au départ. En course, les coups déjà joués comptent quand même.",
  outOfTime: "<b>Temps écoulé.</b> La course s’est terminée avant que tu aies résolu ce plateau.",
  noHintsInRace: "Pas d’indices pendant une course.",
  noHintsOnCopy: "Ce plateau dévoile celui de ta course : pas d’indices avant la fin de son chrono, {ends}.",
  nearDaily:
    "Ce plateau est trop proche de l’énigme du {date} : pas d’indices avant que tu aies joué cette énigme.",
  nearLiveBoard: "Ce plateau est trop proche d’un autre que tu joues encore. Termine l’autre, puis réessaie.",
  noSecondGo:
    "En course, tu n’as qu’une tentative. Tu pourras rejouer ce plateau à la fin du chrono, {ends}.",

  hintMove:
    "{direction, select, up {Pince <b>la case {position} vers le haut</b>.} other {Pince <b>la case {position} vers le bas</b>.}}",
  hintDistance: "Encore {moves, plural, one {# coup} other {# coups}} pour tout mettre à plat.",
  hintCost: "Avec des indices, ce plateau rapporte la moitié de ses points.",
  hintCostDaily: "Avec des indices, une énigme du jour se classe derrière celles résolues sans.",

  levelButton: "{level, select, easy {Facile} medium {Moyen} hard {Difficile} other {Énigme du jour}}",
  raceButton: "{level, select, easy {Course facile} medium {Course moyenne} other {Course difficile}}",
  ownBoardButton: "Plateau sur mesure",
  ownBoardTitle: "Ton plateau de Pinch sur mesure",
  ownBoardLabel: "Jusqu’à {most} nombres, comme 3 2 0 1",
  restartButton: "Recommencer",
  sameBoardButton: "Même plateau",
  showButton: "Voir mon plateau",
  pinchMenu: "{direction, select, up {Pincer une case vers le haut} other {Pincer une case vers le bas}}",
  pinchOption:
    "{direction, select, up {Monter la case {position}, qui vaut {value}} other {Baisser la case {position}, qui vaut {value}}}",
  nearestButton: "Le rendre soluble",
  harderButton: "{level, select, medium {Niveau moyen} other {Niveau difficile}}",

  askToQuit: "Abandonner ce plateau ?",
  askToQuitDaily: "Abandonner le plateau du jour ? Seule ta première tentative compte.",
  askToQuitRace: "Abandonner la course ? Tu n’auras pas de seconde tentative.",
  askToRestartRace: "Reprendre ce plateau du début ? En course, les coups déjà joués comptent quand même.",
  askToRestart: "Reprendre ce plateau du début, et perdre tes coups ?",
  askToRestartDaily:
    "Reprendre ce plateau du début ? Dans une énigme du jour, les coups déjà joués comptent quand même.",
  askToMend: "Laisser ce plateau et tes coups, pour le plateau soluble le plus proche ?",
  confirmMendButton: "Oui, en changer",

  alreadySolvable: "Ton plateau est soluble tel quel. Revois-le avec {show}.",
  alreadyAtStart: "Ce plateau est déjà à son point de départ. Joue un coup, comme {example}.",
  noSuchPosition:
    "Il n’y a pas de case {position}. {cells, plural, =1 {La seule case est la 1} other {Choisis une case de 1 à #}}, comme dans {example}.",
  nothingToUndo: "Il n’y a encore rien à annuler. Joue un coup, comme {example}.",
  undoLimit:
    "Tu ne peux annuler que {most, plural, one {# coup} other {# coups}}. Pince plutôt dans l’autre sens, ou utilise {hint}.",
  tooManyCells: "{typed} compte {cells, plural, one {# case} other {# cases}}, et la limite est de {most}.",

  aCellList: "une liste de nombres comme 3 2 0 1",
  aPosition: "un numéro de case à partir de 1",

  command: "Un casse-tête en solo : pince une rangée de nombres pour la mettre à plat",
  commandStart: "Lancer un plateau",
  commandUp: "Ajouter 2 à une case et 1 à ses voisines",
  commandDown: "Retirer 2 à une case et 1 à ses voisines",
  commandUndo: "Annuler ton dernier coup",
  commandRestart: "Reprendre le même plateau du début",
  commandHint: "Découvrir un des meilleurs coups",
  commandShow: "Réafficher ton plateau",
  commandQuit: "Abandonner ton plateau",
  commandRace: "Faire la course sur un même plateau",
  optionRaceLevel: "facile, moyen ou difficile, ou une action dans la course en cours : rejoindre, afficher…",
  optionBoard: "facile, moyen, difficile, du jour, ou tes propres nombres comme 3 2 0 1",
  optionPosition: "Le numéro de la case, à partir de 1",

  summary: "Pince une rangée de nombres pour la mettre à plat, en un minimum de coups.",
  rules:
    "Ramène chaque case à 0. Pince une case vers le haut : elle monte de 2, et ses voisines de 1. Vers le bas, elles baissent d’autant.",
  rulesExample:
    "Monter la case 3 change {before} en {after}. Le « par », comme au golf, est le score à viser : le minimum de coups nécessaires. Sur les plateaux difficiles, le coup évident est souvent le mauvais.",

  exampleEasy: "tire un plateau ; essaie aussi moyen et difficile",
  exampleDaily: "tire le plateau du jour, le même pour tout le monde",
  exampleOwn: "lance un plateau sur mesure",
  exampleUp: "pince la troisième case vers le haut",
  exampleDown: "pince la première case vers le bas",
  exampleUndo: "annule un coup",
  exampleRestart: "reprend le plateau du début",
  exampleRace: "ouvre une course : un même plateau, à résoudre en un minimum de coups",
  exampleHint: "révèle un des meilleurs coups, mais divise tes points par deux",
});
