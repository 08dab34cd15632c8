import { say } from "../en/connect4-watching.js";
import { translate } from "../translation.js";

export const connect4Watching = translate(say, {
  heading: "{count, plural, one {# partida} other {# partidas}} de Conecta 4 aquí",
  game: "{first} vs {second}: {moves, plural, one {# jugada} other {# jugadas}}, juega {mover}.",
  page: "Página {page} de {pages}.",
  noGames: "Ahora mismo no hay aquí partidas de Conecta 4 entre dos personas.",
  playedAt: "El tablero original: {board}",
  notPlaying: "{player} no está en ninguna partida de Conecta 4 contra otra persona aquí.",

  refreshButton: "Actualizar",
  previousButton: "Anterior",
  nextButton: "Siguiente",
  playerMenu: "Ver la partida de alguien",
});
