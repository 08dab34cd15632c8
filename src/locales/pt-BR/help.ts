import { say } from "../en/help.js";
import { translate } from "../translation.js";

export const help = translate(say, {
  welcome: "Boas-vindas ao Parlour. O que vamos jogar?",
  exampleHelp: "as regras de qualquer jogo",
  exampleToday: "os jogos do dia e como cada um se saiu",
  exampleStats: "seus resultados e sequências",
  exampleTop: "o ranking",
  exampleWords: "tabuleiros para leitor de tela",
  exampleStop: "encerra as partidas deste canal",
  exampleForget: "apaga seus dados",
  playButton: "Jogar {title}",
  dailyButton: "{title} do dia",
  overviewButton: "Todos os jogos",
  guideButton: "Níveis e regras",
  todayButton: "Tabelas de hoje",
  weekButton: "Esta semana",
  statsButton: "Minhas estatísticas",
  leaderboardButton: "Ranking",
  leaderboardsButton: "Rankings",
  privacyButton: "Privacidade",
  wordsButton: "Ver em palavras",
  emojiButton: "Ver em emoji",
  guidesMenu: "Mais níveis, modos e regras",
  leaderboardsMenu: "Ver um ranking",
  statsMenu: "Ver as estatísticas de alguém",
});
