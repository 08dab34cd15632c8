// Players are "du", or "ihr" together, and have no gender: "Person", "Leute", "wer …", "das Mod-Team".
// board Brett · move Zug · game Spiel (of Connect Four: Partie) · level Stufe · puzzle Rätsel · daily Tagesrätsel
// (on a button beside a title: Täglich)
// hint Hinweis · guess Tipp · try Versuch · range Bereich · liar Lügenspiel · reverse Rollentausch
// pinch zupfen (rauf, runter) · cell Feld · flat glatt · par Par · deed Tat · a tree's level Ebene
// disc Stein · column Spalte · row Reihe · four in a row Vierer · pace Tempo · review Analyse
// challenge Herausforderung · resign, give up aufgeben · draw Remis · undo zurücknehmen (its button: Rückgängig)
// knockout Knockout · arena Arena · tie Duell · decider Stechen · race Rennen · join mitmachen · leave aussteigen
// records, stats Statistik · streak Serie · rating Wertung · leaderboard Bestenliste · table Tabelle
// a tournament or a race Wettbewerb · shortest win kürzeste Lösung · nearest solvable board lösbare Variante
// stop beenden · The Sleeping Tree Schlummerbaum (no article, so that it fits "{title} spielen")
// digest Rückblick · season Saison · server Server · channel Kanal · button Button · in words als Text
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

export const german: Translation = {
  locale: "de",
  name: "Deutsch",
  discord: ["de"],
  catalogues: [
    climb,
    common,
    connect4,
    connect4Coaching,
    connect4Command,
    connect4Review,
    connect4Starts,
    connect4Watching,
    connect4Words,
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
