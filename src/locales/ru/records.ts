import { say } from "../en/records.js";
import { translate } from "../translation.js";

export const records = translate(say, {
  recordsOf: "<b>Статистика</b> на этом сервере: {player}",
  results:
    "{won, plural, one {# победа} few {# победы} many {# побед} other {# победы}}, {lost, plural, one {# поражение} few {# поражения} many {# поражений} other {# поражения}}, {drawn, plural, one {# ничья} few {# ничьи} many {# ничьих} other {# ничьи}}",
  labelled: "{label}: {value}",
  winsInARow: "серия побед: {streak} (рекорд {best})",
  points: "{points, plural, one {# очко} few {# очка} many {# очков} other {# очка}}",
  rating: "рейтинг {rating}",
  provisionalRating: "рейтинг {rating} (предварительный)",
  dailyStreak: "Серия задач дня: {days, plural, one {# день} few {# дня} many {# дней} other {# дня}}",
  dailyStreakAndBest:
    "Серия задач дня: {days, plural, one {# день} few {# дня} many {# дней} other {# дня}} (рекорд {best})",
  practice: "Тренировка: в зачёт идёт только первая попытка за день.",
  leaderboardOf: "{game} · таблица лидеров",
  provisionalScore: "{score} (предв.)",
  won: "{won, plural, one {# победа} few {# победы} many {# побед} other {# победы}}",
  you: "Ты",
  nobodyRated: "Здесь пока никого. Рейтинг дают партии между двумя людьми.",
  nobodyScored: "Здесь пока никого. Первое место ждёт тебя: {start}.",
  ratingChange: "{player}: рейтинг {was} → {is} ({change})",
  provisionalChange: "{player}: рейтинг {was} → {is} ({change}, предварительный)",
  unratedToday:
    "Без рейтинга: у одной пары игроков только {games, plural, one {# рейтинговая партия} few {# рейтинговые партии} many {# рейтинговых партий} other {# рейтинговые партии}} в день.",
  unratedIfWins:
    "Без рейтинга, если победит {player}: перевес по победам над этим соперником уже равен {lead}, если считать победами и идущие партии.",
  unratedLead:
    "Без рейтинга: победитель уже опережал этого соперника на {lead, plural, one {# победу} few {# победы} many {# побед} other {# победы}}.",
});
