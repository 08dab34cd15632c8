import { say } from "../en/connect4-watching.js";
import { translate } from "../translation.js";

export const connect4Watching = translate(say, {
  heading: "Vier gewinnt: {count, plural, one {# Partie} other {# Partien}} hier",
  game: "{first} vs. {second}: {moves, plural, one {# Zug} other {# Züge}}, {mover} ist dran.",
  page: "Seite {page} von {pages}.",
  noGames: "Hier spielt gerade niemand zu zweit „Vier gewinnt“.",
  playedAt: "Zur Partie: {board}",
  notPlaying: "{player} spielt hier gegen niemanden „Vier gewinnt“.",

  refreshButton: "Aktualisieren",
  previousButton: "Zurück",
  nextButton: "Weiter",
  playerMenu: "Jemandem zuschauen",
});
