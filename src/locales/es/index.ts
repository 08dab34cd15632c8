// Neutral Spanish, for Spain and Latin America. The player is "tú", with no gender, and a group is never "vosotros".
// board tablero · game juego, or partida for one played · move jugada · daily reto diario · challenge desafío
// hint pista · par par · streak racha · best récord · rating rating · records, stats estadísticas
// leaderboard clasificación · table tabla · resign, give up rendirse · draw empate · computer la máquina
// disc ficha · column columna · puzzle problema · review análisis · pace ritmo (en vivo, lento, blitz)
// cell casilla · pinch pellizco · try, guess intento · range rango · liar mentiroso · reverse al revés
// knockout eliminatoria · arena arena · tie cruce · decider desempate · race carrera · call off cancelar
// digest resumen · season temporada · settings ajustes · server servidor · channel canal · press pulsar
// too high, too low demasiado alto, demasiado bajo · a day's tables resultados, since a bare "tablas" is a draw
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

export const spanish: Translation = {
  locale: "es",
  name: "Español",
  discord: ["es-ES", "es-419"],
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
