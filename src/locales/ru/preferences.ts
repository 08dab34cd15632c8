import { say } from "../en/preferences.js";
import { translate } from "../translation.js";

export const preferences = translate(say, {
  title: "Твои настройки для всех серверов",
  ownZone: "Часовой пояс: {zone}. В полночь по нему меняются твои задачи дня.",
  noZone:
    "Часовой пояс: не выбран, поэтому здесь твои задачи дня меняются по поясу {zone}. Выбрать свой: {me}.",
  ownLanguage: "Язык: {language}. На нём всё, что видишь только ты.",
  noLanguage:
    "Язык: <code>авто</code>. Всё, что видишь только ты, — на языке твоего устройства. Выбрать другой: {me}.",
  boardsInEmoji: "Поля: <code>эмодзи</code>. Я рисую их картинками.",
  boardsInWords:
    "Поля: <code>словами</code>. Я описываю их короткими фразами для экранного диктора. Если поле общее, описание придёт только тебе.",
});
