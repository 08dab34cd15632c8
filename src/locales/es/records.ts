import { say } from "../en/records.js";
import { translate } from "../translation.js";

export const records = translate(say, {
  recordsOf: "<b>Estadísticas</b> de {player} aquí",
  results:
    "{won, plural, one {# victoria} other {# victorias}}, {lost, plural, one {# derrota} other {# derrotas}}, {drawn, plural, one {# empate} other {# empates}}",
  labelled: "{label}: {value}",
  winsInARow: "racha de {streak} (récord: {best})",
  points: "{points, plural, one {# punto} other {# puntos}}",
  rating: "rating {rating}",
  provisionalRating: "rating {rating} (provisional)",
  dailyStreak: "Racha diaria: {days, plural, one {# día} other {# días}}",
  dailyStreakAndBest: "Racha diaria: {days, plural, one {# día} other {# días}} (récord: {best})",
  practice: "Práctica: solo cuenta tu primer intento del día.",

  leaderboardOf: "{game} · clasificación",
  provisionalScore: "{score} (provisional)",
  won: "{won, plural, one {# victoria} other {# victorias}}",
  you: "Tú",
  nobodyRated: "Aún no hay nadie. El rating sale de las partidas entre dos personas.",
  nobodyScored: "Aún no hay nadie. Estrena tú la clasificación: {start}.",

  ratingChange: "{player}: rating {was} → {is} ({change})",
  provisionalChange: "{player}: rating {was} → {is} ({change}, provisional)",
  unratedToday: "Sin rating: entre las mismas dos personas solo cuentan {games} partidas al día.",
  unratedIfWins:
    "Sin rating si gana {player}: ya le lleva {lead} victorias de ventaja a su rival, contando como victorias las partidas en curso.",
  unratedLead: "Sin rating: quien ganó ya le llevaba {lead} victorias de ventaja a su rival.",
});
