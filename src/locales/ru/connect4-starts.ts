import { say } from "../en/connect4-starts.js";
import { translate } from "../translation.js";

export const connect4Starts = translate(say, {
  openButton: "Открытый вызов",
  termsButton: "Размер и темп",
  dailyButton: "Задача дня",
  puzzleButton: "Победа за {depth}",
  computerButton: "С компьютером",
  levelButton: "{level, select, easy {Лёгкий} medium {Средний} hard {Сложный} other {Идеальный}} уровень",
  gamesButton: "Партии здесь",
  showButton: "Показать поле",
  opponentMenu: "Бросить вызов",
  computerMenu: "Сыграть с компьютером",
  computerOption:
    "{level, select, easy {Лёгкий} medium {Средний} hard {Сложный} other {Идеальный}}, {first, select, me {начинаешь ты} other {начинает компьютер}}",
  backButton: "Назад",
  termsHeading: "Четыре в ряд: вызов",
  terms:
    "На поле {columns, plural, one {# столбец} few {# столбца} many {# столбцов} other {# столбца}} и {rows, plural, one {# ряд} few {# ряда} many {# рядов} other {# ряда}}, на ход даётся {pace, select, slow {3 дня} blitz {30 секунд} other {10 минут}}.",
  termsNextStep: "Поменяй что хочешь, а потом брось кому-нибудь вызов или открой его для всех.",
  length:
    "{side, select, columns {{count, plural, one {# столбец} few {# столбца} many {# столбцов} other {# столбца}}} other {{count, plural, one {# ряд} few {# ряда} many {# рядов} other {# ряда}}}}",
  paceButton: "{pace, select, slow {Медленный темп} blitz {Блиц} other {Обычный темп}}",
});
