import { say } from "../en/lobby.js";
import { translate } from "../translation.js";

export const lobby = translate(say, {
  joinButton: "Участвовать",
  leaveButton: "Выйти",
  startButton: "Начать",
  callOffButton: "Отменить для всех",
  removeMenu: "Исключить игрока",
  confirmLeave: "Да, выйти",
  confirmCallOff: "Да, отменить",
  carryOn: "Продолжить",
  entrants:
    "{count, plural, one {# игрок} few {# игрока} many {# игроков} other {# игрока}} (максимум {most}): {players}",
  noEntrants: "Участников пока нет.",
  andMore: "ещё {count}",
  waiting: "Хочешь сыграть — жми «Участвовать». Старт даёт {organiser} или модератор.",
  closesAt: "Если состав не изменится, набор закроется {time}.",
  idle: "Час прошёл в тишине, и набор закрылся без старта.",
  calledOff: "Состязание отменено.",
  removed: "Игрок исключён: {player}.",
  askToLeave: "Выйти сейчас? Ты сдашь начатую игру и не сможешь вернуться.",
  askToCallOff: "Отменить для всех? Начатые игры закончатся без результата.",
  needsChannel: "Здесь нужно несколько игроков, так что начни в канале сервера.",
  cannotPost:
    "Для этого Parlour должен сам писать в этот канал, но не может. Добавь его на сервер и разреши просматривать канал и отправлять сообщения.",
  alreadyIn: "Ты уже участвуешь.",
  notIn: "Тебя нет среди участников.",
  otherNotIn: "{player} не участвует.",
  barred: "Тебя исключили, поэтому вернуться сюда нельзя.",
  full: "Мест нет: уже {most, plural, one {# игрок} few {# игрока} many {# игроков} other {# игрока}}.",
  tooLate: "Старт уже дан, присоединяться поздно.",
  alreadyStarted: "Старт уже дан.",
  tooFew:
    "Нужно не меньше {fewest, plural, one {# игрока} few {# игроков} many {# игроков} other {# игроков}}. Попроси кого-нибудь нажать «Участвовать».",
  notOrganiser:
    "{action, select, start {Дать старт} remove {Исключить игрока} other {Отменить состязание}} может только {organiser} или модератор.",
  anotherContest: "Этот вопрос был о прошлом состязании, так что ничего не отменено.",
});
