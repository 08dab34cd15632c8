import { say } from "../en/connect4-review.js";
import { translate } from "../translation.js";

export const connect4Review = translate(say, {
  heading: "Четыре в ряд: разбор",
  coming: "Разбираю партию ход за ходом…",
  legend: "Кто шёл к победе после каждого хода: {win} первый игрок, {loss} второй игрок, {draw} ничья",
  legendWithUnproved:
    "Кто шёл к победе после каждого хода: {win} первый игрок, {loss} второй игрок, {draw} ничья, {unproved} не доказано",
  slip: "Ход {move}: {side}, столбец {column} — {change, select, winToDraw {победа упущена, теперь ничья} winToLoss {выигранная позиция стала проигранной} drawToLoss {ничейная позиция стала проигранной} other {позиция стала хуже}}. Лучше был столбец {better}.",
  moreSlips: "…и ещё {count}.",
  noSlips: "Ни один ход не изменил исхода.",
  noProvedSlips: "Не доказано, что хоть один ход изменил исход.",
  withheld:
    "{count, plural, =1 {Первый ход} one {Первый # ход} few {Первые # хода} many {Первые # ходов} other {Первые # хода}} я не оцениваю: этот дебют ты сейчас играешь в другой партии.",
  turningPoint: "Переломный момент {index} из {count}, позиция до хода",
  stepThroughButton: "По шагам",
  previousButton: "Назад",
  nextButton: "Дальше",
  overviewButton: "Обзор",
  illegalMove: "Ход {move} сделать невозможно.",
  movesAfterEnd: "Эта партия закончилась на ходу {move}. Убери ходы после него.",
  otherSize: "Компьютер знает только поле 7×6, поэтому эту партию ему не разобрать.",
  noGame: "У тебя здесь нет законченной партии для разбора. Можно указать ходы любой партии: {example}.",
  noMoves: "В этой партии нет ходов для разбора. Можно указать ходы любой партии: {example}.",
  stillPlaying: "Эту позицию ты сейчас здесь играешь. Сначала доиграй, потом разберём.",
});
