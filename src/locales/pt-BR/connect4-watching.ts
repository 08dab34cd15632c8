import { say } from "../en/connect4-watching.js";
import { translate } from "../translation.js";

export const connect4Watching = translate(say, {
  heading: "{count, plural, =0 {# partidas} one {# partida} other {# partidas}} de Lig 4 aqui",
  game: "{first} x {second}: {moves, plural, =0 {# jogadas} one {# jogada} other {# jogadas}}, vez de {mover}.",
  page: "Página {page} de {pages}.",
  noGames: "Não há partida de Lig 4 entre duas pessoas aqui agora.",
  playedAt: "Tabuleiro de quem está jogando: {board}",
  notPlaying: "{player} não está jogando Lig 4 com ninguém aqui.",
  refreshButton: "Atualizar",
  previousButton: "Anterior",
  nextButton: "Próxima",
  playerMenu: "Assistir a alguém",
});
