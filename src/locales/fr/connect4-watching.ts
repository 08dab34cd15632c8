import { say } from "../en/connect4-watching.js";
import { translate } from "../translation.js";

export const connect4Watching = translate(say, {
  heading: "{count, plural, one {# partie} other {# parties}} de Puissance 4 ici",
  game: "{first} vs {second} : {moves, plural, one {# coup} other {# coups}}, à {mover} de jouer.",
  page: "Page {page} sur {pages}.",
  noGames: "Personne ne s’affronte au Puissance 4 ici en ce moment.",
  playedAt: "Leur plateau : {board}",
  notPlaying: "{player} n’affronte personne au Puissance 4 ici.",

  refreshButton: "Actualiser",
  previousButton: "Précédent",
  nextButton: "Suivant",
  playerMenu: "Regarder quelqu’un jouer",
});
