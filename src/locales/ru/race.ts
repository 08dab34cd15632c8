import { say } from "../en/race.js";
import { translate } from "../translation.js";

export const race = translate(say, {
  openButton: "Открыть моё поле",
  againButton: "Новая гонка",
  terms:
    "Каждый получает одно и то же поле, скрытое от других, и {minutes, plural, one {# минуту} few {# минуты} many {# минут} other {# минуты}} на решение. Подсказок нет.",
  scoring:
    "Побеждает тот, у кого меньше ходов, а при равенстве — кто решил быстрее, считая с открытия своего поля.",
  go: "{players}, гонка началась! Жмите «Открыть моё поле».",
  racing: "Гонка закончится {ends}.",
  closing: "Время вышло, скоро будут результаты.",
  wins: "{player} выигрывает гонку!",
  deadHeat: "Ничья: побеждают все, кто на первом месте!",
  noWinner: "Гонка окончена, а поле никто не решил.",
  parWas: "Минимум — {par, plural, one {# ход} few {# хода} many {# ходов} other {# хода}}.",
  solvedRow:
    "{place}. {player} · {moves, plural, one {# ход} few {# хода} many {# ходов} other {# хода}} за {minutes}:{seconds, number, ::00 .0}",
  playingRow: "{player} · играет, {moves, plural, one {# ход} few {# хода} many {# ходов} other {# хода}}",
  outOfTime: "Не хватило времени: {players}",
  gaveUp: "Сход с гонки: {players}",
  unopened: "Поле не открыто: {players}",
  notStarted: "Гонка ещё не началась, так что поля пока нет.",
  notRacing: "Ты не участвуешь в этой гонке. Присоединяйся к следующей.",
});
