import { say } from "../en/discord.js";
import { translate } from "../translation.js";

export const discord = translate(say, {
  blocked:
    "Автомод этого сервера заблокировал мой ответ. Если ход был, он сохранён. Попроси модератора добавить канал в исключения.",
  moved: "Это поле переехало: {link}",
  movedPrivately: "Это поле переехало в новое сообщение, которое видно только игроку.",
  toMoveThere: "Ходит {player}. Поле теперь здесь: {link}",
  playThere: "{player}, твоё поле теперь здесь: {link}",
  unreadableButton: "Не могу прочитать эту кнопку. Введи /parlour help, чтобы начать игру или найти свою.",
  unreadable: "Не удалось прочитать то, что прислал Discord. Попробуй ещё раз.",
  restarting: "Parlour перезапускается, твоя игра сохранена. Повтори чуть позже.",
});
