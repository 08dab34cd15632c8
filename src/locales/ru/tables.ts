import { say } from "../en/tables.js";
import { translate } from "../translation.js";

export const tables = translate(say, {
  todayHeading: "<b>Задачи дня</b> · {date}",
  weekHeading: "<b>Задачи дня за неделю</b> · с понедельника, {date}",
  digestHeading: "<b>Вчерашние задачи дня</b> · {date}",
  overPar:
    "{over, plural, =0 {без лишних ходов} one {# лишний ход} few {# лишних хода} many {# лишних ходов} other {# лишних хода}}",
  farOverPar: "много лишних ходов",
  withHints: "{result}, с подсказками",
  unsolved: "не решено",
  others: "ещё {others, plural, one {# игрок} few {# игрока} many {# игроков} other {# игрока}}",
  equals: "ещё {others}",
  notPlayed: "Задача ещё ждёт тебя",
  begun: "Твоя попытка начата",
  yourResult: "Ты: {result}",
  yourPlace: "Ты: {result}, {place}-е место из {players}",
  placeSoFar: "Здесь пока {place}-е место из {players}",
  tooLate:
    "Эта задача дня закончена с опозданием больше чем на сутки, поэтому не даёт очков и не идёт в серию.",
  crowned: "Корона дня: {players} — {points}.",
  lastWeek: "Лучший результат прошлой недели: {players} — {points}.",
  serverStreak: "Серия сервера: {days, plural, one {# день} few {# дня} many {# дней} other {# дня}}",
  nobodyThisWeek: "На этой неделе здесь ещё никто не закончил задачу дня.",
  nextDailies: "Новые задачи дня появятся {time}, в полночь по поясу {zone}.",
  weekEnds: "Неделя закончится {time}.",
  readyToday: "Сегодняшние задачи уже ждут.",
});
