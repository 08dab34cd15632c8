import { common as english } from "../en/common.js";
import { translate } from "../translation.js";

export const common = translate(english, {
  someone: "кто-то",
  daily: "задача дня, {date}",
  earned: "+{points, plural, one {# очко} few {# очка} many {# очков} other {# очка}}",
  challengedRecently:
    "Твой недавний вызов игроку {player} не принят. Повторить его можно будет {when}. Этот игрок по-прежнему может вызвать тебя.",
  notYours:
    "{action, select, undo {Отменять ходы} quit {Закончить игру} other {Начать заново}} могут только те, кто здесь играет. После 15 минут без ходов это сможет любой.",
  noGame: "Игра «{title}» здесь сейчас не идёт. Начни её: {start}.",
  over: "Эта игра окончена. Начни новую: {start}.",
  startGame: "Начать игру",
  giveUp: "Сдаться",
  confirmGiveUp: "Да, сдаться",
  confirmRestart: "Да, начать заново",
  keepPlaying: "Играть дальше",
  playAgain: "Сыграть ещё",
  optionLine: "Что сделать. Оставь пустым, чтобы начать игру или увидеть свою",
  hint: "Подсказка",
  undo: "Отменить",
  fewestOverPar: "меньше всего лишних ходов",
});
