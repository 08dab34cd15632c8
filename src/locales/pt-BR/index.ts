// Brazilian Portuguese, addressing the player as "você", with no gendered word for them.
// game: jogo, and one played: partida · board: tabuleiro · move: jogada · daily: jogo do dia · hint: dica · par: meta
// streak: sequência · rating: rating · leaderboard: ranking · table: tabela · stats, records: estatísticas · best: recorde
// challenge: desafio · resign, give up: desistir · draw: empate · disc: peça · column: coluna · row: linha · pace: ritmo
// puzzle: enigma · review: análise · cell: casa · pinch: puxar, puxão · flat: zerado · guess: palpite · try: tentativa
// range: intervalo · knockout: mata-mata · tie: confronto · decider: desempate · race: corrida · either contest: disputa
// digest: resumo · season: temporada · server: servidor · channel: canal · seed: semente
// Over par is "a mais que a meta", since "acima da meta" is praise.
// The plural rules count 0 as `one`, but people say "0 jogadas", so a count that can be 0 has an `=0` case.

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

export const portuguese: Translation = {
  locale: "pt-BR",
  name: "Português",
  discord: ["pt-BR"],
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
