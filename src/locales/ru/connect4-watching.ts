import { say } from "../en/connect4-watching.js";
import { translate } from "../translation.js";

export const connect4Watching = translate(say, {
  heading:
    "Четыре в ряд: здесь {count, plural, one {# партия} few {# партии} many {# партий} other {# партии}}",
  game: "{first} — {second}: {moves, plural, one {# ход} few {# хода} many {# ходов} other {# хода}}, ходит {mover}.",
  page: "Страница {page} из {pages}.",
  noGames: "Сейчас здесь никто не играет друг с другом в «Четыре в ряд».",
  playedAt: "Перейти к партии: {board}",
  notPlaying: "{player} сейчас ни с кем здесь не играет в «Четыре в ряд».",
  refreshButton: "Обновить",
  previousButton: "Назад",
  nextButton: "Дальше",
  playerMenu: "Следить за игроком",
});
