// Players are "tu", in words that need no gender. A no-break space goes before : ; ! ? and inside « ».
// game partie (jeu for its kind) · board plateau · move coup · daily énigme du jour · puzzle problème · hint indice
// par par · streak série · rating cote · records palmarès · best record · leaderboard classement · table tableau
// challenge défi · resign, give up abandonner · undo annuler · draw nul · review analyse · pace rythme (live: normal)
// disc jeton · column colonne · row ligne · cell case · pinch pincer · flat à plat
// guess proposition · try essai · attempt tentative · range intervalle · liar menteur · reverse inversé
// knockout coupe · arena arène · tie duel · decider belle · race course · either contest compétition
// digest récap · season saison · settings réglages · server serveur · channel salon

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

export const french: Translation = {
  locale: "fr",
  name: "Français",
  discord: ["fr"],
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
