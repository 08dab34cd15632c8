import { say } from "../en/connect4-watching.js";
import { translate } from "../translation.js";

export const connect4Watching = translate(say, {
  heading: "{count, plural, one {# partida} other {# partidas}} de Conecta 4 aquí",
  game: "{first} vs {second}: {moves, plural, one {# jugada} other {# jugadas}}, juega {mover}.",
  page: "Página {page} de {pages}.",
  noGames: "Ahora mismo no hay aquí partidas de Conecta 4 entre dos personas.",
  playedAt: "El tablero original: {board}",
  notPlaying: "{player} no está jugando Conecta 4 con nadie aquí.",

  refreshButton: "Actualizar",
  previousButton: "Anterior",
  nextButton: "Siguiente",
  playerMenu: "Mira la partida de alguien",
});
