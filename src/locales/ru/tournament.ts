import { say } from "../en/tournament.js";
import { translate } from "../translation.js";

export const tournament = translate(say, {
  title: "Турнир «Четыре в ряд»",
  command: "Провести плей-офф или арену, до 64 игроков",
  optionFormat: "плей-офф или арена; для текущего турнира — показать, участвовать или выйти",
  optionPace: "блиц (по умолчанию) — 30 секунд на ход, обычный — 10 минут, медленный — 3 дня",
  optionMinutes: "Сколько минут идёт арена, от {fewest} до {most}. По умолчанию {usual}",
  example: "провести турнир",
  someMinutes: "число минут",
  noSuchLength:
    "Арена идёт от {fewest} до {most, plural, one {# минуты} few {# минут} many {# минут} other {# минут}}, так что {typed} не подходит.",
  slowArena:
    "Для медленного темпа арена слишком коротка. Выбери блиц или обычный темп либо проведи плей-офф.",
  timedKnockout: "Плей-офф идёт, пока кто-нибудь не победит. Не указывай минуты или проведи арену.",
  format: "{format, select, arena {Арена} other {Плей-офф}}",
  pace: "{pace, select, blitz {30 секунд на ход} slow {3 дня на ход} other {10 минут на ход}}",
  againButton: "Сыграть ещё",
  knockoutRules:
    "Матч — две партии со сменой цвета. При равном счёте играется решающая: цвета — по жребию, а при ничьей проходит тот, кто ходил вторым.",
  round:
    "{players, plural, =2 {Финал} =4 {Полуфинал} =8 {Четвертьфинал} =16 {1/8 финала} =32 {1/16 финала} =64 {1/32 финала} other {Раунд на # игроков}}",
  firstGame: "{round}, партия 1 из 2: {first} — {second}.",
  secondGame: "{round}, партия 2 из 2: {first} {score} {second}.",
  decider:
    "{round}, решающая партия: {first} — {second}. Цвета — по жребию. При ничьей матч выигрывает {second}.",
  tie: "{first} {score} {second}",
  awaitingOpponent: "В ожидании соперника: {players}",
  semiFinalists: "Полуфиналисты: {players}",
  runnerUp: "Второе место: {players}",
  leavingKnockout: "Я позову тебя на каждую партию. Если выйдешь или не сделаешь ни хода — выбываешь.",
  arenaRules:
    "Арена идёт {minutes, plural, one {# минуту} few {# минуты} many {# минут} other {# минуты}}, после каждой партии — новая пара. Победа — 2 очка, ничья — 1, после двух побед подряд — вдвое больше. Начатые партии доигрываются и идут в зачёт.",
  arenaGame: "Арена: {first} ({firstPoints}) — {second} ({secondPoints}).",
  row: "{place}. {player} · {points, plural, one {# очко} few {# очка} many {# очков} other {# очка}}",
  doubling: "×2",
  paused: "пауза",
  removed: "исключён",
  morePlayers: "…и ещё {count, plural, one {# игрок} few {# игрока} many {# игроков} other {# игрока}}",
  playing: "Сейчас играют",
  endsAt: "Подбор пар закончится {ends}. Начатые партии идут в зачёт.",
  leavingArena: "Вступить можно когда угодно. «Выйти» — пауза после партии, очки сохранятся.",
  hasPaused: "{player} не получит новую партию, пока не нажмёт «Участвовать».",
  closing: "Время вышло. Начатые партии идут в зачёт.",
  callingOff: "Турнир отменён. Начатые партии идут в зачёт.",
  noWinner: "Турнир окончен без чемпиона. Никто не завоевал титул в игре.",
  game: "{first} — {second}",
  moreGames: "…и ещё {count, plural, one {# партия} few {# партии} many {# партий} other {# партии}}: {list}",
  wins: "{player} выигрывает турнир",
  shareTitle: "{players} делят титул",
});
