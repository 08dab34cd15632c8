import { say } from "../en/connect4-coaching.js";
import { translate } from "../translation.js";

export const connect4Coaching = translate(say, {
  hintComing: "Думаю над подсказкой…",
  hintColumn:
    "Присмотрись к столбцу {column}. Там победа за {discs, plural, one {# ход} few {# хода} many {# ходов} other {# хода}}.",
  hintHeading: "Что даст каждый столбец при лучшей игре",
  verdict:
    "{verdict, select, win {победа} draw {ничья} loss {поражение} full {заполнен} other {не доказано}}",
  winIn: "победа за {most, plural, one {# ход} few {# хода} many {# ходов} other {# хода}}",
  winBetween: "победа за {fewest}–{most, plural, one {# ход} few {# хода} many {# ходов} other {# хода}}",
  whatIsCounted: "Считаются только твои ходы, включая этот.",
  block:
    "{count, plural, =1 {Закрой столбец {columns}: компьютер грозит собрать там четыре в ряд.} other {Компьютер грозит собрать четыре в ряд в столбцах {columns}, а закрыть можно только один.}}",
  getThereFirst:
    "Компьютер грозит собрать четыре в ряд в {count, plural, =1 {столбце} other {столбцах}} {columns}, но ты можешь его опередить.",
  solutionComing: "Ищу решение…",
  solutionHeading: "Четыре в ряд: решение",
  step: "Шаг {step} из {steps}",
  youAre: "Твоя сторона: {side}.",
  play: "Ходи в столбец {column}.",
  playAfterDefence: "Лучшая защита — столбец {defence}. В ответ ходи в столбец {column}.",
  threatens:
    "{count, plural, =1 {Теперь ты грозишь собрать четыре в ряд в столбце {columns}.} other {Теперь ты грозишь собрать четыре в ряд в столбцах {columns}, а закрыть можно только один.}}",
  noSafeReply: "Теперь при любом ответе ты собираешь четыре в ряд.",
  makesFour: "Вот и четыре в ряд.",
  solutionButton: "Показать решение",
  noHintsInMatch:
    "Подсказки есть только в игре с компьютером. Эту партию можно будет разобрать, когда она закончится.",
  noHintWhileThinking: "Компьютер думает. Спроси ещё раз в свой ход.",
  nearLiveGame: "Это слишком похоже на партию, которую ты сейчас играешь. Доиграй её и спроси снова.",
  nearDaily: "Это слишком похоже на задачу дня, которая у тебя ещё впереди. Сыграй её и спроси снова.",
  solutionLater: "Решение откроется, когда попытка закончится. А пока есть {hint}.",
  notAPuzzle: "Решение бывает только у задачи. Законченную партию можно разобрать: {review}.",
  notASolution: "Эти ходы — не решение задачи.",
});
