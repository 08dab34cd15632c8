import { common as say } from "../en/common.js";
import { translate } from "../translation.js";

export const common = translate(say, {
  someone: "alguém",
  daily: "do dia {date}",
  earned: "+{points, plural, =0 {# pontos} one {# ponto} other {# pontos}}",
  challengedRecently:
    "Você desafiou {player} há pouco, e o desafio não foi aceito. Você poderá desafiar de novo {when}. Essa pessoa ainda pode desafiar você.",
  notYours:
    "Só quem jogou nesta partida pode {action, select, undo {desfazer jogadas} quit {encerrá-la} other {recomeçá-la}}. Depois de 15 minutos parada, qualquer pessoa pode.",
  noGame: "Não há partida de {title} rolando aqui. Comece uma com {start}.",
  over: "Essa partida acabou. Comece outra com {start}.",
  startGame: "Começar partida",
  giveUp: "Desistir",
  confirmGiveUp: "Sim, desistir",
  confirmRestart: "Sim, recomeçar",
  keepPlaying: "Continuar jogando",
  playAgain: "Jogar de novo",
  optionLine: "O que fazer. Deixe em branco para começar uma partida ou ver a sua",
  hint: "Dica",
  undo: "Desfazer",
  fewestOverPar: "menor distância da meta",
});
