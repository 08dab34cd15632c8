import { say } from "../en/records.js";
import { translate } from "../translation.js";

export const records = translate(say, {
  recordsOf: "<b>Estatísticas</b> de {player} aqui",
  results:
    "{won, plural, =0 {# vitórias} one {# vitória} other {# vitórias}}, {lost, plural, =0 {# derrotas} one {# derrota} other {# derrotas}}, {drawn, plural, =0 {# empates} one {# empate} other {# empates}}",
  labelled: "{label}: {value}",
  winsInARow: "vitórias seguidas: {streak} (recorde: {best})",
  points: "{points, plural, =0 {# pontos} one {# ponto} other {# pontos}}",
  rating: "rating {rating}",
  provisionalRating: "rating {rating} (provisório)",
  dailyStreak: "Sequência no jogo do dia: {days, plural, =0 {# dias} one {# dia} other {# dias}}",
  dailyStreakAndBest:
    "Sequência no jogo do dia: {days, plural, =0 {# dias} one {# dia} other {# dias}} (recorde: {best})",
  practice: "Treino: só a primeira tentativa do dia conta.",
  leaderboardOf: "{game} · ranking",
  provisionalScore: "{score} (provisório)",
  won: "{won, plural, =0 {# vitórias} one {# vitória} other {# vitórias}}",
  you: "Você",
  nobodyRated: "Ainda não tem ninguém aqui. O rating vem de partidas entre duas pessoas.",
  nobodyScored: "Ainda não tem ninguém aqui. Inaugure o ranking: {start}.",
  ratingChange: "{player}: rating {was} → {is} ({change})",
  provisionalChange: "{player}: rating {was} → {is} ({change}, provisório)",
  unratedToday: "Não vale rating: entre as mesmas duas pessoas, só contam {games} partidas por dia.",
  unratedIfWins:
    "Não vale rating se {player} vencer: já tem {lead} vitórias de vantagem, contando as partidas em andamento como vitórias.",
  unratedLead: "Não vale rating: quem venceu já tinha {lead} vitórias de vantagem sobre a outra pessoa.",
});
