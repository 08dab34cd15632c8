import { PATTERNS } from "../../kit/catalogue.js";
import { common } from "../../kit/common.js";
import { Language } from "../language.js";
import { say as bans } from "./bans.js";
import { say as climb } from "./climb.js";
import { say as connect4 } from "./connect4.js";
import { say as connect4Coaching } from "./connect4-coaching.js";
import { say as connect4Command } from "./connect4-command.js";
import { say as connect4Review } from "./connect4-review.js";
import { say as connect4Starts } from "./connect4-starts.js";
import { say as connect4Words } from "./connect4-words.js";
import { say as dailies } from "./dailies.js";
import { say as discord } from "./discord.js";
import { say as guess } from "./guess.js";
import { say as help } from "./help.js";
import { say as history } from "./history.js";
import { say as host } from "./host.js";
import { say as lobby } from "./lobby.js";
import { say as match } from "./match.js";
import { say as myGames } from "./my-games.js";
import { say as parlour } from "./parlour.js";
import { say as pinch } from "./pinch.js";
import { say as preferences } from "./preferences.js";
import { say as privacy } from "./privacy.js";
import { say as race } from "./race.js";
import { say as reading } from "./reading.js";
import { say as records } from "./records.js";
import { say as schedule } from "./schedule.js";
import { say as settings } from "./settings.js";
import { say as tables } from "./tables.js";
import { say as terminal } from "./terminal.js";
import { say as tournament } from "./tournament.js";
import { say as watching } from "./watching.js";

const CATALOGUES = [
  common,
  reading,
  parlour,
  help,
  host,
  records,
  history,
  dailies,
  tables,
  preferences,
  privacy,
  schedule,
  settings,
  bans,
  discord,
  terminal,
  pinch,
  race,
  connect4,
  connect4Review,
  connect4Command,
  connect4Starts,
  connect4Coaching,
  connect4Words,
  climb,
  guess,
  lobby,
  match,
  myGames,
  watching,
  tournament,
];

export const english = new Language("en-GB", Object.assign({}, ...CATALOGUES.map((each) => each[PATTERNS])));
