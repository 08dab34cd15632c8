import { say } from "../en/parlour.js";
import { translate } from "../translation.js";

export const parlour = translate(say, {
  command: "Ajuda, estatísticas e configurações",
  commandHelp: "Veja os jogos e como jogar",
  commandStats: "Resultados, recordes e sequências neste servidor",
  commandTop: "O ranking deste servidor",
  commandStop: "Escolha quais partidas deste canal encerrar (requer Gerenciar mensagens)",
  commandPrivacy: "O que fica guardado sobre você, por quanto tempo e como apagar",
  commandForget: "Apague tudo o que está guardado sobre você, em todos os servidores",
  commandMe: "Veja ou mude suas preferências",
  commandToday: "Os jogos do dia e como cada um daqui se saiu",
  commandWeek: "A tabela desta semana nos jogos do dia",
  commandSettings: "Veja as configurações deste servidor ou mude-as (requer Gerenciar servidor)",
  commandReset: "Comece uma nova temporada ou remova a pontuação de alguém (requer Gerenciar servidor)",
  optionTimezone:
    "Cidade, fuso ou diferença de UTC, como são paulo ou UTC-3. Os jogos do dia mudam à meia-noite de lá",
  optionOwnLanguage: "O idioma do que só você vê. No automático, vale o do seu Discord",
  optionServerLanguage: "O idioma do que todo mundo vê. No automático, vale o do servidor no Discord",
  optionDigest: "Postar os resultados de ontem neste canal, todo dia às 9h",
  optionSolo: "Se as outras pessoas veem partidas solo, estatísticas e tabelas",
  optionResetPlayer: "De quem remover a pontuação, se não for de todo mundo",
  optionBoards: "Desenhar os tabuleiros com emoji ou descrevê-los em palavras, para leitor de tela",
  optionGame: "Qual jogo",
  optionPlayer: "De quem são as estatísticas. Em branco, mostro as suas",

  mayNotStop:
    "Para encerrar as partidas de todo mundo, é preciso ter a permissão Gerenciar mensagens. Você ainda pode desistir das suas.",
  nothingToStop: "Não há partida rolando aqui, então não há o que encerrar.",
  stopped: "{player} encerrou {games, plural, one {# partida} other {# partidas}} neste canal.",
  noResults: "Nenhum resultado foi registrado.",
  resignedOwn: "A própria partida contou como desistência. Nenhum outro resultado foi registrado.",
  askToStop:
    "{games, plural, one {Há # partida rolando aqui. Quer encerrar?} other {Há # partidas rolando aqui. Quais você quer encerrar?}} Uma partida encerrada fica sem resultado e não pode ser retomada.",
  wouldResign: "Se encerrar uma partida em que está jogando, você desiste dela.",
  stopAllButton: "{games, plural, =1 {Encerrar} other {Encerrar as # partidas}}",
  stopNothingButton: "Não encerrar nada",
  stopOneMenu: "Encerrar uma partida",
  previousPageButton: "Página anterior",
  nextPageButton: "Próxima página",
  nothingStopped: "Nada foi encerrado.",
  alreadyEnded: "Essa partida já acabou, então nada foi encerrado.",
  questionOutOfDate: "Essa pergunta expirou, então nada foi encerrado.",
  boardStopped: "A moderação encerrou esta partida de {title}. Ela ficou sem resultado.",
});
