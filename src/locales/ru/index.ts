// The player is «ты», in the present tense or an impersonal form, which need no gender. The bot is masculine.
// board поле · cell клетка · column столбец · row ряд · disc фишка · move ход · pinch щипок · try попытка
// game игра (of Connect Four, партия) · puzzle задача · daily задача дня · hint подсказка · par минимум
// level уровень (of a tree, ярус) · pace темп · challenge вызов · resign, give up сдаться · draw ничья
// review разбор · guess догадка · liar лжец · reverse наоборот · seed сид · streak серия · best рекорд
// rating рейтинг · records, stats статистика · leaderboard таблица лидеров · digest сводка · season сезон
// knockout плей-офф · arena арена · tie матч · race гонка · either contest состязание · server сервер · channel канал
// moves over par лишние ходы · private message (in a channel) скрытое сообщение · play again сыграть ещё
// The form `one` also takes 21, so a plural that does not show its number uses `=1`.

import type { Translation } from "../translation.js";
import { climb } from "./climb.js";
import { common } from "./common.js";
import { connect4 } from "./connect4.js";
import { connect4Coaching } from "./connect4-coaching.js";
import { connect4Command } from "./connect4-command.js";
import { connect4Review } from "./connect4-review.js";
import { connect4Starts } from "./connect4-starts.js";
import { connect4Watching } from "./connect4-watching.js";
import { connect4Words } from "./connect4-words.js";
import { discord } from "./discord.js";
import { guess } from "./guess.js";
import { help } from "./help.js";
import { host } from "./host.js";
import { lobby } from "./lobby.js";
import { parlour } from "./parlour.js";
import { pinch } from "./pinch.js";
import { preferences } from "./preferences.js";
import { privacy } from "./privacy.js";
import { race } from "./race.js";
import { reading } from "./reading.js";
import { records } from "./records.js";
import { settings } from "./settings.js";
import { tables } from "./tables.js";
import { terminal } from "./terminal.js";
import { tournament } from "./tournament.js";
import { vocabulary } from "./vocabulary.js";

export const russian: Translation = {
  locale: "ru",
  name: "Русский",
  discord: ["ru"],
  catalogues: [
    climb,
    common,
    connect4Coaching,
    connect4Command,
    connect4Review,
    connect4Starts,
    connect4Watching,
    connect4Words,
    connect4,
    discord,
    guess,
    help,
    host,
    lobby,
    parlour,
    pinch,
    preferences,
    privacy,
    race,
    reading,
    records,
    settings,
    tables,
    terminal,
    tournament,
  ],
  vocabulary,
};
