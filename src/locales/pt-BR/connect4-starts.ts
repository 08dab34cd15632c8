import { say } from "../en/connect4-starts.js";
import { translate } from "../translation.js";

export const connect4Starts = translate(say, {
  openButton: "Desafio aberto",
  termsButton: "Tamanho e ritmo",
  dailyButton: "Enigma do dia",
  puzzleButton: "Vitória em {depth}",
  computerButton: "Contra o computador",
  levelButton: "Jogar no {level, select, easy {fácil} medium {médio} hard {difícil} other {perfeito}}",
  gamesButton: "Partidas daqui",
  showButton: "Ver o tabuleiro",
  opponentMenu: "Desafiar alguém",
  computerMenu: "Jogar contra o computador",
  computerOption:
    "{level, select, easy {Fácil} medium {Médio} hard {Difícil} other {Perfeito}}, {first, select, me {você começa} other {o computador começa}}",
  backButton: "Voltar",
  termsHeading: "Um desafio de Lig 4",
  terms:
    "O tabuleiro tem {columns} colunas e {rows} linhas, e cada jogada pode levar até {pace, select, slow {3 dias} blitz {30 segundos} other {10 minutos}}.",
  termsNextStep: "Mude o que quiser e depois desafie alguém ou abra o desafio para todo mundo.",
  length: "{side, select, columns {{count} colunas} other {{count} linhas}}",
  paceButton: "{pace, select, slow {Ritmo lento} blitz {Ritmo blitz} other {Ritmo ao vivo}}",
});
