import { say } from "../en/connect4.js";
import { translate } from "../translation.js";

export const connect4 = translate(say, {
  title: "Puissance 4",

  level: "{level, select, easy {facile} medium {moyen} hard {difficile} other {parfait}}",
  slowPace: "rythme lent",
  blitzPace: "blitz",
  winIn: "victoire en {depth}",
  colour: "<colour>{side, select, 1 {Rouge} other {Jaune}}</colour>",
  versus: "{first} vs {second}",
  moveList: "Colonnes jouées : {moves}",
  noMoves: "Aucun coup joué pour l’instant",

  challenged: "{to}, {from} te défie !",
  openChallenge: "{from} cherche un adversaire. Qui relève le défi ?",
  challengerMovesFirst: "La personne qui lance le défi commence.",
  youMoveFirst: "Tu commences.",
  offerEnds: "Le défi expire {deadline}.",
  declined: "{to} a refusé le défi de {from}.",
  cancelled: "{from} a annulé le défi.",
  expired: "Le défi de {from} a expiré sans réponse.",

  played: "{player} a joué en colonne {column}.",
  toMove: "À {mover} de jouer.",
  timeRunsOut: "Son temps expire {deadline}.",
  timeAllowed:
    "{pace, select, blitz {Chaque camp a une minute pour son premier coup, puis 30 secondes par coup.} slow {Chaque camp a 3 jours par coup.} other {Chaque camp a 10 minutes par coup.}}",
  moreTime: "J’étais injoignable pendant une partie de ce tour : il dure donc une minute de plus.",
  thinking: "{mover} réfléchit…",
  toMoveAndWin: "{mover} joue et gagne en {discs, plural, one {# coup} other {# coups}}.",
  drawOffered: "{player} propose le nul. L’offre tient jusqu’au prochain coup de {opponent}.",
  confirmResign: "Abandonner cette partie ? Pour continuer, ignore simplement ce message.",

  wins: "{winner} gagne !",
  resigned: "{loser} a abandonné.",
  outOfTime: "{loser} a dépassé son temps.",
  drawn: "Le plateau est plein : match nul.",
  agreed: "Match nul d’un commun accord.",
  lapsed:
    "Le temps a expiré alors qu’un camp était injoignable : la partie est annulée, et personne ne perd.",
  unrated:
    "{why, select, size {Partie non cotée : seul le plateau de 7 colonnes et 6 lignes est coté.} lapsed {Partie non cotée : une partie annulée n’a pas de résultat.} other {Partie non cotée : elle s’est terminée avant que les deux camps aient joué.}}",
  unratedComputer: "Partie non cotée : seules les parties entre personnes sont cotées.",
  puzzleSolved: "Résolu ! {player} gagne.",
  puzzleAbandoned: "{player} a abandonné ce problème.",
  puzzleMissed: "Presque : après ce coup, il n’y a plus de victoire en {depth}.",
  secondTry: "Retenter un problème, c’est de l’entraînement : ça ne compte pas.",
  sharedPuzzle: "{result, select, solved {Réussi} other {Raté}}",
  sharedPuzzleWithHint: "{result, select, solved {Réussi, avec un indice} other {Raté, avec un indice}}",

  pingChallenged: "{player}, on te défie au Puissance 4.",
  pingAccepted: "{player}, ton défi au Puissance 4 a été accepté.",
  pingYourMove: "{player}, à toi de jouer au Puissance 4.",
  pingTimeShort: "{player}, à toi de jouer au Puissance 4. Ton temps expire {deadline}.",
  pingWonOnTime: "{player} gagne au temps sa partie de Puissance 4.",
  pingDrawOffered: "{player}, on te propose le nul au Puissance 4.",
  pingOver: "{player}, ta partie de Puissance 4 est terminée.",

  acceptButton: "Accepter",
  declineButton: "Refuser",
  cancelButton: "Annuler",
  resignButton: "Abandonner",
  offerDrawButton: "Proposer le nul",
  acceptDrawButton: "Accepter le nul",
  confirmResignButton: "Oui, abandonner",
  retryButton: "Réessayer",
  rematchButton: "Revanche",
  reviewButton: "Analyser",
  newChallengeButton: "Nouveau défi",

  recordComputer: "Contre l’ordinateur",
  recordLevel:
    "Contre le niveau {level, select, easy {facile} medium {moyen} hard {difficile} other {parfait}}",
  recordLevelWithHints:
    "Contre le niveau {level, select, easy {facile} medium {moyen} hard {difficile} other {parfait}}, avec indices",
  recordPuzzles: "Problèmes",
  recordTournaments: "Tournois gagnés",
  recordFewestDiscs:
    "minimum de jetons pour battre le niveau {level, select, easy {facile} medium {moyen} hard {difficile} other {parfait}}",

  noGame: "Tu n’as pas de partie de Puissance 4 ici. Lances-en une avec {challenge} ou {computer}.",
  alreadyChallenged: "Ce défi attend déjà une réponse. {show} le réaffiche.",
  notAccepted: "Ce défi n’a pas encore été accepté. {show} le réaffiche.",
  stillGoing: "Ta partie est toujours en cours. {show} la réaffiche.",
  over: "Cette partie est terminée. {ending} {show} la réaffiche.",
  computerSize: "L’ordinateur ne joue qu’en 7×6. Retire la taille pour l’affronter.",
  challengedSelf: "Tu ne peux pas te défier toi-même.",
  challengedBot: "{bot} est un bot, et les bots ne peuvent pas appuyer sur mes boutons.",
  nobodyElse: "Personne d’autre ne voit cette conversation : lance tes défis sur un serveur.",
  tryComputer: "Pour jouer tout de suite, essaie {computer}.",
  nameOpponent: "À deux sur un clavier, nomme ton adversaire : {example}.",
  ownChallenge: "C’est ton propre défi. Attends une réponse, ou appuie sur « Annuler ».",
  onlyChallengerCancels: "Il n’y a que {from} qui puisse annuler ce défi.",
  meantForAnother: "Ce défi s’adresse à {to}. Lance le tien avec {open}.",
  openNeedsNoAnswer: "Pas besoin de refuser un défi ouvert : laisse-le à quelqu’un d’autre.",
  notYourTurn: "Ce n’est pas encore ton tour : {player} réfléchit.",
  columnFull: "La colonne {column} est pleine.",
  noSuchColumn: "Il n’y a pas de colonne {column} : elles vont de 1 à {columns}.",
  tooEarlyToOffer:
    "Tu pourras proposer le nul quand le plateau sera rempli au tiers : il manque encore {discs, plural, one {# jeton} other {# jetons}}.",
  offeredLately:
    "Ta dernière offre est restée sans suite. Tu pourras en refaire une dans {discs, plural, one {# coup} other {# coups}}.",
  ownOffer: "Tu as proposé le nul : c’est à {player} de l’accepter.",
  noOffer: "Aucune offre de nul n’est en cours.",
  computerPlaysOn: "L’ordinateur joue toujours jusqu’au bout : seule une personne peut accepter le nul.",
  stillYourMove: "C’est toujours à toi de jouer.",
});
