import { say } from "../en/help.js";
import { translate } from "../translation.js";

export const help = translate(say, {
  welcome: "Добро пожаловать в Parlour. Во что сыграем?",
  exampleHelp: "правила любой игры",
  exampleToday: "задачи дня и общие результаты",
  exampleStats: "твои результаты и серии",
  exampleTop: "таблица лидеров",
  exampleWords: "поля для экранного диктора",
  exampleStop: "завершить игры в этом канале",
  exampleForget: "удалить свои данные",
  playButton: "Играть: {title}",
  dailyButton: "{title}: задача дня",
  overviewButton: "Все игры",
  guideButton: "Уровни и правила",
  todayButton: "Таблицы дня",
  weekButton: "Эта неделя",
  statsButton: "Моя статистика",
  leaderboardButton: "Таблица лидеров",
  leaderboardsButton: "Таблицы лидеров",
  privacyButton: "Мои данные",
  wordsButton: "Поля словами",
  emojiButton: "Поля в эмодзи",
  guidesMenu: "Ещё уровни, режимы и правила",
  leaderboardsMenu: "Открыть таблицу лидеров",
  statsMenu: "Посмотреть статистику игрока",
});
