import { say } from "../en/tournament.js";
import { translate } from "../translation.js";

export const tournament = translate(say, {
  title: "Tournoi de Puissance 4",
  command: "Organiser une coupe ou une arène, jusqu’à 64 joueurs",
  optionFormat: "coupe ou arène ; ou afficher, rejoindre ou quitter pour le tournoi en cours",
  optionPace: "blitz, par défaut, donne 30 secondes par coup, normal 10 minutes et lent 3 jours",
  optionMinutes: "La durée d’une arène, de {fewest} à {most} minutes. Par défaut : {usual}",
  example: "organise un tournoi",
  someMinutes: "un nombre de minutes",
  noSuchLength: "Une arène dure de {fewest} à {most} minutes : {typed} ne convient pas.",
  slowArena: "Une arène est trop courte pour le rythme lent. Choisis blitz ou normal, ou organise une coupe.",
  timedKnockout:
    "Une coupe dure jusqu’à ce que quelqu’un la gagne. Retire les minutes, ou organise une arène.",

  format: "{format, select, arena {Arène} other {Coupe}}",
  pace: "{pace, select, blitz {30 secondes par coup} slow {3 jours par coup} other {10 minutes par coup}}",
  againButton: "Rejouer",

  knockoutRules:
    "Chaque duel se joue en deux parties, en échangeant les couleurs. À égalité, on joue la belle : les couleurs sont tirées au sort, et un nul qualifie le camp qui joue en second.",
  round:
    "{players, plural, =2 {Finale} =4 {Demi-finale} =8 {Quart de finale} =16 {8e de finale} =32 {16e de finale} =64 {32e de finale} other {Tour à #}}",
  firstGame: "{round}, partie 1 sur 2 : {first} vs {second}.",
  secondGame: "{round}, partie 2 sur 2 : {first} {score} {second}.",
  decider:
    "{round}, la belle : {first} vs {second}. Les couleurs ont été tirées au sort, et {second} gagne le duel en cas de nul.",
  tie: "{first} {score} {second}",
  awaitingOpponent: "Déjà au tour suivant : {players}",
  semiFinalists: "Demi-finalistes : {players}",
  runnerUp: "Finaliste : {players}",
  leavingKnockout:
    "Tu reçois une notification à chacune de tes parties. Si tu pars ou ne joues aucun coup, c’est l’élimination.",

  arenaRules:
    "Pendant {minutes} minutes, tu enchaînes les parties. Une victoire vaut 2 points et un nul 1, le double après deux victoires d’affilée. Les parties en cours à la fin vont à leur terme, et comptent.",
  arenaGame: "Arène : {first} ({firstPoints}) vs {second} ({secondPoints}).",
  row: "{place}. {player} · {points, plural, one {# point} other {# points}}",
  doubling: "×2",
  paused: "pause",
  removed: "exclusion",
  morePlayers: "…et {count, plural, one {# autre joueur} other {# autres joueurs}}",
  playing: "En cours",
  endsAt: "L’arène ferme {ends}. Les parties déjà commencées compteront.",
  leavingArena:
    "Rejoins l’arène quand tu veux. « Quitter » te met en pause après ta partie, sans effacer ton score.",
  hasPaused: "{player} n’aura pas de nouvelle partie avant d’appuyer sur « Rejoindre ».",
  closing: "Temps écoulé. Les parties en cours comptent encore.",
  callingOff: "Le tournoi a été annulé. Les parties en cours comptent encore.",
  noWinner: "Le tournoi est terminé. Personne n’a gagné le titre sur le plateau.",

  game: "{first} vs {second}",
  moreGames: "…et {count, plural, one {# autre partie} other {# autres parties}} : {list}",
  wins: "{player} gagne le tournoi",
  shareTitle: "{players} se partagent le titre",
});
